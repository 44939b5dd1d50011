# Flags that cure a known error when they are added to the call that failed. The tests run each with the real compiler.
#
# to       The programs that take the flag.
# message  A lower-case expression that the error's line must fit, where the error has several cures.
- {error: link-maths, add: -lm, to: &c [gcc, cc, clang, mpicc], message: '\W(?:a?(?:sin|cos|tan)h?|atan2|sincos|sqrt|cbrt|pow|exp|log|log10|log2|floor|ceil|round|fmod|hypot|erfc?)[fl]?\W*$'}
- {error: link-openmp, add: -fopenmp, to: [gcc, g++, gfortran], message: '\W(?:omp|gomp)_'}
- {error: link-cuda-runtime, add: -lcuda, to: [nvcc], message: '\Wcu(?:init|ctx|device|mem|module|launch)'}
- {error: link-needs-pic, add: -fPIC, to: [gcc, g++, gfortran], message: '/cc\w+\.o:'} # not for a library that was built elsewhere
- {error: c-needs-c99, add: -std=gnu99, to: *c}
- {error: fortran-argument-mismatch, add: -fallow-argument-mismatch, to: [gfortran], message: between actual argument}
- {error: fortran-boz, add: -fallow-invalid-boz, to: [gfortran]}
- {error: fortran-not-preprocessed, add: -cpp, to: [gfortran]}
- {error: fortran-long-line, add: -ffree-line-length-none, to: [gfortran], message: werror=line-truncation}
- {error: fortran-option-needed, add: -fcray-pointer, to: [gfortran], message: -fcray-pointer}
- {error: fortran-range, add: -fno-range-check, to: [gfortran], message: -fno-range-check}
- {error: nvcc-extended-lambda, add: --extended-lambda, to: [nvcc]}
- {error: nvcc-relaxed-constexpr, add: --expt-relaxed-constexpr, to: [nvcc]}
- {error: nvcc-needs-rdc, add: -rdc=true, to: [nvcc]}
