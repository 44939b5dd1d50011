version: 1
family: Linker and loader
guides: [build-problems]
errors:
  - id: link-no-linker
    title: The compiler cannot find the linker
    match:
      - 'fatal error: cannot find ld{~[\s.]}'
      - invalid linker name in argument
      - '{Executable ld doesnt exist|Executable ld.lld doesnt exist|Executable lld doesnt exist}'
      - 'no acceptable ld found in'
    sample: 'collect2: fatal error: cannot find ''ld'''
    cause: '-fuse-ld names a linker that is not installed, such as gold, lld or mold, or binutils are not on PATH.'
    fix: Take -fuse-ld out of LDFLAGS, or load the linker.
    load: [binutils]
  - id: link-unknown-option
    title: The linker does not know an option
    match:
      - '{~\b}{ld|ld.bfd|ld.gold|ld.lld}: {unrecognized option|unknown option:|error: unknown argument} {flag}'
      - 'ld: unrecognised emulation mode' # the rest of a compiler's -m option
      - '{ld|ld.gold}: {flag=-}: unknown option'
      - 'ld: -f may not be used without -shared'
      - '{ld|ld.bfd|ld.gold}: {unrecognised option|unknown options:|invalid option --|unrecognized -a option|bad -rpath option}'
      - 'ld: use the --help option for usage information'
      - 'ld.lld: error: unknown -z value'
      - 'unable to disambiguate: {flag=-}'
      - '{ld|ld.bfd}: invalid hex number'
      - 'mold: fatal: {unknown command line option|unknown -m argument}: {flag}'
    sample: '/usr/bin/ld: unrecognized option ''-Wl,-O1'''
    detail: The linker does not take {flag}.
    cause: A compiler's option has reached the linker, because the build calls ld directly, or the option is for another linker or a newer one.
    fix: Link with the compiler, and unset LD. Otherwise remove the option or load newer binutils.
  - id: link-static-shared
    title: A static link is mixed with shared libraries
    match:
      - attempted static link of dynamic object
      - cannot mix -static with dynamic object
      - dynamic STT_GNU_IFUNC symbol
    sample: '/usr/bin/ld: attempted static link of dynamic object `/usr/lib64/libz.so'''
    cause: The command has -static, which Cray's compiler wrappers may add by themselves.
    fix: Remove -static (set CRAYPE_LINK_TYPE=dynamic on a Cray), or install the static library and link its .a file.
    explains: [link-needs-pic]
  - id: libtool-tag
    title: libtool does not recognise the compiler
    match: ['unable to infer tagged configuration']
    sample: 'libtool: compile: unable to infer tagged configuration'
    cause: make calls another compiler than configure saw, as when CC is set only for make or a module has changed.
    fix: Run configure again with the compilers that you build with, as in ./configure CC=mpicc.
  - id: link-static-library-shared
    title: -static is given to the link of a shared library
    match: ['crtbeginT.o: {relocation R_|requires dynamic R_|error adding symbols|could not read symbols}']
    sample: '/usr/bin/ld: crtbeginT.o: relocation R_X86_64_32 against hidden symbol `__TMC_END__'' can not be used when making a shared object'
    cause: With -static the compiler takes crtbeginT.o, which cannot go into a shared library. The option comes from LDFLAGS, or from a Cray wrapper that links statically.
    fix: Remove -static (set CRAYPE_LINK_TYPE=dynamic on a Cray), or switch off shared libraries in the build.
    explains: [link-needs-pic]
  - id: link-rust-no-cc
    title: Rust finds no C compiler to link with
    match: ['linker cc not found']
    sample: 'error: linker `cc` not found'
    cause: rustc links by calling cc, and no program of that name is on PATH.
    fix: Build on a host that has a C compiler, or load one and check that which cc finds it.
    load: [gcc]
    explains: [file-missing]
  - id: link-partial
    title: A partial link is mixed with options for a whole one
    match: ['ld: -r and -{pie|shared} may not be used together']
    sample: '/usr/bin/ld: -r and -pie may not be used together'
    cause: -r only joins objects into one. With -Wl,-r the compiler does not know that, and adds its default -pie.
    fix: Give the compiler -r in place of -Wl,-r, and keep -pie and -shared out of that command.
  - id: link-other-target
    title: The linker is for another kind of processor than the compiler
    match: ['ld: unrecognised emulation mode: {mode=elf|aarch64|armelf}']
    sample: '/usr/bin/ld: unrecognised emulation mode: aarch64linux'
    detail: This linker cannot write {mode}.
    cause: A cross compiler has called the host's ld or the reverse, or the build passes -m for another processor.
    fix: Check which ld comes first on PATH; ld -V lists what it can write. Use the compiler's own binutils, or -fuse-ld=lld with Clang.
    explains: [link-unknown-option]
  - id: link-no-sysroot
    title: The system's linker is too old for --sysroot
    match: ['this linker was not configured to use sysroots']
    sample: '/usr/bin/ld: this linker was not configured to use sysroots'
    cause: Conda's Python passes -Wl,--sysroot=/ when it builds extensions, as do some compilers, and this ld was built without that option.
    fix: Load newer binutils or use Conda's compilers, or build with a Python from a module.
    load: [binutils]
  - id: link-no-input
    title: The linker was given no objects
    match: ['{ld|ld.bfd}: no input files']
    sample: 'ld: no input files'
    cause: The variable or wildcard that should list them is empty, or an option before them has taken the only one for its value.
    fix: Look at the full command (make VERBOSE=1), and mend the list of objects.
    explains: [compiler-no-input]
