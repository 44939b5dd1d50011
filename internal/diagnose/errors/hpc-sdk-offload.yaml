version: 1
family: NVIDIA HPC SDK
guides: [nas-compilers, build-problems]
errors:
  - id: acc-needs-routine
    title: A GPU region calls a procedure that has no GPU version
    match:
      - procedure {name} which has no acc routine information
      - Unsupported procedure
      - Call to {~(?:\w+ )*?}{function|procedure} not supported - {name}
      - Calls from device code to a host {subroutine|function|subprogram}
      - Procedure call in Do Concurrent is not supported
      - Procedures called in a compute region must have
      - 'Accelerator restriction: call to {name} with no acc routine information'
      - 'Accelerator restriction: function/procedure calls are not supported'
      - 'Procedures called in a OpenMP target region must have'
    with: ['{-S-|-W-|-F-|acc routine}']
    sample: 'NVFORTRAN-S-1000-Call in OpenACC region to procedure ''nf90_enddef'' which has no acc routine information (control.f90: 91)'
    detail: '{name} is called inside a GPU region.'
    cause: Whatever a kernel calls must be compiled for the GPU, and a host library's routines are not.
    fix: Move a library or I/O call out of the region. For a procedure that you compile yourself, add an acc routine seq or omp declare target directive that its callers can see, or attributes(device) in CUDA Fortran.
    explains: [acc-translation]
    guides: [nas-openacc]
  - id: acc-global-data
    title: A GPU routine uses a global variable that is not declared for the device
    match:
      - Module variables used in acc routine need to be in
      - '{External and Static variables are not supported in acc routine|Global or static variables used in acc routine|No device symbol for address reference}'
      - 'error: global or namespace scope variables such as'
    sample: 'NVFORTRAN-W-1054-Module variables used in acc routine need to be in !$acc declare create() - nx (grid.f90: 20)'
    cause: A routine on the GPU can reach a global or module variable only if that has a device copy of its own.
    fix: Add acc declare create for the variable and acc update device after setting it, or pass it as an argument. In C++, capture a local copy by value.
    explains: [acc-translation]
    guides: [nas-openacc]
  - id: acc-translation
    title: The compiler could not make a kernel of a region
    rank: general
    match:
      - Accelerator region ignored
      - 'Accelerator restriction:'
      - 'failed to translate accelerator region (see -Minfo messages): {reason~[a-z][^(\n]*[^(\s]}'
      - failed to translate accelerator region
      - 'Kernel region ignored'
      - 'All selected compute capabilities were disabled'
    sample: 'NVFORTRAN-S-0155-Compiler failed to translate accelerator region (see -Minfo messages): Unable to find associated device pointer (a.f90: 12)'
    detail: 'Its reason is: {reason}.'
    cause: The region uses something that has no GPU form, such as an array of unknown size, I/O, or a jump out of the loop. If the code is valid, this is a limit or a fault of that release.
    fix: Compile with -Minfo=accel for the reason. Give arrays their bounds in data clauses, as in copy(a[0:n]).
    guides: [nas-openacc]
    explains: [compile-error]
  - id: acc-not-present
    title: Data is not on the GPU where a clause says it is
    match:
      - data in {PRESENT|use_device|update device|update host} clause was not found
      - 'libgomp: {present clause|!acc_is_present}'
    sample: 'FATAL ERROR: data in PRESENT clause was not found on device 1: name=a host:0x7ffd5f3c'
    cause: No enclosing data region or enter data has put the variable on the device, or it was reallocated since.
    fix: Add it to a copyin or create clause before this region, members of structures included. NVCOMPILER_ACC_NOTIFY=2 shows each transfer.
    guides: [nas-openacc]
  - id: acc-partly-present
    title: Only a part of an array is on the GPU
    match:
      - is partially present on {the device|device}
      - lives at {~\S+} size {~\d+} partially present
      - in data clause is partially present
    sample: 'FATAL ERROR: variable in data clause is partially present on the device: name=a'
    cause: A data clause names other bounds than the copy that is already there, or the array was freed on the host while its device copy remained.
    fix: Use the same bounds everywhere, and pair each enter data with an exit data before deallocating.
    guides: [nas-openacc]
  - id: sdk-wrong-gpu
    title: The program holds no device code for this GPU
    match:
      - Rebuild {this file|the application} with {flag=-gpu=|-ta=}
      - '{Accelerator Fatal Error: This file was compiled:|This file was compiled: -}'
      - No CUDA device code available
      - The accelerator does not match the profile for which this program was compiled
      - 'Accelerator Fatal Error: Failed to find device function'
    sample: Rebuild this file with -gpu=cc80 to use NVIDIA Tesla GPU 0
    detail: The runtime asks for {flag}.
    cause: 'It was built for another compute capability: by default that of the build host, and an older release may not know this GPU at all. If it was built for the right one, the link had other GPU options than the compilation, and lost the kernels.'
    fix: Rebuild every file for this GPU's compute capability, and repeat -gpu and the offload options when linking.
    advice: [gpu-targets]
    guides: [nas-node-types]
  - id: sdk-no-device
    title: The offload runtime found no GPU
    match:
      - '{No accelerator device found for|version of this construct available for the current device|Could not run target region on device}'
      - 'No accelerators found.*accelinfo -v'
    sample: 'Accelerator Fatal Error: No accelerator device found for cudafor_acc_malloc call'
    cause: The node has no GPU that the job may use, its driver does not work, or the program was linked without the offload options that it was compiled with.
    fix: Run in a job that has a GPU, and check with nvaccelinfo. Repeat -acc, -mp, -cuda and -gpu when linking.
    advice: [gpu-request]
    guides: [job-problems]
  - id: acc-directive-syntax
    title: The compiler cannot read a directive
    match: ['-Syntax error at or near {~(?:identifier )?}{ACC|OMP|PRESENT|COPYIN|COLLAPSE|GANG}']
    sample: 'NVFORTRAN-S-0034-Syntax error at or near ACCLOOP (dynamics.F90: 906)'
    cause: A clause is misspelt or misplaced, or the line before ends in an & that joins two directives. Builds without OpenACC or OpenMP take the line for a comment.
    fix: Mend the directive at that line, and check its continuation marks.
    guides: [nas-openacc]
  - id: sdk-indirect-call
    title: Offloaded code calls through a pointer
    match: ['{Indirect function/procedure calls are not supported|function pointers are not supported in}']
    sample: 'NVC++-S-0155-Accelerator restriction: Indirect function/procedure calls are not supported (main.cpp: 20)'
    cause: A function pointer or a virtual call holds an address on the host, which the GPU cannot use.
    fix: Pass a lambda or a function object, and call functions whose definitions the compiler can see.
    guides: [nas-stdpar]
  - id: acc-runtime-call
    title: A GPU region needs the compiler's host runtime
    match:
      - runtime function not supported - {name}
      - 'Unsupported procedure: {name=pgf90_|pghpf_}'
      - unsupported call to support routine {name}
      - Support procedure called within a compute region - {name}
      - Support procedure called within a compute region
    sample: 'NVFORTRAN-S-1058-Call to PGI runtime function not supported - pgf90_copy_f77_argl_i8 (step.f90: 20)'
    detail: '{name} has no GPU version.'
    cause: You did not write this call. The compiler makes it for array temporaries, array sections as arguments, automatic arrays, string operations, most I/O, threadprivate variables, and C++'s exceptions and local statics.
    fix: Rewrite that line with plain loops, whole arrays and fixed sizes, or move it out of the region.
    explains: [acc-needs-routine, acc-translation]
    guides: [nas-openacc]
  - id: acc-unknown-size
    title: The compiler does not know how much of an array to copy
    match:
      - size of the GPU copy of {name} is unknown
      - Cannot determine bounds for array {name}
      - Could not find allocated-variable index for symbol
    sample: '12, Accelerator restriction: size of the GPU copy of a is unknown'
    cause: A pointer or an assumed-size array carries no length, so no data transfer can be made for it. A global or a member that no data clause names gives this too.
    fix: Give its bounds in a data clause, as in copy(a[0:n]), or copy(a(1:n)) in Fortran.
    explains: [acc-translation]
    guides: [nas-openacc]
  - id: acc-not-parallel
    title: A loop was not made parallel
    severity: warning
    match:
      - loop carried dependence of*prevents parallelization
      - Accelerator {serial|scalar} kernel generated
    sample: '12, Complex loop carried dependence of a-> prevents parallelization'
    cause: The compiler cannot prove that the iterations are independent, as with pointers that may overlap, so it runs them one after the other.
    fix: If they are independent, say so with acc parallel loop or acc loop independent, or declare the pointers restrict.
    guides: [nas-openacc]
  - id: cuf-device-data
    title: CUDA Fortran mixes host and device data
    match:
      - '{device attribute mismatch|More than one device-resident object in assignment|more than one reference to a device-resident object|Host MODULE data cannot be used in a DEVIC}'
      - Host array used in CUF kernel
    sample: 'NVFORTRAN-S-0519-More than one device-resident object in assignment (saxpy.cuf: 20)'
    cause: Host code can only copy device data or pass it on, and device code can use only device data. An argument must lie where its dummy is declared.
    fix: Copy the data to the other side first, compute in a kernel, or declare the variable managed.
    guides: [nas-cuda-fortran]
  - id: acc-default-none
    title: A variable has no data clause
    match: ['Data clause required with default(none): {name}']
    sample: 'NVFORTRAN-S-0155-Data clause required with default(none): a (step.f90: 20)'
    detail: '{name} has none.'
    cause: With default(none), every variable of the region must be named.
    fix: Add it to a clause such as present, copyin or private.
    guides: [nas-openacc]
  - id: acc-misplaced
    title: A directive is misplaced or not closed
    match:
      - '-0155-{DO loop expected after|Illegal context for}'
      - '-0104-Illegal control structure - unterminated {ACC|OMP|PARALLEL}'
    sample: 'NVFORTRAN-S-0155-DO loop expected after ACC PARALLEL LOOP (step.f90: 20)'
    cause: A loop directive must be followed at once by its loops, tightly nested if they are collapsed. Only some constructs may stand inside others, and each region needs its end directive.
    fix: Move the directive, or the statements between it and its loops, or add the missing end.
    guides: [nas-openacc]
  - id: acc-device-io
    title: GPU code does input or output
    match:
      - I/O statements allowed in device routines
      - '{support routine|not supported -} {pgf90io_|f90io_}'
    sample: 'NVFORTRAN-S-1058-Call to PGI runtime function not supported - pgf90io_src_info03 (step.f90: 20)'
    cause: On the GPU, only a plain print * of simple values works.
    fix: Move the statement out of the region, or make it a print *.
    explains: [acc-runtime-call, acc-needs-routine, acc-translation]
    guides: [nas-openacc]
  - id: acc-loop-exit
    title: A GPU loop has no fixed number of iterations
    match:
      - 'Accelerator restriction: {loop has multiple exits|invalid loop|loop is not countable}'
      - '-0155-{Branching out of|Illegal branch out of}'
      - 'Invalid accelerator region: branching into or out of region'
    sample: '12, Accelerator restriction: loop has multiple exits'
    cause: A parallel loop must know its count when it starts, so nothing may leave it early or change its bounds.
    fix: Set a flag in place of the exit, break or return, and keep the bound in a local variable.
    guides: [nas-openacc]
  - id: acc-live-out
    title: A variable of a GPU loop is used after it
    severity: warning
    match:
      - '{induction|scalar} variable live-out from loop: {name}'
      - Scalar last value needed after loop for {name}
    sample: '12, Accelerator restriction: induction variable live-out from loop: i'
    detail: That is {name}.
    cause: Its last value may be needed, so the loop cannot run in parallel.
    fix: Name it in a private or reduction clause.
    guides: [nas-openacc]
  - id: cuf-copy-failed
    title: A CUDA Fortran assignment could not copy its data
    match: ['{copyin|copyout|copyover} {Memcpy|Symbol Memcpy}{~[^\n]*}FAILED: {~\d+}(invalid argument']
    sample: '0: copyin Memcpy (dev=0x0, host=0x7ffd5f3c, size=40) FAILED: 1(invalid argument)'
    cause: One of the arrays is not allocated, or is smaller than the other.
    fix: Allocate the device array first, and compare the shapes on both sides.
    guides: [nas-cuda-fortran]
  - id: sdk-managed-free
    title: The managed-memory runtime frees memory that is not its own
    match: ['free: {call to cuMemFree returned|cuMemFree returns} error {~(?:code )?}1']
    sample: 'free: call to cuMemFree returned error 1: Invalid value'
    cause: With managed memory, the compiler replaces malloc and free. This block came from code built without it, or was freed twice.
    fix: Compile and link all parts with the same -gpu and -stdpar options.
    guides: [nas-stdpar]
  - id: acc-nested
    title: A GPU region lies inside another
    match: ['Unsupported nested compute construct']
    sample: '12, Accelerator restriction: Unsupported nested compute construct in compute construct or acc routine'
    cause: A parallel or kernels construct stands inside another, or in an acc routine. The compiler has no nested parallelism.
    fix: Make the inner one a plain acc loop, and give its routine the level gang, worker or vector.
    guides: [nas-openacc]
  - id: acc-unsupported-type
    title: A GPU region uses a type that has no GPU form
    match:
      - 'Accelerator restriction: datatype not supported'
      - Unsupported {datatype|local variable}{~ \(}
      - 'Reduction type not supported for this variable datatype'
    sample: '12, Accelerator restriction: datatype not supported: name'
    cause: Such types include long double, strings, and polymorphic or automatic variables in some releases.
    fix: Copy what the loop needs to plain scalars and arrays before the region.
    guides: [nas-openacc]
  - id: acc-atomic
    title: An atomic directive's statement has a form that is not allowed
    match: ['-0155-Invalid atomic {update|capture|read|write|expression|region}']
    sample: 'NVFORTRAN-S-0155-Invalid atomic update expression (step.f90: 33)'
    cause: An update must be like x = x + expression, with one operator on x itself.
    fix: Put the rest of the expression in brackets, or compute it into a scalar first.
    guides: [nas-openacc]
