version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-peer-lost
    title: A rank lost its connection to another
    rank: follows
    match:
      - '{btl_tcp|UCX ERROR|MPID_nem_tcp}{~[^\n]*}{Connection reset by|Endpoint timeout|readv failed|Broken pipe|socket closed}'
      - 'peer process has unexpectedly disconnected'
      - 'Read -1, expected {~\d+}, errno = 3'
      - '{~\(\d+\)\.*}: {Communication error with rank|Process failed}'
      - '{help-mpi-btl-tcp.txt / peer hung up|such peer hangups are frequently caused|error handler invoked with status -25|Error: ucx send failed: Connection reset}'
      - '{process_vm_readv|process_vm_writev}*No such process'
      - 'tcp_peer_send_blocking: send() to socket'
      - '): Failure during collective'
      - '.: Failure during collective'
      - 'Assertion failed in file {~\S*}socksm.c at line {~[^\n]*}POLLERR'
    sample: 'mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)'
    cause: Usually the other rank has crashed or was killed for its memory. Otherwise the network between the nodes failed. At the very end of a run, it may only mean that the other rank has already finished.
    fix: Look for an earlier message from another rank, and check the job's peak memory.
    explains: [mpi-call-failed, mpi-assertion, assertion-failed]
  - id: infiniband-access
    title: The network adapter refused a transfer
    match:
      - '{Remote operation error|Remote access error|Remote invalid request error|Remote invalid request|Local protection error|Local protection|Local length error|Local QP operation|Remote access|Remote OP|Local length} on mlx'
      - 'CQ with status {REMOTE ACCESS ERROR|REMOTE INVALID REQUEST ERROR|REMOTE OPERATION ERROR|LOCAL PROTOCOL ERROR|LOCAL LENGTH ERROR}'
    sample: ib_mlx5_log.c:179  Remote operation error on mlx5_0:1/IB (synd 0x14 vend 0x89 hw_synd 0/0)
    cause: A buffer was freed or too short while a transfer used it, or the node cannot reach GPU memory directly.
    fix: Keep buffers until their requests complete. With GPU buffers, try UCX_IB_GPU_DIRECT_RDMA=no. If that is not it, send the help desk the job's id.
  - id: infiniband-queue-pairs
    title: The job has used up the network adapter's connections
    match:
      - '{failed to create qp|ibv_create_qp}*{Resource temporarily unavailable|Cannot allocate memory}'
      - 'A process failed to create a queue pair'
      - '{~help-[\w-]+}.txt / ibv_create_qp'
    sample: 'rc_iface.c:968  UCX  ERROR failed to create qp: Resource temporarily unavailable'
    cause: The rc transport opens a connection between every two ranks that talk, which a job of thousands of ranks exhausts. In a small job, the limit on locked memory is the likelier cause.
    fix: Unset UCX_TLS, so that UCX can choose dc or ud, and check that ulimit -l is unlimited inside the job.
  - id: infiniband-device
    title: The network adapter could not be opened
    rank: general
    match:
      - '{ibv_create_cq|ibv_create_qp|ibv_create_ah|ibv_open_device|ibv_create_srq|ibv_alloc_pd|ibv_modify_qp|ibv_query_device}{~[^\n]*}failed'
      - 'UCX ERROR {~(?:\S+ )?}failed to {create|modify} {~\w* ?}QP'
      - 'UCX ERROR {Invalid gid|ibv_|uct_iface_open}'
      - 'rdma_iba_hca_init{~\S*} {Attributes failed sanity check|Failed to|cannot create}'
      - 'UCX ERROR {Invalid active_|mlx5dv_}'
    without: ['UCX DEBUG {~(?:\S+ )?}ibv_']
    sample: 'ib_iface.c:1138 UCX  ERROR ibv_create_cq(cqe=256) failed: Connection timed out'
    cause: The adapter or its driver is in a bad state or is newer than this MPI or UCX, the limit on locked memory is low, or the chosen port is not the cluster's network.
    fix: Check ulimit -l in the job, and the ports with ibv_devinfo. Name the right one in UCX_NET_DEVICES, or use a newer MPI or UCX. If one node always fails, tell the help desk.
  - id: infiniband-no-route
    title: The network adapter cannot reach the other node's address
    match: ['ibv_create_ah({~[^\n]*}failed: {Connection timed out|No route to host|Network is unreachable|No such device}']
    sample: 'UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1 dgid=::ffff:192.0.2.55 sgid_index=3) for UD verbs connect on mlx5_2 failed: Connection timed out'
    cause: UCX has chosen a RoCE adapter, or an address (GID) of it, on a network that the other node is not on. Nodes often have several.
    fix: Name the adapter of the cluster's own network in UCX_NET_DEVICES, and if need be its address in UCX_IB_GID_INDEX; ibv_devinfo -v lists both. If one node always fails, tell the help desk.
    explains: [mpi-unreachable, infiniband-device]
  - id: infiniband-no-device-file
    title: The network adapter's device file is missing
    match: ['ibv_open_device({~\w+}) failed: No such file or directory']
    sample: 'UCX  ERROR ibv_open_device(mlx5_0) failed: No such file or directory'
    cause: The adapter is listed under /sys, but is not in /dev/infiniband. That is usual in a container that was not given the devices.
    fix: Pass /dev/infiniband into the container, as with Docker's --device. To do without the adapter, set UCX_TLS=self,sm,tcp. Outside a container, tell the help desk.
    explains: [infiniband-device]
  - id: ucx-devx
    title: The adapter's driver lacks the DEVX interface that UCX tries
    match: ['UCX ERROR mlx5dv_devx_{~[^\n]*}{Protocol not supported|Operation not supported}']
    sample: 'UCX  ERROR mlx5dv_devx_create_event_channel() failed: Protocol not supported'
    cause: UCX drives Mellanox adapters through DEVX where it can, and the node's kernel driver does not offer all of it. Often UCX and rdma-core are newer than the driver, as in a container.
    fix: Switch DEVX off, or use the site's UCX.
    commands: ['export UCX_IB_MLX5_DEVX=no']
    explains: [infiniband-device]
  - id: ucx-version
    title: The UCX library is older than the one that the MPI or program was built with
    severity: warning
    match: ['UCP {version|API version} is incompatible']
    sample: 'UCX  WARN  UCP version is incompatible, required: 1.15, actual: 1.12 (release 1)'
    cause: An older UCX comes first on the library path.
    fix: Load the UCX module that belongs to the MPI; ldd shows which libucp is taken.
  - id: mpi-internal
    title: The network or the MPI library failed during a call
    rank: general
    match:
      - '{MPIDI_OFI_handle_cq_error|OFI poll failed|MPIDI_OFI_progress(|MPI_ERR_INTERN|GNI_CqGetEvent|Unexpected DAPL event|PTLTE_NOT_FOUND}'
      - 'PtlTE {~\d}'
      - '{Error returned from fi_cq_readerr|OFI MTL is aborting|Got completion with error}'
      - 'MPT ERROR: ibdev_'
      - 'MPT ERROR: {Extracting flags from IB packet|Unrecoverable network error}'
      - 'Control shouldnt reach here in prototype'
      - 'OFI tagged {~[\w ]+} failed'
      - '{PSM2 returned unhandled|Received eager message(s) ptype}'
      - 'CQ with status WORK REQUEST FLUSHED ERROR'
      - '{unexpected disconnect completion event from|unexpected DAPL connection event}'
      - '{~help-[\w-]+}.txt / {of error event|of unknown event|error polling network}'
      - '{OpenFabrics stack has reported a network error event|OpenFabrics stack has reported an unknown network|occurred in attempting to make network progress}'
      - '{Too many send context reset|Send context reset failed|ErrPkt: Checksum mismatch|Locally detected duplicate LIDs}'
      - 'opcode={~\w+} from an unknown process'
      - '{~\d*}SDMA completion error: {~-?\d}'
      - 'EFA provider has {encountered|encounterd} an internal error'
    sample: 'MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)'
    cause: A peer has died, a link or node is faulty, or the adapter has run out of room for messages.
    fix: Look for an earlier error from another rank. If there is none, run again, with fewer ranks on each node if it always fails at the same place, and send the help desk the job's id and nodes.
    explains: [file-system-fault]
  - id: mpi-unreachable
    title: The ranks have no network in common
    match:
      - '{At least one pair of MPI processes are unable to reach each other|no active messages transport|no usable transports/devices|Failed to receive UCX worker address}'
      - 'Returned Unreachable (-12)'
      - '{UCX ERROR|Error: ucp_|ucp_ep_create|Error: Failed|ucx function returned}{~[^\n]*}Destination is unreachable'
      - '^Destination is unreachable'
      - 'because at least one MPI process is unreachable'
      - '{unable to reach each other for MPI communications|forgetting to specify the self BTL|BTLs attempted:|help-mca-bml-r2.txt / unreachable proc}'
      - '{Failed to resolve UCX endpoint for rank|no auxiliary transport to|no remote registered memory access transport}'
      - 'in the currently enabled PSM2_DEVICES'
      - 'is on host: {~\S+} Process 2 ('
      - '{~help-[\w-]+}.txt / mpi_init:startup:pml-add'
    sample: 'UCX  ERROR no active messages transport to <no debug data>: self/memory - Destination is unreachable'
    cause: UCX_TLS, UCX_NET_DEVICES, PSM2_DEVICES or an MCA setting excludes the transport that is needed, or this MPI was built without the site's network.
    fix: 'Unset such variables, or keep self, shared memory and a network in their lists. Use the site''s MPI. ucx_info -d lists the transports of a node. "no peer failure handler" says that a transport is there, but lacks what the program asks of it in this UCX: use a newer one.'
  - id: ucx-device
    title: UCX was told to use a device or transport that this node lacks
    severity: warning
    match:
      - 'UCX WARN {network device|device|transport}*not available'
      - 'not available, please use one or more of:'
    sample: 'UCX  WARN  network device ''mlx5_0:1'' is not available, please use one or more of: ''eth0''(tcp)'
    cause: UCX_NET_DEVICES or UCX_TLS was written for another machine, or this UCX was built without that transport.
    fix: Unset the variable, or choose from what ucx_info -d shows on a compute node.
  - id: ucx-too-many-devices
    title: The node has more devices and transports than this UCX supports
    match:
      - 'exceeded transports/devices limit'
      - 'up to {~\d+} memory domains are supported'
    sample: 'ucp_context.c:1004 UCX  ERROR exceeded transports/devices limit (70 requested, up to 64 are supported)'
    cause: UCX opens every transport on every adapter and interface, including virtual ones, and its tables have a fixed size.
    fix: Name only those that you need in UCX_NET_DEVICES or UCX_TLS, or use a newer UCX. ucx_info -d lists them.
  - id: infiniband-retry
    title: A node stopped answering on the network
    match:
      - '{Transport retry count exceeded|RETRY EXCEEDED ERROR|InfiniBand retry count between two MPI processes}'
      - '{unhandled timeout error|RNR retry count exceeded|receiver not ready error}'
      - 'Got completion with error 12'
      - 'uct_ud_ep_deferred_timeout_handler'
      - '{OpenFabrics receiver not ready retry count|IBV_WC_RETRY_EXC_ERR|something awry within the InfiniBand fabric}'
      - 'PSM2 EP connect error ({Endpoint could not be reached|Operation timed out}'
      - '{btl_openib_ib_retry_count - The number of times|btl_openib_ib_timeout - The local ACK timeout}'
      - 'transport retry counter exceeded'
      - 'help-mpi-btl-openib.txt / {pp retry|pp rnr|srq rnr}'
      - 'Unresponsive {receiver (|remote (was}'
      - 'This error is detected {locally|remotely}**{no longer being present|peer process is no longer present}'
    sample: ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
    cause: A rank on another node has died, a link is faulty, or the nodes use ports that do not reach each other.
    fix: Look for an earlier error from another rank. If every run fails under UCX, name the cluster's port in UCX_NET_DEVICES. Otherwise send the help desk the job's id and nodes.
  - id: mpi-hcoll
    title: Mellanox's collectives library cannot start
    severity: warning
    match:
      - '{Hcol library init failed|ml_discover_hierarchy exited with error|is not available but requested in hierarchy|You must specify a valid HCA device by setting}'
      - '[LOG_CAT_ML] Unable to get list of available IB devices'
    sample: coll_hcoll_module.c:311 - mca_coll_hcoll_comm_query() Hcol library init failed
    cause: HCOLL finds no InfiniBand adapter that it can use, or not its own plug-ins. Open MPI usually goes on with its own collectives.
    fix: Switch it off.
    commands: ['export OMPI_MCA_coll_hcoll_enable=0']
  - id: mpi-assertion
    title: A check inside the MPI library or UCX failed
    rank: general
    match:
      - 'Assertion failed in file {~\S*}{src/mpi|src/util/|src/include/|adio/}'
      - '{~\.(?:c|inl|h):\d+} Assertion*failed**{libucs|==== backtrace}'
    sample: 'Assertion failed in file ../../src/mpid/ch4/src/intel/ch4_shm_coll.c at line 2266: comm->shm_numa_layout[my_numa_node].base_addr'
    cause: This release has a fault or is older than the machine, or the program has overwritten its memory.
    fix: Try a newer release or another MPI. With Intel MPI and a file name that holds shm, I_MPI_FABRICS=ofi avoids that code. If every MPI fails, check the program with -fsanitize=address.
    explains: [assertion-failed]
  - id: ucx-worker
    title: UCX could not start
    rank: follows
    match: ['Error: Failed to create UCP worker']
    sample: 'pml_ucx.c:291  Error: Failed to create UCP worker'
    cause: 'It could not open one of its transports: the limit on locked memory is low, an adapter is not usable, or UCX_TLS leaves too little.'
    fix: Paste the UCX ERROR lines above it. Check ulimit -l and ucx_info -d inside the job.
    explains: [mpi-init-failed, mpi-call-failed]
  - id: mpi-pml-mismatch
    title: The ranks chose different messaging layers
    match: ['selected pml {~\S+} but peer']
    sample: '[node02] [[1,0],1] selected pml ob1, but peer [[1,0],0] on node01 selected pml ucx'
    cause: Open MPI picks a PML on each node. The nodes differ in their adapters or libraries, or the fast network failed to open on one.
    fix: Ask for nodes of one type, or force one layer everywhere, as with --mca pml ucx or --mca pml ob1.
    explains: [mpi-unreachable]
  - id: mpi-pml-unusable
    title: Open MPI cannot use the messaging layer that was asked for
    rank: general
    match:
      - '{No components were able to be opened in the pml framework|mca_pml_base_open() failed}'
      - 'PML {~\w+} cannot be selected'
    sample: 'No components were able to be opened in the pml framework.'
    cause: A setting such as --mca pml ucx forces it, but this Open MPI was built without it, its library is missing, or it finds no adapter that it supports on this node.
    fix: Remove the setting or unset OMPI_MCA_pml. ompi_info | grep pml lists the layers, and ucx_info -d the adapters.
  - id: ucx-backlog
    title: UCX could not make its TCP connections
    match: ['try to increase net.core.somaxconn']
    sample: 'UCX  ERROR try to increase "net.core.somaxconn", "net.core.netdev_max_backlog", "net.ipv4.tcp_max_syn_backlog" to the maximum value on the remote node'
    cause: Too many ranks connect at once for the kernel's queue, or the other side has died. On a cluster, UCX should not need TCP at all.
    fix: Check with ucx_info -d that the fast network is seen, and unset UCX_TLS. Only an administrator can raise those limits.
  - id: ucx-no-sysfs
    title: UCX cannot list the network interfaces, since /sys is missing
    match: ['UCX ERROR {scandir|opendir}(/sys/class/net) failed']
    sample: 'tcp_iface.c:837  UCX  ERROR scandir(/sys/class/net) failed: No such file or directory'
    cause: The program runs in a build sandbox, a chroot or a container without /sys. UCX then has no TCP transport, and on one node the run often goes on.
    fix: Mount /sys there, or keep to shared memory with UCX_TLS=self,sm.
    explains: [file-missing]
  - id: mpi-ucc
    title: Open MPI cannot use the collectives library UCC
    severity: warning
    match: ['mca_coll_ucc_{~\w+\(\)} {mca_coll_ucc_save_coll_handlers failed|UCC library doesnt support|UCC lib init failed|UCC context create failed}']
    sample: 'Error: coll_ucc_module.c:474 - mca_coll_ucc_module_enable() mca_coll_ucc_save_coll_handlers failed'
    cause: UCC's priority is too low among the collective components, it lacks the thread support that the program asks for, or it could not start. Open MPI goes on with its own collectives.
    fix: Switch it off with OMPI_MCA_coll_ucc_enable=0. To keep it, set OMPI_MCA_coll_ucc_priority=100, and for threads use a UCX built with --enable-mt.
  - id: mxm-frequencies
    title: MXM sees cores that run at different speeds
    severity: warning
    match: ['WARN Conflicting CPU frequencies detected']
    sample: 'sys.c:744  MXM  WARN  Conflicting CPU frequencies detected, using: 2600.00'
    cause: The cores scale their clocks, and Mellanox's library picks one value for its timers. It is harmless.
    fix: Ignore it, or set MXM_LOG_LEVEL=error. If the run failed, the cause is elsewhere.
  - id: mpi-oob-ud
    title: An old Open MPI cannot use InfiniBand for its control messages
    severity: warning
    match: ['{there are UD-capable Verbs devices on your|Failed to modify the attributes of a queue pair (QP)}']
    sample: |-
      Open MPI has detected that there are UD-capable Verbs devices on your
      system, but none of them were able to be setup properly.
    cause: Its component ud could not set up the adapter, which may have no usable port. The launcher goes on over TCP.
    fix: Leave it out with OMPI_MCA_oob=^ud, and check the ports with ibv_devinfo.
