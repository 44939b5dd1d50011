package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// A moduleLine is a "module" or "ml" command, whatever the spelling of its verb.
type moduleLine struct {
	verb   string // load, try-load, unload, switch, use, unuse, purge, reset, restore or other
	words  []shell.Word
	unload []shell.Word // as in "ml -gcc"
	last   bool         // "module use --append"
	loose  bool         // "module load --icase"
}

// moduleVerb returns the usual name of a sub-command, or "" if the word is none.
func moduleVerb(word string) string {
	switch word {
	case "load", "add":
		return "load"
	case "try-load", "try-add", "tryload", "load-any", "add-any", "load_any":
		return "try-load"
	case "unload", "rm", "del", "delete", "remove", "unlo", "try-unload":
		return "unload"
	case "switch", "swap", "sw":
		return "switch"
	case "restore", "r", "source", "sh-to-mod", "getdefault", "stashpop":
		return "restore"
	case "use", "unuse", "purge", "reset":
		return word
	case "avail", "av", "ava", "available", "list", "li", "spider", "show", "display", "help", "whatis", "keyword", "key", "search", "apropos",
		"save", "s", "savelist", "describe", "disable", "overview", "ov", "category", "update", "refresh", "reload", "is-loaded", "is-avail", "path", "info":
		return "other"
	}
	return ""
}

func readModuleLine(c *shell.Command) moduleLine {
	var line moduleLine
	for _, word := range c.Args() {
		isOption := strings.HasPrefix(word.Text, "-")
		switch {
		case word.Text == "-a" || word.Text == "--append":
			line.last = true
		case word.Text == "-i" || word.Text == "--icase":
			line.loose = true
		case isOption && c.Name() == "ml" && (line.verb == "" || line.verb == "load") && len(word.Text) > 2 && word.Text[1] != '-':
			line.unload = append(line.unload, word)
		case isOption:
		case line.verb != "":
			line.words = append(line.words, word)
		case moduleVerb(word.Text) == "" && c.Name() == "ml":
			line.verb, line.words = "load", append(line.words, word)
		default:
			if line.verb = moduleVerb(word.Text); line.verb == "" {
				return line
			}
		}
	}
	return line
}

func isModuleCommand(c *shell.Command) bool { return c.Name() == "module" || c.Name() == "ml" }

// isModule returns a test for module lines with one of some verbs.
func isModule(verbs ...string) func(*shell.Command) bool {
	return func(c *shell.Command) bool {
		return isModuleCommand(c) && slices.Contains(verbs, readModuleLine(c).verb)
	}
}

func (c *check) judgeModule() {
	args := c.Args()
	if len(args) == 0 || c.IsProse() || !c.isShell() && strings.TrimRight(c.Source, ".:?!") != c.Source {
		return
	}
	c.mendModuleWords()
	line := readModuleLine(c.Command)
	if c.Conditional || c.setting == inline && line.verb != "load" && line.verb != "use" && line.verb != "switch" {
		c.followUnsure(line)
		return
	}
	for _, word := range line.unload {
		c.modules.unload(word.Text[1:])
	}
	c.noteGone(line)
	switch line.verb {
	case "load":
		if !c.judgeCollectionLoad(line) {
			c.judgeLoad(line)
		}
	case "switch":
		if len(line.words) == 2 {
			c.judgeSwappedOut(line.words[0])
		}
		c.judgeLoad(line)
	case "unload":
		c.judgeNamed(line.words)
		c.modules.follow(line)
	case "use":
		c.judgeUse(line)
	case "purge":
		c.judgePurge()
		c.modules.follow(line)
	default:
		if slices.Contains([]string{"show", "display", "help", "whatis"}, c.Args()[0].Text) {
			c.judgeNamed(line.words)
		}
		c.modules.follow(line)
	}
	c.noteListing(line)
	c.noteSaved(line)
}

// followUnsure notes what a module line may have done that perhaps never runs.
func (c *check) followUnsure(line moduleLine) {
	if line.verb == "use" || line.verb == "restore" {
		c.modules.follow(line)
	}
	if c.Conditional && line.verb != "other" && line.verb != "" {
		clear(c.gone)
		c.modules.mayHaveLoaded(line.words)
		c.count().unsure = true
	}
}

var misreadRHEL = regexp.MustCompile(`rhe1(\d+)`)

// judgeUse looks for slips in a directory's name. The module program accepts any.
func (c *check) judgeUse(line moduleLine) {
	if c.loadsLeft -= len(line.words); c.loadsLeft < 0 {
		c.modules.loseTrack("the text is too long to follow")
		return
	}
	if len(line.words) == 1 && c.isModuleName(line.words[0]) {
		c.warn(line.words[0], "module-directory", "%s is a module, and \"module use\" takes a directory", line.words[0].Text).
			remedy("Write module load.").substitute("module load " + line.words[0].Raw)
	}
	for i, word := range line.words {
		if meant := c.meantDirectory(word); meant != "" {
			c.warn(word, "module-directory", "%s looks mistyped, and \"module use\" does not complain of a directory that does not exist", word.Text).
				write(word, meant)
			line.words[i].Text = meant
		}
	}
	c.modules.follow(line)
}

// isModuleName reports whether a word names a listed module, and hardly a directory of them.
func (c *check) isModuleName(word shell.Word) bool {
	name, _ := splitModule(word.Text)
	return word.Known() && !strings.Contains(name, "/") && !strings.Contains(word.Text, "module") && c.modules.lists(word.Text)
}

func (c *check) meantDirectory(word shell.Word) string {
	if !word.Known() {
		return ""
	}
	if misreadRHEL.MatchString(word.Text) {
		return misreadRHEL.ReplaceAllString(word.Text, "rhel$1")
	}
	typed, known := strings.TrimRight(word.Text, "/"), c.modules.directories()
	meant, found := slipFor(typed, known)
	// Trees that differ in a number are most likely both there.
	if !found || slices.Contains(known, typed) || !sameNumbers(typed, meant) {
		return ""
	}
	return meant
}

// noteUnpromptedModules allows for module lines that were taken for output because they lack a prompt.
func (p *pass) noteUnpromptedModules() {
	for _, line := range p.script.Lines {
		if line.Kind != shell.Output {
			continue
		}
		if strings.HasPrefix(line.Text, "module use ") {
			p.modules.loseTrack("a module line stands amid output")
		} else if strings.HasPrefix(line.Text, "module load ") || strings.HasPrefix(line.Text, "ml ") {
			p.modules.mayHaveLoaded(nil)
		}
	}
}
