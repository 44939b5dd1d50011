package diagnose_test

import (
	"testing"

	"github.com/hpcguide/hpcguide/internal/lint"
)

func TestATypedFaultLeadsOnlyTheMessageThatItCaused(t *testing.T) {
	const noHeader = "a.c:1:10: fatal error: grid.h: No such file or directory"
	for text, want := range map[string]string{
		"$ make CC = gcc\nmake: *** empty variable name.  Stop.":                                     "flag-value",
		"$ ./configure CFLAGS=-O2 -g\nconfigure: error: unrecognized option: `-g'":                   "flag-value",
		"$ gcc -openmp a.c\na.c:(.text+0x5): undefined reference to `omp_get_thread_num'":            "flag-ignored",
		"$ cmake -DA_B ON ..\nCMake Error: Parse error in command line argument: A_B":                "cmake-setting",
		"$ ./configure LDFLAGS=-L. -lgrid -lm\nconfigure: error: unrecognized option: `-lgrid'":      "flag-value",
		"$ gfortran -heap-arrays -r8 a.f90\ngfortran: error: unrecognized command-line option ‘-r8’": "gcc-vendor-option",
		"$ cmake .. \\\n  --prefix=/opt\nCMake Error: Unknown argument --prefix=/opt":                "cmake-setting",
		"$ gcc -Iinclude/grid.h a.c\n" + noHeader:                                                    "path-value",
		"$ export PATH=$HOME/bin\n$ gcc a.c\nbash: gcc: command not found":                           "path-value",
		"#!/bin/tcsh\nexport A=1\nexport: Command not found.":                                        "shell-dialect",
		"#!/bin/bash\nSBATCH --mem=4G\njob.sh: line 2: SBATCH: command not found":                    "job-directive-ignored",

		"$ gcc -openmp a.c\n" + noHeader:              "header-missing",
		"$ gcc a.cpp\n" + noHeader:                    "header-missing",
		"$ gcc -O 2 b.c\n$ gcc a.c\n" + noHeader:      "header-missing",
		"$ gcc -c a.c && gcc -O 2 a.o\n" + noHeader:   "header-missing",
		"$ gcc a.c\n" + noHeader + "\n$ gcc -O 2 b.c": "header-missing",
	} {
		if got := first(text, lint.Target{}).ID; got != want {
			t.Errorf("%q: %s comes first, want %s", text, got, want)
		}
	}
}
