version: 1
family: Fortran
guides: [job-problems, build-problems]
errors:
  - id: fortran-input
    title: A Fortran program read past the end of a file
    match:
      - '{Fortran runtime error: End of file|end-of-file during read|Sequential READ or WRITE not allowed after EOF|Read past ENDFILE}'
      - 'forrtl: severe (24)'
      - '{FIO-F-217|FIO-F-252}'
      - 'A READ operation tried to read past the end-of-file'
      - '): End of file during input'
    sample: 'Fortran runtime error: End of file'
    cause: The file is empty, shorter than the program expects or in another format, or its last line has no line break. With a namelist, the group is missing or lacks its closing slash. Opening a file that does not exist may create an empty one.
    fix: Check that the file named is complete, is in the format of this version and ends in a line break, and that the job runs in the folder that holds it. For a namelist, check the group's name and slash, and for a binary file its precision and byte order.

  - id: fortran-after-end
    title: A Fortran program goes on with a file after reaching its end
    match: ['Sequential READ or WRITE not allowed after EOF marker']
    sample: 'Fortran runtime error: Sequential READ or WRITE not allowed after EOF marker, possibly use REWIND or BACKSPACE'
    cause: Older code reads to the end of a file and then appends or reads again. Other compilers allow that, and gfortran does not. Or the file is shorter than the program expects.
    fix: Compile the main program with -std=legacy, or put BACKSPACE after the read that meets the end. If it should not have got there, check the file.
    explains: [fortran-input]
  - id: fortran-file-not-opened
    title: A Fortran program read from a unit that has no file
    match:
      - '{end-of-file during read|file not found}, unit {~\d+}, file {~\S*}fort.{unit~\d+}'
      - 'file = fort.{unit~\d+})*End of file'
    sample: 'forrtl: severe (24): end-of-file during read, unit 10, file /scratch/run/fort.10'
    detail: The program reads fort.{unit}.
    cause: A unit that was not opened by name uses fort.N in the working folder, and that is missing, empty or too short. The script did not copy or link the input to that name, an earlier step did not write it, or an open failed unnoticed.
    fix: Look for an earlier error, and for the file or link that should have this name.
    explains: [fortran-input, fortran-file-missing]
  - id: fortran-stdin
    title: A Fortran program ran out of standard input
    match:
      - 'end-of-file during read, unit {~-?\d+}, file {stdin|/dev/stdin|/dev/null|/dev/pts|/proc/|CONIN$}'
      - 'file = stdin)*End of file'
    sample: 'forrtl: severe (24): end-of-file during read, unit 5, file stdin'
    cause: It reads from standard input, which is empty or ends too soon. A batch job has no keyboard, and mpirun gives the input to rank 0 only.
    fix: Redirect a complete input file with <, or use the program's own option for an input file.
    explains: [fortran-input]
  - id: fortran-namelist
    title: A namelist does not fit the program that reads it
    match:
      - 'Cannot match namelist object name {name~[\w%]+}'
      - '{Cannot match namelist|Equal sign must follow namelist object|Namelist not terminated|syntax error in NAMELIST input|invalid reference to variable in NAMELIST input|too many values for NAMELIST variable}'
      - '{Bad data|Repeat count too large|Attempt to get derived component} for namelist object'
      - 'Fortran runtime error: {~[^\n]*}for namelist {variable|object}'
      - 'forrtl: severe ({17|18|19})'
      - '{FIO-F-233|FIO-F-239|FIO-F-244|FIO-F-245}'
    sample: 'Fortran runtime error: Cannot match namelist object name nsteps'
    detail: Reading stopped at {name}.
    cause: The namelist has a variable that this version or build of the program does not know, or a misspelt one. The same happens after a value of the wrong type, a string without quotes, or more values than an array holds.
    fix: Compare the entry, and the one before it, with the program's own example input for this version.
    explains: [fortran-bad-value]
  - id: fortran-namelist-group
    title: A namelist group is missing from the input, or cannot be read to its end
    match:
      - 'end-of-file during read, unit {~-?\d+}, file Internal Formatted NML Read'
      - '{FIO-F-228|FIO-F-229}'
      - 'end-of-file during read, unit {~-?\d+}, file {~\S*}{namelist|.nml}{~[^/\s]*\s}'
      - '{.nml|namelist}{~[\w.]*\)} Fortran runtime error: End of file'
      - '.nml Fortran runtime error: End of file'
    sample: 'forrtl: severe (24): end-of-file during read, unit -5, file Internal Formatted NML Read, line -1, position 2'
    cause: The namelist input is empty or absent, lacks the group that the program reads or has it in another order, or lacks the slash or line break that ends it. gfortran also says this for a malformed value.
    fix: Check that the namelist file is there and has every group that this version of the program needs, each with valid values, a closing slash and a line break after it.
    explains: [fortran-input]
  - id: fortran-bad-value
    title: A value in the input is not of the type that a Fortran program reads
    match:
      - 'Fortran runtime error: {Bad real number|Bad integer|Bad value during|Bad value on|Bad logical value|Bad repeat count|Bad floating point number|Bad complex|Integer overflow while reading|Value overflowed during|Bad character in|Missing quote|Invalid string input|Zero repeat count|Repeat count overflow}'
      - '{Bad real number in item|Bad integer for item|Bad value during floating point read|Bad value during integer read|Bad logical value while reading|list-directed I/O syntax error|input conversion error,}'
      - 'forrtl: severe ({59|64})'
      - '{FIO-F-225|FIO-F-231}'
    sample: 'Fortran runtime error: Bad real number in item 1 of list input'
    cause: 'The input does not have the layout that the program expects: text stands where a number should, or a real where an integer should. Often a line or column is missing or extra, the file is for another version, or it holds asterisks or NaN from an earlier step.'
    fix: Compare the file that the message names with an example for this version. "Internal" means a string that the program has read before, such as a line or an argument.
  - id: fortran-unformatted
    title: A binary file does not have the records that a Fortran program reads
    match:
      - '{I/O past end of record on unformatted file|Unformatted file structure has been corrupted|Corrupt unformatted sequential file|Non-existing record number|input statement requires too much data|attempt to access non-existent record|segmented record format error}'
      - 'forrtl: severe ({22|35|36|67})'
      - '{FIO-F-219/unformatted|FIO-F-253}'
      - 'Fortran runtime error: I/O past end of record'
      - 'Attempt to read {~\d+} bytes at position {~\d+} in a record of'
    sample: 'forrtl: severe (67): input statement requires too much data, unit 10, file restart.dat'
    cause: The file holds less than the program reads. It is cut short, was written for another case, grid size or version, or has another precision, byte order or record length.
    fix: Make the file again with this build and input. For another byte order, compile with -fconvert=big-endian (-convert big_endian with Intel). Intel counts recl in 4-byte words without -assume byterecl.
  - id: fortran-record-length
    title: A Fortran file has the wrong record length or number
    match:
      - '{Write exceeds length of DIRECT access record|RECL parameter is non-positive|Missing RECL parameter|Record number must be positive|record number outside range|inconsistent record length}'
      - 'forrtl: severe ({25|37})'
      - '/record length must be specified'
      - 'Fortran runtime error: Record number too large'
    sample: 'Fortran runtime error: Write exceeds length of DIRECT access record'
    cause: recl is unset, has overflowed or is too small for the data, or the record number is below 1 or too large. gfortran counts recl in bytes, and Intel by default in 4-byte words.
    fix: Get the length from inquire(iolength=...), and check the sizes that it is computed from.
  - id: fortran-open-mode
    title: A Fortran file is used in another way than it was opened
    match:
      - 'Fortran runtime error: {Missing format for FORMATTED|Format present for UNFORMATTED|Cannot read from file opened for WRITE|Direct access data transfer requires|Record number not allowed|Cannot BACKSPACE|Cannot REWIND|Cannot perform ENDFILE|Cannot READ after|OPEN statement must have a STATUS|Specified UNIT in FLUSH}'
      - 'Fortran runtime error: {~[^\n]*}{parameter in OPEN statement|form in OPEN statement|access in OPEN statement|present in OPEN statement}'
      - 'forrtl: severe ({26|31|34|44|45|46|104|256|257|258|259})'
      - '{FIO-F-201|FIO-F-202|FIO-F-204|FIO-F-214|FIO-F-215|FIO-F-242}'
      - 'forrtl: Bad file descriptor*error during read, unit'
    without: ['{Bad FORM parameter|Missing RECL parameter}']
    sample: 'Fortran runtime error: Missing format for FORMATTED data transfer'
    cause: The form, access, action or status of the open statement is invalid or does not fit this use. Often the unit was not opened on this rank, or its number is in use for another file. Compilers differ in what they let pass.
    fix: Compare the line named with the open statement of that unit, and take unit numbers from newunit=.
    explains: [fortran-read-failed]
  - id: fortran-open-failed
    title: The system would not open a file for a Fortran program
    rank: general
    match:
      - 'forrtl: severe (30)'
      - 'open failure, unit'
      - 'Fortran runtime error: {~[^\n]*?}{Is a directory|Not a directory}'
    sample: 'forrtl: severe (30): open failure, unit 10, file out.dat'
    cause: The name is empty or that of a folder, the path is not available, another process has locked the file, or too many files are open.
    fix: Read the line before this one, and check the name, its folder and ulimit -n.
  - id: fortran-read-failed
    title: The system could not read a file for a Fortran program
    rank: general
    match:
      - 'forrtl: severe (39)'
      - 'error during read, unit'
    sample: 'forrtl: severe (39): error during read, unit 10, file restart.dat'
    cause: The file is cut short, damaged or in another binary format, the name is that of a folder, or the file system had a fault.
    fix: Read the forrtl line before this one. Check the name, size and origin of the file, and make it again. After a fault of the file system, run again.
  - id: fortran-not-seekable
    title: A Fortran program cannot move back in a file
    match:
      - '{Fortran runtime error:|forrtl:} Illegal seek'
      - 'forrtl: severe ({20|23|120})'
    sample: 'Fortran runtime error: Illegal seek'
    cause: It rewinds or backspaces a pipe or terminal, such as the standard input that mpirun or srun passes on, or a file that is not open or was removed.
    fix: Let the program open the input by its name.
  - id: fortran-file-missing
    title: A Fortran program could not open a file
    match:
      - 'Fortran runtime error: Cannot open file'
      - 'forrtl: severe (29)'
      - '{FIO-F-209|FIO-F-211|FIO/stdio: No such file or directory}'
      - '/OPEN/unit={~-?\d+}/error code returned by host stdio - 2'
      - 'Fortran runtime error: {~(?:file \S+ )?}{does not exist|No such file or directory}'
      - 'forrtl: No such file or directory'
      - 'file not found, unit'
    without: ['Cannot open file {~[^\n]*}: {Permission denied|Too many open files|Disk quota exceeded|No space left|Read-only file system|File exists|Is a directory|Not a directory}']
    sample: 'forrtl: severe (29): file not found, unit 10, file /home/user/input.dat'
    cause: The file or its folder is not where the program looks. A relative name counts from the job's working folder, which under PBS is your home. $HOME in a name is not expanded, and gfortran does not expand ~ either.
    fix: Change to the right folder in the job script, or give the full path. Copy the input there, or run the step that makes it. For an output file, make its folder first.
  - id: fortran-file-name
    title: A Fortran program has an invalid file name
    match:
      - 'forrtl: severe (43)'
      - 'file name specification error, unit'
      - 'Fortran runtime error: Cannot open file{~ ?}: No such file'
    sample: 'forrtl: severe (43): file name specification error, unit 10, file Unknown'
    cause: The name is empty, too long or holds stray characters, as when the variable for it was never set or an argument or input entry is missing.
    fix: Print the name before the open statement, and check where it comes from.
    explains: [fortran-file-missing]
  - id: fortran-file-exists
    title: A Fortran program will not replace a file
    match:
      - 'Fortran runtime error: {~[^\n]*?}{File exists|already exists}'
      - 'forrtl: severe (10)'
      - 'cannot overwrite existing file, unit'
      - 'FIO-F-208'
    sample: 'Fortran runtime error: Cannot open file ''out.dat'': File exists'
    cause: The program opens the file with status='new', and an earlier run or another rank has made it.
    fix: Move the old output away, or run in a fresh folder. In the code, use status='replace'.
    explains: [shell-no-clobber]
  - id: fortran-file-open-twice
    title: A Fortran program has the file open already
    match: ['{File already opened in another|FIO-F-207}']
    sample: 'Fortran runtime error: File already opened in another unit'
    cause: It opens one file under two units, which older gfortran releases refuse even for reading. The input may give the same name for two files, or several threads may open it.
    fix: Build and run with a newer gfortran, give each file its own name, or close it before opening it again.
    explains: [fortran-file-missing]
  - id: fortran-file-denied
    title: A Fortran program may not open a file
    match:
      - 'Fortran runtime error: {~[^\n]*?}Permission denied'
      - 'forrtl: severe (9)'
      - 'permission to access file denied'
      - '/OPEN/unit={~-?\d+}/error code returned by host stdio - 13'
    sample: 'Fortran runtime error: Cannot open file ''out.dat'': Permission denied'
    cause: The file or its folder is not yours to write. An open without action='read' may ask to write even an input file.
    fix: Run in a folder of your own, with your own copy of the files.
    explains: [permission-denied]
  - id: fortran-file-read-only
    title: A Fortran program writes to a file that is open only for reading
    match: ['{forrtl: severe (47)|write to READONLY file|Cannot write to file opened for READ}']
    sample: 'forrtl: severe (47): write to READONLY file, unit 10, file a.dat'
    cause: The open statement has action='read', or has no action and fell back to reading because the file is not yours to write.
    fix: Check the file's permissions, and the open statement of that unit.
  - id: fortran-unit
    title: A Fortran unit number is not valid
    match:
      - 'Fortran runtime error: {Bad unit number|Unit number is negative|Unit number in I/O statement too}'
      - '{forrtl: severe (32)|FIO-F-212}'
      - 'in the OPEN statement must be nonnegative and outside'
    sample: 'Fortran runtime error: Bad unit number in OPEN statement'
    cause: The variable that holds it is unset, or the unit from a newunit has been closed or was never opened. Cray's compiler keeps 100 to 102 for itself.
    fix: Check that the file is opened before that line, on every rank that uses it, and take its number from newunit=.
  - id: fortran-write
    title: A Fortran program could not write a file
    rank: general
    match: ['forrtl: severe ({28|38})', 'error during write, unit']
    sample: 'forrtl: severe (38): error during write, unit 10, file out.dat'
    cause: The system refused to write or close it. Usually the quota or the disk is full, the file system had a fault, or several ranks write or delete the same file.
    fix: Read the forrtl line before this one. Check your quota and the free space, and give each rank its own file. After a fault of the file system, run again or write elsewhere.
    advice: [storage]
  - id: fortran-no-proc
    title: A Fortran program reads a file of Linux that this system lacks
    match:
      - 'Fortran runtime error: Cannot open file {file=/proc/|/sys/}*No such file'
      - 'file not found, unit {~-?\d+}, file {file=/proc/self|/proc/meminfo|/proc/cpuinfo|/sys/}'
    sample: 'Fortran runtime error: Cannot open file ''/proc/self/statm'': No such file or directory'
    cause: macOS and Windows have no /proc or /sys, and a container or another kernel may lack this entry. The program uses them to learn about memory or the CPU.
    fix: Rebuild with the code's settings for this system, or with the option that switches that query off. Otherwise run it on Linux.
    explains: [fortran-file-missing]
