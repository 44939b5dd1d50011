version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-launcher-pmi
    title: The launcher and the MPI library do not speak the same protocol
    match:
      - '{appears to have been direct launched using|not built with SLURMs PMI support|was not built with SLURM support|options for building PMI support under|You must then build Open MPI using --with-pmi}'
      - '{No PMIx server was reachable|singletons will be started|PMI server not found|Please set I_MPI_PMI_LIBRARY|unable to find a PMI server|Runtime environment uses unsupported PMI version}'
      - '{PMI_Init|PMI2_Init|PMIX_Init|PMI2 init|PMI2_Job_GetId|PMI_KVS_Commit} {returned|failed}'
      - '{PMI_KVS_Get|PMI_KVS_Put|PMI2_KVS_Get|PMI_Get_appnum|PMI_Barrier|PMI_Get_size|PMI_Get_rank|PMI_Get_universe_size|PMI_KVS_Get_my_name} returned'
      - 'OPAL ERROR: {Not initialized|Unreachable} in file {~\S*}{pmix|ext}'
      - 'PMIX ERROR: {~(?:pmix_err_)?}{NOT-SUPPORTED|INIT}'
      - 'PMIX ERROR: {UNREACHABLE|PMIX_ERR_UNREACH} in file {~\S*}pmix_client.c'
      - '{pmix_init:startup|_pmi_init:|_pmi_alps_init:|PMI_Init: |pmijobid missing in fullinit|PMI response: cmd=|s1_init]: PMI is not initialized|help-pmix-base.txt / pmix2-init}'
      - 'mpi/pmi2: {invalid PMI1|value not properly terminated|request not begin with|no value for key|failed to read PMI1 init command}'
      - 'write_line error; fd={~-?\d+} buf=:cmd={init|get|put|barrier|fullinit}'
      - '{Unable to write to PMI_fd|Unable to decode hostport from|unrecognized PMI command|Error obtaining unique transport key from}'
      - '{you can use SLURMs PMIx support|SLURM builds PMI-1 by default}'
      - 'Please configure as appropriate and try again*An error occurred in MPI_Init'
      - 'PMIU_write error; fd={~-?\d+} buf=:cmd={init|get|put|barrier|fullinit}'
      - 'Assertion*== PMI2_SUCCESS'
      - '): PMI version mismatch;'
      - 'PMIU_parse_keyvals: unexpected key delimiter'
      - '{Process manager needs a different PMI version|PMI2_Init was intialized but negative}'
      - '{[unset]|[cli_}{~\d*\]?}: {expecting cmd=|Error reading initack|got unexpected command|got unexpected input}'
      - 'does not match this groups kvs space'
      - '{~help-[\w-]+}.txt / {no uuid present|slurm-error|alps-error|no-pmi}'
      - 'PMI2 initialized but returned bad values for size'
    without:
      - 'PMIX TEMPORARILY UNAVAILABLE'
      - 'inet_connect: connect failed after'
    sample: |-
      The application appears to have been direct launched using "srun",
      but OMPI was not built with SLURM's PMI support and therefore cannot
      execute.
    cause: Ranks find each other through PMI or PMIx. The launcher offers another kind than this MPI was built for or is another MPI's, or the program was started without one.
    fix: Start the program with its own mpiexec, or with srun --mpi=pmi2 if the message asks for PMI2, and otherwise, as always for Open MPI 5, --mpi=pmix; srun --mpi=list shows the kinds. On a Cray with ALPS, use aprun. Under srun, Intel MPI also needs Slurm's PMI library in I_MPI_PMI_LIBRARY. If no kind fits, rebuild the MPI with Slurm's PMI or PMIx. To run one process inside a job step or container, unset the SLURM_ and PMI variables.
    advice: [launcher]
    explains: [mpi-component, mpi-fabric-start, assertion-failed, mpi-assertion]
  - id: mpi-no-program
    title: The launcher cannot find or run the program
    match:
      - '{was unable to launch the specified application as it could not access|was unable to launch the specified application as it could not find an|execvp error on file}'
      - 'execve(): *: {No such file or directory|Permission denied}'
      - 'tried to fork a new process via the execve system call but failed'
      - '{could not access or execute an executable|unable to find the specified executable file|interprets the first unrecognized command line token as the executable|orterun:exe-not-|prun:exe-not-}'
      - 'lacked permissions to execute an executable'
      - 'HYDU_create_process {~\S+} execvp error ('
      - 'Executable: {~\S+(?:\s+node: \S+)?} while attempting to start process rank'
      - 'Node: {~\S+} Executable: {~\S+[\s-]+\d+} total processes failed to start'
      - 'Error reported: failed to launch*The system cannot find the {file|path} specified'
      - 'Failed to execvp() {~\S+} {No such file|Permission denied}'
      - 'problem with execution of {~\S+} on {~\S+} [Errno {2|13}]'
      - '{~help-[\w-]+}.txt / execve error'
    without:
      - 'execvp error on file {~(?:\S*/)?}{hydra_pmi_proxy|hydra_bstrap_proxy|pmi_proxy|srun|ssh|rsh|blaunch|qrsh|pbs_tmrsh} ('
      - 'could not access the specified working directory'
    sample: |-
      mpirun was unable to launch the specified application as it could not access
      or execute an executable:
    cause: The program was not built, its path is wrong or lacks its ./, the file is not executable, or it lies on a disk that the compute nodes do not see. A misspelt launcher option, or a NAME=value after the launcher, is also taken for the program.
    fix: Build it, with MPI switched on. Give the path, as in ./app, make it executable, keep it on a shared file system, and load its module in the job script. Put a script's interpreter before it, as in mpirun python app.py. If the message names an option or a variable, mend the option or export the variable beforehand.
    explains: [permission-denied, file-missing]
  - id: mpi-value-as-program
    title: The launcher has taken an option's value for the program
    match: ['Executable: {value~(?:core|socket|package|node|slot|numa|hwthread|none|ppr:\S+)}$']
    sample: |-
      prterun was unable to find the specified executable file
         Node:       node1
         Executable: core
    detail: It looks for a program called {value}.
    cause: The option before it was not read as one with a value. Open MPI 5 needs two hyphens for --bind-to, --map-by and --rank-by.
    fix: Write the option with two hyphens, and check its spelling.
    explains: [mpi-no-program]
  - id: mpi-program-format
    title: The launcher was given a file that the node cannot execute
    match:
      - 'Application name: {~\S+} Error: Exec format error'
      - 'problem with execution of {~\S+} on {~\S+} [Errno 8]'
      - 'execvp error on file {~\S+} (Exec format error'
    sample: |-
      Application name:  ./run.sh
      Error:             Exec format error
    cause: 'It is a script without a #! line, which a shell would run but a launcher does not, or a program for another kind of processor.'
    fix: 'See which with file. Begin a script with a line such as #!/bin/bash, and build a program on the kind of node that runs it.'
    explains: [exec-format, mpi-no-program]
  - id: mpi-as-root
    title: Open MPI refuses to run as root
    match:
      - '{detected an attempt to run as root|Running as root is *strongly* discouraged|strongly suggest that you run mpirun as a non-root|override this protection by adding the --allow-run-as-root}'
      - '{to indicate the desire to override this protection|add one more layer of certainty that you want|Running at root is strongly discouraged|Running as root is strongly discouraged|in defining TMPDIR) or bug can result}'
    sample: mpirun has detected an attempt to run as root.
    cause: This is usual inside a container, where the default user is root.
    fix: Run as an ordinary user. In a container of your own, add --allow-run-as-root. It is an option of mpirun; where a script calls that, export OMPI_ALLOW_RUN_AS_ROOT=1 and OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1.
  - id: mpt-launch
    title: HPE MPT could not start the program
    match:
      - '{MPT ERROR: could not run executable|mpiexec_mpt must be used to launch all MPI applications|mpirun must be used to launch all MPI applications}'
      - 'mpiexec_mpt error:'
    sample: |-
      MPT ERROR: could not run executable. If this is a non-MPT application,
      you may need to set MPI_SHEPHERD=true.
    cause: The program is missing, lacks a shared library, was not linked with MPT, or was started without MPT's launcher.
    fix: Check it with ldd after loading the modules of the build, and start it with mpiexec. For a script or a program without MPT, set MPI_SHEPHERD=true.
    guides: [nas-jobs]
  - id: mpi-init-failed
    title: MPI could not start
    rank: follows
    match:
      - '{An error occurred in MPI_Init|Fatal error in PMPI_Init|Fatal error in MPI_Init|Fatal error in internal_Init|MPI_INIT failed for some reason|orte_init failed for some reason}'
      - 'It looks like {MPI runtime init|prte_init|pmix_init} failed for some reason'
      - 'write_line error; fd='
      - '{Local abort before MPI_INIT completed|ompi_rte_init failed|orte_ess_init failed}'
      - 'It looks like prte_init() failed for some reason'
      - '{~help-[\w-]+}.txt / {mpi_init:startup:internal|orte_init:startup:internal|prte_init:startup:internal}'
    sample: '*** An error occurred in MPI_Init'
    cause: The lines around it give the reason. Usually the launcher belongs to another MPI than the program, or the network cannot be opened.
    fix: Compare which mpiexec with the libmpi that ldd shows, and run inside a job.
    advice: [launcher]
    explains: [mpi-call-failed]
  - id: mpi-rank-died
    title: A rank ended, and MPI stopped the others
    rank: follows
    match:
      - '{MPI_ABORT was invoked on rank|application called MPI_Abort|BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES|process returned a non-zero exit code|processes exited with non-zero status|has terminated without calling MPI_Finalize|forrtl: error (78)}'
      - '{assert (!closed) failed|APPLICATION TERMINATED WITH THE EXIT STRING|Primary job terminated normally, but|exited without calling finalize|ChildFailedError}'
      - 'has exited due to process rank*calling abort'
      - '{MPI process died?|was unable to cleanly terminate the daemons}'
      - 'MPT: shepherd terminated'
      - 'rank {~\d+} in job {~\d+ \S+} caused collective abort of all ranks'
      - '{noticed that the job aborted|one of the processes terminated badly}'
      - ': rank {~\d+} {exited with code|died from signal} {~[1-9]}'
      - '{invoking MPI_ABORT causes Open MPI to kill|Per user-direction, the job has been aborted|help-mpi-api.txt / mpi-abort|Error while reading PMI socket|YOU CAN IGNORE THE BELOW CLEANUP MESSAGES}'
      - 'mpi/pmix{~\w*}: _errhandler:'
      - 'PE RANK {~\d+} exit signal'
      - '{[unset]|[cli_}{~\d*\]?}: {aborting job:|readline failed}'
      - '[proxy:{~[^\n]*}unable to return exit status upstream'
    sample: MPI_ABORT was invoked on rank 0 in communicator MPI_COMM_WORLD
    cause: The program itself gave up or crashed. MPI only reports that.
    fix: Look above this line, and in the program's own log, for the first message of that rank.
  - id: mpi-launch-limits
    title: MPI has run out of open files or processes
    match:
      - '{system limit exceeded on number of|The system limit on number of}'
      - 'pipe function call failed when setting up I/O forwarding'
      - 'The process ran out of file descriptors'
      - 'But I couldnt open the help file:*Too many open files'
      - '{HYDU_create_process|HYD_spawn|HYDU_sock_}{~[^\n]*}Too many open files'
      - '{mca_btl_tcp_|mca_oob_tcp_|UCX ERROR socket}{~[^\n]*}Too many open files'
      - 'the maximal number of files that could be opened simultaneously was reached'
      - '{~help-[\w-]+}.txt / {accept failed|orterun:sys-limit|orterun:pipe-setup}'
    sample: 'Error: system limit exceeded on number of pipes that can be open'
    cause: The launcher needs several pipes for each rank on the node, and each TCP connection takes a socket.
    fix: Raise ulimit -n or ulimit -u in the job script, or start fewer ranks on each node.
    explains: [open-files, mpi-moved, mpi-tcp-ports]
  - id: mpi-versions
    title: Parts of different MPI or PMIx versions are mixed
    match:
      - 'detected a mismatch in versions between two processes'
      - 'received different version from ['
      - 'ORTE_ERROR_LOG: {Data unpack would read past end of buffer|Data unpack had inadequate space|Pack data mismatch} in file {~\S*}{grpcomm|odls|nidmap|plm_base|orted_comm}'
      - 'Symbol {ompi_|orte_|opal_|MPIR_}{~\w+} has different size in shared object'
      - 'mca_{~\w+}.so: undefined symbol: {mca_|opal_|ompi_}'
      - 'usock_peer_send_connect_ack failed'
      - '{An unexpected version of PMIx was loaded|A version of PMIx was detected that is too old|conflicting directives regarding the location of OPAL vs PMIx|help-oob-tcp.txt / version mismatch}'
      - '{orted|prted|mpirun|mpiexec|orterun|ompi_info|mpicc}: symbol lookup error:'
      - '{orted|prted}: Error: unknown option'
      - 'Data unpack {would read past end of buffer|had inadequate space}:-{~\d+} - error'
      - 'Peer Open MPI version:'
      - 'version string does not match proxy version'
      - 'process_repository_item filename {~\S+} has bad prefix'
      - '{~help-[\w-]+}.txt / {incorrect-pmix|old-pmix|evars}'
    without: ['(ignored)']
    sample: Open MPI detected a mismatch in versions between two processes.
    cause: The nodes find different installations, the program runs with another version than it was built with, or one version was installed over another.
    fix: Compare which mpirun and ldd of the program on each node, and load one MPI in the job script. Install each version in an empty folder.
    explains: [link-mpi, loader-symbol, loader-other-mpi]
  - id: pmix-versions
    title: The launcher's PMIx and the MPI's cannot read each other's messages
    match:
      - 'PMIX ERROR: {~(?:pmix_err_)?}{UNPACK|PACK-MISMATCH|PACK_MISMATCH}'
      - 'PMIX ERROR: {BAD-PARAM|PMIX_ERR_BAD_PARAM} in file {~\S*}unpack.c'
      - 'PMIX ERROR: OUT-OF-RESOURCE in file {~\S*}{unpack.c|pmix_client.c}'
    sample: '[node01:4242] PMIX ERROR: UNPACK-PAST-END in file event/pmix_event_registration.c at line 82'
    cause: Usually they are different versions, as when srun starts an MPI that brings its own PMIx, or one in a container.
    fix: Start the program with its own mpiexec, or use an MPI that was built with Slurm's PMIx; in a container, match the host's MPI. srun --mpi=list shows the versions on offer, and ompi_info | grep -i pmix the MPI's.
    advice: [launcher]
    explains: [mpi-launcher-pmi]
  - id: pmix-security
    title: This MPI's PMIx lacks the launcher's way of authenticating
    rank: general
    match:
      - 'Framework: psec Component: munge'
      - '{psec: munge failed|in file psec_munge.c|PMIX ERROR: INVALID-CREDENTIAL}'
    sample: |-
      A requested component was not found, or was unable to be opened.
      Framework: psec
      Component: munge
    cause: Slurm's PMIx offers MUNGE, and the one in the MPI or container was built without it or cannot reach its daemon. The run often goes on.
    fix: Choose the method that both have.
    commands: ['export PMIX_MCA_psec=native']
    explains: [mpi-component, mpi-launcher-pmi]
  - id: mpi-start-timeout
    title: Some ranks did not report in while MPI started
    rank: general
    match:
      - '{bootstrap barrier failed|pmixp_p2p_send:|pmixp_coll_ring_reset_if_to|pmixp_coll_tree_reset_if_to}'
      - '{PMI_Allgather|PMI_Barrier|PMI2_KVS_Fence} failed'
      - 'PMIX TEMPORARILY UNAVAILABLE in file'
      - '{A request has timed out and will therefore fail|adjust the MCA parameter pmix_server_max_wait|PMIX ERROR: TIMEOUT|pmix_fence failed|PMIx_Fence returned}'
      - 'mpi/pmix{~[^\n]*}Dumping collective state'
      - 'inet_connect: connect failed after'
      - '{~help-[\w-]+}.txt / {timedout|noroom}'
      - 'adjust the MCA parameter pmix_server_max_reqs'
    sample: '[PE_0]:_pmi_mmap_tmp: Warning bootstrap barrier failed: num_syncd=62, pes_this_node=64, timeout=180 secs'
    cause: Some ranks died, never called MPI_Init, or were slow to load from a busy file system. Or a node cannot be reached, or the launcher is another MPI's.
    fix: Look for an earlier error from one rank, and check that the launcher is the program's own and that every rank calls MPI_Init. Keep the program, its libraries and any container image on a fast file system. If one node always fails, tell the help desk.
    explains: [mpi-fabric-start]
  - id: mpi-child-process
    title: A process tried to start MPI in its parent's place
    match: ['getting local rank failed**No permission (-17)']
    sample: |-
        getting local rank failed
        --> Returned value No permission (-17) instead of ORTE_SUCCESS
    cause: Usually a child of an MPI process, as from Python's multiprocessing or subprocess, has inherited its variables and calls MPI_Init again. Otherwise the PMIx versions of launcher and library differ.
    fix: Keep MPI out of the child, as by importing mpi4py only in the main process, or start it without the OMPI_ and PMIX_ variables. If there is no child, use the launcher of the MPI that built the program.
  - id: mpi-singleton
    title: Open MPI could not start its helper for a program run without mpirun
    rank: general
    match:
      - 'Unable to start a daemon on the local node'
      - 'The singleton application was not able to find an executable'
    sample: 'ORTE_ERROR_LOG: Unable to start a daemon on the local node in file ess_singleton_module.c at line 582'
    cause: It starts orted, or prte in Open MPI 5, itself, and that is missing from PATH, belongs to another version, or failed for a reason given above.
    fix: Load the MPI that built the program, and start it with mpirun -n 1.
  - id: mpi-other-launcher
    title: The launcher is from another Open MPI than the program's library
    rank: general
    match:
      - 'Framework: {ess|pmix} Component: {pmi|s1|s2|ext|pmix|env}'
      - 'ORTE_ERROR_LOG: Not found in file {~\S*}{orte_init.c|ess_base_std_app.c|ess_env_module.c|ess_pmi_module.c}'
      - 'orte_ess_base_{select|open} failed'
      - 'ORTE_ERROR_LOG: A message is attempting to be sent to a process whose contact information is unknown'
    sample: |-
      A requested component was not found, or was unable to be opened.
      Framework: ess
      Component: pmi
    cause: The launcher names a start-up component that the library lacks. Usually two versions of Open MPI are mixed, perhaps only on one node; otherwise the library was built without the scheduler's PMI.
    fix: Compare which mpirun with the libmpi that ldd shows, on every node, and rebuild the program if they differ.
    advice: [launcher]
    explains: [mpi-component]
  - id: slurm-no-mpi-plugin
    title: Slurm lacks the MPI plug-in that was asked for
    match:
      - '{Couldnt find the specified plugin name for mpi/|Cannot find mpi plugin for mpi/|cannot create mpi context for mpi/|Cannot create context for mpi/}'
      - '{Invalid MPI type|Invalid MPI plugin name}'
    sample: 'srun: error: Couldn''t find the specified plugin name for mpi/pmix looking at all files'
    cause: --mpi or SLURM_MPI_TYPE names a kind that this Slurm was built without, or whose PMIx library is missing on the node.
    fix: Choose from srun --mpi=list a kind that the MPI supports, or start the program with its own mpiexec.
    advice: [launcher]
  - id: slurm-no-pmix-library
    title: Slurm cannot load the PMIx library
    match: ['can not load PMIx library']
    sample: 'srun: error:  mpi/pmix_v3: init: (null) [0]: mpi_pmix.c:139: pmi/pmix: can not load PMIx library'
    cause: Slurm has its pmix plug-in, but libpmix is not installed on this host, lies elsewhere than when Slurm was built, or is of another major version.
    fix: Start the program with its own mpiexec, or with srun --mpi=pmi2 if the MPI supports that. Send the help desk the host's name, since only they can install the library.
    advice: [launcher]
    explains: [slurm-no-mpi-plugin, mpi-launcher-pmi]
  - id: pmix-unreachable
    title: PMIx lost contact between a rank and its launcher
    rank: follows
    match: ['PMIX ERROR: {UNREACHABLE|PMIX_ERR_UNREACH|LOST-CONNECTION|PMIX_ERR_LOST_CONNECTION}']
    sample: '[node01:4242] PMIX ERROR: UNREACHABLE in file server/pmix_server.c at line 2198'
    cause: A rank had already ended when the launcher wrote to it, usually after a crash or MPI_Abort. If no rank ever started, their PMIx versions may differ.
    fix: Look above this line for the program's own error.
  - id: mpi-runtime-unreachable
    title: Open MPI could not reach the launcher that started it
    rank: follows
    match:
      - 'orte_ess_init failed --> Returned value {Unreachable|Not found|Fatal|Error}'
      - '{ompi_rte_init|orte_init} failed --> Returned {(null) (-43)|Unreachable|Not found}'
      - '{node rank|local size|local rank|job size|local peers} --> Returned {Not found|Bad parameter}'
    sample: |-
      orte_ess_init failed
      --> Returned value Unreachable (-12) instead of ORTE_SUCCESS
    cause: Usually srun, or the mpirun of another version, started it and offers no PMI or PMIx that this library can use.
    fix: Compare which mpirun with the libmpi that ldd shows. With srun, try --mpi=pmix or --mpi=pmi2.
    advice: [launcher]
    explains: [mpi-init-failed]
  - id: cray-pmi-port
    title: Cray's PMI finds its port taken by another program on the node
    match:
      - 'inet_setup_listen_socket: bind failed port'
      - 'Couldnt allocate a port for PMI'
    sample: '[PE_0]:inet_listen_socket_setup:inet_setup_listen_socket: bind failed port 63001 listen_sock = 3 Address already in use'
    cause: Another step on the node, or a rank left from an earlier one, holds the port. A child of an MPI process that starts MPI again does so too.
    fix: Try again. Run one MPI program on each node at a time, and keep MPI out of child processes. If one node always fails, tell the help desk.
    explains: [port-in-use, mpi-launcher-pmi]
  - id: pmix-no-zlib
    title: A node's PMIx cannot unpack the launcher's message
    match: ['A compressed message was received{~[^.]*}could not be decompressed']
    sample: |-
      A compressed message was received that could not be
      decompressed.  This is most likely due to a missing libz library
    cause: The PMIx on that node was built without zlib, or does not find it, while the launcher's has it.
    fix: Use the same installation on every node, with zlib installed there.
