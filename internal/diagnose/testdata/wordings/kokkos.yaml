kokkos-argument-old:
  - 'Warning: command line argument ''--threads'' is deprecated. Use ''--kokkos-num-threads'' instead. Raised by Kokkos::initialize().'
  - 'Warning: environment variable ''KOKKOS_PROFILE_LIBRARY'' is deprecated. Use ''KOKKOS_TOOLS_LIBS'' instead. Raised by Kokkos::initialize().'
kokkos-argument-value:
  - 'Error: KOKKOS_NUM_THREADS out of range of representable values by an integer. Raised by Kokkos::initialize(int narg, char* argc[]).'
kokkos-backend-off:
  - |-
    CMake Warning at cmake/kokkos_arch.cmake:1 (MESSAGE):
      Given CUDA arch VOLTA70, but Kokkos_ENABLE_CUDA is OFF. Option will be ignored.
  - 'Kokkos_ENABLE_CUDA_LAMBDA is ON but CUDA backend is not enabled.  Option will be ignored.'
kokkos-compiler-old:
  - 'Kokkos_Macros.hpp:1:2: error: #error "Compiling with GCC version earlier than 8.2.0 is not supported."'
kokkos-compiler-silent:
  - |-
    CMake Error at cmake/kokkos_compiler_id.cmake:12 (STRING):
      STRING sub-command REPLACE requires at least four arguments.
kokkos-cpu-unknown:
  - |-
    CMake Warning at cmake/kokkos_arch.cmake:353 (message):
      Compiler does not support ARMv9 Grace architecture
kokkos-ctest-resources:
  - 'Error: local rank 2 is outside the bounds of resource groups provided by CTest. Raised by Kokkos::Impl::get_ctest_gpu().'
kokkos-cuda-13:
  - '/src/kokkos/core/src/Cuda/Kokkos_Cuda_Instance.cpp(300): error: class "cudaDeviceProp" has no member "clockRate"'
  - '/src/kokkos/core/src/Cuda/Kokkos_Cuda_Instance.hpp(212): error: argument of type "size_t" is incompatible with parameter of type "const cudaGraphEdgeData *"'
kokkos-deprecated-option:
  - |-
    CMake Deprecation Warning at cmake/kokkos_enable_options.cmake:1 (MESSAGE):
      Setting Kokkos_ENABLE_CUDA_UVM is deprecated - use the portable
      Kokkos::SharedSpace as an explicit memory space in your code instead
kokkos-device-id:
  - 'Error: Invalid device id ''3'' in environment variable ''KOKKOS_VISIBLE_DEVICES=3''. Device id must be smaller than the number of GPUs available for execution ''1''! Raised by Kokkos::initialize().'
kokkos-flags-refused:
  - |-
    CMake Error at cmake/kokkos_functions.cmake:987 (message):
      The compiler for CXX can not consume flag(s) -fsycl
      -fno-sycl-id-queries-fit-in-int -fsycl-dead-args-optimization
kokkos-gpus-not-requested:
  - |-
    KOKKOS mode is enabled
    ERROR: Kokkos has been compiled with GPU-enabled backend but no GPUs are requested
  - 'ERROR: Kokkos has been compiled for CUDA but no GPUs are requested'
kokkos-lacks-option:
  - "-- Could NOT find Kokkos_OPTIONS (missing: CUDA_LAMBDA)"
  - "CMake Error at CMakeLists.txt:40 (message):\n  This library requires Kokkos_ENABLE_CUDA_LAMBDA=ON"
  - |-
    CMake Error at KokkosConfigCommon.cmake:1 (MESSAGE):
      Could NOT find Kokkos_DEVICES (missing: CUDA)
kokkos-library-missing:
  - |-
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find TPLLIBDL (missing: TPL_LIBRARIES)
kokkos-lifetime:
  - 'Kokkos ERROR: attempting to perform C-style allocation via kokkos_malloc() **before** Kokkos::initialize() was called'
  - 'Kokkos ERROR: Cuda execution space is being destructed after finalize() has been called'
  - 'Kokkos ERROR: Cuda execution space is being constructed after finalize() has been called'
kokkos-link:
  - 'main.cpp:(.text+0x1): undefined reference to `Kokkos::initialize(int&, char**)'''
  - './app: symbol lookup error: ./app: undefined symbol: _ZN6Kokkos4Impl22SharedAllocationRecordIvvE9decrementEPS2_'
  - 'undefined reference to `Kokkos::Impl::SharedAllocationRecord<void, void>::decrement(Kokkos::Impl::SharedAllocationRecord<void, void>*)'''
kokkos-mpi-staged:
  - 'WARNING: Turning off GPU-aware MPI since it is not detected, use ''-pk kokkos gpu/aware on'' to override'
  - 'WARNING: Detected MPICH. Disabling GPU-aware MPI'
kokkos-name-missing:
  - 'a.cpp:5:1: error: ''Kokkos::Experimental::HIP'' has not been declared'
kokkos-name-removed:
  - 'a.cpp:5:1: error: ''class Kokkos::View<double*>'' has no member named ''dimension_0'''
  - 'a.cpp(5): error: class "Kokkos::View<double *>" has no member "ptr_on_device"'
kokkos-needs-hipcc:
  - '/opt/kokkos/include/setup/Kokkos_Setup_HIP.hpp:24:10: fatal error: hip/hip_runtime.h: No such file or directory'
kokkos-needs-wrapper:
  - '==> Error: InstallError: Kokkos requires +wrapper when using +cuda without %clang'
  - "The compiler for CXX can not consume flag(s) --relocatable-device-code=true\n  in combination with the CMAKE_CXX_FLAGS=."
  - 'Makefile.kokkos:965: *** Makefile.kokkos: CUDA is enabled but the compiler is neither NVCC nor Clang (got version string g++)'
  - |-
    g++: error: unrecognized command-line option '-extended-lambda'
    g++: error: unrecognized command-line option '-arch=sm_70'
    make[2]: *** [core/src/CMakeFiles/kokkoscore.dir/impl/Kokkos_Core.cpp.o] Error 1
  - |-
    c++: error: unrecognized command-line option ‘-Wext-lambda-captures-this’
    c++: error: unrecognized command-line option ‘-arch=sm_61
  - '/opt/kokkos/include/Kokkos_Macros.hpp:60:10: fatal error: cuda_runtime.h: No such file or directory'
  - |-
    /opt/kokkos/include/Kokkos_Core_fwd.hpp:200:1: error: unknown type name '__device__'
    KOKKOS_FUNCTION
  - |-
    nvcc fatal   : Unknown option '-fopenmp'
    make[2]: *** [core/src/CMakeFiles/kokkoscore.dir/impl/Kokkos_Core.cpp.o] Error 1
  - |-
    g++: error: unrecognized command line option '--relocatable-device-code=true'
    make[2]: *** [packages/kokkos/core/src/CMakeFiles/kokkoscore.dir/impl/Kokkos_Core.cpp.o] Error 1
  - 'Kokkos_Macros.hpp:182:40: error: ''__device__'' does not name a type'
kokkos-newton:
  - "ERROR: Must use half neighbor list style with pair snap/kk"
  - 'ERROR: Must use ''newton off'' with KOKKOS package option ''neigh full'''
kokkos-no-architecture:
  - "HIP enabled but no AMD GPU architecture could be found"
  - |-
    CMake Error at cmake/kokkos_arch.cmake:418 (STRING):
      STRING sub-command REPLACE requires at least four arguments.
  - 'error: #error "NVIDIA GPU arch not recognized"'
kokkos-no-host:
  - '#error "At least one of the following execution spaces must be defined in order to use Kokkos: Kokkos::OpenMP, Kokkos::Threads, Kokkos::Experimental::HPX, or Kokkos::Serial."'
kokkos-no-rank:
  - 'ERROR: Could not determine local MPI rank for multiple GPUs with Kokkos because MPI library not recognized'
kokkos-no-threads:
  - 'ERROR: Multiple CPU threads are requested but Kokkos has not been compiled using a threading-enabled backend'
kokkos-not-linked:
  - 'Kokkos_Macros.hpp:38:10: fatal error: KokkosCore_config.h: No such file or directory'
kokkos-old-option:
  - 'CMake Error: The variable Kokkos_CXX_STANDARD is deprecated. Set CMAKE_CXX_STANDARD instead'
  - 'Setting the variable Kokkos_CXX_STANDARD in configuration is deprecated - set CMAKE_CXX_STANDARD directly instead'
  - |-
    CMake Error at cmake/kokkos_functions.cmake:33 (MESSAGE):
      Given deprecated option list KOKKOS_DEVICES.  This must now be given as
  - |-
    CMake Error at cmake/kokkos_functions.cmake:1 (MESSAGE):
      Removed option Kokkos_ENABLE_PTHREAD has been given with value ON
kokkos-openmp-flag:
  - 'Kokkos_OpenMP.hpp:60:2: error: #error "You enabled Kokkos OpenMP support without enabling'
kokkos-other-mi300:
  - 'Kokkos::HIP::initialize WARNING: running kernels for MI300A (APU) on a MI300X (discrete GPU).'
kokkos-package-missing:
  - 'ERROR: Cannot use -kokkos on without KOKKOS installed'
kokkos-package-off:
  - 'ERROR: Package kokkos command without KOKKOS package enabled'
  - 'ERROR: Using suffix kk without KOKKOS package enabled'
kokkos-pool:
  - 'UniqueToken<Cuda> failure to acquire tokens, no tokens available'
  - 'Kokkos MemoryPool allocation request exceeded specified maximum allocation size'
kokkos-rdc-mismatch:
  - "nvlink error   : Multiple definition of '_ZN6Kokkos4Impl25g_device_cuda_lock_arraysE' in 'a.o', first defined in 'main.o'"
  - "nvlink error   : Multiple definition of 'kokkos_impl_cuda_constant_memory_buffer' in 'a.o', first defined in 'main.o'"
  - 'desul/atomics/Macros.hpp:27:2: error: #error Relocatable device code mode incompatible with desul atomics configuration'
  - 'nvlink error   : Undefined reference to ''kokkos_impl_cuda_constant_memory_buffer'' in ''main.o'''
  - 'error: storage size of ''kokkos_impl_cuda_constant_memory_buffer'' isn''t known'
kokkos-style:
  - "ERROR: Cannot yet use fix pour with the KOKKOS package"
  - "ERROR: KOKKOS package requires run_style verlet/kk"
  - 'ERROR: KOKKOS package requires a Kokkos-enabled atom_style'
kokkos-sycl-compiler:
  - '/opt/kokkos/include/setup/Kokkos_Setup_SYCL.hpp:36:10: fatal error: CL/sycl.hpp: No such file or directory'
kokkos-team-resources:
  - "Kokkos::parallel_for<Serial>: Requested too much scratch memory on level 0. Requested: 40000, Maximum: 32768"
  - 'ERROR: MDRange tile dims exceed maximum number of threads per block - choose smaller tile dims'
kokkos-team-shape:
  - 'Kokkos::parallel_reduce with a TeamPolicy using a team_size smaller than 32 is not currently supported with CUDA for dynamic sized reduction types.'
  - 'Requested too large league_size for TeamPolicy on Cuda execution space.'
kokkos-two-backends:
  - 'Invalid compiler for CUDA.  The compiler must be nvcc_wrapper or Clang, but compiler ID was HIPCC'
kokkos-two-cpus:
  - 'Makefile.kokkos:500: *** Defined Multiple Host architectures: KOKKOS_ARCH=SNB,HSW .  Stop.'
kokkos-two-gpus:
  - 'ARCH is being set twice with different flags!'
  - 'Makefile.kokkos:500: *** Defined Multiple GPU architectures: KOKKOS_ARCH=Volta70,Pascal60.  Stop.'
  - 'Multiple GPU architectures given! Already have AMPERE80, but trying to add HOPPER90.'
kokkos-view-bounds:
  - 'Kokkos::RangePolicy bound type error: an unsafe implicit conversion is performed on a bound (-1), which may not preserve its original value.'
kokkos-view-rank:
  - "Kokkos::View::shmem_size() rank_dynamic != number of arguments."
  - ":0: : block: [284,0,0], thread: [0,32,0] Assertion `Number of arguments passed to Kokkos::View() constructor must match the dynamic rank of the view.` failed."
  - "Kokkos_View.hpp(1223): error: static assertion failed with \"Number of extents is insufficient\""
  - 'a.cpp:5:1: error: no match for call to ''(const Kokkos::View<double**>) (int&)'''
  - 'a.cpp(5): error: no instance of overloaded function "Kokkos::View<DataType, Properties...>::operator() [with DataType=double **]" matches the argument list'
  - |-
    Kokkos_View.hpp(848): error: static assertion failed with ""
              detected during:
                instantiation of "void Kokkos::View<DataType, Properties...>::check_operator_parens_valid_args(Is...) [with
kokkos-view-types:
  - 'what():  View Assignment: trying to assign runtime dimension to non matching compile time dimension.'
kokkos-wrapper-default:
  - |-
    nvcc fatal   : Value 'sm_35' is not defined for option 'gpu-architecture'
    CMake Error at lib/kokkos/cmake/kokkos_compiler_id.cmake:12 (STRING):
kokkos-wrapper-moved:
  - '/a/bin/kokkos_launch_compiler: line 121: /old/bin/nvcc_wrapper: No such file or directory'
kokkos-wrong-gpu:
  - 'Kokkos::HIP::initialize WARNING: running kernels compiled for gfx90a on gfx942 device.'
  - 'Kokkos::Cuda::initialize ERROR: running kernels compiled for compute capability 8.0 on device with compute capability 7.0 is not supported by CUDA!'
  - 'running kernels compiled for compute capability 8.0 on device with compute capability 7.5 is not supported by CUDA!'
  - 'Kokkos::Cuda::initialize ERROR: running kernels compiled for compute capability 7.0 on device with compute capability 8.0 is not supported by CUDA!'
  - 'Kokkos::Cuda::initialize WARNING: running kernels compiled for compute capability 0.0 on device with compute capability 6.0'
kokkos-xnack:
  - 'Kokkos::HIP::initialize WARNING: Could not determine that xnack is enabled.'
kokkos-absurd-size:
  - "Kokkos::HostSpace::allocate[ INTEL_MM_ALLOC ]( 18446743565090964400 ) FAILED NULL"
kokkos-makefile:
kokkos-5-names:
  - 'a.cpp:5:1: error: no type named ''HostMirror'' in ''Kokkos::View<double *>'''
  - 'error: no type named ''HostMirror'' in ''class Kokkos::View<double*>'''
  - "no type named 'HostMirror' in 'using DeviceView = class Kokkos::View' {aka 'class Kokkos::View'}"
kokkos-header-error:
  - "core/src/impl/Kokkos_Core.cpp(52): error: expected a \";\""
kokkos-strided:
  - "Kokkos::View::shmem_size(extents...) doesn't work with LayoutStride. Pass a LayoutStride object instead"
