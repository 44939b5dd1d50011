version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: csh-expression
    title: csh cannot evaluate a condition or a sum
    match:
      - '{if|while|@}: {Expression Syntax|Badly formed number|Missing file name|Empty if}'
      - '@: {Expression Syntax|Badly formed number}'
      - '^{Expression Syntax|Badly formed number}.$'
      - 'if : {Expression Syntax|Badly formed number}'
      - '^exit: {Expression Syntax|Badly formed number}'
      - '@: {Assignment missing expression|Unknown operator}'
    sample: 'if: Expression Syntax.'
    cause: A variable in it is empty or no whole number, often because an argument is missing, an earlier command failed, or an input file has Windows line ends. Or the script is written for bash, and csh reads it.
    fix: 'Run it with csh -x to see the values, and supply the missing one, or convert the input with dos2unix. If it has if [ … ] and fi, begin it with #!/bin/bash, and do not source it from csh.'
  - id: csh-assignment
    title: csh cannot read an assignment
    rank: general
    match:
      - '{Variable name must contain alphanumeric characters|setenv: Too many arguments|set: Syntax Error|setenv: Syntax Error}'
      - 'set {~\w+ ?= ?\S+ [*+/-] \S+}**set: Variable name must begin with a letter'
    sample: 'setenv: Too many arguments.'
    cause: 'A value with spaces lacks its quotes, or the line has bash''s form: setenv takes no = sign. Or the name is not plain, as that of a function exported from bash.'
    fix: Write setenv NAME "value" or set name = "value", with only letters, digits and _ in the name. For a sum, write @ n = 4 * 2.
    caused_by: [shell-dialect]
  - id: csh-unclosed-block
    title: A block of a csh script never ends
    match: ['{then/endif not found|foreach: end not found|while: end not found|else: endif not found|endsw not found}']
    sample: 'then: then/endif not found.'
    cause: An endif, end or endsw is missing. csh also misses one on a last line without a line end, or before a Windows line end.
    fix: Close each if with endif, each foreach or while with end, and each switch with endsw. End the file with a line end.
  - id: csh-modifier
    title: csh takes a colon after a variable for a modifier
    match:
      - 'Bad : modifier in'
      - '^Bad substitute.$'
    sample: 'Bad : modifier in $ ''/''.'
    cause: A variable stands directly before a colon, as in $PATH:/opt/bin. Or csh reads a line for bash, such as ${NAME:-value}.
    fix: Put the name in braces, as in ${PATH}:/opt/bin. Run a script for bash with bash, and do not source it from csh.
    caused_by: [shell-dialect]
  - id: csh-word-too-long
    title: A variable is too long for csh
    match:
      - '^Word too long.'
      - 'exceeds {~\d+} characters, truncating'
    sample: Word too long.
    cause: Older csh and tcsh limit the length of a word, which PATH or a variable of the module system exceeds after many loads.
    fix: Load fewer modules, do not extend PATH again in each shell, or use bash.
  - id: csh-subscript
    title: A csh list has fewer items than the script expects
    rank: general
    match: ['Subscript out of range.$']
    without: ['{Fortran|Runtime error|forrtl}']
    sample: 'argv: Subscript out of range.'
    cause: An argument is missing, or the command that should fill the list gave nothing.
    fix: Run the script with csh -x, and check its arguments and the step before.
  - id: csh-colours
    title: tcsh cannot read LS_COLORS
    match: ['Unknown colorls variable']
    sample: Unknown colorls variable `rs'.
    cause: The variable comes from a newer dircolors, and has an entry that this tcsh does not know.
    fix: Unset LS_COLORS before starting tcsh or a csh script.
  - id: csh-label
    title: A csh script jumps to a label that it lacks
    match: ['^{label~\w+}: label not found.']
    sample: 'done: label not found.'
    detail: It looks for {label}.
    cause: The label is misspelt, comes from an argument that the script does not know, or lacks its colon.
    fix: Check the script's arguments, and put the label with a colon alone on a line.
  - id: csh-limit
    title: csh cannot read a limit
    match: ['limit: {No such limit|Improper or unknown scale factor|Bad scaling}']
    sample: 'limit: No such limit.'
    cause: limit takes a name and a value, not the options of bash's ulimit.
    fix: Write it like limit stacksize unlimited. limit alone lists the names.
