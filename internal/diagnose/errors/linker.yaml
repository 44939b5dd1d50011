version: 1
family: Linker and loader
guides: [build-problems]
errors:
  - id: link-needs-pic
    title: Objects were built without -fPIC
    match:
      - recompile with -fPI{C|E}
      - can not be used when making a {shared object|PIE object}
      - '{can not be used when making a shared|cannot be used against local symbol|read-only segment has dynamic relocations|which may bind externally can not be used|requires dynamic R_X86_64_|requires unsupported dynamic reloc|relocations remain against allocatable but non-writable}'
      - 'relocation R_X86_64_{32|32S|TPOFF32} against'
      - 'relocation R_{~\w+ against [^\n]*}which may bind externally'
      - '.a: {could not read symbols|error adding symbols}: Bad value'
      - 'final link failed: nonrepresentable section on output'
      - 'illegal text-relocation'
      - 'relocation R_{~\w+} against {~[^\n]*?}can not be used'
    sample: '/usr/bin/ld: .libs/startall_f08.o: relocation R_X86_64_32S against `.rodata'' can not be used when making a shared object; recompile with -fPIC'
    cause: The object or static library that the message names is not position-independent. configure scripts often fail to recognise nvfortran, and pass it no PIC flag.
    fix: 'Rebuild it with -fPIC in a clean tree: FCFLAGS=-fPIC and CFLAGS=-fPIC for configure, CMAKE_POSITION_INDEPENDENT_CODE=ON for CMake, -Xcompiler -fPIC for nvcc. If the message speaks of a PIE object, linking with -no-pie is enough.'
    guides: [parallel-hdf5#what-goes-wrong]
    explains: [link-text-relocation]
  - id: link-static-data
    title: The program's static data exceeds 2 GB
    match:
      - relocation truncated to fit
      - failed to convert GOTPCREL relocation
      - relocation R_{~\w+} out of range
      - '{relocation overflow: reference to|relocation overflow in|PC-relative offset overflow in}'
      - additional relocation overflows omitted
      - '{32-bit RIP relative reference out of range|32-bit RIP-relative reference out of range}'
      - 'relocation R_{~\w+} against {~\S+} out of range'
    sample: 'main.f90:(.text+0x2d): relocation truncated to fit: R_X86_64_PC32 against symbol `big_'' defined in COMMON section'
    cause: Arrays of fixed size, common blocks or embedded GPU code do not fit the default memory model. In a huge program, the code itself may be what overflows.
    fix: Allocate large arrays at run time, or compile everything with -mcmodel=medium (large on Arm; with Intel's compilers, add -shared-intel). For GPU code, build for fewer targets, or with SYCL link with -flink-huge-device-code.
  - id: link-old-binutils
    title: The linker is too old for these objects
    match:
      - '{unable to initialize decompress status for section|unrecognized relocation|unknown type [0x13] section|unsupported reloc 42|unsupported reloc 41}'
      - '{unknown relocation type 42|unknown relocation (42)|invalid relocation type 42|is compressed with zstd, but BFD is not built with zstd|unable to initialize commpress status}'
      - '{unknown|unsupported} {~[^\n]*}section .relr.dyn'
    sample: '/usr/bin/ld: libfoo.a(a.o): unable to initialize decompress status for section .debug_info'
    cause: The objects were made by a newer compiler or assembler than the tools that link them. A Conda environment brings a linker of its own.
    fix: Load newer binutils and check that their ld comes first on PATH, or rebuild the objects with the toolchain that links them.
    load: [binutils]
    explains: [link-not-an-object, library-of-other-isa, link-startup-files, link-needs-pic]
  - id: link-failed
    title: The link failed
    rank: follows
    match:
      - '{ld returned 1 exit status|linker command failed with exit code|lto-wrapper failed}'
      - '{final link failed|child process exit status 1: /usr/bin/ld}'
    sample: 'collect2: error: ld returned 1 exit status'
    cause: This line only sums up. The linker's own message stands above it.
    fix: Paste the lines before it too.
  - id: link-not-an-object
    title: The linker was given something that is no object or library
    match:
      - '{ld|ld.bfd|ld.gold}:{~[^\n]*?}file format not recognized'
      - 'file not recognized: {file format not recognized|file truncated}'
      - '{ld|ld.bfd|ld.gold|ld.lld}: error: {~[^\n]*}{: unknown file type|: file is empty|: not an object or archive|: file too short}'
      - 'error adding symbols: {malformed archive|file truncated}'
      - '{file format not recognized; treating as linker script|error adding symbols: file format not recognized|is neither ET_REL nor LLVM bitcode|in archive is not an object}'
      - '{ld|ld.bfd|ld.gold}: {~[^\n]*}{: file too short|: file truncated|: invalid string offset|: bad ELF section header|: malformed archive|: section header table goes past the end}'
      - '{error adding symbols: no more archived files|cannot use executable file}'
      - 'archive member {~\S+} not a mach-o file'
      - 'mold: fatal: {~\S+} {unknown file type|e_shoff or e_shnum corrupted}'
      - 'unknown linker script token'
      - 'ld.gold: error: {~\S+}.o:1:1: invalid character'
    sample: '/usr/bin/ld: a.o: file not recognized: file truncated'
    cause: The file is empty or cut short, as after an interrupted build, a full quota or a parallel make that still writes it; is a source, a folder or a Git LFS pointer; or is from another system or compiler. Objects that Clang or icx made with -flto are bitcode, which GNU ld cannot read by itself.
    fix: See what it is with file. If it is an object, rebuild from clean with one job, without -flto or linked by the same compiler with that option too. For a pointer, run git lfs pull. Otherwise mend the variable that puts it into the link command (make VERBOSE=1).
    explains: [loader-file-damaged]
  - id: link-folder
    title: A folder stands on the link line
    match:
      - '{ld|ld.bfd|ld.gold}:{~[^\n]*?}read: Is a directory'
      - '{file not recognized|pread failed}: Is a directory'
      - '{ld|ld.bfd|ld.gold|ld.lld}: error: {~[^\n]*}: Is a directory'
      - '{ld|ld.bfd}: cannot find {~\S+} Is a directory'
      - '{ld|ld.bfd}: cannot find {~\S+} file format not recognized'
      - 'mold: fatal: {~\S+} mmap failed: No such device'
    sample: '/usr/bin/ld: error: /lib: read: Is a directory'
    cause: It has lost its -L, through a stray space or an empty variable, or a variable that should name libraries names their folder.
    fix: Find it in the full link command (make VERBOSE=1), and mend the variable that it comes from.
    explains: [link-not-an-object, loader-file-damaged]
  - id: link-archive-index
    title: A static library has no index that the linker can read
    match:
      - 'archive has no {index|table of contents}'
      - 'built for archive which is not the architecture'
    sample: '/usr/bin/ld: ./libo.a: error adding symbols: archive has no index; run ranlib to add one'
    cause: It was packed without one, or by an ar that cannot read its objects, as with link-time optimisation or GNU's ar on macOS. Apple's linker says the same of an archive for another processor.
    fix: Run ranlib on it. With -flto, pack it with gcc-ar. On macOS, rebuild it with Apple's ar and ranlib first on PATH.
    explains: [objects-of-other-isa, link-undefined]
  - id: link-old-dwarf
    title: The linker cannot read the objects' debug information
    severity: warning
    match: ['Dwarf Error: {found dwarf version|invalid or unhandled FORM value|can''t find .debug_ranges}']
    sample: '/usr/bin/ld: Dwarf Error: found dwarf version ''5'', this reader only handles version 2, 3 and 4 information.'
    cause: The compiler writes a newer DWARF than this linker reads. The linker reads it only to name the source line of another message, which is the real fault.
    fix: Look for the other message, such as an undefined reference. Newer binutils or -gdwarf-4 silence this one.
    load: [binutils]
  - id: link-lto
    title: Link-time optimisation meets tools from another compiler
    match:
      - '{plugin needed to handle lto object|generated with LTO version|generated with GCC compiler older than}'
      - 'LLVMgold.so: {error loading plugin|cannot open shared object|could not load plugin}'
      - '(Producer: LLVM{~\S+} Reader: LLVM'
      - '{LTO_tags out of range|lto1: fatal error: bytecode stream|Invalid summary version|lto1: internal compiler error: in lto_|lto1: internal compiler error: compressed stream|LLVM gold plugin has failed to create LTO module|could not parse bitcode object file}'
      - 'liblto_plugin.so: {error loading plugin|cannot open shared object}'
      - '{~\(?}Producer: {~(?:apple_|intel\.)\S+} Reader:'
      - 'not claimed by the LTO plugin'
    sample: 'lto1: fatal error: bytecode stream in file ''a.o'' generated with LTO version 8.1 instead of the expected 11.2'
    cause: Objects built with -flto hold one compiler release's internal code. Only that release, and an ar and linker with its plug-in, can read them.
    fix: Rebuild everything with one compiler, or switch it off with -fno-lto. With GCC, pack archives with gcc-ar; with Clang, link with -fuse-ld=lld.
    explains: [loader-library-missing, link-undefined, compiler-crash, linker-crash]
  - id: link-executable-stack
    title: The linker warns of an executable stack
    severity: warning
    match: ['{missing .note.GNU-stack section implies executable stack|requires executable stack (because}']
    sample: '/usr/bin/ld: warning: a.o: missing .note.GNU-stack section implies executable stack'
    cause: binutils 2.39 and later say this for assembly without that section, and for Fortran that passes an internal procedure as an argument. The link goes on.
    fix: If the build fails, look for another message. For assembly, link with -Wl,-z,noexecstack.
  - id: link-static-glibc
    title: A static program still needs the shared C library
    severity: warning
    match: ['in statically linked applications requires at runtime the shared libraries']
    sample: 'a.c:(.text+0x1): warning: Using ''getaddrinfo'' in statically linked applications requires at runtime the shared libraries from the glibc version used for linking'
    cause: Look-ups of hosts and users, and dlopen, load parts of glibc as the program runs. The link goes on.
    fix: Link without -static, or run the program only on the system release that it was built on.

  - id: link-half-static
    title: Static and shared parts of the C library are mixed
    match:
      - 'libpthread.a({~[^\n]*(?:\n[^\n]*)??}undefined reference to {__libc_setup_tls|_dl_pagesize|_dl_cpuclock_offset|_dl_stack_flags|_dl_init_static_tls}'
      - 'undefined reference to symbol __tls_get_addr@'
    sample: "libpthread.a(nptl-init.o): undefined reference to `__libc_setup_tls'"
    cause: One system library is linked statically and the C library is not, or the reverse. Usually -Wl,-Bstatic is still in force when the compiler adds its own libraries, or libpthread.a is named by its path.
    fix: Put -Wl,-Bdynamic after the libraries that are to be static, and write -pthread for the archive. Or make the whole link static with -static.
    explains: [link-archive-dependency, link-maths, link-dso-missing]
  
  - id: libtool-static-dependency
    title: libtool cannot put a static library into a shared one
    severity: warning
    match: ['This system {cannot|can not} link to static lib archive']
    sample: '*** Warning: This system cannot link to static lib archive libsolver.la.'
    cause: A shared library is being built, and one that it needs exists only as a static archive. libtool leaves that out, so its symbols will be undefined.
    fix: Build the other library with --enable-shared, or this one with --disable-shared.
  - id: link-version-script
    title: A version script names a symbol that is not defined
    match: ['version script assignment of {~[^\n]*} failed: symbol not defined']
    sample: 'ld.lld: error: version script assignment of ''global'' to symbol ''f'' failed: symbol not defined'
    cause: Recent releases of lld refuse this, while GNU ld lets it pass.
    fix: Add -Wl,--undefined-version to LDFLAGS.
  - id: link-hidden-symbol
    title: A symbol is hidden from the library that needs it, or is missing
    match:
      - '{hidden|protected|internal} symbol {symbol} {~[^\n]*?}{is referenced by DSO|isnt defined}'
      - undefined {hidden|protected} symbol{~:?} {symbol}
    sample: '/usr/bin/ld: app: hidden symbol `__cpu_model'' in /usr/lib/gcc/libgcc.a(cpuinfo.o) is referenced by DSO'
    detail: The symbol is {symbol}.
    cause: A shared library was linked without something that it needs, often with ld or gcc in place of g++, or the symbol's own object was built with hidden visibility or is missing.
    fix: Link that library again with the compiler of its language and all that it depends on, from clean.
    explains: [link-needs-pic]
  - id: linker-crash
    title: The linker itself has failed
    rank: general
    match:
      - '{ld|ld.bfd|ld.gold}: internal error'
      - BFD {~[^\n]*}{internal error, aborting|assertion fail}
      - ld terminated with signal {11|6}
      - --add-needed is not supported but is required
      - '{ld|ld.bfd|ld.gold|ld.lld}: {~[^\n]*}Assertion failed'
    sample: '/usr/bin/ld.gold: internal error in add_output_section_to_load, at output.cc:4153'
    cause: This is a fault or a limit of the linker, often an old one, or gold, that meets objects from newer tools. A damaged object does the same.
    fix: Load newer binutils, or choose another linker, as with -fuse-ld=bfd. Rebuild from clean.
    load: [binutils]
  - id: link-file-system
    title: The file system refuses how the linker writes its output
    match: ['ld.gold: fatal error: {file}: {Unknown error 524|Operation not supported}']
    sample: 'ld.gold: fatal error: ./libsolver.so: Unknown error 524'
    cause: gold reserves the space for its output with fallocate, which some parallel file systems do not support.
    fix: Build on a local disk, or link with -fuse-ld=bfd.
  - id: link-output-cut
    title: The linker could not write its output
    match:
      - ld terminated with signal {7|25}{~\b}
      - 'final link failed: {File truncated|Input/output error|File too large}'
    sample: 'collect2: fatal error: ld terminated with signal 7 [Bus error], core dumped'
    cause: Most often the disk, the quota or the temporary folder is full. Otherwise an input was cut short or changed during the link.
    fix: Check df and your quota for the build folder and TMPDIR, then rebuild from clean.
    explains: [bus-error]
  - id: link-tls-mismatch
    title: A variable is thread-local in one object and not in another
    match: ['{mismatches non-TLS reference|mismatches non-TLS definition|TLS attribute mismatch}']
    sample: '/usr/bin/ld: errno: TLS definition in /lib64/libc.so.6 section .tbss mismatches non-TLS reference in a.o'
    cause: Old C code declares extern int errno itself. For other names, two builds of one library meet in the link, such as a bundled and an installed one, or only some of the files were compiled with OpenMP or with the threadprivate declaration.
    fix: Include errno.h in place of that declaration. Otherwise keep one copy of the library that the two files in the message belong to, or rebuild everything from clean with the same OpenMP option.
    explains: [link-needs-pic]
  - id: link-size-changed
    title: A common block or variable has different sizes in two objects
    severity: warning
    match:
      - 'warning: size of symbol {symbol} changed from'
      - 'warning: alignment {~\d+} of {~(?:normal |common )?}symbol {symbol} in {~\S+} is smaller than'
    sample: '/usr/bin/ld: warning: size of symbol `grid_'' changed from 400 in a.o to 800 in b.o'
    detail: The name is {symbol}.
    cause: The files declare it differently, or were compiled with other compilers, options or versions of a header. Alignment alone is mostly harmless.
    fix: Declare it in one place, and rebuild everything from clean.
  - id: link-discarded-section
    title: Objects from different compilers or options do not fit together
    match: ['{defined in discarded section|relocation refers to a symbol in a discarded section|relocation refers to a discarded section}']
    sample: '`.text._ZN1A1fEv'' referenced in section `.rodata'' of a.o: defined in discarded section `.text._ZN1A1fEv[_ZN1A1fEv]'' of a.o'
    cause: The linker keeps one copy of each inline function or template, and another object refers to a part of the copy that was dropped. Stale objects, mixed compilers, or a fault of the compiler or an old linker do this.
    fix: Rebuild everything from clean with one compiler and recent binutils, and try without -flto.
  - id: link-version-node
    title: A versioned symbol has no version script
    match: ['version node not found for symbol']
    sample: '/usr/bin/ld: libsolver.so: version node not found for symbol init@SOLVER_1.0'
    cause: Objects that name symbol versions, often from a static library, go into a shared library whose link does not define those versions.
    fix: Link that library's shared variant, or pass its script with -Wl,--version-script.
    explains: [link-needs-pic]
  - id: link-text-relocation
    title: An object without -fPIC goes into position-independent output
    severity: warning
    match:
      - 'warning: relocation {against|in} {~(?:\S+ in )?}{read-only|readonly} section'
      - 'warning: creating {DT_TEXTREL|a DT_TEXTREL} in'
    sample: '/usr/bin/ld: warning: creating DT_TEXTREL in a PIE'
    cause: Its code has to be patched as it is loaded, and the link fails where that is not possible.
    fix: Rebuild the object or static library with -fPIC, or link a program with -no-pie.
  - id: link-old-properties
    title: The linker is older than the notes in a library
    severity: warning
    match: ['unsupported GNU_PROPERTY_TYPE']
    sample: '/usr/bin/ld: warning: libgcc_s.so.1: unsupported GNU_PROPERTY_TYPE (5) type: 0xc0010001'
    cause: The library was made with newer binutils, often Conda's. This linker skips the note and goes on.
    fix: If the build fails, look for another message. Newer binutils silence this one.
    load: [binutils]
  - id: link-debug-overflow
    title: The debug information is too large
    match: ['(.debug_{~\w+\+0x[\da-f]+\): }relocation {truncated to fit|R_X86_64_32 out of range}']
    sample: 'a.o:(.debug_info+0x6): relocation truncated to fit: R_X86_64_32 against `.debug_str'''
    cause: Its offsets have 32 bits, so one section of it cannot exceed 4 GB. -mcmodel does not change that.
    fix: Compile with -g1 or -gsplit-dwarf, or without -g, or divide the program into shared libraries.
    explains: [link-static-data]
  - id: link-power-toc
    title: A call on POWER cannot reach a function in another module
    match: ['lacks nop, cant restore toc']
    without: ['recompile with -fPIC']
    sample: 'a.o: call to `init'' lacks nop, can''t restore toc; (plt call stub)'
    cause: The object was built without -fPIC or is assembly without a nop after the call, or a function that it took for local is undefined or in a shared library.
    fix: Rebuild it with -fPIC, and check that the function's object is linked. For assembly, take a newer release or switch it off.
