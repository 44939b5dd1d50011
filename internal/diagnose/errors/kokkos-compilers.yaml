version: 1
family: Kokkos
guides: [scorec-kokkos, lrz-kokkos, build-problems]
errors:
  - id: kokkos-wrapper-default
    title: The default GPU of an old nvcc_wrapper is gone from this toolkit
    match: ['{Value sm_30|Value sm_35} is not defined for option gpu-architecture', 'Unsupported gpu architecture {compute_35|sm_35|compute_70|sm_70}']
    with: ['{kokkos_compiler_id.cmake|The project name is: Kokkos}', 'nvcc_wrapper is not able to compile']
    sample: |-
      nvcc fatal   : Value 'sm_35' is not defined for option 'gpu-architecture'
      CMake Error at cmake/kokkos_compiler_id.cmake:12 (STRING):
    cause: While CMake tests the compiler, nvcc_wrapper passes its built-in architecture, whatever Kokkos_ARCH says. Kokkos 3 has sm_35 there, which CUDA 12 dropped, and CUDA 13 has dropped sm_70 too.
    fix: Use a newer Kokkos or an older toolkit, or change default_arch in bin/nvcc_wrapper.
    explains: [nvcc-target-dropped, nvcc-target-too-new, kokkos-compiler-silent]
  - id: kokkos-compiler-silent
    title: Kokkos could not run nvcc to ask its version
    rank: general
    match: ['kokkos_compiler_id.cmake:{~\d+} ({STRING|LIST}):']
    sample: |-
      CMake Error at cmake/kokkos_compiler_id.cmake:12 (STRING):
        STRING sub-command REPLACE requires at least four arguments.
    cause: The compiler printed no version. Usually nvcc is not on PATH, or refuses the default architecture of an old nvcc_wrapper.
    fix: Load CUDA, run bin/nvcc_wrapper --version to see its message, and configure in an empty folder.
    load: [cuda]
    explains: [cmake-empty-variable]
  - id: kokkos-standard-unknown
    title: CMake cannot select Kokkos's C++ standard for this compiler
    match:
      - should support cxx_std_{~\d+}, but CMake reports
      - You likely need to reduce the level of the C++ standard
    sample: Compiler NVIDIA should support cxx_std_17, but CMake reports feature not supported
    cause: CMake did not identify the compiler, or knows no such option for it or for the host compiler behind nvcc_wrapper. Either of them may be too old, or the nvcc_wrapper is from an older Kokkos.
    fix: Load a newer CMake and compiler, use this Kokkos's own nvcc_wrapper with GCC behind it, and configure in an empty folder.
    advice: [newer-gcc]
    explains: [kokkos-standard-guessed]
  - id: kokkos-standard-guessed
    title: CMake knows no option for Kokkos's C++ standard
    severity: warning
    match: ['is not supported as a compiler feature. We will choose']
    sample: C++17 is not supported as a compiler feature.  We will choose custom flags for now, but this behavior has been deprecated.
    cause: CMake did not identify the compiler or is older than it, or the compiler is too old for that standard.
    fix: Load a newer CMake and compiler, and configure in an empty folder.
  - id: kokkos-standard-twice
    title: Two settings name different C++ standards for Kokkos
    severity: warning
    match: ['Specified both CMAKE_CXX_STANDARD']
    sample: Specified both CMAKE_CXX_STANDARD=11 and KOKKOS_CXX_STANDARD=14, but they don't match
    cause: CMAKE_CXX_STANDARD and Kokkos's own option differ, and Kokkos's wins.
    fix: Set only CMAKE_CXX_STANDARD, in an empty build folder.
  - id: kokkos-standard-library
    title: The compiler fails Kokkos's test of the C++ standard
    rank: general
    match: ['compliant compiler detected, but unable to compile', 'is set up correctly (e.g., check that correct library headers']
    sample: C++17-compliant compiler detected, but unable to compile C++17 or later program.
    cause: Usually it takes its standard library from the system's old GCC, as Intel's compilers, Clang and nvcc do. A wrong flag fails the test too.
    fix: Load a newer GCC beside the compiler, and configure in an empty folder. The compiler's own message follows this one.
    advice: [newer-gcc]
  - id: kokkos-cpu-unknown
    title: The compiler does not take Kokkos's options for the Grace CPU
    match: ['compiler does not {~(?:appear to )?}support {~(?:the )?}ARMv9 Grace']
    sample: Your compiler does not appear to support the ARMv9 Grace architecture.
    cause: Kokkos tried the compiler's options for this CPU, and one was refused. The compiler, or the host compiler behind nvcc_wrapper, is too old or does not build for Arm.
    fix: Load a newer compiler and configure in an empty folder, or build on a Grace node with -DKokkos_ARCH_NATIVE=ON in place of Kokkos_ARCH_ARMV9_GRACE.
    advice: [newer-gcc]
  - id: kokkos-validation
    title: The compiler does not work with Kokkos's options
    rank: general
    match: ['Kokkos did not configure correctly and failed to validate compiler']
    sample: Kokkos did not configure correctly and failed to validate compiler.  The most likely cause is linkage errors during CMake compiler validation.
    cause: CMake's test program did not compile or link, most often because the CUDA libraries are not found or the compiler does not suit the backend.
    fix: Read the test's message in CMakeFiles, in CMakeConfigureLog.yaml or CMakeError.log, and configure in an empty folder.
  - id: kokkos-launcher
    title: A compiler launcher is in the way of Kokkos's own
    match: ['Cannot use CMAKE_CXX_COMPILER_LAUNCHER']
    sample: Cannot use CMAKE_CXX_COMPILER_LAUNCHER if the CMAKE_CXX_COMPILER is not able to compile CUDA code, i.e. nvcc_wrapper or clang++!
    cause: Kokkos redirects the host compiler to nvcc_wrapper with a launcher, which cannot be combined with ccache or another.
    fix: Set CMAKE_CXX_COMPILER to nvcc_wrapper, or unset CMAKE_CXX_COMPILER_LAUNCHER.
  - id: kokkos-needs-hipcc
    title: Kokkos with HIP needs hipcc or AMD's Clang
    match:
      - 'unrecognized command{~[- ]}line option {-fno-gpu-rdc|-fgpu-rdc}'
      - 'language hip not recognized'
      - 'Kokkos_{~\w+\.hpp[:\d]+} fatal error: hip/hip_runtime.h'
    sample: 'g++: error: unrecognized command-line option ''-fno-gpu-rdc'''
    cause: HIP is switched on, but a host compiler gets its options and headers.
    fix: Configure in an empty folder with -DCMAKE_CXX_COMPILER=hipcc.
    explains: [gcc-unknown-option, gcc-vendor-option, gcc-gpu-option, clang-option-in-gcc, header-missing]
  - id: kokkos-makefile-bc
    title: Kokkos's Makefile does not recognise nvcc
    match: ['neither NVCC nor Clang (got version string nvcc']
    sample: 'Makefile.kokkos: CUDA is enabled but the compiler is neither NVCC nor Clang (got version string nvcc: NVIDIA (R) Cuda compiler driver'
    cause: The compiler is nvcc, but the Makefile's test for it needs the program bc, which is probably not installed. Or CXX is nvcc itself, and not nvcc_wrapper.
    fix: Install bc and set CXX to bin/nvcc_wrapper in the Kokkos sources, or build with CMake.
    explains: [kokkos-needs-wrapper]
  - id: kokkos-wrapper-flags
    title: nvcc_wrapper changed an option
    severity: warning
    match:
      - you have set multiple {optimization|standard} flags
      - nvcc_wrapper has been given GNU extension standard flag
    sample: nvcc_wrapper - *warning* you have set multiple optimization flags (-O*), only the last is used because nvcc can only accept a single optimization setting.
    cause: nvcc takes one -O and one -std=c++ option. Your flags and CMake's give two, or ask for -std=gnu++.
    fix: It is harmless if the last is the one that you want. Otherwise take yours out, and set CMAKE_BUILD_TYPE, CMAKE_CXX_STANDARD and CMAKE_CXX_EXTENSIONS=OFF.
  - id: kokkos-wrapper-standard
    title: nvcc_wrapper falls back to an older C++ standard
    severity: warning
    match: ['nvcc_wrapper does not accept standard flags']
    sample: nvcc_wrapper does not accept standard flags -std=c++1z since partial standard flags and standards after C++17 are not supported.
    cause: The toolkit or this Kokkos is too old for the standard, or CMake chose a draft's name for an old host compiler.
    fix: Load a newer toolkit and GCC, or lower CMAKE_CXX_STANDARD. Pass one -std only, with the standard's final name, such as -std=c++14 for -std=c++1y.
  - id: kokkos-rdc-mismatch
    title: Kokkos and the program disagree on relocatable device code
    match:
      - 'Relocatable device code mode incompatible with desul atomics'
      - '{error:|error :|undefined reference}{~[^\n]*}kokkos_impl_cuda_constant_memory_buffer'
      - 'nvlink error{~ ?: ?}{Multiple definition of|Undefined reference to} {~_zn\w*?}{cuda_lock_arrays|CUDA_SPACE_ATOMIC_LOCKS}'
    sample: 'error: #error Relocatable device code mode incompatible with desul atomics configuration'
    cause: One is compiled with -rdc=true, -fgpu-rdc or CUDA_SEPARABLE_COMPILATION, and the other without. If both have it, a reference is undefined because the device link lacks the static libkokkoscore.
    fix: Build Kokkos as a static library with Kokkos_ENABLE_CUDA_RELOCATABLE_DEVICE_CODE or its HIP twin set as the program needs, and link to Kokkos::kokkos.
    explains: [type-incomplete, nvlink-undefined, nvlink-multiple, link-multiple-definition]
  - id: kokkos-rdc-clang
    title: This Kokkos has no relocatable device code with Clang
    match: ['Relocatable device code is currently not supported with Clang']
    sample: Relocatable device code is currently not supported with Clang - must use nvcc_wrapper or turn off RDC
    cause: The option is on, and the CUDA compiler is Clang.
    fix: Compile with nvcc_wrapper, or set Kokkos_ENABLE_CUDA_RELOCATABLE_DEVICE_CODE to OFF.
  - id: kokkos-amd-targets
    title: The project names another AMD GPU than Kokkos was built for
    severity: warning
    match: ['{AMD GPU architectures given via|compatible with the architecture enabled in Kokkos}']
    sample: AMD GPU architectures given via AMDGPU_TARGETS/GPU_TARGETS=gfx90a are not compatible with the architecture enabled in Kokkos which is gfx942.
    cause: GPU_TARGETS or AMDGPU_TARGETS, which ROCm may set by itself, differs from Kokkos's one architecture.
    fix: Set GPU_TARGETS to Kokkos's architecture, or use a Kokkos built for yours.
  - id: kokkos-library-missing
    title: Kokkos cannot find a library that its options need
    match: ['{~(?:\n|[^-] )}Could NOT find TPL{library~\w+}']
    sample: 'Could NOT find TPLHWLOC (missing: TPL_LIBRARIES)'
    detail: Kokkos did not find {library}.
    cause: Its module is not loaded, or it is not on CMake's search path.
    fix: Load it or add its folder to CMAKE_PREFIX_PATH, or switch its Kokkos_ENABLE or KokkosKernels_ENABLE_TPL option off.
    explains: [cmake-package-missing]
  - id: kokkos-cuda-library
    title: Kokkos Kernels cannot find one of CUDA's maths libraries
    match: ['{~(?:\n|[^-] )}Could NOT find TPL{library=CUBLAS|CUSPARSE|CUSOLVER}']
    sample: 'Could NOT find TPLCUBLAS (missing: CUDA_CUBLAS_LIBRARIES)'
    detail: It did not find {library}.
    cause: It looks in the CUDA toolkit's folder. The HPC SDK keeps these libraries apart, in math_libs, and Conda and distributions in packages of their own.
    fix: Add the SDK's math_libs folder for that CUDA version to CMAKE_PREFIX_PATH, or load a whole toolkit, and configure in an empty folder. Or switch the library's KokkosKernels_ENABLE_TPL option off.
    explains: [kokkos-library-missing, cmake-package-missing]
  - id: kokkos-in-trilinos
    title: Inside Trilinos, Kokkos's libraries are Trilinos's to switch on
    match: ['Enabled TPL {library} inside TriBITS build']
    sample: Enabled TPL ONEDPL inside TriBITS build, but this can only be enabled in a standalone build
    detail: Kokkos's own option for {library} is on.
    cause: That option is allowed only when Kokkos is built by itself.
    fix: Set that Kokkos_ENABLE option to OFF, or build Kokkos first and let Trilinos use it.
  - id: kokkos-wrapper-moved
    title: nvcc_wrapper is not where the build expects it
    match: ['{nvcc_wrapper|kokkos_launch_compiler}: {No such file|not found|command not found}']
    sample: '/opt/kokkos/bin/kokkos_launch_compiler: line 121: /tmp/build/bin/nvcc_wrapper: No such file or directory'
    cause: Its path is wrong or not on PATH, or Kokkos has been moved since it was installed. It lies in the bin folder of Kokkos.
    fix: Give its full path as the compiler, or install Kokkos again in place, and configure in an empty folder.
    explains: [shell-no-file, shell-command-not-found]
  - id: kokkos-openmp-target
    title: This compiler cannot build Kokkos's OpenMPTarget backend
    match: ['error: redefinition of {~[^\n]*}kokkos_omp_on_host']
    sample: "Kokkos_Macros.hpp:482:23: error: redefinition of 'constexpr bool kokkos_omp_on_host()'"
    cause: The backend needs OpenMP 5.1's begin declare variant, which this compiler lacks or has not been given its OpenMP options for.
    fix: Use a Clang or a vendor's compiler with OpenMP offloading, or the CUDA, HIP or SYCL backend in place of OpenMPTarget.
    explains: [source-redefinition]
  - id: kokkos-sycl-compiler
    title: Kokkos with SYCL needs a SYCL compiler
    match: ['Kokkos_{~\w+\.hpp[:\d]+} fatal error: {CL|sycl}/sycl.hpp']
    sample: 'Kokkos_Setup_SYCL.hpp:36:10: fatal error: CL/sycl.hpp: No such file or directory'
    cause: SYCL is switched on in Kokkos, but the file goes to another compiler or lacks -fsycl.
    fix: Configure in an empty folder with -DCMAKE_CXX_COMPILER=icpx, and link the target to Kokkos::kokkos.
    explains: [sycl-needs-fsycl, header-missing]
  - id: kokkos-cuda-13
    title: This Kokkos is too old for CUDA 13
    match: ['error: {~[^\n]*}{const cudaGraphEdgeData|to cudaMemLocation|cudaDeviceProp has no member}']
    with: ['Kokkos_Cuda']
    sample: 'Kokkos_Cuda_Instance.hpp(212): error: argument of type "size_t" is incompatible with parameter of type "const cudaGraphEdgeData *"'
    cause: CUDA 13 changed calls that Kokkos 4.6 and earlier make.
    fix: Use a current Kokkos, or a release of the project that bundles one, or load CUDA 12.
    explains: [cuda-13-api, call-mismatch]
  - id: kokkos-header-error
    title: The compiler fails inside Kokkos's own sources
    rank: general
    match:
      - 'Kokkos_{~\w+\.hpp(?:\(\d+\)|:\d+:\d+|, line \d+)}: error:'
      - '/src/{impl|Cuda|HIP|SYCL|OpenMP|Serial|Threads}/Kokkos_{~\w+\.cpp(?:\(\d+\)|:\d+:\d+|, line \d+)}: error:'
    without:
      - '{detected during|operand types are|cannot be called with the given|required from|in instantiation of|static assertion|static_assert|#error}'
      - '{member of Kokkos|namespace Kokkos|has no member|no member named}'
    sample: 'core/src/impl/Kokkos_Utilities.hpp(52): error: expected a ";"'
    cause: Mostly this compiler or GPU toolkit is too old or too new for this Kokkos. Or the file is compiled without Kokkos's C++ standard and options, or headers of two Kokkos versions are mixed.
    fix: Use a compiler that this release lists, or a newer Kokkos. Link the target to Kokkos::kokkos, and keep one Kokkos on the include path.
    explains: [compile-error, name-undeclared]
