version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-efa-fork
    title: libfabric's EFA provider has stopped a process that forks
    match: ['{Libfabric EFA provider is operating in a condition|set the following environment variable: RDMAV_FORK_SAFE}']
    sample: |-
      The Libfabric EFA provider is operating in
      a condition that could result in memory corruption or other system errors.
    cause: The program starts a child process after MPI_Init, and the provider aborts unless it is made safe for that. This also happens on hosts without EFA.
    fix: Make it safe, at a small cost in speed.
    commands: ['export RDMAV_FORK_SAFE=1']
    explains: [mpi-fork]
  - id: mpi-efa-memory
    title: libfabric's EFA provider cannot pin memory for its buffers
    match:
      - 'EFA provider has {encountered|encounterd} an internal error*Cannot allocate memory'
      - 'Failure to post internal receive buffers'
    sample: |-
      Libfabric EFA provider has encountered an internal error:
      Libfabric error: (-12) Cannot allocate memory
    cause: Usually the limit on locked memory is low, as in a container or a job that inherits the login shell's. Otherwise the node has run out of huge pages.
    fix: Set ulimit -l unlimited for every rank, or give Docker --ulimit memlock=-1. If it is unlimited already, set FI_EFA_USE_HUGE_PAGE=0, or put fewer ranks on each node.
    explains: [host-out-of-memory, mpi-out-of-memory, mpi-internal]
  - id: mpi-efa-unreachable
    title: The nodes cannot reach each other over EFA
    match: ['{The peer is not reachable by the EFA device|Unreachable remote - never received a response}']
    sample: 'Unreachable remote - never received a response'
    cause: Usually their security group does not let all traffic pass between them, or they are in different subnets.
    fix: Put them in one subnet, with a security group that allows all traffic from and to itself. On a managed cluster, tell the help desk.
    explains: [mpi-internal]
  - id: mpi-efa-setting
    title: A setting of libfabric's EFA provider does not suit this node
    match: ['{was set by user, but EFA device has no rdma-read|FI_EFA_USE_DEVICE_RDMA was set to an invalid value|The usage of huge page is incompatible with rdma-core|fork support and huge pages is not supported by the EFA}']
    sample: FI_EFA_USE_DEVICE_RDMA=1 was set by user, but EFA device has no rdma-read capability.  Application will abort().
    cause: FI_EFA_USE_DEVICE_RDMA needs an instance type whose adapter has RDMA, and huge pages cannot be combined with fork support.
    fix: Unset FI_EFA_USE_DEVICE_RDMA or, if the message speaks of huge pages, FI_EFA_USE_HUGE_PAGE and RDMAV_HUGEPAGES_SAFE.
  - id: mpi-efa-queue
    title: A queue of libfabric's EFA provider is too small for this run
    match: ['{is too small to hold incoming messages|Receive window size can be increased by setting|readcopy pkt pool exhausted}']
    sample: Current receive window size (16384) is too small to hold incoming messages.
    cause: More messages are under way than it has room for.
    fix: Raise FI_EFA_RECVWIN_SIZE or FI_EFA_READCOPY_POOL_SIZE, whichever the message names.
    explains: [mpi-internal]
