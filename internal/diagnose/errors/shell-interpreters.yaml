version: 1
family: Shell and copied text
guides: [job-problems]
errors:
  - id: shell-first-line
    title: 'The script''s #! line is damaged'
    match:
      - 'line 1: {~\S*}!/{~\S*}: No such file or directory'
      - ': 1: {~\S*}!/{~\S*}: not found'
      - 'line 1: $\{357\273\277|377\376}'
    sample: './job.sh: line 1: !/bin/bash: No such file or directory'
    cause: 'Its # is missing, or an invisible byte order mark stands before it, as when a Windows editor saves UTF-8 or UTF-16.'
    fix: 'Make #! the first two bytes, and save the file as UTF-8 without a byte order mark.'
    explains: [typographic-characters]
  - id: shell-interpreter
    title: The script's interpreter does not exist
    match:
      - 'bad interpreter{~[:\n]}'
      - '/usr/bin/env: {~\S+} No such file or directory'
      - 'execute: required file not found'
      - '/bin/env: {~\S+}: No such file'
      - '^env: {python|perl|Rscript|node|csh|tcsh|ruby}{~[\d.]*}: No such file'
      - 'specified the interpreter {~\S+} which is not an executable'
    sample: 'bash: ./run.py: /opt/python/bin/python: bad interpreter: No such file or directory'
    cause: 'The #! line names a program that is not installed here or not on PATH, as after an environment was moved, or it ends in a Windows line end. For a compiled program, its loader is missing.'
    fix: Install that program or load its module, or put its real path on the first line. Reinstall a script whose environment has moved. If file shows CRLF, convert it with dos2unix.
    without: ['bad interpreter: {Too many levels of symbolic links|Text file busy}', '@: bad interpreter']
    caused_by: [copy-crlf]
  - id: shell-interpreter-denied
    title: The script's interpreter may not be run
    match: ['bad interpreter: {Permission denied|Operation not permitted}']
    sample: 'bash: ./configure: /bin/sh: bad interpreter: Permission denied'
    cause: 'The script lies on a file system that is mounted with noexec, or its #! line names a folder or a program that is closed to you.'
    fix: 'Check that program with ls -l, and correct the #! line. Move the script to another file system, or hand it to the interpreter by name.'
    explains: [shell-interpreter, shell-not-executable]
  - id: shell-interpreter-options
    title: 'The #! line gives env more than one word'
    match:
      - '/bin/env: {~[\w.]+} -{~[^\n:]+}: No such file'
      - 'use -[v]S to pass options in shebang lines'
    sample: '/usr/bin/env: ''python3 -u'': No such file or directory'
    cause: Linux passes the rest of that line as one argument, so env looks for a program whose name holds the options.
    fix: Take the options off the line, or write env -S if this host's env has it.
  - id: shell-interpreter-cut
    title: 'The path on the #! line is too long, and was cut off'
    match: ['{~: /\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S\S+}: bad interpreter'] # over 70 characters, as bash shows 78
    without: ['{~(?:/bin/\w\w[\w.+-]+|python[\d.]*|perl|sh|\^m|\\r)}: bad interpreter']
    sample: 'bash: ./tool: /data/group/projects/analysis/pipeline/.snakemake/conda/0123456789abcdef012345: bad interpreter: No such file or directory'
    cause: Linux reads only 127 characters of that line, or 255 since kernel 5.1, which an environment deep in a folder tree exceeds. bash's message shows fewer still, so the environment may also have moved.
    fix: 'Make the environment again at a shorter path, write #!/usr/bin/env with the interpreter''s name, or hand the script to the interpreter yourself.'
    explains: [shell-interpreter, shell-interpreter-denied, shell-not-executable]
