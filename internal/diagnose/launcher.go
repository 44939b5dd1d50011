package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// openMPIValues says how many values the common options of Open MPI's mpirun take. It takes each with one hyphen or two.
var openMPIValues = map[string]int{
	"n": 1, "np": 1, "N": 1, "x": 1, "H": 1, "host": 1, "hostfile": 1, "machinefile": 1, "wdir": 1, "bind-to": 1, "map-by": 1, "rank-by": 1,
	"mca": 2, "oversubscribe": 0, "allow-run-as-root": 0, "report-bindings": 0, "use-hwthread-cpus": 0, "tag-output": 0,
}

// launcherSwaps turn an option of MPICH's launcher or of srun, or a slip, into Open MPI's.
var launcherSwaps = []struct {
	wrong *regexp.Regexp
	right string
}{
	{regexp.MustCompile(`^(?:-ppn |-perhost |--ntasks-per-node[= ])(\S+)$`), "-N $1"},
	{regexp.MustCompile(`^(?:--ntasks[= ](\S+)|-np(\d+))$`), "-np $1$2"},
	{regexp.MustCompile(`^-f (\S+)$`), "--hostfile $1"},
	{regexp.MustCompile(`^-hosts ((?:[\w.-]+:\d+,?)+)$`), "--host $1"}, // without a number, a host has one slot
	{regexp.MustCompile(`^-(?:l|prepend-rank)$`), "--tag-output"},
	{regexp.MustCompile(`^-g?env ([A-Za-z_]\w*)[= ]([^\s-]\S*)$`), "-x $1=$2"},
	{regexp.MustCompile(`^([A-Z]\w*=.*)$`), "-x $1"},
	{regexp.MustCompile(`^(?:--cpu-bind=|--?bind-to )(core|socket)s$`), "--bind-to $1"},
	{regexp.MustCompile(`^--?map-by (core|socket|node)s$`), "--map-by $1"},
	{regexp.MustCompile(`^-((?:bind-to|map-by|rank-by) \S+)$`), "--$1"}, // for release 5
	{regexp.MustCompile(`^--?mca (\w+)=(\S+)$`), "--mca $1 $2"},
}

var (
	launcherErrors = []string{"mpi-launcher-option", "mpi-launcher-value", "mpi-launcher-empty", "mpi-no-program", "mpi-value-as-program"}
	openMPIOutput  = regexp.MustCompile(`(?m)^-{70,}$|^mpi\w+: Error: unknown option`)
)

// offerRelaunched offers a typed mpirun that Open MPI refused again, in Open MPI's words.
func offerRelaunched(findings []Finding, lines []string, t lint.Target) {
	for i, f := range findings {
		if f.blamed || !slices.Contains(launcherErrors, f.ID) {
			continue
		}
		call, line := typedCall(lines[:f.Line], func(c *shell.Command) bool { return c.Name() == "mpirun" || c.Name() == "mpiexec" })
		if call == nil || !openMPIOutput.MatchString(strings.Join(lines[line:f.Line], "\n")) {
			continue
		}
		if edits := forOpenMPI(call.Args()); len(edits) > 0 && !mapsTwice(call.Source, call.Edited(edits)) {
			findings[i].offer(edited(call, edits...), t)
		}
	}
}

// mapsTwice reports whether -N would be in the way. To srun it is the number of nodes, and to Open MPI
// that of the ranks on each, which release 5 refuses beside --map-by.
func mapsTwice(typed, mended string) bool {
	return strings.Contains(typed, "--ntasks") && strings.Contains(typed, " -N") || strings.Contains(mended, " -N ") && strings.Contains(mended, "-map-by")
}

// forOpenMPI returns the edits to the options before each program, or none if one of those is not known.
// A colon parts one program from the next.
func forOpenMPI(words []shell.Word) (edits []shell.Edit) {
	for len(words) > 0 {
		text, n := swapLauncherOption(words)
		if n > 0 {
			edits = append(edits, shell.Edit{Word: words[0], Text: text})
			for _, word := range words[1:n] {
				edits = append(edits, shell.Edit{Word: word})
			}
		} else if !strings.HasPrefix(words[0].Text, "-") {
			if n = 1 + slices.IndexFunc(words, func(w shell.Word) bool { return w.Raw == ":" }); n == 0 {
				return edits
			}
		} else if values, known := openMPIValues[strings.TrimLeft(words[0].Text, "-")]; known {
			n = min(1+values, len(words))
		} else {
			return nil
		}
		words = words[n:]
	}
	return nil
}

// swapLauncherOption returns Open MPI's form of the option that the words begin with, and how many words it replaces.
func swapLauncherOption(words []shell.Word) (text string, n int) {
	const longest = 3
	for i, word := range words[:min(len(words), longest)] {
		text = strings.TrimSpace(text + " " + word.Raw)
		for _, swap := range launcherSwaps {
			if swap.wrong.MatchString(text) {
				return swap.wrong.ReplaceAllString(text, swap.right), i + 1
			}
		}
	}
	return "", 0
}
