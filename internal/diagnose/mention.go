package diagnose

import (
	"regexp"
	"slices"
	"strings"
)

var (
	scriptLine = regexp.MustCompile(`^(?:#!/|#SBATCH |#PBS )`)
	comment    = regexp.MustCompile(`(?:^|\s)#+\s.*`)
	// A quotation is the text that a command prints or looks for.
	quotation = regexp.MustCompile(`(?:^|[;&|{(!$]|\b(?:if|then|else|do))\s*(?:echo|printf|e?grep)(?: -\S+)* (?:"[^"]*"|'[^']*')`)
	// A comparison is source code that tests for or returns an error's constant.
	comparison = regexp.MustCompile(`(?:[=!]= |^\s*(?:case|return) )(?:cudaError|hipError|CU[A-Z]*_(?:ERROR|STATUS)_|MPI_ERR_)\w+(?:[:;)]|\s*(?:&&|\|\|))`)
	quoted     = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	// scriptCode is a line, with its quotes emptied, that no message looks like: an assignment, a pattern, a test or a command for text.
	scriptCode = regexp.MustCompile(`^\s*(?:(?:export |local )?\w+=\(?""|\*?""\*?[|)]|(?:if |elif )?\[\[? |(?:sed|awk|logger|mailx?|trap) |[a-z_]+ ""\s*$)|(?:\|\||&&|;|\bthen|\belse) +[a-z_]+ ""`)
	testName   = regexp.MustCompile(`^\s*(?:Start +\d+: |(?:\d+/\d+ )?Test +#\d+: .* Passed)`)
)

func holdsScript(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "#") && scriptLine.MatchString(line) })
}

// withoutMentions leaves out the parts of a line that only speak of a message.
func withoutMentions(line string, inScript bool) string {
	const longest = 1000
	has := func(word string) bool { return strings.Contains(line, word) }
	if len(line) > longest {
		return line
	}
	if (has("Start ") || has("Passed")) && testName.MatchString(line) {
		return ""
	}
	if has("echo ") || has("printf ") || has("grep ") {
		line = quotation.ReplaceAllLiteralString(line, " ")
	}
	if has("case ") || has("return ") || has("== ") || has("!= ") {
		line = comparison.ReplaceAllLiteralString(line, " ")
	}
	if inScript && strings.ContainsAny(line, `"'`) && scriptCode.MatchString(quoted.ReplaceAllString(line, `""`)) {
		line = quoted.ReplaceAllLiteralString(line, " ")
	}
	if inScript && has("# ") {
		line = comment.ReplaceAllLiteralString(line, "")
	}
	return line
}
