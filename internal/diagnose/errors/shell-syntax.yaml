version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: shell-syntax
    title: The shell cannot parse the script
    rank: general
    match:
      - 'syntax error near unexpected token {token}'
      - '{syntax error near unexpected token|syntax error in conditional expression|conditional binary operator expected}'
      - '{~: \d+(?:: \S+)?}: Syntax error: {~[^\n]*}unexpected'
      - '{~(?:zsh|:\d+): }parse error near'
      - 'syntax error at line {~\d+: [^\n]*}unexpected'
      - '{~line \d+}: syntax error: unexpected {fi|done|then|do|else|esac}'
      - '^{if: Improper then|end: Not in while/foreach|foreach: Too few arguments|foreach: Words not parenthesized}.'
      - 'syntax error: arithmetic expression required'
      - '^while: Too few arguments.'
    sample: './job.sh: line 12: syntax error near unexpected token `fi'''
    cause: A then, do or ; is missing before it, a block is empty, a special character lacks its quotes, or the file has Windows line ends or is written for another shell.
    fix: Check it with bash -n, or paste the script here, and mend that line or the one before. Start a bash script with bash, not sh, and convert Windows line ends with dos2unix.
    detail: It stopped at {token}.
  - id: shell-lines-joined
    title: Two lines of a script have run together
    match: ['syntax error**{~line \d+: }{esacexport|fiexport|doneexport|esacsource|fisource|esacmodule|fimodule|donemodule|fialias|esacalias}']
    sample: |-
      bash: /home/me/.bashrc: line 40: syntax error near unexpected token `PATH=/opt/bin'
      bash: /home/me/.bashrc: line 40: `esacexport PATH=/opt/bin'
    cause: A line was appended to a file that did not end in a line break.
    fix: Put a line break after the esac, fi or done.
    explains: [shell-syntax]
  - id: shell-here-document
    title: A here-document is not closed
    match: ['delimited by end-of-file (wanted']
    sample: 'job.sh: line 20: warning: here-document at line 8 delimited by end-of-file (wanted `EOF'')'
    cause: Its last line is indented, has a space after the word, or ends in a Windows line end.
    fix: Put the closing word alone at the very start of a line.
    caused_by: [shell-unclosed]
  - id: shell-expansion
    title: The shell cannot read a variable's expansion
    match:
      - '{~\$\x7b[^\n]*}: bad substitution'
      - '{~line \d+}: syntax error: bad substitution'
      - '^zsh:{~\d+}: bad substitution'
    sample: 'job.sh: line 4: ${ name}: bad substitution'
    cause: The braces hold a space, a dot or a second $, a template's placeholder was not filled in, or the form needs a newer bash. A command goes in $( ), not in braces.
    fix: Put only the variable's name inside the braces, and fill in any placeholder. If the form is right, check bash --version.
    explains: [shell-not-bash]
  - id: shell-history
    title: The shell took an exclamation mark for a history reference
    match: ['{~!\S*}: event not found', '{: Event not found.|zsh: event not found}']
    sample: 'bash: !/bin/bash: event not found'
    cause: An interactive shell expands ! even inside double quotes, and csh does so in scripts too.
    fix: In bash and zsh, use single quotes. In csh, where they do not help, put a backslash before it.
  - id: shell-assignment
    title: An assignment is not written as the shell needs it
    match:
      - 'export: {~[^\n]*}: not a valid identifier'
      - '{~(?:sh|line \d+): }={~\S*}: {command not found|No such file or directory}'
      - 'export: {~[^\n]*}bad variable name'
      - '{~:\d+}: bad assignment'
      - '{unset|declare|read|local}: {~[^\n]*}: not a valid identifier'
      - '{@shell}{~\w[\w.\[\]-]*=\S*}: command not found'
      - 'export:{~(?:\d+:)?} not valid in this context'
      - 'export: {~[^\n]*}: is not an identifier'
      - '{@shell}{~[a-z_]\w*=/[^\s:]*}: No such file or directory'
      - '{~: \d+}: ={~\S*}: not found'
      - '{export|typeset|local|unset}:{~(?:\d+:)?} not an identifier:'
      - '{~line \d+}: ${~\d}: cannot assign in this way'
      - '{~[$#%>] [a-z_]\w* = [^\n]*\n[^\n]*}: command not found'
    sample: 'bash: export: `='': not a valid identifier'
    cause: The shell allows no space around the = sign, and no $ or digit before the name or hyphen or dot in it. A value with spaces needs quotes, and a name that comes from a variable may be empty.
    fix: Write it like export NAME="value". Before a command, do not take the assignment from a variable or quote it as a whole. If it is an argument of the command above it, that line must end in a backslash with nothing after it.
    caused_by: [shell-assignment]
  - id: shell-test
    title: A test got an empty or unfit value
    rank: general
    match:
      - '[: {~[^\n]*}{unary operator expected|integer expression expected|integer expected|argument expected|too many arguments|binary operator expected|missing ]}'
      - '[: {~[-=!]\S*}: unexpected operator'
      - '[: Illegal number'
      - 'test: {~[^\n]*}{unary operator expected|integer expression expected|too many arguments|argument expected|Illegal number}'
      - '{unary operator expected|integer expression expected}'
      - '^binary operator expected'
      - '{ash|sh}: {~\S+}: unknown operand'
      - '[: {~\S+}: unknown operator'
      - 'to conditional {unary|binary} operator'
      - '[: {) expected|closing paren expected}'
      - ':[:{~\d+}: {] expected|too many arguments|argument expected}'
      - '{~(?:zsh|:\d+)}: {parse error: condition expected|unknown condition: -}'
      - 'unexpected EOF while looking for ]]'
    sample: 'job.sh: line 5: [: -eq: unary operator expected'
    cause: A variable inside [ ] is empty, holds spaces or is no whole number, often because the command that sets it failed. Or a space is missing before the ].
    fix: Print the value before the test, and mend the command or argument that should give it. Quote the variable, keep spaces inside the brackets, and compare fractions with awk or bc.
    without: &earlier [': No such file or directory*{operator expected|expression expected|operand expected}'] # what left the value empty
  - id: shell-arithmetic
    title: The shell cannot calculate with a value
    rank: general
    match:
      - '{value too great for base|syntax error: operand expected|syntax error in expression|invalid arithmetic operator}'
      - '{arithmetic expression: expecting|division by 0 (error token|bad math expression|arithmetic syntax error}'
      - '(standard_in) {~\d+}: {syntax error|parse error|illegal character}'
      - 'expr: {syntax error|non-integer argument|non-numeric argument}'
      - 'printf: {~\S*}: invalid number'
      - 'seq: invalid floating point argument'
      - '{~line \d+: [^\n]*}: more tokens expected'
      - '{~line \d+: (?:\S+: )?}divide by zero'
      - '{expression recursion level exceeded|exponent less than 0|attempted assignment to non-variable|invalid integer constant|invalid arithmetic base|invalid number} (error token'
      - 'arithmetic expression: division by zero'
      - '{~sh:\d+}: {division by zero|bad floating point constant|math recursion limit exceeded}'
      - '^{Division|Mod} by 0.$'
      - '{~: \d+: (?:(?:exit|return|shift): )?}Illegal number:'
      - 'printf: {~\S+}: {expected numeric value|not completely converted}'
      - '{exit|return|shift}: {~[^\n:]*}: numeric argument required'
    sample: 'job.sh: line 7: 08: value too great for base (error token is "08")'
    cause: The value is empty, is no whole number or is a divisor of 0, often because an earlier command failed, or begins with 0 and so counts as octal.
    fix: Print it, and mend the command or argument that should give it. Calculate fractions with awk or bc, and write 10#$n for a number with leading zeros.
    without: *earlier
  - id: shell-exported-function
    title: An exported shell function was damaged on its way
    match:
      - 'error importing function definition for'
      - 'BASH_FUNC_{~[^\n]*}{syntax error|not a valid identifier|bad variable name|not found|No such file}'
      - '{export|line 0:} BASH_FUNC_{~\w+(?:\(\)|%%)}'
      - '{module|ml|which|switchml|scl}: line {~\d}: syntax error: unexpected end of file'
    sample: 'bash: error importing function definition for `BASH_FUNC_module'''
    cause: Functions such as module travel in the environment. A scheduler that copies it, as with qsub -V, breaks those with several lines, and another bash, as in a container, may not read their form. The script itself is not at fault.
    fix: 'Submit without -V, or remove the function first with unset -f, and load the modules in a script that begins with #!/bin/bash -l. Start a container with --cleanenv; if the line is in the image''s own files, rebuild it without the BASH_FUNC_ variables.'
    explains: [shell-syntax, shell-parenthesis, shell-placeholder, shell-unclosed-block, shell-unclosed-quote, shell-assignment]
  - id: shell-web-page
    title: A web page was saved in place of the script
    match:
      - 'payload:allShortcutsEnabled'
      - '{~line \d+}: <!DOCTYPE html>'
      - '{~(?:line |: )1}: {Not|404:|404|Found.|Moved|version}: {command not found|not found}'
      - '{~line \d+}: {<html|<?xml|<!DOCTYPE}'
      - 'line 1: html: No such file'
    sample: |-
      ./install.sh: line 7: syntax error near unexpected token `newline'
      ./install.sh: line 7: `<!DOCTYPE html>'
    cause: The address was that of the page that shows the file, or of a login or error page such as Not Found. A Git LFS pointer fails in the same way.
    fix: Look at the file with head, and download the raw file or clone its repository.
    explains: [shell-syntax, shell-parenthesis, shell-placeholder, shell-unclosed-block, shell-unclosed-quote, shell-command-not-found, shell-data-as-command, shell-posix-mode]
  - id: shell-html-escapes
    title: The script holds HTML escapes in place of &, < or >
    match:
      - 'syntax error near unexpected token ;&*{&amp;|&gt;|&lt;}'
      - '{@shell}{amp|gt|lt|quot}: command not found'
    sample: |-
      job.sh: line 3: syntax error near unexpected token `;&'
      job.sh: line 3: `make &amp;&amp; ./app'
    cause: A web page, an XML file or a template turned those characters into &amp;, &lt; and &gt;.
    fix: Write the plain characters again. If a tool writes the script, switch off its escaping.
    explains: [shell-syntax, shell-bash-too-old, shell-command-not-found]
  - id: shell-unclosed-quote
    title: A quote or bracket is not closed
    rank: general
    match:
      - '{unexpected EOF while looking for matching|Syntax error: Unterminated quoted string|Syntax error: EOF in backquote substitution}'
      - '^Unmatched {~[ .]*}$'
      - '{~(?:zsh|:\d+)}: unmatched$'
      - 'syntax error at line {~\d+}: unmatched'
      - 'Syntax error: Missing {~(?:\)\)|\x7d)}'
      - '{~(?:zsh|:\d+)}: closing brace expected'
      - 'bad substitution: no closing'
      - '^Newline in variable index.'
    sample: 'job.sh: line 9: unexpected EOF while looking for matching `"'''
    cause: A quotation mark, a backquote or $( lacks its partner, often well before the line named. A value with an apostrophe, or a curly quote from a web page, does the same.
    fix: Find it with bash -n, or in an editor that colours strings. Close it, or put a backslash before one that is only text. If csh or tcsh says so of a script that it sources, that script may be one for bash.
    explains: [shell-unclosed-block, shell-syntax]
  - id: shell-unclosed-block
    title: The script ends inside an if, a loop or a function
    rank: general
    match:
      - '{syntax error: unexpected end of file|Syntax error: end of file unexpected}'
      - 'syntax error at line {~\d+}: {if|then|else|for|do|while|case} unmatched'
    sample: './job.sh: line 12: syntax error: unexpected end of file'
    cause: A fi, done, esac or closing brace is missing, the file was cut short or is written for csh, or Windows line ends hide those words from the shell.
    fix: Check it with bash -n, or paste the script here, and close the block. Fetch a damaged copy again, convert Windows line ends with dos2unix, and start a csh script with csh.
    explains: [shell-syntax]
  - id: shell-parenthesis
    title: A parenthesis stands where the shell allows none
    rank: general
    match: ['syntax error near unexpected token (']
    sample: 'job.sh: line 4: syntax error near unexpected token `('''
    cause: A name or value with parentheses lacks its quotes, as in Program Files (x86). Or sh was given bash's <( ) or a pattern such as !(x), or the line is Python, R or csh.
    fix: Quote the word. Run the script with bash, not sh, or with its own interpreter.
    explains: [shell-syntax]
  - id: shell-placeholder
    title: A < or > has no file after it
    rank: general
    match:
      - '{syntax error near unexpected token newline|Syntax error: newline unexpected|parse error near \n}'
      - 'syntax error near unexpected token <*{~<\w[\w ./-]*\w}>'
    sample: 'bash: syntax error near unexpected token `newline'''
    cause: A placeholder in angle brackets was copied from instructions, a redirection's file name is empty, or the file is a saved web page.
    fix: Put your own value in place of the placeholder and its brackets. Look at a downloaded script with head.
    explains: [shell-syntax]
  - id: shell-redirect
    title: A redirection does not name exactly one file
    rank: general
    match:
      - '{word}: ambiguous redirect'
      - '^{word~[^\s:]+}: Ambiguous.$'
    sample: 'job.sh: line 6: $LOG: ambiguous redirect'
    cause: The variable after < or > is not set or holds spaces, or a pattern matches several files.
    fix: Print its value, and put it in double quotes.
  - id: shell-name-as-command
    title: A variable's name ran as a command
    match:
      - '{@shell}{name=OMP_NUM_|MKL_NUM_|CUDA_VISIBLE_|CUDA_HOME|SLURM_|PBS_O_|PBS_JOBID|PBS_NODEFILE|LD_LIBRARY_PATH|PYTHONPATH}{~ ?}: command not found'
      - '{@shell}{name~path}: command not found'
    sample: 'job.sh: line 3: OMP_NUM_THREADS: command not found'
    detail: '{name} is no command.'
    cause: An assignment has a space before its = sign, or $(NAME) was written for ${NAME}.
    fix: Write NAME=value without spaces, and read it with ${NAME}.
  - id: shell-outside-function
    title: A function's or loop's command stands outside one
    rank: general
    match:
      - 'local: {can only be used in a function|not in a function}'
      - 'only meaningful in a for, while, or until loop'
      - 'local: line {~\d+}: not in a function'
      - '^{break|continue}: Not in while/foreach.'
      - 'not in while, until, select, or repeat loop'
    sample: 'job.sh: line 3: local: can only be used in a function'
    cause: local works only inside a function, and break and continue only inside a loop.
    fix: Assign the variable without local, or leave the script with exit.
  - id: shell-extended-pattern
    title: The script uses a pattern that bash has not switched on
    match: ['syntax error near unexpected token (*{~line \d+: [^\n(]*[\s./*_][!+@?]\([^\s()]+\)}']
    sample: |-
      job.sh: line 3: syntax error near unexpected token `('
      job.sh: line 3: `rm !(input.dat)'
    cause: Patterns such as !(x) and +(x) need the extglob option, which is often on in a terminal and is off in scripts.
    fix: Put shopt -s extglob on a line of its own before it, and run the script with bash.
  - id: shell-merge-markers
    title: The script holds the marks of a merge conflict
    match: ['{~line \d+}: <<<<<<<']
    sample: |-
      job.sh: line 3: syntax error near unexpected token `<<<'
      job.sh: line 3: `<<<<<<< HEAD'
    cause: Git could not merge two versions, and left both in the file.
    fix: Keep one of them, and delete the lines that begin with <<<<<<<, ======= and >>>>>>>.
    explains: [shell-syntax]
  - id: shell-loop-word
    title: sh finds no do or in where one must stand
    rank: general
    match: ['Syntax error: word unexpected (expecting {do|in})']
    sample: 'job.sh: 5: Syntax error: word unexpected (expecting "do")'
    cause: Most often the file has Windows line ends, which become part of that word. Otherwise the word is missing, or the ; before do.
    fix: If file shows CRLF, convert the script with dos2unix. Otherwise write for x in a b; do, or case $x in.
    explains: [shell-syntax]
