version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: cxx-library-too-old
    title: The language standard or its library is too old for this code
    match:
      - '{optional|variant|string_view|filesystem|span|make_unique|clamp|byte|is_same_v|execution|to_string|enable_if_t|void_t|invoke_result}{@old-std}'
      - no {member|template|type} named {optional|variant|string_view|filesystem|span|make_unique|clamp|is_same_v|enable_if_t} in namespace std
      - std::{filesystem|execution|string_view|optional|variant|span|byte|make_unique} has not been declared
      - '{requires compiler and library support for the ISO C++|or later compatible compiler is required|is only available from C++}'
      - 'error{~[: ][^\n]*?}{requires at least C++|or later is required to use|requires C++1|requires C++2|only available with -std=|C++17 is required|C++14 is required|C++17 or later is required}'
      - '{nullptr was not declared in this scope|range-based for loops are not allowed in C++98|identifier nullptr is undefined|identifier constexpr is undefined}'
      - 'error: {nullptr was not declared|constexpr does not name a type}'
      - '{unknown type name constexpr|declared as an inline variable|error: inline variables are only available}'
      - 'error: {is_trivially_copyable|put_time|get_time|stoi|stod|stof|stol|stoul|index_sequence|make_index_sequence|integer_sequence|decay_t|conditional_t|remove_reference_t|remove_cv_t|is_integral_v|is_floating_point_v|is_convertible_v|is_base_of_v|is_arithmetic_v|is_invocable|invoke_result_t|bool_constant|conjunction|disjunction|nullopt|apply|scoped_lock|shared_mutex|gcd|lcm|from_chars|to_chars|exclusive_scan|inclusive_scan|transform_reduce|reduce|bit_cast|format|ranges|views|numbers|same_as|remove_cvref_t|source_location|jthread|expected|defaultfloat|hexfloat|max_align_t|aligned_alloc|any|shared_ptr|unique_ptr}{@old-std}{~[\s;]}'
      - 'error: std::{is_trivially_copyable|put_time|get_time|stoi|stod|stof|stol|stoul|index_sequence|make_index_sequence|integer_sequence|decay_t|conditional_t|remove_reference_t|remove_cv_t|is_integral_v|is_floating_point_v|is_convertible_v|is_base_of_v|is_arithmetic_v|is_invocable|invoke_result_t|bool_constant|conjunction|disjunction|nullopt|apply|scoped_lock|shared_mutex|gcd|lcm|from_chars|to_chars|exclusive_scan|inclusive_scan|transform_reduce|reduce|bit_cast|format|ranges|views|numbers|same_as|remove_cvref_t|source_location|jthread|expected|defaultfloat|hexfloat|max_align_t|aligned_alloc|any|shared_ptr|unique_ptr} has not been declared'
      - no {member|template|type} named {is_trivially_copyable|put_time|get_time|stoi|stod|stof|stol|stoul|index_sequence|make_index_sequence|integer_sequence|decay_t|conditional_t|remove_reference_t|remove_cv_t|is_integral_v|is_floating_point_v|is_convertible_v|is_base_of_v|is_arithmetic_v|is_invocable|invoke_result_t|bool_constant|conjunction|disjunction|nullopt|apply|scoped_lock|shared_mutex|gcd|lcm|from_chars|to_chars|exclusive_scan|inclusive_scan|transform_reduce|reduce|bit_cast|format|ranges|views|numbers|same_as|remove_cvref_t|source_location|jthread|expected|defaultfloat|hexfloat|max_align_t|aligned_alloc|any|shared_ptr|unique_ptr} in namespace std
      - 'error: {>> should be > >|in C++98 |auto not allowed in function prototype|concept does not name a type|consteval does not name a type|requires does not name a type|ISO C++ forbids declaration of auto}'
      - basic_string{~[^\n]*} has no member named {starts_with|ends_with|contains}
      - 'error: #error {~[^\n]*?}{c++11|c++14|c++17|c++20|c++ 11|c++ 14|c++ 17|c++ 20}'
      - A compiler with support for C++{~\w+} language features is required
      - 'error: expected initializer before : token'
      - '#error This file requires compiler and library support'
      - 'error: {unknown type name concept|auto not allowed in lambda parameter|filesystem is not a namespace-name|ranges is not a namespace-name|numbers is not a namespace-name}'
      - 'error: {stoi|stod|stof|stol|stoul|to_string|make_unique} was not declared in this scope'
      - 'error: {regex|align|regex_replace|regex_search|mt19937|random_device|is_trivially_constructible|is_trivially_copy_constructible|launder|size|data|as_const|make_from_tuple|is_final}{@old-std}{~[\s;]}'
      - '{C++ versions less than C++|C++ versions less than}{~\s?\d+} are not supported'
      - 'error: {~(?:#error )?[^\n]*?}{C++11|C++14|C++17|C++20} {~(?:or \w+ |support |compiler |standard |compliant compiler )*(?:is )?}required'
      - 'error: expected type-specifier{~\n[^\n]*}std::{string_view|optional|variant|span}'
      - '{uniform_int_distribution|uniform_real_distribution|normal_distribution|default_random_engine|mt19937_64} is not {~(?:a )?}member of std'
    without: ['std::{~\w+} is defined in header']
    sample: 'main.cpp:4:8: error: ''optional'' in namespace ''std'' does not name a template type'
    cause: 'The code uses a newer C++ than the build selects, or than the GCC that supplies the standard library has. A missing #include gives some of these messages too.'
    fix: Add -std=c++17 or -std=c++20 (in CMake, set CMAKE_CXX_STANDARD) and remove an earlier -std. Load a newer GCC if that is not enough, or include the name's header.
    advice: [newer-gcc]
  - id: cxx-header-too-new
    title: This GCC is too old to have a standard header
    match:
      - 'fatal error: {header~filesystem|optional|variant|string_view|span|concepts|ranges|execution|charconv|format|version|bit|numbers|compare|any|source_location}{@header-missing}'
      - 'error: {header=stdatomic.h|codecvt|shared_mutex|memory_resource|experimental/filesystem|coroutine|expected|barrier|latch}{@header-missing}'
      - 'fatal error: {header~experimental/\w+|print|mdspan|stop_token|semaphore|syncstream|stacktrace|generator|stdfloat}{@header-missing}'
    sample: 'main.cpp:1:10: fatal error: filesystem: No such file or directory'
    detail: There is no header {header}.
    cause: It came with a later release than the GCC that supplies the standard library, also to Clang, icpx and nvcc. No -std option brings it, and a file that is compiled as C finds no C++ header.
    fix: Load a newer GCC, and configure again in an empty build folder. C++ code may then need -std=c++17 or later too.
    advice: [newer-gcc]
    explains: [header-missing, cxx-library-too-old]
  - id: c-needs-c99
    title: The compiler defaults to C89
    match:
      - loop initial declarations are only allowed in C99
      - loop initial declaration used outside C99
      - 'C++ style comments are not allowed in ISO C90'
      - 'error: expected ;, , or ) before {~[^\n]*\n[^\n]*\* ?}restrict{~\s}'
      - 'note: use option -std=c99'
      - '{~\.c\(\d+\):} error: expected an expression{~\n}for{~ ?\( ?}{int|size_t|long|unsigned}'
      - '#error {~[^\n]*?}{require|requires|need|needs} {~(?:the use of |a |an )?}c99'
      - '{~\(\d+\):} error: identifier {~\w+} is undefined{~\n}for{~ ?\( ?}{int|size_t|long|unsigned|float|double} '
    sample: 'a.c:4:3: error: ''for'' loop initial declarations are only allowed in C99 mode'
    cause: GCC before release 5, like icc beside it, compiles the 1989 language unless told otherwise, and so does any with -ansi or -std=c89.
    fix: Add -std=gnu99, or load a newer compiler.
    advice: [newer-gcc]
    explains: [name-undeclared]
  - id: c-bool-missing
    title: C code uses bool without its header
    match:
      - 'error: {true|false} undeclared'
      - 'error: unknown type name bool{~[\s;]}'
    sample: 'a.c:1:13: error: unknown type name ''bool'''
    cause: Before C23, bool, true and false come from stdbool.h. The code is written for C23 or C++, or the header is not included.
    fix: Include <stdbool.h>, or add -include stdbool.h to the flags.
    explains: [name-undeclared]
  - id: openmp-default-none
    title: A variable is not listed in an OpenMP region with default(none)
    match:
      - not specified in enclosing {~(?:openmp )?}{parallel|task|teams}
      - must have explicitly specified data sharing attributes
    sample: 'b.c:1:81: error: ''n'' not specified in enclosing ''parallel'''
    cause: Every variable must be named in a clause. Since GCC 9 that includes const variables.
    fix: Name it in shared or firstprivate, or remove default(none) and leave const variables out of the clauses.

  - id: openmp-const-shared
    title: GCC is too old for this OpenMP clause
    match: ['is predetermined shared for {shared|firstprivate}']
    sample: "a.cpp:8:32: error: 'n' is predetermined 'shared' for 'shared'"
    cause: GCC before release 9 refuses a const variable in such a clause, and code for later releases names it there.
    fix: Build with GCC 9 or later. Otherwise take the const variables out of the clause.
    advice: [newer-gcc]
    explains: [compile-error]
  - id: openmp-too-old
    title: The compiler does not know an OpenMP or OpenACC directive
    match:
      - 'error: expected #pragma omp clause before'
      - 'error: expected an OpenMP clause before'
      - 'Error: {Unclassifiable OpenMP directive|Failed to match clause}'
      - 'is not valid for #pragma omp'
      - 'error: user defined reduction not found for'
      - 'error: {~\S+} has invalid type for reduction'
      - 'Error: Unclassifiable OpenACC directive'
      - 'error: expected an OpenMP directive'
      - 'sorry, unimplemented: {~[^\n]*}{clause|directive|#pragma omp}{~[^\n]*}not {supported|yet}'
    sample: 'a.c:3:22: error: expected ''#pragma omp'' clause before ''simd'''
    cause: The directive or clause is from a later version than this compiler has, as reductions of arrays are before GCC 6, or is mistyped. In Fortran, a directive that is cut off or wrongly continued fails too.
    fix: Check the line, and load a newer compiler.
    advice: [newer-gcc]
    explains: [compile-error]
  - id: compiler-version-refused
    title: The code asks for a newer compiler
    match:
      - 'error: #error {~[^\n]*?}{too old version of GCC|compiler is too old|GCC is too old|GCC version must be at least|requires GCC|requires at least GCC|newer compiler|upgrade your compiler|compiler too old|compiler appears to be too old}'
      - '#error {~[^\n]*?}{gcc version is too old|GCC version too old}'
      - 'missing binary operator before token ({~\n[^\n]*}__has_include('
      - '#error {~[^\n]*?}{unsupported GCC version|unsupported Clang version|GCCs earlier than|GCC earlier than|GCC older than|GCC versions before|GCC versions older|GCC versions prior}'
      - '#error {~[^\n]*?\b(?:gcc|g\+\+|clang|gfortran|icc|compiler)(?: version)? ?(?:>= ?)?v?\d[\d.x]*\+? }{or later|or newer|or higher|or above|or greater|is required|required}'
      - '{ERROR:|error:} {~(?:your |the )?(?:c\+\+ |c |fortran )?(?:compiler|gcc|g\+\+|gfortran)(?: version)?(?: \d[\d.]*)? (?:is )?}too old'
    without:
      - 'unsupported GNU version'
      - 'unsupported clang version!'
      - '#error {~[^\n]*\d[\d.x]* (?:or|and) (?:later|newer|higher|above|greater) (?:is|are) (?:not |un)}supported'
    sample: 'config.h:3:2: error: #error "GCC version must be at least 9"'
    cause: A check in the code or its build refuses this release, or uses __has_include, which GCC 4 lacks. The build has probably taken the system's own GCC.
    fix: Load a newer compiler, name it in CC and CXX, and configure again in an empty build folder.
    advice: [newer-gcc]
    explains: [compiler-not-known-to-code]
  - id: c-feature-macro
    title: A system header hides a name without the right macro
    match:
      - 'error: {M_PI|CLOCK_MONOTONIC|CLOCK_REALTIME|PATH_MAX|MAP_ANONYMOUS|RTLD_NEXT|RTLD_DEFAULT|O_DIRECT|CPU_SETSIZE} undeclared'
      - 'error: expected {~\S+} before {PRIu64|PRId64|PRIx64|PRIi64|PRIu32}'
      - 'error: {UINT64_C|INT64_C|UINT64_MAX|INT64_MAX|UINT32_MAX|SIZE_MAX} was not declared'
      - 'error: {asm|typeof|optarg|optind|SSIZE_MAX|S_IFDIR|S_IFMT|SA_RESTART|DT_DIR|F_SETPIPE_SZ} undeclared'
      - 'error: unknown type name {ssize_t|u_int|u_char|u_long|ulong|off64_t|cpu_set_t|siginfo_t|sigset_t|pthread_barrier_t|pthread_rwlock_t|clockid_t|locale_t}'
      - 'error: identifier {M_PI|PATH_MAX|CLOCK_MONOTONIC|CLOCK_REALTIME|IFNAMSIZ|MAP_ANONYMOUS|ssize_t|cpu_set_t} is undefined'
      - 'error: {IFNAMSIZ|NI_MAXHOST|MAP_ANON|CLOCK_PROCESS_CPUTIME_ID|PTHREAD_MUTEX_RECURSIVE|S_IFREG|SIGSTKSZ|M_SQRT2|M_PI_2|M_E} undeclared'
      - '{@undefined} {CPU_ZERO|CPU_SET|CPU_ISSET|CPU_COUNT}{~\s}'
    sample: 'a.c:3:5: error: ''M_PI'' undeclared (first use in this function)'
    cause: A strict standard such as -std=c99 hides POSIX and GNU names, and an old C library hides the PRI and limit macros from C++. Otherwise the header is not included.
    fix: In C, add -D_GNU_SOURCE or write -std=gnu99, and include the header. In C++, include <cinttypes>, and add -D__STDC_FORMAT_MACROS -D__STDC_LIMIT_MACROS -D__STDC_CONSTANT_MACROS.
  - id: c-function-hidden
    title: A strict C standard hides this POSIX function
    match: ['error: {implicit declaration of function|call to undeclared function} {name~(?:drand48|srand48|lrand48|erand48|random|srandom|strdup|strndup|strsep|strtok_r|getline|fileno|fdopen|popen|pclose|usleep|nanosleep|clock_gettime|posix_memalign|setenv|putenv|gethostname|mkstemp|realpath|readlink|ftruncate|fseeko|ftello|getopt|rand_r|j0|j1|y0|y1)\b}']
    with: ['{ -ansi| -std=c89| -std=c90| -std=c99| -std=c11| -std=c17| -std=c18}{~\s}']
    sample: |-
      gcc -std=c99 -c seed.c
      seed.c:3:9: error: implicit declaration of function 'drand48' [-Wimplicit-function-declaration]
    detail: '{name} is not declared.'
    cause: With a name such as -std=c99, the system headers declare only what ISO C has. Otherwise its header is not included.
    fix: 'Write -std=gnu99 or the like, or add -D_GNU_SOURCE. Do not just switch the error off: an undeclared function is taken to return an int, which gives wrong results.'
    explains: [c-strict-errors, warnings-as-errors, c-feature-macro]
  - id: gcc-very-old
    title: The build fails with the C++ library of GCC 4
    rank: general
    match: ['/include/c++/4.{~\d[\d.]*/}']
    with: ['{: error:|] Error 1}']
    sample: |-
      /usr/include/c++/4.8.2/bits/regex.h:2182:5: note: template argument deduction/substitution failed:
      make: *** [align.o] Error 1
    cause: The paths show that the headers are those of GCC 4, which lacks parts of C++11 and nearly all that came later. That is the likely cause if the code builds elsewhere.
    fix: Load a newer GCC, name it in CC and CXX, and configure again in an empty build folder.
    advice: [newer-gcc]
    explains: [compile-error, call-mismatch, name-undeclared]
  - id: openmp-loop-form
    title: An OpenMP loop has a condition that this compiler does not take
    match: ['error: {invalid controlling predicate|condition of OpenMP for loop must be a relational comparison}']
    sample: 'a.c:13:24: error: invalid controlling predicate'
    cause: The condition must be one comparison of the loop variable. GCC takes != only from release 9.
    fix: Write < in place of !=, and move any other test into the loop, or load GCC 9 or newer.
    advice: [newer-gcc]
  - id: cxx-syntax-too-new
    title: The compiler, or the standard selected, is too old for this C++
    match:
      - 'error: {namespace name required before inline|expected ( before constexpr|auto changes meaning in C++11|expected unqualified-id before [ token|expected nested-name-specifier before enum}'
      - 'error: {thread_local|noexcept|override|constinit|char8_t|co_await|co_return|alignas|static_assert|decltype} {does not name a type|was not declared in this scope}'
      - 'error: expected {~[^\n]*?}before {noexcept|override|final|requires|constexpr|consteval}$'
      - 'error: {body of constexpr function|enclosing class of constexpr non-static member function|parameter declared auto}'
      - 'error: {~[^\n]*?}std::{~[^\n]*} has no member named {contains|emplace|emplace_back|try_emplace|insert_or_assign|extract|cbegin|shrink_to_fit}{~[\s;]}'
      - 'error: {~[^\n]*}{is a C++11 extension|is a C++14 extension|is a C++17 extension|is a C++20 extension|are a C++11 extension|are a C++17 extension}'
      - 'error: no matching function for call to std::basic_{~[io]?}fstream<char>::{~\w+}({~(?:const )?}std::{~(?:__cxx11::)?}string'
      - 'error: missing template arguments before {~[^\n]*\n[^\n]*}std::{lock_guard|scoped_lock|unique_lock|array|pair|tuple|vector}{~\s}'
      - 'sorry, unimplemented: {non-trivial designated initializers|non-static data member initializers|mangling|cannot expand|unexpected AST|string literal in function template}'
      - 'error: {~\w+} does not name a type{~\n(?:\d+ \| )?(?:for ?\( ?)?(?:const )?}auto{~[ &]}'
      - 'error: expected primary-expression before [ token{~\n[^\n]*[(,=] ?\[[&=]?\] ?\(}'
      - 'error: expected nested-name-specifier before {~\w+\n(?:\d+ \| )?}using {~\w+ ?=}'
      - 'error: {~\S+} is not a class or namespace$'
      - 'error: non-aggregate type {~(?:std::|vector|map|const std)[^\n]*}cannot be initialized with an initializer list'
      - 'error: expected , or ... before && token'
      - 'declaration of operator<= as non-function'
      - 'error: {~[^\n]*}without trailing return type'
      - 'error: auto parameter not permitted in this context'
      - 'error: use of class template {std::pair|std::tuple|std::array|std::vector|std::lock_guard|std::scoped_lock|std::unique_lock} requires template arguments'
      - 'error: ISO C++ forbids initialization of member'
      - 'is a C++11 extension [-Wc++11-extensions]**error: expected'
      - 'error: {~[^\n]*}only available with -fconcepts'
      - 'error: {~[^\n]*}{without|only in|only optional with} -std=c++'
      - 'error: {constexpr|nullptr_t} was not declared in this scope'
      - 'error: the type {~[^\n]*}<lambda({~[^\n]*} of constexpr variable {~\S+} is not literal'
      - 'error: top-level declaration of {~\S+} specifies auto'
      - 'error: ISO C++ forbids declaration of structured binding'
      - 'error: expected {~[^\n]*\n(?:\d+ \| )?(?:\x7d else )?}if constexpr ('
    sample: 'a.cpp:5:6: error: expected ''('' before ''constexpr'''
    cause: The line uses a feature of a later C++. The build lacks the -std option for it, or has taken an old compiler, often the system's own GCC. In new code, the line may only be mistyped.
    fix: Add -std=c++17 or -std=c++20, load a newer GCC if that is not enough, and configure again in an empty build folder.
    advice: [newer-gcc]
    explains: [cxx-stricter, name-undeclared, call-mismatch, compile-error]
  - id: cxx-feature-tolerated
    title: The code uses a later C++ than the build selects
    severity: warning
    match: ['warning: {~[^\n]*}only available with {flag=-std=}']
    sample: 'a.cpp:4:8: warning: structured bindings only available with ''-std=c++17'' or ''-std=gnu++17'''
    detail: It needs {flag}.
    cause: GCC lets this feature pass, but errors about others may follow.
    fix: Add the -std option that the message names.
  - id: cxx-standard-not-selected
    title: The build failed in an older C++ than the code is written in
    rank: general
    match:
      - 'warning: {~[^\n]*}only available with {flag~-std=c\+\+(?:0x|11)}'
      - 'warning: {~[^\n]*}only available with {flag~-std=\S+}{~[^\n]*\n(?:\w?> )?g?make\S*} {~\*+} ['
    with: ['{: error:|] Error 1|compilation failed}']
    without: ['{undefined reference to|cannot find -l|-Werror}']
    sample: |-
      a.cpp:30: warning: extended initializer lists only available with -std=c++0x or -std=gnu++0x
      make: *** [a.o] Error 1
    detail: It needs {flag} or later.
    cause: The warning shows that the compiler is not set to that standard, which is the likely cause. GCC before release 6 defaults to C++98, and one that writes c++0x is too old for much of C++11.
    fix: Load a newer GCC in place of the system's, or add the -std option, and configure again. For an R package, set both in ~/.R/Makevars.
    advice: [newer-gcc]
    explains: [cxx-feature-tolerated, cxx-stricter, compile-error]
  - id: c-compiler-too-old
    title: The C code relies on a newer GCC
    rank: general
    match:
      - 'a label can only be part of a statement and a declaration is not a statement'
      - 'error: {label at end of compound statement|parameter name omitted}'
      - 'error: redefinition of typedef {~\w+}$'
    sample: 'a.c:4:8: error: a label can only be part of a statement and a declaration is not a statement'
    cause: GCC takes a declaration after a label, a label at the end of a block and unnamed parameters only from release 11, and a repeated typedef from 4.6.
    fix: 'Load a newer GCC, or mend the line: put a semicolon after the label, name the parameter, or remove the second typedef.'
    advice: [newer-gcc]
    explains: [compile-error, source-redefinition]
  - id: c-initializer-not-constant
    title: A static variable in C starts with a value that is no constant
    rank: general
    match: ['error: initializer element is not {constant|a compile-time constant}']
    sample: 'a.c:3:14: error: initializer element is not constant'
    cause: C allows no call or variable there, not even stdout. GCC takes a const variable from release 8.
    fix: Assign the value inside a function. For a const variable, use a macro or load a newer GCC.
    explains: [compile-error]
  - id: cxx-hex-float
    title: A number's exponent is empty, or is hexadecimal before C++17
    match: ['error: exponent has no digits']
    sample: 'a.cpp:1:10: error: exponent has no digits'
    cause: Under a strict -std=c++11 or -std=c++14, GCC cannot read a hexadecimal constant such as 0x1.0p-53. Otherwise a number such as 1e is mistyped.
    fix: Use -std=gnu++11 or -std=gnu++14 in its place, or -std=c++17. If the line has no such constant, mend the number.
    explains: [compile-error]
  - id: cxx-as-c
    title: C++ code is compiled as C
    match: ['error: unknown type name {class|namespace|template|using}{~[\s;]}']
    sample: 'mesh.h:4:1: error: unknown type name ''class'''
    cause: A C file includes a C++ header, or a C++ file has the suffix .c.
    fix: Give the file the suffix .cpp, and compile it with the C++ compiler.
    explains: [name-undeclared, compile-error]

  - id: c-as-cxx
    title: C code is compiled as C++
    match:
      - 'error: expected , or ... before {~[^\n]*\n[^\n]*\* ?}restrict{~\s}'
      - '{~(?:g|c|clang)\+\+ [^\n]*\.c\n[^\n]*\.c:[\d:]+} error: expected {~[^\n]*\n[^\n]*\* ?}restrict{~\s}'
    sample: |-
      sum.c:1:30: error: expected ',' or '...' before 'a'
          1 | int f(const double *restrict a);
    cause: C++ has no keyword restrict. A C++ compiler such as g++ takes a .c file for C++ too, and so does a C++ file that includes a C header.
    fix: Compile C files with the C compiler, and check that CC names one. For a header, add -Drestrict=__restrict.
    explains: [c-needs-c99, compile-error]
  - id: cxx-std-name
    title: The C++ library lacks a name that the code uses
    rank: general
    match:
      - 'error: {name} {is not a member of std|in namespace std does not name}{~[\s;]}'
      - 'error: no {member|type|template} named {name} in namespace std{~[\s;]}'
      - 'error: std::{name~\w+} has not been declared'
      - 'error: namespace std has no member {name}'
    sample: 'a.cpp:3:10: error: ''midpoint'' is not a member of ''std'''
    detail: std::{name} is not declared.
    cause: Its header is not included, as shows with newer compilers, or the name is from a later C++ than the build selects or this GCC has.
    fix: 'Look up its header and standard. Add the #include or the -std option, or load a newer GCC.'
    explains: [name-undeclared, compile-error]
