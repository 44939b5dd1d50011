version: 1
family: PBS
guides: [nas-jobs, job-problems]
errors:
  - id: pbs-server
    title: The PBS server cannot be reached
    match:
      - '{qsub|qstat|qdel|qmgr|qnodes|pbsnodes|qalter|qhold|qrls|qselect|qterm}: {cannot connect to server|Premature end of message|Communication failure|End of File|No server specified|Batch protocol error|No free connections}'
      - 'cannot connect to server {~\S*\s?}(errno='
      - '{Request not allowed: Server shutting down|pbs_iff: cannot connect to host|Cannot connect to default server host|Cannot connect to specified server host|Pbs Server is currently too busy|Cannot connect to PBS server}'
      - 'Unable to communicate with {~\S+}({~[\d.]+})'
      - 'Server connection table full'
      - 'Error communicating with {~\S+}({~\d+\.\d+\.\d+\.\d+})'
    sample: 'qsub: cannot connect to server pbs01 (errno=15010)'
    cause: It is down or overloaded, its name is wrong, or a firewall keeps this host from it, as on some compute nodes.
    fix: Try again in a few minutes from a front end, and poll less often. Check the server's name after the @, in PBS_SERVER and in /etc/pbs.conf. If it lasts, tell the help desk; on your own cluster, start pbs_server and read its log.
  - id: pbs-trqauthd
    title: Torque's trqauthd is not running on this host
    match: ['{could not connect to trqauthd|socket_connect_unix failed|Error in connection to trqauthd|trqauthd-unix|errno=15137}']
    sample: 'qsub: cannot connect to server (null) (errno=15137) could not connect to trqauthd'
    cause: Every Torque command reaches the server through this local daemon. Compute nodes and containers often do not run it.
    fix: Run the command on a front end, from a job through ssh, and keep a workflow tool that submits jobs there. If it fails there too, an administrator has to start trqauthd.
    explains: [pbs-server]
  - id: pbs-caller-unknown
    title: Torque's trqauthd could not confirm who you are
    match: ['{trqauthd unable to authenticate|User or PID of calling process not found}']
    sample: 'qsub: cannot connect to server pbs01 (errno=15008) trqauthd unable to authenticate. User or PID of calling process not found or does not match'
    cause: It could not look up your user, as when the directory of users fails for a moment, or the process is not the one that it claims, as in a container.
    fix: Try again, on a front end and outside any container. If it lasts, send the help desk the output of id.
    explains: [pbs-host-name, pbs-server, pbs-authentication]
  - id: pbs-authentication
    title: The PBS server could not authenticate you
    match:
      - '{qsub|qstat|qdel|qmgr|pbsnodes}: Invalid credential'
      - '{all reserved ports in use|pbs_iff: error returned|pbs_iff: file not setuid root|pbs_iff: Invalid credential|Unable to authenticate connection|cannot bind to reserved port}'
      - 'cannot connect to server {~\S+} (errno={15007|15019})'
      - '{qsub|qstat|qdel}: Expired credential'
      - 'auth: error returned: {15007|15019}'
      - 'submit error (Invalid credential'
    sample: 'qsub: Invalid credential'
    cause: A flood of PBS commands has used up the privileged ports that prove who you are. Or pbs_iff is not setuid root, or the server does not know or trust this host's name.
    fix: Pause between commands, and try from a front end. If it lasts, tell the help desk. On your own cluster, give pbs_iff mode 4755 and check the host's name in /etc/hosts.
    explains: [pbs-server, slurm-credential-expired]

  - id: pbs-no-iff
    title: The PBS commands cannot find their helper pbs_iff
    match: ['pbs_iff command not found']
    sample: 'qstat: cannot connect to server pbs01 (errno=15008) pbs_iff command not found, unable to authenticate'
    cause: It proves to the server who you are. PBS is only partly installed on this host or in this container, or has been moved.
    fix: Use the commands of a front end, or tell the help desk. On your own cluster, install pbs_iff, setuid root, in the sbin folder of that PBS.
    explains: [pbs-server, pbs-authentication, shell-command-not-found, pbs-host-name]
  - id: pbs-internal
    title: The PBS server has a fault of its own
    match:
      - '{PBS server internal error|cannot write job command file|qsub: System error|qsub: submit error (System error|qsub: Failed to save job}'
      - '{Failed to save job/resv|Unable to write script file}'
      - 'Array job missing array struct'
    sample: 'qsub: PBS server internal error MSG=cannot write job command file'
    cause: It could not store or find its record of the job, most often because its spool disk is full or its database is in trouble. Your script is not at fault.
    fix: Submit again, and tell the help desk. On your own cluster, check the space under PBS_HOME and the server's log.
  - id: pbs-hook-failed
    title: The site's check of the job crashed
    match:
      - 'request rejected as filter hook*{encountere|got an alarm call}'
      - 'File {~\S*}{submitfilter|submit_filter}{~\S*}, line'
      - 'hook {~\S+} encountered an exception, request rejected'
    sample: 'qsub: request rejected as filter hook ''check'' encountered an exception. Please inform Admin'
    cause: A hook or submit filter of the site failed or timed out. It is faulty, or did not expect the form of your request, such as nodes in place of select.
    fix: Write the request as in the site's examples, and send the help desk the message.
    explains: [permission-denied, file-missing, pbs-refused]
  - id: pbs-job-name-parenthesis
    title: The job's name breaks qsub's submit filter
    match: ['{submit_filter|submitfilter}{~[^\n]*} -N {~[^\s(]*}(']
    sample: |-
      sh: -c: line 0: syntax error near unexpected token `('
      sh: -c: line 0: `/var/spool/torque/submit_filter -N align(1) job.sh >/tmp/qsub.a'
    cause: Torque hands the options to the filter through a shell, without quotes, so parentheses in the name are read as syntax.
    fix: Give the job a name of letters, digits and underscores; in a workflow tool, change how it names jobs.
    explains: [shell-parenthesis, pbs-refused]
  - id: pbs-no-configuration
    title: This host has no usable pbs.conf
    match: ['{pbsconf error|pbs conf variables not found}']
    sample: 'pbsconf error: pbs conf variables not found: PBS_HOME'
    cause: The PBS commands read the server's name and their folders from /etc/pbs.conf, which is missing or incomplete here, as in a container.
    fix: Run them on a front end, or point PBS_CONF_FILE at the file.
  - id: pbs-version
    title: Two versions of PBS are mixed
    match: ['conflicting version numbers, {~\d+} detected']
    sample: 'PBS_Server;Req;dis_request_read;conflicting version numbers, 1 detected, 2 expected'
    cause: The client and the server speak different versions of the protocol.
    fix: Use the commands that belong to the server's release.
    explains: [pbs-host-name]
  - id: pbs-host-name
    title: PBS cannot resolve a host's name
    match:
      - '{Could not find any usable IP address for host|pbs_server: Unable to get my host name|Unable to determine my host name|in process_host_name_part, host|Invalid local hostname}'
      - '{qsub|qmgr|pbs_mom|pbs_server}: {~[^\n]*}{cannot get full local host name|Cannot resolve hostname|Unable to get my full hostname}'
      - 'cannot connect to server {~\S+} (errno=15008)'
      - 'Cannot resolve default server host'
    sample: Could not find any usable IP address for host pbs01
    cause: The name of the server, a node or this host is not in /etc/hosts or DNS, or resolves only to the loopback address, which PBS does not accept.
    fix: Tell the help desk. On your own cluster, give the name the host's real address in /etc/hosts, and restart PBS.
    explains: [pbs-server]
  - id: pbs-daemon-running
    title: The PBS daemon is already running
    match: ['another {mom|server|scheduler} running']
    with: [pbs]
    sample: 'pbs_mom: another mom running'
    cause: An earlier one still holds the lock file.
    fix: Stop that one before starting another.
  - id: pbs-database
    title: The PBS server cannot start its database
    match:
      - '{Failed to start PBS dataservice|Error starting PBS Data Service|Error creating PBS datastore}'
      - 'Error initializing the PBS dataservice'
    sample: Failed to start PBS dataservice
    cause: The server keeps its jobs in PostgreSQL, which is missing, of another version, or cannot use the datastore folder.
    fix: Tell the help desk. On your own cluster, install PostgreSQL's server and contrib packages, start PBS as root, and read the logs under PBS_HOME/datastore.
  - id: pbs-python
    title: The PBS server cannot start its Python
    match: ['{pbs_python_load_python_types|could not load python types into the interpreter}']
    sample: Server@pbs01;Svr;Server@pbs01;pbs_python_ext_start_interpreter, could not load python types into the interpreter
    cause: It embeds Python for hooks, and finds the modules of another installation than it was built with.
    fix: Build and start PBS with the system's own Python first on PATH, and without PYTHONPATH or PYTHONHOME.
    explains: [pbs-internal, loader-symbol]
  - id: pbs-not-manager
    title: Only a manager of the PBS server may do this
    match: ['qmgr obj={~[^\n]*}Unauthorized Request', '{qmgr|pbsnodes|qrun|qterm|qenable|qstart}: {~[^\n]*}{Unauthorized Request|Error (15007)}']
    sample: 'qmgr obj=node01 svr=default: Unauthorized Request'
    cause: The server does not count this user at this host among its managers. That befalls root too, if the host's name resolves to another than the server expects.
    fix: Ask the help desk. On your own cluster, run it as root on the server, and make /etc/hosts agree with the server's name.
    explains: [pbs-no-nodes]
  - id: pbs-no-nodes
    title: The PBS server knows no nodes
    match: ['Server has no node list']
    sample: 'pbsnodes: Server has no node list'
    cause: None has been defined, or their names could not be resolved.
    fix: On your own cluster, add them with create node in qmgr.
  - id: pbs-licence
    title: The PBS server has no valid licence
    match: ['{PBS license is invalid|PBS license server is down|Exceeded number of licensed cpus}']
    sample: 'qsub: PBS license is invalid'
    cause: The licence of PBS Professional itself has expired or is used up, or its licence server cannot be reached.
    fix: Tell the help desk.
  - id: pbs-scheduler
    title: The scheduler behind the PBS server is not running
    match: ['Could not contact Scheduler']
    sample: 'Server@pbs01;Svr;Server@pbs01;Could not contact Scheduler'
    cause: The server takes jobs, but nothing starts them, so they stay queued.
    fix: Tell the help desk. On your own cluster, start pbs_sched, or Maui or Moab.
  - id: pbs-daemon-down
    title: A PBS daemon is not running
    match: ['{daemon=pbs_server|pbs_mom|pbs_sched|pbs_comm} {is not running|is stopped|dead but}']
    sample: pbs_server is not running
    detail: That is {daemon}.
    cause: It was not started, or ended at once, often over the host's name or the server's database. Without it, PBS takes or starts no jobs.
    fix: Tell the help desk. On your own cluster, give the host's name its real address in /etc/hosts, restart PBS and read the daemon's log under PBS_HOME.
  - id: pbs-daemon-files
    title: A PBS daemon refuses one of its own folders
    match: ['chk_file_sec, Security violation']
    sample: 'pbs_mom: No such file or directory (2) in chk_file_sec, Security violation with "/var/lib/torque/mom_priv/jobs"'
    cause: The path, or a folder above it, is missing, is not root's, or can be written by others.
    fix: Tell the help desk. On your own cluster, create the path and mend its owner and mode.
    explains: [file-missing, permission-denied]
  - id: pbs-unknown-node
    title: The PBS server does not know that node
    match: ['{qmgr obj=|pbsnodes: |qsub: |qrun: }{~[^\n]*}Unknown node{~(?: ?$|\n| msg| ?\))}']
    sample: |-
      qmgr obj=node01 svr=default: Unknown node
      qmgr: Error (15062) returned from server
    cause: The name is misspelt, is the long form where the server has the short one, or was never defined.
    fix: Take the name from pbsnodes -a. On your own cluster, add it with create node in qmgr.
