package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/diagnose"
	"github.com/hpcguide/hpcguide/internal/inventory/inventorytest"
	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/source"
)

// absent stands for programs that no module of the test's tree really brings.
const absent = `for p in mpicc nvcc gmx; do eval "$p() { echo 'bash: $p: command not found'; }"; done`

// typed returns shell lines that print a transcript of some commands. One that begins with ~ is not shown.
func typed(commands string) []string {
	lines := []string{absent, "export MODULES_AUTO_HANDLING=0"}
	for command := range strings.SplitSeq(commands, "; ") {
		if unseen, ok := strings.CutPrefix(command, "~"); ok {
			lines = append(lines, unseen)
		} else {
			lines = append(lines, "echo "+shell.Quote("[me@login1 ~]$ "+command), command)
		}
	}
	return lines
}

func eachModuleSystem(t *testing.T, test func(run func(...string) inventorytest.Result, target lint.Target)) {
	tree := inventorytest.Write(t, readFile(t, "modules.txtar"))
	for _, program := range []inventorytest.Program{inventorytest.Lmod(t), inventorytest.Modules(t)} {
		list, s := inventorytest.Spider(t, tree), site.Bare("test")
		list.System, s.Platforms[0].Modules = program.System, list
		test(func(lines ...string) inventorytest.Result { return program.Run(t, tree, lines...) }, lint.Target{Site: s})
	}
}

func TestModuleLinesWorkInTheShellOfTheTranscript(t *testing.T) {
	eachModuleSystem(t, func(run func(...string) inventorytest.Result, target lint.Target) {
		for commands, want := range map[string]string{
			"module load gcc/13.2; mpicc a.c":                          "gcc/13.2 openmpi/5.0",
			"~module load gcc/13.2; module list; mpicc a.c":            "gcc/13.2 openmpi/5.0",
			"~module load gcc/13.2; module list; module load hdf5/1.8": "gcc/13.2 hdf5/1.14",
			"~module load gcc/13.2; module -t list; mpicc a.c":         "gcc/13.2 openmpi/5.0",
			"~module load cuda; module list; module load cuda/11.2":    "cuda/11.8",
			"module load gcc; module swap gcc gcc/14.1":                "gcc/13.2",
			"module load gcc 13.2":                                     "gcc/13.2",
			"module load gcc, gromacs":                                 "gcc/12.3 gromacs/2024",
			"module load cudnn gromacs":                                "cuda/11.8 cudnn/8.9 gromacs/2024",
			"module load anaconda3; module load pytorch":               "python/3.11 pytorch/2.2",
			"module load python; module load anaconda3 gromacs":        "anaconda3/2023 gromacs/2024",
			"module load cuda/11.8; module purge; nvcc a.cu":           "cuda/11.8",
			"(module load cuda/11.8); nvcc a.cu":                       "cuda/11.8",
			"module load cuda/11.8 2>&1 | cat; nvcc a.cu":              "cuda/11.8",
			"~echo ModuleNotFoundError: No module named scipy":         "py-scipy/1.11",
			"gmx mdrun": "gromacs/2024",
		} {
			transcript := run(typed(commands)...).Output
			offered := first(transcript, target).Commands
			after := run(slices.Concat(typed(commands), []string{"failed="}, offered)...)
			if slices.Sort(after.Loaded); after.Failed || strings.Join(after.Loaded, " ") != want {
				t.Errorf("%q gives %q, want %s:\n%s", offered, after.Loaded, want, after.Output)
			}
		}
	})
}

func TestNoModuleLinesWhereNoneWouldWork(t *testing.T) {
	eachModuleSystem(t, func(run func(...string) inventorytest.Result, target lint.Target) {
		for _, commands := range []string{"module load python anaconda3", "MODULEPATH=/none; module load gromacs", "module load gromacz nothing"} {
			transcript := run(typed(commands)...).Output
			if f := first(transcript, target); f.Severity != source.Error || len(f.Commands) > 0 {
				t.Errorf("%s offers %q for:\n%s", f.ID, f.Commands, transcript)
			}
		}
	})
}

func TestLoadsThatWorkedAreNoErrors(t *testing.T) {
	eachModuleSystem(t, func(run func(...string) inventorytest.Result, target lint.Target) {
		for _, commands := range []string{"~module load gcc; module list; module load hdf5", "~module load gcc; module load hdf5; echo done"} {
			transcript := run(typed(commands)...).Output
			if report := diagnose.Diagnose(transcript, target); len(report.Findings) > 0 {
				t.Errorf("%s gives:\n%s", transcript, report.Text(""))
			}
		}
	})
}
