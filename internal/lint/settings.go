package lint

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// A language is the variables by which CMake, make and configure name a compiler and its flags.
type language struct {
	title    string
	compiler []string
	flags    []string
	usual    string // the compiler, if none is named
}

func languages() []language {
	return []language{
		{"C", []string{"CMAKE_C_COMPILER", "CC"}, []string{"CMAKE_C_FLAGS", "CFLAGS"}, "cc"},
		{"C++", []string{"CMAKE_CXX_COMPILER", "CXX"}, []string{"CMAKE_CXX_FLAGS", "CXXFLAGS"}, "c++"},
		{"Fortran", []string{"CMAKE_Fortran_COMPILER", "FC"}, []string{"CMAKE_Fortran_FLAGS", "FCFLAGS", "FFLAGS"}, "ftn"},
		{"CUDA", []string{"CMAKE_CUDA_COMPILER", "CUDACXX", "NVCC"}, []string{"CMAKE_CUDA_FLAGS", "CUDAFLAGS", "NVCCFLAGS", "NVCC_FLAGS"}, "nvcc"},
	}
}

// languageSetBy returns the place of the language whose compiler a variable names, or -1.
func languageSetBy(name string) int {
	return slices.IndexFunc(languages(), func(l language) bool { return slices.Contains(l.compiler, name) })
}

// cmakeSettingFor returns CMake's setting for a usual variable of a compiler or its flags, or "" for any other name.
func cmakeSettingFor(variable string) string {
	for _, l := range languages() {
		for _, names := range [][]string{l.compiler, l.flags} {
			if slices.Contains(names[1:], variable) {
				return names[0]
			}
		}
	}
	return ""
}

// judgeBuildArguments judges the NAME=value arguments of make or configure.
func (c *check) judgeBuildArguments() {
	var settings options
	for _, word := range c.Args() {
		if name, value, ok := strings.Cut(word.Text, "="); ok {
			settings.all = append(settings.all, option{name: name, value: value, flag: word, word: word})
		}
	}
	for _, o := range settings.all {
		c.judgeBuildSetting(o, settings)
	}
}

var machineCode = regexp.MustCompile(`^sm_\d+[af]?$`)

// judgeBuildSetting judges a setting that reaches a compiler. Others are those of the same command.
func (c *check) judgeBuildSetting(o option, others options) {
	if c.Name() != "" && c.Name() != "export" && machineCode.MatchString(o.value) && o.known() {
		c.count().judgeToolkitTarget(o.word, o.value, c.cmakeToolkit(configuration{options: others}))
		return
	}
	c.judgeNamedCompiler(o)
	if !strings.Contains(o.name, "FLAGS") || !strings.HasSuffix(o.word.Text, o.value) || !c.maySearch() {
		return
	}
	name := strings.TrimSuffix(o.name, "_RELEASE")
	for _, l := range languages() {
		if slices.Contains(l.flags, name) {
			c.judgeFlagList(o, c.compilerOf(l, others))
		}
	}
}

// compilerOf returns the program that this very command names for a language.
// What an earlier one exported may change again before the flags are used.
func (c *check) compilerOf(l language, settings options) string {
	for _, name := range l.compiler {
		if o, ok := settings.last(name); ok {
			return o.value
		}
		if slices.ContainsFunc(c.Assignments, func(a shell.Assignment) bool { return a.Name == name }) {
			value, _ := c.variable(name)
			return value
		}
	}
	if l.usual == "nvcc" && (c.scriptHas("clang") || c.scriptHas("nvc++")) {
		return ""
	}
	return l.usual
}

// judgeFlagList judges the flags in a setting as the compiler gets them, among others that are not known.
func (c *check) judgeFlagList(o option, compiler string) {
	const others = " $others"
	if familyOf(path.Base(compiler)) == "" || strings.ContainsAny(compiler, " \n") || strings.ContainsAny(o.value, "\n#;|&") || !strings.Contains(o.word.Raw, o.value) {
		return
	}
	call := &check{pass: c.pass, Command: c.Reread(compiler + " " + o.value + others), counted: true}
	if call.Command == c.Command {
		return
	}
	call.mendCharacters()
	call.judgeCompiler()
	edits, _ := call.changes()
	flags := strings.TrimSuffix(strings.TrimPrefix(call.Edited(edits), compiler+" "), others)
	mended := strings.Replace(o.word.Raw, o.value, flags, 1)
	if !strings.ContainsAny(o.word.Raw, `"'`) {
		mended = o.withValue(flags)
	}
	for _, f := range call.faults {
		f.Line, f.edits, f.parts = o.word.Line, nil, nil
		if f.mends && flags != o.value && !strings.ContainsAny(flags, `"'`) {
			f.edits = []shell.Edit{{Word: o.word, Text: mended}}
		}
		f.mends = len(f.edits)+len(f.before) > 0
		c.count()
		c.faults = append(c.faults, f)
	}
}
