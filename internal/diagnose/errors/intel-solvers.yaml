version: 1
family: Intel oneAPI
guides: [job-problems]
errors:
  - id: mkl-size-overflow
    title: The matrix is too large for MKL's 32-bit integers
    match:
      - 'MKL_SCALAPACK_ALLOCATE in {~[^\n]*}size = {~-\d|1844674\d\d\d\d\d\d\d\d+}'
      - 'Error in PARDISO (32-bit overflow problem'
      - 'Error in PARDISO memory allocation: {~[^\n]*(?:allocate:|allocation of) -\d}'
    sample: 'MKL_SCALAPACK_ALLOCATE in mr2d_malloc.c is unsucceseful, size = 18446744061294680096'
    cause: A size has overflowed, and shows as a negative or absurd number. More memory does not help.
    fix: Build with 8-byte integers and link MKL's ILP64 libraries, or make the problem smaller. With ScaLAPACK, more ranks make each one's part smaller, and a newer MKL may help.
    explains: [mkl-workspace, mkl-pardiso-memory, host-out-of-memory]
  - id: scalapack-argument
    title: A ScaLAPACK routine got a wrong argument
    match:
      - 'On entry to {routine~descinit|p[sdcz][a-z0-9]+}{~ ?}parameter number {~-?\d+} had an illegal value'
      - 'Illegal DESC{~[a-z]\[\w+_\]} ='
      - '{xxGEMR2D:something wrong in the parameters|MR2D:incoherent p,q parameters|MR2D:Bad first processor coordinates|MR2D:bad lda arg}'
    sample: '{    0,    1}:  On entry to DESCINIT parameter number    9 had an illegal value'
    cause: A size, block size, descriptor or work array does not fit the process grid, often because there are too many ranks for a small matrix. Or the matrix holds NaN, or the libraries are for another MPI or integer size (LP64 and ILP64).
    fix: Try fewer ranks, and check that argument and the input. Link the ScaLAPACK and BLACS that are made for your MPI and integer size.
    explains: [mkl-parameter]
  - id: blacs-grid
    title: The BLACS process grid does not fit the ranks
    match:
      - 'Illegal grid ({~-?\d+ x -?\d+}), #procs='
      - '{Cannot define a BLACS system handle based on MPI_COMM_NULL|No system context corresponding to BLACS system context handle}'
    sample: "BLACS ERROR 'Illegal grid (2 x 2), #procs=1'"
    cause: Its rows times its columns exceed the number of ranks, or its communicator is not valid. Each rank sees only itself if the launcher or the BLACS library is another MPI's.
    fix: Start as many ranks as the grid has places, with the launcher and the BLACS library of the program's own MPI.
  - id: mkl-pardiso-memory
    title: PARDISO has run out of memory
    match:
      - 'Error in PARDISO {~\( ?}insufficient_memory'
      - 'Error in PARDISO memory allocation'
      - '{PARDISO: internal error, insufficient memory|not enough mem. for OOC|PARDISO: minimal memory required by OOC mode}'
    sample: '*** Error in PARDISO  (     insufficient_memory) error_num= 1'
    cause: The factors of the matrix need more than the node or job has.
    fix: Ask for more memory, or use its out-of-core mode or an iterative solver. Out of core, raise MKL_PARDISO_OOC_MAX_CORE_SIZE.
  - id: mkl-pardiso-input
    title: PARDISO refuses the matrix or its parameters
    match:
      - 'Error in PARDISO ({~ ?}{incorrect input matrix|sequence_ido,parameters}'
      - '{~\*} Input check: {ido_new|max_fac_store|matrix_number|matrix_type|neqns|ia(|ia[|i=|j=|empty input arrays|iparam}'
    sample: '*** Error in PARDISO  (incorrect input matrix  ) error_num= 21'
    cause: The sparse arrays are not sorted, count from the wrong base, or for a symmetric matrix hold more than its upper triangle and whole diagonal. Or the phases are out of order, or the program and MKL use different integer sizes.
    fix: Check the arrays and the matrix type, and link the ILP64 library only with code built for 8-byte integers.
  - id: mkl-pardiso-pivot
    title: PARDISO cannot factorise the matrix
    match: ['Error in PARDISO: {zero pivot|zero or negative pivot}']
    sample: '*** Error in PARDISO: zero or negative pivot, A is not SPD-matrix'
    cause: It is singular, or is not positive definite although its type says so.
    fix: Check the model and its boundary conditions, or choose an indefinite matrix type.
  - id: mkl-pardiso-files
    title: PARDISO cannot use its out-of-core files
    match:
      - '{open OOC tmp files)|read/write OOC data file)}'
      - '{PARDISO_OOC_OPEN_|PARDISO_OOC_WRITE_|PARDISO_OOC_READ_|PARDISO_OOC_NUMBER_OF_}{~\w+} occurred'
    sample: '*** Error in PARDISO  (read/write OOC data file) error_num= -11'
    cause: Their folder is missing, full or not writable.
    fix: Run in a scratch folder that has room for the factors, and check the path that the job sets for these files.
