version: 1
family: Instruction sets
guides: [build-problems]
errors:
  - id: assembler-too-old
    title: The assembler is too old for the compiler or the code
    match:
      - 'Error: {no such instruction|unknown architectural extension|unsupported instruction}'
      - 'Error: {suffix or operands invalid for v|operand type mismatch for v|operand size mismatch for v|bad register name %zmm|bad register name %ymm|bad register name %k|unknown .loc sub-directive|file number less than one|unknown pseudo-op: .base64|unknown pseudo-op: .cfi_|expecting string instruction after rep|unknown cpu |junk at end of line, first unrecognized character is}'
      - 'as: unrecognized option {--gdwarf|--compress-debug|-mrelax|-mpower|-many}'
      - 'Error: unknown architecture armv'
      - '{~\.s}: no such instruction:'
      - '{~\.s:\d+:}no such instruction:'
      - 'no such instruction: {~(?:v[a-z]|sh[lr]x|sarx|rorx|mulx|andn|tzcnt|bzhi|pdep|pext|kmov|xgetbv|endbr|adcx|adox|rdrand|rdseed|tile|sha)}'
      - '{suffix or operands invalid for v|operand type mismatch for v}'
      - 'Error: {unknown pseudo-op: .inst|unknown pseudo-op: .loc_|invalid -march= option|unknown or missing system register}'
      - 'Fatal error: invalid -march= option'
      - 'as: unrecognized option {--gsframe|-mbranches-within|-mx86-used-note|-march=|-mamd64|-msse2avx}'
      - 'error: {~[^\n]*?}{assembler|binutils} {is too old|does not support AVX|doesnt support AVX}'
      - 'Error: {invalid character |junk }{~\x7b}'
      - 'Error: {invalid register operand for v|bad register name %tmm|bad register name %xmm1|bad register name %xmm2|bad register name %xmm3|unknown pseudo-op: .largecomm}'
      - '{~\.s:\d+:}suffix or operands invalid for movq'
    without:
      - 'unknown pseudo-op: {.intel_syntax|.syntax|.fpu|.thumb|.eabi_attribute}'
      - 'invalid -march= option: {rv32|rv64|armv}'
    sample: '/tmp/ccXk1.s:152: Error: no such instruction: ''vpdpbusd %zmm2,%zmm1,%zmm0'''
    cause: The compiler, or the code's own assembly, uses an instruction or directive that the system's assembler (binutils) has not heard of. A new compiler with -march=native on an old system does this.
    fix: Load newer binutils, or name an older CPU with -march. If as --version is recent, check that -march has the extension and that the code is for this processor.
    load: [binutils]
  - id: nasm-too-old
    title: NASM or Yasm does not know an instruction of the code
    match: ['{~\.asm:\d+:} error: {invalid combination of opcode and operands|parser: instruction expected|instruction expected after label|no instruction for this cpu level}']
    sample: 'crc.asm:330: error: invalid combination of opcode and operands'
    cause: In a released project, the assembler is older than the instructions, such as AVX2 or AVX-512, that the code uses.
    fix: Check nasm -v against the release that the project asks for, and load or build a newer one. Or switch the assembly code off in the build's options.
    load: [nasm]
  - id: assembler-other-isa
    title: Assembly code or the assembler is for another processor
    match:
      - 'as: unrecognized option {--64|--32|-EL|-mabi=lp64|-a64}{~\s}'
      - 'Error: {unknown mnemonic|bad instruction}'
      - 'Error: unrecognized opcode: {~(?:rdtscp?|cpuid|pause|rep|lock|xchg\w?|cmpxchg\w*|[lms]fence|mov[lqw]|movdq[au]|mov[au]p[sd]|push[lq]|pop[lq]|bswap\w?|bs[fr][lq]?|xgetbv|int|fn?stcw|fldcw|(?:ld|st)mxcsr|emms|prefetch\w+|yield|dmb|mrs)[\s;]}'
      - 'error: {impossible constraint in asm|invalid output constraint|unknown register name}'
      - 'Error: {invalid instruction suffix for|suffix or operands invalid for} {push|pop}'
      - 'Error: unknown architecture {nocona|native|core|haswell|x86}'
      - 'Error: bad register name %r'
      - 'error: {invalid input constraint|unrecognized instruction mnemonic|invalid instruction mnemonic|inconsistent operand constraints in an asm}'
      - '{impossible constraint in asm|unknown mnemonic pause}'
      - 'as: unrecognized option {-me500|-mppc|-mlittle|-meabi|-mfloat-abi|-mfpu}'
      - 'as: invalid option -- {~6\s}'
      - 'Error: {invalid instruction suffix for|operand type mismatch for} {push|pop|call|jmp|ret}'
      - '{is only available in 64-bit mode|unknown pseudo-op: .intel_syntax|unknown pseudo-op: .syntax|unknown pseudo-op: .fpu|unknown pseudo-op: .thumb|unknown pseudo-op: .eabi_attribute}'
      - 'couldnt allocate {output register|input reg} for constraint {~[abcd]\s}'
      - '{~:\d+:\d+}: error: invalid instruction{~\n|, did you mean}'
      - 'Fatal error: invalid -march= option: {rv32|rv64|armv}'
      - 'error: unknown token in expression{~\n[^\n]*%[re]?[a-z\d]+}'
    sample: '/tmp/ccXk1.s:12: Error: unknown mnemonic `pause'' -- `pause'''
    cause: The code has assembly for another instruction set, as x86 on Arm or 32-bit on 64-bit, or the compiler and the as on PATH belong to toolchains for different processors. An assembler that is too old for a new instruction says the same.
    fix: Compare as --version and gcc -dumpmachine with uname -m. Switch off the code's assembly, or select its version for this processor. If as is the wrong one or old, put the compiler's own binutils first on PATH.
    explains: [compile-error]
  - id: assembler-needs-extension
    title: An instruction is not in the target that the options select
    match:
      - selected {processor|FPU} does not support {~(?:(?:arm|thumb) mode )?}{instruction}
      - 'error: instruction requires:'
      - 'Error: {~\S+} is not supported on {~(?:generic|i\d86|x86_64|core|nocona)}'
      - 'Error: unrecognized opcode:'
      - 'unrecognized opcode {~[^\n]*}extension {~\S+} required'
      - 'Error: unrecognized opcode {~(?:csr|fence|v[a-z]+[. ]|czero|sh\dadd)}'
    without:
      - 'unrecognized opcode: {~(?:rdtscp?|cpuid|pause|rep|lock|xchg\w?|cmpxchg\w*|[lms]fence|mov[lqw]|movdq[au]|mov[au]p[sd]|push[lq]|pop[lq]|bswap\w?|bs[fr][lq]?|xgetbv|int|fn?stcw|fldcw|(?:ld|st)mxcsr|emms|prefetch\w+|yield|dmb|mrs)[\s;]}'
    sample: '/tmp/ccXk1.s:516: Error: selected processor does not support `sdot v0.4s,v1.16b,v2.16b'''
    cause: The code uses an extension, such as dotprod, fp16, LSE or SVE on Arm, or an instruction of a newer POWER, IBM Z or RISC-V processor, that -march, -mcpu or -mfpu does not enable or that this CPU lacks. An assembler that is older than the CPU says the same.
    fix: If the nodes have the extension, name it, as in -march=armv8.2-a+dotprod+fp16, -mfpu=neon on 32-bit Arm, -mcpu=power9 or -march=rv64gc_zifencei, and load newer binutils if that is not enough. Assembly files take their options from ASFLAGS or CMAKE_ASM_FLAGS. Otherwise switch that code off.
    explains: [compile-error, assembler-other-isa]
  - id: assembler-arm-on-x86
    title: Assembly for Arm or POWER has reached an x86 assembler
    match: ['{no such instruction:|invalid instruction mnemonic} {~(?:ldr|stp|ldp|mrs|dmb|isb|yield|stmfd|fmla|ld1|mfspr|mftb|lwz|lwsync)\s}']
    sample: 'a.s:3: Error: no such instruction: `stp x29,x30,[sp,-16]!'''
    cause: The build has chosen the code for another processor, or a cross compiler calls the host's as.
    fix: Select this machine's architecture in the build's options. For a cross build, use that toolchain's compiler and assembler.
    explains: [assembler-too-old, assembler-other-isa, compile-error]
  - id: assembler-missing
    title: The build needs NASM or Yasm, or a newer one
    match:
      - '{nasm/yasm not found or too old|yasm/nasm not found or too old|nasm not found or too old|yasm not found, use|Neither yasm nor nasm have been found|No CMAKE_ASM_NASM_COMPILER could be found|no nasm (Netwide Assembler) found|No modern nasm or yasm found|Found no assembler}'
      - '{~\.asm:\d+}: error: {parser: instruction expected|instruction expected after label}'
      - '{nasm|yasm}: {~fatal: }unrecogni{~[sz]}ed {output|object} format'
    sample: nasm/yasm not found or too old. Use --disable-x86asm for a crippled build.
    cause: The code has x86 assembly for one of these assemblers, which come with neither the compiler nor binutils. An old one does not know newer instructions and object formats.
    fix: Load or install a recent NASM, or switch off the assembly in the build's options.
    load: [nasm]
    explains: [cmake-no-compiler]
  - id: assembler-refuses
    title: The assembler refuses its input
    rank: general
    match:
      - '{~(?:/cc\w+\.s|\x7bstandard input\x7d):\d+}: Error: {reason~[^\n]+}'
      - '{~\.(?:s|asm):\d+}: Error: {reason~(?:unknown pseudo-op|junk |bad expression|invalid operands|operand \d|unsupported|unknown |too many memory)[^\n]*}'
    sample: '/tmp/ccXk1.s:40: Error: unknown pseudo-op: `.bundle_lock'''
    detail: 'It says: {reason}.'
    cause: Mostly the assembler (binutils) is older than the compiler, or belongs to another toolchain. Otherwise the code's inline assembly does not suit this processor.
    fix: Check which as comes first on PATH, and load the binutils that go with the compiler. Otherwise switch off the code's assembly.
    load: [binutils]
    explains: [compile-error]
  - id: assembler-avx512-subset
    title: The compiler has used AVX-512 registers in an instruction that cannot take them
    match: ['{unsupported instruction|invalid register operand for} {~vmovdq[au]\s}']
    sample: '/tmp/ccXk1.s:109: Error: unsupported instruction `vmovdqu'''
    cause: vmovdqu and vmovdqa reach only the first 16 vector registers. Some releases of GCC write them for the others when only a part of AVX-512 is switched on. A newer assembler does not help.
    fix: Name a CPU with -march in place of single -mavx512 options, add -mavx512vl -mavx512bw if the nodes have them, or load a newer compiler.
    explains: [assembler-too-old]
  - id: assembler-input-cut
    title: The compiler was ended early, mostly for lack of memory
    rank: general
    match: ['end of file not at end of a line; newline inserted**open CFI at the end of file']
    sample: |-
      {standard input}:1234: Warning: end of file not at end of a line; newline inserted
      {standard input}: Error: open CFI at the end of file; missing .cfi_endproc directive
    cause: It was killed before it had written all its output. The assembler only complains about the half that it got.
    fix: Build with fewer jobs, such as make -j 4, or with more memory inside a batch job. The compiler's own last line tells if it was stopped for another reason.
    explains: [assembler-too-old, assembler-refuses]
  - id: assembler-too-many-sections
    title: An object file for Windows has too many sections
    match: ['{~\.(?:o|obj)}: too many sections (']
    sample: 'as: model.o: too many sections (45678)'
    cause: The usual object format of MinGW and Cygwin holds about 32,000, and each instance of a C++ template takes some.
    fix: Add -Wa,-mbig-obj to the C++ flags, or optimise with -O2, which leaves fewer.
    explains: [assembler-refuses, compile-error]
