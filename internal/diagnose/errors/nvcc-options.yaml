version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: nvcc-option-repeated
    title: Only the last -arch counts
    severity: warning
    match: ['incompatible redefinition for option gpu-architecture']
    sample: 'nvcc warning : incompatible redefinition for option ''gpu-architecture'', the last value of this option was used'
    cause: -arch was given twice. The last one wins, and nothing is built for the earlier GPU.
    fix: Give one -gencode for each target in place of -arch.
    explains: [gpu-target-repeated]
    guides: [compute-capability#cubin-and-ptx]
  - id: nvcc-option-redefined
    title: An nvcc option is given twice
    match:
      - 'nvcc fatal{~ ?: ?}redefinition of {argument|keyword} {option}'
      - '^redefinition of argument {option}'
    sample: 'nvcc fatal   : redefinition of argument ''std'''
    detail: The option {option} is on the command line twice.
    cause: Older nvcc releases refuse that. Usually the build system adds the option and your own flags repeat it.
    fix: Take it out of your flags, such as CMAKE_CUDA_FLAGS or NVCCFLAGS, and set it in one place.
  - id: nvcc-diagnostic-name
    title: This compiler has no diagnostic of that name
    match: ['invalid error {tag|number} in diagnostic control option: {name}']
    sample: 'Command-line error: invalid error tag in diagnostic control option: unused_name'
    detail: It does not know {name}.
    cause: The build silences it with --diag_suppress, and the names differ between releases of nvcc and of the HPC SDK.
    fix: Take that option out of the flags, or use the release that the build was written for.
  - id: nvcc-native-no-gpu
    title: -arch=native found no GPU
    severity: warning
    match: ['Cannot find valid GPU for -arch=native']
    sample: 'nvcc warning : Cannot find valid GPU for ''-arch=native'', default arch is used'
    cause: The build host has no GPU, as is usual for a login node, so nvcc builds for its default target in place of yours.
    fix: Name the target, for example -arch=sm_80.
    advice: [gpu-targets]
    explains: [gpu-native]

  - id: build-gpu-undetected
    title: The build found no GPU, and guesses its targets
    severity: warning
    match: ['{Automatic GPU detection failed|GPU detection failed --}']
    sample: -- Automatic GPU detection failed. Building for common architectures.
    cause: The build host has no GPU or no working driver, as is usual for a login node. The list that is used in its place may hold targets that the code or the toolkit refuses, or lack yours.
    fix: Name your GPU's target in CMAKE_CUDA_ARCHITECTURES or the project's own setting, or configure on a GPU node.
    advice: [gpu-targets]
  - id: nvcc-target-deprecated
    title: This GPU target is deprecated
    severity: warning
    match:
      - Support for offline compilation for architectures prior to
      - architectures are deprecated, and may be removed in a future release
    sample: 'nvcc warning : Support for offline compilation for architectures prior to ''<compute/sm/lto>_75'' will be removed in a future release (Use -Wno-deprecated-gpu-targets to suppress warning).'
    cause: 'The build works. A later toolkit drops the target: CUDA 13 has none below 7.5. The default target of CUDA 12.8 and 12.9 gives this warning too.'
    fix: For such a GPU, stay on this major toolkit (CUDA 12 for a V100) and add -Wno-deprecated-gpu-targets. Otherwise name a newer target.
  - id: nvcc-sdk-option
    title: An HPC SDK option was given to nvcc
    match: ['nvcc fatal{~ ?: ?}Unknown option {flag=-gpu|-stdpar|-acc|-mp|-Minfo|-tp|-Mcuda|-ta=|-cudalib}']
    sample: 'nvcc fatal   : Unknown option ''-gpu=cc80'''
    detail: nvcc does not take {flag}.
    cause: It belongs to nvc, nvc++ and nvfortran, the compilers of the NVIDIA HPC SDK. nvcc is a different compiler.
    fix: For -stdpar, OpenACC or OpenMP offload, compile with nvc++ or nvfortran. To name a GPU to nvcc, write it like -arch=sm_80.
    recheck: nvcc {flag} -c a.cu
    explains: [nvcc-host-option, flag-foreign]
  - id: nvcc-host-option
    title: A host compiler's option was given to nvcc
    match:
      - 'nvcc fatal{~ ?: ?}Unknown option {flag~-?(?:f|m|w|pthread|pedantic|pipe|rdynamic|qopenmp|isystem|ggdb|xhost|q[a-z]|rpath|openmp|-param|g\d|gdwarf|grecord|specs|stdlib|static-lib|-?coverage|ansi|no-pie|pie|axcore|diag-disable|kieee|target-accel|soname|bsymbolic|dynamic|print-|dump|iquote|nostd|og\b)\S*}'
      - 'nvcc fatal{~ ?: ?}{~(?:arch|tune|cpu|fpmath|cmodel|abi|float-abi|no)[=-]\S+|avx\S*|s?sse\S*|fma|f16c|bmi2?|popcnt|aes|powerpc\S*|pclmul|mmx|lzcnt|cx16|thumb|red-zone|omit-\S+|prefer-\S+|altivec|vsx|raceback|p=\S+}: expected a number'
      - 'nvcc fatal{~ ?: ?}Value {~\S+} is not defined for option Werror'
      - 'nvcc fatal{~ ?: ?}Value {Host|CORE-AVX2|CORE-AVX512|AVX} is not defined for option x'
      - '^Unknown option {flag~-(?:wd\d+|w[a-z]\S+|fpic|fopenmp|pthread|march=\S+)}$'
    sample: 'nvcc fatal   : Unknown option ''-fopenmp'''
    detail: nvcc does not take {flag} directly.
    cause: It reads its own options only, and hands others to the host compiler when told to. It mistakes some for its own, such as -Werror for one that needs a value, and in old toolkits -march=haswell for -m.
    fix: Put -Xcompiler before the option, as in -Xcompiler -fopenmp or -Xcompiler -march=native, and write -Xlinker for -Wl, or add -forward-unknown-to-host-compiler. In CMake, limit such options to C and C++ with $<COMPILE_LANGUAGE:CXX>. If you did not give it, look in CC, CXX and the flags of MPI.
    recheck: nvcc {flag} -c a.cu
    explains: [nvcc-optimisation-level, flag-foreign]
  - id: nvcc-unknown-option
    title: nvcc does not know an option
    rank: general
    match: ['nvcc fatal{~ ?: ?}Unknown option {flag}']
    sample: 'nvcc fatal   : Unknown option ''--optimise'''
    detail: This nvcc does not know {flag}.
    cause: The option is misspelt, is newer than the toolkit, or is meant for the host compiler.
    fix: Compare it with nvcc --help, and load a newer toolkit if it is missing there. Pass a host compiler's option after -Xcompiler.
    recheck: nvcc {flag} -c a.cu
  - id: nvcc-standard
    title: This nvcc does not have that C++ standard
    match:
      - 'Value {standard=c++|gnu|c9|c1} is not defined for option std'
      - 'nvcc fatal{~ ?: ?}Unknown option {~-*}std={standard=gnu}'
    sample: 'nvcc fatal   : Value ''c++23'' is not defined for option ''std'''
    detail: This nvcc does not take -std={standard}.
    cause: C++14 needs CUDA 9, C++17 CUDA 11, and C++20 CUDA 12. Up to CUDA 13.2, nvcc stops at C++20. It takes neither the gnu dialects nor C's standards.
    fix: Use a standard that the toolkit has, at most -std=c++20, or load a newer toolkit. For gnu++, set CMAKE_CXX_EXTENSIONS and CMAKE_CUDA_EXTENSIONS to OFF.
    explains: [flag-standard, nvcc-option-too-new]
  - id: nvcc-stray-argument
    title: nvcc's command line has a word too many or too few
    match:
      - 'nvcc fatal{~ ?: ?}Dont know what to do with {word}'
      - A single input file is required for a non-link phase
      - 'nvcc fatal{~ ?: ?}No input files specified'
      - 'nvcc fatal{~ ?: ?}argument expected after'
      - 'nvcc fatal{~ ?: ?}Stray'
      - Dont know what to do with$
    sample: 'nvcc fatal   : A single input file is required for a non-link phase when an outputfile is specified'
    cause: A word is neither an option nor a file of a kind that nvcc knows, or one is missing. Often a variable is empty, or a quoted value, or several host options after one -Xcompiler, has come apart.
    fix: Print the full command (make VERBOSE=1) and find the stray word. Join host options with commas, as in -Xcompiler=-O2,-fPIC, and put -Xlinker before a library such as libx.so.1.
  - id: nvcc-gencode-syntax
    title: A GPU target option is incomplete
    match:
      - 'nvcc fatal{~ ?: ?}Option --generate-code*missing {code|arch}'
      - is not in keyword=value format
      - 'nvcc fatal{~ ?: ?}-arch option not specified'
      - 'nvcc fatal{~ ?: ?}Unknown option {-gencode|gencode} arch='
    sample: 'nvcc fatal   : Option ''--generate-code arch=compute_80'', missing code'
    cause: '-gencode takes two named values, joined by a comma with no space, and -code is valid only beside -arch.'
    fix: Write it like -gencode=arch=compute_80,code=sm_80, which also survives being quoted as one word, or just -arch=sm_80.
    explains: [gpu-target]
  - id: nvcc-optimisation-level
    title: nvcc wants a number after an option
    match: ['nvcc fatal{~ ?: ?}{~\S*}: expected a number']
    sample: 'nvcc fatal   : ''fast'': expected a number'
    cause: The word in the message is the rest of an option, such as -O, -m or -t, that takes a number in nvcc. -Ofast, -Os, -Og and GCC's -m options are the host compiler's.
    fix: Write -O3, and pass the host's option as in -Xcompiler -Ofast.
  - id: nvcc-temporary-folder
    title: nvcc cannot write its temporary files
    match:
      - 'Could not open output file {~\S*}tmpxft'
      - 'Could not write {~(?:to )?(?:output )?}file {~\S*}tmpxft'
    sample: 'nvcc fatal   : Could not open output file ''/scratch/1234/tmpxft_000047f7_0000000a'''
    cause: TMPDIR names a folder that is missing, full or not yours, such as that of a job that has ended.
    fix: Point TMPDIR at a folder that you can write to, or unset it.
  - id: nvcc-failed
    title: nvcc or an HPC SDK compiler stopped at an error
    rank: follows
    match:
      - '{nvcc|ptxas|nvlink|fatbinary} {fatal|error}{~ ?:}'
      - detected in the compilation of
      - '{NVC++|NVFORTRAN|PGC|PGC++|PGF90}/{~\S+ linux \S+}: compilation {aborted|completed with severe errors}'
    sample: 'nvlink fatal   : merge_elf failed'
    cause: This is none of their known messages, or it only sums up those above it.
    fix: Paste the output from the first error on, with the command.
  - id: nvcc-32-bit
    title: CUDA no longer builds 32-bit code
    match:
      - '{32-bit compilation is no longer supported|32 bit compilation is only supported|is not supported for 32-bit}'
      - 'nvcc fatal{~ ?: ?}Unknown option {-m32|m32}'
      - Value 32 is not defined for option machine
    sample: 'ptxas fatal   : 32-Bit compilation is no longer supported'
    cause: The build asks for -m32, or holds PTX that was written for 32-bit addresses.
    fix: Remove -m32, and make the PTX again with this toolkit.
    explains: [nvcc-host-option]
  - id: nvcc-target-plus-ptx
    title: PyTorch's +PTX was passed to nvcc
    match: ['Unsupported gpu architecture {~\w+}+PTX']
    sample: 'nvcc fatal   : Unsupported gpu architecture ''compute_80+PTX'''
    cause: The suffix belongs to TORCH_CUDA_ARCH_LIST, and this build hands it to nvcc unchanged.
    fix: Leave out +PTX. A bare number in CMAKE_CUDA_ARCHITECTURES gives PTX too.
    explains: [nvcc-target-malformed]
  - id: torch-arch-list
    title: PyTorch cannot tell which GPU to build an extension for
    match:
      - arch_list[-1] += +PTX**IndexError
      - Unknown CUDA arch (*or GPU not supported
    sample: |-
      arch_list[-1] += '+PTX'
      IndexError: list index out of range
    cause: It takes the targets from TORCH_CUDA_ARCH_LIST or else from the GPUs of the build host. A login node has none, and an old PyTorch does not know a newer GPU.
    fix: Set TORCH_CUDA_ARCH_LIST to compute capabilities that this PyTorch knows, such as 8.0, or install a newer PyTorch.
    explains: [nvcc-target-malformed]
  - id: nvcc-option-too-new
    title: This nvcc is too old for an option of the build
    match: ['nvcc fatal{~ ?: ?}Unknown option {flag~-*(?:generate-dependencies-with-compile|forward-unknown-to-host-\w+|threads|compress-mode\S*|extended-lambda|split-compile\S*|static-global-template-stub\S*|diag-suppress\S*|allow-unsupported-compiler|list-gpu-\w+|std\b\S*|dlto|mm?d\b|mf\b|expt-\S+|dependency-output|default-stream|generate-line-info|display-error-number|device-entity-has-hidden-visibility\S*|wno-deprecated-gpu-targets|wext-lambda-captures-this)}']
    sample: 'nvcc fatal   : Unknown option ''-generate-dependencies-with-compile'''
    detail: It does not know {flag}.
    cause: The option came with a later toolkit. Often an old nvcc in /usr/bin comes first on PATH.
    fix: Load a newer toolkit, check it with nvcc --version, and configure again in an empty folder.
    load: [cuda]
    explains: [nvcc-host-option]
  - id: nvcc-options-clash
    title: Two nvcc options do not go together
    match:
      - 'nvcc fatal{~ ?: ?}{first} conflicts with {second}'
      - 'nvcc fatal{~ ?: ?}Cannot use {first} {with|without|unless}'
      - 'nvcc fatal{~ ?: ?}{~[^\n]*}{is not compatible with|cannot be combined with|requires use of option|More than one compilation phase}'
    sample: 'nvcc fatal   : Cannot use ''-arch=all'' with ''--gpu-code (-code)'''
    cause: The message names them. Often the build system adds one, and your own flags the other.
    fix: Print the full command, and take one of them out. With -gencode, ask for link-time optimisation as in code=lto_80, not with -dlto.
  - id: nvcc-option-value
    title: An nvcc option has a value that this toolkit does not take
    rank: general
    match:
      - 'nvcc fatal{~ ?: ?}Value {value} is not defined for option {option~[a-fh-z]\S*}'
      - 'nvcc fatal{~ ?: ?}Invalid value {value} for option {option}'
    sample: 'nvcc fatal   : Value ''thread'' is not defined for option ''default-stream'''
    detail: The option {option} does not take {value}.
    cause: The value is misspelt, this toolkit is too old for it or has dropped it, or nvcc took a host compiler's option for its own.
    fix: Compare it with nvcc --help; a newer GPU or standard needs a newer toolkit. Pass a host compiler's option after -Xcompiler.
  - id: nvcc-options-file
    title: nvcc cannot read its options file
    match: ['Could not open options file {file}']
    sample: 'nvcc fatal   : Could not open options file ''includes_CUDA.rsp'''
    detail: '{file} was not found.'
    cause: Its path is relative to the folder in which the build runs nvcc, and the command ran elsewhere or the file is gone.
    fix: Run the command in that folder, or configure the build again.
  - id: nvcc-output-file
    title: nvcc cannot write its output
    rank: general
    match: ['{nvcc|ptxas|fatbinary|nvlink} fatal{~ ?: ?}{Could not open output file|Failed to open output file|Output file}']
    sample: 'nvcc fatal   : Could not open output file build/a.o.d'
    cause: The folder does not exist or is not yours, or the disk is full.
    fix: Make the folder first, and check its rights and your quota.
  - id: nvcc-last-option
    title: Only the last of two nvcc options counts
    severity: warning
    match: ['incompatible redefinition for option {option~(?:compiler-bindir|std|optimize)},']
    sample: 'nvcc warning : incompatible redefinition for option ''compiler-bindir'', the last value of this option was used'
    detail: The option {option} has two values.
    cause: The build system sets it, and your own flags or a wrapper set it again.
    fix: It is harmless if the last is the one that you want. Otherwise set it in one place, such as CMAKE_CUDA_HOST_COMPILER or CMAKE_CUDA_STANDARD.
  - id: nvcc-clang-option
    title: Clang's or HIP's option was given to nvcc
    match:
      - 'nvcc fatal{~ ?: ?}Unknown option {flag~-*(?:cuda-gpu-arch|cuda-path|offload-arch|amdgpu-target|fgpu-rdc|fno-gpu-rdc|xcuda-ptxas)\S*}'
      - 'Value {cuda|hip} is not defined for option x'
    sample: 'nvcc fatal   : Unknown option ''--cuda-gpu-arch=sm_70'''
    cause: The build takes the compiler for Clang or hipcc, or uses the flags of a library that was built with one.
    fix: Build all parts with the same compiler, in an empty folder. nvcc spells them -x cu, -arch=sm_80 and -rdc=true.
    explains: [nvcc-host-option, flag-foreign]
