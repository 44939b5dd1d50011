version: 1
family: Linker and loader
guides: [job-problems]
errors:
  - id: loader-cuda-library
    title: A CUDA library cannot be found at run time
    match:
      - '{library=libcudart.so|libcublas|libcufft|libcurand|libcusparse|libcusolver|libcudnn|libnvrtc|libnccl|libnvToolsExt|libnvJitLink|libcupti|libnpp|libcutensor|libnvjpeg|libnvshmem|libcufile|libnvinfer}{@not-loaded}'
      - 'Library {library=libcublas|libcudnn} is not found or cannot be loaded'
      - 'error while loading shared libraries: {library=libcudart.so|libcublas|libcufft|libcurand|libcusparse|libcusolver|libcudnn|libnvrtc|libnccl}{~(?: c[a-z ]*)?\n\z}'
    sample: './app: error while loading shared libraries: libcudart.so.12: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: 'The toolkit that the program was built with is not installed or not on LD_LIBRARY_PATH. cuDNN, NCCL and TensorRT are packages of their own. The number after .so has to match: another major version will not do.'
    fix: Load or install that version, in the job script too, with its lib folder on LD_LIBRARY_PATH. Or take or make a build for the version that you have.
    advice: [toolkit-of-library]
  - id: loader-compiler-library
    title: A compiler's runtime library cannot be found
    match:
      - '{library=libimf.so|libsvml.so|libintlc|libifcore|libifport|libiomp5|libirng|libsycl.so|libmkl_|libgfortran.so|libquadmath|libgomp.so|libomp.so|libatomic.so|libc++.so|libc++abi|libasan.so|libflang|libcilkrts|libg2c|libnvf.so|libnvc.so|libnvomp|libacchost|libaccdevice|libnvcpumath|libpgf|libomptarget|libcudafor|libirc.so|libtbb|libnvhpc|libnvcuda|libpgc.so|libpgm|libpgatm|libcraymath|libcraymp|libfi.so|libsci_|libubsan|libtsan|libur_loader|libxlf90|libxlsmp|libamath|libarmpl|libFortranRuntime|libstdc++.so.6|libgcc_s.so}{@not-loaded}'
      - 'Library not loaded: {~\S*/}{library=libgfortran|libquadmath|libomp|libgomp|libiomp5|libgcc_s|libstdc++|libimf|libmkl_}'
      - 'error while loading shared libraries: {library=libimf.so|libsvml.so|libintlc|libifcore|libifport|libiomp5|libmkl_|libgfortran.so|libquadmath|libgomp.so|libomp.so}{~(?: c[a-z ]*)?\n\z}'
    sample: './app: error while loading shared libraries: libimf.so: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: It comes with the compiler or maths library that built the program, which is not installed or loaded here, is another version, or lies in a folder that the program does not record. libgfortran.so.3 is from GCC 6 or older, .4 from GCC 7, and .5 from later ones.
    fix: Load the same modules as for the build, in the job script too, or install that runtime and add its folder to LD_LIBRARY_PATH. Otherwise rebuild with the compiler that you have. ldd lists all that is missing. To do without LD_LIBRARY_PATH, which some launchers drop, link with -Wl,-rpath and that folder.
  - id: loader-mpi-library
    title: The MPI library cannot be found at run time
    match:
      - '{library=libmpi|libopen-pal|libopen-rte|libpmi|libfabric.so|libucp.so|libfmpich|libmpl.so|libhcoll}{@not-loaded}'
      - '{library~libmpi[\w.]*}{~ ?: ?}{cannot|can not|cant} open shared object'
      - 'Library not loaded: {~\S*/}{library=libmpi|libopen-pal|libopen-rte}'
      - 'error while loading shared libraries: {library=libmpi}{~(?: c[a-z ]*)?\n\z}'
    sample: './app: error while loading shared libraries: libmpi.so.40: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: The MPI that the program was built with is not installed or not loaded, or the loaded one is another release or lacks its Fortran or C++ part. libmpi.so.40 is Open MPI's, and libmpi.so.12 that of MPICH and Intel MPI.
    fix: Load the same MPI as for the build, in the job script too, with its lib folder on LD_LIBRARY_PATH, or rebuild with the site's MPI. On a Cray, cray-mpich-abi supplies libmpi.so.12.
  - id: loader-library-missing
    title: A shared library cannot be found at run time
    rank: general
    match:
      - '{library}: cannot open shared object file'
      - '{library=lib} => not found'
      - '{library}: 无法打开共享对象文件'
      - 'error while loading shared libraries: {library=lib}{~(?: c[a-z ]*|: cannot open.*)?\n}'
      - '{library}: {cannot open shared object|Kann die Shared-Object-Datei nicht öffnen|Ne peut ouvrir le fichier d|no se puede abrir el fichero del objeto compartido|impossibile aprire il file oggetto condiviso|não é possível abrir arquivo compartilhado|невозможно открыть разделяемый объектный файл|共有オブジェクトファイルを開けません}'
      - 'cannot open shared object file'
      - 'Library not loaded: {library}'
      - 'Error loading shared library {library}: No such file'
      - 'UnsatisfiedLinkError: no {library} in java.library.path'
      - 'Could not find {library|lib} {library} or load any of its variants'
      - '{library~lib[\w.+-]+}{~ ?: ?}{cannot|can not|cant} open shared object'
      - '{ImportError|OSError}: {library~lib[\w.+-]+\.so[\d.]*}: No such file'
      - 'error while loading shared library {library=lib}'
      - '^{library~lib[\w.+-]+\.so\.[\d.]+} not found$'
      - 'Missing dependent shared libraries: {library}'
      - 'ImportError: {library~lib[\w.+-]+\.so[\d.]*}$'
    sample: './app: error while loading shared libraries: libfftw3.so.3: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: It is not installed here, only another version is (the number after .so must match), or its folder is neither on LD_LIBRARY_PATH nor recorded in the program. Often a module of the build is not loaded now, or a Conda environment or the system has changed.
    fix: Load the same modules as for the build, in the job script too, or add its folder to LD_LIBRARY_PATH (DYLD_LIBRARY_PATH on macOS) or link with -Wl,-rpath. If that version is nowhere, install it, or rebuild or reinstall the program. ldd lists all that is missing.
    load: ['{library}']
    caused_by: [path-value]
  - id: loader-system-library
    title: A system library that the program needs is not on this node
    match: ['{library=libssl.so|libcrypto.so|libnsl.so|libtinfo.so|libncurses.so|libncursesw.so|libreadline.so|libffi.so|libpng12|libpng15|libcrypt.so|libicu|libpcre.so|libstdc++.so.5|libidn.so|libGL.so|libGLU.so|libEGL.so|libOpenGL.so|libX11.so|libXext|libXrender|libXt.so|libXp.so|libXm.so|libxcb|libSM.so|libglib-2|libgthread-2|libnuma.so|libibverbs.so|librdmacm.so|libselinux|libxml2.so|libbz2.so|libseccomp|libgnutls|libmng|libtiff.so|libjpeg.so|libjasper.so|libfuse|liblzma.so|libudev|libsasl2|libldap|libnettle|libgssapi|libkrb5|libcom_err|libaio.so|libdb-|libtirpc|libfontconfig|libfreetype|libXi.so|libXrandr|libXcursor|libXinerama|libXss|libXtst|libXft|libXmu|libxkbcommon|libgtk|libasound|libdbus|libnss3|libOSMesa|libltdl|libpciaccess|libedit.so|libuuid.so|libexpat.so|libsystemd|libgbm.so}{@not-loaded}']
    without:
      - '{unable to open mca_|mca_base_component_repository_open}'
    sample: './app: error while loading shared libraries: libssl.so.10: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: Compute nodes and containers often have fewer packages than the host of the build. Or it was built on another distribution, before an upgrade, or in a Conda environment that has changed, and this system has another version of the library.
    fix: 'Install that version: with Conda, in your container image, or through the help desk. Or rebuild or reinstall the program here. A link to another version under the old name is not safe.'
  - id: loader-torch-library
    title: An extension cannot find PyTorch's libraries
    match: ['{library=libc10|libtorch.so|libtorch_}{@not-loaded}']
    sample: 'ImportError: libc10.so: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: PyTorch was not imported first, or the extension was built for another release of it, or for a CUDA build while this one has none.
    fix: Import torch before the extension, or add torch/lib to LD_LIBRARY_PATH. If the file is not there, install builds of the two that match.
  - id: loader-linker-script
    title: A linker script was opened as a library
    match: ['{~[/\s]}{library~(?:libc|libm|libpthread|libgcc_s|libncurses|libcurses|libtermcap)}.so: {invalid ELF header|file too short}']
    sample: 'OSError: /usr/lib64/libm.so: invalid ELF header'
    cause: Under the name without a number, this is a text file for the linker, and nothing is damaged.
    fix: Open or preload it by its full name, such as libm.so.6 or libc.so.6. If a program that you only start does so, check LD_LIBRARY_PATH and LD_PRELOAD, or take a newer release of it.
    explains: [loader-file-damaged]
  - id: loader-open-files
    title: The loader may open no more files
    match: ['cannot open shared object file: Error 2{~[34]\b}']
    sample: 'sh: error while loading shared libraries: libc.so.6: cannot open shared object file: Error 24'
    cause: The library is there, but the process (24) or the node (23) has reached its limit on open files.
    fix: Close the files that the program leaks, run fewer tasks at once, or raise ulimit -n.
    explains: [loader-compiler-library, loader-mpi-library, loader-cuda-library, loader-system-library]
  - id: loader-stale-file
    title: A library was replaced on the file server
    match: ['{cannot stat shared object|cannot open shared object file|cannot read file data}: Error 116']
    sample: './app: error while loading shared libraries: libsolver.so: cannot stat shared object: Error 116'
    cause: Error 116 is a stale file handle. The file or its folder was deleted or rebuilt from another host, or the mount has failed.
    fix: Run it again, and do not rebuild while jobs use the files. If it stays, tell the help desk the node's name.
    explains: [loader-file-damaged, loader-compiler-library, loader-mpi-library, loader-cuda-library, loader-system-library]
  - id: loader-apple-rpath
    title: macOS refuses a library that has the same run path twice
    match: ['duplicate LC_RPATH']
    without: ['warning: duplicate']
    sample: 'Reason: tried: ''/opt/lib/libgfortran.5.dylib'' (duplicate LC_RPATH ''@loader_path'')'
    cause: Since macOS 15.4 the loader treats that as an error. Older packages, many from Conda, were linked so.
    fix: Update the package, or remove the repeated path with install_name_tool -delete_rpath.
    explains: [loader-library-missing, loader-compiler-library, loader-mpi-library]
  - id: loader-newer-macos
    title: The program was built for a newer macOS
    match: ['(which was built for {Mac OS X|macOS} {version~[\d.]+}', '(built for macOS {version~[\d.]+} which is newer than running OS']
    sample: 'Referenced from: /opt/lib/libsolver.dylib (which was built for Mac OS X 10.15)'
    detail: It needs macOS {version}.
    cause: The system libraries of this release lack something that it uses.
    fix: Update macOS, take a build for your release, or build it here.
    explains: [loader-symbol]
  - id: loader-plugin-missing
    title: A library that the program opens by name cannot be loaded
    rank: general
    match:
      - 'dlopen({library~[^\s,]+}, {~\w+}): {image not found|tried:*(no such file)}'
      - 'could not load library {library}*The specified module could not be found'
      - '{library~[^\s,]+\.dll}{~,? (?:error|code)[ =:]*}126'
    sample: 'dlopen(libsolver.dylib, 1): image not found'
    detail: It is {library}.
    cause: That file, or one that it needs, is not installed or not on the search path, or the installed release has given it another name or folder.
    fix: Find the file, and add its folder to DYLD_LIBRARY_PATH on macOS or to PATH on Windows. If its name differs, as by a version number, update the program or install the release that it expects.
  - id: loader-ldconfig
    title: Only an administrator can run ldconfig
    rank: general
    match: ['ldconfig{|.real}: Cant create temporary cache file /etc/ld.so.cache']
    sample: '/sbin/ldconfig: Can''t create temporary cache file /etc/ld.so.cache~: Permission denied'
    cause: It writes the system's list of libraries. An installation of your own does not need that.
    fix: Leave that step out, and add the library's folder to LD_LIBRARY_PATH or link with -Wl,-rpath.
    explains: [permission-denied, read-only]
  - id: loader-path-missing
    title: There is no library at the path that is asked for
    rank: general
    match: ['{~(?:\n|: )}{library~[\w.~+-]*/[^\s:]*\.so[\d.]*}: cannot open shared object file: No such file']
    sample: 'OSError: build/libsolver.so: cannot open shared object file: No such file or directory'
    detail: There is no {library}.
    cause: The library was not built or installed there, has moved, or is not visible on this node or in this container. A relative path counts from the current folder. LD_LIBRARY_PATH is not searched for a name with a slash.
    fix: Check it with ls. Build or reinstall the part that makes it, mend the setting that holds the path, or run from the right folder. If the program was linked with that path, link it again with -L, -l and -Wl,-rpath.
    explains: [loader-library-missing]
  - id: loader-rocm-library
    title: A ROCm library cannot be found at run time
    match: ['{library=libamdhip64|libhsa-runtime64|librocblas|libhipblas|librocfft|libhipfft|librocsparse|libhipsparse|librocsolver|librocrand|libhiprand|libhiprtc|librccl|libMIOpen|libroctx|libroctracer|librocm_smi|libamd_comgr}{@not-loaded}']
    sample: './app: error while loading shared libraries: libamdhip64.so.5: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: The ROCm that the program was built with, or this part of it, is not installed or not on LD_LIBRARY_PATH. The number after .so has to match, and changes between releases.
    fix: Load or install that release, in the job script too, with its lib folder on LD_LIBRARY_PATH. Or take or make a build for the release that you have.
    load: [rocm]
  - id: loader-opencl-library
    title: The OpenCL loader cannot be found
    match: ['libOpenCL.so{~[\d.]*}{@not-loaded}']
    sample: './app: error while loading shared libraries: libOpenCL.so.1: cannot open shared object file: No such file or directory'
    cause: libOpenCL is not installed on this node or in this container, or its folder is not on LD_LIBRARY_PATH. It comes with a GPU toolkit or as the package ocl-icd.
    fix: Load the CUDA, ROCm or oneAPI module, or install ocl-icd. To use a device, the node also needs its vendor's OpenCL driver.
  - id: loader-r-library
    title: One of R's own libraries cannot be found
    match: ['{library=libR.so|libRblas.so|libRlapack.so}{@not-loaded}']
    sample: 'libRlapack.so: cannot open shared object file: No such file or directory'
    detail: The loader cannot find {library}.
    cause: The package or program was built for another R, or R's lib folder is not on LD_LIBRARY_PATH. R has libR.so only if it was configured with --enable-R-shlib, and the other two only if it uses its own BLAS and LAPACK.
    fix: Load the R of the build, and add the lib folder under R RHOME to LD_LIBRARY_PATH. If the file is not there, install the package again from source with this R, or use an R that has it.
  - id: loader-java-library
    title: Java's virtual machine library cannot be found
    match: ['libjvm.so{@not-loaded}']
    sample: 'libjvm.so: cannot open shared object file: No such file or directory'
    cause: Java is not installed or loaded, or has moved since the build. The library lies in a folder named server under JAVA_HOME, which the loader does not search.
    fix: Load Java, set JAVA_HOME, and add that folder to LD_LIBRARY_PATH. For rJava, run R CMD javareconf (with -e, if R is not yours) and install it again.
  - id: loader-apple-cache
    title: The program's static data leaves no room for macOS's own libraries
    match: ['syscall to map cache into shared region failed']
    sample: 'dyld[12]: dyld cache ''/System/Library/dyld/dyld_shared_cache_arm64e'' not loaded: syscall to map cache into shared region failed'
    cause: Arrays of fixed size or common blocks of about 2 GB or more usually do this. They lie where macOS maps its shared library cache, so the system's libraries seem to be missing.
    fix: Allocate the large arrays at run time, or make them smaller.
    explains: [loader-library-missing, loader-compiler-library]
  - id: loader-windows-library
    title: Windows cannot load a DLL that an extension needs
    rank: general
    match: ['DLL load failed{:| while importing}']
    sample: 'ImportError: DLL load failed while importing _solver: The specified module could not be found.'
    cause: A DLL that it depends on is missing, or another version or one for another processor is found first. Since Python 3.8, PATH is not searched for them.
    fix: Activate the environment, and reinstall the package and its dependencies from one source, for this version of Python. Add the DLLs' folder to PATH and, from Python 3.8 on, name it with os.add_dll_directory.
