version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-moved
    title: Open MPI cannot find its own files or libraries
    match:
      - '{But I couldnt open the help file|opal_shmem_base_select failed}'
      - 'Cannot open configuration file {~\S*}-wrapper-data.txt'
      - '{You were supposed to get help about|unable to find any usable plugins for the|Error parsing data file mpi}'
      - 'No components were able to be opened in the {shmem|ess|if|installdirs|bfrops|ptl|state} framework'
      - '{could not execute the|was unable to find an} underlying prterun command'
    without:
      - 'You were supposed to get help about: mpi-abort'
    sample: |-
      Sorry!  You were supposed to get help about:
          opal_init:startup:internal-failure
      But I couldn't open the help file:
    cause: The installation was moved or is incomplete, or parts of two Open MPI versions are mixed.
    fix: Keep one MPI on PATH and LD_LIBRARY_PATH, with the PMIx that it was built with. For a moved installation, set OPAL_PREFIX to its folder. If files are missing, install it again.
    explains: [mpi-opal-init, mpi-not-found, file-missing]
  - id: mpi-x-display
    title: MPI tried to open a display
    severity: warning
    match: ['^{No protocol specified|Invalid MIT-MAGIC-COOKIE-1 key|Authorization required, but no authorization protocol specified}']
    sample: Authorization required, but no authorization protocol specified
    cause: If the program has no window, this is hwloc asking the X server for GPUs while MPI starts. It is harmless.
    fix: Set HWLOC_COMPONENTS=-gl to stop it.
  - id: mvapich-affinity
    title: MVAPICH cannot pin the ranks to cores
    match:
      - 'please set MV2_ENABLE_AFFINITY=0'
      - 'Error parsing CPU mapping string'
      - 'MPI processes on a processor that supports up to'
      - 'Core id {~-?\d+} does not exist on this architecture'
    sample: Error parsing CPU mapping string
    cause: It pins each rank itself, and there are more ranks than cores, or the scheduler allows other cores.
    fix: Start fewer ranks, or leave pinning to the scheduler with MV2_ENABLE_AFFINITY=0, or MVP_ENABLE_AFFINITY=0 in MVAPICH 3. MVAPICH 4.1 has neither variable.
  - id: mpi-hwloc
    title: hwloc cannot make sense of the node's layout
    severity: warning
    match:
      - 'hwloc*{has encountered what looks like an error from the operating system|received invalid information from the operating system}'
      - '{hwloc has detected buggy|Ignoring PCI device with non-16bit domain}'
    sample: '* hwloc 2.0.3 received invalid information from the operating system.'
    cause: The kernel or firmware describes the caches or devices wrongly, or this hwloc is older than the machine. The program runs, perhaps with poor binding.
    fix: Use a newer MPI, or set HWLOC_HIDE_ERRORS=2 to silence it.
  - id: mpi-interrupted
    title: The launcher was interrupted
    rank: follows
    match: ['{Sending Ctrl-C to processes as requested|abort is already in progress...hit ctrl-c again|Press Ctrl-C again to force abort}']
    sample: '[mpiexec@node01] Sending Ctrl-C to processes as requested'
    cause: It got a signal from the keyboard or the scheduler, and stopped the ranks. The errors that follow come from that.
    fix: If you stopped it because it hung, see where the ranks wait with a debugger. Otherwise check the job's time limit.
  - id: mpi-no-pmix
    title: Open MPI finds no PMIx that it can use
    match:
      - 'opal_pmix_base_select failed'
      - 'No components were able to be opened in the pmix framework'
    sample: |-
      opal_pmix_base_select failed
      --> Returned value Not found (-13) instead of ORTE_SUCCESS
    cause: It was built against an external PMIx that is too new for it, or another libpmix is loaded, or none. A moved or mixed installation also loses its PMIx plug-in.
    fix: Keep one MPI on PATH and LD_LIBRARY_PATH, with the PMIx of its build, and set OPAL_PREFIX if it was moved. Otherwise use a newer Open MPI, or rebuild with --with-pmix=internal.
  - id: hwloc-no-drm
    title: hwloc's search for AMD GPUs found none
    severity: warning
    match: ['Failed to open drm root directory /sys/class/drm']
    sample: 'Failed to open drm root directory /sys/class/drm.: No such file or directory'
    cause: hwloc asks ROCm's management library while MPI starts, and this host has no GPU driver. It is harmless where no GPU is needed.
    fix: Set HWLOC_COMPONENTS=-rsmi to stop it.
    explains: [file-missing]
  - id: mpi-no-topology
    title: Open MPI cannot find out the node's layout
    match: ['{topology discovery|opal_hwloc_base_get_topology} failed --> Returned value']
    sample: |-
      topology discovery failed
      --> Returned value Not supported (-8) instead of ORTE_SUCCESS
    cause: Its hwloc cannot read this machine, as in a sandbox without /sys or on a system newer than itself, or another libhwloc is loaded than that of the build.
    fix: See whether lstopo works there, and check libhwloc with ldd. Use a newer Open MPI, or rebuild it with --with-hwloc=internal.
  - id: mpi-opal-init
    title: Open MPI failed as it loaded its own parts
    rank: general
    match:
      - 'It looks like opal_init failed'
      - 'opal_init failed --> Returned value'
      - '{~help-[\w-]+}.txt / opal_init:startup:internal'
    sample: It looks like opal_init failed for some reason; your parallel process is
    cause: Usually two installations are mixed, such as the system's with Conda's or a container's HPC-X, or one was moved, so that it cannot find its components. The message's last lines name the step.
    fix: Keep one Open MPI on PATH and LD_LIBRARY_PATH, the one that ldd shows for the program or mpi4py. Unset OPAL_PREFIX if it names another, and set it if this one was moved.
  - id: mpich-singleton
    title: MPICH runs as a lone process, with no launcher that it can talk to
    match: ['{PMII_singinit:|This singleton init program attempted to access|But the necessary mpiexec is not in your path|Failed to establish singleton init connection}']
    sample: 'PMII_singinit: execv failed: No such file or directory'
    cause: It was started without a launcher, or by one whose PMI it does not speak, such as srun with another kind. It then tried to run mpiexec itself, which is missing from PATH or is another MPI's.
    fix: Start the program with the mpiexec of the MPI that built it. Under Slurm, try srun --mpi=pmi2, or use an MPICH built with Slurm's PMI.
    advice: [launcher]
    explains: [file-missing, mpi-launcher-pmi, mpi-dynamic-processes]
  - id: mpi-started-twice
    title: MPI was started twice in one rank
    match: ['failed, reason={~\W?}duplicate_key']
    sample: |-
      [cli_0]: Command cmd=put kvsname=kvs_4242_0 key=sharedFilename[0] value=/dev/shm/mpich_shar_tmpAb12cd
       failed, reason='duplicate_keysharedFilename[0]'
    cause: The launcher takes one MPI_Init from each rank. Two parts of the program each start MPI, as mpi4py does on import, the program holds two MPI libraries, or a script or child process under one mpiexec runs a second MPI program.
    fix: Tell the second part not to start MPI, if it has such a setting. Check with ldd that the program and all that it loads use one libmpi. Give each MPI program its own mpiexec, and keep MPI out of child processes.
    explains: [mpi-launcher-pmi]
  - id: hydra-output-file
    title: The launcher cannot create the ranks' output file
    match: ['stdoe_cb {~\S+} assert (tmp->fd >= 0) failed']
    sample: '[mpiexec@node01] stdoe_cb (ui/utils/uiu.c:292): assert (tmp->fd >= 0) failed'
    cause: The folder in -outfile-pattern or -errfile-pattern is missing or not writable, or one file for each rank is more than may be open.
    fix: Create the folder first, and check ulimit -n.
    explains: [assertion-failed]
  - id: mpi-help-repeated
    title: More ranks had the same message from Open MPI
    severity: warning
    rank: follows
    match: ['{more process has|more processes have} sent help message']
    sample: '[node01:4242] 3 more processes have sent help message help-mpi-btl-tcp.txt / socket flag fail'
    cause: Open MPI prints a message once, between lines of dashes, and then only counts it.
    fix: Paste that message, from further up.
