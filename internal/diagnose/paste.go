package diagnose

import (
	"regexp"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A paste is a text made fit for matching. Colours, prefixes and quotation marks
// are gone, and one space or line break stands between words.
type paste struct {
	lines  []string // as given, without colours or a mail's quoting
	starts []int    // where each of them begins in the views

	// Three views with the same offsets. The first two begin and end with a line break.
	cased string
	lower string
	flat  string // lower, with spaces for line breaks
}

var (
	// A colour code often loses its escape character, or has it spelt out.
	colour = regexp.MustCompile(`(?:\x1b|\^\[|\\033|\\x1[bB]|\\u001[bB]|\\e|[␛\x{fffd}])\[[\d;?]*[A-Za-z]|\[\d[\d;]*m(?:\[K)?|\[m\[K`)
	// A boldLine is one that a writer of Markdown has stressed.
	boldLine = regexp.MustCompile(`^\*\*([^*\s].*[^*\s])\*\*(\s*)$`)
	// Markdown takes GNU's `name' for the start or end of code, and drops the space before it.
	lostSpace = regexp.MustCompile("( [a-z]{2,})(`[^`'\\s][^`']*')")
	// A prefix is what a launcher or a logger puts before each line.
	prefix = regexp.MustCompile(`^(?:\s*(?:` +
		`\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[.,\d]*Z?\]?:?\s` + // a time
		`|\[\d+,\d+\]<std(?:out|err)>:|\[(?:rank ?)?\d+\]:?\s|\d+:\s` + // a rank
		`|>> \d+|\d+\s\s` + // a line number, as Spack shows a log
		`|\[(?:cmake|build)\](?:\s|$)` + // a pane of Visual Studio Code
		`|#\d+ \d+\.\d+\s` + // a step of a container build
		`))+`)
)

func newPaste(lines []string) *paste {
	p := &paste{lines: lines, starts: make([]int, len(lines))}
	cased, inScript := []byte{'\n'}, holdsScript(lines)
	for i, line := range lines {
		p.starts[i] = len(cased)
		if line == "" {
			continue
		}
		for part := range strings.SplitSeq(unescaped(withoutMentions(translated(line), inScript)), "\n") {
			before := len(cased)
			if cased = appendWords(cased, ungarbled(withoutPrefix(part))); len(cased) > before {
				cased = append(cased, '\n')
			}
		}
	}
	p.cased = string(cased)
	p.lower = lowerASCII(p.cased)
	p.flat = strings.ReplaceAll(p.lower, "\n", " ")
	return p
}

// plainLines splits a text, and takes off what a terminal, a mail program or a chat added.
// A line keeps its carriage return, which is a fault in a job script.
func plainLines(text string) []string {
	// A progress bar ends its lines with a lone CR, and a log that several ranks wrote at once has runs of NUL.
	text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n", "\x00", "").Replace(strings.ToValidUTF8(text, "\uFFFD"))
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = replaceInWords(line, mayHaveColour, colour, "")
		if strings.HasPrefix(line, ">") {
			line = strings.TrimLeft(line, "> ")
		}
		if strings.HasPrefix(line, "```") && !strings.Contains(strings.TrimSpace(line), " ") {
			line = ""
		}
		if strings.HasPrefix(line, "**") {
			line = boldLine.ReplaceAllString(line, "$1$2")
		}
		if len(line) < longReach && strings.Contains(line, "`") {
			line = lostSpace.ReplaceAllString(line, "$1 $2")
		}
		lines[i] = line
	}
	return lines
}

// replaceInWords applies an expression that fits no space to the words that pass
// a cheap test. That spares it the bulk of a very long line.
func replaceInWords(line string, mayFit func(string) bool, expression *regexp.Regexp, with string) string {
	if !mayFit(line) {
		return line
	}
	words := strings.Split(line, " ")
	for i, word := range words {
		if mayFit(word) {
			words[i] = expression.ReplaceAllString(word, with)
		}
	}
	return strings.Join(words, " ")
}

// mayHaveColour is far cheaper than the pattern.
func mayHaveColour(line string) bool {
	for {
		_, rest, ok := strings.Cut(line, "[")
		if !ok {
			return false
		}
		line = strings.TrimLeft(rest, "0123456789;")
		if strings.HasPrefix(line, "m") || strings.HasPrefix(line, "K") {
			return true
		}
	}
}

func withoutPrefix(line string) string {
	const longest = 100
	line = strings.TrimLeft(line, " \t")
	if len(line) < 3 || !strings.ContainsRune("[#>0123456789", rune(line[0])) {
		return line
	}
	return line[len(prefix.FindString(line[:min(len(line), longest)])):]
}

// appendWords adds the words of text with single spaces between them, and
// without quotation marks, which every tool, locale and editor writes differently.
func appendWords(to []byte, text string) []byte {
	start, gap := len(to), false
	for _, r := range text {
		switch {
		case isQuote(r):
		case unicode.IsSpace(r):
			gap = len(to) > start
		default:
			if gap {
				to, gap = append(to, ' '), false
			}
			to = utf8.AppendRune(to, r)
		}
	}
	return to
}

// lowerASCII keeps every offset, as [strings.ToLower] does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// beginsMessage matches the start of a line that is not the rest of another.
var beginsMessage = regexp.MustCompile(`^(?:gcc|g\+\+|gfortran|clang|clang\+\+|cc1\w*|collect2|make(?:\[\d+\])?|configure|-?bash|srun|sbatch|qsub):[ \d]`)

// rejoined undoes the breaks that a terminal makes in the middle of words: each
// line as long as the longest takes up the next. It is nil if there is none such.
func rejoined(lines []string) []string {
	const narrowest, widest = 40, 300
	width := func(line string) int { return utf8.RuneCountInString(strings.TrimSuffix(line, "\r")) }
	columns := 0
	for _, line := range lines {
		columns = max(columns, width(line))
	}
	if len(lines) < 2 || columns < narrowest || columns > widest {
		return nil
	}
	joined := make([]string, len(lines)) // blank lines keep the numbering
	for i := 0; i < len(lines); i++ {
		first, whole := i, strings.Builder{}
		for ; i+1 < len(lines) && width(lines[i]) == columns && !beginsMessage.MatchString(lines[i+1]); i++ {
			whole.WriteString(strings.TrimSuffix(lines[i], "\r"))
		}
		joined[first] = whole.String() + lines[i]
	}
	return joined
}

// around returns the part of the lower view that is searched for a match's
// circumstances, such as the driver: what is near it, then the start of the text.
func (p *paste) around(m *match) string {
	const reach = 8 << 10
	from := max(m.start-reach, 0)
	return p.lower[from:min(m.end+reach, len(p.lower))] + "\n" + p.lower[:min(from, reach)]
}

// lineAt returns the index of the line that holds an offset of the views.
func (p *paste) lineAt(offset int) int { return max(sort.SearchInts(p.starts, offset+1)-1, 0) }

// evidence returns the lines of a match, leaving out the middle of many.
func (p *paste) evidence(m *match) string {
	const mostLines = 4
	first, last := p.lineAt(m.start), p.lineAt(m.end-1)
	var lines []string
	for i := first; i <= last; i++ {
		if line := strings.TrimSpace(p.lines[i]); line != "" {
			lines = append(lines, excerpt(line, m.start-p.starts[i]))
		}
	}
	if len(lines) > mostLines {
		lines = []string{lines[0], "…", lines[len(lines)-1]}
	}
	return strings.Join(lines, "\n")
}

// excerpt cuts a long line down to the part near an offset. It blanks out
// control characters, which would act on the reader's terminal.
func excerpt(line string, near int) string {
	const longest, before = 500, 150
	if len(line) > longest && near > before {
		line = "…" + line[min(near-before, len(line)-longest):]
	}
	if len(line) > longest+len("…") {
		line = line[:longest] + "…"
	}
	return printable(strings.ToValidUTF8(line, ""))
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return ' '
		}
		return r
	}, text)
}
