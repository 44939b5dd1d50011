version: 1
family: Paths and links
guides: [job-problems]
errors:
  - id: path-too-long
    title: A path is too long
    match: ['{AF_UNIX path too long|AF_UNIX path length cannot exceed|too long for Unix domain socket|[Errno 36] File name too long|: File name too long}']
    sample: 'OSError: AF_UNIX path too long'
    cause: A file's name may have 255 bytes, and a socket's whole path only 107. Sockets are often made under TMPDIR.
    fix: Point TMPDIR at a short path, or shorten the name.
  - id: link-loop
    title: Symbolic links lead in a circle
    match: ['Too many levels of symbolic links']
    sample: 'ls: cannot access ''data'': Too many levels of symbolic links'
    cause: A link points to itself, often because ln -s was given a relative target. An automounted folder seen from a container gives the same words.
    fix: Look at it with ls -l, and make the link again with a full path.
  - id: link-across
    title: A file cannot be renamed or hard-linked onto another file system
    match: ['Invalid cross-device link']
    rank: general
    without: ['falling back to {copy|full copy}']
    sample: 'OSError: [Errno 18] Invalid cross-device link: ''/tmp/a'' -> ''/scratch/a'''
    cause: The two paths are on different file systems or mounts, as /tmp, home and scratch usually are. Inside a container, the image's layers and each bound folder count as such too.
    fix: Copy it or use a symbolic link, or point TMPDIR at the file system of the target.
  - id: not-a-folder
    title: A file stands where a folder should
    rank: general
    match:
      - ': Not a directory$'
      - '[Errno 20] Not a directory'
    sample: 'bash: cd: run.sh: Not a directory'
    cause: A part of the path is a plain file, as when a variable names a program in place of its folder.
    fix: Check each part with ls -ld.
  - id: is-a-folder
    title: A folder stands where a file should
    rank: follows
    match:
      - '[Errno 21] Is a directory'
      - '{cat|cp|rm|tar|head|tail|sort|wc}: {~[^\n]*}: Is a directory'
      - 'cp: {-r not specified; |}omitting directory'
    sample: "IsADirectoryError: [Errno 21] Is a directory: 'data/'"
    cause: The file's name is missing from the path, as when a variable is empty, or the command takes folders only with an option.
    fix: Name a file inside it. To copy or remove a whole folder, add -r.
  - id: file-exists
    title: A file, folder or link of that name is already there
    rank: follows
    match:
      - '{mkdir: cannot create directory|ln: failed to create}{~[^\n]*}: File exists'
      - '[Errno 17] File exists'
    sample: 'mkdir: cannot create directory ''run'': File exists'
    cause: An earlier run left it, or several ranks or jobs make it at the same moment. A link that leads nowhere counts too.
    fix: Look at it with ls -ld, and move it away or choose another name. If it may stay, use mkdir -p, or exist_ok=True in Python.
  - id: folder-not-empty
    title: A folder cannot be removed or replaced while it holds files
    rank: follows
    match:
      - '{cannot remove|failed to remove|cannot move|cannot overwrite}{~[^\n]*}: Directory not empty'
      - '{[Errno 39]|[Errno 66]|ENOTEMPTY:} Directory not empty'
    sample: 'rm: cannot remove ''run'': Directory not empty'
    cause: It has files, perhaps hidden ones, or another process still writes there. On NFS, a deleted file that is still open stays as a .nfs file.
    fix: Look with ls -A, end the jobs that use it, and try again. Keep temporary folders on the node's own disk.
  - id: link-dangling
    title: A symbolic link leads nowhere
    rank: general
    match: ['{not writing through|cannot operate on} dangling symlink']
    sample: "cp: not writing through dangling symlink 'data'"
    cause: Its target was moved or purged, is not mounted here, or was given relative to another folder than the link's.
    fix: See the target with ls -l, and restore it or make the link again with a full path.
