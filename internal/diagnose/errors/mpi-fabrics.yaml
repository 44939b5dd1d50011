version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-openib
    title: Open MPI's old openib transport does not suit this adapter
    severity: warning
    match:
      - '{error initializing an OpenFabrics device|No OpenFabrics connection schemes reported|No preset parameters were found for the device|Default device parameters will be used|the openib BTL (OpenFabrics support) will be disabled}'
      - '{infiniband ports on a device are not used by default|by setting the btl_openib_allow_ib MCA|setting the MCA parameter btl_openib_warn_no_device_params_found}'
      - 'help-mpi-btl-openib{~\S*} / {error in dev|no device par|ib port not|no cpcs|init-fail-create|gid index}'
      - '{failed to open an OpenFabrics device|failed to query an OpenFabrics device|while trying to create an internal queue}'
      - 'btl_openib{~\S*} error obtaining device attributes'
      - 'ibv_exp_query_device: invalid comp_mask'
      - 'Device vendor part ID:'
      - 'Local port: {~\d+} CPCs attempted:'
      - 'Local adapter: {~\S+} Local port:'
      - 'help-opal-common-verbs.txt / {ibv_open_device|ibv_query_device}'
    sample: 'WARNING: There was an error initializing an OpenFabrics device.'
    cause: It does not know this adapter or cannot use its port; since Open MPI 4, InfiniBand is left to UCX. The program goes on with UCX or, far slower, with TCP.
    fix: Leave that transport out, and use UCX between nodes, with --mca pml ucx. If ompi_info | grep ucx shows nothing, take an Open MPI built with it.
    commands:
      - export OMPI_MCA_btl=^openib
  - id: mpi-openib-device
    title: Open MPI was told to use an adapter that this node lacks
    severity: warning
    match:
      - 'nonexistent OpenFabrics devices/ports were specified'
      - '{~help-[\w-]+}.txt / nonexistent port'
    sample: |-
      WARNING: One or more nonexistent OpenFabrics devices/ports were
      specified:
    cause: The name in btl_openib_if_include or btl_openib_if_exclude was written for another machine. It is ignored, which may leave only TCP.
    fix: Choose one that ibv_devinfo shows on the node, or leave the setting out.
  - id: mpi-fabric
    title: MPI cannot open the network through libfabric
    match:
      - 'OFI {addrinfo() failed|fi_getinfo() failed|fi_open domain failed|endpoint open failed|EP enable failed|get address vector map failed|fi_endpoint failed|call fi_getinfo failed|call getinfo failed}'
      - '{Open MPI failed an OFI Libfabric library call|Unable to create send CQ}'
      - 'fi_getinfo: -61'
      - 'OFI {resource bind failed|fi_fabric failed|event queue create failed|address vector open failed|domain open failed|call avopen failed|call bind failed|call endpoint failed|call ep_enable failed|call fabric failed|call opendomain failed}'
      - '{find_provider|open_fabric|create_vni_context|create_endpoint|create_vni_domain}{~\(\d+\)\.*}: OFI'
      - '{OFI addrinfo() fail|OFI fi_getinfo() fail|was not able to find endpoint information for a remote endpoint|help-mtl-ofi.txt / OFI call fail}'
      - 'mtl_ofi{~[^\n]*}fi_getinfo failed'
      - '{~help-[\w-]+}.txt / modex failed'
    sample: 'MPIDI_OFI_mpi_init_hook(1167): OFI addrinfo() failed (ofi_init.c:1167:MPIDI_OFI_mpi_init_hook:No data available)'
    cause: libfabric finds no provider that works on these nodes. The MPI's environment, such as FI_PROVIDER_PATH, is not set, or the provider (the default, or that in FI_PROVIDER) does not suit this host, as on a login node. Or the adapter has no room for more ranks.
    fix: Load the MPI module afresh, unset FI_PROVIDER, and run on compute nodes, with no more ranks than cores. If it still fails, choose another provider from fi_info -l; FI_PROVIDER=tcp works wherever an interface is up. With Intel MPI on one node, I_MPI_FABRICS=shm needs none.
    explains: [mpi-fabric-start]
  - id: mpi-needs-infiniband
    title: This MPI needs an InfiniBand adapter, and finds none that works
    match:
      - '{No IB device found|Failed to open HCA|No active HCAs found on the system}'
      - 'MPI_Init: {didnt find active interface/port|ibv_get_device_list() failed|Cant initialize RDMA device}'
    sample: 'rdma_open_hca(575): No IB device found'
    cause: It was built for InfiniBand, as MVAPICH usually is. This host or container has no adapter, or its port is down.
    fix: Run on a compute node, where ibv_devinfo should show an active port; if not, tell the help desk. Elsewhere, use an MPI that can do without one.
    explains: [mpi-fabric-start]
  - id: mpi-fabric-start
    title: MPI failed while it opened the network
    rank: general
    match: ['{MPIDI_OFI_mpi_init_hook|MPIDI_NM_mpi_init_hook|MPIDI_OFI_init_local|MPIDI_UCX_init_}{~\w*\(\d+\)\.*}:']
    sample: |-
      MPID_Init(1546)..............:
      MPIDI_OFI_mpi_init_hook(1558):
    cause: The provider that libfabric or UCX chose does not work on this host, as with a login node, an MPI older than the driver, or a low limit on locked memory.
    fix: Run inside a job, and check ulimit -l. With Intel MPI, I_MPI_DEBUG=5 shows the provider and FI_PROVIDER chooses another; on one node, I_MPI_FABRICS=shm needs none.
    explains: [mpi-init-failed]
  - id: mpi-match-resources
    title: The Slingshot adapter has no room for more waiting messages
    match: ['{LE resources not recovered during flow control|FI_CXI_RX_MATCH_MODE=[hybrid}']
    sample: 'cxip_ux_onload_cb():2259<warn> RXC (0x1:0): PtlTE 1:[Fatal] LE resources not recovered during flow control.'
    cause: It matches messages in hardware, and the program has more unmatched sends or receives than fit there.
    fix: Let it fall back to software.
    commands: ['export FI_CXI_RX_MATCH_MODE=hybrid']
  - id: mpi-no-adapter
    title: This host has no fast network that MPI can use
    severity: warning
    match:
      - '{unable to find any relevant network interfaces|help-mpi-btl-base.txt / btl:no|Another transport will be used instead, although|setting the MCA parameter btl_base_warn_component_unused}'
      - 'librdmacm: {Fatal: unable to get RDMA device list|Fatal: no RDMA devices found|Warning: couldnt read ABI version|couldnt read ABI version|Fatal: unable to open RDMA device}'
      - 'CMA: {unable to get RDMA device list|no RDMA devices found}'
      - 'rdma_create_event_channel failed: No such device'
    sample: |-
      A high-performance Open MPI point-to-point messaging module
      was unable to find any relevant network interfaces:
    cause: The MPI was built for InfiniBand, and this machine or container shows no such adapter. It goes on with shared memory and TCP, which is harmless on one node.
    fix: With Open MPI, leave that transport out to silence it; --mca pml ob1 leaves out UCX. On a cluster's compute node, tell the help desk.
    commands: ['export OMPI_MCA_btl=^openib']
    explains: [ucx-worker]
  - id: infiniband-no-driver
    title: libibverbs finds no driver for the InfiniBand adapter
    severity: warning
    match:
      - 'libibverbs: Warning: {couldnt open config directory|couldnt read config file|couldnt stat config file|no userspace device-specific driver}'
      - 'libibverbs: Warning: Driver {~\S+} does not support the kernel ABI'
      - 'libibverbs: Fatal: kernel ABI version'
    sample: 'libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs0'
    cause: Its drivers or their list in libibverbs.d are missing, or do not fit the kernel, as with a copy of the library in a container or a Conda environment. MPI cannot use that adapter, and goes on over a slower network.
    fix: Use the system's libibverbs and the site's MPI, or install rdma-core with its providers in the container. ibv_devinfo should list the adapter. On one node, ignore it.
    explains: [mpi-no-adapter, mpi-plugin-ignored, loader-library-missing]
  - id: infiniband-port-down
    title: The InfiniBand adapter has no active port
    severity: warning
    match:
      - '{there are no active ports detected|OpenFabrics device found, but there are no active ports|help-mpi-btl-openib.txt / no active}'
      - 'cables, subnet manager configuration, etc'
    sample: |-
      WARNING: There is at least non-excluded one OpenFabrics device found,
      but there are no active ports detected (or Open MPI was unable to use
    cause: The port is not cabled or is down, or no subnet manager runs. Open MPI goes on without it, perhaps over TCP.
    fix: Check the state with ibv_devinfo. On a compute node, tell the help desk; on a single machine, set OMPI_MCA_btl=^openib.
  - id: infiniband-subnet
    title: Several InfiniBand ports have the default subnet prefix
    severity: warning
    match:
      - '{default subnet GID prefix was detected|There are more than one active ports on host|help-mpi-btl-openib.txt / default subnet}'
      - 'setting the MCA parameter btl_openib_warn_default_gid_prefix to'
    sample: |-
      WARNING: There are more than one active ports on host 'node01', but the
      default subnet GID prefix was detected on more than one of these
    cause: Open MPI cannot tell whether the ports lead to the same network. If they do, this is harmless.
    fix: Name one port in OMPI_MCA_btl_openib_if_include, or set OMPI_MCA_btl_openib_warn_default_gid_prefix=0.
  - id: infiniband-mixed
    title: The nodes have network adapters of different kinds, or on different subnets
    match:
      - '{do not have the same subnet_prefix|OpenFabrics devices on two nodes are incompatible|two different OpenFabrics transport types|that have different receive_queues parameter values}'
      - '{~help-[\w-]+}.txt / {conflicting transport|unsupported queues|locally conflicting}'
      - 'Trying to connect to a HFI (subnet id'
    sample: 'Open MPI detected two different OpenFabrics transport types in the same Infiniband network.'
    cause: The openib transport cannot join different models, or InfiniBand ports with Ethernet ones, PSM2 cannot cross subnets, and Platform MPI takes the first port wherever it leads.
    fix: Ask for nodes of one type, name one port in OMPI_MCA_btl_openib_if_include or MPI_IB_PORT_GID, or use an Open MPI with UCX.
  - id: infiniband-partition
    title: MPI has no partition key that it can use on this network
    match:
      - '{pkey found in partition key table|please choose one via MPI_IB_PKEY|please use PSM2_PKEY to specify|Cant get a valid pkey value}'
      - '{there is no valid pkey to use on|unable to find specified pkey}'
      - 'requested pkey {~\S+} is invalid'
      - '{~\d*}Couldnt set device pkey'
    sample: 'ib_iface.c:1035 UCX  ERROR unable to find specified pkey 0x8002 on mlx5_0:1/IB'
    cause: The network is divided into partitions. The port has several keys and this MPI will not choose, or the key that is set is not one of them.
    fix: The port's keys are in /sys/class/infiniband/*/ports/*/pkeys; ask the help desk which is for MPI. Name it in MPI_IB_PKEY for Platform MPI, UCX_IB_PKEY for UCX, or PSM2_PKEY.
    explains: [mpi-fabric, mpi-fabric-start, mpi-psm-contexts]
  - id: cray-gni-resources
    title: The ranks have used up the Cray network adapter's resources
    match:
      - '{GNI_RC_ERROR_RESOURCE|Resource error returned by GNI_|Try reducing the number of PEs per node}'
      - '{GNI_RC_ERROR_NOMEM|MPID_nem_gni_lmt_mem_register(}'
      - 'MPIU_nem_gni_get_hugepages(): Unable to mmap'
    sample: Resource error returned by GNI_CdmAttach().  Try reducing the number of PEs per node.
    cause: All processes on a node share the Aries or Gemini adapter, and there are too many ranks or programs on it, they register too much memory, or no huge pages are left for its buffers.
    fix: Put fewer ranks on each node, run one parallel program on it at a time, and keep fewer large messages under way.
    explains: [host-out-of-memory]
  - id: intel-mpi-fabric
    title: Intel MPI tries a fabric that this node lacks
    match:
      - '{fabric is not available and fallback|fallback fabric is not enabled}'
      - '{DAT: library load failure|DAPL provider is not found|open_hca: rdma_bind ERR|open_hca: getaddr_netdev ERROR|dat_ia_open failed}'
      - 'MPI startup(): cannot open dynamic library libdat'
      - 'open_hca: device {~\S+} not found'
    sample: '[0] MPI startup(): tmi fabric is not available and fallback fabric is not enabled'
    cause: I_MPI_FABRICS or an old default names dapl, ofa, tmi or ofi, and the node has no such network or not its libraries. The setting is often from another cluster.
    fix: Unset I_MPI_FABRICS, or name one that the node has. shm works on one node, and shm:tcp anywhere before Intel MPI 2019.
    explains: [loader-library-missing]
  - id: slingshot-no-vni
    title: The job has no access to the Slingshot network
    match:
      - 'OFI fi_open domain failed*Function not implemented'
      - 'library call (fi_domain)**Function not implemented'
    sample: 'open_fabric(1559): OFI fi_open domain failed (ofi_init.c:1559:open_fabric:Function not implemented)'
    cause: libfabric could not open the adapter. On Slingshot, the launcher must give each step a network id (VNI), and there is none outside srun or the site's mpiexec, or by default on a single node.
    fix: Start the program with the site's launcher. For one node under Slurm, add --network=single_node_vni.
    explains: [mpi-fabric]
  - id: slingshot-registration
    title: The Slingshot adapter could not register a buffer
    match: ['cxil_map: write error']
    sample: 'cxil_map: write error'
    cause: The buffer is not valid, is GPU memory while GPU support is off, or the adapter has no room for more registered memory.
    fix: With GPU buffers, set MPICH_GPU_SUPPORT_ENABLED=1. Otherwise check the buffer and count, and try FI_MR_CACHE_MAX_COUNT=0.
    explains: [mpi-internal]
  - id: cray-nic-policy
    title: Cray MPICH cannot choose an adapter for a rank
    match: ['Unable to use a NIC_POLICY of']
    sample: 'MPICH ERROR: Unable to use a NIC_POLICY of ''NUMA''. Rank 0 is not confined to a single NUMA node.'
    cause: MPICH_OFI_NIC_POLICY picks the adapter nearest to the rank's cores or GPU, and the rank is not bound to one place.
    fix: Bind each rank within one NUMA node, or unset the variable.
  - id: slingshot-event-queue
    title: The Slingshot adapter's queue of events has overflowed
    match: ['Cassini Event Queue overflow detected']
    sample: 'libfabric:4242::cxi:core:cxip_cq_eq_progress():531<warn> node01: Cassini Event Queue overflow detected.'
    cause: Messages complete faster than the rank takes them, as when very many ranks send to one.
    fix: Enlarge the queue, and further if it comes back.
    commands: ['export FI_CXI_DEFAULT_CQ_SIZE=131072']
    explains: [mpi-internal]
