package lint

import (
	"regexp"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// judgeMake judges the settings of make, and finds builds with Kokkos's own Makefiles.
func (c *check) judgeMake() {
	c.judgeMakeOptions()
	c.judgeBuildWords()
	c.judgeBuildArguments()
	for _, word := range c.Args() {
		if strings.HasPrefix(word.Text, "KOKKOS_DEVICES=") || strings.HasPrefix(word.Text, "KOKKOS_ARCH=") || strings.HasPrefix(word.Text, "KOKKOS_PATH=") {
			c.judgeKokkosMakefile(word)
			return
		}
	}
}

var (
	makeOption = regexp.MustCompile(`^-(?:I.*|O(?:none|line|target|recurse)|f.*(?:[./]|[Mm]ake).*)$`)
	// CMake has options of its own that look like these.
	macroOrWarning = regexp.MustCompile(`^-(?:[DU][A-Za-z_]\w*(?:=[\w.]*)?|W[a-z][a-z=-]+|pthread|pedantic)$`)
)

// isForCompiler reports whether an argument of make or configure is a compiler's flag, and no option of their own.
func (c *check) isForCompiler(word shell.Word) bool {
	return (isCompilerFlag(word) || macroOrWarning.MatchString(word.Raw)) && (c.Name() == "configure" || !makeOption.MatchString(word.Raw))
}

var capitalJobs = regexp.MustCompile(`^-J\d*$`)

// judgeMakeOptions finds the options that people expect of make, and that it lacks.
func (c *check) judgeMakeOptions() {
	for _, word := range c.Args() {
		if capitalJobs.MatchString(word.Text) && c.Name() == "make" {
			c.fail(word, "flag-unknown", "GNU make has no option -J").write(word, "-j"+word.Text[2:])
		} else if strings.HasPrefix(word.Text, "--prefix=") {
			c.fail(word, "flag-unknown", "--prefix is an option of configure, which make does not take").
				remedy("Give it to configure. A makefile that comes without one often reads PREFIX=.")
		}
	}
}

// judgeBuildWords finds an argument of make or configure that blanks cut apart.
func (c *check) judgeBuildWords() {
	args := c.Args()
	for i := 1; i < len(args); i++ {
		switch word, previous := args[i], args[i-1]; {
		case word.Text == "=" && i+1 < len(args):
			c.fail(word, "flag-value", "%s cannot have blanks around its equals sign", previous.Text).
				write(previous, previous.Raw+"="+args[i+1].Raw).remove(word, args[i+1])
		case isEmptyCompilerSetting(previous) && familyOf(word.Text) != "":
			c.warn(word, "flag-value", "a blank leaves %s empty, and %s is taken for a target", strings.TrimSuffix(previous.Text, "="), word.Text).
				write(previous, previous.Raw+word.Raw).remove(word)
		case strings.Contains(previous.Raw, "FLAGS=-") && !strings.ContainsAny(previous.Raw, `"'`) && c.isForCompiler(word):
			f := c.warn(word, "flag-value", "without quotes, %s goes to %s itself and not to the compiler", word.Text, c.Name()).remedy("Put the flags in quotes.")
			f.mends, f.edits = true, quotingFlags(args[i-1:], func(w shell.Word) bool { return c.isForCompiler(w) || len(w.Raw) > 2 && w.Raw[:2] == "-I" })
		}
	}
}

func isEmptyCompilerSetting(word shell.Word) bool {
	name, isEmpty := strings.CutSuffix(word.Raw, "=")
	return isEmpty && languageSetBy(name) >= 0
}
