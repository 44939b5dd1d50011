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
    without: ['did you mean {CUFFT_|CUBLAS_|CUDNN_|CUSOLVER_|CUSPARSE_}']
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
    sample: 'Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.'
    cause: Another cuDNN comes first on LD_LIBRARY_PATH. It must have the same major version, and no lower a minor one.
    fix: Load the version that the message names, or unload the cuDNN module if the package brings its own.
  - id: cuda-library-argument
    title: A CUDA library refused its arguments
    rank: general
    match: ['{CUBLAS_STATUS_INVALID_VALUE|CUBLAS_STATUS_NOT_SUPPORTED|CUSPARSE_STATUS_INVALID_VALUE|CUSPARSE_STATUS_NOT_SUPPORTED|CUSOLVER_STATUS_INVALID_VALUE|CUFFT_INVALID_SIZE|CUFFT_INVALID_VALUE|CUFFT_INVALID_PLAN|CUDNN_STATUS_BAD_PARAM|CUDNN_STATUS_NOT_SUPPORTED}']
    without: ['{case|did you mean} {CUFFT_|CUBLAS_|CUDNN_|CUSOLVER_|CUSPARSE_}']
    sample: 'CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasSgemm( handle, opa, opb, m, n, k)`'
    cause: A size, layout or data type is wrong, too large or not supported on this GPU. Libraries from two toolkits can give this too.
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
