# Programs that talk to a scheduler, or read its variables, and complain in their own words.
version: 1
family: Programs under a scheduler
guides: [job-problems]
errors:
  - id: job-variable-missing
    title: The program needs a variable that the scheduler has not set
    match:
      - 'KeyError: {name=SLURM_|PBS_}'
      - '{environ.get|getenv}({name~(?:slurm|pbs)_\w+})*TypeError: int() argument must be{~[^\n]*}NoneType'
      - '{name=PBS_ARRAY}: {unbound variable|Undefined variable}'
    sample: "KeyError: 'SLURM_PROCID'"
    detail: It reads {name}.
    cause: It runs outside a job, or under another scheduler. Some variables exist only under srun, in a job array, or if the job gives the matching option.
    fix: Run it inside a job, with the option or launcher that sets the variable. An array's index is PBS_ARRAY_INDEX in PBS Professional, and PBS_ARRAYID in Torque.
  - id: job-variable-list
    title: The program takes Slurm's list of counts for a number
    match: ['invalid literal for int() with base 10: {~\d+\(x\d+\)}']
    sample: 'ValueError: invalid literal for int() with base 10: ''24(x2)'''
    cause: In a job with several nodes, SLURM_JOB_CPUS_PER_NODE and SLURM_TASKS_PER_NODE hold a list, in which 24(x2) means 24 on each of two.
    fix: Run it on one node, or have it read SLURM_CPUS_ON_NODE or SLURM_NTASKS_PER_NODE.
  - id: lightning-tasks
    title: Lightning wants one Slurm task for each GPU of a node
    match: ['in your SLURM bash script, but this variable is not supported', 'in Lightning, but the number of tasks per node configured in SLURM']
    sample: 'RuntimeError: You set `--ntasks=4` in your SLURM bash script, but this variable is not supported. HINT: Use `--ntasks-per-node=4` instead.'
    cause: The job gives --ntasks alone, or its numbers differ from the Trainer's.
    fix: Make --ntasks-per-node equal devices and --nodes equal num_nodes, and start the program with srun.
  - id: drmaa-library
    title: The scheduler's DRMAA library is not found
    match: ['Could not find drmaa library']
    sample: 'RuntimeError: Could not find drmaa library.  Please specify its full path using the environment variable DRMAA_LIBRARY_PATH'
    cause: The Python package only wraps libdrmaa.so, which is installed apart from Slurm and PBS.
    fix: Set DRMAA_LIBRARY_PATH to that file, or have the workflow tool call sbatch or qsub instead.
  - id: drmaa-option
    title: The DRMAA library cannot read one of the job's options
    match: ['Invalid native specification:']
    sample: 'drmaa.errors.InvalidAttributeValueException: code 14: Invalid native specification: --cpus-per-task=1 (Unsupported option: --cpus-per-task)'
    cause: It reads the options itself, and knows only some of sbatch's, in the form --name=value. Or they were written for another scheduler.
    fix: Leave out or rewrite the option that it names, or use a newer slurm-drmaa. Check which scheduler the workflow tool is set to.
  - id: workflow-task-limit
    title: The scheduler warned a task that it had reached a limit
    rank: general
    match: ['{terminated with an error exit status (140)|Command exit status: 140}']
    sample: 'Process `ALIGN (1)` terminated with an error exit status (140)'
    cause: 140 stands for the signal USR2, which Nextflow's jobs get shortly before their time runs out. Some schedulers also send it at the limit on memory.
    fix: Raise time, and then memory, for that process in Nextflow's configuration. The limits of the job that runs Nextflow itself do not apply to its tasks.

  - id: job-user-signal
    title: The program was ended by a warning signal of the scheduler
    rank: general
    match: ['{~line \d+: \d+} User defined signal {1|2}']
    sample: 'run.sh: line 9: 61431 User defined signal 2   ./solver'
    cause: LSF sends USR2 when a job reaches its time limit, and Slurm and Grid Engine send such signals shortly before, if asked to. A program that does not catch it ends.
    fix: Ask for more time, or catch the signal with trap and write a checkpoint.
  - id: workflow-task-vanished
    title: A task's job ended without leaving an exit status
    rank: follows
    match: ['{terminated for an unknown reason --|has been terminated by the external system}']
    sample: 'Process `ALIGN (1)` terminated for an unknown reason -- Likely it has been terminated by the external system'
    cause: Most often the scheduler killed it at its limit on time or memory. Otherwise the node failed, the job could not write to the work folder, or Nextflow lost sight of a job that still runs.
    fix: Read .command.log in the task's work folder, and look the job up with sacct or qstat -x. Raise time or memory for that process.
  - id: workflow-no-ps
    title: The task's container has no ps
    match: ['required by nextflow to collect task metrics cannot be found']
    sample: "Command 'ps' required by nextflow to collect task metrics cannot be found"
    cause: Nextflow runs ps inside each task for its trace and reports, and small images leave it out.
    fix: Use an image that has the procps package.
  - id: snakemake-locked
    title: Snakemake's working folder is locked
    match: ['Directory cannot be locked. Please make sure that no other Snakemake']
    sample: 'Error: Directory cannot be locked. Please make sure that no other Snakemake process is trying to create the same files in the following directory:'
    cause: Another Snakemake runs there, or one was killed, as at its job's time limit.
    fix: If none is running, repeat the command once with --unlock, and then without.
  - id: snakemake-incomplete
    title: An interrupted Snakemake run left unfinished files
    match: ['{IncompleteFilesException|The files below seem to be incomplete}']
    sample: 'IncompleteFilesException:'
    cause: Snakemake ended while a job was writing them.
    fix: When its earlier jobs have ended, run it with --rerun-incomplete.
  - id: snakemake-no-output
    title: A Snakemake job ended without its output files
    rank: follows
    match: ['MissingOutputException', 'This might be due to filesystem latency']
    sample: 'MissingOutputException in rule align in file /home/user/Snakefile, line 1:'
    cause: The command writes to other paths than the rule names, or the shared file system shows them late.
    fix: Compare the rule's output with what the command writes. If they agree, raise --latency-wait.
  - id: snakemake-no-input
    title: A Snakemake rule's input does not exist
    match: ['{MissingInputException|Missing input files for rule}']
    sample: 'MissingInputException in rule align in file /home/user/Snakefile, line 1:'
    cause: The file is not there, and no rule's output fits its name. Paths count from the working folder, not from the Snakefile.
    fix: Check the listed paths with ls, and compare them with the output of the rule that should make them.
  - id: snakemake-braces
    title: Snakemake took braces in a command for a variable
    match: ['NameError: The name {~[^\n]*} is unknown in this context']
    sample: "NameError: The name 'print $1' is unknown in this context."
    cause: It fills in everything in braces, also in awk programs and shell variables. Or the name is misspelt, or lacks wildcards. before it.
    fix: Double the braces that are meant for the shell.
  - id: snakemake-not-submitted
    title: Snakemake could not submit a job
    rank: follows
    match: ['Error submitting jobscript (exit code']
    sample: 'Error submitting jobscript (exit code 1):'
    cause: The submit command of --cluster or of the profile failed. Its own message stands near this line.
    fix: Paste that message too, or try the command by hand with the rule's resources.
