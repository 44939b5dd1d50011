"":
  - "=== PARDISO is running in In-Core mode, because iparam(60)=0 ==="
  - "Input check: i=3 passed"
  - "qemu-img convert -f raw -O qcow2 a.raw a.qcow2"
  - "a.h:3:2: note: in this branch\n    4 | #error \"Unknown compiler\""
  - "a.hpp:73:31: warning: integer value -1 is outside the valid range of values [0, 3] for this enumeration type [-Wenum-constexpr-conversion]"
  - "-- This machine does not support AVX512"
  - "-- AVX512 is not supported by this CPU"
  - "checking for SIGILL in signal.h... yes"
  - "gcc -march=rv64gc -O2 -c extension.c -o extension.o"
  - "a.f(12): warning #5194: Source line truncated."
  - "gfortran: warning: could not understand version '13.00.00'"
  - "-- Could not find MKL libraries, using OpenBLAS"
  - "[info] AVX512 not available on this system, using AVX2 kernels"
  - "a.c:3:5: warning: implicit declaration of function 'vec_load_f32' [-Wimplicit-function-declaration]"
  - "a.c:3:5: warning: implicit declaration of function '_generic_read' [-Wimplicit-function-declaration]"
  - "checking for cilk.h... no"
  - "-- Looking for sys/epoll.h - not found"
  - "checking whether the compiler supports __int128... yes"
  - "gcc -O2 -flax-vector-conversions -ffast-math -c a.c"
  - "checking if gcc is too old... no"
  - "This TensorFlow binary is optimized to use available CPU instructions in performance-critical operations."
  - 'Reading values in namelist input'
  - 'Opened unit 10, file fort.10'
  - 'OMP: Info #156: KMP_AFFINITY: 8 available OS procs'
asm-refused:
  - "kernel.c:40:1: error: bp cannot be used in 'asm' here"
  - 'a.c:3:5: error: ‘asm’ operand has impossible constraints'
autoconf-macro-missing:
  - |-
    ./configure: line 4891: syntax error near unexpected token `newline'
    ./configure: line 4891: `LT_INIT('
blas-integer-size:
  - "a.cpp:9:40: error: cannot convert 'long int*' to 'int*' for argument '6' to 'int LAPACKE_dgetrf(int, int, int, double*, int, int*)'"
c-bool-missing:
  - 'a.c:3:1: error: ‘false’ undeclared (first use in this function)'
c-feature-macro:
  - 'a.c:3:5: error: ‘M_PI’ undeclared (first use in this function)'
  - 'a.c:3:5: error: ‘CLOCK_MONOTONIC’ undeclared (first use in this function)'
  - 'a.cpp:3:5: error: expected ‘)’ before ‘PRIu64’'
  - 'a.c:3:5: error: ‘asm’ undeclared (first use in this function)'
c-initializer-not-constant:
  - 'a.c:4:8: error: initializer element is not constant'
c-inline:
  - |-
    init.h:27:13: warning: inline function 'initialize' declared but never defined
    liba.so: undefined reference to `initialize'
c-needs-c99:
  - |-
    a.c(45): error: identifier "t" is undefined
          for (double t = 0; t < 1; ) {
  - 'a.c:3:5: error: ''for'' loop initial declaration used outside C99 mode'
  - 'a.c:4:8: error: C++ style comments are not allowed in ISO C90'
  - |-
    a.c:4:8: error: expected ‘;’, ‘,’ or ‘)’ before ‘x’
     void f(double *restrict x)
  - |-
    a.c(10): error: expected an expression
        for (int i = 0; i < n; i++)
c-standard-too-new:
  - "a.c:4:12: error: passing argument 1 of 'integrate' from incompatible pointer type [-Wincompatible-pointer-types]\na.c:2:25: note: expected 'double (*)(void)' but argument is of type 'double (*)(double)'"
  - "a.c:2:1: warning: old-style function definition [-Wold-style-definition]\na.c:4:1: error: number of arguments doesn't match prototype"
  - "a.c:1:24: error: initialization of 'int (*)(void)' from incompatible pointer type 'int (*)(int)' [-Wincompatible-pointer-types]"
  - "a.c:1:14: error: conflicting types for 'f'; have 'int(int)'\na.c:1:5: note: previous declaration of 'f' with type 'int(void)'"
  - |-
    a.c:3:5: error: two or more data types in declaration specifiers
     3 | typedef int bool;
  - 'a.c:3:5: error: too many arguments to function ‘f’; expected 0, have 2'
  - 'a.c:10:5: error: conflicting types for ‘malloc’; have ‘char *(void)’'
c-strict-errors:
  - 'a.c:3:5: error: ‘return’ with no value, in function returning non-void [-Wreturn-mismatch]'
  - 'a.c:3:5: error: assignment to ‘int *’ from incompatible pointer type ‘long *’'
  - 'a.c:3:5: error: passing argument 1 of ‘f’ makes pointer from integer without a cast'
clang-newer-gcc-headers:
  - '/usr/bin/../lib/gcc/x86_64-linux-gnu/13/../../../../include/c++/13/chrono:2320:48: error: call to consteval function ''std::chrono::hh_mm_ss::_S_fractional_width'' is not a constant expression'
clang-option-in-gcc:
  - "gcc: error: unrecognized debug output level 'line-tables-only'"
  - "c++: error: unrecognized command-line option '--rtlib=compiler-rt'"
  - "gcc: error: unrecognized command-line option '-Wshift-sign-overflow'; did you mean '-Wshift-count-overflow'?"
  - 'g++: error: unrecognized command-line option ‘-stdlib=libc++’'
  - 'gcc: error: unrecognized command-line option ‘-Qunused-arguments’'
  - 'g++: error: unrecognized command line option ‘-Wno-c++11-narrowing’'
  - 'cc1: error: unrecognized argument to ‘-fsanitize=’ option: ‘memory’'
  - 'g++: error: unrecognized command line option ''-Wliteral-conversion'''
compile-error:
  - "a.c:1:9: error: macro names must be identifiers"
  - |-
    ftn-855 crayftn: ERROR MOD_A, File = a.f90, Line = 1, Column = 8
      The compiler has detected errors in module "MOD_A".
compiler-crash:
  - "#0 0x0000000002228e97 (/opt/intel/bin-llvm/xfortcom+0x2228e97)"
  - '*** Error in `/usr/libexec/gcc/x86_64-redhat-linux/4.8.5/f951'': double free or corruption (!prev): 0x0000000001c2 ***'
  - "a.cpp:3:1: internal compiler error: Segmentation fault\n{standard input}:12: Warning: end of file not at end of a line; newline inserted\n{standard input}: Error: open CFI at the end of file; missing .cfi_endproc directive"
  - "icpx: error: clang frontend command failed with exit code 139 (use -v to see invocation)"
  - |-
    mpiifort: line 733:  1461 Segmentation fault      (core dumped) ifort -o 'a.o' -c a.F90
    make[1]: *** [a.o] Error 139
  - |-
    ": internal error: ** The compiler has encountered an unexpected problem.
    ** Segmentation violation signal raised. **
compiler-distribution-flags:
  - 'cc1: fatal error: inaccessible plugin file plugin/annobin.so expanded from short plugin name annobin: No such file or directory'
compiler-gave-up:
  - 'error: command ''gcc'' failed with exit status 1'
  - |-
    a.f90(4): catastrophic error: Too many errors, exiting
    compilation aborted for a.f90 (code 1)
  - 'compilation aborted for a.f90 (code 1)'
compiler-incomplete:
  - 'gfortran: error: libgfortran.spec: No such file or directory'
  - 'gfortran: fatal error: cannot read spec file ‘libgomp.spec’: No such file or directory'
  - 'gcc: error: a.f90: Fortran compiler not installed on this system'
  - 'gcc: fatal error: -fuse-linker-plugin, but liblto_plugin.so not found'
  - 'gcc: installation problem, cannot exec ''cc1plus'': No such file or directory'
  - 'gfortran: error: CreateProcess: No such file or directory'
compiler-is-preprocessor:
  - 'cpp: fatal error: too many input files'
compiler-killed:
  - "{standard input}:9000: Error: bad register name `%r'\nc++: fatal error: Killed signal terminated program cc1plus"
  - "cc1plus.exe: out of memory allocating 4096 bytes"
  - "nvcc -c a.cu -o a.o\nKilled\nninja: build stopped: subcommand failed."
  - "c++: 编译器内部错误：已杀死(程序 cc1plus)"
  - "g++: schwerwiegender Fehler: Signal Getötet hat Programm cc1plus beendet"
  - |-
    {standard input}:123: Warning: end of file not at end of a line; newline inserted
    {standard input}:124: Error: no such instruction: `mo'
    g++: internal compiler error: Killed (program cc1plus)
  - '/usr/bin/ld: final link failed: Memory exhausted'
  - '/usr/bin/ld: failed to set dynamic section sizes: memory exhausted'
  - 'lto1: out of memory allocating 65536 bytes after a total of 1234 bytes'
  - |-
    g++: Internal error: Killed (program cc1plus)
    Please submit a full bug report.
  - 'icpc: error #10106: Fatal error in /opt/intel/bin/intel64/mcpcom, terminated by kill signal'
  - 'ifort: error #10106: Fatal error in /opt/intel/bin/fortcom, terminated by kill signal'
  - 'g++: fatal error: Killed signal termin'
compiler-limit:
  - 'a.cpp:3:5: fatal error: template instantiation depth exceeds maximum of 900 (use -ftemplate-depth= to increase the maximum)'
compiler-limit-signal:
  - 'gcc: internal compiler error: File size limit exceeded signal terminated program as'
compiler-not-installed:
  - "RuntimeError: Failed to find C compiler. Please specify via CC environment variable."
  - "InvalidCxxCompiler: No working C++ compiler found in torch._inductor.config.cpp.cxx: (None, 'g++')"
  - "make: /opt/gfortran/bin/gfortran: No such file or directory"
  - 'unable to execute ''x86_64-conda_cos6-linux-gnu-gcc'': No such file or directory'
  - 'ccache: error: Could not find compiler "g++-9" in PATH'
  - '/bin/sh: 1: x86_64-conda-linux-gnu-cc: not found'
compiler-option-ignored:
  - 'cc1plus: warning: unrecognized command line option ‘-Wno-unknown-warning-option’'
  - 'cc1plus: warning: command line option ‘-Wstrict-prototypes’ is valid for C/ObjC but not for C++'
compiler-option-malformed:
  - "xfortcom: Error: Unrecognized keyword \"7\" for option \"-fpe7\""
  - 'ifort: command line error: Unrecognized keyword ''foo'' for option ''-check'''
  - 'cc1: error: argument to ‘-O’ should be a non-negative integer, ‘g’, ‘s’ or ‘fast’'
compiler-other-cpu:
  - 'cc1plus: internal compiler error: Illegal instruction'
compiler-output-option:
  - 'gcc: fatal error: cannot specify ‘-o’ with ‘-c’, ‘-S’ or ‘-E’ with multiple files'
  - 'gcc: fatal error: input file ‘a.c’ is the same as output file'
compiler-own-header:
  - 'fatal error: quadmath.h: No such file or directory'
  - 'fatal error: stddef.h: No such file or directory'
  - 'fatal error: bits/stdc++.h: No such file or directory'
  - 'fatal error: ISO_Fortran_binding.h: No such file or directory'
compiler-own-library:
  - 'f951: error while loading shared libraries: libisl.so.15: cannot open shared object file: No such file or directory'
compiler-path-variable-empty:
  - 'ifort: error #10236: File not found:  ''/lib/libnetcdff.a'''
compiler-specs-folder:
  - 'gcc: fatal error: cannot read spec file ‘./specs’: Is a directory'
compiler-temp-folder:
  - 'clang: error: unable to make temporary file: No such file or directory'
  - 'cc1: fatal error: cannot open ‘/tmp/ccX.s’ for writing: No such file or directory'
compiler-unused-library:
  - 'gcc: warning: foo.o: linker input file unused because linking not done'
compiler-version-refused:
  - "json.hpp:3:2: error: #error \"unsupported GCC version - see the manual\""
  - "a.h:3:2: error: #error \"GCC 7 or later is needed\""
  - "Makefile:89: *** ERROR: Compiler too old.  Stop."
  - 'a.h:3:2: error: #error "You''re trying to build PyTorch with a too old version of GCC. We need GCC 9 or later."'
  - 'Macros.h:710:2: error: #error This compiler appears to be too old to be supported by Eigen'
  - |-
    params.h:29:22: error: missing binary operator before token "("
     #    if __has_include(<params.h>)
compiler-word-size:
  - 'sorry, unimplemented: 64-bit mode not compiled in'
  - 'cc1: error: code model ‘medium’ not supported in the 32 bit mode'
configure-probe:
  - |-
    gcc: error: unrecognized command line option ‘-V’
    gcc: fatal error: no input files
  - |-
    gcc: error: unrecognized command line option '-V'
    gcc: fatal error: no input files
    compilation terminated.
cray-compiler-option:
  - |-
    ftn-2105 crayftn: ERROR in command line
      "-f" is an invalid command-line option.
  - |-
    ftn-2191 crayftn: ERROR in command line
      "PIC" is an invalid argument to the "-f" option.
cuda-fortran-in-gfortran:
  - |-
    3 | attributes(global) subroutine k()
      | 1
    Error: Unclassifiable statement at (1)
cxx-as-c:
  - 'a.c:4:8: error: unknown type name ‘class’'
cxx-feature-off:
  - "a.cpp:1:1: error: 'import' does not name a type\na.cpp:1:1: note: C++20 'import' only available with '-fmodules-ts'"
  - 'a.cpp:1:96: error: use of dynamic_cast requires -frtti'
  - 'a.cpp:1:8: error: unable to find numeric literal operator ‘operator""Q’'
cxx-feature-tolerated:
  - 'a.cpp:4:8: warning: structured bindings only available with ‘-std=c++17’ or ‘-std=gnu++17’'
cxx-header-in-c:
  - 'a.c:1:10: fatal error: iostream: No such file or directory'
  - 'fatal error: cstdint: No such file or directory'
cxx-header-too-new:
  - 'a.c:1:23: fatal error: stdatomic.h: No such file or directory'
  - 'a.cpp:1:10: fatal error: codecvt: No such file or directory'
  - 'a.cpp:1:10: fatal error: experimental/optional: No such file or directory'
  - 'a.cpp:1:10: fatal error: print: No such file or directory'
cxx-library-too-old:
  - 'a.cpp:3: error: ‘normal_distribution’ is not a member of ‘std’'
  - "view.h:7:17: error: expected type-specifier\n  operator std::string_view() const;"
  - "checks.h:79:2: error: \"C++ versions less than C++14 are not supported.\""
  - 'a.cpp:3:5: error: ‘is_trivially_copyable’ is not a member of ‘std’'
  - 'a.cpp:3:5: error: ‘put_time’ is not a member of ‘std’'
  - 'a.cpp:3:5: error: ‘stoi’ is not a member of ‘std’'
  - 'a.cpp:3:5: error: ‘shared_ptr’ in namespace ‘std’ does not name a template type'
  - 'a.cpp:3:5: error: ‘format’ is not a member of ‘std’'
  - |-
    a.cpp:3:5: error: ‘concept’ does not name a type; did you mean ‘const’?
    a.cpp:3:5: note: ‘concept’ only available with ‘-std=c++20’ or ‘-fconcepts’
  - 'a.cpp:3:5: error: ‘>>’ should be ‘> >’ within a nested template argument list'
  - 'a.cpp:3:5: error: in C++98 ‘v’ must be initialized by constructor, not by ‘{...}’'
  - 'a.h:3:2: error: #error "C++ versions less than C++14 are not supported."'
  - 'a.h:3:2: error: #error You need C++17 to compile PyTorch'
  - 'a.cpp:3:5: error: ‘std::index_sequence’ has not been declared'
  - 'a.cpp:3:9: error: ‘std::string’ {aka ‘class std::__cxx11::basic_string<char>’} has no member named ‘starts_with’'
  - 'a.cpp:3:9: error: ''auto'' not allowed in function prototype'
  - 'a.cpp:3:9: error: ‘std::ranges’ has not been declared'
  - 'configure: error: *** A compiler with support for C++17 language features is required.'
  - '/usr/include/c++/4.8.2/bits/c++0x_warning.h:32:2: error: #error This file requires compiler and library support'
  - 'a.cpp:309: error: expected initializer before ‘:’ token'
  - |-
    s.cpp:1:19: error: unknown type name 'concept'
    template<class T> concept A=true;
                      ^
    1 error generated.
  - |-
    s.cpp:1:19: error: 'auto' not allowed in lambda parameter
    int f(){auto g=[](auto x){return x;};return g(1);}
                      ^~~~
    s.cpp:1:45: error: cannot initialize return object of type 'int' with an rvalue of type 'void'
    int f(){auto g=[](auto x){return x;};return g(1);}
                                                ^~~~
    2 errors generated.
  - |-
    s.cpp:2:19: error: ‘filesystem’ is not a namespace-name
        2 | namespace fs=std::filesystem;
          |                   ^~~~~~~~~~
  - 'a.cpp:4:8: error: ‘std::string_view’ has not been declared'
  - 'a.cpp:10:5: error: ‘stoi’ was not declared in this scope'
  - 'a.cpp:10:5: error: ‘to_string’ was not declared in this scope'
  - 'a.cpp:10:5: error: ‘regex’ in namespace ‘std’ does not name a type'
  - 'a.cpp:10:5: error: ‘align’ is not a member of ‘std’'
  - 'a.cpp(2): error: identifier "nullptr" is undefined'
cxx-math-ambiguous:
  - 'a.cu(9): error: more than one instance of overloaded function "isnan" matches the argument list:'
  - 'a.cpp:3:5: error: call of overloaded ‘abs(unsigned int)’ is ambiguous'
  - 'a.cpp:4:8: error: call of overloaded ‘isnan(double&)’ is ambiguous'
cxx-missing-include:
  - 'a.cpp:3:5: error: ‘runtime_error’ is not a member of ‘std’'
  - 'a.cpp:3:5: error: ‘function’ in namespace ‘std’ does not name a template type'
  - 'a.cpp:3:5: error: ‘memcpy’ was not declared in this scope'
  - 'a.cpp:3:5: error: ‘sort’ is not a member of ‘std’; did you mean ‘qsort’?'
  - 'a.cpp:3:5: error: ‘sleep_for’ is not a member of ‘std::this_thread’'
  - 'a.cpp:3:5: error: ‘size_t’ does not name a type'
  - 'a.cpp:3:5: error: unknown type name ''uint64_t'''
  - 'a.cpp:3:5: error: variable ‘std::array<int, 3> a’ has initializer but incomplete type'
  - 'a.cpp:3:5: error: ‘isnan’ was not declared in this scope'
  - |-
    s.cpp:2:6: error: ‘shared_ptr’ in namespace ‘std’ does not name a template type
        2 | std::shared_ptr<int> p;
          |      ^~~~~~~~~~
    s.cpp:2:1: note: ‘std::shared_ptr’ is defined in header ‘<memory>’; did you forget to ‘#include <memory>’?
        1 | #include <cstddef>
      +++ |+#include <memory>
        2 | std::shared_ptr<int> p;
  - |-
    s.cpp:2:6: error: ‘optional’ in namespace ‘std’ does not name a template type
        2 | std::optional<int> p;
          |      ^~~~~~~~
    s.cpp:2:1: note: ‘std::optional’ is defined in header ‘<optional>’; did you forget to ‘#include <optional>’?
        1 | #include <cstddef>
      +++ |+#include <optional>
        2 | std::optional<int> p;
  - |-
    a.cpp:4:8: error: found ‘:’ in nested-name-specifier, expected ‘::’
     enum class A : uint8_t {
  - 'a.c:4:8: error: ‘major’ was not declared in this scope'
  - 'a.c:4:8: error: ‘omp_get_thread_num’ was not declared in this scope'
  - 'a.cpp:8:10: error: ‘size_t’ has not been declared'
  - 'a.cpp:8:10: error: ‘std::function’ has not been declared'
  - 'a.cpp:3:1: error: ‘uintmax_t’ does not name a type'
  - 'a.cpp:3:1: error: ‘uint_fast32_t’ does not name a type'
  - 'a.cpp:3:1: error: ‘any_of’ is not a member of ‘std’'
  - 'a.cpp:3:1: error: ‘remove_if’ is not a member of ‘std’; did you mean ‘remove_cv’?'
  - 'a.cpp:3:1: error: ‘lower_bound’ is not a member of ‘std’'
  - 'a.cpp:3:1: error: no matching function for call to ‘find(std::vector<int>::iterator, std::vector<int>::iterator, int&)’'
cxx-narrowing:
  - 'a.cpp:3:5: error: narrowing conversion of ‘200’ from ‘int’ to ‘char’ [-Wnarrowing]'
cxx-standard-too-new:
  - 'a.cpp:2:6: error: C++20 concept definition syntax is ''concept <name> = <expr>'''
  - "a.cpp:3:11: error: no match for 'operator>>' (operand types are 'std::istream' {aka 'std::basic_istream<char>'} and 'char*')\n      • error: invalid conversion from 'char*' to 'int' [-fpermissive]"
  - "g.cpp:2:22: error: 'gets' was not declared in this scope; did you mean 'getw'?"
  - "a.cpp:1:14: error: invalid conversion from 'const char8_t*' to 'const char*' [-fpermissive]"
  - 'a.cpp:3:5: error: ‘constexpr’ needed for in-class initialization of static data member ‘const double A::x’ of non-integral type [-fpermissive]'
  - 'a.cpp:3:5: error: unable to find string literal operator ‘operator""PRIu64’ with ‘const char [3]’'
  - 'a.cpp:3:5: error: use of an operand of type ‘bool’ in ‘operator++’ is forbidden in C++17'
  - 'a.cpp:3:5: error: cannot convert ‘std::ifstream’ {aka ‘std::basic_ifstream<char>’} to ‘bool’ in return'
  - 'a.cpp:4:8: error: no match for ‘operator==’ (operand types are ‘std::ifstream’ {aka ‘std::basic_ifstream<char>’} and ‘long int’)'
cxx-std-name:
  - 'a.cpp:4:8: error: ‘std::sqrtf’ has not been declared'
  - 'a.cpp:4:8: error: ‘powf’ is not a member of ‘std’; did you mean ‘pow’?'
cxx-std-name-clash:
  - 'a.cpp:4:23: error: call of overloaded ''lerp(double, double, double)'' is ambiguous'
  - |-
    a.cpp:3:5: error: reference to ‘array’ is ambiguous
    /usr/include/c++/7/array:94:12: note: template<class _Tp, long unsigned int _Nm> struct std::array
cxx-stricter:
  - "a.hpp:3:3: error: a template argument list is expected after a name prefixed by the template keyword [-Wmissing-template-arg-list-after-template-kw]"
  - "a.hpp:73:31: error: integer value -1 is outside the valid range of values [0, 3] for this enumeration type [-Wenum-constexpr-conversion]"
  - 'a.cpp:3:5: error: invalid conversion from ‘void*’ to ‘int*’ [-fpermissive]'
  - 'a.cpp:3:5: error: there are no arguments to ‘f’ that depend on a template parameter, so a declaration of ‘f’ must be available [-fpermissive]'
  - 'document.h:319:82: error: assignment of read-only member ‘rapidjson::GenericStringRef<CharType>::length’'
  - 'a.h:3:5: error: ‘class A<T>’ has no member named ‘x’ [-Wtemplate-body]'
cxx-syntax-too-new:
  - "a.h:9:35: error: expected primary-expression before 'void'\n    9 |   if constexpr (!std::is_same_v<void, T>) {"
  - "a.cpp:1:30: error: default template arguments may not be used in function templates without '-std=c++11' or '-std=gnu++11'"
  - "a.cpp:1:10: error: 'constexpr' was not declared in this scope"
  - "a.cpp:1:25: error: the type 'const f()::<lambda()>' of 'constexpr' variable 'g' is not literal"
  - "a.cpp:1:18: error: 'C' is not a class or namespace"
  - "a.cpp:1:11: error: expected ',' or '...' before '&&' token"
  - "a.cpp:1:15: error: declaration of 'operator<=' as non-function"
  - "a.cpp:1:1: error: 'f' function uses 'auto' type specifier without trailing return type"
  - "a.cpp:2:18: error: non-aggregate type 'std::vector<int>' cannot be initialized with an initializer list"
  - 'a.cpp:3:1: sorry, unimplemented: non-trivial designated initializers not supported'
  - 'a.cpp:5:3: error: ‘auto’ changes meaning in C++11; please remove it'
  - 'a.cpp:5:3: error: expected ‘(’ before ‘constexpr’'
  - 'a.cpp:5:3: error: ‘class std::map<int, int>’ has no member named ‘contains’'
  - 'a.cpp:5:3: error: ‘class std::vector<int>’ has no member named ‘emplace_back’'
  - 'a.cpp:5:3: error: body of constexpr function ‘constexpr int f()’ not a return-statement'
  - 'a.cpp:5:3: error: ‘thread_local’ does not name a type'
  - |-
    a.cpp:2:20: error: ‘x’ does not name a type
       auto x = 3;
  - |-
    a.cpp:2:20: error: expected primary-expression before ‘[’ token
     std::sort(a, b, [](int x, int y) { return x < y; });
  - |-
    a.cpp:2:20: error: expected nested-name-specifier before ‘real’
     using real = double;
  - 'a.h:70:22: error: namespace name required before ‘inline’'
foreign-option-as-error:
  - 'icx: error: optimization flag ''-ffat-lto-objects'' is not supported [-Werror,-Wignored-optimization-argument]'
fortran-allocation:
  - 'Fortran runtime error: Allocatable actual argument ''a'' is not allocated'
  - 'forrtl: severe (408): fort: (8): Attempt to fetch from allocatable variable A when it is not allocated'
  - 'forrtl: severe (408): fort: (7): Attempt to use pointer P when it is not associated with a target'
  - 'forrtl: severe (173): A pointer passed to DEALLOCATE points to an object that cannot be deallocated'
fortran-argument-mismatch:
  - 'Error: Element of assumed-shape or pointer array as actual argument at (1) cannot correspond to actual argument at (2)'
  - 'Rank mismatch in argument ‘a’ at (1) (rank-1 and scalar)'
  - 'Type mismatch between actual argument at (1) and actual argument at (2)'
  - 'Error: Element of assumed-shape or pointer array passed to array dummy argument ‘a’ at (1)'
  - 'Error: Actual argument contains too few elements for dummy argument ‘a’ (1/2) at (1)'
  - 'Error: Interface mismatch in dummy procedure ‘f’ at (1): ''g'' is not a function'
  - 'Error: More actual than formal arguments in procedure call at (1)'
fortran-bad-value:
  - 'Fortran runtime error: Bad floating point number for item 1'
  - 'Fortran runtime error: Integer overflow while reading item 1'
  - 'Bad real number in item 1 of list input'
  - 'severe (64): input conversion error, unit 10'
  - 'Fortran runtime error: Bad value during floating point read'
  - 'forrtl: severe (59): list-directed I/O syntax error, unit -5, file Internal List-Directed Read'
  - 'forrtl: severe (64): input conversion error, unit 11, file /a/b.txt'
  - 'Fortran runtime error: Bad integer for item 3 in list input'
  - 'PGFIO-F-231/list-directed read/unit=9/error on data conversion.'
  - 'forrtl:severe(64):input conversion error,unit -5,file Internal Formatted Read'
fortran-block-open:
  - "Error: Two main PROGRAMs at (1) and (2)"
  - 'f951: Error: Unexpected end of file in ‘a.f90’'
fortran-bounds:
  - 'Fortran runtime error: Substring out of bounds: upper bound (12) of ''s'' exceeds string length (10)'
  - 'Index ''0'' of dimension 1 of array ''x'' below lower bound of 1'
  - 'forrtl: severe (154): array index out of bounds'
fortran-command:
  - "forrtl: severe (124): Invalid command supplied to EXECUTE_COMMAND_LINE"
fortran-constant-division:
  - 'Error: Division by zero at (1)'
fortran-cpp-comment:
  - "a.f90(1): error #5082: Syntax error, found '/' when expecting one of: <LABEL>\n/* Copyright (C) 1991-2012 Free Software Foundation, Inc."
  - |-
    a.f90:1:1:

        1 | /* Copyright (C) 1991-2014 Free Software Foundation, Inc.
          | 1
    Error: Invalid character in name at (1)
  - |-
    a.f:1.1:

    /* Copyright (C) 1991-2012 Free Software Foundation, Inc.
     1
    Error: Non-numeric character in statement label at (1)
fortran-end-of-record:
  - 'forrtl: severe (268): end of record during read, unit 10'
  - 'FIO-F-219/formatted write/internal file/attempt to read/write past end of record.'
fortran-explicit-interface:
  - "Error: Keyword argument requires explicit interface for procedure 'f' at (1)"
fortran-extension:
  - 'Error: Extension: Conversion from LOGICAL(4) to INTEGER(4) at (1)'
  - 'Error: Nonnegative width required in format string at (1)'
fortran-file-denied:
  - 'Fortran runtime error: Cannot open file ''a.dat'': Permission denied'
  - |-
    PGFIO/stdio: Permission denied
    PGFIO-F-/OPEN/unit=7/error code returned by host stdio - 13.
fortran-file-exists:
  - 'Fortran runtime error: Cannot open file ''a.dat'': File exists'
  - 'forrtl: severe (10): cannot overwrite existing file, unit 10, file a.dat'
  - 'FIO-F-208/OPEN/unit=10/''NEW'' specified for file which already exists.'
fortran-file-missing:
  - |-
    forrtl: No such file or directory
    forrtl: severe (30): open failure, unit 10, file a.dat
  - 'PGFIO-F-209/OPEN/unit=10/''OLD'' specified for file which does not exist.'
  - |-
    FIO/stdio: No such file or directory
    FIO-F-/OPEN/unit=13/error code returned by host stdio - 2.
  - 'PGFIO-F-/OPEN/unit=7/error code returned by host stdio - 2.'
fortran-file-name:
  - "Fortran runtime error: Cannot open file '': No such file or directory"
  - 'forrtl: severe (43): file name specification error, unit 10, file unknown'
fortran-file-not-opened:
  - |-
    At line 5 of file a.f90 (unit = 10, file = 'fort.10')
    Fortran runtime error: End of file
  - 'forrtl: severe (29): file not found, unit 15, file /scratch/run/fort.15'
fortran-file-open-twice:
  - 'Fortran runtime error: File already opened in another unit'
fortran-file-read-only:
  - 'forrtl: severe (47): write to READONLY file, unit 10, file a.dat'
  - 'Fortran runtime error: Cannot write to file opened for READ'
fortran-fixed-as-free:
  - |-
    l.f90:1:1:

        1 | C comment here
          | 1
    Error: Unclassifiable statement at (1)
    l.f90:2:10:

        2 |       x=1+
          |          1
    Error: Syntax error in expression at (1)
    l.f90:3:7:

        3 |      &2
          |       1
    Error: Invalid character in name at (1)
  - |-
    l.f90:1:10:

        1 |       x=1+
          |          1
    Error: Syntax error in expression at (1)
    l.f90:2:7:

        2 |      &2
          |       1
    Error: Invalid character in name at (1)
  - |-
    l.f90:1:10:

        1 |       x=1+
          |          1
    Error: Syntax error in expression at (1)
    l.f90:2:7:

        2 |      $2
          |       1
    Error: Invalid character in name at (1)
fortran-format:
  - 'Fortran runtime error: Insufficient data descriptors in format after reversion'
  - 'Fortran runtime error: Missing initial left parenthesis in format'
  - 'forrtl: error (63): output conversion error, unit -5, file Internal Formatted Write'
  - 'FIO-F-235/formatted write/unit=6/edit descriptor does not match item type.'
fortran-format-invalid:
  - "Error: Zero width in format descriptor in format string at (1)"
  - 'Error: Expected P edit descriptor in format string at (1)'
fortran-include-folder:
  - 'f951: Warning: Nonexistent include directory ‘/opt/x/include’ [-Wmissing-include-dirs]'
fortran-input:
  - "forrtl: severe (24): end-of-file during read, unit 10, file /home/u/namelist_tests/grid.dat"
  - "At line 3 of file read_namelist.f90\nFortran runtime error: End of file"
  - |-
    lib-4001 : UNRECOVERABLE library error
      A READ operation tried to read past the end-of-file.
  - 'PGFIO-F-217/formatted read/unit=5/attempt to read past end of file.'
  - 'FIO-F-252/formatted read/unit=10/operation attempted after end of file.'
fortran-intel-only:
  - |-
    l.f90:1:21:

        1 | open(1,file="a",form="binary")
          |                     1
    Error: FORM specifier in OPEN statement at (1) has invalid value ‘binary’
  - |-
    l.f90:1:5:

        1 | use ifport
          |     1
    Fatal Error: Cannot open module file ‘ifport.mod’ for reading at (1): No such file or directory
    compilation terminated.
  - |-
    1 | open(1,buffered="yes")
          |        1
    Error: Syntax error in OPEN statement at (1)
fortran-intent:
  - 'Error: Dummy argument ‘x’ with INTENT(IN) in variable definition context (assignment) at (1)'
fortran-interface:
  - 'Error: Interface mismatch in dummy procedure ‘f’ at (1): INTENT mismatch in argument ''x'''
  - 'Error: Keyword argument ‘comm’ at (1) is not in the procedure'
  - 'Error: Return type mismatch of function ‘f’ at (1) (REAL(4)/REAL(8))'
  - 'a.f90(3): error #7976: An allocatable dummy argument may only be argument associated with an allocatable actual argument.'
  - 'a.f90(3): error #6383: The storage extent of the dummy argument exceeds that of the actual argument.'
  - 'a.f90(4): error #8000:  There is a conflict between local interface block and external interface block.'
fortran-intrinsic-too-new:
  - 'Error: Function ‘findloc’ at (1) has no IMPLICIT type'
fortran-long-line:
  - 'PGF90-S-0285-Source line too long (a.F90: 379)'
  - |-
    Warning: Line truncated at (1)
    a.f:3.72:
    Error: Syntax error in argument list at (1)
  - |-
    a.f:12:72:

       12 |       call f(a,b,
          |      1
    Error: Syntax error in argument list at (1)
  - |-
    a.f90:12:132:

    Error: Unterminated character constant beginning at (1)
  - 'Line truncated at (1) [-Werror=line-truncation]'
fortran-loop-index:
  - 'Error: Index variable ‘i’ redefined at (1) in procedure ‘s’ called from within DO loop at (2)'
fortran-message-catalogue:
  - |-
    forrtl: info: Fortran error message number is 24.
    forrtl: warning: Could not open message catalog: ifcore_msg.cat.
fortran-mismatch-allowed:
  - 'Warning: More actual than formal arguments in procedure call at (1)'
  - 'Warning: Type mismatch in argument ‘x’ at (1); passed REAL(4) to REAL(8) [-Wargument-mismatch]'
fortran-module-foreign:
  - "f951: Fatal Error: Reading module 'm.mod' at line 1 column 2: Unexpected EOF"
  - 'io.F90(48): error #7013: This module file was not'
  - 'Fatal Error: Parse error when checking module version for file ''mpi.mod'' opened at (1)'
  - 'f951: Fatal Error: Reading module ‘a’ at line 12 column 3: Expected left parenthesis'
  - 'Fatal Error: Mismatch in components of derived type ‘c_ptr’ from ‘__iso_c_binding’ at (1): expecting ‘a’, but got ‘b’'
  - 'error: Cannot read module file for module ''mpi'': File has invalid checksum: /opt/mpi/mpi.mod'
  - 'a.f:2:11: File has invalid checksum: ./configtest.mod'
fortran-module-missing:
  - |-
    ftn-292 crayftn: ERROR A, File = a.f90, Line = 2, Column = 7
      "NETCDF" is specified as the module name on a USE statement, but the compiler cannot find it.
  - 'error: Cannot read module file for module ''netcdf'': Source file ''netcdf.mod'' was not found'
  - 'Fatal Error: Cannot open module file'
fortran-mpi-name:
  - 'Error: Symbol ''mpi_in_place'' at (1) has no IMPLICIT type'
fortran-name-clash:
  - 'Error: Symbol ‘mpi_real’ at (1) already has basic type of INTEGER'
  - 'Error: Symbol ''mpi_status_size'' at (1) conflicts with symbol from module ''mpi'', use-associated at (2)'
  - 'Error: Cannot change attributes of USE-associated symbol mpi_wtime at (1)'
  - 'Error: Ambiguous interfaces in generic interface ''foo'' for ‘a’ at (1) and ‘b’ at (2)'
fortran-name-not-in-module:
  - 'NVFORTRAN-S-0084-Illegal use of symbol solve - not public entity of module (io.F90: 12)'
fortran-namelist:
  - 'forrtl: severe (18): too many values for NAMELIST variable, unit 10'
  - 'forrtl: severe (17): syntax error in NAMELIST input, unit 10, file a.nml, line 3, position 5'
  - 'Fortran runtime error: Bad data for namelist object dt'
  - 'forrtl: severe (18): too many values for NAMELIST variable, unit 27, file /a/namelist.input, line 3'
  - 'Fortran runtime error: Cannot match namelist object name .5'
  - 'PGFIO-F-239/namelist read/unit=8/entity name is not member of group.'
fortran-namelist-group:
  - "At line 7 of file a.f90 (unit = 28, file = 'config.nml')\nFortran runtime error: End of file"
  - "forrtl: severe (24): end-of-file during read, unit 27, file /run/namelist.input"
  - 'FIO-F-228/namelist read/unit=8/end of file reached without finding group.'
fortran-no-specific:
  - 'a.f90(3): error #6284: There is no matching specific function for this generic function reference.   [F]'
fortran-not-preprocessed:
  - |-
    a.f90:3:2:

        3 | #ifdef MPI
          |  1
    Error: Invalid character in name at (1)
  - 'f951: Fatal Error: To enable preprocessing, use ‘-cpp’'
fortran-not-recursive:
  - 'a.f90(9): error #6437: A subroutine or function is calling itself recursively.   [F]'
fortran-odd-character:
  - 'Error: Invalid character 0xEF at (1)'
fortran-old-construct:
  - 'Warning: Legacy Extension: Comma before i/o item list at (1)'
fortran-open-failed:
  - 'Fortran runtime error: Is a directory'
fortran-open-mode:
  - "forrtl: Bad file descriptor\nforrtl: severe (39): error during read, unit 9, file /scratch/w/m"
  - 'Fortran runtime error: Bad STATUS parameter in OPEN statement'
  - 'forrtl: severe (256): unformatted I/O to unit open for formatted transfers, unit 10'
  - 'forrtl: severe (104): incorrect STATUS= specifier value for connected file, unit 10'
  - 'PGFIO-F-215/unformatted read/unit=10/formatted/unformatted file conflict.'
fortran-option-needed:
  - 'Error: Cray pointer declaration at (1) requires ‘-fcray-pointer’ flag'
  - 'Fatal Error: Coarrays disabled at (1), use ‘-fcoarray=’ to enable'
  - 'Fatal Error: Invalid character ‘$’ at (1). Use ‘-fdollar-ok’ to allow it as an extension'
  - 'Error: The number of elements in the array constructor at (1) requires an increase of the allowed 65535 upper limit.  See ‘-fmax-array-constructor’ option'
fortran-range:
  - 'Error: Result of LOG is NaN at (1)'
fortran-read-failed:
  - 'forrtl: severe (39): error during read, unit 10, file /a/b'
fortran-record-length:
  - 'forrtl: severe (37): inconsistent record length, unit 10'
  - 'Fortran runtime error: Record number too large'
fortran-recursion:
  - 'Fortran runtime error: Recursive call to nonrecursive procedure ''dlamch'''
  - 'forrtl: severe (40): recursive I/O operation, unit -1, file unknown'
fortran-seed-size:
  - 'Error: Size of ‘put’ argument of ‘random_seed’ intrinsic at (1) too small (8/33)'
fortran-segfault:
  - 'forrtl: severe (157): Program Exception - access violation'
  - 'forrtl: severe <157>: Program Exception - access violation'
fortran-shape:
  - 'Error: Different shape for array assignment at (1) on dimension 1 (3 and 4)'
  - 'a.f90(4): error #6303: The assignment operation or the binary expression operation is invalid for the data types of the two operands.'
  - 'a.f90(4): error #6362: The data types of the argument(s) are invalid.   [MAX]'
fortran-sizes-differ:
  - "forrtl: severe (408): fort: (33): Shape mismatch: The extent of dimension 1 of array A is 2 and the corresponding extent of array B is 3"
  - 'Fortran runtime error: Actual string length is shorter than the declared one for dummy argument ''c'' (3/8)'
fortran-source-form:
  - "NVFORTRAN-S-0018-Illegal label - field contains a non-numeric character (a.f: 1)"
  - 'Error: Bad continuation line at (1)'
fortran-stack:
  - 'forrtl: severe (174): SIGSEGV, possible program stack overflow occurred.'
  - 'forrtl: severe <170>: Program Exception - stack overflow'
fortran-statement-order:
  - 'Error: USE statement at (1) cannot follow IMPLICIT NONE statement at (2)'
fortran-static-array:
  - 'Warning: Array ‘a’ at (1) is larger than limit set by ‘-fmax-stack-var-size=’, moved from stack to static storage.'
fortran-std-option:
  - 'Error: STOP code at (1) must be a scalar default CHARACTER or INTEGER constant expression'
fortran-stdin:
  - |-
    At line 5 of file a.f90 (unit = 5, file = 'stdin')
    Fortran runtime error: End of file
  - 'forrtl: severe (24): end-of-file during read, unit -4, file /proc/123/fd/0'
fortran-strict-types:
  - 'Error: Operands of logical operator ‘.and.’ at (1) are INTEGER(4)/LOGICAL(4)'
  - 'Error: IF clause at (1) requires a scalar LOGICAL expression'
  - 'Error: Different CHARACTER lengths (3/5) in array constructor at (1)'
  - 'Error: Arguments of ‘iand’ have different kind type parameters at (1)'
  - 'Error: ‘x’ argument of ‘dsqrt’ intrinsic at (1) must be double precision'
fortran-syntax:
  - |-
    2 | real, :: device
      |    1
    Error: Invalid character in name at (1)
  - 'a.f90(3): error #5078: Unrecognized token ''&'' skipped'
  - 'a.F90(3): error #5276: Unbalanced parentheses'
  - 'Error: Expected a right parenthesis in expression at (1)'
  - 'Error: Expected another dimension in array declaration at (1)'
fortran-terminated:
  - 'forrtl: error (69): process interrupted (SIGINT)'
  - 'forrtl: error (200): program aborting due to control-C event'
  - |-
    forrtl: error (78): process killed (SIGTERM)
    Image PC Routine Line Source
    srun: error: n1: task 0: Exited with exit code 1
fortran-too-old:
  - "    stop FAILURE_STATUS\n                      1\nError: Syntax error in STOP statement at (1)"
  - 'Fatal Error: Can''t open module file ''ieee_arithmetic.mod'' for reading at (1): No such file or directory'
  - 'Error: Deferred-length character component ''name'' at (1) is not yet supported'
  - 'Error: Assumed-shape array ''w'' at (1) cannot be an argument to the procedure ''c_loc'' because it is not C interoperable'
  - 'Error: Symbol ''real64'' referenced at (1) does not exist in intrinsic module ISO_FORTRAN_ENV'
  - 'Error: Symbol ‘real128’ referenced at (1) not found in intrinsic module ‘iso_fortran_env’'
  - 'a.f90(2): error #6345: Either a PAUSE, STOP or ERROR STOP statement has an invalid argument.'
  - |-
    1 | do concurrent(i=1:2) local(x)
          |                     1
    Error: Syntax error in DO statement at (1)
  - |-
    3 | select rank(a)
          | 1
    Error: Unclassifiable statement at (1)
fortran-undeclared:
  - "    3 | x = flow%re * nu\n      |               1\nError: Symbol 'nu' at (1) has no IMPLICIT type"
  - 'Error: Derived type ‘mpi_comm’ at (1) is being used before it is defined'
  - 'Error: ‘dreal’ declared INTRINSIC at (1) does not exist'
  - 'a.f90(3): error #6683: A kind type parameter must be a compile-time constant.   [DP]'
  - 'Error: Unexpected STATEMENT FUNCTION statement at (1)'
  - 'Error: Missing kind-parameter at (1)'
fortran-unformatted:
  - |-
    At line 20 of file a.f90 (unit = 11, file = 'a.bin')
    Fortran runtime error: I/O past end of record on unformatted file
  - 'forrtl: severe (36): attempt to access non-existent record, unit 10, file a.dat'
  - 'forrtl: severe (22): input record too long, unit 10'
  - 'forrtl: severe (67): input statement requires too much data, unit 1'
  - 'PGFIO-F-219/unformatted read/unit=12/attempt to read/write past end of record.'
fortran-unimplemented:
  - |-
    error: loc("a.f90":4:3): flang/lib/Lower/ConvertExprToHLFIR.cpp:309: not yet implemented: lowering symbol to HLFIR
    LLVM ERROR: aborting
fortran-unit:
  - "lib-4013 : UNRECOVERABLE library error\n  The unit number (101) in the OPEN statement must be nonnegative and outside\n  the range of 100 through 102."
  - 'forrtl: severe (32): invalid logical unit number, unit -129, file unknown'
fortran-unset:
  - 'forrtl: severe (194): Run-Time Check Failure. The variable ''x'' is being used in ''a.f90(3,1)'' without being defined'
fortran-variable-format:
  - 'Error: Unexpected element ‘<’ in format string at (1)'
fortran-write:
  - 'forrtl: severe (28): CLOSE error, unit 10, file "Unknown"'
  - 'forrtl: severe (28): CLOSE error, unit 8, file "Unknown"'
gcc-argument-mismatch-option:
  - 'gfortran: error: unrecognized command line option ''-fallow-invalid-boz'''
gcc-cpu-name:
gcc-gpu-option:
  - 'clang: error: unknown argument: ''-gpu=cc80'''
gcc-no-such-standard:
  - "gfortran: error: unrecognized command-line option '-std=f08'; did you mean '-std=c18'?"
gcc-offload-hardening:
  - "cc1: error: '-fcf-protection' is not compatible with this target"
  - 'lto1: error: ‘-fcf-protection=full’ is not supported for this target'
gcc-offload-symbol:
  - |-
    unresolved symbol __sync_val_compare_and_swap_1
    collect2: error: ld returned 1 exit status
    mkoffload: fatal error: accel-nvptx-none-gcc returned 1 exit status
gcc-old-fixed-headers:
  - '/usr/include/bits/floatn.h:87:9: error: ‘__float128’ does not name a type'
gcc-option-newer:
  - 'cc1: error: invalid option argument ''-Ofast'''
  - '[Error]: unrecognized command line option ‘-fno-plt’'
  - 'gcc: error: unrecognized command line option ‘-fno-plt’'
  - 'gcc: error: unrecognized command line option ‘-fstack-protector-strong’'
  - 'gcc: error: unrecognized command line option ‘-ffile-prefix-map=/a=.’'
  - 'cc1plus: error: unrecognized command line option "-Wdouble-promotion"'
  - 'cc1: error: unrecognized command line option "-Wno-type-limits"'
  - 'cc1: error: unrecognized command line option "-Wno-unused-but-set-variable"'
  - 'f951: error: unrecognized command line option "-ffpe-summary=none"'
  - 'gcc: error: unrecognized command line option ''-fno-canonical-system-headers'''
  - 'g++: error: unrecognized option ''-static-libstdc++'''
  - 'gcc: error: unrecognized argument to ‘-flto=’ option: ‘auto’'
gcc-standard:
  - 'cc1plus: error: unrecognised command line option ‘-std=c++14’'
  - 'icc: command line warning #10159: invalid argument for option ''-std'''
  - "icpc: command line warning #10006: ignoring unknown option '-std=c++17'"
  - "gfortran: error: unrecognized command-line option '-std=f2023'; did you mean '-std=f2003'?"
  - 'g++: error: unrecognized command line option ‘--std=c++17’'
gcc-unknown-option:
  - 'unrecognized command line option ''-fopenmp'''
  - 'icx: error: unsupported option ''-fopenmp-targets=spir64'''
  - 'icpx: error: unsupported option ''-fopenmp=libgomp'''
gcc-vendor-option:
  - "g++: error: unrecognized command line option '-h'"
  - "gcc: error: unrecognized command-line option '-Zp16'"
  - 'gfortran: error: unrecognized command line option ‘-FR’'
  - 'gfortran: error: unrecognized command line option ‘-check’'
  - 'gfortran: error: unrecognized command line option ‘-warn’'
  - 'gfortran: error: unrecognized command line option ‘-qarch=auto’'
  - 'clang: error: unknown argument: ''-qopenmp'''
  - 'gcc: error: language SSE4.2 not recognized'
  - 'clang: error: language not recognized: ''Host'''
  - |-
    f951: Warning: unrecognized gcc debugging option: e
    f951: Warning: unrecognized gcc debugging option: b
    f951: Warning: unrecognized gcc debugging option: u
    f951: Warning: unrecognized gcc debugging option: g
    /usr/bin/ld: cannot find all: No such file or directory
    collect2: error: ld returned 1 exit status
  - 'gfortran: error: unrecognized command line option ‘-xHost’'
  - 'gfortran: error: unrecognized command line option ‘-Mnofma’'
  - 'gfortran: error: unrecognized command line option ‘-qmaxmem=-1’'
  - 'gfortran: error: precise: No such file or directory'
  - 'gfortran: error: unrecognized command line option ''-xW'''
  - 'gfortran: error: unrecognized command line option ‘-i_dynamic’'
  - 'gcc: unrecognized option ''-qopenmp'''
gcc-very-old:
  - |-
    /usr/include/c++/4.8.2/bits/regex.h:2182:5: note: template argument deduction/substitution failed:
    make: *** [a.o] Error 1
gcc-warning-unknown:
  - "cc1: error: '-Wno-error=foo': no option '-Wfoo'"
  - 'cc1plus: error: -Werror=implicit-fallthrough: no option -Wimplicit-fallthrough'
  - 'cc1: error: -Werror=date-time: no option -Wdate-time'
gcc-zero-for-o:
  - 'gcc: error: unrecognized command line option ''-02'''
gcov-mismatch:
  - 'libgcov profiling error:/a/b.gcda:overwriting an existing profile data with a different timestamp'
glibc-changed:
  - "libold.a(x.o): undefined reference to `__ctype_b'"
  - "a.c:3:1: error: 'HUGE' undeclared (first use in this function)"
  - "a.h:65:47: error: dereferencing pointer to incomplete type 'struct ucontext'"
  - "a.hpp:60:5: error: missing binary operator before token \"(\"\n   60 | #if PTHREAD_STACK_MIN > 0"
  - 'catch.hpp:6490:33: error: size of array ‘altStackMem’ is not an integral constant-expression'
  - 'catch.hpp:10822:58: error: call to non-‘constexpr’ function ‘long int sysconf(int)’'
  - |-
    c-stack.c:55:26: error: missing binary operator before token "("
       55 | #elif HAVE_LIBSIGSEGV && SIGSTKSZ < 16384
  - 'freadahead.c:92:3: error: #error "Please port gnulib freadahead.c to your platform!"'
  - 'a.o: undefined reference to `__exp_finite'''
  - 'a.o: undefined reference to `__xstat'''
header-missing:
  - 'Fatal Error: fftw3-mpi.f03: No such file or directory'
  - "defs.h(14): catastrophic error: could not open source file \"foo.h\""
  - "a.F90:2:2:\nFatal Error: fftw3.f03: No such file or directory"
  - 'a.cpp:1:10: fatal error: ''vector.h'' file not found'
  - 'a.c:1:20: error: gsl/gsl_rng.h: No such file or directory'
  - 'zlib.h: No such file or directory'
  - 'a.F90(1): #error: can''t find include file: config.h'
  - 'a.c:3:10: fatal error: fftw3.h: No such fi'
  - 'a.c:1:10: fatal error: solver/config.h: No such file or directory'
header-not-generated:
  - "types.h:5:10: fatal error: sundials/sundials_config.h: No such file or directory"
  - 'a.c:1:10: fatal error: ''../config.h'' file not found'
header-other-system:
  - 'fatal error: windows.h: No such file or directory'
  - 'fatal error: conio.h: No such file or directory'
header-removed:
  - 'a.c:1:10: fatal error: sys/sysctl.h: No such file or directory'
  - 'a.c:1:10: fatal error: xlocale.h: No such file or directory'
  - 'a.cpp:1:10: fatal error: iostream.h: No such file or directory'
header-rpc:
  - "a.h:10:10: fatal error: rpc/types.h: No files or directory"
  - 'a.c:1:10: fatal error: rpc/rpc.h: No such file or directory'
header-shadowed:
  - "/opt/env/include/c++/12.3.0/fenv.h:58:11: error: 'fenv_t' has not been declared in '::'"
  - '/usr/include/c++/9/cmath:83:11: error: ‘::acos’ has not been declared'
  - '/usr/include/c++/9/ctime:80:11: error: ‘::timespec_get’ has not been declared'
  - '/usr/include/c++/11/cfenv:58:11: error: ''fenv_t'' has not been declared in ''::'''
  - |-
    In file included from /usr/include/c++/v1/cstddef:38:
    ./version:1:1: error: unknown type name 'garbage'
  - |-
    /usr/include/bits/huge_val.h:26:18: error: missing binary operator before token
    "("
     #if __GNUC_PREREQ(3,3)
header-system-package:
  - "a.c:1:10: fatal error: 'readline/readline.h' file not found"
header-too-new:
  - 'fatal error: sys/auxv.h: No such file or directory'
ifx-loopopt:
  - |-
    /usr/bin/ld: cannot find -loopopt=1
    icx: error: linker command failed with exit code 1 (use -v to see invocation)
ifx-memory-sanitizer:
  - "==28684==WARNING: MemorySanitizer: use-of-uninitialized-value\n    #0 0x000000440414 in _GLOBAL__sub_I_fast_mem_ops.c fast_mem_ops.c"
  - |-
    ==1234==WARNING: MemorySanitizer: use-of-uninitialized-value
        #0 0x40 in MAIN__ a.f90:3
     #1 for_init
include-not-folder:
  - 'cc1plus: error: /opt/x/include: not a directory'
  - 'f951: Error: ‘/opt/x/lib.mod’ is not a directory'
  - 'f951: Fatal Error: ‘/opt/x/include/a.h’ is not a directory'
intel-array-temporary:
  - 'Fortran runtime warning: An array temporary was created for argument ''a'' of procedure ''f'''
  - 'forrtl: warning (402): fort: (1): In call to I/O Write routine, an array temporary was created for argument #1'
intel-compiler-part-missing:
  - "/usr/bin/ld: /opt/intel/lib/icx-lto.so: error loading plugin: libonnxruntime.1.12.22.721.so: cannot open shared object file: No such file or directory"
  - 'ifort: error #10037: could not find ''fpp'''
intel-deprecated-option:
  - 'icpx: warning: use of ''dpcpp'' is deprecated and will be removed in a future release. Use ''icpx -fsycl'' [-Wdeprecated]'
  - 'ifort: command line remark #10412: option ''-mkl'' is deprecated and will be removed in a future release. Please use the replacement option ''-qmkl'''
intel-gcc-headers:
  - "a.cxx(1): catastrophic error: cannot open source file \"a.cxx\"\n  #include <vector>"
  - 'icc: error #10001: could not find directory in which g++ resides'
  - 'ifort: error #10037: could not find ''ld'''
  - 'icpx: error: C++ header location not resolved; check installed C++ dependencies'
  - 'icc: error #10001: could not find directory in which the set of libstdc++ include files resides'
  - 'a.cpp(1): catastrophic error: cannot open source file "vector"'
  - 'ifx: error #10036: unable to run ''ld'''
intel-gcc-too-old:
  - 'a.cpp(10): error: namespace "std" has no member class "optional"'
  - 'a.cpp(2): error: namespace "std" has no member "is_trivially_copyable"'
intel-headers-in-gcc:
  - "#error \"This Intel <complex> is for use only with the Intel C++ compilers!\""
  - "In file included from /opt/intel/compilers_and_libraries/linux/compiler/include/complex:30:0,\n                 from a.cpp:1:\n/opt/gcc/include/c++/6.1.0/complex:1344:17: note: declared private here"
intel-ipo-unresolved:
  - |-
    ipo: warning #11021: unresolved foo_
            Referenced in a.o
intel-ipo-version:
  - 'ipo: error #11034: il version for a.o (1) does not match compiler''s il version (2), please regenerate'
intel-licence:
  - 'icc: error #10310: Failed to enable trusted storage check for licensing: WARNING: Enable Trusted Storage failed (flexnet error code 20).'
  - 'Error: A license for FCompL is not available (-5,357).'
  - 'Error: Product support for your (Comp-FL) license has expired.'
intel-link-runtime:
  - |-
    ld: warning: libimf.so, needed by libhdf5.so, not found (try using -rpath or -rpath-link)
    ld: final link failed: Bad value
  - 'a.o: undefined reference to `for_set_reentrancy'''
  - 'a.o: undefined reference to `for_open'''
  - './app: relocation error: ./app: undefined symbol: for_realloc_lhs'
  - 'ImportError: /opt/app/core.so: undefined symbol: __svml_sincos4_l9'
intel-llvm-unknown-option:
  - 'icpx: error: unknown argument: ''-qopt-prefetch=3'''
  - 'icx: error: unknown argument: ''-wd188'''
  - 'icx: error: unknown argument: ''-ip'''
intel-no-32-bit:
  - "ifx: command line error: option '-m32' not supported"
intel-old-for-gcc:
  - "/usr/include/bits/mathcalls.h(62): error: expected a \";\"\ncompilation aborted for a.cpp (code 4)"
  - "from /usr/include/c++/13/iostream(41),\n/usr/include/stdlib.h(147): error: identifier \"_Float64\" is undefined"
  - |-
    icpc -c a.cpp
    /usr/include/c++/16.1.1/type_traits(393): error: identifier "char8_t" is undefined
  - |-
    In file included from a.h(10),
       from a.C(6):
    /opt/gcc/6.1.0/snos/include/g++/bits/stl_iterator_base_types.h(154): error: class "std::list<int>" has no member "iterator_category"
  - |-
    /usr/include/stdlib.h(140): error: identifier "_Float32" is undefined
    compilation aborted for a.c (code 2)
  - |-
    /usr/include/bits/floatn-common.h(214): error: invalid combination of type specifiers
    compilation aborted for a.c (code 2)
  - |-
    /usr/include/stdio.h(189): error: attribute "__malloc__" does not take arguments
    compilation aborted for a.c (code 2)
  - |-
    from a.C(6):
    /opt/gcc/6.1.0/include/g++/bits/stl_iterator_base_types.h(154):
    error: class "A" has no member "iterator_category"
  - '/usr/include/stdio.h(189): error #1292: attribute "__malloc__" does not take arguments'
intel-old-option:
  - 'icpx: error: unsupported argument ''h-use'' to option ''-pc'''
  - 'icx: error: unknown argument ''-mkl''; did you mean ''-qmkl''?'
  - 'icpx: error: unsupported argument ''source'' to option ''-ffp-model='''
  - 'icpx: error: unknown argument: ''-prec-div'''
intel-openmp-affinity:
  - |-
    OMP: Error #13: Assertion failure at kmp_affinity.cpp(4314).
    OMP: Hint Please submit a bug report with this message, compile and run commands used
  - |-
    OMP: Error #100: Fatal system error detected.
    OMP: System error #22: Invalid argument
intel-openmp-shm:
  - |-
    OMP: Error #179: Function Can't open SHM2 failed:
    OMP: System error #2: No such file or directory
  - |-
    OMP: Error #179: Function Can't open SHM2 failed:
    OMP: System error #30: Read-only file system
    forrtl: error (76): Abort trap signal
intel-option-overridden:
  - 'ifort: command line warning #10121: overriding ''-O2'' with ''-O3'''
  - 'ifort: warning #10182: disabling optimization; runtime debug checks enabled'
  - 'icx: warning: Note that use of ''-g'' without any optimization-level option will turn off most compiler optimizations similar to use of ''-O0'''
  - 'icc: warning #10121: overriding ''-xHost'' with ''-xAVX'''
intel-option-split:
  - 'ifort: error #10236: File not found:  ''precise'''
  - 'icx: error: no such file or directory: ''precise'''
intel-remark:
  - 'icc: warning #10237: -lcilkrts linked in dynamically, static library not available'
  - 'a.f90(3): remark #8291: Recommended relationship between field width ''W'' and the number of fractional digits ''D'' in this edit descriptor is ''W>=D+7''.'
  - 'icc: warning #10315: specifying -lm before files may supersede the Intel(R) math library and affect performance'
  - 'icpc: warning #10193: -vec is default; use -x and -ax to configure vectorization'
intel-setvars-missing:
  - 'bash: /opt/intel/oneapi/setvars.sh: No such file or directory'
  - ':: ERROR: No env scripts found: No "env/vars.sh" scripts to process.'
  - 'make.sh: line 6: /opt/intel/oneapi/setvars.sh: No such file or directory'
  - 'a.sh: line 2: /opt/intel/oneapi/compiler/2024.0/env/vars.sh: No such file or directory'
intel-setvars-twice:
  - |-
    :: WARNING: setvars.sh has already been run. Skipping re-execution.
       To force a re-execution of setvars.sh, use the '--force' option.
intel-setvars-usage:
  - |-
    :: ERROR: Incorrect usage: this script must be sourced.
       Usage: source path/to/setvars.sh
  - 'ERROR: Unknown switch ''''. Accepted values: ia32, intel64'
intel-unknown-option:
  - "ifx: command line warning #10006: ignoring unknown option '-std=c++17'"
  - "ifx: command line warning #10158: ignoring option '-check'; argument must be separate"
  - "icc: command line warning #10006: ignoring unknown option '-qopt-zmm-usage=high'"
  - |-
    icpx: command line warning #10430: Unsupported command line options encountered
    These options as listed are not supported.
  - 'icc: command line warning #10353: option ''-mavx2'' ignored, suggest using ''-march=core-avx2'''
  - 'ifort: command line remark #10148: option ''-vec-report0'' not supported'
  - 'ifx: command line warning #10157: ignoring option ''-W''; argument is of wrong type'
level-zero-driver:
  - |-
    ZE_LOADER_DEBUG_TRACE:Load Library of libze_intel_vpu.so failed with libze_intel_vpu.so: cannot open shared object file: No such file or directory
    ZE_LOADER_DEBUG_TRACE:0 Drivers Discovered
level-zero-header:
  - 'a.cpp:1:10: fatal error: level_zero/ze_api.h: No such file or directory'
level-zero-too-old:
  - 'libpi_level_zero.so: undefined symbol: zeKernelSchedulingHintExp'
linker-option-in-compiler:
  - |-
    ifx: command line warning #10006: ignoring unknown option '-rpath'
    ifx: error #10236: File not found: '/opt/lib'
  - |-
    clang-11: error: unknown argument: '-soname'
    clang-11: error: no such file or directory: 'liba.so.200'
  - 'gcc: error: unrecognized command line option ‘-Wp’'
macos-option-in-gcc:
  - 'gcc: error: unrecognized command-line option ‘-arch’'
  - 'gcc: error: unrecognized command-line option ‘-framework’'
  - 'gcc: error: unrecognized command line option ''-no-cpp-precomp'''
mkl-cpu-deprecated:
  - 'Intel MKL WARNING: Support of Intel(R) Streaming SIMD Extensions 4.2 (Intel(R) SSE4.2) enabled only processors has been deprecated. Intel oneAPI Math Kernel Library 2025.0 will require Intel(R) Advanced Vector Extensions (Intel(R) AVX) instructions.'
mkl-fortran-module:
  - 'error #7002: Error in opening the compiled module file.  Check INCLUDE paths.   [MKL_DFTI]'
mkl-layers:
  - 'symbol lookup error: /opt/mkl/lib/libmkl_avx2.so: undefined symbol: mkl_sparse_optimize_bsr_trsm_i8'
  - 'symbol lookup error: libmkl_intel_thread.so: undefined symbol: __kmpc_global_thread_num'
  - '/opt/intel/intel64/libmkl_gnu_thread.so: undefined symbol: mkl_sparse_z_block_mv_a_rowmajor_i8'
  - 'libmkl_intel_lp64.so: undefined reference to `mkl_lapack_clacn2'''
mkl-load:
  - 'Intel MKL FATAL ERROR: Error on loading function mkl_blas_avx_xdcopy'
  - 'Intel oneMKL FATAL ERROR: Cannot load libmkl_def.so.2.'
  - 'Intel MKL function load error: cpu specific dynamic library is not loaded.'
mkl-not-found:
  - 'a.c:1:10: fatal error: mkl.h: No such file or directory'
  - 'a.c(1): catastrophic error: cannot open source file "mkl.h"'
  - '/usr/bin/ld: cannot find -lmkl_intel_lp64'
  - 'ld: cannot find /lib/intel64/libmkl_intel_lp64.a: No such file or directory'
mkl-not-linked:
  - 'undefined reference to `MKL_malloc'''
  - 'undefined reference to `DftiCreateDescriptor_d_1d'''
  - 'undefined reference to `pardiso_'''
mkl-service:
  - 'mkl-service package failed to import, therefore Intel(R) MKL initialization ensuring its correct out-of-the box operation under condition when Gnu OpenMP had already been loaded by Python process is not assured.'
name-undeclared:
  - 'a.hpp(214): error: identifier "cuda_internal_maximum_warp_count" is undefined'
numpy-header-missing:
  - 'a.c:1:10: fatal error: numpy/arrayobject.h: No such file or directory'
nvcc-option-in-gcc:
  - 'g++: error: unrecognized command-line option ‘-maxrregcount=64’'
  - "clang: error: unsupported option '--diag_suppress=unused'"
  - "c++: error: unrecognized command line option '--diag_suppress=unused'"
oneapi-mixed-libraries:
  - 'symbol lookup error: libsycl.so.8: undefined symbol: urBindlessImagesImportExternalMemoryExp, version LIBUR_LOADER_0.10'
  - 'ImportError: /opt/intel/oneapi/compiler/2025.1/lib/libur_loader.so.0: version `LIBUR_LOADER_0.10'' not found (required by libsycl.so.8)'
oneapi-part-missing:
  - 'fatal error: ''dpc_common.hpp'' file not found'
  - 'fatal error: ''dpct/dpct.hpp'' file not found'
  - 'fatal error: ''tbb/tbb.h'' file not found'
  - 'fatal error: ''mathimf.h'' file not found'
openmp-binding-ignored:
  - 'libgomp: Invalid value for environment variable GOMP_CPU_AFFINITY'
openmp-const-shared:
  - 'a.c:3:5: error: ‘n’ is predetermined ‘shared’ for ‘shared’'
  - 'a.c:58:192: error: ‘ndims’ is predetermined ‘shared’ for ‘firstprivate’'
openmp-header-missing:
  - 'Fatal Error: Cannot open module file ''omp_lib.mod'' for reading at (1): No such file or directory'
openmp-loop-form:
  - 'a.c:1303:24: error: invalid controlling predicate'
openmp-map-overlap:
  - 'Libomptarget message: explicit extension not allowed: host address specified is 0x1 (8 bytes), but device allocation maps to host at 0x1 (4 bytes)'
  - 'libgomp: Trying to map into device [0x1000..0x2000) object when [0x1000..0x1800) is already mapped'
openmp-not-mapped:
  - 'Libomptarget error: Host ptr 0x0000 does not have a matching target pointer.'
  - 'libgomp: use_device_ptr pointer wasn''t mapped'
openmp-offload-failed:
  - 'Libomptarget error: Unable to generate entries table for device id 0.'
  - |-
    Libomptarget --> Unable to load library 'libomptarget.rtl.ppc64.so': libomptarget.rtl.ppc64.so: cannot open shared object file: No such file or directory!
    Libomptarget fatal error 1: failure of target construct while offloading is mandatory
openmp-pragma-ignored:
  - 'a.c:3:5: warning: ignoring ‘#pragma omp parallel’ [-Wunknown-pragmas]'
openmp-required:
  - 'a.h:2:2: error: #error "Your compiler must support OpenMP"'
openmp-stack-size-value:
  - 'libgomp: Invalid value for environment variable OMP_STACKSIZE'
openmp-targets-alone:
  - "ifx: error #10426: option '-fopenmp-targets' requires '-fiopenmp'"
openmp-thread-memory:
  - 'libgomp: Out of memory allocating 1024 bytes'
  - 'OMP: Error #101: Out of heap memory.'
openmp-too-old:
  - "a.c:1:22: sorry, unimplemented: 'reverse_offload' clause on 'requires' directive not supported yet"
  - 'a.c:3:5: error: expected ‘#pragma omp’ clause before ‘simd’'
  - |-
    a.f90:3:5:
    !$omp simd
     1
    Error: Unclassifiable OpenMP directive at (1)
  - 'a.c:4:8: error: user defined reduction not found for ‘x’'
  - 'Error: Unclassifiable OpenACC directive at (1)'
openssl-changed:
  - 'a.c:4:8: error: dereferencing pointer to incomplete type ‘EVP_MD_CTX’ {aka ‘struct evp_md_ctx_st’}'
output-file-unwritable:
  - 'Fatal Error: Cannot open module file ‘mod/a.mod0’ for writing at (1): No such file or directory'
  - 'f951: Fatal Error: Can''t rename module file ‘a.mod0’ to ‘a.mod’: No such file or directory'
  - |-
    /usr/bin/ld.gold: fatal error: no/x: open: No such file or directory
    collect2: error: ld returned 1 exit status
  - 'a.f90(3): error #7001: Error in creating the compiled module file.   [M]'
  - 'cc1: fatal error: opening output file build/a.o: No such file or directory'
protobuf-mismatch:
  - 'a.h:3:2: error: #error This file was generated by an older version of protoc which is'
python-api-changed:
  - 'pytypedefs.h:22:16: note: forward declaration of ''PyFrameObject'' {aka ''struct _frame''}'
  - 'a.cpp:3:5: error: ‘PyThreadState’ {aka ‘struct _ts’} has no member named ‘exc_type’'
  - 'a.c:196:12: fatal error: longintrepr.h: No such file or directory'
  - 'a.c:8:10: error: ‘PyFrameObject’ {aka ‘struct _frame’} has no member named ‘f_back’'
python-header-missing:
  - 'a.c:1:10: fatal error: Python.h: No such file or directory'
sanitizer-address-space:
  - 'FATAL: ThreadSanitizer: unexpected memory mapping 0x5c3b1a2e0000-0x5c3b1a2e1000'
source-file-missing:
  - "/usr/bin/ld: cannot find *.o: No such file or directory"
  - "gcc: error: support/a.c: No such file or directory"
  - "gcc: error: /home/user/a.c: No such file or directory\ngcc: error: src/b.c: No such file or directory"
  - "NVFORTRAN-F-0002-Unable to open source input file: a.f90"
  - 'gfortran: error: a.o: linker input file not found: No such file or directory'
  - 'ar: a.o: No such file or directory'
  - 'ld.lld: error: cannot open a.o: No such file or directory'
  - '/usr/bin/ld.gold: error: cannot open a.o: No such file or directory'
  - |-
    /usr/bin/ld.gold: error: cannot open q.o: No such file or directory
    /usr/lib/gcc/x86_64-linux-gnu/12/../../../x86_64-linux-gnu/Scrt1.o:function _start: error: undefined reference to 'main'
    collect2: error: ld returned 1 exit status
  - 'ifort: error #10104: unable to open ''a.o'''
source-is-binary:
  - '._main.cpp:1:2: error: stray ''\5'' in program'
source-redefinition:
  - 'a.cpp:70:64: error: declaration of ''const E& category()'' has a different exception specifier'
spirv-version:
  - 'InvalidModule: Invalid SPIR-V module: unsupported SPIR-V version number ''unknown (66560)''. Range of supported/known SPIR-V versions is 1.0 (65536) - 1.3 (66304)'
sycl-allocation-size:
  - 'RuntimeError: Current platform can NOT allocate memory block with size larger than 4GB! Tried to allocate 5.00 GiB'
sycl-backend-failed:
  - 'icpx: error: sycl-post-link command failed with exit code 1'
  - 'icpx: error: llvm-spirv command failed with exit code 10'
sycl-build-failed:
  - 'OpenCL API failed. OpenCL API returns: -17 (CL_LINK_PROGRAM_FAILURE) -17 (CL_LINK_PROGRAM_FAILURE)'
  - |-
    terminate called after throwing an instance of 'sycl::_V1::exception'
    what():  Level-Zero error:700000041879048196
    On device: 'Intel(R) Data Center GPU Max 1550'
sycl-interface-changed:
  - 'error: no member named ''ONEAPI'' in namespace ''sycl'''
  - 'error: no type named ''host_selector'' in namespace ''sycl'''
sycl-invalid-argument:
  - |-
    terminate called after throwing an instance of 'cl::sycl::runtime_error'
    what():  OpenCL API failed. OpenCL API returns: -30 (CL_INVALID_VALUE) -30 (CL_INVALID_VALUE)
sycl-kernel-name:
  - 'a.cpp:1:1: error: definition with same mangled name ''_ZTSZ4mainE1K'' as another definition'
sycl-kernel-restriction:
  - 'a.cpp:1:1: error: implicit capture of ''this'' is not allowed for kernel functions'
  - 'a.cpp:1:1: error: kernel parameter has non-trivially copy constructible class/struct type ''std::vector<int>'''
  - 'a.cpp:1:1: error: ''std::vector<int> &'' cannot be used as the type of a kernel parameter'
  - 'a.cpp:1:1: error: ''long double'' requires 128 bit size ''long double'' type support, but target ''spir64-unknown-unknown'' does not support it'
sycl-ls-no-gpu:
  - |-
    [opencl:0] CPU : Intel(R) OpenCL 3.0 [2021.12.9.0.24_005321]
    [host:0] HOST: SYCL host platform 1.2 [1.2]
  - '[opencl:cpu][opencl:0] Intel(R) OpenCL, Intel(R) Core(TM) i7 OpenCL 3.0 (Build 0) [2024.18.7.0.11_160000]'
sycl-ls-no-level-zero:
  - |-
    [opencl:cpu][opencl:0] Intel(R) OpenCL, Intel(R) Core(TM) i9 OpenCL 3.0 (Build 0) [2024.18.6.0.02_160000]
    [opencl:gpu][opencl:1] Intel(R) OpenCL Graphics, Intel(R) Arc(TM) A770 Graphics OpenCL 3.0 NEO  [23.17.26241.33]
sycl-needs-fsycl:
  - "/usr/bin/ld: liba.a(a.cpp.o): undefined reference to symbol '_ZNK4sycl3_V16device8get_infoEv'"
  - 'ld: cannot find -lsycl'
sycl-no-device:
  - 'RuntimeError: No XPU devices are available.'
  - 'RuntimeError: XPU device count is zero!'
sycl-no-fp64:
  - 'invalid_kernel("uses-fp64-math")'
sycl-no-libspirv:
  - 'dpcpp: error: cannot find ''remangled-l64-signed_char.libspirv-nvptx64--nvidiacl.bc''; provide path to libspirv library via ''-fsycl-libspirv-path'''
sycl-old-namespace:
  - 'a.cpp:1:1: error: reference to ''sycl'' is ambiguous'
  - |-
    a.cpp:1:1: error: use of undeclared identifier 'cl'
     cl::sycl::queue q;
sycl-other-compiler:
  - 'g++: error: unrecognized command-line option ‘-fsycl-unnamed-lambda’'
  - |-
    g++: error: unrecognized command-line option ‘-fsycl’
    g++: error: unrecognized command-line option ‘-qmkl’
  - 'clang: error: unknown argument: ''-fsycl'''
sycl-out-of-memory:
  - 'Native API failed. Native API returns: -6 (CL_OUT_OF_HOST_MEMORY)'
sycl-range-too-large:
  - 'what():  Provided range is out of integer limits. Pass `-fno-sycl-id-queries-fit-in-int'' to disable range check. -30 (PI_ERROR_INVALID_VALUE)'
sycl-sub-group:
  - 'what():  Sub-group size 8 is not supported on the device'
  - 'error: Kernel compiled with required subgroup size 8, which is unsupported on this platform in kernel: ''sgemm_incopy'''
sycl-unknown-error:
  - 'ZE_RESULT_ERROR_UNKNOWN'
sycl-unresolved:
  - |-
    error: undefined reference to `_Z3fooi'
    in function: 'foo' called by kernel: 'K'
    error: backend compiler failed build.
sycl-work-group:
  - 'what():  The number of work-items in each dimension of a work-group cannot exceed {1024, 1024, 1024} for this device -54'
  - 'Exceeded the number of registers available on the hardware. The number registers per work-group cannot exceed 65536 for this kernel on this device.'
system-header-order:
  - |-
    "/usr/include/c++/9/cstdlib", line 75: catastrophic error: cannot open source
              file "stdlib.h"
      #include_next <stdlib.h>
  - '/usr/include/c++/7/cstdlib:75:15: fatal error: stdlib.h: No such file or directory'
system-headers-missing:
  - "/usr/include/python3.8/Python.h:11:10: fatal error: limits.h: No such file or directory"
  - "configure: error: I suspect your system does not have 32-bit development libraries (libc and headers)."
  - '/usr/include/stdio.h(27): catastrophic error: cannot open source file "bits/libc-header-start.h"'
  - '/opt/gcc/include/c++/9/x86_64-pc-linux-gnu/bits/os_defines.h:39:10: fatal error: features.h: No such file or directory'
  - 'a.c:1:19: fatal error: stdio.h: No such file or directory'
  - '/usr/include/stdio.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory'
tbb-not-linked:
  - 'a.cpp:(.text+0x1): undefined reference to `tbb::detail::r1::execution_slot(tbb::detail::d1::execution_data const*)'''
tbb-old-interface:
  - 'a.cpp:1:10: fatal error: tbb/tbb_stddef.h: No such file or directory'
  - '/usr/include/c++/10/pstl/parallel_backend_tbb.h:70:10: error: ''tbb::task'' has not been declared'
type-incomplete:
  - 'a.c:4:8: error: storage size of ‘ctx’ isn’t known'
wrapper-option-in-compiler:
  - 'g++: error: unrecognized command-line option ‘-cxx=g++’'
  - |-
    gfortran-7: error: unrecognized command line option '-showme:link'; did you mean '--force-link'?
    gfortran-7: fatal error: no input files
  - 'gfortran: error: unrecognized command line option ‘-show’'
cpu-lacks-feature:
  - "RuntimeError: mkldnn_reorder: bf16 path needs the cpu support avx512bw, avx512vl and avx512dq"
  - "FATAL: cpu lacks required instruction sets"
  - "Your CPU may not support the required instruction set (AVX2)."
  - "app: fatal error: the cpu feature AVX was required at build time but isn't available on this system"
  - "Compiled SIMD likely not supported by hardware; program might crash."
  - "ERROR: This system does not support \"AVX512F\"."
simd-below-cpu:
  - "Could not initialize NNPACK! Reason: Unsupported hardware."
  - "Machine does not have the AVX instruction set support needed for the accelerated AVX PairHmm."
  - "OpenBLAS : Your OS does not support AVX2 instructions. OpenBLAS is using Sandybridge kernels as a fallback, which may give poorer performance."
x86-header-on-arm:
  - "/usr/lib/clang/14/include/hresetintrin.h:42:27: error: invalid input constraint 'a' in asm"
  - "mmintrin.h:28:2: error: #error mmintrin.h included without enabling WMMX/WMMX2 instructions (e.g. -march=iwmmxt or -march=iwmmxt2)"
intrinsic-needs-target:
  - 'a.c:20:4: error: AVX2 is not supported by the target architecture'
  - '#  error "This file requires SSE2"'
  - "configure: error: Could not compile a test program with AVX512, adjust the C compiler or CFLAGS."
  - "\"arm_sve.h\", line 6: catastrophic error: #error directive: \"SVE instruction support not enabled\""
  - "a.h:9:31: error: use of 'long long' in AltiVec types is invalid without '-mvsx'"
intrinsic-undeclared:
  - "a.cpp:3:1: error: '__rdtsc' was not declared in this scope"
source-other-isa:
  - "cpuinfo_x86.h:200:2: error: \"Including cpuinfo_x86.h from a non-x86 target.\""
  - "a.h:61:5: error: #error Intel Architecture or compatible CPU required!"
  - "config.h:68:2: error: #error \"This code requires at least SSE2.\""
  - "a.c:3:1: error: '__NR_open' undeclared (first use in this function)"
  - "a.c:3:1: error: 'mcontext_t' has no member named 'gregs'"
  - "a.c:8:10: fatal error: sys/io.h: No such file or directory"
  - "a.h:4:2: error: #error \"Unknown endianness\""
neon-vector-types:
  - "a.h:232:109: error: incompatible type for argument 1 of 'vshrn_n_u16'"
source-needs-64-bit:
  - "a.c:2:2: error: implicit declaration of function '_mm_cvtsi128_si64' [-Werror=implicit-function-declaration]"
  - "a.h:4:2: error: #error \"This code requires a 64-bit platform\""
riscv-target:
  - "clang: error: invalid arch name 'rv64gc_zfoo', unsupported standard user-level extension 'zfoo'"
float128-on-arm:
  - "error: option '-mfloat128' cannot be specified with 'ppc64le'"
assembler-needs-extension:
  - "a.h:70: Error: unrecognized opcode `csrw mstatus,s0', extension `zicsr' required"
cpu-newer-than-compiler:
  - "1. gcc compiler 'gcc@8.5.0' incompatible with 'target=zen2'"
  - 'gcc: error: unrecognized argument in option ‘-mcpu=power9’'
  - 'cc1: error: invalid feature modifier ''sve2'' in ''-march=armv8.5-a+sve2'''
  - "cc1plus: error: invalid feature modifier in '-march=armv8.2-a+sve+fp16+dotprod'"
compiler-no-assembler:
  - "gcc: error trying to exec \\'as\\': execvp: Not a directory"
argument-list:
  - "gcc: error trying to exec 'cc1plus': execvp: Argument list too long"
macos-sdk:
  - "/Library/Developer/CommandLineTools/SDKs/MacOSX10.15.sdk/usr/include/sys/cdefs.h:807:2: error: Unsupported architecture"
  - "/opt/gcc/lib/gcc/aarch64-apple-darwin21/14.2.0/include-fixed/stdio.h:83:8: error: unknown type name 'FILE'"
fast-math-refused:
  - "a.h:4:2: error: #error \"-ffast-math is not supported\""
gcc-lacks-feature:
  - "a.c:60:5: 警告：隐式声明函数‘_Generic’ [-Wimplicit-function-declaration]"
  - "a.cpp:5:3: error: '__builtin_add_overflow' was not declared in this scope"
  - "a.c:5:3: error: '__ATOMIC_SEQ_CST' undeclared (first use in this function)"
  - "a.c:33: error: #pragma GCC diagnostic not allowed inside functions"
c-compiler-too-old:
  - "a.h:33: error: redefinition of typedef 'foo_t'"
intel-option-newer:
  - "ifort: command line warning #10006: ignoring unknown option '-qopenmp-link'\nifort: error #10236: File not found:  'static'"
intel-xeon-phi:
  - "a.h(283): catastrophic error: *MIC* cannot open source file \"pthread.h\""
cxx-library-incomplete:
  - "a.cpp:30:5: error: use of deleted function 'std::basic_ofstream<char>& std::basic_ofstream<char>::operator=(const std::basic_ofstream<char>&)'"
assembler-other-isa:
  - "fft.s:6:8: error: unknown token in expression\n pushq %rbx"
  - "Fatal error: invalid -march= option: `rv64imafdc'"
march-native-unknown:
  - "clang: error: unsupported argument 'native+nodotprod+nosve' to option '-mcpu='"
header-of-older-library:
  - "a.cpp:3:10: fatal error: opencv/cv.h: No such file or directory"
source-check-failed:
  - "a.h:3:2: error: #error \"GCC 13 or later is not supported\""
  - "a.h:3:2: error: #error \"This code requires 64-bit integers\""
  - "a.h:3:2: error: #error \"Unsupported archive format\""
headers-two-c-libraries:
  - "/usr/include/stdio.h:781:10: fatal error: bits/sys_errlist.h: No such file or directory"
compiler-foreign-headers:
  - "/usr/lib/gcc/x86_64-linux-gnu/12/include/omp.h:319:45: error: '__malloc__' attribute takes no arguments"
header-in-subfolder:
  - "a.cpp:1:10: fatal error: unsupported/Eigen/CXX11/Tensor: No such file or directory"
compiler-too-old-for-isa:
  - "a.h:24:32: error: attribute(target(\"avx512bf16\")) is unknown"
  - "cc1: error: attribute 'target' argument 'vpclmulqdq' is unknown"
  - "Cannot find AVX 512F compiler flag.  Use a newer compiler, or choose a lower level of SIMD (slower)."
assembler-input-cut:
  - "{standard input}:965050: Warning: end of file not at end of a line; newline inserted\n{standard input}: Error: open CFI at the end of file; missing .cfi_endproc directive"
compiler-path-split:
  - "clang: error: no such file or directory: 'Files/include'"
  - "g++.exe: error: C:/Program: No such file or directory"
  - "gcc: error: /home/user/My: No such file or directory\ngcc: error: Project/a.c: No such file or directory"
  - "clang: error: no such file or directory: '/home/user/My'\nclang: error: no such file or directory: 'Project/a.c'"
  - "ifx: error #10236: File not found: 'Files/x'"
compiler-captured-output:
  - "/usr/bin/ld: cannot find [1]: No such file or directory"
  - "clang: error: no such file or directory: 'Loading'"
  - "g++: error: WARNING:: No such file or directory"
compiler-word-unexpanded:
  - "/usr/bin/ld: cannot find @LIBS@: No such file or directory"
  - "clang: error: no such file or directory: '${HOME}/x.a'"
  - "icx: error #10005: unable to open argument file 'LIBS@'"
  - "gcc: error: pkg-config --cflags hdf5: No such file or directory"
compiler-stray-word:
  - "f951: Fatal Error: yes: No such file or directory"
  - "/usr/bin/ld: cannot find CFLAGS=-O2: No such file or directory"
  - "clang: error: no such file or directory: 'fopenmp'; did you mean '-fopenmp'?"
  - "gfortran: error: yes: No such file or directory"
library-path-missing:
  - 'gfortran: error: /home/user/lib/liba.a: No such file or direc'
  - "clang: error: no such file or directory: '/usr/lib/libsolver.a'"
  - "g++: error: /usr/lib64/libsolver.so: No such file or directory"
cxx-standard-not-selected:
  - "a.cpp:1:35: warning: structured bindings only available with '-std=c++17' or '-std=gnu++17'\nmake: *** [a.o] Error 1"
fortran-module-damaged:
  - "a.f90(1): error #7005: Error in reading the compiled module file.   [M]"
  - "f951: Fatal Error: Reading module 'm.mod' at line 1 column 1: Unexpected EOF"
intel-runtime-folder:
  - "ld: cannot find -lifcore"
mkl-load-threading:
  - "Intel MKL FATAL ERROR: Cannot load mkl_intel_thread.dll."
mkl-no-blacs:
  - "Intel oneMKL FATAL ERROR: MKLMPI wrappers are NULL."
mkl-workspace:
  - "MKL_SCALAPACK_ALLOCATE in mr2d_malloc.c is unsucceseful, size = 1844674400"
  - "xxmr2d:out of memory"
  - "Intel oneMKL ScaLAPACK fatal error: cannot allocate memory, aborted."
  - "Not enough memory to allocate work array in LAPACKE_dsyevd"
mkl-size-overflow:
  - "*** Error in PARDISO  (32-bit overflow problem.) internal error_num= 1"
scalapack-argument:
  - "xxGEMR2D:something wrong in the parameters"
  - "{    0,    0}:  On entry to PDSTEDC parameter number   10 had an illegal value"
mkl-pardiso-input:
  - "*** Input check: j=4, ja(j)=3, ja(j+1)=2 are incompatible"
arm-option-on-x86:
  - "a.c:1:38: error: attribute 'target' argument '+sve' is unknown"
  - "a.c:1:1: error: bad value 'armv8-a+sve' for 'target(\"arch=\")' attribute"
cpu-name-ignored:
  - "a.c:1:23: warning: unsupported 'amx-fp16' in the 'target' attribute string; 'target' attribute ignored [-Wignored-attributes]"
exec-format:
  - "qemu-aarch64: ./app: Invalid ELF image for this architecture"
program-emulated:
  - "qemu: uncaught target signal 4 (Illegal instruction) - core dumped"
  - "qemu: uncaught target signal 11 (Segmentation fault) - core dumped"
x86-option-on-arm:
  - |-
    cc1: error: bad value (core2) for -mtune
    cc1: error: unrecognized command line option '-msse2'
make-escaped-hash:
  - "s.c:1:1: error: stray ‘\\’ in program\n    1 | \\#if 1"
mkl-other-mpi:
  - 'libmkl_blacs_openmpi_lp64.so: undefined reference to `ompi_mpi_int'''
compiler-stale-header:
  - 'cc1plus: error: ./pre.h.gch: created by a different GCC executable [-Werror=invalid-pch]'
make-stale-header:
  - 'make: *** No rule to make target ''/apps/gcc/9.3.0/lib/gcc/x86_64-pc-linux-gnu/9.3.0/include/stddef.h'', needed by ''main.o''.  Stop.'
cxx-comparison-const:
  - 'a.cpp:3:5: error: static assertion failed: comparison object must be invocable as const'
cmake-compiler-gone:
  - "gmake[2]: /apps/gcc-11/bin/gcc: No such file or directory\ngmake[2]: *** [CMakeFiles/sim.dir/build.make:79: main.c.o] Error 127"
