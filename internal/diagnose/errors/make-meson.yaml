version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: meson-dependency
    title: Meson cannot find a library
    match:
      - 'ERROR: Dependency {package} not found'
      - 'ERROR: {C|C++|Fortran} {shared or static library|shared library|static library|library|header} {package} not found'
    sample: 'meson.build:12:0: ERROR: Dependency "openblas" not found, tried pkgconfig and cmake'
    detail: Meson did not find {package}.
    cause: It is not installed or not loaded, or has neither a .pc file on PKG_CONFIG_PATH nor a CMake package on CMAKE_PREFIX_PATH, or is not on the compiler's search path. pip meets this when it finds no wheel and builds from source.
    fix: Load or install it, and add its lib/pkgconfig folder to PKG_CONFIG_PATH. If the message names a library or a header, give its folder in LDFLAGS or CPPFLAGS, and set up an empty build folder.
    load: ['{package}']
  - id: meson-no-compiler
    title: Meson cannot find a compiler
    match: ['ERROR: Unknown compiler(s):']
    sample: 'meson.build:1:0: ERROR: Unknown compiler(s): [[''gfortran''], [''flang'']]'
    cause: None of the compilers listed runs. It is not installed or not loaded, or CC, CXX or FC names one that is not there.
    fix: Load or install the compiler, check those variables, and set the build up again in an empty folder.
    explains: [file-missing]
  - id: meson-too-old
    title: Meson is too old for this project
    match: ['Meson version is {~\S+} but project requires']
    sample: 'meson.build:1:0: ERROR: Meson version is 0.53.2 but project requires >=0.63.0'
    cause: The meson on PATH is older than the project asks for, as the system's often is.
    fix: Load a newer Meson, or install one with pip in a virtual environment.
    load: [meson]
  - id: meson-dependency-version
    title: Meson found a library in the wrong version
    match:
      - 'Dependency {package} {~(?:for \w+ machine )?}found: NO{~\.?} Found {~\S+} but need**ERROR: Dependency'
      - 'Invalid version{~(?: of dependency)?}, need {package}'
    sample: 'meson.build:2:0: ERROR: Dependency lookup for zlib with method ''pkgconfig'' failed: Invalid version, need ''zlib'' [''>=9''] found ''1.2.13''.'
    detail: The project does not take this {package}.
    cause: The copy that comes first on PKG_CONFIG_PATH is too old, or of another major release. The message gives both versions.
    fix: Load or build the version asked for, and set up an empty build folder.
    explains: [meson-dependency]
  - id: meson-compiler-broken
    title: The compiler failed Meson's test
    rank: general
    match:
      - 'ERROR: Compiler {~[^\n]*?}cannot compile programs'
      - 'ERROR: Executables created by {~[^\n]*?}are not runnable'
    sample: 'meson.build:2:0: ERROR: Compiler cc cannot compile programs.'
    cause: It refuses a flag in CFLAGS, LDFLAGS or the like, or what it builds does not run here, as when a library is not on LD_LIBRARY_PATH.
    fix: Paste the end of meson-logs/meson-log.txt from the build folder, which has the compiler's own message.
  - id: meson-program
    title: Meson cannot find a program
    match:
      - 'ERROR: Program {program} not found'
      - 'ERROR: Could not detect {program=Ninja} v'
      - '{program=Pkg-config} {~(?:binary )?}for machine {~[^\n]*?}not found. Giving up'
    sample: 'meson.build:2:0: ERROR: Program ''foo'' not found or not executable'
    detail: The build needs {program}.
    cause: It is not on PATH, may not be run, or is too old.
    fix: Load or install it, and run meson setup again.
    load: ['{program}']
  - id: meson-option
    title: Meson does not take an option or its value
    match:
      - 'meson.build:{~[\d:]+} ERROR: Unknown option'
      - 'ERROR: Value {~[^\n]*?}is not one of the choices'
      - 'ERROR: prefix value {~\S+} must be an absolute path'
    sample: 'meson.build:2:0: ERROR: Unknown option: "foo".'
    cause: The name or value is misspelt or belongs to another release. Letter case counts, as in -Dbuildtype=release, and a prefix begins with a slash.
    fix: Run meson configure in the source folder to list the options and their values.
  - id: meson-standard
    title: The compiler or Meson is too old for this language standard
    match: ['ERROR: None of values {~[^\n]*?}are supported by the {~\w+} compiler']
    sample: 'meson.build:2:0: ERROR: None of values [''c++26''] are supported by the CPP compiler.'
    cause: Meson lists the standards that it knows for this release of the compiler, and the one asked for is not among them.
    fix: Load a newer compiler, name it in CC and CXX, and set up an empty build folder. If the compiler is recent, take a newer Meson.
    advice: [newer-gcc]
  - id: meson-folder
    title: Meson was given the wrong folder
    match:
      - 'ERROR: Neither {~[^\n]*?}a build file meson.build'
      - '{is not a meson build directory|Install data not found. Run this command in build directory root|Source and build directories must not be the same}'
    sample: 'ERROR: Current directory is not a meson build directory: `/home/user/app`.'
    cause: meson setup needs the sources and a build folder apart from them. The later steps need that build folder.
    fix: In the folder of the top meson.build, run meson setup build, and then meson compile -C build.
  - id: meson-stale
    title: Another Meson made this build folder
    match: ['Build directory has been generated with Meson version']
    sample: 'ERROR: Build directory has been generated with Meson version 0.63.0, which is incompatible with the current version 1.12.0.'
    cause: Another module or Python environment is active than when the folder was set up.
    fix: Load the Meson of the build, or set up an empty build folder.
  - id: meson-sources
    title: A part of the sources is missing
    rank: general
    match:
      - 'ERROR: {Nonexistent build file|Automatic wrap-based subproject downloading is disabled|Attempted to resolve subproject without}'
      - 'meson.build:{~[\d:]+} ERROR: File {~\S+} does not exist'
    sample: 'meson.build:2:0: ERROR: Nonexistent build file ''extern/meson.build'''
    cause: A Git submodule or a subproject was never fetched, or a path in meson.build is wrong.
    fix: Run git submodule update --init --recursive and meson subprojects download on a host that can download, or use a release archive.
  - id: meson-error
    title: Meson stopped at an error
    rank: follows
    match: ['meson.build:{~\d+:\d+}: ERROR:']
    sample: 'meson.build:2:0: ERROR: Problem encountered: this platform has no solver'
    cause: The rest of the line gives the reason. After "Problem encountered", the words are those of the project itself.
    fix: Mend that, and run meson setup again. meson-logs/meson-log.txt in the build folder has the output of each test.
  - id: meson-python
    title: Meson found no headers or library for Python
    match: ['ERROR: Python dependency not found']
    sample: 'meson.build:41:12: ERROR: Python dependency not found'
    cause: The Python that it builds for has no development files, as is usual for the system's.
    fix: Install them (python3-dev or python3-devel), or use a Python from a module or Conda.
