version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: gcc-acc-option
    title: An HPC SDK option for OpenACC was given to another compiler
    match: ['{unrecognized command-line option|unrecognized command line option|unknown argument:|unknown argument} {flag=-acc|-ta=}']
    sample: 'gcc: error: unrecognized command-line option ''-acc=gpu'''
    detail: This compiler does not take {flag}.
    cause: It is the spelling of nvc, nvc++ and nvfortran, from the NVIDIA HPC SDK. An MPI wrapper may be calling another compiler than you think.
    fix: 'Compile with the HPC SDK, or write -fopenacc with GCC. Intel''s compilers do not offload OpenACC: port the directives to OpenMP offload.'
    explains: [flag-foreign]
    guides: [nas-openacc, lrz-from-cuda]
  - id: gcc-stdpar-option
    title: -stdpar was given to a compiler other than the HPC SDK's
    match: ['{unrecognized command-line option|unrecognized command line option|unknown argument:|unknown argument} -stdpar']
    sample: 'g++: error: unrecognized command-line option ''-stdpar=gpu''; did you mean ''-std=gnu''?'
    cause: -stdpar is an option of nvc++ and nvfortran, from the NVIDIA HPC SDK. GCC cannot offload the standard algorithms.
    fix: For NVIDIA GPUs, compile with nvc++. For Intel GPUs, write icpx -fsycl -fsycl-pstl-offload=gpu.
    explains: [flag-foreign]
    guides: [nas-stdpar, lrz-stdpar]
  - id: gcc-gpu-option
    title: The HPC SDK's -gpu option was given to another compiler
    match:
      - 'unrecognized debug output level pu='
      - 'unknown argument: -gpu='
    sample: 'gfortran: error: unrecognized debug output level ''pu=cc80'''
    cause: -gpu is an option of nvc, nvc++ and nvfortran; GCC reads it as -g with a level. An MPI wrapper may be calling another compiler than you think.
    fix: Compile with the HPC SDK, and with an MPI that was built for it. mpif90 --version shows the wrapper's compiler.
    load: [nvhpc]
    explains: [flag-foreign]
  - id: gcc-tp-option
    title: -tp was given to a compiler other than the HPC SDK's
    match: ['{unrecognized command-line option|unrecognized command line option|unknown argument:|unknown argument} {flag=-tp}']
    sample: 'gcc: error: unrecognized command-line option ''-tp=zen3'''
    cause: The NVIDIA HPC SDK names the CPU with -tp, while GCC, Clang and Intel's compilers use -march.
    fix: 'GCC has its own CPU names: -tp=zen3 is -march=znver3.'
    recheck: gcc {flag} -c a.c
    explains: [flag-foreign]
  - id: gcc-vendor-option
    title: Another compiler's option was given to GCC or Clang
    match:
      - '{@unknown-option} {flag=-qopenmp|-fiopenmp|-qmkl|-mkl|-qopt|-fp-model|-ipo|-Minfo|-Mpreprocess|-Mcuda|-gpu=|-mp=|-cuda|-traceback|-assume|-convert|-r8|-i8|-fpp|-heap-arrays|-fopenmp-targets|-module|-Mfree|-Mfixed|-Mbackslash|-Mrecursive|-Kieee|-no-prec|-diag-|-openmp|-restrict|-static-intel|-shared-intel|-ftz|-fpe0|-axC|-real-size}'
      - language {flag=Host|CORE-AVX|AVX} not recognized
      - '{@unknown-option} {flag~-(?:mp|fast|ip|i4)}{~[;\s]}'
      - '{@unknown-option} {flag=-qno-|-qarch|-qtune|-qstrict|-qsmp|-qfree|-qfixed|-qrealsize|-qsuffix|-qextname|-qoverride|-names|-align|-nofor|-fno-alias|-no-ip|-no-wrap|-vec-report|-fpe1|-fpe3|-w90|-w95|-standard-semantics|-integer-size|-extend-source|-Mnomain|-Mextend|-Mbyteswapio|-Mlarge|-Mallocatable|-Ktrap|-fastsse|-byteswapio|-ansi-alias|-mp1|-nostandard|-safe-cray}'
      - '{@unknown-option} {flag~-(?:fr|fi|free|fixed|check|warn|auto|save|zero|132|cb|r4|parallel|nologo|fpconstant|debug|inline|unroll)}{~[;\s]}'
      - language {flag=SSE|COMMON-AVX|MIC-AVX} not recognized
      - '{unknown argument:|unknown argument} {flag=-qopenmp|-qmkl|-mkl|-qopt|-fp-model|-Minfo|-ipo|-fiopenmp|-no-prec|-traceback|-assume|-heap-arrays|-diag-|-static-intel|-ftz|-r8|-fpp}'
      - 'error: {@unknown-option} {flag~-w[de]\d+}'
      - 'language not recognized: {flag=Host|CORE-AVX|AVX|SSE}'
      - 'unrecognized gcc debugging option: e'
      - '{@unknown-option} {flag=-xHost|-xCORE|-xAVX|-xSSE|-axAVX|-axSSE|-qmaxmem|-qhot|-qnosave|-qzerosize|-qxlf|-qpic|-q64|-qipp|-qtbb|-fp-speculation|-fimf-|-fltconsistency|-no-fma|-no-vec|-no-multibyte|-noauto|-nowarn|-fpscomp|-gen-interfaces|-init=|-ftrapuv|-fp-stack-check|-double-size|-debug-parameters|-inline-|-unroll-|-override-limits|-cxxlib|-gxx-name|-gcc-name|-use-intel|-Mnofma|-Mnoopenmp|-Mnovect|-Mvect=|-Mipa|-Mbounds|-Mflushz|-Mcache|-Mr8|-Mdalign|-Mchk|-Munroll|-Mstandard|-pc64|-Kfast|-Kopenmp|-hbyteswap|-hnoomp|-homp}'
      - '{gfortran|f95|gcc|g++}: error: {flag~precise|strict|source|big_endian|byterecl|array64byte|noerror_limit|realloc_lhs|nounused}: {No such file|linker input file}'
      - '{@unknown-option} {flag~-(?:x[wptkns]|ax[wptkns]|i[_-](?:dynamic|static)|vaxlib|tpp\d|cm|ftz|pad|nus|assume|noalign|mp2|wn)}{~[;\s]}'
      - '{gcc|g++|gfortran}: {~(?:error: )?}unrecognized option {flag=-qopenmp|-openmp|-mkl|-xHost|-traceback|-assume|-convert|-r8|-i8|-static-intel|-no-prec|-ipo}'
      - 'error: {@unknown-option} {flag~-(?:h|em|ef|ez|eq|simd|zp\d+|nclang|kfast\S*|ksve|sreal64|rb|xar|nofma|prec-div|prec-sqrt|opt-report\S*|par-report\S*|m(?:frame|noframe|prof|nodefaultunit|save|recursive|daz|info\S*))}{~[;\s]}'
    sample: 'gfortran: error: unrecognized command-line option ''-qopenmp''; did you mean ''-fopenmp''?'
    detail: This compiler does not take {flag}.
    cause: The build is set up for a vendor's compiler, such as Intel's, NVIDIA's, Cray's or IBM's, but calls GCC or Clang. Often CC, CXX or FC is unset, or an MPI wrapper calls GCC.
    fix: Load the intended compiler and name it to the build, or use GCC's spelling. mpicc -show tells what a wrapper calls.
    recheck: gcc {flag} -c a.c
    explains: [flag-foreign, source-file-missing, compiler-stray-word]

  - id: nvcc-hands-on-option
    title: nvcc hands another compiler's option to GCC
    match: ['-Xcompiler{~[= ]}{flag=-Minfo|-Mvect|-tp=|-qopenmp|-xHost|-fp-model}**gcc: error: {@unknown-option}']
    without: ['{-ccbin|--compiler-bindir}']
    sample: |-
      nvcc -Xcompiler=-Minfo=all -c a.cu
      gcc: error: unrecognized command-line option '-Minfo=all'
    detail: GCC does not take {flag}.
    cause: The options suit the compiler in CXX, but nvcc does not read CXX, and calls GCC for the host code.
    fix: Name the same compiler to nvcc with -ccbin, NVCC_CCBIN or CMAKE_CUDA_HOST_COMPILER, or build everything with GCC.
    explains: [gcc-vendor-option, flag-foreign]
  - id: nvcc-option-in-gcc
    title: An option of nvcc has reached the host compiler
    rank: general
    match:
      - '{@unknown-option} {flag=-gencode|--generate-code|-Xcompiler|--expt|-arch=|-rdc|--relocatable-device-code|-Xptxas|-Xcudafe|-forward-unknown|-ccbin|--diag_suppress|-maxrregcount|--maxrregcount|--use_fast_math|--extended-lambda|--ptxas-options}'
      - 'error: unsupported option {flag=--diag_suppress|--generate-code|--expt|--relocatable-device-code}'
    sample: 'g++: error: unrecognized command-line option ''-gencode'''
    detail: This compiler does not take {flag}.
    cause: Flags for CUDA files go to a plain compiler. Kokkos with CUDA passes them on to all code that uses it, and expects nvcc_wrapper as the C++ compiler. The HPC SDK's nvc++ takes --diag_suppress too.
    fix: Compile CUDA files with nvcc, and keep its options out of CXXFLAGS. With Kokkos, configure in an empty folder with CMAKE_CXX_COMPILER set to its bin/nvcc_wrapper. An nvcc_wrapper that does not know an option hands it to the host compiler too, so update it.
    explains: [flag-foreign, gcc-unknown-option, source-file-missing, compiler-stray-word]
  - id: cray-compiler-option
    title: Another compiler's option was given to Cray's
    match:
      - ERROR in command line*{is an invalid command-line option|is an invalid argument to the}
      - ^{flag=-} is an invalid command-line option
    sample: |-
      CC-2115 craycc: ERROR in command line
        "--version" is an invalid command-line option.
    cause: On a Cray, cc, CC and ftn call the compiler of the loaded PrgEnv module. Here that is Cray's own, and the build passes options meant for another, usually GCC.
    fix: Swap PrgEnv-cray for PrgEnv-gnu and configure again in an empty build folder, or use Cray's options. Its compilers print their version with -V.
  - id: clang-option-in-gcc
    title: Clang's option was given to GCC
    match:
      - 'error: {@unknown-option} {flag=-stdlib=|-Qunused-arguments|-fcolor-diagnostics|-Xclang|-ferror-limit|-Weverything|-Wshorten-64-to-32|-Wthread-safety|-fopenmp=lib|--offload-arch|--cuda-gpu-arch|--gcc-toolchain|-mllvm|-fno-limit-debug-info}'
      - 'unrecognized argument to -flto= option: {flag=thin|full}'
      - 'error: {@unknown-option} {flag=-Wno-c++11-narrowing|-Wno-unknown-warning-option|-Wno-unused-command-line-argument|-Wdocumentation|-Wno-gnu-|-Wmost|-Wunreachable-code-|-Wnewline-eof|-Winconsistent-|-Wno-inconsistent-|-Wno-nullability|-Wno-unused-private-field|-Wno-deprecated-register|-Wno-return-type-c-linkage|-Wunguarded-|-fobjc-arc|-fblocks|-fno-color-diagnostics|-fvectorize|-fslp-vectorize|-fbracket-depth|-ftime-trace|-Rpass|-Xarch_|--target=|-target|--rocm-path|--hip-|-fgpu-rdc|-munsafe-fp-atomics|-fsanitize-blacklist}'
      - 'unrecognized argument to -fsanitize= option: {flag=memory|fuzzer|cfi}'
      - 'error: {@unknown-option} {flag=-Wbool-conversion|-Wliteral-conversion|-Wconstant-conversion|-Wstring-conversion|-Wself-assign|-Wunused-private-field|-Wunused-lambda-capture|-Wloop-analysis|-Wheader-hygiene|-Wconditional-uninitialized|-Wshadow-all}'
      - 'error: {@unknown-option} {flag=-Wformat-pedantic|-Wshift-sign-overflow|-fdiagnostics-absolute-paths}'
      - 'error: {@unknown-option} {flag=--rtlib=|-rtlib=|--unwindlib=|-fno-caret-diagnostics|-fcxx-|-fstandalone-debug|-fno-sanitize-trap|-ffp-model=|-ffp-exception-behavior|-fprofile-instr-|-fcoverage-mapping|-fwhole-program-vtables|-Wcovered-switch|-Wimplicit-int-|-Wcomma|-Wmove|-Wrange-loop-analysis}'
      - 'unrecognized debug output level line-tables-only'
    sample: 'g++: error: unrecognized command-line option ''-stdlib=libc++'''
    detail: GCC does not take {flag}.
    cause: The build is set up for Clang, or a compiler based on it such as hipcc, but calls GCC.
    fix: Name the intended compiler in CC and CXX and configure again in an empty build folder, or remove the option.
    explains: [compiler-option-malformed, flag-foreign, gcc-option-newer]
  - id: macos-option-in-gcc
    title: The build is set up for macOS
    match:
      - 'error: {@unknown-option} {flag~-(?:arch|framework)}{~[\s;]}'
      - 'error: {@unknown-option} {flag=-mmacosx-version-min|-no-cpp-precomp|-dynamiclib|-install_name|-bundle}'
    without: ['error: {sm_|compute_}{~\d+\w?}: {No such file|linker input}']
    sample: 'gcc: error: unrecognized command-line option ''-framework'''
    detail: This GCC does not take {flag}.
    cause: The option belongs to Apple's compiler and linker. Before a name such as sm_80, -arch is nvcc's.
    fix: Select the build's settings for Linux, or remove the option with its value. -dynamiclib becomes -shared. On a Mac, build with clang.
    explains: [flag-foreign, source-file-missing, compiler-stray-word]
  - id: gcc-option-in-clang
    title: GCC's option was given to Clang or Flang
    match: ['error: {unknown argument:|unknown argument} {flag=-fallow-argument-mismatch|-fallow-invalid-boz|-ffree-line-length|-fbacktrace|-fcheck=|-ffpe-trap|-fno-range-check|-fopenacc|-fopt-info|-fconserve-stack|-fno-lifetime-dse|-fipa-|-fno-ipa-|-fno-tree-|-ftree-loop|-flto-partition|-floop-|-fgraphite|-fno-var-tracking|-fvar-tracking|-fno-canonical-system-headers|-fcx-}']
    sample: 'clang: error: unknown argument: ''-fno-var-tracking-assignments'''
    detail: This compiler does not take {flag}.
    cause: The build is set up for GCC, but calls a compiler based on LLVM. The flags may come from a Python, R or library that was built with GCC.
    fix: Build with GCC, or remove the option.
    load: [gcc]
    explains: [flag-foreign]
  - id: wrapper-option-in-compiler
    title: An MPI wrapper's option has reached the compiler
    match: ['error: {unrecognized command-line option|unrecognized command line option|unknown argument:|unsupported option} {flag=-show|--showme|-cc=|-cxx=|-f90=|-fc=|-f77=|-compile_info|-compile-info|-link_info|-link-info|-mt_mpi|-static_mpi|--cray-print-opts|-craype-verbose}']
    sample: 'gfortran: error: unrecognized command-line option ''-f90=gfortran'''
    detail: The compiler does not take {flag}.
    cause: The build calls a plain compiler, or the wrapper of another MPI than it expects. -cc=, -cxx= and -f90= belong to MPICH and Intel MPI, and --showme to Open MPI.
    fix: Name the wrappers of the intended MPI, or remove the option. Open MPI takes the compiler from OMPI_CC, OMPI_CXX and OMPI_FC.
    explains: [compiler-no-input]
  - id: linker-option-in-compiler
    title: A linker's option has reached the compiler
    match:
      - 'error: {unrecognized command-line option|unrecognized command line option|unknown argument:|unsupported option} {flag~-(?:soname|rpath\S*|wl|wp|r\S*/\S*|-(?:no-)?(?:whole-archive|as-needed|undefined)|-(?:start|end)-group|-[a-z]*-new-dtags|-export-dynamic|-rpath\S*|-version-script\S*)}{~[\s;]}'
      - 'ignoring unknown option {flag=-rpath|-soname}**File not found'
    sample: 'gcc: error: unrecognized command-line option ''-rpath'''
    detail: The compiler does not take {flag}.
    cause: It lacks its -Wl, prefix, or a space or nvcc has split the option at the comma. libtool leaves the prefix out for a Fortran compiler that it does not know, such as Flang or ifx.
    fix: Write it as one word, as in -Wl,-rpath,/path. With libtool, set wl="-Wl," in the Fortran part of the generated libtool script.
    explains: [intel-unknown-option, source-file-missing, compiler-stray-word]
