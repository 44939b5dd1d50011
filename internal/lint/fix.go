package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/source"
)

// fix returns the lines to copy in place of the command, or nothing if they would still fail.
func (c *check) fix() string {
	links := c.faultyLinks()
	lacksInput := strings.HasPrefix(strings.TrimSpace(c.Rest), "<<") // its here-document is not part of it
	if lacksInput || slices.ContainsFunc(links, (*check).staysFaulty) {
		return ""
	}
	text, lines, ok := c.mendedChain(links)
	if !ok {
		text, lines = c.mendedText("\n")
	}
	return strings.TrimSpace(strings.Join(append(lines, text), "\n"))
}

// faultyLinks returns the commands with faults in this one's chain, itself included.
func (c *check) faultyLinks() (links []*check) {
	for _, link := range c.checks {
		if len(link.faults) > 0 && (link == c || c.Chain != nil && link.Chain == c.Chain) {
			links = append(links, link)
		}
	}
	return links
}

// staysFaulty reports whether the command has an error that no change mends.
func (c *check) staysFaulty() bool {
	return slices.ContainsFunc(c.faults, func(f *fault) bool { return f.Severity == source.Error && !f.mends && f.Fix == "" })
}

var changesModules = regexp.MustCompile(`\b(?:module|ml) `)

// mendedChain mends all commands of the chain that this one is part of, so that
// the fix keeps a pipe, a change of folder or a loop. It also returns the lines to put ahead.
func (c *check) mendedChain(links []*check) (text string, ahead []string, ok bool) {
	if c.Chain == nil || !shell.IsCompound(c.Chain.Text) {
		return "", nil, false
	}
	rest := c.Chain.Text
	for _, link := range links {
		before, after, found := strings.Cut(rest, link.given)
		if !found {
			return "", nil, false
		}
		mended, lines := link.mendedText(" && ")
		if text += before; changesModules.MatchString(text) { // which would undo a load ahead of the chain
			mended, lines = strings.Join(append(lines, mended), " && "), nil
		}
		text, rest, ahead = text+mended, after, withNew(ahead, lines)
	}
	return text + rest, ahead, true
}

// mendedText returns what takes the command's place, and the lines that it needs first.
// Where that is several commands, the joint goes between them.
func (c *check) mendedText(joint string) (string, []string) {
	var names []string
	for _, f := range c.faults {
		if len(f.whole) > 0 {
			return strings.Join(f.whole, joint), nil
		}
		names = append(names, f.names...)
	}
	edits, lines := c.changes()
	text := strings.NewReplacer(names...).Replace(c.Edited(append(edits, c.unexpand()...)))
	return text + c.uncaching(text), lines
}

var cachedSetting = regexp.MustCompile(`\s-D ?(\w+)[:=]`)

// uncaching returns the options that take out of CMake's cache what a run has put there, and its mend no longer sets.
func (c *check) uncaching(mended string) (options string) {
	if !c.configured || c.Name() != "cmake" {
		return ""
	}
	kept := cachedSetting.FindAllStringSubmatch(mended, -1)
	for _, old := range cachedSetting.FindAllStringSubmatch(c.given, maxFaults) {
		if !slices.ContainsFunc(kept, func(m []string) bool { return m[1] == old[1] }) {
			options += " -U" + old[1]
		}
	}
	return options
}

// changes returns what mends all faults: edits to the command, and lines to put ahead of it.
func (c *check) changes() (edits []shell.Edit, lines []string) {
	for _, f := range slices.Concat(c.faults, c.repeats) {
		edits = append(edits, f.edits...)
		for _, part := range f.parts {
			i := slices.IndexFunc(edits, func(e shell.Edit) bool { return e.Word == part.word })
			if i < 0 {
				i, edits = len(edits), append(edits, shell.Edit{Word: part.word, Text: part.word.Raw})
			}
			if at := strings.LastIndex(edits[i].Text, part.old); at >= 0 {
				edits[i].Text = edits[i].Text[:at] + part.new + edits[i].Text[at+len(part.old):]
			}
		}
		lines = withNew(lines, f.before)
	}
	return edits, lines
}

// withNew appends the lines that are not there yet.
func withNew(lines, more []string) []string {
	for _, line := range more {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// outlivesFix reports whether CMake's cache would keep the fault: it reads the
// environment, looks for compilers and takes a generator only on the first run.
func (c *check) outlivesFix(f *fault) bool {
	if c.setting != pasted || c.Name() != "cmake" || !f.mends {
		return false
	}
	return f.cached || slices.ContainsFunc(c.Assignments, func(a shell.Assignment) bool { return f.touches(a.Value) })
}
