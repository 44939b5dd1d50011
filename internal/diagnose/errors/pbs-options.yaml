version: 1
family: PBS
guides: [nas-jobs, job-problems]
errors:
  - id: pbs-outside-select
    title: A resource of each node stands outside select
    match:
      - 'cannot be used with select or place, resource is: {resource}'
      - 'cannot be used with select or place: {resource}'
      - cannot be used with select or place
    sample: 'qsub: "-lresource=" cannot be used with "select" or "place", resource is: host'
    detail: '{resource} is given with a -l of its own.'
    cause: Beside select, what each node must have belongs inside the chunk.
    fix: Put it into the chunk, as in -l select=1:ncpus=1:mem=1gb:host=node01. walltime stays separate.
    explains: [job-resource, job-conflict, site-select]
  - id: pbs-nodes-and-select
    title: Torque's -l nodes is mixed with PBS Professional's select
    match: ['cannot be used with select or place{, resource is|}: {nodes|ppn|procs}{~\b}']
    sample: 'qsub: "-lresource=" cannot be used with "select" or "place", resource is: nodes'
    cause: The job asks for nodes in the old form, -l nodes=2:ppn=16, beside -l select or -l place. One of them may come from the command line, a workflow tool or the site's defaults.
    fix: Replace -l nodes and ppn with -l select=2:ncpus=16:mpiprocs=16. In a workflow tool, choose PBS Professional or change its resource template.
    explains: [pbs-outside-select, job-resource, job-conflict, site-select]
  - id: pbs-inside-select
    title: A resource of the whole job stands inside select
    match: ['Resource invalid in select specification']
    sample: 'qsub: Resource invalid in "select" specification: walltime'
    cause: A chunk holds only what each node must have.
    fix: Give it a directive of its own, as in -l walltime=01:00:00.
    explains: [site-select]
  - id: pbs-unknown-resource
    title: PBS does not know a resource
    match:
      - 'qsub: Unknown resource'
      - 'qsub: submit error (Unknown resource'
      - 'Unknown resource Resource_List'
    sample: 'qsub: Unknown resource: gpus'
    cause: 'The name is misspelt or is another site''s or scheduler''s: Torque knows no select, PBS Professional no gpus, procs or feature, and h_vmem and h_rt are Grid Engine''s.'
    fix: Write -l select=1:ncpus=4:mem=8gb for PBS Professional, or -l nodes=1:ppn=4,mem=8gb for Torque, and drop other sites' resources. In a workflow tool, choose this site's variant.
    advice: [gpu-request]
  - id: pbs-value
    title: PBS cannot read a value
    match:
      - '{Illegal attribute or resource value|qsub: directive error|qsub: illegal -}'
      - 'qsub: {Undefined attribute|illegally formed}'
      - '{Cannot have place without select|duplicated resource within a section|attribute value is out of range}'
      - 'Command syntax invalid MSG='
      - 'Error allocating memory for add_verify_resources'
      - '{qsub: Mutually exclusive values for|Bad time specification(s)|Cannot have max_walltime without min_walltime|min_walltime can not be greater than}'
    sample: 'qsub: Illegal attribute or resource value Resource_List.select'
    cause: 'A directive has an empty value, a space, a wrong unit, a typographic dash or a shell variable, which #PBS lines do not expand, or is written for another scheduler. Or a resource stands in the wrong list: walltime and ppn do not belong in select, nor mem in nodes.'
    fix: Write it like -l select=2:ncpus=16:mem=64gb, or in Torque -l nodes=2:ppn=16,mem=64gb, and -l walltime=01:00:00. Paste the script here to have every line checked.
    explains: [site-time, site-select, site-size, site-memory]
  - id: pbs-stray-word
    title: 'A #PBS line does not begin with an option'
    match: ['qsub: directive error: {word~[a-z]\S*}']
    sample: 'qsub: directive error: walltime=01:00:00'
    detail: It begins with {word}.
    cause: 'A resource lacks the -l before it, an option has lost its hyphen, or a remark begins with #PBS.'
    fix: 'Put -l before each resource, as in #PBS -l mem=4gb, and a plain hyphen before any other option. Begin a remark with ##.'
    explains: [pbs-value, site-time, site-select, site-size, site-memory]
  - id: pbs-nodes-value
    title: PBS cannot read the value of -l nodes
    match: ['node(s) specification error']
    sample: 'qsub: node(s) specification error'
    cause: Only ppn and properties of nodes may follow the count. mem or another resource is joined on with a colon, or a number is missing.
    fix: Write -l nodes=1:ppn=4 -l mem=8gb, or in PBS Professional -l select=1:ncpus=4:mem=8gb.
    explains: [site-size, site-memory]
  - id: pbs-walltime-value
    title: PBS cannot read the walltime
    match: ['Illegal attribute or resource value{ for|} Resource_List.walltime']
    sample: 'qsub: Illegal attribute or resource value Resource_List.walltime'
    cause: 'It has days or a unit, as in 1-00:00:00 or 2h, or it is empty or a shell variable, which #PBS lines do not expand.'
    fix: Write hours, minutes and seconds, as in -l walltime=48:00:00.
    explains: [pbs-value, site-time]
  - id: pbs-size-value
    title: PBS cannot read the amount of memory
    match: ['Illegal attribute or resource value{ for|} {Resource_List|select}.{mem|vmem|pmem|pvmem}{~\b}']
    sample: 'qsub: Illegal attribute or resource value Resource_List.mem'
    cause: 'It has a decimal point, a space or an unknown unit, or it is empty or a shell variable, which #PBS lines do not expand.'
    fix: Write a whole number with mb or gb, as in mem=1500mb.
    explains: [pbs-value, site-memory]
  - id: pbs-empty-option
    title: An option of qsub has no value
    match:
      - 'qsub: option requires an argument'
      - 'qsub: script file {~[^\s=]+=\S*} cannot be loaded'
      - 'qsub: directive error: -{~[amnopqlw] ?}$'
      - 'qsub {~[^\n]*?}{~-[amnpqw] -[a-z] }**usage: qsub [-a date_time]'
    sample: "qsub: option requires an argument -- 'A'"
    cause: A template or variable left it blank, most often the project after -A. On a command line it then swallows the next option, whose value is taken for the script.
    fix: Give the value, or leave the option out. In a workflow tool, set the project and the queue.
    advice: [account]
    explains: [pbs-no-script, pbs-value, site-storage, site-account, file-missing]
  - id: pbs-other-variant
    title: The command is written for another variant of PBS
    match:
      - '{qstat|qdel|pbsnodes|qsub|qalter}: {conflicting options|invalid option|illegal option|unrecognized option|Unknown option}'
      - 'qsub: illegal -{c|p} value'
      - 'The -J option can only be used in conjunction with -P'
      - 'qsub: directive error: -{~(?:t|d|cwd|pe)\b}'
      - 'Unknown option: terse$'
    sample: 'qstat: conflicting options.'
    cause: 'PBS Professional, Torque and Grid Engine share the names of their commands, but not all options: an array is -J in the first and -t in the others, -d and -F are Torque''s, and -cwd, -pe and -terse are Grid Engine''s. Or the option is mistyped.'
    fix: Compare it with the usage that follows. In a workflow tool, choose the variant that this site runs.
    explains: [pbs-value]
  - id: pbs-long-option
    title: qsub does not take that option with two hyphens
    match:
      - '{qsub|sub}: invalid option -- -$'
      - 'qsub: directive error: --{~[a-z]}'
    sample: 'qsub: invalid option -- ''-'''
    cause: PBS's options are single letters. A long one is Slurm's, a wrapper's or meant for the script, and --version works only on its own.
    fix: Write the option as man qsub has it, such as -l walltime=01:00:00, and pass values to the script with -v NAME=value.
    explains: [pbs-other-variant, pbs-usage, pbs-value]
  - id: pbs-job-name
    title: The job's name is not allowed
    match:
      - '{qsub|qalter}: {illegal -N value|job name is too long|name is too long}'
      - 'Illegal attribute or resource value{ for|} Job_Name'
      - '^illegal -N value'
    sample: 'qsub: illegal -N value'
    cause: It has a space or a sign such as % or /, begins with a dot or a digit, or is too long; older versions take 15 characters. Without -N, the script's file name is used.
    fix: Give -N a short name of letters, digits and underscores that begins with a letter.
    explains: [pbs-value]
  - id: pbs-attribute
    title: The value of -W is malformed, most often a dependency
    match: ['{qsub|qalter}: illegal -W value']
    sample: 'qsub: illegal -W value'
    cause: In -W depend, a job's id is empty, cut off or followed by other text, as when the earlier qsub failed. Or another attribute is not written as name=value.
    fix: Write it like -W depend=afterok:12345.pbs01, with the id exactly as qsub printed it, and on the command line if it is in a variable.
    explains: [pbs-value]
  - id: pbs-environment
    title: qsub cannot pass the variables to the job
    match: ['{cannot send environment with the job|qsub: illegal -v value}']
    sample: 'qsub: cannot send environment with the job'
    cause: A variable after -v is not set, or a value has a comma, quotation mark or line break. With -V, an exported shell function can do it.
    fix: Write -v A=1,B=2 without spaces, leave -V out, and set the rest inside the script.
    explains: [pbs-value]
  - id: pbs-usage
    title: qsub's command line has a stray argument, an empty value or a foreign option
    rank: general
    match: ['usage: qsub [-a date_time]', '[index issues]']
    sample: 'usage: qsub [-a date_time] [-A account_string] [-b secs]'
    cause: An option is Grid Engine's or another PBS variant's, or has no value and swallows the next. Or words are left over, as by arguments after the script or an unquoted space in a value.
    fix: Compare the options with the usage, and give each its value. Put the script last, and pass its values with -v NAME=value. In a workflow tool, choose the variant that this site runs.
