version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: compiler-option-value
    title: An option of the compiler lacks its value
    match:
      - 'error: {missing filename after|missing argument to|missing path after|macro name missing after}'
      - 'error: argument to {~-\S+} is missing'
      - 'error: {macro names must be identifiers|no macro name given in #define}'
    without: ['{~\.(?:c|cc|cpp|cxx|cu|h|hpp|f|f90):[\d:]+} error: {macro names must be|no macro name given}']
    sample: 'gcc: error: missing argument to ''-L'''
    cause: A variable in the build is empty, as when the module that sets it is not loaded.
    fix: Print the full command (make VERBOSE=1), and set the variable that follows the option.
  - id: compiler-output-option
    title: The -o option does not fit the command
    match: ['{cannot specify -o with -c|cannot specify -o when generating multiple output files|is the same as output file|output filename specified twice}']
    sample: 'gcc: fatal error: cannot specify ''-o'' with ''-c'', ''-S'' or ''-E'' with multiple files'
    cause: With -c and -o the compiler takes one source, and the output must be another file. A folder without its -I, a path with a space or the value of an unknown option counts as a second source.
    fix: Print the full command (make VERBOSE=1), and find the word that is neither an option nor the source.
  - id: compiler-unused-library
    title: A library or object was given to a command that does not link
    severity: warning
    match: ['{linker input file unused because linking not done|linker input unused [-Wunused}']
    sample: 'gcc: warning: solver.o: linker input file unused because linking not done'
    cause: With -c nothing is linked. The compiler also takes any file whose suffix it does not know, and any stray word, for an object.
    fix: Keep objects and libraries for the link command. If it is a source, give it a usual suffix.
  - id: sanitizer-options
    title: A sanitizer does not go with another option
    match:
      - 'cannot specify -static with -fsanitize='
      - '-fsanitize={~\w+} is incompatible with -fsanitize='
      - 'invalid argument -fsanitize={~\w+} not allowed with'
    sample: 'gcc: error: cannot specify -static with -fsanitize=address'
    cause: The address and thread sanitizers need a dynamically linked program, and exclude each other.
    fix: Remove -static, and build with one sanitizer at a time.
  - id: compiler-is-preprocessor
    title: The preprocessor is called in place of a compiler
    match:
      - 'is not a valid option to the preprocessor'
      - '{~\b}cpp: fatal error: too many input files'
    sample: 'cpp: fatal error: ''-c'' is not a valid option to the preprocessor'
    cause: cpp is the C preprocessor, not a compiler. A variable such as CXX names it, or the compiler's variable is empty, so that the command begins with the option -cpp, whose dash make drops. With too many input files, it may only have been given a stray word.
    fix: Set FC, CXX or the makefile's own variable to the compiler, such as gfortran or g++.
  - id: compiler-path-variable-empty
    title: A path has lost its beginning
    match:
      - '{gcc|g++|gfortran|c++|f95|cc|ifort|icc|icpc}: error: {file~/(?:lib|lib64|include|src|source|main|build|obj|external)/\S+\.(?:a|o|c|cpp|f|f90)}: No such file'
      - '{File not found:|error: no such file or directory:} {file~/(?:lib|lib64|include|src|source|main|build|obj|external)/\S+\.(?:a|o|c|cpp|f|f90)}{~\s}'
    sample: 'gfortran: error: /lib/libnetcdff.a: No such file or directory'
    detail: There is no file {file}.
    cause: The path begins at the root of the file system, so the variable that should stand before it is most likely empty.
    fix: Find that variable in the makefile or script, and set it or load the module that does.
    explains: [source-file-missing, file-missing]
  - id: intel-value-without-option
    title: Intel's compiler has skipped an option, and takes its value for a file
    match: ['ignoring unknown option {flag}*File not found: {~[\w=,-]+\s}']
    without: ['ignoring unknown option {-rpath|-soname}']
    sample: |-
      ifort: command line warning #10006: ignoring unknown option '-real-siz'
      ifort: error #10236: File not found:  '64'
    detail: It does not know {flag}.
    cause: The option is misspelt, is another compiler's or is newer than this release, so the word after it is left alone.
    fix: Mend the option, load a newer compiler, or remove the option together with its value.
    explains: [source-file-missing, compiler-stray-word, intel-unknown-option, intel-option-split]
  - id: format-security-alone
    title: -Werror=format-security is on while -Wformat is off
    match: ['error: {-Wformat-security|-Wformat-nonliteral} ignored without -Wformat']
    sample: 'cc1: error: ''-Wformat-security'' ignored without ''-Wformat'' [-Werror=format-security]'
    cause: Two sets of flags meet. Python, R or the distribution adds the first, and the package lacks -Wformat or switches it off with -Wno-format.
    fix: Take -Werror=format-security out of the flags, or add -Wformat at their end.
    explains: [warnings-as-errors]
  - id: foreign-option-as-error
    title: An option of another compiler or language is an error under -Werror
    match:
      - 'error: unknown warning option {flag~-[\w=+-]+}'
      - 'error: optimization flag {flag} is not supported'
      - 'error: argument unused during compilation: {flag}'
      - 'error: {command-line|command line} option {flag~-[wf]\S+} is valid for'
    sample: 'error: unknown warning option ''-Wno-maybe-uninitialized''; did you mean ''-Wno-uninitialized''? [-Werror,-Wunknown-warning-option]'
    detail: This command has no use for {flag}.
    cause: The flags are meant for another compiler, release or language. That is only a warning, but the build uses -Werror.
    fix: Remove the option or -Werror, or use the compiler that the build expects.
    explains: [warnings-as-errors]
  - id: cxx-feature-off
    title: The options leave out a part of C++ that the code uses
    match:
      - 'error: {exception handling disabled|cannot use typeid with -fno-rtti|dynamic_cast not permitted with -fno-rtti}'
      - 'error: cannot use {throw|try} with exceptions disabled'
      - 'error: use of {typeid|dynamic_cast} requires -frtti'
      - '{header requires -fcoroutines|use -fext-numeric-literals to enable}'
      - 'only available with -fmodules'
      - 'error: unable to find numeric literal operator operator{~ ?q\s}'
    sample: 'a.cpp:4:5: error: exception handling disabled, use ''-fexceptions'' to enable'
    cause: Exceptions and type information are switched off by -fno-exceptions and -fno-rtti, often from another library's flags. Literals such as 1.0Q are off under a strict -std=c++, coroutines before C++20 or GCC 11, and modules by default.
    fix: 'Add the option for it at the end of the flags: -fexceptions, -frtti, -fext-numeric-literals, -fcoroutines or -fmodules-ts.'
    explains: [name-undeclared, compile-error, source-check-failed]
  - id: fortran-two-module-folders
    title: gfortran was given two folders to write modules to
    match: ['Only one -J option allowed']
    sample: 'f951: Fatal Error: gfortran: Only one ''-J'' option allowed'
    cause: -J names where .mod files go, and the build system sets it already.
    fix: Take -J out of your own flags, and name folders to read modules from with -I.
