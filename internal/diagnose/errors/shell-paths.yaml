version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: shell-no-file
    title: The shell cannot find a file or folder
    rank: general
    match:
      - '{~(?:\b(?:ba|z)?sh|line \d+): (?:cd: |source: |\.: )?}{file~[^\s:]+}: No such file or directory'
      - '{~line \d+: (?:cd: )?}{file~[.~]*/[^\n:]+}: No such file or directory'
      - '{cd: cant cd to|zsh: no such file or directory:} {file}'
      - cant open file {file} [Errno 2]
      - '{.|sh: 0}: {cannot open|Cant open} {file}'
      - '{cd|source|.}: no such file or directory: {file}'
      - '{cd|source|.}:{~\d+}: no such file or directory: {file}'
      - '^{file~[^\s:]+}: No such file or directory.$'
      - '{@shell}{file~[^\s:]+}: File or directory not found'
      - '{~(?:source|\.)}: {file}: {file not found|not found}'
      - '{zsh:|sh:}{~\d+}: no such file or directory: {file}'
      - 'cannot create {file}: Directory nonexistent'
      - '{~: \d+}: cannot open {file}: No such file'
      - 'Cant open perl script {file}: No such file'
      - 'Fatal error: cannot open file {file}: No such file'
      - 'Unable to access jarfile {file}'
      - '{file}: cannot open [No such file or directory]'
      - '{file}: {cannot create [|[}No such file or directory]'
      - '{~line \d+}: cant {open|create} {file}: {no such file|nonexistent directory}'
      - 'cant open source file {file} for reading'
      - '{~(?:zsh|sh)}: cant open input file: {file}'
    sample: 'bash: ./app: No such file or directory'
    detail: There is no {file}.
    cause: 'The path is wrong, holds an unset variable, or counts from another folder: a PBS job starts in your home. Or an earlier step did not make it, or this node or container does not see that disk. An output file''s folder must exist too, and source looks for a bare name on PATH. If a program is there, the loader or interpreter that it names is missing.'
    fix: Check with pwd and ls in the script, and change to the right folder or give the full path. Make a missing folder, repeat the step, build or installation that should have made the file, or bind the disk into the container. For a program that exists, file shows what it was built for.
  - id: shell-not-executable
    title: The file is not executable for you
    match:
      - '{~(?:sh|line \d+): (?:\.*/\S+|\S+\.(?:sh|py|pl|r|exe|x))}: Permission denied'
      - '{~(?:sh: \d+|\.sh: \d+): \S+}: Permission denied'
      - 'zsh:{~(?:\d+:)?} permission denied: {~\S}'
      - '^{~\./\S+}: Permission denied.$'
      - '{env:|failed to run command|exec:} {~[^\s:]+}: {Permission denied|cannot execute: Permission denied}'
      - 'make{~(?:\[\d+\])?: (?:execvp: )?[^\s:]+}: Permission denied'
      - '{~\bsh: [\w.+-]+}: Permission denied'
      - 'sudo: ./{~\S+}: command not found'
      - '{cannot execute [Permission denied]|is not executable by this user}'
      - 'Cant exec {~\S+}: Permission denied'
      - 'Cannot run program {~[^\n]*}error=13,'
      - 'raise child_exception_type({~[^\n]*} PermissionError: [Errno 13]'
      - '^{~/\S*/bin/\w\S*}: Permission denied.$'
      - 'raise child_exception OSError: [Errno 13]'
      - '{~(?:sh|line \d+): \S*}bin/{~[\w.+-]+}: Permission denied'
      - 'fork/exec {~\S+}: permission denied'
      - '{~sh:\d+}: permission denied: {~\.?/}'
      - '^{~[\w./-]+\.(?:sh|pl|py)}: Permission denied$'
      - '^{~\S*/bin/[\w.+-]+\.(?:r|rb|jl|bash|csh)}: Permission denied$'
      - '{~line \d+: \S+\.(?:run|bash|csh|rb|jl)}: Permission denied'
    sample: 'bash: ./run.sh: Permission denied'
    cause: It lacks the execute permission or lies on a file system that forbids running programs. A data file at the start of a line, or a redirection into a file that is not yours, gives the same words.
    fix: Check it and its folders with ls -l, and if it is a program, run chmod +x on it or ask its owner to. Move it off a disk that is mounted with noexec. For a data file, mend the line, or write to a folder of yours.
    explains: [permission-denied]
  - id: shell-must-be-sourced
    title: This script has to be sourced, not run
    match:
      - '{~(?:sh|line \d+): \S*}bin/activate: Permission denied'
      - 'permission denied: {~\S*}bin/activate'
    sample: 'bash: venv/bin/activate: Permission denied'
    cause: It sets variables in your own shell, which a program cannot do. For that reason it is not executable.
    fix: Put source before its name.
    explains: [shell-not-executable, permission-denied]
  - id: shell-range-variable
    title: A range in braces cannot have a variable
    match: ['{~\x7b\d+\.\.\d+\x7d[^\s:]*}: No such file or directory']
    sample: 'cat: ''run{1..3}.dat'': No such file or directory'
    cause: bash expands braces before variables, so {1..$N} stays one word. dash expands no such range at all.
    fix: Write $(seq 1 "$N").
    explains: [file-missing, shell-no-file]

  - id: make-program-denied
    title: make finds no program of that name that you may run
    match: ['make{~(?:\[\d+\])?: (?:execvp: )?}{program~[^\s:/]+}: Permission denied']
    sample: 'make: execvp: nvcc: Permission denied'
    detail: It tried to run {program}.
    cause: The program is not on PATH, and a folder there is closed to you or holds a folder of that name, which gives these words in place of "not found". Otherwise the file lacks the execute permission.
    fix: Look for it with command -v. If that prints nothing, load its module or add its folder to PATH. If the file is there, run chmod +x on it.
    explains: [shell-not-executable, permission-denied]
  - id: shell-folder-as-command
    title: A folder stands where a file or command should
    rank: general
    match:
      - '{~(?:\b(?:ba|z)?sh|line \d+): \S+}: Is a directory'
      - 'cannot execute [Is a directory]'
      - '^{~\./[^\s:]+}: Is a directory$'
      - '{~line \d+|bash}: {source|.}: {~\S+}: is a directory'
      - '{~: \d+}: cannot create {~\S+}: Is a directory'
      - '{~(?:zsh|sh:\d+)}: is a directory: {~\S}'
      - '^{~[^\s:]+}: Is a directory.$'
      - '^{~\./[^\s:]+: \./[^\s:]+}: is a directory'
    sample: 'job.sh: line 4: /home/user/run/: Is a directory'
    cause: The path stops at a folder, which may have the program's name, a variable at the end of a path is empty, an assignment has a space after its = sign, or cd is missing.
    fix: Look into it with ls, and add the name of the program or file. In a script, see the line with bash -x, and set the variable, take the space out or add cd.
  - id: shell-no-match
    title: A pattern matches no file
    rank: general
    match:
      - 'zsh: no matches found:'
      - '^{~\S+}: No match.$'
      - '{cannot access|cannot stat|cannot remove|cannot open|cat:|grep:|gzip:|zcat:} {~[^\s:]*\*[^\s:]*}: No such file or directory'
      - 'no matches found: {~\S*[*?\[]}'
      - 'No matches for wildcard'
      - '^No match.$'
      - '{~(?:bash|line \d+)}: no match: {~\S}'
      - 'no matches found: {~\S*\(}'
      - '{~(?:zsh|sh:\d+)}: bad pattern:'
    sample: 'zsh: no matches found: *.out'
    cause: 'The files are elsewhere or were not made, or the pattern was not meant for the shell: brackets, as in job ids or pip''s extras, count too. zsh and csh stop there, while bash passes the pattern on.'
    fix: Check with ls in that folder, and correct the path or repeat the step that makes them. Quote a word that is no pattern. Run a script that expects bash's way with bash, or in zsh after setopt nonomatch.
    caused_by: [shell-dialect]
  - id: shell-folder-gone
    title: The shell's folder no longer exists
    match:
      - '{error retrieving current directory|getcwd() failed|getcwd: cannot access parent directories|make: getcwd: No such file|Could not chdir to home directory}'
      - 'os.getcwd(){~\)*\s(?:[~^]+\s)?}FileNotFoundError'
    sample: 'shell-init: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory'
    cause: It was deleted or replaced while the shell stood in it, or its file system is not mounted on this node.
    fix: Change to a folder by its full path. If your home is missing, tell the help desk the node's name.
    rank: general
    explains: [make-no-makefile]
  - id: shell-path-not-found
    title: The program, or the interpreter that it names, does not exist
    rank: general
    match:
      - '{~(?:\S: \d+|line \d+)}: {~(?:\S+: )?}{file~\.*/[^\s:]+}: not found'
      - '^{file~\.*/[^\s:]+}: Command not found'
      - '^{file~(?:\./|[^\s:]*/bin/)[^\s:/]+}: not found$'
    sample: '/bin/sh: 1: ./compile: not found'
    detail: '{file} cannot be started.'
    cause: 'Either the path is wrong, or the file is there and the interpreter on its #! line, such as csh, is not installed. Windows line ends, or a program whose loader is missing, being for 32 bits or another C library, give the same words.'
    fix: Check it with ls -l, head -1 and file. Correct the path or finish the installation, install that interpreter or the 32-bit C library, or convert the line ends with dos2unix.
    explains: [shell-command-not-found]
  - id: shell-path-placeholder
    title: A placeholder was left in a path or command
    rank: general
    match:
      - '{~(?:sh|line \d+): (?:cd: |source: )?}{/path/to/|/your/path|/path_to_}{~[^\s:]*}: No such file or directory'
      - '{~(?:sh|line \d+|: \d+): (?:cd: )?[^\s:$]*(?:@[a-z]\w+@|\x7b\x7b?[a-z][\w.]*\x7d)[^\s:]*}: {command not found|No such file or directory|bad interpreter}'
    without: ['{/path/to/|/your/path|/path_to_}{~[^\s:]*: line \d+:}'] # a script ran from there, so the paste was anonymised
    sample: 'bash: /path/to/env.sh: No such file or directory'
    cause: It was copied from instructions as it stood, or the script is a template that its installer or workflow tool has not filled in.
    fix: Put the real value in its place, or run the script that the tool makes from the template.
    explains: [shell-no-file, python-environment-missing, shell-command-not-found, shell-interpreter]
  - id: shell-path-unexpanded
    title: A variable or ~ in a path was not expanded
    rank: general
    match:
      - '{~(?::|access|stat|open|directory) }{file~(?:~/|\$[\w/(\x7b])[^\s:]*}: No such file or directory'
      - 'No such file or directory: {file~(?:~/|\$[\w(\x7b])\S*}'
    sample: 'job.sh: line 4: cd: ~/run: No such file or directory'
    detail: '{file} was taken as it stands.'
    cause: The shell expands ~ only outside quotes and variables only outside single quotes, and other programs expand neither in their input files. A stray $ has the same effect.
    fix: Write "$HOME/…" in double quotes, or give the full path.
    explains: [shell-no-file]
  - id: shell-path-spool
    title: The job looks for a file beside its own script
    match:
      - '{~/(?:var/)?(?:spool|lib)/\S*slurm\S*}/job{~\d+/(?:[^s\s]|s[^l\s])[^\s:]*}: No such file or directory'
      - '{cant open file|No such file or directory:} {~/var/spool/slurm\S*}/job{~\d+/\S}'
    sample: '/var/spool/slurmd/job123/slurm_script: line 5: /var/spool/slurmd/job123/env.sh: No such file or directory'
    cause: Slurm runs a copy of the script from its spool folder, so $0 and BASH_SOURCE do not lead to the folder that you submitted it from.
    fix: Use $SLURM_SUBMIT_DIR or a full path.
  - id: shell-output-denied
    title: The shell may not write the output file
    match:
      - '{~(?:sh|line \d+): \S+}{.log|.err|.txt|.csv|.tmp|.json}: Permission denied'
      - '{~: \d+}: cannot create {~\S+}: Permission denied'
    sample: 'job.sh: line 9: /opt/app/run.log: Permission denied'
    cause: The file after >, or its folder, is not yours; an unset variable at the start of a path leads to the root folder. If there is no >, a data file stands where a command should.
    fix: Check the path with ls -ld, and write under your home or scratch folder.
    explains: [shell-not-executable, permission-denied]
  - id: shell-path-spaces
    title: A path with spaces lacks its quotes
    match:
      - 'cd: too many arguments'
      - 'cd: string not in pwd'
      - '{/c/Program|/drive/My|/Library/Application}: {No such file or directory|not found}'
      - 'Files/{~[^\n]*}: {bad variable name|not a valid identifier}'
      - 'export: {~[a-z(][^\s=:]*/[^\s=]*}: {not a valid identifier|bad variable name}'
      - 'cd : too many arguments'
    sample: 'bash: cd: too many arguments'
    cause: The shell split it into several words, or a pattern matched several folders. In an export, a space after the = sign or a colon does the same.
    fix: Put the path, or the variable that holds it, in double quotes, and take out any stray space.
    explains: [shell-assignment]
  - id: shell-no-clobber
    title: The shell refuses to overwrite a file
    match:
      - 'cannot overwrite existing file'
      - 'zsh: file exists:'
      - 'file already exists [File exists]'
      - '{~line \d+}: cant create {~\S+}: File exists'
      - '^{~[^\s:]*[./][^\s:]+}: File exists.$'
      - '{~sh:\d+}: file exists:'
      - '{~: \d+}: cannot create {~\S+}: File exists'
    sample: 'bash: out.log: cannot overwrite existing file'
    cause: The noclobber option is set, probably in a start-up file.
    fix: Remove the file first, write >| in place of >, or run set +o noclobber.
  - id: shell-own-name
    title: A sourced script cannot find its own folder
    match:
      - '{dirname|basename|readlink}: {invalid|illegal} option -- b$'
      - 'could NOT self-locate'
      - 'must cd where/{~\S+} before calling'
    sample: 'dirname: invalid option -- ''b'''
    cause: It takes its path from $0, which in a login shell is -bash, or from a variable that only bash has, and another shell reads it.
    fix: Source it from bash, or change to its folder first. Otherwise run it in place of sourcing it, or let it use ${BASH_SOURCE[0]}.
    explains: [shell-other-tools]
  - id: shell-startup-denied
    title: The shell may not read your start-up files
    match: ['{/.bash_profile|/.bashrc|/.profile|/.cshrc|/.bash_logout}: Permission denied']
    sample: '-bash: /home/user/.bash_profile: Permission denied'
    cause: Your home or the file has the wrong owner or mode, or the ticket for a Kerberos or AFS home has expired. If you typed the file's name as a command, it needs source before it.
    fix: Check both with ls -ld, and ask the help desk if they are not yours.
    explains: [shell-not-executable, shell-folder-gone]
  - id: shell-path-at-root
    title: A path lacks its beginning
    rank: general
    match:
      - '{@shell}{file~//?[\w.-]+\.(?:log|out|err|txt|sh|py|pl|env|tmp)|//[^\s:]+}: {No such file or directory|Permission denied|Read-only file system}'
      - '{cannot create|cannot touch|cannot create regular file|cant open file} {file~//?[\w.-]+\.(?:log|out|err|txt|sh|py|pl|env|tmp)}: {No such file|Permission denied|Read-only file system|[Errno 2]}'
      - '{@shell}{file~/(?:scripts?|ush|utils?|envs|share|examples|libexec|logs|results)/[^\s:]+}: No such file or directory'
      - '{@shell}{file~/bin/[\w.-]+/[^\s:]+}: No such file or directory'
      - '.: {Cant open|cannot open} {file~/bin/[\w.-]+/[^\s:]+}'
      - 'Unable to access jarfile {file~/[\w.-]+\.jar}'
    without: ['{@shell}{~[\w.-]+}: No such file or directory'] # the failure that left the variable empty
    sample: 'job.sh: line 9: /env.sh: No such file or directory'
    detail: '{file} begins in the root folder.'
    cause: 'The variable that should stand before the slash is empty: the program''s module or set-up script was not loaded, or an earlier command failed. Or the dot of ./ is missing, or a container lacks that folder.'
    fix: Load the module or source the set-up script that sets the variable, or set it yourself; set -u at the top of the script finds it. Otherwise correct the path, or bind the folder into the container.
    explains: [shell-no-file, shell-output-denied, shell-not-executable, read-only, permission-denied]
  - id: shell-standard-stream
    title: The script cannot open its own output by name
    match: ['/dev/{stderr|stdout}: {Permission denied|No such device or address}']
    sample: 'job.sh: line 3: /dev/stderr: Permission denied'
    cause: That opens the terminal, pipe or file anew. It belongs to another user, as after su or in a container, or is a socket.
    fix: Write >&2 in place of > /dev/stderr, or send the whole script's output to a file of yours.
    explains: [shell-not-executable, shell-output-denied]
  - id: shell-setup-moved
    title: A set-up script names a path that does not exist here
    rank: general
    match: ['{source|$ .} {~\S+\.(?:ba)?sh\s+-?}bash: {file~/(?:[\w.+-]+/)(?:[\w.+-]+/)+bin/[\w-]+[\d.]*}: No such file or directory']
    sample: |-
      $ source /opt/stack/setup.sh
      -bash: /home/builder/stack/bin/python: No such file or directory
    detail: It runs {file}.
    cause: It holds the full paths of the place where the software was installed. The installation was copied from another machine, moved or partly removed, or this node does not see that disk.
    fix: Find the old path in the script with grep, and correct it, or install the software again in its new place.
    explains: [shell-no-file, shell-command-not-found]
