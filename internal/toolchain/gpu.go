package toolchain

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Vendor makes GPUs.
type Vendor string

// The vendors, as the facts write them.
const (
	NVIDIA Vendor = "nvidia"
	Intel  Vendor = "intel"
	AMD    Vendor = "amd"
)

// Name is the vendor's name in prose.
func (v Vendor) Name() string {
	if v == Intel {
		return "Intel"
	}
	return strings.ToUpper(string(v))
}

// A Capability is an NVIDIA compute capability as flags write it: 80 is 8.0. Zero is none.
type Capability int

var capabilityForm = regexp.MustCompile(`^(?:sm_?|compute_|cc)?([1-9]\d?)\.?(\d)$`)

// ParseCapability reads "80", "8.0", "sm_80", "sm80", "compute_80" or "cc80".
// It checks the form only; [GPUOf] says whether such a GPU exists.
func ParseCapability(text string) (Capability, bool) {
	m := capabilityForm.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if m == nil {
		return 0, false
	}
	n, _ := strconv.Atoi(m[1] + m[2])
	return Capability(n), true
}

// String gives the dotted form, "8.0".
func (c Capability) String() string { return fmt.Sprintf("%d.%d", c/10, c%10) }

// Digits gives the form for flags, "80".
func (c Capability) Digits() string { return strconv.Itoa(int(c)) }

// A GPU is one architecture: the products that the same binary serves.
type GPU struct {
	ID           string     `yaml:"id"` // "sm80", "pvc", "gfx90a"
	Vendor       Vendor     `yaml:"vendor"`
	Capability   Capability `yaml:"capability"` // NVIDIA only
	Device       string     `yaml:"device"`     // the name in Intel's and AMD's flags
	Architecture string     `yaml:"architecture"`
	Products     []string   `yaml:"products"` // the best known first
	CUDA         Span       `yaml:"cuda"`     // the toolkits that build for it
	SDK          Version    `yaml:"hpc_sdk"`  // the first HPC SDK for it, if known
	Kokkos       Spelling   `yaml:"kokkos"`
}

// A Span is a range of releases, both ends included. An empty end is open.
type Span struct {
	First Version `yaml:"first"`
	Last  Version `yaml:"last"`
}

// Has reports whether a version's release is in the span. An unknown version is.
func (s Span) Has(v Version) bool {
	v = v.Release()
	return !v.Before(s.First) && !s.Last.Before(v)
}

// Name is the best known product, or else the architecture.
func (g GPU) Name() string {
	if len(g.Products) > 0 {
		return g.Products[0]
	}
	return g.Architecture + " " + g.Capability.String()
}

// GPUs returns every known architecture, oldest first within a vendor.
func GPUs() []GPU { return facts().GPUs }

// GPUOf returns the NVIDIA architecture of a capability.
func GPUOf(c Capability) (GPU, bool) {
	return find(GPUs(), func(g GPU) bool { return c != 0 && g.Capability == c })
}

// FindGPU returns the architecture that text names: by capability in any
// spelling, by id, or by a product within it, as in "NVIDIA A100-SXM4-80GB".
func FindGPU(text string) (GPU, bool) {
	if c, ok := ParseCapability(text); ok {
		return GPUOf(c)
	}
	if g, ok := find(GPUs(), func(g GPU) bool { return strings.EqualFold(g.ID, text) }); ok {
		return g, true
	}
	named := " " + words(text) + " "
	return find(GPUs(), func(g GPU) bool {
		return slices.ContainsFunc(facts().productWords[g.ID], func(product string) bool { return strings.Contains(named, product) })
	})
}

// productWords returns the ways in which a GPU's products stand among other words: spaced, and run together.
func productWords(g GPU) (spellings []string) {
	for _, product := range g.Products {
		spaced := words(product)
		spellings = append(spellings, " "+spaced+" ", " "+strings.ReplaceAll(spaced, " ", "")+" ")
	}
	return spellings
}

// words lower-cases text and leaves one space between its runs of letters and digits.
func words(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), " ")
}

func find[T any](list []T, match func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i], true
	}
	return found, false
}
