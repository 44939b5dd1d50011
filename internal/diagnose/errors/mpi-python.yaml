version: 1
family: MPI and UCX
guides: [job-problems]
errors:
  - id: mpi4py-no-library
    title: mpi4py or MPI.jl finds no MPI library
    match:
      - 'RuntimeError: cannot load MPI library'
      - 'DLL load failed while importing MPI:'
      - 'from mpi4py import MPI*DLL load failed'
      - 'LoadError: libmpi could not be found'
    sample: 'RuntimeError: cannot load MPI library'
    cause: mpi4py's ready-made packages bring no MPI, and MPI.jl may be set to use the system's. None is on the library path.
    fix: Load an MPI module before starting Python or Julia, in the job script too, and check that its lib folder is on LD_LIBRARY_PATH. On your own machine, install one; on Windows, Microsoft MPI.
    load: [mpi]
    explains: [loader-mpi-library, loader-library-missing]
  - id: mpi4py-incomplete
    title: mpi4py lacks its compiled part
    match: ['{cannot import name MPI from mpi4py|No module named mpi4py.MPI}']
    sample: "ImportError: cannot import name 'MPI' from 'mpi4py' (/opt/lib/python3.9/site-packages/mpi4py/__init__.py)"
    cause: The mpi4py that Python found was built for another Python version, as through PYTHONPATH, or is only its source folder or a script of that name.
    fix: Check the path in the message. Take it off PYTHONPATH, and install mpi4py for this Python with the MPI loaded.
    explains: [python-module-missing]
  - id: mpi4py-not-implemented
    title: The MPI under mpi4py lacks this function
    match: ['in mpi4py.MPI.{function~[\w.]+}{~\n}NotImplementedError']
    sample: |-
      File "mpi4py/MPI/Comm.pyx", line 826, in mpi4py.MPI.Comm.Iallgather
      NotImplementedError
    detail: It is {function}.
    cause: mpi4py was built with an MPI from before the standard that brought it, such as MPI 3 for collectives that do not block.
    fix: Load a newer MPI, and install mpi4py again from source, without pip's cache.
    load: [mpi]
  - id: mpi4py-buffer
    title: mpi4py cannot use this object as a message
    match:
      - '{TypeError|ValueError}: message: {expecting buffer or list/tuple|expecting 2 to 4 items|cannot infer|cannot guess|buffer length}'
      - '{mpi4py/MPI/|in mpi4py.MPI.}**{ndarray is not contiguous|ndarray is not C-contiguous|buffer is not contiguous|Object is not writable|a bytes-like object is required}'
      - 'KeyError: cannot map {~\S+} to MPI datatype'
      - 'ValueError: mismatch in send {count|and receive MPI datatypes}'
    sample: 'TypeError: message: expecting buffer or list/tuple'
    cause: Methods with a capital letter take contiguous arrays of plain numbers, whose type and size fit on all ranks. GPU arrays need mpi4py 3.1 or later.
    fix: Pass numpy.ascontiguousarray of the data, or use the method in lower case for any Python object. For unequal shares, use Scatterv or Gatherv with counts. For GPU arrays, update mpi4py.
  - id: mpi4py-scatter
    title: mpi4py needs one item for each rank
    match: ['ValueError: expecting {~\d+} items, got {~\d}']
    with: ['{mpi4py|.scatter(|.alltoall(}']
    sample: |-
      File "mpi4py/MPI/msgpickle.pxi", line 168, in mpi4py.MPI.Pickle.dumpv
      ValueError: expecting 4 items, got 10
    cause: scatter and alltoall do not divide a list. If only one item is expected, the program runs as a single rank, as under another MPI's launcher.
    fix: Split the data into comm.size parts first, as with numpy.array_split, and start the program with the launcher of mpi4py's MPI.
