package shell

import (
	"cmp"
	"slices"
	"strings"
)

// maxWords is the length of the longest command that is read.
const maxWords = 1000

// A Word is one word of a command.
type Word struct {
	Raw  string // as written
	Text string // without quotes; variables and placeholders stay as written
	Line int

	start int  // in the command's source
	open  bool // it holds an expansion or a blank
}

// Known reports whether the program gets exactly Text.
func (w Word) Known() bool { return !w.open && !IsPlaceholder(w.Text) }

// End returns the empty word just after w, for an [Edit] that inserts.
func (w Word) End() Word { return Word{Line: w.Line, start: w.start + len(w.Raw)} }

// An Assignment is NAME=value, alone, after "export", or before a program.
type Assignment struct {
	Name    string
	Value   Word // empty for an array
	Appends bool
}

// A Command is a simple command: assignments, a program and its arguments.
type Command struct {
	Line, LastLine int
	Source         string // as written, without the prompt
	Rest           string // what follows it on its last line
	Chain          *Chain // nil if it is not known
	Assignments    []Assignment
	Words          []Word // the program first; none if it only assigns
	Conditional    bool   // it may not run, or its failure is allowed for
}

// Name returns the program's name without its folder.
func (c *Command) Name() string {
	if len(c.Words) == 0 {
		return ""
	}
	program := c.Words[0].Text
	return program[strings.LastIndexByte(program, '/')+1:]
}

// Args returns the words after the program.
func (c *Command) Args() []Word { return c.Words[min(1, len(c.Words)):] }

// IsProse reports whether the words are more likely a sentence that begins like a command.
func (c *Command) IsProse() bool {
	return slices.ContainsFunc(c.Words, func(w Word) bool { return w.Raw == w.Text && isEnglish(w.Text) })
}

// An Edit replaces one word of a command; with no text, it removes it.
type Edit struct {
	Word Word
	Text string
}

// Edited returns the command's source with the edits made. Of two edits to one word the first counts.
func (c *Command) Edited(edits []Edit) string {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Word.start, b.Word.start) })
	var text strings.Builder
	done := 0
	for _, edit := range slices.Compact(edits) {
		if edit.Word.start < done {
			continue
		}
		before := c.Source[done:edit.Word.start]
		if edit.Text == "" {
			before = strings.TrimRight(before, " \t\n\\")
		}
		text.WriteString(before + edit.Text)
		done = edit.Word.start + len(edit.Word.Raw)
	}
	return text.String() + c.Source[done:]
}

// Reread returns the command that a mended source makes in the place of c, or
// c itself if that source is not one command.
func (c *Command) Reread(source string) *Command {
	if strings.HasPrefix(source, "#") {
		return Directive(Line{Number: c.Line, Text: source})
	}
	script := &Script{Lines: splitLines(source)}
	for i := range script.Lines {
		script.Lines[i].Number += c.Line - 1
	}
	newParser(len(source)).parse(script)
	if len(script.Commands) != 1 {
		return c
	}
	mended := script.Commands[0]
	mended.LastLine, mended.Rest, mended.Chain, mended.Conditional = c.LastLine, c.Rest, c.Chain, c.Conditional
	return mended
}

// Quote returns text as one shell word.
func Quote(text string) string {
	if text != "" && !strings.ContainsAny(text, " \t\n;&|<>()'\"`$\\*?#") {
		return text
	}
	if !strings.ContainsAny(text, "\"`$\\!") {
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
