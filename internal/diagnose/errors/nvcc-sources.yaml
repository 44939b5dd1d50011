version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: cuda-source-as-cpp
    title: CUDA code went to the host compiler
    match:
      - '{__global__|__device__|__host__} does not name a type'
      - unknown type name {__global__|__device__|__host__}
      - '{threadIdx|blockIdx|blockDim|__syncthreads} was not declared in this scope'
      - expected primary-expression before < token**<<<
      - '{threadIdx|blockIdx|blockDim} undeclared'
      - use of undeclared identifier {threadIdx|blockIdx|blockDim}
      - 'error: {atomicAdd|__shared__|__constant__|gridDim|__syncwarp|__shfl_down_sync|__shfl_sync|__shfl_xor_sync|__ldg|__global__} was not declared in this scope'
      - '{__shared__|__constant__|__forceinline__} does not name a type'
      - 'error: expected expression{~\n[^\n]*}<<<'
      - 'error: expected {constructor, destructor, or type conversion|=, ,, ;, asm or __attribute__} before{~[^\n]*\n[^\n]*}{__global__|__device__}'
      - '{~\.cu:? ?}{file format not recognized|linker input file unused|file not recognized}'
      - identifier {threadIdx|blockIdx|blockDim} is undefined
    sample: 'kernel.cpp:2:1: error: ''__global__'' does not name a type'
    cause: The file goes to a compiler for plain C++. nvcc too hands a .cpp or .c file straight to the host compiler, which knows no kernels.
    fix: Compile it with nvcc, under a name that ends in .cu or with -x cu. In CMake, give the source the property LANGUAGE CUDA.
    explains: [link-not-an-object, source-check-failed]
  - id: nvcc-extended-lambda
    title: A device lambda needs --extended-lambda
    match: ['annotation on lambda requires --{extended-lambda|expt-extended-lambda}']
    sample: 'lambda.cu(2): error: __host__ or __device__ annotation on lambda requires --extended-lambda nvcc flag'
    cause: A lambda marked __device__ is an extension that nvcc takes only on request.
    fix: Add --extended-lambda to the nvcc command.
  - id: nvcc-relaxed-constexpr
    title: A constexpr host function is called in device code
    match:
      - 'error{~(?: #\d+(?:-d)?)?}: calling a constexpr __host__ function'
      - ^calling a constexpr __host__ function
    sample: 'a.cu(4): error: calling a constexpr __host__ function("max") from a __global__ function("k") is not allowed. The experimental flag ''--expt-relaxed-constexpr'' can be used to allow this.'
    cause: Functions such as std::max are host functions, even though they are constexpr.
    fix: Add --expt-relaxed-constexpr, or use the functions of cuda::std. If the function is the operator() of a lambda, mark that __device__; Kokkos 3 needs -DKokkos_ENABLE_CUDA_LAMBDA=ON for it.
  - id: nvcc-host-call
    title: Device code uses something that exists only on the host
    match:
      - 'error{~(?: ?#\d+(?:-d)?| )?}: calling a __host__ function'
      - is undefined in device code
      - 'error: reference to __host__ {function|variable}'
      - 'error: a host variable*cannot be directly'
      - ^calling a __host__ function*from a {__global__|__device__} function
      - calling a host function*from a {__device__|__global__}
    sample: 'a.cu(3): error: calling a __host__ function("f()") from a __global__ function("k") is not allowed'
    cause: A kernel can call only __device__ functions and read only device variables. Most of the C++ standard library is host code.
    fix: Mark the function __host__ __device__ (KOKKOS_INLINE_FUNCTION in Kokkos), or pass the value to the kernel as an argument.
  - id: nvcc-device-exception
    title: Device code throws or catches an exception
    match: ['device code does not support exception handling']
    sample: 'a.cu(3): error: device code does not support exception handling'
    cause: The GPU has no C++ exceptions, also in a function that is marked for both sides.
    fix: 'Return an error value or use assert, or put the throw inside #ifndef __CUDA_ARCH__.'
  - id: nvcc-target-lacks-feature
    title: The GPU target is too old for a feature in the code
    match:
      - 'no instance of overloaded function atomicAdd matches the argument list**argument types are: ({double *, double|__half *|half *|__half2 *|__nv_bfloat16 *|float2 *|float4 *}'
      - identifier {__funnelshift_|__dp2a|__ldg|__dp4a|__nanosleep|__match_any_sync|__match_all_sync}*is undefined
      - requires .target sm_{~\d+} or higher
      - not supported on .target sm_
      - calling a __global__ function*is only allowed on the compute_35
      - CUDA atomics are only supported for sm_60
      - identifier {atomicAdd_|atomicExch_|atomicCAS_|atomicMax_|atomicMin_|atomicOr_}{block|system} is undefined
      - identifier {__reduce_|__cluster}{~(?:[a-z]+_sync|_barrier_\w+|_map_shared_\w+|_query_shared_rank|dim\w*|idx|relative\w+|sizeinblocks)} is undefined
      - must be a class or namespace name{~\n[^\n]*}{nvcuda|wmma::}
      - 'error: {~[^\n]*}{only supported for sm_|require sm_}'
      - 'no instance of overloaded function atomicAdd matches the argument list**argument types are: ({~[\w:]*(?:real|float_?t|scalar|double|dtype|value_type|precision)\w*} *'
      - 'no instance of overloaded function atomicAdd{~(?: matches the argument list)?\n$}'
      - namespace nvcuda has no member wmma
      - 'error: incomplete type {~[^\n]*(?:\n[^\n]*)??}wmma::fragment<'
    sample: |-
      atomic.cu(1): error: no instance of overloaded function "atomicAdd" matches the argument list
                  argument types are: (double *, double)
    cause: The code is being compiled for a target that lacks this operation, perhaps as one of a list. atomicAdd for double needs sm_60, for one, and with no target given, CUDA 12 builds for sm_52.
    fix: Name your GPU's target, for example -arch=sm_80, and remove older ones. In CMake, set CMAKE_CUDA_ARCHITECTURES. If the target is right, load a newer toolkit; if the GPU itself is too old, switch that code off or use a newer GPU.
    advice: [gpu-targets]
    explains: [source-check-failed, type-incomplete]
  - id: nvcc-feature-of-one-gpu
    title: The code uses an instruction that only one family of GPUs has
    match: ['{Instruction|Feature} {name~(?:wgmma|tensormap|setmaxnreg|tcgen05|\.cta_group)\S*} {~(?:with \S+ )?}not supported on .target {arch~sm_(?:90|1\d\d)\w*}']
    sample: 'ptxas k.ptx, line 31; error   : Instruction ''wgmma.fence'' not supported on .target ''sm_120'''
    detail: '{arch} lacks {name}.'
    cause: Such instructions need a target with the suffix a, such as sm_90a for Hopper or sm_100a, and do not carry over to later GPUs.
    fix: On the GPU that has it, write the target with its suffix, as in -gencode arch=compute_90a,code=sm_90a, and no other for that file. For any other GPU, switch those kernels off or take a release that supports it.
    explains: [nvcc-target-lacks-feature]
  - id: cuda-warp-without-sync
    title: Warp functions without _sync do not exist for this GPU
    match:
      - identifier {__shfl|__shfl_down|__shfl_up|__shfl_xor|__ballot|__any|__all} is undefined
      - Instruction {shfl|vote} without .sync is not supported
    sample: 'b.cu(1): error: identifier "__shfl_down" is undefined'
    cause: From compute capability 7.0, the threads of a warp need not run in step, so each such call must name the threads that take part.
    fix: Write it like __shfl_down_sync(0xffffffff, value, offset), or use a newer release of the code.
    explains: [nvcc-target-lacks-feature]
  - id: cuda-own-atomic-add
    title: The code defines an atomicAdd that CUDA already has
    match: ['function atomicAdd({double|__half|half|__nv_bfloat16}{~[^\n]*}has already been defined']
    sample: 'b.cu(1): error: function "atomicAdd(double *, double)" has already been defined'
    cause: From compute capability 6.0, CUDA has atomicAdd for double, and later targets for half precision. Older code brings its own.
    fix: 'Put the code''s definition inside #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600, or remove one for half precision.'
  - id: nvcc-device-call
    title: Host code calls a GPU function in the wrong way
    match:
      - 'error{~(?: ?#\d+(?:-d)?| )?}: calling a __device__ function'
      - calling a __device__ function*from a __host__ function*is not allowed
      - a __global__ function call must be configured
      - a {host|__device__} function call cannot be configured
    sample: 'b.cu(1): error: a __global__ function call must be configured'
    cause: The host can start only a __global__ function, and only with a launch configuration. It cannot call a __device__ function at all.
    fix: Launch a kernel as in kernel<<<blocks, threads>>>(), and mark a function or lambda that both sides call __host__ __device__. In old Kokkos releases KOKKOS_LAMBDA is for the device only, so a host backend needs a plain [=].
  - id: nvcc-lambda-place
    title: A device lambda stands where nvcc does not allow one
    match:
      - The enclosing parent function*lambda {cannot|must}
      - lambda cannot be defined inside
      - private or protected{~[^\n]*}cannot be used in the
      - A type local to a function*cannot be used in the
      - extended lambdas cannot be generic lambdas
      - 'error: {The enclosing parent function|A type that is defined inside a class and has private}'
    sample: 'b.cu(1): error: The enclosing parent function ("f") for an extended __device__ lambda cannot have private or protected access within its class'
    cause: nvcc must be able to name the function around such a lambda and the types that a kernel gets. So they cannot be private or local, nor the function a constructor, a generic lambda or of deduced type. KOKKOS_LAMBDA is such a lambda.
    fix: Move the loop into a public member function or a free function, or write a functor whose type is public.
  - id: nvcc-kernel-parameters
    title: A kernel's arguments are too large
    match: ['{Formal parameter space overflowed|uses too much parameter space}']
    sample: 'b.cu(1): Error: Formal parameter space overflowed (5000 bytes required, max 4096 bytes allowed) in function _Z1f1S'
    cause: Arguments are passed by value, with all that a lambda captures, and the message gives the limit.
    fix: Copy the large object to device memory, and pass a pointer.
  - id: nvcc-host-call-warning
    title: A function for both sides calls a host function
    severity: warning
    match: ['warning{~(?: ?#\d+-d| )?}: calling a __host__ function']
    sample: 'a.cu(3): warning #20011-D: calling a __host__ function("f()") from a __host__ __device__ function("g") is not allowed'
    cause: The build goes on, but if the GPU ever reaches that call, the kernel fails or gives wrong results.
    fix: Mark the called function __host__ __device__ (KOKKOS_INLINE_FUNCTION in Kokkos), or make sure that only the host takes this path.
  - id: nvcc-lambda-kernel
    title: A kernel was given a lambda that is not marked for the device
    match:
      - 'error: The closure type for a lambda'
      - The closure type for a lambda**cannot be used in the template argument type
      - 'calling a __host__ function({~(?:[^\n]*lambda[^\n]*| ?const|operator ?\(\))}) from a __device__ function({Kokkos::Impl::|exec_range|exec_team}'
      - 'A type defined inside a __host__ function ({lambda| lambda}'
    sample: 'a.cu(5): error: The closure type for a lambda ("lambda [](int)->void", defined at a.cu:9) cannot be used in the template argument type of a __global__ function template instantiation'
    cause: A lambda or functor written in host code can run in a kernel only if it is marked __device__, and for a lambda nvcc needs --extended-lambda. In a Kokkos built without its CUDA lambda option, KOKKOS_LAMBDA is a plain host lambda.
    fix: Write it like [=] __device__ (int i), or with KOKKOS_LAMBDA or KOKKOS_INLINE_FUNCTION, and add --extended-lambda. Kokkos 3 must be built with -DKokkos_ENABLE_CUDA_LAMBDA=ON (+cuda_lambda in Spack).
    explains: [nvcc-host-call]
  - id: nvcc-lambda-capture
    title: A device lambda captures in a way that nvcc does not allow
    match:
      - An extended*lambda cannot {capture|first-capture|init-capture}
      - init-captures are not allowed for extended
    sample: 'a.cu(3): error: An extended __host__ __device__ lambda cannot capture variables by reference'
    cause: Its captures are copied to the GPU. They cannot be references or parts of a parameter pack, nor be first used inside if constexpr.
    fix: Capture by value with [=], and use each captured variable once before any if constexpr, or write a functor.
  - id: nvcc-lambda-return
    title: Host code needs a device lambda's return type
    match: ['Attempt to use an extended __device__ lambda in a context that requires querying its return type']
    sample: 'error: static assertion failed with "Attempt to use an extended __device__ lambda in a context that requires querying its return type in host code."'
    cause: The host cannot see into a lambda that is only __device__. Thrust and CUB check for this since CUDA 12.
    fix: Mark the lambda __host__ __device__, or wrap it in cuda::proclaim_return_type.
    explains: [source-check-failed]
  - id: nvcc-device-variable
    title: A device variable has a constructor or a computed value
    match:
      - 'error: dynamic initialization is not supported for'
      - 'error: initializer not allowed for __shared__ variable'
    sample: 'a.cu(3): error: dynamic initialization is not supported for a __constant__ variable'
    cause: No code runs to set up __device__, __constant__ and __shared__ variables.
    fix: Give the type an empty constructor. Set the value with cudaMemcpyToSymbol, or inside the kernel for shared memory.
  - id: nvcc-needs-specific-target
    title: The code needs a target that ends in a
    match:
      - '{wgmma|setmaxnreg}{~[^\n]*}not supported on .target sm_{90|100|103|120|121}{~\b}'
      - '{tcgen05|with block scale|.block_scale|.kind::}{~[^\n]*}not supported on .target sm_1'
    sample: 'ptxas a.ptx, line 9; error   : Instruction ''wgmma.mma_async with floating point types'' not supported on .target ''sm_90'''
    cause: 'The instruction belongs to one or a few architectures, and only a target with a suffix switches it on: sm_90a for wgmma, sm_100a or sm_103a for tcgen05. A newer GPU may lack it.'
    fix: If your GPU has it, build with the suffix, as in -gencode=arch=compute_90a,code=sm_90a. Otherwise switch those kernels off.
    explains: [nvcc-target-lacks-feature]
  - id: nvcc-half-operators
    title: Arithmetic on half precision is not available
    match:
      - more than one conversion function from {~(?:const )?}{__half|half|__nv_bfloat16}
      - 'no operator*matches these operands*operand types are: {~(?:const )?}{__half|half|__nv_bfloat16}'
      - no suitable {conversion function|user-defined conversion|constructor exists to convert} from {~(?:\w+ )*?}{__half|__nv_bfloat16}
      - 'more than one conversion function from {~(?:const )?}Kokkos::Experimental::{half_t|bhalf_t}'
    sample: 'a.cu(4): error: more than one conversion function from "const __half" to a built-in type applies:'
    cause: The operands have different types, an older toolkit builds for a target that predates the type (compute capability 5.3 for half, 8.0 for bfloat16), or macros such as __CUDA_NO_HALF_OPERATORS__ are set, as PyTorch's builds do.
    fix: Name your GPU's target and remove older ones, or convert explicitly with __half2float.
    advice: [gpu-targets]
  - id: thrust-no-backend
    title: Thrust's GPU algorithms are compiled without CUDA
    match: ['thrust/{~[^\n]*}static{~[^\n]*}unimplemented for this system']
    sample: 'thrust/system/detail/generic/for_each.h:66:3: error: static assertion failed: unimplemented for this system'
    cause: The file uses device vectors or algorithms, but is compiled as plain C++. With nvc++, an -I for a toolkit's include folder can also hide the Thrust that the compiler needs.
    fix: Compile it as a .cu file with nvcc. With nvc++, add -stdpar or -cuda, and remove that -I.
    explains: [source-check-failed]
  - id: cuda-atomic-type
    title: CUDA has no such atomic operation for these types
    rank: general
    match: ['no instance of overloaded function {name=atomic} matches the argument list']
    sample: |-
      a.cu(1): error: no instance of overloaded function "atomicMax" matches the argument list
                  argument types are: (double *, double)
    cause: The first argument must be a pointer, and each operation exists for a few types only. There is no atomicAdd for long, and no atomicMax for float or double.
    fix: Use a type that it has, such as unsigned long long, or build the operation from atomicCAS.
    explains: [call-mismatch, compile-error]
  - id: nvcc-shared-size
    title: A shared array's size is not a constant
    match: ['{a variable length array cannot have static storage duration|expression must have a constant value}{~\n[^\n]*}{__shared__|((shared))}']
    sample: |-
      a.cu(2): error: a variable length array cannot have static storage duration
          __shared__ float a[n];
    cause: The size of a __shared__ array must be known when compiling.
    fix: Declare it extern __shared__ float a[], and give the bytes as the third launch parameter.
  - id: nvcc-kernel-declaration
    title: A kernel is declared in a way that CUDA does not allow
    match:
      - A __global__ function or function template cannot be a member function
      - a __global__ function must have a void return type
      - 'a __global__ function{~(?: or function template)?} cannot have a parameter'
    sample: 'a.cu(1): error: A __global__ function or function template cannot be a member function'
    cause: A kernel must be a free function that returns void and takes copyable values.
    fix: Move it out of the class, and return results through a pointer to device memory.
  - id: nvcc-virtual-space
    title: A virtual function and its override are for different sides
    match: ['execution space mismatch: overridden entity']
    sample: 'a.cu(1): error: execution space mismatch: overridden entity (function "A::f") is a __host__ function, but overriding entity (function "B::f") is a __device__ function'
    cause: Both must have the same __host__ and __device__ marks.
    fix: Mark the base function and all its overrides alike.
  - id: nvcc-captures-this
    title: A device lambda captures this
    severity: warning
    match: ['Implicit capture of this in extended lambda']
    sample: 'a.cu(1): warning #20178-D: Implicit capture of ''this'' in extended lambda expression'
    cause: It uses a member, so the GPU will follow a pointer to the object on the host, and most likely crash.
    fix: Copy the members to local variables first, or capture *this (KOKKOS_CLASS_LAMBDA in Kokkos).
  - id: nvcc-device-variable-on-host
    title: Host code uses a device variable directly
    severity: warning
    match: ['variable {name} cannot be directly {read|written} in a host function']
    sample: 'a.cu(1): warning #20091-D: a __device__ variable "d" cannot be directly read in a host function'
    cause: The host sees only a placeholder, not the value on the GPU.
    fix: Use cudaMemcpyToSymbol and cudaMemcpyFromSymbol, or declare it __managed__.
  - id: nvcc-shared-clash
    title: Dynamic shared memory is declared with two types
    match: ['declaration is incompatible with previous {~[^\n]*\n[^\n]*}extern {__shared__|__attribute__((shared))}']
    sample: |-
      a.cu(2): error: declaration is incompatible with previous "s" (declared at line 1)
          extern __shared__ float s[];
    cause: All extern __shared__ arrays of one name are the same variable, also in the instances of a template.
    fix: Declare it once as an aligned array of char, and cast it in each kernel.
  - id: nvcc-constexpr-cxx11
    title: The code is compiled in too old a C++ standard
    match:
      - 'error: {statement may not appear in a constexpr function|a constexpr function must contain exactly one return statement}'
      - '{.cu(|.cuh(}{~\d+\)}: error: namespace std has no member {~(?:\w+_[vt]|optional|variant|string_view|make_unique|clamp|span|index_sequence|byte)\s}'
    sample: 'a.cu(3): error: statement may not appear in a constexpr function'
    cause: 'The code or a header needs C++14, C++17 or later. The build asks for less, or the compiler takes that default from an old GCC. With a later standard, an #include is missing, or the statement is one that constexpr still forbids, such as asm.'
    fix: Build with -std=c++17 or later (CMAKE_CUDA_STANDARD in CMake), check that no later option overrides it, and load a newer GCC if yours lacks it. Otherwise include the name's header, or mend that line.
    explains: [name-undeclared, intel-gcc-too-old]
  - id: nvcc-vector-type
    title: Device code uses a CPU's vector type
    match:
      - 'is a vector, which is not supported in device code'
      - 'contains a vector, which is not supported in device code'
    sample: 'a.cu(2): error: "__m128" (aka "__attribute((vector_size(16))) float") is a vector, which is not supported in device code'
    cause: SSE, AVX and NEON types exist only on the host. Often a library such as Eigen brings them in.
    fix: 'Put that code inside #ifndef __CUDA_ARCH__, or switch the library''s vectorisation off for CUDA files.'
