version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-submodule
    title: A folder of the sources is empty or missing
    match:
      - '{does not contain a CMakeLists.txt file|which is not an existing directory|is not an existing non-empty directory}'
      - No download info given for
      - 'CMake Error{~[^\n]*\(message\):\s(?:[^\n]*\n)??(?:[^\n]*\n)??[^\n]*?}{git submodule|submodules were not|submodule is not|submodule not|submodules are not|submodules not}'
      - '(add_subdirectory): The source directory'
      - 'add_subdirectory given source {~\S+} which is not'
      - '{Did you run|Did you forget to run|Did you forget to|Have you run} git submodule'
    sample: add_subdirectory given source "extern/blt" which is not an existing directory.
    cause: Usually it is a Git submodule that was never fetched; a plain clone and GitHub's archives leave them out. A folder inside the build folder is left empty by a download that failed. Otherwise a setting gives a wrong path.
    fix: Run git submodule update --init --recursive in a clone, or use a release archive that has everything. For a download, delete the build folder and configure where the internet can be reached. Otherwise mend the setting that names it.
    explains: [cmake-dependency-missing]
  - id: cmake-module-missing
    title: CMake cannot find a module that the project includes
    match: ['include could not find {load|requested} file: {module~[a-z][\w+-]*}{~\s}']
    without: ['file: Call Stack']
    sample: |-
      CMake Error at CMakeLists.txt:3 (include):
        include could not find requested file:
          AppMacros
    detail: There is no {module}.cmake on CMAKE_MODULE_PATH.
    cause: It belongs to a submodule or package that is missing, the path is not set because CMake was started on a subfolder, or it comes with a newer CMake.
    fix: Fetch the submodules, configure the top folder of the project, or add the module's folder to CMAKE_MODULE_PATH. For one of CMake's own, load a newer CMake.
    explains: [cmake-file-missing]
  - id: cmake-binary-folder
    title: A subfolder has no build folder of its own
    match: ['{add_subdirectory not given a binary directory|is already used to build a source directory}']
    sample: add_subdirectory not given a binary directory but the given source directory "/opt/kokkos" is not a subdirectory of "/home/user/app".
    cause: The folder lies outside the project, or is added twice.
    fix: Add it once, and give add_subdirectory a second argument that names its build folder.
  - id: cmake-install-destination
    title: An install command has no destination
    match: ['install {TARGETS|FILES|DIRECTORY|PROGRAMS} given no {~(?:\w+ )?}DESTINATION']
    sample: install TARGETS given no LIBRARY DESTINATION for shared library target "app".
    cause: The variable that names it is empty, as without include(GNUInstallDirs), or CMake is older than 3.14 and has no defaults.
    fix: Load a newer CMake, or set the destination in the line named.
  - id: cmake-generator-option
    title: This generator takes no platform or toolset
    match: ['does not support {platform|toolset|instance} specification']
    sample: Generator Unix Makefiles does not support platform specification, but platform x64 was specified.
    cause: -A and -T are for Visual Studio and the like, not for make or Ninja.
    fix: Leave them out, and configure in an empty folder.
    explains: [cmake-no-compiler]
  - id: cmake-language-name
    title: CMake does not know a language that the project names
    match: ['Could not find cmake module file: {~\S*}CMakeDetermine{language~[^\s.]*}Compiler']
    sample: 'CMake Error: Could not find cmake module file: CMakeDetermineFORTRANCompiler.cmake'
    detail: CMake took {language} for a language.
    cause: 'It is misspelt, or is a stray word in project(), or is newer than this CMake. Letter case counts: C, CXX, Fortran, CUDA.'
    fix: Mend project() or enable_language, or load a newer CMake.
    explains: [cmake-no-compiler, cmake-language-off]
  - id: cmake-project-version
    title: The project could not work out its own version
    match:
      - 'VERSION {~(?:\S+ )?}format invalid'
      - '{fatal: not a git repository|fatal: No names found, cannot describe|fatal: No tags can describe}{~[^\n]*\n(?:[^\n]*\n)??}CMake Error{~[^\n]*}({list|string|math|project})'
      - 'CMake Error at {~(?:\S*/)?(?:[^f\s/][^\s/]*)?(?:version|git)[\w-]*}.cmake:{~\d+} ({string|list}): {~\w+ (?:sub-command regex|index: |get given empty)}'
      - 'grabRef.cmake:{~\d+} (file): file failed to open'
    without: ['CMake Error at {~\S*(?:compiler|cuda|gcc|mpi|python|llvm)[^\s/]*}.cmake:']
    sample: VERSION "-128-NOTFOUND" format invalid.
    cause: Many projects take it from Git. An archive or a shallow clone has no tags, or Git was not found.
    fix: Use a full clone (git fetch --tags --unshallow) with git on PATH, or a release archive, and configure in an empty folder.
    explains: [cmake-empty-variable, cmake-file-missing]
  - id: cmake-no-ipo
    title: CMake cannot use link-time optimisation with this compiler
    match: ['{IPO is not supported|CMake doesnt support IPO for current compiler}']
    with: ['CMake Error']
    sample: |-
      CMake Error at CheckIPOSupported.cmake:74 (message):
        IPO is not supported (CMake doesn't support IPO for current compiler).
    cause: CMake does not know the compiler's options for it, or the linker or archiver lacks the plugin.
    fix: Switch it off with the project's option or -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF.
  - id: cmake-file-missing
    title: A file that the project names is missing
    match:
      - include could not find {load|requested} file
      - 'CMake Error: File {~\S+} does not exist'
      - 'No SOURCES given to target'
      - '{file failed to open for reading (No such file|Could not find toolchain file|CMake Error: Not a file:|CMake Error: Error processing file:}'
      - 'file STRINGS file {~\S+} cannot be read'
      - '{file COPY cannot find|Cannot find source file}'
      - 'Tried extensions .c .C'
    sample: |-
      CMake Error at CMakeLists.txt:3 (include):
        include could not find requested file:
    cause: The sources are incomplete, as when submodules or generated files are missing, a path in a setting is wrong, or CMake was started on a subfolder.
    fix: Check the path that the message names, and mend the setting that it comes from. For a part of the sources, run git submodule update --init --recursive, and configure the top folder of the project.
  - id: cmake-unknown-command
    title: CMake does not know a command
    match: ['Unknown CMake command {command}']
    sample: |-
      CMake Error at CMakeLists.txt:3 (cuda_add_library):
        Unknown CMake command "cuda_add_library".
    detail: Nothing has defined {command}.
    cause: It comes from a package that was not found or a module that was not included, as when CMake is started on a subfolder, or from a newer CMake.
    fix: Load the package that it belongs to, and call find_package or include before that line. Configure the top folder of the project, and for one of CMake's own commands load a newer CMake.
  - id: cmake-empty-variable
    title: A CMake command got too few arguments
    rank: general
    match:
      - if given arguments:**Unknown arguments specified
      - '{called with incorrect number of arguments|called with invalid arguments|invoked with incorrect arguments}'
      - sub-command {~[^\n]*}{requires|needs at least}{~[^\n]*}argument
      - 'given empty-string as include directory'
      - 'must be called with at least'
      - '{list GET given empty list|math cannot parse the expression}'
      - 'include called with wrong number of arguments'
      - 'list index: {~-?\d+} out of range'
      - 'string {begin|end} index: {~-?\d+} is out of range'
      - 'requires list to be present'
    sample: |-
      CMake Error at CMakeLists.txt:12 (if):
        if given arguments:
          "STREQUAL" "ON"
        Unknown arguments specified
    cause: 'A variable in that line is empty: a setting was not given, or an earlier search or command found nothing. Or the syntax is newer than this CMake.'
    fix: Open the file at the line named. Set the variable with -D or load what should have set it, and configure in an empty folder; if it may be empty, put it in double quotes. If nothing is empty, load a newer CMake.
  - id: cmake-parse
    title: CMake cannot read one of the project's files
    match:
      - Parse error. {Function missing ending|Expected }
      - '{Flow control statements are not properly nested|Syntax error in cmake code at}'
      - 'A logical block opening on the line {~\S+ \(\w+\)} is not closed'
    sample: '  Parse error.  Function missing ending ")".  End of file reached.'
    cause: A bracket, quote or endif is missing or left over, or the file holds stray text, such as the marks of a Git conflict.
    fix: Mend the file at the line named. If you did not change it, fetch it again.
  - id: cmake-backslash
    title: CMake has read a backslash as an escape
    match: ['Invalid character escape', 'when parsing string**Invalid escape sequence']
    sample: '  Invalid character escape ''\U''.'
    cause: A path or a regular expression, in the line named or in a variable that it uses, has single backslashes.
    fix: Write paths with forward slashes, and double the backslashes of a regular expression.
    explains: [cmake-parse]
  - id: cmake-build-type
    title: The project does not take this build type
    match:
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{unknown|invalid|unsupported|unrecognized|specify|choose} {~(?:a |the |value for )?(?:-d)?(?:cmake_)?}build{~[ _]}type'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{CMAKE_BUILD_TYPE|build type}{~[^\n]*?}{must be|is not set|not specified|not supported|not recognized|is invalid}'
    sample: |-
      CMake Error at CMakeLists.txt:20 (message):
        Unknown build type: release
    cause: CMAKE_BUILD_TYPE is empty, misspelt or in the wrong letter case.
    fix: Give one that the project lists, such as -DCMAKE_BUILD_TYPE=Release.
  - id: cmake-options-conflict
    title: The project's options do not go together
    rank: general
    match:
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?(?:\n[^\n]*?)?}{mutually exclusive|at the same time|cannot both be|cannot be used together|cannot be combined|cannot enable both|can not enable both|cannot use both}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{requires|needs|must set|must enable} {~(?:-d)?\w+_\w+(?:=(?:on|off|true)| to be (?:on|enabled|set to on))}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?_\w+} must be {enabled|turned on|ON |set to ON}'
      - 'ERROR: Setting {~\w+=off} which was ON because'
    sample: |-
      CMake Error at CMakeLists.txt:20 (message):
        ENABLE_CUDA and ENABLE_HIP are mutually exclusive
    cause: One that is switched on needs or excludes another, as the message says. The cache also keeps options from earlier runs.
    fix: Change the option named, and configure in an empty build folder.
  - id: cmake-static-only
    title: CMake thinks that this platform has no shared libraries
    severity: warning
    match:
      - 'but the target platform does not support dynamic linking'
      - 'CRAYPE_LINK_TYPE is not set'
    sample: ADD_LIBRARY called with SHARED option but the target platform does not support dynamic linking.
    cause: The toolchain file or Cray's wrappers select static linking, or the target is defined before project().
    fix: On a Cray, export CRAYPE_LINK_TYPE=dynamic and configure in an empty folder. Otherwise check CMAKE_SYSTEM_NAME.
  - id: cmake-fortran-module-copy
    title: A Fortran module file is not where CMake expects it
    match: ['Error copying Fortran module']
    sample: Error copying Fortran module "mod/grid.mod".  Tried "mod/GRID.mod" and "mod/grid.mod".
    cause: A -J or -module flag of your own sent it elsewhere, or the preprocessor left the module out.
    fix: Take such flags out and set CMAKE_Fortran_MODULE_DIRECTORY, then build in an empty folder.
  - id: cmake-module-scan
    title: CMake cannot scan the sources for C++ modules
    match: ['{has C++ sources that may use modules|has C++ sources that use modules|CLANG_SCAN_DEPS-NOTFOUND}']
    sample: '/bin/sh: 1: CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS-NOTFOUND: not found'
    cause: From 3.28, CMake scans C++20 sources. That needs Ninja, and GCC 14 or a Clang with clang-scan-deps.
    fix: If the project has no modules, configure with -DCMAKE_CXX_SCAN_FOR_MODULES=OFF.
    explains: [shell-command-not-found, cmake-notfound-used]
  - id: cmake-command-failed
    title: A program that the project runs while configuring failed
    rank: general
    match: ['{execute_process failed command indexes|execute_process last command failed|execute_process error getting child return code}']
    sample: 'execute_process failed command indexes:'
    cause: It is not on PATH, or ended with an error, which is then further up.
    fix: Run the command in the line named by hand.
  - id: ninja-two-rules
    title: Two parts of the build write the same file
    match: ['multiple rules generate']
    without:
      - 'warning: multiple rules generate'
    sample: 'ninja: error: build.ninja:120: multiple rules generate grid.mod'
    cause: Two targets have one name, or compile the same Fortran module into one folder. make overlooks that, and Ninja does not.
    fix: Configure in an empty folder without -G Ninja, or build the file in one target only.
  - id: cmake-path-regex
    title: A path breaks one of the project's regular expressions
    match: ['RegularExpression::compile(): Nested', 'failed to compile regex {~\S*/\S*\+\+}']
    sample: 'RegularExpression::compile(): Nested *?+.'
    cause: The project uses a path or a compiler's name as a pattern, and it holds ++ or another special character.
    fix: Move the sources and the build folder to a plain path, or escape the value in the line named.
  - id: cmake-argument-unknown
    title: A CMake command does not know an argument
    rank: general
    match: ['CMake Error{~[^\n]*\s[^\n]*?}{given unknown argument|called with invalid argument |called with unknown argument|given invalid argument|does not recognize sub-command|get_filename_component unknown component}']
    sample: |-
      CMake Error at CMakeLists.txt:5 (install):
        install TARGETS given unknown argument "DEPENDS".
    cause: The keyword is newer than this CMake, or a variable in that line is empty or holds a space, so that the words have shifted.
    fix: Load a newer CMake. If the error stays, print the variables of the line named, and set or quote them.
  - id: cmake-test-project
    title: CMake could not even set up one of its test programs
    rank: follows
    match: ['Failed to {generate|configure} test project build system']
    sample: |-
      CMake Error at /usr/share/cmake/Modules/FindMPI.cmake:1264 (try_compile):
        Failed to generate test project build system.
    cause: The test uses an imported target or folder that does not exist, a compiler that was not found, or CUDA without a GPU target. The error just above says which.
    fix: Paste the lines above this one, mend that, and configure in an empty folder.
    explains: [make-failed, cmake-error]
  - id: cmake-variable-unset
    title: The project needs a variable that is not set
    rank: general
    match:
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}variable {name~[\w$]+}{~ (?:is |was |has )?(?:not (?:been )?(?:set|defined)|must be (?:set|defined)|needs to be (?:set|defined)|undefined)}'
      - 'CMake Error{~[^\n]*\(message\):\s(?:error: )?}{name~\w+}{~ (?:environment )?}variable {~(?:is )?(?:not (?:set|defined)|must be (?:set|defined))}'
    sample: |-
      CMake Error at CMakeLists.txt:20 (message):
        Environment variable ESMFMKFILE is not set
    detail: It is {name}.
    cause: Usually it names a library's folder, and is set by that library's module or the project's set-up script.
    fix: Load the module or source the script. Otherwise export the variable, or give it with -D if it is CMake's.
    explains: [cmake-dependency-missing]
  - id: cmake-before-project
    title: A library is searched for before project()
    match: ['Missing variable is: CMAKE_FIND_LIBRARY_{PREFIXES|SUFFIXES}']
    sample: |-
      CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.
      Missing variable is:
      CMAKE_FIND_LIBRARY_PREFIXES
    cause: CMake learns what libraries are called only when project() has enabled a language. Its installation is not at fault.
    fix: Move project() above find_package and find_library, and configure the project's top folder.
