package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
)

// A check is the judging of one command or directive.
type check struct {
	*pass
	*shell.Command        // with any damage from copying undone
	given          string // its source as it was given

	written, expanded *shell.Command // before and after its variables were written out

	faults          []*fault
	repeats         []*fault // the same faults at other words, which are mended but not told again
	counted, unsure bool
	configured      bool // the transcript shows that CMake has run for it
}

// A fault is a finding in the making. The changes of all faults of a command
// go into one fix, so that whichever the reader copies is the line that works.
type fault struct {
	Finding
	at     shell.Word
	mends  bool
	cached bool // CMake keeps it from an earlier run
	edits  []shell.Edit
	parts  []partEdit
	before []string // lines to put ahead of the command
	whole  []string // lines to put in its place
	names  []string // a wrong name and the right one, for wherever it stands
}

// A partEdit changes part of a word, so that several faults can mend the same one.
type partEdit struct {
	word     shell.Word
	old, new string
}

func (p *pass) newCheck(command *shell.Command) *check {
	return &check{pass: p, Command: command, given: command.Source}
}

// lineCheck starts the check of a line that is no command.
func (p *pass) lineCheck(line shell.Line) *check {
	word := shell.Word{Raw: line.Text, Text: line.Text, Line: line.Number}
	return p.newCheck(&shell.Command{Line: line.Number, LastLine: line.Number, Source: line.Text, Words: []shell.Word{word}})
}

// count makes the command one of those that the report speaks of.
func (c *check) count() *check {
	if !c.counted {
		c.counted, c.checks = true, append(c.checks, c)
	}
	return c
}

// fail records that the command will not load, build, submit or run.
func (c *check) fail(at shell.Word, code, format string, args ...any) *fault {
	return c.record(source.Error, at, code, format, args...)
}

// warn records that it probably does not do what was meant.
func (c *check) warn(at shell.Word, code, format string, args ...any) *fault {
	return c.record(source.Warning, at, code, format, args...)
}

func (c *check) record(severity source.Severity, at shell.Word, code, format string, args ...any) *fault {
	f := &fault{Finding: Finding{Line: max(at.Line, c.Line), Severity: severity, Code: code, Message: shorten(fmt.Sprintf(format, args...))}}
	f.at = at
	sameWords := func(old *fault) bool { return old.Message == f.Message }
	samePlace := func(old *fault) bool { return sameWords(old) && old.at == at }
	switch {
	case !slices.ContainsFunc(c.faults, sameWords):
		if c.pass.faults < maxFaults {
			c.count()
			c.faults = append(c.faults, f)
			c.pass.faults++
		}
	case len(c.repeats) < maxFaults && !slices.ContainsFunc(c.faults, samePlace) && !slices.ContainsFunc(c.repeats, samePlace):
		c.repeats = append(c.repeats, f)
	}
	return f
}

// errorIf is the severity of a fault that is an error only when it is certain.
func errorIf(certain bool) source.Severity {
	if certain {
		return source.Error
	}
	return source.Warning
}

func (f *fault) remedy(format string, args ...any) *fault {
	f.Remedy = shorten(fmt.Sprintf(format, args...))
	return f
}

// replace puts shell text in the place of a word.
func (f *fault) replace(word shell.Word, text string) *fault {
	f.mends, f.edits = true, append(f.edits, shell.Edit{Word: word, Text: text})
	return f
}

func (f *fault) replacePart(word shell.Word, old, text string) *fault {
	f.mends, f.parts = true, append(f.parts, partEdit{word, old, text})
	return f
}

// write is replace with the remedy that goes with it.
func (f *fault) write(word shell.Word, text string) *fault {
	return f.replace(word, text).remedy("Write %s.", text)
}

func (f *fault) remove(words ...shell.Word) *fault {
	for _, word := range words {
		f.replace(word, "")
	}
	return f
}

// add puts shell text after a word, and keeps what other faults make of that word.
func (f *fault) add(after shell.Word, text string) *fault { return f.replace(after.End(), " "+text) }

// precede puts lines, if there are any, ahead of the command.
func (f *fault) precede(lines ...string) *fault {
	f.mends, f.before = f.mends || len(lines) > 0, append(f.before, lines...)
	return f
}

// substitute puts lines, if there are any, in the place of the whole command.
func (f *fault) substitute(lines ...string) { f.mends, f.whole = f.mends || len(lines) > 0, lines }

// correct puts the right name for a wrong one, in a word or not.
func (f *fault) correct(wrong, right string) { f.mends, f.names = true, []string{wrong, right} }

// touches reports whether the fault's mend changes a word, or part of it.
func (f *fault) touches(word shell.Word) bool {
	return slices.ContainsFunc(f.edits, func(e shell.Edit) bool { return e.Word == word }) ||
		slices.ContainsFunc(f.parts, func(p partEdit) bool { return p.word == word })
}

// mended says that the check's command already is the mended one.
func (f *fault) mended() { f.mends = true }

func (c *check) addTo(report *Report) {
	failing, fix := false, ""
	if len(c.faults) > 0 {
		fix = c.fix()
	}
	for _, f := range c.faults {
		if f.mends && f.Fix == "" {
			f.Fix = fix
		}
		if c.outlivesFix(f) {
			f.remedy("%s If CMake has run for this build folder before, delete its CMakeCache.txt and CMakeFiles first.", f.Remedy)
		}
		f.Evidence = c.evidence(f.Line)
		failing = failing || f.Severity == source.Error
		report.Findings = append(report.Findings, f.Finding)
	}
	report.Commands++
	if failing {
		report.Failing++
	} else if c.unsure {
		report.Unsure++
	}
}

func (c *check) evidence(line int) string {
	lines := strings.Split(c.given, "\n")
	return shorten(strings.TrimSpace(lines[min(line-c.Line, len(lines)-1)]))
}

// shorten keeps a huge word of the input from making a huge finding.
func shorten(text string) string {
	const most = 600
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// list joins names as a sentence does: "a, b or c".
func list(names []string, conjunction string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " " + conjunction + " " + names[len(names)-1]
}
