package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// A foreignFlag is one that some compilers refuse. foreign.yaml explains the fields.
type foreignFlag struct {
	Flag    string            `yaml:"flag"`
	Example string            `yaml:"example"`
	Of      string            `yaml:"of"`
	Instead map[family]string `yaml:"instead"`
	Passes  []family          `yaml:"passes"`
	Advice  string            `yaml:"advice"`
	Only    string            `yaml:"only"`

	pattern *regexp.Regexp
}

func (f foreignFlag) isFor(isFortran bool) bool {
	return f.Only == "" || (f.Only == "fortran") == isFortran
}

func (f foreignFlag) isClassic() bool { return f.Of == "Intel's classic compilers" }

// handedOn returns the row with GCC's spelling as nvcc hands it to its host compiler.
func (f foreignFlag) handedOn() foreignFlag {
	instead := f.Instead[gcc]
	if linker, ok := strings.CutPrefix(instead, "-Wl,"); ok {
		instead = "-Xlinker " + linker
	} else if len(instead) > 1 {
		instead = "-Xcompiler " + strings.ReplaceAll(instead, " ", ",")
	}
	f.Instead = map[family]string{gcc: instead}
	return f
}

// judgeForeignFlag reports a flag of another compiler, and whether it did.
func (c *check) judgeForeignFlag(kind family, o option) bool {
	foreign, o, found := c.foreignTo(kind, o)
	if !found || foreign.isClassic() && isClassicIntel(c.Name()) {
		return false
	}
	// What the HPC SDK refuses is known from its manual alone. Clang passes over whatever begins
	// with -a, and Intel's Fortran and classic compilers over any option that they do not know.
	// Early releases of icx may pass over the flags of icc.
	lenient := kind == sdk || kind == clang && strings.HasPrefix(o.flag.Text, "-a") ||
		kind == intel && (languageOf(c.Name()) == fortran || isClassicIntel(c.Name()) || foreign.isClassic())
	// GCC reads -xHost as the language of the files after it, of which there may be none.
	passes := slices.Contains(foreign.Passes, kind) ||
		kind == gcc && strings.HasPrefix(o.flag.Text, "-x") && slices.ContainsFunc(c.Words, IsSource) && !c.precedesInput(o)
	var f *fault
	switch {
	case foreign.Of == "":
		f = c.record(errorIf(!lenient && !passes), o.flag, "flag-unknown", "%s has no option %s", c.Name(), o)
	case passes:
		f = c.warn(o.flag, "flag-ignored", "%s is a flag of %s, which %s ignores or reads as another", o, foreign.Of, c.Name())
	default:
		f = c.record(errorIf(!lenient), o.flag, "flag-foreign", "%s is a flag of %s, which %s does not take", o, foreign.Of, c.Name())
	}
	c.respell(f, kind, o, foreign)
	return true
}

// precedesInput reports whether a word that may be a file to compile or link follows an option.
func (c *check) precedesInput(o option) bool {
	later := readOptions(c.Words[slices.Index(c.Words, o.word)+1:], needsValue)
	return len(later.files) > 0
}

// foreignTo returns what is known of an option that a family of compilers refuses,
// and the option itself, with the next word if that is its value.
func (c *check) foreignTo(kind family, o option) (foreignFlag, option, bool) {
	if text := o.flag.Text; kind == wrapper || len(text) < 2 || strings.IndexByte("IDLO", text[1]) >= 0 || !c.maySearch() {
		return foreignFlag{}, o, false
	}
	alone := option{name: o.name, flag: o.flag, word: o.flag}
	pair := alone
	if i := slices.Index(c.Words, o.flag); i >= 0 && i+1 < len(c.Words) && !strings.Contains(o.flag.Text, "=") {
		pair.word = c.Words[i+1]
	}
	if o.word == o.flag && IsSource(pair.word) {
		pair = alone
	}
	isFortran, both := languageOf(c.Name()) == fortran, pair.String()
	for _, foreign := range spellings().Foreign {
		if _, refused := foreign.Instead[kind]; !refused || !foreign.isFor(isFortran) {
			continue
		}
		// Only a pattern that has a blank takes in the next word.
		if strings.Contains(foreign.Flag, " ") && foreign.pattern.MatchString(both) {
			return foreign, pair, true
		}
		if foreign.pattern.MatchString(o.flag.Text) {
			return foreign, alone, true
		}
	}
	return foreignFlag{}, o, false
}

// respell gives a fault the family's own spelling of a foreign flag.
func (c *check) respell(f *fault, kind family, o option, foreign foreignFlag) {
	switch instead := foreign.Instead[kind]; {
	case instead == "-" && foreign.Advice != "":
		f.remedy("%s", foreign.Advice)
	case instead == "-" || strings.Contains(instead, "pstl") && !strings.HasSuffix(c.Name(), "icpx"):
		f.remedy("%s has nothing that simply takes its place. Build this with %s.", c.Name(), foreign.Of)
	case instead == "":
		f.remove(o.words()...).remedy("Leave it out, or build with %s.", foreign.Of)
	default:
		f.rewrite(o, foreign.respelt(o, instead))
	}
}

// respelt returns another spelling of the option as shell text, with the quotes that its value needs.
func (f foreignFlag) respelt(o option, instead string) string {
	if raw := rawText(o.words()); f.pattern.MatchString(raw) {
		return f.pattern.ReplaceAllString(raw, instead)
	}
	words := strings.Fields(f.pattern.ReplaceAllString(o.String(), instead))
	if o.flag.Known() && o.known() {
		for i, word := range words {
			words[i] = shell.Quote(word)
		}
	}
	return strings.Join(words, " ")
}
