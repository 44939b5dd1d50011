package lint

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	pbsTime   = regexp.MustCompile(`^(?:(?:(\d{1,6}):)?(\d{1,6}):)?(\d{1,9})(?:\.\d+)?$`)
	pbsMemory = regexp.MustCompile(`^(\d{1,15})(?i:([kmgt])?[bw]?)$`)
)

// readPBS reads the options of a #PBS directive, or those of qsub up to its script.
func (c *check) readPBS(r *request) {
	if c.isDirective() {
		c.mendSpacedEquals()
	}
	for args := c.Args(); len(args) > 0; args = args[1:] {
		word := args[0]
		if len(word.Text) < 2 || word.Text[0] != '-' || word.Text[1] == '-' {
			c.judgeStrayPBSWord(word, r)
			return
		}
		o := option{name: word.Text[:2], value: word.Text[2:], flag: word, word: word}
		if o.value == "" && len(args) > 1 && !strings.ContainsAny(o.name, "fGhInVXxz") {
			args = args[1:]
			o.value, o.word = args[0].Text, args[0]
		}
		c.judgePBSOption(o, r)
	}
}

func (c *check) judgeStrayPBSWord(word shell.Word, r *request) {
	name, _, _ := strings.Cut(strings.TrimLeft(word.Text, "-"), "=")
	switch {
	case !c.isDirective() || !word.Known():
		r.open = r.open || !word.Known()
	case name == "select" || name == "walltime" || name == "place":
		c.fail(word, "job-syntax", "a resource needs -l before it").write(word, "-l "+strings.TrimLeft(word.Raw, "-"))
	case strings.HasPrefix(word.Text, "--"):
		c.fail(word, "job-option", "PBS has no long options such as --%s", name).remedy("Ask for resources with -l, as in -l select=1:ncpus=4 and -l walltime=01:00:00.")
	case word != c.Args()[0]:
		f := c.fail(word, "job-syntax", "qsub cannot read %q, which follows the option's value", word.Text).remedy("Write a name or a list of resources without blanks.")
		if previous := c.Words[slices.Index(c.Words, word)-1]; strings.HasSuffix(previous.Raw, ":") || strings.HasSuffix(previous.Raw, ",") || word.Raw[0] == ':' {
			f.replace(previous, previous.Raw+word.Raw).remove(word)
		}
	}
	r.open = r.open || c.isDirective()
}

func (c *check) judgePBSOption(o option, r *request) {
	if slices.Contains([]string{"-l", "-q", "-W", "-A", "-N"}, o.name) {
		c.judgeDirectiveVariable(o, o.name == "-N")
	}
	switch account := c.site.Scheduler.Account; o.name {
	case "-q":
		r.queue = c.amount(o)
	case "-l":
		for resource := range strings.SplitSeq(o.value, ",") {
			o.name, o.value, _ = strings.Cut(resource, "=")
			c.readPBSResource(o, r)
		}
	case "-A":
		if account != "" && !strings.HasPrefix(account, "-A") {
			c.warn(o.flag, "job-option", "this site does not charge a project by -A").rewrite(o, account+o.value)
		}
	}
}

// resourceName returns the resource that a name stands for, and reports a slip.
func (c *check) resourceName(o option) string {
	known := []string{"select", "walltime", "place", "ncpus", "ngpus", "mpiprocs", "ompthreads", c.site.Scheduler.NodeResource}
	meant, found := slipFor(strings.ToLower(o.name), known)
	if o.name == "time" {
		meant, found = "walltime", true
	}
	// Torque, which takes no select, does know gpus.
	if !found || slices.Contains(known, o.name) || len(o.name) < 4 || o.name == "gpus" && !strings.Contains(o.word.Text, "select") {
		return o.name
	}
	c.fail(o.word, "job-option", "PBS has no resource %q", o.name).replacePart(o.word, o.name+"=", meant+"=").remedy("Write %s.", meant)
	return meant
}

func (c *check) readPBSResource(o option, r *request) {
	switch o.name = c.resourceName(o); o.name {
	case "select":
		r.chunks = nil
		for part := range strings.SplitSeq(o.value, "+") {
			if len(r.chunks) < maxDirectives {
				r.chunks = append(r.chunks, c.readChunk(o, part))
			}
		}
	case "walltime":
		r.seconds = c.readPBSTime(o)
	case "ncpus", "ngpus", "mem", "mpiprocs", "ompthreads", "host", "vnode", "arch", "nodes", c.site.Scheduler.NodeResource:
		if o.name != "" {
			r.outside = append(r.outside, c.amount(o))
		}
	}
}

func (c *check) readPBSTime(o option) amount {
	a := amount{check: c, option: o}
	m := pbsTime.FindStringSubmatch(o.value)
	// Torque also takes days:hours:minutes:seconds.
	if m == nil && !isStandIn(o) && (!daysWithColon.MatchString(o.value) || c.site.Scheduler.NodeResource != "") {
		a.badTime("PBS takes hours:minutes:seconds")
	}
	for i := 1; i < len(m); i++ {
		n, _ := strconv.Atoi(m[i])
		a.n = a.n*60 + n
	}
	return a
}

// readChunk reads one part of a select, such as "2:ncpus=64:ngpus=4".
func (c *check) readChunk(o option, text string) chunk {
	var part chunk
	for i, resource := range strings.Split(text, ":") {
		var keyed bool
		if o.name, o.value, keyed = strings.Cut(resource, "="); !keyed && i == 0 {
			o.name, o.value = "select", resource
			part.nodes = c.readCount(o)
		}
		if !keyed {
			continue
		}
		switch o.name = c.resourceName(o); o.name {
		case "ncpus":
			part.cpus = c.amount(o)
		case "ngpus":
			part.gpus = c.amount(o)
		case "mpiprocs":
			part.tasks = c.amount(o)
		case "mem":
			part.memoryMB = c.readPBSMemory(o)
		case c.site.Scheduler.NodeResource:
			part.model = c.amount(o)
		case "walltime", "place":
			c.fail(o.word, "job-syntax", "%s is for the whole job, so it cannot be part of a select", o.name).
				replacePart(o.word, ":"+o.name+"=", " -l "+o.name+"=").remedy("Give it an -l of its own.")
			return part
		}
	}
	return part
}

func (c *check) readPBSMemory(o option) amount {
	a := amount{check: c, option: o}
	m, loose := pbsMemory.FindStringSubmatch(o.value), looseMemory.FindStringSubmatch(o.value)
	switch {
	case m != nil && m[2] != "":
		a.n = megabytes(m[1], m[2])
	case m != nil && len(m[1]) < 7 && m[1] != "0":
		a.change(c.warn(o.word, "job-value", "without a unit, mem=%s means bytes", o.value), m[1]+"gb").remedy("Add the unit, such as gb.")
	case m == nil && loose != nil:
		a.change(c.fail(o.word, "job-value", "%q is not an amount of memory for PBS", o.value), memoryText(megabytes(loose[1], loose[2]), "mb", "gb")).
			remedy("Write a whole number with mb or gb.")
	}
	return a
}

// judgeOutsideSelect reports resources of a node that stand beside a select, not in it.
func (r *request) judgeOutsideSelect() {
	if len(r.chunks) == 0 {
		return
	}
	selected := r.chunks[0].nodes
	for _, a := range r.outside {
		f := a.fail(a.word, "job-conflict", "PBS refuses %s beside a select: what a node is to have belongs in it", a.name)
		resource := a.name + "=" + a.value
		switch f.remedy("Append :%s to the select, and remove it here.", resource); {
		case a.name == "nodes":
			f.remedy("Keep the select, and remove nodes=.")
		case selected.check != a.check:
		case selected.word == a.word:
			f.replacePart(a.word, ","+resource, ":"+resource)
		case a.word.Text == resource && strings.Count(selected.word.Text, ",") == 0:
			f.remove(a.words()...).replace(selected.word.End(), ":"+resource)
		}
	}
}
