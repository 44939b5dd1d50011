version: 1
family: Instruction sets
guides: [nas-gh200, build-problems]
errors:
  - id: neon-vector-types
    title: GCC does not convert between vector types by itself
    match:
      - 'use -flax-vector-conversions to permit'
      - 'error: cannot convert {~(?:const )?(?:u?int|float|poly)\d+x\d+_t(?: \S?aka [^\n]*?)? to (?:const )?(?:u?int|float|poly)\d+x\d+_t}'
      - 'error: incompatible type for argument {~\d} of v{~[a-z0-9_]+_[suf](?:8|16|32|64)\s}'
      - 'error: incompatible types when initializing type {~(?:const )?(?:u?int|float)\d+x\d+_t[^\n]*using type (?:u?int|float)\d+x\d+_t}'
    sample: 'a.cpp:62:32: error: cannot convert ''uint8x16_t'' to ''uint64x2_t'''
    cause: The code, usually for Arm's NEON, mixes vectors of different element types. Clang accepts that. If the type that it has is a plain int, this GCC lacks the intrinsic that should give the vector.
    fix: Add -flax-vector-conversions, build with Clang, or convert with the vreinterpret intrinsics. For a missing intrinsic, load a newer GCC.
    explains: [call-mismatch, compile-error]
  - id: neon-intrinsic-missing
    title: This compiler or target lacks a NEON intrinsic
    match:
      - 'implicit declaration of function {name~v(?:add|sub|mul|ml[as]|fm[as]|ld|st[1-4]|dot|cvt|max|min|div|sqrt|rnd|q[a-z]|pa|pm|zip|uzp|trn|dup|get|set|mov|reint|comb|ceq|cnt|sh[lr]|abs|bf|mmla|usdot|copy|rbit)[a-z0-9]*(?:_(?:n|laneq?|high|low|dup|[sufp]\d+))*_(?:[sufp]|bf)(?:8|16|32|64)}{~[\s;]}'
      - 'error: {name~v(?:add|sub|mul|ml[as]|fm[as]|ld|st[1-4]|dot|cvt|max|min|div|sqrt|rnd|q[a-z]|pa|pm|zip|uzp|trn|dup|get|set|mov|reint|comb|ceq|cnt|sh[lr]|abs|bf|mmla|usdot|copy|rbit)[a-z0-9]*(?:_(?:n|laneq?|high|low|dup|[sufp]\d+))*_(?:[sufp]|bf)(?:8|16|32|64)} was not declared'
      - 'error: unknown type name {name~(?:u?int|b?float)(?:8|16|32|64)x\d+(?:x\d)?_t}'
      - 'error: {name~(?:u?int|b?float)\d+x\d+(?:x\d)?_t} {does not name a type|was not declared}'
    sample: 'a.c:3:1: error: implicit declaration of function ''vaddvq_f32'''
    detail: Nothing declares {name}.
    cause: It exists only on aarch64 and the build is for 32-bit Arm, or it needs a newer compiler or an extension such as fp16 or dotprod. If all such names are unknown, arm_neon.h is not included.
    fix: Build for aarch64 with a newer compiler and the nodes' -mcpu, or switch off the NEON code. Otherwise include arm_neon.h.
    explains: [c-strict-errors, name-undeclared, warnings-as-errors, neon-vector-types, compile-error]
  - id: arm-no-fpu
    title: The 32-bit Arm target that is named has no floating-point unit
    match:
      - 'selected {architecture|processor} lacks an FPU'
    sample: 'cc1: error: ''-mfloat-abi=hard'': selected architecture lacks an FPU'
    cause: The compiler passes floating-point values in registers, but -march or -mcpu replaces its default with a target that has none. Newer distributions have no default -mfpu to make up for that.
    fix: Name the unit, as in -march=armv7-a+fp or -mfpu=neon, or leave -march out.
  - id: altivec-keywords
    title: On POWER, altivec.h has redefined bool or vector
    match:
      - 'error: {~[^\n]*}__vector(4) __bool int'
    sample: 'a.cpp:3:1: error: cannot convert ''bool'' to ''__vector(4) __bool int'' in initialization'
    cause: Under a strict -std option, that header makes bool, vector and pixel macros for vector types.
    fix: 'Write -std=gnu++17 in place of -std=c++17, and likewise for other standards, or #undef bool, vector and pixel after the header.'
    explains: [call-mismatch, compile-error, neon-vector-types]
  - id: source-needs-64-bit
    title: The code needs a 64-bit target
    match:
      - '{__int128 is not supported on this target|unable to emulate TI}'
      - 'error: unknown type name {__uint128_t|__int128_t|__int128}'
      - 'error: {__uint128_t|__int128_t|__int128} {does not name a type|was not declared}'
      - 'error: expected {~[^\n]*}before __int128'
      - '#error {~[^\n]*?}{requires|require|needs|only supports|only supported on|only works on} {~(?:an? )?64[ -]?bit}'
      - '#error {~[^\n]*?32[ -]?bit[^\n]*?}{not supported|unsupported}'
      - '{implicit declaration of function|undeclared function|undeclared identifier} {_mm_cvtsi128_si64|_mm_cvtsi64_si128|_mm_extract_epi64|_mm_insert_epi64|_mm256_extract_epi64|_mm_popcnt_u64|_mm_crc32_u64}'
    without:
      - '#error {~[^\n]*(?:32|64)[ -]?}bit {integer|indices|index|ints|float|offsets|off_t|time_t}'
    sample: 'a.c:4:9: error: ''__int128'' is not supported on this target'
    cause: It uses 128-bit integers or 64-bit intrinsics, or checks the word size, and this compiler builds for 32 bits. A few compilers other than GCC and Clang lack those integers on any target.
    fix: Build with a 64-bit GCC or Clang on a 64-bit system, without -m32. gcc -dumpmachine tells the target.
    explains: [name-undeclared, source-check-failed, compile-error, source-other-isa, warnings-as-errors, c-strict-errors, intrinsic-undeclared]
  - id: riscv-target
    title: The compiler does not take this -march for RISC-V
    match:
      - '{first ISA subset must be|requested ABI requires -march to subsume}'
      - 'error: -march=rv{~\S+} {~[^\n]*}{unsupported|ISA string|extension}'
      - 'invalid arch name rv{32|64}'
    sample: 'cc1: error: ''-march=rv64'': first ISA subset must be ''e'', ''i'' or ''g'''
    cause: The string is incomplete, is not in lower case, does not fit -mabi, or names an extension that is newer than the compiler.
    fix: Write it like -march=rv64gc with -mabi=lp64d. For a newer extension, load a newer compiler or leave it out.
    explains: [x86-cpu-on-arm, gcc-cpu-name]
  - id: fujitsu-trad-mode
    title: This compiler, or its mode, has no NEON header
    match:
      - 'cannot open source file arm_neon.h'
    sample: '"simd.c", line 30: catastrophic error: cannot open source file "arm_neon.h"'
    cause: Fujitsu's compilers lack it in their default, traditional mode. Intel's, which build only for x86, never have it.
    fix: With fcc or FCC, add -Nclang. Otherwise build with GCC on Arm, or switch off the NEON code.
    explains: [header-missing]
  - id: float128-on-arm
    title: The compiler has no __float128 for this processor
    match:
      - '{unknown type name __float128|__float128 is not supported on this target|__float128 was not declared|__float128 does not name a type|-mfloat128 cannot be specified with|-mfloat128 requires}'
    without:
      - '{/bits/floatn|nvcc|.cu.o|.cu:}'
      - '/../include/c++/{~\S+} error: __float128'
    sample: 's.c:1:1: error: unknown type name ''__float128''; did you mean ''_Float128''?'
    cause: The type belongs to x86 and POWER, where Clang and older GCC need an option for it. On aarch64, long double has quadruple precision, and there is no libquadmath.
    fix: Use long double or _Float128, or switch off quadruple precision in the build's options. On POWER, add -mcpu=power9 -mfloat128, or use a newer GCC.
    explains: [name-undeclared, compile-error]
