version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-mixed
    title: Two MPI libraries are mixed, or a handle is not valid
    match:
      - 'Invalid communicator'
      - 'MPI_ERR_COMM{~[:\n)]}'
      - 'was configured with {~[^\n]*}but now appears to be compiling using'
      - 'mpi4py.MPI.{~\w+} size changed, may indicate binary incompatibility'
    with:
      - '{MPI_|PMPI_}'
      - 'mpi.h'
      - 'Fatal error in internal_'
      - 'mpi4py.MPI'
    sample: 'Fatal error in PMPI_Comm_rank: Invalid communicator, error stack:'
    cause: Most often a part of the program was compiled with the headers of one MPI and runs with another, whose handles differ. Otherwise the handle is unset or was freed.
    fix: Rebuild the program and its libraries, such as HDF5 or mpi4py, with one MPI; ldd should list a single libmpi. If it does, check that the handle is set on this rank and not yet freed, and in Fortran that MPI's module is used.
  - id: mpi-bad-type
    title: An MPI call got a datatype that is not valid
    match:
      - 'Invalid datatype'
      - 'MPI_ERR_TYPE{~[:\n)]}'
    with: ['{MPI_|PMPI_|Fatal error in internal_|mpi4py.MPI}']
    sample: '*** MPI_ERR_TYPE: invalid datatype'
    cause: A derived type was not committed or was freed, the handle was never set, or a part of the program was compiled with another MPI's headers.
    fix: Call MPI_Type_commit after making a type, and free it only after its last use. If the call uses a built-in one, check the order of its arguments and that this MPI has that type, and rebuild the program and its libraries with one MPI.
  - id: mpi-truncated
    title: A message is longer than its receive buffer
    match:
      - 'Message truncated'
      - 'message sizes do not match across processes'
      - 'MPI_ERR_TRUNCATE{~[:\n)]}'
      - 'bytes received but buffer size is'
      - 'OFI poll failed*{Message too long|Truncation error}'
      - 'Message from rank {~\d+} and tag {~\d+} truncated'
    with: ['{MPI|PMPI|Fatal error in internal_}']
    sample: '*** MPI_ERR_TRUNCATE: message truncated'
    cause: Sender and receiver disagree on the count or type, or a receive has matched another message.
    fix: Compare counts, types and tags on both sides. In a collective call, all ranks must give the same size.
  - id: mpi-bad-argument
    title: An MPI call got an argument that is not valid
    rank: general
    match:
      - '{Null buffer pointer|Null pointer in parameter|Invalid MPI_Info}'
      - '{Invalid buffer pointer|Invalid dimension argument|Invalid topology|Invalid group}, error stack'
      - 'MPI_ERR_{BUFFER|ARG|DIMS|TOPOLOGY|GROUP|RMA_RANGE|KEYVAL|INFO|INFO_KEY|INFO_VALUE|DISP|SIZE|LOCKTYPE|AMODE}{~[:\n)]}'
      - 'Invalid amode value in MPI_File_open'
      - '{Fatal error in |MPI.Exception}{~\w*}: Invalid argument, error stack'
    sample: '*** MPI_ERR_BUFFER: invalid buffer pointer'
    cause: The last line of the stack, or the call's name, says which. Often a value is out of range, a buffer is not allocated or serves for both sending and receiving, a handle was never set, or Fortran integers have another size than the MPI's.
    fix: Print the arguments before the call, allocate every buffer, and pass MPI_IN_PLACE where two are the same. In Fortran, use the mpi_f08 module, so that the compiler checks them.
  - id: mpi-count-overflow
    title: A message is too large for one MPI call
    match:
      - 'Message size {~\d+} bigger than supported by'
      - 'mpi4py/MPI/**{OverflowError: integer|SystemError: Negative size passed to}'
      - 'mpi4py/MPI/**OverflowError: value too large to convert to int'
      - 'Negative count, value is -{~\d\d\d\d\d\d}'
      - 'bigger than supported by selected transport'
      - 'Assertion failed in file {~\S*}adio/{~[^\n]*}== (int)'
      - '{Size of I/O request exceeds INT_MAX|NC_EMAX_REQ|NC_EINTOVERFLOW|Integer type casting overflow.|Overflow when type cast to 4-byte integer}'
      - '{~help-[\w-]+}.txt / message too big'
    sample: Message size 5000000000 bigger than supported by PSM2 API. Max = 4294967296
    cause: Counts are 32-bit integers before MPI 4, so a large one turns negative, and some networks limit a message to 2 or 4 GB.
    fix: Send or write the data in pieces, or spread it over more ranks. For Python objects, mpi4py.util.pkl5 lifts the limit.
    explains: [mpi-bad-argument, mpi-bad-count, mpi-assertion, assertion-failed]
  - id: mpi-one-rank
    title: A parallel program sees only one rank, or too few
    match:
      - 'attempt to run parallel on 1 processor'
      - 'suspicious MPI execution environment'
      - 'at least {~[2-9]} MPI {processes|ranks|tasks} are required'
      - '{must be used with 2 or more processors|there was only one MPI process available|under a different mpiexec than the one used by MPI.jl}'
      - 'invalid for 1 processes'
      - 'Not running from mpirun?'
      - 'Invalid rank has value {~\d+} but must be nonnegative and less than 1'
      - 'Hello{~[^\n]*\b}{0 of 1|0 out of 1}{~\b[^\n]*\n[^\n]*hello[^\n]*\b0 (?:out )?of 1\b}'
      - '{mpirun|mpiexec|srun} -{n|np} {~(?:[2-9]|[1-9]\d+) [^\n]*\n[^\n]*(?:rank|process|processor):? }{0 of 1|0 out of 1}{~\b[^\n]*\n[^\n]*(?:rank|process|processor):? 0 (?:out )?of 1\b}'
      - '{Process|rank} 0 of {~[01]} is running on {~\S+\n(?:mpi )?(?:process|rank) 0 of [01]\b}'
    sample: 'bool IPstream::init(int& argc, char**& argv) : attempt to run parallel on 1 processor'
    cause: It was started with too few ranks or no launcher, or with that of another MPI, so that each process is rank 0 of 1.
    fix: Start as many ranks as it asks for, at least two, with the mpirun of the MPI that built the program; ldd shows which that is. Under srun, choose the PMI that this MPI speaks with --mpi.
    advice: [launcher]
    explains: [mpi-bad-rank]
  - id: mpi-bad-rank
    title: An MPI call names a rank that does not exist
    match:
      - '{Invalid rank has value|Invalid root (value}'
      - '{Invalid rank|Invalid root}, error stack'
      - 'MPI_ERR_{RANK|ROOT}{~[:\n)]}'
    sample: '*** MPI_ERR_RANK: invalid rank'
    cause: The program runs with fewer ranks than it assumes, or works out a neighbour wrongly. Without a launcher, or with another MPI's, every process is rank 0 of 1.
    fix: Print the size of the communicator and the rank in the call, which must be below it. Start enough ranks, with the launcher of the MPI that built the program.
    explains: [mpi-bad-argument]
  - id: mpi-bad-tag
    title: A message tag is out of range
    match:
      - 'Invalid tag, {value is|error stack}'
      - 'MPI_ERR_TAG{~[:\n)]}'
    sample: 'MPI_Isend(108): Invalid tag, value is 1048576'
    cause: It is negative or above this MPI's largest tag. That limit differs between MPIs and networks, and only 32767 is guaranteed.
    fix: Keep tags below the attribute MPI_TAG_UB, and do not compute them from rank or cell numbers.
    explains: [mpi-bad-argument]
  - id: mpi-aliased-buffers
    title: The same buffer is given for sending and receiving
    match: ['{Buffers must not be aliased|memcpy arguments alias each other|memcpy argument memory ranges overlap}']
    sample: 'MPI_Allreduce(1007): Buffers must not be aliased'
    cause: MPI forbids that. Some libraries let it pass, and MPICH and its relatives check.
    fix: Pass MPI_IN_PLACE as the send buffer, or use a second buffer.
    explains: [mpi-bad-argument]
  - id: mpi-null-communicator
    title: An MPI call got the null communicator
    match: ['{): Null communicator|.: Null communicator}']
    sample: 'PMPI_Comm_rank(68): Null communicator'
    cause: This rank was left out of a split, the communicator was freed or never set, or the code was compiled with another MPI's headers.
    fix: Test for MPI_COMM_NULL before the call, and build every part with one MPI.
    explains: [mpi-mixed]
  - id: mpi-rma-sync
    title: A one-sided MPI call lies outside an access epoch
    match: ['{MPI_ERR_RMA_SYNC:|Wrong synchronization of RMA calls}']
    sample: '*** MPI_ERR_RMA_SYNC: error executing rma sync'
    cause: MPI_Put, MPI_Get and MPI_Accumulate must stand between fences, or between a lock and its unlock, and a window must not be freed there.
    fix: Pair the window's synchronising calls on every rank.
  - id: mpi-bsend
    title: The buffer for MPI_Bsend is too small
    match: ['Insufficient space in Bsend buffer']
    sample: 'MPIR_Bsend_isend(311): Insufficient space in Bsend buffer; requested 100; total buffer size is 0'
    cause: No buffer is attached, or it does not hold all the messages that are under way.
    fix: Attach a larger one with MPI_Buffer_attach, with MPI_BSEND_OVERHEAD for each message, or use MPI_Isend.
    explains: [mpi-bad-argument]
  - id: mpi-error-in-status
    title: One of several nonblocking messages failed
    rank: general
    match: ['See the MPI_ERROR field in MPI_Status for the error code']
    sample: 'Abort(17) on node 1: Fatal error in internal_Waitall: See the MPI_ERROR field in MPI_Status for the error code'
    cause: A call such as MPI_Waitall does not say which one or why. Often a message is longer than the buffer of its MPI_Irecv.
    fix: Compare counts, types and tags on both sides. To see the reason, wait for each request with MPI_Wait.
  - id: mpi-buffer-freed
    title: A buffer was freed while a message still used it
    match:
      - 'intercepted a call to free memory that is still being used'
      - '{~help-[\w-]+}.txt / cannot deregister in-use'
    sample: |-
      Open MPI intercepted a call to free memory that is still being used by
      an ongoing MPI communication.
    cause: A nonblocking call had not completed when its buffer was freed or went out of scope, or the program has overwritten its memory.
    fix: Wait for each request before freeing its buffer.
  - id: mpi-self-send
    title: A rank waits for a message to itself
    match: ['attempting to send a message to the local process without a prior matching receive']
    sample: 'DEADLOCK: attempting to send a message to the local process without a prior matching receive'
    cause: A blocking send names the sender's own rank, often because the program runs with only one.
    fix: Start more ranks, or post the receive first.
  - id: mpi-type-uncommitted
    title: A derived datatype was not committed
    match: ['Datatype has not been committed']
    sample: 'MPI_Send(120): Datatype has not been committed'
    cause: A type must be committed before it is used in a message.
    fix: Call MPI_Type_commit after making it.
    explains: [mpi-bad-type]
  - id: mpi-bad-count
    title: An MPI call got a negative count
    rank: general
    match:
      - '{Negative count, value is|Invalid count, error stack|ValueError: message: negative count}'
      - 'MPI_ERR_COUNT{~[:\n)]}'
    sample: '*** MPI_ERR_COUNT: invalid count argument'
    cause: The count has overflowed its 32 bits, was never set, or was worked out wrongly, as on a rank that gets no data. Or Fortran integers have another size than the MPI's.
    fix: Print it before the call. Send more than 2 billion elements in pieces, use fewer ranks for a small problem, and build with the MPI's integer size.
  - id: mpi-bad-request
    title: An MPI call got a request that is not valid
    rank: general
    match:
      - '{Invalid MPI_Request|The supplied request in array element}'
      - 'MPI_ERR_REQUEST{~[:\n)]}'
    sample: 'Fatal error in PMPI_Wait: Invalid MPI_Request, error stack:'
    cause: The program waits for a request that no nonblocking call has set, or for more than it has started, or has overwritten the handle.
    fix: Set all requests to MPI_REQUEST_NULL first, and pass the number that were started. In Fortran, check the size of the status array too.
  - id: mpi-bad-operation
    title: A reduction does not suit its datatype, or is not valid
    rank: general
    match:
      - '{Invalid MPI_Op|operation not defined for this datatype}'
      - 'the reduction operation {~\S+} is not defined'
      - 'MPI_ERR_OP{~[:\n)]}'
    sample: '*** MPI_ERR_OP: invalid reduce operation'
    cause: Built-in operations work only on certain built-in types, never on derived ones, and bytes take only the bitwise ones. Otherwise the arguments are swapped, or the code was compiled with another MPI's headers.
    fix: Use a type that the operation takes, such as MPI_INT for MPI_SUM, or define your own with MPI_Op_create. Check the order of the arguments, and build with one MPI.
  - id: mpi-grid
    title: The grid of processes does not fit the number of ranks
    match:
      - '{is smaller than the size of the Cartesian topology|Cannot partition nodes as requested}'
      - 'An error occurred in MPI_{Cart_create|Dims_create}**MPI_ERR_{ARG|DIMS}'
      - '{Processor partitions do not match number of allocated processors|Specified processors != physical processors}'
      - 'specifies {~\d+} processors but job was started with'
    sample: 'MPIR_Cart_create(55): Size of the communicator (4) is smaller than the size of the Cartesian topology (8)'
    cause: The product of the grid's dimensions, often from the input file, exceeds or does not divide the number of ranks. Under another MPI's launcher, every process is rank 0 of 1.
    fix: Start as many ranks as the grid has places, with the launcher of the MPI that built the program, or change the grid. Set free dimensions to 0 before MPI_Dims_create.
    explains: [mpi-bad-argument]
