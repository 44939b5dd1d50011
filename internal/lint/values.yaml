# Options that take one of a few values. The tests give what is "meant" to the real programs that are free.
#
# for       The families of compilers whose option it is, or cmake for a setting, or environment for a variable.
# takes     The values; "also" is a pattern for more.
# open      There are others, so only a near miss is reported, and as a warning.
# list      The value is a list with commas.
# anycase   Letter case does not count.
# prefixes  The start of a value will do.
# meant     What people write, in lower case, and the value that they want.
version: 1
values:
  - {flags: -x --x, for: [nvcc], takes: c c++ cu, meant: {cuda: cu, cpp: c++, cxx: c++}}
  - {flags: -cudart --cudart, for: [nvcc], takes: shared static none hybrid, meant: {dynamic: shared}}
  - {flags: -default-stream --default-stream, for: [nvcc], takes: per-thread legacy null, meant: {thread: per-thread}}
  - {flags: -ftz --ftz -fmad --fmad -prec-div --prec-div -prec-sqrt --prec-sqrt, for: [nvcc], takes: true false,
     meant: {"1": "true", "0": "false", "yes": "true", "on": "true", "no": "false", "off": "false"}}
  - {flags: -maxrregcount --maxrregcount -t --threads, for: [nvcc], also: '\d+'}

  # The other values of -fcheck are for D.
  - {flags: -fcheck, for: [gcc], takes: all array-temps bits bounds do mem pointer recursion, also: 'no-.*|assert|in|invariant|out|switch', list: true, prefixes: true, meant: {uninit: all, pointers: pointer}}
  - {flags: -ffpe-trap, for: [gcc], takes: invalid zero overflow underflow inexact denormal precision, list: true, prefixes: true, open: true, meant: {divzero: zero, nan: invalid}}
  - {flags: -fconvert, for: [gcc], takes: big-endian little-endian native swap r16_ibm r16_ieee, list: true, meant: {big: big-endian}}
  - {flags: -fcoarray, for: [gcc], takes: single lib none shared, meant: {mpi: lib, distributed: lib}}
  - {flags: -finit-real, for: [gcc], takes: zero nan snan inf -inf, anycase: true, meant: {"0": zero}}
  - {flags: -flto, for: [gcc], takes: auto jobserver, also: '\d+', meant: {"yes": auto}}
  - {flags: -foffload, for: [gcc], takes: nvptx-none amdgcn-amdhsa default disable, also: '-.*|.*=.*', list: true, open: true, code: gpu-target,
     meant: {nvptx: nvptx-none, nvptx64: nvptx-none, nvptx64-nvidia-cuda: nvptx-none, nvidia: nvptx-none, cuda: nvptx-none, gpu: nvptx-none,
       amdgcn: amdgcn-amdhsa, amdgcn-amd-amdhsa: amdgcn-amdhsa, amd: amdgcn-amdhsa}}
  - {flags: -fsanitize, for: [gcc, clang, intel], takes: address thread undefined memory leak, list: true, open: true, meant: {asan: address, ubsan: undefined, tsan: thread}}
  - {flags: -mcmodel, for: [gcc, clang, intel], takes: small medium large, open: true, meant: {huge: large, big: large}}
  - {flags: -ffp-contract, for: [gcc, clang], takes: fast off on, open: true, meant: {none: "off"}}
  - {flags: -march, for: [gcc, clang, intel], open: true, code: cpu-name,
     takes: nehalem westmere sandybridge ivybridge core-avx2 core-avx-i cannonlake icelake-client cooperlake tigerlake alderlake graniterapids,
     meant: {avx: sandybridge, avx2: haswell, avx512: skylake-avx512, avx512f: skylake-avx512, sse4.2: nehalem, zen: znver1, zen1: znver1, znver: znver1,
       epyc: native, xeon: native, amd: native, host: native, auto: native, generic: x86-64, amd64: x86-64, x64: x86-64}}

  - {flags: -stdlib, for: [clang], takes: libc++ libstdc++ platform, meant: {c++: libc++, libcxx: libc++}}
  - {flags: -fopenmp, for: [clang], takes: libomp libgomp libiomp5, open: true, meant: {omp: libomp}}
  - {flags: -fopenmp-targets -fsycl-targets, for: [clang, intel], list: true, open: true, code: gpu-target,
     takes: nvptx64-nvidia-cuda amdgcn-amd-amdhsa spir64 spir64_gen spir64_x86_64 spir64_fpga intel_gpu_pvc, also: 'spir(?:v.*|32|64[-=].*)',
     meant: {nvptx: nvptx64-nvidia-cuda, nvptx-none: nvptx64-nvidia-cuda, nvidia: nvptx64-nvidia-cuda, cuda: nvptx64-nvidia-cuda,
       amd: amdgcn-amd-amdhsa, hip: amdgcn-amd-amdhsa, rocm: amdgcn-amd-amdhsa, intel: spir64, gpu: spir64}}

  - {flags: -x -ax, for: [intel], list: true, open: true, anycase: true, also: '(?i)co(?:re|mmon)_avx\d+', code: cpu-name,
     takes: Host CORE-AVX2 CORE-AVX512 COMMON-AVX512 CORE-AVX-I AVX AVX2 SSE2 SSE3 SSSE3 SSE4.1 SSE4.2 SKYLAKE-AVX512 CASCADELAKE ICELAKE-SERVER SAPPHIRERAPIDS,
     meant: {avx512: CORE-AVX512, avx-512: CORE-AVX512, core-avx3: CORE-AVX512, mic-avx512: COMMON-AVX512, native: Host}}
  - {flags: -qmkl, for: [intel], takes: parallel sequential cluster, open: true}
  - {flags: -fp-model, for: [intel], takes: precise fast strict consistent, open: true}

  - {flags: -Minfo, for: [sdk], takes: all accel ccff ftn inline intensity ipa loop lre mp opt par pfo stat stdpar time vect, also: acc, list: true, open: true}
  - {flags: -cudalib, for: [sdk], list: true, open: true,
     takes: cublas cublasmp cufft cufftw cufftmp curand cusolver cusolvermp cusparse cutensor nccl nvblas nvlamath nvshmem nvtx nvtx3}
  - {flags: -gpu, for: [sdk], takes: managed unified pinned lineinfo fastmath deepcopy, list: true, open: true,
     meant: {volta: cc70, ampere: cc80, hopper: cc90, tesla: ccall, nvidia: ccall}}

  - {flags: CMAKE_CXX_STANDARD CMAKE_CUDA_STANDARD CMAKE_HIP_STANDARD, for: [cmake], code: flag-standard, takes: 17 20 23 26 14 11 98, also: '03|29|.*\+\+.*',
     meant: {"2017": "17", "2020": "20", 1z: "17", 2a: "20", cxx17: "17", cxx20: "20"}}
  - {flags: CMAKE_C_STANDARD, for: [cmake], code: flag-standard, takes: 11 17 23 99 90, meant: {c99: "99", c11: "11", gnu99: "99", "89": "90"}}

  # An OpenMP runtime remarks on a wrong value and goes on without it.
  - {flags: OMP_PROC_BIND, for: [environment], code: environment-value, takes: true false close spread master primary, list: true, anycase: true, open: true,
     meant: {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false", scatter: spread, compact: close, cores: "true"}}
  - {flags: OMP_PLACES, for: [environment], code: environment-value, takes: threads cores sockets ll_caches numa_domains, anycase: true, open: true, meant: {cpus: threads}}
  - {flags: OMP_WAIT_POLICY, for: [environment], code: environment-value, takes: active passive, anycase: true, meant: {spin: active, sleep: passive}}
  - {flags: OMP_TARGET_OFFLOAD, for: [environment], code: environment-value, takes: mandatory disabled default, anycase: true, open: true,
     meant: {"true": mandatory, "1": mandatory, "on": mandatory, "false": disabled, "0": disabled, "off": disabled}}
