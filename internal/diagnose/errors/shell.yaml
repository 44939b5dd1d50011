version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: typographic-dash
    title: An option begins with a typographic dash
    match:
      - '{cannot find|what to do with|option|argument:|file or directory:|error:|Unable to open file|batch script:|Unknown switch:|File not found:|cannot access|No rule to make target} {word=–|—|‑|−|‐}{~[a-z]\S*}'
      - '{~(?:sh|line \d+): }{word=–|—|‑|−|‐}: command not found'
      - 'execvp error on file {word=–|—|‑|−|‐}'
    sample: '/usr/bin/ld: cannot find ‑march=native: No such file or directory'
    cause: The dash is not the ASCII hyphen but an en dash (U+2013), a non-breaking hyphen (U+2011) or the like, copied from a web page or PDF. The option is therefore taken for a file name.
    fix: Retype the dash as an ASCII hyphen. One long dash may stand for two hyphens.
    explains: [copy-dash, nvcc-stray-argument, slurm-option, slurm-stray-word, slurm-no-script, make-no-rule, shell-lost-continuation, mpi-no-program]
    guides: [build-problems]
  - id: typographic-characters
    title: The source holds curly quotes or other pasted characters
    match:
      - '{extended character|unexpected character <U+|non-ASCII characters are not allowed outside}*{is not valid in an identifier|>|of literals}'
      - stray \{342|302|240|200|357} in program
      - '{invalid non-printable character U+|SyntaxError: invalid character}'
      - '$\{302\240|342\200}{~\S*}: command not found'
    sample: 'main.cpp:2:26: error: extended character “ is not valid in an identifier'
    cause: Copying from a web page, PDF or word processor put curly quotes (U+201C, U+201D), dashes or non-breaking spaces where plain ones belong.
    fix: Replace them with straight quotes (") and plain characters. grep -nP '[^\x00-\x7F]' finds them in a file.
    guides: [build-problems]
  - id: shell-crlf
    title: The script has Windows line ends
    match:
      - '{^M: bad interpreter|\r: command not found|\r: No such file or directory|^M: No such file|^M: command not found}'
      - syntax error near unexpected token {~\S*}\r
      - '^: {not found|command not found|No such file or directory}{~[^\s]}'
      - '^: {not found|command not found|invalid option}$'
      - 'set: {-|pipefail}{~\n?}: invalid option'
      - '{env: bash\r|env: python\r|env: python3\r|bash^M}'
      - '^: not a valid identifier'
      - '^: invalid option name'
      - '\r: {numeric argument required|ambiguous redirect}'
      - '{~\w}\r: {No such file|not found|invalid}'
      - '^: {No such file or directory|bad interpreter: No such file or directory}$'
      - 'set: Illegal option -$'
      - '{^M: not found|bad interpreter: /bin/sh^M}'
      - '{~: \d+: (?:\S+: )?}: not found$'
      - '^: numeric argument required'
      - '{invalid time interval|invalid number|cannot access|cannot stat} {~\S*}\r{~[:\n]}'
      - 'command not found: ^M'
      - '^: {command not found|not found} {~\d+:}'
      - '^: invalid option{~\S* ?\d+: set}'
      - '^: {integer expression expected|ambiguous redirect}'
      - '^)syntax error: {invalid arithmetic operator|operand expected}'
      - '{^M: integer expression expected|^M: syntax error}'
      - '{~\w}\r: [Errno 2]'
      - 'syntax error near unexpected token ${~(?:do|in|then|\x7b)}$'
      - 'Unable to locate a modulefile for {~\S+}{\r|^M}$'
      - '\r] {exits with return code|returned non-zero}'
      - '\r: not found'
      - '^: invalid option{~\w+:}'
      - 'sh: 0: Illegal option -$'
    sample: 'bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory'
    cause: Each line ends in a carriage return, shown as ^M or \r, which the shell takes as part of the last word.
    fix: Convert it with dos2unix, or with sed -i 's/\r$//', and set your editor to LF.
    explains: [shell-option, shell-arithmetic, shell-interpreter, shell-interpreter-options, shell-lost-continuation, shell-syntax, shell-loop-word, shell-not-bash, shell-command-not-found, shell-assignment, shell-missing-mark, shell-unclosed-block, shell-path-not-found, module-unknown, shell-not-bash]
  - id: shell-crlf-data
    title: A name ends in a carriage return
    match: ['{~\S}$\r{~\S*}: {No such file|not found|Not a directory}']
    sample: 'rm: cannot remove ''run1''$''\r''''.zip'': No such file or directory'
    cause: It was read from a list, a table or a script with Windows line ends, so an invisible character follows each line.
    fix: Convert that file with dos2unix, or with sed -i 's/\r$//'.
    explains: [file-missing, shell-no-file]
  - id: shell-lost-continuation
    title: A line of options ran as a command
    match:
      - '{~(?:^|\s)--?[a-z]\S*}: command not found'
      - '{~(?:line |sh: )\d+: --?[a-z]\S*}: {not found|No such file or directory}'
      - 'command not found: -{~-?[a-z]}'
    sample: './build.sh: line 3: -DKokkos_ENABLE_CUDA=ON: command not found'
    cause: The line before it lacks its closing backslash, or has a space, a comment or a Windows line end after it. Or the variable that should name the program is empty, or an assignment with spaces lacks its quotation marks.
    fix: End every line of the command but the last with a backslash and nothing else; cat -A shows what is there, and dos2unix takes off Windows line ends. Check such variables, as NVCC or FC in a Makefile.
    guides: [build-problems]
    explains: [shell-no-file]
  - id: shell-not-sourced
    title: A script that must be sourced was run
    match:
      - 'return: can only return from a function or sourced script'
      - '^{~(?:(?:error|fatal):? |\S+: )?}{This script must be sourced|This script should be sourced|This script needs to be sourced|This file must be sourced|activate must be sourced|You must source this script}'
    without: ['Incorrect usage: this script must be sourced']
    sample: './env.sh: line 12: return: can only `return'' from a function or sourced script'
    cause: It ran in a shell of its own, so the modules and variables that it sets are gone when it ends.
    fix: Read it into your shell with source.
  - id: no-display
    title: The program has no display to open
    match:
      - '{cannot open display|cant open display|could not connect to display|cannot connect to X server|no $DISPLAY environment variable}'
      - '{unable to open display|couldnt connect to display|No X11 DISPLAY variable was set|X11 connection rejected}'
      - 'X11 forwarding request failed on channel'
      - 'unable to open connection to X11 display'
    sample: 'Error: Can''t open display:'
    cause: The session has no X11 forwarding, and batch jobs never do.
    fix: Log in with ssh -Y from a machine that runs an X server. In a job, let the program write to a file without a window, as with options(bitmapType="cairo") in R or MPLBACKEND=Agg for Matplotlib, or start it with xvfb-run.
  - id: shell-no-terminal
    title: A start-up file expects a terminal
    severity: info
    match:
      - '{no job control in this shell|stdin: is not a tty|tput: No value for $TERM|stty: standard input: Inappropriate ioctl}'
      - '{TERM environment variable not set|no access to tty|cannot set terminal process group|ttyname failed: Inappropriate ioctl}'
      - '{tcgetattr: Inappropriate ioctl|line editing not enabled|Pseudo-terminal will not be allocated}'
    sample: Thus no job control in this shell.
    cause: Batch jobs have none. The message is harmless, and is not why a job fails.
    fix: Ignore it, or run such commands only in interactive shells.
  - id: shell-locale
    title: The locale of your own computer does not exist here
    severity: warning
    match:
      - '{setlocale: LC_|Setting locale failed}'
      - '{cannot change locale|Cannot set LC_|unsupported locale setting|_S_create_c_locale name not valid|cant set the locale}'
      - 'Falling back to the standard locale'
      - 'Setting LC_{~\w+} failed, using'
    sample: 'bash: warning: setlocale: LC_CTYPE: cannot change locale (UTF-8): No such file or directory'
    cause: ssh passes LANG and the LC_ variables on. Most programs go on with the C locale.
    fix: Set LC_ALL to one that locale -a lists, such as C.UTF-8.
  - id: script-locale
    title: A script sets a locale that is not installed
    severity: warning
    match: ['{~line \d+}: warning: setlocale: {~lc_\w+}: cannot change locale']
    sample: '/opt/bin/run: line 5: warning: setlocale: LC_ALL: cannot change locale (en_US.UTF-8): No such file or directory'
    cause: The line named sets it, and this host or container lacks it. Most programs go on with the C locale.
    fix: It can usually be ignored. Otherwise change that line to one that locale -a lists, such as C.UTF-8, or install the locale.
    explains: [shell-locale]
  - id: shell-needs-terminal
    title: The command needs a terminal, and has none
    rank: general
    match:
      - '/dev/tty: No such device or address'
      - '{the input device is not a TTY|EOFError: EOF when reading a line}'
    sample: 'job.sh: line 5: /dev/tty: No such device or address'
    cause: It asks a question or a password, or a container was started with -t, and a batch job or a pipe has no terminal.
    fix: Give the answer by an option or a file, take -t or -it off the container's command, or run it in an interactive job.
  - id: shell-terminal-type
    title: This host does not know your terminal's type
    severity: warning
    match: ['{unknown terminal type|tput: unknown terminal|Error opening terminal:|terminals database is inaccessible|terminal is not fully functional}']
    sample: '''xterm-kitty'': unknown terminal type.'
    cause: TERM names a terminal that it has no description for, or the ncurses of a Conda environment looks in the wrong place.
    fix: Run export TERM=xterm-256color, and try outside that environment.
  - id: shell-recursion
    title: A script or start-up file calls itself without end
    match:
      - 'shell level ({~\d+}) too high'
      - '{maximum function nesting level exceeded|maximum nested function level reached}'
      - '^Alias loop.'
      - '{job table full or recursion limit exceeded|maximum source nesting level exceeded|maximum eval nesting level exceeded|Maximum function recursion depth (}'
      - '^Fork nesting >'
    sample: 'bash: warning: shell level (1000) too high, resetting to 1'
    cause: A start-up file starts a shell or sources itself, or a wrapper has the name of the command that it calls.
    fix: Take that line out, or call the real command by its full path.
    explains: [process-limit]
  - id: shell-no-user-name
    title: This host cannot look up your account
    severity: warning
    match:
      - '{cannot find name for user ID|cannot find name for group ID|I have no name!|No user exists for uid|getpwuid(): uid not found}'
      - 'Couldnt determine user account information'
    sample: 'id: cannot find name for user ID 12345'
    cause: The node cannot reach the site's directory of users, or a container has no entry for you.
    fix: Outside a container, tell the help desk the node's name.
  - id: shell-binary-as-script
    title: The shell read a compiled program as a script
    match:
      - '{~(?:line |: )1: (?:\S+: )?[^\sa-z]*(?:e?\\177)?}ELF{~[^a-z\n][^\n]*|}: {not found|command not found}'
      - '{~\./[\w-]+: 1(?:: \S+)?}: Syntax error: word unexpected (expecting ))'
    sample: './app: 1: ./app: ELF: not found'
    cause: It was started with sh or source, or was built for another processor or system, so that the kernel refused it.
    fix: Start it by its path alone, and compare file ./app with uname -m.
    explains: [shell-not-bash, shell-syntax, shell-command-not-found]
