version: 1
family: Lmod and Environment Modules
guides: [using-modules#what-goes-wrong]
errors:
  - id: module-command-missing
    title: The module command is not defined in this shell
    match:
      - '{module|ml}: {command not found|not found}'
      - 'module : command not found'
      - '{command not found:|Unknown command:|Unknown command} {module|ml}{~[\s.]}'
      - Command module not found
      - '{_module_raw|_moduleraw|modulecmd}: {command not found|not found}'
      - '{module load|module purge|module add|module avail}{~[^\n:]*}: command not found'
      - '{No command module found|The program module is currently not installed|module is not recognized as}'
      - '{~(?:sh|line \d+)}: module: No such file'
      - '{Command ml not found|which: no module in}'
      - 'Command module {~[^\n]*}returned non-zero exit status 127'
      - 'module command not found$'
      - 'KeyError: {MODULESHOME|LMOD_CMD}'
      - '{MODULESHOME|LMOD_CMD}: {unbound variable|Undefined variable|parameter not set}'
    sample: '/var/spool/slurmd/job123/slurm_script: line 8: module: command not found'
    cause: module is a shell function that a login shell sets up. A script under sh, cron, ssh or a job with an empty environment does not get it. In a container or on your own machine, no module system may be installed.
    fix: 'Begin the script with #!/bin/bash -l, or source /etc/profile or the module system''s init file for your shell before the first module line. Where none is installed, take the module lines out and put the programs on PATH yourself.'
    explains: [mpi-no-program, shell-command-quoted]
  - id: module-not-a-program
    title: module is no program that another can start
    match:
      - '{No such file or directory:|Cannot run program|execvp error on file} module{~[\s:]}'
      - 'execve(): module: No such file'
      - '{env|make|nohup|xargs|failed to run command}{~(?:\[\d+\])?:?} module: No such file'
      - '{sudo|exec}: module: {command not found|not found}'
      - '{~make(?:\[\d+\])?}: module: Command not found'
    sample: 'slurmstepd: error: execve(): module: No such file or directory'
    cause: It is a shell function that changes its own shell, so srun, mpirun, make, env, sudo, a container's exec or Python's subprocess cannot run it.
    fix: Load the modules before starting that program, or run both steps in one shell that has read the module system's init file, as in bash -lc "module load NAME && COMMAND".
    explains: [mpi-no-program, module-command-missing, shell-command-not-found]
  - id: module-program-missing
    title: The module system is not at that path on this host
    match:
      - '{libexec/lmod|libexec/ml_cmd|libexec/addto|/modulecmd|modulecmd.tcl|profile.d/modules.sh|profile.d/modules.csh|profile.d/lmod.sh|profile.d/z00_lmod.sh}: {No such file or directory|not found|command not found}'
      - '/init/{bash|sh|csh|tcsh|zsh|ksh|profile|bash_completion|lmod_bash_completions}: {No such file|not found}'
      - '{no such file or directory:|couldnt read file|cannot open|cant open} {~\S*}{libexec/lmod|/modulecmd|profile.d/modules.sh}'
    sample: 'environment: line 17: /usr/share/lmod/lmod/libexec/lmod: No such file or directory'
    cause: The module function, a script or a tool's machine settings come from another host or an earlier installation. The file that they name has moved, or is not installed on this node or in this container.
    fix: 'Begin a job with #!/bin/bash -l, or correct the path: echo $MODULESHOME in a login shell shows the installation. In a container or on your own machine, load no modules, or choose the tool''s settings for that machine. If only compute nodes lack it, ask the help desk to install it there.'
    explains: [module-command-missing]
  - id: module-subcommand
    title: This module system does not have that subcommand or option
    match:
      - 'ERROR: Invalid command {command} Try module'
      - 'ERROR:{~\d+}: {command} is an unrecognized subcommand'
      - 'ERROR: {Invalid option|Unsupported option|Unexpected number of args|Missing value for}*Try module --help'
      - 'ERROR: Unexpected number of args for'
      - 'is unknown. Try {module|ml} --help'
      - 'ml error: {misplaced option|too many commands}'
      - 'ERROR:11: Usage is module command'
      - 'The command module search does not exist'
      - 'is an unrecognized subcommand'
      - 'ERROR: Invalid command {command=spider|overview}'
      - 'ERROR: Invalid option {--ignore_cache|--ignore-cache}'
      - 'ERROR: Configuration option {~\S+} does not exist'
      - 'ERROR: Valid values for configuration option'
      - 'ERROR: Unsupported option {~\S+} on {~\S+} sub-command'
    sample: |-
      ERROR: Invalid command 'spider'
        Try 'module --help' for more information.
    detail: There is no module {command} here.
    cause: 'It is misspelt or lacks its argument, or belongs to the other module system: spider and --ignore_cache are Lmod''s, and search is that of Environment Modules.'
    fix: Search with module avail, and see module help for the rest.
  - id: module-cache
    title: Lmod's cache or saved collection is damaged or out of date
    match:
      - '{Spider cache fn|module collection file is corrupt}'
      - '{/.cache/moduleT|/.cache/spiderT|/lmod/spiderT}{~\S*\.lua\S*:\d*:? [a-z]}'
      - '/libexec/Cache.lua:{~\d+}: {bad argument|attempt to}'
      - 'Did not find mpath in mA'
      - '/libexec/Cache.lua:{~\d+: in \w+ (?:l_)?}readCacheFile'
    explains: [lmod-crash, module-file-faulty]
    sample: 'Lmod has detected the following error: Spider cache fn: "/home/user/.cache/lmod/spiderT.lua" appears broken'
    cause: A file that Lmod keeps was cut short, was written by another version, or does not fit MODULEPATH. Or it was made from files that Lmod cannot handle, such as Environment Modules' own under /usr/share/Modules.
    fix: Repeat the command as module --ignore_cache load NAME. For good, delete the cache or collection that the message names, or else ~/.cache/lmod and ~/.lmod.d/.cache, and log in again. If it comes back, take the folder that spoils it off MODULEPATH with module unuse.
  - id: module-state
    title: The record of loaded modules is damaged
    match: ['Loaded environment state is inconsistent', 'module table stored in the environment is corrupt']
    sample: 'ERROR: Loaded environment state is inconsistent'
    cause: 'It is kept in variables: LOADEDMODULES and _LMFILES_, or Lmod''s _ModuleTable ones. Only some reached this shell or job, or two module systems have written them.'
    fix: Log in afresh, or unset those variables and load the modules again.
  - id: module-no-path
    title: MODULEPATH is empty, or names no folder that exists
    match:
      - '{MODULEPATH is not set|No module path defined|MODULEPATH not set}'
      - '{MODULEPATH is undefined|No directories on module search path}'
    sample: 'ERROR: No module path defined'
    cause: 'A start-up file has removed the site''s module directories, or this is no login shell: the module system''s init file alone does not set them. Lmod says the same if all its folders are missing or unreadable.'
    fix: Print $MODULEPATH, and check its folders with ls. Use a login shell (#!/bin/bash -l). Add directories that exist with module use, and never assign MODULEPATH.
    explains: [module-unknown]
  - id: lmod-path-changed
    title: MODULEPATH was changed by hand
    severity: warning
    match:
      - 'MODULEPATH has been changed in unexpected ways'
      - '{MODULEPATH has changed: run|Lmod is unable to use given MODULEPATH}'
    sample: 'Lmod Warning:  The environment MODULEPATH has been changed in unexpected ways.'
    cause: Lmod keeps its own record of the path. A script or a login shell has set the variable directly, or left an empty entry in it.
    fix: Add folders with module use, and take the export out of your start-up files.
  - id: lmod-lua
    title: Lmod's Lua cannot find its own libraries
    match:
      - 'lua{~[^\n]*}module {posix|lfs|term|strict} not found'
      - 'module {posix|lfs|posix.glob} not found'
      - '{lua module(s) are missing|You can not run Lmod without}'
      - 'error loading module {posix|lfs|term}'
      - 'no field package.preload[{posix|lfs}]'
      - 'module {posix.|bit32}{~\w*} not found'
      - '/libexec/{lmod|ml_cmd|addto|spider}:{~\d+}: module {~\S+} not found'
      - 'no file {~\S*}/lmod/libexec/{~\S+\.lua}'
    sample: '/usr/bin/lua: /usr/share/lmod/lmod/libexec/lmod:61: module ''posix'' not found:'
    cause: The luaposix or luafilesystem package, or one that it needs such as bit32, is not installed for the Lua that Lmod runs, or LUA_PATH or LUA_CPATH points to another Lua.
    fix: Unset both variables and log in again. On your own machine, install those packages; on a cluster, tell the help desk the node's name.
    explains: [lmod-crash, loader-file-damaged, loader-symbol]
  - id: lmod-crash
    title: Lmod itself has crashed
    rank: general
    match:
      - '/libexec/{~\S+\.lua:\d+:}*stack traceback:'
      - '/libexec/{~\S+\.lua:\d+:} {attempt to|bad argument|stack overflow}'
      - 'stack traceback:**/lmod/libexec/'
      - '{/MainControl.lua:|/MasterControl.lua:|/ModuleA.lua:|/modfuncs.lua:|/cmdfuncs.lua:}{~\d+}: {attempt to|bad argument}'
    with: ['lmod']
    sample: '/usr/bin/lua: /usr/share/lmod/lmod/libexec/MasterControl.lua:887: attempt to compare number with nil'
    cause: The error is in Lmod's own code. This release has a bug, as old ones often do, or met a cache, an option or a line of a modulefile that it cannot handle.
    fix: Repeat the command as module --ignore_cache load NAME, and check any modulefile that the message names. If it lasts, send the help desk the whole message and module --version, and ask for a newer Lmod.
    explains: [module-file-faulty]
  - id: lmod-site-hook
    title: The site's own addition to Lmod has crashed
    match: ['lua{~[\d.]*}: {name~\S*/sitepackage\.lua}:{~\d+}:']
    sample: '/usr/bin/lua: /opt/site/SitePackage.lua:21: variable ''False'' is not declared'
    detail: The error is in {name}.
    cause: It holds the hooks that run with every module command, and has a fault at the line given.
    fix: Send the message to the help desk. If LMOD_PACKAGE_PATH names a file of your own, mend that line.
    explains: [lmod-crash]
  - id: module-tcl
    title: The module command has picked up another Tcl
    match:
      - '{~error:\d+}: Cannot initialize TCL'
      - 'Cant find a usable init.tcl'
      - '{version conflict for package Tcl|this extension is compiled for Tcl|Tcl wasnt installed properly}'
      - 'invalid command name tcl::mathfunc::'
    sample: 'init.c(556):ERROR:161: Cannot initialize TCL'
    cause: PATH, LD_LIBRARY_PATH or TCL_LIBRARY leads to a Tcl other than the one that it was installed for, often one that Conda or an application brings.
    fix: Take that folder off the paths and unset TCL_LIBRARY, or load your modules before adding it. If you built Modules yourself, configure it with a tclsh and a Tcl library of one version.
    explains: [module-file-command, module-file-defaults, module-crash]
  - id: module-interpreter-missing
    title: The module system's Lua or Tcl is not installed
    match:
      - '{lmod|ml_cmd|addto|modulecmd|modulecmd.tcl}: {~\S*(?:lua|tclsh)[\d.]*}: bad interpreter'
      - '{libexec/lmod|libexec/addto|libexec/ml_cmd}: cannot execute: required file'
      - '{~(?:environment|sh): (?:line \d+: )?\S*}/tclsh{~[\d.]*}: No such file'
      - '{You must have lua|You must have tclsh|Unable to build Lmod without tcl.h}'
      - 'tclsh{~[\d.]*}: {not found|command not found|No such file or directory}*{Lmod has detected|Lmod Warning}'
      - '{module load|module avail|module use|module list}{~[^\n]*\n[^\n]*[\s/](?:tclsh|lua)[\d.]*}: {not found|command not found|No such file}'
      - '{modulecmd|modulecmd.tcl}: {~(?:line )?\d+: (?:exec: )?\S*}tclsh{~[\d.]*}: {not found|command not found|No such file}'
    sample: 'bash: /opt/lmod/lmod/libexec/lmod: /usr/bin/lua: bad interpreter: No such file or directory'
    cause: Lmod runs on Lua and needs tclsh for Tcl modulefiles and .modulerc files; Environment Modules runs on Tcl. This node or container lacks it, or has it at another path than the host where the module system was set up.
    fix: On your own machine, install the tcl or lua package; on a cluster, tell the help desk the node's name. Start a container with --cleanenv, and load no modules in it.
    explains: [shell-interpreter, shell-path-not-found, shell-command-not-found, shell-no-file, module-file-defaults, module-file-faulty, module-unknown]
  - id: module-library-clash
    title: The module command cannot load its own libraries
    match:
      - '{/lua|/tclsh|/modulecmd}{~[\d.]*}: {symbol lookup error|relocation error}'
      - '{/lua|/tclsh|/modulecmd}{~[\d.]*: /\S+}: version {~\S+} not found'
      - '{/lua|/tclsh|/modulecmd}{~[\d.]*}: error while loading shared libraries: {libtcl|liblua|libreadline|libtinfo|libncurses|libX11|libimf|libintlc|libsvml}'
      - 'couldnt load file {~\S*}/libtclenvmodules.so{~[^\n]*}{cannot open shared|undefined symbol|wrong ELF class|not found}'
    sample: '/usr/bin/lua: symbol lookup error: /opt/conda/lib/libreadline.so.8: undefined symbol: UP'
    cause: LD_LIBRARY_PATH or LD_PRELOAD gives the program behind module libraries that do not fit, or one that it needs is not installed on this node.
    fix: Log in afresh, unset LD_PRELOAD, and keep the folders of Conda and of the system off LD_LIBRARY_PATH. If it lasts, tell the help desk the node's name.
    explains: [loader-symbol, loader-mixed-glibc, loader-library-missing, loader-system-library, loader-compiler-library]
  - id: module-shell-type
    title: modulecmd was called without the name of a shell
    match: ['ERROR{~(?::\d+)?}: {Unknown|Unsupported} shell type']
    sample: 'init.c(379):ERROR:109: Unknown shell type ''load'''
    cause: It is the program behind the module function, and its first argument must be the shell for which it prints commands.
    fix: Use module itself, after sourcing the file in the installation's init folder that is named after your shell.
  - id: module-crash
    title: Environment Modules itself has crashed
    match:
      - '{glibc detected|Error in}{~[ *]*\S*}modulecmd'
      - '{Segmentation fault|Aborted}{~(?: \(core dumped\))? \S*}modulecmd'
      - '/modulecmd.tcl line {~\d+\)}'
      - 'Please report this issue at https://github.com/{cea-hpc|envmodules}/modules'
    sample: '*** glibc detected *** /usr/bin/modulecmd: free(): invalid next size (fast)'
    cause: Release 3.2 has memory bugs that show when modules unload each other, as in module purge, or when a path is very long. In later releases, a trace through modulecmd.tcl means a bug, or an installation that does not fit this host.
    fix: Log in afresh, and unload modules one at a time. Send the help desk the message and module --version.
    without: ['(file {~\S*}/modulefiles/']
    explains: [heap-corrupted, segmentation-fault]
  - id: module-no-hashsum
    title: Lmod cannot run the system's commands
    match: ['{Unable to compute hashsum|Unable to find HashSum program|uuidgen is not available}']
    sample: 'Lmod has detected the following error: Unable to compute hashsum.'
    cause: Saving or restoring a collection runs helpers such as sha1sum. They are not on PATH, or failed on one of the modulefiles.
    fix: Log in afresh, check that each module loads, and save the collection again.
  - id: module-output-unreadable
    title: The shell cannot run what the module command printed
    match: ['eval: line {~\d+}: {syntax error|unexpected EOF}']
    with: ['{_mlshdbg|_mlstatus|__LMOD_REF_COUNT|_ModuleTable|_moduleraw: not a function|_module_raw: not a function}', '{$|#|+} {module load|module add|ml} {~[^\n]*\n[^\n]*}eval: line']
    sample: |-
      bash: eval: line 43: syntax error near unexpected token `('
      bash: export: _moduleraw: not a function
    cause: module runs the output of a program as shell code. A value or a file name with brackets or quotes got into it, or a modulefile or preloaded library printed text of its own.
    fix: Try from an empty folder in a fresh login shell, without LD_PRELOAD. A Tcl modulefile must print with puts stderr.
    explains: [module-command-missing]
  - id: module-zsh-functions
    title: zsh cannot find its own functions
    match: [': function definition file not found']
    sample: 'zsh: compinit: function definition file not found'
    cause: FPATH lacks zsh's folders. Lmod's set-up for bash exports it for ksh, and a zsh that starts from there inherits it. A value from before an upgrade of zsh does the same.
    fix: Run unset FPATH before starting zsh. For a function of your own, add its folder to fpath.
  - id: module-counts
    title: A path variable was changed behind the module system's back
    severity: warning
    match: ['_modshare {counter|exists (}']
    sample: 'WARNING: $CLASSPATH does not agree with $CLASSPATH_modshare counter.'
    cause: Environment Modules 4 counts how many modules use each folder of a path. A script, a start-up file or a job has set or dropped the variable, and left the count.
    fix: It is mostly harmless. To be rid of it, unset the _modshare variable too, or load the modules in a fresh shell.
  - id: module-lines-joined
    title: Two commands stand on one module line
    match:
      - 'module(s) are unknown: {~(?:[\w./+-]+ )*?}{module load|load module}{~\s}'
      - 'Unable to locate a modulefile for {module|load}$'
    sample: 'Lmod has detected the following error: The following module(s) are unknown: "load" "module"'
    cause: The words module and load were taken for names of modules, as when a line break was lost in copying.
    fix: Give each command a line of its own, or write module load once before all the names.
    explains: [module-unknown, module-missing]
