version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: standard-header-missing
    title: The compiler finds no C++ library headers
    match:
      - 'fatal error: {header~(?:cstddef|cstdlib|cstdio|cstdint|cstring|cmath|cassert|climits|iostream|string|vector|memory|algorithm|utility|new|limits|type_traits|atomic|map)} file not found'
    sample: 'a.cpp:1:10: fatal error: ''iostream'' file not found'
    detail: The standard header {header} is missing.
    cause: Clang, and compilers built on it such as icpx and hipcc, take the C++ library of the newest GCC that they find. Either there is none, or that GCC was installed without its C++ part. C++ code in a file that is compiled as C fails in the same way.
    fix: Add -v to see which GCC is selected. Install its C++ part (g++ or libstdc++-dev of that release), or load a GCC module and name its folder with --gcc-toolchain=DIR. With -stdlib=libc++, install that library. Compile C++ from a .cpp file.
    load: [gcc]
    explains: [header-missing, compile-error]
  - id: cxx-header-in-c
    title: A C++ header is included in a file that is compiled as C
    match:
      - 'fatal error: {header~(?:cstddef|cstdlib|cstdio|cstdint|cstring|climits|cmath|cassert|iostream|fstream|sstream|string|vector|map|complex|memory|algorithm|utility|limits)}: No such file'
    sample: 'a.c:1:10: fatal error: iostream: No such file or directory'
    detail: The compiler cannot find {header}.
    cause: GCC looks for such headers only in C++, and goes by the suffix or -x. If the file is C++ already, the flags hold -nostdinc++, or this GCC lacks its C++ library.
    fix: Give the file the suffix .cpp and compile it with g++, or include C's header. Otherwise load a complete GCC.
    explains: [header-missing, compile-error]
  - id: cxx-target-headers
    title: The C++ library has no headers for this target
    match: ['bits/c++config.h{@header-missing}']
    sample: '/usr/include/c++/12/iostream:38:10: fatal error: bits/c++config.h: No such file or directory'
    cause: bits/c++config.h lies in a folder of its own for each target. -m32 needs one that few systems have, and another compiler that borrows GCC's library may not find the folder.
    fix: Build without -m32, or install g++-multilib. Otherwise load a complete GCC, and take C++ library folders out of the -I options and CPLUS_INCLUDE_PATH. For another compiler, add the folder that holds bits/c++config.h with -I.
    load: [gcc]
    explains: [header-missing, compile-error]
  - id: system-header-order
    title: The compiler's own headers are searched in the wrong order
    match:
      - '{#include_next <|# include_next <|include_next <}{stdlib.h|math.h|stdint.h}'
      - '/c++/{~\S+/(?:cstdlib|cmath|std_abs\.h):[\d:]+} fatal error: {stdlib.h|math.h}: No such file'
    with: ['{stdlib.h|math.h|limits.h|stdint.h}: No such file', 'cannot open source file {stdlib.h|math.h|limits.h|stdint.h}', '{stdlib.h|math.h} file not found']
    sample: |-
      /usr/include/c++/12/cstdlib:75:15: fatal error: stdlib.h: No such file or directory
         75 | #include_next <stdlib.h>
    cause: /usr/include has been moved ahead of the C++ headers, by -isystem, by CPLUS_INCLUDE_PATH or, with the HPC SDK, by -I.
    fix: Take /usr/include out of those.
    explains: [header-missing, system-headers-missing]
  - id: system-headers-missing
    title: The C library's headers are not found
    match:
      - 'error: {header=stdio.h|stdlib.h|string.h|wchar.h|ctype.h|inttypes.h|sys/stat.h|sys/time.h|bits/errno.h|asm/types.h|linux/types.h|features.h|assert.h|errno.h|unistd.h|sys/types.h|sys/cdefs.h|gnu/stubs-|bits/libc-header-start.h|bits/predefs.h|bits/wordsize.h|linux/limits.h|linux/errno.h|asm/errno.h}{@header-missing}'
      - no include path in which to search for {header}
      - 'cannot open source file {header=bits/libc-header-start.h|bits/predefs.h|bits/wordsize.h|sys/cdefs.h|gnu/stubs-|asm/errno.h}'
      - '{limits.h|syslimits.h|Python.h}:{~[\d:]+} fatal error: {header=limits.h}: No such file'
      - 'cannot open source file {~/usr/include/\S*/}{header=gnu/stubs-32.h}'
      - 'your system does not have 32-bit development libraries'
    sample: '/usr/include/gnu/stubs.h:7:11: fatal error: gnu/stubs-32.h: No such file or directory'
    detail: '{header} belongs to the operating system.'
    cause: Compute nodes and containers often lack the development files, and -m32 needs 32-bit ones that few systems have. A compiler that was built for another system, or has a wrong --sysroot, does not find them either, and some miss Debian's and Ubuntu's folder /usr/include/x86_64-linux-gnu.
    fix: Build on a login node, with a compiler from the modules or an activated Conda environment, and without -m32 (GCC itself with --disable-multilib). On your own system, install libc6-dev, glibc-devel or musl-dev (gcc-multilib for -m32), or on a Mac run xcode-select --install. Name Debian's folder with -I.
    explains: [header-missing, compile-error, configure-failed, configure-library]
  - id: openmp-header-missing
    title: The compiler has no OpenMP, or the build cannot find it
    match:
      - '{omp.h file not found|omp.h: No such file|Could NOT find OpenMP}'
      - 'unsupported option -fopenmp{~\s}'
      - '{open module file|open included file|open include file} omp_lib{.mod|.h|_kinds}'
      - 'Check INCLUDE paths. [OMP_LIB'
    without: ['-- Could NOT find OpenMP']
    sample: 'main.c:1:10: fatal error: ''omp.h'' file not found'
    cause: The compiler for this language lacks its OpenMP files. For Clang and Flang they are a package of their own, and Apple's Clang, which a Mac also calls gcc, refuses -fopenmp. CMake also says this when its test fails for another reason, such as a wrong flag or C and Fortran compilers of different makes, and for a language that project() does not enable.
    fix: Use one complete compiler module, such as GCC, for all languages, and configure in an empty build folder. For Clang, install libomp; with Apple's, also write -Xpreprocessor -fopenmp and link -lomp. CMake's log in CMakeFiles shows why its test failed; a missing language goes into project().
    load: [gcc]
    explains: [header-missing, cmake-package-missing, fortran-module-missing]
  - id: python-header-missing
    title: Python's headers are not found
    match:
      - '{Python.h|pyconfig.h}{@header-missing}'
      - cannot open source file Python.h
    sample: 'module.c:1:10: fatal error: Python.h: No such file or directory'
    cause: The system's Python is installed without its development files, or the build does not name their folder.
    fix: Use a Python from the modules or from Conda, and make the virtual environment again with it. On your own system, install python3-dev or python3-devel. python3-config --includes prints the -I options.
    load: [python]
    explains: [header-missing, compile-error]
  - id: numpy-header-missing
    title: NumPy's headers are not on the include path
    match: ['numpy/{~\w+\.h}{@header-missing}']
    sample: 'module.c:1:10: fatal error: numpy/arrayobject.h: No such file or directory'
    cause: They lie inside the NumPy package, and the build does not name that folder, or NumPy is not installed in this environment.
    fix: Install NumPy first, and add the folder that numpy.get_include() gives to the include path.
    explains: [header-missing]
  - id: header-shadowed
    title: A system header is hidden by another file of its name
    match:
      - '{/cmath|/cstdlib|/cstring|/ctime|/cwchar|/cstdio|/cfenv|/cstdint|/csignal|/clocale}{~:[\d:]+} error: {~[^\n]*?}{has not been declared|in the global namespace}'
      - '{/version|/VERSION}:1:{~\d+}: error:'
      - missing binary operator before token (**{__GNUC_PREREQ|__GLIBC_USE|__GLIBC_PREREQ}
      - tried including <{~\S+}> but didnt find libc++s
      - '/include/c++/{~\S+}/fenv.h:{~[\d:]+} error: {~\S+} has not been declared'
    sample: '/usr/include/c++/9/ctime:80:11: error: ''::timespec_get'' has not been declared'
    cause: The include path holds a file named like a standard header, such as math.h, time.h or version, or mixes the headers of two compilers or C libraries, as with Conda's compiler and /usr/include.
    fix: Add -H to see which files are read. Take the stray folder out of the -I options, CPATH and CPLUS_INCLUDE_PATH, or rename the file. With Conda's compiler, update it and sysroot_linux-64 together, or use the system's.
    explains: [name-undeclared, compile-error]
  - id: compiler-foreign-headers
    title: The compiler reads another compiler's headers
    match:
      - '{~\w*}intrin.h{~[:(][\d:]+\)?:} error: {~[^\n]*?}__builtin_ia32_{~\w+}{~[^\n]*?}{was not declared|is undefined}'
      - '{~\w*}intrin.h{~:[\d:]+} error: use of undeclared identifier __builtin_ia32_'
      - '{~\w*}intrin.h{~:[\d:]+} error: definition of builtin function'
      - '/include/omp.h:{~[\d:]+} error: __malloc__ attribute takes no arguments'
    without: ['{nvcc|.cu.o|.cu(}']
    sample: '/usr/lib/gcc/x86_64-linux-gnu/11/include/xmmintrin.h:54:19: error: use of undeclared identifier ''__builtin_ia32_addss'''
    cause: Each compiler has its own omp.h and intrinsics headers. The include path leads to those of another compiler or release, or a front end such as nvcc's is older than the GCC whose headers it reads.
    fix: Take compilers' folders out of CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH and the -I options. With nvcc, use an older GCC.
    explains: [name-undeclared, compile-error]
  - id: compiler-stale-header
    title: A precompiled header is out of date
    match:
      - '{one or more PCH files were found, but they were invalid|has been modified since the precompiled header|PCH file built from a different branch|PCH file uses an older PCH format}'
      - '.gch: {created by a different GCC executable|not compatible with this GCC version}{~[^\n]*}[-Werror'
    sample: 'cc1plus: error: one or more PCH files were found, but they were invalid'
    cause: It was made by another compiler, with other options, or from headers that have changed since.
    fix: Delete the .gch and .pch files, or build from clean.
    explains: [header-missing, warnings-as-errors]
  - id: header-removed
    title: The code includes a header that newer systems lack
    match:
      - 'error: {header=sys/sysctl.h|xlocale.h|sys/ustat.h|stropts.h|libio.h|iostream.h|fstream.h|iomanip.h|termio.h|strstream.h|regexp.h}{@header-missing}'
      - 'GCC no longer implements <{header=varargs.h}'
      - 'error: {header~tr1/\w+} file not found'
    sample: 'io.c:1:10: fatal error: xlocale.h: No such file or directory'
    detail: '{header} is obsolete.'
    cause: Newer releases of the C library or the compiler no longer have it.
    fix: 'Take a newer release of the code, or include the successor: locale.h for xlocale.h, iostream for iostream.h, termios.h for termio.h, stdarg.h for varargs.h, the same name without tr1/. sys/sysctl.h can often just be left out.'
    explains: [header-missing, compile-error, source-check-failed]
  - id: header-rpc
    title: The RPC and XDR headers have moved to libtirpc
    match:
      - 'error: {header~rpc/(?:rpc|types|xdr|auth|clnt|svc|pmap_clnt)\.h}{: No | file not found}'
      - 'cannot open source file {header~rpc/(?:rpc|types|xdr)\.h}'
    sample: 'io.c:1:10: fatal error: rpc/rpc.h: No such file or directory'
    detail: The compiler cannot find {header}.
    cause: Newer releases of the C library no longer have them.
    fix: Add -I/usr/include/tirpc and link with -ltirpc. If that folder is missing, load or install libtirpc with its development files.
    explains: [header-missing, compile-error, file-missing]
  - id: header-system-package
    title: The development files of a system library are not installed
    match: ['error: {header~(?:x11|gl|egl|xcb|readline|openssl|curl|uuid)/[\w/]+\.h|(?:zlib|bzlib|lzma|n?curses|png|jpeglib|expat|ffi|numa|sqlite3|crypt|libaio|termcap|zconf|tiffio|ft2build|libudev)\.h}{@header-missing}']
    sample: 'plot.c:1:10: fatal error: X11/Xlib.h: No such file or directory'
    detail: The compiler cannot find {header}.
    cause: The header comes in a package of its own, whose name ends in -dev or -devel, such as libx11-dev or libX11-devel. Compute nodes and containers often lack these, and Conda's compiler does not look in /usr/include.
    fix: Build on a login node, or take the library from a module or Conda and add -I with its include folder. Otherwise ask the help desk for the package, or install it on your own machine.
    load: ['{header}']
    explains: [header-missing, compile-error, file-missing]
  - id: gcc-old-fixed-headers
    title: The compiler does not suit the C library's headers
    match:
      - '/bits/floatn{~(?:-common)?\.h:[\d:]+} error:'
      - '/include-fixed/{~\S+:\d+:\d+:} error:'
    without: ['{nvcc|.cu.o|.cu:}']
    sample: '/usr/include/bits/floatn.h:87:9: error: ''__float128'' does not name a type'
    cause: It was built for another release of the operating system, and does not know the types that the headers use or keeps outdated copies of some.
    fix: Use a compiler that was built for this system. Tell the help desk if a site module does this.
    explains: [name-undeclared, compile-error]
  - id: header-other-system
    title: The code includes a header of Windows or macOS
    match: ['error: {header~windows\.h|conio\.h|direct\.h|tchar\.h|intrin\.h|crtdbg\.h|winsock2?\.h|mach/\S+\.h|accelerate/accelerate\.h|corefoundation/\S+\.h|malloc/malloc\.h}{@header-missing}']
    sample: 'main.c:2:10: fatal error: windows.h: No such file or directory'
    detail: '{header} belongs to another operating system.'
    cause: Linux has no such header. The code is not portable, or the build has selected the wrong platform.
    fix: Select the build's settings for Linux, or replace the calls that need the header.
    explains: [header-missing]
  - id: compiler-own-header
    title: One of the compiler's own headers is missing
    match: ['fatal error: {header=stddef.h|stdarg.h|stdbool.h|float.h|quadmath.h|ISO_Fortran_binding.h|bits/stdc++.h}{@header-missing}']
    sample: '/usr/include/stdio.h:33:10: fatal error: stddef.h: No such file or directory'
    detail: '{header} comes with the compiler.'
    cause: 'The compiler is incomplete or has been moved, or is not the one that has this header: quadmath.h and bits/stdc++.h are GCC''s, the first not on Arm, and ISO_Fortran_binding.h comes with gfortran 9 or later.'
    fix: Load a complete GCC, and use the same one for C, C++ and Fortran. On Arm, switch off quadruple precision in the build's options.
    load: [gcc]
    explains: [header-missing]
  - id: header-too-new
    title: The code needs a newer C library or kernel
    match:
      - 'error: {header=sys/auxv.h|sys/random.h|threads.h|uchar.h|linux/io_uring.h|linux/memfd.h|linux/membarrier.h|linux/openat2.h|sys/single_threaded.h}{@header-missing}'
      - 'error: {header~o_cloexec|o_tmpfile|o_path|madv_hugepage|madv_free|map_hugetlb|sys_getrandom|__nr_\w+|so_reuseport} {undeclared|was not declared}'
      - 'error: {header~hwcap2?_\w+|at_hwcap2|pr_sve_\w+} {undeclared|was not declared}'
      - 'error: {header=aligned_alloc|timespec_get|quick_exit|at_quick_exit|getrandom|memfd_create|getauxval|secure_getenv} was not declared'
    sample: 'rand.c:3:10: fatal error: sys/random.h: No such file or directory'
    detail: These system headers lack {header}.
    cause: The operating system, or the sysroot of Conda's compiler, is older than the code expects. A newer compiler module does not change that. A strict -std option hides some of these names too, and each processor has its own HWCAP names.
    fix: Build on a newer system or in a container, or take an older release of the code. With Conda, install a newer sysroot_linux-64. On a recent system, include the name's header and add -D_GNU_SOURCE.
    explains: [header-missing, name-undeclared]
  - id: include-not-folder
    title: An -I option names a file, not a folder
    match: ['{f951|cc1|cc1plus}: {~(?:fatal )?}error: {path~\S+?}{ is not a directory|: not a directory}']
    sample: 'f951: Fatal Error: ''/opt/netcdf/include/netcdf.mod'' is not a directory'
    detail: '{path} is no folder.'
    cause: The option, or a variable such as CPATH, must name the folder that holds the header or module.
    fix: Take the file name off the path.
  - id: header-not-generated
    title: The configure step has not made config.h
    match:
      - 'error: {~(?:\.\.?/)*}config.h{@header-missing}'
      - 'error: {~\w+/\w+_}config.h{@header-missing}'
    sample: 'main.c:7:10: fatal error: config.h: No such file or directory'
    cause: configure or CMake writes this header. That step was skipped or failed, or the folder that it wrote to is not on the include path.
    fix: Run the project's configure step and read its errors; a Git checkout may need autoreconf -i first. If the header belongs to a bundled library, build that first. If it exists, add -I with its folder.
    explains: [header-missing, compile-error, file-missing]

  - id: netcdf-fortran-include
    title: netCDF's Fortran include file is not on the include path
    match: ['{included file|include file|include file:|error:} netcdf.inc']
    sample: "read.f90:26: Error: Can't open included file 'netcdf.inc'"
    cause: It belongs to netCDF-Fortran, which is a package apart from the C library. That is not installed or loaded, or its folder is not named.
    fix: Load or install netCDF-Fortran for your compiler, and add what nf-config --fflags prints.
    load: [netcdf-fortran]
    explains: [header-missing, compile-error, source-file-missing]
  
  - id: glog-needs-target
    title: glog 0.7 is used without its CMake target
    match: ['<glog/{~\w+}.h> was not included correctly']
    sample: 'logging.h:60:4: error: #error <glog/logging.h> was not included correctly.'
    cause: From release 0.7, glog's headers need a definition that its CMake target supplies. This build names only the include folder.
    fix: Link to the target that find_package(glog) gives, add -DGLOG_USE_GLOG_EXPORT, or use glog 0.6.
    explains: [source-check-failed]
