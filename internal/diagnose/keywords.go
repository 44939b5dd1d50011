package diagnose

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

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

// withSuggestion puts the error that a short text's words point to ahead of its known errors,
// if those tell only that something has failed. Without a failure, it is a warning.
func withSuggestion(text *paste, known []hit) (*paste, []hit) {
	if len(text.flat) > longestSuggestive || len(known) > 0 && known[0].standing() != followingError && known[0].standing() != information {
		return text, known
	}
	table := &builtIn().keywords
	found := table.scanner.scan(text)
	h, suggests := table.first(found, text)
	switch {
	case len(known) > 0 && known[0].standing() == followingError:
		if suggests && h.at.end > known[0].at.start { // not an earlier remark
			known = slices.Insert(known, 0, h.suggestedAs(source.Error))
		}
		return text, known
	case found.first(table.unless) != nil:
		return text, known
	case len(known) == 0 && !holdsScript(text.lines):
		if labelled, hits := readAsErrors(text.lines); len(hits) > 0 && hits[0].Rank == specific {
			return labelled, []hit{hits[0].suggestedAs(source.Warning)}
		}
	}
	if suggests && !slices.ContainsFunc(known, func(remark hit) bool { return remark.line == h.line }) {
		known = slices.Insert(known, 0, h.suggestedAs(source.Warning))
	}
	return text, known
}

var levelOrTable = regexp.MustCompile(`(?i)\b(?:error|warning|note|info|debug)\b|^\s*\|`)

// readAsErrors reads lines that may have been copied without the "error:" before them.
func readAsErrors(lines []string) (*paste, []hit) {
	labelled := make([]string, len(lines))
	for i, line := range lines {
		if strings.TrimSpace(line) != "" && !levelOrTable.MatchString(line) {
			labelled[i] = "error: " + line
		}
	}
	text, hits := read(labelled)
	text.lines = lines
	return text, hits
}

// first returns the suggestion whose words come first.
func (t *keywordTable) first(found matches, text *paste) (first hit, ok bool) {
	for _, s := range t.Suggestions {
		if m := found.first(s.words); m != nil && (!ok || m.end <= first.at.start) {
			first, ok = hit{rule: s.rule, at: m, line: text.lineAt(m.start)}, true
		}
	}
	return first, ok
}

func (h hit) suggestedAs(severity source.Severity) hit {
	guess := *h.rule
	guess.Rank, guess.Severity = general, severity
	h.rule, h.suggested = &guess, true
	return h
}
