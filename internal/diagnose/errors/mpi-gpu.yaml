version: 1
family: GPU-aware MPI
guides: [gpu-aware-mpi]
errors:
  - id: mpi-device-pointer
    title: Host code touched GPU memory, or another buffer that it may not use
    match:
      - invalid permissions for mapped object
      - 'ibv_reg_mr*Bad address'
      - 'process_vm_readv: Bad address'
      - 'Signal code: Invalid permissions (2)'
      - 'OFI tagged {~[\w ]+} failed*Bad address'
      - '{mca_btl_tcp_frag_send: writev error|mca_btl_tcp_frag_recv: readv error|writev to socket failed}*Bad address'
    sample: '[node01:21729:0:21729] Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f4785200200)'
    cause: Host code touched device memory or, in a program without GPUs, a buffer that is freed, read-only or too short. With a GPU buffer in an MPI call, the MPI, or the UCX underneath it, has no working CUDA support, whatever ompi_info says of Open MPI itself.
    fix: With Cray MPICH, set MPICH_GPU_SUPPORT_ENABLED=1, with Intel MPI I_MPI_OFFLOAD=1, and on Omni-Path PSM2_CUDA=1. Otherwise look for --with-cuda in ucx_info -v. If it is missing, rebuild UCX with it, then Open MPI with --with-cuda and --with-ucx, or copy buffers to the host first. Without GPUs, check the buffer and its length with -fsanitize=address.
    advice: [gpu-aware-mpi]
  - id: cray-gtl
    title: Cray MPICH lacks its GPU transport library
    match:
      - 'GTL library is not linked'
      - 'GPU_SUPPORT_ENABLED is requested, but'
    sample: 'MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
    cause: MPICH_GPU_SUPPORT_ENABLED=1 is set, but the program was linked without the library that moves GPU buffers.
    fix: Load the craype-accel module or set CRAY_ACCEL_TARGET, and link again with the wrappers cc, CC or ftn, which add the library. For a program without GPU buffers, unset the variable.
    guides: [gpu-aware-mpi#mpich]
  - id: openmpi-cuda-forced
    title: CUDA was demanded of an Open MPI that is not CUDA-aware
    match:
      - 'requested CUDA support with the**but the library was not compiled with any support'
      - '{~help-[\w-]+}.txt / no cuda support'
    sample: |-
      The user requested CUDA support with the --mca mpi_cuda_support 1 flag
      but the library was not compiled with any support.
    cause: This Open MPI was not built with CUDA support, and no setting adds it. The crash that follows comes from the setting.
    fix: Unset OMPI_MCA_opal_cuda_support, or use a build made with --with-cuda.
    guides: [gpu-aware-mpi#open-mpi]
  - id: openmpi-no-libcuda
    title: A CUDA-aware Open MPI runs on a host without a GPU driver
    severity: warning
    match:
      - 'The library attempted to open the following supporting CUDA libraries'
      - '{but each of them failed. CUDA-aware support is disabled|help-mpi-common-cuda.txt / dlopen failed}'
      - 'unable to open mca_{~\w+}: libcuda.so.1: cannot open shared object{~[^\n]*}(ignored)'
      - '{~help-[\w-]+}.txt / dlopen failed'
    without:
      - '{Found no NVIDIA driver|error while loading shared libraries: libcuda|ImportError: libcuda}'
    sample: |-
      The library attempted to open the following supporting CUDA libraries,
      but each of them failed.  CUDA-aware support is disabled.
    cause: It finds no libcuda, and goes on without GPU support. That is harmless on a login or CPU node.
    fix: Set OMPI_MCA_opal_warn_on_missing_libcuda=0 to silence it there, or OMPI_MCA_mca_base_component_show_load_errors=0 if the message names a plug-in.
    explains: [mpi-plugin-ignored, cuda-no-driver, loader-library-missing, loader-path-missing]
  - id: mpi-cuda-ipc
    title: Ranks on a node cannot share GPU memory
    match:
      - 'cuIpc{OpenMemHandle|GetMemHandle}*{failed|invalid|error}'
      - '{hsa_amd_ipc_memory_attach|hsa_amd_ipc_memory_create|hipIpcOpenMemHandle|zeMemOpenIpcHandle}*{failed|invalid|error}'
      - 'UCX ERROR Failed to create ipc for'
      - 'failed to open ipc mem handle'
      - 'Failed to register remote memory, rc='
    sample: The call to cuIpcOpenMemHandle failed. This is an unrecoverable error
    cause: Direct copies between GPUs need each rank to see its peers' devices. Binding one GPU to each task hides them, and managed or pooled memory cannot be shared this way.
    fix: Ask for GPUs by node and choose the device in the program, or use --gpu-bind=none. Send from plainly allocated device memory. UCX_TLS=^cuda_ipc,rocm_ipc, or --mca btl_smcuda_use_cuda_ipc 0 for Open MPI without UCX, avoids these copies at a cost in speed.
  - id: openmpi-not-cuda-aware
    title: This Open MPI is not CUDA-aware
    severity: warning
    match:
      - '_built_with_cuda_support{:value:| (current value: }false'
      - 'MPIX_CUDA_AWARE_SUPPORT{=| = | is |: | }0'
    sample: mca:mpi:base:param:mpi_built_with_cuda_support:value:false
    cause: It was not built with CUDA support. The word cuda under MPI extensions, or among flag and transport names, appears in every build.
    fix: Use a build made with --with-cuda, or copy buffers to the host before MPI calls. No setting switches it on.
    explains: [openmpi-cuda-unknown, mpi-query-no, mpi-cuda-check, openmpi-without-cuda]
    guides: [gpu-aware-mpi#open-mpi]
  - id: openmpi-cuda-off
    title: This Open MPI is built with CUDA support, but that is switched off
    severity: warning
    match: ['{opal|mpi}_cuda_support{:value:| (current value: }false']
    with: ['_built_with_cuda_support{:value:| (current value: }true']
    sample: |-
      mca:opal:base:param:opal_built_with_cuda_support:value:true
      mca:opal:base:param:opal_cuda_support:value:false
    cause: A parameter file or a variable sets opal_cuda_support to false, so GPU buffers are treated as host memory.
    fix: Switch it on in the job script. If the MPI uses UCX, check also that ucx_info -v shows --with-cuda.
    commands:
      - export OMPI_MCA_opal_cuda_support=true
    explains: [openmpi-cuda-aware, openmpi-cuda-unknown, mpi-cuda-check]
    guides: [gpu-aware-mpi#open-mpi]
  - id: openmpi-cuda-aware
    title: This Open MPI is CUDA-aware
    severity: info
    match:
      - '_built_with_cuda_support{:value:| (current value: }true'
      - 'MPIX_CUDA_AWARE_SUPPORT{=| = | is |: | }1'
      - 'MCA accelerator: cuda'
    sample: mca:mpi:base:param:mpi_built_with_cuda_support:value:true
    cause: It was built with CUDA support. In Open MPI 5, MPIX_Query_cuda_support() still gives 0 on a host without a GPU, which says nothing of the build.
    fix: If it uses UCX, check that ucx_info -v shows --with-cuda. The final proof is to send a device buffer between two ranks on GPU nodes.
    explains: [openmpi-cuda-unknown, mpi-query-no, mpi-cuda-check]
    guides: [gpu-aware-mpi#open-mpi]
  - id: openmpi-without-cuda
    title: This Open MPI was configured without CUDA
    severity: warning
    match: ['{Configure command line:|config:cli:}{...}{--without-cuda|--with-cuda=no}{~\s}']
    sample: '  Configure command line: ''--prefix=/opt/openmpi'' ''--without-cuda'''
    cause: It is not CUDA-aware. The word cuda under MPI extensions appears in every build.
    fix: Use a build made with --with-cuda, or copy buffers to the host before MPI calls.
    explains: [openmpi-cuda-unknown, mpi-cuda-check]
    guides: [gpu-aware-mpi#open-mpi]
  - id: openmpi-cuda-unknown
    title: This output does not show that the MPI is CUDA-aware
    severity: warning
    match:
      - '{MPI extensions:|options:mpi_ext:}'
      - 'Open MPI repo revision:'
    sample: '          MPI extensions: affinity, cuda'
    cause: 'The cuda extension proves nothing: it is only the query function, compiled with or without CUDA. A build with no --with-cuda on its configure line is usually not CUDA-aware.'
    fix: Ask for the setting itself. If it is false, use a build made with --with-cuda.
    commands:
      - ompi_info --parsable --all | grep mpi_built_with_cuda_support:value
    explains: [mpi-cuda-check]
    guides: [gpu-aware-mpi#open-mpi]
  - id: mpi-query-no
    title: This MPI is not CUDA-aware here
    severity: warning
    match:
      - 'MPIX_Query_cuda_support(){=| = | returned |: }0'
      - This MPI library does not have CUDA-aware support
    sample: MPIX_Query_cuda_support()=0
    cause: The library reports no CUDA support in this run. MPICH and Open MPI 5 answer for the present host, so they also say 0 where there is no GPU.
    fix: Ask again on a GPU node, after MPI_Init. If it is still 0, use an MPI built with CUDA.
    advice: [gpu-aware-mpi]
  - id: mpi-query-yes
    title: This MPI is CUDA-aware here
    severity: info
    match: ['MPIX_Query_cuda_support(){=| = | returned |: }1']
    sample: MPIX_Query_cuda_support()=1
    cause: The library reports CUDA support in this run.
    fix: If it uses UCX, check that ucx_info -v shows --with-cuda too.
  - id: mpich-with-gpu
    title: This MPICH was configured with GPU support
    severity: info
    match: ['MPICH configure:{...}--with-{gpu~cuda|hip|ze}{~(?:=[^n]|\s)}']
    sample: |-
      MPICH Version: 4.2.3
      MPICH configure: --prefix=/opt/mpich --with-device=ch4:ucx --with-cuda=/opt/cuda
    detail: Its configure line has --with-{gpu}.
    cause: That is a strong hint, but no proof, that the library is GPU-aware. NVIDIA's GPUs need --with-cuda, AMD's --with-hip and Intel's --with-ze.
    fix: Call MPIX_Query_cuda_support() on a GPU node, and leave MPIR_CVAR_ENABLE_GPU at 1.
    explains: [mpich-without-gpu]
    guides: [gpu-aware-mpi#mpich]
  - id: mpich-without-gpu
    title: This MPICH is probably not CUDA-aware
    severity: warning
    match: ['MPICH configure:']
    sample: |-
      MPICH Version: 4.2.3
      MPICH configure: --prefix=/opt/mpich --with-device=ch4:ucx
    cause: Its configure line has no --with-cuda, which suggests that it was not built with CUDA support. A UCX device does not make it CUDA-aware, even if that UCX has CUDA.
    fix: To be sure, call MPIX_Query_cuda_support() on a GPU node. Otherwise use a build made with --with-cuda, or copy buffers to the host.
    guides: [gpu-aware-mpi#mpich]
  - id: ucx-with-cuda
    title: This UCX was configured with CUDA
    severity: info
    match: ['configured with:{...}--with-cuda{~(?:=[^n]|\s)}']
    with: ['{# Library version|# UCT version|# Version|libucs|ucx_info}']
    sample: |-
      # Library version: 1.18.0
      # Configured with: --prefix=/opt/ucx --enable-mt --with-cuda=/opt/cuda
    cause: It can move GPU buffers, if the MPI above it is CUDA-aware too.
    fix: On a GPU node, ucx_info -d should list cuda_copy and cuda_ipc.
    explains: [ucx-without-cuda]
  - id: ucx-without-cuda
    title: This UCX shows no CUDA support
    severity: warning
    match: ['# configured with:']
    with: ['{# Library version|# UCT version|# Version|libucs|ucx_info}']
    sample: |-
      # Library version: 1.18.0
      # Configured with: --prefix=/opt/ucx --enable-mt --without-cuda
    cause: Its configure line does not ask for CUDA. Over such a UCX, even a CUDA-aware MPI crashes on GPU buffers.
    fix: Look for cuda_copy in ucx_info -d on a GPU node. If it is missing, use a UCX built with --with-cuda.
  - id: ucx-gpu-transport
    title: UCX has no transport that copies GPU memory
    match: ['no copy across memory types transport']
    sample: 'select.c:634  UCX  ERROR   no copy across memory types transport to node01:9574: self/memory - Destination is unreachable'
    cause: UCX_TLS leaves out cuda_copy or rocm_copy, or that transport could not open a GPU on this node.
    fix: Unset UCX_TLS, or add cuda or rocm to it. ucx_info -d on a GPU node should list the transport.
    explains: [mpi-unreachable]
  - id: openmpi-cuda-call
    title: Open MPI could not register or copy GPU memory
    rank: general
    match:
      - 'The call to {call=cuMemHostRegister|cuMemcpy|cuEvent|cuStream|cuCtx|cuMemGetAddressRange|cuPointer|cuMemHostUnregister|cuIpcGetEventHandle|cuIpcOpenEventHandle} {~(?:\S+ )*?}failed'
      - '{~help-[\w-]+}.txt / {cuMemHost|cuMemcpy|cuCtx|cuEvent|cuStream|cuMemGetAddress|cuIpcGetEvent|cuIpcOpenEvent}'
    sample: |-
      The call to cuMemcpyAsync failed. This is a unrecoverable error and will
      cause the program to abort.
    detail: Its call of {call} failed.
    cause: The GPU was chosen or reset after MPI_Init, a buffer is freed or too short, or an earlier kernel has failed.
    fix: Call cudaSetDevice before MPI_Init, and check for CUDA errors before the MPI call.
  - id: mpi-gpu-direct
    title: The network adapter cannot register GPU memory
    match:
      - 'failed to register address {~\S+} {(cuda)|(rocm)|(cuda-managed)|mem_type bit 0x2}'
      - '{gdr_open failed|gdr_pin_buffer failed|Failed to open gdr handle}'
      - 'Couldnt enable GPUDirect RDMA. Please make sure'
      - '{~\d*}Unable to PIN GPU pages(Out of BAR1'
    sample: 'ucp_mm.c:62   UCX  ERROR failed to register address 0x7f1200000000 (cuda) length 4194304 on md[4]=mlx5_0: Input/output error'
    cause: GPUDirect RDMA or GDRCopy is missing or does not work on this node, as without the kernel modules nvidia-peermem and gdrdrv, or the buffer exceeds the GPU's window for it.
    fix: Go through host memory with UCX_IB_GPU_DIRECT_RDMA=no and UCX_TLS=^gdr_copy, and tell the help desk.
    explains: [mpi-device-pointer]
  - id: openmpi-gpu-direct-forced
    title: GPUDirect RDMA was demanded of an Open MPI that cannot give it
    match:
      - 'GPU Direct RDMA support but'
      - '{~help-[\w-]+}.txt / {CUDA_no_gdr|CUDA_gdr_and|driver_no_gdr}'
    sample: |-
      You requested to run with CUDA GPU Direct RDMA support but the Open MPI
      library was not built with that support.
    cause: 'A setting of the openib transport asks for it. The message says what stands in the way: the build, the InfiniBand driver, or "leave pinned" being off.'
    fix: Remove that setting; env | grep OMPI_MCA shows those of the environment. Or use an Open MPI with a CUDA-aware UCX.
  - id: mpi-gpu-aware-needed
    title: The program wants a GPU-aware MPI, and this one is not
    match: ['but your MPI is not GPU-aware']
    sample: '[0]PETSC ERROR: PETSc is configured with GPU support, but your MPI is not GPU-aware.'
    cause: The MPI was built without GPU support, or that is not switched on in this run.
    fix: Use a GPU-aware MPI, and switch it on with MPICH_GPU_SUPPORT_ENABLED=1 for Cray MPICH, MV2_USE_CUDA=1 for MVAPICH2, or jsrun --smpiargs=-gpu. To go through host memory, give PETSc -use_gpu_aware_mpi 0.
    advice: [gpu-aware-mpi]
  - id: openmpi-two-accelerators
    title: Open MPI finds two kinds of GPU, and can use only one
    match:
      - 'only supports one accelerator framework per node'
      - '{~help-[\w-]+}.txt / Multiple Accelerators'
    sample: 'ERROR: Open MPI only supports one accelerator framework per node.'
    cause: It was built for several, such as CUDA and ROCm, and more than one could start on this node.
    fix: Choose one, as with --mca accelerator cuda or --mca accelerator rocm.
