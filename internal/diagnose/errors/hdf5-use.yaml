version: 1
family: HDF5
guides: [job-problems]
errors:
  - id: hdf5-lock-failed
    title: HDF5 could not lock the file
    rank: general
    match: ['{unable to lock the file|driver lock request failed|(unable to lock file|unable to flock file}']
    sample: 'H5Fint.c line 1615 in H5F_open(): unable to lock the file'
    cause: Another process has the file open (errno 11 at the end of the stack), or the file system has no locks (errno 37, 38 or 524).
    fix: Close the file elsewhere, and let only one rank create it. If nothing else uses it, set HDF5_USE_FILE_LOCKING=FALSE.
    guides: [hdf5-file-locking]
  - id: hdf5-no-object
    title: The HDF5 file holds nothing of that name
    match:
      - '{(): |open object (}{object|component} {~(?:\S+ )?}{doesnt exist|not found}'
      - 'cant locate attribute{~(?: in name index)?(?:: ?(?:[^_ ]|_[^q])|[^: ]| [^i])}'
      - '{open object (Symbol table: Cant open object|(name doesnt exist)|does not have a child named}'
      - '(): object {~[^\n]*} doesnt exist'
      - '{H5G_loc_find|H5G__loc_find}{~\S*} cant find object'
      - 'HDF5. {Dataset|Symbol table}. Object not found'
      - 'line {~\d+}: object {~(?:\S+ )?}{doesnt exist|not found}'
      - '{~\(\): |line \d+: }{path doesnt exist|group doesnt exist|link doesnt exist|name doesnt exist|component not found}'
      - '(component not found)'
      - 'No object named {~\S+} in the file'
      - 'open {object|dataset|group} (object {~[^\n]*} doesnt exist'
      - 'in H5{~\w+\s}{object|component} {~(?:\S+ )?}{doesnt exist|not found}'
      - '(Symbol table) Object not found'
      - 'H5D__open_name(): not found'
      - '{copy object|move link|get link info|get object info} (object {~[^\n]*} doesnt exist'
      - 'specified link may be . or not exist'
      - 'An object with name {~\S+} does not exist in this group'
      - 'does not exist in this HDF5 file'
      - 'h5dump error: unable to get link info from'
    sample: 'H5Gloc.c line 356 in H5G__loc_find_cb(): object ''x'' doesn''t exist'
    cause: The name or a group above it is misspelt, or the file was written by another version of the program or not to its end.
    fix: List the contents with h5ls -r, and compare the full path.

  - id: hdf5-no-attribute
    title: HDF5 cannot open an attribute
    rank: follows
    match: ['in H5Aopen{~\w*\(\):} unable to {~(?:synchronously )?}open attribute']
    sample: '#000: H5A.c line 546 in H5Aopen(): unable to synchronously open attribute'
    cause: Most often the object has no attribute of that name, since another version or mode of the program wrote the file.
    fix: List the attributes with h5dump -A, and compare them with what the reader expects. Write the file again with the version that reads it.
    explains: [hdf5-error]
  
  - id: hdf5-connector
    title: HDF5 cannot load its VOL connector
    match: ['unable to load VOL connector']
    sample: 'H5VL__register_connector_by_name(): unable to load VOL connector'
    cause: HDF5_VOL_CONNECTOR, or the program, names a connector whose library is not in a folder of HDF5_PLUGIN_PATH, or cannot be loaded from there.
    fix: Add the connector's folder to HDF5_PLUGIN_PATH, and check its library with ldd. To do without it, unset HDF5_VOL_CONNECTOR.
  - id: hdf5-external-link
    title: HDF5 cannot open the file that a link points to
    match:
      - 'unable to open external file, external link'
      - 'unable to open file, file name = *temp_file_name ='
    sample: 'KeyError: "Unable to open object (unable to open external file, external link file name = ''part1.h5'')"'
    cause: The object lies in another file, which was not copied along, has moved, or cannot be opened in the same mode.
    fix: h5ls -r shows where each link points. Put that file beside this one, or name its folder in HDF5_EXT_PREFIX.
    explains: [hdf5-no-object]
  - id: hdf5-name-exists
    title: The name is taken in the HDF5 file
    match:
      - '{~\(\): |\(|line \d+: }{name already exists|attribute already exists|destination object already exists|an object with that name already exists}'
      - 'NetCDF: String match to name in use'
      - 'already has a child node named'
      - 'in H5{~\w+\s}name already exists'
      - 'TypeError: {Shapes do not match (existing|Datatypes do not exactly match (existing|Incompatible object (Group) already|Incompatible object (Dataset) already}'
      - 'Can not create {dataset|group}. Object with name'
    sample: 'H5L.c line 1578 in H5L__link_cb(): name already exists'
    cause: The program creates a group, dataset or attribute that is there already, as after a restart, or when two layers or ranks use the same name. h5py's require_dataset also needs the same shape and type.
    fix: Write to a new file, give each object its own name, or delete the old one first. To reuse it, test with H5Lexists, or nc_inq_varid in netCDF, and open what exists.
  - id: hdf5-selection
    title: A selection does not fit the dataset or the buffer
    match:
      - '{src and dest dataspaces have different|selection + offset not within extent|selection+offset not within extent}'
      - 'src and dest data spaces have different'
      - 'NetCDF: {Start+count exceeds dimension bound|Index exceeds dimension bound}'
      - 'TypeError: Cant broadcast ({~[\d, ]*}) -> ('
      - '{offset exceeds dimensions of dataset|offset moves selection out of bounds}'
      - '{IndexError: Index|ValueError: Index} ({~-?\d+}) out of range {for (0-|(0-|for empty dimension}'
      - '{Fancy indexing out of range for|Zero-length selections are not allowed|IndexError: index exceeds dimension bounds|integer index exceeds dimension size}'
    sample: 'H5S.c line 243 in H5S_get_validated_dataspace(): selection + offset not within extent'
    cause: Offset plus count goes past the dataset's size, or memory and file select different numbers of elements. The file may also be smaller than the program's settings assume.
    fix: Print the offsets and counts of each rank. Extend a dataset before writing past its end; a rank with no data calls H5Sselect_none. h5ls -r or ncdump -h shows the sizes in the file.
  - id: hdf5-blocks-overlap
    title: The blocks of a hyperslab overlap
    match: ['hyperslab blocks overlap']
    sample: 'H5Shyper.c line 1 in H5Sselect_hyperslab(): hyperslab blocks overlap'
    cause: In one dimension, the count is above 1 and the stride is smaller than the block.
    fix: Make the stride at least the block. For one plain box, give its size as the count, with no stride and no block.
  - id: hdf5-read-only
    title: The HDF5 file was opened for reading only
    match:
      - 'no write intent on file'
      - 'NetCDF: Write to read only'
      - '{SWMR write access on a file open for read-only|MPI_ERR_READ_ONLY:}'
    sample: 'H5Gobj.c line 186 in H5G__obj_create_real(): no write intent on file'
    cause: The program writes through a handle from H5F_ACC_RDONLY, from NC_NOWRITE, or from h5py's default mode.
    fix: Open it with H5F_ACC_RDWR or NC_WRITE, or with the mode r+ or a.
  - id: hdf5-bad-handle
    title: An HDF5 call got a handle that is not valid
    rank: general
    match:
      - '(): {not a dataspace|not a data space|not a dataset|not a location|not a file ID|not a file or file object|not a group|not a datatype|not an attribute|not a property list|invalid location identifier|invalid identifier|invalid file identifier|invalid dataset identifier|invalid object identifier}'
      - '{Invalid group (or file) id|Not a location (invalid object ID)|Invalid location identifier (|Invalid dataset identifier (|Not a dataset (not a dataset)|NetCDF: Not a valid ID}'
      - '{~\(|\(\): |line \d+: }{not a location ID|invalid location ID|invalid dataset ID|not a dataspace ID|not a file id)|not a file or file object|invalid identifier type to function|invalid file identifier|Invalid object ID|cant locate ID}'
      - '{ClosedFileError|ClosedNodeError}:'
      - '{dset_id|loc_id|file_id|space_id|type_id} is not a {dataset|file|location|dataspace|datatype} ID'
      - '(identifier is not of specified type)'
    sample: 'H5S.c line 392 in H5Sclose(): not a dataspace'
    cause: The call that should have made the handle failed or was skipped, or the handle was closed, as at the end of a with block in Python or by another thread. Or it belongs to a second HDF5 in the process, as when a plug-in uses the system's and h5py its own. Since HDF5 1.10, one that is kept in a 32-bit integer is cut short.
    fix: Read the first error stack, and check the result of each open and create. Read the data before the file is closed, and from one thread. Build plug-ins and the program against one HDF5. Declare handles as hid_t, and in Fortran call h5open_f first.
  - id: hdf5-size-limit
    title: An attribute or a chunk is too large for HDF5
    match: ['{compact dataset size is bigger than|object header message is too large|chunk size must be < 4GB|number of elements in chunk must be < 4GB}']
    sample: Unable to create attribute (object header message is too large)
    cause: In the default format an attribute or a compact dataset holds 64 KB, and a chunk 4 GB.
    fix: Store large values as an ordinary dataset, and choose smaller chunks.
  - id: hdf5-newer-format
    title: The file was written by a newer HDF5, or is damaged
    match:
      - '{bad version number for|superblock version exceeds|bad layout message version}'
      - 'bad superblock version number'
      - 'Error detected in HDF5 (1.8.**unable to load superblock'
      - 'unknown message with fail if unknown flag'
    with: ['{H5O|H5F|Unable to|HDF5|h5py|Error iterating|Cant }']
    without:
      - '{truncated file|file read failed}'
    sample: 'H5Olayout.c line 113 in H5O_layout_decode(): bad version number for layout message'
    cause: It uses a format that this release cannot read, as that of HDF5 1.10 is for 1.8, or it is damaged.
    fix: Read it with a newer HDF5, or write it without libver set to latest. If a new h5dump cannot read it either, copy or write it again.
  - id: hdf5-unused-bits
    title: A newer HDF5 takes a type of reduced precision for damage
    match: ['{datatype has unusually large|H5Pset_relax_file_integrity_checks for details}']
    sample: 'Unable to synchronously open object (datatype has unusually large # of unused bits (prec = 21 bits, size = 8 bytes), possibly corrupted file.'
    cause: HDF5 1.14.4 and later check that a number uses most of its bits. Sound files with N-bit or lossy compression fail that check too.
    fix: Open the file with H5Pset_relax_file_integrity_checks and H5F_RFIC_UNUSUAL_NUM_UNUSED_NUMERIC_BITS, or with an older HDF5 or h5py. Or write it in the latest format, whose headers have checksums.
  - id: hdf5-storage-failed
    title: The file system failed under HDF5
    match:
      - 'errno = {5|116|108|121|107|103|110|112|70}, error message'
      - 'file {read|write} failed:*errno = {5|116|108}{~\b}'
      - '[Errno {5|116|121}] {Cant read data|Cant write data|Cant synchronously|Unable to open file|Unable to create file|Unable to synchronously}'
      - 'file {read|write} failed:*errno = {11|35},'
    without: ['unable to {lock|flock} {file|the file}, errno']
    sample: 'file read failed: filename = ''out.h5'', file descriptor = 5, errno = 5, error message = ''Input/output error'''
    cause: 'The system gave an I/O error for a plain open, read or write: a disk, file server or network mount is failing or overloaded, or the file was replaced while it was open.'
    fix: See whether cp can copy the file, and run again. If it goes on, send the help desk the path and the time. On a network mount, HDF5_USE_FILE_LOCKING=FALSE sometimes helps, or work on a local copy.
  - id: hdf5-not-closed
    title: HDF5 objects were still open at the end
    rank: general
    match: ['{cant close file, there are objects still open|HDF5: infinite loop closing library}']
    sample: 'H5F.c line 1: H5Fclose(): can''t close file, there are objects still open'
    cause: A dataset, group, attribute or type was not closed before its file or before MPI_Finalize, perhaps because of an earlier error.
    fix: Close each handle; H5Fget_obj_count tells how many are left. Close parallel files before MPI_Finalize.
  - id: hdf5-type
    title: HDF5 cannot store or convert this type
    match:
      - '{no appropriate function for conversion path|has no native HDF5 equivalent|No conversion path for dtype|unable to convert between src and dest data}'
      - '{Insufficient precision in available types to represent|No NumPy equivalent for Type}'
      - 'Cant implicitly convert non-string objects to strings'
    sample: 'H5T.c line 4560 in H5T_path_find(): no appropriate function for conversion path'
    cause: The types in memory and in the file are of different kinds, such as text and numbers. HDF5 has no type for Python objects, ragged lists or NumPy's Unicode strings. NumPy has none for some of HDF5's.
    fix: See the file's type with h5dump -H, and use the same kind. In h5py, give arrays of one shape, and convert an array of text with astype(h5py.string_dtype()), after astype(str) if it also holds numbers or NaN.
  - id: hdf5-needs-chunks
    title: The dataset was not created to grow or be compressed
    match: ['{dataset has contiguous storage|dataset has compact storage|filters can only be used with chunked layout|Only chunked datasets can be resized|dimension cannot exceed the existing maximal size|extendible contiguous non-external dataset|Scalar datasets dont support chunk/filter options}']
    sample: 'H5Dint.c line 1190 in H5D__create(): filters can only be used with chunked layout'
    cause: Only a chunked dataset, which a scalar cannot be, is compressed or resized, and only up to the maximum size that it was created with.
    fix: Create it with H5Pset_chunk and H5S_UNLIMITED, or in h5py with chunks and maxshape.
  - id: hdf5-out-of-memory
    title: HDF5 could not get memory for the data
    match:
      - '{memory allocation failed for raw data chunk|memory allocation failed for chunk|NetCDF: Memory allocation (malloc) failure}'
      - '{memory allocation failed for deflate uncompression|memory allocation failed for shuffle buffer|memory allocation failed for type conversion|image null after H5MM_realloc}'
    sample: 'H5Dchunk.c line 3750 in H5D__chunk_lock(): memory allocation failed for raw data chunk'
    cause: The job has reached its memory limit. Each chunk is held whole, and each open dataset has a cache of its own.
    fix: Ask for more memory, close what is no longer needed, or use smaller chunks.
  - id: hdf5-chunk-shape
    title: The chunk shape does not fit the dataset
    match:
      - '{Chunk shape must not be greater than data shape|all chunk dimensions must be positive|NetCDF: Bad chunk sizes}'
      - '{Zero sized dimension for non-unlimited dimension|chunk size must be > 0|chunk size must be <= maximum dimension size|Chunk shape must not be zero-sized|dimensionality of chunks doesnt match the dataspace}'
      - '{pixels per block greater than total number of elements in the chunk|chunks must have same rank as dataset shape}'
    sample: 'H5Pdcpl.c line 2004 in H5Pset_chunk(): all chunk dimensions must be positive'
    cause: A chunk has as many sides as the dataset, each at least 1 and no longer than a fixed dimension, and szip needs one that holds a whole block. Empty or very small data breaks a fixed chunk shape.
    fix: Work the chunk shape out from the dataset's, make the dimension unlimited, or leave small datasets uncompressed.
  - id: hdf5-bad-buffer
    title: The buffer of an HDF5 read or write is not valid
    match: ['file {read|write} failed:*errno = 14,']
    sample: 'file write failed: filename = ''out.h5'', file descriptor = 5, errno = 14, error message = ''Bad address'''
    cause: It is shorter than the selection, is not allocated, or lies in GPU memory.
    fix: Compare its size with the memory dataspace and type, and copy GPU data to the host first.
  - id: hdf5-swmr
    title: The file's format is too old for SWMR
    match: ['{file format version does not support SWMR|file superblock version - should be at least 3|superblock version for SWMR is less than 3|file superblock version should be at least 3}']
    sample: 'RuntimeError: Unable to start swmr writing (file superblock version - should be at least 3)'
    cause: Reading during writing needs the format of HDF5 1.10, and files get the oldest format by default.
    fix: Create the file with H5Pset_libver_bounds and H5F_LIBVER_LATEST, or in h5py with libver="latest".
  - id: hdf5-version-bounds
    title: The data needs a newer file format than the file allows
    match: ['{layout|superblock|header|Datatype|Dataspace|message|pipeline|attribute} version out of bounds']
    sample: 'ValueError: Unable to create dataset (layout version out of bounds)'
    cause: The file was opened with an upper bound on its format, and this feature or an object in it is newer.
    fix: Raise the bound in H5Pset_libver_bounds, or in h5py's libver.
  - id: hdf5-not-a-group
    title: A part of the HDF5 path is no group, or the file is damaged
    match: ['{object|link|link info|group|dataset|link existence|group info} (message type not found']
    sample: "KeyError: 'Unable to open object (message type not found)'"
    cause: HDF5 looked for a group's list of names and found none. The path leads through a dataset, or the file is damaged or was changed by another process while it was open.
    fix: Compare the path with h5ls -r. If that fails, copy or write the file again, and let readers open it only after the writer has closed it.
  - id: hdf5-empty-name
    title: HDF5 was given an empty name
    match:
      - 'Unable to {~(?:synchronously )?}{create|open} {file|group|dataset|object|link|attribute} ({no name given|name parameter cannot be an empty string|invalid file name)|no file name specified}'
      - 'in H5{~\w+\(\):} {no name given|name parameter cannot be an empty string|no file name specified}'
      - 'in H5F{~\w+\(\):} invalid file name'
    sample: 'ValueError: Unable to create group (no name given)'
    cause: The name of the file, group or dataset is an empty string, usually from a setting that was not given.
    fix: Print the name before the call, and set it.
  - id: hdf5-link-loop
    title: Links in the HDF5 file lead in a circle
    match:
      - '{link traversal failed|open object|link existence|get link info|get object info} (too many links)'
      - 'in H5{~\w+\(\):} too many links'
    sample: 'RuntimeError: Special link traversal failed (too many links)'
    cause: A soft or external link points to itself, directly or through others, or a path passes more than 16 links.
    fix: See where each link points with h5ls -r, and delete or mend the one that loops.
