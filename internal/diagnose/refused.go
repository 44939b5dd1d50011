package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	refusedOption = regexp.MustCompile(`(?i)error: (?:unrecognized (?:command.line )?option|unknown argument:?|unsupported option) (-[^\s;]+)`)
	substituted   = regexp.MustCompile(`\$\((\w+)`)
)

// withdrawRefused takes back the mended commands that still hold an option which the text shows a compiler
// refusing, or that call a program which stays missing. A load of another compiler may change all that.
func withdrawRefused(findings []Finding, text *paste) {
	const most = 20
	var refused, unfound []string
	for _, f := range findings {
		refused = append(refused, f.missing)
		unfound = append(unfound, shell.Unfound(f.Evidence))
	}
	if slices.ContainsFunc(findings, func(f Finding) bool { return len(f.Commands) > 0 }) && strings.Contains(text.flat, "error: un") {
		for _, m := range refusedOption.FindAllStringSubmatch(text.cased, most) {
			refused = append(refused, m[1])
		}
	}
	for i, f := range findings {
		offered := strings.Join(f.Commands, "\n")
		words, called := strings.Fields(offered), substituted.FindStringSubmatch(offered)
		callsMissing := called != nil && strings.Contains(text.flat, " "+lowerASCII(called[1])+": command not found")
		isRefused := func(word string) bool { return slices.Contains(refused, word) }
		if callsMissing || len(words) > 0 && !slices.Contains(words, "module") && (slices.ContainsFunc(words, isRefused) || slices.Contains(unfound, words[0])) {
			findings[i].Commands = nil
		}
	}
}
