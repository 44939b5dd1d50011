version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: install-prefix
    title: The installation goes to a folder that is not yours
    match:
      - '{Maybe need administrative privileges|file cannot create directory}'
      - '{cannot create regular file|cannot create directory} /{usr|opt}*Permission denied'
      - 'file INSTALL cannot {copy file|set permissions|make directory|duplicate symlink|set modification time}'
      - 'install: cannot {remove|change permissions of} /{usr|opt}'
      - '{Could not open file for write in copy operation|file problem creating directory:|file failed to create directory:|file failed to open for writing (Permission denied):} /usr/{~(?:local/)?(?:bin|lib|include|share|etc)}'
      - '{cp|install|mkdir|ln|mv}: {~(?:cannot \w+ (?:\w+ )*?)?}/usr/{~(?:local/)?(?:bin|lib|include|share|man)\S*}: {Permission denied|Read-only file system}'
    without: ['{Disk quota exceeded|No space left on device}']
    sample: |-
      CMake Error at cmake_install.cmake:46 (file):
        file cannot create directory: /usr/local/lib.  Maybe need administrative privileges.
    cause: You cannot write to the installation prefix. The default is /usr/local, where only administrators can.
    fix: 'Configure with a prefix of your own: -DCMAKE_INSTALL_PREFIX or --prefix, with a folder under your home. For a plain Makefile, try make install PREFIX=DIR. Make any folder of your own under your home or project space.'
    explains: [cmake-unwritable, permission-denied, read-only]
  - id: make-separator
    title: A Makefile line does not start with a tab
    match: ['{~\*} missing separator']
    without: ['ifneq must be followed by whitespace']
    sample: 'Makefile:4: *** missing separator.  Stop.'
    cause: Commands in a rule must begin with a tab, and copying from a web page turns tabs into spaces.
    fix: Replace the spaces at the start of that line with one tab. If the line is no command of a rule, it is text that make cannot read, such as the rest of a broken line or another make's syntax.
  - id: make-stray-tab
    title: A Makefile line starts with a tab outside any rule
    match: ['{~\*} {recipe commences before first target|commands commence before first target}']
    sample: 'Makefile:4: *** recipe commences before first target.  Stop.'
    cause: make takes it for a command. Often it continues a list whose line above has lost its backslash, or is indented inside an ifeq.
    fix: End the line above with a backslash and nothing after it, or indent this one with spaces.
  - id: make-recursive-variable
    title: A make variable is defined by itself
    match: ['{~\*} Recursive variable']
    sample: 'Makefile:3: *** Recursive variable ''CFLAGS'' references itself (eventually).  Stop.'
    cause: With a plain =, its value is expanded at each use, so it cannot contain its own name.
    fix: Append with +=, or assign with := instead. On the command line, let the shell expand it.
  - id: make-unclosed
    title: A bracket or a conditional in the Makefile is not closed
    match: ['{~\*} {unterminated variable reference|unterminated call to function|missing endif}']
    sample: 'Makefile:9: *** missing ''endif''.  Stop.'
    cause: 'A $( lacks its ), or an ifeq or ifdef its endif. A # hides the rest of its line.'
    fix: Close it. For endif, the line named is only the end of the file.
  - id: make-syntax
    title: make cannot read a line of the Makefile
    match: ['{~\*} {target pattern contains no|multiple target patterns|mixed implicit and normal rules. Stop|empty variable name}']
    sample: 'Makefile:90: *** target pattern contains no ''%''.  Stop.'
    cause: Often a variable in that line holds a colon or a space, as a path or a list of paths can, or is empty, or a line was broken in copying. Since 3.82, make also refuses an old rule that has targets with and without %.
    fix: Print the variables of the line named, and build in a path without spaces or colons. Split a mixed rule in two.
  - id: make-file-as-target
    title: A makefile's name was taken for a target
    match: ['Nothing to be done for {name~(?:\S*/)?(?:makefile[._-][\w.-]*\w|[\w.-]+\.mk)}{~\.?}$']
    sample: 'make: Nothing to be done for ''Makefile.gnu''.'
    cause: Without -f, make only checks that the file is up to date, and builds nothing.
    fix: Put -f before the name.
    commands: ['make -f {name}']
  - id: make-failed
    title: A command of the build failed
    rank: follows
    match:
      - '{make|make[1]|make[2]|make[3]|make[4]|make[5]}: {~\*+} [*] Error'
      - '{ninja: build stopped|ninja: error: rebuilding build.ninja|Configuring incomplete, errors occurred}'
    sample: 'make: *** [Makefile:12: app] Error 1'
    cause: This line only reports that a command failed. The cause is that command's own message, further up.
    fix: Run the build again without -j, and paste the output from the first error on.
  - id: configure-compiler
    title: The compiler failed configure's test
    rank: follows
    match:
      - 'compiler cannot create executables'
      - '{fails sanity check|cannot compute suffix of object files|cannot compute suffix of executables}'
      - 'configure: error: {Could not|cannot} {run|compile} a simple {C|Fortran}'
      - 'checking whether the {C|C++|Fortran} compiler works... no$'
    without: ['config.status: creating']
    sample: 'configure: error: C compiler cannot create executables'
    cause: The compiler is missing or refuses one of the flags, or what it builds does not run here, as when a library is not on LD_LIBRARY_PATH. The message is in config.log.
    fix: Check that the compiler in CC, CXX or FC is installed or loaded, and builds a small file with your flags. Then paste the lines of config.log that follow the failed check.
    explains: [configure-failed, configure-library]

  - id: configure-cannot-run
    title: configure's test program was built, but does not start
    rank: follows
    match: ['cannot run {C|C++|Fortran|Fortran 77} compiled programs']
    without: ['config.status: creating']
    sample: 'configure: error: cannot run C compiled programs.'
    cause: Most often a shared library, of the compiler or named in LIBS, is not on LD_LIBRARY_PATH. Otherwise the program is for another processor, or the folder is mounted noexec.
    fix: Add each folder that you gave with -L, and the compiler's own, to LD_LIBRARY_PATH. For a cross build, give --host. config.log has the loader's message.
    explains: [configure-failed, configure-library, configure-compiler]
  
  - id: configure-blas
    title: The BLAS or LAPACK that was named to configure does not link
    rank: general
    match: ['configure: error: user supplied {BLAS|LAPACK} library {~[^\n]*}does not work']
    sample: 'configure: error: user supplied BLAS library "-lblas" does not work'
    cause: The option must hold the whole link line. MKL is several libraries, and a static BLAS also needs the Fortran runtime.
    fix: Give the folder with -L and every library, such as -lmkl_rt, or -lopenblas -lgfortran, in one pair of quotes. config.log has the linker's message.
    explains: [configure-failed, configure-library]
  - id: configure-failed
    title: configure stopped at a requirement
    rank: general
    match: ['configure: error:']
    sample: 'configure: error: this platform is not supported'
    cause: A library or feature that the package needs is missing, or its test program did not build.
    fix: Find the failed test near the end of config.log. Load the library, or name its folders in CPPFLAGS and LDFLAGS.

  - id: configure-succeeded
    title: This is the log of a configure that succeeded
    severity: info
    match: ['^configure: exit 0$']
    sample: 'configure: exit 0'
    cause: configure tries many things that may fail, so the errors in this log are expected.
    fix: If it left out a feature that you need, paste only that feature's test, from its line with checking to the one with result.
  - id: configure-library
    title: configure cannot find or use a library
    rank: general
    match:
      - 'configure: error: {~[^\n]*?}{not found|cannot find|could not find|cant find|couldnt find|unable to find|cannot link|cant link|could not link|is required|missing|not installed|could not be found|cannot be found|unable to locate|could not locate|cannot locate|failed to find|not available|not working|failed to link|unable to link}'
      - 'configure: WARNING: {~[^\n]*?}{not found|cannot find|could not find|unable to find|requires|not be found}{~(?:[^\n]*\nconfigure: warning:)*[^\n]*\n}configure: error: {Cannot continue|Aborting}'
      - 'configure: error: {~[^\n]*?}{please install|you need to install|must be installed}'
      - 'configure: error: no {~(?:[\w+-]+ )+?}{found|detected}'
      - 'checking for {~(?:\w+ in -l\S+|[\w/-]+\.h|[\w-]+-config|library containing \w+)\.\.\. no\n}configure: error:'
    sample: 'configure: error: could not find the GSL library'
    cause: The library is not installed with its headers or not loaded, its folders are not named, or the test program does not link or run with this compiler.
    fix: Load it or install its development package, and name its folders in CPPFLAGS and LDFLAGS. The failed test, near the end of config.log, gives the compiler's own message.
    explains: [configure-failed]
  - id: pkg-config-missing
    title: pkg-config cannot find a library
    rank: general
    match:
      - Package {package} was not found in the pkg-config search path
      - Package requirements (*) were not met
      - 'No package {package} found{~\n(?:[^\n]*\n)??}{-- Configuring incomplete|CMake Error|configure: error|Consider adjusting}'
      - '^No package {package} found'
      - 'Package {package} required by {~\S+} not found{~\n(?:[^\n]*\n)??}{-- Configuring incomplete|CMake Error|configure: error|Consider adjusting}'
    sample: Package fftw3 was not found in the pkg-config search path.
    detail: pkg-config knows no {package}.
    cause: The library is not installed with its development files or not loaded, or the folder of its .pc file is not on PKG_CONFIG_PATH.
    fix: Load its module or install its development package, and add its lib/pkgconfig folder to PKG_CONFIG_PATH.
    load: ['{package}']
    explains: [configure-failed, configure-library]
  - id: autotools-missing
    title: The configure script has to be made again
    match:
      - '{is missing on your system|cannot find install-sh|cannot find required auxiliary files}'
      - '{aclocal-1.|automake-1.}{~\d+}: {command not found|not found}'
      - 'libtool: Version mismatch error'
      - 'error: {Autoconf|Libtool} version {~[\d.]+} or higher is required'
      - 'config.status: error: cannot find input file:*Makefile.in'
      - 'error: version mismatch. This is Automake'
      - 'configure: error: cannot run /bin/{~(?:ba)?sh \S*}config.sub'
    sample: 'WARNING: ''aclocal-1.16'' is missing on your system.'
    cause: The sources come from Git, or were copied without their time stamps, so the build wants Autoconf, Automake and Libtool.
    fix: Load recent ones and run autoreconf -fi, or unpack a release archive in place.
    load: [autoconf, automake]
  - id: autotools-macro
    title: Autoconf cannot find another package's macros
    match: ['{possibly undefined macro|Libtool library used but LIBTOOL is undefined|m4_defn: undefined macro: LT_}']
    sample: 'configure.ac:20: error: possibly undefined macro: AC_PROG_LIBTOOL'
    cause: That package is not installed, or aclocal has not run or does not search its folder. LT_ and LIBTOOL names are Libtool's, PKG_ pkg-config's and AX_ the Autoconf Archive's. One of Autoconf's own, such as AC_MSG_ERROR, is named when a macro around it is unknown.
    fix: Load the package and add its share/aclocal folder to ACLOCAL_PATH, then run autoreconf -fi. A release archive needs none of this.
    load: [libtool]
    explains: [autotools-missing]
  - id: make-clock
    title: Files have times in the future
    severity: warning
    match:
      - 'Clock skew detected'
      - 'has modification time {~[\d.e+]+} s in the future'
      - 'build.ninja still dirty after'
      - 'newly created file is older than distributed files'
    sample: 'make: warning:  Clock skew detected.  Your build may be incomplete.'
    cause: The clocks of this host and the file server differ, or the files came from a host with another time. A fraction of a second is harmless.
    fix: Touch the files and build afresh, or build on a local disk. If it comes back, tell the help desk.
    explains: [configure-failed]
  - id: configure-platform
    title: The configure script is older than this kind of machine
    match:
      - 'cannot guess build type'
      - 'Invalid configuration {~\S+} machine {~\S+} not recognized'
    sample: 'configure: error: cannot guess build type; you must specify one'
    cause: The package's config.guess and config.sub do not know this processor, as happens on Arm and POWER.
    fix: Replace the two files with those of a current Automake, or use a newer release of the package.
  - id: configure-sizeof
    title: configure's test programs do not run
    rank: general
    match: ['configure: error: cannot {compute sizeof|compute alignment|run test program while cross compiling}']
    sample: 'configure: error: cannot compute sizeof (off_t)'
    cause: Usually a test links to a library that an earlier check found, and the loader then cannot find it. Or configure is cross-compiling, as with --host, and runs no tests.
    fix: Add the library's folder to LD_LIBRARY_PATH, or leave out --host if the programs run here. The failed test in config.log gives the message.
    explains: [configure-failed, configure-library]
  - id: configure-option
    title: configure cannot read its command line
    match: ['configure: error: {unrecognized option|expected an absolute directory name|invalid variable name|invalid feature name|invalid package name|missing argument to}']
    sample: 'configure: error: expected an absolute directory name for --prefix: ~/sw'
    cause: An option is misspelt, has a space around its = sign, or names a folder that does not begin with a slash.
    fix: Compare it with ./configure --help, and write $HOME in place of ~.
  - id: configure-unused-option
    title: configure ignored an option
    severity: warning
    match: ['configure: WARNING: unrecognized options:']
    sample: 'configure: WARNING: unrecognized options: --with-hdf5'
    cause: The options listed are misspelt, or belong to another version or package.
    fix: Compare them with ./configure --help, since what you meant to switch on is still off.
  - id: configure-stale
    title: An earlier run of configure is in the way
    match: ['{source directory already configured|changes in the environment can compromise the build}']
    sample: 'configure: error: source directory already configured; run "make distclean" there first'
    cause: The sources or the cache hold the results of a run with other settings.
    fix: Run make distclean in the source folder, delete config.cache, and configure again.
    explains: [configure-failed, configure-library]
  - id: configure-no-compiler
    title: configure finds no compiler for a language
    match:
      - 'configure: error: no {~(?:acceptable |working |usable )?}{C|C++|Fortran|Fortran 77|Fortran 90|F77|F90} compiler'
      - 'configure: error: {~(?:a )?}{Fortran|C++} compiler {not found|is required}'
    sample: 'configure: error: No Fortran compiler found.'
    cause: None is installed or loaded, or CC, CXX or FC names one that is not there.
    fix: Load or install the compiler, and name it in CC, CXX or FC.
  - id: make-variable
    title: The Makefile needs a variable that is not set
    match:
      - '{~\*\*\* [^\n]*?\b\w+_\w+(?: environment variable| variable)?} {is not set|not set|is not defined|not defined|is undefined|must be set|must be defined}{~[^\n]*stop\.}'
      - '{~\*\*\* }{Please set|You must set|Please define|Please specify} {~[^\n]*stop\.}'
      - '{~\*\*\* [^\n]*?}{environment variable|variable} {~(?:\w+ )?}{is not set|not set|is not defined|must be set|must be defined}{~[^\n]*stop\.}'
    sample: 'Makefile:12: *** NETCDF_ROOT is not set.  Stop.'
    cause: The message names it. Usually it is the folder of a library, which its module may set under another name.
    fix: Load the library, look its folder up with module show, and export the variable or give it to make.
  - id: make-jobs
    title: The -j of make or Ninja got no valid number
    match:
      - 'the -j option requires a positive'
      - 'ninja: {fatal: invalid -j parameter|option requires an argument -- j}'
    sample: 'make: the ''-j'' option requires a positive integer argument'
    cause: What follows -j is not a number, or for make is zero, often from a variable or command that is not what you expect.
    fix: Write the number, as in make -j8.
  - id: make-jobserver
    title: A part of the build runs on one core
    severity: warning
    match: ['jobserver unavailable: using -j1']
    sample: 'make[1]: warning: jobserver unavailable: using -j1.  Add ''+'' to parent make rule.'
    cause: A rule calls make by name or through a script, so -j does not reach it. The result is the same, only slower.
    fix: Ignore it, or call $(MAKE) in that rule.
  - id: configure-version
    title: configure needs another version of a library or tool
    rank: general
    match:
      - 'configure: error: {~[^\n]*?\d\.\d[^\n]*?}{or later|or newer|or higher|or greater|or above|too old}'
      - 'configure: error: {~[^\n]*?}{too old|at least version|requires GMP}'
    sample: 'configure: error: GSL version 2.0 or later is required'
    cause: The one that the message names is too old, as the system's often is, or was not found at all.
    fix: Load a newer one, and name its folders in CPPFLAGS and LDFLAGS or with its --with option.
    explains: [configure-failed, configure-library]
  - id: make-conditional
    title: A conditional in the Makefile is malformed
    match:
      - '{~\*} {invalid syntax in conditional|extraneous endif|extraneous else}'
      - 'ifneq must be followed by whitespace'
    sample: 'Makefile:1: *** missing separator (ifeq/ifneq must be followed by whitespace).  Stop.'
    cause: An ifeq lacks its space, brackets or comma, or an else or endif has lost its ifeq.
    fix: Write ifeq ($(NAME),value), with a space before the bracket and no tab in front, and one endif for each.
  - id: make-jobserver-style
    title: A newer make has called an older one
    match: ['invalid --jobserver-auth string {~fifo:}']
    sample: "make[1]: *** internal error: invalid --jobserver-auth string 'fifo:/tmp/GMfifo1234'.  Stop."
    cause: GNU make 4.4 shares out its jobs through a named pipe, which earlier releases do not know. A part of the build calls such a make, often the system's.
    fix: Use one make throughout, or start the newer one with --jobserver-style=pipe.
  - id: make-command-empty
    title: The variable that should name the compiler is empty
    match: ['{~(?:make(?:\[\d+\])?|sh(?:: (?:line )?\d+)?): (?:[co]|o[0-3]|g|wall|fpic|[il]/\S+|-\S+)}: {Command not found|No such file or directory|not found}{~\n\S*make\S* \[[^\n]*}Error 127 (ignored)']
    sample: |-
      make: O2: No such file or directory
      make: [Makefile:2: app.o] Error 127 (ignored)
    cause: The command then begins with an option. make takes its dash as a sign to ignore errors, and runs the rest as a program.
    fix: Set the variable that begins the rule's command, such as FC or CXX, or load the module that does. For an R package, set it in ~/.R/Makevars, as in CXX17 = g++.
    explains: [shell-command-not-found, shell-no-file, shell-lost-continuation, file-missing, source-file-missing]
  - id: make-jobserver-closed
    title: make's job server is not passed on to a command
    match: ['{read jobs pipe|write jobserver}: Bad file descriptor']
    sample: 'make[1]: *** read jobs pipe: Bad file descriptor.  Stop.'
    cause: A make that a script or link-time optimisation starts is told of the outer make's pipe, which has been closed for it.
    fix: Begin that rule's command with +, replace -flto=jobserver with -flto, or build without -j.
