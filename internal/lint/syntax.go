package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	curlyPair      = regexp.MustCompile(`^[^"'#]*[\s=](?:[“”].*[“”]|[‘’].*[‘’]|“[^"]*[;|&][^"]*"[^"]*$|‘[^']*[;|&][^']*'[^']*$)`)
	curlySeparator = regexp.MustCompile(`^[^"'#]*[\s=](?:[“”][^“”"']*[;|&][^“”"]*[“”"]|[‘’][^‘’"']*[;|&][^‘’']*[‘’'])`)
	straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'")
	assignmentLine = regexp.MustCompile(`^\s*(?:export\s+)?\w+\s?[:?+]?=`)
)

// judgeSyntax reports lines that the shell cannot read as they were meant.
func (p *pass) judgeSyntax() {
	for _, unclosed := range p.script.Unclosed {
		if len(unclosed.Opener) == 1 {
			p.judgeQuote(p.oddLine(unclosed), unclosed.Opener)
		} else if shebang, _ := p.script.Shebang(); isBourne(shebang) && !shell.IsPlaceholder(variableUse.ReplaceAllString(p.script.Lines[len(p.script.Lines)-1].Text, "")) {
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

// oddLine returns the line that lacks a quote. The shell pairs that with the next one, and so misses only the last.
func (p *pass) oddLine(unclosed shell.Unclosed) shell.Line {
	isOdd := func(line shell.Line) bool {
		return hasCode(line) && line.Kind != shell.Output && (strings.Count(line.Text, unclosed.Opener)-strings.Count(line.Text, `\`+unclosed.Opener))%2 == 1
	}
	if isOdd(unclosed.Line) || !p.maySearch() {
		return unclosed.Line
	}
	odd := slices.DeleteFunc(slices.Clone(p.linesOf(max(p.script.Lines[0].Number, unclosed.Line.Number-500), unclosed.Line.Number)), func(l shell.Line) bool { return !isOdd(l) })
	if len(odd) != 1 {
		return unclosed.Line
	}
	return odd[0]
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
	case strings.Count(text, quote)%2 == 0:
		f.Message = "a " + kind + " (" + quote + ") on this line or an earlier one is never closed"
		f.remedy("Close it, or remove it.")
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
