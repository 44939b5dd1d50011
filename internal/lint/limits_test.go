package lint

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/hpcguide/hpcguide/internal/site/sitetest"
)

func megabyte(start, repeated string) string {
	return start + strings.Repeat(repeated, (1<<20-len(start))/len(repeated))
}

// largeTexts are the longest inputs, both likely and awkward.
func largeTexts() map[string]string {
	return map[string]string{
		"build log":     megabyte("", "[ 12%] Building CUDA object src/a.cu.o\nnvcc -O3 -arch=sm_80 -Iinclude -DX=1 -c src/a.cu -o a.o\nsrc/a.cu(3): warning: it's unused\n"),
		"parentheses":   megabyte("", "( "),
		"substitutions": megabyte("", "$(a "),
		"arithmetic":    megabyte("$((", "-("),
		"branches":      megabyte("", "if a; then\n"),
		"pipeline":      megabyte("", "a|"),
		"steps":         megabyte("", "a&&"),
		"statements":    megabyte("", "a;"),
		"syntax errors": megabyte("", ")\n"),
		"empty lines":   megabyte("", "\n"),
		"prompts":       megabyte("", "$ a\n"),
		"quotes":        megabyte("'", "a \"\n"),
		"blanks":        megabyte("", "<a"),
		"one word":      megabyte("module load ", "–"),
		"loads":         megabyte("", "module load gcc/12.3.0 openmpi\n"),
		"directives":    megabyte("#!/bin/bash\n", "#SBATCH -J $A\nA=$PBS_X\n"),
		"select":        megabyte("#PBS -l select=1", ":ncpu=1+1"),
		"option list":   megabyte("nvc -gpu=", "80,"),
		"lost lines":    megabyte("gcc\n", "-O2 -fPIC\n"),
		"flags":         megabyte("", "nvcc "+strings.Repeat("-qqqqqq ", 900)+"\n"),
		"compilers":     megabyte("", "nvc -tp=zen3 -gpu=cc80 a.c;gcc -march=q -q a.c\n"),
		"submissions":   megabyte("", "sbatch -p gpu --gres=gpu:v100:1 --qqqqqqqq=1 a\n"),
		"targets":       megabyte("module load cuda gcc openmpi\n", "nvcc -arch=sm_80 a.cu\n"),
		"listings":      megabyte("", "$ module list\nCurrently Loaded Modules:\n 1) gcc/12.3.0 2) openmpi\n"),
		"long listing":  megabyte("Currently Loaded Modules:\n", "1) a/1 2) b/2 "),
		"purges":        megabyte("", "$ module load cuda\n$ module purge\n$ nvcc\nbash: nvcc: command not found\n"),
		"unloads":       megabyte("", "module unload gcc\n"),
		"assignments":   megabyte("#!/bin/bash\n", "name = 1\n"),
		"csh":           megabyte("#!/bin/csh\nforeach a (b)\n", "a=1\n"),
		"setenv":        megabyte("#!/bin/bash\nsetenv() { :; }\n", "setenv A 1\n"),
		"backslashes":   megabyte("#!/bin/bash\n", "a \\ \n"),
		"settings":      megabyte("", "cmake "+strings.Repeat("-DKokkos_ARCH_Q=1 ", 900)+"\n"),
	}
}

func TestCommandsPastTheLimitAreCountedAsNotJudged(t *testing.T) {
	report := Check(strings.Repeat("gcc -c a.c\n", maxJudged+10), Target{})
	if report.Commands != maxJudged+1 || report.Unsure != 1 {
		t.Errorf("got %d commands, of which %d are unsure", report.Commands, report.Unsure)
	}
}

func TestLargeTextsGiveBoundedReports(t *testing.T) {
	target := Target{Site: cluster(t)}
	for name, text := range largeTexts() {
		if size := len(fmt.Sprint(Check(text, target))); size > 4<<20 {
			t.Errorf("%s: the report has %d bytes", name, size)
		}
	}
}

func BenchmarkLargeText(b *testing.B) {
	target := Target{Site: cluster(b)}
	for name, text := range largeTexts() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Check(text, target)
			}
		})
	}
}

func FuzzCheck(f *testing.F) {
	eachArchive(f, func(_ string, archive *txtar.Archive) {
		for _, file := range archive.Files {
			f.Add(unseen.Replace(readCase(file).text))
		}
	})
	targets := []Target{{}, {Site: cluster(f), Driver: "535"}, {Site: sitetest.Builtin(f, "nas"), CUDA: "13.0"}}
	f.Fuzz(func(t *testing.T, text string) {
		for _, target := range targets {
			report := Check(text, target)
			if report.Failing+report.Unsure > report.Commands {
				t.Errorf("the counts do not add up: %+v", report)
			}
			for _, finding := range report.Findings {
				if finding.Line < 1 || finding.Line > strings.Count(text, "\n")+1 || finding.Message == "" {
					t.Errorf("a finding is out of place: %+v", finding)
				}
			}
		}
	})
}
