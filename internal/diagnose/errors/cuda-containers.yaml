version: 1
family: CUDA runtime and driver
guides: [job-problems]
errors:
  - id: nvml-unknown
    title: The container or job has lost its access to the GPU
    match: ['Failed to initialize NVML: Unknown Error']
    sample: 'Failed to initialize NVML: Unknown Error'
    cause: Its cgroup does not allow the GPU's device files. A running container loses them when systemd reloads on the host, and never has them if the runtime is set to no-cgroups. Outside a container, the driver is in a bad state.
    fix: Start the container again, and pass the /dev/nvidia devices to it by name. On a cluster, tell the help desk the node's name.
  - id: cuda-container-runtime
    title: The container engine has no NVIDIA support
    match:
      - 'could not select device driver*with capabilities: [[gpu'
      - '{unknown or invalid runtime name: nvidia|Unknown runtime specified nvidia|unresolvable CDI devices nvidia.com}'
      - 'exec: {~\S*}nvidia-container-{cli|runtime|runtime-hook|toolkit}: {stat|executable file not found}'
      - 'nvidia-container-runtime: no such file'
    sample: 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
    cause: The NVIDIA Container Toolkit is not installed, or the engine has not been set up for it.
    fix: On a cluster, use Apptainer with --nv and without --nvccli, and tell the help desk if it still asks for that program. On a machine of your own, install the toolkit, run nvidia-ctk runtime configure, and restart Docker; for Podman, run nvidia-ctk cdi generate.
    explains: [file-missing]
  - id: cuda-container-device
    title: The container asks for a GPU that the host does not have
    match: ['nvidia-container-cli{~(?:\.real)?}: device error:{~[^\n]*}unknown device']
    sample: 'nvidia-container-cli: device error: 1: unknown device: unknown'
    cause: The number or UUID in --gpus or NVIDIA_VISIBLE_DEVICES is not one of this host or job.
    fix: Take one from nvidia-smi -L, or ask for all.
  - id: cuda-container-cgroup
    title: NVIDIA's container hook cannot set the device rules
    match: ['nvidia-container-cli{~(?:\.real)?}: {~\w+} error:{~[^\n]*}{cgroup|failed to add device rules}']
    sample: 'nvidia-container-cli: container error: cgroup subsystem devices not found: unknown'
    cause: The engine runs without root and may not change cgroups, or the hook is too old for cgroup v2 or does not suit this kernel.
    fix: On a cluster, use Apptainer with --nv. Otherwise update the NVIDIA Container Toolkit, and for an engine without root set no-cgroups = true in its config.toml.
    explains: [permission-denied]
  - id: cuda-container-has-driver
    title: The image already holds files of the NVIDIA driver
    match: ['nvidia-container-cli{~(?:\.real)?}: mount error: file creation failed:*file exists']
    sample: 'nvidia-container-cli: mount error: file creation failed: /merged/usr/lib/x86_64-linux-gnu/libnvidia-ml.so.1: file exists: unknown'
    cause: The hook mounts the host's driver libraries in their place. The image had a driver installed, or was saved from a container that ran with a GPU.
    fix: Start it without a GPU, delete those libraries, and save it as a new image.
  - id: cuda-container-hook
    title: NVIDIA's container hook cannot use the host's driver
    rank: general
    match: ['nvidia-container-cli{~(?:\.real)?}: {initialization|mount|detection|ldcache} error']
    sample: 'nvidia-container-cli: initialization error: driver error: failed to process request'
    cause: The driver is missing, is not loaded or was updated without a restart, or the NVIDIA Container Toolkit does not suit it.
    fix: Run nvidia-smi on the host. If it fails, the driver needs installing or the node a restart; otherwise the toolkit needs an update. On a cluster, tell the help desk the node's name.
    explains: [file-missing]
