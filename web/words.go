package web

import (
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// number writes 12345 as "12,345".
func number(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// count writes "1 module" or "12 modules".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

func day(t time.Time) string { return t.UTC().Format("2 Jan 2006") }

func minute(t time.Time) string { return t.UTC().Format("2 Jan 2006, 15:04 UTC") }

func machineTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// sentence makes one of a message written for the terminal. A first word that
// may be a name, such as "nvcc" or "cuda/12", keeps its case, so only the most
// common openings get a capital.
func sentence(text string) string {
	switch first, _, _ := strings.Cut(text, " "); first {
	case "a", "an", "the", "there", "this", "that", "no", "its", "it", "only", "you", "your":
		text = capital(text)
	}
	if last, _ := utf8.DecodeLastRuneInString(text); text != "" && !strings.ContainsRune(".?!:", last) {
		text += "."
	}
	return text
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// joined joins those of parts that are not empty.
func joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// when returns text if the condition holds, and else nothing.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// longestWhole is the length up to which code is never broken across lines.
const longestWhole = 32

// A piece is a run of prose, or of code within it.
type piece struct {
	text string
	code bool
}

// quoted is a flag's last value in quotes, which may hold blanks.
const quoted = `[=,](?:'[^']*'|"[^"]*")`

var codeInProse = regexp.MustCompile("`([^`]+)`" + `|(?:^|[ (])(--?[A-Za-z](?:[^\s()]*` + quoted + `|[^\s()]*[^\s().,;:'"])?)`)

func pieces(text string) []piece {
	var all []piece
	end := 0
	for _, m := range codeInProse.FindAllStringSubmatchIndex(text, -1) {
		before, code := text[end:m[0]], ""
		if m[2] >= 0 {
			code = text[m[2]:m[3]]
		} else {
			before, code = text[end:m[4]], text[m[4]:m[5]]
		}
		all, end = append(all, piece{before, false}, piece{code, true}), m[1]
	}
	return append(all, piece{text[end:], false})
}
