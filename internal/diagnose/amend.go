package diagnose

import (
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

//go:embed amendments.yaml
var amendmentsFile string

// An amendment is a change to a call that cures a known error. amendments.yaml explains the fields.
type amendment struct {
	Error   string   `yaml:"error"`
	Add     string   `yaml:"add"`
	Swap    []string `yaml:"swap"`
	First   string   `yaml:"first"`
	To      []string `yaml:"to"`
	Message string   `yaml:"message"`
	Near    string   `yaml:"near"`
	Unless  string   `yaml:"unless"`
	Links   bool     `yaml:"links"`
}

var amendments = sync.OnceValue(func() []amendment { return builtInTable[[]amendment]("amendments.yaml", amendmentsFile) })

// A retry is a call that the user typed, and what cures the errors under it.
type retry struct {
	typed, amended *shell.Command
	cured          []*Finding
}

// offerAmended offers each command that failed again, with the changes that cure its errors.
func offerAmended(findings []Finding, lines []string, t lint.Target) {
	retries := map[int]retry{} // by the line of the call
	for i, f := range findings {
		for _, a := range amendments() {
			if a.Error != f.ID || f.blamed || !onlyLoads(f.Commands) || !a.fits(f, lines) {
				continue
			}
			call, line := typedCall(lines[:f.Line], func(c *shell.Command) bool { return a.mayHaveFailed(c, f) })
			if call == nil || !a.suits(call) {
				continue
			}
			if a.First != "" {
				findings[i].offer(a.First+" "+call.Words[0].Raw+"\n"+asTyped(call), t)
				continue
			}
			r := retries[line]
			before := cmp.Or(r.amended, call)
			if after := a.applyTo(before); after.Source != before.Source {
				retries[line] = retry{call, after, append(r.cured, &findings[i])}
			}
		}
	}
	for _, r := range retries {
		amended := chainWith(r.typed, r.amended.Source)
		for _, f := range slices.Compact(r.cured) {
			f.offer(amended, t)
		}
	}
}

func onlyLoads(commands []string) bool {
	return !slices.ContainsFunc(commands, func(line string) bool { return !strings.HasPrefix(line, "module ") })
}

// fits reports whether the message is the wording that this amendment cures.
func (a amendment) fits(f Finding, lines []string) bool {
	const reach = 15
	return meets(a.Message, f.Evidence) && meets(a.Near, lines[f.Line-1:min(len(lines), f.Line+reach)]...)
}

// meets reports whether lines fit a lower-case expression, if there is one.
func meets(expression string, lines ...string) bool {
	return expression == "" || regexp.MustCompile(expression).MatchString(lowerASCII(strings.Join(lines, "\n")))
}

func (a amendment) isForLink() bool { return a.Links || strings.HasPrefix(a.Add, "-l") }

// mayHaveFailed reports whether a call can be the one that gave the amendment's error.
func (a amendment) mayHaveFailed(call *shell.Command, f Finding) bool {
	if len(a.To) == 0 {
		return len(call.Words) > 0 && strings.Contains(" "+f.Evidence, " "+call.Words[0].Raw+": ")
	}
	if a.isForLink() {
		return links(call)
	}
	return builds(call.Name()) && builds(a.To[0]) || slices.Contains(a.To, call.Name())
}

func (a amendment) applyTo(call *shell.Command) *shell.Command {
	if a.Add == "" {
		return call.Reread(regexp.MustCompile(a.Swap[0]).ReplaceAllString(call.Source, a.Swap[1]))
	}
	edit := shell.Edit{Word: call.Words[len(call.Words)-1].End(), Text: " " + a.Add}
	for _, word := range call.Args() {
		if nameOf(word.Text) == nameOf(a.Add) && (!strings.HasPrefix(a.Add, "-l") || word == call.Words[len(call.Words)-1]) {
			edit = shell.Edit{Word: word, Text: a.Add}
		}
	}
	return call.Reread(call.Edited([]shell.Edit{edit}))
}

// suits reports whether the change has its effect on a call: a flag for the compiler needs a source to work on.
func (a amendment) suits(call *shell.Command) bool {
	if len(a.To) > 0 && !slices.Contains(a.To, call.Name()) || a.Unless != "" && regexp.MustCompile(a.Unless).MatchString(call.Source) {
		return false
	}
	return a.Add == "" || a.isForLink() || !lint.IsCompiler(call.Name()) || slices.ContainsFunc(call.Args(), lint.IsSource)
}
