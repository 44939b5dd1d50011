"":
  - "unable to check if /data is local"
  - "problem with execution of the query on db01"
  - "Reading notes.txt / not bound to a project"
  - "ERROR: insert failed, duplicate key value"
  - "connect failed with connection refused"
  - "Unable to connect to db01 on 5432"
  - "FATAL: unable to attach to shared memory segment"
  - "ValueError: bins must be in a monotonically nondecreasing order"
  - "Error in spawn call: ENOENT"
  - "parse error: token has bad prefix - expected: 0x"
  - "checking for PtlTE... no"
  - "Note: this program was compiled without MPI support"
  - "[node01:1] mca: base: components_register: found loaded component slurm\n[node01:1] [[INVALID],INVALID] plm:slurm: available for selection"
  - "[node01:1] btl:tcp: Attempting to bind to AF_INET port 1024"
  - "HDF5_DIR environment variable not set, checking some standard locations ..\nhdf5 headers not found in /usr/local/include\nHDF5 library version: 1.14.3 headers found in /usr/include"
  - "ValueError: expecting 4 items, got 10"
  - "export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1"
  - "$ mpirun -np 12 ./hello\nHello from rank 0 of 12\nHello from rank 10 of 12"
  - "$ ./hello\nHello world from rank 0 of 1\n$ ./hello\nHello world from rank 0 of 1"
  - |-
    [0] MPI startup(): libfabric provider: mlx
    [0] MPI startup(): Load tuning file: "/opt/intel/mpi/etc/tuning_skx_shm-ofi.dat"
  - 'mpirun --allow-run-as-root --oversubscribe -np 4 ./app'
  - |-
    #define MPI_ERR_FILE 30
    #define MPI_ERR_ACCESS 20
  - 'checking for nc_create_par... yes'
  - |-
    [node01:1] mca: base: components_open: found loaded component ucx
    [node01:1] select: component ucx selected
configure-no-mpi:
  - 'error: Cannot compile MPI programs. Check your configuration!!!'
  - 'configure: error: could not find mpi library for --enable-mpi'
  - |-
    checking for mpif.h... no
    configure: error: Cannot find any suitable MPI implementation for Fortran
cray-gni-resources:
  - "MPICH2 ERROR [Rank 12] [job id 1] [Mon] [c0-0c0s1n1] [nid00005] - MPIU_nem_gni_get_hugepages(): Unable to mmap 12582912 bytes for file /var/lib/hugetlbfs/global/pagesize-2097152/hugepagefile.MPICH.2.1.kvs_1, err Cannot allocate memory"
  - "[0] MEMORY_REGISTER; err=GNI_RC_ERROR_NOMEM"
  - "MPID_nem_gni_lmt_mem_register(130):\n(unknown)(): Not enough space for file"
  - 'Unable to initialize DLA, GNI_RC_ERROR_RESOURCE at line 503 in file cdm.c'
cray-gtl:
  - 'MPICH ERROR [Rank 0] - Abort(-1) (rank 0 in comm 0): MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL'
infiniband-access:
  - 'error polling LP CQ with status REMOTE ACCESS ERROR status number 10 for wr_id'
  - 'error polling LP CQ with status LOCAL PROTOCOL ERROR status number 4'
infiniband-device:
  - |-
    Fatal error in PMPI_Init_thread:
    Internal MPI error!, error stack:
    rdma_iba_hca_init_noqp(679): Attributes failed sanity check
  - 'ib_iface.c:1 UCX  ERROR Invalid active_speed on mlx5_0:1: 128'
  - 'rc_mlx5_devx.c:1 UCX  ERROR mlx5dv_devx_obj_create(QP) failed, syndrome 0: Remote I/O error'
infiniband-mixed:
  - 'app: Rank 0:1: MPI_Init: The IB ports choosen for IB connection setup do not have the same subnet_prefix.'
infiniband-no-driver:
  - 'libibverbs: Warning: couldn''t open config directory ''/etc/libibverbs.d''.'
  - 'libibverbs: Warning: Driver mlx5 does not support the kernel ABI of 1 (supports 4 to 4) for device /sys/class/infiniband/mlx5_0'
infiniband-partition:
  - 'app: Rank 0:0: MPI_Init: multiple full-membership pkey found in partition key table, please choose one via MPI_IB_PKEY'
  - 'node01.1Wrong pkey 0x8001, please use PSM2_PKEY to specify a valid pkey'
infiniband-retry:
  - "Unresponsive receiver (reachable by EFA device but handshake failed)"
  - "dc_verbs.c:633  UCX  ERROR Send completion with error on qp 0x226c3: transport retry counter exceeded syndrome 0x81"
  - "* btl_openib_ib_retry_count - The number of times the sender will"
  - '[0] Abort: Got completion with error 12, vendor code=0x81, dest rank=16'
  - '==== backtrace (tid: 40171) ==== 0 0x000000000005e810 uct_ud_ep_deferred_timeout_handler() ud_ep.c:278'
  - 'ib_mlx5_log.c:145  Transport retry count exceeded on mlx5_0:1/RoCE (synd 0x15 vend 0x81 hw_synd 0/0)'
  - 'ud_ep.c:262  Fatal: UD endpoint 0x1 to <no debug data>: unhandled timeout error'
infiniband-subnet:
  - |-
    WARNING: There are more than one active ports on host 'node01', but the
    default subnet GID prefix was detected on more than one of these
    ports.
intel-mpi-fabric:
  - "node01:UCM:1a2b:1: 123 us(123 us):  open_hca: device mlx4_0 not found"
  - "[0] MPI startup(): cannot open dynamic library libdat.so.1"
  - '[0] MPI startup(): dapl fabric is not available and fallback fabric is not enabled'
intel-mpi-launcher-crash:
  - '/opt/intel/mpi/bin/mpirun: line 103: 12345 Segmentation fault      (core dumped) mpiexec.hydra "$@" 0<&0'
intel-mpi-pinning:
  - |-
    MPI startup(): Could not import some environment variables. Intel MPI process pinning will not be used.
                   Possible reason: Using the Slurm srun command. In this case, Slurm pinning will be used.
link-hdf5:
  - 'undefined reference to `h5open_f_'''
  - 'undefined reference to `H5::H5File::H5File(char const*, unsigned int)'''
  - |-
    Undefined symbols for architecture x86_64:
      "_H5Fcreate", referenced from:
  - 'error LNK2001: unresolved external symbol H5T_NATIVE_DOUBLE_g'
link-mpi:
  - |-
    a.c:(.text+0x1): undefined reference to `MPI_Init'
    a.c:(.text+0x3): undefined reference to `MPI_Address'
mpi-aliased-buffers:
  - |-
    Fatal error in PMPI_Gather: Internal MPI error!, error stack:
    MPIR_Localcopy(357): memcpy arguments alias each other, dst=0x1 src=0x1 len=4
  - 'PMPI_Gatherv(398): Buffers must not be aliased. Consider using MPI_IN_PLACE or setting MPICH_NO_BUFFER_ALIAS_CHECK'
mpi-as-root:
  - "the variable OMPI_ALLOW_RUN_AS_ROOT=1 to indicate the desire to override this\nprotection"
  - 'prterun has detected an attempt to run as root.'
  - |-
    You can override this protection by adding the --allow-run-as-root option
    to the cmd line or by setting two environment variables
  - |-
    mpiexec has detected an attempt to run as root.

    Running as root is *strongly* discouraged
  - 'We strongly suggest that you run mpirun as a non-root user.'
mpi-assertion:
  - |-
    Assertion failed in file /mpich2/src/mpi/romio/adio/ad_cray/ad_cray_adio_open.c at line 474: _mpiio_o_lov_delay_create != 0
    forrtl: error (76): Abort trap signal
  - 'Assertion failed in file ../src/mpid/common/cray/cray_gpu_ops.c at line 188: mpi_errno == MPI_SUCCESS'
  - 'Assertion failed in file src/mpid/ch4/src/init_comm.c at line 72: in_use == 0'
  - |-
    [node01:16050:0:16050]   eager_snd.c:25   Assertion `req->send.state.dt.offset == 0' failed
    ==== backtrace ====
        0  /opt/ucx/lib/libucs.so.0(ucs_fatal_error_message+0x68) [0x2aaace1dbd38]
  - |-
    [node01:7873 :0:7873]    ib_iface.c:764  Assertion `gid->global.interface_id != 0' failed
    ==== backtrace (tid:   7878) ====
  - 'Assertion failed in file src/mpid/ch3/channels/nemesis/netmod/tcp/socksm.c at line 596: hdr.pkt_type == MPIDI_NEM_TCP_SOCKSM_PKT_ID_INFO'
mpi-bad-argument:
  - "mpi4py.MPI.Exception: Invalid amode value in MPI_File_open , error stack:\ninternal_File_open(4099): MPI_File_open(MPI_COMM_WORLD, filename=a.nc, amode=3, MPI_INFO_NULL, fh=0x7f7c01d8c850) failed\nMPIR_File_open_impl(92).: Cannot use MPI_MODE_CREATE or MPI_MODE_EXCL with MPI_MODE_RDONLY "
  - "Fatal error in PMPI_Cart_rank: Invalid argument, error stack:\nCartesian coordinate for the 0 coordinate is 4 but must be between 0 and 3"
  - "Fatal error in PMPI_Comm_split: Invalid argument, error stack:\nInvalid value for color, must be non-negative but is -5"
  - "Fatal error in PMPI_Type_create_subarray: Invalid argument, error stack:\nPMPI_Type_create_subarray(140): Argument array_of_subsizes has value 12 but must be within [0,10]"
  - "MPI_ERR_AMODE: invalid amode argument"
mpi-bad-rank:
  - 'Fatal error in MPI_Send: Invalid rank, error stack:'
  - '3: Abort(67791110) on node 0 (rank 0 in comm 0): Fatal error in internal_Send: Invalid rank, error stack:'
  - 'PMPI_Send(108): Invalid rank has value 12 but must be nonnegative and less than 12'
  - 'mpi4py.MPI.Exception: MPI_ERR_RANK: invalid rank'
  - |-
    pml_ucx.c:285 Error: UCP worker does not support MPI_THREAD_MULTIPLE
    *** MPI_ERR_RANK: invalid rank
mpi-bad-tag:
  - '*** MPI_ERR_TAG: invalid tag'
mpi-bad-window:
  - "Abort(67822893) on node 0: Fatal error in internal_Win_fence: Invalid MPI_Win, error stack:\ninternal_Win_fence(83): MPI_Win_fence(assert=0, MPI_WIN_NULL) failed\ninternal_Win_fence(43): Null MPI_Win"
mpi-binding:
  - "[node01:4242] 3 more processes have sent help message help-orte-odls-default.txt / binding generic error"
  - "[proxy:0:0@node01] HYDT_topo_bind (tools/topo/topo.c:89): no topology library available"
  - 'hwloc_set_cpubind returned "Error" for bitmap "0"'
  - |-
    A request was made to bind a process, but at least one node does NOT
    support binding processes to cpus.
mpi-binding-overload:
  - |-
    PRTE ERROR: Out of resource in file base/rmaps_base_binding.c at line 100
    A request was made to bind that would require binding
    processes to more cpus than are available in your allocation:
  - |-
    Your job has requested more cpus per process(rank) than there
    are cpus in a socket:
  - |-
    While computing bindings, we found no available cpus on
    the following node:
  - |-
    A request was made to bind to that would result in binding more
    processes than cpus on a resource:
       Bind to:     CORE
mpi-bsend:
  - |-
    Fatal error in MPI_Bsend: Invalid buffer pointer, error stack:
    MPIR_Bsend_isend(311): Insufficient space in Bsend buffer; requested 100; total buffer size is 0
mpi-child-process:
  - |-
    It looks like orte_init failed for some reason; your parallel process is
      getting local rank failed
      --> Returned value No permission (-17) instead of ORTE_SUCCESS
mpi-cma-warning:
  - "[node01:4242] 3 more processes have sent help message help-btl-vader.txt / cma-permission-"
  - '11 more processes have sent help message help-btl-vader.txt / cma-permission-denied'
mpi-component:
  - |-
    A requested component was not found, or was unable to be opened.
    Host: node01
    Framework: btl
    Component: openib
  - 'As of version 3.0.0, the "sm" BTL is no longer available in Open MPI.'
mpi-configure-part:
  - |-
    configure: WARNING: UCX support requested but not found
    configure: error: UCX support requested but not found.  Aborting
  - 'configure: error: Could not find viable pmix build.'
mpi-count-overflow:
  - "NetCDF: Overflow when type cast to 4-byte integer."
  - "Assertion failed in file src/mpi/romio/adio/ad_lustre/ad_lustre_aggregate.c at line 262: curr_idx == (int) curr_idx"
  - "Abort(738880258) on node 0 (rank 0 in comm 0): Fatal error in internal_Send: Invalid count, error stack:\ninternal_Send(124): MPI_Send(buf=0x55744c874160, count=-1294967296, MPI_INT, 0, 0, MPI_COMM_WORLD) failed\ninternal_Send(61).: Negative count, value is -1294967296"
  - |-
    File "mpi4py/MPI/msgpickle.pxi", line 50, in mpi4py.MPI.Pickle.dump
    OverflowError: integer 2768896564 does not fit in 'int'
  - 'MPI_Send(123): Negative count, value is -2147483648'
mpi-cuda-ipc:
  - "[node01:1234] Failed to register remote memory, rc=-1"
  - "cuda_ipc_cache.c:154  UCX  ERROR dest:123: failed to open ipc mem handle. addr:0x7f00 len:2097152 (Element already exists)"
  - "rocm_ipc_md.c:69 UCX ERROR Failed to create ipc for 0x7f00"
  - |-
    GTL_DEBUG: [0] hsa_amd_ipc_memory_attach: HSA_STATUS_ERROR_INVALID_ARGUMENT: One of the actual arguments
    Fatal error in PMPI_Isend: Invalid count, error stack:
  - 'cuda_ipc_cache.c:154  UCX  ERROR cuIpcOpenMemHandle(addr=0x1) failed: peer access is not supported between these two devices'
  - |-
    The call to cuIpcGetMemHandle failed. This means the GPU RDMA protocol
    cannot be used.
  - '(GTL DEBUG: 0) cuIpcGetMemHandle: invalid argument, CUDA_ERROR_INVALID_VALUE, line no 148'
mpi-daemon:
  - "[mpiexec@node01] job ending due to startup timeout"
  - "The LSF process starter (lsb_launch) failed to start the daemons on\nthe nodes in the allocation.\n Returned : -1\n lsberrno : (16) Unknown user"
  - 'plm:tm: failed to spawn daemon, error code = 17000'
  - |-
    Couldn't connect to tcp://node01:45678: Connection refused
    launch failed on node02: RPC timeout
  - 'launch failed on node01: Couldn''t forward RPC launch(abc) to child node02: Resource temporarily unavailable'
  - 'launch failed on node02: RPC timeout'
  - |-
    An PRRTE daemon has unexpectedly failed after launch and before
    communicating back to mpirun.
  - 'prterun was unable to reliably start one or more daemons.'
  - |-
    * lack of authority to execute on one or more specified nodes.
      Please verify your allocation and authorities.
  - |-
    [mpiexec@node01] Possible reasons:
    [mpiexec@node01] 1. Host is unavailable. Please check that all hosts are available.
  - |-
    [mpiexec@node01] HYD_bstrap_setup (i_hydra_bstrap.c:1061): error waiting for event
    [mpiexec@node01] HYD_print_bstrap_setup_error_message (i_mpiexec.c:1027): error setting up the bootstrap proxies
  - '[mpiexec@node01] ui_cmd_cb (mpiexec/pmiserv_pmci.c:51): Launch proxy failed.'
  - |-
    ORTE does not know how to route a message to the specified daemon
    located on the indicated node:
  - '[node01:1] plm:tm: failed to poll for a spawned daemon, return status = 17002'
mpi-daemon-lost:
  - "[node01:70129] [[1582,0],0] grpcomm:direct:send_relay proc [[1582,0],1] not running - cannot relay: NOT ALIVE"
  - |-
    ORTE has lost communication with its daemon located on node:
      hostname:  node02
mpi-device-pointer:
  - "MPID_nem_tcp_iStartContigMsg(302): writev to socket failed - Bad address"
  - "[node01][[1,1],0][btl_tcp_frag.c:124:mca_btl_tcp_frag_send] mca_btl_tcp_frag_send: writev error (0x7f00, 8)\n\\tBad address(3)"
  - 'MPIDI_OFI_send_normal(368): OFI tagged senddata failed (ofi_send.h:368:MPIDI_OFI_send_normal:Bad address)'
  - |-
    process_vm_readv: Bad address
    Assertion failed in file ../src/mpid/ch4/shm/cray_common/cray_common_memops.c at line 461: 0
  - 'Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f00)'
mpi-dynamic-processes:
  - "Assertion failed in file ../src/mpid/ch4/netmod/ofi/ofi_spawn.c at line 753: 0"
  - "mpi4py.MPI.Exception: Other MPI error, error stack:\nPMPI_Comm_spawn(147): MPI_Comm_spawn(cmd=\"python\", argv=0x1, maxprocs=4) failed\nMPIDI_Comm_spawn_multiple(1): Error in spawn call"
  - "Your application has invoked an MPI function that is not supported in\nthis environment.\n\n  MPI function: MPI_Comm_spawn"
  - 'mpi4py.MPI.Exception: MPI_ERR_SPAWN: could not spawn processes'
  - 'Fatal error in PMPI_Comm_spawn: Other MPI error, error stack:'
mpi-efa-fork:
  - |-
    A process has executed an operation involving a call
    to the fork() system call to create a child process.

    As a result, the libfabric EFA provider is operating in
    a condition that could result in memory corruption or
    other system errors.
mpi-export-unset:
  - 'Warning: could not find environment variable "PYTHONPATH"'
mpi-fabric:
  - "[node01:1] mtl_ofi_component.c:315: fi_getinfo failed: No data available"
  - 'fi_getinfo: -61'
  - 'MPIDI_OFI_create_vci_context: OFI resource bind failed (ofi_init.c:1:create_vni_context:Invalid argument)'
  - |-
    Fatal error in internal_Init_thread: Other MPI error, error stack:
    MPIDI_OFI_init_local(601)..:
    find_provider(170).........: OFI fi_getinfo() failure
  - |-
    Open MPI failed an OFI Libfabric library call (fi_endpoint).  This is highly
    unusual; your job may behave unpredictably (and/or abort) after this.
      Error: No space left on device (28)
  - |-
    [0] MPI startup(): libfabric version: 1.13.2rc1-impi
    Abort(1091215) on node 0: Fatal error in PMPI_Init: Other MPI error, error stack:
    MPIDI_OFI_mpi_init_hook(1286): OFI addrinfo() failed (ofi_init.c:1286:MPIDI_OFI_mpi_init_hook:No data available)
  - 'create_vni_context(2135).....: OFI EP enable failed (ofi_init.c:2135:create_vni_context:Address already in use)'
  - |-
    Abort(1091087) on node 0 (rank 0 in comm 0): Fatal error in PMPI_Init: Other MPI error, error stack:
    MPIDI_OFI_mpi_init_hook(1883): OFI get address vector map failed
mpi-fabric-start:
  - |-
    Abort(1615247) on node 0 (rank 0 in comm 0): Fatal error in PMPI_Init: Other MPI error, error stack:
    MPIR_Init_thread(176)........:
    MPID_Init(1546)..............:
    MPIDI_OFI_mpi_init_hook(1558):
  - |-
    Fatal error in PMPI_Init_thread: Unknown error class, error stack:
    MPIDI_OFI_mpi_init_hook(1586):
    (unknown)(): Unknown error class
    [unset]: write_line error; fd=-1 buf=:cmd=abort exitcode=1090447
    :
    system msg for write_line failure : Bad file descriptor
mpi-finalize-busy:
  - |-
    Abort(806995855) on node 0 (rank 0 in comm 0): Fatal error in PMPI_Finalize: Other MPI error, error stack:
    MPIDI_OFI_mpi_finalize_hook(2258): OFI domain close failed (ofi_init.c:2258:MPIDI_OFI_mpi_finalize_hook:Device or resource busy)
mpi-firewall:
  - "[unset]: Unable to connect to node01 on 54163"
  - "[cli_0]: connect failed with connection refused\nMPIR_pmi_init(126)......: PMI_Init returned -1"
  - '[proxy:0:1@node02] HYDU_sock_connect (utils/sock/sock.c:145): unable to connect from "node02" to "node01" (No route to host)'
  - '[proxy:0:1@node02] main (pm/pmiserv/pmip.c:183): unable to connect to server node01 at port 40001 (check for firewalls!)'
mpi-folder:
  - |-
    mpirun was unable to launch the specified application as it could not
    change to the specified working directory:
  - '[proxy:0:1@node02] launch_procs (pm/pmiserv/pmip_cb.c:648): unable to change wdir to /tmp/run (No such file or directory)'
mpi-fork:
  - 'UCX  WARN  IB: data corruption might occur when using registered memory.'
  - |-
    A process has executed an operation involving a call
    to the fork() system call to create a child process.
mpi-handle-type:
  - 'a.cpp:3:9: error: invalid conversion from ''MPI_Comm'' {aka ''ompi_communicator_t*''} to ''int'' [-fpermissive]'
mpi-hcoll:
  - |-
    [LOG_CAT_ML] component basesmuma is not available but requested in hierarchy: basesmuma,basesmuma,ucx_p2p
    [LOG_CAT_ML] ml_discover_hierarchy exited with error
  - '[LOG_CAT_ML] component ucx_p2p is not available but requested in hierarchy: ucx_p2p:p2p'
  - |-
    [LOG_CAT_ML] You must specify a valid HCA device by setting:
    -x HCOLL_MAIN_IB=<dev_name:port> or -x UCX_NET_DEVICES=<dev_name:port>.
mpi-header-missing:
  - "ftn-292 ftn: ERROR MAIN, File = a.f90, Line = 2, Column = 7\n  \"MPI\" is specified as the module name on a USE statement, but the compiler cannot find it."
  - "mod.F90(4): #error: can't find include file: mpif.h"
  - 'a.c:1:10: schwerwiegender Fehler: mpi.h: Datei oder Verzeichnis nicht gefunden'
  - 'Fatal Error: Cannot open module file ''mpi.mod'' for reading at (1): No such file or directory'
  - 'fatal error: ''mpi.h'' file not found'
  - 'Error: Can''t open included file ''mpif.h'''
mpi-helper-missing:
  - "slurmstepd: error: execve(): orted: No such file or directory\nAn ORTE daemon has unexpectedly failed after launch and before"
  - |-
    A daemon (pid 1234) died unexpectedly with status 127 while attempting
    to launch so we are aborting.
  - '[mpiexec@node01] HYDU_create_process (launch.c:74): execvp error on file hydra_pmi_proxy (No such file or directory)'
  - 'bash: ./hydra_pmi_proxy: No such file or directory'
  - |-
    bash: line 1: /usr/local/bin/prted: No such file or directory
    PRTE has lost communication with a remote daemon.
  - 'ORTE_ERROR_LOG: A system-required executable either could not be found or was not executable by this user in file ess_singleton_module.c at line 388'
  - |-
    bash: line 1: orted: command not found
    --------
    ORTE was unable to reliably start one or more daemons.
  - 'bash: /opt/mpich/bin/hydra_pmi_proxy: No such file or directory'
mpi-host-file-format:
  - '[mpiexec@node01] HYDU_process_mfile_token (utils/args/args.c:296): token slots not supported at this time'
  - |-
    Open RTE detected a parse error in the hostfile:
        ./app
    It occured on line number 1 on token 1.
mpi-host-file-missing:
  - "The --app <arg> option was provided, but the specified file was not\nfound or could not be opened:\n   file: nope\nPlease correct the option and try again."
  - "[mpiexec@vm] HYD_parse_configfile (../../../../../src/pm/i_hydra/mpiexec/mpiexec_params.c:977): unable to open config file: nofile\n[mpiexec@vm] parse_compound_configfile (../../../../../src/pm/i_hydra/mpiexec/mpiexec_params.c:1086): error parsing config file nofile\n[mpiexec@vm] mpiexec_get_parameters (../../../../../src/pm/i_hydra/mpiexec/mpiexec_params.c:1326): no executable specified"
  - "[mpiexec@vm] HYD_hostfile_unique_parse (../../../../../src/pm/i_hydra/libhydra/hostfile/hydra_hostfile.c:157): nofile no such file, or not a regular file\n[mpiexec@vm] match_arg (../../../../../src/pm/i_hydra/libhydra/arg/hydra_arg.c:75): match handler returned error\n[mpiexec@vm] HYD_arg_parse_array (../../../../../src/pm/i_hydra/libhydra/arg/hydra_arg.c:106): argument matching returned error"
  - |-
    Open RTE was unable to open the hostfile:
        hosts
    Check to make sure the path and filename are correct.
mpi-host-list:
  - "[mpiexec@node01] HYDT_bscd_pbs_launch_procs (pbs_launch.c:74): user specified host not in the PBS allocated list"
  - "While parsing the rankfile, prterun encountered a line that specified\na non-existent CPU:\n  Slots: 99\n  Available CPUs: package[0][core:L0-1]\nPlease correct the line and try again.\n\u0000"
  - "Verify that you have mapped the allocated resources properly using the\n--host or --hostfile specification."
  - '[mpiexec@node1] hostlist_fn (ui/mpich/utils.c:379): too many hosts listed'
  - 'Some of the requested hosts are not included in the current allocation for the application:'
  - |-
    A hostfile was provided that contains at least one node not
    present in the allocation:
  - |-
    The rankfile that was used claimed that a host was either not
    allocated or oversubscribed its slots.
  - |-
    /opt/pbs/default/bin/pbs_tmrsh: host "node02" is not a node in job <27928.server>
    =>> PBS: job killed: walltime 79 exceeded limit 60
  - 'Some of the requested hosts are not included in the current allocation.'
  - |-
    At least one of the requested hosts is not included in the current
    allocation.
  - |-
    There are no allocated resources for the application:
      hostname
    that match the requested mapping:
      -host: node02
mpi-hwloc:
  - '* hwloc 1.11.2 has encountered what looks like an error from the operating system.'
  - |-
    * hwloc 2.1.0 received invalid information from the operating system.
    * Group0 (cpuset 0x1) intersects with L3 without inclusion!
mpi-init-failed:
  - |-
    It looks like MPI runtime init failed for some reason; your parallel process is
    likely to abort.
mpi-internal:
  - "Libfabric EFA provider has encountered an internal error:\n\nLibfabric error: (-5) Input/output error"
  - "node01.4242SDMA completion error: 22 (fd=3, index=0)"
  - "[0:node01] unexpected DAPL connection event 0x4008 from 16"
  - "[12:node01] unexpected disconnect completion event from [3:node02]\nAssertion failed in file ../../dapl_conn_rc.c at line 1179: 0"
  - "[[1,1],0][btl_openib_component.c:3556:handle_wc] from node01 to: node02 error polling LP CQ with status WORK REQUEST FLUSHED ERROR status number 5"
  - 'MPIDI_OFI_send_normal(368): OFI tagged senddata failed (ofi_send.h:368:MPIDI_OFI_send_normal:Resource temporarily unavailable)'
  - 'MPIDI_OFI_inject_handler_vci(671): OFI tagged inject failed (ofi_impl.h:671:MPIDI_OFI_inject_handler_vci:Connection timed out)'
  - 'PSM2 returned unhandled/unknown connect error: Operation timed out'
  - 'node01.1234Received eager message(s) ptype=0x1 opcode=0xc2 from an unknown process (err=49)'
  - 'MPT ERROR: ibdev_multirail.c:progress_xrc_recv:7364 XRC recv QP to RTR: (unknown error) (22)'
  - |-
    Fatal error in MPI_Recv:
    Other MPI error, error stack:
    MPIDI_CH3I_MRAIL_Parse_header(1508): Control shouldn't reach here in prototype, header %d
  - |-
    MPICH ERROR [Rank 1] - Abort(1) (rank 1 in comm 0): Fatal error in PMPI_Waitall: Other MPI error, error stack:
    MPIDI_OFI_handle_cq_error(1067): OFI poll failed (ofi_events.c:1069:MPIDI_OFI_handle_cq_error:Input/output error - PTLTE_NOT_FOUND)
mpi-interrupted:
  - |-
    [mpiexec@node01] Sending Ctrl-C to processes as requested
    [mpiexec@node01] Press Ctrl-C again to force abort
  - |-
    mpirun: Forwarding signal 18 to job
    mpirun: abort is already in progress...hit ctrl-c again to forcibly terminate
mpi-knem:
  - 'knem_md.c:1 UCX  WARN  could not open the KNEM device file at /dev/knem: No such file or directory. Disabling knem resource'
mpi-launch-limits:
  - "UCX  ERROR socket: the maximal number of files that could be opened simultaneously was reached, try to increase the limit by setting the max open files limit (ulimit -n) to a greater value (current: 1024)"
  - "[proxy:0:0@node01] HYDU_create_process (utils/launch/launch.c:21): pipe error (Too many open files)"
  - "[1700000000.1] [node01:1:0]  sock.c:140  UCX  ERROR socket create failed: Too many open files"
  - "Sorry!  You were supposed to get help about:\n    accept failed\nBut I couldn't open the help file:\n    /usr/share/openmpi/help-mpi-btl-tcp.txt: Too many open files.  Sorry!"
  - "most common causes when it does occur are:\n\n  * The process ran out of file descriptors"
  - "Error: pipe function call failed when setting up I/O forwarding subsystem"
  - 'ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file odls_default_module.c at line 1'
mpi-launcher-arguments:
  - |-
    [mpiexec@node01] mpiexec_get_parameters (mpiexec_params.c:1233): assert (my_argv[1] != NULL) failed
    [mpiexec@node01] main (mpiexec.c:1745): error parsing parameters
mpi-launcher-conflict:
  - "The following MCA parameter has been listed multiple times on the\ncommand line:"
  - |-
    mpirun has detected multiple instances of an MCA param being specified on
    the command line, with conflicting values:
mpi-launcher-empty:
  - "[mpiexec@vm] main (mpiexec/mpiexec.c:54): Missing executable. Try -h for usages."
  - |-
    mpirun could not find anything to do.
    It is possible that you forgot to specify how many processes to run
  - '[mpiexec@node01] set_default_values (ui/mpich/utils.c:1542): no executable provided'
mpi-launcher-option:
  - 'mpiexec_mpt error: -bind-to option not supported.'
  - "[proxy:0:0@node01] HYDT_topo_hwloc_init (tools/topo/hwloc/topo_hwloc.c:435): unrecognized membind policy \"x\""
  - "[proxy:0:0@node01] handle_bitmap_binding (tools/topo/hwloc/topo_hwloc.c:400): unrecognized binding string \"sockets\""
  - "Unknown option: -ppn\nMicrosoft MPI Startup Program"
  - "[mpiexec@vm] HYD_bstrap_setup (../../../../../src/pm/i_hydra/libhydra/bstrap/src/intel/i_hydra_bstrap.c:993): unrecognized launcher foo\n[mpiexec@vm] Error setting up the bootstrap proxies"
  - "$ mpiexec --oversubscribe -n 8 ./app\nUnknown option: --oversubscribe"
  - "Unknown option: --use-hwthread-cpus"
  - |-
    The mapping request contains an unrecognized modifier:
     Request: PE
  - 'mpiexec: unrecognized option ''--oversubscribe'''
  - 'HYDT_topo_hwloc_init (topo_hwloc.c:639): error binding with bind "cores" and map "NULL"'
  - 'mpiexec: unrecognized option ''--bind-to'''
  - |-
    [mpiexec@node01] match_arg (utils/args/args.c:163): unrecognized argument allow-run-as-root
    [mpiexec@node01] HYDU_parse_array (utils/args/args.c:178): argument matching returned error
  - 'mpirun: Error: unknown option "--use-hwthread-cpu"'
  - |-
    mpiexec: Error: unknown option "-genv"
    Type 'mpiexec --help' for usage.
  - |-
    An unrecognized option was included on the prterun command line:
      Option: --mca-foo
  - '[mpiexec@node01] match_arg (lib/utils/args.c:166): unrecognized argument oversubscribe'
  - '[mpiexec@node01] match_arg (../../../../../src/pm/i_hydra/libhydra/arg/hydra_arg.c:91): unrecognized argument mca'
  - 'orterun: Error: unknown option "--hostfile=hosts"'
mpi-launcher-pmi:
  - "PMI2 initialized but returned bad values for size and rank."
  - "[cli_0]: expecting cmd=maxes, got barrier_out"
  - "[cli_0]: PMIU_parse_keyvals: unexpected key delimiter at character 48 in cmd"
  - "[unset]: PMIU_write error; fd=-1 buf=:cmd=init pmi_version=1"
  - "mpi_hello: ../src/mpid/common/cray/cray_pmi_utils.c:133: _mpidi_cray_pmi_receive: Assertion `rc == PMI2_SUCCESS' failed."
  - "It looks like orte_init failed for some reason; your parallel process is\n  PMI2_Job_GetId failed failed\n  --> Returned value (null) (14) instead of ORTE_SUCCESS"
  - "Please configure as appropriate and try again.\n----------\n*** An error occurred in MPI_Init_thread"
  - 'slurmstepd: error: mpi/pmi2: value not properly terminated in client request'
  - '[unset]:_pmi_alps_init:alps_get_placement_info returned with error -1'
  - |-
    [node01:1] PMIX ERROR: UNREACHABLE in file client/pmix_client.c at line 562
    *** An error occurred in MPI_Init
  - 'slurmstepd: error: mpi/pmi2: failed to read PMI1 init command'
  - 'MPIR_pmi_init(167): PMI2_Init returned 14'
  - 'PMI_Init [pmix_s1.c:168:s1_init]: PMI is not initialized'
  - |-
    Error obtaining unique transport key from ORTE (orte_precondition_transports not present in
    the environment).
  - 'slurmstepd: error: mpi/pmi2: invalid PMI1 init command: `error'''
  - 'slurmstepd: error: mpi/pmi2: invalid pmi1 command received: ''init'''
  - |-
    [unset]:_pmi_alps_init:alps_get_placement_info returned with error -1
    MPID_Init(647).......:  PMI2 init failed: 1
  - |-
    [cli_0]: write_line error; fd=6 buf=:cmd=init pmi_version=1 pmi_subversion=1
    system msg for write_line failure : Bad file descriptor
  - '[cli_0]: Unable to write to PMI_fd'
  - 'MPIR_pmi_init(83)....: PMIX_Init returned -25'
  - 'PMI2_Init failed to intialize.  Return code: 14'
  - 'MPI startup(): PMI server not found. Please set I_MPI_PMI_LIBRARY variable if it is not a singleton case.'
  - '[node01:1] OPAL ERROR: Not initialized in file pmix2x_client.c at line 109'
  - |-
    version 16.05 or later: you can use SLURM's PMIx support. This
      requires that you configure and build SLURM --with-pmix.
  - |-
    Fatal error in PMPI_Init_thread: Other MPI error, error stack:
    MPIR_Init_thread(143):
    MPID_Init(1221)......:
    MPIR_pmi_init(130)...: PMI2_Job_GetId returned 14
  - |-
    Fatal error in MPI_Init: Other MPI error, error stack:
    MPID_Init(461).......:  PMI2 init failed: 1
  - |-
    *** An error occurred in MPI_Init
    *** on a NULL communicator
    [node01:1] OPAL ERROR: Unreachable in file pmix3x_client.c at line 111
mpi-launcher-value:
  - "[mpiexec@node01] usize_fn (ui/mpich/utils.c:1456): invalid universe size"
  - "The provided command line option requires passing two\nvalues:\n  Option:  --mca <MCA param name> <param value>\nPlease provide the missing values and try again."
  - "[mpiexec@vm] ppn_fn (../../../../../src/pm/i_hydra/mpiexec/mpiexec_params.c:531): please specify ppn > 0"
  - "[mpiexec@vm] i_np_fn (../../../../../src/pm/i_hydra/mpiexec/intel/i_mpiexec_params.h:964): process count should be > 0\n[mpiexec@vm] match_arg (../../../../../src/pm/i_hydra/libhydra/arg/hydra_arg.c:75): match handler returned error\n[mpiexec@vm] HYD_arg_parse_array (../../../../../src/pm/i_hydra/libhydra/arg/hydra_arg.c:106): argument matching returned error"
  - 'mpirun: Error: option "-n" did not have enough parameters (1)'
mpi-locked-memory:
  - "[0:node01][../../dapl_poll_rc.c:2000] error(0x30000): ofa-v2-mlx4_0-1: could not register memory for internal RDMA buffers: DAT_INSUFFICIENT_RESOURCES()"
  - "node01:CMA:1a2b:1: 123 us(123 us): DAPL ERR reg_mr Cannot allocate memory"
  - "node01:rank0: PSM3: Unable to alloc send buffer MR on mlx5_0: Cannot allocate memory"
  - "  Device:        mlx5_0\n  Memlock limit: 65536"
  - |-
    rcache.c:534  UCX  WARN  failed to register region 0x563b [0x7fae..0x7faf]: Input/output error
    mpool.c:176  UCX  ERROR Failed to allocate memory pool (name=ud_tx_skb) chunk: Input/output error
  - 'MPIDI_OFI_do_irecv: OFI memory registration failed (ofi_recv.h:Cannot allocate memory)'
  - 'The OpenFabrics (openib) BTL failed to register memory in the driver.'
  - |-
    libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.
        This will severely limit memory registrations.
  - 'UCX  ERROR ibv_reg_mr(address=0x7f00, length=2097152, access=0xf) failed: Cannot allocate memory'
  - |-
    UCX  ERROR ibv_reg_mr(address=0x1, length=6291456, access=0xf) failed: Cannot allocate memory
    mpool.c:192 UCX  ERROR Failed to allocate memory pool (name=rc_recv_desc) chunk: Input/output error
  - |-
    Abort(1615759) on node 0: Fatal error in PMPI_Init: Other MPI error, error stack:
    create_endpoint(2594)........: OFI EP enable failed (ofi_init.c:2594:create_endpoint:Cannot allocate memory)
  - |-
    The OpenFabrics (openib) BTL failed to initialize while trying to
    allocate some locked memory.
mpi-mapping:
  - "  Mapper result:    mapped\n  #procs mapped:    2\n  #nodes assigned:  0"
  - |-
    No objects of the specified type were found on at least one node:
      Type: NUMANode
mpi-match-resources:
  - 'libfabric:1:cxi:core:cxip_ux_onload_cb():2259<warn> node01: RXC (0x1:0): PtlTE 1:[Fatal] LE resources not recovered during flow control. FI_CXI_RX_MATCH_MODE=[hybrid|software] is required.'
mpi-memory-binding:
  - |-
    WARNING: Open MPI tried to bind a process but failed.  This is a
    warning only; your job will continue, though performance may
    be degraded.
      Error message:     failed to bind memory
  - |-
    WARNING: a request was made to bind a process. While the system
    supports binding the process itself, at least one node does NOT
  - |-
    This usually is due to not having the required NUMA support installed
    on the node. In some Linux distributions, the required support is
    contained in the libnumactl and libnumactl-devel packages.
mpi-mixed:
  - "Fatal error in internal_Comm_size: Invalid communicator, error stack:"
  - 'petscsys.h:120:6: error: #error "PETSc was configured with MPICH but now appears to be compiling using a non-MPICH mpi.h"'
  - 'ValueError: mpi4py.MPI.Status size changed, may indicate binary incompatibility. Expected 48 from C header, got 40 from PyObject'
  - 'RuntimeWarning: mpi4py.MPI.Status size changed, may indicate binary incompatibility.'
  - '*** MPI_ERR_COMM: invalid communicator'
  - 'mpi4py.MPI.Exception: Invalid communicator, error stack:'
  - |-
    Fatal error in MPI_Comm_rank: Invalid communicator, error stack:
    MPI_Comm_rank(110): MPI_Comm_rank(comm=0x6b1a20, rank=0x1) failed
mpi-moved:
  - "Open MPI's mpirun command was unable to find an underlying prterun\ncommand to execute."
  - |-
    Cannot open configuration file /opt/openmpi/share/openmpi/mpicc-wrapper-data.txt
    Error parsing data file mpicc: Not found
  - |-
    --------
    It looks like opal_init failed for some reason; your parallel process is
      opal_shmem_base_select failed
      --> Returned value -1 instead of OPAL_SUCCESS
  - |-
    Sorry!  You were supposed to get help about:
        orte_init:startup:internal-failure
    from the file:
        help-orte-runtime
  - 'Cannot open configuration file /usr/share/openmpi/mpicc-wrapper-data.txt'
  - 'Error parsing data file mpicc: Not found'
mpi-mpd:
  - "/usr/local/bin/mpdroot: open failed for root's mpd conf file"
  - 'mpiexec_node01: cannot connect to local mpd (/tmp/mpd2.console_user); possible causes:'
mpi-nested:
  - 'Open MPI does not support recursive calls of mpirun'
mpi-no-adapter:
  - "rdmacm_cm.c:600 UCX ERROR rdma_create_event_channel failed: No such device\npml_ucx.c:270 Error: Failed to create UCP worker"
  - 'librdmacm: Fatal: unable to get RDMA device list'
  - |-
    NOTE: You can disable this warning by setting the MCA parameter
    btl_base_warn_component_unused to 0.
mpi-no-allocation:
  - "[mpiexec@node01] HYDT_bscd_sge_query_node_list (sge_query_node_list.c:60): No SGE nodefile found"
  - "[node01:1] [[1,0],0] ORTE_ERROR_LOG: Not found in file base/ras_base_allocate.c at line 193"
  - "[node01:1] [[1,0],0] ORTE_ERROR_LOG: File open failure in file ras_tm_module.c at line 173"
  - 'mpiexec_mpt error: need PBS_NODEFILE'
  - '[mpiexec@node01] HYDT_bsci_launcher_pbs_init (pbs_init.c:33): tm_init() failed with TM error 17002'
  - '[mpiexec@node01] HYDT_bscd_pbs_query_node_list (pbs_query_node_list.c:22): No PBS nodefile found'
mpi-no-finalize:
  - |-
    mpirun has exited due to process rank 0 with PID 1 on
    node node01 exiting improperly. There are two reasons this could occur:
  - |-
    mpirun has exited due to process rank 0 with PID 1 on
    node node01 exiting without calling "finalize". This may
  - |-
    mpiexec has exited due to process rank 2 with PID 0 on
    node node01 exiting improperly. There are three reasons this could occur:
  - 'MPI Application rank 3 exited before MPI_Finalize() with status 2'
mpi-no-fortran:
  - "Unfortunately, this installation of Open MPI was not compiled with\nC++ support.  As such, the mpicxx compiler is non-functional."
  - |-
    No underlying compiler was specified in the wrapper compiler data file
    (e.g., mpicc-wrapper-data.txt)
  - 'No underlying compiler was specified in the wrapper compiler data file'
  - |-
    Unfortunately, this installation of Open MPI was not compiled with
    Fortran 90 support.
mpi-no-hostname:
  - 'mpd failed: gethostbyname_ex failed for node1'
  - "[mpiexec@node01] main (ui/mpich/mpiexec.c:291): unable to check if localhost is local"
  - "[mpiexec@node01] HYDU_sock_is_local (utils/sock/sock.c:532): gethostbyname error on\nnode01: Unknown host"
  - "[unset]: Unable to get host entry for node01\n[unset]: Unable to connect to node01 on 54163\nMPIR_pmi_init(126)......: PMI_Init returned -1"
  - |-
    [proxy:0:1@node02] HYDU_sock_connect (utils/sock/sock.c:141): unable to get host address for node01 (1)
    [proxy:0:1@node02] main (pm/pmiserv/pmip.c:183): unable to connect to server node01 at port 40001 (check for firewalls!)
  - '[bstrap:0:0@node02] HYD_sock_connect (hydra_sock_intel.c:209): getaddrinfo returned error -2 (Name or service not known)'
  - 'MPID_nem_tcp_init(431): gethostbyname failed, node01 (errno 2)'
  - |-
    Fatal error in MPI_Init: Other MPI error, error stack:
    GetSockInterfaceAddr(369): gethostbyname failed, laptop.local (errno 0)
mpi-no-interface:
  - "[node01:4242] 3 more processes have sent help message help-mpi-btl-tcp.txt / invalid if_inexclude"
  - |-
    None of the TCP networks specified to be included for out-of-band communications
    could be found:
  - |-
    WARNING: An invalid value was given for btl_tcp_if_exclude.  This
    value will be ignored.
      Message:    Did not find interface matching this subnet
mpi-no-network:
  - "[node01:1] ptl_tool: problems getting address for index 0 (kernel index -1)"
  - "[node01:1] [[1,0],0] ORTE_ERROR_LOG: Error in file ess_hnp_module.c at line 516\norte_oob_base_select failed"
  - "[node01:1] opal_ifinit: unable to find network interfaces."
  - |-
    No network interfaces were found for out-of-band communications. We require
    at least one available network for out-of-band messaging.
mpi-no-program:
  - "problem with execution of app  on  node01:  [Errno 13] Permission denied"
  - "problem with execution of app  on  node01:  [Errno\n2] No such file or directory"
  - "[node01:mpispawn_0][spawn_processes] Failed to execvp() 'app': No such file or directory (2)"
  - "ERROR: Error reported: failed to launch 'app.exe'\nError (2) The system cannot find the file specified."
  - "Node:       node01\nExecutable: app\n----------\n4 total processes failed to start"
  - "Executable: ./app\nNode: node01\n\nwhile attempting to start process rank 0."
  - |-
    Open MPI tried to fork a new process via the "execve" system call but
    failed.
  - '[proxy:0:0@node01] HYD_spawn (../../../../../src/pm/i_hydra/libhydra/spawn/intel/hydra_spawn.c:151): execvp error on file ./app (No such file or directory)'
  - 'mpirun was unable to launch the specified application as it could not find an executable:'
  - |-
    mpiexec was unable to launch the specified application as it lacked
    permissions to execute an executable:
  - '[proxy:0@node01] HYDU_create_process (lib/utils/launch.c:73): execvp error on file app (Permission denied)'
  - |-
    mpirun was unable to launch the specified application as it could not access
    or execute an executable:

    Executable: ./a.out
    Node: node01
mpi-no-srun:
  - "An internal error has occurred in ORTE:\n\n[[53800,0],0] FORCE-TERMINATE AT (null):1 - error plm_slurm_module.c(475)"
  - "[node01:17606] [[20365,0],0] ORTE_ERROR_LOG: Not found in file plm_slurm_module.c at line 420"
  - '[mpiexec@node01] HYDU_create_process (utils/launch/launch.c:75): execvp error on file srun (No such file or directory)'
mpi-no-ssh:
  - |-
    ORTE_ERROR_LOG: Not found in file ess_hnp_module.c at line 170
    It looks like orte_init failed for some reason; your parallel process is
      orte_plm_base_select failed
      --> Returned value Not found (-13) instead of ORTE_SUCCESS
  - '[node01:1] [[INVALID],INVALID] FORCE-TERMINATE AT Not found:-13 - error plm_rsh_component.c(327)'
  - '[mpiexec@node01] HYDU_create_process (utils/launch/launch.c:75): execvp error on file ssh (No such file or directory)'
mpi-not-included:
  - 'a.c:3:9: error: ''MPI_COMM_WORLD'' undeclared (first use in this function)'
  - 'a.h:3:1: error: ''MPI_Comm'' does not name a type'
mpi-null-communicator:
  - |-
    Fatal error in PMPI_Comm_size: Invalid communicator, error stack:
    PMPI_Comm_size(109): MPI_Comm_size(MPI_COMM_NULL, size=0x1) failed
    PMPI_Comm_size(66).: Null communicator
mpi-one-rank:
  - "Process 0 of 1 is running on node01\nProcess 0 of 1 is running on node02"
  - "ValueError: Tried to create an MPI pool, but there was only one MPI process available. Need at least two."
  - "MPI version of the program must be used with 2 or more processors!"
  - "at least 3 MPI processes are required when splitting data into random halves"
  - "$ mpirun -np 2 ./app\nI am process 0 of 1.\nI am process 0 of 1."
  - "Hello world from processor node01, rank 0 out of 1 processors\nHello world from processor node01, rank 0 out of 1 processors"
  - '# !! Benchmark PingPong invalid for 1 processes !!'
  - |-
    RuntimeWarning: suspicious MPI execution environment
    Your environment has OMPI_COMM_WORLD_SIZE=4 set, but mpi4py was built with MPICH.
  - |-
    at least 2 MPI processes are required, otherwise use the sequential program
    application called MPI_Abort(MPI_COMM_WORLD, 1) - process 0
    [unset]: write_line error; fd=-1 buf=:cmd=abort exitcode=1
  - 'Warning:     You appear to have run julia under a different `mpiexec` than the one used by MPI.jl.'
  - 'PMPI_Send(108): Invalid rank has value 1 but must be nonnegative and less than 1'
mpi-openib:
  - "[node01:4242] 3 more processes have sent help message help-mpi-btl-openib.txt / error in devi"
  - "  Local port:           1\n  CPCs attempted:       rdmacm, udcm"
  - |-
    By default, for Open MPI 4.0 and later, infiniband ports on a device
    are not used by default.
  - '[node01:1234] 3 more processes have sent help message help-mpi-btl-openib.txt / error in device init'
  - '[node01:1234] 7 more processes have sent help message help-mpi-btl-openib-cpc-base.txt / no cpcs for port'
  - '[node01][[1,1],0][btl_openib_component.c:1705:init_one_device] error obtaining device attributes for mlx5_0 errno says Protocol not supported'
  - |-
    WARNING: There was an error initializing an OpenFabrics device.
      Local host:   node01
      Local device: mlx5_0
  - |-
    No OpenFabrics connection schemes reported that they were able to be
    used on a specific port.
      CPCs attempted:       rdmacm, udcm
mpi-other-launcher:
  - |-
    A requested component was not found, or was unable to be opened.
    Host: node01
    Framework: ess
    Component: pmi
mpi-out-of-memory:
  - 'MPIR_Localcopy: Unable to allocate 1024 bytes of memory for temporary buffer (probably out of memory)'
  - |-
    Fatal error in MPI_Alltoall: Other MPI error, error stack:
    MPIR_Alltoall_intra(300): Out of memory
mpi-outside-init:
  - 'Calling MPI_Init or MPI_Init_thread twice is erroneous.'
  - |-
    Open MPI has detected that this process has attempted to initialize
    MPI (via MPI_INIT or MPI_INIT_THREAD) more than once.
  - 'Cannot call MPI_INIT or MPI_INIT_THREAD more than once'
  - '*** The MPI_Comm_rank() function was called before MPI_INIT was invoked.'
  - '*** The MPI_Comm_free() function was called after MPI_FINALIZE was invoked.'
  - 'Attempting to use an MPI routine after finalizing MPICH'
  - 'Attempting to use an MPI routine (internal_Comm_rank) before initializing or after finalizing MPICH'
  - 'Attempting to use an MPI routine before initializing MPI'
mpi-peer-lost:
  - "Assertion failed in file src/mpid/ch3/channels/nemesis/netmod/tcp/socksm.c at line 100: (it_plfd->revents & POLLERR) == 0"
  - "MPIR_Bcast_intra(1125): Failure during collective"
  - '[node01:12345] Read -1, expected 40000, errno = 3'
  - 'An MPI communication peer process has unexpectedly disconnected.'
  - |-
    Fatal error in PMPI_Bcast: Other MPI error, error stack:
    dequeue_and_set_error(888): Communication error with rank 3
  - |-
    Fatal error in PMPI_Barrier: Unknown error class, error stack:
    MPIDI_CH3U_Recvq_FDU_or_AEP(629): Process failed
  - '[node01][[1,1],0][btl_tcp_frag.c:216:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection timed out (110)'
  - 'MPID_nem_tcp_recv_handler(1446): socket closed'
  - 'MPIDI_CH3U_Recvq_FDU_or_AEP(380): Communication error with rank 0'
  - '[node01][[1,1],0][btl_tcp.c:559:mca_btl_tcp_recv_blocking] recv(16) failed: Connection reset by peer (104)'
mpi-plugin-mismatch:
  - "[node01:123] mca_base_component_repository_open: mca_btl_tcp \"mca_btl_tcp\" uses an MCA interface that is not recognized (component MCA v2.0.0 != supported MCA v2.1.0) -- ignored"
  - "[node01:1378737] pmix_mca_base_component_repository_open: unable to open mca_ptl_tcp: perhaps a missing symbol, or compiled for a different version of OpenPMIx (ignored)"
  - 'mca_base_component_repository_open: unable to open mca_op_avx: /opt/mpi/lib/openmpi/mca_op_avx.so: undefined symbol: ompi_op_base_module_t_class (ignored)'
mpi-plugin-ignored:
  - 'libibverbs: Warning: couldn''t load driver ''libvmw_pvrdma-rdmav34.so'': cannot open shared object file'
  - 'mca_base_component_repository_open: unable to open mca_mtl_ofi: libpsm_infinipath.so.1: cannot open shared object file'
mpi-pml-unusable:
  - |-
    No components were able to be opened in the pml framework.
    [node01:1] PML ucx cannot be selected
mpi-psm-absent:
  - 'node01.1234hfi_wait_for_device: The /dev/hfi1_0 device failed to appear after 15.0 seconds: Connection timed out'
  - 'node01.1hfi_wait_for_device: The /dev/hfi1_0 device failed to appear after 15.0 seconds'
mpi-psm-contexts:
  - "[node01:4242] 3 more processes have sent help message help-mtl-psm2.txt / unable to open endpoint"
  - "node01.4242ipath_userinit: assign_context command failed: Device or resource busy\nnode01.4242Driver initialization failure on /dev/ipath (err=23)"
  - 'node01.1234PSM2 can''t open hfi unit: -1 (err=23)'
  - 'node01.1hfp_gen1_context_open: hfi_userinit: failed, trying again (1/3)'
mpi-psm3:
  - "node01:rank0: Unable to create recv CQ of size 4096 on mlx5_0: Invalid argument"
  - "node01:pid123.app: PSM3 no nic units are available (err=23)"
  - "node01:rank0.app: Failed to modify UD QP to INIT on mlx5_0: Operation not permitted"
  - "Failed to modify UD QP to INIT on mlx5_bond_0: Invalid argument"
  - 'node01:rank0.app: Unable to create UD QP on irdma0'
mpi-rank-died:
  - "_pmiu_daemon(SIGCHLD): [NID 00123] [c0-0c1s14n3] [Mon] PE RANK 12 exit signal Aborted"
  - |-
    prterun has exited due to process rank 1 with PID 0 on node node01 calling
    "abort".
  - |-
    [node01:mpi_rank_0][error_sighandler] x
    [node01:mpispawn_0][readline] Unexpected End-Of-File on file descriptor 5. MPI process died?
  - 'mpirun noticed that the job aborted, but has no info as to the process that caused that situation.'
  - |-
    [mpiexec@n] HYDT_bscu_wait_for_completion (tools/bootstrap/utils/bscu_wait.c:76): one of the processes terminated badly; aborting
    [mpiexec@n] main: error waiting for completion
  - |-
    node01: rank 3 exited with code 1
    node01: rank 0 died from signal 15
  - 'MPT: shepherd terminated: node01 - job aborting'
  - 'Abort(1) on node 0 (rank 0 in comm 0): application called MPI_Abort(MPI_COMM_WORLD, 1) - process 0'
mpi-removed-names:
  - "a.h(8): error: name followed by \"::\" must be a class or namespace name\n      MPI::Intracomm comm;"
  - |-
    a.cpp:4:3: error: 'MPI' has not been declared
     MPI::Init(argc, argv);
  - 'a.c:4:3: error: use of undeclared identifier ''MPI_LB'''
  - 'a.o: undefined reference to `mpi_type_struct_'''
  - 'error: ''MPI_Type_struct'' was not declared in this scope'
  - 'error: static assertion failed: MPI_Type_extent was removed in MPI-3.0.  Use MPI_Type_get_extent instead.'
  - 'a.c:430: undefined reference to `MPI_Attr_get'''
  - |-
    Undefined symbols for architecture x86_64:
      "_MPI_Type_struct", referenced from:
  - 'a.c:(.text+0x1a): undefined reference to `MPI_Type_lb'''
  - './app: symbol lookup error: /opt/lib/liba.so: undefined symbol: MPI_Type_struct'
mpi-rma-sync:
  - |-
    *** An error occurred in MPI_Put
    *** MPI_ERR_RMA_SYNC: error executing rma sync
  - 'Fatal error in PMPI_Get: Wrong synchronization of RMA calls, error stack:'
mpi-self-send:
  - 'DEADLOCK: attempting to send a message to the local process without a prior matching receive'
mpi-session-folder:
  - "[node01:4242] 3 more processes have sent help message help-btl-vader.txt / sys call fail"
  - |-
    A call to mkdir was unable to create the desired directory:
      Directory: /scratch/tmp
      Error:     Permission denied
  - 'ORTE_ERROR_LOG: Error in file util/session_dir.c at line 107'
  - 'PMIX ERROR: NO-PERMISSIONS in file ptl_base_listener.c at line 100'
  - |-
    It looks like orte_init failed for some reason; your parallel process is
      orte_session_dir failed
      --> Returned value Error (-1) instead of ORTE_SUCCESS
  - 'shmem: mmap: an error occurred while determining whether or not /tmp/ompi.node01.1000/jf.0/1/sm_segment.node01.1000.1.0 could be created.'
  - 'Error creating shared memory object in shm_open: Permission denied'
mpi-session-nfs:
  - "You can set the MCA paramter shmem_mmap_enable_nfs_warning to 0 to\ndisable this message."
  - |-
    Creating the shared memory backup file on a network file system, such
    as NFS or Lustre is not recommended -- it may cause excessive network
    traffic
mpi-setting-ignored:
  - "MPIR_CVAR_OFI_USE_PROVIDER is no longer supported in CH4. Use FI_PROVIDERinstead"
  - "MPI startup(): Incorrect algorithm: BCAST=99, will be ignored"
  - "MPI startup(): \"foo\" shm transport is not supported. \"bdw_sse\" shm transport will be used."
  - '[0] MPI startup(): shm:dapl fabric has been removed from the product, please use ofi or shm:ofi instead'
  - 'UCX  WARN  unused env variable: UCX_MEMTYPE_CACHE (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)'
  - |-
    A deprecated MCA variable value was specified in the environment or
    on the command line.
  - 'MPI startup(): I_MPI_DAPL_UD environment variable is not supported.'
  - '[0] MPI startup(): I_MPI_FALLBACK variable has been removed from the product, its value is ignored'
  - |-
    WARNING: A deprecated command line option was used.
      Deprecated option:   --npernode
      Corrected option:    --map-by ppr:2:node
  - 'UCX  WARN  unused environment variables: UCX_DIR; UCX_HOME'
  - 'UCX  WARN  unused env variables: UCX_ROOT,UCX_VERSION (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)'
mpi-shared-memory:
  - "ERROR: Linux kernel CMA support was requested via the\nbtl_vader_single_copy_mechanism MCA variable, but CMA support is\nnot available due to different user namespaces.\n\nYour MPI job will abort now."
  - |-
    Fatal error in MPI_Send: Other MPI error, error stack:
    dcp_recv(165)...................: Internal MPI error!  Cannot read from remote process
  - 'dcp_recv(165)...................: Internal MPI error!  Cannot read from remote process'
  - '[node01:1] Read -1, expected 16384, errno = 38'
  - |-
    [c0ffee:00021] Read -1, expected 5760, errno = 1
    [c0ffee:00022] Read -1, expected 5760, errno = 1
mpi-shm-full:
  - 'UCX ERROR uct_iface_open(posix/memory) failed: Out of memory'
  - "[1740172275.508283] [node01:80   :0]        mm_iface.c:821  UCX  ERROR mm_iface failed to allocate receive FIFO\n[node01:00080] pml_ucx.c:309  Error: Failed to create UCP worker"
  - "  Space Requested: 134217736 B\n  Space Available: 65536 B"
  - 'Not enough memory to write total of 4292720 bytes. Please check that /dev/shm or the directory you specified has more available memory.'
  - 'It appears as if there is not enough space for /tmp/ompi.node01.1000/pid.1/1/shared_mem_cuda_pool.node01 (the shared-memory backing'
mpi-singleton:
  - |-
    ORTE_ERROR_LOG: Unable to start a daemon on the local node in file ess_singleton_module.c at line 716
    It looks like orte_init failed for some reason; your parallel process is
mpi-slots:
  - "RM is present, Open MPI defaults to the number of processor cores"
  - "1: There are not enough slots availa"
  - 'There are not enough slots available in the system to satisfy the 4 slots'
  - |-
    A "slot" is the Open MPI term for an allocatable unit where we can
    launch a process.
  - |-
    All nodes which are allocated for this job are already filled.
    mpi4py.MPI.Exception: MPI_ERR_SPAWN: could not spawn processes
  - |-
    mpirun -np 8 ./app
    There are not enough slots available in the system to satisfy the 8
    slots that were requested by the application:
  - 'Error: There are not enough slots available in the system'
  - |-
    --------
    There are not enough slots available in the system to satisfy the 2
    slots that were requested by the application:

      python

    Either request fewer procs for your application, or make more slots
    available for use.
mpi-ssh-unreachable:
  - |-
    ssh_exchange_identification: Connection closed by remote host
    prterun was unable to reliably start one or more daemons.
mpi-start-timeout:
  - "[PE_128]:inet_connect:inet_connect: connect failed after 301 attempts\n[PE_128]:_pmi_inet_setup:inet_connect failed\n[PE_128]:_pmi_init:_pmi_inet_setup (full) returned -1"
  - "error: node01 [0] pmixp_coll.c:281 [pmixp_coll_log] mpi/pmix: ERROR: Dumping collective state"
  - 'slurmstepd: error: mpi/pmix_v3: pmixp_p2p_send: node01 [0]: pmixp_utils.c:471: send failed, rc=2, exceeded the retry limit'
  - 'slurmstepd: error: node01 [0] pmixp_coll_ring.c:741 [pmixp_coll_ring_reset_if_to] mpi/pmix: ERROR: 0x1: collective timeout seq=0'
  - |-
    [node01] PMIX ERROR: PMIX TEMPORARILY UNAVAILABLE in file ptl_tcp.c at line 688
    [node01] OPAL ERROR: Unreachable in file pmix2x_client.c at line 112
    *** An error occurred in MPI_Init
  - |-
    Fatal error in PMPI_Init_thread: Other MPI error, error stack:
    MPIDU_bc_table_create(204)..:  PMI_Allgather failed: -1
mpi-tcp-interface:
  - "[1700000000.1] [node01:1:0]  sock.c:325  UCX  ERROR bind(fd=23 addr=fe80::1:0) failed: Cannot assign requested address"
  - "  PID:        4242\n  Message:    connect() to 192.0.2.1:1024 failed"
  - 'sock.c:325  UCX  ERROR connect(fd=50, dest_addr=172.17.0.1:4000) failed: Connection refused'
  - 'MPID_nem_tcp_connpoll(1826): Communication error with rank 1: No route to host'
  - |-
    MPIDI_OFI_mpi_finalize_hook(861):
    MPIDI_OFI_handle_cq_error(591)..: OFI poll failed (default nic=en8: Input/output error)
  - 'tcp_cm.c:705  UCX  ERROR tcp_ep 0x55 (state=CONNECTING): connection establishment for socket fd 30 from 10.0.0.1:1 to 172.17.0.1:2 was unsuccessful'
  - '[node01][[1,1],0][btl_tcp_endpoint.c:638:mca_btl_tcp_endpoint_complete_connect] connect() to 192.168.122.1 failed: Connection refused (111)'
  - |-
    WARNING: Open MPI failed to TCP connect to a peer MPI process.  This
    should not happen.
      Message:    connect() to 172.17.0.1:1024 failed
      Error:      Operation now in progress (115)
  - '[node01][[1,1],0][btl_tcp_endpoint.c:649:mca_btl_tcp_endpoint_recv_connect_ack] received unexpected process identifier [[1,1],2]'
mpi-thread-level:
  - "UCX  ERROR Shared memory transport does not support multi-threaded worker"
  - |-
    pml_ucx.c:285 Error: UCP worker does not support MPI_THREAD_MULTIPLE
    [node01:1] PML ucx cannot be selected
mpi-timeout:
  - "I_MPI_JOB_TIMEOUT = 1 second(s): job ending due to application timeout"
  - '[mpiexec@node01] APPLICATION TIMED OUT, TIMEOUT = 180s'
  - |-
    The user-provided time limit for job execution has been reached:
      Timeout: 60 seconds
mpi-tmpdir-long:
  - |-
    The call to pmix_init_server() failed. This may be due to your
    system's restriction for Unix's socket's path-length.
  - 'ORTE_ERROR_LOG: Bad parameter in file orted/pmix/pmix_server.c at line 262'
  - |-
    PMIx has detected a temporary directory name that results
    in a path that is too long for the Unix domain socket:
    ORTE_ERROR_LOG: Bad parameter in file orted/pmix/pmix_server.c at line 264
  - 'shmem: mmap: an error occurred while determining whether or not /var/folders/aa/bb/T//ompi.node01.501/jf.0/1/sm_segment.node01.501.1.0 could be created.'
mpi-too-many-handles:
  - "Fatal error in PMPI_Isend: Other MPI error, error stack:\nMPID_Isend(110): failure occurred while allocating memory for a request object"
  - "*** An error occurred in MPI_Comm_dup\n*** reported by process [1,0]\n*** on communicator MPI_COMM_WORLD\n*** MPI_ERR_INTERN: internal error"
  - |-
    Fatal error in PMPI_Comm_dup: Other MPI error, error stack:
    MPIR_Get_contextid_sparse_group(1193): Too many communicators (0/16384 free on this process; ignore_id=0)
  - 'Assertion failed in file src/include/mpir_request.h at line 446: req != NULL'
  - |-
    PMPI_Comm_split(532): MPI_Comm_split(MPI_COMM_WORLD, color=1, key=0, new_comm=0x1) failed
    MPIR_Get_contextid_sparse_group(602): Too many communicators (0/2048 free on this process; ignore_id=0)
mpi-too-old:
  - 'Error: Symbol ''mpi_no_op'' at (1) has no IMPLICIT type'
mpi-truncated:
  - "[node01:17229] [[12211,0],0] ORTE_ERROR_LOG: Data unpack would read past end of buffer in file show_help.c at line 507\n*** MPI_ERR_TRUNCATE: message truncated"
  - "Fatal error in internal_Recv: Message truncated, error stack:"
  - "MPIDI_CH3U_Receive_data_found(131): Message from rank 0 and tag 2 truncated; 400 bytes rec"
  - 'MPIR_Bcast_binomial(310): message sizes do not match across processes in the collective routine: Received 4 but expected 8'
  - 'Fatal error in PMPI_Bcast: Message truncated, error stack:'
  - 'MPIDI_CH3U_Receive_data_found(131): Message from rank 0 and tag 1 truncated; 8 bytes received but buffer size is 4'
  - |-
    *** An error occurred in MPI_Bcast
    *** MPI_ERR_TRUNCATE: message truncated
mpi-type-uncommitted:
  - 'MPI_Send(120): Datatype has not been committed'
mpi-unreachable:
  - "  Process 1 ([[1,1],0]) is on host: node01\n  Process 2 ([[1,1],16]) is on host: unknown!"
  - |-
    MPI_INIT has failed because at least one MPI process is unreachable
    from another.
  - |-
    select.c:406  UCX  ERROR no active messages transport to <no debug data>: posix/memory - Destination is unreachable
    MPIDI_OFI_mpi_init_hook(1337): OFI get address vector map failed
  - |-
    It looks like MPI_INIT failed for some reason; your parallel process is
      PML add procs failed
      --> Returned "Unreachable" (-12) instead of "Success" (0)
  - '[node01:1] pml_ucx.c:178  Error: Failed to receive UCX worker address: Not found (-13)'
  - |-
    UCX  WARN  transport 'rc' is not available
    ucp_context.c:1 UCX  ERROR no usable transports/devices (asked rc on network:mlx5_0:1)
  - 'ucp_ep_create(proc=3) failed: Destination is unreachable'
mpi-versions:
  - "[node01:557711] mca:base:process_repository_item filename /usr/local/lib/pmix/mca_preg_compress has bad prefix - expected:\n        pmix_mca_\nor\n        libpmix_mca_"
  - '[node01:1] [[1,0],0] ORTE_ERROR_LOG: Data unpack would read past end of buffer in file grpcomm_direct.c at line 355'
  - '[node01:1] tcp_peer_recv_connect_ack: received different version from [[1,0],1]: 4.0.3 instead of 4.1.2'
  - './app: Symbol `ompi_mpi_comm_world'' has different size in shared object, consider re-linking'
  - 'ImportError: mca_patcher_overwrite.so: undefined symbol: mca_patcher_base_patch_t_class'
  - |-
    mpiexec: Symbol `orte_schizo' has different size in shared object, consider re-linking
    ORTE_ERROR_LOG: Unable to start a daemon on the local node in file ess_singleton_module.c at line 582
    It looks like orte_init failed for some reason;
  - |-
    [[16385,0],0] usock_peer_send_blocking: send() to socket 48 failed: Broken pipe (32)
    [[16385,0],0]-[[16385,1],4] usock_peer_accept: usock_peer_send_connect_ack failed
  - 'mpirun: symbol lookup error: mpirun: undefined symbol: opal_libevent2022_event_base_loop'
  - '[node01:1] [[1,0],0] ORTE_ERROR_LOG: Data unpack would read past end of buffer in file util/nidmap.c at line 117'
  - |-
    An internal error has occurred in ORTE:
    [[1,0],1] FORCE-TERMINATE AT Data unpack would read past end of buffer:-26 - error grpcomm_direct.c(359)
mpi-window:
  - |-
    *** An error occurred in MPI_Win_create
    *** MPI_ERR_WIN: invalid window
mpi-wrapper-compiler:
  - '/opt/intel/oneapi/mpi/latest/bin/mpigxx: line 653: g++: command not found'
  - '/opt/conda/bin/mpicc: line 301: x86_64-conda-linux-gnu-cc: command not found'
  - '/usr/bin/mpicc: line 285: gcc-12: command not found'
  - |-
    The Open MPI wrapper compiler was unable to find the specified compiler
    gfortran in your PATH.
  - '/opt/intel/mpi/bin/mpicc: line 590: gcc: command not found'
  - '/opt/conda/bin/mpif90: line 376: x86_64-conda-linux-gnu-gfortran: command not found'
mpi-x-display:
  - 'Invalid MIT-MAGIC-COOKIE-1 keyInvalid MIT-MAGIC-COOKIE-1 key'
  - |-
    No protocol specified
    Hello from rank 0
mpi4py-no-library:
  - "ERROR: LoadError: libmpi could not be found"
  - 'ImportError: DLL load failed while importing MPI: The specified module could not be found.'
mpt-launch:
  - 'MPT ERROR: mpiexec_mpt must be used to launch all MPI applications'
mpt-limit:
  - 'MPT ERROR: The program attempted to create too many derived datatypes. You can increase MPI_TYPE_MAX'
mvapich-affinity:
  - "Warning! : Core id 20 does not exist on this architecture!\nCPU Affinity is undefined"
  - 'WARNING: You are running 4 MPI processes on a processor that supports up to 2 cores. If you still wish to run in oversubscribed mode, please set MV2_ENABLE_AFFINITY=0 and re-run the program.'
  - |-
    Warning! : Core id 32 does not exist on this architecture!
    CPU Affinity is undefined
    Error parsing CPU mapping string
  - 'Fatal error in MPI_Init: Other MPI error, error stack: smpi_setaffinity(2674).......: Error parsing CPU mapping string'
  - '[node01:mpi_rank_0][MPIDI_CH3I_set_affinity] WARNING: You are running 8 MPI processes on a processor that supports up to 4 cores.'
mvapich-no-cache:
  - 'WARNING: Error in initializing MVAPICH2 ptmalloc library.Continuing without InfiniBand registration cache support.'
openmpi-cuda-call:
  - |-
    The call to cuMemHostRegister(0x1, 134217728, 0) failed.
      Host:  node01
      cuMemHostRegister return value:  1
pmix-security:
  - |-
    A requested component was not found, or was unable to be opened.
    Host: node01
    Framework: psec
    Component: munge
  - |-
    A requested component was not found, or was unable to be opened.  This
    PMIX stopped checking at the first component that it did not find.
    Host:      node01
    Framework: psec
    Component: munge
    It looks like pmix_init failed for some reason; your parallel process is
  - '[node01:1234] PMIX ERROR: INVALID-CREDENTIAL in file psec_munge.c at line 100'
  - 'psec: munge failed to create credential: Socket communication error'
pmix-shared-store:
  - '[node01:1234] PMIX ERROR: PMIX_ERR_NOT_FOUND in file gds_shmem2.c at line 1000'
  - |-
    The gds/shmem2 component attempted to attach to a shared-memory segment at a
    particular base address, but was given a different one.
pmix-store-failed:
  - "PMIX ERROR: PMIX_ERR_NOMEM in file gds_shmem.c at line 1935\n*** Process received signal ***"
  - |-
    [node01:1] PMIX ERROR: NOT-FOUND in file gds_ds12_lock_pthread.c at line 168
    *** An error occurred in MPI_Init
slingshot-no-vni:
  - |-
    Open MPI failed an OFI Libfabric library call (fi_domain).  This is highly
    unusual; your job may behave unpredictably (and/or abort) after this.
      Error: Function not implemented (38)
  - 'open_fabric(1559): OFI fi_open domain failed (ofi_init.c:1559:open_fabric:Function not implemented)'
slurm-no-mpi-plugin:
  - |-
    srun: error: MPI type 'pmix' not found
    srun: error: cannot create mpi context for mpi/pmix
  - 'srun: error: Invalid MPI type ''pmix_v3'', --mpi=list for acceptable types'
slurm-no-pmix-library:
  - |-
    srun: error:  mpi/pmix_v3: init: (null) [0]: mpi_pmix.c:139: pmi/pmix: can not load PMIx library
    srun: error: cannot create mpi context for mpi/pmix
  - 'srun: error: (null) [0] mpi_pmix.c:133 [init] mpi/pmix: ERROR: pmi/pmix: can not load PMIx library'
ucx-backlog:
  - 'UCX  ERROR try to increase "net.core.somaxconn", "net.core.netdev_max_backlog", "net.ipv4.tcp_max_syn_backlog" to the maximum value on the remote node'
ucx-device:
  - 'ucp_context.c:588  UCX  WARN  device ''self'' is not available'
  - 'UCX  WARN  transports ''cuda_copy'',''cuda_ipc'' are not available, please use one or more of: mm, posix, self'
ucx-gpu-transport:
  - |-
    select.c:312  UCX  ERROR no copy across memory types transport to <no debug data>: Unsupported operation
    pml_ucx.c:208 Error: Failed to create UCP worker
    No components were able to be opened in the pml framework.
ucx-memory-hooks:
  - 'UCX  WARN  failed to set UCM memtype event handler: Unsupported operation'
  - 'common_ucx.c:149  Warning: UCX is unable to handle VM_UNMAP event. This may cause performance degradation or data corruption.'
ucx-sysv-memory:
  - |-
    mm_sysv.c:120  UCX  ERROR   failed to allocate 4292720 bytes with mm for mm_recv_desc
    sys.c:915 UCX ERROR shmget(size=4292608 flags=0x7b0) for mm_recv_desc failed: No space left on device, please check shared memory limits by 'ipcs -l'
ucx-too-many-devices:
  - 'ucp_context.c:535  UCX  ERROR Only up to 8 memory domains are supported (have: 10)'
ucx-unfinished:
  - "[1.1] [node01:1:0]  rcache.c:360  UCX  WARN  mlx5_0: destroying inuse region 0x1 [0x7f00..0x7f10] gt rw ref 1 lkey 0x1"
  - "MPICH: Builtin communicator 44000000 has pending 1 references."
  - 'mpool.c:54   UCX  WARN  object 0x1 {flags:0x2040 recv length 8 host memory} was not returned to mpool ucp_requests'
ucx-version:
  - '[1650000000.1] [node01:1:0] ucp_context.c:1470 UCX  WARN  UCP version is incompatible, required: 1.11, actual: 1.8 (release 0 /lib64/libucp.so.0)'
infiniband-port-down:
  - "cables, subnet manager configuration, etc.  The openib BTL will be\nignored for this job."
mpi-registered-memory:
  - "This may be caused by your OpenFabrics vendor limiting the amount of"
mpi-plugin-failed:
  - "component_find: unable to open /opt/mpi/lib/openmpi/mca_shmem_mmap: mca_shmem_mmap.so: undefined symbol: opal_show_help (ignored)\n  opal_shmem_base_select failed"
  - "unable to open mca_sec_basic: /usr/lib/openmpi/mca_sec_basic.so: undefined symbol: opal_sec_base_framework (ignored)\n*** Process received signal ***\nSignal: Floating point exception (8)\n[ 1] /opt/mpi/lib/libopen-pal.so.40(opal_hash_table_get_value_ptr+0x5c)[0x7ff8bcca918c]"
pmix-versions:
  - "[node01:64919] PMIX ERROR: OUT-OF-RESOURCE in file client/pmix_client.c at line 228\n[node01:64919] OPAL ERROR: Error in file pmix2x_client.c at line 109\n*** An error occurred in MPI_Init_thread"
  - "[node01:601313] PMIX ERROR: OUT-OF-RESOURCE in file base/bfrop_base_unpack.c at line 750"
  - "PMIX ERROR: BAD-PARAM in file base/bfrop_base_unpack.c at line 692"
  - '[node01:1234] PMIX ERROR: PACK-MISMATCH in file client/pmix_client.c at line 832'
  - '[node01:1234] PMIX ERROR: UNPACK-PAST-END in file event/pmix_event_registration.c at line 82'
  - 'PMIX ERROR: UNPACK-INADEQUATE-SPACE in file base/bfrop_base_unpack.c at line 100'
mpi-program-format:
  - "[proxy:0:0@node01] HYDU_create_process (utils/launch/launch.c:75): execvp error on file ./app (Exec format error)"
  - "Open MPI tried to fork a new process via the \"execve\" system call but\nfailed.\n  Application name:  ./run.sh\n  Error:             Exec format error"
mpi-too-few-nodes:
  - 'Cannot place all ranks on node list'
  - 'apsched: claim exceeds reservation''s node-count'
  - |-
    Your job has requested a conflicting number of processes for the
    application:
mpi-no-nodes:
  - 'There are no nodes allocated to this job.'
mpi-mapping-sockets:
  - |-
    Your job failed to map because the resulting process placement
    would cause the process to be bound to CPUs in more than one
    package:
mpi-needs-infiniband:
  - "app: Rank 0:0: MPI_Init: Can't initialize RDMA device"
  - "app: Rank 0:0: MPI_Init: ibv_get_device_list() failed\nMPI_Init: MPI BUG: Cannot initialize RDMA protocol"
  - "app: Rank 0:0: MPI_Init: didn't find active interface/port\napp: Rank 0:0: MPI_Init: Can't initialize RDMA device"
  - 'MPIDI_CH3I_RDMA_init: rdma_open_hca(575): No IB device found'
mpi-psm-down:
  - "node01.4242Can't get InfiniBand LID in psm_ep_open: is SMA running?"
  - "node01.4242Couldn't get lid&gid from any unit/port (err=23)"
  - "node01.4242can't open /dev/ipath, network down (err=26)"
  - "node01.4242Driver initialization failure on /dev/ipath (err=23)\n[0] MPI startup(): tmi fabric is not available and fallback fabric is not enabled"
mpi-copy-address:
  - "Assertion failed in file ../../src/mpid/ch4/shm/posix/eager/include/intel_transport_recv.h at line 1160: cma_read_nbytes == size"
  - '[node01:12345] Read -1, expected 40000, errno = 14'
mpi-window-threads:
  - 'The OSC pt2pt component does not support MPI_THREAD_MULTIPLE in this release.'
mpi-bad-type:
  - 'Fatal error in PMPI_Type_size: Invalid datatype, error stack:'
mpi-finalize-flush:
  - "flush_send(970)..................: OFI call tsenddata failed (default nic=bridge102: No such file or directory)"
  - "MPIDI_OFI_handle_cq_error(593): OFI poll failed (ofi_events.c:595:MPIDI_OFI_handle_cq_error:Input/output error)\nFatal error in internal_Finalize: Other MPI error\nflush_send_queue(812)"
intel-mpi-pmi-ignored:
  - "MPI startup(): Warning: I_MPI_PMI_LIBRARY will be ignored since the hydra process manager was found"
mpi-shm-attach:
  - "Fatal error in MPI_Init: Other MPI error, error stack:\nMPIU_SHMW_Seg_create_attach_templ(637): open failed - No such file or directory"
  - "Fatal error in PMPI_Init: Other MPI error, error stack:\nMPIDU_Init_shm_init(184): unable to attach to shared memory"
mpi-no-pmix:
  - "[node01:10972] [[55297,0],0] ORTE_ERROR_LOG: Not found in file ess_hnp_module.c at line 320\n  opal_pmix_base_select failed\n  --> Returned value Not found (-13) instead of ORTE_SUCCESS"
  - "mca_base_component_repository_open: unable to open mca_pmix_ext3x: libpmix.so.2: cannot open shared object file: No such file or directory (ignored)\nIt looks like orte_init failed for some reason; your parallel process is\n  opal_pmix_base_select failed\n  --> Returned value Not found (-13) instead of ORTE_SUCCESS"
mpi-grid:
  - "\"system/decomposeParDict\" specifies 4 processors but job was started with 2 processors."
  - "ERROR: Processor partitions do not match number of allocated processors"
  - "mpi4py.MPI.Exception: Invalid dimension argument, error stack:\ninternal_Dims_create(71): MPI_Dims_create(nnodes=7, ndims=2, dims=0x7f7c1f0878f0) failed\nMPIR_Dims_create(599)...: Cannot partition nodes as requested "
  - "mpi4py.MPI.Exception: Invalid argument, error stack:\ninternal_Cart_create(103): MPI_Cart_create(MPI_COMM_WORLD, ndims=2, dims=0x7f7c1f0878f0, periods=0x7f7c1f0878e0, reorder=0, comm_cart=0x7f7c061b8ee0) failed\nMPIR_Cart_create_impl(41): Size of the communicator (1) is smaller than the size of the Cartesian topology (4)"
  - "Fatal error in PMPI_Dims_create: Invalid dimension argument, error stack:\nMPIR_Dims_create(625): Cannot partition nodes as requested"
  - "*** An error occurred in MPI_Cart_create\n*** on communicator MPI_COMM_WORLD\n*** MPI_ERR_ARG: invalid argument of some other kind"
  - "Fatal error in PMPI_Cart_create: Invalid argument, error stack:\nMPIR_Cart_create(55): Size of the communicator (4) is smaller than the size of the Cartesian topology (8)"
mpi-bad-operation:
  - "mpi4py.MPI.Exception: Invalid MPI_Op, error stack:\ninternal_Allreduce_c(342): MPI_Allreduce_c(sendbuf=0x56542b515e70, recvbuf=0x56542bbb3330, count=1, MPI_DOUBLE, MPI_BAND, MPI_COMM_WORLD) failed\ninternal_Allreduce_c(242): MPI_Op operation not defined for this datatype "
  - "Fatal error in PMPI_Allreduce: Invalid MPI_Op, error stack:\nMPIR_SUM_check_dtype(106): MPI_Op MPI_SUM operation not defined for this datatype"
  - "*** An error occurred in MPI_Allreduce: the reduction operation MPI_SUM is not defined on the MPI_CHARACTER datatype\n*** MPI_ERR_OP: invalid reduce operation"
  - "*** MPI_ERR_OP: invalid reduce operation"
  - "MPIR_MAXLOC_check_dtype(151): MPI_Op MPI_MAXLOC operation not defined for this datatype"
  - "*** MPI_ERR_OP: invalid reduce operation\nthe reduction operation MPI_SUM is not defined on the MPI_CHAR datatype"
mpi-bad-request:
  - "Fatal error in PMPI_Waitall: Request pending due to failure, error stack:\nPMPI_Waitall(370): The supplied request in array element 0 was invalid (kind=0)"
  - "Fatal error in PMPI_Waitall: Request pending due to failure, error stack:\nPMPI_Waitall(322): The supplied request in array element 0 was invalid (kind=0)"
mpi-bad-count:
  - "ValueError: message: negative count -1"
  - "*** An error occurred in MPI_Isend\n*** MPI_ERR_COUNT: invalid count argument"
  - "Abort(671771394) on node 0 (rank 0 in comm 0): Fatal error in internal_Send: Invalid count, error stack:\ninternal_Send(124): MPI_Send(buf=0x55c63cae5160, count=-1, MPI_INT, 0, 0, MPI_COMM_WORLD) failed\ninternal_Send(61).: Negative count, value is -1"
mpi-io-prefix:
  - "mpi4py.MPI.Exception: Other I/O error , error stack:\ninternal_File_open(4099)....: MPI_File_open(MPI_COMM_WORLD, filename=lustre:a.nc, amode=5, MPI_INFO_NULL, fh=0x7f7c01d8c7f0) failed\nADIO_FileSysType_prefix(619): *iofstypeunsupported lustre:a.nc"
  - "Other I/O error , error stack:\nADIO_RESOLVEFILETYPE(650): Specified filesystem is not available"
  - "The specified filesystem prefix is not supported in this library:\n    history.2023-03-10_15:00:00.nc"
mpi-tcp-ports:
  - "[btl_tcp_component.c:966:mca_btl_tcp_component_create_listen] bind() failed: no port available in the range"
  - "[btl_tcp_endpoint.c:730:mca_btl_tcp_endpoint_start_connect] bind on local address (10.0.0.1:0) failed: Address already in use (98)."
mpi-shared-file-pointer:
  - "[node01:75531] [1]mca_sharedfp_lockedfile_file_open: Error during file open"
mpi-runtime-unreachable:
  - "It looks like MPI runtime init failed for some reason; your parallel process is\n  node rank\n  --> Returned \"Not found\" (-13) instead of \"Success\" (0)"
mpi-credentials:
  - "bstrap\\service\\service_launch.c (298): server rejected credentials\nbstrap\\src\\hydra_bstrap.c (383): error launching bstrap proxy\nmpiexec.c (1754): error setting up the boostrap proxies"
  - "Credentials for user rejected connecting to node01\nAborting: Unable to connect to node01"
mpi-no-service:
  - "Error connecting to the Service\n[mpiexec@node01] ..\\hydra\\utils\\sock\\sock.c (270): unable to connect from \"node01\" to \"node01\" (No error)"
mpi-ssh-login:
  - "Host key verification failed.\n-----\nORTE was unable to reliably start one or more daemons."
  - "Permission denied, please try again.\nroot@worker-1: Permission denied (publickey,password).\n-----\nORTE was unable to reliably start one or more daemons."
mpi-bus-error:
  - "Program terminated with signal 7, Bus error.\n#0  MPIDI_POSIX_eager_init (global_rank=1, num_global=177087) at ../../src/mpid/ch4/shm/posix/eager/include/intel_transport_init.h:2939"
  - "[node01:03983] Signal: Bus error (7)\n[node01:03983] Signal code: Non-existant physical address (2)\n[node01:03983] [ 2] /lib64/libfabric.so.1(+0x625500)[0x7f04af005500]"
mpi-gpu-aware-needed:
  - "[3]PETSC ERROR: PETSc is configured with GPU support, but your MPI is not GPU-aware. For better performance, please use a GPU-aware MPI."
mpi-ucc:
  - "[node01:831195] Error: coll_ucc_module.c:265 - mca_coll_ucc_init_ctx() UCC library doesn't support MPI_THREAD_MULTIPLE"
mpi-ext-missing:
  - "fatal error: mpi-ext.h: No such file or directory"
ucx-no-sysfs:
  - "[1700000000.1] [node01:1:0]  tcp_iface.c:505  UCX  ERROR opendir(/sys/class/net) failed: No such file or directory"
  - "[1700000000.1] [node01:1:0]  tcp_iface.c:837  UCX  ERROR scandir(/sys/class/net) failed: No such file or directory"
mpi4py-buffer:
  - "ValueError: mismatch in send and receive MPI datatypes"
  - "ValueError: mismatch in send count 3 and receive count 4"
  - "KeyError: \"cannot map 'O' to MPI datatype\""
  - "ValueError: message: expecting 2 to 4 items"
  - "File \"mpi4py/MPI/asbuffer.pxi\", line 140, in mpi4py.MPI.PyMPI_GetBuffer\nValueError: ndarray is not contiguous"
  - "mpi4py/MPI/msgbuffer.pxi in mpi4py.MPI.message_vector\nValueError: message: cannot infer count, number of entries 10 is not a multiple of required number of blocks 4"
mpi4py-incomplete:
  - "from mpi4py import MPI\nImportError: cannot import name 'MPI' from 'mpi4py' (/opt/lib/python3.9/site-packages/mpi4py/__init__.py)"
mpi-io-view:
  - "MPI_File_set_view: **iobadoverlap displacements of filetype must be in a monotonically nondecreasing order"
cray-pmi-port:
  - "launch RPC: Couldn't allocate a port for PMI to use"
  - "[unset]:_pmi_inet_listen_socket_setup:socket setup failed\n[PE_0]:inet_listen_socket_setup:inet_setup_listen_socket: bind failed port 63001 listen_sock = 3 Address already in use"
mxm-frequencies:
  - "[1500000000.1] [node01:123:0]         sys.c:744  MXM  WARN  Conflicting CPU frequencies detected, using: 2600.00"
mpi-leaked-handles:
  - "In direct memory block for handle type DATATYPE, 3 handles are still allocated"
mpi-no-topology:
  - "topology discovery failed\n  --> Returned value Not supported (-8) instead of ORTE_SUCCESS"
mpi-xpmem-attach:
  - "mm_xpmem.c:1 UCX  ERROR failed to attach xpmem apid 0x4 offset 0x7f00 length 4096: Cannot allocate memory"
  - "MPT ERROR: In xpmem_attach: Rank 0 could not attach 140700025802752 static bytes\n, rc = -1, errno = 12"
mpi-gpu-direct:
  - "UCX  ERROR mlx5_0: Couldn't enable GPUDirect RDMA. Please make sure nv_peer_mem or amdgpu plugin installed correctly."
mpi-binding-level:
  - "Binding is performed to the first available specified object type\nwithin the object where the process was mapped. In other words,\nbinding can only be done to the mapped object or to a resource located\nbeneath that object.\nThe specified binding lies above the mapping object type:\n   Mapping level: BYHWTHREAD\n   Binding level: CORE\nPlease correct the map/bind directives and try again."
  - "Binding is performed to the first available specified object type\nwithin the object where the process was mapped. In other words,\nbinding can only be done to the mapped object or to a resource located\nbeneath that object.\nThe specified binding lies above the mapping object type:\n   Mapping level: BYCORE\n   Binding level: PACKAGE\nPlease correct the map/bind directives and try again."
mpi-oob-ud:
  - "Failed to modify the attributes of a queue pair (QP):\n\nHostname: node01\nMask for QP attributes to be modified: 113\nError:    Invalid argument"
slingshot-event-queue:
  - "libfabric:1:cxi:core:cxip_evtq_progress():374<warn> nid1: Cassini Event Queue overflow detected."
mpi-window-shared:
  - "*** An error occurred in MPI_Win_allocate_shared\n*** MPI_ERR_RMA_SHARED: Memory cannot be shared"
mpi-window-attach:
  - "*** An error occurred in MPI_Win_attach\n*** MPI_ERR_RMA_ATTACH: Could not attach RMA segment"
openmpi-no-libcuda:
  - "The library attempted to open the following supporting CUDA libraries,\nbut each of them failed.\n/usr/lib64/libcuda.so.1: cannot open shared object file: No such file or directory"
  - "[node01:4242] 3 more processes have sent help message help-mpi-common-cuda.txt / dlopen failed"
  - "[node01:1] mca_base_component_repository_open: unable to open mca_accelerator_cuda: libcuda.so.1: cannot open shared object file: No such file or directory (ignored)"
mpi-stdin:
  - "[mpiexec@node01] control_cb (pm/pmiserv/pmiserv_cb.c:781): error reading from stdin"
mpi-not-built-in:
  - "Trying to use the dummy Pstream library.\nThis dummy library cannot be used in parallel mode"
  - "RuntimeError: Distributed package doesn't have MPI built in."
mpi-started-twice:
  - " failed, reason='duplicate_keysharedFilename[0]'\nMPIDI_CH3I_Seg_commit(337): PMI_KVS_Put returned -1"
mpich-singleton:
  - "[unset]:   But the necessary mpiexec is not in your path."
mpi-psm-requests:
  - "node01:2.0.Exhausted 1048576 MQ isend request descriptors, which usually"
mpi-efa-memory:
  - "Libfabric EFA provider has encountered an internal error:\n\nLibfabric error: (-12) Cannot allocate memory\nEFA internal error: (4112) Failure to post internal receive buffers"
mpi-call-failed:
  - "[node01:4242] 3 more processes have sent help message help-mpi-errors.txt / mpi_errors_are_fatal"
