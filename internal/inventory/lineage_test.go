package inventory_test

import (
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/inventory"
)

const flatToolchains = `/apps/modules:
CMake/3.23.1-GCCcore-11.3.0
CMake/3.26.3-GCCcore-12.3.0
GCC/11.3.0
GCC/12.3.0
GROMACS/2023.3-foss-2023a
GROMACS/2023.3-foss-2023a-CUDA-12.1.1
HDF5/1.12.2-gompi-2022a
HDF5/1.14.0-gompi-2023a
HDF5/1.14.0-iimpi-2023a
foss/2022a
foss/2023a
impi/2021.6.0-intel-compilers-2022.1.0
impi/2021.9.0-intel-compilers-2023.1.0
intel-compilers/2022.1.0
mpi/openmpi/4.1.5-gcc11
mpi/openmpi/5.0.2-gcc12
py-numpy/1.26.1
`

func afterLoads(t *testing.T, specs string) *inventory.Session {
	t.Helper()
	list, err := inventory.Parse([]byte(flatToolchains))
	if err != nil {
		t.Fatal(err)
	}
	s := list.NewSession()
	s.LoadAll(strings.Fields(specs)...)
	return s
}

func TestSuggestionsStayInTheToolchain(t *testing.T) {
	for _, c := range []struct{ loaded, asked, want string }{
		{"foss/2023a", "hdf5", "HDF5/1.14.0-gompi-2023a"},
		{"foss/2022a", "hdf5", "HDF5/1.12.2-gompi-2022a"},
		{"foss/2022a", "CMake/4.0", "CMake/3.23.1-GCCcore-11.3.0"},
		{"GCC/11.3.0", "openmpi", "mpi/openmpi/4.1.5-gcc11"},
		{"GCC/11.3.0", "lib/openmpi", "mpi/openmpi/4.1.5-gcc11"},
		{"", "mpi/opnempi/4", "mpi/openmpi/4.1.5-gcc11"},
		{"", "HDF5/1.14.0-foss-2023a", "HDF5/1.14.0-gompi-2023a"},
		{"", "gromacs/2023.3-foss-2023a-cuda-12.1.1", "GROMACS/2023.3-foss-2023a-CUDA-12.1.1"},
		{"", "numpy", "py-numpy/1.26.1"},
	} {
		if got := afterLoads(t, c.loaded).Load(c.asked).Module.FullName; got != c.want {
			t.Errorf("after %q, %s gives %q, want %s", c.loaded, c.asked, got, c.want)
		}
	}
}

func TestPlansStayInTheToolchain(t *testing.T) {
	for _, c := range []struct{ loaded, asked, want string }{
		{"intel-compilers/2022.1.0", "impi", "impi/2021.6.0-intel-compilers-2022.1.0"},
		{"HDF5/1.12.2-gompi-2022a", "CMake", "CMake/3.23.1-GCCcore-11.3.0"},
		{"", "GCC/11.3.0 HDF5", "GCC/11.3.0 HDF5/1.12.2-gompi-2022a"},
	} {
		var queries []inventory.Query
		for name := range strings.FieldsSeq(c.asked) {
			queries = append(queries, inventory.Query{Name: name})
		}
		if plan, err := afterLoads(t, c.loaded).Resolve(queries...); strings.Join(plan.Load, " ") != c.want {
			t.Errorf("after %q, %s gives %q and %v, want %s", c.loaded, c.asked, plan.Load, err, c.want)
		}
	}
	if plan, err := afterLoads(t, "foss/2022a").Extend(inventory.Query{Name: "GROMACS"}); err == nil {
		t.Errorf("%q is taken to go with foss/2022a", plan.Load)
	}
}
