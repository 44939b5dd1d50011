version: 1
family: Slurm
guides: [job-problems]
errors:
  - id: slurm-controller
    title: Slurm's controller is down or too busy to answer
    match:
      - '{Unable to contact slurm controller|Socket timed out on send/recv|Slurm controller not responding}'
      - '{Slurm backup controller in standby mode|Controller is in standby mode|Slurm internal error, contact}'
      - '{sbatch|srun|salloc|squeue|sinfo}: {~[^\n]*}{Resource temporarily unavailable|Unexpected message received}'
      - '{Batch job submission failed|Unable to allocate resources|slurm_load_jobs error|slurm_load_partitions|slurm_load_node error}: {Transport endpoint|Communication connection failure|Connection refused|Connection reset|Unexpected message|Message receive failure|Message send failure|Resource temporarily}'
      - 'Slurmctld(primary) at {~\S+} {is|are} DOWN'
      - 'RPC rate limit exceeded'
      - '{failed|resources|error}: {Rate limit exceeded, please retry|Unexpected missing socket error}'
      - 'Failed to load running jobs from slurmctld'
    without: ['{pthread_create|fork}{~[^\n]*}Resource temporarily unavailable'] # this host's limit on processes
    sample: 'sbatch: error: Batch job submission failed: Unable to contact slurm controller (connect failure)'
    cause: slurmctld is stopped, restarting or overloaded, as by many submissions or queries in a loop, or this host cannot reach it. Your script is not at fault.
    fix: Try again in a few minutes from a login node, after checking with squeue that the job did not get in. Slow down loops of sbatch or squeue, or use a job array. If it lasts, tell the help desk; on your own cluster, start slurmctld and check its address and port.
    explains: [file-system-fault]
  - id: slurm-queue-full
    title: Slurm's queue is full, or its controller is too busy
    match: ['{Slurm temporarily unable to accept job|Slurm job queue full|Unable to create job record, try again|MaxJobCount limit from slurm.conf reached}']
    sample: 'sbatch: error: Slurm temporarily unable to accept job, sleeping and retrying'
    cause: The whole cluster holds at most MaxJobCount jobs, and each task of an array counts. This job would go past that, or the controller is overloaded. sbatch tries again for a while.
    fix: Wait, or submit a smaller array or fewer jobs; scontrol show config gives the limit. If it lasts, tell the help desk, or raise MaxJobCount on your own cluster.
    explains: [slurm-controller]
  - id: slurm-spool
    title: Slurm cannot store the job's script
    match: ['{I/O error writing script/environment|Slurmd could not create a batch|Slurmd could not chown or chmod a batch|SlurmdSpoolDir is full}']
    sample: 'sbatch: error: Batch job submission failed: I/O error writing script/environment to file'
    cause: The disk with Slurm's own state or spool folder is full or cannot be written. It is not your quota, and your script is not at fault.
    fix: Tell the help desk. On your own cluster, free space under StateSaveLocation and SlurmdSpoolDir, and check their owner.
    explains: [file-system-fault]
  - id: slurm-no-configuration
    title: This host has no slurm.conf
    match:
      - '{Could not establish a configuration source|resolve_ctls_from_dns_srv|fetch_config: DNS SRV lookup failed|_establish_config_source: failed to fetch config}'
      - 's_p_parse_file: {unable to status file|cannot stat file|unable to read|file}'
      - '{failed to fetch remote configs|_establish_configuration: failed to load configs}'
    sample: 'sbatch: fatal: Could not establish a configuration source'
    cause: Slurm finds no readable configuration, neither as a file nor from a controller. This host or container is not set up as part of a cluster, or the controller that hands it out does not answer.
    fix: Run it on a login node, outside any container, and check SLURM_CONF. On your own cluster, install slurm.conf on this host, or start the controller first. On a machine without a cluster, run the work without Slurm.
    explains: [slurm-configuration, file-missing, permission-denied]
  - id: slurm-configuration
    title: Slurm's configuration is faulty
    match:
      - '{sbatch|srun|salloc|squeue|sinfo|sacct|scontrol|slurmd|slurmctld}: {~[^\n]*}Unable to process configuration file'
      - '{fatal: Unable to process configuration file|Invalid user for SlurmUser|_parse_next_key: Parsing error|Parsing error at unrecognized key|ClusterName needs to be specified|No SlurmctldHost defined|Duplicated NodeHostName}'
      - 'Parse error in file {~\S*}{slurm|gres|cgroup|slurmdbd}.conf'
      - '{appears to have a different slurm.conf|Invalid node names in partition}'
    with: ['{slurm|sbatch|srun|salloc|squeue|sinfo|scontrol|_parse_next_key|Invalid node names in partition|Unable to process configuration file}']
    sample: 'sbatch: error: Invalid user for SlurmUser slurm, ignored'
    cause: slurm.conf has a line that this version does not know, differs between hosts, or names a user or node that does not exist or stands twice. In a container, the user slurm is often missing.
    fix: Use a login node's own Slurm commands, or tell the help desk. On your own cluster, mend the line or add the user that the message names, copy the file to all hosts and restart the daemons.
    explains: [slurm-node-failure, slurm-node-unreachable, slurm-query]
  - id: slurm-defunct-option
    title: Slurm's configuration has an option that was removed
    match: ['The option {option} is defunct, please remove it from']
    severity: warning
    sample: 'slurmd: error: The option "CgroupAutomount" is defunct, please remove it from cgroup.conf.'
    detail: It is {option}.
    cause: The file was written for an older release. Slurm ignores the line.
    fix: Delete that line, or tell the help desk.
    explains: [slurm-task-failed, slurm-error]
  - id: slurm-authentication
    title: Slurm's authentication, MUNGE, does not work
    match:
      - '{Munge encode failed|Munge decode failed|If munged is up, restart|Protocol authentication error|Invalid authentication credential|Authentication credential invalid|unmunge: Error:|munge: Error:}'
      - 'Failed to {access|connect to} {~\S*}munge.socket'
      - 'Authentication credential expired'
      - 'Failed to connect to authentication agent'
    without:
      - 'munge.socket{~\S*}: Input/output error'
    sample: 'sbatch: error: Munge encode failed: Failed to access "/run/munge/munge.socket.2": No such file or directory'
    cause: munged is not running on this host, as in a container, its socket is closed to you, or its key or clock differs from the controller's.
    fix: Use a login node, or tell the help desk. On your own cluster, give all hosts the same munge.key and time, and restart munged.
    explains: [file-missing, permission-denied, slurm-zero-bytes, slurm-controller, slurm-accounting, slurm-node-definition]
  - id: slurm-munge-start
    title: munged refuses to start
    match: ['munged: Error:']
    sample: 'munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should not be readable or writable by group'
    cause: Its key, or its log, run or socket folder, is missing or has the wrong owner or mode, or an earlier munged still holds the socket. The message names the path.
    fix: Create what is missing, the key with mungekey, and give it to the user who runs munged. The key needs mode 600, and no folder above may be writable by others. Stop any earlier munged.
    explains: [slurm-authentication, file-missing, permission-denied]
  - id: slurm-own-munge
    title: A Slurm or MUNGE other than the system's is in use
    match: ['Munge encode failed: Failed to access {~/\S*(?:spack|conda|/home/|/envs/)}']
    sample: 'srun: error: Munge encode failed: Failed to access "/home/user/spack/opt/munge/var/run/munge/munge.socket.2": No such file or directory'
    cause: It looks for MUNGE's socket under its own installation, where no daemon listens. Spack or Conda brought it along, often as a dependency of an MPI.
    fix: Check type -a srun and LD_LIBRARY_PATH, and unload that copy. In Spack, declare the system's slurm and munge as externals, and rebuild.
    explains: [slurm-authentication, slurm-job-unknown, slurm-zero-bytes, slurm-controller, file-missing, slurm-job-gone]
  - id: slurm-zero-bytes
    title: The other Slurm daemon dropped the connection
    match: ['Zero Bytes were transmitted or received']
    sample: 'slurm_load_partitions: Zero Bytes were transmitted or received'
    cause: Usually it rejected the request, because the MUNGE key, the clock or Slurm's version differs between the two hosts. A daemon that is restarting does the same.
    fix: 'Try again from a login node. If it lasts, tell the help desk. On your own cluster, the daemon''s log has the reason: give all hosts the same munge.key, time and version.'
  - id: slurm-version
    title: Two versions of Slurm are mixed
    match:
      - '{Incompatible versions of client and server code|Incompatible Slurm plugin|Insane message length|Header lengths are longer than data received|Protocol version has changed, re-link|Invalid Protocol Version}'
      - 'unpack_header: protocol_version {~\d+} not supported'
      - 'Can not recover {~\S+} state, incompatible version'
      - 'Database schema is too old for this version of Slurm'
    with: ['{slurm|sbatch|srun|salloc|squeue|sinfo|sacct|scontrol|unpack_header}']
    sample: 'sbatch: error: Batch job submission failed: Incompatible versions of client and server code'
    cause: The command, its plugins, the daemons or their saved state are from different releases, as after an upgrade or with a Slurm from conda or a container.
    fix: Check with type -a sbatch that you run the system's own, and log in again. If it lasts, tell the help desk. On your own cluster, install one release everywhere, restart the daemons, and upgrade old state through the releases between.
    explains: [slurm-plugin, slurm-zero-bytes, slurm-node-failure, slurm-node-unreachable, slurm-accounting]
  - id: slurm-library
    title: The program was built against a Slurm that this host does not have
    match: ['{library~libslurm(?:db)?\.so\.\d+}{@not-loaded}']
    without: ['libslurm.so.{~[^\n]*}(ignored)']
    sample: 'app: error while loading shared libraries: libslurm.so.36: cannot open shared object file: No such file or directory'
    detail: It needs {library}.
    cause: The library's number changes with each major release, so an upgrade of Slurm breaks an MPI, slurm-drmaa or PySlurm that was built before it. Or this host or container has no Slurm.
    fix: Load a newer module of that software, or rebuild it against the Slurm that is installed. If it is the site's, tell the help desk.
    explains: [loader-library-missing, file-missing]
  - id: slurm-plugin
    title: Slurm cannot load one of its plugins
    match:
      - '{Failed to initialize plugin stack|Plug-in initialization failed|cannot find auth plugin|cannot find cgroup plugin|Bad value for PluginDir|No valid PluginDir}'
      - '{Couldnt find the|Couldnt load} specified plugin name for {plugin=auth/|cred/|crypto/|serializer/|data_parser/|priority/|jobacct_gather/|acct_gather|select/|cgroup/|proctrack/|task/|accounting_storage/|job_submit/|cli_filter/|gpu/|hash/|switch/|job_container/}'
      - 'spank: {~[^\n]*}{Failed to load plugin|Dlopen of plugin file failed}'
      - 'fatal: We were configured to autodetect nvml functionality'
      - '{sbatch|srun|salloc}: {error|fatal}: {Unable to load launch plugin|failed to initialize node selection plugin|failed to initialize switch plugins}'
      - '{plugin not compiled with hwloc support|Unable to find plugin: serializer/}'
      - 'fatal: failed to initialize {cli_filter|authentication} plugin'
    sample: 'slurmd: error: Couldn''t find the specified plugin name for cgroup/v2 looking at all files'
    detail: The plugin is {plugin}.
    cause: The configuration names a plugin that was not built or installed on this host, or that lacks a library or system feature that it needs.
    fix: Use a login node's own Slurm commands, or tell the help desk. On your own cluster, install the plugin or take it out of the configuration; cgroup/v2 is built only with the headers of D-Bus and eBPF, and select/cons_tres has replaced select/cons_res.
    explains: [slurm-node-setup]
  - id: slurm-plugin-symbol
    title: A Slurm plugin does not fit the program that loads it
    match:
      - '/{slurm|slurm-wlm}/{plugin~\w+\.so}: undefined symbol'
      - 'Plugin loading failed due to missing symbols'
    sample: 'sstat: symbol lookup error: /usr/lib64/slurm/auth_munge.so: undefined symbol: slurm_get_log_level'
    detail: The plugin is {plugin}.
    cause: The plugin takes that name from the program. They are of different releases, Slurm was linked with hardening flags such as -z now, or another program loaded libslurm without RTLD_GLOBAL.
    fix: Use commands and plugins of one installation, and rebuild programs against it. Build Slurm itself without -z now, and load libslurm with RTLD_GLOBAL.
    explains: [slurm-plugin, loader-symbol]
  - id: slurm-spank-missing
    title: A plugin that the site lists for Slurm is not installed
    rank: general
    match:
      - 'spank: {plugin~[^\s:]+}: Plugin file not found'
      - 'SPANK plugin {plugin} option {~\S+} not found'
    without: ['{submission failed|Unable to allocate resources|allocate failed}']
    sample: 'srun: error: spank: x11.so: Plugin file not found'
    detail: The plugin is {plugin}.
    cause: plugstack.conf names a SPANK plugin whose file this host lacks, or the node has not loaded one that the login node has. If it is listed as optional, jobs run without it.
    fix: Tell the help desk. On your own cluster, install the plugin on every host and restart slurmd, or take its line out of plugstack.conf.
  - id: slurm-unknown-user
    title: This host cannot look up your user or group
    match:
      - '{srun|sbatch|salloc}: {fatal|error}: Invalid {user|group} id{~:? \d}'
      - '{User not found on host|no user information for user}'
    sample: 'srun: fatal: Invalid user id: 1046'
    cause: Your numeric id has no name there. The node's directory service, such as LDAP or SSSD, is down or does not have your account yet, or this is a container without it.
    fix: Run id on that host, and send the help desk the result. On your own cluster, create the user with the same id on every node.
    explains: [slurm-node-failure, slurm-option, slurm-node-unreachable]
  - id: slurm-host-name
    title: Slurm cannot resolve the name of its controller or a node
    match:
      - '{Unable to establish control machine address|Unable to establish controller machine|Cant find an address, check slurm.conf|slurm_set_addr: Unable to resolve}'
      - 'find address for host {~\S+} check slurm.conf'
    sample: 'srun: error: fwd_tree_thread: can''t find address for host node01, check slurm.conf'
    cause: The name is not in this host's DNS or /etc/hosts, or its copy of slurm.conf lacks the node, as after nodes were added.
    fix: Use a login node, outside any container, or tell the help desk. On your own cluster, put the name into DNS or /etc/hosts, or its address into slurm.conf, on every host. On a machine without Slurm, take srun out of the script.
    explains: [slurm-node-failure, slurm-controller, no-internet, slurm-node-unreachable]
