version: 1
family: Spack and EasyBuild
guides: [using-modules#what-goes-wrong]
errors:
  - id: spack-not-initialised
    title: Spack is not set up in this shell
    match: ['{requires Spacks shell support|This command requires spacks shell integration|spack: command not found|command not found: spack}']
    sample: '==> Error: `spack load` requires Spack''s shell support.'
    cause: spack load and spack env activate need a shell function, which its set-up script defines.
    fix: Source share/spack/setup-env.sh of your Spack, in the job script too.
  - id: spack-several
    title: Several installed Spack packages fit that name
    match: ['==> Error: {~[^\n]*}matches multiple packages']
    sample: '==> Error: hdf5 matches multiple packages.'
    cause: It is installed in more than one version or variant, or for several compilers.
    fix: Choose one from spack find -lv, and name it by a slash and its hash, as in spack load /abcdefg.
  - id: spack-not-installed
    title: No installed Spack package fits that name
    rank: follows
    match: ['==> Error: {~[^\n]*}{matches no installed packages|does not match any installed packages}']
    sample: '==> Error: Spec ''hdf5@1.14'' matches no installed packages.'
    cause: It is not installed in that version or variant, belongs to another Spack, or is not part of the active environment.
    fix: Compare with spack find and spack env status. Activate the right environment, or install it.
  - id: easybuild-modules-tool
    title: EasyBuild is set up for another module system
    match:
      - 'modules tool can not be used, {~\S+} command is not available'
      - 'not found in defined module function'
      - 'Generating Lua module files requires Lmod as modules tool'
    sample: 'ERROR: Lmod modules tool can not be used, ''lmod'' command is not available'
    cause: It expects Lmod and Lua modulefiles unless told otherwise. This host has Environment Modules or none, or the module system is not set up in this shell.
    fix: Check module --version in a login shell. For Environment Modules, give eb --modules-tool=EnvironmentModules --module-syntax=Tcl. If there is none, install Lmod and source its init file.
  - id: easybuild-modules-loaded
    title: EasyBuild found modules loaded before the build
    severity: warning
    match: ['Found one or more non-allowed loaded (EasyBuild-generated) modules']
    sample: 'WARNING: Found one or more non-allowed loaded (EasyBuild-generated) modules in current environment:'
    cause: It loads what each build needs by itself, and other modules can leak into the result.
    fix: Run module purge, and load only EasyBuild.
  - id: easybuild-no-source
    title: EasyBuild cannot get a source file
    match: ['Couldnt find file {file} anywhere, and downloading it didnt work either']
    sample: 'build failed (first 300 chars): Couldn''t find file app-1.0.tar.gz anywhere, and downloading it didn''t work either...'
    detail: It needs {file}.
    cause: Its address has changed, it must be fetched by hand under a licence, or this node cannot reach the internet.
    fix: Download it yourself, and put it under that name beside the easyconfig or in the folder that --sourcepath names.
  - id: easybuild-system-package
    title: EasyBuild needs a package of the operating system
    match: ['One or more OS dependencies were not found']
    sample: 'ERROR: One or more OS dependencies were not found: [(''openssl-devel'', ''libssl-dev'', ''libopenssl-devel'')]'
    cause: The easyconfig takes it from the system, and none of the names in one bracket is installed.
    fix: Ask the help desk to install it. If its files are there under another name, add --ignore-osdeps.
