package inventory_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/hpcguide/hpcguide/internal/collect"
	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/inventory/inventorytest"
)

var seeds = flag.Int("seeds", 2, "how many random hierarchies to try with each program")

// simulate follows module commands, separated by "; ", and returns the outcomes of their loads.
func simulate(s *inventory.Session, script string) []inventory.Outcome {
	var outcomes []inventory.Outcome
	for command := range strings.SplitSeq(script, "; ") {
		words := strings.Fields(strings.TrimPrefix(command, "module "))
		switch args := words[1:]; words[0] {
		case "load":
			outcomes = append(outcomes, s.LoadAll(args...)...)
		case "try-load":
			s.LoadAll(args...)
		case "sw", "swap", "switch":
			args = append([]string{""}, args...)
			outcomes = append(outcomes, s.Switch(args[len(args)-2], args[len(args)-1]))
		case "unload":
			s.Unload(args[0])
		case "use":
			s.Use(args[0])
		case "unuse":
			s.Unuse(args[0])
		case "purge":
			s.Purge()
		case "reset":
			s.Reset()
		default:
			s.LoseTrack("of " + command)
		}
	}
	return outcomes
}

func TestRecordedLoads(t *testing.T) {
	loading, failing, caught := 0, 0, 0
	for _, load := range inventorytest.Loads(t) {
		session := inventorytest.List(t, load.Tree, load.Program).NewSession()
		outcomes := simulate(session, load.Script)
		fails := slices.ContainsFunc(outcomes, inventory.Outcome.Fails)
		switch load.Result {
		case "ok":
			loading++
			// A program also loads what modulefiles ask for, so ours need only be among its own.
			stray := slices.ContainsFunc(session.Loaded(), func(m inventory.Module) bool {
				return !slices.ContainsFunc(load.Loaded, func(name string) bool { return name == m.FullName || strings.HasPrefix(name, "/") })
			})
			// No list shows that petsc replaces hdf5, nor does spider-json show a softly hidden default.
			unseen := strings.HasSuffix(load.Script, "serq4ab petsc") || load.Tree == "policy-lua"
			if fails || stray && !unseen {
				t.Errorf("%+v: got %+v", load, outcomes)
			}
		case "unknown", "parents":
			if failing++; fails {
				caught++
			} else {
				t.Logf("missed %+v", load)
			}
		}
		system, _, _ := strings.Cut(load.Program, "-")
		unversioned := simulate(inventorytest.List(t, load.Tree, system).NewSession(), load.Script)
		if load.Result == "ok" && slices.ContainsFunc(unversioned, inventory.Outcome.Fails) {
			t.Errorf("%+v: with no program version, got %+v", load, unversioned)
		}
	}
	t.Logf("%d load; %d of %d failures caught", loading, caught, failing)
	if caught < failing {
		t.Errorf("caught %d of %d failures", caught, failing)
	}
}

func TestVerdicts(t *testing.T) {
	const current, older = "/spack/new/Core", "/spack/old/Core"
	spack := inventorytest.List(t, "spack-lmod", "lmod")
	sample := mustParse(t, twoTrees)
	for _, tt := range []struct {
		list   *inventory.List
		script string
		want   string // of the last load: verdict, then the fix
	}{
		{spack, "load petsc", "needs-parents: module load gcc/12.3.0-iil3lno; module load mpich/4.1.1-xpoyz4t; module load petsc/3.19.1-fq3lz6d"},
		{spack, "load gcc/11; load hdf5", "needs-parents: module load mpich/4.1.1-b6yr3ds; module load hdf5/1.12.2-d4gw6ht"},
		{spack, "load gcc mpich; purge; load gcc; load fftw", "needs-parents: module load mpich/4.1.1-xpoyz4t; module load fftw/3.3.10"},
		{spack, "load gcc/11.4.0-aaaaaaa", "missing: module load gcc/11.4.0-7tq2wbe"},
		{spack, "load GCC/11", "missing: module load gcc/11.4.0-7tq2wbe"},
		{spack, "load cmkae", "missing: module load cmake/3.20.0"},
		{spack, "load cmakee", "missing: module load cmake/3.20.0"},
		{spack, "load gcc/", "found"},
		{spack, "load gcc/latest", "missing: module load gcc/12.3.0-iil3lno"},
		{spack, "swap intel gcc/11", "cannot-tell: module load gcc/11"},
		{spack, "use $HOME/modules; load mine", "cannot-tell"},
		{spack, "use /mine; unuse /mine; load mine", "missing"},
		{spack, "restore; load mine", "cannot-tell"},
		{spack, "restore; reset; load mine", "missing"},
		{spack, "use /opt/site/moduletree/spack-lmod/linux-rhel9-x86_64/gcc/12.3.0/; load zlib", "found"},
		{sample, "load valgrind", "cannot-tell"},
		{sample, "load gcc/13.2.0-4eahhas", "needs-parents: module use " + current + "; module load gcc/13.2.0-4eahhas"},
		{sample, "use " + older + "/; load gcc cuda/12.1", "found"},
		{sample, "use " + current + "; load cuda/12.6.2-gqq65nw", "needs-parents: module load gcc/13.2.0-4eahhas; module load cuda/12.6.2-gqq65nw"},
		{sample, "use " + current + "; load llvm; load cuda/12.6.2-gqq65nw", "cannot-tell: module load gcc/13.2.0-4eahhas; module load cuda/12.6.2-gqq65nw"},
		{inventorytest.List(t, "easybuild", "lmod"), "load numpy/1.25.1", "missing: module load SciPy-bundle/2023.07-foss-2023a"},
		{inventorytest.List(t, "flat-tcl", "modules"), "load nvhpc/23", "cannot-tell: module load nvhpc/23.3"},
		{inventorytest.List(t, "flat-tcl", "modules-5.2.0"), "load python", "missing: module load lang/python/3.11.5"},
		{inventorytest.List(t, "policy-tcl", "modules"), "load app/1.0", "cannot-tell: module load app/4.0"},
		{inventorytest.List(t, "stack-tcl", "modules-5.2.0"), "load solver+gpu precision=single", "found"},
		{mustParse(t, "/m:\nstack/1\nstack/2\n"), "load stack; load gcc", "cannot-tell"},
		{mustParse(t, "/m:\ngcc/1\ngcc/2\n"), "load gcc; load hdf5", "missing"},
		{mustParse(t, "/m/Core:\ngcc/\ngcc/1\n"), "load gcc; load hdf5", "cannot-tell"},
		{mustParse(t, "/m:\ngcc/1\ngcc/2\n"), "load gcc/.3", "cannot-tell: module load gcc/2"},
		{mustParse(t, "/m:\ngcc/1\ncc(@)\n"), "load cc", "cannot-tell"},
		{mustParse(t, "/m:\nhdf5/1.10.8\nhdf5/1.14.3-mpi\n"), "load hdf5/1.10.7-mpi", "missing: module load hdf5/1.14.3-mpi"},
		{mustParse(t, "gcc/1.2\n"), "load gcc/1", "cannot-tell: module load gcc/1.2"},
	} {
		outcomes := simulate(tt.list.NewSession(), tt.script)
		last := outcomes[len(outcomes)-1]
		got := strings.TrimSuffix(fmt.Sprintf("%s: %s", last.Verdict, strings.Join(last.Fix, "; ")), ": ")
		if got != tt.want || last.Reason == "" != (last.Verdict == inventory.Found) {
			t.Errorf("%s:\n got %s (%s)\nwant %s", tt.script, got, last.Reason, tt.want)
		}
	}
}

// TestAgainstRealPrograms runs random scripts, the fixes for their failures and
// resolved plans on random hierarchies.
func TestAgainstRealPrograms(t *testing.T) {
	for _, system := range []inventory.System{inventory.Lmod, inventory.Modules} {
		for seed := range *seeds {
			t.Run(fmt.Sprint(system, seed), func(t *testing.T) {
				t.Parallel()
				rng := rand.New(rand.NewPCG(uint64(seed), 2))
				program, tree := inventorytest.Real(t, system), inventorytest.Random(t, rng, system)
				list, err := collect.Collect(t.Context(), collect.Options{Env: program.Env(tree)})
				if err != nil {
					t.Fatal(err)
				}
				for range 10 {
					checkScript(t, program, tree, list, inventorytest.RandomLines(rng, list, 1+rng.IntN(4)))
					names := list.Names()
					plan, err := list.Resolve(inventory.Query{Name: names[rng.IntN(len(names))]}, inventory.Query{Name: names[rng.IntN(len(names))]})
					if err != nil {
						continue
					}
					got := program.Run(t, tree, plan.Lines()...)
					if got.Failed || !got.Has(plan.Modules[0]) || !got.Has(plan.Modules[1]) {
						t.Errorf("the plan %q loaded %v:\n%s", plan.Lines(), got.Files, got.Output)
					}
				}
			})
		}
	}
}

func checkScript(t *testing.T, program inventorytest.Program, tree inventorytest.Tree, list *inventory.List, lines []string) {
	t.Helper()
	session := list.NewSession()
	outcomes := simulate(session, strings.Join(lines, "; "))
	var files []string
	for _, m := range session.Loaded() {
		files = append(files, m.Dir+"/"+m.FullName)
	}
	got := program.Run(t, tree, lines...)
	slices.Sort(files)
	slices.Sort(got.Files)
	fails := slices.ContainsFunc(outcomes, inventory.Outcome.Fails)
	if diff := cmp.Diff(got.Files, files, cmpopts.EquateEmpty()); diff != "" || fails != got.Failed {
		t.Errorf("%q: fails = %t, really %t (-real +ours)\n%s\n%s", lines, fails, got.Failed, diff, got.Output)
	}
	// Environment Modules keeps old parents loaded, so a fix there is tried from a fresh shell only.
	name := strings.Fields(lines[0])[2]
	if list.System == inventory.Modules {
		session, lines = list.NewSession(), nil
	}
	if outcome := session.Load(name); len(outcome.Fix) > 0 {
		if got := program.Run(t, tree, slices.Concat(lines, outcome.Fix)...); !slices.Contains(got.Loaded, outcome.Module.FullName) {
			t.Errorf("after %q, the fix %q loaded %v", lines, outcome.Fix, got.Loaded)
		}
	}
}

func FuzzSession(f *testing.F) {
	f.Add("gcc/12", "mpich@4: +x", "/opt/site")
	f.Add("stack/24.5.0 arch=x", "/a/b", "cuda>=1,<2")
	lists := []*inventory.List{inventorytest.List(f, "spack-lmod", "lmod"), inventorytest.List(f, "stack-tcl", "modules"), nil}
	f.Fuzz(func(t *testing.T, a, b, c string) {
		for _, list := range lists {
			s := list.NewSession()
			s.Use(c)
			for _, o := range append(s.LoadAll(a, b), s.Switch(a, b), s.Switch("", c)) {
				if o.Verdict != inventory.Found && o.Reason == "" {
					t.Errorf("no reason in %+v", o)
				}
			}
			s.Unload(b)
			s.Unuse(c)
			if q, err := inventory.ParseQuery(c); err == nil {
				if again, err := inventory.ParseQuery(q.String()); err != nil || again.String() != q.String() {
					t.Errorf("%q became %q: %v", q, again, err)
				}
				_, _ = list.Resolve(q)
			}
		}
	})
}
