package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
)

const (
	maxReviews  = 3  // how many faults may hide behind one another
	maxReviewed = 30 // the faults of a text after which no fix is reviewed, since a trial copies all state
)

// reviewFix judges the command again as its fix has it, since one fault can hide another: the
// flags in a misnamed setting, or those that the successor of a retired compiler refuses.
func (c *check) reviewFix() {
	for range maxReviews {
		edits, lines := c.changes()
		if len(edits) == 0 || c.pass.faults > maxReviewed {
			return
		}
		mended := c.Reread(c.Edited(edits))
		if mended == c.Command || !c.adopt(c.trial(mended, lines)) {
			return
		}
	}
}

// trial judges a command after some module lines, and leaves no trace of either.
func (c *check) trial(command *shell.Command, lines []string) *check {
	apart := *c.pass
	apart.Reader, apart.values, apart.gone = c.clone(), maps.Clone(c.values), maps.Clone(c.gone)
	apart.report, apart.checks = Report{}, nil
	for _, load := range shell.Commands(strings.Join(lines, "\n")) {
		apart.newCheck(load).judge()
	}
	tried := apart.newCheck(command)
	tried.judge()
	c.searches, c.loadsLeft = apart.searches, apart.loadsLeft
	return tried
}

// adopt goes on with a mended command if that has new faults, and reports whether it has.
// They are no surer than the faults that hid them.
func (c *check) adopt(tried *check) bool {
	isTold := func(f *fault) bool {
		return slices.ContainsFunc(c.faults, func(old *fault) bool { return old.Message == f.Message })
	}
	found, repeats := slices.DeleteFunc(tried.faults, isTold), slices.DeleteFunc(tried.repeats, isTold)
	if len(found) == 0 {
		return false
	}
	certain := !slices.ContainsFunc(c.faults, func(f *fault) bool { return f.edited() && f.Severity != source.Error })
	for _, f := range found {
		if f.Severity == source.Error {
			f.Severity = errorIf(certain)
		}
	}
	for _, f := range slices.Concat(c.faults, c.repeats) {
		f.cached, f.edits, f.parts = c.outlivesFix(f), nil, nil
	}
	c.Command, c.faults, c.repeats = tried.Command, append(c.faults, found...), append(c.repeats, repeats...)
	c.pass.faults += len(found)
	return true
}

// retype offers a line in the place of one that could not be parsed as it was meant.
// The faults that show only then are mended too, and named in the remedy.
func (c *check) retype(f *fault, line string) {
	changesLater := func(command *shell.Command) bool { return command.Line > c.Line && mayChangeModules(command) }
	if c.retyped || c.pass.faults > maxReviewed || slices.ContainsFunc(c.script.Commands, changesLater) {
		f.substitute(line)
		return
	}
	apart, lines := c.clone(), line
	apart.retyped = true
	for _, hidden := range apart.read(line, labelled).Findings {
		if hidden.Severity == source.Info {
			continue
		}
		f.remedy("%s Besides, %s.", f.Remedy, hidden.Message)
		if hidden.Fix == "" && hidden.Severity == source.Error {
			return
		}
		lines = cmp.Or(hidden.Fix, lines)
	}
	f.substitute(lines)
}

func (f *fault) edited() bool { return len(f.edits)+len(f.parts) > 0 }
