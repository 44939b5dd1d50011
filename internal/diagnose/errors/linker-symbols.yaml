version: 1
family: Linker and loader
guides: [build-problems]
errors:
  - id: link-fortran-runtime
    title: The link lacks the gfortran runtime, or has an older one
    match:
      - '{@undefined}{| }{|_}gfortran_'
      - undefined reference to{~[^\n]*}@GFORTRAN_
      - 'Symbol not found: {_|__}gfortran_'
    sample: 'solver.o: undefined reference to `_gfortran_st_write'''
    cause: Objects from gfortran are linked without libgfortran, as by a C or C++ compiler, or with the libgfortran of an older release. If only a few names are missing, it is the older one.
    fix: Link with the gfortran that compiled them, or add -lgfortran after the objects. Remove any -L that leads to another GCC. If it fails as it is loaded, also load that gfortran's module.
    explains: [link-dso-missing, flag-missing, link-multiple-definition, link-two-mains, link-no-main]
  - id: link-cxx-abi
    title: A C++ library is not linked, or has the other string ABI
    match:
      - undefined reference to{~[^\n]*}{[abi:cxx11]}
      - 'undefined symbol: {~_z\w*}{__cxx11|B5cxx11|RKSs}' # Ss is the old std::string
      - '{@unlinked} {~(?:[^s\s]|s[^t])\S*::[^\s(]+\([^\n]*?}{std::string|std::__cxx11::basic_string}'
      - '{@unlinked} {~\w+\([^\n]*?}std::__cxx11::basic_string'
      - '{@unlinked} {boost|YAML|cv|google|Teuchos|H5|pcl|Json}::{~[^\n(]*\([^\n]*?}{std::string|std::__cxx11::basic_string}'
      - '{@unlinked} {~\S+ }{YAML|cv|google|Teuchos|H5|pcl|Json}::{~[^\n(]*\([^\n]*?}{std::string|std::__cxx11::basic_string}'
    sample: 'main.o: undefined reference to `Config::name[abi:cxx11]() const'''
    cause: If the library is on the link line, it was built with the other setting of _GLIBCXX_USE_CXX11_ABI, as by a GCC older than 5, or for another version of its interface.
    fix: Check that the library is linked and is the version of its headers, then build it and the program with the same compiler and the same setting. For a prebuilt library with the old ABI, compile with -D_GLIBCXX_USE_CXX11_ABI=0.
    explains: [link-hdf5, link-common-library, loader-other-version, link-boost]
  - id: link-cxx-runtime
    title: The link lacks the C++ library, or has an older one
    match:
      - '{@unlinked} {std::|operator new|operator delete|vtable for __cxxabiv1|vtable for std::|VTT for std::|typeinfo for std::}'
      - '{@undefined} {__gxx_personality|__cxa_|_ZTVN10__cxxabiv1|_ZNSt8ios_base4Init}'
      - undefined reference to symbol {~\S+}@@{GLIBCXX|CXXABI}_
      - '{@unlinked} {~(?:void|bool|char\*?|int|long) }std::'
    sample: 'main.o: undefined reference to `std::ios_base::Init::Init()'''
    cause: C++ objects are linked by a C or Fortran compiler, or by an older GCC than the one that compiled them.
    fix: Link with the C++ compiler that built them, or add -lstdc++. For a library that fails as it is loaded, load the GCC module of its build.
    explains: [link-dso-missing, flag-missing, link-text-relocation]
  - id: link-old-libstdcxx
    title: The link takes an older libstdc++ than the objects were compiled for
    match: ['{@unlinked} {symbol=std::__throw_bad_array_new_length|__cxa_throw_bad_array_new_length|__cxa_call_terminate|std::ios_base_library_init|std::__glibcxx_assert_fail|std::__exception_ptr::exception_ptr::_M_release|std::__exception_ptr::exception_ptr::_M_addref}']
    without: ['{@unlinked} {__gxx_personality|operator new|operator delete|std::ios_base::Init|std::cout|std::__throw_length_error}'] # then there is none at all
    sample: 'main.o: undefined reference to `std::__throw_bad_array_new_length()'''
    detail: '{symbol} came with a later GCC.'
    cause: An older g++ does the link, or a -L folder, often of a Conda environment, has an older libstdc++ that is found first.
    fix: Compile and link with the same g++, and leave the Conda environment or take its lib folder off the link line. Rebuild a prebuilt library with your compiler, or load one as new as its own.
    advice: [newer-gcc]
    explains: [link-cxx-runtime, link-cxx-function]
  - id: link-no-main
    title: The program has no main
    match:
      - '{@unlinked} {main|MAIN__|MAIN_}{~\s}'
    sample: 'crt1.o: in function `_start'': undefined reference to `main'''
    cause: The command links although it was meant only to compile or to make a library, or the object with the main program is not on it. A main program from ifort, ifx or nvfortran also has none unless that compiler links.
    fix: Add -c to compile only or -shared for a library, or add the missing object. Link a Fortran main program with its own compiler. When ifx links a C main program, add -nofor-main.
  - id: link-fortran-main
    title: Intel Fortran's main program is linked beside another
    match: ['for_main.{~[co]}{~[^\n]*}{multiple definition of main|undefined reference to MAIN__}']
    without: ['{@undefined}{| }{|_}gfortran_']
    sample: 'for_main.c:(.text+0x0): multiple definition of `main'''
    cause: ifx and ifort link a main that calls a Fortran program, and this program's main is in C or C++, or is missing.
    fix: Link with -nofor-main, or with the C++ compiler and -lifcore.
    explains: [link-multiple-definition, link-two-mains, link-undefined, link-no-main]
  - id: link-other-glibc
    title: The link needs another C library than it has
    match:
      - undefined reference to {~\S*}@GLIBC_
      - '{@undefined} {__isoc23_|__libc_single_threaded|fcntl64|__libc_csu_init|__libc_csu_fini|__fdelt_chk|__cxa_thread_atexit_impl}'
      - '{@undefined} {symbol~memfd_create|getrandom|getentropy|secure_getenv|aligned_alloc|reallocarray|explicit_bzero|getauxval|gettid|statx|copy_file_range|arc4random\w*|strlcpy|strlcat|[fl]?stat(?:64)?|pthread_cond_clockwait}{~\s}'
    sample: '/usr/bin/ld: /opt/conda/lib/libz.so: undefined reference to `memcpy@GLIBC_2.14'''
    cause: A library or the code was made for a newer Linux than this C library, or Conda's compiler, with its own older C library, links the system's libraries.
    fix: 'Use compilers and libraries from one source: all from modules, or all from Conda, with a recent sysroot_linux-64. Rebuild a prebuilt library on this system.'
    explains: [link-maths, glibc-changed, link-cxx-runtime]
  - id: link-undefined
    title: The linker cannot find a symbol
    rank: general
    match:
      - '{@unlinked} {symbol}'
      - 'unresolved external symbol {symbol}'
      - '{symbol(s) not found for architecture|ld: symbol(s) not found}'
      - '{Undefined symbols for architecture|ld: Undefined symbols:}{~[^\n]*\n(?:\z|[^u])}' # with no symbol under it
    sample: 'main.o: undefined reference to `solver_init'''
    detail: Nothing on the link line defines {symbol}.
    cause: An object or library is missing, stands before the objects that need it, or was built by another compiler or from another version. In old C code, the function may be declared inline without static.
    fix: Add the object, or the library with -l after the objects, and rebuild from clean. nm -C shows whether a file defines the symbol, and -Wl,--trace whether an older copy of the library is taken. For inline functions in old C, add -fgnu89-inline.
  - id: link-multiple-definition
    title: A symbol is defined twice
    match:
      - multiple definition of {symbol}
      - 'error: duplicate symbol: {~(?:\S+: \S+: )?}{symbol}' # mold names both files first
      - '{définitions multiples de|definiciones múltiples de|Mehrfachdefinition von|повторное определение} {symbol}'
      - 'duplicate symbol {symbol} in:'
      - 'duplicate {symbol|symbols} for architecture'
      - ': first defined here'
      - '{~\): }multiple definition of{~\n\z}'
    without: ['error: multiple definition of {enum|struct|class}'] # the compiler's
    sample: '/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `count''; a.o:(.bss+0x0): first defined here'
    detail: '{symbol} is defined in more than one object.'
    cause: Usually a header defines a variable or function. GCC 10 and later default to -fno-common, and no longer merge such C variables. An object or library may also be on the link line twice.
    fix: For old C code, add -fcommon. Otherwise declare it extern or inline in the header and define it once, or take the second object or library off the link line.
  - id: link-two-mains
    title: The link has two main programs
    match:
      - '{multiple definition of|error: duplicate symbol:} {main|MAIN__}{~[\s;]}'
      - 'mold: error: duplicate symbol: {~\S+ \S+} {main|MAIN__}$'
    sample: '/usr/bin/ld: b.o: multiple definition of `main''; a.o: first defined here'
    cause: Two of the files each have one, as when a wildcard takes in tests or examples, or one object is on the link line twice.
    fix: Link each program by itself. The message names both objects.
    explains: [link-multiple-definition]
  - id: link-cxx-filesystem
    title: The link lacks the library of std::filesystem
    match: ['{@undefined} {std::filesystem::|std::experimental::filesystem::|_ZNSt10filesystem|_ZNKSt10filesystem|_ZNSt12experimental10filesystem}']
    sample: 'main.o: undefined reference to `std::filesystem::__cxx11::path::_M_split_cmpts()'''
    cause: GCC 8 keeps std::filesystem in a library of its own, as every release does with the experimental version. Clang and Intel's compilers use the library of the GCC that they find.
    fix: Add -lstdc++fs after the objects, or build and run with GCC 9 or newer.
    advice: [newer-gcc]
    explains: [link-cxx-runtime, link-cxx-abi]
  - id: link-vtable
    title: A class's virtual functions are not linked
    match: ['{@unlinked} {vtable|typeinfo} for {symbol~(?:[^s_\s]|s[^t])\S*}']
    sample: 'main.o: undefined reference to `vtable for Solver'''
    detail: The class is {symbol}.
    cause: The compiler puts this table with the first virtual function that is not inline. For a library's class, that library is not linked, or stands before the objects. For your own, that function has no body or its source is not in the build. typeinfo is also missing from a library built with -fno-rtti.
    fix: Add the class's library after the objects. For your own class, define every virtual function, the destructor too, and add its source to the build.
  - id: link-fortran-module
    title: The link lacks a Fortran module's object or library
    match:
      - '{@undefined} {symbol~__\w+}_MOD_'
      - '{@undefined} {symbol~[a-z]\w+}_mp_{~\w+_\s}'
      - '{@undefined} _QM{symbol~\w+}{~\s}'
      - '{@undefined} {symbol~\w+\$\w+_}{~\s}'
    without:
      - '{@undefined} {__h5|h5}'
      - '{~\s}___{h5|netcdf_MOD}'
    sample: 'main.o: undefined reference to `__grid_MOD_init'''
    cause: A .mod file only declares; the code is in an object or library. That is not on the link line, stands too early, or was built by another compiler or from another version.
    fix: Add the module's .o file, or its library after the objects, and rebuild from clean with one compiler.
  - id: link-sanitizer
    title: The program lacks the runtime of a sanitizer or of coverage
    match:
      - '{@undefined} {symbol=__asan_|__ubsan_|__tsan_|__gcov_}'
      - ASan runtime does not come first in initial library list
    sample: 'main.o: undefined reference to `__asan_init'''
    cause: Objects were compiled with -fsanitize or --coverage, but the program was linked without it, or by another compiler.
    fix: Give the same option to the link, or rebuild from clean without it. To load such a library into Python, name libasan.so in LD_PRELOAD.
  - id: link-fortran-external
    title: The link lacks a routine that Fortran calls
    rank: general
    match: ['{@unlinked} {symbol~[a-z]\w*[a-z0-9]__?}{~\s}']
    sample: 'main.f90:(.text+0x7967): undefined reference to `isoheader_'''
    detail: Nothing on the link line defines {symbol}.
    cause: The last underscore marks a Fortran name. Its object or library is missing or stands too early; or the routine is in C and named with other underscores, is in a module that the caller does not use, is an array that was not declared, or is another compiler's intrinsic.
    fix: Look for it with nm in the objects and libraries. If the spelling differs, give C and Fortran the same underscore options; otherwise add the file, or the use statement.
    explains: [link-undefined]
  - id: link-fortran-extension
    title: The link lacks a Fortran routine that only some compilers provide
    match: ['{@undefined} {symbol~(?:getenv|getarg|iargc|nargs|[ed]time|flush|system|systemqq|getpid|getcwd|hostnm|fdate|idate|itime|d?rand?|srand|d?erfc?|lnblnk|sleep|abort|exit|besj[01n]|dbesj[01n]|sind|cosd|tand|tracebackqq|makedirqq|pxf\w+|g77_\w+)__?}{~\s}']
    sample: 'main.f:(.text+0x1a): undefined reference to `iargc_'''
    detail: Nothing on the link line defines {symbol}.
    cause: It is an extension. The object comes from a compiler whose runtime, such as Intel's libifport, is not linked; or gfortran lacks the routine, or does not supply it because the code declares it EXTERNAL or -std forbids it.
    fix: Link with the compiler that built the object. With gfortran, remove the EXTERNAL declaration and any -std option, or call a standard routine such as get_command_argument.
  - id: link-libcxx
    title: Code built for libc++ is linked with libstdc++, or the reverse
    match:
      - '{@unlinked} {~[^\n]*?}std::__1::'
      - 'undefined symbol: {~(?:[^\n]*?std::|_z\w*?st3)}{__1::|__1}'
    sample: 'a.o: undefined reference to `std::__1::cout'''
    cause: Names with std::__1 belong to Clang's libc++. That is not linked, or a library on the link line was built with GCC's libstdc++, whose types differ.
    fix: Give the same -stdlib option to every compilation and to the link, and use libraries that were built with it.
    explains: [link-cxx-runtime, link-cxx-abi, link-common-library, link-boost]
  - id: link-library-dependency
    title: A shared library on the link line needs another that is missing or does not match
    rank: general
    match:
      - '{library~[^\s/]+\.so[\d.]*}: {~(?:error: )?}undefined reference to {symbol}'
      - '{library~[^\s/]+\.so[\d.]*}: --no-allow-shlib-undefined: undefined symbol: {symbol}'
    sample: '/usr/bin/ld: /opt/lib/libsolver.so: undefined reference to `grid_init'''
    detail: '{library} needs {symbol}.'
    cause: The library that defines it is not on the link line or stands too early, or the linker finds another version of it than this one was built with, as from Conda or the system.
    fix: See with ldd -r what the library needs. Load the modules of its build, and add the missing library after it.
    explains: [link-undefined, link-cxx-function, link-template, link-static-member]
  - id: link-template
    title: A template's code is not linked for these types
    rank: general
    match: ['{@unlinked} {~(?:[\w:*&]+ )*?}{symbol~[\w:]+}<{~[^\n]*}>{~(?:::[^\s(]+)?\(}']
    sample: 'main.o: undefined reference to `Grid<double>::resize(int)'''
    detail: The template is {symbol}.
    cause: Its definition is in a source file or library that does not instantiate it for these arguments, or that library is missing from the link or is another version.
    fix: Move the definition to the header or instantiate it explicitly. For a library, check with nm -C that it has the symbol, and name it after the objects.
    explains: [link-undefined, link-cxx-function]
  - id: link-cxx-function
    title: A C++ function is declared, but its code is not linked
    rank: general
    match:
      - '{@unlinked} {symbol~[\w:~]+(?:operator ?[^\s(]*)?|operator[^\s(]+}({~[^\n]*}'
    sample: 'main.o: undefined reference to `Solver::run(int)'''
    detail: Nothing on the link line defines {symbol} with these arguments.
    cause: Its source file or library is missing from the link, stands before the objects that need it, or is another version than the header. A function written in C or Fortran also needs extern "C".
    fix: Add the object, or the library of the header's version after the objects. Declare a C or Fortran function extern "C". nm -C shows what a file defines.
    explains: [link-undefined]
  - id: link-static-member
    title: A static member or a variable is declared, but its definition is not linked
    rank: general
    match: ['{@unlinked} {symbol~(?:\w+::)+\w+}$']
    sample: 'main.o: undefined reference to `Grid::size'''
    detail: Nothing on the link line defines {symbol}.
    cause: A static data member needs a definition in one source file, and before C++17 so does a constexpr one. Otherwise the library that has it is missing or is another version.
    fix: Define it in a source file, or declare it inline and compile with -std=c++17. For a library's name, add that library after the objects.
    explains: [link-undefined]
  - id: link-no-entry
    title: The linker was called without start-up code, or took an option for the entry point
    severity: warning
    match: ['cannot find entry symbol {symbol}']
    sample: 'ld: warning: cannot find entry symbol _start; defaulting to 0000000000401000'
    detail: It looks for {symbol}.
    cause: _start is missing when ld is called directly, or -shared is left out for a library. Any other name is the rest of an option that begins with -e, such as another compiler's -extend_source.
    fix: Link with the compiler, and remove that option. The program that was written will probably crash.
  - id: link-archive-dependency
    title: A static library needs another that is missing or stands before it
    rank: general
    match: ['{library~[^\s/]+\.a}({~[^\s)]+\):(?: ?in function[^\n]*\n)?[^\n]*?}undefined reference to {symbol~[a-z_]\w*[a-z0-9]}{~\s}']
    sample: |-
      /opt/lib/libsolver.a(run.o): In function `run':
      run.c:(.text+0x1): undefined reference to `grid_init'
    detail: '{library} needs {symbol}.'
    cause: A static library does not bring along those that it depends on, and the linker reads each only once, from left to right. Otherwise the one that defines the name is another version or was built without it.
    fix: Name the library that defines it after this one; pkg-config --libs --static often lists them. Put libraries that need each other between -Wl,--start-group and -Wl,--end-group.
    explains: [link-undefined]
  - id: link-second-underscore
    title: Fortran names have one underscore more than the library's
    match: ['{@undefined} {symbol~(?:mpi|nf|nfmpi|blacs|dfftw|sfftw|omp)_\w*[a-z0-9]__}{~\s}']
    sample: 'main.f:(.text+0x1a): undefined reference to `mpi_init__'''
    detail: The code calls {symbol}.
    cause: g77, g95, -ff2c and -fsecond-underscore add two underscores to a name that has one in it. The library was built with one, or is not linked at all.
    fix: Compile with -fno-second-underscore, or with the compiler that built the library, and check that it is on the link line.
    explains: [link-mpi, link-netcdf, link-scalapack, link-fftw, link-openmp, link-fortran-external]
  - id: link-coarrays
    title: The link lacks a coarray library
    match: ['{@undefined} _gfortran_caf_']
    sample: 'main.f90:(.text+0x1a): undefined reference to `_gfortran_caf_init'''
    cause: With -fcoarray=lib, gfortran calls a library that it does not link by itself.
    fix: Build with caf from OpenCoarrays. For one image, compile with -fcoarray=single or add -lcaf_single.
    explains: [link-fortran-runtime]
  - id: link-device-macros
    title: The code expects major and minor from sys/types.h
    match: ['{@undefined} {major|minor|makedev}{~\s}']
    sample: 'disk.c:(.text+0x1a): undefined reference to `makedev'''
    cause: major, minor and makedev are macros, and since glibc 2.28 only sys/sysmacros.h has them.
    fix: Include sys/sysmacros.h in that file, or take a newer release of the code.
  - id: link-extern-c
    title: C++ calls a Fortran routine without extern "C"
    match: ['{@unlinked} {symbol~[a-z][a-z0-9_]*[a-z0-9]_}({~[^\n]*\*}']
    sample: 'main.cpp:(.text+0x1): undefined reference to `dgemm_(char*, char*, int*)'''
    detail: The argument list after {symbol} shows that the linker looks for a C++ name.
    cause: Fortran and C libraries have the plain name only.
    fix: Declare it extern "C", and check that its library stands after the objects.
