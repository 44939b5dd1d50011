version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: shell-option
    title: The shell does not know an option of set or shopt
    rank: general
    match:
      - 'set: {~\S+}: invalid option{~ name|\n}'
      - ': invalid shell option name'
      - '{set|setopt|unsetopt}:{~(?:\d+:)?} no such option:'
    sample: 'job.sh: line 2: set: pipefial: invalid option name'
    cause: It is misspelt, belongs to another shell or a newer release, or has a Windows line end after it.
    fix: Compare with what set -o and shopt list, and convert Windows line ends with dos2unix.
  - id: shell-script-option
    title: The script does not take that option
    rank: general
    match: ['{~\w\.sh}: illegal option -- {~\S}']
    sample: './run.sh: illegal option -- x'
    cause: Its getopts line does not list the letter. getopts knows no long options, and reports them as the option -.
    fix: See the script's usage text, and give the short options that it names.
  - id: shell-printf-format
    title: printf cannot read its format
    rank: general
    match:
      - 'printf:{~[^\n]*} {missing format character|invalid format character|invalid directive}'
      - 'printf: {~-\S}: invalid option'
      - 'printf: Illegal option -'
    sample: 'job.sh: line 4: printf: `%'': missing format character'
    cause: The first argument is the format, and this one holds a bare % or begins with a hyphen.
    fix: Write printf '%s\n' "$text", or %% for a per cent sign.
  - id: shell-signal-name
    title: The shell does not know that signal
    rank: general
    match:
      - '{trap|kill}: {~[^\n]*}: {invalid signal specification|bad trap}'
      - '{trap|kill}:{~(?:\d+:)?} {undefined signal|unknown signal}{~[:;]}'
    sample: 'job.sh: line 3: trap: USER1: invalid signal specification'
    cause: The name is misspelt or ends in a Windows line end, or trap's command lacks its quotes. sh takes names only without SIG, and may lack ERR.
    fix: Write it like trap 'cleanup' USR1, with a name from kill -l, and run the script with bash.
  - id: shell-no-process
    title: kill or wait was given no process that it can use
    rank: follows
    match:
      - 'kill: {~(?:\S*: )?}{arguments must be process or job IDs|not a pid or valid job spec|Arguments should be jobs or process}'
      - '{kill: usage: kill [-s sigspec|is not a child of this shell}'
      - '{kill|wait|fg|bg}: {~\S+}: no such job'
      - 'kill: ({~\d+}) - No such process'
      - 'kill:{~(?:\d+:)?} {illegal pid|Illegal number|No such job}:'
    sample: 'job.sh: line 9: kill: (4242) - No such process'
    cause: The process has already ended or belongs to another shell or node, or the variable with its number is empty.
    fix: Keep $! right after starting it, and look in its output for why it ended. For a batch job, use scancel or qdel.
  - id: shell-no-job-control
    title: A script has a line that begins with %, or uses fg or bg
    rank: general
    match: ['{fg|bg}: no job control$']
    sample: 'job.sh: line 4: fg: no job control'
    cause: fg and bg work only in an interactive shell. A line that begins with %, such as a copied prompt, a notebook's command or a template's placeholder, counts as fg too.
    fix: Take the % off or fill the placeholder in. To wait for a background command, use wait.
  - id: zsh-insecure-completions
    title: zsh distrusts a folder of completions
    severity: warning
    match: ['compinit: insecure {directories|files}']
    sample: 'zsh compinit: insecure directories, run compaudit for list.'
    cause: A folder on FPATH, such as a module system's, belongs to someone other than you or root, or others may write to it. Only completion is affected.
    fix: compaudit lists them. For your own, take away the group's and others' right to write. For the site's, call compinit -i to skip them, or -u to trust them.
  - id: shell-no-folder-back
    title: The shell has no earlier folder to go back to
    rank: follows
    match: ['{popd|pushd}:{~(?:\d+:)?} {directory stack empty|no other directory}', 'cd: OLDPWD not set']
    sample: 'job.sh: line 9: popd: directory stack empty'
    cause: The pushd or cd before it failed, ran in a subshell, or is missing.
    fix: Look for that command's error further up, and check its folder.
  - id: shell-descriptor
    title: The script uses a file descriptor that is not open
    rank: general
    match: ['{~(?:line \d+|sh: ?\d+|bash): \$?\w+}: Bad file descriptor', 'read: {~\d+}: invalid file descriptor']
    sample: 'job.sh: line 5: 3: Bad file descriptor'
    cause: Nothing opened it, or it was opened in a shell that did not pass it on, as sbatch, ssh and sudo do not.
    fix: Open it in the script, as with exec 3>file, or write to a file by name.
  - id: shell-not-a-function
    title: The script exports a function that is not defined
    rank: general
    match: ['export: {name}: not a function']
    sample: 'job.sh: line 3: export: run: not a function'
    detail: '{name} is no function.'
    cause: The file that defines it was not sourced or failed, or export -f stands before the definition.
    fix: Define the function first, and look for an error further up.
  - id: shell-null-byte
    title: A command's output holds zero bytes
    severity: warning
    match: ['command substitution: ignored null byte in input']
    sample: 'job.sh: line 3: warning: command substitution: ignored null byte in input'
    cause: A variable cannot hold them, so bash drops them, and since 4.4 says so. The file that was read may be compressed or binary.
    fix: It is mostly harmless. Unpack such a file first, or pipe the output through tr -d '\0'.
