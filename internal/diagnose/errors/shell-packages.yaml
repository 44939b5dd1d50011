version: 1
family: Conda and pip
guides: [job-problems]
errors:
  - id: conda-no-package
    title: Conda's channels do not have that package
    rank: general
    match: ['{PackagesNotFoundError|PackagesNotFoundInChannelsError}: The following packages are not available', 'ResolvePackageNotFound:']
    sample: 'PackagesNotFoundInChannelsError: The following packages are not available from current channels:'
    cause: It is in another channel or has another name there, or that version or build does not exist for this kind of machine. Offline, Conda sees only what it has cached.
    fix: Look for it with conda search, and name its channel with -c. Take the build strings out of an environment file from another machine.
  - id: conda-no-gpu
    title: The Conda package needs a GPU driver that this host lacks
    match: ['nothing provides __cuda', '__cuda {~[^\n]*}which is missing on the system']
    sample: '  - nothing provides __cuda needed by app-1-0'
    cause: __cuda stands for the NVIDIA driver of the host where Conda runs. A login node often has none.
    fix: Install on a GPU node, or set CONDA_OVERRIDE_CUDA to the CUDA version that nvidia-smi shows there.
    explains: [conda-conflict]
  - id: conda-old-system
    title: The Conda package needs a newer Linux
    match: ['nothing provides __glibc']
    sample: '  - nothing provides __glibc >=2.28 needed by app-1-0'
    cause: __glibc stands for this host's C library, which Conda cannot replace.
    fix: Take an older release of the package, or use a container.
    explains: [conda-conflict]
  - id: conda-conflict
    title: Conda finds no set of packages that fit together
    rank: general
    match: ['{LibMambaUnsatisfiableError|UnsatisfiableError: The following specifications|Could not solve for environment specs}']
    sample: 'LibMambaUnsatisfiableError: Encountered problems while solving:'
    cause: The versions asked for exclude each other or those installed, or a dependency is in a channel that is not in use.
    fix: Make a new environment with all packages in one command and fewer fixed versions. For "nothing provides", add that package's channel.
  - id: pip-no-package
    title: pip finds no release that it can install
    rank: follows
    match: ['{No matching distribution found for|Could not find a version that satisfies the requirement} {package}']
    sample: 'ERROR: No matching distribution found for torch'
    detail: It looked for {package}.
    cause: The name or version is wrong, no release fits this Python and machine, or pip cannot reach the index or is set to use only the site's own.
    fix: Check the name, and take a release or a Python that fit each other; the package's page lists them. If the warnings above show no connection, install from a login node, and check pip config list.
  - id: pip-conflict
    title: The Python packages need versions that exclude each other
    rank: general
    match: ['ERROR: ResolutionImpossible', 'because these package versions have conflicting dependencies']
    sample: 'ERROR: Cannot install a==1 and b==1 because these package versions have conflicting dependencies.'
    cause: The lines after "The conflict is caused by" name them.
    fix: Loosen the version of one, or give them separate environments.

  - id: pip-no-project
    title: The folder given to pip holds no Python project
    match: ['is not installable. {Neither setup.py|File setup.py not found}', 'does not appear to be a Python project']
    sample: "ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
    cause: The project's setup.py or pyproject.toml lies in another folder, is made by its build, or belongs to a Git submodule that was not fetched.
    fix: Look for either file with find, and give pip its folder.
  
  - id: pip-extension-skipped
    title: A Python package was built without an optional extension
    severity: warning
    match: ['warning: build_ext: building extension {name} failed']
    sample: "warning: build_ext: building extension \"fast\" failed: command 'gcc' failed with exit code 1"
    detail: It is {name}.
    cause: That part did not compile, and the package is meant to work without it, perhaps more slowly.
    fix: If you need it, paste only the compiler's messages above this line.
  - id: pip-user-in-environment
    title: pip cannot use --user inside a virtual environment
    match: ['User site-packages are not visible in this virtualenv']
    sample: "ERROR: Can not perform a '--user' install. User site-packages are not visible in this virtualenv."
    cause: The environment does not read ~/.local. The option may also come from PIP_USER or pip's configuration.
    fix: Leave --user out, and check pip config list.
  - id: conda-broken
    title: Conda cannot find its own package
    match: ['No module named {conda|conda.cli}$']
    sample: 'ModuleNotFoundError: No module named ''conda'''
    cause: PYTHONHOME or PYTHONPATH, often from a Python module, leads it astray. Or the base environment's Python was changed, or an update broke off.
    fix: Unload Python modules, and unset both variables. If it still fails, install Conda again; the other environments can be kept.
  - id: conda-cache-damaged
    title: A package in Conda's cache is incomplete
    match: ['CondaVerificationError: The package for']
    sample: 'CondaVerificationError: The package for app located at /home/user/.conda/pkgs/app-1.0-0 appears to be corrupted.'
    cause: Its unpacking was interrupted or ran out of space, two installations ran at once, or a purge of scratch took some of its files.
    fix: Check your quota, delete the folder that the message names or run conda clean --all, and install again.
  - id: conda-path-too-long
    title: The Conda environment's path is too long for a package
    match: ['Placeholder of length {~\d+} too short in package']
    sample: 'PaddingError: Placeholder of length ''80'' too short in package app-1.0-0.'
    cause: Conda writes the path into the package's binaries, which have room only for that many characters.
    fix: Make the environment at a shorter path, or take a newer build of the package.
