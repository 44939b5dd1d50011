version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-psm3
    title: libfabric chose its PSM3 provider, which cannot use this adapter
    match:
      - '{PSM3 cant open nic unit|Unable to initialize verbs NIC|Unable to create UD QP on}'
      - 'Failed to get {~\S+} (unit {~\d+}) cpu set'
      - 'Failed to modify UD QP to INIT on'
      - 'PSM3 no nic units are'
      - 'Unable to {create RC QP|create SRQ|alloc PD|create recv CQ completion channel} on {~\w+\d}'
      - 'Unable to create {recv|send} CQ of size {~\d+} on'
    sample: 'node01:rank0: PSM3 can''t open nic unit: 0 (err=23)'
    cause: PSM3 takes any Ethernet or RDMA adapter that it sees, also in a virtual machine or container where it does not work, or with a low limit on locked memory.
    fix: Choose another provider, as with FI_PROVIDER=tcp or verbs. An Open MPI with UCX can leave libfabric out, with OMPI_MCA_mtl=^ofi and OMPI_MCA_btl=^ofi. On one node, PSM3_DEVICES=self,shm or I_MPI_FABRICS=shm needs no adapter.
    explains: [mpi-fabric, mpi-fabric-start]
  - id: mpi-psm3-subnet
    title: libfabric's PSM3 provider will not connect nodes on different subnets
    match: ['Trying to connect from {~\S+} port {~\d+} (subnet*on a different subnet']
    sample: 'node01:rank0:  Trying to connect from eth0 port 1 (subnet 10.0.0.1/32) to a node (IP=10.0.1.2/32 TCP=45575 UDP=54793) on a different subnet 10.0.1.2/32'
    cause: PSM3 was chosen by default, and takes nodes that a router joins for unreachable.
    fix: Use plain TCP, with FI_PROVIDER=tcp or, in Open MPI, --mca pml ob1 --mca btl ^ofi. To keep PSM3, set PSM3_ALLOW_ROUTERS=1.
    explains: [mpi-fabric, mpi-fabric-start, mpi-internal]
  - id: mpi-psm-contexts
    title: MPI cannot open the Omni-Path or InfiniPath adapter
    match:
      - '{PSM2 was unable to open an endpoint|PSM was unable to open an endpoint|PSM2 cant open hfi unit|assign_context command failed|No free InfiniPath contexts}'
      - 'Initialization of {PSM|PSM2} library failed'
      - 'hfi_userinit: failed, trying again'
      - '{~help-[\w-]+}.txt / {unable to open endpoint|psm init|psm2 init}'
      - '{~\d*}PSM2 cant open unit:'
    sample: |-
      PSM2 was unable to open an endpoint. Please make sure that the network link is
      active on the node and the hardware is functioning.
    cause: Its hardware contexts are used up by too many ranks or by other jobs on the node, or the link is down or missing.
    fix: Start no more ranks than cores, and ask for whole nodes. On a host without that network, set OMPI_MCA_mtl=^psm,psm2. If one node always fails, tell the help desk.
    explains: [mpi-fabric, mpi-fabric-start, intel-mpi-fabric]
  - id: mpi-psm-down
    title: The node's Omni-Path or InfiniPath adapter does not work
    match:
      - '{Driver initialization failure on /dev/ipath|PSM2 no hfi units are|cant open /dev/ipath}'
      - '{~\d*}Unit/port: {~\S+} is not active'
      - '{~\d*}Couldnt get {lid for unit|gid for unit|lid&gid from any unit}'
      - 'in psm_ep_open: is SMA running'
      - '{~\d*}Invalid Device Unit ID {~-?\d+} ('
    without: ['{assign_context command failed|No free InfiniPath contexts}']
    sample: 'node01.4242PSM2 no hfi units are active (err=23)'
    cause: Its driver failed or is not loaded, its link is down, or the host has no such adapter.
    fix: On a compute node, send the help desk its name, and leave it out of your jobs. Elsewhere, set OMPI_MCA_mtl=^psm,psm2 for Open MPI, or I_MPI_FABRICS=shm for Intel MPI on one node.
    explains: [mpi-fabric, mpi-fabric-start, intel-mpi-fabric, mpi-psm-contexts]
  - id: mpi-psm-absent
    title: MPI waited for an Omni-Path or InfiniPath adapter that is not there
    match:
      - '{hfi_wait_for_device: The|ipath_wait_for_device: The}'
      - '{/dev/hfi1_0|/dev/hfi1|/dev/ipath} device failed to appear'
    sample: 'node01.1234hfi_wait_for_device: The /dev/hfi1_0 device failed to appear after 15.0 seconds: Connection timed out'
    cause: The MPI was built with PSM, and this host or container lacks the device. It usually goes on after the wait.
    fix: Leave that transport out, with OMPI_MCA_mtl=^psm,psm2,ofi for Open MPI, or name another in FI_PROVIDER.
    explains: [mpi-psm-contexts, mpi-psm-down]
  - id: mpi-psm-endpoints
    title: A process needs more network endpoints than it may open
    match:
      - '{number of Tx/Rx contexts exceeds limit|Exceeded supported amount of endpoints|Number of local ranks exceed the number of available OFI contexts}'
      - '{~help-[\w-]+}.txt / Local ranks exceed'
    sample: 'libfabric:4242:psm2:core:psmx2_trx_ctxt_alloc():273<warn> number of Tx/Rx contexts exceeds limit (1).'
    cause: PSM2 gives each process one endpoint unless PSM2_MULTI_EP is on, and a second library, such as another user of libfabric beside MPI, wants its own. With a higher limit, the ranks have used up the adapter's contexts.
    fix: Set PSM2_MULTI_EP=1, and put fewer ranks on each node.
    explains: [mpi-fabric, mpi-fabric-start, mpi-psm-contexts]
  - id: mpi-psm-requests
    title: A rank has more messages under way than PSM has descriptors for
    match: ['{MQ irecv request descriptors|MQ isend request descriptors|user program error or insufficient request desc}']
    sample: 'node01:2.0.Exhausted 1048576 MQ irecv request descriptors, which usually indicates a user program error or insufficient request descriptors (PSM_MQ_RECVREQS_MAX=1048576)'
    cause: The library of Omni-Path and InfiniPath limits the open requests, and the messages that arrive before their receive. The run is large, or the program never completes its requests.
    fix: 'Raise the variable that the message names, on every rank: PSM_MQ_RECVREQS_MAX for irecv or PSM_MQ_SENDREQS_MAX for isend, with PSM2 or PSM3 for those libraries. If the need keeps growing, wait for requests sooner.'
    explains: [mpi-internal]
  - id: mpi-psm-cuda
    title: PSM2's CUDA support does not fit this node
    match:
      - '{CUDA version of hfi1 driver is loaded with non-CUDA|Requires hfi1 driver with GPU-Direct feature|Unable to initialize PSM2 CUDA support|Unable to start run as PSM would require cuda}'
    sample: 'node01.4242Requires hfi1 driver with GPU-Direct feature enabled.'
    cause: The Omni-Path driver and libpsm2 each come with or without CUDA, and they differ here, or PSM2_CUDA is on where there is no GPU.
    fix: Use the system's libpsm2, also in a container. Without GPU buffers, set PSM2_CUDA=0 and PSM2_GPUDIRECT=0. Otherwise tell the help desk.
    explains: [mpi-fabric, mpi-fabric-start, mpi-psm-contexts]
  - id: mpi-psm-cuda-unset
    title: PSM2 was not told whether the program sends GPU buffers
    severity: warning
    match: ['{the environment variable PSM2_CUDA was not set|help-mtl-psm2.txt / no psm2 cuda}']
    sample: 'networking. However, the environment variable PSM2_CUDA was not set, meaning that the PSM2'
    cause: The node has GPUs and an Omni-Path adapter, whose library handles GPU memory only if asked.
    fix: Set PSM2_CUDA=1 if the program passes GPU buffers to MPI, and otherwise PSM2_CUDA=0.
