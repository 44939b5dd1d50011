package lint

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
)

func (c *check) judgeConfigure() {
	given := readOptions(c.Args(), func(name string) bool { return name == "--prefix" })
	if o, ok := given.last("--prefix"); ok && o.flag == o.word && strings.HasPrefix(o.value, "~/") {
		c.fail(o.word, "flag-value", "the shell leaves a ~ after an equals sign as it is, and configure wants an absolute path").
			replacePart(o.word, "~", "$HOME").remedy("Write $HOME.")
	}
	c.judgeBuildWords()
	c.judgeConfigureWords(given)
	c.judgeBuildArguments()
	c.judgeHDF5Configure(given)
}

var (
	configureSwitch = regexp.MustCompile(`^(-{0,2})([a-z]{4,7})[-_]([a-z][\w-]*)(?:=|$)`)
	packageSwitch   = regexp.MustCompile(`^--with-[\w-]+=?$`)
	relativePath    = regexp.MustCompile(`^(?:\.\.?(?:/|$)|[a-z]+/)`)
)

// judgeConfigureWords finds what a script made by Autoconf does not take. Others may, so most are warnings.
func (c *check) judgeConfigureWords(given options) {
	args := c.Args()
	for i, word := range args {
		switch {
		case word.Text == "--prefix=" && i+1 < len(args) && strings.ContainsAny(args[i+1].Text[:min(1, len(args[i+1].Text))], "/$"):
			c.fail(word, "flag-value", "a blank cuts --prefix off from its folder").write(word, word.Raw+args[i+1].Raw).remove(args[i+1])
		case packageSwitch.MatchString(word.Raw) && i+1 < len(args) && isFolder(args[i+1]):
			c.warn(word, "flag-value", "without an equals sign, configure takes %s for the type of the machine", args[i+1].Text).
				write(word, strings.TrimSuffix(word.Raw, "=")+"="+args[i+1].Raw).remove(args[i+1])
		default:
			c.judgeConfigureName(word)
		}
	}
	if o, ok := given.last("--prefix"); ok && o.known() && relativePath.MatchString(o.value) {
		folder := path.Clean(strings.TrimPrefix(o.value, "pwd/")) // which has lost its backticks
		c.warn(o.word, "flag-value", "configure wants an absolute path for --prefix").write(o.word, strings.TrimSuffix(o.word.Text, o.value)+"$PWD/"+folder)
	}
}

// isFolder reports whether a word is a path from the root or from a variable. A bare variable may hold options.
func isFolder(word shell.Word) bool {
	return !strings.Contains(word.Text, "=") && (strings.HasPrefix(word.Text, "/") || strings.HasPrefix(word.Text, "$") && strings.Contains(word.Text, "/"))
}

// judgeConfigureName finds slips in --prefix, and in the first part of --enable-NAME and its kin.
func (c *check) judgeConfigureName(word shell.Word) {
	name, _, _ := strings.Cut(word.Text, "=")
	switch m := configureSwitch.FindStringSubmatch(word.Text); {
	case name == "-DCMAKE_INSTALL_PREFIX" || name == "prefix" || isSlip(name, "--prefix") && !slices.Contains([]string{"--prefix", "--prefi", "-prefix"}, name):
		c.warn(word, "flag-unknown", "configure has no option %s", name).replacePart(word, name+"=", "--prefix=").remedy("Write --prefix.")
	case strings.HasPrefix(name, "--") && (cmakeSettingFor(name[2:]) != "" || name == "--LDFLAGS" || name == "--CPPFLAGS"):
		c.warn(word, "flag-unknown", "configure takes %s without hyphens", name[2:]).write(word, word.Raw[2:])
	case m != nil:
		verb, ok := slipFor(m[2], []string{"enable", "disable", "without", "with"})
		if meant := "--" + verb + "-" + m[3]; ok && meant != name && meant != "-"+name && (m[2] == verb || isFingerSlip(m[2], verb) || len(verb) > 4) {
			c.warn(word, "flag-unknown", "configure has no option %s", name).replacePart(word, name, meant).remedy("Write %s.", meant)
		}
	}
}

// judgeHDF5Configure judges HDF5's configure script. Other projects have options of
// the same names, so without a sign of HDF5 nothing is an error.
func (c *check) judgeHDF5Configure(given options) {
	c.noteVersionedNames(c.Words[:1])
	_, fetched := c.sources[hdf5]
	prefix, _ := given.last("--prefix")
	sure := strings.Contains(strings.ToLower(c.Words[0].Text+prefix.value), "hdf5") || given.has("--enable-unsupported", "--enable-hl", "--disable-hl", "--with-szlib", "--enable-build-mode")
	c.judgeSwitches(given, sure || fetched)
	if !given.has("--enable-parallel", "--enable-threadsafe") || !sure && !fetched && !given.has("--enable-fortran", "--enable-cxx") {
		return
	}
	c.count().unsure = given.open
	if release := c.release(hdf5, "HDF5", hdf5Two); release.version.Major() >= 2 {
		c.record(errorIf(sure || given.has("--enable-fortran")), c.Words[0], "hdf5-configure", "%s has no configure script: it builds with CMake only", release.name).
			remedy("Build it with CMake, or use a release of the 1.14 series.").
			Fix = "CC=mpicc FC=mpifort cmake -S . -B build -DHDF5_ENABLE_PARALLEL=ON -DHDF5_BUILD_FORTRAN=ON"
		return
	}
	c.judgeConfigureConflicts(given, sure || fetched)
	c.judgeParallelCompiler(given)
	if o, ok := given.last("--enable-hl"); ok && o.value != "" && o.value != "yes" && given.has("--disable-hl") {
		c.record(source.Info, o.flag, "hdf5-option", "%s only repeats --disable-hl", o).remove(o.flag).remedy("Leave it out.")
	}
	for _, o := range given.named("--enable-profiling", "--enable-using-memchecker", "--enable-memory-alloc-sanity-check") {
		if o.value != "no" {
			c.record(source.Info, o.flag, "hdf5-option", "%s is for debugging HDF5 itself, and slows it down", o.name).remove(o.flag).remedy("Leave it out of a build for production.")
		}
	}
}

func (c *check) judgeConfigureConflicts(given options, sure bool) {
	enabled := func(name string) (option, bool) {
		o, ok := given.last("--enable-" + name)
		return o, ok && (o.value == "" || o.value == "yes")
	}
	unsupported, forced := enabled("unsupported")
	for _, pair := range [][2]string{{"cxx", "parallel"}, {"threadsafe", "parallel"}, {"threadsafe", "fortran"}, {"threadsafe", "cxx"}, {"threadsafe", "hl"}} {
		o, first := enabled(pair[0])
		_, second := enabled(pair[1])
		reported := slices.ContainsFunc(c.faults, func(f *fault) bool { return len(f.edits) > 0 && f.edits[0].Word == o.flag })
		switch {
		case !first || !second || reported:
		case forced:
			c.warn(o.flag, "hdf5-conflict", "HDF5 does not support %s together with --enable-%s; only --enable-unsupported lets it pass", o.name, pair[1]).
				remove(o.flag, unsupported.flag).remedy("Leave out %s, unless your program needs it.", o.name)
		case !given.open:
			c.record(errorIf(sure), o.flag, "hdf5-conflict", "HDF5 refuses %s together with --enable-%s", o.name, pair[1]).remove(o.flag).remedy("Leave out %s.", o.name)
		}
	}
}

// judgeSwitches finds slips, of which configure only warns. Another project may have a switch that is much like one of HDF5's.
func (c *check) judgeSwitches(given options, isHDF5 bool) {
	known := []string{"--enable-parallel", "--enable-fortran", "--enable-threadsafe", "--enable-shared", "--enable-static", "--enable-unsupported", "--enable-openmp"}
	expected := map[string]string{"--enable-mpi": "--enable-parallel", "--with-mpi": "--enable-parallel", "--with-parallel": "--enable-parallel",
		"--with-fortran": "--enable-fortran", "--enable-cpp": "--enable-cxx", "--enable-c++": "--enable-cxx"}
	code := "flag-unknown"
	if isHDF5 {
		code = "hdf5-option"
	}
	for _, o := range given.all {
		meant, ok := slipFor(o.name, known)
		ok = ok && meant != o.name && meant != "-"+o.name && (isHDF5 || isFingerSlip(o.name, meant))
		if isHDF5 && expected[o.name] != "" && o.value == "" {
			meant, ok = expected[o.name], !given.has(expected[o.name])
		}
		if ok && !c.isFaulted(o.flag) {
			c.warn(o.flag, code, "configure does not know %s, and goes on without it", o.name).replacePart(o.flag, o.name, meant).remedy("Write %s.", meant)
		}
	}
}

// judgeParallelCompiler finds a parallel build with a compiler that is not told of MPI.
func (c *check) judgeParallelCompiler(given options) {
	if !given.has("--enable-parallel") || given.open || strings.Contains(c.Source, "LIBS=") || strings.Contains(c.Source, "LDFLAGS=") {
		return
	}
	words := slices.Clone(given.files)
	for _, a := range c.Assignments {
		if a.Name == "CC" {
			words = append(words, a.Value)
		}
	}
	for _, word := range words {
		if name := strings.TrimPrefix(word.Text, "CC="); slices.Contains([]string{"gcc", "nvc", "icx", "icc", "clang"}, name) {
			c.warn(word, "hdf5-option", "a parallel HDF5 needs MPI's headers and libraries, which %s does not bring", name).
				replacePart(word, name, "mpicc").remedy("Write CC=mpicc.")
		}
	}
}
