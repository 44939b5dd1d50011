package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/runenames"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// plainName is the look of a program or an assignment, as opposed to a line of output.
var plainName = regexp.MustCompile(`^(?:[a-z./$~][\w./+${}~-]*(?:\s|$)|\w+=)`)

// mendCharacters undoes what word processors and web pages do to a command, and reports it.
func (c *check) mendCharacters() {
	if isASCII(c.Source) || strings.Contains(c.Source, "´") && accented.MatchString(c.evidence(c.Line)) {
		return
	}
	var words []shell.Word
	for _, a := range c.Assignments {
		words = append(words, a.Value)
	}
	words = append(words, c.Words...)
	program := c.Reread(strings.TrimSpace(plainCharacters(c.Source))).Name()
	judged := isJudged(program) || program == "export"
	m := mender{program: program, judged: judged, sure: judged || c.isShell() || isEveryday(program)}
	var edits []shell.Edit
	for _, word := range words {
		if text := m.mend(word); text != word.Raw {
			edits = append(edits, shell.Edit{Word: word, Text: text})
		}
	}
	mended := c.Reread(curlyTarget.ReplaceAllStringFunc(strings.TrimSpace(c.Edited(edits)), straightQuotes.Replace))
	if len(edits) == 0 || mended == c.Command || !c.isDamagedCommand(m, mended) {
		return
	}
	// Curly quotes around one word of an unknown program may be harmless.
	fails := isJudged(program) || len(mended.Words) != len(c.Words) && judged
	c.Command = mended
	for _, d := range m.damages {
		d.report(c, fails)
	}
}

// curlyTarget is the file of a redirection, which is none of the command's words.
var curlyTarget = regexp.MustCompile(`[<>] ?[“‘][^“”‘’"']*[”’]`)

// isDamagedCommand reports whether a mended line is a command, and one that its damage harms.
func (c *check) isDamagedCommand(m mender, mended *shell.Command) bool {
	// Outside a script, an option with a long dash is sign enough of a command.
	hasDash := slices.ContainsFunc(m.damages, func(d damage) bool { return isDash(d.char) })
	isCommand := m.judged || (m.sure || c.setting == unlabelled && c.amidCommands() || hasDash && c.setting != inline) && plainName.MatchString(mended.Source)
	onlyPrints := (m.program == "echo" || m.program == "printf") && !strings.Contains(c.Source, ">") && !strings.HasPrefix(strings.TrimSpace(c.Rest), "|")
	return isCommand && !mended.IsProse() && !onlyPrints
}

// isEveryday reports whether a word is a program that no line of output is likely to begin with.
func isEveryday(program string) bool { return slices.Contains(spellings().everydayPrograms, program) }

// looksLikeShell reports whether a command is surely one, by its setting or its program.
func (c *check) looksLikeShell() bool {
	return c.isShell() || c.setting != inline && (isJudged(c.Name()) || isEveryday(c.Name()) || c.amidCommands())
}

// amidCommands reports whether a few lines without prompts all look like commands, and one is a known program.
func (p *pass) amidCommands() bool {
	commands := p.script.Commands
	return len(commands) <= 20 && !slices.ContainsFunc(commands, func(c *shell.Command) bool { return !plainName.MatchString(plainCharacters(c.Source)) || c.IsProse() }) &&
		slices.ContainsFunc(commands, func(c *shell.Command) bool {
			return isJudged(c.Name()) || isEveryday(c.Name()) || len(c.Assignments) > 0 && p.setting == unlabelled
		})
}

// isJudged reports whether lint has rules for a program or a directive.
func isJudged(program string) bool {
	return program == "module" || program == "ml" || strings.HasPrefix(program, "#") || ruleFor(program) != nil
}

// A damage is one character that should have been a plain one.
type damage struct {
	word    shell.Word
	char    rune
	inAName bool // a file's name may really have it
}

// A mender gives the words of one command their plain characters back.
type mender struct {
	program string
	judged  bool // lint knows the program's arguments
	sure    bool // it is a command, and no line of output
	quoting bool // a curly quote has opened a quotation
	damages []damage
}

// mend leaves alone what is in quotes, but for characters of no width, and apostrophes that may be part of a file's name.
func (m *mender) mend(word shell.Word) string {
	const longest, mostDamages = 1000, 50 // more is nothing that someone typed
	if len(word.Raw) > longest {
		return word.Raw
	}
	quote := strings.IndexAny(word.Raw+`"`, "\"'`")
	var text strings.Builder
	for i, char := range word.Raw {
		if char < utf8.RuneSelf || i > quote && char != '\u200b' && char != '\u00ad' {
			text.WriteRune(char)
			continue
		}
		plain, inAName := m.plain(char, text.String(), word.Raw[i+utf8.RuneLen(char):])
		if text.WriteString(plain); plain != string(char) && len(m.damages) < mostDamages {
			m.damages = append(m.damages, damage{word, char, inAName})
		}
	}
	return text.String()
}

// plain returns what a character was before it was copied, given the rest of its word.
func (m *mender) plain(char rune, before, after string) (text string, inAName bool) {
	switch {
	case plainQuote(char) != "" && isQuoting(before, after, m.judged || m.quoting || char != '’'):
		m.quoting = !m.quoting
		return plainQuote(char), false
	case isDash(char):
		return m.plainDash(char, before, after)
	}
	return plainCharacters(string(char)), lookAlike(char) != "" && !m.judged
}

func (m *mender) plainDash(dash rune, before, after string) (text string, inAName bool) {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, func(r rune) bool { return r == '-' || isDash(r) }))
	goesOn := first < utf8.RuneSelf && (unicode.IsLetter(first) || m.sure && unicode.IsDigit(first))
	switch {
	case startsWord(before) && goesOn:
		return dashesFor(dash, after, m.program), false
	case !startsWord(before) && (before[0] == '-' || m.program == "module" || m.program == "ml"):
		return "-", false
	case !startsWord(before) && goesOn && m.sure && isASCII(before):
		return "-", !strings.HasPrefix(m.program, "#") || strings.Contains(before, ".")
	}
	return string(dash), false
}

func startsWord(before string) bool { return before == "" || strings.HasSuffix(before, " ") }

// isQuoting reports whether a mark opens or closes a quotation. One at the end
// of a word may be an apostrophe, unless mayClose says otherwise.
func isQuoting(before, after string, mayClose bool) bool {
	return startsWord(before) || strings.HasSuffix(strings.TrimSuffix(before, `\`), "=") || after == "" && mayClose || strings.ContainsAny(before, `"'`)
}

// dashesFor tells whether a dash stands for one hyphen or two: editors turn "--" into one long dash.
func dashesFor(dash rune, rest, program string) string {
	name := rest[:len(rest)-len(strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz-_"))]
	next, _ := utf8.DecodeRuneInString(rest)
	two := len(name) > 2
	switch {
	case next == '-' || isDash(next):
		two = false
	case program == "cmake":
		two = slices.Contains([]string{"build", "install", "version", "help", "preset", "parallel", "target", "fresh", "config", "prefix"}, name)
	case familyOf(program) == nvcc:
		_, two = spellings().nvccOptions["--"+name]
		_, one := spellings().nvccOptions["-"+name]
		two = two && !one
	case familyOf(program) != "" || program == "find":
		two = name == "version" || name == "help" || strings.HasPrefix(name, "offload-arch")
	case program == "tar" || program == "rsync" || program == "ls" || program == "rm":
		two = len(name) > 5 && dash != '\u2011'
	}
	if two {
		return "--"
	}
	return "-"
}

// report records the damage, unless the command has one of its kind: the fix mends them all.
func (d damage) report(c *check, quotesFail bool) {
	name := fmt.Sprintf("%s (U+%04X)", strings.ToLower(runenames.Name(d.char)), d.char)
	word := strings.TrimSpace(strings.Map(plainSpace, d.word.Raw))
	isNew := func(code string) bool {
		return !slices.ContainsFunc(c.faults, func(f *fault) bool { return f.Code == code })
	}
	switch {
	case isDash(d.char) && isNew("copy-dash"):
		c.record(errorIf(!d.inAName), d.word, "copy-dash", "%s has a typographic dash where a plain hyphen belongs: %s", word, name).
			remedy("Retype the dash. Web pages and word processors often change it.").mended()
	case plainQuote(d.char) != "" && isNew("copy-quote"):
		c.record(errorIf(quotesFail), d.word, "copy-quote", "%s has a curly quote, which is taken as part of the word: %s", word, name).
			remedy("Retype the quotes as straight ones.").mended()
	case lookAlike(d.char) != "" && !isDash(d.char) && isNew("copy-character"):
		c.record(errorIf(!d.inAName), d.word, "copy-character", "%s has a character that only looks like %s: %s", word, lookAlike(d.char), name).
			remedy("Retype it, or copy the mended line.").mended()
	case plainSpace(d.char) != d.char && isNew("copy-invisible"):
		c.fail(d.word, "copy-invisible", "the line has an invisible character, which is taken as part of a word: %s", name).
			remedy("Retype the line, or copy the mended one.").mended()
	}
}

// judgeEncoding reports what an editor on Windows does to a whole script.
func (p *pass) judgeEncoding(text string, scripts []*shell.Script) {
	first := scripts[0].Lines[0]
	if _, ok := scripts[0].Shebang(); !ok && !strings.HasPrefix(first.Text, "#SBATCH") && !strings.HasPrefix(first.Text, "#PBS") {
		return
	}
	if strings.HasPrefix(text, "\uFEFF") {
		c := p.lineCheck(first)
		c.fail(c.Words[0], "copy-invisible", "the script begins with a byte order mark, which hides its first line").
			remedy("Save it as UTF-8 without a byte order mark.").Fix = `sed -i '1s/^\xEF\xBB\xBF//' job.sh`
	}
	if strings.Contains(text, "\r\n") {
		c := p.lineCheck(first)
		c.fail(c.Words[0], "copy-crlf", "the script has Windows line ends (CRLF), which sbatch refuses and the shell reads as part of each line").
			remedy("Convert the file with dos2unix or sed, and set your editor to save with LF.").Fix = `sed -i 's/\r$//' job.sh`
	}
}
