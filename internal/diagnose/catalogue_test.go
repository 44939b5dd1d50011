package diagnose

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/source"
)

// CommandGuides returns the guides that findings on commands lead to.
func CommandGuides() (ids []string) {
	for _, t := range topics() {
		ids = append(ids, t.guides...)
	}
	return ids
}

func TestRulesAreWhole(t *testing.T) {
	checks, err := os.ReadFile("../../docs/command-checks.md")
	if err != nil {
		t.Fatal(err)
	}
	address := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	for _, r := range builtIn().rules {
		if !address.MatchString(r.ID) || builtIn().rule(r.ID) != r {
			t.Errorf("the id %q is taken, or unfit for an address", r.ID)
		}
		if r.Title == "" || r.Cause == "" || r.Fix == "" || len(r.Guides) == 0 {
			t.Errorf("%s lacks a title, a cause, a fix or a guide", r.ID)
		}
		if r.Rank != specific && r.Rank != general && r.Rank != follows {
			t.Errorf("%s has the rank %q", r.ID, r.Rank)
		}
		for _, id := range slices.Concat(r.Explains, r.CausedBy) {
			if builtIn().rule(id) == nil && !strings.Contains(string(checks), "`"+id+"`") {
				t.Errorf("%s names %s, which is neither a known error nor a command check", r.ID, id)
			}
		}
		for _, patterns := range [][]*pattern{r.match, r.with, r.without} {
			for _, p := range patterns {
				p.regexp() // panics at a faulty expression, which a user's text would otherwise be the first to meet
			}
		}
	}
}

func TestKeywordsCompile(t *testing.T) {
	for _, p := range builtIn().keywords.scanner {
		if p.regexp().MatchString("") {
			t.Errorf("%s fits any text", p.regexp())
		}
	}
}

func TestCircumstancesAreToldOnlyWhereShown(t *testing.T) {
	for _, c := range builtIn().circumstances {
		for _, name := range c.Errors {
			if !slices.ContainsFunc(builtIn().rules, func(r *rule) bool { return r.isNamedBy(name) }) {
				t.Errorf("no known error is called %s", name)
			}
		}
		report := Diagnose(c.Sample, lint.Target{})
		f := append(report.Findings, Finding{})[0]
		if f.Severity != cmp.Or(c.Severity, source.Error) || !strings.HasPrefix(f.Fix, c.Fix) || !strings.HasSuffix(f.Cause, c.Cause) {
			t.Fatalf("want %q in:\n%s", c.Fix, report.Text(""))
		}
		elsewhere := Diagnose("Disk quota exceeded\n"+c.Sample, lint.Target{})
		other := elsewhere.Findings[slices.IndexFunc(elsewhere.Findings, func(f Finding) bool { return f.Line == 1 })]
		if strings.Contains(other.Fix, c.Fix) != slices.Contains(c.Errors, "*") {
			t.Errorf("%q must be told only of the errors that it names:\n%s", c.Fix, elsewhere.Text(""))
		}
	}
	for _, text := range []string{"$ sudo apt install make\n$ make\nsh: 1: nvcc: not found", "bash: /mnt/c/Users/user/app: cannot execute binary file", "kind: \"try_compile-v1\"\nCMake Error: a"} {
		if f := Diagnose(text, lint.Target{}).Findings[0]; !strings.HasPrefix(f.Fix, builtIn().rule(f.ID).Fix) {
			t.Errorf("%q shows no circumstance, but the fix is: %s", text, f.Fix)
		}
	}
}

func TestFaultyRulesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"version: 2":                         "version 2 is newer",
		"errors: [{id: a, matches: [abc]}]":  "matches",
		"errors: [{id: a, advice: [guess]}]": `a: there is no advice "guess"`,
		"errors: [{id: a, match: ['a*b']}]":  "no fixed text",
		"errors: [{match: ['abc{~d{2}}']}]":  "a brace inside a hole",
		"errors: [{id: a, match: ['{@b}']}]": `there is no phrase "b"`,
	} {
		_, err := readCatalogue(fstest.MapFS{"errors/a.yaml": {Data: []byte(text)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %q", text, err, want)
		}
	}
}

func TestPatterns(t *testing.T) {
	const none = "no match"
	for _, c := range []struct{ pattern, text, word string }{
		{"No such file", "a: no  SUCH\n  file", ""},
		{"cannot open '{name}'", "Cannot open ‘Mesh.h5’.", "Mesh.h5"},
		{"signal 11", "signal 110", none},
		{"signal 11", "nosignal 11", none},
		{"support{=| is }0", "support is 0", ""},
		{"support{=| is }0", "support is 1", none},
		{"option {name=-gpu|-acc}", "option -acc=gpu", "-acc=gpu"},
		{"option {name=-gpu|-acc}", "option -O3", none},
		{`version {name~\d+}`, "version 12.6", "12"},
		{"open*failed", "open a\nb failed", ""},
		{"open*failed", "open a\nb\nc failed", none},
		{"open**failed", "open a\nb\nc failed", ""},
		{"^killed$", "step 1\n  Killed\n", ""},
		{"^killed$", "the job was killed", none},
		{"library {name=libfftw} is missing", strings.Repeat("library libm is missing\n", 500) + "library libfftw3 is missing", "libfftw3"},
		{"reading of file {name} failed", strings.Repeat("reading of file a is done\n", 2*maxSightings) + "reading of file b failed", "b"},
	} {
		p, err := parsePattern(c.pattern)
		if err != nil {
			t.Fatal(err)
		}
		word := none
		if m := (scanner{p}).scan(newPaste(plainLines(c.text)))[p]; m != nil {
			word = m.words["name"]
		}
		if word != c.word {
			t.Errorf("%s on %.40q gives %q, want %q", c.pattern, c.text, word, c.word)
		}
	}
}
