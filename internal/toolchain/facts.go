// Package toolchain holds the facts about GPUs, CPUs, compilers and toolkits
// that the generator, the command checker and the diagnosis all read.
//
// Each fact stands once, with its source, in the YAML files of the facts folder:
// a new GPU or release is an edit there. Slices that this package returns are
// shared, so callers must not change them.
package toolchain

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/hpcguide/hpcguide/internal/source"
)

//go:embed facts/*.yaml
var files embed.FS

// A factBook is the union of the files, each of which fills its own keys.
type factBook struct {
	Version      int               `yaml:"version"`
	GPUs         []GPU             `yaml:"gpus"`
	CPUs         []CPU             `yaml:"cpus"`
	CUDA         cudaFacts         `yaml:"cuda"`
	SDK          sdkFacts          `yaml:"hpc_sdk"`
	Kokkos       KokkosFacts       `yaml:"kokkos"`
	OneAPI       OneAPIFacts       `yaml:"oneapi"`
	CMake        CMakeFacts        `yaml:"cmake"`
	GCCStandards map[int]Version   `yaml:"gcc_standards"`
	ModuleNames  map[Role][]string `yaml:"module_names"`
	MPI          []MPI             `yaml:"mpi"`

	cpuTargets   map[string][]CPU
	productWords map[string][]string // by the id of a GPU
}

// facts reads the files on first use. They ship in the binary, so a mistake in
// them is a bug that any test shows.
var facts = sync.OnceValue(func() *factBook {
	book := &factBook{}
	names, _ := fs.Glob(files, "facts/*.yaml")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		if problems := source.DecodeYAML(name, string(data), book); len(problems) > 0 {
			panic(fmt.Sprint(problems))
		}
	}
	book.derive()
	return book
})

// derive fills in what follows from the files.
func (book *factBook) derive() {
	for i, t := range book.CUDA.Releases {
		book.CUDA.Releases[i] = book.CUDA.toolkit(t.Version)
	}
	for i := range book.SDK.Releases {
		book.SDK.Releases[i].Known = true
	}
	book.productWords = map[string][]string{}
	for _, g := range book.GPUs {
		book.productWords[g.ID] = productWords(g)
	}
	book.cpuTargets = map[string][]CPU{}
	for _, c := range book.CPUs {
		book.cpuTargets[c.ID] = targetsOf(c, book.CPUs)
	}
}

// A Spelling is what one tool calls a target, and the first release to know that name.
type Spelling struct {
	Name  string  `yaml:"name"`
	Since Version `yaml:"since"`
}

// KnownTo reports whether a release takes the name. An unknown release is taken to be recent.
func (s Spelling) KnownTo(release Version) bool {
	return s.Name != "" && !release.Before(s.Since)
}
