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
	"github.com/hpcguide/hpcguide/internal/source"
)

//go:embed amendments.yaml
var amendmentsFile string

// An amendment is a change to a call that cures a known error. amendments.yaml explains the fields.
type amendment struct {
	Error   string   `yaml:"error"`
	Add     string   `yaml:"add"`
	Swap    []string `yaml:"swap"`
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
			call, line := typedCall(lines[:f.Line], a.mayHaveFailed)
			if call == nil || !a.suits(call) {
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
		amended := strings.TrimSpace(strings.Replace(r.typed.Chain.Text, r.typed.Source, r.amended.Source, 1))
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
	near := strings.Join(lines[f.Line-1:min(len(lines), f.Line+reach)], "\n")
	return regexp.MustCompile(a.Message).MatchString(lowerASCII(f.Evidence)) && regexp.MustCompile(a.Near).MatchString(lowerASCII(near))
}

func (a amendment) isForLink() bool { return a.Links || strings.HasPrefix(a.Add, "-l") }

// mayHaveFailed reports whether a call can be the one that gave the amendment's error.
func (a amendment) mayHaveFailed(call *shell.Command) bool {
	if a.isForLink() {
		return links(call)
	}
	return builder.MatchString(call.Name()) || slices.Contains(a.To, call.Name())
}

func links(call *shell.Command) bool {
	return builder.MatchString(call.Name()) && !slices.ContainsFunc(call.Args(), func(w shell.Word) bool { return w.Text == "-c" })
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

// offerRenamed offers a command whose program stays missing again, under the name that works.
func offerRenamed(findings []Finding, lines []string, t lint.Target) {
	for i, f := range findings {
		if f.missing == "" {
			continue
		}
		call, _ := typedCall(lines[:f.Line], func(c *shell.Command) bool { return c.Name() == f.missing })
		if call == nil || call.Words[0].Raw != f.missing {
			continue
		}
		findings[i].offer(edited(call, shell.Edit{Word: call.Words[0], Text: f.successor}), t)
	}
}

// offer adds a command to the finding's lines, as the checks would have it after those, unless it would still fail.
func (f *Finding) offer(command string, t lint.Target) {
	reader := lint.NewReader(t)
	reader.Block("sh", strings.Join(f.Commands, "\n"))
	faults := reader.Block("sh", command).Findings
	if i := slices.IndexFunc(faults, func(f lint.Finding) bool { return f.Fix != "" || f.Severity == source.Error }); i >= 0 {
		command = faults[i].Fix
	}
	if command != "" {
		f.Commands = append(f.Commands, strings.Split(printable(command), "\n")...)
	}
}

// edited returns the chain of a call, with changes to the call.
func edited(call *shell.Command, edits ...shell.Edit) string {
	return strings.TrimSpace(strings.Replace(call.Chain.Text, call.Source, call.Edited(edits), 1))
}

var builder = regexp.MustCompile(`(?:cc|\+\+|cxx|clang|fortran|fort|f90|icp?x|ifx|make)$`)

// typedCall returns the call of a wanted program after the last prompt of some lines, and its line.
// There is none if there are several, since any of them may have failed.
func typedCall(lines []string, wanted func(*shell.Command) bool) (call *shell.Command, line int) {
	const farthest = 50
	skipped := max(0, len(lines)-1)
	for skipped > max(0, len(lines)-farthest) && !shell.HasPrompt(lines[skipped]) {
		skipped--
	}
	scripts, complete := shell.Read(strings.Join(lines[skipped:], "\n"))
	if !complete || len(scripts) == 0 || !scripts[len(scripts)-1].Lines[0].Prompted {
		return nil, 0
	}
	calls := slices.DeleteFunc(scripts[len(scripts)-1].Commands, func(c *shell.Command) bool { return !wanted(c) })
	if len(calls) != 1 || calls[0].Chain == nil {
		return nil, 0
	}
	return calls[0], skipped + calls[0].Line
}

var sourceFile = regexp.MustCompile(`(?i)\.(?:cu?|cc|cpp|cxx|f|f\d\d)$`)

// suits reports whether the change has its effect on a call: a flag for the compiler needs a source to work on.
func (a amendment) suits(call *shell.Command) bool {
	if !slices.Contains(a.To, call.Name()) || a.Unless != "" && regexp.MustCompile(a.Unless).MatchString(call.Source) {
		return false
	}
	return a.Add == "" || a.isForLink() || slices.ContainsFunc(call.Args(), func(w shell.Word) bool { return sourceFile.MatchString(w.Text) })
}
