version: 1
family: Slurm
guides: [job-problems]
errors:
  - id: slurm-task-early
    title: One task ended long before the others
    rank: general
    match: ['srun: First task exited']
    sample: 'srun: First task exited 60s ago'
    cause: srun ends the step some time after its first task has gone. That task failed, or simply had less to do.
    fix: Look above for its error. If tasks may end at different times, run srun with --wait=0.
  - id: slurm-output-cut
    title: srun stopped waiting for the step's output
    match: ['Abandoning IO {~\d+} secs after job shutdown initiated']
    rank: follows
    without: ['Exited with exit code']
    sample: 'srun: error: eio_handle_mainloop: Abandoning IO 60 secs after job shutdown initiated.'
    cause: The tasks had ended, but their output was still on its way or held open by a process in the background. The end of it may be lost.
    fix: Have the program write large output to files itself, and end its background processes. If it failed, look above for why.
    explains: [slurm-task-failed]
  - id: slurm-step-busy
    title: A job step waits for resources that another holds
    match:
      - 'step creation {temporarily|still} disabled'
      - 'Unable to create step for job {~\S+} Requested nodes are busy'
    rank: general
    sample: 'srun: Job 12345 step creation temporarily disabled, retrying (Requested nodes are busy)'
    cause: An earlier srun holds the job's cores, memory or GPUs. It may be the interactive shell itself, or an srun that started the script in which this one stands. Without a reason in brackets, the controller or a node's prolog may just be slow.
    fix: Do not nest srun; start such a script with sbatch or salloc. Add --overlap to share the resources, or give each step its part with --exact, --ntasks and --mem. If no other step runs, submit again and tell the help desk.
  - id: slurm-step-too-large
    title: A job step asks for more than its job has
    match:
      - 'Unable to create {step for job|job step}{~(?: [^\s:]+)?}: {More processors|Memory|Node count|Task count|CPU count|Requested more tasks|Cannot request more threads|Requested partition configuration}'
      - 'Only allocated {~\d+} nodes asked for'
      - '{SLURM_NNODES|SLURM_JOB_NUM_NODES} environment variable conflicts with allocated node count'
      - '{--cpus-per-task value exceeds that of job|Minimum node count > allocated node count|incompatible with count of allocated nodes}'
      - 'Cannot request more threads per core than the job allocation'
      - 'Unable to create step: More proc'
    sample: 'srun: error: Unable to create step for job 12345: More processors requested than permitted'
    cause: srun can use only the nodes, cores and memory that the job was given, less any cores reserved for the system. Its numbers may also come from SLURM variables, inherited from the job in which this one was submitted.
    fix: Ask for enough in the job itself, or lower srun's tasks, cores and memory, or leave them off so that it takes the job's. Submit from a login shell.
    explains: [slurm-node-configuration, slurm-memory, slurm-node-count]
  - id: slurm-step-nodes
    title: A job step asks for nodes, or a layout on them, that its job does not have
    match: ['Unable to create {step for job|job step}{~(?: [^\s:]+)?}: Requested node configuration']
    sample: 'srun: error: Unable to create step for job 12345: Requested node configuration is not available'
    cause: The step wants more nodes, or more cores or GPUs on one of them, than the job got. Or a name after --nodelist is not one of the job's nodes as Slurm spells them, often because it has a domain.
    fix: Take the names from scontrol show hostnames, or leave --nodelist out. Make srun's nodes, tasks, cores and GPUs fit the job's.
    explains: [slurm-node-configuration]
  - id: slurm-step-gres
    title: A job step asks for GPUs that its job does not have
    match:
      - 'Unable to create {step for job|job step}{~(?: [^\s:]+)?}: {Invalid generic resource|Invalid Trackable RESource|Invalid GRES|Insufficient GRES}'
      - 'Insufficient GRES available in allocation'
    sample: 'srun: error: Unable to create step for job 12345: Invalid generic resource (gres) specification'
    cause: An srun asks for more GPUs than its job got, or for another type. If srun names none, the request is in SLURM variables, which a job inherits when it is submitted from inside a GPU job.
    fix: Request the GPUs for the job itself, and give srun no more than those, or --gres=none. Submit from a login shell, or unset the inherited SLURM variables first.
    advice: [gpu-request]
    explains: [slurm-gres]
  - id: slurm-step-limit
    title: The job has started too many steps
    match: ['{Step limit reached for this job|Too many job steps on node}']
    sample: 'srun: error: Unable to create step for job 12345: Step limit reached for this job'
    cause: Each srun is a step. Slurm limits how many a job may start, and how many run on a node at one time.
    fix: Start small serial programs without srun, or run fewer at once.
  - id: slurm-step-ports
    title: Slurm has too few network ports for the step
    match: ['{Required ports are in use|Requires more ports than can be reserved}']
    sample: 'srun: error: Unable to create step for job 12345: Requires more ports than can be reserved'
    cause: It reserves ports for MPI from a range that the site sets. Other steps hold them, or the range is too small.
    fix: Run fewer steps at once, or give --resv-ports a smaller number. Otherwise tell the help desk.
  - id: slurm-cpu-binding
    title: srun cannot bind tasks to the job's cores
    match: ['{CPU binding outside of job step allocation|Unable to satisfy cpu bind request}']
    sample: 'srun: error: CPU binding outside of job step allocation, allocated CPUs are: 0x000F.'
    cause: The mask or map of --cpu-bind names cores that the step does not have, as on a shared node. Often it is in SLURM_CPU_BIND variables, inherited from an outer srun or from the job in which this one was submitted.
    fix: Submit from a login shell, unset the SLURM_CPU_BIND variables, or run srun with --cpu-bind=none. For a mask of your own, ask for whole nodes with --exclusive.
  - id: slurm-cpu-layout
    title: A node could not lay the tasks out on its cores
    match: ['{Unable to layout tasks on given cpus|failed to distribute tasks|task_g_set_affinity|Failed to invoke task plugins}']
    sample: 'srun: error: Task launch for StepId=12345.0 failed on node node01: Unable to layout tasks on given cpus'
    cause: 'Often that node is at fault: its cores or threads are not what Slurm expects. If it happens on every node, the step''s cores for each task do not fit --hint=nomultithread or --threads-per-core.'
    fix: Submit again, with --exclude for that node, and tell the help desk. If all nodes fail, give the job and srun the same --cpus-per-task and thread options, or run srun with --cpu-bind=none.
  - id: slurm-cpus-twice
    title: srun inherits two different numbers of cores for each task
    match: ['{cpus-per-task|cpus_per_task} set by two different environment variables']
    sample: 'srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=4 != SLURM_TRES_PER_TASK=cpu=1'
    cause: The script sets one of the two variables itself, or the job was submitted from inside another and inherited that one's.
    fix: Submit from a login shell, or unset the variable that is wrong before srun.
  - id: slurm-tasks-nodes
    title: The numbers of tasks and nodes do not fit together
    severity: warning
    match:
      - '{cant run|cant honor --ntasks-per-node}{~[^\n]*}{nodes, setting nnodes to|which doesnt match}'
      - 'Required nodelist includes more nodes than permitted'
    sample: 'srun: Warning: can''t run 1 processes on 2 nodes, setting nnodes to 1'
    cause: Slurm goes on with other numbers than the script names, so nodes may stay idle. A list of nodes may also be too long, or name one twice.
    fix: Give --nodes and --ntasks-per-node, and let the number of tasks follow from them. A --nodelist must name each node once, and no more than --nodes.
  - id: slurm-not-on-path
    title: srun finds no program of that name on PATH
    match:
      - 'execve(): {program~[a-z_][\w.+-]*}: No such file or directory'
      - 'srun: fatal: Can not execute {program~[a-z_][\w.+-]*}'
    without: ['execve(): module:']
    sample: 'slurmstepd: error: execve(): solver: No such file or directory'
    detail: It looked for {program}.
    cause: Its module is not loaded, or an --export without ALL kept the job's PATH from the step. Or it is a shell function, alias or built-in, such as ml or source, which srun cannot run, or a stray word before the program.
    fix: Load the module before srun and add --export=ALL, or give the full path. Run shell commands without srun, or through bash -lc. Check that the program is the first word after srun's options.
    explains: [mpi-no-program]
  - id: slurm-multi-prog
    title: The file after --multi-prog does not fit the tasks
    match:
      - '{invalid, no record for task id|Invalid task range specification|Task range specification with asterisk must be last}'
      - 'srun: error: {Duplicate record for task|Invalid task id,|Invalid task range,|Unable to open configuration file}'
      - 'srun: error: Line {~\d+} of configuration file'
    sample: 'srun: error: Configuration file tasks.conf invalid, no record for task id 3'
    cause: It must give each task from 0 to one less than --ntasks exactly one program. A task is missing, repeated or too high, or the file or a line of it cannot be read.
    fix: Make the file's ranges cover the number of tasks, and check each program's path.
  - id: slurm-host-file
    title: The list of hosts does not fit the tasks
    match:
      - 'You asked for {~\d+} tasks but hostlist specified'
      - 'Failure getting NodeNames from hostfile'
      - '{Hostlist is empty! Can|Invalid --nodefile node file}'
      - 'With Arbitrary distribution you need to specify a nodelist'
      - '--nodes is {incompatable|incompatible} with --distribution=arbitrary'
    sample: 'srun: error: You asked for 8 tasks but hostlist specified 4 nodes'
    cause: The file in SLURM_HOSTFILE, or after --nodefile or --nodelist, is empty or cannot be read. With --distribution=arbitrary, it must also name a host for each task. SLURM_HOSTFILE alone selects that distribution, which excludes --nodes.
    fix: Check the file and write one line for each task, or leave it out, unset SLURM_HOSTFILE and let Slurm place them.
    explains: [slurm-option, slurm-options-conflict]
  - id: slurm-heterogeneous
    title: The step does not fit the parts of a heterogeneous job
    match:
      - '{Attempt to run a job step with het group value|Requested het-group offset exceeds|Duplicate het groups in single srun}'
      - '{Job steps that span multiple components|option not supported with multiple het groups|only supported in the first heterogeneous component}'
      - 'Allocation failure of {~\d+} nodes: job size of'
    sample: 'srun: error: Attempt to run a job step with het group value of 1, but the job allocation has maximum value of 0'
    cause: A colon on srun's line, or --het-group, divides the step into parts. The job lacks such a part or its nodes, or an option does not work across parts.
    fix: 'Give the job the same parts with #SBATCH hetjob, or run several programs in one plain job with --multi-prog.'
  - id: slurm-step-io
    title: The node does not connect back to srun
    match:
      - '{error: connect io:|Slurmd could not connect IO}'
      - 'IO setup failed: {Connection|No route}'
      - 'timeout waiting for task launch'
    sample: 'slurmstepd: error: connect io: No route to host'
    cause: Tasks report and send their output to ports that srun opens. A firewall on srun's host blocks them, the host's address is wrong, or srun has already ended. After a timeout, the node may also just hang.
    fix: Use sbatch, or run srun on a login node outside any container. If only some nodes fail, avoid them with --exclude and tell the help desk. On your own cluster, open the ports of SrunPortRange to the nodes.
    explains: [slurm-folder, slurm-node-failure, no-internet, slurm-node-unreachable]
  - id: slurm-gpu-binding
    title: A task is bound to a GPU that the job does not have
    severity: warning
    match: ['does not specify any devices within the allocation']
    sample: 'slurmstepd: error: Bind request map_gpu:0,1,2,3 does not specify any devices within the allocation for task 2. Binding to the first device in the allocation instead.'
    cause: --gpu-bind names more or other GPUs than the step got, so several tasks share the first.
    fix: Request as many GPUs as the binding names, or leave --gpu-bind out.
    explains: [slurm-task-failed]
  - id: slurm-hint-ignored
    title: Slurm ignores --hint
    severity: warning
    match: ['Following options are mutually exclusive']
    with: [--hint]
    sample: 'srun: Following options are mutually exclusive with --hint: --ntasks-per-core, --threads-per-core, -B and --cpu-bind (other then --cpu-bind=verbose). Ignoring --hint.'
    cause: Another option or SLURM variable already decides how tasks lie on cores.
    fix: Keep one of the options that the message names.
  - id: slurm-step-ignored
    title: srun ignores an option that only a whole job can have
    match:
      - 'Ignoring {option=--} {option|value} for a job step within an existing job'
      - 'Ignoring {option=--} {~[a-z ]*}can only be specified at job allocation time'
      - '{option=--begin} is ignored because nodes are already allocated'
    severity: warning
    sample: 'srun: error: Ignoring --x11 option for a job step within an existing job. Set x11 options at job allocation time.'
    detail: The option is {option}.
    cause: It runs inside a job, so it starts a step and asks for nothing new.
    fix: Give the option to sbatch or salloc.
    explains: [slurm-task-failed]
