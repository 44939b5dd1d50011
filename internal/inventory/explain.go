package inventory

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/spell"
)

// Names by which sites usually call the modules that open a level of a hierarchy.
var (
	compilerName = regexp.MustCompile(`(?i)^(gcc|gnu\d*|intel|intel-(oneapi-)?compilers(-classic)?|oneapi|nvhpc|pgi|llvm|clang|aocc|cce|xl)$`)
	mpiName      = regexp.MustCompile(`(?i)^(open-?mpi\d*|(cray-)?mpich|mvapich2?|impi|intel-?mpi|intel-oneapi-mpi|hpcx|mpt|spectrum-mpi)$`)
	stackName    = regexp.MustCompile(`(?i)^(.*stacks?|spack|stages|stdenv|prgenv-.*|use\..*|20\d\d[ab]?)$`)
)

// role guesses from a name which level of a hierarchy a module would open.
func role(name string) string {
	switch {
	case compilerName.MatchString(name):
		return "compiler"
	case mpiName.MatchString(name):
		return "mpi"
	}
	return ""
}

// mayOpenMore reports whether a module is likely to open a directory that the list lacks.
func (l *List) mayOpenMore(h held) bool {
	if l.index.doors[h.FullName] != nil {
		return len(h.variants) > 0
	}
	if !l.lacks(NoHierarchy) {
		return false
	}
	layered := len(l.index.layered) > 0 || strings.HasSuffix(strings.ToLower(h.Dir), "/core")
	opens := func(e *entry) bool { return l.index.doors[e.FullName] != nil }
	return stackName.MatchString(h.Name) || layered && role(h.Name) != "" || slices.ContainsFunc(l.index.byName[h.Name], opens)
}

// explain says why a name loads nothing that is in view.
func (s *Session) explain(name string) Outcome {
	l := s.list
	if strings.HasPrefix(name, "/") || strings.HasPrefix(name, "./") || strings.HasPrefix(name, "../") {
		return s.explainPath(name)
	}
	if target, ok := l.Aliases[name]; ok && target == "" {
		return Outcome{Verdict: CannotTell, Reason: name + " is an alias, and the module list does not show for what"}
	}
	outcome, listed := s.explainParents(name)
	if !listed {
		outcome = s.explainMissing(name)
	}
	gap := l.mayLack(name, listed)
	if gap == "" && outcome.Module.Name != "" && strings.HasPrefix(name+"/", outcome.Module.Name+"/") {
		outcome.Unless = s.onlyDoubtedDir()
	}
	if reason := cmp.Or(s.doubted(), gap); reason != "" {
		outcome.Verdict = CannotTell
		outcome.Reason = fmt.Sprintf("%s was not found, but %s", name, reason)
	}
	return outcome
}

// mayLack returns why a name could work although the list does not show it in view.
func (l *List) mayLack(name string, listed bool) string {
	base, version := splitName(name, "")
	switch {
	case l.Partial && l.index.byFullName[name] == nil:
		return "the module list is partial"
	case listed:
		return ""
	case l.lacks(NoHidden) && strings.Contains("/"+name, "/."):
		return "the module list leaves out hidden modules"
	case l.lacks(NoAliases) && l.index.byName[base] != nil && version != "" && version != "latest" && !strings.ContainsAny(version, "0123456789"):
		return "the module list leaves out aliases"
	}
	return ""
}

// explainParents looks for the name on the shelves that are out of view.
func (s *Session) explainParents(name string) (Outcome, bool) {
	var found []*entry
	base, _, _ := strings.Cut(cmp.Or(s.list.Aliases[name], name), "@")
	for _, folder := range folders(base) {
		for _, holder := range s.list.index.holders[folder] {
			if e, needs := s.list.find([]*shelf{holder}, name); e != nil && s.list.knows(needs) != no {
				found = append(found, e)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	if len(found) == 0 {
		return Outcome{}, false
	}
	e, first, fix := s.nearestWay(found)
	outcome := Outcome{Verdict: NeedsParents, Module: *e.Module, Fix: fix}
	outcome.Reason = fmt.Sprintf("%s exists, but only after %s", name, strings.Join(first, " and "))
	if len(first) == 0 {
		outcome.Reason = name + " exists, but its directory is no longer in MODULEPATH"
	}
	return outcome, true
}

func (s *Session) explainMissing(name string) Outcome {
	x := s.list.index
	plain := strings.Replace(name, "@", "/", 1)
	for _, base := range folders(plain) {
		if entries := x.byName[base]; len(entries) > 0 && base == name {
			return s.offer(Missing, entries, name+" has no default version")
		} else if len(entries) > 0 {
			return s.suggest(Missing, plain, fmt.Sprintf("there is no %s%s", name, versionsOf(entries)))
		}
	}
	if providers := x.providers[name]; len(providers) > 0 {
		return s.offer(Missing, providers, name+" is an extension that comes with "+providers[0].Name+", not a module")
	}
	reason := "there is no module " + name
	base, version := splitName(plain, "")
	meant, ok := x.meant(plain)
	if !ok {
		if meant, ok = x.meant(base); ok {
			meant += "/" + version
		}
	}
	if !ok {
		return Outcome{Verdict: Missing, Reason: reason}
	}
	return s.suggest(Missing, meant, reason)
}

// meant returns the name that differs from a wrong one by letter case, a folder, a slip or Spack's py-.
func (x *index) meant(name string) (string, bool) {
	bare := path.Base(name)
	if isDigit((bare + " ")[0]) {
		bare = name
	}
	for _, spelling := range []string{name, bare, "py-" + name} {
		if names := x.spellings(spelling); names != nil && (spelling != bare || bare == name || x.byName[path.Dir(name)] == nil) {
			return names[0], true
		}
	}
	// Short names are too alike: hdf4 is no slip for hdf5.
	if len(bare) < 5 || strings.Contains(bare, "/") {
		return "", false
	}
	meant, ok := spell.Nearest(name, x.names)
	return meant, ok && (bare == name || path.Dir(meant) == path.Dir(name))
}

// suggest offers the modules of the same name whose version starts most like the one asked for.
func (s *Session) suggest(verdict Verdict, name, reason string) Outcome {
	var best []*entry
	asked := lineageOf(name)
	for _, base := range folders(name) {
		wanted, most := numbers(name[len(base):]), 0
		offered := slices.DeleteFunc(slices.Clone(s.list.index.byName[base]), func(e *entry) bool { return e.Hidden || e.Forbidden })
		offered = preferring(offered, func(e *entry) bool { return !asked.clashes(lineageOf(e.FullName)) })
		for _, e := range sameVariant(offered, name[len(base):]) {
			shared, has := 0, numbers(e.Version)
			for shared < min(len(wanted), len(has)) && wanted[shared] == has[shared] {
				shared++
			}
			if shared > most {
				best, most = nil, shared
			}
			if shared == most {
				best = append(best, e)
			}
		}
		if len(best) > 0 {
			best = newestIfOlder(preferring(best, func(e *entry) bool { return len(s.clashing(e.Module)) == 0 }), wanted)
			break
		}
	}
	return s.offer(verdict, best, reason)
}

// newestIfOlder keeps only the newest version if all are older than the one asked for, since the default may be older still.
func newestIfOlder(entries []*entry, wanted []int) []*entry {
	byNumber := func(a, b *entry) int { return slices.Compare(numbers(a.Version), numbers(b.Version)) }
	newest := slices.MaxFunc(entries, byNumber)
	if slices.Compare(numbers(newest.Version), wanted) >= 0 {
		return entries
	}
	return slices.DeleteFunc(entries, func(e *entry) bool { return byNumber(e, newest) != 0 })
}

// sameVariant keeps the entries whose version ends as the one asked for does, such as in "-mpi", if there are any.
func sameVariant(entries []*entry, version string) []*entry {
	variant := func(version string) string { return strings.TrimLeft(version, "/.0123456789") }
	return preferring(entries, func(e *entry) bool {
		return variant(version) == "" || strings.EqualFold(variant(e.Version), variant(version))
	})
}

func (s *Session) offer(verdict Verdict, entries []*entry, reason string) Outcome {
	outcome := Outcome{Verdict: verdict, Reason: reason}
	if len(entries) > 0 {
		e, _, fix := s.nearestWay(entries)
		outcome.Module, outcome.Fix = *e.Module, fix
	}
	return outcome
}

func (s *Session) explainShorthand(e *entry, needs shorthand) Outcome {
	program := strings.TrimSpace(s.list.System.Title() + " " + s.list.SystemVersion)
	if s.list.knows(needs) == no {
		return s.offer(Missing, []*entry{e}, fmt.Sprintf("%s does not understand %s", program, needs))
	}
	return s.offer(CannotTell, []*entry{e}, fmt.Sprintf("only some module programs understand %s, and the module list does not say which one this is", needs))
}

// explainPath judges the path of a modulefile, which only Environment Modules loads.
func (s *Session) explainPath(file string) Outcome {
	var entries []*entry
	for i := range len(file) {
		for _, e := range s.list.index.byFullName[file[i:]] {
			if e.Dir+"/" == file[:i] {
				entries = append(entries, e)
			}
		}
	}
	switch {
	case len(entries) > 0 && s.list.System == Modules:
		return Outcome{Verdict: Found, Module: *entries[0].Module}
	case len(entries) > 0 && s.list.System == Lmod:
		return s.offer(Missing, entries, "Lmod loads a module by its name, not by the path of its file")
	}
	return s.offer(CannotTell, entries, "the module list cannot show whether the file "+file+" loads")
}

// versionsOf names the first few versions that a user can see.
func versionsOf(entries []*entry) string {
	const most = 6
	var versions []string
	for _, e := range entries {
		if !e.Hidden && e.Version != "" && !slices.Contains(versions, e.Version) {
			if len(versions) == most {
				return "; the newest versions are " + strings.Join(versions, ", ")
			}
			versions = append(versions, e.Version)
		}
	}
	switch len(versions) {
	case 0:
		return ""
	case 1:
		return "; the only version is " + versions[0]
	}
	return "; the versions are " + strings.Join(versions, ", ")
}
