package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var versionWord = regexp.MustCompile(`^/?\d+(?:\.\d+)+[\w.-]*$`)

// mendModuleWords reports the slips that fail whatever modules there are.
func (c *check) mendModuleWords() {
	var edits []shell.Edit
	args := c.Args()
	if verb, ok := meantVerb(args[0].Text); ok && c.Name() == "module" && (len(args) > 1 || c.isShell()) {
		edits = append(edits, shell.Edit{Word: args[0], Text: verb})
		c.fail(args[0], "module-syntax", "module has no sub-command %q", args[0].Text).remedy("Write module %s.", verb).mended()
	}
	if meant := c.meantLoad(); meant != "" && len(edits) == 0 {
		edits = append(edits, shell.Edit{Word: args[0], Text: meant})
		c.fail(args[0], "module-syntax", "module has no sub-command %q", args[0].Text).remedy("Write module %s.", meant).mended()
	}
	for i := 1; i < len(args) && moduleVerb(args[0].Text) == "load"; i++ {
		word, previous := args[i], args[i-1]
		switch {
		case word.Text == "module" && i+1 < len(args) && moduleVerb(args[i+1].Text) != "":
			if i > 1 {
				c.fail(word, "module-syntax", "two module commands have run together on one line").
					remedy("Give each its own line.").remove(word).replace(word.End(), "\nmodule")
				c.Words = c.Words[:i+1]
				return
			}
			edits = append(edits, shell.Edit{Word: word}, shell.Edit{Word: args[i+1]})
			c.fail(word, "module-syntax", "the words \"module %s\" are there twice, so they are taken for names of modules", args[i+1].Text).
				remedy("Write the command once.").mended()
		case i > 1 && versionWord.MatchString(strings.TrimSuffix(word.Text, ",")) && !strings.ContainsAny(strings.TrimSuffix(previous.Text, "/"), "/@") && !c.modules.lists(word.Text):
			joined := strings.TrimSuffix(previous.Raw, "/") + "/" + strings.Trim(word.Raw, "/,")
			edits = append(edits, shell.Edit{Word: previous, Text: joined}, shell.Edit{Word: word})
			c.reportSplitName(previous, word, joined)
		case strings.HasSuffix(word.Raw, ",") && c.isShell():
			edits = append(edits, shell.Edit{Word: word, Text: strings.TrimSuffix(word.Raw, ",")})
			c.fail(word, "module-syntax", "a comma is taken as part of a module's name").remedy("Separate modules with blanks only.").mended()
		}
	}
	if len(edits) > 0 {
		c.Command = c.Reread(c.Edited(edits))
	}
}

// reportSplitName reports a blank in place of the slash. Environment Modules has then loaded the default version, which is in the way.
func (c *check) reportSplitName(name, version shell.Word, joined string) {
	f := c.fail(version, "module-syntax", "%s is taken for a module of its own", version.Text).remedy("Join name and version with a slash: %s.", joined)
	if f.mended(); strings.Contains(output(c.script), "Unable to locate a modulefile") {
		f.precede("module unload " + name.Raw)
	}
}

func (c *check) noteSaved(line moduleLine) {
	if c.Args()[0].Text == "save" && len(line.words) == 1 && len(c.saved) < maxLoads {
		c.saved = append(c.saved, line.words[0].Text)
	}
}

// judgeCollectionLoad finds a load of what the same text has saved as a collection, and reports whether it did.
func (c *check) judgeCollectionLoad(line moduleLine) bool {
	if len(line.words) != 1 || !slices.Contains(c.saved, line.words[0].Text) || c.modules.lists(line.words[0].Text) {
		return false
	}
	c.warn(line.words[0], "module-syntax", "%s is a saved collection, not a module", line.words[0].Text).
		remedy("Write module restore.").substitute("module restore " + line.words[0].Raw)
	c.modules.follow(moduleLine{verb: "restore"})
	return true
}

// meantVerb returns the sub-command that a word is a slip for.
func meantVerb(word string) (string, bool) {
	if moduleVerb(word) != "" || len(word) > 8 {
		return "", false
	}
	for _, verb := range []string{"load", "unload", "purge", "switch", "avail", "spider"} {
		// Sentences inflect a verb, and the programs take some shortened.
		if strings.HasPrefix(word, verb) || strings.HasPrefix(verb, word) || word == "lead" || word == "read" {
			continue
		}
		if isSlip(strings.ToLower(word), verb) {
			return verb, true
		}
	}
	return "", false
}

// meantLoad returns what belongs in the place of the first argument, where that is not "load" and should be.
func (c *check) meantLoad() string {
	args := c.Args()
	first := args[0].Text
	if c.Name() != "module" || !c.isShell() || moduleVerb(first) != "" {
		return ""
	}
	switch glued, isGlued := strings.CutPrefix(first, "load"); {
	case slices.Contains([]string{"install", "import", "activate", "enable"}, first) && len(args) > 1 && c.modules.lists(args[1].Text):
		return "load"
	case isGlued && c.modules.lists(glued):
		return "load " + glued
	case len(args) == 1 && len(first) > 2 && c.modules.lists(first) && first != "test" && first != "config":
		return "load " + first
	}
	return ""
}

var muddledLoads = []string{"moduleload", "module-load", "module_load", "load module"}

func (c *check) judgeMisspeltModule() {
	if args := c.Args(); len(args) > 1 && args[0].Text == "load" {
		c.fail(c.Words[0], "module-syntax", "there is no command %q", c.Name()).write(c.Words[0], "module")
		c.modules.mayHaveLoaded(args[1:])
	} else if words := strings.Fields(c.Source); len(args) > 0 && c.modules.lists(args[len(args)-1].Text) && slices.Contains(muddledLoads, strings.Join(words[:len(words)-1], " ")) {
		name := args[len(args)-1]
		c.fail(c.Words[0], "module-syntax", "there is no command %q", c.Name()).remedy("Write module load.").substitute("module load " + name.Raw)
		c.modules.mayHaveLoaded(args)
	}
}

var loadElsewhere = regexp.MustCompile("^(?:`(module load [^`]+)`|\\$?\\((module load [^);&|]+)\\)|(?:sudo|srun|mpirun) (module load .+)|(module load [^|&;#]+?) *(?:(?:2>&1 *)?\\|&?[^|;&]+?|&))( *(?:;|&&).*)?$")

// judgeLoadElsewhere finds a load in another process than the shell that is to have the module.
func (p *pass) judgeLoadElsewhere() {
	for _, line := range p.script.Lines {
		if line.Kind != shell.Code || !strings.Contains(line.Text, "module load ") || len(line.Text) > 300 || !p.isShell() || !p.maySearch() {
			continue
		}
		if m := loadElsewhere.FindStringSubmatch(strings.TrimSpace(line.Text)); m != nil && !shell.IsProse(line.Text) {
			c := p.lineCheck(line)
			c.warn(c.Words[0], "module-lost", "this load runs in another process, so your shell does not get the module").
				replace(c.Words[0], strings.Join(m[1:], "")).remedy("Run the load by itself.")
		}
	}
}
