package lint

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	libraryInPath = regexp.MustCompile(`/lib[\w+-]+\.(?:a|so[\d.]*)(?:[:"]|$)`)
	fileAsFolder  = regexp.MustCompile(`^-(?:I\S*\.(?:h|hpp|mod)|L(?:\S*/)?lib([\w+-]+)\.(?:a|so[\d.]*))$`)
	ownFolder     = regexp.MustCompile(`^(?:~|\$HOME|\$PWD|/opt|/home)/[\w./-]+$`)
)

// judgeSearchPath finds a list of folders that loses its old value, or that names a library in place of its folder.
func (c *check) judgeSearchPath(a shell.Assignment) {
	if !strings.HasSuffix(a.Name, "PATH") {
		return
	}
	if folders := strings.Split(a.Value.Text, ":"); len(folders) > 1 && slices.Contains(folders, a.Name) {
		old := regexp.MustCompile(`(^|[:"])` + a.Name + `\b`)
		c.warn(a.Value, "shell-assignment", "without a $, %s gets its own name and loses its folders", a.Name).
			replace(a.Value, old.ReplaceAllString(a.Value.Raw, "${1}$$"+a.Name)).remedy("Write $%s.", a.Name)
	} else if rest := ";$" + a.Name; strings.TrimSpace(c.Rest) == rest && strings.HasSuffix(c.Source, a.Value.Raw) {
		c.given += rest
		c.fail(a.Value, "shell-assignment", "the semicolon ends the command, so %s loses its folders", a.Name).
			replace(a.Value, a.Value.Raw+":$"+a.Name).remedy("Part the folders with a colon.")
	} else if m := libraryInPath.FindString(a.Value.Raw); m != "" && (a.Name == "LD_LIBRARY_PATH" || a.Name == "LIBRARY_PATH") && !strings.ContainsAny(a.Value.Raw, "(`") {
		c.warn(a.Value, "path-value", "%s lists folders, and this is the name of a library", a.Name).
			replacePart(a.Value, strings.TrimRight(m, `:"`), "").remedy("Name the folder that holds it.")
	} else if a.Name == "PATH" && c.dropsSystemPath(a) {
		c.warn(a.Value, "path-value", "PATH loses its other folders, and with them the system's commands").write(a.Value, a.Value.Raw+":$PATH").remedy("Add :$PATH.")
	}
}

// dropsSystemPath reports whether a typed command leaves one folder of the user's own as all of PATH.
func (c *check) dropsSystemPath(a shell.Assignment) bool {
	return c.script.Lines[0].Prompted && (c.Name() == "" || c.Name() == "export") && !a.Appends && ownFolder.MatchString(a.Value.Raw)
}

var setsPath = regexp.MustCompile(`^\s*(?:export )?PATH=`)

// noteLostPath finds a faulty setting of PATH that a transcript shows to have run. The mended line would build on what is left.
func (p *pass) noteLostPath(checks []*check) {
	if p.setting != pasted || !p.script.Lines[0].Prompted || len(p.later) == 0 && output(p.script) == "" {
		return
	}
	for _, c := range checks {
		for _, f := range c.faults {
			if f.mends && setsPath.MatchString(c.Source) && (f.Code == "path-value" || f.Code == "shell-assignment") {
				f.remedy("%s This shell has lost its PATH, so log in again first.", f.Remedy).mends = false
			}
		}
	}
}

// reportFileAsFolder takes a word that fileAsFolder fits. A library that no -l names is linked by its path.
func (c *check) reportFileAsFolder(word shell.Word, given options) {
	flag, file := word.Text[:2], word.Text[2:]
	f := c.warn(word, "path-value", "%s takes a folder, and %s is the name of a file", flag, path.Base(file))
	if library := fileAsFolder.FindStringSubmatch(word.Text)[1]; library != "" && !given.has("-l"+library) {
		f.remove(word).add(c.Words[len(c.Words)-1], file).remedy("Name the file without -L, after the sources.")
	} else {
		f.write(word, flag+path.Dir(file))
	}
}
