package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// maxDepth bounds the walk, since a long pipeline is a deep tree.
const maxDepth = 200

// A place is where in a script a statement stands.
type place struct {
	depth       int
	conditional bool
	chain       *Chain
}

func (p *parser) walkAll(statements []*syntax.Stmt, at place) {
	for _, statement := range statements {
		p.walk(statement, at)
	}
}

// walk collects a statement's simple commands. It leaves out those within
// words, such as "$(which mpicc)": they only produce text.
func (p *parser) walk(statement *syntax.Stmt, at place) {
	if at.depth++; statement == nil || at.depth > maxDepth {
		return
	}
	for _, redirect := range statement.Redirs {
		if redirect.Hdoc != nil {
			p.markQuoted(p.offset(redirect.Hdoc.Pos())-1, p.offset(redirect.Hdoc.End()))
			p.noteDocument(redirect)
		}
	}
	if at.chain == nil {
		at.chain = p.chainOf(statement)
	}
	perhaps := place{depth: at.depth, conditional: true, chain: at.chain}
	switch node := statement.Cmd.(type) {
	case *syntax.CallExpr:
		p.add(statement, at, node.Assigns, node.Args)
	case *syntax.DeclClause:
		p.add(statement, at, node.Args, wordsOf(node))
	case *syntax.BinaryCmd:
		p.walkBinary(node, at)
	case *syntax.Block:
		p.walkAll(node.Stmts, at)
	case *syntax.Subshell:
		p.walkAll(node.Stmts, at)
	case *syntax.TimeClause:
		p.walk(node.Stmt, at)
	case *syntax.ForClause:
		p.addLoopVariable(node)
		p.walkAll(node.Do, at)
	case *syntax.WhileClause:
		p.walkAll(slices.Concat(node.Cond, node.Do), perhaps)
	case *syntax.FuncDecl:
		p.walk(node.Body, perhaps)
	case *syntax.IfClause:
		for ; node != nil; node = node.Else {
			p.walkAll(slices.Concat(node.Cond, node.Then), perhaps)
		}
	case *syntax.CaseClause:
		for _, item := range node.Items {
			p.walkAll(item.Stmts, perhaps)
		}
	}
}

// addLoopVariable records that a loop gives its variable a value that is not known.
func (p *parser) addLoopVariable(node *syntax.ForClause) {
	if loop, ok := node.Loop.(*syntax.WordIter); ok {
		line := p.script.Lines[p.lineAt(p.offset(node.Pos()))].Number
		p.script.Commands = append(p.script.Commands, &Command{Line: line, LastLine: line, Assignments: []Assignment{{Name: loop.Name.Value}}, Conditional: true})
	}
}

// wordsOf returns the keyword of a declaration, and those of its arguments that name no variable.
func wordsOf(node *syntax.DeclClause) []*syntax.Word {
	words := []*syntax.Word{{Parts: []syntax.WordPart{node.Variant}}}
	for _, arg := range node.Args {
		if arg.Name == nil && arg.Value != nil {
			words = append(words, arg.Value)
		}
	}
	return words
}

func (p *parser) walkBinary(node *syntax.BinaryCmd, at place) {
	left, right := at, at
	switch node.Op {
	case syntax.OrStmt:
		// "a || exit 1" still needs a to work; any other alternative allows for its failure.
		left.conditional = at.conditional || !strings.Contains(p.text(node.Y), "exit")
		right.conditional = true
	case syntax.AndStmt:
		right.conditional = at.conditional || !isStep(node.X)
	}
	p.walk(node.X, left)
	p.walk(node.Y, right)
}

// isStep reports whether a statement before "&&" is meant to succeed, rather than being a test.
func isStep(statement *syntax.Stmt) bool {
	for range maxDepth {
		switch node := statement.Cmd.(type) {
		case *syntax.BinaryCmd:
			if node.Op != syntax.AndStmt || !isStep(node.Y) {
				return false
			}
			statement = node.X
		case *syntax.CallExpr:
			return !statement.Negated && !slices.ContainsFunc(node.Args[:min(len(node.Args), 2)], func(w *syntax.Word) bool {
				return len(w.Parts) > 1 || isTest(w.Lit())
			})
		default:
			_, declares := node.(*syntax.DeclClause)
			return declares
		}
	}
	return false
}

func isTest(word string) bool {
	switch word {
	case "[", "test", "command", "which", "type", "hash", "grep", "false", "is-avail", "is-loaded":
		return true
	}
	return false
}

func (p *parser) text(node syntax.Node) string {
	start := p.offset(node.Pos())
	return p.code[start:max(start, p.offset(node.End()))]
}

// add records a simple command.
func (p *parser) add(statement *syntax.Stmt, at place, assigns []*syntax.Assign, words []*syntax.Word) {
	if p.steps--; p.spent() || len(words)+len(assigns) > maxWords {
		return
	}
	start, end := p.offset(statement.Cmd.Pos()), p.offset(statement.Cmd.End())
	for _, redirect := range statement.Redirs {
		if redirect.Op != syntax.Hdoc && redirect.Op != syntax.DashHdoc {
			end = max(end, p.offset(redirect.Word.End()))
		}
	}
	last := p.lineAt(end - 1)
	c := &Command{
		Line: p.script.Lines[p.lineAt(start)].Number, LastLine: p.script.Lines[last].Number,
		Source: p.code[start:end], Rest: p.code[end:max(end, p.starts[last+1]-1)],
		Chain: at.chain, Conditional: at.conditional, Words: make([]Word, len(words)),
	}
	for i, word := range words {
		c.Words[i] = p.word(word, start)
	}
	for _, assign := range assigns {
		if assign.Name == nil || assign.Naked {
			continue
		}
		a := Assignment{Name: assign.Name.Value, Appends: assign.Append || assign.Index != nil}
		if assign.Value != nil {
			a.Value = p.word(assign.Value, start)
		}
		c.Assignments = append(c.Assignments, a)
	}
	c.unwrap()
	p.script.Commands = append(p.script.Commands, c)
}

// word describes a word of the command that begins at an offset.
func (p *parser) word(node *syntax.Word, command int) Word {
	start, raw := p.offset(node.Pos()), p.text(node)
	w := Word{Raw: raw, Text: raw, Line: p.script.Lines[p.lineAt(start)].Number, start: start - command}
	w.open = raw != p.masked[start:start+len(raw)]
	if strings.Contains(raw, "\n") {
		p.markQuoted(start, start+len(raw))
	}
	if strings.ContainsAny(raw, "\"'\\$`(") {
		var text strings.Builder
		w.open = !p.unquote(&text, node.Parts, false) || w.open
		w.Text = text.String()
	}
	return w
}

// unquote writes the value of a word's parts, with expansions as they are
// written. It reports whether there were none.
func (p *parser) unquote(text *strings.Builder, parts []syntax.WordPart, quoted bool) bool {
	literal := true
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			unescape(text, p.text(part), quoted)
		case *syntax.SglQuoted:
			text.WriteString(strings.Trim(p.text(part), "'"))
			literal = literal && !part.Dollar
		case *syntax.DblQuoted:
			literal = p.unquote(text, part.Parts, true) && literal
		default:
			text.WriteString(p.text(part))
			literal = false
		}
	}
	return literal
}

func unescape(text *strings.Builder, raw string, quoted bool) {
	for i := 0; i < len(raw); i++ {
		if raw[i] == '\\' && i+1 < len(raw) && (!quoted || strings.IndexByte("\"\\$`\n", raw[i+1]) >= 0) {
			if i++; raw[i] == '\n' {
				continue
			}
		}
		text.WriteByte(raw[i])
	}
}
