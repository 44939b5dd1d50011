package lint

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
)

var (
	bareSetting   = regexp.MustCompile(`^(-{0,2})(D?)([A-Z][A-Za-z0-9]*_\w+(?::[A-Z]+)?)=`)
	joinedOption  = regexp.MustCompile(`^-[DSU]`)
	spacedSetting = regexp.MustCompile(`^-D\w+(?::[A-Z]+)?=?$`)
	numberList    = regexp.MustCompile(`^((?:;\d+[af]?(?:-real|-virtual)?)+)` + laterWords)
	pathList      = regexp.MustCompile(`^((?:;[/$][^\s|&;#"'()]+)+)` + laterWords)
	pathsSetting  = regexp.MustCompile(`^-D\w+_(?:PATH|RPATH|DIRS|LIBRARIES)(?::[A-Z]+)?=[^"']+$`)
)

const laterWords = `((?: +(?:"[^"]*"|'[^']*'|>&\d|[^\s|&;#"')])+)*)`

// mendCMakeWords reports settings that CMake does not get as one word beginning with -D.
func (c *check) mendCMakeWords() {
	var edits []shell.Edit
	args := c.Args()
	for i, word := range args {
		following := args[i+1:]
		m := bareSetting.FindStringSubmatch(word.Raw)
		switch {
		case i > 0 && args[i-1].Text == "-D":
		case m != nil && !joinedOption.MatchString(word.Raw):
			edits = append(edits, c.mendBareSetting(word, m))
		case spacedSetting.MatchString(word.Raw):
			edits = append(edits, c.mendSpacedSetting(word, following)...)
		}
	}
	edits = append(edits, c.mendCutList(args[len(args)-1])...)
	if len(edits) > 0 {
		c.Command = c.Reread(c.Edited(edits))
	}
}

// mendCutList takes in the rest of a list whose semicolon the shell takes for the end of the command.
func (c *check) mendCutList(last shell.Word) []shell.Edit {
	m, isNumbers := pathList.FindStringSubmatch(c.Rest), strings.Contains(last.Raw, "ARCHITECTURES")
	if isNumbers {
		m = numberList.FindStringSubmatch(c.Rest)
	}
	if m == nil || !isNumbers && !pathsSetting.MatchString(last.Raw) {
		return nil
	}
	c.given += m[0]
	// A path may be the next command.
	c.record(errorIf(isNumbers), last, "cmake-list", "the shell ends the command at the semicolon of this list").remedy("Put the list in quotes.").mended()
	name, value, _ := strings.Cut(last.Raw, "=")
	return []shell.Edit{{Word: last, Text: name + `="` + value + m[1] + `"` + m[2]}}
}

func (c *check) mendBareSetting(word shell.Word, m []string) shell.Edit {
	name, rest := m[2]+m[3], word.Raw[len(m[0])-1:]
	hasD := m[2] == "D" && (m[1] == "--" || slices.ContainsFunc([]string{"CMAKE_", "BUILD_", "Kokkos", "HDF5_", "ENABLE_", "MPI_", "CUDA"},
		func(prefix string) bool { return strings.HasPrefix(m[3], prefix) }))
	if hasD {
		name = m[3]
	}
	problem := "has no -D, so CMake takes it for a path and the setting is lost"
	switch {
	case m[1] != "":
		problem = "does not begin with -D, so CMake does not take it for a setting"
	case hasD:
		problem = "has lost the hyphen of its -D, so CMake takes it for a path and the setting is lost"
	}
	c.fail(word, "cmake-setting", "%s %s", strings.TrimSuffix(m[0], "="), problem).remedy("Write -D%s%s.", name, rest).mended()
	return shell.Edit{Word: word, Text: "-D" + name + rest}
}

// mendSpacedSetting handles "-DNAME = value" and its kin. "-DNAME=" alone sets an empty value.
func (c *check) mendSpacedSetting(word shell.Word, following []shell.Word) []shell.Edit {
	hasEquals, n := strings.HasSuffix(word.Raw, "="), 0
	switch {
	case len(following) > 1 && !hasEquals && following[0].Text == "=":
		n = 2
	case len(following) > 0 && (!hasEquals && strings.HasPrefix(following[0].Text, "=") || isOn(following[0].Text) || following[0].Text == "OFF" || following[0].Text == "Release"),
		len(following) > 0 && strings.HasSuffix(word.Raw, "_PREFIX=") && !strings.HasPrefix(following[0].Raw, "-") && strings.Contains(c.Source, " -S"):
		n = 1
	case !hasEquals && word.Known():
		c.fail(word, "cmake-setting", "%s has no value, which CMake refuses", word.Text).remedy("Write %s=VALUE, such as ON.", word.Text)
	}
	if n == 0 {
		return nil
	}
	text := strings.TrimSuffix(word.Raw, "=") + "=" + strings.TrimPrefix(following[n-1].Raw, "=")
	c.fail(word, "cmake-setting", "a setting is one word, with an equals sign and no blanks").remedy("Write %s.", text).mended()
	edits := []shell.Edit{{Word: word, Text: text}}
	for _, part := range following[:n] {
		edits = append(edits, shell.Edit{Word: part})
	}
	return edits
}

// judgeSettingName finds slips in well-known names.
func (c *check) judgeSettingName(o option) {
	names := spellings().cmakeNames
	if slices.Contains(names, o.name) || isKokkosArch(o.name) || !c.maySearch() {
		return
	}
	if meant, ok := spellings().CMakeMeant[o.name]; ok {
		c.warn(o.word, "cmake-setting", "there is no setting %s, and CMake goes on without it", o.name).rename(o, meant)
	} else if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, o.name) }); i >= 0 && strings.HasPrefix(names[i], "Kokkos") {
		c.fail(o.word, "kokkos-option", "Kokkos refuses %s for its letter case", o.name).rename(o, names[i])
	} else if i >= 0 {
		c.warn(o.word, "cmake-setting", "CMake minds letter case, so %s has no effect", o.name).rename(o, names[i])
	} else if meant, ok := slipFor(o.name, names); ok && (!strings.Contains(meant, "_C_") || strings.Contains(o.name, "_C_")) {
		c.warn(o.word, "cmake-setting", "%s looks mistyped, and CMake goes on without a setting that it does not know", o.name).rename(o, meant)
	}
}

var (
	flagsSetting = regexp.MustCompile(`^-D\w+_FLAGS\w*(?::[A-Z]+)?=[^"']*$`)
	compilerFlag = regexp.MustCompile(`^-(?:[fmOqxI]\S+|L[/$.]\S*|l[a-z]\S*|Wl,\S+|g\d?|(?:std|arch|gpu|tp|acc|gencode)(?:=.*)?|Wall|Wextra)$`)
)

// mendLooseFlags reports a list of flags that lacks the quotes which make it one setting.
func (c *check) mendLooseFlags() {
	var edits []shell.Edit
	args := c.Args()
	for i, word := range args {
		if flagsSetting.MatchString(word.Raw) && i+1 < len(args) && isCompilerFlag(args[i+1]) {
			edits = append(edits, quotingFlags(args[i:], isCompilerFlag)...)
			c.fail(args[i+1], "cmake-list", "without quotes, %s goes to CMake itself and not to the compiler", args[i+1].Text).remedy("Put the flags in quotes.").mended()
		}
	}
	if len(edits) > 0 {
		c.Command = c.Reread(c.Edited(edits))
	}
}

func isCompilerFlag(word shell.Word) bool { return compilerFlag.MatchString(word.Raw) }

// quotingFlags returns the edits that make one word of the setting that the words begin with and the flags after it.
func quotingFlags(words []shell.Word, isFlag func(shell.Word) bool) (edits []shell.Edit) {
	n := 1
	for ; n < len(words) && isFlag(words[n]); n++ {
		edits = append(edits, shell.Edit{Word: words[n]})
	}
	name, flags, _ := strings.Cut(rawText(words[:n]), "=")
	return append(edits, shell.Edit{Word: words[0], Text: name + `="` + flags + `"`})
}

// judgeSettingValue finds values that CMake's own settings do not take.
func (c *check) judgeSettingValue(o option) {
	types := []string{"Release", "Debug", "RelWithDebInfo", "MinSizeRel"}
	c.judgeValue(cmakeSetting, o)
	switch {
	case !o.known():
	case o.name == "CMAKE_BUILD_TYPE":
		i := slices.IndexFunc(types, func(name string) bool { return isSlip(strings.ToLower(o.value), strings.ToLower(name)) })
		if strings.EqualFold(o.value, "RelWithDebugInfo") || strings.EqualFold(o.value, "ReleaseWithDebInfo") {
			i = slices.Index(types, "RelWithDebInfo")
		}
		if i >= 0 && !strings.EqualFold(o.value, types[i]) {
			c.warn(o.word, "cmake-setting", "CMake knows no build type %q, so it gives the compiler none of that type's flags", o.value).set(o, types[i])
		}
	case o.name == "CMAKE_PREFIX_PATH" && strings.HasPrefix(o.value, "/") && strings.Contains(o.value, ":/"):
		c.warn(o.word, "cmake-list", "CMake parts a list at semicolons, so it takes this for one folder").set(o, strings.ReplaceAll(o.value, ":/", ";/"))
	case o.name == "CMAKE_CXX_STANDARD" || o.name == "CMAKE_CUDA_STANDARD":
		if year := standardOf(o.value); year > 3 {
			c.fail(o.word, "flag-standard", "%s takes only the number", o.name).set(o, strconv.Itoa(year))
		}
	}
}
