version: 1
family: Slurm
guides: [lrz-jobs, job-problems]
errors:
  - id: slurm-time-limit
    title: The job's time is missing or above the limit
    match:
      - '{Requested time limit is invalid|Time limit specification required|PartitionTimeLimit|MaxWallDurationPerJob}'
      - '{Invalid time-min specification|(QOSTimeLimit)|(AssociationTimeLimit)}'
      - '{QOSMaxWall|AssocMaxWall}'
      - 'failed: Requested time limit'
    sample: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    cause: Each partition, quality of service and association of user and account may have a longest time. A job above it is refused, or waits for ever.
    fix: Write --time as HH:MM:SS or D-HH:MM:SS within the limit that sinfo shows or, if the message names a QOS, sacctmgr show qos, and for an association, sacctmgr show associations user=$USER. For longer runs, choose another partition or QOS.
    advice: [queues]
    explains: [slurm-policy, job-limit]
  - id: slurm-node-count
    title: The number of nodes is missing or does not fit the partition or the tasks
    match:
      - '{Node count specification invalid|PartitionNodeLimit}'
      - 'Job size specification needs to be provided'
      - '{submission failed|allocate resources}: Task count specification invalid'
    sample: 'sbatch: error: Batch job submission failed: Node count specification invalid'
    cause: A partition has a smallest and a largest job, and the nodes must also fit the number of tasks. Some sites want the number given.
    fix: Give --nodes a number within the range that scontrol show partition gives, and no larger than --ntasks. Or choose a partition for that size.
    advice: [queues]
    explains: [job-limit]
  - id: slurm-partition-limits
    title: The job is outside its partition's limits, or the partition is down
    match: ['{Requested partition configuration not available now|(PartitionConfig)|Reason=PartitionConfig}']
    sample: 12345 gpu train user PD 0:00 1 (PartitionConfig)
    cause: It asks for more nodes, cores or time than the partition allows or has, or the partition is down.
    fix: Compare the request and the state with scontrol show partition. Ask for less, choose another partition, or wait until it is up.
    advice: [queues]
  - id: slurm-policy
    title: The job goes past a limit of your account or quality of service
    match:
      - '{violates accounting/QOS policy|Job violates accounting policy|job submit limit, users size}'
      - '{QOSMax|AssocMax|QOSMin|QOSGrp|AssocGrp}{~\w}'
      - '{(|Reason=|error: }Max{~[a-z]+}PerAccount'
      - '{(|Reason=}AccountingPolicy'
      - '{QOSResourceLimit|AssociationResourceLimit}'
    sample: 'sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user''s size and/or time limits)'
    cause: You have too many jobs, the job is too large, small or long or names no time, or the allocation is used up. A limit with Grp in its name counts all running jobs of the project or quality of service together.
    fix: sacctmgr show qos and sacctmgr show associations user=$USER list the limits. Submit fewer jobs at once, fit the size and --time to them, or name another --qos or an --account that has time left.
    advice: [queues]
  - id: slurm-group-limit
    title: The project's or quality of service's jobs together are at a limit
    match:
      - '{QOSGrp|AssocGrp}{CpuLimit|GRES|NodeLimit|MemLimit|Billing}{~\b}'
      - '{QOSGrp|AssocGrp}{CPU|GRES|Node|Mem|Memory|Billing}RunMinutes'
      - '{(|Reason=|error: }Max{Cpu|GRES|Node|Memory}PerAccount'
    sample: 12345 gpu train user PD 0:00 1 (AssocGrpCpuLimit)
    cause: The name says of what; GRES means GPUs, and RunMinutes the amount times the time still to run. The limit counts everyone's running jobs with this one. If sbatch refuses the job, it alone is above the limit, which may be 0 for an account without such a share.
    fix: Wait for other jobs to end, ask for less or for a shorter time, or name another --account or --qos. sacctmgr show qos and sacctmgr show associations list the limits.
    explains: [slurm-policy]
  - id: slurm-budget
    title: The project has too little computing time left
    match:
      - '{AssocGrp|QOSGrp}{CPU|Billing|GRES|Node|Memory|Mem}Min'
      - '{QOSUsageThreshold|breached requested QOS usage threshold}'
      - '{AssocGrp|QOSGrp}WallLimit'
    sample: 12345 gpu train user PD 0:00 1 (AssocGrpBillingMinutes)
    cause: What it has used, with the whole time that its running jobs and this one ask for, is more than its allocation.
    fix: Ask for less time or fewer nodes, name another account, or have the allocation renewed.
    advice: [account]
    explains: [slurm-policy]
  - id: slurm-minimum
    title: The job asks for less than the partition's minimum
    match: ['QOSMin{GRES|CPU|Node|Mem|Billing}']
    sample: 'sbatch: error: QOSMinGRES'
    cause: The word after QOSMin names what is short. GRES usually means that a GPU partition was asked for no GPU.
    fix: Request at least that much, or use a partition for smaller jobs.
    advice: [gpu-request, queues]
    explains: [slurm-policy]
  - id: slurm-nodes-unavailable
    title: The nodes that the job needs are down, reserved or busy
    match:
      - '{ReqNodeNotAvail|Required node not available|Nodes required for job are DOWN}'
      - 'can not start due to maintenance reservation'
    without: ['srun: job {~\d+} has been allocated resources', 'salloc: Granted job allocation']
    sample: 'srun: Required node not available (down, drained or reserved)'
    cause: They are down, drained, in a reservation or promised to jobs of another partition. Often maintenance begins before the job's time would end.
    fix: scontrol show reservation lists what is planned, and sinfo -R why nodes are out. Ask for a shorter time, name no node, or let the job wait. Drained nodes have to be resumed by an administrator.
  - id: slurm-partition-closed
    title: The partition is closed at present
    match: ['{Required partition not available|(PartitionDown)|(PartitionInactive)|Reason=PartitionDown|Partition in DOWN state}']
    sample: 12345 gpu train user PD 0:00 1 (PartitionDown)
    cause: An administrator has stopped it, for maintenance or for good. Nothing in it starts, whatever the job asks for.
    fix: Choose one that sinfo -s shows as up, or look for the site's notice and wait.
    advice: [queues]
  - id: slurm-nodes-drained
    title: sinfo shows nodes that take no jobs
    severity: warning
    match: ['{ up }{~\S+ [1-9]\d* (?:drain|drng|down|inval|unk|fail)[*@~]? \S}']
    with: [PARTITION AVAIL]
    without: ['{ idle | mix | alloc }']
    sample: |-
      PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
      debug*       up   infinite      1  drain node01
    cause: They are down or drained. A star means that their slurmd does not answer, and inval that they have less than slurm.conf says.
    fix: sinfo -R gives the reason. Tell the help desk; on your own cluster, mend it and resume the nodes with scontrol.
  - id: slurm-job-count
    title: You have as many jobs as your limits allow
    match:
      - '{QOSMaxSubmitJob|AssocMaxSubmitJob|AssocGrpSubmitJobs|QOSGrpSubmitJobs|QOSMaxJobsPerUser|AssocMaxJobsLimit|AssocGrpJobsLimit|QOSGrpJobsLimit}'
      - '{(|Reason=|error: }Max{Submit|}JobsPerAccount'
      - '{QOSJobLimit|AssociationJobLimit}'
    sample: |-
      sbatch: error: QOSMaxSubmitJobPerUserLimit
      sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
    cause: The limit counts your or your project's jobs, and each task of an array is one. Past a limit on submissions new jobs are refused, and past one on running jobs they wait. An account that is closed or used up may have a limit of 0.
    fix: Wait for jobs to end, or put several runs into one. If you have none, check the account that the job names.
    explains: [slurm-policy]
  - id: slurm-job-size
    title: The job asks for more than one job or user may have
    match:
      - '{QOSMax|AssocMax}{Cpu|GRES|Node|Memory|Mem|Billing}{PerJob|MinutesPerJob|PerUser|PerNode}'
    sample: 'sbatch: error: QOSMaxGRESPerUser'
    cause: The name says of what; GRES means GPUs, and Minutes the amount times the time limit. PerJob and PerNode count this job alone, and PerUser counts it with your running jobs.
    fix: Ask for less, wait for your other jobs, or choose another quality of service. sacctmgr show qos lists the limits.
    advice: [queues]
    explains: [slurm-policy]
