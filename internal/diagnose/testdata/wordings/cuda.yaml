"":
  - "Package integrity checks failed"
  - "a.cpp:3:1: note: enumeration value 'CUSPARSE_STATUS_ZERO_PIVOT' not handled in switch"
  - "libGL: invalid texture reference"
  - "rsync: resource not mapped"
  - "the file system not yet initialized, waiting"
  - "Plugin system not yet initialized"
  - "NVRM: Xid (PCI:0000:3b:00): 63, pid=1, Row Remapper: New row marked for remapping"
  - "x.py:803: system has no swap"
  - "the ODBC driver version is insufficient for this feature"
  - "Using cuda:0\nThe server is busy or unavailable"
  - "Note: this program was compiled without CUDA support."
  - "INFO: 15000 MiB free device memory left"
  - "cuBLAS error: 1.4e-12"
  - "cuFFT error 5.2e-07"
  - "CUBLAS error: 0"
  - "ptxas a.ptx, line 9; warning : Instruction vote without .sync is deprecated"
  - "Kokkos_View.hpp(120): warning: variable \"x\" was declared but never referenced"
  - "cudaSetDevice(0) done, 3 GB free"
  - 'cudaGetDeviceCount returned 2 devices'
  - 'NCCL INFO cudaDriverVersion 12020'
  - 'CUDA status: 100% done'
  - 'Loaded CUDA module with 35 kernels'
  - 'CUDA error code: 0'
  - 'CUDA source code 200 lines'
  - 'GPU Link Status: 400 Gb/s, CUDA 12.2'
  - 'nvcc --list-gpu-arch prints compute_50 compute_60'
  - 'CUDA Error: no error'
  - 'Using CUDA driver 570.86, 100 blocks'
  - 'nvlink Link 0: 25 GB/s'
  - |-
    CUDA Driver Version: 12040
    NVRM version: NVIDIA UNIX x86_64 Kernel Module 550.54
  - 'ptxas info    : Used 32 registers, 360 bytes cmem[0]'
  - |-
    12, Generating NVIDIA GPU code
    14, #pragma acc loop gang, vector(128)
  - 'sbatch: Too many resources requested'
  - 'curl error 35 while downloading cuda'
  - 'The command ''/bin/sh -c apt-get install cuda'' returned a non-zero code: 100'
  - '-- Found CUDA: /usr/local/cuda (found version "12.4")'
  - 'NVFORTRAN-W-0155-Unsupported directive ignored (a.f90: 3)'
  - 'CUDA kernel returned 200 results'
  - 'CUDA max error: 35.2'
  - 'CUDA max error = 100.000000'
  - 'CUDA relative error 30%'
  - 'CUDA test passed, L2 error 98e-9'
  - 'NCCL INFO NVLS multicast support is not available on dev 0'
acc-default-none:
  - 'NVFORTRAN-S-0155-Data clause required with default(none): a (a.f90: 2)'
acc-device-io:
  - 'NVFORTRAN-S-0155-I/O statements allowed in device routines only when compiling with CUDA Fortran (a.f90: 3)'
acc-global-data:
  - 'NVC++-S-1000-Global or static variables used in acc routine need to be in #pragma acc declare create() - n (a.c: 3)'
  - 'NVFORTRAN-F-0155-Compiler failed to translate accelerator region (see -Minfo messages): No device symbol for address reference'
  - 'NVFORTRAN-W-1054-Module variables used in acc routine need to be in !$acc declare create() - x$sd'
  - '"a.cpp", line 12: error: global or namespace scope variables such as "n" (declared at line 3) cannot be accessed from device code'
acc-link-runtime:
  - 'a.o: undefined reference to `acc_get_num_devices'''
  - 'undefined reference to `acc_get_device_type_'''
acc-live-out:
  - '12, Accelerator restriction: induction variable live-out from loop: i'
acc-loop-exit:
  - "NVC++-S-0155-Invalid accelerator region: branching into or out of region is not allowed (a.c: 3)"
  - '12, Accelerator restriction: loop has multiple exits'
acc-misplaced:
  - 'NVFORTRAN-S-0155-DO loop expected after ACC PARALLEL LOOP (a.f90: 2)'
  - 'NVC++-S-0155-Illegal context for gang or worker loop (a.c: 2)'
  - 'NVFORTRAN-S-0155-Illegal context for loop directive (a.f90: 2)'
acc-needs-routine:
  - "NVC++-S-1073-Procedures called in a OpenMP target region must have 'omp declare target' information - solve (a.cpp: 77)"
  - 'NVFORTRAN-S-0155-Calls from device code to a host subroutine are not allowed - foo (a.cuf: 20)'
  - 'NVFORTRAN-S-1074-Procedure call in Do Concurrent is not supported yet (a.f90: 20)'
  - |-
    NVC++-W-0155-Compiler failed to translate accelerator region (see -Minfo messages): Missing branch target block (a.cpp: 2)
     20, Accelerator restriction: call to 'rand' with no acc routine information
  - |-
    NVFORTRAN-S-0155-Accelerator region ignored; see -Minfo messages  (a.f90: 2)
     3, Accelerator restriction: function/procedure calls are not supported
  - 'PGC-S-0155-Procedures called in a compute region must have acc routine information: foo (a.c: 3)'
  - 'NVFORTRAN-S-1061-Procedures called in a compute region must have acc routine information - foo (a.f90: 3)'
acc-nested:
  - 'Accelerator restriction: Unsupported nested compute construct in compute construct or acc routine'
acc-not-parallel:
  - |-
    12, Complex loop carried dependence of a-> prevents parallelization
     Loop carried dependence of b-> prevents parallelization
     Accelerator serial kernel generated
acc-not-present:
  - 'FATAL ERROR: data in PRESENT clause was not found'
  - 'FATAL ERROR: data in use_device clause was not found on device 1: host:0x7f'
acc-partly-present:
  - |-
    a lives at 0x1 size 80 partially present
    Present table dump for device[1]: NVIDIA Tesla GPU 0, compute capability 8.0, threadid=1
  - 'variable in data clause is partially present'
  - 'FATAL ERROR: variable in data clause is partially present on the device: name=(unknown)'
acc-runtime-call:
  - 'NVFORTRAN-S-1058-Call to PGI runtime function not supported - pgf90_copy_f77_argl_i8 (a.f90: 20)'
  - 'NVFORTRAN-S-1058-Call to Compiler runtime function not supported - pgf90_auto_alloc04_i8 (a.f90: 20)'
  - |-
    NVFORTRAN-S-0155-Accelerator region ignored; see -Minfo messages  (a.f90: 2)
     3, Accelerator restriction: unsupported call to support routine 'pgf90_alloc04_chka_i8'
  - 'NVFORTRAN-S-1058-Call to NVHPC runtime function not supported - pgf90_template1_i8 (a.f90: 3)'
  - 'NVFORTRAN-S-1062-Support procedure called within a compute region - __kmpc_threadprivate_cached'
acc-unknown-size:
  - 'NVC++-S-0155-Cannot determine bounds for array a (a.c: 12)'
  - 'PGC-S-0155-Cannot determine bounds for array a (a.c: 4)'
  - 'NVC++-F-0155-Compiler failed to translate accelerator region (see -Minfo messages): Could not find allocated-variable index for symbol - b (a.cpp: 3)'
acc-unsupported-type:
  - 'Accelerator restriction: datatype not supported: name'
cuda-13-api:
  - "m.c:2:61: error: incompatible type for argument 4 of ‘cudaMemAdvise’"
  - "c.cu(2): error: too few arguments in function call\n  cuCtxCreate_v4(&c,0,0);"
  - "a.cu(2): error: too few arguments in function call\n  cuCtxCreate_v4(&c,0,0);"
  - 'a.cpp:3:1: error: no member named ''clockRate'' in ''cudaDeviceProp'''
  - 'a.cu(3): error: no suitable constructor exists to convert from "int" to "cudaMemLocation"'
  - 'a.c:9:14: error: too few arguments to function ''cuCtxCreate_v4'''
  - 'error: class "cudaDeviceProp" has no member "maxTexture1DLinear"'
  - 'error: no suitable constructor exists to convert from "int" to "cudaMemLocation"'
  - 'error: identifier "cudaThreadSynchronize" is undefined'
  - 'error: ''struct cudaDeviceProp'' has no member named ''clockRate'''
  - 'a.cu(1): error: argument of type "size_t" (aka "unsigned long") is incompatible with parameter of type "const cudaGraphEdgeData *"'
cuda-atomic-type:
  - |-
    a.cu(1): error: no instance of overloaded function "atomicAdd" matches the argument list
                argument types are: (double, double)
cuda-bad-image:
  - 'Triton Error [CUDA]: device kernel image is invalid'
  - 'Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found'
  - 'call to cuModuleLoadData returned error 300: Invalid Source'
  - 'call to cuModuleGetFunction returned error 500: Not found'
cuda-bad-symbol:
  - 'cudaMemcpyToSymbol failed: invalid device symbol'
cuda-compat-unsupported:
  - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 804: forward compatibility was att"
  - 'Error 804: forward compatibility was attempted on non supported HW'
  - 'cudaGetDeviceCount() call failed with error 804'
  - 'Cuda driver error 804 in call at file ''nvd_device.h'' in line 333.'
cuda-contained:
  - 'CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error'
cuda-container-runtime:
  - "FATAL:   container creation failed: exec: \"/usr/bin/nvidia-container-cli\": stat /usr/bin/nvidia-container-cli: no such file or directory"
  - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
cuda-context-set:
  - 'CUDA error: cannot set while device is active in this process'
cuda-copy-direction:
  - 'CUDA error: invalid copy direction for memcpy'
cuda-device-assert:
  - 'a.cu:4: void k(): block: [0,0,0], thread: [0,0,0] Assertion `i < n` failed.'
cuda-device-busy:
  - "Test CUDA failure common.cu:1304 'CUDA-capable device(s) is/are bu"
  - 'Return value 46 from ''cudaStreamCreate(&stream)''.'
  - 'cudaErrorDeviceAlreadyInUse exclusive-thread device already in use by a different thread'
  - 'call to cuDevicePrimaryCtxRetain returned error 46: Other'
  - 'Cuda driver error 46 in call at file ''nvd_device.h'' in line 333.'
  - 'RuntimeError: The requested CUDA device could not be loaded'
  - 'all CUDA-capable devices are busy'
  - 'cudaSetDevice failed: all CUDA-capable devices are busy or unavailable'
  - 'CUDA_ERROR_DEVICE_UNAVAILABLE'
cuda-device-ordinal:
  - "You requested gpu: [0, 1]\n But your machine only has: [0]"
  - "openmm.OpenMMException: Illegal value for DeviceIndex: 2"
  - 'cudaSetDevice(4) failed with error 101'
  - 'RuntimeError: CUDA error: invalid device ordinal'
  - 'what():  Kokkos::Cuda::initialize(2) FAILED : Device identifier out of range [0..1]'
  - 'ERROR: Could not find/initialize a specified accelerator device (gpu_extra.h:35)'
cuda-driver-mismatch:
  - "Failed to initialize NVML: Driver/library"
  - "RuntimeError: NVML_SUCCESS == DriverAPI::get()->nvmlInit_v2_() INTERNAL ASSERT FAILED at \"CUDACachingAllocator.cpp\":1123"
  - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 803: system has unsupp"
  - 'kernel version 470.57.2 does not match DSO version 470.82.0 -- cannot find working devices in this configuration'
  - 'NVRM: API mismatch: the client has the version 535.1, but this kernel module has the version 530.3.'
  - 'nvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown.'
  - 'Unexpected error from cudaGetDeviceCount(). Error 803: system has unsupported display driver / cuda driver combination'
  - |-
    NVML library version: 535.104
    Failed to initialize NVML: Driver/library version mismatch
cuda-driver-not-loaded:
  - 'nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown.'
  - 'NVIDIA-SMI has failed because it couldn''t communicate with the NVIDIA driver.'
  - 'modprobe: ERROR: could not insert ''nvidia'': Key was rejected by service'
  - 'modprobe: FATAL: Module nvidia not found in directory /lib/modules/5.14.0'
  - 'NVIDIA-SMI has failed because it couldn’t communicate with the NVIDIA driver'
cuda-driver-symbol:
  - '/lib/libtorch_cuda.so: undefined symbol: cuTensorMapEncodeTiled'
  - 'undefined symbol: cuDeviceGetUuid_v2'
cuda-driver-too-old:
  - "CUDA driver version is ins"
  - "error( cudaErrorInsufficient"
  - |-
    cudaGetDeviceCount returned 35
    Result = FAIL
  - 'cudaSetDevice failed with error 35'
  - 'cudaGetDeviceCount() failed. Status: CUDA driver version is insufficient'
  - 'cudaMalloc returned error code 35'
  - |-
    terminate called after throwing an instance of 'thrust::system::detail::bad_alloc'
      what():  std::bad_alloc: cudaErrorInsufficientDriver: CUDA driver version is insufficient for CUDA runtime version
  - 'Failed to allocate device memory: CUDA driver version is insufficient for CUDA runtime version'
  - 'cudaGetDeviceCount() failed. Status: 35'
  - 'Insufficient CUDA driver version'
  - 'CUDA error at deviceQuery.cpp:20 code=35(cudaErrorInsufficientDriver)'
  - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4'
  - 'Status: CUDA driver version is insufficient for CUDA runtime version'
  - 'nvidia-docker | Error: unsupported CUDA version: driver 8.0 < image 9.0.176'
  - 'Check failed: error == cudaSuccess (35 vs. 0)'
cuda-extra-library:
  - 'a.cpp:1:10: fatal error: nccl.h: No such file or directory'
  - 'a.cpp:1:10: fatal error: cudnn.h: No such file or directory'
  - 'fatal error: cudnn.h: No such file or directory'
cuda-fabric-manager:
  - "cudaGetDeviceCount failed (system not yet initialized)"
  - "init: failed to initialize CUDA: system not yet initialized"
  - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 802: sys"
  - |-
    failed call to cuInit: CUDA_ERROR_SYSTEM_NOT_READY: system not yet initialized
    XlaRuntimeError: FAILED_PRECONDITION: No visible GPU devices.
  - |-
    cudaGetDeviceCount returned 802
    -> system not yet initialized
  - 'Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 802: system not yet initialized'
cuda-forked:
  - 'RuntimeError: Cannot re-initialize CUDA in forked subprocess.'
cuda-glibc-maths:
  - '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi" (declared at line 2601 of /opt/cuda/include/crt/math_functions.h)'
  - |-
    error: declaration of 'double sinpi(double) noexcept' has a different exception specifier
    /opt/cuda/include/crt/math_functions.h:2556:1: note: from previous declaration
  - 'mathcalls.h(206): error: exception specification is incompatible with that of previous function "rsqrtf"'
cuda-graph-streams:
  - 'CUDA error: capturing stream has unjoined work'
cuda-header-missing:
  - "util.cpp:2:10: fatal error: math_constants.h: No such file or directory"
  - "main.cpp:3:10: fatal error: cuda_runtime.h：No such file or directory"
  - 'a.cpp:1:10: fatal error: cuda_profiler_api.h: No such file or directory'
  - 'a.cpp:1:10: fatal error: nvrtc.h: No such file or directory'
  - 'a.cpp:1:10: fatal error: cupti.h: No such file or directory'
  - 'a.cpp:1:10: fatal error: device_launch_parameters.h: No such file or directory'
  - 'fatal error: cublas_v2.h: No such file or directory'
cuda-home-unset:
  - 'unable to execute '':/opt/cuda:/opt/cuda-12/bin/nvcc'''
  - 'EnvironmentError: The nvcc binary could not be located in your $PATH. Either add it to your path, or set $CUDAHOME'
  - 'RuntimeError: Cannot find CUDA_HOME. CUDA must be available to build the package.'
  - 'make: /usr/local/cuda/bin/nvcc: Command not found'
  - 'RuntimeError: Failed to auto-detect CUDA root directory. Please specify `CUDA_PATH` environment variable'
  - 'nvcc not found at ''/usr/local/cuda/bin/nvcc''. Ensure CUDA path ''/usr/local/cuda'' is correct.'
  - 'make: /usr/local/cuda/bin/nvcc: No such file or directory'
  - 'unable to execute '':/usr/local/cuda/bin/nvcc'': No such file or directory'
cuda-illegal-address:
  - "cuCtxSynchronize: CUDA_ERROR_HARDWARE_STACK_ERROR"
  - 'Cuda error: operation not supported on global/shared address space'
  - '========= Invalid __shared__ write of size 4 bytes'
  - 'NVRM: Xid (PCI:0000:3b:00): 31, pid=1, Ch 00000008, intr 00000000. MMU Fault: ENGINE GRAPHICS'
  - 'cudaDeviceSynchronize returned error code 700'
  - '0: copyin Memcpy (dev=0x1, host=0x2, size=8) FAILED: 700'
  - 'cudaDeviceSynchronize() error( cudaErrorInvalidPc): invalid program counter'
  - 'Program received signal CUDA_EXCEPTION_1, Lane Illegal Address.'
  - 'RuntimeError: CUDA illegal memory access'
  - '0: copyout Memcpy (host=0x1, dev=0x2, size=40) FAILED: 700(an illegal memory access was encountered)'
  - 'call to cuStreamSynchronize returned error 700: Illegal address during kernel execution'
  - 'Cuda driver error 700 in call at file ''nvd_timer.h'' in line 76.'
  - 'cudaStreamSynchronize failed: unspecified launch failure'
  - |-
    Failing in Thread:1
    call to cuStreamSynchronize returned error 719: Launch failed (often invalid pointer dereference)
cuda-illegal-instruction:
  - 'CUDA error: an illegal instruction was encountered'
cuda-init-error:
  - 'Cuda driver error 3 in call at file ''nvd_device.h'' in line 333.'
  - |-
    cudaGetDeviceCount returned 3
    -> initialization error
    Result = FAIL
cuda-installer:
  - 'Failed to verify gcc version. See log at /tmp/cuda-installer.log for details.'
cuda-invalid-argument:
  - "CUDA Error:\n    File:       a.cu\n    Line:       222\n    Error code: 1\n    Error text: invalid argument"
  - "cuda runtime error (11) : invalid argument at THCGeneral.cpp:383"
  - 'cudaMemcpyAsync failed: invalid argument'
  - 'call to cuMemcpyDtoHAsync returned error 1: Invalid value'
  - 'cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, n) failed: invalid argument'
  - 'Cuda driver error 1 in call at file ''nvd_kernel.h'' in line 364.'
cuda-launch-shape:
  - 'CUDA error 9 in file a.cpp'
  - 'hipErrorInvalidConfiguration'
  - 'Kernel launch failed: invalid configuration'
cuda-launch-timeout:
  - "CUDA error: unspecified launch failure\nThis is likely caused by the graphics card timeout detection of your system"
  - 'CUDA_ERROR_LAUNCH_TIMEOUT'
cuda-libdevice:
  - |-
    Can't find libdevice directory ${CUDA_DIR}/nvvm/libdevice. This may result in compilation or runtime failures
    libdevice not found at ./libdevice.10.bc
  - 'numba.cuda.cudadrv.error.NvvmSupportError: libNVVM cannot be found. Do `conda install cudatoolkit`'
  - 'numba.cuda.cudadrv.error.NvvmSupportError: No supported GPU compute capabilities found. Please check your cudatoolkit version matches your CUDA version.'
  - 'libdevice is required by this HLO module but was not found at ./libdevice.10.bc'
cuda-library-argument:
  - "cuBLAS error 15 at a.cu:12"
  - "cuFFT error: CUFFT_NOT_SUPPORTED"
  - "CUDA error: an unsupported value or parameter was passed to the function"
  - 'cuFFT error: CUFFT_INVALID_SIZE'
  - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'
cuda-library-init:
  - "cusolver error: 7"
  - "CUDA error: the function failed to launch on the GPU"
  - "CUDA error: the library was not initialized"
  - "cuFFT error 5"
  - "CUBLAS error: 13"
  - "RuntimeError: GET was unable to find an engine to execute this computation"
  - "XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details."
  - 'RuntimeError: cuDNN error: CUDNN_STATUS_MAPPING_ERROR'
  - '[ERROR] LINEAR ALGEBRA driver [SERIAL_lin_system_gpu]cusolverDnCgetrs failed'
  - '[ERROR] cusolverDnCreate failed'
  - 'cufftPlanMany failed with error 5'
  - 'cuSolver error: CUSOLVER_STATUS_INTERNAL_ERROR, when calling cusolverDnCreate(handle)'
  - 'Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
  - 'cuBLAS error: the GPU program failed to execute'
  - 'CURAND_STATUS_INITIALIZATION_FAILED'
  - 'CUBLAS error: CUBLAS_STATUS_NOT_INITIALIZED'
cuda-misaligned:
  - |-
    "PluginInterface" error: Failure to synchronize stream (nil): Error in cuStreamSynchronize: misaligned address
    Libomptarget error: Consult https://openmp.llvm.org/design/Runtimes.html for debugging options.
    event.cpp:314:3: Libomptarget fatal error 1: failure of target construct while offloading is mandatory
  - 'CUDA error: misaligned address'
cuda-mixed-headers:
  - "cuda_bf16.hpp(575): error: no instance of overloaded function \"__half::__half\" matches the specified type"
  - "/usr/include/cuda_fp16.h(90): error: invalid redeclaration of type name \"__half2\""
  - '/usr/local/cuda/include/cuda/std/__cccl/cuda_toolkit.h:41:6: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"'
  - 'thrust/system/cuda/config.h:78:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust. CUB is now included in the CUDA Toolkit'
  - '/tmp/tmpxft_00001_00000000-6_a.cudafe1.stub.c:13:74: error: macro "__cudaLaunch" passed 2 arguments, but takes just 1'
  - 'a.cudafe1.stub.c:14:30: error: macro "__cudaLaunch" requires 2 arguments, but only 1 given'
  - 'fatbinary fatal   : Unknown option ''-image3'''
  - |-
    /usr/local/cuda/include/crt/common_functions.h:64:0: warning: "__CUDACC_VER__" redefined
     #define __CUDACC_VER__ "__CUDACC_VER__ is no longer supported.  Use __CUDACC_VER_MAJOR__"
  - '/usr/local/cuda/include/texture_indirect_functions.h(146): error: identifier "__nv_tex_surf_handler" is undefined'
  - 'cuda_fp16.hpp(408): error: identifier "NV_IS_DEVICE" is undefined'
  - 'error: macro "__cudaLaunch" passed 2 arguments, but takes just 1'
cuda-mixed-libraries:
  - "contraction failed: CUTENSORNET_STATUS_CUTENSOR_VERSION_MISMATCH"
  - 'libcublas.so.11: undefined symbol: cublasLtGetStatusString, version libcublasLt.so.11'
  - 'libtorch_cuda.so: undefined symbol: ncclCommRegister'
  - 'libcublas.so.11: symbol cublasLtHSHMatmulAlgoInit version libcublasLt.so.11 not defined in file libcublasLt.so.11 with link time reference'
  - 'libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn5infer22queryClusterProperties'
cuda-mpi-hook:
  - |-
    CUDA Hook Library: Failed to find symbol mem_find_dreg_entries, ./app: undefined symbol: __PAMI_Invalidate_region
    Kokkos::Cuda ERROR: Failed to call Kokkos::Cuda::finalize()
cuda-mps:
  - 'cudaGetDeviceCount returned 805'
cuda-mps-failed:
  - 'Error 807: MPS server is not ready to accept new MPS client requests'
cuda-mps-full:
  - 'CUDA error: the hardware resources required to create MPS client have been exhausted'
cuda-name-missing:
  - 'argsort.cu(36): error: namespace "cuda" has no member "make_strided_iterator"'
  - 'ops.cc:44:10: error: ''ncclBfloat16'' was not declared in this scope'
cuda-name-too-new:
  - 'a.cu(3): error: identifier "CUDA_ERROR_SYSTEM_NOT_READY" is undefined'
  - "a.c:3:1: error: 'NVML_ERROR_GPU_NOT_FOUND' undeclared (first use in this function)"
  - "a.cu(2): error: identifier \"__vimax3_s32\" is undefined"
  - 'src/f.cu(146): error: identifier "__shfl_xor_sync" is undefined'
  - 'k.cu(7): error: identifier "__cvta_generic_to_shared" is undefined'
  - 'k.cu(7): error: identifier "__shfl_down_sync" is undefined'
  - 'a.cpp:9:3: error: ''cudaMallocAsync'' was not declared in this scope'
  - 'k.cu(7): error: identifier "CUBLAS_COMPUTE_32F" is undefined'
  - 'k.cu(7): error: identifier "CUDA_R_16BF" is undefined'
  - 'k.cu(7): error: identifier "CUtensorMap" is undefined'
  - 'k.cu(7): error: identifier "__grid_constant__" is undefined'
  - 'k.cu:2:10: fatal error: cuda_fp8.h: No such file or directory'
  - 'error: ''cudaStreamCaptureModeGlobal'' was not declared in this scope'
  - 'a.h:3:2: error: #error "CUDA versions below 12 are not supported."'
cuda-needs-standard:
  - 'cpp_dialect.h:13:4: error: #error Thrust requires at least C++17. Define CCCL_IGNORE_DEPRECATED_CPP_DIALECT to suppress this message.'
  - 'cpp_dialect.h:13:4: error: #error libcu++ requires at least C++ 17. Define CCCL_IGNORE_DEPRECATED_CPP_DIALECT to suppress this message.'
  - 'Thrust requires C++14. Please pass -std=c++14 to your compiler.'
cuda-no-context:
  - |-
    malloc: cuMemHostAlloc returns error code 201
    0: ALLOCATE: 256 bytes requested; not enough memory
  - 'CUDA error: invalid device context'
cuda-no-device:
  - "Invalid CUDA device index '0', there are 0 visible CUDA devices."
  - "You requested gpu: [0]\n But your machine only has: []"
  - 'what():  Requested GPU with id 0 but only 0 GPU(s) available!'
  - |-
    cudaGetDeviceCount returned 100
    Result = FAIL
  - 'Cannot run short-ranged nonbonded interactions on a GPU because no GPU is detected.'
  - 'RuntimeError: No GPU/TPU found, falling back to CPU'
  - 'Error: no GPU available for execution. Raised by Kokkos::initialize().'
  - 'cuInit: error code 100'
  - 'RuntimeError: No HIP GPUs are available'
  - 'AssertionError: CUDA is not available'
  - 'RuntimeError: Cannot access accelerator device when none is available.'
  - |-
    terminate called after throwing an instance of 'thrust::system::detail::bad_alloc'
      what():  std::bad_alloc: cudaErrorNoDevice: no CUDA-capable device is detected
  - 'cudaGetDeviceCount failed with error code 100'
  - 'no CUDA-capable device'
  - '0: ALLOCATE: 400 bytes requested; status = 100(no CUDA-capable device is detected)'
  - |-
    cudaGetDeviceCount returned 38
    -> no CUDA-capable device is detected
    Result = FAIL
  - 'RuntimeError: No CUDA GPUs are available'
  - 'pycuda._driver.RuntimeError: cuInit failed: no CUDA-capable device is detected'
  - 'call to cuInit returned error 100: No device'
  - 'CUDA_ERROR_NO_DEVICE'
  - |-
    ERROR: Unable to initialize accelerator for use
    cudaErrorNoDevice
  - 'Cuda driver error 100 in call at file ''nvd_device.h'' in line 124.'
  - 'Check failed: error == cudaSuccess (100 vs. 0)'
cuda-no-driver:
  - './app: error while loading shared libraries: libcuda.so.1'
  - "call to cuInit returned error -1: Other"
  - 'WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.'
  - 'WARNING: Could not find any nv files on this host!'
  - 'NVIDIA-SMI couldn''t find libnvidia-ml.so library in your system.'
  - 'failed call to cuInit: UNKNOWN ERROR (303)'
  - 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file'
  - 'OSError: libcuda.so.1: cannot open shared object file'
  - 'Could not load dynamic library ''libcuda.so.1'''
cuda-no-kernel-image:
  - 'Error: Cuda(NoBinaryForGpu)'
  - "mmv.cu:5: ERROR: CUDA kernel mul has no device code compatible with CUDA arch 520"
  - "Check failed: error == cudaSuccess (48 vs. 0)"
  - "cuda runtime error (48) : no kernel image"
  - 'CUDA error 98 in a.cu'
  - 'WARNING: The gmx binary does not include support for the CUDA architecture of the GPU ID #0 (compute capability 8.0) detected during detection.'
  - 'ERROR: GPU library not compiled for this accelerator (src/GPU/gpu_extra.h:40)'
  - 'This program was not compiled for SM 80'
  - 'no kernel image is available'
  - 'CUDA kernel failed with error 209'
  - 'Check failed: error == cudaSuccess (8 vs. 0)  invalid device function'
  - 'GPUassert: invalid device function kernel.cu 45'
  - 'parallel_for failed: no kernel image is available for execution on the device'
  - 'call to cuModuleLoadData returned error 209: No binary for GPU'
  - |-
    named symbol not found
    no kernel image is available for execution
cuda-no-licence:
  - 'CUDA error: device doesn''t have valid Grid license'
cuda-no-permission:
  - "Unable to open /dev/kfd read-write: Permission denied"
  - 'Failed to initialize NVML: GPU access blocked by the operating system'
cuda-node-fault:
  - 'Unable to determine the device handle for GPU0000:3B:00.0: Unknown Error'
  - 'NVRM: Xid (PCI:0000:3b:00): 79, pid=1, GPU has fallen off the bus.'
  - 'CUDA error: uncorrectable NVLink error detected during the execution'
cuda-not-supported:
  - "failed to initialize CUDA: operation not supported"
  - "CUDA error: limit is not supported on this architecture"
  - 'cudaErrorNotSupported: operation not supported'
cuda-nvtx-moved:
  - '/usr/bin/ld: cannot find -lnvToolsExt: No such file or directory'
  - 'a.cpp:1:10: fatal error: nvToolsExt.h: No such file or directory'
  - |-
    CMake Error at cuda.cmake:186 (set_property):
      The link interface of target "torch::nvtoolsext" contains:
        CUDA::nvToolsExt
      but the target was not found.
cuda-nvvm-mismatch:
  - |-
    nvvmCompileProgram error: 9.
    Error: Warning: Linking two modules of different data layouts
    incompatiable IR version detected
    PGF90-F-0155-Compiler failed to translate accelerator region (see -Minfo messages): Device compiler exited with error status code (a.f90: 1)
  - 'NvvmError: Failed to compile IR version 1.6 incompatible with current version 2.0 <unnamed>: error: incompatible IR detected. Possible mix of compiler/IR from different releases.'
cuda-os-call:
  - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 304: OS ca"
  - 'CUDA error: OS call failed or operation not supported on this OS'
cuda-out-of-memory:
  - "cuFFT error: 2"
  - "CUDA error: the resource allocation failed"
  - "Cannot reserve 350 MiB as there is only 120 MiB free device memory left"
  - "skcuda.cufft.cufftAllocFailed"
  - |-
    terminate called after throwing an instance of 'thrust::system::detail::bad_alloc'
      what():  std::bad_alloc: out of memory
  - 'MemoryError: std::bad_alloc: out_of_memory: RMM failure at: pool_memory_resource.hpp:313: Maximum pool size exceeded'
  - 'Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.0GiB'
  - 'CUDA error 2 at line 40'
  - 'ERROR on proc 0: Insufficient memory on accelerator (src/GPU/pair_eam_gpu.cpp:1)'
  - 'ERROR: Failed to allocate device memory of size 1000 (a.cpp:1)'
  - |-
    terminate called after throwing an instance of 'thrust::system::detail::bad_alloc'
      what():  std::bad_alloc: cudaErrorMemoryAllocation: out of memory
  - |-
    NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory
    NCCL WARN Cuda failure 'out of memory'
  - 'cudaMalloc failed: out of memory'
  - 'cudaMalloc returned error 2'
  - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'
  - 'Check failed: error == cudaSuccess (2 vs. 0)  out of memory'
  - 'RuntimeError: cuda runtime error (2) : out of memory at THCStorage.cu:58'
  - |-
    Error: out of memory on GPU 0
    cudaMalloc of size 123456 failed
  - 'failed to allocate 3.95G (4241357824 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY'
  - |-
    Out of memory allocating 1600000000 bytes of device memory
    total/free CUDA memory: 16945512448/1000
  - 'what():  std::bad_alloc: cudaErrorMemoryAllocation: out of memory'
  - 'cudaErrorMemoryAllocation (2)'
  - 'pycuda._driver.MemoryError: cuMemAlloc failed: out of memory'
  - 'Accelerator Fatal Error: call to cuMemAlloc returned error 2: Out of memory'
  - 'CUDA error at a.cu:3 code=2(cudaErrorMemoryAllocation) "cudaMalloc(&p, n)"'
  - 'Error allocating 1024 bytes on device: out of memory'
  - 'cudaMalloc failure: out of memory'
  - 'Check failed: error == cudaSuccess (2 vs. 0)'
cuda-own-atomic-add:
  - 'error: function "atomicAdd(double *, double)" has already been defined'
  - 'a.cu(2): error: function "atomicAdd(__half *, __half)" has already been defined'
cuda-peer-state:
  - 'CUDA error: peer access is already enabled'
cuda-pinned-memory:
  - "Kokkos ERROR: CudaHostPinned memory space failed to allocate 2 GiB (label=\"x\")."
  - |-
    call to cuMemAllocHost returned error 205: Map failed
    Failing in Thread:1
cuda-pinned-twice:
  - 'call to cuMemHostRegister returned error 712: Host memory already registered'
  - 'CUDA error: part or all of the requested memory range is already mapped'
cuda-profiler-permission:
  - '==123== Error: CUPTI_ERROR_INSUFFICIENT_PRIVILEGES'
  - 'ERR_NVGPUCTRPERM'
cuda-ptx-too-new:
  - 'ptxas application ptx input, line 9; fatal   : Unsupported .version 8.4; current version is ''8.2'''
  - 'the provided PTX was compiled with an unsupported'
  - 'cudaErrorUnsupportedPtxVersion: the provided PTX was compiled with an unsupported toolchain.'
  - 'call to cuLinkAddData returned error 222: Other'
cuda-removed-api:
  - 'a.cu(3): error: class "cudaPointerAttributes" has no member "memoryType"'
  - 'pro.cu(58): error: identifier "int_as_float" is undefined'
  - 'fft.cpp:9:14: error: ''CUFFT_LICENSE_ERROR'' was not declared in this scope'
  - 'fatal error: math_functions.hpp: No such file or directory'
cuda-removed-library:
  - '/usr/bin/ld: cannot find -lcublas_device'
cuda-runtime-newer:
  - 'undefined symbol: cudaSetupArgument'
  - 'undefined reference to `cudaConfigureCall'''
cuda-runtime-older:
  - |-
    libcaffe2_gpu.so: undefined reference to `__cudaPushCallConfiguration'
    libcaffe2_gpu.so: undefined reference to `__cudaPopCallConfiguration'
  - 'undefined symbol: __cudaRegisterFatBinaryEnd'
  - 'undefined symbol: cudaGetDeviceProperties_v2'
cuda-shared-memory-limit:
  - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
cuda-source-as-cpp:
  - 'a.cpp:8:13: error: ''atomicAdd'' was not declared in this scope'
  - 'a.cpp:8:13: error: ''__shared__'' was not declared in this scope'
  - |-
    a.cpp:8:13: error: expected expression
      kernel<<<1,1>>>();
  - |-
    a.h:8:13: error: expected constructor, destructor, or type conversion before 'void'
     __global__ void k();
  - '/usr/bin/ld:a.cu: file format not recognized; treating as linker script'
  - 'g++: warning: a.cu: linker input file unused because linking not done'
  - 'error: ''blockIdx'' was not declared in this scope'
  - '"k.cpp", line 3: error: identifier "threadIdx" is undefined'
cuda-stub-driver:
  - "You are running using the stub version of nvrtc"
  - 'Cuda driver error 34 in call at file ''nvd_device.h'' in line 333.'
  - 'call to cuInit returned error 34: Other'
  - 'WARNING: You should always run with libnvidia-ml.so that is installed with your NVIDIA Display Driver.'
  - 'cuInit(0) failed with error 34'
cuda-stub-needed:
  - 'libcuda.so.1, needed by libfoo.so, not found (try using -rpath or -rpath-link)'
cuda-sync-in-kernel:
  - "CUDA error: the provided PTX contains unsupported call to cudaDeviceSynchronize"
  - 'a.cu(3): error: calling a __host__ function("cudaDeviceSynchronize") from a __global__ function("k") is not allowed'
  - 'ptxas fatal   : Unresolved extern function ''cudaDeviceSynchronize'''
cuda-texture-references:
  - 'a.cu(3): error: identifier "textureReference" is undefined'
  - |-
    k.cu(7): error: no instance of overloaded function "tex1Dfetch" matches the argument list
     argument types are: (<error-type>, int)
  - 'texture is not a template'
cuda-toolkit-mismatch:
  - "PyTorch is built with CUDA version: 12.1.\nThe current running CUDA version is: 11.8"
  - 'RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries.'
  - 'CUDAMismatchException: Installed CUDA version 11.8 does not match the version torch was compiled with 12.1'
  - 'Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries.'
cuda-unknown:
  - "init: failed to initialize CUDA: unknown error"
  - "0: DEV_MKDESC: allocate FAILED:30(unknown error)"
  - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
  - 'failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error'
  - |-
    cudaGetDeviceCount returned 30
    -> unknown error
    Result = FAIL
cuda-unloading:
  - 'Cuda driver error 4 in call at file ‘geryon/nvd_device.h'
cuda-uvm:
  - |-
    modprobe: FATAL: Module nvidia-uvm not found in directory /lib/modules/5.14.0
    call to cuInit returned error 999: Unknown
cuda-visible-changed:
  - 'device >= 0 && device < num_gpus INTERNAL ASSERT FAILED at CUDAContext.cpp'
cuda-warp-without-sync:
  - 'ptxas a.ptx, line 3; error : Instruction ''shfl'' without ''.sync'' is not supported on .target sm_70 and higher from PTX ISA version 6.4'
cuda-wrong-context:
  - "a.cu:12: invalid resource handle"
  - 'pycuda._driver.LogicError: cuFuncSetBlockShape failed: invalid resource handle'
cudnn-sublibrary:
  - 'Could not load library libcudnn_cnn_infer.so.8. Error: libnvrtc.so: cannot open shared object file'
  - 'Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9.1, libcudnn_ops.so.9, libcudnn_ops.so}'
cudnn-version:
  - 'Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.  CuDNN library needs to have matching major version'
  - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (8, 9, 2) but found runtime version (8, 6, 0).'
  - 'cuDNN version incompatibility: PyTorch was compiled against (8, 9, 2) but found runtime version (8, 5, 0).'
cuf-copy-failed:
  - '0: copyin Memcpy (dev=0x0, host=0x7ffd, size=40) FAILED: 11(invalid argument)'
cuf-device-data:
  - 'NVFORTRAN-S-0528-Argument number 1 to foo: device attribute mismatch (a.cuf: 20)'
  - 'NVFORTRAN-S-0519-More than one device-resident object in assignment (a.cuf: 20)'
  - 'NVFORTRAN-S-0520-Host MODULE data cannot be used in a DEVICE or GLOBAL subprogram - n (a.cuf: 20)'
  - 'NVFORTRAN-S-0528-Argument number 1 to foo: device attribute mismatch (a.cuf: 3)'
  - 'NVFORTRAN-S-0155-Host array used in CUF kernel - a (a.cuf: 3)'
cusparse-removed:
  - "spmv.cpp(30): identifier \"CUSPARSE_MM_ALG_DEFAULT\" is undefined"
  - 'a.cpp:3:1: error: ''cusparseSolveAnalysisInfo_t'' does not name a type'
  - 'a.cpp:3:1: error: ''csrsv2Info_t'' does not name a type'
  - 'sparse_blas.cu(45): error: identifier "CUSPARSE_CSRMV_ALG1" is undefined'
  - 'k.cu(7): error: identifier "cusparseDcsrgemm" is undefined'
  - 'k.cu(7): error: identifier "cusparseDcsrsv2_solve" is undefined'
gpu-application-no-device:
  - 'ERROR: Unable to initialize accelerator for use (gpu_extra.h:65)'
gpu-optional-library:
  - '[ze_loader] [trace] Load Library of libze_intel_vpu.so.1 failed with libze_intel_vpu.so.1: cannot open shared object file: No such file or directory'
gpu-support-not-built:
  - "NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend."
  - "AttributeError: module 'faiss' has no attribute 'StandardGpuResources'"
  - "RuntimeError: nms_impl: implementation for device cuda:0 not found."
  - "RuntimeError: Distributed package doesn't have NCCL built in"
  - 'An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.'
  - 'ERROR: Package gpu command without GPU package installed (src/input.cpp:1669)'
  - 'ERROR: GPUs are requested but Kokkos has not been compiled using a GPU-enabled backend'
  - |-
    Unable to initialize backend 'cuda': module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'
    No GPU/TPU found, falling back to CPU.
hip-no-binary:
  - "what():  hipMemcpyToSymbol(a) error( hipErrorInvalidKernelFile): invalid kernel file"
  - "rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1031"
  - 'RuntimeError: HIP error: invalid device function'
host-headers-unreadable:
  - '/usr/include/c++/12/bits/random.h(104): error: expected a declaration'
  - '/usr/include/c++/5/bits/stl_iterator_base_types.h(154): error: name followed by "::" must be a class or namespace name'
  - '/usr/lib/gcc/x86_64-linux-gnu/14/include/c++/type_traits(1610): error: "constexpr" is not valid here'
  - '/usr/include/c++/15/bits/c++config.h(586): error: expected a "("'
jax-cuda-libraries:
  - 'RuntimeError: Unable to load cuSPARSE. Is it installed?'
nccl-cuda-failure:
  - |-
    NCCL WARN Cuda failure 'invalid argument'
    ncclUnhandledCudaError: Call to CUDA function failed.
nccl-duplicate-gpu:
  - "NCCL WARN Multiple Ranks are using the same GPU/Partition. Set NCCL_MULTI_RANK_GPU_ENABLE=1 to enable this configuration."
nccl-fabric:
  - "NCCL WARN NET/IB : mlx5_0:1 async fatal event: local catastrophic error"
  - 'NCCL WARN NET/IB : Got async event : port error'
nccl-failure:
  - "NCCL WARN socketProgress: Connection closed by remote peer node2<45432>"
  - 'Some NCCL operations have failed or timed out. Due to the asynchronous nature of CUDA kernels, subsequent GPU operations might run on corrupted/incomplete data.'
  - 'NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)'
nccl-interface:
  - "NCCL WARN NET/Socket : No usable listening interface found"
  - "NCCL WARN ncclSocketPollConnect: connect to 10.0.0.2<41234> returned Connection refused, exceeded error retry count after 35 attempts"
  - |-
    NCCL WARN Bootstrap : no socket interface found
    ncclInternalError: Internal check failed.
  - 'NCCL WARN socketStartConnect: Connect to 10.0.0.1<4000> failed : Software caused connection abort'
nccl-no-infiniband:
  - 'misc/ibvwrap.cc:63 NCCL WARN Failed to open libibverbs.so[.1]'
nccl-nvls:
  - 'transport/nvls.cc:598 NCCL WARN Cuda failure 1 ''invalid argument'''
nccl-plugin-absent:
  - 'node:21283:21283 [0] NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'
nccl-shared-memory:
  - "NCCL WARN Error: failed to create shared memory file /dev/shm/nccl-a1b2c3, error No space left on device (28)"
  - |-
    NCCL WARN Error while creating shared memory segment /dev/shm/nccl-abc (size 9637888)
    ncclSystemError: System call failed
nccl-usage:
  - 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library.'
numba-unnamed-error:
  - '[803] Call to cuInit results in UNKNOWN_CUDA_ERROR'
  - '[802] Call to cuInit results in UNKNOWN_CUDA_ERROR'
nvcc-32-bit:
  - 'nvcc fatal   : Unknown option ''-m32'''
nvcc-device-call:
  - 'a.cu(1): error: a host function call cannot be configured'
nvcc-device-exception:
  - 'a.cu(3): error: device code does not support exception handling'
nvcc-device-variable:
  - 'a.cu(3): error: dynamic initialization is not supported for __device__, __constant__ and __shared__ variables.'
  - 'error: dynamic initialization is not supported for __device__, __constant__ and __shared__ variables.'
nvcc-extended-lambda:
  - 'error: __host__ or __device__ annotation on lambda requires --expt-extended-lambda nvcc flag'
nvcc-gencode-syntax:
  - 'nvcc fatal   : Unknown option ''-gencode arch=compute_70,code=sm_70'''
  - 'nvcc fatal: Option ''--generate-code arch=compute_80'', missing code'
nvcc-half-operators:
  - "error: more than one conversion function from \"Kokkos::Experimental::half_t::impl_type\" to a built-in type"
  - |-
    a.cu(4): error: no operator "+=" matches these operands
                operand types are: __half += __half
  - 'error: no suitable conversion function from "__half" to "float" exists'
nvcc-host-call:
  - 'a.cu(3): error #20011-D: calling a __host__ function("f()") from a __host__ __device__ function("g") is not allowed'
  - 'a.cu:3:4: error: reference to __host__ function ''f'' in __global__ function'
  - 'a.cu(2): error: calling a __host__ function("std::basic_ostream<char,  ::std::char_traits<char> > ::operator'
  - 'error: calling a host function("std::pow") from a __device__/__global__ function("k") is not allowed'
  - 'error: identifier "N" is undefined in device code'
nvcc-host-gcc:
  - '#error -- unsupported GNU version! gcc 4.9 and up are not supported!'
  - 'gcc versions later than 11 are not supported'
  - |-
    host_config.h:138:2: error: #error -- unsupported GNU version! gcc versions later than 8 are not supported!
    CMake Error at CMakeDetermineCompilerId.cmake:726
  - 'RuntimeError: The current installed version of g++ (13.2.0) is greater than the maximum required version by CUDA 11.8.'
  - 'error -- unsupported GNU version! gcc versions later than 13 are not supported'
  - 'crt/host_config.h:132:2: error: #error -- unsupported GNU vers'
nvcc-host-headers:
  - '/usr/include/c++/11/bits/std_function.h:435:145: note:         ‘_ArgTypes’'
  - "/usr/lib/gcc/x86_64-linux-gnu/7/include/stddef.h(444): error: identifier \"nullptr\" is undefined"
  - |-
    nvcc -c a.cu
    /usr/include/c++/16.1.1/type_traits(393): error: identifier "char8_t" is undefined
  - |-
    /usr/include/string.h: In function 'void* __mempcpy_inline(void*, const void*, size_t)':
    /usr/include/string.h:652:42: error: 'memcpy' was not declared in this scope
  - '/usr/lib/gcc/x86_64-linux-gnu/5/include/avx512fintrin.h(9220): error: argument of type "const void *" is incompatible with parameter of type "const float *"'
  - '/usr/lib/gcc/x86_64-linux-gnu/12/include/avx512fp16intrin.h(38): error: vector_size attribute requires an arithmetic or enum type'
  - |-
    /usr/include/c++/8/type_traits(335): error: identifier "__ieee128" is undefined
    1 error detected in the compilation of "a.cu".
  - '/usr/include/c++/6/tuple:484:67: error: mismatched argument pack lengths while expanding ''std::is_constructible<_Elements, _UElements&&>'''
  - '/usr/include/c++/7/bits/basic_string.tcc:1067:16: error: cannot call member function ''void std::basic_string<_CharT, _Traits, _Alloc>::_Rep::_M_set_sharable() [with _CharT = char16_t]'' without object'
  - '/usr/include/c++/8/bits/basic_string.tcc:1067:1: error: cannot call member function ‘void std::basic_string<_CharT, _Traits, _Alloc>::_Rep::_M_set_sharable() [with _CharT = char16_t]’'
  - '/usr/include/c++/14/x86_64-redhat-linux/bits/c++config.h(2668): error: user-defined literal operator not found'
  - '/usr/include/aarch64-linux-gnu/bits/math-vector.h(106): error: identifier "__SVFloat64_t" is undefined'
  - '/usr/include/stdlib.h(141): error: identifier "_Float32" is undefined'
  - '/usr/include/c++/7/type_traits(335): error: identifier "__float128" is undefined'
  - |-
    /usr/include/c++/10/chrono:473:154:   required from here
    /usr/include/c++/10/chrono:428:27: internal compiler error: Segmentation fault
      428 |  _S_gcd(intmax_t __m, intmax_t __n) noexcept
  - '/usr/include/c++/12/bits/shared_ptr_base.h(196): error: use of undeclared identifier ''noinline'''
  - '/usr/lib/gcc/x86_64-linux-gnu/13/include/amxtileintrin.h(42): error: identifier "__builtin_ia32_ldtilecfg" is undefined'
  - '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ''...'''
  - 'error: parameter packs not expanded with ''...'': std_function.h'
  - '/usr/include/x86_64-linux-gnu/bits/floatn.h(74): error: identifier "__float128" is undefined'
  - 'error: identifier "__builtin_is_constant_evaluated" is undefined'
  - '/usr/include/c++/8/bits/std_abs.h(101): error: __float128 is not supported on this target'
  - '/usr/include/stdio.h(189): error: attribute "__malloc__" does not take arguments'
  - '/usr/include/c++/13/bits/stl_algobase.h(1234): error: identifier "__is_convertible" is undefined'
  - 'avx512fintrin.h(9220): error: argument of type "const void *" is incompatible with parameter of type "const float *"'
  - '/usr/include/linux/types.h:12:27: error: expected initializer before ''__s128'''
  - '/usr/include/c++/8/utility(307): error: pack expansion does not make use of any argument packs'
  - |-
    /usr/include/c++/8/utility(329): error: expected a ">"
              detected during instantiation of type "std::make_integer_sequence<std::size_t, _Num>"
  - '/usr/include/c++/12/bits/locale_facets_nonio.tcc:1477:77: error: invalid type argument of unary ''*'' (have ''int'')'
nvcc-host-nvc:
  - 'nvcc fatal : Unsupported PGI compiler found. pgc++ is the only PGI compiler that is supported.'
nvcc-host-old:
  - 'RuntimeError: The current installed version of c++ (4.8.5) is less than the minimum required version by CUDA 11.3 (5.0.0).'
nvcc-host-option:
  - 'Unknown option ''-Wextra'''
  - "nvcc fatal   : 'powerpc64': expected a number"
  - 'nvcc fatal   : ''arch=haswell'': expected a number'
  - 'nvcc fatal   : ''tune=native'': expected a number'
  - 'nvcc fatal   : ''avx2'': expected a number'
  - 'nvcc fatal   : Value ''-Werror=return-type'' is not defined for option ''Werror'''
  - 'nvcc fatal   : Value ''Host'' is not defined for option ''x'''
  - 'nvcc fatal   : Unknown option ''-Qunused-arguments'''
  - 'nvcc fatal   : Unknown option ''-rpath'''
  - 'nvcc fatal   : Unknown option ''--param=ssp-buffer-size=4'''
  - 'nvcc fatal   : Unknown option ''-openmp'''
  - 'nvcc fatal   : Unknown option ''-g3'''
  - 'nvcc fatal   : ''raceback'': expected a number'
  - 'nvcc fatal   : Unknown option ''-Wl,-rpath'''
  - 'nvcc fatal   : Unknown option ''-coverage'''
  - 'nvcc fatal : Unknown option ''Wall'''
  - |-
    Unknown option '-pthread'
    nvcc fatal   : Unknown option '-pthread'
  - 'nvcc fatal   : Unknown option ''-rdynamic'''
  - 'nvcc fatal   : Unknown option ''-fPIC'''
  - 'nvcc fatal   : Unknown option ''Wl,--no-as-needed'''
  - 'nvcc fatal   : Value ''-Wextra'' is not defined for option ''Werror'''
  - 'nvcc fatal : Unknown option ''-Wno-unused-function'''
  - 'nvcc fatal : Unknown option ''-qopenmp'''
nvcc-host-other:
  - "yvals_core.h(888): error: static assertion failed with \"error STL1002: Unexpected compiler version, expected CUDA 12.4 or newer.\""
  - 'PGC-F-0249-#error --  --- !!! UNKNOWN COMPILER: please provide a CUDA compatible definition for ''__align__'' !!! ---'
  - '#error -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2019 (inclusive) are supported!'
  - 'host_config.h:119:2: error: #error -- unsupported xlC version! only xlC 13.1 and 16.1 are supported'
  - 'host_defines.h:67:2: error: "libc++ is not supported on x86 system"'
  - 'host_config.h(110): catastrophic error: #error directive: -- unsupported Intel ICX compiler! Intel ICX must be less than version 2025'
  - 'nvcc fatal   : GNU C/C++ compiler is no longer supported as a host compiler on Mac OS X.'
  - '#error -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!'
  - 'nvcc fatal   : nvcc cannot find a supported version of Microsoft Visual Studio.'
  - '#error -- unsupported ICC configuration! Only ICC 15.0, ICC 16.0, and ICC 17.0 on Linux x86_64 are supported!'
  - 'error: -- unsupported clang version! clang version must be less than 15 and greater than 3.2'
  - 'host_config.h:110:2: error: #error -- ICC is not supported as a host compiler!'
nvcc-host-platform:
  - 'nvcc fatal : Host compiler targets unsupported OS.'
nvcc-host-standard:
  - |-
    nvcc warning : The -std=c++14 flag is not supported with the configured host compiler. Flag will be ignored.
    In file included from a.cu:1:
    /usr/include/c++/4.8.2/bits/c++0x_warning.h:32:2: error: #error This file requires compiler and library support for the ISO C++ 2011 standard.
  - 'nvcc warning : The -std=c++14 flag is not supported with the configured host compiler. Flag will be ignored.'
nvcc-incomplete-toolkit:
  - 'nvcc fatal   : Path to libdevice library not specified'
  - 'fatal error: crt/link.stub: No such file or directory'
  - 'cc1plus: fatal error: cuda_runtime.h: No such file or directory'
  - 'nvcc fatal   : Could not open input file /usr/nvvm/libdevice/libdevice.10.bc'
  - 'sh: cicc: command not found'
nvcc-kernel-declaration:
  - 'a.cu(1): error: a __global__ function must have a void return type'
nvcc-kernel-parameters:
  - 'Error: Formal parameter space overflowed (4104 bytes required, max 4096 bytes allowed)'
nvcc-lambda-capture:
  - 'a.cu(3): error: An extended __host__ __device__ lambda cannot first-capture variable in constexpr-if context'
nvcc-lambda-kernel:
  - "a.hpp(267): error: A type defined inside a __host__ function  (\"lambda [](const int &, double &)->void\") cannot be used in the template argument type of a __global__ function template instantiation"
  - "Tile.hpp(229): error: calling a __host__ function(\" const\") from a __device__ function(\"Kokkos::Impl::DeviceIterateTile<3>::exec_range const\") is not allowed"
  - "Kokkos_Cuda_Parallel.hpp(909): error: calling a __host__ function(\"main::[lambda(int, double &) (instance 1)]::operator ()(int, double &) const\") from a __device__ function(\"Kokkos::Impl::ParallelReduce<F>::exec_range<void>  const\") is not allowed"
  - 'a.cu(5): error: The closure type for a lambda ("lambda [](int)->void", defined at a.cu:9) cannot be used in the template argument type of a __global__ function template instantiation, unless the lambda is defined within a __device__ or __global__ function, or the flag ''-extended-lambda'' is specified and the lambda is an extended lambda'
nvcc-lambda-place:
  - 'a.cu(3): error: A type that is defined inside a class and has private or protected access ("A::F") cannot be used in the template argument type of a __global__ function template instantiation'
  - 'a.cu(3): error: __host__ __device__ extended lambdas cannot be generic lambdas'
nvcc-lambda-return:
  - 'error: static assertion failed with "Attempt to use an extended __device__ lambda in a context that requires querying its return type in host code. Use a named function object, a __host__ __device__ lambda, or cuda::proclaim_return_type instead."'
nvcc-native-prefixed:
  - 'nvcc fatal : Unsupported gpu architecture ''compute_native'''
nvcc-needs-rdc:
  - 'k.cu(3): error: kernel launch from __device__ or __global__ functions requires separate compilation mode'
  - 'ptxas fatal : Unresolved extern function ''cudaGetParameterBufferV2'''
nvcc-needs-specific-target:
  - 'ptxas /tmp/a.ptx, line 9; error   : Instruction ''wgmma.mma_async with floating point types'' not supported on .target ''sm_90'''
nvcc-no-device-link:
  - "a.obj : error LNK2019: unresolved external symbol __cudaRegisterLinkedBinary_1_a_cu"
  - 'undefined reference to `__cudaRegisterLinkedBinary_1a2b_4_k_cu_main'''
  - 'undefined reference to `__cudaRegisterLinkedBinary_47_tmpxft_a'''
nvcc-no-host-compiler:
  - |-
    nvcc -c a.cu
    gcc: No such file or directory
  - 'nvcc fatal   : The compiler specified via option --compiler-bindir ''/opt/gcc/bin/g++'' does not exist'
  - |-
    gcc: No such file or directory
    nvcc fatal   : Failed to preprocess host compiler properties.
nvcc-one-target:
  - 'nvcc fatal   : Option ''--ptx (-ptx)'' is not allowed when compiling for multiple GPU architectures'
  - 'nvcc fatal   : Option ''--cubin (-cubin)'' is not allowed when compiling for a virtual compute architecture'
nvcc-optimisation-level:
  - 'nvcc fatal: ''fast'': expected a number'
nvcc-option-redefined:
  - 'redefinition of argument ''machine'''
  - 'nvcc fatal   : redefinition of argument ''compiler-bindir'''
nvcc-option-too-new:
  - 'nvcc fatal   : Unknown option ''forward-unknown-to-host-compiler'''
  - 'nvcc fatal   : Unknown option ''--threads'''
  - 'nvcc fatal   : Unknown option ''-compress-mode=size'''
  - 'nvcc fatal   : Unknown option ''-extended-lambda'''
  - 'nvcc fatal   : Unknown option ''std'''
  - 'nvcc fatal   : Unknown option ''-dlto'''
  - 'nvcc fatal: Unknown option ''--threads'''
  - 'nvcc fatal : Unknown option ''-MD'''
nvcc-option-value:
  - 'nvcc fatal   : Value ''c++'' is not defined for option ''default-stream'''
nvcc-options-clash:
  - 'nvcc fatal   : ''-dlto'' conflicts with ''-gencode'' to control what is generated; use ''code=lto_<arch>'' with ''-gencode'' instead of ''-dlto'' to request lto intermediate'
  - 'nvcc fatal   : Cannot use ''-arch=all'' with ''--gpu-code (-code)'''
  - 'nvcc fatal   : More than one compilation phase specified'
nvcc-output-file:
  - 'nvcc fatal   : Could not open output file build/a.o.d'
nvcc-relaxed-constexpr:
  - |-
    a.cu(1): warning #20013-D: calling a constexpr __host__ function("min") from a __host__ __device__ function("f") is not allowed.
    a.cu(4): error: calling a constexpr __host__ function("max") from a __global__ function("k") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
  - 'calling a constexpr __host__ function("operator[]") from a __device__ function("f") is not allowed.'
nvcc-standard:
  - 'nvcc fatal : Value ''c99'' is not defined for option ''std'''
  - 'nvcc fatal : Value ''c++17'' is not defined for option ''std'''
nvcc-stray-argument:
  - 'nvcc fatal   : argument expected after ''-ccbin'''
  - 'nvcc fatal   : Stray ''"'' character'
  - 'nvcc fatal   : Don''t know what to do with ''/usr/lib/libfoo.so.1'''
  - 'nvcc fatal   : A single input file is required for a non-link phase'
  - 'nvcc fatal : No input files specified; use option --help for more information'
nvcc-target-bare-number:
  - "nvcc fatal   : Unsupported gpu architecture 'compute_80-real'"
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_8.6'''
nvcc-target-dropped:
  - 'clang: error: GPU arch sm_35 is supported by CUDA versions between 7.0 and 11.8 (inclusive), but installation at /usr/local/cuda is 12.1'
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_35'', please help'
  - 'Unsupported gpu architecture ''compute_30'
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_70'''
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_35'''
  - 'nvcc fatal   : Unsupported gpu architecture ''sm_13'''
  - |-
    -- Found CUDA: /usr/local/cuda-13.0
    nvcc fatal   : Unsupported gpu architecture 'compute_52'
  - 'nvcc fatal : Unsupported gpu architecture ''compute_20'' CMake Error at k_generated.cu.o.cmake:207'
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_37'''
  - 'nvcc fatal   : Value ''compute_30'' is not defined for option ''gpu-code'''
nvcc-target-lacks-feature:
  - "w.cu(3): error: incomplete type \"nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, int, void>\" is not allowed"
  - "a.cu(2): error: identifier \"__cluster_barrier_wait\" is undefined"
  - "a.cu(2): error: identifier \"__reduce_max_sync\" is undefined"
  - 'a.cu(3): error: identifier "atomicAdd_block" is undefined'
  - |-
    a.cu(3): error: name followed by "::" must be a class or namespace name
      nvcuda::wmma::fragment<nvcuda::wmma::matrix_a, 16,16,16> a;
  - 'error: #error "CUDA synchronization primitives are only supported for sm_70 and up."'
  - |-
    a.cu(4): error: no instance of overloaded function "atomicAdd" matches the argument list
                argument types are: (float2 *, float2)
  - 'CUFLU.cu(185): error: identifier "atomicExch_block" is undefined'
  - |-
    k.cu(3): error: no instance of overloaded function "atomicAdd" matches the argument list
     argument types are: (Real *, Real)
  - 'error: no instance of overloaded function "atomicAdd" matches the argument list'
  - 'ptxas k.ptx, line 9; error   : Feature ''cp.async'' requires .target sm_80 or higher'
  - 'k.cu(3): error: identifier "__funnelshift_l" is undefined'
  - 'error: #error "CUDA atomics are only supported for sm_60 and up on *nix and sm_70 and up on Windows."'
  - 'error: namespace "nvcuda" has no member "wmma"'
  - 'ptxas a.ptx, line 3; error : Feature ''.m16n8k16'' requires .target sm_80 or higher'
  - 'a.cu(3): error: calling a __global__ function("k") from a __global__ function("j") is only allowed on the compute_35 architecture or above'
nvcc-target-malformed:
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_No CUDA devices found.'''
  - 'nvcc fatal : Value ''sm_'' is not defined for option ''gpu-architecture'''
  - 'nvcc fatal   : Unsupported gpu architecture ''sm_89a'''
nvcc-target-outside:
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_60'''
  - 'Unsupported gpu architecture ''compute_52'''
nvcc-target-too-new:
  - "clang: error: GPU arch sm_90 is supported by CUDA versions between 11.8 and 12.1 (inclusive), but installation at /usr/local/cuda is 11.4"
  - 'nvcc fatal : Unsupported GPU architecture compute_120'
  - 'Value ''sm_86'' is not defined for option'
  - 'clang: error: unsupported CUDA gpu architecture: sm_90'
  - 'nvcc fatal: Unsupported gpu architecture ‘compute_90a’'
  - 'nvcc fatal   : Unsupported gpu architecture ''compute_86''make: *** [a.o] Error 1'
  - 'Unsupported gpu architecture ''compute_89'' while building'
  - |-
    nvcc fatal   : Unsupported gpu architecture 'compute_80'
    ninja: build stopped: subcommand failed.
    RuntimeError: Error compiling objects for extension
  - 'nvcc fatal : Unsupported gpu architecture ''compute_120a'''
  - |-
    [ 5%] Building NVCC (Device) object a.cu.o
    nvcc fatal   : Unsupported gpu architecture 'compute_75'
    CMake Error at a.cu.o.Release.cmake:220 (message):
nvcc-temporary-folder:
  - 'fatbinary fatal   : Could not write file ''/tmp/tmpxft_00001_00000000-2_k.fatbin.c'''
  - 'nvcc fatal   : Could not open output file /tmp/job/tmpxft_00001_00000000'
nvcc-tool-crash:
  - 'ptxas terminated (signal: 6)'
  - 'nvcc error : ''cicc'' died'
  - "/tmp/tmpxft_0010771b_00000000-6_k.cudafe1.stub.c:15:1102: error: 'unnamed' was not declared in this scope"
  - "nvlink fatal   : Internal error: overlapping non-identical data"
  - 'nvcc error   : ''ptxas'' died due to signal 6 (Abort)'
nvcc-unknown-option:
  - 'nvcc fatal : Unknown option ''-Zc:preprocessor'''
nvlink-device-runtime:
  - 'nvlink error : Undefined reference to ''cudaGetParameterBufferV2'' in ''k.o'''
nvlink-empty-archive:
  - "nvlink warning : Skipping incompatible '/usr/lib64/librt.a' when searching for -lrt\nnvlink fatal   : elfLink linker library load error"
  - 'nvlink fatal   : Could not open input file ''/usr/lib/x86_64-linux-gnu/libpthread.a'''
nvlink-newer-objects:
  - 'nvlink fatal   : Input file ''a.o'' ABI version ''8'' is incompatible with target ABI version ''7'''
  - 'nvlink fatal : Input file ''libcudadevrt.a:cuda_device_runtime.o'' newer than toolkit'
  - 'nvlink fatal   : elfLink nvvm error'
nvlink-order:
  - 'nvlink fatal: unexpected object after cudadevrt'
nvlink-size:
  - 'nvlink error   : Size doesn''t match for ''grid_16'' in ''b.o'', first specified in ''a.o'''
nvlink-skipped:
  - 'nvlink warning : Skipping incompatible ''/usr/lib/x86_64-linux-gnu/libdl.a'' when searching for -ldl'
  - 'nvlink warning : Skipping incompatible ''libtool.a'' when searching for -ltool (target: sm_50)'
nvlink-stale-object:
  - 'nvlink fatal   : Input file ''a.o'' arch does not match target ''sm_70'''
  - 'nvlink fatal : Input file ''a.o'' must be recompiled with toolkit >= Cuda 7.0'
  - 'nvlink fatal   : elfLink error cubin not relocatable'
nvlink-target-missing:
  - 'nvlink warning : SM Arch (''sm_52'') not found in ''a.o'''
nvlink-undefined:
  - |-
    nvlink error   : Undefined reference to '_mymod_21' in 'a.o'
    pgacclnk: child process exit status 2
  - 'nvlink error : Undefined reference to ''_ZN3Foo3barEv'' in ''a.o'' (target: sm_80)'
nvml-symbol:
  - 'undefined symbol: nvmlDeviceGetComputeRunningProcesses_v2'
nvml-unknown:
  - 'Failed to initialize NVML: Unknown Error'
nvrtc-builtins:
  - 'nvrtc: error: failed to open libnvrtc-builtins.so.11.8.'
  - 'NVRTC_ERROR_BUILTIN_OPERATION_FAILURE'
nvrtc-header:
  - "cupy.cuda.compiler.CompileException: cuda_fp16.h(129): catastrophic error: cannot open source file \"vector_types.h\""
  - |-
    NVRTC_ERROR_COMPILATION
    k.cu(2): catastrophic error: cannot open source file "cuda_fp16.h"
nvrtc-target:
  - 'nvrtcCompileProgram: NVRTC_ERROR_INVALID_OPTION'
  - 'NVRTC_ERROR_INVALID_OPTION (5)'
ptxas-isa:
  - 'ptxas a.ptx, line 3; error : Feature ''elect'' requires PTX ISA .version 8.0 or later'
  - 'ptxas a.ptx, line 6; error   : PTX .version 7.0 does not support .target sm_86'
ptxas-launch-bounds:
  - 'ptxas error   : Value of threads per SM for entry _Z1kv is out of range. .minnctapersm will be ignored'
ptxas-option:
  - |-
    ptxas error   : Invalid value 'no' for option -abi.
    ptxas fatal   : Ptx assembly aborted due to errors
ptxas-other-toolkit:
  - 'ptxas /tmp/a.ptx, line 9; fatal   : Unsupported .version 8.4; current version is ''8.2'''
ptxas-register-limit:
  - 'ptxas error   : Entry function ''_Z1kv'' with max regcount of 64 calls function ''_Z1fv'' with regcount of 128'
  - 'nvlink error   : entry function ''_Z30ncclReduceTreeLLKernel_sum_f648ncclColl'' with max regcount of 80 calls function ''_Z29n'' with regcount of 96 (target: sm_53)'
  - 'ptxas fatal   : (C7600) Register allocation failed with register count of ''32''. Compile the program with a higher register target'
ptxas-shared-memory:
  - 'nvlink error : Entry function ''_Z1kv'' uses too much shared data (0xc100 bytes, 0xc000 max)'
ptxas-too-old:
  - 'ptxas does not support CC 9.0'
  - 'UNIMPLEMENTED: /usr/bin/ptxas ptxas too old. Falling back to the driver to compile.'
sdk-allocate-state:
  - '0: DEALLOCATE: memory at (nil) not allocated'
sdk-back-end:
  - "nvfortran-Fatal-/opt/nvidia/compilers/bin/tools/fort2 TERMINATED by signal 8"
  - "1 catastrophic error detected in the compilation of \"a.cc\".\nCompilation aborted.\npgc++-Fatal-/opt/pgi/bin/pggpp1 TERMINATED by signal 6"
  - '/opt/nvidia/compilers/share/llvm/bin/opt: /tmp/nvfortranAbc.ll:123:22: error: use of undefined value ''%x'''
  - |-
    ptxas /tmp/pgaccBw5JrAtcYokR.ptx, line 1842; fatal   : Parsing error near '-': syntax error
    ptxas fatal   : Ptx assembly aborted due to errors
    PGF90-S-0155-Compiler failed to translate accelerator region (see -Minfo messages): Device compiler exited with error status code (a.F90: 1)
  - 'NVFORTRAN-F-0155-Compiler failed to translate accelerator region (see -Minfo messages): Device compiler exited with error status code (a.f90: 1)'
sdk-backslash:
  - 'PGF90-S-0026-Unmatched quote (a.f90: 3)'
sdk-bad-keyword:
  - 'nvfortran-Error-The -gpu=cc30 option is no longer supported'
  - 'nvfortran-Error-Switch -gpu with unknown keyword cuda9'
  - 'nvc-Error-Switch -std with unknown keyword gnu23'
sdk-builtin:
  - "\"fp.h\", line 80: error: expected a \";\"\n  __extension__ typedef unsigned __int128 uint128;"
  - '"a.c", line 3: error: identifier "__builtin_cpu_supports" is undefined'
  - '"a.c", line 3: error: identifier "__int128" is undefined'
  - '"ops.hpp", line 40: error: the type of the third operand of __builtin_mul_overflow must be an integral type'
sdk-cpu-target:
  - 'nvc-Warning--tp p7-64 is not supported. Defaulting to -tp px.'
  - 'nvc++-Error-x86_64-v2 not supported - x86_64-v3 is minimum supported'
  - 'nvc-Error-Switch -march with unknown keyword nocona'
  - 'pgcc-Error-Switch -tp with unknown keyword zen3'
  - 'nvfortran-Error-Switch -tp with unknown keyword neoverse-v2'
sdk-cuda-home:
  - 'nvc-Warning-CUDA_HOME has been deprecated. Please, use NVHPC_CUDA_HOME instead.'
  - 'nvc++-Warning-CUDA_HOME has been deprecated'
sdk-default-none:
  - 'PGF90-S-0155-i must appear in a SHARED or PRIVATE clause (a.F90: 708)'
  - 'PGF90-S-0155-n must appear in a SHARED or PRIVATE clause (a.f90: 3)'
sdk-empty-switch:
  - 'nvc-Fatal-Switch -tp must have a value'
sdk-foreign-switch:
  - 'nvc++-Error-Unknown switch: -gencode'
  - 'nvc++-Error-Unknown switch: -Wext-lambda-captures-this'
  - 'nvfortran-Error-Unknown switch: -cudart'
sdk-gpu-option-alone:
  - 'nvfortran-Warning-The -gpu option has no effect unless a language-specific option to enable GPU code generation is used (e.g.: -acc, -mp=gpu, -stdpar, -cuda)'
sdk-heap:
  - 'FATAL ERROR: FORTRAN AUTO ALLOCATION FAILED'
  - 'FORTRAN AUTO ALLOCATION FAILED'
sdk-ignored-switch:
  - 'nvfortran-Warning-Unknown switch: -fno-range-check'
sdk-licence:
  - 'pgi-f95-lin64: LICENSE MANAGER PROBLEM: No such feature exists.'
  - 'pgfortran: LICENSE MANAGER PROBLEM: Cannot find license file.'
  - 'pgcc: LICENSE MANAGER PROBLEM: Feature has expired.'
sdk-link-runtime:
  - 'a.o: undefined reference to `Mcuda_compiled'''
  - 'a.o: undefined reference to `pgf90io_src_info03a'''
  - '/usr/bin/ld: lib/.libs/libmpi.so: undefined reference to `Mcuda_compiled'''
  - 'undefined reference to `__pgi_uacc_dataenterstart2'''
  - 'undefined reference to `pgi_uacc_set_shared'''
  - 'undefined reference to `f90_str_copy_klen'''
  - |-
    undefined reference to `ieee_arithmetic_'
    undefined reference to `pghpf_init'
  - |-
    undefined reference to `__kmpc_for_static_init_4'
    undefined reference to `__nvomp_init'
  - 'undefined reference to `pgf90_compiled'''
  - |-
    undefined reference to `__abort_init'
    undefined reference to `ftn_allocated_i8'
  - 'undefined reference to `__pgi_uacc_downloads'''
  - |-
    undefined reference to `__pgi_cuda_register_fat_binaryA'
    undefined reference to `Mcuda_compiled'
  - 'undefined symbol: __pgi_uacc_version'
  - 'undefined reference to `__nv_init_env'''
sdk-localrc:
  - 'nvc-Error-Missing localrc'
  - '"/usr/include/stdio.h", line 33: catastrophic error: cannot open source file "stdarg.h"'
  - 'PGC-F-0206-Can''t find include file stddef.h (/usr/include/stdio.h: 33)'
  - 'pgcc-Error-Please run makelocalrc to complete your installation'
  - 'catastrophic error: cannot open source file "bits/c++config.h"'
sdk-managed-free:
  - 'free: call to cuMemFree returned error 1: Invalid value'
sdk-math-dispatch:
  - 'Error during math dispatch processing...'
sdk-missing-intrinsic:
  - 'DI.f90:542: undefined reference to `isnan_'''
  - 'NVFORTRAN-S-0038-Symbol, isnan, has not been explicitly declared (a.f90)'
sdk-needs-cuda-flag:
  - "configure: error: You do not have the cudafor module. Are you using NVHPC compiler?"
  - 'NVFORTRAN-S-0134-Illegal attribute - device (a.f90: 2)'
  - 'NVFORTRAN-S-0034-Syntax error at or near identifier device (a.f90: 2)'
  - 'PGF90-F-0004-Unable to open MODULE file cudafor.mod'
sdk-needs-gcc:
  - |-
    ERROR: gfortran not found
    generating environment modules for NV HPC SDK 23.1 ... done.
sdk-new-gcc:
  - "\"/usr/include/x86_64-linux-gnu/sys/cdefs.h\", line 60: error: incompatible\n          redefinition of macro \"__THROW\""
  - '"/usr/include/c++/13/bits/stl_construct.h", line 88: error: identifier "__builtin_is_constant_evaluated" is undefined'
  - |-
    "/usr/include/x86_64-linux-gnu/bits/floatn-common.h", line 214: error: invalid combination of type specifiers
      typedef float _Float32;
  - '"/usr/include/c++/13/type_traits", line 1417: error: type name is not allowed'
  - '"/usr/include/stdlib.h", line 141: error: identifier "_Float32" is undefined'
  - '"/usr/include/stdio.h", line 183: error: attribute "__malloc__" does not take arguments'
  - 'PGC-S-0040-Illegal use of symbol, _Float128 (/usr/include/bits/mathcalls-helper-functions.h: 21)'
sdk-new-gpu:
  - 'nvfortran-Error-Switch -gpu with unknown keyword cc120'
sdk-newer-fortran:
  - 'NVFORTRAN-S-0034-Syntax error at or near identifier rank (a.F90: 3)'
  - 'PGF90-S-0038-Symbol, erf, has not been explicitly declared (a.f90)'
sdk-newer-switch:
  - 'nvc-Error-Unknown switch: -std=gnu23'
  - 'nvc-Error-Unknown switch: -Mnvpl'
sdk-no-build-gpu:
  - 'nvc++-Fatal-No GPU detected. Please use ''-gpu=ccXY'' to generate GPU code and specify compute capability.'
  - 'nvc-Error-OpenMP GPU Offload is available only on systems with NVIDIA GPUs with compute capability ''>= cc70'''
sdk-no-coarrays:
  - |-
    NVFORTRAN-S-0034-Syntax error at or near [ (a.f90: 3)
     integer :: a[*]
sdk-no-device:
  - "No accelerators found.\nTry nvaccelinfo -v for more information"
  - 'Accelerator Fatal Error: No NVIDIA/CUDA version of this construct available for the current device'
sdk-no-driver:
  - 'nvc++-Error-A CUDA toolkit matching the current driver version (0) or a supported older version (11.0) was not installed'
sdk-no-real128:
  - 'PGF90-S-0081-Illegal selector - KIND parameter has unknown value for data type (a.f90: 3)'
  - 'NVFORTRAN-S-0081-Illegal selector - KIND value must be non-negative'
sdk-old-gcc:
  - '".../include-stdpar/cuda/std/detail/libcxx/include/cmath", line 343: error: the global scope has no "isfinite"'
  - '"a.cpp", line 2: catastrophic error: cannot open source file "format"'
  - '"a.cpp", line 2: catastrophic error: cannot open source file "source_location"'
  - 'catastrophic error: cannot open source file "execution"'
sdk-retired-switch:
  - 'nvfortran-Error-The -Mcuda flag is no longer supported'
  - 'nvfortran-Error-Unknown switch: -ta=tesla:cc70'
sdk-siterc:
  - 'nvc-Error-RC file /opt/nvhpc/compilers/bin/siterc line 3: syntax error'
sdk-stdpar-gpu:
  - 'nvc++-Fatal-The -stdpar option is available only on systems with NVIDIA GPUs with compute capability ''>= cc60'''
sdk-suffix:
  - 'File with unknown suffix passed to linker: a.f08'
sdk-toolkit-missing:
  - 'nvfortran-Error-The -gpu=cc90 option requires a CUDA toolkit version 11.8 or later'
  - 'pgfortran-Error-CUDA version 9.0 is not available in this installation; please read documentation for CUDA_HOME to solve this issue'
  - 'nvc++-Error-A CUDA toolkit matching the current driver version (11.4) or a supported older version (11.0) was not installed with this HPC SDK.'
  - 'pgcc-Error-CUDA version 10.2 is not available in this installation.'
sdk-unimplemented:
  - '"a.cpp", line 4: error: Standalone ''omp parallel'' in a ''declare target'' routine is not supported yet'
sdk-unknown-switch:
  - 'Unknown switch: -fPIE'
  - 'pgf90-Error-Unknown switch: -ffree-form'
  - 'nvc-Error-Unknown switch: -Wno-psabi'
  - 'pgc++-Error-Unknown switch: -pthread'
  - 'nvfortran-Error-Unknown switch: -fdefault-real-8'
  - 'pgf90-Error-Unknown switch: --version-script'
sdk-use-clash:
  - 'PGF90-S-0155-mpi_status_size is use-associated and cannot be redeclared. (a.f90: 3)'
sdk-wrong-gpu:
  - |-
    Current region was compiled for:
    NVIDIA Tesla GPU sm30 sm35
    Available accelerators:
    device[1]: Native X86 (CURRENT DEVICE)
    The accelerator does not match the profile for which this program was compiled
  - 'Rebuild the application with -gpu=cc86 to use NVIDIA Tesla GPU 0'
  - 'Accelerator Fatal Error: Failed to find device function ''main_12_gpu''! File was compiled with: -gpu=cc70'
  - |-
    This file was compiled: -ta=tesla:cc35,cc50,cc60
    Rebuild this file with -ta=tesla:cc70 to use NVIDIA Tesla GPU 0
  - 'Accelerator Fatal Error: No CUDA device code available'
tensorflow-no-gpu:
  - 'I cudart_stub.cc:28] Could not find cuda drivers on your machine, GPU will not be used.'
thrust-changed:
  - 'k.cu(7): error: namespace "thrust" has no member "sort"'
  - 'k.cu(7): error: namespace "cub" has no member "Max"'
thrust-no-backend:
  - 'thrust/system/cuda/detail/for_each.h:66:3: error: static assertion failed: unimplemented for this system'
  - '"thrust/system/detail/generic/for_each.h", line 48: error: static assertion failed with "unimplemented for this system"'
  - 'include\thrust/system/detail/generic/for_each.h(49): error : static assertion failed with "unimplemented for this system"'
torch-arch-list:
  - 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'
torch-gpu-unsupported:
  - |-
    Found GPU0 Tesla K40m which is of cuda capability 3.5.
        PyTorch no longer supports this GPU because it is too old.
  - 'NVIDIA GeForce RTX 3090 with CUDA capability sm_86 is not compatible with the current PyTorch installation.'
cuda-full-at-start:
  - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 2: out of memory"
  - "what():  Desul::Error: init_lock_arrays_hip: post malloc error(hipErrorOutOfMemory): hipErrorOutOfMemory"
gpu-too-old:
  - "A GPU with NVIDIA Volta (Compute Capability 7.0) or newer architecture is required."
  - "RuntimeError: FlashAttention only supports Ampere GPUs or newer."
ptxas-optix:
  - "ptxas a.ptx, line 522; error : Label expected for argument 0 of instruction 'call'\nptxas a.ptx, line 522; error : Function '_rt_ignore_intersection' not declared in this scope"
ptxas-bad-code:
  - "ptxas a.ptx, line 25; fatal   : Parsing error near 'ret': syntax error"
  - "ptxas a.ptx, line 823; error   : Call has wrong number of parameters"
nvlink-multiple:
  - "nvlink error   : Multiple definitions of '_Z1fv'"
cuda-header-error:
  - "\"/opt/cuda/11.6/include/cuda_runtime_api.h\", line 9383: error: expected an expression"
  - "third_party/cccl/cub/cub/agent/agent.cuh(78): error: name followed by \"::\" must be a class or namespace name"
sdk-fortran-refused:
  - "NVFORTRAN-S-0087-Non-constant expression where constant expression required (a.f90: 9)"
  - "PGF90-S-0034-Syntax error at or near VALUE (ode.f90: 141)"
  - "PGF90-S-0155-Dummy argument names must be the same as those in parent's interface for type bound procedure next (a.F90: 16)"
cuda-cccl-moved:
  - "fatal error: thrust/complex.h: No such file or directory"
  - "a.cpp:1:10: fatal error: cuda/std/utility: No such file or directory"
  - "cuda_fp16.h:4100:10: fatal error: nv/target: No such file or directory"
nvcc-constexpr-cxx11:
  - "k.cu(3): error: namespace \"std\" has no member \"is_same_v\""
torch-two-devices:
  - "RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the same"
  - "RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same"
  - "TypeError: can't convert cuda:1 device type tensor to numpy."
nvcc-target-unset:
  - "1. app: '+cuda' conflicts with 'cuda_arch=none'"
  - "List of CUDA compute capabilities must be specified, either via cuda_compute_capabilities easyconfig parameter"
  - "CMake Error at CMakeLists.txt:85 (message):\n  You must set CMAKE_CUDA_ARCHITECTURES to e.g.  'native'"
  - "OSError: Unknown compute capability. Specify the target compute capabilities"
nvcc-library-header:
  - "include/pybind11/detail/../cast.h:45:120: error: expected template-name before '<' token"
torch-thc-removed:
  - "a.cu:5:10: fatal error: THC/THC.h: No such file or directory"
cuda-version-refused:
  - "RuntimeError: this extension requires CUDA 12.0 or later"
  - "RuntimeError: This package is only supported on CUDA 11.7 and above."
cuda-installer-tmp:
  - "Log file not open.\ncuda_11.4.0_470.42.01_linux.run: line 524: 12345 Segmentation fault      ./cuda-installer"
cuda-driver-installer:
  - "ERROR: Unable to find the kernel source tree for the currently running kernel."
cuda-no-jit:
  - "CUDA error: PTX JIT compilation was disabled"
cuda-foreign-pointer:
  - "CUDA error: invalid device pointer"
cuda-texture-setup:
  - "a.cu:12: invalid channel descriptor"
cuda-mapped-state:
  - "cuGraphicsMapResources failed: CUDA_ERROR_ALREADY_MAPPED"
cuda-library-gpu:
  - 'CUDA error: CUBLAS_STATUS_ARCH_MISMATCH'
  - "CUDA error: the function requires an architectural feature absent from the device"
cupti-version:
  - "CUPTI initialization failed with error CUPTI_ERROR_NOT_INITIALIZED (15)\nIf you see CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, refer to the manual"
cuda-half-missing:
  - 'identifier "__hfma2" is undefined'
  - "a.cu:3:1: error: use of undeclared identifier '__hmin2'"
  - "a.cu(2): error: identifier \"nv_bfloat16\" is undefined"
  - "a.cu(2): error: identifier \"h2sqrt\" is undefined"
  - "a.cu(2): error: identifier \"__habs2\" is undefined"
nvcc-not-found:
  - "RuntimeError: CUDA extensions were requested, but nvcc was not found."
