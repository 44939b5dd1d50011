version: 1
family: Linker and loader
guides: [build-problems]
errors:
  - id: link-apple-sdk
    title: The linker cannot find Apple's SDK
    match:
      - 'library not found for -l{System|crt1}'
      - 'library not found for -l{m|c|pthread|dl}{~\s}'
      - 'ld: library {System|m} not found'
    sample: 'ld: library not found for -lSystem'
    cause: The command line tools are missing or out of date, or the compiler, often gfortran, was built for another release of macOS.
    fix: Run xcode-select --install, and update the compiler. Or set SDKROOT to what xcrun --show-sdk-path prints, and add its usr/lib with -L.
    explains: [link-library-missing]
  - id: link-apple-new
    title: The linker of Xcode 15 does not take this build
    match:
      - 'ld: unknown options: -commons'
      - 'ld: Assertion failed: {~[^\n]*}function findAtom'
    sample: 'ld: unknown options: -commons'
    cause: Xcode 15 brought a new linker, whose first releases lack -commons and fail on some objects from GCC.
    fix: Add -Wl,-ld_classic to LDFLAGS, or update Xcode, GCC and the package.
    explains: [link-unknown-option, linker-crash]

  - id: link-apple-classic
    title: This linker takes -ld_classic for a library
    match: ['{@library-missing} -ld_classic', 'library d_classic not found']
    sample: 'ld: library not found for -ld_classic'
    cause: That option came with the linker of Xcode 15. An older one, such as Conda's, reads it as -l with a name.
    fix: Take the option out of LDFLAGS or the MPI wrapper's flags, or leave the Conda environment so that Xcode's linker is used.
    explains: [link-library-missing]
  - id: link-apple-no-library
    title: The build names a library that macOS does not have
    match: ['library not found for -lrt{~\s}', 'ld: library rt not found']
    sample: 'ld: library not found for -lrt'
    cause: librt exists on Linux only.
    fix: Take -lrt out of the Makefile.
    explains: [link-library-missing]
  - id: link-apple-target
    title: Objects were built for a newer macOS than the link asks for
    severity: warning
    match: ['was built for newer {macOS|OSX} version']
    sample: 'ld: warning: dylib (/opt/lib/libgfortran.dylib) was built for newer macOS version (12.0) than being linked (10.13)'
    cause: The compilers or libraries have different deployment targets. The link goes on.
    fix: Set MACOSX_DEPLOYMENT_TARGET to the newer version, or ignore it if the program runs only here.
  - id: link-apple-static
    title: macOS cannot link a program statically
    match: ['library not found for -lcrt0', 'ld: library crt0.o not found']
    sample: 'ld: library not found for -lcrt0.o'
    cause: The command has -static, and Apple ships no static C library.
    fix: Take -static out of the Makefile or LDFLAGS.
    explains: [link-library-missing]
  - id: link-apple-old
    title: The linker is too old for this macOS SDK
    match: ['unsupported tapi file type']
    sample: 'ld: unsupported tapi file type ''!tapi-tbd'' in YAML file ''/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/lib/libSystem.tbd'''
    cause: An older ld, usually Conda's, comes before Apple's on PATH and cannot read the SDK's library files.
    fix: Leave the Conda environment or update its ld64 and tapi, or point SDKROOT at an older SDK.
