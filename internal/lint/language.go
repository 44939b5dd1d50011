package lint

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// The places of the languages in languages() and in a suite of compilers.
const (
	noLanguage = iota - 1
	plainC
	cpp
	fortran
)

// suiteOf returns the compilers that belong with one, and the language that it is for.
func suiteOf(program string) (suite [3]string, language int) {
	for _, suite := range spellings().Suites {
		if i := slices.Index(suite[:], program); i >= 0 {
			return suite, i
		}
	}
	return suite, noLanguage
}

func languageOf(program string) int {
	if strings.Contains(program, "gfortran") {
		return fortran
	}
	_, language := suiteOf(program)
	return language
}

// linksAny reports whether a compiler may bring the libraries of other languages, as Cray's and Intel's classic ones do.
func linksAny(program string) bool {
	return isClassicIntel(program) || slices.Contains([]string{"cc", "CC", "ftn"}, program)
}

// IsSource reports whether a word names a file of C, C++, Fortran or CUDA.
func IsSource(word shell.Word) bool { return sourceName.MatchString(word.Text) }

func sourceLanguage(file shell.Word) int {
	switch ending := path.Ext(file.Text); {
	case !IsSource(file) || ending == ".cu":
		return noLanguage
	case ending == ".c":
		return plainC
	case strings.ContainsAny(ending, "fF"):
		return fortran
	}
	return cpp
}

var lostHyphen = regexp.MustCompile(`^(?:O[0-3]|fopenmp|qopenmp|fopenacc|fsycl|fPIC|Wall|(?:std|march|mtune|arch|gpu|acc|mp)=[\w+,-]+)$`)

// judgeSources finds inputs that a compiler cannot build into a program.
func (c *check) judgeSources(kind family, given options) {
	suite, own := suiteOf(c.Words[0].Text)
	// Whoever names libraries may have named the language's own.
	links := !given.open && !given.has("--driver-mode", "-c", "-S", "-E", "-M", "-MM", "-x", "-shared", "-fsyntax-only", "-fsycl") &&
		!slices.ContainsFunc(given.all, func(o option) bool { return runtimeFlag.MatchString(o.name) })
	for _, file := range given.files {
		switch language := sourceLanguage(file); {
		case lostHyphen.MatchString(file.Text) && kind != nvcc || strings.HasPrefix(file.Text, "arch=sm_") && !strings.Contains(c.Source, "-gen"):
			c.fail(file, "flag-unknown", "without its hyphen, %s is read as the name of a file", file.Text).write(file, "-"+file.Raw)
		case kind == nvcc && language == fortran && !given.has("-x", "--x"):
			c.fail(file, "flag-foreign", "nvcc does not compile Fortran").remedy("Build %s with nvfortran.", file.Text)
		case links && own != noLanguage && language > plainC && language != own && !linksAny(c.Name()) && len(given.files) == 1:
			c.warn(c.Words[0], "flag-missing", "%s is the compiler for %s, so it does not link the library of %s that %s needs",
				c.Name(), languages()[own].title, languages()[language].title, file.Text).write(c.Words[0], suite[language])
		}
	}
}

var (
	runtimeFlag = regexp.MustCompile(`^-(?:l$|l(?:stdc|c\+\+|g?f|if)|.*libs$)`)
	cppName     = regexp.MustCompile(`^(c|gnu)?(?:\+{1,3}|pp|xx)?-?(?:20)?(\d\d)$`)
	cName       = regexp.MustCompile(`^(?:c|gnu)(\d\d)$`)
	fortranName = regexp.MustCompile(`^f(?:ortran)?(\d+)$`)
)

// judgeStandard finds a -std that names no standard, or one of another language.
func (c *check) judgeStandard(kind family, o option, given options) {
	language := c.judgeStandardName(kind, o)
	if language == noLanguage || kind == sdk || c.Name() == "hipcc" || strings.Contains(c.Source, " -x") {
		return
	}
	own, used := languageOf(c.Name()), noLanguage
	for _, file := range given.files {
		if used = sourceLanguage(file); used == plainC && own == cpp {
			used = cpp
		}
		if used == language || used == noLanguage {
			return
		}
	}
	if used != noLanguage {
		// GCC only warns.
		c.record(errorIf(kind == clang), o.word, "flag-standard", "%s is a standard of %s, and the source is %s", o.value, languages()[language].title, languages()[used].title).
			remove(o.flag).remedy("Name a standard of %s, or leave it out.", languages()[used].title)
	}
}

// judgeStandardName returns the language of a standard whose name is right.
func (c *check) judgeStandardName(kind family, o option) int {
	lower := strings.ToLower(o.value)
	wrong := func() *fault { return c.fail(o.word, "flag-standard", "there is no standard %s", o.value) }
	if dialect, ok := strings.CutSuffix(o.value, "++2x"); ok { // C's way to name a draft
		wrong().set(o, dialect+"++20")
	} else if m := fortranName.FindStringSubmatch(lower); m != nil && kind == gcc {
		if o.value == "f"+m[1] && (slices.Contains([]string{"95", "2003", "2008", "2018", "2023"}, m[1]) || len(m[1]) == 4 && m[1] > "2023") {
			return fortran
		}
		wrong().remedy("Choose from legacy, f95, f2003, f2008 and f2018.")
	} else if m := cName.FindStringSubmatch(lower); m != nil {
		if o.value == lower && (slices.Contains([]string{"89", "90", "99", "11", "17", "18", "23"}, m[1]) || m[1] > "26" && m[1] < "40") {
			return plainC
		}
		wrong().remedy("Choose from c99, c11, c17 and c23, or for C++ write it as c++17.")
	} else if m := cppName.FindStringSubmatch(lower); m != nil && (m[1] != "" || languageOf(c.Name()) == cpp) {
		name := "c++" + m[2]
		if m[1] == "gnu" {
			name = "gnu++" + m[2]
		}
		switch year := standardOf(name); {
		case !isCXXYear(year):
			wrong().remedy("Choose from c++11, c++14, c++17, c++20 and c++23.")
		case name != o.value:
			wrong().set(o, name)
		default:
			return cpp
		}
	}
	return noLanguage
}

// isCXXYear reports whether a year has a standard of C++, or will have. From 2011 there is one every three years.
func isCXXYear(year int) bool { return year == 3 || year%3 == 2 && year >= 11 && year <= 38 }

// judgeNamedCompiler judges a setting that names the compiler of a language.
func (c *check) judgeNamedCompiler(o option) {
	wanted := languageSetBy(o.name)
	program := path.Base(o.value)
	isCMake := strings.HasPrefix(o.name, "CMAKE_")
	if o.name == "CMAKE_CUDA_HOST_COMPILER" && languageOf(program) == fortran {
		wanted = cpp
	}
	if wanted < 0 || !strings.HasSuffix(o.word.Raw, program) {
		return
	}
	c.judgeIntelRelease(o.word, o.value)
	meant, misspelt := spellings().CompilersMeant[program]
	switch {
	case misspelt:
		c.warn(o.word, "cmake-setting", "there is no compiler called %s", program).replacePart(o.word, program, meant).remedy("Write %s.", meant)
	case wanted > fortran:
		if kind := familyOf(program); isCMake && (kind == gcc || kind == intel) {
			c.fail(o.word, "cmake-setting", "%s does not compile CUDA", program).set(o, "nvcc")
		}
	case isCMake && program == "nvcc":
		c.warn(o.word, "cmake-setting", "nvcc does not take the flags that CMake gives a compiler for %s", languages()[wanted].title).
			remedy("Name it as CMAKE_CUDA_COMPILER; for Kokkos, use nvcc_wrapper.")
	default:
		c.judgeCompilerLanguage(o, wanted)
	}
}

// judgeCompilerLanguage finds a compiler that is named for another language than its own.
func (c *check) judgeCompilerLanguage(o option, wanted int) {
	program, isCMake := path.Base(o.value), strings.HasPrefix(o.name, "CMAKE_")
	suite, own := suiteOf(program)
	// Makefiles often build C++ with what they call CC.
	if own == noLanguage || own == wanted || own == plainC && wanted == cpp && linksAny(program) || own == cpp && wanted == plainC && !isCMake {
		return
	}
	// A C compiler gets through CMake's test of C++, and fails only when a program is linked.
	c.record(errorIf(isCMake && wanted != cpp && (wanted != plainC || own != fortran)), o.word, "cmake-setting",
		"%s is the compiler for %s, not for %s", program, languages()[own].title, languages()[wanted].title).
		replacePart(o.word, program, suite[wanted]).remedy("Write %s.", suite[wanted])
}
