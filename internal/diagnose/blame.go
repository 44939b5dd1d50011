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

// stopsAtOnce holds the faults that a program meets before it reads any file.
var stopsAtOnce = []string{"copy-dash", "copy-quote", "copy-invisible", "copy-character", "flag-value"}

// led reports whether a fault in a command is the cause of a later message.
func (f Finding) led(message Finding, lines []string) bool {
	const farthest = 50
	if f.Severity == source.Info || f.Line >= message.Line || message.Line-f.Line > farthest || !shell.HasPrompt(lines[f.Line-1]) {
		return false
	}
	if slices.Contains(message.causedBy, f.ID) {
		return true
	}
	if len(f.Commands) == 0 || slices.ContainsFunc(lines[f.Line:message.Line], shell.HasPrompt) {
		return false
	}
	if f.Severity == source.Error && slices.Contains(stopsAtOnce, f.ID) && !strings.ContainsAny(lines[f.Line-1], "&;|") {
		return true
	}
	typed, mended := argumentsOf(f.Evidence), argumentsOf(f.Commands[len(f.Commands)-1])
	told, advised := wordsOf(message.Evidence), wordsOf(message.Fix)
	return slices.ContainsFunc(typed, func(w string) bool { return !slices.Contains(mended, w) && slices.Contains(told, nameOf(w)) }) ||
		slices.ContainsFunc(mended, func(w string) bool {
			return !slices.Contains(typed, w) && len(w) > 3 && w[0] == '-' && slices.Contains(advised, w)
		})
}

// argumentsOf returns the words of a command line, without a program's name at its start.
func argumentsOf(line string) []string {
	words := strings.Fields(line)
	if len(words) > 0 && !strings.Contains(words[0], "=") {
		return words[1:]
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
