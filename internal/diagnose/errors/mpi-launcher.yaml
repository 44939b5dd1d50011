version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-slots
    title: More ranks were asked for than there are slots
    match:
      - '{There are not enough slots|not enough slots available|request fewer slots for your application|request fewer procs for your application|make more slots available|slots that were requested by the application}'
      - '{is the Open MPI term for an allocatable unit|is the PRRTE term for an allocatable unit|option to ignore the number of available slots|orte-rmaps-base:alloc-error|prte-rmaps-base:alloc-error}'
      - 'All nodes which are allocated for this job are already filled'
      - 'requested number of processes exceeds the allocated number of slots'
      - 'There are not enough {slots on the nodes|resources on the available nodes}'
      - '{Hostfile, via slots=N clauses|if you want Open MPI to default to the number of hardware threads}'
      - '{suffix on the hostname (N defaults to 1|Open MPI defaults to the number of processor cores|PRRTE defaults to the number of processor cores}'
    sample: |-
      There are not enough slots available in the system to satisfy the 8
      slots that were requested by the application:
    cause: Open MPI starts one rank for each task that the job asked for or, outside a job, for each physical core or each slot of the host list. Hardware threads do not count.
    fix: Ask for as many tasks as ranks (--ntasks in Slurm, mpiprocs in PBS), or start fewer. Outside a job, add --use-hwthread-cpus to count hardware threads, give slots as in --host node01:8, or add --oversubscribe.
  - id: mpi-too-few-nodes
    title: The job has too few nodes for the ranks as they are to be placed
    match:
      - '{Your job has requested more processes than|has requested a conflicting number of processes|There are not enough nodes in your allocation}'
      - '{Cannot place all ranks on node list|claim exceeds reservations}'
    sample: |-
      Your job has requested more processes than the ppr for
      this topology can support:
    cause: The number of ranks is more than the job's nodes hold at the given number for each node or socket. Outside a job, the launcher sees only one node.
    fix: Make the total fit the nodes times the ranks on each (--map-by ppr, -N or --ppn), or ask for more nodes.
  - id: mpi-no-nodes
    title: The launcher has no node to start ranks on
    match:
      - 'No nodes are available for this job, either'
      - 'There are no {nodes|available nodes} allocated to this job'
      - '): no nodes available to launch processes'
    sample: There are no available nodes allocated to this job.
    cause: The allocation or host list is empty, its nodes are down or in use, or --nolocal rules out the only one.
    fix: See with --display-allocation what Open MPI was given, and leave out --nolocal and any host list.
  - id: mpi-launcher-option
    title: The launcher does not know an option
    match:
      - '{mpirun|mpiexec|orterun|prterun}{~(?:\.\w+)?}: Error: unknown option {flag}'
      - 'match_arg {~(?:\S+ )?}unrecognized argument {flag~[^\s\[]\S*}'
      - 'match_arg {~(?:\S+ )?}unrecognized argument$'
      - '{mpirun|mpiexec|prterun}: unrecognized option {flag}'
      - '{An unrecognized option was included on the|The specified mapping policy is not recognized|The mapping request contains a|contains an unrecognized qualifier}'
      - 'The specified {~\S+} {policy|directive} is not recognized'
      - '{An invalid value was given for the number of processes per resource|An unrecognized value was given for the number of processes per resource}'
      - 'error binding with bind'
      - '{unrecognized launcher|unrecognized RMK|unrecognized bootstrap server}:'
      - '^Unknown option: {flag=--use-hwthread-cpus|--oversubscribe|--allow-run-as-root|--map-by|--bind-to|--mca|--hostfile|--report-bindings|--tag-output}'
      - 'HYD_bstrap_setup {~\S+} unrecognized launcher'
      - '^Unknown option: {flag=-ppn|-npernode|-bind-to|-map-by|-mca|-oversubscribe}'
      - '): unrecognized {binding|mapping} string'
      - 'The binding request contains an unrecognized modifier'
      - '): {unrecognized membind policy|unrecognized sort order|cannot find an appropriate demux engine|unrecognized pattern specifier|unrecognized pci device id string}'
      - '{We cannot bind to hardware threads if we are not|When ranking by FILL or by SPAN, you must map}'
      - 'mpiexec_mpt error: {flag=-} option not supported'
      - '^unrecognized argument {flag~[a-z][\w-]*}$'
    sample: 'mpirun: Error: unknown option "-ppn"'
    detail: This launcher does not take {flag}.
    cause: 'The option or its value is misspelt or incomplete, as ppr:2 for ppr:2:node, or is for another MPI or version: -ppn, -env and -genv belong to MPICH and Intel MPI, and --mca, -x, --allow-run-as-root, --use-hwthread-cpus and --oversubscribe to Open MPI, whose release 5 says package for socket.'
    fix: See with mpiexec --version which one runs, and load the MPI that built the program or use this one's spelling. Open MPI's -N, -x, --hostfile and --tag-output are -ppn, -genv, -f and -l in MPICH and Intel MPI. Leave out an option that has no counterpart.
    explains: [mpt-launch]
  - id: mpi-host-list
    title: The host list does not fit the job
    match:
      - '{was not present in the allocation|There are no allocated resources for the application|requested that is not included in the current allocation}'
      - 'requested {hosts are|hosts is|ranks are} not included in the current allocation'
      - '{at least one node not present in the allocation|The rankfile that was used claimed|) that is not in your allocation|A rank is missing its location specification}'
      - 'Rankfile claimed host'
      - 'pbs_tmrsh: host {~\S+} is not a node in job'
      - 'too many hosts listed'
      - 'A relative host was {specified|improperly specified}'
      - 'Error, invalid rank ({~\d+}) in the rankfile'
      - 'A sequential map was requested, but not enough node entries'
      - 'Verify that you have mapped the allocated resources properly'
      - 'encountered a line that specified a non-existent CPU'
      - '{user specified host not in the PBS allocated list|error finding PBS node ID for host|ll does not support user-defined host lists|The requested number of empty hosts was not available|A slot list was provided that exceeds the boundaries|The cmd line to launch remote daemons is too long}'
    sample: |-
      A hostfile was provided that contains at least one node not
      present in the allocation:
    cause: The host list or rank file names nodes or slots that the job does not have, or spells the names otherwise than the scheduler. A list can also be too long for the command line.
    fix: 'Inside a job, leave the host list out: an MPI built for the scheduler takes the nodes from it. Otherwise use only the job''s nodes, spelt as the scheduler spells them, and in a rank file only its cores.'
    explains: [mpi-launcher-arguments]
  - id: mpi-mapping
    title: Open MPI cannot place the ranks as it was told
    match:
      - '{Your job failed to map|No objects of the specified type were found on at least one node|No bindable objects of the specified type}'
      - '{but an appropriate target could not be found on node|mapping directives resulted in too many processes|none of the available mappers was able}'
      - 'Mapper result: {~\S+} #procs mapped:'
    sample: |-
      Your job failed to map. Either no mapper was available, or none
      of the available mappers was able to perform the requested
      mapping operation.
    cause: --map-by or --bind-to asks for more cores than the job has on a node, or for a part that the node lacks. With no nodes assigned, a host list may not name the nodes as the job does.
    fix: Make ranks times PE fit the job's cores, or leave those options and the host list out. --display-allocation shows what Open MPI was given.
  - id: mpi-mapping-level
    title: Ranks with several cores each are mapped to a part that has too few
    match:
      - 'but a directive was also given to map to an object level'
      - 'is not supported in combination with the PE=N option'
    sample: |-
      A request for multiple cpus-per-proc was given, but a directive
      was also given to map to an object level that has less cpus than
      requested ones:
    cause: PE gives each rank several cores, and --map-by names something smaller, as in core:PE=4.
    fix: If the node has as many cores as the ranks times PE, map by a larger part, as with --map-by slot:PE=4. Otherwise lower PE or the number of ranks.
  - id: mpi-mapping-sockets
    title: A rank's cores would lie in two sockets
    match: ['to be bound to CPUs in more than one package']
    sample: |-
      Your job failed to map because the resulting process placement
      would cause the process to be bound to CPUs in more than one
      package:
    cause: Open MPI 5 refuses that, since it is slow. The cores that the job has in a socket are no multiple of PE.
    fix: Choose a PE that divides them, or ask for whole nodes and use --map-by package:PE=4 with your number.
    explains: [mpi-mapping]
  - id: mpi-binding
    title: MPI cannot bind the ranks to cores
    rank: general
    match:
      - '{Open MPI tried to bind a new process, but something went wrong|hwloc_set_cpubind returned|A request was made to bind a process, but at least one node does NOT}'
      - 'tried to bind a new process, but'
      - '{unable to successfully process/set the requested processor affinity|An attempt to set processor affinity has failed}'
      - 'hwloc has indicated that processor binding support is not available'
      - 'but the operation resulted in the processes being unbound'
      - 'The request to bind processes to cpus in a provided list'
      - 'HYDT_topo_{~[^\n]*}no topology library available'
      - 'HYDU_create_process {~\S+} bind process failed'
      - 'tried to bind memory for a new process but something went wrong'
      - '{HWLOC failure binding process to core|hardware object not found in the target|An invalid physical processor id was returned}'
      - 'mapping option {~\S+} larger than total system size'
      - '{~help-[\w-]+}.txt / {binding generic|binding not supp|memory binding error|error not bound|rmaps:cpubind-not}'
    without: ['does NOT support binding memory']
    sample: Open MPI tried to bind a new process, but something went wrong.
    cause: The job or container allows other cores than the launcher chose, the system, like macOS, cannot bind at all, or the launcher was built without hwloc.
    fix: Start with --bind-to none, or without the binding option. To keep binding, ask for whole nodes and use an MPI built with hwloc.
  - id: mpi-memory-binding
    title: Open MPI goes on without binding a rank or its memory
    severity: warning
    match:
      - 'does NOT support binding memory to the process location'
      - '{failed to bind internal memory to a specific NUMA node|rmaps:membind-not-supported|default.txt / memory not bound}'
      - '{supports binding the process itself, at least one node|not having the required NUMA support installed}'
      - '{tried to bind a process but failed|failed to bind memory}'
      - '{~help-[\w-]+}.txt / {mbind failure|not bound|rtc:membind-not}'
    sample: |-
      WARNING: a request was made to bind a process. While the system
      supports binding the process itself, at least one node does NOT
      support binding memory to the process location.
    cause: It was built without libnuma, or the container forbids it. The run goes on, perhaps slower.
    fix: Use the site's MPI, or start with --bind-to none to silence it.
  - id: mpi-nested
    title: mpirun was started by mpirun
    match: ['does not support recursive calls']
    with: ['{mpirun|mpiexec|prterun|orterun}']
    sample: Open MPI does not support recursive calls of mpirun
    cause: A program or script that runs under mpirun calls it again, or mpirun stands twice in the command.
    fix: Start the outer program without mpirun.
  - id: mpi-binding-overload
    title: The ranks are to be bound to more cores than the job has
    match:
      - '{would result in binding more processes than cpus|binding more processes than cpus|rmaps:binding-overload}'
      - 'override this protection by adding the overload-allowed'
      - '{we found no available cpus on|would require binding processes to more cpus than are available|not enough cpus are available to meet|An insufficient number of CPUs was found|has requested more cpus per process}'
      - 'to meet the requested binding action'
    sample: |-
      A request was made to bind to that would result in binding more
      processes than cpus on a resource:
    cause: Each rank gets a core of its own, or PE cores, and the node, socket, cache or allocation has too few. Hardware threads do not count as cores.
    fix: Start fewer ranks, or ask for ranks times PE cores. Otherwise map to something larger, as with --map-by slot:PE=n, or use --bind-to none, --bind-to core:overload-allowed, or --use-hwthread-cpus.
  - id: mpi-launcher-value
    title: A launcher option lacks its value, or has one of the wrong form
    match:
      - '{a parameter given to a command line option does not match|omitting to provide the parameter to an option|requires an argument, but no argument was given}'
      - 'Error: option {~\S+} did not have enough parameters'
      - '{was given a negative number of processes|the number of processes to start was omitted|failed to specify the number of processes to execute}'
      - '[mpiexec@*{process count should be > 0|please specify ppn > 0}'
      - '{command line option requires passing two values|was given that requires a value, but|option contains a directive that is missing a value|modifier was given but lacks a required value|The proc-per-resource request is not correct|was given an option that expected a string argument}'
      - '): {invalid universe size|invalid number of GPUs per proc|missing command line argument, add -h|high port < low port}'
    sample: |-
      Open MPI has detected that a parameter given to a command line
      option does not match the expected format:
    cause: Usually the number after -n is missing or is no number, because a variable such as $SLURM_NTASKS is empty, and the next word was taken for it.
    fix: Echo the command in the job script, and give each option its value.
    explains: [mpi-launcher-arguments]
  - id: mpi-launcher-empty
    title: The launcher was given no program
    match:
      - '{No executable was specified on the|could not find anything to do|forgot to specify how many processes to run}'
      - '[mpiexec@*no executable {provided|specified}'
      - 'Missing executable. Try -h'
    sample: 'mpirun could not find anything to do.'
    cause: 'The command ends after its options: a variable is empty, a line break lacks its backslash, or an option has taken the program for its value.'
    fix: Echo the command in the job script. It should read like mpirun -n 4 ./app.
    explains: [mpi-launcher-arguments]
  - id: mpi-launcher-conflict
    title: The launcher was given the same thing twice, or options that conflict
    match:
      - '{multiple instances of an MCA param being specified|was given, but a conflicting binding policy|More than one hostfile was passed|Two mutually-exclusive MCA variables were specified}'
      - 'Conflicting directives for {~\S+} policy'
      - '{duplicate host file|duplicate host list|Both TCP interface include and exclude lists were specified|Conflicting requests for timeout were given}'
      - '{[mpiexec@|HYDU_set_}*duplicate setting'
      - 'attempted to pass environment variables to Open MPI with both'
      - 'options were provided more than once'
      - '{command line option was listed more than once|MCA parameter was listed more than once|MCA parameter has been listed multiple times|MCA parameters can only be listed once|includes too many instances of the following option|Multiple default hostfile values were provided|result generated too many directives for the target option|mapping directive cannot be combined with a binding directive|policy was provided that is not supported in combination with the PE-LIST}'
      - '): {duplicate environment setting|duplicate local binding setting|duplicate username setting|cannot set iface and force hostname|universe size already set|GPUs per proc already set}'
      - 'Only one of MPIR_CVAR_CH3_INTERFACE_HOSTNAME and'
      - '{~help-[\w-]+}.txt / {mutually-exclusive-vars|include-exclude}'
    sample: '[mpiexec@node01] hostlist_fn (ui/mpich/utils.c:236): duplicate host file or host list setting'
    cause: A host list, mapping, binding or other setting may be given only once. In Open MPI, -N, --npernode and --npersocket are short for --map-by. A site's wrapper, a variable or a parameter file may already give it.
    fix: Keep one of them, and join several hosts with commas. env | grep -E "OMPI_|HYDRA" shows what is set already.
  - id: mpi-launcher-arguments
    title: The launcher cannot read its command line
    rank: general
    match:
      - '[mpiexec@{~[^\n]*}: error parsing parameters'
      - '{argument matching returned error|error parsing input array|unable to parse user arguments}'
    sample: '[mpiexec@node01] HYDU_parse_array (utils/args/args.c:140): argument matching returned error'
    cause: MPICH's or Intel MPI's mpiexec got an option that it does not know, often one of Open MPI's, or one without its value. Its first line of errors names it.
    fix: See with mpiexec --version which launcher runs, and with mpiexec --help what it takes.
  - id: mpi-host-file-missing
    title: The launcher cannot open the host file, or another file that an option names
    match:
      - 'unable to open {the hostfile|host file|hostfile|the default hostfile|the rankfile|the appfile}'
      - 'unable to open or parse the machine'
      - 'HYD_hostfile_{~[^\n]*}no such file, or not a regular file'
      - '[mpiexec@*unable to open config file'
      - '{option was provided, but the specified file was not found|was unable to open the specified file provided as an option}'
    sample: 'Open RTE was unable to open the hostfile:'
    cause: The file does not exist at that path, or its name is an empty variable, so that the next word was taken. $PBS_NODEFILE is set only inside a PBS job.
    fix: 'Check the path. Inside a job, leave the option out: an MPI built for the scheduler takes the nodes from it.'
    explains: [mpi-launcher-arguments, mpi-launcher-empty]
  - id: mpi-host-file-format
    title: The host file is not in this MPI's format
    match:
      - 'detected a {parse error|bad parameter} in the {hostfile|rankfile}'
      - 'token {~\S+} not supported at this time'
      - '{contains multiple definitions of the slot count|invalid syntax in the rankfile}'
      - '{Unable to convert host file entry to strlist|invalid syntax in sequential hostfile}'
    sample: '[mpiexec@node01] HYDU_process_mfile_token (utils/args/args.c:296): token slots not supported at this time'
    cause: Open MPI reads lines like node01 slots=4, and MPICH and Intel MPI lines like node01:4. Windows line ends, a host listed twice, or a program taken for the file also break it.
    fix: Write the file for the launcher that mpiexec --version shows, or leave it out inside a job. List each host once, and remove Windows line ends with dos2unix.
    explains: [mpi-launcher-arguments]
  - id: mpi-no-allocation
    title: The launcher cannot read the job's allocation, or reach its scheduler
    match:
      - '{SLURM resource allocator expects to find the following environment|SLURM resource allocator uses the following environment|unable to find an allocation for this job as required}'
      - '{is not able to read the $PE_HOSTFILE|No slots were found in the Grid Engine}'
      - '): No {PBS nodefile|SGE nodefile|LL nodefile|COBALT nodefile|LSF node list} found'
      - 'tm_init() failed with TM error'
      - 'mpiexec_mpt error: need PBS_NODEFILE'
      - 'No nodes were found in the PBS_NODEFILE'
      - 'ORTE_ERROR_LOG: {File open failure|Not found} in file {~\S*}{ras_tm_module.c|ras_slurm_module.c|ras_gridengine_module.c|ras_lsf_module.c|ras_base_allocate.c}'
      - 'The PBS_NODEFILE environmental variable was not found'
    sample: |-
      While trying to determine what resources are available, the SLURM
      resource allocator expects to find the following environment variables:
    cause: It runs outside the job's own processes, or only some of the scheduler's variables are set, as after ssh to a node, in a container or notebook, or when a script has changed them.
    fix: Start mpirun from the job script itself, or give MPICH -launcher ssh and a host file. To run on one node without the scheduler, unset all its variables first.
    explains: [mpt-launch]
  - id: mpi-stdin
    title: The launcher cannot pass on its standard input
    match:
      - 'process reading stdin too slowly'
      - '[mpiexec@{~[^\n]*}error reading from stdin'
    sample: '[proxy:0:0@node01] HYD_pmcd_pmip_control_cmd_cb (pm/pmiserv/pmip_cb.c:917): process reading stdin too slowly; can''t keep up'
    cause: mpiexec forwards standard input to rank 0, and holds only a little of it. In the background, or after the terminal has closed, it cannot read any.
    fix: Let the program open the input file itself, in place of < file. In the background, start mpiexec with < /dev/null.
  - id: intel-mpi-launcher-crash
    title: Intel MPI's launcher has crashed
    match: ['{Floating point exception|Segmentation fault}{~ ?(?:\(core dumped\) ?)?}mpiexec.hydra']
    sample: 'mpirun: line 103: 4242 Floating point exception(core dumped) mpiexec.hydra "$@" 0<&0'
    cause: mpiexec.hydra died, not the program. Usually this release cannot make sense of the processor, or of the cores that the job or container allows.
    fix: Use a newer Intel MPI, or try I_MPI_HYDRA_TOPOLIB=ipl. Under Slurm, srun avoids this launcher.
  - id: mpi-binding-level
    title: Ranks are to be bound to a larger part than they are mapped to
    match: ['{The specified binding lies above the mapping object type|binding can only be done to the mapped object}']
    sample: |-
      The specified binding lies above the mapping object type:
         Mapping level: BYCORE
    cause: Open MPI 5 binds a rank only within what --map-by gave it.
    fix: Give both options the same level, as in --map-by package --bind-to package, or use --bind-to none.
