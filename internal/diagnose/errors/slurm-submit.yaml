version: 1
family: Slurm
guides: [lrz-jobs, job-problems]
errors:
  - id: slurm-dos-line-ends
    title: The job script has Windows line ends
    match:
      - 'script contains DOS line breaks'
      - 'instead of expected UNIX line breaks'
      - 'script is written in DOS/Windows text format'
    sample: |-
      sbatch: error: Batch script contains DOS line breaks (\r\n)
      sbatch: error: instead of expected UNIX line breaks (\n).
    cause: It was saved on Windows, where each line ends in a carriage return and a line feed (CRLF).
    fix: Convert it with dos2unix job.sh, or with sed -i 's/\r$//' job.sh, and set your editor to LF.
  - id: slurm-no-shebang
    title: 'The job script does not begin with #!'
    match:
      - 'This does not look like a batch'
      - 'line must start with #! followed by'
      - 'sbatch: error: For instance: #!/bin/sh'
    sample: |-
      sbatch: error: This does not look like a batch script.  The first
      sbatch: error: line must start with #! followed by the path to an interpreter.
    cause: The very first bytes must name the interpreter. A blank line, a space or a byte order mark before them is enough, and so is submitting a program itself.
    fix: 'Make #!/bin/bash the first line. For a single command, use sbatch --wrap.'
  - id: slurm-script-binary
    title: The job script is not plain text
    match: ['does not allow scripts that*contain a NULL character']
    sample: |-
      sbatch: error: The Slurm controller does not allow scripts that
      sbatch: error: contain a NULL character '\0'.
    cause: 'It holds zero bytes: it is a compiled program, or was saved as UTF-16.'
    fix: See what it is with file. Save a script as UTF-8, and start a program from a script or with sbatch --wrap.
  - id: slurm-empty-script
    title: sbatch got an empty script
    match: ['Batch script {is empty|contains only whitespace}']
    sample: 'sbatch: error: Batch script is empty!'
    cause: The file has no content, as after a save on a full quota. Or no file was named, perhaps through an unset variable or an option that took the name as its value, and sbatch read empty standard input.
    fix: Check the file with wc -c, and that its name is the first word after the options. If a tool has only just written it, check the quota and submit again.
  - id: slurm-partition
    title: The partition does not exist, or none is named
    match: ['{Invalid partition name|invalid partition specified|No partition specified or system default partition}']
    sample: 'sbatch: error: Batch job submission failed: Invalid partition name specified'
    cause: 'The name is misspelt or retired, is another cluster''s or a workflow tool''s default, or is missing where there is no default. It may also be empty, hold a space, or be a shell variable, which #SBATCH lines do not expand.'
    fix: Give --partition one that sinfo -s lists, without the star. In a workflow tool, set the queue in its profile.
    advice: [queues]
    explains: [job-queue]
  - id: slurm-account
    title: The job's account is missing, is not yours, or may not use this partition
    match:
      - '{Invalid account or account/partition|account/partition combination specified}'
      - 'account not permitted to use this partition'
      - 'Batch job submission failed: Invalid account'
      - '{(InvalidAccount)|(AccountNotAllowed)|Reason=InvalidAccount|Reason=AccountNotAllowed}'
      - 'The given account {~\S+} appears to be invalid'
      - 'invalid account or partition for user'
    sample: 'sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified'
    cause: 'No project is named, Slurm does not list you as its member, or it has expired or has no access to the partition. The name may be another cluster''s, a template''s default, or a shell variable, which #SBATCH lines do not expand.'
    fix: Give --account and --partition a pair that sacctmgr show associations user=$USER lists, in a workflow tool's profile too. If it lists none, an administrator has to add you with sacctmgr.
    advice: [account]
  - id: slurm-partition-group
    title: The partition is kept for other groups
    match: ['Users group not permitted to use this partition']
    sample: 'sbatch: error: Batch job submission failed: User''s group not permitted to use this partition'
    cause: It admits only members of certain Unix groups, whichever account the job names.
    fix: Compare AllowGroups in scontrol show partition with what id prints. Choose another partition, or ask the help desk for access.
    advice: [queues]
    explains: [site-queue]
  - id: slurm-qos
    title: The quality of service is not one that you can use
    match:
      - '{Invalid qos specification|Jobs QOS not permitted to use this partition}'
      - '{(InvalidQOS)|(QOSNotAllowed)|Reason=InvalidQOS|Reason=QOSNotAllowed}'
    sample: 'sbatch: error: Batch job submission failed: Invalid qos specification'
    cause: The value of --qos does not exist here, or is not open to your account or this partition. If the job names none, your default does not fit, and the site wants one named.
    fix: Give --qos one that sacctmgr show associations user=$USER lists, and check that a workflow tool passes it on. A name from another cluster can often be left out.
  - id: slurm-node-configuration
    title: No node can give what the job asks for
    match:
      - 'Requested node configuration is not available'
      - '{More processors requested than permitted|CPU count per node can not be satisfied|CPU count specification invalid|(BadConstraints)}'
      - '^BadConstraints$'
      - '{node configuration is not available|node configuration not available|Requested more tasks than available processors|Reason=BadConstraints|Temporary disk specification can not be satisfied}'
      - '{submission failed|allocate resources}: Requested node config'
    sample: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    cause: No node of the partition offers jobs that many cores, that much memory or local disk, those GPUs or features, or that layout of tasks on sockets and GPUs. Some cores and memory are often reserved for the system, and the default partition may have no GPUs. From srun inside a job, "More processors" means more than the job has.
    fix: Compare the request with sinfo -o "%P %c %m %G %f". Ask for less on each node, drop options that fix the layout, or choose a partition that has it. For a step, ask for no more than its job has. On your own cluster, check the node's CPUs, RealMemory and Gres in slurm.conf.
    advice: [node-sizes, gpu-request]
  - id: slurm-memory
    title: The job asks for more memory than a node has
    match:
      - 'Memory specification can not be satisfied'
      - 'Memory required by task is not available'
      - 'MaxMemPerLimit'
      - 'Memory specification cannot be satisfied'
    sample: 'sbatch: error: Memory specification can not be satisfied'
    cause: '--mem counts for each node, and --mem-per-cpu is multiplied by the cores. Jobs get somewhat less than is installed. Where Slurm is not told the nodes'' memory, any request fails.'
    fix: Ask for less on each node, or choose a partition with larger nodes. sinfo -o "%P %m" shows the limit in MB; if that is 1, leave --mem out, or set RealMemory on your own cluster.
    advice: [node-sizes]
    explains: [slurm-node-configuration]
  - id: slurm-gres
    title: The GPU request is not valid here
    match:
      - 'Invalid {generic resource (gres)|Trackable RESource (TRES)|GRES} specification'
      - 'Invalid gres name'
      - '{Invalid generic resource|Invalid TRES specification|Invalid GRES flags}'
    sample: 'sbatch: error: Batch job submission failed: Invalid generic resource (gres) specification'
    cause: This cluster or partition defines no such resource or GPU type, the value is empty or malformed, as when a template left it blank, or it does not fit the numbers of nodes and tasks.
    fix: Write it like --gres=gpu:1, with no other GPU option. sinfo -o "%P %G" shows what each partition defines; where it shows (null), or if you need no GPU, leave the option out. On your own cluster, define the GPUs in slurm.conf and gres.conf.
    advice: [gpu-request]
    explains: [job-resource]
  - id: slurm-gpus-unsupported
    title: This cluster takes GPU requests only through --gres
    match: ['{Requested GRES option unsupported|unsupported by configured SelectType plugin}']
    sample: 'sbatch: error: Batch job submission failed: Requested GRES option unsupported by configured SelectType plugin'
    cause: --gpus, --gpus-per-node, --gpus-per-task, --cpus-per-gpu and --mem-per-gpu need the plugin select/cons_tres, and this cluster uses another.
    fix: Ask with --gres=gpu:1 instead. Where jobs get whole nodes, choosing the GPU partition may be all that is needed.
    advice: [gpu-request]
    explains: [slurm-gres, site-gpu]
  - id: slurm-feature
    title: No node has the feature that the job asks for
    match:
      - 'Invalid feature specification'
      - 'Invalid preferred feature specification'
      - '--batch option is invalid or not a subset'
    sample: 'sbatch: error: Batch job submission failed: Invalid feature specification'
    cause: The value of --constraint is misspelt, is another cluster's, or has been retired with its nodes.
    fix: Choose from what sinfo -o "%P %f" shows, or leave it out.
  - id: slurm-reservation
    title: The reservation cannot be used
    match: ['{Requested reservation is invalid|Access denied to requested reservation|Requested reservation not usable now}']
    sample: 'sbatch: error: Batch job submission failed: Requested reservation is invalid'
    cause: It has ended, is misspelt, or is for other users. Scripts from a course often still name one.
    fix: Remove --reservation, or check it with scontrol show reservation.
  - id: slurm-dependency
    title: The job waits for one that did not end as required
    match:
      - '{DependencyNeverSatisfied|(DependencyNever}'
    sample: 12345 gpu train user PD 0:00 1 (DependencyNeverSatisfied)
    cause: The other job ended in a way that the condition excludes, such as a failure with afterok, so this one will never start.
    fix: Find why the other job failed, with sacct and its output file. Then cancel this one, and submit both again.
  - id: slurm-dependency-refused
    title: The job depends on one that Slurm does not know
    rank: general
    match: ['Job dependency problem']
    sample: 'sbatch: error: Batch job submission failed: Job dependency problem'
    cause: The id after --dependency is empty, malformed or too old. Most often the earlier job was itself refused, and so has none.
    fix: Mend any error of the earlier submission first. Take ids from sbatch --parsable, and leave out jobs that have ended.
  - id: slurm-dependency-circle
    title: Jobs depend on each other in a circle
    match: ['Circular job dependency']
    sample: 'sbatch: error: Batch job submission failed: Circular job dependency'
    cause: The job would wait for itself, directly or through others.
    fix: Follow Dependency in scontrol show job, and take one link out.
  - id: slurm-array
    title: The job array is too large or badly written
    match: ['Invalid job array specification']
    sample: 'sbatch: error: Batch job submission failed: Invalid job array specification'
    cause: The highest index must be below MaxArraySize, and the range has no spaces or variables.
    fix: See the limit with scontrol show config. Split the array, number each part from 0, and write it like --array=0-99.
  - id: slurm-no-terminal
    title: An interactive job needs a terminal
    match: ['{no controlling terminal: please set --no-shell|Not using a pseudo-terminal, disregarding --pty}']
    sample: 'salloc: error: no controlling terminal: please set --no-shell'
    cause: salloc or srun --pty was run from a script, a pipe, or ssh without a terminal.
    fix: Run it at a prompt, or through ssh -t. From a script, use sbatch.
  - id: slurm-script-size
    title: The job script is too large
    match:
      - 'Pathname of a file, directory or other parameter too long'
      - 'fatal: Script {~(?:file |from )?\S+} is too {large|big}'
    sample: 'sbatch: error: Batch job submission failed: Pathname of a file, directory or other parameter too long'
    cause: Slurm limits the size of the script and its arguments, and the length of paths and of the job's name.
    fix: Move long lists and data into a file that a short script reads, and shorten the names.
  - id: slurm-no-script
    title: sbatch cannot open the script
    match:
      - 'sbatch: error: Unable to open file {file}'
      - 'sbatch: error: Unable to open file'
    sample: 'sbatch: error: Unable to open file job.sh'
    detail: sbatch took {file} for the script.
    cause: The path is wrong or counts from another folder. Or a stray word stands before it, such as the value of a mistyped option or the rest of an unquoted one, and counts as the script. If the message names no file, that word is empty, as from a stray space or an unset variable.
    fix: Check the path, write each option as --name=value, and put the script after them. For a command that is no file, use --wrap.
  - id: slurm-node-name
    title: The job names a node that is not in its partition
    match:
      - '{Invalid node name specified|Requested nodes not in this partition}'
    sample: 'sbatch: error: Batch job submission failed: Invalid node name specified'
    cause: A name after --nodelist or --exclude is misspelt, has been retired, or is in another partition.
    fix: Compare it with sinfo -N, or leave the option out.
  - id: slurm-cluster-name
    title: Slurm does not know that cluster, or cannot reach it
    match:
      - '{: Invalid cluster name|it is an invalid entry for|No clusters can be reached now}'
      - 'No cluster {~\S+} known by database'
    sample: 'sbatch: error: No cluster ''west'' known by database.'
    cause: The value of --clusters or SLURM_CLUSTERS is misspelt, retired or another site's. Or that cluster's controller is down.
    fix: Choose from sacctmgr list clusters, or leave the option out. If it is listed, try again later.
  - id: slurm-licence
    title: Slurm does not know that licence
    match: ['Invalid license specification']
    sample: 'sbatch: error: Batch job submission failed: Invalid license specification'
    cause: The name after --licenses is retired or another site's, or the count is more than there are. Some sites name their file systems that way.
    fix: Choose from scontrol show licenses, or leave the option out.
  - id: slurm-refused
    title: The site's own rules refused the job
    rank: general
    match:
      - '{sbatch|salloc}: error: {~(?:lua: )?}{reason~[^\n]*(?:must |please |is required|now required|not allowed|not permitted|not supported|not valid|no longer|rejected|cannot submit|can not submit|has not been|job_submit)[^\n]*}'
      - 'sbatch: error: {ERROR|Errors in job submission|!!! }'
      - 'srun: error: {Job rejected|You must|Please specify|lua: }'
      - '{Batch job submission failed|Unable to allocate resources|Job submit/allocate failed|allocation failure}: Unspecified error'
      - '{cli_filter plugin terminated with error|--> Submission error}'
    sample: 'sbatch: error: Batch job submission failed: Unspecified error'
    detail: 'It says: {reason}.'
    cause: A filter checks each job, and often demands an account, a time, or a number of nodes or GPUs. Its reason is in the lines that begin with sbatch.
    fix: Do what those lines ask, and compare the script with the site's examples.
    advice: [queues, account]
  - id: slurm-error
    title: Slurm did not take the job
    rank: follows
    match:
      - '{sbatch|salloc}: error: {~(?:batch job submission failed: )?}{reason~[^\n]+}'
      - '{sbatch|salloc}: error:'
      - 'srun: error: Unable to allocate resources'
    sample: 'sbatch: error: Batch job submission failed: No eligible clusters for federated job'
    detail: 'It says: {reason}.'
    cause: The reason is none of the known ones, and may be a rule of the site.
    fix: Follow the text of the message. Paste the script here to have every line checked.
  - id: slurm-denied
    title: You may not submit this job
    rank: general
    match: ['{Batch job submission failed|Unable to allocate resources|Job submit/allocate failed|allocation failure}: {Access/permission denied|Invalid user id|Requested operation is presently disabled}']
    sample: 'sbatch: error: Batch job submission failed: Access/permission denied'
    cause: The partition is closed to you or to jobs from this host, as from a compute node, or the site has blocked your user, your account or an option.
    fix: Submit from a login node, and compare AllowGroups, AllowAccounts and AllocNodes in scontrol show partition. Otherwise ask the help desk.
    advice: [account]
  - id: slurm-burst-buffer
    title: The job's burst buffer request was refused
    match: ['Burst Buffer {permission denied|resource limit exceeded|request invalid}']
    sample: 'sbatch: error: Batch job submission failed: Burst Buffer resource limit exceeded'
    cause: 'The value of --bb, or a #DW or #BB line, is malformed or too large, or you may not use the burst buffer.'
    fix: Compare it with scontrol show burst, or leave it out.
