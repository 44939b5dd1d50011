version: 1
family: Fortran
guides: [job-problems, build-problems]
errors:
  - id: fortran-bounds
    title: An array index is out of bounds
    match:
      - 'Fortran runtime error: Index*bound'
      - '{forrtl: severe (408): fort: (2)|forrtl: severe (408): fort: (3)|forrtl: severe (154)|forrtl: severe (161)|Subscript out of range for array}'
      - 'Fortran runtime error: {Substring out of bounds|Array reference out of bounds}'
      - 'of dimension {~\d+} of array {~\S+} {below lower bound|above upper bound|outside of expected range}'
      - 'Subscript #{~\d+} of the array {~\S+} has value'
      - 'Program Exception - array bounds exceeded'
      - 'forrtl: severe (408)$'
      - 'forrtl: severe (408): fort: ({~\d+}): {~[^\n]*?}{Subscript|Substring|character variable}'
    sample: 'Fortran runtime error: Index ''11'' of dimension 1 of array ''a'' above upper bound of 10'
    cause: The compiler's run-time check caught an access outside an array or string. In a code that works for others, the input exceeds a fixed size or holds an invalid number.
    fix: Check the input against the sizes that the code allows, or mend the index or the size at the line named. Switching the check off only hides the fault.
  - id: fortran-sizes-differ
    title: Two Fortran arrays or strings differ in size
    match:
      - 'Fortran runtime error: {Array bound mismatch|Dimension|Incorrect extent}'
      - 'Fortran runtime error: {Actual string length is shorter|Actual string length does not match|Unequal character lengths|Different CHARACTER lengths}'
      - 'Shape mismatch: The extent of dimension'
    sample: 'Fortran runtime error: Array bound mismatch for dimension 1 of array ''a'' (2/3)'
    cause: The compiler's run-time check found that the sides of an assignment, the operands, or an argument and its declaration do not agree.
    fix: Compare the sizes at the line named. Switching the check off only hides the fault.
  - id: fortran-not-contiguous
    title: A contiguous pointer is given a target with gaps
    match: ['is being made to a non-contiguous target']
    sample: 'forrtl: severe (408): fort: (32): A pointer with the CONTIGUOUS attributes is being made to a non-contiguous target.'
    cause: The target is a section with a stride, such as a row of a matrix. Without the check, the program would use the wrong elements.
    fix: Remove contiguous from the pointer's declaration, or copy the section to an array of its own.
  - id: fortran-segfault
    title: A Fortran program crashed on a memory access
    match:
      - 'forrtl: severe (174)'
      - 'SIGSEGV, segmentation fault occurred'
      - 'forrtl: severe (157)'
      - 'Program Exception - access violation'
    sample: 'forrtl: severe (174): SIGSEGV, segmentation fault occurred'
    cause: Intel Fortran puts automatic and temporary arrays on the stack, so large ones overflow it. Otherwise an index is out of bounds.
    fix: Raise the stack limit in the job script, and OMP_STACKSIZE for threads, or compile with -heap-arrays. If it still fails, compile with -g -traceback -check bounds.
    commands:
      - ulimit -s unlimited
  - id: fortran-allocation
    title: An array is allocated twice, or used unallocated
    match:
      - '{Attempting to allocate already allocated variable|Attempt to DEALLOCATE unallocated|allocatable array is already allocated|allocatable array or pointer is not allocated|ALLOCATE: array already allocated}'
      - 'Fortran runtime error: {Allocatable actual argument|Allocatable argument|Pointer actual argument}'
      - '{Attempt to fetch from allocatable variable|when it is not associated with a target|points to an object that cannot be deallocated}'
      - 'forrtl: severe ({151|153|173})'
      - 'Fortran runtime error: {~[^\n]*}is not {allocated|associated}'
      - '{An allocatable array in the ALLOCATE statement is already allocated|An argument in the DEALLOCATE statement is a disassociated pointer}'
      - 'forrtl: severe (122)'
    sample: 'Fortran runtime error: Attempting to allocate already allocated variable ''a'''
    cause: The program allocates an array that it has already, or uses or frees an array or pointer that it has not allocated, often for an input that it was not tested with.
    fix: Test with allocated(), or associated() for a pointer, at the line named.
    explains: [fortran-bounds]
  - id: fortran-format
    title: A format does not fit the value that is written or read
    match:
      - 'Fortran runtime error: {Expected INTEGER for item|Expected REAL for item|Expected CHARACTER for item|Missing comma between descriptors|Nonnegative width required|Positive width required|Unexpected element}'
      - 'forrtl: severe ({61|62})'
      - 'Fortran runtime error: {Insufficient data descriptors|Missing initial left parenthesis|Unexpected end of format string|Constant string in input format}'
      - 'forrtl: error (63)'
      - 'forrtl: {severe|info} ({58|60|63|68|105})'
      - 'Fortran runtime error: {~[^\n]*}{ in format|in formatted transfer|after P descriptor}{~\b}'
      - '{format/variable-type mismatch|output conversion error, unit}'
      - '{FIO-F-220|FIO-F-221|FIO-F-222|FIO-F-223|FIO-F-224|FIO-F-226|FIO-F-234|FIO-F-235|FIO-F-240|FIO-F-241|FIO-F-249|FIO-F-250|FIO-F-251|FIO-F-254}'
    sample: 'Fortran runtime error: Expected INTEGER for item 1 in formatted transfer, got REAL'
    cause: The format names another type, is not standard, or has too narrow a field for the value. Compilers differ in what they let pass.
    fix: Mend the format at the line named.
  - id: fortran-end-of-record
    title: A string or line is too short for a Fortran read or write
    match:
      - 'Fortran runtime error: End of record'
      - 'forrtl: severe ({66|268})'
      - '{output statement overflows record|end of record during read, unit}'
      - '{FIO-F-219/formatted|FIO-F-219/list-directed}'
      - 'An internal WRITE tried to write beyond the end'
      - 'Attempt to write {~\d+} bytes to position {~\d+} in a fixed-size record'
    sample: 'Fortran runtime error: End of record'
    cause: A write makes more text than its string or the file's recl holds, often with a long path or a large number. A read asks for more than the line has.
    fix: For a write, lengthen the string or recl, or shorten the text. For a read, check that line of the input.
  - id: fortran-signalling
    title: The program ended after arithmetic exceptions
    severity: info
    match:
      - The following floating-point exceptions are signalling
      - 'Warning: ieee_{~\w+} is signaling'
    sample: 'Note: The following floating-point exceptions are signalling: IEEE_UNDERFLOW_FLAG IEEE_DENORMAL'
    cause: gfortran and nvfortran print this at a STOP, and it is not why the program stopped. Underflow and inexact results are mostly harmless; invalid, overflow and division by zero point to wrong results.
    fix: To find the place, build with -g and -ffpe-trap=invalid,zero,overflow (-Ktrap=fp with nvfortran). If the results are right, -ffpe-summary=none silences it.
  - id: fortran-runtime-error
    title: A Fortran program stopped at a run-time error
    rank: follows
    match:
      - '{Fortran runtime error:|forrtl: severe|forrtl:severe|FIO-F-}'
      - 'lib-{~\d+ ?}: UNRECOVERABLE library error'
      - 'fatal Fortran runtime error('
    sample: 'Fortran runtime error: Loop iterates infinitely'
    cause: This is none of the known ones. The message gives the reason, and the line before it the place.
    fix: Build with -g and run-time checks (-fcheck=all, or -check all with Intel), and check the input.
  - id: fortran-array-size
    title: A Fortran array has an impossible size
    match: ['{Integer overflow when calculating the amount of memory to allocate|Cannot allocate array - overflow on array size calculation|Attempt to allocate a negative amount of memory}']
    sample: 'Fortran runtime error: Integer overflow when calculating the amount of memory to allocate'
    cause: A dimension is unset, was read wrongly, or has overflowed a 32-bit integer. More memory will not help.
    fix: Print the dimensions before the allocate, and check the input that they come from.
  - id: fortran-recursion
    title: A Fortran procedure or I/O statement is entered twice at once
    match:
      - 'Fortran runtime error: {Recursive call to nonrecursive procedure|Recursive I/O not allowed}'
      - 'forrtl: severe (40)'
      - 'recursive I/O operation, unit'
    sample: 'Fortran runtime error: Recursive call to nonrecursive procedure ''solve'''
    cause: A procedure that is not declared recursive calls itself, a function in an I/O list does I/O of its own, or several threads are in the same place.
    fix: Declare it recursive, or compile with -frecursive or the OpenMP option. Call such a function before the I/O statement.
  - id: fortran-stack
    title: A Fortran program has used up its stack
    match:
      - 'forrtl: severe (170)'
      - 'SIGSEGV, possible program stack overflow'
      - 'Program Exception - stack overflow'
    sample: 'forrtl: severe (170): Program Exception - stack overflow'
    cause: Intel Fortran puts automatic and temporary arrays on the stack, and these are too large for it. An endless recursion does the same.
    fix: Raise the limit with ulimit -s unlimited, and OMP_STACKSIZE for threads, or compile with -heap-arrays.
    explains: [fortran-segfault]
  - id: fortran-unset
    title: A Fortran variable is used before it has a value
    match:
      - 'forrtl: severe ({193|194})'
      - 'forrtl: error (182)'
      - 'is being used {~(?:in \S+ )?}without being defined'
    sample: 'forrtl: severe (194): Run-Time Check Failure. The variable ''solve_$X'' is being used in ''a.f90(3,1)'' without being defined'
    cause: A debugging option such as -check uninit or -init=snan has caught it. Error 182 may also be another invalid operation.
    fix: Give the variable a value before the line named.
    explains: [floating-point]
  - id: fortran-integer-arithmetic
    title: A Fortran program divided an integer by zero, or overflowed one
    match:
      - 'forrtl: severe ({70|71|164|165})'
      - 'forrtl:{~[^\n]*}integer divide by zero'
    sample: 'forrtl: severe (71): integer divide by zero'
    cause: Often a count or interval in the input is 0 or missing, or there are more ranks than work.
    fix: Build with -g -traceback to find the line, and check the input that it uses.
  - id: fortran-terminated
    title: The program was stopped from outside
    rank: follows
    match:
      - 'forrtl: error ({69|78|79})'
      - 'process killed (SIGTERM)'
      - 'forrtl: error (200)'
    without: ['{MPI_Abort|BAD TERMINATION OF}']
    sample: 'forrtl: error (78): process killed (SIGTERM)'
    cause: It got a signal and did not crash itself. The scheduler sends one at the time limit or when the job is cancelled, the MPI launcher when another rank has failed, and Ctrl-C sends SIGINT. The traceback only shows where it happened to be.
    fix: Look for an earlier error from any rank, and for the scheduler's reason at the end of the job's output.
    explains: [mpi-rank-died]
  - id: fortran-command
    title: A command that a Fortran program runs has failed
    rank: general
    match:
      - 'EXECUTE_COMMAND_LINE: {Invalid command line|Termination status|Execution of child process}'
      - 'Invalid command supplied to EXECUTE_COMMAND_LINE'
    sample: 'Fortran runtime error: EXECUTE_COMMAND_LINE: Invalid command line'
    cause: The command is not on PATH or not executable, or no process could be started for lack of memory.
    fix: Read the shell's message before this one, and try the command in the same job.
  - id: fortran-error-stop
    title: The Fortran program stopped itself
    rank: follows
    match: ['^ERROR STOP{~(?: [^\n]*)?}**Error termination']
    sample: |-
      ERROR STOP 1
      
      Error termination. Backtrace:
    cause: One of its own checks failed, and it ran an error stop statement.
    fix: Read what it printed before, and the program's own log.
  - id: fortran-message-catalogue
    title: Intel's Fortran runtime cannot find its messages
    severity: warning
    match: ['Could not open message catalog: ifcore_msg.cat']
    sample: 'forrtl: warning: Could not open message catalog: ifcore_msg.cat.'
    cause: The program met a run-time error, and NLSPATH does not lead to the texts, or no file can be opened any more.
    fix: Load the compiler's module, or look up the error number on the line before.
  - id: fortran-runtime-mixed
    title: The program runs with the libgfortran of another release
    match:
      - 'Bad internal unit KIND'
    sample: 'Internal Error: get_unit(): Bad internal unit KIND'
    cause: Some of its objects or libraries were compiled by gfortran 6 or earlier, and it is linked with the runtime of a later one, often Conda's.
    fix: Rebuild all Fortran parts with one gfortran, and link with that one. ldd shows which libgfortran is loaded.
