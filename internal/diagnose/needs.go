package diagnose

import (
	"path"
	"slices"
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

// A resolver finds the lines for some modules.
type resolver func(...inventory.Query) (inventory.Plan, error)

// meet finds the lines that meet all the needs at once.
func (r resolver) meet(chosen []inventory.Query, needs ...need) (inventory.Plan, bool) {
	if len(needs) == 0 {
		plan, err := r(chosen...)
		return plan, err == nil
	}
	for _, name := range needs[0].names {
		if plan, ok := r.meet(append(slices.Clip(chosen), inventory.Query{Name: name, Where: needs[0].suits}), needs[1:]...); ok {
			return plan, true
		}
	}
	return inventory.Plan{}, false
}

// resolve prefers the modules that go with those which the text shows to be loaded.
func (a *adviser) resolve(needs ...need) (inventory.Plan, bool) {
	if a.shown == nil {
		return resolver(a.platform.Modules.Resolve).meet(nil, needs...)
	}
	if plan, ok := resolver(a.shown.Extend).meet(nil, a.asMentioned(needs)...); ok {
		return plan, true
	}
	if plan, ok := resolver(a.shown.Extend).meet(nil, needs...); ok {
		return plan, true
	}
	return resolver(a.shown.Resolve).meet(nil, needs...)
}

// asMentioned narrows needs to the versions that the text names.
func (a *adviser) asMentioned(needs []need) (narrowed []need) {
	for _, n := range needs {
		narrowed = append(narrowed, need{n.names, func(m inventory.Module) bool {
			return strings.Contains(a.around, " "+lowerASCII(m.FullName)) && (n.suits == nil || n.suits(m))
		}})
	}
	return narrowed
}

// load offers the lines that meet the needs, and reports whether the list has any.
func (a *adviser) load(needs ...need) bool {
	plan, ok := a.resolve(needs...)
	if !ok {
		return false
	}
	var names []string
	for _, m := range plan.Modules {
		names = append(names, m.FullName)
	}
	if loaded := a.loaded(); slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(loaded, name) }) {
		a.advise("%s has %s.", a.listName(), list(names, "and"))
	} else {
		a.advise("The text loads %s already, but a load in a script or subshell ends with it: check module list.", list(names, "and"))
	}
	a.warnOfLosses(plan)
	a.Commands = append(a.Commands, plan.Lines()...)
	return true
}

func (a *adviser) warnOfLosses(plan inventory.Plan) {
	if a.shown != nil && len(plan.Displaces) > 0 {
		a.advise("With that, you no longer have %s.", list(plan.Displaces, "or"))
	}
	if a.shown != nil && len(plan.Clashes) > 0 {
		a.advise("It seems to be of another toolchain than your %s, so use it in a shell of its own.", plan.Clashes[0])
	}
}

// loaded returns the full names of the modules that the text shows to be loaded.
func (a *adviser) loaded() (names []string) {
	if a.shown != nil {
		for _, m := range a.shown.Loaded() {
			names = append(names, m.FullName)
		}
	}
	return names
}

// hasLoaded reports whether the text shows a module of a role to be loaded.
func (a *adviser) hasLoaded(role toolchain.Role) bool {
	loaded := a.loaded()
	return slices.ContainsFunc(a.site.RoleModules(a.platform, role), func(m inventory.Module) bool { return slices.Contains(loaded, m.FullName) })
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
		a.advise("If a load meets a conflict, unload the module that it names.")
	}
	if (a.mentions("cmakefiles/") || a.mentions("configuring incomplete")) && !strings.Contains(a.Fix, "empty") {
		a.advise("CMake keeps what it has found, so configure in an empty build folder.")
	}
}
