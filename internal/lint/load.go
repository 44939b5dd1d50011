package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
)

// exampleName matches what guides write where the reader is to name a module.
var exampleName = regexp.MustCompile(`(?i)(?:^|/)(?:my[\w.-]*|some[\w-]*|(?:module|package|pkg|software|app|application|program|tool|library|compiler)s?[-_]?(?:name|file|version|\d|[a-c])?|` +
	`name|version|ver|foo|bar|baz|xyz|abc|example\w*|[a-z]+[-_](?:name|version))(?:/|$)`)

// An attempt is what a load line does on one platform.
type attempt struct {
	outcomes []inventory.Outcome
	fix      []string // the lines that work; nil if there are none
	failures int
}

// judgeLoad judges "module load" and "module switch". Where the text may be for
// any of several platforms, a line fails only if it fails on all.
func (c *check) judgeLoad(line moduleLine) {
	if len(line.words) == 0 {
		return
	}
	c.count()
	if c.loadsLeft -= len(line.words); c.loadsLeft < 0 {
		c.unsure = true
		c.modules.loseTrack("the text is too long to follow")
		return
	}
	var names []string
	for _, word := range line.words {
		if word.Known() && !line.loose && (!exampleName.MatchString(word.Text) || c.modules.lists(word.Text)) {
			names = append(names, word.Text)
		} else {
			c.unsure = true
			c.modules.mayHaveLoaded([]shell.Word{word})
		}
	}
	if len(names) == 0 || line.verb == "switch" && (c.unsure || len(names) > 2) {
		c.modules.mayHaveLoaded(line.words)
		return
	}
	best := c.attemptEverywhere(line.verb, names)
	if line.verb == "load" {
		c.judgeTwoVersions(best.outcomes)
	}
	for _, outcome := range best.outcomes {
		c.modules.noteLoad(outcome, best.platform)
		c.noteName(outcome)
		c.reportLoad(outcome, best, line)
	}
}

// judgeTwoVersions finds a line that loads one module twice. Lmod keeps the last, and Environment Modules mostly refuses.
func (c *check) judgeTwoVersions(outcomes []inventory.Outcome) {
	loaded := map[string]string{}
	for _, o := range outcomes {
		if o.Verdict != inventory.Found || o.Module.Version == "" {
			continue
		}
		if first := loaded[o.Module.Name]; first != "" && first != o.Module.FullName {
			c.warn(c.Words[0], "module-purged", "%s and %s are two versions of one module, and only one can be in force", first, o.Module.FullName).remedy("Keep one of them.")
		}
		loaded[o.Module.Name] = o.Module.FullName
	}
}

// A bestAttempt is the attempt on the platform that a line suits best.
type bestAttempt struct {
	attempt
	platform *platformState
}

func (c *check) attemptEverywhere(verb string, names []string) bestAttempt {
	var best bestAttempt
	rank := func(a attempt) int {
		unsure := slices.ContainsFunc(a.outcomes, func(o inventory.Outcome) bool { return o.Verdict == inventory.CannotTell })
		switch {
		case a.failures > 0 && a.fix == nil:
			return 3
		case a.failures > 0:
			return 2
		case unsure:
			return 1
		}
		return 0
	}
	if verb == "switch" && len(names) == 2 {
		c.modules.forgetTool(names[0])
	}
	for _, platform := range c.platforms() {
		a := platform.attempt(verb, names)
		if best.platform == nil || rank(a) < rank(best.attempt) {
			best = bestAttempt{a, platform}
		}
	}
	return best
}

// attempt runs a load line. If that fails, the session goes on as after the
// fix, so that one mistake is reported once.
func (p *platformState) attempt(verb string, names []string) attempt {
	if verb == "switch" {
		from := ""
		if len(names) == 2 {
			from = names[0]
		}
		outcome := p.session.Switch(from, names[len(names)-1])
		if !outcome.Fails() {
			return attempt{outcomes: []inventory.Outcome{outcome}}
		}
		fix := slices.Clone(outcome.Fix)
		if last := len(fix) - 1; last >= 0 {
			fix[last] = strings.Replace(fix[last], "module load", strings.TrimSpace("module switch "+from), 1)
		}
		p.run(fix)
		return attempt{outcomes: []inventory.Outcome{outcome}, fix: fix, failures: 1}
	}
	before := p.session.Clone()
	a := attempt{outcomes: p.session.LoadAll(names...)}
	var working, failing []string
	for _, outcome := range a.outcomes {
		if outcome.Fails() {
			failing = append(failing, outcome.Spec)
		} else {
			working = append(working, outcome.Spec)
		}
	}
	if a.failures = len(failing); a.failures == 0 {
		return a
	}
	reordered := strings.Fields(strings.Join(slices.Concat(working, failing), " "))
	if p.session = before.Clone(); !slices.ContainsFunc(p.session.LoadAll(reordered...), notFound) {
		a.fix = []string{"module load " + strings.Join(reordered, " ")}
		return a
	}
	p.session = before
	return p.mendEach(inventory.Specs(names))
}

func notFound(o inventory.Outcome) bool { return o.Verdict != inventory.Found }

// mendEach loads the modules one by one, putting its fix in the place of each that fails.
func (p *platformState) mendEach(specs []string) attempt {
	var a attempt
	complete := true
	for _, spec := range specs {
		outcome := p.session.Load(spec)
		lines := []string{"module load " + spec}
		if outcome.Fails() {
			a.failures++
			lines, complete = outcome.Fix, complete && len(outcome.Fix) > 0
			p.run(lines)
		}
		a.outcomes, a.fix = append(a.outcomes, outcome), append(a.fix, lines...)
	}
	isLost := func(o inventory.Outcome) bool { // to the fix of a later one
		return o.Verdict == inventory.Found && o.Module.Family == "" && !slices.ContainsFunc(p.session.Loaded(), func(m inventory.Module) bool { return m.Name == o.Module.Name })
	}
	if a.fix = slices.Compact(a.fix); !complete || slices.ContainsFunc(a.outcomes, isLost) {
		a.fix = nil
	}
	return a
}

// run follows the module lines of a fix.
func (p *platformState) run(lines []string) {
	for _, command := range shell.Commands(strings.Join(lines, "\n")) {
		p.follow(readModuleLine(command))
	}
}

func (c *check) noteName(outcome inventory.Outcome) {
	name := outcome.Module.Name
	if outcome.Verdict != inventory.Found {
		name, _ = splitModule(outcome.Spec)
	}
	if !slices.Contains(c.report.Modules, name) {
		c.report.Modules = append(c.report.Modules, name)
	}
}

func (c *check) reportLoad(outcome inventory.Outcome, best bestAttempt, line moduleLine) {
	at := line.words[max(0, slices.IndexFunc(line.words, func(w shell.Word) bool { return strings.HasPrefix(outcome.Spec+" ", w.Text+" ") }))]
	fix := c.workingLines(outcome, best, line)
	switch {
	case outcome.Verdict == inventory.Found:
	case outcome.Unless != "" && c.setting != pasted && !slices.ContainsFunc(c.script.Commands, isModule("use")):
		// The directory is often for another machine, and would hide every outdated version on the page.
		c.unsure = true
		c.warn(at, "module-elsewhere", "%s loads here only if it is in %s, which the page adds earlier and the module list does not cover", outcome.Spec, outcome.Unless).
			remedy("If it is not there, load %s as the list has it.", outcome.Module.FullName).Fix = strings.Join(outcome.Fix, "\n")
	case outcome.Verdict == inventory.CannotTell:
		c.unsure = true
		if !c.judgeMistypedName(at, best.platform) && !c.judgeByListing(at) && c.setting == pasted && best.platform.Modules != nil {
			f := c.record(source.Info, at, "module-unsure", "cannot tell whether this loads: %s", outcome.Reason).remedy("%s", best.platform.searchAdvice(outcome))
			if len(outcome.Fix) > 0 {
				f.remedy("%s If it is not there, the list has %s.", f.Remedy, outcome.Module.FullName).Fix = strings.Join(outcome.Fix, "\n")
			}
		}
	case outcome.Verdict == inventory.Missing:
		f := c.fail(at, "module-missing", "%s", outcome.Reason).remedy("%s", best.platform.searchAdvice(outcome))
		if f.substitute(fix...); outcome.Module.FullName != "" {
			f.remedy("Load %s instead.", outcome.Module.FullName)
		} else if typed, meant := meantModule(at.Text, best.platform.Modules); typed == at.Text && meant != "" && best.failures == 1 {
			f.write(at, meant)
		}
	case c.modules.unsureLoads || c.wentWell(): // its parents were loaded before the text begins
		c.unsure = true
	default:
		// A sentence may well say in words what has to be loaded first.
		c.record(errorIf(c.setting != inline && !mayOverstate(best.platform.Modules, outcome)), at, "module-needs-parents", "%s", outcome.Reason).
			remedy("Load what it needs first.").substitute(fix...)
	}
}

// workingLines returns the lines to put in the place of a load that fails, if there are any.
func (c *check) workingLines(outcome inventory.Outcome, best bestAttempt, line moduleLine) []string {
	fix := best.fix
	if c.unsure && best.failures > 0 { // the line has words that the fix would lose
		fix = outcome.Fix
	}
	for _, word := range slices.Backward(line.unload) {
		if len(fix) > 0 {
			fix = append([]string{"module unload " + word.Raw[1:]}, fix...)
		}
	}
	return fix
}

// judgeMistypedName warns of a name that the list cannot rule out, but that is a slip of the finger for one that it has.
func (c *check) judgeMistypedName(word shell.Word, on *platformState) bool {
	if c.modules.lists(word.Text) || !c.maySearch() {
		return false
	}
	typed, meant := meantModule(word.Text, on.Modules)
	if meant != "" {
		c.warn(word, "module-mistyped", "%s looks like a slip for %s, though the module list cannot rule it out", typed, meant).
			write(word, meant+strings.TrimPrefix(word.Text, typed))
	}
	return meant != ""
}

var hyphenedVersion = regexp.MustCompile(`^([^/]+?)[-_](\d[^/]*)$`)

// meantModule returns the mistyped beginning of a spec, and how the list spells it.
func meantModule(spec string, list *inventory.List) (typed, meant string) {
	if m := hyphenedVersion.FindStringSubmatch(spec); m != nil {
		if slices.ContainsFunc(list.Named(m[1]), func(listed inventory.Module) bool { return listed.Version == m[2] }) {
			return spec, m[1] + "/" + m[2]
		}
	}
	typed, _ = splitModule(spec)
	for _, name := range list.Names() {
		if len(typed) >= 4 && isFingerSlip(typed, name) {
			return typed, name
		}
	}
	return "", ""
}

// mayOverstate reports whether only the later parents of a module are missing, and
// only a sample names them. That shows what scripts load first, not what they must.
func mayOverstate(list *inventory.List, outcome inventory.Outcome) bool {
	chains := outcome.Module.Parents
	return list.Sample && len(chains) > 0 && len(outcome.Fix) <= len(chains[0]) && !strings.Contains(strings.Join(outcome.Fix, "\n"), chains[0][0])
}

func (p *platformState) searchAdvice(outcome inventory.Outcome) string {
	name, _ := splitModule(outcome.Spec)
	verb := "avail"
	if p.Modules != nil && p.Modules.System == inventory.Lmod {
		verb = "spider"
	}
	return "Look for it with \"module " + verb + " " + name + "\"."
}

// splitModule guesses the name and version in what a user asks for.
func splitModule(spec string) (name, version string) {
	spec, _, _ = strings.Cut(spec, " ")
	spec = strings.TrimRight(strings.Replace(spec, "@", "/", 1), "/")
	if i := strings.LastIndexByte(spec, '/'); i > 0 {
		return spec[:i], spec[i+1:]
	}
	return spec, ""
}
