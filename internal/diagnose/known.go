package diagnose

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/hpcguide/hpcguide/internal/source"
)

//go:embed errors/*.yaml
var errorFiles embed.FS

// formatVersion is the newest format of the files in errors/ that is understood.
const formatVersion = 1

// A KnownError is a message that diagnosis recognises. Its prose holds for any site.
type KnownError struct {
	ID       string          `yaml:"id"`
	Family   string          `yaml:"-"` // a heading, such as "CUDA compiler"
	Severity source.Severity `yaml:"severity"`
	Title    string          `yaml:"title"`
	Sample   string          `yaml:"sample"` // as the tool prints it; may have several lines
	Cause    string          `yaml:"cause"`
	Fix      string          `yaml:"fix"`
}

// A rank says how near to the root cause a message usually is.
type rank string

const (
	specific rank = ""
	general  rank = "general" // true of a whole kind of errors, of which a specific rule says more
	follows  rank = "follows" // only tells that something else has failed
)

// A rule is a known error with the way to recognise it. docs/diagnose.md describes the keys.
type rule struct {
	KnownError `yaml:",inline"`
	Rank       rank     `yaml:"rank"`
	Match      []string `yaml:"match"`
	With       []string `yaml:"with"`
	Without    []string `yaml:"without"`
	Explains   []string `yaml:"explains"`
	CausedBy   []string `yaml:"caused_by"`
	Detail     string   `yaml:"detail"`
	Commands   []string `yaml:"commands"`
	Load       []string `yaml:"load"`
	Advice     []string `yaml:"advice"`
	Recheck    string   `yaml:"recheck"`
	Guides     []string `yaml:"guides"`

	match, with, without []*pattern
}

// A family is one file of rules.
type family struct {
	Version int      `yaml:"version"`
	Name    string   `yaml:"family"`
	Guides  []string `yaml:"guides"` // after each rule's own
	Errors  []*rule  `yaml:"errors"`
}

// A catalogue is every rule, ready to match. It is safe for concurrent use.
type catalogue struct {
	rules         []*rule
	circumstances []*circumstance
	scanner       scanner
	keywords      keywordTable
}

// builtIn is read on first use. A fault in the files fails every test of this package.
var builtIn = sync.OnceValue(func() *catalogue {
	c, err := readCatalogue(errorFiles)
	if err != nil {
		panic(err)
	}
	return c
})

// builtInTable reads a file that ships in the binary. A fault in it fails the tests of this package.
func builtInTable[T any](name, text string) (table T) {
	if problems := source.DecodeYAML(name, text, &table); len(problems) > 0 {
		panic(problems[0].Message)
	}
	return table
}

// Known returns every known error, family by family.
func Known() []KnownError {
	known := make([]KnownError, len(builtIn().rules))
	for i, r := range builtIn().rules {
		known[i] = r.KnownError
	}
	return known
}

// Find returns the known error with an id.
func Find(id string) (KnownError, bool) {
	if r := builtIn().rule(id); r != nil {
		return r.KnownError, true
	}
	return KnownError{}, false
}

func readCatalogue(files fs.FS) (*catalogue, error) {
	names, err := fs.Glob(files, "errors/*.yaml")
	if err != nil {
		return nil, err
	}
	c := &catalogue{}
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		if err := c.addFamily(name, source.Text(data)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	slices.SortStableFunc(c.rules, func(a, b *rule) int { return cmp.Compare(strings.ToLower(a.Family), strings.ToLower(b.Family)) })
	return c, errors.Join(c.addCircumstances(circumstancesFile), c.addKeywords(keywordsFile))
}

func (c *catalogue) addFamily(name, text string) error {
	var f family
	problems := source.DecodeYAML(name, text, &f)
	if f.Version > formatVersion {
		return fmt.Errorf("version %d is newer than %d, the newest that is understood", f.Version, formatVersion)
	}
	if len(problems) > 0 {
		return faultAt(problems[0])
	}
	for _, r := range f.Errors {
		r.Family, r.Severity, r.Guides = f.Name, cmp.Or(r.Severity, source.Error), append(r.Guides, f.Guides...)
		if err := c.add(r); err != nil {
			return fmt.Errorf("%s: %w", r.ID, err)
		}
	}
	return nil
}

func faultAt(p source.Problem) error { return fmt.Errorf("line %d: %s", p.Line, p.Message) }

func (c *catalogue) add(r *rule) error {
	for _, name := range r.Advice {
		if adviceNamed(name) == nil {
			return fmt.Errorf("there is no advice %q", name)
		}
	}
	for into, texts := range map[*[]*pattern][]string{&r.match: r.Match, &r.with: r.With, &r.without: r.Without} {
		patterns, err := parsePatterns(texts)
		if err != nil {
			return err
		}
		*into, c.scanner = patterns, append(c.scanner, patterns...)
	}
	c.rules = append(c.rules, r)
	return nil
}

func (c *catalogue) rule(id string) *rule {
	if i := slices.IndexFunc(c.rules, func(r *rule) bool { return r.ID == id }); i >= 0 {
		return c.rules[i]
	}
	return nil
}
