package lint

import (
	"math"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/source"
	"github.com/hpcguide/hpcguide/internal/spell"
)

// judgeRequest holds a request against the site's queues and node types, and
// notes where the job will run. In a whole script, naming no queue means the default one.
func (p *pass) judgeRequest(r *request, whole bool) {
	r.judgeOutsideSelect()
	if whole {
		r.judgeTaskCount()
	}
	queues := p.findQueues(r.queue)
	if len(r.chunks) == 0 {
		r.chunk()
	}
	var size jobSize
	for _, part := range r.chunks {
		nodes := p.findNodes(part, r, &queues)
		size.add(capacity{nodes}.fewestNodes(r, part))
		if len(nodes) == 1 && len(r.chunks) == 1 && (part.model.given() || r.queue.given()) {
			p.node = nodes[0]
		}
		if len(nodes) > 0 {
			capacity{nodes}.judge(r, part)
		}
	}
	byDefault := whole && !r.queue.given() && !r.open
	if byDefault {
		queues = slices.DeleteFunc(slices.Clone(p.site.Queues), func(q site.Queue) bool { return !q.Default })
	}
	if len(queues) > 0 {
		p.judgeQueueLimits(r, size, queues, byDefault)
	}
}

// judgeTaskCount finds numbers of nodes and tasks that contradict each other.
func (r *request) judgeTaskCount() {
	if len(r.chunks) != 1 || r.tasks.n == 0 || r.open {
		return
	}
	nodes, each := r.chunks[0].nodes, r.chunks[0].tasks
	switch {
	case nodes.n > r.tasks.n:
		r.tasks.warn(r.tasks.word, "job-conflict", "the job has fewer tasks (%d) than nodes (%d), so Slurm gives it fewer nodes", r.tasks.n, nodes.n).
			remedy("For a number on each node, write --ntasks-per-node.")
	case nodes.n > 0 && each.n > 0 && !strings.Contains(nodes.value, "-") && r.tasks.n > nodes.n*each.n:
		r.tasks.lower(r.tasks.fail(r.tasks.word, "job-conflict", "%d tasks do not fit on %d nodes with %d tasks each", r.tasks.n, nodes.n, each.n), nodes.n*each.n)
	}
}

// findQueues returns the queues that a name may stand for, and reports one that the site lacks.
func (p *pass) findQueues(asked amount) []site.Queue {
	if !asked.given() || len(p.site.Queues) == 0 {
		return nil
	}
	var found []site.Queue
	for _, full := range strings.SplitN(asked.value, ",", 20) {
		name, server, _ := strings.Cut(full, "@")
		named := slices.DeleteFunc(slices.Clone(p.site.Queues), func(q site.Queue) bool { return q.Name != name })
		if len(named) == 0 {
			p.reportQueue(asked, name)
			return nil
		}
		exact := slices.ContainsFunc(named, func(q site.Queue) bool { return q.Server == server })
		found = append(found, slices.DeleteFunc(named, func(q site.Queue) bool {
			return server != "" && q.Server != server && (exact || q.Server != "")
		})...)
	}
	return found
}

func (p *pass) reportQueue(asked amount, name string) {
	var names []string
	for _, q := range p.site.Queues {
		if !slices.Contains(names, q.Name) {
			names = append(names, q.Name)
		}
	}
	kind := "queue"
	if p.site.Scheduler.Kind == site.Slurm {
		kind = "partition"
	}
	p.reportUnlisted(asked, "job-queue", kind, name, names)
}

// reportUnlisted reports a queue or node type that the profile lacks. In a
// profile that does not list them all, only a near miss is sure to be wrong.
func (p *pass) reportUnlisted(asked amount, code, kind, name string, names []string) {
	meant, slipped := slipFor(strings.ToLower(name), names)
	standIn := !asked.known() || name == "" || exampleName.MatchString(name) || !slipped && (strings.ToUpper(name) == name || name == kind)
	// A profile does not say which of a centre's clusters it describes.
	isPartial := p.site.Scheduler.Partial || asked.namesCluster()
	if standIn || isPartial && (!slipped || len(name) < 5) {
		if asked.unsure = true; !standIn && p.setting == pasted {
			asked.record(source.Info, asked.word, code, "cannot tell whether there is a %s %q: the site's profile does not list them all", kind, name).
				remedy("It lists %s.", list(names, "and"))
		}
		return
	}
	f := asked.fail(asked.word, code, "this site has no %s %q", kind, name).remedy("Choose %s.", list(names, "or"))
	if !slipped {
		meant, slipped = spell.Nearest(name, names)
	}
	if slipped {
		f.replacePart(asked.word, name, meant).remedy("Write %s.", meant)
	}
}

// namesCluster reports whether the command, or its job, asks for a cluster by name.
func (c *check) namesCluster() bool {
	return strings.Contains(c.Source, "--cluster") || c.job != nil && c.maySearch() && anyHas(c.job.lines[:min(len(c.job.lines), maxDirectives)], "--cluster", " -M")
}

// findNodes returns the node types that a chunk may get, or none if that is not
// known. It narrows the queues to those that have the type which the chunk names.
func (p *pass) findNodes(part chunk, r *request, queues *[]site.Queue) []*site.Node {
	if part.model.given() {
		node := p.site.Node(part.model.value)
		if node == nil || node.ID != part.model.value {
			p.reportUnlisted(part.model, "job-node", "node type", part.model.value, p.site.NodeIDs())
			*queues = nil
			return nil
		}
		serving := slices.DeleteFunc(slices.Clone(*queues), func(q site.Queue) bool { return !q.Serves(node.ID) })
		if len(serving) == 0 && len(*queues) > 0 {
			p.reportUnserved(r, node)
		}
		*queues = serving
		return []*site.Node{node}
	}
	if len(*queues) == 0 && (p.site.Scheduler.Partial || r.queue.given() && len(p.site.Queues) > 0) {
		return nil
	}
	var nodes []*site.Node
	for i, node := range p.site.Nodes {
		if len(*queues) == 0 || slices.ContainsFunc(*queues, func(q site.Queue) bool { return q.Serves(node.ID) }) {
			nodes = append(nodes, &p.site.Nodes[i])
		}
	}
	// Clusters of one site may have queues of the same name.
	if own := slices.DeleteFunc(slices.Clone(nodes), func(n *site.Node) bool { return n.Platform != p.target.Platform }); len(own) > 0 && len(*queues) > 0 {
		return own
	}
	return nodes
}

func (p *pass) reportUnserved(r *request, node *site.Node) {
	var names, fitting []string
	for _, q := range p.site.QueuesFor(node.ID) {
		if names = append(names, q.FullName()); allowsTime(q, r) && !q.OnRequest {
			fitting = append(fitting, q.FullName())
		}
	}
	queue := r.queue
	// Without its server, the name may also be that of a queue which the profile lacks.
	certain := len(names) > 0 && (!p.site.Scheduler.Partial || strings.Contains(queue.value, "@"))
	f := queue.record(errorIf(certain), queue.word, "job-queue", "%s has no %s nodes", queue.value, node.ID).remedy("Ask the site which queue has them.")
	if len(names) > 0 {
		f.remedy("Choose %s.", list(names, "or"))
	}
	if len(fitting) > 0 {
		queue.change(f, fitting[0]).remedy("Choose %s.", list(fitting, "or"))
	}
}

func allowsTime(q site.Queue, r *request) bool {
	return q.MaxTime == 0 || walltime(r.seconds.n) <= q.MaxTime
}

// A jobSize is the fewest nodes that a job needs, with the first amount that asks for some.
type jobSize struct {
	nodes float64
	by    amount
}

func (s *jobSize) add(nodes float64, by amount) {
	if s.nodes += nodes; !s.by.given() {
		s.by = by
	}
}

// judgeQueueLimits reports a job that none of the queues takes.
func (p *pass) judgeQueueLimits(r *request, size jobSize, queues []site.Queue, byDefault bool) {
	count, nodes := int(math.Ceil(size.nodes-1e-9)), size.by
	exact := count > 0 && len(r.chunks) == 1 && nodes.n == count && nodes == r.chunks[0].nodes && !strings.Contains(nodes.value, "-")
	fits := func(q site.Queue) bool {
		return allowsTime(q, r) && (!exact || count >= q.MinNodes) && (q.MaxNodes == 0 || count <= q.MaxNodes)
	}
	if slices.ContainsFunc(queues, fits) {
		return
	}
	q, name := queues[0], queues[0].Name
	if byDefault {
		name += ", which a job gets that names none,"
	}
	// The command line may name a queue that the script does not.
	severity := errorIf(q.Confidence != site.Unconfirmed && !byDefault)
	other := p.otherQueue(q, fits)
	if !allowsTime(q, r) {
		f := r.seconds.record(severity, r.seconds.word, "job-limit", "%s allows %s at most, and the job asks for %s", name, q.MaxTime, walltime(r.seconds.n))
		r.seconds.change(f, q.MaxTime.Clock()).remedy("Ask for %s at most.%s", q.MaxTime.Clock(), other)
	}
	if q.MaxNodes != 0 && count > q.MaxNodes {
		f := nodes.record(severity, nodes.word, "job-limit", "%s allows %d nodes at most, and the job asks for %d", name, q.MaxNodes, count)
		if f.remedy("Ask for what fits on %d nodes.%s", q.MaxNodes, other); exact {
			nodes.lower(f, q.MaxNodes)
			f.Remedy += other
		}
	}
	if exact && count < q.MinNodes {
		nodes.record(severity, nodes.word, "job-limit", "%s takes jobs of %d nodes or more, and this one asks for %d", name, q.MinNodes, count).
			remedy("Ask for more nodes.%s", other)
	}
}

// otherQueue returns a sentence that offers a queue with the same nodes which takes the job, if there is one.
func (p *pass) otherQueue(asked site.Queue, fits func(site.Queue) bool) string {
	for _, q := range p.site.Queues {
		if fits(q) && !q.OnRequest && (p.node != nil && q.Serves(p.node.ID) || slices.Equal(q.Nodes, asked.Nodes)) {
			return " Or use " + q.FullName() + "."
		}
	}
	return ""
}
