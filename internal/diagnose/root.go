package diagnose

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hpcguide/hpcguide/internal/source"
)

// A hit is a rule that fits a paste.
type hit struct {
	*rule
	at            *match
	line          int // the index of the line at which the match begins
	circumstances []*circumstance
	covers        []string // what it explains, and what those hits explain in turn
	suggested     bool     // by key words alone
}

// hits returns the rules that fit, in the order of the text.
func (c *catalogue) hits(text *paste) []hit {
	found := c.scanner.scan(text)
	if len(found) == 0 {
		return nil
	}
	var hits []hit
	for _, r := range c.rules {
		if h, ok := r.hit(found, text); ok {
			h.circumstances = c.circumstancesOf(r, found)
			hits = append(hits, h)
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(a.at.start, b.at.start) })
	return hits
}

// hit reports whether the rule fits, given what the scanner found in the text.
func (r *rule) hit(found matches, text *paste) (hit, bool) {
	m, context := found.first(r.match), found.first(r.with)
	if m == nil || found.first(r.without) != nil || context == nil && len(r.with) > 0 {
		return hit{rule: r, at: &match{}}, false
	}
	if context != nil {
		maps.Copy(context.words, m.words)
		m.words = context.words
	}
	return hit{rule: r, at: m, line: text.lineAt(m.start)}, true
}

// roots drops the hits that another one accounts for.
func roots(hits []hit) []hit {
	cover(hits)
	dropped := make([]bool, len(hits))
	warnings := slices.DeleteFunc(slices.Clone(hits), func(h hit) bool { return h.Severity == source.Error })
	for n := range hits {
		h := &hits[n]
		failed := !h.harmless(warnings)
		for i := range hits {
			other := &hits[i]
			dropped[i] = dropped[i] || i != n && (other.restates(h) || failed && h.leadsTo(other))
		}
	}
	var kept []hit
	for i, h := range hits {
		if !dropped[i] {
			kept = append(kept, h)
		}
	}
	return kept
}

// cover follows the chains of explanation. The end of a chain must not drop its start
// by rank or place, or none of it would be left.
func cover(hits []hit) {
	explains := make(map[string][]string, len(hits))
	for _, h := range hits {
		explains[h.ID] = h.Explains
	}
	for i, h := range hits {
		covers := slices.Clone(h.Explains)
		for next := 0; next < len(covers); next++ {
			for _, id := range explains[covers[next]] {
				if !slices.Contains(covers, id) {
					covers = append(covers, id)
				}
			}
		}
		hits[i].covers = covers
	}
}

// restates reports whether h is only another reading of what other tells.
func (h *hit) restates(other *hit) bool {
	return slices.Contains(other.Explains, h.ID) ||
		h.line == other.line && other.Rank == specific && h.Rank != specific && !slices.Contains(h.covers, other.ID)
}

// harmless reports whether h is no error, or only looks like one, since it restates a warning.
func (h *hit) harmless(warnings []hit) bool {
	return h.Severity != source.Error || slices.ContainsFunc(warnings, func(other hit) bool { return h.restates(&other) })
}

// leadsTo reports whether other is a consequence of the error h. A general message after
// a specific error is taken for one; a message before it may be a fault of its own.
func (h *hit) leadsTo(other *hit) bool {
	switch {
	case other.Rank == specific || slices.Contains(other.covers, h.ID):
		return false
	case other.Rank == follows:
		return h.Rank != follows || h.at.start < other.at.start
	}
	return h.Rank == specific && h.at.start < other.at.end
}

// The order of findings, the likeliest root cause first.
const (
	specificError = iota
	commandError
	generalError
	followingError
	warning
	information
)

// standing gives the place of a finding, where an error would have the place given.
func standing(severity source.Severity, ofError int) int {
	switch severity {
	case source.Warning:
		return warning
	case source.Info:
		return information
	default:
		return ofError
	}
}

func (r *rule) standing() int {
	switch r.Rank {
	case general:
		return standing(r.Severity, generalError)
	case follows:
		return standing(r.Severity, followingError)
	default:
		return standing(r.Severity, specificError)
	}
}
