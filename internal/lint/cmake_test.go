package lint

import (
	"os"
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
	cmake := realtool.Installed(t, "cmake/bin/cmake")
	for _, settings := range []string{"-DKOKKOS_ENABLE_OPENMP=ON", "-DKokkos_ENABLE_CUDA=ON -DKokkos_ARCH_AMPERE80=ON -DKokkos_ARCH_VOLTA70=ON"} {
		o, line := newOracle(t, cmake), "cmake -S . -B build "+settings
		if err := os.WriteFile(filepath.Join(o.dir, "CMakeLists.txt"), []byte(project), 0o644); err != nil {
			t.Fatal(err)
		}
		output, works := o.run(line)
		fix := append(Check("$ "+line+"\n"+output, Target{}).Findings, Finding{})[0].Fix
		if again, cured := o.run(fix); works || fix == "" || !cured {
			t.Errorf("%s becomes %q, which gives:\n%s", line, fix, again)
		}
	}
}
