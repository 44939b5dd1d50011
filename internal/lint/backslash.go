package lint

import (
	"regexp"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	gluedLine = regexp.MustCompile(`[^\s=,]\\\n-`)
	// What is no argument of a build command, and what is none of any command.
	swallowedLine  = regexp.MustCompile(`\s*\\\n((?:make|ninja)(?: .*)?|(?:cmake --|cd |module load |srun |mpirun |mpiexec ).*)$`)
	swallowedShell = regexp.MustCompile(`\s*\\\n((?:cd |module (?:load|purge|use)|export \w+=).*)$`)
)

var operatorLine = regexp.MustCompile(`^\s*(?:[\d&]?[<>]|\||&&)`)

// judgeLostOperator finds a blank after a backslash that cuts a redirection or a pipe off its command.
// It returns the last of the lines that belong together, or 0.
func (c *check) judgeLostOperator() (last int) {
	const most = 100
	if !endsInBackslash(c.Command) || c.script.Lines[0].Prompted || !c.looksLikeShell() || !c.maySearch() {
		return 0
	}
	var mended []string
	broken, lost := 0, false
	for _, line := range c.script.Lines[c.Line-c.script.Lines[0].Number:] {
		text := strings.TrimRight(line.Text, " \t\u00a0")
		mended, last, lost = append(mended, text), line.Number, lost || broken > 0 && operatorLine.MatchString(text)
		if !strings.HasSuffix(text, `\`) || len(mended) > most {
			break
		}
		if broken == 0 && text != line.Text {
			broken = line.Number
		}
	}
	if !lost || len(mended) > most {
		return 0
	}
	f := c.fail(shell.Word{Line: broken}, "copy-continuation", "the backslash is not the last character of its line, so the command ends there")
	c.Chain = nil // the mended lines hold all of it
	c.retype(f.remedy("Remove the blanks after the backslash."), strings.TrimSpace(strings.Join(mended, "\n")))
	return last
}

// cutSwallowedLine finds a backslash too many, which makes the next command part of this one.
func (c *check) cutSwallowedLine() {
	if c.LastLine == c.Line || len(c.Words) == 0 {
		return
	}
	var m []string
	switch name := c.Name(); {
	case name == "cmake" || name == "configure" || familyOf(name) != "":
		m = swallowedLine.FindStringSubmatch(c.Source)
	case name != "ssh" && name != "echo" && c.looksLikeShell():
		m = swallowedShell.FindStringSubmatch(c.Source)
	}
	if m == nil {
		return
	}
	at := shell.Word{Line: c.LastLine - 1}
	c.Command = c.Reread(strings.TrimSuffix(c.Source, m[0]))
	c.fail(at, "copy-continuation", "the backslash makes %q part of the command before it", m[1]).
		remedy("Remove the last backslash.").replace(c.Words[len(c.Words)-1].End(), "\n"+m[1])
}

// mendBackslashes handles continuations that were copied onto one line, or that glue two options together.
func (c *check) mendBackslashes() {
	if !strings.Contains(c.Source, `\`) || !c.looksLikeShell() || c.IsProse() {
		return
	}
	var edits []shell.Edit
	for _, word := range c.Args() {
		switch {
		case strings.HasPrefix(word.Raw, `\ `) && (isJudged(c.Name()) || strings.HasPrefix(word.Raw, `\ -`)):
			edits = append(edits, shell.Edit{Word: word, Text: word.Raw[2:]})
			c.fail(word, "copy-continuation", "a backslash stands within the line, where it makes the blank after it part of an argument").
				remedy("Remove the backslash, or break the line after it.").mended()
		case gluedLine.MatchString(word.Raw) && !strings.ContainsAny(word.Raw, `"'`):
			edits = append(edits, shell.Edit{Word: word, Text: strings.ReplaceAll(word.Raw, "\\\n", " \\\n")})
			c.fail(word, "copy-continuation", "there is no blank before the backslash, so two options run together as %s", word.Text).
				remedy("Put a blank before the backslash.").mended()
		}
	}
	if len(edits) > 0 {
		c.Command = c.Reread(c.Edited(edits))
	}
}
