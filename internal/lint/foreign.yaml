# Flags that one family of compilers takes and others refuse. The first row that matches counts.
# The tests give each example, and its replacement, to the real compilers.
#
# flag     A pattern for the flag, or for the flag, a blank and the next word.
# of       Whose flag it is. A row without it is a common mistake that no compiler takes.
# instead  Each refusing family's own spelling: empty to drop the flag, "-" if it has none. $1 is the pattern's group.
# passes   The families that go on, but ignore the flag or read it as another.
# advice   What to do where a family has none.
# only     The row is for the compilers of one language: fortran, or c with C++. Those for the HPC SDK rest on its manual.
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
  - {flag: '-qmkl(=.*)?', example: -qmkl, of: Intel's compilers, instead: {gcc: "-", clang: "-"}, advice: &mkl 'Load MKL, and put -lmkl_rt after the sources in its place.'}
  - {flag: '-qtbb', example: -qtbb, of: Intel's compilers, instead: {gcc: "-", clang: "-"}, advice: 'Load TBB, and put -ltbb after the sources in its place.'}
  - {flag: '-ipo', example: -ipo, of: Intel's compilers, instead: {gcc: -flto, clang: -flto}}
  - {flag: '-fsycl.*', example: -fsycl, of: Intel's compilers, instead: {gcc: "-", nvcc: "-", sdk: "-"}}
  - {flag: '-fopenmp-targets=.*', example: -fopenmp-targets=spir64, of: Clang and Intel's compilers, instead: {gcc: "-", nvcc: "-", sdk: -mp=gpu}}
  - {flag: '-arch[= ]sm_(\d+)', example: -arch=sm_80, of: nvcc, instead: {gcc: "-", clang: --offload-arch=sm_$1, intel: "-", sdk: -gpu=cc$1}}
  - {flag: '-gencode.*', example: '-gencode=arch=compute_80,code=sm_80', of: nvcc, instead: {gcc: "-", clang: "-", intel: "-", sdk: "-"}}
  - {flag: '-rdc=.*', example: -rdc=true, of: nvcc, instead: {gcc: "-", clang: "-", intel: "-"}}
  - {flag: '-march=native', example: -march=native, of: a host compiler, instead: {nvcc: -Xcompiler -march=native}}

  - {flag: '-Mfree(?:form)?', example: -Mfree, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -ffree-form, intel: -free}}
  - {flag: '-Mfixed', example: -Mfixed, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -ffixed-form, intel: -fixed}}
  - {flag: '-Mpreprocess', example: -Mpreprocess, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -cpp, intel: -fpp}}
  - {flag: '-Mbounds', example: -Mbounds, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -fcheck=bounds, intel: -check bounds}}
  - {flag: '-Mextend', example: -Mextend, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -ffixed-line-length-132, intel: -extend-source}}
  - {flag: '-byteswapio|-Mbyteswapio', example: -byteswapio, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -fconvert=swap, intel: -convert big_endian}}
  - {flag: '-Msave', example: -Msave, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -fno-automatic, intel: -save}}
  - {flag: '-Mrecursive', example: -Mrecursive, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -frecursive, intel: -recursive}}
  - {flag: '-Mr8', example: -Mr8, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -fdefault-real-8 -fdefault-double-8, intel: -r8}}
  - {flag: '-Mnobackslash', example: -Mnobackslash, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -fbackslash, intel: -assume bscc}}
  - {flag: '-Mdclchk', example: -Mdclchk, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: -fimplicit-none, intel: -warn declarations -diag-error=6717}}
  - {flag: '-Ktrap=fp', example: -Ktrap=fp, only: fortran, of: the NVIDIA HPC SDK, instead: {gcc: '-ffpe-trap=invalid,zero,overflow', intel: -fpe0}}
  - {flag: '-fastsse', example: -fastsse, of: the NVIDIA HPC SDK, instead: {gcc: -O3, clang: -O3, intel: -O3, nvcc: -O3}}
  - {flag: '-gopt', example: -gopt, of: the NVIDIA HPC SDK, instead: {gcc: -g, clang: -g, intel: -g, nvcc: -g}}
  - {flag: '-M(?:[b-ln-z]|a[^c]|m[^o])\w+(?:=.*)?|-K(?:ieee|noieee|trap=.*)', example: -Mvect, of: the NVIDIA HPC SDK, instead: {gcc: "", clang: "", intel: "", nvcc: ""}}

  - {flag: '-x(?i:avx2)', example: -xAVX2, of: Intel's compilers, instead: {gcc: -march=haswell, clang: -march=haswell}}
  - {flag: '-x(?i:avx)', example: -xAVX, of: Intel's compilers, instead: {gcc: -mavx, clang: -mavx}}
  - {flag: '-x(?i:sse)(3|4\.[12])', example: -xSSE4.2, of: Intel's compilers, instead: {gcc: -msse$1, clang: -msse$1}}
  - {flag: '-x(?i:avx\d+|co(?:re|mmon)-avx.*|mic-avx512|[a-z]+(?:lake|rapids|well).*)', example: -xCOMMON-AVX512, of: Intel's compilers, instead: {gcc: -march=native, clang: -march=native, sdk: -tp=native}}
  - {flag: '-ax[A-Za-z].*', example: -axCORE-AVX2, of: Intel's compilers, instead: {gcc: "", clang: "", sdk: "", nvcc: ""}}
  - {flag: '-x(?i:host|core-avx\d+)', example: -xHost, of: Intel's compilers, instead: {nvcc: -Xcompiler -march=native}}
  - {flag: '-mkl', example: -mkl, of: Intel's classic compilers, instead: {gcc: "-", clang: "-", intel: -qmkl}, passes: [gcc, clang, intel], advice: *mkl}
  - {flag: '-mkl=(.*)', example: -mkl=parallel, of: Intel's classic compilers, instead: {gcc: "-", clang: "-"}, advice: *mkl}
  - {flag: '-mkl=(.*)', example: -mkl=parallel, only: c, of: Intel's classic compilers, instead: {intel: -qmkl=$1}}
  - {flag: '-(?:no-)?prec-div|-(?:vec|par)-report\d?|-cxxlib|-g(?:cc|xx)-name=.*|-fp-model[= ]except', example: -no-prec-div, only: c, of: Intel's classic compilers, instead: {intel: ""}}
  - {flag: '-openmp', example: -openmp, only: fortran, of: old releases of ifort, instead: {intel: -qopenmp}}
  - {flag: '-fp-model[= ]source', example: -fp-model source, only: c, of: Intel's classic compilers, instead: {intel: -fp-model precise}}
  - {flag: '-qmkl(?:=.*)?|-ipo|-qopt-.*', example: -qmkl, of: Intel's compilers, instead: {sdk: "", nvcc: ""}}
  - {flag: '-qopenmp-simd', example: -qopenmp-simd, of: Intel's compilers, instead: {gcc: -fopenmp-simd, clang: -fopenmp-simd}}
  - {flag: '-parallel', example: -parallel, of: Intel's classic compilers, instead: {gcc: "", clang: ""}}
  - {flag: '-fp-model[= ]fast\S*', example: -fp-model fast, of: Intel's compilers, instead: {gcc: -ffast-math, clang: -ffast-math}}
  - {flag: '-fp-model[= ]\S*', example: -fp-model precise, of: Intel's compilers, instead: {gcc: "", clang: "", sdk: -Kieee, nvcc: ""}}
  - {flag: '-traceback', example: -traceback, only: fortran, of: Intel's compilers, instead: {gcc: -fbacktrace}}
  - {flag: '-traceback|-(?:static|shared)-intel|-(?:no-)?(?:ip|ftz|prec-div|prec-sqrt)|-fno-alias|-fimf-.*|-(?:vec|par)-report.*|-mmic|-restrict|-tbb',
     example: -static-intel, of: Intel's compilers, instead: {gcc: "", clang: ""}}
  - {flag: '-no-(?:ipo|simd|gcc|multibyte-chars|inline-.*)|-q(?:no-opt-.*|no-openmp|openmp-link=.*)|-fp-(?:speculation=.*|stack-check)|-(?:vec|simd|fma|sox|mp1|scalar-rep|ftrapuv)',
     example: -no-ipo, of: Intel's compilers, instead: {gcc: "", clang: ""}}
  - {flag: '-inline-(?:level=\d|forceinline|factor=.*)|-w[0-3]|-wd ?\d[\d,]*|-diag-(?:dis|en)able [\w,]+|-(?:par|vec)-threshold\d*|-g(?:cc|xx)-name=.*',
     example: -wd1572, of: Intel's compilers, instead: {gcc: "", clang: ""}}
  - {flag: '-no-?vec', example: -no-vec, of: Intel's compilers, instead: {gcc: -fno-tree-vectorize, clang: -fno-vectorize}}
  - {flag: '-no-fma', example: -no-fma, of: Intel's compilers, instead: {gcc: -ffp-contract=off, clang: -ffp-contract=off}}
  - {flag: '-no-ansi-alias', example: -no-ansi-alias, of: Intel's compilers, instead: {gcc: -fno-strict-aliasing, clang: -fno-strict-aliasing}}
  - {flag: '-mcmodel (small|medium|large)', example: -mcmodel medium, of: Intel's compilers, instead: {gcc: -mcmodel=$1, clang: -mcmodel=$1}}
  - {flag: '-prof-gen', example: -prof-gen, of: Intel's classic compilers, instead: {gcc: -fprofile-generate, clang: -fprofile-generate}}
  - {flag: '-cxxlib', example: -cxxlib, of: Intel's compilers, instead: {gcc: -lstdc++}}
  - {flag: '-q?ipp|-qopenmp-stubs', example: -ipp, of: Intel's compilers, instead: {gcc: "-", clang: "-"}}
  - {flag: '-Wcheck', example: -Wcheck, of: Intel's classic compilers, instead: {gcc: -Wall}}
  - {flag: '-ansi-alias', example: -ansi-alias, of: Intel's compilers, instead: {gcc: -fstrict-aliasing}}
  - {flag: '-debug (?:all|full|extended|minimal|inline-debug-info|parallel|variable-locations)', example: -debug all, of: Intel's compilers, instead: {gcc: -g, clang: -g, nvcc: -g}}
  - {flag: '-debug', example: -debug, of: Intel's compilers, instead: {gcc: -g, clang: -g}, passes: [gcc, clang]}
  - {flag: '-unroll\d*|-unroll-(?:aggressive|loops)', example: -unroll, of: Intel's compilers, instead: {gcc: -funroll-loops}, passes: [gcc]}
  - {flag: '-diag-(?:dis|en)able=.*', example: -diag-disable=10441, of: Intel's compilers, instead: {gcc: ""}, passes: [gcc]}
  - {flag: '-r8|-real[-_]size 64|-autodouble', example: -r8, only: fortran, of: Intel's compilers, instead: {gcc: -fdefault-real-8 -fdefault-double-8}} # the first alone makes double precision 16 bytes
  - {flag: '-i8|-integer[-_]size 64', example: -i8, only: fortran, of: Intel's compilers, instead: {gcc: -fdefault-integer-8}}
  - {flag: '-fpp', example: -fpp, only: fortran, of: Intel's compilers, instead: {gcc: -cpp, sdk: -Mpreprocess}}
  - {flag: '-(?:check|warn) no[a-z_,]+', example: -check none, only: fortran, of: Intel's compilers, instead: {gcc: "", sdk: ""}}
  - {flag: '-warn declarations|-implicitnone', example: -implicitnone, only: fortran, of: Intel's compilers, instead: {gcc: -fimplicit-none, sdk: -Mdclchk}}
  - {flag: '-warn errors', example: -warn errors, only: fortran, of: Intel's compilers, instead: {gcc: -Werror}}
  - {flag: '-assume bscc', example: -assume bscc, only: fortran, of: Intel's compilers, instead: {gcc: -fbackslash, sdk: -Mnobackslash}}
  - {flag: '-check bounds|-CB', example: -check bounds, only: fortran, of: Intel's compilers, instead: {gcc: -fcheck=bounds, sdk: -Mbounds}}
  - {flag: '-check(?: [a-z_,]+)?', example: -check all, only: fortran, of: Intel's compilers, instead: {gcc: -fcheck=all, sdk: -Mbounds}}
  - {flag: '-warn(?: [a-z_,]+)?', example: -warn all, only: fortran, of: Intel's compilers, instead: {gcc: -Wall, sdk: -Minform=warn}}
  - {flag: '-convert (big|little)_endian', example: -convert big_endian, only: fortran, of: Intel's compilers, instead: {gcc: '-fconvert=${1}-endian', sdk: "-"}}
  - {flag: '-module (\S+)', example: -module ., only: fortran, of: Intel's compilers, instead: {gcc: -J $1}}
  - {flag: '-coarray(?:=.*)?', example: -coarray, only: fortran, of: Intel's compilers, instead: {gcc: "-", sdk: "-"}}
  - {flag: '-fpe(?::|-all=)?0', example: -fpe0, only: fortran, of: Intel's compilers, instead: {gcc: '-ffpe-trap=invalid,zero,overflow', sdk: -Ktrap=fp}}
  - {flag: '-fixed', example: -fixed, only: fortran, of: Intel's compilers, instead: {gcc: -ffixed-form, sdk: -Mfixed}}
  - {flag: '-free', example: -free, only: fortran, of: Intel's compilers, instead: {gcc: -ffree-form}, passes: [gcc]}
  - {flag: '-132|-extend[-_]source 132', example: '-132', only: fortran, of: Intel's compilers, instead: {gcc: -ffixed-line-length-132, sdk: -Mextend}}
  - {flag: '-(?:extend[-_]source )?(72|80)', example: '-80', only: fortran, of: Intel's compilers, instead: {gcc: -ffixed-line-length-$1}}
  - {flag: '-extend[-_]source', example: -extend-source, only: fortran, of: Intel's compilers, instead: {gcc: -ffixed-line-length-132, sdk: -Mextend}, passes: [gcc]}
  - {flag: '-nofree|-FI', example: -FI, only: fortran, of: Intel's compilers, instead: {gcc: -ffixed-form}, passes: [gcc]}
  - {flag: '-nofixed|-FR', example: -FR, only: fortran, of: Intel's compilers, instead: {gcc: -ffree-form}, passes: [gcc]}
  - {flag: '-zero|-init=zero(?:,arrays)?', example: -zero, only: fortran, of: Intel's compilers, instead: {gcc: -finit-local-zero}, passes: [gcc]}
  - {flag: '-init=snan(?:,arrays)?', example: -init=snan, only: fortran, of: Intel's compilers, instead: {gcc: -finit-real=snan}}
  - {flag: '-recursive|-auto(?:matic)?', example: -recursive, only: fortran, of: Intel's compilers, instead: {gcc: -frecursive}}
  - {flag: '-noauto(?:matic)?', example: -noauto, only: fortran, of: Intel's compilers, instead: {gcc: -fno-automatic}}
  - {flag: '-r16|-real[-_]size 128', example: -r16, only: fortran, of: Intel's compilers, instead: {gcc: -fdefault-real-16}}
  - {flag: '-i2|-integer[-_]size 16|-vms|-names (?:uppercase|as_is)|-fpscomp [a-z,]+|-fpconstant', example: -i2, only: fortran, of: Intel's compilers, instead: {gcc: "-"}}
  - {flag: '-convert (native)', example: -convert native, only: fortran, of: Intel's compilers, instead: {gcc: -fconvert=$1}}
  - {flag: '-nus|-assume nounderscore', example: -assume nounderscore, only: fortran, of: Intel's compilers, instead: {gcc: -fno-underscoring}}
  - {flag: '-nofpp', example: -nofpp, only: fortran, of: Intel's compilers, instead: {gcc: -nocpp}}
  - {flag: '-nowarn', example: -nowarn, only: fortran, of: Intel's compilers, instead: {gcc: -w}}
  - {flag: '-syntax-only', example: -syntax-only, only: fortran, of: Intel's compilers, instead: {gcc: -fsyntax-only}}
  - {flag: '-std(03|08|18)', example: -std08, only: fortran, of: Intel's compilers, instead: {gcc: -std=f20$1}}
  - {flag: '-save', example: -save, only: fortran, of: Intel's compilers, instead: {gcc: -fno-automatic, sdk: -Msave}}
  - {flag: '-heap-arrays(?: \d+)?', example: -heap-arrays, only: fortran, of: Intel's compilers, instead: {gcc: "", sdk: ""}, passes: [gcc]}
  - {flag: '-(?:assume|align|stand) [a-z\d_,]+', example: -assume byterecl, only: fortran, of: Intel's compilers, instead: {gcc: "", sdk: ""}}
  - {flag: '-[ri]4|-nofor[-_]main|-fpe[13]|-(?:no)?gen-interfaces|-init=.*|-(?:real|integer)[-_]size 32|-double[-_]size 64|-names lowercase|-reentrancy [a-z]+|-allow [a-z_]+',
     example: -i4, only: fortran, of: Intel's compilers, instead: {gcc: ""}}
  - {flag: '-no(?:zero|save|check|traceback|pad|align)|-no-(?:heap-arrays|wrap-margin)|-(?:standard-semantics|auto-scalar|threads|pad|align|w9[05]|cm|CU|f77rtl|fltconsistency|fno-fnalias)',
     example: -standard-semantics, only: fortran, of: Intel's compilers, instead: {gcc: ""}}

  - {flag: '-h ?omp', example: -homp, of: Cray's compilers, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, sdk: -mp}, passes: [gcc]}
  - {flag: '-h ?acc', example: -h acc, of: Cray's compilers, instead: {gcc: -fopenacc, clang: "-", intel: "-", sdk: -acc}, passes: [gcc]}
  - {flag: '-h ?(?:noomp|noacc|(?:fp|vector|scalar|ipa|cache)\d|(?:list|cpu|std)=\S*)', example: -hfp3, of: Cray's compilers, instead: {gcc: "", clang: "", intel: "", sdk: ""}, passes: [gcc]}
  - {flag: '-e ?Z', example: -eZ, only: fortran, of: Cray's compilers, instead: {gcc: -cpp, intel: -fpp, sdk: -Mpreprocess}, passes: [gcc]}
  - {flag: '-s real64', example: -s real64, only: fortran, of: Cray's compilers, instead: {gcc: -fdefault-real-8 -fdefault-double-8, intel: -r8, sdk: -r8}}
  - {flag: '-s integer64', example: -s integer64, only: fortran, of: Cray's compilers, instead: {gcc: -fdefault-integer-8, intel: -i8, sdk: -i8}}
  - {flag: '-f free', example: -f free, only: fortran, of: Cray's compilers, instead: {gcc: -ffree-form, intel: -free, sdk: -Mfree}}
  - {flag: '-f fixed', example: -f fixed, only: fortran, of: Cray's compilers, instead: {gcc: -ffixed-form, intel: -fixed, sdk: -Mfixed}}
  - {flag: '-N (?:255|1023)', example: -N 1023, only: fortran, of: Cray's compilers, instead: {gcc: -ffree-line-length-none, intel: ""}}
  - {flag: '-h ?byteswapio', example: -hbyteswapio, only: fortran, of: Cray's compilers, instead: {gcc: -fconvert=swap, intel: -convert big_endian}, passes: [gcc]}
  - {flag: '-fsave-loopmark', example: -fsave-loopmark, of: Cray's compilers, instead: {gcc: "", intel: "", sdk: "", nvcc: ""}}
  - {flag: '-qsmp(?:=omp)?', example: -qsmp=omp, of: IBM's compilers, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, sdk: -mp}}
  - {flag: '-q(?:arch=.*|tune=.*|64|hot|strict|offload)', example: -qhot, of: IBM's compilers, instead: {gcc: "", clang: "", intel: "", sdk: ""}}
  - {flag: '-qrealsize=8', example: -qrealsize=8, only: fortran, of: IBM's compilers, instead: {gcc: -fdefault-real-8 -fdefault-double-8, intel: -r8}}
  - {flag: '-qfree(?:=f90)?', example: -qfree=f90, only: fortran, of: IBM's compilers, instead: {gcc: -ffree-form, intel: -free}}
  - {flag: '-qfixed', example: -qfixed, only: fortran, of: IBM's compilers, instead: {gcc: -ffixed-form, intel: -fixed}}
  - {flag: '-WF,(-D[\w=]+)', example: '-WF,-DA', only: fortran, of: IBM's compilers, instead: {gcc: $1, intel: $1}}
  - {flag: '-q(?:extname|suffix=.*)', example: -qextname, only: fortran, of: IBM's compilers, instead: {gcc: "", intel: ""}}
  - {flag: '-mismatch(?:_all)?', example: -mismatch, only: fortran, of: NAG's compiler, instead: {gcc: -fallow-argument-mismatch, intel: ""}}
  - {flag: '-kind=byte|-maxcontin=\d+|-f200[38]', example: -kind=byte, only: fortran, of: NAG's compiler, instead: {gcc: "", intel: ""}}
  - {flag: '-fno-globals|-ff90|-fugly(?:-\w+)?|-g77libs', example: -fno-globals, only: fortran, of: g77, instead: {gcc: -std=legacy}}
  - {flag: '-K(PIC|pic)', example: -KPIC, of: Fujitsu's and Oracle's compilers, instead: {gcc: -f$1, clang: -f$1}}
  - {flag: '-Kopenmp', example: -Kopenmp, of: Fujitsu's compilers, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp}}
  - {flag: '-Kfast', example: -Kfast, of: Fujitsu's compilers, instead: {gcc: -O3, clang: -O3, intel: -O3}}

  - {flag: '-fopenmp=lib[a-z5]+', example: -fopenmp=libomp, of: Clang, instead: {gcc: -fopenmp}}
  - {flag: '-flto=(?:thin|full)', example: -flto=thin, of: Clang, instead: {gcc: -flto}}
  - {flag: '-Weverything', example: -Weverything, of: Clang, instead: {gcc: -Wall -Wextra}}
  - {flag: '-ferror-limit=(\d+)', example: -ferror-limit=5, of: Clang, instead: {gcc: -fmax-errors=$1}}
  - {flag: '-fcolor-diagnostics|-ffp-model=.*|-fvectorize|-Qunused-arguments|--gcc-toolchain=.*', example: -fvectorize, of: Clang, instead: {gcc: ""}}
  - {flag: '-f(?:no-)?(?:slp-vectorize|limit-debug-info|standalone-debug)|-ftime-trace|-Wshorten-64-to-32|-Wdocumentation|-Werror=unknown-warning-option|-fopenmp-version=\d+|-mllvm \S+',
     example: -fslp-vectorize, of: Clang, instead: {gcc: ""}}
  - {flag: '-gline-tables-only', example: -gline-tables-only, of: Clang, instead: {gcc: -g1}}
  - {flag: '-Wmost', example: -Wmost, of: Clang, instead: {gcc: -Wall}}
  - {flag: '-fveclib=\w+|-fremap-arrays|-fstruct-layout=\d', example: -fremap-arrays, of: AMD's AOCC, instead: {gcc: ""}}
  - {flag: '-Rpass(?:-[a-z]+)?=.*', example: -Rpass=loop-vectorize, of: Clang, instead: {gcc: -fopt-info}, passes: [gcc]}
  - {flag: '-rpath[= ](\S+)', example: -rpath /opt, of: Clang and the linker, instead: {gcc: '-Wl,-rpath,$1'}}
  - {flag: '--(?:offload|cuda-gpu)-arch=sm_(\d+)', example: --offload-arch=sm_80, of: Clang, instead: {gcc: "-", nvcc: -arch=sm_$1, sdk: -gpu=cc$1}}
  - {flag: '--(?:offload-arch|amdgpu-target|cuda-path|rocm-path)=\S*|-f(?:gpu|cuda)-rdc|-x ?(?:hip|cuda)', example: --offload-arch=gfx90a, of: Clang, instead: {gcc: "-", sdk: "-"}}
  - {flag: '-gpu=gfx.*', example: -gpu=gfx90a, of: AMD's compilers, instead: {sdk: "-"}}
  - {flag: '-f(?:gpu|cuda)-rdc', example: -fgpu-rdc, of: Clang, instead: {nvcc: -rdc=true}}
  - {flag: '--(?:offload-arch|amdgpu-target)=.*', example: --offload-arch=gfx90a, of: Clang, instead: {nvcc: "-"}}

  - {flag: '-fopenacc', example: -fopenacc, of: GCC, instead: {clang: "-", sdk: -acc}}
  - {flag: '-foffload=(?:nvptx|amdgcn).*', example: -foffload=nvptx-none, of: GCC, instead: {clang: "-", intel: "-", sdk: "-", nvcc: "-"}}
  - {flag: '-fopt-info.*', example: -fopt-info-vec, of: GCC, instead: {clang: -Rpass=loop-vectorize, intel: -qopt-report, sdk: -Minfo}}
  - {flag: '-fgraphite-identity|-floop-nest-optimize|-fipa-pta|-fvect-cost-model=.*|-ftree-vectorizer-verbose=\d|-fno-gnu-unique', example: -fipa-pta, only: c, of: GCC, instead: {clang: "", intel: ""}}
  - {flag: '-flto=\d+', example: -flto=4, only: c, of: GCC, instead: {clang: -flto, intel: -flto}}
  - {flag: '-ffixed-form', example: -ffixed-form, only: fortran, of: gfortran, instead: {intel: -fixed}}
  - {flag: '-ffixed-line-length-(132|80|72)', example: -ffixed-line-length-132, only: fortran, of: gfortran, instead: {intel: -extend-source $1}}
  - {flag: '-ffixed-line-length-(?:none|0)', example: -ffixed-line-length-none, only: fortran, of: gfortran, instead: {intel: -extend-source 132, sdk: -Mextend}}
  - {flag: '-fconvert=swap', example: -fconvert=swap, only: fortran, of: gfortran, instead: {intel: -convert big_endian}}
  - {flag: '-fno-automatic', example: -fno-automatic, only: fortran, of: gfortran, instead: {intel: -save}}
  - {flag: '-frecursive', example: -frecursive, only: fortran, of: gfortran, instead: {intel: -recursive}}
  - {flag: '-finit-local-zero', example: -finit-local-zero, only: fortran, of: gfortran, instead: {intel: '-init=zero,arrays'}}
  - {flag: '-fno-underscoring', example: -fno-underscoring, only: fortran, of: gfortran, instead: {intel: -assume nounderscore}}
  - {flag: '-fimplicit-none', example: -fimplicit-none, only: fortran, of: gfortran, instead: {intel: -warn declarations -diag-error=6717, sdk: -Mdclchk}}
  - {flag: '-finit-real=(snan|zero)', example: -finit-real=snan, only: fortran, of: gfortran, instead: {intel: '-init=$1,arrays'}}
  - {flag: '-std=f20(03|08|18)', example: -std=f2008, only: fortran, of: gfortran, instead: {intel: -stand f$1}}
  - {flag: '-Wall', example: -Wall, only: fortran, of: gfortran, instead: {intel: -warn all}}
  - {flag: '-Wextra|-pedantic|-Wno-[a-z-]+|-fno-second-underscore|-fcray-pointer|-fdollar-ok', example: -Wextra, only: fortran, of: gfortran, instead: {intel: ""}}
  - {flag: '-fbackslash', example: -fbackslash, only: fortran, of: gfortran, instead: {intel: -assume bscc}}
  - {flag: '-freal-4-real-8', example: -freal-4-real-8, only: fortran, of: gfortran, instead: {intel: "-"}}
  - {flag: '-J ?(\S+)', example: -J., only: fortran, of: gfortran, instead: {intel: -module $1}}
  - {flag: '-fdefault-real-8', example: -fdefault-real-8, only: fortran, of: gfortran, instead: {intel: -r8, sdk: -r8}}
  - {flag: '-fdefault-double-8', example: -fdefault-double-8, only: fortran, of: gfortran, instead: {intel: "", sdk: ""}}
  - {flag: '-fdefault-integer-8', example: -fdefault-integer-8, only: fortran, of: gfortran, instead: {intel: -i8, sdk: -i8}}
  - {flag: '-fcheck=.*|-fbounds-check', example: -fcheck=all, only: fortran, of: gfortran, instead: {intel: -check bounds, sdk: -Mbounds}}
  - {flag: '-fbacktrace', example: -fbacktrace, only: fortran, of: gfortran, instead: {intel: -traceback, sdk: -traceback}}
  - {flag: '-ffpe-trap=.*', example: -ffpe-trap=zero, only: fortran, of: gfortran, instead: {intel: -fpe0, sdk: -Ktrap=fp}}
  - {flag: '-ffree-form', example: -ffree-form, only: fortran, of: gfortran, instead: {intel: -free, sdk: -Mfree}}
  - {flag: '-fconvert=big-endian', example: -fconvert=big-endian, only: fortran, of: gfortran, instead: {intel: -convert big_endian, sdk: -byteswapio}}
  - {flag: '-fcoarray=.*', example: -fcoarray=lib, only: fortran, of: gfortran, instead: {intel: -coarray, sdk: "-"}}
  - {flag: '-ff(?:ree|ixed)-line-length-.*|-fallow-(?:argument-mismatch|invalid-boz)|-fdefault-double-8|-finit-.*|-fno-range-check|-std=legacy',
     example: -ffree-line-length-none, only: fortran, of: gfortran, instead: {intel: "", sdk: ""}}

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
  - {flag: '-W[1I],(-.*)', example: '-W1,-rpath,/opt', instead: {gcc: '-Wl,$1', clang: '-Wl,$1', intel: '-Wl,$1'}, passes: [clang, intel]}
  - {flag: '-iinclude', example: -iinclude, instead: {gcc: -Iinclude}}
  - {flag: '-mavx-?512|-mavx3', example: -mavx512, instead: {gcc: -mavx512f, clang: -mavx512f, intel: -mavx512f}}
  - {flag: '-(avx2|sse4\.2)', example: -avx2, instead: {gcc: -m$1}}
  - {flag: '-fomp|--omp|-fopenmpi', example: -fomp, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, sdk: -mp}}
  - {flag: '-lf?openmp', example: -lopenmp, instead: {gcc: -fopenmp, clang: -fopenmp, intel: -qopenmp, sdk: -mp}, passes: [gcc, clang, intel]}
  - {flag: '-facc', example: -facc, instead: {gcc: -fopenacc, sdk: -acc}}
  - {flag: '-sycl', example: -sycl, instead: {intel: -fsycl}}
  - {flag: '-(?:sdt=|std:?|)((?:c|gnu)(?:\+\+)?\d\d)', example: -stdc11, instead: {gcc: -std=$1, clang: -std=$1, intel: -std=$1}}
  - {flag: '-march[- :](native|znver\d|haswell|skylake-avx512|cascadelake)|-arch=(znver\d)', example: -march native, instead: {gcc: -march=$1$2}}
  - {flag: '-std=(95|200[38]|2018)', example: -std=2008, only: fortran, instead: {gcc: -std=f$1}}
  - {flag: '-fcheck-(all|bounds)', example: -fcheck-all, only: fortran, instead: {gcc: -fcheck=$1}}
  - {flag: '-fdefault-int-8', example: -fdefault-int-8, only: fortran, instead: {gcc: -fdefault-integer-8}}
  - {flag: '-(real-size|integer-size|check|warn|convert|assume)=(\S+)', example: -real-size=64, only: fortran, instead: {intel: -$1 $2}}
  - {flag: '-1m', example: -1m, instead: {gcc: -lm, clang: -lm}}
  - {flag: '-i (\S+)', example: -i ., instead: {gcc: -I $1}}
  - {flag: '-PIC', example: -PIC, instead: {gcc: -fPIC, clang: -fPIC, intel: -fPIC}}
  - {flag: '-i((?:\.{0,2}/|\$).*|inc)', example: -i/usr/include, instead: {gcc: -I$1, clang: -I$1}}
  - {flag: '-f(openmp|openacc)=(?:gpu|cpu|multicore)', example: -fopenmp=gpu, instead: {gcc: -f$1}}
  - {flag: '-ff(ree|ixed)-line-length=(\w+)', example: -ffree-line-length=none, only: fortran, instead: {gcc: '-ff${1}-line-length-$2'}}
  - {flag: '-(?:offload-)?arch=(gfx\w+)', example: -arch=gfx90a, instead: {clang: --offload-arch=$1}, passes: [clang]}
  - {flag: '--?(?:sm[_=]?|gpu-arch=sm_)(\d+)', example: -sm_80, instead: {nvcc: -arch=sm_$1}}
  - {flag: '--?(?:use-)?fast[-_]?math', example: --fast-math, instead: {nvcc: --use_fast_math}}
  - {flag: '--?openmp', example: -openmp, instead: {nvcc: -Xcompiler -fopenmp}}
  - {flag: '-(?:gpu:|-gpu=|)(cc\d+.*)', example: -cc80, instead: {sdk: -gpu=$1}}
  - {flag: '-gpu=(cc\d+):(.*)', example: '-gpu=cc80:managed', instead: {sdk: '-gpu=$1,$2'}}
