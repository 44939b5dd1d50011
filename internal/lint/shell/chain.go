package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A Chain is the lines on which a command stands, with whatever else they hold:
// the rest of a pipeline or list, a short loop or subshell.
type Chain struct {
	Text       string
	start, end int // in the script's code
}

// mostBlockLines is the length of the longest loop or subshell that is one chain.
const mostBlockLines = 6

// chainOf returns the chain of a statement, or nil if that is a longer block, whose lines are chains of their own.
func (p *parser) chainOf(statement *syntax.Stmt) *Chain {
	from := p.offset(statement.Pos())
	if p.chain != nil && p.chain.start <= from && from < p.chain.end {
		return p.chain
	}
	first, last := p.lineAt(from), p.lineAt(p.offset(statement.End())-1)
	switch statement.Cmd.(type) {
	case *syntax.CallExpr, *syntax.DeclClause, *syntax.BinaryCmd:
	case *syntax.ForClause, *syntax.Subshell:
		if last-first >= mostBlockLines {
			return nil
		}
	default:
		if first != last {
			return nil
		}
	}
	start := p.starts[first]
	end := max(start, p.starts[last+1]-1)
	p.chain = &Chain{Text: p.code[start:end], start: start, end: end}
	return p.chain
}

// JoinChains makes one chain of a command's and that of the last of the n commands after it,
// which were meant to continue it. Source is the text of them all.
func JoinChains(first *Command, source string, following []*Command, n int) {
	last := following[n-1]
	joined, other := first.Chain, last.Chain
	if joined == nil || other == nil || joined == other {
		return
	}
	before, _, hasFirst := strings.Cut(joined.Text, first.Source)
	_, after, hasLast := strings.Cut(other.Text, last.Source)
	if !hasFirst || !hasLast {
		return
	}
	if strings.HasPrefix(strings.TrimSpace(after), "#") {
		after = ""
	}
	joined.Text = before + source + after
	for _, c := range following {
		if c.Chain == other {
			c.Chain = joined
		}
	}
}

// IsCompound reports whether a text parses by itself, and is more than one simple command.
func IsCompound(text string) bool {
	const longest = 4000 // also bounds the parser's recursion
	if len(text) > longest {
		return false
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(mask(text)), "")
	if err != nil || len(file.Stmts) == 0 {
		return false
	}
	switch first := file.Stmts[0]; first.Cmd.(type) {
	case *syntax.CallExpr, *syntax.DeclClause:
		return len(file.Stmts) > 1 || first.Background
	}
	return true
}
