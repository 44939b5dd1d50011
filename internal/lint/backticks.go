package lint

import (
	"regexp"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var lostBackticks = regexp.MustCompile(`^((?:[^"'\x60]|"[^"]*")*?\w=)which +([\w+.-]+)`)

// mendBackticks finds "CC=which mpicc": Markdown swallows the backticks around a command.
func (c *check) mendBackticks() {
	if !strings.Contains(c.Source, "=which ") || c.IsProse() {
		return
	}
	for range 10 {
		m := lostBackticks.FindStringSubmatch(c.Source)
		if m == nil {
			return
		}
		at := shell.Word{Line: c.Line + strings.Count(m[0], "\n")}
		c.fail(at, "copy-backticks", "the backticks around \"which %s\" were lost, so the value is just the word \"which\"", m[2]).
			remedy("Write $(which %s).", m[2]).mended()
		c.Command = c.Reread(m[1] + "$(which " + m[2] + ")" + c.Source[len(m[0]):])
	}
}

// printing matches the commands whose output scripts keep in a variable, and which are hardly a value themselves.
const printing = `(?:which|dirname|basename|realpath|readlink|nproc|hostname|whoami|pwd|date|mktemp|wc|cat)`

var (
	quotedCommand = regexp.MustCompile(`^((?:export )?\w+=)(?:'(pwd|nproc|whoami|(?:which|dirname|basename|realpath|date \+) ?[^']+)'|\((which [^)]+|pwd)\))$`)
	quotedWhich   = regexp.MustCompile(`^'(which [\w+.-]+)'$`)
	bareCommand   = regexp.MustCompile(`^((?:export )?\w+=)(pwd|nproc|whoami|` + printing + ` [-+$/][^"'\x60#]*)$`)
)

// judgeLostSubstitution finds an assignment of a command where its output was meant.
func (c *check) judgeLostSubstitution() {
	for _, a := range c.Assignments {
		if m := quotedWhich.FindStringSubmatch(a.Value.Raw); m != nil && (len(c.Assignments) > 1 || c.Name() != "" && c.Name() != "export") {
			c.warnOfLostSubstitution(a, m[1]).replace(a.Value, "$("+m[1]+")")
		}
	}
	if len(c.Assignments) != 1 || len(c.faults) > 0 || len(c.Source) > 200 || strings.Contains(strings.ToUpper(c.Assignments[0].Name), "CMD") {
		return
	}
	m := append(quotedCommand.FindStringSubmatch(c.Source), bareCommand.FindStringSubmatch(c.Source)...)
	if len(m) == 0 || strings.EqualFold(c.Assignments[0].Name, m[2]) || !c.looksLikeShell() { // PWD=pwd names a tool
		return
	}
	command := strings.Join(m[2:], "")
	c.warnOfLostSubstitution(c.Assignments[0], command).substitute(m[1] + "$(" + command + ")")
}

func (c *check) warnOfLostSubstitution(a shell.Assignment, command string) *fault {
	return c.warn(a.Value, "copy-backticks", "without backticks or $( ), %s gets the words %q and not their output", a.Name, command).remedy("Write $(%s).", command)
}
