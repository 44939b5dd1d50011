version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: cuda-profiler-permission
    title: The profiler may not read the GPU's counters
    match:
      - ERR_NVGPUCTRPERM
      - '{CUPTI_ERROR_INSUFFICIENT_PRIVILEGES|does not have permission to profile on the target device}'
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
    match: ['Missing definition of the OpenACC API routine']
    sample: Missing definition of the OpenACC API routine/s in the OpenACC library linked to the application.
    cause: The profiler needs routines of the OpenACC runtime that a static link has left out of the program.
    fix: Run nvprof with --openacc-profiling off, which still shows kernels and copies, or link the OpenACC runtime dynamically.
  - id: cuda-profiler-busy
    title: Another tool holds the GPU's counters
    match:
      - 'Profiling failed because a driver resource was unavailable'
      - 'CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED'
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
