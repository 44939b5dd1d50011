# What Slurm's daemons log, which mostly those see who run a cluster of their own.
version: 1
family: Slurm
guides: [job-problems]
errors:
  - id: slurm-daemon-user
    title: A Slurm daemon runs as the wrong user
    match:
      - '{slurmctld|slurmdbd}{~(?:\[\d+\])?}: {fatal|error}: {Failed to set GID to|Can not set uid to SlurmUser|Failed to determine gid of SlurmUser}'
      - 'You are running slurmd as something other than user'
      - 'Security violation, {NODE_REGISTER|EPILOG_COMPLETE|batch launch|health check|ping|acct_gather_update} RPC from uid'
    sample: 'slurmctld: fatal: Failed to set GID to 64030'
    cause: It was started by a user who may not become SlurmUser or SlurmdUser, or that user is missing here or has another id than on the other hosts.
    fix: Tell the help desk. On your own cluster, start it as root, and give SlurmUser the same id on every host.
  - id: slurm-daemon-files
    title: A Slurm daemon cannot use one of its own files
    match:
      - '{slurmctld|slurmd|slurmdbd|slurmrestd}{~(?:\[\d+\])?}: fatal: {~[^\n]*}{No such file or directory|Permission denied}'
      - '{slurmctld|slurmd|slurmdbd}{~(?:\[\d+\])?}: error: {~[^\n]*}Permission denied'
      - '{Incorrect permissions on state save loc|Unable to initialize slurmd spooldir|slurmdbd.conf file should be 600|slurmdbd.conf not owned by SlurmUser|auth/jwt: cannot stat|auth/jwt: Could not load key file}'
      - 'slurmdbd.conf {~[^\n]*}should be 600'
      - 'fatal: mkdir({~\S*}slurm{~\S*} {Permission denied|No such file}'
      - 'error: {open |chdir(}{~/var/\S*slurm\S*} {Permission denied|No such file}'
      - '{Unable to open pidfile|Unable to open logfile} {~\S*slurm}'
    without: ['{execve()|couldnt chdir|Could not open std|/dev/cpu/0/msr}']
    sample: 'slurmctld: fatal: Incorrect permissions on state save loc: /var/spool/slurmctld'
    cause: A key, state folder, log or PID file that the configuration names is missing, or has the wrong owner or mode.
    fix: Tell the help desk. On your own cluster, create the path in the message and give it to SlurmUser. slurmdbd.conf and keys need mode 600.
    explains: [file-missing, permission-denied]
  - id: slurm-node-definition
    title: A node does not match its line in slurm.conf
    match:
      - '{Low RealMemory|Low socket*core*thre|Node configuration differs from hardware|has low real_memory size|gres/gpu count reported lower than configured|gres/gpu count too low}'
      - 'cant stat gres.conf file /dev/'
      - '_slurm_rpc_node_registration node={~\S+} Invalid argument'
      - 'Waiting for gres.conf file /dev/'
      - 'match no Sockets, Sockets'
    sample: 'State=IDLE+DRAIN Reason=Low RealMemory'
    cause: Its memory, GPUs, or sockets, cores and threads differ from its definition; (hw) marks what the hardware has. Slurm drains a node that has less. GPUs are also missing while their driver is not loaded.
    fix: Tell the help desk. On your own cluster, take the node's line from slurmd -C, load the GPU driver before slurmd starts, and resume the node.
    explains: [slurm-daemon-files, file-missing]
  - id: slurm-gres-conf
    title: gres.conf does not fit the node's GPUs
    match: ['{gres.conf duplicate records for|Invalid GRES data for|invalid GRES core specification|Ignoring file-less GPU|Discarding the following config-only GPU|The following autodetected GPUs are being ignored}']
    sample: 'slurmd: fatal: gres.conf duplicate records for gpu'
    cause: A GPU's line lacks File, stands twice, or has cores or a type that the node does not have. GPUs that AutoDetect finds count only if the node's Gres in slurm.conf names them.
    fix: Tell the help desk. On your own cluster, make gres.conf and the node's Gres agree with what slurmd -G shows, and restart the daemons.
    explains: [slurm-node-definition]
  - id: slurm-daemon-name
    title: This host's name is not the one in slurm.conf
    match:
      - 'This host ({~\S+} not {a valid|valid} controller'
      - 'Unable to determine this slurmds NodeName'
    sample: 'slurmd: fatal: Unable to determine this slurmd''s NodeName'
    cause: 'A daemon looks for the name that hostname -s prints: slurmctld under SlurmctldHost, and slurmd under NodeName. Containers and cloud machines often get another.'
    fix: Make the names agree, or start slurmd with -N and the node's name.
  - id: slurm-daemon-running
    title: A Slurm daemon's port is taken
    match: ['Error binding slurm stream socket: Address already in use']
    sample: 'slurmd: error: Error binding slurm stream socket: Address already in use'
    cause: Usually the daemon is already running, as when it is started by hand beside the service.
    fix: Stop that one first. ss -ltnp shows who holds the port.
    explains: [port-in-use]
  - id: slurm-cluster-state
    title: The saved state belongs to a cluster of another name
    match: ['CLUSTER NAME MISMATCH']
    sample: 'slurmctld: fatal: CLUSTER NAME MISMATCH.'
    cause: ClusterName in slurm.conf has changed since slurmctld last ran with this StateSaveLocation.
    fix: Restore the name. If the change is meant, remove the file clustername from that folder.
  - id: slurm-cgroups
    title: slurmd cannot use this host's cgroups
    match:
      - '{cannot connect to dbus system daemon|scope and/or cgroup directory for slurmstepd|cannot initialize cgroup directory for stepds|The cgroup mountpoint does not align}'
      - 'cgroup namespace {~\S+} not mounted'
      - '{unable to mount freezer|unable to mount cpuset}'
      - 'specified plugin name for cgroup/v{~\d}: Plugin init() callback failed'
    sample: 'slurmd: error: cgroup namespace ''freezer'' not mounted. aborting'
    cause: In a container, systemd and D-Bus are missing or /sys/fs/cgroup is read-only. Or the host has only cgroup v2, and this Slurm, before 22.05 or by its settings, wants v1.
    fix: 'On your own cluster, use a Slurm with cgroup/v2, in a privileged container with IgnoreSystemd=yes in cgroup.conf. Or do without: set ProctrackType=proctrack/linuxproc and drop the other cgroup plugins.'
    explains: [slurm-plugin, slurm-node-setup, slurm-daemon-files, file-missing, read-only, permission-denied, slurm-node-definition]
  - id: slurm-first-start
    title: slurmctld finds no saved state
    match: ['Could not open {node|job|reservation|trigger} state file {~\S+} No such file']
    severity: warning
    sample: 'slurmctld: error: Could not open node state file /var/spool/slurmctld/node_state: No such file or directory'
    cause: That is normal at its first start. Later, StateSaveLocation has been changed or emptied, and earlier jobs are lost.
    fix: Ignore it on a new cluster. Otherwise check that folder.
    explains: [file-missing]
  - id: slurm-mail
    title: slurmctld has no program for sending mail
    match: ['Configured MailProg is invalid']
    severity: warning
    sample: 'slurmctld: error: Configured MailProg is invalid'
    cause: MailProg, by default /bin/mail, is not installed. Only mail about jobs is lost.
    fix: Install a mail program or set MailProg. If slurmctld does not start, the reason is in another line.
  - id: slurm-database
    title: slurmdbd cannot log in to its database
    match:
      - '{slurmdbd|accounting_storage}{~[^\n]*}mysql_real_connect failed'
      - 'The database must be up when starting the MYSQL plugin'
    sample: 'slurmdbd: error: mysql_real_connect failed: 2002 Can''t connect to local server'
    cause: MySQL or MariaDB is not running or not reachable, or it refuses the user or password.
    fix: Tell the help desk. On your own cluster, start the database, check StorageHost, StorageUser and StoragePass in slurmdbd.conf, and grant that user the database.
    explains: [slurm-accounting]

  - id: slurm-cluster-unregistered
    title: The cluster is not in the accounting database
    match:
      - 'You need to add this cluster to accounting'
      - 'Table {~\S+}_{job|assoc|step|event}_table doesnt exist'
    sample: 'slurmctld: fatal: You need to add this cluster to accounting if you want to enforce associations, or no jobs will ever run.'
    cause: slurmdbd has no cluster of this ClusterName, so it cannot record jobs or enforce limits.
    fix: Run sacctmgr add cluster with that name, and start slurmctld again.
  - id: slurm-database-settings
    title: The database's settings are too small for slurmdbd
    match: ['Database settings not recommended values']
    severity: warning
    sample: 'slurmdbd: error: Database settings not recommended values: innodb_buffer_pool_size innodb_lock_wait_timeout'
    cause: It runs with them, but an upgrade or a large query may fail.
    fix: Raise those that it names in the database's configuration, and restart the database.
