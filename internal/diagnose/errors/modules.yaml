version: 1
family: Lmod and Environment Modules
guides: [using-modules#what-goes-wrong]
errors:
  - id: module-unknown
    title: The module system cannot find this module
    match:
      - 'module(s) are {~(?:# )?}unknown: {~(?:# )?}{module}'
      - Unable to locate a modulefile for {module}
      - 'following error: Unable to find: {module}'
      - 'could not find any of the following modules : {module}'
      - 'Failed to find the following module(s): {module}'
      - '{module(s) are unknown|modules are unknown|Unable to locate a modulefile|Unable to locate modulefile|:ERROR:105: Unable}'
      - '{Please check the spelling or version number|possible your cache file is out-of-date}'
      - 'Lmod Warning: Did not find: {module}'
      - 'module(s) are\nunknown:'
      - 'following error: The following module(s) are$'
    sample: 'ERROR: Unable to locate a modulefile for ''cmake/3.30.0'''
    detail: No module {module} is in view.
    cause: The name or version is misspelt, was removed or is not installed on this machine. Or its directory is not on MODULEPATH in this shell or job, and needs a module use or another module first. Lmod's cache may also be out of date.
    fix: Compare with module avail (module spider under Lmod) on the node that fails, and correct the script, modulefile or ~/.bashrc that loads it. If its directory is not in view, run module use on it, or load its compiler or software stack first. For a new module, try module --ignore_cache under Lmod. If there is none, ask the help desk to install it.
    advice: [missing-module]
    explains: [module-missing, module-needs-parents, module-unsure, module-prerequisite]
    caused_by: [module-syntax, module-directory]
  - id: module-not-listed
    title: No module in view has that name
    severity: warning
    match:
      - '^{No module(s) or extension(s) found!|No modules found!}'
      - '^No matching modules found.'
    sample: No module(s) or extension(s) found!
    cause: module avail shows only what can be loaded now. In a hierarchy, the rest appears after a compiler and an MPI. module restore and module reset also drop the folders that module use added.
    fix: Search everything with module spider and a part of the name, or repeat the module use.
  - id: module-needs-others
    title: This module needs others loaded first
    match:
      - 'exist but cannot be loaded as requested: {module}'
      - '{exist but cannot be loaded|but cannot be loaded as requested|to see how to load the module(s)}'
      - 'These module(s) {or extension(s) exist|exist but}'
      - 'cannot be loaded as requested: {module}'
    sample: 'Lmod has detected the following error: These module(s) or extension(s) exist but cannot be loaded as requested: "mpich"'
    detail: '{module} exists, but is not in view.'
    cause: In a hierarchy, a module appears only after the compiler, MPI or software stack that it was built for. Those are not loaded, or other versions of them are.
    fix: Load those first; module spider with the full name lists them. To keep your compiler and MPI, choose a version that was built for them.
    advice: [missing-module]
    explains: [module-needs-parents, module-unsure, module-prerequisite]
  - id: module-spider-parents
    title: This module is in view only after others
    severity: info
    match:
      - 'any one of the lines below before the {module} module is available to load'
      - 'This module can only be loaded through the following modules'
    sample: |-
      You will need to load all module(s) on any one of the lines below before the "hdf5/1.14.3" module is available to load.
        gcc/13.2.0  openmpi/5.0.3
    cause: Each line below this one is a set of modules that it was built with.
    fix: Load all the modules of one line, and then this one.
  - id: module-conflict
    title: A module that is already loaded conflicts with this one
    match:
      - '{prevents the automatic swapping|You can only have one}**module swap {loaded} {module}'
      - 'Loading {module} ERROR: *cannot be loaded due to a conflict. HINT: Might try module unload {loaded}'
      - 'Loading {module} ERROR: Conflicting {loaded} is loaded'
      - 'Cannot load module {module} because these module(s) are loaded: {loaded}'
      - '{because these module(s) are loaded|conflicts with the currently loaded module|:ERROR:150: Module|Tcl command execution failed: conflict}'
      - Module {module} conflicts with the currently loaded module(s) {loaded}
      - module swap {loaded} {module} {Please submit|Alternatively}
      - 'ERROR: Conflicting {loaded} is loaded'
      - '{cannot be loaded due to a conflict|module loaded at a time|prevents the automatic swapping of modules|Conflicting module is loaded}'
      - 'ERROR: Unload of conflicting {loaded}'
      - 'ERROR: {~\S+} is already loaded'
      - 'HINT: Might try module unload {loaded} first'
      - 'ERROR: Conflicting {~\S+(?: and \S+)+} are loaded'
      - 'ERROR: Variant {~\S+} is already loaded'
      - 'Lmod has detected the following error: *{conflicts with|cannot be loaded together|cannot be loaded at the same time|is incompatible with|must first unload|Please unload}'
      - '{module~\S+/\S+} conflicts with loaded module {loaded}'
    sample: |-
      Loading cmake/3.20.0
        ERROR: Module cannot be loaded due to a conflict.
          HINT: Might try "module unload cmake" first.
    cause: The modulefile excludes it, or only one version of a package, or one member of a family such as the compilers, can be loaded at a time.
    fix: Unload or switch the loaded one first, after any module that depends on it, or start from module purge; it may come from ~/.bashrc or the site's defaults. If it fails even then, the modules that this one loads exclude each other, and the modulefile needs mending.
    advice: [module-conflict]
  - id: module-prerequisite
    title: This module needs another that is not loaded
    match:
      - 'Cannot load module {module} without these module(s) loaded: {needed~[^\n]+}$'
      - 'Cannot load module {module~[^\s]+} At least one of these module(s) must be loaded: {choices~[^\n]+}$'
      - 'Loading {module} ERROR: *due to missing prereq. HINT: the following module must be loaded first: {needed}'
      - 'Loading {module} ERROR: *due to missing prereq. HINT: at least one of the following modules must be loaded first: {choices~[^\n]+}$'
      - 'without these module(s) loaded: {needed}'
      - 'At least one of these module(s) must be loaded: {choices~[^\n]+}'
      - 'due to missing prereq. HINT: *loaded first: {needed}'
      - depends on one of the module(s) {needed}
      - 'cannot be loaded due to missing prereq'
      - '^{~(?:error: )?[a-z][\w.+-]*(?:/\d\S*)?} requires {needed~[a-z][\w.+-]*/\d\S*} or later'
      - 'The following dependent module(s) are not currently loaded: {needed}'
      - '{ERROR|WARNING}: Requirement {needed} {~(?:or \S+ )*}is not loaded'
      - '{without these module(s) loaded|At least one of these module(s) must be loaded|depends on one of the module|:ERROR:151: Module|Tcl command execution failed: prereq|dependent module(s) are not currently loaded}'
      - 'HINT: {the following module|at least one of the following modules} must be loaded first'
      - 'Lmod has detected the following error: *{must be loaded first|must be loaded before|must first load|need to load|Please load|must load a}'
      - '{error|fatal}{~:[^\n]*}{module|modulefile|modules} {must be loaded first|to be loaded first|must be loaded before}'
    sample: |-
      Lmod has detected the following error: Cannot load module "hdf5/1.14" without these module(s) loaded:
         openmpi
    cause: The modulefile names a prerequisite that is not loaded, is loaded in another version, or was unloaded since.
    fix: Load the prerequisite first, in the version that module show names, and then this module. In a script or modulefile, put the lines in that order.
    without: ['kernel module']
    advice: [prerequisites]
    explains: [module-file-helper]
  - id: module-collection
    title: A saved module collection cannot be restored
    match:
      - 'User module collection: *does not exist'
      - '{system MODULEPATH has changed|collection and save again|Please re-create this collection|rebuild your saved collection}'
      - 'ERROR: Collection*cannot be found'
      - 'One or more modules in your {~(?:\S+ )?}collection have changed'
      - 'No collection named {~\S+} found'
      - 'Lmod Warning: The following modules were not loaded'
      - 'no modules loaded because the collection'
      - '{To rebuild the collection|is not a valid collection}'
      - 'ERROR: Collection {~\S+} cannot be read'
      - 'ERROR: Invalid stash {index|collection name}'
    sample: 'Lmod has detected the following error: User module collection: "gpu" does not exist.'
    cause: It was never saved on this system, was saved empty, or its modules have changed since. One named default is restored at each login.
    fix: module savelist shows the collections that exist. Load the modules by name, and save them again with module save.
  - id: module-swap-failed
    title: The modules cannot be swapped
    match:
      - 'Swap failed: {loaded} is not loaded'
      - 'ERROR:152: Module {loaded} is currently not loaded'
      - 'ERROR: No loaded version found for {loaded}'
      - 'Lmod has detected the following error: Swap failed'
      - ':ERROR:152: Module'
      - '{Unload of switched-off|Load of switched-on} {~\S+} failed'
    sample: 'Lmod has detected the following error: Swap failed: "intel" is not loaded.'
    detail: '{loaded} is not loaded.'
    cause: The module to be swapped out is not loaded, as when the line was written for other default modules, or is still needed by another. Or the new module does not exist, which older releases of Lmod report in the same words.
    fix: See module list for what is loaded and module avail for what exists, and swap those names or load the new module directly.
  - id: module-no-defaults
    title: module reset has no defaults to go back to
    severity: warning
    match: ['The system default contains no modules']
    sample: |-
      The system default contains no modules
        (env var: LMOD_SYSTEM_DEFAULT_MODULES is empty)
    cause: The site names none, or this shell did not get the list. The loaded modules stay as they are.
    fix: Use module purge, and load what you need by name.
  - id: module-inactive
    title: Some modules became inactive
    severity: warning
    match:
      - '^Inactive Modules:'
      - 'Inactive Modules: 1)'
    without: ['Inactive Modules:**Activating Modules:']
    sample: |-
      Inactive Modules:
        1) hdf5/1.14.3
    cause: After a change of compiler or MPI, these modules have no matching build, and are no longer in effect.
    fix: Go back to the earlier compiler, or find with module spider a version that fits the new one.
  - id: module-error
    title: The module system refused the command
    rank: follows
    match:
      - 'Lmod has detected the following error: {reason~[a-z][^\n]+(?:\n[^\n]+)??} While processing'
      - 'Lmod has detected the following error: {reason~[a-z][^\n]+}'
      - 'Lmod has detected the following error'
    sample: 'Lmod has detected the following error: Spider search timed out.'
    cause: The reason is none of the known ones, and may be the site's own, written in the modulefile.
    fix: Follow the text of the message, and see module help with the module's name.
    detail: 'Lmod says: {reason}.'
  - id: module-replaced
    title: Lmod has swapped modules by itself
    severity: info
    match: ['{have been reloaded with a version change|Due to MODULEPATH changes, the following have been reloaded}']
    sample: |-
      The following have been reloaded with a version change:
        1) gcc/12.2.0 => gcc/13.2.0
    cause: You loaded another version of a module, or one that needs another. After a change of compiler or MPI, Lmod also reloads the builds that belong to it. That is not an error.
    fix: Check with module list that the versions are those of your build. If two programs need different ones, load them in separate shells, or choose builds from one toolchain.
  - id: module-family-swapped
    title: Lmod has replaced a module by another of its family
    severity: info
    match: ['Lmod is automatically replacing']
    sample: Lmod is automatically replacing "gcc/13.2.0" with "intel/2024.1".
    cause: Only one member of a family, such as the compilers or the MPIs, can be loaded at a time. The earlier one is no longer in effect.
    fix: Check module list. If you need the earlier one, choose modules that were built with it.
    explains: [module-replaced]
  - id: cray-environment-incomplete
    title: Cray's compiler wrapper lacks a module
    match: ['{Unable to determine compiler version|Make sure that a gnu module is loaded|No supported cpu target is set}', 'PrgEnv-{~\S*} modulefile must be loaded']
    sample: 'Error: Unable to determine compiler version. Make sure that a gnu module is loaded and that GNU_VERSION is defined'
    cause: cc, CC and ftn read the compiler and the target from variables that the programming environment's modules set. A module purge, or a build tool that cleans the environment, removes them.
    fix: Log in afresh, load the site's PrgEnv module, and build from that shell.
  - id: module-dependency-unknown
    title: A module loads another that cannot be found
    match:
      - 'Executing this command requires loading {module} which failed'
      - 'Unable to locate a modulefile for {module} ERROR: Load of requirement'
      - 'Missing modules for dependencies (use --robot?): {module}'
      - 'Unable to locate a modulefile for {module} ERROR: {~\S+} cannot be loaded due to missing prereq'
    without: ['{exist but cannot be loaded|error when evaluating|module(s) loaded:|module(s) are loaded:}']
    sample: 'Executing this command requires loading "intel/2022.0.2" which failed while processing the following module(s):'
    detail: '{module} is not in view.'
    cause: The modulefile or EasyBuild recipe names a module that was never built, was removed or renamed, belongs to another machine, or lies in a directory that is not on MODULEPATH.
    fix: Look for it with module spider or module avail, and add its directory with module use. If it is gone, change the modulefile to a version that exists, or tell its owner. In EasyBuild, eb --robot builds it.
    advice: [missing-dependency]
    explains: [module-unknown, module-prerequisite]
  - id: module-toolchains-mixed
    title: These modules need different versions of the same module
    match:
      - 'The following dependent module(s) are not currently loaded**have been reloaded with a version change'
      - 'A different version of the {loaded} module is already loaded'
      - 'is compatible with the currently loaded version of {loaded}'
    sample: 'Lmod has detected the following error: A different version of the ''GCCcore'' module is already loaded (see output of ''ml'').'
    detail: Another version of {loaded} is loaded.
    cause: Lmod has refused to swap versions, or has swapped one that others still need. Most often the modules were built with different releases of a toolchain, such as foss-2022a and foss-2023a.
    fix: Run module purge, and choose versions that end in the same toolchain; module spider lists them. To change one module, use module swap.
    explains: [module-conflict, module-prerequisite, module-replaced]
  - id: module-still-needed
    title: A loaded module still needs this one
    match:
      - 'cannot be unloaded due to a prereq'
      - 'ERROR: {Unload|Reload} of dependent {~[^\n]*}failed'
      - 'ERROR: Dependent {~\S+(?: and \S+)*} {is|are} loaded'
    sample: |-
      Unloading gcc/13
        ERROR: Module cannot be unloaded due to a prereq.
          HINT: Might try "module unload openmpi/5" first.
    cause: It is a prerequisite of another module, which is sticky, or could not be unloaded or reloaded with the change.
    fix: Unload that one first, or start from module purge.
    explains: [module-conflict]
  - id: module-collection-not-saved
    title: The module collection was not saved
    match:
      - '{trying to save an empty collection|Nothing to save in a collection|Collection names cannot contain a period|in a collection name. Please choose|named collection system is reserved|Cannot save collection, some module}'
      - 'ERROR: Collection {~\S+} cannot be saved'
    sample: 'Lmod Warning: You are trying to save an empty collection of modules in "default".'
    cause: 'No modules are loaded, the loaded ones conflict or lack a prerequisite, your home cannot be written, or the name is not allowed: Lmod refuses a dot and the name system.'
    fix: Load a working set of modules, and save it under a plain name. Check your quota.
  - id: module-by-path
    title: A module is named by a full path that cannot be loaded
    match: ['{module(s) are unknown:|Unable to locate a modulefile for} {file~/\S+}']
    sample: 'Lmod has detected the following error: The following module(s) are unknown: "/opt/app/modulefiles/app"'
    detail: The name is {file}.
    cause: Lmod looks modules up by name on MODULEPATH, and takes no path as Environment Modules does. Or the file is not there, or a variable before the slash is empty.
    fix: Run module use on the folder of modulefiles, and load the module by its name below that folder.
    explains: [module-unknown, module-dependency-unknown, module-missing]
  - id: module-requirement-failed
    title: A module that this one needs could not be loaded
    rank: follows
    match: ['Load of requirement {needed} {~(?:or \S+ )*}failed', 'Load of requirement']
    sample: |-
      Loading openmpi/4.1.5
        ERROR: Load of requirement cuda/12 failed
    detail: It needs {needed}.
    cause: That one conflicts with a loaded module, often another version of itself, or it is not in view or has a faulty modulefile.
    fix: Load it alone to see why. If module list shows another version, unload that, or start from module purge.
  - id: module-dependent-lost
    title: After the switch, a dependent module has no build
    match: ['Unable to locate a modulefile for {module} {WARNING|ERROR}: Reload of dependent']
    sample: |-
      Switching from gcc/12 to gcc/13
        ERROR: Unable to locate a modulefile for 'hdf5/1.14'
        WARNING: Reload of dependent hdf5/1.14 failed
    detail: '{module} could not be loaded again.'
    cause: It lay in a folder that the old compiler or MPI put on MODULEPATH, and the new one's folder does not have it.
    fix: Choose a version that module avail shows after the switch, or keep the old compiler or MPI.
    explains: [module-unknown, module-still-needed, module-swap-failed]
  - id: module-bad-name
    title: The module's name is empty or is not written as one
    match:
      - 'ERROR: {Invalid empty module name|Invalid version specifier|Invalid version range|Invalid variant specification|No module name defined in argument|No variant name defined in argument}'
      - '{module(s) are illegal:|does not support modulefiles that start with two or more underscores}'
    sample: 'ERROR: Invalid empty module name'
    cause: A variable that should hold it is empty, or a word was taken for a version or a variant, as those with @, +, ~, = or a leading hyphen are. Lmod allows no name that begins with two underscores.
    fix: Print the line, and write the name as module avail shows it, such as app/1.0.
    explains: [module-file-faulty]
  - id: module-name-split
    title: A module's name is split, or several are joined
    match:
      - '{module(s) are unknown:|Unable to locate a modulefile for} {word~\d+(?:\.\d+)+|[^\s,@]+/[^\s,@]+,[a-z]\S*}$'
      - '{module(s) are unknown:|Unable to locate a modulefile for} {~[a-z][^\s,@]*,}$'
    sample: 'Lmod has detected the following error: The following module(s) are unknown: "3.11.4"'
    detail: '{word} was taken for one name.'
    cause: A space stands between a name and its version, or a comma between two modules.
    fix: Write name/version, with spaces between modules.
    explains: [module-unknown, module-missing, module-syntax]
