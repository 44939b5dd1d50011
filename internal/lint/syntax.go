package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	spacedAssignment = regexp.MustCompile(`^(\s*(export\s+)?[A-Z][A-Z0-9_]+)(?:\s+=\s*|=\s+)("[^"]*"|'[^']*'|[^\s#=]\S*)\s*$`)
	curlyPair        = regexp.MustCompile(`^[^"'#]*[\s=](?:[“”].*[“”]|[‘’].*[‘’]|“[^"]*[;|&][^"]*"[^"]*$|‘[^']*[;|&][^']*'[^']*$)`)
	curlySeparator   = regexp.MustCompile(`^[^"'#]*[\s=](?:[“”][^“”"']*[;|&][^“”"]*[“”"]|[‘’][^‘’"']*[;|&][^‘’']*[‘’'])`)
	straightQuotes   = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'")
	assignmentLine   = regexp.MustCompile(`^\s*(?:export\s+)?\w+\s?[:?+]?=`)
)

// judgeSyntax reports lines that the shell cannot read as they were meant.
func (p *pass) judgeSyntax() {
	for _, unclosed := range p.script.Unclosed {
		if len(unclosed.Opener) == 1 {
			p.judgeQuote(unclosed.Line, unclosed.Opener)
		} else if shebang, _ := p.script.Shebang(); isBourne(shebang) && !shell.IsPlaceholder(p.script.Lines[len(p.script.Lines)-1].Text) {
			closer := map[string]string{"if": "fi", "case": "esac"}[unclosed.Opener]
			if closer == "" {
				closer = "done"
			}
			c := p.lineCheck(unclosed.Line)
			c.warn(c.Words[0], "shell-unclosed", "this %q has no %q", unclosed.Opener, closer).
				remedy("End it with %q, unless the rest of the script was left out here.", closer)
		}
	}
	p.judgeUnparsedDamage()
	p.judgeWholeScript()
	if shebang, _ := p.script.Shebang(); isBourne(shebang) || p.script.Lines[0].Prompted || p.setting == pasted || p.setting == labelled {
		p.judgeAssignments(isBourne(shebang) || p.script.Lines[0].Prompted)
	}
}

func isBourne(shebang string) bool {
	return isShellInterpreter(shebang) && !strings.Contains(shebang, "csh") && !strings.Contains(shebang, "fish") && !strings.Contains(shebang, "tclsh")
}

func (p *pass) judgeQuote(line shell.Line, quote string) {
	c := p.lineCheck(line)
	program := firstWord(c.Command)
	isCommand := isJudged(program) && program[0] != '#' || assignmentLine.MatchString(line.Text) || isOptionLine(c.Command) && p.isShell() ||
		(isEveryday(program) || slices.Contains([]string{"echo", "eval", "for", "source"}, program)) && (p.isShell() || p.amidCommands())
	if !isCommand || shell.IsProse(line.Text) || strings.Contains(line.Text, "...") {
		return
	}
	if curlySeparator.MatchString(line.Text) && curlyPair.MatchString(line.Text) {
		return // judgeUnparsedDamage tells of it
	}
	kind := "quote"
	if quote == "`" {
		kind = "backtick"
	}
	text := strings.TrimSpace(line.Text)
	f := c.fail(c.Words[0], "shell-unclosed", "a %s (%s) on this line is never closed, so the shell reads on past its end", kind, quote)
	switch straight := straightQuotes.Replace(text); {
	case strings.Count(straight, quote)%2 == 0:
		f.remedy("Its partner is a curly quote: retype it as a straight one.").Fix = straight
	case strings.HasSuffix(text, quote):
		f.remedy("Remove the stray %s, or add the one that opens it.", kind).Fix = strings.TrimSuffix(text, quote)
	case strings.Contains(text[strings.LastIndex(text, quote)+1:], " "): // where it should end is not known
		f.remedy("Close it, or remove it.")
	default:
		f.remedy("Close it, or remove it.").Fix = text + quote
	}
}

// judgeUnparsedDamage finds curly quotes and invisible characters that keep a line
// from parsing, or let it fall into several commands.
func (p *pass) judgeUnparsedDamage() {
	for _, line := range p.script.Lines {
		if line.Kind != shell.Code || isASCII(line.Text) || p.faults >= maxFaults || p.isParsed(line) && !curlySeparator.MatchString(line.Text) {
			continue
		}
		text := strings.TrimSpace(line.Text)
		plain := strings.Map(plainSpace, straightQuotes.Replace(text))
		c := p.lineCheck(line)
		program := firstWord(c.Command)
		isCommand := program == "export" || isJudged(program) || (p.isShell() || isEveryday(program) || p.amidCommands()) && plainName.MatchString(text)
		switch {
		case !isCommand || program[0] == '#' || shell.IsProse(plain):
		case curlyPair.MatchString(text):
			f := c.fail(c.Words[0], "copy-quote", "the line has curly quotes, which the shell does not take for quotes")
			c.retype(f.remedy("Retype the quotes as straight ones."), plain)
		case program == "export" && plain != straightQuotes.Replace(text):
			c.fail(c.Words[0], "copy-invisible", "the line has an invisible character, which is taken as part of a word").
				replace(c.Words[0], plain).remedy("Retype the line, or copy the mended one.")
		}
	}
}

func (p *pass) isParsed(line shell.Line) bool {
	_, found := slices.BinarySearchFunc(p.script.Commands, line.Number, func(c *shell.Command, n int) int {
		return cmp.Compare(min(max(n, c.Line), c.LastLine), n)
	})
	return found
}

// judgeAssignments finds "NAME = value". Makefiles and settings are written so,
// which leaves only "export" sure outside a whole script.
func (p *pass) judgeAssignments(whole bool) {
	for _, line := range p.script.Lines {
		if line.Kind != shell.Code || !strings.Contains(line.Text, " =") && !strings.Contains(line.Text, "= ") {
			continue
		}
		m := spacedAssignment.FindStringSubmatch(line.Text)
		if m == nil || m[2] == "" && (!whole || !strings.Contains(line.Text, " =")) || strings.Contains(m[3], "$(") && !whole || p.faults >= maxFaults {
			continue
		}
		p.lineCheck(line).reportSpacedAssignment(m)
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
