version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: cuda-bad-symbol
    title: CUDA does not find a device variable
    match:
      - '{invalid device symbol|cudaErrorInvalidSymbol}'
      - '{@cuda-error 13}'
    sample: 'CUDA error: invalid device symbol'
    cause: The program holds no code for this GPU's compute capability, so its variables were not loaded. Or the call got a name in quotes or an address in place of the variable itself.
    fix: Rebuild for this GPU. Pass the __device__ or __constant__ variable with no quotes and no &.
    advice: [gpu-targets]
  - id: cuda-wrong-context
    title: A stream or event belongs to another GPU, or is gone
    match:
      - '{invalid resource handle|cudaErrorInvalidResourceHandle|CUDA_ERROR_INVALID_HANDLE|context is destroyed|cudaErrorContextIsDestroyed|CUDA_ERROR_CONTEXT_IS_DESTROYED|incompatible driver context}'
      - '{@cuda-error 49|400|709|917}'
      - '{cudaErrorIncompatibleDriverContext|cudaErrorStreamDetached|CUDA_ERROR_STREAM_DETACHED|green context associated with the stream has been destroyed}'
    with: ['.cu:', '{cuda|GPUassert|call to cu|: cuMem}']
    sample: 'CUDA error: invalid resource handle'
    cause: It was made while another device was current, or in another thread's context, or has been destroyed. cudaEventElapsedTime also says so of an event that was never recorded.
    fix: Call cudaSetDevice in each thread before creating and using streams, events and library handles.
  - id: cuda-no-context
    title: A thread uses the GPU without a CUDA context
    match:
      - '{invalid device context|CUDA_ERROR_INVALID_CONTEXT|cudaErrorDeviceUninitialized}'
      - '{@cuda-error 201}'
      - 'cuMem{~\w+} returns error code 201'
    with: ['.cu:', '{cuda|GPUassert|call to cu|cuMem}']
    sample: 'malloc: cuMemHostAlloc returns error code 201'
    cause: Each host thread needs a current context, and this one, such as an extra OpenMP thread, has chosen no GPU. Or the context was destroyed before the call. An allocation that fails this way is not short of memory.
    fix: Choose the device in every thread before it allocates or launches, with cudaSetDevice or acc_set_device_num, or keep GPU work on one thread.
    explains: [host-out-of-memory]
  - id: cuda-invalid-argument
    title: A CUDA call got an argument that it cannot use
    rank: general
    match:
      - '{CUDA error: invalid argument|cudaErrorInvalidValue|CUDA_ERROR_INVALID_VALUE|GPUassert: invalid argument}'
      - '{CUDA error|GPUassert|cudaMemcpy|cuMemcpy}{~[^\n]*?}invalid {argument|value|device pointer|pitch argument}'
      - '{cudaFuncSetAttribute|cudaMemset|cudaFree|cudaLaunchKernel|cuLaunchKernel|cudaHostRegister}{~[^\n]*?}invalid {argument|value|device pointer}'
      - Cuda driver error 1 in call
      - 'CUDA runtime error ({1|11}) : invalid argument'
      - '{GPU last error|HIP error}{~[^\n]*?}invalid argument'
      - 'hipErrorInvalidValue'
      - 'Error code: 1 Error text: invalid argument'
      - 'CUDA: invalid argument'
      - '{~\.cu:\d+:?} invalid argument'
    sample: 'CUDA error: invalid argument'
    cause: A copy has the wrong direction, size or kind of pointer, memory is freed twice, or a launch asks for too much shared memory or more threads than its __launch_bounds__. CUDA 13 also says so of an empty or too large grid, and of a block of over 1024 threads.
    fix: Check the result of every CUDA call to find the first that fails, print a launch's sizes, and run under compute-sanitizer.
  - id: cuda-unloading
    title: CUDA is called while the program exits
    rank: general
    match:
      - '{driver shutting down|cudaErrorCudartUnloading|CUDA_ERROR_DEINITIALIZED}'
      - Cuda driver error 4
      - call to cu{~\w+} returned error 4
    with: ['.cu:', '{cuda|GPUassert|call to cu}']
    sample: 'CUDA error: driver shutting down'
    cause: The destructor of a global or static object uses the GPU after the runtime has gone. An earlier error may have caused the exit.
    fix: Free GPU objects before main returns.
  - id: cuda-peer-access
    title: Two GPUs cannot reach each other's memory
    match:
      - '{peer access is not supported|CUDA_ERROR_PEER_ACCESS_UNSUPPORTED|cudaErrorPeerAccessUnsupported}'
      - '{@cuda-error 217}'
    sample: 'CUDA error: peer access is not supported between these two devices'
    cause: They have no direct path, or the job shows each task only its own GPU.
    fix: See the links with nvidia-smi topo -m, and let all ranks of a node see all its GPUs. For NCCL, NCCL_P2P_DISABLE=1 avoids direct copies.
  - id: cuda-too-many-peers
    title: A GPU has peer access to too many others
    match:
      - '{cudaErrorTooManyPeers|peer mapping resources exhausted}'
      - '{@cuda-error 711}'
      - 'CUDA_ERROR_TOO_MANY_PEERS'
    sample: 'CUDA error: peer mapping resources exhausted'
    cause: The hardware can map only a limited number of peers, and the program switches access on for more.
    fix: Show the process fewer GPUs with CUDA_VISIBLE_DEVICES, or enable access only between those that exchange data.
  - id: cuda-graph-capture
    title: A call is not allowed while a CUDA graph is captured
    match:
      - '{operation not permitted when stream is capturing|cudaErrorStreamCapture|CUDA_ERROR_STREAM_CAPTURE|last recorded in a capturing stream|operation failed due to a previous error during capture|depend on a capturing blocking stream}'
      - '{@cuda-error 900|901|902|906|907|908}'
      - '{merge of separate capture sequences|terminate a thread-local capture sequence|cudaErrorCapturedEvent|CUDA_ERROR_CAPTURED_EVENT}'
    sample: 'CUDA error: operation not permitted when stream is capturing'
    cause: During capture, nothing may wait for the stream, call cudaMalloc or use the legacy default stream, and the thread that began it must end it.
    fix: Move such calls before or after the capture, or switch the program's use of CUDA graphs off.
  - id: cuda-graph-streams
    title: The streams of a captured CUDA graph do not fit together
    match:
      - '{capturing stream has unjoined work|dependency created on uncaptured work|capture was not ended in the same stream}'
      - '{cudaErrorStreamCapture|CUDA_ERROR_STREAM_CAPTURE_}{Unjoined|Isolation|Unmatched}'
      - '{@cuda-error 903|904|905}'
    sample: 'CUDA error: capturing stream has unjoined work'
    cause: A capture must end in the stream where it began, with every other stream joined to that one again, and may not wait for work outside it.
    fix: Fork and join the other streams with cudaEventRecord and cudaStreamWaitEvent inside the capture, or switch the program's use of CUDA graphs off.
    explains: [cuda-graph-capture]
  - id: cuda-copy-direction
    title: A copy's direction or pitch does not fit its pointers
    match:
      - '{invalid copy direction for memcpy|cudaErrorInvalidMemcpyDirection|invalid pitch argument|cudaErrorInvalidPitchValue}'
      - '{@cuda-error 12|21}'
    sample: 'CUDA error: invalid copy direction for memcpy'
    cause: The kind of copy is not one that this call takes, or a row's pitch is less than its width or above the GPU's limit.
    fix: Check the order of the arguments. Widths and pitches are in bytes.
  - id: cuda-peer-state
    title: Peer access is switched on twice, or not at all
    match:
      - '{peer access is already enabled|peer access has not been enabled|cudaErrorPeerAccessAlreadyEnabled|cudaErrorPeerAccessNotEnabled}'
      - '{@cuda-error 704|705}'
      - 'CUDA_ERROR_PEER_ACCESS_{ALREADY|NOT}_ENABLED'
    sample: 'CUDA error: peer access is already enabled'
    cause: It is set once for each pair of GPUs in a process. Another part of the program, or a library such as MPI, has done so too.
    fix: Accept that result of cudaDeviceEnablePeerAccess, and clear it with cudaGetLastError.
  - id: cuda-context-set
    title: A GPU's flags are set after it is in use
    match:
      - '{cannot set while device is active|cudaErrorSetOnActiveProcess|CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE}'
      - '{@cuda-error 708}'
    sample: 'CUDA error: cannot set while device is active in this process'
    cause: An earlier call, perhaps of another library, has already started CUDA on that GPU.
    fix: Call cudaSetDeviceFlags before anything else uses the GPU.
    explains: [cuda-driver-too-old]
  - id: cuda-graph-update
    title: A CUDA graph has changed too much to be updated
    match:
      - '{graph update was not performed because|cudaErrorGraphExecUpdateFailure|CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE}'
      - '{@cuda-error 910}'
    sample: 'CUDA error: the graph update was not performed because it included changes which violated constraints specific to instantiated graph update'
    cause: An update may change the parameters of nodes, but not their number, kinds or links.
    fix: Clear the error and instantiate the graph anew, or switch the program's use of CUDA graphs off.
  - id: cuda-launch-unconfigured
    title: A kernel was called without a launch configuration
    match:
      - '{__global__ function call is not configured|cudaErrorMissingConfiguration}'
      - '{@cuda-error 52}'
    sample: 'CUDA error: __global__ function call is not configured'
    cause: It was called like a host function, or the compiler, headers and runtime are from different toolkits and pass the configuration in different ways.
    fix: Launch it with <<<blocks, threads>>>. If the code does, rebuild everything with one toolkit, and check with ldd that only its libcudart is loaded.
  - id: cuda-dynamic-parallelism
    title: Kernels cannot launch kernels in this set-up
    match:
      - '{is using CUDA Dynamic Parallelism, but the current configuration|different versions of CUDA Dynamic Parallelism|cudaErrorCdp|CUDA_ERROR_CDP_}'
      - '{@cuda-error 811|812}'
    sample: 'CUDA error: unsupported interaction between different versions of CUDA Dynamic Parallelism'
    cause: The program runs under MPS, which does not support it, or mixes code for the dynamic parallelism of CUDA 11 with that of CUDA 12.
    fix: Run without MPS, or rebuild all parts with one toolkit and without CUDA_FORCE_CDP1_IF_SUPPORTED.
  - id: cuda-tensor-memory
    title: A kernel ended without freeing its tensor memory
    match:
      - '{tensor memory not completely freed|cudaErrorTensorMemoryLeak|CUDA_ERROR_TENSOR_MEMORY_LEAK}'
      - '{@cuda-error 721}'
    sample: 'CUDA error: tensor memory not completely freed'
    cause: Some path through it allocates tensor memory and does not give all of it back.
    fix: Free it before every return, or use a newer release of the library that has the kernel.
