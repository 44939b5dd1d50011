version: 1
family: Instruction sets
guides: [nas-node-types, job-problems]
errors:
  - id: x86-header-on-arm
    title: The code uses x86 intrinsics on another processor
    match:
      - '{immintrin.h|xmmintrin.h|emmintrin.h|x86intrin.h|smmintrin.h|pmmintrin.h|nmmintrin.h|cpuid.h}{@header-missing}'
      - This header is only meant to be used on x86
      - '{mmintrin.h|mm_malloc.h}{@header-missing}'
      - 'error: #error Please read comment above. Use -DNO_WARN_X86_INTRINSICS'
      - '{~/clang/[\d.]+/include/\w+}intrin.h{~:[\d:]+} error: {use of undeclared identifier __builtin_ia32_|invalid conversion between vector type}'
      - '{~\b(?:[a-z]mm|imm|x86|avx\w*)}intrin.h{@header-missing}'
      - 'cannot open source file {~(?:[a-z]mm|imm|x86)}intrin.h'
      - '{__builtin_cpu_supports|__builtin_cpu_init|__builtin_ia32_pause|__builtin_ia32_rdtsc} was not declared'
      - '{@unlinked} {__builtin_ia32_|__builtin_cpu_}'
      - 'error: {pragma or attribute target|target attribute}{~ ?\(?(?:avx|sse|fma|bmi)\S*} is {not valid|invalid}'
      - 'implicit declaration of function __builtin_ia32_{pause|rdtsc}'
      - '__attribute__((__target__({~ ?(?:avx|sse|fma|bmi)[^\n]*}is invalid'
      - 'hwcap {~(?:avx|sse|fma|bmi)\S*} is an invalid argument to builtin'
      - 'mmintrin.h included without enabling WMMX'
      - '/mmintrin.h:{~[\d:]+} error: {~[^\n]*}__builtin_arm_'
      - '{~\w+}intrin.h:{~[\d:]+} error: invalid {input|output} constraint'
    sample: 'simd.c:1:10: fatal error: immintrin.h: No such file or directory'
    cause: These headers work only in compilers that build for x86, and this one builds for another processor, such as Arm or POWER. A very old GCC lacks the newer ones too.
    fix: Switch off the SSE and AVX paths in the build's options, take a release that supports this processor, or port them with a library such as SIMDe. On x86, load a newer GCC.
    explains: [c-strict-errors, warnings-as-errors, header-missing, compiler-foreign-headers, name-undeclared, compile-error, intrinsic-undeclared, source-check-failed, assembler-other-isa]
    guides: [nas-gh200]
  - id: intrinsic-needs-target
    title: An intrinsic needs an instruction set that is not switched on
    match:
      - inlining failed in call to*target specific option mismatch
      - always_inline function*requires target feature
      - 'error: #error {~[\w./ -]*?}{instruction set not enabled|instructions not enabled}'
      - 'error: {~\S+} {needs target feature|needs isa option}'
      - ACLE function {~\S+} requires ISA extension
      - 'target specific option mismatch'
      - '{AVX|AVX512F|SSE|MMX} {vector return|vector argument|register return|register argument} {~(?:of type [^\n]*?)?}{without|with} {~\w+} {enabled changes the ABI|disabled}'
      - 'vector {return|argument} of type {~[^\n]*?}without {~\w+} enabled changes the ABI'
      - 'requires target feature {~\S+} but would be inlined'
      - '{instruction set not enabled|requires the SVE ISA extension|NEON support not enabled|SVE support not enabled|You must enable NEON instructions|NEON intrinsics not available with the soft-float ABI|AltiVec support not enabled|Use the -maltivec flag to enable|requires the -mvsx option|requires the -mcpu=power}'
      - 'error: {~[^\n]*}{cannot be used in a target without sve|is incompatible with the use of vector types}'
      - 'Cannot select: intrinsic %llvm.{x86|aarch64}'
      - 'error: #error {~[^\n]*?\b(?:avx|sse|ssse|fma)[\w.-]* [^\n]*?}{required|not enabled|must be enabled}'
      - 'error: #error {~[^\n]*?}{requires|must enable|compile with} {~(?:-m)?(?:avx|sse|ssse|fma)}'
      - 'inlining failed in call to always_inline {~[^\n]*?\b_mm(?:256|512)?_}'
      - 'error: __builtin_ia32_{~(?:crc32|aes|pclmul|pshufb|rdrand|pext|pdep)\w*} was not declared'
      - 'cannot be clobbered in asm for the current target'
      - 'error: {SSE2|SSE3|SSSE3|SSE4|AVX}{~[\w.-]* (?:or \w+ |support |instructions )?(?:is |are )?}{required|not enabled|must be enabled}{~[.!]?\n}'
      - 'requires the -mmma option'
      - '{SVE instruction support not enabled|ACLE intrinsics support not enabled|in AltiVec types is invalid without|in AltiVec types requires|Use -fzvector to enable}'
      - '{#error|#error directive:} {~[^\n]*?}{requires|require|needs|need} {~(?:at least |support for |a cpu with )?(?:avx|sse ?[34]|ssse3|fma|neon|sve)}'
      - 'configure: error: Could not compile a test program with {AVX|SSE|VSX|NEON|SVE}'
      - '{#error|# error} {~[^\n]*?}{requires|needs} SSE2'
      - 'error: {SSE2|SSSE3|SSE4|AVX|NEON}{~[\w.]*} is not supported by the target'
    sample: 'avxintrin.h:878:1: error: inlining failed in call to ''always_inline'' ''_mm256_load_ps'': target specific option mismatch'
    cause: The code uses vector instructions, such as SSE4, AVX or NEON, but no option enables them, so the compiler builds for a baseline CPU. -march=native does not either on a host that lacks them.
    fix: Add -march with the CPU of the compute nodes, or the single option, such as -mavx2, -mfma or on POWER -mvsx. If the CPU lacks those instructions, or is of another family, switch that code off in the build's options.
    advice: [cpu-targets]
    explains: [name-undeclared, compile-error, source-check-failed, compiler-crash, link-undefined, c-strict-errors, intrinsic-undeclared, configure-failed]
  - id: intrinsic-undeclared
    title: An intrinsic's header is not included, or the compiler is too old for it
    match:
      - 'error: {_mm_|__m128}{~\w*} {was not declared|does not name a type|undeclared}'
      - 'error: unknown type name {__m128i|__m128d|__m256i|__m256d}'
      - 'error: {__m256|__m256d|__m256i} {was not declared|does not name a type}'
      - '{undefined reference to|implicit declaration of function} _mm_'
      - 'error: {__rdtsc|__rdtscp|__cpuid|__cpuid_count|_xgetbv} was not declared'
      - '{implicit declaration of function|use of undeclared identifier|undefined reference to} {__rdtsc|__cpuid}'
      - 'use of undeclared identifier {_mm_|__m128}'
    sample: 'simd.cc:4:13: error: ''__m128i'' was not declared in this scope'
    cause: immintrin.h declares all that the compiler has. Code often includes it only on x86 and when an option such as -mavx2 is given. GCC before 4.9 hides the names without that option too.
    fix: Include immintrin.h (x86intrin.h for __rdtsc, cpuid.h for __cpuid), and add -march with the CPU of the compute nodes. If only a few names stay unknown, load a newer compiler. On Arm or POWER, switch that code off.
    advice: [cpu-targets]
    explains: [name-undeclared, compile-error, link-undefined, c-strict-errors]
  - id: compiler-too-old-for-isa
    title: The compiler is too old for an instruction set
    match:
      - 'attribute{~[ (]+(?:target\( ?|target(?:_clones?)? argument )?(?:avx|amx|sha|vaes|vpclmul|gfni|sm[34]|apx|evex|serialize|waitpkg|movdir|clwb|clflushopt|rdseed|adx|bmi|f16c|fma|prefer-vector)[^\n]*}is unknown'
      - '{unknown type name|error:} {__m512h|__m256h|__m128h|__m512bh|__m256bh}{~\W}'
      - unrecognized command{-| }line option {-mavx512fp16|-mavx512bf16|-mavxvnni|-mamx-}
      - 'error: {_mm256_|_mm512_}{~\w+} was not declared'
      - 'error: _mm_{~\w+} was not declared*{suggested alternative:|did you mean} _mm_' # so the header is there
      - '{error:|implicit declaration of function|undefined reference to} {_mm_loadu_si|_mm_storeu_si}{16|32|64}'
      - 'error: {unknown type name __m512|__m512i does not name a type|__m512d does not name a type|__m512 does not name a type}'
      - 'implicit declaration of function {_mm256_|_mm512_|_tile_}'
      - '{use of undeclared identifier|call to undeclared function|undefined reference to} {_mm256_|_mm512_}'
      - '{implicit declaration of function|undefined reference to} {~v(?:ld|st)1q?_\w+}_x{~[234]}'
      - '{~v(?:ld|st)1q?_\w+_x[234]} was not declared'
      - '{arm_sve.h|arm_bf16.h|arm_fp16.h|arm_sme.h}{@header-missing}'
      - '{_Float16|__bf16} is not supported on this target'
      - 'there are no arguments to {_mm256_|_mm512_}'
      - 'identifier {_mm256_|_mm512_}{~\w+} is undefined'
      - 'unrecognized command{-| }line option -mavx{~\S+} did you mean -m{avx|sse}'
      - 'invalid cpu {~\S+} for __attribute__'
      - 'bad value {~\S+} for target({~\s?}{arch|tune}='
      - 'attribute{~[ (]}target({~\s?}arch={~[^\n]*}is unknown'
      - '{parameter to builtin not valid:|error: invalid cpu name for builtin|error: invalid cpu feature string for builtin}'
      - 'unknown register name {%zmm|zmm|%tmm}'
      - 'error: __builtin_{riscv_|aarch64_|ppc_}{~\w+} was not declared'
      - 'Cannot find {~(?:avx|sse|arm|ibm)[\w. -]*} compiler flag'
    sample: 'kernel.c:12:1: error: attribute ''avx512fp16'' argument ''target'' is unknown'
    cause: The code uses vector instructions or intrinsics, or names a CPU in a target attribute, that came after this compiler. AVX512-BF16 needs GCC 10, AMX and AVX-VNNI need GCC 11, and AVX512-FP16 needs GCC 12. A name is also unknown where immintrin.h is not included, or with an old GCC where -march lacks its instructions. Only compilers for Arm have the arm_ headers.
    fix: Load a newer compiler, or switch off those kernels in the build's options. If it is recent, include immintrin.h and add -march.
    load: [gcc]
    explains: [name-undeclared, compile-error, x86-option-unknown, c-strict-errors, warnings-as-errors, header-missing, link-undefined, assembler-other-isa, intrinsic-undeclared, cmake-dependency-missing]
  - id: objects-of-other-isa
    title: Objects or libraries are for another kind of processor
    match:
      - '{file in wrong format|Relocations in generic ELF|wrong ELF class|is incompatible with i386:x86-64 output}'
      - '{is incompatible with elf|is incompatible with aarch64|architecture of input file|ELF file data encoding not}'
      - '{~\.(?:o|a|so)\)?}: incompatible target'
      - '{which is not the architecture being linked|but attempting to link with file built for|mach-o file, but is an incompatible architecture|mach-o, but wrong architecture|missing required architecture}'
      - 'found architecture {~\S+} required architecture'
      - '{is for architecture|cputype (}{~[^\n]*}does not match previous archive members cputype'
      - '{is incompatible with|incompatible with} {i386 output|powerpc:common|armelf|elf_x86_64|elf_i386}'
      - '{file class ELFCLASS|compiled for a big endian system and target is little|compiled for a little endian system and target is big|uses VFP register arguments|Possible cause: architecture word width mismatch|ELF file machine does not match}'
      - 'Possible cause: cant load {~[^\n]*}-bit .so on a'
      - 'Unable to recognise the {format|architecture} of the input file {~\S+\.(?:so|o|a)\b}'
      - 'incompatible file type: {~\S+} is expected but got'
      - 'is not a valid Win32 application'
      - 'incompatible architecture (have'
    sample: '/usr/bin/ld: solver.o: error adding symbols: file in wrong format'
    cause: Files built for x86-64 and Arm, or for 32 and 64 bits, are mixed. The usual ways are a build folder that two kinds of host share, and a prebuilt library or Python package for the other kind.
    fix: Check both sides with file. Install the library or package for this processor, keep one build folder and one installation for each instruction set, and rebuild from clean.
    advice: [front-ends]
    explains: [link-library-missing, link-undefined, loader-library-missing, link-not-an-object]
    guides: [nas-gh200]
  - id: library-of-other-isa
    title: The linker found the library only for another kind of processor
    match:
      - 'skipping incompatible*when searching for {~\S+\s[^\n]*}cannot find'
      - 'skipping incompatible file*mold: fatal: library not found'
      - '时跳过不兼容的*cannot find'
    without: ['when searching for {-lm|-lc|-lpthread|-ldl|-lrt|-lutil}$']
    sample: |-
      /usr/bin/ld: skipping incompatible /opt/lib/libsolver.a when searching for -lsolver
      /usr/bin/ld: cannot find -lsolver
    cause: The file that it skipped is for another instruction set, or for 32 bits in a 64-bit link or the reverse.
    fix: Check it with file or objdump -f. Point -L at the build for this machine, often in lib64, or rebuild the library here.
    advice: [front-ends]
    explains: [link-library-missing, link-skipped-library]
    guides: [nas-gh200]
  - id: source-other-isa
    title: The code does not support this kind of processor
    match:
      - 'error: {~(?:#error )?}{Unsupported|Unknown|Unrecognized} {~(?:cpu |target |processor |host )?}architecture{~[.!]*\n}'
      - 'error: #error {~[^\n]*?}{architecture is not supported|architecture not supported|Unsupported CPU|Unsupported processor|architecture was not detected as supported}'
      - 'error: {~#error [^\n]*?}{non-x86|only supports x86|only supported on x86|only works on x86|x86 only|x86-64 only|x86_64 only|requires x86|requires an x86|only for x86|only available on x86}'
      - 'error: sys/io.h{@header-missing}'
      - 'has no member named {gregs|__mxcsr|__control_word|__status_word}'
      - 'no member named {gregs|__mxcsr|__control_word} in'
      - 'error: __NR_{~(?:open|fork|stat|lstat|pipe|dup2|poll|select|access|unlink|mkdir|readlink|getdents|epoll_wait|arch_prctl)} {undeclared|was not declared}'
      - '#error {~[^\n]*?}{requires|require|needs|need} {~(?:at least )?sse2?\b}'
      - '#error {~[^\n]*?}{Unsupported|Unknown|Unrecognized|Unrecognised|not supported on this|not implemented for this|Unable to determine|Cannot determine|Could not determine|Could not detect} {~(?:the )?(?:cpu |target |processor |host |machine |hardware )?}{~(?:architecture|endian|byte order|(?:arch|cpu|processor)(?: type| family)?[.!]*\n)}'
      - '#error {~[^\n]*?}{port to your|ported to this|port this to your|define for your|for your} {architecture|CPU|processor}'
      - '#error {~[^\n]*?}{Intel Architecture|x86} {~[^\n]*?}{CPU|processor} required'
      - '{from a non-arm target|from a non-x86 target|from a non-aarch64 target}'
    without:
      - '#error {~[^\n]*}{CUDA|GPU|sm_}'
    sample: 'timer.h:40:2: error: #error "Unsupported architecture"'
    cause: It has a branch for each instruction set that it knows, and none for the one that this compiler builds for, such as aarch64 or ppc64le.
    fix: Take a newer release, switch off its x86 code or select a generic version in the build's options, or build on x86-64.
    explains: [source-check-failed, compile-error, header-missing, header-too-new, name-undeclared, intrinsic-needs-target]
