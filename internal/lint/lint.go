// Package lint judges shell text against a site: its module lines, compiler and
// build options, batch directives, and damage from copying.
//
// Nothing is run, and nothing is read from the environment. What the text, the
// site's profile and its module list do not settle is never an error.
package lint

import (
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/source"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// A Target is where the commands are meant to run. Every field is optional,
// and a value that is not understood counts as not given.
type Target struct {
	Site     *site.Site
	Platform string
	Node     string
	GPU      string // a capability or a product: "80", "8.0", "A100"
	CUDA     string // the toolkit in force until the text loads another
	Driver   string
}

// A Finding is one fault, with the way to mend it.
type Finding struct {
	Line     int // from 1
	Severity source.Severity
	Code     string // stable; those about modules start with "module-"
	Message  string // what is wrong, as a clause without a full stop
	Remedy   string // what to do, in sentences that stand without Fix
	Fix      string // lines to copy in place of the command, with all its faults mended; may be empty
	Evidence string // the line as it was given
}

// A Prediction says whether what a compile command builds runs on a GPU of the target.
type Prediction struct {
	Line   int
	Target string // a node type or a GPU
	toolchain.Verdict
}

// A Report is what was found in one text. Its lists are never nil.
type Report struct {
	Findings    []Finding // in the order of their lines
	Predictions []Prediction
	// Commands counts the commands and directives of the kinds that lint judges.
	// Failing ones have an error; of Unsure ones it cannot tell.
	Commands, Failing, Unsure int
	Modules                   []string // the names loaded, without versions

	moments []moment
}
