"":
  - "the batch size is inconsistent among processes"
  - "mkdir failed (Too many links)"
  - "Unable to start service (no name given)"
  - "HDF5_DIR environment variable not set, checking some standard locations ..\nhdf5 headers not found in /usr/include\nHDF5 library version: 1.10.7 headers found in /usr/include/hdf5/serial"
  - "Note: this program was compiled without HDF5 support"
  - 'export HDF5_DISABLE_VERSION_CHECK=1'
  - |-
    Loading library to get build settings and version: libhdf5.so
    Path to HDF5: /opt/hdf5
h5py-missing:
  - 'ImportError: `save_model` requires h5py.'
  - 'ImportError: HDFStore requires PyTables, "No module named ''tables''" problem importing'
  - 'ValueError: found the following matches with the input file in xarray''s IO backends: [''netcdf4'', ''h5netcdf'']. But their dependencies may not be installed'
h5py-no-hdf5:
  - "HDF5_DIR environment variable not set, checking some standard locations ..\nchecking /opt/include ...\nhdf5 headers not found in /opt/include"
  - |-
    Loading library to get build settings and version: libhdf5.so
    error: Unable to load dependency HDF5, make sure HDF5 is installed properly
h5py-numpy:
  - |-
    File "h5py/h5t.pyx", line 1, in init h5py._conv
    ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject
  - |-
    File "h5py/h5t.pyx", line 293, in init h5py.h5t
    AttributeError: module 'numpy' has no attribute 'typeDict'
h5py-pickle:
  - 'TypeError: h5py objects cannot be pickled'
h5py-strings:
  - |-
    original_keras_version = f.attrs['keras_version'].decode('utf8')
    AttributeError: 'str' object has no attribute 'decode'
hdf5-api-version:
  - 'a.c:3:9: warning: incompatible pointer types passing ''H5O_info2_t *'' to parameter of type ''H5O_info1_t *'''
  - "error: incompatible function pointer types passing 'herr_t (hid_t, const char *, const H5L_info1_t *, void *)' to parameter of type 'H5L_iterate2_t'"
  - "ref.hpp:100:98: error: cannot convert ‘H5R_type_t’ to ‘const void*’ for argument ‘3’ to ‘hid_t H5Rdereference1(hid_t, H5R_type_t, const void*)’"
  - "io.c(30): error #165: too few arguments in function call\n      d = H5Dopen(f, \"x\");"
  - "io.c:30:3: error: too few arguments to function call, expected 5, have 4\n  H5Oget_info_by_name(loc, name, &info, H5P_DEFAULT);"
  - 'io.c:30:3: error: too few arguments to function ‘H5Lvisit2’'
  - 'io.c:30:3: error: ''H5O_info2_t'' {aka ''struct H5O_info2_t''} has no member named ''addr'''
  - 'hdf5_tools.hpp:1609:60: error: no matching function for call to ''wrap(hdf5::herr_t (&)(hdf5::hid_t, hdf5::H5O_info2_t*, unsigned int), hdf5::hid_t&, hdf5::H5O_info2_t*)'''
  - |-
    io.c:10:3: error: too few arguments to function call, expected 3, have 2
      H5Oget_info(id, &info);
  - 'error: too few arguments to function ''herr_t H5Oget_info_by_idx3(hid_t, const char*)'''
hdf5-bad-handle:
  - "RuntimeError: Unable to synchronously get dataspace (identifier is not of specified type)"
  - 'ValueError: Invalid group (or file) id (invalid group (or file) ID)'
  - 'ValueError: Not a location (invalid object ID)'
  - 'RuntimeError: NetCDF: Not a valid ID'
  - 'ValueError: Invalid dataset identifier (invalid dataset identifier)'
  - 'RuntimeError: Unable to create link (invalid location identifier)'
  - 'ValueError: Not a dataset (Not a dataset)'
  - |-
    H5Dio.c line 223 in H5Dwrite(): not a dataset
     major: Invalid arguments to routine
  - 'H5D.c line 292 in H5Dopen2(): not a location'
  - 'H5Dio.c line 1 in H5Dread(): dset_id is not a dataset ID'
  - 'ValueError: Invalid file identifier (invalid file identifier)'
  - 'KeyError: ''Unable to open object (invalid identifier type to function)'''
  - 'RuntimeError: Unable to synchronously get dataspace (invalid dataset identifier)'
hdf5-bad-name:
  - 'OSError: Unable to create file (unable to open file: name = ''a:b.h5'', errno = 22, error message = ''Invalid argument'', flags = 13, o_flags = 302)'
hdf5-cannot-create:
  - |-
    HDF5-DIAG: Error detected in HDF5 (1.10.5) thread 0:
    #000: H5F.c line 444 in H5Fcreate(): unable to create file
hdf5-chunk-shape:
  - "ValueError: 'chunks' must have same rank as dataset shape"
  - "ValueError: Unable to synchronously create dataset (pixels per block greater than total number of elements in the chunk)"
  - "H5Zszip.c line 1 in H5Z__set_local_szip(): pixels per block greater than total number of elements in the chunk"
  - 'ValueError: Chunk shape must not be greater than data shape in any dimension. (100, 100) is not compatible with (10, 10)'
  - 'NetCDF: Bad chunk sizes.'
  - 'ValueError: Zero sized dimension for non-unlimited dimension'
  - 'H5Dchunk.c line 1 in H5D__chunk_construct(): chunk size must be > 0, dim = 0'
  - 'H5Dchunk.c line 1 in H5D__chunk_construct(): chunk size must be <= maximum dimension size for fixed-sized dimensions'
hdf5-configure-fortran:
  - 'configure: error: Failed to run Fortran program to determine available KINDs'
  - |-
    354    Failed to compile
      >> 355    CMake Error at config/cmake_ext_mod/HDFUseFortran.cmake:43 (string):
         356      string sub-command REGEX, mode MATCH needs at least 5 arguments total to
hdf5-create-race:
  - |-
    #000: H5F.c line 520 in H5Fcreate(): unable to create file
    #002: H5Fsuper.c line 275 in H5F_super_read(): file signature not found
hdf5-damaged:
  - "KeyError: 'Unable to open object (invalid dataset size, likely file corruption)'"
  - "OSError: Can't read data (Expected global heap object size does not match)"
  - "RuntimeError: Link iteration failed (bad heap index, heap object = {1a2b, 3})"
  - "RuntimeError: Unable to get group info (unknown object header status flag(s))"
  - 'OSError: Can''t read data (wrong fractal heap header signature)'
  - 'RuntimeError: Link iteration failed (unable to offset into local heap data block)'
  - 'OSError: Can''t read data (address of object past end of allocation)'
  - 'H5Zfletcher32.c line 117 in H5Z__filter_fletcher32(): data error detected by Fletcher32 checksum'
  - 'RuntimeError: Unable to get link info (bad symbol table node signature)'
  - 'OSError: Can''t read data (inflate() failed)'
  - 'KeyError: ''Unable to open object (unable to determine object type)'''
  - 'RuntimeError: Unable to get group info (addr overflow, addr = 1, size = 2, eoa = 3)'
  - 'OSError: Can''t read data (wrong B-tree signature)'
  - 'H5Cimage.c line 1 in H5C__load_entry(): incorrect metadata checksum after all read attempts'
  - 'RuntimeError: Unable to get group info (bad local heap signature)'
  - 'OSError: Can''t read data (bad coordinate offset)'
  - 'RuntimeError: Unable to synchronously check link existence (bad symbol table node signature)'
  - 'KeyError: ''Unable to synchronously open object (len not positive after adjustment for EOA)'''
  - 'OSError: Unable to synchronously open file (bad object header version number)'
hdf5-error:
  - "Error using hdf5lib2\nThe HDF5 library encountered an error and produced the following stack trace information:"
hdf5-file-exists:
  - 'FileExistsError: [Errno 17] Unable to create file (file exists)'
hdf5-filter:
  - "The fast5 file is compressed with VBZ but the required plugin is not loaded."
  - "h5dump error: unable to print data\n   USER_DEFINED_FILTER {\n      FILTER_ID 32001"
  - "H5Z.c line 1359 in H5Z_pipeline(): required filter 'bitshuffle' is not reg"
  - "Error: unable to read dataset.\nnot all required filters available\nMissing filters: lzf"
  - 'H5PLpath.c line 846 in H5PL__find_plugin_in_path(): can''t open directory: /usr/local/hdf5/lib/plugin'
  - 'RuntimeError: NetCDF: Filter error: undefined filter encountered'
  - 'OSError: Can''t synchronously read data (can''t find plugin. Check either HDF5_VOL_CONNECTOR, HDF5_PLUGIN_PATH, default location, or path set by H5PLxxx functions)'
  - 'OSError: Can''t synchronously read data (can''t open directory (/usr/local/hdf5/lib/plugin). Please verify its existence)'
  - |-
    h5dump error: unable to print data
    required filter 'lzf' is not registered
  - 'H5Z.c line 1: required filter (name unavailable) is not registered'
  - 'OSError: Can''t read data (Can''t open directory)'
  - 'OSError: Can''t read data (required filter ''HDF5 lz4 filter; see http://www.hdfgroup.org/services/contributions.html'' is not registered)'
  - 'OSError: Can''t synchronously read data (can''t open directory: /usr/local/hdf5/lib/plugin)'
  - '[1] H5PL__find_plugin_in_path: Plugin for dynamically loaded library/Can''t open directory or file'
hdf5-filter-failed:
  - 'H5Z.c line 1 in H5Z_pipeline(): filter returned failure'
  - 'OSError: Can''t synchronously read data (filter returned failure during read)'
hdf5-handle-kind:
  - |-
    80 | call h5screate_simple_f(1, dims, space, err)
    Error: Type mismatch in argument 'dims' at (1); passed INTEGER(4) to INTEGER(8)
hdf5-header-missing:
  - 'a.f90(3): error #7002: Error in opening the compiled module file.  Check INCLUDE paths.   [HDF5]'
  - 'src/io.cpp:8:18: fatal error: hdf5.h: No such file or directory'
  - 'fatal error C1083: Cannot open include file: ''hdf5.h'': No such file or directory'
  - 'h5py/api_compat.h:27:10: fatal error: hdf5.h: No such file or directory'
  - 'fatal error: H5Cpp.h: No such file or directory'
  - 'Fatal Error: Can''t open module file ''hdf5.mod'' for reading at (1): No such file or directory'
  - '/tmp/pip-build/h5py/api_compat.h:27:18: fatal error: hdf5.h: No such file or directory'
hdf5-is-folder:
  - 'OSError: Unable to open file (file read failed: time = Mon, filename = ''data'', file descriptor = 3, errno = 21, error message = ''Is a directory'''
  - 'IsADirectoryError: [Errno 21] Unable to open file (file read failed: time = Mon'
hdf5-left-open:
  - 'OSError: Unable to open file (file is already open for write/SWMR write (may use <h5clear file> to clear file consistency flags))'
  - 'Unable to synchronously open file (file is already open for write (may use <h5clear file> to clear'
hdf5-lock-failed:
  - |-
    pml_ucx.c:285  Error: UCP worker does not support MPI_THREAD_MULTIPLE
    #001: H5Fint.c line 1567 in H5F_open(): unable to lock the file
hdf5-locked:
  - 'H5FDsec2.c line 941 in H5FD_sec2_lock(): unable to flock file, errno = 11, error message = ''Resource temporarily unavailable'''
  - 'OSError: [Errno 0] Unable to create file (unable to lock file, errno = 0, error message = ''No error'', Win32 GetLastError() = 33)'
  - 'H5FDsec2.c line 937 in H5FD_sec2_lock(): unable to lock file, errno = 35, error message = ''Resource temporarily unavailable'''
  - 'BlockingIOError: [Errno 11] Unable to synchronously create file (unable to lock fi'
  - 'OSError: Unable to open file (Unable to lock file, errno = 11, error message = ''resource temporarily unavailable'')'
  - |-
    tables.exceptions.HDF5ExtError: HDF5 error back trace
     unable to lock file, errno = 11, error message = 'Resource temporarily unavailable'
hdf5-mount-unsupported:
  - 'OSError: Unable to create file (unable to open file: name = ''/dbfs/a.h5'', errno = 95, error message = ''Operation not supported'', flags = 13, o_flags = 242)'
  - |-
    RuntimeError: Unable to flush file's cached information (file write failed: time = Mon
    , filename = '/mnt/a.h5', file descriptor = 9, errno = 95, error message = 'Operation not supported'
hdf5-mpi-open:
  - "#003: H5FDmpio.c line 1057 in H5FD_mpio_open(): MPI_ERR_OTHER: known error not in list"
  - 'ADIO_RESOLVEFILETYPE_FNCALL(387): Invalid file name a.h5'
  - '[node01:242817] mca_sharedfp_individual_file_open: Error during datafile file open'
  - |-
    Other I/O error , error stack:
    ADIOI_NFS_READSTRIDED(523): Other I/O error Success
  - |-
    0: MPI error (MPI_File_open) : Other I/O error , error stack:
     0: ADIO_OPEN(219): open failed on a remote node
  - '#003: H5FDmpio.c line 998 in H5FD_mpio_open(): MPI_ERR_FILE: invalid file'
  - 'OSError: Unable to create file (MPI_ERR_OTHER: known error not in list)'
hdf5-name-exists:
  - "Can not create dataset. Object with name 'x' already exists."
  - 'NetCDF: String match to name in use'
  - 'ValueError: Unable to create dataset (name already exists)'
  - 'RuntimeError: Couldn''t create link (name already exists)'
  - 'OSError: Can''t create group (Name already exists)'
  - |-
    File "H5L.c", line 1733, in H5L_link_cb
        name already exists
  - 'ValueError: Unable to synchronously create dataset (name already exists)'
  - 'TypeError: Shapes do not match (existing (10,) vs new (20,))'
hdf5-needs-chunks:
  - 'H5Dint.c line 1: H5D__create(): filters can only be used with chunked layout'
  - 'TypeError: Only chunked datasets can be resized'
  - 'RuntimeError: Unable to set dataset extent (dimension cannot exceed the existing maximal size (new: 11 max: 10))'
  - 'TypeError: Scalar datasets don''t support chunk/filter options'
hdf5-needs-mpi:
  - "/usr/bin/ld: /opt/hdf5/lib/libhdf5.a(H5.o): undefined reference to `MPI_Initialized'"
  - |-
    CMake Error at CMakeLists.txt:90 (message):
      Parallel HDF5 was detected, but the detected compiler,
      /usr/bin/c++,
      does not support MPI.
  - '/usr/include/H5public.h:63:13: fatal error: ''mpi.h'' file not found'
  - |-
    In file included from /usr/include/hdf5.h:22,
    /usr/include/H5public.h:61:17: error: mpi.h: No such file or directory
hdf5-newer-format:
  - 'OSError: Unable to open file (bad superblock version number)'
  - |-
    HDF5-DIAG: Error detected in HDF5 (1.8.15) thread 0:
    #002: H5Fsuper.c line 294 in H5F_super_read(): unable to load superblock
hdf5-no-file:
  - "HDF5-DIAG: Error detected in HDF5 (1.12.2) thread 1:\n  #000: H5F.c line 413 in H5Fis_accessible(): unable to determine if file is accessible as HDF5\n  #005: H5FDsec2.c line 352 in H5FD__sec2_open(): unable to open file: name = 'in.h5', errno = 2, error message = 'No such file or directory'\ngrid.ncells = 4"
  - |-
    H5FDmpio.c line 850 in H5FD__mpio_open(): MPI_File_open failed
    H5FDmpio.c line 850 in H5FD__mpio_open(): MPI_ERR_NO_SUCH_FILE: no such file or directory
  - |-
    H5FDmpio.c line 850 in H5FD__mpio_open(): File does not exist, error stack:
    ADIOI_UFS_OPEN(39): File a.h5 does not exist
  - 'FileNotFoundError: [Errno 2] Unable to synchronously open file (unable to open file: name = ''a.h5'', errno = 2, error message = ''No such file or directory'', flags = 0, o_flags = 0)'
  - 'OSError: Unable to open file (unable to open file: name = ''a.h5'', errno = 2'
  - 'IOError: Unable to open file (Unable to open file: name = ''a.h5'', errno = 2, error message = ''no such file or directory'', flags = 0, o_flags = 0)'
  - 'OSError: ``/data/a.h5`` does not exist'
  - 'FileNotFoundError: File a.h5 does not exist'
  - 'OSError: Unable to open file (No such file or directory)'
  - 'OSError: Unable to create file (unable to open file: name = ''/out/a.h5'', errno = 2, error message = ''No such file or directory'', flags = 13, o_flags = 242)'
  - 'unable to open file: name = ''model.h5'', errno = 2, error message = ''No such file or directory'''
hdf5-no-locks:
  - "OSError: Unable to open file (unable to lock file, errno = 30, error message = 'Read-only file system')"
  - "OSError: Unable to open file (unable to lock file, errno = 0, error message = 'No error', Win32 GetLastError() = 1)"
  - 'H5FDsec2.c line 941 in H5FD__sec2_lock(): unable to flock file, errno = 524, error message = ''Unknown error 524'''
  - 'OSError: Unable to open file (unable to lock file, errno = 38, error message = ''Function not implemented'')'
  - 'OSError: Unable to open file (unable to lock file, errno = 9, error message = ''Bad file descriptor'')'
  - 'OSError: Unable to create file (file locking disabled on this file system (use HDF5_USE_FILE_LOCKING environment variable to override), errno = 38, error message = ''Function not implemented'')'
  - 'unable to lock file, errno = 37, error message = ''No locks available'''
  - '#004: H5FDsec2.c line 1002 in H5FD__sec2_lock(): unable to lock file, errno = 524, error message = ''Unknown error 524'''
hdf5-no-object:
  - "RuntimeError: Unable to synchronously copy object (object 'nope' doesn't exist)"
  - "KeyError: \"Couldn't delete link (callback link pointer is NULL (specified link may be '.' or not exist))\""
  - "h5dump error: unable to get link info from \"/nope\""
  - "Error in h5read(file, \"a\") : Object 'a' does not exist in this HDF5 file."
  - "Error in `[[.H5File`(x, \"matrix\") : An object with name matrix does not exist in this group"
  - "#004: H5Dint.c line 1483 in H5D__open_name(): not found\n    major: Dataset\n    minor: Object not found"
  - "terminate called after throwing an instance of 'HighFive::DataSetException'\n  what():  Unable to open the dataset \"x\": (Symbol table) Object not found"
  - '#002: H5Gloc.c line 428 in H5G_loc_find(): can''t find object'
  - 'HDF5. Dataset. Object not found.'
  - 'KeyError: "unable to open object (Symbol table: Can''t open object)"'
  - 'KeyError: "Couldn''t delete link (name doesn''t exist)"'
  - 'H5Gloc.c line 385 in H5G_loc_find_cb(): object ''a b'' doesn''t exist'
  - 'tables.exceptions.NoSuchNodeError: group ``/`` does not have a child named ``/data``'
  - 'KeyError: "Unable to synchronously open object (object ''x'' doesn''t exist)"'
  - 'KeyError: "Can''t open attribute (can''t locate attribute: ''nb_layers'')"'
  - 'KeyError: ''No object named df in the file'''
  - '#004: H5Gtraverse.c line 741 in H5G_traverse_real(): component not found'
  - 'KeyError: "Unable to open object (object ''layer 1'' doesn''t exist)"'
  - |-
    File "H5Gloc.c", line 376, in H5G_loc_find_cb
        object 'x' doesn't exist
  - 'KeyError: ''Unable to synchronously open object (component not found)'''
  - 'KeyError: "Unable to synchronously open attribute (can''t locate attribute in name index)"'
hdf5-no-permission:
  - 'PermissionError: [Errno 13] Unable to create file (unable to open file: name = ''a.h5'', errno = 13, error message = ''Permission denied'', flags = 13, o_flags = 242)'
  - 'OSError: Unable to open file (unable to open file: name = ''a.h5'', errno = 13, error message = ''Permission denied'', flags = 0, o_flags = 0)'
  - 'OSError: Unable to create file (Unable to open file: name = ''a.h5'', errno = 13, error message = ''permission denied'', flags = 13, o_flags = 602)'
hdf5-no-zlib:
  - 'configure: error: HDF5 was not built with zlib, which is required. Rebuild HDF5 with zlib.'
hdf5-not-closed:
  - 'H5F.c line 1: H5F_try_close(): can''t close file, there are objects still open'
  - |-
    HDF5: infinite loop closing library
     D,G,S,T,F,FD,P,FD,P
  - 'H5Fint.c line 1 in H5F__close(): can''t close file, there are objects still open'
hdf5-not-found:
  - "HDF5 was found, but a different variable was set which contains the\n  location of the `hdf5::hdf5` library."
  - "Failed to locate HDF5 include file"
  - "configure: error: hdf5 could not be found"
  - 'configure: error: HDF5 library not found'
  - 'configure: WARNING: Unable to locate HDF5 compilation helper scripts ''h5cc'' or ''h5pcc''.'
hdf5-not-hdf5:
  - "H5Oattribute.c line 494 in H5O__attr_open_by_name(): can't locate attribute: '_QuantizeBitGroomNumberOfSignificantDigits'\nOSError: Unable to open file (file signature not found)"
  - 'OSError: Unable to open file (bad file signature)'
  - 'H5Fsuper.c line 1 in H5F_locate_signature(): unable to find a valid file signature'
  - 'OSError: Unable to open file (Unable to find a valid file signature)'
  - 'ValueError: b''<!DOCTYP'' is not the signature of a valid netCDF4 file'
  - 'OSError: Unable to open file (file signature not'
  - 'Error in H5Fopen(file, "H5F_ACC_RDONLY") : HDF5. File accessibility. Not an HDF5 file.'
  - |-
    File "H5Fsuper.c", line 413, in H5F__super_read
        file signature not found
    End of HDF5 error back trace
    Unable to open/create file 'a.h5'
  - 'OSError: Unable to open file (file signature not found)'
hdf5-options-conflict:
  - |-
    CMake Error at CMakeLists.txt:770 (message):
      **** Thread-safety and High-level library are mutually exclusive ****
  - 'configure: error: The thread-safe library is incompatible with the high-level library. --disable-hl can be used to prevent building the high-level library'
  - 'configure: error: --enable-cxx and --enable-parallel flags are incompatible.'
hdf5-out-of-memory:
  - "OSError: Can't read data (image null after H5MM_realloc())"
  - "OSError: Can't read data (memory allocation failed for deflate uncompression)"
  - 'OSError: Can''t read data (memory allocation failed for raw data chunk)'
hdf5-read-only:
  - 'NetCDF: Write to read only'
  - 'ValueError: Unable to create group (no write intent on file)'
  - 'OSError: Can''t write data (no write intent on file)'
hdf5-selection:
  - "IndexError: integer index exceeds dimension size"
  - "IndexError: index exceeds dimension bounds"
  - "IndexError: Fancy indexing out of range for (0-9)"
  - "ValueError: Zero-length selections are not allowed"
  - "IndexError: Index (10) out of range for (0-9)"
  - 'H5Dio.c line 1: H5D__write(): src and dest data spaces have different sizes'
  - 'NetCDF: Start+count exceeds dimension bound'
  - 'NetCDF: Index exceeds dimension bound'
  - |-
    TypeError: Can't broadcast (10, 3) -> (5, 3)
      File "h5py/_hl/selections.py"
  - 'OSError: Can''t write data (selection + offset not within extent for file dataspace)'
  - 'H5Dio.c line 1: src and dest dataspaces have different number of elements selected'
hdf5-serial:
  - 'HDF5 was not built with --enable-parallel option'
  - 'configure: error: Paralllel tests requested, but no parallel HDF5 installation detected.'
  - |-
    CMake Error at CMakeLists.txt:40 (message):
      Found MPI but only serial version of HDF5. Either set openPMD_USE_MPI=OFF
  - |-
    CMake Error at CMakeLists.txt:40 (message):
      HDF5 was found, but it is not parallel
  - 'io.f90(20): error #6404: This name does not have a type, and must have an explicit type.   [H5FD_MPIO_COLLECTIVE_F]'
  - |-
    CMake Error at CMakeLists.txt:238 (message):
      Found serial HDF5 build, MPI HDF5 build required, try setting HDF5_DIR or
      HDF5_ROOT
  - |-
    File "h5py/_hl/files.py", line 40, in _set_fapl_mpio
    NameError: name 'mpi4py' is not defined
  - 'ImportError: h5py/defs.cpython-34m.so: undefined symbol: H5Pget_fapl_mpio'
  - 'AttributeError: module ''h5py.h5fd'' has no attribute ''MPIO_COLLECTIVE'''
  - 'RuntimeError: h5py is not compiled with MPI support'
  - 'undefined reference to `h5pset_fapl_mpio_f_'''
  - 'ValueError: h5py was built without MPI support, can''t use mpio driver'
  - 'error: ''H5Pset_fapl_mpio'' was not declared in this scope'
  - 'AttributeError: ''h5py.h5p.PropDXID'' object has no attribute ''set_dxpl_mpio'''
  - 'Error: Symbol ''h5pset_fapl_mpio_f'' referenced at (1) not found in module ''hdf5'''
  - 'io.f90(12): error #6580: Name in only-list does not exist or is not accessible.   [H5PSET_FAPL_MPIO_F]'
  - |-
    Undefined symbols for architecture arm64:
      "_H5Pset_fapl_mpio", referenced from:
  - 'io.c:4:30: error: ''H5FD_MPIO_INDEPENDENT'' undeclared (first use in this function)'
hdf5-size-limit:
  - 'RuntimeError: Unable to create attribute (object header message is too large)'
  - 'OSError: Unable to create attribute (Object header message is too large)'
hdf5-static-libraries:
  - |-
    libhdf5.a(H5Zszip.o): In function `H5Z_filter_szip':
    H5Zszip.c:(.text+0xd9): undefined reference to `SZ_BufftoBuffDecompress'
hdf5-still-open:
  - "OSError: Unable to create file (unable to truncate a file which is al"
  - 'OSError: Unable to open file (SWMR write access flag not the same for file that is already open)'
  - 'OSError: Unable to open file (file close degree doesn''t match)'
  - 'ValueError: The file ''a.h5'' is already opened, but in read-only mode.  Please close it before reopening in append mode.'
  - 'ValueError: The file ''a.h5'' is already opened, but not in read-only mode (as requested).'
  - 'OSError: Unable to open file (file is already open for read-only)'
  - 'OSError: Unable to synchronously create file (unable to truncate a file which is already open)'
hdf5-storage-failed:
  - "OSError: Driver write request failed (file write failed: time = Mon\n, filename = 'a.h5', file descriptor = 3, errno = 11, error message = 'Resource temporarily unavailable', buf = 0x1"
  - 'OSError: Unable to open file (unable to open file: name = ''a.h5'', errno = 116, error message = ''Stale file handle'', flags = 0, o_flags = 0)'
  - 'RuntimeError: Can''t decrement id ref count (unable to close file, errno = 5, error message = ''Input/output error'')'
hdf5-too-old:
  - "error: ‘H5F_ACC_SWMR_READ’ was not declared in this scope"
  - "error: ‘H5F_LIBVER_V110’ undeclared (first use in this function)"
  - 'Exception: This version of h5py requires HDF5 >= 1.10.6 (got version (1, 8, 12) from environment variable or library)'
hdf5-transfer-refused:
  - |-
    OSError: Can't read data (file read failed: time = Mon
    , filename = 'a.h5', file descriptor = 3, errno = 22, error message = 'Invalid argument', buf = 0x1
hdf5-truncated:
  - 'IOError: unable to open file (File accessability: File has been truncated)'
  - 'OSError: Unable to synchronously open file (truncated file: eof = 1'
  - |-
    HDF5ExtError: HDF5 error back trace
      File "H5Fsuper.c", line 623, in H5F__super_read
        truncated file: eof = 800, sblock->base_addr = 0, stored_eof = 2048
  - 'Unable to open file (Truncated file: eof = 1024, sblock->base_addr = 0, stored_eoa = 4096)'
hdf5-type:
  - "TypeError: Can't implicitly convert non-string objects to strings"
  - 'TypeError: Object dtype dtype(''O'') has no native HDF5 equivalent'
  - 'TypeError: No conversion path for dtype(''<U10'')'
  - 'TypeError: No conversion path for dtype(''<U5'')'
  - 'OSError: Can''t write data (no appropriate function for conversion path)'
  - 'ValueError: Insufficient precision in available types to represent (63, 52, 11, 0, 52)'
  - 'TypeError: No NumPy equivalent for TypeBitfieldID exists'
hdf5-version-mismatch:
  - "Headers are 1.10.4, lib"
  - 'UserWarning: h5py is running against HDF5 1.14.3 when it was built against 1.14.2, this may cause problems'
  - 'Headers are 1.10.4, library is 1.10.5'
  - |-
    You can, at your own risk, disable this warning by setting the environment
    variable 'HDF5_DISABLE_VERSION_CHECK' to a value of '1'.
  - 'Warning! ***HDF5 library version mismatched error***'
  - |-
    Warning! The HDF5 header files included by this application do not match the
    version used by the HDF5 library to which this application is linked.
  - 'UserWarning: h5py is running against HDF5 1.12.2 when it was built against 1.12.1'
mpi-io-locks:
  - |-
    ADIOI_Set_lock:: Function not implemented
    ADIOI_Set_lock:offset 0, length 8
  - 'This requires fcntl(2) to be implemented. As of 8/25/2011 it is not. Generic MPICH Message: File locking failed in ADIOI_Set_lock(fd 1A,cmd F_SETLKW/7'
netcdf-hdf-error:
  - "NetCDF: Can't write file"
  - "NetCDF: Can't add HDF5 file metadata"
  - 'RuntimeError: NetCDF: HDF error'
  - 'OSError: [Errno -101] NetCDF: HDF error: b''a.nc'''
netcdf-mode:
  - "AttributeError: _FillValue attribute must be set when variable is created (using fill_value keyword to createVariable)"
  - 'failed. Low-level I/O library API failed. NetCDF: Operation not allowed in data mode (error num=-38),'
netcdf-no-hdf5:
  - "configure: error: libhdf5 installed with szip support, but cannot find or link to the szip library."
  - |-
    checking for library containing H5Fflush... no
    configure: error: Can't find or link to the hdf5 library. Use --disable-hdf5, or see config.log for errors.
  - 'configure: error: Can''t find or link to the hdf5 high-level. Use --disable-netcdf-4'
  - 'configure: error: Can''t find or link to the hdf5 library. Use --disable-netcdf-4, or see config.log for errors.'
netcdf-no-name:
  - 'NetCDF: Invalid dimension ID or name'
netcdf-not-found:
  - "Error, nc-config not found or not executable.  This is a script that comes with the"
  - 'configure: error: Could not link to netcdf C library. Please set LDFLAGS'
  - 'configure: error: netcdf-c version 4.7.4 or greater is required'
netcdf-reader:
  - "ValueError: did not find a match in any of xarray's currently installed IO backends ['scipy']."
netcdf-permission:
  - "  File \"src/netCDF4/_netCDF4.pyx\", line 2098, in netCDF4._netCDF4._ensure_nc_success\nPermissionError: [Errno 13] Permission denied: b'/work/out'"
netcdf-serial:
  - 'ValueError: parallel mode requires MPI enabled netcdf-c'
netcdf-unknown-format:
  - 'OSError: [Errno -51] NetCDF: Unknown file format: b''a.nc'''
hdf5-filter-write:
  - 'ValueError: Unknown compression filter number: 32001'
  - 'H5Z.c line 1 in H5Z_can_apply(): Filter present but encoding is disabled.'
  - 'minor: Filter present but encoding disabled'
  - 'ValueError: Compression filter "szip" is unavailable'
hdf5-external-link:
  - "KeyError: \"Unable to open object (unable to open file, file name = 'b.h5', temp_file_name = 'b.h5')\""
  - 'KeyError: "Unable to open object (unable to open external file, external link file name = ''a.h5'')"'
  - 'KeyError: "Unable to open object (unable to open external file, external link file name = ''b.h5'')"'
hdf5-blocks-overlap:
  - 'H5Shyper.c line 1 in H5Sselect_hyperslab(): hyperslab blocks overlap'
hdf5-parallel-unsupported:
  - 'H5Dio.c line 664 in H5D__write(): Parallel IO does not support writing VL or region reference datatypes yet'
netcdf-filter-refused:
  - "RuntimeError: NetCDF: Filter error: bad id or parameters or duplicate filter: (variable 'name', group '/')"
  - "RuntimeError: NetCDF: Filter error: bad id or parameters or duplicate filter"
hdf5-not-a-group:
  - "KeyError: 'Unable to synchronously open object (message type not found)'"
  - "OSError: Unable to create link (message type not found)"
  - "RuntimeError: Unable to get link info (message type not found)"
  - "KeyError: 'Unable to open object (message type not found)'"
h5py-other-hdf5:
  - "ImportError: dlopen(/opt/conda/lib/python3.6/site-packages/h5py/_errors.cpython-36m-darwin.so, 2): Library not loaded: @rpath/libhdf5.101.dylib"
  - "ImportError: dlopen(/opt/conda/lib/python3.7/site-packages/h5py/defs.cpython-37m-darwin.so, 2): Symbol not found: _H5Pget_fapl_ros3\n  Referenced from: /opt/conda/lib/python3.7/site-packages/h5py/defs.cpython-37m-darwin.so"
  - "ImportError: /opt/conda/lib/python3.11/site-packages/h5py/_errors.cpython-311-x86_64-linux-gnu.so: undefined symbol: H5E_BADATOM_g"
  - "ImportError: /opt/conda/lib/python3.6/site-packages/h5py/defs.cpython-36m-x86_64-linux-gnu.so: undefined symbol: H5Ovisit_by_name"
netcdf-range:
  - "pio_support::pio_die:: myrank= -1 : ERROR: pionfwrite_mod::write_nfdarray_double: 250 : Numeric conversion not representable"
hdf5-ids-used-up:
  - "Not a dataset (Can't insert duplicate key)"
  - "#003: H5SL.c line 687 in H5SL_insert_common(): can't insert duplicate key"
netcdf-thread-noise:
  - "HDF5-DIAG: Error detected in HDF5 (1.14.6) thread 1:\n  #000: H5F.c line 496 in H5Fis_accessible(): unable to determine if file is accessible as HDF5\n  #006: H5FDsec2.c line 323 in H5FD__sec2_open(): unable to open file: name = 'out.nc', errno = 2, error message = 'No such file or directory'"
  - "#005: H5Oattribute.c line 494 in H5O__attr_open_by_name(): can't locate attribute: '_QuantizeBitRoundNumberOfSignificantBits'\n    major: Attribute\n    minor: Object not found"
hdf5-cxx-version:
  - "io.cxx:1090:19: error: ‘class H5::H5File’ has no member named ‘createAttribute’"
  - "Dataset.cpp:121:29: error: ‘class H5::CommonFG’ has no member named ‘createDataSet’"
hdf5-no-deprecated:
  - "hdf5impex.hxx:132:5: error: 'H5E_auto1_t' does not name a type"
hdf5-no-szip:
  - "#000: /hdf5/src/H5Pdcpl.c line 2911 in H5Pset_szip(): can't get filter info"
  - "#004: ../../../src/H5Z.c line 1352 in H5Z_pipeline(): required filter 'szip' is not registered"
netcdf-bad-argument:
  - "RuntimeError: NetCDF: Invalid argument: (variable 'w3', group '/')"
  - "OSError: [Errno -36] NetCDF: Invalid argument:  b'Y:/data/example.nc'"
hdf5-cannot-grow:
  - "RuntimeError: Problems closing file (unable to extend file properly, errno = 22, error message = 'Invalid argument')"
pandas-hdf-layout:
  - "ValueError: key must be provided when HDF5 file contains multiple datasets."
  - "TypeError: cannot create a storer if the object is not existing nor a value are passed"
netcdf-too-large:
  - "NetCDF: Invalid dimension size"
hdf5-not-collective:
  - "#005: H5FDmpio.c line 1: in H5FD__mpio_truncate(): MPI_File_set_size failed\n#006: Invalid argument, error stack:\nMPI_FILE_SET_SIZE(76): Inconsistent arguments to collective routine"
hdf5-collective-serial:
  - "#000: H5Dio.c line 640 in H5D__write(): collective access for MPI-based driver only"
h5py-import:
  - "ValueError: h5py.h5f.FileID size changed, may indicate binary incompatibility"
  - "AttributeError: module 'h5py' has no attribute 'File'"
  - "AttributeError: type object 'h5py.h5.H5PYConfig' has no attribute '__reduce_cython__'"
  - "AttributeError: partially initialized module 'h5py' has no attribute 'File' (most likely due to a circular import)"
h5py-indexing:
  - "TypeError: Boolean indexing array has incompatible shape"
  - "TypeError: Selection can't process 1.5"
  - "ValueError: 3 indexing arguments for 2 dimensions"
hdf5-empty-name:
  - "#000: H5F.c line 591 in H5Fopen(): invalid file name"
  - "OSError: Unable to synchronously open file (invalid file name)"
  - "ValueError: Unable to synchronously create group (name parameter cannot be an empty string)"
hdf5-not-built-in:
  - "[0]PETSC ERROR: PetscViewerHDF5GetGroup() requires HDF5"
  - "Warning: app was not compiled with HDF5 support so no bootstrapping\nwill be performed."
hdf5-fortran-generic:
  - "NVFORTRAN-S-0155-Could not resolve generic procedure h5awrite_f (a.f90: 6)"
  - "a.f90(6): error #6285: There is no matching specific subroutine for this generic subroutine call.   [H5DWRITE_F]"
hdf5-cannot-open:
  - "HDF5-DIAG: Error detected in HDF5 (1.8.14) thread 0:\n  #000: H5F.c line 604 in H5Fopen(): unable to open file"
hdf5-transfer-too-large:
  - "H5FD_write(): addr overflow, addr = 2048, size=18446744071562067968, eoa=2147485696"
