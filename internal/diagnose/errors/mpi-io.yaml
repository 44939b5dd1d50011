version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-io-locks
    title: MPI-IO cannot lock the file
    match:
      - 'File locking failed in ADIOI_{Set_lock|GEN_SetLock}'
      - 'ADIOI_{Set_lock|GEN_SetLock}:: {Function not implemented|No locks available}'
      - '{This requires fcntl(2) to be implemented|ensure that the directory is mounted with the flock option}'
    sample: File locking failed in ADIOI_Set_lock(fd 15,cmd F_SETLKW/7,type F_WRLCK/1,whence 0) with return value FFFFFFFF and errno 26.
    cause: The file system is mounted without the locks that MPI-IO needs. HDF5_USE_FILE_LOCKING has no effect on this.
    fix: Write to the parallel file system, or ask the help desk for Lustre's flock mount option. Setting the hints romio_ds_write and romio_ds_read to disable avoids most locks.
    advice: [storage]
    guides: [hdf5-file-locking]
  - id: mpi-shared-file-pointer
    title: Open MPI's MPI-IO cannot make the file for its shared file pointer
    match: ['mca_sharedfp_{sm|lockedfile}_file_open: Error']
    sample: 'mca_sharedfp_sm_file_open: Error, unable to open file for mmap: /tmp/ompi.node01.1000/jf.0/1/out.h5_cid-5-4242.sm'
    cause: OMPIO opens a helper file for each file, under TMPDIR or, with lockedfile, beside the file itself. That folder is missing, not writable or not shared, or the ranks name different files. Few programs need it, and HDF5 does not.
    fix: Leave those components out with OMPI_MCA_sharedfp=^sm,lockedfile, or take the other MPI-IO with OMPI_MCA_io=^ompio. Check that TMPDIR and the file's folder exist, and that all ranks of the communicator give the same name.
    explains: [hdf5-mpi-open]
  - id: mpi-io-prefix
    title: MPI-IO does not know the file system, or takes a part of the name for one
    match:
      - '{The specified filesystem prefix is not supported|Specified filesystem is not available|iofstypeunsupported}'
      - 'ADIO_RESOLVEFILETYPE{~\S*} Invalid file name {~[^\s:]+:\S}'
      - 'ADIO_RESOLVEFILETYPE_PREFIX'
    sample: 'ADIO_RESOLVEFILETYPE(650): Specified filesystem is not available'
    cause: ROMIO may read what stands before a colon in a file name, as in a time of day, as the type of file system. Without a colon, this MPI was built without the driver for the file system in use.
    fix: Use a name without a colon, or put ufs and a colon before the whole name to take the plain driver. For Lustre or GPFS, use the site's MPI.
    explains: [hdf5-mpi-open, hdf5-no-file]
  - id: mpi-io-view
    title: The datatype of an MPI-IO file view is not in order
    match: ['{iobadoverlap|displacements of filetype must be in a monotonically nondecreasing order|displacements of etype must be in a monotonically nondecreasing order|Filetype specifies overlapping write regions}']
    sample: '**iobadoverlap displacements of filetype must be in a monotonically nondecreasing order'
    cause: Its displacements must not be negative or fall, and for writing must not overlap. Offsets past 2 GB that are kept in 32 bits break this too.
    fix: Sort the blocks by their place in the file, and compute offsets as MPI_Offset or MPI_Aint.
    explains: [hdf5-mpi-open]
