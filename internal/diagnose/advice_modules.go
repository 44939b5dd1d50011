package diagnose

import (
	"path"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// typedLoad returns the module line after the last prompt before the message, and its line.
func (a *adviser) typedLoad() (*shell.Command, int) {
	return typedCall(a.pasted.lines[:a.Line], func(c *shell.Command) bool { return c.Name() == "module" || c.Name() == "ml" })
}

// failedLine is that of the message, or of the module line that gave it and so changed nothing.
func (a *adviser) failedLine() int {
	if strings.HasPrefix(a.ID, "module-") {
		if call, line := a.typedLoad(); call != nil {
			return line
		}
	}
	return a.Line
}

// namesOf returns the modules that a load line names.
func namesOf(load *shell.Command) (names []string) {
	for _, word := range load.Args() {
		if word.Text != "load" && word.Text != "add" && !strings.HasPrefix(word.Text, "-") {
			names = append(names, word.Text)
		}
	}
	return names
}

// missingModule tells what the list knows of the module that a load did not find.
func (a *adviser) missingModule() {
	fix := a.lookUpModule()
	// For a line with several names, only the command checks have the whole mend.
	if call, _ := a.typedLoad(); call == nil || len(namesOf(call)) == 1 {
		a.Commands = append(a.Commands, fix...)
	}
}

// missingDependency offers no lines: another version would not be the one that the modulefile asks for.
func (a *adviser) missingDependency() { a.lookUpModule() }

// lookUpModule begins the cause with what the list says of the message's module, and returns the lines for the nearest.
func (a *adviser) lookUpModule() []string {
	name := a.words["module"]
	if a.platform.Modules == nil || !shellWord.MatchString(name) {
		return nil
	}
	session := a.platform.Modules.NewSession()
	if a.shown != nil {
		session = a.shown.Clone()
	}
	outcome := session.Load(name)
	if outcome.Verdict == inventory.Found && a.ID == "module-needs-others" { // the modules of login are gone
		plan, _ := a.platform.Modules.Resolve(inventory.Query{Name: outcome.Module.FullName}) // empty if there is no way
		return plan.Lines()
	}
	if outcome.Verdict == inventory.Found {
		a.Cause = a.listName() + " has " + name + ", so your MODULEPATH may have been changed, or this is another machine. " + a.Cause
		return nil
	}
	a.Cause = a.listName() + " says: " + outcome.Reason + ". " + a.Cause
	if outcome.Verdict == inventory.NeedsParents {
		plan, _ := session.Resolve(inventory.Query{Name: outcome.Module.FullName}) // empty if there is no way
		a.warnOfLosses(plan)
	}
	return outcome.Fix
}

// moduleConflict writes the switch, if the message names both modules and the loaded one is still there to switch from.
func (a *adviser) moduleConflict() {
	swap, ok := a.fill("module switch {loaded} {module}", shellWord)
	if !ok {
		return
	}
	call, _ := a.typedLoad()
	if call == nil {
		if other, _ := typedCall(a.pasted.lines[:a.Line], runsScript); other == nil { // whose loads have ended with it
			a.Commands = append(a.Commands, swap)
		}
		return
	}
	names := namesOf(call)
	isWanted := func(name string) bool { return isSameModule(name, a.words["module"]) }
	isInTheWay := func(name string) bool { return !isWanted(name) && isSameModule(name, a.words["loaded"]) }
	switch {
	case slices.ContainsFunc(names, isInTheWay):
		a.advise("Your own line names %s, so leave out that or the one that excludes it.", a.words["loaded"])
	case len(names) == 1 && isWanted(names[0]):
		a.Commands = append(a.Commands, swap)
	default:
		a.advise("These lines replace your %s. To keep that, choose another build.", a.words["loaded"])
		a.Commands = append(a.Commands, swap, asTyped(call))
	}
}

func runsScript(c *shell.Command) bool {
	return strings.HasSuffix(c.Name(), "sh") || c.Name() == "cat" || c.Name() == "tail" || len(c.Words) > 0 && strings.HasPrefix(c.Words[0].Text, "./")
}

// isSameModule reports whether two specs name one module, in any version.
func isSameModule(a, b string) bool {
	return path.Dir(a) == b || path.Dir(b) == a || a == b || strings.Contains(a, "/") && path.Dir(a) == path.Dir(b)
}

// prerequisites offers what the message says is needed, and then the load that failed.
func (a *adviser) prerequisites() {
	const most = 10
	needed, conjunction := strings.Fields(a.words["needed"]), "and"
	var needs []need
	for _, name := range needed {
		needs = append(needs, need{names: []string{name}})
	}
	if choices := strings.Fields(a.words["choices"]); len(choices) > 0 {
		needed, conjunction, needs = choices, "or", []need{{names: choices}}
	}
	if len(needed) == 0 || len(needed) > most || slices.ContainsFunc(needed, func(name string) bool { return !shellWord.MatchString(name) }) {
		return
	}
	a.Cause = "It needs " + list(needed, conjunction) + ". " + a.Cause
	module := a.words["module"]
	if !shellWord.MatchString(module) {
		return
	}
	if plan, ok := a.resolve(append(needs, need{names: []string{module}})...); ok {
		a.warnOfLosses(plan)
		a.Commands = plan.Lines()
	} else if a.platform.Modules == nil {
		a.Commands = []string{"module load " + strings.Join(needed[:len(needs)], " ") + " " + module}
	}
	if call, _ := a.typedLoad(); call != nil && len(a.Commands) > 0 && !slices.EqualFunc(namesOf(call), []string{module}, isSameModule) {
		a.Commands = append(a.Commands, asTyped(call))
	}
}
