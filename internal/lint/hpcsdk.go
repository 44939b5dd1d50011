package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// gpuWords is what the -gpu= options of a command ask for.
type gpuWords struct {
	at           option // the first that names a capability
	capabilities []toolchain.Capability
	toolkit      toolchain.Version
	open         bool // there may be more capabilities
}

// judgeSDK judges nvc, nvc++ and nvfortran, or a wrapper that is given their flags.
func (c *check) judgeSDK(given options, release tool) {
	c.judgePGIFlags(given)
	c.judgeSDKModels(given)
	c.judgeSDKOffload(given)
	if o, ok := given.last("-tp"); ok && o.known() {
		c.judgeTP(o, release)
	}
	before := len(c.faults)
	words := gpuWords{open: given.open}
	for _, o := range given.named("-gpu") {
		c.readGPUOption(o, release, &words)
	}
	if len(words.capabilities) == 0 || c.judgeVendor(words.at.flag, toolchain.NVIDIA) {
		return
	}
	for _, capability := range words.capabilities {
		c.judgeSDKTarget(capability, words, release)
	}
	if len(c.faults) > before || words.open {
		return
	}
	binary := toolchain.Binary{Toolkit: words.toolkit}
	for _, capability := range words.capabilities {
		binary.Cubins = append(binary.Cubins, toolchain.Arch{Capability: capability})
	}
	if !release.olderThan(toolchain.HPCSDKLimits().PTXSince) {
		binary.PTX = binary.Cubins
	}
	c.judgeBinary(words.at.flag, binary, func(f *fault, on toolchain.Capability) {
		value := "cc" + on.Digits() + "," + words.at.value
		gpu, _ := toolchain.GPUOf(on)
		bundled, _ := c.bundledCUDA(release)
		if older, ok := newestFor(bundled, gpu); ok && words.toolkit == "" && older != bundled[len(bundled)-1] {
			value += ",cuda" + string(older)
		}
		f.set(words.at, value)
	})
}

var (
	capabilityWord = regexp.MustCompile(`^(?:cc|sm_)(\d{2,3})[af]?$`)
	misspeltTarget = regexp.MustCompile(`^(?:(?i:cc|sm|compute)[_=:-]?)?\d{1,2}\.?\d$|^[AHV]\d00$|^[ahv]\d00$`)
	toolkitWord    = regexp.MustCompile(`^cuda(\d+\.\d)$`)
)

func (c *check) readGPUOption(o option, release tool, words *gpuWords) {
	if !o.known() || len(o.value) > 500 {
		words.open = true
		return
	}
	parts := strings.Split(o.value, ",")
	for i, part := range parts {
		instead := func(text string) string { return strings.Join(slices.Replace(slices.Clone(parts), i, i+1, text), ",") }
		if m := capabilityWord.FindStringSubmatch(part); m != nil {
			capability, _ := toolchain.ParseCapability(m[1])
			if words.capabilities = append(words.capabilities, capability); len(words.capabilities) == 1 {
				words.at = o
			}
		} else if m := toolkitWord.FindStringSubmatch(part); m != nil {
			words.toolkit = toolchain.Version(m[1])
			c.judgeBundled(o, words.toolkit, release, instead)
		} else if gpu, ok := toolchain.FindGPU(part); ok && misspeltTarget.MatchString(part) {
			c.fail(o.word, "gpu-target", "-gpu= does not take %q", part).set(o, instead("cc"+gpu.Capability.Digits()))
		} else if strings.HasPrefix(part, "cc") {
			words.open = true // ccall, ccnative
		} else if strings.HasPrefix(part, "mem:") {
			c.judgeMemoryWord(o, part, release, instead)
		}
	}
}

func (c *check) judgeBundled(o option, toolkit toolchain.Version, release tool, instead func(string) string) {
	bundled, complete := c.bundledCUDA(release)
	if _, elsewhere := c.variable("NVHPC_CUDA_HOME"); elsewhere || len(bundled) == 0 || slices.Contains(bundled, toolkit) {
		return
	}
	newest := bundled[len(bundled)-1]
	if !complete && toolkit.Before(newest) {
		return
	}
	nearest := newest
	if i := slices.IndexFunc(bundled, func(v toolchain.Version) bool { return v.Major() == toolkit.Major() }); i >= 0 {
		nearest = bundled[i]
	}
	// A CUDA module may be how the site points the SDK to another toolkit.
	c.record(errorIf(c.tool(toolchain.RoleCUDA).name == ""), o.word, "cuda-not-bundled", "%s does not come with CUDA %s", release.name, toolkit).
		set(o, instead("cuda"+string(nearest)))
}

func (c *check) judgeMemoryWord(o option, word string, release tool, instead func(string) string) {
	limits := toolchain.HPCSDKLimits()
	for _, mode := range limits.Memory {
		if word == mode.Word && release.olderThan(limits.MemoryWordsSince) {
			c.fail(o.word, "flag-release", "-gpu=%s came with HPC SDK %s, and %s is older", word, limits.MemoryWordsSince, release.name).set(o, instead(mode.OldWord))
		} else if word != mode.Word && isSlip(word, mode.Word) {
			c.fail(o.word, "flag-value", "there is no memory mode %q", word).set(o, instead(mode.Word))
		}
	}
}

func (c *check) judgeSDKTarget(capability toolchain.Capability, words gpuWords, release tool) {
	name, at := "cc"+capability.Digits(), words.at
	gpu, exists := toolchain.GPUOf(capability)
	bundled, _ := c.bundledCUDA(release)
	older, hasOlder := newestFor(bundled, gpu)
	_, chosen := c.variable("NVHPC_CUDA_HOME")
	switch {
	case !exists:
		c.judgeUnlistedTarget(at.word, name, capability, tool{})
	case release.olderThan(gpu.SDK):
		c.fail(at.word, "flag-release", "%s needs HPC SDK %s, and %s is older", name, gpu.SDK, release.name).
			remedy("Use a newer HPC SDK.").precede(c.loadLines(toolchain.RoleNVHPC, atLeast(gpu.SDK))...)
	case words.toolkit != "" && !gpu.CUDA.Has(words.toolkit):
		code, fitting := "cuda-too-new", gpu.CUDA.Last
		if words.toolkit.Before(gpu.CUDA.First) {
			code, fitting = "cuda-too-old", gpu.CUDA.First
		}
		f := c.fail(at.word, code, "CUDA %s cannot build for %s (%s)", words.toolkit, name, gpu.Name()).remedy("Name a toolkit that can, such as cuda%s.", fitting)
		if hasOlder && strings.Contains(at.value, "cuda") {
			f.set(at, strings.Replace(at.value, "cuda"+string(words.toolkit), "cuda"+string(older), 1))
		}
	case words.toolkit == "" && !words.open && !chosen && hasOlder && older != bundled[len(bundled)-1]:
		// Left to itself, the SDK picks the toolkit that is nearest to the build host's driver.
		c.warn(at.word, "cuda-too-new", "%s may pick CUDA %s, which cannot build for %s (%s)", release.name, bundled[len(bundled)-1], name, gpu.Name()).
			set(at, at.value+",cuda"+string(older))
	}
}

func (c *check) judgeTP(o option, release tool) {
	cpu, found := toolchain.FindCPU(o.value)
	switch {
	case !found:
	case o.value == cpu.SDK.Name && release.olderThan(cpu.SDK.Since):
		c.warn(o.word, "flag-release", "%s is known from HPC SDK %s on, and %s is older", o, cpu.SDK.Since, release.name).
			remedy("Use a newer HPC SDK.").precede(c.loadLines(toolchain.RoleNVHPC, atLeast(cpu.SDK.Since))...)
	case cpu.SDK.Name != "" && cpu.SDK.Name != o.value && strings.EqualFold(o.value, cpu.Name) && cpu.ISA == "x86_64":
		c.fail(o.word, "cpu-name", "-tp does not know a CPU called %q", o.value).set(o, cpu.SDK.Name)
	default:
		c.judgeCPU(o, cpu, func(cpu toolchain.CPU) string {
			if !cpu.SDK.KnownTo(release.version) {
				return ""
			}
			return "-tp=" + cpu.SDK.Name
		})
	}
}

// judgePGIFlags finds the spellings from before the SDK had its name. Which release dropped each is not known.
func (c *check) judgePGIFlags(given options) {
	for _, o := range given.named("-Mcuda", "-Mcudalib", "-ta") {
		instead, details := "-cuda", o.value
		switch {
		case o.name == "-Mcudalib":
			instead, details = strings.Replace(o.flag.Raw, "-M", "-", 1), ""
		case o.name == "-ta" && (o.value == "multicore" || o.value == "host"):
			instead, details = "-acc="+o.value, ""
		case o.name == "-ta":
			instead = "-acc=gpu"
			details = strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(o.value, "tesla"), "nvidia"), ":,")
		}
		if details != "" {
			instead += " -gpu=" + details
		}
		c.warn(o.flag, "flag-retired", "%s is PGI's old spelling, which recent releases of the HPC SDK refuse", o.name).write(o.flag, instead)
	}
}

func (c *check) judgeSDKModels(given options) {
	for _, o := range given.named("-acc", "-stdpar", "-mp") {
		meant, slipped := slipFor(strings.ToLower(o.value), []string{"gpu", "multicore"})
		switch {
		case o.value == "cpu":
			c.fail(o.word, "flag-value", "%s does not take \"cpu\"", o.name).set(o, "multicore")
		case slices.Contains([]string{"cuda", "nvidia", "tesla", "offload", "target", "device"}, o.value):
			c.fail(o.word, "flag-value", "%s does not take %q", o.name, o.value).set(o, "gpu")
		case slipped && !strings.EqualFold(meant, o.value):
			c.fail(o.word, "flag-value", "%s does not take %q", o.name, o.value).set(o, meant)
		case o.name == "-stdpar" && c.Name() == "nvc" && !given.has("-acc", "-mp"):
			c.warn(o.flag, "offload-missing", "C has no standard parallelism, so -stdpar offloads nothing here").remedy("Use nvc++ or nvfortran, or OpenACC with -acc=gpu.")
		}
	}
	if o, ok := given.last("-std"); ok && given.has("-stdpar") && standardOf(o.value) > 0 && standardOf(o.value) < 17 {
		c.warn(o.word, "flag-standard", "the parallel algorithms came with C++17, so %s lacks them", o.value).set(o, cppStandard(17))
	}
}

// judgeSDKOffload finds a -gpu with nothing that puts code there.
func (c *check) judgeSDKOffload(given options) {
	mp, hasMP := given.last("-mp")
	otherwise := given.open || given.has("-acc", "-stdpar", "-cuda", "-Mcuda", "-target") || given.hasFile(".cu") || given.hasFile(".cuf") || given.hasFile(".CUF")
	if hasMP && mp.value == "" && given.has("-gpu") && !otherwise && !strings.Contains(c.Source, "-mp=gpu") {
		c.warn(mp.flag, "offload-missing", "-mp alone means CPU threads, so nothing is offloaded in spite of -gpu").write(mp.flag, "-mp=gpu")
	}
	if gpu, ok := given.last("-gpu"); ok && !hasMP && !otherwise && !given.has("-fopenmp", "-ta", "-cudalib", "-x") && slices.ContainsFunc(given.files, IsSource) {
		c.warn(gpu.flag, "offload-missing", "-gpu only describes the GPU, so nothing is offloaded").remedy("Add -acc, -mp=gpu, -stdpar or -cuda.")
	}
}
