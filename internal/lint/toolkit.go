package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// familyTargetsSince is the first toolkit with targets such as sm_100f.
const familyTargetsSince toolchain.Version = "12.9"

// judgeToolkitTarget reports whether a toolkit may build for a target such as
// "sm_70" or "90a", and records why not.
func (c *check) judgeToolkitTarget(at shell.Word, name string, toolkit tool) bool {
	arch, _ := toolchain.ParseArch(strings.Replace(name, "lto_", "sm_", 1))
	gpu, exists := toolchain.GPUOf(arch.Capability)
	if !exists {
		return c.judgeUnlistedTarget(at, name, arch.Capability, toolkit)
	}
	if name == arch.String() {
		name = "sm_" + name
	}
	first := gpu.CUDA.First
	if arch.Suffix == "f" && first.Before(familyTargetsSince) {
		first = familyTargetsSince
	}
	fitting := func(v toolchain.Version) bool {
		return gpu.CUDA.Has(v) && !v.Before(first) && toolchain.CUDA(v).BuildsAllIn(c.Source)
	}
	switch {
	case arch.Suffix == "a" && arch.Capability < 90 || arch.Suffix == "f" && arch.Capability < 100:
		c.fail(at, "gpu-target", "there is no target %s", name).write(at, strings.ReplaceAll(at.Raw, arch.String(), arch.Capability.Digits()))
	case toolkit.olderThan(first):
		c.fail(at, "cuda-too-old", "%s cannot build for %s, which needs CUDA %s or newer", toolkit.name, name, first).
			remedy("Use CUDA %s or newer.", first).supersede(toolkit, c.loadLines(toolchain.RoleCUDA, fitting))
	case gpu.CUDA.Last.Before(toolkit.version.Release()):
		c.fail(at, "cuda-too-new", "%s cannot build for %s (%s): CUDA %s was the last that does", toolkit.name, name, gpu.Name(), gpu.CUDA.Last).
			remedy("Use CUDA %s or older, or drop this target if you do not need it.", gpu.CUDA.Last).supersede(toolkit, c.loadLines(toolchain.RoleCUDA, fitting))
	case toolkit.version == "" && c.modules.latest == toolchain.RoleNVHPC && c.Words[0].Text == "nvcc":
		return c.judgeBundledNVCC(at, name, gpu)
	case toolkit.version == "":
		code := "cuda-too-old"
		if gpu.CUDA.Last != "" {
			code = "cuda-too-new"
		}
		return c.judgeListedToolkits(at, code, name, fitting)
	default:
		return true
	}
	return false
}

// judgeUnlistedTarget judges a capability that the facts lack: it may be very old or very new.
func (c *check) judgeUnlistedTarget(at shell.Word, name string, capability toolchain.Capability, toolkit tool) bool {
	known := toolchain.CUDA(toolkit.version).Known
	switch {
	case capability != 0 && capability < 35 && known:
		c.fail(at, "cuda-too-new", "%s cannot build for %s, which is long retired", toolkit.name, name).remedy("Name the capability of your GPU.")
	case capability != 0 && capability < 35 && toolkit.version == "":
		return c.judgeListedToolkits(at, "cuda-too-new", "sm_"+capability.Digits(), func(v toolchain.Version) bool { return v.Major() < 11 })
	case capability == 0 || capability >= 35 && (known || capability < 100 || capability >= 200):
		c.fail(at, "gpu-target", "there is no target %s", name).
			remedy("Ask the GPU for its capability: nvidia-smi --query-gpu=compute_cap --format=csv,noheader")
	default:
		return true
	}
	return false
}

var ownToolkit = regexp.MustCompile(`(?i)/nvcc|cuda\w*[_-](?:root|dir|home|path)`)

// judgeListedToolkits reports whether any of the site's CUDA modules fits a target, when
// the text has chosen no toolkit. It warns if there are some, and none does.
func (c *check) judgeListedToolkits(at shell.Word, code, name string, fits func(toolchain.Version) bool) bool {
	if _, chosen := c.modules.named[toolchain.RoleCUDA]; chosen || c.modules.unsureLoads || c.modules.latest != "" ||
		c.tool(toolchain.RoleNVHPC).name != "" || familyOf(c.Name()) == sdk || strings.Contains(c.Words[0].Text, "/") {
		return true
	}
	listed := false
	for _, platform := range c.platforms() {
		for _, module := range c.site.RoleModules(platform.Platform, toolchain.RoleCUDA) {
			version := newTool(toolchain.RoleCUDA, "", module.Version).version
			if listed = true; version == "" || fits(version) || platform.lost || platform.Modules.Partial {
				return true
			}
		}
	}
	if ownToolkit.MatchString(c.Source) || c.scriptHas("CUDACXX") {
		return true
	}
	if listed {
		c.warn(at, code, "none of this site's CUDA modules can build for %s", name).remedy("Name the capability of your GPU, or bring a toolkit that has this target.")
	}
	return !listed
}

// judgeBundledNVCC judges the nvcc of the HPC SDK, which is one of several toolkits.
func (c *check) judgeBundledNVCC(at shell.Word, name string, gpu toolchain.GPU) bool {
	release := c.tool(toolchain.RoleNVHPC)
	bundled, _ := c.bundledCUDA(release)
	if len(bundled) == 0 || gpu.CUDA.Has(bundled[len(bundled)-1]) {
		return true
	}
	newest := bundled[len(bundled)-1]
	if newest.Before(gpu.CUDA.First) {
		c.fail(at, "cuda-too-old", "%s has CUDA %s, and %s needs %s or newer", release.name, newest, name, gpu.CUDA.First).remedy("Use a newer HPC SDK.")
		return false
	}
	f := c.warn(at, "cuda-too-new", "the nvcc of %s is likely that of CUDA %s, which cannot build for %s (%s)", release.name, newest, name, gpu.Name()).
		remedy("Use CUDA %s or older.", gpu.CUDA.Last)
	if older, ok := newestFor(bundled, gpu); ok {
		f.write(c.Words[0], "$NVHPC_ROOT/cuda/"+string(older)+"/bin/nvcc")
	}
	return false
}

// bundledCUDA returns the toolkits of an HPC SDK, oldest first, and whether it has no others.
func (p *pass) bundledCUDA(release tool) ([]toolchain.Version, bool) {
	if !strings.Contains(string(release.version), ".") {
		return nil, false
	}
	for _, platform := range p.platforms() {
		if installed := platform.BundledCUDA[release.version.Release()]; len(installed) > 0 {
			return slices.SortedFunc(slices.Values(installed), toolchain.Version.Compare), true
		}
	}
	facts := toolchain.HPCSDK(release.version)
	return facts.CUDA, facts.Complete
}

func newestFor(toolkits []toolchain.Version, gpu toolchain.GPU) (toolchain.Version, bool) {
	for _, version := range slices.Backward(toolkits) {
		if gpu.CUDA.Has(version) {
			return version, true
		}
	}
	return "", false
}
