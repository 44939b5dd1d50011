version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: compiler-path-split
    title: A path with spaces has reached the compiler without quotes
    match:
      - '{cc: error:|++: error:|gfortran: error:|f95: error:|.exe: error:|ld: cannot find|ld.exe: cannot find|error: no such file or directory:|#10236: File not found:|unrecognized source type} {word~(?:files|\(x86\)|studio|drive|support)[\\/][^\s:;]*|files|\(x86\)|[a-z]:[\\/]program}{~: no such file|: linker input file not|; |\n}'
      - '{gcc|cc|g++|c++|gfortran}: error: {~(?:[a-z]:)?[\\/]\S*[\\/]\w+}: No such file or directory{~\n\S+} error: {word~[\w(-][^\s:]*[\\/][^\s:]+}: No such file'
      - 'error: no such file or directory: {~(?:[a-z]:)?[\\/]\S*[\\/]\w+\n\S+} error: no such file or directory: {word~[\w(-]\S*[\\/]\S+}'
    without: ['{error:|directory:|cannot find|not found:} {~(?:files|studio|drive|support)/\S+\.(?:c|cc|cpp|o|f|f90)\b}']
    sample: 'ifx: command line warning #10161: unrecognized source type ''Files\Microsoft''; object file assumed'
    detail: '{word} is only a piece of it.'
    cause: The path is split at its spaces, and each piece is taken for an input file.
    fix: Quote the path in the option or setting that holds it. If the build cannot keep the quotes, move the sources or the library to a folder without spaces.
    explains: [intel-unknown-suffix, source-file-missing, compiler-stray-word, library-path-missing, file-missing]
  - id: compiler-captured-output
    title: Another program's messages have got into the compiler's flags
    match: ['{cc: error:|++: error:|gfortran: error:|f95: error:|.exe: error:|ld: cannot find|ld.exe: cannot find|error: no such file or directory:|#10236: File not found:} {word~\[1\]|\.rprofile[^\n:]*|(?:loading|welcome|warning|error|usage|note|attaching|hello):?}{~: no such file|: linker input file not|; |\n}']
    sample: 'g++: error: [1]: No such file or directory'
    detail: '{word} is taken for an input file.'
    cause: The build runs a command to get its flags, and that printed other text too. In an R package it is usually what ~/.Rprofile prints, and [1] is R's mark for a printed value. Otherwise a shell's start-up file prints it, or the command failed.
    fix: Make ~/.Rprofile print only if interactive(), or move it aside while you install; do likewise for ~/.bashrc. If the words name R_HOME, unset that. Otherwise find the command that prints those words, and mend it.
    explains: [source-file-missing, compiler-stray-word, file-missing]
  - id: compiler-word-unexpanded
    title: A variable or command in the compiler's flags was not expanded
    match:
      - '{cc: error:|++: error:|gfortran: error:|f95: error:|.exe: error:|ld: cannot find|ld.exe: cannot find|error: no such file or directory:|#10236: File not found:} {word~\$[(\x7b]?[a-z_][^\s:]*|@\w+@|(?:pkg|[a-z][\w.]*)-config(?: -[^\n:]*)?}{~: no such file|: linker input file not|; |\n}'
      - 'unable to open argument file {word~\w+@}'
    sample: 'gcc: error: $(LIBS): No such file or directory'
    detail: '{word} is taken for an input file.'
    cause: Single quotes stand where double quotes or backticks should, or no shell reads the command, as in an IDE or a CMake setting. A name between @ signs is one that configure has not filled in.
    fix: Write $(command) or "$NAME" in a shell and $(shell command) in a makefile, or put the value itself there. For @NAME@, run autoreconf and configure again.
    explains: [source-file-missing, compiler-stray-word, shell-path-unexpanded, file-missing, gcc-unknown-option]
  - id: compiler-stray-word
    title: A stray word in the command is taken for an input file
    rank: general
    match:
      - '{cc: error:|++: error:|gfortran: error:|f951: Fatal Error:|cc1: fatal error:|cc1plus: fatal error:|f95: error:|.exe: error:|ld: cannot find|ld.exe: cannot find} {word~\w[\w+-]*(?:=[^\s:]*|:)?}: {No such file|linker input file not}'
      - '{error: no such file or directory:|#10236: File not found:} {word~\w[\w+-]*(?:=[^\s:]*|:)?}{~; |\n}'
    without: ['{~\w}-NOTFOUND']
    sample: 'gcc: error: O2: No such file or directory'
    detail: There is no file {word}.
    cause: An option has lost its hyphen or is parted from its value, -o is missing before the program's name, or a value or path with spaces lacks its quotes. Or a variable holds a word such as yes in place of flags, or a source is named without its suffix.
    fix: Find the word in the full command (make VERBOSE=1), and mend the option or variable that it comes from.
    explains: [source-file-missing, file-missing]

  - id: make-escaped-hash
    title: A generated source has a backslash before its directives
    match: ['error: stray {~(?:\\ )?}in program{~\n(?:\d+ \| )?}\#{~[a-z]}']
    sample: |-
      config.h:5:1: error: stray '\' in program
          5 | \#if !defined(CONFIG_H)
    cause: Most likely an older makefile writes this file. Since release 4.3, GNU make keeps the backslash before a hash sign inside a function call.
    fix: Take a newer release of the code, or use GNU make 4.2 or earlier. Otherwise remove those backslashes from the makefile. Then delete the file, so that it is written again.
    explains: [compile-error]
  - id: library-path-missing
    title: A library is not installed at the path that the link names
    rank: general
    match: ['{cc: error:|++: error:|gfortran: error:|f95: error:|.exe: error:|ld: cannot find|ld.exe: cannot find|error: no such file or directory:|#10236: File not found:} {file~(?:/|[a-z]:[\\/])\S*lib[^\s/]*\.(?:a|so[\d.]*|dylib)}{~: no such file|: linker input file not|\n}']
    sample: '/usr/bin/ld: cannot find /opt/solver/lib/libsolver.a: No such file or directory'
    detail: There is no file {file}.
    cause: Its package is not installed, or was installed without this file, such as the static library or the development files. Or it is in another folder or version now. If it is the project's own, its build failed earlier.
    fix: Install or reinstall the package with that library, or find where it is (lib64 in place of lib?), mend the path and configure again in an empty folder. For the project's own, mend the first error further up.
    explains: [source-file-missing, link-library-file, file-missing]
