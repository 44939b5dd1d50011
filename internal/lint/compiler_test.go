package lint

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/realtool"
	"github.com/hpcguide/hpcguide/internal/source"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// The rows are programs that were built with these flags and run on an H200.
func TestPredictsRealRuns(t *testing.T) {
	_, rows, _ := strings.Cut(readFile(t, "testdata/runs.tsv"), "\n")
	for row := range strings.Lines(rows) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		report := Check("nvcc "+cells[1]+" -o saxpy saxpy.cu", Target{GPU: "H200", CUDA: cells[0], Driver: "580.178.04"})
		if len(report.Predictions) != 1 {
			t.Fatalf("%q: got predictions %v", row, report.Predictions)
		}
		result, findings := report.Predictions[0].Result, render(report.Findings)
		if code, _, fails := strings.Cut(cells[2], ":"); fails && (result != toolchain.No || report.Failing != 1 || !strings.Contains(findings, code)) ||
			!fails && (result != toolchain.Native && result != toolchain.JIT || findings != "") {
			t.Errorf("%q: got %s\n%s", row, result, findings)
		}
	}
}

// An oracle runs command lines with real programs.
type oracle struct{ dir, path string }

func newOracle(t *testing.T, program string) oracle {
	o := oracle{dir: t.TempDir(), path: filepath.Dir(program) + ":/usr/bin:/bin"}
	for name, text := range map[string]string{"a.c": "int x;", "a.cpp": "int x;", "a.cu": "int x;", "a.f90": "      end",
		"CMakeLists.txt": "cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\nmessage(\"got [${SOME_NAME}]\")"} {
		if err := os.WriteFile(filepath.Join(o.dir, name), []byte(text+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return o
}

func (o oracle) run(line string) (string, bool) {
	command := exec.Command("bash", "-ec", line)
	command.Dir, command.Env = o.dir, []string{"PATH=" + o.path, "HOME=" + o.dir}
	output, err := command.CombinedOutput()
	return string(output), err == nil
}

// agree checks that lint calls a line an error just if it fails, and that the fix does not.
func (o oracle) agree(t *testing.T, line string, target Target) {
	t.Helper()
	report := Check(line, target)
	if output, works := o.run(line); works != (report.Failing == 0) {
		t.Errorf("%s\nreally gives: %.300s\nlint: %s", line, output, render(report.Findings))
	}
	if len(report.Findings) > 0 && report.Findings[0].Fix != "" {
		if output, works := o.run(report.Findings[0].Fix); !works {
			t.Errorf("the fix of %s fails: %s\n%.300s", line, report.Findings[0].Fix, output)
		}
	}
}

// examples returns the flags that the tables call wrong for a family: those that it
// refuses, and those that it lets pass, if need be with a warning.
func examples(kind family, isFortran bool) (refused, passed []string) {
	for _, foreign := range spellings().Foreign {
		if _, listed := foreign.Instead[kind]; !listed || (foreign.Only == "fortran") != isFortran || kind == intel && foreign.isClassic() {
			continue
		}
		if slices.Contains(foreign.Passes, kind) {
			passed = append(passed, foreign.Example)
		} else {
			refused = append(refused, foreign.Example)
		}
	}
	return refused, passed
}

// agreeOnTable checks a family's rows of foreign.yaml. The line has %s for the flag.
func (o oracle) agreeOnTable(t *testing.T, kind family, isFortran bool, line string, more ...string) {
	t.Helper()
	refused, passed := examples(kind, isFortran)
	for _, flag := range slices.Concat(refused, more) {
		o.agree(t, fmt.Sprintf(line, flag), Target{})
	}
	for _, flag := range passed {
		lenient := fmt.Sprintf(strings.Replace(line, " -Werror", "", 1), flag)
		if o.agree(t, lenient, Target{}); len(Check(lenient, Target{}).Findings) == 0 {
			t.Errorf("%s gives no finding", lenient)
		}
	}
}

// refusesWrongValues checks that what values.yaml calls a mistake fails.
func (o oracle) refusesWrongValues(t *testing.T, kind family, line string) {
	t.Helper()
	for _, set := range spellings().Values {
		for wrong := range set.Meant {
			flag := strings.Fields(set.Flags)[0] + "=" + wrong
			if kind == intel {
				flag = strings.Replace(flag, "-x=", "-x", 1)
			}
			if !slices.Contains(set.For, kind) {
				break
			}
			if _, works := o.run(fmt.Sprintf(line, flag)); works || Check(fmt.Sprintf(line, flag), Target{}).Failing == 0 {
				t.Errorf("%s: works is %t, or lint finds no error", fmt.Sprintf(line, flag), works)
			}
		}
	}
}

// takesOwnOptions checks that no option which a compiler lists is taken for a slip.
func (o oracle) takesOwnOptions(t *testing.T, program, listing string) {
	t.Helper()
	output, _ := o.run(program + " " + listing)
	for line := range strings.Lines(output) {
		flag := strings.Fields(line + " .")[0]
		if strings.HasSuffix(flag, "=") || flag == "-fpim" { // lacks its value, or is for Modula-2
			continue
		}
		for _, f := range Check(program+" -c "+flag, Target{}).Findings {
			if _, works := o.run(program + " -c a.c " + flag); works && f.Severity == source.Error {
				t.Errorf("%s takes %s: %s", program, flag, f.Message)
			}
		}
	}
}

func TestAgreesWithNVCC(t *testing.T) {
	flags := strings.Split(`-arch=sm_35|-arch=sm_70|-arch sm_80|-arch=sm_85|-arch=sm_90a|-arch=sm_80a|-arch=sm_100|-arch=sm_100f|-arch=sm_103|`+
		`-arch=sm_110|-arch=compute_120|-arch=80|-arch=cc80|-arch=sm_8.0|-arch=sm_80,sm_90|-arch=all-major|-arch = sm_80|--arch=sm_80|`+
		`-arch=sm_80 -arch=sm_90|-arch=sm_80 -code=sm_90|-arch=compute_80 -code=sm_80,sm_90|-arch=compute_90 -code=sm_80|-arch compute_80 -code sm_75,sm_90|-arch=compute_80 -code=compute_90|-code=sm_80|-gencode arch=compute_80|`+
		`-gencode=arch=sm_80,code=sm_80|-gencode=arch=compute_90,code=sm_80|-gencode=arch=compute_80,code=sm_90|-gencode=arch=compute_90a,code=sm_90|`+
		`-gencode=arch=compute_80,code=compute_90|-gencode=arch=compute_80,code=[sm_80,compute_80]|-gencode arch=compute_80,code=\"sm_80,compute_80\"|`+
		`-gencode=arch=compute_80,code=sm_80,compute_80|-gencod=arch=compute_80,code=sm_80|-std=c++20|-std=c++23|-std=gnu++17|-std=c++1z|-Wall|-fPIC|`+
		`-pthread|-Wl,-rpath,/x|-mavx2|-Ofast|-O3|-rdc=yes|-rdc true|--use-fast-math|--lineinfo|-Xcompiler,-Wall|-Xcompiler -Wall|-m64|-lm|`+
		`-x cuda|-cudart=dynamic|--default-stream perthread|-maxrregcount=abc|-maxrregcount 64|-ftz=1|-fmad=FALSE|a.f90|`+
		`-flto=4|-pthreads|-arch x86_64|-debug minimal|-no-prec-div|-mcmodel medium|-mcmodel=medium|-xSSE4.2|-rpath /opt|-gencode arch=sm_${a:-80},code=sm_80`, "|")
	for _, release := range []string{"12.1", "12.9", "13.2"} {
		o := newOracle(t, realtool.Installed(t, "cuda-"+release+"/bin/nvcc"))
		o.refusesWrongValues(t, nvcc, "nvcc --dryrun -c a.cu %s")
		refused, _ := examples(nvcc, false)
		for _, flag := range append(refused, flags...) {
			o.agree(t, "nvcc --dryrun -c a.cu "+flag, Target{CUDA: release})
		}
		help, _ := o.run("nvcc --help")
		for line := range strings.Lines(help) {
			if _, known := spellings().nvccOptions[strings.Fields(line + " .")[0]]; strings.HasPrefix(line, "--") && !known {
				t.Errorf("nvcc %s has an option that is not listed: %s", release, line)
			}
		}
	}
}

func TestAgreesWithGCC(t *testing.T) {
	o := newOracle(t, realtool.Program(t, "gcc"))
	flags := []string{"-march=zen3", "-march=znver3", "-march=zenver3", "-march=skylake", "-march=cascade-lake", "-mtune=milan", "-03", "–O2", "-O2\u00a0-g", "\n  -O2",
		"-march= x86-64", "- O2", "-fopenpm", "-fPic", "-pthred", "-std=c++18", "-std=c20", "-std=c18", "-Ofastest", "-O4", "-O 2", "O2", "-funroll-loop", "-Wextr", "-std=c++2x", "-march=sm_80"}
	o.agreeOnTable(t, gcc, false, "gcc -c %s a.c -Werror -o a.o && gcc -r a.o", flags...)
	o.agree(t, "gcc -c a.c -xHost -o a.o", Target{})
	o.takesOwnOptions(t, "gcc", "--completion=-")
}

func TestAgreesWithGFortran(t *testing.T) {
	o := newOracle(t, realtool.Program(t, "gfortran"))
	o.agreeOnTable(t, gcc, true, "gfortran -c %s a.f90 -Werror -o a.o", "-std=f90", "-std=f08", "-std=f2008", "-std=legacy", "-fcheck=bound", "-fcheck=bonds,do",
		"-fcheck=all,no-array-temps", "-fconvert=big_endian", "-finit-real=NaN", "-ffree-line-lenght-none", "-ffree-line-length-0", "-fdefault-real-16", "-fbactrace")
	o.refusesWrongValues(t, gcc, "gfortran -c %s a.f90")
}

func TestAgreesWithClang(t *testing.T) {
	o := newOracle(t, realtool.Program(t, "clang"))
	o.agreeOnTable(t, clang, false, "clang -c %s a.c -Werror -Wno-unused-command-line-argument -o a.o && test -s a.o && rm a.o", "-march=zen3", "-march=znver3", "-fopenpm", "-std=c++17")
	o.refusesWrongValues(t, clang, "clang++ -fopenmp a.cpp -shared %s")
	o.takesOwnOptions(t, "clang", "--autocomplete=-")
}

func TestAgreesWithOneAPI(t *testing.T) {
	o := newOracle(t, realtool.Installed(t, "oneapi/bin/icpx"))
	flags := []string{"-fsycl-targets=spir64", "-fsycl -fsycl-targets=pvc", "-fopenmp-targets=spir64", "-qopenmp", "-fsycl -fsycl-targets=intel_gpu_pvc"}
	o.agreeOnTable(t, intel, false, "icpx '-###' -c a.cpp %s", flags...)
	for _, foreign := range spellings().Foreign {
		if _, listed := foreign.Instead[intel]; listed && foreign.isClassic() {
			findings := Check("icpx -c a.cpp "+foreign.Example, Target{}).Findings
			if _, works := o.run(findings[0].Fix); !works || findings[0].Severity != source.Warning {
				t.Errorf("icpx %s: got %s", foreign.Example, render(findings))
			}
		}
	}
	o.agree(t, "icpx -c a.cpp -std=c++2x", Target{})
	o.refusesWrongValues(t, intel, "icpx -qopenmp -c a.cpp %s")
	o.takesOwnOptions(t, "icx", "--autocomplete=-")
}

// ifx goes on after an option that it does not know, so a finding must go with its remark, and the fix must give none.
func TestAgreesWithIFX(t *testing.T) {
	o := newOracle(t, realtool.Installed(t, "ifx/bin/ifx"))
	takes := func(line string) bool {
		output, works := o.run(line)
		return works && !strings.Contains(output, "ignoring") && !strings.Contains(output, "invalid argument")
	}
	refused, _ := examples(intel, true)
	for _, flag := range refused {
		line := "ifx -c a.f90 " + flag
		if findings := Check(line, Target{}).Findings; takes(line) || len(findings) != 1 || findings[0].Fix != "" && !takes(findings[0].Fix) {
			t.Errorf("ifx disagrees on %s:\n%s", flag, render(findings))
		}
	}
	own, passed := examples(gcc, true)
	for _, flag := range slices.Concat(own, passed, []string{"-threads", "-no-prec-div", "-fp-model source", "-mkl=sequential"}) {
		line := "ifx -c a.f90 " + flag
		if findings := Check(line, Target{}).Findings; len(findings) > 0 && takes(line) {
			t.Errorf("ifx takes %s:\n%s", flag, render(findings))
		}
	}
}

// libgomp remarks on each value that the table calls a mistake, and on none that it offers.
func TestAgreesWithOpenMP(t *testing.T) {
	o := newOracle(t, realtool.Program(t, "gcc"))
	if output, works := o.run("echo 'int omp_get_max_threads(void); int main(void) { return !omp_get_max_threads(); }' | gcc -fopenmp -x c -"); !works {
		t.Fatal(output)
	}
	for _, set := range spellings().Values {
		if !set.isFor(environment) {
			continue
		}
		for _, value := range slices.AppendSeq(strings.Fields(set.Takes), maps.Keys(set.Meant)) {
			line := set.Flags + "=" + value + " ./a.out"
			output, _ := o.run(line)
			if findings := Check(line, Target{}).Findings; strings.Contains(output, "Invalid value") != (len(findings) > 0) {
				t.Errorf("%s gives %q, and lint: %s", line, output, render(findings))
			}
		}
	}
}

// A setting is an error just if CMake does not get its value.
func TestAgreesWithCMake(t *testing.T) {
	o := newOracle(t, realtool.Installed(t, "cmake/bin/cmake"))
	for _, setting := range []string{"-DSOME_NAME=ON", "-D SOME_NAME=ON", "-DSOME_NAME:BOOL=ON", "SOME_NAME=ON", "--DSOME_NAME=ON", "-DSOME_NAME = ON", "-DSOME_NAME= ON", "-DSOME_NAME ON", "–DSOME_NAME=ON"} {
		gets := func(line string) bool {
			output, _ := o.run(line)
			return strings.Contains(output, "got [ON]")
		}
		line := "cmake --fresh " + setting + " -S . -B build"
		if findings := Check(line, Target{}).Findings; gets(line) != (len(findings) == 0) || len(findings) > 0 && !gets(findings[0].Fix) {
			t.Errorf("CMake disagrees on %s:\n%s", line, render(findings))
		}
	}
	for _, option := range []string{"--prefix=/opt/app", "-j8", "--parallel", "-DCMAKE_CXX_FLAGS=-O3 -march=x86-64",
		"-G Unix Makefiles", "-G 'Unix Makefiles'", "-GMakefile", "-B", "--frseh", "--enable-mpi", "--target all", "--log-level=debug", "-dCMAKE_BUILD_TYPE=Debug"} {
		o.agree(t, "cmake --fresh -S . -B build "+option, Target{})
	}
	for _, rest := range []string{"build --jobs 8", "build -j 8", "-j8 build", "build --paralel", "build -DA=1", "build -target all", "build --target all -- -k"} {
		o.agree(t, "cmake --build "+rest, Target{})
	}
}
