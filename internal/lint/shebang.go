package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/site"
)

var (
	nearShebang = regexp.MustCompile(`^(?:#\s+!|#|!|!#|#!|##!)\s*/?((?:usr/)?bin/\w*sh\b.*|usr/bin/env \w+)$`)
	interpreter = regexp.MustCompile(`^#! ?((?:/\w+)+)( -\w+)*$`)
	shellPath   = regexp.MustCompile(`^(?:/\w+)*/bin/(?:[bd]?a|[ckz]|tc|fi|mk|rba)?sh$`)
)

// meantShebang returns the "#!" line that a faulty one was meant to be, or "" if there is nothing wrong with it.
func meantShebang(text string) string {
	plain := strings.Map(func(char rune) rune {
		if isDash(char) {
			return '-'
		}
		return plainSpace(char)
	}, text)
	if m := nearShebang.FindStringSubmatch(plain); m != nil && strings.ReplaceAll(text, "#! ", "#!") != "#!/"+m[1] {
		return "#!/" + m[1]
	}
	m := interpreter.FindStringSubmatch(plain)
	if m != nil && !shellPath.MatchString(m[1]) && (isSlip(m[1], "/bin/bash") || m[1] == "/bash" || m[1] == "/user/bin/bash") {
		return "#!/bin/bash" + m[2]
	}
	return ""
}

// judgeFirstLine checks the "#!" line, without which sbatch refuses a script.
func (p *pass) judgeFirstLine(earlier []*shell.Script) {
	first := p.script.Lines[0]
	c := p.lineCheck(first)
	text := strings.TrimSpace(first.Text)
	if meant := meantShebang(text); meant != "" {
		f := c.record(errorIf(p.job.kind == site.Slurm), c.Words[0], "job-shebang", "the first line is not a valid \"#!\" line").write(c.Words[0], meant)
		if !isASCII(text) {
			f.Message += ": it has a typographic or invisible character"
		}
		return
	}
	switch {
	case p.job.kind != site.Slurm || p.site.Scheduler.Kind == site.PBS || p.site.Scheduler.Kind == site.NoScheduler:
	case !p.job.whole:
		if p.looksComplete() {
			c.warn(c.Words[0], "job-shebang", "the script does not begin with a \"#!\" line, and sbatch refuses one without").
				precede(p.fittingShebang()).remedy("Make %s the first line, unless this is only part of the script.", p.fittingShebang())
		}
	case indent(first) > indent(p.job.lines[0]) && p.job.lines[0].Number > first.Number:
		c.record(errorIf(p.setting != pasted), c.Words[0], "job-shebang", "sbatch refuses a script with blanks before its \"#!\"").write(c.Words[0], text)
	case len(earlier) == 1 && len(earlier[0].Commands) == 0 && !earlier[0].Lines[0].Prompted:
		before := earlier[0].Lines
		hasDirective := slices.ContainsFunc(before, func(l shell.Line) bool { return strings.HasPrefix(l.Text, "#SBATCH") })
		isHeader := !slices.ContainsFunc(before, func(l shell.Line) bool { return l.Text != "" && l.Text[0] != '#' })
		if isHeader && (hasDirective || p.setting == pasted || before[0].Text != "") {
			c.record(errorIf(hasDirective), c.Words[0], "job-shebang", "sbatch refuses a script unless its \"#!\" line is the very first").
				remedy("In the file, leave nothing above it, not even an empty line.")
		}
	}
}

func (p *pass) fittingShebang() string {
	if slices.ContainsFunc([]string{"setenv ", "foreach ", "endif"}, p.scriptHas) && !p.scriptHas("export ") {
		return "#!/bin/tcsh"
	}
	return "#!/bin/bash"
}

// looksComplete reports whether a script has all parts of a job but its first line.
func (p *pass) looksComplete() bool {
	lines, commands := p.job.lines, p.script.Commands
	return lines[0].Number == 1 && len(commands) > 0 && (p.setting == pasted || len(lines) >= 4 && slices.ContainsFunc(commands, isLaunch)) &&
		!slices.ContainsFunc(commands, func(c *shell.Command) bool { return c.IsProse() || strings.Contains(c.Source, "...") })
}
