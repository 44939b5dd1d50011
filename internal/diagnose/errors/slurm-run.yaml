version: 1
family: Slurm
guides: [job-problems]
errors:
  - id: slurm-timeout
    title: The job ran out of time
    match:
      - 'DUE TO TIME LIMIT'
      - 'has exceeded its time limit and its allocation'
      - '{State: |State=|SLURM status is: }TIMEOUT'
      - 'TIMEOUT {~\d+:\d+}'
      - ', TIMEOUT, ExitCode'
      - 'Time limit exhausted for JobId'
      - 'Reason=TimeLimit'
      - 'CANCELLED AT {~\S+} DUE TO TIME'
      - '{~\|}TIMEOUT{~\|\d+:\d+}'
      - 'Job not requeued because: timed-out'
    sample: 'slurmstepd: error: *** JOB 12345 ON node01 CANCELLED AT 2026-03-02T10:15:07 DUE TO TIME LIMIT ***'
    cause: It reached the time that it asked for, or the partition's default, and was ended.
    fix: Raise --time, or write checkpoints and continue in another job. If it should have finished, look for a hang.
    advice: [queues]
  - id: slurm-deadline
    title: The job could not end before its deadline
    match: ['DEADLINE {~\d+:\d+}$', '{JobState=|SLURM status is: }DEADLINE']
    with: ['{JobID|JobState|SLURM}']
    sample: JobId=12345 JobState=DEADLINE
    cause: Slurm removes a job once its time limit no longer fits before --deadline.
    fix: Give a later deadline or a shorter --time, or leave --deadline out.
  - id: slurm-out-of-memory
    title: The job ran out of memory
    match:
      - '{oom-kill event|oom_kill event|Exceeded job memory limit|Exceeded step memory limit|exceeded memory limit|exceeded virtual memory limit|cgroup out-of-memory handler}'
      - '{task|tasks} {~\S+} Out Of Memory'
      - '{~\s}OUT_OF_ME{MORY|+}'
      - '{step tasks have been OOM Killed|Reason=OutOfMemory}'
      - 'Job {~\d+} exceeded {~\d+} KB memory limit'
      - '{~\|}OUT_OF_MEMORY'
    sample: 'slurmstepd: error: Detected 1 oom_kill event in StepId=12345.0. Some of the step tasks have been OOM Killed.'
    cause: It used more host memory than it asked for, or than the small default, and a process was killed. This is not the GPU's memory.
    fix: Raise --mem or --mem-per-cpu, in a workflow tool for that task, or run fewer ranks or workers on each node. Where users may run sacct, -o MaxRSS shows what a job used.
    advice: [node-sizes]
  - id: slurm-preempted
    title: The job was preempted
    match:
      - 'DUE TO PREEMPTION'
      - 'PREEMPTED {~\d+:\d+}'
      - '{State: |State=|SLURM status is: }PREEMPTED'
    sample: 'slurmstepd: error: *** JOB 12345 ON node01 CANCELLED AT 2026-03-02T10:15:07 DUE TO PREEMPTION ***'
    cause: Its nodes went to a job of higher priority, as this partition allows.
    fix: Write checkpoints and add --requeue, or use a partition without preemption.
    explains: [slurm-requeued]
  - id: slurm-requeued
    title: The job was stopped and put back in the queue
    match: ['DUE TO JOB REQUEUE']
    sample: 'slurmstepd: error: *** JOB 12345 ON node01 CANCELLED AT 2026-03-02T10:15:07 DUE TO JOB REQUEUE ***'
    cause: Its own script, a tool or an administrator ran scontrol requeue, or it was preempted or lost a node. The script starts again from its beginning.
    fix: sacct -D -j with the job's id lists each run. Let the program continue from a checkpoint, or submit with --no-requeue.
  - id: slurm-cancelled
    title: The job was cancelled
    rank: general
    match:
      - 'JOB {~\d\S*} ON {~\S+} CANCELLED AT {~\S+ (?:\*|due to signal)}'
      - 'CANCELLED by {~\d+\b}'
      - 'JOB {~\d\S*} CANCELLED AT {~\S+ \*}'
    sample: 'slurmstepd: error: *** JOB 12345 ON node01 CANCELLED AT 2026-03-02T10:15:07 ***'
    cause: Usually scancel ended it, run by you, by a workflow tool or by an administrator. Slurm would have named a time limit or a failed node.
    fix: sacct -j with the job's id and -o State%30 shows the id of the user who did. Read the workflow tool's log, if there is one.
    explains: [slurm-job-gone]
  - id: slurm-folder
    title: The job cannot reach its folder or output file
    match:
      - '{couldnt chdir to|Could not open stdout file|Could not open stderr file}'
      - 'error: IO setup failed'
      - 'FAILED 0:53'
      - 'RaisedSignal:53'
      - 'unable to change directory to work directory'
      - 'Could not open stdin file'
      - '{sbatch|srun|salloc}: error: getcwd failed'
      - 'Job cannot be submitted without the current working directory'
      - 'ExitCode=0:53'
    sample: 'slurmstepd: error: couldn''t chdir to `/home/user/run'': No such file or directory: going to /tmp instead'
    cause: The working folder, that of --output or --error, or the file after --input does not exist, is closed to you, or is not mounted on the compute nodes. The exit code 0:53 only says that the job could not be started, which a full quota or a faulty node also causes.
    fix: Create it before submitting, on a shared file system, and check your quota. If only one node fails, tell the help desk.
    advice: [storage]
    explains: [permission-denied, file-missing]
  - id: slurm-script-not-run
    title: The node could not start the job script
    match:
      - 'execve(): {~\S*}/slurm_script: {No such file or directory|Permission denied|Exec format error|Not a directory}'
      - 'execve(): bad interpreter('
    sample: 'slurmstepd: error: execve(): /var/spool/slurmd/job12345/slurm_script: No such file or directory'
    cause: 'The path is Slurm''s copy of your script. Its #! line names an interpreter that the node lacks, or else the node''s spool folder is faulty.'
    fix: 'Make the first line exactly #!/bin/bash. If it is, send the help desk the job''s id, and meanwhile avoid the node with --exclude.'
    explains: [mpi-no-program, exec-format, not-a-folder]
  - id: slurm-task-failed
    title: A task of the job failed
    rank: follows
    match:
      - 'srun: error: *Exited with exit code'
      - '{JOB|STEP} {~\S+} ON {~\S+} CANCELLED AT'
      - '{slurmstepd: error:|srun: error:}'
    sample: 'srun: error: node01: task 0: Exited with exit code 1'
    cause: Slurm only reports that the program ended with an error or was cancelled, or gives a reason that is none of the known ones.
    fix: Look above this line, and in the program's own log, for its first message.
  - id: slurm-waiting
    title: The job is only waiting for its turn
    severity: info
    match:
      - '{~\s(?:pd|pending)\s[^\n]*}{(Priority)|(Resources)}'
      - PENDING Reason={Priority|Resources}
      - '{~\s(?:pd|pending)\s[^\n]*}{(Dependency)|(BeginTime)|(JobArrayTaskLimit)|(Licenses)|(Reservation)}'
      - 'PENDING Reason={Dependency |BeginTime|JobArrayTaskLimit}'
    sample: 12345 gpu train user PD 0:00 1 (Priority)
    cause: Other jobs are ahead of it, the nodes that it needs are busy, or it waits for a job, a time, a licence, a reservation or an array limit that it names itself.
    fix: squeue --start gives an estimate. A shorter time often starts sooner.
  - id: slurm-queued
    title: The interactive job is waiting for its turn
    severity: info
    match: ['job {~\d+} queued and waiting for resources']
    without: ['{has been allocated resources|Granted job allocation}']
    sample: 'srun: job 12345 queued and waiting for resources'
    cause: srun and salloc wait in the same queue as batch jobs.
    fix: See the reason with squeue in another terminal. A shorter time or fewer resources often start sooner.
  - id: slurm-busy
    title: The job could not start at once
    match:
      - '{Unable to allocate resources|Job submit/allocate failed|allocation failure}: {Requested nodes are busy|Immediate execution impossible|Job can not start immediately|Connection timed out}'
      - 'Immediate execution impossible'
    sample: 'srun: error: Unable to allocate resources: Requested nodes are busy'
    cause: No nodes came free within the time that --immediate, or the site, allows for waiting.
    fix: Try later, ask for less, or submit a batch job, which waits.
  - id: slurm-unkillable
    title: A process of the job could not be ended
    rank: general
    match: ['{JOB NOT ENDING WITH SIGNALS|Kill task failed}']
    sample: 'slurmstepd: error: *** JOB 12345 STEPD TERMINATED ON node01 AT 2026-03-02T10:15:07 DUE TO JOB NOT ENDING WITH SIGNALS ***'
    cause: It hung in the kernel, usually on a file system or a GPU, when the job was already ending.
    fix: Look above for why the job ended, and tell the help desk the job's id.
  - id: slurm-x11
    title: X11 forwarding into the job failed
    match:
      - '{No DISPLAY variable set, cannot setup x11 forwarding|X11 forwarding not available|Cannot forward to local display}'
      - '{x11_get_xauth|x11: unable to}'
    sample: 'srun: error: No DISPLAY variable set, cannot setup x11 forwarding.'
    cause: Your login has no X11 forwarding, or the cluster does not offer it in jobs.
    fix: Log in with ssh -Y, or leave --x11 out.
  - id: slurm-held
    title: The job is held
    severity: warning
    match: ['{(JobHeldUser)|(JobHeldAdmin)|Reason=JobHeld|user env retrieval failed requeued held}']
    sample: 12345 gpu train user PD 0:00 1 (JobHeldUser)
    cause: You or an administrator held it, or Slurm did because your login scripts hung when it read your environment.
    fix: Try scontrol release with the job's id. If that is refused, ask the help desk.
  - id: slurm-tmpdir
    title: The job's temporary folder cannot be used
    severity: warning
    match: ['{Unable to create TMPDIR|Setting TMPDIR to /tmp}']
    sample: 'slurmstepd: error: Unable to create TMPDIR [/run/user/1000]: Permission denied'
    cause: TMPDIR came from the login shell, and that folder does not exist on the node. The job goes on with /tmp.
    fix: Set TMPDIR in the job script, or unset it before submitting.
    explains: [slurm-task-failed]
  - id: slurm-limit-not-passed
    title: A limit of the login shell cannot be passed to the job
    severity: warning
    match: ['Cant propagate RLIMIT_']
    sample: 'slurmstepd: error: Can''t propagate RLIMIT_NOFILE of 65536 from submit host: Operation not permitted'
    cause: Slurm copies your ulimit values into the job, and this one is above what the node allows. The job goes on with the node's.
    fix: Ignore it, or submit with --propagate=NONE.
    explains: [slurm-task-failed]
  - id: slurm-revoked
    title: The interactive job was cancelled
    rank: follows
    match: ['{Job allocation has been revoked|Force Terminated job|Job has been cancelled}', 'Job allocation {~\d+} has been revoked']
    with: ['{srun|salloc}:']
    without: ['Relinquishing job allocation']
    sample: 'salloc: Job allocation 12345 has been revoked.'
    cause: Ctrl-C, scancel, its time limit or a failed node ended the allocation.
    fix: sacct -j with the job's id shows which.
  - id: slurm-step-aborted
    title: srun gave up on a step that was ended from outside
    match: ['Job step aborted: Waiting up to {~\d+} seconds for job step to finish*Timed out waiting for job step to complete']
    rank: follows
    without: ['Exited with exit code']
    sample: 'srun: Job step aborted: Waiting up to 32 seconds for job step to finish. srun: error: Timed out waiting for job step to complete'
    cause: The job reached its time limit, was cancelled or lost a node, and its tasks did not end in time. An interactive job shows only this when its time runs out.
    fix: sacct -j with the job's id shows which. For TIMEOUT, ask for more with --time.
    explains: [slurm-task-failed]
