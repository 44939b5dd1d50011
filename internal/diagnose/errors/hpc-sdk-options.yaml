version: 1
family: NVIDIA HPC SDK
guides: [nas-compilers, build-problems]
errors:
  - id: sdk-unknown-switch
    title: The HPC SDK compiler does not have this option
    match:
      - '-Error-Unknown switch: {flag}'
      - '^Unknown switch: {flag=-}'
    sample: 'nvfortran-Error-Unknown switch: -fallow-argument-mismatch'
    detail: This compiler does not know {flag}.
    cause: The build passes an option of another compiler, usually GCC, as Python's builds do when CC or mpicc is the SDK's. One that begins with -M is PGI's and has been dropped, is newer than this release, or is for another language.
    fix: Remove the option or write the SDK's own, such as -mp for -fopenmp, or tell the build system which compiler it has. For a Python package, build with CC=gcc, or with CFLAGS=-noswitcherror, which turns the error into a warning. For an option of the SDK itself, load the release that the code was written for.
    recheck: nvfortran {flag} -c a.f90
    explains: [flag-foreign, flag-unknown]
  - id: sdk-foreign-switch
    title: The HPC SDK compiler was given nvcc's option
    match: ['-Error-Unknown switch: {flag=--expt-|--extended-lambda|-gencode|--generate-code|-arch=sm|-Xcompiler|-Xptxas|-Xcudafe|-ccbin|-rdc|--use_fast_math|-lineinfo|-forward-unknown|-Wext-lambda|-expt-|-extended-lambda|-cudart|--relocatable-device|--compiler-options|-maxrregcount|-Wno-deprecated-gpu|-Xfatbin|--default-stream|--generate-line-info}']
    sample: 'nvc++-Error-Unknown switch: --expt-relaxed-constexpr'
    detail: '{flag} belongs to nvcc.'
    cause: nvc++ and nvfortran are other compilers, with options of their own. Often a library that was built with nvcc, such as Kokkos, hands its options on.
    fix: Remove it, or build the library and your code with the same compiler. The SDK takes GPU options after -gpu=, as in -cuda -gpu=cc80,lineinfo.
    explains: [sdk-unknown-switch, flag-foreign, flag-unknown]
  - id: sdk-wrapper-switch
    title: An MPI wrapper's option reached the compiler
    match: ['-Error-Unknown switch: {flag=-f90=|-f77=|-fc=|-cc=|-cxx=|-showme|--showme|-compile-info|-compile_info|-link-info|-link_info}']
    sample: 'pgfortran-Error-Unknown switch: -f90=pgf90'
    detail: '{flag} is meant for an MPI wrapper.'
    cause: The build was written for another MPI. This one's wrapper does not know the option and passes it on, or the plain compiler is called.
    fix: Take the option out of the build's settings, and load an MPI that was built for this compiler.
    explains: [sdk-unknown-switch, flag-foreign, flag-unknown]
  - id: sdk-newer-switch
    title: This PGI or HPC SDK compiler is too old for an option
    match: ['-Error-Unknown switch: {flag~-std=(?:c|gnu)(?:\+\+)?(?:1[178]|2\w)|--c\+\+(?:17|2\d)|-gpu=\S+|-stdpar\S*|--gcc-toolchain\S*|-mnvpl\S*|-cudalib\S*}']
    sample: 'pgfortran-Error-Unknown switch: -gpu=cc80'
    detail: It does not know {flag}.
    cause: The option or its value came with a later release of the HPC SDK.
    fix: Load a newer release. For a language standard, an older one may do.
    load: [nvhpc]
    explains: [sdk-unknown-switch, flag-foreign, flag-unknown]
  - id: sdk-c-exceptions
    title: nvc was given an option for C++
    match: ['exception handling option can be used only when compiling C++']
    sample: 'catastrophic error: exception handling option can be used only when compiling C++'
    cause: The build passes -fexceptions for C, which GCC allows and this release does not.
    fix: Remove the option, or build this package with GCC.
  - id: sdk-ignored-switch
    title: The HPC SDK compiler ignored an option
    severity: warning
    match: ['-Warning-Unknown switch: {flag}']
    sample: 'nvfortran-Warning-Unknown switch: -fno-range-check'
    detail: This compiler does not know {flag}.
    cause: It is an option of another compiler, usually GCC, and has no effect here. Python's builds pass GCC's options to whatever CC names, and the SDK's module sets that to nvc.
    fix: Remove it, or give this compiler's own option for the purpose. If a Python package then fails to build, set CC=gcc and CXX=g++.
  - id: sdk-retired-switch
    title: An old PGI option is no longer taken
    match:
      - '-Error-Unknown switch: {flag=-Mcuda|-ta=}'
      - '-Error-The {~(?:flag |option )?}{flag=-Mcuda|-ta} *{no longer supported|deprecated}'
    sample: 'nvfortran-Error-Unknown switch: -Mcuda=cc80'
    detail: '{flag} is a PGI spelling.'
    cause: Recent releases of the HPC SDK have dropped it.
    fix: Write -cuda for -Mcuda, -cudalib for -Mcudalib and -acc=gpu for -ta=tesla, and move their values to -gpu=, as in -cuda -gpu=cc80.
    explains: [sdk-unknown-switch, flag-retired]
  - id: sdk-bad-keyword
    title: This HPC SDK release does not know an option's value
    match:
      - Switch {flag=-} with unknown keyword {word}
      - '-{Fatal|Error}-{The -tp|Unknown target|Unsupported processor}'
      - '-Error-{~[^\n]*}{-gpu=cc|-tp}{~[^\n]*}no longer supported'
    sample: nvc-Error-Switch -gpu with unknown keyword mem:managed
    detail: '{flag} does not take {word} in this release.'
    cause: 'The value is misspelt, or is newer or older than the compiler: -gpu=mem:managed, for one, needs release 24.5.'
    fix: Compare it with the list that the compiler prints after this line, or load another release.
  - id: sdk-new-gpu
    title: This HPC SDK or its option is too old for the GPU
    match: ['Switch {flag=-gpu|-ta|-Mcuda|-acc} with unknown keyword {word~cc(?:7\d|8\d|9\d|1\d\d)\w?}']
    sample: nvc++-Error-Switch -ta with unknown keyword cc90
    detail: '{flag} does not know {word} in this release.'
    cause: The compiler predates that GPU, or the build uses -ta or -Mcuda, which are deprecated and were not given the newer GPUs.
    fix: Write it like -acc -gpu=cc90, and load a newer release if that fails too.
    explains: [sdk-bad-keyword]
  - id: sdk-cpu-target
    title: This HPC SDK release does not build for that CPU
    match:
      - Switch {-tp|-march|-mcpu|-mtune} with unknown keyword {word}
      - '-tp {word} is {not|no longer} supported'
      - '-{Error|Fatal}-{word} not supported - {~\S+} is minimum supported'
    sample: nvc++-Error-x86_64-v2 not supported - x86_64-v3 is minimum supported
    detail: It does not take {word}.
    cause: Newer releases have dropped old processors and need at least AVX2, and older ones do not know new processors. The name comes from -tp or -march, often in the flags of Python, conda or an old Makefile.
    fix: Remove the option, or choose a name from nvc -help -tp. -tp px builds for any supported CPU.
    explains: [sdk-bad-keyword]
  - id: sdk-empty-switch
    title: An HPC SDK option has no value
    match: ['-{Fatal|Error}-Switch {flag} must have a value']
    sample: nvc++-Fatal-Switch -gpu must have a value
    detail: '{flag} needs a value.'
    cause: Usually a variable of the build is empty, such as the one for the GPU's compute capability.
    fix: Look at the whole command, and set that variable.
  - id: sdk-deprecated-switch
    title: An HPC SDK option is deprecated
    severity: warning
    match: ['-Warning-{~[^\n]*?}{flag=-Mcuda|-ta|-gpu=}{~ [^\n]*}deprecated']
    sample: 'nvfortran-Warning- The -gpu=[no]unified option is deprecated; please use -gpu=mem:unified, -gpu=mem:managed or -gpu=mem:separate instead'
    cause: The build still works, but a later release may drop the option.
    fix: Use the spelling that the message gives.
  - id: sdk-cuda-home
    title: The HPC SDK wants NVHPC_CUDA_HOME in place of CUDA_HOME
    severity: warning
    match:
      - CUDA_HOME has been deprecated
      - 'unknown driver variable assigned on the command line: CUDA_HOME'
    sample: nvc-Warning-CUDA_HOME has been deprecated. Please, use NVHPC_CUDA_HOME instead.
    cause: CUDA_HOME is set, often by a CUDA module. Newer releases take an outside toolkit from NVHPC_CUDA_HOME.
    fix: Set NVHPC_CUDA_HOME to that toolkit and unset CUDA_HOME, or unset both to use the SDK's own.
  - id: sdk-gpu-option-alone
    title: '-gpu alone makes no GPU code'
    severity: warning
    match: ['The -gpu option has no effect unless']
    sample: 'nvfortran-Warning-The -gpu option has no effect unless a language-specific option to enable GPU code generation is used (e.g.: -acc, -mp=gpu, -stdpar, -cuda)'
    cause: It only sets how GPU code is made, and this command switches on no programming model.
    fix: Add -acc, -mp=gpu, -stdpar or -cuda, or leave -gpu out for files that need none.
  - id: sdk-suffix
    title: The HPC SDK compiler does not know a file's suffix
    severity: warning
    match: ['File with unknown suffix passed to linker: {file}']
    sample: 'File with unknown suffix passed to linker: solver.f77'
    detail: It passed {file} to the linker.
    cause: That is a source with a suffix that it does not compile, or the value of an option that it does not know.
    fix: Rename the source, or remove the option before that word.
