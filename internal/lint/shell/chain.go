package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A Chain is the lines on which a command stands, with whatever else they hold:
// the rest of a pipeline or list, a subshell, a loop on one line.
type Chain struct {
	Text       string
	start, end int // in the script's code
}

// chainOf returns the chain of a statement, or nil if that is a block over several lines.
func (p *parser) chainOf(statement *syntax.Stmt) *Chain {
	from := p.offset(statement.Pos())
	if p.chain != nil && p.chain.start <= from && from < p.chain.end {
		return p.chain
	}
	first, last := p.lineAt(from), p.lineAt(p.offset(statement.End())-1)
	switch statement.Cmd.(type) {
	case *syntax.CallExpr, *syntax.DeclClause, *syntax.BinaryCmd:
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
