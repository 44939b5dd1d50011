version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-component
    title: Open MPI lacks a component that a setting asks for
    match:
      - 'A requested component was not found**Framework: {framework} Component: {component}'
      - '{A requested component was not found|stopped checking at the first component that it did not find|find-available:not-valid}'
      - 'BTL is no longer available in Open MPI'
      - '{~help-[\w-]+}.txt / btl sm is dead'
      - 'User specified an accelerator component via'
    sample: A requested component was not found, or was unable to be opened.
    detail: It cannot load the {framework} component {component}.
    cause: An --mca option or OMPI_MCA variable names a part that this build lacks, or whose library is missing. Open MPI 3 and 4 have vader in place of sm, and 5 has no openib.
    fix: Remove the setting, or choose from what ompi_info lists, such as vader for sm. It may also come from a file named mca-params.conf. If the part is installed, load the library that it needs.
  - id: mpi-setting-ignored
    title: MPI ignored a setting, or calls it outdated
    severity: warning
    match:
      - 'MPI startup(): {~[^\n]*}{has been removed from the product|will be ignored since|environment variable is not supported}'
      - 'UCX WARN unused env'
      - 'A deprecated MCA variable value was specified'
      - '{UCX WARN deprecated env|set UCX_WARN_UNUSED_ENV_VARS=n to suppress|help-mca-var.txt / deprecated-mca|A user-supplied value attempted to}'
      - 'MCA parameter {has|have} been deprecated and replaced'
      - 'MPI startup(): {To check the list of supported variables|Similar variables:}'
      - 'UCX WARN invalid configuration:'
      - 'A deprecated command line option was used'
      - 'MPI startup(): {~[^\n]*}{, will be ignored|shm transport is not supported}'
      - 'MPIR_CVAR_{~\w+} is no longer supported'
      - 'multi-character command line options must be prefixed with double'
      - '-membind are not supported and will be ignored'
      - 'IPL WARN> {Wrong pinning option|ipl_option_}'
      - '{~help-[\w-]+}.txt / {default-only-param|overridden-param}'
    sample: 'MPI startup(): shm:dapl fabric is unknown or has been removed from the product, please use ofi or shm:ofi instead.'
    cause: The variable or option is misspelt, outdated, fixed by the installation, or does not apply to this launcher. It often comes from an old job script.
    fix: Remove it or use the successor that the message names. If the run failed, the cause is probably elsewhere.
  - id: mpi-plugin-ignored
    title: Open MPI skipped a part whose library is missing
    severity: warning
    match:
      - 'unable to open {mca_|/}{~[^\n]*}(ignored)'
      - 'libibverbs: Warning: couldnt load driver'
      - 'mca{~[_: ]+}base{~[_: ]+}component_{repository_open|find}: unable to open'
    sample: 'mca_base_component_repository_open: unable to open mca_btl_openib: libibverbs.so.1: cannot open shared object file: No such file or directory (ignored)'
    cause: It was built for a network, GPU or scheduler whose library this host or container lacks. It goes on, perhaps over a slower network.
    fix: On a login node, ignore it, or leave that part out with an MCA setting. If you need it, install or load the library that the message names, or use the site's MPI.
    explains: [loader-library-missing, loader-mpi-library, loader-symbol, link-mpi, loader-other-mpi]
  - id: mpi-plugin-mismatch
    title: Open MPI skipped a plug-in that does not fit its library
    severity: warning
    match:
      - 'unable to open {mca_|/}{~[^\n]*}{undefined symbol: |symbol not found: _}{mca_|opal_|ompi_|orte_}'
      - 'perhaps a missing symbol, or compiled for a different version of Open MPI'
      - 'compiled for a different version of OpenPMIx'
      - 'uses an MCA interface that is not recognized'
    sample: 'mca_base_component_repository_open: unable to open mca_patcher_overwrite: /opt/mpi/lib/openmpi/mca_patcher_overwrite.so: undefined symbol: mca_patcher_base_patch_t_class (ignored)'
    cause: The plug-in is from another installation or version than the libmpi in use, or a program such as Python loaded libmpi privately, so that plug-ins cannot see its names.
    fix: If the run works, ignore it. Otherwise keep one Open MPI on PATH and LD_LIBRARY_PATH, installed in an empty folder. Under Python, name its libmpi.so in LD_PRELOAD.
    explains: [mpi-plugin-ignored, loader-symbol, link-mpi, loader-other-mpi]
  - id: mpi-plugin-failed
    title: Open MPI could not start with plug-ins that do not fit its library
    match:
      - 'unable to open {mca_|/}{~[^\n]*}{undefined symbol: |symbol not found: _}{mca_|opal_|ompi_|orte_}'
      - 'perhaps a missing symbol, or compiled for a different version of Open MPI'
    with:
      - '{An error occurred in MPI_Init|_init failed for some reason|_base_select failed}'
      - 'Process received signal**{libopen-pal|libopen-rte}.so{~[\d.]*}({opal_hash_table|mca_base_|pmix_mca_base_|opal_init|orte_init}'
    without: ['unable to open mca_op_avx']
    rank: general
    sample: |-
      mca: base: component_find: unable to open /opt/mpi/lib/openmpi/mca_shmem_mmap: perhaps a missing symbol, or compiled for a different version of Open MPI? (ignored)
      *** An error occurred in MPI_Init
    cause: Two installations are mixed, one version was installed over another, or a program such as Python loaded libmpi privately, so that plug-ins cannot see its names.
    fix: Compare the plug-in's folder with the libmpi that ldd shows, and keep one Open MPI, installed in an empty folder. Under Python, name its libmpi.so in LD_PRELOAD.
    explains: [mpi-opal-init, mpi-plugin-mismatch, mpi-plugin-ignored, mpi-moved, floating-point, segmentation-fault, loader-symbol, link-mpi, loader-other-mpi]
  - id: mpi-timeout
    title: The launcher's own time limit ended the run
    match: ['{The user-provided time limit for job execution has been reached|APPLICATION TIMED OUT|job ending due to application timeout}']
    sample: 'The user-provided time limit for job execution has been reached:'
    cause: --timeout, MPIEXEC_TIMEOUT or I_MPI_JOB_TIMEOUT is set, and the program is slow or hangs.
    fix: Raise or unset the limit. If the ranks hang, see where with a debugger.
  - id: mpi-setting-invalid
    title: An MPI or UCX setting has a value that is not allowed
    match:
      - 'An invalid value was supplied for an {MCA|enum} variable'
      - '{can only take a single negation operator|You cannot mix inclusive and exclusive behavior|The TLs list is empty|The device lists are empty}'
      - 'UCX ERROR Invalid value for'
      - 'Unable to locate the variable file'
      - '{~help-[\w-]+}.txt / {framework-param:too|missing-param-file}'
      - 'help-mca-var.txt / invalid-value'
      - 'An invalid {MCA parameter value was found for the OpenFabrics|CPC name was specified via|queue pair type was specified in the|per-peer receive queue specification|shared receive queue specification|value was given for the btl_tcp_port_min}'
      - 'is invalid (valid settings in mode PSM'
      - 'is not one of the recognized PTL devices'
    sample: |-
      MCA framework parameters can only take a single negation operator
      ("^"), and it must be at the beginning of the value.
    cause: An --mca option, or an OMPI_MCA, UCX or PSM variable, is empty or misspelt. A list either names what to use or, after one ^ at its start, what to leave out.
    fix: Correct or unset the setting that the message names. ompi_info --all and ucx_info -f show the allowed values.
  - id: mpi-export-unset
    title: mpirun was told to pass on a variable that is not set
    severity: warning
    match:
      - 'Warning: could not find environment variable'
      - '{Warning: Could not find the environment variable:|variable was requested to be forwarded, but was not found}'
    sample: '[node01:4242] Warning: could not find environment variable "LD_PRELOAD"'
    cause: -x names a variable that the shell has not exported. The ranks start without it, which is usually harmless.
    fix: Export it first, write -x NAME=value, or leave it out.
  - id: intel-mpi-pinning
    title: Intel MPI does not pin the ranks as usual
    severity: warning
    match:
      - '{Intel MPI process pinning will not be used|Pinning environment could not be initialized correctly|IPL WARN> Not all cpus are available}'
    sample: 'MPI startup(): Pinning environment could not be initialized correctly. Intel MPI process pinning will not be used.'
    cause: The ranks were started by srun and not by its own launcher, or the job has only some of the node's cores. The run goes on.
    fix: Leave pinning to the scheduler, as with srun --cpu-bind=cores, or start with mpirun on whole nodes.
  - id: intel-mpi-tuning
    title: Intel MPI cannot find its tuning file
    severity: warning
    match:
      - 'MPI startup(): Unable to read tuning file'
      - 'MPI startup(): File {~\S*}tuning{~\S*} not found'
    sample: 'MPI startup(): Unable to read tuning file for ch4 level'
    cause: I_MPI_ROOT is unset or belongs to another version, as when only the libraries were copied.
    fix: Load the Intel MPI module, or source its vars.sh, in the job script.
  - id: intel-mpi-pmi-library
    title: Intel MPI cannot load the PMI library that it was given
    match: ['MPI startup(): Error: Could not open {library~\S*libpmi\S*}']
    sample: 'MPI startup(): Error: Could not open /usr/lib64/libpmi2.so'
    detail: It tried {library}.
    cause: I_MPI_PMI_LIBRARY names a file that this node lacks or cannot load. Each process may then run on its own, as rank 0 of 1.
    fix: Name the PMI library of this site's Slurm, or unset the variable and start the program with mpiexec.
  - id: intel-mpi-others-killed
    title: A rank crashed, and Intel MPI killed the others
    rank: general
    match: ['RANK {~\d+} PID {~\d+} RUNNING AT {~\S+[\s=]+}KILLED BY SIGNAL: 9']
    with: ['KILLED BY SIGNAL: 11 (']
    sample: |-
      =   RANK 0 PID 25296 RUNNING AT node01
      =   KILLED BY SIGNAL: 9 (Killed)
      =   RANK 1 PID 25297 RUNNING AT node01
      =   KILLED BY SIGNAL: 11 (Segmentation fault)
    cause: The rank with signal 11 used an invalid address, through a bug or a stack too small for its local arrays. The launcher ends the rest with signal 9, which here is no sign of too little memory.
    fix: Try ulimit -s unlimited. Then build with -g, and -traceback -check bounds for Fortran, and read that rank's output.
    explains: [killed, segmentation-fault]
  - id: intel-mpi-release-mt
    title: Intel MPI's library for multiple endpoints is used without them
    severity: warning
    match: ['release_mt library was used but no multi-ep']
    sample: 'WARNING: release_mt library was used but no multi-ep feature was enabled. Please use release library instead.'
    cause: The libmpi in the folder release_mt was loaded, and the run uses none of its features. The one in release supports threads too. This is harmless.
    fix: Ignore it, or put the folder release first in LD_LIBRARY_PATH; ldd shows which is taken. If the run failed, the cause is elsewhere.
  - id: pmix-no-compression
    title: PMIx was built without zlib
    severity: warning
    match: ['unable to find a usable compression library']
    sample: |-
      PMIx was unable to find a usable compression library
      on the system.
    cause: It cannot compress its start-up data. That is harmless, and only slows the start of very large jobs.
    fix: Silence it, or rebuild with zlib's headers installed.
    commands: ['export PMIX_MCA_pcompress_base_silence_warning=1']
  - id: mpi-nic-choice
    title: Open MPI cannot tell which adapter is nearest to a rank
    severity: warning
    match:
      - '{detected multiple equidistant NICs|detected multiple NICs on the system but|help-common-ofi.txt / package_rank failed}'
      - '{~help-[\w-]+}.txt / unbound_process'
    sample: 'Open MPI''s OFI driver detected multiple equidistant NICs from the current process,'
    cause: The ranks are not bound, or the launcher's PMIx is too old to say where they are. The run goes on, perhaps slower.
    fix: Bind the ranks to cores, or start them with mpirun.
  - id: intel-mpi-pmi-ignored
    title: I_MPI_PMI_LIBRARY is set for srun, but Intel MPI's own launcher is used
    severity: warning
    match: ['I_MPI_PMI_LIBRARY will be ignored since']
    sample: 'MPI startup(): Warning: I_MPI_PMI_LIBRARY will be ignored since the hydra process manager was found'
    cause: The variable, often set by a module, names Slurm's PMI library, which only srun needs. The run goes on.
    fix: Unset it before mpirun, or start the program with srun. If the run failed, the cause is probably elsewhere.
    explains: [mpi-setting-ignored]
