version: 1
family: PBS
guides: [nas-jobs, job-problems]
errors:
  - id: pbs-never-runs
    title: No node can give what the job asks for
    match:
      - '{Can Never Run|Insufficient amount of resource|cannot locate feasible nodes}'
      - '{Insufficient amount of queue resource|Insufficient amount of server resource|Not enough total nodes available|Not enough of the right type of nodes}'
      - 'idle procs do not meet requirements'
    sample: 'comment = Can Never Run: Insufficient amount of resource: ncpus (R: 128 A: 64 T: 64)'
    cause: No node, or too few, has the cores, memory, GPUs or property that the job names, or they are busy or offline. R is what is asked for, A what is free, and T what exists; with R above T the job waits for ever.
    fix: Compare the request with pbsnodes -a. Make each chunk, or ppn, fit one node, ask for no more nodes than exist, and correct or drop a node type or property that none has.
    advice: [node-sizes]
    explains: [pbs-limits]
  - id: pbs-resource-busy
    title: The job waits for more of a resource than is free
    severity: warning
    match:
      - 'Not Running: Insufficient amount of {resource|queue resource|server resource}'
      - 'node not currently available (nps needed'
    without: ['Can Never Run']
    sample: 'comment = Not Running: Insufficient amount of resource: ncpus (R: 8 A: 0 T: 64)'
    cause: Other jobs hold it, or no node has that much. R is what is asked for, A what is free, and T what exists.
    fix: 'Wait if the request fits the nodes. With R above T it never starts: make each chunk fit one node of the type that you name.'
    advice: [node-sizes]
    explains: [pbs-never-runs]
  - id: pbs-waiting
    title: The job is only waiting for its turn
    severity: info
    match:
      - 'Not Running: {Not enough free nodes|Job would conflict with|Job would cross dedicated time|Job will cross into|Queue not started|No available resources on nodes|Draining system|Job is requesting an exclusive node}'
      - 'Not Running: {Strict fifo order|Dedicated time conflict}'
    sample: 'comment = Not Running: Job would conflict with reservation or top job'
    cause: The nodes are busy or promised to another job, the queue is paused, or maintenance begins before the job would end.
    fix: Wait, or ask for a shorter walltime. In PBS Professional, qstat -T shows an estimate where there is one.
  - id: pbs-held
    title: PBS could not start the job
    match:
      - 'Job cannot be executed{~\.?\s}See {Administrator|job standard error}'
      - '^Job cannot be executed$'
      - '{prolog/epilog failed|handle_prologs, prolog failed|Could not run prolog}'
      - 'too many failed attempts to run'
      - 'Exit_status{ = |=}-{~[1-3]\b}'
      - 'unable to open standard output/error'
      - 'qsub: job {~\d\S*} apparently deleted'
      - 'Job start failed. Cant set'
      - 'Processing error in pbs_cgroups handling execjob_begin'
    sample: comment = job held, too many failed attempts to run
    cause: A node could not start it, often because the node is faulty or does not know your user, your home or output folder is missing there, or your quota is full. An interactive job also fails if the node cannot connect back to qsub.
    fix: Check your quota and that the folders after -o and -e exist, then delete the job and submit it again. If it recurs, send the help desk the job's id.
  - id: pbs-script-denied
    title: The node may not run its copy of the job script
    match: ['/mom_priv/jobs/{~[^\s:]+}.SC: Permission denied']
    sample: '-bash: line 1: /var/spool/torque/mom_priv/jobs/12345.pbs01.SC: Permission denied'
    cause: PBS runs a copy from its spool folder. That folder, or one above it, is closed to users or is mounted with noexec. Your own file's mode does not matter.
    fix: Tell the help desk. On your own cluster, let users enter each folder down to mom_priv/jobs.
    explains: [shell-not-executable, permission-denied]
  - id: pbs-script-not-run
    title: The node could not start the job script
    match: ['{bash|sh}: {~(?:line 1: )?\S*}/mom_priv/jobs/{~[^\s:]+}.SC: No such file or directory']
    sample: '-bash: /var/spool/pbs/mom_priv/jobs/12345.pbs01.SC: No such file or directory'
    cause: 'The path is PBS''s copy of your script. Its #! line names an interpreter that the node lacks, or else the copy was lost from the node''s spool folder.'
    fix: 'Make the first line exactly #!/bin/bash. If it is, send the help desk the job''s id.'
    explains: [shell-no-file, shell-path-spool]
  - id: pbs-starts-at-home
    title: The job does not find a file in the folder where it runs
    match: ['/mom_priv/jobs/{~[^\s:]+}.SC: line {~\d+}: {~(?:cd: )?}{file~[\w.][^\s:]*}: No such file or directory']
    rank: general
    sample: '/var/spool/pbs/mom_priv/jobs/12345.pbs01.SC: line 9: ./app: No such file or directory'
    detail: There is no {file}.
    cause: A PBS job starts in your home, not in the folder that it was submitted from. If the script already changes folder, the name is wrong or an earlier step did not make the file.
    fix: Put cd "$PBS_O_WORKDIR" after the directives, or give the full path. Check with pwd and ls in the script.
    explains: [shell-no-file]
  - id: pbs-outside-job
    title: The command runs outside the PBS job's surroundings
    match: ['{pbsdsh|pbs_tmrsh}: {~[^\n]*}{tm_init failed|cannot find PBS_NODEFILE|not executing under PBS}']
    sample: 'pbsdsh: tm_init failed, rc = TM_EBADENVIRONMENT (17005)'
    cause: It needs the PBS variables and the node file, which only the job script's own shell has. They are missing on a front end, after ssh, and often on the job's other nodes.
    fix: Run it from the job script or the shell of qsub -I, on the job's first node.
  - id: pbs-walltime
    title: The job ran out of time
    match:
      - 'job killed: walltime'
      - 'job exceeded wallclock limit'
      - 'exceeded its walltime limit'
      - '{Exit_status = |Exit_status=|Exit Status: }-29'
      - 'Job failed due to exceeding walltime'
      - 'walltime {~\d+} exceeded limit'
    sample: '=>> PBS: job killed: walltime 3642 exceeded limit 3600'
    cause: It reached the walltime that it asked for, and was ended.
    fix: Raise walltime, or write checkpoints and continue in another job.
    advice: [queues]
    explains: [pbs-cancelled]
  - id: pbs-memory
    title: The job used more memory than it asked for
    match:
      - 'job killed: {mem|pmem} *exceeded'
      - 'Cgroup {mem|memsw|memory} limit exceeded'
      - 'job killed: swap rate due to memory oversubscription'
      - 'exceeded {MEM|SWAP} usage {hard|soft} limit'
      - '{has exceeded memory allocation|killed due to exceeding memory}'
      - '{Exit_status = |Exit_status=|Exit Status: }-27'
    sample: '=>> PBS: job killed: mem 8392704kb exceeded limit 4194304kb'
    cause: PBS ends a job that goes past its request, and the defaults are small.
    fix: Raise mem in the request, or run fewer ranks on each node.
    advice: [node-sizes]
    explains: [pbs-cancelled]
  - id: pbs-virtual-memory
    title: The job went past its limit on memory or virtual memory
    match:
      - 'job killed: {vmem|pvmem} *exceeded'
      - 'Job exceeded a memory resource limit'
      - 'exceeded VMEM usage {hard|soft} limit'
      - '{Exit_status = |Exit_status=|Exit Status: }-26'
    sample: '=>> PBS: job killed: vmem 59867090944 exceeded limit 53687091200'
    cause: vmem and pvmem count all address space, which Java, CUDA and threads reserve far beyond what they use.
    fix: Raise vmem or pvmem along with mem, or ask only for mem if the site allows that.
    advice: [node-sizes]
    explains: [pbs-cancelled]
  - id: pbs-local-disk
    title: The job used more of the node's disk than it asked for
    match: ['{exceeding jobfs quota|exceeded jobfs|job killed: file size|job killed: scratch}']
    sample: 'Job 12345.pbs01 killed due to exceeding jobfs quota. Quota: 15.0GB, Used: 15.0GB'
    cause: Temporary files go to the node's own disk, of which a job gets only what it requests.
    fix: Raise the resource that the message names, or point TMPDIR at a shared scratch folder.
  - id: pbs-node-failure
    title: A node failed under the job
    match:
      - 'job killed: node {~\d+} *requested job {terminate|die}'
      - '{received SISTER_EOF|could not connect to MOM|Execution server rejected request}'
      - '{job preempted (node failure)|Job deleted, execution node}'
      - 'Exit_status{ = |=}-{14|20}{~\b}'
    sample: '=>> PBS: job killed: node 3 (node04) requested job terminate, ''EOF'' (code 1099)'
    cause: One of the job's nodes stopped answering, perhaps after running out of memory.
    fix: Submit it again, and tell the help desk the job's id if it recurs.
    explains: [pbs-cancelled]
  - id: pbs-cancelled
    title: The job was deleted
    rank: general
    match: ['Job {deleted|to be deleted} at request of {who}']
    sample: Job deleted at request of root@pbs01
    detail: '{who} asked for it.'
    cause: That is qdel, or the scheduler acting on a limit.
    fix: If it was not you or your workflow tool, send the help desk the job's id.
  - id: pbs-signalled
    title: PBS ended the job with a signal
    rank: general
    match: ['{Exit_status = |Exit_status=|Exit Status: }{271|265}{~\b}']
    sample: Exit_status = 271
    cause: The status is 256 plus the signal. The job reached its walltime or memory limit, or was deleted with qdel.
    fix: Compare resources_used with Resource_List in qstat -f, and read the end of the job's error file.
  - id: pbs-output-lost
    title: PBS could not deliver the job's output
    match:
      - '{Post job file processing error|request to copy stageout files failed}'
      - 'Unable to copy file {~\S*}/spool/'
      - 'Output retained on that host in'
      - 'Unable to copy file {~\S+}.{OU|ER} to'
    sample: Post job file processing error; job 12345.pbs01 on host node01
    cause: The folder after -o or -e does not exist or is over quota, or the node cannot copy to it, as when ssh to the front end needs a password. If the spool file itself is missing, the node lost it, which is for the help desk.
    fix: Create the folder before submitting, and check your quota. For Permission denied, set up ssh keys between the nodes, or have the help desk set $usecp. The full message names the place on the node where the output was kept.
  - id: pbs-spool-missing
    title: The job's output was no longer on the node
    match: ['cannot stat {~\S*/spool/\S*}.{OU|ER}: No such file', '{scp|rcp}: {~\S*/spool/\S*}.{OU|ER}: No such file']
    sample: '/bin/cp: cannot stat ''/var/spool/torque/spool/12345.pbs01.OU'': No such file or directory'
    cause: PBS collects output in the node's spool folder and copies it at the end. The file was never written or was removed, as when the job failed to start or the spool disk is full.
    fix: Send the help desk the job's id and the node. Meanwhile, redirect the output to a shared folder inside the script.
    explains: [pbs-output-lost, file-missing]
  - id: pbs-job-unknown
    title: The PBS server does not know this job
    match:
      - '{qstat|qdel}: nonexistent job id'
      - '{qdel|qalter|qhold|qrls|qsig|qmove|qrerun|qstat}: Unknown Job Id'
      - 'Unknown Job Id {~(?:error )?\d}'
      - 'code=15001(Unknown Job Id'
    sample: 'qstat: Unknown Job Id 12345.pbs01'
    cause: It has ended and the server has forgotten it, or the id is wrong or belongs to another server.
    fix: Read its output file, and check the id with the server's name after the dot. A tool that polls for jobs should take this answer as their end.
  - id: pbs-job-finished
    title: The job has already ended
    match:
      - 'Job has finished, use -x'
      - '{qdel|qalter|qhold|qrls|qsig|qmove|qrerun|qstat}: Job has finished'
      - 'Request invalid for finished array subjob'
    sample: 'qstat: 12345.pbs01 Job has finished, use -x or -H to obtain historical job information'
    cause: It is now only in the server's history, and can no longer be changed or deleted.
    fix: Look it up with qstat -xf, and read its output file.
  - id: pbs-no-history
    title: The PBS server keeps no record of finished jobs
    match: ['PBS is not configured to maintain job history']
    sample: 'qstat: PBS is not configured to maintain job history'
    cause: qstat -x and -H need the job history, which is switched off here.
    fix: Leave those options out, and read a finished job's output file. An administrator can set job_history_enable in qmgr.
  - id: pbs-job-state
    title: You cannot change this job now
    match:
      - '{qdel|qalter|qhold|qrls|qmove}: {Request invalid for state of job|Unauthorized Request|Cannot modify attribute while job running}'
      - '{Request invalid for state of job|job cancel in progress|Cannot modify attribute while job running}'
      - '{Delete already in progress|job is not rerunnable|Cannot set attribute, read only or insufficient permission}'
    without: ['qsub: {submit error (|}Cannot set attribute']
    sample: 'qdel: Request invalid for state of job 12345.pbs01'
    cause: It is already running, ending or being deleted, which can hang on a node that does not answer. Or it is another user's, or the change is one for administrators.
    fix: Check its owner and state with qstat -f. If it is stuck, send the help desk its id.
  - id: pbs-job-held
    title: The job is held
    match: ['Hold_Types = {~[uos]\b}']
    severity: warning
    sample: Hold_Types = s
    cause: 'u is a hold by its owner, and o one by an operator. s is the system''s: the job waits for another that it depends on, or failed to start too often.'
    fix: Read depend and comment in qstat -f. Release your own hold with qrls, and ask the help desk about the others.
  - id: pbs-cores
    title: The job used more cores or CPU time than it asked for
    match:
      - 'job killed: {ncpus|cput|cpupercent} *exceeded limit'
      - 'exceeded PROC usage {hard|soft} limit'
      - '{Exit_status = |Exit_status=|Exit Status: }-{~2[458]\b}'
      - '{ncpus|cpupercent} {~[\d.]+} exceeded limit'
    sample: '=>> PBS: job killed: ncpus 11.85 exceeded limit 8 (sum)'
    cause: Libraries often start a thread for every core of the node, whatever the job was given. cput is the time of all cores added up.
    fix: Set OMP_NUM_THREADS and the program's own number of threads to fit the request, or raise ncpus or cput.
    explains: [pbs-cancelled]
  - id: pbs-placement
    title: The job does not fit into one group of nodes
    match: ['{Placement set is too small|cant fit in the largest placement set}', 'Placement set {~\S+} {is too small|has too few free resources}']
    sample: 'comment = Not Running: Placement set is too small: Not enough free nodes available'
    cause: The site, or group in -l place, keeps a job within one placement set, such as a rack or a switch, and none has enough free nodes.
    fix: Ask for fewer nodes or leave group out of -l place, or wait.
    explains: [pbs-never-runs]
  - id: pbs-deferred
    title: Moab or Maui has put the job aside
    match: ['job is deferred. Reason: NoResources']
    sample: 'job is deferred.  Reason:  NoResources  (cannot create reservation for job)'
    cause: No nodes that are up can ever give what it asks for.
    fix: Compare the request with pbsnodes -a and checkjob -v. Submit a smaller one, or run releasehold when the nodes are back.
  - id: pbs-nodes-down
    title: The nodes that the job needs are down or offline
    match:
      - '{Node is in an ineligible state|state-unknown,down}'
      - 'node down: communication closed'
      - 'state = {down|offline}{~[^\n]*\n(?:[^\n]*\n)?(?:[^\n]*\n)?(?:np|pcpus|ntype) = }'
    without: ['state = {free|job-exclusive|job-busy}{~[^\n]*\n(?:[^\n]*\n)?(?:[^\n]*\n)?(?:np|pcpus|ntype) = }']
    sample: 'comment = Not Running: Node is in an ineligible state: offline'
    cause: They have been taken out of service, or the server has no contact with their pbs_mom. Others that would fit are busy.
    fix: pbsnodes -l lists them. Do not name a host, or tell the help desk. On your own cluster, start pbs_mom there, check the server's name in its configuration and the firewall, and clear offline with pbsnodes.
  - id: pbs-job-id
    title: That is not a job's id
    match: ['illegally formed job identifier']
    sample: 'qdel: illegally formed job identifier: myjob'
    cause: The command takes the number that qsub printed. It got a job's name, an empty variable, a cut-off id or other text.
    fix: Take the id from qstat, or from qselect -N with the name. Put an array's id, such as 12345[], in quotes.
  - id: pbs-stage-in
    title: PBS could not copy the job's input files
    match: ['{File stage in failed|Stage In of files failed}']
    sample: File stage in failed, see below.
    cause: A file after -W stagein does not exist, or the node cannot copy it without a password. The job waits and is tried again.
    fix: Check the host and path. On a shared file system, leave stagein out.
