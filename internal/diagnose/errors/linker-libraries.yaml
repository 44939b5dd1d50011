version: 1
family: Linker and loader
guides: [build-problems]
errors:
  - id: link-cuda-runtime
    title: The link lacks a CUDA library
    match:
      - '{@undefined} {symbol~(?:__cuda|cuda|cublas|cufft|curand|cusolver|cusparse|nvtx|nvml|cuinit|cuctx|cumem|cudevice|cumodule|cuget|nccl|nvrtc|cudnn|cupti|culaunch|custream)\w*}'
      - 'undefined reference for __cuda'
    with: ['{cuda|cublas|cufft|curand|cusolver|cusparse|nvtx|nvml|cuinit|cuctx|cumem|cudevice|cumodule|cuget|nccl|nvrtc|cudnn|cupti|culaunch|custream}']
    sample: 'saxpy.cudafe1.cpp:(.text+0x15f): undefined reference to `cudaGetLastError'''
    detail: Nothing on the link line defines {symbol}.
    cause: nvcc adds the CUDA runtime by itself, but g++ and the MPI wrappers do not, and no compiler adds libraries such as cuBLAS. A library from an older toolkit than the headers has the same effect.
    fix: Link with nvcc, or add -lcudart after the objects, with -L for the toolkit's lib64. Add -lcublas, -lcufft, -lnccl or -lcuda as needed. If it is there already, take it from the toolkit that compiled the code.
  - id: link-mpi
    title: The link lacks the MPI library
    match:
      - '{@undefined} {symbol=MPI_|_MPI_|ompi_|PMPI_|MPI::|opal_|orte_|_ZN3MPI|MPIR_|MPIX_|MPII_|mpipriv|mpifcmb}'
      - '{@undefined} {symbol=__mpi_}'
    sample: 'main.o: undefined reference to `MPI_Init'''
    detail: Nothing on the link line defines {symbol}.
    cause: The program is linked with a plain compiler, or with another MPI than the one whose headers it was compiled with. Names that begin with ompi_ are Open MPI's. The Fortran and C++ interfaces are libraries of their own, which only their wrappers add.
    fix: 'Compile and link everything with the wrappers of one MPI: mpicc, mpicxx or mpifort. In CMake, link to MPI::MPI_CXX.'
    load: [mpi]
    explains: [link-dso-missing, link-fortran-module]
  - id: link-openmp
    title: The OpenMP runtime is missing from the link, or is too old
    match:
      - '{@undefined} {symbol=GOMP_|omp_|__kmpc_|GOACC_|__tgt_}'
      - 'symbol {symbol~__kmpc_\w+}{~,?} version VERSION not defined'
    sample: 'main.o: undefined reference to `GOMP_parallel'''
    detail: '{symbol} belongs to an OpenMP runtime.'
    cause: The OpenMP option is missing from the command that links, or the runtime that is found is older than the compiler. GOMP names are GCC's, and __kmpc names Intel's and Clang's.
    fix: 'Link with the same compiler and its option: -fopenmp, -qopenmp or -mp. Names that begin with __tgt need the offload options too. If it fails as it starts, load the compiler module of the build.'
    explains: [link-dso-missing]
  - id: link-maths
    title: The link lacks a system library
    match:
      - '{@undefined} {symbol~(?:sqrt|cbrt|pow|exp|exp2|expm1|log|log10|log2|log1p|a?sinh?|a?cosh?|a?tanh?|sincos|atan2|floor|ceil|fmod|fmax|fmin|l?round|l?rint|trunc|hypot|erfc?|[lt]gamma)f?|pthread_\w+|dl(?:open|sym|close|error|addr)|clock_gettime|shm_open|shm_unlink|sem_(?:init|open|wait|post)|aio_\w+|timer_create|openpty|forkpty|login_tty|crypt|fe(?:enable|disable|test|clear|raise)except|fe[gs]et(?:round|env)|nextafter|nearbyint|llround|llrint|remainder|exp10|c(?:abs|exp|sqrt|pow|log)|[jy][01n]|fma|mq_\w+|timer_(?:settime|delete)|clock_(?:getres|nanosleep)|sem_(?:destroy|trywait|timedwait|close|unlink)|__atomic_\w+|_zgv[bcden][nm]\w+}{~[\s@]}'
      - undefined reference to symbol*@@GLIBC_
      - Enable multithreading to use std::thread
    sample: 'main.c:(.text+0x1e): undefined reference to `sqrt'''
    detail: Nothing on the link line defines {symbol}.
    cause: The maths (-lm), thread (-pthread), loader (-ldl) and atomic functions live in libraries of their own. That one is missing, or stands before the objects that use it.
    fix: Add -lm, -pthread, -ldl, -lrt, -lutil, -lcrypt or -latomic at the end of the link command, after the objects (in LIBS or LDLIBS, not LDFLAGS). Names that begin with _ZGV need -lmvec.
    explains: [link-dso-missing]
  - id: link-blas
    title: The link lacks BLAS or LAPACK
    match:
      - '{@undefined} {symbol~cblas_\w+|clapack_\w+|lapacke_\w+|[sdcz](?:ge(?:mm|mv|r|ru|rc|sv|svx|trf|tri|trs|qrf|qp3|lqf|ls[dsy]?|svd|sdd|evx?|con|es|hrd|bal|mr2d)|(?:sy|he)(?:ev[drx]?|gv[dx]?|mm|mv|rk|r2k|trf|tri|trs|trd|sv)|(?:sp|hp|st|sb)ev[drx]?|(?:po|pp|pb|gb|gt|pt)(?:trf|tri|trs|sv)|tr(?:sm|mm|mv|sv|tri|trs)|(?:or|un)[gm]qr|gg(?:ev|es)|la(?:mch|nge|cpy|set|swp|rnv)|axpy|copy|d?scal|dot[cu]?|z?nrm2|asum|swap|rotg?)(?:_|_64_)?|(?:ilaenv|xerbla|lsame|i[sdcz]amax)_?}{~[\s.,]}'
      - '{@undefined} {symbol~[sdcz](?:la[a-z][a-z0-9][a-z0-9]?|(?:ge|gb|gg|sy|he|po|pb|tr|tg|tp|or|un|st|bd|hs|sb|sp|hb|hp)(?:qr|lq|ql|rq|tr|ev|sv|gs|eq|rf|br|hr|gq|mq|gl|ml|gb|mb|gt|mt|sd|eb|ed|ex|se|sy|mv|co|gv)[a-z0-9]?[a-z0-9]?(?:_2stage)?)_|openblas_\w+|gotoblas|blas_memory_\w+|ilaver_}{~\s}'
    sample: 'solver.o: undefined reference to `dgemm_'''
    detail: Nothing on the link line defines {symbol}.
    cause: 'No linear algebra library is named, it stands before the objects that use it, or it lacks that part: LAPACK, CBLAS and LAPACKE can each be a library of their own.'
    fix: 'Add one after the objects: -lopenblas, -llapack -lblas, or -qmkl with Intel''s compilers. The C interfaces may need -lcblas or -llapacke, and GSL -lgslcblas. Names that end in 64_ need a build with 64-bit integers and that suffix. An R or Python extension that fails as it is loaded has to be linked again with them.'
    load: [openblas, intel-mkl, mkl]
  - id: link-scalapack
    title: The link lacks ScaLAPACK or BLACS
    match: ['{@undefined} {symbol~c?blacs_\w+|(?:descinit|numroc|indxl2g|indxg2p|sl_init)_*|c?p[sdcz](?:ge|sy|he|po|tr|la|el)\w+_}{~\s}']
    sample: 'solver.o: undefined reference to `blacs_gridinit_'''
    detail: Nothing on the link line defines {symbol}.
    cause: ScaLAPACK is a library apart from LAPACK, and has to be built for the MPI in use.
    fix: Add -lscalapack before LAPACK and BLAS. With MKL, add its ScaLAPACK library and the BLACS library for your MPI.
    load: [scalapack]
  - id: link-netcdf
    title: The link lacks a netCDF library
    match:
      - '{@undefined} {symbol=nf_|nf90_|__netcdf_MOD|netcdf_mp_|nc_|ncmpi_|nfmpi_|nf90mpi_|netcdf_nf|netCDF::}'
    sample: 'io.o: undefined reference to `nf_open_'''
    detail: Nothing on the link line defines {symbol}.
    cause: The library is missing, stands before what uses it, or is another version. The Fortran and C interfaces are two libraries, and the Fortran one must come first and be built with your compiler. Names with mpi_ in them are PnetCDF's.
    fix: Add -lnetcdff -lnetcdf, or -lpnetcdf, after the objects; nf-config --flibs and nc-config --libs print the options. If only a few names are missing, point -L at the release that the caller was built with.
    load: [netcdf-fortran, netcdf]
    explains: [link-fortran-module]
  - id: link-common-library
    title: The link lacks the library that a name belongs to
    match:
      - '{@unlinked} {symbol=gsl_|gk_|SPACE_ordering|mumps_|METIS_|ParMETIS_|SCOTCH_|HYPRE_|Petsc|Slepc|EPSCreate|EPSDestroy|KSPCreate|VecCreate|MatCreate|umfpack_|cholmod_|SUNDIALS|N_VNew|elpa_|xc_func|xc_f03|gzopen|gzread|gzclose|gzwrite|gzgets|inflate|deflate|compress2|uncompress|BZ2_|lzma_|ZSTD_|SZ_|curl_|libiconv|png_|jpeg_|jas_|xmlParse|xmlFree|PAPI_|tbb::|__gmp|mpfr_|Dfti|mkl_|MKL_|vsl|pardiso|metis_|scotchf|dmumps|zmumps|superlu|SuperLU|dsaupd|dseupd|dnaupd|znaupd|CVode|amd_order|klu_|SuiteSparse|Teuchos::|adios2|cgp_|cg_open|ffopen|ffgky|TIFF|GDAL|SSL_|EVP_|OPENSSL_|CRYPTO_|SHA256_|MD5_|crc32|adler32|zlibVersion|LZ4_|blosc_|snappy::|aec_|sqlite3_|uuid_|readline|add_history|rl_|pcre_|pcre2_|XOpenDisplay|XCreate|glBegin|glClear|glX|clGetPlatform|clCreate|hipMalloc|hipLaunch|__hipRegister|__hipPush|icu_|libintl_|iconv_|hts_|bam_|sam_|bgzf_|bcf_|libdeflate_|fits_|Zoltan_|p4est_|SCOTCHF|plumed_|spg_|libint2_|magma_|glp_|nlopt_|lua_|luaL_|Tcl_|archive_read|yaml_parser|XML_Parse|proj_|GEOS|ut_read_xml|codes_|grib_}'
      - '{@unlinked} {symbol~m[ac]\d\d[a-z]d_}{~\s}'
    sample: 'main.o: undefined reference to `gsl_rng_alloc'''
    detail: Nothing on the link line defines {symbol}.
    cause: The start of the name tells the library; those like ma27ad_ are HSL's, and gk_ is GKlib, which METIS needs. It is not named, stands before the objects that use it, or is another version or variant than its headers. A static library needs those that it depends on named too.
    fix: Add it after the objects, such as -lgsl -lgslcblas, -lz or -liconv, with -L for the installation whose headers you use. If only a few names are missing, an older copy comes first, so put -L for the newer one ahead. pkg-config --libs --static prints the options for many libraries.
  - id: link-python
    title: The code lacks Python's library, or meets another Python than it was built for
    match:
      - '{@undefined} {symbol=_Py|Py_|PyUnicode|PyObject|PyExc|PyErr|PyLong|PyInt|PyString|PyType|PyModule|PyFrame|PyEval|PyGIL|PyThread|PyCMethod|PyFloat|PyImport|PyCode}'
    sample: 'ImportError: solver.so: undefined symbol: _Py_ZeroStruct'
    detail: '{symbol} belongs to Python.'
    cause: An extension works only with the minor version of Python whose headers it was compiled with. In a link, libpython may also be missing from the command.
    fix: Rebuild it in a clean tree with the Python that runs it. To link a program, add what python3-config --ldflags --embed prints.
  - id: link-fftw
    title: The link lacks one of FFTW's libraries
    match:
      - '{@undefined} {symbol=fftw_|fftwf_|fftwl_|fftwq_|dfftw_|sfftw_|rfftw}'
    sample: 'main.o: undefined reference to `fftw_plan_dft_1d'''
    detail: Nothing on the link line defines {symbol}.
    cause: 'It is not named, stands before the objects, or was built without that part. Each part is a library: fftw3 for double and fftw3f for single precision, fftw3_omp or fftw3_threads for names with "threads", and fftw3_mpi.'
    fix: Add the part before the base library and after the objects, as in -lfftw3_omp -lfftw3 -lm. If it is not installed, build FFTW with --enable-float, --enable-openmp, --enable-threads or --enable-mpi.
    load: [fftw]
    explains: [link-dso-missing]
  - id: fftw-two
    title: The code is written for FFTW 2
    match: ['{ fftw.h| rfftw.h| sfftw.h| dfftw.h| srfftw.h| drfftw.h| fftw_mpi.h| rfftw_mpi.h}{@header-missing}']
    sample: 'fft.c:1:10: fatal error: rfftw.h: No such file or directory'
    cause: FFTW 3 has other headers, libraries and calls, so a module of that release does not help.
    fix: Choose FFTW 3 in the project's settings if it offers that, or load or build FFTW 2.1.5.
    explains: [header-missing]
  - id: link-mpi-cxx
    title: The link lacks MPI's old C++ bindings
    match: ['{@undefined} {symbol=MPI::|_ZN3MPI|ompi_mpi_cxx_|ompi_op_set_cxx}']
    sample: 'main.o: undefined reference to `MPI::Comm::Comm()'''
    detail: Nothing on the link line defines {symbol}.
    cause: In C++, mpi.h brings in these bindings even if they are not used. They are in a library of their own, which only mpicxx adds, and which a newer MPI may lack.
    fix: Link with mpicxx, or compile with -DOMPI_SKIP_MPICXX -DMPICH_SKIP_MPICXX if the code uses only the C interface.
    load: [mpi]
    explains: [link-mpi, link-dso-missing]
  - id: link-mpi-dependency
    title: The link lacks a library that MPI is built on
    match: ['{@undefined} {symbol=ucp_|ucs_|uct_|ucc_|fi_getinfo|fi_freeinfo|fi_dupinfo|fi_fabric|fi_strerror|ibv_|rdma_|psm2_|psm_|PMI_|PMI2_|PMIx_|hwloc_|numa_|xpmem_|udev_|pci_system|pci_device|libevent_|event_base_|evthread_}']
    without: ['{unable to open mca_|mca_base_component_repository_open}']
    sample: 'libmpich.a(ucx_init.o): undefined reference to `ucp_init_version'''
    detail: Nothing on the link line defines {symbol}.
    cause: The name is from a network or system library, such as UCX, libfabric, verbs, PMI, hwloc or libnuma. That is not on the link line, as happens with a static MPI library, or is another version than the one that was built against.
    fix: Link with the MPI's wrapper and its shared library, with the modules that it needs loaded. Otherwise add the library after it, such as -lucp -lucs, -libverbs, -lhwloc or -lnuma.
    explains: [link-dso-missing]
  - id: link-terminal-library
    title: The link lacks the terminal library
    match: ['{@undefined} {symbol~tget(?:ent|num|str|flag)|tputs|tgoto|stdscr|initscr|endwin|cbreak|keypad|curs_set|setupterm|tiget(?:num|str)|(?:set|del)_curterm|cur_term|_nc_\w+}{~[\s@]}']
    sample: 'libreadline.so: undefined reference to `tgetent'''
    detail: Nothing on the link line defines {symbol}.
    cause: readline and terminal programs need ncurses, and many systems keep a part of that in libtinfo.
    fix: Add -lncurses -ltinfo after the objects and after -lreadline.
    explains: [link-dso-missing]
  - id: link-rpc
    title: The link lacks the RPC library
    match: ['{@undefined} {symbol=xdr_|xdrmem_|xdrstdio_}']
    sample: 'io.o: undefined reference to `xdr_int'''
    detail: Nothing on the link line defines {symbol}.
    cause: The XDR functions have moved from glibc to libtirpc.
    fix: Add -ltirpc after the objects.
  - id: link-other-fortran-runtime
    title: The link lacks the runtime of Flang or of Cray's or IBM's Fortran
    match: ['{@undefined} {symbol=_FortranA|_QQ|_xlf|_xlsmp|_FWF|_FRF|_F90_|__cray_|_cray$}']
    sample: 'solver.o: undefined reference to `_FortranAioBeginExternalListOutput'''
    detail: '{symbol} belongs to a compiler''s runtime.'
    cause: An object or library from that compiler is linked by another one, or by another release. Names that begin with _FortranA are Flang's.
    fix: Link with the Fortran compiler that built it, or rebuild it with yours.
  - id: link-libgcc
    title: The link lacks a compiler's helper routines, or has older ones
    match: ['{@undefined} {symbol~__(?:extend|trunc)[hbstdx]f[hbstdx]f2|__gnu_[hf]2[hf]_ieee|__(?:u?div|u?mod|mulo)[dt]i[34]|__(?:mul|div)[sdxt]c3|__aarch64_(?:ld|cas|swp)\w+|__cpu_(?:model|features2|indicator_init)|_unwind_\w+|__stack_chk_\w+|__dso_handle|__sync_\w+_\d+}']
    sample: 'a.o: undefined reference to `__aarch64_ldadd4_acq_rel'''
    detail: Nothing on the link line defines {symbol}.
    cause: The compiler itself calls it, and expects it in libgcc or the C library. The link uses an older or another compiler than the objects, or calls ld directly.
    fix: Link with the compiler that built the objects, without -nostdlib, or rebuild them with the one that links.
  - id: link-quadmath
    title: The link lacks libquadmath
    match: ['{@undefined} {symbol~quadmath_snprintf|strtoflt128|(?:sqrt|pow|exp|log|log10|a?sin|a?cos|a?tan|fabs|floor|fmod|finite|isnan|signbit)q}{~[\s@]}']
    sample: 'a.o: undefined reference to `quadmath_snprintf'''
    cause: GCC keeps the functions for __float128 in a library of their own, which a static libgfortran needs too.
    fix: Add -lquadmath after the objects and after -lgfortran.
    explains: [link-dso-missing]
  - id: link-lex
    title: The link lacks flex's library
    match: ['{@undefined} yywrap{~\s}']
    sample: 'lex.yy.c:(.text+0x4b2): undefined reference to `yywrap'''
    cause: A scanner made by flex calls yywrap, which the code does not define and libfl would supply.
    fix: Add -lfl after the objects, or put %option noyywrap into the scanner's source.
  - id: link-jasper
    title: The code calls a function that newer JasPer keeps to itself
    match: ['{@undefined} {symbol=jpc_decode|jpc_encode}']
    sample: 'dec_jpeg2000.c:(.text+0x1a): undefined reference to `jpc_decode'''
    detail: Nothing on the link line defines {symbol}.
    cause: Older GRIB2 code calls it directly, and current releases of JasPer do not export it. With an old JasPer, -ljasper is missing or stands too early.
    fix: Take a newer release of the code, which calls jas_image_decode and jas_image_encode, or build with the JasPer that its guide names and put -ljasper after the objects.
  - id: link-blas-underscore
    title: BLAS or LAPACK is called without the trailing underscore
    match: ['{@undefined} {symbol~[sdcz](?:ge(?:mm|mv|r|ru|rc|sv|trf|tri|trs|qrf|ls|svd|sdd|ev)|(?:sy|he)(?:ev[drx]?|gv|mm|mv|rk|trf)|po(?:trf|tri|trs|sv)|tr(?:sm|mm|mv|sv)|axpy|copy|scal|dot|nrm2|swap|lamch)|ilaenv|xerbla|lsame|i[sdcz]amax}{~\s}']
    without: ['{@undefined} {~[sdcz][a-z0-9]+_\s}']
    sample: 'libsolver.so: undefined reference to `dgemv'''
    detail: The code calls {symbol}.
    cause: Most such libraries end their Fortran names in an underscore. The caller was built for another name mangling, as for IBM's XL, MKL or with -fno-underscoring, or no BLAS is linked at all.
    fix: Rebuild the caller with its setting for one underscore, often -DAdd_, or link a library that has these names, such as MKL or ESSL. Check that it stands after the objects.
    explains: [link-blas]
  - id: link-blas-mixed
    title: BLAS and LAPACK come from different installations
    match: ['{~lib(?:lapack|blas|cblas)\.so[\d.]*}: {@undefined} {symbol=gotoblas|blas_memory_|openblas_}']
    sample: '/usr/lib/liblapack.so.3: undefined reference to `gotoblas'''
    detail: The library lacks {symbol}.
    cause: This file is a part of one OpenBLAS, but the rest is taken from another, as from Conda, a build of your own or the system's alternatives.
    fix: Use one installation for both, first on LIBRARY_PATH and LD_LIBRARY_PATH, and check with ldd. OpenBLAS has both in -lopenblas.
    explains: [link-blas]
  - id: link-other-release
    title: The code is written for another release of a library
    match:
      - '{@undefined} {symbol~(?:d|s|c|z)(?:ggsv[dp]|geg[sv]|geqpf|gelsx|tzrqf|lahrd|latzm)_}{~\s}'
      - '{@undefined} {symbol~metis_(?:edgend|nodewnd|estimatememory|m?cpartgraph\w+|partgraphvkway)_*}{~\s}'
      - '{@undefined} {symbol~ssl_library_init|ssl_load_error_strings|openssl_add_all_algorithms_noconf|ssleay\w*|sslv23_\w*method|evp_md_ctx_(?:create|destroy|cleanup)|crypto_num_locks}{~\s}'
    sample: 'a.o: undefined reference to `dggsvd_'''
    detail: Nothing on the link line defines {symbol}.
    cause: The library is not linked, or is newer than the code. LAPACK 3.6 retired routines such as dggsvd, METIS 5 many of METIS 4, and OpenSSL 1.1 many of 1.0.
    fix: Link the older release, with its own headers, after the objects (LAPACK keeps them with BUILD_DEPRECATED), or take a newer release of the code.
    explains: [link-blas, link-common-library]
  - id: link-abseil
    title: The link lacks Abseil, or has another release of it
    match: ['{@unlinked} {~(?:\w+ )?}{absl::|_ZN4absl}']
    sample: 'a.pb.o: undefined reference to `absl::lts_20230802::log_internal::LogMessage::Flush()'''
    cause: Protobuf 22 and later need Abseil's many libraries. They are not on the link line, or are of another release or C++ standard than the headers.
    fix: Link with what pkg-config --libs protobuf prints, or with the CMake package's targets, and take Protobuf and Abseil from one source.
    explains: [link-cxx-abi, link-libcxx, link-dso-missing]
  - id: link-iconv
    title: The code was compiled for GNU libiconv, but is not linked with it
    match: ['{@undefined} {symbol=libiconv}']
    sample: 'reader.so: undefined symbol: libiconv'
    cause: A second iconv.h, from Conda, a module or /usr/local, renames the C library's iconv functions to those of libiconv.
    fix: Link with -liconv from that installation, or take its folder off the include path and rebuild.
    explains: [link-common-library, link-dso-missing]
  - id: link-f2c
    title: The link lacks the runtime of f2c or g77
    match: ['{@undefined} {symbol~[se]_[rw]s[lfu][ei]|do_[lfu]io|s_(?:copy|cat|cmp|stop)|f_(?:open|clos)|pow_(?:di|dd|ii|ri)|[dri]_(?:sign|lg10|nint|dnnt)|z_abs}{~\s}']
    sample: 'libold.a(io.o): undefined reference to `s_wsle'''
    detail: Nothing on the link line defines {symbol}.
    cause: The object comes from f2c, as CLAPACK does, or from g77, whose runtime gfortran does not have.
    fix: Add -lf2c after it, or rebuild it from its Fortran source with your compiler.
  - id: link-symbol-version
    title: The linker finds another build of a library than the one that is needed
    match: ['undefined reference to {~[^\s@]+}@{version=HDF5_|FABRIC_|IBVERBS_|RDMACM_|MLX5_|libnuma_|NETCDF_|LIBUDEV_|libcudart.|libcublas|libcufft.|libcusparse.|libnvJitLink.|Qt_|VERS_|GDAL_|PMIX_}']
    sample: '/usr/lib/libnetcdf.so: undefined reference to `H5Pset_fapl_core@HDF5_SERIAL_1.8.7'''
    detail: The copy that it finds lacks {version}.
    cause: A library on the link line was built against one installation, and an older or different one, as from Conda or a module, is found first, or none at all.
    fix: Put the matching installation first in -L and on LD_LIBRARY_PATH, or take all of these libraries from one source.
    explains: [link-hdf5, link-mpi-dependency, link-netcdf, link-cuda-runtime]
  - id: link-boost
    title: The link lacks a Boost library, or has another Boost than the headers
    match:
      - '{@unlinked} {symbol=boost::|_ZN5boost|_ZNK5boost}'
    sample: 'a.o: undefined reference to `boost::system::generic_category()'''
    detail: Nothing on the link line defines {symbol}.
    cause: Each part of Boost is a library of its own. That one is not named, stands before the objects, or is of another release or compiler than the headers.
    fix: Add it after the objects, such as -lboost_filesystem -lboost_system, with -L for the Boost whose headers you use. A shared Boost.Log or Boost.Test also needs -DBOOST_ALL_DYN_LINK.
    explains: [link-dso-missing]
  - id: link-atlas
    title: ATLAS's BLAS or LAPACK is linked without the rest of ATLAS
    match: ['{@undefined}{~ ?}{symbol=ATL_}']
    sample: '/opt/atlas/lib/liblapack.so: undefined reference to `ATL_sscal'''
    detail: Nothing on the link line defines {symbol}.
    cause: ATLAS is several libraries that need each other. One is left out or stands too early, or is taken from another BLAS installation, as from Conda or the system's alternatives.
    fix: Link with -llapack -lf77blas -lcblas -latlas, in that order and from one folder, and check with ldd. Or use -lopenblas in place of them all.
    explains: [link-blas]
