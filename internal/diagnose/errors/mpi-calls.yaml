version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-outside-init
    title: MPI is started twice, or used before MPI_Init or after MPI_Finalize
    match:
      - 'function was called {before MPI_INIT|after MPI_FINALIZE}'
      - 'Attempting to use an MPI routine {before|after|(}'
      - '{MPI_Init_thread twice is erroneous|MPI_INIT_THREAD more than once|MPI_INIT_THREAD) more than once}'
      - '{after MPI_FINALIZE has been called|MPI_FINALIZE was invoked before MPI was initialized|MPI_FINALIZE was invoked multiple times|before MPI_INIT was invoked|after MPI_FINALIZE was invoked}'
      - '{~help-[\w-]+}.txt / {mpi_finalize:|mpi_init: already|mpi_init: invoked}'
    sample: Attempting to use an MPI routine before initializing MPICH
    cause: MPI_Init was never called, a call lies outside the two, often in a constructor or destructor, or a library such as mpi4py has started MPI already. Two MPI libraries in one program give this too.
    fix: Call MPI_Init once and first, in Python by importing MPI from mpi4py, and free objects that use MPI before MPI_Finalize. Check with ldd that only one libmpi is linked, and build every part with that.
  - id: mpi-too-many-handles
    title: The program has run out of MPI communicators or requests
    match:
      - 'Too many communicators'
      - 'Cannot allocate context ID because of fragmentation'
      - 'mpir_request.h at line {~\d+}: req != NULL'
      - 'An error occurred in MPI_Comm_{dup|split|create}{~\n(?:[^\n]*\n)?(?:[^\n]*\n)?[^\n]*}MPI_ERR_INTERN'
      - 'failure occurred while allocating memory for a request object'
    sample: Too many communicators (0/2048 free on this process; ignore_id=0)
    cause: Usually it creates them in a loop and never frees them. Each open parallel HDF5 file holds some too.
    fix: Call MPI_Comm_free, wait for every request, and close files and their property lists.
    explains: [assertion-failed, mpi-internal]
  - id: mpi-thread-level
    title: This MPI does not give the thread support that the program needs
    match:
      - '{MPI_THREAD_MULTIPLE|MPI_THREAD_FUNNELED|MPI_THREAD_SERIALIZED}{ is not supported| not supported| is required| is not available| support is required}'
      - 'does not {support|provide} MPI_THREAD_'
      - 'multi-threaded worker is requested, but library is built without'
      - '{transport does not support|transports do not support} multi-threaded worker'
    sample: UCX does not support MPI_THREAD_MULTIPLE
    cause: The MPI, or the UCX under it, was built without it, or the program calls MPI_Init in place of MPI_Init_thread.
    fix: Use a build with thread support (--enable-mt for UCX), and ask for the level with MPI_Init_thread. Or switch off the program's threaded communication.
  - id: mpi-window-threads
    title: Open MPI's one-sided component pt2pt does not work with threads
    match:
      - 'OSC pt2pt component does not support MPI_THREAD_MULTIPLE'
      - '{~help-[\w-]+}.txt / mpi-thread-multiple-not'
    sample: The OSC pt2pt component does not support MPI_THREAD_MULTIPLE in this release.
    cause: The program asks for MPI_THREAD_MULTIPLE, as mpi4py does by default, and makes a window on a network without RDMA.
    fix: Ask for a lower level, as with mpi4py.rc.thread_level, run on one node, or try --mca osc ucx.
    explains: [mpi-thread-level, mpi-window]
  - id: ucx-no-threads
    title: Open MPI goes on without UCX, which lacks thread support
    severity: warning
    match: ['UCP worker does not support MPI_THREAD_MULTIPLE']
    without:
      - 'PML {~\w+} cannot be selected'
      - '{opened in the pml framework|An error occurred in MPI_Init|component does not support MPI_THREAD_}'
    sample: 'pml_ucx.c:285  Error: UCP worker does not support MPI_THREAD_MULTIPLE'
    cause: The program asks for MPI_THREAD_MULTIPLE, as mpi4py does by default, and this UCX was built without it. Open MPI takes another transport, which may be slower.
    fix: Use a UCX built with --enable-mt, or ask for a lower level, as with mpi4py.rc.thread_level.
    explains: [mpi-thread-level]
  - id: mpi-window
    title: Open MPI has no way to make a one-sided window
    match: ['MPI_ERR_WIN{~[:\n]}']
    sample: '*** MPI_ERR_WIN: invalid window'
    cause: No one-sided component that is switched on suits this run, as with a single process or without an RDMA network. Debian switches off ucx and pt2pt, which can leave none.
    fix: Choose one that ompi_info | grep osc lists, as with OMPI_MCA_osc=ucx or, in Open MPI 4, OMPI_MCA_osc=pt2pt.
  - id: mpi-bad-window
    title: An MPI call got a window that is not valid
    match:
      - 'An error occurred in MPI_{Put|Get|Accumulate|Fetch_and_op|Compare_and_swap|Win_fence|Win_free|Win_lock|Win_unlock|Win_flush|Win_post|Win_start|Win_sync|Win_shared_query}**MPI_ERR_WIN{~[:\n]}'
      - '{Invalid MPI_Win, error stack|: Null MPI_Win}'
    sample: |-
      *** An error occurred in MPI_Win_fence
      *** MPI_ERR_WIN: invalid window
    cause: The window was never made on this rank, or was freed already.
    fix: Make it on every rank of the communicator before this call, and free it once, after its last use.
    explains: [mpi-window]
  - id: mpi-dynamic-processes
    title: MPI could not start or join processes at run time
    rank: general
    match:
      - '{Fatal error in PMPI_|Fatal error in MPI_|Fatal error in internal_|An error occurred in MPI_}{Comm_spawn|Comm_connect|Comm_accept|Open_port}'
      - 'MPI_ERR_SPAWN'
      - 'an operation involving MPI_Connect and/or MPI_Accept'
      - 'MPI function: MPI_{Comm_spawn|Comm_connect|Comm_accept|Comm_join|Open_port|Publish_name|Lookup_name}'
      - '{MPI|HYD}{~\w*\(\d+\)\.*}: Error in spawn call'
      - 'Assertion failed in file {~\S*}ofi_spawn.c'
      - '{pmi_spawn_mult failed; status|got unexpected response to spawn}'
      - '{~help-[\w-]+}.txt / noconxcpt'
    sample: 'MPI_ERR_SPAWN: could not spawn processes'
    cause: Many sites' MPIs and launchers do not support MPI_Comm_spawn and MPI_Comm_connect. Otherwise the job has no free slots for more processes, or the program to be started is not found.
    fix: Start all programs with one launch command, or use the MPI's own mpiexec, leave slots free, and give the child's full path.
    explains: [mpi-call-failed, mpi-assertion]
  - id: mpi-fork
    title: An MPI process has started another process
    severity: warning
    match:
      - '{system call to create a child process|The process that invoked fork was|setting the mpi_warn_on_fork MCA|opal_init:warn-fork|mpi_init:warn-fork}'
      - 'operation involving a call to the fork()'
      - '{yet a fork() has been issued|IB: data corruption might occur when using registered memory}'
    sample: |-
      A process has executed an operation involving a call to the
      "fork()" system call to create a child process.
    cause: The network's pinned memory may be unsafe after fork. A call of system() or a Python subprocess is usually harmless.
    fix: If the results are right, silence it with OMPI_MCA_mpi_warn_on_fork=0. For UCX's warning, unset UCX_IB_FORK_INIT and set RDMAV_FORK_SAFE=1.
  - id: ucx-unfinished
    title: Messages were still under way at MPI_Finalize
    severity: warning
    match:
      - 'UCX WARN {~[^\n]*}{was not matched|was not returned to mpool}'
      - 'MPICH: Builtin communicator {~\w+} has pending'
      - 'UCX WARN {~\S+} destroying inuse region'
    sample: tag_match.c:61   UCX  WARN  unexpected tag-receive descriptor 0x2ab4 was not matched
    cause: The program sent messages that it never received, or did not wait for every request.
    fix: Pair each send with a receive, and each nonblocking call with a wait.
  - id: mpi-call-failed
    title: An MPI call failed
    rank: follows
    match:
      - '{An error occurred in MPI_|Fatal error in PMPI_|Fatal error in MPI_|Fatal error in internal_|] UCX ERROR |MPT ERROR:}'
      - '{~\.c:\d+} UCX ERROR'
      - 'MPI_ERR_{IN_STATUS|OTHER|UNKNOWN}: {error code|known error|unknown error}'
      - '{~help-[\w-]+}.txt / {mpi_errors_are_fatal|mpi_errors_abort}'
    sample: '*** An error occurred in MPI_Allreduce'
    cause: The reason is none of the known ones. The last lines of the error stack say most, and the first rank to report matters most.
    fix: Paste the output from its first error on. Check with ldd that the program uses the MPI whose launcher starts it.
  - id: mpt-limit
    title: The program has reached one of HPE MPT's limits
    match:
      - 'MPI has run out of {~[\w ]+} entries'
      - '{MPT ERROR|MPT has run out|MPI Error}**{MPI_TYPE_MAX|MPI_REQUEST_MAX|MPI_COMM_MAX|MPI_GROUP_MAX|MPI_TYPE_DEPTH}'
    sample: |-
      MPI has run out of request entries.
      The current allocation level is:
          MPI_REQUEST_MAX = 16384
    cause: MPT has tables of fixed size for types, requests, groups and communicators.
    fix: Raise the variable that the message names. If the need keeps growing, the program does not free them.
  - id: mpi-no-finalize
    title: A rank ended without calling MPI_Finalize
    rank: follows
    match:
      - 'exiting improperly'
      - '{did not call init before exiting|but exited without calling finalize|process exited without calling finalize}'
      - '{~(?:node \S+|due to a process) }exiting without calling finalize'
      - 'MPI Application rank {~\d+} exited before MPI_Finalize()'
    sample: |-
      mpirun has exited due to process rank 1 with PID 0 on
      node node01 exiting improperly.
    cause: It returned, called exit or reached a Fortran STOP, often after an error of its own or in its input.
    fix: Look above this message, and in the program's log, for that rank's last words. If the run was complete, call MPI_Finalize on every rank.
    explains: [mpi-rank-died]
  - id: mpi-finalize-busy
    title: The network was still in use at MPI_Finalize
    match: ['OFI {domain|endpoint|EP|fabric|av|cq} close failed*Device or resource busy']
    sample: 'MPIDI_OFI_mpi_finalize_hook(2258): OFI domain close failed (ofi_init.c:2258:MPIDI_OFI_mpi_finalize_hook:Device or resource busy)'
    cause: A request was never completed, or a window was not freed. The results are usually whole.
    fix: Wait for every nonblocking call and free every window before MPI_Finalize.
  - id: mpi-leaked-handles
    title: MPI objects were not freed before MPI_Finalize
    severity: warning
    match:
      - 'yaksa: {~\d+} leaked handle'
      - 'memory block for handle type {~\w+,?} {~\d+} handles are still allocated'
      - '{~help-[\w-]+}.txt / {all mem leaks|some mem leaks}'
      - 'were allocated via MPI_ALLOC_MEM but not freed'
    sample: '[WARNING] yaksa: 2 leaked handle pool objects'
    cause: The program or a library made datatypes or other objects and never freed them. The results are not affected.
    fix: Call MPI_Type_free for each derived type, and free the other handles too, or ignore it.
  - id: mpi-window-attach
    title: Open MPI cannot attach more memory to a dynamic window
    match: ['MPI_ERR_RMA_ATTACH{~[:\n]}']
    sample: '*** MPI_ERR_RMA_ATTACH: Could not attach RMA segment'
    cause: It allows only a few dozen regions for each window, and none that overlap.
    fix: Detach regions after use, or raise OMPI_MCA_osc_rdma_max_attach.
  - id: mpi-window-shared
    title: A shared-memory window spans more than one node
    match: ['MPI_ERR_RMA_SHARED{~[:\n]}']
    sample: '*** MPI_ERR_RMA_SHARED: Memory cannot be shared'
    cause: MPI_Win_allocate_shared needs a communicator whose ranks are all on one node.
    fix: Make one with MPI_Comm_split_type and MPI_COMM_TYPE_SHARED, or run on one node.
