# A node that fails, or cannot start a job.
version: 1
family: Slurm
guides: [job-problems]
errors:
  - id: slurm-node-failure
    title: A node failed under the job
    match:
      - '{DUE TO NODE FAILURE|Node failure on}'
      - 'NODE_FAIL {~\d+:\d+}'
      - '{State: |State=|, |SLURM status is: }{NODE_FAIL|BOOT_FAIL}'
      - '(JobLaunchFailure)'
      - 'Task launch for {~\S+} failed on node {~\S+} {Cant find|Header lengths|Slurmd could not|Unspecified}'
      - '{step_launch_notify_io_failure|Error generating job credential|Node unexpectedly rebooted|Reason=NodeDown|(NodeDown)}'
      - '{io_init_msg_read too small|failed reading io init message}'
    sample: 'slurmstepd: error: *** JOB 12345 ON node01 CANCELLED AT 2026-03-02T10:15:07 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***'
    cause: The node crashed, stopped answering, or could not start the job. That is rarely the program's fault, unless it used up all the memory.
    fix: Submit it again, with --exclude for that node, and tell the help desk the job's id if it recurs.
    explains: [slurm-controller]
  - id: slurm-node-unreachable
    title: Slurm cannot talk to a node's slurmd
    match:
      - 'Task launch for {~\S+} failed on node {~\S+} {Communication|Socket timed out|Connection|No route}'
      - 'Application launch failed: {Communication|Socket timed out|Connection}'
      - 'slurm_receive_msgs: {~\S+:6818\S*} failed'
      - 'slurm_send_recv_rc_msg_only_one: {~[^\n]*}{No route to host|Connection refused|Connection timed out}'
      - 'Nodes {~\S+} not responding, setting DOWN'
      - 'Reason=Not responding{~(?: ?\[| ?\n)}'
      - '^Not responding {slurm|root} {~\d+-\d\d-}'
    sample: 'srun: error: Task launch for StepId=12345.0 failed on node node01: Communication connection failure'
    cause: The node or its slurmd is down or overloaded, the network is congested, or a firewall or a wrong address is in the way. On a new cluster, a different MUNGE key does the same.
    fix: Submit again, with --exclude for that node, and tell the help desk if it recurs. On your own cluster, check slurmd, port 6818, the node's address and munge.key there.
    explains: [slurm-controller, slurm-node-failure]
  - id: slurm-credential-invalid
    title: A node rejected the job's credential
    match: ['Invalid job credential']
    sample: 'srun: error: Task launch for StepId=12345.0 failed on node node01: Invalid job credential'
    cause: The node disagrees with the controller about the MUNGE key, the ids of users, slurm.conf or Slurm's version, as after a change without a restart. It is not the program's fault.
    fix: Submit again, and send the help desk the node's name. On your own cluster, make those the same on all hosts and restart the daemons; slurmd's log has the reason.
  - id: slurm-cloud-nodes
    title: A node that is started on demand did not come up
    match:
      - '{ResumeTimeout reached|Something is wrong with the boot of the nodes|Failed to launch following nodes, setting nodes to down}'
      - '{srun|salloc}: error: Nodes {~\S+} are still not ready'
      - 'not resumed by ResumeTimeout'
    sample: 'salloc: error: Nodes node01 are still not ready'
    cause: It was to be powered on or created for the job. Its boot or set-up failed or took too long, or the cloud had no capacity or quota for that type.
    fix: Submit again, or choose another partition. On your own cluster, read the log of the ResumeProgram and the node's boot log.
    explains: [slurm-node-failure]
  - id: slurm-launch-held
    title: A node could not start the job, which is now held
    match: ['{launch failed requeued held|(JobHoldMaxRequeue)}']
    sample: 12345 gpu train user PD 0:00 1 (launch failed requeued held)
    cause: The node's prolog, file systems or look-up of your user failed. That is rarely the script's fault, but the job stays held.
    fix: Run scontrol release with the job's id, or cancel it and submit again. If it recurs, tell the help desk.
  - id: slurm-credential-expired
    title: A node found the job's credential expired
    match: ['Job credential expired', '{failed|error|status}: {Expired|Rewound} credential']
    sample: 'srun: error: Application launch failed: Job credential expired'
    cause: The node's clock differs from the controller's, or the step took minutes to start there. It is not the program's fault.
    fix: Submit it again, and send the help desk the job's id and the node's name. On your own cluster, synchronise the clocks.
    explains: [slurm-authentication]
  - id: slurm-node-setup
    title: The node could not set up the job's surroundings
    match:
      - '{container_g_join failed|container_p_join:|container_g_create(|Job prolog failed|prolog failed with exit|Prolog hung on node|TaskProlog failed|slurm task_prolog did not exit normally|Slurmd could not set UID or GID}'
      - 'spank: required plugin {~\S+} {~\S+} failed'
      - '{slurmstepd|slurmd}{~[^\s:]*}: error: {~[^\n]*}{unable to create cgroup|unable to instantiate job|cannot create cgroup context}'
      - '{srun|salloc}: error: {~[^\n]*}Prolog fail'
      - '{slurmstepd|slurmd}{~[^\s:]*}: error: {~[^\n]*}{unable to add task[|unable to instanciate|unable to add pids to|Could not find task_memory_cg}'
      - '{Could not run slurm task_prolog|slurm task_prolog can not be executed|launch failed: Plugin initialization failed|Slurmd could not execve job}'
      - 'Error configuring interconnect'
      - 'Reason={Prolog error|batch job complete failure}'
      - 'PrologSlurmctld failed'
      - '{slurmstepd|slurmd}{~[^\s:]*}: error: {~[^\n]*}/sys/fs/cgroup/{~[^\n]*}{No space left|Cannot allocate memory}'
    without: ['pyxis:']
    sample: 'slurmstepd: error: container_g_join failed: 12345'
    cause: A part of the site's set-up failed there before your program began, such as the prolog, a plugin, the job's private /tmp, cgroup or network access, or the look-up of your user. The node is misconfigured or faulty.
    fix: Send the help desk the job's id, and meanwhile avoid the node with --exclude. On your own cluster, slurmd's log there names the part.
    explains: [file-missing, slurm-node-failure, disk-full, slurm-cpu-layout, host-out-of-memory]
  - id: slurm-health-check
    title: A node failed its health check
    match:
      - '{reason set to:|Reason=}{~[^\n]*}{health check failed|NHC:}'
      - 'health_check failed: rc:'
    sample: 'update_node: node node01 reason set to: Scheduler health check failed'
    cause: The site's test of its nodes found a fault, or the node stopped answering it. Such a node is taken out of service, and jobs that need it wait or fail.
    fix: sinfo -R lists such nodes. Submit again, or tell the help desk. On your own cluster, read that node's slurmd and system logs.
  - id: slurm-step-noise
    title: Slurm could not measure the job's use of the node
    match:
      - '{_is_a_lwp|_get_pss}: {~[^\n]*}/proc/'
      - 'error: {NVML|RSMI}: Failed to get usage'
      - '{slurmstepd|slurmd}{~[^\s:]*}: error: {~[^\n]*}{acct_gather_energy|/dev/cpu/0/msr}'
    severity: warning
    without: ['specified plugin name for acct_gather']
    sample: 'slurmstepd: error: _is_a_lwp: open() /proc/1234/status failed: No such file or directory'
    cause: A process ended while Slurm was reading its figures, or a GPU's or the power counters cannot be read. The job is not harmed.
    fix: Ignore it. If the job failed, look for another message.
    explains: [slurm-task-failed, file-missing]
  - id: slurm-container
    title: The job's container could not be started
    rank: general
    match: ['pyxis: {failed to import docker image|couldnt start container|container start failed}']
    sample: 'slurmstepd: error: pyxis: failed to import docker image'
    cause: The image's name is wrong or needs a login, the node cannot reach the registry, or a folder to be mounted or the command is missing. The lines that begin with pyxis say which.
    fix: Import the image beforehand with enroot import, and give the file's full path to --container-image. Check that each path of --container-mounts exists on the node, and the command in the image.
  - id: slurm-container-setup
    title: pyxis or enroot could not set up the container on the node
    match:
      - 'pyxis: {seccomp filter failed|couldnt mkdir}'
      - 'pyxis: {~[^\n]*}{hooks.d/|mkdir: cannot create directory|failed to create user namespace}'
    sample: 'slurmstepd: error: pyxis: seccomp filter failed'
    cause: Its runtime, cache or data folder cannot be made, the kernel lacks user namespaces or seccomp, or a hook failed. A hook may lack something on the node, such as NVIDIA's driver and tools, or in the image, such as a working ldconfig.
    fix: Try a plain image. If that runs, add to yours what the hook's message asks for; if not, send the help desk the lines that begin with pyxis. On your own cluster, check the paths in enroot.conf and plugstack.conf.
    explains: [slurm-container, file-missing, permission-denied]
