version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-target-missing
    title: A CMake target that the project uses is not defined
    match:
      - 'but the target was not found'
      - '{Cannot specify link libraries|Cannot specify include directories|Cannot specify compile definitions|Cannot specify compile options|Cannot specify sources} for target*not built by this project'
      - '{called with non-existent target|Can not find target to add properties to}'
      - 'Error evaluating generator expression:{~\s\S+\s}No target'
      - 'The dependency target {~\S+} of target {~\S+} does not exist'
      - 'because target {~\S+} does not already exist'
      - 'given target {~\S+} which does not exist'
      - '{Perhaps a find_package() call is missing for an IMPORTED target|A find_package call is missing for an IMPORTED target}'
      - 'Target {~\S+} links to target {~\S+} but the'
      - '(target_link_libraries): The link interface of target {~\S+} contains: {~\S+::\S+\n\z}'
      - 'could not find TARGET {~\S+} Perhaps it has not yet been created'
    sample: |-
      CMake Error at CMakeLists.txt:8 (target_link_libraries):
        Target "app" links to: Kokkos::kokkos but the target was not found.
    cause: find_package is missing for it, failed, or found a version without that part. Some imported targets, such as OpenMP's and MPI's, also need a recent CMake and their language enabled.
    fix: Call find_package with REQUIRED before linking, and load a newer package or CMake if that does not define it. For one of the project's own targets, look for an earlier error or an option that leaves it out. A target of PkgConfig needs that library's .pc file on PKG_CONFIG_PATH.
  - id: cmake-duplicate-target
    title: Two parts of the project define the same target
    match:
      - 'another target with the same name already exists'
      - 'Some (but not all) targets in this export set were already defined'
    sample: '  add_library cannot create target "kokkos" because another target with the same name already exists.'
    cause: A dependency is both found as installed and built as a subfolder, or is added twice.
    fix: Choose one copy with the project's options, or unload the other's module, and configure in an empty folder.
  - id: cmake-target-name
    title: A target has a name that CMake does not allow
    match: ['CMake Error{~[^\n]*\s}The target name {~\S+} is reserved']
    sample: |-
      CMake Error at CMakeLists.txt:4 (add_executable):
        The target name "test" is reserved when CTest testing is enabled.
    cause: It is one of CMake's own, such as test, all or install, or holds a space or another special character.
    fix: Rename the target. Its OUTPUT_NAME property can keep the file's name.
  - id: cmake-export
    title: An installed target depends on one that is not installed with it
    match: ['{that is not in any export set|that is not in the export set|that is not in this export set}']
    sample: 'CMake Error: install(EXPORT "appTargets" ...) includes target "app" which requires target "core" that is not in any export set.'
    cause: The dependency is built as a subfolder, with its own installation switched off or exported twice.
    fix: Install the dependency first and let find_package find it, or add it to install(TARGETS ... EXPORT).
  - id: cmake-cycle
    title: Targets depend on each other in a circle
    match: ['{inter-target dependency graph contains the following strongly connected|ninja: error: dependency cycle}']
    sample: 'CMake Error: The inter-target dependency graph contains the following strongly connected component (cycle):'
    cause: CMake allows that only among static libraries.
    fix: Break the circle that the message lists, or try -DBUILD_SHARED_LIBS=OFF.
  - id: cmake-link-signature
    title: A target is linked in two styles
    match: ['signature for target_link_libraries has already been used']
    sample: |-
        The plain signature for target_link_libraries has already been used with
        the target "app".
    cause: Some calls of target_link_libraries for it have PUBLIC or PRIVATE, and others do not. The old cuda_add_library and cuda_add_executable make such a call themselves.
    fix: Use one style in the places listed. With FindCUDA, set CUDA_LINK_LIBRARIES_KEYWORD to PUBLIC or PRIVATE.
  - id: cmake-whitespace
    title: A library name has a space at one end
    match: ['which has leading or trailing whitespace']
    sample: '  Target "app" links to item " -lm " which has leading or trailing whitespace.'
    cause: It comes from a -D setting, a variable or the output of a tool such as nc-config.
    fix: Take the space off, as with string(STRIP), and configure in an empty folder.
  - id: cmake-interface-path
    title: An installed target would point into the sources or the build folder
    match: ['which is prefixed in the {source|build} directory']
    sample: Target "app" INTERFACE_INCLUDE_DIRECTORIES property contains path "/home/user/app/inc" which is prefixed in the source directory.
    cause: A public include folder lies there, as when a dependency is installed inside the project's own tree.
    fix: Install the dependency elsewhere. For the project's own folder, use the BUILD_INTERFACE generator expression.
  - id: cmake-folder-as-library
    title: A folder is given where CMake expects a library
    severity: warning
    match: ['{requests linking to directory|Targets may link only to libraries}']
    sample: Target "app" requests linking to directory "/opt/blas/lib".  Targets may link only to libraries.  CMake is dropping the item.
    cause: A setting such as BLAS_LIBRARIES names the folder and not the file, so the library is left out of the link.
    fix: Give the full path of the .so or .a file.
  - id: cmake-keyword-as-source
    title: CMake took a keyword for a source file
    match: ['Cannot find source file: {word=PUBLIC|PRIVATE|STATIC|SHARED|MODULE|EXCLUDE_FROM_ALL}{~\n}']
    without: ['Cannot find source file: {~\S*[./]}']
    sample: |-
      Cannot find source file:
        PRIVATE
    cause: It stands in the wrong place or in a command that does not take it, or an empty variable has shifted the arguments.
    fix: Mend the add_library or add_executable call in the line named.
    explains: [cmake-file-missing]
  - id: cmake-link-specifier
    title: A library is missing from a list of debug and optimized ones
    match:
      - 'The {debug|optimized|general} argument must be followed by a library'
      - 'Link library type specifier {~\S+} is followed by specifier'
    sample: '  The "debug" argument must be followed by a library.'
    cause: The variable for one of the two is empty, because that library was not found or set.
    fix: Set both the _DEBUG and the _RELEASE variable of the package, to the same file if there is only one.
  - id: cmake-relative-include
    title: A target's include folder is not a full path
    rank: general
    match: ['{contains relative path in its INTERFACE_INCLUDE_DIRECTORIES|Found relative path while evaluating include directories}']
    sample: '  Target "app" contains relative path in its INTERFACE_INCLUDE_DIRECTORIES:'
    cause: A setting gives a relative path or one with ~, or holds compiler options or several paths with spaces between them.
    fix: Give full paths without -I, with semicolons between them, and configure in an empty folder.
  - id: cmake-link-program
    title: A target is linked to a program or to itself
    match: ['of type EXECUTABLE may not be linked into another target', 'Target {~\S+} links to itself']
    sample: '  Target "app" of type EXECUTABLE may not be linked into another target.'
    cause: Usually one of the project's targets has the name of a library that it links, so CMake takes the target.
    fix: Rename the target, or name the library by its full path or imported target. Code that two programs share belongs in a library.
