package lint

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// isKokkosSource reports whether the folder that is configured has the name of Kokkos itself.
func isKokkosSource(config configuration) bool {
	return strings.TrimRight(path.Base(config.source.Text), "-.0123456789") == string(kokkos)
}

// kokkosRelease returns the Kokkos that is being built, and the limits of its series.
func (c *check) kokkosRelease() (tool, toolchain.KokkosSeries) {
	all := toolchain.Kokkos().Series
	release := c.release(kokkos, "Kokkos", all[0].Tag)
	if i := slices.IndexFunc(all, func(s toolchain.KokkosSeries) bool { return s.Major == release.version.Major() }); i >= 0 {
		return release, all[i]
	}
	return release, toolchain.KokkosSeries{}
}

// judgeKokkosRelease holds the tools in force against what the release needs.
func (c *check) judgeKokkosRelease(config configuration, archs []kokkosArch, first option) {
	release, series := c.kokkosRelease()
	if o, ok := config.last("CMAKE_CXX_STANDARD"); ok {
		all := toolchain.Kokkos().Series
		lowest := all[len(all)-1]
		switch standard, _ := strconv.Atoi(o.value); {
		case standard > 0 && standard < series.Standard:
			c.fail(o.word, "flag-standard", "%s needs C++%d", release.name, series.Standard).set(o, strconv.Itoa(series.Standard))
		case standard > 0 && standard < lowest.Standard && release.version == "":
			c.warn(o.word, "flag-standard", "Kokkos needs C++%d from release %d on", lowest.Standard, lowest.Major).set(o, strconv.Itoa(lowest.Standard))
		}
	}
	newest, cmake := toolchain.Kokkos().Series[0], c.compilerTool(toolchain.RoleCMake, c.Words[0])
	if release.version == "" && isKokkosSource(config) && cmake.olderThan(newest.CMake) {
		c.warn(c.Words[0], "tool-too-old", "Kokkos %d needs CMake %s, and %s is older", newest.Major, newest.CMake, cmake.name).
			remedy("Use a newer CMake, unless this is an earlier Kokkos.").precede(c.loadLines(toolchain.RoleCMake, atLeast(newest.CMake))...)
	}
	toolkit := c.cmakeToolkit(config)
	pin := c.pinKokkos(toolkit, series)
	c.requireTool(release, cmake, toolchain.RoleCMake, "CMake", series.CMake, pin)
	if compiler, named := config.last("CMAKE_CXX_COMPILER"); compiler.value == "g++" || named && strings.HasSuffix(compiler.value, "nvcc_wrapper") {
		c.requireTool(release, c.tool(toolchain.RoleGCC), toolchain.RoleGCC, "GCC", series.GCC, pin)
	}
	if config.on("Kokkos_ENABLE_CUDA") {
		c.requireTool(release, toolkit, toolchain.RoleCUDA, "CUDA", series.NVCC, pin)
		if since := toolchain.Kokkos().CUDA13Since; toolkit.version.Major() >= 13 && release.olderThan(since) {
			c.fail(first.word, "kokkos-release", "%s does not build with %s", release.name, toolkit.name).remedy("Use Kokkos %s or newer, or CUDA 12.", since)
		}
	}
	for _, arch := range archs {
		// The manual names a later release than the source does, so this is not certain.
		if since := cmp.Or(arch.gpu.Kokkos.Since, arch.cpu.Kokkos.Since); release.olderThan(since) {
			c.warn(arch.word, "kokkos-release", "%s is supported from Kokkos %s on, and this is %s", arch.name, since, release.name).remedy("Use a newer Kokkos.")
		}
	}
}

// pinKokkos returns the line that takes a fresh clone back to the series before,
// if the toolkit is too old for the newest. Another toolkit may mean another set of modules.
func (c *check) pinKokkos(toolkit tool, newest toolchain.KokkosSeries) []string {
	source := c.sources[kokkos]
	if !source.newest || !toolkit.olderThan(newest.NVCC) {
		return nil
	}
	return []string{"git -C " + shell.Quote(cmp.Or(source.folder, ".")) + " checkout " + string(toolchain.Kokkos().Series[1].Tag)}
}

// requireTool reports a tool that is too old for the release of a project. The
// fix is pin, if that is given, or else loads a newer tool.
func (c *check) requireTool(release, have tool, role toolchain.Role, title string, need toolchain.Version, pin []string) {
	if !have.olderThan(need) {
		return
	}
	f := c.fail(c.Words[0], "tool-too-old", "%s needs %s %s, and %s is older", release.name, title, need, have.name).
		remedy("Use %s %s or newer, or an older release of the library.", title, need)
	if pin != nil {
		f.precede(pin...)
	} else {
		f.supersede(have, c.loadLines(role, atLeast(need)))
	}
}

func (c *check) judgeKokkosMakefile(at shell.Word) {
	facts := toolchain.Kokkos()
	release, _ := c.kokkosRelease()
	_, allowed := c.variable("KOKKOS_USE_DEPRECATED_MAKEFILES")
	removed := release.version != "" && !release.version.Before(facts.MakefilesRemoved)
	if release.version.Before(facts.MakefilesDeprecated) || !removed && (allowed || strings.Contains(c.Source, "KOKKOS_USE_DEPRECATED_MAKEFILES")) {
		return
	}
	c.record(errorIf(release.version != ""), at, "kokkos-makefile", "Kokkos stops Makefile builds from release %s on, and dropped them in %s", facts.MakefilesDeprecated, facts.MakefilesRemoved).
		remedy("Configure the program with CMake, and give Kokkos_ROOT the folder in which Kokkos is installed.").
		Fix = "cmake -S . -B build -DKokkos_ROOT=/path/to/kokkos\ncmake --build build"
}
