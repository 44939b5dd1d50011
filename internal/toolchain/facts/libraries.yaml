version: 1

# Kokkos's requirements page and the 5.0.0 changelog; CUDA 13 from Spack's kokkos package.
kokkos:
  cuda13_since: "4.7.01"
  makefiles_deprecated: "4.6"
  makefiles_removed: "5.0"
  series: # newest first; tag is the release that recipes pin
    - {major: 5, tag: "5.1.1", standard: 20, cmake: "3.22", gcc: "10.4", nvcc: "12.2", nvhpc: "22.3", icpx: "2024.2.1", rocm: "6.2"}
    - {major: 4, tag: "4.7.01", standard: 17, cmake: "3.16", gcc: "8.2", nvcc: "11.0", nvhpc: "22.3", icpx: "2023.0", rocm: "5.2"}

# The lowest release with which recipes use each feature. Intel's compiler guide for 2024.0
# has -fsycl-pstl-offload; the other first releases are not confirmed.
oneapi:
  compilers_since: "2021.1" # icx, icpx and ifx; an older "intel" module has only icc
  mpi_wrappers_since: "2024.0" # mpiicx, mpiicpx and mpiifx
  sycl_standard: 17
  device_targets_since: "2023.0" # -fsycl-targets=intel_gpu_pvc
  pstl_offload_since: "2024.0" # -fsycl-pstl-offload
  do_concurrent_since: "2022.1" # -fopenmp-target-do-concurrent
  dropped: {icc: "2024.0", icpc: "2024.0", ifort: "2025.0"}

# CMake's Help folder.
cmake:
  cuda_architectures_since: "3.18"
  compiler_ids_since: "3.20" # NVHPC and IntelLLVM

# The lowest GCC with which recipes use each -std=c++NN.
gcc_standards: {17: "7", 20: "10", 23: "11", 26: "14"}

# The usual module names of each role, best first, for sites that name none.
# Letter case does not count.
module_names:
  cuda: [cuda, cudatoolkit, cuda-toolkit, nvidia-cuda]
  nvhpc: [nvhpc, nvhpc-nompi, nvidia-hpc-sdk, nvidia-compilers, nvidia-sdk, nvhpc-hpcx]
  gcc: [gcc, gnu, gcc-native]
  intel: [intel-toolkit, intel-oneapi-compilers, intel-compilers, oneapi, intel-oneapi, intel]
  rocm: [rocm]
  cmake: [cmake]
  kokkos: [kokkos]
  onedpl: [intel-dpl, intel-oneapi-dpl, onedpl]
  tbb: [tbb, intel-tbb, intel-oneapi-tbb]
  mpi: [openmpi, mpich, mvapich, mvapich2, intel-mpi, intel-oneapi-mpi, impi, intelmpi, mpi-hpe, mpt, hpcx]

# How to make each MPI's wrappers call a given compiler. The variables are those that Spack's
# packages set; Intel MPI has a wrapper for each of its own compilers.
mpi:
  - id: openmpi
    name: Open MPI
    modules: [openmpi, hpcx, ompi]
    wrappers: {c: mpicc, cpp: mpicxx, fortran: mpifort}
    variables: {c: OMPI_CC, cpp: OMPI_CXX, fortran: OMPI_FC}
  - id: intel
    name: Intel MPI
    modules: [intel-mpi, intel-oneapi-mpi, impi, intelmpi, intel-toolkit]
    wrappers: {c: mpicc, cpp: mpicxx, fortran: mpif90}
    intel_wrappers: {c: mpiicx, cpp: mpiicpx, fortran: mpiifx}
    variables: {c: I_MPI_CC, cpp: I_MPI_CXX, fortran: I_MPI_F90}
  - id: mpich
    name: MPICH
    modules: [mpich, mvapich, mvapich2]
    wrappers: {c: mpicc, cpp: mpicxx, fortran: mpifort}
    variables: {c: MPICH_CC, cpp: MPICH_CXX, fortran: MPICH_FC}
  - id: mpt
    name: HPE MPT
    modules: [mpi-hpe, mpt]
    wrappers: {c: mpicc, cpp: mpicxx, fortran: mpif90}
    variables: {c: MPICC_CC, cpp: MPICXX_CXX, fortran: MPIF90_F90}
