version: 1
family: Intel oneAPI
guides: [job-problems]
errors:
  - id: intel-openmp-shm
    title: Intel's OpenMP runtime cannot use /dev/shm
    match: ['Function Cant open SHM']
    sample: 'OMP: Error #179: Function Can''t open SHM2 failed:'
    cause: It registers itself in a file there at start-up. The folder is missing, full or not writable, as in some containers.
    fix: Give the container a writable /dev/shm. On a plain node, tell the help desk its name.
    explains: [file-missing, permission-denied, read-only]
  - id: intel-openmp-affinity
    title: The OpenMP runtime fails over this node's cores, or after a fork
    match:
      - 'Assertion failure at {kmp_affinity.cpp|z_Linux_util.cpp}'
      - 'OMP: Error #100: Fatal system error detected*System error #22'
    sample: 'OMP: Error #13: Assertion failure at kmp_affinity.cpp(4313).'
    cause: It fails while it binds its threads to cores. The runtime is older than the CPU, the job, container or emulator has a set of cores that it does not expect, or the process was forked.
    fix: Try KMP_AFFINITY=disabled, or KMP_INIT_AT_FORK=FALSE if the program starts other processes. Otherwise take another release of the compiler, MKL or the intel-openmp package.
    explains: [compiler-crash, assertion-failed]
  - id: intel-openmp-assertion
    title: Intel's OpenMP runtime failed one of its own checks
    rank: general
    match: ['OMP: Error #13: Assertion failure at']
    sample: 'OMP: Error #13: Assertion failure at kmp_runtime.cpp(6480).'
    cause: That is a fault of this release of the runtime, often after a fork or with two OpenMP runtimes in one process. A program that overwrites memory can provoke it too.
    fix: Use a newer libiomp5, and only one OpenMP runtime. After a fork, try KMP_INIT_AT_FORK=FALSE.
    explains: [compiler-crash, assertion-failed]
  - id: openmp-nested-deprecated
    title: A library uses an old way to nest OpenMP
    severity: info
    match:
      - '{omp_set_nested|omp_get_nested} routine deprecated'
      - 'OMP_NESTED variable deprecated'
    sample: 'OMP: Info #276: omp_set_nested routine deprecated, please use omp_set_max_active_levels instead.'
    cause: OpenMP 5 has deprecated it. It still works, and the results are not affected.
    fix: Ignore it, or set KMP_WARNINGS=0. In your own code, use omp_set_max_active_levels.
  - id: openmp-fewer-threads
    title: OpenMP started fewer threads than were asked for
    severity: warning
    match: ['Cannot form a team with {~\d+} threads']
    sample: 'OMP: Warning #96: Cannot form a team with 64 threads, using 4 instead.'
    cause: OMP_THREAD_LIMIT, KMP_DEVICE_THREAD_LIMIT or KMP_ALL_THREADS allows no more.
    fix: Unset those variables, or lower OMP_NUM_THREADS.
  - id: openmp-binding-ignored
    title: An OpenMP setting for binding threads is ignored
    severity: warning
    match:
      - 'OMP: Warning #{~\d+}: {~[^\n]*?}{ignored because|Ignoring invalid OS proc ID|No valid OS proc IDs|Affinity not supported|affinity not supported}'
      - 'libgomp: {Invalid value for environment variable|Invalid value for enviroment variable} GOMP_CPU_AFFINITY'
      - 'libgomp: {no CPUs left for affinity setting|Number of places reduced from|None of the places contain usable logical CPUs}'
      - 'OMP: Warning #{~\d+}: {KMP_AFFINITY|OMP_PLACES|OMP_PROC_BIND|GOMP_CPU_AFFINITY|KMP_HW_SUBSET}{~[^\n]*?}{invalid|ignored|ignoring|syntax error}'
    sample: 'OMP: Warning #181: OMP_PROC_BIND: ignored because KMP_AFFINITY has been defined'
    cause: It names cores that the job does not have, cannot be read, or is overridden by another variable such as KMP_AFFINITY. The program runs, perhaps slowly.
    fix: Bind in one way only, such as OMP_PLACES=cores with OMP_PROC_BIND=close, and unset the other variables.
  - id: openmp-thread-memory
    title: The OpenMP runtime could not get memory
    match:
      - 'libgomp: {Out of memory|Stack size change failed}'
      - 'OMP: Error #{~\d+}: {Memory allocation failed|Cannot set worker thread stack size}'
      - 'OMP: Error #101: Out of heap memory'
    sample: 'libgomp: Out of memory allocating 927712937064 bytes'
    cause: The number of threads or OMP_STACKSIZE is far too large, often through an unset or negative count, or the job has no memory left.
    fix: Check OMP_NUM_THREADS, OMP_STACKSIZE and the thread count that the program sets.
