version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: cuda-out-of-memory
    title: The GPU has run out of memory
    match:
      - 'CUDA {out of memory|error: out of memory|failure: out of memory|runtime error: out of memory|error 2: out of memory}'
      - '{cudaErrorMemoryAlloc|CUDA_ERROR_OUT_OF_MEM|CUBLAS_STATUS_ALLOC_FAILED|CUFFT_ALLOC_FAILED|OOM when allocating tensor|hipErrorOutOfMemory|HIP out of memory}'
      - '{cuda|GPUassert|cuMemAlloc}{~[^\n]*?}out of memory'
      - Out of memory allocating*bytes of device memory
      - 'ALLOCATE: *bytes requested; {status = 2|not enough memory: 2}{~\b}'
      - 'Kokkos ERROR: {Cuda|SYCL|HIP}*memory space failed to allocate'
      - '{CUSOLVER_STATUS_ALLOC_FAILED|CUSPARSE_STATUS_ALLOC_FAILED|CUDNN_STATUS_ALLOC_FAILED|CURAND_STATUS_ALLOCATION_FAILED|cupy.cuda.memory.OutOfMemoryError|RESOURCE_EXHAUSTED: Out of memory}'
      - CUDA runtime error (2)
      - out of memory{~[^\n]*}{.cu:|.cu(|.cu,|cuda}
      - Allocation using MemorySpace named {Cuda|HIP|SYCL}*likely due to insufficient memory
      - thrust::system::detail::bad_alloc*out of memory
      - 'bad_alloc: out_of_memory: {RMM failure|CUDA error}'
      - Allocator (GPU_{~\d+}_bfc) ran out of memory
      - '{call to cuMemAlloc|call to cuMemAllocManaged} returned error 2'
      - '{Insufficient memory on accelerator|ResourceExhaustedError: OOM|Out of GPU memory}'
      - '{CUDA error|CUDA driver error|CUDA failure}{~(?: code)?[ :=(#]+(?:2)\b}'
      - Failed to allocate {device|GPU} memory of size
      - '{cudaMalloc|cuMemAlloc}{~(?:managed|async|pitch|3d|_v2)?(?: ?\([^\n]*\))?[a-z :,.]*?}{error|code|status|returned}{~[ :=(]*}2'
      - '{torch.OutOfMemoryError|torch.cuda.OutOfMemoryError|cudaMalloc failed to allocate|CUDA_OUT_OF_MEMORY|out of device memory}'
      - Out of memory allocating {~[\d,]+} bytes (allocated so far
      - '{out of memory on GPU|GPU out of memory|GPU ran out of memory}'
      - 'bytes on device: out of memory'
      - '== cudaSuccess (2 vs. 0)'
      - 'there is only {~\d+} MiB free device memory left'
      - '{cufftAllocFailed|cublasAllocFailed}'
      - '{~\.cu:\d+:?} out of memory'
      - 'CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED'
      - '{CUDA|cuBLAS}{~[^\n]*?}the resource allocation failed'
      - '{cuFFT|cuSOLVER|cuSPARSE} error{~(?: code)?[ :=(#]+2(?:[^\w.]|\.\D)}'
      - 'cuBLAS error{~(?: code)?[ :=(#]+3(?:[^\w.]|\.\D)}'
    without:
      - 'task {~\d+}: Out Of Memory'
      - '{cuMemHostAlloc|cuMemAllocHost|cudaHostAlloc|cudaMallocHost|cudaHostRegister}{~[^\n]*}{out of memory|cudaErrorMemoryAllocation}'
    sample: 'CUDA error: out of memory'
    cause: The data does not fit into the GPU's own memory, or other processes use part of it. Asking the scheduler for more memory does not help.
    fix: Use a smaller problem or batch, or more GPUs. Check with nvidia-smi (rocm-smi for AMD) that no other process holds memory there, and that the ranks are not all on device 0.
    advice: [node-sizes]
  - id: amrex-arena
    title: AMReX cannot reserve its pool of GPU memory
    match: ['AMReX_Arena.cpp line {~\d+}: out of memory']
    sample: 'amrex::Abort::0::CUDA error 2 in file AMReX_Arena.cpp line 170: out of memory !!!'
    cause: It takes up to three quarters of the GPU's memory at the start, and more as it needs it. Other ranks or programs share this GPU, or the problem does not fit.
    fix: Give each rank its own GPU, or set amrex.the_arena_init_size=0 in the inputs. If it fails later in the run, use more GPUs or a smaller problem.
    explains: [cuda-out-of-memory]
  - id: cuda-illegal-address
    title: A kernel accessed memory that it does not own
    match:
      - '{illegal memory access was|CUDA illegal memory access|error: an illegal memory access}'
      - '{cudaErrorIllegalAdd|CUDA_ERROR_ILLEGAL_ADDRESS|Illegal address during kernel execution|cudaErrorLaunchFailure|CUDA_ERROR_LAUNCH_FAILED|unspecified launch failure}'
      - '{Invalid __global__ read|Invalid __global__ write|Warp Illegal Address|Memory access fault by GPU}'
      - CUDA runtime error (77)
      - operation not supported on global/shared address space
      - '{cudaErrorInvalidAddressSpace|cudaErrorHardwareStackError|hardware stack error|Warp Out-of-range Address|HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION}'
      - Invalid {__shared__|__local__} {read|write} of size
      - 'NVRM: Xid{~ \(\S+\): (?:13|31)},'
      - '{Error in cu|hipError|HIP error}{~[^\n]*?}IllegalAddress'
      - '{cudaErrorInvalidPc|invalid program counter|Launch failed (often invalid pointer}'
      - Lane Illegal Address
      - '{@cuda-error 53|700|714|717|718|719}'
      - '{error: an illegal memory|: an illegal memory acc}'
      - '== cudaSuccess ({77|700} vs. 0)'
      - 'HSA_STATUS_ERROR_MEMORY_FAULT'
      - '{CUDA_ERROR_HARDWARE_STACK_ERROR|CUDA_ERROR_INVALID_ADDRESS_SPACE|CUDA_ERROR_INVALID_PC|cudaErrorPriorLaunchFailure}'
    sample: 'CUDA error: an illegal memory access was encountered'
    cause: An index is out of bounds, a host pointer was used on the GPU, or a thread's stack or heap overflowed. The error surfaces at a later call than the kernel that caused it.
    fix: Build with -lineinfo (-gpu=lineinfo with the HPC SDK) and run under compute-sanitizer to find the line. With directives or stdpar, check that all data is on the device. On an AMD GPU, use rocgdb.
  - id: cuda-device-assert
    title: An assertion failed in a kernel
    match:
      - '{device-side assert trig|error: device-side assert|CUDA_ERROR_ASSERT|cudaErrorAssert}'
      - CUDA runtime error (59)
      - 'block: [{~[\d,]+}], thread: [{~[\d,]+}] Assertion'
      - '{@cuda-error 710}'
    sample: 'CUDA error: device-side assert triggered'
    cause: A check in GPU code failed, most often on an index that is out of range.
    fix: Read the assertion printed before this line. Run with CUDA_LAUNCH_BLOCKING=1 to see which launch it was.
  - id: cuda-launch-shape
    title: A kernel's grid, block or cluster size is not allowed
    match:
      - '{invalid configuration argument|cudaErrorInvalidConfiguration|hipErrorInvalidConfiguration}'
      - CUDA runtime error (9)
      - '{CUDA error|CUDA driver error|CUDA failure}{~(?: code)?[ :=(#]+(?:9)\b}'
      - Dimensions ({~[\d,]+}) include one or more
      - Total threads per block {~\d+} exceeds
      - 'launch failed: invalid configuration'
      - '{due to cluster misconfiguration|cudaErrorInvalidClusterSize|CUDA_ERROR_INVALID_CLUSTER_SIZE}'
      - '{@cuda-error 912}'
    sample: 'CUDA error: invalid configuration argument'
    cause: A block may have at most 1024 threads, a grid at most 65535 blocks in y and z, and no size may be 0. A cluster must divide the grid, and only up to 8 blocks are sure to fit into one.
    fix: Print the launch sizes, and skip the launch when there is no work.
  - id: cuda-launch-resources
    title: A kernel needs more registers or threads than a block can have
    match:
      - '{too many resources requested for launch|cudaErrorLaunchOutOfResources|CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES}'
      - Launch out of resources
      - '{@cuda-error 701}'
    sample: 'CUDA error: too many resources requested for launch'
    cause: Threads in a block times registers for each thread exceed what the GPU has. Debug builds use more registers.
    fix: Launch fewer threads in each block, or cap the registers with __launch_bounds__ or -maxrregcount.
  - id: cuda-launch-timeout
    title: A kernel ran too long on a GPU that drives a display
    match:
      - '{the launch timed out|CUDA_ERROR_LAUNCH_TIMEOUT|cudaErrorLaunchTimeout}'
      - '{@cuda-error 702}'
      - 'cuCtxSynchronize failed: launch timeout'
      - 'CUDA error calling {~[^\n]*}code is 702'
      - 'caused by the graphics card timeout detection'
    sample: 'CUDA error: the launch timed out and was terminated'
    cause: A watchdog ends kernels that block the display for a few seconds.
    fix: Split the work into shorter kernels, or use a GPU without a display.
    explains: [cuda-illegal-address]
  - id: cuda-error
    title: A CUDA call failed
    rank: follows
    match:
      - '{CUDA error:|CUDA runtime error|GPUassert:|CUDA_ERROR_|Accelerator Fatal Error}'
      - '{Cuda driver error |CUDA failure}'
      - call to cu{~\w+} returned error
      - 'cudaError{Timeout|ExternalDevice|LossyQuery|IllegalState|FunctionNotLoaded|InvalidResourceType|InvalidResourceConfiguration|NotYetImplemented|SoftwareValidityNotEstablished}'
      - 'failed to initialize CUDA:'
      - '{@cuda-error 31|103|401|402|909|911|913|914|915}'
    without: ['CUDA error: {no error|0}$']
    sample: 'CUDA error: wait operation timed out'
    cause: This is none of the known messages. An error of a kernel surfaces only at a later call.
    fix: Run with CUDA_LAUNCH_BLOCKING=1 or under compute-sanitizer to find the first call that fails.
  - id: cuda-not-supported
    title: This GPU or driver lacks a feature that the program uses
    rank: general
    match:
      - 'CUDA{~[^\n]*?}{error: operation not supported|error 801|cudaErrorNotSupported|_ERROR_NOT_SUPPORTED}'
      - cudaErrorNotSupported
      - '{cudaMallocAsync|cudaMallocManaged|cudaIpc|cuMemCreate|GPUassert}{~[^\n]*?}operation not supported'
      - '{@cuda-error 801}'
      - 'CUDA: operation not supported$'
      - '{~\.cu:\d+:?} operation not supported$'
      - '{limit is not supported on this architecture|provided execution affinity is not supported|cudaErrorUnsupportedLimit|cudaErrorUnsupportedExecAffinity|CUDA_ERROR_UNSUPPORTED_LIMIT|CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY}'
      - '{@cuda-error 215|224}'
    sample: 'CUDA error: operation not supported'
    cause: A virtual or partitioned GPU, or an old GPU or driver, lacks features such as managed memory, memory pools, sharing between processes or a library's data type.
    fix: Find the call that fails, and switch that feature off in the program, or run on a whole GPU.
  - id: cuda-mps
    title: The program cannot reach the MPS server
    match:
      - '{MPS client failed to connect|cudaErrorMpsConnectionFailed|CUDA_ERROR_MPS_CONN}'
      - '{@cuda-error 805}'
      - 'set an error? Error 805'
    sample: 'CUDA error: MPS client failed to connect to the MPS control daemon or the MPS server'
    cause: CUDA_MPS_PIPE_DIRECTORY names a server that has stopped, or that belongs to another user.
    fix: Start nvidia-cuda-mps-control inside the job, with a pipe folder of your own, or unset the variable.
  - id: cuda-mps-failed
    title: The MPS server has failed, or is recovering
    match:
      - '{cudaErrorMpsRpc|cudaErrorMpsServer|CUDA_ERROR_MPS_RPC|CUDA_ERROR_MPS_SERVER|between the MPS server and the MPS client failed|MPS server is not ready}'
      - '{@cuda-error 806|807|810}'
      - '{MPS client has been terminated by the server|cudaErrorMpsClientTerminated|CUDA_ERROR_MPS_CLIENT_TERMINATED}'
    sample: 'CUDA error: MPS server is not ready to accept new MPS client requests'
    cause: The server does not serve this process, or has ended it, as after a fatal fault of one of its clients.
    fix: Look for an earlier error of another process, end its other clients, and start MPS again. If the site runs it, tell the help desk the node's name.
  - id: cuda-pinned-memory
    title: Host memory could not be pinned for the GPU
    match:
      - '{cuMemHostAlloc|cuMemAllocHost|cudaHostAlloc|cudaMallocHost|cudaHostRegister|cuMemHostRegister}{~[^\n]*?}{out of memory|cudaErrorMemoryAllocation|Map failed|OS call failed}'
      - 'Kokkos ERROR: {Cuda|HIP}HostPinned{~[^\n]*}failed to allocate'
    sample: 'call to cuMemHostAlloc returned error 2: Out of memory'
    cause: Pinned memory is the host's, not the GPU's. The job's memory is used up, or too many ranks pin at once.
    fix: Ask the scheduler for more memory, run fewer ranks on each node, or pin less.
    explains: [host-out-of-memory, cuda-out-of-memory, cuda-mapping]
  - id: cuda-pinned-twice
    title: Host memory is pinned a second time
    match:
      - '{cudaHostRegister|cuMemHostRegister}{~[^\n]*?}{already registered|already mapped}'
      - '{requested memory range is already mapped|cudaErrorHostMemoryAlreadyRegistered|CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED}'
      - '{@cuda-error 712}'
    sample: 'CUDA error: part or all of the requested memory range is already mapped'
    cause: The range overlaps one that the program or a library has registered, or that was freed while still registered.
    fix: Register each buffer once, and call cudaHostUnregister before freeing it.
  - id: cuda-cooperative-launch
    title: A cooperative launch has more blocks than fit at once
    match:
      - '{too many blocks in cooperative launch|cudaErrorCooperativeLaunchTooLarge}'
      - '{@cuda-error 720}'
      - 'CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE'
    sample: 'CUDA error: too many blocks in cooperative launch'
    cause: All blocks of such a kernel must be on the GPU at the same time.
    fix: Launch at most the GPU's multiprocessor count times the result of cudaOccupancyMaxActiveBlocksPerMultiprocessor.
  - id: cuda-shared-memory-limit
    title: A kernel needs more shared memory than this GPU has
    match: ['out of resource: shared memory, Required:']
    sample: 'OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
    cause: Its tile sizes were chosen for another GPU.
    fix: Use smaller blocks or fewer stages, or run on a GPU with more shared memory.
  - id: cuda-bad-alloc
    title: A GPU allocation threw std::bad_alloc
    rank: follows
    match:
      - 'bad_alloc: cudaError'
      - thrust::system::detail::bad_alloc
    sample: terminate called after throwing an instance of 'thrust::system::detail::bad_alloc'
    cause: Thrust reports every failed allocation this way, whatever CUDA's reason.
    fix: Read the CUDA error on the what() line.
    explains: [host-out-of-memory, uncaught-exception]
  - id: cuda-misaligned
    title: A kernel accessed a misaligned address
    match:
      - '{CUDA|GPUassert|Error in cu|HIP error|Warp|Lane}{~[^\n]*?}misaligned address'
      - '{cudaErrorMisalignedAddress|CUDA_ERROR_MISALIGNED_ADDRESS|error: misaligned address}'
      - '{@cuda-error 716}'
      - '{~\.cu:\d+:?} misaligned address'
    sample: 'CUDA error: misaligned address'
    cause: A value must lie at a multiple of its size. A pointer was cast to a wider type such as double or float4, shared memory was divided at an odd offset, or the pointer is corrupt.
    fix: Build with -lineinfo and run under compute-sanitizer to find the line. Round offsets up to the size of the type.
  - id: cuda-illegal-instruction
    title: A kernel ran an illegal instruction
    match:
      - '{an illegal instruction was encountered|cudaErrorIllegalInstruction|CUDA_ERROR_ILLEGAL_INSTRUCTION|Warp Illegal Instruction}'
      - '{@cuda-error 715}'
    sample: 'CUDA error: an illegal instruction was encountered'
    cause: The kernel uses a feature that this GPU lacks, misuses a barrier, or jumped through a bad function pointer or a corrupt stack. If only one GPU does it, that GPU may be faulty.
    fix: Rebuild for this very GPU, and run under compute-sanitizer. If only one GPU fails, tell the help desk.
    explains: [illegal-instruction]
  - id: cuda-mps-full
    title: The MPS server has too many clients
    match:
      - '{required to create MPS client have been exhausted|required to support device connections have been exhausted|cudaErrorMpsMax|CUDA_ERROR_MPS_MAX}'
      - '{@cuda-error 808|809}'
    sample: 'CUDA error: the hardware resources required to create MPS client have been exhausted'
    cause: Only a limited number of processes can share one GPU through MPS.
    fix: Run fewer ranks on each GPU.
  - id: cuda-nested-launches
    title: Kernels launch too many kernels
    match:
      - '{launch would exceed maximum depth of nested launches|cudaErrorLaunchMaxDepthExceeded|would exceed cudaLimitDevRuntimePendingLaunchCount|cudaErrorLaunchPendingCountExceeded}'
      - '{@cuda-error 65|68|69}'
      - '{exceeds cudaLimitDevRuntimeSyncDepth|cudaErrorSyncDepthExceeded}'
    sample: 'CUDA error: launch failed because launch would exceed cudaLimitDevRuntimePendingLaunchCount'
    cause: Launches from device code are limited in their depth, and in how many may wait at once.
    fix: Launch fewer and larger kernels, or raise the limit that the message names, such as cudaLimitDevRuntimePendingLaunchCount, with cudaDeviceSetLimit.
  - id: cuda-ranks-share
    title: Ranks may not be spread evenly over the GPUs
    severity: warning
    match: ['{Multiple GPUs are visible to each MPI rank|There are more MPI processes than the number of GPUs}']
    sample: 'Multiple GPUs are visible to each MPI rank, This may lead to incorrect or suboptimal rank-to-GPU mapping.!'
    cause: The launcher has not given each rank a GPU of its own, so the program chooses, and several ranks may share one GPU and its memory.
    fix: Start one rank for each GPU and bind it, as with --gpus-per-task=1 in Slurm.
