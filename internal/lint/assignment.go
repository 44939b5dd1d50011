package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	spacedAssignment    = regexp.MustCompile(`^(\s*(export\s+)?[A-Z][A-Z0-9_]+)(?:\s+=\s*|=\s+)("[^"]*"|'[^']*'|[^\s#=]\S*)\s*$`)
	anySpacedAssignment = regexp.MustCompile(`^\s*((?:export\s+)?([A-Za-z_]\w*))(\s+\+?=\s*|=\s+)([^\s=#].*)$`)
)

// judgeAssignments finds "NAME = value". Makefiles and settings are written so,
// which leaves only "export" sure outside a whole script.
func (p *pass) judgeAssignments(whole bool) {
	for _, line := range p.script.Lines {
		if line.Kind != shell.Code || !strings.Contains(line.Text, " =") && !strings.Contains(line.Text, "= ") {
			continue
		}
		m := spacedAssignment.FindStringSubmatch(line.Text)
		switch {
		case p.faults >= maxFaults:
			return
		case m != nil && m[2] == "" && p.mayBeShownValue(line.Number, strings.TrimSpace(m[1])):
		case m != nil && (m[2] != "" || whole && strings.Contains(line.Text, " =")) && (whole || !strings.Contains(m[3], "$(")):
			p.lineCheck(line).reportSpacedAssignment(m)
		case whole:
			p.judgeMeantAssignment(line)
		}
	}
}

// nextVariable matches what may follow an assignment that is meant to be empty.
var nextVariable = regexp.MustCompile(`^(?:[A-Za-z_]\w*=|[A-Z]\w*_\w*$)`)

// reportSpacedAssignment takes what spacedAssignment found in the command.
func (c *check) reportSpacedAssignment(m []string) {
	if mended := strings.TrimSpace(m[1]) + "=" + m[3]; strings.Contains(m[0], " =") || !nextVariable.MatchString(m[3]) {
		c.fail(c.Words[0], "shell-assignment", "an assignment cannot have blanks around its equals sign").remedy("Write %s.", mended).substitute(mended)
	}
}

// judgeMeantAssignment finds the rest, where the text shows that an assignment was
// meant: the script goes on to use the variable, or the shell has looked for a command.
func (p *pass) judgeMeantAssignment(line shell.Line) {
	m := anySpacedAssignment.FindStringSubmatch(line.Text)
	if m == nil || !p.maySearch() || line.Number > p.script.Lines[0].Number && strings.HasSuffix(strings.TrimSpace(p.lineAt(line.Number-1).Text), `\`) {
		return
	}
	start, name, value := m[1], m[2], m[4]
	isUsed := p.isUsedAfter(line.Number, name)
	if m[3][0] == '=' { // "IFS= read" empties a variable for one command
		isUsed, name = isUsed && value[0] == '/' && !strings.Contains(value, " "), strings.Fields(value)[0]
	}
	if !p.unfound[name] && (!isUsed || shell.IsProse(line.Text) || p.isInOtherLanguage(line)) {
		return
	}
	c := p.lineCheck(line)
	f := c.fail(c.Words[0], "shell-assignment", "an assignment cannot have blanks around its equals sign").
		remedy("Leave them out, and put a value with blanks in quotes, a command in $( ) and a sum in $(( )).")
	if mended := start + strings.TrimSpace(m[3]) + value; onlyAssigns(mended) {
		f.remedy("Leave them out.").substitute(mended)
	}
}

// onlyAssigns reports whether a line sets one variable, perhaps for a build tool.
func onlyAssigns(line string) bool {
	commands := shell.Commands(line)
	if len(commands) != 1 || len(commands[0].Assignments) != 1 {
		return false
	}
	c := commands[0]
	return slices.Contains([]string{"", "make", "cmake", "configure"}, c.Name()) || c.Name() == "export" && strings.HasSuffix(c.Source, "="+c.Assignments[0].Value.Raw)
}

// isInOtherLanguage reports whether a line is no command, but part of an expression or of another program's input.
func (p *pass) isInOtherLanguage(line shell.Line) bool {
	return !p.isParsed(line) && (p.script.Refused == nil || p.script.Refused.Line.Number != line.Number)
}

// unfoundIn returns the commands that a shell in the text has not found.
func unfoundIn(text string) map[string]bool {
	names := map[string]bool{}
	for line := range strings.Lines(text) {
		if name := shell.Unfound(line); name != "" {
			names[name] = true
		}
	}
	return names
}
