package lint

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/hpcguide/hpcguide/internal/realtool"
)

// The project refuses what Kokkos does, whether that comes from the command or from the cache.
func TestAMendedCMakeLineWorksInTheSameFolder(t *testing.T) {
	const project = `cmake_minimum_required(VERSION 3.16)
project(p NONE)
if(KOKKOS_ENABLE_OPENMP OR (Kokkos_ARCH_VOLTA70 AND Kokkos_ARCH_AMPERE80))
  message(FATAL_ERROR "refused")
endif()
`
	path := realtool.Installed(t, "cmake/bin") + ":/usr/bin:/bin"
	for _, settings := range []string{"-DKOKKOS_ENABLE_OPENMP=ON", "-DKokkos_ENABLE_CUDA=ON -DKokkos_ARCH_AMPERE80=ON -DKokkos_ARCH_VOLTA70=ON"} {
		dir, line := t.TempDir(), "cmake -S . -B build "+settings
		if err := os.WriteFile(filepath.Join(dir, "CMakeLists.txt"), []byte(project), 0o644); err != nil {
			t.Fatal(err)
		}
		run := func(line string) (string, bool) {
			command := exec.Command("bash", "-c", line)
			command.Dir, command.Env = dir, []string{"PATH=" + path}
			output, err := command.CombinedOutput()
			return string(output), err == nil
		}
		output, works := run(line)
		fix := append(Check("$ "+line+"\n"+output, Target{}).Findings, Finding{})[0].Fix
		if again, cured := run(fix); works || fix == "" || !cured {
			t.Errorf("%s becomes %q, which gives:\n%s", line, fix, again)
		}
	}
}
