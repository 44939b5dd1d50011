package lint

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
)

// followVariables notes the variables that a command sets or unsets.
func (c *check) followVariables() {
	name, args := c.Name(), c.Args()
	for _, a := range c.Assignments {
		c.judgeVariable(a)
		if name == "" || name == "export" || name == "declare" {
			c.assign(a.Name, a.Value, a.Appends)
		}
	}
	switch {
	case name == "export":
		c.judgeExport()
	case len(c.Assignments) > 0 && len(c.Words) > 0 && strings.HasPrefix(c.Words[0].Raw, "-"):
		c.judgeCutValue()
	case name == "read":
		clear(c.values)
	case name == "setenv" && len(args) == 2:
		c.assign(args[0].Text, args[1], false)
	case name == "unset":
		for _, word := range args {
			delete(c.variables, word.Text)
			delete(c.values, word.Text)
		}
	}
}

func (c *check) assign(name string, value shell.Word, appends bool) {
	switch name {
	case "MODULEPATH":
		c.modules.loseTrack("MODULEPATH is set by hand")
	case "PATH":
		if !strings.HasPrefix(value.Text, "$PATH") && !strings.HasPrefix(value.Text, "${PATH") && !appends {
			c.modules.forgetTools()
		}
	}
	if c.variables[name] = value.Text; !value.Known() || appends || c.Conditional {
		c.variables[name] = ""
	}
	// A value with a fault is not followed, so that the fault is reported once.
	if delete(c.values, name); plainValue.MatchString(c.variables[name]) && len(c.faults) == 0 {
		c.values[name] = value.Text
	}
}

// variable returns what the text gives a variable for this command, and whether it sets it at all.
func (c *check) variable(name string) (string, bool) {
	for _, a := range c.Assignments {
		if a.Name == name && a.Value.Known() {
			return a.Value.Text, true
		} else if a.Name == name {
			return "", true
		}
	}
	value, set := c.variables[name]
	return value, set
}

var (
	plainValue          = regexp.MustCompile(`^[\w ./:=,+@%-]{1,300}$`) // means the same to the shell wherever it stands
	exportWithoutEquals = regexp.MustCompile(`^export ([A-Z]\w+) (\d+|/\S+|\$\{?SLURM_\w+\}?)$`)
	variableUse         = regexp.MustCompile(`\$\w+|\$\{\w+\}`)
)

// expand writes out the variables to which the same text has given a plain value.
func (c *check) expand() {
	if len(c.values) == 0 || !strings.Contains(c.Source, "$") || !c.maySearch() {
		return
	}
	var edits []shell.Edit
	for _, word := range c.Words {
		if strings.ContainsAny(word.Raw, "'\\(`") {
			continue
		}
		text := variableUse.ReplaceAllStringFunc(word.Raw, func(use string) string {
			if value, ok := c.values[strings.Trim(use, "${}")]; ok {
				return value
			}
			return use
		})
		if text != word.Raw {
			edits = append(edits, shell.Edit{Word: word, Text: text})
		}
	}
	if len(edits) > 0 {
		c.written = c.Command
		c.Command = c.Reread(c.Edited(edits))
		c.expanded = c.Command
	}
}

// unexpand returns the edits that put the variables back.
func (c *check) unexpand() (edits []shell.Edit) {
	if c.Command != c.expanded || len(c.Words) != len(c.written.Words) {
		return nil
	}
	for i, word := range c.Words {
		if written := c.written.Words[i].Raw; written != word.Raw {
			edits = append(edits, shell.Edit{Word: word, Text: written})
		}
	}
	return edits
}

// judgeVariable knows the settings whose mistakes go unnoticed.
func (c *check) judgeVariable(a shell.Assignment) {
	if c.Conditional {
		return
	}
	value := a.Value.Text
	if strings.HasPrefix(value, "SLURM_") && slices.Contains(spellings().jobVariables, value) {
		c.warn(a.Value, "shell-assignment", "without a $, %s gets the name %s and not its value", a.Name, value).write(a.Value, "$"+value)
	}
	c.judgeSearchPath(a)
	if a.Name != "OMP_NUM_THREADS" && strings.HasPrefix(a.Name, "OMP") && isSlip(a.Name, "OMP_NUM_THREADS") {
		c.warn(a.Value, "environment-value", "OpenMP does not read %s", a.Name).remedy("Write OMP_NUM_THREADS.").correct(a.Name+"=", "OMP_NUM_THREADS=")
	}
	switch a.Name {
	case "HDF5_USE_FILE_LOCKING":
		if upper := strings.ToUpper(value); upper != value && slices.Contains([]string{"FALSE", "TRUE", "BEST_EFFORT"}, upper) {
			c.warn(a.Value, "environment-value", "HDF5 silently ignores %s=%s: it knows only capitals", a.Name, value).replace(a.Value, upper).remedy("Write %s.", upper)
		}
	case "I_MPI_DEBUG":
		if c.job != nil && c.setting == pasted && len(value) == 1 && value >= "5" && value <= "9" {
			c.record(source.Info, a.Value, "environment-value", "I_MPI_DEBUG=%s fills the output of every run with start-up details", value).
				remedy("Leave it out once the job works.")
		}
	case "KOKKOS_DEVICES":
		c.judgeKokkosMakefile(a.Value)
	case "OMP_NUM_THREADS":
		c.judgeThreads(optionOf(a))
	case "CUDAARCHS":
		if a.Value.Known() {
			c.judgeCUDAArchitectures(optionOf(a), configuration{})
		}
	default:
		c.judgeValue(environment, optionOf(a))
		c.judgeBuildSetting(optionOf(a), options{})
	}
}

func optionOf(a shell.Assignment) option {
	return option{name: a.Name, value: a.Value.Text, flag: a.Value, word: a.Value}
}

// judgeExport finds a value that a blank cuts in two. Makefiles may be written so, and only shell is judged.
func (c *check) judgeExport() {
	if m := exportWithoutEquals.FindStringSubmatch(c.Source); m != nil {
		c.fail(c.Words[0], "shell-assignment", "without an equals sign, %s is not set", m[1]).remedy("Write %s=%s.", m[1], m[2]).substitute("export " + m[1] + "=" + m[2])
	}
	if m := spacedAssignment.FindStringSubmatch(c.Source); m != nil && c.Chain != nil && shell.IsCompound(c.Chain.Text) { // judgeAssignments has whole lines
		c.reportSpacedAssignment(m)
	}
	if len(c.Assignments) != 1 || len(c.Args()) == 0 || !c.isShell() {
		return
	}
	value, rest := c.Assignments[0].Value, c.Args()
	if !strings.Contains(c.Source, "="+value.Raw+" "+rest[0].Raw) || value.Raw == "" {
		return
	}
	const message = "a blank ends the value of %s, so %s is not part of it"
	switch name := c.Assignments[0].Name; {
	case strings.HasSuffix(value.Raw, ":") || strings.HasPrefix(rest[0].Raw, ":"):
		c.fail(rest[0], "shell-assignment", message, name, rest[0].Raw).
			replace(value, value.Raw+rest[0].Raw).remove(rest[0]).remedy("Remove the blank.")
	case strings.HasPrefix(rest[0].Raw, "-") && !strings.ContainsAny(c.Source, `"'(`):
		c.fail(rest[0], "shell-assignment", message, name, rest[0].Raw).
			replace(value, `"`+value.Raw+" "+rawText(rest)+`"`).remove(rest...).remedy("Put the whole value in quotes.")
	}
}

// judgeCutValue finds "NAME=sed -n 1p" or "CFLAGS=-O2 -g make", where the shell takes the option for a program.
// A makefile may hold the first, so that is judged only where the text is sure to be typed or run.
func (c *check) judgeCutValue() {
	a := c.Assignments[len(c.Assignments)-1]
	flags := slices.IndexFunc(c.Words, func(w shell.Word) bool { return !strings.HasPrefix(w.Raw, "-") })
	builds := flags > 0 && slices.Contains([]string{"make", "cmake", "configure"}, path.Base(c.Words[flags].Text))
	if shebang, _ := c.script.Shebang(); a.Value.Raw == "" || !builds && !isBourne(shebang) && !c.script.Lines[0].Prompted || !builds && c.mayBeShownValue(c.Line, a.Name) {
		return
	}
	f := c.fail(c.Words[0], "shell-assignment", "a blank ends the value of %s, so the shell takes %s for a program", a.Name, c.Words[0].Raw).
		remedy("Put the whole value in quotes, or in $( ) if it is a command whose output you want.")
	if flags < 0 {
		flags = len(c.Words)
	}
	if value := a.Value.Raw + " " + rawText(c.Words[:flags]); (builds || value[0] == '-' && flags == len(c.Words)) && !strings.ContainsAny(value, `"'`) {
		f.replace(a.Value, `"`+value+`"`).remove(c.Words[:flags]...).remedy("Put the whole value in quotes.")
	}
}
