version: 1
family: Kokkos
guides: [scorec-kokkos, lrz-kokkos, build-problems]
errors:
  - id: kokkos-wrong-gpu
    title: Kokkos was built for another GPU
    match:
      - 'ERROR: running kernels compiled for compute capability'
      - running kernels compiled for gfx{~\w+} on gfx
      - 'running kernels compiled for compute capability 0.0'
      - '{likely mismatch of arch|initialize ERROR: likely mis}'
      - 'on device with compute capability {~[^\n]*}{is not supported by CUDA|this would give incorrect results}'
    sample: 'Kokkos::Cuda::initialize ERROR: likely mismatch of architecture'
    cause: The Kokkos_ARCH option of the build does not match the GPU of this node.
    fix: Rebuild Kokkos and the program for this GPU, in a build folder of its own.
    advice: [kokkos-targets]
    explains: [kokkos-slower-gpu, cuda-bad-image]
  - id: kokkos-slower-gpu
    title: Kokkos was built for an older GPU
    severity: warning
    match: ['running kernels compiled for compute cap']
    sample: 'Kokkos::Cuda::initialize running kernels compiled for compute capability 8.0 on device with compute capability 8.6 , this will likely reduce potential performance.'
    cause: Its Kokkos_ARCH option names a lower compute capability than this GPU's. The program runs, but is not tuned for it and may start slowly.
    fix: Rebuild Kokkos with this GPU's Kokkos_ARCH option.
    advice: [kokkos-targets]
  - id: kokkos-other-mi300
    title: Kokkos was built for the other kind of MI300
    severity: warning
    match: ['running kernels for {MI300X (discrete GPU)|MI300A (APU)} on a']
    sample: 'Kokkos::HIP::initialize WARNING: running kernels for MI300X (discrete GPU) on a MI300A (APU).'
    cause: Both are gfx942, but the MI300A shares its memory with the host and has a Kokkos_ARCH option of its own.
    fix: Rebuild Kokkos with -DKokkos_ARCH_AMD_GFX942_APU=ON for an MI300A, or -DKokkos_ARCH_AMD_GFX942=ON for an MI300X.
  - id: kokkos-lifetime
    title: Kokkos is used before initialize or after finalize
    match:
      - '{Constructing View and initializing data with uninitialized execution space|device not initialized|before initialize() has been called}'
      - '{ERROR: not initialized|having been initialized is illegal|Kokkos is not initialized|has not been initialized|is being called after Kokkos::finalize|is being constructed before}'
      - '{before|after}{~\W*}Kokkos::{initialize|finalize}() was called'
      - 'Expected precondition {~\S*}is_initialized()'
      - 'This behavior is incorrect Kokkos usage'
      - 'is being deallocated after Kokkos'
      - 'execution space is being {constructed|destructed} {before|after}'
      - 'Constructing {DynRankView|OffsetView} and initializing data with uninitialized execution space'
    with: ['{kokkos|uninitialized execution space|execution space is being}']
    without: ['{application called MPI_Abort|MPI_ABORT was invoked}']
    sample: Kokkos allocation "x" is being deallocated after Kokkos::finalize was called
    cause: 'A View lives outside the span between the two calls: it is global, or in the same scope as they are. A program that exits early after another error ends this way too.'
    fix: Call Kokkos::initialize first, and put all Views inside a block that ends before Kokkos::finalize, or use Kokkos::ScopeGuard.
  - id: kokkos-called-twice
    title: Kokkos is started or stopped twice, or stopped without a start
    match: ['{Kokkos::initialize() has already been called|Kokkos::finalize() may only be called|Kokkos::finalize() has already been called}']
    without: ['{application called MPI_Abort|MPI_ABORT was invoked}']
    sample: 'Error: Kokkos::initialize() has already been called. Kokkos can be initialized at most once.'
    cause: A process may call initialize once and then finalize once. Often a library or a ScopeGuard makes the call too.
    fix: Leave both calls to one part of the program, or test Kokkos::is_initialized() first.
    explains: [kokkos-lifetime]
  - id: kokkos-binding
    title: OpenMP threads are not bound to cores
    severity: warning
    match:
      - '{OMP_PROC_BIND environment variable not set|initialize WARNING: OMP_PROC_BIND}'
      - 'for best performance with OpenMP 4.0 or better set OMP_PROC_BIND'
      - 'For best performance with OpenMP 3.1 set OMP_PROC_BIND'
    sample: 'Kokkos::OpenMP::initialize WARNING: OMP_PROC_BIND environment variable not set'
    cause: The program runs, but its threads may move between cores and lose speed.
    fix: Set both variables in the job script. With MPI, also give each rank cores of its own, as with --cpus-per-task in Slurm.
    commands:
      - export OMP_PROC_BIND=spread OMP_PLACES=threads
  - id: kokkos-team-resources
    title: A team asks for more threads or scratch memory than there is
    match:
      - requested too much L{0|1} scratch memory
      - '{requested too large team size|Requested Team Size is too large|insufficient shared memory|could not find a valid team size|could not find a valid execution configuration}'
      - '{MDRange tile dims exceed maximum number|the team size is too large|bad team size|shared memory request is too large}'
      - 'Requested too much scratch memory'
    with: ['{Kokkos|MDRange|TeamPolicy|ParallelLaunch}']
    sample: Kokkos::Impl::ParallelReduce< Cuda > requested too much L0 scratch memory
    cause: Level 0 scratch is the GPU's small shared memory, which reductions use too. Host backends limit it as well, and newer releases enforce that. The largest team depends on the kernel's registers, or on the host's number of threads.
    fix: Use Kokkos::AUTO for the team size, or smaller tiles, and ask for less scratch memory or move it to level 1, which holds more; scratch_size_max gives the limit. If the request is small, check that all files are built with Kokkos's own flags.
  - id: kokkos-oversubscribed
    title: More threads are started than there are cores
    severity: warning
    match: ['{You are likely oversubscribing|oversubscribing your CPU cores}']
    sample: 'Kokkos::OpenMP::initialize WARNING: likely oversubscribing your CPU cores.'
    cause: Ranks times threads exceed the node's cores, or the launcher has bound each rank to a single core.
    fix: Set OMP_NUM_THREADS to the cores of one rank, and ask the launcher for that many (--cpus-per-task in Slurm).
    explains: [kokkos-binding]
  - id: kokkos-not-finalized
    title: The program ended without Kokkos::finalize
    rank: follows
    match: ['Kokkos::Cuda ERROR: Failed to call Kokkos::Cuda::finalize']
    sample: 'Kokkos::Cuda ERROR: Failed to call Kokkos::Cuda::finalize()'
    cause: It left early after another error, or never makes that call.
    fix: Look for an earlier error. If there is none, call Kokkos::finalize before main returns.
    explains: [cuda-error]
  - id: kokkos-team-shape
    title: Kokkos does not take this league, team, vector or chunk size
    match:
      - 'Kokkos::parallel_reduce with a TeamPolicy using a {team_size smaller|vector length of}'
      - '{Policy blocking granularity must be power of two|_scan requires power-of-two|Team size x vector length must be smaller than|Requested too large league_size}'
    sample: Kokkos::parallel_reduce with a TeamPolicy using a team_size smaller than 32 is not currently supported with CUDA for dynamic sized reduction types.
    cause: The backend has a limit on it, which the message gives.
    fix: Use Kokkos::AUTO for the team size, and change the league size, vector length or chunk size as the message says.
  - id: kokkos-pool
    title: A Kokkos memory pool or set of tokens is too small
    match: ['Kokkos MemoryPool {allocation request exceeded|allocator failed to allocate}', 'failure to acquire tokens, no tokens available']
    sample: 'UniqueToken<Cuda> failure to acquire tokens, no tokens available'
    cause: Its size is fixed when it is made. The kernel asks for more, or does not give back what it took.
    fix: Make it larger, and release each token or block after use.
  - id: kokkos-allocation-refused
    title: The GPU refused Kokkos an allocation
    rank: general
    match: ['Allocation using MemorySpace named {Cuda|HIP|SYCL}']
    sample: 'Kokkos failed to allocate memory for label "a".  Allocation using MemorySpace named "Cuda" failed with the following error:  Allocation of size 64 K failed because of an unknown error.'
    cause: The message does not blame a lack of memory. The GPU may not support that kind of allocation, or an earlier kernel has failed.
    fix: Look up the error code at the end of the message. For cudaMallocAsync, build Kokkos with -DKokkos_ENABLE_IMPL_CUDA_MALLOC_ASYNC=OFF.
    explains: [uncaught-exception, aborted]
  - id: kokkos-contract
    title: A call breaks one of the conditions that Kokkos checks
    rank: general
    match: ['Kokkos contract violation:']
    sample: |-
      Kokkos contract violation:
          Asserted condition `r < rank()` evaluated false.
    cause: A debug build checks its arguments, and the message quotes the condition, such as a dimension below the rank of a View.
    fix: Find the caller in a backtrace, and mend its argument.
    explains: [aborted]
  - id: kokkos-host-memory
    title: A View does not fit into the host's memory
    match: ['Allocation using MemorySpace named Host{~\w*} failed']
    sample: 'Kokkos failed to allocate memory for label "x".  Allocation using MemorySpace named "Host" failed with the following error:  Allocation of size 74.51 G failed, likely due to insufficient memory.'
    cause: It needs more than the node, the job or a ulimit allows, or its extents were computed wrongly.
    fix: Check the size in the message. Ask for more memory, put fewer ranks on each node, or use more nodes.
    advice: [node-sizes]
    explains: [uncaught-exception, aborted]
