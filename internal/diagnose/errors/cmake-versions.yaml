version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-old-project
    title: The project asks for the behaviour of an old CMake
    severity: warning
    match: ['Compatibility with CMake < {~[\d.]+} will be removed', 'The OLD behavior for policy {~\w+} will be removed']
    sample: Compatibility with CMake < 3.10 will be removed from a future version of CMake.
    cause: Its cmake_minimum_required or a policy setting is very old. The build is not affected yet.
    fix: Ignore it, or raise the version in the file named. If the build fails, the reason is another message.
  - id: cmake-module-removed
    title: The project uses a module that newer CMake has retired
    severity: warning
    match: ['Policy CMP{0146|0148|0167} is not set']
    sample: 'Policy CMP0146 is not set: The FindCUDA module is removed.'
    cause: FindCUDA, FindPythonInterp, FindPythonLibs and FindBoost are deprecated. CMake still uses them for this project, and only warns its developers.
    fix: Ignore it, or silence it with -Wno-dev (-Wno-author in CMake 4.4). If the build fails, the reason is another message.
    explains: [cmake-policy]
  - id: cmake-policy
    title: The project has not chosen between an old and a new behaviour of CMake
    severity: info
    match: ['Policy {policy=CMP0} is not set']
    sample: 'Policy CMP0135 is not set'
    detail: cmake --help-policy {policy} describes the change.
    cause: The project is written for an older CMake, whose behaviour is kept. The warning is for its developers.
    fix: Ignore it, or silence it with -Wno-dev (-Wno-author in CMake 4.4). If the build fails, the reason is another message.
  - id: cmake-ninja-version
    title: The build program is too old, or is not Ninja
    match:
      - '{The detected version of Ninja|version of Ninja required by CMake}'
      - 'The Ninja generator does not support {Fortran|C++20 modules} using Ninja version'
      - 'ninja version ({~[^)]+}) incompatible with build file'
      - multiple outputs arent (yet?) supported by depslog
    sample: The detected version of Ninja (GNU Make 4.2.1) is less than the version of Ninja required by CMake (1.3).
    cause: CMAKE_MAKE_PROGRAM names an old Ninja, or another program such as make while the generator is Ninja. Fortran needs Ninja 1.10.
    fix: Load a newer Ninja, or leave out -G Ninja, and configure in an empty folder.
    load: [ninja]
    explains: [cmake-no-compiler]
  - id: cmake-gpu-name
    title: The build scripts do not know this GPU
    match: ['Unknown CUDA Architecture Name']
    sample: Unknown CUDA Architecture Name 9.0 in CUDA_SELECT_NVCC_ARCH_FLAGS
    cause: The list of GPUs in CMake's or the project's FindCUDA is older than this one, or the name is misspelt.
    fix: Use a newer CMake and release of the project, or name an architecture that it knows.
  - id: cmake-too-old
    title: CMake is too old for this project
    match:
      - CMake {version~\d[\d.]*}{~\S*} or higher is required
      - is not known to this version of CMake
      - 'Could not find cmake module file: CMakeDetermineCUDACompiler'
      - '{CXX|CUDA|C}_STANDARD is set to invalid value{~ (?:17|20|23|26)|\n(?:\z|[^\d])}'
      - 'does not recognize sub-command {PREPEND|POP_FRONT|POP_BACK|TRANSFORM|JOIN|FILTER|SUBLIST|REAL_PATH|ARCHIVE_EXTRACT|CHMOD|COPY_FILE|JSON|APPEND|REPEAT|TOUCH|CONFIGURE|SIZE|READ_SYMLINK|CREATE_LINK|GET_RUNTIME_DEPENDENCIES|ARCHIVE_CREATE|CONCAT}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{requires|needs|require} {~(?:at least )?}CMake {~(?:version )?(?:>= ?)?}{version~\d[\d.]*\d}'
      - 'Could not find cmake module file: {~\S*}{CMakeVERSION|CMakeDetermineVERSION|CMakeLANGUAGES|CMakeDetermineLANGUAGES}'
      - 'Unknown CMake command {target_link_options|target_link_directories|target_compile_features|target_compile_options|target_compile_definitions|target_include_directories|target_sources|target_precompile_headers|add_compile_options|add_compile_definitions|add_link_options|cmake_path|cmake_language|cmake_host_system_information|include_guard|FetchContent_MakeAvailable}{~\b}'
      - 'Unknown CMake command {block|continue}.'
      - 'include could not find {load|requested} file: {FetchContent|CheckLinkerFlag|CheckCompilerFlag|CheckSourceCompiles|CheckSourceRuns|CheckIPOSupported|CheckPIESupported|CheckFortranCompilerFlag|CheckFortranSourceCompiles|CheckFortranSourceRuns|GoogleTest|GNUInstallDirs|CMakeFindDependencyMacro}'
      - 'CMake Error{~[^\n]*\s}By not providing Find{CUDAToolkit|Python|Python2|Python3|OpenACC|Iconv|SQLite3}.cmake'
      - '{~\$<[^\n]*(?:_language|remove_duplicates|filter|target_name_if_exists|target_file_(?:base_name|prefix|suffix)|compile_only|compiler_frontend_variant|_lang_and_id|_compiler_id|host_link|device_link|link_library|link_group|in_list|target_exists|genex_eval|target_runtime_dlls|build_local_interface|\bif|\blist|\bpath)[:>][^\n]*\s(?:\d+\n)?}Expression did not evaluate to a known generator expression'
      - 'Unknown argument {-j|--parallel|--verbose|-v|--preset}{~[^\n]*\n(?:unknown argument[^\n]*\n)*}Usage: cmake --build'
      - 'CMake Error: Unknown argument {--fresh|--preset|--workflow|--toolchain|--install-prefix}'
      - 'The source directory {~\S*}/{--preset|--list-presets|--fresh|--install|--workflow|--toolchain}'
      - 'Could not find cmake module file: {~\S*}CMakeDetermine{DESCRIPTION|HOMEPAGE_URL|HIP}Compiler'
      - '{INTERFACE_LIBRARY targets may only have whitelisted properties|which is not built in this directory|which does not exist in this directory|may not link to anything|is imported but not globally visible}'
      - 'specified unknown feature {cxx_std_|c_std_|cuda_std_}'
      - 'if given arguments:*{VERSION_GREATER_EQUAL|VERSION_LESS_EQUAL} {~\d[^\n]*\s}Unknown arguments specified'
      - 'or higher is required. You are running version'
      - 'Unrecognized version field'
      - 'cmake -S{~[^\n]* -b ?\S+[^\n]*\n}CMake Error: The source directory {~\S*}/build does not exist'
      - 'At least one entry of URL is a path (invalid in a list)'
      - 'This file relies on consumers using CMake {version~\d[\d.]*\d}'
      - '{INTERFACE library requires no source arguments|of type OBJECT_LIBRARY may not be linked into another target}'
      - 'cannot create ALIAS target {~\S+} because target {~\S+} is IMPORTED'
      - 'Cannot specify {~[a-z ]+} for imported target'
      - '{given unknown argument|given target|Cannot find source file:} {FILE_SET|COMMAND_ERROR_IS_FATAL|COMMAND_ECHO|ECHO_OUTPUT_VARIABLE|NAMELINK_COMPONENT|RUNTIME_DEPENDENCIES|RUNTIME_DEPENDENCY_SET}{~\b}'
      - 'which is greater than this version of CMake'
      - '{RuntimeError|Exception|error}: CMake {~(?:version )?>= ?}{version~\d[\d.]*\d} is required'
      - 'requires at least CMake {version~\d[\d.]*\d}'
      - 'Cannot find source file: {INTERFACE|OBJECT|ALIAS}{~\s}'
      - 'install TARGETS given unknown argument {INCLUDES|OBJECTS}'
      - '(export): export Unknown arguments'
      - 'find_package called with invalid argument {~\d[\d.]*\.\.\.}'
      - 'The Ninja generator does not support Fortran yet'
      - 'if given arguments: {~(?:[^\n]* )?(?:not |and |or |\( )?\b[a-z]+_\w+ }{GREATER_EQUAL|LESS_EQUAL} {~[^\n]*\s}Unknown arguments specified'
      - 'Invalid arguments to find_dependency'
    sample: |-
      CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
        CMake 3.22 or higher is required.  You are running version 3.20.0
    detail: The project needs CMake {version} or later.
    cause: 'The cmake on PATH is older, and lacks a command, keyword, option or module that is used. The newest source of a project often asks for more than its guides say: Kokkos 5 needs 3.22.'
    fix: Load a newer CMake, or check out an older release of the project, such as Kokkos 4.
    advice: [newer-cmake]
    explains: [cmake-no-compiler, cmake-too-old, tool-too-old, cmake-file-missing, cmake-module-missing, cmake-unknown-command, cmake-package-config, cmake-no-lists, cmake-command-line, cmake-language-name, cmake-language-off, cmake-target-missing, cmake-empty-variable, gcc-standard, cmake-argument-unknown]
  - id: cmake-too-new
    title: This CMake refuses a very old project
    match:
      - 'may not be set to OLD behavior because this version of CMake'
      - 'this version of CMake no longer supports the OLD behavior'
      - '{has been removed from CMake|CMAKE_POLICY_VERSION_MINIMUM=3.5 to try configuring anyway}'
      - 'Compatibility with CMake < 3.5 has been'
    sample: |-
      CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
        Compatibility with CMake < 3.5 has been removed from CMake.
    cause: The project, or one that it bundles, relies on the behaviour of an old CMake. CMake 4 dropped all from before 3.5.
    fix: Use CMake 3, or a newer release of the project. If the message names only the version 3.5, -DCMAKE_POLICY_VERSION_MINIMUM=3.5 may do.
  - id: cmake-usage-retired
    title: The project does something that its own CMake version forbids
    match:
      - 'CMake Error{~[^\n]*\s}Calling FetchContent_Populate({~\S+}) is deprecated'
      - 'CMake Error{~[^\n]*\s}The LOCATION property may not be read from target'
      - 'command should not be called{~;? see cmp\d+}'
    sample: |-
      CMake Error at CMakeLists.txt:4 (exec_program):
        The exec_program command should not be called; see CMP0153.
    cause: The version in cmake_minimum_required switches on a policy that refuses this old usage, often in a bundled file. CMake 4 always refuses what was retired before 3.5.
    fix: Change the line as the message says, or take a newer release of the project. For the moment, cmake_policy(SET CMPnnnn OLD) before it may do; the one for LOCATION is CMP0026, and needs CMake 3.
  - id: cmake-link-other-folder
    title: A target is linked from another folder than its own
    match: ['Attempt to add link library**This is allowed only when policy CMP0079']
    sample: |-
      Attempt to add link library "m" to target "core" which is not built in this directory.
      This is allowed only when policy CMP0079 is set to NEW.
    cause: The project asks for the behaviour of a CMake before 3.13, so a newer CMake alone does not help.
    fix: Raise its cmake_minimum_required to 3.13, or configure with -DCMAKE_POLICY_DEFAULT_CMP0079=NEW.
    explains: [cmake-too-old]
  - id: cmake-old-install
    title: This CMake is probably too old for cmake --install
    match:
      - '{Built target|cmake --install} {~[^\n]*\n}CMake Error: The source directory {~\S+} does not exist'
    sample: |-
      [100%] Built target app
      CMake Error: The source directory "/home/user/app/install" does not exist.
    cause: Before 3.15, CMake skips --install and takes the last folder of the command for sources. With a newer one, a script has gone on to configure a path that is wrong.
    fix: Check cmake --version, and load a newer CMake or run make install in the build folder.
    advice: [newer-cmake]
    explains: [cmake-no-lists]
  - id: cmake-bracket-comment
    title: CMake is too old for a bracket comment, or its start is lost
    match: ['Expected a command name, got unquoted argument with text ]]']
    sample: 'Parse error.  Expected a command name, got unquoted argument with text "]]".'
    cause: 'Comments between #[[ and ]] came with CMake 3.0, and an older one reads their lines as commands.'
    fix: 'Check cmake --version, and load a newer CMake. If it is 3.0 or later, restore the #[[ above the line named.'
    advice: [newer-cmake]
    explains: [cmake-parse]
  - id: cmake-dialect
    title: CMake knows no option for this language standard
    match:
      - 'requires the language dialect {~c(?:xx)?\d+}'
      - 'The compiler feature {~\w+} is not known to {C|CXX|CUDA} compiler {Intel|Cray|PGI|NVHPC|NVIDIA|XL|Fujitsu}'
      - 'but CMake does not know the compile flags to use to enable it'
    without: ['language dialect CUDA']
    sample: Target "app" requires the language dialect "CXX17" (with compiler extensions), but CMake does not know the compile flags to use to enable it.
    cause: Either the compiler is too old for the standard, as the system's GCC often is, or CMake is too old to know its option. C++17 needs CMake 3.8 and C++20 3.12, and later ones for vendors' compilers.
    fix: Check the versions of both, load newer ones, or ask for an earlier standard, and configure in an empty folder.
    advice: [newer-gcc]
    explains: [gcc-standard]
  - id: cmake-module-retired
    title: The project uses a module that its own CMake version has retired
    match: ['CMake Error{~[^\n]*\s}By not providing Find{package~cuda|pythoninterp|pythonlibs}.cmake']
    sample: 'CMake Error at CMakeLists.txt:3 (find_package): By not providing "FindCUDA.cmake" in CMAKE_MODULE_PATH this project has asked CMake to find a package configuration file provided by "CUDA"'
    cause: With 3.27 or later in cmake_minimum_required, CMake hides FindCUDA, FindPythonInterp and FindPythonLibs. Loading a module or setting a path does not help.
    fix: Use find_package(CUDAToolkit) or find_package(Python3). For the moment, put cmake_policy(SET CMP0146 OLD) before the call for CUDA, or the same with CMP0148 for Python.
    explains: [cmake-package-config]
  - id: cmake-project-policy
    title: The project asks for the behaviour of a CMake that lacks what it uses
    match:
      - 'VERSION not allowed unless CMP0048 is set to NEW'
      - 'if given arguments:*IN_LIST {~[^\n]*\s}Unknown arguments specified'
    sample: '  VERSION not allowed unless CMP0048 is set to NEW'
    cause: cmake_minimum_required is missing, stands after project(), or names too old a version. VERSION in project() needs 3.0, and IN_LIST 3.3, both there and of CMake itself.
    fix: Begin the top CMakeLists.txt with a cmake_minimum_required of 3.10 or later, and load such a CMake.
    explains: [cmake-empty-variable, cmake-policy]
