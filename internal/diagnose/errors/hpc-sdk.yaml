version: 1
family: NVIDIA HPC SDK
guides: [nas-compilers, build-problems]
errors:
  - id: sdk-no-driver
    title: The HPC SDK found no driver, and so picked a CUDA that it lacks
    match: ['A CUDA toolkit matching the current driver version (0)']
    sample: nvc-Error-A CUDA toolkit matching the current driver version (0) or a supported older version (11.8) was not installed with this HPC SDK.
    cause: The compiler chooses its CUDA toolkit by the build host's driver. A login node has no GPU driver, so it falls back to a version that this SDK does not contain.
    fix: Name a toolkit that is installed, as in -gpu=cc80,cuda12.4, or set NVHPC_CUDA_HOME, or build on a GPU node. The SDK's cuda folder shows the versions.
    explains: [sdk-toolkit-missing]
  - id: sdk-no-build-gpu
    title: The HPC SDK found no suitable GPU on the build host
    match:
      - 'The {-cuda|-acc|-mp}{~\S*} option is available only on systems with NVIDIA GPUs'
      - OpenMP GPU offload is available only on systems with NVIDIA GPUs
      - '-Fatal-No GPU detected'
    sample: nvc++-Fatal-The -cuda option is available only on systems with NVIDIA GPUs with compute capability '>= cc60'
    cause: With no target named, the compiler goes by the GPU of the build host, and this one has none or too old a one. OpenMP offload needs compute capability 7.0 or later.
    fix: Name the compute nodes' GPU, as in -gpu=cc80, when compiling and linking, or build on a GPU node.
    advice: [gpu-targets]
  - id: sdk-toolkit-missing
    title: This HPC SDK does not contain the CUDA version needed
    match:
      - A CUDA toolkit matching the current driver version
      - CUDA version {version} {is not available in this installation|was not installed with this HPC SDK}
      - '-Error-CUDA {~[\d.]+} or later required'
      - '-Error-{~[^\n]*}requires {a CUDA toolkit|CUDA}'
      - CUDA version {version} {is not avail|was not installed}
    sample: nvfortran-Error-CUDA version 11.8 is not available in this installation.
    cause: Each release bundles one or a few toolkits. The one that -gpu=cudaX.Y names, or that the compiler picks for this host's driver or for lack of one, is not among them, or is too old for the GPU or an option.
    fix: Name a version from the SDK's cuda folder with -gpu=cudaX.Y, point NVHPC_CUDA_HOME at another toolkit, or load another release of the SDK. For nvcc, call the one inside that cuda folder.
    explains: [cuda-not-bundled]
  - id: sdk-stdpar-gpu
    title: -stdpar has no GPU that is new enough
    match:
      - The option -stdpar is available only on systems with NVIDIA GPUs
      - The -stdpar option is available only on systems with NVIDIA GPUs
    sample: nvc++-Fatal-The option -stdpar is available only on systems with NVIDIA GPUs with compute capability cc60 or greater.
    cause: 'No target was named and the build host has no GPU, or the target is too old: -stdpar offload needs compute capability 6.0 or later.'
    fix: Name a supported GPU with -gpu=ccXY, or use -stdpar=multicore for the CPU.
    advice: [gpu-targets]
    guides: [nas-stdpar]
  - id: sdk-old-gcc
    title: The compiler uses the standard library of an old GCC
    match:
      - cannot open source file {header~version|execution|span|concepts|ranges|filesystem|optional|variant|string_view|bit|numbers|compare|charconv|format|source_location|any|barrier|latch|semaphore|coroutine|memory_resource|stop_token|expected}$
      - 'include-stdpar/{~\S+}, line {~\d+}: error: the global scope has no'
    sample: '"forward_like.h", line 29: catastrophic error: cannot open source file "version"'
    detail: The header <{header}> is missing.
    cause: nvc++, like Intel's classic compilers, takes its C++ standard library from GCC, and the GCC that it found is too old for this code.
    fix: Load a newer GCC and point the compiler at it with --gcc-toolchain=DIR, or use a release whose headers do not need it.
    advice: [newer-gcc]
    explains: [header-missing]
  - id: sdk-localrc
    title: The HPC SDK is set up for another GCC
    match:
      - '{Please run makelocalrc|makelocalrc to complete your installation}'
      - 'catastrophic error: cannot open source file {limits.h|stddef.h|stdarg.h|float.h|bits/c++config.h|iostream}'
      - '{nvc|nvc++|nvfortran|pgcc|pgc++|pgfortran}-Error-{RC file|Please run}'
      - '-F-0206-Cant find include file {stddef.h|stdarg.h|limits.h|float.h}'
      - '-Error-{~[^\n]*}localrc'
      - ', line {~\d+}: catastrophic error: cannot open source file {cxxabi.h|cstddef|cstdlib|cstdio|type_traits}'
    sample: nvc++-Error-Please run makelocalrc to complete your installation
    cause: The SDK's localrc file records where GCC's headers and libraries are. It is missing, or names a GCC that this host lacks.
    fix: Write your own with makelocalrc -x -d DIR and point NVLOCALRC at it, or pass --gcc-toolchain=DIR. For a central installation, tell the help desk.
    explains: [header-missing, standard-header-missing]
  - id: sdk-siterc
    title: A local addition to the compiler's set-up is faulty
    match: ['-Error-RC file {file~\S*(?:siterc|\.my\w+rc)} line']
    sample: 'pgcc-Error-RC file /opt/pgi/bin/siterc line 18: switch -pthread already exists'
    detail: The compiler stops while it reads {file}.
    cause: The line named is malformed, or defines a switch a second time. Often it was written for an older release that lacked the switch.
    fix: Remove or mend that definition. For a central installation, tell the help desk.
    explains: [sdk-localrc]
  - id: sdk-needs-cuda-flag
    title: CUDA Fortran is not switched on
    match:
      - Unable to open MODULE file {cudafor|cublas|cufft|curand|cusolverdn|cusparse|cudadevice|cutensor}
      - '{Cannot|Cant} open module file cudafor.mod'
      - '-Illegal attribute - {device|managed|pinned}'
      - Syntax error at or near identifier {device|attributes|managed|pinned}{~ \(}
      - '-S-0034-Syntax error at or near <**<<<'
      - 'Derived type has not been declared - {c_devptr|dim3|cudadeviceprop|cudaevent}'
      - 'You do not have the cudafor module'
    sample: 'NVFORTRAN-F-0004-Unable to open MODULE file cudafor.mod (saxpy.f90: 2)'
    cause: The modules and keywords of CUDA Fortran exist only for nvfortran, and only when CUDA is on.
    fix: Compile with nvfortran -cuda, or name the file .cuf; an MPI wrapper has to call nvfortran too. Add -cudalib for the libraries. For a type such as dim3, the procedure also needs use cudafor.
    explains: [fortran-syntax, fortran-module-missing]
    guides: [nas-cuda-fortran]
  - id: sdk-link-runtime
    title: The link lacks the HPC SDK's runtime libraries
    match: ['{@undefined} {symbol=__pgi_|pgf90_|pghpf_|__nv_|__c_mset|__c_mcopy|__c_mzero|_mp_|pgcuf|__nvomp|cudafor_|__fd_|__mth_i_|pgi_uacc|f90_alloc|f90_dealloc|f90_str|f90_set_intrin|f90_template|f90_auto|ftn_str|ftn_alloc|__abort_init|fort_init|__hxd|__pgmath|f90io_|pgf90io_|Mcuda_compiled|__blt_pgi|__gsd_|__gvd_|__pd_|__fs_}']
    sample: 'main.o: undefined reference to `__pgi_uacc_enter'''
    detail: '{symbol} belongs to the SDK''s runtime.'
    cause: The objects were compiled by an HPC SDK compiler, but linked by another compiler or without the same options.
    fix: Link with nvc, nvc++ or nvfortran, and repeat -acc, -mp, -cuda, -stdpar and -gpu. Add -fortranlibs when nvc or nvc++ links Fortran objects.
    explains: [link-fortran-external, link-openmp]
  - id: sdk-new-gcc
    title: The HPC SDK cannot read the system's headers
    match:
      - '{/include/c++/|/bits/floatn|/bits/math}{~\S+}, line {~\d+}: error: {identifier __|identifier _Float|invalid combination of type specifiers|type name is not allowed|expected a|user-defined literal operator not found|the global scope has no|attribute }'
      - '{intrin.h|/arm_neon.h}, line {~\d+}: error: identifier __'
      - '{/stdlib.h|/stdio.h|/wchar.h|/math.h|/cdefs.h}, line {~\d+}: error: {identifier _Float|attribute __malloc__}'
      - '-S-0040-Illegal use of symbol, _Float'
      - '{/sys/cdefs.h|/include/features.h|/bits/c++config.h}, line {~\d+}: {error|catastrophic error}:'
      - '{/include/c++/}{~\S+}, line {~\d+}: error: {qualified name is not allowed|incompatible redefinition|invalid redeclaration|constexpr is not valid here|this declaration has no storage class}'
      - 'error: incompatible redefinition of macro __THROW'
    sample: '"/usr/include/x86_64-linux-gnu/bits/floatn-common.h", line 214: error: invalid combination of type specifiers'
    cause: nvc and nvc++ use the headers of GCC and the C library. These are newer than this release knows, or are not those of the GCC that its localrc describes.
    fix: Load a newer release of the SDK, or point it at a GCC that it supports with --gcc-toolchain=DIR or makelocalrc. Check that CPATH names no other compiler's headers.
    explains: [name-undeclared]
  - id: acc-link-runtime
    title: The link lacks the OpenACC runtime
    match: ['{@undefined} {symbol=acc_get_|acc_set_|acc_init|acc_malloc|acc_copyin|acc_deviceptr|acc_is_present|acc_wait|acc_on_device|GOACC_}']
    sample: 'main.o: undefined reference to `acc_get_num_devices'''
    detail: '{symbol} belongs to it.'
    cause: OpenACC is not switched on in the link command.
    fix: 'Link with -acc (-fopenacc with GCC), or guard such calls with #ifdef _OPENACC.'
    guides: [nas-openacc]
  - id: sdk-math-dispatch
    title: The program was built for another CPU
    match: ['{Error during math dispatch|Math dispatch table is either misconfigured or corrupted}']
    sample: '__nvmath_abort:Math dispatch table is either misconfigured or corrupted.'
    cause: The SDK's maths library has no version of a routine for this CPU. The compiler builds for the build host by default, and this node or virtual machine probably lacks some of its instructions.
    fix: Rebuild with -tp for the oldest CPU that you run on, or with a newer release.
    guides: [nas-node-types]
  - id: sdk-back-end
    title: The HPC SDK or PGI compiler aborted, or refused its own intermediate code
    match:
      - '{/llvm/bin/opt|/llvm/bin/llc}: {~(?:error: )?\S*(?:\s\S*)?}.ll:{~[\d:]+} error:'
      - '{nvacc|pgacc}{~\w+\.gpu ?\(\d+(?:, \d+)?\)}: {parse|error}'
      - '{nvacc|pgacc}{~\w+\.ptx, line \d+}; fatal{~ ?: ?}Parsing error'
      - Device compiler exited with error status code
      - 'Lowering Error: {~[^\n]*}{[ast=|symbol|bad ast}'
      - '-Fatal-{~\S+} TERMINATED by signal {6|7|8}{~\b}'
    sample: '/opt/nvidia/compilers/share/llvm/bin/opt: /tmp/nvfortran1a2b.ll:123:22: error: use of undefined value ''%x'''
    cause: This is a bug in this release of the compiler. In GPU code it often follows from a global variable or a construct that has no device form.
    fix: Try another release, another CUDA with -gpu=cudaX.Y, or a lower optimisation, and simplify the code at that place. Send the help desk the file and the command.
    explains: [acc-translation]
  - id: sdk-default-none
    title: A variable of a parallel region is not declared shared or private
    match: ['-0155-{name} must appear in a SHARED or PRIVATE clause']
    sample: 'NVFORTRAN-S-0155-i must appear in a SHARED or PRIVATE clause (force.F90: 708)'
    detail: '{name} is in neither.'
    cause: The region has default(none), and this compiler also wants some variables named that others settle by themselves, such as the indices of inner loops.
    fix: Add it to the private or shared clause.
  - id: sdk-needs-gcc
    title: The HPC SDK's installer does not find GCC
    match: ['^ERROR: {name=gfortran|g++|gcc} not found$']
    with: ['{makelocalrc|nvhpc|HPC SDK|hpc_sdk}']
    sample: |-
      $ makelocalrc -x
      ERROR: gfortran not found
    detail: '{name} is not on PATH.'
    cause: makelocalrc needs gcc, g++ and gfortran to write the compilers' set-up.
    fix: Load or install all three, and run the installer or makelocalrc again.
    load: [gcc]
  - id: sdk-licence
    title: The PGI compiler has no valid licence
    match:
      - '{pgi-|pgcc|pgc++|pgf|pgCC}{~\S*}: LICENSE MANAGER PROBLEM'
      - 'LICENSE MANAGER PROBLEM**Feature: {pgi|pgf|pgc}'
    sample: 'pgi-f95-lin64: LICENSE MANAGER PROBLEM: No such feature exists.'
    cause: The licence file or server is not found, has expired, or does not cover this release. Those of the Community Edition lasted about a year.
    fix: Use the NVIDIA HPC SDK, PGI's successor, which needs no licence. Otherwise check LM_LICENSE_FILE and PGROUPD_LICENSE_FILE.
    load: [nvhpc]
    explains: [intel-licence]
  - id: sdk-builtin
    title: The HPC SDK compiler lacks one of GCC's extensions
    match:
      - ', line {~\d+}: error: identifier {name=__builtin_|__int128|__uint128_t|__float128|_Float16|__atomic_|__sync_|_Atomic|__GCC_} is undefined'
      - ', line {~\d+}: error: {~[^\n]*?}{operand|argument} {of|to} {name=__builtin_}'
      - ', line {~\d+}: error: expected a {~[^\n]*\n[^\n]*}{name=__int128|__float128}'
      - 'PGC-S-{~\d+-[^\n]*?}{name=__m128|__m256|__int128|_Atomic|__builtin_}'
    without: ['{/include/c++/|/bits/|intrin.h|/arm_neon.h}{~\S*}, line']
    sample: '"cpu.c", line 3: error: identifier "__builtin_cpu_supports" is undefined'
    detail: It fails on {name}.
    cause: It defines __GNUC__, so code takes it for GCC and uses built-in functions and types that this release is too old to have, or has only in part.
    fix: Load a newer release, guard that code with __NVCOMPILER, or build this package with GCC.
    explains: [name-undeclared]
  - id: sdk-unimplemented
    title: The HPC SDK has not implemented a feature in the code
    rank: general
    match:
      - '{NVFORTRAN-|NVC++-|PGF90-|PGC-}{~[sf]-\d+-(?:[^#\n][^\n]*?)??}{not yet implemented|not implemented|not yet supported|not supported|unimplemented|unsupported}'
      - ', line {~\d+}: error: {~[^\n]*}{not supported yet|not yet supported|not yet implemented|not supported in NVIDIA subset}'
    sample: '"a.cpp", line 4: error: Standalone ''omp parallel'' in a ''declare target'' routine is not supported yet'
    cause: The message names it. The compilers have only a part of OpenMP and of the newer Fortran standards, and less still in GPU code.
    fix: Try the newest release, write that part another way, or build it with another compiler.
    explains: [compile-error]
  - id: sdk-incomplete
    title: A part of the HPC SDK or PGI installation is missing
    match: ['-Error-Required tool {name} was not found']
    sample: pgcc-Error-Required tool pgc_ex was not found
    detail: The compiler cannot find {name}.
    cause: Files of the installation were purged, moved or never installed. If the tool is as or ld, this host lacks binutils.
    fix: Look at the path on the next line. Load another release or install this one again, outside a file system that is purged, or tell the help desk.
    load: [nvhpc]
  - id: sdk-c-error
    title: The old PGI C compiler stopped at an error
    rank: follows
    match: ['{PGC-S-|PGC-F-}{~\d+}-']
    sample: 'PGC-S-0039-Use of undeclared variable DBL_EPSILON (timer.c: 213)'
    cause: In code that builds with GCC, pgcc lacks a newer C feature or GNU extension, cannot read the system's headers, or made a test of configure fail.
    fix: Build the C files with GCC or with nvc from a current HPC SDK. Otherwise look for failed tests in config.log.
  - id: sdk-inline-asm
    title: The HPC SDK cannot compile the code's inline assembly
    rank: general
    match: ['<inline asm>:{~[\d:]+} error:']
    with: ['{nvhpc|hpc_sdk|nvc -|nvc++ -}']
    sample: |-
      nvc -c syscall.c
      <inline asm>:1:102: error: unknown token in expression
    cause: It was written for GCC, and this compiler passes it on in another way.
    fix: Build this package with GCC, or switch its assembly code off.
  - id: sdk-math-libs
    title: The build does not find the HPC SDK's maths libraries
    severity: warning
    match: ['Unable to find cublas_v2.h in either']
    sample: 'Unable to find cublas_v2.h in either "/opt/nvidia/hpc_sdk/Linux_x86_64/24.5/cuda/12.4/include" or "/opt/nvidia/hpc_sdk/Linux_x86_64/24.5/math_libs/include"'
    cause: The SDK keeps cuBLAS and its kin in a folder for each CUDA version under math_libs, where an old FindCUDAToolkit does not look. With another toolkit, cuBLAS is not installed. CMake goes on, and only code that uses these libraries fails.
    fix: Load CMake 3.26 or newer. If the project has its own copy of that module, use a whole CUDA toolkit in place of the SDK's.
  - id: sdk-fortran-main
    title: nvfortran's main program is linked beside another
    match: ['f90main.{~[co]}{~[^\n]*(?:\n[^\n]*)?}{multiple definition of main|undefined reference to MAIN_}']
    sample: 'f90main.c:(.text+0x0): multiple definition of `main'''
    cause: nvfortran links a main that calls a Fortran program, and this program's main is in C or C++, or is missing.
    fix: Link with -Mnomain, or with nvc++ and -fortranlibs. If there is no main program, add its object, or -c to compile only.
    explains: [link-two-mains, link-no-main, link-multiple-definition]
  - id: sdk-gnu-runtime
    title: GCC's OpenMP runtime is loaded beside the HPC SDK's
    match: ['^libgomp: TODO']
    sample: 'libgomp: TODO'
    cause: A call of OpenACC's profiling interface reached libgomp, which has only a stub for it. Usually a library built with GCC, such as a threaded FFTW or BLAS, has brought libgomp into a program from the SDK.
    fix: Find it with ldd. Take -lgomp off the link line, and use builds of those libraries that are serial or made with the SDK.
