package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/toolchain"
)

var (
	mpiWrapper  = regexp.MustCompile(`^(?:mpi(?:cc|cxx|c\+\+|CC|f77|f90|fort)|h5p?[cf]c)$`)
	clangModule = regexp.MustCompile(`(?i)^(?:aocc|llvm|clang)$`)
	// otherCompiler matches a module of, or built with, a compiler that is neither GCC nor Clang.
	otherCompiler = regexp.MustCompile(`(?i)intel|oneapi|iomp|iimp|nvhpc|nvidia|hpc.?sdk|pgi|cce|prgenv|rocm|nag|xl`)
	// wrapperSetting matches what tells a wrapper which compiler to call.
	wrapperSetting = regexp.MustCompile(`(?:OMPI|MPICH|I_MPI|MPI[A-Z0-9]+)_(?:CC|CXX|FC|F90)\b|\s-(?:cc|cxx|fc|f90)=`)
)

// judgeWrapperFlags warns of flags that the compiler behind an MPI wrapper is likely to refuse.
// It reports whether there are any.
func (c *check) judgeWrapperFlags(given options) bool {
	kind, module := c.wrappedCompiler()
	found := false
	for _, o := range given.all {
		if isClassicIntel(c.Name()) {
			found = o.name != "-mp" && c.judgeForeignFlag(intel, o) || found // -mp was its own
		} else if foreign, o, ok := c.foreignTo(cmp.Or(kind, gcc), o); ok && foreign.Of == "" {
			c.respell(c.warn(o.flag, "flag-unknown", "%s has no option %s", c.Name(), o), cmp.Or(kind, gcc), o, foreign)
		} else if ok && kind != "" {
			found = true
			f := c.warn(o.flag, "flag-foreign", "%s is a flag of %s, and %s most likely calls the compiler of %s", o, foreign.Of, c.Name(), module)
			c.respell(f, kind, o, foreign)
		}
	}
	return found
}

// wrappedCompiler returns the GCC or Clang that the text has loaded, and its module.
// The family is empty if anything suggests that the wrapper calls another.
func (c *check) wrappedCompiler() (kind family, module string) {
	if slices.Contains([]string{"cc", "CC", "ftn"}, c.Words[0].Text) && !c.modules.unsureLoads {
		return c.crayCompiler()
	}
	if !mpiWrapper.MatchString(c.Words[0].Text) || c.modules.unsureLoads || c.choosesWrappedCompiler() {
		return "", ""
	}
	for role := range c.modules.named {
		if role != toolchain.RoleCUDA && role != toolchain.RoleCMake {
			return "", ""
		}
	}
	for _, platform := range c.platforms() {
		for _, loaded := range platform.session.Loaded() {
			switch role := c.modules.roleOf(loaded.Name); {
			case role == toolchain.RoleIntel || role == toolchain.RoleNVHPC || otherCompiler.MatchString(loaded.FullName):
				return "", ""
			case clangModule.MatchString(loaded.Name):
				kind, module = clang, loaded.FullName
			case role == toolchain.RoleGCC && kind != clang: // Clang is often loaded with a GCC for its libraries
				kind, module = gcc, loaded.FullName
			}
		}
	}
	return kind, module
}

// crayCompiler returns what Cray's wrappers call, if the text has loaded just one programming environment.
func (c *check) crayCompiler() (kind family, module string) {
	for _, platform := range c.platforms() {
		for _, loaded := range platform.session.Loaded() {
			if name, ok := strings.CutPrefix(loaded.Name, "PrgEnv-"); ok {
				if module != "" && module != loaded.Name {
					return "", ""
				}
				kind, module = map[string]family{"gnu": gcc, "nvidia": sdk, "nvhpc": sdk}[name], loaded.Name
			}
		}
	}
	return kind, module
}

func (c *check) choosesWrappedCompiler() bool {
	names := []string{c.Source}
	for name := range c.variables {
		if strings.Contains(name, "MPI") {
			names = append(names, name)
		}
	}
	return slices.ContainsFunc(names, wrapperSetting.MatchString)
}
