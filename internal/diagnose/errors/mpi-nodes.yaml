version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi-daemon
    title: The launcher cannot start on the other nodes
    rank: general
    match:
      - '{unable to run bstrap_proxy|error setting up the bootstrap proxies|error setting up the boostrap proxies|Cannot launch hydra_bstrap_proxy|unable to run proxy on}'
      - '{daemon has unexpectedly failed|unable to reliably start one or more daemons|does not know how to route a message|failed-daemon-launch}'
      - 'died unexpectedly {with status|on signal} {~\d+ (?:\(with core\) )?}while attempting'
      - '{not finding the required libraries and/or binaries on|lack of authority to execute on one or more specified nodes|check_exit_codes (|Host is unavailable. Please check that all hosts}'
      - 'plm:tm: failed to {spawn daemon|poll for a spawned daemon}'
      - 'launch failed on {~\S+} {RPC timeout|Couldnt forward RPC}'
      - 'Launch proxy failed'
      - '{inability to write startup files into /tmp|inability to create a connection back to mpirun}'
      - 'process starter (lsb_launch) failed to start the daemons'
      - '{tm_spawn() failed with TM error|bootstrap cannot launch processes on remote host|job ending due to startup timeout|from launching the per-node daemon}'
      - '{~help-[\w-]+}.txt / {no-path|failed-daemon|daemon-died-no|daemon-died-sig}'
    sample: ORTE was unable to reliably start one or more daemons.
    cause: It starts a helper on each node, through the scheduler or ssh. That login fails, the helper or its libraries are not found there, the node cannot be reached or resolved, or it cannot connect back.
    fix: Launch inside a job, with the site's MPI and no host list of your own. Elsewhere, ssh to each node must work without a password and find the same MPI, and no firewall may block the way back; Open MPI 4 takes the network to use in --mca oob_tcp_if_include. With Intel MPI, I_MPI_HYDRA_BOOTSTRAP chooses the way, such as ssh, slurm or lsf, or fork for one node without ssh, as in a container. If one node always fails, tell the help desk.
    explains: [shell-command-not-found]
  - id: mpi-no-ssh
    title: The launcher finds no ssh
    match:
      - '{orte_plm_base_select failed|prte_plm_base_select failed|plm_rsh_agent was set to a path that could not be found}'
      - 'execvp error on file {~(?:\S*/)?}{ssh|rsh|blaunch|qrsh|pbs_tmrsh} ('
      - '{plm_rsh_agent: ssh : rsh|plm_ssh_agent was set to a path|No available launching agents were found}'
      - 'Not found:-13 - error plm_rsh_component.c'
      - '{~help-[\w-]+}.txt / {agent-not-found|no-available-pls}'
    sample: |-
      The value of the MCA parameter "plm_rsh_agent" was set to a path
      that could not be found:
    cause: It starts its helpers with ssh or the scheduler's own tool, and that is not installed or not on PATH. Open MPI wants ssh even for one node, and containers often have none.
    fix: Install an ssh client in the image or put one on PATH. For one node, Open MPI 4 also takes OMPI_MCA_plm=isolated.
  - id: mpi-ssh-unreachable
    title: The launcher cannot reach a node with ssh
    match:
      - 'ssh: connect to host {~\S+} port {~\d+}: {Connection timed out|Operation timed out|Connection refused|No route to host|Network is unreachable}'
      - 'ssh: Could not resolve hostname'
      - '{kex|ssh}_exchange_identification: {Connection closed|read: }'
    with: ['{unable to reliably start one or more daemons|daemon has unexpectedly failed|[mpiexec@|bstrap_proxy|died unexpectedly with status 255}']
    without:
      - '{git@|Could not read from remote repository}'
    sample: |-
      ssh: connect to host node02 port 22: Connection refused
      ORTE was unable to reliably start one or more daemons.
    cause: It starts its helpers with ssh. The name in the host list is wrong, no ssh server runs there or a firewall blocks it, or the server closes the connection, as when too many come at once or the site allows no ssh between nodes.
    fix: Try ssh to that node from the launching one. If Open MPI has cut the domain off the name, add --mca orte_keep_fqdn_hostnames 1. On your own machines, mend the host list or start sshd. On a cluster, launch inside a job with the site's MPI, which needs no ssh.
    explains: [ssh-unreachable]
  - id: mpi-no-service
    title: The launcher cannot reach MPI's service on a Windows host
    match:
      - 'is unable to connect to the smpd service'
      - 'Error connecting to the Service**[mpiexec@'
      - 'unable to connect to hydra service'
    sample: 'Aborting: mpiexec on node01 is unable to connect to the smpd service on node02:8677'
    cause: Microsoft MPI needs smpd on each host, and Intel MPI its hydra_service. That is not running, is another MPI's, or a firewall blocks its port. Often the mpiexec that comes first on PATH is not the program's.
    fix: Check with where mpiexec that it is the program's own. Start that MPI's service on every host, and open its port. On one machine, leave the host list out, and give Intel MPI -localonly.
  - id: mpi-no-srun
    title: The launcher sees a Slurm job, but cannot find srun
    match:
      - 'was unable to locate a usable srun command'
      - 'execvp error on file {~(?:\S*/)?}srun ('
      - 'ORTE_ERROR_LOG: Not found in file {~\S*}plm_slurm_module.c'
      - 'FORCE-TERMINATE AT {~\S+} - error {~\S*}plm_slurm_module.c'
    sample: |-
      The SLURM process starter for OpenMPI was unable to locate a
      usable "srun" command in its path.
    cause: mpirun runs inside a container, or with a changed PATH, while the job's SLURM variables are set.
    fix: Start the launcher outside the container, or put srun on PATH. On one node, set OMPI_MCA_plm=^slurm and OMPI_MCA_ras=^slurm (PRTE_MCA_ in Open MPI 5), or give MPICH -launcher fork.
  - id: mpi-no-hostname
    title: MPI cannot resolve a host's name
    match:
      - '{gethostbyname failed|unable to get host address for}'
      - '{getaddrinfo failed|getaddrinfo returned error}**{[mpiexec@|[proxy:|[bstrap:}'
      - '{HYD_sock_connect|HYDU_sock_connect|HYDU_getfullhostname|HYD_sock_get_iface_ip|HYDU_sock_is_local}{~[^\n]*}getaddrinfo'
      - '{Unable to get host entry for|gethostbyname error on}'
      - '{[mpiexec@|[proxy:}{~[^\n]*}unable to check if {~\S+} is local'
      - '): getinfo failed,'
      - '.: getinfo failed,'
      - 'gethostbyname_ex failed'
    sample: 'MPID_nem_tcp_get_business_card(418): gethostbyname failed, node01 (errno 1)'
    cause: The name is neither in /etc/hosts nor known to the name server, as in some containers, or on a laptop that has changed networks or joined a VPN. MPI needs the machine's own name too.
    fix: Check the host list. On your own machine, add the name that hostname prints to /etc/hosts, with 127.0.0.1 if it runs alone; on a cluster, tell the help desk the node's name.
    explains: [mpi-launcher-pmi, mpi-firewall, mpi-daemon]
  - id: mpi-tcp-interface
    title: MPI chose a network interface that does not reach the other nodes
    match:
      - '{Open MPI failed to TCP connect to a peer|Open MPI detected an inbound MPI TCP connection request|Open MPI accepted a TCP connection from what appears|received unexpected process identifier}'
      - 'UCX ERROR connect(fd={~[^\n]*}failed'
      - 'Communication error with rank {~\d+}: {No route to host|Connection timed out|Network is unreachable}'
      - 'OFI poll failed (default nic={en|utun|eth|wl|docker|bridge}{~\w*\d\w*}:'
      - 'ucp_ep_create**UCX ERROR connect(fd={~[^\n]*}failed'
      - '{failed to handshake with a connecting peer MPI process|cannot find a corresponding process entry for that peer|it is from an IP address that is unexpected|Unable to find reachable pairing between local and remote interfaces}'
      - 'help-mpi-btl-tcp.txt / {client |server accept|server cannot|server did|dropped}'
      - '{no endpoint matches the netmask|using business card <}'
      - '{MPID_nem_tcp_connpoll|MPIDU_Socki_handle_connect|MPIDI_CH3I_Sock_}{~[^\n]*}{Connection refused|No route to host|connection failure}'
      - 'btl_tcp{~[^\n]*}connect() to {~\S+} failed'
      - 'connection establishment for socket fd*was unsuccessful'
      - 'UCX ERROR bind(fd=*Cannot assign requested address'
      - '{The inbound connection has been dropped, and the peer|Known IPs of peer:}'
      - 'PID: {~\d+} Message: connect() to {~\S+} failed'
      - 'did not receive the expected network identification'
    sample: 'WARNING: Open MPI failed to TCP connect to a peer MPI process.'
    cause: It tries every interface, including those of containers, VPNs and management networks, or a firewall blocks the ports.
    fix: Name the right one in OMPI_MCA_btl_tcp_if_include, or in UCX_NET_DEVICES or FI_TCP_IFACE; ip -br addr lists them. If it is the right one, open the firewall between the nodes. On a cluster, the site's MPI should not need TCP.
    explains: [mpi-unreachable]
  - id: mpi-folder
    title: The working folder is missing on a node
    match:
      - '{unable to change wdir to|could not change to the specified working directory|could not find the specified working directory}'
      - 'could not access the specified working directory'
      - '{~help-[\w-]+}.txt / {orterun:wdir-not|prun:wdir-not}'
    sample: 'launch_procs (pmip_cb.c:648): unable to change wdir to /tmp/run (No such file or directory)'
    cause: The ranks start in the launcher's folder, and a node does not have it.
    fix: Run from a folder on a shared file system.
  - id: mpi-helper-missing
    title: The launcher's helper is not found on a node
    match:
      - '{orted|prted|hydra_pmi_proxy|hydra_bstrap_proxy|pmi_proxy}: {command not found|not found|No such file}'
      - 'command not found: {orted|prted}'
      - 'execvp error on file {~\S*}{hydra_pmi_proxy|hydra_bstrap_proxy|pmi_proxy}'
      - 'died unexpectedly with status 127 while'
      - 'not able to find the executable {orted|prted}'
      - 'A system-required executable either could not be found'
      - '{~help-[\w-]+}.txt / {ess-base:execv-error|no-local-orted}'
    sample: 'bash: orted: command not found'
    cause: The MPI is not installed at the same path on every node, or is not on PATH there. Loaded modules do not travel over ssh, nor through srun in a job that exports no variables.
    fix: Keep the MPI on a shared file system, and call mpirun by its full path or with --prefix. On one machine, install the MPI's run-time package and put its bin folder on PATH. Inside a job, use the site's MPI, and under Slurm set SLURM_EXPORT_ENV=ALL. If the path in the message lies in the MPI's own folders, its installation is incomplete or was moved.
    explains: [shell-command-not-found, mpi-daemon, shell-no-file, mpi-no-program, slurm-not-on-path]
  - id: mpi-firewall
    title: The nodes cannot connect back to the launcher
    match:
      - '{was unable to complete a TCP connection|unable to establish a communication connection to the specified daemon|usually caused by a firewall on the remote host|(check for firewalls!)}'
      - 'HYDU_sock_connect {~\S+} unable to connect from'
      - '{[unset]|[cli_}{~\d*\]?}: connect failed with {connection refused|timeout|errno}'
      - '{[unset]|[cli_}{~\d*\]?}: Unable to connect to {~\S+} on {~\d}'
      - '[proxy:{~[^\n]*}unable to connect to the main server'
      - '{~help-[\w-]+}.txt / no-connect'
    sample: |-
      A process or daemon was unable to complete a TCP connection
      to another process:
    cause: A firewall blocks the ports, which are chosen at random, or the launcher's host name leads to an address or interface that the other nodes cannot reach, such as 127.0.1.1.
    fix: Check /etc/hosts and the firewall on both sides. Name the cluster's interface with --mca oob_tcp_if_include in Open MPI 4, or -iface in MPICH and Intel MPI.
    explains: [mpi-launcher-pmi, mpi-daemon]
  - id: mpi-daemon-lost
    title: The launcher has lost a node
    rank: general
    match:
      - '{lost communication with a remote daemon|a required daemon terminated during execution|either a failure of the TCP network connection to the node}'
      - 'lost communication with its daemon located on'
      - 'downstream from host {~\S+} {exited with status|was killed by signal|exited abnormally}'
      - 'not running - cannot relay: NOT ALIVE'
      - '{~help-[\w-]+}.txt / node-died'
      - '{A critical communication path was lost to|send a message to a process whose address is unknown}'
    sample: 'ORTE has lost communication with a remote daemon.'
    cause: 'Its helper on that node died or never came up: the node crashed or ran out of memory, the login to it failed, or the network between them broke.'
    fix: Look for an earlier message, and check the job's peak memory. If one node always fails, tell the help desk.
  - id: mpi-mpd-hosts
    title: The machine file names a host that is not in the mpd ring
    match: ['unable to start all procs; may have invalid machine names']
    sample: 'mpiexec: unable to start all procs; may have invalid machine names'
    cause: This old mpiexec uses only hosts where an mpd of its ring runs, under the names that the ring has for them.
    fix: Spell the hosts as mpdtrace prints them, and start mpd on any that it lacks. A current MPI, or mpiexec.hydra, needs no ring.
  - id: mpi-mpd
    title: An old MPICH or Intel MPI finds no mpd running
    match:
      - '{cannot connect to local mpd|no mpd is running on this host|.mpd.conf not found}'
      - 'mpdroot: {open failed for roots mpd conf|cannot connect to local mpd}'
    sample: 'mpiexec_node01: cannot connect to local mpd (/tmp/mpd2.console_user); possible causes:'
    cause: This mpiexec needs a ring of mpd daemons, which was not started. It is often an old one that comes first on PATH.
    fix: Check which mpiexec, and use that of a current MPI, or mpiexec.hydra. To keep the old one, write its mpd.conf and start mpd first.
  - id: mpi-no-interface
    title: MPI was told to use a network interface that this node lacks
    match:
      - 'An invalid value was given for {btl_tcp_if_|oob_tcp_if_|pmix_ptl_base_if_|prte_if_}'
      - '{None of the TCP networks specified to be included|resulted in no networks being available|Did not find interface matching this subnet}'
      - '{HYDU_sock_get_iface_ip|HYD_sock_get_iface_ip}{~[^\n]*}unable to find'
      - '): unable to find IP for interface'
      - '{~help-[\w-]+}.txt / {invalid if_inexclude|no-included-found|excluded-all}'
    sample: |-
      WARNING: An invalid value was given for btl_tcp_if_include.  This
      value will be ignored.
    cause: The name or subnet in btl_tcp_if_include, oob_tcp_if_include or -iface was written for another machine.
    fix: Choose one that ip -br addr shows on every node, or leave the setting out.
    explains: [mpi-tcp-interface]
  - id: mpi-no-network
    title: MPI finds no network interface to listen on
    match:
      - '{No network interfaces were found for out-of-band|No sockets were able to be opened on the available protocols|The PMIx servers listener thread failed to start}'
      - 'opal_ifinit: unable to find network interfaces'
      - '{ptl_tcp|ptl_tool|ptl:tcp}: problems getting address for'
      - 'orte_oob_base_select failed'
      - '{~help-[\w-]+}.txt / {no-interfaces-avail|no-listeners}'
    sample: |-
      No network interfaces were found for out-of-band communications. We require
      at least one available network for out-of-band messaging.
    cause: Even on one host the launcher talks to its ranks over TCP. The machine is offline, its interface has no address that this MPI can use, or a sandbox or container allows no sockets.
    fix: Run where ip -br addr shows an interface that is up, if only the loopback, and unset any list of interfaces.
  - id: mpi-unknown-user
    title: MPI cannot look up your user name
    match:
      - '{was unable to obtain the username in order to|is unknown to the system (i.e. there is no corresponding entry}'
      - '{~help-[\w-]+}.txt / {orte:session:dir:nopw|prte:session:dir:nopw|unknown-user}'
    sample: |-
      Open MPI was unable to obtain the username in order to create a path
      for its required temporary directories.
    cause: Your user id has no entry on this node, as in a container started with a bare number, or the directory service is down.
    fix: In a container, add the user to /etc/passwd. On a cluster, send the help desk the node's name.
  - id: mpi-node-list
    title: MPICH's launcher cannot read Slurm's list of nodes
    match: ['Error: node list format not recognized']
    sample: "Error: node list format not recognized. Try using '-hosts=<hostnames>'."
    cause: Hydra unpacks SLURM_NODELIST itself, and does not know every form of host name or range. Older releases know fewer.
    fix: Give the names yourself with -hosts, joined by commas; scontrol show hostnames prints them. Or start the program with srun, or use a newer MPICH.
    explains: [aborted]
  - id: mpi-ssh-login
    title: The launcher cannot log in to another node without a question
    match: ['{Permission denied (publickey|Permission denied, please try again|Host key verification failed}']
    with: ['{unable to reliably start one or more daemons|daemon has unexpectedly failed|[mpiexec@|bstrap_proxy|died unexpectedly with status 255}']
    without:
      - '{git@|Could not read from remote repository}'
    sample: |-
      Host key verification failed.
      ORTE was unable to reliably start one or more daemons.
    cause: It starts its helpers with ssh, also from one node to the next, and cannot give a password or accept a new host key.
    fix: Put the public half of a key that needs no passphrase into ~/.ssh/authorized_keys on every node, and every node's host key into known_hosts, until ssh between any two asks nothing. On a cluster, launch inside a job with the site's MPI, which needs no ssh.
    explains: [ssh-refused, ssh-host-key, mpi-daemon, permission-denied]
  - id: mpi-credentials
    title: MPI's service on a Windows host refuses your account
    match:
      - 'Credentials for {~\S+} rejected connecti'
      - '): server rejected credentials'
    sample: Credentials for user rejected connecting to node01
    cause: mpiexec logs in with a stored Windows account, whose name or password is wrong, empty or has changed.
    fix: Store them again with mpiexec -register. On one machine, -localonly needs no login.
    explains: [mpi-daemon]
  - id: mpi-tcp-ports
    title: MPI's TCP transport has run out of ports on a node
    match:
      - 'btl_tcp{~[^\n]*}bind on local address*Address already in use'
      - '] bind on local address*Address already in use'
      - 'bind() failed: no port available in the range'
      - 'HYDU_sock_listen {~\S+} failed to bind to any port'
      - 'HYDU_sock_listen {~\S+} no port to bind'
    sample: '[btl_tcp_endpoint.c:730:mca_btl_tcp_endpoint_start_connect] bind on local address (10.0.0.1:0) failed: Address already in use (98)'
    cause: Each rank takes a port to listen on, and one for each rank that it talks to. Many ranks use up the node's ports, or a narrow range that was set for a firewall.
    fix: On a cluster, use the fast network in place of TCP, with the site's MPI or --mca pml ucx. Otherwise put fewer ranks on each node, or widen the range in btl_tcp_port_range_v4, MPIEXEC_PORT_RANGE or the kernel's net.ipv4.ip_local_port_range.
    explains: [port-in-use]
  - id: mpi-finalize-flush
    title: MPICH's sockets provider fails in MPI_Finalize
    match:
      - 'OFI poll failed**flush_send'
      - 'flush_send**OFI {poll|call tsenddata|call tsend|tagged senddata} failed'
    sample: |-
      flush_send_queue(1040)...........:
      MPIDI_OFI_handle_cq_error(790)...: OFI poll failed (ofi_events.c:790:MPIDI_OFI_handle_cq_error:Input/output error)
    cause: libfabric chose its sockets provider, on an interface that does not carry the last messages, such as a VPN or bridge. It is common on macOS, and the program's own work is done by then.
    fix: Choose the tcp provider, and if need be an interface in FI_TCP_IFACE.
    commands: ['export FI_PROVIDER=tcp']
    explains: [mpi-tcp-interface, mpi-internal, file-missing, file-system-fault]
