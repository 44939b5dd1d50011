# Projects word the same few troubles in endless ways. Where a short text holds no known message, a subject
# and a trouble on one line suggest an error. Of two that fit the same place, the upper one counts.

# With any of these in the text, the trouble may be none.
unless:
  - '{Configuring done|Build files have been written|config.status: creating|Successfully installed|Built target}'
  - '{~\b}{falling back|fall back|fallback|optional|disabling|skipping|will not be|building without|continuing|instead.|downloading|switched off}'
  - '{, using |; using |headers found in|library found in}'
  - '^{-- |checking |looking for |info:|[info]|note:|debug:}'

suggestions:
  - {error: cuda-mps, words: ['{@absent ~mps (?:control )?(?:daemon|server)}']}
  - {error: cuda-libdevice, words: ['{@absent ~libdevice[\w.]*|nvvm|ptxas}']}
  - {error: loader-cuda-library, words: ['{@absent library~(?:cudart|cublas|cufft|curand|cusparse|cusolver|cudnn|nccl|nvrtc|cutensor|cupti|nvjitlink)(?:\.so[\d.]*|[ _]?\w*64_\d+\.dll)?}']}
  - {error: cuda-no-driver, words: ['{@absent ~(?:nvidia |cuda |gpu )driver|libcuda\.so[\d.]*}']}
  - {error: cuda-driver-too-old, words: ['{@outdated ~(?:nvidia|cuda|gpu) driver}']}
  - {error: cuda-no-device, words: ['{@absent ~gpus?|(?:cuda|gpu)(?:[ -](?:capable|enabled|compatible))? (?:devices?|gpus?)}']}
  - {error: gpu-support-not-built, words: ['{@left-out ~cuda|gpu|hip|rocm|opencl}']}
  - {error: cuda-version-refused, words: ['{@outdated ~cuda|nvcc}']}
  - {error: nvcc-not-found, words: ['{@absent ~nvcc|cuda (?:compiler|toolkit|sdk|installation)}']}
  - {error: sdk-not-found, words: ['{@absent ~nvhpc|hpc sdk|nvfortran|nvc\+\+|pgf90|pgfortran|pgc\+\+|pgcc}']}
  - {error: oneapi-not-found, words: ['{@absent ~oneapi|ifort|ifx|icc|icpc|icx|icpx|intel (?:fortran )?compilers?}']}
  - {error: mkl-not-found, words: ['{@absent ~mkl(?:_\w+)?(?:\.\w+)*}', '{cannot|could not} open {~(?:file )?(?:lib)?mkl}']}

  - {error: hdf5-serial, words: ['{@absent ~parallel hdf5}', 'HDF5{~[^\n]*?}{missing parallel|lacks parallel|without parallel|no parallel support|not parallel|without MPI}']}
  - {error: hdf5-not-built-in, words: ['{@left-out ~hdf5}']}
  - {error: hdf5-too-old, words: ['{@outdated ~hdf5}']}
  - {error: hdf5-not-found, words: ['{@absent ~hdf5(?:_hl|_fortran)?}']}
  - {error: hdf5-cannot-create, words: ['{cannot|could not|unable to|failed to} {~(?:create (?:the |an? )?(?:hdf5|h5) file|open (?:the |an? )?(?:hdf5|h5) file[^\n]* (?:mode w|for writing))}']}
  - {error: hdf5-cannot-open, words: ['{cannot|could not|couldnt|unable to|failed to|error} {open|opening} {~(?:the |an? )?(?:hdf5|h5) file}']}

  - {error: mpi-not-built-in, words: ['{@left-out ~mpi}']}
  - {error: mpi-not-found, words: ['{@absent ~mpi|open ?mpi|mpich|mpi(?:cc|cxx|c\+\+|f77|f90|fort|run|exec)}']}
  - {error: scheduler-not-found, words: ['{@absent ~sbatch|squeue|sacct|qsub|qstat}']}
  - {error: kokkos-lacks-option, words: ['Kokkos{~\s[^.]*?}{not configured with|not built with|not compiled with|built without|compiled without|configured without}']}

  - {error: cmake-too-old, words: ['{@outdated ~cmake}']}
  - {error: compiler-version-refused, words: ['{@outdated ~gcc|g\+\+|gfortran|clang|compiler}']}
  - {error: assembler-too-old, words: ['{@outdated ~binutils|assembler}']}
  - {error: nasm-too-old, words: ['{@outdated ~nasm|yasm}']}
  - {error: python-too-old, words: ['{@outdated ~python}']}
  - {error: cxx-library-too-old, words: ['{@demanded ~c\+\+ ?(?:11|14|17|20)}']}
  - {error: openmp-required, words: ['{@demanded ~openmp}', '{@left-out ~openmp}']}
  - {error: compiler-not-installed, words: ['{@absent name~(?:fortran(?: ?\d\d)?|c|c\+\+|cxx) compiler|gfortran|gcc|g\+\+}']}
  - {error: cpu-lacks-feature, words: ['{@demanded ~avx[\w-]*|sse ?4[\d._]*|ssse3|fma3?}']}
  - error: library-absent
    words:
      - '{@absent library~(?:open|c)?blas|(?:sca)?lapacke?|fftw3?f?|gsl|boost|eigen3?|(?:par)?metis|scotch|petsc|slepc|hypre|mumps|superlu|suitesparse|sundials|trilinos|kokkos|arpack|elpa|libxc|libint|adios2?|cgns|hdf4|p?netcdff?}'
      - '{@absent library~zlib|szip|bzip2|curl|libxml2|openssl|readline|n?curses|gmp|mpfr|hwloc|tbb|ucx|libfabric|pmix|gdal|proj|udunits2?|eccodes|jasper|vtk|htslib|cfitsio|cuda|rocm|opencl}'
      - '{missing required|missing|unmet} {~(?:\w+ )?}dependency: {library}'
  - {error: loader-library-missing, words: ['{@absent library~lib[\w+-]+\.so[\d.]*}']}
  - error: cuda-out-of-memory
    words:
      - '{out of|insufficient|not enough|not allocate|unable to allocate|failed to allocate|error allocating} {~(?:[\w.]+ )*?(?:gpu|device|cuda|video) memory}'
      - '{out of memory|insufficient memory|not enough memory|allocate memory|allocation failed} {on|in} {~(?:the )?(?:gpu|device)}'
      - 'memory allocation on {device|GPU} failed'
      - '{cuda|gpu|device|cupy}{~[^\n]*?}{out of memory|insufficient memory|not enough memory}'
  - error: host-out-of-memory
    words:
      - '{~\b}{out of memory|insufficient memory|not enough memory|memory allocation failed|memory allocation error|memory allocation failure|malloc failed}'
      - '{cannot|could not|couldnt|unable to|failed to} allocate {~(?:enough |sufficient )?(?:memory|\d[\d.]* ?(?:bytes|[mg]i?b))}'
