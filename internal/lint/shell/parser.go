package shell

import (
	"errors"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Limits on the work for one text. Real scripts stay far below them.
const (
	maxSteps     = 50_000  // statements and syntax errors
	maxFrames    = 2_000   // of the parser's recursion
	maxStatement = 1 << 17 // bytes
	maxRereads   = 2       // times that the whole text is read again after errors
)

// A parser reads scripts, starting afresh on the line after anything that it cannot parse.
type parser struct {
	syntax       *syntax.Parser
	bytes, steps int // what is left of each budget

	script *Script
	code   string // the script's lines, with output left blank
	masked string // the same, as the shell parser gets it
	starts []int  // the offset of each line, and of the end
	base   int    // the offset at which the current attempt began
	chain  *Chain // the latest
	doubt  int    // up to this offset, commands may lie in a branch that did not parse
}

func newParser(size int) *parser {
	return &parser{syntax: syntax.NewParser(), bytes: (1+maxRereads)*size + 1<<16, steps: maxSteps}
}

func (p *parser) spent() bool { return p.bytes <= 0 || p.steps <= 0 }

func (p *parser) parse(script *Script) {
	p.load(script)
	for line := 0; line < len(script.Lines) && !p.spent(); {
		line = p.parseFrom(line)
	}
	p.steps--
}

func (p *parser) load(script *Script) {
	var code, masked strings.Builder
	p.script, p.starts, p.chain, p.doubt = script, p.starts[:0], nil, 0
	for i := range script.Lines {
		line := &script.Lines[i]
		p.starts = append(p.starts, code.Len())
		if isMessage(line.Text) {
			line.Kind = Output
		}
		if line.Kind == Code {
			code.WriteString(line.Text)
			masked.WriteString(mask(line.Text))
		}
		code.WriteByte('\n')
		masked.WriteByte('\n')
	}
	p.code, p.masked, p.starts = code.String(), masked.String(), append(p.starts, code.Len())
}

// parseFrom parses until the first error, and returns the line to go on from.
func (p *parser) parseFrom(first int) int {
	p.base = p.starts[first]
	var statements []*syntax.Stmt
	var failure error
	input := &feeder{parser: p, at: p.base, checked: p.base, statement: p.base}
	for statement, err := range p.syntax.StmtsSeq(input) {
		input.statement = input.at
		if p.steps--; err != nil {
			failure = err
		} else if failure == nil {
			statements = append(statements, statement)
		}
	}
	// Here-documents are filled in after their statements, so walk only now.
	for _, statement := range statements {
		p.walk(statement, place{conditional: p.offset(statement.Pos()) < p.doubt})
		first = p.lineAt(p.offset(statement.End())-1) + 1
	}
	if failure == nil {
		return len(p.script.Lines)
	}
	return p.skip(first, failure)
}

var (
	compound      = regexp.MustCompile(`^\s*(?:(if|case|for|while|until|function)\s|\w+\s*\(\)|\{\s*$)`)
	unclosedQuote = regexp.MustCompile("without closing quote .([\"'`]).$")
)

// skip passes over the statement that failed, which begins at or after a line.
func (p *parser) skip(line int, err error) int {
	lines := p.script.Lines
	failed := len(p.code)
	syntaxError, _ := errors.AsType[syntax.ParseError](err)
	if syntaxError.Pos.IsValid() {
		failed = p.offset(syntaxError.Pos)
	}
	for line < len(lines) && IsBlankOrComment(p.code[p.starts[line]:p.starts[line+1]]) {
		line++
	}
	if line == len(lines) || p.lineAt(failed) < line {
		return max(line, p.lineAt(p.base)+1)
	}
	if strings.Contains(syntaxError.Text, "here-document") {
		p.noteRefusal(failed, syntaxError)
		p.markQuoted(failed, len(p.code))
		return len(lines)
	}
	if p.noteUnclosed(line, failed, syntaxError); len(p.script.Unclosed) == 0 {
		p.noteRefusal(failed, syntaxError)
	}
	if compound.MatchString(lines[line].Text) {
		p.doubt = len(p.code)
	}
	for line < len(lines)-1 && strings.HasSuffix(lines[line].Text, `\`) {
		line++
	}
	return line + 1
}

func (p *parser) noteUnclosed(line, failed int, err syntax.ParseError) {
	if !err.Incomplete {
		return
	}
	lines, at := p.script.Lines, p.lineAt(failed)
	opener := ""
	if m := unclosedQuote.FindStringSubmatch(err.Text); m != nil {
		// If a later line has such a quote, it may be the end, on a line taken for output.
		if !slices.ContainsFunc(lines[at+1:], func(l Line) bool { return l.Kind == Output && strings.Contains(l.Text, m[1]) }) {
			opener = m[1]
		}
	} else if m := compound.FindStringSubmatch(lines[line].Text); m != nil && strings.Contains(err.Text, "must end with") {
		opener, at = m[1], line
	}
	if opener != "" {
		p.script.Unclosed = append(p.script.Unclosed, Unclosed{Line: lines[at], Opener: opener})
	}
}

func (p *parser) noteRefusal(failed int, err syntax.ParseError) {
	if p.script.Refused == nil && err.Text != "" {
		p.script.Refused = &Refusal{Line: p.script.Lines[p.lineAt(failed)], Reason: err.Text}
	}
}

// IsBlankOrComment reports whether a line holds no code.
func IsBlankOrComment(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// offset returns where a position of the current attempt lies in the script's code.
func (p *parser) offset(pos syntax.Pos) int { return min(p.base+int(pos.Offset()), len(p.code)) }

// lineAt returns the index of the line that holds an offset.
func (p *parser) lineAt(offset int) int {
	next, _ := slices.BinarySearch(p.starts, offset+1)
	return min(max(next-1, 0), len(p.script.Lines)-1)
}

// markQuoted marks the lines that begin after from and before to.
func (p *parser) markQuoted(from, to int) {
	for i := p.lineAt(from) + 1; i < len(p.script.Lines) && p.starts[i] < to; i++ {
		p.script.Lines[i].Kind = Quoted
	}
}

// A feeder gives the shell parser a line at a time, and cuts it off once a budget is spent.
type feeder struct {
	*parser
	at        int // the next byte to give
	checked   int // where the depth was last measured
	statement int // about where the current statement began
}

var errTooComplex = errors.New("too long or too deeply nested")

func (f *feeder) Read(buffer []byte) (int, error) {
	if f.at == len(f.masked) {
		return 0, io.EOF
	}
	if f.at-f.checked >= len(buffer)/2 {
		// The parser recurses without limit, and Go cannot recover from a full
		// stack. Its depth covers every way to nest, so that is what is measured.
		if f.checked = f.at; runtime.Callers(maxFrames, make([]uintptr, 1)) > 0 {
			f.steps -= maxSteps / 10
			return 0, errTooComplex
		}
	}
	if f.spent() || f.at-f.statement > maxStatement {
		return 0, errTooComplex
	}
	n := copy(buffer, f.masked[f.at:f.starts[f.lineAt(f.at)+1]])
	f.at, f.bytes = f.at+n, f.bytes-n
	return n, nil
}
