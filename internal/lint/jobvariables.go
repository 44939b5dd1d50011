package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/site"
)

var (
	// schedulerVariable leaves out a use with a default, such as ${NAME:-1}.
	schedulerVariable = regexp.MustCompile(`\$\{?((SLURM|PBS)_\w+)(?:[^\w:-]|$)`)
	sameVariables     = [][2]string{{"SLURM_SUBMIT_DIR", "PBS_O_WORKDIR"}, {"SLURM_JOB_ID", "PBS_JOBID"}, {"SLURM_ARRAY_TASK_ID", "PBS_ARRAY_INDEX"}, {"SLURM_JOB_NAME", "PBS_JOBNAME"}}
)

// judgeJobVariables finds a variable that is empty in the job.
func (c *check) judgeJobVariables() {
	for _, m := range schedulerVariable.FindAllStringSubmatch(c.Source, 5) {
		name, own := m[1], (m[2] == "PBS") == (c.job.kind == site.PBS)
		if !c.maySearch() || c.scriptHas(name+"=") {
			continue
		}
		switch r := &c.job.request; {
		case !own:
			c.judgeOtherVariable(name)
		case !slices.Contains(spellings().jobVariables, name):
			c.judgeVariableName(name)
		case name == "SLURM_CPUS_PER_TASK" && c.job.whole && !r.open && !r.cpusPerTask.given() && !c.scriptHas("cpus-per-task"):
			c.warn(shell.Word{}, "job-environment", "$%s is empty unless the job asks for --cpus-per-task", name).
				remedy("Add #SBATCH --cpus-per-task with the number of threads.")
		case name == "SLURM_ARRAY_TASK_ID" && c.job.whole && !r.open && !r.has("--array") && !c.scriptHas("--array"):
			c.warn(shell.Word{}, "job-environment", "$%s is empty unless the job is an array", name).
				remedy("Add #SBATCH --array with a range, or give it when you submit.")
		}
	}
}

// scriptHas reports whether some text stands in the script, as far as a job script usually goes.
func (p *pass) scriptHas(text string) bool {
	return anyHas(p.script.Lines[:min(len(p.script.Lines), 500)], text)
}

// judgeOtherVariable reports a variable of the other scheduler, unless the script is written for both.
func (c *check) judgeOtherVariable(name string) {
	if c.scriptHas(marker(site.PBS)) && c.scriptHas(marker(site.Slurm)) {
		return
	}
	f := c.warn(shell.Word{}, "job-environment", "%s does not set $%s, so it is empty here", c.job.kind.Name(), name).remedy("Use this scheduler's own variable.")
	for _, pair := range sameVariables {
		if i := slices.Index(pair[:], name); i >= 0 {
			f.remedy("Write $%s.", pair[1-i]).correct(name, pair[1-i])
		}
	}
}

// textAfterName splits a name where small letters run on from that of a variable.
var textAfterName = regexp.MustCompile(`^([A-Z_]+[A-Z])(_*[a-z]\w*|_)$`)

func (c *check) judgeVariableName(name string) {
	known := spellings().jobVariables
	if m := textAfterName.FindStringSubmatch(name); m != nil && slices.Contains(known, m[1]) && strings.Contains(c.Source, "$"+name) {
		meant := "${" + m[1] + "}" + m[2]
		c.warn(shell.Word{}, "job-environment", "the shell takes all of %s for the variable's name, and that is empty", name).remedy("Write %s.", meant).correct("$"+name, meant)
		return
	}
	meant, found := slipFor(strings.ToUpper(name), known)
	if name == "PBS_WORKDIR" {
		meant, found = "PBS_O_WORKDIR", true
	}
	if found {
		c.warn(shell.Word{}, "job-environment", "%s does not set $%s, so it is empty here", c.job.kind.Name(), name).
			remedy("Write $%s.", meant).correct(name, meant)
	}
}
