package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/source"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// A topic is what lint's codes with one prefix are about.
type topic struct {
	prefix, title string
	guides        []string
}

// topics ends with one that takes any code, so that a new check needs no change here.
func topics() []topic {
	return []topic{
		{"module-unsure", "The module list cannot settle this line", []string{"using-modules"}},
		{"module-", "A module line needs mending", []string{"using-modules#what-goes-wrong"}},
		{"job-directive-ignored", "The scheduler does not read this directive", []string{"job-problems"}},
		{"job-time", "The time limit cannot be read", []string{"job-problems"}},
		{"job-limit", "The job is outside the queue's limits", []string{"job-problems"}},
		{"job-resource", "The job's resources do not fit its nodes", []string{"job-problems"}},
		{"job-queue", "The queue does not take this job", []string{"job-problems"}},
		{"job-environment", "The job relies on something that it does not get", []string{"job-problems"}},
		{"job-", "The job request needs mending", []string{"job-problems"}},
		{"shell-dialect", "The line is written for another shell", []string{"job-problems"}},
		{"shell-", "The shell does not read this line as it was meant", []string{"job-problems"}},
		{"copy-", "The text was damaged in copying or saving", []string{"build-problems"}},
		{"gpu-", "The GPU target needs mending", []string{"compute-capability#cubin-and-ptx", "build-problems"}},
		{"cuda-", "The CUDA toolkit does not suit this build", []string{"compute-capability#what-goes-wrong", "build-problems"}},
		{"cpu-", "The CPU target needs mending", []string{"build-problems"}},
		{"flag-", "A compiler option needs mending", []string{"build-problems"}},
		{"path-", "A search path needs mending", []string{"build-problems"}},
		{"cmake-", "The CMake command needs mending", []string{"build-problems"}},
		{"kokkos-", "The Kokkos build needs mending", []string{"build-problems"}},
		{"hdf5-", "The HDF5 build needs mending", []string{"parallel-hdf5#what-goes-wrong"}},
		{"mpi-", "An MPI command needs mending", []string{"gpu-aware-mpi"}},
		{"", "A command needs mending", []string{"build-problems"}},
	}
}

func topicOf(code string) topic {
	all := topics()
	return all[slices.IndexFunc(all, func(t topic) bool { return strings.HasPrefix(code, t.prefix) })]
}

func commandFindings(checked lint.Report, inMakeLog bool) []Finding {
	var findings []Finding
	for _, found := range checked.Findings {
		about := topicOf(found.Code)
		f := Finding{
			ID: found.Code, Severity: found.Severity, Title: about.title, Cause: sentence(found.Message), Fix: printable(found.Remedy),
			Evidence: printable(found.Evidence), Line: found.Line, guides: about.guides, standing: standing(found.Severity, commandError),
		}
		if found.Fix != "" {
			f.Commands = strings.Split(printable(found.Fix), "\n")
		}
		if found.Severity != source.Info && !strings.HasPrefix(found.Code, "module-") {
			f.placeInBuild(found.Evidence+"\n"+found.Fix, inMakeLog)
		}
		findings = append(findings, f)
	}
	return findings
}

// sentence makes one of a clause. Only an article gets a capital, since any other
// first word may be a name that has none.
func sentence(clause string) string {
	switch first, _, _ := strings.Cut(clause, " "); first {
	case "the", "a", "an", "this", "there", "no", "it", "with", "without", "cannot":
		r, size := utf8.DecodeRuneInString(clause)
		clause = string(unicode.ToUpper(r)) + clause[size:]
	}
	return printable(strings.TrimSuffix(clause, ".")) + "."
}

// commandSummary tells of commands that have no fault, and where their programs run.
func commandSummary(checked lint.Report) string {
	const mostPredictions = 6
	text := "No fault was found in the one command or directive that can be checked."
	if checked.Commands > 1 {
		text = fmt.Sprintf("No fault was found in the %d commands and directives that can be checked.", checked.Commands)
	}
	if checked.Unsure > 0 {
		text += fmt.Sprintf(" For %d, too little is known to be sure.", checked.Unsure)
	}
	verbs := map[toolchain.Result]string{toolchain.Native: "runs", toolchain.JIT: "runs", toolchain.No: "does not run", toolchain.Unknown: "may run"}
	for _, p := range checked.Predictions[:min(len(checked.Predictions), mostPredictions)] {
		text += fmt.Sprintf(" What line %d builds %s on %s", p.Line, verbs[p.Result], p.Target)
		if p.Needs != "" {
			text += ", given " + p.Needs
		}
		text += ". " + p.Reason
	}
	return text
}
