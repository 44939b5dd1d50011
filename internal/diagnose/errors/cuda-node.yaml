version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: cuda-driver-not-loaded
    title: The NVIDIA driver's kernel module is not loaded
    match:
      - '{couldnt|could not} communicate with the NVIDIA driver'
      - '{NVIDIA-SMI has failed|NVML_ERROR_DRIVER_NOT_LOADED|nvml error: driver not loaded|NVML: Driver Not Loaded|NVIDIA driver is not loaded}'
      - 'modprobe: {FATAL: Module nvidia not found|ERROR: could not insert nvidia:}'
      - 'NVRM: {The NVIDIA probe routine was not called|No NVIDIA graphics adapter probed|No NVIDIA GPU found}'
      - 'NVMLError_DriverNotLoaded'
    sample: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. Make sure that the latest NVIDIA driver is installed and running.
    cause: The host has no GPU, as a login node, or its driver is broken. Typically an update of the kernel or driver left no module built for the running kernel, Secure Boot refuses it, or nouveau holds the GPU.
    fix: Run on a GPU node. If this is one, tell the help desk its name. On a machine of your own, switch nouveau off, install the driver again for the running kernel, and restart.
    advice: [gpu-request, gpu-vendor]
  - id: cuda-driver-mismatch
    title: The driver's library and kernel module differ
    match:
      - '{Driver/library version mis|NVML: Driver/library}'
      - unsupported display driver
      - '{cudaErrorSystemDriverMismatch|CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|NVML_ERROR_LIB_RM_VERSION_MISMATCH|RM has detected an NVML/RM version mismatch}'
      - does not match DSO version
      - 'API mismatch: the client has the version'
      - '{@cuda-error 803}'
      - '{set an error? Error 803|Error 803: system|system has unsupported display}'
      - 'nvmlInit_v2_() INTERNAL ASSERT FAILED'
      - 'NVMLError_LibRmVersionMismatch'
    sample: 'Failed to initialize NVML: Driver/library version mismatch'
    cause: The driver was updated without a restart, or another libcuda, such as one in a compat folder or a container, comes first on the library path.
    fix: 'Take any compat folder off LD_LIBRARY_PATH. If nvidia-smi fails in a clean shell too, the node needs a restart: tell the help desk its name.'
  - id: cuda-compat-unsupported
    title: A forward-compatibility libcuda is used on a GPU that does not allow it
    match:
      - '{forward compatibility was attempted|cudaErrorCompatNotSupportedOnDevice|CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE}'
      - '{@cuda-error 804}'
      - '{set an error? Error 804|804: forward compat}'
    sample: 'Error 804: forward compatibility was attempted on non supported HW'
    cause: The libcuda that was loaded is newer than the kernel's driver, which works only on data-centre GPUs. It comes from the compat folder of a container or toolkit, or the driver was updated without a restart.
    fix: Take the compat folder off the library path, or use a container or toolkit no newer than the CUDA version that nvidia-smi shows. If nvidia-smi fails too, the node needs a restart.
    explains: [cuda-init-error]
  - id: cuda-node-fault
    title: The GPU has a hardware fault
    match:
      - '{uncorrectable ECC error|uncorrectable NVLink error|GPU has fallen off the bus|GPU is lost|cudaErrorECCUncorrectable}'
      - Unable to determine the device handle for GPU
      - '{GPU requires reset|CUDA_ERROR_ECC_UNCORRECTABLE|CUDA Version: ERR!|RmInitAdapter failed|CUDA_ERROR_NVLINK_UNCORRECTABLE|cudaErrorNvlinkUncorrectable}'
      - 'NVRM: Xid{~ \(\S+\): (?:48|64|74|79|94|95|119|120)},'
      - '{@cuda-error 214|220}'
      - 'NVML_ERROR_{GPU_IS_LOST|RESET_REQUIRED|IRQ_ISSUE|INSUFFICIENT_POWER}'
    sample: 'CUDA error: uncorrectable ECC error encountered'
    cause: Its memory or a link has failed, or it has hung or dropped off the bus, and it needs a reset or repair. Your program is probably not at fault.
    fix: Run again on another node, and tell the help desk the node's name and the job's id.
    explains: [cuda-unknown, cuda-no-device]
  - id: cuda-contained
    title: A kernel misused another GPU's memory, or the hardware has failed
    match:
      - Invalid access of peer GPU memory over nvlink or a hardware error
      - '{@cuda-error 226}'
      - 'cudaErrorContained'
      - 'CUDA_ERROR_CONTAINED'
    sample: 'CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error'
    cause: CUDA gives one code for both. The memory may belong to a rank that has freed it or died.
    fix: Look for an earlier error on the other ranks, and run on another node. If only this node fails, tell the help desk its name; otherwise run under compute-sanitizer.
    explains: [cuda-unknown]
  - id: cuda-fabric-manager
    title: The node's fabric manager is not running
    match:
      - '{~[^\w ] ?|\d |error |cuda |failed |with }system not yet initialized'
      - '{cudaErrorSystemNotReady|CUDA_ERROR_SYSTEM_NOT_READY}'
      - '{@cuda-error 802}'
      - '{set an error? Error 802|802: system not}'
    sample: 'Error 802: system not yet initialized'
    cause: On a node with NVSwitch, CUDA starts only once nvidia-fabricmanager has set up the links. The service is missing or stopped, or is of another version than the driver.
    fix: Run on another node, and tell the help desk this one's name. Only administrators can start the service.
    explains: [cuda-init-error]
  - id: cuda-uvm
    title: The nvidia-uvm kernel module is missing
    match: ['{Module nvidia-uvm not found|Module nvidia_uvm not found|could not insert nvidia_uvm|/dev/nvidia-uvm: no such file}']
    sample: 'modprobe: FATAL: Module nvidia-uvm not found in directory /lib/modules/5.14.0'
    cause: CUDA needs it besides the main driver. It was not built for the running kernel, or is not loaded, so nvidia-smi may work while every CUDA program fails.
    fix: Tell the help desk the node's name. On a machine of your own, install the driver again and restart.
    explains: [cuda-unknown]
  - id: cuda-unknown
    title: The node's NVIDIA driver is in a bad state
    match:
      - 'CUDA {unknown error|error: unknown error}'
      - '{CUDA_ERROR_UNKNOWN|CUDA runtime error (30)|cuInit: UNKNOWN ERROR|cudaErrorUnknown}'
      - '{cudaGetDeviceCount|cudaSetDevice|cudaMalloc|cuInit|GPUassert}{~[^\n]*}unknown error'
      - unknown error in*(error-code {999|30})
      - '{@cuda-error 999|30}'
      - '{FAILED:|status = }{30|999}(unknown error'
      - 'failed to initialize CUDA: unknown error'
      - '{~\.cu:\d+:?} unknown error'
    sample: 'CUDA error: unknown error'
    cause: If CUDA fails at once, the nvidia-uvm module is not loaded or is stuck, as after a suspend or a driver update, the driver is not wholly installed, or /dev/nvidia-uvm is missing from a container. In the middle of a run, the GPU has probably failed.
    fix: Run again on another node, and tell the help desk the node's name and the job's id. On a machine of your own, load nvidia_uvm again or restart, and if nvidia-smi still fails, install the driver anew.
    explains: [cuda-init-error]
  - id: cuda-no-permission
    title: The process may not open the GPU
    match:
      - 'Failed to initialize NVML: {Insufficient Permissions|GPU access blocked by the operating system}'
      - '{NVML_ERROR_NO_PERMISSION|nvml error: insufficient permissions}'
      - '{could not open the device file|open} /dev/nvidia{~\w*[ :(]+}{Permission denied|Operation not permitted}'
      - 'Unable to open /dev/kfd read-write: {Permission denied|Operation not permitted}'
      - '{NVMLError_NoPermission|NVML_ERROR_OPERATING_SYSTEM}'
    sample: 'Failed to initialize NVML: Insufficient Permissions'
    cause: 'The device files under /dev are closed to you: the job has no GPU, you have logged in beside it, a container was not given the devices, or you are not in the group that owns them, such as video or render. Changing settings, and some readings, need root.'
    fix: Run inside a job that asks for a GPU, and pass the GPU to any container. If it fails there too, send the help desk the output of id and of ls -l for those files.
    advice: [gpu-request]
    explains: [permission-denied]
  - id: cuda-os-call
    title: The system refused a call of the CUDA driver
    match:
      - '{OS call failed or operation not supported|cudaErrorOperatingSystem|CUDA_ERROR_OPERATING_SYSTEM}'
      - '{@cuda-error 304}'
      - '{set an error? Error 304|304: OS call}'
    without: ['{cudaHostAlloc|cudaMallocHost|cudaHostRegister|cuMemHost}{~[^\n]*}OS call failed']
    sample: 'CUDA error: OS call failed or operation not supported on this OS'
    cause: A sandbox or container forbids something that the driver needs, or a limit on locked memory, address space or open files is reached.
    fix: Compare ulimit -a with a shell where it works, and try outside the container.
  - id: cuda-no-licence
    title: The virtual GPU has no licence
    match:
      - '{doesnt have valid Grid license|cudaErrorDeviceNotLicensed|CUDA_ERROR_DEVICE_NOT_LICENSED}'
      - '{@cuda-error 102}'
    sample: 'CUDA error: device doesn''t have valid Grid license'
    cause: The virtual machine has not got one from its licence server.
    fix: Tell its administrators. nvidia-smi -q shows the licence's state.
  - id: numba-unnamed-error
    title: CUDA could not start, for a reason that Numba gives only as a number
    match: ['Call to cuInit results in UNKNOWN_CUDA_ERROR']
    sample: '[802] Call to cuInit results in UNKNOWN_CUDA_ERROR'
    cause: 802 means that the node's fabric manager is not running, 803 and 804 that libcuda does not match the kernel's driver, and 34 that the toolkit's stub of libcuda was loaded.
    fix: Take compat and stubs folders off LD_LIBRARY_PATH. For 802, tell the help desk the node's name.
  - id: cuda-driver-installer
    title: NVIDIA's installer cannot install the driver on this host
    match:
      - 'ERROR: The Nouveau kernel driver is currently in use'
      - 'ERROR: Unable to find the kernel source tree for the currently running kernel'
      - 'ERROR: You appear to be running an X server'
      - 'ERROR: An NVIDIA kernel module {~\S+} appears to {already be|be already} loaded'
      - 'ERROR: nvidia-installer must be run as root'
    sample: 'ERROR: The Nouveau kernel driver is currently in use by your system.'
    cause: It needs root, the headers of the running kernel, and a GPU that neither nouveau, a display server nor the old driver holds. The message says which is lacking.
    fix: On a cluster, install only the toolkit, with the CUDA installer's --toolkit and --installpath=DIR. On a machine of your own, take the distribution's driver package, or install the kernel's headers, blacklist nouveau, and run the installer as root after a restart into text mode.
