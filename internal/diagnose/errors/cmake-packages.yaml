version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-package-config
    title: CMake cannot find a package
    match:
      - 'CMake Error{~[^\n]*\s(?:\S+ \(find_\w+\):\s)?}{By not providing|No|Could not find module} Find{package~[\w+-]+}.cmake'
      - 'CMake Error{~[^\n]*\s(?:\S+ \(find_\w+\):\s)?}Could not find a package configuration file provided by {package}'
      - '{@unwarned}{~[^\n:]*?(?:error: )?}{Could not find|asked CMake to find} a package configuration file provided by {package}'
      - '{@unwarned}By not providing Find{package~[\w+-]+}.cmake'
      - '{@unwarned}Add the installation prefix of {package} to CMAKE_PREFIX_PATH**'
    sample: |-
      CMake Error at CMakeLists.txt:5 (find_package):
        Could not find a package configuration file provided by "Kokkos" with any
        of the following names:
    detail: CMake did not find {package}.
    cause: It is not installed, its installation folder is not on CMake's search path, or this installation has no CMake package file, as with builds by configure and make.
    fix: Load its module or install it, and add the folder that it was installed into (not its source) to CMAKE_PREFIX_PATH. If that holds no Config.cmake or -config.cmake file, build the package with CMake, or add the folder of a Find module, often in a Git submodule, to CMAKE_MODULE_PATH.
    load: ['{package}']
  - id: cmake-package-version
    title: CMake found a package in the wrong version
    match:
      - 'CMake Error{~[^\n]*\s(?:\S+ \(find_\w+\):\s)?}Could not find a configuration file for package {package} that'
      - '{~(?:\n|\(message\): |\b\d+ )}Could NOT find {package} Found unsuitable version {~\w}'
      - '{@unwarned}{~[^\n:]*?(?:error: )?}Could not find a configuration file for package {package} that'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{package=HDF5|NetCDF|Boost|PETSc|FFTW|Python|Eigen|Trilinos|hwloc}{~(?: version)? (?:>= ?)?v?\d[\d.]*(?: or \w+)? (?:is )?(?:required|too old|needed)}'
      - '{~(?:\n|[^-–—] )}Could NOT find {package} (missing: {~\w+}_VERSION_OK)'
      - '-- Could NOT find {package} {~(?:\(missing: \w+_version_ok\)|found unsuitable version \d)[^\n]*\n(?:\([^\n]*\n)?}CMake Error'
      - 'Detected version of {package=Boost} is too old'
      - 'Requested {package} {~[>=]+ \S+} but version of'
      - '{@unwarned}The following configuration files were considered but not accepted**'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}Found {package~[a-z][\w+-]*} {~(?:version )?v?\d[\d.]*,? but [^\n]*?(?:or (?:newer|later|higher|greater)|at least|>=)}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{package~cuda|mpi|rocm|hip|gsl|llvm|qt\d?|swig|cudnn|hypre|sundials|metis|kokkos}{~(?: toolkit)?(?: version)? (?:>= ?)?v?\d[\d.]*} or {newer|later|higher|greater|above}'
      - 'Found unsuitable {package=Qt} version {~\d}'
    without:
      - '(message): {Could not find|Cannot find|Unable to find} {~[\w+-]+ (?:version )?(?:>= ?)?v?\d[\d.]*} or'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}Found {gcc|g++|GNU|gfortran|clang|compiler|CMake}'
    sample: |-
        Could not find a configuration file for package "Kokkos" that is compatible
        with requested version "4.5".
    detail: The {package} that CMake found is not a version that the project takes.
    cause: It is too old, or newer in a way that the package calls incompatible. Some take only the same major and minor number, so that 4.1 does not satisfy a request for 4. A copy listed as unknown has no version file, and one marked 32bit or 64bit has the wrong word size. CMake takes the first copy that it finds, often the system's, even if a better one is installed.
    fix: Load or install the version asked for, put its folder first in CMAKE_PREFIX_PATH, and configure in an empty folder, since the cache remembers the old one. If the one found is too new, ask for its version in find_package, or take a newer release of the project.
    explains: [cmake-package-missing, cmake-package-part, cmake-program-missing, cmake-no-cuda, cmake-python-development, pkg-config-missing, cmake-version-skipped]
  - id: cmake-version-unread
    title: CMake found the package but could not read its version
    match: ['{Found unsuitable version|version} {~\.+,?} {but required is|found in}']
    sample: 'Could NOT find Eigen3: Found unsuitable version "..", but required is at least "3.3"'
    cause: The project's Find module looks for the number in a header, and a newer release, such as Eigen 5, keeps it elsewhere.
    fix: Have CMake use the package's own files, with NO_MODULE in find_package or -DCMAKE_FIND_PACKAGE_PREFER_CONFIG=ON, or use an earlier release of the package.
    explains: [cmake-package-version, cmake-package-missing]
  - id: cmake-package-missing
    title: CMake cannot find a required library
    match:
      - 'No package {package} found{~\n}CMake Error{~[^\n]*\s}A required package was not found'
      - 'set to NOTFOUND{~\.?\s(?:please set[^\n]*\n)?(?:[^\n]*cmake files:\n)?\S*?}{package~[a-z0-9]+}_{~\w*(?:lib|inc)}'
      - '(message): The following required packages were not found: - {package~[\w+.-]+}'
      - '^Could NOT find {package} (missing:'
      - ^Could NOT find {package} Found unsuitable version, but
      - '{~\n(?:(?:[^c\n]|c[^m]|cmake [^w])[^\n]*)?}(message): Could NOT find {package~[\w+-]+}{~(?: \(|:|,|\n)}'
      - ^Could NOT find {package~[\w+-]+}, try to set
      - CMake Error{~[^\n]*\n}Unable to find the requested {package} libraries
      - used in this project, but they are set to NOTFOUND
      - '(message): {The following required packages were not found|A required package was not found}'
      - '{~\b\d+ }Could NOT find {package} (missing:'
      - '-- Could NOT find {~[^\n]*\n}CMake Error{~[^\n]*\(message\):\s[^\n]*?(?:not (?:be )?found|not find|nt find|(?:unable|failed) to (?:find|locate)|please install)}'
      - 'None of the required {package} found'
      - 'Could NOT find {package=HDF5}**CMake Error{~[^\n]*\(message\):\s[^\n]*?hdf5}'
      - 'Could NOT find {package=NetCDF}**CMake Error{~[^\n]*\(message\):\s[^\n]*?netcdf}'
      - 'Could NOT find {package=FFTW}**CMake Error{~[^\n]*\(message\):\s[^\n]*?fftw}'
      - 'Could NOT find {package=BLAS}**CMake Error{~[^\n]*\(message\):\s[^\n]*?blas}'
      - 'Could NOT find {package=LAPACK}**CMake Error{~[^\n]*\(message\):\s[^\n]*?lapack}'
      - 'Could NOT find {package=Boost}**CMake Error{~[^\n]*\(message\):\s[^\n]*?boost}'
      - 'Could NOT find {package=PETSc}**CMake Error{~[^\n]*\(message\):\s[^\n]*?petsc}'
      - 'Could NOT find {package=METIS}**CMake Error{~[^\n]*\(message\):\s[^\n]*?metis}'
      - 'Could NOT find {package=MKL}**CMake Error{~[^\n]*\(message\):\s[^\n]*?mkl}'
      - 'Could NOT find {package=Python}**CMake Error{~[^\n]*\(message\):\s[^\n]*?python}'
      - '-- Could NOT find {~[^\n]*\n}CMake Error{~[^\n]*\(message\):\s[\w-]+ (?:library )?(?:is|are) (?:required|needed|missing)}'
      - '(find_{library|program|path|file}): Could not find {~\S+} using the following'
      - 'ERROR: TPL_{package~[a-z0-9]+}_NOT_FOUND=TRUE'
      - 'ERROR: Failed finding all of the parts of TPL {package}'
      - 'Unable to find the requested {package=Boost} libraries{~\.\s}Unable to find the Boost header'
      - '{~(?:\n|error: )}Could NOT find {package=ZLIB|HDF5|NetCDF|Boost|BLAS|LAPACK|FFTW|OpenSSL|CURL|Python|PETSc|GSL|Eigen|MKL|METIS|Kokkos|TBB|Curses|OpenGL|X11|LibXml2|PNG|JPEG|GTest|Protobuf}$'
      - 'Failed to find required Qt component {package}'
      - 'ERROR: Could not find a {library|header} in the set*for the TPL {package}'
      - '{~[^-–—\n] }Could NOT find {package} (missing: {~\w+_(?:lib|inc)}'
      - 'Unable to find the {package=Boost} header files'
      - 'are set and tested correctly in the CMake files: {~\S*?}{package~[a-z0-9]+}_{~\w*(?:lib|inc)}'
      - 'FindPackageHandleStandardArgs.cmake:{~\d+} (message):{~\s(?:[^-–—\n][^\n]*\n)*?(?:[^-–—\n][^\n]*?)?}(missing: {package~[a-z0-9]+}_{~\w*(?:lib|inc|dir)}'
      - 'Found unsuitable {package=Qt} version from NOTFOUND'
      - 'ERROR: Could not find the libraries for the TPL {package}'
      - 'ERROR: Did not find a {lib|header} in the*for the TPL {package}'
      - 'ERROR: Could not find the include directories for TPL {package}'
    sample: |-
      CMake Error at FindPackageHandleStandardArgs.cmake:233 (message):
        Could NOT find HDF5 (missing: HDF5_LIBRARIES HDF5_INCLUDE_DIRS)
    detail: CMake did not find {package}.
    cause: It, or the part that the message lists as missing, is not installed with its headers, its module is not loaded, or it lies where CMake does not search.
    fix: Load its module, or install it with its development files (a -dev or -devel package, or from Conda; a bundled copy needs its Git submodule). Add its folder to CMAKE_PREFIX_PATH or set the variables listed, and configure in an empty build folder.
    load: ['{package}']
  - id: cmake-import-broken
    title: An installed package names files that are not there
    match:
      - The imported target*references the file
      - '{includes non-existent path|which does not exist !}'
      - 'CMake Error at {~\S*/(?:lib\w*|share)/\S*(?:config|targets)\.cmake:\d+} (include): {~(?:\[\w+\] )?}include could not find'
      - 'CMake Error{~[^\n]*\s}{IMPORTED_LOCATION|IMPORTED_IMPLIB}{~(?: or imported_implib)?} not set for imported target'
      - 'but this file does not exist. Possible reasons include'
      - 'The installation package was faulty and contained'
      - 'File or directory {~\S+} referenced by variable {~\S+} does not exist'
    sample: '  Imported target "HDF5::HDF5" includes non-existent path'
    cause: It was moved after it was installed, is only partly installed, needs a library from another host, or made the path from an empty variable.
    fix: Install the part that the message names, often a development package, or install the whole again in place. Or point CMake at another copy, and configure in an empty folder.
    explains: [cmake-file-missing, cmake-module-missing]
  - id: cmake-dependency-missing
    title: The project's own check did not find something that it needs
    rank: general
    match:
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{not found|could not find|cannot find|unable to find|could not be found|couldnt find|cant find|failed to find|could not locate|unable to locate|cannot locate|could not retrieve|could not detect|unable to detect|cannot be found|not installed}'
      - 'CMake Error{~[^\n]*\(message\):\s(?:[\w-]+ )?(?:library )?(?:is|are) (?:required|needed|missing)\b}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?(?:(?:set|specify|define|provide) (?:the )?(?:environment )?(?:variable )?(?:-d)?\w+_(?:dir|root|home|path)\b|\w+_(?:dir|root|home|path) (?:environment variable )?(?:is |was )?(?:not (?:set|defined|specified)|must be (?:set|defined|specified)|undefined))}'
      - 'CMake Error{~[^\n]*\(message\):\s(?:error: )?}No {~(?:[\w+-]+ )+?}{found|detected|available}{~\b}'
      - 'CMake Error{~[^\n]*\(message\):\s(?:[^\n]*\n)??[^\n]*?}{please install|must be installed|need to install|needs to be installed}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}Missing {~(?:required )?}{dependenc|librar|package}'
      - 'CMake Error{~[^\n]*\(message\):\s(?:[^\n]*\n)??[^\n]*?\bno [^.]*?}{could be found|could be located|was found|were found}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{none was found|none were found|none could be found|wasnt found|werent found|could not load|not located}'
    without: ['use a newer compiler']
    sample: |-
      CMake Error at cmake/FindFFTW.cmake:40 (message):
        FFTW not found. Set FFTW_ROOT.
    cause: The library or program that the message names is not installed, is not loaded, is too old, or lies where the project does not look.
    fix: Load or install it, give its folder in the variable that the message names or in CMAKE_PREFIX_PATH, and configure in an empty build folder.
  - id: cmake-package-skipped
    title: CMake did not find a package, and went on
    severity: warning
    match:
      - '-- Could NOT find {package} (missing:'
      - '-- Could NOT find {package~[\w+-]+}$'
      - '-- A library with {package=BLAS|LAPACK} API not found'
      - '-- Package {package} required by {~virtual:world,?} not found'
      - 'not available for {package=Boost} version {~(?:0\s)?(?:\(all versions older|call stack)}'
      - '{–|—} Could NOT find {package} (missing:'
    without: ['{Configuring done|Build files have been written|CMake Error}']
    sample: '-- Could NOT find HDF5 (missing: HDF5_LIBRARIES HDF5_INCLUDE_DIRS)'
    detail: CMake did not find {package}.
    cause: 'It is not installed with its headers, not loaded, or not where CMake searches. This line is only a remark: the project may do without the package, or stop later.'
    fix: If you need it, load or install it, add its folder to CMAKE_PREFIX_PATH (a NAME_DIR variable must name the folder with NAMEConfig.cmake, not the sources), and configure in an empty build folder.
    load: ['{package}']
  - id: cmake-no-threads
    title: CMake's test for threads did not build
    match: ['{~(?:\n|\(message\): |\b\d+ )}Could NOT find Threads']
    sample: |-
      CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
        Could NOT find Threads (missing: Threads_FOUND)
    cause: 'Every Linux has threads, so something else broke the test: usually a flag in CFLAGS or CMAKE_C_FLAGS, or a compiler that does not work. An old CMake also needs C among the project''s languages.'
    fix: Read the test's message in CMakeFiles, in CMakeConfigureLog.yaml or CMakeError.log. Mend that, and configure in an empty folder.
    explains: [cmake-package-missing]
  - id: cmake-package-refused
    title: An installed package does not suit the project
    match:
      - 'CMake Error**but it set {package~[\w+-]+?}_FOUND to FALSE'
      - '{@unwarned}but it set {package~[\w+-]+?}_FOUND to FALSE**'
      - '{@unwarned}{package~\b[\w+-]+} could not be found because dependency**'
    sample: |-
      CMake Error at CMakeLists.txt:5 (find_package):
        Found package configuration file:
          /opt/trilinos/lib/cmake/Trilinos/TrilinosConfig.cmake
        but it set Trilinos_FOUND to FALSE so package "Trilinos" is considered to be NOT FOUND.
    detail: CMake found {package}, but cannot use it.
    cause: It was built without a component that the project asks for, or one of its own dependencies was not found. Any reason that it gives follows the message.
    fix: Load or install the dependency or component that it names, add its folder to CMAKE_PREFIX_PATH, and configure in an empty folder.
  - id: cmake-version-skipped
    title: CMake passed over a package in the wrong version
    severity: warning
    match:
      - '-- Could NOT find {package} {~(?:\(missing: \w+_version_ok\)|found unsuitable version \d)}'
      - 'CMake Warning{~[^\n]*\s}Could not find a configuration file for package {package} that'
      - '-- {package} version {~\d\S*} found in {~\S+} but at least version'
    without: ['{Configuring done|Build files have been written}']
    sample: '-- Could NOT find GSL: Found unsuitable version "1.15", but required is at least "2.0" (found /usr/include)'
    detail: The {package} that CMake found is not a version that the project takes.
    cause: It is too old, or of another major release. The project may do without it, or stop later.
    fix: If you need it, load or install the version asked for, put its folder first in CMAKE_PREFIX_PATH, and configure in an empty folder.
    load: ['{package}']
    explains: [cmake-package-skipped]
  - id: cmake-openmp-skipped
    title: The compiler failed CMake's test for OpenMP
    severity: warning
    match: ['-- Could NOT find OpenMP']
    without: ['{Configuring done|Build files have been written}']
    sample: '-- Could NOT find OpenMP_CXX (missing: OpenMP_CXX_FLAGS OpenMP_CXX_LIB_NAMES)'
    cause: It has no OpenMP, as with a Clang that lacks LLVM's runtime, or one of your flags breaks the test. The project builds without threads, or stops later.
    fix: Use GCC or a complete compiler module, and configure in an empty build folder.
    explains: [cmake-package-skipped]
