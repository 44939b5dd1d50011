package diagnose

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

//go:embed phrases.yaml
var phrasesFile string

var phrases = sync.OnceValue(func() map[string][]string { return builtInTable[map[string][]string]("phrases.yaml", phrasesFile) })

var phraseName = regexp.MustCompile(`\{@([a-z-]+)(?: ([^{}]+))?\}`)

// spellOut returns the patterns that a text stands for, with the phrases that it names put in.
func spellOut(text string) ([]string, error) {
	named := phraseName.FindStringSubmatch(text)
	if named == nil {
		return []string{text}, nil
	}
	if phrases()[named[1]] == nil {
		return nil, fmt.Errorf("there is no phrase %q", named[1])
	}
	var patterns []string
	for _, phrase := range phrases()[named[1]] {
		more, err := spellOut(strings.Replace(text, named[0], strings.ReplaceAll(phrase, "{@}", "{"+named[2]+"}"), 1))
		if err != nil {
			return nil, err
		}
		patterns = append(patterns, more...)
	}
	return patterns, nil
}
