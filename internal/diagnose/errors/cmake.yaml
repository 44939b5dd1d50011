version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-stale-cache
    title: The build folder belongs to another configuration
    match:
      - '{is different than the directory|does not match the source|Does not match the generator used previously}'
      - '{where CMakeCache.txt was created|used to generate cache|Does not match the platform used previously|Does not match the toolset used previously}'
      - 'The current CMakeCache.txt directory'
      - 'CMake Error: Error: generator{ :| platform:| toolset:}'
      - 'Either remove the CMakeCache.txt file'
      - '{has dependency information when it shouldnt|Your cache is probably stale}'
    with: ['{cmake|generator used previously|used to generate cache|cache is probably stale}']
    sample: 'CMake Error: The current CMakeCache.txt directory /scratch/app/build/CMakeCache.txt is different than the directory /home/user/app/build where CMakeCache.txt was created.'
    cause: The folder was moved or copied, or was configured for other sources or another generator, or for an earlier version of the project.
    fix: Delete CMakeCache.txt and CMakeFiles in it, or use a new build folder.
  - id: cmake-no-lists
    title: That folder has no CMakeLists.txt
    match:
      - 'does not appear to contain CMakeLists.txt'
      - 'The source directory {~\S+} {does not appear to|is a file, not a directory}'
      - 'CMake Error: The source directory*does not exist'
      - 'CMake Error: No source or binary directory provided'
    sample: 'CMake Error: The source directory "/home/user/app/build" does not appear to contain CMakeLists.txt.'
    cause: The path of the sources is wrong, is cut at an unquoted space, names a file or is missing from the command, or the folder is a Git submodule that was never fetched. A CMake before 3.13 also takes the folder after -B for the source.
    fix: Name the folder of the top CMakeLists.txt with -S (CMake 3.13 or later), in quotes if it has spaces, and the build folder with -B. For a submodule, run git submodule update --init --recursive.
  - id: cmake-subfolder
    title: CMake may have been started on a subfolder
    rank: general
    match:
      - 'No cmake_minimum_required command is present'
      - 'No project() command is present'
    with: ['CMake Error']
    sample: |-
      CMake Warning (dev) in CMakeLists.txt:
        No cmake_minimum_required command is present.
      CMake Error at CMakeLists.txt:5 (string):
    cause: A project's top CMakeLists.txt begins with cmake_minimum_required and project, and defines what the others use. This one does not.
    fix: Give the project's top folder after -S, and configure in an empty build folder.
    explains: [cmake-empty-variable, cmake-unknown-command, cmake-error]
  - id: cmake-in-source
    title: The project must be built in a folder of its own
    match:
      - 'In-source builds are not {allowed|supported|permitted}'
      - 'CMake Error**{In-source build|In source build|In-tree build}{~s?(?: is| are)? (?:not (?:allowed|supported|permitted)|disabled|forbidden|prohibited|detected)}'
      - 'CMake Error**{requires an out of source build|requires an out-of-source build|cannot build in a source directory|does not support in-source build|does not support in source build}'
      - 'CMake Error**{select another Build Directory|use a separate build directory|create a separate build directory}'
      - '{In-source builds are forbidden|In-source builds are disabled|In-source builds not allowed}{~[.!\n]}'
      - 'CMake Error**{does not allow in-source build|Do not build in-source|should not be configured & built in the|must be built out of source|out-of-source build is required|out of source build is required}'
      - 'CMake Error**{cannot|can not|do not|dont|must not|should not|may not} {build|be built|configure|run cmake} {in|inside|from|within} {~(?:the |a |your )?(?:top-level |root )?}source {dir|tree|folder}'
      - 'attempted to configure a file:*into a source directory'
    sample: 'FATAL: In-source builds are not allowed. You should create a separate directory for build files and delete CMakeCache.txt.'
    cause: CMake was run in the source folder.
    fix: Delete the CMakeCache.txt and CMakeFiles that it left there, then run cmake -S . -B build.
  - id: cmake-unused-variable
    title: CMake ignored a setting
    severity: warning
    match: ['Manually-specified variables were not used by the project']
    sample: |-
      CMake Warning:
        Manually-specified variables were not used by the project:
          KOKKOS_ENABLE_CUDA
    cause: 'The names listed mean nothing to this project: they are misspelt, in the wrong letter case, or from another version.'
    fix: Compare them with cmake -LH, since what you meant to switch on is still off.
  - id: cmake-error
    title: CMake stopped at an error
    rank: follows
    match: ['CMake Error{ at| in|:}']
    sample: 'CMake Error at CMakeLists.txt:12 (message):'
    cause: This is CMake's first error, and none of the known ones. The indented lines under it give the reason.
    fix: Mend that one first, and configure in an empty build folder.
    explains: [make-failed]
  - id: cmake-no-build-tool
    title: CMake cannot find make or Ninja
    match:
      - 'unable to find a build program'
      - 'Run Build Command(s):{~[^\n]*\n\s*}No such file or directory'
      - '{ninja|make} {--version|-?} failed with:'
      - 'Generator: execution of make failed'
      - 'CMAKE_MAKE_PROGRAM is not set'
    without: ['Could not find toolchain file']
    sample: 'CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.'
    cause: The program for the generator after -G is not on PATH, another file of its name comes first there, or the cache remembers one that is gone, as after an earlier pip build.
    fix: Load or install it, or leave out -G, and configure in an empty build folder.
    load: [ninja]
    explains: [cmake-no-compiler]
  - id: cmake-command-line
    title: CMake cannot read its command line
    match:
      - '{Parse error in command line argument|CMake Error: Unknown argument}'
      - '-D must be followed with VAR=VALUE'
      - '{Invalid value used with --|CMake Error: No build directory specified for -B|CMake Error: No source directory specified for -S|CMake Error: No generator specified for -G|Should be: VAR:type=value}'
      - 'Unknown argument {~\S+\s}Usage: cmake --'
      - '{-j|--parallel} invalid number {~\S+} given'
      - 'The source directory {~\S*/ ?(?:-+\w|\S*cmake_\w+=)\S*} does not exist'
    sample: 'CMake Error: Parse error in command line argument: Kokkos_ENABLE_CUDA'
    cause: A setting or option lacks its value, has a stray space or a wrong dash, or is misspelt, newer than this CMake, or meant for another step or program.
    fix: Write each setting as -DNAME=value, and quote a value that holds spaces. Compiler options go into CMAKE_CXX_FLAGS, --prefix is -DCMAKE_INSTALL_PREFIX, and --config and --target belong to cmake --build.
    explains: [cmake-no-lists]
  - id: cmake-not-configured
    title: That folder is not a configured build folder
    match:
      - '{Error: could not load cache|not a CMake build directory (missing CMakeCache.txt)}'
      - '^Error: {~\S*}build{~\S*} is not a directory'
      - 'Not a file: {~\S*}cmake_install.cmake'
      - '{Error: could not find CMAKE_PROJECT_NAME in Cache|Error: could not find CMAKE_GENERATOR in Cache}'
    sample: 'Error: could not load cache'
    cause: cmake --build and --install need the folder that the configure step wrote to. This is another, or that step failed.
    fix: Run cmake -S . -B build first, and then cmake --build build.
    explains: [cmake-file-missing]
  - id: cmake-broken-install
    title: CMake cannot find its own files
    match:
      - 'Could not find CMAKE_ROOT'
      - 'CMake has most likely not been installed correctly'
    sample: 'CMake Error: Could not find CMAKE_ROOT !!!'
    cause: The program was copied or packaged without its share folder, or the shell still remembers one that has been replaced.
    fix: Run hash -r, or load CMake's module afresh. If it stays, reinstall CMake, or take another version of it.
    load: [cmake]
  - id: cmake-install-unbuilt
    title: A file to be installed is not there
    match: ['file INSTALL cannot find']
    sample: |-
      CMake Error at cmake_install.cmake:46 (file):
        file INSTALL cannot find "/home/user/app/build/libapp.a": No such file or directory.
    cause: The build has not run to its end, or left that part out. cmake --install builds nothing.
    fix: Run cmake --build first, and mend its first error. If the file belongs to the sources, fetch them again with their submodules.
  - id: cmake-unwritable
    title: CMake cannot write to a folder
    match:
      - '{Unable to open check cache file for write|Unable to open cache file for save|Unable to (re)create the private pkgRedirects directory|Could not open file for write in copy operation|CMake Error: Cannot open file for write|file failed to open for writing|file DOWNLOAD cannot open file for write}'
      - '{file problem creating directory|file failed to create directory}'
    without: ['{Disk quota exceeded|No space left on device|Read-only file system}']
    sample: 'CMake Error: Unable to open check cache file for write. /opt/app/CMakeFiles/cmake.check_cache'
    cause: The build folder or the installation prefix is not yours, was made with sudo or could not be created, or the disk or your quota is full.
    fix: Name folders of your own with -B and -DCMAKE_INSTALL_PREFIX, and check your quota.
    explains: [permission-denied]
  - id: cmake-preset
    title: CMake cannot find the preset
    match:
      - 'No such preset in'
      - 'Could not read presets from*File not found'
      - 'No such {configure|build|test|package|workflow} preset in'
    sample: 'CMake Error: No such preset in /home/user/app: "gpu"'
    cause: The name is misspelt, or this folder has no CMakePresets.json.
    fix: Run cmake --list-presets=all in the top folder of the sources.
  - id: cmake-extra-path
    title: CMake ignored a word of its command line
    severity: warning
    match: ['Ignoring extra path from command line']
    sample: |-
      CMake Warning:
        Ignoring extra path from command line:
         "ON"
    cause: A setting lacks its -D or has an unquoted space, or a backslash has a space after it.
    fix: Write each setting as -DNAME=value, and quote a value that holds spaces.
  - id: cmake-rpath
    title: CMake cannot change a library path while installing
    match:
      - 'file RPATH_CHANGE could not write new RPATH'
      - 'requires changing an RPATH from the build tree'
    sample: |-
      CMake Error at cmake_install.cmake:60 (file):
        file RPATH_CHANGE could not write new RPATH:
    cause: 'The file has no such path, or not the expected one: it was linked statically, a compiler wrapper changed the options, or CMake did not recognise the platform.'
    fix: Link dynamically, or configure with -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON.
  - id: cmake-for-python
    title: A Python package needs CMake, and finds none that it can use
    match:
      - '{Problem with the CMake installation, aborting build|CMake must be installed to build}'
      - '{No such file or directory:|No such file or directory} cmake{~[:\n]}'
      - 'command cmake failed: No such file'
      - 'Could not find CMake with version'
    sample: Problem with the CMake installation, aborting build. CMake executable is cmake
    cause: pip is building it from source, and cmake is not on PATH, is too old or does not start.
    fix: Load CMake and check cmake --version. A newer pip may find a ready-made wheel instead.
    load: [cmake]
    explains: [file-missing]
  - id: cmake-file-system
    title: The file system does not allow links or permissions
    match:
      - '{cmake_symlink_library: System Error|cmake_symlink_executable: System Error|(configure_file): Operation not permitted}'
      - 'failed to create symbolic link {~\S+} Operation not {supported|permitted}'
      - 'CMakeDetermineSystem.cmake:{~\d+} (configure_file): configure_file Problem configuring file'
    sample: 'CMake Error: cmake_symlink_library: System Error: Operation not supported'
    cause: The build folder is on a Windows, shared or FAT drive, or holds files that belong to someone else.
    fix: Build in a new folder of your own on a Linux file system.
    explains: [permission-denied, file-ownership]
  - id: cmake-folder-gone
    title: The folder that CMake was started in is gone
    match: ['Current working directory cannot be established']
    sample: Current working directory cannot be established.
    cause: It was deleted, and perhaps made again, while the shell stood in it.
    fix: Change into it again by its full path.
  - id: cmake-no-source-given
    title: CMake was not told where the sources are
    severity: warning
    match: ['CMake Warning: No source or binary directory provided']
    sample: |-
      CMake Warning:
        No source or binary directory provided.
    cause: The path is missing from the command, or was cut off by a broken line continuation. CMake takes the current folder.
    fix: Name the sources with -S and the build folder with -B.
  - id: cmake-preset-invalid
    title: This CMake cannot use the project's presets
    rank: general
    match: ['Could not read presets from']
    sample: 'CMake Error: Could not read presets from /home/user/app: Invalid macro expansion'
    cause: CMakePresets.json or CMakeUserPresets.json has a mistake, or uses something newer than this CMake.
    fix: Load a newer CMake, which also says more about the mistake, or configure without the preset.
    load: [cmake]
  - id: cmake-generator-name
    title: CMake has no generator of that name
    match: ['Could not create named generator']
    sample: 'CMake Error: Could not create named generator Unix'
    cause: The name after -G is misspelt or for another system, or its quotation marks are missing or doubled. Or it is left out, so that the next option was taken for it.
    fix: Write -G Ninja or -G "Unix Makefiles", or leave -G out. cmake --help lists the generators.
  - id: cmake-python-launcher
    title: The cmake on PATH belongs to another Python
    match: ['from cmake import cmake**No module named cmake']
    sample: |-
      from cmake import cmake
      ModuleNotFoundError: No module named 'cmake'
    cause: It is a script that pip installed, often in ~/.local/bin. Its package is out of reach with this Python, or inside pip's isolated build.
    fix: Remove it with pip uninstall cmake, and load a CMake module.
    load: [cmake]
    explains: [python-module-missing]
