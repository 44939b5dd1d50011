version: 1
family: Instruction sets
guides: [nas-node-types, job-problems]
errors:
  - id: illegal-instruction
    title: The program uses instructions that this CPU lacks
    match:
      - Illegal instruction
      - '{signal SIGILL|Signals.SIGILL|(SIGILL)|SIGILL:|forrtl: severe (168)}'
      - '{Caught signal|exited on signal} 4'
      - '{CPU ISA level is lower than required|compiled to use AVX512F instructions, but these arent available}'
      - 'KILLED BY SIGNAL: 4'
      - was built with baseline optimizations**but your machine doesnt support
      - was built using AVX instructions, which your CPU
      - compiled to use {AVX|SSE4|FMA}{~\S*} instructions, but these arent available
      - '{caught illegal operation|trap invalid opcode}'
      - '{ILL_ILLOPN|ILL_ILLOPC|SIGILL (0x4)|signal: 4, SIGILL|with SIGILL|by SIGILL|received SIGILL|signal 4 (SIGILL|signal=SIGILL|signal=ILL|status=4/ILL}'
      - '{illegal hardware instruction|Instruction non permise|Instrucción ilegal|Instrução ilegal|Istruzione non consentita|Недопустимая инструкция|非法指令}'
      - '{received|killed by|terminated by|terminated with|died with|died from|died due to|exited with} signal{~:? }4{~\b}'
      - '{@exit-status}{~132|-4}{~[\s).,]|:0}'
      - '{Unable to find compatible target in|Your CPU does not support the CX16 instruction}'
      - '{Missing required CPU features|required CPU features were not detected|not support all of the following CPU features}'
      - '^SIGILL$'
      - 'SIGILL {on|in|when|while|crash|error|during}{~\b}'
      - 'Invalid instruction at 0x{~[\da-f]+}:'
      - 'CPU does not support all of the following'
      - 'but this feature is not available on this processor'
      - 'can only be run on {AMD64|ARM64} processors with'
      - '{Missing support for required CPU baseline features|build doesnt support current CPU}'
      - 'Exited (132)'
      - '{OS return value|err code}: -4{~\s}'
      - 'Command exit status: 132'
      - '{~\d - \S+ }(ILLEGAL)'
      - '{~\*}Exception: Illegal{~\s}'
      - 'SIGILL(-4)'
      - '{(0xC000001D)|exception 0xc000001d|exit code 0xc000001d|code -1073741795|code 3221225501|status 3221225501|EXCEPTION_ILLEGAL_INSTRUCTION|STATUS_ILLEGAL_INSTRUCTION|EXC_BAD_INSTRUCTION}'
      - 'glibc error: CPU {does not support|lacks} {level~x86-64-v\d|isa \d\.\d+|z\d+|vxe}'
      - '{CPU does not support x86-64-v|Fatal glibc error: CPU lacks}'
      - 'cause illegal {opcode|operand}'
    without:
      - '{checking for|handler for|Looking for} SIGILL {in|on}'
      - '{an illegal instruction was encountered|Warp Illegal Instruction|cudaErrorIllegalInstruction|CUDA_ERROR_ILLEGAL_INSTRUCTION}'
      - 'error: Illegal instruction detected:'
    sample: Illegal instruction (core dumped)
    detail: The C library of the system or container image itself needs {level}, so only an image of an older release or another CPU helps.
    cause: It, or a library, was built for a newer CPU or another make, for example with AVX2 or AVX-512, or a virtual machine or an emulator such as Rosetta hides those. -march=native and -xHost follow the build host, and so does the HPC SDK by default. If it fails on the build host too, the program may have hit a trap, such as the end of a C++ function that lacks its return.
    fix: Run on a node that has those instructions, and on an Arm Mac use arm64 builds; in a virtual machine, pass the host's CPU type through. For a prebuilt package or container image, take a build for older CPUs or an older base image. Otherwise rebuild it and its libraries for the oldest CPU that will run it, with -march (-tp with the HPC SDK). For a trap, compile with -Wall.
    advice: [cpu-targets]
    explains: [cpu-lacks-feature]
  - id: exec-format
    title: The file is no program for this kind of processor
    match:
      - Exec format error
      - cannot execute binary file
      - '{Bad CPU type in executable|Binary file not executable|Wrong Architecture. Binary|Erreur de format pour exec|Formato de ejecutable incorrecto|Ошибка формата выполняемого файла|可执行文件格式错误|无法执行二进制文件|Kann die Binärdatei nicht ausführen}'
      - 'images architecture {~\(\w+\)} could not run on the hosts'
      - '{~qemu-\w+}: Could not open /lib{~\S*}/ld-'
      - '{~: (?:\^\?|\x7f)?}ELF{~[^\s\w]*}: not found'
      - 'rosetta error: failed to open elf'
      - '{~/[\w+-]*(?:[^s\W]\w|s[^h\W])}: 1: Syntax error: {( unexpected|word unexpected (expecting ))}'
      - 'Invalid ELF image for this architecture'
    sample: 'bash: ./app: cannot execute binary file: Exec format error'
    cause: 'An x86-64 program or container image cannot run on Arm, POWER or a 32-bit system, nor an Arm one on x86-64, and one for Linux, macOS or Windows cannot run on another of them. A script without a #! line, an empty or damaged file, or a program handed to bash as a script gives the same words.'
    fix: 'Compare file ./app with uname -m. Take the download or container image for this processor and system, or rebuild on a host of the same kind as the node. Give a script its #! line, and fetch a damaged file again. On a Mac, x86-64 programs need Rosetta.'
    advice: [front-ends]
    explains: [shell-not-bash]
    guides: [nas-gh200]
  - id: program-as-script
    title: bash was given a compiled program as its script
    match: # bash names its script first, and then the file that it cannot read
      - '{~(?:\n| )\S*/(?:ba)?sh: \S*/(?:ba)?sh}: cannot execute binary file$'
      - '{~\n\.?/(?:\S*/)?(?:\S*[^h\s]|\S*[^s\s]h): \.?/\S+}: cannot execute binary file$'
      - '{~: (?:source|\.): \S+}: cannot execute binary file'
    sample: '/bin/bash: /bin/bash: cannot execute binary file'
    cause: bash, sh or source stands before the program's name. A container whose entry point is bash puts it there by itself.
    fix: Run the program by its own name, or write bash -c before the quoted command. With such a container, leave out your own bash and begin with -c.
    explains: [exec-format]
  - id: image-other-isa
    title: The container image is not made for this kind of processor
    match: ['no matching manifest for linux/']
    sample: no matching manifest for linux/arm64/v8 in the manifest list entries
    cause: That tag has no variant for this host's instruction set. Many images exist only for x86-64.
    fix: Take a tag that has one, or build the image on a host of the same kind as the node.
    guides: [nas-gh200]
  - id: image-emulated
    title: The container image is for another kind of processor
    severity: warning
    match:
      - 'requested images platform {~\S+} does not match'
      - 'image platform {~\(\S+\)} does not match the expected platform'
    sample: 'WARNING: The requested image''s platform (linux/amd64) does not match the detected host platform (linux/arm64/v8) and no specific platform was requested'
    cause: Its programs run only if the host emulates that processor, and then slowly and often without AVX.
    fix: Take or build an image for this host's instruction set, which uname -m tells.
    guides: [nas-gh200]
  - id: program-emulated
    title: The program failed under emulation of another kind of processor
    match:
      - 'qemu: {uncaught target signal|unhandled CPU exception|Unsupported syscall}'
      - 'requested images platform (linux/amd64) does not match**{Illegal instruction|instructions, but these arent available|Segmentation fault}'
    sample: 'qemu: uncaught target signal 6 (Aborted) - core dumped'
    cause: It runs in an emulator such as QEMU, usually because an x86-64 container image is used on an Arm machine, or the reverse. The emulator lacks some instructions and system calls, older releases even AVX. The program may also have a fault of its own.
    fix: Take or build an image and packages for the host's own processor, or run on a real machine of the image's kind. Otherwise try a newer QEMU, with -cpu max if you start it yourself.
    explains: [illegal-instruction, cpu-lacks-feature, segmentation-fault, compiler-crash, image-emulated]
    guides: [nas-gh200]
  - id: intel-cpu-check
    title: The program was built for Intel CPUs with instructions that this one lacks
    match:
      - Please verify that both the operating system and the processor support
      - This program was not built to run {on the processor in|in|on} your system
      - 'it can only be run on Intel(R) processors'
    sample: Please verify that both the operating system and the processor support Intel(R) AVX512F instructions.
    cause: Intel's -x options, such as -xHost and -xCORE-AVX512, add a check at the start. It refuses an Intel CPU without those instructions, and an AMD CPU even if it has them.
    fix: Rebuild for the oldest node type with -march, such as -march=core-avx2, which also runs on AMD, or ask for the nodes that it was built for.
    advice: [cpu-targets]
    explains: [illegal-instruction]
  - id: cpu-not-detected
    title: A library does not recognise this CPU
    match:
      - '{Detecting CPU failed. Please set TARGET explicitly|This arch/CPU is not supported by OpenBLAS}'
      - 'MKL {~(?:fatal )?}ERROR: CPU {~\d+} is not supported'
      - 'OpenBLAS : Architecture Initialization failed'
    sample: 'Makefile:153: *** OpenBLAS: Detecting CPU failed. Please set TARGET explicitly, e.g. make TARGET=your_cpu_target.'
    cause: It picks its kernels by the CPU's model, and this one is newer than the library, is of a make that it does not support, or is disguised by a virtual machine.
    fix: Take a newer release or another BLAS. For OpenBLAS, set TARGET to a name from TargetList.txt.
  - id: valgrind-instruction
    title: Valgrind does not know an instruction
    match: ['{unhandled instruction bytes:|valgrind: Unrecognised instruction at address|disInstr(arm64): unhandled instruction}']
    sample: 'vex amd64->IR: unhandled instruction bytes: 0x62 0xF1 0x7D 0x48'
    cause: Valgrind runs the program on a simulated CPU that lacks AVX-512, SVE and some other new instructions.
    fix: Build the program and its libraries for an older target, such as -march=haswell, or use -fsanitize=address instead.
    explains: [illegal-instruction]
  - id: simd-below-cpu
    title: The program runs without the newer CPU instructions
    severity: info
    match:
      - Your CPU supports instructions that this TensorFlow binary was not compiled to use
      - library wasnt compiled to use {~\S+} instructions, but these are available
      - Compiled SIMD:{~[^\n]*}but for this host/run {~\S+} might be better
      - '{kernels as a fallback, which may give poorer performance}'
      - 'does not have the AVX instruction set support needed for'
      - 'Could not initialize NNPACK! Reason: Unsupported hardware'
    sample: 'Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX2 FMA'
    cause: It was built for an older CPU so that it runs anywhere, or it has fallen back to slower code because the CPU lacks the newer instructions or a virtual machine hides them. It works, but may be slower.
    fix: Ignore it, take a build for this node type, or run on a newer node. In a virtual machine, pass the host's CPU type through.
  - id: cpu-lacks-feature
    title: The program needs instructions that this CPU lacks
    match:
      - '{AVX|SSE4|FMA}{~[\w.-]* (?:instructions? )?(?:is|are) }not {supported|available} {by|on} {this|your|the} {CPU|processor|machine}'
      - '{CPU|processor|machine|hardware|host} {does not|doesnt|do not} {support|have} {~(?:the )?(?:required )?(?:avx|sse ?[2-4]|ssse3|fma|bmi|popcnt|x86-64-v)}'
      - '{CPU|processor} {lacks|is missing} {AVX|SSE4|FMA}'
      - '{requires|needs} a {CPU|processor} {~(?:with|that supports|supporting|which supports) (?:support for )?(?:the )?(?:avx|sse|fma)}'
      - '{compiled|built} {with|for} {~(?:avx|sse4|fma)[^\n]*?}{~(?:not (?:available|supported|present)|unsupported) (?:on|by|in) (?:this|your|the)}'
      - 'Instruction check fail. The CPU does not support'
      - '{requires|needs} {AVX|SSE4|FMA}{~[^\n]*?}{CPU|processor|machine} {does not|doesnt} {support|have}'
      - '{AVX|SSE4|FMA}{~[\w.-]* (?:support |instructions? )?(?:is |are )?}required{~,?} but {~(?:is |are )?}not {available|supported|detected|present}'
      - '{CPU|processor} {may not|might not|does not appear to|does not seem to} {support|have} {~[^\n]*?(?:avx|sse|fma)}'
      - '{CPU|processor} {lacks|is missing|does not support|doesnt support|does not have} {~(?:the |a |some |all )?(?:of the )?(?:required|necessary|needed) (?:cpu )?(?:instruction|feature|extension)}'
      - 'was required at build time but isnt available'
      - 'Incompatible processor. This {~\w+} build requires'
      - 'This system does not support {~(?:avx|sse|ssse|fma|bmi|rdseed|rdrand|aes|pclmul)}'
      - '{likely not supported by hardware; program might crash|was compiled to use the rdtscp CPU instruction. However}'
      - '{AVX|SSE4|SSSE3|FMA}{~[\w.-]* (?:instruction set |instructions |support |extensions? )?(?:is |are |was |were )?}not {supported|available|detected|found|present} {by|on|in} {this|your|the|current} {~(?:current |host )?(?:cpu|processor|machine|system|hardware|computer|host)}'
      - '{requires|needs} {~(?:an? )?(?:avx|sse4|ssse3|fma)[\w.-]*[ -]}{capable|enabled|compatible} {CPU|processor}'
      - 'needs the cpu support avx'
    without:
      - 'needed for the accelerated AVX'
      - '^{-- |checking }{~[^\n]*}{AVX|SSE4|FMA}{~[^\n]*}not {supported|available|detected|found|present}'
      - '^{-- |checking }{~[^\n]*}{does not|doesnt} {support|have} {AVX|SSE|FMA}'
      - '{loaded|loading} {~\w+} with AVX'
      - '{AVX|SSE|FMA}{~[^\n]*}{falling back|fallback|building without|disabling|skipping|will not be used}'
      - '{AVX|SSE|FMA}{~[^\n]*}{, using |; using |. using |for best performance|for better performance}'
    sample: 'Instruction check fail. The CPU does not support AVX instruction set.'
    cause: It was built for a newer CPU, and checks for that itself. This node is older, or a virtual machine hides the instructions.
    fix: Run on a newer node, or take or make a build or image for this CPU. lscpu lists its instruction sets under Flags. In a virtual machine, pass the host's CPU type through.
    advice: [cpu-targets]
