version: 1
family: HDF5
guides: [parallel-hdf5#what-goes-wrong]
errors:
  - id: hdf5-locked
    title: Another process has the HDF5 file open
    match:
      - 'unable to {lock|flock} {file|the file}, errno = {11|35}{~\b}'
      - '[Errno {11|35}] Unable to {~(?:synchronously )?}{open|create} file'
      - 'unable to lock file*Win32 GetLastError() = 33'
      - 'errno = {11|35}, error message = Resource temporarily unavailable'
    without:
      - 'file {read|write} failed:*errno = {11|35},'
    sample: Unable to open file (unable to lock file, errno = 11, error message = 'Resource temporarily unavailable')
    cause: 'HDF5 locks a file while it is open, and another process holds that lock: a notebook, a viewer, an earlier job or another rank.'
    fix: Close the file in the other process, and let only one rank or job open it for writing. If nothing has it open, or all only read, as on NFS with a stale lock, set HDF5_USE_FILE_LOCKING=FALSE; beside a writer, that risks the file.
    guides: [hdf5-file-locking]
  - id: hdf5-no-locks
    title: The file system does not support HDF5's file locks
    match:
      - 'unable to {lock|flock} {file|the file}, errno = {37|38|524|95|5|45|22|528|77|9}{~\b}'
      - 'file locking disabled on this file system'
      - 'errno = {37|524}, error message'
      - '[Errno {37|38|524|95}] Unable to {~(?:synchronously )?}{open|create} file'
      - 'unable to lock file*Win32 GetLastError() = {1|50}{~\b}'
      - 'unable to lock file, errno = 30{~\b}'
    sample: Unable to create file (unable to lock file, errno = 524, error message = 'Unknown error 524')
    cause: HDF5 1.10 and later call flock, which some NFS, Lustre and DVS mounts refuse.
    fix: Switch locking off with HDF5_USE_FILE_LOCKING=FALSE, in capitals, before the program starts, and let only one program write the file at a time.
    commands:
      - export HDF5_USE_FILE_LOCKING=FALSE
    guides: [hdf5-file-locking]
    explains: [read-only]
  - id: hdf5-still-open
    title: This program has the HDF5 file open already
    match:
      - '{unable to truncate a file which is already open|file is already open for read-only}'
      - '{access flag not the same for file that is already open|file close degree doesnt match|file locking flag values dont match|disabled locks flag values dont match}'
      - 'The file*is already opened{, but|. Please close}'
      - '(unable to truncate a file which'
    sample: 'OSError: Unable to create file (unable to truncate a file which is already open)'
    cause: An earlier handle, as from another notebook cell or a run that failed, is still open, and the file cannot be opened again in another mode.
    fix: Close every handle before opening it again, or restart the Python session.
    guides: [hdf5-file-locking]
  - id: hdf5-damaged
    title: The HDF5 file is damaged, or changes while it is read
    match:
      - '{bad object header version number|wrong version number in dataspace message|bad symbol table node version|corrupt object header}'
      - '{wrong B-tree signature|bad symbol table node signature|bad local heap signature|bad global heap collection signature|incorrect metadata checksum|addr overflow|inflate() failed}'
      - '{(|(): }{wrong|bad} {~(?:[\w-]+ )+}signature'
      - '{unable to offset into local heap data block|address of object past end of allocation|data error detected by Fletcher32}'
      - '{bad heap free list|free block size is zero|len not positive after adjustment for EOA|actual len exceeds EOA|actual_len exceeds EOA|bad flag combination for message|bad flag value for superblock|bad byte number in an address|incorrect cache entry type|ran off end of input buffer while decoding|bad object header chunk size}'
      - 'open object (unable to determine object type'
      - 'read data (bad coordinate offset'
      - '{unknown object header status flag|bad heap index, heap object|bad heap pointer, heap object|likely file corruption|Expected global heap object size does not match|level is not as expected, possibly corrupted|fields in datatype corrupted|bad local heap address when parsing|bad decoded superblock size|bad superblock status flags|bad byte number for object size|wrong version number in global heap|wrong version number in local heap}'
    sample: 'OSError: Unable to open file (bad object header version number)'
    cause: Its writer was killed or ran out of space, a copy went wrong, or two processes wrote it at once. A sound file looks so too while it is being written, or when forked workers share one open handle.
    fix: Check it with h5dump. If that fails, copy or write it again, or go back to an earlier checkpoint; if not, open the file inside each worker, after its writer has closed it.
  - id: hdf5-filter-failed
    title: HDF5 could not unpack or pack the data
    rank: general
    match: ['filter returned failure']
    sample: 'OSError: Can''t read data (filter returned failure during read)'
    cause: A compressed chunk is damaged, or the plug-in for its filter is missing or does not work here.
    fix: See the dataset's filters with h5dump -pH, and make their plug-ins available. If it has only deflate, copy or write the file again.
  - id: hdf5-no-file
    title: HDF5 or MPI-IO cannot find the file
    match:
      - '{MPI_ERR_NO_SUCH_FILE:|File does not exist, error stack}'
      - 'errno = 2, error message = No such'
      - '[Errno 2] Unable to {~(?:synchronously )?}{open|create} file'
      - 'unable to open file: name = *errno = 20,'
      - '{file doesnt exist and CREAT wasnt specified|external raw data file does not exist}'
      - '{ADIOI_|ADIO_}{~\w+\(\d+\)\.*}: File {~\S+} does not exist'
      - '{.h5|.hdf5|.hdf} does not exist'
      - 'unable to open file: name = *errno = 2{~\b}'
      - 'Unable to {open|create} file (No such file'
    sample: 'unable to open file: name = ''out.h5'', errno = 2, error message = ''No such file or directory'', flags = 0, o_flags = 0'
    cause: The file, or the folder that it is to be made in, does not exist. A relative name counts from the job's working folder.
    fix: Check the path from the folder that the job runs in. Fetch or make an input file, and for an output file create its folder first.
  - id: hdf5-error
    title: An HDF5 call failed
    rank: follows
    match:
      - 'HDF5-DIAG: Error detected in'
      - '{Unable to open file (|Unable to create file (|Unable to synchronously|Cant write data (|Cant read data (}'
      - '.c line {~\d+} in H5{~\w+\(\):}'
      - '{HDF5 error back trace|HDF5-API Errors:}'
      - 'The HDF5 library encountered an error and produced'
    sample: 'HDF5-DIAG: Error detected in HDF5 (1.10.8) thread 1:'
    cause: These words are the same for many failures. The reason is in the brackets or in the last numbered entry of the first stack, often with an errno.
    fix: Paste the whole stack. Common reasons are a lock, no permission to write, a full disk, a wrong path, and a damaged file.
    guides: [hdf5-file-locking]
  - id: hdf5-truncated
    title: The HDF5 file is truncated
    match:
      - '{truncated file: eof|File has been truncated|NetCDF: File likely truncated|(truncated file}'
      - '{stored_eof|stored_eoa} = {~\d}'
    sample: 'Unable to open file (truncated file: eof = 96, sblock->base_addr = 0, stored_eof = 2048)'
    cause: It is shorter than its header says. A download or copy broke off, or its writer was killed, ran out of space, or is still at work, as when several ranks create one file without MPI-IO.
    fix: Compare its size with stored_eof, and copy or write it again. Let the writer close it before anything reads it.
    explains: [hdf5-damaged]
  - id: hdf5-not-hdf5
    title: The file is not an HDF5 file, or its start is damaged
    match:
      - '{file signature not found|(file signature not|unable to find a valid file signature|unable to locate file signature|(bad file signature}'
      - '{minor: Not an HDF5 file|is not an HDF5 file|is not a valid HDF5 file|: Not an HDF5 file|Not an HDF5 file.|is not the signature of a valid netCDF4 file}'
    sample: 'OSError: Unable to open file (file signature not found)'
    cause: 'It has another format, such as classic netCDF, an older MATLAB file or an archive. Or it is empty or corrupt: a failed download, a web page, a Git LFS pointer, or a file whose writer never closed it.'
    fix: See what it is with file and ls -l. Download, unpack or write it again, or use the reader for its format.
    explains: [hdf5-damaged]
  - id: hdf5-left-open
    title: The HDF5 file is marked as open for writing
    match: ['{file is already open for write|to clear file consistency flags|file is not already open for SWMR writing}']
    sample: 'Unable to open file (file is already open for write (may use <h5clear file> to clear file consistency flags))'
    cause: Its writer was killed before it closed the file, or is still running.
    fix: If no writer is running, make a copy and run h5clear -s on it. To read during writing, both sides need SWMR mode.
    guides: [hdf5-file-locking]
  - id: hdf5-is-folder
    title: The name given to HDF5 is a folder
    match:
      - 'errno = 21, error message'
      - '[Errno 21] Unable to'
    sample: 'OSError: Unable to open file (file read failed: filename = ''data'', file descriptor = 3, errno = 21, error message = ''Is a directory'')'
    cause: The path ends at a folder, such as a saved model or a data set of several files.
    fix: Name the HDF5 file inside it, or use the reader for that kind of folder.
  - id: hdf5-no-permission
    title: HDF5 may not open or write the file
    match:
      - 'errno = {13|1}, error message'
      - '[Errno 13] Unable to {~(?:synchronously )?}{open|create} file'
      - '{MPI_ERR_ACCESS:|Access denied to file}'
    without: ['unable to {lock|flock} file, errno']
    sample: 'unable to open file: name = ''out.h5'', errno = 13, error message = ''Permission denied'', flags = 1, o_flags = 2'
    cause: You lack permission for the file or its folder, or the program opens for writing what you may only read. On Windows, a folder or a file in use elsewhere gives this too.
    fix: Check both with ls -ld, and that the path names a file that no other program holds. Open it for reading only, or write to a folder of your own.
  - id: hdf5-bad-name
    title: The file system refuses the HDF5 file's name
    match: ['unable to open file: name = *errno = {22|36},']
    sample: 'unable to open file: name = ''run:1.h5'', errno = 22, error message = ''Invalid argument'', flags = 13, o_flags = 302'
    cause: The name is too long, or holds a character that is not allowed there, such as a colon on a Windows disk or a backslash that Python took for an escape.
    fix: Print the name, and use a short, plain one.
  - id: hdf5-cannot-open
    title: HDF5 cannot open the file
    rank: follows
    match:
      - '{h5dump error|h5repack error|h5stat error}: unable to open file'
      - 'HDF5. File accessib{~\w+}. Unable to open file'
      - 'unable to open file (File accessa{~\w+}: Unable to open file'
      - '{Unable to open/create file|unable to read superblock}'
      - 'is accessible in the HDF5 format (file may not exist)'
      - 'in H5Fopen(): unable to {~(?:synchronously )?}open file'
    sample: 'h5dump error: unable to open file "out.h5"'
    cause: The path is wrong, another process has the file locked, or it is not HDF5 or is incomplete. These words do not say which.
    fix: Check the path with ls -l, and close the file elsewhere. If nothing is writing it, try HDF5_USE_FILE_LOCKING=FALSE. Then run h5dump --enable-error-stack -H on it, and paste that.
    explains: [hdf5-error]
  - id: hdf5-cannot-create
    title: HDF5 cannot create the file
    rank: follows
    match:
      - 'unable to create file (File access{~\w+}: Unable to open file'
      - 'in H5Fcreate(): unable to {~(?:synchronously )?}create file'
    sample: 'IOError: unable to create file (File accessibilty: Unable to open file)'
    cause: Its folder does not exist or is not writable, or the file is open or locked elsewhere. These words do not say which.
    fix: Try touch with the same path, and close the file in other programs. On a file system without locks, set HDF5_USE_FILE_LOCKING=FALSE. The last numbered entry of HDF5's stack has the errno.
    explains: [hdf5-error]
  - id: hdf5-create-race
    title: Several processes create the same HDF5 file at once
    match:
      - 'in H5Fcreate(): unable to**{file signature not found|truncated file: eof|unable to find a valid file signature}'
      - 'Unable to {~(?:synchronously )?}create file ({file signature not found|truncated file}'
    without: ['in H5Fopen()']
    sample: 'OSError: Unable to create file (file signature not found)'
    cause: HDF5 had just emptied the file, and then found something in it that is no valid HDF5. Usually other ranks or jobs write to the same name without MPI-IO; otherwise the mount does not truncate files.
    fix: Delete the file, and let one process create it, or give each its own name. Under MPI, check that the launcher is the program's own, or every process is rank 0.
    explains: [hdf5-not-hdf5, hdf5-truncated]
  - id: hdf5-file-exists
    title: HDF5 was told to create a file that exists
    match:
      - 'errno = 17, error message'
      - 'unable to open file: name = *errno = 17'
      - '{create file (file exists)|File exists && NC_NOCLOBBER|MPI_ERR_FILE_EXISTS:}'
    sample: 'Unable to create file (unable to open file: name = ''out.h5'', errno = 17, error message = ''File exists'', flags = 15, o_flags = c2)'
    cause: The mode forbids overwriting. An older h5py in append mode also ends here when it cannot open the file, because another process holds it, it is read-only or it is damaged.
    fix: Remove the file or choose another name. If you only read it, open it with the mode r.
  - id: hdf5-cannot-grow
    title: The file system would not let the HDF5 file grow
    rank: general
    match: ['unable to extend file properly']
    without: ['unable to extend file properly, errno = {5|27|28|116|122}, error message']
    sample: 'RuntimeError: Can''t decrement id ref count (unable to extend file properly)'
    cause: Usually the disk or your quota is full, or the file has reached a size limit. An errno after these words says which.
    fix: Check df and your quota, and write the file again on the scratch file system.
    advice: [storage]
  - id: hdf5-mount-unsupported
    title: The file system cannot be written the way HDF5 needs
    match: ['errno = {95|38|45|29}, error message']
    without:
      - 'unable to {lock|flock} {file|the file}, errno'
      - 'file locking disabled on this'
    sample: 'unable to open file: name = ''out.h5'', errno = 95, error message = ''Operation not supported'', flags = 13, o_flags = 242'
    cause: HDF5 writes at any place in a file and truncates it. Object stores and some FUSE and network mounts allow only writing from start to end.
    fix: Write the file on a local or parallel file system, and copy it afterwards.
