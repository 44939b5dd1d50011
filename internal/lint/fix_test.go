package lint

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/realtool"
)

// faultyLine returns a call of a compiler with up to three wrong flags, perhaps damaged by copying, within a chain.
func faultyLine(random *rand.Rand, call string, flags []string) string {
	for range 1 + random.IntN(3) {
		flag := flags[random.IntN(len(flags))]
		damaged := []string{" " + flag, " " + flag, " –" + flag[1:], "\u00a0" + flag, " \\\n  " + flag}
		call += damaged[random.IntN(len(damaged))]
	}
	chains := []string{"%s && echo built", "cd . && %s 2>&1 | cat && echo built", "timeout 60 %s; echo built", "for n in 1; do %s; done; echo built"}
	return fmt.Sprintf(chains[random.IntN(len(chains))], call)
}

// Whatever faults come together, a line that is offered runs, and keeps the rest of its chain.
func TestFixesOfSeveralFaultsRun(t *testing.T) {
	for _, compiler := range []struct {
		kind       family
		path, call string
	}{
		{gcc, realtool.Program(t, "gcc"), "gcc -c a.c -O2"},
		{gcc, realtool.Program(t, "gfortran"), "gfortran -c a.f90 -O2"},
		{clang, realtool.Program(t, "clang"), "clang -c a.c -O2"},
		{nvcc, realtool.Installed(t, "cuda-12.9/bin/nvcc"), "nvcc --dryrun -c a.cu"},
	} {
		o, random, offered := newOracle(t, compiler.path), rand.New(rand.NewPCG(6, 1)), 0
		refused, passed := examples(compiler.kind, strings.HasPrefix(compiler.call, "gfortran"))
		// With a dash for its hyphen, this is just as much nvcc's own --debug.
		flags := slices.DeleteFunc(slices.Concat(refused, passed), func(flag string) bool { return flag == "-debug all" })
		const lines = 60
		for range lines {
			line := faultyLine(random, compiler.call, flags)
			findings := Check(line, Target{CUDA: "12.9"}).Findings
			i := slices.IndexFunc(findings, func(f Finding) bool { return f.Fix != "" })
			if i < 0 {
				continue
			}
			offered++
			if output, works := o.run("set -o pipefail; " + findings[i].Fix); !works || !strings.HasSuffix(output, "built\n") {
				t.Errorf("%q\nbecomes %q\nwhich gives %.300s", line, findings[i].Fix, output)
			}
		}
		if offered < lines/4 {
			t.Errorf("%s: only %d of %d lines have a fix", compiler.call, offered, lines)
		}
	}
}
