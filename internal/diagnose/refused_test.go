package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/diagnose"
)

func TestNoLineIsOfferedThatTheTextShowsToFail(t *testing.T) {
	for _, c := range []struct {
		site, text, line string
		offered          bool
	}{
		{"", "$ g++ -qopenmp -fnew-idea w.cpp\ng++: error: unrecognized command-line option ‘-qopenmp’", "g++ -fopenmp -fnew-idea", true},
		{"", "$ g++ -qopenmp -fnew-idea w.cpp\ng++: error: unrecognized command-line option ‘-fnew-idea’", "g++ -fopenmp", false},
		{"", "$ nvcc -fopenmp a.cu\nnvcc fatal   : Unknown option '-fopenmp'", "nvcc -Xcompiler -fopenmp", true},
		{"lrz", "$ icc -fopenpm a.c\nbash: icc: command not found", "icc ", false},
		{"lrz", "$ icc -fopenpm a.c\nbash: icc: command not found", "icx -fopenmp a.c", true},
		{"lrz", "$ cd src && ifort -O2 a.f90\nbash: ifort: command not found", "cd src && ifx -O2 a.f90", true},
		{"lrz", "$ mpiicc a.c\nmpiicc: line 557: icc: command not found", "icx", false},
		{"lrz", "$ icc -acc a.c\nbash: icc: command not found", "icx -", false},
		{"", "$ CC=gcc configure --prefx=/opt\nbash: configure: command not found", "CC=gcc ./configure --prefix=/opt", true},
		{"", "$ configure --prefx=/opt\nbash: configure: command not found", "\nconfigure", false},
		{"", "$ g++ a.o -lcudart -lgrid\nld: ./libgrid.a(b.o): in function `f':\nb.cu:3: undefined reference to `cudaFree'", "g++ a.o -lgrid -lcudart", true},
		{"", "$ make -j$(nprocs) –B\nbash: nprocs: command not found\nmake: *** No rule to make target '–B'.  Stop.", "nprocs", false},
		{"", "$ gcc -o a a.c -openmp\na.c:(.text+0x5): undefined reference to `omp_get_thread_num'", " -openmp", false},
		{"scorec", "$ g++ -std=c++11 a.cpp\na.cpp:2:6: error: ‘span’ is not a member of ‘std’", "module load gcc", false},
		{"scorec", "a.cpp:2:6: error: ‘span’ is not a member of ‘std’", "module load gcc", true},
	} {
		report := diagnose.Diagnose(c.text, at(c.site))
		offers := func(f diagnose.Finding) bool { return strings.Contains("\n"+strings.Join(f.Commands, "\n"), c.line) }
		if slices.ContainsFunc(report.Findings, offers) != c.offered {
			t.Errorf("%q: offering %q should be %t:\n%s", c.text, c.line, c.offered, report.Text(""))
		}
	}
}
