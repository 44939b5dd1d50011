version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-no-mpi
    title: CMake cannot find a working MPI
    match:
      - ^Could NOT find MPI{ |_}
      - '(message): Could NOT find MPI'
      - '{~\b\d+ }Could NOT find MPI (missing:'
      - 'Could NOT find MPI**CMake Error{~[^\n]*\(message\):\s(?:[^\n]*\n)??[^\n]*?(?:\b|_)mpi(?:\b|_)}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{no suitable MPI compiler|no MPI compiler|MPI not found|MPI was not found|MPI could not be found|MPI library not found|could not find MPI |unable to find MPI |no MPI found}'
      - 'set to NOTFOUND**{~\n}MPI_{~\w*}{LIBRAR|INCLUDE}'
      - '^Could NOT find MPI$'
      - '{~[^-–—\n] }Could NOT find MPI{~(?:_\w+)?} (missing:'
    sample: |-
      CMake Error at FindPackageHandleStandardArgs.cmake:233 (message):
        Could NOT find MPI (missing: MPI_C_FOUND MPI_CXX_FOUND)
    cause: No MPI is installed or loaded, so its wrappers are not on PATH, or its test program does not build with the compiler that CMake chose.
    fix: Load or install an MPI for your compiler, and configure in an empty folder with CC=mpicc, CXX=mpicxx and FC=mpifort. On a Cray, set them to cc, CC and ftn. Drop settings such as MPI_C_LIB_NAMES or MPI_C_LIBRARIES that you gave by hand.
    load: [mpi]
    explains: [cmake-package-missing, cmake-mpi-skipped, cmake-dependency-missing]
  - id: cmake-mpi-skipped
    title: CMake found no MPI that passes its test
    rank: general
    match: ['-- Could NOT find MPI{ |_C |_CXX |_Fortran }(missing:']
    without: ['{Configuring done|Build files have been written|CMake Error}']
    sample: '-- Could NOT find MPI_C (missing: MPI_C_WORKS)'
    cause: If only WORKS is missing, CMake found an MPI but cannot build a test program with it, usually because it belongs to another compiler or to Conda. If more is missing, no MPI is loaded. A project that can do without MPI goes on.
    fix: Load an MPI built for your compiler, and configure in an empty folder with CC=mpicc, CXX=mpicxx and FC=mpifort. The test's message is in CMakeFiles, in CMakeConfigureLog.yaml or CMakeError.log.
    load: [mpi]
    explains: [cmake-package-skipped]
  - id: cmake-mpi-unusable
    title: CMake found an MPI that does not work with this compiler
    match: ['Could NOT find MPI_{~\w+} (missing: MPI_{~[a-z]+}_WORKS)']
    with: ['{~(?:\n|[^-–—] )}Could NOT find MPI (missing']
    sample: |-
      -- Could NOT find MPI_Fortran (missing: MPI_Fortran_WORKS)
      CMake Error at FindPackageHandleStandardArgs.cmake:233 (message):
        Could NOT find MPI (missing: MPI_Fortran_FOUND)
    cause: Its headers and libraries are there, but a test program does not build. Usually it belongs to another compiler or to Conda, or a flag breaks the test.
    fix: Load an MPI built for your compiler, and configure in an empty folder with CC=mpicc, CXX=mpicxx and FC=mpifort. The test's message is in CMakeFiles, in CMakeConfigureLog.yaml or CMakeError.log.
    load: [mpi]
    explains: [cmake-no-mpi, cmake-package-missing, cmake-mpi-skipped]
  - id: cmake-mpi-path
    title: CMake has a wrong folder for MPI's headers
    match: ['Imported target MPI::MPI_{~\w+} includes non-existent path']
    sample: '  Imported target "MPI::MPI_C" includes non-existent path'
    cause: CMake reads it from the MPI wrapper. An old CMake misreads the quoted paths of Intel MPI's, or the MPI has been moved or replaced.
    fix: Load a newer CMake, and configure in an empty folder with CC=mpicc, CXX=mpicxx and FC=mpifort.
    load: [cmake]
    explains: [cmake-import-broken]
  - id: cmake-mpi-wrapper-silent
    title: CMake gets no settings out of the MPI wrapper
    match: ['Unable to determine MPI from MPI driver {name}']
    sample: '-- Unable to determine MPI from MPI driver /opt/mpi/bin/mpif90'
    cause: The wrapper was found, but does not answer CMake's questions for its options. It is a site's own script or a vendor's that this CMake does not know, or it fails because its compiler is not loaded.
    fix: Check that it compiles a small file. Then use a newer CMake, or make the wrapper itself the compiler, as in FC=mpif90, in an empty build folder.
    explains: [cmake-no-mpi, cmake-mpi-language]
  - id: cmake-wrapper-broken
    title: The MPI wrapper cannot link its own libraries
    match: ['{~mpi\w+} is not able to compile a simple test program']
    with: ['cannot find -lmpi']
    sample: |-
      The C compiler "/opt/mpi/bin/mpicc" is not able to compile a simple test program.
      /usr/bin/ld: cannot find -lmpifort
    cause: The MPI's environment is not set up, or it has been moved or is only partly installed.
    fix: Load the MPI's module or source its set-up script, try the wrapper on a small file, and configure in an empty folder.
    load: [mpi]
    explains: [link-mpi-library-missing, link-library-missing]
  - id: cmake-mpi-language
    title: CMake found MPI, but not for every language
    match: ['Could NOT find MPI (missing: MPI_{language~cxx|fortran}_FOUND{~(?: cxx| fortran)?}) (found {~(?:suitable )?}version {~\d}']
    without: ['is not enabled', 'Could NOT find MPI_{~\w+} (missing: MPI_{~[a-z]+}_WORKS)']
    sample: 'Could NOT find MPI (missing: MPI_Fortran_FOUND) (found version "3.1")'
    detail: It fails for {language}.
    cause: This MPI was built without that language or for another compiler of it, or the wrappers of two MPIs are on PATH.
    fix: Load one MPI that was built with your compilers, and configure in an empty folder with CC=mpicc, CXX=mpicxx and FC=mpifort.
    load: [mpi]
    explains: [cmake-no-mpi, cmake-package-missing, cmake-mpi-skipped]
