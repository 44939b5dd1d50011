package diagnose_test

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/realtool"
)

// No newer compiler helps with a standard that there never was.
func TestOnlyARealStandardAsksForANewerCompiler(t *testing.T) {
	later := strings.Fields("c23 c++23 c++26")
	for compiler, language := range map[string]string{"gcc": "c", "g++": "c++", "clang": "c", "clang++": "c++"} {
		program := realtool.Program(t, compiler)
		for _, year := range []int{1, 7, 12, 15, 16, 18, 21, 23, 26, 41, 71, 97, 98, 2017} {
			standard := fmt.Sprint(language, year)
			output, err := exec.Command(program, "-std="+standard, "-fsyntax-only", "-x", language, "/dev/null").CombinedOutput()
			want := "compiler-standard-misspelt"
			if slices.Contains(later, standard) {
				want = "gcc-standard"
			}
			if got := first(string(output), lint.Target{}).ID; err != nil && got != want {
				t.Errorf("%s gives %q, want %s", output, got, want)
			}
		}
	}
}
