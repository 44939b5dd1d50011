version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: hip-no-binary
    title: The program holds no code for this AMD GPU
    match:
      - hipErrorNoBinaryForGpu
      - 'HIP error: {invalid device function|no kernel image}'
      - Unable to find code object for all current devices
      - 'rocBLAS error: {~[^\n]*}TensileLibrary{~[^\n]*}for GPU arch'
      - 'HSA_STATUS_ERROR_INVALID_ISA'
      - '{hipErrorInvalidKernelFile|hipErrorInvalidDeviceFunction|hipErrorInvalidImage}'
    sample: 'hipErrorNoBinaryForGpu: Unable to find code object for all current devices!'
    cause: It was built for another gfx architecture than this GPU's.
    fix: Rebuild with this GPU's, as in --offload-arch=gfx90a (CMAKE_HIP_ARCHITECTURES in CMake, a Kokkos_ARCH option in Kokkos), or install a package that has it.
    explains: [cuda-no-kernel-image, cuda-bad-image]
  - id: hip-target-unknown
    title: This ROCm or Clang does not know the AMD GPU
    match: ['error: {invalid target ID|unsupported HIP gpu architecture:|invalid processor name} {target=gfx}']
    sample: 'clang: error: invalid target ID ''gfx942''; format is a processor name followed by an optional colon-delimited list of features'
    detail: It refuses {target}.
    cause: It is older than that GPU, or the name or a list of names is misspelt.
    fix: Load a newer ROCm, and give each target its own --offload-arch. rocminfo shows the name.
    guides: [build-problems]
  - id: hip-platform
    title: HIP's headers are used without HIP's options
    match: ['Must define exactly one of __HIP_PLATFORM_']
    sample: 'hip_runtime_api.h:8575:2: error: #error("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");'
    cause: A host compiler reads them, or the build defines only the old __HIP_PLATFORM_HCC__, which ROCm 6 dropped.
    fix: Compile with hipcc, or add -D__HIP_PLATFORM_AMD__ (hip::host in CMake).
    explains: [source-check-failed]
    guides: [build-problems]
  - id: hip-resources
    title: The AMD GPU has run out of memory or queues
    match: ['HSA_STATUS_ERROR_OUT_OF_RESOURCES']
    sample: 'HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.'
    cause: Its memory is full, so that a kernel gets no scratch space, or too many processes share it.
    fix: Use a smaller problem or fewer ranks on each GPU, and look for other processes with rocm-smi.
    explains: [sycl-out-of-memory]
  - id: hip-instruction
    title: The code uses an instruction that this AMD GPU lacks
    match: ['Illegal instruction detected: Invalid dpp_ctrl value']
    sample: 'error: Illegal instruction detected: Invalid dpp_ctrl value: wavefront shifts are not supported on GFX10+'
    cause: It, or a library's header, was written for another generation of AMD GPUs than one of the build's targets.
    fix: Build only for your GPU with --offload-arch, or use a release of the code and of ROCm that supports it.
    explains: [illegal-instruction]
    guides: [build-problems]
