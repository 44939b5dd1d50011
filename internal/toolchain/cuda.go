package toolchain

import (
	"regexp"
	"slices"
)

type cudaFacts struct {
	WarnsSince Version      `yaml:"warns_since"`
	Series     []cudaSeries `yaml:"series"`
	Releases   []Toolkit    `yaml:"releases"`
}

type cudaSeries struct {
	Major    int        `yaml:"major"`
	Floor    Version    `yaml:"floor"`
	Default  Capability `yaml:"default"`
	Standard int        `yaml:"standard"`
}

// A Toolkit is one release of CUDA. A fact that is not known has its zero value.
type Toolkit struct {
	Version Version `yaml:"version"` // two numbers
	MaxGCC  int     `yaml:"gcc"`     // the newest major version that nvcc accepts
	Driver  Version `yaml:"driver"`  // the lowest driver that compiles its PTX

	Known       bool       `yaml:"-"` // the facts list this release
	Floor       Version    `yaml:"-"` // the lowest driver that runs its cubins
	Default     Capability `yaml:"-"` // what nvcc builds for when given no target
	MaxStandard int        `yaml:"-"` // 20 for -std=c++20
}

// CUDA returns what is known of a toolkit version. For a release that the facts
// lack, that is what holds for its whole major series.
func CUDA(v Version) Toolkit {
	return facts().CUDA.toolkit(v)
}

func (f *cudaFacts) toolkit(v Version) Toolkit {
	release := v.Release()
	t, known := find(f.Releases, func(t Toolkit) bool { return t.Version == release })
	series, _ := find(f.Series, func(s cudaSeries) bool { return s.Major == v.Major() })
	t.Version, t.Known = release, known
	t.Floor, t.Default, t.MaxStandard = series.Floor, series.Default, series.Standard
	return t
}

// Toolkits returns the known releases, oldest first.
func Toolkits() []Toolkit { return facts().CUDA.Releases }

// Targets returns the capabilities that the toolkit builds for, lowest first.
func (t Toolkit) Targets() []Capability {
	var targets []Capability
	for _, g := range GPUs() {
		if g.Vendor == NVIDIA && g.CUDA.Has(t.Version) {
			targets = append(targets, g.Capability)
		}
	}
	return targets
}

// Builds reports whether the toolkit builds for a known capability.
func (t Toolkit) Builds(c Capability) bool {
	g, ok := GPUOf(c)
	return ok && g.CUDA.Has(t.Version)
}

var targetName = regexp.MustCompile(`\b(?:sm|compute)_(\d+)`)

// BuildsAllIn reports whether the toolkit builds for every known GPU that a text names as nvcc does.
func (t Toolkit) BuildsAllIn(text string) bool {
	return !slices.ContainsFunc(targetName.FindAllStringSubmatch(text, -1), func(m []string) bool {
		c, _ := ParseCapability(m[1])
		g, known := GPUOf(c)
		return known && !g.CUDA.Has(t.Version)
	})
}

// WarnsOf reports whether nvcc is known to warn that later toolkits drop a GPU.
func (t Toolkit) WarnsOf(g GPU) bool {
	return g.CUDA.Last != "" && t.Version != "" && !t.Version.Before(facts().CUDA.WarnsSince)
}

// RefusesGCC reports whether nvcc is known to stop at this host compiler.
func (t Toolkit) RefusesGCC(gcc Version) bool {
	return t.MaxGCC != 0 && gcc.Major() > t.MaxGCC
}

// DriverCUDA returns the newest known toolkit whose PTX a driver compiles, which
// nvidia-smi shows as "CUDA Version". It is empty for a driver older than them all.
func DriverCUDA(driver Version) Version {
	for _, t := range slices.Backward(facts().CUDA.Releases) {
		if t.Driver.Major() <= driver.Major() {
			return t.Version
		}
	}
	return ""
}
