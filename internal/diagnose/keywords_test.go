package diagnose_test

import (
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/diagnose"
	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/source"
)

func TestKeyWordsSuggestACause(t *testing.T) {
	for text, id := range map[string]string{
		"Sorry, we were unable to locate a working GSL.":           "library-absent",
		"fatal: FFTW3 libraries are missing":                       "library-absent",
		"setup: cuFFT library not found":                           "loader-cuda-library",
		"solver: unable to discover any GPUs":                      "cuda-no-device",
		"This feature requires CUDA 12.0 or later.":                "cuda-version-refused",
		"abort: your CMake 3.10.2 is outdated":                     "cmake-too-old",
		"mesher: this binary was compiled without HDF5":            "hdf5-not-built-in",
		"nullptr was not declared":                                 "cxx-library-too-old",
		"cublas64_12.dll is not found":                             "loader-cuda-library",
		"this project does not find the CUDA SDK":                  "nvcc-not-found",
		"nasm 2.15 or later is required":                           "nasm-too-old",
		"libsolver.so.2 was not found":                             "loader-library-missing",
		"Please rebuild with MPI enabled":                          "mpi-not-built-in",
		"aligner needs AVX2 to run":                                "cpu-lacks-feature",
		"Stopping: no Fortran compiler was found":                  "compiler-not-installed",
		"grid.f90: insufficient memory for the work array":         "host-out-of-memory",
		"kernel set-up on GPU 0: insufficient memory for the grid": "cuda-out-of-memory",
	} {
		report := diagnose.Diagnose(text, lint.Target{})
		if f := first(text, lint.Target{}); f.ID != id || f.Severity != source.Warning || report.Recognised || !strings.Contains(f.Cause, "only its key words") {
			t.Errorf("%q should suggest %s, and no more than that:\n%s", text, id, report.Text(""))
		}
	}
}

func TestKeyWordsExplainAFailureThatSaysNoMore(t *testing.T) {
	report := diagnose.Diagnose("CMake Error at CMakeLists.txt:9 (message):\n  Can not locate the NetCDF headers", at("scorec"))
	if !report.HasError() || !report.Recognised || len(report.Findings) != 2 || report.Findings[0].ID != "library-absent" || report.Findings[1].ID != "cmake-error" {
		t.Errorf("want the suggestion, then the failure:\n%s", report.Text(""))
	}
}

func TestKeyWordsSuggestNothingOfHarmlessText(t *testing.T) {
	for _, text := range []string{
		"MKL not found, falling back to OpenBLAS",
		"-- GSL not found",
		"checking whether FFTW is missing... no",
		"cannot find cuda_kernels.txt in the manual",
		"No MPI process has finished yet",
		"GSL not found\n" + strings.Repeat("Compiling the next part of the solver\n", 50),
		"#!/bin/bash\nmodule load gsl # else GSL is not found",
		"Warning: GSL not found\nsolver: bad input\nmake: *** [Makefile:3: check] Error 1",
	} {
		if f := first(text, lint.Target{}); strings.Contains(f.Cause, "key words") {
			t.Errorf("%.60q suggests %s", text, f.ID)
		}
	}
}
