package lint

import (
	"maps"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/site"
)

// A setting says where a text comes from, and so how sure it is to be shell.
type setting int

const (
	pasted     setting = iota // by a user, perhaps amid prose and output
	unlabelled                // a code block of no language
	labelled                  // a code block that is marked as shell
	inline                    // a code span in a sentence
)

// Check judges what a user pasted or saved: a command, a script or a transcript.
//
// It takes CRLF in a job script for a fault of the file. A web form sends every
// line end that way, so make those plain first.
func Check(text string, t Target) Report { return NewReader(t).read(text, pasted) }

// A Reader judges the code of one page in order, so that what an earlier block
// loaded still counts. It is not safe for concurrent use.
type Reader struct {
	target Target
	site   *site.Site // never nil

	modules   moduleState
	beforeJob *moduleState      // as the last job script found them; nil if other text has changed them since
	variables map[string]string // what the text has assigned; "" if the value is not known
	sources   map[project]checkout
	retyped   bool // it judges a mended line, whose own fixes are not judged again
}

// NewReader starts a page as a user does after logging in.
func NewReader(t Target) *Reader {
	r := &Reader{target: t, site: t.Site, variables: map[string]string{}, sources: map[project]checkout{}}
	if r.site == nil {
		r.site = site.Bare("")
	}
	r.modules = newModuleState(r.site)
	return r
}

// clone returns a reader that goes on from here without changing this one.
func (r *Reader) clone() *Reader {
	return &Reader{target: r.target, site: r.site, modules: r.modules.clone(), variables: maps.Clone(r.variables), sources: maps.Clone(r.sources)}
}

// Block judges a code block. It passes over languages that are not shell.
func (r *Reader) Block(language, text string) Report {
	switch strings.ToLower(language) {
	case "bash", "sh", "shell", "zsh", "ksh", "csh", "tcsh", "shell-script", "shellscript", "slurm", "sbatch", "pbs",
		"console", "terminal", "shell-session", "shellsession", "sh-session", "bash-session":
		return r.read(text, labelled)
	case "", "text", "txt", "plain", "plaintext", "none":
		return r.read(text, unlabelled)
	}
	return r.read("", unlabelled)
}

// Inline judges the module commands of a code span.
func (r *Reader) Inline(text string) Report {
	if !strings.Contains(text, "module") && !strings.HasPrefix(strings.TrimLeft(text, "$ "), "ml ") {
		text = ""
	}
	return r.read(text, inline)
}

// A pass is the judging of one text.
type pass struct {
	*Reader
	setting setting
	report  Report
	checks  []*check
	faults  int

	script    *shell.Script        // the one being judged
	later     []*shell.Script      // those after it
	job       *job                 // its directives; nil if it has none
	node      *site.Node           // where it runs; nil if that is not known
	values    map[string]string    // the variables that this text has given a plain value
	gone      map[string]string    // the programs whose modules this text has unloaded, and those modules
	unfound   map[string]bool      // the commands that a shell in this text has not found
	fleets    map[*site.Node]fleet // by the node that a script names, if any
	saved     []string             // the collections that this text has saved
	listing   []string             // the words of the "module avail" that this text shows, while it holds
	loadsLeft int
	searches  int // for the name that a wrong one was meant to be
	// deviceObjects holds the target flags with which nvcc last made relocatable objects.
	deviceObjects []option
}

// Past these limits the rest of a text is not judged: nobody reads so many
// findings, and no script loads so many modules.
const (
	maxFaults   = 100
	maxLoads    = 500
	maxJudged   = 4000 // commands of the programs that have rules
	maxSearches = 2000
)

func (p *pass) isSpent() bool { return p.faults >= maxFaults || len(p.checks) >= maxJudged }

func (r *Reader) read(text string, s setting) Report {
	p := &pass{Reader: r, setting: s, values: map[string]string{}, gone: map[string]string{}, fleets: map[*site.Node]fleet{}, loadsLeft: maxLoads}
	p.report = Report{Findings: []Finding{}, Predictions: []Prediction{}, Modules: []string{}}
	if text == "" {
		return p.report
	}
	if s == pasted {
		p.unfound = unfoundIn(text)
	}
	scripts, complete := shell.Read(text)
	for i, script := range scripts {
		p.later = scripts[i+1:]
		p.judgeScript(script, scripts[:i])
		p.followLoaded()
		for _, job := range script.Jobs {
			p.judgeWrittenJob(job)
		}
	}
	if s == pasted {
		p.judgeEncoding(text, scripts)
	}
	for _, c := range p.checks {
		c.addTo(&p.report)
	}
	if !complete || p.isSpent() {
		p.report.Unsure++
		p.report.Commands++
	}
	slices.SortStableFunc(p.report.Findings, func(a, b Finding) int { return a.Line - b.Line })
	return p.report
}

// judgeScript judges one script. Earlier are those before it in the text.
func (p *pass) judgeScript(script *shell.Script, earlier []*shell.Script) {
	p.script, p.job, p.node = script, nil, p.site.Node(p.target.Node)
	if p.setting != inline {
		p.judgeJob(earlier)
	}
	if (p.job == nil || !p.job.whole) && slices.ContainsFunc(script.Commands, mayChangeModules) {
		p.beforeJob = nil
	}
	before := len(p.checks)
	p.judgeCommands()
	p.noteLostPath(p.checks[before:])
}

// judgeWrittenJob judges a job script that the text writes. It runs elsewhere, and changes nothing here.
func (p *pass) judgeWrittenJob(job *shell.Script) {
	if p.loadsLeft -= 10; p.loadsLeft < 0 {
		return
	}
	outer, values := p.Reader, p.values
	p.Reader, p.values = outer.clone(), map[string]string{}
	p.judgeScript(job, nil)
	p.Reader, p.values = outer, values
}

// isShell reports whether the current script is sure to be shell, and not a look-alike.
func (p *pass) isShell() bool {
	if shebang, ok := p.script.Shebang(); ok {
		return isShellInterpreter(shebang)
	}
	return p.setting == labelled || p.script.Lines[0].Prompted || p.job != nil
}

func isShellInterpreter(shebang string) bool {
	return slices.ContainsFunc(strings.Fields(shebang), func(word string) bool { return strings.HasSuffix(word, "sh") })
}

func (p *pass) judgeCommands() {
	if shebang, ok := p.script.Shebang(); ok && (!isShellInterpreter(shebang) || p.isForOtherProgram()) {
		return
	}
	for _, c := range p.mendedCommands() {
		if p.isSpent() {
			return
		}
		if c.judge(); !isModuleCommand(c.Command) {
			c.reviewFix()
		} else if readModuleLine(c.Command).verb != "other" {
			p.noteMoment(c.Line)
		}
	}
	if p.setting != inline {
		p.judgeSyntax()
		p.judgeMarkup()
		p.judgeLoadElsewhere()
		p.noteUnpromptedModules()
	}
}

// judge applies the rules for the command's program.
func (c *check) judge() {
	c.expand()
	if isModuleCommand(c.Command) {
		c.judgeModule()
		return
	}
	if c.setting == inline || c.IsProse() {
		return
	}
	c.follow()
	c.judgeGone()
	rule := ruleFor(c.Name())
	if rule == nil || len(c.Args()) > 0 && c.Args()[0].Text == "=" { // a line of a Makefile
		return
	}
	if c.Conditional {
		c.count().unsure = true
		return
	}
	rule(c)
}

// ruleFor returns the rules for a program, or nil if there are none.
func ruleFor(program string) func(*check) {
	switch program {
	case "cmake", "ccmake":
		return (*check).judgeCMake
	case "configure":
		return (*check).judgeConfigure
	case "make", "gmake":
		return (*check).judgeMake
	case "spack":
		return (*check).judgeSpack
	case "sbatch", "salloc", "srun", "qsub":
		return (*check).judgeSubmission
	case "mpirun", "mpiexec":
		return (*check).judgeLaunch
	case "ompi_info":
		return (*check).judgeOMPIInfo
	case "squeue", "sinfo":
		return (*check).judgeQueueQuestion
	case "moduleload", "module-load", "module_load", "load":
		return (*check).judgeMisspeltModule
	}
	if program != "module" && isSlip(program, "module") {
		return (*check).judgeMisspeltModule
	}
	if IsCompiler(program) {
		return (*check).judgeCompiler
	}
	return nil
}
