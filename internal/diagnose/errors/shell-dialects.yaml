version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: shell-not-bash
    title: The script is written for another shell
    match:
      - '{source: not found|[[: not found|Syntax error: ( unexpected|Illegal option -o pipefail|Syntax error: Bad for loop variable}'
      - '{export: Command not found.|setenv: command not found|Illegal variable name.}'
      - '{function: not found|pushd: not found|declare: not found|shopt: not found|Syntax error: redirection unexpected}'
      - 'Syntax error: word unexpected (expecting ))'
      - 'Invalid null command'
      - '{~: \d+: (?:\S+: )?}Bad substitution'
      - '^{~(?:[^\s:]+: )?}Bad substitution'
      - '{Ambiguous output redirect|Badly placed ()s|Missing name for redirect|Variable name must begin with a letter|Too many (s|Too many )s}'
      - '^Missing ].$'
      - '^{~\w+=\S*}: Command not found.'
      - '^{ulimit|for|fi|then|do|done|function|shopt|declare|elif}: Command not found.'
      - '{~line \d+}: {foreach|endif|limit|unlimit|unsetenv|endsw}: command not found'
      - '{~: \d+}: {export|read|set|trap|ulimit|local}: Illegal option'
      - '{~: \d+}: {let|popd|typeset|complete|mapfile|readarray|setenv|select|disown|compgen|builtin|bind}: not found'
      - 'command not found: {shopt|setenv|mapfile|complete}'
      - '/bin/.: Permission denied.'
      - '{~\.csh: line \d+}: syntax error'
      - 'Syntax error: Bad fd number'
      - 'if: Expression Syntax. {then|fi|else}: '
      - '{~: \d+}: {trap: ERR|trap: SIGINT|trap: SIGTERM}: bad trap'
      - '{set: Illegal option -o|Missing end to balance this|Unsupported use of =}'
      - '{~: \d+: (?:\S+: )?\w+\+=\S*}: not found'
      - '{BASH_SOURCE|BASH_VERSION|ZSH_VERSION}: Undefined variable'
      - '{~line \d+}: {autoload|setopt|zstyle|compdef|rehash|bindkey}: command not found'
      - '^{local|case|esac|return|typeset}: Command not found.'
      - '{~: \d+}: Syntax error: & unexpected'
      - '{~\S:\d+}: = not found'
      - '{~\S}:{read|declare|export|typeset}:{~\d+}: bad option'
      - 'source: Error while reading file'
      - '^[[: Command not found.'
      - '{~: \d+: \w+}++: not found'
      - '{~line \d+}: {set path = (|set path=(|if ( $?|if ($?|foreach }'
      - '^Missing {~\x7d}.$'
      - '{~line \d+}: syntax error: unexpected ($'
      - 'Syntax error: {~\x7d} unexpected$'
      - 'Syntax error: Bad function name'
      - '{~: \d+}: {ulimit: too many arguments|read: arg count|exec: -a: not found}'
      - '{BASH_SOURCE|BASH_VERSION|FUNCNAME|PIPESTATUS}: parameter not set'
      - '{~\]|line \d+}: {local|declare|shopt|pushd}: not found'
      - 'typeset: -{Z|L|R}{~\d*}: invalid option'
      - '{/init/csh|/init/tcsh|/init/fish|/init/zsh|.cshrc|.tcshrc|.fish}: line {~\d+}: syntax error'
      - '{~sh: }{endif|foreach}: command not found'
      - '{~line \d+}: @: command not found'
      - '^{~[^\s:]*[./][^\s:]*:\d+}: bad substitution'
      - '{~\S}:export:{~\d+}: invalid option(s)'
      - '{~:\d+}: read-only variable: status'
      - '^Newline in variable name.'
      - '^{read|export|set|trap|ulimit|local}: {~\d+}: Illegal option'
      - '^{setenv|shopt|pushd|declare}: not found'
      - 'sh: 0: Illegal option -'
      - '{~: \d+}: trap: SIG{~\w+}: bad trap'
      - '{~: \d+}: kill: Illegal option -S'
      - 'arithmetic expression: expecting primary: {~\w+ ?}++'
      - 'Illegal number: {~\x7b\d+\.\.}'
      - '{~: \d+}: [: -v: unexpected operator'
      - '.bash:{.|source|cd}:{~\d+}: no such file or directory'
      - '{~line \d+}: {switch (|switch(|if (! $?|if ($#argv|if ( $#argv}'
      - '{~line \d+}: set {~\w+ ?= ?\(}'
      - '{~line \d+}: if{~ ?\( ?\$[^\n()]* [=!]= [^\n]*\)(?: then| exit| goto| set|\n)}'
      - '{~line \d+}: {goto|onintr|breaksw}: command not found'
      - 'alias: {~\S+}: not found{~\n[^\n]*}alias: {~[^\n]+}: not found'
      - '{~:\d+}: -p: no coprocess'
      - '{~:\d+: \w+}: assignment to invalid subscript range'
      - '{~:\d+: =+} not found$'
      - '{~: \d+}: {readonly|unset|type|wait|cd}: Illegal option'
      - '{~: \d+: \w+\[\S+\]=\S*}: not found'
      - '^Ambiguous input redirect.'
      - '{~line \d+}: if{~ ?\( ?(?:! ?)?-[defrwxz] [^\s()]+ ?\)}'
      - '{~line \d+}: else if{~ ?\([^\n]*\$[^\n]*\) ?then}'
      - '^source: Too many arguments'
      - '{~\.sh:\d+}: parse error near'
    without: ['set {~\w+ ?= ?\S+ [*+/-] \S+}**set: Variable name must begin with a letter']
    sample: './job.sh: 5: source: not found'
    cause: 'Its syntax is bash''s and sh (often dash), csh, ksh or zsh reads it, or the other way round. PBS and Grid Engine may choose another shell unless told otherwise, and source ignores a file''s #! line. Debian''s plain csh also lacks parts of tcsh.'
    fix: 'Begin it with #!/bin/bash, or with its own shell, such as #!/bin/tcsh for setenv and foreach, and do not start it with sh. Under PBS or Grid Engine, submit with -S /bin/bash. Source the set-up file for your shell, which is often beside it with sh or csh in its name. At a prompt, type bash first, or write the line for the shell that you have.'
    explains: [csh-expression]
    caused_by: [shell-dialect]
  - id: shell-posix-mode
    title: The script needs bash, and was run as sh
    match:
      - 'syntax error near unexpected token {~[<(]}*{~\s[<>]\(\w}'
      - '{~line \d+: \w+[-.][\w.-]+}: not a valid identifier'
      - '{~line \d+}: syntax error near unexpected token <$'
      - '{~line \d+}: done < <('
    without: ['BASH_FUNC_', 'unexpected token <*{~line \d+: [^\n]*<\w[\w ./-]*\w}>']
    sample: |-
      job.sh: line 3: syntax error near unexpected token `('
      job.sh: line 3: `diff <(ls a) <(ls b)'
    cause: Under the name sh, bash allows no hyphen in a function's name and, before 5.1, no <( ). Programs and make run their commands with sh.
    fix: 'Begin it with #!/bin/bash, and do not start it with sh. Under Grid Engine, which may ignore that line, add -S /bin/bash.'
  - id: shell-test-equals
    title: A test in sh has bash's ==, or an unquoted value with spaces
    rank: general
    match:
      - '{[|test}: {~(?:[^\s=!-]\S*: |==: |: )?}unexpected operator'
      - '{[|test}: {~\d+: (?:[^\s=!-]\S*: )?}unexpected operator'
    sample: './configure: 12: [: x86_64: unexpected operator'
    cause: Where sh is dash, [ ] knows only a single =, and the test counts as false. It says the same where a space cuts an unquoted value, such as a path, in two.
    fix: Run the script with bash, or write = and quote both sides.
    explains: [shell-test]
  - id: shell-bash-too-old
    title: The script needs a newer bash
    match:
      - '{declare|local|typeset}: -{~[agnl]}: invalid option'
      - 'wait: -n: invalid option'
      - '{~line \d+}: {mapfile|readarray}: command not found'
      - '{globstar|lastpipe|inherit_errexit}: invalid shell option name'
      - '{~\$\x7b\w+(?:,,|\^\^|@q)\x7d}: bad substitution'
      - 'conditional binary operator expected**[[ {-v|! -v} '
      - 'syntax error near unexpected token {>|&}*{ &>> | ;;&}'
      - '{~\w}[@]: unbound variable'
      - '{mapfile|readarray}: -d: invalid option'
      - 'read: -{~[in]}: invalid option'
      - 'wait: -{~[fp]}: invalid option'
      - '[: -v: unary operator expected'
      - '{autocd|dirspell|checkjobs|direxpand|globasciiranges}: invalid shell option name'
      - 'syntax error near unexpected token &*{~\S \|& }'
      - 'syntax error near unexpected token ;*{~[^;\s] ?;}&{~\s}'
    sample: 'job.sh: line 3: declare: -A: invalid option'
    cause: It uses a feature of bash 4 or later; an empty array under set -u needs 4.4. macOS has bash 3.2, and older clusters have 4.1 or 4.2.
    fix: Check bash --version, and run the script with a newer one from a module or from Conda.
    explains: [shell-expansion, shell-syntax, shell-unset-variable, shell-option]
  - id: shell-other-tools
    title: The script is written for GNU's commands, or for newer ones
    match:
      - '{readlink|sed|date|stat|du|cp|xargs|mktemp|ls|head}: illegal option --'
      - 'sed: 1: {~[^\n]*}{invalid command code|extra characters at the end of|undefined label|command expects|expects \ followed by text}'
      - 'grep: invalid option -- P'
      - 'function {gensub|asort|asorti|strftime|strtonum|systime} never defined'
      - '{unrecognized|invalid} option{~[^\n]*} BusyBox v'
      - 'is invalid as number of arguments for {asort|asorti|split|match}'
      - 'find: unrecognized: -'
      - 'zcat: cant stat: {~\S+ \(\S+\.z\)}'
      - 'sed: -i may not be used with stdin'
      - 'sort: {unrecognized|unknown} option --parallel'
    sample: 'readlink: illegal option -- f'
    cause: macOS, BSD and the BusyBox of small containers have commands of the same names with other options, and Debian's default awk is mawk. An old gawk lacks some functions' later arguments.
    fix: Put recent releases of GNU's coreutils, sed, grep and awk first on PATH.
  - id: shell-other-language
    title: A Python, Perl or R script is run by the shell
    match:
      - '{~line \d+|\.py: \d+}: {import|from}: {command not found|not found}'
      - '{import: unable to open X server|import-im6.q16: |from: cant read /var/mail/}'
      - '{~\.r: line \d+: }library({~[^\n]*}'
      - '{~\.(?:py|pl|r): (?:line )?\d+}: syntax error'
      - '{~\.pl: (?:line )?\d+}: use: {command not found|not found}'
    sample: './train.py: line 1: import: command not found'
    cause: The file has no first line that names its interpreter, or was started with sh or bash.
    fix: 'Start it with python, perl or Rscript, or begin it with a line such as #!/usr/bin/env python3.'
    explains: [shell-syntax, shell-parenthesis, shell-placeholder, shell-unclosed-block, shell-unclosed-quote, shell-not-bash]
  - id: shell-read-by-python
    title: Python was given shell commands
    match: ['^{module load|module purge|conda activate|conda install|pip install|pip3 install|sbatch|srun|mpirun|python|python3|export|source}{~ [^\n=(]*(?:\w=[^\n]*)?\n\^+} SyntaxError: invalid syntax']
    sample: |-
      File "job.sh", line 3
          module load python
                 ^
      SyntaxError: invalid syntax
    cause: 'A shell script was started with python or has Python on its #! line, or the command was typed at Python''s prompt.'
    fix: 'Run it in the shell. Begin a job script with #!/bin/bash, and start python from it.'
