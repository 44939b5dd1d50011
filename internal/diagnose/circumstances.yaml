# What a text can show of where a command ran, and what that means for the known errors
# that it bears on. docs/diagnose.md describes the keys.
- shown: ['{~(?:\n|[$#%] )}sudo {make|cmake|ninja|pip|python|bash|sh |./|mpirun|mpiexec|nvcc}']
  errors: ['*-not-found', cmake-no-compiler, cmake-no-cuda, module-command-missing, python-module-missing, loader-library-missing, loader-cuda-library, loader-compiler-library, loader-mpi-library]
  sample: "$ sudo make\n/bin/sh: 1: nvcc: not found"
  cause: The text shows sudo, which usually replaces PATH and drops LD_LIBRARY_PATH, and so undoes any module or environment.
  fix: Try it without sudo; a build needs none.

- shown: ['{~[\s(=]}/Users/', '{.dylib|/opt/homebrew/|-darwin.so|apple-darwin}']
  errors: [loader-library-missing, loader-compiler-library, loader-mpi-library, loader-symbol, link-two-versions]
  sample: 'dyld: Library not loaded: @rpath/libsolver.dylib'
  fix: On macOS, read otool -L for ldd, and DYLD_LIBRARY_PATH for LD_LIBRARY_PATH.

- shown: ['{~[\s(=]}/Users/']
  unless: ['Bad CPU type']
  errors: [exec-format]
  sample: 'sh: /Users/user/bin/solver: cannot execute binary file'
  cause: The paths are those of a Mac, so this is most likely a program for Linux.
  fix: Take the download for macOS, build it from source, or run it in a Linux container.

- shown: &container ['{singularity|apptainer} {exec|run|shell} ', '{Singularity>|Apptainer>|docker run |podman run |--container-image}']
  errors: [shell-no-file, file-missing, fortran-file-missing, mpi-host-file-missing]
  sample: "$ apptainer exec app.sif ./run.sh\nrun.sh: line 3: cd: /scratch/run: No such file or directory"
  cause: The text shows a container, which sees only the folders that are bound into it.
  fix: If the path exists outside, bind its folder, with Apptainer's --bind or Docker's -v.

- shown: *container
  errors: [shell-command-not-found, nvcc-not-found, sdk-not-found, oneapi-not-found, mpi-not-found, python-not-found, python-module-missing, loader-library-missing, loader-compiler-library, loader-mpi-library]
  sample: "Apptainer> cmake ..\nbash: cmake: command not found"
  cause: The text shows a container, in which the host's programs, libraries and modules are not at hand.
  fix: If it failed in there, install what is missing in the image, or take an image that has it.

- shown: ['{conda-linux-gnu|conda_cos6-linux-gnu|conda_cos7-linux-gnu}{-cc|-c++|-gcc|-g++|-gfortran|-ld|/bin/ld}']
  errors: [header-missing, link-library-missing, link-blas-missing, link-cuda-library-missing, link-mpi-library-missing, link-indirect, mpi-header-missing, hdf5-header-missing]
  sample: "x86_64-conda-linux-gnu-cc -c io.c\nio.c:1:10: fatal error: solver.h: No such file or directory"
  cause: The compiler is Conda's, which does not search the system's folders.
  fix: Install the library in that Conda environment, or leave it and use the system's compiler.

- shown: ['{<ipython-input-|/ipykernel_|Cell In[|Cell In [}']
  errors: [python-module-missing, shell-command-not-found, loader-library-missing, loader-cuda-library, loader-compiler-library, loader-mpi-library]
  sample: "Cell In[1], line 1\nModuleNotFoundError: No module named 'numba'"
  cause: This ran in a notebook or IPython. A notebook's kernel has its own Python, and lacks what you have loaded in a terminal since its server started.
  fix: Check sys.executable in a cell, and choose your environment's kernel, or load the modules before Jupyter starts.

- shown: ['{/usr/lib/wsl/|microsoft-standard|/mnt/c/Users/}']
  errors: [cuda-no-driver, cuda-no-device, cuda-driver-too-old]
  sample: "/mnt/c/Users/user/app\nCUDA driver version is insufficient for CUDA runtime version"
  cause: The paths are those of WSL, where the GPU's driver comes from Windows.
  fix: Install or update the driver in Windows and none in Linux, and use WSL 2.

- shown: ['kind: {try_compile|try_run}-v']
  unless: ['CMake Error']
  errors: ['*']
  severity: warning
  sample: "kind: \"try_compile-v1\"\nCheckIncludeFile.c:1:10: fatal error: solver.h: No such file or directory"
  cause: This is from the last check that failed in CMake's log. Many checks fail in a sound build, and the log does not say whether CMake stopped.
  fix: Ignore this if CMake finished, or stopped for something else.

- shown: ['Policy CMP{0074|0144} is not set']
  errors: [cmake-package-config, cmake-package-missing]
  sample: "Policy CMP0074 is not set: find_package uses <PackageName>_ROOT variables.\nCMake Error at CMakeLists.txt:4 (find_package):\n  Could not find a package configuration file provided by \"Solver\" with any of"
  cause: CMake also warns that it ignores a ROOT variable in this project.
  fix: If that is this package's, move its folder to CMAKE_PREFIX_PATH.

- shown: ['Manually-specified variables were not used by the project']
  errors: [cmake-architectures-unset, cmake-package-config, cmake-package-missing, cmake-no-cuda]
  sample: "CUDA_ARCHITECTURES is empty for target \"a\".\nManually-specified variables were not used by the project:"
  cause: CMake also lists variables of yours that it did not use.
  fix: Check their spelling first.

- shown: ['which: no {~\S+} in (']
  errors: [mpi-launcher-option, mpi-launcher-arguments, mpi-launcher-empty]
  sample: "which: no solver in (/usr/bin)\nmpiexec: Error: unknown option \"--input\""
  cause: But which found no such program, so the launcher may have got only the program's own options.
  fix: Put the program on PATH first.

- shown: ['Killed timeout {~[^\n]*}{KILL|-s 9|-k }']
  errors: [killed]
  sample: 'sh: line 1: 1300 Killed  timeout -s KILL 300s ./solver'
  cause: The command ran under timeout, which sends that signal when its time is up.
  fix: Give timeout more time.

- shown: ['write_line error; fd=-1']
  unless: ['{HYDU_|HYD_|hydra}']
  errors: [mpi-rank-died, mpi-init-failed]
  sample: "[unset]: write_line error; fd=-1 buf=:cmd=abort exitcode=1\nPrimary job  terminated normally, but 1 process returned\na non-zero exit code."
  cause: The program is built with MPICH or Intel MPI, and ran without that launcher, so each process was a lone rank 0.
  fix: Start it with the mpiexec of the MPI that built it.

- shown: ['{~[$#%] }LD_LIBRARY_PATH={~\S+}$']
  unless: ['export LD_LIBRARY_PATH']
  errors: [loader-library-missing, loader-cuda-library, loader-compiler-library, loader-mpi-library]
  sample: "$ LD_LIBRARY_PATH=$PWD/lib\n$ ./app\n./app: error while loading shared libraries: libgrid.so: cannot open shared object file: No such file or directory"
  cause: The text sets LD_LIBRARY_PATH without export, so programs see it only if it was exported before.
  fix: Run export LD_LIBRARY_PATH.

- shown: ['{ -I$| -L$}{~\x7b?[a-z]\w*_\w+\x7d?}/']
  errors: [header-missing, link-library-missing, hdf5-header-missing, mpi-header-missing]
  sample: "$ gcc -I$GRID_ROOT/include a.c\na.c:1:10: fatal error: grid.h: No such file or directory"
  cause: The command takes a folder from a variable, which is empty unless a module or your own script sets that very name.
  fix: Print the variable with echo.

- shown: ['{gcc|g++|gfortran|mpicc|nvcc} {~(?:\S+ )*?}-c {~(?:\S+ )*?-o [\w-]+(?:\n| &&|;)}']
  errors: [shell-not-executable, exec-format]
  sample: "$ gcc -c a.c -o app\n$ ./app\nbash: ./app: Permission denied"
  cause: The text compiles with -c, which writes an object file and no program.
  fix: Leave out -c.

- shown: ['symbol lookup error:']
  errors: [link-netcdf, link-hdf5, link-mpi, link-blas, link-fftw, link-boost, link-common-library, link-cuda-runtime]
  sample: './app: symbol lookup error: ./app: undefined symbol: netcdf_mp_nf90_open_'
  cause: Here the program was linked, and fails as it runs. So the loader most likely found another build of that library, such as Conda's or another compiler's.
  fix: First see with ldd which copy is loaded, and take its folder off LD_LIBRARY_PATH or load the modules of the build.

- shown: ['{orted|prted|hydra_pmi_proxy}: error while loading']
  errors: [loader-library-missing, loader-cuda-library, loader-compiler-library, loader-mpi-library]
  sample: 'orted: error while loading shared libraries: libcudart.so.12: cannot open shared object file: No such file or directory'
  cause: It is the launcher's helper that fails, on another node, where it starts without your job script's environment.
  fix: Set LD_LIBRARY_PATH in ~/.bashrc, before any line that ends it for shells without a terminal, or start the job with srun.

- shown: ['{GoogleTestAddTests|Error running test executable}']
  errors: [cuda-no-driver, cuda-no-device, cuda-driver-too-old]
  sample: "tests: error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory\nCMake Error at GoogleTestAddTests.cmake:112 (message):"
  cause: The build itself starts the program, to list its tests.
  fix: Configure with -DCMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE=PRE_TEST, or build on a GPU node.

- shown: ['{yaksuri_cuda_init|MPL_gpu_init}']
  errors: [cuda-no-device, cuda-no-driver, cuda-driver-too-old]
  sample: 'CUDA Error (yaksuri_cuda_init_hook:hooks.c,114): no CUDA-capable device is detected'
  cause: It is an MPICH built for CUDA that looks for one as it starts.
  fix: If the program needs no GPU, set MPIR_CVAR_ENABLE_GPU=0, or use an MPICH built without CUDA.

- shown: ['{mpiicc|mpiicpc|mpiifort}']
  errors: [intel-classic-gone]
  sample: 'mpiifort: line 581: ifort: command not found'
  fix: To keep the old MPI wrappers, set I_MPI_CC=icx, I_MPI_CXX=icpx and I_MPI_F90=ifx.

- shown: ['{/icc|/icpc|/ifort}: ']
  errors: [intel-classic-gone]
  sample: '/bin/sh: /opt/intel/bin/ifort: command not found'
  fix: A makefile or setting has the full path of a release that is not installed, so mend that.

- shown: ['Inactive Modules:']
  unless: ['Inactive Modules:**Activating Modules:']
  errors: ['*-not-found', loader-library-missing, loader-mpi-library, header-missing]
  sample: "Inactive Modules:\n  1) gromacs\n$ gmx mdrun\nbash: gmx: command not found"
  cause: Lmod has made modules inactive, since they have no build for the compiler or MPI that is loaded now.
  fix: If it comes from an inactive module, go back to the earlier compiler and MPI.

- shown: ['OPAL_PREFIX=']
  errors: [mpi-launcher-option]
  sample: "$ export OPAL_PREFIX=/apps/openmpi/3.1.6\n$ mpirun -n 2 ./solver\nmpirun: Error: unknown option \"-n\""
  cause: The text sets OPAL_PREFIX. If that names another installation, mpirun finds none of its parts, and refuses even its own options.
  fix: Unset OPAL_PREFIX.

- shown: ['OMPI_MCA_rmaps_base_oversubscribe']
  errors: [mpi-slots]
  sample: "$ export OMPI_MCA_rmaps_base_oversubscribe=1\nThere are not enough slots available in the system"
  cause: Open MPI 5 no longer reads OMPI_MCA_rmaps_base_oversubscribe.
  fix: Set PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe in its place.

- shown: ['{mpiicc|mpiicpc|mpiicx|mpiicpx|mpiifx|mpiifort}: ']
  errors: [mpi-not-found]
  sample: 'bash: mpiifort: command not found'
  fix: If another MPI is loaded, its wrappers are mpicc, mpicxx and mpifort.

- shown: [' -pedantic']
  errors: [fortran-argument-mismatch]
  sample: "gfortran -pedantic -c old.f\nError: Type mismatch between actual argument at (1) and actual argument at (2)"
  cause: The text shows -pedantic, which keeps this an error whatever else is given.
  fix: Remove -pedantic.

- shown: ['Performing configure step for']
  errors: [cmake-too-new]
  sample: "Performing configure step for 'metis'\n  Compatibility with CMake < 3.5 has been removed from CMake."
  cause: This is an external project, which gets none of your -D settings.
  fix: Export CMAKE_POLICY_VERSION_MINIMUM=3.5 in the environment, where it reaches every project.

- shown: ['{conda-linux-gnu|conda_cos6-linux-gnu|conda_cos7-linux-gnu}{-ld|/bin/ld}: /usr/lib']
  errors: [loader-two-sources]
  sample: "x86_64-conda-linux-gnu-ld: /usr/lib/libhdf5.so: undefined reference to `curl_global_init@CURL_OPENSSL_4'"
  cause: The linker is Conda's, and the library is the system's.
  fix: Leave the Conda environment and use the system's compiler, or install the library in that environment.

- shown: ['{_ilp64|-qmkl-ilp64}']
  unless: ['{-fdefault-integer-8| -i8|-DMKL_ILP64|-integer-size 64}']
  errors: [segmentation-fault]
  sample: "$ gfortran solve.f90 -lmkl_gf_ilp64 -lmkl_sequential -lmkl_core\n$ ./a.out\nSegmentation fault"
  cause: The text links MKL's interface for 64-bit integers, and shows no flag that makes the code's integers that wide.
  fix: Link the lp64 library in place of the ilp64 one.
