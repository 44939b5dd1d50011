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
	p.judgeUnfound()
	switch shebang, _ := p.script.Shebang(); {
	case isBourne(shebang):
		p.judgeBourneScript()
		if !p.judgeLostSemicolon() && !p.judgeIndentedEnd() && !strings.Contains(shebang, "zsh") && !strings.Contains(shebang, "ksh") {
			p.judgeRefusal()
		}
	case shebang == "":
		if p.script.Lines[0].Prompted && p.setting == pasted {
			p.judgeBourneScript()
		}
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
	if p.mayBePrinted(refused.Line.Number, strings.TrimSpace(refused.Line.Text)) || p.scriptHas("${(") { // zsh's part of a file for several shells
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
		default:
			c.judgeBrackets()
			c.judgeRunOnName()
		}
	}
}

var tightTest = regexp.MustCompile(`^\[ ?([^\[\]]*[^\[\] ]) ?\]$`)

// judgeBrackets finds a test whose brackets touch its words.
func (c *check) judgeBrackets() {
	opens := strings.HasPrefix(c.Source, "[$") || strings.HasPrefix(c.Source, `["$`) || strings.HasPrefix(c.Source, "[-") && strings.Contains(c.Rest, "then")
	closes := c.Name() == "[" && !strings.HasSuffix(c.Source, " ]") && tightTest.MatchString(c.Source)
	if !opens && !closes {
		return
	}
	m := tightTest.FindStringSubmatch(c.Source)
	f := c.fail(c.Words[0], "shell-test", "[ is a command, so it and its ] must be words of their own").remedy("Put blanks inside both brackets.")
	// Without any blank, the operator lacks its own too, and < or > would be a redirection.
	if m != nil && strings.Contains(m[1], " ") && !strings.ContainsAny(m[1], "<>") {
		f.correct(c.Source, "[ "+m[1]+" ]")
	}
}

var documentStart = regexp.MustCompile(`[^<]<< ?['"]?(\w+)`)

// judgeIndentedEnd finds a here-document that never ends since blanks stand beside its last word, and reports whether it did.
func (p *pass) judgeIndentedEnd() bool {
	refused := p.script.Refused
	if refused == nil || !strings.Contains(refused.Reason, "here-document") {
		return false
	}
	m := documentStart.FindStringSubmatch(refused.Line.Text)
	i := slices.IndexFunc(p.script.Lines, func(l shell.Line) bool {
		return m != nil && l.Number > refused.Line.Number && strings.TrimSpace(l.Text) == m[1]
	})
	if i < 0 || indent(p.script.Lines[0]) > 0 { // all of it was indented in copying
		return false
	}
	c := p.lineCheck(p.script.Lines[i])
	c.fail(c.Words[0], "shell-unclosed", "with blanks beside it, %s does not end the here-document, which takes in the rest of the script", m[1]).
		remedy("Put it alone at the very start of its line.")
	return true
}

var runOnName = regexp.MustCompile(`\$(([A-Z][A-Z0-9_]*[A-Z0-9])(_[a-z]\w*))`)

// judgeRunOnName finds $NAME_old, where the script sets only NAME.
func (c *check) judgeRunOnName() {
	if !strings.Contains(c.Source, "$") || strings.Contains(c.Source, "'") {
		return
	}
	m := runOnName.FindStringSubmatch(c.Source)
	if m == nil || !c.maySearch() || !c.scriptHas(m[2]+"=") || c.scriptHas(m[1]+"=") || c.scriptHas(" "+m[1]) {
		return
	}
	meant := "${" + m[2] + "}" + m[3]
	c.warn(shell.Word{}, "shell-assignment", "the shell takes all of %s for the variable's name, and the script sets only %s", m[1], m[2]).remedy("Write %s.", meant).correct(m[0], meant)
}

// judgeUnfound finds a command that the shell has not found, and that is a slip for a common one.
func (p *pass) judgeUnfound() {
	for _, command := range p.script.Commands {
		if !p.unfound[command.Name()] || command.Name() != command.Words[0].Raw || !p.maySearch() {
			continue
		}
		known := slices.Concat(spellings().everydayPrograms, strings.Fields("echo source make cmake sbatch srun salloc qsub mpirun mpiexec mpicc nvcc"))
		if i := slices.IndexFunc(known, func(meant string) bool { return len(meant) > 3 && isSwap(command.Name(), meant) }); i >= 0 {
			p.newCheck(command).fail(command.Words[0], "shell-mistyped", "%s is a slip for %s", command.Name(), known[i]).write(command.Words[0], known[i])
		}
	}
}
