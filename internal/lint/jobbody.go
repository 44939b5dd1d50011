package lint

import (
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// judgeJobEnvironment finds what a job relies on and its scheduler does not provide.
func (p *pass) judgeJobEnvironment() {
	loads := false
	for _, command := range p.script.Commands {
		name := command.Name()
		loads = loads || (name == "module" || name == "ml" || name == "source" || name == ".") && !slices.Contains(p.site.Scheduler.Prologue, command.Source)
		if !command.Conditional && strings.Contains(command.Source, "$") && name != "echo" {
			p.newCheck(command).judgeJobVariables()
		}
	}
	if export := p.job.request.export; strings.EqualFold(export.value, "NONE") && p.job.whole && !loads && len(p.site.Scheduler.Prologue) > 0 && slices.ContainsFunc(p.script.Commands, isLaunch) {
		export.warn(export.word, "job-environment", "with --export=NONE the job starts without your modules, and the script loads none of them again").
			remedy("After the directives, load the modules that the program was built with.")
	}
	if p.job.whole && !p.job.request.open {
		p.judgeWorkingFolder()
		p.judgeMissingGPU()
		p.judgeMissingWait()
	}
}

// judgeWorkingFolder finds a PBS job that looks for its program where it was submitted.
func (p *pass) judgeWorkingFolder() {
	if p.job.kind != site.PBS || p.scriptHas("cd ") || p.scriptHas("chdir ") || p.scriptHas("pushd ") || p.scriptHas("#PBS -d") || p.scriptHas("#PBS -w") || p.scriptHas("...") {
		return
	}
	for _, command := range p.script.Commands {
		if i := slices.IndexFunc(command.Words, func(w shell.Word) bool { return strings.HasPrefix(w.Text, "./") }); i == 0 || i > 0 && isLaunch(command) {
			p.newCheck(command).warn(command.Words[i], "job-environment", "PBS usually starts a job in your home folder, and looks for %s there", command.Words[i].Text).
				precede(`cd "$PBS_O_WORKDIR"`).remedy("First change to the folder that the job was submitted from.")
			return
		}
	}
}

// judgeMissingWait finds a job whose script ends while its last program runs in the background.
func (p *pass) judgeMissingWait() {
	commands := p.script.Commands
	for len(commands) > 0 && slices.Contains([]string{"echo", "date", "exit"}, commands[len(commands)-1].Name()) { // which take no time
		commands = commands[:len(commands)-1]
	}
	if len(commands) > 0 && !p.scriptHas("wait") && !p.scriptHas("...") {
		if last := commands[len(commands)-1]; strings.TrimSpace(last.Rest) == "&" && len(last.Words) > 0 {
			p.newCheck(last).warn(last.Words[0], "job-environment", "the job ends with its script, and that kills what still runs in the background").
				remedy("End the script with wait.")
		}
	}
}

// judgeQueueQuestion judges the partition that squeue or sinfo is asked about.
func (c *check) judgeQueueQuestion() {
	given := readOptions(c.Args(), func(name string) bool { return name == "-p" || name == "--partition" })
	if o, ok := given.last("-p", "--partition"); ok && c.site.Scheduler.Kind == site.Slurm {
		c.findQueues(c.count().amount(o))
	}
}

// judgeMissingGPU finds a Slurm job on GPU nodes that uses CUDA and asks for no GPU.
func (p *pass) judgeMissingGPU() {
	queue, how := p.job.request.queue, p.site.Scheduler.GPURequest
	if p.job.kind != site.Slurm || how == "" || how == site.WholeNodes || !queue.given() || p.node == nil || !p.node.HasGPU() ||
		p.scriptHas("gres") || p.scriptHas("gpus") || p.scriptHas(" -G") || p.scriptHas("exclusive") {
		return
	}
	if slices.ContainsFunc(p.script.Commands, func(c *shell.Command) bool {
		return c.Name() == "nvidia-smi" || slices.ContainsFunc(c.Args(), func(w shell.Word) bool {
			name, _ := splitModule(w.Text)
			return (c.Name() == "module" || c.Name() == "ml") && p.modules.roleOf(name) == toolchain.RoleCUDA
		})
	}) {
		queue.warn(queue.word, "job-resource", "the job asks for no GPU, so it sees none, even in %s", queue.value).
			remedy("Add #SBATCH --gres=gpu:1, or the number that you need on each node.")
	}
}

// judgeThreads holds OMP_NUM_THREADS against what a task of the job has.
func (c *check) judgeThreads(o option) {
	if c.job == nil || !c.job.whole || c.job.request.open {
		return
	}
	// Each CPU may be a core with two threads.
	if threads, cpus := c.amount(o), c.job.request.cpusPerTask.n; cpus > 0 && threads.n > 2*cpus {
		threads.change(c.warn(o.word, "job-ranks", "this starts %d threads, and the job asks for %d CPUs for each task", threads.n, cpus), "$SLURM_CPUS_PER_TASK").
			remedy("Write $SLURM_CPUS_PER_TASK.")
	}
}

func isLaunch(c *shell.Command) bool {
	return c.Name() == "mpiexec" || c.Name() == "mpirun" || c.Name() == "srun"
}

// judgeSubmission judges the options of sbatch, salloc, srun and qsub.
func (c *check) judgeSubmission() {
	kind := site.Slurm
	if c.Name() == "qsub" {
		kind = site.PBS
	}
	if len(c.Args()) == 0 || c.job != nil && c.job.kind == kind && c.site.Scheduler.Kind != kind && c.site.Scheduler.Kind != "" {
		return // the directives have been reported
	}
	if !c.count().judgeScheduler(kind, c.Name()) {
		return
	}
	var asked request
	c.readRequest(kind, &asked)
	if c.job != nil && c.Name() == "srun" {
		c.judgeRanks(asked.tasks)
		c.judgeStep(asked.chunk().nodes, c.job.request.chunk().nodes, "nodes")
		c.judgeStep(asked.chunk().gpus, c.job.request.chunk().gpus, "GPUs")
		if c.job.request.tasks.n == 1 && !c.job.request.has("--exclusive") { // else a step may share out the CPUs in another way
			c.judgeStep(asked.cpusPerTask, c.job.request.cpusPerTask, "CPUs")
		}
		return
	}
	node := c.node
	c.judgeRequest(&asked, false)
	c.node = node
}

// judgeLaunch judges the number of ranks that mpirun or mpiexec starts.
func (c *check) judgeLaunch() {
	args := c.Args()
	if c.job != nil && len(args) > 2 && (args[0].Text == "-n" || args[0].Text == "-np") {
		c.judgeRanks(c.amount(option{name: args[0].Text, value: args[1].Text, flag: args[0], word: args[1]}))
	}
}

func (c *check) judgeRanks(ranks amount) {
	allowed := c.job.request.ranks()
	if allowed > 0 && ranks.n > allowed && c.job.whole && !strings.Contains(c.Source, "oversubscribe") && !strings.Contains(c.Source, "overcommit") {
		ranks.lower(c.warn(ranks.word, "job-ranks", "this starts %d ranks, and the job asks for %d", ranks.n, allowed), allowed)
	}
}

// judgeStep holds what srun asks for against the same option of its job.
func (c *check) judgeStep(step, job amount, what string) {
	if c.job.whole && !c.job.request.open && job.n > 0 && step.n > job.n && step.name == job.name && step.name != "--gpus-per-task" && !strings.Contains(job.value, "-") {
		step.lower(c.warn(step.word, "job-ranks", "this step needs %d %s, and the job asks for %d", step.n, what, job.n), job.n)
	}
}
