# How programs spell their options. Facts about GPUs and releases are in the
# toolchain package. The tests hold each list against the real program where it is free.
version: 1

# From the help text of nvcc 12.1, 12.9 and 13.2.
nvcc:
  plain: >-
    --cuda -cuda --cubin -cubin --fatbin -fatbin --ptx -ptx --optix-ir -optix-ir --preprocess -E
    --generate-dependencies -M --generate-nonsystem-dependencies -MM --generate-dependencies-with-compile -MD
    --generate-nonsystem-dependencies-with-compile -MMD --dependency-output -MF --generate-dependency-targets -MP
    --compile -c --device-c -dc --device-w -dw --device-link -dlink --link -link --lib -lib --run -run
    --objdir-as-tempdir -objtemp --allow-unsupported-compiler -allow-unsupported-compiler --use-local-env
    -use-local-env --profile -pg --debug -g --device-debug -G --generate-line-info -lineinfo --dlink-time-opt -dlto
    --lto -lto --gen-opt-lto -gen-opt-lto --no-exceptions -noeh --shared -shared --no-host-device-initializer-list
    -nohdinitlist --no-host-device-move-forward -nohdmoveforward --expt-relaxed-constexpr -expt-relaxed-constexpr
    --extended-lambda -extended-lambda --expt-extended-lambda -expt-extended-lambda --m64 -m64
    --forward-unknown-to-host-compiler -forward-unknown-to-host-compiler --forward-unknown-to-host-linker
    -forward-unknown-to-host-linker --forward-unknown-opts -forward-unknown-opts --dont-use-profile -noprof --dryrun
    -dryrun --verbose -v --keep -keep --save-temps -save-temps --clean-targets -clean --no-align-double
    --no-device-link -nodlink --use_fast_math -use_fast_math --extra-device-vectorization -extra-device-vectorization
    --disable-warnings -w --keep-device-functions -keep-device-functions --source-in-ptx -src-in-ptx --restrict
    -restrict --Wreorder -Wreorder --Wdefault-stream-launch -Wdefault-stream-launch --Wmissing-launch-bounds
    -Wmissing-launch-bounds --Wext-lambda-captures-this -Wext-lambda-captures-this --Wno-deprecated-declarations
    -Wno-deprecated-declarations --Wno-deprecated-gpu-targets -Wno-deprecated-gpu-targets --resource-usage -res-usage
    --extensible-whole-program -ewp --no-compress -no-compress --qpp-config -qpp-config --compile-as-tools-patch
    -astoolspatch --list-gpu-code -code-ls --list-gpu-arch -arch-ls --display-error-number -err-no
    --no-display-error-number -no-err-no --augment-host-linker-script -aug-hls --host-relocatable-link -r --help -h
    --version -V --ltoir -ltoir --force-cl-env-setup -force-cl-env-setup --fdevice-syntax-only -fdevice-syntax-only
    --relocatable-ptx -reloc-ptx --verbose2 -v2 --relocatable-link --jobserver -jobserver --skip-ptx-semantics-check
    -skip-ptx-semantics-check
  valued: >-
    --output-file -o --pre-include -include --library -l --define-macro -D --undefine-macro -U --include-path -I
    --system-include -isystem --library-path -L --output-directory -odir --compiler-bindir -ccbin --archiver-binary
    -arbin --cudart -cudart --cudadevrt -cudadevrt --libdevice-directory -ldir --target-directory -target-dir
    --optimization-info -opt-info --optimize -O --dopt -dopt --ftemplate-backtrace-limit -ftemplate-backtrace-limit
    --ftemplate-depth -ftemplate-depth --x -x --std -std --machine -m --compiler-options -Xcompiler --linker-options
    -Xlinker --archive-options -Xarchive --ptxas-options -Xptxas --nvlink-options -Xnvlink --threads -t
    --split-compile -split-compile --keep-dir -keep-dir --time -time --run-args -run-args --input-drive-prefix -idp
    --dependency-drive-prefix -ddp --drive-prefix -dp --dependency-target-name -MT --gpu-architecture -arch --gpu-code
    -code --generate-code -gencode --relocatable-device-code -rdc --entries -e --maxrregcount -maxrregcount --ftz -ftz
    --prec-div -prec-div --prec-sqrt -prec-sqrt --fmad -fmad --default-stream -default-stream --Werror -Werror
    --version-ident -dQ --diag-error -diag-error --diag-suppress -diag-suppress --diag-warn -diag-warn
    --host-linker-script -hls --brief-diagnostics -brief-diag --options-file -optf --Ofast-compile -Ofc
    --static-global-template-stub -static-global-template-stub --device-entity-has-hidden-visibility
    -device-entity-has-hidden-visibility --split-compile-extended -split-compile-extended --fdevice-time-trace
    -fdevice-time-trace --jump-table-density -jtd --device-stack-protector -device-stack-protector --compress-mode
    -compress-mode --frandom-seed -frandom-seed --fdevice-sanitize -fdevice-sanitize

# From the manual of sbatch 22.05, with the options of salloc, srun and later releases
# that are easily taken for slips. Plug-ins add more, so a name that is not here passes.
slurm:
  plain: >-
    contiguous help hold ignore-pbs no-requeue overcommit oversubscribe parsable quiet reboot requeue spread-job
    test-only usage use-min-nodes verbose version wait exclusive get-user-env nice no-kill propagate
    pty overlap exact label unbuffered x11 no-shell stepmgr
  valued: >-
    account acctg-freq array batch bb bbf begin chdir cluster cluster-constraint clusters comment constraint container
    container-id core-spec cores-per-socket cpu-freq cpus-per-gpu cpus-per-task deadline delay-boot dependency
    distribution error exclude export export-file extra extra-node-info gid gpu-bind gpu-freq gpus gpus-per-node
    gpus-per-socket gpus-per-task gres gres-flags hint input job-name kill-on-invalid-dep licenses mail-type mail-user
    mcs-label mem mem-bind mem-per-cpu mem-per-gpu mincpus network nodefile nodelist nodes ntasks ntasks-per-core
    ntasks-per-gpu ntasks-per-node ntasks-per-socket open-mode output partition power prefer priority profile qos
    reservation segment signal sockets-per-node switches tasks-per-node thread-spec threads-per-core time time-min tmp
    tres-bind tres-per-task uid wait-all-nodes wckey wrap mpi cpu-bind jobid
  short: {A: account, a: array, B: extra-node-info, b: begin, C: constraint, c: cpus-per-task, D: chdir, d: dependency,
    e: error, F: nodefile, G: gpus, H: hold, h: help, i: input, J: job-name, k: no-kill, L: licenses, M: clusters,
    m: distribution, N: nodes, n: ntasks, O: overcommit, o: output, p: partition, Q: quiet, q: qos, S: core-spec,
    s: oversubscribe, t: time, V: version, v: verbose, W: wait, w: nodelist, x: exclude}
  # What people write, often from another scheduler or an old release.
  meant: {walltime: time, wall-time: time, timelimit: time, time-limit: time, queue: partition, memory: mem, workdir: chdir,
    name: job-name, project: account, tasks: ntasks, ncpus: cpus-per-task, email: mail-user, ngpus: gpus,
    cpus-per-node: ntasks-per-node, cores: ntasks, cpus: cpus-per-task, threads: cpus-per-task, ppn: ntasks-per-node,
    runtime: time, max-time: time, ram: mem, stdout: output, stderr: error, mem-per-node: mem, mem-per-core: mem-per-cpu,
    num-nodes: nodes, num-gpus: gpus, cores-per-task: cpus-per-task, threads-per-task: cpus-per-task, cores-per-node: ntasks-per-node}
  choices: {hint: nomultithread multithread compute_bound memory_bound, exclusive: user mcs topo,
    distribution: block cyclic plane arbitrary hostfile pack nopack}
  exclusive: [[mem, mem-per-cpu, mem-per-gpu], [cpus-per-task, cpus-per-gpu], [ntasks-per-gpu, gpus-per-task]]
  # Options of srun that sbatch refuses.
  not_batch: [pty, mpi, label, unbuffered, overlap, exact, cpu-bind, no-shell]

# The Kokkos_ARCH_ names that the toolchain package lacks, from the Kokkos configuration guide.
kokkos_architectures:
  cpu: NATIVE ZEN ZEN4 ZEN5 AMDAVX A64FX ARMV8_THUNDERX ARMV8_THUNDERX2 ARMV80 ARMV81 POWER7 POWER8 POWER9 ICL ICX SKL KNL KNC SNB WSM
    RISCV_RVA22V RISCV_SG2042 RISCV_U74MC
  nvidia: KEPLER30 KEPLER32 KEPLER35 KEPLER37 AMPERE87
  amd: AMD_GFX906 AMD_GFX908 AMD_GFX940 AMD_GFX1030 AMD_GFX1100 AMD_GFX1103 AMD_GFX1201 VEGA900 VEGA906 VEGA908 VEGA90A
  intel: INTEL_GEN INTEL_GEN9 INTEL_GEN11 INTEL_GEN12LP INTEL_DG1 INTEL_DG2 INTEL_XEHP

# CMake's options in each of its modes, from its help text. Only a near miss of one is reported.
cmake_options:
  configure: >-
    --build --install --preset --list-presets --toolchain --install-prefix --fresh --workflow --version --log-level --trace
    --trace-expand --debug-find --debug-output --warn-uninitialized --no-warn-unused-cli
  --build: --parallel --target --config --clean-first --verbose --preset
  --install: --prefix --config --component --strip --verbose --parallel
cmake_generators: [Unix Makefiles, Ninja, Ninja Multi-Config]

# Settings that people expect, and the ones that there are.
cmake_meant: {CMAKE_CPP_COMPILER: CMAKE_CXX_COMPILER, CMAKE_CC_COMPILER: CMAKE_C_COMPILER, CMAKE_FC_COMPILER: CMAKE_Fortran_COMPILER,
  CMAKE_F90_COMPILER: CMAKE_Fortran_COMPILER, CMAKE_F_COMPILER: CMAKE_Fortran_COMPILER, CMAKE_NVCC_COMPILER: CMAKE_CUDA_COMPILER,
  CMAKE_C_COMPLIER: CMAKE_C_COMPILER, CMAKE_CFLAGS: CMAKE_C_FLAGS, CMAKE_C_FLAG: CMAKE_C_FLAGS, CMAKE_CPP_FLAGS: CMAKE_CXX_FLAGS,
  CMAKE_CPP_STANDARD: CMAKE_CXX_STANDARD, CMAKE_CXX_STD: CMAKE_CXX_STANDARD, CMAKE_CUDA_ARCH: CMAKE_CUDA_ARCHITECTURES,
  CMAKE_CUDA_ARCHS: CMAKE_CUDA_ARCHITECTURES, CMAKE_HIP_ARCH: CMAKE_HIP_ARCHITECTURES, CMAKE_PREFIX: CMAKE_INSTALL_PREFIX,
  CMAKE_INSTALL_PATH: CMAKE_INSTALL_PREFIX, CMAKE_INSTALL_DIR: CMAKE_INSTALL_PREFIX, CMAKE_BUILD_SHARED_LIBS: BUILD_SHARED_LIBS,
  CMAKE_BUILD_MODE: CMAKE_BUILD_TYPE, MAKE_BUILD_TYPE: CMAKE_BUILD_TYPE,
  HDF5_BUILD_PARALLEL: HDF5_ENABLE_PARALLEL, HDF5_ENABLE_MPI: HDF5_ENABLE_PARALLEL, HDF5_ENABLE_FORTRAN: HDF5_BUILD_FORTRAN,
  HDF5_BUILD_CXX: HDF5_BUILD_CPP_LIB, HDF5_BUILD_CPP: HDF5_BUILD_CPP_LIB, HDF5_ENABLE_CXX: HDF5_BUILD_CPP_LIB,
  Kokkos_ENABLE_OMP: Kokkos_ENABLE_OPENMP, Kokkos_ENABLE_ROCM: Kokkos_ENABLE_HIP, Kokkos_ENABLE_GPU: Kokkos_ENABLE_CUDA,
  Kokkos_ENABLE_NVIDIA: Kokkos_ENABLE_CUDA, Kokkos_ENABLE_DPCPP: Kokkos_ENABLE_SYCL, Kokkos_ENABLE_PTHREADS: Kokkos_ENABLE_THREADS,
  Kokkos_USE_CUDA: Kokkos_ENABLE_CUDA, Kokkos_CUDA: Kokkos_ENABLE_CUDA, Kokkos_USE_OPENMP: Kokkos_ENABLE_OPENMP}

# The compilers of each suite for C, C++ and Fortran.
suites: [[gcc, g++, gfortran], [icx, icpx, ifx], [nvc, nvc++, nvfortran], [mpicc, mpicxx, mpif90], [mpicc, mpic++, mpifort], [mpicc, mpiCC, mpif77],
  [clang, clang++, flang], [amdclang, amdclang++, amdflang], [icc, icpc, ifort], [mpiicx, mpiicpx, mpiifx], [mpiicc, mpiicpc, mpiifort], [cc, CC, ftn],
  [h5cc, h5c++, h5fc], [h5pcc, h5c++, h5pfc]]

# Libraries in whose name a slip of the finger is reported.
common_libraries: cudart cublas cufft curand cusparse cusolver cutensor lapack scalapack openblas pthread gfortran stdc++ netcdf netcdff fftw3 hdf5 hdf5_hl hdf5_fortran

# Compilers that there are not.
compilers_meant: {gcc++: g++, g+: g++, gfortan: gfortran, gfrotran: gfortran, gfotran: gfortran, gfort: gfortran, nvcc++: nvc++, nvc+: nvc++, nvcpp: nvc++,
  nvccc: nvcc, nvfortan: nvfortran, nvfort: nvfortran, nvf90: nvfortran, mpicc++: mpicxx, mpicpp: mpicxx, mpicx: mpicxx, mpifortran: mpifort,
  ifortran: ifort, icxx: icpx, icx++: icpx, ipcx: icpx, clang+: clang++}

# Flags, and the first GCC that takes each. Standards of C++ are among the toolchain's facts.
gcc_since: {-fallow-argument-mismatch: "10", -fallow-invalid-boz: "10", -fanalyzer: "10", -foffload-options: "12", -std=c17: "8", -std=c23: "14",
  -std=gnu23: "14", -std=c++26: "14", -std=f2018: "8", -std=f2023: "14"}

# Settings that are often mistyped. CMake only remarks, at the very end, on one that it did not use.
cmake_settings: >-
  CMAKE_BUILD_TYPE CMAKE_INSTALL_PREFIX CMAKE_PREFIX_PATH CMAKE_C_COMPILER CMAKE_CXX_COMPILER CMAKE_Fortran_COMPILER
  CMAKE_CUDA_COMPILER CMAKE_CUDA_HOST_COMPILER CMAKE_CUDA_ARCHITECTURES CMAKE_HIP_ARCHITECTURES CMAKE_CXX_STANDARD CMAKE_C_FLAGS
  CMAKE_CXX_FLAGS CMAKE_Fortran_FLAGS CMAKE_CUDA_FLAGS BUILD_SHARED_LIBS CMAKE_EXPORT_COMPILE_COMMANDS CMAKE_VERBOSE_MAKEFILE
  CMAKE_TOOLCHAIN_FILE CMAKE_POSITION_INDEPENDENT_CODE CMAKE_EXE_LINKER_FLAGS CMAKE_HIP_COMPILER
  HDF5_ENABLE_PARALLEL HDF5_BUILD_FORTRAN HDF5_BUILD_CPP_LIB HDF5_ENABLE_THREADSAFE HDF5_PREFER_PARALLEL
  Kokkos_ENABLE_SERIAL Kokkos_ENABLE_OPENMP Kokkos_ENABLE_THREADS Kokkos_ENABLE_CUDA Kokkos_ENABLE_HIP Kokkos_ENABLE_SYCL
  Kokkos_ENABLE_HPX Kokkos_ENABLE_OPENACC Kokkos_ENABLE_OPENMPTARGET Kokkos_ENABLE_CUDA_LAMBDA

# Flags of host compilers in which a slip is reported, then their look-alikes that some compiler takes.
common_flags: >-
  -fopenmp -fopenacc -fsycl -fsycl-targets -fsycl-pstl-offload -fopenmp-targets -fopenmp-target-do-concurrent -foffload
  -stdpar -march -mtune -pthread -shared -fPIC -ffast-math -cudalib -Minfo -Xsycl-target-backend -Xopenmp-target-backend
  -Wall -Wextra -Werror -Wpedantic -pedantic -funroll-loops -ftree-vectorize -fopenmp-simd -fomit-frame-pointer -fno-omit-frame-pointer
  -fsanitize -static -mcmodel -foffload-options -fbacktrace -fcheck -fbounds-check -ffree-form -ffixed-form -ffree-line-length-none
  -ffixed-line-length-none -fdefault-real-8 -fdefault-integer-8 -fallow-argument-mismatch -fimplicit-none -ffpe-trap -fcoarray
  -fconvert -traceback -qopt-report --offload-arch --cuda-gpu-arch
  -Mtraceback -fshared -arch: -threads -mthreads -check -Qopt-report -opt-report -coarray -Qcoarray -convert -qopenmp-simd -Qopenmp-simd -fiopenmp-simd -Bstatic -qstatic -Xstatic -Mstatic
  -fstatic -mshared -qshared -Bshared
  -qopenmp -fiopenmp -Qopenmp -Qiopenmp -Qopenmp-targets -xopenmp -qoffload -offload -arch -qarch -xarch -tune -qtune -pthreads
  -fpic -fPIE -fpie -fPID -KPIC -Kpic -qpic -Mpic -sycl -Mcudalib -info -qinfo -Mnoinfo -Qopenmp-target-do-concurrent

# What Slurm and PBS set in a job, from the manuals of sbatch, srun and qsub. Only a slip in one of these is reported.
job_variables: >-
  SLURM_JOB_ID SLURM_JOBID SLURM_JOB_UID SLURM_JOB_GID SLURM_JOB_NAME SLURM_JOB_NODELIST SLURM_NODELIST SLURM_JOB_NUM_NODES
  SLURM_NNODES SLURM_NODEID SLURM_NTASKS SLURM_NPROCS SLURM_PROCID SLURM_LOCALID SLURM_NTASKS_PER_NODE SLURM_TASKS_PER_NODE
  SLURM_CPUS_PER_TASK SLURM_GPUS_PER_TASK SLURM_CPUS_ON_NODE SLURM_GPUS_ON_NODE SLURM_GPUS_PER_NODE SLURM_JOB_CPUS_PER_NODE
  SLURM_MEM_PER_CPU SLURM_MEM_PER_GPU SLURM_MEM_PER_NODE SLURM_SUBMIT_DIR SLURM_ARRAY_JOB_ID SLURM_ARRAY_TASK_ID
  PBS_O_WORKDIR PBS_NODEFILE PBS_JOBID PBS_JOBDIR PBS_JOBNAME PBS_ARRAY_INDEX

# Programs whose name at the start of a line shows that it is a command, even in a block of no language.
everyday_programs: >-
  ls cd cp mv rm mkdir ln chmod chown chgrp setfacl getfacl cat head tail grep awk sed du df tar gzip gunzip unzip ssh ssh-keygen scp sftp rsync
  wget curl git pip pip3 conda mamba python python3 perl Rscript bash export singularity apptainer docker podman
  squeue sinfo sacct sacctmgr scancel scontrol qstat qdel lfs uenv
