package lint

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	cutLinkerFlag = regexp.MustCompile(`^-Wl,(?:.*path,)?$`)
	sourceName    = regexp.MustCompile(`\.(?:cuf?|c|cc|cpp|cxx|[fF](?:90|95|03|08)?)$`)
	takesValue    = regexp.MustCompile(`^-(?:std|march|mtune|mcpu|gpu|tp|acc|mp|stdpar|arch|fsycl-targets|fopenmp-targets)=?$`)
	afterLone     = regexp.MustCompile(`^(?:O[0-3]|f[a-z]{5,}|(?:std|march|arch|gpu)=.*|acc|Wall|[ocg])$`)
	gccLevel      = regexp.MustCompile(`^-O(?:\d*|[sgz]|fast)$`)
)

// mendSplitFlags reports a compiler's flags that blanks cut apart, and goes on with them whole.
func (c *check) mendSplitFlags() {
	const most = 5
	for i, mended := 0, 0; i+1 < len(c.Args()) && mended < most; {
		parts := c.splitFlag(c.Args()[i:])
		if parts == nil {
			i++
			continue
		}
		var whole strings.Builder
		edits := make([]shell.Edit, len(parts))
		for n, part := range parts {
			whole.WriteString(part.Raw)
			edits[n].Word = part
		}
		edits[0].Text = whole.String()
		c.fail(parts[0], "flag-value", "a blank splits the flag %s", &whole).remedy("Write %s.", &whole).mended()
		c.Command = c.Reread(c.Edited(edits))
		mended++
	}
}

// splitFlag returns the parts of the flag that two or more words begin with, or nil if it is whole.
func (c *check) splitFlag(words []shell.Word) []shell.Word {
	word, next, isNVCC := words[0].Text, words[1].Text, familyOf(c.Name()) == nvcc
	isValue := words[1].Known() && !strings.HasPrefix(next, "-") && !strings.ContainsAny(next, "./")
	switch {
	case word == "-" && afterLone.MatchString(next), cutLinkerFlag.MatchString(word):
	case word == "-O" && afterLone.MatchString("O"+next) && !isNVCC:
	case strings.HasPrefix(word, "-gpu=") && strings.HasSuffix(word, ",") && (isValue || toolkitWord.MatchString(next)):
	case !takesValue.MatchString(word):
		return nil
	case strings.HasSuffix(word, "=") && isValue:
	case next == "=" && len(words) > 2 && !isNVCC:
		return words[:3]
	default:
		return nil
	}
	return words[:2]
}

// mendCompilerName reports a compiler that there is not, and goes on with the one that is meant.
func (c *check) mendCompilerName() {
	if meant, ok := spellings().CompilersMeant[c.Words[0].Text]; ok && len(c.Args()) > 0 {
		c.warn(c.Words[0], "flag-unknown", "there is no compiler called %s", c.Name()).remedy("Write %s.", meant).mended()
		c.Command = c.Reread(c.Edited([]shell.Edit{{Word: c.Words[0], Text: meant}}))
	}
}

// judgeSlip finds an option that no compiler takes as it is meant.
func (c *check) judgeSlip(kind family, o option, given options) {
	switch text := o.flag.Text; {
	case slices.Contains([]string{"-00", "-01", "-02", "-03", "-0fast"}, text):
		c.fail(o.flag, "flag-unknown", "%s has the digit zero where the letter O belongs", text).write(o.flag, "-O"+text[2:])
	case slices.Contains([]string{"-o2", "-o3", "-ofast"}, text):
		c.warn(o.flag, "flag-ignored", "%s names the output file %q; it does not optimise", text, text[2:]).write(o.flag, "-O"+text[2:])
	case (text == "-openmp" || text == "-omp") && c.joinsOutputName(kind):
		c.warn(o.flag, "flag-ignored", "%s reads %s as \"-o %s\", so OpenMP stays off", c.Name(), text, text[2:]).write(o.flag, "-fopenmp")
	case text == "-openacc" && kind == gcc:
		c.warn(o.flag, "flag-ignored", "%s reads -openacc as \"-o penacc\", so OpenACC stays off", c.Name()).write(o.flag, "-fopenacc")
	case text == "-o":
		c.judgeOutputName(o, given)
	case strings.HasPrefix(text, "-l") && o.flag.Known():
		c.judgeLibrary(o.flag)
	case fileAsFolder.MatchString(text) && text == o.flag.Raw:
		c.reportFileAsFolder(o.flag, given)
	case kind == nvcc: // has a full table of its own
	case kind == gcc && strings.HasPrefix(text, "-O") && o.known() && !gccLevel.MatchString(text):
		c.fail(o.flag, "flag-value", "GCC has no level of optimisation %s", text).write(o.flag, "-O3")
	case o.name == "-std" && o.known():
		c.judgeStandard(kind, o, given)
	default:
		c.judgeFlagName(o)
	}
}

// joinsOutputName reports whether a compiler is likely to read all that begins with -o as the name of its output.
func (c *check) joinsOutputName(kind family) bool {
	return kind == gcc || kind == clang || mpiWrapper.MatchString(c.Name()) || kind == intel && languageOf(c.Name()) != fortran
}

func (c *check) judgeOutputName(o option, given options) {
	if o.flag == o.word && len(given.files) > 0 && !given.open && strings.TrimSpace(c.Rest) == "" {
		c.fail(o.flag, "flag-value", "-o lacks the name of the file to write").remedy("Put the program's name after it.")
	}
	if o.known() && sourceName.MatchString(o.value) && !given.has("-E", "-M", "-MM", "-cuda", "--cuda", "-F", "-P", "-EP", "-preprocess-only") {
		f := c.fail(o.word, "flag-value", "-o names the file to write, so the source %s would be overwritten and not compiled", o.value)
		f.remedy("Put the name of the file to write after -o, and the source elsewhere. If the command has run, check that the source is still there: a link that fails deletes it.")
		if o.flag != o.word {
			mendOutputName(f, o, given)
		}
	}
}

// mendOutputName handles a source that stands after -o: as well as elsewhere, changed places with the output, or alone.
func mendOutputName(f *fault, o option, given options) {
	output := sourceName.ReplaceAllString(o.word.Raw, "")
	if given.has("-c") {
		output += ".o"
	}
	swapped := slices.IndexFunc(given.files, func(w shell.Word) bool {
		return w.Raw == output || w.Known() && path.Ext(w.Text) == "" && w.Text != "-"
	})
	switch {
	case slices.ContainsFunc(given.files, func(w shell.Word) bool { return w.Text == o.value }):
		f.replace(o.word, output)
	case swapped >= 0:
		f.replace(o.word, given.files[swapped].Raw).replace(given.files[swapped], o.word.Raw)
	default:
		f.replace(o.word, output+" "+o.word.Raw)
	}
}

var libraryFile = regexp.MustCompile(`^(?:lib)?([\w+-]+)\.(?:so|a)$`)

// judgeLibrary finds a -l that the linker will hardly find.
func (c *check) judgeLibrary(flag shell.Word) {
	name, known := flag.Text[2:], strings.Fields(spellings().CommonLibraries)
	if m := libraryFile.FindStringSubmatch(name); m != nil {
		meant := "-l" + m[1]
		if strings.HasSuffix(name, ".a") { // which a shared library beside it would displace
			meant = "-l:lib" + m[1] + ".a"
		}
		c.warn(flag, "flag-value", "the linker looks for lib%s.so", name).write(flag, meant)
	} else if path.Base(name) == "include" {
		c.warn(flag, "path-value", "%s has a small l, which names a library, where a capital I belongs", flag.Text).replacePart(flag, "-l", "-I").remedy("Write -I.")
	} else if name == "zlib" || name == "libz" {
		c.warn(flag, "flag-value", "on Linux, zlib's library is called z").write(flag, "-lz")
	} else if strings.HasPrefix(name, "/") && !strings.Contains(path.Base(name), ".") {
		c.warn(flag, "flag-value", "-l takes the name of a library, not a folder").write(flag, "-L"+name).remedy("Write -L for libraries, or -I for headers.")
	} else if i := slices.IndexFunc(known, func(meant string) bool { return name == "lib"+meant || isFingerSlip(name, meant) }); i >= 0 && !slices.Contains(known, name) {
		c.warn(flag, "flag-value", "the name of the library %s looks mistyped", name).write(flag, "-l"+known[i])
	}
}

// judgeFlagName finds slips in the flags that most builds use.
func (c *check) judgeFlagName(o option) {
	names := spellings().commonFlags
	if len(o.name) < 5 || strings.IndexByte("lLIDUOoJ", o.name[1]) >= 0 || slices.Contains(names, o.name) || !o.flag.Known() || !c.maySearch() {
		return
	}
	meant, found := slipFor(o.name, names)
	found = found && (o.name[1] != 'W' || meant[1] == 'W') // -Wopenmp is a warning of its own
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, o.name) }); i >= 0 {
		meant, found = names[i], true
	}
	// GCC takes two hyphens for "-f", and some flags with either.
	hyphensCount := !strings.HasPrefix(o.name, "--") || strings.HasPrefix(meant, "--") || o.name == "-"+meant && strings.HasPrefix(meant, "-f")
	if kind := familyOf(c.Name()); found && hyphensCount && (sameNumbers(o.name, meant) || !digits.MatchString(meant)) {
		// Only GCC stops at a warning that it does not know.
		c.record(errorIf(kind == gcc || kind != wrapper && o.name[1] != 'W'), o.flag, "flag-unknown", "%s has no option %s", c.Name(), o.name).
			write(o.flag, meant+strings.TrimPrefix(o.flag.Raw, o.name))
	}
}
