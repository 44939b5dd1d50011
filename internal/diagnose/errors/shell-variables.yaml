version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: shell-unset-variable
    title: The script uses a variable that is not set
    rank: general
    match:
      - '{name}: unbound variable'
      - '{name~\w+}: Undefined variable{~\.?}$'
      - '{name}: parameter {not set|null or not set}'
      - '{~(?:sh|line \d+|: \d+)}: {name~\w+_\w+|\w\w\w+}: {~(?:[\w$]+ )?(?:[\w$]+ )?}{please set|must be set|is not set|needs to be set|not set|must set|need to set}'
    sample: 'job.sh: line 8: SLURM_ARRAY_TASK_ID: unbound variable'
    detail: '{name} has no value.'
    cause: That ends a script under set -u or at ${NAME:?}, and always in csh. An argument or a setting may be missing, the scheduler's variables exist only inside a job, and set-up scripts often read or extend unset ones.
    fix: Set it, or load the module or source the set-up file that does. Or give a default as in ${NAME:-}; in csh, test it with $?NAME. Put set +u before sourcing a set-up script that fails.
  - id: shell-read-only
    title: The script assigns a variable that is read-only
    rank: general
    match:
      - '{name}: readonly variable'
      - '{~(?:line \d+|\]): }{name~\w+}: is read only'
      - '{~: \d+: (?:\w+: )?}{name~\w+}: is read only'
      - '{~(?:zsh|:\d+)}: read-only variable: {name}'
      - '{set|unset|@}: ${name~\w+} is read-only'
      - '{name}: readonly function'
    sample: 'job.sh: line 3: UID: readonly variable'
    detail: '{name} keeps its old value.'
    cause: The shell or the site's start-up files own that name.
    fix: Choose another name.
  - id: shell-variable-required
    title: The program needs an environment variable that is not set
    rank: follows
    match:
      - '{error|fatal}{~:? (?:the )?}environment variable {~\$?}{name~\w+} {~(?:is |was )?}{not set|not defined|undefined|must be set}'
      - '{error|fatal}{~:? (?:the )?\$?}{name~\w+} environment variable {~(?:is |was )?}{not set|not defined|undefined|must be set}'
      - '{error|fatal}{~:? \$?}{name~\w+_(?:home|root|dir|path)} {is not set|not set|is not defined|not defined|must be set}'
      - 'Please set ${name~\w+_\w+}'
    sample: 'ERROR: environment variable APP_HOME is not set'
    detail: It asks for {name}.
    cause: Its module or set-up script defines it, and was not loaded or sourced in this shell or job. A variable that is assigned without export does not reach programs.
    fix: Load the module or source the set-up script, in the job script too, or export the variable yourself.
    explains: [lmod-crash]
  - id: shell-too-few-arguments
    title: The script got fewer arguments than it reads
    rank: general
    match:
      - '{shift count out of range|shift: cant shift that many|shift: No more words}'
      - '{~line \d+}: ${~\d}: unbound variable'
      - 'shift: {~\d+}: bad number'
      - 'shift count must be <= $#'
      - '{~\.sh: line \d+: \d}: {usage|missing|parameter null or not set|parameter not set}'
      - '{~\.sh}: option requires an argument --'
      - '^No arg for -{~\w} option'
    sample: 'job.sh: 3: shift: can''t shift that many'
    cause: An argument or an option's value was left out, or came from an empty variable without quotes.
    fix: Give the arguments after the script's name, and quote variables there.
    explains: [shell-unset-variable]
  - id: shell-empty-command
    title: The variable or setting that should name a program or file has no value
    rank: general
    match:
      - '{~(?:line \d+|sh: \d+|\b(?:ba)?sh)}: : {command not found|No such file or directory|Permission denied}'
      - '{cannot create directory|cannot access|cannot stat|cannot touch} : No such file'
      - '{mkdir|dirname|basename|readlink|realpath|chmod|rm|ln|cp|mv|touch}: missing {operand|file operand|destination file operand}'
      - '{source|.}: filename argument required'
      - '{@shell}{None|null|undefined}{~(?:/[^\s:]*)?}: {command not found|not found|No such file or directory}'
      - 'cd: {None|null|undefined}{~(?:/[^\s:]*)?}: No such file'
      - ': : cannot execute [Is a directory]'
      - ':source:{~\d+}: not enough arguments'
      - '^{source|unsetenv}: Too few arguments.'
      - '{nohup|seq|sleep}: missing operand'
    sample: 'job.sh: line 7: : command not found'
    cause: It was never set, an argument of the script is missing, or the command that should give its value failed. A tool that writes the command puts None or null there. A space after a closing backslash, or a Windows line end, can look the same.
    fix: Find it with bash -x or set -u, or in that tool's configuration, and give it a value. cat -A shows stray characters at the ends of lines.
    explains: [shell-no-file, shell-command-not-found, shell-folder-as-command, shell-path-not-found]
  - id: shell-strict-setup
    title: A set-up script was sourced under set -u
    rank: general
    match:
      - '{activate.d/|/bin/activate|/bin/deactivate|/profile.d/|/init/bash|/init/sh|/init/profile|/etc/bashrc|/etc/profile|/.bashrc|/setup-env.sh|/GMXRC|/setvars.sh|/env/vars.sh|/etc/config.sh/}{~[^\s:]*: line \d+}: {name}: unbound variable'
    sample: '/opt/conda/etc/profile.d/conda.sh: line 26: PS1: unbound variable'
    detail: It reads {name}, which has no value.
    cause: The set-up scripts of Conda, of programs and of the login often read unset variables. That is harmless, unless your script or workflow tool runs with set -u.
    fix: Put set +u before the line that sources, activates or loads it, and set -u after it. A newer release of that package may have mended it.
    explains: [shell-unset-variable]
  - id: shell-decimal-comma
    title: printf cannot read a fraction
    match: ['printf: {~-?\d*[.,]\d+}: invalid number']
    sample: 'job.sh: line 8: printf: 0.5: invalid number'
    cause: The locale's decimal mark is not the number's, as where LANG names a language that writes a comma. Or the format is %d, which takes only whole numbers.
    fix: Run export LC_ALL=C before the script, and print fractions with %f.
  - id: shell-ascii-locale
    title: Python may use only ASCII in this locale
    rank: general
    match:
      - 'was configured to use ASCII as encoding for the environment'
      - 'UnicodeEncodeError: ascii codec cant encode'
      - 'UnicodeDecodeError: ascii codec cant decode'
    sample: 'UnicodeEncodeError: ''ascii'' codec can''t encode character ''\u2713'' in position 0: ordinal not in range(128)'
    cause: LANG is unset, is C, or names a locale that this host lacks, as is common in jobs and containers. Code for Python 2 may also assume ASCII by itself.
    fix: Export LC_ALL with a UTF-8 locale that locale -a lists, such as C.UTF-8 or en_US.UTF-8. If it lasts, use a release of the program for Python 3.
  - id: shell-runtime-folder
    title: The login's runtime folder does not exist in the job
    match:
      - 'Permission denied: /run/user/{~\d+}'
      - '{mkdir|cannot create directory} /run/user/{~\d+\S*}: Permission denied'
    sample: 'PermissionError: [Errno 13] Permission denied: ''/run/user/12345'''
    cause: XDG_RUNTIME_DIR names a folder that is made at login. A job or container inherits the variable, but not the folder.
    fix: Unset XDG_RUNTIME_DIR in the job script, or point it at a folder of yours.
    explains: [permission-denied]
  - id: shell-substring
    title: The shell cannot take a substring of negative length
    match: ['substring expression < 0', '{~:\d+}: substring expression: {~-?\d+} <']
    sample: 'job.sh: line 7: -4: substring expression < 0'
    cause: A form such as ${name:0:-4} needs bash 4.2, and macOS has 3.2 and CentOS 6 has 4.1. In a newer shell, the value is empty or shorter than the part to be cut off.
    fix: Check bash --version, and run the script with a newer bash, or write ${name%????}. Otherwise print the value, and mend what sets it.
  - id: shell-array
    title: An array got an empty or unfit subscript or value
    rank: general
    match:
      - ': bad array subscript'
      - '{cannot assign list to array member|cannot convert indexed to associative array|cannot convert associative to indexed array|must use subscript when assigning associative array|cannot assign to non-numeric index}'
    without: [': No such file or directory*bad array subscript']
    sample: 'job.sh: line 6: files: bad array subscript'
    cause: The key is empty, or the subscript is negative and the array is empty or bash is older than 4.3. Or the name is already another kind of array, or one element was given a list.
    fix: Print the subscript and the array with declare -p, mend what fills them, and check bash --version. Unset the name before declare -A.
  - id: shell-indirect
    title: A variable that should hold another's name does not
    rank: general
    match: [': invalid indirect expansion', '{~(?:line \d+|bash): [^\n:]*}: invalid variable name$']
    sample: 'job.sh: line 4: name: invalid indirect expansion'
    cause: In ${!name}, name is unset, is empty or holds something else. Older releases of bash let an unset one pass.
    fix: Set it, or test it first. To read its own value, write ${name}.
  - id: shell-no-home
    title: HOME is not set, or a ~ names no user
    rank: general
    match:
      - '{cd: HOME not set|No $home variable set|no such user or named directory:}'
      - '^Unknown user: {~\S+}.$'
      - 'cd: ~{~[a-z]\S*}: No such file'
    sample: 'job.sh: line 3: cd: HOME not set'
    cause: The job or container has an empty environment. Or the slash after ~ is missing, so that the next word counts as a user's name.
    fix: Export HOME, write ~/folder, or give the full path.
    explains: [shell-no-file]
