version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: nvcc-needs-rdc
    title: A device function is defined in another file
    match:
      - Unresolved extern function
      - requires separate compilation mode
    sample: 'ptxas fatal   : Unresolved extern function ''_Z5twicei'''
    cause: By default nvcc compiles each file's device code on its own, so a kernel cannot call a device function from another file or launch a kernel.
    fix: Add -rdc=true when compiling and linking. In CMake, set CUDA_SEPARABLE_COMPILATION on the target.
  - id: nvlink-undefined
    title: The device link lacks a function or variable
    match:
      - 'nvlink error{~ ?: ?}Undefined reference to {symbol}'
      - 'nvlink error{~ ?: ?}Undefined reference to _Z'
    sample: 'nvlink error   : Undefined reference to ''_Z5twicei'' in ''caller.o'''
    detail: No device code was found for {symbol}.
    cause: Its file is missing from the link or is in a shared library, which a device link cannot use, or it was compiled for the host only.
    fix: Compile its file as relocatable device code and link it as an object or static library. With OpenACC, mark a procedure acc routine and a module variable acc declare create.

  - id: nvlink-openmp-runtime
    title: OpenMP's device runtime is missing for this GPU
    match: ['nvlink error{~ ?: }Undefined reference to __kmpc_']
    sample: "nvlink error   : Undefined reference to '__kmpc_kernel_init' in '/tmp/a-1.cubin'"
    cause: Clang links a runtime of its own into offloaded code. This Clang was built without one for the GPU's compute capability, or finds that of another release.
    fix: Use a Clang that was built with offloading for this GPU, and pass the same OpenMP and target options when compiling and linking.
    explains: [nvlink-undefined]
  - id: nvcc-no-device-link
    title: Relocatable device code was not device-linked
    match:
      - '{@undefined} {__cudaRegisterLinkedBinary|__fatbinwrap_}'
      - 'unresolved external symbol __cudaRegisterLinkedBinary'
    sample: 'main.o: undefined reference to `__cudaRegisterLinkedBinary_39_tmpxft_00001a2b_00000000_6_k_cpp1_ii_main'''
    cause: The objects were compiled with -dc or -rdc=true, and then linked by the host compiler, which skips the device link.
    fix: Link with nvcc, or run nvcc -dlink and add its object and -lcudadevrt. In CMake, set CUDA_RESOLVE_DEVICE_SYMBOLS.
    explains: [link-cuda-runtime]
  - id: nvlink-target-missing
    title: The link names another GPU target than the objects
    severity: warning
    match: ['SM Arch ({arch~\w+}) not found in']
    sample: 'nvlink warning : SM Arch (''sm_75'') not found in ''caller.o'''
    detail: The link was for {arch}, for which the objects hold no code.
    cause: A link line with no target uses nvcc's default. The link succeeds, but the program holds no kernels.
    fix: Repeat the -arch or -gencode flags of the compile commands when linking.
    explains: [gpu-link-target]
  - id: nvlink-newer-objects
    title: Objects come from a newer CUDA toolkit than the linker
    match:
      - Input file*newer than toolkit
      - ABI version {~\d+} is incompatible with target ABI version
      - 'nvlink fatal{~ ?: ?}elfLink {nvvm error|error incompatible formats}'
    sample: 'nvlink fatal   : Input file ''kernel.o'' newer than toolkit (124 vs 121)'
    cause: Two toolkits are mixed in one build, and the older one cannot read what the newer wrote.
    fix: Keep one toolkit on PATH and rebuild everything with it. With the HPC SDK, choose it with -gpu=cudaX.Y.
  - id: nvlink-stale-object
    title: The device link got an object that it cannot read
    match:
      - 'nvlink fatal{~ ?: }Could not find fatbin in'
      - Input file {~\S+} {arch does not match|abi does not match|size does not match}
      - Input file {~\S+} must be recompiled with toolkit
      - 'elfLink {error cubin not relocatable|error cubin not compatible|cubin arch not compatible}'
      - 'Version mismatch for device code binary'
      - 'all objects must be compiled with 12.1 or later'
    sample: 'nvlink fatal   : Could not find fatbin in ''util.o'''
    cause: The object is left from a build with other options or another toolkit.
    fix: Delete all objects, and build again with one toolkit and one set of targets.
    explains: [nvcc-failed]
  - id: nvlink-input-missing
    title: An input of one of nvcc's steps is missing
    match: ['{nvlink|fatbinary} fatal{~ ?: }Could not open input file', 'ptxas fatal{~ ?: }Input file {~\S+} could not be opened']
    sample: "nvlink fatal   : Could not open input file 'util.o'"
    cause: Its path is wrong, or the step that makes it has failed or not yet run.
    fix: Look for an earlier error, and check the path from the folder in which the command runs. For a tmpxft file, point TMPDIR at a folder of your own that has room.
  - id: nvlink-empty-archive
    title: This nvlink cannot read glibc's empty archives
    match:
      - 'nvlink fatal{~ ?: }Could not open input file {~\S*}{libpthread.a|libdl.a|librt.a}'
      - 'Skipping incompatible {~\S*}{libpthread.a|libdl.a|librt.a}**elfLink linker library load error'
    sample: "nvlink fatal   : Could not open input file '/usr/lib/x86_64-linux-gnu/libdl.a'"
    cause: Since glibc 2.34, libpthread.a, libdl.a and librt.a are empty, and the nvlink of older toolkits fails on that.
    fix: Take the archive off the link line, as libc now holds its functions, or load a newer toolkit.
    explains: [nvlink-input-missing, nvlink-library-load]
  - id: nvlink-stack-size
    title: A kernel's stack size is not known
    severity: warning
    match: ['warning : Stack size for entry function']
    sample: 'nvlink warning : Stack size for entry function ''_Z1kv'' cannot be statically determined'
    cause: The kernel uses recursion or calls through pointers. The build works, but the default stack may be too small when it runs.
    fix: If the kernel crashes, raise cudaLimitStackSize with cudaDeviceSetLimit.
  - id: ptxas-out-of-memory
    title: ptxas or nvlink ran out of memory
    match: ['{ptxas|nvlink} fatal{~ ?: ?}Memory allocation failure']
    sample: 'ptxas fatal   : Memory allocation failure'
    cause: A very large kernel, or many compilers at once, passed the memory that this host allows.
    fix: Build with fewer jobs or inside a batch job, and without -G.
  - id: nvlink-order
    title: libcudadevrt stands too early on the link line
    match: ['unexpected object after cudadevrt']
    sample: 'nvlink fatal   : unexpected object after cudadevrt'
    cause: nvlink wants it last. CMake's FindOpenMP can pick it up from the compiler's own link line and put it before other libraries.
    fix: Take cudadevrt out of your libraries, as nvcc and -cuda add it by themselves.
  - id: nvcc-extern-variable
    title: An extern device variable is not shared between files
    severity: warning
    match: ['extern declaration of the entity {name} is treated as a static definition']
    sample: 'a.cu(1): warning #20044-D: extern declaration of the entity d is treated as a static definition'
    cause: Without relocatable device code, each file gets a copy of its own.
    fix: Add -rdc=true when compiling and linking.
  - id: cuda-runtime-older
    title: The CUDA runtime is older than nvcc, or is not linked
    match:
      - '{undefined reference to|undefined reference for|undefined symbol:} {symbol=__cudaPushCallConfiguration|__cudaPopCallConfiguration|__cudaRegisterFatBinaryEnd|__cudaGetKernel|__cudaLaunchKernel}'
      - 'undefined symbol: {symbol=cudaGetDeviceProperties_v2|cudaGraph|cudaLaunchKernelExC|cudaMallocAsync|cudaGetDriverEntryPoint}'
    without:
      - '{@unlinked} {cudaMalloc|cudaFree|cudaMemcpy|cudaLaunchKernel|cudaDeviceSynchronize|cudaGet|cudaSet|__cudaUnregisterFatBinary|__cudaRegisterFunction|__cudaRegisterLinkedBinary}'
      - 'undefined symbol: {cudaMalloc|cudaFree|cudaMemcpy|cudaLaunchKernel|cudaDeviceSynchronize|cudaGetDevice|cudaSetDevice|__cudaUnregisterFatBinary|__cudaRegisterFunction}{~\b}'
    sample: 'kernel.o: undefined reference to `__cudaPushCallConfiguration'''
    detail: '{symbol} belongs to libcudart.'
    cause: If only such names are missing, the link or the loader took libcudart from an older toolkit, such as one in /usr/lib or in a conda environment. If cudaMalloc and the like are missing too, no libcudart is linked.
    fix: Link with nvcc, or add -lcudart with -L for the toolkit of that nvcc, and keep other toolkits off the library paths.
    explains: [link-cuda-runtime, loader-symbol]
  - id: cuda-object-from-12
    title: An object from CUDA 12 is linked with another runtime
    match: ['undefined reference to cudaGetDeviceProperties_v2']
    without: ['{@unlinked} {cudaMalloc|cudaFree|cudaMemcpy|cudaSet|cudaLaunchKernel|cudaGetDeviceCount|cudaGetErrorString|__cuda}']
    sample: 'main.o: undefined reference to `cudaGetDeviceProperties_v2'''
    cause: Only the runtime of CUDA 12 has this name. The link takes that of CUDA 11 or 13, or none.
    fix: Compile all objects and libraries again with the toolkit that links, or link with the CUDA 12 that compiled them.
    explains: [link-cuda-runtime]
  - id: nvlink-size
    title: Two objects disagree on the size of a device variable
    match: ['Size doesnt match for {symbol} in']
    sample: 'nvlink error   : Size doesn''t match for ''table'' in ''b.o'', first specified in ''a.o'''
    detail: They differ on {symbol}.
    cause: One is left from before a header or module changed, or was compiled with other options.
    fix: Delete all objects and module files, and build again with one set of options.
  - id: cuda-stub-needed
    title: The link needs the driver's library, which this host lacks
    match: ['{libcuda.so.1|libnvidia-ml.so.1}, needed by {library} not found']
    sample: '/usr/bin/ld: warning: libcuda.so.1, needed by libsolver.so, not found (try using -rpath or -rpath-link)'
    cause: It comes with the driver, so login nodes and container builds do not have it, and the toolkit's stub lacks the .1 in its name.
    fix: Add -L with the toolkit's stubs folder and -lcuda, or link on a GPU node. Keep that folder off LD_LIBRARY_PATH.
    explains: [link-indirect, link-cuda-runtime]
  - id: nvlink-skipped
    title: The device link passed over a library
    severity: warning
    match: ['nvlink warning{~ ?: ?}Skipping incompatible']
    sample: 'nvlink warning : Skipping incompatible ''/usr/lib/x86_64-linux-gnu/libdl.a'' when searching for -ldl'
    cause: 'The library was built for another platform or toolkit, so its device code is left out. For libdl.a, librt.a and libpthread.a this is harmless: since glibc 2.34 they are empty.'
    fix: Rebuild the library on this kind of host with this toolkit. Nothing needs doing for those three.
    explains: [link-skipped-library]
  - id: cuda-runtime-newer
    title: Code from an old CUDA toolkit meets a newer runtime
    match: ['{@undefined} {symbol=cudaSetupArgument|cudaConfigureCall|cudaBindTexture|cudaUnbindTexture|__cudaRegisterTexture}']
    without: ['undefined reference to {cudaMalloc|cudaFree|cudaMemcpy|__cudaUnregisterFatBinary|__cudaRegisterFunction}']
    sample: 'kernel.o: undefined reference to `cudaSetupArgument'''
    detail: This libcudart does not have {symbol}.
    cause: The object or library was compiled with an older toolkit, or by a Clang that does not know this one.
    fix: Rebuild everything with one toolkit.
    explains: [link-cuda-runtime, loader-symbol]
  - id: nvcc-template-kernel
    title: A kernel template is defined in another file than its launch
    match: ['a __global__ function template instantiation or specialization*{must|will be required to} have a definition in the current translation unit']
    with: ['{undefined reference|undefined symbol|hidden symbol|: error}']
    sample: |-
      a.cu(2): warning #20280-D: when "-static-global-template-stub=true" in whole program compilation mode ("-rdc=false"), a __global__ function template instantiation or specialization ("k<int> ") must have a definition in the current translation unit.
      a.cudafe1.cpp:(.text+0x9e): undefined reference to `void k<int>(int*)'
    cause: Since CUDA 13, a kernel template is private to its file unless the device code is relocatable. With an older toolkit, no file on the link line instantiates it.
    fix: Move its definition into a header, or compile all files with -static-global-template-stub=false or -rdc=true.
    explains: [link-hidden-symbol, link-template]
  - id: nvlink-device-runtime
    title: The link lacks the device runtime
    match: ['nvlink error{~ ?: ?}Undefined reference to {__cudaCDP|cudaLaunchDevice|cudaGetParameterBuffer}']
    sample: 'nvlink error   : Undefined reference to ''__cudaCDP2LaunchDeviceV2'' in ''a.o'''
    cause: A kernel launches kernels or calls the CUDA runtime, which needs libcudadevrt of the same toolkit.
    fix: Link with nvcc -rdc=true -lcudadevrt.
    explains: [nvlink-undefined, link-cuda-runtime]
  - id: nvlink-library-load
    title: nvlink cannot load a library of its own
    match: ['elfLink linker library load error']
    sample: 'nvlink fatal   : elfLink linker library load error'
    cause: Link-time optimisation needs the toolkit's libnvvm, and that is missing or not where nvlink looks.
    fix: Use a complete toolkit, or build without -dlto and without CMake's INTERPROCEDURAL_OPTIMIZATION.
  - id: nvlink-multiple
    title: Device code is defined twice
    match:
      - 'nvlink error{~ ?: ?}Multiple {definition|definitions} of {symbol}'
      - 'Linking globals named {symbol} symbol multiply defined'
    sample: 'nvlink error   : Multiple definition of ''_Z1fv'' in ''b.o'', first defined in ''a.o'''
    cause: A header defines a __device__ function or variable, which relocatable device code shares between files. Or the same source is linked twice, as an object and in a library or in two libraries.
    fix: Mark a definition in a header inline or static. Otherwise link only one of the two objects that the message names.
    explains: [link-multiple-definition]
  - id: nvcc-host-lto
    title: The host's link-time optimisation breaks CUDA objects
    match: ['symbol fatbinData is already defined']
    sample: '/tmp/ccjGPuCV.s:207: Error: symbol `fatbinData'' is already defined'
    cause: Each object from nvcc has that symbol, and -flto merges them into one file.
    fix: Take -flto out of the flags for CUDA files and of the device link, or add -Xcompiler -fno-lto.
    explains: [link-lto, assembler-refuses]
  - id: nvcc-library-in-kernel
    title: A kernel calls a CUDA library that runs only from the host
    match: ['{Unresolved extern function|nvlink error : Undefined reference to} {name=cublas|cufft|cusparse|cusolver}']
    sample: 'ptxas fatal   : Unresolved extern function ''cublasCreate_v2'''
    detail: Device code calls {name}.
    cause: Its functions are called by the host and launch kernels of their own. CUDA 10 removed the cuBLAS for device code.
    fix: Call it from the host, outside the kernel. A batched routine does many small problems in one call.
    explains: [nvcc-needs-rdc, nvlink-undefined, link-cuda-runtime]
