# Changes that cure a known error when they are made to the call that failed. The tests run them with the real programs.
#
# add      A flag, which takes the place of one with the same name.
# swap     Or else an expression for part of the call, and what to put there.
# first    Or else a command to run on the call's program beforehand.
# to       The programs that it is for. Without any, it is for the one that the message names.
# message  A lower-case expression that the error's line must fit, where the error has several cures.
# near     The same for that line with those after it.
# unless   An expression for calls that it does not cure.
# links    The flag also works where no source is compiled, as a library does.
- {error: link-maths, add: -lm, to: &c [gcc, cc, clang, mpicc], message: '\W(?:a?(?:sin|cos|tan)h?|atan2|sincos|sqrt|cbrt|pow|exp|log|log10|log2|floor|ceil|round|fmod|hypot|erfc?)[fl]?\W*$'}
- {error: link-openmp, add: -fopenmp, links: true, to: &gnu [gcc, g++, gfortran], message: '\W(?:omp|gomp)_'}
- {error: link-cuda-runtime, add: -lcuda, to: [nvcc], message: '\Wcu(?:init|ctx|device|mem|module|launch)'}
- {error: link-needs-pic, add: -fPIC, to: *gnu, message: '/cc\w+\.o:'} # not for a library that was built elsewhere
- {error: c-needs-c99, add: -std=gnu99, to: *c}
- {error: fortran-argument-mismatch, add: -fallow-argument-mismatch, to: [gfortran], message: between actual argument, unless: '-W?pedantic'}
- {error: fortran-boz, add: -fallow-invalid-boz, to: [gfortran], message: 'allow-invalid-boz'}
- {error: fortran-not-preprocessed, add: -cpp, to: [gfortran]}
- {error: fortran-long-line, add: -ffree-line-length-none, to: [gfortran], message: werror=line-truncation}
- {error: fortran-option-needed, add: -fcray-pointer, to: [gfortran], message: -fcray-pointer}
- {error: fortran-range, add: -fno-range-check, to: [gfortran], message: -fno-range-check}
- {error: nvcc-extended-lambda, add: --extended-lambda, to: [nvcc]}
- {error: nvcc-relaxed-constexpr, add: --expt-relaxed-constexpr, to: [nvcc]}
- {error: nvcc-needs-rdc, add: -rdc=true, to: [nvcc]}
- {error: fortran-not-preprocessed, add: -fpp, to: [ifx, ifort]}
- {error: fortran-source-form, add: -ffree-form, to: [gfortran], message: non-numeric character in statement label, unless: '(?i)\.f\b.*\.f\b'} # the other file may be in fixed form
- {error: link-maths, add: -latomic, to: *gnu, message: '\W__atomic_'}
- {error: link-quadmath, add: -lquadmath, to: *gnu}
- {error: link-common-library, add: -lz, to: *gnu, message: '\W(?:zlibversion|(?:de|in)flate\w*|gz(?:open|read|write|close|gets)|(?:un)?compress2?)\W*$'}
- {error: link-fortran-runtime, add: -lgfortran, to: [gcc, g++], unless: '-lgfortran'}
- {error: link-cxx-runtime, add: -lstdc++, to: [gcc, gfortran], unless: '-lstdc'}
- {error: link-sanitizer, add: -fsanitize=address, links: true, to: *gnu, message: '\W__asan_', unless: '-fsanitize'}
- {error: link-sanitizer, add: --coverage, links: true, to: *gnu, message: '\W__gcov_'}
- {error: link-multiple-definition, add: -fcommon, to: [gcc], message: '\(\.bss', unless: '\.[oa]\b'}
- {error: link-static-data, add: -mcmodel=medium, to: *gnu, message: 'r_x86_64_.*\.bss', unless: '\.[oa]\b|-mcmodel'}
- {error: link-no-main, swap: [' -o (\S+\.o)\b', ' -c -o $1'], to: *gnu, unless: '\.\w+ .*\.\w+ .*\.\w+'} # -c with -o takes one source
- {error: cxx-library-too-old, add: -std=c++17, to: [g++], near: 'only available from c\+\+17'}
- {error: cxx-library-too-old, add: -std=c++20, to: [g++], near: 'only available from c\+\+20'}
- {error: c-feature-macro, swap: [' -std=c(\d\d)\b', ' -std=gnu$1'], to: *c, message: '\W(?:m_[a-z0-9_]+|clock_[a-z]+)\W'}
- {error: cuda-source-as-cpp, add: -x cu, to: [nvcc], unless: '\.(?:c|o|a|so)\b| -x'} # it holds for every input
- {error: mpi-header-missing, swap: ['\bgcc ', 'mpicc '], to: [gcc], unless: '/gcc '}
- {error: mpi-header-missing, swap: ['\bg\+\+ ', 'mpicxx '], to: [g++], unless: '/g\+\+ '}
- {error: mpi-header-missing, swap: ['\bgfortran ', 'mpifort '], to: [gfortran], unless: '/gfortran '}
- {error: mpi-header-missing, swap: ['\bh5([cf]c) ', 'h5p$1 '], to: [h5cc, h5fc], unless: '/h5[cf]c '}
- {error: mpi-header-missing, add: -ccbin mpicxx, to: [nvcc], unless: '-ccbin|-compiler-bindir'}
- {error: configure-option, swap: ['--prefix=(\w)', '--prefix=$$PWD/$1'], to: [configure], message: absolute directory name for --prefix}
- {error: c-feature-macro, add: -D_GNU_SOURCE, to: *c, message: '\Wcpu_(?:zero|set|isset)\W'}
- {error: link-openmp, add: -qopenmp, links: true, to: [icx, icpx, ifx], message: '\Womp_|\W__kmpc_'}
- {error: mpi-component, swap: ['(btl (?:\w+,)*)sm\b', '${1}vader'], to: [mpirun, mpiexec], near: 'btl is no longer available|component: +sm\b'}
- {error: shell-missing-mark, swap: ['^[$%] +', '']}
- {error: shell-not-executable, first: chmod +x, message: '(?:^| )\./(?:configure|[\w.-]+\.(?:sh|csh|py|pl)): permission denied'}
- {error: file-missing, swap: ['^mkdir ', 'mkdir -p '], to: [mkdir], message: cannot create directory, unless: ' -p| /|\$'} # a whole path or a variable is more likely wrong
- {error: shell-must-be-sourced, swap: ['^', 'source ']}
- {error: shell-not-bash, swap: ['/bin/activate$', '/bin/activate.csh'], to: [source], message: badly placed}
- {error: is-a-folder, swap: ['^cp ', 'cp -r '], to: [cp], unless: '\*|\$'} # where the folder may not be meant
- {error: c-function-hidden, swap: [' -std=c(\d\d)\b', ' -std=gnu$1'], to: *c}
- {error: c-standard-too-new, add: -std=gnu17, to: [gcc], message: 'bool|false|true|nullptr'}
- {error: c-name-clash, add: -std=gnu17, to: [gcc], unless: _GNU_SOURCE}
- {error: cxx-standard-too-new, add: -std=gnu++14, to: [g++], message: 'iso c\+\+17 does not allow', unless: '-std='}
- {error: cmake-too-new, add: -DCMAKE_POLICY_VERSION_MINIMUM=3.5, to: [cmake], near: 'policy_version_minimum=3.5 to try', unless: '--build|--install'}
- {error: link-g77-library, swap: [' -l(?:g2c|frtbegin)\b', ''], to: [gfortran]}
