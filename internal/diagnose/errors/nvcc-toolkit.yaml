version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: nvcc-incomplete-toolkit
    title: A part of the CUDA toolkit is missing
    match:
      - '{cicc|ptxas|cudafe++|fatbinary|nvlink}: {not found|command not found|No such file}'
      - Path to libdevice library not specified
      - 'crt/link.stub: No such file'
      - Could not open input file {~\S*}libdevice
      - '{cc1plus|<command-line>}: fatal error: cuda_runtime.h: No such file'
    sample: 'sh: 1: cicc: not found'
    cause: nvcc looks for its helper programs and headers relative to itself. It was copied or linked elsewhere, or only part of the toolkit is installed, as by some conda packages.
    fix: Call the nvcc inside a complete toolkit, and remove any link to it from your own bin folder.
    load: [cuda]
    explains: [cuda-header-missing, header-missing, nvlink-input-missing]
  - id: cuda-header-missing
    title: The CUDA headers are not on the include path
    match:
      - '{header~(?:cublas|cufft|curand|cusparse|cusolver|cupti|nppi)\w*\.(?:h|hpp|cuh)}{@header-missing}'
      - '{header=cuda_runtime|cuda.h|cuda_fp16|nvtx3/|crt/host_|nvml.h|host_defines.h|cuda_profiler_api|cuda_bf16|cuda_fp8|cuComplex|nvrtc.h|device_launch_parameters|vector_types.h|driver_types.h|cooperative_groups|npp.h}{@header-missing}'
      - '{cannot open source file|cannot open include file} {header=cuda_runtime|cuda.h|cublas|cufft|curand|cusparse|cusolver}'
      - '{header=builtin_types.h|device_functions.h|device_types.h|math_constants.h|cuda_device_runtime_api|library_types.h|vector_functions.h|texture_types.h|cuda_occupancy|cuda_gl_interop|cudaTypedefs|nvJitLink.h|nvfatbin.h}{@header-missing}'
    sample: 'main.cpp:1:10: fatal error: cuda_runtime.h: No such file or directory'
    detail: '{header} belongs to the CUDA toolkit.'
    cause: nvcc finds the toolkit's headers by itself, but another compiler has to be told where they are. If nvcc itself misses one, the toolkit is only partly installed.
    fix: Load the toolkit, and compile with nvcc or add -I with its include folder. In CMake, link to CUDA::cudart. The HPC SDK keeps cuBLAS and its kin under math_libs, and CUPTI may be under extras/CUPTI. In conda, install the -dev packages, such as cuda-cudart-dev; their headers are under targets/x86_64-linux/include.
    load: [cuda, nvhpc]
    explains: [header-missing]
  - id: cuda-sample-header
    title: The code uses a header of NVIDIA's samples
    match: ['{helper_cuda.h|helper_functions.h|helper_math.h|helper_timer.h|cutil.h|cutil_inline.h}{@header-missing}']
    sample: 'main.cu:3:10: fatal error: helper_cuda.h: No such file or directory'
    cause: It is no part of the toolkit's include folder, and since CUDA 11.6 the samples are a download of their own.
    fix: Get NVIDIA's cuda-samples, and add -I with its Common folder. Code that includes cutil.h has to be changed, as that is long gone.
    explains: [header-missing]
  - id: clang-no-cuda
    title: Clang cannot find the CUDA toolkit
    match: ['error: cannot find {libdevice for|CUDA installation}']
    sample: 'icpx: error: cannot find libdevice for sm_50; provide path to different CUDA installation via ''--cuda-path'', or pass ''-nocudalib'' to build without linking with libdevice'
    cause: Clang and icpx need NVIDIA's toolkit to build for an NVIDIA GPU, and found none that they can use.
    fix: Load the toolkit, and give its folder with --cuda-path=DIR.
    load: [cuda]
  - id: cuda-mixed-headers
    title: The build mixes parts of two CUDA toolkits
    match:
      - CUDA compiler and CUDA toolkit headers are incompatible
      - The version of CUB in your include path is not compatible
      - macro __cudaLaunch {passed|requires}
      - 'fatbinary fatal{~ ?: ?}Unknown option'
      - 'warning: __CUDACC_VER__ redefined'
      - identifier __nv_tex_surf_handler is undefined
      - identifier {NV_IS_DEVICE|NV_IF_ELSE_TARGET|NV_IF_TARGET} is undefined
      - '{cuda_fp16|cuda_bf16}.{~h(?:pp)?\(\d+\)}: error: {invalid redeclaration of type name __half|invalid redeclaration of type name half|cannot overload functions distinguished|no instance of overloaded function __half::__half}'
    sample: 'cuda_toolkit.h:41:6: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"'
    cause: 'nvcc found headers or tools of another release before its own: from a second module, a conda environment, /usr/include, or the project''s own copy of CUB or Thrust.'
    fix: Keep one toolkit. Compare which -a nvcc with CPATH, CUDA_HOME and the -I options of the failing command, and build again in an empty folder.
    explains: [source-check-failed, call-mismatch, source-redefinition]
  - id: cuda-nvtx-moved
    title: The old NVTX library is not found
    match:
      - 'nvToolsExt.h{@header-missing}'
      - cannot open source file nvToolsExt.h
      - CUDA::nvToolsExt**{but the target was not found|target is missing}
      - Failed to find nvToolsExt
      - '{@library-missing} -lnvToolsExt'
    sample: 'timer.cpp:1:10: fatal error: nvToolsExt.h: No such file or directory'
    cause: CUDA 12.9 removed libnvToolsExt and its header in favour of the header-only NVTX 3. With an older toolkit, its NVTX part is not installed or not on the search path.
    fix: Include nvtx3/nvToolsExt.h and drop -lnvToolsExt (CUDA::nvtx3 in CMake), or load a whole toolkit from before 12.9.
    explains: [header-missing, cmake-target-missing, link-cuda-library-missing, link-library-missing]
  - id: cuda-extra-library
    title: A library that is not part of the CUDA toolkit is missing
    match: ['{header=nccl.h|cudnn.h|cudnn_version.h|cutensor.h|nvshmem.h|NvInfer.h}{@header-missing}']
    sample: 'comm.cpp:1:10: fatal error: nccl.h: No such file or directory'
    detail: '{header} was not found.'
    cause: NCCL, cuDNN, cuTENSOR, NVSHMEM and TensorRT are packages of their own, so loading CUDA does not bring them.
    fix: Load the library's build for your CUDA version, and give the build its include and lib folders. The HPC SDK has NCCL and NVSHMEM under comm_libs.
    explains: [header-missing]
  - id: cuda-libdevice
    title: A run-time compiler cannot find the CUDA toolkit
    match:
      - '{libdevice not found at|libdevice is required by this HLO module|libNVVM cannot be found|Missing libdevice file|Couldnt invoke ptxas|Failed to launch ptxas|Cant find libdevice directory|Couldnt find a suitable version of ptxas|Cannot find ptxas|No PTX compilation provider is available|libnvvm.so: cannot open shared object}'
      - No supported GPU compute capabilities found
    sample: 'INTERNAL: libdevice not found at ./libdevice.10.bc'
    cause: TensorFlow, JAX, Numba and others compile kernels as they run. That needs libdevice, NVVM, NVRTC or ptxas from a toolkit, which the driver does not bring.
    fix: Load the toolkit in the job. For TensorFlow and JAX, name its folder with --xla_gpu_cuda_data_dir=DIR in XLA_FLAGS; for Numba, set CUDA_HOME.
    load: [cuda]
    explains: [loader-library-missing]
  - id: cuda-nvvm-mismatch
    title: The compiler and the CUDA toolkit do not belong together
    match: ['{incompatiable IR version|incompatible IR detected|incompatible IR version|NVVM_ERROR_IR_VERSION_MISMATCH}']
    sample: |-
      nvvmCompileProgram error: 3.
      Error: /tmp/pgacc1.gpu: error: incompatiable IR version detected
    cause: The compiler hands its device code to the toolkit's NVVM library, and that is from a release which cannot read it. The source is not at fault.
    fix: Use a toolkit that this compiler's release supports. With the HPC SDK or PGI, unload other CUDA modules and unset CUDA_HOME and NVHPC_CUDA_HOME, so that it takes its own. With Numba, update it.
    explains: [acc-translation]
  - id: clang-cuda-too-new
    title: The CUDA toolkit is too new for this Clang
    match: ['__clang_cuda_{~\w+\.h:[\d:]+ (?:fatal )?}error:']
    sample: '__clang_cuda_runtime_wrapper.h:387:10: fatal error: ''texture_fetch_functions.h'' file not found'
    cause: Clang's own CUDA headers depend on the inside of the toolkit, and do not fit this one. A toolkit that is only partly installed fails here too.
    fix: Load a newer Clang, or name an older, complete toolkit with --cuda-path=DIR.
    explains: [header-missing, cuda-header-missing, cuda-removed-api, cuda-cccl-moved]
  - id: clang-no-gpu-backend
    title: This Clang was built without the GPU back end
    match: ['No available targets are compatible with triple {nvptx|amdgcn}']
    sample: 'error: unable to create target: ''No available targets are compatible with triple "nvptx64-nvidia-cuda"'''
    cause: Its LLVM can make code for CPUs only.
    fix: Use a Clang whose --print-targets lists nvptx64 or amdgcn.
  - id: nvrtc-builtins
    title: NVRTC cannot load its builtins library
    match: ['{failed to open libnvrtc-builtins|failed to open nvrtc-builtins|failed to load builtins|NVRTC_ERROR_BUILTIN_OPERATION_FAILURE}']
    sample: 'nvrtc: error: failed to open libnvrtc-builtins.so.11.8.'
    cause: libnvrtc needs the libnvrtc-builtins of exactly its own release. That is not on the library path, or toolkits are mixed and another release's comes first.
    fix: Put the folder of the libnvrtc in use on LD_LIBRARY_PATH, and take other toolkits off it.
  - id: nvcc-tool-crash
    title: One of nvcc's own programs crashed or wrote bad code
    match:
      - '{cicc|ptxas|cudafe++|nvlink} died due to signal {6|4|8|7}{~\b}'
      - '{nvlink|ptxas|fatbinary} fatal{~ ?: ?}Internal error'
      - '.cudafe1.stub.c:{~[\d:]+} error: {unnamed|reference to _GLOBAL__N|template argument|template-id __wrapper__device_stub}'
      - '{cicc|ptxas|cudafe++} died with status 0xC0000409'
      - '{cicc|ptxas|cudafe++|nvlink} died$'
      - '{cicc|ptxas|cudafe++} terminated (signal: {~\d}'
    sample: 'nvcc error   : ''ptxas'' died due to signal 6 (Abort)'
    cause: This is a fault in the toolkit that this source brings out, or the compiler ran out of memory.
    fix: Try another toolkit, a lower optimisation and fewer parallel jobs. For an error in a stub.c file, move the kernel and its types out of any unnamed namespace.
    explains: [name-undeclared]
  - id: cuda-installer
    title: The CUDA installer refuses this host's GCC
    match: ['Failed to verify gcc version']
    sample: Failed to verify gcc version. See log at /tmp/cuda-installer.log for details.
    cause: gcc is not on PATH, or is newer than this toolkit supports.
    fix: Load a GCC that the toolkit accepts. The installer's --override skips the check, but nvcc makes it again.
    guides: [compute-capability#host-compilers]
  - id: nvrtc-header
    title: The run-time compiler does not find the toolkit's headers
    match: ['{cannot open source file|could not open source file} {header=cuda_|vector_types.h|mma.h|cooperative_groups|crt/|cuda/std/|nv/target}']
    with: ['{nvrtc|cupy|jitify}']
    sample: |-
      NVRTC_ERROR_COMPILATION
      k.cu(2): catastrophic error: cannot open source file "cuda_fp16.h"
    detail: '{header} was not found.'
    cause: The program compiles kernels as it runs, which needs the headers of a toolkit, and only its libraries are installed or found.
    fix: Load a whole toolkit of that version in the job, and set CUDA_PATH or CUDA_HOME to it.
    load: [cuda]
    explains: [intel-gcc-headers, cuda-header-missing, header-missing, cuda-cccl-moved]
  - id: cuda-cccl-moved
    title: Thrust and CUB are not on the include path
    match:
      - '{header=thrust/|cub/|cuda/std/|nv/target}{@header-missing}'
      - '{cannot open source file|cannot open include file} {header=thrust/|cub/|nv/target}'
    without: ['{third_party|thirdparty|external|extern|deps|dependencies}/{cub|thrust}/{~\S+?}{@header-missing}']
    sample: 'sort.cpp:5:10: fatal error: thrust/sort.h: No such file or directory'
    detail: '{header} was not found.'
    cause: CUDA 13 has moved Thrust, CUB and libcu++ to include/cccl, where only nvcc looks by itself. In conda they are a package of their own, and toolkits before CUDA 11 have no CUB.
    fix: Compile with nvcc, or add -I with the toolkit's include and include/cccl folders (CUDA::cudart in a current CMake). In conda, install cuda-cccl of the same version as nvcc. For hipcc, install rocThrust.
    load: [cuda, nvhpc]
    explains: [header-missing, cuda-header-missing]
  - id: cuda-header-error
    title: The compiler fails inside CUDA's own headers
    rank: general
    match: ['{/cuda_fp16.h|/cuda_bf16.h|/cuda_fp8.h|/cuda_runtime.h|/cuda_runtime_api.h|/driver_types.h|/vector_types.h|/include/crt/|/include/cub/|/cccl/cub/|/include/thrust/|/cccl/thrust/|/include/cuda/std/|/cccl/cuda/}{~\S*?(?:\(\d+\)|:\d+:\d+|, line \d+)}: error:']
    without: ['{detected during|operand types are|cannot be called with the given|required from|in instantiation of|static assertion|static_assert|#error}']
    sample: '/usr/local/cuda/include/cuda_fp16.h(1525): error: inline specifier allowed on function declarations only'
    cause: 'Those headers are sound, so the set-up is at fault: headers of two toolkits or two copies of Thrust and CUB are mixed, the host compiler or C++ standard does not suit this toolkit, or a macro of the code replaces one of their names.'
    fix: Keep one toolkit in CPATH and the -I options, compile the file with its nvcc and a GCC that it accepts, and include CUDA's headers before your own.
    explains: [compile-error, name-undeclared, call-mismatch]
    guides: [compute-capability#host-compilers]
  - id: clang-cuda-partly
    title: The CUDA toolkit is newer than this Clang knows
    severity: warning
    match: ['-Wunknown-cuda-version]']
    sample: 'clang++: warning: CUDA version 12.3 is only partially supported [-Wunknown-cuda-version]'
    cause: Clang treats it as the newest that it knows, which mostly works.
    fix: If errors follow, load a newer Clang, or name an older toolkit with --cuda-path=DIR.
  - id: nvrtc-failed
    title: A kernel did not compile at run time
    rank: follows
    match: ['NVRTC_ERROR_COMPILATION']
    sample: 'cupy.cuda.nvrtc.NVRTCError: NVRTC_ERROR_COMPILATION (6)'
    cause: The kernel's source has an error, or the package was built for another CUDA than the toolkit and headers that it finds.
    fix: Paste the compiler log that follows, and use the build of the package for your CUDA version.
  - id: nvrtc-standard-header
    title: A kernel that is compiled at run time includes a host's header
    match: ['{cannot open source file|could not open source file} {header~std(?:def|int|io|lib|arg)\.h|(?:limits|math|float|assert)\.h|cstd(?:def|int|io|lib)|cmath|type_traits}$']
    with: ['{NVRTC_ERROR_COMPILATION|nvrtc: error|nvrtc compile|cupy.cuda.compiler|default_program(}']
    sample: 'default_program(1): catastrophic error: cannot open source file "cstdlib"'
    detail: '{header} was not found.'
    cause: NVRTC does not use the host's compiler, and has none of the C and C++ standard headers.
    fix: Take that include out of the kernel's source, or use the toolkit's version from cuda/std.
    explains: [intel-gcc-headers, sdk-localrc, header-missing, standard-header-missing]
  - id: cuda-version-refused
    title: The project does not take this version of the CUDA toolkit
    match:
      - 'Error: Untested CUDA version'
      - '{Error|RuntimeError}: {~[^\n]*}is only supported on CUDA {~\d\d\.\d} and above'
      - '{Error|RuntimeError}{~(?::| at [^\n]*\s)[^\n]*?}{requires|needs} CUDA {~(?:toolkit )?(?:version )?\d\d\.\d} or {later|newer|higher|above}'
    sample: 'Error: Untested CUDA version.  AMBER currently requires CUDA version >= 7.5 and <= 11.6.'
    cause: Its own check names the versions that it takes, and the toolkit that it found is not one of them. Often an old nvcc in /usr/bin or in CUDA_HOME comes first.
    fix: Load a toolkit in that range, check nvcc --version and CUDA_HOME, and build in an empty folder. Or take a release of the project that fits your toolkit.
    load: [cuda]
    explains: [cmake-dependency-missing]
  - id: cuda-installer-tmp
    title: The CUDA installer cannot use /tmp
    match:
      - 'Extraction failed.*Ensure there is enough space in'
      - 'Log file not open.**{cuda-installer|_linux.run}'
      - '{cuda-installer|_linux.run}**Log file not open.'
    sample: |-
      Extraction failed.
      Ensure there is enough space in /tmp and that the installation package is not corrupt
    cause: It unpacks several GB there, which fails if the folder is small or the download is damaged. It also crashes if another user has left /tmp/cuda-installer.log behind.
    fix: Give it --tmpdir=DIR with enough room, and compare the file's checksum. If the log is in the way, have its owner delete it, or install on another node.
    explains: [segmentation-fault]
