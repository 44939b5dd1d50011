version: 1
family: HDF5
guides: [job-problems]
errors:
  - id: hdf5-parallel-filter
    title: Compressed data cannot be written this way in parallel
    match:
      - '{Parallel I/O does not support filters yet|Cant perform independent write with filters}'
    sample: 'H5Dio.c line 1150 in H5D__ioinfo_adjust(): Can''t perform independent write with filters in pipeline.'
    cause: Parallel HDF5 writes filtered datasets only collectively, and before release 1.10.2 not at all.
    fix: Set H5FD_MPIO_COLLECTIVE on the transfer, with a release that is new enough, or switch compression off.

  - id: hdf5-parallel-unsupported
    title: Parallel HDF5 does not support this kind of data
    match:
      - 'Parallel IO does not support writing {VL|region reference}'
      - 'parallel {reads|writes} not supported on virtual datasets'
    sample: 'H5Dio.c line 664 in H5D__write(): Parallel IO does not support writing VL or region reference datatypes yet'
    cause: Through MPI-IO it cannot write data of variable length, such as strings, or region references, nor use virtual datasets.
    fix: Use strings and arrays of fixed length, or handle that data with the file opened without MPI-IO.

  - id: hdf5-not-collective
    title: The ranks disagree about the structure of a parallel HDF5 file
    match:
      - 'listed candidate entry not in cache'
      - 'MPI_FILE_SET_SIZE({~\S*} Inconsistent arguments to collective routine'
    sample: 'H5Cmpio.c line 300 in H5C_apply_candidate_list(): listed candidate entry not in cache?!?!?'
    cause: Usually a group, dataset or attribute was created or changed by only some ranks, or with different arguments.
    fix: Make every such call on all ranks, in the same order and with the same names, sizes and values.
    explains: [hdf5-mpi-open]

  - id: hdf5-mpi-open
    title: MPI-IO could not open, read or write the file
    rank: general
    match:
      - '{MPI_File_open failed|MPI_File_write_at_all failed|MPI_File_write_at failed|MPI_File_set_view failed|MPI_File_set_size failed|mca_fbtl_posix_pwritev: error}'
      - 'ADIO_RESOLVEFILETYPE_FNCALL{~\S*} Invalid file name'
      - 'mca_{sharedfp|fbtl|fs}_{~\w+}: error'
      - 'ADIO{~i?_\w+\(\d+\)\.*}: {Other I/O error|open failed on a remote node}'
      - 'MPI_ERR_{FILE|IO|BAD_FILE}:'
      - '{MPI_File_read_at_all failed|MPI_File_read_at failed|MPI_File_close failed|MPI_File_sync failed}'
      - 'Unable to {~(?:synchronously )?}{open|create} file ({MPI_ERR_|Other I/O error}'
      - 'Other I/O error , error stack'
      - 'in {H5FD_mpio_open|H5FD__mpio_open}(): MPI_ERR_'
    sample: 'H5FDmpio.c line 850 in H5FD__mpio_open(): MPI_File_open failed'
    cause: The folder is missing or not shared by all nodes, the ranks name different files, or the file system does not suit MPI-IO.
    fix: Write to an existing folder on the parallel file system, with the same name on every rank. With Open MPI, --mca io ^ompio tries its other MPI-IO.
    advice: [storage]

  - id: hdf5-collective-failed
    title: A collective HDF5 transfer failed in MPI-IO
    rank: general
    match: ['H5D__final_collective_io(): optimized {write|read} failed']
    sample: '#005: H5Dmpio.c line 2057 in H5D__final_collective_io(): optimized write failed'
    cause: The MPI library's own I/O refused it. The file system may be full or unsupported, one rank may move over 2 GB, or this MPI-IO has a fault, as several releases of Open MPI's OMPIO have.
    fix: Read the last entry of the stack, and check your quota. With Open MPI, try OMPI_MCA_io=^ompio. Otherwise use independent transfers, or a newer MPI and HDF5.
    explains: [hdf5-error]

  - id: hdf5-sync-required
    title: This file system allows only collective HDF5 writes
    match: ['perform independent write when MPI_File_sync is required']
    sample: 'H5Dio.c line 1150 in H5D__ioinfo_adjust(): Can''t perform independent write when MPI_File_sync is required by ROMIO driver.'
    cause: HDF5 1.14 and later refuse independent writes when MPI-IO's ROMIO says that other ranks do not see a write at once. It says so on UnifyFS and NFS, and some builds say so everywhere.
    fix: Set H5FD_MPIO_COLLECTIVE on the transfer, or write to the parallel file system. If ranks do not read what others have just written, HDF5_DO_MPI_FILE_SYNC=FALSE lifts the check.
    advice: [storage]

  - id: hdf5-transfer-too-large
    title: One rank moves more than 2 GB at once
    match:
      - 'cant convert from size to size_i'
      - 'addr overflow, addr = {~\d+}, size{~ ?= ?}1844674407{~\d}'
    sample: 'H5FDmpio.c line 1744 in H5FD_mpio_write(): can''t convert from size to size_i'
    cause: MPI-IO counts in 32-bit integers, and this HDF5 does not split the transfer.
    fix: Read or write in smaller pieces, use more ranks, or use a newer HDF5.
    explains: [hdf5-damaged]

  - id: hdf5-transfer-refused
    title: The file system refused an HDF5 read or write
    match: ['file {read|write} failed:*errno = 22,']
    sample: 'file write failed: filename = ''out.h5'', file descriptor = 5, errno = 22, error message = ''Invalid argument'''
    cause: It does not take a transfer or a file of this size, as on some FAT, network and container mounts past 2 or 4 GB. On Windows, a network share that drops out gives this too.
    fix: Write to a local or parallel file system, or in smaller pieces.

  - id: hdf5-collective-serial
    title: Collective HDF5 I/O was asked of a file that is not open with MPI-IO
    match: ['collective access for MPI-based driver']
    sample: 'H5Dio.c line 640 in H5D__write(): collective access for MPI-based driver only'
    cause: The transfer has H5FD_MPIO_COLLECTIVE, but the file was opened with the default, serial driver.
    fix: Give H5Fcreate or H5Fopen an access list with H5Pset_fapl_mpio, or leave the transfer at its default.
