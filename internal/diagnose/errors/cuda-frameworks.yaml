version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: torch-gpu-unsupported
    title: This build of PyTorch holds no code for the GPU
    match:
      - is not compatible with the current PyTorch installation
      - PyTorch no longer supports this GPU because it is too old
      - is too old for the current PyTorch
      - 'The current PyTorch install supports CUDA capabilities'
    sample: NVIDIA H100 with CUDA capability sm_90 is not compatible with the current PyTorch installation.
    cause: Each package is built for a fixed list of compute capabilities, and this GPU is newer or older than those. Loading another toolkit does not change that.
    fix: Install a PyTorch built for a newer CUDA if the GPU is newer, or an older one if it is older, or build it with TORCH_CUDA_ARCH_LIST set. torch.cuda.get_arch_list() shows what a package holds.
    explains: [cuda-no-kernel-image, cuda-bad-image]
    guides: [compute-capability#cubin-and-ptx]
  - id: tensorflow-no-gpu
    title: TensorFlow has fallen back to the CPU
    severity: warning
    match:
      - Could not find cuda drivers on your machine
      - Cannot dlopen some GPU libraries
    sample: Could not find cuda drivers on your machine, GPU will not be used.
    cause: 'It could not load the driver or a CUDA library: the node has no GPU, or CUDA and cuDNN of the versions that it was built for are not on the library path.'
    fix: Run on a GPU node, with those versions loaded or installed in its environment.
    explains: [cmake-no-cuda]
  - id: cuda-forked
    title: A forked process uses its parent's CUDA
    match: ['Cannot re-initialize CUDA in forked']
    sample: 'RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the ''spawn'' start method'
    cause: The parent had started CUDA before it forked, and a child cannot use or restart it.
    fix: Start workers by spawning them, or before the first CUDA call.
  - id: cuda-visible-changed
    title: PyTorch counted more GPUs than CUDA can use
    match: ['device >= 0 && device < num_gpus']
    sample: 'RuntimeError: device >= 0 && device < num_gpus INTERNAL ASSERT FAILED at "CUDAContext.cpp":50'
    cause: CUDA_VISIBLE_DEVICES was changed after torch was imported, or it names several MIG slices, of which a process can use only one.
    fix: Set the variable before Python starts, and ask for one MIG slice for each process.
    explains: [assertion-failed]
  - id: gpu-too-old
    title: The GPU is too old for a feature of the program
    match:
      - '{only supports Ampere GPUs or newer|is only supported on GPUs with compute capability|is too old to be supported by the triton|Current CUDA Device does not support bfloat16}'
      - 'Ignoring visible gpu device*minimum required Cuda capability'
      - 'Kokkos::Cuda::initialize({~\d+}) FAILED{~ ?}: Device {~[^\n]*}capability'
      - '(Compute Capability {~[\d.]+}) or newer architecture is required'
    sample: 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla V100 GPU has compute capability 7.0.'
    cause: It needs a higher compute capability. bfloat16 and FlashAttention 2, for instance, need 8.0, which a V100 lacks.
    fix: Ask for a newer GPU, or switch the feature off, as by using float16 in place of bfloat16. If the program has dropped this GPU, use an older release.
    advice: [gpu-request]
  - id: torch-nvml-assert
    title: PyTorch has probably run out of memory on a MIG slice
    match: ['NVML_SUCCESS == r INTERNAL ASSERT FAILED at {~\S*}CUDACachingAllocator']
    sample: 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":830, please report a bug to PyTorch.'
    cause: When GPU memory runs out, PyTorch asks NVML who uses it, and a MIG slice refuses that query.
    fix: Use a smaller batch or model, or ask for a larger slice or a whole GPU. Leave CUDA_VISIBLE_DEVICES as the scheduler sets it.
    explains: [assertion-failed]
  - id: torch-two-devices
    title: An operation mixes tensors on different devices
    match:
      - '{Expected all tensors to be on the same device|device type tensor to numpy. Use Tensor.cpu}'
      - 'cant convert cuda:{~\d+} device type tensor'
      - 'Input type (torch.{~[a-z]+tensor}) and weight type (torch.cuda.'
      - 'Input type (torch.cuda.{~\w+}) and weight type (torch.{~[a-z]+tensor})'
    sample: 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
    cause: One is on a GPU, and the other on the CPU or another GPU.
    fix: Move the model and its inputs with .to(device), using each rank's own GPU, and call .cpu() before .numpy().
  - id: xla-registered-twice
    title: TensorFlow registers its CUDA libraries twice
    severity: info
    match: ['Attempting to register factory for plugin {cuFFT|cuDNN|cuBLAS}']
    sample: 'Unable to register cuFFT factory: Attempting to register factory for plugin cuFFT when one has already been registered'
    cause: Some builds print this at every import. It does not keep the GPU from being used.
    fix: Look further on for an error.
  - id: cuda-visible-uuid
    title: The program takes a GPU's UUID for a number
    match: ['invalid literal for int() with base 10: {MIG-|GPU-}']
    sample: 'ValueError: invalid literal for int() with base 10: ''MIG-4b2f1c5e-7d1a-5c0e-9d2e-1a2b3c4d5e6f'''
    cause: The scheduler has put UUIDs into CUDA_VISIBLE_DEVICES, as is usual for MIG slices, and the program expects numbers there.
    fix: Use a newer release of the program. Or, if nvidia-smi -L in the job lists only your own GPUs, set the variable to their numbers.
