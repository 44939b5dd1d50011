package diagnose

import (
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

// An amendment is a flag that cures a known error. amendments.yaml explains the fields.
type amendment struct {
	Error   string   `yaml:"error"`
	Add     string   `yaml:"add"`
	To      []string `yaml:"to"`
	Message string   `yaml:"message"`
}

var amendments = sync.OnceValue(func() []amendment { return builtInTable[[]amendment]("amendments.yaml", amendmentsFile) })

// A retry is a call that the user typed, and the flags that cure the errors under it.
type retry struct {
	call  *shell.Command
	flags []string
	cured []*Finding
}

// offerAmended offers each command that failed again, with the flags that cure its errors.
func offerAmended(findings []Finding, lines []string, t lint.Target) {
	retries := map[int]retry{} // by the line of the call
	for i, f := range findings {
		for _, a := range amendments() {
			if a.Error != f.ID || len(f.Commands) > 0 || !regexp.MustCompile(a.Message).MatchString(lowerASCII(f.Evidence)) {
				continue
			}
			if call, line := typedCall(lines[:f.Line], builder.MatchString); call != nil && a.suits(call) {
				retries[line] = retry{call, append(retries[line].flags, a.Add), append(retries[line].cured, &findings[i])}
			}
		}
	}
	for _, r := range retries {
		end := r.call.Words[len(r.call.Words)-1].End()
		amended := edited(r.call, shell.Edit{Word: end, Text: " " + strings.Join(r.flags, " ")})
		if lint.Check(amended, t).Failing > 0 {
			continue
		}
		for _, f := range r.cured {
			f.Commands = strings.Split(printable(amended), "\n")
		}
	}
}

// offerRenamed offers a command whose program stays missing again, under the name that works.
func offerRenamed(findings []Finding, lines []string, t lint.Target) {
	for i, f := range findings {
		if f.missing == "" {
			continue
		}
		call, _ := typedCall(lines[:f.Line], func(name string) bool { return name == f.missing })
		if call == nil || call.Words[0].Raw != f.missing {
			continue
		}
		renamed := edited(call, shell.Edit{Word: call.Words[0], Text: f.successor})
		if mended := mendedAfter(f.Commands, renamed, t); mended != "" {
			findings[i].Commands = append(f.Commands, strings.Split(printable(mended), "\n")...)
		}
	}
}

// mendedAfter returns a command as the checks would have it after some lines, or nothing if it would still fail.
func mendedAfter(before []string, command string, t lint.Target) string {
	reader := lint.NewReader(t)
	reader.Block("sh", strings.Join(before, "\n"))
	for _, f := range reader.Block("sh", command).Findings {
		if f.Fix != "" || f.Severity == source.Error {
			return f.Fix
		}
	}
	return command
}

// edited returns the chain of a call, with changes to the call.
func edited(call *shell.Command, edits ...shell.Edit) string {
	return strings.TrimSpace(strings.Replace(call.Chain.Text, call.Source, call.Edited(edits), 1))
}

var builder = regexp.MustCompile(`(?:cc|\+\+|cxx|clang|fortran|fort|f90|icp?x|ifx|make)$`)

// typedCall returns the call of a wanted program after the last prompt of some lines, and its line.
// There is none if there are several, since any of them may have failed.
func typedCall(lines []string, wanted func(program string) bool) (call *shell.Command, line int) {
	const farthest = 50
	skipped := max(0, len(lines)-1)
	for skipped > max(0, len(lines)-farthest) && !shell.HasPrompt(lines[skipped]) {
		skipped--
	}
	scripts, complete := shell.Read(strings.Join(lines[skipped:], "\n"))
	if !complete || len(scripts) == 0 || !scripts[len(scripts)-1].Lines[0].Prompted {
		return nil, 0
	}
	calls := slices.DeleteFunc(scripts[len(scripts)-1].Commands, func(c *shell.Command) bool { return !wanted(c.Name()) })
	if len(calls) != 1 || calls[0].Chain == nil {
		return nil, 0
	}
	return calls[0], skipped + calls[0].Line
}

var sourceFile = regexp.MustCompile(`(?i)\.(?:cu?|cc|cpp|cxx|f|f\d\d)$`)

// suits reports whether the flag has its effect on a call: any but a library needs a source to work on.
func (a amendment) suits(call *shell.Command) bool {
	if !slices.Contains(a.To, call.Name()) {
		return false
	}
	has := func(fits func(string) bool) bool {
		return slices.ContainsFunc(call.Args(), func(w shell.Word) bool { return fits(w.Text) })
	}
	return strings.HasPrefix(a.Add, "-l") || has(sourceFile.MatchString) && !has(func(word string) bool { return word == a.Add })
}
