version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: cuda-removed-api
    title: The code uses a part of CUDA that this toolkit has removed
    match:
      - error{~[^\n]*}__CUDACC_VER__ is no longer supported
      - cudaPointerAttributes has no member {~(?:named )?}{memoryType|isManaged}
      - 'error: {~(?:use of undeclared identifier )?}CUFFT_INCOMPLETE_PARAMETER_LIST'
      - identifier {int_as_float|float_as_int|uint_as_float|float_as_uint} is undefined
      - '{CUFFT_INCOMPLETE_PARAMETER_LIST|CUFFT_LICENSE_ERROR|CUFFT_PARSE_ERROR}{ is undefined| was not declared| undeclared}'
      - '{math_functions.hpp|device_functions.hpp|texture_fetch_functions.h|cuda_texture_types.h}{@header-missing}'
      - '{CUDA_FORCE_API_VERSION|THRUST_DEVICE_BACKEND} is no longer supported'
    sample: 'a.cu(3): error: class "cudaPointerAttributes" has no member "memoryType"'
    cause: The code was written for an older toolkit. The name, macro or inner header in the message has gone since.
    fix: Use a newer release of the code, or the toolkit that it was written for.
    explains: [source-check-failed, header-missing]
  - id: cuda-texture-references
    title: The code uses texture references, which CUDA 12 removed
    match:
      - '{texture|surface} is not a template'
      - texture does not name a type**{cudaReadMode|cudaTextureType}
      - no template named texture
      - 'no instance of overloaded function {tex1D|tex2D|tex3D}**argument types are: (<error-type>'
      - '{cudaBindTexture|cudaUnbindTexture|cudaGetTextureReference|cudaBindSurfaceToArray}{~\w*}{@undeclared}'
      - 'error: {~(?:identifier |unknown type name |use of undeclared identifier )?}textureReference'
      - 'this declaration has no storage class or type specifier{~\n[^\n]*}texture<'
    sample: 'b.cu(1): error: texture is not a template'
    cause: Global texture and surface variables, and the calls that bind them, last existed in CUDA 11.
    fix: Use a newer release of the code, or CUDA 11. To port it, make texture objects with cudaCreateTextureObject.
    explains: [call-mismatch]
  - id: cuda-13-api
    title: The code uses a call or field that CUDA 13 has changed or removed
    match:
      - cudaDeviceProp has no member {~(?:named )?}{clockRate|maxTexture1DLinear|cooperativeMultiDeviceLaunch|memoryClockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled}
      - no member named {clockRate|maxTexture1DLinear|cooperativeMultiDeviceLaunch|memoryClockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled} in cudaDeviceProp
      - 'error: {~[^\n]*}{from int to cudaMemLocation|to const cudaMemLocation}'
      - too few arguments to function{~[^\n]*}cuCtxCreate_v4
      - '{incompatible with parameter of type|cannot convert}{~[^\n]*?}cudaGraphEdgeData'
      - '{cudaThreadSynchronize|cudaThreadExit}{@undeclared}'
      - 'too few arguments in function call{~\n[^\n]*}{cuCtxCreate(|cuCtxCreate_v4|cudaGraphAddNode|cudaGraphAddDependencies|cudaStreamGetCaptureInfo}'
      - 'incompatible type for argument {~\d} of {cudaMemAdvise|cudaMemPrefetchAsync}'
    sample: 'a.cu(3): error: class "cudaDeviceProp" has no member "clockRate"'
    cause: CUDA 13 removed the cudaThread functions and some fields of cudaDeviceProp. It also changed the arguments of cuCtxCreate, cudaMemAdvise, cudaMemPrefetchAsync and graph functions.
    fix: Use a newer release of the code, or CUDA 12. To port it, read such fields with cudaDeviceGetAttribute, and write cudaDeviceSynchronize for cudaThreadSynchronize.
    explains: [call-mismatch]
  - id: cuda-sync-in-kernel
    title: A kernel calls cudaDeviceSynchronize, which CUDA 12 removed there
    match:
      - calling a __host__ function(cudaDeviceSynchronize) from a
      - 'Unresolved extern function cudaDeviceSynchronize'
      - identifier cudaDeviceSynchronize is undefined in device code
      - CUDA Dynamic Parallelism 1 is no longer supported
      - '{PTX contains unsupported call to cudaDeviceSynchronize|cudaErrorUnsupportedDevSideSync|CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC}'
      - '{@cuda-error 225}'
    sample: 'a.cu(3): error: calling a __host__ function("cudaDeviceSynchronize") from a __global__ function("k") is not allowed'
    cause: A kernel can no longer wait for the kernels that it has launched.
    fix: Move the work after the call into a kernel launched on cudaStreamTailLaunch, or wait on the host, and do not define CUDA_FORCE_CDP1_IF_SUPPORTED. Or build with CUDA 11.
    explains: [nvcc-host-call, nvcc-needs-rdc, source-check-failed]
  - id: cusparse-removed
    title: The code uses old cuSPARSE routines that this toolkit has removed
    match:
      - '{name~cusparse[sdczx](?:csr(?:mv|mm2?|gemm2?|sv2?|sm2?|2csc|2dense|2hyb)|dense2csr|hyb\w+|gthr|sctr|axpyi|doti|gtsv)(?:_\w+)?}{ is undefined| was not declared}'
      - 'error: {~(?:identifier |unknown type name |use of undeclared identifier )?}{cusparseSolveAnalysisInfo_t|cusparseHybMat_t|csrsv2Info_t|csrsm2Info_t|csrgemm2Info_t|CUSPARSE_MV_ALG_DEFAULT|CUSPARSE_CSRMV_ALG|CUSPARSE_MM_ALG_DEFAULT}'
      - 'identifier {cusparseSolveAnalysisInfo_t|cusparseHybMat_t|csrsv2Info_t|csrsm2Info_t|CUSPARSE_MV_ALG_DEFAULT|CUSPARSE_CSRMV_ALG1|CUSPARSE_MM_ALG_DEFAULT} is undefined'
    sample: 'k.cu(7): error: identifier "cusparseDcsrmv" is undefined'
    cause: CUDA 11 and 12 each removed a part of the old interface.
    fix: Use a newer release of the code, or an older toolkit. The successors are generic routines such as cusparseSpMV and cusparseSpSV.
    explains: [call-mismatch]
  - id: cuda-removed-library
    title: The build asks for a library that CUDA no longer has
    match:
      - cannot find {-lcublas_device|-lnppicom|-lnvgraph}
      - '{CUDA_cublas_device_LIBRARY|CUDA_nppi_LIBRARY|CUDA_nppicom_LIBRARY}-NOTFOUND'
    sample: '/usr/bin/ld: cannot find -lcublas_device'
    cause: CUDA 10 removed cublas_device, and other releases nppi, nppicom and nvgraph. Often only an old CMake's FindCUDA, or the project's copy of it, still asks for one.
    fix: Load a newer CMake and configure in an empty folder, or take the library out of the build. Code that calls it needs a newer release or an older toolkit.
    explains: [link-cuda-library-missing, link-library-missing, cmake-empty-variable]
  - id: cudnn-removed
    title: The code uses a part of cuDNN that version 8 removed
    match: ['{name~cudnn_convolution_(?:fwd|bwd_data|bwd_filter)_(?:prefer_fastest|specify_workspace_limit|no_workspace)|cudnngetconvolution(?:forward|backwarddata|backwardfilter)algorithm}{@undeclared}']
    sample: 'conv.c:153:13: error: ''CUDNN_CONVOLUTION_FWD_PREFER_FASTEST'' undeclared (first use in this function)'
    cause: It was written for cuDNN 7 or older.
    fix: Use a newer release of the code, build it without cuDNN, or load cuDNN 7. The successors of those calls end in _v7.
    explains: [name-undeclared]
  - id: torch-thc-removed
    title: The extension was written for an older PyTorch
    match:
      - 'identifier {THCudaCheck|THCCeilDiv|THCudaMalloc|AT_CHECK} is undefined'
      - '{THCudaCheck|AT_CHECK} was not declared'
      - '{THC/THC.h|THC/THCGeneral.h|THC/THCNumerics.cuh|TH/TH.h}{@header-missing}'
    sample: 'ops.cu(52): error: identifier "THCudaCheck" is undefined'
    cause: PyTorch 1.11 removed the THC headers, and 1.5 the macro AT_CHECK.
    fix: Use a newer release of the extension, or the PyTorch that it was written for. To port it, use ATen's headers and TORCH_CHECK.
    explains: [header-missing, name-undeclared]
