version: 1
family: Memory, disks and limits
guides: [job-problems]
errors:
  - id: disk-quota
    title: Your disk quota is used up
    match:
      - '{Disk quota exceeded|Disc quota exceeded}'
      - '{EDQUOT:|system error -122|[Errno 122]|errno = 122|os error 122}{~\D}'
      - '{write error|error writing|failed to close|cannot create|cannot touch}{~[^\n]*}: Quota exceeded$'
      - ': Disk quota$'
    sample: 'cp: error writing ''out.dat'': Disk quota exceeded'
    cause: You or your project have reached the limit on space or on the number of files. Caches of Conda, pip and containers fill a home quickly.
    fix: Delete or move files, and write large output to the scratch file system. quota -s or lfs quota shows both limits.
    advice: [storage]
  - id: disk-full
    title: The file system is full
    match:
      - 'No space left on device'
      - '{errno = 28|os error 28|OSError: [Errno 28]}{~\D}'
      - '{ENOSPC: |database or disk is full}'
      - ': No space left$'
    sample: 'fatal error: error writing to /tmp/ccXk1.s: No space left on device'
    cause: The disk has no room or no free inodes. /tmp and /dev/shm are small on most nodes.
    fix: Find it with df -h and df -i, and free space or write elsewhere. For temporary files, point TMPDIR at a folder on the scratch file system.
    advice: [storage]
  - id: read-only
    title: The file system cannot be written here
    match: ['Read-only file system']
    sample: 'mkdir: cannot create directory ''/opt/app'': Read-only file system'
    cause: Software trees and container images are read-only, and at some sites so is the home on compute nodes.
    fix: Write to the scratch file system, and bind it into a container.
    advice: [storage]
  - id: file-system-fault
    title: The file system has lost a file or its connection
    match:
      - '{Stale file handle|Stale NFS file handle|Cannot send after transport endpoint shutdown|Transport endpoint is not connected}'
      - '{: |[Errno 5] |[Errno 121] }{Input/output error|Remote I/O error}'
      - '{cannot access|cannot open|cannot stat|cannot remove}{~[^\n]*}: {Structure needs cleaning|Host is down}'
    without: ['{MPIDI_|UCX ERROR|ucx function returned}']
    sample: 'ls: cannot access ''run'': Stale file handle'
    cause: The file was replaced from another node while it was open, or a file server is in trouble.
    fix: Enter the folder again by its full path and retry. If it lasts, tell the help desk the path, node and time.
    explains: [loader-file-damaged]
  - id: permission-denied
    title: You may not use this file or folder
    rank: general
    match:
      - '{cannot create directory|cannot create regular file|cannot open|cannot touch|cannot access|cannot open output file}*: Permission denied'
      - '[Errno 13] Permission denied'
      - '{errno = 13|: Permission denied|forrtl: severe (9)|forrtl: Permission denied}'
      - 'forrtl: Access is denied'
    sample: 'mkdir: cannot create directory ''/results'': Permission denied'
    cause: It belongs to someone else or to the system. An unset variable at the start of a path leads to the root folder.
    fix: Check the path with ls -ld, and the variables in it. Write under your home or scratch folder, or ask the owner for access. A script that is to run needs chmod +x.
    advice: [storage]
    explains: [fortran-write]
  - id: program-busy
    title: A running program cannot be overwritten
    match: ['{: |[Errno 26] }Text file busy']
    sample: 'cp: cannot create regular file ''app'': Text file busy'
    cause: The file is being run while it is written, or is still open for writing when it is started.
    fix: Remove it before copying, or install under a new name.
  - id: file-missing
    title: A file or folder does not exist
    rank: follows
    match:
      - '{: No such file or directory|[Errno 2] No such file or directory}'
      - 'probable reason No such file or directory'
      - 'cannot change working directory'
      - 'EnvironmentFileNotFound:'
    without: # the library that the loader has already told of
      - 'from LD_PRELOAD cannot be preloaded**{~\.so[.\d]*}: No such file'
      - '{~\.so[.\d]*}: No such file**from LD_PRELOAD cannot be preloaded'
    sample: 'cp: cannot stat ''input.dat'': No such file or directory'
    cause: The path is wrong, holds an unset variable, or counts from another folder, or an earlier step did not make the file.
    fix: Check it with ls on the node that runs the command, give the full path, and look for an earlier step's error. /tmp is not shared between nodes.
  - id: file-too-large
    title: The file has reached a size limit
    match:
      - '{File size limit exceeded|: File too large|errno = 27,|[Errno 27] File too large}'
      - 'Filesize limit exceeded'
      - 'failed to open for writing (File too large)'
    sample: File size limit exceeded (core dumped)
    cause: ulimit -f, or the file system, limits the size of one file.
    fix: Check ulimit -f, and write to the scratch file system or in several files.
    advice: [storage]
  - id: watch-limit
    title: Too many files are being watched
    match: ['{System limit for number of file watchers reached|inotify watch limit reached|inotify instance limit reached|limit on inotify watches}']
    sample: 'OSError: [Errno 28] inotify watch limit reached'
    cause: An editor or a server watches a large tree for changes, and the kernel limits that for each user. The disk is not full.
    fix: Open a smaller folder, or exclude data and environments from watching.
    explains: [disk-full, open-files]
  - id: file-locks
    title: File locks do not work here
    match:
      - '{[Errno 37] No locks available|sqlite3.OperationalError: database is locked|OperationalError: disk I/O error|OperationalError: locking protocol}'
      - 'flock{~[^\n]*}: {Function not implemented|No locks available}'
    without: ['{HDF5|H5F|ADIOI_|h5py}']
    sample: 'OSError: [Errno 37] No locks available'
    cause: Shared file systems may lack locks or keep them badly, which breaks SQLite and caches. Several jobs that use one database at once, or a full quota, do the same.
    fix: Put the database or cache on the node's own disk, with one for each job.
  - id: nfs-busy
    title: A deleted file is still open
    match: ['.nfs{~[0-9a-f]+}: Device or resource busy', 'Device or resource busy: {~\S*}.nfs']
    sample: 'rm: cannot remove ''run/.nfs000000000a1b2c3d00000001'': Device or resource busy'
    cause: NFS keeps it under such a name until the process that has it open ends.
    fix: End that process, which lsof finds on its node. For temporary files, point TMPDIR at the node's own disk.
  - id: file-ownership
    title: A file's owner, mode or times cannot be set
    match: ['{failed to preserve ownership|changing ownership of|changing group of|changing permissions of|preserving permissions for|preserving times for|Cannot change ownership to|failed to set times on|rsync: chgrp}*{Operation not permitted|Operation not supported}']
    without: ['install: cannot change permissions of']
    sample: 'cp: failed to preserve ownership for ''data'': Operation not permitted'
    cause: Only a file's owner can change them, only to a group of their own, and not on every file system. The content has usually been copied.
    fix: Copy without keeping them, as with cp -r, rsync -rl or tar --no-same-owner.
    rank: general
  - id: file-not-yours
    title: Only the file's owner may do that
    rank: follows
    match:
      - '{rm: cannot remove|mv: cannot move}{~[^\n]*}: Operation not permitted'
      - '[Errno 1] Operation not permitted: {~\S}'
    sample: "rm: cannot remove '/tmp/run': Operation not permitted"
    cause: It is another user's, in a shared folder such as /tmp, or the program tries to set its mode, owner or times. Some file systems refuse that, and links, to everyone.
    fix: See its owner with ls -ld, and work on a copy in a folder of your own, on the home or scratch file system.
  - id: xauthority
    title: The X11 key cannot be written to your home
    match: ['{error in locking authority file|timeout in locking authority file|unable to write authority file}']
    sample: '/usr/bin/xauth:  error in locking authority file /home/user/.Xauthority'
    cause: Your home is over its quota or cannot be written, or an old lock was left behind.
    fix: Check the quota, remove ~/.Xauthority-c and ~/.Xauthority-l, and log in again.
    explains: [no-display]
  - id: archive-damaged
    title: The archive is incomplete, or is of another kind
    match:
      - '{not in gzip format|does not look like a tar archive|tar: Unexpected EOF in archive|End-of-central-directory signature not found|is not a bzip2 file}'
      - 'gzip: {~\S+}: {unexpected end of file|invalid compressed data}'
      - '{xz|unxz|xzcat}: {~\S+}: {File format not recognized|Unexpected end of input|Compressed data is corrupt}'
      - '{Compressed file ends unexpectedly|Compressed file ended before the end-of-stream marker|Not a gzipped file|BadZipFile: File is not a zip file}'
    sample: 'gzip: stdin: not in gzip format'
    cause: The download or copy broke off, a web page was saved in its place, or its name does not tell its real format.
    fix: See what it is with file, and fetch it again. tar -xf finds the compression by itself.
  - id: temporary-folder
    title: The folder for temporary files cannot be used
    match:
      - 'cannot create temp file for here-document: {No such file|Permission denied|Read-only}'
      - 'mktemp: failed to create {~[^\n]*}: {No such file|Permission denied|Read-only}'
      - '{No usable temporary directory found|cannot create R_TempDir}'
      - '{sort: cannot|tac: failed to} create temporary file in {~\S+}: {No such file|Permission denied}'
      - 'failed to create build parent dir: {~[^\n]*}{no such file|permission denied}'
      - 'IOException: {No such file or directory|Permission denied} at *File.createTempFile'
    sample: 'mktemp: failed to create file via template ''/scratch/tmp/tmp.XXXXXXXXXX'': No such file or directory'
    cause: TMPDIR, APPTAINER_TMPDIR, an option such as sort's -T, or Java's java.io.tmpdir names a folder that this node or container lacks, such as that of an earlier job, or one that is full or not yours. If none is set, /tmp itself is full or cannot be written.
    fix: Create the folder in the job script, or point that setting at one that you can write.
    explains: [read-only]
  - id: tmp-unusable
    title: /tmp itself cannot be written
    match:
      - 'mktemp: failed to create {file|directory} via template {~(?:/var)?/tmp/[^/\s]+}: {Permission denied|Read-only|No such file}'
      - 'create temporary file in {~(?:/var)?/tmp/?}: {Permission denied|Read-only|No such file}'
    sample: 'mktemp: failed to create file via template ''/tmp/tmp.XXXXXXXXXX'': Permission denied'
    cause: Everyone should be able to write there. On this host or in this container it has the wrong mode, is read-only or is missing.
    fix: ls -ld /tmp should show drwxrwxrwt. Tell the help desk, or on your own machine run chmod 1777 /tmp as root; in a container, bind a writable folder there. Until then, most programs take another folder from TMPDIR.
    explains: [temporary-folder, compiler-temp-folder, read-only]
