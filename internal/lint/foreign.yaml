# Flags that one family of compilers takes and others refuse. The first row that matches counts.
# The tests give each example, and its replacement, to the real compilers.
#
# flag     A pattern for the flag, or for the flag, a blank and the next word.
# of       Whose flag it is. A row without it is a common mistake that no compiler takes.
# instead  Each refusing family's own spelling: empty to drop the flag, "-" if it has none. $1 is the pattern's group.
# passes   The families that go on, but ignore the flag or read it as another.
# fortran  The row is for Fortran compilers only. Those for ifx and nvfortran rest on their manuals.
version: 1
foreign:
  - {flag: '-acc(=.*)?', example: -acc=gpu, of: the NVIDIA HPC SDK, instead: {gcc: -fopenacc, clang: "-", intel: "-", nvcc: "-"}}
  - {flag: '-stdpar(=gpu)?', example: -stdpar=gpu, of: the NVIDIA HPC SDK, instead: {gcc: "-", clang: "-", intel: -fsycl -fsycl-pstl-offload=gpu, nvcc: "-"}}
  - {flag: '-stdpar=.*', example: -stdpar=multicore, of: the NVIDIA HPC SDK, instead: {gcc: "-", clang: "-", intel: "-", nvcc: "-"}}
  - {flag: '-gpu=cc(\d+)', example: -gpu=cc80, of: the NVIDIA HPC SDK, instead: {gcc: "-", clang: "-", intel: "-", nvcc: -arch=sm_$1}}
  - {flag: '-gpu=.*|-ta=.*|-Mcuda.*|-cudalib.*|-cudaforlibs', example: -ta=tesla, of: the NVIDIA HPC SDK, instead: {gcc: "-", clang: "-", intel: "-", nvcc: "-"}}
  - {flag: '-mp', example: -mp, of: the NVIDIA HPC SDK, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, nvcc: -Xcompiler -fopenmp}}
  - {flag: '-mp=gpu', example: -mp=gpu, of: the NVIDIA HPC SDK, instead: {gcc: "-", clang: "-", intel: -fiopenmp -fopenmp-targets=spir64, nvcc: "-"}}
  - {flag: '-Minfo.*', example: -Minfo=all, of: the NVIDIA HPC SDK, instead: {gcc: "", clang: "", intel: "", nvcc: ""}}
  - {flag: '-tp[= ]zen(\d)', example: -tp=zen3, of: the NVIDIA HPC SDK, instead: {gcc: -march=znver$1, clang: -march=znver$1, intel: -march=znver$1, nvcc: -Xcompiler -march=znver$1}}
  - {flag: '-tp[= ](native|haswell|skylake|x86-64-v\d)', example: -tp=native, of: the NVIDIA HPC SDK, instead: {gcc: -march=$1, clang: -march=$1, intel: -march=$1, nvcc: -Xcompiler -march=$1}}
  - {flag: '-tp[= ]\S*', example: -tp=px, of: the NVIDIA HPC SDK, instead: {gcc: "", clang: "", intel: "", nvcc: ""}}
  - {flag: '-fast', example: -fast, of: the NVIDIA HPC SDK and Intel's compilers, instead: {gcc: -O3, nvcc: -O3}}
  - {flag: '-cuda', example: -cuda, of: the NVIDIA HPC SDK, instead: {gcc: "-", clang: "-", intel: "-"}}
  - {flag: '-[qf]i?openmp', example: -qopenmp, of: a host compiler, instead: {nvcc: -Xcompiler -fopenmp}}
  - {flag: '-qopenmp|-fiopenmp', example: -qopenmp, of: Intel's compilers, instead: {gcc: -fopenmp, clang: -fopenmp, sdk: -mp}}
  - {flag: '-x(?i:host)', example: -xHost, of: Intel's compilers, instead: {gcc: -march=native, clang: -march=native, sdk: -tp=native}}
  - {flag: '-x(?i:core-avx2)', example: -xCORE-AVX2, of: Intel's compilers, instead: {gcc: -march=haswell, clang: -march=haswell}}
  - {flag: '-x(?i:core-avx512)', example: -xCORE-AVX512, of: Intel's compilers, instead: {gcc: -march=skylake-avx512, clang: -march=skylake-avx512}}
  - {flag: '-qopt-.*|-qoverride-limits', example: -qopt-report=3, of: Intel's compilers, instead: {gcc: "", clang: ""}}
  - {flag: '-qmkl(=.*)?|-qtbb', example: -qmkl, of: Intel's compilers, instead: {gcc: "-", clang: "-"}}
  - {flag: '-ipo', example: -ipo, of: Intel's compilers, instead: {gcc: -flto, clang: -flto}}
  - {flag: '-fsycl.*', example: -fsycl, of: Intel's compilers, instead: {gcc: "-", nvcc: "-", sdk: "-"}}
  - {flag: '-fopenmp-targets=.*', example: -fopenmp-targets=spir64, of: Clang and Intel's compilers, instead: {gcc: "-", nvcc: "-", sdk: -mp=gpu}}
  - {flag: '-arch[= ]sm_(\d+)', example: -arch=sm_80, of: nvcc, instead: {gcc: "-", clang: --offload-arch=sm_$1, intel: "-", sdk: -gpu=cc$1}}
  - {flag: '-gencode.*', example: '-gencode=arch=compute_80,code=sm_80', of: nvcc, instead: {gcc: "-", clang: "-", intel: "-", sdk: "-"}}
  - {flag: '-rdc=.*', example: -rdc=true, of: nvcc, instead: {gcc: "-", clang: "-", intel: "-"}}
  - {flag: '-march=native', example: -march=native, of: a host compiler, instead: {nvcc: -Xcompiler -march=native}}

  - {flag: '-Mfree(?:form)?', example: -Mfree, fortran: true, of: the NVIDIA HPC SDK, instead: {gcc: -ffree-form, intel: -free}}
  - {flag: '-Mfixed', example: -Mfixed, fortran: true, of: the NVIDIA HPC SDK, instead: {gcc: -ffixed-form, intel: -fixed}}
  - {flag: '-Mpreprocess', example: -Mpreprocess, fortran: true, of: the NVIDIA HPC SDK, instead: {gcc: -cpp, intel: -fpp}}
  - {flag: '-Mbounds', example: -Mbounds, fortran: true, of: the NVIDIA HPC SDK, instead: {gcc: -fcheck=bounds, intel: -check bounds}}
  - {flag: '-Mextend', example: -Mextend, fortran: true, of: the NVIDIA HPC SDK, instead: {gcc: -ffixed-line-length-132, intel: -extend-source}}
  - {flag: '-byteswapio|-Mbyteswapio', example: -byteswapio, fortran: true, of: the NVIDIA HPC SDK, instead: {gcc: -fconvert=swap, intel: -convert big_endian}}
  - {flag: '-fastsse', example: -fastsse, of: the NVIDIA HPC SDK, instead: {gcc: -O3, clang: -O3, intel: -O3, nvcc: -O3}}
  - {flag: '-gopt', example: -gopt, of: the NVIDIA HPC SDK, instead: {gcc: -g, clang: -g, intel: -g, nvcc: -g}}
  - {flag: '-M(?:[b-ln-z]|a[^c]|m[^o])\w+(?:=.*)?|-K(?:ieee|noieee|trap=.*)', example: -Mvect, of: the NVIDIA HPC SDK, instead: {gcc: "", clang: "", intel: "", nvcc: ""}}

  - {flag: '-x(?i:avx)', example: -xAVX, of: Intel's compilers, instead: {gcc: -mavx, clang: -mavx}}
  - {flag: '-x(?i:sse)(3|4\.[12])', example: -xSSE4.2, of: Intel's compilers, instead: {gcc: -msse$1, clang: -msse$1}}
  - {flag: '-x(?i:avx\d+|co(?:re|mmon)-avx.*|mic-avx512|[a-z]+(?:lake|rapids|well).*)', example: -xCOMMON-AVX512, of: Intel's compilers, instead: {gcc: -march=native, clang: -march=native, sdk: -tp=native}}
  - {flag: '-ax[A-Za-z].*', example: -axCORE-AVX2, of: Intel's compilers, instead: {gcc: "", clang: "", sdk: "", nvcc: ""}}
  - {flag: '-x(?i:host|core-avx\d+)', example: -xHost, of: Intel's compilers, instead: {nvcc: -Xcompiler -march=native}}
  - {flag: '-mkl', example: -mkl, of: Intel's classic compilers, instead: {gcc: "-", clang: "-", intel: -qmkl}, passes: [gcc, clang, intel]}
  - {flag: '-mkl=(.*)', example: -mkl=parallel, of: Intel's classic compilers, instead: {gcc: "-", clang: "-"}}
  - {flag: '-qmkl(?:=.*)?|-ipo|-qopt-.*', example: -qmkl, of: Intel's compilers, instead: {sdk: "", nvcc: ""}}
  - {flag: '-qopenmp-simd', example: -qopenmp-simd, of: Intel's compilers, instead: {gcc: -fopenmp-simd, clang: -fopenmp-simd}}
  - {flag: '-parallel', example: -parallel, of: Intel's classic compilers, instead: {gcc: "", clang: ""}}
  - {flag: '-fp-model[= ]fast\S*', example: -fp-model fast, of: Intel's compilers, instead: {gcc: -ffast-math, clang: -ffast-math}}
  - {flag: '-fp-model[= ]\S*', example: -fp-model precise, of: Intel's compilers, instead: {gcc: "", clang: "", sdk: -Kieee, nvcc: ""}}
  - {flag: '-traceback', example: -traceback, fortran: true, of: Intel's compilers, instead: {gcc: -fbacktrace}}
  - {flag: '-traceback|-(?:static|shared)-intel|-(?:no-)?(?:ip|ftz|prec-div|prec-sqrt)|-fno-alias|-fimf-.*|-(?:vec|par)-report.*|-mmic|-restrict|-tbb',
     example: -static-intel, of: Intel's compilers, instead: {gcc: "", clang: ""}}
  - {flag: '-ansi-alias', example: -ansi-alias, of: Intel's compilers, instead: {gcc: -fstrict-aliasing}}
  - {flag: '-debug (?:all|full|extended|minimal)', example: -debug all, of: Intel's compilers, instead: {gcc: -g, clang: -g}}
  - {flag: '-debug', example: -debug, of: Intel's compilers, instead: {gcc: -g, clang: -g}, passes: [gcc, clang]}
  - {flag: '-unroll\d*|-unroll-(?:aggressive|loops)', example: -unroll, of: Intel's compilers, instead: {gcc: -funroll-loops}, passes: [gcc]}
  - {flag: '-diag-(?:dis|en)able=.*', example: -diag-disable=10441, of: Intel's compilers, instead: {gcc: ""}, passes: [gcc]}
  - {flag: '-r8|-real-size 64|-autodouble', example: -r8, fortran: true, of: Intel's compilers, instead: {gcc: -fdefault-real-8 -fdefault-double-8}} # the first alone makes double precision 16 bytes
  - {flag: '-i8|-integer-size 64', example: -i8, fortran: true, of: Intel's compilers, instead: {gcc: -fdefault-integer-8}}
  - {flag: '-fpp', example: -fpp, fortran: true, of: Intel's compilers, instead: {gcc: -cpp, sdk: -Mpreprocess}}
  - {flag: '-check bounds|-CB', example: -check bounds, fortran: true, of: Intel's compilers, instead: {gcc: -fcheck=bounds, sdk: -Mbounds}}
  - {flag: '-check(?: [a-z_,]+)?', example: -check all, fortran: true, of: Intel's compilers, instead: {gcc: -fcheck=all, sdk: -Mbounds}}
  - {flag: '-warn(?: [a-z_,]+)?', example: -warn all, fortran: true, of: Intel's compilers, instead: {gcc: -Wall, sdk: -Minform=warn}}
  - {flag: '-convert (big|little)_endian', example: -convert big_endian, fortran: true, of: Intel's compilers, instead: {gcc: '-fconvert=${1}-endian', sdk: "-"}}
  - {flag: '-module (\S+)', example: -module ., fortran: true, of: Intel's compilers, instead: {gcc: -J $1}}
  - {flag: '-coarray(?:=.*)?', example: -coarray, fortran: true, of: Intel's compilers, instead: {gcc: "-", sdk: "-"}}
  - {flag: '-fpe0', example: -fpe0, fortran: true, of: Intel's compilers, instead: {gcc: '-ffpe-trap=invalid,zero,overflow', sdk: -Ktrap=fp}}
  - {flag: '-fixed', example: -fixed, fortran: true, of: Intel's compilers, instead: {gcc: -ffixed-form, sdk: -Mfixed}}
  - {flag: '-free', example: -free, fortran: true, of: Intel's compilers, instead: {gcc: -ffree-form}, passes: [gcc]}
  - {flag: '-132|-extend[-_]source(?: 132)?', example: '-132', fortran: true, of: Intel's compilers, instead: {gcc: -ffixed-line-length-132, sdk: -Mextend}}
  - {flag: '-save', example: -save, fortran: true, of: Intel's compilers, instead: {gcc: -fno-automatic, sdk: -Msave}}
  - {flag: '-heap-arrays(?: \d+)?', example: -heap-arrays, fortran: true, of: Intel's compilers, instead: {gcc: "", sdk: ""}, passes: [gcc]}
  - {flag: '-(?:assume|align|stand) [a-z\d_,]+', example: -assume byterecl, fortran: true, of: Intel's compilers, instead: {gcc: "", sdk: ""}}
  - {flag: '-[ri]4|-auto|-nofor[-_]main|-fpe[13]|-gen-interfaces|-init=.*', example: -i4, fortran: true, of: Intel's compilers, instead: {gcc: ""}}

  - {flag: '-h ?omp', example: -homp, of: Cray's compilers, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, sdk: -mp}, passes: [gcc]}
  - {flag: '-h ?acc', example: -h acc, of: Cray's compilers, instead: {gcc: -fopenacc, clang: "-", intel: "-", sdk: -acc}, passes: [gcc]}
  - {flag: '-h ?(?:noomp|noacc|(?:fp|vector|scalar|ipa|cache)\d|(?:list|cpu|std)=\S*)', example: -hfp3, of: Cray's compilers, instead: {gcc: "", clang: "", intel: "", sdk: ""}, passes: [gcc]}
  - {flag: '-e ?Z', example: -eZ, fortran: true, of: Cray's compilers, instead: {gcc: -cpp, intel: -fpp, sdk: -Mpreprocess}, passes: [gcc]}
  - {flag: '-s real64', example: -s real64, fortran: true, of: Cray's compilers, instead: {gcc: -fdefault-real-8 -fdefault-double-8, intel: -r8, sdk: -r8}}
  - {flag: '-fsave-loopmark', example: -fsave-loopmark, of: Cray's compilers, instead: {gcc: "", intel: "", sdk: "", nvcc: ""}}
  - {flag: '-qsmp(?:=omp)?', example: -qsmp=omp, of: IBM's compilers, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, sdk: -mp}}
  - {flag: '-q(?:arch=.*|tune=.*|64|hot|strict|offload)', example: -qhot, of: IBM's compilers, instead: {gcc: "", clang: "", intel: "", sdk: ""}}
  - {flag: '-K(PIC|pic)', example: -KPIC, of: Fujitsu's and Oracle's compilers, instead: {gcc: -f$1, clang: -f$1}}
  - {flag: '-Kopenmp', example: -Kopenmp, of: Fujitsu's compilers, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp}}
  - {flag: '-Kfast', example: -Kfast, of: Fujitsu's compilers, instead: {gcc: -O3, clang: -O3, intel: -O3}}

  - {flag: '-fopenmp=lib[a-z5]+', example: -fopenmp=libomp, of: Clang, instead: {gcc: -fopenmp}}
  - {flag: '-flto=(?:thin|full)', example: -flto=thin, of: Clang, instead: {gcc: -flto}}
  - {flag: '-Weverything', example: -Weverything, of: Clang, instead: {gcc: -Wall -Wextra}}
  - {flag: '-ferror-limit=(\d+)', example: -ferror-limit=5, of: Clang, instead: {gcc: -fmax-errors=$1}}
  - {flag: '-fcolor-diagnostics|-ffp-model=.*|-fvectorize|-Qunused-arguments|--gcc-toolchain=.*', example: -fvectorize, of: Clang, instead: {gcc: ""}}
  - {flag: '-Rpass(?:-[a-z]+)?=.*', example: -Rpass=loop-vectorize, of: Clang, instead: {gcc: -fopt-info}, passes: [gcc]}
  - {flag: '-rpath[= ](\S+)', example: -rpath /opt, of: Clang and the linker, instead: {gcc: '-Wl,-rpath,$1'}}
  - {flag: '--(?:offload|cuda-gpu)-arch=sm_(\d+)', example: --offload-arch=sm_80, of: Clang, instead: {gcc: "-", nvcc: -arch=sm_$1, sdk: -gpu=cc$1}}
  - {flag: '--(?:offload-arch|amdgpu-target|cuda-path|rocm-path)=\S*|-f(?:gpu|cuda)-rdc|-x ?(?:hip|cuda)', example: --offload-arch=gfx90a, of: Clang, instead: {gcc: "-", sdk: "-"}}
  - {flag: '-gpu=gfx.*', example: -gpu=gfx90a, of: AMD's compilers, instead: {sdk: "-"}}
  - {flag: '--(?:offload-arch|amdgpu-target)=.*|-f(?:gpu|cuda)-rdc', example: --offload-arch=gfx90a, of: Clang, instead: {nvcc: "-"}}

  - {flag: '-fopenacc', example: -fopenacc, of: GCC, instead: {clang: "-", sdk: -acc}}
  - {flag: '-foffload=(?:nvptx|amdgcn).*', example: -foffload=nvptx-none, of: GCC, instead: {clang: "-", intel: "-", sdk: "-", nvcc: "-"}}
  - {flag: '-fopt-info.*', example: -fopt-info-vec, of: GCC, instead: {clang: -Rpass=loop-vectorize, intel: -qopt-report, sdk: -Minfo}}
  - {flag: '-fdefault-real-8', example: -fdefault-real-8, fortran: true, of: gfortran, instead: {intel: -r8, sdk: -r8}}
  - {flag: '-fdefault-double-8', example: -fdefault-double-8, fortran: true, of: gfortran, instead: {intel: "", sdk: ""}}
  - {flag: '-fdefault-integer-8', example: -fdefault-integer-8, fortran: true, of: gfortran, instead: {intel: -i8, sdk: -i8}}
  - {flag: '-fcheck=.*|-fbounds-check', example: -fcheck=all, fortran: true, of: gfortran, instead: {intel: -check bounds, sdk: -Mbounds}}
  - {flag: '-fbacktrace', example: -fbacktrace, fortran: true, of: gfortran, instead: {intel: -traceback, sdk: -traceback}}
  - {flag: '-ffpe-trap=.*', example: -ffpe-trap=zero, fortran: true, of: gfortran, instead: {intel: -fpe0, sdk: -Ktrap=fp}}
  - {flag: '-ffree-form', example: -ffree-form, fortran: true, of: gfortran, instead: {intel: -free, sdk: -Mfree}}
  - {flag: '-fconvert=big-endian', example: -fconvert=big-endian, fortran: true, of: gfortran, instead: {intel: -convert big_endian, sdk: -byteswapio}}
  - {flag: '-fcoarray=.*', example: -fcoarray=lib, fortran: true, of: gfortran, instead: {intel: -coarray, sdk: "-"}}
  - {flag: '-ff(?:ree|ixed)-line-length-.*|-fallow-(?:argument-mismatch|invalid-boz)|-fdefault-double-8|-finit-.*|-fimplicit-none|-fno-range-check|-std=legacy',
     example: -ffree-line-length-none, fortran: true, of: gfortran, instead: {intel: "", sdk: ""}}

  - {flag: '-Xcompiler[= ](-[^\s,]+)', example: -Xcompiler -fPIC, of: nvcc, instead: {gcc: $1, clang: $1, intel: $1, sdk: $1}, passes: [clang, intel]}
  - {flag: '--use_fast_math', example: --use_fast_math, of: nvcc, instead: {gcc: -ffast-math, clang: -ffast-math, intel: -ffast-math, sdk: -gpu=fastmath}}
  - {flag: '--expt-[a-z-]+|--extended-lambda|-ccbin[= ]\S*|--?maxrregcount[= ]\S*|--ptxas-options[= ]\S*|--default-stream[= ]\S*|--generate-line-info',
     example: --expt-relaxed-constexpr, of: nvcc, instead: {gcc: "", clang: "", intel: ""}}
  - {flag: '--(?:gpu-architecture|generate-code|relocatable-device-code)[= ]\S*|-arch[= ](?:compute_\d+|native)|-x cu', example: --gpu-architecture=sm_80, of: nvcc, instead: {gcc: "-", intel: "-"}}
  - {flag: '-Xptxas[= ]\S*', example: -Xptxas -v, of: nvcc, instead: {gcc: "", intel: ""}}
  - {flag: '-lineinfo', example: -lineinfo, of: nvcc, instead: {gcc: -g, clang: -g, intel: -g, sdk: -gpu=lineinfo}, passes: [gcc, clang, intel]}

  - {flag: '--(O[0-3]|Wall|Wextra|m(?:arch|tune)=.*)', example: --O3, instead: {gcc: -$1, clang: -$1, intel: -$1}}
  - {flag: '-Wal|-Walll|-W-all', example: -Wal, instead: {gcc: -Wall, clang: -Wall}, passes: [clang]}
  - {flag: '-Wl(?:,|-)(rpath.*)', example: '-Wl,rpath,/opt', instead: {gcc: '-Wl,-$1', clang: '-Wl,-$1', intel: '-Wl,-$1'}, passes: [gcc, clang, intel]}
  - {flag: '-mavx-?512|-mavx3', example: -mavx512, instead: {gcc: -mavx512f, clang: -mavx512f, intel: -mavx512f}}
  - {flag: '-(avx2|sse4\.2)', example: -avx2, instead: {gcc: -m$1}}
  - {flag: '-fomp|--omp|-fopenmpi', example: -fomp, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, sdk: -mp}}
  - {flag: '-lf?openmp', example: -lopenmp, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, sdk: -mp}, passes: [gcc, clang, intel]}
  - {flag: '-facc', example: -facc, instead: {gcc: -fopenacc, sdk: -acc}}
  - {flag: '-sycl', example: -sycl, instead: {intel: -fsycl}}
  - {flag: '-(?:sdt=|std:?|)((?:c|gnu)(?:\+\+)?\d\d)', example: -stdc11, instead: {gcc: -std=$1, clang: -std=$1, intel: -std=$1}}
  - {flag: '-march[- :](native|znver\d|haswell|skylake-avx512|cascadelake)|-arch=(znver\d)', example: -march native, instead: {gcc: -march=$1$2}}
  - {flag: '-PIC', example: -PIC, instead: {gcc: -fPIC, clang: -fPIC, intel: -fPIC}}
  - {flag: '-i(/.*)', example: -i/usr/include, instead: {gcc: -I$1, clang: -I$1}}
  - {flag: '-f(openmp|openacc)=(?:gpu|cpu|multicore)', example: -fopenmp=gpu, instead: {gcc: -f$1}}
  - {flag: '-ff(ree|ixed)-line-length=(\w+)', example: -ffree-line-length=none, fortran: true, instead: {gcc: '-ff${1}-line-length-$2'}}
  - {flag: '-(?:offload-)?arch=(gfx\w+)', example: -arch=gfx90a, instead: {clang: --offload-arch=$1}, passes: [clang]}
  - {flag: '--?(?:sm[_=]?|gpu-arch=sm_)(\d+)', example: -sm_80, instead: {nvcc: -arch=sm_$1}}
  - {flag: '--?(?:use-)?fast[-_]?math', example: --fast-math, instead: {nvcc: --use_fast_math}}
  - {flag: '--?openmp', example: -openmp, instead: {nvcc: -Xcompiler -fopenmp}}
  - {flag: '-(?:gpu:|-gpu=|)(cc\d+.*)', example: -cc80, instead: {sdk: -gpu=$1}}
  - {flag: '-gpu=(cc\d+):(.*)', example: '-gpu=cc80:managed', instead: {sdk: '-gpu=$1,$2'}}
