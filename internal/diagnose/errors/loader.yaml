version: 1
family: Linker and loader
guides: [job-problems]
errors:
  - id: loader-old-libstdcxx
    title: An older compiler runtime is found than the program needs
    match:
      - version {version=GLIBCXX_|CXXABI_|GFORTRAN_|GOMP_|GCC_|OMP_} not {found|defined}
      - '{version=GLIBCXX_3|CXXABI_1} {|is |was }not found'
      - undefined reference to{~[^\n]*[^@]}@{GLIBCXX_|CXXABI_|GOMP_|OMP_|GCC_}
      - 'undefined symbol: {~\S+}, version {version=GLIBCXX_|CXXABI_|GFORTRAN_|GOMP_}'
      - 'undefined symbol: {_ZSt28__throw_bad_array_new_length|__cxa_throw_bad_array_new_length|_ZNSt15__exception_ptr13exception_ptr|_ZdlPvm|__cxa_call_terminate|_ZSt21ios_base_library_init|_ZNSt7__cxx11|_ZNKSt7__cxx11|_ZTVNSt7__cxx11|_ZTTNSt7__cxx11}'
      - 'undefined symbol: {_ZTINSt8ios_base7failureB5cxx11|_ZNSt3_V2|_ZTINSt3_V2|_ZTINSt6thread6_State|_ZNSt6thread15_M_start_thread|_ZSt24__throw_out_of_range_fmt}'
      - '{version=GFORTRAN_|GOMP_4|GOMP_5} not found'
      - 'libstdc++.so.6: version {version=GLIBCXX_|CXXABI_}'
      - 'undefined symbol: {_ZNSt8ios_base7failure|_ZNSt13runtime_errorC|_ZNSt11logic_errorC|_ZNSt12out_of_rangeC|_ZNSt18condition_variable4wait|_ZNSt13random_device|_ZSt21__glibcxx_assert_fail|__cxa_init_primary_exception|_ZNKSt3_V2|_ZNSt19_Sp_make_shared_tag}'
    sample: './app: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29'' not found (required by ./app)'
    detail: The library that was found lacks {version}.
    cause: The program was built with a newer GCC, but finds the older libstdc++, libgfortran or libgomp of the system, of a Conda environment, or of an application such as MATLAB that brings its own. If a symbol is undefined, a library may also have been linked without libstdc++.
    fix: Load the GCC module of the build, or a newer one, in the job script too, and link with it. If the message or ldd names Conda's or an application's copy, update it, take its folder off LD_LIBRARY_PATH, or name the newer library in LD_PRELOAD.
    advice: [newer-gcc]
    explains: [link-cxx-runtime, link-cxx-abi, link-openmp, link-libgcc, link-old-libstdcxx]
  - id: loader-old-glibc
    title: The program was built on a newer Linux
    match:
      - version {version=GLIBC_} not found
      - ELF file {OS ABI|ABI version} invalid
      - '{version=GLIBC_2} not found'
      - '{libc.so.6|libm.so.6}: version {version=GLIBC_2|GLIBC_ABI}'
      - '{requires|requires a minimum of|needs} glibc {~(?:>= ?|version )?2\.\d+(?: or (?:later|newer|higher))?[,.]? (?:but|however|found)}'
      - 'nothing provides libc.so.6({version~glibc_[\d.]+}'
      - 'symbol {~\S+} version {version=GLIBC_2} not defined in file'
      - 'undefined symbol: {~\S+}, version {version=GLIBC_2}'
      - '{unexpected reloc type 0x25|unexpected PLT reloc type 0x25}'
      - 'version {version~glibc 2\.\d+} not found'
      - '{version=libmvec.so}{@not-loaded}'
    sample: './app: /lib64/libc.so.6: version `GLIBC_2.34'' not found (required by ./app)'
    detail: This system's C library lacks {version}.
    cause: The C library is part of the operating system, and no module replaces it. libmvec is a part of it since glibc 2.22 (2.38 on Arm), so CentOS 7 has none.
    fix: Build the program on this system, take a build for an older Linux, or run it in a container.
    explains: [loader-old-libstdcxx]
  - id: loader-two-glibcs
    title: Parts of two C libraries are loaded together
    match: ['/libc.so.6: version GLIBC_{~\S+} not found (required by {library~/\S*/lib(?:pthread|dl|rt|m|util|resolv)\.so\.\d})']
    sample: 'ls: /lib64/libc.so.6: version `GLIBC_2.32'' not found (required by /opt/compat/lib64/libpthread.so.0)'
    detail: The loader took {library}.
    cause: It is part of another glibc than the system's, and LD_LIBRARY_PATH or a module puts its folder first.
    fix: Take that folder off LD_LIBRARY_PATH, or unset the variable.
    explains: [loader-old-glibc]
  - id: loader-symbol
    title: A library at run time lacks a symbol, or was left out of the link
    rank: general
    match:
      - 'symbol lookup error: {~\S+} undefined symbol: {symbol}'
      - 'symbol lookup error:'
      - '{~\.so[\d.]*}: undefined symbol: {symbol}'
      - '{~lib\S+}: version {~\S+} not {found|defined}'
      - 'relocation error:'
      - '^undefined symbol: {symbol}'
      - '{Symbol not found:|symbol not found in flat namespace} {symbol=_}'
      - 'Error relocating {~\S+} {symbol}: symbol not found'
      - 'not defined in file {~\S+} with link time reference'
    sample: './app: symbol lookup error: /home/user/lib/libsolver.so: undefined symbol: solver_init'
    detail: No loaded library defines {symbol}.
    cause: 'The loader found a library of the right name that lacks a symbol: another version comes first on LD_LIBRARY_PATH, or only a part was rebuilt. Otherwise the file that needs it was linked without the library or object that defines it.'
    fix: See with ldd which file is taken. Load exactly the modules of the build, leave any Conda environment, and rebuild what depends on a changed library. If ldd does not list the library that has the symbol, link again with it.
  - id: loader-static-tls
    title: A library loaded late has no room for its thread data
    match: ['{cannot allocate memory in static TLS block|cannot load any more object with static TLS}']
    sample: 'ImportError: /usr/lib64/libgomp.so.1: cannot allocate memory in static TLS block'
    cause: The loader reserves little such space for libraries that are opened at run time. The node is not short of memory.
    fix: Import that package first, or name the library in LD_PRELOAD.
  - id: loader-preload
    title: LD_PRELOAD names a library that cannot be loaded
    severity: warning
    match: ['from LD_PRELOAD cannot be preloaded']
    sample: 'ERROR: ld.so: object ''libdarshan.so'' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.'
    cause: 'LD_PRELOAD was inherited or set wrongly: the file is missing on this host or in this container, is no library, or is for another processor. The program goes on without it.'
    fix: Unset LD_PRELOAD, or unload the module that sets it.
    explains: [objects-of-other-isa, loader-file-damaged]

  - id: loader-preload-needed
    title: A library that the program needs could not be preloaded
    match: ['object {library} from LD_PRELOAD cannot be preloaded**symbol lookup error']
    sample: |-
      ERROR: ld.so: object 'libtrace.so' from LD_PRELOAD cannot be preloaded: ignored.
      ./app: symbol lookup error: /opt/lib/libmeasure.so: undefined symbol: trace_init
    detail: It is {library}.
    cause: The loader went on without it, and a symbol was then missing, most likely one of that library's. It is not on this host's library path, or lies on a disk from which nothing may run.
    fix: Give its full path in LD_PRELOAD, on a file system that every node sees and that is not mounted with noexec.
    explains: [loader-preload, loader-symbol]
  - id: loader-preload-file
    title: The system preloads a library that cannot be loaded
    severity: warning
    match: ['from /etc/ld.so.preload cannot be preloaded']
    sample: 'ERROR: ld.so: object ''/usr/lib/libmonitor.so'' from /etc/ld.so.preload cannot be preloaded (cannot open shared object file): ignored.'
    cause: That file names a library that is missing here or does not suit this program. It belongs to the host or the container image, and LD_PRELOAD has no part in it.
    fix: Ignore it, since the program goes on, or tell the help desk. In an image of your own, take the line out.
    explains: [objects-of-other-isa, loader-file-damaged]
  - id: loader-program-as-library
    title: A program was opened as a library
    match: ['cannot dynamically load {position-independent executable|executable}']
    sample: 'OSError: ./solver.so: cannot dynamically load position-independent executable'
    cause: The path names a program, or the library was linked without -shared or with -pie.
    fix: Check the path, or link the library again with -shared and without -pie.
  - id: loader-old-kernel
    title: The program was built for a newer kernel
    match: ['FATAL: kernel too old']
    sample: 'FATAL: kernel too old'
    cause: The C library in the program or its container needs a newer Linux kernel than the node runs.
    fix: Build on this system, or base the container on an older distribution.
  - id: loader-version-info
    title: A library is not the build that the program was linked with
    severity: warning
    match: ['{~\.so[\d.]*}: no version information available']
    sample: 'bash: /opt/conda/lib/libtinfo.so.6: no version information available (required by bash)'
    cause: The copy that the message names has no symbol versions. It hides the right one, through LD_LIBRARY_PATH, as Conda's often does, or from /usr/local/lib, which may be searched first. If it is the system's own, the program was built on another distribution. The program goes on, and mostly works.
    fix: Take that folder off LD_LIBRARY_PATH. Uninstall a copy in /usr/local/lib and run ldconfig, or put the system's folder first on LD_LIBRARY_PATH. For the system's own copy, rebuild the program here.
  - id: loader-no-exec
    title: A library lies where code may not be run
    match: ['{failed to map segment from shared object|cannot restore segment prot after reloc}']
    sample: 'ImportError: /tmp/env/lib/libz.so.1: failed to map segment from shared object'
    cause: The file system, often /tmp, is mounted noexec or SELinux forbids it. A limit on virtual memory gives the same words.
    fix: Install it elsewhere, or point TMPDIR there, and check ulimit -v.
  - id: loader-file-damaged
    title: A shared library is damaged, or is for another operating system
    match:
      - '.so{~[\d.]*}: {file too short|cannot read file data}'
      - '{invalid ELF header|ELF load command address/offset not|ELF load command past end of file}'
      - '{not a mach-o file|not valid mach-o file|unknown file type, first eight bytes|ELF files phentsize not the expected size|object file has no loadable segments|object file has no dynamic section|only ET_DYN and ET_EXEC can be loaded}'
    sample: './app: error while loading shared libraries: libsolver.so.1: file too short'
    cause: A copy broke off, the quota was full, strip or patchelf has broken it, or a symbolic link or Git LFS pointer stands as a text file in its place. A library that was built for another system, such as macOS or Windows, fails in the same way.
    fix: See what it is with file and ls -l, and install it again on this system, without stripping it. Copy with tar or rsync -a.
  - id: loader-mixed-glibc
    title: Parts of two C libraries are loaded together
    match:
      - version GLIBC_PRIVATE not {defined|found}
      - 'undefined symbol: {~\S+}, version GLIBC_PRIVATE'
      - 'error while loading shared libraries: __vdso_time: invalid mode for dlopen'
      - 'Inconsistency detected by ld.so: dl-call-libc-early-init'
      - '{~\w*}conda{~\S*}/lib/{libm.so.6|libc.so.6}: version GLIBC_'
    sample: 'ls: relocation error: /opt/glibc/lib/libc.so.6: symbol _dl_starting_up, version GLIBC_PRIVATE not defined in file ld-linux-x86-64.so.2 with link time reference'
    cause: LD_LIBRARY_PATH, or a folder bound into a container, holds libraries of another glibc, which work only with their own loader.
    fix: Take that folder off LD_LIBRARY_PATH. For a program that needs a newer glibc, use a container.
    explains: [loader-old-glibc]
  - id: loader-interpreter
    title: The loader that the program asks for is not installed
    match:
      - '{loader}: bad ELF interpreter'
      - 'Could not start dynamically linked executable'
      - 'Error loading shared library {loader=ld-linux}'
      - '{loader=libc.musl-|ld-musl-}{@not-loaded}'
    sample: 'bash: ./app: /lib/ld-linux.so.2: bad ELF interpreter: No such file or directory'
    detail: It asks for {loader}.
    cause: The program is 32-bit (ld-linux.so.2), or was linked for another kind of system, such as LSB (ld-lsb) or musl.
    fix: Take a 64-bit build for this system, rebuild it, or run it in a container. file ./app names the loader.
  - id: loader-torch
    title: An extension was built for another PyTorch
    match: ['undefined symbol: {_ZN3c10|_ZNK3c10|_ZN2at|_ZNK2at|_ZN5torch|_ZNK5torch|_ZN6caffe2|_ZTIN3c10|_ZTVN5torch}']
    sample: 'ImportError: ops.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
    cause: PyTorch's binary interface differs between releases, between CPU and CUDA builds, and with its C++ string ABI.
    fix: Take the build of the package that matches torch.__version__, or rebuild it against the installed one with pip install --no-build-isolation --no-cache-dir.
    explains: [link-cxx-abi]
  - id: loader-two-sources
    title: The system's libraries are mixed with another set
    match:
      - 'undefined symbol: {~\S+}, version {OPENSSL_|LIBFFI_|ZLIB_|LIBTIFF_|CURL_|NCURSES|krb5_|UUID_|XZ_|LIBXML2_|LIBJPEG_|PNG16_|MOUNT_|ATTR_1|XCRYPT_}'
      - version {OPENSSL_|LIBFFI_|ZLIB_|LIBTIFF_|CURL_|NCURSES|krb5_|UUID_|XZ_|LIBXML2_|LIBJPEG_|PNG16_|MOUNT_|ATTR_1|XCRYPT_}{~\S*} not {found|defined}
      - undefined reference to {~[^\s@]+}@{OPENSSL_|LIBFFI_|ZLIB_|LIBTIFF_|CURL_|NCURSES|krb5_|UUID_|XZ_|LIBXML2_|LIBJPEG_|PNG16_|MOUNT_|ATTR_1|XCRYPT_}
      - OpenSSL version mismatch. Built against
      - '{~/lib(?:64|/\w+-linux-gnu)?/lib(?:readline|fontconfig|freetype|harfbuzz|cairo|pango\w*|curl|ssh|ldap|krb5\w*|gio|gobject|gssapi\w*|ncursesw?|tinfo|tiff|gdal|p11-kit)[\w.-]*}: undefined symbol:'
    sample: '/usr/bin/ssh: symbol lookup error: /lib64/libk5crypto.so.3: undefined symbol: EVP_KDF_ctrl, version OPENSSL_1_1_1b'
    cause: A library such as OpenSSL, libffi or zlib is taken from one place, and a program or library that needs it from another. Usually the lib folder of Conda, a module or an application is on LD_LIBRARY_PATH or the link line.
    fix: See with ldd which copy is taken. Take that folder off LD_LIBRARY_PATH, or get all of these libraries from the same source.
    explains: [link-common-library, link-terminal-library, loader-other-version]
  - id: loader-inconsistent
    title: The loader finds a library's version records inconsistent
    match:
      - 'Inconsistency detected by ld.so: {dl-version.c|dl-lookup.c|get-dynamic-info.h|dl-deps.c}'
      - unsupported version {~\d+} of Ver{need|def} record
    sample: 'Inconsistency detected by ld.so: dl-version.c: 224: _dl_check_map_versions: Assertion `needed != NULL'' failed!'
    cause: A library is not the build that the program was linked with, or the file was damaged by a tool such as patchelf or strip.
    fix: See with ldd which files are taken, and rebuild or reinstall the program against them.
  - id: loader-other-mpi
    title: Another MPI is loaded than the program was built with
    match:
      - '{~(?:symbol lookup error: \S+|\.so[\d.]*): }undefined symbol: {symbol=ompi_|opal_|MPI_|PMPI_|MPIX_|MPIR_|_ZN3MPI}'
      - '^undefined symbol: {symbol=ompi_|opal_|MPI_|PMPI_|MPIX_|MPIR_|_ZN3MPI}'
      - '{~(?:symbol lookup error: \S+|\.so[\d.]*): }undefined symbol: {symbol=orte_|mca_|MPII_|MPIU_|MPL_}'
    without: ['{unable to open mca_|mca_base_component_repository_open}']
    sample: './app: symbol lookup error: /usr/lib64/openmpi/lib/libmpi_cxx.so.1: undefined symbol: ompi_mpi_cxx_bool'
    detail: No loaded library defines {symbol}.
    cause: Another MPI, or another release of it, comes first on LD_LIBRARY_PATH. Names that begin with ompi_ or opal_ are Open MPI's. Otherwise the library that needs the name was linked without an MPI wrapper.
    fix: Load the MPI of the build and no other, and check with ldd. Otherwise rebuild with the wrappers of the loaded MPI.
    explains: [link-mpi, loader-other-version, link-mpi-cxx]
  - id: loader-other-r
    title: An R package was built for another R
    match: ['/libs/{~\S+}.so: undefined symbol: {symbol=R_|Rf_|ALTREP}']
    sample: '/home/user/R/library/magrittr/libs/magrittr.so: undefined symbol: R_removeVarFromFrame'
    detail: This R lacks {symbol}.
    cause: The library of packages was filled by another release of R than the one that runs.
    fix: Load the R that installed it, or install the package again in a library of its own for this release.
  - id: loader-no-memory
    title: A memory limit is too low to load the libraries
    match:
      - '{failed to map segment from shared object|cannot create shared object descriptor}: Cannot allocate memory'
      - cannot map zero-fill pages
    sample: './app: error while loading shared libraries: libblas.so.3: failed to map segment from shared object: Cannot allocate memory'
    cause: The limit on virtual memory (ulimit -v, or the scheduler's vmem) leaves no room for them, or the program has huge static arrays.
    fix: Ask for more memory for the job, or run on a compute node.
    explains: [loader-no-exec, host-out-of-memory]
  - id: loader-executable-stack
    title: A library asks for an executable stack, which the loader refuses
    match: ['cannot enable executable stack as shared object requires']
    sample: 'ImportError: libsolver.so: cannot enable executable stack as shared object requires: Invalid argument'
    cause: glibc 2.41 and later no longer grant this to a library that is opened at run time. SELinux and WSL 1 refuse it too.
    fix: Take a newer build, link it with -Wl,-z,noexecstack, or clear the mark with patchelf --clear-execstack. Fortran that passes an internal procedure as an argument does need such a stack.
  - id: loader-unreadable
    title: A shared library may not be read
    match: ['{library}: cannot open shared object file: {Permission denied|Operation not permitted}']
    sample: './app: error while loading shared libraries: libsolver.so.1: cannot open shared object file: Permission denied'
    detail: You may not open {library}.
    cause: The file or a folder on the way to it, or on LD_LIBRARY_PATH, is closed to you.
    fix: Check each folder with namei -l, and ask its owner for access.
    explains: [loader-compiler-library, loader-mpi-library, loader-cuda-library, loader-system-library]
  - id: loader-other-version
    title: Another version of a library is loaded than the code was built with
    match:
      - '{~(?:symbol lookup error: \S+|\.so[\d.]*): }undefined symbol: {symbol=nc_|nf_|__netcdf_MOD|gsl_|_ZN5boost|_ZNK5boost|Petsc|_ZN6google8protobuf|_ZNK6google8protobuf|_ZN10tensorflow|_ZN4absl|_ZN3tbb|_ZN2cv|sqlite3_|GEOS|proj_|hwloc_|ucp_|ucs_|uct_|H5|_ZN2H5}'
      - Symbol {symbol} has different size in shared object, consider re-linking
      - 'Reason: Incompatible library version'
      - 'version {symbol=HDF5_|FABRIC_|IBVERBS_|RDMACM_|MLX5_|libnuma_}{~\S*} not {found|defined}'
    without:
      - 'Symbol {ompi_|orte_|opal_}'
      - '{unable to open mca_|mca_base_component_repository_open}'
      - 'undefined symbol: H5{~\w*(?:mpi|coll)}'
    sample: 'ImportError: _netCDF4.so: undefined symbol: nc_def_var_quantize'
    detail: The library that was found lacks or has changed {symbol}.
    cause: It is another release, or a build with other options, than that whose headers were used; a module or Conda environment may put it first on LD_LIBRARY_PATH. If ldd does not list it at all, it was left out of the link.
    fix: See with ldd which file is taken. Load the version of the build, or rebuild against the one that is loaded, with that library on the link line.
    explains: [link-netcdf, link-common-library, link-mpi-dependency, link-hdf5]
  - id: loader-python-library
    title: Python's shared library cannot be found
    match: ['{library=libpython2|libpython3}{@not-loaded}']
    sample: 'python3: error while loading shared libraries: libpython3.9.so.1.0: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: The program or virtual environment was made with a Python whose lib folder is not on LD_LIBRARY_PATH now. Its module is not loaded, or this Python is another version or has no shared library.
    fix: Load that Python module before activating the environment, in the job script too, or add that Python's lib folder to LD_LIBRARY_PATH. Otherwise rebuild with the Python that you have.
  - id: loader-python-init
    title: A Python extension lacks its entry point
    match: ['dynamic module does not define {module export|init} function']
    sample: 'ImportError: dynamic module does not define module export function (PyInit_solver)'
    cause: It was built for Python 2 and is loaded by Python 3 or the reverse, the file's name differs from the module's, or it is an ordinary library.
    fix: Rebuild it with the Python that runs it, under the module's own name.
  - id: loader-host-library-in-container
    title: A library from the host needs a newer C library than the container has
    match: ['version {version=GLIBC_} not found (required by {/.singularity.d/libs|/opt/udiImage}']
    sample: '/bin/sh: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34'' not found (required by /.singularity.d/libs/libGLX.so.0)'
    detail: The container lacks {version}.
    cause: Options such as --nv, --rocm and --fakeroot bring the host's libraries into the container, whose Linux is older.
    fix: Base the image on a distribution at least as new as the host's.
    explains: [loader-old-glibc]
  - id: loader-page-size
    title: The program was built for smaller memory pages than this kernel uses
    match: ['{ELF load command alignment not page-aligned|<jemalloc>: Unsupported system page size}']
    sample: '<jemalloc>: Unsupported system page size'
    cause: Kernels for Arm and POWER often use pages of 64 KB, and a prebuilt program or its allocator assumes 4 KB. A library that patchelf or strip has changed can lose its alignment too.
    fix: Compare with getconf PAGESIZE, and take a newer build or build it on this kind of node.
  - id: loader-other-qt
    title: Two installations of Qt are loaded together
    match:
      - Cannot mix incompatible Qt library
      - version Qt_{~[56]\S*} not {found|defined}
      - 'undefined symbol: {~\S+}, version Qt_'
    sample: Cannot mix incompatible Qt library (5.12.8) with this library (5.15.2)
    cause: Some of Qt's libraries or plug-ins come from the program, and others from the system, Conda or a module.
    fix: Take the other Qt off LD_LIBRARY_PATH, and unset QT_PLUGIN_PATH. ldd shows which libraries are taken.
    explains: [loader-old-libstdcxx]
  - id: loader-musl
    title: A program that was built for glibc runs with musl
    match:
      - 'Error relocating {~\S+} {symbol~__\w+_chk|__strftime_l|gnu_get_libc_version|backtrace\w*|mallinfo2?|__register_atfork|__\w+_internal|__\w+_finite|__isna\w+|__isinf\w*|__[fl]?xstat\w*|__strdup}: symbol not found'
      - 'Error loading shared library {symbol=libresolv.so.2|libmvec.so.1|libnsl.so.1|libanl.so.1}: No such file'
    sample: 'Error relocating ./app: __printf_chk: symbol not found'
    detail: '{symbol} belongs to glibc.'
    cause: This system, often an Alpine container, has musl as its C library.
    fix: Use an image that has glibc, such as Debian's, or build the program on this system.
