package shell

import (
	"regexp"
	"strings"
)

var (
	// A blank is what the reader is to fill in, in a form that the shell would misread.
	blank = regexp.MustCompile(`<[\pL.$](?:[^<>\n]{0,80}[^<>\s\d&])?\d*>|\{\{[^{}\n]{0,80}\}\}`)
	// A stand-in is one that the shell would take as it is.
	standIn = regexp.MustCompile(`[<{…*]|\[[/A-Za-z_ .-]+\]|(?:^|[^CX])XX|xxx|XY|YY|NN(?:$|[^A-Z])|[xX]\.[yYxX]\b|` +
		`(?:_|cc|/|\.)(?:[xXN]|x[xy])(?:$|[.,/])|\?\?|%[A-Z]+%|@[A-Z_]+@`)
)

// IsPlaceholder reports whether text holds something for the reader to replace,
// such as "<project>", "[VERSION]", "ccXY" or an ellipsis.
func IsPlaceholder(text string) bool {
	lower := strings.ToLower(text)
	if strings.Contains(lower, "your") || strings.Contains(lower, "path/to") || strings.Contains(text, "...") {
		return true
	}
	return strings.ContainsAny(text, "<{…*[XxYN?%@") && standIn.MatchString(text)
}

// mask overwrites what would derail the parser, byte for byte: blanks, and the
// apostrophes of a sentence.
func mask(line string) string {
	if strings.Contains(line, "<") || strings.Contains(line, "{{") {
		line = maskBlanks(line)
	}
	if strings.Contains(line, "'") && !strings.Contains(line, `"`) && IsProse(line) {
		for _, ending := range []string{"'t ", "'s ", "'m ", "'ve ", "'re ", "'d ", "'ll "} {
			line = strings.ReplaceAll(line, ending, "_"+ending[1:])
		}
	}
	return line
}

func maskBlanks(line string) string {
	masked := []byte(line)
	for _, span := range blank.FindAllStringIndex(line, 50) {
		if span[0] > 0 && line[span[0]-1] == '<' { // a here-document
			continue
		}
		for i := span[0]; i < span[1]; i++ {
			masked[i] = '_'
		}
	}
	return string(masked)
}

// isMessage reports whether a line has the form of a program's message, "name: text".
func isMessage(line string) bool {
	first, rest, _ := strings.Cut(line, " ")
	if len(first) > 1 && strings.HasSuffix(first, ":") && !strings.ContainsAny(first, `"'=#`) {
		return true
	}
	second, rest, _ := strings.Cut(rest, " ")
	return (second == "fatal" || second == "warning" || second == "error") && strings.HasPrefix(strings.TrimSpace(rest), ":")
}

// Unfound returns the command that a line from a shell says it has not found, if it is such a line.
func Unfound(line string) string {
	line = strings.TrimSpace(line)
	if _, name, isZsh := strings.Cut(line, ": command not found: "); isZsh {
		return name
	}
	for _, ending := range []string{": command not found", ": not found"} {
		if before, found := strings.CutSuffix(line, ending); found {
			return before[strings.LastIndexByte(before, ' ')+1:]
		}
	}
	return ""
}

// IsProse reports whether a line reads as a sentence rather than a command.
func IsProse(line string) bool {
	line, _, _ = strings.Cut(line, " #")
	if i := strings.IndexAny(line, `"$`); i >= 0 {
		line = line[:i]
	}
	if i := strings.Index(line, " '"); i >= 0 {
		line = line[:i]
	}
	for word := range strings.FieldsSeq(line) {
		if isEnglish(word) {
			return true
		}
	}
	return false
}

// isEnglish knows the small words that sentences need and commands do without.
func isEnglish(word string) bool {
	if len(word) > len("because...") || len(word) > 1 && word[1] >= 'A' && word[1] <= 'Z' { // "ON" is a value
		return false
	}
	switch strings.ToLower(strings.TrimRight(word, ".,:;!?)")) {
	case "the", "is", "are", "was", "were", "be", "been", "has", "have", "had", "and", "or", "but", "not", "to", "of",
		"with", "without", "from", "that", "this", "these", "it", "you", "we", "my", "our", "your", "an", "on", "when",
		"because", "will", "would", "should", "can", "cannot", "does", "did", "fails", "failed", "works", "worked",
		"gives", "gave", "says", "said", "before", "after", "again", "also", "instead", "please", "then", "for", "in",
		"can't", "don't", "doesn't", "didn't", "isn't", "won't", "it's", "i'm", "i've", "here's":
		return true
	}
	return word == "I"
}
