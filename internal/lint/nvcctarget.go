package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

var (
	archName    = regexp.MustCompile(`^(?:sm|compute|lto)_\d+[af]?$`)
	archInText  = regexp.MustCompile(`\d+(?:\.\d)?[af]?\b`)
	gencodeForm = regexp.MustCompile(`^(?:arch=([^,=]+),code=([^,=]+|\[[^=]+\]|"[^=]+")|code=([^,=]+|\[[^=]+\]|"[^=]+"),arch=([^,=]+)),?$`)
)

// judgeNVCCTargets judges -arch, -code and -gencode, and then whether the result runs.
func (c *check) judgeNVCCTargets(given options, toolkit tool) {
	archs, gencodes := given.named("-arch", "--gpu-architecture"), given.named("-gencode", "--generate-code")
	codes := given.named("-code", "--gpu-code")
	targets := slices.Concat(archs, gencodes, codes)
	before := len(c.faults)
	for _, o := range archs {
		c.judgeArch(o, toolkit, len(codes) > 0)
	}
	for _, o := range gencodes {
		c.judgeGencode(o, toolkit)
	}
	if len(c.faults) == before {
		c.judgeRepeatedArch(archs)
	}
	if len(c.faults) == before && len(archs) == 1 && len(codes) == 1 {
		c.judgeCode(codes[0], archs[0])
	}
	if len(codes) > 0 && len(archs) == 0 && !given.open {
		c.fail(codes[0].flag, "flag-missing", "-code is refused without -arch").rewrite(codes[0], gencodesFor(archsIn(codes[0].value)))
	}
	compiles := given.hasFile(".cu") || len(targets) > 0
	if !compiles {
		c.judgeDeviceLink(given)
	}
	if !compiles || c.judgeVendor(c.Words[0], toolchain.NVIDIA) {
		return
	}
	c.noteDeviceObjects(given, targets)
	if given.open || slices.ContainsFunc(targets, func(o option) bool { return !o.known() }) {
		c.unsure = true
	} else if len(c.faults) == before {
		c.predictNVCC(targets, toolkit)
	}
}

// noteDeviceObjects remembers the targets of relocatable objects until their device link.
func (c *check) noteDeviceObjects(given options, targets []option) {
	if given.has("-dc") || given.has("-rdc") && given.has("-c") {
		c.deviceObjects = targets
	} else if given.has("-dlink", "--device-link") {
		c.deviceObjects = nil
	}
}

func (c *check) predictNVCC(targets []option, toolkit tool) {
	args := make([]string, len(c.Words))
	for i, word := range c.Words {
		args[i] = word.Text
	}
	binary, ok := toolchain.NVCCBinary(args, toolkit.version)
	if !ok {
		return
	}
	at := c.Words[0]
	if len(targets) > 0 {
		at = targets[0].flag
	}
	c.judgeBinary(at, binary, func(f *fault, on toolchain.Capability) {
		switch {
		case len(targets) == 0:
			f.add(c.Words[0], "-arch=sm_"+on.Digits()).remedy("Add -arch=sm_%s.", on.Digits())
		case len(targets) == 1:
			f.rewrite(targets[0], "-arch=sm_"+on.Digits())
		default:
			text := gencodesFor([]string{on.Digits()})
			f.add(targets[len(targets)-1].word, text).remedy("Add %s.", text)
		}
		c.alsoLoadToolkit(f, toolkit, on)
	})
}

// alsoLoadToolkit completes a fix that names a GPU for which the toolkit in force does not build.
func (c *check) alsoLoadToolkit(f *fault, toolkit tool, on toolchain.Capability) {
	if gpu, _ := toolchain.GPUOf(on); gpu.CUDA.Has(toolkit.version) {
		return
	}
	lines := c.loadLines(toolchain.RoleCUDA, func(v toolchain.Version) bool { return toolchain.CUDA(v).Builds(on) })
	f.remedy("%s That needs another toolkit than %s.", f.Remedy, toolkit.name).supersede(toolkit, lines)
	f.mends = len(f.before) > 0
}

func (c *check) judgeArch(o option, toolkit tool, hasCode bool) {
	switch {
	case !o.known() || o.value == "all" || o.value == "all-major" || o.value == "=":
	case o.value == "native":
		c.judgeNative(o, "sm_")
	case hasCode && strings.HasPrefix(o.value, "sm_"):
		c.fail(o.word, "gpu-target", "next to -code, -arch must name a virtual architecture").set(o, strings.Replace(o.value, "sm_", "compute_", 1))
	case archName.MatchString(o.value):
		c.judgeToolkitTarget(o.word, o.value, toolkit)
	case len(archsIn(o.value)) > 1:
		c.fail(o.word, "gpu-target", "-arch takes one target, not a list").rewrite(o, gencodesFor(archsIn(o.value)))
	default:
		f := c.fail(o.word, "gpu-target", "nvcc has no target %q", o.value).remedy("Write the target as in -arch=sm_80.")
		if gpu, ok := toolchain.FindGPU(o.value); ok && gpu.Capability != 0 {
			f.set(o, "sm_"+gpu.Capability.Digits())
		} else if archs := archsIn(o.value); len(archs) == 1 && namesGPU(archs[0]) {
			f.set(o, "sm_"+archs[0])
		}
	}
}

// judgeNative warns of building for "the GPU of this machine" on a front end, which has none.
func (c *check) judgeNative(o option, prefix string) {
	kind, on := c.site.Scheduler.Kind, c.fleet().capability()
	if kind != site.Slurm && kind != site.PBS || c.job != nil || on == 0 {
		return
	}
	c.warn(o.word, "gpu-native", "on a front end without a GPU, \"native\" silently builds for nvcc's default target").
		set(o, prefix+on.Digits()).remedy("Name the target, or build on a GPU node.")
}

// archsIn returns the capabilities in a malformed target, as flags write them.
func archsIn(text string) []string {
	var archs []string
	for _, number := range archInText.FindAllString(text, 20) {
		if arch, ok := toolchain.ParseArch(number); ok && !slices.Contains(archs, arch.String()) {
			archs = append(archs, arch.String())
		}
	}
	return archs
}

func gencodesFor(archs []string) string {
	flags := make([]string, len(archs))
	for i, arch := range archs {
		flags[i] = fmt.Sprintf("-gencode=arch=compute_%s,code=sm_%[1]s", arch)
	}
	return strings.Join(flags, " ")
}

func (c *check) judgeGencode(o option, toolkit tool) {
	if !o.known() && strings.ContainsAny(o.value, "$<{X") || o.value == "=" {
		if strings.HasPrefix(o.value, "arch=sm_") {
			c.fail(o.word, "gpu-target", "arch= needs a name that begins with compute_").replacePart(o.word, "arch=sm_", "arch=compute_").remedy("Write arch=compute_.")
		}
		return
	}
	m := gencodeForm.FindStringSubmatch(o.value)
	if m == nil {
		f := c.fail(o.word, "gpu-target", "-gencode takes arch=compute_NN,code=sm_NN with no blanks, not %q", o.value).remedy("Give one -gencode for each target.")
		if archs := archsIn(o.value); len(archs) > 0 {
			f.rewrite(o, gencodesFor(archs))
		}
		if i := slices.Index(c.Words, o.word); i+1 < len(c.Words) && strings.HasPrefix(c.Words[i+1].Text, "code=") {
			f.remove(c.Words[i+1])
		}
		return
	}
	arch, codes := m[1]+m[4], strings.Split(strings.Trim(m[2]+m[3], `[]"`), ",")
	for _, code := range codes {
		if problem := gencodeProblem(arch, code); problem != "" {
			f := c.fail(o.word, "gpu-target", "%s", problem).remedy("Use the same number on both sides, as in arch=compute_80,code=sm_80.")
			if archs := archsIn(m[2] + m[3]); len(archs) > 0 {
				f.rewrite(o, gencodesFor(archs))
			}
			return
		}
	}
	for _, name := range append(codes, arch) {
		if !c.judgeToolkitTarget(o.word, name, toolkit) {
			return
		}
	}
}

// judgeCode judges the pair -arch and -code, which nvcc reads as one -gencode.
func (c *check) judgeCode(o, arch option) {
	if !o.known() || !archName.MatchString(arch.value) {
		return
	}
	for code := range strings.SplitSeq(o.value, ",") {
		if problem := gencodeProblem(arch.value, code); problem != "" && archName.MatchString(code) {
			c.fail(o.word, "gpu-target", "%s", problem).rewrite(arch, "").rewrite(o, gencodesFor(archsIn(o.value))).
				remedy("Give one -gencode for each target, with the same number on both sides.")
			return
		}
	}
}

// gencodeProblem says why nvcc cannot make a code from an arch.
func gencodeProblem(arch, code string) string {
	from, _ := toolchain.ParseArch(strings.Replace(arch, "lto_", "sm_", 1))
	to, _ := toolchain.ParseArch(strings.Replace(code, "lto_", "sm_", 1))
	switch {
	case !archName.MatchString(arch) || strings.HasPrefix(arch, "sm_"):
		return fmt.Sprintf("arch= needs a name like compute_80, not %q", arch)
	case !archName.MatchString(code):
		return fmt.Sprintf("code= needs a name like sm_80, not %q", code)
	case to.Capability < from.Capability, from.Suffix == "a" && to != from, from.Suffix == "f" && to.Capability/10 != from.Capability/10,
		strings.HasPrefix(code, "compute_") && to != from:
		return fmt.Sprintf("nvcc cannot make %s from %s", code, arch)
	}
	return ""
}

func (c *check) judgeRepeatedArch(archs []option) {
	var values []string
	for _, o := range archs {
		if !archName.MatchString(o.value) {
			return
		}
		values = append(values, o.value)
	}
	if values = slices.Compact(values); len(values) < 2 {
		return
	}
	f := c.warn(archs[0].flag, "gpu-target-repeated", "only the last -arch counts, so %s is not built", values[0]).
		rewrite(archs[0], gencodesFor(archsIn(strings.Join(values, " "))))
	for _, o := range archs[1:] {
		f.remove(o.words()...)
	}
}

// judgeDeviceLink finds a link of relocatable objects that does not repeat their target.
func (c *check) judgeDeviceLink(given options) {
	if len(c.deviceObjects) == 0 || given.open || given.has("-lib", "--lib") || !given.hasFile(".o") {
		return
	}
	flags := make([]string, len(c.deviceObjects))
	for i, o := range c.deviceObjects {
		flags[i] = rawText(o.words())
	}
	c.warn(c.Words[0], "gpu-link-target", "the link names no target, so nvcc links for its default one and the program holds no kernels").
		add(c.Words[0], strings.Join(flags, " ")).remedy("Repeat the flags with which the objects were compiled.")
}

func rawText(words []shell.Word) string {
	raw := make([]string, len(words))
	for i, word := range words {
		raw[i] = word.Raw
	}
	return strings.Join(raw, " ")
}
