version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-python-development
    title: CMake found no headers or library for Python
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find Python{~\d?} (missing: {~(?:python\d?_(?:inc|lib)|development)}'
      - '{~(?:\n|[^-–—] )}Could NOT find PythonLibs (missing:'
      - 'Python config failure: Python is'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?python\d?_include_dirs?} does not exist'
    sample: 'Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Python3_LIBRARIES Development) (found version "3.6.8")'
    cause: The Python that it chose has no development files, as is usual for the system's, or they are not where CMake looks or not for this compiler's word size.
    fix: Install them (python3-dev or python3-devel), or use a Python from a module or Conda. Name its python in Python3_EXECUTABLE or the project's own variable, and configure in an empty folder.
    load: [python]
    explains: [cmake-package-missing, cmake-package-part, cmake-setting-not-a-folder]
  - id: cmake-python-skipped
    title: CMake found no development files for Python, and went on
    severity: warning
    match: ['-- Could NOT find Python{~\d?|libs} (missing: {~(?:python\d?_(?:inc|lib)|development)}']
    without: ['{Configuring done|Build files have been written|CMake Error}']
    sample: '-- Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Development) (found version "3.6.8")'
    cause: The Python that it chose has no headers or library where CMake looks, as is usual for the system's.
    fix: If you need them, load a Python module or activate an environment, and configure in an empty folder.
    load: [python]
    explains: [cmake-package-skipped]
  - id: cmake-numpy
    title: The Python that CMake chose has no NumPy
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find Python{~\d?} (missing: {~(?:python\d?_)?}NumPy'
      - '{~(?:\n|[^-–—] )}Could NOT find {NumPy|F2PY} (missing:'
      - 'CMake Error{~[^\n]*\(message\):\s}Could NOT find {NumPy|F2PY}{~\b}'
    sample: 'Could NOT find Python3 (missing: Python3_NumPy_INCLUDE_DIRS NumPy) (found version "3.11.2")'
    cause: NumPy is not installed for it, CMake took another Python than you meant, or pip builds in an isolated environment that lacks it.
    fix: Install NumPy, name that python in Python3_EXECUTABLE, and configure in an empty folder. With pip, add --no-build-isolation.
    explains: [cmake-package-missing, cmake-package-part, cmake-program-missing, cmake-dependency-missing]
  - id: cmake-pip-isolation
    title: pip builds in an isolated environment that lacks a package
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find {package=NumPy|F2PY|Cython|pybind11|nanobind|Torch} (missing:'
      - '{~(?:\n|[^-–—] )}Could NOT find Python{~\d?} (missing: {~(?:python\d?_)?}{package~numpy}'
      - 'CMake Error{~[^\n]*\s}By not providing Find{package~pybind11|nanobind|torch|cython|numpy}.cmake'
      - 'CMake Error{~[^\n]*\s}Could not find a package configuration file provided by {package=pybind11|nanobind|Torch}'
    with: ['/pip-build-env-']
    sample: |-
      CMake Error at /tmp/pip-build-env-1a2b/overlay/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:137 (message):
        Could NOT find NumPy (missing: NumPy_INCLUDE_DIR) (found version "")
    detail: CMake did not find {package}.
    cause: That environment holds only the build requirements in the project's pyproject.toml, not what you have installed.
    fix: Install it and the other build requirements, and run pip install --no-build-isolation. Or add it to requires in pyproject.toml.
    explains: [cmake-numpy, cmake-python-package, cmake-package-missing, cmake-package-config, cmake-package-part, cmake-program-missing]
  - id: cmake-python-package
    title: CMake cannot find a package that usually comes with Python
    match:
      - 'CMake Error{~[^\n]*\s}By not providing Find{package~pybind11|nanobind|torch}.cmake'
      - 'CMake Error{~[^\n]*\s}Could not find a package configuration file provided by {package~pybind11|nanobind|torch}{~\s}'
    sample: |-
      CMake Error at CMakeLists.txt:5 (find_package):
        Could not find a package configuration file provided by "pybind11" with any
    detail: CMake did not find {package}.
    cause: It is not installed, or lies in site-packages or a folder of its own, where CMake does not search.
    fix: Install it, and add its folder to CMAKE_PREFIX_PATH. python -m pybind11 --cmakedir, python -m nanobind --cmake_dir and torch.utils.cmake_prefix_path give that folder.
    explains: [cmake-package-config]
  - id: cmake-scikit-build
    title: The project needs the CMake modules of scikit-build
    match: ['CMake Error{~[^\n]*\s}By not providing FindPythonExtensions.cmake']
    sample: |-
      CMake Error at CMakeLists.txt:5 (find_package):
        By not providing "FindPythonExtensions.cmake" in CMAKE_MODULE_PATH this
    cause: CMake was run by hand and not through pip, or the build folder remembers the temporary environment of an earlier pip run.
    fix: Delete _skbuild and any other build folder, and build with pip install.
    explains: [cmake-package-config]
  - id: cmake-python-version
    title: CMake finds no Python that suits the project
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find Python{~\d?|interp|libs}: Found unsuitable version'
      - '{~(?:\n|[^-–—] )}Could NOT find Python**{Wrong version for the interpreter|Wrong version for the directory|Wrong major version specified|Cannot run the interpreter}'
      - '^Interpreter: Cannot run the interpreter'
      - '{~(?:\n|[^-–—] )}Could NOT find Python{~\d?|interp} (missing: {~python\d?_executable|interpreter}'
    without: ['Configuring done']
    sample: 'Could NOT find PythonInterp: Found unsuitable version "2.7.16", but required is at least "3.7"'
    cause: None is on PATH, or the first that it found, often the system's, has the wrong version or does not run. The cache remembers that one.
    fix: Load, install or activate a suitable Python, and configure in an empty folder. Give the program's full path in Python3_EXECUTABLE, Python_EXECUTABLE or, for older projects, PYTHON_EXECUTABLE.
    load: [python]
    explains: [cmake-package-version, cmake-package-missing, cmake-package-part, cmake-program-missing, cmake-python-development]
  - id: cmake-python-module
    title: The Python that CMake chose lacks a module
    match:
      - '{~(?:\n|[^-–—] )}Could NOT find PY_{module~\w+} (missing:'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}Python {module|package} {module} {~(?:is |was )?(?:not found|not installed|missing|required)}'
    sample: |-
      CMake Error at CMakeLists.txt:20 (message):
        Python module yaml not found
    detail: The build needs {module}.
    cause: It is not installed for that Python, which may be another than you meant.
    fix: Install it with that Python's pip, or name the right python in Python3_EXECUTABLE and configure in an empty folder.
    explains: [cmake-package-missing]
