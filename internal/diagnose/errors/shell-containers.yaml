version: 1
family: Containers
guides: [job-problems]
errors:
  - id: container-bind
    title: A folder to be bound into the container does not exist
    match:
      - 'mount source {folder} doesnt exist'
      - 'destination {folder} doesnt exist in container'
    with: ['container creation failed']
    sample: 'FATAL:   container creation failed: mount /data->/data error: while mounting /data: mount source /data doesn''t exist'
    detail: '{folder} is missing.'
    cause: The site's set-up, --bind, APPTAINER_BIND or SINGULARITY_BIND names a folder that this node lacks, or that a writable image has no place for.
    fix: Create it, or take it out of the option and those variables. With --writable, create it inside the image's folder, or leave your home out with --no-home.
  - id: container-command
    title: The container does not have that command on its PATH
    match: ['FATAL: {command}: executable file not found in $PATH']
    sample: 'FATAL:   "app": executable file not found in $PATH'
    detail: '{command} was not found.'
    cause: The host's programs are not in view, and exec does not run the image's entry point or login files, which may set PATH.
    fix: Find it with apptainer shell, and give its full path. If the image lacks it, use another, or bind the program's folder with --bind.
  - id: container-no-namespace
    title: This host does not let users start containers in that way
    match: ['ERROR : Failed to create user namespace']
    sample: 'ERROR  : Failed to create user namespace: user namespace disabled'
    cause: An Apptainer or Singularity without its setuid part, such as Conda's, needs user namespaces, and so does --fakeroot. They are switched off here, or you are already inside a container.
    fix: Use the site's own installation, or ask the help desk.
  - id: container-build-root
    title: Building an image from a recipe needs root's rights
    match:
      - 'You must be the root user, however you can'
      - 'Building from a definition file requires root or some kind of fake root'
    sample: 'FATAL:   You must be the root user, however you can use --remote or --fakeroot to build from a Singularity recipe file'
    cause: A recipe installs software as root. Pulling a finished image does not need that.
    fix: Try --fakeroot, or build on your own machine and copy the image over.
  - id: container-no-image
    title: The container's image is not at that path
    match: ['could not open image {file}: failed to retrieve path']
    sample: 'FATAL:   While checking container encryption: could not open image /home/user/app.sif: failed to retrieve path for /home/user/app.sif: lstat /home/user/app.sif: no such file or directory'
    detail: There is no {file}.
    cause: The first word after the options counts as the image, so a stray word or an empty variable before it has the same effect.
    fix: Give the image's full path, after all options and before the command.
  - id: container-docker
    title: Docker is not open to you on this host
    match:
      - '{permission denied while trying to connect to the Docker|Cannot connect to the Docker daemon}'
      - '{~[\s/]}docker: command not found'
      - '{@shell}docker: not found'
    sample: 'docker: Got permission denied while trying to connect to the Docker daemon socket'
    cause: It is not installed, its service is not running, or you are not in its group. Clusters seldom allow it, since it gives root's rights.
    fix: Run the image with the site's container tool, as in apptainer run docker://NAME, or choose that tool in your workflow's profile. On your own machine, install and start Docker, and join its group.
  - id: container-bad-image
    title: The file is no complete container image
    match: ['{image format not recognized|Something went wrong trying to read the squashfs image}']
    sample: 'FATAL:   While checking container encryption: could not open image /home/user/app.sif: image format not recognized'
    cause: Its download or copy broke off, or another file stands where the image should, after the options. Encryption has nothing to do with it.
    fix: Check it with file and ls -l, and pull or copy it again.
  - id: container-image-denied
    title: You may not read the container's image
    match: ['is not readable by the current user, check permissions']
    sample: 'FATAL:   could not open image /opt/app.sif: /opt/app.sif is not readable by the current user, check permissions'
    cause: The file's mode or group shuts you out.
    fix: Check it with ls -l, and ask its owner for read permission.
  - id: container-no-fuse
    title: The container's image cannot be mounted on this host
    match: ['squashfuse{~[^\n]*}{failed to open /dev/fuse|fuse: device not found}']
    sample: 'FATAL:   container creation failed: image driver mount failure: image driver squashfuse_ll instance exited with error: squashfuse_ll exited: fuse: failed to open /dev/fuse: Permission denied'
    cause: An Apptainer without its setuid part mounts images through /dev/fuse, which is missing here or closed to you.
    fix: Use the site's own installation, or add --unsquash, which unpacks the image into a temporary folder at each start.
    explains: [permission-denied]
  - id: container-read-only
    title: A SIF image cannot be written
    match: ['no SIF writable overlay partition found']
    sample: 'FATAL:   no SIF writable overlay partition found in /home/user/app.sif'
    cause: --writable needs an overlay in the image, or an image that is a folder.
    fix: Use --writable-tmpfs for changes that may be lost, or make a folder of it with apptainer build --sandbox.
  - id: container-bind-relative
    title: A bind's place in the container is no full path
    match: ['to mount list: destination must be an absolute path']
    sample: 'FATAL:   container creation failed: unable to add /home/user/data to mount list: destination must be an absolute path'
    cause: The part after the colon, or the only part if there is none, does not begin with a slash.
    fix: Write it like --bind "$PWD/data:/data".
  - id: container-path
    title: That path does not exist inside the container
    match: ['FATAL: {stat|failed to set working directory: chdir} {file}: no such file or directory']
    sample: 'FATAL:   stat /opt/app: no such file or directory'
    detail: The container has no {file}.
    cause: It sees the image's files, and only those folders of the host that are bound into it.
    fix: Look with apptainer shell, and add the host's folder with --bind.
  - id: container-other-processor
    title: The container's image is for another processor
    match: ['image targets {~\w+}, cannot run on']
    sample: "FATAL:   image targets 'arm64', cannot run on 'amd64'"
    cause: It was built or pulled on another kind of machine, such as a Mac with an Arm processor.
    fix: Pull or build it again for the processor that uname -m shows on the node.
  - id: container-dockerfile
    title: The file is no Apptainer recipe
    match: ['failed to parse deffile header']
    sample: 'FATAL:   Unable to build from Dockerfile: while parsing definition: Dockerfile: failed to parse deffile header: header key FROM ubuntu had no val'
    cause: 'A recipe begins with lines such as Bootstrap: docker and From: ubuntu. This one has a faulty line there, or is a Dockerfile.'
    fix: Mend those lines. Rewrite a Dockerfile as a recipe, or build it with Docker elsewhere and pull the image.
  - id: container-no-library
    title: Apptainer has no server for library:// addresses
    match: ['remote has no library client']
    sample: 'remote has no library client (see https://apptainer.org/docs/user/latest/endpoint.html#no-default-remote)'
    cause: The instructions are for Singularity, whose default server Apptainer does not use.
    fix: Take the image from a docker:// or oras:// address, or add that server with apptainer remote add.
  - id: container-tool-missing
    title: Apptainer or Singularity is not on PATH
    rank: general
    match: ['{@no-command singularity|apptainer}']
    without: ['^{singularity|apptainer}: not found'] # a list of optional tools
    sample: 'bash: singularity: command not found'
    cause: Its module is not loaded in this shell or job, it is installed only on some nodes or not at all, or it has the other of the two names here.
    fix: Load its module, in the job script too, or try the other name. Otherwise ask the help desk where it is installed.
    load: [apptainer, singularity]
    explains: [shell-command-not-found]
  - id: container-work-folder
    title: The task cannot see its work folder
    match:
      - '{~sh: \S*}.command.{sh|run|stub}: No such file or directory'
      - 'cd: {~\S*}/nxf.{~\w+}: No such file or directory'
      - 'line 0: cd: {~\S*}/work/{~[0-9a-f][0-9a-f]/[0-9a-f]+}: No such file or directory'
    sample: '/bin/bash: .command.sh: No such file or directory'
    cause: Nextflow's work or scratch folder is not bound into the container, or lies on a disk that this node does not share.
    fix: Set singularity.autoMounts = true, or bind the folder with -B in singularity.runOptions. Keep the work folder on a shared file system.
  - id: container-no-loop
    title: The node has no loop device to mount the image on
    match: ['failed to find loop device']
    sample: 'FATAL:   container creation failed: mount /proc/self/fd/3->/var/singularity/mnt/session/rootfs error: while mounting image /proc/self/fd/3: failed to find loop device: could not attach image file to loop device: no loop devices available'
    cause: Too many containers started on it at once, or it has no loop devices, as inside another container.
    fix: Start fewer at a time, or run from a folder made with apptainer build --sandbox. The help desk can raise max loop devices or switch on shared loop devices.
  - id: container-no-subuid
    title: Your account has no range of user ids for containers
    match:
      - 'no mapping entry found in /etc/sub{uid|gid}'
      - 'potentially insufficient UIDs or GIDs available in user namespace'
    sample: 'FATAL:   could not use fakeroot: no mapping entry found in /etc/subuid for user'
    cause: '--fakeroot and Podman map the image''s users to a range from /etc/subuid and /etc/subgid. You have none, or it is too small.'
    fix: Ask the help desk for a range, or build the image elsewhere. Under Podman, run podman system migrate once you have one.
  - id: container-not-in-registry
    title: The registry has no such image, or none that you may pull
    match:
      - '{~(?:reading manifest|manifest for) [^\n]*}manifest unknown'
      - '{MANIFEST_UNKNOWN: |pull access denied for}'
      - 'reading manifest*requested access to the resource is denied'
    sample: 'FATAL:   While making image from oci registry: reading manifest latest in quay.io/project/app: manifest unknown'
    cause: The name or tag is wrong, or the image is private. Without a tag, latest is meant, which many images lack.
    fix: Copy the full name and a tag from the registry's page. For a private image, log in, as with apptainer pull --docker-login.
  - id: container-pull-limit
    title: Docker Hub limits how many images may be pulled
    match: ['You have reached your {~(?:unauthenticated )?}pull rate limit']
    sample: 'toomanyrequests: You have reached your pull rate limit.'
    cause: Anonymous pulls are counted by address, which a cluster's users share.
    fix: Wait some hours, or log in, as with apptainer pull --docker-login. Pull once, and let the jobs use that file.
  - id: container-no-mksquashfs
    title: Apptainer cannot find mksquashfs
    match: ['while searching for mksquashfs']
    sample: 'FATAL:   While performing build: while searching for mksquashfs: exec: "mksquashfs": executable file not found in $PATH'
    cause: It packs images with that program, which is not installed on this host or not on PATH.
    fix: Add /usr/sbin to PATH, or install squashfs-tools, which Conda has too. Or pull the image on another node.
    explains: [container-command]
