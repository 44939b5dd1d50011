package lint

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// A configuration is a call of CMake that sets up a build. Each setting is an
// option whose name is that of the variable.
type configuration struct {
	options
	source shell.Word
}

// on reports whether a setting is given and true.
func (c configuration) on(name string) bool {
	o, ok := c.last(name)
	return ok && isOn(o.value)
}

func isOn(value string) bool {
	return slices.Contains([]string{"ON", "1", "TRUE", "YES", "Y"}, strings.ToUpper(value))
}

// rename gives a setting another name.
func (f *fault) rename(o option, name string) *fault {
	return f.replace(o.word, strings.Replace(o.word.Raw, o.name, name, 1)).remedy("Write %s.", name)
}

func (c *check) judgeCMake() {
	c.configured = c.setting == pasted && c.script.Lines[0].Prompted && c.maySearch() && anyHas(c.script.Lines, "-- Configuring ")
	args := c.Args()
	if len(args) > 0 && (args[0].Text == "--build" || args[0].Text == "--install") {
		c.judgeCMakeMode(args[0].Text, args[1:])
		return
	}
	if len(args) == 0 || slices.Contains([]string{"-E", "-P", "--version", "--help", "version", "--workflow"}, args[0].Text) {
		return
	}
	c.count()
	c.mendCMakeWords()
	c.mendLooseFlags()
	c.judgeCMakeArguments()
	config := readConfiguration(c.Args())
	c.unsure = config.open
	c.noteVersionedNames(append(slices.Clone(config.files), config.source))
	for _, o := range config.all {
		c.judgeSettingName(o)
		c.judgeSettingValue(o)
		c.judgeBuildSetting(o, config.options)
	}
	if o, ok := config.last("CMAKE_CUDA_ARCHITECTURES"); ok && o.known() {
		c.judgeCUDAArchitectures(o, config)
	}
	if o, ok := config.last("CMAKE_HIP_ARCHITECTURES", "AMDGPU_TARGETS"); ok && o.known() && !config.has("CMAKE_HIP_PLATFORM") {
		c.judgeHIPArchitectures(o)
	}
	c.judgeOverriddenCompilers(config)
	c.judgeKokkos(config)
	c.judgeHDF5CMake(config)
}

func readConfiguration(args []shell.Word) configuration {
	var config configuration
	for i := 0; i < len(args); i++ {
		flag, text := args[i], args[i].Text
		if slices.Contains([]string{"-D", "-S", "-B", "-G", "-C", "-U", "-T", "-A", "--toolchain", "--preset", "--install-prefix"}, text) && i+1 < len(args) {
			i++
			text += args[i].Text
		}
		switch {
		case strings.HasPrefix(text, "-D"):
			name, value, _ := strings.Cut(text[2:], "=")
			name, _, _ = strings.Cut(name, ":")
			config.all = append(config.all, option{name: name, value: value, flag: flag, word: args[i]})
		case flag.Text == "-S":
			config.source = args[i]
		case strings.HasPrefix(text, "-C"), strings.HasPrefix(text, "--preset"), strings.HasPrefix(text, "--toolchain"):
			config.open = true
		case !strings.HasPrefix(text, "-"):
			config.files, config.source = append(config.files, flag), flag
			config.open = config.open || mayHoldOptions(flag) && i < len(args)-1 || strings.Contains(text, "...")
		}
	}
	return config
}

var (
	cmakeArch = regexp.MustCompile(`^\d+[af]?(?:-real|-virtual)?$`)
	gpuName   = regexp.MustCompile(`(?i)^(?:kepler|maxwell|pascal|volta|turing|ampere|ada|hopper|blackwell|g?[abhpv][12]00|gfx\w+)$`)
)

// judgeHIPArchitectures judges a list of AMD's GPUs. Bare numbers are for HIP on NVIDIA's.
func (c *check) judgeHIPArchitectures(o option) {
	names := strings.FieldsFunc(o.value, func(r rune) bool { return r == ';' || r == ',' || r == ' ' })
	if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool {
		return cmakeArch.MatchString(name) && name != "90a" || !c.judgeGPUName(o, name)
	}) {
		c.judgeAMDTargets(o, names)
	}
}

func (c *check) judgeCUDAArchitectures(o option, config configuration) {
	cmake := c.compilerTool(toolchain.RoleCMake, c.Words[0])
	since := map[string]toolchain.Version{"all": "3.23", "all-major": "3.23", "native": "3.24"}[o.value]
	entries := strings.Split(strings.Trim(o.value, ";"), ";")
	switch {
	case cmake.olderThan(since):
		c.fail(o.word, "cmake-too-old", "%q needs CMake %s, and %s is older", o.value, since, cmake.name).
			remedy("Name the capability, or use a newer CMake.").precede(c.loadLines(toolchain.RoleCMake, atLeast(since))...)
	case o.value == "native":
		c.judgeNative(o, "")
	case gpuName.MatchString(o.value):
		f := c.fail(o.word, "gpu-target", "CMake takes the number of a capability, not the name %q", o.value).remedy("Write it as 80 for an A100, or 90 for an H100.")
		if gpu, _ := toolchain.FindGPU(o.value); gpu.Capability != 0 {
			f.set(o, gpu.Capability.Digits())
		}
	case since != "" || len(archsIn(o.value)) == 0:
	case slices.ContainsFunc(entries, func(entry string) bool { return !cmakeArch.MatchString(entry) }):
		c.fail(o.word, "gpu-target", "CMake takes bare numbers with semicolons between them, not %q", o.value).set(o, strings.Join(archsIn(o.value), ";"))
	case cmake.olderThan(toolchain.CMake().CUDAArchitecturesSince):
		since = toolchain.CMake().CUDAArchitecturesSince
		c.warn(o.word, "cmake-too-old", "%s ignores %s, which came with CMake %s", cmake.name, o.name, since).
			remedy("Use a newer CMake.").precede(c.loadLines(toolchain.RoleCMake, atLeast(since))...)
	default:
		c.judgeCMakeTargets(o, entries, c.cmakeToolkit(config))
	}
}

func (c *check) judgeCMakeTargets(o option, entries []string, toolkit tool) {
	binary := toolchain.Binary{Toolkit: toolkit.version}
	for _, entry := range entries {
		name, kind, _ := strings.Cut(entry, "-")
		if !c.judgeToolkitTarget(o.word, name, toolkit) {
			return
		}
		arch, _ := toolchain.ParseArch(name)
		if kind != "virtual" {
			binary.Cubins = append(binary.Cubins, arch)
		}
		if kind != "real" {
			binary.PTX = append(binary.PTX, arch)
		}
	}
	if !c.judgeVendor(o.word, toolchain.NVIDIA) {
		c.judgeBinary(o.word, binary, func(f *fault, on toolchain.Capability) {
			c.alsoLoadToolkit(f.set(o, on.Digits()), toolkit, on)
		})
	}
}

// cmakeToolkit returns the CUDA that a configuration will find.
func (c *check) cmakeToolkit(config configuration) tool {
	if o, ok := config.last("CMAKE_CUDA_COMPILER", "CUDAToolkit_ROOT", "CUDA_TOOLKIT_ROOT_DIR", "Kokkos_CUDA_DIR", "CUDA_ROOT"); ok && o.value != "nvcc" {
		return c.toolkit(o.value + "/")
	}
	for _, name := range []string{"CUDACXX", "CUDA_ROOT"} {
		if value, set := c.variable(name); set {
			return c.toolkit(value + "/")
		}
	}
	return c.toolkit("nvcc")
}

// judgeOverriddenCompilers finds a compiler that is named twice, in two ways.
func (c *check) judgeOverriddenCompilers(config configuration) {
	for _, l := range languages()[:3] {
		setting, variable := l.compiler[0], l.compiler[1]
		exported, _ := c.variable(variable)
		if o, ok := config.last(setting); ok && o.known() && exported != "" && path.Base(o.value) != path.Base(exported) && c.setting == pasted {
			c.record(source.Info, o.word, "environment-twice", "%s=%s overrides %s=%s from the environment", o.name, o.value, variable, exported).
				remedy("Name the compiler once.")
		}
	}
}
