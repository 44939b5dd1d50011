// Package shell finds the commands in text that people write and paste: a
// script, a terminal transcript, or either of them amid prose and tool output.
//
// It is the only user of the shell parser. Nothing is run and nothing is
// expanded here: a word that depends on a variable or a placeholder is not known.
package shell

import "strings"

// A Kind says what a line is.
type Kind int

// Quoted lines lie within a here-document or a string that began earlier.
const (
	Code Kind = iota
	Output
	Quoted
)

// A Line is one line of the text, without its prompt and line end.
type Line struct {
	Number   int // from 1
	Text     string
	Kind     Kind
	Prompted bool
}

// A Script is a run of lines that one shell would read. A "#!" line starts a
// new one, and so does a prompt, so a transcript has one for each command typed.
type Script struct {
	Lines    []Line
	Commands []*Command
	Unclosed []Unclosed
	Refused  *Refusal  // the first statement that does not parse for another reason
	Jobs     []*Script // the job scripts that it writes as here-documents
	Expanded bool      // it is such a job, and the shell that writes it fills in variables
}

// Shebang returns the script's "#!" line, if it begins with one.
func (s *Script) Shebang() (string, bool) {
	if !isShebang(s.Lines[0].Text) {
		return "", false
	}
	return s.Lines[0].Text, true
}

// An Unclosed is a quote or compound command that the text never ends.
type Unclosed struct {
	Line   Line
	Opener string // the quote, or a keyword such as "if"
}

// A Refusal is a syntax error, in the parser's words.
type Refusal struct {
	Line   Line
	Reason string
}

// Read splits text into scripts and parses them. What does not parse is passed
// over. The work is bounded: complete is false if the end of the text was not reached.
func Read(text string) (scripts []*Script, complete bool) {
	lines := splitLines(text)
	markHints(lines)
	p := newParser(len(text))
	for len(lines) > 0 && !p.spent() {
		script := &Script{}
		script.Lines, lines = cutScript(lines)
		p.parse(script)
		for _, job := range script.Jobs {
			p.parse(job)
		}
		scripts = append(scripts, script)
	}
	return scripts, !p.spent()
}

// Commands returns the commands of all scripts in a text, as far as [Read] gets.
func Commands(text string) (commands []*Command) {
	scripts, _ := Read(text)
	for _, script := range scripts {
		commands = append(commands, script.Commands...)
	}
	return commands
}

func splitLines(text string) []Line {
	text = strings.TrimPrefix(strings.ToValidUTF8(text, "\uFFFD"), "\uFEFF")
	lines := make([]Line, 0, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		lines = append(lines, Line{Number: len(lines) + 1, Text: strings.TrimRight(line, "\r\n")})
	}
	return lines
}

func isShebang(line string) bool {
	rest, ok := strings.CutPrefix(strings.TrimSpace(line), "#!")
	return ok && strings.Contains(rest, "bin/")
}
