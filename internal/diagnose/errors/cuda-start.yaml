version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: cuda-no-kernel-image
    title: The program holds no code for this GPU
    match:
      - no kernel image{ is av| available}
      - '{cudaErrorNoKernel|CUDA_ERROR_NO_BINARY|cudaErrorInvalidDeviceFunction}'
      - invalid device function
      - no binary for GPU
      - '{binary does not include support for the CUDA architecture|GPU library not compiled for this accelerator|This program was not compiled for SM}'
      - '{@cuda-error 209|98}'
      - '{CUDA_ERROR_INVALID_DEVICE_FUNCTION|kernel image is available for execution|was not compiled with kernel binaries compatible|does not contain code for this GPU}'
      - 'CUDA runtime error ({8|48}) :'
      - '== cudaSuccess ({8|48|98|209} vs. 0)'
      - 'CUDA error: no kernel'
      - 'has no device code compatible'
      - '{NoBinaryForGpu|NoKernelImageForDevice|ERROR_NO_BINARY_FOR_GPU}'
    sample: 'CUDA error: no kernel image is available for execution on the device'
    cause: It was built for another compute capability. A cubin runs only within its own generation, and neither a cubin nor PTX runs on an older GPU. With the right target, "invalid device function" points to parts built with different toolkits or options.
    fix: Rebuild everything with one toolkit for every GPU that you run on, with one -gencode each (CMAKE_CUDA_ARCHITECTURES in CMake, TORCH_CUDA_ARCH_LIST for PyTorch extensions), or install a package built for this GPU. cuobjdump -lelf shows what a program holds. A new GPU also needs a toolkit that knows it, such as CUDA 12.8 for Blackwell.
    advice: [gpu-targets]
    explains: [cuda-bad-image]
    guides: [compute-capability#cubin-and-ptx]
  - id: cuda-ptx-too-new
    title: The driver is older than the toolkit that made the PTX
    match:
      - '{provided PTX was compiled with|compiled with an unsupported toolchain}'
      - '{cudaErrorUnsupportedPtx|CUDA_ERROR_UNSUPPORTED_PTX}'
      - PTX JIT Compiler was unable to compile device code
      - 'ptxas application ptx input, line {~\d+}; fatal{~ ?: ?}Unsupported .version'
      - '{@cuda-error 222}'
      - 'the provided PTX was comp'
    sample: 'CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    cause: The program has no cubin for this GPU, so the driver has to compile its PTX at start-up, and a driver cannot read PTX from a newer toolkit.
    fix: Build with a toolkit no newer than the CUDA version that nvidia-smi shows, or build a cubin for this very GPU. Only administrators can update the driver.
    advice: [toolkit-for-driver]
    guides: [compute-capability#drivers]
    explains: [nvlink-newer-objects, ptxas-other-toolkit]
  - id: cuda-driver-too-old
    title: The NVIDIA driver is missing, or too old for the CUDA runtime
    match:
      - '{CUDA driver version is ins|driver version is insufficient for runtime|insufficient for CUDA runtime|Insufficient CUDA driver|driver is older than the CUDA runtime|CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER}'
      - '{cudaErrorInsuff|cudaErrorCallRequiresNewerDriver}'
      - NVIDIA driver on your system is too old
      - API call is not supported in the installed CUDA driver
      - 'unsatisfied condition: cuda>='
      - '{@cuda-error 35|36}'
      - This container was built for NVIDIA Driver Release
      - 'Insufficient driver: {~\d+} < {~\d+}'
      - 'unsupported CUDA version: driver {~[\d.]+} < image'
      - '== cudaSuccess (35 vs. 0)'
      - 'CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER'
    sample: CUDA driver version is insufficient for CUDA runtime version
    cause: The program, or its container, uses a newer CUDA than the driver supports. A host with no driver at all, such as a login node, prints the same words.
    fix: Run nvidia-smi there. If it fails, run on a GPU node, and start Apptainer with --nv. Otherwise rebuild with a toolkit, or install a package or image, for a CUDA no newer than the version that it shows; only administrators can update the driver.
    advice: [toolkit-for-driver, gpu-vendor]
    guides: [compute-capability#drivers]
  - id: cuda-no-device
    title: No GPU is visible to the program
    match:
      - no {CUDA-capable|CUDA capable} {device|GPU}
      - '{cudaErrorNoDevice|CUDA_ERROR_NO_DEVICE|No CUDA GPUs are available|No devices were found}'
      - '{no ROCm-capable device is detected|No supported GPU device found|CUDA-capable device is not detected}'
      - '{Attempting to deserialize object on a CUDA device but|Failed to detect a CUDA device|no GPUs found}'
      - on a GPU because no GPU is detected
      - '{No GPU/TPU found|no GPU available for execution|No visible GPU devices|No CUDA-capable devices found|No CUDA devices found|no CUDA devices available|hipErrorNoDevice|ProcessGroupNCCL is only supported with GPUs}'
      - '{No HIP GPUs are available|Cannot access accelerator device when none is available}'
      - 'RuntimeError: CUDA is not available'
      - 'AssertionError: CUDA is not available'
      - Requested GPU with id {~\d+} but only 0 GPU
      - '{@cuda-error 100|38}'
      - '== cudaSuccess ({38|100} vs. 0)'
      - 'You requested gpu*But your machine only has: []'
      - 'NVML_ERROR_GPU_NOT_FOUND'
      - 'there are 0 visible CUDA devices'
    without: ['{exit code|exit status|non-zero code:} 100']
    sample: 'CUDA error: no CUDA-capable device is detected'
    cause: The program runs on a node without a GPU, the job, step or container was not given one, or CUDA_VISIBLE_DEVICES hides them all. On a GPU node, the driver may have failed or not be installed.
    fix: Run inside a job and step that ask for a GPU, start Apptainer with --nv, and leave CUDA_VISIBLE_DEVICES as the scheduler sets it. If nvidia-smi (rocm-smi for AMD) shows none there, tell the help desk the node's name, or on your own machine install the driver.
    advice: [gpu-request, gpu-vendor]
    explains: [cuda-device-ordinal]
  - id: cuda-no-driver
    title: This host has no NVIDIA driver
    match:
      - '{libcuda.so|libcuda.so.1|libnvidia-ml.so|libnvidia-ml.so.1}{@not-loaded}'
      - '{Found no NVIDIA driver|NVML Shared Library Not Found}'
      - 'nvidia-smi: {command not found|not found}'
      - Command nvidia-smi not found
      - '{The NVIDIA Driver was not detected|Could not find any nv files on this host|CUDA driver library cannot be found|kernel driver does not appear to be running on this host}'
      - couldnt find libnvidia-ml.so
      - cuInit{~[^\n]*}{(303)|error 303|(-1)}
      - '{Failed to load CUDA driver|libcuda.so cannot found|was unable to find libcuda.so}'
      - '{Could not load dynamic library|Failed to load|Unable to load|Unable to open|Could not open|Cannot load}{~(?: library)?} {libcuda.so|libnvidia-ml.so}'
      - 'call to cuInit returned error -1'
      - '{NVML_ERROR_LIBRARY_NOT_FOUND|NVMLError_LibraryNotFound}'
      - 'error while loading shared libraries: {libcuda.so|libnvidia-ml.so}{~(?:\.1)?}{~(?: c[a-z ]*)?\n\z}'
    sample: './app: error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory'
    cause: libcuda and nvidia-smi come with the driver, not with the toolkit, so login and CPU nodes lack them. A container sees them only when started with GPU support.
    fix: 'Run on a GPU node, and start Apptainer with --nv. If this is a GPU node, its driver is not running: tell the help desk its name.'
    advice: [gpu-request, gpu-vendor]
    explains: [loader-cuda-library, cuda-unknown, loader-library-missing]
  - id: cuda-stub-driver
    title: The program loaded the stub of libcuda
    match:
      - '{CUDA driver is a stub|cudaErrorStub|CUDA_ERROR_STUB_LIBRARY}'
      - You should always run with libnvidia-ml.so that is installed with your
      - '{@cuda-error 34}'
      - 'running using the stub version of nvrtc'
    sample: 'CUDA error: CUDA driver is a stub library'
    cause: The toolkit's stubs folder is on LD_LIBRARY_PATH or in the program's run path. Its libcuda and libnvidia-ml serve only for linking.
    fix: Remove the stubs folder from LD_LIBRARY_PATH and from any -rpath, and run on a GPU node.
    explains: [compiler-crash, segmentation-fault]
  - id: cuda-device-ordinal
    title: The program asks for a GPU number that it does not have
    match:
      - '{invalid device ord|Invalid CUDA device index|CUDA_ERROR_INVALID_DEVICE}'
      - cudaErrorInvalidDevice{~\b}
      - Requested GPU with id*but only
      - '{@cuda-error 101}'
      - CUDA runtime error (10)
      - '{invalid CUDA device id|AssertionError: Invalid device id}'
      - Attempting to deserialize object on CUDA device {~\d+} but
      - Invalid device number {~\d+} provided
      - Device identifier out of range
      - 'Could not find/initialize a specified accelerator device'
      - 'Illegal value for DeviceIndex:'
      - 'You requested gpu*But your machine only has: [0'
    without: ['{exit code|exit status:|exit status} 101']
    sample: 'CUDA error: invalid device ordinal'
    cause: The visible GPUs are always numbered from 0, whichever ones the job was given. A global rank or a fixed number goes past the last. A GPU in exclusive mode that is in use can give the same error.
    fix: Choose the device as the rank within the node, modulo the device count, start no more processes than there are GPUs, or ask for as many GPUs as the program uses.
    advice: [gpu-request]
  - id: cuda-device-busy
    title: The GPU is held by another process, or is unavailable
    match:
      - '{devices are busy or unavailable|is/are busy or unavailable|all CUDA-capable dev|CUDA-capable device(s) is}'
      - '{cudaErrorDevicesUnavailable|CUDA_ERROR_DEVICE_UNAVAILABLE}'
      - '{cudaErrorDeviceAlreadyInUse|exclusive-thread device already in use}'
      - The requested CUDA device could not be loaded
      - Return value 46 from cuda
      - '{@cuda-error 46|216}'
      - 'CUDA_ERROR_CONTEXT_ALREADY_IN_USE'
    with: ['.cu:', '{cuda|call to cu|GPUassert}']
    sample: 'CUDA error: CUDA-capable device(s) is/are busy or unavailable'
    cause: In exclusive mode a GPU serves one process, and often every rank has chosen device 0. A GPU whose memory is full, or that has hung, gives the same words.
    fix: Give each rank its own GPU, or share one through MPS. nvidia-smi shows the mode and who holds the GPU. If nobody does, try another node and tell the help desk.
  - id: cuda-init-error
    title: CUDA could not start in this process
    match:
      - '{CUDA error: initialization error|cudaErrorInitializationError|CUDA_ERROR_NOT_INITIALIZED}'
      - '{CUDA|GPUassert}{~[^\n]*?}initialization error'
      - '{CUDA driver initialization failed|cuInit returned error 3:}'
      - '{CUDA error|CUDA driver error|CUDA failure}{~(?: code)?[ :=(#]+(?:3)\b}'
      - call to cu{~\w+} returned error 3
      - '{cudaGetDeviceCount|cudaSetDevice|cuInit}{~(?:\(\))?[a-z :,.]*?}{error|code|status|returned}{~[ :=(]*}3'
      - '{~\.cu:\d+:?} initialization error'
      - '{cudaErrorStartupFailure|startup failure in cuda runtime}'
      - '{@cuda-error 127}'
    sample: 'CUDA error: initialization error'
    cause: The driver is not usable on this node, or the process was forked after its parent had used CUDA.
    fix: Check the node with nvidia-smi, and tell the help desk if only some nodes fail. Start worker processes before the first CUDA call, or spawn them in place of forking.
  - id: cuda-bad-image
    title: The driver cannot load the program's GPU code
    match:
      - '{PTX JIT compilation failed|CUDA_ERROR_INVALID_SOURCE|device kernel image is invalid|cudaErrorInvalidPtx|CUDA_ERROR_INVALID_PTX|CUDA_ERROR_INVALID_IMAGE|named symbol not found}'
      - '{cudaErrorInvalidKernelImage|cudaErrorInvalidSource|cudaErrorSymbolNotFound}'
      - '{@cuda-error 200|218|300|500}'
      - '{cuModuleGet|cuLibraryGet|cuModuleLoad}{~[^\n]*?}CUDA_ERROR_NOT_FOUND'
    sample: 'CUDA error: a PTX JIT compilation failed'
    cause: The code was built for another GPU, or by a toolkit newer than the driver, and the driver could not make up for it. A symbol that is not found may also have been left out of the device link.
    fix: Rebuild everything for this GPU's compute capability, with a toolkit no newer than the CUDA version that nvidia-smi shows.
    advice: [gpu-targets]
    guides: [compute-capability#cubin-and-ptx]

  - id: acc-global-not-linked
    title: The GPU code that was loaded lacks a variable
    match: ['call to cuModuleGetGlobal returned error 500']
    sample: 'call to cuModuleGetGlobal returned error 500: Not found'
    cause: The variable's device copy was left out of the device link, as when it is in a shared library or in a file that was built without the GPU options.
    fix: Compile every file, and link, with the same -acc and -gpu options, and link the GPU code as objects or a static library. Give a module variable acc declare create.
    explains: [cuda-bad-image]
  - id: cuda-home-unset
    title: The build cannot find the CUDA toolkit
    match:
      - CUDA_HOME {environment variable is not set|does not exist}
      - '/bin/nvcc{: No such file or directory|: not found}'
      - 'No such file or directory: {~\S*}nvcc'
      - '{The nvcc binary could not be located|Cannot find CUDA_HOME|Failed to auto-detect CUDA root directory}'
      - '/bin/nvcc: Command not found'
      - nvcc not found at /
      - '{unable to execute|failed to execute|command} {~\S*:/\S*}bin/nvcc'
    sample: 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    cause: The build looks for the toolkit in CUDA_HOME or in a fixed folder, and it is not there.
    fix: Load the toolkit, and set CUDA_HOME to the folder that holds bin/nvcc. It takes one folder, with no colon.
    load: [cuda, nvhpc]
    explains: [nvcc-not-found, compiler-not-installed]
  - id: cuda-no-jit
    title: The driver's PTX compiler is missing or switched off
    match:
      - '{PTX JIT compiler library not found|cudaErrorJitCompilerNotFound|CUDA_ERROR_JIT_COMPILER_NOT_FOUND|Unable to load library libnvidia-ptxjitcompiler}'
      - '{@cuda-error 221|223}'
      - 'libnvidia-{ptxjitcompiler|nvvm}.so{~\S*}: cannot open shared object'
      - '{PTX JIT compilation was disabled|cudaErrorJitCompilationDisabled|CUDA_ERROR_JIT_COMPILATION_DISABLED}'
    sample: 'CUDA error: PTX JIT compiler library not found'
    cause: The program has only PTX for this GPU, and libnvidia-ptxjitcompiler is not there, as in a container that was given only libcuda. If the message says disabled, the environment forbids compiling PTX.
    fix: Build a cubin for this GPU. In a container, start Apptainer with --nv; otherwise tell the help desk.
    advice: [gpu-targets]
    explains: [loader-library-missing]
  - id: gpu-support-not-built
    title: The program was built without GPU support
    match:
      - '{Torch not compiled with CUDA enabled|Torch not compiled with XPU enabled|a CUDA-enabled jaxlib is not installed|Package gpu command without GPU package installed|Kokkos has not been compiled using a GPU-enabled backend|Kokkos has not been compiled for CUDA|Cannot use GPU in CPU-only Caffe|was compiled without GPU support|Not compiled with GPU support|Not compiled with CUDA support}'
      - has no attribute GpuAllocatorConfig
      - '{Distributed package doesnt have NCCL built in|not compiled with CUDA enabled|was not compiled with CUDA|compiled without CUDA support|built without CUDA support|No CUDA support) The library is compiled without}'
      - 'implementation for device cuda:{~\d+} not found'
      - 'has no attribute StandardGpuResources'
      - 'Could not run torchvision::{~\w+} with arguments from the CUDA backend'
    without: ['{note|info}{~[:\]][^\n]*}{compiled|built} without CUDA support']
    sample: 'AssertionError: Torch not compiled with CUDA enabled'
    cause: This build has only CPU code, whatever the node has. Installers often choose it on a host without a GPU, such as a login node.
    fix: Load or install the program's GPU build, or build it again with its GPU option on and the toolkit loaded.
    explains: [cuda-no-device, assertion-failed]
  - id: cuda-mpi-hook
    title: Spectrum MPI's CUDA hook is loaded into a program that has not started that MPI
    match: ['CUDA Hook Library: Failed to find symbol']
    sample: 'CUDA Hook Library: Failed to find symbol mem_find_dreg_entries, ./app: undefined symbol: __PAMI_Invalidate_region'
    cause: The launcher preloads a library that watches CUDA's memory calls and needs the MPI's own. The program is not linked with Spectrum MPI, or uses CUDA before MPI_Init.
    fix: For a program without this MPI, give jsrun --smpiargs="-disable_gpu_hooks". Otherwise call MPI_Init before CUDA.
    explains: [loader-symbol, link-undefined]
  - id: gpu-application-no-device
    title: The application could not set up a GPU
    rank: general
    match:
      - There is no registered Platform called CUDA
      - Unable to initialize accelerator for use
    sample: 'OpenMMException: There is no registered Platform called "CUDA"'
    cause: The job or container has no usable GPU, or the program's GPU part is missing or was built for another CUDA than the driver and libraries here.
    fix: Check with nvidia-smi inside the job, and use a GPU build for a CUDA no newer than the version that it shows. In OpenMM, Platform.getPluginLoadFailures() gives the reason.
    advice: [gpu-request]
    explains: [uncaught-exception]
  - id: cuda-full-at-start
    title: The GPU had no memory free when the program started
    match:
      - '{cudaGetDeviceCount|cudaSetDevice|hipSetDevice|cuInit|cuCtxCreate|cuDevicePrimaryCtxRetain|cudaMemGetInfo|init_lock_arrays}{~[^\n]*?}{out of memory|OUT_OF_MEMORY|OutOfMemory|cudaErrorMemoryAllocation}'
      - 'call to {cuDevicePrimaryCtxRetain|cuCtxCreate|cuInit} returned error 2'
    sample: 'call to cuDevicePrimaryCtxRetain returned error 2: Out of memory'
    cause: Even setting the GPU up ran out of memory, so the size of your problem is not to blame. Another job, a process left over, or too many ranks on one GPU fill it. A limit on address space has the same effect.
    fix: See who holds the memory with nvidia-smi (rocm-smi for AMD), and end your own old processes or take a free GPU. Spread the ranks over the GPUs, and check that ulimit -v is unlimited.
    explains: [cuda-out-of-memory, host-out-of-memory]
