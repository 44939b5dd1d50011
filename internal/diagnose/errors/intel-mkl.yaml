version: 1
family: Intel oneAPI
guides: [build-problems]
errors:
  - id: mkl-load
    title: MKL cannot load one of its own libraries
    match:
      - '{MKL|oneMKL} FATAL ERROR: {Cannot load|Error on loading}'
      - 'MKL function load error'
      - 'MKL ERROR: {~\S*}libmkl_{~\S+} cannot open shared object'
      - 'FATAL ERROR: Cannot load {libmkl_|mkl_}'
      - 'procedure entry point mkl_'
      - 'WARNING: Library {~\S+} ({~\w+} type {~\d+}) is not suitable for this processor'
    sample: 'INTEL MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.'
    cause: MKL loads a library for the CPU at run time. It is missing, two MKL versions are mixed, or the layers were linked in a way that hides their symbols.
    fix: Keep one MKL on LD_LIBRARY_PATH (PATH on Windows), and link your own code with -qmkl or -lmkl_rt. In a Conda environment, install mkl again and load no MKL module. A packaged program must bring these libraries along.
    explains: [loader-symbol, mkl-layers, loader-compiler-library]
  - id: mkl-load-threading
    title: MKL cannot load its threading library
    match: ['FATAL ERROR: Cannot load {library~\S*mkl_(?:intel|gnu|tbb|pgi)_thread[\w.]*\w}']
    sample: 'Intel MKL FATAL ERROR: Cannot load libmkl_intel_thread.so.'
    detail: It needs {library}.
    cause: That file, or the OpenMP or TBB runtime that it needs, is not on the library path. Or another program's copy of MKL or of libiomp5 (libiomp5md.dll on Windows) is found first and does not fit.
    fix: Activate the environment or load MKL's module, and put its folder first on LD_LIBRARY_PATH (PATH on Windows). Remove stray copies of those libraries, on Windows also from System32, or install mkl and intel-openmp again. A packaged program must bring both along. MKL_THREADING_LAYER=SEQUENTIAL does without them.
    explains: [mkl-load, loader-symbol, mkl-layers, loader-compiler-library, loader-library-missing]
  - id: mkl-bundled
    title: A Python package's own copy of MKL is incomplete
    match: ['MKL ERROR: {~\S*/}{package~[\w.-]+}.libs/libmkl_{~\S+} cannot open shared object']
    sample: 'INTEL MKL ERROR: /opt/env/lib/python3.11/site-packages/solver.libs/libmkl_def.so.1: cannot open shared object file: No such file or directory.'
    detail: It belongs to {package}.
    cause: MKL loads a library for the CPU at run time, and the wheel does not bring the one for this processor. libmkl_def is the general one, which AMD's processors may need.
    fix: Install another release of the package, or build it from source with the site's MKL. Otherwise copy the missing file into that folder from the very same release of MKL.
    explains: [mkl-load, mkl-load-threading, loader-library-missing, loader-compiler-library, file-missing]
    guides: [job-problems]
  - id: blas-integer-size
    title: The code and the BLAS or LAPACK headers use different integer sizes
    match:
      - 'error: {cannot convert|invalid conversion from} {~(?:const )?int ?\* to (?:const )?long[^\n]*}{ LAPACKE_| cblas_}'
      - 'error: {cannot convert|invalid conversion from} {~(?:const )?(?:long [a-z ]*|int64_t)\*(?: \S?aka [^\n]*?)? to (?:const )?int ?\*[^\n]*}{ LAPACKE_| cblas_}'
    sample: 'a.cpp:9:40: error: cannot convert ''int*'' to ''const long long int*'' for argument ''5'' to ''long long int LAPACKE_sgetri(int, long long int, float*, long long int, const long long int*)'''
    cause: One has 8-byte integers (ILP64) and the other 4-byte ones (LP64). MKL's headers take 8-byte ones with -DMKL_ILP64.
    fix: For code that passes int, remove -DMKL_ILP64 or the build's ILP64 option, and link the lp64 library. Otherwise declare the integers as MKL_INT or lapack_int.
    explains: [call-mismatch, cxx-stricter, compile-error]
  - id: mkl-parameter
    title: A BLAS or LAPACK routine got a wrong argument
    match:
      - '{MKL ERROR: Parameter|On entry to}{~[^\n]*}{was incorrect on entry to|had an illegal value}'
      - 'Parameter {~\d+} was incorrect on entry to'
      - 'ERROR: Incompatible optional parameters on entry to'
    without:
      - 'CUBLAS_STATUS_{INVALID_VALUE|NOT_SUPPORTED|EXECUTION_FAILED}'
    sample: 'Intel MKL ERROR: Parameter 4 was incorrect on entry to DLASCL.'
    cause: A size is wrong, the matrix holds NaN, or the program and the library use different integer sizes (LP64 and ILP64).
    fix: Check that argument and the input. Link the ILP64 library only with code built for 8-byte integers (-i8, -DMKL_ILP64), and the LP64 one otherwise.
    guides: [job-problems]
  - id: mkl-other-mpi
    title: MKL's BLACS library is for another MPI
    match:
      - 'MKLMPI_Comm_{size|rank}'
      - 'libmkl_blacs_openmpi_{~\S+} {@undefined} {ompi_|MPI_Op_c2f|MPI_Comm_f2c|MPI_Type_c2f}'
    sample: 'libmpi.so.40  MPI_Comm_size; libmkl_blacs_intelmpi_lp64.so  MKLMPI_Comm_size'
    cause: The link fails, or the program crashes in its first BLACS call, because MKL has one such library for Intel MPI and MPICH and another for Open MPI.
    fix: Link -lmkl_blacs_openmpi_lp64 with Open MPI, and -lmkl_blacs_intelmpi_lp64 with the others.
    explains: [fortran-segfault, segmentation-fault, link-mpi]
  - id: mkl-no-blacs
    title: MKL's BLACS library is not loaded
    match: ['{Cannot load symbol MKLMPI_|MKLMPI wrappers are NULL}', 'FATAL ERROR: Cannot load {libmkl_blacs|mkl_blacs}']
    sample: 'Intel MKL FATAL ERROR: Cannot load symbol MKLMPI_Get_wrappers.'
    cause: The cluster routines need the BLACS library for the MPI in use. It is not linked, the linker dropped it as unused, or Python loaded it with its symbols hidden.
    fix: Link -lmkl_blacs_openmpi_lp64 with Open MPI, or -lmkl_blacs_intelmpi_lp64 with the others, after -Wl,--no-as-needed.
    explains: [mkl-load]
  - id: mkl-layers
    title: MKL's libraries are not linked as a whole set
    match:
      - '{@undefined} {symbol=mkl_blas_|mkl_lapack_|mkl_serv_|mkl_spblas_|mkl_pds_|mkl_dft_|mkl_vml_}'
      - 'libmkl_{~\S+}: {undefined symbol:|undefined reference to} {symbol=mkl_|omp_|__kmpc_|GOMP_}'
    sample: 'libmkl_intel_lp64.so: undefined reference to `mkl_blas_dgemm'''
    detail: '{symbol} was not found.'
    cause: MKL needs an interface, a threading and a core library of one release, and the OpenMP runtime that the threading library was made for. One is missing or from another release.
    fix: Link with -lmkl_rt, or -qmkl with Intel's compilers, or name all three, as in -lmkl_intel_lp64 -lmkl_sequential -lmkl_core -lpthread -lm -ldl. Put static ones between -Wl,--start-group and -Wl,--end-group. If it fails as it starts, check with ldd that all come from one folder, and mend LD_LIBRARY_PATH.
    explains: [link-common-library, loader-symbol, link-openmp, link-blas, mkl-not-linked]
  - id: mkl-not-found
    title: MKL is not on the search path
    match:
      - 'mkl{~(?:_\w+)?\.(?:h|hpp|fi)}{@header-missing}'
      - '{cannot open source file|cannot open include file} mkl{~(?:_\w+)?\.}'
      - '{@library-missing} -lmkl'
      - 'package configuration file provided by MKL'
      - 'libmkl_{~\w+}.a: No such file'
      - 'CMake Error at {~\S+} (message): Could not find {the MKL|MKL|Intel MKL} {~[\w -]*}{library|libraries|headers}'
    sample: 'solver.c:1:10: fatal error: mkl.h: No such file or directory'
    cause: MKL is a package apart from the compiler, and is not loaded, or the build looks in another release's folders.
    fix: Load MKL and check MKLROOT and the build's own setting for it. Add -qmkl with Intel's compilers; with others, name its include and lib folders.
    explains: [header-missing, link-library-missing, source-file-missing, cmake-package-config, cmake-dependency-missing]
  - id: mkl-threading
    title: MKL's threading clashes with GCC's OpenMP
    match: ['MKL_THREADING_LAYER=INTEL is incompatible with']
    sample: 'Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'
    cause: The process has loaded libgomp, while MKL is set to use Intel's OpenMP runtime.
    fix: Set MKL_THREADING_LAYER=GNU, or import numpy before the other packages.
    guides: [job-problems]
  - id: mkl-too-new
    title: PyTorch was built for an older MKL
    match: ['undefined symbol: iJIT_NotifyEvent']
    sample: 'ImportError: libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
    cause: This build relies on a symbol that MKL's packages no longer have from release 2024.1 on.
    fix: Install MKL 2024.0 in that environment, or a newer PyTorch.
    explains: [loader-symbol]
    guides: [job-problems]
  - id: mkl-cpu-too-old
    title: This MKL does not support the CPU
    match:
      - 'MKL FATAL ERROR: This system does not meet the minimum requirements'
    sample: 'Intel MKL FATAL ERROR: This system does not meet the minimum requirements for use of the Intel(R) Math Kernel Library.'
    cause: The processor, or the virtual machine or emulator, lacks instructions that this release needs.
    fix: Run on a newer node, or use an older MKL or OpenBLAS.
    guides: [job-problems]
  - id: mkl-fortran-module
    title: MKL's Fortran module has not been compiled
    match:
      - 'Check INCLUDE paths. [{module~mkl_\w+|blas95|lapack95|f95_precision}'
      - 'open module file {module~mkl_\w+|blas95|lapack95|f95_precision}.mod'
    sample: 'a.f90(3): error #7002: Error in opening the compiled module file.  Check INCLUDE paths.   [MKL_DFTI]'
    cause: MKL has some of its modules only as source, and the others only for Intel Fortran, in a folder that is not on the include path.
    fix: Compile the source, such as mkl_dfti.f90 from the include folder under MKLROOT, before your own files, or add the folder of the .mod file with -I.
    explains: [fortran-module-missing]
  - id: mkl-workspace
    title: MKL, LAPACK or ScaLAPACK could not get memory for its work arrays
    match:
      - 'Insufficient workspace available in function'
      - 'MKL {~[^\n]*}ERROR: Not enough memory'
      - 'MKL_SCALAPACK_ALLOCATE in'
      - '{ScaLAPACK|BLACS} fatal error: cannot allocate memory'
      - 'xxmr2d:out of memory'
      - 'Not enough memory to {allocate work array|transpose matrix} in'
      - 'BLACS out of buffer space'
    sample: 'Intel MKL INTERNAL ERROR: Insufficient workspace available in function DSYEVD.'
    cause: The job has too little memory for the matrix, or a size has overflowed a 32-bit integer.
    fix: Ask for more memory or use fewer threads. For very large matrices, use the ILP64 interface, or with ScaLAPACK more ranks.
    explains: [host-out-of-memory]
    guides: [job-problems]
  - id: mkl-fft
    title: MKL cannot do an FFT with these settings
    match: ['MKL DFTI ERROR:']
    sample: 'Intel MKL DFTI ERROR: Inconsistent configuration parameters'
    cause: A length is 0 or too large, or the strides and layout do not agree. Two MKL versions in one process give the same message.
    fix: Check the shape of the data, and keep one MKL on LD_LIBRARY_PATH.
    guides: [job-problems]
  - id: mkl-cpu-deprecated
    title: MKL sees a CPU without AVX
    severity: warning
    match: ['enabled only processors has been deprecated']
    sample: 'Intel MKL WARNING: Support of Intel(R) Streaming SIMD Extensions 4.2 (Intel(R) SSE4.2) enabled only processors has been deprecated.'
    cause: The processor is old, or a virtual machine or emulator such as Rosetta hides AVX. This release still works.
    fix: Use packages for the machine's own architecture, or OpenBLAS.
    guides: [job-problems]
  - id: mkl-not-linked
    title: MKL is not linked
    match:
      - '{@unlinked} {symbol~dfti\w+|mkl_(?:malloc|free|[gs]et_\w+|sparse_\w+|[sdcz][io]matcopy_?|[sdcz]csr\w+)|pardiso(?:init|_64)?_?|vsl[a-z]\w+|v[sd]rng\w+}{~\s}'
      - '{@unlinked} {symbol=oneapi::mkl::}'
    sample: 'fft.o: undefined reference to `DftiComputeForward'''
    detail: '{symbol} is a routine of MKL.'
    cause: The link line lacks MKL, or names it before the objects that use it. PARDISO also exists as a library of its own.
    fix: Add -qmkl with Intel's compilers, or -lmkl_rt after the objects. Its SYCL interface needs icpx -fsycl -qmkl.
    explains: [link-common-library, link-fortran-external, link-cxx-function]
  - id: mkl-service
    title: Conda's NumPy cannot load its MKL packages
    severity: warning
    match: ['mkl-service package failed to import']
    sample: 'UserWarning: mkl-service package failed to import, therefore Intel(R) MKL initialization ensuring its correct out-of-the box operation under condition when Gnu OpenMP had already been loaded by Python process is not assured.'
    cause: mkl-service is missing, or cannot find the MKL that it was built for, as when Python is called without activating its environment.
    fix: Activate the environment, and install mkl-service and mkl in it from one channel.
    guides: [job-problems]
  - id: blas-headers-clash
    title: The declarations of two BLAS or LAPACK libraries clash
    match:
      - 'error: {multiple definition of|redefinition of|redeclaration of|conflicting declaration} {~(?:enum|enumerator|typedef enum)? ?}{CBLAS_|CblasRowMajor|CblasNoTrans}'
      - '{mkl_blas.h|mkl_lapack.h|mkl_cblas.h}{~[:(][\d:]+\)?:} error: {declaration is incompatible|conflicting declaration|conflicting types|more than one instance}'
    sample: 'mkl_cblas.h:44:6: error: multiple definition of ''enum CBLAS_TRANSPOSE'''
    cause: One file includes the headers of two libraries, such as MKL and GSL or OpenBLAS, or declares their routines itself too.
    fix: Build all parts for one BLAS, and include only its header.
    explains: [source-redefinition, call-mismatch, compile-error]
