version: 1
family: Memory, disks and limits
guides: [job-problems]
errors:
  - id: open-files
    title: The process has too many files open
    match: ['Too many open files']
    sample: 'OSError: [Errno 24] Too many open files'
    cause: Files and sockets count against a limit for each process, which is often 1024.
    fix: Close files after use, or raise the limit to the highest allowed.
    commands:
      - ulimit -n "$(ulimit -Hn)"
  - id: process-limit
    title: No more processes or threads can be started
    match:
      - '{fork: retry:|Thread creation failed|pthread_create failed|cant start new thread|OMP: Error #34}'
      - '{blas_thread_init: RLIMIT_NPROC|unable to create new native thread|unable to create native thread|failed to create new OS thread|: Cannot fork|shell request failed on channel|return code from pthread_create() is 11}'
      - '^No more processes.'
      - 'std::system_error what(): Resource temporarily unavailable'
      - 'pmix_progress_thread_start failed'
      - '{fork: Cannot allocate memory|fork: No child processes|fork child process: not enough memory}'
      - 'os.fork() BlockingIOError:'
      - '{fork|vfork|pthread_create|fatal: posix_spawn|spawn thread|create thread|thread constructor failed|failed to execute|Cannot run program}{~[^\n]*}Resource temporarily unavailable'
      - '{_fork_exec(|fork_exec(}*BlockingIOError: [Errno 11]'
      - '{Cant fork, trying again|getaddrinfo() thread failed to start|OMP: System error #11:}'
      - 'Error: spawn {~(?:\S+ )?}EAGAIN'
    sample: 'libgomp: Thread creation failed: Resource temporarily unavailable'
    cause: You have reached your limit on processes and threads, or on memory. All your sessions on the host count, with leftover programs and editor servers such as VS Code's. Libraries start one thread for each core, which a login node does not allow.
    fix: Compare ps -Lu $USER with ulimit -u, and end what you do not need; if no command starts, ask the help desk to. Set OMP_NUM_THREADS and OPENBLAS_NUM_THREADS low, lower a large OMP_STACKSIZE, use a smaller make -j, or work in a job. In a container, an old Docker refuses the threads of a new image, and needs an update.
    explains: [mpi-launcher-pmi]
  - id: two-openmp-runtimes
    title: Two OpenMP runtimes are in one program
    match:
      - 'OMP: Error #15'
      - 'multiple copies of the OpenMP runtime have been linked'
      - 'OMP abort: Initializing {~\S+}, but found'
    sample: 'OMP: Error #15: Initializing libiomp5.so, but found libomp.so already initialized.'
    cause: Its parts were built by different compilers, or a package brings its own copy.
    fix: Link all parts with one compiler's runtime, and install Python packages from one source. KMP_DUPLICATE_LIB_OK only hides the conflict.
  - id: host-out-of-memory
    title: The program could not get more memory
    rank: general
    match:
      - '{std::bad_alloc|Cannot allocate memory|insufficient virtual memory|Allocation would exceed memory limit|Out of memory: Killed process|Error allocating}'
      - '{MemoryError|ArrayMemoryError}{~[:\n]}'
      - bytes requested; not enough memory$
      - 'Kokkos ERROR: Host{~[^\n]*}failed to allocate'
      - '{Out of memory trying to allocate|Out of memory. This could be due to allocating|cannot allocate vector of size}'
      - 'memory allocation of {~\d+} bytes failed'
      - '{xmalloc: cannot allocate|xrealloc: cannot allocate|: memory exhausted|DefaultCPUAllocator: cant allocate memory|DefaultCPUAllocator: not enough memory|Memory allocation still failed after|runtime: out of memory}'
      - '^Out of memory!$'
      - 'HostSpace::allocate{~[^\n]*}FAILED'
      - 'awk: run time error: out of memory'
    without: ['{OutOfMemoryError: CUDA|cudaErrorMemoryAllocation}']
    sample: terminate called after throwing an instance of 'std::bad_alloc'
    cause: It needs more than the node, the job or a ulimit allows, or it computed a size wrongly.
    fix: Ask for more memory, put fewer ranks on each node, or use more nodes, and check ulimit -v. Do not run it on a login node. If the size is absurd, check the input.
    advice: [node-sizes]
  - id: java-heap
    title: Java's heap is too small
    match:
      - 'OutOfMemoryError: {Java heap space|GC overhead limit exceeded}'
    sample: 'java.lang.OutOfMemoryError: Java heap space'
    cause: The program needs more than Java's own limit, -Xmx, whatever the job has.
    fix: Raise -Xmx, and ask for somewhat more memory than that for the job. An -Xmx in _JAVA_OPTIONS overrides that of the command line.
  - id: java-no-memory
    title: Java cannot get the memory that it asks for
    match: ['{Could not reserve enough space for|insufficient memory for the Java Runtime Environment|Could not allocate metaspace|Could not allocate compressed class space}']
    sample: Could not reserve enough space for object heap
    cause: Its heap and the rest are more than the job, the node or ulimit -v allows. Without -Xmx, the heap may be sized by the whole node's memory.
    fix: Set a lower -Xmx, and for class space or metaspace -XX:CompressedClassSpaceSize=64m too. Or ask for more memory, and more virtual memory where that is limited. Do not run it on a login node.
  - id: shared-memory-full
    title: The node's shared memory is used up
    match:
      - '{insufficient shared memory (shm)|workers are out of shared memory}'
      - 'unable to write to file </torch_'
      - '_multiprocessing.SemLock(*No space left on device'
      - 'No space left on device: {~/dev/shm/}'
    sample: 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
    cause: Workers pass data through /dev/shm, which counts against the job's memory and is small in some containers.
    fix: Use fewer workers or ask for more memory. Check df -h /dev/shm, remove your old files there, and give a Docker container more with --shm-size.
    explains: [disk-full]
  - id: stack-limit
    title: The program has used up its stack
    match:
      - '{segfault from C stack overflow|Cannot recover from stack overflow|has overflowed its stack|AddressSanitizer: stack-overflow}'
      - 'C stack usage {~(?:\d+ )?}is too close to the limit'
    sample: 'Error: C stack usage 7971092 is too close to the limit'
    cause: A recursion is too deep or has no end, or local arrays are too large.
    fix: Try ulimit -s unlimited in the job script. If it then only fails later, look for endless recursion.
  - id: openmp-variable
    title: An OpenMP variable has a value that cannot be used
    severity: warning
    match:
      - 'Invalid value for environment variable {name=OMP_}'
      - 'OMP: Warning #{~\d+}: {name~(?:omp|kmp)_\w+}: Invalid symbols found'
    sample: 'libgomp: Invalid value for environment variable OMP_NUM_THREADS'
    detail: '{name} is ignored.'
    cause: 'It is empty or of the wrong form. OMP_NUM_THREADS is often set from an empty variable: SLURM_CPUS_PER_TASK exists only in a job that gives --cpus-per-task.'
    fix: Give it a valid value, as in OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}.
  - id: limit-refused
    title: A limit cannot be raised that far
    severity: warning
    match:
      - 'cannot modify limit: {Operation not permitted|Invalid argument}'
      - '{ulimit: error setting limit|Cant set hard limit|Cant remove limit|Cant set limit|ulimit: value exceeds hard limit|cant raise hard limits|not allowed to raise maximum limit}'
      - 'ulimit: {~\S+}: limit exceeded ['
      - '{ash|sh}: error setting limit'
    sample: 'bash: ulimit: max locked memory: cannot modify limit: Operation not permitted'
    cause: Only administrators can go above the hard limit, and an earlier ulimit without -S lowers that too. The script goes on with the old limit.
    fix: See the hard limits with ulimit -Ha. If the job needs more, ask the help desk.
  - id: argument-list
    title: The command line is too long
    match: ['Argument list too long']
    sample: 'bash: /usr/bin/rm: Argument list too long'
    cause: A pattern matches too many files, or the environment has grown too large.
    fix: Use find with -exec or xargs, or pass the names in a file.
  - id: cpu-time-limit
    title: The process has used up its CPU time
    match:
      - '{CPU time limit exceeded|SIGXCPU}'
      - 'Cputime limit exceeded'
    sample: CPU time limit exceeded (core dumped)
    cause: ulimit -t limits the CPU time of each process. Login nodes set it low, and some schedulers set it from the job's request.
    fix: Run it in a batch or interactive job. If it was in one, ask for more time.
  - id: limit-value
    title: ulimit was given no plain number
    match: ['ulimit: {~\S*}: invalid number', 'ulimit: bad number']
    sample: 'bash: ulimit: 4G: invalid number'
    cause: It takes a whole number without a unit, or the word unlimited.
    fix: Give the number in the unit that ulimit -a shows, which is kilobytes for memory and the stack.
