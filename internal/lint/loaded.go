package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// A moment is what a pasted text has loaded on each platform after one of its lines.
type moment struct {
	line     int
	sessions map[string]*inventory.Session
}

// SessionBefore returns what the pasted text shows to be loaded on a platform before a line, or nil if it shows nothing.
func (r Report) SessionBefore(line int, platform string) *inventory.Session {
	for _, m := range slices.Backward(r.moments) {
		if m.line < line {
			return m.sessions[platform].Clone()
		}
	}
	return nil
}

func (p *pass) noteMoment(line int) {
	if p.setting != pasted || len(p.report.moments) >= maxLoads {
		return
	}
	m := moment{line, map[string]*inventory.Session{}}
	for _, platform := range p.modules.all {
		m.sessions[platform.ID] = platform.session.Clone()
	}
	p.report.moments = append(p.report.moments, m)
}

var (
	loadedHeading = regexp.MustCompile(`^\s*(?:Currently Loaded Module(?:file)?s( Matching: .*)?:?|No modules loaded|No Modulefiles Currently Loaded\.)\s*$`)
	loadedEntry   = regexp.MustCompile(`(?:^|\s)(\d+)\) ([\w./+-]+)`)
	terseList     = regexp.MustCompile(`^(?:(?:module|ml) (?:-t|--terse) (?:list|li)|(?:module|ml) (?:list|li) (?:-t|--terse)|ml (?:-t|--terse))$`)
	terseEntry    = regexp.MustCompile(`^[\w.+-]+(?:/[\w./+-]+)?`)
)

// followLoaded takes the output of "module list" for the truth. A guide's is only an example.
func (p *pass) followLoaded() {
	if p.setting != pasted || p.loadsLeft < 0 {
		return
	}
	loaded, line, whole := shownLoaded(p.script)
	changesLater := func(c *shell.Command) bool { return c.Line > line && mayChangeModules(c) }
	if p.loadsLeft -= len(loaded); line == 0 || slices.ContainsFunc(p.script.Commands, changesLater) {
		return
	}
	if whole {
		p.modules.observe(loaded)
	} else {
		for _, platform := range p.modules.all {
			platform.session.LoadAll(loaded...)
		}
	}
	p.noteMoment(line)
}

// shownLoaded returns the modules of a script's last listing, its line, and whether it is of all that are loaded.
func shownLoaded(script *shell.Script) (names []string, line int, whole bool) {
	lines := script.Lines
	if lines[0].Prompted && terseList.MatchString(strings.TrimSpace(lines[0].Text)) {
		for _, l := range lines[1:min(len(lines), maxLoads)] {
			if name := terseEntry.FindString(l.Text); name != "" && !strings.Contains(strings.TrimSpace(l.Text), " ") {
				names = append(names, name)
			}
		}
		if len(names) > 0 {
			return names, lines[0].Number, true
		}
	}
	for i, l := range slices.Backward(lines) {
		if !strings.Contains(l.Text, "oaded") {
			continue
		}
		if m := loadedHeading.FindStringSubmatch(l.Text); m != nil {
			if names = loadedModules(lines[i+1:]); len(names) == 0 && strings.Contains(l.Text, ":") { // cut off
				break
			}
			return names, l.Number, m[1] == ""
		}
	}
	return nil, 0, false
}

func (m *moduleState) observe(loaded []string) {
	m.follow(moduleLine{verb: "purge"})
	for _, platform := range m.all {
		platform.session.Observe(loaded)
	}
	for _, spec := range loaded {
		if !m.lists(spec) {
			m.noteLoad(inventory.Outcome{Spec: spec, Verdict: inventory.CannotTell}, m.all[0])
		}
	}
}

// loadedModules reads the columns of "module list", and returns the names in the order of loading.
func loadedModules(lines []shell.Line) (names []string) {
	places := map[string]int{}
	for _, line := range lines {
		entries := loadedEntry.FindAllStringSubmatch(line.Text, maxLoads)
		if len(entries) == 0 && strings.TrimSpace(line.Text) != "" || len(names) > maxLoads {
			break
		}
		for _, entry := range entries {
			places[entry[2]], _ = strconv.Atoi(entry[1]) // digits
			names = append(names, entry[2])
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(places[a], places[b]) })
	return names
}

// output returns what the transcript shows of a typed command's answer.
func output(script *shell.Script) string {
	var text strings.Builder
	for _, line := range script.Lines {
		if line.Kind == shell.Output && script.Lines[0].Prompted && text.Len() < 2000 {
			text.WriteString(line.Text + "\n")
		}
	}
	return strings.TrimSpace(text.String())
}

// wentWell reports whether a transcript shows that the typed command gave no error: it
// has no output, while a later one has, and there nothing is missing.
func (p *pass) wentWell() bool {
	if p.setting != pasted || !p.script.Lines[0].Prompted || output(p.script) != "" {
		return false
	}
	for _, script := range p.later[:min(len(p.later), 10)] {
		if said := strings.ToLower(output(script)); said != "" {
			return !strings.Contains(said, "not found") && !strings.Contains(said, "error")
		}
	}
	return false
}
