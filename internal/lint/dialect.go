package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// The ways in which each shell says that it lacks a command of the other kind.
var (
	cShellRefusal = regexp.MustCompile(`^(?:(?:export|ulimit|\w+=.*): (?:Command not found|No match)\.|Bad : modifier in \$|Illegal variable name\.|Ambiguous output redirect\.|setenv: Variable name must)`)
	bourneRefusal = regexp.MustCompile(`sh: (?:(?:line )?\d+: )?(?:(?:setenv|unsetenv|limit): (?:command )?not found|command not found: (?:setenv|unsetenv))`)
)

// judgeDialect finds commands of the other kind of shell. The script's first line tells which
// kind reads it, and after a prompt the shell's own answer does.
func (p *pass) judgeDialect() {
	shebang, _ := p.script.Shebang()
	var judge func(*check)
	switch {
	case strings.Contains(shebang, "csh") || shebang == "" && (p.scriptHas("#PBS -S /bin/csh") || p.scriptHas("#PBS -S /bin/tcsh")) || p.isAnswered(cShellRefusal):
		judge = (*check).judgeForCShell
	case isBourne(shebang) || p.isAnswered(bourneRefusal):
		judge = (*check).judgeForBourne
	default:
		return
	}
	for _, command := range p.script.Commands {
		if p.faults < maxFaults {
			judge(p.newCheck(command))
		}
	}
}

// isAnswered reports whether a typed command's output begins with a message.
func (p *pass) isAnswered(message *regexp.Regexp) bool {
	lines := p.script.Lines
	i := slices.IndexFunc(lines, func(l shell.Line) bool { return l.Kind == shell.Output })
	return lines[0].Prompted && i >= 0 && message.MatchString(lines[i].Text)
}

var (
	stackForBourne = regexp.MustCompile(`^ulimit -s (unlimited|\d+)$`)
	stackForCShell = regexp.MustCompile(`^limit stack(?:size)? (unlimited|\d+)$`)
	variableName   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

func (c *check) judgeForCShell() {
	switch m := stackForBourne.FindStringSubmatch(c.Source); {
	case m != nil:
		c.fail(c.Words[0], "shell-dialect", "ulimit sets no limit in csh").remedy("Write limit stacksize.").substitute("limit stacksize " + m[1])
	case c.Name() == "setenv" && len(c.Args()) == 1 && assignmentLine.MatchString(c.Args()[0].Raw):
		f := c.fail(c.Words[0], "shell-dialect", "setenv takes no equals sign").remedy("Put a blank in its place.")
		name, value, _ := strings.Cut(c.Args()[0].Raw, "=")
		if value, ok := cShellValue(value); ok {
			f.write(c.Args()[0], name+" "+value)
		}
	case strings.HasSuffix(c.Source, " 2>&1"):
		c.judgeCShellRedirection()
	case len(c.Assignments) == 0:
		c.judgeCShellWords()
	case c.Name() == "export":
		f := c.fail(c.Words[0], "shell-dialect", "csh has no command export").remedy("Write setenv, without an equals sign.")
		c.assignInCShell(f, "setenv ", " ")
	case len(c.Words) == 0 && c.Assignments[0].Value.Raw != "":
		c.judgeBareAssignment(c.Assignments[0])
	}
}

// judgeBareAssignment offers setenv for a name that programs may be meant to see.
func (c *check) judgeBareAssignment(a shell.Assignment) {
	if !c.maySearch() || c.mayBeShownValue(c.Line, a.Name) || c.script.Refused != nil && !c.isUsedAfter(c.Line, a.Name) {
		return
	}
	f := c.fail(a.Value, "shell-dialect", "csh takes %s for the name of a program", c.Source).remedy("Write setenv, or set for a variable of the script alone.")
	if a.Name == strings.ToLower(a.Name) && !c.scriptHas("export "+a.Name) {
		c.assignInCShell(f, "set ", " = ")
	} else {
		c.assignInCShell(f, "setenv ", " ")
	}
}

var bothToFile = regexp.MustCompile(`^([^>]*?[^\d>]>>?) ?([^>]+) 2>&1$`)

func (c *check) judgeCShellRedirection() {
	f := c.fail(shell.Word{}, "shell-dialect", "csh has no 2>&1").remedy("Send both outputs to a file with >&, or to a pipe with |&.")
	if m := bothToFile.FindStringSubmatch(c.Source); m != nil && len(c.Assignments) == 0 {
		f.substitute(m[1] + "& " + m[2])
	}
}

var badModifier = regexp.MustCompile(`\$(\w+):[/$]`)

// judgeCShellWords finds the uses of $ at which csh stops.
func (c *check) judgeCShellWords() {
	for _, word := range c.Args() {
		var f *fault
		switch m := badModifier.FindStringSubmatch(word.Raw); {
		case strings.ContainsAny(word.Raw, `'\`):
			continue
		case m != nil:
			f = c.fail(word, "shell-dialect", "csh takes the colon after $%s for the start of a modifier", m[1]).remedy("Write ${%s}.", m[1])
		case strings.Contains(word.Raw, "$("):
			f = c.fail(word, "shell-dialect", "csh has no $( )").remedy("Put a command in backticks, and do sums with @.")
		default:
			continue
		}
		if value, ok := cShellValue(word.Raw); ok {
			f.replace(word, value)
		}
	}
}

// assignInCShell offers the command's assignments as csh has them, if it can have them all.
func (c *check) assignInCShell(f *fault, verb, sign string) {
	var lines []string
	for _, a := range c.Assignments {
		value, ok := cShellValue(a.Value.Raw)
		if !ok || a.Appends || len(c.Args()) > 0 {
			return
		}
		if a.Name != "PATH" && slices.ContainsFunc(variableUse.FindAllString(value, -1), func(use string) bool { return strings.Trim(use, "${}") == a.Name }) {
			f.remedy("%s If %s is not set yet, leave it out of the value, or csh stops there.", f.Remedy, a.Name)
		}
		if value == "" || strings.Contains(value, "`") && !strings.ContainsAny(value, `"'~`) { // or the output would be several words
			value = `"` + value + `"`
		}
		lines = append(lines, verb+a.Name+sign+value)
	}
	f.substitute(lines...)
}

var (
	beforeColon  = regexp.MustCompile(`\$(\w+):`) // which csh reads as the start of a modifier
	substitution = regexp.MustCompile(`\$\(([\w ./=-]+)\)`)
	// What is left of a value that means the same in both, once its variables are taken out.
	sharedValue = regexp.MustCompile("^~?(?:[\\w./:=,+@%-]|\"[\\w ./:=,+@%;*`-]*\"|`[\\w ./=-]+`)*$")
	literal     = regexp.MustCompile(`^'[^'!\n]*'$`)
)

// cShellValue returns what gives a variable in csh the value that a word gives it in bash.
func cShellValue(word string) (string, bool) {
	if literal.MatchString(word) {
		return word, true
	}
	word = substitution.ReplaceAllString(beforeColon.ReplaceAllString(word, "$${$1}:"), "`$1`")
	if !sharedValue.MatchString(variableUse.ReplaceAllString(word, "_")) {
		return "", false
	}
	return word, true
}

func (c *check) judgeForBourne() {
	name, args := c.Name(), c.Args()
	if !slices.Contains([]string{"setenv", "unsetenv", "limit"}, name) || c.scriptHas(name+"()") || c.scriptHas("function "+name) {
		return
	}
	var line string
	switch m := stackForCShell.FindStringSubmatch(c.Source); {
	case m != nil:
		line = "ulimit -s " + m[1]
	case name == "unsetenv" && len(args) == 1 && variableName.MatchString(args[0].Raw):
		line = "unset " + args[0].Raw
	case name == "setenv" && len(args) == 2 && variableName.MatchString(args[0].Raw):
		line = "export " + args[0].Raw + "=" + args[1].Raw
	case name == "setenv" && len(args) == 1 && assignmentLine.MatchString(args[0].Raw):
		line = "export " + args[0].Raw
	case !c.unfound[name]:
		return
	}
	f := c.fail(c.Words[0], "shell-dialect", "%s is a command of csh, which this shell does not have", name).remedy("Use export, unset or ulimit.")
	if line != "" {
		f.remedy("Write %s.", line).substitute(line)
	}
}
