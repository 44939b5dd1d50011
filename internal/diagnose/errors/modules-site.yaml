version: 1
family: Lmod and Environment Modules
guides: [using-modules#what-goes-wrong]
errors:
  - id: module-forbidden
    title: You may not use this module
    match:
      - 'ERROR: Access to module {~\S+} is denied'
      - 'ERROR: Permission denied on {~/\S*}module'
      - 'Lmod has detected the following error: *{member of the|not part of|not in the|not a member}*group'
      - 'Lmod has detected the following error: *{accept the licen|agree to the licen|licensed users|valid licen|is restricted|not authorized|not authorised|do not have access|do not have permission|dont have access}'
      - 'ERROR: Access to module is denied'
    sample: 'ERROR: Access to module vasp/6.4 is denied'
    cause: It is kept for a group, as licensed software often is, has been withdrawn, or its file cannot be read.
    fix: Follow what the message says about access, or ask the help desk. A new group counts from your next login.
  - id: module-withdrawn
    title: The site has withdrawn this module
    match: ['Lmod has detected the following error: *{is deprecated|been deprecated|no longer available|no longer supported|been removed|been retired|is obsolete|been disabled|been replaced by|been renamed|been relocated|been moved to}']
    sample: 'Lmod has detected the following error: This module has been removed.'
    cause: Its modulefile now only prints the site's notice. It may also have moved to another software stack, which is not in view.
    fix: Load the replacement that the message names, or a newer version from module avail. If it has moved, follow the message to bring that stack into view.
  - id: module-driver-warning
    title: The module's CUDA is newer than this node's driver
    severity: warning
    match: ['Your driver CUDA version is {~\S+} but the module you want to load requires CUDA']
    sample: 'Lmod Warning: Your driver CUDA version is 12.2 but the module you want to load requires CUDA 12.4.0.'
    cause: The site's check compares the two. Within one major release, programs with machine code for the GPU run, but PTX and new features need the newer driver.
    fix: Go on if the program works. Otherwise take a module for an older CUDA, or ask the help desk for a newer driver or the compatibility libraries.
  - id: module-deprecated
    title: This module will be withdrawn
    severity: warning
    match:
      - 'Access to module will be denied starting'
      - 'Lmod Warning: *{is deprecated|been deprecated|will be removed|will be retired|is obsolete}'
      - 'There are messages associated with the following module(s)**{deprecated|will be removed|obsolete|retired}'
    sample: 'WARNING: Access to module will be denied starting ''2030-01-01'''
    cause: It still loads, but the site plans to remove it.
    fix: Move to the replacement that the message names, or to a newer version from module avail.
  - id: module-wrong-host
    title: This module is not for this kind of node
    match: ['Lmod has detected the following error: *{on the login node|on a login node|on login nodes|on a compute node|on compute nodes|on the compute nodes|on GPU nodes|on a GPU node|on this architecture}']
    sample: 'Lmod has detected the following error: This module can only be loaded on a compute node.'
    cause: The site's modulefile checks the host, and refuses this one.
    fix: Load it inside a batch or interactive job, on the nodes that the message names.
  - id: module-sticky
    title: Some modules stay loaded after module purge
    severity: info
    match:
      - 'The following modules were not unloaded'
      - 'Unload of {sticky|super-sticky} module skipped'
      - '{Unload of sticky module|Use module --force purge to unload all|sticky modules could not be reloaded}'
    sample: |-
      The following modules were not unloaded:
        (Use "module --force purge" to unload all):
    cause: The site has marked them sticky, as its other modules rely on them. That is not an error.
    fix: Leave them loaded.
  - id: module-needs-version
    title: This module must be named with its version
    match:
      - must be loaded with the version specified
      - 'ERROR: No default version defined for'
      - 'Module version must be specified to load module'
    sample: 'Lmod has detected the following error: Module "cuda" must be loaded with the version specified, e.g. "module load cuda/12.4"'
    cause: The site has set no default for it.
    fix: Choose a version from module avail, and write the full name.
