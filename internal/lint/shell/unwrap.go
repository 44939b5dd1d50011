package shell

import (
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// starter matches the programs that only start another, with those of their own
// arguments that change nothing about it. Each word ends in a blank.
var starter = regexp.MustCompile(`^(?:(?:sudo|exec|nohup|ccache|sccache) |env (?:-u \w+ )*|nice (?:-n -?\d+ |-\d+ )?|time (?:-[vpa] |-o \S+ )*|timeout \d+[smhd]? )`)

// unwrap drops programs that only start another, taking over the assignments of "env".
func (c *Command) unwrap() {
	for n := c.starterWords(); n > 0 && n < len(c.Words) && !strings.HasPrefix(c.Words[n].Text, "-"); n = c.starterWords() {
		for c.Words = c.Words[n:]; len(c.Words) > 0; c.Words = c.Words[1:] {
			value := c.Words[0]
			name, _, found := strings.Cut(value.Raw, "=")
			if !found || !syntax.ValidName(name) {
				break
			}
			skip := len(name) + 1
			value.Raw, value.Text, value.start = value.Raw[skip:], value.Text[skip:], value.start+skip
			c.Assignments = append(c.Assignments, Assignment{Name: name, Value: value})
		}
	}
}

// starterWords returns how many words belong to a program that only starts another.
func (c *Command) starterWords() int {
	const most = 8
	if !starter.MatchString(c.Name() + " 0 ") {
		return 0
	}
	words := []string{c.Name()}
	for _, word := range c.Words[1:min(len(c.Words), most)] {
		words = append(words, strings.ReplaceAll(word.Text, " ", "_"))
	}
	return strings.Count(starter.FindString(strings.Join(words, " ")+" "), " ")
}
