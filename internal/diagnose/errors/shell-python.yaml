version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: conda-not-writable
    title: This Conda environment is not yours to change
    match: ['{EnvironmentNotWritableError|NoWritableEnvsDirError|NoWritablePkgsDirError|NotWritableError: The current user}']
    sample: 'EnvironmentNotWritableError: The current user does not have write permissions to the target environment.'
    cause: The base environment and package cache of a site's installation are read-only.
    fix: Make an environment of your own with conda create --prefix, and point CONDA_PKGS_DIRS at a folder of yours.
  - id: python-not-writable
    title: pip tries to install into a Python that is not yours
    match:
      - 'Permission denied: {~/(?:usr|opt|apps?|sw|software|cm|cvmfs)/\S*}-packages/{~\S*(?:-info|test-easy-install)}'
      - 'Could not install packages due to an {OSError|EnvironmentError}: [Errno {13] Permission denied|30] Read-only file system}: /{usr|opt|app|sw|software|cm|cvmfs}'
      - '{Consider using the --user option or check the permissions|error: externally-managed-environment|cant create or remove files in install directory}'
    sample: 'error: externally-managed-environment'
    cause: The system's and the modules' Pythons are read-only.
    fix: Make an environment with python -m venv, activate it, and install there.
    explains: [read-only]
  - id: python-too-old
    title: The script needs a newer Python than the one that runs it
    match:
      - '{future feature annotations is not defined|TypeError: type object is not subscriptable}'
      - 'unsupported operand type(s) for |: type and'
      - 'print(f{~[^\n]*\x7b\w[^\n]*\x7d[^\n]*\n\^} SyntaxError: invalid syntax'
      - 'requires a different Python: {~\S+} not in >={~[\d.]+}$'
      - '{~\(\w+ := [^\n]*\n\^} SyntaxError: invalid syntax'
      - '^{~(?:async )?def \w+\([^\n]*(?:\w: \w|\) -> )[^\n]*[:,]\n\^} SyntaxError: invalid syntax'
      - '{~print\([^\n]*, (?:file|end|flush)=[^\n]*\n\^} SyntaxError: invalid syntax'
      - '__init__() got an unexpected keyword argument capture_output'
      - 'cannot import name {~\w+} from typing (/'
      - '{~(?:error|exception|exit|info|write)\(f[^\n(]*\x7b\w[^\n]*\x7d[^\n]*\)\n\^} SyntaxError: invalid syntax'
    sample: 'SyntaxError: future feature annotations is not defined'
    cause: The system's own Python is often old, and is the one that runs when no module or environment is loaded.
    fix: Load a newer Python or activate your environment, in the job script too. If it is new already, look for a typing slip at a SyntaxError's line or the one before.
    load: [python]
  - id: conda-not-initialised
    title: conda activate does not work in this shell
    match:
      - '{Your shell has not been properly configured to use conda activate|Run conda init before conda activate|invalid choice: activate|activate is not a conda command|Run mamba init to be able}'
      - '{conda init before|properly configured to use} conda deactivate'
    sample: 'CondaError: Run ''conda init'' before ''conda activate'''
    cause: It is a shell function, which job scripts do not inherit.
    fix: Define it in the script before activating.
    commands:
      - source "$(conda info --base)/etc/profile.d/conda.sh"
  - id: mamba-not-initialised
    title: micromamba or mamba cannot activate in this shell
    match:
      - 'Shell not initialized'
      - 'is running as a subprocess and cant modify the parent'
    sample: critical libmamba Shell not initialized
    cause: Activating needs a shell function, which job scripts do not inherit.
    fix: Define it in the script before activating, with mamba in place of micromamba if you use that.
    commands:
      - eval "$(micromamba shell hook --shell bash)"
  - id: python-module-missing
    title: Python cannot find a package
    rank: general
    match:
      - '{ModuleNotFoundError|ImportError}: No module named {package}'
      - '{~python[\d.]*}: No module named {package}'
    sample: 'ModuleNotFoundError: No module named ''mpi4py'''
    detail: This Python has no {package}.
    cause: It is not installed, or the job runs another Python than the one that it was installed for.
    fix: Load the same modules and activate the same environment in the job script. If it is not there, install it with python -m pip, which installs for the Python that runs. For a project's own code, add its folder to PYTHONPATH; a script given to sbatch itself runs from a spool folder, without the files beside it.
    advice: [python-package]
  - id: conda-not-found
    title: Conda is not set up in this shell, or not installed
    match:
      - '{@no-command command~\b(?:conda|mamba|micromamba)}'
      - '{~(?:sh|line \d+): (?:source: )?}activate: No such file or directory'
      - '^activate: No such file or directory'
      - '{conda command not found|The mamba command is not available in the shell|The conda command is not available in the shell}'
      - 'source: {no such file or directory: activate|activate: file not found}'
      - '{__conda_exe|__conda_activate|__conda_hashr}: command not found'
    sample: '/var/spool/slurmd/job123/slurm_script: line 9: conda: command not found'
    cause: Its module is not loaded, or its set-up is in ~/.bashrc, which a job script may not read. mamba is a package of its own, and newer releases put no activate on PATH.
    fix: In the script, load the module or source etc/profile.d/conda.sh of your installation, and use conda activate. For csh, the file is conda.csh, and source activate does not work. If there is no Conda or mamba here, install Miniforge, which has both.
    advice: [program-module]
    caused_by: [module-lost, module-purged]
  - id: conda-no-environment
    title: Conda has no environment of that name
    match:
      - 'Could not find conda environment: {name}'
      - 'Not a conda environment: {name}'
      - 'DirectoryNotACondaEnvironmentError'
    sample: 'EnvironmentNameNotFound: Could not find conda environment: torch'
    detail: '{name} was not found.'
    cause: It is misspelt, was made with --prefix, or belongs to another Conda installation than the one in use here.
    fix: See conda env list, and activate it by its full path.
  - id: python-environment-missing
    title: The environment's activate script is not at that path
    match:
      - '{file~[^\s:]*}/bin/activate: No such file'
      - 'no such file or directory: {file~\S*}/bin/activate'
      - '/etc/profile.d/conda.sh: No such file'
    sample: 'job.sh: line 6: venv/bin/activate: No such file or directory'
    cause: The environment or the Conda installation was not made, has moved, is named from another folder, or by a variable that is empty. Only Conda's base environment has a bin/activate.
    fix: Check the folder with ls. Give the full path of a venv, or make it again if the file is gone. For Conda, source etc/profile.d/conda.sh under what conda info --base prints, and use conda activate.
  - id: conda-not-unpacked
    title: A packed Conda environment was not unpacked in full
    match: ['/bin/activate: No such file*conda-unpack: {command not found|not found}']
    sample: |-
      run.sh: line 6: env/bin/activate: No such file or directory
      run.sh: line 7: conda-unpack: command not found
    cause: Its archive holds both activate and conda-unpack. The download or the unpacking broke off, or went to another folder.
    fix: Delete the environment's folder, check the archive and your quota, and unpack it again.
    explains: [python-environment-missing, shell-path-placeholder, shell-path-unexpanded]
  - id: python-2-script
    title: The script is written for Python 2
    match:
      - 'Missing parentheses in call to {print|exec}'
      - 'NameError: name {xrange|raw_input|basestring|execfile} is not defined'
      - '^{~except [\w.]+, ?\w+:[^\n]*\n\^+} SyntaxError:'
      - 'ModuleNotFoundError: No module named {cPickle|cStringIO|urllib2|urlparse|StringIO|__builtin__|ConfigParser}$'
    sample: 'SyntaxError: Missing parentheses in call to ''print''. Did you mean print(...)?'
    cause: Python 3 runs it, as python now means that on most systems.
    fix: Look for a newer release of the script, or run it in an environment with Python 2.7.
  - id: python-wheel-platform
    title: The wheel is for another Python or machine
    match: ['is not a supported wheel on this platform']
    sample: 'ERROR: solver-1.0-cp311-cp311-manylinux_2_28_x86_64.whl is not a supported wheel on this platform.'
    cause: Its name gives the Python version, the oldest C library and the processor that it was built for, and one of them does not fit here. An old pip also refuses newer tags.
    fix: Upgrade pip, and see with pip debug --verbose which tags fit. Take such a wheel, or load the Python that this one is for.
  - id: python-other-version
    title: A Python package was built for another NumPy
    match: ['{numpy.dtype size changed|numpy.ndarray size changed|compiled using NumPy 1.x cannot be run in|module compiled against API version}']
    sample: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility.'
    cause: NumPy was upgraded or downgraded under it, or packages from modules, from ~/.local and from an environment are mixed.
    fix: Reinstall the package for this NumPy, or install the NumPy that it was built for, such as "numpy<2". Unset PYTHONPATH and set PYTHONNOUSERSITE=1 to keep others out.
  - id: python-home
    title: Python cannot find its own standard library, or reads another's
    match:
      - '{Fatal Python error: init_fs_encoding|No module named encodings}'
      - 'AssertionError: SRE module mismatch'
      - '/site.py, line {~\d+} file=sys.stderr)'
      - 'Could not find platform independent libraries <prefix>**{No module named|Fatal Python error}'
      - 'raise CodecRegistryError,'
    sample: 'ModuleNotFoundError: No module named ''encodings'''
    cause: PYTHONHOME or PYTHONPATH belongs to another Python, often set by a module. Or this Python's installation was moved or partly deleted.
    fix: Unset both variables. If it still fails, make the environment again.
    explains: [python-too-old, python-2-script]
  - id: python-not-found
    title: No Python of that name is on PATH
    rank: general
    match:
      - '{~(?:\s|^)}python{~[\d.]*}: command not found'
      - '{~(?:sh|line \d+|: \d+|exec): }python{~[\d.]*}: not found'
      - 'env: python{~[\d.]*}: No such file'
      - 'command not found: python{~[\d.]*}$'
      - 'Command python{~[\d.]*} not found'
    sample: "/usr/bin/env: 'python': No such file or directory"
    cause: No Python module or environment is active in this shell or job. Newer systems have only python3, and no python or python2.
    fix: 'Load a Python or activate your environment, in the job script too. Otherwise write python3 in the command or #! line, or install the version that the script needs.'
    advice: [python-module]
    explains: [shell-command-not-found, shell-interpreter]
    caused_by: [module-lost, module-purged]
  - id: python-too-new
    title: The code is written for an older Python
    match:
      - 'No module named {imp|distutils}$'
      - 'cannot import name {Mapping|MutableMapping|Iterable|Sequence|Callable|MutableSet} from collections'
      - 'module collections has no attribute {Mapping|MutableMapping|Iterable|Sequence|Callable|MutableSet}'
      - '{module inspect has no attribute getargspec|module pkgutil has no attribute ImpImporter|module time has no attribute clock|has no attribute SafeConfigParser}'
      - 'requires a different Python: {~\S+} not in <'
    sample: 'ModuleNotFoundError: No module named ''imp'''
    cause: It uses a part of the standard library that has been removed. Python 3.10 dropped collections.Mapping and its kin, and 3.12 imp and distutils.
    fix: Upgrade the package that the traceback ends in, or load an older Python. Installing setuptools brings distutils back.
  - id: python-other-release
    title: The package was installed for another Python
    match:
      - 'No module named {~numpy\._?core\._multiarray_umath}'
      - 'compiled module files exist, but seem incompatible'
    sample: 'ModuleNotFoundError: No module named ''numpy._core._multiarray_umath'''
    cause: Its compiled parts fit one release of Python only. PYTHONPATH, ~/.local or a module leads to the packages of another, or the installation is incomplete.
    fix: Unset PYTHONPATH, or use the Python whose release is in the traceback's paths. Otherwise install the package again with the Python that runs.
    explains: [python-module-missing]
  - id: python-numpy-distutils
    title: This NumPy has no numpy.distutils
    match: ['No module named numpy.distutils']
    sample: 'ModuleNotFoundError: No module named ''numpy.distutils'''
    cause: NumPy leaves it out from Python 3.12 on. It is no package of its own, so pip cannot install it.
    fix: Take a newer release of the project, or build it with Python 3.11 and setuptools older than 60.
    explains: [python-module-missing]
  - id: python-numpy-too-new
    title: The code is written for an older NumPy
    match:
      - 'module numpy has no attribute {float|int|bool|object|str|complex}{~[.\s]}'
      - 'was removed in the NumPy 2.0 release'
    sample: 'AttributeError: module ''numpy'' has no attribute ''float''.'
    cause: NumPy 1.24 removed names such as np.float and np.int, and 2.0 more.
    fix: Upgrade the package that the traceback ends in, or install "numpy<1.24", or "numpy<2" if the message names 2.0. In your own code, write float or int.
  - id: python-part-missing
    title: This Python was built without a part of its standard library
    match:
      - 'No module named {_bz2|_lzma|_sqlite3|_ssl|_ctypes|_curses|_tkinter}$'
      - 'the ssl module in Python is not available'
      - 'because the SSL module is not available'
    sample: 'ModuleNotFoundError: No module named ''_bz2'''
    cause: The headers of a library such as OpenSSL, bzip2 or SQLite were missing when it was compiled, or the library does not load now. pip cannot add that part.
    fix: Use a Python from a module or from Conda, and activate it in full. Or install the library's development package, and build Python again.
    load: [python]
    explains: [no-internet]
  - id: python-old-openssl
    title: This Python's OpenSSL is too old for urllib3
    match: ['ImportError: urllib3 {~v2[.0]*} only supports OpenSSL']
    sample: 'ImportError: urllib3 v2 only supports OpenSSL 1.1.1+, currently the ''ssl'' module is compiled with ''OpenSSL 1.0.2k-fips  26 Jan 2017''.'
    cause: It was built on an older system, such as CentOS 7.
    fix: Install "urllib3<2", or use a Python from Conda.
