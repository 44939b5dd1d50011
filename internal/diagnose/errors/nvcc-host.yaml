version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: nvcc-host-gcc
    title: The host GCC is too new for this CUDA toolkit
    match:
      - unsupported GNU version! gcc versions later than {limit~\d+}
      - unsupported GNU vers
      - is greater than the maximum required version by CUDA
      - gcc versions later than {limit~\d+} are not supported
    sample: '/opt/cuda/12.1/include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!'
    detail: This toolkit takes GCC up to version {limit}.
    cause: nvcc compiles host code with the GCC that it finds on PATH, and refuses one newer than it was tested with.
    fix: Load an older GCC, or name one with -ccbin (CMAKE_CUDA_HOST_COMPILER in CMake), or load a newer toolkit. -allow-unsupported-compiler only silences the check.
    advice: [host-gcc]
    explains: [cuda-host-compiler]
    guides: [compute-capability#host-compilers]
  - id: nvcc-host-other
    title: This CUDA toolkit refuses the host compiler
    match:
      - '{unsupported clang version|unsupported ICC configuration|unsupported ICX|unsupported pgc++ configuration|unsupported nvc++ configuration}'
      - of the host compiler ({~[^\n]*}) is not supported
      - No supported gcc/g++ host compiler found
      - unsupported {Intel ICX compiler|xlC version|Grace clang version|Microsoft Visual Studio version|NVHPC configuration}
      - libc++ is not supported on x86 system
      - is no longer supported as a host compiler
      - 'nvcc fatal{~ ?: ?}Unsupported host compiler'
      - 'UNKNOWN COMPILER: please provide a CUDA compatible definition'
      - clang version must be less than
      - cannot find a supported version of Microsoft Visual Studio
      - '{ICC is not supported as a host compiler|unsupported Intel ICX compiler|unsupported xlC version|unsupported Grace clang version}'
      - 'STL1002: Unexpected compiler version, expected CUDA'
    sample: '/opt/cuda/12.1/include/crt/host_config.h:144:2: error: unsupported clang version! clang version must be less than 16 and greater than 3.2 .'
    cause: Each toolkit accepts a range of host compilers and versions, and this one is outside it. Mostly the compiler is newer than the toolkit.
    fix: Point -ccbin (CMAKE_CUDA_HOST_COMPILER in CMake) at an older compiler, such as a g++ or Visual Studio that the toolkit accepts, or load a newer toolkit.
    guides: [compute-capability#host-compilers]
    explains: [source-check-failed]
  - id: nvcc-host-nvc
    title: nvcc was given nvc as its host compiler
    match:
      - Unsupported NVHPC compiler found
      - Unsupported PGI compiler found
    sample: 'nvcc fatal   : Unsupported NVHPC compiler found. nvc++ is the only NVHPC compiler that is supported.'
    cause: The build passed the C compiler nvc to -ccbin, often through CC, which the HPC SDK's module sets. nvcc needs a C++ compiler.
    fix: Pass -ccbin nvc++ or -ccbin g++ instead, or set CC=gcc for the build. In CMake, set CMAKE_CUDA_HOST_COMPILER.
    explains: [cuda-host-compiler]
    guides: [compute-capability#host-compilers]
  - id: nvcc-no-host-compiler
    title: nvcc cannot run its host compiler
    match:
      - Failed to preprocess host compiler properties
      - 'nvcc fatal{~ ?: ?}{Cannot find compiler|Could not set up the environment for Microsoft|Microsoft Visual Studio configuration file}'
      - The compiler specified via option --compiler-bindir*does not exist
      - 'nvcc {~[^\n]*\n}{gcc|g++|cc|c++}: No such file or directory'
    sample: 'nvcc fatal   : Failed to preprocess host compiler properties.'
    cause: The host compiler, g++ or on Windows cl.exe, is not on PATH, or -ccbin names one that is missing or broken. The line above usually says which.
    fix: Load a GCC module and check g++ --version, or mend the path after -ccbin. On Windows, install Visual Studio's C++ build tools and build in its x64 Native Tools Command Prompt, which puts cl.exe on PATH.
    load: [gcc]
  - id: nvcc-host-headers
    title: The host's headers are too new for this CUDA toolkit or Intel compiler
    match:
      - parameter packs not expanded with ...
      - identifier {_Float32|_Float64|__ieee128|__float128|__bf16|_Float16|__Int8x8_t|__builtin_aarch64_|__builtin_neon_|_Float128|__builtin_ia32_|__Float32x4_t|__Float64x2_t|__SVFloat|__SVBool_t|__builtin_dynamic_object_size|__builtin_is_constant_evaluated|__builtin_addressof}*is undefined
      - attribute __malloc__ does not take arguments
      - 'c++/{~\d[\d.]*/\S+\(\d+\)}: error: {user-defined literal operator not found|identifier char8_t|identifier __builtin_|identifier __is_|identifier __remove_|identifier __reference_|type name is not allowed|pack expansion does not make use}'
      - 'bits/{floatn|floatn-common|mathcalls}.h({~\d+}): error'
      - '{~\w+}intrin.h({~\d+}): error'
      - 'c++/{~[56][\d.]*}/tuple:{~[\d:]+} error: mismatched argument pack lengths'
      - cannot call member function{~[^\n]*}_Rep::_M_set_sharable
      - 'include/string.h:{~[\d:]+} error: memcpy was not declared'
      - 'bits/math-vector{~\S*}.h({~\d+}): error'
      - '/altivec.h({~\d+}): error'
      - /chrono:{~[\d:]+} internal compiler error**_S_gcd
      - 'shared_ptr_base.h{~\S+} error: use of undeclared identifier noinline'
      - 'error: __float128 is not supported on this target'
      - 'error: expected initializer before __s128'
      - 'c++/{~\d[\d.]*/\S+\(\d+\)}: error: expected {a|an} {~[^\n]*\s(?:[^\n]*\n)?(?:[^\n]*\n)?}detected during'
      - 'locale_facets_nonio.tcc:{~[\d:]+} error: invalid type argument of unary'
      - '/gcc/{~\S+}/include/stddef.h({~\d+}): error: identifier nullptr is undefined'
      - 'bits/std_function.h:{435|530}:{~\d+}: note: _ArgTypes'
    with:
      - '{std_function.h|): error|is undefined|exception specification|__malloc__}'
      - '{mismatched argument pack|_M_set_sharable|__mempcpy_inline|locale_facets_nonio}'
      - _S_gcd
      - __s128
    without:
      - '{compilation aborted for|icc: |icpc: }'
      - '.h, line {~\d+}: error'
    sample: '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ''...'':'
    cause: nvcc has to parse the headers of the host's GCC and C library, and these use constructs that this toolkit predates. Intel's icc and icpc fail with the same words when they are the older ones.
    fix: Load a newer CUDA toolkit, or build with an older GCC through -ccbin. With icc or icpc, load a newer Intel compiler or an older GCC.
    explains: [cxx-missing-include, compiler-crash, name-undeclared, cxx-library-too-old]
    guides: [compute-capability#host-compilers]
  - id: nvcc-arm-vectors
    title: nvcc cannot read the header for Arm's vector instructions
    match: ['{/arm_neon.h|/arm_sve.h}({~\d+}): error']
    sample: '/usr/lib/gcc/aarch64-linux-gnu/11/include/arm_neon.h(40): error: identifier "__Int8x8_t" is undefined'
    cause: A CUDA source includes arm_neon.h or arm_sve.h, often through a library's SIMD code. They use types built into the host's GCC, which this nvcc lacks.
    fix: 'Keep the header out of what nvcc compiles: switch off the library''s NEON or SVE option (-DEIGEN_DONT_VECTORIZE for Eigen), guard the include with #ifndef __CUDACC__, or move that code to a .cpp file. A newer release of the library or of the toolkit may do so already.'
    explains: [nvcc-host-headers, host-headers-unreadable, name-undeclared, neon-intrinsic-missing, cxx-missing-include]
  - id: nvcc-host-standard
    title: nvcc's host compiler is too old for the C++ standard
    match: ['The {flag=-std=|-c++} flag is not supported with the configured host compiler']
    sample: 'nvcc warning : The -std=c++17 flag is not supported with the configured host compiler. Flag will be ignored.'
    detail: The host compiler does not have {flag}.
    cause: nvcc dropped the option, so code in that standard then fails. Usually it has found the system's old g++.
    fix: Load a newer GCC that the toolkit accepts, or name one with -ccbin (CMAKE_CUDA_HOST_COMPILER in CMake).
    load: [gcc]
    explains: [cxx-library-too-old]
    guides: [compute-capability#host-compilers]
  - id: host-headers-unreadable
    title: The compiler cannot read GCC's own headers
    rank: general
    match:
      - '/c++/{~\S+\(\d+\)}: error:'
    without: ['{detected during|static assertion failed|icpc|compilation aborted for}']
    sample: '/usr/include/c++/14/type_traits(1610): error: "constexpr" is not valid here'
    cause: nvcc, like Intel's classic compilers, takes the C++ library from the g++ on PATH. That GCC is newer than the compiler, or needs a later standard than the build asks for.
    fix: Load an older GCC or a newer toolkit. If the build says -std=c++11, try -std=c++17 first.
    explains: [compile-error, name-undeclared, call-mismatch]
    guides: [compute-capability#host-compilers]
  - id: nvcc-host-platform
    title: nvcc's host compiler builds for another platform
    match:
      - Host compiler targets unsupported OS
      - Cannot compile in the {~\d+}-bit mode when the host compiler targets
    sample: 'nvcc fatal   : Host compiler targets unsupported OS.'
    cause: nvcc asked the host compiler what it builds for, and does not support that system or processor. It is a cross compiler, MinGW, a Clang that an old toolkit does not know, or the wrong one of Visual Studio's.
    fix: Point -ccbin at a native 64-bit compiler that the toolkit accepts, on Linux a g++.
    guides: [compute-capability#host-compilers]
  - id: cuda-glibc-maths
    title: CUDA's maths headers clash with a newer glibc
    match:
      - exception specification is incompatible with that of previous function {cospi|sinpi|rsqrt|sincospi}
      - declaration of {~\w+} {cospi|sinpi|rsqrt|sincospi}{~[^\n]*}has a different exception specifier
      - '{cospi|sinpi|rsqrt}{~[^\n]*}{noexcept|exception specification}**crt/math_functions.h'
    sample: '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
    cause: glibc 2.41 and later declare C23's sinpi and cospi, and 2.42 rsqrt, with noexcept. This toolkit's crt/math_functions.h declares them without. Another GCC does not help.
    fix: Use a newer toolkit (CUDA 13.2 has the right declarations, and 12.9 does not), or build in a container with an older glibc. In a toolkit of your own, add noexcept (true) to those declarations.
    explains: [nvcc-host-headers, source-redefinition]
    guides: [compute-capability#host-compilers]
  - id: nvcc-host-old
    title: The host compiler is too old for this CUDA toolkit
    match: ['is less than the minimum required version by CUDA']
    sample: 'RuntimeError: The current installed version of c++ (4.8.5) is less than the minimum required version by CUDA 11.3 (5.0.0).'
    cause: The build found the system's old compiler.
    fix: Load a newer GCC that the toolkit accepts, and set CC and CXX to it.
    load: [gcc]
    guides: [compute-capability#host-compilers]
  - id: nvcc-host-clang
    title: This CUDA toolkit does not support the Clang or Intel host compiler
    match:
      - '{/lib/clang/|/lib64/clang/}{~[\d.]+/include/\S+\(\d+\)}: error:'
      - '/include/c++/v1/{~\S+\(\d+\)}: error: {identifier __|type name is not allowed}'
    without: ['{icpc|compilation aborted for}']
    sample: '/opt/oneapi/compiler/2023.2.1/linux/lib/clang/17/include/amxcomplexintrin.h(113): error: identifier "__builtin_ia32_tcmmimfp16ps_internal" is undefined'
    cause: nvcc has to parse the host compiler's own headers. These are from a Clang, or a compiler built on it such as oneAPI's icpx, that this toolkit predates or does not support.
    fix: Point -ccbin at a g++ that the toolkit accepts (NVCC_WRAPPER_DEFAULT_COMPILER with Kokkos), or load a newer toolkit.
    explains: [nvcc-host-headers, name-undeclared, host-headers-unreadable]
    guides: [compute-capability#host-compilers]
  - id: nvcc-pedantic
    title: '-pedantic objects to nvcc''s generated code'
    match: ['error: style of line directive is a GCC extension']
    sample: 'a.cudafe1.cpp:1:3: error: style of line directive is a GCC extension [-Werror]'
    cause: nvcc hands the host compiler preprocessed code, whose line marks are not standard C++.
    fix: Take -pedantic and -Wpedantic out of the flags for CUDA files.
    explains: [warnings-as-errors]
  - id: nvcc-standard-too-old
    title: nvcc cannot read this GCC's headers in an old C++ standard
    match: ['{__is_nothrow_new_constructible|__is_pair} is not a function or static data member']
    sample: '/usr/include/c++/14/type_traits(1610): error: "__is_nothrow_new_constructible" is not a function or static data member'
    cause: The build asks for -std=c++11. The library of GCC 14 uses newer features even then, which GCC allows and nvcc does not.
    fix: Give nvcc -std=c++17 (CMAKE_CUDA_STANDARD in CMake) and take -std=c++11 out of its flags, or name an older GCC with -ccbin.
    explains: [nvcc-host-headers, host-headers-unreadable]
    guides: [compute-capability#host-compilers]
  - id: nvcc-standards-differ
    title: nvcc and its host compiler use different C++ standards
    match: ['/type_traits:{~[\d:]+} error: redefinition of constexpr const _Tp std::integral_constant']
    sample: '/usr/include/c++/11/type_traits:79:52: error: redefinition of ''constexpr const _Tp std::integral_constant<_Tp, __v>::value'''
    cause: nvcc reads the file as C++17 or later, and the host compiler then builds it in an older standard. Usually -std reaches only the host compiler, through -Xcompiler or the C++ flags.
    fix: Give -std to nvcc itself (CMAKE_CUDA_STANDARD in CMake) and take other -std options out, or name an older GCC with -ccbin.
    explains: [source-redefinition]
    guides: [compute-capability#host-compilers]
