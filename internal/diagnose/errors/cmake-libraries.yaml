version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-cuda-parts
    title: CMake found only a part of the CUDA toolkit
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find CUDA{~(?:toolkit)?} (missing: {~(?:cuda(?:toolkit)?_(?:inc|cudart|lib)\w*\s?)+}) (found'
      - 'set to NOTFOUND**{~\n}CUDA_{~(?:cu[^d][a-z]+|npp[a-z]*|nv[a-z]+)}_LIBRARY'
      - '^CUDA_{~(?:cu[^d][a-z]+|npp[a-z]*|nv[a-z]+)}_LIBRARY (ADVANCED)'
      - '{CUDA::cublas|CUDA::cufft|CUDA::cusparse|CUDA::cusolver|CUDA::curand}{~\w*\s}but the target was not found'
      - '{Unable to find cudart library|Unable to find cuda_runtime.h}'
      - 'Couldnt find CUDA library root'
    without: ['{CUDA_TOOLKIT_ROOT_DIR-NOTFOUND|CUDA_TOOLKIT_INCLUDE (ADVANCED)|CUDA_cublas_device_LIBRARY|CUDA_nppi_LIBRARY|CUDA_nppicom_LIBRARY|CUDA_nvToolsExt_LIBRARY|CUDA_CUDA_LIBRARY}']
    sample: 'Could NOT find CUDA (missing: CUDA_INCLUDE_DIRS CUDA_CUDART_LIBRARY) (found version "12.3")'
    cause: The headers or libraries named are not beside nvcc, where CMake looks. The HPC SDK keeps cuBLAS, cuFFT and the like in math_libs, Conda and distributions split the toolkit, or nvcc is only a link.
    fix: Load a whole toolkit, name it in CUDAToolkit_ROOT (CUDA_TOOLKIT_ROOT_DIR for older projects), and configure in an empty folder. With the HPC SDK, add its math_libs to CMAKE_PREFIX_PATH.
    load: [cuda]
    explains: [cmake-no-cuda, cmake-package-missing, cmake-target-missing]
  - id: cmake-cuda-skipped
    title: CMake found nvcc without the rest of its toolkit
    severity: warning
    match: ['-- Could NOT find CUDA{~(?:toolkit)?} (missing: {~(?:cuda(?:toolkit)?_(?:inc|cudart|lib)\w*\s?)+}) (found']
    sample: '-- Could NOT find CUDA (missing: CUDA_CUDART_LIBRARY) (found version "12.3")'
    cause: The CUDA headers or runtime library are not beside nvcc, as with Conda's packages or a link to nvcc. The project goes on without CUDA, or stops later.
    fix: Load a whole toolkit, name it in CUDAToolkit_ROOT (CUDA_TOOLKIT_ROOT_DIR for older projects), and configure in an empty folder.
    load: [cuda]
    explains: [cmake-package-skipped]
  - id: cmake-cuda-library-gone
    title: The build looks for a library that newer CUDA toolkits lack
    match:
      - 'set to NOTFOUND**CUDA_{library=cublas_device|nppi_|nppicom}'
      - '^CUDA_{library=cublas_device|nppi_|nppicom} (ADVANCED)'
    sample: 'CUDA_cublas_device_LIBRARY (ADVANCED)'
    cause: 'The project, or the FindCUDA of an old CMake, is older than the toolkit: nppi went with CUDA 9, cublas_device with 10 and nppicom with 11.'
    fix: Use a newer CMake and a newer release of the project, or an older toolkit.
    explains: [cmake-package-missing]
  - id: cmake-two-toolkits
    title: CMake found parts of two CUDA toolkits
    match: ['{Found two conflicting CUDA installs|Found two conflicting CUDA versions|FindCUDA says CUDA version is}']
    sample: 'Found two conflicting CUDA installs:'
    cause: nvcc, the headers and the cached settings do not all belong to one toolkit.
    fix: Keep one toolkit on PATH, set CUDACXX to its nvcc, and configure in an empty folder.
  - id: cmake-boost-component
    title: This Boost lacks a library that the project asks for
    match:
      - '{~(?:\A\n|cmake error[^\n]*\s(?:\S+ \(find_\w+\):\s)?)}Could not find a package configuration file provided by boost_{library~\w+}'
      - 'Could not find the following {~(?:static )?}Boost libraries: {library}'
      - '{~(?:\n|[^-–—] )}Could NOT find Boost (missing: {library~[a-z_0-9]+}{~[^)]*}) (found'
      - 'No suitable build variant has been found'
    without: ['{missing: Boost_INCLUDE_DIR|Configuring done}']
    sample: 'Could NOT find Boost (missing: filesystem) (found version "1.74.0")'
    detail: Boost was found, but not its {library} library.
    cause: It is not installed or not in the folder searched, is there only as static or only as shared, or has another name. Boost.Python's carries the version, as in python311, and Boost 1.89 dropped system.
    fix: Load or install a Boost that has it and name its folder in BOOST_ROOT, or mend the component's name, Boost_USE_STATIC_LIBS or Boost_USE_STATIC_RUNTIME. Configure in an empty folder.
    explains: [cmake-package-config, cmake-package-missing, cmake-package-part, cmake-package-refused]
  - id: cmake-boost-newer
    title: Boost is newer than this CMake knows
    severity: warning
    match:
      - New Boost version may have incorrect or missing dependencies
      - Imported targets {~(?:and dependency information )?}not available for Boost version {~[1-9]}
    sample: New Boost version may have incorrect or missing dependencies and imported targets
    cause: The FindBoost module in use is older than the Boost that it found. That is mostly harmless.
    fix: If Boost's targets are then missing, load a newer CMake.
    load: [cmake]
  - id: cmake-program-missing
    title: A program that the build needs was not found
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find {program} (missing: {~\w+_executable(?: swig_dir| interpreter)?})'
      - '{program=pkg-config} tool not found'
      - 'could not find {program=git|svn|hg|cvs} for {clone|checkout} of'
      - '(find_program): Could not find {program} using the following'
      - 'The {program=pkg-config} script could not be found'
      - '{program~makeinfo|help2man|bison|yacc|flex|lex} is missing on your system'
    sample: 'Could NOT find BISON (missing: BISON_EXECUTABLE)'
    detail: The build did not find {program}.
    cause: The program is not installed, or is not on PATH.
    fix: Load its module or install it, and configure again.
    load: ['{program}']
    explains: [autotools-missing, cmake-package-missing, cmake-dependency-missing]
  - id: cmake-package-part
    title: CMake found a package, but not all its parts
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find {package} (missing: {parts~[^)]+}) (found {~(?:suitable )?}version {~\d}'
      - '(message): Requested modules not available:'
    without: ['{~(?:\n|[^-–—] )}Could NOT find {MPI|OpenMP|CUDA}']
    sample: 'Could NOT find HDF5 (missing: Fortran HL) (found version "1.14.3")'
    detail: 'CMake found {package}, but not these: {parts}.'
    cause: This installation was built without them, they are in a package of their own, or its libraries are not where CMake looks.
    fix: Load, install or build one that has them, add its folder to CMAKE_PREFIX_PATH or set the variables listed, and configure in an empty folder.
    load: ['{package}']
    explains: [cmake-package-missing]
  - id: cmake-package-test
    title: CMake found a library, but its test program fails
    match: ['(missing: {~[^)]*?\b}{package~[a-z0-9]+}_{EXECUTABLE_RUNS|TEST_RUNS|TEST_COMPILES}{~[^)]*}) (found']
    without: ['Configuring done']
    sample: 'PETSc could not be found.  Be sure to set PETSC_DIR and PETSC_ARCH. (missing: PETSC_EXECUTABLE_RUNS) (found version "3.11.1")'
    detail: A small program that uses {package} did not build or run.
    cause: The library was built with another compiler or MPI, its own dependencies are not found, or MPI programs do not start on this host.
    fix: Read the test's message in CMakeFiles, in CMakeConfigureLog.yaml or CMakeError.log. Load the modules that the library was built with, and configure in an empty folder.
    explains: [cmake-package-missing, cmake-package-part, cmake-dependency-missing]
  - id: cmake-root-ignored
    title: CMake ignores a package's ROOT variable
    severity: warning
    match: ['Policy CMP{0074|0144} is not set']
    sample: 'Policy CMP0074 is not set: find_package uses <PackageName>_ROOT variables.'
    cause: The variable is set, but the project asks for the behaviour of a CMake that did not read it.
    fix: If the wrong copy is found, add the folder to CMAKE_PREFIX_PATH. Otherwise nothing is wrong.
    explains: [cmake-policy]
  - id: cmake-notfound-used
    title: The build uses something that CMake did not find
    match:
      - 'No rule to make target {~(?:\S*/)?}{variable~\w+}-NOTFOUND'
      - '{~(?:: |\n)}{variable~\w+}-NOTFOUND{: command not found|: not found|: No such file| needed by|, needed by}'
      - '{Found relative path while evaluating include directories|contains relative path in its INTERFACE_INCLUDE_DIRECTORIES}*{~\b}{variable~\w+}-NOTFOUND'
      - 'include could not find {load|requested} file: {variable~\w+}-NOTFOUND'
    sample: 'make[2]: *** No rule to make target ''FFTW_LIBRARY-NOTFOUND'', needed by ''app''.  Stop.'
    detail: The search for {variable} failed.
    cause: The library, folder or program was not there when CMake ran, and the project went on without checking.
    fix: Load its module or give its path with -D, and configure in an empty build folder.
    explains: [make-no-rule, shell-command-not-found, cmake-no-compiler, source-file-missing, cmake-file-missing]
  
  - id: cmake-setting-not-a-folder
    title: A setting names a folder that is not there
    rank: general
    match:
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?\b}{variable~\w+_(?:dir|path|root|home|prefix)} {~(?:\(?/\S* )?}{is not a valid directory|is not a directory|does not exist|is not a valid path}'
    sample: |-
      CMake Error at CMakeLists.txt:40 (message):
        DATA_PATH is not a valid directory: /home/user/data
    detail: The setting is {variable}.
    cause: It is empty or mistyped, is left in the cache from an earlier run, or names something that was never installed or downloaded.
    fix: Check the folder with ls, and install what belongs there. Give its full path with -D, and configure in an empty build folder.
    explains: [cmake-dependency-missing]
  
  - id: cmake-environment-unset
    title: The project needs an environment variable that is not set
    rank: general
    match:
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?\benv\x7b}{variable~\w+}{~\x7d} is not {defined|set}'
    sample: |-
      CMake Error at cmake/Require.cmake:9 (message):
        Error, the variable ENV{BOOST_ROOT} is not defined!
    detail: It is {variable}.
    cause: The module or script that sets it is not loaded in this shell.
    fix: Load that module, or export the variable yourself, and configure again.
    explains: [cmake-dependency-missing]
  
  - id: cmake-other-compiler
    title: A package must be used with the compiler that built it
    rank: general
    match: ['CMake Error{~[^\n]*\(message\):\s[^\n]*?}{use|be|using} the same {~(?:\S+ )?}compiler']
    sample: |-
      CMake Error at SolverConfig.cmake:50 (message):
        You must use the same compiler as the one that built Solver.
    cause: The package has compared the two, and this build has chosen another.
    fix: Load that compiler, name it in CMAKE_CXX_COMPILER or CXX, and configure in an empty build folder. Or rebuild the package with yours.
  - id: cmake-package-optional
    title: CMake did not find a package, and only warned
    severity: warning
    match: ['CMake Warning{~[^\n]*\s}By not providing Find{package~[\w+-]+}.cmake', 'CMake Warning{~[^\n]*\s}Could not find a package configuration file provided by {package}']
    without: ['{Configuring done|Build files have been written}']
    sample: |-
      CMake Warning at CMakeLists.txt:9 (find_package):
        By not providing "FindTrilinos.cmake" in CMAKE_MODULE_PATH this project has
    detail: CMake did not find {package}.
    cause: It is not installed, or its installation folder is not on CMake's search path. The project may do without it, or stop later.
    fix: If you need it, load or install it, and add its folder to CMAKE_PREFIX_PATH.
    load: ['{package}']
    explains: [cmake-package-skipped] # a warning weighs more than a remark
  - id: cmake-cuda-optional
    title: CMake did not find the CUDA toolkit, and went on
    severity: warning
    match:
      - CUDA_TOOLKIT_ROOT_DIR not found or specified
      - '-- Could not find nvcc'
      - Looking for a CUDA compiler - NOTFOUND
    without: ['{Configuring done|Build files have been written}']
    sample: CUDA_TOOLKIT_ROOT_DIR not found or specified
    cause: nvcc is not on PATH, and no setting names the toolkit. The project builds without CUDA, or stops later.
    fix: If you need CUDA, load it and configure in an empty folder.
    load: [cuda]
    explains: [cmake-package-skipped]
  - id: cmake-netcdf-fortran
    title: CMake cannot find netCDF's Fortran interface
    match:
      - 'Failed to find NetCDF interface for F{77|90}'
      - '{~(?:\n|[^-–—] )}Could NOT find NetCDF{~\w*} (missing: {~(?:netcdf_(?:has_interfaces|f(?:ortran|77|90)?_\w+)\s?|fortran\s?)+})'
    sample: |-
      -- Failed to find NetCDF interface for F90
      -- Could NOT find NetCDF (missing: NetCDF_has_interfaces)
    cause: netCDF-Fortran is a package apart from the C library. It is not installed or loaded, or its libnetcdff and netcdf.mod lie in other folders than CMake searches.
    fix: Load or install it for your compiler, add the folder that nf-config --prefix prints to CMAKE_PREFIX_PATH, and configure in an empty folder. Otherwise set the paths of those two files in the cache.
    load: [netcdf-fortran]
    explains: [cmake-package-missing, cmake-package-part, cmake-package-skipped]
  - id: cmake-fftw-part
    title: CMake cannot find the variant of FFTW that the project needs
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find FFTW{~\w*} (missing: {~(?:\w*(?:float|double|omp|openmp|threads|mpi|fftw3?f)_\w+\s?)+})'
      - 'Could not find {fftw_plan_many|fftwf_plan_many}'
      - 'Cannot find FFTW 3 (with correct precision'
    sample: 'Could NOT find FFTW (missing: FLOAT_LIB FLOAT_OPENMP_LIB)'
    cause: Single precision (libfftw3f), double precision (libfftw3), threads and MPI are libraries of their own. This installation lacks that one, is not on the search path, or a setting names the other precision.
    fix: Load an FFTW that has it, or build one with --enable-float, --enable-openmp or --enable-mpi. Add its folder to CMAKE_PREFIX_PATH or name the right file, and configure in an empty folder.
    load: [fftw]
    explains: [cmake-package-missing, cmake-package-part, cmake-dependency-missing]
  - id: cmake-no-blas
    title: CMake cannot find BLAS or LAPACK
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find {BLAS|LAPACK} (missing:'
      - '{~(?:\n|[^-–—] )}A {library|required library} with {BLAS|LAPACK} API not found'
      - '{Failed to compile using the BLAS/LAPACK libraries|LAPACK implementation found is not complete}'
    sample: 'Could NOT find BLAS (missing: BLAS_LIBRARIES)'
    cause: None is installed with its development files or loaded, it is not where CMake searches, or it is not the one that BLA_VENDOR and BLA_STATIC ask for.
    fix: Load or install OpenBLAS or MKL, add its folder to CMAKE_PREFIX_PATH (MKL needs MKLROOT), and configure in an empty folder. Or name the files in BLAS_LIBRARIES and LAPACK_LIBRARIES.
    load: [openblas, intel-mkl, mkl]
    explains: [cmake-package-missing]
  - id: cmake-package-dependency
    title: An installed package needs a target that nothing has defined
    match: ['The link interface of target {~\S+} contains: {target~\S+::\S+}']
    without: ['{CUDA::nvToolsExt|CUDA::cublas|CUDA::cufft|CUDA::cusparse|CUDA::cusolver|CUDA::curand}']
    sample: |-
      The link interface of target "hdf5-shared" contains:
        MPI::MPI_C
      but the target was not found.
    detail: The target is {target}.
    cause: The package was built with another, but does not look for it, or that search failed. The targets of MPI and OpenMP exist only for the languages that your project enables.
    fix: Load the other package and call find_package for it first. For a target that ends in _C, _CXX or _Fortran, add that language to project().
    explains: [cmake-target-missing]
  - id: cmake-version-header
    title: A Find module cannot read a library's version from its header
    match:
      - '/Find{package~[\w+-]+}.cmake:{~\d+} (file): file failed to open for reading (No such file'
      - '/Find{package~[\w+-]+}.cmake:{~\d+} (file): file STRINGS file {~\S+} cannot be read'
    sample: |-
      CMake Error at cmake/FindEigen3.cmake:50 (file):
        file failed to open for reading (No such file or directory):
          /opt/eigen/Eigen/src/Core/util/Macros.h
    detail: The library is {package}.
    cause: It was not found, or the include folder that was given or cached is wrong. Or it is a newer release without that header, as oneTBB is without tbb_stddef.h.
    fix: Load or install it, set its include folder so that the path in the message exists, and configure in an empty folder. If the header is gone, take an older release of the library or a newer one of the project.
    explains: [cmake-file-missing]
  - id: cmake-rocm-package
    title: CMake cannot find a part of ROCm
    match:
      - 'CMake Error{~[^\n]*\s}By not providing Find{package~hip|hip(?:blas|fft|sparse|solver|rand|cub|fort|rtc)\w*|rocblas|rocfft|rocprim|rocthrust|rocrand|rocsparse|rocsolver|rocm|rccl|amddevicelibs|amd_comgr|hsa-runtime64}.cmake'
      - 'CMake Error{~[^\n]*\s}Could not find a package configuration file provided by {package~hip|hip(?:blas|fft|sparse|solver|rand|cub|fort|rtc)\w*|rocblas|rocfft|rocprim|rocthrust|rocrand|rocsparse|rocsolver|rocm|rccl|amddevicelibs|amd_comgr|hsa-runtime64}{~\s}'
    sample: |-
      CMake Error at /opt/rocm/lib/cmake/hip/hip-config.cmake:78 (find_package):
        By not providing "Findamd_comgr.cmake" in CMAKE_MODULE_PATH this project
    detail: CMake did not find {package}.
    cause: ROCm's top folder is not on CMake's search path, or that part, a package of its own, is not installed.
    fix: Load ROCm or install that part, and add the top folder, such as /opt/rocm or $ROCM_PATH, to CMAKE_PREFIX_PATH.
    load: [rocm]
    explains: [cmake-package-config]
