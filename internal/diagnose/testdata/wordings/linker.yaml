"":
  - "ar: creating libsolver.a"
  - "tar: invalid option -- 'Q'"
  - "libmvec.so.1 => /lib64/libmvec.so.1 (0x00007f0000000000)"
  - "/usr/bin/ld: warning: libfabric.so.1, needed by /opt/mpi/lib/libmpi.so, not found (try using -rpath or -rpath-link)\n[100%] Built target app"
  - 'checking whether the assembler supports AVX2... yes'
  - '-- Performing Test HAVE_AVX2 - Failed'
  - '	libm.so.6 => /lib64/libm.so.6 (0x00007f)'
  - 'signal(SIGILL, handler);'
  - 'Job finished, exit code 0'
  - 'gcc -O2 -static -o a a.c -lm'
  - 'checking if the CPU supports AVX2... no'
  - '-- CPU does not support AVX512, building without it'
  - 'Note: this host does not support AVX-512, falling back to AVX2'
  - 'checking whether ld supports --as-needed... yes'
  - 'SIMD instructions:  AVX2_256'
  - 'Signal handlers installed for SIGILL with default action'
  - 'tests passed, return code 0'
  - 'Symbol not found: in table'
  - 'exit code 1320'
  - 'Reading input: unknown architecture.'
  - 'if the assembler is too old, AVX-512 is switched off'
arm-option-on-x86:
  - 'cc1: error: bad value (‘armv8-a’) for ‘-march=’ switch'
  - 'cc: error: unrecognized command line option ‘-mfloat-abi=hard’'
  - 'a.c:1:10: fatal error: arm_neon.h: No such file or directory'
  - 'aarch64-linux-gnu-gcc: error: unrecognized command line option ‘-mfpu=neon-vfpv4’'
  - 'error: unknown target CPU ''armv8-a'''
  - |-
    error: unknown target CPU 'apple-m1'
    note: valid target CPU values are: nocona, core2, penryn
  - 'clang: error: unsupported option ''-mcpu='' for target ''x86_64-unknown-linux-gnu'''
assembler-arm-on-x86:
  - 'a.S:5: Error: no such instruction: `ldr x0,[x1]'''
assembler-avx512-subset:
  - '/tmp/a.s:12: Error: invalid register operand for `vmovdqu'''
assembler-needs-extension:
  - '/tmp/cc1.s:5: Error: unrecognized opcode: `lxvx'''
  - 'a.S:244:5: error: instruction requires: dotprod'
  - '/tmp/cc1.s:5: Error: selected processor does not support `casal w0,w1,[x2]'''
  - '{standard input}:12: Error: selected processor does not support `ptrue p0.b'''
  - 'a.c:56: Error: Unrecognized opcode: `srnmt'''
  - 'a.s:40: Error: unrecognized opcode: `csrw'', extension `zicsr'' required'
assembler-other-isa:
  - |-
    Assembler messages:
    Error: unknown architecture `nocona'
    Error: unrecognized option -march=nocona
  - 'as: unrecognized option ''--64'''
  - '/tmp/cc.s:12: Error: unknown mnemonic `pause'' -- `pause'''
  - '/tmp/cc.s:12: Error: unrecognized opcode: `rdtsc'''
  - 'a.c:3:3: error: impossible constraint in ‘asm’'
  - 'a.c:3:3: error: invalid output constraint ''=a'' in asm'
  - 'a.s:3: Error: invalid instruction suffix for `push'''
  - 'a.c:5:3: error: unknown register name ‘%rbx’ in ‘asm’'
  - 'a.c:5:3: error: unrecognized instruction mnemonic, did you mean: bl?'
  - 'a.S:12: Error: operand type mismatch for `push'''
  - 'a.S:12: Error: invalid instruction suffix for `call'''
  - 'a.c:12: error: register %rax is only available in 64-bit mode'
  - 'a.S:1: Error: unknown pseudo-op: `.intel_syntax'''
  - 'a.S:1: Error: unknown pseudo-op: `.syntax'''
  - '/tmp/ccB.s:9: Error: unknown mnemonic `cpuid'' -- `cpuid'''
  - 'a.h:41:10: error: couldn''t allocate output register for constraint ''a'''
  - 'a.c:1:24: error: invalid instruction'
  - |-
    a.s:1: Error: unknown cpu `cortex-a15'
    a.s:2: Error: unknown pseudo-op: `.fpu'
assembler-refuses:
  - '{standard input}:55: Error: immediate out of range'
assembler-too-old:
  - "/tmp/cc1.s:16:suffix or operands invalid for `movq'"
  - |-
    Assembler messages:
    Error: unknown cpu `neoverse-v2'
  - '/tmp/cc.s:12: Error: suffix or operands invalid for `vbroadcastss'''
  - '/tmp/cc.s:12: Error: operand type mismatch for `vxorps'''
  - '/tmp/cc.s:12: Error: bad register name `%zmm0'''
  - 'as: unrecognized option ''--gdwarf-5'''
  - '/tmp/cc.s:12: Error: unknown .loc sub-directive `view'''
  - '/tmp/cc.s:12: Error: file number less than one'
  - '/tmp/cc.s:12: Error: unknown pseudo-op: `.base64'''
  - |-
    {standard input}:234: Error: junk at end of line, first unrecognized character is `v'
    {standard input}:234: Error: unknown .loc sub-directive `view'
  - 'k.S:1398: Error: k.S: no such instruction: `vpermpd $ 0xb1,%ymm0,%ymm0'''
  - '/tmp/cc1.s:103:no such instruction: `vxorps %xmm0, %xmm0,%xmm0'''
  - 'no such instruction: `vfmadd231pd %ymm1,%ymm2,%ymm0'''
  - |-
    /tmp/cc1.s:5: Error: invalid operands (*UND* and .text sections) for `-'
    /tmp/cc1.s:6: Error: unknown pseudo-op: `.cfi_sections'
  - |-
    Assembler messages:
    Fatal error: invalid -march= option: `znver3'
  - '/tmp/cc1.s:5: Error: invalid character ''{'' in operand 3'
  - '/tmp/cc1.s:5: Error: junk `{%k1}'' after register'
  - '/tmp/cc1.s:5: Error: no such instruction: `vmovw %xmm0,%eax'''
  - 'Error: unknown architectural extension `sb+ssbs'''
  - '{standard input}:12: Error: no such instruction: `endbr64'''
  - 'as: unrecognized option ''--gdwarf-4'''
  - '/tmp/a.s:12: Error: unknown pseudo-op: `.largecomm'''
  - '/tmp/a.s:12: Error: bad register name `%tmm0'''
  - '/tmp/a.s:12: Error: bad register name `%xmm16'''
  - '/tmp/a.s:12: Error: no such instruction: `vpdpbusd'
  - '/tmp/ccA.s:55: Error: no such instruction: `vfmadd312sd .LC1(%rip),%xmm1,%xmm0'''
  - '/tmp/ccA.s:55: Error: operand size mismatch for `vpbroadcastq'''
  - '/tmp/ccB.s:9: Error: no such instruction: `vpopcntq %zmm0,%zmm0'''
code-model-on-arm:
  - |-
    gcc: error: unrecognized argument in option '-mcmodel=medium'
    gcc: note: valid arguments to '-mcmodel=' are: large small tiny
compiler-too-old-for-isa:
  - 'x86_64-conda_cos6-linux-gnu-gcc: error: unrecognized command line option ''-mavx512vnni''; did you mean ''-mavx5124vnniw''?'
  - 'e.c:1:41: error: attribute ‘target’ argument ‘avx10.2’ is unknown'
  - 'a.c:3:5: error: ‘_mm512_reduce_add_ps’ was not declared in this scope'
  - 'a.c:3:5: error: implicit declaration of function ‘_mm256_set_m128i’ [-Werror=implicit-function-declaration]'
  - 'a.c:3:5: error: unknown type name ‘__m512i’'
  - 'a.c:12:3: warning: implicit declaration of function ‘_mm256_loadu2_m128i’'
  - 'a.c:12:3: error: ‘vld1q_s8_x4’ was not declared in this scope'
  - 'a.c:1:10: fatal error: arm_sve.h: No such file or directory'
  - 'gcc: error: unrecognized command-line option ‘-mavx512vnni’; did you mean ‘-mavx512vbmi’?'
  - 'a.c:3:3: error: there are no arguments to ‘_mm512_abs_pd’ that depend on a template parameter'
  - 'a.c:2:36: error: invalid cpu ‘power11’ for __attribute__((__target__(‘cpu=power11’)))'
  - 'a.c:1:1: error: bad value ‘znver4’ for ‘target("arch=")’ attribute'
  - 'a.c:1:1: error: parameter to builtin not valid: znver4'
  - 'a.c:1:133: error: invalid cpu name for builtin'
  - 'a.c:30:3: error: unknown register name ''%zmm31'' in ''asm'''
  - 'a.cc:2:23: error: ''_mm_loadu_si32'' was not declared in this scope'
  - 'a.cc:2:23: error: ''_mm_dpbusd_epi32'' was not declared in this scope; did you mean ''_mm_sub_epi32''?'
cpu-lacks-feature:
  - 'Your machine does not support AVX2 instructions.'
  - 'ERROR: Your CPU does not support AVX2, which is required'
  - 'ERROR: this CPU doesn''t support AVX'
  - 'Error: This binary requires AVX2 instructions, which your CPU doesn''t support.'
  - 'ERROR: AVX2 is required but not available on this system'
cpu-name-ignored:
  - 'ifort: command line warning #10148: option ''-march=znver2'' not supported'
  - '''+avx512fp16'' is not a recognized feature for this target (ignoring feature)'
cpu-newer-than-compiler:
  - 'cc1: error: bad value (''znver3'') for ''-march='' switch'
  - 'cc1: error: bad value (''x86-64-v3'') for ''-march='' switch'
  - 'cc1plus: error: bad value (''icelake-server'') for ''-march'' switch'
  - 'cc1: error: bad value ‘znver4’ for ‘-march=’ switch'
  - 'cc1: error: unknown value ‘neoverse-v2’ for ‘-mcpu’'
  - 'f951: Error: bad value (‘cascadelake’) for ‘-mtune=’ switch'
  - 'a.c:1:0: error: bad value (skylake) for -march= switch'
  - |-
    error: unknown target CPU 'znver3'
    note: valid target CPU values are: nocona, core2
  - 'cc1: error: unknown value ''armv8.2-a+fp16'' for -march'
  - |-
    cc1plus: error: bad value (‘sapphirerapids’) for ‘-march=’ switch
    cc1plus: note: valid arguments to ‘-march=’ switch are: nocona core2
  - 'clang: error: the clang compiler does not support ''-mcpu=neoverse-v2'''
  - 'error: unknown target CPU ''icelake-server'''
  - 'cc1: error: bad value ''sierraforest'' for ''-march='' switch'
cpu-not-detected:
  - 'Intel MKL ERROR: CPU 0 is not supported.'
exec-format:
  - 'FATAL:   container creation failed: the image''s architecture (amd64) could not run on the host''s (ppc64le)'
  - 'OSError: [Errno 8] Exec format error: ''./a'''
  - 'slurmstepd: error: execve(): ./a: Exec format error'
  - 'standard_init_linux.go:228: exec user process caused: exec format error'
  - 'zsh: exec format error: ./a'
  - './a: Exec format error. Wrong Architecture.'
  - './a: ELF: not found'
  - 'qemu-x86_64: Could not open ''/lib64/ld-linux-x86-64.so.2'': No such file or directory'
  - '-bash: ./a.out: cannot execute binary file'
  - 'FATAL: exec /bin/sh failed: fork/exec /bin/sh: exec format error'
  - 'rosetta error: failed to open elf at /lib64/ld-linux-x86-64.so.2'
  - '/bin/sh: ./app: cannot execute binary file'
  - '/bin/bash: /opt/bin/app: cannot execute binary file'
  - './job.sh: line 3: ./app: cannot execute binary file'
illegal-instruction:
  - |-
    RuntimeError: NumPy was built with baseline optimizations:
    (SSE SSE2 AVX2) but your machine doesn't support:
    (AVX2).
  - 'RuntimeError: This version of jaxlib was built using AVX instructions, which your CPU and/or operating system do not support.'
  - The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine.
  - |-
    *** caught illegal operation ***
    address 0x2b, cause 'illegal operand'
  - 'traps: app[123] trap invalid opcode ip:4005 sp:7ff error:0 in app'
  - |-
    RuntimeError: NumPy was built with baseline optimizations:
    (SSE SSE2 AVX2) but your machine doesn't support:
    (AVX2).
  - "Ungu\u0308ltiger\u00a0Maschinenbefehl"
  - 'Ungültiger Maschinenbefehl (Speicherabzug geschrieben)'
  - 'zsh: illegal hardware instruction  python a.py'
  - 'srun: error: n1: task 0: Illegal instruction'
  - 'subprocess.CalledProcessError: Command ''a'' died with <Signals.SIGILL: 4>.'
  - 'Process finished with exit code 132 (interrupted by signal 4: SIGILL)'
  - |-
    [n1:123] Signal: Illegal instruction (4)
    [n1:123] Signal code: Illegal operand (2)
  - 'ERROR: Unable to find compatible target in cached code image.'
  - |-
    RuntimeWarning: Missing required CPU features.
    The following required CPU features were not detected:
        avx2, fma
  - '#  SIGILL (0x4) at pc=0x00007f, pid=1, tid=2'
  - 'Instruction non permise (core dumped)'
  - 'SIGILL'
  - '[0]PETSC ERROR: Caught signal number 4 Illegal instruction: Likely due to memory corruption'
  - 'Fatal Python error: Illegal instruction'
  - '/lib64/libc.so.6: CPU ISA level is lower than required'
  - |-
    signal (4): Illegal instruction
    in expression starting at
  - 'Invalid instruction at 0x7f12: 0x62, 0xf2'
  - |-
    BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
    =   EXIT CODE: 4
    YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Illegal instruction (signal 4)
  - 'Program received signal SIGILL'
  - 'The current CPU does not support all of the following features that are required by the image: [CX8, CMOV, AVX2]'
  - 'FATAL ERROR: This binary was compiled with aes enabled, but this feature is not available on this processor (go/sigill-fail-fast).'
  - 'This program can only be run on AMD64 processors with v3 microarchitecture support.'
  - 'OpenCV(4.5) Error: Assertion failed (Missing support for required CPU baseline features. Check OpenCV build configuration and required CPU/HW setup.)'
  - 'FATAL ERROR: This OpenCV build doesn''t support current CPU/HW configuration'
  - 'nid001 aprun: Apid 12: exit signals: Illegal instruction'
  - 'Command terminated by signal 4'
  - 'Illegal Instruction: 4'
  - 'Exited (132)'
  - '/var/spool/slurmd/job1/slurm_script: line 9: 1234 Illegal instruction     (core dumped) gmx mdrun'
  - 'Thread 1 "python" received signal SIGILL, Illegal instruction.'
  - 'Fatal glibc error: CPU does not support x86-64-v2'
  - 'Fatal glibc error: CPU lacks ISA 3.00 support (POWER9 or later required)'
  - 'mpirun noticed that process rank 0 exited on signal 4'
  - 'Caught signal 4 (Illegal instruction: illegal operand)'
  - 'error: process didn''t exit successfully: `a` (signal: 4, SIGILL: illegal instruction)'
  - 'Process ''a'' terminated with an error exit status (132)'
  - 'Child process exited with return code -4'
  - 'system call for: "[''app'']" finished abnormally, OS return value: -4'
  - |-
    Command exit status:
      132
  - |-
    The following tests FAILED:
        1 - unit (ILLEGAL)
  - '1/4 Test #1: unit ...........***Exception: Illegal  0.12 sec'
  - 'concurrent.futures.process.BrokenProcessPool: The exit codes of the workers are {SIGILL(-4)}'
  - 'Job failed with exit code: 132:0'
intel-cpu-check:
  - 'This executable is built with target processor feature specified, it can only be run on Intel(R) processors.'
  - |-
    Fatal Error: This program was not built to run in your system.
    Please verify that both the operating system and the processor support Intel(R) AVX.
  - 'Please verify that both the operating system and the processor support Intel(R) AVX512DQ'
intrinsic-needs-target:
  - 's.c:1:25: error: ‘__builtin_mma_xxsetaccz’ requires the ‘-mmma’ option'
  - '/usr/lib/gcc/x86_64-redhat-linux/4.8.5/include/smmintrin.h:31:3: error: #error "SSE4.1 instruction set not enabled"'
  - 'a.c:3:5: error: ''__builtin_ia32_crc32si'' needs target feature sse4.2'
  - 'a.c:3:5: error: ACLE function ‘svptrue_b8’ requires ISA extension ‘sve’'
  - 'a.c:60:16: warning: AVX vector return without AVX enabled changes the ABI [-Wpsabi]'
  - 'a.c:6:1: error: SSE register return with SSE disabled'
  - 'a.c:6:1: error: AVX vector argument of type ''__m256d'' (vector of 4 ''double'' values) without ''avx'' enabled changes the ABI'
  - 'arm_neon.h:31:2: error: #error "NEON intrinsics not available with the soft-float ABI."'
  - 'error: inlining failed in call to ‘always_inline’ ‘_mm_shuffle_epi8’'
  - 'a.h:4:2: error: #error "AVX2 is required"'
  - 'a.c:3:3: error: ''__builtin_ia32_pclmulqdq128'' needs isa option -m32 -mpclmul'
  - 'a.c:3:3: error: always_inline function ''_mm_crc32_u8'' requires target feature ''crc32'''
  - 'arm_neon.h:33:1: error: inlining failed in call to ''always_inline'' ''vdotq_s32'': target specific option mismatch'
  - '#error "SSSE3 instruction set not enabled"'
  - 'a.c:3:3: error: SVE vector type ''svfloat64_t'' cannot be used in a target without sve'
  - 'LLVM ERROR: Cannot select: intrinsic %llvm.x86.avx2.pmadd.wd'
  - 'fmaintrin.h:63:1: error: inlining failed in call to always_inline ‘_mm256_fmadd_ps’: target specific option mismatch'
  - 'a.h:9:5: error: always_inline function ''_mm512_set1_pd'' requires target feature ''avx512f'''
  - 'a.c:3:1: error: ''__builtin_ia32_crc32qi'' was not declared in this scope'
  - 'a.h:20:2: error: "SSE2 or better is required"'
intrinsic-undeclared:
  - 'a.c:4:3: error: ‘__m256d’ was not declared in this scope'
  - 'a.c:(.text+0x20): undefined reference to `_mm_crc32_u64'''
libtool-archive:
  - '/usr/bin/grep: /opt/lib/libz.la: No such file or directory'
libtool-tag:
  - |-
    libtool: compile: unable to infer tagged configuration
    libtool:   error: specify a tag with '--tag'
link-archive-dependency:
  - |-
    /opt/lib/libsolver.a(a.o): In function `run':
    a.c:(.text+0x1): undefined reference to `grid_init'
  - |-
    /usr/bin/ld: ../lib/libcore.a(io.c.o): in function `save':
    io.c:(.text+0x2e): undefined reference to `silo_put'
link-archive-index:
  - 'liba.a: could not read symbols: Archive has no index; run ranlib to add one'
  - 'ld: warning: ignoring file liba.a, file was built for archive which is not the architecture being linked (x86_64)'
link-blas:
  - "ImportError: /x/float_matrix.so: undefined symbol: clapack_sgesv"
  - "/usr/bin/ld: a.o:(.text+0x40): more undefined references to `dgemm_' follow"
  - 'a.o: undefined reference to `dgeqrf_'''
  - 'a.o: undefined reference to `ilaenv_'''
  - 'a.so: undefined symbol: dpotri_'
  - |-
    Undefined symbols for architecture x86_64:
      "_ddot_", referenced from:
          get_setq() in liba.a(a.o)
  - 'a.f90:(.text+0x1): undefined reference to `dlarnv_'''
  - 'a.f90:(.text+0x1): undefined reference to `dlartg_'''
  - 'a.f90:(.text+0x1): undefined reference to `zhetrd_2stage_'''
  - 'a.f90:(.text+0x1): undefined reference to `dgeqrt3_'''
  - 'a.c:(.text+0x1): undefined reference to `openblas_set_num_threads'''
  - 'a.so: undefined symbol: gotoblas'
  - |-
    /usr/bin/ld: liba.a(a.o): undefined reference to symbol 'cblas_dgemm'
    /usr/lib/libblas.so.3: error adding symbols: DSO missing from command line
  - 'a.c:(.text+0x9): undefined reference to `LAPACKE_dgesv'''
  - 'a.c:(.text+0x9): undefined reference to `dsbgv_'''
  - |-
    Undefined symbols for architecture x86_64:
      "_cblas_dgemm", referenced from:
  - 'a.o: undefined reference to `dgetrf_''.'
link-cmake-target:
  - "/usr/bin/ld: cannot find -lhdf5-shared"
  - "/usr/bin/ld : ne peut trouver -lFFTW::FloatOpenMP"
  - 'mold: fatal: library not found: OpenMP::OpenMP_C'
  - '/usr/bin/ld: cannot find -lhdf5::hdf5-shared'
  - '/usr/bin/ld: cannot find -lFFTW_LIBRARY-NOTFOUND'
link-common-library:
  - "libmetis.so: undefined reference to `gk_jbufs'"
  - 'a.o: undefined reference to `gzopen'''
  - 'a.o: undefined reference to `gsl_rng_alloc'''
  - |-
    /usr/bin/ld: skipping incompatible /usr/lib/libm.so when searching for -lm
    a.o: undefined reference to `gzopen'
    collect2: error: ld returned 1 exit status
  - 'libdeal.so: error: undefined reference to ''EPSDestroy'''
  - 'a.o: undefined reference to `SZ_BufftoBuffCompress'''
  - 'a.o: undefined reference to symbol ''inflateEnd'''
  - 'a.o: undefined reference to `METIS_NodeND'''
  - 'libnetcdf.a(http.o): undefined reference to `curl_easy_init'''
  - |-
    Undefined symbols for architecture arm64:
      "_iconv_open", referenced from:
  - 'libsolver.so: undefined reference to `ma27ad_'''
  - 'a.c:(.text+0x1): undefined reference to `hts_open'''
link-compiler-library-missing:
  - "/usr/bin/ld: cannot find libasan_preinit.o: No such file or directory"
  - '/usr/bin/ld: cannot find /usr/lib64/libasan.so.5.0.0'
  - '/usr/bin/ld: cannot find -lomp'
  - '/usr/bin/ld: cannot find /usr/lib64/libatomic.so.1.2.0'
  - 'ld: library not found for -lgfortran'
link-conda-linker:
  - '/opt/conda/compiler_compat/ld: a.o: unable to initialize decompress status for section .debug_info'
  - '/opt/conda/bin/../lib/gcc/x86_64-conda-linux-gnu/11.2.0/../../../../x86_64-conda-linux-gnu/bin/ld: warning: libopen-pal.so.40, needed by /usr/lib64/openmpi/lib/libmpi.so, not found (try using -rpath or -rpath-link)'
link-cuda-library-missing:
  - "/opt/conda/compiler_compat/ld: cannot find -lcurand: No such file or directory"
  - 'mold: fatal: library not found: cudart'
  - |-
    CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
    Please set them or make sure they are set and tested correctly in the CMake files:
    CUDA_CUDA_LIBRARY (ADVANCED)
  - |-
    /usr/bin/ld: cannot find -lcudart: No such file or directory
    /usr/bin/ld: cannot find -lcublas: No such file or directory
  - '/usr/bin/ld: cannot find -lcupti: No such file or directory'
link-cuda-runtime:
  - 'ld.lld: error: undefined symbol: cublasLtCreate'
  - 'a.o: undefined reference to `ncclAllReduce'''
link-cxx-abi:
  - 'a.o: undefined reference to `YAML::LoadFile(std::string const&)'''
  - 'a.o: undefined reference to `H5::H5File::H5File(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > const&)'''
  - 'a.o: undefined reference to `load(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > const&)'''
  - 'undefined reference to `YAML::Node YAML::Load<int>(std::string const&)'''
  - 'undefined reference to `boost::archive::base<boost::archive::binary_oarchive, char>::save(std::__cxx11::basic_string<char> const&)'''
  - 'ImportError: reader.so: undefined symbol: _ZN2H56H5File4openERKSs'
link-cxx-filesystem:
  - 'ld.lld: error: undefined symbol: std::filesystem::status(std::filesystem::path const&)'
  - 'a.o: undefined reference to `std::filesystem::__cxx11::path::_M_split_cmpts()'''
link-cxx-function:
  - 'a.cpp:(.text+0x1): undefined reference to `cv::imread(cv::String const&, int)'''
  - 'ld.lld: error: undefined symbol: solve(double*)'
  - 'main.cpp:(.text+0x1): undefined reference to `google::protobuf::internal::VerifyVersion(int, int, char const*)'''
  - 'main.cpp:(.text+0x1): undefined reference to `Vec::operator+(Vec const&)'''
  - 'main.cpp:(.text+0x1): undefined reference to `Grid::~Grid()'''
  - |-
    Undefined symbols for architecture x86_64:
      "Grid::run(int)", referenced from:
  - 'a.cc:(.text+0x9): undefined reference to `operator<<(std::ostream&, Vec const&)'''
link-cxx-library-missing:
  - "/usr/bin/ld: cannot find -lstdc++_nonshared"
  - |-
    /usr/bin/ld: cannot find -lstdc++
    clang-5.0: error: linker command failed with exit code 1 (use -v to see invocation)
link-cxx-runtime:
  - |-
    a.cc:(.text+0x9): undefined reference to `std::__throw_bad_array_new_length()'
    a.cc:(.text+0x19): undefined reference to `operator new(unsigned long)'
  - 'ImportError: a.so: undefined symbol: __gxx_personality_v0'
  - 'ld.lld: error: undefined symbol: std::ios_base::Init::Init()'
  - 'a.o: undefined reference to symbol ''_ZNSt8ios_base4InitD1Ev@@GLIBCXX_3.4'''
  - 'a.o:(.eh_frame+0x12): undefined reference to `__gxx_personality_v0'''
  - 'a.o: undefined reference to `std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >::_M_create(unsigned long&, unsigned long)'''
  - 'a.o: undefined reference to `void std::__cxx11::basic_string<char>::_M_construct<char const*>(char const*)'''
  - 'a.cc:(.text+0x9): undefined reference to `operator delete(void*, unsigned long)'''
  - |-
    Undefined symbols for architecture x86_64:
      "___gxx_personality_v0", referenced from:
link-debug-overflow:
  - 'ld.lld: error: a.o:(.debug_info+0x0): relocation R_X86_64_32 out of range: 4294967296 is not in [0, 4294967295]'
link-discarded-section:
  - 'ld.lld: error: relocation refers to a discarded section: .text._ZN1A1fEv'
link-executable-stack:
  - '/usr/bin/ld: warning: a.o: requires executable stack (because the .note.GNU-stack section is executable)'
  - 'ld: warning: a.o: requires executable stack (because the .note.GNU-stack section is executable)'
link-fftw:
  - 'a.f90:147: undefined reference to `fftw_init_threads'''
  - 'fft.F90:(.text+0x9): undefined reference to `fftw_mpi_init'''
  - 'ImportError: a.so: undefined symbol: fftwf_execute'
link-file-system:
  - 'ld.gold: fatal error: ./libgcc_s.so.1.tmp: Unknown error 524'
link-folder:
  - '/usr/bin/ld: cannot find /opt/lib: File format not recognized'
  - '/usr/bin/ld: cannot find /opt/lib: file format not recognized'
  - 'mold: fatal: d: mmap failed: No such device'
  - '/usr/bin/ld: cannot find d: file format not recognized'
  - '/usr/bin/ld.gold: error: /opt/x/lib64: pread failed: Is a directory'
  - '/opt/x/lib64: pread failed: Is a directory'
  - 'ld.lld: error: cannot open /opt/x/lib: Is a directory'
  - '/usr/bin/ld: cannot find /opt/lib: Is a directory'
link-fortran-extension:
  - 'a.f:(.text+0x1): undefined reference to `getenv_'''
  - 'a.f:(.text+0x1): undefined reference to `etime_'''
link-fortran-external:
  - 'dump.f90:(.text+0x7967): undefined reference to `isoheader_'''
link-fortran-module:
  - 'a.o: undefined reference to `__mtx_lib_MOD_multiply_xa'''
  - 'a.o: undefined reference to `grid_mp_init_'''
  - |-
    Undefined symbols for architecture arm64:
        "___xc_f03_lib_m_MOD_xc_f03_func_end", referenced from:
  - 'a.f90:(.text+0x1): undefined reference to `__kinds_MOD_dp'''
  - 'a.f90:(.text+0x1): undefined reference to `_QMgridPinit'''
  - 'a.f90:(.text+0x1): undefined reference to `init$grid_'''
link-fortran-runtime:
  - "a.f90:(.text+0xc): multiple definition of `main'; for_main.o:for_main.c:(.text+0x30): first defined here\nfor_main.c:(.text+0x49): undefined reference to `MAIN__'\na.f90:(.text+0x42): undefined reference to `_gfortran_st_write'"
  - "Symbol not found: __gfortran_st_write"
  - 'a.f90:(.text+0x5): undefined reference to `gfortran_transfer_character_write'''
  - |-
    a.o: undefined reference to symbol '_gfortran_st_write@@GFORTRAN_8'
    /usr/lib64/libgfortran.so.5: error adding symbols: DSO missing from command line
  - |-
    Undefined symbols for architecture x86_64:
      "__gfortran_st_write", referenced from:
  - 'liblapack.a(xerbla.o): undefined reference to `_gfortran_os_error_at'''
  - '/usr/lib/liblapack.so: undefined reference to `_gfortran_concat_string@GFORTRAN_8'''
  - 'ImportError: a.so: undefined symbol: _gfortran_stop_numeric_f08'
link-hdf5:
  - |-
    Undefined symbols for architecture x86_64:
      "___h5_gen_MOD_h5dread_rkind_8_rank_3", referenced from:
link-hidden-symbol:
  - '/usr/bin/ld: a.o: relocation R_X86_64_PC32 against undefined hidden symbol `init'' can not be used when making a shared object'
  - 'ld.lld: error: undefined hidden symbol: init'
link-indirect:
  - 'libhdf5.so.103, needed by /opt/lib/libmesh.so, not found'
  - "/usr/bin/ld: warning: libcblas.so.3, needed by /home/u/miniconda3/envs/p/lib/libgsl.so, not found (try using -rpath or -rpath-link)\n/home/u/miniconda3/envs/p/lib/libgslcblas.so: undefined reference to `_gfortran_etime@GFORTRAN_8'"
  - "/usr/bin/ld: warning: libmpi.so.40, needed by /opt/lib/libhdf5.so, not found (try using -rpath or -rpath-link)\n/usr/bin/ld: /opt/lib/libhdf5.so: undefined reference to `ompi_mpi_int'"
  - '/usr/bin/ld: warning: libsz.so.2, needed by /opt/lib/libhdf5.so, not found (try using -rpath or -rpath-link)'
  - 'ld: warning: libsz.so.2, needed by /opt/lib/libhdf5.so, not found'
link-libcxx:
  - 'a.o: undefined reference to `std::__1::basic_string<char, std::__1::char_traits<char> >::~basic_string()'''
  - 'ImportError: a.so: undefined symbol: _ZNSt3__14coutE'
link-libgcc:
  - 'a.o: undefined reference to `_Unwind_Resume'''
link-library-dependency:
  - 'mold: error: libu.so: --no-allow-shlib-undefined: undefined symbol: f'
  - '/usr/bin/ld: /opt/lib/libgdal.so: undefined reference to `kea_open'''
  - '/usr/lib/libopencv.so: undefined reference to `Imf::Header::channels()'''
link-library-empty:
  - '/usr/bin/ld: cannot find -l-pthread'
link-library-exact:
  - 'mold: fatal: library not found: :libfoo.so.3'
  - '/usr/bin/ld: cannot find -l:libsolver.so.3'
link-library-file:
  - "ranlib: 'libsolver.a': No such file"
  - |-
    ld: cannot find ../lib/libio.a
    make: *** [app] Error 1
  - 'ld: file not found: /opt/lib/libsolver.dylib'
link-library-missing:
  - "/opt/conda/compiler_compat/ld: cannot find -laio: No such file or directory"
  - '/usr/bin/ld: 找不到 -lfftw3'
  - 'ld: library ''fftw3'' not found'
  - |-
    configure:3: gcc -V >&5
    gcc: error: unrecognized command line option '-V'
    gcc: fatal error: no input files
    configure:4: gcc -qversion >&5
    gcc: error: unrecognized command line option '-qversion'; did you mean '--version'?
    conftest.c:11:10: fatal error: ac_nonexistent.h: No such file or directory
    conftest.c:52:10: fatal error: minix/config.h: No such file or directory
    /usr/bin/ld: cannot find -lnetcdf
  - |-
    /usr/bin/ld: skipping incompatible /usr/lib/libm.so when searching for -lm
    /usr/bin/ld: cannot find -lfftw3
    collect2: error: ld returned 1 exit status
  - 'mold: fatal: library not found: fftw3'
  - |-
    /usr/bin/ld: cannot find -lz
    collect2: error: ld returned 1 exit status
    ERROR: compilation failed for package ‘a’
  - '/usr/bin/ld: ne peut pas trouver -lgsl : Aucun fichier ou dossier de ce type'
  - '/usr/bin/ld: cannot find -libverbs'
  - '/usr/bin/ld: cannot find -liberty'
  - 'ld: can''t find -lgsl'
  - 'usr/bin/ld: cannot find -l lapack'
  - '/usr/bin/ld: could not find -lblas'
link-library-spelling:
  - 'mold: fatal: library not found: libfoo.so'
  - '/usr/bin/ld: cannot find -l/opt/lib/libblas.a'
  - '/usr/bin/ld: cannot find -libhdf5'
link-lto:
  - 'lto1: internal compiler error: compressed stream: data error'
  - 'mold: fatal: f.o: not claimed by the LTO plugin; please make sure you are using the same compiler of the same version for all object files'
  - 'lto1: fatal error: bytecode stream in file ‘a.o’ generated with LTO version 8.1 instead of the expected 11.2'
  - '/usr/bin/ld: /opt/llvm/lib/LLVMgold.so: error loading plugin: /opt/llvm/lib/LLVMgold.so: cannot open shared object file: No such file or directory'
  - 'lto1: fatal error: bytecode stream in file ‘a.o’ generated with GCC compiler older than 10.0'
  - |-
    lto1: fatal error: LTO_tags out of range: Range is 0 to 355, value is 1587
    lto-wrapper: g++ returned 1 exit status
  - 'ld.lld: error: a.o: Unknown attribute kind (86) (Producer: ''LLVM17.0.0'' Reader: ''LLVM 14.0.0'')'
  - '/usr/bin/ld: error: LLVM gold plugin has failed to create LTO module: Invalid record'
  - '/usr/bin/ar: a.o: plugin needed to handle lto object'
link-maths:
  - 'ld.lld: error: undefined symbol: pthread_create'
  - 'a.o: undefined reference to `__atomic_load_16'''
  - 'a.o: undefined reference to `_ZGVbN2v_sin'''
  - 'a.o: undefined reference to `tanh'''
  - |-
    terminate called after throwing an instance of 'std::system_error'
      what():  Enable multithreading to use std::thread: Operation not permitted
  - 'a.c:(.text+0x1): undefined reference to `feenableexcept'''
  - 'undefined reference to `pow'''
  - 'libhdf5.a(H5PL.o): undefined reference to `dlopen'''
  - |-
    /usr/bin/ld: a.o: undefined reference to symbol 'exp@@GLIBC_2.29'
    /lib64/libm.so.6: error adding symbols: DSO missing from command line
link-mpi:
  - 'a.o: undefined reference to `__mpi_f08_types_MOD_mpi_comm_world'''
  - |-
    Undefined symbols for architecture x86_64:
      "_MPI_Bcast", referenced from:
          _main in a.o
  - 'a.f90:(.text+0x1): undefined reference to `mpi_init_'''
  - 'ld: a.o: undefined reference to `MPIR_Dup_fn'''
  - 'ld: a.o: undefined reference to `mpipriv1_'''
  - 'libmpi.so: undefined reference to `orte_show_help'''
  - 'undefined reference to ''MPIX_Query_cuda_support'''
  - 'a.f90:(.text+0x9): undefined reference to `mpi_comm_rank_f08_'''
  - 'undefined reference to `_MPI_Init'''
link-mpi-cxx:
  - 'a.o: undefined reference to `MPI::Win::Free()'''
link-mpi-dependency:
  - '/usr/bin/ld: (.text+0x10d0): undefined reference to `ucp_worker_create'''
link-mpi-library-missing:
  - '/usr/bin/ld: cannot find -lmpi_f90'
link-multiple-definition:
  - 'mold: error: duplicate symbol: /tmp/ccQyeVC1.o: /tmp/ccUjWoau.o: g'
  - |-
    duplicate symbol '_count' in:
        a.o
        b.o
    ld: 1 duplicate symbol for architecture x86_64
  - |-
    ld: a.o: in function `__grid_MOD_init':
    multiple definition of `__grid_MOD_init'
  - 'ld.lld: error: duplicate symbol: count'
  - 'mold: error: duplicate symbol: a.o: b.o: count'
  - '/usr/bin/ld: b.o:/src/a.h:12: multiple definition of `verbose''; a.o:/src/a.h:12: first defined here'
  - '/usr/bin/ld: b.o:(.bss+0x0): multiple definition of'
link-needs-pic:
  - '/usr/bin/ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a PIE object'
  - '/usr/bin/ld: liba.a(a.o): relocation R_X86_64_32 against `.rodata.str1.1'' can not be used when making a'
  - 'relocation R_AARCH64_ADR_PREL_PG_HI21 against symbol `stderr@@GLIBC_2.17'' which may bind externally'
  - '/usr/local/lib/libz.a: could not read symbols: Bad value'
  - '/usr/bin/ld: final link failed: nonrepresentable section on output'
  - '/usr/bin/ld: /usr/local/lib/libpython3.9.a(abstract.o): relocation R_X86_64_32S against symbol `_Py_NotImplementedStruct'' can not be used when making a shared object; recompile with -fPIC'
  - 'ld.lld: error: can''t create dynamic relocation R_X86_64_32 against local symbol in readonly segment; recompile object files with -fPIC'
  - 'ld: illegal text-relocation to ''_x'' in a.o from ''_f'' in a.o'
  - '/usr/bin/ld: /usr/local/lib/libfftw3.a(assert.o): relocation R_X86_64_PC32 against symbol `stdout@@GLIBC_2.2.5'' can not be used when'
link-netcdf:
  - 'undefined reference to `ncmpi_open'''
  - 'a.f90:(.text+0x1): undefined reference to `__netcdf_MOD_nf90_open'''
  - |-
    Undefined symbols for architecture arm64:
      "___netcdf_MOD_nf90_open", referenced from:
link-no-entry:
  - '/usr/bin/ld: warning: cannot find entry symbol _start; defaulting to 0000000000401000'
  - 'ld: warning: cannot find entry symbol xtend_source; defaulting to 0000000000402d10'
link-no-linker:
  - |-
    collect2: fatal error: cannot find ‘ld’
    compilation terminated.
  - 'clang: error: invalid linker name in argument ''-fuse-ld=lld'''
link-no-main:
  - |-
    Undefined symbols for architecture arm64:
      "_main", referenced from:
link-not-an-object:
  - "/usr/bin/ld.gold: error: src/a.o:1:1: invalid character"
  - 'mold: fatal: e.o: unknown file type'
  - 'mold: fatal: f.o: e_shoff or e_shnum corrupted: 300 12'
  - |-
    mold: fatal: e.o:1: hello world
                        ^ unknown linker script token
  - 'ld.lld: error: a.o: unknown file type'
  - '/usr/bin/ld.gold: error: a.o: file is empty'
  - '/usr/bin/ld: libfoo.a: error adding symbols: malformed archive'
  - 'ld.gold: fatal error: ../libsolver.a: file too short: read only 0 of 6748 bytes at 7093'
  - |-
    /usr/bin/ld:a.mod: file format not recognized; treating as linker script
    /usr/bin/ld:a.mod:1: syntax error
  - 'a.o: file not recognized: File truncated'
  - '/usr/bin/ld: liba.a: error adding symbols: no more archived files'
  - 'ld: archive member ''/'' not a mach-o file in ''liba.a'''
  - '/usr/bin/ld: cannot use executable file ''a.o'' as input to a link'
  - 'liba.so: file not recognized: file format not recognized'
link-old-binutils:
  - '/usr/bin/ld: a.o: unsupported reloc 42 against global symbol x'
  - |-
    /usr/bin/ld: /lib64/libc.so.6: unknown type [0x13] section `.relr.dyn'
    /usr/bin/ld: skipping incompatible /lib64/libc.so.6 when searching for /lib64/libc.so.6
    /usr/bin/ld: cannot find /lib64/libc.so.6
  - |-
    /usr/bin/ld: a.o: unrecognized relocation (0x2a) in section `.text'
    /usr/bin/ld: final link failed: Bad value
link-openmp:
  - "bin/app: relocation error: lib/libapp.so.1: symbol __kmpc_free, version VERSION not defined in file libiomp5.so with link time reference"
  - 'ld: a.o:a.h:254: more undefined references to `omp_get_thread_num'' follow'
  - 'ld.lld: error: undefined symbol: __tgt_target_kernel'
  - |-
    Undefined symbols for architecture arm64:
      "___kmpc_fork_call", referenced from:
  - 'ImportError: a.so: undefined symbol: GOMP_parallel'
  - 'a.f90:(.text+0x1): undefined reference to `omp_get_wtime_'''
  - 'a.c:(.text+0x9): undefined reference to `GOMP_loop_nonmonotonic_dynamic_start'''
link-other-fortran-runtime:
  - 'a.o: undefined reference to `_FortranAStopStatement'''
link-other-glibc:
  - 'a.o: undefined reference to `__isoc23_strtol'''
  - 'a.o: undefined reference to `__libc_single_threaded'''
  - '//usr/lib/x86_64-linux-gnu/libx264.so.142: undefined reference to `__exp_finite@GLIBC_2.15'''
  - 'a.o: undefined reference to `getrandom'''
  - '/opt/lib/liba.so: undefined reference to `pthread_create@GLIBC_2.34'''
  - '/lib64/libpthread.so.0: undefined reference to `__libc_dl_error_tsd@GLIBC_PRIVATE'''
  - '/opt/conda/bin/x86_64-conda-linux-gnu-ld: /opt/conda/lib/libstdc++.so: undefined reference to `aligned_alloc@GLIBC_2.16'''
  - 'ld: /usr/lib64/libstdc++.so.6: undefined reference to `__cxa_thread_atexit_impl@GLIBC_2.18'''
link-output-cut:
  - 'collect2: fatal error: ld terminated with signal 7 [Bus error]'
link-python:
  - 'a.o: undefined reference to `Py_Initialize'''
  - 'ImportError: a.so: undefined symbol: _Py_ZeroStruct'
  - 'ImportError: a.so: undefined symbol: PyUnicodeUCS2_FromString'
  - |-
    Undefined symbols for architecture x86_64:
      "_PyErr_SetString", referenced from:
link-sanitizer:
  - 'a.o: undefined reference to `__asan_init'''
  - ==123==ASan runtime does not come first in initial library list; you should either link runtime to your application or manually preload it with LD_PRELOAD.
link-scalapack:
  - |-
    ld: Undefined symbols:
      _blacs_gridinit_, referenced from:
          _MAIN__ in a.o
  - 'a.o: undefined reference to `pdgemm_'''
  - 'a.o: undefined reference to `blacs_gridinit_'''
  - 'a.f90:(.text+0x9): undefined reference to `pzheevd_'''
  - 'libmkl_scalapack_lp64.so: undefined reference to `Cblacs_gridinfo'''
link-script:
  - 'mold: fatal: --version-script: file not found: no.map'
  - '/usr/bin/ld: cannot open linker script file ommons: No such file or directory'
  - '/usr/bin/ld:exports.map:1: syntax error in VERSION script'
link-second-underscore:
  - 'a.f:(.text+0x1): undefined reference to `nf_open__'''
link-size-changed:
  - 'ld: Warning: size of symbol `cb_'' changed from 8 in a.o to 16 in b.o'
link-skipped-library:
  - '/usr/bin/ld: skipping incompatible /opt/lib/liba.so when searching for -la'
link-startup-files:
  - "/opt/rh/devtoolset-2/root/usr/bin/ld: cannot find gcrt1.o: No such file or directory"
  - "ld.lld: error: cannot open /lib64/libc.so.6: No such file or directory"
  - '/usr/bin/ld: crt1.o: No such file: No such file or directory'
  - |-
    /usr/bin/ld.gold: error: cannot open Scrt1.o: No such file or directory
    /usr/bin/ld.gold: error: cannot open crti.o: No such file or directory
    /usr/bin/ld.gold: error: /tmp/ccAZsVhC.o: incompatible target
    /usr/bin/ld.gold: error: cannot open crtn.o: No such file or directory
    collect2: error: ld returned 1 exit status
  - |-
    /usr/bin/ld: skipping incompatible /usr/lib/gcc/x86_64-linux-gnu/9/libgcc.a when searching for -lgcc
    /usr/bin/ld: cannot find -lgcc
  - 'ld: cannot find /lib64/libpthread.so.0'
  - '/usr/bin/ld: cannot find -lgcc_s'
  - |-
    /usr/bin/ld: cannot find -lm
    /usr/bin/ld: cannot find -lc
  - 'ld: cannot find Scrt1.o: No such file or directory'
  - '/usr/bin/ld: cannot find /usr/lib64/libm-2.28.a'
link-static-data:
  - |-
    mold: error: /tmp/ccPcB9l0.o:(.text): relocation R_X86_64_PC32 against .bss out of range: 3000008820 is not in [-2147483648, 2147483648)
    mold: error: /tmp/ccPcB9l0.o:(.text): relocation R_X86_64_PC32 against .bss out of range: 3000008800 is not in [-2147483648, 2147483648)
  - 'ld.lld: error: a.o:(.text+0x3): relocation R_X86_64_PC32 out of range: 2147483700 is not in [-2147483648, 2147483647]'
  - '/usr/bin/ld.gold: error: relocation overflow: reference to ''x'' in a.o'
  - 'a.o: additional relocation overflows omitted from the output'
  - '(.text+0x20): relocation truncated to fit: R_X86_64_32S against `.bss'''
  - 'ld: failed to convert GOTPCREL relocation; relink with --no-relax'
  - 'a.o: relocation truncated to fit: R_AARCH64_CALL26 against symbol `f'''
  - 'a.f:(.text+0x1): relocation truncated to fit: R_X86_64_PC32 against symbol `blk_'' defined in COMMON section in a.o'
  - 'relocation truncated to fit: R_X86_64_32 against `.debug_info'''
  - 'ld: 32-bit RIP relative reference out of range (2664205810 max is +/-2GB)'
link-static-library-shared:
  - '/usr/bin/ld: /usr/lib/gcc/x86_64-linux-gnu/9/crtbeginT.o: relocation R_X86_64_32 against `__TMC_END__'' can not be used when making a shared object; recompile with -fPIC'
link-static-member:
  - 'a.cpp:(.text+0x1): undefined reference to `Mesh::dim'''
link-static-missing:
  - "g++ -o app -static -static-libgcc main.o\n/usr/bin/ld: cannot find -lstdc++\n/usr/bin/ld: cannot find -lm"
  - |-
    gfortran -O2 -static -o a a.o -llapack
    /usr/bin/ld: cannot find -llapack
link-static-shared:
  - |-
    /usr/bin/ld.gold: error: cannot mix -static with dynamic object ./libs.so
    collect2: error: ld returned 1 exit status
  - '/usr/bin/ld: dynamic STT_GNU_IFUNC symbol `strcmp'' with pointer equality in `/usr/lib64/libc.a(strcmp.o)'' can not be used when making an executable; recompile with -fPIE and relink with -pie'
  - '/usr/bin/ld: attempted static link of dynamic object `liba.so'''
  - '/usr/bin/ld: attempted static link of dynamic object `/opt/cray/lib/libmpich.so'''
link-template:
  - 'a.o: undefined reference to `void sort<int>(int*, int)'''
  - 'a.cpp:(.text+0x1): undefined reference to `Stack<int>::Stack()'''
link-terminal-library:
  - |-
    /usr/bin/ld: a.o: undefined reference to symbol 'stdscr'
    /lib64/libtinfo.so.6: error adding symbols: DSO missing from command line
link-text-relocation:
  - '/usr/bin/ld: a.o: warning: relocation against `stderr@@GLIBC_2.2.5'' in read-only section `.text'''
link-tls-mismatch:
  - '/usr/bin/ld: blk_: TLS definition in a.o section .tbss mismatches non-TLS reference in b.o'
link-two-mains:
  - 'mold: error: duplicate symbol: /tmp/ccdZb07b.o: /tmp/ccBXn4BS.o: main'
  - |-
    b.o: In function `main':
    b.c:(.text+0x0): multiple definition of `main'
  - 'ld.lld: error: duplicate symbol: main'
link-two-versions:
  - "runtime library [libnetcdf.so.19] in /opt/netcdf/lib may be hidden by files in:\n  /home/user/env/lib"
  - 'ld: warning: libmpi.so.12, needed by liba.so, may conflict with libmpi.so.40'
link-undefined:
  - "main.obj : error LNK2001: unresolved external symbol solver_init"
  - |-
    a.c:(.text+0x1): undefined reference to `init_grid'
    collect2: error: ld returned 1 exit status
link-unknown-option:
  - 'mold: fatal: unknown command line option: --foo'
  - '/usr/bin/ld.gold: --push-state: unknown option'
  - '/usr/bin/ld: -f may not be used without -shared'
  - '/usr/bin/ld: unrecognized option ''--color-diagnostics'''
  - 'ld: unknown options: --as-needed'
  - 'ld: unknown option: -soname'
  - '/usr/bin/ld: unrecognised emulation mode: arch=native'
  - 'ld: unrecognized option ''-plugin'''
  - 'x86_64-conda-linux-gnu-ld: unrecognized option ''-Wl,-O2'''
  - |-
    /usr/bin/ld: unrecognized option '--dependency-file=a.d'
    /usr/bin/ld: use the --help option for usage information
  - '/usr/bin/ld: Error: unable to disambiguate: -dead_strip (did you mean --dead_strip ?)'
  - '/usr/bin/ld: invalid hex number `ex'''
  - 'ld: unrecognised emulation mode: arch=native'
link-vtable:
  - 'a.o: undefined reference to `vtable for Solver'''
  - 'a.o:(.data.rel.ro+0x10): undefined reference to `typeinfo for Base'''
linker-crash:
  - 'ld.gold: error: --add-needed is not supported but is required for librdmacm.so.1 in libmpi_cxx.so'
  - |-
    ld.gold: internal error in add_output_section_to_load, at output.cc:4153
    collect2: error: ld returned 1 exit status
  - '/usr/bin/ld: BFD version 2.20.51.0.2-5.47.el6_9.1 20100205 internal error, aborting at reloc.c line 443 in bfd_get_reloc_size'
loader-compiler-library:
  - './a: error while loading shared libraries: libomp.so: cannot open shared object file: No such file or directory'
  - './a: error while loading shared libraries: libgomp.so.1: cannot open shared object file: No such file or directory'
  - 'dyld[12]: Library not loaded: /usr/local/opt/gcc/lib/gcc/11/libgfortran.5.dylib'
  - 'libmkl_intel_lp64.so.2: cannot open shared object file'
  - './app: error while loading shared libraries: libgfortran.so.3'
loader-cuda-library:
  - './app: error while loading shared libraries: libcudart.so.12'
  - "RuntimeError: Library libcublas.so.12 is not found or cannot be loaded"
  - 'ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory'
loader-executable-stack:
  - 'OSError: liba.so: cannot enable executable stack as shared object requires: Invalid argument'
loader-file-damaged:
  - './a: error while loading shared libraries: liba.so: invalid ELF header'
  - 'ImportError: a.so: ELF load command address/offset not properly aligned'
  - 'dlopen(a.so, 0x0006): tried: ''a.so'' (not a mach-o file)'
  - 'ImportError: /a/libtorch.so: file too short'
loader-host-library-in-container:
  - '/bin/sh: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34'' not found (required by /.singularity.d/libs/libGLX.so.0)'
loader-inconsistent:
  - 'Inconsistency detected by ld.so: dl-version.c: 224: _dl_check_map_versions: Assertion `needed != ((void *)0)'' failed!'
loader-interpreter:
  - "./app: error while loading shared libraries: libc.musl-x86_64.so.1: cannot open shared object file: No such file or directory"
  - 'bash: ./app: /lib64/ld-lsb-x86-64.so.3: bad ELF interpreter: No such file or directory'
  - 'Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by a)'
loader-library-missing:
  - "UnsatisfiedLinkError: /tmp/libjni.so: libsolver.so.1: cannot open shared object file: No such file or directory"
  - "OSError: libtorchcodec_core7.so: cannot open shared object file: No such file or directory"
  - "ImportError: libopenblaso.so.0"
  - './a: error while loading shared libraries: libgsl.so.25'
  - 'error while loading shared libraries: libnetcdff.so.7: cannot open'
  - |-
    dyld: Library not loaded: @rpath/libhdf5.103.dylib
      Reason: image not found
  - 'ImportError: libblas.so.3: Kann die Shared-Object-Datei nicht öffnen: Datei oder Verzeichnis nicht gefunden'
  - |-
    OSError: libsolver.so: cannot open shared
    object file: No such file or directory
  - 'ImportError: libhdf5.so.103: cannot open shared object file: No such file or directory'
  - './a: error while loading shared libraries: /opt/lib/liba.so.1: cannot open shared object file'
  - 'OSError: Could not find library geos_c or load any of its variants [''libgeos_c.so.1'', ''libgeos_c.so'']'
  - '	libfftw3.so.3 => not found'
  - |-
    /opt/a/bin/solver: error while loading shared libraries: libopenblas.so.0: cannot open shared object file: No such file or directory
    srun: error: n1: task 0: Exited with exit code 127
  - './a: error while loading shared libraries: libboost_system.so.1.65.1: cannot open shared object file: Error 40'
  - |-
    Error in dyn.load(file): unable to load shared object '/a/sf.so':
      libproj.so.15: cannot open shared object file: No such file or directory
  - 'java.lang.UnsatisfiedLinkError: no jhdf5 in java.library.path'
  - 'Error: libsolver.so.1: can not open shared object file'
  - './app: error while loading shared libraries: libgsl.so.25: cannot'
  - 'ImportError: libopenblas.so.0: No such file or directory'
  - 'libhdf5.so.103 not found'
  - 'error while loading shared library libfftw3.so.3'
  - |-
    Invalid MEX-file '/home/u/a.mexa64': Missing dependent shared libraries:
    'libgsl.so.19' required by '/home/u/a.mexa64'
loader-mixed-glibc:
  - '/lib64/libc.so.6: symbol _dl_starting_up, version GLIBC_PRIVATE not defined in file ld-linux-x86-64.so.2 with link time reference'
  - 'Inconsistency detected by ld.so: dl-call-libc-early-init.c: 37: _dl_call_libc_early_init: Assertion `sym != NULL'' failed!'
  - 'ImportError: /opt/miniconda3/bin/../lib/libm.so.6: version `GLIBC_2.15'' not found (required by a.so)'
  - 'ls: symbol lookup error: /opt/lib/libc.so.6: undefined symbol: _dl_audit_symbind_alt, version GLIBC_PRIVATE'
  - 'sh: relocation error: /lib64/libpthread.so.0: symbol __libc_vfork, version GLIBC_PRIVATE not defined in file libc.so.6 with link time reference'
loader-mpi-library:
  - './app:error while loading shared libraries :libmpi.so.12:cannot open shared objects file'
  - 'dyld: Library not loaded: /usr/local/lib/libmpi.40.dylib'
  - './wrf.exe: error while loading shared libraries: libmpi_usempif08.so.40: cannot open sha'
loader-no-exec:
  - './a: error while loading shared libraries: libz.so.1: failed to map segment from shared object: Operation not permitted'
loader-no-memory:
  - 'ImportError: libopenblas.so: failed to map segment from shared object: Cannot allocate memory'
loader-old-glibc:
  - "./app: error while loading shared libraries: libmvec.so.1: cannot open shared object file: No such file or directory"
  - "libmvec.so.1 => not found"
  - './app: error while loading shared libraries: libc.so.6: ELF file OS ABI invalid'
  - |-
    bin/app: /usr/lib64/libstdc++.so.6: version `GLIBCXX_3.4.15' not found (required by bin/app)
    bin/app: /lib64/libc.so.6: version `GLIBC_2.14' not found (required by bin/app)
  - 'ImportError: /lib64/libm.so.6: version GLIBC_2.29'' not found'
  - '/lib64/libc.so.6: version `GLIBC_ABI_DT_RELR'' not found (required by a)'
  - 'node: /lib64/libc.so.6: version `GLIBC_2.28'
  - 'ImportError: /lib64/libc.so.6: version `GLIBC_2.25'' not found (required by /home/u/lib/a.so)'
  - '/opt/a/bin/node: /lib64/libm.so.6: version `GLIBC_2.27'' not found (required by /opt/a/bin/node)'
  - 'ImportError: /lib64/libc.so.6: version GLIBC 2.28 not found'
loader-old-kernel:
  - |-
    FATAL: kernel too old
    Aborted (core dumped)
loader-old-libstdcxx:
  - "/usr/bin/ld: libfoo.so: undefined reference to `GOMP_loop_nonmonotonic_dynamic_next@GOMP_4.5'"
  - 'ImportError: a.so: undefined symbol: _ZSt28__throw_bad_array_new_lengthv'
  - './app: relocation error: ./app: symbol _ZNSt7__cxx11, version GLIBCXX_3.4.21 not defined in file libstdc++.so.6 with link time reference'
  - 'ImportError: a.so: undefined symbol: __cxa_call_terminate, version CXXABI_1.3.15'
  - GLIBCXX_3.4.29 not found
  - 'ImportError: a.so: undefined symbol: _ZTINSt8ios_base7failureB5cxx11E'
  - '/opt/lib/liba.so: undefined reference to `std::__throw_bad_array_new_length()@GLIBCXX_3.4.29'''
  - '/usr/lib64/libgfortran.so.3: version `GFORTRAN_1.4'' not found'
  - 'libgomp.so.1: version `GOMP_4.0'' not found'
  - '/lib64/libstdc++.so.6: version `CXXABI_1.3.9'' not found'
  - '/lib64/libgcc_s.so.1: version `GCC_7.0.0'' not found'
  - 'ImportError: a.so: undefined symbol: _ZNSt8ios_base7failureC1EPKcRKSt10error_code'
  - './a: symbol lookup error: ./a: undefined symbol: _ZNSt13runtime_errorC1EPKc'
  - 'ImportError: /opt/conda/bin/../lib/libstdc++.so.6: version `GLIBCXX_3.4.30'' not found (required by /usr/lib/libLLVM-15.so.1)'
  - 'a: /usr/lib64/libgomp.so.1: version `OMP_5.0'' not found (required by a)'
  - 'version GLIBCXX_3.4.30 is not found'
loader-other-mpi:
  - 'app: symbol lookup error: /usr/lib64/openmpi/lib/libmpi_cxx.so.1: undefined symbol: ompi_mpi_cxx_bool'
  - 'undefined symbol: ompi_mpi_comm_null'
  - 'ImportError: /opt/a/MPI.cpython-39-x86_64-linux-gnu.so: undefined symbol: ompi_mpi_logical8'
loader-other-qt:
  - 'ImportError: /lib64/libQt5Core.so.5: version `Qt_5.15'' not found (required by a.so)'
loader-other-r:
  - '/opt/R/a/libs/a.so: undefined symbol: R_removeVarFromFrame'
loader-other-version:
  - 'ImportError: a.so: undefined symbol: _ZN5boost6python6detail11init_moduleER11PyModuleDefPFvvE'
  - 'ImportError: h5py/defs.cpython-39-x86_64-linux-gnu.so: undefined symbol: H5Pget_fapl_direct'
  - 'ImportError: a.so: undefined symbol: H5Pset_fapl_ros3'
  - 'ImportError: libgdal.so.26: undefined symbol: proj_crs_get_datum_ensemble'
  - './a: /opt/lib/libhdf5.so: version `HDF5_1.8.7'' not found (required by a)'
  - './app: /lib64/libfabric.so.1: version `FABRIC_1.3'' not found (required by libmpi.so.12)'
  - |-
    dyld: Library not loaded: @rpath/libz.1.dylib
      Reason: Incompatible library version: app requires version 12.0.0 or later
loader-page-size:
  - 'ImportError: libsolver.so: ELF load command alignment not page-aligned'
loader-preload:
  - 'ERROR: ld.so: object ''libx.so'' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS32): ignored.'
loader-program-as-library:
  - 'OSError: a.so: cannot dynamically load position-independent executable'
loader-python-library:
  - 'python: error while loading shared libraries: libpython3.11.so.1.0: cannot open shared object file: No such file or directory'
loader-static-tls:
  - 'dlopen: cannot load any more object with static TLS'
loader-symbol:
  - 'ImportError: /opt/a/core.so: undefined symbol: solver_step'
  - 'ImportError: dlopen(a.so, 2): Symbol not found: _solver_step'
  - './a: symbol lookup error: ./a: undefined symbol: _ZN4Grid3runEv'
loader-system-library:
  - "./app: error while loading shared libraries: libedit.so.2: cannot open shared object file: No such file or directory"
  - "ImportError: libtiff.so.5: cannot open shared object file: No such file or directory"
  - './a: error while loading shared libraries: libssl.so.10: cannot open shared object file: No such file or directory'
  - './a: error while loading shared libraries: libnsl.so.1: cannot open shared object file: No such file or directory'
  - './a: error while loading shared libraries: libtinfo.so.5: cannot open shared object file: No such file or directory'
  - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
  - './a: error while loading shared libraries: libnuma.so.1: cannot open shared object file: No such file or directory'
loader-torch:
  - 'ImportError: a.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
  - 'ImportError: a.so: undefined symbol: _ZN2at4_ops5zeros4callEN3c108ArrayRefINS2_6SymIntEEE'
  - 'ImportError: a.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE'
  - 'ImportError: flash_attn_2_cuda.so: undefined symbol: _ZN3c104cuda14ExchangeDeviceEa'
loader-two-sources:
  - "ls: relocation error: /lib64/libacl.so.1: symbol getxattr, version ATTR_1.0 not defined in file libattr.so.1 with link time reference"
  - 'ImportError: /lib64/libp11-kit.so.0: undefined symbol: ffi_type_pointer, version LIBFFI_BASE_7.0'
  - '/usr/lib/libgdal.so: undefined reference to `TIFFReadRGBATile@LIBTIFF_4.0'''
  - 'ImportError: /lib64/libz.so.1: version `ZLIB_1.2.9'' not found (required by libpng16.so.16)'
  - 'ssh: OpenSSL version mismatch. Built against 30000020, you have 30200010'
  - '/usr/bin/python3: symbol lookup error: /lib64/libldap.so.2: undefined symbol: EVP_md2, version OPENSSL_3.0.0'
  - 'awk: symbol lookup error: /opt/conda/lib/libreadline.so.6: undefined symbol: PC'
  - 'ImportError: /lib64/libfontconfig.so.1: undefined symbol: FT_Done_MM_Var'
  - 'curl: symbol lookup error: /lib64/libcurl.so.4: undefined symbol: nghttp2_option_set_no_rfc9113'
  - 'git: symbol lookup error: /usr/lib64/libssh.so.4: undefined symbol: EVP_KDF_ctrl'
loader-unreadable:
  - './a: error while loading shared libraries: libmpi.so.40: cannot open shared object file: Permission denied'
loader-version-info:
  - "cmake: /usr/local/lib/libcurl.so.4: no version information available (required by cmake)"
  - '/opt/lib/libcurl.so.4: no version information available'
march-empty:
  - 'cc1: error: bad value () for -march= switch'
march-native-unknown:
  - 'cc1: error: unknown value ''native'' for -march'
  - 'gcc: error: unrecognized argument in option ''-march=native'''
  - 'cc1: error: ''-march=native'': ISA string must begin with rv32 or rv64'
  - 'clang: error: unsupported argument ''native'' to option ''-march='''
  - 'a.c:1: error: bad value (native) for -mtune= switch'
  - 'clang: error: the clang compiler does not support ''-march=native'''
  - 'cc1: error: unknown cpu ''native'' for ''-mtune'''
  - 'clang: error: invalid arch name ''native'', string must begin with rv32{i,e,g} or rv64{i,g}'
march-on-power:
  - 'gcc: error: unrecognized command line option ''-march=native'''
  - 'g++: error: unrecognized command-line option ‘-march=nocona’'
  - 'clang: error: unsupported option ''-march='' for target ''powerpc64le-unknown-linux-gnu'''
  - 'gfortran: error: unrecognized command line option ‘-march=native’; did you mean ‘-mcpu=native’?'
march-tune-swapped:
  - 'cc1: error: ‘generic’ CPU can be used only for ‘-mtune=’ switch'
mcpu-march-conflict:
  - 'cc1: error: switch ‘-mcpu=cortex-a72’ conflicts with ‘-march=armv8.2-a’ switch [-Werror]'
objects-of-other-isa:
  - 'mold: fatal: f.o: incompatible file type: x86_64 is expected but got i386'
  - 'mold: fatal: f.o: incompatible file type: x86_64 is expected but got arm64'
  - 'ld.lld: error: a.o is incompatible with elf64-x86-64'
  - '/usr/bin/ld.gold: error: a.o: incompatible target'
  - '/usr/bin/ld: unknown architecture of input file `a.o'' is incompatible with aarch64 output'
  - |-
    ld: warning: ignoring file liba.a, building for macOS-x86_64 but attempting to link with file built for macOS-arm64
    Undefined symbols for architecture x86_64:
  - './a: error while loading shared libraries: libz.so.1: wrong ELF class: ELFCLASS32'
  - '/usr/bin/ld: a.o: Relocations in generic ELF (EM: 183)'
  - 'liba.so: could not read symbols: File in wrong format'
  - 'ld.lld: error: a.o is incompatible with aarch64linux'
  - '/usr/bin/ld: unknown architecture of input file `a.o'' is incompatible with i386:x86-64 output'
  - 'strip: Unable to recognise the format of the input file `liba.so'''
  - 'ImportError: dlopen(a.so): tried: ''a.so'' (mach-o file, but is an incompatible architecture (have ''x86_64'', need ''arm64''))'
program-as-script:
  - '/usr/bin/python3: /usr/bin/python3: cannot execute binary file'
  - './app: ./app: cannot execute binary file'
  - 'bash: line 2: source: ./app: cannot execute binary file'
source-other-isa:
  - 'a.h:30:2: error: #error Unknown architecture'
  - 'simd.h:12:2: error: #error "This code only supports x86 and x86_64"'
valgrind-instruction:
  - |-
    vex amd64->IR: unhandled instruction bytes: 0x62 0xF2
    ==1== Process terminating with default action of signal 4 (SIGILL)
x86-cpu-on-arm:
  - 'cc1: error: unknown value ''x86-64'' for ''-march'''
  - 'cc1: error: unknown value ‘haswell’ for ‘-mtune’'
  - 'clang: error: the clang compiler does not support ''-march=haswell'''
  - 'cc1: error: unknown value ‘nocona’ for ‘-march’'
  - 'clang: error: invalid arch name ''core2'', string must begin with rv32{i,e,g} or rv64{i,g}'
  - 'clang: error: unsupported argument ''core2'' to option ''-march='''
  - 'clang: error: the clang compiler does not support ''-mtune=haswell'''
x86-header-on-arm:
  - 's.c:1:1: error: __attribute__((__target__(‘avx2’))) is invalid'
  - 's.c:1:16: error: hwcap ‘avx2’ is an invalid argument to builtin ‘__builtin_cpu_supports’'
  - |-
    s.c:1:10: error: implicit declaration of function ‘__builtin_ia32_pause’; did you mean ‘__builtin_isspace’? [-Werror=implicit-function-declaration]
    cc1: some warnings being treated as errors
  - 'mmintrin.h:52:2: error: #error "Please read comment above.  Use -DNO_WARN_X86_INTRINSICS to disable this error."'
  - 'a.c:1:10: fatal error: mmintrin.h: No such file or directory'
  - '/usr/lib/clang/14.0.0/include/mmintrin.h:377:19: error: use of undeclared identifier ''__builtin_ia32_paddw''; did you mean ''__builtin_arm_addg''?'
  - 'a.c:1:10: fatal error: ''xmmintrin.h'' file not found'
  - 'immintrin.h:14:2: error: "This header is only meant to be used on x86 and x64 architecture"'
  - 'a.c:3: fatal error: cpuid.h: No such file or directory'
  - 'a.c:3:3: error: ‘__builtin_ia32_rdtsc’ was not declared in this scope'
  - 'a.c:(.text+0x1): undefined reference to `__builtin_ia32_pause'''
  - 'a.h:12:10: fatal error: emmintrin.h: No such file or directory'
  - 'a.cpp:5:10: fatal error: nmmintrin.h: No such file or directory'
x86-option-misspelt:
  - 'gcc: error: unrecognized command line option ‘-mavx512’'
x86-option-on-arm:
  - 'clang: error: unsupported option ''-msse4.1'' for target ''arm64-apple-darwin23'''
  - 'gfortran: error: unrecognized command line option ''-m64'''
  - |-
    c++: error: unrecognized command-line option ‘-mavx2’
    make: *** aarch64
  - 'aarch64-linux-gnu-gcc: error: unrecognized command line option ‘-msse4.1’'
  - 'error: unknown FP unit ''sse'''
x86-option-unknown:
  - 'gcc: error: unrecognized command line option ''-mavx512f'''
  - 'g++: error: unrecognized command line option ''-msse4.1'''
  - 'cc1plus: error: unrecognized command line option "-mavx2"'
xeon-phi-options:
  - 'cc1: error: bad value ''knl'' for ''-march='' switch'
library-of-other-isa:
  - |-
    mold: warning: ./libf.so: skipping incompatible file: arm64 (e_machine 62)
    mold: fatal: library not found: f
arm-option-swapped:
  - 'cc1: error: unknown value ‘armv8-a’ for ‘-mcpu’'
link-extern-c:
  - "a.cpp:(.text+0x1): undefined reference to `dgemm_(char*, char*, int*)'"
link-dso-missing:
  - "/usr/bin/ld: a.o: undefined reference to symbol 'grid_init'\n/opt/lib/libgrid.so: error adding symbols: DSO missing from command line"
link-iconv:
  - "a.o: undefined reference to `libiconv_open'"
link-no-sysroot:
  - "/usr/bin/ld: this linker was not configured to use sysroots"
link-blas-underscore:
  - "a.c:(.text+0x9): undefined reference to `dgemm'"
link-library-name:
  - "/usr/bin/ld: cannot find -lfftw3f"
  - "/usr/bin/ld: cannot find -lnetcdff"
  - "/usr/bin/ld: cannot find -lboost_thread-mt"
  - "/usr/bin/ld: cannot find -lpython3.8"
  - "/usr/bin/ld.gold: error: cannot find -lboost_python"
  - "/usr/bin/ld: cannot find -lhdf5_hl"
link-conda-library:
  - "x86_64-conda_cos6-linux-gnu/bin/ld: cannot find -lcrypto"
link-blas-mixed:
  - "/usr/lib/libblas.so.3: undefined symbol: gotoblas"
link-apple-sdk:
  - "ld: library not found for -lm"
link-apple-new:
  - "ld: Assertion failed: (resultIndex < sectData.atoms.size()), function findAtom, file Relocations.cpp, line 1336."
loader-torch-library:
  - "ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory"
link-other-release:
  - "a.o: undefined reference to `SSL_library_init'"
  - "a.o: undefined reference to `METIS_EdgeND'"
link-cmake-thread-test:
  - "CheckSymbolExists.c:(.text+0x1b): undefined reference to `pthread_create'"
link-symbol-version:
  - "/opt/mpi/lib/libmpi.so: undefined reference to `ibv_reg_mr_iova2@IBVERBS_1.8'"
  - "/opt/mpi/lib/libmpi.so: undefined reference to `fi_getinfo@FABRIC_1.3'"
link-boost:
  - |-
    Undefined symbols for architecture arm64:
      "boost::system::generic_category()", referenced from:
  - "/usr/bin/ld: CMakeFiles/app.dir/main.cpp.o: undefined reference to symbol '_ZN5boost6system15system_categoryEv'"
  - "a.o: undefined reference to `boost::filesystem::detail::status(boost::filesystem::path const&, boost::system::error_code*)'"
  - "a.o: undefined reference to `boost::system::generic_category()'"
  - "a.o: undefined reference to `boost::log::v2s_mt_posix::core::get()'"
loader-linker-script:
  - "./a: error while loading shared libraries: /usr/lib64/libc.so: invalid ELF header"
  - "error while loading shared libraries: /usr/lib/x86_64-linux-gnu/libc.so: invalid ELF header"
loader-musl:
  - "Error relocating /usr/lib/a.so: __strtod_internal: symbol not found"
  - "Error loading shared library libresolv.so.2: No such file or directory (needed by ./app)"
loader-path-missing:
  - "./app: error while loading shared libraries: ../lib/libsolver.so: cannot open shared object file: No such file or directory"
  - "OSError: /opt/app/lib/libsolver.so: cannot open shared object file: No such file or directory"
loader-r-library:
  - "./app: error while loading shared libraries: libR.so: cannot open shared object file: No such file or directory"
loader-apple-cache:
  - "dyld[12]: dyld cache '/System/Library/dyld/dyld_shared_cache_arm64e' not loaded: syscall to map cache into shared region failed\ndyld[12]: Library not loaded: /usr/lib/libSystem.B.dylib"
link-atlas:
  - "liblapack.so: undefined reference to `cblas_dtrsm'\nliblapack.so: undefined reference to `ATL_sscal'"
  - "/usr/lib/liblapack.so.3: undefined symbol: ATL_chemv"
link-many-missing:
  - "/usr/bin/ld: cannot find -lmpi\n/usr/bin/ld: cannot find -lz\n/usr/bin/ld: cannot find -lc"
  - "/usr/bin/ld: cannot find -lboost_iostreams\n/usr/bin/ld: cannot find -lm\n/usr/bin/ld: cannot find -lc"
link-blas-missing:
  - '/usr/bin/ld: cannot find -lopenblas: No such file or directory'
  - 'ld: library not found for -lblas'
  - |-
    ld: cannot find -llapack
    ld: cannot find -lblas
  - "/usr/bin/ld: cannot find -llapack\n/usr/bin/ld: cannot find -lblas\n/usr/bin/ld: cannot find -lgfortran"
archive-unreadable:
  - "ranlib: libsolver.a: error reading a.o: file truncated"
  - "ar: libsolver.a: file format not recognized"
archive-options:
  - "ar: invalid option -- '.'"
archive-thin:
  - "/usr/bin/ld: libsolver.a(b.o): error opening thin archive member: No such file or directory"
  - "ar: Cannot convert existing thin library libsolver.a to normal format"
link-old-libstdcxx:
  - 'a.cc:(.text+0x79): more undefined references to `std::__throw_bad_array_new_length()'' follow'
sdk-link-runtime:
  - |-
      "_pgf90io_src_info03a", referenced from:
          _xerbla_ in libblas.a(xerbla.o)
