version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: cuda-texture-setup
    title: A texture or surface is set up wrongly
    match:
      - '{invalid texture reference|invalid surface reference|invalid channel descriptor|texture is not bound to a pointer|cannot fetch from a texture that is not bound|fetch from texture failed}'
      - '{linear filtering not supported for non-float|read as normalized float not supported|launch uses incompatible texturing mode|kernel uses unsupported, file-scoped}'
      - '{cudaErrorInvalidTexture|cudaErrorInvalidSurface|cudaErrorInvalidChannelDescriptor|cudaErrorInvalidFilterSetting|cudaErrorInvalidNormSetting|cudaErrorLaunchFileScoped|cudaErrorLaunchIncompatibleTexturing|CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING}'
      - '{@cuda-error 18|19|20|26|27|37|66|67|703}'
    with: ['{cuda|GPUassert|call to cu|.cu:|.cu(}']
    sample: 'CUDA error: invalid texture reference'
    cause: It is not bound, or its format, filter or read mode does not fit the data. An invalid reference also results when the program holds no code for this GPU, so that its textures were not loaded.
    fix: For an invalid reference, rebuild for this GPU first. Otherwise bind it before the launch, give it 1, 2 or 4 channels, and filter linearly only what is read as float.
    advice: [gpu-targets]
  - id: cuda-foreign-pointer
    title: CUDA does not know a pointer that it was given
    match:
      - '{invalid host pointer|invalid device pointer|pointer does not correspond to a registered memory region}'
      - '{cudaErrorInvalidHostPointer|cudaErrorInvalidDevicePointer|cudaErrorHostMemoryNotRegistered|CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED}'
      - '{@cuda-error 16|17|713}'
    with: ['{cuda|GPUassert|call to cu|cuMem|.cu:|.cu(}']
    sample: 'CUDA error: pointer does not correspond to a registered memory region'
    cause: The memory was freed or unregistered before, was not allocated or registered by the matching call, or belongs to the other side. A copied object whose destructor frees it is a common reason.
    fix: Release each pointer once, with the call that matches how you got it, and check that this call succeeded. Run under compute-sanitizer to find the place.
  - id: cuda-mapping
    title: CUDA cannot map memory that it shares with another GPU, process or graphics
    match:
      - '{mapping of buffer object failed|unmapping of buffer object failed|cudaErrorMapBufferObjectFailed|cudaErrorUnmapBufferObjectFailed|CUDA_ERROR_MAP_FAILED|CUDA_ERROR_UNMAP_FAILED}'
      - '{@cuda-error 205|206}'
    without: ['not handled in switch']
    sample: 'CUDA error: mapping of buffer object failed'
    cause: Peer access between two GPUs does not work on this node, the process that shared the memory has freed it or ended, or an OpenGL buffer is not on this GPU.
    fix: Try with one GPU, or with direct copies off (NCCL_P2P_DISABLE=1 for NCCL), and look for an earlier error of another rank. If only one node fails, tell the help desk its name.
  - id: cuda-mapped-state
    title: Shared memory of another process or of graphics is mapped twice, or not at all
    match:
      - '{resource already mapped|resource already acquired|resource not mapped|array is mapped}'
      - '{cudaErrorAlreadyMapped|cudaErrorAlreadyAcquired|cudaErrorNotMapped|cudaErrorArrayIsMapped|CUDA_ERROR_ALREADY_MAPPED|CUDA_ERROR_ALREADY_ACQUIRED|CUDA_ERROR_NOT_MAPPED|CUDA_ERROR_ARRAY_IS_MAPPED}'
      - '{@cuda-error 207|208|210|211|212|213}'
    with: ['{cuda|GPUassert|call to cu|cuMem|cuIpc|.cu:|.cu(}']
    sample: 'CUDA error: resource already mapped'
    cause: An IPC handle or graphics resource is opened again before it was closed, or is used while it is not mapped. A GPU-aware MPI keeps such handles, and can meet an old one after the program has freed a buffer.
    fix: Pair each map or open with its unmap or close. With MPI, keep the same device buffers for all messages, or try a newer MPI.
  - id: cuda-graphics-context
    title: OpenGL does not run on the GPU that CUDA uses
    match:
      - '{invalid OpenGL or DirectX context|cudaErrorInvalidGraphicsContext|CUDA_ERROR_INVALID_GRAPHICS_CONTEXT}'
      - '{@cuda-error 219}'
    sample: 'CUDA error: invalid OpenGL or DirectX context'
    cause: The thread has no current graphics context, or another GPU or a software renderer draws it, as with X forwarding or a plain VNC session.
    fix: Run without the display, or where OpenGL uses the NVIDIA GPU, as under VirtualGL. Create the context before registering its buffers.
  - id: cuda-module-file
    title: The driver cannot find a file of GPU code
    match:
      - '{cudaErrorFileNotFound|CUDA_ERROR_FILE_NOT_FOUND}'
      - '{CUDA error:|cuModuleLoad failed:} file not found'
      - '{@cuda-error 301}'
    without: ['not handled in switch']
    sample: 'cuModuleLoad failed: CUDA_ERROR_FILE_NOT_FOUND'
    cause: The program loads a .ptx, .cubin or .fatbin file as it runs. That was not built or installed, or its path counts from another folder.
    fix: Check that the build made the file, and give its full path or start the program in its folder.
    explains: [file-missing]
  - id: cuda-shared-object
    title: CUDA cannot load the driver's library or a module of GPU code
    rank: general
    match:
      - '{shared object initialization failed|shared object symbol not found|cudaErrorSharedObject|CUDA_ERROR_SHARED_OBJECT_}'
      - '{@cuda-error 302|303}'
    sample: 'CUDA error: shared object initialization failed'
    cause: At the start, the host or container has no usable libcuda, or its parts are of different versions. Later, a module of GPU code could not be linked or set up.
    fix: Check with nvidia-smi in the same job or container, start Apptainer with --nv, and take stubs and compat folders off LD_LIBRARY_PATH. Otherwise rebuild everything with one toolkit.
  - id: cuda-not-permitted
    title: CUDA does not permit a call in this place, or to this user
    rank: general
    match:
      - '{cudaErrorNotPermitted|CUDA_ERROR_NOT_PERMITTED}'
      - '{CUDA error:|CUDA driver error:|GPUassert:} operation not permitted$'
      - '{@cuda-error 800}'
    sample: 'CUDA error: operation not permitted'
    cause: A stream's callback or host function calls CUDA, memory is shared between nodes without access to an IMEX channel, or the call needs an administrator's rights.
    fix: Find the call that fails, and move it out of any callback. For fabric memory or rights, ask the help desk.
  - id: cuda-not-ready
    title: A result is read before the GPU has finished
    rank: general
    match:
      - '{CUDA error:|GPUassert:} device not ready'
      - '{cudaEventElapsedTime|cuEventElapsedTime}{~[^\n]*?}{device not ready|NotReady|NOT_READY}'
      - '(cudaErrorNotReady)'
      - '{@cuda-error 600}'
      - '{~\.cu:\d+:?} cudaErrorNotReady'
    sample: 'CUDA error: device not ready'
    cause: The work before an event or in a stream is still running. Queries report that with this code, which is no fault.
    fix: Call cudaEventSynchronize before cudaEventElapsedTime, and accept this result from cudaEventQuery and cudaStreamQuery.
