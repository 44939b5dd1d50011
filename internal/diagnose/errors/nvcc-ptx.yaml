version: 1
family: CUDA compiler
guides: [build-problems]
errors:
  - id: ptxas-shared-memory
    title: A kernel declares too much shared memory
    match: ['uses too much shared data']
    sample: 'ptxas error   : Entry function ''_Z1kv'' uses too much shared data (0x10000 bytes, 0xc000 max)'
    cause: Shared arrays of fixed size are limited to 48 KB for each block.
    fix: Use smaller tiles, or dynamic shared memory after raising cudaFuncAttributeMaxDynamicSharedMemorySize.
  - id: ptxas-register-limit
    title: A kernel's register limit is below what a function that it calls needs
    match:
      - with max regcount of {~\d+} calls function
      - '{Register allocation failed with register count|Insufficient registers (}'
    sample: 'nvlink error   : entry function ''_Z1kv'' with max regcount of 128 calls function ''_Z1fv'' with regcount of 254'
    cause: Launch bounds limit the kernel's registers, but a function that is not inlined, as in a debug build or with relocatable device code, is compiled without that limit.
    fix: Compile all files with -maxrregcount at the kernel's figure (-gpu=maxregcount:N with the HPC SDK), or allow the kernel fewer threads.
  - id: ptxas-constant-memory
    title: The code declares too much constant memory
    match: ['uses too much global constant data']
    sample: 'ptxas error   : File uses too much global constant data (0x13880 bytes, 0x10000 max)'
    cause: All __constant__ variables of a file, or of a device link, share 64 KB.
    fix: Make the large tables __device__ variables, or pass them as pointers.
  - id: ptxas-option
    title: This ptxas does not take an option of the build
    match: ['ptxas {error|fatal}{~ ?: ?}{Invalid value|Unknown option}']
    sample: 'ptxas error   : Invalid value ''no'' for option -abi.'
    cause: The option after -Xptxas belongs to an older or a newer toolkit.
    fix: Remove it, or load the toolkit that the code was written for.
  - id: ptxas-launch-bounds
    title: A kernel's launch bounds are too high for the target
    match: ['{error|fatal}{~ ?: ?}Value of threads per SM for entry']
    sample: 'ptxas error   : Value of threads per SM for entry _Z1kv is out of range. .minnctapersm will be ignored'
    cause: Threads times blocks in __launch_bounds__ exceed what one multiprocessor of that GPU holds. The code may predate the GPU, and the build makes this warning an error.
    fix: Lower the second launch bound for that target, or take a newer release of the code.
  - id: ptxas-local-memory
    title: A kernel's local arrays are too large
    match: ['uses too much local data']
    sample: 'ptxas error   : Entry function ''_Z1kv'' uses too much local data (0x80010 bytes, 0x80000 max)'
    cause: Each thread has its own copy of them, and the message gives the limit.
    fix: Make them smaller, or keep them in device memory that the host allocates.
  - id: nvcc-asm-operand
    title: An operand of inline PTX has the wrong size
    match: ['asm operand type size({~\d+}) does not match']
    sample: 'a.cu(1): error: asm operand type size(4) does not match type/size implied by constraint ''l'''
    cause: The constraint r takes 32 bits, and l takes 64. Code written for 32-bit pointers, or for another size of long, mixes them up. In CUDA's own headers, it means that the host compiler builds for 32 bits.
    fix: Use the constraint that fits the type, or a type of fixed width such as uint64_t. For an error in those headers, use a 64-bit host compiler.
  - id: ptxas-optix
    title: OptiX code is compiled as an ordinary kernel
    match:
      - '{Call to|Unknown symbol|Function|Unresolved extern function} {_optix_|_rt_}{~[^\n]*}{requires call prototype|not declared in this scope}'
      - 'error{~ ?: ?}Unknown symbol {_optix_|_rt_}'
    sample: 'ptxas a.ptx, line 26; error   : Call to ''_optix_get_launch_index_x'' requires call prototype'
    cause: Only OptiX can resolve those calls, so the file must stay PTX. The options ask for real GPU code, and so ptxas assembles it.
    fix: Compile that file with --ptx or --optix-ir, and take any -gencode with code=sm_ out of its flags.
    explains: [ptxas-bad-code]
  - id: ptxas-bad-code
    title: ptxas cannot assemble the PTX that it was given
    rank: general
    match: ['{.ptx|ptx input}, line {~\d+}; {error|fatal}{~ ?:}']
    sample: 'ptxas a.ptx, line 27; error   : Arguments mismatch for instruction ''add'''
    cause: Inline assembly is wrong or was written for another toolkit or processor. If the code has none, the compiler wrote bad PTX, or ptxas is from another toolkit than it.
    fix: Keep the PTX with nvcc --keep, and mend the asm behind that line. Otherwise compare which -a nvcc ptxas, and try another toolkit.
