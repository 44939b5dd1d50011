version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: compiler-incomplete
    title: A part of the compiler is not installed
    match:
      - '{cannot execute|error trying to exec} {cc1plus|cc1|f951}'
      - '{cannot execute|error trying to exec} lto1:'
      - compiler not installed on this system
      - 'error: CreateProcess: No such file'
      - installation problem, cannot exec
      - '{libgfortran.spec|libgomp.spec|libsanitizer.spec}: No such file'
      - '{liblto_plugin.so|liblto_plugin.so.0} not found'
      - '{cannot execute|error trying to exec} {~\S+/}{cc1plus|cc1|f951}: {~\w+}: No such file'
      - 'cannot read spec file {libgfortran.spec|libgomp.spec}'
    without:
      - '{execv|execvp|posix_spawn|posix_spawnp|vfork}: {Argument list too long|Resource temporarily unavailable|Cannot allocate memory}'
    sample: 'gcc: fatal error: cannot execute ''cc1plus'': execvp: No such file or directory'
    cause: This gcc lacks its C, C++ or Fortran part, has been moved or is called through a link or wrapper, or gcc and g++ are from different releases.
    fix: Load a complete GCC, or install g++ or gfortran of the same release as gcc. With Conda, install gcc_linux-64, gxx_linux-64 and gfortran_linux-64 again, and activate the environment. Call the compiler by its real path, and unset GCC_EXEC_PREFIX.
    load: [gcc]
    explains: [source-file-missing]
  - id: compiler-own-library
    title: The compiler cannot load its own libraries
    match:
      - '{cc1|cc1plus|f951|lto1}: error while loading shared libraries: {library}'
      - '{cc1|cc1plus|f951|lto1}: symbol lookup error'
    sample: '/opt/gcc/libexec/gcc/x86_64-pc-linux-gnu/9.3.0/cc1: error while loading shared libraries: libmpfr.so.4: cannot open shared object file: No such file or directory'
    detail: The compiler needs {library}.
    cause: GCC itself needs GMP, MPFR, MPC and ISL. Their modules are not loaded, the build has reset LD_LIBRARY_PATH, or this GCC was built for another release of the operating system.
    fix: Load the whole GCC module instead of calling the compiler by its path, add the folder of that library to LD_LIBRARY_PATH, or take another GCC. With Conda, install that version of the library or a newer compiler. Tell the help desk if a site module does this.
    explains: [loader-library-missing, loader-symbol]
  - id: compiler-temp-folder
    title: The compiler cannot write temporary files
    match:
      - '{Cannot create temporary file in|unable to make temporary file}'
      - 'cannot open {~\S*}/cc{~\w+\.\w+} for writing'
      - 'error generating temporary file name'
    sample: 'Cannot create temporary file in /scratch/tmp/: No such file or directory'
    cause: TMPDIR names a folder that is missing, full or not yours. It may be that of a job that has ended.
    fix: Create the folder, free some space in it, or point TMPDIR at one that you can write to.
  - id: compiler-distribution-flags
    title: The flags name files of the distribution's own GCC
    match:
      - '{redhat-hardened-cc1|redhat-hardened-ld|redhat-annobin-cc1}: No such file'
      - inaccessible plugin file {~\S*}annobin
      - fail to initialize plugin {~\S*}annobin
    sample: 'gcc: error: /usr/lib/rpm/redhat/redhat-hardened-cc1: No such file or directory'
    cause: The system's Python, R or Perl passes on the -specs and plug-in options that it was built with. Their files are not installed, or do not fit this GCC.
    fix: Use a Python, R or Perl from the modules, or remove the -specs options. An administrator can install redhat-rpm-config and annobin.
    explains: [source-file-missing]
  - id: clang-newer-gcc-headers
    title: Clang is too old for GCC's C++ library
    match: ['/../include/c++/{~\S+:\d+:\d+:} error: {call to consteval function|use of undeclared identifier __builtin_|__float128 is not supported|missing typename prior to}']
    sample: '/usr/lib/gcc/x86_64-linux-gnu/13/../../../../include/c++/13/chrono:2320:48: error: call to consteval function ''std::chrono::hh_mm_ss::_S_fractional_width'' is not a constant expression'
    cause: Clang takes the headers of the newest GCC that it finds, and these use features that it lacks.
    fix: Load a newer Clang, or name an older GCC with --gcc-toolchain=DIR.
    explains: [name-undeclared]
  - id: autoconf-macro-missing
    title: configure was made without one of its macros
    match: ['configure: line {~\d+:} {macro=AX_|LT_INIT|LT_PREREQ|PKG_CHECK_MODULES|PKG_PROG_|AM_INIT_AUTOMAKE|AC_CONFIG_|AC_PROG_}']
    sample: |-
      ./configure: line 4290: syntax error near unexpected token `1.54'
      ./configure: line 4290: `AX_BOOST_BASE(1.54)'
    cause: Autoconf did not find the macro and left its name in the script. AX_ macros come with autoconf-archive, LT_ with Libtool and PKG_ with pkg-config.
    fix: Load that package, or add its share/aclocal to ACLOCAL_PATH, and run autoreconf -fi. A release archive needs none of them.
    explains: [shell-syntax, shell-command-not-found]
  - id: compiler-specs-folder
    title: LIBRARY_PATH holds the current folder
    match:
      - 'cannot read spec file {~\S*}specs: Is a directory'
      - '{~\./}specs: Is a directory'
      - 'LIBRARY_PATH shouldnt contain the current directory'
    sample: 'gcc: fatal error: cannot read spec file ''./specs'': Is a directory'
    cause: That often comes from a colon at its start or end. GCC then takes a folder named specs for its own settings, and GCC itself cannot be built.
    fix: Remove the empty entry or the dot from LIBRARY_PATH.
    explains: [configure-failed]
  - id: compiler-not-installed
    title: The compiler that the package was set up for is not on PATH
    match:
      - 'unable to execute {name~\S*(?:gcc|g\+\+|cc|c\+\+|clang|gfortran|icc|icpc)[\d.-]*}: No such file'
      - 'error: command {name~\S*(?:gcc|g\+\+|cc|c\+\+|clang|gfortran|icc|icpc)[\d.-]*} failed: No such file'
      - 'ccache: error: Could not find compiler {name} in PATH'
      - '{name~\b\w+-conda(?:_cos\d)?-linux-gnu-(?:cc|gcc|c\+\+|g\+\+|gfortran)}: {not found|command not found|No such file}'
      - '{Failed to find C compiler. Please specify via CC|No working C++ compiler found}'
      - 'make{~(?:\[\d+\])?}: {name~/\S*/bin/gfortran}: {No such file|Command not found}'
    sample: 'error: command ''gcc'' failed: No such file or directory'
    detail: There is no {name}.
    cause: The build calls it by name, as Python and R do with the compiler that they were built with, and it is not installed or not loaded. Names with conda in them come with Conda's compiler packages.
    fix: Load or install a compiler and name it in CC, CXX or FC (for R, in ~/.R/Makevars), or install gcc_linux-64 and gxx_linux-64 in the Conda environment. Code that compiles as it runs needs one in the job or container too.
    load: [gcc]
    explains: [file-missing, shell-command-not-found]
  - id: compiler-version-not-installed
    title: The build calls a compiler by a name with a version in it
    match: ['{@no-command name~\b(?:gcc|g\+\+|gfortran|clang|clang\+\+)-\d[\d.]*}']
    sample: 'make: g++-11: Command not found'
    detail: There is no {name}.
    cause: Such names come from a distribution's packages or from Homebrew, and a module usually has only the plain one. The name is in a makefile, in CC, CXX or FC, or for R in ~/.R/Makevars or R's Makeconf.
    fix: Load a compiler and change the setting to its plain name, as in make CXX=g++, or CXX = g++ in ~/.R/Makevars. Or install the package of that very version.
    load: [gcc]
    explains: [shell-command-not-found]

  - id: library-absent
    title: A library that the build or the program needs was not found
    rank: general
    match: ['{ImportError|OSError|RuntimeError}: Shared library {library} not found']
    sample: 'ImportError: Shared library fftw3 not found'
    detail: It looks for {library}.
    cause: The library is not installed or not loaded, lacks its development files, or lies where the project does not look.
    fix: Load its module or install it. For a build, name its folder in CMAKE_PREFIX_PATH, or in CPPFLAGS and LDFLAGS, and configure afresh. For a run, add its lib folder to LD_LIBRARY_PATH.
    load: ['{library}']
  - id: compiler-other-cpu
    title: The compiler itself was built for another CPU
    match: ['internal compiler error: Illegal instruction']
    sample: 'f951: internal compiler error: Illegal instruction'
    cause: GCC, or the GMP or MPFR library that it uses, was built on a newer processor than this node has.
    fix: Build on the type of node that the compiler was installed for, or load another. Tell the help desk if a site module does this.
    explains: [compiler-crash, illegal-instruction]
  - id: compiler-no-assembler
    title: The compiler cannot find or run the assembler
    match:
      - '{cannot execute|error trying to exec|cannot exec} {~\\?(?:\S*[/-])?}as{~\\?}: {~(?:\w+: )?}{No such file|Not a directory|Permission denied|Too many levels}'
    sample: 'gcc: fatal error: cannot execute ''as'': execvp: No such file or directory'
    cause: GCC looks for as on PATH. PATH is empty or has lost /usr/bin, one of its entries is a file or is closed to you, or binutils are not installed on this host.
    fix: Print PATH in the build's own shell, and mend it so that which as finds one. Otherwise load or install binutils.
    load: [binutils]
    explains: [compiler-incomplete, not-a-folder, permission-denied, file-missing]
  - id: compiler-part-denied
    title: A part of the compiler may not be run
    match:
      - '{cannot execute|error trying to exec} {~\S*}{cc1plus|cc1|f951|collect2|lto1}: {~\w+}: Permission denied'
    sample: 'gcc: error trying to exec ''cc1'': execvp: Permission denied'
    cause: The file or its folder is closed to you, or lost its execute permission when it was copied or unpacked. If it is missing, a closed folder on PATH gives the same words.
    fix: Check the file that gcc -print-prog-name=cc1 names with ls -l. Mend its permissions, install the compiler again, or load another.
    explains: [compiler-incomplete, permission-denied]
  - id: macos-sdk
    title: The compiler does not find or suit the macOS SDK
    match:
      - '{invalid active developer path|xcrun: error: SDK|no developer tools were found}'
      - 'error: {_stdio.h|_ctype.h|_stdlib.h|_bounds.h|sys/_types/_seek_set.h}{@header-missing}'
      - '-apple-darwin{~[\d.]*/[\d.]+/include-fixed/\S+:\d+:\d+:} {error|fatal error}:'
      - 'no such sysroot directory: {~\S*}MacOSX**{file not found|library not found for -lSystem|library not found for -lc++|library System not found|library c++ not found}'
      - '{/Cellar/gcc|/homebrew/Cellar/gcc}{~\S+:\d+:\d+:} fatal error: {wchar.h|stdio.h|stdlib.h|math.h|limits.h}: No such file'
      - '.sdk/usr/include/{~\S+:\d+:\d+:} error: {~(?:#error )?}{Unsupported architecture|architecture not supported}'
      - '{invalid version number in -mmacosx-version-min|couldnt understand kern.osversion}'
      - 'warning: could not understand version**{error|library not found}'
    sample: 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun'
    cause: An update of macOS or Xcode has removed or changed the command line tools and their headers, and the compiler was built for the earlier ones. An SDK before macOS 11 also refuses to build for arm64.
    fix: Run xcode-select --install, and install the compiler again in a release for this macOS. If it still finds no headers, set SDKROOT to what xcrun --show-sdk-path prints. With an old SDK on an Intel Mac, set ARCHFLAGS="-arch x86_64" for pip.
    explains: [header-missing, system-headers-missing, gcc-old-fixed-headers, cxx-missing-include, name-undeclared, compile-error, source-other-isa]
  - id: gcc-toolchain-path
    title: The folder named for GCC holds none
    match:
      - 'does not contain a GCC installation'
    sample: 'icx: error: ''/opt/gcc'' does not contain a GCC installation'
    cause: --gcc-install-dir, on the command line or in the compiler's .cfg file, names another folder or a GCC that has been removed.
    fix: Name the folder that gcc -print-libgcc-file-name shows, such as /usr/lib/gcc/x86_64-linux-gnu/12.
  - id: gcc-no-linker-plugin
    title: This GCC was built without the linker plug-in
    match:
      - '-fuse-linker-plugin is not supported in this configuration'
      - '-fno-fat-lto-objects are supported only with linker plugin'
    sample: 'gcc: error: -fuse-linker-plugin is not supported in this configuration'
    cause: The flags ask for link-time optimisation through it. They often come from a Python or Conda package that was built with another GCC.
    fix: Remove that option and -flto, or load another GCC.
    load: [gcc]
