version: 1
family: Kokkos
guides: [scorec-kokkos, lrz-kokkos, build-problems]
errors:
  - id: kokkos-uvm
    title: A Kokkos with unified memory lacks its environment variables
    severity: warning
    match:
      - Cuda is allocating into UVMSpace by default
      - without setting {CUDA_LAUNCH_BLOCKING|CUDA_MANAGED_FORCE_DEVICE_ALLOC}=1
    sample: 'Kokkos::Cuda::initialize WARNING: Cuda is allocating into UVMSpace by default without setting CUDA_LAUNCH_BLOCKING=1.'
    cause: It was built with UVM as the default memory, and CUDA_LAUNCH_BLOCKING or CUDA_MANAGED_FORCE_DEVICE_ALLOC is not set. Host code may then read data too early, or run slowly on a node with several GPUs.
    fix: Set the variable that the message names to 1 in the job script, or build without Kokkos_ENABLE_CUDA_UVM.
  - id: kokkos-xnack
    title: The AMD GPU is not set up to share memory with the host
    severity: warning
    match:
      - Kokkos did not find an environment variable HSA_XNACK
      - '{not able to verify that xnack is enabled|Could not determine that xnack is enabled|Kokkos requires xnack|does not support page migration between device and host}'
    sample: 'Kokkos::HIP::runtime WARNING: Kokkos did not find an environment variable ''HSA_XNACK'' for the current process.'
    cause: Managed memory, and an MI300A's access to host memory, need XNACK, which HSA_XNACK switches on if the GPU and the kernel have it.
    fix: Set the variable in the job script.
    commands:
      - export HSA_XNACK=1
  - id: kokkos-argument-unknown
    title: Kokkos ignored an option of the command line
    severity: warning
    match: ['command line argument {option=--kokkos} is not recognized']
    sample: 'Warning: command line argument ''--kokkos-tools-args'' is not recognized. Raised by Kokkos::initialize().'
    detail: Kokkos did not take {option}.
    cause: It is misspelt, belongs to another release, or has a space in place of the = before its value.
    fix: Write it as --kokkos-name=value. --kokkos-help lists the options.
  - id: kokkos-argument-old
    title: A Kokkos option or variable has a newer name
    severity: warning
    match: ['Warning: {command line argument|environment variable} {option} {is deprecated|ignored or superseded|is ignored}']
    with: ['kokkos']
    sample: 'Warning: command line argument ''--kokkos-threads'' is deprecated. Use ''--kokkos-num-threads'' instead. Raised by Kokkos::initialize().'
    detail: This Kokkos has retired {option}.
    cause: Kokkos 3.7 renamed or dropped several options and environment variables.
    fix: Use the name that the message gives. --kokkos-help lists the options.
  - id: kokkos-argument-value
    title: Kokkos cannot use the value of an option or variable
    match:
      - 'Error: {expecting an|expecting a match|cannot convert|cannot specify both|command line argument|environment variable}{~[^\n]*\s?}Raised by Kokkos::initialize'
      - 'Error: {expecting a match between --kokkos|cannot convert KOKKOS_|cannot convert environment variable KOKKOS_|cannot specify both KOKKOS_}'
      - 'expecting an {~=\S+} after command line argument'
      - 'Error: {~[^\n]*}is invalid.{~[^\n]*\s?}Raised by Kokkos::initialize'
      - 'out of range of representable values by an integer. Raised by Kokkos'
    sample: 'Error: expecting an ''=INT'' after command line argument ''--kokkos-num-threads''. Raised by Kokkos::initialize().'
    cause: The one that the message names is empty or not a valid value, lacks its = sign, or contradicts another.
    fix: Give it once, as in --kokkos-num-threads=8, and check the KOKKOS_ variables of the job.
  - id: kokkos-tool-library
    title: Kokkos cannot load a profiling tool
    match: ['Unable to load KokkosP library']
    sample: 'Error: Unable to load KokkosP library: /home/user/kp_kernel_timer.so'
    cause: The path in KOKKOS_TOOLS_LIBS or KOKKOS_PROFILE_LIBRARY is wrong, or the tool's own libraries are not found.
    fix: Give the full path and check it with ldd, or unset the variable.
  - id: kokkos-absurd-size
    title: A View was given a negative or undefined size
    match:
      - 'failed to allocate {~\d\.\d+e\+(?:0[6-9]|1\d)} {GiB|TiB}'
      - 'Allocation of size {~\d\.\d+e\+(?:0[6-9]|1\d)} G failed'
      - '{HostSpace|CudaSpace|CudaUVMSpace}::allocate{~[^\n]*\( ?18446\d+}'
    with: ['kokkos']
    sample: 'Kokkos ERROR: Cuda memory space failed to allocate 1.718e+10 GiB (label="x").'
    cause: The size is far too large for any machine. An extent is negative, was never set, or overflowed an int.
    fix: Print the extents of the View that the message names, and compute them in a 64-bit type.
    explains: [cuda-out-of-memory, host-out-of-memory, kokkos-allocation-refused, cuda-pinned-memory, kokkos-host-memory]
  - id: kokkos-in-parallel
    title: Kokkos is called from inside a parallel region
    match: ['Kokkos::{~[^\n]*}ERROR{~ ?}: in parallel']
    sample: 'Kokkos::OpenMP::initialize ERROR : in parallel'
    cause: Kokkos is started, stopped or given a kernel while OpenMP threads or another kernel are at work.
    fix: Make the call from one thread, outside any parallel region. Use a TeamPolicy to nest loops.
  - id: kokkos-reference-count
    title: A View's reference count is damaged
    match: ['SharedAllocationRecord{~[^\n]*}{failed decrement|failed increment|get_record() ERROR}']
    sample: 'Kokkos::Impl::SharedAllocationRecord ''x'' failed decrement count = 0'
    cause: A View was copied byte by byte or destroyed twice, its memory was overwritten, or kokkos_free got a pointer that Kokkos did not allocate.
    fix: Copy Views only by assignment, and look for stray writes in a build with Kokkos_ENABLE_DEBUG_BOUNDS_CHECK.
  - id: kokkos-no-rank
    title: Kokkos cannot tell the MPI ranks of a node apart
    severity: warning
    match:
      - 'unable to detect local MPI rank'
      - 'Could not determine local MPI rank for multiple GPUs with Kokkos'
    sample: 'Warning: unable to detect local MPI rank. Falling back to the first GPU available for execution. Raised by Kokkos::initialize().'
    cause: It was told to choose the GPU by rank, but the program was started without a launcher, or by one whose variables it does not know. Every rank takes the first GPU, or the program stops.
    fix: Start it with mpirun or srun, or give each rank its GPU with KOKKOS_DEVICE_ID.
  - id: kokkos-device-id
    title: Kokkos was told to use a GPU that it does not have
    match:
      - '{Requested GPU with invalid id|Device id cannot be negative|Device id must be smaller than the number of GPUs}'
      - 'exceeds the actual number of GPUs available for execution'
      - 'Requested GPU with id {~\d+} but only {~[1-9]\d* ?}GPU(s) available'
    sample: 'Error: Requested GPU with invalid id ''-1''. Device id cannot be negative! Raised by Kokkos::initialize().'
    cause: The program, an option or a variable such as KOKKOS_DEVICE_ID, KOKKOS_NUM_DEVICES or KOKKOS_VISIBLE_DEVICES gives a number outside the visible GPUs, which count from 0. Often -1 means that the program was given none.
    fix: Give a number that the job has, as in --kokkos-device-id=0, or unset them and use --kokkos-map-device-id-by=mpi_rank.
    advice: [gpu-request]
    explains: [cuda-device-ordinal]
  - id: kokkos-ctest-resources
    title: CTest's GPU resources do not fit the test
    match: ['Raised by Kokkos::Impl::get_ctest_gpu']
    sample: 'Error: local rank 2 is outside the bounds of resource groups provided by CTest. Raised by Kokkos::Impl::get_ctest_gpu().'
    cause: Kokkos takes each rank's GPU from CTest's resource groups. There are fewer groups than ranks, or none of the type in CTEST_KOKKOS_DEVICE_TYPE.
    fix: Give the test one resource group for each rank, or unset CTEST_KOKKOS_DEVICE_TYPE.
  - id: kokkos-tool-version
    title: A profiling tool was built for another version of Kokkos
    match: ['kokkosp_init_library: version {~\d+} != ']
    sample: 'kokkosp_init_library: version 20171029 != 20150628'
    cause: The tool's library expects another version of the profiling interface than the program's Kokkos has.
    fix: Build a current Kokkos Tools, or unset KOKKOS_TOOLS_LIBS and KOKKOS_PROFILE_LIBRARY.
    explains: [aborted]
