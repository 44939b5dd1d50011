package inventory

import (
	"cmp"
	"slices"
	"strings"
)

// A Plan is the way to load some modules together.
type Plan struct {
	Modules []Module // one for each query, in the order of the queries
	Use     []string // directories for "module use"
	Load    []string // full names, parents first
	// Displaces holds the loaded modules that are then unloaded, replaced or inactive.
	Displaces []string
	// Clashes holds those that stay, and whose names tell of another toolchain than that of a new one.
	Clashes []string

	switched []string // those of Load that replace a module of the login shell
}

// Lines returns the plan as shell lines, one command each.
func (p Plan) Lines() []string {
	lines := []string{}
	for _, dir := range p.Use {
		lines = append(lines, "module use "+shellWord(dir))
	}
	for _, spec := range p.Load {
		verb := "load"
		if slices.Contains(p.switched, spec) {
			verb = "switch"
		}
		lines = append(lines, "module "+verb+" "+shellSpec(spec))
	}
	return lines
}

// Ways returns a plan for each chain that leads to a module.
func (l *List) Ways(m Module) []Plan {
	start := l.NewSession()
	var plans []Plan
	home := &shelf{chains: m.Parents}
	for _, chain := range home.ways() {
		plans = append(plans, start.plan([]way{{&entry{Module: &m, shelf: home}, chain}}))
	}
	return plans
}

// A way is a module with one of its chains.
type way struct {
	*entry
	chain []string
}

func waysTo(entries []*entry) []way {
	var ways []way
	for _, e := range entries {
		for _, chain := range e.shelf.ways() {
			ways = append(ways, way{e, chain})
		}
	}
	return ways
}

// plan joins ways that go together: first every chain, then the modules themselves.
func (s *Session) plan(ways []way) Plan {
	var p Plan
	add := func(spec string) {
		if !slices.Contains(p.Load, spec) {
			p.Load = append(p.Load, spec)
			if s.mustSwitch(spec) {
				p.switched = append(p.switched, spec)
			}
		}
	}
	for _, w := range ways {
		p.Modules = append(p.Modules, *w.Module)
		if w.Use != "" && !slices.Contains(p.Use, w.Use) {
			p.Use = append(p.Use, w.Use)
		}
		for _, spec := range w.chain {
			add(withMostVariants(spec, ways))
		}
	}
	for _, w := range ways {
		for _, fullName := range s.withNeeds(w, ways, nil) {
			add(withMostVariants(fullName, ways))
		}
	}
	return p
}

// withNeeds adds a module to order, after those of its prerequisites that are
// not loaded yet. Another of the ways supplies one if it can, else the default does.
func (s *Session) withNeeds(w way, ways []way, order []string) []string {
	if len(w.Needs) == 0 {
		return append(order, w.FullName)
	}
	there := s.Clone()
	there.enter(w.Use, w.chain)
	there.hold(held{entry: w.entry}) // ends a cycle of needs
	for _, need := range w.Needs {
		meets := func(fullName string) bool { return strings.HasPrefix(fullName+"/", need+"/") }
		if there.holding(need) >= 0 || slices.ContainsFunc(order, meets) {
			continue
		}
		if i := slices.IndexFunc(ways, func(other way) bool { return meets(other.FullName) }); i >= 0 {
			order = there.withNeeds(ways[i], ways, order)
		} else if e, _ := s.list.find(there.view(), need); e != nil {
			order = there.withNeeds(way{entry: e}, ways, order)
		}
	}
	return append(order, w.FullName)
}

// withMostVariants returns a module as the most demanding chain needs it loaded.
func withMostVariants(spec string, ways []way) string {
	name, _ := splitSpec(spec)
	for _, w := range ways {
		for _, link := range w.chain {
			if other, _ := splitSpec(link); other == name && len(link) > len(spec) {
				spec = link
			}
		}
	}
	return spec
}

// mustSwitch reports whether Environment Modules has, or may have, another
// version loaded, which a plain load would conflict with.
func (s *Session) mustSwitch(spec string) bool {
	if s.list.System != Modules || s.hasLoaded(spec) {
		return false
	}
	fullName, _ := splitSpec(spec)
	name, _ := splitName(fullName, "")
	return slices.ContainsFunc(s.held, func(h held) bool { return h.Name == name }) ||
		slices.ContainsFunc(s.doubt, func(d doubt) bool { return d.module == name })
}

// nearestWay chooses the module and chain that disturb the session least. It
// returns what has to come first, in words, and the lines that load it from here.
func (s *Session) nearestWay(entries []*entry) (e *entry, first, lines []string) {
	ways := waysTo(entries)
	costs := make([]wayCost, len(ways))
	best := 0
	for i, w := range ways {
		costs[i] = s.cost(w)
		if cmp.Or(cmp.Compare(costs[i].replaced, costs[best].replaced), costs[i].compare(costs[best])) < 0 {
			best = i
		}
	}
	w := ways[best]
	// Once one link changes, Lmod may make the later ones inactive.
	w.chain = w.chain[len(w.chain)-costs[best].links:]
	p := s.plan([]way{w})
	if slices.Contains(s.used, w.Use) {
		p.Use = nil
	}
	for _, dir := range p.Use {
		first = append(first, "module use "+dir)
	}
	return w.entry, append(first, w.chain...), p.Lines()
}

// A wayCost is what a way asks of a session, and what speaks for it.
type wayCost struct {
	way
	replaced     int  // loaded modules, or a used tree, that it would push aside
	links        int  // of its chain, from the first that is not loaded
	clashes      int  // loaded modules of another toolchain
	inView       bool // it needs neither a link nor a directory
	usual        bool // it is a default
	usualParents bool
	newness      string
}

func (s *Session) cost(w way) wayCost {
	c := wayCost{way: w, usual: w.Default, usualParents: true, newness: s.list.sortKey(w.Number())}
	for i, spec := range w.chain {
		name, _ := splitSpec(spec)
		parent := s.list.index.parent(name, w.Use)
		c.usualParents = c.usualParents && parent.Default
		if s.hasLoaded(spec) {
			continue
		}
		c.links = max(c.links, len(w.chain)-i)
		if slices.ContainsFunc(s.held, func(h held) bool { return !h.inactive && s.list.index.rivals(h.Module, parent) }) {
			c.replaced++
		}
	}
	if c.links == 0 { // else the chain brings its own compiler
		c.clashes = len(s.clashing(w.Module))
	}
	needsUse := w.Use != "" && !slices.Contains(s.used, w.Use)
	if needsUse && slices.ContainsFunc(s.used, func(dir string) bool { return s.list.index.rivalTrees(dir, w.Use) }) {
		c.replaced += 100
	}
	if c.inView = c.links == 0 && !needsUse; c.inView {
		pick := s.list.pick(s.view(), w.Name, named(w.Name))
		c.usual = pick != nil && (pick == w.entry || len(w.chain) > 0 && pick.Number() == w.Number())
	}
	return c
}

// compare puts the better way first: what is in view and of the loaded toolchain, defaults, then the
// newest. Of equal versions, the build for the most of what is loaded wins.
func (a wayCost) compare(b wayCost) int {
	return cmp.Or(
		trueFirst(!a.Forbidden, !b.Forbidden), trueFirst(a.eligible(), b.eligible()),
		trueFirst(a.inView, b.inView), cmp.Compare(a.clashes, b.clashes), trueFirst(a.usual, b.usual), trueFirst(a.usualParents, b.usualParents),
		cmp.Compare(b.newness, a.newness), cmp.Compare(a.links, b.links), cmp.Compare(len(b.chain), len(a.chain)),
		trueFirst(a.Default, b.Default), cmp.Compare(a.shelf.number, b.shelf.number), cmp.Compare(b.key, a.key),
	)
}
