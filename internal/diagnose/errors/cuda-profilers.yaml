version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: cuda-profiler-permission
    title: The profiler may not read the GPU's counters
    match:
      - ERR_NVGPUCTRPERM
      - '{CUPTI_ERROR_INSUFFICIENT_PRIVILEGES|does not have permission to profile on the target device}'
      - 'CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES'
    sample: ==ERROR== ERR_NVGPUCTRPERM - The user does not have permission to access NVIDIA GPU Performance Counters on the target device 0.
    cause: The driver keeps performance counters for administrators unless it is set up otherwise.
    fix: Ask the help desk how profiling is switched on. A timeline from nsys needs no counters.
  - id: nvprof-retired
    title: nvprof does not work with this GPU
    match: ['{nvprof is not supported on devices with compute capability|profiling is not supported on devices with compute capability}']
    sample: '======== Warning: nvprof is not supported on devices with compute capability 8.0 and higher.'
    cause: nvprof gives no metrics from compute capability 7.5 on, and nothing from 8.0.
    fix: Use nsys profile for a timeline, and ncu for the metrics of a kernel.
  - id: nvprof-openacc
    title: nvprof cannot profile this program's OpenACC calls
    severity: warning
    match:
      - 'Missing definition of the OpenACC API routine'
      - 'CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE'
    sample: Missing definition of the OpenACC API routine/s in the OpenACC library linked to the application.
    cause: The profiler needs routines of the OpenACC runtime that a static link has left out of the program.
    fix: Run nvprof with --openacc-profiling off, which still shows kernels and copies, or link the OpenACC runtime dynamically.
  - id: cuda-profiler-busy
    title: Another tool holds the GPU's counters
    match:
      - 'Profiling failed because a driver resource was unavailable'
      - 'CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED'
      - 'CUPTI_ERROR_{HARDWARE_BUSY|DISABLED|OLD_PROFILER_API_INITIALIZED}'
      - '{profiler disabled while using external profiling tool|cudaErrorProfilerDisabled|CUDA_ERROR_PROFILER_DISABLED}'
    sample: '==ERROR== Profiling failed because a driver resource was unavailable. Ensure that no other tool (like DCGM) is concurrently collecting profiling data.'
    cause: Only one tool at a time can read them. The other is the site's monitoring, DCGM, or a second profiler, such as one inside the program.
    fix: Use one profiler, on one rank for each GPU. If that fails too, ask the help desk how to pause DCGM in a job.
  - id: cuda-profiler-driver
    title: The driver is too old for this Nsight Compute
    match: ['driver is not compatible with Nsight Compute']
    sample: '==ERROR== Cuda driver is not compatible with Nsight Compute.'
    cause: Each release of ncu needs a driver about as new as the toolkit that it comes with.
    fix: Use the ncu of a toolkit no newer than the CUDA version that nvidia-smi shows.
  - id: cuda-profiler-lock
    title: Nsight Compute cannot use its lock file
    match:
      - 'Failed to open/create lock file {~\S*}nsight-compute'
      - '==ERROR== InterprocessLockFailed'
    sample: '==ERROR== Failed to open/create lock file /tmp/nsight-compute-lock.'
    cause: The file in the temporary folder is shared by all users of the node, and mostly another user has left it there.
    fix: Point TMPDIR at a folder of your own.
  - id: cuda-profiler-no-kernels
    title: The tool saw no CUDA work
    severity: warning
    match: ['{No kernels were profiled|terminated before first instrumented API call}']
    sample: '==WARNING== No kernels were profiled.'
    cause: The program ended before it used the GPU, a filter excludes every kernel, or they run in a child process, as behind a script or launcher.
    fix: Check that it runs by itself, put the tool after srun or mpirun, and add --target-processes all.
  - id: cupti-version
    title: The profiler's CUPTI does not fit the driver or the GPU
    match: ['CUPTI_ERROR_{NOT_INITIALIZED|INVALID_DEVICE|INVALID_CHIP_NAME}']
    sample: 'function cuptiSubscribe failed with error CUPTI_ERROR_NOT_INITIALIZED (15)'
    cause: CUPTI could not connect to the driver, or does not know the GPU. It is from a toolkit newer than the driver or older than the GPU, or the job has no usable GPU.
    fix: Use the libcupti of a toolkit that supports this GPU and is no newer than the CUDA version that nvidia-smi shows in the job. Rebuild the tool with it, and check with ldd which is loaded.
    advice: [toolkit-for-driver]
    guides: [compute-capability#drivers]
  - id: cupti-legacy
    title: The profiler uses CUPTI's old interface, which this GPU lacks
    match: ['CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED']
    sample: 'cuptiEventGroupCreate failed with error CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED'
    cause: The event and metric calls do not work from compute capability 7.5 on, and CUDA 13 has removed them.
    fix: Use a newer release of the tool, or ncu.
  - id: cupti-unsupported
    title: This kind of profiling is not possible on this GPU
    match:
      - 'CUPTI_ERROR_{NOT_SUPPORTED|UM_PROFILING_NOT|CDP_TRACING_NOT|VIRTUALIZED_DEVICE_NOT|CONFIDENTIAL_COMPUTING_NOT|HES_TRACE_NOT}'
      - 'CUPTI_ERROR_{CMP|MIG|SLI|WSL}_DEVICE_NOT_SUPPORTED'
    sample: 'cuptiProfilerInitialize failed with error CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED'
    cause: The GPU or the way it is run, such as MIG, MPS, a virtual machine or WSL, rules it out. The error's name mostly says which.
    fix: Profile on a whole GPU without MPS, or switch that measurement off.
  - id: cupti-counters
    title: The profiler cannot collect these counters
    match: ['CUPTI_ERROR_{INVALID_EVENT_NAME|INVALID_EVENT_ID|INVALID_EVENT_DOMAIN_ID|INVALID_METRIC_NAME|INVALID_METRIC_ID}']
    sample: 'cuptiMetricGetIdFromName failed with error CUPTI_ERROR_INVALID_METRIC_NAME'
    cause: The name is misspelt, or belongs to another generation of GPUs.
    fix: Choose from those that the tool lists on this GPU, as with ncu --query-metrics.
  - id: cupti-failed
    title: A call of the profiling library CUPTI failed
    rank: general
    match:
      - '{error|failed|failed with|returned}{~[ :=(]+(?:\d+[ :(]+)?}CUPTI_ERROR_'
      - CUPTI could not be loaded or symbol could not be found
    without: ['CUPTI_ERROR_{~\w+}{@undeclared}']
    sample: 'function cuptiActivityEnable failed with error CUPTI_ERROR_NOT_COMPATIBLE'
    cause: libcupti is missing or from another toolkit than the tool or driver, a second profiler is active, or the measurements asked for do not go together.
    fix: Put the libcupti that the tool was built with on LD_LIBRARY_PATH; it may be under extras/CUPTI. Use one profiler, and fewer measurements at once.
