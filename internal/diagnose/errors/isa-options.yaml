version: 1
family: Instruction sets
guides: [nas-node-types, job-problems]
errors:
  - id: x86-option-on-arm
    title: An x86 option was given to a compiler for another processor
    match:
      - '{unrecognized command-line option|unrecognized command line option|unsupported option|Unknown switch:} {flag=-m64|-m32|-msse|-mssse|-mavx|-mfma|-mfpmath|-mpopcnt|-mf16c|-mmmx|-maes|-mcx16|-mpclmul|-mbmi|-mlzcnt|-mno-sse|-mno-avx|-mrdrnd|-mxsave|-masm=intel}'
      - 'aarch64{~\S*}: error: {@unknown-option} {flag=-m}'
      - unsupported option {flag=-m} for target {aarch64|arm64}
      - 'unsupported option {flag=-m} for target {powerpc|ppc64|riscv}'
      - 'unknown FP unit sse'
      - 'this compiler does not support X86'
    with:
      - '{aarch64|arm64|armv7|armv8|arm-linux|gnueabi|ppc64|powerpc|power8|power9|riscv|s390x|neoverse|graviton|gh200|jetson|raspberry|a64fx}'
      - 'option {-m64|-m32|-msse|-msse2|-mmmx|-mfpmath=sse}{~[\s;]}'
      - 'Unknown switch: -m'
      - 'unknown FP unit sse'
      - 'this compiler does not support X86'
    sample: 'aarch64-linux-gnu-gcc: error: unrecognized command-line option ''-m64'''
    detail: This compiler does not take {flag}.
    cause: The build adds it without looking at the processor, and this compiler builds for Arm (aarch64) or another instruction set.
    fix: Drop -m64, -msse and -mavx options on aarch64, and the last two on POWER. Use -mcpu=native there. Code that uses x86 intrinsics also needs a release with support for this processor, or a header such as sse2neon; else build it on x86.
    explains: [sdk-unknown-switch, cpu-mismatch, x86-option-unknown, compiler-too-old-for-isa, gcc-cpu-name]
    guides: [nas-gh200]
  - id: march-on-power
    title: Compilers for POWER have no -march
    match:
      - unrecognized command{~.}line option -march={~\S+}
      - unsupported option -march={~\S*} for target {powerpc|ppc64}
    sample: 'gcc: error: unrecognized command line option ''-march=native''; did you mean ''-mcpu=native''?'
    cause: The flag was written for x86-64, and this compiler builds for POWER (ppc64le).
    fix: Write -mcpu in place of -march, and leave out flags such as -mavx2.
    explains: [gcc-unknown-option, x86-option-on-arm]
  - id: x86-option-unknown
    title: The compiler is too old for an x86 option, or is not for x86
    match:
      - '{@unknown-option} {flag=-m64|-m32|-msse|-mssse|-mavx|-mfma|-mfpmath|-mpopcnt|-mf16c|-mmmx|-maes|-mcx16|-mpclmul|-mbmi|-mlzcnt|-mno-sse|-mno-avx|-mrdrnd|-mxsave|-masm=intel}'
      - '{@unknown-option} {flag=-msha|-madx|-mrdseed|-mmovbe|-mvaes|-mvpclmul|-mgfni|-mprefer-vector-width|-mno-fma|-mcrc32|-mrtm|-mwaitpkg|-mclflushopt|-mclwb|-mprfchw|-mno-red-zone|-minline-all-stringops}'
      - '{@unknown-option} {flag=-m3dnow|-mxop|-mabm|-mtbm|-mstackrealign|-malign-double|-mieee-fp|-mno-mmx|-mno-80387|-mfxsr|-msahf|-mpreferred-stack-boundary|-mincoming-stack-boundary}'
    sample: 'cc1: error: unrecognized command line option "-mavx2"'
    detail: This compiler does not know {flag}.
    cause: Either it is older than those instructions (AVX2 needs GCC 4.7, and AVX-512 GCC 4.9 or later), or it builds for another processor, such as Arm or POWER.
    fix: Run gcc -dumpmachine. If it prints x86_64, load a newer compiler. Otherwise drop the option, and use -mcpu=native.
    advice: [newer-gcc]
  - id: x86-cpu-on-arm
    title: An x86 CPU was named to a compiler for Arm or another processor
    match:
      - '{unknown value|unknown cpu} {cpu~(?:x86|core|nocona|nehalem|westmere|\w+bridge|haswell|broadwell|\w+lake|\w+rapids|znver|knl|k8|opteron|pentium|i\d86)\S*} for -m{arch|tune|cpu}'
      - '{unrecognized -march target:|unrecognized argument in option -mtune=|unrecognized argument in option -march=}{~ ?}{cpu=x86|core|nocona|nehalem|haswell|broadwell|skylake|znver}'
      - ISA string must begin with rv32
      - 'unsupported argument {cpu~(?:x86|core|nocona|nehalem|westmere|\w+bridge|haswell|broadwell|\w+lake|\w+rapids|znver|knl|k8|opteron|pentium|i\d86)[\w.-]*} to option {-march=|-mtune=|-mcpu=|march=|mtune=|mcpu=}'
      - 'compiler does not support -m{arch|tune|cpu}={cpu~(?:x86|core|nocona|nehalem|westmere|\w+bridge|haswell|broadwell|\w+lake|\w+rapids|znver|knl|k8|opteron|pentium|i\d86)[\w.-]*}'
      - 'invalid arch name {cpu~(?:x86|core|nocona|nehalem|westmere|\w+bridge|haswell|broadwell|\w+lake|\w+rapids|znver|knl|k8|opteron|pentium|i\d86)[\w.-]*}, string must begin'
    sample: 'cc1plus: error: unknown value ''core-avx2'' for ''-march'''
    detail: '{cpu} is an x86 name.'
    cause: The build's options or defaults select x86, but this compiler builds for another instruction set, such as aarch64.
    fix: Select this machine's architecture in the build, or replace -march and -mtune with -mcpu=native.
    explains: [gcc-cpu-name, cpu-name, cpu-mismatch, gcc-unknown-option, compiler-option-value, assembler-too-old]
    guides: [nas-gh200]
  - id: arm-option-on-x86
    title: An option or header for Arm or POWER has reached a compiler for another processor
    match:
      - '{unrecognized command-line option|unrecognized command line option|unknown argument:|unsupported option} {flag=-mfpu=|-mfloat-abi|-marm|-mthumb|-mfp16-format|-mno-unaligned-access|-mlittle-endian|-maltivec|-mvsx|-mpower8|-mpower9|-msve-vector-bits|-mbranch-protection|-moutline-atomics|-mno-outline-atomics}'
      - bad value {~\(?}{flag~(?:armv\d|cortex-|neoverse-|a64fx|power\d|rv64)[\w.+-]*}{~\)?} for -m{arch|tune}
      - '{flag=arm_neon.h|altivec.h}{@header-missing}'
      - 'unknown target CPU {flag~(?:armv\d|cortex-|neoverse-|apple-|a64fx|power\d|pwr\d|rv64)[\w.+-]*}*valid target CPU values are: {nocona|i386}'
      - 'unknown target CPU {flag~armv\d[\w.+-]*}'
      - 'unsupported option {flag~-mcpu=\S*} for target x86_64'
      - '{flag=asm/hwcap.h|arm_acle.h}{@header-missing}'
      - 'attribute{~[ (]+(?:target\( ?|target argument )?}{flag~\+(?:sve|sme|simd|crc|crypto|dotprod|fp16|bf16|i8mm)\w*|fpu=neon}{~[^\n]*}is unknown'
      - 'bad value {~\(?}{flag~armv\d[\w.+-]*}{~\)?} for target('
    sample: 'gcc: error: unrecognized command-line option ''-mfpu=neon'''
    detail: This compiler does not know {flag}.
    cause: It builds for another instruction set, as when the x86 host's compiler is used in place of a cross compiler. -mfpu, -mfloat-abi and -marm are for 32-bit Arm only, and aarch64 refuses them too.
    fix: Compare gcc -dumpmachine with the architecture that the build selects. Drop the option, switch off the code that needs the header, or use the compiler for that processor.
    explains: [gcc-cpu-name, cpu-name, cpu-mismatch, gcc-unknown-option, header-missing, x86-option-on-arm, compiler-too-old-for-isa]
  - id: march-native-unknown
    title: This compiler cannot build for "native"
    match:
      - bad value {~\(?}native{~\)?} for -m{arch|tune}
      - unknown value native{~\S*} for -m{arch|cpu|tune}
      - unrecognized {-march|-mcpu} target{~:} native
      - 'unrecognized argument in option -m{arch|cpu|tune}=native'
      - 'unsupported argument native to option'
      - '-march=native: ISA string must begin'
      - 'compiler does not support -m{arch|cpu|tune}=native'
      - 'unknown cpu native for -m'
      - 'invalid arch name native'
      - 'unknown target CPU native'
      - 'unsupported argument native+{~\S+} to option'
    sample: 'cc1: error: bad value (''native'') for ''-march='' switch'
    cause: A cross compiler has no native CPU, and an older GCC cannot detect one that is newer than itself or take extensions after the name. Older Clang for Arm, as on Apple's processors, has no -march=native, and compilers for RISC-V may have no native at all.
    fix: Name the CPU in place of native (with -mcpu on Arm), leave the option out, or load a newer compiler for this host. If pip builds for both kinds of Mac, set ARCHFLAGS to -arch and the output of uname -m.
    advice: [cpu-targets]
    explains: [gcc-cpu-name, cpu-name, x86-cpu-on-arm, assembler-too-old]
  - id: cpu-newer-than-compiler
    title: The compiler is too old for the CPU that is named
    match:
      - cannot produce optimized binary for micro-architecture {cpu}
      - bad value {~\(?}{cpu~x86-64-v[2-4]|znver[1-6]|b[dt]ver[1-4]|(?:sky|ice|cannon|cascade|cooper|tiger|rocket|alder|raptor|meteor|arrow|lunar|panther)lake(?:-avx512|-server|-client|-s)?|(?:sapphire|emerald|granite|diamond)rapids|(?:sierra|clearwater)forest|(?:silver|gold|tre|grace)mont|haswell|broadwell|(?:sandy|ivy)bridge|nehalem|westmere|core-avx2|core-avx-i|corei7(?:-avx)?}{~\)?} for -m{arch|tune}
      - unknown target CPU {cpu~x86-64-v[2-4]|znver[1-6]|(?:ice|cascade|cooper|tiger|rocket|alder|raptor|meteor|arrow|lunar)lake(?:-server|-client)?|(?:sapphire|emerald|granite)rapids}{~\s}
      - unknown value {cpu~(?:armv[89](?:\.\d)?-a|neoverse-(?:[nve]\d|512tvb)|a64fx|grace|cortex-[ax]\d+)(?:\+\S+)?} for -m{arch|cpu|tune}
      - '{~(?:[a-z]+@\S+|compiler)} cannot build optimized binaries for {cpu}'
      - 'compiler does not support -m{cpu|tune}={cpu~neoverse-\w+|a64fx|grace|apple-m\d}'
      - 'unknown cpu {cpu} for -m{cpu|tune}'
      - 'invalid feature modifier {~(?:(?:sve|sme|dotprod|fp16|bf16|i8mm|rcpc|sha3|sm4|memtag|ssbs|lse)\S* )?}in -m{arch|cpu}={cpu~\S*\+(?:sve|sme|dotprod|fp16|bf16|i8mm|rcpc|sha3|sm4|memtag|ssbs|lse)\S*}'
      - 'unrecognized argument in option -m{cpu|tune}={cpu~power(?:[89]|1[01])}{~\s}'
      - 'compiler {~\S+@\S+} incompatible with target={cpu~\w+}'
    without:
      - 'x86-64-v{~[2-4]\)?} for -mtune'
      - 'unknown cpu {native|x86|core|nocona|haswell|skylake|znver}'
    sample: 'cannot produce optimized binary for micro-architecture ''zen2'' with gcc@7.5.0 [supported compiler versions are 9.0:]'
    detail: It does not know {cpu}.
    cause: That CPU or extension came after this release of the compiler. The name may come from -march=native, or from a module or a package manager that has detected the host.
    fix: Load a newer compiler, or name an older target.
    advice: [newer-gcc]
    explains: [gcc-cpu-name, cpu-name, assembler-too-old]
    recheck: gcc -march={cpu} -c a.c
  - id: cpu-name-ignored
    title: The compiler does not know the CPU name, and ignores it
    severity: warning
    match:
      - '{cpu} is not a recognized {processor|feature} for this target'
      - 'warning #10148: option {cpu=-march=|-mtune=|-mcpu=} not supported'
      - 'warning #10159: invalid argument for option {-m|-march|-x|-ax}{~\s}'
      - 'warning: {unsupported|unknown architecture|unknown CPU} {cpu} in the {target|target_clones} attribute string'
    sample: '''znver4'' is not a recognized processor for this target (ignoring processor)'
    detail: '{cpu} had no effect.'
    cause: The name is misspelt, belongs to another compiler or instruction set, or is newer than this release or has been dropped from it. The code is built for the default target.
    fix: Use a name that this compiler lists, or load a newer one.
    advice: [cpu-targets]
    explains: [intel-unknown-option]
  - id: mcpu-march-conflict
    title: -mcpu and -march name different targets
    severity: warning
    match: ['switch -mcpu={~\S+} conflicts with -march=']
    sample: 'cc1: warning: switch ''-mcpu=neoverse-v2'' conflicts with ''-march=armv8-a'' switch'
    cause: Both are given, often one by you or a compiler wrapper and one by the build. -march decides the instructions, and -Werror makes this an error.
    fix: Keep only one; on Arm, -mcpu is enough.
    explains: [warnings-as-errors, compile-error]
  - id: mcpu-on-x86
    title: -mcpu does not select instructions on x86
    severity: warning
    match: ['-mcpu= is deprecated{~[;.]} use -mtune= or -march= instead']
    sample: 'gcc: warning: ''-mcpu='' is deprecated; use ''-mtune='' or ''-march='' instead'
    cause: The option is for Arm and POWER. A GCC for x86 takes it as -mtune.
    fix: Write -march. If you meant to build for Arm, this is the wrong compiler.
  - id: x86-option-misspelt
    title: There is no such option for AVX-512 or SSE
    match: ['{unrecognized command-line option|unrecognized command line option|unknown argument} {flag~-m(?:avx-?512|avx-2|avx_?512_\w+|sse4[_-]?[12]|fma3)}{~[;\s]}']
    sample: 'gcc: error: unrecognized command-line option ''-mavx512''; did you mean ''-mavx512f''?'
    detail: No compiler has {flag}.
    cause: The options are spelt -msse4.2, -mfma and -mavx2, and AVX-512 has one for each part, beginning with -mavx512f.
    fix: Correct it, or name the CPU with -march, which enables all that it has.
    explains: [x86-option-unknown, x86-option-on-arm, compiler-too-old-for-isa]
  - id: code-model-on-arm
    title: The medium code model exists only on other processors
    match: ['unrecognized argument in option -mcmodel=medium']
    sample: 'gcc: error: unrecognized argument in option ''-mcmodel=medium'''
    cause: The option was written for x86-64. GCC for aarch64 has only tiny, small and large.
    fix: Leave it out, or write -mcmodel=large, which cannot be combined with -fPIC.
    guides: [nas-gh200]
  - id: march-empty
    title: -march was given no value
    match:
      - bad value {()|}{~ ?}for -m{arch|tune}
      - missing argument to -m{arch|tune|cpu}=
    sample: 'gcc: error: missing argument to ''-march='''
    cause: The variable that should name the CPU is empty, as when the build could not detect it.
    fix: Set the CPU in the build's options, or take the option out.
    explains: [compiler-option-value, gcc-cpu-name]
  - id: march-tune-swapped
    title: This name is for only one of -march and -mtune
    match:
      - 'bad value {~\(?}x86-64-v{~[2-4]\)?} for -mtune'
      - CPU can be used only for -mtune=
    sample: 'cc1: error: bad value ''x86-64-v3'' for ''-mtune='' switch'
    cause: Levels such as x86-64-v3 are sets of instructions, which only -march takes. generic and intel are ways of tuning, which only -mtune takes. Some builds pass one name to both.
    fix: Give each its own, as in -march=x86-64-v3 -mtune=generic, or name a real CPU.
    explains: [gcc-cpu-name, cpu-name]
  - id: xeon-phi-options
    title: The compiler has no support for Xeon Phi
    match:
      - '{unrecognized command-line option|unknown argument:} {flag=-mavx512er|-mavx512pf|-mavx5124fmaps|-mavx5124vnniw|-mprefetchwt1}'
      - 'bad value {flag=knl|knm} for -m{arch|tune}'
    sample: 'gcc: error: unrecognized command-line option ''-mavx512er''; did you mean ''-mavx512f''?'
    detail: '{flag} is for Knights Landing or Knights Mill.'
    cause: GCC 15 and Clang 19 have dropped their instructions. A compiler that does not build for x86 never had them, nor has one that is older than they are.
    fix: Take a newer release of the code, switch off its Xeon Phi variants, or load an older compiler.
    explains: [gcc-cpu-name, cpu-name, gcc-unknown-option, x86-option-unknown, compiler-too-old-for-isa]
  - id: arm-option-swapped
    title: On Arm, -march takes an architecture and -mcpu a CPU
    match:
      - 'unknown value {~(?:neoverse-|cortex-|a64fx|grace|thunderx|ampere)\S*} for -march'
      - 'unknown value {~armv\d\S*} for -m{cpu|tune}'
    sample: 'cc1: error: unknown value ''neoverse-n1'' for ''-march'''
    cause: Unlike on x86, the two options have different names, in every release of GCC.
    fix: Give a CPU's name to -mcpu, as in -mcpu=neoverse-n1, and one like armv8.2-a to -march.
    explains: [cpu-newer-than-compiler, gcc-cpu-name, cpu-name]
  - id: code-model-with-pic
    title: On Arm, the large code model excludes position-independent code
    match: ['sorry, unimplemented: code model large with -fPIC']
    sample: 'cc1: sorry, unimplemented: code model ''large'' with ''-fPIC'''
    cause: GCC for aarch64 cannot combine them. Some distributions make position-independent programs by default.
    fix: Leave out -mcmodel=large and allocate large arrays at run time, or build a program with -fno-pic -no-pie and no shared libraries of its own.
    explains: [compile-error]
