package diagnose

import (
	"cmp"
	_ "embed"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

//go:embed translations.yaml
var translations string

// toEnglish is made on first use.
var toEnglish = sync.OnceValue(func() *strings.Replacer {
	english := map[string]string{}
	for phrase, others := range builtInTable[map[string][]string]("translations.yaml", translations) {
		for _, other := range others {
			english[other] = phrase
		}
	}
	longestFirst := func(a, b string) int { return cmp.Compare(len(b), len(a)) }
	var pairs []string
	for _, other := range slices.SortedFunc(maps.Keys(english), longestFirst) {
		pairs = append(pairs, other, english[other])
	}
	return strings.NewReplacer(pairs...)
})

var (
	// French and Chinese have their own punctuation, and Chinese has no spaces.
	punctuation = strings.NewReplacer(" :", ":", "：", ": ", "“", " “", "‘", " ‘", "。", ".")
	// Spanish puts the symbol in the middle of the linker's phrase.
	spanishReference = regexp.MustCompile(`referencia a (.+) sin definir`)
	// Apple's linker puts it first, and a C name has one more underscore there.
	appleReference = regexp.MustCompile(`(?:["“]_?([^"“”]+)["”]|^\s*_?([^\s"“].*?)), referenced from:?`)
)

// translated returns a line with the commonest phrases of other locales in English,
// and with a missing symbol told of as the GNU linker does.
func translated(line string) string {
	line = norm.NFC.String(strings.ReplaceAll(line, "\u00a0", " "))
	if strings.Contains(line, " sin definir") {
		line = spanishReference.ReplaceAllString(line, "undefined reference to $1")
	}
	if strings.Contains(line, ", referenced from") {
		line = appleReference.ReplaceAllString(line, "\nundefined reference to $1$2\n")
	}
	english := toEnglish().Replace(line)
	if english == line && !strings.Contains(line, "：") {
		return line
	}
	return punctuation.Replace(english)
}
