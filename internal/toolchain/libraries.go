package toolchain

import (
	"slices"
	"strings"
)

// KokkosFacts are the limits of Kokkos releases.
type KokkosFacts struct {
	CUDA13Since         Version        `yaml:"cuda13_since"`
	MakefilesDeprecated Version        `yaml:"makefiles_deprecated"`
	MakefilesRemoved    Version        `yaml:"makefiles_removed"`
	Series              []KokkosSeries `yaml:"series"` // newest first
}

// A KokkosSeries is a major version of Kokkos with the lowest tools that build it.
type KokkosSeries struct {
	Major    int     `yaml:"major"`
	Tag      Version `yaml:"tag"` // the release that recipes pin
	Standard int     `yaml:"standard"`
	CMake    Version `yaml:"cmake"`
	GCC      Version `yaml:"gcc"`
	NVCC     Version `yaml:"nvcc"`
	NVHPC    Version `yaml:"nvhpc"`
	ICPX     Version `yaml:"icpx"`
	ROCm     Version `yaml:"rocm"`
}

// Kokkos returns the limits of Kokkos. Its architecture names are in [GPU] and
// [CPU]; Kokkos has more, mostly for older hardware.
func Kokkos() KokkosFacts { return facts().Kokkos }

// OneAPIFacts say which release of Intel's compilers first has each feature.
type OneAPIFacts struct {
	CompilersSince     Version `yaml:"compilers_since"`
	MPIWrappersSince   Version `yaml:"mpi_wrappers_since"`
	SYCLStandard       int     `yaml:"sycl_standard"` // the lowest C++ standard for -fsycl
	DeviceTargetsSince Version `yaml:"device_targets_since"`
	PSTLOffloadSince   Version `yaml:"pstl_offload_since"`
	DoConcurrentSince  Version `yaml:"do_concurrent_since"`

	Dropped map[string]Version `yaml:"dropped"` // the first release without each classic compiler
}

// OneAPI returns the limits of Intel's compilers.
func OneAPI() OneAPIFacts { return facts().OneAPI }

// IntelSuccessor returns the compiler that took the place of one of Intel's classic ones.
func IntelSuccessor(classic string) string {
	return map[string]string{"icc": "icx", "icpc": "icpx", "ifort": "ifx"}[classic]
}

// CMakeFacts say which CMake first has each feature.
type CMakeFacts struct {
	CUDAArchitecturesSince Version `yaml:"cuda_architectures_since"`
	CompilerIDsSince       Version `yaml:"compiler_ids_since"`
}

// CMake returns the limits of CMake.
func CMake() CMakeFacts { return facts().CMake }

// GCCFor returns the first GCC that takes a C++ standard such as 20, if that is known.
func GCCFor(standard int) Version { return facts().GCCStandards[standard] }

// A Role is what a module is good for.
type Role string

// The roles, as site.yaml writes them.
const (
	RoleCUDA   Role = "cuda"
	RoleNVHPC  Role = "nvhpc"
	RoleGCC    Role = "gcc"
	RoleIntel  Role = "intel"
	RoleROCm   Role = "rocm"
	RoleMPI    Role = "mpi"
	RoleCMake  Role = "cmake"
	RoleKokkos Role = "kokkos"
	RoleOneDPL Role = "onedpl"
	RoleTBB    Role = "tbb"
)

// Roles returns every role.
func Roles() []Role {
	return []Role{RoleGCC, RoleNVHPC, RoleIntel, RoleROCm, RoleCUDA, RoleMPI, RoleCMake, RoleKokkos, RoleOneDPL, RoleTBB}
}

// Label names a compiler, toolkit or MPI in prose. A library or build tool has none.
func (r Role) Label() string {
	switch r {
	case RoleCUDA, RoleGCC, RoleMPI:
		return strings.ToUpper(string(r))
	case RoleNVHPC:
		return "HPC SDK"
	case RoleIntel:
		return "oneAPI"
	case RoleROCm:
		return "ROCm"
	}
	return ""
}

// UsualNames returns the names that centres give a role's modules, best first, in lower case.
func (r Role) UsualNames() []string { return facts().ModuleNames[r] }

// An MPI is one implementation's way of wrapping compilers. Its maps are keyed
// by language: c, cpp or fortran.
type MPI struct {
	ID            string            `yaml:"id"`
	Name          string            `yaml:"name"`
	Modules       []string          `yaml:"modules"`
	Wrappers      map[string]string `yaml:"wrappers"`
	IntelWrappers map[string]string `yaml:"intel_wrappers"` // those that call icx, icpx and ifx
	Variables     map[string]string `yaml:"variables"`      // name the compiler that a wrapper calls
}

// FindMPI returns the implementation that a module's name suggests, as "openmpi-cuda" or "mpi/OpenMPI" do.
func FindMPI(module string) (MPI, bool) {
	named := " " + words(module) + " "
	return find(facts().MPI, func(m MPI) bool {
		return slices.ContainsFunc(m.Modules, func(name string) bool { return strings.Contains(named, " "+words(name)+" ") })
	})
}
