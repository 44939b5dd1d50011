version: 1
family: MPI and UCX
guides: [build-problems]
errors:
  - id: mpi-header-missing
    title: The compiler finds no MPI header or Fortran module
    match:
      - '{mpi.h|mpif.h}{@header-missing}'
      - '{cannot open source file|open module file|open included file|open include file|find include file} {mpi.h|mpif.h|mpi.mod|mpi_f08.mod}'
      - open included file mpif-
      - 'find include file: {mpi.h|mpif.h}'
      - 'open include file: {mpi.h|mpif.h}'
      - 'Error in opening the compiled module file*[{MPI|MPI_F08}]'
      - '{MPI|MPI_F08} is specified as the module name on a USE statement'
    sample: 'main.c:1:10: fatal error: mpi.h: No such file or directory'
    cause: The file is compiled by a plain compiler, or no MPI with its development files is loaded. If the wrapper is in use and a .mod file is missing, this MPI has no such Fortran module for your compiler.
    fix: 'Load or install an MPI that was built with your compiler, and compile with its wrapper: mpicc, mpicxx or mpifort. Or add the -I that the wrapper for your language prints with -show. With nvcc, add -ccbin mpicxx.'
    load: [mpi]
    explains: [fortran-module-missing, header-missing]
  - id: mpi-wrapper-compiler
    title: The MPI wrapper cannot find its compiler
    match:
      - 'wrapper compiler was unable to find the specified compiler'
      - '{/mpicc|/mpicxx|/mpic++|/mpif90|/mpif77|/mpifort|/mpigcc|/mpigxx|/mpifc}: {~(?:line )?\d+: (?:eval: )?\S+}: {command not found|not found}'
      - 'Note that this compiler was either specified at configure time'
    sample: |-
      The Open MPI wrapper compiler was unable to find the specified compiler
      nvc in your PATH.
    cause: A wrapper calls the compiler that its MPI was built with, and that one is not loaded. In Intel MPI, mpicc, mpicxx and mpif90 call GCC; the wrappers for Intel's compilers are mpiicx, mpiicpx and mpiifx.
    fix: Load the compiler's module, take the wrapper for the compiler that you have, or name another in OMPI_CC, OMPI_CXX or OMPI_FC (MPICH_CC and so on for MPICH). Conda's MPI expects Conda's compilers, so install its package compilers, or leave that environment.
  - id: wrapper-compiler-gone
    title: A library's wrapper calls a compiler that is not there
    match: ['{~\b}{h5cc|h5pcc|h5fc|h5pfc|h5c++|h5pc++|nc-config|nf-config}: {~(?:line )?\d+: (?:eval: )?}{name~\S+}: {command not found|not found|No such file or directory}']
    sample: '/opt/hdf5/bin/h5pcc: line 320: /build/env/bin/mpicc: No such file or directory'
    detail: There is no {name}.
    cause: The wrapper is a script that holds the name or path of the compiler that built the library. That is not loaded, or existed only on the machine that made the package.
    fix: Load that compiler or MPI, or name yours in HDF5_CC and HDF5_CLINKER (HDF5_FC and HDF5_FLINKER for Fortran). Otherwise update the package, or leave the wrapper out and pass -I, -L and -l yourself.
    explains: [mpi-not-found, compiler-not-installed, shell-command-not-found, shell-no-file, file-missing]
  - id: hdf5-moved
    title: HDF5's wrapper points to where it was first installed
    match: ['/libhdf5.settings: No such file']
    sample: 'cat: /opt/hdf5-old/lib/libhdf5.settings: No such file or directory'
    cause: h5cc and its kin hold the prefix as text, and the installation was moved or renamed since.
    fix: Move it back, install it anew, or mend the prefix in the wrappers; h5redeploy, where the installation has it, does that.
    explains: [file-missing]
  - id: mpi-removed-names
    title: The code uses parts of MPI that were removed
    match:
      - was removed in MPI-3.0
      - '{MPI_Type_struct|MPI_Address|MPI_Type_extent|MPI_Type_hvector|MPI_Type_hindexed|MPI_Type_lb|MPI_Type_ub|MPI_Errhandler_set|MPI_Errhandler_get|MPI_Errhandler_create|MPI_Attr_get|MPI_Attr_put|MPI_Attr_delete|MPI_Keyval_create|MPI_Keyval_free|MPI_UB|MPI_LB}{ was not declared| undeclared}'
      - '{undeclared identifier|undefined reference to|undefined symbol:|implicit declaration of function|undeclared function} {MPI_Type_struct|MPI_Address|MPI_Type_extent|MPI_Type_hvector|MPI_Type_hindexed|MPI_Type_lb|MPI_Type_ub|MPI_Errhandler_set|MPI_Errhandler_get|MPI_Errhandler_create|MPI_Attr_get|MPI_Attr_put|MPI_Attr_delete|MPI_Keyval_create|MPI_Keyval_free|MPI_UB|MPI_LB}{~_?\b}'
      - 'error: MPI {has not been declared|does not name a type}'
      - 'undeclared identifier MPI$'
      - 'error: name followed by :: must be a class or namespace name{~\n[^\n]*\b}MPI::'
    without:
      - '{@undefined} {MPI_Init|MPI_Finalize|MPI_Abort|MPI_Comm_rank|MPI_Comm_size|MPI_Allreduce|MPI_Barrier|MPI_Bcast|MPI_Send|MPI_Recv|ompi_mpi_comm_world}'
    sample: 'error: call to ''MPI_Address'' declared with attribute error: MPI_Address was removed in MPI-3.0.  Use MPI_Get_address instead.'
    cause: Open MPI 4 and later leave out the functions that MPI 3.0 dropped, and usually the C++ names that begin with MPI::. Early releases of 4.0 also lack MPI_Attr_get and its kin.
    fix: Use the successors, such as MPI_Get_address, MPI_Type_create_struct and MPI_Comm_get_attr, and the C interface from C++, or a newer release of the code. Open MPI 4 keeps the old functions if it is configured with --enable-mpi1-compatibility.
    explains: [link-mpi, c-strict-errors, loader-other-mpi, loader-symbol]
  - id: mpi-not-included
    title: The code uses MPI's names without its header or module
    rank: general
    match:
      - '{unknown type name|undeclared identifier} {MPI_Comm|MPI_Info|MPI_Datatype|MPI_Request|MPI_COMM_WORLD}{~\b}'
      - '{MPI_Comm|MPI_Info|MPI_Datatype|MPI_Request|MPI_COMM_WORLD}{@undeclared}'
      - 'Symbol mpi_comm_world at (1) has no IMPLICIT type'
    sample: 'io.h:22:1: error: unknown type name ''MPI_Comm'''
    cause: The file does not include mpi.h or use the module mpi. Often a macro or build option switches MPI on for only a part of the code, or the code counts on the header of a parallel library and got a serial one.
    fix: Include mpi.h, or use mpi in Fortran. Switch MPI on or off for the whole build and its libraries, and build from clean.
    explains: [name-undeclared]
  - id: mpi-handle-type
    title: The code takes an MPI handle for an integer
    match:
      - 'error: {invalid conversion from|cannot convert} {int|long int} to {MPI_Comm|MPI_Datatype|MPI_Request|MPI_Op|ompi_communicator_t}'
      - 'error: {invalid conversion from|cannot convert} {MPI_Comm|MPI_Datatype|MPI_Request|MPI_Op} {~(?:\S+ \S+ )?}to int'
      - 'error: passing argument**expected {MPI_Comm|MPI_Datatype|MPI_Op} {~[^\n]*}but argument is of type int'
    sample: 'app.cpp:4:18: error: invalid conversion from ''int'' to ''MPI_Comm'' {aka ''ompi_communicator_t*''} [-fpermissive]'
    cause: Handles are integers in MPICH and its relatives, but pointers in Open MPI, so this code builds only with the former. Or two arguments are swapped.
    fix: Declare handles with MPI's own types, write MPI_COMM_NULL in place of 0, and convert Fortran's with MPI_Comm_f2c.
    explains: [cxx-stricter, c-strict-errors, warnings-as-errors]
  - id: mpi-two-libraries
    title: The program holds two MPI libraries
    match: ['MPI_ERR_{ARG|COMM|TYPE|OP|INFO}{~[:\n)]}']
    with: ['libmpi{~\S*} needed by {~\S+} may conflict with libmpi']
    sample: |-
      ld: warning: libmpi.so.12, needed by libhdf5.so, may conflict with libmpi.so.40
      *** MPI_ERR_ARG: invalid argument of some other kind
    cause: 'The linker has warned of it: one of its libraries was built with another MPI, whose handles mean nothing to this one.'
    fix: Use builds of all libraries for one MPI, outside any Conda environment that has its own, and configure in an empty folder. Check with ldd that only one libmpi is left.
    explains: [mpi-bad-argument, link-two-versions, mpi-bad-type, mpi-null-communicator, mpi-bad-operation]
  - id: mpi-other-header
    title: The program was compiled with MPICH's header and runs with Open MPI
    match: ['Failing at address: {~0x44000[0-9a-f][0-9a-f][0-9a-f]\b}']
    sample: '[node1:11170] Failing at address: 0x440000e8'
    cause: MPI_COMM_WORLD is the number 0x44000000 in MPICH and Intel MPI, and Open MPI has taken it for a pointer. The program or one of its libraries was built with another MPI.
    fix: Build the program and its libraries with the wrappers of the MPI that runs it, with no -I that leads to another mpi.h.
    explains: [segmentation-fault]
  - id: configure-no-mpi
    title: The build finds no MPI that works
    rank: general
    match:
      - 'Cannot {compile|link} MPI programs'
      - 'configure: error: {~[^\n]*?}{could not use|could not find|cannot find|cant find|unable to find|cannot compile|cannot link|could not compile|failed to find|no working} {~(?:an? |any |the |working |suitable |simple )*}MPI{~\b}'
      - 'configure: error: MPI {~(?:\w+ )?(?:\w+ )?}not found'
      - 'Did not find working MPI'
      - '{mpi_init() could not be located|Unable to find MPI in default locations}'
    sample: 'configure: error: MPI compiler requested, but could not use MPI.'
    cause: No MPI is loaded, the compiler is not its wrapper, or the wrapper's own compiler is missing.
    fix: Load an MPI, check that mpicc builds a small program, and configure with CC=mpicc, CXX=mpicxx and FC=mpifort. For mpi4py, set MPICC.
    load: [mpi]
    explains: [configure-failed, configure-library]
  - id: mpi-no-fortran
    title: This MPI was built without Fortran or C++
    match:
      - 'this installation of Open MPI was not compiled with {Fortran|C++}'
      - 'No underlying compiler was specified in the wrapper compiler data file'
    sample: |-
      Unfortunately, this installation of Open MPI was not compiled with
      Fortran 90 support.  As such, the mpif90 compiler is non-functional.
    cause: Its configure found no compiler for the language, and left an empty wrapper.
    fix: Load another MPI, or build it again with FC and CXX set.
    load: [mpi]
  - id: mpi-seek
    title: mpi.h clashes with stdio.h in C++
    match: ['is #defined but must not be for the C++ binding of MPI']
    sample: 'mpicxx.h:45:2: error: #error "SEEK_SET is #defined but must not be for the C++ binding of MPI. Include mpi.h before stdio.h"'
    cause: MPI's old C++ interface uses names that the C library defines as macros.
    fix: Include mpi.h first or, if the code uses only MPI's C interface, compile with -DMPICH_SKIP_MPICXX.
  - id: mpi-too-old
    title: The code needs a newer MPI standard
    match:
      - 'Symbol {mpi_no_op|mpi_comm_type_shared|mpi_win_flavor_shared} at (1) has no IMPLICIT type'
      - '{MPI_NO_OP|MPI_COMM_TYPE_SHARED|MPI_Iallreduce|MPI_Ibarrier|MPI_Ibcast|MPI_Comm_split_type|MPI_Win_allocate_shared|MPI_Count|MPI_Session}{ was not declared| undeclared| does not name a type}'
    sample: 'app.c:12:3: error: ''MPI_COMM_TYPE_SHARED'' undeclared (first use in this function)'
    cause: The name is from MPI 3 or 4, and the mpi.h in use is older or a stub. Or the file does not include it at all.
    fix: Check that the file includes mpi.h, and with mpicc -show which one. Load a newer MPI.
    load: [mpi]
  - id: mpich-argument-mismatch
    title: MPICH's configure needs a flag for gfortran 10 or later
    match: ['{will not compile files that call the same routine with arguments of different types|does not accept programs that call the same routine with arguments of different types}']
    sample: 'configure: error: The Fortran compiler gfortran will not compile files that call the same routine with arguments of different types.'
    cause: MPI's old Fortran interface passes buffers of any type to one routine, which gfortran now refuses.
    fix: Configure with FFLAGS=-fallow-argument-mismatch and FCFLAGS=-fallow-argument-mismatch, or build a newer MPICH.
    explains: [configure-failed]
  - id: mpich-no-device
    title: MPICH's configure wants a network layer to be chosen
    match: ['no ch4 netmod selected']
    sample: 'configure: error: no ch4 netmod selected'
    cause: It found neither libfabric nor UCX, and MPICH 3.4 does not choose by itself.
    fix: Add --with-device=ch4:ofi or --with-device=ch4:ucx. Both come with the source.
    explains: [configure-failed]
  - id: mpi-configure-part
    title: The MPI's configure cannot find a library that an option asks for
    match:
      - 'configure: error: {part=UCX|PMI|Slurm|OFI|libfabric|Verbs|OpenFabrics|CUDA|TM|LSF|HCOLL|PSM|XPMEM|Lustre|UCC} support requested {~(?:\(via \S+\) )?}but not found'
      - 'configure: error: Could not find viable {part=pmix|libevent|hwloc} build'
    sample: 'configure: error: UCX support requested but not found.  Aborting'
    detail: It finds no usable {part}.
    cause: A --with option names it, but its headers or library are not in that folder, or are too old.
    fix: Give the folder that holds its include and lib, install its development package, or leave the option out. config.log has the failed test.
    explains: [configure-library, configure-failed]
  - id: mpi-ext-missing
    title: The code needs a header that only Open MPI has
    match: ['mpi-ext.h{@header-missing}']
    sample: 'main.c:2:10: fatal error: mpi-ext.h: No such file or directory'
    cause: mpi-ext.h declares Open MPI's extensions, such as its query for CUDA support. MPICH, Intel MPI and Cray MPICH have no such file.
    fix: 'Include it only under #ifdef OPEN_MPI, or compile with the wrapper of Open MPI.'
    explains: [header-missing]
  - id: mpi-needs-fortran
    title: Spack has no Fortran compiler to build the MPI with
    match: ['requires both C and Fortran compilers!']
    sample: '==> Error: InstallError: OpenMPI requires both C and Fortran compilers!'
    cause: Its entry for this compiler names none, because gfortran was not installed when the compiler was found.
    fix: Install or load gfortran. Then remove the compiler from Spack and run spack compiler find, or fill in f77 and fc in compilers.yaml.
  - id: mpi-not-built-in
    title: The program was built without MPI
    rank: general
    match:
      - 'error{~\b[^\n]*?}{not compiled with|not built with|compiled without|built without} MPI support'
      - '{doesnt have MPI built in|dummy library cannot be used in parallel mode}'
    without: ['{HDF5|h5py|netCDF}{~[^\n]*}{with|without} MPI support']
    sample: 'Error: this program was compiled without MPI support'
    cause: MPI was switched off or not found when it was built, as in many ready-made packages, or its serial variant comes first on a path.
    fix: Use its MPI variant, or load an MPI and build it again from clean with MPI switched on. Otherwise run it without the option that needs MPI.
    load: [mpi]
