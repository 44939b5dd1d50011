package diagnose_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/realtool"
)

func TestAmendedCommandsBuild(t *testing.T) {
	realtool.Program(t, "gfortran")
	realtool.Program(t, "mpirun")
	runAmended(t, "amendments.txtar", realtool.Installed(t, "cuda-12.9/bin"))
}

func TestAmendedCommandsBuildWithTheNewestTools(t *testing.T) {
	runAmended(t, "amendments-newest.txtar", realtool.Installed(t, "newest/bin"))
}

// runAmended runs each command of an archive, and then what is offered for its failure.
func runAmended(t *testing.T, archive, tools string) {
	dir, path := t.TempDir(), tools+":/usr/bin:/bin"
	run := func(line string) (string, bool) {
		command := exec.Command("bash", "-c", line)
		command.Dir, command.Env = dir, []string{"PATH=" + path, "HOME=" + dir, "OMPI_ALLOW_RUN_AS_ROOT=1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1"}
		output, err := command.CombinedOutput()
		return string(output), err == nil
	}
	for _, file := range txtar.Parse([]byte(readFile(t, archive))).Files {
		line, program, _ := strings.Cut(string(file.Data), "\n")
		if err := os.WriteFile(filepath.Join(dir, file.Name), []byte(program), 0o644); err != nil {
			t.Fatal(err)
		}
		output, works := run(line)
		offered := strings.Join(first("[me@login1 src]$ "+line+"\n"+output, lint.Target{}).Commands, "\n")
		if again, cured := run(offered); works || offered == "" || !cured {
			t.Errorf("%s gives:\n%s\nand %q then gives:\n%s", line, output, offered, again)
		}
	}
}

func TestALineThatChangesFolderSaysWhereToStart(t *testing.T) {
	f := first("$ cd data && mkdir x/y\nmkdir: cannot create directory ‘x/y’: No such file or directory", lint.Target{})
	wantFinding(t, f, "file-missing", "go back to the first folder", "cd data && mkdir -p x/y")
}

func TestCommandsAreAmendedOnlyWhereThatCures(t *testing.T) {
	for _, text := range []string{
		"$ make\na.c:(.text+0x2): undefined reference to `sqrt'",
		"gcc a.c\na.c:(.text+0x2): undefined reference to `sqrt'",
		"$ gcc -Wl,-Bstatic -lgrid -Wl,-Bdynamic a.c\na.c:(.text+0x2): undefined reference to `grid_init'",
		"$ mpirun -N 1 --ntasks=2 ./a\nmpirun: Error: unknown option \"--ntasks=2\"",
		"$ mpirun --ntasks=1 --cpus-per-task=2 ./a\nmpirun: Error: unknown option \"--ntasks=1\"",
		"$ nvcc a.cpp b.c\na.cpp:1:1: error: ‘__global__’ does not name a type",
		"$ gcc b.c -o b && gcc a.o\na.c:(.text+0x2): undefined reference to `sqrt'",
		"$ gcc a.c\na.c:(.text+0x2): undefined reference to `dlopen'",
		"$ gcc a.c\n$ ./build.sh\na.c:(.text+0x2): undefined reference to `sqrt'",
		"$ gcc -shared a.c libb.a\nld: libb.a(b.o): relocation R_X86_64_32 against `n' can not be used when making a shared object; recompile with -fPIC",
		"$ mkdir $SCRATCH/run/a\nmkdir: cannot create directory ‘/run/a’: No such file or directory",
		"$ ./input.dat\nbash: ./input.dat: Permission denied",
		"$ ./a.out > ./run.sh\nbash: ./run.sh: Permission denied",
		"$ mpirun -n 2 -hosts node1 ./a\nmpirun: Error: unknown option \"-hosts\"",
		"$ mpirun -ppn 2 -map-by core ./a\nmpirun: Error: unknown option \"-ppn\"",
		"$ gfortran -pedantic -c a.f\nError: Type mismatch between actual argument at (1) and actual argument at (2)",
		"$ gfortran a.f90\nError: BOZ literal constant at (1) cannot appear in an array constructor",
		"$ gcc -lm a.c\na.c:(.text+0x2): undefined reference to `grid_init'",
		"$ gcc -lgrid a.c -lgrid\na.c:(.text+0x2): undefined reference to `grid_init'",
		"$ gfortran a.f90 -llapack -lblas\na.f90:(.text+0x2): undefined reference to `dgesv_'",
		"$ gfortran -cpp -c a.f90\nWarning: Illegal preprocessor directive",
	} {
		if f := first(text, lint.Target{}); !f.Known || len(f.Commands) > 0 {
			t.Errorf("%q: %s offers %q", text, f.ID, f.Commands)
		}
	}
}
