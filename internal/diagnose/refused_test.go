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
		{"scorec", "$ g++ -std=c++11 a.cpp\na.cpp:2:6: error: ‘span’ is not a member of ‘std’", "module load gcc", false},
		{"scorec", "a.cpp:2:6: error: ‘span’ is not a member of ‘std’", "module load gcc", true},
	} {
		report := diagnose.Diagnose(c.text, at(c.site))
		offers := func(f diagnose.Finding) bool { return strings.Contains(strings.Join(f.Commands, "\n"), c.line) }
		if slices.ContainsFunc(report.Findings, offers) != c.offered {
			t.Errorf("%q: offering %q should be %t:\n%s", c.text, c.line, c.offered, report.Text(""))
		}
	}
}
