version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: cuda-library-init
    title: A CUDA library could not start or run, often for lack of GPU memory
    rank: general
    match:
      - '{CUBLAS_STATUS_NOT_INITIALIZED|CUDNN_STATUS_NOT_INITIALIZED|CUSOLVER_STATUS_NOT_INITIALIZED|CUSPARSE_STATUS_NOT_INITIALIZED|CUDNN_STATUS_INTERNAL_ERROR|CUSOLVER_STATUS_INTERNAL_ERROR|CUFFT_INTERNAL_ERROR}'
      - '{CUBLAS_STATUS_EXECUTION_FAILED|CUDNN_STATUS_EXECUTION_FAILED|CUFFT_EXEC_FAILED|CUSPARSE_STATUS_EXECUTION_FAILED|CUSOLVER_STATUS_EXECUTION_FAILED|CUBLAS_STATUS_INTERNAL_ERROR|CUBLAS_STATUS_MAPPING_ERROR|CUDNN_STATUS_MAPPING_ERROR|CUSPARSE_STATUS_INTERNAL_ERROR|CURAND_STATUS_LAUNCH_FAILURE|Failed to get convolution algorithm|Unable to find a valid cuDNN algorithm}'
      - '{cusolverDn|cublasCreate|cufftPlan|cusparseCreate}{~\w*} failed'
      - '{the GPU program failed to execute|CURAND_STATUS_INITIALIZATION_FAILED|CUFFT_SETUP_FAILED}'
      - '{DNN library initialization failed|was unable to find an engine to execute this computation|Could not create cudnn handle|failed to create cublas handle}'
      - '{cuFFT|CUFFT} error{~(?: code)?[ :=(#]+(?:5|6)(?:[^\w.]|\.\D)}'
      - 'cuBLAS error{~(?: code)?[ :=(#]+(?:1|13|14)(?:[^\w.]|\.\D)}'
      - '{CUSOLVER_STATUS_MAPPING_ERROR|CUSPARSE_STATUS_MAPPING_ERROR|CUSOLVER_STATUS_IRS_INTERNAL_ERROR|CURAND_STATUS_PREEXISTING_FAILURE|CURAND_STATUS_INTERNAL_ERROR}'
      - '{CUDA|cuBLAS}{~[^\n]*?}{the library was not initialized|the function failed to launch on the GPU|an internal operation failed|an access to GPU memory space failed}'
      - '{cuSOLVER|cuSPARSE} error{~(?: code)?[ :=(#]+[167](?:[^\w.]|\.\D)}'
      - 'cuRAND error{~(?: code)?[ :=(#]+20[123](?:[^\w.]|\.\D)}'
    without: &source
      - '{case|did you mean|enumeration value|identifier} {CUFFT_|CUBLAS_|CUDNN_|CUSOLVER_|CUSPARSE_|CURAND_}'
      - '{CUFFT_|CUBLAS_|CUDNN_|CUSOLVER_|CUSPARSE_|CURAND_}{~\w+}{@undeclared}'
    sample: 'CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
    cause: The GPU's memory is full, an earlier kernel has failed, or the library is from another toolkit than the program or older than the GPU.
    fix: Check the free memory with nvidia-smi, and use a smaller problem. Run with CUDA_LAUNCH_BLOCKING=1 to find an earlier error, and check with ldd that all CUDA libraries come from one toolkit that supports this GPU.
  - id: cuda-toolkit-mismatch
    title: An extension is built with another CUDA than its framework
    match:
      - The detected CUDA version*mismatches the version that was used to compile
      - with a version of Cuda that does not match the version used to compile
      - Installed CUDA version*does not match the version torch was compiled with
      - were compiled with different CUDA {versions|major versions}
      - 'PyTorch is built with CUDA version**The current running CUDA version is'
    sample: 'RuntimeError: The detected CUDA version (12.1) mismatches the version that was used to compile PyTorch (11.8).'
    cause: The nvcc on PATH is from another major toolkit than the one that the framework was built with.
    fix: Load the toolkit that the message names for the framework, or install the framework's build for your toolkit.
  - id: cuda-mixed-libraries
    title: CUDA libraries of different releases are loaded together
    match:
      - 'undefined symbol: {symbol=__nvJitLink|free_gemm_select}'
      - '{libtorch_cuda|libcublas|libcusparse|libcusolver|libcudnn|libcufft|libc10_cuda}{~\S*}: undefined symbol: {symbol=nccl|cuda|cublas|cusparse|cupti|cusolver|_ZN5cudnn|cudnn}'
      - symbol {symbol}{~,?} version {libcublas|libnvJitLink|libcudart|libcudnn|libcusparse}{~\S*} not defined in file
      - 'undefined symbol: {symbol} version {libcublas|libnvJitLink|libcudart|libcudnn|libcusparse|libcupti}'
      - 'version {libcudart|libcublas|libnvJitLink|libcudnn|libcusparse}.so{~\S*} not found (required'
      - '{CURAND_STATUS_VERSION_MISMATCH|NVJITLINK_ERROR_OUTDATED_LIBRARY|CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART}{~[^:\w]}'
      - '{CUTENSORNET_STATUS_CUTENSOR_VERSION_MISMATCH|may need newer version of nvJitLink library}'
    without: ['{case|enumeration value} {CURAND_|NVJITLINK_|CUDNN_}']
    sample: 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12'
    detail: '{symbol} was not found.'
    cause: One library is older than another that needs it. Typically a Python package brings its own CUDA libraries, and a module puts others before them on LD_LIBRARY_PATH.
    fix: Unload the CUDA, cuDNN and NCCL modules, or load the very versions that the package was built with. ldd shows where each library comes from.
    explains: [loader-symbol, link-cuda-runtime, link-undefined]
  - id: cudnn-version
    title: The cuDNN that is loaded is not the one the program was built with
    match:
      - Loaded runtime CuDNN library:*but source was compiled with
      - '{cuDNN version incompatibility|cuDNN version mismatch|CUDNN_STATUS_VERSION_MISMATCH|CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH}'
      - 'CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH'
    sample: 'Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.'
    cause: Another cuDNN comes first on LD_LIBRARY_PATH. It must have the same major version, and no lower a minor one.
    fix: Load the version that the message names, or unload the cuDNN module if the package brings its own.
  - id: cuda-library-argument
    title: A CUDA library refused its arguments
    rank: general
    match:
      - '{CUBLAS_STATUS_INVALID_VALUE|CUBLAS_STATUS_NOT_SUPPORTED|CUSPARSE_STATUS_INVALID_VALUE|CUSPARSE_STATUS_NOT_SUPPORTED|CUSOLVER_STATUS_INVALID_VALUE|CUFFT_INVALID_SIZE|CUFFT_INVALID_VALUE|CUFFT_INVALID_PLAN|CUDNN_STATUS_BAD_PARAM|CUDNN_STATUS_NOT_SUPPORTED}'
      - '{CUFFT_INVALID_TYPE|CUFFT_UNALIGNED_DATA|CUFFT_INVALID_DEVICE|CUFFT_NOT_IMPLEMENTED|CUFFT_NOT_SUPPORTED|CURAND_STATUS_NOT_INITIALIZED|CURAND_STATUS_TYPE_ERROR|CURAND_STATUS_OUT_OF_RANGE|CURAND_STATUS_LENGTH_NOT_MULTIPLE}'
      - '{CUSOLVER_STATUS_NOT_SUPPORTED|CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED|CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED}'
      - 'CUSOLVER_STATUS_IRS_{PARAMS_|NOT_SUPPORTED|OUT_OF_RANGE|NRHS_|INFOS_}'
      - '{CUDA|cuBLAS}{~[^\n]*?}{an unsupported value or parameter was passed|the requested functionality is not supported}'
      - 'cuBLAS error{~(?: code)?[ :=(#]+(?:7|15)(?:[^\w.]|\.\D)}'
      - 'cuFFT error{~(?: code)?[ :=(#]+[48](?:[^\w.]|\.\D)}'
      - '{cuSOLVER|cuSPARSE} error{~(?: code)?[ :=(#]+3(?:[^\w.]|\.\D)}'
    without: *source
    sample: 'CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasSgemm( handle, opa, opb, m, n, k)`'
    cause: A size, layout or data type is wrong, too large or not supported on this GPU, or a plan or generator was not made, or was made for another GPU. Libraries from two toolkits can give this too.
    fix: Check the sizes and types of that call, and with ldd that all CUDA libraries come from one toolkit.
  - id: cuda-driver-symbol
    title: A function of the driver's library is not found
    match: ['undefined symbol: {symbol=cuTensorMapEncode|cuLaunchKernelEx|cuGetProcAddress|cuDevicePrimaryCtxRelease_v2|cuModuleGetLoadingMode|cuDeviceGetUuid|cuLibrary|cuKernelGet|cuGreenCtx|cuMemCreate|cuMemAllocAsync|cuCtxGetDevice_v2}']
    sample: 'ImportError: _C.so: undefined symbol: cuTensorMapEncodeTiled'
    detail: '{symbol} belongs to libcuda.'
    cause: The driver is older than the toolkit of the build, or the code was not linked with -lcuda.
    fix: Check with ldd that libcuda.so.1 is listed, and link with -lcuda if not. If it is, rebuild with a toolkit no newer than the CUDA version that nvidia-smi shows.
    explains: [loader-symbol, link-cuda-runtime]
    guides: [compute-capability#drivers]

  - id: optix-driver
    title: The driver has no OptiX, or too old a one
    match:
      - '{OPTIX_ERROR_UNSUPPORTED_ABI_VERSION|OPTIX_ERROR_LIBRARY_NOT_FOUND|Failed to load OptiX library|Error reading OptiX library}'
      - 'optixInit(){~\)?} failed'
    sample: "Optix call 'optixInit()' failed: OPTIX_ERROR_UNSUPPORTED_ABI_VERSION"
    cause: OptiX runs from libnvoptix, which is part of the driver. This driver is older than the program's OptiX, or a container or a compute-only installation lacks that library.
    fix: Use a newer driver, or a build with an older OptiX. With Docker, add graphics to NVIDIA_DRIVER_CAPABILITIES.
  - id: gpu-optional-library
    title: A GPU runtime tried a library that it can do without
    severity: info
    match:
      - Load Library of {libze_intel_vpu|libze_intel_npu|libze_intel_gpu_legacy|libze_validation_layer|libze_tracing_layer}
      - Unable to load library libomptarget.rtl.
      - failed to load adapter libur_adapter_{cuda|hip|native_cpu}
      - Could not load dynamic library libnvinfer
    without:
      - error while loading shared libraries
      - 'ImportError:'
    sample: 'Could not load dynamic library ''libnvinfer.so.7''; dlerror: libnvinfer.so.7: cannot open shared object file: No such file or directory'
    cause: Level Zero, SYCL, OpenMP offload and TensorFlow try each plug-in that they know, and report those that are not installed. That matters only if it is the one for your device.
    fix: Look further on for an error.
    explains: [loader-library-missing, loader-compiler-library, loader-cuda-library, file-missing]
  - id: cudnn-sublibrary
    title: cuDNN cannot load one of its parts
    match:
      - '{Could not load library|Could not locate|Unable to load any of}{~ \W?}libcudnn'
      - CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
      - 'CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE'
    without: ['undefined symbol']
    sample: 'Could not load library libcudnn_cnn_infer.so.8. Error: libnvrtc.so: cannot open shared object file: No such file or directory'
    cause: cuDNN of that major version, or a library that it needs and the message names, is not installed or not on the library path.
    fix: Load that cuDNN with its CUDA toolkit, or add its lib folder to LD_LIBRARY_PATH. pip puts it under site-packages/nvidia/cudnn.
    explains: [loader-cuda-library, loader-library-missing]
  - id: nvml-symbol
    title: The driver's NVML is older than the program expects
    match:
      - 'undefined symbol: {symbol~nvml\w+_v\d|nvmlDeviceGetGpuFabric\w+}'
      - NVMLError_FunctionNotFound
      - 'NVML_ERROR_FUNCTION_NOT_FOUND'
    sample: 'libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetComputeRunningProcesses_v2'
    cause: libnvidia-ml comes with the driver, and this one predates the function.
    fix: Use an older release of the program or of its NVML binding, or build with a toolkit no newer than the driver.
    explains: [link-cuda-runtime, loader-symbol]
  - id: jax-cuda-libraries
    title: JAX finds CUDA libraries that are too old, or none
    match:
      - but JAX was built against version
      - 'Unable to load {cuSPARSE|cuBLAS|cuDNN|cuFFT|cuSOLVER|cuPTI|CUDA}. Is it installed?'
    sample: 'CUDA backend failed to initialize: Found CUDA version 12010, but JAX was built against version 12020, which is newer.'
    cause: Each library must be at least as new as in JAX's build. Often a module's older one on LD_LIBRARY_PATH hides the one that pip installed. JAX then runs on the CPU.
    fix: Unload the CUDA and cuDNN modules and take their folders off LD_LIBRARY_PATH, or load versions that are new enough.
    explains: [gpu-support-not-built]
  - id: cuda-library-gpu
    title: A CUDA library does not support this GPU for the operation
    match:
      - '{CUBLAS|CUSOLVER|CUSPARSE|CURAND|CUDNN}_STATUS_ARCH_MISMATCH'
      - '{CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH|CURAND_STATUS_DOUBLE_PRECISION_REQUIRED|requires an architectural feature absent from the device}'
      - 'cuBLAS error{~(?: code)?[ :=(#]+8(?:[^\w.]|\.\D)}'
    without: *source
    sample: 'CUDA error: CUBLAS_STATUS_ARCH_MISMATCH when calling `cublasCreate(handle)`'
    cause: The GPU is too old for the data type, such as half or bfloat16, this release of the library has dropped it, or the release predates it.
    fix: Use single or double precision or a newer GPU, or a build for a toolkit that supports this GPU. CUDA 13 needs compute capability 7.5.
    guides: [compute-capability]
  - id: cuda-library-singular
    title: A CUDA solver met a zero pivot
    match: ['{CUSOLVER_STATUS_ZERO_PIVOT|CUSPARSE_STATUS_ZERO_PIVOT|CUSOLVER_STATUS_IRS_MATRIX_SINGULAR}']
    without: *source
    sample: 'cuSPARSE error: CUSPARSE_STATUS_ZERO_PIVOT'
    cause: The matrix is singular, or a diagonal entry is zero or not stored.
    fix: Check the matrix and its index base, store every diagonal entry, or use a solver that pivots.
  - id: cuda-library-workspace
    title: A CUDA library has too little workspace
    match: ['{CUFFT_NO_WORKSPACE|CUSOLVER_STATUS_INVALID_WORKSPACE|CUSPARSE_STATUS_INSUFFICIENT_RESOURCES}']
    without: *source
    sample: 'cuSPARSE error: CUSPARSE_STATUS_INSUFFICIENT_RESOURCES'
    cause: Its buffer is missing or too small, or the problem is too large for the algorithm or its 32-bit indices, as can happen in a product of sparse matrices.
    fix: Allocate the size that the library asks for with the same arguments, or split the problem or choose an algorithm that needs less memory.
  - id: cuda-library-jit
    title: A CUDA library cannot build its kernels at run time
    match:
      - '{CUFFT_MISSING_DEPENDENCY|CUFFT_NVRTC_FAILURE|CUFFT_NVJITLINK_FAILURE}'
      - 'CUDNN_STATUS_{RUNTIME_PREREQUISITE_MISSING|NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING|INTERNAL_ERROR_COMPILATION_FAILED}'
      - 'NVJITLINK_ERROR_{PTX_COMPILE|NVVM_COMPILE|INTERNAL|INVALID_INPUT|FINALIZE}'
    without: *source
    sample: 'cuFFT error: CUFFT_NVJITLINK_FAILURE'
    cause: A library that it loads for this, such as libnvrtc or libnvJitLink, is missing or older than the code. Or that code has an error.
    fix: Put one whole toolkit, no older than the library, on LD_LIBRARY_PATH, or unload the CUDA module if a package brings its own. Read any log that comes with the message.
  - id: nvml-not-supported
    title: NVML cannot give this reading for this GPU
    match: ['{NVMLError_NotSupported|NVML_ERROR_NOT_SUPPORTED}']
    sample: 'pynvml.NVMLError_NotSupported: Not Supported'
    cause: MIG slices, virtual GPUs, consumer GPUs and WSL lack some readings and settings, such as utilisation, power or fan speed.
    fix: Switch the program's GPU monitoring off, or catch this result. nvidia-smi -q shows N/A for what is missing.
