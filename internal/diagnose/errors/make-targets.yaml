version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: make-no-makefile
    title: There is no Makefile here, or it lacks a usual target
    match:
      - 'No targets specified and no makefile found'
      - 'ninja: error: loading build.ninja'
      - 'No rule to make target {install|all|clean|check|test|Makefile}. Stop'
      - 'ninja: error: build.ninja:{~\d+}: loading {~\S*}rules.ninja'
    sample: 'make: *** No targets specified and no makefile found.  Stop.'
    cause: This is the wrong folder, the configure step has not run to its end, or it was for another of make and Ninja. Some Makefiles also have no install or test target.
    fix: Run configure or cmake again and read its last lines, then run make in the build folder.
    explains: [make-no-rule, file-missing]
  - id: make-no-rule
    title: make lacks a file that it needs
    match:
      - 'No rule to make target {file}'
      - 'ninja: error: {file} needed by*missing and no known rule to make it'
      - 'ninja: error: unknown target {file}'
    sample: 'make: *** No rule to make target ''/home/user/Kokkos/kokkos/Makefile.kokkos''.  Stop.'
    detail: There is neither a file nor a rule for {file}.
    cause: The file is missing, as when a Git submodule was not fetched or it has moved since the last build; its path comes from a wrong or unset variable; or the target is misspelt or belongs to another folder.
    fix: Check the name, and set the variable that leads to it. For a part of the sources, run git submodule update --init --recursive. If files have moved, build again from clean.
  - id: make-include
    title: The Makefile includes a file that is not there
    match: ['{~:\d+: }{file}: No such file or directory{~\n(?:[^\n]*no such file or directory\n)*\S*make\S* \*+} No rule to make target']
    sample: |-
      Makefile:5: /conf/variables: No such file or directory
      make: *** No rule to make target '/conf/variables'.  Stop.
    detail: make cannot read {file}.
    cause: The variable that begins its path, such as PETSC_DIR, is unset or wrong, or the file has first to be written by configure, copied from a template or fetched with a Git submodule.
    fix: Look at the line named. Set its variable or load the library's module, do the package's configure step, or run git submodule update --init --recursive.
    explains: [make-no-rule, file-missing]
  - id: make-library-gone
    title: The build depends on a library file that is not there
    match:
      - 'No rule to make target {file~/\S*/lib[^\s/]+\.(?:so[\d.]*|dylib|tbd)|/(?:usr|opt)/\S*/lib[^\s/]+\.a}{~,?} needed by'
      - 'ninja: error: {file~/\S*/lib[^\s/]+\.(?:so[\d.]*|dylib|tbd)|/(?:usr|opt)/\S*/lib[^\s/]+\.a}{~,?} needed by'
    sample: 'make[2]: *** No rule to make target ''/usr/lib64/libGL.so'', needed by ''app''.  Stop.'
    detail: '{file} does not exist, or is a broken link.'
    cause: It was moved or upgraded after the build was configured, or is not installed on this host. The path comes from the cache, a setting, or the CMake files of a package that was built elsewhere.
    fix: Install the library or mend the setting, and configure in an empty folder. If the path comes back, find it with grep in the CMake files of your dependencies, and mend or rebuild that package.
    explains: [make-no-rule]
  - id: make-stale-header
    title: An earlier build recorded a header that is gone
    match: ['No rule to make target {file~/(?:(?:usr|opt)/\S*|\S*/lib(?:64)?/(?:gcc|clang)/\S*/)include(?:-fixed)?/\S+|/\S+/include/c\+\+/\S+}{~,?} needed by {~\S+\.l?o\b}']
    sample: 'make: *** No rule to make target ''/usr/lib/gcc/x86_64-linux-gnu/9/include/stddef.h'', needed by ''main.o''.  Stop.'
    detail: '{file} does not exist.'
    cause: The compiler or a library has changed since the dependency files were written, or they come from another host.
    fix: Delete the .d files and .deps folders, or build in an empty folder. If the Makefile itself names the header, install its library or mend the path.
    explains: [make-no-rule]
  - id: cmake-compiler-gone
    title: The build calls a compiler that is no longer there
    match: ['{make|gmake}{~(?:\[\d+\])?}: {file~/\S+/bin/(?:[\w-]*(?:gcc|g\+\+|gfortran|clang|clang\+\+)|cc|c\+\+|nvcc|nvc|nvc\+\+|nvfortran|icx|icpx|ifx|mpi\w+)}: {No such file or directory|Command not found}']
    with: ['CMakeFiles/']
    sample: |-
      make[2]: /apps/gcc/11.2.0/bin/gcc: No such file or directory
      make[2]: *** [CMakeFiles/solver.dir/build.make:79: main.c.o] Error 127
    detail: There is no {file}.
    cause: CMake keeps the full path of the compiler that it found. That one has been removed or moved, or this is another machine.
    fix: Load a compiler that exists, and configure again in an empty build folder.
    explains: [compiler-not-installed, cuda-home-unset, file-missing, shell-command-not-found, shell-no-file, nvcc-not-found, mpi-not-found, oneapi-not-found, sdk-not-found]
  - id: make-modula
    title: make takes a Fortran module file for Modula-2 source
    match: ['m2c: {Command not found|No such file|not found}']
    sample: 'make: m2c: Command not found'
    cause: A built-in rule of GNU make compiles files that end in .mod with m2c.
    fix: 'Run make -r, or cancel that rule with the line %.o: %.mod in the Makefile.'
    explains: [shell-command-not-found, shell-no-file, file-missing]
  - id: make-f77
    title: The build calls f77, which is not installed
    match: ['{~make(?:\[\d+\])?: }{f77|g77}: {Command not found|No such file}']
    sample: 'make: f77: Command not found'
    cause: f77 is make's default when FC is not set, and old Makefiles name it or g77. gfortran has replaced both.
    fix: Load a Fortran compiler, and run make FC=gfortran F77=gfortran.
    explains: [shell-command-not-found, shell-no-file, file-missing]
  - id: make-module-order
    title: make does not know how to make a Fortran module file
    match: ['No rule to make target {file~\S+\.mod}{~,?} needed by']
    without: ['No rule to make target {~(?:\S*/)?}go.mod']
    sample: 'make: *** No rule to make target ''grid.mod'', needed by ''main.o''.  Stop.'
    detail: There is no rule for {file}.
    cause: The module's source has not been compiled yet, as with make -j, or is not in the build, or the list of dependencies is out of date or names a library's module.
    fix: Make the dependencies again, and build from clean without -j. Add the module's source, or let the object depend on that source's .o file. Take a library's module off the list.
    explains: [make-no-rule]
  - id: make-option-as-file
    title: make took an option for a file
    match: ['No rule to make target {option~-[li]\S+}{~,?} needed by']
    sample: 'make: *** No rule to make target ''-lfftw3'', needed by ''app''.  Stop.'
    detail: The option is {option}.
    cause: It stands among a rule's prerequisites. make looks for such a library only in the system's folders and VPATH, and does not read -L.
    fix: Move it to the rule's command, as in LDLIBS or CPPFLAGS, or give the library's full path. If the library is missing, install it.
    explains: [make-no-rule]
