version: 1
family: Intel oneAPI
guides: [lrz-models, build-problems]
errors:
  - id: openmp-offload-failed
    title: An OpenMP target region could not run on the GPU
    match:
      - failure of target construct while offloading is mandatory
      - OMP_TARGET_OFFLOAD is set to MANDATORY, but
      - No images found compatible with the installed hardware
      - Unable to generate entries table for device
    sample: 'omptarget fatal error 1: failure of target construct while offloading is mandatory'
    cause: No GPU is visible, the program was built for another one, or mapping data for the region failed.
    fix: Run on a GPU node, and build with that GPU's offload target when compiling and linking. LIBOMPTARGET_DEBUG=1 shows the step or mapping that fails.
    guides: [lrz-openmp, nas-openmp, job-problems]
  - id: sycl-no-device
    title: SYCL or OpenCL found no device of the kind requested
    match:
      - No device of requested type
      - '{PI_ERROR_DEVICE_NOT_FOUND|CL_DEVICE_NOT_FOUND|UR_RESULT_ERROR_DEVICE_NOT_FOUND|CL_PLATFORM_NOT_FOUND_KHR}'
      - '{No XPU devices are available|XPU device count is zero}'
      - '{No device of forced type|No platforms found - run with --verbose}'
      - 'PI_DEVICE_NOT_FOUND'
      - 'can not find preferred GPU platform'
      - 'clGetPlatformIDs{~[^\n]*}-1001'
    sample: |-
      terminate called after throwing an instance of 'sycl::_V1::exception'
        what():  No device of requested type available.
    cause: The program or ONEAPI_DEVICE_SELECTOR demands a GPU on a host that has none, such as a login node, or the Level Zero or OpenCL driver is not installed or not loaded, or you may not open /dev/dri. In the middle of a run, older releases also say DEVICE_NOT_FOUND when a kernel has crashed the GPU.
    fix: Run on a GPU node with oneAPI loaded, or unset ONEAPI_DEVICE_SELECTOR. If sycl-ls shows no such device, install its driver or plug-in, join the group render, and give a container /dev/dri.
    guides: [lrz-sycl, job-problems]
  - id: level-zero-driver
    title: The Level Zero GPU driver is missing or cannot start
    match:
      - '{libze_intel_gpu.so|libze_loader.so}*cannot open shared object'
      - ZE_RESULT_ERROR_UNINITIALIZED
      - ZE_LOADER_DEBUG_TRACE:0 Drivers Discovered
      - 'UR_RESULT_ERROR_UNINITIALIZED'
    sample: 'ZE_LOADER_DEBUG_TRACE:Load Library of libze_intel_gpu.so.1 failed with libze_intel_gpu.so.1: cannot open shared object file: No such file or directory'
    cause: Level Zero needs its loader, the GPU's driver library, libze_intel_gpu, and a GPU that you may open. Without them, SYCL sees the GPU through OpenCL at most.
    fix: On a cluster, run on a GPU node, and ask the administrators if it fails there too. On your own machine, install the driver (libze-intel-gpu1 on Ubuntu) and join the group render. Give a container /dev/dri.
    guides: [job-problems]
    explains: [loader-library-missing]
  - id: sycl-devices-twice
    title: Each GPU is shown more than once
    severity: warning
    match: ['ONEAPI_DEVICE_SELECTOR={~\S*}{opencl:gpu;level_zero|level_zero:gpu;opencl}']
    sample: ONEAPI_DEVICE_SELECTOR="opencl:gpu;level_zero:gpu"
    cause: This selector shows every device through two backends. With ZE_FLAT_DEVICE_HIERARCHY=FLAT, each of a card's two tiles is a device too, so one card appears four times.
    fix: Select one backend. For one device for each card, also set ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE.
    commands:
      - export ONEAPI_DEVICE_SELECTOR=level_zero:gpu
    guides: [lrz-tiles]
  - id: sycl-selector-syntax
    title: ONEAPI_DEVICE_SELECTOR cannot be read
    match:
      - '{Incomplete selector!|Error parsing selector string|ONEAPI_DEVICE_SELECTOR parsing error|Backend is required but missing from}'
      - '{Device types must be cpu, gpu|filters must appear after all positive|does not contain the : delimiter}'
      - 'Invalid value for ONEAPI_DEVICE_SELECTOR'
    sample: Incomplete selector! Try 'gpu:*' if all devices under the backend was original intention.
    cause: Each term has the form backend:devices.
    fix: Write it like level_zero:gpu, and quote a value that holds a semicolon or a star.
  - id: sycl-no-fp64
    title: The device has no double precision
    match:
      - '{Required aspect fp64 is not supported|Double type is not supported on this platform}'
      - FP64 data type is unsupported
      - 'uses-fp64-math'
      - '{aspect fp64|double precision|fp64} is not supported {on|by} {the|this} device'
    sample: Required aspect fp64 is not supported on the device
    cause: The kernel uses double, perhaps only through a literal such as 0.5, on a GPU that lacks it. Most desktop and integrated GPUs do.
    fix: Use float throughout, or select a data-centre GPU or the CPU; sycl-ls shows the devices. If only other kernels use double, add -fsycl-device-code-split=per_kernel.
  - id: sycl-wrong-binary
    title: The program holds no kernel for this device
    match:
      - '{PI_ERROR_INVALID_BINARY|UR_RESULT_ERROR_INVALID_BINARY|CL_INVALID_BINARY|ZE_RESULT_ERROR_INVALID_NATIVE_BINARY}'
      - No kernel named*was found
      - 'No kernel found with the specified name'
      - '{PI_ERROR|UR_RESULT_ERROR|CL}_INVALID_KERNEL_NAME'
    sample: 'Native API failed. Native API returns: -42 (PI_ERROR_INVALID_BINARY)'
    cause: It was compiled ahead of time for another device, or linked without the SYCL options that it was compiled with.
    fix: Name this GPU in -fsycl-targets or add spir64 to the list, and repeat -fsycl and the targets when linking.
    guides: [lrz-sycl]
  - id: sycl-out-of-memory
    title: The GPU or its runtime has run out of memory or resources
    match:
      - _ERROR_OUT_OF_{DEVICE_MEMORY|RESOURCES|HOST_MEMORY}
      - '{CL_OUT_OF_RESOURCES|CL_MEM_OBJECT_ALLOCATION_FAILURE|XPU out of memory}'
      - 'PI_OUT_OF_{RESOURCES|HOST_MEMORY}'
      - 'CL_OUT_OF_HOST_MEMORY'
    sample: 'Native API failed. Native API returns: 39 (UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)'
    cause: The data does not fit on one device, which may be a single tile, or several ranks share a device. An access out of bounds can also end this way.
    fix: Use a smaller problem or more devices, and give each rank its own, with ZE_AFFINITY_MASK on Intel's GPUs. For HOST_MEMORY, also check the job's memory limit.
    guides: [lrz-tiles, job-problems]
  - id: sycl-allocation-size
    title: One allocation is larger than the Intel GPU allows
    match:
      - ZE_RESULT_ERROR_UNSUPPORTED_SIZE
      - can NOT allocate memory block with size larger than
    sample: 'RuntimeError: Current platform can NOT allocate memory block with size larger than 4GB!'
    cause: The driver limits the size of a single allocation, to 4 GB on some GPUs, however much memory is free. Level Zero also refuses a size of 0.
    fix: Check the size, and split the array or use smaller batches.
    explains: [sycl-out-of-memory]
    guides: [job-problems]
  - id: sycl-device-lost
    title: A kernel crashed or hung on the Intel GPU
    match:
      - _ERROR_DEVICE_LOST
      - '{Segmentation fault from GPU|Unexpected page fault from GPU}'
      - 'GPU HANG: ecode'
    sample: 'level_zero backend failed with error: 20 (UR_RESULT_ERROR_DEVICE_LOST)'
    cause: The kernel accessed memory out of bounds or a host pointer, or ran past the driver's time limit.
    fix: Run the same code on the CPU device (ONEAPI_DEVICE_SELECTOR=opencl:cpu) under a debugger, and check that all pointers are from SYCL allocations.
    guides: [job-problems]
  - id: sycl-work-group
    title: The work-group size does not suit the kernel or device
    match:
      - '{Non-uniform work-groups are not supported|_INVALID_WORK_GROUP_SIZE|Total number of work-items in a work-group cannot exceed}'
      - '{work-items in each dimension of a work-group cannot exceed|Exceeded the number of registers available on the hardware|Number of work-groups exceed limit|Number of work-items in a work-group exceed limit|exceeds the maximum work-group size specified|Local workgroup size cannot be greater than global range|_INVALID_WORK_ITEM_SIZE}'
      - 'work-group size cannot be zero'
    sample: Non-uniform work-groups are not supported by the target device
    cause: The global range must be a multiple of the work-group size, which the device limits.
    fix: Round the global range up and test the index in the kernel, or use smaller work-groups.
  - id: sycl-build-failed
    title: The driver could not compile a kernel at run time
    rank: general
    match:
      - '{_BUILD_PROGRAM_FAILURE|_PROGRAM_BUILD_FAILURE|ZE_RESULT_ERROR_MODULE_BUILD_FAILURE|_ERROR_PROGRAM_LINK_FAILURE|_LINK_PROGRAM_FAILURE|Build program log for}'
      - Level-Zero error:70000004{~\d*}
    sample: 'Native API failed. Native API returns: -11 (PI_ERROR_BUILD_PROGRAM_FAILURE)'
    cause: The kernel uses something that this device lacks, or the GPU's driver is older than the compiler. The build log gives the reason.
    fix: Read that log, and try the oneAPI release that the site pairs with its driver.
    guides: [lrz-sycl, job-problems]
  - id: sycl-exception
    title: A SYCL call failed
    rank: follows
    match:
      - terminate called after throwing an instance of {sycl::|cl::sycl::}
      - '{Native API failed|backend failed with error}'
      - '{_RESULT_ERROR_|PI_ERROR_}'
    sample: terminate called after throwing an instance of 'sycl::_V1::exception'
    cause: The program did not catch the exception, and its reason is none of the known ones.
    fix: Catch sycl::exception and print what(). Check with sycl-ls that the device is there.
    explains: [uncaught-exception]
    guides: [lrz-sycl, job-problems]
  - id: sycl-unsupported
    title: The device or its driver lacks a feature that the program uses
    rank: general
    match:
      - '{_ERROR_UNSUPPORTED_FEATURE|_ERROR_UNSUPPORTED_ENUMERATION|feature_not_supported|is not supported on the device|Device does not support Unified Shared Memory}'
      - '{device does not have the ext_|Device does not support USM|Device does not support shared USM|Device does not support aspect::|does not have the queue_profiling aspect}'
    sample: 'Native API failed. Native API returns: 44 (UR_RESULT_ERROR_UNSUPPORTED_FEATURE)'
    cause: The program uses an extension, a sub-group size or a kind of memory that this backend does not have, or the driver is older than the compiler.
    fix: See the device's aspects with sycl-ls --verbose, and try the other backend through ONEAPI_DEVICE_SELECTOR. SYCL_UR_TRACE=-1 shows the call.
    guides: [lrz-sycl, job-problems]
  - id: sycl-invalid-argument
    title: A SYCL call got a pointer or value that it cannot use
    rank: general
    match:
      - '{PI_ERROR|UR_RESULT_ERROR|ZE_RESULT_ERROR}_INVALID_{VALUE|ARG|KERNEL_ARG|NULL_POINTER|MEM_OBJECT|CONTEXT|SIZE}'
      - 'API returns: {~-\d+} (CL_INVALID_{VALUE|ARG|KERNEL_ARG|MEM_OBJECT|CONTEXT}'
      - '{Cannot find device associated with USM allocation|Queue cannot be constructed with the given context and device|NULL pointer argument in memory copy operation|Requested accessor would exceed the bounds of the buffer}'
    sample: 'Native API failed. Native API returns: -30 (PI_ERROR_INVALID_VALUE)'
    cause: Usually an allocation failed and gave a null pointer, a size is 0 or too large, or memory is used with a queue of another context.
    fix: Check the result of each malloc_device, and make all queues from one context.
    guides: [lrz-sycl, job-problems]
  - id: oneapi-mixed-libraries
    title: Libraries of two oneAPI releases are loaded together
    match:
      - version LIBUR_LOADER_
      - 'undefined symbol: {_ZN4sycl3_V1|_ZNK4sycl3_V1}'
    sample: 'libur_loader.so.0: version `LIBUR_LOADER_0.11'' not found (required by libsycl.so.8)'
    cause: The program or Python package was built with one release, and a module or setvars.sh puts another's runtime first on LD_LIBRARY_PATH. A library of your own that was linked without -fsycl lacks such symbols too.
    fix: Load the release that it was built with. For a package that brings its own runtime, load none.
    explains: [loader-symbol]
    guides: [job-problems]
  - id: sycl-range-too-large
    title: A kernel's range does not fit in an int
    match: ['-fno-sycl-id-queries-fit-in-int to disable']
    sample: 'what():  Provided range is out of integer limits. Pass `-fno-sycl-id-queries-fit-in-int'' to disable range check.'
    cause: By default the compiler assumes fewer than 2^31 work-items. A negative size gives this too.
    fix: Check the size, and if it is right, compile with -fno-sycl-id-queries-fit-in-int.
    guides: [lrz-sycl]
  - id: sycl-sub-group
    title: The device does not have that sub-group size
    match:
      - Sub-group size {size~\d+} is not supported
      - required subgroup size {size~\d+}, which is unsupported
    sample: Sub-group size 8 is not supported on the device
    detail: The kernel demands {size}.
    cause: 'Each GPU has only a few: a Data Center GPU Max has 16 and 32.'
    fix: Ask for one of the sizes that sycl-ls --verbose shows.
    guides: [lrz-sycl]
  - id: intel-driver-abort
    title: Intel's GPU driver gave up
    rank: general
    match: ['Abort was called at {~\d+} line in file']
    sample: |-
      Abort was called at 268 line in file:
      ./shared/source/os_interface/linux/drm_neo.cpp
    cause: A kernel has crashed the GPU, or the driver's libraries do not suit each other, the GPU or the node's kernel module.
    fix: Run sycl-ls. If that fails too, the driver's packages must be installed again from one release; on a cluster, tell the help desk the node's name. Otherwise look for an access out of bounds.
    explains: [aborted]
    guides: [job-problems]
  - id: openmp-map-overlap
    title: A map or data clause overlaps data that is on the GPU
    match:
      - 'explicit extension not allowed: host address specified'
      - 'libgomp: Trying to map into device {~\S+} object when'
    sample: 'omptarget message: explicit extension not allowed: host address specified is 0x00007ffd5f3c (80 bytes), but device allocation maps to host at 0x00007ffd5f3c (40 bytes)'
    cause: A part of that range is mapped already, and a mapping cannot grow. Often an array was freed on the host while still mapped.
    fix: Map the whole array first, and pair each enter data with an exit data before freeing it.
    explains: [openmp-offload-failed]
    guides: [lrz-openmp, nas-openmp]
  - id: sycl-ls-no-gpu
    title: sycl-ls shows no GPU
    severity: warning
    match:
      - '^[opencl:cpu{]|:}'
      - '^[opencl:{~\d}] CPU :'
    without:
      - ':gpu]'
      - ':gpu:'
      - '] GPU :'
    sample: '[opencl:cpu][opencl:0] Intel(R) OpenCL, Intel(R) Xeon(R) Platinum 8480+ OpenCL 3.0 (Build 0) [2024.18.7.0.11_160000]'
    cause: The host has none, as is usual for a login node, or its driver is missing, you may not open /dev/dri, or ONEAPI_DEVICE_SELECTOR hides it.
    fix: Run sycl-ls in a job on a GPU node, with that variable unset. If it shows none there, tell the help desk.
    guides: [lrz-sycl, job-problems]
  - id: sycl-ls-no-level-zero
    title: sycl-ls shows the GPU through OpenCL only
    severity: warning
    match: ['^[opencl:gpu{~[^\n]*}Intel(R)']
    without: ['{_level_zero:gpu|[level_zero:}']
    sample: '[opencl:gpu][opencl:1] Intel(R) OpenCL Graphics, Intel(R) Data Center GPU Max 1550 OpenCL 3.0 NEO [23.17.26241.33]'
    cause: The Level Zero loader or driver is missing or too old for this oneAPI, or ONEAPI_DEVICE_SELECTOR hides it.
    fix: Unset that variable. On a cluster, tell the help desk; on your own machine, install or update Level Zero.
    guides: [lrz-sycl, job-problems]
  - id: sycl-filter-deprecated
    title: SYCL_DEVICE_FILTER has been replaced
    severity: warning
    match: ['SYCL_DEVICE_FILTER {~(?:environment variable )?}is deprecated']
    sample: 'WARNING: The enviroment variable SYCL_DEVICE_FILTER is deprecated. Please use ONEAPI_DEVICE_SELECTOR instead.'
    cause: Newer releases select devices through ONEAPI_DEVICE_SELECTOR.
    fix: Unset it, and write ONEAPI_DEVICE_SELECTOR=level_zero:gpu or the like.
  - id: openmp-not-mapped
    title: An OpenMP target region uses data that is not on the GPU
    match:
      - 'does not have a matching target pointer'
      - 'libgomp: {use_device_ptr pointer wasnt mapped|Pointer target of array section wasnt mapped|pointer target not mapped for attach}'
      - 'device mapping required by present map type modifier does not exist'
    sample: 'omptarget message: device mapping required by ''present'' map type modifier does not exist for host address 0x00007ffd5f3c (8 bytes)'
    cause: The array was not mapped before, or was unmapped or allocated again since.
    fix: Map it with target enter data, or name it in a map clause of the region.
    guides: [lrz-openmp, nas-openmp]
    explains: [openmp-offload-failed]
  - id: sycl-profiling
    title: The SYCL queue does not record times
    match:
      - 'Profiling information is unavailable as the queue'
      - '_PROFILING_INFO_NOT_AVAILABLE'
    sample: 'Profiling information is unavailable as the queue associated with the event does not have the ''enable_profiling'' property.'
    cause: The program asks an event for its times, but the queue was made without profiling.
    fix: Give the queue sycl::property::queue::enable_profiling.
    guides: [lrz-sycl]
  - id: level-zero-too-old
    title: The Level Zero loader is older than this oneAPI
    match: ['undefined symbol: {symbol~ze[ls]?(?:kernel|command|device|driver|event|mem|module|init|context|image|loader|enable|set)\w*}']
    sample: 'libur_adapter_level_zero.so.0: undefined symbol: zeInitDrivers'
    detail: It lacks {symbol}.
    cause: libze_loader belongs to the system, and the runtime needs a later one.
    fix: Use the oneAPI release that the site pairs with its driver, or update Level Zero.
    guides: [job-problems]
    explains: [loader-symbol]
  - id: sycl-unknown-error
    title: The GPU's driver failed without giving a reason
    rank: general
    match: ['{Unknown PI error|UR_RESULT_ERROR_UNKNOWN|ZE_RESULT_ERROR_UNKNOWN|Unknown OpenCL error code}']
    sample: 'Native API failed. Native API returns: -999 (Unknown PI error)'
    cause: Most often the GPU has run out of memory or a kernel has crashed it, or the driver does not suit this oneAPI release.
    fix: Try a smaller problem, and check the device and driver with sycl-ls. SYCL_UR_TRACE=-1 shows the call.
    guides: [lrz-sycl, job-problems]
  - id: sycl-sysman
    title: The program cannot ask how much GPU memory is free
    severity: warning
    match:
      - 'ext_intel_free_memory is not supported'
    sample: 'get_memory_info: [warning] ext_intel_free_memory is not supported (export/set ZES_ENABLE_SYSMAN=1 to support), use total memory as free memory'
    cause: That needs Level Zero's management interface, which is off or which this driver lacks.
    fix: Set ZES_ENABLE_SYSMAN=1, and use the Level Zero backend with a recent driver.
  - id: onednn-no-primitive
    title: oneDNN could not set up an operation
    rank: general
    match:
      - 'could not create {a primitive|an engine}$'
    sample: 'RuntimeError: could not create a primitive'
    cause: On an Intel GPU, the driver does not suit this release of PyTorch or oneAPI, an integrated GPU beside the card is in the way, or memory has run out. On a CPU, the system may forbid the code that oneDNN generates.
    fix: Use the driver and oneAPI that the package names, and leave only the card visible. ONEDNN_VERBOSE=1 shows the step that fails.
