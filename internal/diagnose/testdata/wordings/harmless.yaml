# Output of a run that went well, or a look-alike of a known error, which must give no finding.
"":
  - "CMake Warning (dev) in CMakeLists.txt:\n  A logical block opening on the line\n\n    /src/CMakeLists.txt:2384 (IF)\n\n  closes on the line\n\n    /src/CMakeLists.txt:2386 (ENDIF)\n\n  with mis-matching arguments."
  - "./configure: line 5926: systeminfo: command not found\nchecking for m4... m4\nconfig.status: creating Makefile"
  - "#!/bin/bash\n[ -s out ] || die \"Disk quota exceeded\"\nPATTERN=\"CUDA out of memory\"\nsed -i \"/DUE TO TIME LIMIT/d\" log\ncase $last in\n  *\"No space left on device\"*) exit 2 ;;\nesac\nif [[ $last == *\"Segmentation fault\"* ]]; then exit 3; fi\nlog \"solver: command not found\""
  - |-
    The job cannot be executed under this condition. Please either
    remove the directive or investigate the lack of topology info.
  - |-
    -- Checking for module 'fftw3'
    --   No package 'fftw3' found
    -- Could NOT find VORO (missing: VORO_LIBRARY)
    -- Configuring done
  - |-
    CMake Warning at CMakeLists.txt:3 (find_package):
      By not providing "FindFoo.cmake" in CMAKE_MODULE_PATH this project has
      asked CMake to find a package configuration file provided by "Foo", but
      CMake did not find one.

      Could not find a package configuration file provided by "Foo" with any
    -- Configuring done
  - |-
    CMake Warning (dev) at CMakeLists.txt:3 (find_package):
      Could not find a package configuration file provided by "Foo" with any
    -- Configuring done
  - |-
    CMake Warning at CMakeLists.txt:3 (find_package):
      Could not find a configuration file for package "Foo" that is compatible
      with requested version "4".
    -- Configuring done
  - |-
    -- Could NOT find Boost: Found unsuitable version "1.53", but required is at least "1.66"
    -- Configuring done
  - |-
    -- Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR)
    -- Looking for a CUDA compiler - NOTFOUND
    -- Configuring done
  - |-
    CUDA_TOOLKIT_ROOT_DIR not found or specified
    -- Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR)
    -- Configuring done
  - |-
    -- Could not find nvcc, please set CUDAToolkit_ROOT.
    -- Configuring done
  - |-
    -- A library with BLAS API not found. Please specify library location.
    -- Configuring done
  - |-
    CMAKE_CUDA_COMPILER:FILEPATH=CMAKE_CUDA_COMPILER-NOTFOUND
    -- Configuring done
  - |-
    select.c:368  UCX  TRACE tcp/eth0 : not suitable, Destination is unreachable
  - |-
    ucp_ep.c:100  UCX  DEBUG ep 0x1: error: Destination is unreachable
  - |-
    libfabric:1:core:core:fi_getinfo_():1021<warn> fi_getinfo: provider usnic returned -61 (No data available)
  - |-
    checking for MPI_ERR_WIN... yes
    checking whether MPI_ERR_RANK is declared... yes
  - |-
    #define MPI_ERR_COMM 5
    #define MPI_ERR_TRUNCATE 15
  - |-
    checking for H5Pset_fapl_mpio... yes
    checking for H5Pset_fapl_mpiposix... no
  - |-
    -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
    -- Configuring done
    -- Generating done
  - |-
    -- Could NOT find MPI_C (missing: MPI_C_WORKS)
    -- Could NOT find MPI (missing: MPI_C_FOUND)
    -- Configuring done
    -- Generating done
  - |-
    -- Could NOT find MPI (missing: MPI_Fortran_FOUND)
    -- Configuring done
    -- Generating done
  - 'curl: (7) Failed to connect to localhost port 8080 after 0 ms'
