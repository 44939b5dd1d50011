version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-flags-list
    title: A semicolon has split a compile command
    match: ['no input files{~\n(?:compilation terminated\.\n)?}/bin/sh: {~(?:(?:line )?\d+: )?-\S+} {not found|command not found}']
    sample: |-
      cc: fatal error: no input files
      compilation terminated.
      /bin/sh: 1: -fopenmp: not found
    cause: CMAKE_C_FLAGS or its twin for another language was set as a list. CMake joins a list with semicolons, where the shell ends the command.
    fix: Give the flags as one quoted string with spaces between them, and configure in an empty folder.
    explains: [shell-lost-continuation, compiler-no-input, configure-probe]
  - id: cmake-link-tool
    title: The archiver or linker that CMake remembers is not there
    match: ['Error running link command: No such file']
    sample: 'Error running link command: No such file or directory'
    cause: CMAKE_AR, CMAKE_RANLIB or the compiler was not found when CMake ran, or belongs to a module that is no longer loaded.
    fix: Load the compiler and binutils, and configure in an empty folder. make VERBOSE=1 shows the command.
    explains: [file-missing]
  - id: cmake-moved
    title: The CMake that made this build folder is gone
    match: ['{~/bin/}cmake: {Command not found|No such file or directory|not found}{~\n\S*make\S* \*+ \[[^\n]*}cmake_check_build_system']
    sample: |-
      make: /opt/cmake/3.20/bin/cmake: Command not found
      make: *** [cmake_check_build_system] Error 127
    cause: The Makefiles call it by its full path. It has been replaced, or the folder comes from another host.
    fix: Load CMake, and configure in an empty folder.
    load: [cmake]
    explains: [shell-command-not-found, shell-no-file, file-missing]
  - id: cmake-no-tests
    title: CTest has no tests here
    match: ['{No tests were found!!!|No test configuration file found}']
    sample: No tests were found!!!
    cause: This is not the build folder, the project was configured without its tests, or the filter fits none.
    fix: Switch the tests on, often with -DBUILD_TESTING=ON, build, and run ctest in the build folder.
  - id: cmake-test-unbuilt
    title: CTest cannot find a test's program
    match: ['Unable to find executable:', 'Could not find executable {~\S+} Looked in the following places']
    with: ['{Not Run|Looked in the following places|ctest}']
    sample: |-
      Unable to find executable: /home/user/app/build/unit
      1/1 Test #1: unit ....***Not Run   0.00 sec
    cause: CTest builds nothing. The test was not built, or its launcher, such as mpiexec, is not on PATH.
    fix: Build the tests first, and load the modules of the build.

  - id: cmake-test-launcher-options
    title: CTest takes a program and its options for one file name
    match: ['{Could not find executable|Unable to find executable:} {~\S+} {flag~--?[a-z][\w-]*}']
    sample: 'Could not find executable /usr/bin/mpiexec --oversubscribe'
    detail: The option {flag} has become part of the name.
    cause: A variable that must hold only the program, such as MPIEXEC_EXECUTABLE, also holds options.
    fix: Leave the program alone in it, put the options into MPIEXEC_PREFLAGS or the project's own variable, and configure again.
    explains: [cmake-test-unbuilt]
  - id: cmake-test-discovery
    title: A test program does not run during the build
    rank: general
    match: ['Error running test executable.{~\s}Path:']
    sample: |-
      Error running test executable.
        Path: '/home/user/app/build/unit'
    cause: gtest_discover_tests starts it to list its tests. It took too long, or needs a library, a GPU or an MPI launcher that this host lacks.
    fix: Run it by hand to see why. -DCMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE=PRE_TEST postpones that step until ctest runs.
  - id: cmake-standard-value
    title: CMake expects a bare number for the language standard
    match: ['{CXX|CUDA|C}_STANDARD is set to invalid value {~(?:-std=|c|gnu)}']
    sample: 'CXX_STANDARD is set to invalid value ''c++17'''
    cause: The value is written as for the compiler's -std option.
    fix: Write the number alone, as in -DCMAKE_CXX_STANDARD=17.
  - id: cmake-linker-type
    title: CMake does not know that linker
    match: ['LINKER_TYPE {name} is unknown']
    sample: 'LINKER_TYPE ''mold'' is unknown.  Did you forget to define the ''CMAKE_C_USING_LINKER_mold'' variable?'
    cause: The names are written in capitals, such as BFD, LLD and MOLD, and not every compiler has each.
    fix: Correct CMAKE_LINKER_TYPE or leave it out, and configure in an empty folder.
  - id: cmake-tests-failed
    title: Tests have failed
    rank: follows
    match: ['The following tests FAILED:']
    sample: 'The following tests FAILED:'
    cause: CTest only lists them, and by default hides what they printed. Tests that need MPI or a GPU often fail on a login node.
    fix: Run ctest --rerun-failed --output-on-failure, and paste what the first test prints.
  - id: cmake-nfs-busy
    title: CMake cannot delete its test files on NFS
    match: ['Remove failed on file: {~\S*}/.nfs']
    sample: 'CMake Error: Remove failed on file: /home/user/build/CMakeFiles/CMakeTmp/.nfs0000000000692a31: System Error: Device or resource busy'
    cause: NFS keeps a deleted file under such a name while some process still has it open.
    fix: Run CMake again, or put the build folder on a local disk or the parallel file system.
    explains: [nfs-busy]
  - id: cmake-cuda-toolset
    title: Visual Studio lacks CUDA's build integration
    match: ['No CUDA toolset found']
    sample: |-
      CMake Error at CMakeDetermineCompilerId.cmake:5 (message):
        No CUDA toolset found.
    cause: The toolkit is not installed, or was installed before this Visual Studio or without its integration. nvcc on PATH is not enough for this generator.
    fix: Install the toolkit again with Visual Studio integration, or name its folder with -T cuda=DIR. Or use -G Ninja in a developer prompt. Configure in an empty folder.
    explains: [cmake-dependency-missing]
