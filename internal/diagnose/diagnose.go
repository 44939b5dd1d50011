// Package diagnose explains what users paste: an error, a log, a command, a job
// script or a tool's output.
//
// Messages are matched against the known errors in errors/*.yaml, and commands
// go to package lint. A rule's fix holds anywhere; its advice adds what the
// site's profile and module list say. Nothing is run or kept.
package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/source"
)

// MaxText is the size of the largest text that is diagnosed, in bytes.
const MaxText = 1 << 20

// maxKnown is how many known errors one report tells of. Commands have lint's limit.
const maxKnown = 10

// Diagnose explains a text of at most MaxText bytes.
//
// It takes CRLF in a job script for a fault of the file. A web form sends every
// line end that way, so make those plain first.
func Diagnose(text string, t lint.Target) Report {
	lines := plainLines(text)
	clearProbes(lines)
	pasted, hits := recognise(lines)
	checked := lint.Check(strings.Join(lines, "\n"), t)

	if checked.Commands == 0 || len(hits) > 0 {
		pasted, hits = withSuggestion(pasted, hits)
	}

	findings := commandFindings(checked, isMakeLog(pasted))
	known := []Finding{}
	for _, h := range hits[:min(len(hits), maxKnown)] {
		f := h.finding(pasted, checked, t)
		findings = f.absorb(findings, h.Explains)
		known = append(known, f)
	}
	findings = blameCommands(withoutPhantoms(append(known, findings...)), lines)
	offerReordered(findings, lines, t)
	offerAmended(findings, lines, t)
	offerRelaunched(findings, lines, t)
	offerRenamed(findings, lines, t)
	withdrawRefused(findings, pasted)
	noteFolder(findings, lines)
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.standing, b.standing) })
	recognised := checked.Commands > 0 || slices.ContainsFunc(findings, func(f Finding) bool { return !f.suggested })
	return Report{Findings: findings, Recognised: recognised, Summary: summary(text, findings, checked)}
}

// recognise returns the known errors in the lines, the likeliest root cause first.
func recognise(lines []string) (*paste, []hit) {
	pasted, hits := read(lines)
	if len(hits) > 0 && hits[0].standing() == specificError {
		return pasted, hits
	}
	if joined := rejoined(lines); joined != nil {
		if other, more := read(joined); saysMore(more, hits) {
			return other, more
		}
	}
	return pasted, hits
}

func read(lines []string) (*paste, []hit) {
	pasted := newPaste(lines)
	hits := roots(builtIn().hits(pasted))
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(a.standing(), b.standing()) })
	return pasted, hits
}

// saysMore reports whether one reading of a text comes nearer to the root cause than another.
func saysMore(a, b []hit) bool {
	return len(a) > 0 && (len(b) == 0 || a[0].standing() < b[0].standing() || slices.Contains(a[0].Explains, b[0].ID))
}

// Explain returns the error as a finding on its own sample, with the target's modules in the fix.
func (k KnownError) Explain(t lint.Target) Finding {
	r, pasted := builtIn().rule(k.ID), newPaste(plainLines(k.Sample))
	h, _ := r.hit(builtIn().scanner.scan(pasted), pasted) // a test holds every sample to its rule
	f := h.finding(pasted, lint.Report{}, t)
	f.Evidence, f.Line = k.Sample, 0
	return f
}

func (h *hit) finding(pasted *paste, checked lint.Report, t lint.Target) Finding {
	a := newAdviser(pasted, h.at, t)
	a.Finding = Finding{
		ID: h.ID, Severity: h.Severity, Title: h.Title, Cause: h.Cause, Fix: h.Fix,
		Evidence: pasted.evidence(h.at), Line: h.line + 1, Known: true, guides: h.Guides, causedBy: h.CausedBy, standing: h.standing(),
	}
	a.shown = checked.SessionBefore(a.failedLine(), a.platform.ID)
	a.follow(h.rule)
	for _, c := range h.circumstances {
		a.consider(c)
	}
	if a.suggested = h.suggested; h.suggested {
		a.Cause = "The message is not recognised, and only its key words suggest this. " + a.Cause
	}
	return a.Finding
}

// absorb takes the findings on commands that tell of the same fault as f into f,
// and returns the others. Theirs is the user's own command, mended.
func (f *Finding) absorb(findings []Finding, codes []string) []Finding {
	mended := false
	return slices.DeleteFunc(findings, func(other Finding) bool {
		if !slices.Contains(codes, other.ID) {
			return false
		}
		if other.origin != "" && f.origin == "" {
			f.Fix, f.origin = f.Fix+" "+other.origin, other.origin
		}
		if len(other.Commands) > 0 && !mended {
			f.Commands, mended = other.Commands, true
		}
		return true
	})
}

func summary(text string, findings []Finding, checked lint.Report) string {
	switch {
	case len(findings) > 0 && findings[0].suggested:
		return "The message is not recognised, but its key words suggest a cause."
	case len(findings) > 0 && findings[0].Severity == source.Error:
		return findings[0].Title + "."
	case len(findings) > 0:
		return "No error was recognised."
	case checked.Commands > 0:
		return commandSummary(checked)
	case strings.TrimSpace(text) == "":
		return "There is no text to diagnose."
	}
	return "This text is not recognised: it holds no known error, and no command that can be checked."
}
