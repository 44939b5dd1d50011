"":
  - "read(3, 0x7ffc, 16) = -1 EAGAIN (Resource temporarily unavailable)"
  - "The project can be set by qsub"
  - "channel 2: open confirm rwindow 2097152 rmax 32768"
  - "node01\n     state = free\n     np = 16\nnode02\n     state = offline\n     np = 16"
  - "Exit_status = -143"
  - "The service reports an expired credential"
  - "slurmctld: error: Security violation, JOB_CANCEL RPC from uid 1001"
  - "srun: spank: /etc/slurm/plugstack.conf:1: Failed to load optional plugin x11.so. Ignored."
  - "srun: Required node not available (down, drained or reserved)\nsrun: job 12345 queued and waiting for resources\nsrun: job 12345 has been allocated resources"
  - |-
    qsub: waiting for job 12.pbs to start
    qsub: job 12.pbs ready
    You must specify an account in the web form
  - |-
    --> Verifying valid submit host (login1)...OK
    --> Enforcing max jobs per user...OK
    --> Verifying access to desired queue (normal)...OK
    --> Checking available allocation (ABC)...OK
    Submitted batch job 12
  - |-
    salloc: Granted job allocation 12
    salloc: Nodes n1 are ready for job
    salloc: Relinquishing job allocation 12
    salloc: Job allocation 12 has been revoked.
  - 'Slurmctld(primary) at head is UP'
  - 'job_submit.lua sets a default: no account given, using default account'
  - |-
    #!/bin/bash
    #SBATCH --account=a
    #SBATCH --time=1:00:00
    srun ./a.out
  - 'JobState=RUNNING Reason=None Dependency=(null) TimeLimit=01:00:00'
  - 'Name Priority MaxWall MaxJobsPU MaxSubmitPU MaxJobsPerAccount'
  - 'Exit_status = 0'
  - 'Checking for qsub: /opt/pbs/bin/qsub'
  - |-
    sbatch: Setting account: abc
    sbatch: no time limit given, using default
    Submitted batch job 12
  - |-
    qsub: waiting for job 1.pbs to start
    qsub: job 1.pbs ready
    Memory usage must be monitored
    qsub: job 1.pbs completed
  - |-
    pbs_server is pid 101
    pbs_mom is pid 102
    pbs_sched is pid 103
    pbs_comm is 104
  - |-
    PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
    cpu* up infinite 1 drain n1
    cpu* up infinite 9 idle n[2-10]
  - 'Exit Status:        0'
  - 'Submission deadline 12:00'
  - 'Process `A` finished, exit status (0)'
  - 'Job arrays are supported.'
  - "Hold_Types = n"
  - "node01\n     state = free\n     np = 2\n     ntype = cluster"
  - "sbatch: Single-node jobs run on a shared node by default. Add --exclusive if you want to use a node exclusively."
  - "slurmctld: Recovered state of 2 nodes"
  - "sbatch: No partition specified, using the default\nSubmitted batch job 12"
job-variable-missing:
  - "job.sh: line 10: PBS_ARRAYID: unbound variable"
  - 'KeyError: ''PBS_NODEFILE'''
  - |-
    n = int(os.environ.get("SLURM_CPUS_PER_TASK"))
    TypeError: int() argument must be a string, a bytes-like object or a number, not 'NoneType'
lightning-tasks:
  - 'ValueError: You set `devices=4` in Lightning, but the number of tasks per node configured in SLURM `--ntasks-per-node=1` does not match.'
pbs-array:
  - 'qsub: submit error (Bad Job Array Request)'
  - 'qsub: illegal -J value'
  - 'qsub: Array job exceeds server or queue size limit'
pbs-authentication:
  - |-
    No Permission.
    qstat: cannot connect to server head (errno=15007)
  - "qsub: submit error (Invalid credential)"
pbs-cores:
  - 'M    ncpus 12.5 exceeded limit 8 (burst)'
  - "Exit_status = -25"
  - "Exit_status = -28"
  - '=>> PBS: job killed: cput 3700 exceeded limit 3600'
pbs-daemon-down:
  - |-
    pbs_sched is pid 103
    pbs_comm is not running
pbs-dependency:
  - 'qsub: submit error (Invalid Job Dependency)'
  - 'Job deleted as result of dependency on job 123.pbs'
  - 'qsub: Unknown Job Id 12.head'
  - 'qsub: Dependent parent job currently in routing queue'
pbs-empty-option:
  - 'qsub: script file ''ARGS=--resubmit'' cannot be loaded - No such file or directory'
  - 'qsub: directive error: -A'
  - "qsub -q share -l walltime=06:00:00 -A proj -m -v ARGS=1 job.sh' failed with error 'usage: qsub [-a date_time] [-A account_string] [-c interval]"
pbs-environment:
  - 'qsub: cannot send environment with the job'
pbs-group:
  - 'qsub: PBS Account Error - account must be specified!'
  - 'qsub: Invalid account for CPU usage, available accounts:'
  - 'qsub: Bad GID for job execution MSG=user is not a member of group'
pbs-held:
  - |-
    Aborted by PBS Server
    Job cannot be executed
    See Administrator for help
  - 'Aborted by PBS Server Job cannot be executed See job standard error file'
  - 'qsub: job 12.head apparently deleted'
  - 'Processing error in pbs_cgroups handling execjob_begin event for job 12.pbs: CgroupProcessingError (''Failed to assign resources'',)'
pbs-host-name:
  - |-
    Unknown Host.
    qstat: cannot connect to server head (errno=15008)
pbs-inside-select:
  - 'qsub: Resource invalid in "select" specification: walltime'
pbs-job-count:
  - 'comment = Not Running: User has reached queue normal running job limit.'
  - 'qsub: would exceed complex''s per-user limit'
  - 'qsub: Maximum number of jobs for user already in queue'
  - 'qsub: would exceed queue generic''s per-user limit of jobs in ''Q'' state'
  - 'Not Running: Queue small job limit has been reached.'
  - 'comment = Not Running: Server per-user limit reached on resource ncpus'
  - 'comment = Not Running: User has reached server running job limit.'
  - 'qsub: submit error (Maximum number of jobs already in queue for user MSG=total number of current user''s jobs exceeds the queue limit: user a, queue b)'
pbs-job-name:
  - "illegal -N value"
  - 'qsub: illegal -N value'
pbs-job-state:
  - 'qdel: Request invalid for state of job 123.pbs'
  - 'qdel: Unauthorized Request 123.pbs'
  - 'qdel: Request invalid for state of job MSG=invalid state for job - COMPLETE 12.head'
pbs-job-unknown:
  - 'qstat: Unknown Job Id Error 12.head'
  - 'qdel: nonexistent job id: 12'
  - 'PBS_Server.1;Req;req_reject;Reject reply code=15001(Unknown Job Id Error), aux=0, type=StatusJob, from user@head'
pbs-licence:
  - 'qsub: PBS license is invalid'
pbs-limits:
  - 'qsub: Job exceeds queue resource limits MSG=cannot satisfy queue min nodes requirement'
  - 'qsub: Job violates queue and/or server resource limits'
  - 'qsub: Job violates queue and/or server resource limits: max_queued'
  - 'qsub: Job rejected by all possible destinations'
  - 'qsub: submit error (Job exceeds queue resource limits MSG=cannot satisfy queue max nodect requirement)'
  - 'qsub: Job exceeds queue resource limits'
pbs-local-disk:
  - '=>> PBS: job killed: file size 10 exceeded limit 5'
pbs-memory:
  - '=>> PBS: job killed: swap rate due to memory oversubscription is too high'
  - 'Cgroup mem limit exceeded: oom-kill:constraint=CONSTRAINT_MEMCG'
  - 'PBS: job killed: mem 8392704kb exceeded'
pbs-never-runs:
  - "job cannot run in partition DEFAULT (idle procs do not meet requirements : 8 of 16 procs found)"
  - 'qsub: submit error (Job exceeds queue resource limits MSG=cannot locate feasible nodes (nodes file is empty, all systems are busy, or no nodes have the requested feature))'
  - 'qsub: cannot locate feasible nodes'
  - 'qsub: submit error (Job exceeds queue resource limits MSG=cannot locate feasible nodes)'
pbs-no-configuration:
  - 'pbsconf error: pbs conf variables not found: PBS_HOME'
pbs-no-history:
  - 'qstat: PBS is not configured to maintain job history'
pbs-no-script:
  - 'qsub: script file ''a.sh'' cannot be loaded - No such file or directory'
  - 'qsub: script file:: Permission denied'
pbs-no-terminal:
  - 'qsub: standard input and output must be a terminal for interactive job submission'
  - 'qsub: interactive job submission: DISPLAY not set'
pbs-node-failure:
  - "Exit_status = -20"
  - '=>> PBS: job killed: node 3 (n3) requested job terminate, ''EOF'' (code 1099) - received SISTER_EOF attempting to communicate with sister MOM''s'
  - '=>> PBS: job killed: node 2 (n2) requested job die, code 15009'
  - 'comment = Not Running: PBS Error: Execution server rejected request'
pbs-other-variant:
  - 'qsub: invalid option -- ''d'''
  - 'qstat: invalid option -- ''x'''
  - 'qsub: illegal -p value'
  - 'qsub: directive error: -t 1-10'
  - 'qsub: directive error: -cwd'
  - 'qsub: Unknown option'
  - "Command output:\n  Unknown option: terse"
pbs-output-lost:
  - 'Unable to copy file 12.head.OU to head:/home/user/x.o12'
  - 'Post job file processing error; job 1.head on host n1'
pbs-outside-select:
  - "qsub: Cannot be used with select or place: mem"
  - 'qsub: "-lresource=" cannot be used with "select" or "place", resource is: mem'
pbs-placement:
  - 'Can Never Run: can''t fit in the largest placement set, and can''t span psets'
pbs-queue:
  - 'qsub: Unknown queue MSG=cannot locate queue'
  - 'qsub: No default queue specified MSG=requested queue not found'
  - 'Unable to run job: Job was rejected because job requests unknown queue "long".'
pbs-queue-closed:
  - 'qsub: submit error (Unauthorized Request MSG=group ACL is not satisfied: user a, queue b)'
  - 'qsub: Unauthorized Request'
  - 'qsub: Access to queue is denied'
pbs-refused:
  - 'qsub: submit filter returned an error code, aborting job submission.'
pbs-resource-busy:
  - 'comment = Not Running: Insufficient amount of resource: ncpus (R: 8 A: 0 T: 64)'
  - 'comment = Not Running: Insufficient amount of resource: ngpus'
  - "Reject reply code=15046(Resource temporarily unavailable REJHOST=node01 MSG=cannot allocate node 'node01' to job - node not currently available (nps needed/free: 1/0"
pbs-server:
  - |-
    Connection refused
    qsub: cannot connect to server pbs (errno=15010)
  - |-
    Unable to communicate with head(10.0.0.1)
    Cannot connect to specified server host 'head'.
  - 'pbsnodes: cannot connect to server head, error=111'
  - 'qmgr: cannot connect to server'
  - 'qstat: Pbs Server is currently too busy to service this request. Please retry this request.'
  - 'qsub: Premature end of message'
  - 'qstat: cannot connect to server head (errno=113)'
  - "Error communicating with pbs01(192.0.2.1)\nCommunication failure."
pbs-size-value:
  - 'qsub: Illegal attribute or resource value select.mem'
pbs-spool-missing:
  - |-
    Unable to copy file /var/spool/torque/spool/12.head.OU to /home/user/x.o12, error 1
    /bin/cp: cannot stat `/var/spool/torque/spool/12.head.OU': No such file or directory
pbs-submit-host:
  - 'qsub: Bad UID for job execution MSG=ruserok failed validating user/user from login1'
  - 'qsub: Access from host not allowed, or unknown host MSG=request not authorized from host n1'
  - 'qsub: Bad UID for job execution MSG=ruserok failed validating a/a from n1'
pbs-tmpdir:
  - |-
    mkstemp: No such file or directory
    qsub: could not create/open tmp file /scratch/tmp/pbsscrptAbCdEf for script
pbs-trqauthd:
  - |-
    Unable to communicate with head(10.0.0.1)
    Error in connection to trqauthd (15137)
pbs-unknown-resource:
  - 'qsub: Unknown resource Resource_List.h_vmem'
  - 'qsub: submit error (Unknown resource type  Resource_List.select)'
pbs-unknown-user:
  - 'qsub: Bad UID for job execution MSG=User user does not exist in server password file'
pbs-usage:
  - '[ERROR] [qsub-out] usage: qsub [-a date_time] [-A account_string] [-c interval]'
pbs-value:
  - 'Error allocating memory for add_verify_resources'
  - 'qsub: submit error (Command syntax invalid MSG=Invalid request)'
  - 'qsub: illegal -l value'
  - 'qsub: Undefined attribute  MSG=detected presence of an unknown attribute'
  - 'qsub: Illegal attribute or resource value MSG=walltime must be hh:mm:ss'
  - 'qsub: directive error: -l nodes=1 ppn=4'
pbs-virtual-memory:
  - '=>> PBS: job killed: vmem 5000 exceeded limit 4000'
  - 'Job exceeded a memory resource limit (vmem, pvmem, etc.). Job was aborted'
pbs-waiting:
  - 'comment = Not Running: Not enough free nodes available'
  - 'comment = Not Running: Job would cross dedicated time boundary'
  - 'comment = Not Running: Job will cross into primetime'
  - 'comment = Not Running: Queue not started.'
  - 'comment = Not Running: Draining system to allow starving job to run'
pbs-walltime:
  - 'Exit_status = -29'
  - 'PBS: job killed: walltime 43 exceeded limit 30'
  - 'job 12 exceeded its walltime limit'
  - 'Exit Status:        -29 (Job failed due to exceeding walltime)'
pbs-walltime-value:
  - 'qsub: Illegal attribute or resource value Resource_List.walltime'
refused-account:
  - 'sbatch: error: Account specification required, but not provided'
  - 'sbatch: error: Unable to determine account name. Please resubmit your job specifying account with -A.'
  - |-
    srun: error: This partition is for paying accounts
    srun: error: Unable to allocate resources: Unspecified error
refused-closed:
  - 'sbatch: error: Batch job submission failed: System submissions disabled'
  - 'sbatch: error: Job submissions are disabled for your user'
refused-host:
  - "NOTIFICATION: sbatch not available on compute nodes. Use a login node."
  - 'sbatch: error: Submitting jobs from compute nodes is not allowed'
  - 'qsub: Jobs may only be submitted from the login nodes'
  - 'Job submission is not allowed from this host. Please submit'
refused-option:
  - "The project cannot be set by qsub"
  - "qsub: The project cannot be set by qsub"
  - "qsub: Cannot set attribute, read only or insufficient permission  Resource_List.nodect"
  - 'sbatch: error: The --exclusive flag is not allowed on this cluster'
  - 'sbatch: error: Job arrays are not permitted here'
  - 'Array jobs are currently not supported.'
refused-size:
  - 'qsub: Error: You have requested more CPUs than a single node, must be a multiple of 48'
  - 'sbatch: error: The shared partition only allows single node jobs'
  - 'sbatch: error: ERROR: Job submitted to a full node partition but ntasks-per-node is not 128'
  - 'sbatch: error: Use the serial partition for jobs with fewer than 40 cores'
refused-time:
  - "sbatch: error: Jobs in partition short are limited to 2 hours"
  - 'sbatch: error: Jobs in debug cannot run longer than 30 minutes'
  - 'sbatch: error: The time limit of 7-00:00:00 is over the maximum for this partition'
  - 'sbatch: error: This job has a time limit of 200 hours; jobs may not exceed 168 hours'
site-account:
  - 'sbatch: error: ERROR 1: Invalid project.'
  - 'sbatch: error: Job submission requires an account (-A)'
  - 'qsub: Error: You have not specified a project.'
  - 'sbatch: error: User user1 is not associated with account abc'
  - 'qsub: Job has no project code'
  - 'sbatch: error: Job invalid: Must specify account for job'
  - 'qsub: Error: You are not a member of project ab12.'
  - 'sbatch: error: Project ABC has expired.'
  - 'sbatch: error: No project specified. Use -A <project>'
  - 'salloc: error: Job submit/allocate failed: Invalid wckey specification'
  - 'qsub: A valid project code is required; add #PBS -A'
  - "sbatch: error: You forgot to specify which account you want to use."
site-budget:
  - 'sbatch: error: Job cost estimated at 500 SUs, but only 20 are left'
  - 'qsub: budget abc does not have enough resource'
  - 'sbatch: error: bank_limit plugin: The requested time can not exceed the available balance.'
  - 'sbatch: error: Job not accepted: insufficient balance'
  - 'qsub: Request rejected. Reason: No active allocation found for project abc and resource x'
  - 'sbatch: error: Your account has run out of CPU hours'
  - 'sbatch: error: Project balance is not enough to run the job'
  - 'sbatch: error: This job would cost 500 SUs, and 20 are left'
site-gpu:
  - |-
    srun: error: The a100 nodes take up to 16 cores with each GPU
    srun: error: Unable to allocate resources: Unspecified error
  - 'sbatch: error: Too many CPUs requested for 1 GPU. Max is 12 per GPU'
  - 'sbatch: error: GPUs cannot be requested in the cpu partition'
  - 'sbatch: error: Jobs requesting GPUs must be submitted to a gpu partition'
  - 'sbatch: error: You can request at most 4 GPUs per node'
  - 'sbatch: error: One GPU comes with up to 8 cores'
  - 'sbatch: error: Job rejected: do not specify cores for GPU jobs.'
  - |-
    No wall time information given. This might or might not work on your cluster.
    sbatch: error: You can request at most 4 GPUs per node
  - "sbatch: error: The h100 GPUs are only allocated by node."
site-gpu-missing:
  - "sbatch: error: Jobs submitted to the gpu partition must include --gres=gpu:N"
  - 'sbatch: error: ERROR: The number of GPUs is not specified.'
  - 'sbatch: error: You must request GPUs to use this partition'
  - |-
    sbatch: error: Please specify the number of GPUs with --gres
    sbatch: error: Batch job submission failed: Unspecified error
  - 'sbatch: error: No GPUs requested for a job in the gpu partition.'
  - 'salloc: error: The gpu partition requires at least one GPU'
  - 'sbatch: error: Non-GPU jobs are not allowed in the gpu partition'
  - 'sbatch: error: Jobs submitted to partition a100 need to allocate a GPU'
  - 'qsub: Jobs in the gpu queue must have ngpus >= 1'
  - |-
    sbatch: error: This partition is only for GPU jobs
    sbatch: error: Batch job submission failed: Invalid generic resource (gres) specification
  - 'sbatch: error: Job submit failed: you have not requested any GPUs'
  - |-
    srun: error: Please request GPUs with --gres=gpu:N
    srun: error: Unable to allocate resources: Unspecified error
site-gpu-type:
  - 'sbatch: error: GPU type must be specified, e.g. --gres=gpu:a100:1'
  - 'sbatch: error: Invalid GPU type ''k80''. Valid types are a100, v100'
site-interactive:
  - 'salloc: error: Interactive jobs are limited to the debug partition'
  - 'qsub: Interactive jobs are not allowed in this queue'
site-job-count:
  - 'sbatch: error: You already have a job in the debug queue'
  - 'sbatch: error: Only one job per user is allowed in the debug QOS'
site-job-label:
  - 'sbatch: error: Please provide a valid email address'
site-memory:
  - 'sbatch: error: The --mem option is not allowed on this cluster'
  - 'qsub: Error: You have requested more memory per node (256GB) than the nodes in queue normal can provide.'
  - 'sbatch: error: Job requests too much memory per core'
  - 'qsub: No memory specified'
  - 'sbatch: error: Please do not request memory, it is allocated per core'
  - 'sbatch: error: Requested memory exceeds the per-node limit'
  - |-
    srun: error: lua: --mem=0 is not allowed
    srun: error: Unable to allocate resources: Unspecified error
  - 'sbatch: error: Requested memory exceeds the limit of the GPU nodes'
  - "sbatch: error: job memory limit for shared nodes exceeded. Must be <= 120000 MB\nsbatch: error: Batch job submission failed: Invalid feature specification"
site-no-project:
  - 'ERROR: Project "abc" has no allocation; can''t run job.'
site-node-type:
  - 'qsub: Must specify a model type'
site-qos:
  - 'sbatch: error: QOS ''long'' is not allowed in this partition'
  - 'sbatch: error: Error: A QoS has not been provided, specifying a QoS is now required.'
site-queue:
  - 'sbatch: error: You must specify a partition'
  - 'sbatch: error: Partition ''knl'' has been retired'
  - 'sbatch: error: You do not have access to the bigmem partition'
  - '--> Verifying access to desired queue (large)...FAILED'
  - 'qsub: Error: Direct submission to execution queues is not allowed'
  - 'sbatch: error: The ''short'' partition no longer exists, please use ''normal'''
  - 'qsub: Error: You do not have permission to use queue express'
  - 'sbatch: error: You do not have access to the gpu partition'
  - "--> Submission error: all jobs must have a queue name specified with \"-p\""
site-script-file:
  - |-
    Job not submitted
    qsub input from STDIN is not permitted.
site-select:
  - 'qsub: Job rejected: please use -l select instead of -l nodes'
  - "qsub: Error: The system doesn't support the use of \"-l nodes\". Please use \"-l ncpus\" instead."
site-size:
  - "sbatch: error: You cannot request more than 4 nodes"
  - 'sbatch: error: Job rejected: too few cores for this partition'
  - 'sbatch: error: Jobs on the large partition need at least 4 nodes'
  - 'sbatch: error: You must specify the number of tasks'
  - 'sbatch: error: Multi-node jobs are not allowed in this partition'
  - |-
    ERROR: ppn must be 16 or less
    qsub: Your job has been administratively rejected by the queueing system.
  - "sbatch: error: You can only request 1 core in this partition.\nsbatch: error: Batch job submission failed: CPU count specification invalid"
  - "sbatch: error: More resources requested than allowed for logical queue shared (96 requested core-equivalents > 64)\nsbatch: error: Batch job submission failed: Unspecified error"
  - "sbatch: error: The cpu demand is lower than 48. Please submit to huge or cpu partition.\nsbatch: error: Batch job submission failed: Unspecified error"
  - "--> Submission error: please define total core count with the \"-n\" option"
  - "--> Job submission error: processor/node request values must be > 0"
site-size-option:
  - |-
    Job not submitted
    size is no longer the correct way to request cores.
site-storage:
  - 'sbatch: error: Job submission from /home is not allowed'
  - 'sbatch: error: Your home directory is over quota'
  - 'sbatch: error: Submitting jobs from directories residing in /home is not permitted.'
  - 'qsub: Error: You have specified a storage directive for a filesystem that does not exist'
  - 'sbatch: error: Output directory /a/b does not exist'
  - "qsub: ERROR: You can't submit job in home01 directory, please try in scratch directory"
  - "sbatch: error: Your account has exceeded a file system quota and is not permitted to submit batch jobs."
  - "qsub: Invalid filesystem identifiers abc"
site-time:
  - 'sbatch: error: Error 17: Time has not been specified'
  - 'salloc: error: You must specify a time limit'
  - 'sbatch: error: Please specify the duration of the job. For example, --time=2-1:10:00'
  - 'sbatch: error: ERROR: You must specify a walltime'
  - 'qsub: Job has no walltime requested.'
  - 'qsub: Error: Walltime requested exceeds the limit of 48 hours for this queue'
  - |-
    sbatch: error: Walltime must be specified with -t
    sbatch: error: Batch job submission failed: Unspecified error
  - 'sbatch: error: Job time limit must be less than 2 days'
  - |-
    Error: No walltime specified
    qsub: submit filter returned an error code, aborting job submission.
  - "--> Submission error: all jobs must have a maximum runlimit defined with \"-t\""
slurm-account:
  - "I cannot request any cores\nsbatch: error: Batch job submission failed: Invalid account or account/partition combination specified"
  - '123 gpu a user PD 0:00 1 (InvalidAccount)'
  - '123 gpu a user PD 0:00 1 (AccountNotAllowed)'
  - 'Invalid account or account/partition combination specified'
  - 'The given account abc appears to be invalid. Available accounts:'
  - "error: _job_create: invalid account or partition for user 1000, account '(null)', and partition 'debug'"
slurm-accounting:
  - "slurmctld: fatal: You are running with a database but for some reason we have no TRES from it."
  - |-
    sacct: error: slurm_persist_conn_open_without_init: failed to open persistent connection to host:localhost:6819: Connection refused
    sacct: error: Problem talking to the database: Connection refused
  - 'sacctmgr: error: Problem talking to the database: Connection refused'
  - 'sacct: error: Problem talking to the database: Connection timed out'
  - "sacct: error: slurmdbd: Operation not permitted"
  - "sacct: error: slurmdbd: Unknown error 1021"
  - "sacctmgr: error: slurmdbd: Getting response to message type 1405\n Problem adding clusters: Unspecified error"
slurm-array:
  - 'sbatch: error: Batch job submission failed: Invalid job array specification'
slurm-budget:
  - '123 gpu a user PD 0:00 1 (AssocGrpBillingMinutes)'
  - |-
    sbatch: error: AssocGrpCPUMinutesLimit
    sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
  - 'sbatch: error: AssocGrpBillingMinutes'
  - '12 gpu a user PD 0:00 1 (QOSGrpMemoryMinutes)'
  - '12 gpu a user PD 0:00 1 (AssocGrpWallLimit)'
slurm-busy:
  - "salloc: error: Job submit/allocate failed: Immediate execution impossible, insufficient priority"
  - 'salloc: error: Unable to allocate resources: Connection timed out'
slurm-cancelled:
  - "slurmstepd: error: *** JOB 12345 ON node01 CANCELLED AT 2026-03-02T10:15:07 ***\nsrun: error: Unable to create step for job 12345: Job/step already completing or completed"
  - 'slurmstepd: error: *** JOB 123 ON n1 CANCELLED AT 2024-01-01T10:00:00 ***'
  - 'State: CANCELLED by 1001 (exit code 0)'
  - 'slurmstepd: *** JOB 12 CANCELLED AT 2015-01-01T00:00:00 *** on n1'
slurm-cluster-name:
  - 'sbatch: error: ''abc'' can''t be reached now, or it is an invalid entry for --cluster.  Use ''sacctmgr list clusters'' to see available clusters.'
  - "sbatch: error: No cluster 'cm2' known by database."
slurm-configuration:
  - "squeue: error: Invalid user for SlurmUser slurm, ignored\nsqueue: fatal: Unable to process configuration file"
  - 'sbatch: error: Invalid user for SlurmUser slurm, ignored'
  - |-
    sinfo: error: _parse_next_key: Parsing error at unrecognized key: Foo
    sinfo: fatal: Unable to process configuration file
  - "slurmctld: fatal: Invalid node names in partition debug"
slurm-container:
  - |-
    slurmstepd: error: pyxis: child 123 failed with error code: 1
    slurmstepd: error: pyxis: failed to import docker image
  - |-
    slurmstepd: error: pyxis: couldn't start container
    slurmstepd: error: spank: required plugin spank_pyxis.so: task_init() failed with rc=-1
slurm-controller:
  - "sacct: Failed to load running jobs from slurmctld"
  - 'srun: error: Unable to create step for job 1: Socket timed out on send/recv operation'
  - 'sbatch: error: Batch job submission failed: Transport endpoint is not connected'
  - 'slurm_load_jobs error: Unable to contact slurm controller (connect failure)'
  - 'slurm_load_jobs error: Socket timed out on send/recv operation'
  - 'squeue: error: slurm_receive_msg: Socket timed out on send/recv operation'
  - 'slurmd: error: Unable to register: Unable to contact slurm controller (connect failure)'
  - |-
    WARNING: maximum number of jobs is 100
    sbatch: error: Batch job submission failed: Socket timed out on send/recv operation
  - |-
    sbatch: error: slurm_receive_msg: Socket timed out on send/recv operation
    sbatch: error: Batch job submission failed: Socket timed out on send/recv operation
  - 'sbatch: error: Batch job submission failed: Resource temporarily unavailable'
  - "sbatch: error: Batch job submission failed: Rate limit exceeded, please retry later"
slurm-cpus-twice:
  - 'srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=2 != SLURM_TRES_PER_TASK=cpu:1'
slurm-credential-expired:
  - 'squeue: error: Munge decode failed: Expired credential'
slurm-daemon-files:
  - 'slurmctld: error: Unable to open pidfile `/var/run/slurmctld.pid'': Permission denied'
  - 'fatal: mkdir(/var/spool/slurmctld): Permission denied'
  - "error: open /var/log/slurm_jobacct.log: Permission denied\nfatal: failed to initialize accounting_storage plugin"
slurm-denied:
  - 'srun: error: Unable to allocate resources: Access/permission denied'
slurm-dependency:
  - 'Reason=DependencyNeverSatisfied'
  - '123 gpu job user PD 0:00 1 (DependencyNeverSa'
slurm-dependency-circle:
  - 'sbatch: error: Batch job submission failed: Circular job dependency'
slurm-feature:
  - 'sbatch: error: Batch job submission failed: Invalid feature specification'
slurm-folder:
  - "JobState=FAILED Reason=JobLaunchFailure Dependency=(null)\nRequeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:53"
  - |-
    slurmstepd: error: Unable to open file /a/out.txt: No such file or directory
    slurmstepd: error: IO setup failed: No such file or directory
  - '123 job batch proj 4 FAILED 0:53'
  - 'JobState=FAILED Reason=RaisedSignal:53(Real-time_signal_19)'
  - 'slurmstepd: error: Could not open stdout file /a/logs/x.out: No such file or directory'
  - |-
    slurmstepd: error: Unable to open file /a/b.out: Permission denied
    slurmstepd: error: IO setup failed: Permission denied
  - "sbatch: error: Batch job submission failed: Job cannot be submitted without the current working directory specified."
slurm-gpus-unsupported:
  - 'sbatch: error: Batch job submission failed: Requested GRES option unsupported by configured SelectType plugin'
slurm-gres:
  - 'srun: error: Unable to allocate resources: Invalid generic resource (gres) specification'
  - 'sbatch: error: Invalid generic resource (gres) specification'
slurm-gres-mixed:
  - 'sbatch: error: Duplicate generic resource (gres) specification'
slurm-health-check:
  - 'slurmd: error: health_check failed: rc:1 output:'
slurm-heterogeneous:
  - 'srun: error: Allocation failure of 1 nodes: job size of 1, already allocated 1 nodes to previous components.'
slurm-host-file:
  - "sbatch: error: --nodes is incompatible with --distribution=arbitrary"
  - 'sbatch: error: Invalid --nodefile node file'
  - "srun: error: With Arbitrary distribution you need to specify a nodelist or hostfile with the -w option"
slurm-host-name:
  - |-
    sinfo: error: get_addr_info: getaddrinfo() failed: Name or service not known
    sinfo: error: slurm_set_addr: Unable to resolve "head"
    sinfo: error: Unable to establish control machine address
  - 'srun: error: fwd_tree_thread: can''t find address for host n1, check slurm.conf'
slurm-job-count:
  - 'QOSMaxSubmitJobPerUserLimit'
  - 'sbatch: error: AssocMaxSubmitJobLimit'
  - 'sbatch: error: AssocGrpSubmitJobsLimit'
  - '12 a b user PD 0:00 1 (QOSMaxJobsPerUserLimit)'
  - '123 gpu a user PD 0:00 1 (QOSJobLimit)'
  - '123 gpu a user PD 0:00 1 (AssociationJobLimit)'
slurm-job-id:
  - "sstat: error: You didn't give me any jobs to stat."
  - 'squeue: error: Invalid job id: abc'
  - 'scancel: error: No job identification provided'
slurm-job-size:
  - '123 gpu a user PD 0:00 1 (QOSMaxCpuPerUserLimit)'
  - |-
    srun: error: QOSMaxMemoryPerJob
    srun: error: Unable to allocate resources: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
  - 'sbatch: error: QOSMaxCpuMinutesPerJobLimit'
slurm-job-unknown:
  - 'scancel: error: Kill job error on job id 12: Invalid job id specified'
  - 'scancel: error: Kill job error on job id 12: Job/step already completing or completed'
slurm-launch-held:
  - '(launch failed requeued held)'
slurm-memory:
  - '123 gpu a user PD 0:00 1 (MaxMemPerLimit)'
  - 'srun: error: Memory specification can not be satisfied'
slurm-memory-options:
  - 'srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.'
slurm-minimum:
  - |-
    sbatch: error: QOSMinGRES
    sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
  - 'sbatch: error: QOSMinCpuNotSatisfied'
slurm-multi-prog:
  - |-
    srun: error: Invalid task range specification (0-47)
    srun: error: Line 2 of configuration file tasks.conf invalid
slurm-no-configuration:
  - |-
    sinfo: error: resolve_ctls_from_dns_srv: res_nsearch error: Unknown host
    sinfo: error: fetch_config: DNS SRV lookup failed
  - 'sbatch: error: s_p_parse_file: cannot stat file /etc/slurm/slurm.conf: No such file or directory, retrying in 1sec up to 60sec'
  - "slurmd: error: _fetch_child: failed to fetch remote configs: Unexpected message received\nslurmd: error: _establish_configuration: failed to load configs"
slurm-no-script:
  - 'sbatch: error: Unable to open file'
slurm-no-shebang:
  - |-
    sbatch: error: This does not look like a batch script.  The first
    sbatch: error: line must start with #! followed by the path to an interpreter.
    sbatch: error: For instance: #!/bin/sh
  - 'sbatch: error: This does not look like a batch'
slurm-no-terminal:
  - 'srun: error: Not using a pseudo-terminal, disregarding --pty option'
slurm-node-configuration:
  - 'srun: error: Unable to allocate resources: More processors requested than permitted'
  - 'sbatch: error: Batch job submission failed: More processors requested than permitted'
  - 'sbatch: error: Batch job submission failed: Requested node configuration is not'
slurm-node-count:
  - 'sbatch: error: Batch job submission failed: Job size specification needs to be provided'
  - 'srun: error: Unable to allocate resources: Node count specification invalid'
  - "sbatch: error: Batch job submission failed: Task count specification invalid"
slurm-node-definition:
  - "error: NodeNames=node01 CPUs=8 match no Sockets, Sockets*CoresPerSocket or Sockets*CoresPerSocket*ThreadsPerCore. Resetting CPUs."
  - 'error: Node node01 has low real_memory size (7821 < 8000)'
  - 'Reason=Low socket*core*thread count, Low CPUs'
  - 'slurmd: fatal: can''t stat gres.conf file /dev/nvidia0: No such file or directory'
  - "error: _slurm_rpc_node_registration node=node01: Invalid argument"
slurm-node-failure:
  - 'Slurm Job_id=12 Name=a Failed, Run time 01:00:10, NODE_FAIL, ExitCode 0'
  - 'State: NODE_FAIL (exit code 0)'
  - 'srun: error: Node failure on node03'
  - |-
    srun: error: io_init_msg_read too small
    srun: error: failed reading io init message
  - 'SLURM-job ''12'' failed, SLURM status is: ''NODE_FAIL''.'
slurm-node-name:
  - 'srun: error: Unable to allocate resources: Invalid node name specified'
slurm-node-setup:
  - "srun: PrologSlurmctld failed, job killed\nsrun: error: Job allocation 12345 has been revoked"
  - 'slurmstepd: error: container_g_join failed: 123'
  - 'srun: error: Prolog failed on node n1'
  - 'slurmstepd: error: spank: required plugin private-tmp.so: task_init() failed with rc=-1'
  - 'srun: error: Unable to create step for job 1: Error configuring interconnect'
  - "slurmstepd: error: common_file_write_uints: write value '39981' to '/sys/fs/cgroup/cpuset/slurm/uid_1000/job_12345/step_batch/cgroup.procs' failed: No space left on device\nslurmstepd: error: unable to add pids to '/sys/fs/cgroup/cpuset/slurm/uid_1000/job_12345/step_batch'\nslurmstepd: error: task_g_set_affinity: File exists"
  - "slurmstepd: error: task/cgroup: unable to add task[pid=1234] to memory cg '(null)'"
  - "slurmstepd: error: jobacct_gather/cgroup: unable to instanciate job 12345 memory cgroup"
  - "srun: error: task 0 launch failed: Plugin initialization failed"
  - "slurmstepd: error: Could not run slurm task_prolog [/opt/prolog.sh]: No such file or directory"
  - "slurmstepd-node01: error: run_command: slurm task_prolog can not be executed (/opt/prolog.sh) No such file or directory"
  - "srun: error: task 0 launch failed: Error configuring interconnect"
  - "Reason=Prolog error [root@2026-03-02T10:15:07]"
  - "Reason=batch job complete failure [root@2026-03-02T10:15:07]"
slurm-node-state:
  - 'You must specify a reason when DOWNING or DRAINING a node. Request denied'
slurm-nodes-unavailable:
  - |-
    srun: Required node not available (down, drained or reserved)
    srun: job 2 queued and waiting for resources
  - '12 debug a user PD 0:00 1 (Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions)'
slurm-nodes-value:
  - 'srun: error: "abc" is not a valid node count'
slurm-not-on-path:
  - |-
    slurmstepd: error: execve(): ml: No such file or directory
    srun: error: n1: task 0: Exited with exit code 2
  - "srun: fatal: Can not execute solver"
slurm-not-yours:
  - 'scancel: error: Kill job error on job id 123: Access/permission denied'
  - 'Access/permission denied for job 123'
  - 'scontrol: error: Access/permission denied for job 12'
  - 'srun: error: Unable to create step for job 12: Access/permission denied'
slurm-option:
  - 'sbatch: fatal: job.sh: line 4: Unexpected `:` in [ :00]'
  - "sbatch: error: No value given for walltime"
  - 'srun: error: invalid number of tasks (-n 0)'
  - 'sbatch: option ''--exclusive'' doesn''t allow an argument'
  - 'sbatch: option ''--time'' requires an argument'
  - 'sbatch: error: Invalid numeric value "$N" for --ntasks.'
  - 'sbatch: error: Invalid --distribution specification'
  - 'sbatch: error: --mail-type=FOO invalid'
  - 'sbatch: error: invalid memory constraint 4GB'
  - 'srun: error: Invalid numeric value "" for --cpus-per-task.'
  - 'sbatch: error: Invalid --signal specification'
  - "srun: error: ntasks-per-node is 0"
slurm-options-conflict:
  - 'sbatch: error: Script arguments not permitted with --wrap option'
  - 'sbatch: fatal: --ntasks-per-gpu is mutually exclusive with --gpus-per-task'
  - 'srun: error: --gpus-per-socket option requires --sockets-per-node specification'
  - 'sbatch: error: Requested node n3 is also in the excluded list.'
  - "srun: fatal: You can not have --tres-per-task=cpu= and --cpus-per-task please use one or the other"
slurm-out-of-memory:
  - "srun: Job 12345 step creation temporarily disabled, retrying\nsrun: Step created for job 12345\nslurmstepd: error: Detected 1 oom-kill event(s) in step 12345.0 cgroup."
  - "slurmstepd: error: Failed to remove /sys/fs/cgroup/memory/slurm/uid_1000/job_12345: Device or resource busy\nslurmstepd: error: Detected 1 oom-kill event(s) in step 12345.0 cgroup."
  - 'slurmstepd: error: Job 123 exceeded memory limit (100 > 50), being killed'
  - 'State: OUT_OF_MEMORY (exit code 0)'
  - 'slurmstepd: error: Exceeded step memory limit at some point.'
  - 'srun: error: n1: tasks 0-3: Out Of Memory'
  - 'Some of your processes may have been killed by the cgroup out-of-memory handler'
  - |-
    RuntimeError: memory must be contiguous
    slurmstepd: error: Detected 1 oom-kill event(s) in step 1.batch cgroup.
  - 'slurmstepd: error: Detected 1 oom_kill event in StepId=1.batch.'
  - '12345|OUT_OF_MEMORY|0:125|'
  - |-
    Process `A` terminated with an error exit status (137)
    slurmstepd: error: Detected 1 oom-kill event(s) in StepId=1.batch.
slurm-partition:
  - "mount: unknown filesystem type 'lustre'\nsbatch: error: Batch job submission failed: Invalid partition name specified"
  - 'srun: error: invalid partition specified: dev'
  - 'Invalid partition name specified'
  - |-
    [INFO] No account given, guessing one
    sbatch: error: invalid partition specified: a
slurm-partition-closed:
  - '123 gpu a user PD 0:00 1 (PartitionDown)'
  - 'sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)'
slurm-partition-group:
  - 'sbatch: error: Batch job submission failed: User''s group not permitted to use this partition'
slurm-partition-limits:
  - '123 gpu a user PD 0:00 1 (PartitionConfig)'
slurm-plugin:
  - "srun: fatal: failed to initialize switch plugins"
  - |-
    sbatch: error: spank: /etc/slurm/plugstack.conf:1: Failed to load plugin /usr/lib/x.so. Aborting.
    sbatch: error: Failed to initialize plugin stack
  - |-
    sbatch: error: plugin_load_from_file: dlopen(/usr/lib64/slurm/auth_munge.so): libmunge.so.2: cannot open shared object file: No such file or directory
    sbatch: error: Couldn't load specified plugin name for auth/munge: Dlopen of plugin file failed
  - 'slurmd: fatal: We were configured to autodetect nvml functionality, but we weren''t able to find that lib when Slurm was configured.'
  - "slurmstepd: error: task/cgroup: plugin not compiled with hwloc support, skipping affinity."
  - "error: Couldn't find the specified plugin name for crypto/munge looking at all files\nerror: cannot find crypto plugin for crypto/munge"
  - "srun: fatal: failed to initialize cli_filter plugin"
  - "squeue: fatal: Unable to find plugin: serializer/json"
slurm-policy:
  - 'srun: error: Unable to allocate resources: Job violates accounting/QOS policy (job submit limit, user''s size and/or time limits)'
slurm-preempted:
  - '123 job batch proj 4 PREEMPTED 0:0'
  - 'slurmstepd: error: *** JOB 1 ON n1 CANCELLED AT 2024-01-01T00:00:00 DUE TO PREEMPTION ***'
slurm-qos:
  - "I must have made a mistake, it worked last time\nsbatch: error: Batch job submission failed: Invalid qos specification"
  - '123 gpu a user PD 0:00 1 (InvalidQOS)'
  - '123 gpu a user PD 0:00 1 (QOSNotAllowed)'
  - 'salloc: error: Job submit/allocate failed: Invalid qos specification'
slurm-query:
  - "scancel: error: Invalid user name: nobdy"
  - "sinfo: error: Bad state string: \"up\""
  - "sacct: fatal: unrecognized job state value 'done'"
  - "squeue: error: 'a[' invalid entry for --nodelist"
  - |-
    sacct: error: Unknown arguments:
    sacct: error:  12
  - "scontrol: error: invalid entity:jobz for keyword:show"
slurm-query-field:
  - "squeue: error: Invalid job step format specification: T"
  - "sacct: fatal: AllocGRES has been removed, please use AllocTRES"
  - 'sacct: error: Invalid field requested: "Foo"'
slurm-query-span:
  - "sacct: error: slurmdbd: Too wide of a date range in query"
  - 'sacct: error: Too wide of a date range in query'
slurm-queued:
  - 'srun: job 123 queued and waiting for resources'
slurm-requeued:
  - 'slurmstepd: error: *** STEP 12.0 ON n1 CANCELLED AT 2024-01-01T00:00:00 DUE TO JOB REQUEUE ***'
slurm-reservation:
  - 'sbatch: error: Batch job submission failed: Access denied to requested reservation'
slurm-script-binary:
  - |-
    sbatch: error: The SLURM controller does not allow scripts that
    sbatch: error: contain a NULL character '\0'.
slurm-script-not-run:
  - 'slurmstepd: error: execve(): /var/spool/slurmd/job27/slurm_script: Not a directory'
  - 'slurmstepd: error: execve(): bad interpreter(/bin/bsh): No such file or directory'
slurm-ssh-no-job:
  - 'Access denied: user user (uid=1000) has no active jobs on this node.'
slurm-step-busy:
  - |-
    srun: Job 7 step creation still disabled, retrying (Requested nodes are busy)
    srun: error: Unable to create step for job 7: Job/step already completing or completed
  - 'srun: error: Unable to create step for job 1: Requested nodes are busy'
  - 'srun: Job step creation temporarily disabled, retrying'
  - |-
    srun: Job 1 step creation temporarily disabled, retrying (Requested nodes are busy)
    srun: Step created for job 1
slurm-step-gres:
  - "srun: error: Unable to create step for job 12345: Insufficient GRES available in allocation"
  - 'srun: error: Unable to create step for job 1: Invalid generic resource (gres) specification'
  - 'srun: error: Unable to create step for job 1: Insufficient GRES available in allocation'
  - 'srun: error: Unable to create job step: Invalid generic resource (gres) specification'
slurm-step-io:
  - "srun: error: timeout waiting for task launch, started 0 of 4 tasks"
  - |-
    slurmstepd: error: connect io: Connection refused
    slurmstepd: error: IO setup failed: Connection refused
slurm-step-limit:
  - 'srun: error: Unable to create step for job 1: Step limit reached for this job'
slurm-step-ports:
  - 'srun: error: Unable to create step for job 1: Required ports are in use'
slurm-step-too-large:
  - 'srun: error: Unable to create step for job 12: Task count specification invalid'
  - 'srun: error: Unable to create job step: More processors requested than permitted'
  - 'srun: error: Unable to create step for job 1: Memory required by task is not available'
  - 'srun: error: Only allocated 1 nodes asked for 2'
  - 'srun: error: SLURM_JOB_NUM_NODES environment variable conflicts with allocated node count (2 != 1).'
  - 'srun: Job step''s --cpus-per-task value exceeds that of job (8 > 4). Job step may never run.'
slurm-stray-word:
  - 'sbatch: error: Invalid directive found in batch script: #SBATCH'
  - 'sbatch: error: Invalid argument: partition=gpu'
  - 'sbatch: error: Invalid directive found in batch script: e'
slurm-task-early:
  - |-
    srun: First task exited 60s ago
    srun: StepId=1.0 tasks 1-3: running
    srun: StepId=1.0 task 0: exited
slurm-task-failed:
  - "srun: error: node01: task 0: Exited with exit code 1\nsrun: Job step aborted: Waiting up to 32 seconds for job step to finish.\nsrun: error: Timed out waiting for job step to complete"
  - 'slurmstepd: error: *** STEP 12.0 ON n1 CANCELLED AT 2024-01-01T00:00:00 ***'
slurm-tasks-nodes:
  - 'srun: error: Required nodelist includes more nodes than permitted by max-node count (2 > 1).'
  - 'sbatch: Warning: can''t run 1 processes on 4 nodes, setting nnodes to 1'
  - 'srun: Warning: can''t honor --ntasks-per-node set to 4 which doesn''t match the requested tasks 2 with the number of requested nodes 2. Ignoring --ntasks-per-node.'
slurm-time-limit:
  - 'srun: error: Unable to allocate resources: Requested time limit is invalid (missing or exceeds some limit)'
  - |-
    sbatch: error: QOSMaxWallDurationPerJobLimit
    sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
  - 'sbatch: error: Batch job submission failed: Time limit specification required, but not provided'
  - 'sbatch: error: Batch job submission failed: Requested time limit is'
  - |-
    sbatch: error: Batch job submission failed: Job dependency problem
    sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)
slurm-time-value:
  - 'sbatch: error: Invalid --time specification'
slurm-timeout:
  - 'Slurm Job_id=12 Name=a Failed, Run time 01:00:10, TIMEOUT, ExitCode 0'
  - '[2024-01-01T10:00:00.001] Time limit exhausted for JobId=12'
  - 'salloc: Job 123 has exceeded its time limit and its allocation has been revoked.'
  - '12 job batch proj 4 TIMEOUT 0:0'
  - 'slurmstepd: *** JOB 12 CANCELLED AT 2015-01-01T00:00:00 DUE TO TIME LIMIT on n1 ***'
  - 'SLURM-job ''12'' failed, SLURM status is: ''TIMEOUT''.'
  - '12345|app|normal|TIMEOUT|0:0'
  - 'slurmstepd: *** JOB 77 CANCELLED AT 2026-01-01T00:00:00 DUE TO TIME'
  - 'UncompletedJobError: Job not requeued because: timed-out and not checkpointable.'
slurm-unkillable:
  - 'slurmstepd: error: *** STEP 12.0 STEPD TERMINATED ON n1 AT 2024-01-01T00:00:00 DUE TO JOB NOT ENDING WITH SIGNALS ***'
slurm-unknown-option:
  - 'srun: unrecognized option ''--cpu-bind=none'''
  - 'srun: unrecognized option ''--container-image=a'''
  - '/usr/bin/sbatch: invalid option -- ''V'''
  - 'srun: unrecognised option ''--overlap'''
  - 'unrecognized option ''--workdir'''
slurm-unknown-user:
  - 'srun: error: Task launch for StepId=12.0 failed on node n1: User not found on host'
slurm-version:
  - "sacct: error: Sending PersistInit msg: Incompatible versions of client and server code"
  - "slurmdbd: fatal: Database schema is too old for this version of Slurm to upgrade."
  - 'slurmctld: fatal: Can not recover assoc_usage state, incompatible version, got 9728 need >= 8704 <= 9216'
  - 'sbatch: error: plugin_load_from_file: Incompatible Slurm plugin /usr/lib64/slurm/auth_munge.so version (21.08.8)'
slurm-waiting:
  - '123 gpu a user PD 0:00 1 (Dependency)'
  - '123 gpu a user PD 0:00 1 (BeginTime)'
  - '123_[5-9%2] gpu a user PD 0:00 1 (JobArrayTaskLimit)'
  - '12 gpu a user PD 0:00 1 (Reservation)'
slurm-x11:
  - 'srun: error: x11_get_xauth: Could not retrieve magic cookie. Cannot use X11 forwarding.'
pbs-array-rerun:
  - 'qsub: cannot submit non-rerunable Array Job'
pbs-nodes-value:
  - 'qsub: node(s) specification error'
slurm-database:
  - 'slurmdbd: error: mysql_real_connect failed: 2002 Can''t connect to local MySQL server'
  - "slurmdbd: error: mysql_real_connect failed: 1045 Access denied for user 'slurm'@'localhost' (using password: YES)"
slurm-daemon-name:
  - "slurmctld: error: This host (node01/node01.example.org) not a valid controller"
  - 'slurmd: fatal: Unable to determine this slurmd''s NodeName'
  - 'slurmctld: error: This host (a/a) not a valid controller'
  - "slurmctld: error: This host (abc/abc) not a valid controller"
slurm-cluster-state:
  - 'slurmctld: fatal: CLUSTER NAME MISMATCH.'
  - "slurmctld: fatal: CLUSTER NAME MISMATCH.\nslurmctld has been started with \"ClusterName=a\", but read \"b\" from the state files in StateSaveLocation."
slurm-cpu-layout:
  - 'slurmstepd: error: Failed to invoke task plugins: task_p_pre_launch error'
slurm-job-gone:
  - 'srun: error: Unable to confirm allocation for job 12: Invalid job id specified'
  - 'srun: error: Unable to create step for job 12: Job/step already completing or completed'
  - "srun: error: Unable to create step for job 12345: Job/step already completing or completed"
  - "srun: error: Unable to confirm allocation for job 12345: Invalid job id specified"
  - "srun: error: Task launch for 12.0 failed on node node01: Job credential revoked"
slurm-cloud-nodes:
  - 'srun: error: Nodes n1 are still not ready'
  - "[slurm_plugin.resume:_resume] - ERROR - Failed to launch following nodes, setting nodes to down: (x1) ['node01']"
  - "State=DOWN+CLOUD+POWERED_DOWN Reason=ResumeTimeout reached [slurm@2026-03-02T10:15:07]"
slurm-node-unreachable:
  - "Reason=Not responding [slurm@2026-03-02T10:15:07]"
  - |-
    srun: error: slurm_receive_msgs: Socket timed out on send/recv operation
    srun: error: Task launch for 12.0 failed on node n1: Socket timed out on send/recv operation
  - 'srun: error: Task launch for StepId=1.0 failed on node n1: Communication connection failure'
  - 'srun: error: Application launch failed: Communication connection failure'
  - 'srun: error: Application launch failed: Socket timed out on send/recv operation'
  - "srun: error: slurm_receive_msgs: [[node01]:6818] failed: Socket timed out on send/recv operation\nsrun: error: Task launch for StepId=34.0 failed on node node01: Socket timed out on send/recv operation"
  - "srun: error: slurm_send_recv_rc_msg_only_one: No route to host"
  - "REASON USER TIMESTAMP NODELIST\nNot responding slurm 2026-03-02T10:15:07 node01"
  - "State=DOWN* ThreadsPerCore=1 Reason=Not responding [slurm@2026-03-02T10:15:07]"
slurm-credential-invalid:
  - 'srun: error: Task launch for 1.0 failed on node n1: Invalid job credential'
slurm-gpus-no-tasks:
  - 'sbatch: error: --gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed'
  - 'sbatch: error: Failed to validate job spec, --gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed.'
  - "sbatch: error: Failed to validate job spec. --gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed.\nsbatch: error: Invalid generic resource (gres) specification"
slurm-cgroups:
  - |-
    slurmd: error: Couldn't load specified plugin name for cgroup/v2: Plugin init() callback failed
    slurmd: error: cannot create cgroup context for cgroup/v2
  - "error: cgroup namespace 'freezer' not mounted. aborting\nerror: Couldn't load specified plugin name for proctrack/cgroup: Plugin init() callback failed"
  - "slurmd: error: cgroup_dbus_attach_to_scope: cannot connect to dbus system daemon: Failed to connect to socket /run/dbus/system_bus_socket: No such file or directory\nslurmd: error: _init_new_scope_dbus: scope and/or cgroup directory for slurmstepd could not be set."
slurm-group-limit:
  - "12345 gpu train user PD 0:00 1 (AssocGrpCPURunMinutesLimit)"
  - '123 gpu a user PD 0:00 1 (MaxGRESPerAccount)'
  - '123 gpu a user PD 0:00 1 (AssocGrpGRES)'
  - "sbatch: error: QOSGrpGRES\nsbatch: error: Batch job submission failed: Job violates accounting/QOS policy"
  - "12345 gpu train user PD 0:00 1 (MaxCpuPerAccount)"
slurm-first-start:
  - "error: Could not open node state file /var/spool/node_state: No such file or directory\nerror: NOTE: Trying backup state save file. Information may be lost!"
slurm-spank-missing:
  - "error: Warning: SPANK plugin \"pyxis\" option \"container-image\" not found"
slurm-container-setup:
  - "slurmstepd: error: pyxis: seccomp filter failed\nslurmstepd: error: spank: required plugin spank_pyxis.so: task_init() failed with rc=-1"
  - "error: pyxis: couldn't mkdir /run/pyxis/1000: No such file or directory\nerror: spank: required plugin spank_pyxis.so: init_post_opt() failed with rc=-1"
  - "slurmstepd: error: pyxis: [ERROR] /etc/enroot/hooks.d/98-nvidia.sh exited with return code 1\nslurmstepd: error: pyxis: couldn't start container"
slurm-nodes-drained:
  - "PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST\ncpu          up 7-00:00:00     55  drng@ node[01-55]\ncpu          up 7-00:00:00      1  fail* node56"
pbs-nodes-down:
  - "node01\n     state = down,offline,MOM-list-not-sent\n     power_state = Running\n     np = 2\n     ntype = cluster"
  - "comment = node down: communication closed"
pbs-internal:
  - "Aborted by PBS Server\nArray job missing array struct, aborting job"
slurm-gres-conf:
  - "error: Invalid GRES data for gpu, CPUs=48-63,176-191"
  - "slurmd[1234]: fatal: gres.conf duplicate records for gpu"
  - "error: _node_config_validate: gres/gpu: invalid GRES core specification (48-63,176-191) on node node01"
  - "error: Discarding the following config-only GPU due to lack of File specification:"
  - "warning: The following autodetected GPUs are being ignored:"
slurm-step-aborted:
  - "srun: Job step aborted: Waiting up to 32 seconds for job step to finish.\nsrun: error: Timed out waiting for job step to complete"
pbs-python:
  - "Server@pbs01;Svr;Server@pbs01;PBS server internal error (15011) in pbs_python_load_python_types, <class 'ImportError'>"
slurm-plugin-symbol:
  - "fatal: plugin_load_and_link: Plugin loading failed due to missing symbols. Plugin is corrupted."
  - "sstat: symbol lookup error: /usr/local/lib/slurm/auth_munge.so: undefined symbol: slurm_get_log_level"
  - "slurmd[1155]: error: plugin_load_from_file: dlopen(/usr/lib64/slurm/select_cons_res.so): /usr/lib64/slurm/select_cons_res.so: undefined symbol: powercap_get_cluster_current_cap\nslurmd[1155]: error: Couldn't load specified plugin name for select/cons_res: Dlopen of plugin file failed"
pbs-outside-job:
  - "pbs_tmrsh: cannot find PBS_NODEFILE"
drmaa-option:
  - "drmaa.errors.InvalidAttributeValueException: code 14: Invalid native specification: cpus-per-task=1 (Unsupported option: --cpus-per-task)"
slurm-script-size:
  - "sbatch: fatal: Script file big.sh is too large"
slurm-step-noise:
  - "slurmstepd: error: _get_pss: ferror() indicates error on file /proc/1234/smaps"
  - "slurmstepd: error: NVML: Failed to get usage(4): Insufficient Permissions"
slurm-defunct-option:
  - "error: The option \"CgroupAutomount\" is defunct, please remove it from cgroup.conf."
slurm-daemon-user:
  - "error: Security violation, ping RPC from uid 1001"
  - "slurmd: error: You are running slurmd as something other than user root(0)."
pbs-job-held:
  - "job_state = H\n    Hold_Types = s"
pbs-deferred:
  - "job is deferred.  Reason:  NoResources  (cannot create reservation for job '12345' (intital reservation attempt)"
slurm-authentication:
  - "sbatch: error: Batch job submission failed: Authentication credential expired"
slurm-job-state:
  - "scancel: error: Kill job error on job id 12345: Job has already finished"
shared-memory-full:
  - "OSError: [Errno 28] No space left on device: '/dev/shm/psm_123'"
  - "    sl = self._semlock = _multiprocessing.SemLock(\nOSError: [Errno 28] No space left on device"
ssh-host-key:
  - "@    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @"
ssh-refused:
  - "Permission denied (keyboard-interactive)."
  - "user@login: Permission denied (gssapi-with-mic,password)."
ssh-key-format:
  - "Load key \"/home/user/.ssh/id_rsa\": error in libcrypto"
slurm-foreign-option:
  - "sbatch: error: Invalid numeric value \"wd\" for --cpus-per-task."
process-limit:
  - "PMIX ERROR: ERROR in file pmix_progress_threads.c at line 269\nIt looks like pmix_init failed for some reason\n  pmix_progress_thread_start failed"
  - "ERROR: couldn't fork child process: resource temporarily unavailable"
  - "couldn't fork child process: not enough memory"
  - "srun: fatal: _msg_thr_create: pthread_create error Resource temporarily unavailable"
  - "timeout: fork system call failed: Resource temporarily unavailable"
  - "fatal: unable to create threaded lstat: Resource temporarily unavailable"
  - "ninja: fatal: posix_spawn: Resource temporarily unavailable"
  - "    self.pid = _fork_exec(\nBlockingIOError: [Errno 11] Resource temporarily unavailable"
  - "fatal: unable to access 'https://example.org/': getaddrinfo() thread failed to start"
  - "fork/exec /usr/bin/git: resource temporarily unavailable"
  - "    self.pid = os.fork()\nBlockingIOError: [Errno 11] Resource temporarily unavailable"
slurm-old-gpu-option:
  - "sbatch: unrecognized option '--gpus=1'"
refused-queue:
  - 'sbatch: error: No partition specified, defaulting to none. Use -p'
two-openmp-runtimes:
  - "OMP abort: Initializing libguide.a, but found libguide.a already initialized."
slurm-queue-full:
  - "sbatch: error: Slurm temporarily unable to accept job, sleeping and retrying.\nsbatch: error: Batch job submission failed: Resource temporarily unavailable"
pbs-nodes-and-select:
  - "qsub: Cannot be used with select or place: nodes"
pbs-stray-word:
  - "qsub: directive error: mem=4gb"
  - "qsub: directive error: l nodes=1"
pbs-long-option:
  - "qsub: directive error: --time=1:00:00"
slurm-clusters-database:
  - "scancel: error: Problem talking to database\nscancel: error: No clusters can be reached now. Contact your admin to resolve the problem."
  - "sbatch: error: There is a problem talking to the database: Connection refused.  Only local cluster communication is available, remove --cluster from your command line or contact your admin to resolve the problem."
slurm-query-conflict:
  - "sacct: fatal: Options -o(--format) and -l(--long) are mutually exclusive. Please remove one and retry."
  - "sacct: error: Start time (2026-03-02T00:00:00) requested is after end time (2026-03-01T00:00:00)."
slurm-no-steps:
  - "sstat: error: StepId=12345.0 not found running."
tmp-unusable:
  - "mktemp: failed to create file via template ‘/tmp/.listXXX’: Permission denied\n-bash: $TMP: ambiguous redirect"
  - "Cannot create temporary file in /tmp/: Permission denied"
temporary-folder:
  - "mktemp: failed to create directory via template '/tmp/job1/tmp.XXXXXXXXXX': No such file or directory"
file-system-fault:
  - "OSError: [Errno 5] Input/output error"
  - "cp: error writing 'out.dat': Remote I/O error"
program-busy:
  - "OSError: [Errno 26] Text file busy: 'app'"
archive-damaged:
  - "xz: data.xz: File format not recognized"
  - "bzip2: Compressed file ends unexpectedly;"
  - "EOFError: Compressed file ended before the end-of-stream marker was reached"
  - "zipfile.BadZipFile: File is not a zip file"
is-a-folder:
  - "cat: data: Is a directory"
  - "cp: -r not specified; omitting directory 'data'"
file-exists:
  - "FileExistsError: [Errno 17] File exists: 'run'"
  - "ln: failed to create symbolic link 'data': File exists"
folder-not-empty:
  - "OSError: [Errno 39] Directory not empty: 'run'"
file-not-yours:
  - "PermissionError: [Errno 1] Operation not permitted: '/data/shared/a'"
login-refused:
  - "There were too many logins for 'user'."
slurm-cluster-unregistered:
  - "slurmdbd: error: Table 'slurm_acct_db.test_job_table' doesn't exist"
