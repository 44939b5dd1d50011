package inventory

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// A lineage is what a module's full name tells of the toolchain that it is, or that built it.
// Outside a hierarchy, nothing else shows which modules go together.
type lineage struct {
	maker string // "gcc" or "intel", for example; empty for what suits any
	gcc   string // a version, or its beginning
}

// generations are the releases of EasyBuild's common toolchains, with the compilers of each.
var generations = []struct{ name, gcc, intel string }{
	{"2019a", "8.2.0", ""},
	{"2019b", "8.3.0", ""},
	{"2020a", "9.3.0", ""},
	{"2020b", "10.2.0", ""},
	{"2021a", "10.3.0", "2021.2.0"},
	{"2021b", "11.2.0", "2021.4.0"},
	{"2022a", "11.3.0", "2022.1.0"},
	{"2022b", "12.2.0", "2022.2.1"},
	{"2023a", "12.3.0", "2023.1.0"},
	{"2023b", "13.2.0", "2023.2.1"},
	{"2024a", "13.3.0", "2024.2.0"},
	{"2025a", "14.2.0", "2025.1.1"},
	{"2025b", "14.3.0", "2025.2.0"},
}

var (
	toolchainName = regexp.MustCompile(`(?:^|[-_])(gcccore|gcc|foss|gompi|gfbf|intel-compilers|intel|iimpi|iimkl|nvhpc|aocc)[-_]?(\d[\d.]*[ab]?)?(?:$|[-_])`)
	makers        = map[string]string{"gcccore": "", "foss": "gcc", "gompi": "gcc", "gfbf": "gcc", "intel-compilers": "intel", "iimpi": "intel", "iimkl": "intel"}
)

func lineageOf(fullName string) (l lineage) {
	name, version := path.Split(strings.ToLower(fullName))
	m := toolchainName.FindStringSubmatch(version)
	if m == nil {
		// The module may be a toolchain itself, but not one that only begins like it, as intel-mkl does.
		if m = toolchainName.FindStringSubmatch(path.Base(name) + "-" + version); m == nil || m[1] != path.Base(name) {
			return l
		}
	}
	maker, renamed := makers[m[1]]
	if l.maker = m[1]; renamed {
		l.maker = maker
	}
	if strings.HasPrefix(m[1], "gcc") {
		l.gcc = m[2]
	}
	for _, g := range generations {
		if m[2] == g.name || m[1] == "intel-compilers" && m[2] != "" && m[2] == g.intel {
			l.gcc = g.gcc
		}
	}
	return l
}

func (a lineage) clashes(b lineage) bool {
	differ := func(a, b string) bool {
		return a != "" && b != "" && !strings.HasPrefix(a+".", b+".") && !strings.HasPrefix(b+".", a+".")
	}
	return differ(a.maker, b.maker) || differ(a.gcc, b.gcc)
}

// clashing returns the loaded modules that are of another toolchain than a module.
func (s *Session) clashing(m *Module) (names []string) {
	if len(s.held) == 0 {
		return nil
	}
	own := lineageOf(m.FullName)
	if own == (lineage{}) {
		return nil
	}
	for _, h := range s.held {
		if !h.inactive && h.Name != m.Name && own.clashes(lineageOf(h.FullName)) {
			names = append(names, h.FullName)
		}
	}
	return names
}

// preferring keeps the entries that pass a test, if there are any.
func preferring(entries []*entry, test func(*entry) bool) []*entry {
	if !slices.ContainsFunc(entries, test) {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !test(e) })
}
