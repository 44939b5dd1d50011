package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var dollarAssignment = regexp.MustCompile(`^(export )?\$([A-Z][A-Z0-9_]*)=`)

// judgeWholeScript holds a script against the shell that its first line names.
func (p *pass) judgeWholeScript() {
	p.judgeDialect()
	switch shebang, _ := p.script.Shebang(); {
	case isBourne(shebang):
		p.judgeBourneScript()
		if !p.judgeLostSemicolon() && !strings.Contains(shebang, "zsh") && !strings.Contains(shebang, "ksh") {
			p.judgeRefusal()
		}
	case shebang == "":
		p.judgeLostSemicolon()
	}
}

// judgeRefusal reports a syntax error, unless the script has gaps, output or damage that may account for it.
func (p *pass) judgeRefusal() {
	refused := p.script.Refused
	if refused == nil || refused.Line.Kind != shell.Code || shell.IsProse(refused.Line.Text) && !compoundStart.MatchString(refused.Line.Text) {
		return
	}
	if slices.ContainsFunc(p.script.Lines, func(l shell.Line) bool { return l.Kind == shell.Output || strings.Contains(l.Text, "...") }) ||
		!isASCII(refused.Line.Text) || strings.ContainsAny(refused.Line.Text, "&") || strings.Contains(refused.Line.Text, ">") && strings.Contains(refused.Line.Text, " <") ||
		!plainName.MatchString(strings.TrimSpace(refused.Line.Text)) || isModuleListing(refused.Line.Text) {
		return
	}
	c := p.lineCheck(refused.Line)
	c.warn(c.Words[0], "shell-syntax-error", "the shell cannot read this: %s", refused.Reason).remedy("Check the script with \"bash -n\".")
}

var (
	lostSemicolon = regexp.MustCompile(`^(for \w+ in [^;]*?[^;\s]|(?:if|elif|while|until) \[[^;]*[^\]]\]) +(do|then)(\s.*)?$`)
	compoundEnd   = regexp.MustCompile(`; *(?:done|fi)$`)
)

// judgeLostSemicolon finds "for n in 1 2 do" and "if [ -f a ] then", and reports whether it did.
// Bash needs none after "]]".
func (p *pass) judgeLostSemicolon() (found bool) {
	if p.script.Refused == nil && len(p.script.Unclosed) == 0 {
		return false
	}
	for _, line := range p.script.Lines {
		if line.Kind != shell.Code || !strings.Contains(line.Text, " do") && !strings.Contains(line.Text, " then") || !p.maySearch() {
			continue
		}
		m := lostSemicolon.FindStringSubmatch(strings.TrimSpace(line.Text))
		if m == nil || !p.isShell() && !compoundEnd.MatchString(m[3]) || strings.Contains(m[3], "; "+m[2]+" ") || strings.ContainsAny(m[1], "#'") || strings.Count(m[1], `"`)%2 == 1 {
			continue
		}
		c := p.lineCheck(line)
		f := c.fail(c.Words[0], "shell-syntax-error", "without a semicolon before it, %q is read as one more word", m[2])
		c.retype(f.remedy(`Write "; %s".`, m[2]), m[1]+"; "+m[2]+m[3])
		found = true
	}
	return found
}

var compoundStart = regexp.MustCompile(`^\s*(?:if|for|while|case) `)

func isModuleListing(line string) bool {
	return strings.Contains(line, "module ") && defaultMark.MatchString(line)
}

// judgeBourneScript finds the habits of other languages in a script for bash or its kin.
func (p *pass) judgeBourneScript() {
	for _, command := range p.script.Commands {
		switch c := p.newCheck(command); {
		case len(command.Words) == 0 || p.faults >= maxFaults:
		case dollarAssignment.MatchString(c.Source) && !p.scriptHas(" "+dollarAssignment.FindStringSubmatch(c.Source)[2]+" in "):
			c.warn(c.Words[0], "shell-assignment", "with a $ before it, the variable is read and not set").
				remedy("Leave out the $.").substitute(dollarAssignment.ReplaceAllString(c.Source, "$1$2="))
		case strings.HasPrefix(c.Source, "[$") || strings.HasPrefix(c.Source, `["$`) || strings.HasPrefix(c.Source, "[-") && strings.Contains(c.Rest, "then"):
			c.fail(c.Words[0], "shell-test", "[ is a command, and needs a blank after it").remedy("Put blanks inside both brackets.")
		}
	}
}
