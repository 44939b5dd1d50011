version: 1
family: Linker and loader
guides: [build-problems]
errors:
  - id: link-cuda-library-missing
    title: The linker cannot find a CUDA library
    match:
      - '{@library-missing} {library=-lcuda|-lcublas|-lcufft|-lcurand|-lcusparse|-lcusolver|-lnvidia-ml|-lnvrtc|-lculibos|-lcupti|-lnvJitLink|-lnpp}'
      - 'set to NOTFOUND**{CUDA_CUDA_LIBRARY|CUDA_DRIVER_LIBRARY|CUDA_CUDART_LIBRARY}'
      - 'mold: fatal: library not found: {library=cuda|cublas|cufft|curand|cusparse|cusolver|nvidia-ml|nvrtc}'
    sample: '/usr/bin/ld: cannot find -lcudart: No such file or directory'
    detail: No folder on the search path holds the library for {library}.
    cause: The toolkit's library folder is not named. libcuda and libnvidia-ml come with the driver, so a login node has only their stubs.
    fix: Load the toolkit and add -L with its lib64 (lib in a Conda environment), and with lib64/stubs for -lcuda; for CMake, put that folder in CMAKE_LIBRARY_PATH. Keep the stubs off LD_LIBRARY_PATH. The HPC SDK keeps cuBLAS and its kin under math_libs, and its compilers link them with -cuda -cudalib.
    load: [cuda, nvhpc]
    explains: [cmake-package-missing, link-library-missing]
  - id: link-library-missing
    title: The linker cannot find a library
    match:
      - '{@library-missing} -l{library}'
      - '{找不到|no se puede encontrar|ne peut trouver|impossibile trovare} -l{library}'
      - 'ld: library {library} not found'
      - '{não foi possível localizar|невозможно найти|ne peut pas trouver} -l{library}'
      - '-l{library} {kann nicht gefunden werden|が見つかりません}'
      - 'mold: fatal: library not found: {library}'
      - 'ld: cant find -l{library}'
      - 'ld: could not find -l{library}'
      - 'ld: cannot find -l {library}'
    sample: '/usr/bin/ld: cannot find -lfftw3: No such file or directory'
    detail: No folder on the search path holds lib{library}.so or lib{library}.a.
    cause: The library is not installed with its development files or not loaded, its folder is not named, or it is the project's own and has not been built. With -static, only the .a file will do.
    fix: Load its module or install its development package, and add its lib folder with -L or to LIBRARY_PATH; LD_LIBRARY_PATH does not count. With -static, install the static library or drop that option. Build the project's own library first.
    load: ['{library}']
    caused_by: [path-value]
  - id: link-startup-files
    title: The linker cannot find the C library
    match:
      - cannot find {crt1.o|crti.o|Scrt1.o|crtn.o|/lib64/libpthread.so.0|/lib64/libc.so.6|/usr/lib64/libc_nonshared.a}
      - cannot find -l{c|gcc|gcc_s|m|pthread}{~[:\s]}
      - cannot open {crt1.o|crti.o|Scrt1.o}
      - '{crt1.o|crti.o|Scrt1.o}: No such file'
      - '{cannot find|cannot open} {gcrt1.o|/lib64/libc.so.6|/usr/lib64/libc_nonshared.a|crt0.o|libgcc_s.so|libgcc.a|/lib/libc.so.6|/lib64/libm.so.6|/lib64/libmvec|/usr/lib64/libpthread_nonshared.a|/usr/lib64/libmvec_nonshared.a|/lib64/ld-linux}'
      - '{cannot find|unable to find library} -l{dl|rt|gcc_eh}{~[:\s]}'
      - 'cannot find /usr/lib{~\S*}/{libm-2.|libmvec.a}'
    sample: '/usr/bin/ld: cannot find crt1.o: No such file or directory'
    cause: This node lacks the development files, -static or -m32 asks for variants that are not installed, or the compiler or linker, such as Conda's or one built elsewhere, does not search this system's folders. -lgcc_s also fails if -Wl,-Bstatic is not followed by -Wl,-Bdynamic.
    fix: Build on a login node without -static and -m32, and outside any Conda environment. On a system of your own, install the C library's development package, or its static (glibc-static) or 32-bit one.
    explains: [link-library-missing, objects-of-other-isa, library-of-other-isa]

  - id: link-gcc-files
    title: The linker cannot find GCC's own start-up files
    match: ['{cannot find|cannot open} {file=crtbegin|crtend}']
    sample: '/usr/bin/ld: cannot find crtbeginS.o: No such file or directory'
    detail: '{file} belongs to GCC, not to the C library.'
    cause: The GCC installation is incomplete or was moved, lacks the 32-bit files that -m32 needs, or is not found by the Clang or vendor compiler that relies on it.
    fix: Check with gcc -print-file-name=crtbegin.o, which prints a full path if it is there. Load or install a whole GCC, and name its folder to Clang with --gcc-toolchain=DIR.
    load: [gcc]
    explains: [link-startup-files, link-library-missing]
  - id: link-compiler-library-missing
    title: The linker cannot find one of a compiler's libraries
    match:
      - '{@library-missing} {library~-l(?:gfortran|quadmath|gomp|omp|iomp5|atomic|asan|ubsan|tsan|ifcore|ifcoremt|ifport|imf|svml|irc|intlc|c\+\+|c\+\+abi|stdc\+\+fs)}{~[:\s]}'
      - cannot find {library~\S*lib(?:asan|ubsan|tsan|atomic|quadmath|gfortran)\.(?:so|a)[\d.]*|\S*lib[at]san_preinit\.o}
    sample: '/usr/bin/ld: cannot find -lgfortran'
    detail: '{library} is missing.'
    cause: It comes with a compiler, but not with the one that links. That one is another release or make, or was installed without this part or its static variant.
    fix: Load or install the compiler with that part (Clang's -lomp is a package of its own), and take gcc, g++ and gfortran from one release. Or add -L with its folder; gfortran -print-file-name=libgfortran.so tells where that library is.
    explains: [link-library-missing, source-file-missing]
  - id: link-g77-library
    title: The link asks for the library of g77
    match: ['{@library-missing} {~-l(?:g2c|frtbegin)[:\s]}']
    sample: '/usr/bin/ld: cannot find -lg2c: No such file or directory'
    cause: gfortran replaced g77 in GCC 4, and has a runtime library of its own.
    fix: Leave out -lg2c and -lfrtbegin. Compile everything with gfortran and link with it, or add -lgfortran.
    explains: [link-library-missing, source-file-missing]
  - id: link-cxx-library-missing
    title: The linker cannot find the C++ library
    match: ['{@library-missing} -lstdc++{~(?:_nonshared)?[:\s]}']
    sample: '/usr/bin/ld: cannot find -lstdc++: No such file or directory'
    cause: Clang and the compilers built on it take the library of the newest GCC that they find, which may be installed without its C++ part. With GCC, -static or -m32 asks for a variant that is not installed.
    fix: Load a complete GCC module, and with Clang name its folder with --gcc-toolchain=DIR; -v shows which is selected. Leave out -static, -static-libstdc++ and -m32.
    load: [gcc]
    explains: [link-library-missing, library-of-other-isa]
  - id: link-mpi-library-missing
    title: The linker cannot find an MPI library
    match: ['{@library-missing} {library=-lmpi|-lfmpich}']
    without: ['{@library-missing} -l{mpi_stubs|mpiP|mpiuni|mpi-serial}{~[:\s]}']
    sample: 'ld: cannot find -lmpif90'
    detail: No folder on the search path holds the library for {library}.
    cause: No MPI is loaded, or the link does not use its wrapper, so its folder is not searched; or the name is that of another MPI or release. Each has its own, and Open MPI 5 has no libmpi_cxx.
    fix: Load an MPI, take its libraries off the link line, and link with mpicc, mpicxx or mpifort; with Intel MPI and Intel's compilers, mpiicx, mpiicpx or mpiifx (mpiifort for ifort).
    load: [mpi]
    explains: [link-library-missing]
  - id: link-conda-linker
    title: Conda's linker is used in place of the system's
    match:
      - 'compiler_compat/ld:{~[^\n]*}{undefined reference|cannot find /|cannot find crt|cannot find lib|not found}'
      - 'compiler_compat/ld: cannot find -l{c|m|pthread|dl|rt|gcc_s}{~[:\s]}'
      - 'conda{~[\w-]*}-linux-gnu{/bin/ld|-ld}: warning: {~\S+} needed by {/usr/|/lib}'
      - 'compiler_compat/ld:{~[^\n]*}{unable to initialize decompress|unrecognized relocation|unknown type [0x13]}'
    sample: '/home/u/miniconda3/compiler_compat/ld: libmpi.so: undefined reference to `opal_list_t_class'''
    cause: Conda's Python builds extensions with a linker of its own, and Conda's compilers bring one too. Neither searches the system's folders, and an old one cannot read what a newer compiler writes.
    fix: Build outside Conda, with a Python and compilers from modules. If the message names compiler_compat/ld, renaming that file for the build is enough to get the system's linker.
    explains: [link-mpi, link-undefined, link-dso-missing, link-library-missing, link-indirect, link-conda-library, link-old-binutils]
  - id: libtool-archive
    title: A libtool file names a library that has moved
    match:
      - '{~\S*}.la{: No such file or directory| is not a valid libtool archive}'
      - cannot find the library {~\S+}.la
    sample: 'libtool:   error: ''/opt/mpi/lib/libmpi.la'' is not a valid libtool archive'
    cause: Files that end in .la record absolute paths, and a library that this one needs was built elsewhere or has been moved.
    fix: Find the path with grep in the .la files of the libraries that you link. Mend it, or delete those files if they are yours.
  - id: link-two-versions
    title: Two versions of one library end up in the program
    severity: warning
    match:
      - needed by {~\S+} may conflict with
      - Cannot generate a safe {runtime|linker} search path
      - 'may be hidden by files in'
    sample: '/usr/bin/ld: warning: libgfortran.so.4, needed by /opt/lib/liblapack.so, may conflict with libgfortran.so.5'
    cause: The libraries were built with different compilers or MPIs, or a second copy in a Conda environment or /usr/local hides the one that was chosen. The program may crash when it runs.
    fix: 'Use libraries from one toolchain: leave the Conda environment or remove the second copy, and configure in an empty folder. Check the result with ldd.'
  - id: link-cmake-target
    title: A CMake target or an unfound library has reached the linker as a name
    match:
      - '{@library-missing} -l{name~\S+(?:::\w+|-notfound)|(?:true|false|on|off|optimized|debug)\b}'
      - 'mold: fatal: library not found: {name~\S+(?:::\w+|-notfound)}'
      - 'ne peut trouver -l{name~\S+::\w+}'
      - '{@library-missing} -l{name~hdf5\w*-(?:shared|static)}'
    sample: '/usr/bin/ld: cannot find -lOpenMP::OpenMP_CXX'
    detail: '{name} is no library.'
    cause: CMake passes on a name that it does not know as a target. The find_package that defines it was not called or has failed, or a variable holds something other than libraries.
    fix: Load the package, call find_package for it before target_link_libraries, and configure in an empty folder. Some targets need a newer CMake.
    explains: [link-library-missing, link-mpi-library-missing, link-cuda-library-missing, link-library-name]
  - id: link-library-spelling
    title: -l is followed by a file's name or path
    match:
      - '{@library-missing} -l{name~/\S+|\.\.?/\S+|l?ib\S+|[\w+-]+\.(?:so|a)\b}'
      - 'mold: fatal: library not found: {name~/\S+|lib\S+|[\w+-]+\.(?:so|a)\b}'
    without:
      - '-lib{verbs|erty|umad|mad|netdisc|cm|us|ex|mc|dm|sysapi}'
    sample: '/usr/bin/ld: cannot find -llibfftw3.so'
    detail: The option is -l{name}.
    cause: The linker puts lib before the name and .so or .a after it, so it finds nothing if the option has those parts or a folder already.
    fix: Write -lNAME for libNAME.so, with -L for its folder, or give the whole path without -l. If the build made the option itself, look for the setting or .pc file that it took the path from.
    explains: [link-library-missing]
  - id: link-library-empty
    title: -l is followed by no name
    match: ['{@library-missing} -l{name~-[a-z]\S+}']
    sample: '/usr/bin/ld: cannot find -l-O2: No such file or directory'
    detail: The next option, {name}, was taken for the library.
    cause: The variable that should name it is empty, or holds a whole option where only the name belongs.
    fix: Find the place in the full link command (make VERBOSE=1), and set the variable to the bare name.
    explains: [link-library-missing]
  - id: link-static-missing
    title: A static link finds no static library
    match: ['{@library-missing} -l{library}']
    with:
      - '{~\n|[^g] |[^a]g }-static{~\s}' # not configure's "static flag -static works"
      - '{CRAYPE_LINK_TYPE=static|have you installed the static version of|in statically linked applications requires at runtime}'
    sample: |-
      gcc -static main.o -lz
      /usr/bin/ld: cannot find -lz
    detail: No folder on the search path holds lib{library}.a.
    cause: A static link takes only .a files, and many libraries are installed only as shared ones.
    fix: Link without -static (CRAYPE_LINK_TYPE=dynamic on a Cray), or install the static library and add -L with its folder.
    explains: [link-many-missing, link-blas-missing, link-library-missing, link-startup-files, link-cuda-library-missing, link-cxx-library-missing, link-compiler-library-missing, link-mpi-library-missing, cuda-header-missing]
  - id: link-skipped-library
    title: The linker skipped a library for another kind of processor
    severity: warning
    match: ['skipping incompatible {file} when searching for']
    sample: '/usr/bin/ld: skipping incompatible /usr/lib/libm.so when searching for -lm'
    detail: It passed over {file}.
    cause: The file is for 32 bits in a 64-bit link or the reverse, or for another instruction set. That is harmless if a later folder has the right one.
    fix: Point -L at the build for this machine, often in lib64.
  - id: link-library-file
    title: A library that is named by its file does not exist
    rank: general
    match:
      - '{ld|ld.bfd}: cannot find {file~[^\s:-]\S*\.(?:a|so[\d.]*)}$'
      - 'ld: file not found: {file}'
      - 'ranlib: {file~\S+\.a}: No such file'
    sample: 'ld: cannot find ../lib/libio.a'
    detail: The build asks for {file}.
    cause: If it is the project's own, its build failed earlier or has not run yet. Otherwise the path comes from another machine or an installation that has moved.
    fix: Look for the first error further up, or build without -j. Otherwise mend the path, and configure again in an empty folder.
  - id: link-library-exact
    title: The linker cannot find a library under its exact name
    match:
      - '{@library-missing} -l:{file}'
      - 'mold: fatal: library not found: {~:}{file}'
    sample: '/usr/bin/ld: cannot find -l:libblas.so.3: No such file or directory'
    detail: No folder on the search path holds {file}.
    cause: -l with a colon asks for that very file. It is not installed, is another version, or its folder is not named.
    fix: Add -L with its folder, or give its whole path without -l.
    explains: [link-library-missing, link-library-spelling]
  - id: link-script
    title: The linker cannot read a script, or took an option for one
    match:
      - cannot open linker script file {file}
      - cannot find {linker|version} script {file}
      - syntax error in VERSION script
      - 'mold: fatal: --version-script: file not found: {file}'
    sample: '/usr/bin/ld: cannot open linker script file exports.map: No such file or directory'
    detail: It looks for {file}.
    cause: GNU ld reads any option that begins with -T or -c as a script's name, so an option for another linker, such as Apple's -commons, ends like this. Otherwise the script is missing, was generated wrongly, or is sought from another folder.
    fix: If the name is the rest of an option, remove that option. Otherwise check the path after -T or --version-script, and rebuild from clean.
    explains: [file-missing, source-file-missing]
  - id: link-indirect
    title: The linker cannot find a library that another one needs
    match:
      - '{library~[^\s,]+\.so[\w.]*}{~,?} needed by {~\S+} not found'
      - needed by*not found (try using -rpath
      - try using -rpath or -rpath-link
    without: ['-rpath-link){~\s?\[ ?\d+%\] }Built target']
    sample: '/usr/bin/ld: warning: libcblas.so.3, needed by /opt/lib/libgsl.so, not found (try using -rpath or -rpath-link)'
    detail: It lacks {library}.
    cause: The linker does not search -L folders for such a library, only LD_LIBRARY_PATH and those of -rpath and -rpath-link. Or that version is not installed or loaded. The undefined references follow from that.
    fix: Load its module, or add its folder, such as a Conda environment's lib, with -Wl,-rpath,DIR or to LD_LIBRARY_PATH. If that version is nowhere, install it or rebuild the library that needs it.
    explains: [link-fortran-runtime, link-blas, link-mpi, link-mpi-dependency, link-common-library, link-openmp]
  - id: link-dso-missing
    title: A library that the code uses is not on the link line
    match: ['{DSO missing from command line|so try adding it to the linker command line}']
    sample: '/usr/bin/ld: /usr/lib64/libz.so.1: error adding symbols: DSO missing from command line'
    cause: The linker does not take symbols from a library that is only named by other libraries, or that stands before the objects.
    fix: Add the library that the message names with -l, after the objects and static libraries.
  - id: link-conda-library
    title: Conda's linker cannot find a library
    rank: general
    match: ['conda{~[\w-]*}-linux-gnu{/bin/ld|-ld}: cannot find -l{library}']
    without: ['{~\n|[^g] |[^a]g }-static{~\s}']
    sample: '/opt/conda/bin/x86_64-conda-linux-gnu-ld: cannot find -lz: No such file or directory'
    detail: It finds no lib{library}.
    cause: The library is not installed in the environment, or its folder is not named. Conda's compilers do not search the system's folders.
    fix: Install it into the environment and add -L$CONDA_PREFIX/lib, or leave Conda and build with the system's compiler.
    explains: [link-library-missing]
  - id: link-library-name
    title: A library is missing, or has another name on this system
    match: ['{@library-missing} -l{library~boost_(?:python|numpy)[\w.-]*|boost_\w+-mt|python\d[\w.]*|hdf5\w*|fftw3[flq_]\w*|netcdff|netcdf_c\S+}']
    without:
      - '{@library-missing} -l{~(?:[^bphfn]|f[^f]|n[^e]|b[^o]|p[^y]|h[^d])}'
      - '{~\n|[^g] |[^a]g }-static{~\s}'
    sample: '/usr/bin/ld: cannot find -lboost_python3'
    detail: The linker cannot find lib{library}.
    cause: It is not installed, or its folder is not named, or the name differs. Debian and Ubuntu keep HDF5 in a folder hdf5/serial or call it hdf5_serial, and a build of HDF5 may lack the Fortran or C++ part. netCDF's are packages of their own, and FFTW's other precisions, threads and MPI are options of its build. Boost's names may lack -mt, and Python's and Boost.Python's carry the exact version.
    fix: Load or install it with its development files and that part. Look up the file's name and folder, and give them to -l and -L. For HDF5, h5cc -show prints them.
    load: ['{library}']
    explains: [link-library-missing]
  - id: link-cmake-keyword
    title: A CMake keyword has reached the linker as a library
    match: ['{@library-missing} -l{PUBLIC|PRIVATE}{~[:\s]}']
    sample: '/usr/bin/ld: cannot find -lPUBLIC'
    cause: CMake is older than 2.8.12, or the keyword is given to a command that does not take it, such as link_libraries.
    fix: Load a newer CMake, or take the keyword out of that call.
    explains: [link-library-missing]
  - id: link-cmake-thread-test
    title: This is one of CMake's tests for threads, which is meant to fail
    severity: warning
    match: ['cannot find -lpthreads', 'CheckSymbolExists.{~c\w*:[^\n]*}undefined reference to pthread_create']
    with: ['{cmTC_|cmTryCompileExec|CheckSymbolExists|CheckFunctionExists}']
    sample: |-
      /usr/bin/ld: cannot find -lpthreads
      gmake[1]: *** [cmTC_1a2b3] Error 1
    cause: CMake tries several ways to link threads, and writes those that fail to its log. That does not stop it.
    fix: Look for "CMake Error" in what CMake printed on the terminal, and paste that.
    explains: [link-library-missing, link-library-name, link-maths, link-failed, make-failed]
  - id: link-many-missing
    title: The linker cannot find several libraries, the system's own among them
    match: ['{@library-missing} -l{~(?:z|zstd|bz2|lzma|boost\w*|curl|ssl|crypto|gsl|blas|lapack|openblas|hdf5\w*|netcdff?|fftw3\w*|sqlite3|xml2|ncurses|readline|numa|ibverbs|hwloc)[:\s]}']
    with: ['{@library-missing} -l{stdc++|c|m|pthread|dl|rt}{~[:\s]}']
    without: ['{skipping incompatible|compiler_compat/ld}']
    sample: |-
      /usr/bin/ld: cannot find -lz
      /usr/bin/ld: cannot find -lstdc++
    cause: Most often the link is static, and only the shared libraries are installed. Otherwise their development files are missing, or their folders are not named.
    fix: Take -static out of the build, or install the static variant of each, glibc-static and libstdc++-static too. Otherwise load or install each library with its development files, and add its folder with -L.
    explains: [link-library-missing, link-startup-files, link-cxx-library-missing, link-compiler-library-missing, link-conda-library, link-mpi-library-missing]
  - id: link-blas-missing
    title: The linker cannot find BLAS or LAPACK under that name
    match: ['{@library-missing} -l{library~blas|lapacke?|cblas|f77blas|[st]?atlas|openblas}{~[:\s]}']
    without: ['{@library-missing} -l{~(?:[^blocafgqst]|b[^l]|l[^a]|o[^p]|c[^b]|a[^t]|f[^7]|g[^f]|[st][^a])}']
    sample: '/usr/bin/ld: cannot find -llapack'
    detail: No folder on the search path holds lib{library}.so or lib{library}.a.
    cause: It is not installed with its development files, its folder is not named, or this system has the routines in a library of another name, such as OpenBLAS or MKL.
    fix: Load or install it, and add its lib folder with -L. Or name the one that you have in its place, with -lopenblas, or -qmkl with Intel's compilers; Cray's wrappers need none. With -static, only the .a file will do.
    load: [openblas, intel-mkl, mkl]
    explains: [link-library-missing]
