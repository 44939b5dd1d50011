version: 1
family: Intel oneAPI
guides: [lrz-models, build-problems]
errors:
  - id: sycl-no-ocloc
    title: Ahead-of-time compilation needs ocloc
    match:
      - ocloc tool could not be found
      - 'llvm-foreach: No such file or directory'
    sample: |-
      llvm-foreach: No such file or directory
      icpx: error: gen compiler command failed with exit code 1 (use -v to see invocation)
    cause: The missing file is ocloc, the compiler that makes code for Intel GPUs, not llvm-foreach. It comes with the GPU driver's packages.
    fix: Put ocloc on PATH or build on a node that has it. Or drop -fsycl-targets, which builds for spir64, so that kernels are compiled at run time.
    guides: [lrz-sycl]
  - id: sycl-old-ocloc
    title: ocloc does not know a device name or an option
    match:
      - 'Invalid option (arg {~\d+}): -device_options'
      - '{Could not determine device target|Cannot get HW Info for device}'
    sample: 'Invalid option (arg 9): -device_options'
    cause: The device name is misspelt, or the ocloc on PATH is older than that GPU or than the compiler.
    fix: Check the device name and use a newer ocloc, or drop -fsycl-targets to compile kernels at run time.
    guides: [lrz-sycl]
  - id: sycl-no-device-name
    title: spir64_gen needs a device name
    match: ['Error: Device name missing']
    sample: 'Error: Device name missing.'
    cause: The target spir64_gen means some Intel GPU, and the link was not told which.
    fix: Add -Xsycl-target-backend "-device pvc" when linking (-Xopenmp-target-backend for OpenMP), or write -fsycl-targets=intel_gpu_pvc.
    guides: [lrz-sycl]
  - id: sycl-backend-failed
    title: The GPU back end failed
    rank: follows
    match: ['{gen compiler|x86_64 compiler|sycl-post-link|llvm-spirv} command failed with exit code']
    sample: 'icpx: error: gen compiler command failed with exit code 226 (use -v to see invocation)'
    cause: ocloc, or another step that compiles the kernels for the device, has failed. Its own message stands above this line.
    fix: Paste the lines before it. Dropping -fsycl-targets shows whether only the ahead-of-time step is at fault.
  - id: sycl-bad-target
    title: That is not a SYCL target
    match:
      - 'SYCL target is invalid: {target}'
      - 'invalid or unsupported offload target: {target}'
    sample: 'icpx: error: SYCL target is invalid: ''pvc'''
    detail: '{target} is not a target of this compiler.'
    cause: A device name such as pvc is not a target by itself, and targets for other vendors' GPUs need a plug-in.
    fix: Write it like -fsycl-targets=intel_gpu_pvc, or use spir64 to compile at run time.
    explains: [flag-value]
    guides: [lrz-sycl]
  - id: sycl-needs-fsycl
    title: -fsycl is missing
    match:
      - must be used in conjunction with -fsycl
      - '{sycl/sycl.hpp|CL/sycl.hpp}{ file not found|: No such file}'
      - '{@unlinked} {sycl::|cl::sycl::|__sycl_register_lib}'
      - '{cannot find -lsycl|unable to find library -lsycl}{~[:\s]}'
      - 'undefined reference to symbol {_ZN4sycl3_V1|_ZNK4sycl3_V1|_ZN2cl4sycl|_ZNK2cl4sycl}'
    sample: 'icpx: error: ''-fsycl-targets'' must be used in conjunction with ''-fsycl'' to enable offloading'
    cause: SYCL, with its headers, library and other options, is switched on only by -fsycl, and only in a SYCL compiler.
    fix: Use icpx, and add -fsycl when compiling and when linking.
    explains: [flag-missing, header-missing, link-library-missing, link-archive-dependency]
    guides: [lrz-sycl]
  - id: sycl-option-unused
    title: A SYCL option was ignored
    severity: warning
    match: ['argument unused during compilation: {flag=-fsycl-pstl-offload}']
    sample: 'icpx: warning: argument unused during compilation: ''-fsycl-pstl-offload=gpu'' [-Wunused-command-line-argument]'
    cause: 'Without -fsycl the option is ignored, and nothing is offloaded: the program runs on the CPU.'
    fix: Add -fsycl.
    explains: [flag-missing, flag-ignored]
    guides: [lrz-stdpar]
  - id: sycl-standard
    title: SYCL needs C++17
    match:
      - DPCPP does not support C++ version
      - does not support C++ version earlier than C++17
      - invalid argument -std={~\S+} not allowed with -fsycl
    sample: 'error: static assertion failed due to requirement ''201402L >= 201703L'': DPCPP does not support C++ version earlier than C++17.'
    cause: The build asks for an older standard than the SYCL headers are written in.
    fix: Use -std=c++17 or newer; in CMake, set CMAKE_CXX_STANDARD.
    explains: [flag-standard, cxx-library-too-old]
  - id: onedpl-missing
    title: The oneDPL headers are not on the include path
    match:
      - 'oneapi/dpl/{~\S*}{ file not found|: No such file}'
      - Could not find a package configuration file provided by oneDPL
    sample: 'fatal error: ''oneapi/dpl/execution'' file not found'
    cause: Offloaded standard algorithms and Kokkos's SYCL backend need oneDPL, which is a package apart from the compiler.
    fix: Load or install oneDPL.
    load: [onedpl]
    explains: [cmake-package-config, header-missing]
    guides: [lrz-stdpar]
  - id: openmp-targets-alone
    title: OpenMP itself is not switched on
    match:
      - -fopenmp-targets must be used in conjunction with
      - The use of -fopenmp-targets=*requires
      - 'option -fopenmp-targets requires -fiopenmp'
    sample: 'icpx: error: ''-fopenmp-targets'' must be used in conjunction with a ''-fopenmp'' option compatible with offloading; e.g., ''-fopenmp=libomp'' or ''-fopenmp=libiomp5'''
    cause: -fopenmp-targets only says where OpenMP regions run.
    fix: Add -fiopenmp with Intel's compilers, or -fopenmp with Clang.
    explains: [flag-missing]
    guides: [lrz-openmp]
  - id: openmp-offload-libraries
    title: This installation lacks the OpenMP offload libraries
    match:
      - '{libomp-spirvdevicertl|libomp-glibc|libomptarget-nvptx|libomptarget-amdgpu|libomptarget-spirv}*{No such file|found in the default clang lib}'
      - cannot find -lomptarget
    sample: 'clang-offload-bundler: error: ''/opt/intel/oneapi/opt/compiler/lib/libomp-spirvdevicertl.o'': No such file or directory'
    cause: The compiler is there, but not the device runtime that an offloading program is linked with. Reduced packages leave it out.
    fix: Use a full installation of oneAPI, such as the site's module.
    load: [intel]
    guides: [lrz-openmp]
  - id: sycl-kernel-restriction
    title: A SYCL kernel uses what device code may not
    match:
      - SYCL kernel cannot {call|use}
      - is not device copyable
      - implicit capture of this is not allowed for kernel functions
      - kernel parameter has non-trivially
      - cannot be used as the type of a kernel parameter
      - type support, but {target|device} spir64
    sample: 'error: SYCL kernel cannot call an undefined function without SYCL_EXTERNAL attribute'
    cause: Kernels cannot use recursion, exceptions, mutable globals or host-only types, and need to see each function that they call.
    fix: Define the function in a header, or declare it SYCL_EXTERNAL. Capture plain values and device pointers only.
    guides: [lrz-sycl]
  - id: sycl-amd-architecture
    title: A SYCL build for an AMD GPU must name the GPU
    match: ['missing AMDGPU architecture for SYCL offloading']
    sample: 'icpx: error: missing AMDGPU architecture for SYCL offloading; specify it with ''-Xsycl-target-backend --offload-arch=<arch-name>'''
    cause: The target amdgcn-amd-amdhsa has no default.
    fix: Add it as in -Xsycl-target-backend --offload-arch=gfx90a.
  - id: sycl-kernel-name
    title: A SYCL kernel's name is not allowed or not unique
    match:
      - definition with same mangled name _ZTS
      - '{kernel name should be forward declarable|kernel needs to have a globally-visible name|redefinition of KernelInfo<}'
    sample: 'main.cpp:9:30: error: definition with same mangled name ''_ZTSZ4mainE1K'' as another definition'
    cause: Each kernel, and each instance of a template, needs a name of its own that can be declared at namespace scope.
    fix: Leave the name out, as SYCL 2020 allows, or make it depend on the template parameters.
    guides: [lrz-sycl]
  - id: sycl-old-namespace
    title: The code is written for the namespace cl::sycl
    match:
      - reference to sycl is ambiguous
      - use of undeclared identifier cl{~\n[^\n]*}cl::sycl
      - redefinition of sycl as different kind of symbol
    sample: 'main.cpp:5:1: error: reference to ''sycl'' is ambiguous'
    cause: SYCL 2020 moved everything to the namespace sycl, which clashes with aliases that older code makes.
    fix: 'Include sycl/sycl.hpp, write sycl:: for cl::sycl::, and remove the alias or using line.'
    explains: [source-redefinition]
    guides: [lrz-sycl]
  - id: level-zero-header
    title: The Level Zero headers are missing
    match:
      - '{level_zero/ze_api.h|level_zero/zes_api.h|ze_api.h}{@header-missing}'
      - cannot find -lze_loader
    sample: 'main.cpp:1:10: fatal error: level_zero/ze_api.h: No such file or directory'
    cause: They come with the development package of the GPU's loader, not with the compiler.
    fix: Load or install Level Zero, or build on a node that has it.
    explains: [header-missing, link-library-missing]
  - id: sycl-unresolved
    title: A kernel calls a function that has no device code
    match:
      - undefined reference to {symbol}*called by kernel
      - unresolved external symbol {symbol} at offset*instructions segment
      - 'ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED'
    sample: 'error : unresolved external symbol _Z3fooi at offset 100 in instructions segment #0 (aka kernel : K)'
    detail: '{symbol} was not found.'
    cause: Its file was not compiled for the GPU or is missing from the link, or it is a host library's function.
    fix: Mark it SYCL_EXTERNAL, or declare target with OpenMP, and compile and link its file with the same offload options.
    explains: [link-undefined]
    guides: [lrz-sycl]
  - id: sycl-no-libspirv
    title: This SYCL compiler cannot build for that vendor's GPU
    match: ['provide path to libspirv library via']
    sample: 'icpx: error: cannot find ''remangled-l64-signed_char.libspirv-nvptx64--nvidiacl.bc''; provide path to libspirv library via ''-fsycl-libspirv-path'''
    cause: Its device library for NVIDIA or AMD GPUs is not installed.
    fix: Use a build of the compiler that has that backend, or take the target out of -fsycl-targets.
    guides: [lrz-sycl]
  - id: sycl-other-compiler
    title: -fsycl was given to a compiler without SYCL
    match:
      - '{unrecognized command-line option|unrecognized command line option|unknown argument:|unknown argument|unsupported option|Unknown switch:|Unknown option} {flag~-fsycl\S*}{~[\s;]}'
    without: ['{icx|icpx|dpcpp}: error']
    sample: 'g++: error: unrecognized command-line option ''-fsycl'''
    cause: The build calls GCC or a plain Clang in place of Intel's DPC++ compiler. oneAPI is not loaded, CXX is unset, or an MPI wrapper calls another compiler.
    fix: Load oneAPI, name icpx (or mpiicpx) as the C++ compiler, and configure again in an empty build folder.
    load: [intel]
    guides: [lrz-sycl]
    explains: [flag-foreign, gcc-vendor-option]
  - id: sycl-interface-changed
    title: The code is written for another release of DPC++
    rank: general
    match:
      - 'no {member|type|template} named {name} in namespace {sycl|cl::sycl}'
      - 'no {member|type|template} named {name} in sycl::'
    sample: 'main.cpp:5:9: error: no type named ''host_selector'' in namespace ''sycl'''
    detail: This release has no {name} there.
    cause: Releases have removed the host device and parts of SYCL 1.2.1, and keep moving and adding extensions. The name may also be misspelt.
    fix: Use the oneAPI release that the code names, or a release of the code that suits this one.
    guides: [lrz-sycl]
    explains: [name-undeclared]
  - id: oneapi-part-missing
    title: A part of oneAPI is not loaded
    match: ['error: {header=dpc_common.hpp|dpct/|oneapi/tbb|tbb/|oneapi/dnnl|oneapi/ccl|ipp.h|mathimf.h}{@header-missing}']
    sample: 'main.cpp:1:10: fatal error: ''dpct/dpct.hpp'' file not found'
    detail: The compiler cannot find {header}.
    cause: oneAPI is a set of packages with an include folder each. dpct/ comes with the Compatibility Tool, dpc_common.hpp with dev-utilities, tbb/ with oneTBB, and mathimf.h with Intel's compiler.
    fix: Load or install that part, and add -I with its include folder.
    explains: [header-missing]
  - id: spirv-version
    title: The GPU's driver or tools are older than the compiler's SPIR-V
    match:
      - '{unsupported SPIR-V version number|Invalid SPIR-V module: input SPIR-V module uses|InvalidModule: Invalid SPIR-V module}'
      - 'UNREACHABLE executed at {~\S*}lib/SPIRV/'
    sample: 'InvalidModule: Invalid SPIR-V module: unsupported SPIR-V version number ''unknown (66560)'''
    cause: The kernels use a version or extension of SPIR-V that the driver, ocloc or the OpenCL runtime does not know.
    fix: Use the oneAPI release that the site pairs with its driver, or update the driver.
    guides: [lrz-sycl]
    explains: [sycl-build-failed]
  - id: sycl-c-source
    title: -fsycl was given for C source
    match: ['-x c must not be used in conjunction with -fsycl']
    sample: 'icx: error: ''-x c'' must not be used in conjunction with ''-fsycl'', which expects C++ source'
    cause: SYCL is C++, and the build passes the option to C files too.
    fix: Keep -fsycl in CXXFLAGS and the link, and out of CFLAGS.
