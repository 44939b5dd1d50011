package diagnose

import (
	_ "embed"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

//go:embed programs.yaml
var programsFile string

var programModules = sync.OnceValue(func() map[string][]string { return builtInTable[map[string][]string]("programs.yaml", programsFile) })

// programModule offers the module of a program that is not found.
func (a *adviser) programModule() {
	a.loadAny(append([]string{"{command}"}, programModules()[a.words["command"]]...))
}

var numberedPython = regexp.MustCompile(`python(3\.\d+|2)`)

// pythonModule offers a Python, of the release that the missing program is named after.
func (a *adviser) pythonModule() {
	python := a.named("python")
	if m := numberedPython.FindStringSubmatch(a.message); m != nil {
		python.suits = func(module inventory.Module) bool { return strings.HasPrefix(module.Number()+".", m[1]+".") }
	}
	a.load(python)
}

// pythonPackage offers the module of a missing package: Spack's, EasyBuild's, or a bundle that holds it.
// In an environment of the user's own, that would mix two Pythons.
func (a *adviser) pythonPackage() {
	name, _, _ := strings.Cut(a.words["package"], ".")
	if a.platform.Modules == nil || name == "" || slices.ContainsFunc([]string{"conda", "venv", "/envs/", "activate"}, a.mentions) {
		return
	}
	n := a.named("py-" + name)
	provides := func(m inventory.Module) bool {
		return slices.ContainsFunc(m.Provides, func(extension string) bool { return strings.EqualFold(path.Dir(extension), name) })
	}
	for _, m := range a.platform.Modules.Modules {
		if provides(m) && !slices.Contains(n.names, m.Name) {
			n.names = append(n.names, m.Name)
		}
	}
	if !a.load(n) && slices.Contains(ownModules, name) {
		a.load(a.named(name))
	}
}

// ownModules are the Python packages whose name no module of another kind is likely to have.
var ownModules = []string{"numpy", "scipy", "pandas", "matplotlib", "mpi4py", "h5py", "numba", "cupy", "tensorflow", "xarray", "dask"}

// compilerAndMPI offers an MPI with a compiler for its wrappers. Intel's begin with mpii.
func (a *adviser) compilerAndMPI() {
	compilers := []toolchain.Role{toolchain.RoleGCC, toolchain.RoleIntel, toolchain.RoleNVHPC}
	if a.mentions("mpii") {
		compilers = compilers[1:2]
	}
	mpi := a.named(string(toolchain.RoleMPI))
	if a.hasLoaded(toolchain.RoleIntel) && a.load(need{names: slices.DeleteFunc(slices.Clone(mpi.names), isOtherThanIntels)}) {
		return
	}
	if slices.ContainsFunc(compilers, a.hasLoaded) && a.load(mpi) {
		return
	}
	if !slices.ContainsFunc(compilers, func(role toolchain.Role) bool { return a.load(a.named(string(role)), mpi) }) {
		a.load(mpi)
	}
}

func isOtherThanIntels(mpi string) bool {
	return !strings.Contains(strings.ToLower(mpi), "intel") && !strings.HasSuffix("/"+mpi, "/impi")
}

// classicIntel offers a release that still has the compiler, or else one with its successor.
func (a *adviser) classicIntel() {
	name := a.words["name"]
	dropped := toolchain.OneAPI().Dropped[name]
	if !a.load(a.role(toolchain.RoleIntel, func(v toolchain.Version) bool { return v.Before(dropped) })) && a.load(a.named(string(toolchain.RoleIntel))) {
		a.advise("That release may lack %s.", name)
		a.missing, a.successor = name, toolchain.IntelSuccessor(name)
	}
}

func (a *adviser) newerCMake() {
	lowest := toolchain.ParseVersion(a.words["version"])
	if lowest != "" && !a.load(a.role(toolchain.RoleCMake, func(v toolchain.Version) bool { return !v.Before(lowest) })) {
		a.lacks("CMake " + string(lowest) + " or newer")
	}
}

// newerGCC offers the newest GCC, which may not be the default, unless the text shows that it will not do.
func (a *adviser) newerGCC() {
	modules := a.site.RoleModules(a.platform, toolchain.RoleGCC)
	if len(modules) == 0 {
		return
	}
	newest := toolchain.ParseVersion(modules[0].Number())
	switch needed, used := a.neededGCC(), a.usedGCC(); {
	case newest.Before(needed):
		a.lacks("GCC " + string(needed) + " or newer")
	case needed == "" && oldStandard.MatchString(a.around): // which holds a newer GCC back just as much
	case newest != "" && used != "" && !used.Before(newest):
		a.lacks("GCC newer than the " + string(used) + " of this build")
	default:
		a.load(need{names: []string{modules[0].FullName}})
	}
}

var (
	cxxStandard = regexp.MustCompile(`(?:-std=(?:c|gnu)\+\+|cxx_std_|dialect cxx)(\d\d)\b`)
	oldStandard = regexp.MustCompile(`-std=(?:c|gnu)\+\+(?:98|03|0x|11|14)\b`)
	gccOfCMake  = regexp.MustCompile(`compiler identification is gnu (\d[\d.]*)`)
)

// neededGCC returns the first release for the CPU or the C++ that the message names, if that is known.
func (a *adviser) neededGCC() toolchain.Version {
	if cpu, ok := toolchain.FindCPU(a.words["cpu"]); ok {
		return cpu.GCC.Since
	}
	if m := cxxStandard.FindStringSubmatch(a.words["flag"] + " " + a.message); m != nil {
		year, _ := strconv.Atoi(m[1]) // two digits
		return toolchain.GCCFor(year)
	}
	return ""
}

// usedGCC returns the oldest GCC that CMake reports in the text.
func (a *adviser) usedGCC() (oldest toolchain.Version) {
	for _, m := range gccOfCMake.FindAllStringSubmatch(a.pasted.flat, -1) {
		if v := toolchain.ParseVersion(m[1]); oldest == "" || v.Before(oldest) {
			oldest = v
		}
	}
	return oldest
}

// parallelHDF5 offers an HDF5 whose name tells of MPI, or that needs an MPI loaded first.
func (a *adviser) parallelHDF5() {
	n := need{suits: func(m inventory.Module) bool {
		words := strings.ToLower(m.FullName + " " + strings.Join(slices.Concat(m.Parents...), " "))
		has := func(word string) bool { return strings.Contains(words, word) }
		return slices.ContainsFunc([]string{"mpi", "mpt", "parallel", "phdf5"}, has) && !has("serial") && !has("nompi")
	}}
	for _, name := range a.platform.Modules.Names() {
		if strings.Contains(strings.ToLower(name), "hdf5") {
			n.names = append(n.names, name)
		}
	}
	a.load(n)
}
