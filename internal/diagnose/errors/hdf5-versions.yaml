version: 1
family: HDF5
guides: [build-problems]
errors:
  - id: hdf5-no-szip
    title: This HDF5 has no szip compression
    match:
      - 'required filter {szip|4} is not registered'
      - 'in H5Pset_szip(): cant get filter info'
    sample: "H5Z.c line 1352 in H5Z_pipeline(): required filter 'szip' is not registered"
    cause: szip is built into the library and is no plug-in. This HDF5 was built without it, or its build did not find it.
    fix: Use one whose h5cc -showconfig lists szip among its filters, or rebuild with libaec and -DHDF5_ENABLE_SZIP_SUPPORT=ON or --with-szlib.
    explains: [hdf5-filter, hdf5-filter-write]
  - id: hdf5-cxx-version
    title: The code is written for another version of HDF5's C++ classes
    match:
      - 'H5::{CommonFG|H5File|H5Location|H5Object|Group} has no member named'
      - 'no member named {~\w+} in H5::{CommonFG|H5File|H5Location|H5Object|Group}'
    sample: "io.cpp:24:27: error: 'class H5::CommonFG' has no member named 'createDataSet'"
    cause: HDF5 1.10.1 moved the methods of CommonFG to Group and H5Location, and other releases moved or added methods too. Otherwise the name is misspelt.
    fix: Check the spelling. Build with the HDF5 version that the code asks for, or a newer release of the code. In old code, write H5::Group for H5::CommonFG.
    explains: [name-undeclared]
  - id: hdf5-no-deprecated
    title: This HDF5 leaves out the old functions that the code uses
    match:
      - '{H5E_auto1_t|H5E_error1_t|H5G_stat_t|H5G_obj_t|H5Eget_auto1|H5Eset_auto1|H5Dopen1|H5Dcreate1|H5Gopen1|H5Gcreate1|H5Acreate1|H5Gget_objinfo|H5Giterate|H5Gget_num_objs|H5Aopen_name|H5Dextend}{@undeclared}'
      - 'Cant choose old API versions when deprecated APIs are disabled'
    without:
      - '{hid_t|herr_t}{@undeclared}'
      - 'unknown type name {hid_t|herr_t}'
    sample: "io.hxx:132:5: error: 'H5E_auto1_t' does not name a type"
    cause: It was built without its deprecated symbols, or H5_NO_DEPRECATED_SYMBOLS is defined.
    fix: Remove that macro, or use an HDF5 built with -DHDF5_ENABLE_DEPRECATED_SYMBOLS=ON. Or move the code to the newer functions.
    explains: [name-undeclared, source-check-failed]
  - id: hdf5-ids-used-up
    title: An old HDF5 has run out of handle numbers
    match:
      - '{H5SL_insert_common|H5SL__insert_common}(): cant insert duplicate key'
      - '{(cant insert duplicate key)|cant insert ID node into skip list}'
    sample: "H5SL.c line 687 in H5SL_insert_common(): can't insert duplicate key"
    cause: Before 1.10, handles have 32 bits, and their numbers wrap around after millions of opens. In a newer release, threads may be calling a library that is not thread-safe.
    fix: Use HDF5 1.10 or later, and an h5py built on it, from one thread at a time. Or keep objects open in place of opening them in a loop.
    explains: [hdf5-bad-handle]
    guides: [job-problems]
  - id: hdf5-version-mismatch
    title: The HDF5 library is not the one that the program was compiled for
    match:
      - 'HDF5 library version mismatched error'
      - 'header files used to compile this application do not match'
      - '{Headers are|h5py is running against HDF5} {~\d+\.\d+\.\d+}{, library is| when it was built against}'
      - '{the version used by the HDF5 library to which this application|compiled by one version of HDF5 but|different version of static or shared HDF5 library|h5py is running against HDF5}'
      - '{variable HDF5_DISABLE_VERSION_CHECK to a value|HDF5_DISABLE_VERSION_CHECK environment variable is set}'
      - 'header files included by this application do not match'
      - 'Headers are 1.{~\d+\.\d+}, lib'
    sample: Warning! ***HDF5 library version mismatched error***
    cause: The headers came from one installation, and the library at run time from another, often from Conda.
    fix: Load the HDF5 of the build, or rebuild with the present one; ldd shows which is taken. In Python, install h5py and HDF5 again from one source, or pin HDF5 to the version of the headers. HDF5_DISABLE_VERSION_CHECK only hides the risk.
    guides: [parallel-hdf5#what-goes-wrong]
  - id: hdf5-api-version
    title: The code is written for another version of the HDF5 interface
    match:
      - 'too {few|many} arguments {to|in} function{~(?: call[^\n]*\n)?[^\n]*?}{H5Oget_info|H5Ovisit|H5Dopen|H5Dcreate|H5Gcreate|H5Gopen|H5Acreate|H5Literate|H5Lvisit|H5Lget_info|H5Topen|H5Tcommit|H5Rdereference|H5Sencode|H5Eget_auto|H5Eprint|H5Pget_filter|H5Eset_auto}'
      - '{has no member named|no member named} {addr|hdr|meta_size}{~[^\n]*}H5O_info'
      - 'H5O_info2_t{~[^\n]*}has no member'
      - 'error: {no matching function for call|cannot convert|invalid conversion}{~[^\n]*}{H5O_info2_t|H5L_info2_t}'
      - 'error: {cannot convert|invalid conversion}{~[^\n]*}{H5Rdereference1|H5Rdereference2}'
      - '{incompatible function pointer types|incompatible pointer type|invalid conversion from}{~[^\n]*}{H5L_iterate2_t|H5O_iterate2_t}'
      - 'incompatible pointer type{~[^\n]*}{H5O_info2_t|H5L_info2_t}{~[^\n]*}{H5O_info1_t|H5L_info1_t}'
    sample: 'io.c:30:3: error: too few arguments to function ''H5Oget_info_by_name3'''
    cause: These names are macros for numbered functions, whose arguments changed in HDF5 1.8, 1.10 and 1.12. The library maps them to a newer or older form than the code expects.
    fix: Compile with the macro for the version that the code expects, such as -DH5_USE_110_API or -DH5_USE_16_API. If the message names a function that ends in 1, ask for the newer one, as with -DH5Acreate_vers=2, or use an HDF5 built with the default interface.
    guides: [parallel-hdf5#what-goes-wrong]
    explains: [c-strict-errors]
  - id: hdf5-mpi-posix
    title: The code needs a driver that HDF5 has dropped
    match: ['{H5FD_MPIPOSIX|H5Pset_fapl_mpiposix|H5Pget_fapl_mpiposix}']
    with: ['{undeclared|undefined|not declared|implicit declaration}']
    sample: 'nc4file.c:212:20: error: ''H5FD_MPIPOSIX'' undeclared (first use in this function)'
    cause: The MPI-POSIX driver was removed in HDF5 1.8.13, and this code is older than that.
    fix: Use a newer release of the code, or call H5Pset_fapl_mpio instead.
    explains: [name-undeclared, link-hdf5]
    guides: [parallel-hdf5#what-goes-wrong]
  - id: hdf5-too-old
    title: The HDF5 that was found is too old
    match:
      - 'This version of h5py requires HDF5 >='
      - 'configure: error: {~[^\n]*?}HDF5 {~[^\n]*?}{or later|or higher|or greater|or newer|too old}'
      - '{H5F_LIBVER_V18|H5F_LIBVER_V110|H5F_LIBVER_V112|H5F_LIBVER_V114|H5F_ACC_SWMR_READ|H5F_ACC_SWMR_WRITE|H5Fstart_swmr_write|H5Pset_virtual|H5Pset_file_locking|H5O_info2_t|H5L_info2_t|H5O_info1_t|H5O_token_t|H5O_INFO_BASIC|H5O_INFO_ALL|H5Dget_chunk_info|H5Dchunk_iter|H5Dread_chunk|H5Dwrite_chunk}{@undeclared}'
      - '{undeclared identifier|unknown type name} {H5F_LIBVER_V1|H5F_ACC_SWMR_|H5Fstart_swmr_write|H5Pset_virtual|H5Pset_file_locking|H5O_info2_t|H5L_info2_t|H5O_info1_t|H5O_token_t|H5O_INFO_BASIC|H5O_INFO_ALL|H5Dchunk_iter}'
    without:
      - '{hid_t|herr_t}{@undeclared}'
      - 'unknown type name {hid_t|herr_t}'
    sample: 'Exception: This version of h5py requires HDF5 >= 1.10.6 (got version (1, 8, 12) from environment variable or library)'
    cause: The build found an older installation, often the system's.
    fix: Load a newer HDF5 and name its folder, for h5py in HDF5_DIR, or build an older release of the package.
    load: [hdf5]
    guides: [build-problems]
    explains: [name-undeclared]
