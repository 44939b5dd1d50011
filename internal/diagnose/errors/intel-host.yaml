version: 1
family: Intel oneAPI
guides: [build-problems]
errors:
  - id: intel-classic-gone
    title: Intel's classic compiler is not loaded, or is no longer shipped
    match: ['{@no-command name~\b(?:icc|icpc|ifort)}']
    sample: 'mpiicc: line 557: icc: command not found'
    detail: '{name} is not on PATH.'
    cause: 'No Intel compiler is loaded in this shell, or the release is too new: oneAPI dropped icc and icpc in 2024 and ifort in 2025, although the wrappers mpiicc, mpiicpc and mpiifort still call them.'
    fix: Load the Intel compilers and use icx, icpx and ifx, or for MPI mpiicx, mpiicpx and mpiifx. For the classic ones, load an older release.
    advice: [classic-intel]
    guides: [lrz-stack]
    explains: [cmake-no-compiler]
  - id: intel-dpcpp-missing
    title: Intel's dpcpp is not on PATH
    match: ['{@no-command ~\bdpcpp}']
    sample: 'make: dpcpp: No such file or directory'
    cause: The oneAPI compiler is not loaded. dpcpp is also a deprecated name, which an installation may lack.
    fix: Load the Intel compilers, and write icpx -fsycl in its place.
    load: [intel]
    guides: [lrz-sycl]
    explains: [cmake-no-compiler]
  - id: intel-classic-deprecated
    title: Intel's classic compiler is deprecated
    severity: warning
    match:
      - 'remark #{10441|10448}'
      - '{Compiler Classic (ICC) is deprecated|Compiler Classic (ifort) is now deprecated}'
    sample: 'icc: remark #10441: The Intel(R) C++ Compiler Classic (ICC) is deprecated and will be removed from product release in the second half of 2023.'
    cause: The build still works, but later releases have only the LLVM-based compilers.
    fix: Move to icx, icpx and ifx. -diag-disable with the remark's number silences it.
  - id: intel-link-runtime
    title: Intel's runtime libraries are missing, or older than the code
    match:
      - '{@undefined} {symbol=_intel_fast_|__intel_|__svml_|for_write_|for_alloc|for_dealloc|for_stop|for_check_|for_concat|for_cpystr|__libm_|for_set_reentrancy|for_open|for_close|for_read_|for_rtl_|for_inquire|for_trim|for_len_trim|for_emit_diagnostic|for_adjustl|for_rewind|for_cpstr|for_array_copy|for_realloc_lhs}'
      - 'warning: {symbol=libimf.so|libsvml.so|libirng.so|libintlc.so|libifcore|libifport.so} needed by'
      - '{@unlinked} {symbol=for__|__for_ieee_}'
    sample: 'main.o: undefined reference to `_intel_fast_memcpy'''
    detail: '{symbol} belongs to Intel''s runtime.'
    cause: An object or library was built with an Intel compiler, and is linked or loaded without that compiler's libraries, or with those of an older release.
    fix: Link with the Intel compiler of that language, in the same release or a later one (ifx needs -nofor-main if the main program is in C), or rebuild the library with your compiler. If it fails as it starts, load that compiler's module, and see with ldd whether an older copy, such as Conda's, comes first. If the linker says that one is needed but not found, add its folder to LD_LIBRARY_PATH, or name it with -Wl,-rpath-link.
    load: [intel]
    explains: [link-indirect, link-hidden-symbol, link-library-missing]
  - id: intel-runtime-folder
    title: The folder of Intel's runtime libraries is not on the link path
    match: ['{@library-missing} {library~-l(?:ifcore\w*|ifport|imf|svml|irc(?:_s)?|intlc|irng|ipgo|decimal)}{~[:\s]}']
    sample: 'ld: cannot find -limf'
    detail: '{library} comes with Intel''s compilers.'
    cause: If one of them links, it is called without its environment, or its installation is incomplete or has been moved. If another compiler links, the flags come from a library or MPI that was built with Intel's.
    fix: Load Intel's compiler module or source setvars.sh, and link with that compiler. If that is not enough, find libimf.a in its installation and add the folder with -L or to LIBRARY_PATH, or install the runtime package.
    load: [intel]
    explains: [link-compiler-library-missing, link-library-missing]
  - id: intel-licence
    title: The compiler found no licence
    match:
      - '{could not checkout FLEXlm license|A license for Comp-|FLEXnet Licensing error|LICENSE MANAGER PROBLEM}'
      - 'Product support for your {~\S+} license has expired'
      - '{A license for CComp|A license for FComp|A license for (Comp-|error #10052}'
      - 'license for {~\S*}Comp{~\S*} {is not available|could not be obtained|has expired}'
      - 'Failed to enable trusted storage check for licensing'
    sample: 'ifort: error #10052: could not checkout FLEXlm license'
    cause: The licence server cannot be reached from this node, all its seats are taken, the licence has expired or is tied to another machine, or INTEL_LICENSE_FILE does not name it, as when a build tool clears the environment.
    fix: Load the compiler's module, set INTEL_LICENSE_FILE in the build's own environment, and try again later on a login node. Tell the help desk if it has expired. The oneAPI compilers and the HPC SDK need no licence.
  - id: intel-gcc-headers
    title: Intel's compiler does not suit the GCC that it found
    match:
      - '{error #10417|Problem setting up the Intel(R) Compiler compilation environment|C++ header location not resolved}'
      - '): catastrophic error: cannot open source file {limits.h|stddef.h|stdarg.h|bits/c++config.h|iostream|cstdlib|cstddef|cstdio|cmath|vector|algorithm|type_traits|cxxabi.h}{~\s}'
      - 'error #10001: could not find directory in which'
      - 'error #10037: could not find {ld|gcc|g++}'
      - 'Requires install path setting gathered from'
      - 'error #10036: unable to run {ld|gcc|g++}'
      - 'catastrophic error: cannot open source file {~\S+\n}#include <{~(?:c(?:std\w+|math|string)|iostream|vector|string|algorithm|memory)}>'
    sample: 'icpx: error: C++ header location not resolved with installed C++ dependencies'
    cause: Intel's compilers use the headers, libraries and linker of the g++ on PATH, and found none that they can use.
    fix: Load a GCC module beside the Intel one, or install g++, and check that it is on PATH. icx and icpx also take its folder as --gcc-toolchain=DIR.
    load: [gcc]
  - id: intel-old-for-gcc
    title: Intel's classic compiler cannot read the headers of this GCC
    match:
      - '/c++/{~\d[\d.]*/\S+\(\d+\)}: error'
      - 'include/g++/{~\S+\(\d+\)}: error'
      - '{/usr/include/|/bits/}{~\S+\(\d+\)}: error{~(?: #\d+)?}: {identifier _Float|attribute __malloc__|invalid combination of type specifiers}**compilation aborted for'
      - '{icc |icpc }{...}**identifier _Float{~\d+x?} is undefined'
      - 'identifier {__builtin_addressof|__builtin_is_constant_evaluated|__is_assignable|__integer_pack|__builtin_launder|__is_same} is undefined'
      - 'error #1292: attribute __malloc__'
      - '/usr/include/{~\S+\(\d+\)}: error{~(?: #\d+)?}: {identifier _Float|invalid argument to attribute __mode__}'
      - '/bits/{mathcalls|floatn|floatn-common}.h({~\d+}): error**compilation aborted for'
    without: ['{nvcc|.cu.o|.cudafe}', 'compilation of {~\S+}.cu']
    with: ['{icpc|icc |icc:|compilation aborted for|): error #}', 'from {~\S+\(\d+\)[,:]}']
    sample: '/usr/include/c++/13/bits/move.h(57): error #2651: attribute does not apply to any entity'
    cause: icc and icpc use the C++ library of the g++ on PATH and the system's C headers, and those are newer than they are. With the headers of GCC 4, it is the library that is too old for the code.
    fix: Load a newer Intel compiler, best icpx, or a GCC beside them that is a little older than they are. In place of GCC 4, load a newer one.
    explains: [nvcc-host-headers, host-headers-unreadable, name-undeclared]
  - id: intel-headers-in-gcc
    title: Another compiler has found Intel's headers
    match:
      - 'is for use {with only|only with} the Intel {compilers|C++ compilers}'
      - '{/compilers_and_libraries|/composer_xe|/oneapi/compiler/}{~\S*/compiler/include/(?:complex|math\.h|tgmath\.h|limits\.h|float\.h|stdint\.h|stddef\.h|atomic|valarray):\d+}**{~/c\+\+/\S+:\d+:\d+: (?:error|note: declared private)}'
      - '{/compilers_and_libraries|/composer_xe}{~\S*/compiler/include/\S+:\d+:\d+:} error:'
    sample: 'error: #error "This Intel <math.h> is for use with only the Intel compilers!"'
    cause: Intel's module puts the compiler's own math.h, complex and other headers on CPATH, where GCC finds them before its own and the system's.
    fix: Unload Intel's module or take its compiler/include folder out of CPATH, or build with Intel's compiler.
    explains: [source-check-failed, compile-error, name-undeclared, cxx-stricter]
  - id: intel-setvars-missing
    title: oneAPI's set-up script is not at that path
    match:
      - '{setvars.sh|compilervars.sh|mklvars.sh|mpivars.sh|oneapi-vars.sh|/env/vars.sh|psxevars.sh}: {No such file|not found}'
      - No env scripts found
    sample: 'job.sh: line 6: /opt/intel/oneapi/setvars.sh: No such file or directory'
    cause: The path is that of another machine or release. Clusters mostly install oneAPI elsewhere, and set it up with modules.
    fix: Load the site's Intel modules in place of that line.
    load: [intel]
    explains: [shell-no-file]
  - id: intel-mpi-runtime-only
    title: This mpirun is the stub that came with Intel's compiler
    match: ['/mpirt/bin/{~\S*}mpivars.sh: No such file']
    sample: '/opt/intel/composer_xe/mpirt/bin/intel64/mpirun: line 96: /opt/intel/composer_xe/mpirt/bin/intel64/mpivars.sh: No such file or directory'
    cause: Old releases put the mpirt folder on PATH for coarrays, and it is no whole MPI.
    fix: Load your MPI after the compiler, so that its mpirun comes first; which mpirun shows it.
    explains: [intel-setvars-missing]
  - id: intel-setvars-twice
    title: setvars.sh has run before, and did nothing
    severity: warning
    match: ['setvars.sh has already been run']
    sample: ':: WARNING: setvars.sh has already been run. Skipping re-execution.'
    cause: SETVARS_COMPLETED is set, perhaps from the shell that submitted the job. The script then returns an error, which ends a script under set -e.
    fix: Source it once only, or give it --force.
  - id: intel-setvars-strict
    title: oneAPI's set-up script fails under set -u
    match: ['{setvars.sh|/vars.sh|oneapi-vars.sh|compilervars.sh|mpivars.sh|mklvars.sh}: line {~\d+: \S+} unbound variable']
    sample: '/opt/intel/oneapi/compiler/latest/env/vars.sh: line 236: OCL_ICD_FILENAMES: unbound variable'
    cause: It reads variables that may be unset, which your script forbids.
    fix: Put set +u before the line that sources it, and set -u after.
    explains: [shell-unset-variable]
  - id: intel-locale
    title: Intel's compiler cannot use this locale
    match: ['could not set locale*to allow processing of multibyte characters']
    sample: 'Catastrophic error: could not set locale "" to allow processing of multibyte characters'
    cause: LANG or an LC_ variable names a locale that this host lacks. ssh often brings it along from your own computer.
    fix: Set LC_ALL=C before building.
  - id: intel-array-temporary
    title: An argument is copied for a call
    severity: warning
    match:
      - 'forrtl: warning (406)'
      - 'An array temporary was created for argument'
    sample: 'forrtl: warning (406): fort: (1): In call to FOO, an array temporary was created for argument #1'
    cause: The array section is not contiguous, and -check all or -fcheck=all reports each copy. The result is right.
    fix: Silence it with -check noarg_temp_created (-fcheck=no-array-temps with gfortran), or pass a contiguous array.
  - id: tbb-old-interface
    title: The code is written for TBB before oneTBB
    match:
      - 'tbb/{tbb_stddef.h|task_scheduler_init.h|atomic.h|tbb_thread.h|pipeline.h|tbb_machine.h}{@header-missing}'
      - 'error: {tbb::task|tbb::task_scheduler_init} has not been declared'
      - '{task_scheduler_init|atomic} is not a member of tbb'
      - 'pstl/parallel_backend_tbb.h:{~[\d:]+} error:'
    sample: 'main.cpp:1:10: fatal error: tbb/task_scheduler_init.h: No such file or directory'
    cause: oneTBB 2021 removed these parts. The parallel algorithms of GCC 9 and 10 use them too.
    fix: Load TBB 2020, or use a newer release of the code, or GCC 11 or later.
    explains: [header-missing, oneapi-part-missing]
  - id: tbb-not-linked
    title: TBB is not linked
    match: ['{@unlinked} {tbb::detail::r1::|tbb::internal::|tbb::interface}']
    sample: 'main.o: undefined reference to `tbb::detail::r1::execution_slot(tbb::detail::d1::execution_data const*)'''
    cause: GCC's parallel algorithms use TBB whenever its headers are there. The library is not on the link line, or is of another major release than the headers.
    fix: Add -ltbb after the objects, from the same installation as the headers.
  - id: ifx-memory-sanitizer
    title: ifx's check for unset variables has stopped the program
    match: ['MemorySanitizer: use-of-uninitialized-value']
    with: ['{MAIN__|.f90:|for_rtl|ifx |fast_mem_ops.c}']
    sample: |-
      ==1234==WARNING: MemorySanitizer: use-of-uninitialized-value
          #0 0x4a1b2c in MAIN__ main.f90:3:1
    cause: -check uninit switches on MemorySanitizer, and so does -check all in some ifx releases. It also reports values set by libraries that were built without it, such as MPI or Intel's own runtime.
    fix: Unless the trace points at a variable of yours, leave out -check uninit, or build with -check all,nouninit.
    guides: [job-problems]
  - id: ifx-loopopt
    title: configure took an internal option of Intel's compiler for a library
    match: ['cannot find -loopopt']
    sample: '/usr/bin/ld: cannot find -loopopt=1'
    cause: Older Autoconf reads the verbose output of ifx, and takes -loopopt for -l with a name.
    fix: Make configure again with autoreconf from Autoconf 2.70 or later, or remove -loopopt from FCLIBS and FLIBS.
    explains: [link-library-missing]
  - id: intel-gcc-too-old
    title: The GCC behind the compiler, or the C++ standard, is too old
    match: ['namespace std has no member {~(?:class )?}{name~unique_ptr|shared_ptr|make_shared|unordered_map|optional|nullopt|variant|string_view|filesystem|span|make_unique|clamp|byte|defaultfloat|hexfloat|put_time|to_string|sto[idfl]\b|move\b|forward\b|is_trivially_\w+|\w*_sequence|\w+_v\b|(?:enable_if|decay|conditional|void|invoke_result|remove_\w+|max_align)_t|invoke|apply|gcd|exclusive_scan|initializer_list}']
    sample: 'a.cpp(30): error: namespace "std" has no member "make_unique"'
    cause: 'Intel''s compilers, like NVIDIA''s, have no C++ library of their own and use that of a GCC, by default the system''s old one. Otherwise the build selects too early a standard, or an #include is missing.'
    fix: Load a newer GCC module beside the compiler, and add -std=c++17. For that, nvcc must be from CUDA 11 or later.
    advice: [newer-gcc]
    explains: [cxx-library-too-old, name-undeclared]
  - id: intel-compiler-part-missing
    title: Intel's compiler cannot find one of its own parts
    match:
      - 'error #10408'
      - 'error #10037: could not find {~\S*}{fortcom|mcpcom|fpp|xfortcom}'
      - 'icx-lto.so: {error loading plugin|cannot open shared object}'
    sample: 'ifort: error #10037: could not find ''fortcom'''
    cause: The installation is incomplete, or the compiler is called without its environment.
    fix: Load its whole module, or source setvars.sh, which also puts its lib folder on LD_LIBRARY_PATH. Otherwise install it again, or tell the help desk if a site module does this.
    load: [intel]
    explains: [loader-library-missing, loader-compiler-library]
  - id: intel-setvars-usage
    title: Intel's set-up script was called in the wrong way
    match:
      - 'Incorrect usage: this script must be sourced'
      - 'Accepted values: ia32, intel64'
      - 'ERROR: Unknown {option|switch}**{compilervars|iccvars|ifortvars}.{sh|csh} <arch>'
      - 'ERROR: architecture is not defined'
      - 'no support for sourcing from'
    sample: ':: ERROR: Incorrect usage: this script must be sourced.'
    cause: It must be sourced, by a shell such as bash, and the older compilervars.sh and mklvars.sh need the architecture as an argument, which sh does not pass on.
    fix: In bash, write source setvars.sh, or source compilervars.sh intel64, with the full path.
  - id: intel-runtime-relink
    title: One of Intel's runtime libraries is loaded before the C library is ready
    match: ['Relink {~\S*}{library=libimf.so|libirc.so|libsvml.so|libintlc.so} with {~\S+} for IFUNC symbol']
    sample: 'app: Relink `/opt/intel/oneapi/compiler/2024.2/lib/libimf.so'' with `/lib64/libm.so.6'' for IFUNC symbol `cosf'''
    detail: The library is {library}.
    cause: In some oneAPI releases it does not name the system library that it needs. System commands such as tar and ar crash too, when LD_LIBRARY_PATH leads them to a library that was built with Intel's compiler.
    fix: Use another oneAPI release, and run system commands without those modules. An administrator can add the library that the message names with patchelf --add-needed.
    explains: [segmentation-fault]
  - id: intel-archiver-gone
    title: Intel's xiar or xild is not on PATH
    match: ['{name~\b(?:xiar|xild)}: {command not found|not found|No such file or directory}']
    sample: 'make: xiar: No such file or directory'
    detail: There is no {name}.
    cause: It belongs to Intel's classic compilers, which are not loaded or which this oneAPI no longer has.
    fix: Load the Intel compilers, or set AR=ar and link with the compiler. Objects that icx or ifx made with -ipo need llvm-ar.
    explains: [shell-command-not-found]
  - id: intel-xeon-phi
    title: The build is for a Xeon Phi card, whose software is not installed
    match:
      - '{proper MPSS installation|offload error: cannot offload to MIC|offload error: cannot find offload entry|offload error: cannot start process on the device}'
      - '{~\*}MIC{~\*} cannot open source file'
      - 'x86_64-k1om-linux-{~\w+}: {No such file|not found|command not found}'
      - 'could not find {~\S*}x86_64-k1om-linux-'
    sample: 'icpc: warning #10362: Environment configuration problem encountered.  Please check for proper MPSS installation and environment setup.'
    cause: -mmic and offload directives build for the Knights Corner coprocessor, which needs Intel's MPSS stack and the card.
    fix: Switch offload off in the build's options, or remove -mmic and add -qno-offload (-no-offload before release 15). Otherwise build and run on a host that has MPSS.
    explains: [header-missing, file-missing, system-headers-missing, intel-gcc-headers]
  - id: intel-old-for-glibc
    title: Intel's classic compiler is too old for the system's C library
    match:
      - 'identifier _LIB_VERSION_TYPE is undefined'
    sample: '/opt/intel/include/math.h(1230): error: identifier "_LIB_VERSION_TYPE" is undefined'
    cause: Its own math.h uses a type that glibc 2.27 has removed.
    fix: Load a newer Intel compiler, or add -D__PURE_INTEL_C99_HEADERS__.
    explains: [name-undeclared, compile-error]
