package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// around returns the lines of the script before and after one, as far as a job script usually goes.
func (p *pass) around(number int) (before, after []shell.Line) {
	const reach = 500
	lines := p.script.Lines
	at := number - lines[0].Number
	return lines[max(0, at-reach):at], lines[at+1 : min(len(lines), at+reach)]
}

func anyHas(lines []shell.Line, texts ...string) bool {
	return slices.ContainsFunc(lines, func(l shell.Line) bool {
		return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(l.Text, text) })
	})
}

// isUsedAfter reports whether the script reads a variable below a line.
func (p *pass) isUsedAfter(number int, name string) bool {
	_, after := p.around(number)
	return anyHas(after, "$"+name, "${"+name)
}

var listsSettings = regexp.MustCompile(`^\s*(?:env|printenv|set|ulimit -a|module (?:show|display) \S+)\s*(?:$|[|>])`)

// mayBePrinted reports whether a pasted line that begins with some text may be output of the lines above it.
// People paste a job's output straight below its script.
func (p *pass) mayBePrinted(number int, start string) bool {
	if p.setting != pasted || p.script.Lines[0].Prompted || !p.maySearch() {
		return false
	}
	before, _ := p.around(number)
	return slices.ContainsFunc(before, func(l shell.Line) bool {
		prints := strings.Contains(l.Text, "echo ") || strings.Contains(l.Text, "print")
		return prints && strings.Contains(l.Text, start) || listsSettings.MatchString(l.Text)
	})
}

// mayBeShownValue is mayBePrinted for what looks like a faulty assignment.
func (p *pass) mayBeShownValue(number int, name string) bool {
	return !p.unfound[name] && p.mayBePrinted(number, name) && !p.isUsedAfter(number, name)
}

var handsOver = regexp.MustCompile(`^exec \S+ .*\$\{?0`)

// isForOtherProgram reports whether a script only begins as shell, and hands itself to an interpreter such as Tcl's.
func (p *pass) isForOtherProgram() bool {
	const within = 20
	return slices.ContainsFunc(p.script.Lines[:min(len(p.script.Lines), within)], func(l shell.Line) bool {
		return handsOver.MatchString(l.Text) && !strings.Contains(l.Text, "bash")
	})
}
