package lint

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// A family is the compilers that take the same flags.
type family string

const (
	gcc     family = "gcc"
	clang   family = "clang"
	intel   family = "intel"
	sdk     family = "sdk" // the NVIDIA HPC SDK
	nvcc    family = "nvcc"
	wrapper family = "wrapper" // calls a compiler that the text does not name
)

// IsCompiler reports whether a program is a compiler, or a wrapper of one.
func IsCompiler(program string) bool { return familyOf(program) != "" }

func familyOf(program string) family {
	if i := strings.LastIndex(program, "-gnu-"); i >= 0 {
		program = program[i+len("-gnu-"):]
	}
	switch strings.TrimRight(program, "-.0123456789") {
	case "gcc", "g++", "gfortran":
		return gcc
	case "clang", "clang++", "amdclang", "amdclang++":
		return clang
	case "icx", "icpx", "ifx", "mpiicx", "mpiicpx", "mpiifx":
		return intel
	case "nvc", "nvc++", "nvfortran":
		return sdk
	case "nvcc":
		return nvcc
	case "mpicc", "mpicxx", "mpic++", "mpiCC", "mpif", "mpifort", "mpiicc", "mpiicpc", "mpiifort", "cc", "CC", "c++", "ftn",
		"h5cc", "h5pcc", "h5fc", "h5pfc", "icc", "icpc", "ifort", "hipcc", "nvcc_wrapper":
		return wrapper
	}
	if meant, ok := spellings().CompilersMeant[program]; ok {
		return familyOf(meant)
	}
	return ""
}

// needsValue knows the options of host compilers whose value is the next word.
func needsValue(name string) bool {
	switch name {
	case "-o", "-I", "-L", "-D", "-U", "-l", "-x", "-include", "-isystem", "-MF", "-MT", "-mllvm", "-tp", "-gpu", "-module", "-J", "-rpath":
		return true
	}
	return strings.HasPrefix(name, "-X")
}

func (c *check) judgeCompiler() {
	c.mendCompilerName()
	c.mendSplitFlags()
	kind := familyOf(c.Name())
	given := readOptions(c.Args(), needsValue)
	if kind == nvcc {
		given = readOptions(c.Args(), func(name string) bool { return spellings().nvccOptions[name] })
	}
	if !builds(kind, given) {
		return
	}
	c.count().unsure = given.open
	c.judgeIntelRelease(c.Words[0], c.Words[0].Text)
	c.judgeSources(kind, given)
	if kind == wrapper && !c.judgeWrapperFlags(given) && given.has("-gpu", "-acc", "-stdpar", "-Mcuda", "-Mcudalib", "-ta") {
		c.judgeSDK(given, c.compilerTool(toolchain.RoleNVHPC, c.Words[0]))
		return
	}
	for _, o := range given.all {
		if (kind == nvcc || !c.judgeForeignFlag(kind, o)) && !c.isFaulted(o.flag) {
			c.judgeSlip(kind, o, given)
			c.judgeValue(kind, o)
		}
	}
	switch kind {
	case nvcc:
		c.judgeNVCC(given)
	case sdk:
		c.judgeSDK(given, c.compilerTool(toolchain.RoleNVHPC, c.Words[0]))
	case gcc:
		c.judgeGCC(given)
	case intel:
		c.judgeIntel(given)
	}
	if kind != nvcc && kind != sdk {
		c.judgeHostTarget(kind, given)
		c.judgeOffload(kind, given)
	}
}

// builds tells a build from a question for help, and from a sentence that begins with a compiler's name.
func builds(kind family, given options) bool {
	if given.has("--version", "--help", "-help", "-V") || given.has("-h") && len(given.files) == 0 {
		return false
	}
	return len(given.all) > 0 || slices.ContainsFunc(given.files, IsSource) || kind == nvcc && len(given.files) > 0
}

// isFaulted reports whether a fault already mends a word.
func (c *check) isFaulted(word shell.Word) bool {
	return slices.ContainsFunc(c.faults, func(f *fault) bool { return f.touches(word) })
}

var nvptxTarget = regexp.MustCompile(`-(?:march|misa)=sm_(\d+)`)

func (c *check) judgeGCC(given options) {
	compiler := c.compilerTool(toolchain.RoleGCC, c.Words[0])
	if o, ok := given.last("-std"); ok {
		if needed := toolchain.GCCFor(standardOf(o.value)); needed.Major() >= 10 && compiler.olderThan(needed) {
			c.fail(o.word, "flag-standard", "%s needs GCC %s, and %s is older", o, needed, compiler.name).
				remedy("Use a newer GCC.").supersede(compiler, c.loadLines(toolchain.RoleGCC, atLeast(needed)))
		}
	}
	for _, o := range given.all {
		if needed := cmp.Or(spellings().GCCSince[o.flag.Text], spellings().GCCSince[o.name]); compiler.olderThan(needed) {
			c.fail(o.flag, "flag-release", "%s needs GCC %s, and %s is older", o, needed, compiler.name).
				remedy("Use a newer GCC.").supersede(compiler, c.loadLines(toolchain.RoleGCC, atLeast(needed)))
		}
	}
	// GCC can be built to take it, and on macOS these names are Clang's.
	if o, ok := given.last("-stdlib"); ok && o.value == "libc++" {
		c.warn(o.flag, "flag-foreign", "%s is a flag of Clang, which most builds of GCC do not take", o).remove(o.flag).remedy("Leave it out, or build with Clang.")
	}
	for _, file := range given.files {
		if ending := strings.ToLower(path.Ext(file.Text)); (ending == ".cu" || ending == ".cuf") && !strings.Contains(c.Source, " -x") {
			c.fail(file, "flag-foreign", "GCC does not compile CUDA, and hands %s to the linker", file.Text).
				remedy("Build CUDA C++ with nvcc, and CUDA Fortran with nvfortran.")
		}
	}
	for _, o := range given.named("-foffload-options", "-foffload") {
		m := nvptxTarget.FindStringSubmatch(o.value)
		if m == nil || slices.Contains([]string{"30", "35", "53", "70", "75", "80"}, m[1]) {
			continue
		}
		// GCC 15 added targets, so only an older one is sure to refuse.
		c.record(errorIf(compiler.olderThan("15")), o.word, "gpu-target", "GCC has no PTX target sm_%s, at least up to release 14", m[1]).
			set(o, strings.Replace(o.value, m[0], "-march-map=sm_"+m[1], 1))
	}
}

// standardOf returns 17 for "c++17" or "gnu++17", and 0 for anything that is no such name.
func standardOf(value string) int {
	_, year, _ := strings.Cut(value, "++")
	n, _ := strconv.Atoi(year)
	if n == 98 {
		return 3
	}
	return n
}
