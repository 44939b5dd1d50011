package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	undefinedSymbol = regexp.MustCompile(`reference\W+to\W+(?:symbol\W+)?(\w+)`)
	linkerMode      = regexp.MustCompile(`-Bstatic|whole-archive|push-state|no-as-needed`) // holds for the libraries after it
	linkedFile      = regexp.MustCompile(`^[^-].*\.[oa]$`)
)

// offerReordered finds a typed link that names the wanted library before what needs it.
// The linker reads from left to right, and keeps of a library only what is wanted by then.
func offerReordered(findings []Finding, lines []string, t lint.Target) {
	for i := range findings {
		f := &findings[i]
		symbol := undefinedSymbol.FindStringSubmatch(f.Evidence)
		if !f.Known || f.blamed || symbol == nil {
			continue
		}
		call, _ := typedCall(lines[:f.Line], links)
		if call == nil || call.Name() == "nvcc" { // which sorts its arguments
			continue
		}
		words := call.Args()
		at := slices.IndexFunc(words, func(w shell.Word) bool { return f.mayDefine(w.Text, symbol[1]) })
		if at < 0 || slices.ContainsFunc(words[at+1:], func(w shell.Word) bool { return w.Text == words[at].Text || strings.Contains(w.Text, "-group") }) {
			continue
		}
		needy, moved := usersAfter(words, at, strings.Join(lines[max(0, f.Line-2):f.Line], "\n"))
		if needy == "" {
			continue
		}
		f.Cause = printable("In your command, "+words[at].Text+" stands before "+needy+", and the linker reads from left to right. ") + f.Cause
		// The library was found, so no module is lacking.
		if f.Commands = nil; !linkerMode.MatchString(call.Source) {
			f.offer(edited(call, toEnd(call, moved)...), t)
		}
	}
}

// mayDefine reports whether a word names a library that the fix asks for, or one that the symbol is called after.
func (f *Finding) mayDefine(word, symbol string) bool {
	name, isLibrary := strings.CutPrefix(word, "-l")
	stem := strings.TrimRight(lowerASCII(name), "0123456789")
	switch {
	case !isLibrary:
		return false
	case len(stem) > 2 && strings.HasPrefix(lowerASCII(symbol), stem):
		return true
	case f.ID == "link-maths": // whose fix lists unrelated libraries
		return name == "m"
	}
	return slices.Contains(strings.FieldsFunc(f.Fix, func(r rune) bool { return strings.ContainsRune(" ,;.()", r) }), word)
}

// usersAfter returns what follows a library and may need it, and the libraries to move behind that.
func usersAfter(words []shell.Word, at int, message string) (needy string, moved []shell.Word) {
	for _, w := range words[at+1:] {
		name, isLibrary := strings.CutPrefix(w.Text, "-l")
		if isLibrary && strings.Contains(message, "lib"+name+".a(") {
			return w.Text, words[at : at+1]
		} else if lint.IsSource(w) || linkedFile.MatchString(w.Text) {
			return w.Text, slices.DeleteFunc(slices.Clone(words), func(w shell.Word) bool { return !strings.HasPrefix(w.Text, "-l") })
		}
	}
	return "", nil
}

// toEnd returns the edits that move words to the end of their command.
func toEnd(call *shell.Command, words []shell.Word) (edits []shell.Edit) {
	end := shell.Edit{Word: call.Words[len(call.Words)-1].End()}
	for _, w := range words {
		edits, end.Text = append(edits, shell.Edit{Word: w}), end.Text+" "+w.Raw
	}
	return append(edits, end)
}
