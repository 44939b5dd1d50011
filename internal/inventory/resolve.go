package inventory

import (
	"path"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/source"
)

// maxTries bounds the search for modules that go together.
const maxTries = 500

// Resolve finds one module for each query, and the lines that load them all
// after logging in. It prefers what is in view, then defaults, then the newest
// version, and earlier queries choose first. The error is a [source.Refusal].
func (l *List) Resolve(queries ...Query) (Plan, error) {
	if l == nil {
		return Plan{}, source.Refuse("Collect one with hpcguide collect.", "there is no module list for this machine")
	}
	return l.NewSession().Resolve(queries...)
}

// Resolve is [List.Resolve] for a shell that has come this far.
func (s *Session) Resolve(queries ...Query) (Plan, error) {
	return (&resolver{start: s, tries: maxTries}).resolve(queries)
}

// Extend is [Session.Resolve] without the ways that would change a loaded module, or bring another compiler, MPI or toolchain.
func (s *Session) Extend(queries ...Query) (Plan, error) {
	return (&resolver{start: s, tries: maxTries, keeps: s.Loaded()}).resolve(queries)
}

func (r *resolver) resolve(queries []Query) (Plan, error) {
	l := r.start.list
	choices := make([][]way, len(queries))
	for i, q := range queries {
		if choices[i] = waysTo(l.matching(q)); len(choices[i]) == 0 {
			return Plan{}, l.noMatch(q)
		}
	}
	if plan, ok := r.search(r.start, nil, choices); ok {
		return plan, nil
	}
	texts := make([]string, len(queries))
	for i, q := range queries {
		texts[i] = q.String()
	}
	return Plan{}, source.Refuse("They need different compilers, MPI libraries or module trees. Ask for fewer, or for other versions.",
		"no way was found to load %s together", strings.Join(texts, ", "))
}

func (l *List) noMatch(q Query) error {
	for _, name := range folders(q.Name) {
		if entries := l.index.byName[name]; len(entries) > 0 {
			return source.Refuse("Ask for a version that is installed.", "no module matches %s%s", q, versionsOf(entries))
		}
	}
	hint := "Check the name against the module catalogue."
	base, _ := splitName(q.Name, "")
	if meant, ok := l.index.meant(base); ok {
		hint = "Did you mean " + meant + "?"
	}
	return source.Refuse(hint, "the module list has no %s", q.Name)
}

type resolver struct {
	start *Session
	tries int
	keeps []Module
}

// search extends the chosen ways, which led to now, by one from each of the remaining choices.
func (r *resolver) search(now *Session, chosen []way, remaining [][]way) (Plan, bool) {
	if len(remaining) == 0 {
		plan := r.start.plan(chosen)
		for i, m := range plan.Modules {
			// A directory that was opened later may hold the same full name.
			at := slices.IndexFunc(now.held, func(h held) bool { return h.FullName == m.FullName })
			plan.Modules[i] = *now.held[at].Module
			plan.Clashes = append(plan.Clashes, now.clashing(&m)...)
		}
		for _, m := range r.start.Loaded() {
			if !now.hasLoaded(m.FullName) {
				plan.Displaces = append(plan.Displaces, m.FullName)
			}
		}
		return plan, true
	}
	costs := make([]wayCost, len(remaining[0]))
	for i, w := range remaining[0] {
		costs[i] = now.cost(w)
	}
	slices.SortStableFunc(costs, wayCost.compare)
	for _, c := range costs {
		rest, ok := r.start.list.index.narrow(remaining[1:], c.way)
		if !ok {
			continue
		}
		if r.tries--; r.tries < 0 {
			break
		}
		next := append(slices.Clone(chosen), c.way)
		if after, works := r.start.rehearse(r.start.plan(next)); works && r.spares(after) {
			if plan, ok := r.search(after, next, rest); ok {
				return plan, true
			}
		}
	}
	return Plan{}, false
}

// spares reports whether a session still has the modules to keep, and no rival of theirs that is new.
func (r *resolver) spares(after *Session) bool {
	return !slices.ContainsFunc(r.keeps, func(kept Module) bool {
		level := role(path.Base(kept.Name))
		isRival := func(h held) bool {
			return !r.start.hasLoaded(h.FullName) &&
				(h.Name == kept.Name || level != "" && role(path.Base(h.Name)) == level || lineageOf(h.FullName).clashes(lineageOf(kept.FullName)))
		}
		return !after.hasLoaded(kept.FullName) || slices.ContainsFunc(after.held, isRival)
	})
}

// rehearse runs a plan in a copy of the session, and reports whether all its modules end up loaded.
func (s *Session) rehearse(p Plan) (*Session, bool) {
	s = s.Clone()
	for _, dir := range p.Use {
		s.Use(dir)
	}
	for _, spec := range p.Load {
		if slices.Contains(p.switched, spec) {
			s.Switch("", spec)
		} else {
			s.Load(spec)
		}
	}
	return s, !slices.ContainsFunc(p.Load, func(spec string) bool { return !s.hasLoaded(spec) })
}

// narrow keeps of each choice what goes with w. It fails if that empties one.
func (x *index) narrow(choices [][]way, w way) ([][]way, bool) {
	narrowed := make([][]way, len(choices))
	mine := x.members(w)
	for i, ways := range choices {
		for _, other := range ways {
			if x.together(w, mine, other) {
				narrowed[i] = append(narrowed[i], other)
			}
		}
		if len(narrowed[i]) == 0 {
			return nil, false
		}
	}
	return narrowed, true
}

// together reports whether two ways can be part of one plan; mine are the members of the first.
func (x *index) together(a way, mine []*Module, b way) bool {
	inHierarchy := func(w way) bool { return len(w.chain) > 0 || x.doors[w.FullName] != nil }
	if a.Use != b.Use && (x.rivalTrees(a.Use, b.Use) || inHierarchy(a) && inHierarchy(b)) {
		return false
	}
	for _, theirs := range x.members(b) {
		if slices.ContainsFunc(mine, func(m *Module) bool { return x.rivals(m, theirs) }) {
			return false
		}
	}
	return true
}

// members returns the modules that a way loads.
func (x *index) members(w way) []*Module {
	members := make([]*Module, 0, len(w.chain)+1)
	for _, spec := range w.chain {
		name, _ := splitSpec(spec)
		members = append(members, x.parent(name, w.Use))
	}
	return append(members, w.Module)
}

// parent returns the module that a chain in the given tree names, or a stand-in for it.
func (x *index) parent(fullName, use string) *Module {
	entries := x.byFullName[fullName]
	if len(entries) == 0 {
		return x.unlisted[fullName].Module
	}
	return entries[max(slices.IndexFunc(entries, func(e *entry) bool { return e.Use == use }), 0)].Module
}

// rivals reports whether two modules exclude each other: by name, by family,
// or as two compilers or two MPI libraries that each head a hierarchy.
func (x *index) rivals(a, b *Module) bool {
	switch {
	case a.FullName == b.FullName:
		return false
	case a.Name == b.Name, a.Family != "" && a.Family == b.Family:
		return true
	}
	return x.roles[a.FullName] != "" && x.roles[a.FullName] == x.roles[b.FullName]
}

// rivalTrees reports whether two "module use" directories are whole stacks,
// such as two Spack trees, whose modules must not be mixed.
func (x *index) rivalTrees(a, b string) bool {
	return a != b && a != "" && b != "" && x.layered[a] && x.layered[b]
}
