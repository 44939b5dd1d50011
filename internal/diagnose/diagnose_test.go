package diagnose_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hpcguide/hpcguide/internal/diagnose"
	"github.com/hpcguide/hpcguide/internal/generate"
	"github.com/hpcguide/hpcguide/internal/lint"
)

func TestFixesUseTheSite(t *testing.T) {
	for _, c := range []struct {
		site, text, id string
		says           []string
	}{
		{"scorec", "nvcc fatal : Unsupported gpu architecture 'sm_70'", "nvcc-target-dropped", []string{"sample module list of SCOREC", "module load gcc/", "module load cuda/12."}},
		{"", "nvcc fatal : Unsupported gpu architecture 'sm_70'", "nvcc-target-dropped", []string{"!module load"}},
		{"scorec", "#error -- unsupported GNU version! gcc versions later than 12 are not supported!", "nvcc-host-gcc", []string{"module load gcc/12."}},
		{"scorec", "CMake 3.22 or higher is required.  You are running version 3.20.0", "cmake-too-old", []string{"module load cmake/3."}},
		{"scorec", "CMake 9.1 or higher is required.  You are running version 3.20.0", "cmake-too-old", []string{"has no CMake 9.1 or newer", "!module load"}},
		{"scorec", `Lmod has detected the following error: The following module(s) are unknown: "cmkae"`, "module-unknown", []string{"module load cmake"}},
		{"", "nvcc fatal : Unknown option '-march=znver3'", "nvcc-host-option", []string{"Write -Xcompiler -march=znver3"}},
		{"scorec", "bash: nvcc: command not found", "nvcc-not-found", []string{"module load cuda/"}},
		{"nas", "no kernel image is available for execution on the device", "cuda-no-kernel-image", []string{"-gpu=cc70,cc80"}},
		{"nas", "aarch64: no kernel image is available for execution on the device", "cuda-no-kernel-image", []string{"-gpu=cc90."}},
		{"nas", "bash: sbatch: command not found", "scheduler-not-found", []string{"go to PBS"}},
		{"lrz", "sbatch: error: invalid partition specified: gpu", "slurm-partition", []string{"general"}},
		{"nas", "sbatch: error: invalid partition specified: gpu", "slurm-partition", []string{"!lists these queues"}},
		{"lrz", "no CUDA-capable device is detected", "cuda-no-device", []string{"cannot run CUDA"}},
		{"lrz", "bash: nvcc: command not found", "nvcc-not-found", []string{"cannot run CUDA", "!Load a toolkit"}},
		{"lrz", "bash: mpiifx: command not found", "mpi-not-found", []string{"module load intel"}},
		{"nas", "nvcc fatal : Unsupported gpu architecture 'compute_70'", "nvcc-target-dropped", []string{`export PATH="$NVHPC_ROOT/cuda/12.9/bin:$PATH"`}},
		{"nas", "libcudart.so.12: cannot open shared object file", "loader-cuda-library", []string{"module load nvhpc/", "comes with CUDA 12"}},
	} {
		wantFinding(t, first(c.text, at(c.site)), c.id, c.says...)
	}
}

func TestRootCauseComesFirst(t *testing.T) {
	report := diagnose.Diagnose(`nvcc warning : incompatible redefinition for option 'gpu-architecture', the last value of this option was used
make[1]: *** Waiting for unfinished jobs....
io.c:3:10: fatal error: mpi.h: No such file or directory
/usr/bin/ld: cannot find -lhdf5
collect2: error: ld returned 1 exit status
make: *** [Makefile:91: all] Error 2`, lint.Target{})
	var lines []int
	for _, f := range report.Findings {
		lines = append(lines, f.Line)
	}
	if len(lines) != 3 || lines[0] != 3 || lines[1] != 4 || lines[2] != 1 {
		t.Errorf("want the two errors, then the warning, and none of what follows from them:\n%s", report.Text(""))
	}
}

func TestACommandAndItsMessageAreOneFinding(t *testing.T) {
	report := diagnose.Diagnose(`make -j KOKKOS_DEVICES=Cuda KOKKOS_ARCH=Ada89
Makefile.kokkos:4: *** Makefile support is deprecated. Only CMake builds will be supported from Kokkos 5 on.`, lint.Target{})
	if len(report.Findings) != 1 || !report.Findings[0].Known || len(report.Findings[0].Commands) == 0 {
		t.Errorf("want the known error alone, with the commands that replace make:\n%s", report.Text(""))
	}
}

func TestModuleLinesSuitTheBuild(t *testing.T) {
	const missing = "bash: nvcc: command not found"
	wantFinding(t, first(missing, at("scorec")), "nvcc-not-found", "module load cuda/12.6", "!unload", "!empty build folder")
	wantFinding(t, first(missing, at("nas")), "nvcc-not-found", "unload the module that it names")
	wantFinding(t, first(missing+"\n-- Configuring incomplete, errors occurred!", at("scorec")), "nvcc-not-found", "empty build folder")
}

func TestAGCCThatWillNotDoIsNotOffered(t *testing.T) {
	const option = "g++: error: unrecognized command-line option "
	for text, want := range map[string]string{
		"cc1: error: bad value 'znver5' for '-march=' switch":            "has no GCC 14.1 or newer",
		`The compiler feature "cxx_std_26" is not known to CXX compiler`: "has no GCC 14 or newer",
		option + "'-std=c++26'": "has no GCC 14 or newer",
		"-- The CXX compiler identification is GNU 13.2.0\n" + option + "'-std=c++2c'": "has no GCC newer than the 13.2.0",
		"-- The CXX compiler identification is GNU 8.5.0\n" + option + "'-std=c++20'":  "module load gcc/13.2.0",
	} {
		f := first(text, at("scorec"))
		if !strings.Contains(prose(f), want) || strings.Contains(want, "has no") && len(f.Commands) > 0 {
			t.Errorf("want %q for %q:\n%s", want, text, prose(f))
		}
	}
}

func TestHarmlessFailuresHideNoError(t *testing.T) {
	const configLog = `configure:4102: checking for valgrind.h
conftest.c:61:10: fatal error: valgrind.h: No such file or directory
configure:4102: $? = 1
configure:4102: result: no
configure:4230: checking for H5open in -lhdf5
/usr/bin/ld: cannot find -lhdf5
configure:4253: $? = 1
configure:4270: checking for ranlib
configure:4281: error: a library is missing`
	if report := diagnose.Diagnose(configLog, lint.Target{}); report.Findings[0].Line != 6 {
		t.Errorf("want the last test that failed first:\n%s", report.Text(""))
	}
	const start = `mca_base_component_repository_open: unable to open mca_btl_openib: librdmacm.so.1: cannot open shared object file: No such file or directory (ignored)
*** An error occurred in MPI_Init`
	if report := diagnose.Diagnose(start, lint.Target{}); !report.HasError() || report.Findings[0].Line != 2 {
		t.Errorf("want the failed start before the plug-in that was ignored:\n%s", report.Text(""))
	}
}

func TestOnlyWholeNamesMatch(t *testing.T) {
	for program, id := range map[string]string{"mpicc": "mpi-not-found", "mpiifort": "mpi-not-found", "html": "shell-command-not-found", "submodule": "shell-command-not-found"} {
		if report := diagnose.Diagnose("-bash: "+program+": command not found", lint.Target{}); len(report.Findings) != 1 || report.Findings[0].ID != id {
			t.Errorf("want %s alone for %s:\n%s", id, program, report.Text(""))
		}
	}
}

func TestMarkdownChangesNothing(t *testing.T) {
	for line, marked := range map[string]string{
		"gcc: error: unrecognized command line option -march=native": "**gcc: error: unrecognized command line option -march=native**\r\n",
		"a.f:12: undefined reference to `_gfortran_st_write'":        "a.f:12: undefined reference to`_gfortran_st_write'",
	} {
		want, got := diagnose.Diagnose(line, lint.Target{}), diagnose.Diagnose(marked, lint.Target{})
		if len(want.Findings) == 0 || got.Text("") != want.Text("") {
			t.Errorf("got:\n%s\nwant:\n%s", got.Text(""), want.Text(""))
		}
	}
}

func TestSoundTextRaisesNoAlarm(t *testing.T) {
	texts := []string{
		buildLog(8 << 10),
		"Step 100: error = 1.2e-09\n0 errors, 0 warnings\n100% tests passed, 0 tests failed out of 12",
		"checking for mpi.h... no\nchecking whether the C compiler works... yes\nconfigure: creating ./config.status",
		"The following have been reloaded with a version change:\n  1) gcc/12.2.0 => gcc/13.2.0",
		"Submitted batch job 4711\nJOBID PARTITION NAME ST TIME NODES\n4711 general app R 0:05 2",
		"ptxas info    : Compiling entry function '_Z5saxpy' for 'sm_80'\nptxas info    : Used 8 registers, 376 bytes cmem[0]",
		"Dear support, how do I get an account?",
		"#!/bin/bash\n# avoids a Segmentation fault\nulimit -s unlimited # or: Illegal instruction\n./app",
		`command -v nvcc >/dev/null || { echo "nvcc: command not found"; exit 1; }`,
		"switch (status) {\ncase cudaErrorMemoryAllocation:\n  return CUDA_ERROR_INVALID_VALUE;\n}\nif (status == cudaErrorNoDevice) useHost();",
		"ib_md.c:912 UCX DEBUG ibv_create_cq() failed, trying a smaller one",
		`grep -q "CUDA error: out of memory" log`,
		"    Start 3: handles segmentation fault\n3/3 Test #3: handles segmentation fault ....   Passed    0.01 sec",
	}
	for place, target := range everywhere() {
		scripts := texts
		for _, model := range []generate.Model{generate.CUDA, generate.SYCL, generate.Kokkos} {
			if recipe, err := generate.Generate(target.Site, generate.Wish{Models: []generate.Model{model}, MPI: true}); err == nil {
				if scripts = append(scripts, recipe.Text()); recipe.Builds[0].Job != nil {
					scripts = append(scripts, recipe.Builds[0].Job.Text)
				}
			}
		}
		for _, text := range scripts {
			if report := diagnose.Diagnose(text, target); report.HasError() {
				t.Errorf("at %s, %.60q gives:\n%s", place, text, report.Text(""))
			}
		}
	}
}

func TestUnknownTextIsNotRecognised(t *testing.T) {
	got, err := json.Marshal(diagnose.Diagnose("the flux capacitor is sad", at("nas")))
	if want := `{"findings":[],"recognised":false,"summary":"This text is not recognised`; err != nil || !strings.HasPrefix(string(got), want) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestPastedWordsNeverBecomeCommands(t *testing.T) {
	f := first("Module cannot be loaded due to a conflict.\nLoading $(reboot)/1\nHINT: Might try \"module unload a;reboot\" first.", at("scorec"))
	wantFinding(t, f, "module-conflict")
	if len(f.Commands) > 0 {
		t.Errorf("it offers %q", f.Commands)
	}
}

func TestParseTarget(t *testing.T) {
	if got, err := diagnose.ParseTarget(" a100 ", "v12.6", "570.26"); err != nil || got != (lint.Target{GPU: "a100", CUDA: "12.6", Driver: "570.26"}) {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, c := range [][3]string{{"81", "", ""}, {"", "12,6", ""}, {"", "", "newest"}} {
		if _, err := diagnose.ParseTarget(c[0], c[1], c[2]); err == nil {
			t.Errorf("%q is accepted", c)
		}
	}
}

func FuzzDiagnose(f *testing.F) {
	for _, known := range diagnose.Known() {
		f.Add(known.Sample)
	}
	target := at("scorec")
	f.Fuzz(func(t *testing.T, text string) {
		report := diagnose.Diagnose(text, target)
		for _, finding := range report.Findings {
			if finding.Line < 1 || finding.Line > strings.Count(text, "\n")+strings.Count(text, "\r")+1 || finding.Cause == "" {
				t.Errorf("the finding is %+v", finding)
			}
		}
		if shown := report.Text(""); !utf8.ValidString(shown) || strings.ContainsAny(shown, "\x00\x1b\r") {
			t.Errorf("a terminal would be sent %q", shown)
		}
	})
}

// BenchmarkMegabyte times the longest text that is taken, ordinary and awkward.
func BenchmarkMegabyte(b *testing.B) {
	var samples, nearMisses strings.Builder
	for _, known := range diagnose.Known() {
		samples.WriteString(known.Sample + "\n")
		nearMisses.WriteString(known.Sample[len(known.Sample)/2:] + " " + known.Sample[:len(known.Sample)/2] + " ")
	}
	target := at("scorec")
	for _, c := range []struct{ name, unit string }{
		{"build log", buildLog(diagnose.MaxText)},
		{"every known error", samples.String()},
		{"near misses on one line", strings.ReplaceAll(nearMisses.String(), "\n", " ")},
		{"module lines", "module load gcc cmkae hdf5/0.1\n"},
		{"compile commands", "nvcc -arch=sm_70 –O3 -fopenmp a.cu\n"},
		{"sound nvcc calls", "[ 12%] Building CUDA object a.o\nnvcc -O3 -arch=sm_80 -Iinclude -c src/a.cu -o a.o\n"},
		{"long lines to mend", "$ for a in " + strings.Repeat("b ", 14000) + "do gcc -qopenmp a.c; done\n"},
		{"directives", "#SBATCH --nodes=two\n"},
		{"line breaks", "\n"},
		{"colours", "\x1b[1m[0m"},
		{"times and ranks", "10:15:42 3: [1] 2: x\n"},
		{"open brackets", "$(("},
		{"invalid bytes", "\xff\x00 "},
	} {
		text := strings.Repeat(c.unit, diagnose.MaxText/len(c.unit)+1)[:diagnose.MaxText]
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				diagnose.Diagnose(text, target)
			}
		})
	}
}
