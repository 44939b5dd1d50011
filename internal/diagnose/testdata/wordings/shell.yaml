"":
  - "File \"a.py\", line 3: if (-x > 1):"
  - "Loading requirement: gcc/13"
  - "Unknown user: bob"
  - "WARNING: The script tool is installed in '/home/user/.local/bin' which is not on PATH."
  - "ERROR: Dependent task build failed"
  - "Optional tools:\n   docker: not found\n   singularity: not found"
  - "  Python: not found\n  MPI: found"
  - "checking for python2... python2: not found"
  - 'Loading requirement: gcc/13 openmpi/5'
  - |-
    Currently Loaded Modulefiles:
     1) gcc/13
  - 'No Modulefiles Currently Loaded.'
  - |-
    checking for gawk... gawk
    checking for lua modules: posix
  - 'Killed 3 idle workers'
  - 'Exit status: 0'
  - 'Restoring modules from user''s default'
  - 'for f in a b; do echo "$f: not found"; done'
  - 'Checking for ELF: yes'
  - 'Lmod is a Lua based module system'
  - 'Test terminated normally'
  - 'WARNING: environment variable OMP_PLACES is not set'
  - 'Note: XDG_RUNTIME_DIR not set, defaulting to ''/tmp/runtime'''
  - '12 killed mutants of 20'
  - 'Summary: 3 done 4 killed'
  - 'Warning message: there is no package called ''foo'''
  - 'errno = 280'
  - 'echo "This script must be sourced"'
  - '# This script must be sourced'
  - '| 12 Killed | 3 running |'
  - 'Usage: please set $EDITOR to change the editor'
  - 'ccache: not found'
  - 'Warning: dot not found in PATH, skipping the graphs'
  - 'exit code 1370 of 2000 tested'
  - "Note: the compiler module must be loaded first, as the guide explains."
  - "Python 3.12.1 found at /usr/bin/python3"
  - "checking for bc... no"
  - "Loading requirement: gcc/13\nModule evaluation took 2 s"
aborted:
  - './run.ksh: line 40: 1234: Abort(coredump)'
  - './run.sh: line 4: 1234 Abort trap: 6           ./app'
argument-list:
  - 'bash: /bin/ls: Argument list too long'
conda-no-environment:
  - "DirectoryNotACondaEnvironmentError: The target directory exists, but it is not a conda environment."
  - 'EnvironmentLocationNotFound: Not a conda environment: /home/user/env'
conda-not-found:
  - "The 'mamba' command is not available in the shell /usr/bin/bash that will be used by Snakemake."
  - 'job.sh: line 9: conda: command not found'
  - 'job.sh: line 9: activate: No such file or directory'
  - 'activate: No such file or directory.'
  - "bash: __conda_exe: command not found"
conda-not-initialised:
  - 'CondaError: Run ''conda init'' before ''conda deactivate'''
  - "CommandNotFoundError: Your shell has not been properly configured to use 'conda deactivate'."
container-build-root:
  - 'FATAL:   You must be the root user, however you can use --remote or --fakeroot to build from a Singularity recipe file'
container-docker:
  - "/bin/sh: 1: docker: not found"
  - 'docker: Got permission denied while trying to connect to the Docker daemon socket'
  - ".command.run: line 262: docker: command not found"
container-no-image:
  - 'FATAL:   could not open image /home/user/app.sif: failed to retrieve path for /home/user/app.sif: lstat /home/user/app.sif: no such file or directory'
container-no-namespace:
  - 'FATAL:   while extracting app.sif: root filesystem extraction failed: ERROR  : Failed to create user namespace: user namespace disabled'
cpu-time-limit:
  - 'Cputime limit exceeded'
cray-environment-incomplete:
  - |-
    Error: A PrgEnv-* modulefile must be loaded.
    -- Check for working C compiler: /opt/cray/craype/2.3.0/bin/cc -- broken
csh-assignment:
  - "set n = 4 * 2\nset: Variable name must begin with a letter."
  - 'setenv: Variable name must contain alphanumeric characters.'
csh-colours:
  - 'Unknown colorls variable `rs''.'
csh-expression:
  - "exit: Expression Syntax."
  - "@: Assignment missing expression."
  - 'if: Badly formed number.'
  - '@: Expression Syntax.'
csh-modifier:
  - "Bad substitute."
  - 'Bad : modifier in $ (/).'
disk-full:
  - 'H5FDsec2.c line 829 in H5FD__sec2_write(): file write failed: time = Mon, filename = ''a.h5'', file descriptor = 5, errno = 28'
  - 'Error: ENOSPC: write failed'
  - 'OSError: [Errno 28]'
  - 'sqlite3.OperationalError: database or disk is full'
  - 'sort: write failed: /tmp/sortAb: No space left'
disk-quota:
  - 'cp: Fehler beim Schreiben von »a.h5«: Der zugewiesene Plattenplatz (Quota) ist überschritten'
  - 'Error: EDQUOT: unknown error, write'
  - 'Error: Unknown system error -122: Unknown system error -122, write'
  - 'bash: echo: write error: Disk quota exceeded'
  - 'file write failed: filename = ''a.h5'', file descriptor = 5, errno = 122'
  - 'cp: failed to close ''a'': Quota exceeded'
exec-format:
  - "./app: 1: Syntax error: \"(\" unexpected"
  - 'bash: ./app: cannot execute binary file: Exec format error'
file-locks:
  - 'flock: 9: Function not implemented'
  - 'sqlite3.OperationalError: database is locked'
file-missing:
  - "EnvironmentFileNotFound: '/home/user/gone.yml' file not found"
  - "Error in setwd(\"gone\") : cannot change working directory"
  - "  cannot open compressed file 'a.rds', probable reason 'No such file or directory'\nExecution halted"
  - |-
    ERROR: ld.so: object 'liba.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.
    cp: cannot stat 'in.dat': No such file or directory
  - |-
    cat: list.txt: No such file or directory
    job.sh: line 5: [: -gt: unary operator expected
file-ownership:
  - 'cp: failed to preserve ownership for ''a'': Operation not permitted'
  - 'chown: changing ownership of ''a'': Operation not permitted'
file-too-large:
  - 'Filesize limit exceeded'
header-missing:
  - 'a.c:1:10: erreur fatale: foo.h : Aucun fichier ou dossier de ce type'
  - 'a.c:1:10: 致命错误：foo.h：没有那个文件或目录'
host-out-of-memory:
  - 'Kokkos::HostSpace::allocate[ INTEL_MM_ALLOC ]( 80000000000 ) FAILED NULL'
  - 'memory allocation of 1024 bytes failed'
  - 'bash: xmalloc: cannot allocate 100 bytes'
  - 'Out of memory!'
  - 'sort: memory exhausted'
  - 'RuntimeError: DefaultCPUAllocator: can''t allocate memory: you tried to allocate 100 bytes.'
  - 'OpenBLAS error: Memory allocation still failed after 10 retries, giving up.'
java-home:
  - 'Error: JAVA_HOME is not set and could not be found.'
java-no-memory:
  - "Error occurred during initialization of VM\nCould not allocate compressed class space: 1073741824 bytes"
  - |-
    Error occurred during initialization of VM
    Could not reserve enough space for object heap
java-too-old:
  - "ERROR: Cannot find Java or it's a wrong version -- please make sure that Java 11 or later is installed"
  - "error: invalid source release: 21"
  - "error: release version 21 not supported"
  - 'java.lang.UnsupportedClassVersionError: Main has been compiled by a more recent version of the Java Runtime (class file version 61.0)'
killed:
  - "./run.sh：行 3: 1404 已杀死               ./solver"
  - "[node01:mpispawn_1][child_handler] MPI process (rank: 16, pid: 4242) terminated with signal 9 -> abort job"
  - 'RuntimeError: DataLoader worker (pid 123) is killed by signal: Killed.'
  - 'zsh: killed     ./app'
  - 'exitcode  : -9 (pid: 123)'
  - '[1]+  Killed                  ./app'
  - 'Processus arrêté'
  - '/bin/bash: line 1: 4321 Killed    app -t 8'
  - '/bin/sh: line 1:  4321 Killed'
  - |-
    run.sh: line 12: 811 Broken pipe             zcat a.gz
           812 Killed                  | sort -S 90G
  - 'xargs: app: terminated by signal 9'
  - 'make[2]: *** [Makefile:20: run] Killed'
  - |-
    Error in rule map:
    (ERR): bowtie2-align died with signal 9 (KILL)
  - 'subprocess.CalledProcessError: Command ''app'' returned non-zero exit status -9.'
  - '[1]    4711 killed     python train.py'
  - 'joblib.externals.loky.process_executor.TerminatedWorkerError: A worker process managed by the executor was unexpectedly terminated. The exit codes of the workers are {SIGKILL(-9)}'
  - './run.ksh: line 40: 1234: Killed'
  - |-
    run.sh: line 9: 811 Done    cat list
      812 Exit 125 | xargs -0 cat
      813 Killed    | build -k 35
  - 'run.sh: Line 639: 4166 has been killed    $COMMAND'
  - 'Process `A` terminated with an error exit status (137)'
  - 'ERROR: command failed with returncode -9'
limit-refused:
  - "ash: error setting limit: Operation not permitted"
  - "job.sh[1]: ulimit: 99999999: limit exceeded [Operation not permitted]"
  - '-bash: ulimit: open files: cannot modify limit: Operation not permitted'
limit-value:
  - 'bash: ulimit: : invalid number'
link-library-missing:
  - "/usr/bin/ld: cannot find -lmpi_stubs"
  - "checking if gcc static flag -static works... yes\n/usr/bin/ld: cannot find -lgsl"
  - '/usr/bin/ld : ne peut pas trouver -lfoo'
  - '/usr/bin/ld: 找不到 -lfoo'
link-undefined:
  - 'a.c:(.text+0x5): referencia a `foo'' sin definir'
  - 'a.c:(.text+0x5) : référence indéfinie vers « foo »'
lmod-crash:
  - |-
    /usr/bin/lua: /opt/lmod/libexec/MName.lua:300: attempt to index a nil value (field '?')
    stack traceback:
  - '/usr/bin/lua: /opt/lmod/libexec/../tools/string_utils.lua:90: attempt to index local ''self'' (a nil value)'
  - "/opt/lua/bin/lua: attempt to compare number with string\nstack traceback:\n [C]: in function 'math.max'\n ...3/lmod/lmod/libexec/lmod:374: in function 'main'"
  - "Lmod has detected the following error: Unable to load module: toy/0.0\n/tmp/all/toy/0.0.lua\n: /opt/lmod/6.4/libexec/modfuncs.lua:715: bad argument #2 to\n'tonumber'"
  - "Lmod has detected the following error: Unable to load module because of error\nwhen evaluating modulefile:\n .../a.lua:\n...Lmod-8.7.32/src/MainControl.lua:339: attempt to\ncall a nil value (method 'trim')"
lmod-lua:
  - 'lua: /opt/lmod/libexec/lmod:61: module ''posix'' not found:'
  - 'You can not run Lmod without:  posix'
  - |-
    /usr/bin/lua: error loading module 'posix' from file '/tmp/':
     /tmp/: cannot read file data: Is a directory
  - '/usr/bin/lua: /usr/share/lmod/lmod/libexec/addto:65: module ''posix'' not found:'
  - '/usr/bin/lua: /opt/lmod/libexec/lmod:61: module ''posix.ctype'' not found:'
  - '/usr/bin/lua: /opt/lmod/libexec/lmod:90: module ''myGlobals'' not found:'
  - '/bin/lua: /usr/share/lua/5.1/posix/init.lua:17: module ''bit32'' not found:'
lmod-path-changed:
  - 'Lmod has detected the following error: MODULEPATH has changed: run "module update" to repair.'
loader-preload:
  - |-
    ERROR: ld.so: object '/opt/lib/libxalt_init.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.
    ls: cannot access '/opt/lib/libxalt_init.so': No such file or directory
make-no-rule:
  - 'make: *** 没有规则可制作目标“all”。 停止。'
mamba-not-initialised:
  - '''micromamba'' is running as a subprocess and can''t modify the parent shell.'
module-cache:
  - 'luac: ~/.lmod.d/.cache/moduleT.x86_64_Linux.lua:13248: function or expression needs too many registers'
  - |-
    /usr/bin/lua: /opt/lmod/libexec/Cache.lua:340: bad argument #1 to 'next' (table expected, got boolean)
    stack traceback:
  - |-
    /usr/bin/lua: /opt/lmod/libexec/Cache.lua:332: attempt to index a nil value
     in function 'l_readCacheFile'
  - |-
    Lmod has detected the following error:  Unable to load module because of error when evaluating modulefile:
         /opt/modules/app/1.lua: /usr/share/lmod/lmod/libexec/ModuleA.lua:676: Did not find mpath in mA
  - "stack traceback:\n [C]: in function 'next'\n ...r/share/Lmod/libexec/Cache.lua:341: in function 'l_readCacheFile'"
module-collection:
  - "ERROR: Invalid stash index '5'"
  - 'Lmod Warning: One or more modules in your default collection have changed: "gcc".'
  - 'Lmod Warning: No collection named "gpu" found.'
  - 'Lmod Warning: The following modules were not loaded: gcc/9 openmpi/4'
  - 'Lmod Warning: You have no modules loaded because the collection "default" is empty!'
  - 'Lmod Warning:  One or more modules in your  collection have changed: "GSL".'
  - 'Lmod has detected the following error: User module collection: "a" does not exist.'
module-command-missing:
  - 'bash: _module_raw: command not found'
  - 'environment: line 1: _moduleraw: command not found'
  - 'sh: module: command not found'
  - 'module: Command not found.'
  - 'zsh:1: command not found: module'
  - 'fish: Unknown command: module'
  - 'bash: module load R: command not found'
  - 'module command not found'
  - 'job.sh: ligne 4: module : commande introuvable'
  - 'job.sh: 第 4 行： module: 未找到命令'
  - '/bin/bash: module: No such file or directory'
  - '/home/u/.bashrc: line 14: module: command not found'
  - '/bin/sh: 1: module: not found'
  - 'subprocess.CalledProcessError: Command ''module load gcc'' returned non-zero exit status 127.'
  - "module : command not found"
  - "KeyError: 'MODULESHOME'"
  - "KeyError: 'LMOD_CMD'"
module-conflict:
  - |-
    Loading gcc/9
    ERROR: Unload of conflicting gcc/8 failed
  - 'ERROR: gcc/9 is already loaded'
  - |-
    WARNING: gcc/9 cannot be loaded due to a conflict.
    HINT: Might try "module unload gcc" first.
  - |-
    Lmod has detected the following error: You can only have one MPI module loaded at a time.
    You already have impi loaded.
  - 'PrgEnv-gnu/6.0.5(12):ERROR:102: Tcl command execution failed: conflict PrgEnv-intel'
  - |-
    Lmod has detected the following error:  Cannot load module "PrgEnv-gnu" because these module(s) are loaded:
     PrgEnv-intel
  - |-
    Loading openmpi/4
      ERROR: openmpi/4 cannot be loaded due to a conflict.
        HINT: Might try "module unload intelmpi" first.
  - |-
    openmpi/4.1 conflicts with loaded module 'impi/2021'
    job.sh: line 9: solver: command not found
module-conflict-within:
  - "Unloading git/2\nLoading git/2\n  ERROR: Conflicting 'app/1' is loaded\nLoading app/1\n  ERROR: Load of requirement 'git/2' failed"
  - |-
    Loading mpi/2021
      ERROR: Conflicting 'mpi' is loading

    Loading impi/2021
      ERROR: Load of requirement 'mpi/2021' failed
  - |-
    Unloading a
      ERROR: a cannot be unloaded due to a prereq.
        HINT: Might try "module unload b" first.
    Loading b
      ERROR: b cannot be loaded due to a conflict.
module-dependency-unknown:
  - |-
    Lmod has detected the following error: The following module(s) are unknown: "a/1"
    Executing this command requires loading "a/1" which failed while processing the following module(s):
  - |-
    Loading app/2.0
      ERROR: Unable to locate a modulefile for 'gcc/9.1'
      ERROR: Load of requirement gcc/9.1 failed
  - 'Missing modules for dependencies (use --robot?): zlib/1.2.12'
module-deprecated:
  - 'Lmod Warning: This module is deprecated and will be removed.'
module-file-command:
  - "Loading app/t\n  Module ERROR: uname foo not supported\n        while executing\n    \"uname foo\"\n        (file \"/opt/w/m/app/t\" line 2)"
  - "Loading app/f\n  Module ERROR: module: Invalid command 'spider'\n        while executing\n    \"module spider x\"\n        (file \"/opt/w/m/app/f\" line 2)"
  - "Loading app/c\n  Module ERROR: module-info foo not supported\n        while executing\n    \"module-info foo\"\n        (file \"/opt/w/m/app/c\" line 2)"
  - "Loading app/b\n  Module ERROR: invalid option '--foo' for prepend-path\n        while executing\n    \"prepend-path --foo PATH x\"\n        (file \"/opt/w/m/app/b\" line 2)"
  - 'Lmod has detected the following error: /m/a/1: (a/1): invalid command name "source-sh"'
  - 'Module ERROR: invalid command name "depends-on"'
  - 'a/1(7):ERROR:102: Tcl command execution failed: depends-on zlib'
  - |-
    Module ERROR: invalid command name "bad"
        while executing
  - |-
    Lmod has detected the following error: Unable to load module because of error when evaluating modulefile: a/1
     /m/a/1.lua: [string "..."]:3: attempt to call global 'source_sh' (a nil value)
  - "app/1.0(12):ERROR:102: Tcl command execution failed: module-hide app"
  - "Lmod has detected the following error: Unable to load module because of error when evaluating modulefile:\n /m/app.lua: [string \"...\"]:7: attempt to call a nil value (field 'execute')"
module-file-defaults:
  - 'Duplicate version symbol ''default'' found'
  - "Module ERROR: can't read \"::g_moduleEvalAttempt(/home/user/.modulerc)\": no such variable\n while executing\n\"module load git\"\n(file \"/home/user/.modulerc\" line 2)"
module-file-header:
  - 'a/1.lua(0):ERROR:109: Magic cookie ''#%Module'' missing in ''/m/a/1.lua'''
  - 'Lmod has detected the following error: /m/a/1: (a/1): Magic cookie ''#%Module'' missing'
module-file-helper:
  - |-
    Module ERROR: can't find package json
     while executing
  - "app/3.1(28):ERROR:102: Tcl command execution failed: set old [exec sh -c \"which kpsewhich\"]"
  - "Lmod has detected the following error: Unable to load module because of error when evaluating modulefile:\n /m/app.lua: [string \"...\"]:1: module 'json' not found:"
  - "app/1.0(5):ERROR:102: Tcl command execution failed: source /m/common.tcl"
module-file-stopped:
  - |-
    Loading app/1.0
      ERROR: Module evaluation aborted
  - 'Lmod has detected the following error: /opt/modulefiles/app/1.0: (app/1.0): invoked "break" outside of a loop'
module-file-syntax:
  - "Loading app/v\n  Module ERROR: invalid bareword \"a\"\n    in expression \"a == b\";\n    should be \"$a\" or \"{a}\" or \"a(...)\" or ...\n        (parsing expression \"a == b\")\n        invoked from within\n    \"if {a == b} {}\"\n        (file \"/opt/w/m/app/v\" line 2)"
  - |-
    Module ERROR: missing close-brace
        while executing
  - 'Lmod has detected the following error: Unable to load module: /m/a.lua: [string "#%Module1.0..."]:1: unexpected symbol near ''#'''
  - 'Module ERROR: wrong # args: should be "setenv var val"'
  - |-
    a/1(9):ERROR:102: Tcl command execution failed: setenv A b c
    a/1(9):ERROR:11: Usage is 'setenv variable value'
  - |-
    Loading g/1
      Module ERROR: missing "
            while executing
  - "Lmod has detected the following error: /m/app/1.0: (app/1.0): wrong # args: should be \"setenv var val\""
module-file-unreadable:
  - 'Lmod has detected the following error: /m/a/1: (a/1): couldn''t read file "/m/common.tcl": no such file or directory'
  - "Lmod has detected the following error:  Unable to load module because of error when evaluating modulefile: <unknown>\n /home/user/modulefiles/app/.modulerc.lua: Empty or non-existent file"
module-file-variable:
  - "Loading app/p\n  Module ERROR: prepend-path should get a valid environment variable name\n        while executing\n    \"prepend-path \"\" x\"\n        (file \"/opt/w/m/app/p\" line 2)"
  - "Loading app/a\n  Module ERROR: prepend-path should get a value for environment variable PATH\n        while executing\n    \"prepend-path PATH\"\n        (file \"/opt/w/m/app/a\" line 2)"
  - |-
    Module ERROR: can't read "env(APP_HOME)": no such variable
        while executing
  - 'app/1.0(12):ERROR:102: Tcl command execution failed: set root $env(APP_HOME)'
  - 'Lmod has detected the following error: Unable to load module: /m/a.lua: [string "help([[..."]:9: bad argument #1 to ''find'' (string expected, got nil)'
  - 'Lmod has detected the following error: Unable to load module: /m/a.lua: [string "..."]:9: attempt to concatenate local ''root'' (a nil value)'
  - 'Lmod has detected the following error: setenv("A") is not valid; a value is required.'
  - "Lmod has detected the following error: Unable to load module because of error when evaluating modulefile:\n /m/app.lua: [string \"...\"]:7: attempt to compare nil with number"
module-folder-missing:
  - 'ModuleCmd_Avail.c(529):ERROR:57: Error while reading directory ''/m'''
module-forbidden:
  - 'ERROR: Access to module vasp/6 is denied'
  - 'ERROR: Permission denied on ''/apps/modulefiles/vasp/6'''
  - 'Lmod has detected the following error: You must be a member of the vasp group to use this module'
  - 'Lmod has detected the following error: You do not have access to this licensed software.'
module-interpreter-missing:
  - "sh: 1: /usr/bin/tclsh: not found\nLmod has detected the following error:  Unable to parse: \"/opt/modulefiles/app/.modulerc\". Aborting!"
  - 'environment: line 1: /usr/bin/tclsh: No such file or directory'
module-library-clash:
  - '/usr/bin/tclsh: error while loading shared libraries: libtcl8.6.so: cannot open shared object file: No such file or directory'
  - "ERROR: couldn't load file \"/opt/Modules/lib/libtclenvmodules.so\": libtcl8.5.so: cannot open shared object file"
module-loop:
  - 'Lmod has detected the following error: A load storm (possibly an infinite loop) detected for module: "a/1" file: "/m/a/1.lua". It was loaded more than 500 times.'
module-needs-others:
  - 'Lmod hat den folgenden Fehler erkannt: Diese Module existieren, aber können nicht wie gewünscht geladen werden: "hdf5"'
  - 'These module(s) or extension(s) exist but cannot be loaded as requested'
  - 'RuntimeError: Lmod has detected the following error: These module(s) exist but\ncannot be loaded as requested: "hdf5"\n'
  - |-
    Lmod has detected the following error: These module(s) or extension(s) exist but cannot be loaded as requested: "python/3.7"
       Try: "module spider python/3.7" to see how to load the module(s).
module-needs-version:
  - 'ERROR: Module version must be specified to load module'
module-no-defaults:
  - 'The system default contains no modules'
module-no-path:
  - 'Lmod Warning: MODULEPATH is undefined.'
  - 'Lmod has detected the following error: module avail is not possible. MODULEPATH is not set or not set with valid paths.'
  - 'ERROR:165: ''MODULEPATH'' not set'
module-not-a-program:
  - "make: module: Command not found"
  - "FileNotFoundError: [Errno 2] No such file or directory: 'module': 'module'"
  - 'FileNotFoundError: [Errno 2] No such file or directory: ''module'''
  - 'slurmstepd: error: execve(): module: No such file or directory'
  - "sudo: module: command not found"
module-not-installed:
  - |-
    ERROR loading module app/1.0
    Module points to path /opt/app/1.0/gcc which does not exist
  - |-
    modulecmd python load app/1.0 failed with message:
    The combination of compiler and MPI does not appear to be built yet
  - 'Lmod Error: Cannot find app built for gnu version: 5.2.0'
module-not-listed:
  - |-
    No module(s) or extension(s) found!
    If the avail list is too long consider trying:
  - |-
    No modules found!
    Use "module spider" to find all possible modules.
module-output-unreadable:
  - |-
    -bash: eval: line 30: syntax error near unexpected token `('
    -bash: eval: line 30: `__LMOD_REF_COUNT_PATH=/mnt/c/Program Files (x86)/a; export'
  - |-
    $ module load app
    -bash: eval: line 1: unexpected EOF while looking for matching `''
module-prerequisite:
  - 'cray-mpich/7.6.0 requires craype/1.00 or later'
  - 'The following dependent module(s) are not currently loaded: zlib/1.2.11 (required by: hdf5/1.10)'
  - |-
    Loading hdf5/1.10
    ERROR: Requirement openmpi is not loaded
  - 'craype-mic-knl requires cce/8.4 or later, intel/14.0 or later, or gcc/5.1 or later'
  - 'hdf5/1.8(9):ERROR:102: Tcl command execution failed: prereq openmpi'
  - 'Lmod has detected the following error: Please load a compiler before this module.'
  - |-
    Lmod has detected the following error: Cannot load module "netcdf/4". At least one of these module(s) must be loaded:
     intel gcc
  - |-
    Lmod Warning:
    ------
    The following dependent module(s) are not currently loaded: a/1 (required by: b/1)
  - "Error: hdf5/1.10 requires a compiler module to be loaded first."
module-program-missing:
  - '/bin/sh: 1: /usr/bin/modulecmd: not found'
  - 'job.sh: line 3: /etc/profile.d/modules.sh: No such file or directory'
  - '/usr/share/Modules/init/tcsh: No such file or directory.'
  - 'couldn''t read file "/usr/share/Modules/libexec/modulecmd.tcl": no such file or directory'
  - 'bash: /opt/modules/init/bash_completion: No such file or directory'
module-replaced:
  - |-
    The following have been reloaded with a version change:
      1) GCCcore/10.2.0 => GCCcore/11.2.0
module-state:
  - |-
    ERROR: Loaded environment state is inconsistent
    LOADEDMODULES=a b
    _LMFILES_=
module-sticky:
  - |-
    Unloading core/1
    ERROR: Unload of sticky module skipped
  - |-
    Unloading core/1
    ERROR: Unload of super-sticky module skipped
module-still-needed:
  - |-
    Unloading a/1
      ERROR: Dependent b/1 is loaded
  - "Unloading a\n  ERROR: Reload of dependent b failed"
module-subcommand:
  - "ERROR: Valid values for configuration option 'auto_handling' are: 0 1"
  - "ERROR: Configuration option 'foo' does not exist"
  - |-
    ERROR: Invalid option '--ignore_cache'
    Try 'module --help' for more information.
  - |-
    Option: "--foo" is unknown.
    Try module --help for usage.
  - 'ml error: misplaced option: "--force"'
  - 'ERROR: Unexpected number of args for ''load'' command'
  - 'cmdModule.c(166):ERROR:11: Usage is ''module command  [arguments ...] '''
  - 'The command "module search" does not exist. To list all possible modules execute:'
  - 'ERROR: Invalid command ''spider'''
  - 'ModuleCmd.c(166):ERROR:104: ''spider'' is an unrecognized subcommand'
  - |-
    ERROR: Invalid command 'laod'
      Try 'module --help' for more information.
module-swap-failed:
  - 'ERROR: No loaded version found for ''gcc'' module'
  - 'Lmod has detected the following error:  Swap failed.'
  - "ERROR: Unload of switched-off gcc/12 failed"
module-tcl:
  - |-
    application-specific initialization failed: Can't find a usable init.tcl in the following directories:
     /usr/lib/tcl8.6
  - 'version conflict for package "Tcl": have 8.6.8, need exactly 8.6.13'
  - "ERROR: invalid command name \"tcl::mathfunc::max\"\n while executing\n \"tcl::mathfunc::max [expr {1}] 0\"\n (procedure \"displayElementList\" line 58)"
module-toolchains-mixed:
  - "The following dependent module(s) are not currently loaded: GCCcore/11.3.0 (required by: GCC/11.3.0)\nThe following have been reloaded with a version change:\n  1) GCCcore/11.3.0 => GCCcore/12.3.0"
  - 'Lmod has detected the following error: A different version of the ''GCC'' module is already loaded (see output of ''ml'').'
module-unknown:
  - 'Lmod has detected the following error: The load_any function failed because it could not find any of the following modules : gcc intel'
  - 'Lmod Warning: Failed to find the following module(s): "gcc/4.9" in your MODULEPATH'
  - 'ModuleCmd_Load.c(213):ERROR:105: Unable to locate a modulefile'
  - 'Lmod a détecté l''erreur suivante : Le ou les module(s) suivants sont inconnus: "gcc/4"'
  - 'Lmod Warning: Did not find: gcc/4.8'
  - |-
    Lmod has detected the following error:  The following module(s) are unknown: "anaconda3"

    /var/spool/slurmd/job1/slurm_script: line 12: conda: command not found
  - |-
    ERROR: Unable to locate a modulefile for 'cuda/11.2'
    job.sh: line 9: nvcc: command not found
  - |-
    # Lmod has detected the following error: The following module(s) are
    # unknown: "ohpc"
  - 'Lmod has detected the following error: The following module(s) are'
module-variant:
  - 'ERROR: Unknown variant ''mpi'' specified'
mpi-not-found:
  - 'job.sh: Zeile 13: mpiexec: Kommando nicht gefunden.'
  - 'which: no mpirun in (/usr/bin)'
  - 'zsh: command not found: mpirun'
  - 'Command ''mpicc'' not found, but can be installed with:'
nfs-busy:
  - 'rm: cannot remove ''a/.nfs000000001'': Device or resource busy'
no-display:
  - "In x11() : unable to open connection to X11 display ''\nExecution halted"
  - 'X11 forwarding request failed on channel 0'
no-internet:
  - 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://channel.example.org/a>'
  - 'urllib.error.URLError: <urlopen error [Errno -2] Name or service not known>'
no-sudo:
  - 'error: This command has to be run with superuser privileges (under the root user on most systems).'
  - 'Error: This command has to be run under the root user.'
  - 'You need to be root to perform this command.'
  - 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'
open-files:
  - 'Fortran runtime error: Cannot open file ''a.dat'': Too many open files'
path-too-long:
  - 'OSError: [Errno 36] File name too long: ''a'''
perl-mixed:
  - "perl: symbol lookup error: /opt/perl5/auto/List/Util/Util.so: undefined symbol: Perl_xs_apiversion_bootcheck"
  - 'ListUtil.c: loadable library and perl binaries are mismatched (got handshake key 0xdb00080, needed 0xde00080)'
  - 'Perl lib version (5.26.2) doesn''t match executable ''/usr/bin/perl'' version (5.16.3)'
perl-module-missing:
  - 'Can''t locate Bio/SeqIO.pm in @INC (you may need to install the Bio::SeqIO module) (@INC contains: /usr/lib64/perl5) at run.pl line 3.'
permission-denied:
  - "forrtl: Access is denied.\nforrtl: severe (38): error during write, unit 7, file C:\\Program Files\\run.log"
  - 'bash: cd: /root: Permission denied'
  - 'mkdir: cannot create directory ‘/data’: Permission denied'
process-limit:
  - |-
    pmix_progress_thread_start failed
    --> Returned value -1 instead of PMIX_SUCCESS
  - 'OpenBLAS blas_thread_init: pthread_create: Resource temporarily unavailable'
  - 'OpenBLAS blas_thread_init: RLIMIT_NPROC 256 current, 256 max'
  - 'java.lang.OutOfMemoryError: unable to create new native thread'
  - 'runtime: failed to create new OS thread (have 5 already; errno=11)'
  - 'fatal: unable to create thread: Resource temporarily unavailable'
  - |-
    terminate called after throwing an instance of 'std::system_error'
    what():  Resource temporarily unavailable
  - 'No more processes.'
  - '/bin/sh: 1: Cannot fork'
  - 'shell request failed on channel 0'
  - 'sh: 1: Cannot fork'
program-busy:
  - 'bash: ./app: Text file busy'
  - "bash: ./job.sh: /bin/bash: bad interpreter: Text file busy"
python-2-script:
  - "ModuleNotFoundError: No module named 'cPickle'"
  - "    except IOError, e:\n          ^\nSyntaxError: invalid syntax"
  - |-
    print "hello"
    SyntaxError: Missing parentheses in call to 'print'. Did you mean print("hello")?
python-environment-missing:
  - '.command.run: line 3: /usr/bin/activate: No such file or directory'
python-module-missing:
  - '/usr/bin/python3: No module named pip'
python-not-writable:
  - 'ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: ''/usr/local/bin/pip'''
  - 'PermissionError: [Errno 13] Permission denied: ''/usr/lib/python3.6/site-packages/a-1.dist-info'''
python-too-old:
  - "ImportError: cannot import name 'Literal' from 'typing' (/usr/lib/python3.7/typing.py)"
  - "TypeError: __init__() got an unexpected keyword argument 'capture_output'"
  - "    raise ValueError(f\"bad {name}\")\n          ^\nSyntaxError: invalid syntax"
  - "    print(\"a\", file=sys.stderr)\n          ^\nSyntaxError: invalid syntax"
  - "    def run(a: int):\n          ^\nSyntaxError: invalid syntax"
  - "    if (n := len(a)) > 1:\n          ^\nSyntaxError: invalid syntax"
  - 'TypeError: ''type'' object is not subscriptable'
  - 'TypeError: unsupported operand type(s) for |: ''type'' and ''NoneType'''
  - |-
    print(f"x {y}")
                      ^
    SyntaxError: invalid syntax
  - 'ERROR: Package ''app'' requires a different Python: 3.6.8 not in ''>=3.9'''
r-not-writable:
  - "Error: ERROR: no permission to install to directory ‘/opt/r-base/lib/R/library’"
  - |-
    Warning in install.packages("x") :
      'lib = "/usr/lib64/R/library"' is not writable
r-package-missing:
  - "Error in read_data(\"a.h5\") : Please install hdf5r to read HDF5 files"
  - 'Error in library(Seurat) : there is no package called ‘Seurat’'
scheduler-not-found:
  - "cluster.sh: line 5: bsub: command not found"
  - '/usr/bin/which: no sbatch in (/usr/bin:/bin)'
  - 'FileNotFoundError: [Errno 2] No such file or directory: ''sbatch'''
  - 'Command ''qsub'' not found, but can be installed with:'
  - 'zsh: command not found: sbatch'
  - 'java.io.IOException: Cannot run program "sbatch" (in directory "/work"): error=2, No such file or directory'
  - 'bash: sacct: command not found'
  - 'RuntimeError: Could not detect "srun", are you indeed on a slurm cluster?'
  - 'Command ''sbatch job.sh'' returned non-zero exit status 127.'
  - "qsub : command not found"
segmentation-fault:
  - '段错误 (核心已转储)'
  - './run.ksh: line 40: 1234: Memory fault(coredump)'
  - 'subprocess.CalledProcessError: Command ''app'' returned non-zero exit status -11.'
  - |-
    *** caught segfault ***
    address (nil), cause 'memory not mapped'
  - 'Process `A` terminated with an error exit status (139)'
shell-arithmetic:
  - "Division by 0."
  - "job.sh: 1: shift: Illegal number: x"
  - "job.sh: line 1: shift: x: numeric argument required"
  - "job.sh: 1: printf: abc: expected numeric value"
  - "job.sh: line 1: 10#: invalid integer constant (error token is \"10#\")"
  - "job.sh: line 1: 1=2: attempted assignment to non-variable (error token is \"=2\")"
  - "job.sh: line 1: 2**-1: exponent less than 0 (error token is \"1\")"
  - "job.sh:1: division by zero"
  - "job.sh: 1: arithmetic expression: division by zero: \"1/0\""
  - "job.sh:1: math recursion limit exceeded: x"
  - "job.sh: 1: Illegal number: x"
  - "job.sh: line 1: x: expression recursion level exceeded (error token is \"x\")"
  - "job.sh:1: bad floating point constant"
  - "job.sh: 1: return: Illegal number: abc"
  - "job.sh: 1: exit: Illegal number: abc"
  - "job.sh: line 1: exit: abc: numeric argument required"
  - "job.sh: line 1: divide by zero"
  - "job.sh: line 1: 1/0: divide by zero"
  - "job.sh: line 1: 1+: more tokens expected"
  - '(standard_in) 1: syntax error'
  - 'expr: syntax error'
shell-assignment:
  - "#!/bin/bash\nDATE = date +%F\njob.sh: line 2: DATE: command not found"
  - "$ CC = gcc make\nbash: CC: command not found"
  - 'activate:export:70: not valid in this context: /opt/env'
  - "job.sh:export:1: not an identifier: 1a"
  - "job.sh: 1: =1: not found"
  - "job.sh: line 1: $1: cannot assign in this way"
  - "job.sh[1]: export: =: is not an identifier"
  - 'job.sh: line 3: =4: command not found'
  - 'job.sh: line 3: =/home/user/run: No such file or directory'
  - 'job.sh: 3: export: : bad variable name'
  - 'zsh:1: bad assignment'
  - 'job.sh: line 3: my-var=1: command not found'
  - "job.sh: line 2: OUT=/scratch/run: No such file or directory"
shell-awk-program:
  - |-
    awk: cmd. line:1: {print $}
    awk: cmd. line:1:         ^ syntax error
shell-bash-too-old:
  - |-
    a.sh: line 4: syntax error near unexpected token `;'
    a.sh: line 4: `  old) ;&'
  - "job.sh: line 3: syntax error near unexpected token `&'\njob.sh: line 3: `make |& tee log'"
  - "job.sh: line 3: mapfile: -d: invalid option"
  - "job.sh: line 3: [: -v: unary operator expected"
  - 'job.sh: line 3: ${name,,}: bad substitution'
  - 'job.sh: line 3: mapfile: command not found'
  - |-
    run.sh: line 3: conditional binary operator expected
    run.sh: line 3: syntax error near `X'
    run.sh: line 3: `if [[ -v X ]]; then'
  - |-
    run.sh: line 3: syntax error near unexpected token `>'
    run.sh: line 3: `app &>> log'
  - "job.sh: line 5: files[@]: unbound variable"
shell-binary-as-script:
  - './app: 1: ./app: Syntax error: word unexpected (expecting ")")'
  - './app: line 1: ELF: command not found'
shell-bracket-space:
  - 'job.sh: line 3: [[1: command not found'
shell-command-not-found:
  - '''cmake'' is not recognized as an internal or external command,'
  - "/home/user/.bashrc: line 12: pyenv: command not found\nError in rule map:"
  - 'nohup: failed to run command ''app'': No such file or directory'
  - 'run.sh: line 3: exec: java: not found'
  - 'job.sh: ligne 2: app : commande introuvable'
  - 'job.sh[12]: app: not found [No such file or directory]'
  - 'bash: app: command not found...'
  - '/bin/sh: app: not found'
  - 'job.sh: line 1: readelf: command not found'
  - 'job.sh: line 1: elfdump: command not found'
  - '/var/spool/slurm/d/job5/slurm_script: line 20: gmx_mpi: command not found'
  - |-
    /bin/bash: line 1: fastqc: command not found
    (exited with non-zero exit code)
  - 'sh: 1: samtools: not found'
  - 'zsh: command not found: gfortran'
  - 'app: Command not found.'
  - '/bin/sh: line 1: time: command not found'
  - 'bash: line 1: exec: app: not found'
  - 'Can''t exec "samtools": No such file or directory at run.pl line 20.'
  - 'java.io.IOException: Cannot run program "bwa": error=2, No such file or directory'
  - |-
    File "/usr/lib/python3.9/subprocess.py", line 1821, in _execute_child
        raise child_exception_type(errno_num, err_msg, err_filename)
    FileNotFoundError: [Errno 2] No such file or directory: 'samtools'
  - 'job.sh: line 12: app: command not'
  - |-
    raise child_exception
    OSError: [Errno 2] No such file or directory
  - 'ERROR: Could not find executable ''app'' in PATH'
  - 'Error: app not found in $PATH.'
shell-command-quoted:
  - 'zsh: no such file or directory: ./solver -n 3'
  - "bash: line 1: python run/a.py: No such file or directory"
  - "job.sh:1: command not found: ls -l"
  - "job.sh: 1: exec: ls -l: not found"
  - "job.sh: line 1: exec: ls -l: not found"
  - 'bash: ls -l: command not found'
shell-crlf:
  - "/bin/sh: 0: Illegal option -\r\n"
  - ': not a valid identifier'
  - ': invalid option nameet: pipefail'
  - '/usr/bin/env: ‘bash\r’: No such file or directory'
  - 'job.sh: line 2: $''\r'': command not found'
  - 'job.sh: line 3: syntax error near unexpected token `$''do\r'''''
  - '/usr/bin/env: ''python3\r'': No such file or directory'
  - 'bash: ./a.sh: /bin/sh^M: mauvais interpréteur: Aucun fichier ou dossier de ce type'
  - 'job.sh: 2: job.sh: : not found'
  - '-bash: ./a.sh: /bin/sh^M: bad interpreter: No such file or directory'
  - |-
    a.sh: line 5: $'\r': command not found
    a.sh: line 30: syntax error: unexpected end of file
  - 'sleep: invalid time interval ‘1\r’'
  - 'job.sh:1: command not found: ^M'
  - '''un.sh: line 3: syntax error near unexpected token `$''{'
  - |-
    : invalid optione 2: set: -
    set: usage: set [-abefhkmnptuvxBCHP] [-o option-name] [--] [arg ...]
  - 'python: can''t open file ''/scratch/train.py\r'': [Errno 2] No such file or directory'
  - '")syntax error: invalid arithmetic operator (error token is "'
  - ': integer expression expected'
  - 'ERROR: Unable to locate a modulefile for ''gcc/9\r'''
  - ': command not found 2:'
  - |-
    ['python', 'train.py', '\r'] exits with return code = 2
    job.sh: line 3: --epochs: command not found
  - 'job.sh: 2: \r: not found'
  - ": invalid optiont: -\nset: usage: set [-abefhkmnptuvxBCHP] [-o option-name] [--] [arg ...]"
shell-data-as-command:
  - "job.sh: line 18: CLIP:adapters.fa:2:30:10: command not found"
  - 'sh: line 1: +.fasta: command not found'
shell-empty-command:
  - 'sh: : command not found'
  - "unsetenv: Too few arguments."
  - "source: Too few arguments."
  - "nohup: missing operand\nTry 'nohup --help' for more information."
  - "job.sh:source:1: not enough arguments"
  - 'job.sh: line 5: : No such file or directory'
  - 'mkdir: missing operand'
  - 'mkdir: cannot create directory ‘’: No such file or directory'
  - "/bin/sh: line 1: None: command not found"
  - ".command.sh: line 2: null: command not found"
  - "/bin/sh: 1: None: not found"
  - "bash: None/bin/app: No such file or directory"
  - "job.sh: line 4: cd: None: No such file or directory"
shell-expansion:
  - "job.sh: line 2: syntax error: bad substitution"
  - 'job.sh: line 4: ${a b}: bad substitution'
  - 'zsh:1: bad substitution'
  - 'job.sh: line 3: ${a.b}: bad substitution'
shell-exported-function:
  - |-
    env.sh: line 5: syntax error near unexpected token `('
    env.sh: line 5: `export BASH_FUNC_module()=x'
shell-first-line:
  - "job.sh: line 1: \ufeff#!/bin/bash: No such file or directory"
  - 'job.sh: line 1: !/bin/bash: No such file or directory'
  - "./job.sh: line 1: $'\\357\\273\\277#!/bin/bash': command not found"
  - "job.sh: line 1: $'\\377\\376#': command not found"
shell-folder-gone:
  - "make: getcwd: No such file or directory\nmake: *** No targets specified and no makefile found.  Stop."
  - 'Could not chdir to home directory /home/user: No such file or directory'
  - |-
    cwd = os.getcwd()
    FileNotFoundError: [Errno 2] No such file or directory
shell-history:
  - '/bin/bash: Event not found.'
  - 'bash: !": event not found'
shell-html-escapes:
  - 'job.sh: line 2: gt: command not found'
shell-interpreter:
  - "bash: ./x: /opt/apps/tools/v2/tclsh8.5: bad interpreter: No such file or directory"
  - "bash: ./x: /opt/apps/R/4.1/bin/R: bad interpreter: No such file or directory"
  - 'bash: ./compile: /bin/csh: bad interpreter: No such file or directory'
  - 'zsh: ./a.py: bad interpreter: /usr/bin/python: no such file or directory'
  - 'bash: /opt/env/bin/pip: /opt/old/bin/python3.6: bad interpreter: No such file or directory'
  - 'bash: ./a.pl: /usr/local/bin/perl: bad interpreter'
  - |-
    Failed to execute process './run.sh'. Reason:
    The file './run.sh' specified the interpreter '/bin/csh', which is not an executable command.
  - "bash: ./tool: /opt/apps/tool/1.0/bin/nrniv: bad interpreter: No such file or directory"
shell-interpreter-options:
  - '/usr/bin/env: python3 -u: No such file or directory'
shell-locale:
  - "During startup - Warning messages:\n1: Setting LC_CTYPE failed, using \"C\" "
  - '-bash: warning: setlocale: LC_ALL: cannot change locale (en_US.UTF-8)'
  - 'perl: warning: Falling back to the standard locale ("C").'
shell-lost-continuation:
  - '/bin/sh: 1: -gencode: not found'
  - 'settings.sh: line 35: -L/opt/mkl/lib: No such file or directory'
  - "zsh: command not found: --input"
shell-missing-mark:
  - 'bash: fg: %: no such job'
  - 'bash: $: command not found'
  - "job.sh: line 2: #SBATCH: command not found"
  - "bash: %: command not found"
shell-name-as-command:
  - 'job.sh: line 3: SLURM_JOB_ID: command not found'
  - "bash: PATH: command not found"
shell-no-file:
  - "job.sh: 1: .: nope: not found"
  - "job.sh: line 1: can't create gone/a.log: nonexistent directory"
  - "job.sh: line 1: can't open gone: no such file"
  - "job.sh: .: line 1: can't open './gone.sh': No such file or directory"
  - "job.sh[1]: gone/a.log: cannot create [No such file or directory]"
  - "job.sh[1]: cd: gone: [No such file or directory]"
  - 'job.sh: 4: .: cannot open env.sh: No such file'
  - 'cd: no such file or directory: /scratch/a'
  - 'zsh:cd:1: no such file or directory: run'
  - 'sh: 0: Can''t open job.sh'
  - 'env.csh: No such file or directory.'
  - '/var/spool/slurmd/job5/slurm_script: line 9: ./app: No such file or directory'
  - '-bash: cd: run: No such file or directory'
  - 'job.sh: 3: cd: can''t cd to /scratch/run'
  - 'job.sh: line 4: logs/a.log: No such file or directory'
  - 'job.sh: 4: cannot create logs/a.log: Directory nonexistent'
  - 'job.sh: 4: cannot open in.txt: No such file'
  - 'Can''t open perl script "run.pl": No such file or directory'
  - 'Fatal error: cannot open file ''run.R'': No such file or directory'
  - 'Error: Unable to access jarfile picard.jar'
  - './run.ksh[12]: .: /opt/env.sh: cannot open [No such file or directory]'
  - |-
    run.sh: line 33: config-app: No such file or directory
    run.sh: line 53: /step.sh: No such file or directory
  - 'job.sh: line 5: /home/user/my data/in.txt: No such file or directory'
  - '/path/to/run.sh: line 4: /path/to/data/in: No such file or directory'
  - "awk: fatal: can't open source file `/opt/app/scripts/a.awk' for reading (No such file or directory)"
shell-no-match:
  - "job.sh:1: no matches found: a(1).txt"
  - "job.sh:1: bad pattern: a[1"
  - "job.sh: line 1: no match: *.zz"
  - "gzip: *.fastq.gz: No such file or directory"
  - 'ls: cannot access ''*.fq'': No such file or directory'
  - 'rm: No match.'
shell-no-terminal:
  - 'TERM environment variable not set.'
  - 'Warning: no access to tty (Bad file descriptor).'
shell-not-bash:
  - 'source: Too many arguments.'
  - 'activate.d/tools.sh:4: parse error near `]]'''
  - "job.sh: line 75: syntax error near unexpected token `else'\njob.sh: line 75: `else if( \"$a\" == \"b\" ) then'"
  - "job.sh: line 2: syntax error near unexpected token `exit'\njob.sh: line 2: `if (\"$a\" == \"\") exit 1'"
  - "job.sh: line 1: onintr: command not found"
  - "job.sh: line 1: syntax error near unexpected token `echo'\njob.sh: line 1: `if ( -e a ) echo b'"
  - "job.sh: line 2: goto: command not found"
  - "job.sh: line 1: alias: ll: not found\njob.sh: line 1: alias: ls -l: not found"
  - "job.sh: line 1: syntax error near unexpected token `$a'\njob.sh: line 1: `switch ($a)'"
  - "job.sh: line 1: syntax error near unexpected token `('\njob.sh: line 1: `set a = (1 2)'"
  - "Ambiguous input redirect."
  - "job.sh:1: a: assignment to invalid subscript range"
  - "job.sh:1: == not found"
  - "job.sh: line 1: alias: a: not found\njob.sh: line 1: alias: b: not found"
  - "job.sh: 1: readonly: Illegal option -f"
  - "job.sh:read:1: -p: no coprocess"
  - "job.sh: 1: m[/a/b]=1: not found"
  - "job.sh: 1: m[a.b]=1: not found"
  - "job.sh: line 1: syntax error: unexpected \"(\""
  - "./run.sh: 1: Syntax error: \"(\" unexpected"
  - "/bin/sh: 1: Syntax error: \"(\" unexpected"
  - 'Invalid null command.'
  - 'Ambiguous output redirect.'
  - 'Badly placed ()''s.'
  - 'Missing name for redirect.'
  - 'OMP_NUM_THREADS=4: Command not found.'
  - 'ulimit: Command not found.'
  - |-
    for: Command not found.
    i: Undefined variable.
  - 'set: Variable name must begin with a letter.'
  - 'job.sh: line 3: foreach: command not found'
  - 'job.sh: line 3: limit: command not found'
  - 'job.sh: line 3: endif: command not found'
  - 'job.sh: 2: export: Illegal option -f'
  - 'job.sh: 4: read: Illegal option -a'
  - 'job.sh: 4: let: not found'
  - 'zsh: command not found: shopt'
  - 'Missing ].'
  - '/usr/bin/.: Permission denied.'
  - 'setup.csh: line 12: syntax error: unexpected end of file'
  - 'sh: 1: Syntax error: Bad fd number'
  - 'job.sh: 3: Bad substitution'
  - 'job.sh: 4: trap: ERR: bad trap'
  - 'job.sh: 8: list+=a: not found'
  - |-
    if: Expression Syntax.
    then: Command not found.
  - 'env.sh:3: = not found'
  - 'env.sh:read:3: bad option: -a'
  - 'a.sh: 12: a.sh: Syntax error: "(" unexpected (expecting "fi")'
  - 'sh: 1: Syntax error: redirection unexpected'
  - '[[: Command not found.'
  - 'job.sh: 1: i++: not found'
  - |-
    job.sh: line 1: syntax error near unexpected token `('
    job.sh: line 1: `set path = (a b)'
  - 'Missing ''}''.'
  - "install.sh: 23: install.sh: Syntax error: \"}\" unexpected"
  - "/etc/profile[119]: .[368]: .[402]: .[460]: local: not found [No such file or directory]"
  - "-bash: set: -g: invalid option\n-bash: /usr/share/Modules/init/fish: line 6: syntax error near unexpected token `('"
  - "bash: endif: command not found"
  - "job.sh: line 3: typeset: -Z: invalid option"
  - "job.sh: 3: exec: -a: not found"
  - "/opt/env.sh:12: bad substitution"
  - "job.sh: 4: BASH_SOURCE: parameter not set"
  - "job.sh: 4: ulimit: too many arguments"
  - "-bash: /opt/lmod/init/zsh: line 20: syntax error near unexpected token `('"
  - "bash: /home/user/.cshrc: line 20: syntax error: unexpected end of file"
  - "bash: /opt/modules/init/tcsh: line 20: syntax error near unexpected token `else'"
  - "read: 41: Illegal option -d"
  - "/opt/app/setup.bash:.:8: No such file or directory: /home/user/setup.sh"
  - "setenv: not found"
  - "/bin/sh: 0: Illegal option -l"
  - "run.sh: 5: [: -v: unexpected operator"
  - "run.sh: 12: arithmetic expression: expecting primary: \"i++\""
  - "run.sh: 12: [: Illegal number: {1..10}"
  - "run.sh: 12: trap: SIGUSR1: bad trap"
  - "run.sh: 12: kill: Illegal option -S"
shell-not-executable:
  - '/work/bin/plot.r: Permission denied'
  - 'job.sh: line 3: step.run: Permission denied'
  - "align.pl: Permission denied"
  - "job.sh:1: permission denied: ./d"
  - 'zsh: permission denied: ./run.sh'
  - './run.sh: Permission denied.'
  - 'sh: 1: ./run.sh: Permission denied'
  - 'zsh:1: permission denied: ./x'
  - 'job.sh: line 33: ../run.py: Permission denied'
  - '/bin/sh: ./a.out: Permission denied'
  - 'make: execvp: ./gen.sh: Permission denied'
  - 'sudo: ./install.sh: command not found'
  - '/bin/bash: /opt/app/bin/run: Permission denied'
  - './run.ksh[12]: ./app: cannot execute [Permission denied]'
  - |-
    raise child_exception_type(errno_num, err_msg, err_filename)
    PermissionError: [Errno 13] Permission denied: './run.sh'
  - 'java.io.IOException: Cannot run program "/opt/app/run.sh": error=13, Permission denied'
  - 'Can''t exec "./run.sh": Permission denied at run.pl line 20.'
  - '/home/user/bin/app: Permission denied.'
  - 'fish: The file “./run.sh” is not executable by this user'
  - |-
    raise child_exception
    OSError: [Errno 13] Permission denied
  - 'job.sh: line 4: bin/app: Permission denied'
shell-not-sourced:
  - 'Error: activate must be sourced. Run ''source activate envname'''
  - 'This script must be sourced, not executed.'
shell-other-language:
  - './a.py: line 1: import: command not found'
  - 'import: unable to open X server `'' @ error/import.c/ImportImageCommand/369.'
  - './a.py: line 3: from: command not found'
  - './a.py: line 5: syntax error near unexpected token `('''
shell-other-tools:
  - "find: unrecognized: -printf\nBusyBox v1.35.0 (Debian 1:1.35.0-4+deb12u1+b1) multi-call binary."
  - 'awk: line 2: function gensub never defined'
  - |-
    sed: unrecognized option: z
    BusyBox v1.22.1 multi-call binary.
  - |-
    awk: sort.awk:15: fatal: 3 is invalid as number of arguments for asorti
    job.sh: line 5: [: -ne: unary operator expected
  - "sort: unrecognized option '--parallel=8'"
  - "zcat: can't stat: a.gz (a.gz.Z): No such file or directory"
  - "sed: -i may not be used with stdin"
shell-output-denied:
  - 'job.sh: line 3: /logs/a.log: Permission denied'
shell-parenthesis:
  - 'bash: syntax error near unexpected token `('''
  - 'bash: erreur de syntaxe près du symbole inattendu « ( »'
shell-path-at-root:
  - "./run.sh: line 16: /util/util.sh: No such file or directory"
  - "Error: Unable to access jarfile /app.jar"
  - "./Allrun: 3: .: Can't open /bin/tools/RunFunctions"
  - "./Allrun: line 5: /bin/tools/RunFunctions: No such file or directory"
  - 'job.sh: line 28: //run.123.log: Read-only file system'
  - "job.sh: line 3: /scripts/run.sh: No such file or directory"
shell-path-lost:
  - |-
    Command 'ls' is available in '/bin/ls'
    The command could not be located because '/bin' is not included in the PATH environment variable.
  - |-
    job.sh: line 9: mkdir: command not found
    job.sh: line 10: date: command not found
  - '/usr/bin/env: ''bash'': No such file or directory'
  - 'ls: Command not found.'
  - "/usr/bin/bash: line 1: dircolors: command not found\n/usr/bin/bash: line 1: lesspipe: command not found"
  - "job.sh: 3: dirname: not found"
  - "job.sh: line 3: sleep: command not found"
  - "bash: sed: No such file or directory"
shell-path-not-found:
  - '/bin/sh: 6: ./compile: not found'
  - 'run.sh: 14: run.sh: ./app: not found'
  - 'env/bin/app: not found'
  - '/opt/app/bin/solver: Command not found'
shell-path-placeholder:
  - 'bash: /path/to/venv/bin/activate: No such file or directory'
  - "job.sh: line 9: {params.tool}: command not found"
  - "job.sh: line 9: @PYTHON@: command not found"
shell-path-spaces:
  - 'job.sh: line 3: cd: /mnt/c/Program: No such file or directory'
  - "run.sh: line 3: export: `Files2/app': not a valid identifier"
  - "cd : too many arguments"
shell-path-spool:
  - 'python: can''t open file ''/var/spool/slurmd/job12/train.py'': [Errno 2] No such file or directory'
shell-path-unexpanded:
  - 'job.sh: line 5: $/data/run.sh: No such file or directory'
  - 'FileNotFoundError: [Errno 2] No such file or directory: ''~/data/a.txt'''
shell-posix-mode:
  - |-
    a.sh: line 3: syntax error near unexpected token `<'
    a.sh: line 3: `while read a; do :; done < <(ls)'
  - |-
    a.sh: line 3: syntax error near unexpected token `('
    a.sh: line 3: `diff <(ls a) <(ls b)'
  - 'a.sh: line 3: `my-func'': not a valid identifier'
  - "/var/spool/sge/node1/job_scripts/123: line 23: syntax error near unexpected token `<'"
  - "line 8: `done < <(ls)'"
shell-redirect:
  - "/opt/w/*: Ambiguous."
  - 'job.sh: line 4: $out: ambiguous redirect'
shell-startup-output:
  - 'Received message too long 1416128883'
shell-status-127:
  - "mpiexec detected that one or more processes exited with non-zero status, thus causing\nthe job to be terminated.\n  Exit code:    127"
  - 'Process `A` terminated with an error exit status (127)'
shell-syntax:
  - "while: Too few arguments."
  - "job.sh: line 1: syntax error: arithmetic expression required\njob.sh: line 1: syntax error: `((i=0;i<3))'"
  - "job.sh: 4: Syntax error: \"}\" unexpected (expecting \"fi\")"
  - "job.sh: line 1: syntax error: unexpected \"fi\""
  - 'zsh: parse error near `done'''
  - 'job.sh: line 4: syntax error in conditional expression'
  - 'a.sh: line 8: syntax error near unexpected token `done'''
  - "./run.sh: 12: ./run.sh: Syntax error: \"fi\" unexpected"
shell-test:
  - 'binary operator expected'
  - "job.sh:[:1: argument expected"
  - "job.sh: 1: [: closing paren expected"
  - "job.sh: line 1: [: `)' expected, found ]"
  - "job.sh:1: parse error: condition expected: 1"
  - "job.sh:[:1: too many arguments"
  - "job.sh:[:1: ']' expected"
  - "job.sh: line 1: unexpected EOF while looking for `]]'"
  - "job.sh:1: parse error: condition expected: a"
  - "job.sh: line 1: unexpected argument `]]' to conditional binary operator"
  - "job.sh:1: unknown condition: -f"
  - "job.sh: line 1: unexpected argument `]]' to conditional unary operator"
  - "ash: 1: unknown operand"
  - 'job.sh: 4: [: Illegal number: abc'
  - 'a.sh: line 8: [: too many arguments'
  - 'dash: 1: [: -eq: unexpected operator'
shell-test-equals:
  - './run.sh: 12: [: x86_64: unexpected operator'
  - 'dash: 1: [: unexpected operator'
  - "test: 32: x: unexpected operator"
shell-time-missing:
  - "sh: 1: time: not found"
  - '/usr/bin/time: Command not found.'
shell-too-few-arguments:
  - "job.sh:shift:1: shift count must be <= $#"
  - "No arg for -a option"
  - "job.sh: option requires an argument -- a"
  - "job.sh: line 1: 1: usage"
  - "job.sh[1]: shift: 3: bad number"
  - 'run.sh: line 3: $1: unbound variable'
  - 'run.sh: line 9: shift: 2: shift count out of range'
shell-unclosed-block:
  - "job.sh: syntax error at line 2: `then' unmatched"
  - 'job.sh: 20: Syntax error: end of file unexpected (expecting "fi")'
  - 'a.sh: line 80: syntax error: unexpected end of file'
shell-unclosed-quote:
  - "Newline in variable index."
  - "job.sh:2: closing brace expected"
  - "job.sh: 1: Syntax error: Missing '}'"
  - "job.sh: 2: Syntax error: Missing '))'"
  - "job.sh: syntax error at line 1: `\"' unmatched"
  - 'Unmatched ".'
  - |-
    job.sh: line 3: unexpected EOF while looking for matching `''
    job.sh: line 9: syntax error: unexpected end of file
shell-unset-variable:
  - 'build.sh: line 4: GRID_DIR: Please set GRID_DIR'
  - 'run.sh: 3: CASE: must be set'
  - 'job.sh: 3: FOO: parameter not set'
  - 'job.sh: line 3: FOO: parameter null or not set'
  - 'LD_LIBRARY_PATH: Undefined variable.'
  - 'MANPATH: Undefined variable.'
shell-variable-required:
  - 'ERROR: APP_HOME is not set'
  - 'The default cluster module cannot be determined. Please set $SITE_MODULE.'
shell-web-page:
  - 'line 1: payload:allShortcutsEnabled:false: command not found'
  - './app: line 1: Not: command not found'
  - 'install.sh: line 1: 404:: command not found'
slurm-limit-not-passed:
  - 'slurmstepd: error: Can''t propagate RLIMIT_NOFILE of 65536 from submit host: Operation not permitted'
ssh-key-permissions:
  - |-
    WARNING: UNPROTECTED PRIVATE KEY FILE!
    Permissions 0644 for 'id_rsa' are too open.
    user@host: Permission denied (publickey).
ssh-refused:
  - 'Received disconnect from 1.2.3.4 port 22:2: Too many authentication failures'
ssh-unreachable:
  - 'ssh: connect to host login port 22: Connection timed out'
  - 'ssh: Could not resolve hostname login: Name or service not known'
  - 'kex_exchange_identification: read: Connection reset by peer'
stack-limit:
  - 'Fatal Python error: Cannot recover from stack overflow.'
temporary-folder:
  - "Exception in thread \"main\" java.io.IOException: No such file or directory\n\tat java.base/java.io.UnixFileSystem.createFileExclusively(Native Method)\n\tat java.base/java.io.File.createTempFile(File.java:2170)"
  - "FATAL:   Unable to create build: failed to create build parent dir: stat /home/user/gone: no such file or directory"
  - 'bash: cannot create temp file for here-document: No such file or directory'
typographic-characters:
  - 'job.sh: line 4: $''\302\240'': command not found'
  - 'job.sh: line 4: $''\342\200\213'': command not found'
watch-limit:
  - 'Error: ENOSPC: System limit for number of file watchers reached'
openmp-variable:
  - "OMP: Warning #234: OMP_NUM_THREADS: Invalid symbols found. Check the value \"\"."
typographic-dash:
  - "execvp error on file –np (No such file or directory)"
  - "ifort: error #10236: File not found:  '–qopenmp'"
  - "job.sh: line 4: –np: command not found"
two-openmp-runtimes:
  - "OMP: Hint This means that multiple copies of the OpenMP runtime have been linked into the program."
container-bad-image:
  - "FATAL:   container creation failed: image driver mount failure: image driver squashfuse_ll instance exited with error: squashfuse_ll exited: Something went wrong trying to read the squashfs image."
container-bind:
  - "FATAL:   container creation failed: mount hook function failure: mount /home/user/data->/home/user/data error: while mounting /home/user/data: mount source /home/user/data doesn't exist"
container-path:
  - "FATAL:   failed to set working directory: chdir /nowhere: no such file or directory"
java-class-missing:
  - "Exception in thread \"main\" java.lang.NoClassDefFoundError: D\n\tat M.main(M.java:1)\nCaused by: java.lang.ClassNotFoundException: D"
java-bad-jar:
  - "no main manifest attribute, in m.jar"
java-option:
  - "Error occurred during initialization of VM\nToo small maximum heap"
  - "Error occurred during initialization of VM\nInitial heap size set to a larger value than the maximum heap size"
  - "Unrecognized option: --foo\nError: Could not create the Java Virtual Machine."
  - "Unrecognized VM option 'MaxPermSize=1g'"
perl-too-old:
  - "List::Util version 9 required--this is only version 1.62 at -e line 1."
perl-too-new:
  - "Experimental keys on scalar is now forbidden at -e line 1."
conda-no-gpu:
  - "LibMambaUnsatisfiableError: Encountered problems while solving:\n  - nothing provides __cuda needed by cu-1-0\nCould not solve for environment specs\nThe following package could not be installed\n└─ cu =* * is not installable because it requires\n   └─ __cuda =* *, which is missing on the system."
conda-old-system:
  - "LibMambaUnsatisfiableError: Encountered problems while solving:\n  - nothing provides __glibc >=2.99 needed by g-1-0\nCould not solve for environment specs\nThe following package could not be installed\n└─ g =* * is not installable because it requires\n   └─ __glibc >=2.99 *, which is missing on the system."
conda-conflict:
  - "LibMambaUnsatisfiableError: Encountered problems while solving:\n  - nothing provides b >=2 needed by a-1-0\nCould not solve for environment specs\nThe following package could not be installed\n└─ a =* * is not installable because it requires\n   └─ b >=2 *, which does not exist (perhaps a missing channel)."
pip-no-package:
  - "ERROR: Could not find a version that satisfies the requirement b==9 (from versions: 1, 2)\nERROR: No matching distribution found for b==9"
pip-conflict:
  - "ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts"
shell-read-only:
  - "set: $a is read-only."
  - "job.sh: line 1: f: readonly function"
  - "job.sh: 1: unset: a: is read only"
  - "job.sh:1: read-only variable: a"
  - "job.sh: 1: a: is read only"
  - "job.sh: line 1: a: is read only"
shell-no-clobber:
  - "f.txt: File exists."
  - "job.sh: line 1: can't create nx.sh: File exists"
  - "job.sh[1]: nx.sh: file already exists [File exists]"
shell-folder-as-command:
  - "./app: Is a directory"
  - "job.sh:1: is a directory: d"
  - "job.sh: 1: cannot create d: Is a directory"
  - "job.sh: line 1: source: ./d: is a directory"
  - "job.sh: line 1: /tmp: cannot execute [Is a directory]"
shell-outside-function:
  - "break: Not in while/foreach."
  - "job.sh:break:1: not in while, until, select, or repeat loop"
  - "job.sh: local: line 1: not in a function"
shell-sed-expression:
  - "sed: bad option in substitution expression"
container-tool-missing:
  - 'exec: "singularity": executable file not found in $PATH'
  - "/bin/sh: 1: singularity: not found"
  - "env: ‘singularity’: No such file or directory"
  - "/bin/bash: singularity: command not found"
  - "env: 'apptainer': No such file or directory"
python-not-found:
  - "run.sh: 14: run.sh: python: not found"
  - "env: python: No such file or directory"
  - "/usr/bin/env: ‘python’: No such file or directory"
  - "/usr/bin/env: 'python': No such file or directory"
  - "bash: python: command not found"
  - "/bin/sh: 1: python2: not found"
shell-strict-setup:
  - "/opt/app/bin/GMXRC: line 13: shell: unbound variable"
  - "/opt/env/etc/conda/activate.d/a.sh: line 5: ADDR2LINE: unbound variable"
  - "/opt/conda/etc/conda/activate.d/activate-binutils_linux-64.sh: line 65: ADDR2LINE: unbound variable"
  - "/opt/lmod/init/bash: line 16: __lmod_vx: unbound variable"
  - "venv/bin/activate: line 57: PS1: unbound variable"
  - "/etc/bashrc: line 12: BASHRCSOURCED: unbound variable"
module-path-loop:
  - "/opt/lua/bin/lua: ...v/lmod/lmod/libexec/Spider.lua:374: stack overflow\nstack traceback:\n ...v/lmod/lmod/libexec/Spider.lua:374: in upvalue 'l_build_parentT_helper'"
module-crash:
  - "can't read \"::command\": no such variable\n while executing\n\"if {$::command eq {clear}} {\n (procedure \"initPager\" line 50)\n (file \"/opt/modules/libexec/modulecmd.tcl\" line 9624)"
container-work-folder:
  - "INFO:    Convert SIF file to sandbox...\n/bin/bash: .command.sh: No such file or directory"
  - "/bin/bash: line 0: cd: /home/user/work/b1/0123456789abcdef: No such file or directory\n/bin/bash: .command.stub: No such file or directory"
shell-task-command:
  - "/usr/bin/bash: line 3: mapper: command not found\nError in rule map:"
  - ".command.sh: line 5: bins.py: command not found"
shell-extended-pattern:
  - "job.sh: line 17: syntax error near unexpected token `('\njob.sh: line 17: `merge all.las part.+([[:digit:]]).las'"
module-zsh-functions:
  - "zsh:1: url-quote-magic: function definition file not found"
shell-interpreter-cut:
  - "bash: /data/group/projects/analysis/pipeline/.snakemake/conda/0123456789abcdef0123450c2fe3ede9/bin/tool: /data/group/projects/analysis/pipeline/.snakemake/conda/0123456789abcdef012345: bad interpreter: No such file or directory"
link-loop:
  - "bash: /opt/env/bin/pip: /opt/env/bin/python: bad interpreter: Too many levels of symbolic links"
shell-utility-missing:
  - "job.sh: line 4: bc: command not found"
  - "job.sh: line 4: realpath: command not found"
module-file-sourced:
  - "/opt/modulefiles/app/1.0: line 5: prepend-path: command not found"
  - "modulefiles/app.lua: line 1: syntax error near unexpected token `[['\nmodulefiles/app.lua: line 1: `help([['"
  - "modulefiles/app: line 3: proc: command not found\nmodulefiles/app: line 8: module-whatis: command not found"
module-withdrawn:
  - "Lmod has detected the following error: \napp/1.0: This module has been replaced by app/1.1"
  - "Lmod has detected the following error: \napp/1.0: These modules have been relocated to another stack."
shell-own-name:
  - "ERROR: setup.sh could NOT self-locate App installation"
  - "ERROR: must cd where/app/is before calling . bin/thisapp.sh for this version of bash!"
module-file-faulty:
  - "lua: /opt/lmod/modulefiles/counter/count:15: attempt to perform arithmetic on local 'a' (a nil value)\nstack traceback:"
module-by-path:
  - "Lmod has detected the following error:  The following module(s) are unknown: \"/opt/app/modulefiles/app\""
module-spider-parents:
  - "This module can only be loaded through the following modules:\n gcc/9 openmpi/4"
shell-merge-markers:
  - "job.sh: line 3: syntax error near unexpected token `<<<'\njob.sh: line 3: `<<<<<<< HEAD'"
shell-read-by-python:
  - "  File \"<stdin>\", line 1\n    python train.py\n           ^\nSyntaxError: invalid syntax"
  - "  File \"job.sh\", line 3\n    module load python\n           ^\nSyntaxError: invalid syntax"
module-counts:
  - "WARNING: LD_LIBRARY_PATH_modshare exists ( /opt/lib:1 ),\n but LD_LIBRARY_PATH doesn't. Environment is corrupted."
  - "WARNING: $CLASSPATH does not agree with $CLASSPATH_modshare counter. The\n following directories' usage counters were adjusted to match."
shell-interpreter-denied:
  - "bash: ./x: /home/user/conda/envs/app/: bad interpreter: Permission denied"
shell-placeholder:
  - "job.sh: line 4: syntax error near unexpected token `<'\njob.sh: line 4: `for f in <files>; do'"
module-lines-joined:
  - "ERROR: Unable to locate a modulefile for 'module'"
shell-runtime-folder:
  - "mkdir: cannot create directory '/run/user/1000': Permission denied"
python-home:
  - "  File \"/opt/python/lib/python3.6/site.py\", line 177\n    file=sys.stderr)\n          ^\nSyntaxError: invalid syntax"
  - "AssertionError: SRE module mismatch"
python-too-new:
  - "ERROR: Package 'flow' requires a different Python: 3.12.15 not in '<3.10'"
  - "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"
  - "ImportError: cannot import name 'Mapping' from 'collections' (/usr/lib/python3.10/collections/__init__.py)"
python-numpy-too-new:
  - "AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead."
python-part-missing:
  - "WARNING: pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available."
shell-no-user-name:
  - "FATAL:   Couldn't determine user account information: user: unknown userid 51234"
easybuild-modules-tool:
  - "ERROR: pattern '.*lmod' (based on modules tool 'Lmod') not found in defined 'module' function."
shell-loop-word:
  - "job.sh: 5: Syntax error: word unexpected (expecting \"in\")"
  - "job.sh: 5: Syntax error: word unexpected (expecting \"do\")"
shell-ascii-locale:
  - "RuntimeError: Click will abort further execution because Python 3 was configured to use ASCII as encoding for the environment."
shell-substring:
  - "job.sh:1: substring expression: -3 < 1"
  - "job.sh: line 1: -5: substring expression < 0"
shell-assignment-as-command:
  - "FATAL:   \"A=1\": executable file not found in $PATH"
  - "slurmstepd: error: execve(): OMP_NUM_THREADS=4: No such file or directory"
  - "nohup: failed to run command 'A=1': No such file or directory"
  - "timeout: failed to run command 'A=1': No such file or directory"
  - "nice: 'A=1': No such file or directory"
  - "job.sh:1: command not found: A=1"
  - "job.sh: 1: exec: A=1: not found"
  - "job.sh: line 1: exec: A=1: not found"
shell-option:
  - "job.sh: line 1: shopt: foo: invalid shell option name"
  - "job.sh: line 1: set: -y: invalid option\nset: usage: set [-abefhkmnptuvxBCEHPT] [-o option-name] [--] [-] [arg ...]"
  - "job.sh:set:1: no such option: foo"
  - "job.sh: line 1: set: foo: invalid option name"
shell-no-process:
  - "kill: Arguments should be jobs or process id's."
  - "job.sh: 1: kill: No such job: %3"
  - "job.sh: line 1: kill: %3: no such job"
  - "job.sh:wait:1: pid 1234567 is not a child of this shell"
  - "job.sh: line 1: wait: pid 1234567 is not a child of this shell"
  - "job.sh: 1: kill: Usage: kill [-s sigspec | -signum | -sigspec] [pid | job]... or\nkill -l [exitstatus]"
  - "kill: usage: kill [-s sigspec | -n signum | -sigspec] pid | jobspec ... or kill -l [sigspec]"
  - "job.sh:kill:1: illegal pid: abc"
  - "job.sh: 1: kill: Illegal number: abc"
  - "job.sh: line 1: kill: abc: arguments must be process or job IDs"
shell-signal-name:
  - "job.sh:trap:1: undefined signal: FOO"
  - "trap: FOO: bad trap"
  - "job.sh: line 1: trap: FOO: invalid signal specification"
  - "job.sh:kill:1: unknown signal: SIGFOO\njob.sh:kill:1: type kill -l for a list of signals"
  - "job.sh: line 1: kill: FOO: invalid signal specification"
shell-no-job-control:
  - "job.sh: line 1: fg: no job control"
shell-no-folder-back:
  - "popd: Directory stack empty."
  - "job.sh: line 1: cd: OLDPWD not set"
  - "job.sh:popd:1: directory stack empty"
  - "job.sh: line 1: popd: directory stack empty"
shell-no-home:
  - "Unknown user: nobodyx."
  - "job.sh: line 1: cd: HOME not set"
  - "job.sh:1: no such user or named directory: nobodyx"
  - "job.sh: line 1: cd: ~nobodyx: No such file or directory"
shell-not-a-function:
  - "job.sh: line 1: export: nofn: not a function"
shell-indirect:
  - "job.sh: line 1: x y: invalid variable name"
  - "job.sh: line 1: zz: invalid indirect expansion"
shell-array:
  - "job.sh: line 1: a: bad array subscript"
  - "job.sh: line 1: m: bad array subscript"
  - "job.sh: line 1: m[]: bad array subscript"
  - "job.sh: line 1: declare: a: cannot convert indexed to associative array"
  - "job.sh: line 1: a[1]: cannot assign list to array member"
shell-null-byte:
  - "job.sh: line 1: warning: command substitution: ignored null byte in input"
shell-descriptor:
  - "job.sh: line 1: read: 7: invalid file descriptor: Bad file descriptor"
  - "job.sh:1: 7: bad file descriptor"
  - "job.sh: 1: 7: Bad file descriptor"
  - "job.sh: line 1: 7: Bad file descriptor"
shell-printf-format:
  - "job.sh: 1: printf: Illegal option -a"
  - "job.sh: line 1: printf: -a: invalid option\nprintf: usage: printf [-v var] format [arguments]"
  - "job.sh: 1: printf: Illegal option --"
  - "job.sh: line 1: printf: --: invalid option\nprintf: usage: printf [-v var] format [arguments]"
  - "job.sh:printf:1: %y: invalid directive"
  - "job.sh: 1: printf: %y: invalid directive"
  - "job.sh: line 1: printf: `y': invalid format character"
  - "job.sh:printf:1: %: invalid directive"
  - "job.sh: 1: printf: missing format character"
  - "job.sh: line 1: printf: `%': missing format character"
shell-script-option:
  - "job.sh: illegal option -- b"
shell-recursion:
  - "./job.sh:1: job table full or recursion limit exceeded"
csh-limit:
  - "limit: Improper or unknown scale factor."
  - "limit: No such limit."
csh-label:
  - "foo: label not found."
module-bad-name:
  - "Lmod has detected the following error: The following module(s) are illegal:\n__a\nLmod does not support modulefiles that start with two or more underscores"
  - "ERROR: No module name defined in argument '-x'"
  - "ERROR: Invalid empty module name"
  - "ERROR: No variant name defined in argument '=1'"
  - "ERROR: No module name defined in argument '+x'"
  - "ERROR: Invalid version specifier '1:2:3'"
  - "Loading app/s\n  ERROR: Invalid empty module name\n  ERROR: Load of requirement  failed"
  - "Loading app/j\n  Module ERROR: No module name defined in argument '--foo'\n        while executing\n    \"module load --foo a\"\n        (file \"/opt/w/m/app/j\" line 2)"
module-name-split:
  - "Lmod has detected the following error: The following module(s) are unknown: \"3.9\""
  - "Lmod has detected the following error: The following module(s) are unknown:\n\"app/a,app/b\""
  - "Lmod has detected the following error: The following module(s) are unknown:\n\"1.0\""
  - "ERROR: Unable to locate a modulefile for 'app/a,app/b'"
module-file-variable-name:
  - "bash: line 1: LMOD_FAMILY_A-B=lu: command not found\nbash: line 2: export: `LMOD_FAMILY_A-B': not a valid identifier\nbash: line 3: LMOD_FAMILY_A-B_VERSION=f: command not found\nbash: line 4: export: `LMOD_FAMILY_A-B_VERSION': not a valid identifier"
module-requirement-failed:
  - |-
    Loading app/1
      ERROR: Load of requirement mpi/2 failed
launcher-not-found:
  - 'map.sh: line 108: mpirun.lsf: command not found'
  - 'zsh: command not found: jsrun'
intel-classic-gone:
  - '''ifort'' is not recognized as an internal or external command,'
  - 'zsh: command not found: icc'
  - |-
    CMake Error at CMakeLists.txt:7 (project):
      The CMAKE_CXX_COMPILER:

        icpc

      is not a full path and was not found in the PATH.
oneapi-not-found:
  - 'Command ''ifx'' not found, did you mean:'
sdk-not-found:
  - 'FileNotFoundError: [Errno 2] No such file or directory: ''nvfortran'''
csh-unclosed-block:
  - 'breaksw: endsw not found.'
  - 'switch: endsw not found.'
