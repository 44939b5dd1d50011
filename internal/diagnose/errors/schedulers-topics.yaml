# A refusal that no phrase of schedulers-site.yaml fits still names what it is about.
# These go by one key word, so they give way to every specific error, and to each other from the top down.
version: 1
family: Rules of a site
guides: [job-problems]
errors:
  - id: refused-account
    title: The job was refused over its account or project
    rank: general
    match: ['{@refused}{~[^\n]*[ (-]}{account|project}{~s?[^\w=/]}']
    with: &refusal ['{sbatch: error:|salloc: error:|srun: error: Unable to allocate resources|qsub:}']
    without: &accepted ['{Submitted batch job|Granted job allocation}']
    sample: 'sbatch: error: This partition takes jobs of paying accounts'
    cause: The job names none, or one that is not yours, is not active, or may not use this queue. The message says which.
    fix: Name one of your own projects, with --account in Slurm, and with -A or -P in PBS as the site does.
    advice: [account]
    explains: [refused-size, refused-queue, slurm-refused, pbs-refused]
  - id: refused-memory
    title: The job was refused over its memory request
    rank: general
    match: ['{@refused}{~[^\n]*[ (-]}{memory|mem|pmem|vmem|RAM}{~\b}']
    with: *refusal
    without: ['{Submitted batch job|Granted job allocation|allocate memory|allocating memory|out of memory}']
    sample: 'sbatch: error: The bigmem partition is for jobs with over 500 GB of memory'
    cause: The request is missing, is outside the queue's range, or uses an option that the site does not allow. The message says which.
    fix: Change the memory request as the message asks, or choose another queue.
    advice: [node-sizes]
    explains: [refused-size, refused-queue, slurm-refused, pbs-refused]
  - id: refused-time
    title: The job was refused over its time limit
    rank: general
    match:
      - '{@refused}{~[^\n]*[ (]}{time limit|timelimit|walltime|wall time|wallclock|runtime|run time|--time|duration|longer than}{~\b}'
      - '{@refused}{~[^\n]*}{limited to|maximum of|at most|more than} {~\d+ (?:hours|minutes|days)\b}'
    with: *refusal
    without: *accepted
    sample: 'sbatch: error: Jobs in debug cannot run longer than 30 minutes'
    cause: The job names no time, or one outside the range of its queue. The message says which.
    fix: Give --time in Slurm or -l walltime in PBS within the limit, or choose another queue.
    advice: [queues]
    explains: [refused-size, refused-queue, slurm-refused, pbs-refused]
  - id: refused-size
    title: The job was refused over its number of nodes or cores
    rank: general
    match: ['{@refused}{~[^\n]*[ (-]}{cores|CPUs|ncpus|ppn|tasks|ntasks|mpiprocs|--nodes|node count|number of nodes|single node|whole node|full node}{~s?\b}', '{@refused}{~[^\n]* (?:\d+|one|two)} node{~s?\b}']
    with: *refusal
    without: *accepted
    sample: 'sbatch: error: The large partition starts at 4 nodes'
    cause: The count is missing, is outside the queue's range, or does not fill nodes as the site wants. The message says which.
    fix: Change the nodes and cores as the message asks, or choose a queue for that size.
    advice: [queues, node-sizes]
    explains: [refused-queue, slurm-refused, pbs-refused]
  - id: refused-queue
    title: The job was refused over its queue or partition
    rank: general
    match: ['{@refused}{~[^\n]*[ (-]}{partition|queue|QOS}{~s?\b}']
    with: *refusal
    without: *accepted
    sample: 'sbatch: error: The course partition opens on Mondays'
    cause: The job names none, or one that is closed, is for other users, or is for another kind of job. The message says which.
    fix: Choose another, as the message or the site's examples suggest.
    advice: [queues]
    explains: [slurm-refused, pbs-refused]
  - id: refused-host
    title: The site takes no jobs from this host
    rank: general
    match:
      - '{@refused}{~[^\n]* from (?:an? |the |this )?}{compute node|login node|this host|this node|within a job|inside a job}'
      - &host '{submission|submitting jobs} is not allowed from this {host|node}'
      - &compute 'sbatch not available on compute nodes'
    with: ['{sbatch: error:|salloc: error:|srun: error: Unable to allocate resources|qsub:}', *host, *compute]
    without: *accepted
    sample: 'sbatch: error: Submitting jobs from compute nodes is not allowed'
    cause: Jobs may be submitted only from certain hosts, and often not from inside another job.
    fix: Submit from a login node. Run a workflow tool that submits jobs there too.
    explains: [refused-closed, refused-size, refused-queue, slurm-refused, pbs-refused]
  - id: refused-closed
    title: The site takes no jobs from you at present
    rank: general
    match: ['{@refused}{~[^\n]*(?:submi|user|you)[^\n.]*}{disabled|blocked|suspended|banned|locked|maintenance}']
    with: *refusal
    without: *accepted
    sample: 'sbatch: error: Job submissions are disabled during maintenance'
    cause: Submissions are stopped, for maintenance or for your user. The message says which.
    fix: Look for a notice from the site, or ask the help desk.
    explains: [refused-size, refused-queue, slurm-refused, pbs-refused]
  - id: refused-option
    title: The site does not allow one of the job's options
    rank: general
    match:
      - '{@refused}{~[^\n]* }{option=--|array}{~[^\n.]*}{not allowed|not permitted|not supported|no longer|disabled|forbidden}'
      - &arrays '^{option~array jobs|job arrays} are {~(?:currently )?}{not supported|not allowed|not permitted|disabled}'
      - &fixed '{option} {cannot|can not|may not} be set {by|with|via} {qsub|sbatch}'
      - 'qsub: {submit error (|}Cannot set attribute, read only or insufficient permission'
    with: ['{sbatch: error:|salloc: error:|srun: error: Unable to allocate resources|qsub:}', *arrays, *fixed]
    without: *accepted
    sample: 'sbatch: error: The --exclusive flag is not allowed on this cluster'
    detail: The message names {option}.
    cause: The site's submit filter refuses jobs that use it, everywhere or in this queue, or only administrators may set it.
    fix: Leave it out, or use what the message offers in its place. Where PBS's -P is refused, name the project with -A.
    explains: [refused-account, refused-queue, slurm-refused, pbs-refused]
