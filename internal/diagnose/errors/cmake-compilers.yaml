version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-architectures-list
    title: CMake lists use semicolons
    match: ['CMAKE_CUDA_ARCHITECTURES: {~\d+[, ]\S+} is not one of the following']
    sample: |-
        CMAKE_CUDA_ARCHITECTURES:
          80,90
        is not one of the following:
    cause: The GPU targets are separated by commas or spaces.
    fix: Separate them with semicolons and quote the list, as in -DCMAKE_CUDA_ARCHITECTURES="80;90".
    explains: [cmake-architectures-value, cmake-list]
  - id: cmake-architectures-value
    title: CMake expects bare numbers for GPU targets
    match: ['CMAKE_CUDA_ARCHITECTURES: *is not one of the following']
    sample: |-
        CMAKE_CUDA_ARCHITECTURES:
          sm_80
        is not one of the following:
    cause: CMake adds sm_ and compute_ itself, and takes no dot, name or unexpanded variable.
    fix: Write the number alone, as in -DCMAKE_CUDA_ARCHITECTURES=80.
    explains: [gpu-target]
  - id: cmake-architectures-unset
    title: CMake has no GPU target
    match:
      - '{CUDA_ARCHITECTURES is empty for target|CMAKE_CUDA_ARCHITECTURES must be non-empty|Failed to detect a default CUDA architecture}'
      - CUDA_ARCHITECTURES is set to native, but no
    sample: |-
      CMake Error in CMakeLists.txt:
        CUDA_ARCHITECTURES is empty for target "app".
    cause: None was given and none could be detected, as on a login node or when nvcc itself does not run.
    fix: Check nvcc --version, then configure in an empty folder with a target, as in -DCMAKE_CUDA_ARCHITECTURES=80.
  - id: cmake-cuda-unusable
    title: CMake cannot use the CUDA compiler
    rank: general
    match:
      - 'The CUDA compiler identification is unknown'
      - '{CMAKE_CUDA_ARCHITECTURES must be valid if set|Failed to find a working CUDA architecture|Failed to extract nvcc implicit link line}'
      - 'do not all work with this compiler'
    with:
      - '{Failed to detect a default CUDA architecture|_CMAKE_CUDA_WHOLE_FLAG|must be valid if set|a working CUDA architecture|nvcc implicit link line|do not all work with}'
      - 'CUDA_ARCHITECTURES is empty for target cmTC_'
    sample: |-
      -- The CUDA compiler identification is unknown
      CMake Error at CMakeDetermineCUDACompiler.cmake:270 (message):
        Failed to detect a default CUDA architecture.
    cause: CMAKE_CUDA_COMPILER or CUDACXX names no working nvcc, or nvcc refuses the host compiler or the value of CMAKE_CUDA_ARCHITECTURES. A missing architecture or variable only follows from that.
    fix: Name a whole toolkit's nvcc in CMAKE_CUDA_COMPILER, with a GCC that it supports and a target that it knows, and configure in an empty folder. Compiling an empty .cu file shows its message.
    load: [cuda]
    explains: [cmake-unknown-compiler, cmake-architectures-unset, cmake-no-compiler, cmake-dependency-missing]
  - id: cmake-no-cuda
    title: CMake cannot find the CUDA toolkit
    match:
      - '{No CMAKE_CUDA_COMPILER could|uses CUDA but I cannot find the CUDA|Failed to find nvcc|Specify CUDA_TOOLKIT_ROOT_DIR|CMAKE_CUDA_COMPILER not set}'
      - '{~[^-–—] }Could NOT find {CUDA |CUDAToolkit}'
      - ^Could NOT find {CUDA |CUDAToolkit}
      - '{~[^=]}CMAKE_CUDA_COMPILER-NOTFOUND'
      - 'The CMAKE_CUDA_COMPILER:'
      - '{~(?:\n|[^-–—] )}Could not find nvcc'
      - '{Could not find nvcc executable in path specified by|Compiler requires the CUDA toolkit|CUDA_TOOLKIT_ROOT_DIR not found or specified}{~[^\n]*\n(?:[^\n]*\n)??}{CMake Error|Call Stack}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{CUDA not found|CUDA was not found|cannot find the CUDA libraries|CUDA toolkit not found|CUDA compiler not found|No CUDA toolkit found}'
      - 'Could not find {compiler set in|the compiler specified in the} environment variable CUDACXX'
      - 'set to NOTFOUND**{~\n}{CUDA_CUDART_LIBRARY|CUDA_TOOLKIT_INCLUDE}'
    sample: |-
      CMake Error at CMakeLists.txt:2 (project):
        No CMAKE_CUDA_COMPILER could be found.
    cause: The toolkit is not installed or not loaded, so nvcc is not on PATH, or was not when this build folder was first configured.
    fix: Load or install the toolkit and configure in an empty folder, or give the path of nvcc in CMAKE_CUDA_COMPILER. For a build without GPUs, switch the project's CUDA option off.
    load: [cuda, nvhpc]
    advice: [gpu-vendor]
    explains: [cmake-package-missing, cmake-no-compiler, cmake-dependency-missing]
  - id: cmake-no-compiler
    title: CMake cannot find a compiler
    match:
      - is not a full path {and was not|to an existing}
      - Could not find compiler set in environment variable
      - CMAKE_{C|CXX|Fortran}_COMPILER not set, after EnableLanguage
      - CMAKE_{C|CXX|Fortran}_COMPILER-NOTFOUND
      - 'Tell CMake where to find the compiler by setting either the environment variable {CC|CXX|FC}'
      - '{No CMAKE_ASM_COMPILER could be found|No CMAKE_ASM_NASM_COMPILER could be found}'
      - 'your {C|CXX|Fortran} compiler: {~\S+} was not found'
      - 'No CMAKE_{C|CXX|Fortran|HIP}_COMPILER could'
      - 'Could not find the compiler specified in the environment variable'
    without: ['Could not find toolchain file']
    sample: |-
      CMake Error at CMakeLists.txt:2 (project):
        No CMAKE_Fortran_COMPILER could be found.
    cause: No compiler for that language is installed or loaded, or CC, CXX, FC or the build folder's cache names one that is not there. "Not set, after EnableLanguage" also follows when make or Ninja is missing.
    fix: Load or install the compiler (g++ and gfortran are packages of their own) and make. Name one that exists in CC, CXX or FC, which on a Cray are cc, CC and ftn, and configure in an empty build folder.
    explains: [cmake-dependency-missing]
  - id: cmake-compiler-broken
    title: The compiler failed CMake's test
    rank: follows
    match:
      - is not able to compile a simple test program
      - 'Configuration error: Cannot compile {a test program with|with the user supplied flags}'
      - 'Check for working {C|CXX|Fortran|CUDA} compiler:{~[^\n]*}- broken'
      - 'CMakeTest{C|CXX|Fortran}Compiler.cmake:{~\d+} (message): The {C|C++|Fortran} compiler'
    sample: |-
        The C compiler
          "/usr/bin/cc"
        is not able to compile a simple test program.
    cause: 'It cannot build even an empty program: a flag is wrong, a library or licence is missing, a loaded module such as cray-libsci does not suit it, or the cache or a setting names the wrong program. Its own message follows in the output.'
    fix: Read or paste the lines after "It fails with the following output". Remove the flag or unload the module that they name, check CC, CXX and FC, and configure in an empty build folder. If the compiler fails on a small file by hand too, load or install another.
    explains: [make-failed, cmake-error]
  - id: cmake-kokkos-wrapper-broken
    title: nvcc_wrapper failed CMake's test
    rank: general
    match: ['nvcc_wrapper{ - broken| -- broken| is not able to compile a simple test program}']
    sample: '-- Check for working CXX compiler: /home/user/kokkos/bin/nvcc_wrapper - broken'
    cause: Kokkos's wrapper passes everything to nvcc. That is not on PATH, refuses the wrapper's default GPU, or does not support the host compiler.
    fix: Load a CUDA toolkit, and run nvcc_wrapper on a small file to see its message. For a build without CUDA, name the plain compiler in CMAKE_CXX_COMPILER. Configure in an empty build folder.
    load: [cuda]
    explains: [cmake-compiler-broken]
  - id: cmake-language-off
    title: A language that the project needs is not enabled
    match:
      - '{Cannot determine link language for target|can not determine linker language for target}'
      - 'Missing variable is: {~_?}CMAKE_{CUDA|Fortran|CXX|C}_'
      - 'No known features for CUDA compiler'
      - '{needs to be enabled before use|FindOpenMP requires the C, CXX|FindBLAS requires Fortran, C, or C++|only works if either C or CXX language is enabled|try_compile() works only for enabled languages}'
      - 'Could NOT find MPI (missing: MPI_C_FOUND**language C is not enabled'
      - 'Could NOT find MPI (missing: MPI_CXX_FOUND**language CXX is not enabled'
      - 'Could NOT find MPI (missing: MPI_Fortran_FOUND**language Fortran is not enabled'
      - '{~\A\n[^\n]*}was requested, but language {C|CXX|Fortran} is not enabled'
      - '(try_compile): Unknown extension {~\.(?:c|cxx|cpp|cu|f|f90)} for file'
    sample: 'CMake Error: Cannot determine link language for target "app".'
    cause: A target has no sources, or it or a test uses a language that the project does not name, such as C, CUDA or Fortran.
    fix: Add the language to project() or call enable_language, and check the list of sources.
    explains: [cmake-no-mpi, cmake-package-missing]
  - id: cmake-old-compiler
    title: The project needs a newer compiler than CMake chose
    rank: general
    match:
      - CMake Error{~[^\n]*\n[^\n]*?}{gcc|g++|GNU|gfortran|clang|compiler}{~[^\n]*?}{too old|is required|or newer|or later|or higher|at least|must be >|Minimum required}
      - 'CMake Error{~[^\n]*\n[^\n]*?}{requires|require|need|needs}{~(?: at least)?} {gcc|g++|GNU|gfortran|clang}{~(?: version)? (?:>= ?)?\d}'
      - CMake Error{~[^\n]*\n[^\n]*?}compiler{~[^\n]*?}{does not support C++|has no C++|doesnt support C++}
      - 'Cannot run simple program using std::filesystem'
      - 'CMake Error{~[^\n]*\n[^\n]*?}{compiler lacks C++|compiler must support C++|compiler with C++|compiler with support for C++|compiler that supports C++|compiler supporting C++}'
      - 'CMake Error{~[^\n]*\n[^\n]*?}{Insufficient|Unsupported|outdated} {gcc|g++|GNU|gfortran|clang} version'
      - 'CMake Error{~[^\n]*\n[^\n]*?}{gcc|g++|GNU|gfortran|clang}{~[^\n]*?\d[^\n]*?}{upgrade to|please upgrade}'
      - 'CMake Error{~[^\n]*\n[^\n]*?}{gcc|g++|GNU|gfortran|clang}{~ ?(?:version )?>=? ?\d}'
      - 'CMake Error{~[^\n]*\n(?:[^\n]*\n)??[^\n]*?}use a newer compiler'
    without: ['{gcc|g++|GNU|gfortran|clang}{~ ?(?:version )?>=? ?\d[\d.]* (?:is|are) }{not|unsupported|known}']
    sample: |-
      CMake Error at CMakeLists.txt:39 (message):
        GNU compiler too old! Minimum required: 9.0
    cause: CMake takes cc and c++, which are often the system's old GCC even when a newer module is loaded, and it remembers its first choice.
    fix: Load a newer compiler, and configure in an empty folder with CC=gcc CXX=g++ FC=gfortran set. Intel's compilers and nvcc take their version of the C++ library from the gcc on PATH, so load a newer GCC for them too.
    advice: [newer-gcc]
    explains: [cmake-compiler-unsupported]
  - id: cmake-unknown-compiler
    title: CMake does not recognise the compiler
    rank: general
    match:
      - compiler identification is unknown**is not able to compile a simple test program
      - No known features for {C|CXX|CUDA} compiler
      - 'compiler identification is unknown**required internal CMake variable not set'
    sample: |-
      -- The C compiler identification is unknown
      CMake Error at CMakeTestCCompiler.cmake:60 (message):
        is not able to compile a simple test program.
    cause: 'The compiler, perhaps one that an old cache remembers, is incomplete or does not run with the flags given. Or it is too old for CMake to know its features, or newer than this CMake: the HPC SDK and icx need CMake 3.20.'
    fix: Configure in an empty folder. If that fails too, compile a small file by hand with the same flags, and if that works, load a newer CMake or compiler.
    explains: [cmake-language-off]
  - id: cmake-compiler-changed
    title: CMake has thrown its settings away
    severity: warning
    match: ['You have changed variables that require your cache to be deleted']
    sample: You have changed variables that require your cache to be deleted.
    cause: The compiler differs from the one that this build folder remembers. CMake starts again and loses your other -D settings.
    fix: Configure in an empty build folder.
  - id: cmake-fortran-c
    title: The Fortran and C compilers do not link together
    match:
      - The Fortran compiler:**is not compatible with the{~[^\n]*}compiler
      - and the {C|CXX} compiler:**failed to compile a simple test project using both languages
      - 'linking to Fortran libraries from C fails'
      - 'Verifying Fortran/{C|CXX} Compiler Compatibility - Failed{~\n(?:\z|cmake error)}'
    sample: |-
        and the C compiler:
          /usr/bin/cc
        failed to compile a simple test project using both languages.
    cause: They are from different vendors or releases, as when only one of CC and FC is set, or an old configure misreads the libraries of a newer Fortran compiler.
    fix: Set CC, CXX and FC to one family, and configure in an empty folder. config.log or CMake's output has the linker's message.
  - id: cmake-cuda-dialect
    title: CMake cannot select this C++ standard for nvcc
    match: ['requires the language dialect {dialect=CUDA}']
    sample: 'Target "app" requires the language dialect "CUDA20" .  But the current compiler "NVIDIA" does not support this'
    cause: CMake or the toolkit is too old. CUDA C++17 needs CMake 3.18 and CUDA 11; C++20 needs CMake 3.25.2 and CUDA 12.
    fix: Load newer ones, and configure in an empty folder.
    load: [cmake]
    explains: [gcc-standard]
  - id: cmake-try-run
    title: CMake thinks that it is cross-compiling
    match: ['try_run() invoked in cross-compiling mode']
    sample: 'CMake Error: try_run() invoked in cross-compiling mode, please set the following cache variables appropriately:'
    cause: Setting CMAKE_SYSTEM_NAME, as toolchain files do, stops CMake from running the project's test programs.
    fix: If the programs run on this host, leave that setting out. Otherwise fill in TryRunResults.cmake and pass it with -C, or set CMAKE_CROSSCOMPILING_EMULATOR.
  - id: cmake-compiler-unsupported
    title: The project has no settings for this compiler
    rank: general
    match:
      - 'CMake Error{~[^\n]*\(message\):\s}{Unsupported|Unknown|Unrecognized|Unrecognised} {~(?:\S+ )?}compiler{~(?: id| vendor| type)?[:.!\n ]}'
      - 'CMake Error{~[^\n]*\(message\):\s(?:\S+ )?}compiler {~(?:with id |id )?[a-z]+(?: is)?} not {supported|recognized}'
    sample: |-
      CMake Error at CMakeLists.txt:5 (message):
        Unsupported Fortran compiler: IntelLLVM
    cause: It checks the compiler's name or version, and does not know this one. Projects that know ifort or PGI often do not know ifx or the HPC SDK.
    fix: Use a newer release of the project, or a compiler that it lists, and configure in an empty folder.
  - id: cmake-bootstrap
    title: CMake itself cannot be built with this compiler
    match: ['Cannot find a C++ compiler that supports both C++11']
    sample: |-
      Error when bootstrapping CMake:
      Cannot find a C++ compiler that supports both C++11 and the specified C++ flags.
    cause: The C++ compiler is missing or too old, or its programs do not run because its library is not on LD_LIBRARY_PATH.
    fix: Load a CMake module or unpack a ready-made release. Otherwise, Bootstrap.cmk/cmake_bootstrap.log has the message.
    load: [cmake]
  - id: cmake-compiler-swapped
    title: CMake was given the wrong program as a compiler
    match:
      - '{The CMAKE_C_COMPILER is set to a C++ compiler|The CMAKE_CXX_COMPILER is set to a C compiler|A C++ compiler has been selected for C|A C compiler has been selected for C++}'
      - '{~/(?:cmake|make|ld|python\d?|bin/?)(?:\.exe)?} is not able to compile a simple test program'
      - 'Check for working C compiler: {~\S*(?:\+\+|cxx|icpc|icpx)(?:-[\d.]+)? -?}- broken'
      - 'The C compiler {~\S*(?:\+\+|cxx|icpc|icpx)(?:-[\d.]+)?} is not able to compile'
    sample: 'error: #error "The CMAKE_C_COMPILER is set to a C++ compiler"'
    cause: CC, CXX, FC or their CMAKE_ settings name the compiler of another language, a folder, or a program that is no compiler.
    fix: Name each language's own compiler, as in CC=gcc CXX=g++ FC=gfortran, and configure in an empty folder.
    explains: [cxx-library-too-old]
  - id: cmake-compiler-make-refused
    title: The project does not accept this make of compiler
    rank: general
    match:
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{only supports|only works with|can only be built with|must be compiled with|must be built with} {~(?:the )?}{GNU|GCC|gfortran|Clang|Intel}{~\b}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{Unsupported|Unknown|Unrecognized} {~(?:(?:fortran|c\+\+|cxx|c) )?}compiler{~[\s:.!]}'
    sample: |-
      CMake Error at CMakeLists.txt:20 (message):
        Solver only supports GNU compilers
    cause: CMake took cc and c++, or what an MPI wrapper calls, and the project's own check refuses that. On macOS, gcc is Apple's Clang too.
    fix: Load a compiler that the project names, set CC, CXX and FC to it or to wrappers that call it, and configure in an empty folder.
    explains: [cmake-error]
  - id: cmake-hip-compiler
    title: CMake cannot use the HIP compiler
    match: ['{CMAKE_HIP_COMPILER is set to the hipcc wrapper|Failed to detect a default HIP architecture|does not contain the HIP runtime CMake package|Failed to find ROCm root directory}']
    sample: Failed to detect a default HIP architecture.
    cause: CMake needs ROCm's own clang++, not hipcc, with a whole ROCm around it, and a GPU target if the host has no GPU.
    fix: Load ROCm, leave CMAKE_HIP_COMPILER unset, and configure in an empty folder with a target, as in -DCMAKE_HIP_ARCHITECTURES=gfx90a.
    explains: [cmake-no-compiler, cmake-dependency-missing]
  - id: cmake-checks-broken
    title: CMake's test programs do not build
    rank: general
    match: ['TestBigEndian.cmake:{~\d+} (message): no suitable type found', 'TEST_BIG_ENDIAN found no result']
    sample: |-
      CMake Error at /usr/share/cmake/Modules/TestBigEndian.cmake:50 (message):
        no suitable type found
    cause: A flag or a library in the settings breaks even the test for the size of an integer.
    fix: Read the test's message in CMakeFiles, in CMakeConfigureLog.yaml or CMakeError.log. Mend that, and configure in an empty folder.
    explains: [cmake-dependency-missing]
  - id: cmake-nvcc-broken
    title: nvcc failed CMake's test
    rank: follows
    match: ['Compiling the CUDA compiler identification source file', 'The CUDA compiler {~\S+} is not able to compile a simple test program']
    sample: Compiling the CUDA compiler identification source file "CMakeCUDACompilerId.cu" failed.
    cause: Usually the host compiler is too new for this toolkit, parts of two toolkits are on PATH, or the toolkit does not know the GPU target. nvcc's own message follows in the output.
    fix: Load one toolkit and a GCC that it supports, name that in CMAKE_CUDA_HOST_COMPILER, and configure in an empty folder. If it fails again, paste the whole output.
    explains: [make-failed, cmake-error, cmake-compiler-broken]
  - id: cmake-compiler-unidentified
    title: CMake could not identify a compiler
    severity: warning
    match: ['The {language=C|Fortran|HIP} compiler identification is unknown']
    without: ['{Configuring done|Build files have been written|CMake Error|is not able to compile|is not a full path|could be found}']
    sample: '-- The CXX compiler identification is unknown'
    detail: Its first {language} test program did not build.
    cause: The setting names no compiler, as with cpp, which is the preprocessor. Or the compiler is not there, does not run with the flags given, or is newer than this CMake.
    fix: Load or install a compiler for that language; g++ and gfortran are packages of their own. Compile a small file by hand with the same flags, then configure in an empty folder. If its name is an unusual one, such as gfortran-12, give it in CC, CXX or FC.
  - id: cmake-nvcc-step
    title: nvcc failed in a step of the build
    rank: follows
    match: ['_generated_{~\S+}.cmake:{~\d+} (message): Error generating']
    sample: |-
      CMake Error at app_generated_k.cu.o.Release.cmake:220 (message):
        Error generating
    cause: This is only FindCUDA's summary. nvcc's own message stands above it, and is often about the GPU target or the host compiler.
    fix: Run the build again without -j, and paste the lines before this one.
    explains: [make-failed, cmake-error]
  - id: cmake-compiler-with-flags
    title: The setting for a compiler also holds options
    match: ['_COMPILER: {compiler} {~-[^\n]*\s}is not a full path']
    sample: |-
      The CMAKE_C_COMPILER:
        gcc -O2
      is not a full path and was not found in the PATH.
    cause: CMake takes the whole value, with its spaces, for the name of a program.
    fix: Name only the compiler there, put the options into CMAKE_C_FLAGS or its twin for the language, and configure in an empty folder.
    explains: [cmake-no-compiler, cmake-no-cuda]
