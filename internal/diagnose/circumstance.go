package diagnose

import (
	"cmp"
	_ "embed"
	"path"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/source"
)

//go:embed circumstances.yaml
var circumstancesFile string

// A circumstance is something about where a command ran, such as under sudo or in a
// container. It is no error, but makes one cause of several known errors the likeliest.
type circumstance struct {
	Shown    []string        `yaml:"shown"`  // patterns, of which one must fit
	Unless   []string        `yaml:"unless"` // patterns, of which none may fit
	Errors   []string        `yaml:"errors"` // ids, in which * stands for any text
	Sample   string          `yaml:"sample"`
	Cause    string          `yaml:"cause"`
	Fix      string          `yaml:"fix"`
	Severity source.Severity `yaml:"severity"` // in place of an error's, if that may be harmless here

	shown, unless []*pattern
}

func (c *catalogue) addCircumstances(text string) (err error) {
	if problems := source.DecodeYAML("circumstances.yaml", text, &c.circumstances); len(problems) > 0 {
		return faultAt(problems[0])
	}
	for _, each := range c.circumstances {
		if each.shown, err = parsePatterns(each.Shown); err != nil {
			return err
		}
		if each.unless, err = parsePatterns(each.Unless); err != nil {
			return err
		}
		c.scanner = slices.Concat(c.scanner, each.shown, each.unless)
	}
	return nil
}

// circumstancesOf returns those that the scanner found and that bear on a rule.
func (c *catalogue) circumstancesOf(r *rule, found matches) (shown []*circumstance) {
	for _, each := range c.circumstances {
		if found.first(each.shown) != nil && found.first(each.unless) == nil && slices.ContainsFunc(each.Errors, r.isNamedBy) {
			shown = append(shown, each)
		}
	}
	return shown
}

func (r *rule) isNamedBy(name string) bool {
	fits, _ := path.Match(name, r.ID) // a test holds every name to some rule
	return fits
}

// consider adds what a circumstance says. Its fix comes first, as the one to try first.
func (f *Finding) consider(c *circumstance) {
	f.Cause = strings.TrimSpace(f.Cause + " " + c.Cause)
	f.Fix = c.Fix + " " + f.Fix
	if f.Severity == source.Error {
		f.Severity = cmp.Or(c.Severity, f.Severity)
	}
}
