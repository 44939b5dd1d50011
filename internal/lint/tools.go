package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// A tool is the release of a compiler or toolkit that is in force. The zero tool is unknown.
type tool struct {
	version toolchain.Version // as far as it is known: "12" may be any 12.x
	name    string            // for messages: its module, or "CUDA 12.9"
	pinned  bool              // a path or a suffix chooses it, whatever is loaded
	program shell.Word        // where the command calls it, if it does
}

// olderThan reports whether the tool is sure to be older than a release.
func (t tool) olderThan(release toolchain.Version) bool {
	return t.version.Before(release) && !strings.HasPrefix(string(release), string(t.version)+".")
}

// roleOf tells from a module's name what it is good for, if that matters here.
func (m *moduleState) roleOf(name string) toolchain.Role {
	lower := strings.ToLower(name[strings.LastIndexByte(name, '/')+1:])
	for _, role := range toolchain.Roles() {
		if slices.Contains(m.site.Toolchains[role], name) || slices.Contains(role.UsualNames(), lower) {
			return role
		}
	}
	if lower == "gcccore" {
		return toolchain.RoleGCC
	}
	return ""
}

// noteLoad keeps track of the tools that the sessions cannot vouch for.
func (m *moduleState) noteLoad(outcome inventory.Outcome, on *platformState) {
	name, version := splitModule(outcome.Spec)
	if m.roleOf(name+"/"+version) != "" { // a category and a name, as in "compiler/gcc"
		name, version = name+"/"+version, ""
	}
	role := m.roleOf(name)
	switch {
	case role == "":
	case outcome.Verdict == inventory.CannotTell || outcome.Verdict == inventory.Found && version == "" && on.Modules.Partial:
		m.setTool(role, newTool(role, outcome.Spec, version))
	default:
		m.setTool(role, tool{})
		delete(m.named, role)
	}
}

func (m *moduleState) setTool(role toolchain.Role, t tool) {
	if m.named[role] = t; role == toolchain.RoleCUDA || role == toolchain.RoleNVHPC {
		m.latest = role
	}
}

func (m *moduleState) forgetTool(spec string) {
	name, _ := splitModule(spec)
	delete(m.named, m.roleOf(name))
}

// forgetTools notes that any program may now be found somewhere else.
func (m *moduleState) forgetTools() {
	for _, role := range toolchain.Roles() {
		m.named[role] = tool{}
	}
}

// newTool reads a module's version, unless its numbers are not the tool's own, as in "cudatoolkit/23.9_12.2".
func newTool(role toolchain.Role, module, version string) tool {
	t := tool{version: toolchain.ParseVersion(version), name: module}
	if role == toolchain.RoleCUDA && toolchain.CUDA(t.version).Floor == "" || role == toolchain.RoleGCC && t.version.Major() > 50 {
		t.version = ""
	}
	return t
}

// tool returns what the module lines so far have put in force for a role.
func (p *pass) tool(role toolchain.Role) tool {
	if t, ok := p.modules.named[role]; ok {
		return t
	}
	var found tool
	for _, platform := range p.platforms() {
		for _, module := range slices.Backward(platform.session.Loaded()) {
			if p.modules.roleOf(module.Name) != role {
				continue
			}
			t := newTool(role, module.FullName, module.Version)
			if found.name != "" && found.version != t.version {
				return tool{}
			}
			found = t
			break
		}
	}
	return found
}

var (
	cudaInPath    = regexp.MustCompile(`(?i)cuda[-/]?(\d\d\.\d)`)
	versionInName = regexp.MustCompile(`(?:gcc|g\+\+|gfortran)-(\d\d?)$`)
)

// toolkit returns the CUDA of an nvcc, which is named by its path or found on PATH.
func (p *pass) toolkit(program string) tool {
	if m := cudaInPath.FindStringSubmatch(program); m != nil {
		return tool{version: toolchain.Version(m[1]), name: "CUDA " + m[1], pinned: true}
	}
	if t := p.tool(toolchain.RoleCUDA); t.version != "" && !strings.Contains(program, "/") && p.modules.latest != toolchain.RoleNVHPC {
		return t
	}
	if version := toolchain.ParseVersion(p.target.CUDA); version != "" {
		return tool{version: version, name: "CUDA " + string(version), pinned: strings.Contains(program, "/")}
	}
	return tool{}
}

// calledToolkit returns the CUDA of the command, if that is nvcc.
func (c *check) calledToolkit() (t tool) {
	if familyOf(c.Name()) == nvcc {
		t = c.toolkit(c.Words[0].Text)
		t.program = c.Words[0]
	}
	return t
}

// compilerTool returns the release of a compiler, which a path or a suffix may set apart from the loaded one.
func (p *pass) compilerTool(role toolchain.Role, program shell.Word) tool {
	if m := versionInName.FindStringSubmatch(program.Text); m != nil {
		return tool{version: toolchain.Version(m[1]), name: "GCC " + m[1], pinned: true, program: program}
	}
	if strings.ContainsAny(program.Text, "/$-") {
		return tool{}
	}
	return p.tool(role)
}

// moduleProgram finds the name that a module puts on PATH in that of a pinned compiler.
var moduleProgram = regexp.MustCompile(`(?:^|/)(nvcc|gcc|g\+\+|gfortran)(?:-\d+)?$`)

// supersede puts the lines that load another release ahead of the command. They do nothing for
// a pinned tool unless the command can call it by its plain name, and are then left out.
func (f *fault) supersede(old tool, lines []string) {
	if old.pinned && len(lines) > 0 {
		m := moduleProgram.FindStringSubmatch(old.program.Raw)
		if m == nil {
			f.remedy("%s This build names its compiler itself, so loading a module is not enough.", f.Remedy)
			return
		}
		f.replace(old.program, m[1])
	}
	f.cached = len(lines) > 0
	f.precede(lines...)
}

// loadLines returns the lines that put a fitting module of a role in force, or
// nil if the site has none. One that is in view now is preferred.
func (p *pass) loadLines(role toolchain.Role, fits func(toolchain.Version) bool) []string {
	var farther []string
	for _, platform := range p.platforms() {
		for _, module := range p.site.RoleModules(platform.Platform, role) {
			if version := newTool(role, "", module.Version).version; version == "" || !fits(version) {
				continue
			}
			outcome := platform.session.Clone().Load(module.FullName)
			if outcome.Verdict == inventory.Found {
				return []string{platform.loadLine(module)}
			}
			if farther == nil && outcome.Module.FullName == module.FullName {
				farther = outcome.Fix
			}
		}
	}
	return farther
}

// loadLine loads a module that is in view. Only Lmod replaces another version by itself.
func (p *platformState) loadLine(module inventory.Module) string {
	loaded := slices.ContainsFunc(p.session.Loaded(), func(m inventory.Module) bool { return m.Name == module.Name })
	if loaded && p.Modules.System != inventory.Lmod {
		return "module switch " + module.Name + " " + module.FullName
	}
	return "module load " + module.FullName
}

func atLeast(release toolchain.Version) func(toolchain.Version) bool {
	return func(v toolchain.Version) bool { return !v.Before(release) }
}
