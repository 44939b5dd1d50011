package diagnose

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcguide/hpcguide/internal/generate"
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

var (
	toolkitInText = regexp.MustCompile(`cuda(?:\s?toolkit)?[\s/_-]v?(\d\d\.\d)\b`)
	driverInText  = regexp.MustCompile(`driver(?:\sversion)?(?::|\sis)?\s([3-9]\d\d(?:\.\d+){0,2})\b`)
	productInText = regexp.MustCompile(`\b(?:tesla |quadro |rtx |gtx )?(?:[abhlptv]|g[bh])\d{1,4}s?\b|\b[rg]tx \d{4}\b`)
)

// find returns the first group of a pattern's first match around the message.
func (a *adviser) find(pattern *regexp.Regexp) string {
	if m := pattern.FindStringSubmatch(a.around); m != nil {
		return m[1]
	}
	return ""
}

func (a *adviser) toolkit() toolchain.Version {
	return toolchain.ParseVersion(cmp.Or(a.target.CUDA, a.find(toolkitInText)))
}

// driver returns the one that the user gave, that the text names, or that the site has.
func (a *adviser) driver() toolchain.Version {
	given := toolchain.ParseVersion(cmp.Or(a.target.Driver, a.find(driverInText)))
	if nodes := a.gpuNodes(); given == "" && len(nodes) > 0 {
		return a.site.DriverOf(&nodes[0])
	}
	return given
}

// gpuNodes returns the platform's node types with an NVIDIA GPU.
func (a *adviser) gpuNodes() []site.Node {
	return slices.DeleteFunc(slices.Clone(a.site.Nodes), func(n site.Node) bool {
		return n.GPU.Vendor != toolchain.NVIDIA || a.site.Platform(n.Platform) != a.platform
	})
}

// hostGCC offers a toolkit with a GCC that it accepts, keeping the user's toolkit if it can.
func (a *adviser) hostGCC() {
	limit, err := strconv.Atoi(a.words["limit"])
	if err != nil {
		return
	}
	wanted := max(limit+1, a.usedGCC().Major())
	if i := slices.IndexFunc(toolchain.Toolkits(), func(t toolchain.Toolkit) bool { return t.MaxGCC >= wanted }); i < 0 {
		a.advise("Use GCC %d or older.", limit)
	} else {
		next := toolchain.Toolkits()[i]
		a.advise("Use GCC %d or older, or CUDA %s or newer, which takes GCC %d.", limit, next.Version, next.MaxGCC)
	}
	upTo := func(limit int) need {
		return a.role(toolchain.RoleGCC, func(v toolchain.Version) bool { return v.Major() <= limit })
	}
	toolkitFor := func(limit int) need {
		return a.role(toolchain.RoleCUDA, func(v toolchain.Version) bool { return toolchain.CUDA(v).MaxGCC == limit })
	}
	if a.load(upTo(limit), toolkitFor(limit)) || a.load(upTo(limit)) {
		return
	}
	for _, t := range toolchain.Toolkits() {
		if t.MaxGCC > limit && a.load(upTo(t.MaxGCC), toolkitFor(t.MaxGCC)) {
			return
		}
	}
	a.lacks(fmt.Sprintf("GCC %d or older", limit))
}

// toolkitForGPU says which toolkits build for the target that nvcc refused, and offers one.
func (a *adviser) toolkitForGPU() {
	arch, _ := toolchain.ParseArch(a.words["arch"])
	gpu, ok := toolchain.GPUOf(arch.Capability)
	if !ok {
		return
	}
	a.explain("Capability %s is that of the %s.", gpu.Capability, gpu.Name())
	a.advise("For the %s, use %s.", gpu.Name(), toolkitsOf(gpu))
	if arch.Suffix == "f" {
		return // a family target may need a later toolkit than its GPU does
	}
	if !a.setUp(gpu) && len(a.gpuNodes()) > 0 {
		a.lacks("toolkit for it")
	}
	a.Generator = a.wishFor(gpu).Values()
}

// setUp offers the module lines that the generator would write for a GPU.
func (a *adviser) setUp(gpu toolchain.GPU) bool {
	if a.platform.Modules == nil {
		return false
	}
	recipe, err := generate.Generate(a.site, a.wishFor(gpu))
	if err != nil || len(recipe.Builds[0].Setup) == 0 {
		return false
	}
	a.advise("%s gives %s for it.", a.listName(), recipe.Builds[0].Tools)
	a.Commands = slices.Concat(a.Commands, recipe.Builds[0].Setup, recipe.Builds[0].ToolkitPath)
	return true
}

// wishFor asks for CUDA on the site's node type with a GPU, or else on the GPU alone.
func (a *adviser) wishFor(gpu toolchain.GPU) generate.Wish {
	wish := generate.Wish{Models: []generate.Model{generate.CUDA}}
	if i := slices.IndexFunc(a.site.Nodes, func(n site.Node) bool { return n.GPU.ID == gpu.ID && !n.GPUUnconfirmed }); i >= 0 {
		wish.Nodes = []string{a.site.Nodes[i].ID}
	} else {
		wish.GPUs = []string{gpu.Capability.Digits()}
	}
	return wish
}

func toolkitsOf(gpu toolchain.GPU) string {
	switch span := gpu.CUDA; {
	case span.First != "" && span.Last != "":
		return fmt.Sprintf("CUDA %s to %s", span.First, span.Last)
	case span.Last != "":
		return fmt.Sprintf("CUDA %s or older", span.Last)
	case span.First != "":
		return fmt.Sprintf("CUDA %s or newer", span.First)
	}
	return "any current CUDA toolkit"
}

// toolkitForDriver compares the toolkit with the driver, as far as either is known.
func (a *adviser) toolkitForDriver() {
	if toolkit := toolchain.CUDA(a.toolkit()); toolkit.Driver != "" {
		a.explain("CUDA %s came with driver %s.", toolkit.Version, toolkit.Driver)
	}
	driver := a.driver()
	newest := toolchain.DriverCUDA(driver)
	if newest == "" {
		if driver != "" {
			a.advise("Driver %s needs a toolkit older than CUDA %s.", driver, toolchain.Toolkits()[0].Version)
		}
		return
	}
	a.advise("With driver %s, use CUDA %s or older.", driver, newest)
	a.load(a.role(toolchain.RoleCUDA, func(v toolchain.Version) bool { return !newest.Before(v.Release()) }))
}

// toolkitOfLibrary offers the major toolkit that a library's number stands for.
// Only the runtime and cuBLAS are numbered like the toolkit.
func (a *adviser) toolkitOfLibrary() {
	name, number, _ := strings.Cut(a.words["library"], ".so.")
	major := toolchain.ParseVersion(number).Major()
	if major == 0 || name != "libcudart" && name != "libcublas" {
		return
	}
	ofMajor := func(v toolchain.Version) bool { return v.Major() == major }
	switch {
	case a.load(a.role(toolchain.RoleCUDA, ofMajor)):
	case a.load(a.role(toolchain.RoleNVHPC, func(v toolchain.Version) bool { return slices.ContainsFunc(a.bundledWith(v), ofMajor) })):
		a.advise("That HPC SDK comes with CUDA %d. If the library is still not found, look for it below $NVHPC_ROOT, and add its folder to LD_LIBRARY_PATH.", major)
	default:
		a.lacks(fmt.Sprintf("module of CUDA %d", major))
	}
}

// bundledWith returns the toolkits of a release of the HPC SDK, as the site has it or else as it is shipped.
func (a *adviser) bundledWith(sdk toolchain.Version) []toolchain.Version {
	if installed := a.platform.BundledCUDA[sdk.Release()]; len(installed) > 0 {
		return installed
	}
	return toolchain.HPCSDK(sdk).CUDA
}

// wantedGPUs returns the GPUs that the user or the text names, or else the site's, oldest first.
func (a *adviser) wantedGPUs() []toolchain.GPU {
	const mostNames = 20
	var gpus []toolchain.GPU
	for _, name := range append(productInText.FindAllString(a.around, mostNames), a.target.GPU) {
		if gpu, ok := toolchain.FindGPU(name); ok && gpu.Vendor == toolchain.NVIDIA {
			gpus = append(gpus, gpu)
		}
	}
	if len(gpus) == 0 {
		for _, node := range a.gpuNodes() {
			gpus = append(gpus, node.GPU)
		}
	}
	return distinct(gpus)
}

// distinct returns each kind of GPU once, oldest first.
func distinct(gpus []toolchain.GPU) []toolchain.GPU {
	slices.SortFunc(gpus, func(a, b toolchain.GPU) int { return cmp.Compare(a.Capability, b.Capability) })
	return slices.CompactFunc(gpus, func(a, b toolchain.GPU) bool { return a.ID == b.ID })
}

// gpuTargets writes the flags that serve all the GPUs in question.
func (a *adviser) gpuTargets() {
	a.adviseTargets(a.wantedGPUs())
}

func (a *adviser) adviseTargets(gpus []toolchain.GPU) {
	var names, nvcc, sdk []string
	wish := generate.Wish{Models: []generate.Model{generate.CUDA}}
	for _, gpu := range gpus {
		digits := gpu.Capability.Digits()
		names, sdk = append(names, fmt.Sprintf("%s (%s)", gpu.Name(), gpu.Capability)), append(sdk, "cc"+digits)
		nvcc = append(nvcc, fmt.Sprintf("-gencode=arch=compute_%s,code=sm_%s", digits, digits))
		one := a.wishFor(gpu)
		wish.Nodes, wish.GPUs = append(wish.Nodes, one.Nodes...), append(wish.GPUs, digits)
	}
	if len(wish.Nodes) == len(wish.GPUs) {
		wish.GPUs = nil
	} else {
		wish.Nodes = nil
	}
	if len(names) > 0 {
		a.advise("For %s, nvcc takes %s and the HPC SDK -gpu=%s.", list(names, "and"), strings.Join(nvcc, " "), strings.Join(sdk, ","))
		a.Generator = wish.Values()
	}
}

// kokkosTargets names the option for each of the site's GPUs.
func (a *adviser) kokkosTargets() {
	var options []string
	for _, node := range a.site.Nodes {
		if name := node.GPU.Kokkos.Name; name != "" && !node.GPUUnconfirmed {
			options = append(options, fmt.Sprintf("-DKokkos_ARCH_%s=ON for %s", name, node.ID))
		}
	}
	if len(options) > 0 {
		a.advise("At %s, that is %s.", a.siteName(), list(options, "and"))
	}
	a.Generator = url.Values{"model": {string(generate.Kokkos)}}
}

// gpuVendor points out a site that has GPUs, but none of NVIDIA's.
func (a *adviser) gpuVendor() {
	i := slices.IndexFunc(a.site.Nodes, site.Node.HasGPU)
	if i >= 0 && !slices.ContainsFunc(a.site.Nodes, func(n site.Node) bool { return n.GPU.Vendor == toolchain.NVIDIA }) {
		a.explain("The GPUs of %s are %s's, and cannot run CUDA code at all.", a.siteName(), a.site.Nodes[i].GPU.Vendor.Name())
		a.Fix, a.Commands = "Use the program's version for these GPUs or for the CPU, or port it.", nil
		a.Generator = url.Values{"node": {a.site.Nodes[i].ID}}
	}
}
