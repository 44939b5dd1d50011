version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: nvcc-not-found
    title: The CUDA compiler is not on PATH
    match:
      - '{@no-command nvcc|cuobjdump}'
      - 'but nvcc was not found'
    sample: 'bash: nvcc: command not found'
    cause: No CUDA toolkit is loaded in this shell, or none is installed. The driver alone brings no compiler.
    fix: Load a toolkit, in the job script too. Without modules, install one and add its bin folder, often /usr/local/cuda/bin, to PATH.
    load: [cuda, nvhpc]
    advice: [gpu-vendor]
    guides: [using-modules]
    explains: [cmake-no-compiler]
    caused_by: [module-lost, module-purged]
  - id: sdk-not-found
    title: The HPC SDK's compilers are not on PATH
    match: ['{@no-command nvc|nvc++|nvfortran|pgcc|pgc++|pgf90|pgfortran}']
    sample: 'bash: nvfortran: command not found'
    cause: They come with the NVIDIA HPC SDK, which is not loaded. It has an nvcc too, while the CUDA toolkit has none of these.
    fix: Load the SDK, in the job script too. Without modules, add its compilers/bin folder to PATH.
    load: [nvhpc]
    guides: [using-modules]
    explains: [cmake-no-compiler, nvcc-not-found]
    caused_by: [module-lost, module-purged]
  - id: oneapi-not-found
    title: Intel's compilers are not on PATH
    match: ['{@no-command icx|icpx|ifx|sycl-ls}']
    sample: 'bash: icpx: command not found'
    cause: oneAPI is not loaded in this shell, or its compilers are not installed.
    fix: Load it, in the job script too. Without modules, install the compilers and source setvars.sh.
    load: [intel]
    guides: [using-modules]
    explains: [cmake-no-compiler]
    caused_by: [module-lost, module-purged]
  - id: mpi-not-found
    title: The MPI commands are not on PATH
    match:
      - '{@no-command mpicc|mpicxx|mpic++|mpif90|mpif77|mpifort|mpirun|mpiexec|mpiicc|mpiicpc|mpiicx|mpiicpx|mpiifx|mpiifort}'
    sample: 'bash: mpicc: command not found'
    cause: No MPI is loaded in this shell, or none is installed. In a hierarchy, it appears only after a compiler. Names such as mpiicc and mpiifort exist only in Intel MPI.
    fix: Load a compiler and an MPI, in the job script too. Without modules, install one with its development package, and add its bin folder to PATH.
    advice: [compiler-and-mpi]
    guides: [using-modules]
    explains: [cmake-no-compiler]
    caused_by: [module-lost, module-purged]

  - id: mpi-launcher-left-out
    title: This Open MPI was installed without mpirun
    match: ['is installed without the mpiexec/mpirun commands']
    sample: This version of Spack (openmpi ~legacylaunchers schedulers=slurm) is installed without the mpiexec/mpirun commands
    cause: Spack leaves them out of an Open MPI that is built for Slurm, so that jobs use Slurm's launcher.
    fix: Start the program with srun, inside a job. If you need mpirun, install openmpi+legacylaunchers.
    explains: [mpi-not-found]
  - id: scheduler-not-found
    title: That batch system's commands are not installed here, or not on PATH
    match:
      - '{@no-command sbatch|srun|squeue|salloc|sinfo|sacct|scontrol|scancel|sacctmgr|qsub|qstat|qdel|pbsnodes|bsub|bjobs}'
      - 'are you indeed on a slurm cluster'
      - 'Command {~\[?}{sbatch|qsub|squeue|qstat|sacct}{~\b[^\n]*}returned non-zero exit status 127'
    sample: 'bash: sbatch: command not found'
    cause: The site uses another batch system, or this is a container or your own machine. Or PATH lacks their folder, as it often does in a job, under cron, or in a command that ssh runs without a login shell.
    fix: 'Use the site''s own commands on a front end; without a batch system, run the program directly. If the command works in a login shell, give its full path, load its module, or run it through bash -l. If the word is SBATCH or BSUB in capitals, a directive has lost its #.'
    advice: [scheduler]
  - id: launcher-not-found
    title: The script starts its ranks with another site's launcher
    match: ['{@no-command name~\b(?:aprun|jsrun|lrun|ibrun|poe|runjob|mpirun\.lsf|mpiexec_mpt|ccc_mprun)}']
    sample: 'run.sh: line 12: aprun: command not found'
    detail: '{name} is not on PATH.'
    cause: It belongs to one batch system, MPI or centre. The script was written for another machine, or for this one before a change of batch system.
    fix: Replace it with the launcher of this site, which is srun, mpiexec or mpirun, and translate its options. If the site does use it, load its module in the job.
    advice: [launcher]
  - id: scheduler-mistyped
    title: batch was typed in place of sbatch
    match: ['batch accepts no parameters']
    sample: batch accepts no parameters
    cause: batch belongs to the at service, and has nothing to do with the cluster's batch system.
    fix: Submit the script with sbatch, or with qsub under PBS.
    advice: [scheduler]
  - id: shell-command-not-found
    title: The shell cannot find a command
    rank: general
    match:
      - 'command not found: {command}'
      - '{command~[^\s:]+}{~ ?}: command not found'
      - '{~(?:\S: \d+|line \d+)}: {~(?:(?:[^\s.]|\S\S+): )?}{command~[^\s/]+}: not found'
      - 'make{~(?:\[\d+\])?}: {command~[^\s:]+}: No such file or directory'
      - Command {command} not found, {but can be installed|did you mean}
      - The program {command} is currently not installed
      - '{env|xargs|nice|stdbuf}: {command~[^\s:/]+}: No such file or directory'
      - '{failed to run command|time: cannot run} {command~[^\s:/]+}: No such file or directory'
      - 'exec: {command}: not found'
      - 'Cant exec {command~[^\s:/]+}: No such file'
      - 'Cannot run program {command~[^\s:/]+}{~(?: \(in directory \S+\))?}: error=2,'
      - 'raise child_exception_type({~[^\n]*} FileNotFoundError: [Errno 2] No such file or directory: {command~[^\s:/]+}{~[:\n]}'
      - 'exec: {command}: executable file not found in $PATH'
      - '{ksh|/sh|bash}: {command~[^\s:/]+}: not found'
      - 'fish: Unknown command{~:?} {command}'
      - 'No command {command} found, did you mean'
      - 'Command {command} not found$'
      - '{command~[^\s/]+}: not found [No such file or directory]'
      - '{~(?:sh|line \d+)}: {command~[^\s:]+}: command not$'
      - 'raise child_exception OSError: [Errno 2]'
      - '{error|fatal|exception}{~:? (?:the )?(?:executable |program |command |binary )?}{command~[\w.+-]+} {~(?:executable |binary )?(?:was |is |could )?}{not found|not be found} {~(?:in|on) (?:your |the |system )?\$?}PATH{~[\s.,!]}'
      - '{error|fatal|exception}{~:? }{could not find|cannot find|cant find|unable to find} {~(?:the )?(?:executable |program |command |binary )?}{command~[\w.+-]+} {~(?:executable |binary )?(?:in|on) (?:your |the |system )?\$?}PATH{~[\s.,!]}'
      - '{command} {is not recognized as an internal or external command|is not an internal or external command}'
    without: ['make: getcwd:']
    sample: 'bash: cmake: command not found'
    detail: '{command} is not on PATH.'
    cause: Its module or environment is not loaded in this shell or job, its folder was not added to PATH, it is not installed on this host, or the name is misspelt or differs in this release. A program in the current folder needs ./ before its name. A script may also mean a function that it has not defined.
    fix: Load the module or activate the environment that provides it, in the job script too. Otherwise check the name, install the program, and add its folder to PATH or give its full path; RStudio, Jupyter and cron have a PATH of their own. If a container has it, run the command in there. For a function, source the file that defines it.
    advice: [program-module]
    guides: [using-modules]
    caused_by: [shell-dialect, path-value, module-lost, module-purged]
  - id: shell-needs-folder
    title: A program in the current folder needs ./ before its name
    match: ['{~(?:sh|line \d+)}: {command~(?:configure|a\.out|bootstrap|autogen\.sh)}: command not found']
    sample: 'bash: configure: command not found'
    cause: The shell looks for a bare name only in the folders on PATH, and the current folder is not one of them.
    fix: Change to the folder that holds it, and put ./ before its name. If a checkout from Git has no configure, autoreconf -i makes it.
    advice: [in-this-folder]
    explains: [shell-command-not-found]
    guides: [build-problems]
  - id: shell-which
    title: A script looked for a command and did not find it
    severity: warning
    match: ['which: no {command} in (']
    sample: '/usr/bin/which: no cmake in (/usr/local/bin:/usr/bin)'
    detail: '{command} is not on PATH.'
    cause: Its module is not loaded. Scripts also try for commands that they can do without.
    fix: If it is needed, load the module that provides it.
    load: ['{command}']
    guides: [using-modules]
  - id: shell-time-missing
    title: GNU time is not installed on this host
    match:
      - '/bin/time: {Command not found|not found|No such file or directory}'
      - '{~sh: \d+}: time: not found'
    sample: 'job.sh: line 5: /usr/bin/time: No such file or directory'
    cause: It is a package of its own, which compute nodes and containers often lack. bash has a time built in, but dash, the sh of Debian and Ubuntu, has none.
    fix: Install the time package, or take it off the line. In a script that bash runs, write time without a path and without options such as -v.
    explains: [shell-path-not-found, shell-command-not-found, shell-no-file]
  - id: no-sudo
    title: You have no administrator's rights here
    match:
      - '{is not in the sudoers file|is not allowed to run sudo|sudo: command not found|are you root?}'
      - 'This command has to be run {with superuser privileges|under the root user}'
      - '{You need to be root to perform this command|may not run sudo on|sudo: effective uid is not 0|sudo: a password is required}'
      - '{sudo: no tty present|sudo: a terminal is required|sudo: not found|requested operation requires superuser privilege|no new privileges flag is set}'
      - 'Could not open lock file /var/lib/{dpkg|apt}/{~\S+} - open (13'
    sample: user is not in the sudoers file.  This incident will be reported.
    cause: Instructions that use sudo, apt or dnf are written for one's own machine. Clusters keep sudo from users, and containers often do not have it installed.
    fix: Look for a module, or install into a folder of your own with a prefix, Conda or Spack. In a container where you are root, leave sudo out or install it.
    guides: [using-modules]
    caused_by: [module-lost]
  - id: shell-path-lost
    title: PATH has lost the system's folders
    match:
      - '{~(?:sh|line \d+): }{ls|cat|mkdir|rm|cp|mv|sed|grep|date|dirname|basename|uname}: command not found'
      - is not included in the PATH environment variable
      - '/usr/bin/env: {bash|sh}: No such file or directory'
      - '{~(?:sh|line \d+): }{tr|awk|cut|id|tty|sort|head|touch|whoami}: command not found'
      - 'command not found: {ls|cat|mkdir|sed|grep|dirname|uname}$'
      - '^{ls|cat|mkdir|rm|cp|mv|sed|grep|uname}: Command not found.'
      - '{~: \d+: (?:\S+: )?}{ls|cat|mkdir|rm|sed|grep|dirname|basename|uname}: not found'
      - '{~(?:sh|line \d+): }{ls|cat|mkdir|rm|sed|grep|dirname|basename|uname}: No such file or directory'
      - '{~(?:sh|line \d+): }{sleep|dircolors|readlink|chmod|tail|wc|tee|env}: command not found'
    sample: 'bash: ls: command not found'
    cause: PATH was emptied or assigned without its old value, or a script uses that name, or path in csh and zsh, for a variable of its own.
    fix: Extend it as in export PATH=/new/bin:$PATH. To repair this shell, run export PATH=/usr/bin:/bin and mend the line.
    explains: [shell-interpreter]
    caused_by: [path-value, shell-assignment]
  - id: shell-missing-mark
    title: A directive or a copied prompt ran as a command
    match:
      - '{~line \d+}: PBS: command not found'
      - '{~(?:sh|line \d+): }$: command not found'
      - '#{SBATCH|PBS}: command not found'
      - '{@shell}%: command not found'
      - 'fg: %: no such job'
    sample: 'job.sh: line 2: PBS: command not found'
    cause: 'A directive has lost its # or has an unseen character before it, or the $ or % that stands for the prompt was copied with the command.'
    fix: 'Begin each directive with #, and leave the prompt out.'
    explains: [scheduler-not-found, shell-no-process]
  - id: shell-status-127
    title: A command was not found
    rank: follows
    match: ['{@exit-status}{~127\b}']
    sample: 'Command exit status: 127'
    cause: The shell ends with 127 when a program is not on PATH or not at the path given, and so does a program whose shared library is missing.
    fix: Find the name in the job's error output, and load the module or environment that provides it, on every node of the job. For a library, ldd names it.
    explains: [mpi-rank-died]
  - id: shell-status-126
    title: A command could not be run
    rank: follows
    match: ['{@exit-status}{~126\b}']
    sample: 'Command exit status: 126'
    cause: The shell ends with 126 when the file is there but lacks the execute permission, is a folder, or was built for another system.
    fix: Find the name in the job's error output, and check it with ls -l and file.
  - id: shell-command-quoted
    title: A whole command line was taken for one name
    match:
      - '{@shell}{~[a-z][\w.+-]*(?: [^\s:]+)+}: command not found'
      - 'exec: {~[a-z][\w.+-]*(?: [^\s:]+)+}: not found'
      - '{~(?:zsh|:\d+)}: command not found: {~[a-z][\w.+-]*} -{~-?[a-z]}'
      - '{~(?:bash|line \d+): (?:python[\d.]*|mpirun|mpiexec|srun|java|rscript|bash) [^\n:]*/[^\n:]*}: No such file or directory'
      - 'zsh:{~(?:\d+:)?} no such file or directory: {~\S+ -}'
    sample: 'bash: python run.py: command not found'
    cause: The command and its arguments are inside one pair of quotes, or non-breaking spaces from a web page stand between them.
    fix: Quote each argument on its own, and retype the spaces. zsh does not split a variable into words, so keep a command in an array there.
    explains: [shell-no-file]
  - id: shell-data-as-command
    title: Part of a name or of some data ran as a command
    match:
      - '{@shell}{word~[^\s:]*\.(?:txt|dat|csv|tsv|log|fa|fasta|fastq|fq|gz|bam|vcf|nc|h5|inp|json|yaml)}: command not found'
      - '{@shell}{word~[a-z]\w+:(?:[^\s:]+:)*\d[\d.]*}: command not found'
      - '{@shell}{word~\d[\d.]*}: command not found'
    sample: 'job.sh: line 4: input.dat: command not found'
    detail: '{word} is no command.'
    cause: A name holds an unquoted |, ; or &, a line lost its closing backslash, an assignment has a space after its = sign, or the variable that should name the program is empty.
    fix: Look at that line with bash -x. Quote names and values, and join broken lines.
    caused_by: [cmake-list]
  - id: shell-bracket-space
    title: A test lacks a space beside its bracket
    match: ['{@shell}[{~\[?[^\s\[:][^\s:]*}: {command not found|not found|No such file or directory}']
    sample: 'job.sh: line 5: [0: command not found'
    cause: '[ is a command, and needs a space after it and before the closing ].'
    fix: Write it like if [ "$n" -eq 0 ]; then.
    explains: [shell-data-as-command]
    caused_by: [shell-test]
  - id: shell-sed-expression
    title: sed cannot read its expression
    rank: general
    match:
      - 'sed: -e expression #{~\d+, char \d+}:'
      - 'sed: bad option in substitution expression'
    sample: 'sed: -e expression #1, char 12: unknown option to `s'''
    cause: Most often a variable inside it is empty, or holds a line break or the / that separates its parts.
    fix: Print the expression. For paths, use another separator, as in s|old|new|.
  - id: shell-awk-program
    title: awk cannot read its program
    rank: general
    match: ['awk: {~(?:cmd\. )?line[: ]\d+: [^\n]*}{syntax error|unterminated string|unexpected newline|runaway string|missing }']
    sample: 'awk: line 1: syntax error at or near }'
    cause: Most often the shell or a workflow tool has replaced $1 or a brace before awk saw it, or a quote is missing. Or the program needs gawk.
    fix: Put the program in single quotes, and pass values with -v. Write \$1 in Nextflow and $$1 in a Makefile, and double the braces in Snakemake.
  - id: shell-which-alias
    title: which is an alias or function meant for another system
    match: ['Illegal option -- Usage: /usr/bin/which']
    sample: |-
      Illegal option --
      Usage: /usr/bin/which [-a] args
    cause: Red Hat's shells wrap which with options that Debian's and Ubuntu's lacks. The wrapper came along into a container, or with a copied start-up file.
    fix: Run unset -f which or unalias which, or use command -v.
  - id: shell-utility-missing
    title: A system utility is not installed on this host
    rank: general
    match: ['{@shell}{command~bc|dc|host|dig|nslookup|lsb_release|realpath|envsubst|killall|column|less|ps|which|file|unzip|bzip2|patch|rsync|dos2unix|ksh|t?csh}: {command not found|not found}']
    sample: 'job.sh: line 4: bc: command not found'
    detail: The script needs {command}.
    cause: It comes with a package of the operating system, which compute nodes and containers often lack even if the login node has it.
    fix: Ask the help desk to install it, add it to the container, or take it from a module or Conda. Otherwise change the line that calls it.
    explains: [shell-command-not-found]
  - id: shell-task-command
    title: A workflow's task cannot find a command
    rank: general
    match:
      - '.command.sh: line {~\d+}: {command~[^\s:]+}: command not found'
      - '{~(?:/bash|/sh|\sbash)(?:: line \d+)?}: {command~[^\s:]+}: command not found**Error in rule'
    without: ['{@shell}{None|null|undefined|bc|python|singularity|apptainer}: command not found']
    sample: '.command.sh: line 2: fastqc: command not found'
    detail: '{command} is not on the task''s PATH.'
    cause: The workflow runs without its containers, Conda environments or modules, the one for this task lacks the program, or the name is misspelt.
    fix: Switch them on, as with -profile singularity in Nextflow or --use-conda in Snakemake. Otherwise check the name, and install the program in the task's image or environment, or put it on the job's PATH.
    explains: [shell-command-not-found]
  - id: shell-assignment-as-command
    title: An assignment was taken for the program's name
    match:
      - 'exec: {word~[a-z_]\w*=\S*}: {not found|executable file not found}'
      - '{failed to run command|nice:|time: cannot run|execve():|execvp error on file|taskset: failed to execute} {word~[a-z_]\w*=[^\s:]*}{~:? \(?}No such file'
      - '{~(?:zsh|:\d+)}: command not found: {word~[a-z_]\w*=\S*}'
      - 'FATAL: {word~[a-z_]\w*=\S*}: executable file not found'
    sample: 'job.sh: line 3: exec: OMP_NUM_THREADS=4: not found'
    detail: '{word} is no program.'
    cause: Only the shell reads NAME=value, and only at the start of a command. exec, nohup, timeout, a launcher or a container takes it for the program.
    fix: Put env before the assignment, move it to the start of the line, or export the variable first.
    explains: [shell-command-not-found, container-command, mpi-no-program, shell-assignment, shell-path-not-found]
