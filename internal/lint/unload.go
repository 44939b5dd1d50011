package lint

import (
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// judgePurge finds a purge that undoes the line before it. Text that also lists or unloads modules is a lesson on them.
func (c *check) judgePurge() {
	commands := c.script.Commands
	if !c.maySearch() {
		return
	}
	i := slices.Index(commands, c.Command)
	if i < 1 || !isModule("load")(commands[i-1]) || commands[i-1].LastLine+1 != c.Line || commands[i-1].Conditional {
		return
	}
	loaded := readModuleLine(commands[i-1]).words
	if len(loaded) > 0 && c.modules.lists(loaded[0].Text) && !slices.ContainsFunc(commands, isModule("other", "unload", "switch")) {
		c.warn(c.Words[0], "module-purged", "this unloads %s, which the line before it loads, unless that module is sticky", loaded[0].Text).
			remedy("Purge first, then load.")
	}
}

// judgeNamed finds a module that a line unloads, swaps out or asks about, and that the site does not have.
func (c *check) judgeNamed(words []shell.Word) {
	for _, word := range words {
		if !word.Known() || exampleName.MatchString(word.Text) || !c.maySearch() {
			continue
		}
		var outcome inventory.Outcome
		if slices.ContainsFunc(c.platforms(), func(p *platformState) bool {
			outcome = p.session.Clone().Load(word.Text)
			return outcome.Verdict != inventory.Missing
		}) {
			continue
		}
		f := c.warn(word, "module-unlisted", "%s", outcome.Reason).remedy("See what is loaded with \"module list\".")
		if outcome.Module.Name != "" {
			f.write(word, outcome.Module.Name)
		}
	}
}

// judgeSwappedOut finds a switch from a module that cannot be loaded at that point.
func (c *check) judgeSwappedOut(word shell.Word) {
	if !c.maySearch() {
		return
	}
	i := slices.Index(c.script.Commands, c.Command)
	if i > 0 && word.Known() && !c.script.Commands[i-1].Conditional && isModule("purge")(c.script.Commands[i-1]) {
		c.warn(word, "module-purged", "the line before this unloads %s, unless it is sticky, so there is nothing to switch from", word.Text).remedy("Load the new module instead.")
		return
	}
	c.judgeNamed([]shell.Word{word})
}

// programOf returns the program that a module most likely brings, in lower case.
func (m *moduleState) programOf(spec string) string {
	name, _ := splitModule(spec)
	if m.roleOf(name) == toolchain.RoleCUDA {
		return "nvcc"
	}
	return strings.ToLower(name)
}

// noteGone keeps track of the programs that the text has unloaded. Any load may bring them back.
func (c *check) noteGone(line moduleLine) {
	switch line.verb {
	case "unload":
		for _, word := range line.words {
			c.gone[c.modules.programOf(word.Text)] = word.Text
		}
	case "purge":
		for _, name := range c.report.Modules {
			c.gone[c.modules.programOf(name)] = name
		}
	case "other", "":
	default:
		clear(c.gone)
	}
}

// judgeGone finds a program whose module the same text has unloaded.
func (c *check) judgeGone() {
	if len(c.gone) == 0 || len(c.Words) == 0 || c.Conditional {
		return
	}
	program := c.Words[0]
	if isLaunch(c.Command) && len(c.Words) > 1 {
		program = c.Words[1]
	}
	name := strings.ToLower(program.Text)
	// The system may well have a GCC, a CMake or a Python of its own.
	mayStay := c.modules.roleOf(name) != "" || isEveryday(name) || name == "nvcc" && c.tool(toolchain.RoleNVHPC).name != ""
	if module := c.gone[name]; module != "" && (!mayStay || c.unfound[program.Text]) {
		delete(c.gone, name)
		c.warn(program, "module-purged", "%s comes from the module %s, which an earlier line unloads", program.Text, module).
			precede(c.reloadLines(module)...).
			remedy("Load it again first, or do not unload it.")
	}
}

// reloadLines returns the lines that bring a module back in the version that the text had, if the list vouches for them.
func (c *check) reloadLines(module string) []string {
	name, _ := splitModule(module)
	platform := c.platforms()[0]
	for _, m := range slices.Backward(c.report.moments) {
		had := m.sessions[platform.ID].Loaded()
		if i := slices.IndexFunc(had, func(m inventory.Module) bool { return m.Name == name }); i >= 0 {
			plan, _ := platform.session.Resolve(inventory.Query{Name: had[i].FullName}) // empty if there is no way
			return plan.Lines()
		}
	}
	return nil
}
