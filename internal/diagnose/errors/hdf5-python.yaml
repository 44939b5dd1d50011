version: 1
family: HDF5
guides: [job-problems]
errors:
  - id: h5py-pickle
    title: An open HDF5 file cannot go to another Python process
    match: ['h5py objects cannot be pickled']
    sample: 'TypeError: h5py objects cannot be pickled'
    cause: multiprocessing, Dask or a data loader tries to copy an object that holds an open file or dataset.
    fix: Pass the file's name, and open it inside each worker.
  - id: h5py-removed
    title: The code is written for h5py 2
    match:
      - 'Dataset object has no attribute value{~\s}'
      - '{dataset.value has been deprecated|No module named h5py.highlevel|h5py has no attribute highlevel}'
    sample: 'AttributeError: ''Dataset'' object has no attribute ''value'''
    cause: h5py 3 has removed Dataset.value and h5py.highlevel.
    fix: Write dataset[()] for the first, and take File, Group and Dataset from h5py itself.
    explains: [python-module-missing]
  - id: h5py-strings
    title: The code expects h5py 2's strings
    match: ['str object has no attribute decode']
    with: ['{.attrs[|.attrs.get|hdf5_format.py|h5py|model_config.decode|_from_hdf5}']
    sample: |-
      model_config = f.attrs['keras_version'].decode('utf8')
      AttributeError: 'str' object has no attribute 'decode'
    cause: h5py 3 gives string attributes as str, where h5py 2 gave bytes. Keras and TensorFlow before 2.5 decode them again.
    fix: Update the package that fails, remove the decode call, or install h5py 2.10.
  - id: h5py-no-hdf5
    title: A Python or R package is built from source and finds no HDF5
    match:
      - '{Loading library to get version: libhdf5|Loading library to get build settings and version: libhdf5|Autodetection skipped [}*{cannot open shared object|image not found|no such file}'
      - 'error: libhdf5.so: cannot open shared object'
      - '{Unable to load dependency HDF5|Could not find a local HDF5 installation|did not find HDF5 headers|hdf5 does not seem to be installed}'
      - 'HDF5_DIR environment variable not set**hdf5 headers not found in /usr{~.}include'
      - 'HDF5_DIR environment variable not set, checking some standard locations**{hdf5 headers not found in|checking /usr ...}'
    without:
      - 'HDF5 library version: {~\S+} headers found in'
    sample: 'error: Unable to load dependency HDF5, make sure HDF5 is installed properly'
    cause: There is no ready-made package for this version or processor, and the build needs HDF5's headers and library, which are not installed or not where it looks.
    fix: Load HDF5, or install its development package, and set HDF5_DIR to the folder above its include and lib. Or take the package from Conda.
    load: [hdf5]
    explains: [loader-library-missing, hdf5-header-missing, link-library-name]
    guides: [build-problems]
  - id: h5py-import
    title: h5py cannot load its compiled parts
    match:
      - 'cannot import name {_errors|_conv|h5a|h5f}{~\b}'
      - 'DLL load failed while importing {defs|_errors|_conv|h5r|utilsextension|hdf5extension}'
      - '{from . import _errors|from ._conv import register_converters}*DLL load failed'
      - 'You cannot import h5py from inside the install directory'
      - 'module h5py has no attribute File'
      - 'h5py.{~[\w.]+} {has no attribute __reduce_cython__|size changed, may indicate binary}'
    with: ['{h5py|importing defs|utilsextension|hdf5extension}']
    sample: |-
      from h5py import _errors
      ImportError: cannot import name '_errors'
    cause: The installation is mixed or incomplete, as with h5py from pip over HDF5 or an older h5py from Conda. Or h5py's source folder, or a script named h5py.py, hides the installed one.
    fix: Leave that folder or rename the script. Otherwise remove the package until no copy is left, and install it again from one source.
  - id: h5py-indexing
    title: h5py does not allow this index
    match:
      - '{Indexing elements must be in increasing order|Only one indexing vector or array is currently allowed|Field names only allowed for compound types|Accessing a group is done with bytes or str|Illegal slicing argument for scalar dataspace}'
      - '{TypeError: Selection cant process|Boolean indexing array has incompatible shape}'
      - 'ValueError: {~\d+} indexing arguments for {~\d+} dimensions'
    sample: 'TypeError: Indexing elements must be in increasing order'
    cause: A group takes names, and a dataset takes numbers, slices and one sorted list without repeats. A scalar takes only ().
    fix: Print the object to see which it is. To index freely, read it into NumPy first with dataset[()].
  - id: h5py-numpy
    title: h5py or PyTables was built for another NumPy
    match: ['{in init h5py|in init tables|h5py/__init__.py|tables/__init__.py}**{numpy.dtype size changed|numpy.ndarray size changed|numpy.ufunc size changed|numpy has no attribute typeDict|numpy.core.multiarray failed to import}']
    sample: |-
      File "h5py/h5t.pyx", line 1, in init h5py._conv
      ValueError: numpy.dtype size changed, may indicate binary incompatibility.
    cause: NumPy was changed after it was installed, as to NumPy 2, or the two come from different places.
    fix: Update it together with NumPy, from one source.
    explains: [python-other-version]
  - id: h5py-missing
    title: Python lacks its package for HDF5 or netCDF
    match:
      - '{save_model|load_model|load_weights|save_weights|Filepath looks like a hdf5 file but} {requires h5py|h5py is not available}'
      - '{HDFStore requires PyTables|Missing optional dependency tables|Missing optional dependency pytables}'
      - 'found the following matches with the input file in xarrays IO backends'
    sample: 'ImportError: HDFStore requires PyTables, "No module named ''tables''" problem importing'
    cause: h5py, PyTables or, for xarray, netCDF4 is not installed in this environment, or fails when it is imported.
    fix: Try import h5py, tables or netCDF4 by hand. Install the package of that name, and restart Python.
    explains: [python-module-missing]
  - id: matlab-file-hdf5
    title: The MATLAB file is in HDF5's format, which SciPy does not read
    match: ['Please use HDF reader for matlab v7.3']
    sample: 'NotImplementedError: Please use HDF reader for matlab v7.3 files'
    cause: MATLAB saves with -v7.3 as HDF5, and scipy.io.loadmat knows only the older formats.
    fix: Open it with h5py, where arrays appear transposed, or save it again with -v7.
  - id: h5py-nul
    title: h5py cannot store binary data as a string
    match: ['VLEN strings do not support embedded NULLs']
    sample: 'ValueError: VLEN strings do not support embedded NULLs'
    cause: It stores str and bytes as HDF5 strings, which end at a zero byte.
    fix: Wrap binary data in numpy.void, or store it as an array of uint8.
  - id: pandas-hdf-layout
    title: pandas does not find its table in the HDF5 file
    match: ['{No dataset in HDF5 file|cannot create a storer if the object is not existing|key must be provided when HDF5 file contains multiple datasets|Dataset(s) incompatible with Pandas data types}']
    sample: 'ValueError: No dataset in HDF5 file.'
    cause: read_hdf reads only what pandas or PyTables wrote. The file is empty or from another program, or holds several tables and no key names one.
    fix: List the contents with h5ls -r. Give the key of a pandas table, read other data with h5py, or write an empty file again.
  - id: h5py-other-hdf5
    title: A Python package loads another HDF5 than it was built with
    match:
      - '-packages/{h5py|tables|netCDF4}{~[^\n]*}{undefined symbol: H5|Symbol not found: _H5|Library not loaded: @rpath/libhdf5}'
      - '-packages/{h5py|tables|netCDF4}/__init__.py**ImportError: libhdf5{~\S*}: cannot open shared object'
    without: ['{symbol: H5|found: _H5}{~\w*(?:mpi|coll)}']
    sample: 'ImportError: /opt/conda/lib/python3.9/site-packages/h5py/defs.cpython-39-x86_64-linux-gnu.so: undefined symbol: H5Pget_fapl_direct'
    cause: The libhdf5 of its build is not found, or another release or a build with other options is taken. That comes from mixing pip and Conda or Conda's channels, from updating only one of the two, or from a module on LD_LIBRARY_PATH.
    fix: Install the package and HDF5 again from one source, or take pip's wheel, which brings its own. If you built it, load the HDF5 of the build; ldd on the file shows which is taken.
    explains: [loader-other-version, loader-symbol, loader-library-missing, link-hdf5]
