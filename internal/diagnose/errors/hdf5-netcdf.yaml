version: 1
family: HDF5
guides: [job-problems]
errors:
  - id: netcdf-no-hdf5
    title: netCDF's configure cannot use HDF5
    match:
      - '{Cant find or link to the hdf5|Compiling a test with HDF5 failed|Cannot find hdf5.h, yet}'
      - 'installed with szip support, but cannot find or link to the szip library'
    sample: 'configure: error: Can''t find or link to the hdf5 library. Use --disable-netcdf-4, or see config.log for errors.'
    cause: The folders of HDF5, or of the zlib and szip that it uses, are not named, it lacks the high-level library, or it is a parallel build and the compiler is not an MPI wrapper.
    fix: Give their include folders with -I in CPPFLAGS and their lib folders with -L in LDFLAGS, with CC=mpicc for a parallel HDF5. config.log has the linker's message.
    load: [hdf5]
    guides: [build-problems]
  - id: netcdf-not-found
    title: configure cannot use the netCDF C library
    match:
      - 'configure: error: {netcdf.h could not be found|Could not link to netcdf C library|Cant find or link to the netcdf|netcdf-c version}'
      - 'Error, nc-config not found or not executable'
    sample: 'configure: error: netcdf.h could not be found. Please set CPPFLAGS.'
    cause: The Fortran, C++ and R interfaces need a recent netCDF-C. It is not installed or loaded, is too old, or its folders are not named.
    fix: Load netCDF, or install its development package. Put the output of nc-config --cflags in CPPFLAGS. Give its lib folder with -L in LDFLAGS, and add it to LD_LIBRARY_PATH.
    load: [netcdf-c, netcdf]
    guides: [build-problems]
  - id: netcdf-serial
    title: A serial netCDF was found in place of a parallel one
    match:
      - '{parallel mode requires MPI enabled netcdf-c|requires parallel-enabled netcdf-c}'
      - '{@undefined} {nc_create_par|nc_open_par|nc_var_par_access|nf_create_par|nf_open_par}'
    sample: 'ValueError: parallel mode requires MPI enabled netcdf-c'
    cause: netCDF has parallel I/O only if it was built with MPI, on a parallel HDF5 or PnetCDF. The Fortran and Python interfaces must be built on such a one.
    fix: Load a netCDF whose nc-config --has-parallel says yes, and build the program or Python's netCDF4 again with it.
    explains: [link-undefined, link-common-library]
    guides: [parallel-hdf5#what-goes-wrong]
  - id: netcdf-not-parallel
    title: The netCDF file is not open for parallel access
    match: ['Parallel operation on file opened for non-parallel access']
    sample: 'NetCDF: Parallel operation on file opened for non-parallel access'
    cause: The program opened it with the serial call, or this netCDF was built without parallel I/O.
    fix: Check that nc-config --has-parallel says yes, and open the file with nc_create_par or nc_open_par.
  - id: netcdf-unknown-format
    title: The file is in no format that this netCDF knows
    match: ['NetCDF: Unknown file format']
    sample: 'ncdump: in.nc: NetCDF: Unknown file format'
    cause: 'It is empty, damaged or no netCDF file: a failed download, a web page, an archive or GRIB. Or it is netCDF-4 or CDF-5, and the library is too old or was built without that.'
    fix: See what it is with file and ls -l, and download, unpack or write it again. If it is HDF5, use a netCDF whose nc-config --has-nc4 says yes.
  - id: netcdf-too-large
    title: A variable or dimension is too large for the file's netCDF format
    match:
      - 'One or more variable sizes violate format constraints'
      - 'NetCDF: Invalid dimension size'
    sample: 'NetCDF: One or more variable sizes violate format constraints'
    cause: The classic format holds about 2 GB in a variable or record, and the 64-bit offset format 4 GB. A size that has overflowed, or was never set, can also be negative.
    fix: Check the sizes. Create the file as netCDF-4 or CDF-5 (NC_NETCDF4 or NC_64BIT_DATA), or split the variable.
  - id: netcdf-feature
    title: This netCDF was built without a feature that the file needs
    match: ['Attempt to use feature that was not turned on when netCDF was built']
    sample: 'NetCDF: Attempt to use feature that was not turned on when netCDF was built.'
    cause: Usually the file is netCDF-4, CDF-5 or HDF4, or is opened in parallel, and the library lacks that part.
    fix: Compare ncdump -k of the file with nc-config --all. Use a fuller build, or convert the file with nccopy where one exists.
  - id: netcdf-classic
    title: The call does not suit the file's netCDF format
    match: ['NetCDF: Attempting netcdf-4 operation on']
    sample: 'NetCDF: Attempting netcdf-4 operation on netcdf-3 file'
    cause: Groups, compression and the newer types need a netCDF-4 file, and groups and types one outside the classic model.
    fix: Create the file with NC_NETCDF4, or convert it with nccopy -k nc4.
  - id: netcdf-unlimited
    title: The netCDF format does not allow this unlimited dimension
    match: ['NetCDF: NC_UNLIMITED {in the wrong index|size already in use}']
    sample: 'NetCDF: NC_UNLIMITED in the wrong index'
    cause: The classic formats allow one, which must come first in C and Python and last in Fortran. A dimension of length 0 also counts as unlimited.
    fix: Check for a size that is 0 by mistake. Otherwise reorder the dimensions, or create the file with NC_NETCDF4.
  - id: netcdf-mode
    title: A netCDF call came in the wrong mode
    match:
      - 'NetCDF: {Operation not allowed in define mode|Operation not allowed in data mode|Attempt to define fill value when data already exists|Attempt to define var properties}'
      - '_FillValue attribute must be set when variable is created'
    sample: 'NetCDF: Operation not allowed in define mode'
    cause: Variables and their fill values are defined first, and data is written only after that.
    fix: Define everything before nc_enddef, and write after it. nc_redef lets you add to the definitions.
  - id: netcdf-range
    title: A value does not fit the netCDF variable's type
    match:
      - 'NetCDF: {Not a valid data type or _FillValue type mismatch|Attempt to convert between text & numbers}'
      - 'Numeric conversion not representable'
    sample: 'NetCDF: Numeric conversion not representable'
    cause: A value is out of range, as after a run has blown up or with unset data, or the data or its fill value has another type than the variable.
    fix: Print the smallest and largest value before the call, and mend what produced NaN or huge values. Compare the types with ncdump -h, and use a wider one, or a fill value of the variable's type.
  - id: netcdf-collective
    title: A netCDF variable can grow only in a collective write
    match: ['Attempt to extend dataset during NC_INDEPENDENT']
    sample: 'NetCDF: Attempt to extend dataset during NC_INDEPENDENT I/O operation.'
    cause: Writing past the end of an unlimited dimension changes the file for all ranks.
    fix: Call nc_var_par_access with NC_COLLECTIVE, or set_collective(True) in Python, and write from every rank.
  - id: netcdf-no-name
    title: The netCDF file holds nothing of that name
    rank: follows
    match: ['NetCDF: {Variable not found|Attribute not found|Invalid dimension ID or name|No group found}']
    sample: 'NetCDF: Variable not found'
    cause: The input file is for another version or set-up of the program, or the name is misspelt. Some models print this for optional fields, and go on.
    fix: Compare ncdump -h of the file with the name that the program asks for.
  - id: netcdf-hdf-error
    title: The HDF5 library under netCDF could not use the file
    rank: follows
    match:
      - '{NetCDF: HDF error|NetCDF: Cant open HDF5 attribute|NetCDF: Cant add HDF5 file metadata}'
      - 'NetCDF: Cant {read file|write file|create file|define dimensional metadata}'
    sample: 'OSError: [Errno -101] NetCDF: HDF error: ''out.nc'''
    cause: netCDF hides the reason. On opening, the file is usually incomplete or damaged, locked by another process, or on a file system without locks. On writing, the disk or quota is often full, or several processes or threads use the file.
    fix: On opening, run h5dump --enable-error-stack -H on the file, and fetch a damaged one again. If it is sound and nothing else uses it, set HDF5_USE_FILE_LOCKING=FALSE. On writing, check df and your quota, and use the file from one thread of one process.
    explains: [hdf5-error]
    guides: [hdf5-file-locking]
  - id: netcdf-permission
    title: netCDF cannot create or open the file
    match:
      - '{_ensure_nc_success|_netCDF4.Dataset.__init__}*[Errno 13] Permission denied'
      - '[Errno 13] Permission denied: {~\S+}.nc{~4?(?:\s|$)}'
    sample: 'PermissionError: [Errno 13] Permission denied: ''/work/out.nc'''
    cause: 'netCDF says this for most failures to create a netCDF-4 file: its folder does not exist, the file is still open in this or another process, or you may not write there.'
    fix: Check the folder with ls -ld. Close every data set that was read from the file, or write to a new name.
    explains: [permission-denied]
  - id: netcdf-reader
    title: The Python reader does not know the file's format
    match:
      - 'is not a valid NetCDF 3 file'
      - 'did not find a match in any of xarrays currently installed IO backends'
    sample: 'TypeError: Error: in.nc is not a valid NetCDF 3 file'
    cause: The file is netCDF-4 and only SciPy's reader of the classic format is at hand, or it is no netCDF file, as after a failed download. xarray also says so of a file that it may not read.
    fix: See what it is with ls -l and ncdump -k. For netCDF-4, install the package netCDF4 and restart Python.
  - id: netcdf-remote
    title: netCDF cannot fetch the remote data set
    rank: general
    match: ['NetCDF: {DAP failure|DAP server error|Access failure|Authorization failure|Malformed or inaccessible DAP|libcurl failure|file not found|I/O failure}']
    sample: 'OSError: [Errno -70] NetCDF: DAP server error'
    cause: The name was taken for an OPeNDAP address. It is wrong, needs a login or asks for too much at once, or the node has no way to the internet.
    fix: Try the address with ncdump -h on a login node. Set up the login that the server asks for, read in smaller pieces, or download the file first.
  - id: netcdf-name
    title: netCDF does not allow that name
    match: ['NetCDF: {Name contains illegal characters|NC_MAX_NAME exceeded}']
    sample: 'NetCDF: Name contains illegal characters'
    cause: It is empty or too long, holds a slash, begins with a sign or ends in a space.
    fix: Print the name, trim it, and keep to letters, digits and underscores.
  - id: netcdf-filter-refused
    title: netCDF cannot compress this variable
    match: ['NetCDF: Filter error: bad id']
    sample: 'RuntimeError: NetCDF: Filter error: bad id or parameters or duplicate filter'
    cause: Usually it holds strings or other data of variable length, for which netCDF 4.9 refuses compression that older releases ignored. Otherwise the filter's number or parameters are wrong, or its plug-in is missing.
    fix: Compress only numeric variables, as with zlib=False for those of strings. For another filter than zlib, check its parameters and HDF5_PLUGIN_PATH.
  - id: netcdf-thread-noise
    title: HDF5 prints netCDF's harmless probes as errors in other threads
    severity: warning
    match:
      - 'cant locate attribute: _Quantize'
      - 'thread {~[1-9]\d*}: #000: {~\S*}H5F.c line {~\d+} in H5Fis_accessible()'
    with:
      - '{_Quantize|netCDF|xarray}'
      - '.nc{~4?\b}'
    without: ['{FileNotFoundError:|OSError:|KeyError: Unable to}']
    sample: "H5Oattribute.c line 494 in H5O__attr_open_by_name(): can't locate attribute: '_QuantizeBitGroomNumberOfSignificantDigits'"
    cause: netCDF looks for optional attributes, or for a file that it is about to create, and silences HDF5's reports only in its first thread. netCDF is not thread-safe, and Dask or xarray calls it from several.
    fix: Ignore it if the results are right. To stop it, use netCDF from one thread, as with Dask workers of one thread each, or try a newer netCDF.
    explains: [hdf5-no-object, hdf5-error, hdf5-not-hdf5, hdf5-no-file, file-missing]
  - id: netcdf-bad-argument
    title: netCDF refuses an argument
    rank: general
    match: ['NetCDF: {Invalid argument|Illegal stride|Cannot specify both contiguous and chunking}']
    sample: 'RuntimeError: NetCDF: Invalid argument'
    cause: When a variable is defined, its storage options often conflict, such as contiguous with compression or an unlimited dimension; xarray carries them over from the input. When a file is opened, the path or mode is wrong.
    fix: Check the arguments of the call that fails. In xarray, clear the variable's encoding before to_netcdf. For a file, give a plain path that exists on this host.
  - id: netcdf-ranks-differ
    title: The ranks define a parallel netCDF file differently
    match:
      - '{File header|open mode|create mode|fill mode|fill value|Dimension size|Dimension name|Variable name|this variable|Attribute name|Attribute type|Attribute length|Attribute value|collective API} {is|are} inconsistent among processes'
      - 'Number of {dimensions|variables|records|attributes} is inconsistent among processes'
      - 'NC_EMULTIDEFINE'
    sample: 'Dimension size is inconsistent among processes.'
    cause: PnetCDF needs the same names, sizes, attributes and modes from every rank. Often a local size, a time stamp or an unset string differs.
    fix: Work the value out on one rank and broadcast it. PNETCDF_SAFE_MODE=1 reports the first call that differs.
  - id: netcdf-data-mode
    title: A PnetCDF call does not suit the file's data mode
    match: ['Operation not allowed in {collective|independent} data mode']
    sample: 'Operation not allowed in collective data mode'
    cause: Calls that end in _all need collective mode, which is the default, and the others independent mode.
    fix: Use the _all form on every rank, or put the call between ncmpi_begin_indep_data and ncmpi_end_indep_data.
