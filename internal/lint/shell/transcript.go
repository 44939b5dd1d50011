package shell

import (
	"regexp"
	"strings"
)

var (
	prompt = regexp.MustCompile(`^\s*(?:\([\w./ -]+\) ?)*(?:` +
		`[$%❯]` + // a bare sign; "#" would be a comment and ">" a continuation
		`|\[[^\[\]\s]+(?: [^\[\]]*)?\] ?[$%#>]` + // [user@host dir]$
		`|[\w.-]+@[\w.-]+(?:[: ] ?[^\s$#%>]*)? ?[$%#>]` + // user@host:~/dir$
		`|(?:PBS )?[A-Za-z][\w.-]*(?::[^\s$%>]*)?(?: \d+)?[$%>]` + // host>, bash-5.1$
		`)(?:[ \x{a0}]+|$)`)
	hereDocument = regexp.MustCompile(`[^<]<<-?\s*['"\\]?(\w+)`)
	optionLine   = regexp.MustCompile(`^[\s\x{a0}]*(?:--?|\p{Pd})[A-Za-z][^\s:]*(?:\s|$)`)
)

// cutPrompt returns what was typed after a prompt.
func cutPrompt(line string) (string, bool) {
	// Few lines can hold one, and this test is far cheaper than the pattern.
	if i := strings.IndexAny(line, "$%>❯"); i < 0 && !strings.Contains(line, "# ") || strings.HasPrefix(line, "#") {
		return line, false
	}
	found := prompt.FindString(line[:min(len(line), 200)])
	return line[len(found):], found != ""
}

// HasPrompt reports whether a line begins with a shell's prompt.
func HasPrompt(line string) bool {
	_, prompted := cutPrompt(line)
	return prompted
}

// markHints marks as output the commands that Lmod suggests, which it sets off with a prompt of its own.
func markHints(lines []Line) {
	const outside = -1
	message := outside // the indentation of the message that is being read
	for i, line := range lines {
		text := strings.TrimLeft(line.Text, " \t")
		switch indent := len(line.Text) - len(text); {
		case strings.Contains(text, "Lmod has detected") || strings.HasPrefix(text, "Lmod Warning") || strings.HasSuffix(text, "it may help to try:"):
			message = indent
		case message == outside:
		case indent > message && (strings.HasPrefix(text, "$ module ") || strings.HasPrefix(text, "$ ml ")):
			lines[i].Kind = Output
		case HasPrompt(text):
			message = outside
		}
	}
}

// cutScript takes the first script off lines, removing prompts and marking output.
func cutScript(lines []Line) (script, rest []Line) {
	typed, prompted := cutPrompt(lines[0].Text)
	lines[0].Text, lines[0].Prompted = typed, prompted
	n := endOfCommand(lines, 0, prompted)
	for n < len(lines) && (lines[n].Kind == Output || !startsScript(lines[n].Text, prompted)) {
		if prompted || lines[n].Kind == Output {
			lines[n].Kind = Output
			n++
		} else {
			n = endOfCommand(lines, n, false)
		}
	}
	return lines[:n], lines[n:]
}

// startsScript reports whether a line ends the script before it. Amid output,
// a directive does: it is a job script that was printed or pasted there.
func startsScript(line string, inOutput bool) bool {
	if _, prompted := cutPrompt(line); prompted || isShebang(line) {
		return true
	}
	return inOutput && isDirective(line)
}

// endOfCommand returns the index after the lines that belong with lines[i]:
// its continuations and its here-document, in which nothing is a prompt.
func endOfCommand(lines []Line, i int, prompted bool) int {
	terminator := ""
	for ; i < len(lines)-1; i++ {
		text, next := strings.TrimSpace(lines[i].Text), &lines[i+1]
		if text == terminator {
			terminator = ""
		} else if terminator == "" {
			terminator = terminatorOf(text)
		}
		more := terminator != "" || strings.HasSuffix(text, `\`)
		if prompted {
			var second bool
			next.Text, second = strings.CutPrefix(next.Text, "> ")
			more = more || second || optionLine.MatchString(next.Text)
		}
		if !more {
			break
		}
	}
	return i + 1
}

func terminatorOf(line string) string {
	if !strings.Contains(line, "<<") || strings.HasPrefix(line, "#") || strings.Contains(line, "((") || isMessage(line) {
		return ""
	}
	if m := hereDocument.FindStringSubmatch(line); m != nil {
		return m[1]
	}
	return ""
}
