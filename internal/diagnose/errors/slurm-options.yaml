version: 1
family: Slurm
guides: [lrz-jobs, job-problems]
errors:
  - id: slurm-option
    title: Slurm cannot read an option or its value
    match:
      - '{sbatch|srun|salloc}: option requires an argument'
      - '{sbatch|srun|salloc}: error: Invalid {numeric value|--}'
      - 'error: invalid memory constraint'
      - '{sbatch|srun|salloc}: option {~\S+} is ambiguous'
      - '{sbatch|srun|salloc}: option {~\S+} {requires an argument|doesnt allow an argument}'
      - 'error: invalid number of {tasks|nodes|cpus per task}'
      - '{sbatch|srun|salloc}: error: {Invalid argument|Invalid memory|Invalid time|Invalid task count|Invalid mail|Bad value for --|unrecognized --|Invalid signal|Invalid core spec|Invalid user id spec}'
      - '{srun|sbatch|salloc}: error: {~[^\n]*}{distribution type|Task distribution specification invalid}'
      - '{sbatch|srun|salloc}: error: --{~\S+} {invalid|is not valid}'
      - '{srun|sbatch|salloc}: {error|fatal}: {ntasks-per-node is 0|Numeric argument (|Invalid plane size|Invalid TRES for --|Invalid --tres-per-task|Invalid node list}'
      - 'sbatch: error: {No value given for|Invalid -W umask=|Priority must be}'
      - '{failed|resources}: Invalid --nice value'
      - '{sbatch|salloc}: fatal: {~\S+} line {~\d+}: Unexpected {~\S+} in ['
    sample: 'sbatch: error: Invalid numeric value "$N" for --ntasks.'
    cause: 'The value is empty or malformed, is in another scheduler''s form, or is a shell variable, which #SBATCH lines do not expand. Or the option''s name is cut too short.'
    fix: Write each as --name=value with a plain value, such as --mem=4G or --cpus-per-task=2. If a template or workflow tool left it empty, set that resource there. Pass variables on sbatch's command line.
  - id: slurm-stray-word
    title: 'An #SBATCH line has a word that is no option'
    match:
      - '{Invalid directive found in batch script:|sbatch: error: Invalid argument:} {word}'
      - 'Invalid directive found in batch script'
    sample: 'sbatch: error: Invalid directive found in batch script: 4'
    detail: sbatch stopped at {word}.
    cause: 'It is a remark without its #, part of a value with an unquoted space or with spaces around the = sign, or an option that lacks its plain hyphens.'
    fix: 'Write each option as --name=value, quote a value with spaces, and put # before a remark. Paste the script here to have every line checked.'
    explains: [slurm-option]
  - id: slurm-unknown-option
    title: This Slurm has no such option
    match:
      - '{sbatch|srun|salloc}: {unrecognized option|unrecognised option|invalid option --} {option}'
      - '{sbatch|srun|salloc}: {unrecognized option|invalid option}'
      - '^unrecognized option {option=--workdir|--cpu_bind|--cpu-bind|--gpus-per-|--ntasks|--cpus-per-|--mem-per-|--gres}'
    sample: 'sbatch: unrecognized option ''--workdir=/scratch/run'''
    detail: It does not know {option}.
    cause: The option is misspelt, is newer or older than this version of Slurm, or belongs to another command, another scheduler or a plugin that this site lacks.
    fix: Compare it with the command's --help, and correct or remove it; --workdir has become --chdir. Put a program's own options after its name. Options that begin with --container- need the pyxis plugin.
  - id: slurm-foreign-option
    title: Slurm was given an option of PBS or Grid Engine
    match:
      - '{sbatch|salloc}: invalid option -- {~[ljry]\b}'
      - 'Invalid numeric value wd for {--cpus-per-task|cpus-per-task}'
    sample: 'sbatch: invalid option -- ''l'''
    cause: Options such as -l, -j and -r are qsub's, and Grid Engine's -cwd is read as -c wd. The script, or a workflow tool's settings, were written for another scheduler.
    fix: Use Slurm's own, such as --time, --mem, --cpus-per-task and --chdir. In a workflow tool, choose Slurm and remove the extra options.
    explains: [slurm-unknown-option, slurm-option]
  - id: slurm-mpirun-option
    title: srun was given mpirun's -np
    match: ['srun: error: Invalid numeric value p for {--ntasks|number of tasks}']
    sample: 'srun: error: Invalid numeric value "p" for --ntasks.'
    cause: srun reads -np as -n with the value p.
    fix: Write -n with the number. In CMake, set MPIEXEC_NUMPROC_FLAG to -n.
    explains: [slurm-option]
  - id: slurm-old-gpu-option
    title: This Slurm is too old for that GPU option
    match: ['{sbatch|srun|salloc}: unrecognized option {option~--(?:gpus(?:-per-(?:node|task|socket))?|cpus-per-gpu|mem-per-gpu|gpu-bind|ntasks-per-gpu)\b}{~[=\s]}']
    sample: 'sbatch: unrecognized option ''--gpus-per-node=4'''
    detail: It does not know {option}.
    cause: The --gpus options came with Slurm 19.05, and --ntasks-per-gpu with 20.11.
    fix: Ask for GPUs with --gres=gpu:1, and for cores and memory with --cpus-per-task and --mem.
    explains: [slurm-unknown-option, slurm-gres]
  - id: slurm-nodes-value
    title: The value of --nodes is not a number
    match: ['{is not a valid node count|error: invalid node count}']
    sample: 'sbatch: error: "1:ppn=4" is not a valid node count'
    cause: 'It is in PBS''s form, such as 1:ppn=4, is a job''s name, which -N means in PBS, or is empty or a shell variable, which #SBATCH lines do not expand.'
    fix: Write it like --nodes=1 --ntasks-per-node=4, and name the job with --job-name. In a workflow tool, choose the template for Slurm.
    explains: [slurm-option, site-size]
  - id: slurm-time-value
    title: Slurm cannot read the value of --time
    match: ['{Invalid --time specification|Invalid time limit specification}']
    sample: 'sbatch: error: Invalid --time specification'
    cause: 'It has a unit or a decimal point, as in 2h or 1.5, or is empty or a shell variable, which #SBATCH lines do not expand.'
    fix: Write whole minutes, HH:MM:SS or D-HH:MM:SS.
    explains: [slurm-option, site-time]
  - id: slurm-mail-type
    title: Slurm does not know that value of --mail-type
    match: ['Invalid --mail-type specification']
    sample: 'sbatch: error: Invalid --mail-type specification'
    cause: It is empty, misspelt or an address, has a space after a comma, or is in PBS's form, such as abe.
    fix: Write it like --mail-type=END,FAIL, from NONE, BEGIN, END, FAIL, REQUEUE, TIME_LIMIT and ALL. The address goes after --mail-user.
    explains: [slurm-option, site-job-label]
  - id: slurm-memory-options
    title: Two ways of asking for memory are combined
    match: ['{--mem-per-gpu|SLURM_MEM_PER_NODE} are mutually exclusive']
    sample: 'srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.'
    cause: Only one of --mem, --mem-per-cpu and --mem-per-gpu may be given. A job submitted from inside another inherits that one's.
    fix: Keep one, and submit from a login shell, or unset the SLURM_MEM variables first.
    explains: [slurm-options-conflict, site-memory]
  - id: slurm-options-conflict
    title: The job's options do not go together
    match:
      - 'Script arguments not permitted with --wrap'
      - '{sbatch|srun|salloc}: {error|fatal}: --{~[^\n]*}mutually exclusive'
      - '{sbatch|srun|salloc}: {error|fatal}: {~[^\n]*}{are mutually exclusive|is mutually exclusive|are incompatible with --|is incompatible with --|not allowed with -|Cannot specify both|Incompatible begin and deadline}'
      - '{sbatch|srun|salloc}: error: --{~\S+} {option requires|requires} --'
      - '{is also in the excluded list|Are required nodes explicitly excluded|Minimum node count > maximum node count}'
      - 'Requested nodelist {~\S+} overlaps with excluded'
      - 'Multiple partition job request not supported'
      - '{You can not have --tres-per-task|can not be bigger than --threads-per-core}'
      - 'Maximum node count {~\d+} is less than minimum node count'
      - 'Inconsistent values set {to --|by environment variables SLURM}'
      - '{dont specify both --verbose|--relative option invalid for job allocation|performance counters requires exclusive access|Too few processes for the requested}'
    sample: 'srun: error: --exclusive and --overlap are mutually exclusive'
    cause: The message names them. One may come from a SLURM or SBATCH variable, and with --wrap an unquoted command counts as a script.
    fix: Leave one out, or add what the message asks for. Unset the variable, or submit from a login shell. Put the whole command after --wrap in quotes.
    explains: [site-gpu, site-gpu-missing, site-size, site-memory]
  - id: slurm-gres-mixed
    title: GPUs are asked for twice, or both with and without a type
    match: ['{specification (with and without type identification)|Duplicate generic resource (gres) specification}']
    sample: 'sbatch: error: Invalid GRES specification (with and without type identification)'
    cause: Two options such as --gres and --gpus-per-node ask for the same resource in different ways. One may come from a variable or a workflow tool.
    fix: Keep one of them, or name the type in both.
    explains: [slurm-gres]
  - id: slurm-gpus-no-tasks
    title: GPUs are asked for by task, but the number of tasks is not given
    match: ['used without either --gpus or']
    sample: 'sbatch: error: Failed to validate job spec. --gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed.'
    cause: Slurm cannot tell how many GPUs the job needs in all.
    fix: Add --ntasks, or ask with --gpus-per-node instead.
    explains: [slurm-gres, site-gpu, site-gpu-missing, site-size]
  - id: slurm-no-command
    title: srun was given no program
    match: ['No command given to execute']
    sample: 'srun: fatal: No command given to execute.'
    cause: The line ends after the options, the variable with the program's name is empty, or a backslash is missing.
    fix: Put the program last. For an interactive shell, end with --pty bash.
  - id: slurm-root-option
    title: Only root may use that option
    match: ['{--uid|--gid} only permitted by root user']
    sample: 'sbatch: error: --uid only permitted by root user'
    cause: --uid and --gid submit in another user's or group's name.
    fix: Leave it out. For another group of your own, run newgrp before submitting.
