version: 1
family: GCC and Clang
guides: [job-problems]
errors:
  - id: program-buffer-overflow
    title: The C library caught a write past the end of a buffer
    match: ['buffer overflow detected {~\*+}']
    sample: '*** buffer overflow detected ***: terminated'
    cause: The program was built with _FORTIFY_SOURCE, as Ubuntu does by default, and overran a string or array. Often a path or name is longer than it allows for.
    fix: Try shorter paths. Build with -g -fsanitize=address to find the line.
    explains: [aborted]
  - id: sanitizer-address-space
    title: A sanitizer cannot reserve its address space
    match:
      - '{ReserveShadowMemoryRange failed|Shadow memory range interleaves with an existing memory mapping}'
      - 'ThreadSanitizer: unexpected memory mapping'
    sample: '==1==ReserveShadowMemoryRange failed while trying to map 0xdfff0001000 bytes. Perhaps you''re using ulimit -v'
    cause: It needs terabytes of virtual memory at fixed addresses. A limit on virtual memory forbids that, or the kernel randomises addresses more widely than this compiler's runtime expects.
    fix: Run where ulimit -v is unlimited. For a clash of mappings, use a newer compiler, or start the program with setarch -R.
    explains: [host-out-of-memory, aborted]
  - id: sanitizer-under-debugger
    title: The leak check cannot run under a debugger
    match: ['LeakSanitizer does not work under ptrace']
    sample: '==12==HINT: LeakSanitizer does not work under ptrace (strace, gdb, etc)'
    cause: It needs ptrace itself, which a debugger is using or the container forbids.
    fix: Set ASAN_OPTIONS=detect_leaks=0, or run without the debugger.
  - id: openmp-fork
    title: A process forked after it had used GCC's OpenMP
    match: ['fork() called from a process already using GNU OpenMP']
    sample: 'Terminating: fork() called from a process already using GNU OpenMP, this is unsafe.'
    cause: libgomp's threads do not survive a fork, so Numba ends the child process.
    fix: Start workers with multiprocessing's spawn method, or install tbb and set NUMBA_THREADING_LAYER=tbb.
  - id: openmp-stack-size-value
    title: OMP_STACKSIZE has a value that cannot be used
    severity: warning
    match: ['Invalid value for environment{~(?:al)?} variable {OMP_STACKSIZE|GOMP_STACKSIZE}']
    sample: 'libgomp: Invalid value for environment variable OMP_STACKSIZE: 512MB'
    cause: It takes a whole number with at most one letter, B, K, M or G. 512MB, 1.5G, unlimited and an empty value are ignored, and the threads keep their default stack.
    fix: Write it as in OMP_STACKSIZE=512M.
    explains: [openmp-variable]
  - id: openblas-in-openmp
    title: OpenBLAS starts threads of its own inside an OpenMP region
    severity: warning
    match: ['Detect OpenMP Loop and this application may hang']
    sample: 'OpenBLAS Warning : Detect OpenMP Loop and this application may hang. Please rebuild the library with USE_OPENMP=1 option.'
    cause: This OpenBLAS was built for pthreads, and the program calls it from OpenMP threads.
    fix: Set OPENBLAS_NUM_THREADS=1, or use an OpenBLAS that was built for OpenMP.
  - id: openblas-too-many-threads
    title: More threads use OpenBLAS than it was built for
    match: ['you tried to allocate too many memory regions']
    sample: 'BLAS : Program is Terminated. Because you tried to allocate too many memory regions.'
    cause: Its number of buffers is fixed when it is built, and this node has more cores or the program more threads. The node is not out of memory.
    fix: Lower OPENBLAS_NUM_THREADS and OMP_NUM_THREADS, or use an OpenBLAS built with a larger NUM_THREADS.
    explains: [segmentation-fault]
  - id: regex-unfinished
    title: std::regex has refused a pattern
    match:
      - 'what(): regex_error$'
    sample: |-
      terminate called after throwing an instance of 'std::regex_error'
        what():  regex_error
    cause: The C++ library of GCC 4.8 and earlier compiles such code but cannot run it. With a newer one, the pattern is invalid.
    fix: Rebuild with GCC 4.9 or later, also beside Intel's compiler. Otherwise check the pattern.
    advice: [newer-gcc]
    explains: [uncaught-exception, aborted]
