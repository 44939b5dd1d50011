"":
  - "– Could NOT find BLAS (missing: BLAS_LIBRARIES)\n– Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)\n– Configuring done"
  - "CMake Warning (dev) at FindPackageHandleStandardArgs.cmake:441 (message):\n  The package name passed to `find_package_handle_standard_args` (Foo) does\n  not match the name of the calling package (X).\nThis warning is for project developers.  Use -Wno-dev to suppress it.\n-- Could NOT find GSL (missing: GSL_INCLUDE_DIR GSL_LIBRARY)\n-- Configuring done"
  - "CMake Warning at CMakeLists.txt:9 (message):\n  Could not find NumPy, the bindings are left out\n-- Configuring done"
  - "-- Verifying Fortran/CXX Compiler Compatibility - Failed\n-- Configuring done"
  - "Reversed (or previously applied) patch detected!  Skipping patch.\n1 out of 1 hunk ignored\n[100%] Built target app"
  - "Makefile:1: *** mixed implicit and normal rules: deprecated syntax"
  - "CMake Warning at CMakeLists.txt:9 (find_package):\n  By not providing \"Findpybind11.cmake\" in CMAKE_MODULE_PATH this project has\n-- Configuring done"
  - "-- Could NOT find NetCDF (missing: NETCDF_LIBRARY)\n-- Could NOT find BLAS (missing: BLAS_LIBRARIES)\n-- Could NOT find NumPy (missing: NumPy_INCLUDE_DIR)\n-- Could NOT find PythonInterp: Found unsuitable version \"2.7.5\", but required is at least \"3.6\"\n-- Could NOT find FFTW (missing: FLOAT_LIB)\n-- Configuring done"
  - '-- Found Boost: /opt/boost/include (found version "1.83.0") found components: filesystem'
  - |-
    -- Checking for module 'fftw3'
    --   No package 'fftw3' found
    -- Configuring done
  - |-
    -- Looking for a CUDA compiler - NOTFOUND
    -- Configuring done
  - |-
    -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
    -- Could NOT find Boost (missing: python) (found version "1.74.0")
    -- Could NOT find Python3 (missing: Development)
    -- Configuring done
  - |-
    -- The project name is: Kokkos
    -- Using -std=c++17 for C++17 standard as feature
    -- Kokkos Backends: SERIAL;CUDA
  - '-- Check for working C compiler: /usr/bin/cc - skipped'
  - |-
    -- Could NOT find OpenMP_C (missing: OpenMP_C_FLAGS OpenMP_C_LIB_NAMES)
    -- Could NOT find GSL: Found unsuitable version "1.15", but required is at least "2.0"
    -- Configuring done
  - |-
    KOKKOS mode is enabled
      will use up to 4 GPU(s) per node
  - |-
    -- Found MPI: TRUE (found version "3.1")
    CMake Warning at /home/user/some/long/path/to/the/project/cmake/modules/Dependencies.cmake:33 (find_package):
      By not providing "FindSomeLongPackage.cmake" in CMAKE_MODULE_PATH this project has
      asked CMake to find a package configuration file provided by "SomeLongPackage", but
      CMake did not find one.
      Could not find a package configuration file provided by "SomeLongPackage" with any
      of the following names:
        SomeLongPackageConfig.cmake
        somelongpackage-config.cmake
      Add the installation prefix of "SomeLongPackage" to CMAKE_PREFIX_PATH or set
      "SomeLongPackage_DIR" to a directory containing one of the above files.  If "SomeLongPackage"
      provides a separate development package or SDK, be sure it has been
      installed.
    -- Configuring done
  - |-
    CMake Warning at CMakeLists.txt:3 (find_package):
      Could not find a configuration file for package "Qt5" that is compatible
      with requested version "5.15".
      The following configuration files were considered but not accepted:
        /usr/lib64/cmake/Qt5/Qt5Config.cmake, version: 5.9.7
    -- Configuring done
  - |-
    [cmake] -- Could NOT find MPI_C (missing: MPI_C_LIB_NAMES)
    [cmake] -- Could NOT find PNG (missing: PNG_LIBRARY)
    [cmake] -- Configuring done
  - |-
    – Could NOT find PNG (missing: PNG_LIBRARY)
    — Could NOT find MPI (missing: MPI_C_FOUND)
    – Configuring done
autotools-macro:
  - 'configure.ac:452: error: m4_defn: undefined macro: LT_PACKAGE_VERSION'
  - 'Makefile.am: error: Libtool library used but ''LIBTOOL'' is undefined'
autotools-missing:
  - |-
    libtool: Version mismatch error.  This is libtool 2.4.6, but the
    libtool: definition of this LT_INIT comes from libtool 2.4.2.
  - 'configure.ac:5: error: Autoconf version 2.71 or higher is required'
  - 'config.status: error: cannot find input file: `Makefile.in'''
  - 'configure.ac:21: error: Libtool version 2.4 or higher is required'
  - 'config.status: error: cannot find input file: `src/Makefile.in'''
  - 'configure: error: cannot run /bin/sh ./../config.sub'
  - 'libtool: Version mismatch error.  This is libtool 2.2.6, but the'
cmake-address-gone:
  - "fatal: repository '/srv/dep.git' does not exist\nCMake Error at dep-gitclone.cmake:50 (message):\n  Failed to clone repository: '/srv/dep.git'"
  - |-
    error: downloading 'https://example.org/a.tgz' failed
     status_code: 22
     status_string: "HTTP response code said error"
cmake-binary-folder:
  - |-
    CMake Error at CMakeLists.txt:3 (add_subdirectory):
      add_subdirectory not given a binary directory but the given source
      directory "/home/user/app" is not a subdirectory of
      "/home/user/app/s".  When specifying an out-of-tree source a binary
      directory must be explicitly specified.
cmake-boost-component:
  - |-
    CMake Error at /usr/share/cmake-3.5/Modules/FindBoost.cmake:1677 (message):
      Unable to find the requested Boost libraries.
      Boost version: 1.58.0
      Boost include path: /usr/include
      Could not find the following Boost libraries:
              boost_program_options
  - |-
    CMake Error at /opt/lib/cmake/Boost-1.89.0/BoostConfig.cmake:141 (find_package):
      Could not find a package configuration file provided by "boost_system"
      (requested version 1.89.0) with any of the following names:
  - |-
    CMake Error at BoostConfig.cmake:117 (find_package):
      Found package configuration file:
        /usr/lib/cmake/boost_thread-1.71.0/boost_thread-config.cmake
      but it set boost_thread_FOUND to FALSE so package "boost_thread" is
      considered to be NOT FOUND.  Reason given by package:
      No suitable build variant has been found.
cmake-build-type:
  - |-
    CMake Error at CMakeLists.txt:40 (message):
      Unknown build type: release
  - |-
    CMake Error at CMakeLists.txt:40 (message):
      CMAKE_BUILD_TYPE must be one of Debug, Release
cmake-certificate:
  - |-
    error: downloading 'https://example.org/a.tgz' failed
     status_code: 60
     status_string: "SSL peer certificate or SSH remote key was not OK"
  - |-
    CMake Error at cmake/get.cmake:14 (message):
      Failed to download https://example.org/libxc-6.0.tar.gz: 35;"SSL connect error"
cmake-checks-broken:
  - |-
    CMake Error at /usr/share/cmake/Modules/TestBigEndian.cmake:50 (message):
      no suitable type found
cmake-checksum:
  - |-
    CMake Error at CMakeLists.txt:3 (file):
      file DOWNLOAD HASH mismatch
  - |-
    CMake Error: Problem with archive_read_open_file(): Unrecognized archive format
    CMake Error: Problem extracting tar: /b/dep.tar.gz
cmake-command-failed:
  - |-
    CMake Error at CMakeLists.txt:3 (execute_process):
      execute_process failed command indexes:
        1: "Abnormal exit with child return code: no such file or directory"
cmake-command-line:
  - 'CMake Error: -D must be followed with VAR=VALUE.'
  - 'CMake Error: The source directory "/a/–DCMAKE_BUILD_TYPE=Release" does not exist.'
  - 'CMake Error: The source directory "/a/build/ -DFOO=ON" does not exist.'
  - 'CMake Error: Unknown argument -std=c++17'
  - |-
    Parse error in command line argument: CMAKE_BUILD_TYPE
    Should be: VAR:type=value
cmake-compiler-broken:
  - |-
    CMake Error at cmake/setup_finalize.cmake:137 (message):
        Configuration error: Cannot compile a test program with the final set of
        compiler and linker flags:
  - |-
    CMake Error at /usr/share/cmake/Modules/CMakeTestCXXCompiler.cmake:54 (message):
      The C++ compiler
cmake-compiler-swapped:
  - 'The C compiler "/usr/bin/g++-12" is not able to compile a simple test program.'
  - '-- Check for working C compiler: /usr/bin/clang++-14 - broken'
  - |-
    CMake Error at CMakeTestCCompiler.cmake:60 (message):
      The C compiler
        "/usr/bin/g++"
      is not able to compile a simple test program.
cmake-compiler-unsupported:
  - |-
    CMake Error at CMakeLists.txt:5 (message):
      Fortran compiler with ID NVHPC is not supported
  - |-
    CMake Error at CMakeLists.txt:5 (message):
      Unknown compiler: Cray
cmake-cuda-library-gone:
  - |-
    CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
    Please set them or make sure they are set and tested correctly in the CMake files:
    CUDA_cublas_device_LIBRARY (ADVANCED)
cmake-cuda-optional:
  - |-
    CUDA_TOOLKIT_ROOT_DIR not found or specified
    -- Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR CUDA_NVCC_EXECUTABLE CUDA_INCLUDE_DIRS CUDA_CUDART_LIBRARY)
cmake-cuda-unusable:
  - "-- The CUDA compiler identification is unknown\nCMake Error in CMakeTmp/CMakeLists.txt:\n  CUDA_ARCHITECTURES is empty for target \"cmTC_0a1b2\"."
  - "CMake Error at CMakeDetermineCUDACompiler.cmake:598 (message):\n  Failed to find a working CUDA architecture."
  - "CMake Error at CMakeDetermineCUDACompiler.cmake:653 (message):\n  The CMAKE_CUDA_ARCHITECTURES:\n    90\n  do not all work with this compiler."
  - |-
    -- The CUDA compiler identification is unknown
    CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.
    Missing variable is:
    _CMAKE_CUDA_WHOLE_FLAG
  - 'CMAKE_CUDA_ARCHITECTURES must be valid if set.'
cmake-dependency-missing:
  - "CMake Error at CMakeLists.txt:9 (message):\n  Could not find GSL 2.0 or newer"
  - |-
    CMake Error at CMakeLists.txt:52 (message):
      FFTW is required. Please set FFTW_ROOT.
  - |-
    CMake Error at CMakeLists.txt:52 (message):
      You must set PETSC_DIR
  - 'CMake Error at CMakeLists.txt:52 (message): FFTW was not found.'
  - |-
    CMake Error at cmake/gfortranlibs.cmake:33 (MESSAGE):
      Could not retrieve location of GFortran Libraries from 'gcc -lgfortran'
  - |-
    CMake Error at CMakeLists.txt:77 (MESSAGE):
      No BLAS library found
  - |-
    CMake Error at CMakeLists.txt:77 (message):
      This project requires the GNU Scientific Library.  Please install it
      and try again.
  - |-
    CMake Error at CMakeLists.txt:30 (message):
      Missing required dependency: libxc
  - |-
    CMake Error at CMakeLists.txt:30 (message):
      HDF5 support was requested (WITH_HDF5=ON), but no suitable installation
      could be located.
cmake-dialect:
  - |-
    CMake Error in CMakeLists.txt:
      Target "a" requires the language dialect "CXX26" (with compiler
      extensions), but CMake does not know the compile flags to use to enable it.
  - |-
    CMake Error in CMakeLists.txt:
      Target "a" requires the language dialect "CXX20" (with compiler extensions).  But the current compiler "Intel" does not support this, or CMake does not know the flags to enable it.
  - |-
    CMake Error in CMakeLists.txt:
      The compiler feature "cxx_std_20" is not known to CXX compiler

      "Cray"

      version 9.0.
cmake-download:
  - "make[2]: *** [dep-prefix/src/dep-stamp/dep-download] Error 1\nmake: *** [all] Error 2"
  - "CMake Error at dep-gitclone.cmake:62 (message):\n  Failed to update submodules in: '/home/user/build/dep'"
  - |-
    CMake Warning at cmake/OpenCVDownload.cmake:202 (message):
      IPPICV: Download failed: 28;"Timeout was reached"
cmake-duplicate-target:
  - |-
    CMake Error at a.cmake:37 (message):
      Some (but not all) targets in this export set were already defined.
cmake-empty-variable:
  - "CMake Error at cmake/CudaVersion.cmake:12 (list):\n  list index: 1 out of range (-1, 0)"
  - "CMake Error at CMakeLists.txt:5 (list):\n  list sub-command REMOVE_DUPLICATES requires list to be present."
  - "CMake Error at cmake/JSONParser.cmake:287 (string):\n  string end index: 1 is out of range -1 - 0"
  - 'list GET given empty list'
  - |-
    CMake Error at src/CMakeLists.txt:81 (INCLUDE_DIRECTORIES):
      INCLUDE_DIRECTORIES given empty-string as include directory.
  - |-
    CMake Error at CMakeLists.txt:7 (include):
      include called with wrong number of arguments.  include() only takes one file.
cmake-error:
  - "CMake Error at CMakeLists.txt:9 (message):\n  Unknown component solver"
  - "CMake Error at CMakeLists.txt:9 (message):\n  GCC >= 13 is not supported"
  - |-
    -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
    CMake Error at CMakeLists.txt:52 (message):
      Choose a precision.
cmake-export:
  - 'CMake Error: install(EXPORT "appConfig" ...) includes target "app" which requires target "sqlite3" that is not in the export set'
cmake-external-step:
  - "make: *** [all] Error 2\nCMake Error at FetchContent.cmake:1928 (message):\n  Build step for dep failed: 2"
  - |-
    CMake Error at FetchContent.cmake:1087 (message):
      Build step for googletest failed: 2
cmake-file-missing:
  - |-
    CMake Error at CMakeLists.txt:8 (add_library):
      No SOURCES given to target: core
  - |-
    Could not find toolchain file: gpu.cmake
    CMake Error: CMake was unable to find a build program corresponding to "Unix Makefiles".
    CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage
  - 'file STRINGS file "/home/user/app/VERSION" cannot be read.'
cmake-file-system:
  - "CMake Error at /usr/share/cmake/Modules/CMakeDetermineSystem.cmake:185 (configure_file):\n  configure_file Problem configuring file"
  - "CMake Error: failed to create symbolic link 'libapp.so': Operation not supported"
  - |-
    CMake Error: failed to create symbolic link 'libfoo.so': operation not supported
    CMake Error: cmake_symlink_library: System Error: Operation not supported
  - |-
    CMake Error at CMakeLists.txt:12 (configure_file):
      Operation not permitted
cmake-flags-list:
  - |-
    c++: fatal error: no input files
    compilation terminated.
    /bin/sh: 1: -fopenmp: not found
    make[2]: *** [CMakeFiles/a.dir/build.make:63: CMakeFiles/a.dir/a.cpp.o] Error 127
cmake-folder-as-library:
  - 'WARNING: Target "app" requests linking to directory "/opt/blas/lib".  Targets may link only to libraries.  CMake is dropping the item.'
cmake-for-python:
  - 'scikit_build_core.errors.CMakeNotFoundError: Could not find CMake with version >=3.26.1'
  - |-
    FileNotFoundError: [Errno 2] No such file or directory: 'cmake'
      ERROR: Failed building wheel for dlib
  - 'error: command ''cmake'' failed: No such file or directory'
cmake-fortran-c:
  - "-- Verifying Fortran/C Compiler Compatibility - Failed\nCMake Error at /usr/share/cmake-3.16/Modules/FortranCInterface.cmake:383 (message):"
  - |-
    >> 41    configure: error: in `/home/user/src':
      >> 42    configure: error: linking to Fortran libraries from C fails
cmake-fortran-module-copy:
  - 'Error copying Fortran module "mod/foo.mod".  Tried "mod/FOO.mod" and "mod/foo.mod".'
cmake-generator-name:
  - 'CMake Error: Could not create named generator Visual Studio 16 2019'
cmake-generator-option:
  - |-
    CMake Error at CMakeLists.txt:2 (project):
      Generator
        Unix Makefiles
      does not support platform specification, but platform
        x64
      was specified.
  - |-
    CMake Error at CMakeLists.txt:2 (project):
      Generator
        Unix Makefiles
      does not support toolset specification, but toolset
        v1
      was specified.
cmake-hip-compiler:
  - |-
    CMake Error at CMakeDetermineHIPCompiler.cmake:200 (message):
      Failed to detect a default HIP architecture.
  - |-
    CMake Error at /usr/share/cmake/Modules/CMakeDetermineHIPCompiler.cmake:50 (message):
      CMAKE_HIP_COMPILER is set to the hipcc wrapper:
       /opt/rocm/bin/hipcc
      This is not supported.  Use Clang directly, or let CMake pick a default.
  - |-
    CMake Error at CMakeDetermineHIPCompiler.cmake:100 (message):
      Failed to find ROCm root directory.
cmake-import-broken:
  - "[app] CMake Error at /opt/app/lib/cmake/App/AppConfig.cmake:50 (INCLUDE):\n[app]   include could not find load file:"
  - |-
    CMake Error in CMakeLists.txt:
      IMPORTED_LOCATION not set for imported target "hdf5::hdf5".
  - |-
    CMake Error at /usr/lib/x86_64-linux-gnu/cmake/ML/MLConfig.cmake:153 (include):
      include could not find requested file:
        /usr/lib/x86_64-linux-gnu/cmake/ML/../Ifpack/IfpackConfig.cmake
  - |-
    CMake Error at /opt/app/lib/cmake/App/AppConfig.cmake:50 (include):
      include could not find requested file:
  - |-
    CMake Error at /opt/x/lib/cmake/x/xConfig.cmake:11 (message):
      File or directory /build/include referenced by variable X_INCLUDE_DIR does not exist !
cmake-in-source:
  - "configure_file attempted to configure a file:\n  /src/a.pc into a source directory."
  - |-
    CMake Error at CMakeLists.txt:9 (message):
      Please select another Build Directory !
  - |-
    CMake Error at CMakeLists.txt:4 (message):
      In-source builds are disabled. Please create a separate build directory
  - |-
    CMake Error at CMakeLists.txt:4 (message):
      In-source build is not allowed. Please make a new directory
  - |-
    CMake Error at CMakeLists.txt:14 (message):
      You cannot build in the source directory.  Please make a build subdirectory.
cmake-install-destination:
  - |-
    CMake Error at CMakeLists.txt:4 (install):
      install FILES given no DESTINATION!
cmake-interface-path:
  - |-
    CMake Error in CMakeLists.txt:
      Target "app" INTERFACE_INCLUDE_DIRECTORIES property contains path:
        "/home/u/app/inc"
      which is prefixed in the source directory.
cmake-language-name:
  - |-
    CMake Error: Could not find cmake module file: CMakeDetermineFORTRANCompiler.cmake
    CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.
    Missing variable is:
    CMAKE_FORTRAN_COMPILER_ENV_VAR
    CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.
    Missing variable is:
    CMAKE_FORTRAN_COMPILER
    CMake Error: Could not find cmake module file: /home/user/app/b/CMakeFiles/3.30.5/CMakeFORTRANCompiler.cmake
    CMake Error at CMakeLists.txt:3 (enable_language):
cmake-language-off:
  - "CMake Error at FindHDF5.cmake:237 (try_compile):\n  Unknown extension \".c\" for file"
  - "Could NOT find MPI (missing: MPI_Fortran_FOUND Fortran)\nReason given by package: MPI component 'Fortran' was requested, but language Fortran is not enabled."
  - |-
    CMake Error at /opt/share/cmake-4.4/Modules/FindOpenMP.cmake:805 (message):
      FindOpenMP requires the C, CXX, CUDA, or Fortran languages to be enabled
  - |-
    CMake Error at FindThreads.cmake:66 (message):
      FindThreads only works if either C or CXX language is enabled
  - 'CMake Error: CMake can not determine linker language for target: app'
  - |-
    CMake Error at /opt/cmake/share/cmake-3.30/Modules/Internal/CheckSourceCompiles.cmake:51 (message):
      check_source_compiles: C: needs to be enabled before use.
  - |-
    CMake Error at /opt/cmake/share/cmake-3.30/Modules/FindOpenMP.cmake:670 (message):
      FindOpenMP requires the C, CXX or Fortran languages to be enabled
  - |-
    CMake Error at /opt/cmake/share/cmake-3.30/Modules/FindPackageHandleStandardArgs.cmake:233 (message):
      Could NOT find MPI (missing: MPI_Fortran_FOUND Fortran)
          Reason given by package: MPI component 'Fortran' was requested, but language Fortran is not enabled.
  - |-
    CMake Error at /opt/cmake/share/cmake-3.30/Modules/FindBLAS.cmake:261 (message):
      FindBLAS requires Fortran, C, or C++ to be enabled.
  - |-
    CMake Error at /opt/cmake/share/cmake-3.30/Modules/FindHDF5.cmake:241 (try_compile):
      Unknown extension ".c" for file
        /home/user/app/b/CMakeFiles/hdf5/cmake_hdf5_test.c
      try_compile() works only for enabled languages.  Currently these are:
        NONE
      See project() command to enable other languages.
cmake-link-tool:
  - |-
    Error running link command: No such file or directory
    make[2]: *** [lib/libfoo.a] Error 2
cmake-module-scan:
  - |-
    CMake Error in CMakeLists.txt:
      The target named "app" has C++ sources that may use modules, but the
      compiler does not provide a way to discover the import graph dependencies.
cmake-moved:
  - |-
    make: /opt/cmake/3.20/bin/cmake: Command not found
    make: *** [cmake_check_build_system] Error 127
cmake-mpi-skipped:
  - |-
    -- Could NOT find MPI_Fortran (missing: MPI_Fortran_WORKS)
    -- Could NOT find MPI (missing: MPI_Fortran_FOUND) (found version "3.1")
  - '-- Could NOT find MPI_CXX (missing: MPI_CXX_LIB_NAMES MPI_CXX_HEADER_DIR MPI_CXX_WORKS)'
cmake-mpi-unusable:
  - |-
    -- Could NOT find MPI_C (missing: MPI_C_WORKS)
    -- Could NOT find MPI_CXX (missing: MPI_CXX_WORKS)
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find MPI (missing: MPI_C_FOUND MPI_CXX_FOUND)
cmake-no-build-tool:
  - |-
    CMake Error at CMakeLists.txt:2 (project):
      Running
       'nmake' '-?'
      failed with:
       no such file or directory
  - |-
    CMake Error at CMakeLists.txt:2 (project):
      Running

       '/usr/bin/ninja' '--version'

      failed with:

       No such file or directory
  - 'CMake Error: Generator: execution of make failed. Make command was: /usr/bin/gmake -f Makefile'
  - 'CMake Error: CMake was unable to find a build program corresponding'
cmake-no-compiler:
  - |-
    CMake Error at /opt/share/cmake-4.4/Modules/CMakeDetermineCCompiler.cmake:48 (message):
      Could not find the compiler specified in the environment variable CC:
  - |-
    CMake Error at CMakeLists.txt:2 (project):
      No CMAKE_HIP_COMPILER could be found.
  - 'CMake Error: your C compiler: "icc" was not found.   Please set CMAKE_C_COMPILER to a valid compiler path or name.'
cmake-no-cuda:
  - |-
    CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
    Please set them or make sure they are set and tested correctly in the CMake files:
    CUDA_CUDART_LIBRARY (ADVANCED)
        linked by target "a" in directory /a
  - |-
    -- The CUDA compiler identification is unknown
    CMake Error at CMakeLists.txt:3 (project):
      No CMAKE_CUDA_COMPILER could be
  - |-
    Your installed Caffe2 version uses CUDA but I cannot find the CUDA
      libraries.  Please set the proper CUDA prefixes and / or install CUDA.
cmake-no-https:
  - |-
    error: downloading 'https://example.org/a.tgz' failed
     status_code: 1
     status_string: "Unsupported protocol"
cmake-no-lists:
  - 'CMake Error: No source or binary directory provided'
  - 'CMake Error: The source directory "/home/u/app/build" does not appear to contain'
  - 'CMake Error: The source directory "/home/u/app/CMakeLists.txt" is a file, not a directory.'
cmake-no-mpi:
  - "-- Could NOT find MPI_C (missing: MPI_C_LIB_NAMES MPI_C_HEADER_DIR MPI_C_WORKS) \nCMake Error at /x/FindPackageHandleStandardArgs.cmake:165 (message):\nCould NOT find MPI (missing: MPI_C_FOUND)\nReason given by package: MPI component 'CXX' was requested, but language CXX is not enabled.  MPI component 'Fortran' was requested, but language Fortran is not enabled."
  - |-
    CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
    Please set them or make sure they are set and tested correctly in the CMake files:
    MPI_LIBRARY
  - |-
    -- Could NOT find MPI_C (missing: MPI_C_LIBRARIES MPI_C_INCLUDE_PATH)
    -- Could NOT find MPI_CXX (missing: MPI_CXX_LIBRARIES MPI_CXX_INCLUDE_PATH)
    CMake Error at CMakeLists.txt:52 (message):
      MPI support requested, but no MPI compiler found.
    -- Configuring incomplete, errors occurred!
  - |-
    CMake Error at cmake/gmxManageMPI.cmake:87 (message):
      MPI support requested, but no suitable MPI compiler found.
  - |-
    CMake Error at CMakeLists.txt:87 (message):
      MPI not found
  - '==> Error: ProcessError: Could NOT find MPI_Fortran (missing: MPI_Fortran_LIBRARIES)'
cmake-no-source-given:
  - |-
    CMake Warning:
      No source or binary directory provided.  Both will be assumed to be the same as the current working directory
cmake-not-configured:
  - 'Error: /home/user/app/build is not a directory'
cmake-notfound-used:
  - "CMake Error at CMakeLists.txt:19 (include):\n  include could not find requested file:\n\n    SOLVER_DIR-NOTFOUND/settings.cmake"
  - |-
    CMake Error in CMakeLists.txt:
      Found relative path while evaluating include directories of "app":
        "HDF5_INCLUDE_DIR-NOTFOUND"
  - 'make[2]: *** No rule to make target ''FFTW_LIBRARY-NOTFOUND'', needed by ''app''.  Stop.'
  - '/bin/sh: CMAKE_AR-NOTFOUND: command not found'
cmake-nvcc-broken:
  - |-
    CMake Error at /usr/share/cmake-3.22/Modules/CMakeDetermineCompilerId.cmake:726 (message):
      Compiling the CUDA compiler identification source file
      "CMakeCUDACompilerId.cu" failed.
      Compiler: /usr/bin/nvcc
  - |-
    CMake Error at CMakeTestCUDACompiler.cmake:46 (message):
      The CUDA compiler
        "/usr/bin/nvcc"
      is not able to compile a simple test program.
cmake-old-compiler:
  - "CMake Error at CMakeLists.txt:9 (message):\n  Cannot find a flag for coroutines.  Use a newer compiler."
  - "CMake Error at CMakeLists.txt:120 (message):\n  GCC>=5.0 required.  In case you are on Ubuntu upgrade via"
  - 'Cannot run simple program using std::filesystem'
  - |-
    -- Performing Test COMPILER_SUPPORTS_CXX14 - Failed
    CMake Error at CMakeLists.txt:60 (message):
      Your compiler lacks C++14 support.
  - |-
    CMake Error at CMakeLists.txt:20 (message):
      Insufficient gcc version: 4.8.5
  - |-
    CMake Error at cmake/Check.cmake:20 (message):
      Host GCC version 4.8.5 is not supported, upgrade to 7.1
cmake-old-install:
  - |-
    $ cmake --install build --prefix inst
    CMake Error: The source directory "/home/user/app/inst" does not exist.
cmake-old-project:
  - |-
    CMake Deprecation Warning at CMakeLists.txt:1 (cmake_minimum_required):
      Compatibility with CMake < 2.8.12 will be removed from a future version of
      CMake.
cmake-openmp-skipped:
  - |-
    -- Could NOT find OpenMP_CXX (missing: OpenMP_CXX_FLAGS OpenMP_CXX_LIB_NAMES)
    -- Could NOT find OpenMP (missing: OpenMP_CXX_FOUND)
cmake-options-conflict:
  - |-
    CMake Error at CMakeLists.txt:40 (message):
      ENABLE_CUDA and ENABLE_HIP are mutually exclusive
  - |-
    CMake Error at CMakeLists.txt:40 (message):
      USE_PARMETIS requires USE_MPI=ON
  - |-
    CMake Error at cmake/tribits/core/package_arch/TribitsAdjustPackageEnables.cmake:1 (message):
       ***
       *** ERROR: Setting Trilinos_ENABLE_Zoltan2=OFF which was 'ON' because Zoltan2 has a required library dependence on disabled package Tpetra!
cmake-package-config:
  - "CMake Error at CMakeLists.txt:9 (find_package):\n  By not providing \"FindhipSYCL.cmake\" in CMAKE_MODULE_PATH this project has"
  - |-
    CMake Warning at CMakeLists.txt:3 (find_package):
      By not providing "FindFoo.cmake" in CMAKE_MODULE_PATH this project has
      asked CMake to find a package configuration file provided by "Foo", but
    CMake Error at CMakeLists.txt:5 (find_package):
      By not providing "FindKokkos.cmake" in CMAKE_MODULE_PATH this project has
      asked CMake to find a package configuration file provided by "Kokkos", but
      CMake did not find one.
  - |-
    CMake Error at CMakeLists.txt:5 (find_package):
      No "FindNetCDF.cmake" found in CMAKE_MODULE_PATH.
  - |-
    CMake Error at CMakeLists.txt:5 (find_package):
      Could not find module FindKokkos.cmake or a configuration file for package Kokkos.
  - |-
    CMake Error at CMakeLists.txt:119 (find_package):
      By not providing "FindNetCDF.cmake" in CMAKE_MODULE_PATH this project has
  - |-
    CMake Error at CMakeLists.txt:79 (FIND_PACKAGE):
      By not providing "FindClp.cmake" in CMAKE_MODULE_PATH this project has
  - |-
    CMake Error at /usr/share/cmake-3.28/Modules/CMakeFindDependencyMacro.cmake:76 (find_package):
      By not providing "Findmxml.cmake" in CMAKE_MODULE_PATH this project has
  - |-
    -- Configuring incomplete, errors occurred!
      Add the installation prefix of "Torch" to CMAKE_PREFIX_PATH or set
      "Torch_DIR" to a directory containing one of the above files.  If "Torch"
      provides a separate development package or SDK, be sure it has been
      installed.
  - |-
    $ cmake ..
    -- The C compiler identification is GNU 9.4.0
      By not providing "Findpybind11.cmake" in CMAKE_MODULE_PATH this project has
cmake-package-missing:
  - "-- ERROR: Could not find the include directories for TPL 'Boost'!"
  - "-- ERROR: Did not find a lib in the lib set \"blas blas_win32\" for the TPL 'BLAS'!\n-- ERROR: Could not find the libraries for the TPL 'BLAS'!"
  - "  Found unsuitable Qt version \"\" from NOTFOUND, this code requires Qt 4.x"
  - "CMake Error at /usr/share/cmake-3.5/Modules/FindPackageHandleStandardArgs.cmake:148 (message):\n   (missing:  NETCDF_F_LIBRARY NETCDF_C_LIBRARY NETCDF_C_INCLUDE_DIR NETCDF_F90_INCLUDE_DIR NETCDF_F77_INCLUDE_DIR)"
  - |-
    -- Could NOT find HDF5 (missing: HDF5_LIBRARIES HDF5_INCLUDE_DIRS) (found version "")
    CMake Error at CMakeLists.txt:52 (message):
      This code needs HDF5.
    -- Configuring incomplete, errors occurred!
  - |-
    CMake Error at FindPkgConfig.cmake:619 (message):
      None of the required 'fftw3' found
  - |-
    -- Could NOT find HDF5 (missing: HDF5_LIBRARIES)
    -- Found ZLIB: /usr/lib/libz.so
    -- Looking for x
    CMake Error at CMakeLists.txt:52 (message):
      HDF5 support was requested but is unavailable.
  - |-
    -- Could NOT find Silo (missing: SILO_LIBRARY)
    CMake Error at CMakeLists.txt:52 (message):
      Silo is required
  - |-
    CMake Error at CMakeLists.txt:3 (find_library):
      Could not find FFTW_LIB using the following names: fftw3
  - 'Could NOT find ZLIB'
  - 'CMake Error: Could NOT find OpenSSL'
  - |-
    CMake Error at CMakeLists.txt:12 (find_package):
      Failed to find required Qt component "Svg".
  - '-- ERROR: Could not find a library in the set "blas blas_win32" for the TPL BLAS!  Please manually set BLAS_LIBRARY_DIRS'
  - 'cmake fails with "Could NOT find PNG (missing: PNG_LIBRARY PNG_PNG_INCLUDE_DIR)"'
  - |-
    Unable to find the Boost header files.  Please set BOOST_ROOT to the root
      directory containing Boost or BOOST_INCLUDEDIR to the directory containing
  - |-
    Please set them or make sure they are set and tested correctly in the CMake files:
    FFTW_LIBRARY
        linked by target "app" in directory /home/u/app
cmake-package-optional:
  - "[cmake] CMake Warning at CMakeLists.txt:3 (find_package):\n[cmake]   Could not find a package configuration file provided by \"Foo\" with any"
  - |-
    CMake Warning at CMakeLists.txt:9 (find_package):
      By not providing "FindTrilinos.cmake" in CMAKE_MODULE_PATH this project has
      asked CMake to find a package configuration file provided by "Trilinos", but
      CMake did not find one.
  - |-
    -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
    CMake Warning at CMakeLists.txt:9 (find_package):
      By not providing "Findfmt.cmake" in CMAKE_MODULE_PATH this project has
cmake-package-part:
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find HDF5 (missing: HDF5_HL_LIBRARIES HL) (found version "1.10.4")
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find HDF5 (missing: HDF5_Fortran_LIBRARIES Fortran) (found version
      "1.12.2")
cmake-package-refused:
  - |-
    CMake Error at CMakeLists.txt:5 (find_package):
      Found package configuration file:

     /opt/x/TrilinosConfig.cmake

     but it set Trilinos_FOUND to FALSE so package "Trilinos" is considered to be NOT FOUND.
  - |-
    but it set Qt5_FOUND to FALSE so package "Qt5" is considered to be NOT
      FOUND.
  - |-
    Found package configuration file:
      /opt/solver/SolverConfig.cmake
    but it set Solver_FOUND to FALSE so package "Solver" is considered to be
  - 'Solver could not be found because dependency EXPAT could not be found.'
cmake-package-skipped:
  - "– Could NOT find GSL (missing: GSL_INCLUDE_DIR)"
  - "Imported targets and dependency information not available for Boost version\n(all versions older than 1.33)"
  - |-
    -- Checking for module 'libxc'
    --   Package 'libxc', required by 'virtual:world', not found
  - '-- Could NOT find Boost'
  - '-- A library with BLAS API not found. Please specify library location.'
cmake-package-version:
  - "CMake Error at CMakeLists.txt:20 (message):\n  App requires CUDA 11.2 or above."
  - "CMake Error at CMakeLists.txt:20 (message):\n  CUDA version 11.0 or newer is required, found 10.2"
  - "CMake Error at /usr/share/cmake/Modules/FindQt4.cmake:1314 (message):\n  Found unsuitable Qt version \"5.9.7\" from /opt/conda/bin/qmake, this code requires Qt 4.x"
  - 'CMake Error at FindPackageHandleStandardArgs.cmake:230 (message): Could NOT find Boost: Found unsuitable version "1.53.0", but required is at least "1.66" (found /usr/include)'
  - |-
    CMake Error at CMakeLists.txt:87 (message):
      HDF5 version 1.10.2 or later is required, found 1.8.12
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find CUDA: Found unsuitable version "10.1", but required is at
      least "11.0" (found /usr)
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find CUDAToolkit: Found unsuitable version "11.5.119", but
      required is at least "12.0" (found /usr/include)
  - |-
    CMake Error at CMakeLists.txt:12 (find_package):
      Could not find a configuration file for package "hdf5" that is compatible
      with requested version "".
      The following configuration files were considered but not accepted:
        /opt/hdf5/hdf5-config.cmake, version: 1.10.5 (32bit)
  - |-
    CMake Error at CMakeLists.txt:12 (find_package):
      Could not find a configuration file for package "fmt" that exactly matches
      requested version "9.1.0".
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find Boost: Found unsuitable version "1.53.0", but required is at
      least "1.60" (found /usr/include)
  - |-
    The following configuration files were considered but not accepted:
        /usr/lib64/cmake/Qt5/Qt5Config.cmake, version: 5.9.7
  - |-
    CMake Error at CMakeLists.txt:58 (message):
      Found Eigen 3.2.5, but version 3.3.4 or newer is needed.
cmake-parse:
  - "  A logical block opening on the line\n\n    /src/CMakeLists.txt:4 (if)\n\n  is not closed."
  - |-
    CMake Error at x.cmake:1:
      Parse error.  Expected a command name, got unquoted argument with text
      "<<<<<<<".
cmake-path-regex:
  - |-
    RegularExpression::compile(): Nested *?+.
    RegularExpression::compile(): Error in compile.
    CMake Error at CMakeLists.txt:30 (string):
      string sub-command REGEX, mode REPLACE failed to compile regex "/home/u/c++/app".
cmake-preset:
  - 'CMake Error: No such configure preset in /home/user/app: "x"'
  - 'CMake Error: No such build preset in /home/user/app: "x"'
  - |-
    CMake Error: Could not read presets from /home/user/app:
    File not found: /home/user/app/CMakePresets.json
cmake-preset-invalid:
  - 'CMake Error: Could not read presets from /a: Invalid macro expansion'
cmake-program-missing:
  - "CMake Error at ExternalProject.cmake:5 (message):\n  error: could not find svn for checkout of dep"
  - |-
    CMake Error at /usr/share/cmake/Modules/ExternalProject.cmake:2650 (message):
      error: could not find git for clone of fmt-populate
  - 'configure: error: The pkg-config script could not be found or is too old.'
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find SWIG (missing: SWIG_EXECUTABLE SWIG_DIR)
  - 'WARNING: ''makeinfo'' is missing on your system.'
cmake-project-version:
  - "CMake Error at CMakeFiles/git-data/grabRef.cmake:36 (file):\n  file failed to open for reading (No such file or directory):"
  - "CMake Error at CMake/app_version.cmake:16 (string):\n  string sub-command REGEX, mode REPLACE needs at least 6 arguments total to"
  - |-
    CMake Error at CMakeLists.txt:3 (project):
      VERSION "x.y" format invalid.
  - |-
    fatal: not a git repository (or any of the parent directories): .git
    CMake Error at cmake/version.cmake:14 (list):
      list index: 1 out of range (-1, 0)
  - |-
    fatal: No names found, cannot describe anything.
    CMake Error at CMakeLists.txt:22 (string):
      string sub-command REGEX, mode REPLACE needs at least 6 arguments total to
      command.
cmake-python-development:
  - "CMake Error at Python.cmake:36 (message):\n  PYTHON_INCLUDE_DIR does not exist"
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find Python (missing: Python_INCLUDE_DIRS Development.Module)
      (found suitable version "3.9.1", minimum required is "3.8")
cmake-python-launcher:
  - |-
    Traceback (most recent call last):
      File "/home/u/.local/bin/cmake", line 5, in <module>
        from cmake import cmake
    ModuleNotFoundError: No module named 'cmake'
cmake-rpath:
  - |-
    CMake Error at CMakeLists.txt:10 (add_executable):
      The install of the app target requires changing an RPATH from the build
      tree, but this is not supported with the Ninja generator unless on an
      ELF-based platform.
cmake-stale-cache:
  - 'CMake Error: Target grid has dependency information when it shouldn''t.'
  - 'CMake Error: The current CMakeCache.txt directory /a/CMakeCache.txt is different than'
  - 'Either remove the CMakeCache.txt file and CMakeFiles directory or choose a different binary directory.'
  - 'CMake Error: Error: generator : Ninja'
cmake-static-only:
  - "CRAYPE_LINK_TYPE is not set.  Linking is likely to fail"
  - |-
    CMake Warning (dev) at CMakeLists.txt:5 (add_library):
      ADD_LIBRARY called with SHARED option but the target platform does not
      support dynamic linking.  Building a STATIC library instead.
cmake-submodule:
  - |-
    CMake Error at CMakeLists.txt:52 (message):
      The BLT submodule is not present. Run git submodule update --init
  - |-
    CMake Error at CMakeLists.txt:12 (add_subdirectory):
      The source directory
        /a/ext/googletest
      does not contain a CMakeLists.txt file.
  - |-
    CMake Error at /opt/cmake/share/cmake-3.30/Modules/ExternalProject/shared_internal_commands.cmake:1331 (message):
      No download info given for 'x' and its source directory:
       /home/user/app/b/x-prefix/src/x
      is not an existing non-empty directory.  Please specify one of:
       * SOURCE_DIR with an existing non-empty directory
       * DOWNLOAD_COMMAND
       * URL
       * GIT_REPOSITORY
       * SVN_REPOSITORY
  - |-
    CMake Error at CMakeLists.txt:40 (add_subdirectory):
      The source directory
        /home/u/app/extern/pybind11
  - |-
    CMake Error at CMakeLists.txt:40 (add_subdirectory):
      add_subdirectory given source "third_party/googletest" which is not an
  - |-
    RuntimeError: Could not find any of CMakeLists.txt, Makefile, setup.py, LICENSE in /home/u/pytorch/third_party/gloo
    Did you run 'git submodule update --init --recursive'?
cmake-target-missing:
  - "  set_property could not find TARGET app.  Perhaps it has not yet been created."
  - |-
    CMake Error at CMakeLists.txt:8 (target_link_libraries):
      Cannot specify link libraries for target "app" which is not built by this project.
  - |-
    CMake Error at CMakeLists.txt:8 (get_target_property):
      get_target_property() called with non-existent target "hdf5::hdf5".
  - |-
    CMake Error at CMakeLists.txt:8 (set_target_properties):
      set_target_properties Can not find target to add properties to: app
  - |-
    CMake Error at CMakeLists.txt:8 (add_custom_command):
      Error evaluating generator expression:
     $<TARGET_FILE:app>
     No target "app"
  - 'The dependency target "core" of target "app" does not exist.'
  - |-
    add_library cannot create ALIAS target "a" because target "core" does not
      already exist.
  - 'install TARGETS given target "core" which does not exist.'
  - |-
    CMake Error at CMakeLists.txt:20 (add_executable):
      Target "app" links to target "Boost::filesystem" but the target was not
cmake-target-name:
  - |-
    CMake Error at CMakeLists.txt:7 (add_executable):
      The target name "test" is reserved when CTest testing is enabled.
cmake-test-discovery:
  - |-
    CMake Error at /usr/share/cmake/Modules/GoogleTestAddTests.cmake:83 (message):
      Error running test executable.

        Path: '/b/t'
        Result: Process terminated due to timeout
cmake-test-unbuilt:
  - |-
    Could not find executable /b/tests/foo
    Looked in the following places:
    Unable to find executable: /b/tests/foo
    1/1 Test #1: foo ...***Not Run   0.00 sec
cmake-too-new:
  - |-
    CMake Error at CMakeLists.txt:3 (cmake_policy):
      Policy CMP0026 may not be set to OLD behavior because this version of CMake no longer supports it.
  - |-
    CMake Error at ext/CMakeLists.txt:1 (cmake_minimum_required):
      Compatibility with CMake < 3.5 has been
cmake-too-old:
  - "CMake Error at CMakeFindDependencyMacro.cmake:35 (message):\n  Invalid arguments to find_dependency"
  - "CMake Error: The Ninja generator does not support Fortran yet."
  - "CMake Error at CMakeLists.txt:5 (find_package):\n  find_package called with invalid argument \"3.8...3.12\""
  - "  Cannot find source file:\n\n    INTERFACE"
  - "CMake Error at CMakeLists.txt:68 (export):\n  export Unknown arguments."
  - "CMake Error at src/CMakeLists.txt:658 (install): install TARGETS given unknown argument \"INCLUDES\"."
  - |-
    Unknown argument -j
    Unknown argument 4
    Usage: cmake --build <dir> [options] [-- [native-options]]
  - |-
    CMake Error at CMakeLists.txt:4 (target_link_options):
      Unknown CMake command "target_link_options".
  - |-
    CMake Error: Could not find cmake module file: CMakeVERSIONInformation.cmake
    CMake Error: CMAKE_VERSION_COMPILER not set, after EnableLanguage
  - |-
    CMake Error in CMakeLists.txt:
      CXX_STANDARD is set to invalid value '20'
  - |-
    CMake Error at CMakeLists.txt:3 (list):
      list does not recognize sub-command PREPEND
  - 'CMake Error: Could not read presets from /home/user/app: Unrecognized "version" field'
  - |-
    CMake Error at CMakeLists.txt:52 (message):
      CUDA support requires CMake 3.18 or newer
  - |-
    CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
      CMake 3.18...3.28 or higher is required.  You are running version 3.10.2
  - 'CMake 3.13 or higher is required'
  - |-
    CMake Error at CMakeLists.txt:12 (FetchContent_MakeAvailable):
      Unknown CMake command "FetchContent_MakeAvailable".
  - |-
    CMake Error at CMakeLists.txt:12 (find_package):
      By not providing "FindCUDAToolkit.cmake" in CMAKE_MODULE_PATH this project
      has asked CMake to find a package configuration file provided by
      "CUDAToolkit", but CMake did not find one.
  - |-
    $ cmake -S . -B build
    CMake Error: The source directory "/home/u/app/build" does not exist.
  - |-
    CMake Error at /usr/share/cmake-3.16/Modules/ExternalProject.cmake:2421 (message):
      At least one entry of URL is a path (invalid in a list)
  - |-
    CMake Error in CMakeLists.txt:
      C_STANDARD is set to invalid value '17'
  - 'CMake Error at CMakeLists.txt:5 (CMAKE_MINIMUM_REQUIRED): CMake 3.23.0 or higher is required. You are running version 3.22.1'
  - 'Policy "CMP0135" is not known to this version of CMake.'
  - |-
    CMake Error at CMakeLists.txt:12 (target_link_options):
      Unknown CMake command "target_link_options".
  - 'CMake Error: Could not find cmake module file: CMakeDetermineHIPCompiler.cmake'
  - 'CMake Error: Could not find cmake module file: CMakeDetermineDESCRIPTIONCompiler.cmake'
  - |-
    CMake Error at CMakeLists.txt:40 (message):
      This project requires CMake 3.21 or newer for HIP
  - |-
    CMake Error at CMakeLists.txt:3 (cmake_policy):
      Policy "CMP0999" is not known to this version of CMake.
  - |-
    CMake Error at CMakeLists.txt:8 (target_link_libraries):
      Error evaluating generator expression:
        $<LINK_LANGUAGE:CXX>
      Expression did not evaluate to a known generator expression
  - |-
    Unknown argument -j4
    Usage: cmake --build <dir> [options] [-- [native-options]]
  - 'CMake Error: The source directory "/home/user/app/--preset=gpu" does not exist.'
  - |-
    CMake Error at CMakeLists.txt:8 (add_library):
      add_library cannot create ALIAS target "a::a" because target "a" is IMPORTED.
  - |-
    CMake Error at /usr/share/cmake/Modules/FetchContent.cmake:1:
      add_library INTERFACE library requires no source arguments.
  - |-
    CMake Error at /opt/x/lib/cmake/x/xTargets.cmake:80 (message):
      This file relies on consumers using CMake 3.23.0 or greater.
  - |-
    CMake Error at CMakeLists.txt:20 (install):
      install TARGETS given unknown argument "FILE_SET".
  - |-
    CMake Error at CMakeLists.txt:20 (target_sources):
      Cannot find source file:

        FILE_SET
  - 'Cannot specify include directories for imported target "dep".'
  - 'Target "parts" of type OBJECT_LIBRARY may not be linked into another target.'
  - 'RuntimeError: CMake >= 3.18 is required'
  - |-
    CMake Error at CMakeLists.txt:22 (cmake_policy):
      An attempt was made to set the policy version of CMake to "3.15" which is
      greater than this version of CMake.  This is not allowed because the
  - |-
    CMake Error at CMakeLists.txt:3 (add_executable):
      CXX_STANDARD is set to invalid value
  - |-
    $<REMOVE_DUPLICATES:$<TARGET_PROPERTY:app,INCLUDE_DIRECTORIES>>
    Expression did not evaluate to a known generator expression
cmake-try-run:
  - 'CMake Error: TRY_RUN() invoked in cross-compiling mode, please set the following cache variables appropriately:'
cmake-unknown-compiler:
  - |-
    -- The Fortran compiler identification is unknown
    CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.
    Missing variable is:
    CMAKE_Fortran_PREPROCESS_SOURCE
cmake-unwritable:
  - |-
    CMake Error: Cannot open file for write: /opt/app/CMakeCache.txt.tmp
    CMake Error: : System Error: Permission denied
  - |-
    CMake Error at cmake_install.cmake:80 (file):
      file failed to open for writing (Permission denied):
        /a/build/install_manifest.txt
  - |-
    CMake Error at CMakeLists.txt:41 (file):
      file problem creating directory: /opt/app/include
  - |-
    -- [download 0% complete]
    CMake Error at Modules/Packages/KIM.cmake:30 (file):
      file DOWNLOAD cannot open file for write.
  - 'file failed to open for writing (No such file or directory):'
cmake-usage-retired:
  - |-
    CMake Error at FetchContent.cmake:1 (message):
      Calling FetchContent_Populate(foo) is deprecated, call
      FetchContent_MakeAvailable(foo) instead.  Policy CMP0169 can be set to OLD
  - |-
    CMake Error at CMakeLists.txt:12 (get_target_property):
      The LOCATION property may not be read from target "foo".  Use the target
      name directly with add_custom_command
  - |-
    CMake Error at CMakeLists.txt:7 (exec_program):
      The exec_program command should not be called; see CMP0153.
cmake-version-skipped:
  - '-- Could NOT find Python3: Found unsuitable version "3.6.8", but required is at least "3.8" (found /usr/bin/python3, found components: Interpreter)'
  - '-- Could NOT find GSL: Found unsuitable version "1.15", but required is at least "2.0" (found /usr/include)'
  - |-
    CMake Warning at CMakeLists.txt:3 (find_package):
      Could not find a configuration file for package "Eigen3" that is compatible
  - '-- Could NOT find Eigen3 (missing: EIGEN3_VERSION_OK) (Required is at least version "3.3.4")'
configure-compiler:
  - |-
    configure:3: gcc -V >&5
    gcc: error: unrecognized command line option '-V'
    gcc: fatal error: no input files
    configure:4: gcc -qversion >&5
    gcc: error: unrecognized command line option '-qversion'; did you mean '--version'?
    configure:5: error: C compiler cannot create executables
  - 'configure: error: C preprocessor "/lib/cpp" fails sanity check'
  - 'configure: error: cannot compute suffix of object files: cannot compile'
  - 'configure: error: Could not run a simple Fortran program.  Aborting.'
  - 'checking whether the C compiler works... no'
configure-library:
  - |-
    153    configure: WARNING: Open MPI requires PMIx support. It can be built
         154    configure: WARNING: with either its own internal copy of PMIx, or with
         155    configure: WARNING: an external copy that you supply.
      >> 156    configure: error: Cannot continue
  - |-
    checking for gsl-config... no
    configure: error: Need GSL to build this package
  - |-
    checking for nc_open in -lnetcdf... no
    configure: error: NetCDF test failed. See config.log
  - |-
    checking for zlib.h... no
    configure: error: Please install zlib development files
    ERROR: configuration failed for package 'foo'
  - 'configure: error: No usable BLAS library found'
configure-no-compiler:
  - |-
    configure: error: No Fortran compiler found. If you don't need to
            build any Fortran programs, you can disable Fortran support using
configure-option:
  - 'configure: error: unrecognized option: `-with-hdf5'''
configure-platform:
  - |-
    Invalid configuration `aarch64-linux-gnu': machine `aarch64' not recognized
    configure: error: /bin/sh ./config.sub aarch64-linux-gnu failed
configure-stale:
  - 'configure: error: changes in the environment can compromise the build'
configure-version:
  - 'configure: error: GSL version 2.0 or later is required, found 1.15'
  - 'configure: error: Building GCC requires GMP 4.2+, MPFR 3.1.0+ and MPC 0.8.0+.'
install-prefix:
  - '/usr/bin/install: cannot remove ''/usr/local/lib/libfftw3.a'': Permission denied'
  - |-
    CMake Error at CMakeLists.txt:41 (file):
      file failed to create directory:

        /usr/local/include/foo

      because: Permission denied
  - 'CMake Error: Could not open file for write in copy operation /usr/local/bin/app.tmp'
  - |-
    cp bwa /usr/local/bin
    cp: /usr/local/bin/bwa: Permission denied
    make: *** [install] Error 1
  - '/usr/bin/install: cannot create regular file ''/usr/local/lib/libz.a'': Read-only file system'
make-clock:
  - 'make[2]: Warning: File ''a.o'' has modification time 21 s in the future'
  - 'ninja: error: manifest ''build.ninja'' still dirty after 100 tries'
  - |-
    configure: error: newly created file is older than distributed files!
    Check your system clock
make-include:
  - |-
    Makefile:5: /conf/variables: No such file or directory
    make: *** No rule to make target '/conf/variables'.  Stop.
make-jobs:
  - 'ninja: fatal: invalid -j parameter'
  - 'ninja: option requires an argument -- ''j'''
  - 'make: the ''-j'' option requires a positive integer argument'
make-jobserver:
  - 'make[1]: warning: jobserver unavailable: using -j1.  Add ''+'' to parent make rule.'
make-no-makefile:
  - "gmake: *** No rule to make target 'Makefile'.  Stop."
  - 'ninja: error: build.ninja:1: loading ''CMakeFiles/rules.ninja'': No such file or directory'
  - 'ninja: error: loading ''build.ninja'': No such file or directory'
  - 'make: *** No rule to make target ''install''.  Stop.'
make-no-rule:
  - "make: *** No rule to make target 'go.mod', needed by 'app'.  Stop."
  - 'ninja: error: unknown target ''instal'', did you mean ''install''?'
make-unclosed:
  - 'Makefile:1: *** unterminated call to function ''shell'': missing '')''.  Stop.'
  - 'Makefile:1: *** unterminated variable reference.  Stop.'
make-variable:
  - "Makefile:6: *** ESMFMKFILE environment variable is not set.  Stop."
  - 'Makefile:12: *** "PETSC_DIR must be defined".  Stop.'
  - 'Makefile:12: *** Please set CUDA_PATH.  Stop.'
ninja-two-rules:
  - 'ninja: error: build.ninja:120: multiple rules generate foo.mod [-w dupbuild=err]'
pkg-config-missing:
  - |-
    --   No package 'libxml-2.0' found
    -- Configuring incomplete, errors occurred!
cmake-module-retired:
  - |-
    CMake Error at CMakeLists.txt:3 (find_package):
      By not providing "FindPythonInterp.cmake" in CMAKE_MODULE_PATH this project
      has asked CMake to find a package configuration file provided by
cmake-tests-failed:
  - |-
    1/1 Test #1: a ................................***Failed    0.01 sec
    The following tests FAILED:
    	  1 - a (Failed)
make-conditional:
  - 'Makefile:1: *** invalid syntax in conditional.  Stop.'
  - 'Makefile:1: *** extraneous ''endif''.  Stop.'
meson-dependency:
  - 'meson.build:2:0: ERROR: Dependency "foo" not found (tried pkg-config and cmake)'
  - 'meson.build:2:24: ERROR: C shared or static library ''foo'' not found'
  - 'meson.build:2:24: ERROR: C header ''foo.h'' not found'
meson-dependency-version:
  - |-
    Dependency ZLIB for host machine found: NO. Found 1.2.13 but need: '>=9'
    Dependency zlib for host machine found: NO. Found 1.2.13 but need: '>=9'
    meson.build:2:0: ERROR: Dependency "zlib" not found (tried pkg-config)
meson-compiler-broken:
  - 'meson.build:1:0: ERROR: Executables created by c compiler cc are not runnable.'
meson-program:
  - 'ERROR: Could not detect Ninja v1.8.2 or newer'
  - 'meson.build:2:0: ERROR: Dependency lookup for foo with method ''pkg-config'' failed: Pkg-config for machine host machine not found. Giving up.'
meson-option:
  - 'meson.build:1:0: ERROR: Value "Release" (of type "string") for option "buildtype" is not one of the choices. Possible choices are (as string): "plain", "debug", "debugoptimized", "release", "minsize", "custom".'
  - 'meson.build:1:0: ERROR: prefix value ''sw'' must be an absolute path'
meson-folder:
  - 'ERROR: Neither source directory ''b'' nor build directory None contain a build file meson.build.'
  - 'ERROR: Source and build directories must not be the same. Create a pristine build directory.'
  - 'Install data not found. Run this command in build directory root.'
meson-sources:
  - |-
    ERROR: Subproject x is buildable: NO
    meson.build:2:0: ERROR: Automatic wrap-based subproject downloading is disabled
  - 'meson.build:2:0: ERROR: File no.c does not exist.'
  - |-
    ERROR: Subproject x is buildable: NO
    meson.build:2:0: ERROR: Attempted to resolve subproject without subprojects directory present.
cmake-package-dependency:
  - "CMake Error at CMakeLists.txt:20 (target_link_libraries):\n  The link interface of target \"foo::foo\" contains:\n    OpenMP::OpenMP_CXX"
make-library-gone:
  - "ninja: error: '/usr/lib64/libz.so', needed by 'app', missing and no known rule to make it"
cmake-python-version:
  - "CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find Python3 (missing: Python3_EXECUTABLE Interpreter)"
  - "Interpreter: Cannot run the interpreter \"/opt/python38\""
  - "CMake Error at /opt/cmake/share/cmake-3.30/Modules/FindPython/Support.cmake:49 (message):\n  Could NOT find Python3: Wrong major version specified is \"9\", but expected\n  major version is \"3\""
  - "CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find Python3 (missing: Python3_EXECUTABLE Interpreter) (Required\n  is at least version \"3.8\")\n      Reason given by package:\n          Interpreter: Wrong version for the interpreter \"/usr/bin/python3\""
  - "CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find PythonInterp: Found unsuitable version \"2.7.5\", but required\n  is at least \"3.6\" (found /usr/bin/python)"
cmake-cuda-parts:
  - "CMake Error at /x/Internal/CMakeCUDAFindToolkit.cmake:148 (message):\n  Couldn't find CUDA library root."
cmake-fftw-part:
  - "CMake Error at cmake/FindFFTW.cmake:105 (message):\n  Could not find fftwf_plan_many_[r2c|c2r] in /usr/local/lib/libfftw3.so,"
cmake-git-update:
  - "CMake Error at /x/x-populate-gitupdate.cmake:133 (message):\n  Failed to unstash changes in:\n  '/x/_deps/x-src/'.\n  You will have to resolve the conflicts manually"
cmake-python-package:
  - "CMake Error at CMakeLists.txt:5 (find_package):\n  By not providing \"FindTorch.cmake\" in CMAKE_MODULE_PATH this project has"
cmake-version-header:
  - "CMake Error at cmake/FindTBB.cmake:187 (file):\n  file failed to open for reading (No such file or directory):\n    /usr/include/tbb/tbb_stddef.h"
cmake-link-specifier:
  - "CMake Warning (dev) at CMakeLists.txt:30 (target_link_libraries):\n  Link library type specifier \"optimized\" is followed by specifier \"debug\" instead of a library name."
cmake-variable-unset:
  - "CMake Error at CMakeLists.txt:52 (message):\n  Environment variable NETCDF_HOME is not set"
  - "CMake Error at CMakeLists.txt:20 (message):\n  The environment variable NETCDF must be defined"
cmake-python-module:
  - "  Could NOT find PY_mako (missing: PY_MAKO)"
cmake-rocm-package:
  - "CMake Error at /usr/share/cmake-3.23/Modules/CMakeFindDependencyMacro.cmake:47 (find_package):\n  By not providing \"FindAMDDeviceLibs.cmake\" in CMAKE_MODULE_PATH this"
cmake-project-policy:
  - "CMake Error at CMakeLists.txt:4 (if):\n  if given arguments:\n    \"name\" \"IN_LIST\" \"names\"\n  Unknown arguments specified"
make-command-empty:
  - "/bin/sh: 1: -O2: not found\nmake: [Makefile:3: a.o] Error 127 (ignored)"
  - "make: I/usr/lib/R/include: No such file or directory\nmake: [Makefile:2: a.o] Error 127 (ignored)"
cmake-local-sources:
  - "CMake Error at dep-populate-stamp/verify-dep-populate.cmake:11 (message):\n  File not found: /home/user/dep.tgz"
  - "FETCHCONTENT_FULLY_DISCONNECTED is set to true, which requires the source\ndirectory for dependency dep to already be populated."
cmake-no-blas:
  - "Failed to compile using the BLAS/LAPACK libraries -lblas."
