version: 1
family: PBS
guides: [nas-jobs, job-problems]
errors:
  - id: pbs-queue
    title: The queue does not exist, or none is named
    match:
      - 'qsub: {Unknown queue|No default queue specified}'
      - 'qsub: submit error (Unknown queue'
      - '{requested queue not found|cannot locate queue|qstat: Unknown queue}'
      - 'job requests unknown queue'
    sample: 'qsub: Unknown queue'
    cause: The name is misspelt, the queue is on another PBS server, or the job names none and the server has no default.
    fix: Choose one that qstat -Q lists. Write queue@server for another server, or submit from its front end.
    advice: [queues]
    explains: [job-queue]
  - id: pbs-queue-closed
    title: The queue does not take your job
    match:
      - '{Access to queue is denied|qsub: Queue is not enabled|qsub: Unauthorized Request}'
      - 'submit error ({Unauthorized Request|Queue is not enabled}'
      - '{Queue is not enabled|group ACL is not satisfied|user ACL rejected the submitting user}'
    sample: 'qsub: Access to queue is denied'
    cause: The queue is closed, is for other users or groups, or is reached only through a routing queue.
    fix: qstat -Qf shows whether it is enabled and for whom. Submit to a general or routing queue, check the project that the job names, or ask the help desk for access.
    advice: [queues, account]
    explains: [site-queue]
  - id: pbs-reservation
    title: The reservation cannot be made or used
    match: ['{not authorized to submit reservations|Requestor not authorized to make reservations|job and reservation have conflicting specification|Unknown Reservation Id}']
    sample: 'pbs_rsub: Requestor not authorized to make reservations'
    cause: The site lets only some users and hosts make reservations. Or the one that is named has ended, or does not fit the job's request.
    fix: See what it holds with pbs_rstat -f, or ask the help desk for one.
  - id: pbs-submit-host
    title: PBS takes no jobs from this host or user
    match:
      - '{Bad UID for job|ruserok failed validating|Access from host not allowed}'
    sample: 'qsub: submit error (Bad UID for job execution MSG=ruserok failed validating user/user from node01)'
    cause: The server does not trust this host to submit jobs, which is usual for a compute node when one job submits another. By default it also refuses root, and users that it does not know.
    fix: Submit from a front end, as your own user and not as root. Run a workflow tool that submits jobs there too, or ask the help desk to allow this host.
  - id: pbs-unknown-user
    title: The PBS server or node cannot look up your account
    match:
      - 'User {~\S+} does not exist in server password file'
      - 'No Password Entry for User'
    sample: 'qsub: submit error (Bad UID for job execution MSG=User user1 does not exist in server password file)'
    cause: Your user does not exist on that host, or the host cannot reach the site's directory of users, such as LDAP.
    fix: Send the help desk the message. On your own cluster, create the user with the same id on the server and every node.
    explains: [pbs-submit-host, pbs-held]
  - id: pbs-root
    title: PBS takes no jobs from root
    match: ['qsub can not be run as root']
    sample: qsub can not be run as root
    cause: By default, only ordinary users may submit jobs.
    fix: Submit as your own user, without sudo.
    explains: [pbs-submit-host]
  - id: pbs-limits
    title: The job is outside the queue's limits
    match:
      - 'Job exceeds queue resource limits MSG=cannot satisfy {queue|server} {bound=max|min} {resource}'
      - 'cannot satisfy {queue|server} {bound=max|min} {resource}'
      - '{violates queue and/or server resource limits|exceeds queue resource limits|rejected by all possible destinations|exceeds queue and/or server resource limits}'
      - '{Resource limit exceeds allowable|Route queue lifetime exceeded}'
    sample: 'qsub: Job violates queue and/or server resource limits'
    detail: The limit is the queue's {bound} {resource}.
    cause: The job's time, nodes, cores, memory or GPUs are missing, or above or below what the queue takes, or what any queue behind a routing queue takes. Without -q, the default queue's limits apply.
    fix: Compare the request with qstat -Qf, and change it or name another queue with -q.
    advice: [queues]
  - id: pbs-job-count
    title: You have as many jobs or resources as the queue allows
    match:
      - 'qsub: would exceed'
      - 'Maximum number of jobs already in queue'
      - 'violates {~(?:idle|active) }HARD MAX'
      - 'Not Running: {User|Group|Project} has reached'
      - 'Maximum number of jobs {for user|for group|for project|already in complex}'
      - 'would exceed {queue|complexs|user|group|project} {~[^\n]*}limit'
      - 'Not Running: {Queue|Server} {~[^\n]*}{job limit|limit reached}'
    sample: 'qsub: would exceed queue generic''s per-user limit'
    cause: The queue or server limits each user's or project's jobs, or the cores and nodes that they hold together. Each part of an array counts as a job.
    fix: Wait for one to end, or put several runs into one job. In a workflow tool, limit the jobs that it queues at once. If you have no other jobs, this one alone is too large for the queue.
    explains: [site-job-count]
  - id: pbs-group
    title: The job's project is missing or not yours
    match:
      - '{Bad GID for job|qsub: Invalid account|qsub: Invalid project|Account_Name is required}'
      - 'PBS Account Error'
    sample: 'qsub: Bad GID for job execution'
    cause: The job names no group or project, or one that you do not belong to or that has no allocation here.
    fix: Name one of your own, with -A, -P or -W group_list as the site does. groups lists your Unix groups.
    advice: [account]
    explains: [site-account]
  - id: pbs-no-script
    title: qsub cannot read the script
    match:
      - 'qsub: {script file::|script file cannot be loaded|file must be an ascii script|script not a file}'
      - 'qsub: script file {~\S+} cannot be loaded'
      - 'qsub: {opening script file|cannot access script file}'
    sample: 'qsub: script file:: No such file or directory'
    cause: The path is wrong or unreadable, an option before it is mistyped, or the file is a program and not a script.
    fix: Check the path, and put all options before the script's name.
    explains: [permission-denied]
  - id: pbs-tmpdir
    title: qsub cannot write its copy of the script
    match: ['could not create/open tmp file']
    with: ['{qsub|pbsscrpt}']
    sample: 'qsub: could not create/open tmp file /scratch/user/tmp/pbsscrptAbCdEf for script'
    cause: The folder in TMPDIR does not exist on this host, is full or cannot be written. It may be left over from a job or an old session.
    fix: Create the folder, or unset TMPDIR before qsub.
    explains: [file-missing, permission-denied]
  - id: pbs-script-size
    title: The job script is too large
    match: ['jobscript size exceeded the jobscript_max_size']
    sample: 'qsub: jobscript size exceeded the jobscript_max_size'
    cause: The server limits its size. A program or a data file may have been named in place of the script.
    fix: Submit a short script that runs the program or reads the data.
  - id: pbs-dependency
    title: The job's dependency is malformed, or can no longer be met
    match:
      - '{Invalid Job Dependency|Job deleted as result of dependency|illegal -W dependency value|Dependency request for job rejected}'
      - 'Arrays may only be given array dependencies'
      - 'Illegal attribute or resource value for depend'
      - 'qsub: {submit error (|}Unknown Job Id'
      - 'Dependent parent job currently in routing queue'
    sample: Job deleted as result of dependency on job 12345.pbs01
    cause: The other job failed or has already ended, its id is wrong or empty because it was never submitted, or the list mixes kinds that PBS does not take together, such as arrays and plain jobs.
    fix: Check the other job with qstat, take its id from what qsub prints, and leave out jobs that have ended. In Torque, depend on an array with afterokarray, and on a plain job with afterok.
    explains: [pbs-value, pbs-job-unknown]
  - id: pbs-array
    title: The job array is too large or badly written, or -j has a wrong value
    match:
      - '{Array job exceeds server or queue size limit|Bad Job Array Request|qsub: illegal -J value}'
      - '{qsub: illegal -t value|Requested array size too large|Requested slot limit too large}'
    sample: 'qsub: Array job exceeds server or queue size limit'
    cause: The server limits an array's size or takes none, and PBS Professional may refuse a range of one index. A small -j is another option, which takes oe or eo and not Grid Engine's y.
    fix: Write -J 1-100 for PBS Professional or -t 1-100 for Torque, and -j oe. Split a large array, and submit a single index as a plain job.
    explains: [pbs-value]
  - id: pbs-array-rerun
    title: A job array must be rerunnable
    match: ['non-rerunable Array Job']
    sample: 'qsub: cannot submit non-rerunable Array Job'
    cause: The script, or the site's default, says -r n.
    fix: Add -r y.
  - id: pbs-error
    title: PBS did not take the job
    rank: follows
    match: ['qsub: {reason~[^\s]+ [^\n]+}']
    without:
      - 'qsub: waiting for job'
      - 'qsub: job {~\d\S*} {ready|completed}'
    sample: 'qsub: Request not understood'
    detail: 'It says: {reason}.'
    cause: The reason is none of the known ones, and may be a rule of the site.
    fix: Follow the text of the message. Paste the script here to have every line checked.
  - id: pbs-refused
    title: The site's own rules refused the job
    rank: general
    match:
      - 'qsub: {reason~[^\n]*(?:must |doesnt support|not supported|not allowed|not permitted|please |is required|request rejected|rejected by|you have not)[^\n]*}'
      - 'submit filter returned an error code'
    sample: 'qsub: Your job has been administratively rejected by the queueing system.'
    detail: 'It says: {reason}.'
    cause: A hook checks each job, and sites differ in how nodes, cores, memory and projects have to be asked for. The message gives its reason.
    fix: Do what it asks, and compare the script with the site's examples.
    advice: [queues, account]
  - id: pbs-no-terminal
    title: An interactive job needs a terminal or display
    match: ['standard input and output must be a terminal for', 'qsub: {~[^\n]*}{DISPLAY not set|Failed to get xauth data}']
    sample: 'qsub: standard input and output must be a terminal for interactive job submission'
    cause: qsub -I was run from a script, a pipe or ssh without a terminal, or -X was given in a login without X11 forwarding.
    fix: Run it at a prompt, after ssh -Y if you need -X. From a script, submit a batch job without -I.
  - id: pbs-folder
    title: The job's working folder cannot be entered
    match: ['{qsub: cannot chdir to|PBS: chdir to}']
    sample: 'qsub: cannot chdir to ''/home/user/run'' errno: 2 (No such file or directory)'
    cause: The folder after -d, or the one that you submit from, does not exist or is not mounted there.
    fix: Create it on a shared file system before submitting.
    explains: [file-missing]
