version: 1
family: Kokkos
guides: [scorec-kokkos, lrz-kokkos, build-problems]
errors:
  - id: kokkos-package-off
    title: The KOKKOS package is not built in, or not switched on
    match: ['without KOKKOS package enabled']
    sample: 'ERROR: Package kokkos command without KOKKOS package enabled'
    cause: LAMMPS and SPARTA use Kokkos only if they are built with the package and started with -k on.
    fix: Start the program with -k on -sf kk. If it refuses -k on, load another build, or configure with -DPKG_KOKKOS=ON.
  - id: kokkos-package-missing
    title: The program was built without the KOKKOS package
    match: ['Cannot use -kokkos on without KOKKOS installed']
    sample: 'ERROR: Cannot use -kokkos on without KOKKOS installed'
    cause: The command line has -k on, but this build of LAMMPS or SPARTA has no Kokkos.
    fix: Load a build that has it, or configure with -DPKG_KOKKOS=ON. To run without it, drop -k on and -sf kk.
  - id: kokkos-gpus-not-requested
    title: A GPU build was started without asking for a GPU
    match: ['Kokkos has been compiled {~[^\n]*}but no GPUs are requested']
    sample: 'ERROR: Kokkos has been compiled with GPU-enabled backend but no GPUs are requested'
    cause: The command line switches Kokkos on, but gives no number of GPUs. This build cannot run Kokkos on the CPU alone.
    fix: Give the GPUs of each node, as in -k on g 1, or use a build without a GPU backend.
    advice: [gpu-request]
  - id: kokkos-no-threads
    title: Threads are asked of a Kokkos that has none
    match: ['Multiple CPU threads are requested but Kokkos has not been compiled']
    sample: 'ERROR: Multiple CPU threads are requested but Kokkos has not been compiled using a threading-enabled backend'
    cause: The t after -k on is above 1, but Kokkos was built without OpenMP.
    fix: Leave the t option out, or build with -DKokkos_ENABLE_OPENMP=ON.
  - id: kokkos-newton
    title: LAMMPS's input does not suit Kokkos's neighbour lists
    match:
      - 'Must use newton off with KOKKOS package option'
      - '{Must use half neighbor list style with|Cannot use chosen neighbor list style with} {~[^\n]*}/kk'
    sample: "ERROR: Must use 'newton off' with KOKKOS package option 'neigh full'"
    cause: On GPUs the package uses full neighbour lists by default, but the input switches newton on, or its pair style needs half lists.
    fix: Add -pk kokkos newton on neigh half to the command, or set newton off if the pair style allows it.
  - id: kokkos-style
    title: A LAMMPS style is not in its Kokkos version
    match:
      - 'KOKKOS package requires a Kokkos{~[- ]}enabled'
      - 'KOKKOS package requires run_style verlet/kk'
      - 'Must use {pair_style|a Kokkos-enabled}{~[^\n]*}/kk{~[^\n]*}with Kokkos'
      - 'Cannot yet use {~[^\n]*}with {Kokkos|the KOKKOS package}'
    sample: 'ERROR: KOKKOS package requires a Kokkos-enabled atom_style'
    cause: The command lacks -sf kk, or the style or feature that the input names has no Kokkos version.
    fix: Add -sf kk. If the style has no /kk version, choose another, try a newer LAMMPS, or run without -k on.
  - id: kokkos-mpi-staged
    title: LAMMPS found no sign of a GPU-aware MPI
    severity: warning
    match: ['{Turning off GPU-aware MPI since it is not detected|Disabling GPU-aware MPI|assumes GPU-aware MPI is available}']
    sample: 'WARNING: Turning off GPU-aware MPI since it is not detected, use ''-pk kokkos gpu/aware on'' to override'
    cause: The MPI has no GPU support, it is not switched on, or LAMMPS cannot tell. Without it, messages go through the host's memory, which is slower.
    fix: Load a GPU-aware MPI and switch its support on, then add -pk kokkos gpu/aware on. If the run crashes, use gpu/aware off.
    guides: [gpu-aware-mpi]
