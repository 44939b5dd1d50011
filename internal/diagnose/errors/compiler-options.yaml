version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: gcc-standard
    title: The compiler is too old for this language standard
    match:
      - '{@unknown-option} {flag=-std=}'
      - invalid value {~\S+} in {flag=-std=}
      - requires the language dialect {~c\w+}
      - The compiler feature {~\w+} is not known to
      - '{@unknown-option} {flag=--std=}'
      - '{unknown argument:|unknown argument} {flag=-std=c|-std=gnu}'
      - '{icc|icpc}: command line warning #{10006: ignoring unknown option|10148: option} {flag=-std=c|-std=gnu}'
      - '{icc|icpc}: command line warning #10159: invalid argument for option {flag=-std}{~\s}'
    sample: 'g++: error: unrecognized command line option ''-std=c++20''; did you mean ''-std=c++2a''?'
    detail: This compiler does not know {flag}.
    cause: It is probably the system's own GCC, which is years older than the modules. An old Intel compiler only warns, and goes on with its default standard.
    fix: Load a newer compiler, name it in CC, CXX or FC, and configure again in an empty build folder. If the message offers the name of a draft, such as c++2b or c2x, that gives the part of the standard which this compiler has.
    advice: [newer-gcc]
    explains: [flag-standard, intel-unknown-option]
  - id: compiler-standard-misspelt
    title: No standard has that name
    match:
      - '{@unknown-option} {flag~--?std=(?:\d+|(?:c|gnu)(?:\+|\+\+\+|pp|xx)\d+|c\+\+\d\d\w+)}{~[\s;]}'
      - '{@unknown-option} {flag~--?std=(?:(?:c|gnu)\+\+(?:0[0-24-9]|1[0235689]|2[124578]|[4-8]\d|9[0-79])|(?:c|gnu)(?:0\d|1[02-69]|2[0-24-6]|[4-7]\d|8[0-8]|9[1-8])|(?:c|gnu)(?:\+\+)?(?:\d|\d\d\d+)?)}{~[\s;]}'
      - 'invalid value {~\S+} in {flag~--?std=(?:(?:c|gnu)\+\+(?:0[0-24-9]|1[0235689]|2[124578]|[4-8]\d|9[0-79])|(?:c|gnu)(?:0\d|1[02-69]|2[0-24-6]|[4-7]\d|8[0-8]|9[1-8])|(?:c|gnu)(?:\+\+)?(?:\d|\d\d\d+)?)}{~\s}'
      - 'invalid value {~\S+} in {flag~-std=(?:\d+|(?:c|gnu)(?:\+|pp|xx)\d+)}{~\s}'
      - '{@unknown-option} {flag=-std=c++11}; did you mean -std=c++11'
      - '{@unknown-option} {flag=-std=c++14}; did you mean -std=c++14'
      - '{@unknown-option} {flag=-std=c++17}; did you mean -std=c++17'
      - '{@unknown-option} {flag=-std=c++20}; did you mean -std=c++20'
    sample: 'g++: error: unrecognized command-line option ''-std=17'''
    detail: '{flag} is misspelt.'
    cause: No release of the compiler takes it. A standard is named by its language and the last two digits of its year, or all four for modern Fortran.
    fix: Write it as in -std=c++17, -std=c11 or -std=f2008.
    explains: [gcc-standard, gcc-unknown-option, flag-standard, flag-unknown]
  - id: compiler-macro-value
    title: A macro from the command line is not valid code
    match:
      - '^<command-line>:{~(?:\d+:\d+:)?} error: {too many decimal points|invalid suffix|invalid digit}'
      - '^<command-line>:{~(?:\d+:\d+:)?} error: {~\S+} {undeclared|was not declared}'
    sample: '<command-line>: error: too many decimal points in number'
    cause: The value of a -D option goes into the source as it is. Usually it is meant as a string, and the shell has taken its quotes off.
    fix: Protect the quotes, as in -DVERSION='"1.2.3"'.
    explains: [name-undeclared]
  - id: gcc-no-such-standard
    title: gfortran has no standard of that name
    match: ['{@unknown-option} {flag~-std=(?:f?(?:66|77|90)|f(?:03|08|18|23))}{~[\s;]}']
    sample: 'gfortran: error: unrecognized command-line option ''-std=f90''; did you mean ''-std=c90''?'
    detail: No release takes {flag}.
    cause: Its names begin at f95, and later years have four digits.
    fix: Write -std=legacy for Fortran 77, -std=f95 for Fortran 90, or a name such as -std=f2008.
    explains: [gcc-standard, flag-standard]
  - id: gcc-argument-mismatch-option
    title: This gfortran is too old for -fallow-argument-mismatch
    match: ['{@unknown-option} -fallow-{argument-mismatch|invalid-boz}']
    sample: 'gfortran: error: unrecognized command line option ''-fallow-argument-mismatch'''
    cause: The option came with GCC 10. Older releases accept such code without it.
    fix: Remove the option, or load GCC 10 or newer.
    advice: [newer-gcc]
  - id: gcc-unknown-option
    title: The compiler does not know an option
    rank: general
    match:
      - 'error: {unrecognized command-line option|unrecognized command line option|unknown argument:|unknown argument|unsupported option} {flag~(?:[^-\s]|-[^vq\s]|-q[^v]|-v[^e\s;]|-ve[^r]|-ver[^s])\S*}'
      - '^{@unknown-option} {flag~-[^vq\s]\S*}'
      - '{gcc|g++|gfortran|c++|cc}: {~(?:error: )?}unrecognized option {flag~-[^vq\s]\S*}'
    # The expression leaves out -V, -version and -qversion, which every configure tries.
    without: ['CMake Error: Unknown argument', 'option -V{~\S+:} fatal error']
    sample: 'gcc: error: unrecognized command-line option ''-funrol-loops'''
    detail: This compiler does not know {flag}.
    cause: The option is misspelt, is another compiler's, or is newer than this release.
    fix: Check the spelling, and with --version which compiler runs. Remove the option, or load a newer compiler or the one that the build expects.
    recheck: gcc {flag} -c a.c
  - id: gcc-cpu-name
    title: The compiler does not know this CPU name
    match:
      - bad value {~\(?}{cpu~[\w.+-]+}{~\)?} for -m{arch|tune|cpu}=
      - unknown value {cpu} for -m{arch|cpu|tune}
      - unknown target CPU {cpu}
      - compiler does not support -m{arch|cpu}={cpu}
      - unsupported argument {cpu} to option {-march=|-mcpu=|-mtune=|march=|mcpu=}
      - unrecognized argument in option -m{cpu|tune}={cpu}
      - invalid feature modifier {~[^\n]*?}in -m{arch|cpu}={cpu}
      - unknown architectural extension {~\S+} in -m
      - 'bad value {~\(?}{cpu~[\w.+-]+}{~\)?} for -m{arch|tune}'
      - 'unrecognized argument in option -march={cpu~[^s\s]\S*}'
    sample: 'cc1: error: bad value ''zen3'' for ''-march='' switch'
    detail: This compiler has no CPU called {cpu}.
    cause: The compiler is older than that CPU, or builds for another instruction set. GCC also spells some names its own way, such as znver3 for zen3.
    fix: Use a name from the list that the compiler prints, or load a newer compiler. gcc -dumpmachine tells which processor it builds for.
    recheck: gcc -march={cpu} -c a.c
    explains: [cpu-name]
  - id: gcc-32-bit-cpu
    title: The CPU that is named or detected is a 32-bit one
    match: ['CPU you selected does not support x86-64 instruction set']
    sample: 'cc1: error: CPU you selected does not support x86-64 instruction set'
    cause: -march, -mtune or -mcpu names a CPU such as i686 or pentium, as old makefiles do. -march=native may also misread a virtual machine's CPU, or one that is newer than the compiler.
    fix: Take the option out, or write -march=x86-64.
  - id: gcc-offload-libm
    title: The GPU link lacks the maths library
    match: ['unresolved symbol {symbol~(?:a?sinh?|a?cosh?|a?tanh?|atan2|exp|log|log10|pow|sqrt|cbrt|erfc?|fmod|_gfortran\w+)f?}$']
    sample: |-
      unresolved symbol sin
      collect2: error: ld returned 1 exit status
    detail: Offloaded code calls {symbol}.
    cause: -lm reaches only the host's link, and GCC links GPU code separately.
    fix: Add -foffload-options=-lm, and for Fortran also -foffload-options=-lgfortran.
    explains: [gcc-offload-symbol]
  - id: gcc-offload-target
    title: This GCC does not know that PTX target
    match: ['unrecognized argument in option -m{arch|isa}=sm_']
    sample: 'x86_64-linux-gnu-accel-nvptx-none-gcc-12: error: unrecognized argument in option ''-march=sm_90'''
    cause: GCC knows only a few targets, and GCC 12 none above sm_80. Its PTX still runs on newer GPUs.
    fix: Write -march-map in place of -march, which picks the nearest target, or use -march=sm_80.
  - id: gcc-no-offload
    title: This GCC was built without GPU offload
    match: ['{GCC is not configured to support|could not find accel/nvptx-none/mkoffload|could not find accel/amdgcn}']
    sample: 'gcc: error: GCC is not configured to support ''nvptx-none'' as ''-foffload='' argument'
    cause: Offloading needs a second compiler for the GPU, which is an optional part of GCC.
    fix: Use a GCC with offload support (gcc -v lists OFFLOAD_TARGET_NAMES), install its offload package, or use the GPU vendor's compiler. For the host alone, write -foffload=disable.
    load: [nvhpc]
  - id: gcc-offload-no-device
    title: GCC's OpenMP and OpenACC runtime found no such device
    match:
      - 'libgomp: {device type|no device found|device 0 out of range}'
      - 'libgomp: while loading libgomp-plugin-'
    sample: 'libgomp: device type nvidia not supported'
    cause: An NVIDIA device was demanded, as by ACC_DEVICE_TYPE, on a host without a GPU and its driver, or from a GCC without its plug-in.
    fix: Run on a GPU node with a GCC that has libgomp's plug-in for it, or unset ACC_DEVICE_TYPE to run on the host.
    advice: [gpu-request]
    guides: [job-problems]
    explains: [loader-library-missing]
  - id: gcc-option-newer
    title: This GCC is older than an option
    match:
      - '{error:|[error]:} {@unknown-option} {flag=-fno-plt|-fstack-protector-strong|-fstack-clash-protection|-fcf-protection|-ffile-prefix-map|-fmacro-prefix-map|-fdiagnostics-color|-fno-semantic-interposition|-fsanitize=|-fopenmp-simd|-fcoroutines|-fconcepts|-faligned-new|-fno-sized-deallocation|-fsized-deallocation|-no-pie|-flto|-fno-lto|-ffat-lto-objects|-fno-fat-lto-objects|-fuse-ld=|-Wpedantic|-Wdate-time|-Wno-type-limits|-Wtype-limits|-Wdouble-promotion|-Wno-narrowing|-Wnarrowing|-Wno-unused-result|-Wno-maybe-uninitialized|-Ofast|-Og|-Wimplicit-fallthrough|-Wnull-dereference|-Wduplicated-|-Wmisleading-indentation|-Wsuggest-override|-Wshadow=|-Wfloat-conversion|-Wextra-semi|-fdec|-ftrivial-auto-var-init|-fzero-call-used-regs}'
      - 'error: invalid option argument {flag=-Ofast|-Og}'
      - 'error: {@unknown-option} {flag=-Wno-unused-but-set|-Wno-unused-local|-Wno-deprecated-copy|-Wno-class-memaccess|-Wno-stringop|-Wno-format-|-Wvla|-Wlogical-op|-Wno-error=|-Werror=|-Wformat-|-Wcast-|-Wshift-|-Wstringop|-Walloc|-Wrestrict|-fno-gnu-unique|-fstack-arrays|-fno-protect-parens|-finit-derived|-fcheck=|-ffpe-summary|-fcoarray|-ffrontend-|-fno-frontend-|-fopenacc|-foffload|-fmodules-ts|-fchar8_t|-fno-char8_t|-fexcess-precision|-fdebug-prefix-map|-fdiagnostics-|-fno-diagnostics-|-static-libstdc++|-static-libquadmath|-static-pie|-fhardened|-fstrict-flex|-Oz}'
      - 'error: {@unknown-option} {flag=-fno-canonical-system-headers}'
      - '{gcc|g++|c++}: {~(?:error: )?}unrecognized option {flag=-static-libstdc++}'
      - 'unrecognized argument to -flto= option: auto'
    sample: 'gcc: error: unrecognized command line option ''-fno-plt'''
    detail: This compiler does not know {flag}.
    cause: The option is meant for a later GCC, or in some cases for Clang. It often comes from a Conda environment, Python or R that was built with a newer compiler than the one on PATH.
    fix: Load a newer GCC and name it in CC and CXX, or remove the option.
    advice: [newer-gcc]
  - id: gcc-warning-unknown
    title: GCC does not have the warning that an option names
    match: ['error: {-Werror=|-Wno-error=}{~\S+} no option {flag~-w[^\s;]+}']
    sample: 'cc1: error: ''-Werror=return-stack-address'': no option ''-Wreturn-stack-address'''
    detail: It has no {flag}.
    cause: The warning is Clang's, or a later GCC's. -Werror= and -Wno-error= take only those that this compiler has.
    fix: Remove the option, or build with the compiler and release that the flags are meant for.
  - id: standard-of-other-language
    title: A -std option is for the other language
    match:
      - invalid argument {flag=-std=} not allowed with
      - 'error: {command-line|command line} option {flag=-std=} is valid for'
    sample: 'error: invalid argument ''-std=c++11'' not allowed with ''C'''
    cause: The build passes the same flags to C and C++ files, or compiles C++ with the C compiler.
    fix: Keep the C++ standard in CXXFLAGS and the C standard in CFLAGS, and check CC and CXX.
    explains: [warnings-as-errors]
  - id: gcc-offload-hardening
    title: An x86 hardening option has reached a compiler for another target
    match:
      - '-fcf-protection={~\w+} is not supported for this target'
      - '-fcf-protection is not compatible with this target'
      - 'option cf-protection={~\w+} cannot be specified on this target'
    sample: 'lto1: error: ''-fcf-protection=full'' is not supported for this target'
    cause: The option exists only for x86, from the i686 on. Ubuntu's GCC sets it by default and passes it on to offloaded code; elsewhere it comes from the build's flags.
    fix: Add -fcf-protection=none, and with offloading also -fno-stack-protector.
  - id: clang-no-rocm
    title: Clang cannot find ROCm
    match: ['{cannot find ROCm device library|cannot find HIP runtime}']
    sample: 'clang: error: cannot find ROCm device library; provide its path via ''--rocm-path'' or ''--rocm-device-lib-path'''
    cause: ROCm is not loaded, lies where Clang does not look, or is too old to have a library for this GPU.
    fix: Load the ROCm module and use its compiler, or name its folder with --rocm-path=DIR.
    load: [rocm]
  - id: gcc-zero-for-o
    title: An optimisation option has a zero for the letter O
    match: ['error: {unrecognized command-line option|unrecognized command line option|unknown argument:} {flag~-0[0-3s]}{~[\s;]}']
    sample: 'gcc: error: unrecognized command-line option ''-02'''
    cause: The option begins with a capital letter O.
    fix: Write -O2, -O3 and so on.
  - id: gcc-offload-symbol
    title: Offloaded code calls a function that the GPU side lacks
    match: ['^unresolved symbol {symbol}**mkoffload']
    sample: |-
      unresolved symbol solve
      collect2: error: ld returned 1 exit status
      mkoffload: fatal error: x86_64-linux-gnu-accel-nvptx-none-gcc returned 1 exit status
    detail: Offloaded code calls {symbol}.
    cause: GCC links GPU code separately, and has only what is marked for the device and the libraries that are named for it.
    fix: Mark your own function with omp declare target or acc routine. For names that begin with __atomic, add -foffload-options=-latomic, or -foffload=-latomic before GCC 12.
  - id: compiler-option-malformed
    title: An option of the compiler has a value that it cannot take
    rank: general
    match:
      - 'argument to {flag~-\S+} should be a non-negative integer'
      - 'error: unrecognized argument in option {flag}'
      - 'error: unrecognized argument to {flag~-\S+} option'
      - 'error: {unsupported argument|invalid argument} {~\S+} to option {flag}'
      - 'error: invalid {~(?:integral )?}value {~\S+} in {flag~-\S+}'
      - 'Error: Argument to {flag~-\S+} is not valid'
      - 'error: unrecognized debug output level'
      - 'command line error: Unrecognized keyword {~\S+} for option {flag}'
      - 'xfortcom: Error: Unrecognized keyword'
      - 'target architecture triple setting of {~\S+} not supported'
    sample: 'gfortran: error: argument to ''-ffixed-line-length-'' should be a non-negative integer'
    detail: The value of {flag} is refused.
    cause: The value is mistyped, has run together with the next option for want of a space or comma, or exists only in another release or on another processor.
    fix: Print the full command (make VERBOSE=1), and compare the option with the values that the compiler lists.
  - id: compiler-word-size
    title: The compiler cannot build for that word size
    match:
      - 'sorry, unimplemented: {64|32}-bit mode not compiled in'
      - 'code model {~\S+} not supported in the 32 bit mode'
    sample: 'cc1: sorry, unimplemented: 64-bit mode not compiled in'
    cause: The compiler on PATH is a 32-bit one and the build is for 64 bits, or the reverse.
    fix: See gcc -dumpmachine, and use a 64-bit compiler without -m32.
  - id: compiler-option-ignored
    title: GCC has ignored an option
    severity: warning
    match:
      - 'warning: {command-line|command line} option {flag} is valid for'
      - 'warning: {@unknown-option} {flag=-Wno-}'
    sample: 'cc1plus: warning: command-line option ''-Wstrict-prototypes'' is valid for C/ObjC but not for C++'
    detail: '{flag} had no effect.'
    cause: The option is for another language, compiler or release. That does not stop the build.
    fix: If the build failed, look for a line with error. To be rid of the warning, keep each language's options in its own variable, such as CXXFLAGS or FFLAGS.
  - id: openmp-pragma-ignored
    title: OpenMP is not switched on
    severity: warning
    match:
      - 'warning: ignoring #pragma omp'
      - 'warning #3180: unrecognized OpenMP #pragma'
    sample: 'a.c:3: warning: ignoring ''#pragma omp parallel'' [-Wunknown-pragmas]'
    cause: The file is compiled without the OpenMP option, so its loops run on one thread.
    fix: Add -fopenmp (-qopenmp with Intel) when compiling and when linking.
  - id: compiler-language-option
    title: The compiler takes an option that begins with -x for a language
    rank: general
    match:
      - 'error: language {name} not recognized'
      - 'error: language not recognized: {name}'
    sample: 'gcc: error: language c++17 not recognized'
    detail: It knows no language {name}.
    cause: -x names the language of the source, such as c++ or f95. Intel's compilers also use it for a CPU, but know only some names.
    fix: Use -std= for a standard and -march= for a CPU.
  - id: openmp-required
    title: The code needs OpenMP, which is not switched on
    rank: general
    match: ['error: #error {~[^\n]*}OpenMP']
    without: ['Kokkos']
    sample: 'config.h:2:2: error: #error "This code must be compiled with OpenMP"'
    cause: A check in the code finds that the compiler was called without its OpenMP option, or has too old an OpenMP. Read the message, since a few codes refuse the option instead.
    fix: Add -fopenmp (-qopenmp with Intel) when compiling and when linking.
    explains: [source-check-failed]
