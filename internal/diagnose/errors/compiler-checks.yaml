version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: header-linux-only
    title: The code includes a header of Linux or its C library
    match:
      - 'error: {header~(?:malloc|endian|byteswap|execinfo|fpu_control|mntent|sys/(?:epoll|sysinfo|prctl|vfs|statfs|sendfile|inotify|eventfd|timerfd|sysmacros)|gnu/libc-version)\.h}{@header-missing}'
    sample: 'a.c:8:10: fatal error: ''sys/epoll.h'' file not found'
    detail: This system has no {header}.
    cause: macOS, BSD and Windows lack most such headers, and Alpine's C library, musl, lacks execinfo.h and fpu_control.h.
    fix: Build on a Linux with glibc, or switch off the feature that needs it. stdlib.h replaces malloc.h.
    explains: [header-missing, compile-error]
  - id: cilk-removed
    title: This compiler has no Cilk
    match:
      - '{cilk/cilk.h|cilk/cilk_api.h|error: cilk.h|error:cilk.h}{@header-missing}'
      - 'error{~[:：] ?}cilk.h'
      - '{unrecognized command-line option|unrecognized command line option|unknown argument:} {-fcilkplus|-fopencilk}'
      - '{-fcilkplus is no longer supported|cannot find -lcilkrts}'
    sample: 'a.c:8:10: fatal error: cilk/cilk.h: No such file or directory'
    cause: Cilk Plus was in GCC 4.9 to 7 and in Intel's classic compilers. Other compilers and releases lack it.
    fix: Build the code's OpenMP or serial version, or use OpenCilk or one of those compilers. If only a test of configure fails, ignore it.
    explains: [header-missing, gcc-unknown-option, link-library-missing]
  - id: compiler-not-known-to-code
    title: The code does not know this compiler
    rank: general
    match:
      - '{error: #error|#error directive:} {~[^\n]*?}{Unknown compiler|Unsupported compiler|Unrecognized compiler|Unrecognised compiler|Compiler not supported|compiler is not supported|Compiler not recognized}'
    sample: 'config.h:4:2: error: #error "Unknown compiler"'
    cause: It has a branch for each compiler and release that its authors knew, and this one is of another make, newer or too old.
    fix: Build with a GCC that the code names, or take a newer release of the code or of the library that holds this header.
    load: [gcc]
    explains: [source-check-failed, compile-error]
  - id: fast-math-refused
    title: The code cannot be built with fast maths
    match:
      - '{error: #error|#error directive:} {~[^\n]*?}{fast-math|fast math|finite-math-only|__FAST_MATH__}'
      - 'error: {explicit comparison with NaN|explicit comparison with infinity|comparison with NaN always|comparison with infinity always|use of infinity is undefined behavior|use of NaN is undefined behavior|use of infinity via a macro|use of NaN via a macro}'
    sample: 'a.h:171:9: error: explicit comparison with NaN in fast floating point mode [-Werror,-Wtautological-constant-compare]'
    cause: It needs NaN, infinity or exact rounding, which -ffast-math and -Ofast give up. Older releases of Intel's icx and icpx do so by default.
    fix: Remove those options. With Intel's compilers, add -fp-model=precise.
    explains: [warnings-as-errors, source-check-failed, intel-fast-math, compile-error]
  - id: cxx-inside-extern-c
    title: A C++ header is included inside extern "C"
    match:
      - 'error: {template with C linkage|templates must have C++ linkage|template specialization with C linkage}'
      - 'this declaration may not have extern C linkage'
    sample: '/usr/include/c++/13/bits/stringfwd.h:52:3: error: template with C linkage'
    cause: The code wraps a C header in that block, and this version of the header brings in C++, as mpi.h, omp.h and math.h can.
    fix: 'Move the #include out of the block, or include that header once before it.'
    explains: [compile-error, source-redefinition]
  - id: gcc-lacks-feature
    title: The compiler is too old for a feature of C11 or a built-in function
    match:
      - '{name~\b_generic\b}{~[^\w\n]*}[-Wimplicit-function-declaration]'
      - '{implicit declaration of function|undefined reference to|unknown type name} {name~_(?:generic|thread_local|atomic|noreturn|static_assert|alignas|alignof|_auto_type)}{~[\s;]}'
      - '{implicit declaration of function|undefined reference to} {name~__builtin_(?:[su]?(?:add|sub|mul)l*_overflow|bswap16|unreachable|assume_aligned|shuffle\w*|convertvector|bit_cast)}{~[\s;]}'
      - 'error: {name~__builtin_(?:[su]?(?:add|sub|mul)l*_overflow|bswap16|unreachable|assume_aligned|shuffle\w*|convertvector|bit_cast)|__atomic_(?:seq_cst|relaxed|acquire|release|acq_rel|load_n|store_n|fetch_add)} {was not declared|undeclared}'
      - '{#pragma GCC diagnostic not allowed inside functions|wrong number of arguments specified for deprecated attribute}'
    without:
      - '{~\.(?:cpp|cc|cxx):\d+:\d+:} error: unknown type name _'
    sample: 'a.c:5:1: error: unknown type name ''_Thread_local'''
    detail: It does not know {name}.
    cause: It came with a later release. _Generic, _Atomic and _Thread_local need GCC 4.9, and the overflow functions GCC 5. The build has probably taken the system's own GCC.
    fix: Load a newer compiler, name it in CC and CXX, and configure again in an empty build folder.
    advice: [newer-gcc]
    explains: [name-undeclared, link-undefined, c-strict-errors, compile-error, warnings-as-errors]
  - id: cxx-library-incomplete
    title: A stream is copied, a key has no hash, or GCC is too old for them
    match:
      - 'error: use of deleted function {~(?:std::\S+ )?}std::basic_{~(?:[io]?fstream|[io]?stringstream)<}'
      - 'error: no match for call to (const std::hash<{~[\w:]+>}'
    sample: 'a.h:189:49: error: use of deleted function ''std::basic_ifstream<char>::basic_ifstream(const std::basic_ifstream<char>&)'''
    cause: Streams can be moved only from GCC 5, and enumerations hashed from GCC 6. With a newer GCC, the code copies a stream, or uses a key that has no hash function.
    fix: Load a newer GCC, name it in CC and CXX, and configure again in an empty build folder. Otherwise pass the stream by reference, or supply a hash function.
    advice: [newer-gcc]
    explains: [compile-error, call-mismatch, gcc-very-old]
  - id: r-no-cxx-standard
    title: R has no compiler set for this C++ standard
    match:
      - 'standard requested but {name~cxx\d+} is not defined'
    sample: 'Error: C++14 standard requested but CXX14 is not defined'
    cause: R records its compilers when it is built, and the one of that time was too old for the standard. Loading a newer compiler does not change that record.
    fix: Load a newer GCC and name it in ~/.R/Makevars, as in CXX14 = g++ and CXX14FLAGS = -O2 -std=c++14 -fPIC, with the number that the message gives. Or use an R that was built with a newer compiler.
    advice: [newer-gcc]
