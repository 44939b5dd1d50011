version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-session-folder
    title: MPI cannot use its temporary folder or shared memory
    match:
      - '{A call to mkdir was unable to create the desired directory|orte_session_dir failed|A system call failed during shared memory initialization}'
      - 'unable to allocate shared memory'
      - 'failed to create shared memory segment'
      - 'is on the list of prohibited locations'
      - 'unable to create shared memory {BTL|segment}'
      - '{A system call failed during sm BTL initialization|A system call failed during vader shared memory|unable to set a directory to the desired mode}'
      - 'ORTE_ERROR_LOG: {~[\w ]+} in file {~\S*}session_dir.c'
      - '{opal_os_dirpath_create: Error|unable to setup a rendezvous point}'
      - 'UCX ERROR {shm_open|failed to open shm|open(file_name=/dev/shm}'
      - 'PMIX ERROR: NO-PERMISSIONS in file {~\S*}{ptl_|pmix_server}'
      - 'shmem: mmap: an error occurred while determining whether or not'
      - '{PSM could not set up shared memory segment|shared memory object in shm_open:}'
      - 'help-{opal-shmem-mmap|opal-shmem-posix|opal-shmem-sysv|btl-vader|btl-sm|mpi-btl-sm|mpi-btl-smcuda|orte-rtc-hwloc|prte-rtc-hwloc}.txt / sys call'
      - '{~\.\d+}Error {setting size of shared memory object|mmapping shared memory|mmapping remote shared memory}'
      - '{~help-[\w-]+}.txt / {mkdir-failed|dir-mode|orte:session:dir:proh|prte:session:dir:proh}'
    sample: 'A call to mkdir was unable to create the desired directory:'
    cause: TMPDIR or /dev/shm is missing on a node or in its container, is full or not yours, or its path is too long for a socket. Intel MPI also says so under a low ulimit -v.
    fix: Check df /dev/shm and ulimit -v, and delete your old files there and in /tmp. Set TMPDIR to a short, writable path that exists on every node and in the container, such as /tmp.
    explains: [permission-denied]
  - id: ucx-sysv-memory
    title: UCX cannot get System V shared memory
    match:
      - 'shmget(size={~[^\n]*}failed'
      - '{please check shared memory limits by|please check for CAP_IPC_LOCK}'
      - 'UCX ERROR shmat('
    sample: 'mm_sysv.c:114  UCX  ERROR shmget(size=2097152 flags=0xfb0) for mm_recv_desc failed: Operation not permitted'
    cause: The kernel refused a segment. "Operation not permitted" means that you may not use huge pages; other reasons point to the limits on segments, or to segments that dead jobs left behind.
    fix: ipcs -l shows the limits, and ipcs -m the segments in use. To do without them, set UCX_TLS=^sysv, or UCX_SYSV_HUGETLB_MODE=n to avoid only the huge pages.
  - id: ucx-shared-memory
    title: UCX cannot reach the shared memory of another rank
    match:
      - 'UCX ERROR open(file_name=/proc/*Permission denied'
      - 'UCX ERROR open(file_name=/proc/*No such file'
    sample: 'mm_posix.c:194  UCX  ERROR open(file_name=/proc/2231/fd/24 flags=0x0) failed: Permission denied'
    cause: Each rank runs in a container with user or process namespaces of its own. With "No such file", the other rank may also have died.
    fix: Let UCX use named files in place of /proc.
    commands:
      - export UCX_POSIX_USE_PROC_LINK=n
  - id: pmix-shared-store
    title: PMIx cannot use its shared-memory store
    severity: warning
    match:
      - 'PMIX ERROR: {~\S+} in file {~\S*}{gds_ds12|gds_ds21|gds_dstore|dstore_|gds_shmem|ds12_lock|pmix_esh}'
      - 'component attempted to attach to a shared-memory segment at a'
    sample: 'PMIX ERROR: ERROR in file gds_ds12_lock_pthread.c at line 168'
    cause: The PMIx of the launcher and that of the MPI library differ, as with a container, or the temporary folder cannot be shared.
    fix: Switch to the plain store.
    commands:
      - export PMIX_MCA_gds=hash
  - id: mpi-session-nfs
    title: Open MPI's shared memory lies on a network file system
    severity: warning
    match:
      - 'shared memory backing file in a directory that appears to be mounted on a network'
      - '{Creating the shared memory backup file on a network|help-opal-shmem-mmap.txt / mmap on nfs}'
      - '{shmem_mmap_enable_nfs_warning to 0 to|cause shared memory traffic in Open MPI to be much slower}'
      - '{~help-[\w-]+}.txt / prte:session:dir:shared'
      - 'detected that the head of the session directory tree'
    sample: |-
      WARNING: Open MPI will create a shared memory backing file in a
      directory that appears to be mounted on a network filesystem.
    cause: TMPDIR names a shared folder, which can slow messages inside a node.
    fix: Set TMPDIR to a local folder, such as /tmp. Open MPI 4 also takes OMPI_MCA_orte_tmpdir_base.
  - id: mpi-cma-warning
    title: Open MPI may not use its fastest copy between ranks
    severity: warning
    match:
      - '{CMA support is not available due to restrictive ptrace|CMA is not available due to different user namespaces|help-btl-vader.txt / cma-perm}'
      - '{CMA support was requested via|The vader shared memory BTL will fall back on another single-copy|help-btl-vader.txt / cma-different}'
    sample: |-
      WARNING: Linux kernel CMA support was requested via the
      btl_vader_single_copy_mechanism MCA variable, but CMA support is
      not available due to restrictive ptrace settings.
    cause: The kernel or container does not let ranks read each other's memory. The run goes on with a slower copy.
    fix: Set OMPI_MCA_btl_vader_single_copy_mechanism=none to silence it.
  - id: mpi-shared-memory
    title: Ranks on a node cannot read each other's memory
    match:
      - 'Read -1, expected {~\d+}, errno = 1'
      - 'process_vm_readv*Operation not permitted'
      - 'Internal MPI error! Cannot read from remote process'
      - '{process_vm_writev|cma_ep.c}*Operation not permitted'
      - 'Set MV2_SMP_USE_CMA=0'
      - 'Read -1, expected {~\d+}, errno = 38'
      - 'different user namespaces. Your MPI job will abort now'
      - 'help-btl-vader.txt / cma-different-user-namespace-e'
    sample: '[node01:12345] Read -1, expected 40000, errno = 1'
    cause: The single-copy transport (CMA) needs a system call and the ptrace permission, which containers and hardened kernels withhold.
    fix: 'Switch it off: OMPI_MCA_btl_vader_single_copy_mechanism=none for Open MPI 4, OMPI_MCA_smsc=^cma for 5, UCX_TLS=^cma for UCX, MV2_SMP_USE_CMA=0 for MVAPICH2, or I_MPI_SHM_LMT=shm for Intel MPI before 2019.'
    explains: [mpi-cma-warning]
  - id: mpi-copy-address
    title: The direct copy between two ranks of a node (CMA) met a bad address
    match:
      - '{process_vm_readv|process_vm_writev}(*Bad address'
      - 'Read -1, expected {~\d+}, errno = 14'
      - 'cma_read_nbytes == size'
    sample: 'cma_ep.c:88   process_vm_readv(pid=4242 {0x7f10,4096}-->{0x7f20,4096}) returned -1: Bad address'
    cause: The ranks run in separate containers, the buffer is GPU memory and this MPI or its UCX has no GPU support, or the buffer is freed or shorter than the count.
    fix: In containers, switch that copy off with UCX_TLS=^cma, or OMPI_MCA_btl_vader_single_copy_mechanism=none for Open MPI 4. With GPU buffers, use a GPU-aware MPI, whose ucx_info -v shows --with-cuda. Otherwise check the buffer and count on both sides.
    explains: [mpi-device-pointer, mpi-assertion, assertion-failed]
    guides: [gpu-aware-mpi]
  - id: mpi-locked-memory
    title: The network cannot pin enough memory
    match:
      - '{ibv_reg_mr|ibv_create_cq|ibv_create_qp}*Cannot allocate memory'
      - '{Please set max locked memory|memlock limits being set too low|RLIMIT_MEMLOCK is}'
      - '{ibv_create_srq|ibv_exp_reg_mr|mlx5dv_devx_umem_reg}*Cannot allocate memory'
      - 'failed to initialize while trying to allocate some locked memory'
      - '{Couldnt allocate MR|failed to register user buffer|Cannot register vbuf region}'
      - 'OFI memory registration failed*Cannot allocate memory'
      - 'BTL failed to register memory in the driver'
      - 'UCX WARN failed to register region'
      - '{memlock limits are set too low|RLIMIT_MEMLOCK too small|help-mpi-btl-openib.txt / init-fail-no-mem}'
      - '{mmap of rcvhdr|mmap of status page|mmap of pio}{~[^\n]*}Resource temporarily unavailable'
      - 'OFI EP enable failed*Cannot allocate memory'
      - 'Device: {~\S+} Memlock limit: {~\d}'
      - 'memlock limits should be set to unlimited'
      - 'Unable to alloc {~\w+} buffer MR on*Cannot allocate memory'
      - 'DAPL ERR {reg_mr|create_cq|create_qp} Cannot allocate memory'
      - 'could not register memory for internal RDMA buffers'
      - '{~help-[\w-]+}.txt / check_reg_mem_basics'
    sample: 'UCX  ERROR ibv_reg_mr(address=0x2b3c, length=37748736, access=0xf) failed: Cannot allocate memory. Please set max locked memory (ulimit -l) to ''unlimited'''
    cause: InfiniBand needs locked memory, and the job's limit is low; Slurm passes the limits of the login shell on to the job. If there is no limit, the adapter can register no more, as after very many small buffers.
    fix: Raise the limit in the job script, or for Docker with --ulimit memlock=-1. If it is unlimited already, put fewer ranks on each node, or cap UCX's cache of registrations with UCX_IB_RCACHE_MAX_REGIONS (UCX_RCACHE_MAX_REGIONS in newer releases). If you may not raise it, tell the help desk.
    explains: [mpi-out-of-memory, mpi-fabric, host-out-of-memory]
    commands:
      - ulimit -l unlimited
  - id: mpi-registered-memory
    title: The network adapter may use only part of the memory
    severity: warning
    match:
      - 'configured to only allow registering part of your physical memory'
      - '{help-mpi-btl-openib.txt / reg mem|Registerable memory:}'
      - 'OpenFabrics vendor limiting the amount of'
    sample: |-
      WARNING: It appears that your OpenFabrics subsystem is configured to only
      allow registering part of your physical memory.
    cause: A limit of the driver, or on locked memory, is low. Large runs may be slow or hang.
    fix: Check that ulimit -l is unlimited inside the job. If it is, send the help desk the node's name.

  - id: ucx-too-many-mappings
    title: UCX has run out of memory mappings
    match: ['madvise(DONTFORK{~[^\n]*}Cannot allocate memory']
    sample: 'UCX  ERROR madvise(DONTFORK, buf=0x55f8a24d5000, len=131072) failed: Cannot allocate memory'
    cause: Each connection takes memory and mappings of its own, and a process may have only vm.max_map_count of those. Jobs with very many ranks that all talk to each other reach that.
    fix: Use a transport that scales, such as UCX_TLS=ud,sm,self, or fewer ranks with more threads. The help desk can raise vm.max_map_count.
    explains: [host-out-of-memory, mpi-out-of-memory]
  - id: mpi-out-of-memory
    title: MPI could not get memory for its buffers
    rank: general
    match:
      - '{MPI_ERR_NO_MEM|MPL_malloc failed|Failed to allocate memory for an unexpected message|Failed to allocate memory pool}'
      - '(probably out of memory)'
      - 'MPI{~\w+\(\d+\)\.*}: Out of memory'
      - '{UCX ERROR|Error: ucp_|Error: ucx}{~[^\n]*(?:\n[^\n]*)??}{Out of memory|failed to allocate}'
      - 'Unable to allocate {~\d+} bytes of memory for'
      - '{Out of memory, error stack|Unable to allocate memory for MPI_Alloc_mem}'
      - '{Couldnt allocate memory for mq endpoint|SDMA completion error: out of memory}'
    sample: '*** MPI_ERR_NO_MEM: out of memory'
    cause: The node or job has run out of memory. Each connection to another rank takes some, and so do messages that arrive faster than the program receives them.
    fix: Put fewer ranks on each node, and post receives before the sends. Or ask for more memory.
  - id: mpi-shm-full
    title: There is no room for MPI's shared memory
    match:
      - '{not enough space for /|(the shared-memory backing file|Not enough memory to write total of|shmem-mmap.txt / target full|rtc-hwloc.txt / target full|Please check that /dev/shm or the directory you specified}'
      - 'Space Requested: {~\d+} B Space Available:'
      - 'UCX ERROR mm_iface failed to allocate receive FIFO'
      - 'uct_iface_open({posix|sysv}/memory) failed: Out of memory'
    sample: |-
      It appears as if there is not enough space for /dev/shm/vader_segment.1 (the shared-memory backing
      file).
    cause: /dev/shm or the temporary folder is full or too small. A Docker container gets 64 MB, and dead jobs leave files behind.
    fix: Check df /dev/shm and TMPDIR, and delete your old files there. Give a container more with --shm-size.
    explains: [mpi-session-folder, disk-full, mpi-out-of-memory, mpi-pml-mismatch]
  - id: mpi-tmpdir-long
    title: The path of the temporary folder is too long for Open MPI
    match:
      - '{PMIx has detected a temporary directory name|The call to pmix_init_server() failed|restriction for Unixs sockets path-length|too long for the Unix domain socket}'
      - 'shmem: mmap: an error occurred while determining whether or not /var/folders/'
      - 'System call: unlink(2) /var/folders/'
      - 'ORTE_ERROR_LOG: Bad parameter in file {~\S*}pmix_server.c'
    sample: |-
      PMIx has detected a temporary directory name that results
      in a path that is too long for the Unix domain socket:
    cause: It keeps sockets and shared-memory files under TMPDIR, and cannot use so long a path. The default on macOS is such a one.
    fix: Use a short path.
    commands: ['export TMPDIR=/tmp']
    explains: [mpi-session-folder]
  - id: pmix-store-failed
    title: MPI could not start, since PMIx cannot use its shared-memory store
    rank: general
    match: ['PMIX ERROR: {~\S+} in file {~\S*}{gds_ds12|gds_ds21|gds_dstore|dstore_|gds_shmem|ds12_lock|pmix_esh}']
    with:
      - '{An error occurred in MPI_Init|failed for some reason|Fatal error in}'
      - 'Process received signal'
    sample: |-
      PMIX ERROR: NO-PERMISSIONS in file dstore_base.c at line 237
      *** An error occurred in MPI_Init
    cause: The PMIx of the launcher and that of the MPI library differ, or the ranks may not open the store's files, as in a container.
    fix: Switch to the plain store.
    commands: ['export PMIX_MCA_gds=hash']
    explains: [pmix-shared-store, segmentation-fault]
  - id: mpi-knem
    title: A kernel module for fast copies between ranks is missing
    severity: warning
    match: ['{failed to open the /dev/knem device|knem support was requested via|Could not generate an xpmem segment id|could not open the KNEM device file|help-btl-vader.txt / knem|help-btl-vader.txt / xpmem}']
    sample: |-
      WARNING: Open MPI failed to open the /dev/knem device due to a local
      error.
    cause: The MPI was built for KNEM or XPMEM, and this node or container does not offer the device. The run goes on with another way of copying.
    fix: Ignore it, or set OMPI_MCA_btl_vader_single_copy_mechanism=none, or UCX_TLS=^knem.
    explains: [mpi-cma-warning, file-missing]
  - id: mvapich-no-cache
    title: MVAPICH runs without its cache of registered memory
    severity: warning
    match: ['Error in initializing MVAPICH2 ptmalloc library']
    sample: 'WARNING: Error in initializing MVAPICH2 ptmalloc library.Continuing without InfiniBand registration cache support.'
    cause: The C library's malloc was loaded before MVAPICH's, as under Python. The run goes on, and large messages may be slower.
    fix: Ignore it, or name the MPI's libmpi.so in LD_PRELOAD.
  - id: ucx-memory-hooks
    title: UCX cannot watch the program's memory
    severity: warning
    match:
      - '{UCX is unable to handle VM_UNMAP event|failed to set UCM memtype event handler|failed to install cuda memory hooks|no memory registration hooks were found}'
      - '{~help-[\w-]+}.txt / leave pinned failed'
    sample: 'Warning: UCX is unable to handle VM_UNMAP event. This may cause performance degradation or data corruption.'
    cause: Its hooks on memory calls could not be installed, often because Open MPI or another library has put in its own.
    fix: For VM_UNMAP, add --mca opal_common_ucx_opal_mem_hooks 1. For GPU memory, set UCX_MEMTYPE_CACHE=n.
  - id: mpi-shm-attach
    title: A rank cannot join the shared memory of the others on its node
    match:
      - 'unable to attach to shared memory'
      - 'MPIU_SHMW_Seg_create_attach_templ{~\S*} open failed - No such file'
    with: ['{MPID|MPIR_|MPIU_|MPI_Init|MPI error}']
    sample: 'MPIDU_Init_shm_init(184): unable to attach to shared memory'
    cause: The ranks do not see the same /dev/shm, as in separate containers, or it is full. MPICH also says so when no launcher, or another MPI's, has told it wrongly which ranks share a node, or when a child of a rank starts MPI again.
    fix: Start the program with the launcher of the MPI that built it, and keep MPI out of child processes. Check df /dev/shm, and let containers share the host's, as with --ipc=host.
    advice: [launcher]

  - id: mpi-shm-denied
    title: MPI may not use the node's shared memory
    match: ['{MPIU_SHMW_Seg_create_attach_templ|MPL_shm_seg_create}{~[^\n]*}Permission denied']
    sample: 'MPIU_SHMW_Seg_create_attach_templ(635): open failed - Permission denied'
    cause: Ranks on one node share files in /dev/shm or /tmp. You may not write there, or a rank runs as another user.
    fix: Check that ls -ld /dev/shm /tmp shows drwxrwxrwt, and start all ranks as one user. If the mode is wrong, tell the help desk the node's name.
    explains: [permission-denied]
  - id: mpi-bus-error
    title: A rank got a bus error, most often from a full /dev/shm
    rank: general
    match:
      - '{KILLED BY SIGNAL: 7|EXIT STRING: Bus error|Signal: Bus error (7)}'
      - '{signal 7, Bus error|Caught SIGBUS|Caught signal 7 (Bus error}**{MPI_Init|MPIDI_|libmpi.so|libuct.so}'
    without:
      - 'Invalid address alignment'
    sample: '=   KILLED BY SIGNAL: 7 (Bus error)'
    cause: MPI keeps its buffers in /dev/shm, and a rank dies when no room is left there. A Docker container gets only 64 MB. Otherwise the job reached its memory limit, or the program was rebuilt while it ran.
    fix: Check df /dev/shm, delete your old files there, and give a container more with --shm-size. Otherwise ask for more memory, and do not overwrite a program that jobs are using.
    explains: [bus-error]
  - id: mpi-xpmem-attach
    title: A rank cannot map the memory of another through XPMEM
    match:
      - '{MPT ERROR: In xpmem_attach|UCX ERROR failed to attach xpmem}'
      - 'MPT ERROR: Assertion failed at xp.c'
    sample: 'MPT ERROR: In xpmem_attach: Rank 0 could not attach 140700025802752 static bytes'
    cause: Ranks on a node map each other's memory for direct copies. There is too much to map, as with many ranks, a limit on address space, or a program such as an interpreter that loads MPI late.
    fix: Check that ulimit -v is unlimited, and put fewer ranks on each node. Or do without, with MPI_MEMMAP_OFF=1 for MPT or UCX_TLS=^xpmem for UCX.
    explains: [host-out-of-memory, assertion-failed]
