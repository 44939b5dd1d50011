package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
)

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

// typedCall returns the call of a wanted program after the last prompt of some lines, and its line.
// There is none if there are several, since any of them may have failed.
func typedCall(lines []string, wanted func(*shell.Command) bool) (call *shell.Command, line int) {
	const farthest = 50
	skipped := max(0, len(lines)-1)
	for skipped > max(0, len(lines)-farthest) && !isTyped(lines[skipped]) {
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

// isTyped reports whether a line surely has the user's prompt. An indented one may be a tool's hint.
func isTyped(line string) bool { return !strings.HasPrefix(line, " ") && shell.HasPrompt(line) }

// asTyped returns the chain of a call, unchanged.
func asTyped(call *shell.Command) string { return strings.TrimSpace(call.Chain.Text) }

// edited returns the chain of a call, with changes to the call.
func edited(call *shell.Command, edits ...shell.Edit) string {
	return chainWith(call, call.Edited(edits))
}

// chainWith returns the chain of a call, with other text in the call's place.
func chainWith(call *shell.Command, text string) string {
	return strings.TrimSpace(strings.Replace(call.Chain.Text, call.Source, text, 1))
}

var changesFolder = regexp.MustCompile(`(?:^|[;&] *)cd [^/~$].*[;&]`)

// noteFolder warns where typed lines have changed the folder before they failed.
func noteFolder(findings []Finding, lines []string) {
	for i, f := range findings {
		if slices.ContainsFunc(f.Commands, changesFolder.MatchString) && slices.ContainsFunc(lines[max(0, f.Line-50):f.Line], shell.HasPrompt) {
			findings[i].Fix += " If its cd has run, go back to the first folder before you repeat the line."
		}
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

func builds(program string) bool {
	return lint.IsCompiler(program) || strings.HasSuffix(program, "make")
}

func links(call *shell.Command) bool {
	return builds(call.Name()) && !slices.ContainsFunc(call.Args(), func(w shell.Word) bool { return w.Text == "-c" })
}
