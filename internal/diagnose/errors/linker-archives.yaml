version: 1
family: Linker and loader
guides: [build-problems]
errors:
  - id: archive-unreadable
    title: A static library is damaged, or too large for ar
    match: ['{ar|ranlib}: {~\S+\.a: (?:error reading \S+ )?}{file truncated|malformed archive|file format not recognized}']
    sample: '/usr/bin/ar: libsolver.a: File truncated'
    cause: An old ar cannot handle an archive over 4 GB, as debug builds make them. Otherwise an interrupted build, a full quota or two jobs that wrote it at once have damaged it, or it is no archive for this system.
    fix: Look at its size. Near 4 GB, load newer binutils, or build without -g or with shared libraries. Otherwise delete it, check your quota, and build again without -j.
    load: [binutils]
  - id: archive-options
    title: ar cannot read its command line
    match: ['{ar|gcc-ar}: {invalid option --|unrecognized option|two different operation options specified|no operation specified}']
    sample: 'ar: two different operation options specified'
    cause: Its first word must be the operation, such as rcs. That is missing or given twice, since some builds expect it in AR and others in ARFLAGS. Or the options are a compiler's, or those of another system's ar.
    fix: Look at the full command, and set AR and ARFLAGS so that it reads ar rcs libNAME.a and then the objects. Conda's compilers and some modules set AR.
  - id: archive-thin
    title: A thin static library is out of date
    match:
      - '{Cannot convert existing library|Cannot convert existing thin library} {~\S+} to {thin|normal} format'
      - error opening thin archive member
    sample: 'ar: Cannot convert existing library libsolver.a to thin format'
    cause: A thin archive holds only the paths of its objects. They have been moved or deleted, or an earlier build left an archive of the other kind.
    fix: Delete the library and build it again. One that is to be copied or installed must be made without ar's T.
    explains: [file-missing, source-file-missing]
  - id: archive-update
    title: ar ignores its u option
    severity: info
    match: ['u modifier ignored since D is the default']
    sample: 'ar: `u'' modifier ignored since `D'' is the default (see `U'')'
    cause: This ar records no times, so it replaces every object. The library is made as usual.
    fix: Ignore it. If the build fails, the reason is another message.

  - id: archive-no-plugin
    title: The archiver cannot handle link-time optimisation
    match: ['sorry - this program has been built without plugin support']
    sample: 'sorry - this program has been built without plugin support'
    cause: With -flto the build hands the compiler's plugin to ar, ranlib or nm, and these binutils take no plugins.
    fix: Switch link-time optimisation off in the project's options, or load newer binutils.
    load: [binutils]
