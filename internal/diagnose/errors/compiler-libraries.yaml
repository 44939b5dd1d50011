version: 1
family: GCC and Clang
guides: [build-problems]
errors:
  - id: header-in-subfolder
    title: A library is missing, or its headers lie in a subfolder
    match:
      - 'error: {header~(?:unsupported/)?eigen/(?:cxx11/)?\w+|libxml/\w+\.h|glib\.h|glibconfig\.h|(?:cholmod|umfpack|klu|suitesparse_config)\.h|opencv2/(?:opencv|core|imgproc|highgui)\.hpp}{@header-missing}'
    sample: 'a.cpp:8:10: fatal error: Eigen/Dense: No such file or directory'
    detail: The compiler cannot find {header}.
    cause: The library is not loaded or installed, or a Git submodule that holds it was not fetched. If it is there, its headers lie one level further down, as in include/eigen3, include/libxml2, include/opencv4 or include/suitesparse.
    fix: Load or install it with its development files, or run git submodule update --init --recursive. Add -I with that subfolder, which pkg-config --cflags prints for most.
    load: ['{header}']
    explains: [header-missing, compile-error, file-missing]
  - id: header-of-older-library
    title: The code is written for an older version of a library
    match:
      - 'error: {header~opencv/(?:cv|highgui|cxcore)\.h|boost/(?:tr1/\w+|detail/endian|signals|uuid/sha1|asio/io_service|filesystem/convenience)\.hpp|finclude/petsc\w*\.h}{@header-missing}'
    sample: 'a.cpp:3:10: fatal error: boost/tr1/memory.hpp: No such file or directory'
    detail: The compiler cannot find {header}.
    cause: Later releases of OpenCV, Boost or PETSc have removed or moved this header. If none of the library's headers is found, it is not on the include path.
    fix: Use the version of the library that the code names, and add -I with its include folder, or take a newer release of the code.
    explains: [header-missing, compile-error, file-missing]
  - id: header-protobuf
    title: A header from Protocol Buffers has not been generated
    match:
      - 'error: {header~\S+\.pb\.h}{@header-missing}'
    without:
      - 'google/protobuf/{~\w+}.pb.h{@header-missing}'
    sample: 'a.cpp:3:10: fatal error: proto/model.pb.h: No such file or directory'
    detail: The compiler cannot find {header}.
    cause: protoc makes it from a .proto file. That step failed or has not run yet, or its output folder is not on the include path.
    fix: Load Protocol Buffers, build the target that generates it or try make without -j, and add -I with the build folder that holds it.
    explains: [header-missing, compile-error, file-missing]
  - id: header-jni
    title: Java's headers are not on the include path
    match:
      - 'error: {jni.h|jni_md.h}{@header-missing}'
    sample: 'a.c:1:10: fatal error: jni.h: No such file or directory'
    cause: They come only with a JDK, not with a Java runtime, and JAVA_HOME is unset or names none.
    fix: Load or install a JDK, set JAVA_HOME to it, and add -I for its include and include/linux folders. For R, run R CMD javareconf -e.
    explains: [header-missing, compile-error, file-missing]
  - id: headers-two-c-libraries
    title: The headers of two C libraries are mixed
    match:
      - '{~/usr/include/\S+:\d+:\d+:} fatal error: bits/{sys_errlist|stdio_lim|mathdef|sigset|huge_val}.h: No such file'
      - '{~/usr/include/\S+:\d+:\d+:} error: expected {~[^\n]*}before {__attribute_|__attr_|__nonnull|__THROW|__wur|__fortified_}'
      - '{~\n/usr/include/\S+:\d+:\d+:} error: {redefinition|conflicting}**/sysroot/usr/include/'
    sample: '/usr/include/stdlib.h:606:35: error: expected '','' or '';'' before ''__attribute_alloc_align__'''
    cause: The compiler has a C library of its own, as Conda's does, and the build adds the system's /usr/include, or another folder with such headers.
    fix: Take that folder out of the -I options and CPATH, and install the libraries that you need in the Conda environment. Or deactivate Conda and use the system's compiler.
    explains: [header-missing, source-redefinition, compile-error]
