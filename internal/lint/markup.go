package lint

import (
	"html"
	"regexp"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	entity      = regexp.MustCompile(`&(?:amp|lt|gt|quot|nbsp|ndash|mdash|#\d{2,5});`)
	defaultMark = regexp.MustCompile(` ?\((?:D|L|L,D|default)\)`)
	accented    = regexp.MustCompile(`^((?:export )?\w+=)´([a-z]\S* [^´]+)´`)
)

// judgeMarkup finds what a web page, a keyboard or a listing of modules has left in a line.
func (p *pass) judgeMarkup() {
	for _, line := range p.script.Lines {
		if line.Kind != shell.Code || !strings.ContainsAny(line.Text, "&(´") || !p.maySearch() {
			continue
		}
		c, text := p.lineCheck(line), strings.TrimSpace(line.Text)
		code, _, _ := strings.Cut(text, " #")
		bare := code[:strings.IndexAny(code+`"`, `"'`)]
		program := firstWord(c.Command)
		isCommand := (isJudged(program) && program[0] != '#' || p.isShell() && plainName.MatchString(text)) && !shell.IsProse(text)
		if found := entity.FindString(bare); found != "" && isCommand {
			f := c.fail(c.Words[0], "copy-markup", "%s is HTML's way to write a character, which the shell does not know", found)
			c.retype(f.remedy("Write the character itself."), strings.Map(plainSpace, html.UnescapeString(text)))
		}
		if accented.MatchString(text) {
			c.fail(c.Words[0], "copy-backticks", "the command stands between accents, which the shell does not take for backticks").
				replace(c.Words[0], accented.ReplaceAllString(text, "$1$$($2)")).remedy("Write $(…) around it.")
		}
		if found := defaultMark.FindString(bare); found != "" && isCommand && (program == "ml" || program == "module") && strings.Contains(bare, "/") {
			f := c.fail(c.Words[0], "copy-markup", "%s is a mark in the listing of modules, and no part of a name", strings.TrimSpace(found))
			c.retype(f.remedy("Leave it out."), defaultMark.ReplaceAllString(text, ""))
		}
	}
}
