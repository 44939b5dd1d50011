package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	optionName = regexp.MustCompile(`^--?[A-Za-z][^:]*(?:=|$)`)
	inputName  = regexp.MustCompile(`^\.\.(?:/[\w./-]*)?$|\.(?:cu|cuf|CUF|c|cc|cpp|cxx|[fF](?:90|95|03|08)?|o)$`)
)

// mendedCommands returns the script's commands as they were before they were copied.
func (p *pass) mendedCommands() []*check {
	checks := make([]*check, 0, len(p.script.Commands))
	commands := slices.Clone(p.script.Commands)
	for i, command := range commands {
		// An escaped blank keeps the # after it from starting a comment.
		if code, _, found := strings.Cut(command.Source, `\ #`); found {
			commands[i] = command.Reread(code + `\ `)
		}
	}
	for len(commands) > 0 && p.faults < maxFaults {
		c := p.newCheck(commands[0])
		if last := c.judgeLostOperator(); last > 0 {
			commands = slices.DeleteFunc(commands, func(next *shell.Command) bool { return next.Line <= last })
			continue
		}
		n := c.joinLostLines(commands[1:])
		commands = commands[1+n:]
		c.cutSwallowedLine()
		c.mendCharacters()
		c.mendBackslashes()
		c.mendBackticks()
		c.judgeLostSubstitution()
		checks = append(checks, c)
	}
	return checks
}

// joinLostLines takes in the lines that were meant to continue the command, and returns their number.
func (c *check) joinLostLines(following []*shell.Command) int {
	const most = 100
	var lost []*shell.Command
	for last := c.Command; len(lost) < min(len(following), most) && c.continues(last, following[len(lost)]); {
		last = following[len(lost)]
		lost = append(lost, last)
	}
	if len(lost) == 0 {
		return 0
	}
	joined, given := c.Source, c.Source
	for _, next := range lost {
		// Windows continues a line with a caret.
		joined = strings.TrimSuffix(strings.TrimRight(joined, "\\ \t\u00a0"), " ^") + " \\\n  " + strings.TrimLeft(next.Source, "\u00a0 ")
		given += "\n" + next.Source
	}
	mended := c.Reread(joined)
	if mended == c.Command {
		return 0
	}
	cause := c.whyLost()
	shell.JoinChains(c.Command, given, following, len(lost))
	at := shell.Word{Line: c.LastLine}
	c.Command, c.given = mended, given
	c.fail(at, "copy-continuation", "%s, so the shell takes the line that begins with %s for a command of its own", cause, firstWord(lost[0])).
		remedy("End every line but the last with a backslash and nothing after it, or put the command on one line.").mended()
	return len(lost)
}

// continues reports whether next can only be the rest of the command, whose latest part is last.
func (c *check) continues(last, next *shell.Command) bool {
	switch {
	case len(c.Words) == 0 || !c.adjoins(last, next):
		return false
	case c.takesAssignmentLine(next), c.takesModuleLine(next):
		return true
	case len(next.Words) == 0:
		return false
	case isOptionLine(next):
		return c.takesOptionLine(next, endsInBackslash(last)) && !asksForHelp(c.Command) && !c.IsProse() && !next.IsProse()
	case endsInBackslash(last) && !strings.Contains(last.Rest, `\`):
		return c.looksLikeShell() // a blank after the backslash is never meant
	}
	isLong := last != c.Command || c.LastLine > c.Line
	if c.isShell() && c.isAligned(last, next) && (isLong || c.lacksProgram()) {
		return true
	}
	return isLong && isJudged(c.Name()) && inputName.MatchString(firstWord(next)) && !next.IsProse()
}

// isAligned reports whether next is indented as one more line of the command, whose latest part is last.
func (c *check) isAligned(last, next *shell.Command) bool {
	below := c.lineAt(next.Line)
	return c.isIndentedBelow(next) && !c.Conditional && !next.IsProse() && strings.HasPrefix(strings.TrimSpace(below.Text), firstWord(next)) &&
		(last.LastLine == c.Line || indent(below) == indent(c.lineAt(last.LastLine)))
}

// lacksProgram reports whether a launcher's line ends before the program that it is to start.
func (c *check) lacksProgram() bool {
	args := c.Args()
	if (c.Name() == "singularity" || c.Name() == "apptainer") && args[0].Text == "exec" {
		args = args[1:]
	} else if !isLaunch(c.Command) {
		return false
	}
	return !slices.ContainsFunc(args, func(w shell.Word) bool {
		return !strings.HasPrefix(w.Text, "-") && !isRange(w.Text) && !strings.HasSuffix(w.Text, ".sif")
	})
}

func (p *pass) lineAt(number int) shell.Line { return p.linesOf(number, number)[0] }

func (p *pass) linesOf(first, last int) []shell.Line {
	return p.script.Lines[first-p.script.Lines[0].Number : last+1-p.script.Lines[0].Number]
}

func hasCode(line shell.Line) bool { return !shell.IsBlankOrComment(line.Text) }

// takesAssignmentLine reports whether next is a line of configure's arguments that begins with NAME=value.
func (c *check) takesAssignmentLine(next *shell.Command) bool {
	switch {
	case c.Name() != "configure" || len(next.Assignments) == 0:
		return false
	case len(next.Words) == 0:
		return c.isIndentedBelow(next)
	}
	return strings.HasPrefix(next.Words[0].Text, "--")
}

// takesModuleLine reports whether next begins with one more module for a load.
func (c *check) takesModuleLine(next *shell.Command) bool {
	return isModuleCommand(c.Command) && readModuleLine(c.Command).verb == "load" &&
		(strings.Contains(firstWord(next), "/") || len(next.Words) == 1) && c.modules.lists(firstWord(next)) && c.isIndentedBelow(next)
}

// adjoins reports whether nothing stands between two commands but a line end or,
// after a backslash, a comment or an empty line.
func (p *pass) adjoins(last, next *shell.Command) bool {
	gap, rest := next.Line-last.LastLine, strings.TrimSpace(last.Rest)
	if endsInBackslash(last) {
		return gap >= 1 && gap <= 3 && !slices.ContainsFunc(p.linesOf(last.LastLine+1, next.Line-1), hasCode)
	}
	return gap == 1 && (rest == "" || rest[0] == '#')
}

// takesOptionLine reports whether a line of options below the command is no output of it.
func (c *check) takesOptionLine(next *shell.Command, backslash bool) bool {
	name := c.Name()
	if familyOf(name) != "" || name == "cmake" || name == "configure" || isJudged(name) && !c.script.Lines[0].Prompted {
		return true
	}
	if next.LastLine > next.Line && c.isIndentedBelow(next) { // no output ends its lines with backslashes
		return true
	}
	return c.looksLikeShell() && (backslash || c.LastLine > c.Line || c.inScript() || c.isIndentedBelow(next))
}

// inScript reports whether the command is part of a whole script, in which no line is output.
func (c *check) inScript() bool {
	_, whole := c.script.Shebang()
	return whole
}

// isIndentedBelow reports whether a line is laid out as part of the command, where it cannot be its output.
func (c *check) isIndentedBelow(next *shell.Command) bool {
	return !c.script.Lines[0].Prompted && len(c.Words) > 1 && plainName.MatchString(c.Source) && indent(c.lineAt(next.Line)) > indent(c.lineAt(c.Line))
}

func (c *check) whyLost() string {
	switch {
	case !endsInBackslash(c.Command):
		return "this line does not end with a backslash"
	case strings.HasPrefix(strings.TrimSpace(c.Rest), `\`):
		return "an empty line or a comment follows the backslash"
	}
	return "the backslash is not the last character of its line"
}

func endsInBackslash(c *shell.Command) bool {
	return strings.TrimSpace(c.Rest) == `\` || strings.HasSuffix(strings.TrimRight(c.Source, " \t\u00a0"), `\`)
}

func isOptionLine(c *shell.Command) bool {
	word := strings.Map(func(char rune) rune {
		if isDash(char) {
			return '-'
		}
		return char
	}, firstWord(c))
	return len(c.Assignments) == 0 && !strings.HasSuffix(word, ",") && optionName.MatchString(word) && !strings.HasPrefix(word, "-rw") && !strings.HasPrefix(word, "-r-")
}

func firstWord(c *shell.Command) string {
	for word := range strings.FieldsSeq(c.Source) {
		return word
	}
	return ""
}

// asksForHelp reports whether a list of options is what the command prints, or its synopsis.
func asksForHelp(c *shell.Command) bool {
	return slices.ContainsFunc(c.Args(), func(w shell.Word) bool {
		return w.Text == "-h" || strings.Contains(w.Text, "help") || strings.HasPrefix(w.Text, "[") || strings.HasPrefix(w.Text, "--show") || w.Text == "-show"
	})
}
