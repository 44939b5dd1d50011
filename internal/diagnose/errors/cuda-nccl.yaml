version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: nccl-duplicate-gpu
    title: Two NCCL ranks use the same GPU
    match: ['{Duplicate GPU detected|Multiple Ranks are using the same GPU/Partition}']
    sample: 'NCCL WARN Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 7000'
    cause: NCCL needs one GPU for each rank.
    fix: Select the device from the rank within the node before NCCL starts, and start no more ranks than there are GPUs.
  - id: nccl-shared-memory
    title: NCCL cannot get shared memory
    match:
      - Error while {creating|attaching to} shared memory segment{~ \S*}nccl
      - failed to extend /dev/shm/nccl
      - 'failed to create shared memory file /dev/shm/nccl'
    sample: NCCL WARN Error while creating shared memory segment /dev/shm/nccl-a1b2c3 (size 9637888)
    cause: '/dev/shm is full or small, as in a container, or the ranks of a node do not share it.'
    fix: Give the container a larger /dev/shm that all ranks see. NCCL_SHM_DISABLE=1 avoids it, at some cost in speed.
    explains: [disk-full, mpi-session-folder]
  - id: nccl-interface
    title: NCCL ranks cannot connect to each other
    match:
      - NCCL WARN*{no socket interface found|no interface found}
      - '{socketStartConnect|socketPollConnect|NCCL WARN Connect to|Net : Connect to}{~[^\n]*}{failed|returned}'
      - 'NCCL WARN {~\w+}: connect to {~[^\n]*}{failed :|exceeded error retry count}'
      - 'No usable listening interface found'
    sample: 'NCCL WARN Bootstrap : no socket interface found'
    cause: NCCL chose a network interface that does not reach the other nodes, or NCCL_SOCKET_IFNAME names none that exists. A refused connection can also mean that the other rank has died.
    fix: Look for an earlier error on the other rank. Set NCCL_SOCKET_IFNAME to an interface that ip link shows on every node; NCCL_DEBUG=INFO tells which one is used.
  - id: nccl-timeout
    title: A rank did not join an NCCL operation in time
    match: ['Watchdog caught collective operation timeout']
    sample: 'Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.'
    cause: One rank has died, is busy with long work of its own, or makes other calls than the rest. If it is the first operation, the GPUs may not reach each other.
    fix: Read every rank's output for an earlier error, and run with NCCL_DEBUG=INFO. Raise the timeout only if one rank is rightly slow.
  - id: nccl-failure
    title: NCCL could not communicate
    rank: general
    match:
      - '{ncclSystemError|ncclInternalError|ncclRemoteError}'
      - NCCL {error|failure}*{unhandled system error|internal error|remote process exited}
      - Some NCCL operations have failed or timed out
      - 'NCCL WARN{~[^\n]*}Connection {closed by remote peer|reset by peer}'
    sample: 'ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.'
    cause: Another rank has died or stalled, or NCCL chose a network interface or shared memory that does not work here.
    fix: Look for an earlier error on the other ranks, then run with NCCL_DEBUG=INFO and read the first warning. NCCL_SOCKET_IFNAME names the interface to use.
  - id: nccl-cuda-failure
    title: A CUDA call failed inside NCCL
    rank: general
    match:
      - ncclUnhandledCudaError
      - NCCL {error|failure}*unhandled cuda error
    sample: 'ncclUnhandledCudaError: Call to CUDA function failed.'
    cause: This message does not say why. Often the GPU's memory is full, an earlier kernel has failed, or NCCL was built for a newer CUDA than the driver supports.
    fix: Run with NCCL_DEBUG=WARN, and read the line with Cuda failure.
    explains: [nccl-failure]
  - id: nccl-fabric
    title: NCCL's transfers fail on the fast network
    match:
      - 'NET/IB{~ ?}: Got completion {from peer|with error}'
      - NET/IB{~[^\n]*}Got async event{~[^\n]*}{port error|fatal}
      - 'NET/IB{~[^\n]*}{async fatal event|Got CQE with error}'
    sample: 'NCCL WARN NET/IB : Got completion from peer 10.0.0.1<55921> with status=12 opcode=1 len=0 vendor err 129 (Send)'
    cause: The other rank has died, a link or switch is faulty, or NCCL uses an adapter or RoCE address that does not reach the other node.
    fix: Look for an earlier error on the peer. If there is none, check NCCL_IB_HCA and NCCL_IB_GID_INDEX against the site's advice, and tell the help desk the nodes.
  - id: nccl-no-infiniband
    title: NCCL cannot use InfiniBand
    severity: warning
    match: ['Failed to open libibverbs.so[']
    sample: NCCL WARN Failed to open libibverbs.so[.1]
    cause: The library is missing, as in many containers, so NCCL falls back to slower sockets between nodes.
    fix: For jobs on several nodes, put the rdma-core libraries in the container. On one node it does no harm.
  - id: nccl-plugin-absent
    title: NCCL runs without a plug-in
    severity: info
    match: ['NCCL INFO {NET|TUNER|PROFILER}/Plugin{~[^\n]*}cannot open shared object']
    without:
      - error while loading shared libraries
      - 'ImportError:'
    sample: 'NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'
    cause: 'This is no fault: NCCL then uses its own code for InfiniBand or sockets. Networks such as Slingshot need the site''s plug-in to be fast.'
    fix: Look for a line with NCCL WARN.
    explains: [loader-cuda-library, loader-library-missing, file-missing]
  - id: nccl-usage
    title: NCCL is used in a way that it does not allow
    rank: general
    match:
      - ncclInvalidUsage
      - NCCL {error|failure}*invalid usage
    sample: 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library.'
    cause: Most often two ranks use the same GPU, as when there are more ranks than GPUs.
    fix: Give each rank its own GPU, and run with NCCL_DEBUG=WARN for the reason.
  - id: nccl-nvls
    title: NCCL cannot use NVLink SHARP on this node
    match:
      - Failed to bind NVLink SHARP
      - 'transport/nvls.cc:{~\d+(?: \(\w+\))?} NCCL WARN Cuda failure {1|401}{~\b}'
    sample: 'NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 401 ''the operation cannot be performed in the present state''.'
    cause: Multicast through the NVSwitches does not work, mostly because they or the fabric manager are in a bad state.
    fix: Set NCCL_NVLS_ENABLE=0 to do without it, and tell the help desk the node's name.
    explains: [nccl-failure, nccl-cuda-failure, cuda-invalid-argument]
  - id: nccl-versions
    title: The ranks use different NCCL versions
    match: ['Mismatched NCCL version detected']
    sample: 'NCCL WARN Mismatched NCCL version detected : rank 8 version 22703 rank 0 version 23203'
    cause: The nodes find different libraries, such as a module's on one and a Python package's on another.
    fix: Load the same modules and environment on every node. NCCL_DEBUG=INFO shows each rank's version.
  - id: nccl-sizes-differ
    title: NCCL ranks disagree on the size of a message
    match: ['NCCL WARN{~[^\n]*}message truncated : {receiving|received}']
    sample: 'NCCL WARN NET/Socket : peer 10.0.0.2<41234> message truncated : receiving 1048576 bytes instead of 65536.'
    cause: The ranks pass different sizes to a collective call, make their calls in different orders, or have different NCCL settings.
    fix: Compare the sizes and the order of the calls, and set variables such as NCCL_PROTO and NCCL_ALGO alike on every rank.
    explains: [mpi-truncated]
  - id: nccl-mnnvl
    title: NCCL cannot use NVLink between nodes
    match: ['MNNVL (cliqueSize {~\d+}) is available but not working']
    sample: 'NCCL WARN MNNVL (cliqueSize 8) is available but not working on this system. Check the IMEX channel configuration (/dev/nvidia-caps-imex-channels). Set NCCL_MNNVL_ENABLE=0 to ignore this issue.'
    cause: The IMEX service is not set up for these nodes, or the job or container has no IMEX channel.
    fix: Tell the help desk. NCCL_MNNVL_ENABLE=0 does without those links, at a cost in speed.
  - id: nccl-network-missing
    title: NCCL does not have the network that it is told to use
    match: ['NCCL WARN Error: network {name} not found']
    sample: 'NCCL WARN Error: network IB not found.'
    cause: NCCL_NET names it, but its plug-in or library was not loaded, or found no adapter.
    fix: Load the site's NCCL plug-in, inside a container too, or unset NCCL_NET.
