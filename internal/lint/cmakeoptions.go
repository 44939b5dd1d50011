package lint

import (
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

// judgeCMakeArguments finds slips in CMake's own options.
func (c *check) judgeCMakeArguments() {
	args := c.Args()
	for i, word := range args {
		switch text := word.Text; {
		case text == "--build" || text == "--install" || text == "--" || text == "-E":
			return
		case text == "-build" || text == "-install":
			c.fail(word, "cmake-setting", "CMake has no option %s", text).write(word, "-"+text)
			return
		case (text == "-S" || text == "-B") && (i+1 == len(args) && strings.TrimSpace(c.Rest) == "" || i+1 < len(args) && strings.HasPrefix(args[i+1].Text, "-")):
			c.fail(word, "cmake-setting", "%s lacks its folder", text).remedy("Name the folder after it.")
		case text == "-s" || text == "-b":
			c.fail(word, "cmake-setting", "CMake has no option %s", text).write(word, strings.ToUpper(text))
		case strings.HasPrefix(text, "-G"):
			c.judgeGenerator(args[i:])
		case strings.HasPrefix(text, "-dCMAKE_"):
			c.fail(word, "cmake-setting", "a setting begins with -D in upper case").write(word, "-D"+word.Raw[2:])
		case c.judgeCMakeOption("configure", word):
			return
		default:
			c.judgeMisplacedOption(word)
		}
	}
}

// judgeMisplacedOption finds an option of configure, or one that CMake takes only when it builds.
func (c *check) judgeMisplacedOption(word shell.Word) {
	prefix, isPrefix := strings.CutPrefix(word.Raw, "--prefix=")
	variable, value, _ := strings.Cut(word.Raw, "=")
	switch text := word.Text; {
	case value != "" && cmakeSettingFor(variable) != "" && !strings.Contains(c.Source, "-D "+variable):
		c.fail(word, "cmake-setting", "%s= is not how CMake is given a setting, and it takes this for a path", variable).
			write(word, "-D"+cmakeSettingFor(variable)+"="+value).cached = true
	case isPrefix:
		c.fail(word, "cmake-setting", "--prefix is an option of configure, which CMake does not take here").write(word, "-DCMAKE_INSTALL_PREFIX="+prefix)
	case strings.HasPrefix(text, "--enable-") || strings.HasPrefix(text, "--disable-") || strings.HasPrefix(text, "--with-"):
		c.fail(word, "cmake-setting", "%s is an option of configure, which CMake does not take", text).remedy("Give the project's setting for it, as -DNAME=ON.")
	case strings.HasPrefix(text, "-j") || text == "--parallel" || text == "--target":
		c.fail(word, "cmake-setting", "CMake takes %s when it builds, not when it configures", text).remedy("Give it to cmake --build or to make.")
	}
}

// judgeCMakeOption reports a near miss of an option of one of CMake's modes, and whether it did.
func (c *check) judgeCMakeOption(mode string, word shell.Word) bool {
	name, _, _ := strings.Cut(word.Text, "=")
	names := strings.Fields(spellings().CMakeOptions[mode])
	if !strings.HasPrefix(name, "--") && !slices.Contains(names, "-"+name) || slices.Contains(names, name) || name == "-version" {
		return false
	}
	meant, ok := slipFor(name, names)
	if mode == "--build" && name == "--jobs" {
		meant, ok = "--parallel", true
	}
	if ok {
		c.fail(word, "cmake-setting", "CMake has no option %s", name).replacePart(word, name, meant).remedy("Write %s.", meant)
	}
	return ok
}

// judgeCMakeMode judges the arguments of cmake --build or cmake --install.
func (c *check) judgeCMakeMode(mode string, args []shell.Word) {
	for i, word := range args {
		switch text := word.Text; {
		case text == "--":
			return
		case strings.HasPrefix(text, "-D"):
			c.fail(word, "cmake-setting", "CMake takes settings when it configures, not with %s", mode).remedy("Give %s to the call that configures.", text)
		case i == 0 && mode == "--build" && (strings.HasPrefix(text, "-j") || text == "--parallel" || text == "--target") && !strings.Contains(c.Source, "--preset"):
			f := c.fail(word, "cmake-setting", "the build folder must come straight after --build").remedy("Write it as in cmake --build build %s.", text)
			if len(args) == 2 && len(text) > 2 && text[1] == 'j' && !strings.HasPrefix(args[1].Text, "-") {
				f.replace(word, args[1].Raw).replace(args[1], word.Raw)
			}
		case i == 1 && mode == "--build" && text == "install" && !strings.HasPrefix(args[0].Text, "-"):
			c.fail(word, "cmake-setting", "CMake takes a target only after --target").write(word, "--target install")
		default:
			c.judgeCMakeOption(mode, word)
		}
	}
}

// judgeGenerator judges the -G that the words begin with. Other systems have other generators, so only near misses count.
func (c *check) judgeGenerator(words []shell.Word) {
	if words[0].Text == "-G" {
		words = words[1:]
	}
	if len(words) == 0 {
		return
	}
	o := option{value: strings.TrimPrefix(words[0].Text, "-G"), flag: words[0], word: words[0]}
	names, lower := spellings().CMakeGenerators, strings.ToLower(o.value)
	i := slices.IndexFunc(names, func(name string) bool { return isSlip(lower, strings.ToLower(name)) })
	if slices.Contains([]string{"unix", "make", "makefile", "makefiles", "gnu makefiles"}, lower) {
		i = 0
	}
	if i < 0 || o.value == names[i] {
		return
	}
	f := c.fail(o.word, "cmake-setting", "CMake has no generator called %q", o.value).set(o, names[i])
	f.cached = true
	if len(words) > 1 && words[1].Text == "Makefiles" {
		f.remove(words[1])
	}
}
