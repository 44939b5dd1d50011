version: 1
family: Memory, disks and limits
guides: [job-problems]
errors:
  - id: killed
    title: The system killed the process
    rank: general
    match:
      - '{exited on signal|KILLED BY SIGNAL:|Killed (signal|exit code:|exit code|exit status} {9 (Killed)|137}{~\D}'
      - '{KILLED BY SIGNAL: 9|Killed (signal 9)|died from signal 9|Signals.SIGKILL}'
      - '{~line \d+: \d+|task \d+:|tasks \S+} Killed'
      - ^Killed$
      - 'EXIT CODE: 9$'
      - '{is killed by signal: Killed|zsh: killed}'
      - '^{~(?:\[\d+\][+-]? )?(?:\d+ )?}Killed{~(?:: 9| \S*/\S.*| \(core dumped\))}$'
      - '{~\[\d+\] ?[+-]? (?:\d+ )?}Killed'
      - 'error code 137'
      - '{Command terminated by signal 9|terminated by signal SIGKILL}'
      - '^{~(?:\d+ )?}Killed | {~[a-z./$]}'
      - '{~line \d+: \d+:?} {Killed|has been killed}'
      - '{~\]: \d+} Killed'
      - '{terminated by|died with|killed by|killed with} signal 9'
      - 'SIGKILL(-9)'
      - 'make{~(?:\[\d+\])?: \*\*\* \[[^\n]*\]} Killed$'
      - '{~\d+ (?:done|broken pipe|exit \d+) [^\n]*\n\d+} Killed'
      - '^{~\d+} killed {python|./|mpirun}'
      - 'terminated with signal 9 -> abort job'
      - 'MPT: Received signal 9'
      - '{@exit-status}{~(?:137|-9)[\s).,]}'
    sample: mpirun noticed that process rank 3 with PID 0 on node node01 exited on signal 9 (Killed).
    cause: Signal 9 comes from outside the program. Most often the node or job ran out of memory; otherwise a time limit was reached, or another rank failed first.
    fix: Check the job's peak memory, then ask for more or put fewer ranks on each node. If memory was not short, check its time limit and look above for another rank's error. Do not run large programs on a login node.
    advice: [node-sizes]
  - id: segmentation-fault
    title: The program crashed on a memory access
    rank: general
    match:
      - '{Segmentation fault|Segmentation Violation|segfault at }'
      - '{Caught signal|Received signal|exited on signal|died from signal} 11'
      - 'EXIT CODE: 11$'
      - 'KILLED BY SIGNAL: 11'
      - '{signal SIGSEGV|signal: SIGSEGV|Signals.SIGSEGV|(SIGSEGV)|SIGSEGV:|SIGSEGV,}'
      - '{Memory fault(coredump)|caught segfault|SIGSEGV(-11)}'
      - '{~(?:line \d+|\]): \d+:?} Memory fault'
      - '{terminated by|died with|killed by|terminated with} signal 11'
      - '{@exit-status}{~(?:139|-11)[\s).,]}'
    sample: Segmentation fault (core dumped)
    cause: It used an invalid address. Beside a bug, the usual reasons are a stack too small for large local arrays, libraries other than those of the build, and a GPU buffer given to an MPI that is not GPU-aware.
    fix: Try ulimit -s unlimited, and a larger OMP_STACKSIZE with threads. Check with ldd that it loads the libraries of its build. Then build with -g, and find the line with gdb or -fsanitize=address.
  - id: bus-error
    title: The program lost memory that was mapped from a file
    rank: general
    match:
      - '{Bus error|signal SIGBUS|Signals.SIGBUS|(SIGBUS)|SIGBUS:}'
      - '{Received signal 7|exited on signal 7|Caught signal 7}{~\b}'
    sample: Bus error (core dumped)
    cause: The program or a library was rebuilt while it ran, /dev/shm is full, or the job reached its memory limit.
    fix: Do not overwrite a program that jobs are using, and check the job's memory and df /dev/shm.
  - id: heap-corrupted
    title: The program has damaged its heap
    rank: general
    match: ['{double free or corruption|free(): invalid|corrupted size vs. prev_size|malloc(): corrupted|munmap_chunk(): invalid pointer|stack smashing detected|free(): double free}']
    sample: double free or corruption (out)
    cause: It wrote past an array or freed memory twice, some time before this message.
    fix: Build with -g -fsanitize=address, or with bounds checks in Fortran, to find the first bad access.
  - id: floating-point
    title: The program stopped at an arithmetic fault
    rank: general
    match:
      - '{signal SIGFPE|Signals.SIGFPE|(SIGFPE)|Floating point exception|forrtl: error (65)|forrtl: error (72)|forrtl: error (73)}'
      - 'forrtl: error ({74|75|182})'
    sample: 'Program received signal SIGFPE: Floating-point exception - erroneous arithmetic operation.'
    cause: It divided an integer by zero, or was built to trap overflow and invalid results.
    fix: Build with -g for a backtrace, and check the input and any unset variables at that line.
  - id: uncaught-exception
    title: The program did not catch an exception
    rank: follows
    match: ['terminate called {after throwing an instance of|without an active exception}']
    sample: terminate called after throwing an instance of 'std::out_of_range'
    cause: The program itself found something wrong. The text after what() is its own reason.
    fix: Check the input that the text names. In gdb, catch throw stops at the place.
  - id: assertion-failed
    title: A check inside the program failed
    rank: follows
    match: ['{~:\d+: [^\n]*}: Assertion {~[^\n]*} failed']
    sample: 'app: solver.c:20: main: Assertion `n > 0'' failed.'
    cause: The program, or a library, met a state that its authors ruled out, often after input that they did not expect.
    fix: Read the condition at the file and line named, and check the input that leads to it.
  - id: aborted
    title: The program aborted itself
    rank: follows
    match:
      - '{Aborted (core dumped)|Signal: Aborted (6)|signal 6 (Aborted)|received signal SIGABRT|forrtl: error (76)|EXIT CODE: 134}'
      - '{~line \d+: \d+|task \d+:} Aborted'
      - '{Abort(coredump)|Abort trap: 6|SIGABRT(-6)|Signals.SIGABRT}'
      - '^{~(?:\d+ )?}Aborted | {~[a-z./$]}'
    sample: Aborted (core dumped)
    cause: It, or a library, called abort after an error. The reason stands above this line.
    fix: Paste the lines before it too.
  - id: broken-pipe
    title: The reader of a pipe ended first
    rank: follows
    match:
      - '{write error: Broken pipe|standard output: Broken pipe|BrokenPipeError: [Errno 32]}'
      - '{@exit-status}{~141\b}'
      - 'xargs: {~\S+}: terminated by signal 13'
    sample: 'cat: write error: Broken pipe'
    cause: The next command failed, or had read enough, as head does. Under set -o pipefail that fails the script.
    fix: Look for that command's own error. After head, the message is harmless.
  - id: terminated
    title: The process was told to end
    rank: follows
    match:
      - '{~line \d+: \d+} Terminated'
      - '^Terminated$'
      - '{@exit-status}{~143\b}'
    sample: 'job.sh: line 9: 1234 Terminated              ./app'
    cause: 'Signal 15 comes from outside: the job reached its time limit or was cancelled, or a login node ended a long process.'
    fix: Look at the job's final state in the scheduler, and ask for more time if it ran out.
  - id: hangup
    title: The process ended with its login session
    rank: general
    match:
      - '{~line \d+: \d+} Hangup'
      - '^Hangup$'
      - 'died with <Signals.SIGHUP'
    sample: 'job.sh: line 9: 1234 Hangup                  ./app'
    cause: The terminal or ssh connection closed, which sends signal 1 to what was started from it.
    fix: Run it as a batch job, or inside tmux or screen.
