package diagnose_test

import (
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/diagnose"
	"github.com/hpcguide/hpcguide/internal/lint"
)

func TestFailuresThatAToolGoesPastAreNoErrors(t *testing.T) {
	const missing = "a.c:1:10: fatal error: mpi.h: No such file or directory\n"
	for name, log := range map[string]string{
		"config.log":  "configure:41: checking for mpi.h\n" + missing + "configure:41: $? = 1\nconfigure: exit 0\n",
		"setuptools":  "  building 'fast' extension\n" + missing + "  warning: build_ext: building extension \"fast\" failed: exit\n",
		"ctest":       "1: Test command: /usr/bin/cat a\n1: cat: a: No such file or directory\n1/2 Test #1: bad_input ....   Passed    0.00 sec\n",
		"tidying":     "rm: cannot remove 'a.o': No such file or directory\nmake: [Makefile:2: all] Error 1 (ignored)\n",
		"version":     "icc --version\nmake: icc: No such file or directory\nmake: [Makefile:4: all] Error 127 (ignored)\n",
		"CMake's log": "  kind: \"try_compile-v1\"\n" + missing + "  exitCode: 2\n  kind: \"try_compile-v1\"\n",
	} {
		for _, log := range []string{log, strings.ReplaceAll(log, "\n", "\r\n")} {
			if report := diagnose.Diagnose(log, lint.Target{}); report.HasError() {
				t.Errorf("%s: want no error:\n%s", name, report.Text(""))
			}
			wantFinding(t, first(log+"a.c:(.text+0x5): undefined reference to `omp_get_max_threads'\n  exitCode: 2\n", lint.Target{}), "link-openmp")
		}
	}
	for _, log := range []string{
		missing + "make: [Makefile:4: a.o] Error 1 (ignored)\n",
		"1: Test command: ./build\n1: " + missing + "2/2 Test #2: other ....   Passed    0.00 sec\n",
		"building 'fast' extension\n" + missing,
	} {
		wantFinding(t, first(log, lint.Target{}), "mpi-header-missing")
	}
}

func TestABuildsOwnCommandIsMendedAtItsSource(t *testing.T) {
	const log = `/usr/bin/gfortran -r8 -c /home/user/build/CMakeFiles/CMakeScratch/TryCompile-jpizl6/test.f
gfortran: error: unrecognized command-line option '-r8'`
	wantFinding(t, first(log, lint.Target{}), "gcc-vendor-option", "!TryCompile", "as a test")
	const refusal = "\ngfortran: error: unrecognized command-line option '-r8'\nmake: *** [Makefile:4: a.o] Error 1"
	wantFinding(t, first("gfortran -r8 -c a.f -o CMakeFiles/app.dir/a.f.o"+refusal, lint.Target{}), "gcc-vendor-option", "!app.dir", "CMakeLists.txt")
	wantFinding(t, first("gfortran -r8 -c a.f"+refusal, lint.Target{}), "gcc-vendor-option", "gfortran -fdefault-real-8 -fdefault-double-8 -c a.f", "in the makefile")
}
