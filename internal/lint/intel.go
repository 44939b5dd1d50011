package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

var intelCPUFlag = regexp.MustCompile(`^(-a?x)([A-Za-z].{2,})$`)

func isClassicIntel(program string) bool {
	return slices.Contains([]string{"icc", "icpc", "ifort"}, strings.TrimPrefix(program, "mpi"))
}

// judgeIntelRelease finds a compiler that the loaded release lacks. A site may supply it some other way.
func (c *check) judgeIntelRelease(at shell.Word, program string) {
	facts, release := toolchain.OneAPI(), c.tool(toolchain.RoleIntel)
	if release.version.Major() < 2000 || c.modules.unsureLoads || c.choosesWrappedCompiler() || c.scriptHas("classic") {
		return
	}
	classic := strings.TrimPrefix(program, "mpi")
	successor := toolchain.IntelSuccessor(classic)
	if gone := facts.Dropped[classic]; gone != "" && !release.version.Before(gone) {
		c.warn(at, "flag-retired", "oneAPI has no %s from %s on, and %s is loaded", classic, gone, release.name).
			replacePart(at, classic, successor).remedy("Write %s.", strings.Replace(program, classic, successor, 1))
	} else if familyOf(program) == intel && !strings.Contains(program, "/") && release.version.Major() < facts.CompilersSince.Major() {
		c.warn(at, "flag-release", "%s came with oneAPI %s, and %s is older", program, facts.CompilersSince, release.name).
			remedy("Use a newer release.").precede(c.loadLines(toolchain.RoleIntel, atLeast(facts.CompilersSince))...)
	}
}

// judgeIntel judges the offload flags of icx, icpx and ifx.
func (c *check) judgeIntel(given options) {
	if o, ok := given.last("-fopenacc"); ok {
		c.warn(o.flag, "offload-missing", "%s accepts -fopenacc but offloads nothing: Intel's compilers have no OpenACC", c.Name()).
			remedy("Port the directives to OpenMP, and build with -fiopenmp -fopenmp-targets=spir64.")
	}
	if o, ok := given.last("-fsycl-targets"); ok {
		c.requireFlag(given, o, "-fsycl")
		c.judgeIntelTargets(given, o, "-Xsycl-target-backend")
	}
	if o, ok := given.last("-fopenmp-targets"); ok {
		c.requireFlag(given, o, "-fiopenmp", "-qopenmp", "-fopenmp")
		c.judgeIntelTargets(given, o, "-Xopenmp-target-backend")
	}
	if o, ok := given.last("-fsycl-pstl-offload"); ok {
		if !given.has("-fsycl") && !given.open {
			c.warn(o.flag, "offload-missing", "without -fsycl, %s is ignored and nothing is offloaded", o).add(c.Words[0], "-fsycl").remedy("Add -fsycl.")
		}
		since := toolchain.OneAPI().PSTLOffloadSince
		if compiler := c.compilerTool(toolchain.RoleIntel, c.Words[0]); compiler.olderThan(since) && compiler.version.Major() > 2000 {
			c.warn(o.flag, "flag-release", "%s is known from oneAPI %s on, and %s is older", o.name, since, compiler.name).
				remedy("Use a newer oneAPI.").precede(c.loadLines(toolchain.RoleIntel, atLeast(since))...)
		}
	}
	for _, o := range given.all {
		if m := intelCPUFlag.FindStringSubmatch(o.flag.Text); m != nil {
			c.judgeValue(intel, option{name: m[1], value: m[2], flag: o.flag, word: o.flag})
		}
	}
	lowest := toolchain.OneAPI().SYCLStandard
	if o, ok := given.last("-std"); ok && given.has("-fsycl") && standardOf(o.value) > 0 && standardOf(o.value) < lowest {
		c.fail(o.word, "flag-standard", "SYCL needs C++%d or later, not %s", lowest, o.value).set(o, cppStandard(lowest))
	}
}

// requireFlag reports an option that lacks all of the flags that would switch it on.
func (c *check) requireFlag(given options, o option, flags ...string) {
	if !given.has(flags...) && !given.open {
		c.fail(o.flag, "flag-missing", "%s is refused without %s", o.name, flags[0]).add(c.Words[0], flags[0]).remedy("Add %s.", flags[0])
	}
}

func (c *check) judgeIntelTargets(given options, o option, backend string) {
	if !o.known() {
		return
	}
	gpu, isDevice := toolchain.FindGPU(o.value)
	switch {
	case isDevice && gpu.Device == o.value && gpu.Vendor == toolchain.Intel && o.name == "-fsycl-targets":
		c.fail(o.word, "gpu-target", "%q is the name of a device, not of a SYCL target", o.value).set(o, "intel_gpu_"+o.value)
	case isDevice && gpu.Device == o.value && gpu.Vendor == toolchain.Intel:
		c.fail(o.word, "gpu-target", "%q is the name of a device, not of an OpenMP target", o.value).
			rewrite(o, o.name+"=spir64_gen "+backend+` "-device `+o.value+`"`)
	case o.value == "spir64_gen" && !given.open && !given.has("-c") && !namesDevice(c.Source):
		c.reportNoDevice(o, backend)
	}
	for _, passed := range given.all {
		if passed.value == "-device" && (passed.name == backend || passed.name == "-Xs") {
			c.splitDevice(passed)
		}
	}
}

func (c *check) reportNoDevice(o option, backend string) {
	f := c.fail(o.word, "flag-missing", "spir64_gen builds ahead of time, so the link needs the name of a device")
	for _, m := range c.fleet().machines {
		if m.gpu.Vendor == toolchain.Intel {
			text := backend + ` "-device ` + m.gpu.Device + `"`
			f.add(o.word, text).remedy("Add %s.", text)
			return
		}
	}
	f.set(o, "spir64").remedy(`Add %s "-device NAME", such as pvc, or write spir64 to compile at start-up.`, backend)
}

func namesDevice(command string) bool {
	return strings.Contains(command, "-device") || strings.Contains(command, "$")
}

// splitDevice reports `-device pvc` that has lost the quotes that make it one argument.
func (c *check) splitDevice(o option) {
	i := slices.Index(c.Words, o.word)
	if i+1 == len(c.Words) || strings.HasPrefix(c.Words[i+1].Text, "-") {
		return
	}
	name := c.Words[i+1]
	c.fail(o.word, "flag-value", "%s takes one argument, so %s is read as a file", o.name, name.Text).
		write(o.word, `"-device `+name.Text+`"`).remove(name)
}
