package lint

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/spell"
)

// readSlurm reads the options of a directive, or those of a command up to its script or program.
func (c *check) readSlurm(r *request) {
	if c.isDirective() {
		c.mendSpacedEquals()
	}
	args := c.Args()
	if glued := strings.TrimPrefix(c.Words[0].Raw, "#SBATCH"); c.isDirective() && glued != "" { // sbatch accepts "#SBATCH--nodes=2"
		r.open = true
		return
	}
	for len(args) > 0 {
		if !strings.HasPrefix(args[0].Text, "-") || args[0].Text == "-" || args[0].Text == "--" {
			c.judgeStrayWord(args, r)
			return
		}
		o, used, ok := c.readSlurmOption(args)
		if !ok {
			r.open, c.unsure = true, true
			return
		}
		c.judgeSlurmOption(o, r)
		args = args[used:]
	}
}

func (c *check) judgeStrayWord(rest []shell.Word, r *request) {
	word := rest[0]
	name, _, _ := strings.Cut(word.Text, "=")
	_, isOption := spellings().slurmOptions[name]
	switch {
	case !c.isDirective():
		r.open = r.open || !word.Known()
		c.judgeLateOptions(rest)
	case word.Text == "hetjob" || word.Text == "packjob" || !word.Known():
		*r = request{open: true}
	case isOption && (name != word.Text || word == c.Args()[0]):
		c.fail(word, "job-syntax", "%s lacks the two hyphens of an option", word.Text).write(word, "--"+word.Raw)
	case (word.Text == "-" || word.Text == "--") && len(rest) > 1:
		joined := word.Raw + rest[1].Raw
		c.fail(word, "job-syntax", "a blank splits the option %s", joined).write(word, joined).remove(rest[1])
	case word != c.Args()[0]:
		c.reportAfterValue(c.Words[slices.Index(c.Words, word)-1], rest)
	}
}

// reportAfterValue reports words that follow an option's value: more of that value, or a comment.
func (c *check) reportAfterValue(value shell.Word, rest []shell.Word) {
	word := rest[0]
	f := c.fail(word, "job-syntax", "sbatch cannot read %q, which follows the option's value", word.Text).
		remedy("Put a # before a comment, and quotes around a value with blanks.")
	endsList := func(w shell.Word) bool { return !strings.HasSuffix(w.Raw, ",") }
	switch option, name, _ := strings.Cut(value.Raw, "="); {
	case option == "--job-name" && !strings.ContainsAny(c.Source, `"'`):
		f.write(value, option+`="`+name+" "+rawText(rest)+`"`).remove(rest...)
	case !endsList(value) && slices.IndexFunc(rest, endsList) == len(rest)-1:
		f.write(value, value.Raw+strings.ReplaceAll(rawText(rest), " ", "")).remove(rest...)
	case !endsList(value):
		f.remedy("Write the list without blanks.")
	case len(rest) == 1 && strings.Contains(value.Text, "mem") && len(word.Text) <= 2:
		f.write(value, value.Raw+word.Raw).remove(word)
	case len(rest) > 1:
		f.replace(word, "# "+word.Raw)
	}
}

// judgeLateOptions finds options of sbatch that stand after its script.
func (c *check) judgeLateOptions(rest []shell.Word) {
	if c.Name() != "sbatch" || !scriptName.MatchString(rest[0].Text) || len(rest) < 2 {
		return
	}
	name, _, _ := strings.Cut(rest[1].Text, "=")
	if slices.Contains([]string{"--partition", "--gres", "--account", "--time", "--nodes", "--ntasks", "--mem", "--array", "--dependency", "--cpus-per-task"}, name) {
		c.warn(rest[1], "job-option", "%s stands after the script, so it goes to the script and not to sbatch", name).
			remove(rest[0]).add(rest[len(rest)-1], rest[0].Raw).remedy("Put the options before the script's name.")
	}
}

// misjoined matches a long option with a hyphen too many, or a colon for its equals sign.
var misjoined = regexp.MustCompile(`^(?:---([a-z-]+)=|--([a-z-]+):)([\w:.,-]+)$`)

// readSlurmOption reads the option that args begin with, under its long name.
func (c *check) readSlurmOption(args []shell.Word) (o option, used int, ok bool) {
	word, book := args[0], spellings()
	typed, value, joined := strings.Cut(strings.TrimLeft(word.Text, "-"), "=")
	name := typed
	if m := misjoined.FindStringSubmatch(word.Text); m != nil && book.slurmOptions[m[1]+m[2]] {
		name, value, joined = m[1]+m[2], m[3], true
		c.fail(word, "job-syntax", "Slurm cannot read %s", word.Text).write(word, "--"+name+"="+shell.Quote(value))
	} else if strings.HasPrefix(word.Text, "--") {
		name = c.slurmName(word, typed)
	} else if _, long := book.slurmOptions[typed]; long && len(typed) > 2 {
		c.fail(word, "job-syntax", "with one hyphen, -%s is read as -%c with the value %q", typed, typed[0], word.Text[2:]).replacePart(word, "-"+typed, "--"+typed).remedy("Write --%s.", typed)
	} else {
		name, value, joined = c.shortSlurmOption(word)
	}
	needsValue, ok := book.slurmOptions[name]
	o = option{name: "--" + name, value: value, flag: word, word: word}
	switch {
	case c.isBatch() && slices.Contains(book.Slurm.NotBatch, name):
		c.fail(word, "job-option", "sbatch has no option --%s", name).remedy("It belongs on the line of srun or salloc.")
		return o, 1, false
	case !ok:
		return o, 1, joined // an option of a plug-in, whose value may be the next word
	case !needsValue || joined:
		return o, 1, true
	case len(args) > 1:
		o.value, o.word = args[1].Text, args[1]
		return o, 2, true
	case c.isDirective():
		c.fail(word, "job-syntax", "%s needs a value", word.Text).remedy("Write --%s=VALUE.", name)
	}
	return o, 1, false
}

func (c *check) shortSlurmOption(word shell.Word) (name, value string, joined bool) {
	letter := word.Text[1:2]
	if c.Name() == "srun" && !strings.ContainsAny(letter, "ACcGJLNnpqtw") { // its other letters are not those of sbatch
		return "", "", strings.ContainsAny(letter, "luvKQX")
	}
	name, value = spellings().Slurm.Short[letter], word.Text[2:]
	if name == "" && c.isBatch() && word.Known() && unicode.IsLetter(rune(letter[0])) && letter != "u" {
		f := c.fail(word, "job-option", "sbatch has no option -%s", letter).remedy("See \"sbatch --help\" for its options.")
		if letter == "l" {
			f.remedy("That is how PBS asks for resources. Write --nodes, --ntasks-per-node, --time or --mem.")
		}
	}
	if plain, found := strings.CutPrefix(value, "="); found && name != "" {
		c.fail(word, "job-syntax", "a one-letter option takes no equals sign: it becomes part of the value").replacePart(word, letter+"=", letter+" ").remedy("Write -%s %s.", letter, plain)
		value = plain
	}
	return name, value, value != ""
}

// isBatch reports whether sbatch reads the options, and not srun or salloc.
func (c *check) isBatch() bool { return c.isDirective() || c.Name() == "sbatch" }

// slurmName returns the option that a long name stands for, and reports a wrong one.
func (c *check) slurmName(word shell.Word, typed string) string {
	book := spellings()
	if _, known := book.slurmOptions[typed]; known || len(typed) < 3 || !word.Known() && !strings.Contains(word.Text, "=") || !c.maySearch() {
		return typed
	}
	var longer []string
	for _, name := range book.slurmNames {
		if strings.HasPrefix(name, typed) {
			longer = append(longer, name)
		}
	}
	if len(longer) == 1 { // a name may be shortened while that leaves one choice
		return longer[0]
	}
	plain := strings.ReplaceAll(strings.ToLower(typed), "_", "-")
	meant, found := book.Slurm.Meant[plain]
	if _, known := book.slurmOptions[plain]; known {
		meant, found = plain, c.Name() != "srun" // srun still takes --cpu_bind
	} else if !found && len(typed) > 3 || len(longer) > 0 {
		meant, found = slipFor(plain, slices.Concat(longer, book.slurmNames))
	}
	if !found {
		if near, ok := spell.Nearest(plain, book.slurmNames); ok && c.isDirective() && len(plain) > 6 && !strings.HasPrefix(plain, "container") {
			c.warn(word, "job-option", "Slurm has no option --%s, unless a plug-in of this site adds it", typed).replacePart(word, "--"+typed, "--"+near).remedy("Perhaps --%s was meant.", near)
		}
		return typed
	}
	c.fail(word, "job-option", "Slurm has no option --%s", typed).replacePart(word, "--"+typed, "--"+meant).remedy("Write --%s.", meant)
	return meant
}
