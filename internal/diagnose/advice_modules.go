package diagnose

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// A need is a module to load: one of some names, in a version that suits.
type need struct {
	names []string // best first
	suits func(inventory.Module) bool
}

// role is the need of a compiler, toolkit or library whose version suits.
func (a *adviser) role(role toolchain.Role, suits func(toolchain.Version) bool) need {
	return need{a.site.ModuleNames(a.platform, role), func(m inventory.Module) bool {
		v := toolchain.ParseVersion(m.Number())
		return v != "" && suits(v)
	}}
}

// named is the need of a role, or else of a package in any letter case and below any category.
func (a *adviser) named(name string) need {
	if role := toolchain.Role(name); slices.Contains(toolchain.Roles(), role) {
		return need{names: a.site.ModuleNames(a.platform, role)}
	}
	var n need
	for _, listed := range a.platform.Modules.Names() {
		if strings.EqualFold(path.Base(listed), name) {
			n.names = append(n.names, listed)
		}
	}
	return n
}

// resolve finds the lines that meet all the needs at once.
func (a *adviser) resolve(chosen []inventory.Query, needs ...need) (inventory.Plan, bool) {
	if len(needs) == 0 {
		plan, err := a.platform.Modules.Resolve(chosen...)
		return plan, err == nil
	}
	for _, name := range needs[0].names {
		if plan, ok := a.resolve(append(slices.Clip(chosen), inventory.Query{Name: name, Where: needs[0].suits}), needs[1:]...); ok {
			return plan, true
		}
	}
	return inventory.Plan{}, false
}

// load offers the lines that meet the needs, and reports whether the list has any.
func (a *adviser) load(needs ...need) bool {
	plan, ok := a.resolve(nil, needs...)
	if !ok {
		return false
	}
	var names []string
	for _, m := range plan.Modules {
		names = append(names, m.FullName)
	}
	a.advise("%s has %s.", a.listName(), list(names, "and"))
	a.Commands = append(a.Commands, plan.Lines()...)
	return true
}

// lacks says that the list, if there is one, has no such module.
func (a *adviser) lacks(what string) {
	if modules := a.platform.Modules; modules != nil && modules.Partial {
		a.advise("%s has no %s, but it is partial: look with module avail.", a.listName(), what)
	} else if modules != nil {
		a.advise("%s has no %s.", a.listName(), what)
	}
}

// listName begins a sentence, and never lets a sample pass for live data.
func (a *adviser) listName() string {
	name := "The module list of " + a.siteName()
	if a.platform.Modules.Sample {
		name = "The sample module list of " + a.siteName()
	}
	if len(a.site.Platforms) > 1 {
		name += " for " + a.platform.ID
	}
	return name
}

// loadAny offers the first of the roles or packages that the site has. For a word
// of the message, such as libfftw.so.3 or netcdf.h, it tries the package of that name.
func (a *adviser) loadAny(templates []string) {
	for _, template := range templates {
		name, ok := a.fill(template, shellWord)
		if name != template {
			name, _, _ = strings.Cut(strings.TrimPrefix(path.Base(name), "lib"), ".")
		}
		if ok && (name == string(toolchain.RoleCUDA) && a.load(a.toolkitForTargets()) || a.load(a.named(name))) {
			return
		}
	}
}

// toolkitForTargets is the need of a CUDA that builds for the GPUs which the text names.
func (a *adviser) toolkitForTargets() need {
	return a.role(toolchain.RoleCUDA, func(v toolchain.Version) bool { return toolchain.CUDA(v).BuildsAllIn(a.around) })
}

// qualifyLoad says what else it takes for the module lines of a fix to have their effect.
func (a *adviser) qualifyLoad() {
	if !slices.ContainsFunc(a.Commands, func(line string) bool { return strings.HasPrefix(line, "module load ") }) {
		return
	}
	if modules := a.platform.Modules; modules != nil && modules.System != inventory.Lmod {
		a.advise("If another version of a module is loaded, unload that first.")
	}
	if (a.mentions("cmakefiles/") || a.mentions("configuring incomplete")) && !strings.Contains(a.Fix, "empty") {
		a.advise("CMake keeps what it has found, so configure in an empty build folder.")
	}
}

// missingModule tells what the list knows of the module that a load did not find.
func (a *adviser) missingModule() {
	name := a.words["module"]
	if a.platform.Modules == nil || !shellWord.MatchString(name) {
		return
	}
	outcome := a.platform.Modules.NewSession().Load(name)
	if outcome.Verdict == inventory.Found {
		a.explain("%s does have it, so your MODULEPATH may have been changed, or this is another machine.", a.listName())
		a.load(need{names: []string{name}})
		return
	}
	a.explain("%s says: %s.", a.listName(), outcome.Reason)
	a.Commands = append(a.Commands, outcome.Fix...)
}

// moduleConflict writes the switch, if the message names both modules.
func (a *adviser) moduleConflict() {
	if command, ok := a.fill("module switch {loaded} {module}", shellWord); ok {
		a.Commands = append(a.Commands, command)
	}
}

// compilerAndMPI offers an MPI with a compiler for its wrappers. Intel's begin with mpii.
func (a *adviser) compilerAndMPI() {
	compilers := []toolchain.Role{toolchain.RoleGCC, toolchain.RoleIntel, toolchain.RoleNVHPC}
	if a.mentions("mpii") {
		compilers = compilers[1:2]
	}
	mpi := a.named(string(toolchain.RoleMPI))
	if !slices.ContainsFunc(compilers, func(role toolchain.Role) bool { return a.load(a.named(string(role)), mpi) }) {
		a.load(mpi)
	}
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
