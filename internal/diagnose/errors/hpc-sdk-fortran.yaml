version: 1
family: NVIDIA HPC SDK
guides: [nas-compilers, build-problems]
errors:
  - id: sdk-no-coarrays
    title: nvfortran has no coarrays
    match:
      - '-S-0034-Syntax error at or near {identifier codimension|identifier sync}'
      - '-S-0034-Syntax error at or near [**[*]'
      - '-S-0038-Symbol, {this_image|num_images}, has not'
    sample: 'NVFORTRAN-S-0034-Syntax error at or near identifier codimension (grid.f90: 3)'
    cause: The code uses coarrays, which this compiler does not implement.
    fix: Build the code's MPI or serial version, or use another compiler.
    explains: [fortran-syntax, fortran-undeclared]
  - id: sdk-no-real128
    title: nvfortran has no quadruple precision
    match:
      - KIND parameter has unknown value for data type
      - KIND value must be non-neg
      - '-0155-Duplicate TYPE IS real'
    sample: 'NVFORTRAN-S-0081-Illegal selector - KIND value must be non-negative  (src/is_r.inc: 4)'
    cause: The code asks for a kind that the compiler lacks. nvfortran has no 128-bit real, so real128 and selected_real_kind(30) are negative.
    fix: Remove the quad-precision code or guard it with a macro, or build that code with another compiler.
    guides: [parallel-hdf5#what-goes-wrong]
  - id: sdk-backslash
    title: nvfortran reads a backslash as an escape
    match: ['-0026-Unmatched quote']
    sample: 'NVFORTRAN-S-0026-Unmatched quote (main.f90: 284)'
    cause: In code that builds elsewhere, a string ends in a backslash, which this compiler takes for an escape as C does, or the line is cut off.
    fix: Add -Mbackslash. For long lines in fixed form, add -Mextend.
    explains: [compile-error, fortran-syntax]
  - id: sdk-missing-intrinsic
    title: This Fortran compiler lacks another one's extension
    match:
      - '{@unlinked} {name=isnan_|tracebackqq_|systemqq_|makedirqq_|changedirqq_}'
      - '-S-0038-Symbol, {name~isnan|iargc|getpid|getcwd|hostnm|etime|dtime|derfc?|irand|lnblnk|sizeof}, has not'
    sample: 'main.o: undefined reference to `isnan_'''
    detail: Nothing defines {name}.
    cause: The compiler does not know it as an intrinsic, and takes it for an external procedure. Code written for gfortran or Intel's compilers often fails this way with nvfortran.
    fix: Use the standard way, such as ieee_is_nan from ieee_arithmetic or command_argument_count, or another compiler or release.
    explains: [fortran-undeclared]
  - id: sdk-null-pointer
    title: A Fortran pointer or allocatable is used before it is set
    match: ['Null pointer for {name} ({~\S+: \d+})']
    sample: '0: Null pointer for mesh%geo (main.f90: 71)'
    detail: The message names {name}.
    cause: The check of -Mchkptr found it neither allocated nor associated at that line. It also objects to such a pointer that is only passed on as an optional argument.
    fix: Allocate it first, or guard the line with allocated or associated. For an optional argument, build without -Mchkptr.
    guides: [job-problems]
  - id: sdk-allocate-state
    title: A Fortran array is freed that is not allocated
    match: ['DEALLOCATE: memory at {~\S+} not allocated']
    sample: '0: DEALLOCATE: memory at (nil) not allocated'
    cause: It was never allocated, was freed already, or is a pointer into another array.
    fix: Guard the statement with allocated or associated. Build with -g -traceback to find it.
    guides: [job-problems]
  - id: sdk-heap
    title: A kernel's automatic arrays do not fit the GPU's heap
    match: ['FORTRAN AUTO ALLOCATION FAILED']
    sample: 'FATAL ERROR: FORTRAN AUTO ALLOCATION FAILED'
    cause: Every thread allocates the automatic arrays of a device routine on a small heap.
    fix: Give those arrays a fixed size, or pass them in as private arrays. NV_ACC_CUDA_HEAPSIZE raises the heap.
    guides: [nas-openacc]
  - id: sdk-newer-fortran
    title: This nvfortran or PGI compiler lacks a newer Fortran feature
    match:
      - '-S-0034-Syntax error at or near identifier {word~rank|submodule|impure|non_recursive|concurrent|reduce|local_init|critical}{~ \(}'
      - '-S-0038-Symbol, {word~findloc|norm2|compiler_options|compiler_version|is_contiguous|storage_size|out_of_range|random_init|rank|erfc?|erfc_scaled|log_gamma|bessel_[jy][01n]|hypot|a(?:cos|sin|tan)h|popcnt|poppar|leadz|trailz|shift[alr]|mask[lr]|iall|iany|iparity}, has not'
    sample: 'NVFORTRAN-S-0034-Syntax error at or near identifier rank (pack.f90: 56)'
    detail: It does not know {word} here.
    cause: The code uses a part of Fortran 2008 or 2018, such as select rank or a newer intrinsic, that this release is too old for or has not implemented.
    fix: Try the newest HPC SDK, switch that part of the code off, or use another compiler.
    explains: [fortran-syntax, fortran-undeclared]
  - id: sdk-ambiguous-generic
    title: nvfortran cannot tell a generic's procedures apart
    match: ['-0155-Ambiguous interfaces for generic procedure {name}']
    sample: 'NVFORTRAN-S-0155-Ambiguous interfaces for generic procedure put (io.F90: 107)'
    detail: The generic is {name}.
    cause: Two of them take the same kinds, as when -r8 or a missing quadruple precision makes two kinds equal. If other compilers accept the code, it may be a fault of this release.
    fix: Leave out the duplicate, drop -r8, or try another release.
  - id: sdk-use-clash
    title: Two Fortran modules give the same name
    match: ['-0155-{name} is use-associated {from modules|and cannot be redeclared}']
    sample: 'NVFORTRAN-S-0155-comm is use-associated from modules grid and solver, and cannot be accessed (main.f90: 9)'
    detail: That name is {name}.
    cause: It comes from two modules, or from a module and a declaration or include file of your own. Other compilers may let that pass.
    fix: Take it from one place, with use and only.
  - id: sdk-no-mpi-f08
    title: The MPI has no mpi_f08 module for nvfortran
    match: ['-F-0004-Unable to open MODULE file mpi_f08']
    sample: 'NVFORTRAN-F-0004-Unable to open MODULE file mpi_f08.mod (comm.f90: 3)'
    cause: Some MPIs leave that module out of their build for this compiler, though they have the module mpi. If that is missing too, the file is compiled without the MPI wrapper.
    fix: Compile with the MPI wrapper. If you do, switch the code to use mpi, or load an MPI that has mpi_f08 for this compiler.
    explains: [mpi-header-missing, fortran-module-missing]
  - id: sdk-c-descriptors
    title: The Fortran runtime lacks the CFI routines
    match: ['{@undefined} {symbol~CFI_(?:is_contiguous|address|allocate|deallocate|establish|section|select_part|setpointer)}']
    sample: 'libmpifort.so: undefined reference to `CFI_is_contiguous'''
    detail: Nothing defines {symbol}.
    cause: Fortran 2018's C descriptors, which MPICH's mpi_f08 uses, belong to the compiler's runtime. Some releases of nvfortran lack them, as does gfortran before 9. Or the link is made without the runtime of the compiler that built the library.
    fix: Link with the Fortran compiler that built the library. If you do, rebuild with a newer release, or without the Fortran 2008 bindings.
    explains: [link-library-dependency, link-undefined]
  - id: sdk-fortran-refused
    title: nvfortran or PGI refuses Fortran that other compilers may take
    rank: general
    match:
      - '{NVFORTRAN|PGF90|PGFTN|F90}-S-{0074|0087|0091|0099|0083|0310}-'
      - '{NVFORTRAN|PGF90}-S-0155-{~[^\n]*?}{type bound procedure|type-bound procedure|structure constructor|Interface is not compatible|must be the same as|does not match the declaration|polymorphic}'
      - '-S-0038-Symbol, {size|len|shape|kind|lbound|ubound}, has not'
      - '-S-0034-Syntax error at or near {VALUE|BLOCK|PROTECTED|CONTIGUOUS} ('
    sample: 'PGF90-S-0091-Constant expression of wrong data type (types.F90: 495)'
    cause: In code that builds elsewhere, this is mostly a fault or gap of this release in newer Fortran, such as constant expressions, intrinsics and type-bound procedures. Otherwise the statement breaks the standard.
    fix: Check the file with gfortran -std=f2018, and mend what that refuses too. If it passes, try the newest HPC SDK, write the statement more plainly, or use another compiler.
    explains: [compile-error, fortran-undeclared, fortran-syntax]
  - id: sdk-continuation
    title: A Fortran continuation line is not marked as one
    match: ['-S-{0292-Illegal continuation line|0019-Illegally placed continuation line}']
    sample: 'PGF90-S-0292-Illegal continuation line (step.f90: 513)'
    cause: The line before ends in &, and this one is of another kind. Each line of a continued directive needs its own !$omp or !$acc, and code cannot continue a directive.
    fix: Mend the marks at that line, or remove the stray &. Check that -Mfree or -Mfixed fits the file.
    explains: [compile-error]
  - id: sdk-common-size
    title: A common block has different sizes
    match: ['-0168-Incompatible size of common block {name}']
    sample: 'PGF90-S-0168-Incompatible size of common block grid (a.f90)'
    detail: The block is {name}.
    cause: Procedures of one file declare it with different members or kinds, which other compilers may let pass.
    fix: Declare it alike everywhere, best in one include file, and check that -r8 or -i8 does not change only some of them.
    explains: [compile-error]
  - id: sdk-c-comment
    title: The preprocessor has left C's comments in Fortran
    match: ['-S-0034-Syntax error at or near / ({~[^\n]*\n[^\n]*}Syntax error at or near * (']
    sample: |-
      NVFORTRAN-S-0034-Syntax error at or near / (a.f90: 3)
      NVFORTRAN-S-0034-Syntax error at or near * (a.f90: 4)
    cause: The file, or a header that it includes, has a /* comment, and the preprocessor that ran has kept it.
    fix: Let nvfortran preprocess the file itself with -Mpreprocess, remove -C from the flags of cpp, or delete the comment.
    explains: [fortran-syntax, compile-error]
  - id: sdk-too-large
    title: A procedure is too large for the compiler
    match: ['-0007-Subprogram too large to compile']
    sample: 'NVFORTRAN-F-0007-Subprogram too large to compile at this optimization level (a.f90)'
    cause: It overflows the compiler's tables or memory.
    fix: Compile that file with -O1, or split the procedure.
  - id: sdk-absurd-size
    title: An allocation has a negative or undefined size
    match: ['ALLOCATE: {~\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d+} bytes requested']
    sample: '0: ALLOCATE: 4359484439294640128 bytes requested; not enough memory'
    cause: No machine has that much. A bound was never set or has overflowed. If no allocate statement is at fault, the compiler has mishandled a copy, as of a polymorphic value or a string of deferred length.
    fix: Build with -g -traceback -Mbounds to find the place, and print the bounds there. If they are right, try another release.
    explains: [host-out-of-memory, cuda-out-of-memory]
    guides: [job-problems]
