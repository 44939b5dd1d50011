package inventory

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Session follows the module commands of one shell. It is not safe for
// concurrent use.
type Session struct {
	list  *List
	held  []held    // in the order of loading
	path  []opening // MODULEPATH, the last searched first
	used  []string
	doubt []doubt
	// reloaded is set when a change of MODULEPATH has replaced or revived a module.
	reloaded bool
}

// A held module is loaded or, with Lmod, waits for its directory to come back.
type held struct {
	*entry
	asked    string // the name that Lmod looks up again after each change; it never does for a shortened version
	variants []string
	inactive bool
	by       *entry // the module that loaded it, if the user did not
}

// An opening puts a shelf in view, because a module was loaded or else a directory used.
type opening struct {
	shelf *shelf
	by    *entry
}

// A doubt is a reason why modules that the list lacks may be in view. It lasts
// until the named directory is unused or the named module unloaded.
type doubt struct {
	dir, module string
	reason      string
}

// NewSession starts as a user does after logging in.
func (l *List) NewSession() *Session {
	s := l.orNone().emptySession()
	if l == nil {
		s.LoseTrack("there is no module list for this machine")
	}
	for _, spec := range s.list.Login {
		if s.list.Partial && s.list.index.byFullName[spec] == nil {
			s.doubt = append(s.doubt, doubt{module: spec, reason: "the version of " + spec + " that is loaded at login is not known"})
		} else {
			s.Load(spec)
		}
	}
	return s
}

func (l *List) emptySession() *Session {
	s := &Session{list: l}
	for _, shelf := range slices.Backward(l.index.shelves) {
		if shelf.use == "" && len(shelf.chains) == 0 {
			s.path = append(s.path, opening{shelf: shelf})
		}
	}
	return s
}

// Clone returns a session that goes on independently.
func (s *Session) Clone() *Session {
	return &Session{list: s.list, held: slices.Clone(s.held), path: slices.Clone(s.path), used: slices.Clone(s.used), doubt: slices.Clone(s.doubt)}
}

// Loaded returns the loaded modules in order. Those that a modulefile loads in
// turn are among them only if the list records that.
func (s *Session) Loaded() []Module {
	modules := []Module{}
	for _, h := range s.held {
		if !h.inactive {
			modules = append(modules, *h.Module)
		}
	}
	return modules
}

// LoseTrack notes a command whose effect cannot be followed, such as "module
// restore". From then on, what is not found is [CannotTell], for that reason.
func (s *Session) LoseTrack(reason string) {
	s.doubt = append(s.doubt, doubt{reason: reason})
}

// Use is "module use". It reports whether the list covers the directory.
func (s *Session) Use(dir string) bool {
	return s.use(dir, false)
}

// UseLast is "module use --append".
func (s *Session) UseLast(dir string) bool {
	return s.use(dir, true)
}

func (s *Session) use(dir string, last bool) bool {
	dir = cleanDir(dir)
	if strings.Contains(dir, ":") {
		covered := true
		for part := range strings.SplitSeq(dir, ":") {
			covered = s.use(part, last) && covered
		}
		return covered
	}
	var opened []opening
	covered := dir == ""
	for _, shelf := range slices.Backward(s.list.index.shelves) {
		if dir != "" && (shelf.dir == dir || shelf.use == dir && len(shelf.chains) == 0) {
			opened = append(opened, opening{shelf: shelf})
		}
		covered = covered || shelf.dir == dir || shelf.use == dir
	}
	if !covered {
		s.doubt = append(s.doubt, doubt{dir: dir, reason: fmt.Sprintf("the module list does not cover %s", dir)})
	}
	if last {
		s.path = slices.Insert(s.path, 0, opened...)
	} else {
		s.path = append(s.path, opened...)
	}
	s.used = append(s.used, dir)
	s.reload()
	return covered
}

// Unuse is "module unuse".
func (s *Session) Unuse(dir string) {
	if dir = cleanDir(dir); dir == "" {
		return
	}
	s.used = slices.DeleteFunc(s.used, func(used string) bool { return used == dir })
	s.doubt = slices.DeleteFunc(s.doubt, func(d doubt) bool { return d.dir == dir })
	s.path = slices.DeleteFunc(s.path, func(o opening) bool { return o.shelf.dir == dir || o.shelf.use == dir && o.by == nil })
	s.reload()
}

// Unload is "module unload". It reports whether the module was loaded; neither
// system minds if it was not.
func (s *Session) Unload(spec string) bool {
	name, _ := s.list.readSpec(spec)
	s.settle(name)
	i := s.holding(name)
	if i < 0 {
		return false
	}
	s.drop(s.held[i].entry)
	s.reload()
	return true
}

// Purge is "module purge". Directories that were used stay.
func (s *Session) Purge() {
	s.held = nil
	s.path = slices.DeleteFunc(s.path, func(o opening) bool { return o.by != nil })
	s.doubt = slices.DeleteFunc(s.doubt, func(d doubt) bool { return d.module != "" })
}

// Observe takes over what "module list" has shown.
func (s *Session) Observe(loaded []string) {
	s.Purge()
	// After a swap, Lmod lists a module before the one that brought it into view.
	for left := len(loaded) + 1; len(loaded) < left; {
		left = len(loaded)
		loaded = slices.DeleteFunc(slices.Clone(loaded), func(name string) bool { return s.hasLoaded(name) || !s.Load(name).Fails() })
	}
	for _, name := range loaded {
		s.assume(name)
	}
}

// Reset is "module reset": back to the state after logging in.
func (s *Session) Reset() {
	*s = *s.list.NewSession()
}

// holding returns the place of the held module that a name stands for, or -1.
func (s *Session) holding(name string) int {
	name, _, _ = strings.Cut(name, "@")
	for i, h := range slices.Backward(s.held) {
		if h.FullName == name || strings.HasPrefix(h.FullName, name+"/") {
			return i
		}
		if s.list.System != Lmod && (slices.Contains(h.Aliases, name) || s.list.extends(h.FullName, name) && len(name) > len(h.Name)) {
			return i
		}
	}
	return -1
}

// settle ends the doubts about a module name.
func (s *Session) settle(name string) {
	base, _, _ := strings.Cut(name, "/")
	s.doubt = slices.DeleteFunc(s.doubt, func(d doubt) bool {
		return d.module != "" && strings.HasPrefix(d.module+"/", base+"/")
	})
}

// view returns the shelves in the order in which they are searched.
func (s *Session) view() []*shelf {
	view := make([]*shelf, 0, len(s.path))
	for _, o := range slices.Backward(s.path) {
		if o.by == nil || o.shelf.use == "" || o.shelf.use == o.by.Use || slices.Contains(s.used, o.shelf.use) {
			view = append(view, o.shelf)
		}
	}
	return view
}

// enter uses a directory, if there is one, and loads as much of a chain as the list has.
func (s *Session) enter(use string, chain []string) {
	if use != "" {
		s.Use(use)
	}
	for _, spec := range chain {
		name, variants := splitSpec(spec)
		if e, _ := s.list.find(s.view(), name); e != nil {
			s.hold(held{entry: e, asked: name, variants: variants})
		}
	}
}

// hasLoaded reports whether a link of a chain is in place.
func (s *Session) hasLoaded(spec string) bool {
	name, variants := splitSpec(spec)
	return slices.ContainsFunc(s.held, func(h held) bool {
		return !h.inactive && h.FullName == name && containsAll(h.variants, variants)
	})
}

// doubted returns the latest reason to think that unlisted modules are in view.
func (s *Session) doubted() string {
	reason := ""
	for _, d := range s.doubt {
		reason = cmp.Or(d.reason, reason)
	}
	return reason
}

// onlyDoubtedDir returns the directory that every doubt is about, if there is one.
func (s *Session) onlyDoubtedDir() string {
	if len(s.doubt) == 0 || slices.ContainsFunc(s.doubt, func(d doubt) bool { return d.dir != s.doubt[0].dir }) {
		return ""
	}
	return s.doubt[0].dir
}

func containsAll(all, some []string) bool {
	return !slices.ContainsFunc(some, func(one string) bool { return !slices.Contains(all, one) })
}
