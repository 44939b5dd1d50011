version: 1
family: Intel oneAPI
guides: [build-problems]
errors:
  - id: intel-unknown-option
    title: Intel's compiler ignored an option
    severity: warning
    match:
      - 'warning #10006: ignoring unknown option {flag}'
      - 'warning #10430: Unsupported command line options'
      - 'warning #10148: option {flag} not supported'
      - 'ignoring unknown option {flag~-\S+}'
      - '{warning #10159: invalid argument for option|warning #10353: option|warning #10156: ignoring option|warning #10157: ignoring option} {flag~[^\s;]+}'
      - 'remark #10148: option {flag} not supported'
      - 'warning #{10155|10158}: ignoring option {flag~[^\s;]+}'
    sample: 'ifx: command line warning #10006: ignoring unknown option ''-fallow-argument-mismatch'''
    detail: '{flag} had no effect.'
    cause: The option or its value is another compiler's, is newer than this release, or belongs to Intel's classic compilers only. With "argument required", its value is missing, as when a variable is empty.
    fix: Remove it. If you need its effect, use Intel's spelling, which the message may suggest, or a release that has it.
  - id: intel-old-option
    title: This Intel compiler no longer takes an option
    match:
      - 'command line error: option {flag}{~(?: \S+)?} is not supported'
      - unknown argument{~:?} {flag=-mkl|-openmp|-ipp|-tbb|-daal}{~;? }did you mean -q
      - unsupported argument {flag~source|extended|double|except} to option -ffp-model=
      - '{icx|icpx}: error: unknown argument: {flag=-prec-div|-no-prec|-prec-sqrt}'
      - '{icx|icpx}: error: language not recognized: MIC-AVX512'
      - 'option {flag} is not supported. Please use the replacement option'
      - 'unsupported argument h-{create|use|dir} to option {flag=-pc}'
    sample: 'icc: command line error: option ''-openmp'' is not supported. Please use the replacement option ''-qopenmp'''
    cause: Intel has renamed it, or only its classic compilers had it.
    fix: Use the spelling that the message gives, such as -qopenmp, or remove it. Where -fp-model source is refused, write -fp-model precise. icx and icpx lack the -pch options, so switch precompiled headers off.
    explains: [gcc-vendor-option, compiler-option-value, gcc-unknown-option, intel-llvm-unknown-option, compiler-option-malformed]
  - id: intel-two-hyphens
    title: An option has two hyphens where one belongs
    severity: warning
    match: ['ignoring unknown option -f{flag~[il]/\S+}']
    sample: 'ifort: command line warning #10006: ignoring unknown option ''-fI/opt/netcdf/include'''
    cause: Like GCC, the compiler reads two hyphens as -f, so the folder is not searched.
    fix: Write -I or -L with one hyphen.
    explains: [intel-unknown-option]
  - id: intel-options-clash
    title: Two options of Intel's compiler exclude each other
    match: ['command line error: {first} conflicts with {second}']
    sample: 'icc: command line error: ''-fminshared'' conflicts with ''-fPIC'''
    detail: '{first} does not go with {second}.'
    cause: 'One may be implied by another option: -fast is meant for whole programs, and does not suit -fPIC or a shared library.'
    fix: Leave one out. For a shared library, write -O3 in place of -fast.
  - id: intel-fast-math
    title: Intel's compiler assumes that there is no NaN or infinity
    severity: warning
    match: ['{explicit comparison with NaN|explicit comparison with infinity|comparison with NaN always evaluates to false|comparison with infinity always evaluates to false} in fast floating point mode']
    sample: 'a.cpp:9:7: warning: explicit comparison with NaN in fast floating point mode [-Wtautological-constant-compare]'
    cause: In this mode such tests may be optimised away. Older releases of icx and icpx do that by default, and newer ones with -fp-model=fast=2.
    fix: Add -fp-model=precise.
  - id: intel-deprecated-option
    title: Intel has deprecated an option or command
    severity: warning
    match:
      - 'option {flag} is deprecated and will be removed in a future release'
      - 'use of {flag=dpcpp} is deprecated'
    sample: 'icc: command line remark #10411: option ''-openmp'' is deprecated and will be removed in a future release. Please use the replacement option ''-qopenmp'''
    detail: '{flag} is deprecated.'
    cause: It still works, but later releases refuse it.
    fix: Use the replacement that the message names, such as -qopenmp for -openmp, -qmkl for -mkl, or icpx -fsycl for dpcpp. If it names none, take the option out of the build's flags.
  - id: intel-option-overridden
    title: One option of Intel's compiler overrides another
    severity: warning
    match:
      - 'warning #{10121|10120}: overriding'
      - 'warning #10182: disabling optimization'
      - 'use of {-g|a debug option} without any optimization-level option'
    sample: 'ifort: command line warning #10121: overriding ''-xHost'' with ''-xCORE-AVX2'''
    cause: Of two options of a kind the last one counts, and debugging options switch the default optimisation off. The build goes on.
    fix: Give each kind of option once, and name the optimisation level.
  - id: intel-unknown-suffix
    title: Intel's compiler does not take the file for a source
    severity: warning
    match:
      - 'warning #10145: no action performed for'
      - 'warning #10147: no action performed for'
      - 'warning #10161: unrecognized source type'
    sample: 'ifort: warning #10145: no action performed for file ''a.f08'''
    cause: It does not know the suffix, such as .f95, .f03 or .f08, the word is the value of an option that it has skipped or a piece of an unquoted path with spaces, or an object or library was given together with -c.
    fix: Name free-form Fortran files .f90, or write -free -Tf before the name. For a stray word, mend the option before it or quote the path.
  - id: intel-remark
    title: A remark of Intel's compiler is no error
    severity: info
    match:
      - 'remark #{8291|8290|11074|11076|10397|7712|5268|15009|25464}:'
      - 'warning #10237: -lcilkrts linked in dynamically'
      - 'warning: feupdateenv is not implemented and will always fail'
      - 'warning #{10315|10193}:'
    sample: 'remark #11074: Inlining inhibited by limit max-size'
    cause: It comments on style, optimisation or its own libraries, and the build goes on.
    fix: If the build failed, look for a line with error. -diag-disable with the number silences a remark.
  - id: intel-ipo-version
    title: Objects built with -ipo are from different Intel compilers
    match:
      - 'does not match compilers il version'
      - 'error #11034'
    sample: 'ipo: error #11034: il version for a.o (265739) does not match compiler''s il version (258839), please regenerate'
    cause: With -ipo or -fast, an object holds one release's internal code, which other releases cannot read.
    fix: Rebuild all objects and static libraries with one release, or without -ipo.
  - id: intel-ipo-unresolved
    title: A link with -ipo lacks a name
    rank: general
    match: ['{warning|error} #11021: unresolved {symbol}']
    sample: 'ipo: warning #11021: unresolved solve_'
    detail: '{symbol} was not found.'
    cause: Its library or object is not on the link line, or a static library of -ipo objects was made with ar in place of xiar.
    fix: Add the library, or make it with xiar. Building without -ipo gives the plain message of the linker.
  - id: intel-ipo-no-library
    title: A link with -ipo cannot open a library
    match: ['error #11018: Cannot open {file}']
    sample: 'ipo: error #11018: Cannot open mkl_core'
    detail: The first is {file}.
    cause: It is not installed, not on the library path, or has not been built. Names that begin with mkl are those of MKL, which is installed apart from the compiler. The unresolved names follow from that.
    fix: Install or load the library and add its folder to the library path. For one of the project's own, mend the earlier error.
    explains: [intel-ipo-unresolved]
  
  - id: intel-phi-offload
    title: The build offloads to the Xeon Phi, and this compiler cannot
    match: ['cannot find {-lioffload_target|-lioffload_host}', 'cannot find {~\S*}ofldbegin{~\w*}.o']
    sample: 'ld: cannot find -lioffload_target'
    cause: The code or its options turn on offload to Xeon Phi coprocessors, whose libraries this installation lacks.
    fix: Switch that offload off in the project's options, or add -qno-offload, and rebuild from clean.
    explains: [link-library-missing, source-file-missing, file-missing]
  - id: intel-ipo-failed
    title: Intel's optimisation across files has failed
    rank: general
    match: ['error #10014: problem during multi-file optimization']
    sample: 'ifort: error #10014: problem during multi-file optimization compilation (code 1)'
    cause: The step that -ipo or -fast adds to the link crashed, ran out of memory or temporary space, or met an error that stands above.
    fix: Build without -ipo and -fast.
  - id: intel-option-split
    title: The value of an Intel option is taken for a file
    match: ['{File not found:|no such file or directory:} {value~precise|strict|source|byterecl|big_endian|array64byte|realloc_lhs|noerror_limit}{~\s}']
    sample: 'ifx: error #10236: File not found:  ''byterecl'''
    detail: There is no file {value}.
    cause: Options such as -assume and -fp-model take their value as a second word. The build has dropped or moved the first word, as CMake and libtool do with repeated ones, or this compiler does not know it.
    fix: 'Write the option as one word, as in -fp-model=precise. In CMake, put SHELL: before the pair.'
    explains: [source-file-missing, compiler-stray-word]
  - id: intel-llvm-unknown-option
    title: Intel's LLVM-based compiler does not know an option
    match: ['{icx|icpx|dpcpp}: error: unknown argument{~:?} {flag=-q|-fp-|-ip|-no-|-diag-|-wd|-fimf-}']
    sample: 'icpx: error: unknown argument: ''-qopt-foo'''
    detail: It does not take {flag}.
    cause: The option is misspelt, or belongs to icc and icpc or to another release.
    fix: Remove it. icx -qnextgen-diag lists the classic options that are not supported.
    explains: [gcc-vendor-option]
  - id: intel-no-32-bit
    title: Intel's compiler no longer builds 32-bit programs
    match:
      - '{icx|icpx}: error: unsupported option -m32'
      - 'ifx: command line error: option -m32 not supported'
    sample: 'icx: error: unsupported option ''-m32'''
    cause: This release builds only for 64 bits.
    fix: Remove -m32, or use GCC.
    explains: [x86-option-on-arm, gcc-unknown-option]
  - id: intel-option-newer
    title: This Intel compiler is too old for an option
    match:
      - 'ignoring unknown option {flag~-q(?:openmp(?:-link)?|mkl(?:=\w+)?)}{~[\s;]}'
    without:
      - '{ifx|icx|icpx}: command line'
    sample: 'ifort: command line warning #10006: ignoring unknown option ''-qopenmp'''
    detail: '{flag} had no effect.'
    cause: -qopenmp came with release 15, and -qmkl with oneAPI 2021. The build goes on without the option.
    fix: Load a newer Intel compiler, or write the option without the q, as in -openmp or -mkl.
    explains: [intel-unknown-option, intel-value-without-option, source-file-missing, compiler-stray-word, link-blas, link-openmp, mkl-not-linked]
