version: 1
family: Logins and the network
guides: [job-problems]
errors:
  - id: no-internet
    title: This host cannot reach the internet
    match:
      - '{Could not resolve host|Couldnt resolve host|Temporary failure in name resolution|Network is unreachable|Failed to clone repository|unable to resolve host address}'
      - Failed to connect to {~\S+} port {443|80}{~\b}
      - 'HTTP 000 CONNECTION FAILED'
      - 'urlopen error [Errno -2] Name or service not known'
      - 'Failed to establish a new connection: [Errno -2]'
    without:
      - '{btl_tcp|UCX ERROR|oob_tcp|NCCL WARN}'
      - 'ssh: Could not resolve hostname'
    sample: 'fatal: unable to access ''https://github.com/kokkos/kokkos.git/'': Could not resolve host: github.com'
    cause: Compute nodes, and at some sites the login nodes too, have no route out. Builds that download their dependencies fail there.
    fix: Download on a host that can and copy the files over, or set https_proxy if the site has a proxy. For CMake's FetchContent, set FETCHCONTENT_SOURCE_DIR_ with the dependency's name.
    advice: [offline]
  - id: ssh-refused
    title: The other host does not accept your ssh key or password
    match:
      - 'Permission denied ({publickey|keyboard-interactive|gssapi-|password|hostbased}'
      - 'Too many authentication failures'
    sample: 'user@login: Permission denied (publickey).'
    cause: The user name, password or one-time code is wrong, or your key is not on this host or not registered there. An agent with many keys can also use up the attempts.
    fix: Try ssh -v by hand, naming the key with -i and -o IdentitiesOnly=yes. For a public Git repository, use its https address. Inside a job, start ranks with the scheduler's launcher, which needs no ssh.
  - id: ssh-host-key
    title: ssh does not trust the other host's key
    match: ['{Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED}']
    sample: Host key verification failed.
    cause: The host is new to you and nobody could answer the question about it, as in a job, or its key has changed.
    fix: Run ssh to it once by hand. If the site confirms a new key, remove the old one with ssh-keygen -R and the host's name. Inside a job, start ranks with the scheduler's launcher, which needs no ssh.
  - id: port-in-use
    title: The network port is taken
    match: ['{Address already in use|EADDRINUSE}']
    sample: 'The server socket has failed to listen on any local network address (errno: 98 - Address already in use).'
    cause: 'Another process on this node listens on it: another user''s, an earlier run, or a second copy of your own.'
    fix: Choose another port, for example one made from the job's id, and start one server for each job.
  - id: ssh-key-permissions
    title: ssh ignores a key or file that others can read
    match: ['{UNPROTECTED PRIVATE KEY FILE|Bad owner or permissions on}']
    sample: 'Bad owner or permissions on /home/user/.ssh/config'
    cause: ssh uses a private key only if you alone can read it, and its configuration only if you alone can write it.
    fix: Run chmod 600 on the file that the message names.
    explains: [ssh-refused]
  - id: ssh-key-format
    title: ssh cannot read the private key
    match: ['Load key {~\S+} {invalid format|error in libcrypto}']
    sample: 'Load key "/home/user/.ssh/id_rsa": invalid format'
    cause: The file is the public key or in PuTTY's format, or copying gave it Windows line ends or took its last line break.
    fix: Name the private key, export a PuTTY key in OpenSSH's format, or copy the file again unchanged.
    explains: [ssh-refused]
  - id: ssh-algorithm
    title: The two ends of ssh share no algorithm
    match: ['Unable to negotiate with {~\S+} port {~\d+}: no matching']
    sample: 'Unable to negotiate with 192.0.2.1 port 22: no matching host key type found. Their offer: ssh-rsa'
    cause: One of them is old, and the other has switched off what it offers.
    fix: Update the older one. Until then, allow what it offers for that host, as with -o HostKeyAlgorithms=+ssh-rsa, or KexAlgorithms, Ciphers or MACs.
  - id: ssh-unreachable
    title: ssh cannot reach the other host
    match:
      - 'ssh: connect to host {~\S+} port {~\d+}: {Connection timed out|Operation timed out|Connection refused|No route to host}'
      - 'ssh: Could not resolve hostname'
      - '{kex|ssh}_exchange_identification: {Connection closed|read: }'
    sample: 'ssh: connect to host login.example.org port 22: Connection timed out'
    cause: The name is wrong, the host is down or runs no ssh server, or it is open only to some networks. Repeated failed logins can also block your address for a while.
    fix: Check the name, and whether the site needs a VPN or a jump host. From a compute node, outside hosts are often out of reach.
  - id: ssh-tunnel
    title: Nothing answers at the far end of the ssh tunnel
    match: ['channel {~\d+}: open failed: {connect failed|administratively prohibited}']
    rank: general
    sample: 'channel 2: open failed: connect failed: Connection refused'
    cause: The server, such as Jupyter, has not started or has ended, or listens on another node or port, or only on its own localhost. "Administratively prohibited" means that the site forbids forwarding, or that the host's name is unknown there.
    fix: Take the node and port from the job's output, and name both in ssh -L, or reach the node itself with ssh -J. Close tunnels to jobs that have ended.
  - id: login-refused
    title: The host does not let you log in at present
    match: ['{There were too many logins for|Too many logins for|This account is currently not available}']
    sample: This account is currently not available.
    cause: You have as many sessions as the site allows, or your account is disabled or has no login shell there. The message says which.
    fix: Close other sessions, also those of editors and file transfers. For a disabled account, ask the help desk.
  - id: ssh-dropped
    title: The ssh connection broke off
    match: ['{client_loop: send disconnect|packet_write_wait: Connection to}']
    rank: general
    sample: 'client_loop: send disconnect: Broken pipe'
    cause: A firewall dropped it while it was idle, your network changed, or the host ended the session.
    fix: Set ServerAliveInterval 60 in ~/.ssh/config, and run long work in a batch job or inside tmux.
  - id: shell-startup-output
    title: A start-up file's output breaks scp, sftp and rsync
    match: ['{is your shell clean?|Received message too long}']
    sample: protocol version mismatch -- is your shell clean?
    cause: Something in ~/.bashrc or ~/.cshrc on the other host prints text, which gets into the transfer.
    fix: Print only in interactive shells, or move those lines to ~/.bash_profile, or ~/.login for csh.
