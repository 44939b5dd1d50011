version: 1
family: Lmod and Environment Modules
guides: [using-modules#what-goes-wrong]
errors:
  - id: module-file-faulty
    title: A modulefile is faulty
    rank: general
    match:
      - '{Unable to load module because of error when evaluating modulefile|Tcl command execution failed|Module ERROR:}'
      - Unable to load module because of error when evaluating
      - '{Syntax error in file:|ERROR:102:}'
      - 'Lmod has detected the following error: Unable to load module'
      - 'Please check the modulefile and especially'
      - 'lua{~[\d.]*: \S*}/modulefiles/{~\S+:\d+}: attempt to'
    sample: 'Lmod has detected the following error: Unable to load module because of error when evaluating modulefile: app/1.0'
    cause: Its code has a syntax error or failed when it ran, at the line that the message gives.
    fix: If it is yours, mend that line. Otherwise try another version of the module, and send the message to its owner or the help desk.
    explains: [shell-unclosed]
  - id: module-loop
    title: Modulefiles load each other in a circle
    match:
      - 'error when evaluating modulefile**{too many C levels|stack overflow}'
      - '{too many C levels|C stack overflow|too many nested evaluations}**{modulefile|following module(s)}'
      - 'Module ERROR: too many nested evaluations'
      - 'load storm (possibly an infinite loop)'
    sample: |-
      Lmod has detected the following error: Unable to load module because of error when evaluating modulefile:
           /opt/modulefiles/app/1.0.lua: too many C levels (limit is 200)
    cause: A module loads itself, directly or through others. A name without a version may now stand for another module than its author meant.
    fix: Load by full names after a module purge, and unset any LMOD_ variable that you added. For the site's own modules, tell the help desk.
    explains: [module-file-faulty, lmod-crash]
  - id: module-file-unreadable
    title: A file of the module tree cannot be read
    match:
      - 'ERROR:50: Cannot open file {file} for'
      - '{Lmod has detected the following error|Module ERROR}: *{couldnt read file|cannot open} {file}: {no such file|Permission denied}'
      - '{file}: Empty or non-{existent|existant} file'
      - 'no files matched glob pattern {file}*{while executing|While processing}'
    sample: 'utility.c(2263):ERROR:50: Cannot open file ''/opt/modulefiles/app/.version'' for ''reading'''
    detail: The file is {file}.
    cause: You have no permission to read it, or it is empty or has been removed. It may be one that the modulefile reads.
    fix: Look at it with ls -l, and ask its owner or the help desk to restore it or make it readable. If it is gone for good, bypass Lmod's cache with module --ignore_cache.
    explains: [module-file-faulty, shell-unclosed]
  - id: module-path-crowded
    title: A folder on MODULEPATH is not one of modulefiles
    severity: warning
    match: ['has too many non-modulefiles']
    sample: 'Lmod Warning: MODULEPATH directory: "/scratch/run" has too many non-modulefiles (149).'
    cause: module use names a folder that also holds other files, and Lmod may stop looking in it.
    fix: Keep the modulefiles in a folder of their own, and name that.
  - id: module-path-above-core
    title: MODULEPATH names the top of a hierarchy
    severity: warning
    match: ['Lmod is automatically replacing {~(?:\S+ with )?}Core/']
    sample: Lmod is automatically replacing "Core/gcc/13.2.0" with "gcc/13.2.0/openmpi/5.0.3".
    cause: A module's name begins with Core/, so Lmod was given the folder above Core. Folders then count as parts of names, and modules replace each other wrongly.
    fix: Run module unuse on that folder, and module use on its Core folder. Loading a compiler adds the rest.
    explains: [module-family-swapped, module-replaced]
  - id: module-file-variable
    title: A modulefile uses a variable that is not set
    match:
      - 'cant read {~(?:::)?}env({name~\w+}): no such variable'
      - 'cant read {name~\S+}: no such variable'
      - 'no such variable**{$env(|$::env(}{name~\w+})'
      - 'attempt to {concatenate|index} {~[^\n]*?}a {nil|boolean} value'
      - 'bad argument #{~\d[^\n]*}{got nil|got boolean}'
      - 'is not valid; a value is required'
      - 'one or more arguments are not strings'
      - 'Tcl command execution failed: {~[^\n]*}{$env(|$::env(}{name~\w+})'
      - 'Tcl command execution failed: {setenv|prepend-path|append-path|set} {~[^\n\[]*?\$\x7b?}{name~[a-z]\w*}{~[^\n\[(]*}$'
      - 'attempt to {compare nil with|compare number with nil|compare string with nil|perform arithmetic on a nil}'
      - 'should get {a value for environment variable|a valid environment variable name|an environment variable name}'
    with: ['{Lmod has detected|Lmod Warning|modulefile|Module ERROR|ERROR:102|module load|following module(s)|[string help(|[string whatis(|a value is required|arguments are not strings}']
    sample: 'Lmod has detected the following error: /opt/modulefiles/app/1.0: (app/1.0): can''t read "env(APP_ROOT)": no such variable'
    detail: '{name} has no value.'
    cause: The modulefile never defines it, or expects it from another module or from the login environment. That module is not loaded or was unloaded first, or this shell, as under cron, has a bare environment. Under Lmod, a Tcl modulefile may also not see what a module that it loads itself has set.
    fix: Load the module that sets it first, or export it. In your own modulefile, define it, escape a $ that is only text, or test for it before using it; what the file itself sets is gone while it unloads. Under Lmod, a modulefile in Lua does see it.
    explains: [shell-unclosed, module-file-faulty]
    without: ['{/libexec/|/src/}{~\w+\.lua:\d+:} {bad argument|attempt to}']
  - id: module-file-command
    title: A modulefile uses a command that this module system lacks
    match:
      - 'attempt to call a nil value (global {name~\w+})'
      - 'attempt to call global {name}'
      - 'invalid command name {name}'
      - 'requires at least Modules version'
      - 'Tcl command execution failed: {name=depends-on|family|source-sh|pushenv|always-load}'
      - 'attempt to call {a nil value (field|field} {name~\w+}'
      - 'Tcl command execution failed: {name=module-hide|module-forbid|module-tag|prereq-any|prereq-all|set-function|variant}'
      - 'Module ERROR: module: Invalid {command|option} {name}'
      - 'Module ERROR: invalid option {name} for'
      - 'Module ERROR: {module-info|uname} {name} not supported'
    with: ['{Lmod has detected|Lmod Warning|modulefile|Module ERROR|ERROR:102|module load|following module(s)|[string help(|[string whatis(|depends_on|depends-on|prepend-path|append-path|module-version}']
    sample: |-
      Lmod has detected the following error: Unable to load module:
      /opt/modulefiles/app/1.0.lua: [string "help([[..."]:16: attempt to call a nil value (global 'depends_on')
    detail: '{name} is unknown.'
    cause: The file was written for a newer release or for the other module system, has Lua in a Tcl file, or the name is misspelt.
    fix: Compare module --version with what the file was written for. Use a newer release of the module system, or correct or replace the command.
    explains: [shell-unclosed, module-file-faulty, module-prerequisite, lmod-crash]
  - id: module-file-header
    title: The file is no Tcl modulefile
    match: ['Magic cookie{~[^\n]*}missing']
    sample: 'Module ERROR: Magic cookie ''#%Module'' missing'
    cause: 'Its first line does not begin with #%Module. It may be a Lua modulefile, which only Lmod reads, a .version file, or some other file in a folder on MODULEPATH.'
    fix: 'Make #%Module the very first characters of the file, use Lmod for files that end in .lua, and keep other files off MODULEPATH.'
    explains: [module-file-faulty, module-unknown]
  - id: module-file-syntax
    title: A modulefile has a syntax error
    match:
      - '{unfinished string|unfinished long string|unexpected symbol near|syntax error near|malformed number near|invalid escape sequence|missing close-brace|missing close-bracket|extra characters after close-|wrong # args: should be}'
      - '{~\]:\d+: [^\n]*}expected{~[^\n]*} near '
      - 'ERROR:11: Usage is {setenv|prepend-path|append-path|set-alias}'
      - '{~(?:error|\)):\s}missing$'
      - 'Module ERROR: invalid bareword'
    with: ['{Lmod has detected|Unable to load module|evaluating modulefile|Module ERROR|ERROR:102|Please check the modulefile|While processing the following module}']
    sample: |-
      Lmod has detected the following error: Unable to load module because of error when evaluating modulefile: app
      /opt/modulefiles/app.lua: [string "help([[..."]:2: unfinished string near '"a'
    cause: 'A quote or bracket is not closed, a value holds spaces or a line break, or the languages are mixed: a file whose name ends in .lua must be Lua, and any other Tcl.'
    fix: Mend the line that the message gives, with quotes around such a value and in the file's own language, or send the message to the file's owner.
    explains: [shell-unclosed, module-file-faulty]
    without: ['Magic cookie']
  - id: lmod-backslash-variable
    title: Lmod cannot read a variable of your environment
    match: ['oldEnvT: Syntax error:']
    sample: 'oldEnvT: Syntax error: [string "oldEnvT = {..."]:12: invalid escape sequence near ''"\['''
    cause: To run a script for a modulefile, Lmod copies the environment into Lua. Some releases stumble over backslashes in a value, as in an exported prompt.
    fix: Unset that variable before the load, often PS1, PS3 or PS4, and tell the help desk.
    explains: [module-file-syntax]
  - id: module-file-defaults
    title: A .version or .modulerc file is faulty
    match:
      - 'Unable to parse: {~\S*}{.version|.modulerc}'
      - '{Duplicate version symbol|Badly formed module-version line|Invalid ModulesVersion}'
      - 'Symbolic version {~\S+} already defined'
      - '(file {~\S*}{/.modulerc|/.version|/modulerc} line'
      - 'Error sourcing file {~\S*}{/.modulerc|/.version}'
    sample: 'Lmod has detected the following error: Unable to parse: "/opt/modulefiles/app/.version". Aborting'
    cause: These files set default versions and aliases. This one has a syntax error, defines a name twice, or uses a command that this release does not allow there, such as module load or setenv.
    fix: 'Leave only lines such as module-version app/1.0 default after its #%Module line, or tell the file''s owner. Load modules from your shell''s start-up file or a saved collection.'
    explains: [module-file-faulty, module-file-command, module-file-variable, module-file-syntax]
  - id: module-alias-loop
    title: A module's alias or default leads back to itself
    match: ['Resolution loop on {module} detected']
    sample: 'ERROR: Resolution loop on ''app/latest'' detected'
    detail: The name is {module}.
    cause: A .modulerc or .version file makes the name stand for itself, directly or through other names.
    fix: Load a real version by its full name. The owner of that file should point the name at a modulefile that exists.
    explains: [module-file-faulty, module-unknown]
  - id: module-folder-missing
    title: A folder of modulefiles does not exist
    match:
      - 'ERROR:64: Directory {folder} not found'
      - 'ERROR:57: Error while reading directory {folder}'
      - '^ERROR: Directory {folder~\S*module\S*} not found'
    sample: 'ModuleCmd_Use.c(240):ERROR:64: Directory ''/opt/stack/modulefiles'' not found'
    detail: '{folder} cannot be read.'
    cause: The path is wrong, is a broken link, is closed to you, or is not mounted on this host. Its modules are therefore not in view.
    fix: Check it with ls -lL, and correct the module use line or the link. If it is a project's folder, ask to join its group.
    explains: [module-unknown]
  - id: module-file-helper
    title: A program, script or package that a modulefile needs is missing or fails
    match:
      - '{Lmod has detected the following error|Module ERROR}: *{couldnt execute|cant find package} {name}'
      - '{Lmod has detected the following error|Module ERROR}: *child process exited abnormally'
      - 'Tcl command execution failed: {~(?:[^\n]*\[ ?)?}exec{~\s}'
      - 'Lmod has detected the following error: Error in script {name}:'
      - 'Module ERROR: {Script|Command} {name} cannot be found'
      - 'error when evaluating modulefile**{~\]:\d+}: module {name} not found'
      - 'Tcl command execution failed: source {name}'
    sample: 'Module ERROR: couldn''t execute "lsb_release": no such file or directory'
    detail: It needs {name}.
    cause: It is not installed on this node, PATH no longer leads to it, or it ended with an error.
    fix: Run it by hand in a fresh login shell to see why. Install it, or let the modulefile's owner correct the call or put catch around it.
    explains: [module-file-faulty, shell-unclosed, module-file-variable]
  - id: module-conflict-within
    title: A modulefile loads a module that conflicts with it
    match:
      - 'ERROR: Conflicting {~\S+(?: and \S+)*} {is|are} loading'
      - 'cannot be unloaded due to a prereq**Loading {~\S+} ERROR: {~\S+} cannot be loaded due to a conflict'
      - 'Unloading {~\S+} Loading {~\S+} ERROR: Conflicting {~\S+} is loaded Loading {~\S+} ERROR: Load of requirement'
    sample: |-
      Loading impi/2021
        ERROR: Conflicting 'mpi' is loading
    cause: It needs and excludes the same module, or the one that it loads excludes its name, as when both are called mpi. A module unload or switch in a modulefile counts as a conflict. module purge does not help.
    fix: Load the inner module directly. The modulefile's owner can rename it or take the conflict, unload or switch line out.
    explains: [module-conflict, module-prerequisite, module-still-needed]
  - id: module-file-stopped
    title: The modulefile stopped its own loading
    rank: follows
    match:
      - 'ERROR: Module evaluation aborted'
      - 'invoked break outside of a loop'
    sample: |-
      Loading app/1.0
        ERROR: Module evaluation aborted
    cause: It ran break or exit, usually after a check of the host, your groups or the loaded modules.
    fix: Follow any text above this line, or read the file that module path names.
    explains: [module-error]
  - id: module-not-installed
    title: The module exists, but its software is not installed for your set-up
    rank: general
    match:
      - '{Module points to|ERROR loading module}*does not exist'
      - '{compiler|MPI|module}{~[^\n.]*}{does not appear to be built|has not been built|is not built for|was not built for}'
      - 'Lmod has detected the following error: *{is not installed|not available for this compiler|not available for the loaded}'
      - 'Lmod Error: Cannot find {~\S+} built for'
    with: ['{Lmod has detected|Lmod Error|modulecmd|modulefile|module load|loading module}']
    sample: 'Lmod has detected the following error: app/1.0 is not installed for gcc/13'
    cause: The modulefile looks for a build that fits the loaded compiler and MPI. There is none, those are not loaded yet, or the folder was removed or is not mounted here.
    fix: See with module show where it looks, and first load a compiler and MPI that it was built with. Otherwise tell the help desk.
    explains: [module-file-faulty]
  - id: module-variant
    title: The module's variant is missing or wrong
    match: ['ERROR: No value specified for variant', 'ERROR: Invalid value {~\S+} for variant', 'ERROR: Unknown variant {~\S+} specified']
    sample: "ERROR: No value specified for variant 'toolchain'"
    cause: This modulefile takes settings after its name, and allows only some names and values.
    fix: See them with module show, and write name=value after the module.
  - id: module-file-no-version
    title: A modulefile expects a version in its own name
    match: ['attempt to {concatenate|index} {~(?:a boolean value \(\w+ \w*version|\w+ \w*version \(a boolean value)}']
    sample: "/opt/modulefiles/app/gpu.lua: [string \"help([[...\"]:92: attempt to concatenate a boolean value (local 'pkgVersion')"
    cause: It was loaded by a name without a folder, so Lmod gives it no version. Mostly module use points one level too deep.
    fix: Run module use on the folder above, and load it as FOLDER/NAME.
    explains: [module-file-variable, module-file-faulty, shell-unclosed]
  - id: module-path-loop
    title: Modulefiles extend MODULEPATH in a circle
    match: ['/Spider.lua:{~\d+}: stack overflow']
    sample: |-
      /usr/bin/lua: /usr/share/lmod/lmod/libexec/Spider.lua:568: stack overflow
      stack traceback:
    cause: A modulefile adds the folder that it lies in, or one that leads back to it, and Lmod follows that without end. A compiler's module that lies among its own builds does so.
    fix: Find the folder with module unuse, and remove that modulefile or its MODULEPATH line. A newer Lmod may cope with it.
    explains: [lmod-crash, module-loop, module-file-faulty]
  - id: module-file-sourced
    title: A modulefile was read by the shell
    match:
      - '{prepend-path|append-path|module-whatis|#%Module|#%Module1.0}: {command not found|not found}'
      - '{~line \d+|: \d+}: proc: {command not found|not found}'
      - '{~line \d+}: {help([[|help([==[|whatis(|prepend_path(|depends_on(}'
      - '.lua: line {~\d+}: syntax error'
    sample: 'modulefiles/app/1.0: line 5: prepend-path: command not found'
    cause: It was sourced or run. Modulefiles are Tcl or Lua, which only the module command reads.
    fix: Run module use on its folder, and module load with its name.
    explains: [shell-not-bash, shell-lost-continuation, shell-syntax, shell-parenthesis, shell-command-not-found]
  - id: module-file-variable-name
    title: A modulefile sets a variable whose name the shell refuses
    match:
      - 'export: LMOD_FAMILY_{~\S+}: not a valid identifier'
      - '{module load|module add} {~[^\n]*\n[^\n]* \w+[-.+][\w.+-]*=\S*}: {command not found|No such file or directory}'
    sample: 'bash: export: `LMOD_FAMILY_MY-MPI'': not a valid identifier'
    cause: The name of a variable or of a family holds a hyphen or a dot, often because it is made from the package's name.
    fix: Use only letters, digits and _ in setenv and family, or tell the modulefile's owner.
    explains: [shell-assignment, shell-no-file]
