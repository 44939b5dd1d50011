version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: nvcc-target-outside
    title: This CUDA toolkit is too old or too new for the GPU target
    match:
      - Unsupported gpu architecture {arch~(?:sm|compute)_[56]\d}{~[^,+\w]|,\s}
      - Value {arch~(?:sm|compute)_[56]\d} is not defined for option{~\n| gpu-a| gpu-c| arch}
    without: ['{cuda|release}{~[ /_-]v?}13.']
    sample: 'nvcc fatal   : Unsupported gpu architecture ''compute_61'''
    detail: This nvcc does not build for {arch}.
    cause: Targets 6.x need CUDA 8 or later, and 5.0 CUDA 6, so an older nvcc, often the one in /usr/bin, does not know them. CUDA 13 has dropped both.
    fix: Check nvcc --version, and use a toolkit from CUDA 8 to 12. If you do not need that GPU, remove the target from -arch, -gencode or CMAKE_CUDA_ARCHITECTURES.
    advice: [toolkit-for-gpu]
    explains: [nvcc-target-dropped, cuda-too-new, nvcc-target-malformed]
    guides: [compute-capability#what-goes-wrong]
  - id: nvcc-target-dropped
    title: The CUDA toolkit is too new for this GPU
    match:
      - Unsupported gpu architecture {arch~(?:sm|compute)_(?:[1-6]\d|7[02])}{~[^,+\w]|,\s}
      - Value {arch~(?:sm|compute)_(?:[1-6]\d|7[02])} is not defined for option{~\n| gpu-a| gpu-c| arch}
      - GPU arch {arch~sm_(?:[1-6]\d|7[02])} is supported by CUDA versions between
    sample: 'nvcc fatal   : Unsupported gpu architecture ''compute_70'''
    detail: This nvcc does not build for {arch}.
    cause: 'New toolkits drop old GPUs: CUDA 13 removed every target below 7.5, the V100 included, CUDA 12 those below 5.0, CUDA 11 those below 3.5, and CUDA 9 those below 3.0. A toolkit from before that GPU, such as CUDA 8 for 7.0, prints the same words, so check nvcc --version.'
    fix: To run on that GPU, build with an older toolkit, such as CUDA 12 for a V100. If you do not need it, remove the target from -arch, -gencode or CMAKE_CUDA_ARCHITECTURES. If you never named it, it is a default of the project, such as default_arch in Kokkos's nvcc_wrapper. If the toolkit predates the GPU, load a newer one.
    advice: [toolkit-for-gpu]
    explains: [cuda-too-new, nvcc-target-malformed]
    guides: [compute-capability#what-goes-wrong]
  - id: nvcc-target-too-new
    title: The CUDA toolkit is older than this GPU
    match:
      - Unsupported {gpu architecture|CUDA gpu architecture:} {arch~(?:sm|compute)_(?:75|8[06-9]|(?:90|10[03]|110|12[01])a?)}{~[^,+\w]|,\s|g?make}
      - Value {arch~(?:sm|compute)_(?:75|8[06-9]|(?:90|10[03]|110|12[01])a?)} is not defined for option{~\n| gpu-a| gpu-c| arch}
      - 'GPU arch {arch~sm_(?:75|[89]\d|1\d\d)a?} is supported by CUDA versions between'
    sample: 'nvcc fatal   : Value ''sm_100'' is not defined for option ''gpu-architecture'''
    detail: This nvcc does not know {arch}.
    cause: 'The toolkit is too old: it was released before that GPU. Often an old nvcc in /usr/bin comes first on PATH.'
    fix: Load a newer CUDA toolkit and check it with nvcc --version, or remove the target if you do not need it.
    advice: [toolkit-for-gpu]
    explains: [cuda-too-old, nvcc-target-malformed]
    guides: [compute-capability#what-goes-wrong]
  - id: nvcc-family-target
    title: Family targets need CUDA 12.9
    match: ['{Unsupported gpu architecture|fatal : Value} {arch~(?:sm|compute)_1\d\df}']
    sample: 'nvcc fatal   : Unsupported gpu architecture ''sm_100f'''
    cause: 'A target that ends in f serves a whole GPU family. This toolkit is too old for that: such targets came with CUDA 12.9.'
    fix: Use CUDA 12.9 or newer, or name the plain target, such as sm_100.
    explains: [cuda-too-old, nvcc-target-malformed]
  - id: nvcc-target-list
    title: -arch takes a single target
    match: ['{Unsupported gpu architecture|fatal : Value} {~(?:sm_|compute_)?\d+[af]?[,;](?:sm_|compute_)?\d+}']
    sample: 'nvcc fatal   : Unsupported gpu architecture ''sm_80,sm_90'''
    cause: A list was given where nvcc takes one value.
    fix: Give one -gencode for each GPU, as in -gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_90,code=sm_90.
    explains: [gpu-target, nvcc-target-malformed]
  - id: nvcc-target-bare-number
    title: nvcc does not spell a target that way
    match:
      - '{Unsupported gpu architecture|nvcc fatal : Value} {~(?:cc|sm|sm_|compute_)?\d\d?\.\d|(?:cc|sm|sm-)?\d\d\d?}{~\s}'
      - 'Unsupported gpu architecture {~(?:sm|compute)_\d+a?}{-real|-virtual}'
    sample: 'nvcc fatal   : Unsupported gpu architecture ''80'''
    cause: A bare number and the suffixes -real and -virtual are the spelling of CMake, and cc80 is that of the HPC SDK. nvcc wants the prefix sm_ and no dot.
    fix: Write the target like -arch=sm_80.
    explains: [gpu-target, nvcc-target-malformed, nvcc-target-too-new, nvcc-target-dropped, nvcc-target-outside]
  - id: nvcc-native-unknown
    title: This nvcc is too old for -arch=native or all
    match:
      - Unsupported gpu architecture native
      - Value {native|all|all-major} is not defined for option gpu-architecture
    sample: 'nvcc fatal   : Value ''native'' is not defined for option ''gpu-architecture'''
    cause: The words all and all-major came with CUDA 11.5, and native with 11.6.
    fix: Name the GPU's compute capability, or load a newer toolkit.
    advice: [gpu-targets]
    explains: [nvcc-target-malformed]
  - id: nvcc-native-prefixed
    title: CMake is too old for native or all as a GPU architecture
    match: ['Unsupported gpu architecture {compute_native|compute_all|sm_native|sm_all}']
    sample: "nvcc fatal   : Unsupported gpu architecture 'compute_native'"
    cause: The build took the word for a number and put a prefix before it, which no nvcc accepts. CMake knows all from 3.23 and native from 3.24, and a project's own script may know neither.
    fix: Give the GPU's number, as in -DCMAKE_CUDA_ARCHITECTURES=80, or load CMake 3.24 or newer and configure in an empty folder.
    advice: [gpu-targets]
    explains: [nvcc-target-malformed]
  - id: nvrtc-target
    title: The run-time compiler does not know this GPU
    match:
      - 'nvrtc: error: invalid value for --gpu-architecture'
      - 'NVRTC_ERROR_INVALID_OPTION'
      - 'NVJITLINK_ERROR_{UNRECOGNIZED|UNSUPPORTED}_ARCH'
    sample: 'nvrtc: error: invalid value for --gpu-architecture (-arch)'
    cause: The program compiles kernels as it runs, and an option was refused. Mostly that is the target, with an NVRTC from a toolkit that is too old for the GPU, or so new that it has dropped it. Python packages often bring their own.
    fix: Use a build of the package for a CUDA release that serves this GPU. A newer driver alone does not help.
    advice: [toolkit-for-gpu]
  - id: nvjitlink-newer-code
    title: Code to be linked at run time is for a newer GPU
    match: ['{LTOIR|PTX|cubin} arch newer than target arch']
    sample: 'ERROR 90 in LTOIR arch newer than target arch'
    cause: The program compiles or ships its kernels for a fixed compute capability, and this GPU has a lower one.
    fix: Set the target in the program's source or settings, such as --gpu-architecture=compute_XY, to this GPU's capability, and build again.
    advice: [gpu-targets]
  - id: nvcc-target-malformed
    title: nvcc knows no such GPU target
    rank: general
    match:
      - Unsupported gpu architecture
      - is not defined for option {gpu-architecture|gpu-name|gpu-code}
      - '{Unknown CUDA arch (|Unknown CUDA Architecture Name|unsupported CUDA gpu architecture}'
      - 'Unsupported gpu architecture {compute_|sm_}No CUDA devices'
    sample: 'nvcc fatal   : Unsupported gpu architecture ''compute_'''
    cause: 'The target is empty or misspelt, or this toolkit has no GPU of that number: sm_101 exists only in CUDA 12.8 and 12.9, and the suffix a only from sm_90 on. An empty one comes from a build script that looked for a GPU on a host without one, or from the value native under a CMake before 3.24.'
    fix: Set the target in the build yourself, as with CMAKE_CUDA_ARCHITECTURES. nvcc --list-gpu-arch shows those that this toolkit takes.
    advice: [gpu-targets]
    explains: [cuda-no-device]
  - id: nvcc-specific-target
    title: A target that ends in a serves only its own GPU
    match: ['Incompatible code generation requested: arch={~compute_\d+[af]}']
    sample: 'nvcc fatal   : Incompatible code generation requested: arch=''compute_90a'', code=''sm_100'''
    cause: PTX with the suffix a uses features of exactly one architecture, and with f of one family, so it cannot be compiled for another.
    fix: Use the same number on both sides, as in arch=compute_100,code=sm_100.
    explains: [nvcc-gencode-order, gpu-target]
  - id: nvcc-gencode-order
    title: code= is older than arch= in -gencode
    match: ['Incompatible code generation requested']
    sample: 'nvcc fatal   : Incompatible code generation requested: arch=''compute_90'', code=''sm_80'''
    cause: arch= names the features that the source may use, and code= the GPU. An older GPU lacks the features of a newer architecture.
    fix: Use the same number on both sides, as in arch=compute_80,code=sm_80.
    explains: [gpu-target]
  - id: nvcc-gencode-virtual
    title: arch= needs a compute_ name
    match: ['must be a virtual code architecture']
    sample: 'nvcc fatal   : Value of -arch option (''sm_80'') must be a virtual code architecture'
    cause: In -gencode, and beside -code, the architecture is a virtual one. Only code= takes an sm_ name.
    fix: Write it like -gencode=arch=compute_80,code=sm_80.
    explains: [gpu-target]
  - id: ptxas-other-toolkit
    title: ptxas is from another toolkit than the compiler that calls it
    match:
      - 'Value {arch~sm_\w+} is not defined for option gpu-name'
      - 'Unsupported .version*current version is'
    sample: 'ptxas fatal   : Value ''sm_30'' is not defined for option ''gpu-name'''
    detail: This ptxas does not know {arch}.
    cause: The ptxas that ran does not take the target or the PTX version that the compiler wrote, so it is an older or a newer one. Two toolkits are on PATH, or Clang, Triton or JAX calls one that does not suit the GPU.
    fix: Compare which -a nvcc ptxas, and keep one toolkit that supports your GPU. In CMake, set CMAKE_CUDA_COMPILER to its nvcc in an empty build folder.
  - id: ptxas-too-old
    title: The CUDA toolkit's ptxas is too old for this GPU
    match:
      - ptxas does not support CC
      - '{ptxas too old|ptxas is too old}'
    sample: Falling back to the CUDA driver for PTX compilation; ptxas does not support CC 8.9
    cause: TensorFlow and JAX compile kernels as they run, and the ptxas that they found is from a toolkit that predates the GPU.
    fix: Load a newer toolkit, and check with ptxas --version that it comes first on PATH.
    load: [cuda]

  - id: xla-ptxas-mismatch
    title: XLA's PTX compiler does not suit the driver or XLA
    severity: warning
    match:
      - 'You are using ptxas {~\S+} which is older than'
      - 'which is older than the {PTX compiler|ptxas CUDA} version'
    sample: The NVIDIA driver's CUDA version is 12.4 which is older than the PTX compiler version (12.6.85).
    cause: TensorFlow and JAX compile kernels with the ptxas that they find. One that is newer than the driver makes compiling slow, and a very old one may give wrong results.
    fix: Put a toolkit first on PATH that is recent but no newer than the CUDA version that nvidia-smi shows, and check with ptxas --version.
  - id: nvcc-one-target
    title: This kind of output takes a single GPU target
    match: ['is not allowed when compiling for {multiple GPU|a virtual compute}']
    sample: 'nvcc fatal   : Option ''--ptx (-ptx)'' is not allowed when compiling for multiple GPU architectures'
    cause: A PTX or cubin file, like preprocessed output, is for one target, and a cubin's must be a real one. The command names several, or only a compute_ one.
    fix: Give that command one target, such as -arch=sm_80, or make a fatbin.
  - id: ptxas-isa
    title: The CUDA toolkit is too old for an instruction in the code
    match:
      - requires PTX ISA .version {version} or later
      - 'ptxas {~[^\n]*}error{~ ?: ?}{Unknown modifier|Not a name of any known instruction}'
      - 'PTX .version {~[\d.]+} does not support .target'
      - 'fatal{~ ?: ?}Unsupported .target {~sm_(?:[89]\d|1\d\d)}'
    sample: 'ptxas a.ptx, line 3; error   : Feature ''elect'' requires PTX ISA .version 8.0 or later'
    detail: It needs PTX {version}.
    cause: Inline assembly or a library's header uses an instruction or a target that came with a later toolkit.
    fix: Load a newer toolkit, and check it with nvcc --version.
    load: [cuda]
  - id: ptxas-target-higher
    title: The PTX is for a newer GPU than the target
    match: ['SM version specified by .target is higher than default SM version assumed']
    sample: 'ptxas a.ptx, line 5; fatal   : SM version specified by .target is higher than default SM version assumed'
    cause: PTX cannot be compiled for an older GPU than its .target line names. The GPU is too old for this build, or the step that assembles the PTX was given no target.
    fix: Make the PTX for your GPU's compute capability, and give every step the same -arch.
    advice: [gpu-targets]
    explains: [cuda-bad-image]
  - id: nvcc-target-unset
    title: The build was not told which GPU to build for
    match:
      - 'Unsupported gpu architecture {compute_|sm_}{none|off|false|auto}'
      - 'Value {sm_|compute_}{none|off} is not defined for option'
      - 'Error detecting architecture flags for CUDA'
      - 'Unknown compute capability. Specify the target'
      - 'You must set CMAKE_CUDA_ARCHITECTURES'
      - 'List of CUDA compute capabilities must be specified'
      - 'conflicts with cuda_arch=none'
    sample: 'nvcc fatal   : Unsupported gpu architecture ''compute_none'''
    cause: The setting is empty or none, as when Spack's cuda_arch is not given, or a script looked for a GPU on a host without one.
    fix: Name the compute capability, as in cuda_arch=80 with Spack, --cuda-compute-capabilities=8.0 with EasyBuild or -DCMAKE_CUDA_ARCHITECTURES=80, or in the setting that the project has for it.
    advice: [gpu-targets]
    explains: [nvcc-target-malformed]
