package diagnose

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"

	"github.com/hpcguide/hpcguide/internal/source"
)

// A Report is the answer to one text. It marshals to the documented JSON.
type Report struct {
	Findings []Finding `json:"findings"` // the root cause first; never nil
	// Recognised is false if the text holds no known error, tool output or command. A finding may then still suggest a cause.
	// It is true, with no findings, for commands in which no fault was found.
	Recognised bool `json:"recognised"`
	// Summary tells the whole result in words, which is all there is to show without findings.
	Summary string `json:"summary"`
}

// HasError reports whether something will not build, load, submit or run.
func (r Report) HasError() bool { return len(r.Findings) > 0 && r.Findings[0].Severity == source.Error }

// A Finding is one thing that the text shows. Its prose is plain text.
type Finding struct {
	ID       string // of a known error, a tool's reader or a command check
	Severity source.Severity
	Title    string
	Cause    string
	Fix      string   // prose; may be empty
	Commands []string // shell lines to copy
	Evidence string   // the line that gave it away
	Line     int      // from 1; 0 for the sample of a known error

	Known     bool       // ID has a page among the known errors
	Generator url.Values // choices that the text suggests, or nil
	Links                // empty until [Finding.Locate] is called

	guides    []string // permanent ids, best first
	origin    string   // where to mend a command that a build tool ran
	missing   string   // a program that no module line of the fix brings
	successor string   // what to call in its place
	causedBy  []string // command checks whose finding is its cause
	blamed    bool     // on such a finding, which has the lines to copy
	standing  int
	suggested bool // by key words alone
}

// Links are the addresses that a finding leads to in one portal. Any may be empty.
type Links struct {
	GuideURL, GuideTitle string
	ErrorURL             string
	GeneratorURL         string
}

// A Portal knows the addresses of one site's pages.
type Portal interface {
	// Guide finds the guide with a permanent id, which may end in "#heading".
	Guide(id string) (address, title string, ok bool)
	KnownError(id string) string
	Generator(choices url.Values) string
}

// Locate fills in the links of every finding.
func (r Report) Locate(p Portal) {
	for i := range r.Findings {
		r.Findings[i].Locate(p)
	}
}

// Locate fills in the finding's links. A guide that the portal lacks is left out.
func (f *Finding) Locate(p Portal) {
	for _, id := range f.guides {
		if address, title, ok := p.Guide(id); ok {
			f.GuideURL, f.GuideTitle = address, title
			break
		}
	}
	if f.Known {
		f.ErrorURL = p.KnownError(f.ID)
	}
	if f.Generator != nil {
		f.GeneratorURL = p.Generator(f.Generator)
	}
}

// link is the one address to read on: the guide's, else the known error's, else the generator's.
func (f Finding) link() string { return cmp.Or(f.GuideURL, f.ErrorURL, f.GeneratorURL) }

// MarshalJSON gives the documented form, whose fix ends with the commands.
func (f Finding) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		ID        string          `json:"id"`
		Severity  source.Severity `json:"severity"`
		Title     string          `json:"title"`
		Cause     string          `json:"cause"`
		Fix       string          `json:"fix"`
		Commands  []string        `json:"commands"`
		Evidence  string          `json:"evidence"`
		Line      int             `json:"line"`
		Link      string          `json:"link"`
		Generator string          `json:"generator,omitempty"`
	}{
		f.ID, f.Severity, f.Title, f.Cause, strings.TrimSpace(f.Fix + "\n" + strings.Join(f.Commands, "\n")),
		append([]string{}, f.Commands...), f.Evidence, f.Line, f.link(), f.GeneratorURL,
	})
}

// Text gives the report for a terminal or a ticket: prose is wrapped, while
// commands and links are never broken. Origin is put before each link.
func (r Report) Text(origin string) string {
	if len(r.Findings) == 0 {
		return wrap(r.Summary)
	}
	parts := make([]string, len(r.Findings))
	for i, f := range r.Findings {
		parts[i] = f.Text(origin)
	}
	return strings.Join(parts, "\n")
}

// Text is [Report.Text] for one finding.
func (f Finding) Text(origin string) string {
	var b strings.Builder
	b.WriteString(wrap(fmt.Sprintf("%s: %s [%s]", f.Severity, f.Title, f.ID)))
	if f.Line > 0 {
		fmt.Fprintf(&b, "line %d: ", f.Line)
	}
	b.WriteString(f.Evidence + "\n")
	b.WriteString("\n" + wrap("Cause: "+f.Cause))
	if f.Fix != "" {
		b.WriteString("\n" + wrap("Fix: "+f.Fix))
	}
	if len(f.Commands) > 0 {
		b.WriteString("\n    " + strings.Join(f.Commands, "\n    ") + "\n")
	}
	if link := cmp.Or(f.GuideURL, f.ErrorURL); link != "" {
		b.WriteString("\nRead: " + origin + link + "\n")
	}
	if f.GeneratorURL != "" {
		b.WriteString("\nCommands for it: " + origin + f.GeneratorURL + "\n")
	}
	return b.String()
}

// wrap breaks prose between words, at the width that mail survives.
func wrap(prose string) string {
	const width = 72
	var b strings.Builder
	column := 0
	for word := range strings.FieldsSeq(prose) {
		switch {
		case column > 0 && column+1+len(word) > width:
			b.WriteByte('\n')
			column = 0
		case column > 0:
			b.WriteByte(' ')
			column++
		}
		b.WriteString(word)
		column += len(word)
	}
	return b.String() + "\n"
}
