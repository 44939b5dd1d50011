package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/toolchain"
)

var (
	// In nvidia-smi's table, list and report, and in the answer to --query-gpu.
	smiName       = regexp.MustCompile(`(?:\n\| \d+ |\ngpu \d+: |\nproduct name : |\n|, )((?:nvidia|tesla|quadro|geforce|grid|[ahv]100)[ -][^|,(\n]*)`)
	smiCapability = regexp.MustCompile(`(?m)(?:^|, )(\d\d?\.\d)(?:$|,)`)
	smiDriver     = regexp.MustCompile(`\b([3-9]\d\d\.\d\d+(?:\.\d+)?)\b`)
)

// shownGPUs returns the kinds of GPU in nvidia-smi's output.
func (a *adviser) shownGPUs() []toolchain.GPU {
	const mostLines = 20
	column := smiName
	if a.mentions("compute_cap") && smiCapability.MatchString(a.around) {
		column = smiCapability
	}
	var gpus []toolchain.GPU
	for _, m := range column.FindAllStringSubmatch(a.around, mostLines) {
		if gpu, ok := toolchain.FindGPU(m[1]); ok && gpu.Vendor == toolchain.NVIDIA {
			gpus = append(gpus, gpu)
		}
	}
	return distinct(gpus)
}

// describeGPU reads nvidia-smi: which GPU it is, and which toolkits serve it.
func (a *adviser) describeGPU() {
	driver := toolchain.ParseVersion(cmp.Or(a.find(driverInText), a.find(smiDriver)))
	newest := toolchain.DriverCUDA(driver)
	gpus := a.shownGPUs()
	switch len(gpus) {
	case 0:
		a.advise("The output names no GPU that is known here: paste that of nvidia-smi --query-gpu=name,compute_cap.")
	case 1:
		gpu := gpus[0]
		digits := gpu.Capability.Digits()
		a.Cause = "The GPU is " + a.productOf(gpu) + ", of compute capability " + gpu.Capability.String() + ". " + a.Cause
		a.advise("This GPU takes -arch=sm_%s with nvcc and -gpu=cc%s with the HPC SDK, and needs %s.", digits, digits, toolkitsOf(gpu))
		wish := a.wishFor(gpu)
		wish.Driver = driver
		a.Generator = wish.Values()
	default:
		a.Cause = "The GPUs are of several kinds, and a program needs code for each that it uses. " + a.Cause
		a.adviseTargets(gpus)
	}
	if newest == "" {
		return
	}
	a.explain("Driver %s runs programs from toolkits up to CUDA %s, and from later %d.x toolkits if they hold a cubin for the GPU.", driver, newest, newest.Major())
	a.load(a.role(toolchain.RoleCUDA, func(v toolchain.Version) bool {
		return !newest.Before(v.Release()) && !slices.ContainsFunc(gpus, func(gpu toolchain.GPU) bool { return !gpu.CUDA.Has(v) })
	}))
}

// productOf names a GPU as the text does, with its architecture.
func (a *adviser) productOf(gpu toolchain.GPU) string {
	named := slices.DeleteFunc(slices.Clone(gpu.Products), func(product string) bool { return !a.mentions(product) })
	if len(named) == 0 {
		return "of the " + gpu.Architecture + " generation"
	}
	return "an NVIDIA " + slices.MaxFunc(named, func(a, b string) int { return len(a) - len(b) }) + " (" + gpu.Architecture + ")"
}

var (
	noFortran       = regexp.MustCompile(`\nfortran: (?:no|off)\n`)
	fortranCompiler = regexp.MustCompile(`(?s)\nfortran compiler:(.*?)(?:\nfortran flags|\nc\+\+:|\nparallel hdf5:|$)`)
)

// hdf5Compiler reads from h5cc -showconfig which compiler wrote the Fortran modules.
func (a *adviser) hdf5Compiler() {
	if noFortran.MatchString(a.around) {
		a.explain("It has no Fortran interface.")
		return
	}
	described := strings.Join(strings.Fields(a.find(fortranCompiler)), "") // however the line was wrapped
	if described == "" {
		return
	}
	for _, compiler := range []struct{ signs, name, others string }{
		{"gnufortran|gfortran|gccversion", "gfortran (GNU)", "nvfortran or ifx"},
		{"ifx|/ifort|(ifort|mpiifort|intel(r)fortran", "Intel Fortran", "gfortran or nvfortran"},
		{"nvfortran|pgf", "nvfortran", "gfortran or ifx"},
	} {
		if slices.ContainsFunc(strings.Split(compiler.signs, "|"), func(sign string) bool { return strings.Contains(described, sign) }) {
			a.explain("Its Fortran modules were written by %s, so %s cannot use them.", compiler.name, compiler.others)
			return
		}
	}
	a.advise("The output does not say which compiler is behind the Fortran wrapper: run the wrapper with --version.")
}

func (a *adviser) inThisFolder() {
	a.missing, a.successor = a.words["command"], "./"+a.words["command"]
}
