version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: source-file-missing
    title: The compiler cannot find an input file
    rank: general
    match:
      - 'error: {file~\S+\.(?:c|cc|cpp|cxx|cu|f|f90|f95|f03|for|o|a|so)}: No such file or directory'
      - 'error: no such file or directory: {file}'
      - '{ld|ld.bfd|ld.gold}: cannot find {file~[\w/.*~]\S*}: No such file'
      - 'error #10236: File not found: {file}'
      - '{gcc|g++|gfortran|c++|f95|cc1|cc1plus|f951}: {error|fatal error}: {file}: No such file'
      - '{file}: linker input file not found'
      - '{ld.gold|ld.lld|ld}: error: cannot open {file}: No such file'
      - '{~\b}ar: {file~\S+\.o}: No such file'
      - 'error #10104: unable to open {file~[^-\s]\S*}'
      - '-F-0002-Unable to open source input file: {file}'
      - 'unable to open argument file {file}'
    without:
      - '{~\.f(?:90)?:\d+:\d+:\s(?:[^\n]*\n)?(?:[^\n]*\n)?}Fatal Error: {~\S+}.f03: No such file'
      - 'Error: {~\S*(?:fftw3[\w-]*\.f(?:03)?|\.inc|\.fi|\.fh)}: No such file'
    sample: 'gcc: error: solver.o: No such file or directory'
    detail: There is no file {file}.
    cause: The path is wrong or is cut at an unquoted space, the command runs in another folder, or the step that makes or generates the file has failed or not run. A mistyped option or an unset variable has the same effect.
    fix: If it is a library of the project, build that first. Look for an earlier error, then check the name in the full command and the setting that it comes from. A Git checkout may need its submodules, or a generator such as Cython.
    explains: [header-missing, link-no-main]
  - id: output-file-unwritable
    title: The output file cannot be written
    match:
      - '{cannot open output file|unable to open output file|opening dependency file|Fatal error: cant create} {file}: {No such file|Permission denied|Is a directory}'
      - '{Cannot open module file|Cant open module file} {file} for writing'
      - '{Cannot rename module file|Cant rename module file|Cannot delete temporary module file|Cant delete temporary module file} {file}'
      - 'ld.gold: fatal error: {file}: open: {No such file|Permission denied}'
      - 'Error in creating the compiled module file'
      - '{catastrophic error|Fatal Error}: {cannot open|could not open} {output|preprocessing output} file {file}'
      - 'opening output file {file}: {No such file|Permission denied}'
    sample: '/usr/bin/ld: cannot open output file bin/app: No such file or directory'
    detail: '{file} cannot be created.'
    cause: Its folder does not exist or is not yours, or a folder has the same name. A Fortran module file also fails when two jobs of a parallel make write it at once.
    fix: Create the folder first, rename a folder that is in the way, or build in a copy of the sources under your own home. For a module file, try make without -j.
    explains: [fortran-module-missing]
  - id: name-undeclared
    title: The code uses a name that its headers do not declare
    rank: general
    match:
      - 'error: {name} {was not declared in this scope|undeclared (first use|undeclared here|does not name a type|has not been declared|is not a member of|is not a template|in namespace}'
      - 'error: {use of undeclared identifier|unknown type name|no member named|no type named|no template named} {name}'
      - 'error: identifier {name} is undefined'
      - 'error: {~[^\n]*} has no member {~(?:named )?}{name}'
      - '^{name} {was not declared in this scope|does not name a type|is not a member of}'
    sample: 'solver.cpp:41:7: error: ''fftw_cleanup_threads'' was not declared in this scope'
    detail: Nothing declares {name}.
    cause: 'In code that builds elsewhere, a library or submodule is another version than the code expects, or an #include is missing that other compilers bring in by the way. In new code, it is misspelt.'
    fix: 'Find the library that the name belongs to, and use the version that the code asks for. Otherwise add its #include, or mend the spelling. A name in capitals may be a macro that the build should define with -D.'
    explains: [compile-error]
  - id: call-mismatch
    title: A call does not fit the function's declaration
    rank: general
    match: ['error: {no matching function for call|no matching member function for call|too few arguments to function|too many arguments to function|too few arguments in function call|too many arguments in function call|no instance of overloaded function|no instance of function template|no instance of constructor|conflicting types for|cannot convert|invalid conversion from|no match for operator}']
    sample: 'io.cpp:30:3: error: no matching function for call to ''Mesh::read(int)'''
    cause: In code that builds elsewhere, the library is another version than the code expects, or was built with other integer or real sizes. Otherwise the arguments are wrong.
    fix: Compare the call with the candidates that the compiler lists, and see from their paths which installation it took. Use the version and sizes that the code asks for, or mend the call.
    explains: [compile-error]
  - id: source-check-failed
    title: A check in the code refuses this set-up
    rank: general
    match:
      - 'error: {#error|static assertion failed|static_assert failed}'
      - '-F-0249-#error'
    sample: 'config.h:31:2: error: #error "No FFT library is selected"'
    cause: The authors test the compiler, the options, the types or a library's version there. The text of the message is their reason.
    fix: Read the lines around that place, and change the option, type or version that they test.
    explains: [compile-error]
  - id: source-redefinition
    title: A name is declared twice in different ways
    rank: general
    match:
      - 'error: {redefinition of|conflicting declaration|redeclaration of|ambiguating new declaration}'
      - 'error: {reference to|call of overloaded} {~[^\n]*} is ambiguous'
      - 'error: declaration of {~[^\n]*} has a different exception specifier'
    sample: 'util.h:12:8: error: redefinition of ''struct timespec'''
    cause: The code defines something that a newer compiler or library now has too, or the headers of two versions of a library are mixed.
    fix: Compare the two places that the compiler names. Keep one version on the include path, or take a newer release of the code.
    explains: [compile-error]
  - id: compiler-no-input
    title: The compiler was given no file
    rank: general
    match:
      - 'error: no input files'
      - No valid filenames are specified on the command line
    without: ['{option|argument} {-V|-qversion}{~[\s;]}', 'option -V{~\S+:} fatal error']
    sample: 'gcc: fatal error: no input files'
    cause: The list of sources or objects is empty, an option such as -o or -I has taken the file for its value, or the compiler does not know the suffix.
    fix: Print the full command (make VERBOSE=1), and look for an empty variable or an earlier error.
  - id: configure-probe
    title: These lines of config.log are expected
    severity: info
    match:
      - '{option|argument} {-qversion|-V}{~[\s;]}**no input files'
      - '{ac_nonexistent.h|minix/config.h}{@header-missing}'
      - '{@unknown-option} -qversion'
    sample: 'gcc: error: unrecognized command-line option ''-qversion''; did you mean ''--version''?'
    cause: configure tries options of other compilers and headers that do not exist, on purpose. They fail in every run.
    fix: Look at the last test before "Cache variables" in config.log, and paste that.
    explains: [file-missing]
  - id: protobuf-mismatch
    title: Generated code does not fit the Protocol Buffers headers
    match:
      - This file was generated by {an older|a newer} version of protoc
      - Protobuf C++ gencode is built with an incompatible version
    sample: 'a.pb.h:17:2: error: #error This file was generated by an older version of protoc which is'
    cause: protoc and the headers come from different installations, often Conda's and the system's.
    fix: Keep one of them on PATH and the include path, delete the .pb.h and .pb.cc files, and rebuild.
  - id: compiler-write-failed
    title: The compiler could not finish writing a file
    rank: general
    match:
      - 'error: error while writing {~[\w ]+} file'
      - 'error: error {writing to|closing} {~\S+}{~\n}'
      - 'IO failure on output stream'
    sample: 'a.o: catastrophic error: error while writing object file'
    cause: The disk or your quota is full, in the build folder or in that for temporary files.
    fix: Free some space, or build elsewhere and point TMPDIR at a larger file system.
    advice: [storage]
  - id: compiler-limit
    title: The code exceeds one of the compiler's limits
    match:
      - '{template instantiation depth exceeds maximum|recursive template instantiation exceeded maximum depth|evaluation operation count exceeds limit|constexpr evaluation depth exceeds maximum|constexpr loop iteration count exceeds limit|bracket nesting level exceeded maximum}'
      - '{#include nested too deeply|#include nested depth}'
    sample: 'a.cpp:3:5: fatal error: template instantiation depth exceeds maximum of 900 (use ''-ftemplate-depth='' to increase the maximum)'
    cause: Templates, constant expressions or headers are nested very deeply, or without end.
    fix: Raise the limit with the option that the message names. If that only delays the error, look for the recursion.
    explains: [compile-error]
  - id: python-api-changed
    title: The extension is written for another version of Python or NumPy
    match:
      - 'longintrepr.h{@header-missing}'
      - 'error: {~[^\n]*?}{PyThreadState|PyTypeObject|PyLongObject|PyFrameObject|PyCodeObject|PyArray_Descr|_PyErr_StackItem|struct _ts|struct _typeobject|struct _longobject}{~[^\n]*} has no member named'
      - 'error: invalid use of incomplete {type|typedef} PyFrameObject'
      - 'error: too {few|many} arguments to function {~(?:[\w*]+ )*_?}Py{Code_New|Long_AsByteArray|Gen_Send}'
      - 'error: {~(?:implicit declaration of function )?}{PyString_|PyInt_|Py_InitModule|PyUnicode_AS_UNICODE|PyUnicode_GET_SIZE|PyEval_CallObject|_PyGen_Send}'
      - 'forward declaration of {PyFrameObject|struct _frame}'
      - 'error: member access into incomplete type PyFrameObject'
    sample: 'module.c:196:12: fatal error: longintrepr.h: No such file or directory'
    cause: Its C code, often made by an old Cython or pybind11, uses parts of the C interface that this version has changed.
    fix: Install a newer release of the package, or use the Python and NumPy that it was made for. If it has .pyx sources, make the C files again with a current Cython, and update a bundled pybind11.
    explains: [header-missing, name-undeclared, call-mismatch, c-strict-errors, compile-error]
  - id: asm-refused
    title: The compiler cannot take the code's inline assembly
    match:
      - 'catastrophic error: {unknown register name|Cannot match asm operand constraint}'
      - 'unknown register name %{~\d}'
      - 'error: {asm operand has impossible constraints|cant find a register in class|inline assembly requires more registers}'
      - 'cannot be used in asm here'
    sample: 'scal.c(96): catastrophic error: unknown register name "%2" in asm statement'
    cause: It is written for what some releases of GCC accept, and this compiler, or this optimisation level, cannot satisfy it.
    fix: Build with GCC and optimisation, take a newer release of the code, or switch off its assembly.
    explains: [assembler-other-isa, compile-error]
  - id: openssl-changed
    title: The code is written for another version of OpenSSL
    match:
      - 'error: {~[^\n]*?}{incomplete type|incomplete typedef|incomplete definition of type} {~(?:struct )?}{EVP_|RSA |DSA |DH |X509|SSL_CTX|HMAC_CTX|BIGNUM|rsa_st|dsa_st|evp_}'
      - 'error: aggregate {EVP_|HMAC_CTX}{~[^\n]*} has incomplete type'
    sample: 'a.c:4:8: error: dereferencing pointer to incomplete type ''EVP_MD_CTX'' {aka ''struct evp_md_ctx_st''}'
    cause: OpenSSL 1.1 has hidden the members of its structures.
    fix: Take a newer release of the code, or build it without OpenSSL.
    explains: [compile-error]
  - id: type-incomplete
    title: The code uses a type whose definition is not included
    rank: general
    match:
      - 'error: {invalid use of incomplete type|dereferencing pointer to incomplete type|invalid use of undefined type|implicit instantiation of undefined template|incomplete type is not allowed|invalid application of sizeof to incomplete type|member access into incomplete type}'
      - 'error: storage size of {~\S+} isnt known'
      - 'error: {~[^\n]*}{has incomplete type|has initializer but incomplete type}'
    sample: 'a.c:4:8: error: storage size of ''ts'' isn''t known'
    cause: 'An #include is missing that other compilers or versions bring in by the way, a strict -std option hides the type, or this version of the library keeps it private.'
    fix: Include the header that defines the type. In C, try -std=gnu11 in place of -std=c11. For a private type, use the library version that the code asks for.
    explains: [compile-error]
  - id: source-conflict-marker
    title: A source file holds an unfinished merge
    match:
      - 'error: version control conflict marker in file'
      - '<<<<<<< {~[^\n]*\n[| ]*1\n}Error:'
    sample: 'a.cpp:10:1: error: version control conflict marker in file'
    cause: Git could not merge two changes, and has left both between lines of <<<<<<< and >>>>>>>.
    fix: Keep one of them and remove the markers. git status lists such files.
    explains: [compile-error, fortran-syntax]
  - id: source-is-binary
    title: The compiler reads a binary file as source
    match:
      - 'error: stray \177 in program'
      - '{~(?:^|[\s/])}._{~\S+:1:\d+:} error:'
    sample: 'a.o:1:1: error: stray ''\177'' in program'
    cause: An object or library stands after -x, which applies to all later files, or a program was written over the source with -o. Files whose names begin with ._ are metadata from macOS that a wildcard has picked up.
    fix: Put -x none before the objects, restore the source, or delete the ._ files.
    explains: [compile-error, typographic-characters]
  - id: variable-too-large
    title: A variable is larger than the compiler allows
    match: ['error: size of variable {name} is too large']
    sample: 'Error: size of variable ''a'' is too large'
    detail: '{name} cannot be addressed.'
    cause: Its fixed dimensions are far too large, or the build is for 32 bits.
    fix: Check the constants that give its size, and allocate large arrays at run time.
    explains: [compile-error]
