version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: cuda-name-too-new
    title: The CUDA toolkit is too old for this code
    match:
      - '{name~__(?:shfl|ballot|any|all)\w*_sync|__syncwarp|__activemask|__cvta_\w+|__grid_constant__|__st(?:cg|cs|wb|wt)|__ld(?:cv|lu)|__is(?:shared|constant|local|gridconstant)|__vi(?:add|b)?m(?:ax|in)3?_[su]\w+} is undefined'
      - '{name=cudaMallocAsync|cudaFreeAsync|cudaMemPool|cudaGraph|cudaStreamCapture|cudaLaunchKernelEx|cudaLaunchConfig_t|cudaLaunchAttribute|cudaLaunchHostFunc|cudaGetDriverEntryPoint|cudaDevAttrMemoryPools|CUtensorMap|CUmemGenericAllocationHandle|CUmemFabricHandle}{@undeclared}'
      - '{name=CUBLAS_COMPUTE_|cublasComputeType_t|CUBLAS_TF32_|CUDA_R_16BF|CUDA_R_8F_|CUDA_R_4F_|cusparseSpMatDescr_t|cusparseDnVecDescr_t|cusparseSpSV|cusparseSpGEMM|CUSPARSE_SPMV_|CUSPARSE_SPMM_}{@undeclared}'
      - '{name=cuda_fp8.h|cuda_fp4.h|cuda_bf16.h|cublasLt.h|cooperative_groups/}{@header-missing}'
      - 'error{~:? (?:#error )?}CUDA versions below {~[\d.]+} are not supported'
      - 'error: {~(?:identifier )?}{name~(?:cuda|cupti|nvml)_error_\w+|cudaerror[a-z]\w+}{@undeclared}'
      - 'error: use of undeclared identifier {name~(?:cuda|cupti|nvml)_error_\w+|cudaerror[a-z]\w+}'
    without: ['{threadIdx|blockIdx|cudaMalloc|cudaError_t|cudaStream_t} was not declared']
    sample: 'k.cu(7): error: identifier "__ballot_sync" is undefined'
    detail: It does not have {name}.
    cause: 'That came with a later toolkit. Often an old nvcc in /usr/bin, or its headers, come first. A missing #include or include path can give the same words.'
    fix: Check nvcc --version, load the CUDA version that the code's instructions name, and build again in an empty folder.
    load: [cuda]
    explains: [cuda-header-missing, header-missing, name-undeclared, source-check-failed]
  - id: cuda-name-missing
    title: This CUDA toolkit does not have a name that the code uses
    rank: general
    match:
      - 'error: {~(?:identifier |use of undeclared identifier )?}{name=cublas|cufft|cusparse|cusolver|curand|cudnn|nccl|nvml|nvtx|CU_|CUDA_R_|CUDA_C_|CUDA_ERROR_}{@undeclared}'
      - 'error: {~(?:identifier |use of undeclared identifier )?}cuda{~[a-z]\w*}{@undeclared}'
      - 'error: namespace {cuda|nvcuda|cooperative_groups}{~\S*} has no member'
    sample: 'fft.cpp:93:14: error: ''CUFFT_MISSING_DEPENDENCY'' was not declared in this scope'
    detail: The headers do not declare {name}.
    cause: 'The code was written for an older or a newer toolkit or NVIDIA library, or lacks an #include that another toolkit brought in by the way.'
    fix: Include the name's header. If that does not have it, load the version of CUDA or the library that the code's own instructions name, or take a release of the code that fits yours.
    explains: [compile-error, name-undeclared]
  - id: cuda-half-missing
    title: Half precision is not available for this target or toolkit
    match:
      - 'identifier {name=__half|__float2half|__float22half|__nv_bfloat|__nv_fp8|__float2bfloat|__bfloat16|__low2|__high2} is undefined'
      - 'identifier {name~__h2div|__hb?(?:abs|add|sub|mul|div|fma|cmadd|neg|eq|ne|g[et]|l[et]|max|min|isnan|isinf)u?2?(?:_[a-z]+)?|h2?(?:ceil|cos|exp|floor|log|rcp|rint|r?sqrt|sin|tanh|trunc)(?:2|10)?|__(?:halves|highs|lows)2\w+|__\w+(?:2|_as_)(?:half|bfloat16)\w*|half2|nv_bfloat162?} is undefined'
      - '{.cu:|.cuh:}{~[\d:]+} error: use of undeclared identifier {name~__h2div|__hb?(?:abs|add|sub|mul|div|fma|cmadd|neg|eq|ne|g[et]|l[et]|max|min|isnan|isinf)u?2?(?:_[a-z]+)?|h2?(?:ceil|cos|exp|floor|log|rcp|rint|r?sqrt|sin|tanh|trunc)(?:2|10)?|__(?:halves|highs|lows)2\w+|__\w+(?:2|_as_)(?:half|bfloat16)\w*|half2|nv_bfloat162?}$'
    sample: 'k.cu(9): error: identifier "__half22float2" is undefined'
    detail: Nothing declares {name}.
    cause: 'Older toolkits have such functions only for newer targets: compute capability 5.3 for half and 8.0 for bfloat16. Or the toolkit predates them, or cuda_fp16.h or cuda_bf16.h is not included.'
    fix: 'Name your GPU''s target and remove older ones, check the #include, or load a newer toolkit.'
    advice: [gpu-targets]
    explains: [name-undeclared]
  - id: thrust-changed
    title: The code was written for another release of Thrust or CUB
    match:
      - namespace {thrust|cub}{~\S*} has no member {name}
      - '{name} is not a member of {thrust|cub}'
      - no {member|template|type} named {name} in namespace {thrust|cub}
    sample: 'k.cu(7): error: namespace "thrust" has no member "sort"'
    detail: The headers do not declare {name}.
    cause: 'Newer toolkits no longer include Thrust''s headers by the way, so the code lacks an #include. CUDA 13 also removed names such as cub::Max and thrust::identity.'
    fix: Include the name's own header, such as thrust/sort.h, take a newer release of the code, or load the toolkit that it was written for.
    explains: [name-undeclared]
  - id: cuda-needs-standard
    title: This toolkit's Thrust and CUB need a newer C++ standard
    match:
      - '{error|error:} {Thrust|CUB|libcu++} requires at least C++'
      - '^{Thrust|CUB|libcu++} requires {C++|at least C++}'
      - '{error|error:} {Thrust|CUB|libcu++} requires C++'
    sample: 'cpp_dialect.h:13:4: error: #error Thrust requires at least C++17. Define CCCL_IGNORE_DEPRECATED_CPP_DIALECT to suppress this message.'
    cause: The build asks for an older standard, or the host compiler defaults to one. CUDA 11 wants C++14, and CUDA 13 needs C++17.
    fix: Build with -std=c++17 (CMAKE_CUDA_STANDARD in CMake), or load an older toolkit.
    explains: [cxx-library-too-old, source-check-failed]
  - id: cuda-old-standard
    title: Thrust and CUB warn of an old C++ standard
    severity: warning
    match: ['warning: {Thrust|CUB|libcu++} requires {C++|at least C++}']
    sample: 'cpp_dialect.h:104:13: warning: Thrust requires C++14. Please pass -std=c++14 to your compiler.'
    cause: The build asks for an older standard than this toolkit supports, so errors in its headers may follow.
    fix: Build with the standard that the message names (CMAKE_CUDA_STANDARD in CMake), with a host compiler that is new enough for it.
  - id: thrust-inner-header
    title: The code includes an inner header that this Thrust or CUB does not have
    match: ['{header~(?:thrust|cub)/(?:\w+/)*detail/\S+?\.(?:h|cuh|inl|hpp)}{@header-missing}']
    without: ['{thrust|cub}/{~\S+:\d+:\d+:} fatal error']
    sample: 'tree.hpp:56:43: fatal error: thrust/system/cuda/detail/cub.h: No such file or directory'
    detail: '{header} was not found.'
    cause: Headers under detail move or vanish between toolkits, so the code was probably written for another one. If thrust/version.h is not found either, the include path is at fault.
    fix: Load the toolkit that the code was written for, or take a newer release of the code.
    explains: [cuda-header-missing, header-missing, cuda-cccl-moved]
  - id: nvcc-library-header
    title: nvcc cannot compile a C++ library's header
    rank: general
    match:
      - '{/Eigen/src/|/boost/|/pybind11/|/fmt/|/nlohmann/}{~\S+\(\d+\)}: error:'
      - '/cast.h:{~[\d:]+} error: expected template-name before'
    without: ['{detected during|operand types are|cannot be called with the given|static assertion|#error|icpc|compilation aborted for}']
    sample: 'include/pybind11/cast.h(838): error: alias template "cast_op_type" may not be used in the type-id of the alias-declaration'
    cause: The library's version and this toolkit do not suit each other, or the C++ standard is too old for it. Intel's classic compilers print errors in the same form.
    fix: Use a newer release of the library or the compiler, with -std=c++17. Or include that header only in .cpp files, which nvcc does not parse.
    explains: [compile-error]
