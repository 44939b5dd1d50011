package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// These stand in the place of a family, for the settings of CMake and for variables.
const (
	cmakeSetting family = "cmake"
	environment  family = "environment"
)

// A valueSet is what an option takes. values.yaml explains the fields.
type valueSet struct {
	Flags    string            `yaml:"flags"`
	For      []family          `yaml:"for"`
	Takes    string            `yaml:"takes"`
	Also     string            `yaml:"also"`
	Open     bool              `yaml:"open"`
	List     bool              `yaml:"list"`
	AnyCase  bool              `yaml:"anycase"`
	Prefixes bool              `yaml:"prefixes"`
	Meant    map[string]string `yaml:"meant"`
	Code     string            `yaml:"code"`

	also *regexp.Regexp
}

// judgeValue finds a value that an option does not take.
func (c *check) judgeValue(kind family, o option) {
	if o.value == "" || o.value == "=" || !o.known() || len(o.value) > 200 {
		return
	}
	for _, set := range spellings().Values {
		if !set.isFor(kind) || !strings.Contains(" "+set.Flags+" ", " "+o.name+" ") {
			continue
		}
		parts := []string{o.value}
		if set.List && !strings.Contains(o.value, "=") {
			parts = strings.Split(o.value, ",")
		}
		for i, part := range parts {
			meant, certain := set.meantBy(part)
			if set.has(part) || set.Open && meant == "" {
				continue
			}
			f := c.record(errorIf(certain && kind != wrapper && kind != environment), o.word, cmp.Or(set.Code, "flag-value"), "%s does not take %q", o.name, part)
			switch {
			case meant != "":
				f.set(o, strings.Join(slices.Replace(parts, i, i+1, meant), ","))
			case set.Takes == "":
				f.remedy("Give it a number.")
			default:
				f.remedy("Choose from %s.", list(strings.Fields(set.Takes), "and"))
			}
			return
		}
	}
}

// isFor reports whether a family has the option. A wrapper most likely has what GCC and Clang share.
func (s valueSet) isFor(kind family) bool {
	return slices.Contains(s.For, kind) || kind == wrapper && slices.Contains(s.For, gcc) && slices.Contains(s.For, clang)
}

func (s valueSet) has(value string) bool {
	return s.also.MatchString(value) || slices.ContainsFunc(strings.Fields(s.Takes), func(taken string) bool {
		return taken == value || s.AnyCase && strings.EqualFold(taken, value) || s.Prefixes && strings.HasPrefix(taken, value)
	})
}

// meantBy returns the value that a wrong one stands for, if any, and whether it is sure to be wrong.
func (s valueSet) meantBy(value string) (meant string, certain bool) {
	value = strings.ToLower(value)
	if meant, ok := s.Meant[value]; ok {
		return meant, true
	}
	for taken := range strings.FieldsSeq(s.Takes) {
		// A value that differs in a number may be a newer one.
		if lower := strings.ToLower(taken); lower == value || len(lower) > 3 && isSlip(value, lower) && sameNumbers(value, lower) {
			return taken, !s.Open
		}
	}
	return "", !s.Open
}
