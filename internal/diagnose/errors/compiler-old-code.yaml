version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: cxx-standard-too-new
    title: The code is older than the compiler's default standard
    match:
      - 'error: ISO C++{17|1z} does not allow {dynamic exception specifications|register storage class}'
      - 'error: {no template named auto_ptr|no template named unary_function|no member named random_shuffle}'
      - 'error: {constexpr needed for in-class initialization|unable to find string literal operator|invalid suffix on literal; C++11 requires|use of an operand of type bool in operator++|ISO C++17 does not allow incrementing}'
      - 'error: cannot convert std::{ifstream|ofstream|istream|ostream|basic_istream|basic_ostream}{~[^\n]*} to bool'
      - 'error: {auto_ptr|random_shuffle|unary_function|binary_function|bind2nd|result_of}{@old-std}'
      - '^ISO C++{17|1z} does not allow'
      - 'error: template-id not allowed for {constructor|destructor} in C++20'
      - 'error: {~[^\n]*}allocator<{~[^\n]*}has no member named {construct|destroy}'
      - 'error: no match for operator{==|!=} (operand types are std::{~(?:basic_)?[io]f?stream[^\n]*} and {long int|int|std::nullptr_t})'
      - 'error: {invalid conversion from|cannot convert} const char8_t'
      - 'error: gets was not declared'
      - 'error: C++20 concept definition syntax is'
      - 'error: no match for operator>> (operand types are std::{~[\w<>]*i\w*stream[^\n]*} and char{~\*\)}'
    sample: 'b.cpp:1:10: error: ISO C++17 does not allow dynamic exception specifications'
    cause: GCC 6 moved its default from C++98 to C++14, GCC 11 and Clang 16 to C++17, and GCC 16 to C++20. Each refuses some older code.
    fix: Name the standard that the code was written for, such as -std=gnu++98, -std=gnu++14 or -std=gnu++17.
    explains: [cxx-stricter, call-mismatch, compile-error]
  - id: cxx-no-aggregate
    title: A list in braces no longer fills this class
    match: ['error: no matching function for call to {~\S+}(<brace-enclosed initializer list>)**candidate expects 0 arguments']
    sample: |-
      grid.cpp:3:13: error: no matching function for call to 'Point::Point(<brace-enclosed initializer list>)'
          candidate expects 0 arguments, 2 provided
    cause: From C++20, the default of GCC 16, a class that declares any constructor, even with = default, cannot be filled member by member. In C++11, a default value for a member has that effect. Otherwise no constructor takes these values.
    fix: Remove the defaulted constructor or add one that takes the values, or build with -std=gnu++17.
    explains: [call-mismatch]
  - id: cxx-comparison-const
    title: A container cannot call its comparison
    match:
      - 'comparison object must be invocable with arguments of key_type'
      - 'comparison object must be invocable as const'
    sample: 'stl_tree.h:1402:72: error: static assertion failed: comparison object must be invocable with arguments of key_type'
    cause: From C++17, the operator() that orders a set or map must be const. Or it does not take two keys.
    fix: Write const after the parameters of operator(), and take both keys by value or as const references. If that is all that it lacks, -std=gnu++14 may also do.
    explains: [source-check-failed, call-mismatch, cxx-stricter]
  - id: c-standard-too-new
    title: The C code is older than C23
    match:
      - 'error: {bool cannot be defined via typedef|cannot use keyword false as enumeration constant}'
      - two or more data types in declaration specifiers*typedef {~[\w ]+} bool;
      - bool is a keyword with -std=c23
      - 'error: too many arguments to function {~[^\n]*}; expected 0, have'
      - 'error: conflicting types for {malloc|realloc|calloc|free|getenv|getopt|strchr|strrchr|strdup|strcpy|strerror|fopen|atof|time|getcwd}; have {~[\w *]+}(void)'
      - 'error: expected {identifier|;, identifier or (} before {false|true|bool}$'
      - 'error: {initialization of|assignment to} {~[^\n]*\(\*\)\(void\) from incompatible pointer type [^\n]*\(\*\)\((?:[^v]|void ?\*)}'
      - 'error: conflicting types for {~\S+} have {~[^\n(]*\((?:[^v]|void ?\*)}**previous declaration of {~\S+} with type {~[^\n]*\(void\)}'
      - 'error: expected identifier or ( before nullptr'
      - '[-Wold-style-definition]**error: number of arguments doesnt match prototype'
      - 'error: passing argument {~[^\n]*}from incompatible pointer type**note: expected {~[^\n]*\(\*\)\(void\) but argument is of type [^\n]*\(\*\)\((?:[^v]|void ?\*)}'
    sample: 'a.c:3:5: error: too many arguments to function ''f''; expected 0, have 2'
    cause: GCC 15 has made C23 its default. There bool, true and false are keywords, and a function declared with () takes no arguments.
    fix: Add -std=gnu17 to CFLAGS. If the error stays, the declaration really differs from the function, and must be mended.
    explains: [c-strict-errors, call-mismatch]
  - id: c-name-clash
    title: A name of the code is now also one of the C library
    match: ['error: conflicting types for {name~(?:[fd](?:add|sub|mul|div|sqrt|fma)l?|nextup|nextdown|roundeven|canonicalize|fmaximum|fminimum|exp10|(?:sin|cos|tan)pi|rsqrt|powr|pown|rootn|compoundn)f?}{~;}']
    sample: 'solver.c:2:15: error: conflicting types for ''fadd''; have ''double(double,  double)'''
    detail: math.h declares {name}.
    cause: C23, the default from GCC 15, has added this name to math.h. _GNU_SOURCE also brings it in.
    fix: Rename your function, or add -std=gnu17 and leave out -D_GNU_SOURCE.
    explains: [call-mismatch, source-redefinition]
  - id: c-gets-removed
    title: C no longer has gets
    match: ['error: {implicit declaration of function|call to undeclared function} gets{~[\s;]}']
    sample: 'input.c:3:2: error: implicit declaration of function ''gets''; did you mean ''fgets''? [-Wimplicit-function-declaration]'
    cause: C11 removed it, since it cannot limit what it reads.
    fix: Use fgets with the size of the buffer, and remove the line end that it keeps. For code that you cannot change, add -std=gnu99.
    explains: [c-strict-errors]
  - id: cxx-narrowing
    title: A value in braces does not fit its type
    match:
      - 'error: narrowing conversion of'
      - 'error: {~[^\n]*}cannot be narrowed {from|to} type'
    sample: 'a.cpp:1:34: error: narrowing conversion of ''-1'' from ''int'' to ''char'' [-Wnarrowing]'
    cause: C++11 and later refuse such a conversion, which older code relies on. On Arm and POWER, char is unsigned, so negative constants do not fit it.
    fix: Cast the value, or add -Wno-narrowing. For a negative char, add -fsigned-char instead.
    explains: [cxx-stricter]
  - id: cxx-math-ambiguous
    title: A call of abs, isnan or isinf fits several functions
    match:
      - 'error: call of overloaded abs({~[^\n]*}unsigned{~[^\n]*} is ambiguous'
      - 'error: call of overloaded {isnan|isinf}({~[^\n]*} is ambiguous'
      - 'more than one instance of overloaded function {isnan|isinf|abs} matches the argument list'
    sample: 'a.cpp:2:34: error: call of overloaded ''abs(unsigned int&)'' is ambiguous'
    cause: There is no abs for unsigned numbers, and isnan and isinf clash with a second declaration, the code's own or that of an old system's GCC 4 and C library.
    fix: Convert the operands of abs to a signed type before subtracting them. Write std::isnan and std::isinf, and remove the code's own. On an old system, load a newer GCC, and name it to nvcc with -ccbin.
  - id: cxx-std-name-clash
    title: A name of the code is also one of the C++ library
    match:
      - 'error: reference to {byte|array|data|size|rank|shared_ptr|function|bind|tuple|move|ref|hash|begin|end|gcd|lcm|lerp|clamp|optional|any|filesystem|sample|beta} is ambiguous'
      - 'error: call {of overloaded|to} {~(?:lerp|clamp|gcd|lcm|midpoint|size|ssize|data|make_unique|invoke|apply|sample)(?:\([^\n]*\))?} is ambiguous'
    sample: 'a.cpp:3:5: error: reference to ''byte'' is ambiguous'
    cause: using namespace std brings in the names that later standards have added, such as array in C++11, byte in C++17 and lerp in C++20.
    fix: Write the namespace before the name, or remove the using line. Otherwise select an earlier standard, such as -std=gnu++14, or -std=gnu++98 for names of C++11.
    explains: [source-redefinition, call-mismatch]
  - id: c-strict-errors
    title: A newer C compiler refuses what older ones only warned about
    match:
      - 'error: {implicit declaration of function|call to undeclared function|call to undeclared library function|type defaults to int|return type defaults to int|type specifier missing}'
      - 'error: *[-W{incompatible-pointer-types|int-conversion|incompatible-function-pointer-types}]'
      - 'error: *[-W{return-mismatch|implicit-int|declaration-missing-parameter-type}]'
      - 'error: {assignment|passing argument|initialization|returning} {~[^\n]*}{from incompatible pointer type|makes pointer from integer without a cast|makes integer from pointer without a cast}'
      - 'error: {~[^\n]*}{incompatible function pointer types|incompatible integer to pointer conversion|incompatible pointer to integer conversion}'
      - 'ISO C99 and later do not support implicit'
      - '^call to undeclared function'
    sample: 'a.c:3:3: error: implicit declaration of function ''foo'' [-Wimplicit-function-declaration]'
    cause: From GCC 14 and Clang 16, and so in icx, an undeclared function or a mismatched pointer is an error. The function may also be missing from this version of a library.
    fix: Include the right header or mend the types. For old code that you cannot change, add -Wno-error= with the name in the brackets, or -fpermissive with GCC 14 or later, or use an older compiler. If a library lacks the function, use the version that the code asks for. A function that stays undeclared gives wrong results if it returns a pointer or a floating-point number.
  - id: cxx-missing-include
    title: A standard header is not included
    match:
      - '{uint8_t|uint16_t|uint32_t|uint64_t|int64_t|uintptr_t}{ does not name a type| was not declared| has not been declared| in namespace std does not name| is not a member of std}'
      - numeric_limits is not a member of std
      - is defined in header <{~\w+}>; {did you forget to|this is probably fixable by adding}
      - 'error: {runtime_error|invalid_argument|out_of_range|logic_error|function|sort|find|find_if|transform|accumulate|iota|max_element|min_element|reverse|array|vector|string|map|set|tuple|mutex|atomic|cout|cerr|endl|setw|setprecision|stringstream|ostringstream|ofstream|ifstream|back_inserter|exchange|size_t|memcpy|strlen}{@old-std}{~[\s;]}'
      - sleep_for is not a member of std::this_thread
      - 'error: {memcpy|memset|strlen|strcmp|strcpy|printf|fprintf|stderr|assert|INT_MAX|DBL_MAX|PATH_MAX|uint|size_t|ptrdiff_t|int32_t|int8_t|int16_t|getpid|usleep}{ was not declared in this scope| does not name a type}'
      - 'error: unknown type name {uint8_t|uint16_t|uint32_t|uint64_t|int64_t|int32_t|uintptr_t}'
      - 'error: {variable|aggregate|field} {~[^\n]*?}std::{array|ifstream|ofstream|stringstream|ostringstream|istringstream|atomic}{~[^\n]*} incomplete type'
      - 'error: {isnan|isinf|isfinite|sqrt|pow|fabs|floor|ceil|exit|atoi|malloc|free|sleep|UINT_MAX|INT_MIN|FLT_MAX} was not declared in this scope'
      - 'error: {isnan|isinf|sqrt|pow|abs|strcmp|memset|printf|exit|getline|swap|min|max|copy|fill|unordered_map|list|deque|thread|lock_guard|condition_variable} is not a member of std'
      - 'error: {major|minor|makedev|omp_get_thread_num|omp_get_max_threads|omp_get_num_threads|omp_set_num_threads|omp_get_wtime|close|unlink|access|getcwd|gethostname|isatty|time|errno|strerror|strncpy|strtok|getenv|rand|EXIT_FAILURE|EOF|va_start|CHAR_BIT|ULONG_MAX|DBL_EPSILON} was not declared in this scope'
      - 'found : in nested-name-specifier, expected ::*{uint8_t|uint16_t|uint32_t|uint64_t}'
      - '^{memcpy|memset|strlen|strcmp|size_t|printf} was not declared in this scope'
      - 'error: {size_t|ptrdiff_t|std::size_t|std::function|std::string|std::vector|std::array|std::numeric_limits|std::this_thread|std::chrono} has not been declared'
      - 'error: {~(?:std::)?u?int(?:_fast\d+|_least\d+|max|ptr|8|16|32|64)_t}{ does not name a type| was not declared| has not been declared| in namespace std does not name| is not a member of std}'
      - 'error: {~(?:any|all|none)_of|\w+_if|(?:lower|upper)_bound|(?:stable|partial)_sort|for_each|count|unique|fill_n|copy_n|shuffle|nth_element|binary_search|set_\w+|inner_product|partial_sum} is not a member of std'
      - 'error: no matching function for call to {find|sort|remove|count}({~(?:std::vector|__gnu_cxx)[^\n]*}iterator'
    sample: 'a.h:9:3: error: ''uint32_t'' does not name a type'
    cause: The code lacks the header of this name. If it builds elsewhere, it relied on one header including another, which newer releases of GCC and the C library have stopped doing.
    fix: 'Add the #include that the compiler suggests or that declares the name, such as <cstdint> for uint32_t. Without changing the file, add it to the flags, as in -include cstdint.'
    explains: [name-undeclared, call-mismatch]
  - id: glibc-changed
    title: The code or library predates this C library
    match:
      - 'error: size of array altStackMem is not an integral constant'
      - 'error: call to non-constexpr function long int sysconf'
      - 'error: variable length array declaration not allowed at file scope*altStackMem'
      - 'error: missing binary operator before token (*SIGSTKSZ'
      - 'error: #error Please port gnulib'
      - '{@undefined} {~__(?:exp|log|pow|acos|asin|atan2|sinh|cosh|sqrt|fmod|hypot)\w*}_finite'
      - '{@undefined} {__xstat|__fxstat|__lxstat|sys_errlist|sys_siglist|sys_nerr|__malloc_hook}'
      - 'error: {sys_errlist|sys_siglist|sys_nerr|__malloc_hook} {undeclared|was not declared}'
      - 'error: {static declaration of|ambiguating new declaration of} {gettid|pid_t gettid|memfd_create}'
      - 'error: missing binary operator before token (*PTHREAD_STACK_MIN'
      - 'error: {~[^\n]*}incomplete type {struct ucontext|struct sigaltstack}{~\s}'
      - 'error: gets undeclared here'
      - 'error: {HUGE|TLOSS|PLOSS|_LIB_VERSION|_STAT_VER} {undeclared|was not declared}'
      - '{@unlinked} {pow10|pow10f|matherr|_LIB_VERSION|__ctype_b|__ctype_tolower|__ctype_toupper|stime}{~\s}'
    sample: 'catch.hpp:6490:33: error: size of array ''altStackMem'' is not an integral constant-expression'
    cause: It relies on something that a later glibc has changed or removed, such as a constant SIGSTKSZ or the __exp_finite family. This usually shows after an upgrade of the operating system.
    fix: Take a newer release of the code or of the library that it bundles, and rebuild any prebuilt object on this system. Otherwise build in a container with the older system.
    explains: [compile-error, source-check-failed, name-undeclared, type-incomplete, link-archive-dependency, link-undefined]
  - id: cxx-stricter
    title: A newer C++ compiler refuses code that older ones took
    rank: general
    match:
      - 'error: {~[^\n]*}{[-fpermissive]|[-Wtemplate-body]|[-Wchanges-meaning]}'
      - 'error: assignment of read-only member rapidjson::'
      - 'error: ordered comparison {of pointer with integer zero|between pointer and zero}'
      - 'error: {~[^\n]*}{[-Wmissing-template-arg-list-after-template-kw]|[-Wenum-constexpr-conversion]}'
      - '{a template argument list is expected after a name prefixed by the template keyword|undefined template std::char_traits<unsigned}'
      - '{error|note}: integer value {~\S+} is outside the valid range of values [{~[^\n]*}enumeration type'
      - 'error: need typename before'
      - 'error: missing typename prior to dependent type name'
    sample: 'a.cpp:3:5: error: ISO C++ forbids comparison between pointer and integer [-fpermissive]'
    cause: The code is not valid C++, although older compilers, or a C compiler, let it pass. If it is a conversion in a call, the library may also be another version than the code expects.
    fix: Mend the line, or take a newer release of the code or of the library that holds it. Otherwise add -fpermissive where the message names it, or -Wno- with the name in the brackets, or use an older compiler.
    explains: [compile-error, call-mismatch, name-undeclared, type-incomplete]
  - id: c-inline
    title: An inline function in old C code has no definition
    match: ['inline function {name} declared but never defined']
    with: ['undefined reference to']
    sample: |-
      init.h:27:13: warning: inline function 'initialize' declared but never defined
      main.o: undefined reference to `initialize'
    cause: Since GCC 5, inline has the meaning of C99, which makes no copy of the function for the linker.
    fix: Add -fgnu89-inline, or remove inline, or define it in the header as static inline.
