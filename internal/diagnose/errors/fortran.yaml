version: 1
family: Fortran
guides: [build-problems]
errors:
  - id: fortran-argument-mismatch
    title: gfortran refuses mismatched arguments
    match:
      - 'Error: {Type|Rank} mismatch {between actual argument|in argument}'
      - '^{Type|Rank} mismatch {between actual argument|in argument}'
      - 'Error: {Element of assumed-shape or pointer array|Element of assumed-shaped or pointer array|Actual argument contains too few elements}'
      - at (1) cannot correspond to actual argument at (2)
      - 'Error: Interface mismatch in dummy procedure {~\S+} at (1): {~\S+} is not a {function|subroutine}'
      - 'Error: More actual than formal arguments in procedure call'
    sample: 'Error: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(8)/INTEGER(4)).'
    cause: A procedure is called with arguments of differing type, rank or number. Releases before 10 let that pass, and code that includes mpif.h relies on it. For a procedure from a module it has always been an error, and the library may be another version than the code expects.
    fix: For old code, add -fallow-argument-mismatch or -std=legacy, which do not help with a procedure from a module; there, use the library version that the code asks for. The lasting cure is to mend the call, or to use the mpi module.
  - id: fortran-address-kind
    title: An MPI call needs an integer as wide as an address
    match: ['Error: Type mismatch in argument {name=lb|extent|disp|target_disp|baseptr|address|array_of_displacements|stride|attribute_val}{~ }at (1); passed INTEGER(4) to INTEGER(8)']
    with: ['{mpif|mpiif|mpi_}']
    sample: |-
      mpif90 -c types.f90
      Error: Type mismatch in argument 'extent' at (1); passed INTEGER(4) to INTEGER(8)
    detail: The argument is {name}.
    cause: The routines that replaced those of MPI-1 take sizes and addresses in a wider kind than the default.
    fix: Declare it as integer(kind=MPI_ADDRESS_KIND), or for a position in a file with MPI_OFFSET_KIND.
    explains: [fortran-argument-kind, fortran-argument-mismatch]
  - id: fortran-boz
    title: gfortran 10 and later refuse this BOZ constant
    match:
      - 'Error: {BOZ literal constant|Hexadecimal constant at (1) uses nonstandard}'
      - 'Error: {A BOZ literal|Invalid use of BOZ|BOZ }'
      - '^BOZ literal constant at (1)'
      - 'Error: {~[^\n]*}{[see -fno-allow-invalid-boz|[see -fallow-invalid-boz|cannot be a BOZ|cannot both be BOZ}'
    sample: 'Error: BOZ literal constant at (1) is neither a data-stmt-constant nor an actual argument to INT, REAL, DBLE, or CMPLX intrinsic function [see ''-fno-allow-invalid-boz'']'
    cause: The constant stands where the standard does not allow one.
    fix: Wrap the constant in int(). -fallow-invalid-boz lets most uses pass, but not two such constants as the arguments of one intrinsic.
  - id: fortran-long-line
    title: A Fortran line is too long
    match:
      - 'Error: Line truncated at'
      - 'Warning: Line truncated at**Error: {Syntax error|Unterminated|Expected|Invalid|Missing|Unexpected}'
      - '{~\.(?:f|for|f77):\d+[:.]72|\.f(?:90|95|03):\d+[:.]132}:{~\n(?:[^\n]*\n)?(?:[^\n]*\n)?}Error: {Syntax error|Unterminated character|Expected a right paren|Invalid character in name|Invalid form of array|Unexpected end of format|Expected |Missing |Unexpected junk|Invalid character}'
      - '-S-0285-Source line too long'
      - '[-Werror=line-truncation]'
      - '^Line truncated at'
      - 'warning #5194: Source line truncated**error #'
    sample: 'Error: Line truncated at (1) [-Werror=line-truncation]'
    cause: Free form allows 132 columns and fixed form 72; newer gfortran and some other compilers take more in free form. A macro such as __FILE__ can make a line longer than it looks. An error placed at just that column may also be a statement that is left unfinished.
    fix: Continue or shorten the line, or with gfortran add -ffree-line-length-none or -ffixed-line-length-none. Intel's compiler takes -extend-source for fixed form.
    explains: [fortran-format-invalid, warnings-as-errors, compile-error]
  - id: fortran-source-form
    title: Fortran source is read in the wrong form
    match:
      - '{Non-numeric character in statement label|Illegal character in statement label field|Label field of continuation line is not blank}'
      - 'Error: Bad continuation line'
      - 'error #5149'
      - 'Illegal label - field contains a non-numeric character'
    sample: 'Error: Non-numeric character in statement label at (1)'
    cause: A file that ends in .f is read as fixed form, where code starts in column 7.
    fix: Rename the file to .f90, or add -ffree-form (-free for Intel, -Mfree for the HPC SDK). If it is meant as fixed form, mend the columns of that line.
  - id: fortran-not-preprocessed
    title: Fortran source was not preprocessed
    match:
      - '{Illegal preprocessor directive|Bad # preprocessor line}'
      - '{#ifdef|#ifndef|#include|#define|#endif|#if }{~[^\n]*\n[| ]*1\n}Error: Invalid character in name'
      - 'warning #5117'
      - '{To enable preprocessing, use -cpp|gfortran does not support -E without -cpp}'
    sample: 'Warning: Illegal preprocessor directive'
    cause: 'Only files with a capital suffix, such as .F90, go through the preprocessor, so both branches of each #ifdef are compiled.'
    fix: Rename the file to .F90, or add -cpp (-fpp for Intel, -Mpreprocess for the HPC SDK).
  - id: fortran-extension
    title: gfortran refuses an old or non-standard construct
    match:
      - 'Error: {Fortran 2018 deleted feature|Legacy Extension:|GNU Extension:|Deleted feature:}'
      - '{compile|enable|enable it} with -fdec'
      - 'Error: {Extension:|Nonnegative width required|Positive width required|Period required in format|Missing comma between descriptors|Nonstandard type declaration|Old-style initialization}'
      - 'Error: {Obsolescent feature|Fortran 2018 obsolescent feature|Nonconforming tab character}'
      - 'Error: {~[^\n]*}is a DEC extension'
      - 'Error: {Positive exponent width required|Missing comma in FORMAT}'
      - '^{Fortran 2018 deleted feature|Legacy Extension:|GNU Extension:}'
    sample: 'Error: Fortran 2018 deleted feature: Shared DO termination label 10 at (1)'
    cause: The code relies on something that older releases or other compilers accept.
    fix: Compile with -std=legacy in place of any other -std, and with -fdec for Intel's extensions, or mend the line.
  - id: fortran-logical-compare
    title: Logical values are compared with ==
    match:
      - 'Logicals at (1) must be compared with'
      - 'must be compared with .{eqv|neqv}.'
    sample: 'Error: Logicals at (1) must be compared with .eqv. instead of =='
    cause: The standard does not allow that, although Intel's compiler does.
    fix: Write .eqv. and .neqv., or use the value itself as the condition.
  - id: fortran-range
    title: A Fortran constant does not fit its kind
    match:
      - 'Error: {Integer too big for its kind|Arithmetic overflow converting|Real constant overflows its kind|Arithmetic overflow at}'
      - 'Error: {Arithmetic underflow|Arithmetic NaN|Real constant underflows}'
      - 'Error: Result of {~\S+} {is NaN|overflows its kind|underflows its kind|gives range error}'
      - 'This check can be disabled with the option -fno-range-check'
      - '^Integer too big for its kind'
    sample: 'Error: Integer too big for its kind at (1). This check can be disabled with the option ''-fno-range-check'''
    cause: A constant without a suffix has the default kind, whatever it is assigned to. gfortran also refuses a constant expression that gives NaN.
    fix: Give it a kind, as in 3000000000_int64 or 1d100, or add -fno-range-check for old code.
  - id: cuda-fortran-in-gfortran
    title: gfortran was given CUDA Fortran
    match: ['{~(?:real|integer|complex|logical|precision)[^\n!]*, ?(?:device|pinned|managed|constant)\b[^\n]*}::**Error: {Invalid character in name|Syntax error in data declaration}',
      'attributes({global|device|host})**Error: Unclassifiable statement']
    sample: |-
      3 |   real, device :: x(100)
        |       1
      Error: Invalid character in name at (1)
    cause: The attributes device, pinned, managed and global belong to CUDA Fortran, which gfortran does not read. Often an MPI wrapper or a build system chose gfortran.
    fix: Build with nvfortran -cuda and an MPI that was built for it, or switch off the code's GPU option.
    load: [nvhpc]
    explains: [fortran-syntax, compile-error]
    guides: [nas-cuda-fortran]
  - id: fortran-blank-required
    title: A Fortran keyword needs a space after it
    match: ['Error: Blank required in']
    sample: 'Error: Blank required in STOP statement near (1)'
    cause: Free-form source must have one there. Older releases of gfortran, and other compilers, let it pass.
    fix: Put a space at the place that is marked 1.
    explains: [compile-error]
  - id: fortran-kind-missing
    title: The compiler has no such kind of number
    match: ['Error: Kind {~-?\d+} not supported for type']
    sample: 'Error: Kind -1 not supported for type REAL at (1)'
    cause: The code asks for a precision, usually quadruple, that this compiler lacks on this processor, or uses another compiler's numbers for kinds.
    fix: Switch that precision off in the build, or use another compiler. real_kinds in iso_fortran_env lists those that exist.
    explains: [compile-error]
  - id: fortran-too-old
    title: This Fortran compiler is too old for the code
    match:
      - '{Cant find an intrinsic module named|Cannot find an intrinsic module named}'
      - open module file ieee_{arithmetic|exceptions|features}.mod
      - 'Error: {~[^\n]*}at (1) {~[^\n]*?}not yet {supported|implemented}'
      - '^{~(?:\d+ \| )?}submodule{~ ?\([^\n]*\n[| ]*1\n}Error: Unclassifiable statement'
      - referenced at (1) does not exist in intrinsic module
      - cannot be an argument to the procedure c_loc because it is not C interoperable
      - '{real32|real64|real128|int32|int64|compiler_version|compiler_options} referenced at (1) not found in intrinsic module'
      - 'error #6345'
      - 'Either a PAUSE, STOP or ERROR STOP statement has an invalid argument'
      - 'Error: ERROR STOP statement not allowed in PURE procedure'
      - 'implicit none{~ ?\([^\n]*\n[| ]*1\n}Error:'
      - 'do concurrent{~[^\n]*\) ?(?:local|local_init|shared|reduce|default) ?\([^\n]*\n[| ]*1\n}Error: Syntax error in DO'
      - 'select rank{~[^\n]*\n[| ]*1\n}Error: Unclassifiable statement'
      - 'Error: Array specification required in ALLOCATE statement'
      - '(..){~[^\n]*\n[| ]*1\n}Error: {Expected expression in array spec|Bad specification}'
      - '^{~(?:\d+ \| )?(?:if ?\([^\n]*\) ?)?(?:error )?}stop {~[a-z_]\w*(?:, ?quiet[^\n]*)?\n[| ]*1\n}Error: Syntax error in {STOP|ERROR STOP}'
      - '{%re|%im}{~\b[^\n]*\n[| ]*1\n}Error: {Unexpected %|Unclassifiable}'
    sample: 'Fatal Error: Can''t find an intrinsic module named ''ieee_arithmetic'' at (1)'
    cause: The code uses a feature of Fortran 2003 or later that this release lacks. The system's gfortran is often years older than the modules. In new code, the line may only be mistyped.
    fix: Load a newer compiler, and rebuild from clean.
    advice: [newer-gcc]
    explains: [fortran-module-missing, fortran-name-not-in-module, fortran-syntax, compile-error]
  - id: fortran-std-option
    title: The -std option forbids a feature that the code uses
    match:
      - 'Error: {Fortran 2003:|Fortran 2008:|Fortran 2018:|Fortran 2023:|TS 29113}'
      - 'declared INTRINSIC at (1) is not available in the current standard settings'
      - 'Error: STOP code at (1) must be a scalar {CHARACTER constant|default CHARACTER}'
    sample: 'Error: Fortran 2008: NEWUNIT specifier at (1)'
    cause: The build names an earlier standard than the code is written in. The message often begins with the one that it needs.
    fix: Name that standard, as in -std=f2008, or remove the -std option.
    explains: [compile-error]
  - id: fortran-option-needed
    title: gfortran takes this construct only with an option
    match: ['Error: {~[^\n]*at \(1\)[^\n]*}{flag=-fcray-pointer|-fcoarray|-fdollar-ok|-fmax-array-constructor|-frealloc-lhs|-fall-intrinsics}']
    sample: 'Error: Cray pointer declaration at (1) requires ''-fcray-pointer'' flag'
    detail: It needs {flag}.
    cause: Other compilers accept it by default, and the build lacks the flags for gfortran.
    fix: Add the option that the message names. -fcoarray takes single for one image, and -fmax-array-constructor a number.
    explains: [compile-error]
  - id: fortran-strict-types
    title: gfortran refuses a mix of types that other compilers take
    match:
      - 'Error: {Operands of logical operator|Operand of .not. operator|IF clause at (1) requires a scalar LOGICAL|Different CHARACTER lengths}'
      - 'Error: Arguments of {~\S+} have different kind type parameters'
      - 'Error: {Cannot convert|Cant convert} {LOGICAL|INTEGER}({~\d}) to {LOGICAL|INTEGER}'
      - argument of {~\S+} intrinsic at (1) must be the same type and kind as
      - 'Error: Operands of {binary numeric|comparison} operator {~[^\n]*}{LOGICAL|CHARACTER|HOLLERITH}'
      - 'Error: {Cannot convert|Cant convert} {CHARACTER|HOLLERITH}{~\S*} to {INTEGER|REAL}'
      - 'Error: Incompatible types in DATA statement'
      - 'argument of {~\S+} intrinsic at (1) must be {double precision|REAL|INTEGER|of kind|a numeric type}'
    sample: 'Error: Arguments of ''iand'' have different kind type parameters at (1)'
    cause: The standard does not allow integers as logicals, arguments of differing kinds here, or strings of differing lengths in one array constructor. Intel's compiler and older gfortran let some of these pass.
    fix: 'Convert explicitly, as in int(mask, kind(i)), i /= 0 or [character(len=8) :: ...], or build with the compiler that the authors use.'
    explains: [compile-error]
  - id: fortran-fixed-as-free
    title: Fixed-form Fortran is read as free form
    match:
      - '^{~(?:\d+ \| )?c(?: [^\n=(]*|[-*=c][-*=c][^\n]*)?\n[| ]*1\n}Error: Unclassifiable statement'
      - '^{~(?:\d+ \| )?[&$][^\n]*\n[| ]*1\n}Error: Invalid character in name'
    sample: |-
      1 | C Solve the system
            | 1
      Error: Unclassifiable statement at (1)
    cause: The line is a comment or continuation in the old style, but the suffix .f90 or an option selects free form. In free-form code, the line before lacks its closing &.
    fix: Rename the file to .f, or add -ffixed-form. Otherwise end the line before with &.
    explains: [fortran-syntax, compile-error]
  - id: fortran-intel-only
    title: The code uses a part of Intel's Fortran
    match:
      - open module file {ifport|ifcore|ifposix|iflport|dflib|dfport|ifqwin}.mod
      - '{FORM specifier in OPEN statement at (1) has invalid value binary|Bad FORM parameter in OPEN statement}'
      - 'open{~ ?\([^\n]*}{buffered|blocksize|buffercount|recordtype}{~ ?=[^\n]*\n[| ]*1\n}Error: Syntax error in OPEN'
    sample: 'Fatal Error: Cannot open module file ''ifport.mod'' for reading at (1): No such file or directory'
    cause: Modules such as ifport, and open specifiers such as form='binary' and buffered=, belong to Intel's compiler, and this is another.
    fix: Build with ifx, or select the code's settings for your compiler. Many ifport routines are intrinsic in gfortran, and access='stream' with form='unformatted' replaces form='binary'.
    explains: [fortran-module-missing, fortran-syntax, compile-error]
  - id: fortran-mismatch-allowed
    title: gfortran has let mismatched arguments pass
    severity: warning
    match:
      - 'Warning: {Type|Rank} mismatch {between actual argument|in argument}'
      - 'Warning: {More actual than formal arguments|Missing actual argument for argument|Interface mismatch in dummy procedure}'
    sample: 'Warning: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(8)/INTEGER(4)).'
    cause: A procedure is called with differing types, ranks or numbers of arguments, as is usual with mpif.h. With -fallow-argument-mismatch, -std=legacy or a gfortran before 10 that does not stop the build.
    fix: If the build failed, look for a line with Error. To be rid of the warning, mend the call or use the mpi module.
  - id: fortran-include-folder
    title: gfortran was given an include folder that does not exist
    severity: warning
    match: ['Nonexistent include directory {folder}']
    sample: 'f951: Warning: Nonexistent include directory ''/opt/netcdf/include'' [-Wmissing-include-dirs]'
    detail: There is no folder {folder}.
    cause: An -I option has a wrong path, often from a variable that is unset. It matters only if a module or include file is not found, or with -Werror.
    fix: Mend or remove the option.
  - id: fortran-static-array
    title: gfortran has made a large local array static
    severity: warning
    match: ['moved from stack to static storage']
    sample: 'Warning: Array ''a'' at (1) is larger than limit set by ''-fmax-stack-var-size='', moved from stack to static storage.'
    cause: That is harmless unless the procedure is recursive or is called by several threads.
    fix: In that case make the array allocatable, or add -frecursive.
  - id: fortran-tab
    title: A Fortran source holds tabs
    severity: warning
    match: ['Warning: Nonconforming tab character']
    sample: 'Warning: Nonconforming tab character at (1) [-Wtabs]'
    cause: The standard has none, but gfortran takes them.
    fix: Replace them with spaces, or add -Wno-tabs.
  - id: fortran-old-construct
    title: gfortran has let an old construct pass
    severity: warning
    match: ['Warning: {Legacy Extension:|Fortran 2018 deleted feature:|Deleted feature:|Obsolescent feature:|Fortran 2018 obsolescent feature:|GNU Extension:}']
    sample: 'Warning: Fortran 2018 deleted feature: Arithmetic IF statement at (1)'
    cause: The standard has dropped it or never had it. That does not stop the build.
    fix: Add -std=legacy to silence it. If the build failed, look for a line with Error.
