version: 1
family: HDF5
guides: [parallel-hdf5#what-goes-wrong]
errors:
  - id: hdf5-serial
    title: A serial HDF5 was found in place of a parallel one
    match:
      - '{undefined reference to|undefined reference to symbol|undefined symbol:|Illegal use of symbol|implicit declaration of function|undeclared identifier|undeclared function|identifier} {~(?:\w*_)?}{H5Pset_fapl_mpio|H5Pset_dxpl_mpio|H5Pget_fapl_mpio|H5Pget_dxpl_mpio|H5FD_mpio_init|H5Pget_mpio_|H5Fset_mpi_atomicity|H5Fget_mpi_atomicity|H5Pset_all_coll_metadata_ops|H5Pget_all_coll_metadata_ops|H5Pset_coll_metadata_write|H5Pget_coll_metadata_write}'
      - '{H5Pset_fapl_mpio|H5Pset_dxpl_mpio|H5Pget_fapl_mpio|H5Pget_dxpl_mpio|H5Pset_all_coll_metadata_ops|H5Pset_coll_metadata_write|H5FD_MPIO_COLLECTIVE|H5FD_MPIO_INDEPENDENT}{~(?:_f_?)?}{ was not declared| undeclared| at (1) has no IMPLICIT| referenced at (1) not found}'
      - '{h5py was built without MPI support|HDF5 was not built with parallel|parallel HDF5 is required}'
      - 'has no attribute {set_fapl_mpio|set_dxpl_mpio}'
      - '{must have an explicit type.|only-list does not exist.|only-list does not exist or is not accessible.} [{H5FD_MPIO_|H5Pset_fapl_mpio|H5Pset_dxpl_mpio}'
      - '{no parallel HDF5 installation detected|only serial version of HDF5}'
      - '{CMake Error|configure: error}{~(?:[^\n]*\n)??[^\n]*?}HDF5{~[^\n]*?}{is not parallel|does not support parallel|without parallel|no parallel support|not compiled with parallel|not built with parallel|not built with MPI|does not have parallel|not configured with parallel|lacks parallel}'
      - '{CMake Error|configure: error}{~(?:[^\n]*\n)??[^\n]*?}{requires|need|needs} {~(?:a )?}parallel {~(?:version of |build of )?}HDF5'
      - '{Found serial HDF5|MPI HDF5 build required|HDF5 is not parallel|Parallel HDF5 not found|HDF5 without MPI support}{~[^\n]*\n(?:[^\n]*\n)??(?:[^\n]*\n)??}{Call Stack|-- Configuring incomplete}'
      - '(message): Found serial HDF5'
      - 'HDF5 was not {built|configured|compiled} with --enable-parallel'
      - '{Unknown driver type mpio|h5py.h5fd has no attribute MPIO|HDF5.jl has no parallel support}'
      - '{set_fapl_mpio|driver == mpio}**name mpi4py is not defined'
      - '{Dataset object has no attribute collective|File object has no attribute atomic}'
      - 'h5py {is|was} not {compiled|built|configured} with {MPI|parallel}'
    sample: 'io.c:(.text+0x58): undefined reference to `H5Pset_fapl_mpio'''
    cause: The MPI-IO functions exist only in an HDF5 that was built with MPI, and in an h5py built on one. The usual packages of pip and Conda are serial.
    fix: Use the parallel HDF5 module, or compile with h5pcc. In CMake, set HDF5_PREFER_PARALLEL=ON in an empty build folder and check HDF5_IS_PARALLEL. Build h5py from source with CC=mpicc and HDF5_MPI=ON. If it fails only at run time, ldd shows the serial library that comes first.
    advice: [parallel-hdf5]
    explains: [c-strict-errors, fortran-name-not-in-module, link-hdf5, cmake-package-missing]
  - id: link-hdf5
    title: The link lacks an HDF5 library
    match:
      - '{@undefined} {symbol=H5|__h5|_ZN2H5}'
      - 'unresolved external symbol {symbol=H5|_H5|__imp_H5}'
    sample: 'io.o: undefined reference to `H5Fcreate'''
    detail: Nothing on the link line defines {symbol}.
    cause: 'HDF5 is not linked, stands before what needs it in the link command, is another version than its headers, or lacks a part: the Fortran, C++ and high-level interfaces are libraries of their own.'
    fix: Link with h5cc, h5pcc or h5fc, or add -lhdf5 after the objects, with -lhdf5_fortran, -lhdf5_cpp or -lhdf5_hl before it. Take headers and libraries from one installation. With a Windows DLL, define H5_BUILT_AS_DYNAMIC_LIB. Static Fortran libraries from a CMake build also need -lhdf5_f90cstub, for names that end in _c.
    load: [hdf5]
    explains: [link-undefined]
  - id: hdf5-header-missing
    title: The compiler finds no HDF5 header or Fortran module
    match:
      - '{hdf5.h|H5Cpp.h|hdf5_hl.h|H5public.h}{@header-missing}'
      - '{cannot open source file|open module file} {hdf5.h|hdf5.mod}'
      - 'Error in opening the compiled module file*[HDF5]'
      - '{H5pubconf.h|H5Ipublic.h|H5Tpublic.h|H5Fpublic.h|H5PLextern.h|H5LTpublic.h|H5Epublic.h}{@header-missing}'
      - '{Cannot open include file:|open module file} {hdf5.h|H5Cpp.h|h5lt.mod}'
    sample: 'io.c:1:10: fatal error: hdf5.h: No such file or directory'
    cause: 'HDF5 is not loaded or installed, or the compiler is not told where it is: Debian and Ubuntu keep it under /usr/include/hdf5, and Conda''s compilers see only their environment. H5Cpp.h and hdf5.mod exist only if it was built with C++ or Fortran.'
    fix: Load or install an HDF5 with its development files and that language. Compile with its wrapper (h5cc, h5pcc or h5fc), or add -I with its include folder.
    load: [hdf5]
    explains: [fortran-module-missing, header-missing]
  - id: hdf5-vfd-module
    title: The HDF5 installation lacks h5vfd.mod
    match: ['open module file h5vfd.mod']
    sample: NVFORTRAN-F-0004-Unable to open MODULE file h5vfd.mod
    cause: The install step of some development snapshots from 2025 left this Fortran module out.
    fix: Update HDF5 to a later release, or copy h5vfd.mod from the build tree into the installed module folder.
    explains: [fortran-module-missing]
  - id: hdf5-float16
    title: The _Float16 conversion routines are missing
    match: ['{@undefined} {__truncdfhf2|__extendhfxf2|__truncxfhf2|__extendhfsf2|__truncsfhf2|__extendhfdf2}']
    sample: undefined reference to `__truncdfhf2'
    cause: HDF5 1.14.4 and later use _Float16. The compiler, often nvc, calls conversion routines that an older GCC's runtime library lacks.
    fix: Configure HDF5 with --disable-nonstandard-feature-float16, or in CMake with -DHDF5_ENABLE_NONSTANDARD_FEATURE_FLOAT16=OFF.
  - id: hdf5-no-zlib
    title: This HDF5 has no zlib compression
    match:
      - 'HDF5 was not built with zlib'
      - '{required filter deflate is not registered|HDF5 was built without zlib|HDF5 must be built with zlib}'
      - 'Compression filter {gzip|deflate} is unavailable'
    sample: HDF5 was not built with zlib
    cause: It was built without zlib, so the gzip (deflate) filter is missing. HDF5 2.0 leaves zlib off by default, and renamed the option from HDF5_ENABLE_Z_LIB_SUPPORT.
    fix: Rebuild HDF5 with -DHDF5_ENABLE_ZLIB_SUPPORT=ON. Releases before 2.0 take the old name, or --with-zlib.
    explains: [hdf5-filter, hdf5-filter-write]
  - id: hdf5-no-ros3
    title: This HDF5 cannot read from S3
    match: ['h5py was built without ROS3 support']
    sample: 'ValueError: h5py was built without ROS3 support, can''t use ros3 driver'
    cause: The ros3 driver is optional, and the HDF5 under this h5py was built without it.
    fix: Build h5py on an HDF5 that has it, give h5py a Python file object for the remote file, or download the file.
    guides: [build-problems]
  - id: hdf5-filter
    title: A compression filter of the file is not available
    match:
      - 'required filter*is not registered'
      - '{Cant read data|Cant synchronously read data} (cant open directory'
      - 'cant open directory{~[^\n]*}plugin'
      - '{NetCDF: Filter error: undefined filter|NetCDF: Filter error: unimplemented filter|cant find plugin. Check either|cant find plugin in the paths}'
      - '{read data|write data} (cant open directory'
      - 'filter is not registered'
      - 'NetCDF: Filter error: filter not defined'
      - 'H5PL__find_plugin_in_path{~[^\n]*}{Cant open directory|encountered an error|search in path}'
      - 'Plugin for dynamically loaded library{~\W+(?:minor: )?}{Cant open directory|Object not found}'
      - 'filter plugins disabled'
      - 'not all required filters available'
      - 'in H5Z_pipeline{~(?:\(\):)?} required filter'
      - 'unable to print data**USER_DEFINED_FILTER'
      - 'required filter was not located'
      - 'is compressed with {~\w+} but the required plugin is not loaded'
    sample: 'H5Z.c line 1359 in H5Z_pipeline(): required filter ''blosc'' is not registered'
    cause: The data was written with a filter that this HDF5 has neither built in nor as a plug-in.
    fix: Install the filter and set HDF5_PLUGIN_PATH. In Python, import hdf5plugin; in R, install rhdf5filters. h5dump -pH names the filter. If it is szip or deflate, use an HDF5 that was built with it.
  - id: hdf5-filter-write
    title: The compression that the program asks for is not available
    match:
      - 'Compression filter {~\w+} is unavailable'
      - 'Filter present but encoding {is disabled|disabled}'
      - 'Unknown compression filter number'
    sample: 'ValueError: Compression filter "blosc" is unavailable'
    cause: Its name, number or parameters are wrong, its plug-in is not installed, or this build can only read it, as with some szip libraries.
    fix: Choose gzip (deflate), or install the filter and set HDF5_PLUGIN_PATH. In Python, import hdf5plugin and pass one of its filters.
  - id: hdf5-options-conflict
    title: These HDF5 options exclude each other
    match:
      - '{Parallel and C++ options are mutually exclusive|Parallel and Threadsafe options are|Parallel and thread-safety options are}'
      - --enable-{cxx|threadsafe|java} and --enable-parallel flags are incompatible
      - '{Thread-safety|Threadsafe} and {High-level|C++|Fortran|Java|HL}*mutually exclusive'
      - 'The thread-safe library is incompatible with'
      - '--enable-{cxx|fortran|java|hl} and --enable-threadsafe flags are incompatible'
    sample: 'configure: error: --enable-cxx and --enable-parallel flags are incompatible. Use --enable-unsupported to override this error.'
    cause: Parallel HDF5 excludes the C++ interface and thread safety, and thread safety excludes the high-level, C++ and Fortran interfaces. C++ programs can call the C interface.
    fix: 'Switch off one of the two: -DHDF5_BUILD_CPP_LIB=OFF, -DHDF5_BUILD_HL_LIB=OFF or -DHDF5_ENABLE_THREADSAFE=OFF. With configure, use --disable-hl, or leave out --enable-cxx or --enable-threadsafe.'
  - id: hdf5-configure-mpi
    title: A parallel HDF5 is configured without a working MPI
    match:
      - '{unable to link a simple MPI-IO|unable to link a simple MPI C|Parallel libraries not found}'
      - 'simple MPI-IO {C |Fortran }program can be linked... no'
    sample: 'configure: error: unable to link a simple MPI-IO C program'
    cause: The compiler is not an MPI wrapper, or the wrapper does not work.
    fix: Load MPI, and configure with CC=mpicc. config.log has the compiler's own message.
    load: [mpi]
    explains: [configure-library, configure-no-mpi]
  - id: hdf5-static-libraries
    title: A static HDF5 needs its compression libraries on the link line
    match: ['libhdf5{~[\w.+-]*(?:\(\S+\))?:[^\n]*(?:\n[^\n]*)??}undefined reference to {compress2|inflate|deflate|SZ_}']
    sample: 'libhdf5.a(H5Zdeflate.o): undefined reference to `compress2'''
    cause: libhdf5.a does not bring zlib and szip with it, as the shared library does.
    fix: Link with h5cc, or add -lz after -lhdf5, and -lsz for names that begin with SZ_. h5cc -show prints the whole line.
  - id: hdf5-needs-mpi
    title: A parallel HDF5 is used without the MPI that it was built with
    match:
      - 'CMake Error{~[^\n]*\n[^\n]*?}{Parallel HDF5 was detected, but|Found only parallel version of HDF5|HDF5 is parallel but|HDF5 is parallel, but}'
      - 'H5public.h:{~[\d:]+} {~(?:fatal )?}error: mpi.h'
      - 'H5public.h({~\d+}): catastrophic error: cannot open source file mpi.h'
      - 'libhdf5{~[\w.+-]*(?:\(\S+\))?:[^\n]*(?:\n[^\n]*)??}undefined reference to {MPI_|ompi_mpi_}'
    sample: '/usr/include/hdf5/openmpi/H5public.h:60:13: fatal error: mpi.h: No such file or directory'
    cause: The headers and library of a parallel HDF5 need that MPI, even in a serial program.
    fix: Compile and link with the wrappers of that MPI, as with CC=mpicc and CXX=mpicxx, and switch on the project's own MPI option; or use a serial HDF5.
    load: [mpi]
    explains: [mpi-header-missing, header-missing, link-mpi]
  - id: hdf5-configure-fortran
    title: HDF5's Fortran tests did not build or run
    match:
      - 'CMake Error at {~\S*}HDF{~5?}UseFortran.cmake'
      - '{Failed to run Fortran program to determine|Failed to find available KINDs|No output from Fortran decimal precision program}'
    sample: 'CMake Error at config/cmake/HDF5UseFortran.cmake:43 (string):'
    cause: HDF5 runs small programs to learn the compiler's kinds. The Fortran compiler fails, does not link with the C compiler, or its programs do not run on this host.
    fix: Build and run a small Fortran program with the same flags, and take CC and FC from one family. config.log or CMake's log in CMakeFiles has the message.
  - id: hdf5-wrapper
    title: CMake cannot use HDF5's compiler wrapper
    severity: warning
    match: ['compiler wrapper is unable to compile a minimal HDF5 program']
    sample: -- HDF5 C compiler wrapper is unable to compile a minimal HDF5 program.
    cause: The h5cc that it found cannot build a program. Its compiler is not there, as with Conda's or one whose module is not loaded, or HDF5's development files are missing. CMake then looks for the library itself.
    fix: Run h5cc -show, and load what it names, or point HDF5_ROOT at another HDF5.
  - id: hdf5-wrapper-not-found
    title: CMake finds no HDF5 that it can use
    match: ['CMake Error**Could NOT find HDF5']
    with: ['compiler wrapper is unable to compile a minimal HDF5 program']
    sample: |-
      -- HDF5 C compiler wrapper is unable to compile a minimal HDF5 program.
      CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
        Could NOT find HDF5 (missing: HDF5_INCLUDE_DIRS)
    cause: It finds no usable headers or library, and the h5cc on PATH cannot build a program. HDF5's development files are not installed or not loaded, or that h5cc calls a compiler that is not there, as Conda's often does.
    fix: Load the HDF5 module with its compiler, or install HDF5's development package. Leave any Conda environment, or name the installation in HDF5_ROOT, and configure in an empty folder.
    explains: [hdf5-wrapper, hdf5-wrapper-skipped, cmake-package-missing]
    caused_by: [module-lost, module-purged]
  - id: hdf5-wrapper-skipped
    title: CMake finds no HDF5 that it can use, and goes on without it
    severity: warning
    match: ['compiler wrapper is unable to compile a minimal HDF5 program']
    with: ['-- Could NOT find HDF5']
    sample: |-
      -- HDF5 C compiler wrapper is unable to compile a minimal HDF5 program.
      -- Could NOT find HDF5 (missing: HDF5_LIBRARIES HDF5_INCLUDE_DIRS C) (found version "")
    cause: HDF5's headers and library are not installed, not loaded, or not where CMake looks. It found only an h5cc that cannot build a program.
    fix: If you need HDF5, load its module or install its development package, name its folder in HDF5_ROOT, and configure in an empty folder.
    load: [hdf5]
    explains: [hdf5-wrapper]
  - id: hdf5-handle-kind
    title: An HDF5 handle or size is declared as a plain integer
    match:
      - 'Type mismatch in argument {~(?:\w+_)?}{file_id|loc_id|dset_id|space_id|prp_id|grp_id|attr_id|type_id|obj_id} at (1); passed INTEGER(4) to INTEGER(8)'
      - '{conflicting declaration|typedef redefinition with different types}{~[^\n]*}hid_t'
      - 'conflicting types for hid_t'
      - 'call h5{~\w+_f}**Type mismatch in argument {dims|maxdims|start|count|size|stride|block} at (1); passed INTEGER(4) to INTEGER(8)'
    sample: 'Error: Type mismatch in argument ''file_id'' at (1); passed INTEGER(4) to INTEGER(8)'
    cause: Sizes have 64 bits, as handles have since HDF5 1.10, and the code, or another HDF5's header, gives them 32.
    fix: Declare handles as integer(HID_T) or hid_t and dimensions as integer(HSIZE_T), and keep one HDF5 on the include path.
    explains: [fortran-argument-mismatch, fortran-argument-kind]
  - id: hdf5-fortran-generic
    title: This HDF5's Fortran interface has no form of the call for these arguments
    match:
      - '{no specific subroutine for the generic|Could not resolve generic procedure} {h5d|h5a|h5p|h5r|h5lt|h5tb}{~[a-z_]+_f\b}'
      - 'no matching specific subroutine for this generic subroutine call. [{H5D|H5A|H5P|H5R|H5LT|H5TB}{~[a-z_]+_f\b}'
    sample: 'Error: There is no specific subroutine for the generic ''h5dread_f'' at (1)'
    cause: If the call passes a C pointer, this HDF5 lacks the Fortran 2003 interfaces, as 1.8 does without --enable-fortran2003. Otherwise a handle or the dimensions are plain integers, or HDF5 has no form for the buffer's type or kind.
    fix: Use HDF5 1.10 or later, or build 1.8 with --enable-fortran --enable-fortran2003. Declare handles as integer(HID_T) and dimensions as integer(HSIZE_T), and pass other types with c_loc.
    explains: [fortran-no-specific]
  - id: hdf5-not-found
    title: The build finds no HDF5 that works
    rank: general
    match:
      - 'configure: error: {~[^\n]*?}{could not find|cannot find|unable to find|unable to locate|couldnt find|cannot link|no working} {~(?:\w+ )?(?:lib)?}HDF5'
      - 'configure: error: {~(?:lib)?}HDF5 {~(?:\w+ )?(?:\w+ )?}{not found|could not be found}'
      - 'Unable to locate {~(?:\w+ )?}HDF5 compilation helper script'
      - '^{Failed|Unable} to {locate|find} HDF5 {include|header|librar}'
      - 'HDF5 was found, but a different variable was set which contains the location'
    sample: 'configure: error: HDF5 library not found'
    cause: HDF5 or its development files are not installed or not loaded, or lie where the build does not look. Debian and Ubuntu keep them in folders named hdf5/serial and hdf5/openmpi.
    fix: Load HDF5, check that h5cc or h5pcc is on PATH, and give its folder with the option that ./configure --help names, or in HDF5_ROOT for CMake.
    load: [hdf5]
    explains: [configure-library, configure-failed]
    guides: [build-problems]
  - id: hdf5-not-built-in
    title: The program was built without HDF5
    rank: general
    match:
      - 'error{~\b[^\n]*?}{not compiled with|not built with|compiled without|built without} HDF5 support'
      - 'was not compiled with HDF5 support so'
      - 'PETSC ERROR: {~[^\n]*}requires HDF5'
    sample: 'Error: this program was compiled without HDF5 support'
    cause: HDF5 was switched off or not found when it was built.
    fix: Use a build that has it, or load HDF5 and build the program again from clean with HDF5 switched on. Otherwise choose another file format.
    load: [hdf5]
    guides: [build-problems]
