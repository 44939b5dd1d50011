version: 1
family: Slurm
guides: [job-problems]
errors:
  - id: slurm-job-unknown
    title: The job has ended, or Slurm does not know its id
    match:
      - 'Invalid job id specified'
      - 'Job/step already completing or completed'
    rank: general
    sample: 'slurm_load_jobs error: Invalid job id specified'
    cause: Jobs leave the queue a few minutes after they end, and one that is ending takes no more steps or signals. Or the id is wrong or belongs to another cluster.
    fix: Read its output file, or ask sacct -j where users may. A tool that polls for jobs should take this answer as their end.
  - id: slurm-job-gone
    title: srun tries to join a job that has ended
    match:
      - '{Check SLURM_JOB_ID environment variable|Expired or invalid job}'
      - 'Slurm job {~\d+} has expired'
      - 'Unable to {confirm allocation|create step} for job {~\S+} {Invalid job id specified|Job/step already completing}'
      - 'Job credential revoked'
    without:
      - 'step creation still disabled*Unable to create step'
    sample: 'srun: error: Slurm job 12345 has expired'
    cause: The job ran out of time or was cancelled, or its script ended while steps were still starting. A shell or tmux session keeps its id in SLURM_JOB_ID.
    fix: Leave that shell or unset SLURM_JOB_ID and SLURM_JOBID, and start a new job. In a script, end with wait after steps in the background.
    explains: [slurm-job-unknown]
  - id: slurm-no-steps
    title: sstat finds no running step in the job
    match:
      - '{no steps running for job|couldnt get steps for job}'
      - 'sstat: error: {~[^\n]*}not found running'
    sample: 'sstat: error: no steps running for job 12345'
    cause: sstat reads only steps that are running. The job waits, has ended, or starts its program without srun.
    fix: For a running job, name its script as in sstat -j 12345.batch. For one that has ended, use sacct.
  - id: slurm-not-yours
    title: You may not use or change this job
    match:
      - 'Kill job error on job id {~\S+} Access/permission denied'
      - 'Access/permission denied for job'
      - 'Unable to {create step|confirm allocation} for job {~\S+} Access/permission denied'
      - 'slurm_update error: {Access/permission denied|Invalid user id}'
    sample: 'scancel: error: Kill job error on job id 12345: Access/permission denied'
    cause: It is another user's, or the change is one for administrators, such as a longer time or the release of their hold.
    fix: Check the id with squeue -u $USER. For more time, ask the help desk.
  - id: slurm-accounting
    title: Slurm's accounting daemon does not answer
    match:
      - '{Problem talking to the database|failed to open persistent connection to}'
      - 'Sending PersistInit msg'
      - '{sacct|sacctmgr|sreport|sshare}: error: slurmdbd:'
      - 'we have no TRES from it'
      - '{sacct|sacctmgr|sbatch|sreport}: error: {~[^\n]*}Unable to connect to database'
    without: ['slurmdbd: Access/permission denied']
    sample: 'sacct: error: Problem talking to the database: Connection refused'
    cause: sacct, sacctmgr and seff need slurmdbd and its database. It is down, overloaded or still starting, or this host cannot reach it or has a wrong address for it.
    fix: Try again later from a login node; squeue and scontrol show job work without it. If it lasts, tell the help desk. On your own cluster, start slurmdbd, and check AccountingStorageHost and port 6819.
  - id: slurm-clusters-database
    title: --clusters needs the accounting database, which is missing or does not answer
    match: ['error: Problem talking to database', 'Only local cluster communication is available']
    sample: 'squeue: error: Problem talking to database'
    cause: With --clusters, -M or SLURM_CLUSTERS, a command looks the cluster up through slurmdbd, even if it is the local one. This site runs none, or it is down.
    fix: Leave the option out and unset SLURM_CLUSTERS, or change the workflow tool that adds it. If you need another cluster, log in there or tell the help desk.
    explains: [slurm-cluster-name, slurm-accounting, slurm-no-accounting]
  - id: slurm-no-accounting
    title: This cluster keeps no record of past jobs
    match: ['{Slurm accounting storage is disabled|You are not running a supported accounting_storage plugin}']
    sample: Slurm accounting storage is disabled
    cause: sacct, sacctmgr and seff need accounting, which is not set up here.
    fix: Use squeue or scontrol show job, and have a workflow tool poll with those. On your own cluster, set up slurmdbd and AccountingStorageType.
  - id: slurm-query
    title: Slurm cannot read an argument of the query
    match:
      - '{squeue|sacct|sinfo|scancel|scontrol}: {unrecognized option|invalid option|error: Unrecognized option|option requires an argument}'
      - '{sacct|squeue|sreport|scontrol}: {~[^\n]*}{Invalid time specification|Invalid user|Invalid job state|Unknown arguments}'
      - 'Invalid time specification (pos='
      - 'invalid entity:{~ ?\S+} for keyword'
      - '{sacct|squeue|sinfo|scancel}: {error|fatal}: {Invalid user name|unrecognized job state|unrecognized job reason|Bad state string|Invalid unit type|Invalid node name|Invalid sort specification|invalid node range|invalid cpu range}'
      - '{squeue|sinfo}: error: {~\S+ }invalid entry for --'
      - 'sacct: fatal: job state {~\S+} is not supported'
    sample: 'squeue: error: Invalid user: nobdy'
    cause: An option, a date, a user, a node or a state is misspelt, lacks its value or is not in this version of Slurm.
    fix: Compare it with the command's --help, and leave out what this version lacks, such as --json or --me. Write dates like 2026-03-02T10:15, and lists with commas and no spaces.
  - id: slurm-query-conflict
    title: The query's options do not go together
    match:
      - '{sacct|squeue|sinfo}: {error|fatal}: {~[^\n]*}{are mutually exclusive|is incompatible with -|Incompatible options|Conflicting options|you must also request specific jobs}'
      - 'Start time ({~[^\n]*}) requested is after end time'
    sample: 'squeue: error: -O (--Format) is incompatible with -o (--format)'
    cause: The message names them. One may come from an alias, or from a variable such as SINFO_PARTITION.
    fix: Leave one out, or add what the message asks for. With sacct, -S must be earlier than -E, which is the present by default.
  - id: slurm-cancel-none
    title: scancel found no job that fits all its options
    match: ['No active jobs match ALL job filters']
    sample: 'scancel: error: No active jobs match ALL job filters, including: job_name=run'
    cause: A job must fit every option that is given. The jobs have ended, or have another name, user, state or partition.
    fix: Look them up with squeue -u $USER, and cancel them by id.
  - id: slurm-job-id
    title: The job's id is missing or is no number
    match:
      - '{squeue|scancel|sstat}: error: Invalid job id{~:? (?:[^s]|$)}'
      - '{Bad job/step specified|No job identification provided}'
      - 'squeue: error: Invalid job_step id'
      - 'You didnt give me any jobs to stat'
    sample: 'scancel: error: No job identification provided'
    cause: The command got a name, other text or an empty variable. SLURM_JOB_ID is set only inside a job.
    fix: Give the number that squeue shows, or choose jobs with --name.
  - id: slurm-query-field
    title: Slurm has no such output field
    match:
      - '{Invalid field requested|Invalid job format specification}'
      - '{AllocGRES|ReqGRES} {is deprecated|has been removed}, please use'
      - '{Invalid job step format specification|Format option lacks specification|Format long option lacks specification}'
    sample: 'sacct: error: Invalid field requested: "MaxMem"'
    cause: It is misspelt, belongs to another command, or is not in this version of Slurm.
    fix: sacct -e lists its fields, and man squeue those of squeue's -o and -O. Leave out those that this version lacks, or use a release of your tool that is made for it. AllocTRES and ReqTRES have replaced AllocGRES and ReqGRES.
  - id: slurm-query-span
    title: The query covers more than the site allows
    match: ['{Too wide of a date range in query|Query result exceeds size limit}']
    sample: 'sacct: error: Too wide of a date range in query'
    cause: The accounting database limits the span of time and the size of an answer.
    fix: Ask for a shorter span with -S and -E, or for single jobs with -j.
    explains: [slurm-accounting]
  - id: slurm-no-host-list
    title: scontrol has no list of hosts to expand
    match: ['error: host list is empty']
    sample: 'scontrol: error: host list is empty'
    cause: Without an argument, scontrol show hostnames reads SLURM_JOB_NODELIST, which is set only inside a job.
    fix: Run it inside a job, or give the list, as in scontrol show hostnames "node[01-04]".
  - id: slurm-sentence-as-id
    title: sbatch's whole answer was taken for the job's id
    match: ['{Bad job/step specified|Invalid job id}{~:?} Submitted']
    sample: 'sacct: fatal: Bad job/step specified: Submitted batch job 12345'
    cause: A script or workflow tool keeps what sbatch prints, which is a sentence unless --parsable is given.
    fix: Submit with sbatch --parsable.
    explains: [slurm-job-id]
  - id: slurm-job-state
    title: The job is no longer in a state for this change
    match:
      - '{Job is no longer pending execution|Job is not pending nor running|Job can not be altered now|Job has already finished for job|Job is not running for job|Only batch jobs are accepted or processed}'
      - 'Kill job error on job id {~\S+} Job has already finished'
      - 'Job is {current suspended, requested operation disabled|not suspended}'
    sample: Job is no longer pending execution for job 12345
    cause: Most of a job's request can be changed only while it waits, and only batch jobs can be requeued.
    fix: Check its state with squeue. Cancel it and submit a new one.
  - id: slurm-job-pending
    title: The job has not started yet
    match: ['Job is pending execution']
    sample: 'srun: error: Unable to confirm allocation for job 12345: Job is pending execution'
    cause: The command needs a running job, and the one in --jobid or SLURM_JOB_ID still waits.
    fix: Wait until squeue shows it as R.
  - id: slurm-node-state
    title: The node's state cannot be changed that way
    match: ['{Invalid node state specified|Invalid node state transition requested|You must specify a reason when DOWNING or DRAINING}']
    sample: 'slurm_update error: Invalid node state specified'
    cause: RESUME applies only to a node that is down, drained or rebooting, and DOWN and DRAIN need a reason.
    fix: See its state with scontrol show node, and add Reason= when you take it out of service.
  - id: slurm-ssh-no-job
    title: You have no job on that node
    match: ['{Access denied by pam_slurm_adopt|no active jobs on this node}']
    sample: 'Access denied by pam_slurm_adopt: you have no active jobs on this node'
    cause: A compute node admits you by ssh only while a job of yours runs on it. Yours has not started, has ended, or is on another node.
    fix: squeue -u $USER shows your nodes. For a shell on one, start an interactive job with salloc or srun --pty bash.
    explains: [ssh-refused]
