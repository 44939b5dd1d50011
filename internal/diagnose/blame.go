package diagnose

import (
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
)

// blameCommands puts a fault in a typed command ahead of the message that it led to.
// The message has many causes, and the fault is the one at hand, with the line that works.
func blameCommands(findings []Finding, lines []string) []Finding {
	ordered, moved := []Finding{}, map[int]bool{}
	for i, f := range findings {
		for j := i + 1; f.Known && j < len(findings); j++ {
			if fault := findings[j]; !moved[j] && !fault.Known && fault.led(f, lines) {
				if f.Severity == source.Error {
					fault.Severity = source.Error
				}
				fault.standing, f.blamed, moved[j] = min(fault.standing, f.standing), true, true
				ordered = append(ordered, fault)
			}
		}
		if !moved[i] {
			ordered = append(ordered, f)
		}
	}
	return ordered
}

// misreadLines holds the faults by which the shell takes a word for a command that was never meant as one.
var misreadLines = []string{"shell-assignment", "job-directive-ignored", "shell-test", "shell-mistyped"}

// withoutPhantoms drops the messages that such a command is not found.
func withoutPhantoms(findings []Finding) []Finding {
	var words []string
	for _, f := range findings {
		if !f.Known && f.Severity == source.Error && slices.Contains(misreadLines, f.ID) {
			meant := strings.Fields(f.Evidence + " .")
			if words = append(words, meant[0]); strings.HasSuffix(meant[0], "=") {
				words = append(words, meant[1])
			}
		}
	}
	return slices.DeleteFunc(findings, func(f Finding) bool { return f.Known && slices.Contains(words, shell.Unfound(f.Evidence)) })
}

// stopsAtOnce holds the faults that a program meets before it reads any file.
var stopsAtOnce = []string{"copy-dash", "copy-quote", "copy-invisible", "copy-character", "flag-value"}

// led reports whether a fault in a command is the cause of a later message.
func (f Finding) led(message Finding, lines []string) bool {
	const farthest, longest = 50, 2000
	if f.Severity == source.Info || f.Line >= message.Line || message.Line-f.Line > farthest {
		return false
	}
	start := f.Line - 1
	for start > max(0, f.Line-farthest) && strings.HasSuffix(lines[start-1], `\`) {
		start--
	}
	mended := strings.Join(f.Commands, "\n")
	switch {
	case !shell.HasPrompt(lines[start]): // in a script, only the shell's own refusal is sure to be of that line
		return f.Severity == source.Error && (strings.HasPrefix(f.ID, "shell-") || f.ID == "copy-crlf") && slices.Contains(message.causedBy, f.ID)
	case slices.Contains(message.causedBy, f.ID):
		return true
	case mended == "" || len(mended) > longest || slices.ContainsFunc(lines[f.Line:message.Line], shell.HasPrompt):
		return false
	case f.Severity == source.Error && slices.Contains(stopsAtOnce, f.ID) && !shell.IsCompound(f.Commands[len(f.Commands)-1]):
		return true
	}
	typed := strings.TrimSuffix(f.Evidence, `\`)
	if start < f.Line-1 { // a continued line begins with an argument
		typed = "program " + typed
	}
	return f.changesWordOf(message, argumentsOf(typed), argumentsOf(mended))
}

// changesWordOf reports whether the fault's mend takes out a word that the message quotes, or puts in a flag that its fix asks for.
func (f Finding) changesWordOf(message Finding, typed, mended []string) bool {
	takesOut := func(w string) bool {
		// A message that has lines already took them from another fault of this command, whose word this may be.
		return !slices.Contains(mended, w) && names(message.Evidence, w) && (len(message.Commands) == 0 || names(f.Cause, w))
	}
	putsIn := func(w string) bool {
		return !slices.Contains(typed, w) && len(w) > 3 && w[0] == '-' && names(f.Fix, w) && names(message.Fix, w)
	}
	return slices.ContainsFunc(typed, takesOut) || slices.ContainsFunc(mended, putsIn)
}

func names(text, word string) bool { return slices.Contains(wordsOf(text), nameOf(word)) }

// argumentsOf returns the settings and arguments of the commands in a text, as their programs get them.
func argumentsOf(text string) (words []string) {
	for _, command := range shell.Commands(text) {
		for _, a := range command.Assignments {
			words = append(words, a.Name+"="+a.Value.Text)
		}
		for _, word := range command.Args() {
			words = append(words, word.Text)
		}
	}
	return words
}

// wordsOf returns the words of a message or a sentence, without quotation marks, stops and values.
func wordsOf(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n;:‘’“”'\"`", r) })
	for i, word := range words {
		words[i] = nameOf(strings.TrimRight(word, "."))
	}
	return words
}

// nameOf returns an option or a setting without its value, and one for CMake as its messages name it.
func nameOf(word string) string {
	return strings.TrimPrefix(word[:strings.IndexAny(word+"=", "=,")], "-D")
}
