version: 1
family: Kokkos
guides: [scorec-kokkos, lrz-kokkos, build-problems]
errors:
  - id: kokkos-no-architecture
    title: Kokkos was not told which GPU to build for
    match:
      - enabled but no {NVIDIA|AMD} GPU architecture
      - CUDA architecture auto-detection failed
      - NVIDIA GPU arch not recognized
      - 'kokkos_arch.cmake:{~\d+} (STRING): STRING sub-command REPLACE requires'
      - 'enabled but no automatically detected AMD GPU architecture'
      - '{Autodetection of AMD GPU architecture not possible|Autodetection of AMD GPU architecture failed|Please give one -DKokkos_ARCH_|no CUDA architecture specified in KOKKOS_ARCH}'
      - 'HIP enabled but no AMD GPU arch'
    sample: CUDA enabled but no NVIDIA GPU architecture currently enabled and auto-detection failed.
    cause: No architecture that this Kokkos knows was named, and none could be detected, as is usual on a node without a GPU or with one that is newer than Kokkos.
    fix: Add one option such as -DKokkos_ARCH_VOLTA70=ON or -DKokkos_ARCH_AMPERE80=ON, or for an AMD GPU -DKokkos_ARCH_AMD_GFX942=ON. If it has none for your GPU, take a newer Kokkos.
    advice: [kokkos-targets]
    explains: [cmake-empty-variable]
  - id: kokkos-two-gpus
    title: Kokkos takes one GPU architecture for each build
    match:
      - Multiple GPU architectures given
      - ARCH is being set twice with different flags
      - 'Defined Multiple GPU architectures'
    sample: Multiple GPU architectures given! Already have VOLTA70, but trying to add AMPERE80.
    cause: Two are switched on, perhaps one of them by a preset or in the cache of an earlier run, or your own flags name another than Kokkos does.
    fix: Use one build folder for each GPU, with one Kokkos_ARCH option each (one cuda_arch in Spack). Take the other out of any preset, and empty the folder.
    explains: [kokkos-conflict]
  - id: kokkos-two-cpus
    title: Kokkos takes one CPU architecture for each build
    match:
      - 'Multiple host architectures given'
      - 'Defined Multiple Host architectures'
    sample: Multiple host architectures given! Already have ZEN2, but trying to add ZEN3.
    cause: Two are switched on, perhaps one of them in the cache of an earlier run.
    fix: Name one, the oldest that the program must run on, in an empty build folder.
    explains: [kokkos-conflict]
  - id: kokkos-option-case
    title: Kokkos options are case sensitive
    match:
      - 'Matching option found for {option} with the wrong case'
      - 'Defined {~kokkos\w+}, use {option}'
    sample: Matching option found for Kokkos_ARCH_ZEN3 with the wrong case Kokkos_ARCH_Zen3.
    detail: The option is written {option}.
    cause: Only the first word is in mixed case, and all after it in capitals.
    fix: Correct the name, and delete CMakeCache.txt, which remembers the wrong one.
    explains: [kokkos-option]
  - id: kokkos-standard
    title: Kokkos needs a newer C++ standard
    match:
      - 'Kokkos requires {~(?:at least )?}C++{standard~\d+}'
    sample: Kokkos requires C++20 or newer but requested 17!
    detail: This Kokkos needs C++{standard}.
    cause: The project sets an older standard. Kokkos 4 needs C++17, and Kokkos 5 C++20.
    fix: Raise CMAKE_CXX_STANDARD to 17 or 20, as the message asks, or check out an older release of Kokkos.
    explains: [cxx-library-too-old]
  - id: kokkos-compiler-old
    title: The compiler is too old for this Kokkos
    match:
      - Compiler not supported by Kokkos
      - Compiling with {GCC|Intel|PGI|Clang|NVCC|NVHPC} version earlier than {~[\d.]+} is not supported
      - 'Compiling CUDA code directly with Clang requires version'
    sample: 'Compiler not supported by Kokkos.  Required compiler versions:'
    cause: Each release has a lowest version of every compiler. Kokkos 5 needs GCC 10.4 and nvcc 12.2.
    fix: Load a newer compiler and configure in an empty folder, or check out a Kokkos 4 release.
  - id: kokkos-needs-wrapper
    title: Kokkos with CUDA needs nvcc_wrapper
    match:
      - Invalid compiler for CUDA
      - __CUDACC__ macro as expected
      - 'error: =sm_{~\d+}: No such file'
      - Kokkos could not find {nvcc_wrapper|kokkos_launch_compiler}
      - unrecognized command{~[- ]}line option {-extended-lambda|-expt-extended-lambda|--expt-extended-lambda|-Wext-lambda-captures-this}
      - 'CUDA is enabled but the compiler is neither NVCC nor Clang'
      - '{The compiler must be nvcc_wrapper|KOKKOS_ENABLE_CUDA defined but the compiler}'
      - 'unrecognized command{~[- ]}line option -arch=sm_**kokkos'
      - 'kokkos**unrecognized command{~[- ]}line option -arch=sm_'
      - 'Kokkos_{~\w+\.hpp[:\d]+} {~(?:fatal )?}error: {~(?:unknown type name )?}{__device__|__host__|__global__|cuda_runtime.h}'
      - '{__device__|__host__}{~[^\n]*\n[^\n]*}define KOKKOS_'
      - 'line option {--relocatable-device-code|-ccbin|-Xcudafe|-expt-relaxed-constexpr|--expt-relaxed-constexpr}**kokkos'
      - 'nvcc fatal : Unknown option {~[^\n]*\n[^\n]*}kokkoscore.dir'
      - 'can not consume flag(s) {--relocatable-device-code|-extended-lambda|-expt-|-arch=sm_|-Wext-lambda}'
      - 'Kokkos requires +wrapper when using +cuda'
    without: ['gfortran: error: unrecognized']
    sample: Invalid compiler for CUDA.  The compiler must be nvcc_wrapper or Clang.
    cause: CUDA is switched on in Kokkos, but the file and its options go to the host compiler or to bare nvcc. Or nvcc_wrapper is not recognised, because nvcc is not on PATH or refuses an old wrapper's default GPU.
    fix: Load CUDA, and configure afresh with CMAKE_CXX_COMPILER set to bin/nvcc_wrapper in the Kokkos sources; behind mpicxx, name it in OMPI_CXX or MPICH_CXX. If it is set already, run it with --version to see why it fails; an old one needs a newer default_arch for CUDA 12. In Spack, add +wrapper. Recent releases redirect by themselves once they find nvcc.
    load: [cuda]
    explains: [gcc-vendor-option, gcc-unknown-option, cuda-source-as-cpp, cuda-header-missing, nvcc-host-option, nvcc-option-in-gcc, kokkos-flags-refused]
  - id: kokkos-rdc-shared
    title: Relocatable device code needs static libraries
    match: ['Relocatable device code requires static libraries']
    sample: Relocatable device code requires static libraries.
    cause: Device code cannot be linked across shared libraries.
    fix: Set -DBUILD_SHARED_LIBS=OFF, or switch relocatable device code off.
    explains: [kokkos-conflict]
  - id: kokkos-makefile
    title: Kokkos's Makefile is missing or retired
    match:
      - Makefile support is deprecated
      - 'Makefile.kokkos: No such file'
    sample: 'Makefile.kokkos:4: *** Makefile support is deprecated. Only CMake builds will be supported from Kokkos 5 on.'
    cause: Kokkos 4.6 deprecated Makefile builds, and 5.0 and the tutorials removed them. A missing Makefile.kokkos can also mean a wrong KOKKOS_PATH.
    fix: Build with CMake, or point KOKKOS_PATH at the sources of Kokkos 4 or older. With 4.6 and later 4.x releases, set KOKKOS_USE_DEPRECATED_MAKEFILES=1 too.
    explains: [make-no-rule, make-include, kokkos-makefile] # the last is the command check of this name
    guides: [scorec-kokkos-tutorials]
  - id: kokkos-serial-only
    title: This Kokkos build is serial only
    severity: warning
    match: ['Kokkos {Backends|Devices}: SERIAL$']
    sample: '-- Kokkos Backends: SERIAL'
    cause: No parallel backend is on. A GPU architecture without its backend gives no error or warning, only a build that never uses the GPU.
    fix: For an NVIDIA GPU add -DKokkos_ENABLE_CUDA=ON, for an Intel GPU -DKokkos_ENABLE_SYCL=ON, and for CPU threads -DKokkos_ENABLE_OPENMP=ON.
    explains: [kokkos-backend]
  - id: kokkos-two-backends
    title: These Kokkos backends exclude each other
    match:
      - 'Multiple {host|device} parallel execution spaces are not allowed'
      - 'Invalid compiler for CUDA*compiler ID was HIPCC'
    sample: Multiple host parallel execution spaces are not allowed!
    cause: A build takes at most one GPU backend and one threaded host backend. CUDA does not go with HIP or its compiler, hipcc.
    fix: Switch one off, in an empty build folder.
    explains: [kokkos-conflict, kokkos-needs-wrapper]
  - id: kokkos-old-option
    title: An option of an older Kokkos is no longer taken
    match:
      - Removed option {option=Kokkos_} has been given
      - 'Kokkos_CXX_STANDARD{~(?: in configuration)?} is deprec'
      - 'CMake Error{~[^\n]*\s}Given deprecated option list {option}'
      - 'CMake Error{~[^\n]*\s(?:the )?}{option=Kokkos_ENABLE_} {~(?:option )?}{is deprecated|has been removed|is no longer}'
      - 'Kokkos_ENABLE_CUDA_UVM must be set to OFF'
    sample: Removed option Kokkos_ENABLE_PTHREAD has been given with value ON.
    cause: Each major release of Kokkos renames or drops some options. Lists such as KOKKOS_ARCH have become one option for each name, and Kokkos_CXX_STANDARD is now CMAKE_CXX_STANDARD.
    fix: Use the name that the message gives, and delete CMakeCache.txt, which remembers the old one.
    explains: [kokkos-deprecated-option]
  - id: kokkos-openmp-flag
    title: Kokkos was built with OpenMP, but this file is not
    match: ['enabled Kokkos OpenMP support without', 'without enabling OpenMP in the compiler']
    sample: 'error: #error "You enabled Kokkos OpenMP support without enabling OpenMP in the compiler!"'
    cause: The build uses Kokkos's headers without its compiler options.
    fix: Link the target to Kokkos::kokkos in CMake, or add -fopenmp.
  - id: kokkos-extensions
    title: Kokkos with CUDA does not take GNU extensions
    match:
      - '{NVCC doesnt support C++ extensions|Compiling CUDA code with clang doesnt support C++ extensions}'
      - 'The chosen configuration does not support CXX extensions'
    sample: NVCC doesn't support C++ extensions.  Set -DCMAKE_CXX_EXTENSIONS=OFF
    cause: CMake asks for -std=gnu++ unless told otherwise, and nvcc knows only -std=c++.
    fix: Add -DCMAKE_CXX_EXTENSIONS=OFF.
  - id: kokkos-extensions-off
    title: Kokkos has switched GNU extensions off
    severity: warning
    match: ['Kokkos configuration does not support CXX extensions']
    sample: The installed Kokkos configuration does not support CXX extensions.
    cause: The project asks for -std=gnu++, which this Kokkos was built without.
    fix: Add -DCMAKE_CXX_EXTENSIONS=OFF.
  - id: kokkos-old-host-compiler
    title: The host compiler is too old for Kokkos with CUDA
    match: ['CMake wants to use {flag} which is not supported by NVCC']
    sample: CMake wants to use -std=c++1z which is not supported by NVCC.  Using a more recent host compiler or a more recent CMake version might help.
    cause: CMake chose a draft's name for the C++ standard, as it does for an old GCC. Usually the system's compiler was found in place of the module's.
    fix: Load a newer GCC, and configure in an empty folder.
    load: [gcc]
  - id: kokkos-not-linked
    title: The build does not use an installed Kokkos
    match:
      - '{Kokkos_Core.hpp|KokkosCore_config.h|Kokkos_Macros.hpp|Kokkos_Core_fwd.hpp|desul/atomics.hpp|desul/atomics/Config.hpp}{@header-missing}'
      - cannot open source file {Kokkos_Core.hpp|KokkosCore_config.h}
      - '{KokkosKernels_config.h|Kokkos_Random.hpp|Kokkos_DualView.hpp|Kokkos_Timer.hpp}{@header-missing}'
      - 'Kokkos_{~\w+\.hpp[:\d]+} fatal error: {mdspan/|desul/}'
    sample: 'main.cpp:1:10: fatal error: Kokkos_Core.hpp: No such file or directory'
    cause: Kokkos's folders and options are not on the command line. Its source tree alone is not enough, as configuring writes some of the headers.
    fix: Install Kokkos, call find_package(Kokkos) with Kokkos_ROOT set, and link the target to Kokkos::kokkos.
    explains: [header-missing]
    guides: [scorec-kokkos-use]
  - id: kokkos-link
    title: The Kokkos library is missing, or does not fit its headers
    match:
      - '{@undefined} {Kokkos::initialize|Kokkos::is_initialized|Kokkos::Experimental::|Kokkos::HIP|Kokkos::Threads|Kokkos::finalize|Kokkos::Impl::|Kokkos::Tools::|Kokkos::Profiling::|Kokkos::HostSpace|Kokkos::Cuda|Kokkos::OpenMP|Kokkos::Serial|Kokkos::fence}'
      - 'undefined symbol: _ZN{~k?}6Kokkos'
    sample: 'main.cpp:(.text+0x1f): undefined reference to `Kokkos::initialize(int&, char**)'''
    cause: libkokkoscore is not linked, or is from another build than the headers, such as the copy inside Trilinos or one with other backends. If only names with std::string are missing, _GLIBCXX_USE_CXX11_ABI differs, as with older builds of PyTorch.
    fix: Link the target to Kokkos::kokkos, keep one Kokkos on the search paths, and build all parts again with the same compiler and ABI, in an empty folder.
    guides: [scorec-kokkos-use]
    explains: [loader-symbol]
  - id: kokkos-library-name
    title: The link asks for a Kokkos library that is not there
    match: ['cannot find -lkokkos']
    sample: '/usr/bin/ld: cannot find -lkokkos'
    cause: Its folder is not named, or the name is from a Makefile build. An installation by CMake has libkokkoscore and libkokkoscontainers, and no libkokkos.
    fix: Build with CMake, and link the target to Kokkos::kokkos.
    explains: [link-library-missing]
    guides: [scorec-kokkos-use]
  - id: kokkos-lacks-option
    title: The Kokkos that was found lacks a backend or option
    match:
      - Kokkos does NOT provide all backends
      - ^Could NOT find {Kokkos_DEVICES|Kokkos_OPTIONS|Kokkos_ARCH|Kokkos_TPLS}
      - 'CMake Error{~[^\n]*\(message\):\s(?:[^\n]*\n)??[^\n]*?}but Kokkos_ENABLE_{~\w+(?: is |=)}OFF'
      - 'CMake Error{~[^\n]*\s?[^\n]*?}{must be configured with|must be built with|must be compiled with|requires} {~(?:-d ?)?}Kokkos_ENABLE_'
      - '-- Could NOT find {Kokkos_DEVICES|Kokkos_OPTIONS|Kokkos_ARCH|Kokkos_TPLS} (missing'
    sample: Kokkos does NOT provide all backends and/or architectures requested
    cause: Backends and options are fixed when Kokkos is built, and this project asks for one that is off.
    fix: Build Kokkos with what the message names, and point Kokkos_ROOT at it in an empty build folder.
    explains: [cmake-package-missing, cmake-package-skipped]
  - id: kokkos-no-host
    title: Kokkos needs a backend for the host
    match:
      - 'At least one {host execution space must be enabled|of the following host execution spaces must be defined}'
      - 'At least one of the following execution spaces must be defined'
    sample: At least one host execution space must be enabled, but no host parallel execution space was requested and Kokkos_ENABLE_SERIAL=OFF.
    cause: All of them are switched off. A GPU build needs one too.
    fix: Add -DKokkos_ENABLE_SERIAL=ON or -DKokkos_ENABLE_OPENMP=ON.
  - id: kokkos-backend-off
    title: A GPU option is given, but its Kokkos backend is off
    severity: warning
    match:
      - 'Given {CUDA|HIP|AMD} arch{~[^\n]*} but Kokkos_ENABLE_*Option will be ignored'
      - '{backend is not enabled. Option will be ignored|is ON but CUDA backend is not enabled|is ON but HIP backend is not enabled}'
    sample: Given CUDA arch VOLTA70, but Kokkos_ENABLE_CUDA is OFF. Option will be ignored.
    cause: An architecture or a CUDA option alone does not switch the GPU on, so this build does not use it.
    fix: Add the backend, such as -DKokkos_ENABLE_CUDA=ON.
    explains: [kokkos-serial-only]
  - id: kokkos-flags-refused
    title: The compiler does not take the options of Kokkos's backend
    match: ['can not consume flag(s)']
    sample: The compiler for CXX can not consume flag(s) -fsycl -fsycl-targets=nvptx64-nvidia-cuda in combination with the CMAKE_CXX_FLAGS=.
    cause: Kokkos tries them before it builds. The compiler does not suit the backend or architecture, its GPU toolkit is missing, or one of your own flags is at fault.
    fix: 'Set CMAKE_CXX_COMPILER to one that suits the backend, in an empty build folder: nvcc_wrapper or a Clang with CUDA support for CUDA, icpx for SYCL, and hipcc for HIP. If it is one, load the GPU toolkit, and compile a small file with those options to see the compiler''s own message.'
  - id: kokkos-deprecated-option
    title: A Kokkos option is given in an outdated form
    severity: warning
    match:
      - Given deprecated option list {option}
      - '{option=Kokkos_ENABLE_} {~(?:option )?}is deprecated'
    sample: Given deprecated option list KOKKOS_ARCH.  This must now be given as separate -D options
    detail: '{option} belongs to an older Kokkos.'
    cause: Since Kokkos 3, each architecture and backend has an option of its own, such as -DKokkos_ARCH_VOLTA70=ON, and later releases have retired others.
    fix: Use the form that the message gives, and delete CMakeCache.txt, which remembers the old one.
  - id: kokkos-list-commas
    title: A list of Kokkos options has commas in place of semicolons
    severity: warning
    match: ['Detected a comma in: {KOKKOS_ARCH|KOKKOS_DEVICES|KOKKOS_OPTIONS}']
    sample: '-- Detected a comma in: KOKKOS_ARCH=`SKX,Volta70`'
    cause: CMake's lists are joined by semicolons. This old Kokkos replaces the commas itself and goes on.
    fix: Join the names with semicolons, and put the list in quotes. Kokkos 3 and later take one option for each name, such as -DKokkos_ARCH_VOLTA70=ON.
  - id: kokkos-build-folder
    title: CMake found Kokkos's build folder, not its installation
    match: ['could not find {requested|load} file: {~\S*}/KokkosTargets.cmake']
    sample: |-
      CMake Error at kokkos/build/KokkosConfig.cmake:69 (INCLUDE):
        INCLUDE could not find requested file:
          /home/user/kokkos/build/KokkosTargets.cmake
    cause: The KokkosConfig.cmake in the build folder works only once it is installed.
    fix: Install Kokkos to a folder other than its build folder, point Kokkos_ROOT there, and configure in an empty folder.
    explains: [cmake-file-missing, cmake-module-missing]
    guides: [scorec-kokkos-use]
