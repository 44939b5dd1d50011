version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: warnings-as-errors
    title: A warning is treated as an error
    match:
      - warnings being treated as errors
      - 'error: *{[-Werror=|[-Werror,|[-Werror]}'
      - error{~[^\n]*}[-Werror
      - ', line {~\d+}: error: variable {~\S+} was {set but never used|declared but never referenced}'
      - 'error: #warning'
      - '[-Werror={~[\w+=-]+}]$'
    sample: 'cc1plus: all warnings being treated as errors'
    cause: The build uses -Werror, and this compiler warns about more than the one that the authors use.
    fix: Remove -Werror, or add -Wno-error after it. That does not undo a -Werror=NAME in the flags, which needs -Wno-error=NAME.
  - id: compiler-killed
    title: The compiler or linker ran out of memory
    match:
      - '{fatal error: Killed signal|Killed signal terminated program|internal compiler error: Killed|internal compiler error: Died|virtual memory exhausted|cc1plus: out of memory|LLVM ERROR: out of memory}'
      - '{ld terminated with signal 9|died due to signal 9|unable to execute command: Killed}'
      - '{Fatal compilation error: Out of memory|catastrophic error: out of memory|f951: out of memory|cc1: out of memory}'
      - 'Fatal error in {~\S+} terminated by kill signal'
      - '-Fatal-{~\S+} TERMINATED by signal 9'
      - '{lto1|as|collect2}: out of memory allocating'
      - 'Internal error: Killed (program'
      - '{ld|ld.bfd|ld.gold}:{~[^\n]*}: memory exhausted'
      - '^Killed (program {cc1|f951|as|lto1}'
      - 'out of memory allocating {~\d+} bytes after a total of'
      - '{Killed(程序|Killed (程序|Killed (program cc1|Killed (programa cc1|Killed (programme cc1|Killed (Programm cc1|Signal Killed hat Programm|le signal Killed a terminé|la señal Killed terminó}'
      - 'frontend command failed with exit code 137'
      - '^Killed{~\n}ninja: build stopped'
      - '{cc1plus|cc1|f951}.exe: out of memory'
    sample: 'g++: fatal error: Killed signal terminated program cc1plus'
    cause: The system ended it. Parallel jobs each need memory, and both a batch job and a login node limit what one user may take.
    fix: Build with fewer jobs, such as make -j 4 and never a bare -j, or build in a batch job that asks for more memory. A link needs less without -g and -flto.
    explains: [compiler-crash, assembler-too-old, assembler-refuses, assembler-input-cut, assembler-other-isa]

  - id: gcc-variable-tracking
    title: GCC gave up on exact debugging information for a large function
    severity: info
    match: ['variable tracking size limit exceeded']
    sample: "note: variable tracking size limit exceeded with '-fvar-tracking-assignments', retrying without"
    cause: With -g and optimisation, following the variables of a very large function takes too long. The program is correct, and only the compile is slow.
    fix: Ignore it, or build that file with -fno-var-tracking-assignments or without -g.
  - id: compiler-terminated
    title: The compiler was stopped from outside
    match: ['{Terminated signal terminated program|internal compiler error: Terminated}']
    sample: 'g++: fatal error: Terminated signal terminated program cc1plus'
    cause: It got SIGTERM. A login node's watchdog sends that for too much memory or CPU time, and the scheduler when a job is cancelled or reaches its time limit.
    fix: Build with fewer jobs, such as make -j 4, inside a batch job with enough time and memory.
    explains: [compiler-crash, assembler-too-old]
  - id: compiler-crash
    title: The compiler itself has crashed
    match:
      - '{internal compiler error|frontend command failed due to signal|died due to signal 11|-Internal compiler error}'
      - '{): internal error|: internal error: assertion failed|Internal error: assertion failed at|PLEASE submit a bug report to|Please submit a full bug report|died with status 0xC0000005|error #10106: Fatal error in|error #10105:}'
      - ', line {~\d+}: internal error'
      - Segmentation fault (core dumped) {ifort|icc|icpc|ifx|icx|icpx|gfortran|nvfortran|nvc++} -
      - 'error #10273: Fatal error in'
      - 'The compiler has encountered an unexpected problem'
      - '{frontend command failed with exit code 139|frontend command failed with exit code 134|unable to execute command: Segmentation fault|unable to execute command: Aborted}'
      - 'fatal error: error in backend: {Cannot select|Do not know how to|Broken }'
      - 'Error in {~\S*/}{cc1|cc1plus|f951|lto1|cicc|ptxas|pgf901|pgf902|fort1|fort2|nvcpfe|mcpcom|fortcom|xfortcom}{~(?:-llvm)?}: {double free|free():|malloc():|corrupted|munmap_chunk}'
      - '#{~\d+ 0x[\da-f]+ [^\n]*}/xfortcom+0x'
      - '{~(?:-fatal-\S+|\b(?:nvc\+*|nvfortran|pg\w+|fort\d\w*|cpp\d|nvcpfe|llc|opt)\S*) }TERMINATED by signal 11'
      - '^TERMINATED by signal 11'
    sample: 'a.f90:12:0: internal compiler error: Segmentation fault'
    cause: This is a fault in the compiler, even if the code that provokes it is wrong too.
    fix: Try another release of the compiler, or lower the optimisation for that file. Send the help desk the file and the command.
    explains: [segmentation-fault, assembler-input-cut, heap-corrupted]

  - id: compiler-bus-error
    title: The compiler lost a file or its memory while it ran
    match: ['internal compiler error: Bus error']
    sample: 'g++: internal compiler error: Bus error signal terminated program cc1plus'
    cause: A bus error usually comes from the node, when a disk or its memory is full, or a network file system drops a file that the compiler has mapped. A fault in the compiler is rarer.
    fix: Check df for the build folder and TMPDIR, and your quota. Build again with fewer jobs, on a local disk. If the same file always fails, try another release of the compiler.
    explains: [compiler-crash, bus-error]
  - id: header-missing
    title: A header file is not on the include path
    match:
      - 'fatal error: {header~(?:[^am\s]|a[^c]|ac[^_]|m[^i]|mi[^n]|min[^i])\S*}{: No such file or directory| file not found}'
      - '{cannot open source file|Cant find include file|Unable to open include file:|Cannot open include file|Cant open included file|Cannot open included file} {header}'
      - 'error: {header~(?:[^am\s]|a[^c]|ac[^_]|m[^i]|mi[^n]|min[^i])\S*\.(?:h|hpp|hh|hxx|cuh|inc)}: No such file or directory'
      - '{~(?:fatal error: |致命错误： ?)}{header~[\w./+-]+\.h\w*}{: 没有那个文件或目录|：没有那个文件或目录|: Aucun fichier ou dossier|: No existe el archivo|: No existe el fichero}'
      - '#error: cant find include file: {header}'
      - '^{header~[\w./+-]+\.(?:h|hpp|hh|hxx|cuh)}: No such file or directory$'
      - '^Fatal Error: {header~\S+\.(?:f03|fi|fh|fpp)}: No such file or directory'
      - 'fatal error: {header~[\w./+-]+\.(?:h|hpp|hh|hxx|cuh)}: No such{~(?: fi?l?e?)?}$'
      - '{~\.f(?:90)?:\d+:\d+: }Fatal Error: {header~\S+\.(?:f03|fi|fh)}: No such file'
      - 'error: could not open source file {header}'
      - 'Error: {header~\S*(?:fftw3[\w-]*\.f(?:03)?|\.inc|\.fi|\.fh)}: No such file'
    sample: 'main.c:2:10: fatal error: fftw3.h: No such file or directory'
    detail: The compiler cannot find {header}.
    cause: Its library is not loaded or installed, is a version without this header, or is not named in the command. If it is the project's own, a Git submodule was not fetched, or the step that generates it has not run.
    fix: Load the library's module, or install its development files, in the version that the code asks for, and add -I with its include folder; module show tells the path. For the project's own, run git submodule update --init --recursive, mend any earlier error, and try make without -j.
    load: ['{header}']
    explains: [compile-error, file-missing]
    caused_by: [path-value]
  - id: compile-error
    title: The compiler found an error in the source
    rank: general
    match:
      - '{file~\S+\.(?:c|cc|cpp|cxx|cu|h|hpp|cuh|hh)}{~[:(][\d:]+\)?:} error{:| #}'
      - '{file~\S+\.(?:c|cc|cpp|cxx|cu|h|hpp|cuh|hh)}, line {~\d+}: error:'
      - '{~\.(?:f|for|f77|f90|f95|f03|f08|cuf|inc)[:.]\d+[:.][\d-]+:}**{~\n(?:fatal )?}Error: {~[^\n]*}'
      - '{NVFORTRAN-S-|PGF90-S-|NVC++-S-}'
      - '{~\.f(?:90)?\(\d+\):} error #'
      - 'Error: {~[^\n]*} {at|near} (1)'
      - '{~\.(?:tcc|hxx|inl|ipp|c\+\+)[:(][\d:]+\)?:} error:'
      - 'ftn-{~\d+ \w+}: ERROR {~[^\n]*}File ='
      - '{~/include/c\+\+/\S+:\d+:\d+:} error:'
    sample: 'solver.cpp:41:7: error: expected '';'' before ''}'' token'
    cause: This is the first error that the compiler reports, and it is none of the known faults of set-up. Later errors often only follow from it.
    fix: Mend the source at that line. If the code builds elsewhere, use the compiler release, library versions and language standard that it asks for, or take a newer release of it.
  - id: compiler-limit-signal
    title: The compiler was stopped by a limit of the shell
    match: ['{internal compiler error|fatal error}: {CPU time limit exceeded|File size limit exceeded}']
    sample: 'g++: internal compiler error: CPU time limit exceeded (program cc1plus)'
    cause: It is no fault in the compiler. Login nodes often limit the CPU time of a process, and sometimes the size of a file.
    fix: See ulimit -a, and build inside a batch job.
    explains: [compiler-crash, cpu-time-limit, file-too-large]
  - id: compiler-gave-up
    title: The compiler stopped after errors
    rank: follows
    match:
      - 'compilation aborted for {~\S+} (code'
      - 'catastrophic error: Too many errors, exiting'
      - 'error: command {~\S*(?:gcc|g\+\+|cc|c\+\+|clang|gfortran|icc|icpc)[\d.-]*} failed with exit'
    sample: 'compilation aborted for solver.f90 (code 1)'
    cause: This line only says that compiling failed.
    fix: Paste the first line with error above it.
  - id: gcov-mismatch
    title: Coverage data is from another build or compiler
    severity: warning
    match:
      - 'profiling{~[^\n]*}.gcda:{~ ?}{overwriting an existing profile data|Merge mismatch|Version mismatch}'
      - '{.gcno|.gcda}:version {~\S+} prefer'
      - '.gcda:stamp mismatch with'
    sample: 'a.gcno:version ''A93*'', prefer ''408*'''
    cause: The .gcda files are left from an earlier build, or gcov is of another release than gcc.
    fix: Delete the .gcda files, and use the gcov that comes with the compiler.
