package diagnose

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/hpcguide/hpcguide/internal/source"
)

//go:embed keywords.yaml
var keywordsFile string

// longestSuggestive is the size of the largest text whose key words count, in bytes. In a
// whole log, too many lines speak of things that are missing and do no harm.
const longestSuggestive = 1500

// A keywordTable suggests a known error for a message that no rule knows. keywords.yaml explains the fields.
type keywordTable struct {
	Unless      []string      `yaml:"unless"`
	Suggestions []*suggestion `yaml:"suggestions"`

	unless  []*pattern
	scanner scanner
}

type suggestion struct {
	Error string   `yaml:"error"`
	Words []string `yaml:"words"`

	rule  *rule
	words []*pattern
}

func (c *catalogue) addKeywords(text string) (err error) {
	t := &c.keywords
	if problems := source.DecodeYAML("keywords.yaml", text, t); len(problems) > 0 {
		return faultAt(problems[0])
	}
	if t.unless, err = parsePatterns(t.Unless); err != nil {
		return err
	}
	t.scanner = slices.Clone(t.unless)
	for _, s := range t.Suggestions {
		if s.rule = c.rule(s.Error); s.rule == nil {
			return fmt.Errorf("keywords.yaml: there is no known error %q", s.Error)
		}
		if s.words, err = parsePatterns(s.Words); err != nil {
			return err
		}
		t.scanner = append(t.scanner, s.words...)
	}
	return nil
}

// suggest returns the error that a text's key words point to, if its known errors tell only that something
// has failed. Without any of those, it is a warning.
func (t *keywordTable) suggest(text *paste, known []hit) (suggested hit, ok bool) {
	saysMuch := func(h hit) bool { return h.Rank != follows }
	if len(text.flat) > longestSuggestive || slices.ContainsFunc(known, saysMuch) {
		return hit{}, false
	}
	found := t.scanner.scan(text)
	if len(known) == 0 && found.first(t.unless) != nil {
		return hit{}, false
	}
	for _, s := range t.Suggestions {
		m := found.first(s.words)
		// Beside a failure, the words must be part of its message, and not of an earlier remark.
		if m != nil && (len(known) == 0 || m.end > known[0].at.start) && (!ok || m.end <= suggested.at.start) {
			guess := *s.rule
			guess.Rank, guess.Severity = general, source.Warning
			if len(known) > 0 {
				guess.Severity = known[0].Severity
			}
			suggested, ok = hit{rule: &guess, at: m, line: text.lineAt(m.start), suggested: true}, true
		}
	}
	return suggested, ok
}
