version: 1
family: Fortran
guides: [build-problems]
errors:
  - id: fortran-no-specific
    title: No form of a generic procedure fits the arguments
    match:
      - '{There is no specific subroutine for the generic|There is no matching specific subroutine for this generic|Could not resolve generic procedure}'
      - '{There is no matching specific function for this generic|There is no specific function for the generic|Found no matching specific binding for the call|is not consistent with a specific intrinsic interface|There is no matching specific subroutine for this type bound}'
      - 'error #{6284|6285}'
    sample: 'Error: There is no specific subroutine for the generic ''mpi_bcast'' at (1)'
    cause: An argument has the wrong type, kind or rank, or one is missing. With MPI, it is often the error argument, or integers widened by a compiler option. If the code builds elsewhere, the library is another version, or the compiler is too old to resolve the call.
    fix: Compare each argument with the interface, and build with the same default kinds as the library. Otherwise use the versions of the library and compiler that the code asks for.
  - id: fortran-undeclared
    title: A Fortran name is not declared
    rank: general
    match:
      - '-S-0038-Symbol, {name} has not been explicitly declared'
      - Symbol {name} at (1) has no IMPLICIT type
      - This name does not have a type, and must have an explicit type
      - Function {name} at (1) has no IMPLICIT type
      - '{is not a member of the|This is not a field name that is defined in the encompassing structure}{~[^\n]*structure|\.}'
      - 'Derived type {name} at (1) {is being used before it is defined|has not been declared}'
      - '{This derived type name has not been declared|A kind type parameter must be a compile-time constant}'
      - 'Parameter {name} at (1) has not been declared'
      - '{name} declared INTRINSIC at (1) does not exist'
      - '{name~\S+} has no IMPLICIT type'
      - 'Error: Missing kind-parameter at'
      - 'Error: Unexpected STATEMENT FUNCTION statement'
    sample: 'Error: Symbol ''nx'' at (1) has no IMPLICIT type'
    detail: Nothing declares {name}.
    cause: It is misspelt, a use or include is missing, the library's version lacks it, or it is another compiler's intrinsic.
    fix: 'Mend the first such error: declare the name, or add its use. Check the preprocessor options, and take the version of the library or the compiler that has it.'
    explains: [compile-error, fortran-statement-order]

  - id: fortran-is-f2c
    title: The Fortran compiler is f2c, which reads only Fortran 77
    match: ['{fort77|f77}: aborting compilation']
    sample: '/usr/bin/fort77: aborting compilation'
    cause: The build took fort77, a wrapper around f2c, as it does when no other Fortran compiler is installed or loaded.
    fix: Load or install gfortran, name it in FC and F77, and configure again.
    load: [gcc]
  - id: fortran-interface
    title: A Fortran call does not fit the procedure's interface
    rank: general
    match:
      - '{The type of the actual argument differs from the type of the dummy|The shape matching rules of actual arguments and dummy|If the actual argument is scalar, the dummy argument shall be scalar|A non-optional actual argument must be present}'
      - -S-0{188|450|446|186}-Argument
      - 'Error: {Interface mismatch in|Keyword argument|Missing actual argument for argument}'
      - '^{Missing actual argument for argument|More actual than formal arguments}'
      - '{An allocatable dummy argument may only be|The storage extent of the dummy argument exceeds|The number of actual arguments cannot be greater|A pointer dummy argument may only be|The characteristics of dummy argument|This actual argument must not be the name of a procedure|An actual argument is an expression or constant|Character length argument mismatch}'
      - 'Error: {Return type mismatch of function|Character length mismatch|Actual argument for|Non-variable expression in variable definition context}'
      - 'error #{6631|6633|6634|8284}'
      - 'There is a conflict between local interface block and external interface block'
      - 'error #5508'
    sample: 'a.f90(12): error #6633: The type of the actual argument differs from the type of the dummy argument.'
    cause: The type, kind, rank or number of the arguments differs. In code that builds elsewhere, the library is another version, or the default kinds differ. Old code that passes other types on purpose fails under -warn interfaces with Intel.
    fix: Compare the call with the interface. Use the library version that the code asks for, and build everything with the same options for real and integer sizes. For old code, remove -warn interfaces.
    explains: [compile-error]
  - id: fortran-explicit-interface
    title: A Fortran call needs the procedure's interface
    match: ['{Explicit interface required for|Keyword argument requires explicit interface|Required interface for passing assumed shape array is missing}']
    sample: 'Error: Explicit interface required for ''s'' at (1): assumed-shape argument'
    cause: Keywords, and assumed-shape, optional or allocatable arguments, work only where the caller sees the interface. A use is missing, or the procedure is in no module.
    fix: Use the module that holds the procedure, move it into one, or write an interface block.
    explains: [fortran-interface, compile-error]
  - id: fortran-syntax
    title: The compiler cannot read a Fortran statement
    rank: general
    match:
      - 'Error: {Unclassifiable statement|Syntax error in|Invalid character in name|Unterminated character constant|Junk after}{~[^\n]*}(1)'
      - '{error #5082: Syntax error|-S-0034-Syntax error}'
      - '{error #5078|error #5276|error #5120|error #5144}'
      - '^{Unclassifiable statement at|Invalid character in name at}'
      - 'Error: {Unexpected end of format string|Expected a right parenthesis|Invalid form of array reference|Unexpected junk}'
      - 'Error: {~[^\n]*} in format {~(?:string |specifier )?}at (1)'
      - 'Error: Expected {~[^\n]*} at (1)'
    sample: 'Error: Unclassifiable statement at (1)'
    cause: In code that builds elsewhere, the line is cut off at column 72 or 132, the file was not preprocessed, or the compiler is too old for the statement. Otherwise it is mistyped.
    fix: Look at the first such line. With gfortran, -ffree-line-length-none or -ffixed-line-length-none lifts the limit, and -cpp preprocesses. For a recent feature, load a newer compiler.
    explains: [compile-error, shell-arithmetic]
  - id: fortran-name-clash
    title: A Fortran name is declared twice
    rank: general
    match:
      - 'Error: {~[^\n]*?}{is an ambiguous reference to|already has basic type of|conflicts with symbol from module|Cannot change attributes of USE-associated symbol}'
      - '{The attributes of this name conflict with those made accessible by a USE statement|This name has already been assigned a data type|The same named entity from different modules and/or program units cannot be referenced}'
      - 'Error: Ambiguous interfaces'
      - 'Error: {~[^\n]*?}{is already defined at|is already being used as a|is also the name of the current program unit}'
      - 'The type/rank/keyword signature for this specific procedure matches another'
    sample: 'Error: Name ''mpi_comm_world'' at (1) is an ambiguous reference to ''mpi_comm_world'' from module ''mpi'''
    cause: Two modules or include files give it, as use mpi and mpif.h do, or a newer version of a library now has a name that the code declares too.
    fix: Keep one of the two, or limit the use statement with only.
    explains: [compile-error]
  - id: fortran-loop-index
    title: A procedure changes the index of its caller's loop
    match: ['redefined at (1) in procedure {~\S+} called from within DO loop']
    sample: 'Error: Index variable ''i'' redefined at (1) in procedure ''s'' called from within DO loop at (2)'
    cause: An internal procedure uses the same variable as the loop that calls it. Older gfortran did not check this.
    fix: Declare a local variable of that name in the procedure.
    explains: [compile-error]
  - id: fortran-statement-order
    title: A Fortran statement stands in the wrong place
    rank: general
    match:
      - 'Error: Unexpected {~[\w !$-]+?} statement {at|in}'
      - 'Error: {~[\w ]+} statement at (1) cannot follow'
      - '{A specification statement cannot appear in the executable section|This USE statement is not positioned correctly|This statement is positioned incorrectly|This IMPLICIT statement is not positioned correctly}'
    sample: 'Error: Unexpected data declaration statement at (1)'
    cause: use comes first, then implicit none, then declarations and include files, and executable statements last. After an earlier error, the compiler may only have lost its place.
    fix: Mend the first error that the compiler reports, or move the statement.
    explains: [compile-error]
  - id: fortran-block-open
    title: The blocks of a Fortran source and their ends do not pair up
    rank: general
    match:
      - 'Error: {Unexpected end of file in|Expecting END|Two main PROGRAMs}'
      - 'An unterminated block exists'
    sample: 'Error: Expecting END SUBROUTINE statement at (1)'
    cause: 'An end is missing or extra, an #ifdef has taken one away, or the statement that opens the block was refused earlier.'
    fix: Mend the first error that the compiler reports, then pair each block with its end.
    explains: [compile-error]
  - id: fortran-shape
    title: The operands of a Fortran statement do not fit
    rank: general
    match:
      - 'Error: {Incompatible ranks|Different shape for|Inconsistent ranks for operator|Rank mismatch in array reference|Shapes for operands at|Different types in pointer assignment|Different ranks in pointer assignment|Different kind type parameters in pointer assignment}'
      - '{The shapes of the array expressions do not conform|The number of subscripts is incorrect}'
      - '{is invalid for the data types of the two operands|The data types of the argument(s) are invalid}'
    sample: 'Error: Incompatible ranks 0 and 1 in assignment at (1)'
    cause: The types, ranks, sizes or kinds differ, or an array has the wrong number of subscripts. In code that builds elsewhere, a size or precision is configured differently, or this compiler checks more.
    fix: Compare the declarations of the names on that line.
    explains: [compile-error]
  - id: fortran-constant-division
    title: A constant Fortran expression divides by zero
    match: ['Error: Division by zero at']
    sample: 'Error: Division by zero at (1)'
    cause: A parameter is 0 in this configuration, or the code makes an infinity or NaN that way. gfortran refuses it even in a branch that never runs.
    fix: Mend the parameter, or divide by a variable. -fno-range-check lets it pass for reals, but not for integers.
    explains: [compile-error]
  - id: fortran-intent
    title: A Fortran procedure changes an argument that is intent(in)
    match:
      - 'with INTENT(IN) in {variable definition|pointer association} context'
      - 'A dummy argument with the INTENT(IN) attribute shall not be defined'
    sample: 'Error: Dummy argument ''x'' with INTENT(IN) in variable definition context (assignment) at (1)'
    cause: It assigns to the argument, or passes it to a procedure that may. Compilers differ in how much of that they notice.
    fix: Declare it intent(inout), or work on a copy.
    explains: [compile-error]
  - id: fortran-odd-character
    title: A Fortran source holds a character that is not ASCII
    match: ['Error: Invalid character 0x{~[89a-f][0-9a-f]}']
    sample: 'Error: Invalid character 0xE2 at (1)'
    cause: A curly quote, long dash, no-break space or byte order mark came in from a web page, PDF or editor.
    fix: Type the line again, and save the file as plain text.
    explains: [compile-error, fortran-syntax]
  - id: fortran-intrinsic-too-new
    title: The compiler is too old for a Fortran intrinsic
    match:
      - 'Function {name~findloc|norm2|storage_size|is_contiguous|parity|iall|iany|popcnt|shiftl|shiftr} at (1) has no IMPLICIT type'
      - '{@unlinked} {name~findloc_|norm2_|execute_command_line_}{~\s}'
    sample: 'Error: Function ''findloc'' at (1) has no IMPLICIT type'
    detail: The compiler does not know {name}.
    cause: It came with Fortran 2008, which this release does not fully have, or which -std rules out. findloc needs gfortran 9.
    fix: Load a newer compiler, and rebuild from clean.
    advice: [newer-gcc]
    explains: [fortran-undeclared, compile-error, link-fortran-external]
  - id: fortran-variable-format
    title: gfortran has no variable format expressions
    match: ['Unexpected element < in format']
    sample: 'Error: Unexpected element ''<'' in format string at (1)'
    cause: A repeat count in angle brackets, as in <n>F8.3, is an extension of Intel Fortran.
    fix: Write *(F8.3), or build the format in a string.
    explains: [fortran-format-invalid, fortran-format, compile-error]
  - id: fortran-format-invalid
    title: gfortran cannot read a format
    match:
      - 'Error: Unexpected element {~\S+} in format'
      - 'Error: {Missing leading left parenthesis|Expected P edit descriptor|Comma required after P descriptor|Zero width in format}'
    sample: 'Error: Unexpected element ''Y'' in format string at (1)'
    cause: The format is mistyped or cut off, or uses another compiler's extension, such as Q. Neither -std=legacy nor -fdec lets it pass.
    fix: Mend the format at the place that is marked 1.
    explains: [fortran-syntax, compile-error]
  - id: fortran-seed-size
    title: The seed for random_seed is too short for this compiler
    match:
      - 'argument of random_seed intrinsic at (1) too small'
      - 'Array size of {PUT|GET} is too small'
    sample: 'Error: Size of ''put'' argument of ''random_seed'' intrinsic at (1) too small (8/33)'
    cause: Its length differs between compilers and releases, and the code has a fixed one.
    fix: Ask for it with random_seed(size=n), and allocate the seed.
    explains: [compile-error]
  - id: fortran-mpi-name
    title: The MPI's Fortran interface lacks a name
    rank: general
    match:
      - 'Symbol {name=mpi_} at (1) has no IMPLICIT type'
      - 'must have an explicit type. [{name~mpi_\w+}'
    sample: 'Error: Symbol ''mpi_comm_world'' at (1) has no IMPLICIT type'
    detail: Nothing declares {name}.
    cause: The procedure has neither use mpi nor mpif.h, perhaps because a preprocessor option for MPI is missing, or this MPI is too old for the name or has removed it.
    fix: Build with the MPI wrapper and the options that switch MPI on, and mend any earlier error about the module. If only this name is missing, use an MPI that has it, or its successor.
    explains: [fortran-undeclared, compile-error]
  - id: fortran-argument-kind
    title: A Fortran argument has another size than the procedure takes
    match: ['Error: Type mismatch in argument {~\S+} at (1); passed {~(?:integer\(\d+\) to integer|real\(\d+\) to real|complex\(\d+\) to complex|logical\(\d+\) to logical)}']
    sample: 'Error: Type mismatch in argument ''ncid'' at (1); passed INTEGER(8) to INTEGER(4)'
    cause: The code and a library were built for different precisions or integer sizes, as with -fdefault-real-8 or -fdefault-integer-8, or a constant lacks its kind. In old code without interfaces, gfortran before 10 let that pass.
    fix: Build all parts with the same sizes, or convert the argument. -fdefault-real-8 makes double precision 16 bytes unless -fdefault-double-8 is given too. Old code that does this on purpose needs -fallow-argument-mismatch.
    explains: [fortran-argument-mismatch]
  - id: fortran-mpi-handles
    title: The mpi and mpi_f08 interfaces are mixed
    match: ['Type mismatch in argument {~\S+} at (1); passed {~(?:integer\(\d\) to type\(mpi_\w+\)|type\(mpi_\w+\) to integer)}']
    sample: 'Error: Type mismatch in argument ''comm'' at (1); passed INTEGER(4) to TYPE(mpi_comm)'
    cause: Handles are derived types with mpi_f08, and integers with the mpi module and mpif.h. The code uses one, and the library or routine that it calls the other.
    fix: Build both for the same interface, or pass the handle's integer part, as in comm%MPI_VAL.
    explains: [fortran-argument-mismatch]
  - id: fortran-not-recursive
    title: A Fortran procedure calls itself, and is not declared recursive
    match:
      - 'cannot be called recursively, as {~(?:it|\w+ \S+)} is not RECURSIVE'
      - 'A subroutine or function is calling itself recursively'
    sample: 'Error: SUBROUTINE ''s'' at (1) cannot be called recursively, as it is not RECURSIVE'
    cause: Only Fortran 2018 allows that without the keyword, and not every compiler follows it.
    fix: Write recursive before subroutine or function.
    explains: [compile-error]
  - id: fortran-no-interface
    title: A Fortran procedure is called without a declaration
    match:
      - 'Error: Procedure {name} called at (1) is not explicitly declared'
      - 'error #8889'
    sample: 'Error: Procedure ''mpi_bcast'' called at (1) is not explicitly declared'
    detail: Nothing declares {name}.
    cause: implicit none (external), or a warning option, demands a declaration. A use is missing, or this library's module lacks the routine, as some builds of the mpi module do for those that take a buffer.
    fix: Use its module (mpi_f08 for MPI), or declare it external.
    explains: [compile-error]
  - id: fortran-unimplemented
    title: ifx or Flang does not have a Fortran feature yet
    match:
      - 'Feature found on this line is not yet supported in ifx'
      - 'flang/lib/{~\S+} not yet implemented:'
    sample: 'a.f90(10): error #5533: Feature found on this line is not yet supported in ifx'
    cause: The code may be valid, but this release cannot compile it.
    fix: Load a newer release, or use another compiler.
    explains: [compile-error, compiler-crash]
  - id: fortran-token-pasting
    title: 'gfortran''s preprocessor does not join words with ##'
    match: ['{~\w ?## ?\w[^\n]*\n[| ]*1\n}Error: {Syntax error|Unclassifiable statement|Invalid character}']
    sample: |-
      1 | call solve_##T(x)
            |       1
      Error: Syntax error in CALL statement at (1)
    cause: It runs in traditional mode, which lacks that operator of C's preprocessor.
    fix: Join the words with /**/ in the macro, or run cpp -P on the file first.
    explains: [fortran-syntax, compile-error]
  - id: fortran-c-comment
    title: The preprocessor takes /* in Fortran for the start of a comment
    match:
      - '{~\.f(?:90|95|03|08)?:\d+(?::\d+)?:\s(?:[^\n]*\n)?(?:[^\n]*\n)?}Error: unterminated comment'
    sample: |-
      a.F90:1:0:
      Error: unterminated comment
    cause: It knows nothing of Fortran's own comments, and one of them holds those two characters, as in a path with a wildcard.
    fix: Put a space between the two, or compile the file without preprocessing.
    explains: [compile-error]
  - id: fortran-cpp-comment
    title: The preprocessor has put C's comments into Fortran
    match:
      - 'Copyright (C) 1991-{~\d+} Free Software Foundation**{Error: Invalid character in name|Error: Non-numeric character|error #5082|error #5149|error #5078}'
      - 'error #5082{~[^\n]*\n}/* Copyright (C) 1991-'
    sample: |-
      /* Copyright (C) 1991-2014 Free Software Foundation, Inc.
      1
      Error: Invalid character in name at (1)
    cause: The build runs cpp with -C, which keeps comments, and since GCC 4.8 cpp includes stdc-predef.h by itself.
    fix: Remove -C from the preprocessor flags, or add -nostdinc, and rebuild from clean.
    explains: [fortran-source-form, fortran-syntax, compile-error]
