# Submit filters and hooks refuse jobs in each site's own words, so these errors go by what a refusal is about.
# A phrase counts only in a text that shows a refusal. Where a sentence names two things, explains picks one.
# No wording is standard, so most samples only illustrate a kind.
version: 1
family: Rules of a site
guides: [job-problems]
errors:
  - id: site-gpu-type
    title: The GPU request must name a type that the site has
    match:
      - '{specify|provide|include|missing|without|invalid|unknown|unsupported|no valid} {~(?:an? |the |a valid |any )?}{GPU type|GPU model|type of GPU|GRES type|type when requesting}'
      - '{GPU type|GPU model|GRES type}{~[^\n.]*}{required|must be|not specified|not valid|not available|is invalid|is missing}'
    with: &refusal
      - '{sbatch|salloc}: {error|fatal}'
      - 'srun: error: {Unable to allocate|Job |You |Your |Please |lua|error|No |Invalid|Must |Cannot |Request|The |Missing |--}'
      - 'qsub: {~(?:[^wj]|w[^a]|wal|job\D\D)}'
      - '{job submission failed|submission error|)...FAILED|limits...FAILED|per user...FAILED|Job submit/allocate failed|cli_filter plugin|slurm_job_submit|Job rejected|Job not submitted|submit filter returned|administratively rejected}'
    without: &own # the scheduler's own verdicts
      - &slurm '{invalid partition specified|can not be satisfied|Socket timed out|Unable to contact slurm|: unrecognized option|Invalid directive found|sbatch: error: Unable to open file}'
      - &pbs '{MSG=cannot satisfy|Maximum number of jobs already|Maximum number of jobs for|qsub: Unknown queue|(Unknown queue|qsub: job name is too long|cannot connect to server}'
    sample: 'sbatch: error: You must specify a GPU type'
    cause: Its submit filter refuses a GPU request that names no type, or one that this partition lacks.
    fix: Name the type, as in --gres=gpu:TYPE:1. In Slurm, sinfo -o "%P %G" lists the types.
    advice: [node-sizes]
    explains: [site-gpu-missing, site-gpu, site-queue, slurm-gres]
  - id: site-gpu-missing
    title: The job asks for no GPU in a queue for GPU jobs
    match:
      - '{must|need to|have to|please|did not|does not|do not|didnt|not|without} {request|specify|ask for|use|allocate|have|include|set}{~(?:ing)? (?:at least |a minimum of )?(?:an? |one |1 |any |the number of |a number of )?}{GPU|GRES|ngpus}{~s?\b(?: [^pqan]|[^ ]| per| an| [a-z]+ (?:partition|queue)| as| at| res)}'
      - '{No GPU|no GRES|zero GPU|0 GPU}{~s?(?: count| resources?)?(?: was| were)?} {requested|specified|given}'
      - '{Cannot find GPU specification|CPU job setup is not valid|only for GPU jobs|for GPU jobs only|reserved for GPU|only accepts GPU jobs|without GPU|without a GPU request}'
      - '{CPU-only|CPU only|non-GPU} jobs{~[^\n.]*}{not allowed|not permitted|cannot|may not|not accepted}'
      - '{require|requires} {~(?:at least |a minimum of )?(?:an? |one |1 )?}{GPU|--gres|--gpus|ngpus}{~s?\b(?:[^ ]| [^at]| to)}'
      - 'number of GPUs{~[^\n.]*}{not specified|must be specified|is required}'
      - 'not requested any GPU'
      - 'must include {--gres|--gpus}'
    with: *refusal
    without: *own
    sample: 'sbatch: error: Jobs in the gpu partition must request at least one GPU'
    cause: The site keeps these nodes for jobs that use GPUs, and its submit filter saw no request for one in a form that it knows.
    fix: Ask for a GPU as the site's examples do, or send the job to a queue without GPUs.
    advice: [gpu-request, queues]
    explains: [site-gpu, site-queue, site-size, slurm-gres]
  - id: site-gpu
    title: The site does not accept the way that GPUs are asked for
    match:
      - '{--gres|--gpus|GPUs|GPU request|GPU jobs|ngpus}{~[^\n.]*}{no longer|not allowed|not supported|not permitted|not accepted|deprecated|exceeds|must be|must use|limited to|can only|may only}'
      - '{too many|exceeds|no more than|maximum|at most|limited to|ratio|cannot request|can not request|may not request}{~[^\n.]*\b}GPU{~s?\b(?: [^pqn]|[^ ]| per)}'
      - '{Invalid GPU|CPUs per GPU|cores per GPU|CPU cores per GPU|has no GPUs|does not have GPUs|does not have any GPUs}'
      - '{GPUs|GPU resources}{~[^\n.]*}{cannot be requested|can not be requested|not available in}'
      - '{@refused}{~[^\n]*[ (](?:\d+|one|each|per|an?|no|any|of|for|more|with|the|request\w*)} {GPU|ngpus}{~s?(?:[^\w =:-]| [^pqn]| per)}'
      - '{@refused}{~ (?:error: )?}{GPUs|GPU jobs|GPU request}'
      - 'GPUs {are|can} {~(?:only |be )+}{allocated|requested|available}'
    with: *refusal
    without: &accepted [*slurm, *pbs, '{Submitted batch job|Granted job allocation}']
    sample: 'sbatch: error: --gres=gpu is no longer supported, use --gpus'
    cause: Its submit filter wants another option for GPUs, limits their number or their queue, or limits or sets by itself the cores and memory that go with each. The message says which.
    fix: Change the request as the message asks, or choose another queue.
    advice: [gpu-request, node-sizes]
    explains: [site-queue, site-size, site-memory, slurm-gres]
  - id: site-budget
    title: The project's allocation is used up or has expired
    match:
      - '{insufficient|not enough|negative|out of|no available|no remaining|exceeded its|exceeded your|exhausted|used up|does not have enough|does not have sufficient|exceeds the remaining|exceeds remaining}{~[^\n.]*\b}{balance|funds|credit|SUs|service units|budget|core hours|core-hours|node hours|node-hours|CPU hours|CPU time|compute time|grant}'
      - '{allocation|budget|balance|grant|contingent}{~[^\n.]*}{exhausted|overdrawn|overspent|used up|depleted|too low|not enough|insufficient|is negative|has expired|is expired}'
      - '{available balance|is overdrawn|insufficient allocation|not have sufficient allocation|no active allocation|no valid allocation|No allocation found|would exceed the projects balance}'
      - '{@refused}{~[^\n]*[ (]}{balance|budget|credits|funds|SUs|KSU|service units|core hours|core-hours|CPU hours|node hours|GPU hours}{~\b}'
    with: *refusal
    without: *accepted
    sample: 'sbatch: error: Job not accepted: insufficient balance'
    cause: Its allocation is too small for this job, is used up, has expired or does not exist here. The whole time that this job and your waiting ones ask for usually counts.
    fix: Ask for less time or fewer nodes, name another project, or have the allocation renewed.
    advice: [account]
    explains: [site-account, site-gpu, site-time, site-size, slurm-policy, slurm-account]
  - id: site-memory
    title: The site does not accept the job's memory request
    match:
      - '{--mem|memory|pmem}{~[^\n.]*}{not supported|not allowed|not permitted|no longer|is required|must be|not specified|exceeds|exceeded|too high|too large|too low|is disabled|greater than|is missing}'
      - '{must|please|cannot|can not|may not|do not|did not|need to} {specify|request|use|set|submit|provide|include}{~[^\n.]*(?:\b|-)}{memory|mem}{~\b}'
      - '{too much memory|No memory specified|No memory requested|No memory limit|more memory}'
    with: *refusal
    without: [*slurm, *pbs, '{No job memory information|Exceeded job memory limit|Exceeded step memory limit|exceeded memory limit}'] # Snakemake's routine warning
    sample: 'sbatch: error: Requesting memory by node is not supported. Use --mem-per-cpu.'
    cause: Sites demand a memory request, limit it, allow only one option for it, or forbid it because memory comes with the cores. The message says which.
    fix: Add, lower, rewrite or remove the request as the message asks. Where memory comes with the cores, ask for more cores.
    advice: [node-sizes]
    explains: [site-queue, site-size, slurm-memory, slurm-feature]
  - id: site-time
    title: The job's time is missing or above the site's limit
    match:
      - '{time limit|timelimit|walltime|wall time|wall-time|wallclock|wall clock|runtime|run time|--time|requested time|job time|runlimit}{~[^\n.]*}{exceeds max|exceeds the|exceeded the max|too long|too high|greater than|longer than|more than|must be|must not|is required|not specified|not set|is missing|cannot exceed|limited to}'
      - '{must|please|did not|need to|forgot to} {specify|request|set|provide|define|include|add}{~[^\n.]*(?:\b|-)}{time|runlimit|duration|walltime|timelimit|runtime|wallclock}{~\b}'
      - '{exceeds|exceed|maximum|missing|No|max} {~(?:the )?(?:max(?:imum)? )?(?:allowed )?(?:job )?}{time limit|timelimit|walltime|wall time|wallclock|runtime limit}'
      - 'Time has not been specified'
      - '{job|jobs} must have{~[^\n.]*(?:\b|-)}{time|runlimit|duration|walltime|timelimit|runtime|wallclock}{~\b}'
    with: *refusal
    without: [*slurm, *pbs, 'No wall time information given'] # Snakemake's routine warning
    sample: 'sbatch: error: requested timelimit exceeds max of 24 hours'
    cause: The site's submit filter wants each job to name a time, within the limit of its queue.
    fix: Give --time in Slurm or -l walltime in PBS within the limit, or choose a queue for longer jobs.
    advice: [queues]
    explains: [site-queue, site-size, slurm-policy]
  - id: site-account
    title: The job's project is missing, closed or not yours
    match:
      - '{must|please|did not|need to|forgot to|without|You have not} {specif|provid|suppl|set|use|includ|add|select|defin|submit}{~[^\n.]*(?:\b|-)}{account|project|wckey|group_list}'
      - '{No|missing|invalid|unknown|not a valid|no valid|no default|not a member of|not authorized to use|multiple} {~(?:the |any |slurm |or invalid )?}{account|project|allocation name|wckey}{~s?\b(?: [^o]|[^ ]| of| opt)}'
      - '{account|project|wckey}{~\b[^\n.]*}{is required|must be|not specified|not been specified|not been provided|is missing|not found|does not exist|not valid|is invalid|expired|is locked|suspended|disabled|inactive|not active|not allowed|not authorized|does not have access|has no access}'
      - '{requires|require|needs|not associated with|not have access to|not permitted to use|not allowed to use} {~(?:an? |the |any )?(?:valid )?}{account|project}{~\b}'
      - '{--account|-A} {~(?:option |flag )?}required'
    with: *refusal
    without: [*slurm, *pbs, 'account given, trying to guess'] # Snakemake's routine warning
    sample: 'sbatch: error: You must specify an account'
    cause: The site wants each job to name an active project that you belong to and that may use this queue. A shell variable in a directive is not expanded.
    fix: Name one of your projects in full, with --account in Slurm, and with -A or -P in PBS as the site does. Some sites want it after --wckey.
    advice: [account]
    explains: [site-queue, slurm-account]
  - id: site-no-project
    title: You are not in that project, or it has no allocation
    match: ['{You must be a member of a project to submit|No available node hour balance|Unable to find a valid project|You have no project in the projectuser.map}', 'Checking available allocation{~[^\n]*}FAILED', 'Project {~\S+} has no allocation']
    sample: You must be a member of a project to submit a job under that project.
    cause: The project that the job names is not yours, or has no balance for you. Its name may be misspelt, or be a shell variable, which directives do not expand.
    fix: Write the name of one of your projects in full, or ask its leader to add you.
    advice: [account]
    explains: [site-account, site-budget]
  - id: site-select
    title: The site wants resources written in another form
    match:
      - '{support|allow|accept|use|must be}{~[^\n.]*}{-l select|-lselect|select syntax|select statement|select directive}'
      - '{Nodes statement|old syntax|old-style|old style|nodes syntax|-l nodes|-lnodes|select statement|-l select}{~[^\n.]*}{not supported|rejected|not allowed|no longer|deprecated|required|missing}'
      - '{support|allow|accept}{~[^\n.]*}{-l nodes|-lnodes}'
    with: *refusal
    without: *own
    sample: 'qsub: Old syntax rejected. Please use ''select'' syntax.'
    cause: Most PBS Professional sites demand -l select, with ncpus and mem inside it, and refuse Torque's -l nodes and ppn. A few forbid both, and want -l ncpus and -l mem.
    fix: 'Write the form that the message names: -l select=2:ncpus=16:mem=64gb, or -l ncpus=32,mem=128gb. In a workflow tool, change its resource template.'
    advice: [node-sizes]
    explains: [site-size, site-memory]
  - id: site-interactive
    title: The queue is only for interactive jobs, or only for batch jobs
    match:
      - '{batch jobs|interactive jobs|interactive sessions|batch submission}{~[^\n.:]*}{not allowed|not permitted|not supported|not accepted|can only|may only|must use|must be|only allowed|limited to the|restricted to}'
      - '{Cannot submit batch jobs|only for interactive|only interactive jobs|interactive jobs only|interactive use only|only accepts interactive|only allows interactive|does not allow interactive|does not accept interactive}'
    with: *refusal
    without: *own
    sample: 'sbatch: error: Batch jobs are not allowed in the interactive partition'
    cause: The site keeps interactive work and batch scripts in different queues or qualities of service.
    fix: Choose another queue, or start the job the other way, with salloc or qsub -I in place of a script.
    advice: [queues]
    explains: [site-queue, site-qos]
  - id: site-script-file
    title: The site takes job scripts only as files
    match: ['{STDIN|standard input}{~[^\n.]*}{not permitted|not allowed|not supported|not accepted}']
    with: *refusal
    without: *own
    sample: 'qsub: input from STDIN is not permitted.'
    cause: Its wrapper or submit filter cannot read a script that is piped in, as workflow tools often do.
    fix: Write the script to a file, and name that on the command line.
  - id: site-size-option
    title: The site wants nodes and cores asked for with other options
    match:
      - '{do not|dont|cannot|can not|may not|must not} {specify|use|set} {~(?:the )?}{--ntasks|--nodes|--cpus-per-task|--tasks-per-node|-l size|-l procs|-l ncpus|-l mppwidth}'
      - '{--ntasks|--cpus-per-task|size|procs|mppwidth}{~(?: option)?} is {no longer|not supported|not allowed|deprecated}'
    with: *refusal
    without: *own
    sample: 'sbatch: error: Do not specify --ntasks, use --nodes and --ntasks-per-node'
    cause: Its submit filter refuses the option that the job uses for its size, and usually names the one to use.
    fix: Replace the option as the message asks. In a workflow tool, change its resource template.
    explains: [site-size]
  - id: site-storage
    title: The site refuses the job over its file systems
    match:
      - '{filesystem|file system}{~[^\n.]*}{is required|must be|not specified|not valid|does not exist|unavailable|not available}'
      - '{submit|submission|launch}{~[^\n.:]*} from {~(?:[a-z]+ )*}{/home|home|$HOME|/scratch|scratch}'
      - '{over quota|over your quota|over your disk quota|exceeded your disk quota|exceeded your storage|storage quota|inode quota|exceeded quota on}'
      - '{working directory|output directory|output path|output file}{~[^\n.]*}{does not exist|not writable|not allowed|must be|not accessible}'
      - '{submit|submission|launch}{~[^\n.:]*} in {~(?:the |your )?/?home\d* (?:directory|folder)}'
      - '{exceeded|exceeds|over} {~(?:an? |its |your |the )?}{file system|filesystem|disk|home} quota'
      - '{@refused}{~[^\n]*}{Invalid|unknown} {filesystem|file system}'
    with: *refusal
    without: *own
    sample: 'qsub: Resource: filesystems is required to be set.'
    cause: Some sites want each job to list the file systems that it uses, to start and write in a certain one, or to have a user who is within quota. The message says which.
    fix: Add or correct the resource, such as -l filesystems=home, submit from the folder that is asked for, or free some space.
    advice: [storage]
    explains: [site-account]
  - id: site-job-count
    title: The site limits how many jobs you may have
    match:
      - '{too many|maximum number of|max number of|limit of} {~(?:\d+ )?(?:simultaneous |submitted |queued |pending |running |active )?}jobs'
      - '{only|already have} {~(?:have )?(?:one|an?|\d+) (?:\w+ )?}job{~s? (?:per|at a time|in|running|queued|is allowed)}'
      - 'Enforcing max jobs per user...FAILED'
    with: *refusal
    without: *own
    sample: 'sbatch: error: Too many simultaneous jobs in queue.'
    cause: Its submit filter limits each user's jobs, most tightly in queues for tests.
    fix: Wait for one to end, or put several runs into one job.
    explains: [site-queue, slurm-policy]
  - id: site-job-label
    title: The site does not accept the job's name or mail address
    match: ['{job name|jobname|mail address|mail-user}{~[^\n.]*}{must |too long|invalid|not allowed|is required|not valid|cannot }', '{invalid|valid|missing} {email address|e-mail address|job name}']
    with: *refusal
    without: *own
    sample: 'sbatch: error: Job names must be shorter than 16 characters'
    cause: Its submit filter limits the length or characters of a name, or wants a valid address for mail.
    fix: Give the job a short, plain name, or correct the address, as the message asks.
  - id: site-constraint
    title: The job fits none of the site's kinds of job
    match:
      - '{does not match any supported policy|No architecture specified|No hardware architecture specified}'
    sample: 'sbatch: error: Job request does not match any supported policy.'
    cause: The site allows only certain combinations of node type, quality of service, time and size. Most often --constraint or --qos is missing, as when srun runs outside a job, or the time or node count is too high.
    fix: Give --constraint, --qos, --time and --nodes as in the site's examples, and run srun inside a job.
    advice: [queues]
  - id: site-node-type
    title: The site wants the type of node to be named
    match:
      - '{must|please|did not|need to} {specify|request|set|provide|select|choose|use}{~[^\n.]*(?:\b|-)}{constraint|node type|architecture|model|feature}{~s?\b}'
      - '{constraint|node type|node model}{~[^\n.]*}{is required|must be|not specified|not valid|not supported|not allowed}'
    with: *refusal
    without: *own
    sample: 'sbatch: error: You must specify a node type with --constraint'
    cause: It has several kinds of node, and its submit filter saw none of them in the request.
    fix: Name one as the message asks, with --constraint in Slurm or inside select in PBS.
    advice: [node-sizes]
    explains: [site-size, site-queue]
  - id: site-size
    title: The job's number of nodes or cores is missing or not allowed
    match:
      - '{must|please|did not|need to} {specify|request|set|provide|define|use|ask for}{~[^\n.]*(?:\b|-)}{node count|core count|task count|nodes|ntasks|tasks|cores|ncpus|cpus|ppn|mpiprocs|whole node|full node}'
      - '{node count|number of nodes|number of cores|number of tasks|number of CPUs|core count|task count|CPU count|ncpus|ppn|ntasks|nodes requested|cores requested|CPUs requested}{~[^\n.]*}{exceeds|must be|is required|not specified|not been specified|too large|too high|too small|greater than|less than|multiple of|not allowed}'
      - '{too many|too few|need at least|needs at least|require at least|requires at least|No number of|maximum of|minimum of|limited to|at most|no more than} {~(?:\d+ |one |a single )?}{node|cores|CPUs|tasks}'
      - '{multi-node|multinode|single-node|single node} jobs{~[^\n.]*}{not allowed|not permitted|not supported|only}'
      - 'can only request {~(?:\d+|one|up to \d+)} {core|node|CPU|task}'
      - '{requested core-equivalents|processor/node request}'
      - '{CPU|core} {demand|request} is {lower|higher|less|more|too}'
      - '{You|jobs|job|error:|qsub:} {cannot|can not|may not} {specify|request|use|ask for}{~[^\n.]*(?:\b|-)}{nodes|ntasks|tasks|cores|ncpus|cpus|ppn|mpiprocs}'
    with: *refusal
    without: *own
    sample: 'sbatch: error: Submission error: please define total node count with the "-N" option'
    cause: The site's submit filter wants the count to be given, and to be within the queue's range or to fill whole nodes. The message says which.
    fix: Give the nodes and cores as the message asks, or choose a queue for that size.
    advice: [queues, node-sizes]
    explains: [site-queue, slurm-node-configuration]
  - id: site-qos
    title: The quality of service is missing or does not go with the job
    match:
      - '{must|please|did not|need to} {specify|request|set|provide|use}{~[^\n.]*(?:\b|-)}{qos|quality of service}'
      - 'QOS{~\b[^\n.]*}{is required|must be|not specified|not been specified|not been provided|is now required|not valid|not allowed|not available|no longer|does not exist}'
    with: *refusal
    without: *own
    sample: 'sbatch: error: A QoS must be specified for this partition'
    cause: The site's submit filter wants a --qos that is open to you and belongs to the partition.
    fix: Give the one that the message names. sacctmgr show associations user=$USER lists yours.
    explains: [site-queue, slurm-qos]
  - id: site-queue
    title: The queue is not named, does not exist or is not open to this job
    match:
      - '{must|please|did not|need to|forgot to} {specify|request|set|provide|select|choose|define}{~[^\n.]*(?:\b|-)}{partition|queue}{~\b}'
      - '{partition|queue}{~\b[^\n.]*}{is required|must be specified|not specified|not been specified|not been provided|not valid|does not exist|no longer|retired|decommissioned|deprecated|is restricted|is reserved|is closed|is disabled|been removed|been renamed}'
      - '{not a valid|unknown|not have access to|no access to|not authorized to use|not allowed to use|not allowed to submit to|not authorized to submit to|not have permission to use|submit directly to|direct submission to} {~(?:the |this )?(?:\S+ )?}{partition|queue}{~s?\b}'
      - 'Verifying access to desired queue{~[^\n]*}FAILED'
      - 'must {have|include|name} {~(?:an? |the )?(?:valid )?}{partition|queue}{~\b}'
    with: *refusal
    without: *own
    sample: 'sbatch: error: ''batch'' is not a valid partition.'
    cause: The site's submit filter wants a partition or queue that exists here and that your project may use. Scripts and workflow tools often bring a name from another cluster.
    fix: Name one with --partition in Slurm or -q in PBS, from those that the message, sinfo -s or qstat -Q lists. In a workflow tool, set the queue in its profile.
    advice: [queues]
