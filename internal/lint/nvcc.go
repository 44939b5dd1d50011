package lint

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// hostFlag matches the usual flags of GCC, none of which nvcc hands on unasked.
var hostFlag = regexp.MustCompile(`^-(?:f[a-zA-Z].*|W[a-z].*|m(?:arch|tune|cpu|avx|sse|fma|cmodel=|no-|prefer|vsx|altivec|abi=|threads).*|pthreads?|rdynamic|static(?:-lib.*)?|pedantic|g[0-3]|ggdb\d?|gdwarf.*)$`)

func (c *check) judgeNVCC(given options) {
	_, prepended := c.variable("NVCC_PREPEND_FLAGS")
	_, appended := c.variable("NVCC_APPEND_FLAGS")
	given.open = given.open || prepended || appended || given.has("-optf", "--options-file")
	forwards := given.open || strings.Contains(c.Source, "-forward-unknown")
	for _, o := range given.all {
		if _, known := spellings().nvccOptions[o.name]; known {
			c.judgeNVCCValue(o)
		} else if !forwards && !isAttached(o) && c.maySearch() {
			c.judgeUnknownNVCCOption(o)
		}
	}
	if o, ok := given.last("-cuda"); ok {
		if output, named := given.last("-o"); named && output.known() && path.Ext(output.value) == "" {
			c.warn(o.flag, "flag-ignored", "nvcc's -cuda is not the HPC SDK's: it writes C++ source to %s, and no program", output.value).remove(o.flag).remedy("Leave it out.")
		}
	}
	toolkit := c.calledToolkit()
	c.judgeNVCCStandard(given, toolkit)
	c.judgeHostCompiler(given, toolkit)
	c.judgeNVCCTargets(given, toolkit)
}

// isAttached reports whether an option is a single letter with its value, such as -O3 or -Iinclude.
func isAttached(o option) bool {
	text := o.flag.Text
	return len(text) < 3 || strings.IndexByte("lLIDUO", text[1]) >= 0 && !slices.Contains([]string{"-Ofast", "-Os", "-Og"}, text)
}

func (c *check) judgeUnknownNVCCOption(o option) {
	text := o.flag.Text
	if c.judgeForeignFlag(nvcc, o) {
		return
	}
	bare := strings.TrimLeft(o.name, "-")
	underscored := strings.ReplaceAll(bare, "-", "_")
	candidates := []string{"-" + bare, "--" + bare, "--" + underscored}
	i := slices.IndexFunc(candidates, func(name string) bool { _, known := spellings().nvccOptions[name]; return known })
	switch linker, isLinker := strings.CutPrefix(o.flag.Raw, "-Wl,"); {
	case isLinker:
		c.fail(o.flag, "flag-foreign", "nvcc does not take -Wl, for the linker's flags").write(o.flag, "-Xlinker "+linker)
	case i >= 0:
		c.fail(o.flag, "flag-unknown", "nvcc has no option %s", o.name).write(o.flag, candidates[i]+strings.TrimPrefix(o.flag.Raw, o.name))
	case text[1] == 'O':
		c.fail(o.flag, "flag-value", "nvcc takes only a number after -O").write(o.flag, "-Xcompiler "+text)
	case strings.HasPrefix(text, "-Xcompiler,"):
		c.fail(o.flag, "flag-unknown", "-Xcompiler takes its flags after a blank or an equals sign").write(o.flag, strings.Replace(o.flag.Raw, ",", "=", 1))
	default:
		c.judgeHostFlag(o)
	}
}

// judgeHostFlag tells a slip in one of nvcc's options from a flag of a host compiler, which may look much like one.
func (c *check) judgeHostFlag(o option) {
	text := o.flag.Text
	meant, isMistyped := slipFor(o.name, spellings().nvccNames)
	isMistyped = isMistyped && len(o.name) >= 5 && (meant[1] == o.name[1] || !hostFlag.MatchString(text))
	foreign, whole, isForeign := c.foreignTo(gcc, o)
	isForeign = isForeign && foreign.Of != "" && foreign.Of != "nvcc"
	switch {
	case isForeign && !c.namesHostCompiler():
		f := c.fail(o.flag, "flag-foreign", "%s is a flag of %s, which nvcc does not take", whole, foreign.Of)
		c.respell(f, gcc, whole, foreign.handedOn())
	case isMistyped && !isForeign:
		c.fail(o.flag, "flag-unknown", "nvcc has no option %s", o.name).write(o.flag, meant+strings.TrimPrefix(o.flag.Raw, o.name))
	case isForeign && whole.flag == whole.word, hostFlag.MatchString(text) && !strings.HasPrefix(text, "-fdevice"):
		c.fail(o.flag, "flag-foreign", "%s is a flag of the host compiler, which nvcc does not take", text).write(o.flag, handedToHost(o))
	}
}

// handedToHost returns a flag as nvcc hands it on. It would cut the flag at a comma, so each value of a list gets its own.
func handedToHost(o option) string {
	if o.value == "" || strings.Contains(o.name, ",") || o.flag.Raw != o.flag.Text {
		return "-Xcompiler " + o.flag.Raw
	}
	return "-Xcompiler " + strings.ReplaceAll(o.flag.Raw, ",", ","+o.name+"=")
}

func (c *check) judgeNVCCValue(o option) {
	switch {
	case o.name == "-Xcompiler" || o.name == "--compiler-options":
		c.judgeHandedFlags(o)
	case o.value == "=":
		if i := slices.Index(c.Words, o.word); i+1 < len(c.Words) {
			c.fail(o.flag, "flag-value", "%s cannot have blanks around its equals sign", o.name).
				rewrite(o, o.name+"="+c.Words[i+1].Raw).remove(c.Words[i+1])
		}
	case o.name == "-Werror" && o.flag != o.word && (strings.HasPrefix(o.value, "-") || IsSource(o.word)):
		c.fail(o.flag, "flag-value", "nvcc's own -Werror needs a kind of warning after it, such as all-warnings").write(o.flag, "-Xcompiler -Werror")
	case (o.name == "-rdc" || o.name == "--relocatable-device-code") && o.known() && o.value != "true" && o.value != "false":
		c.fail(o.flag, "flag-value", "%s needs the value true or false", o.name).write(o.flag, o.name+"=true")
	}
}

// namesHostCompiler reports whether nvcc may call another compiler than GCC.
func (c *check) namesHostCompiler() bool {
	_, set := c.variable("NVCC_CCBIN")
	return set || strings.Contains(c.Source, "-ccbin") || strings.Contains(c.Source, "-compiler-bindir") || c.tool(toolchain.RoleNVHPC).name != ""
}

// judgeHandedFlags judges what nvcc hands to its host compiler, which is GCC unless the text names another.
func (c *check) judgeHandedFlags(o option) {
	if !o.known() || c.namesHostCompiler() {
		return
	}
	for _, text := range strings.FieldsFunc(o.value, func(r rune) bool { return r == ',' || r == ' ' }) {
		if foreign, _, ok := c.foreignTo(gcc, option{flag: shell.Word{Text: text}}); ok {
			f := c.warn(o.word, "flag-foreign", "nvcc hands %s to GCC, which does not take it", text).remedy("Leave it out, or name another host compiler with -ccbin.")
			if instead := foreign.pattern.ReplaceAllString(text, foreign.Instead[gcc]); len(instead) > 1 && !strings.Contains(instead, " ") {
				f.replacePart(o.word, text, instead).remedy("Write %s.", instead)
			}
		} else if meant, ok := slipFor(text, []string{"-fopenmp", "-fPIC", "-pthread"}); ok && !slices.Contains(spellings().commonFlags, text) {
			c.fail(o.word, "flag-unknown", "the host compiler has no option %s", text).replacePart(o.word, text, meant).remedy("Write %s.", meant)
		}
	}
}

func cppStandard(year int) string { return "c++" + strconv.Itoa(year) }

func (c *check) judgeNVCCStandard(given options, toolkit tool) {
	o, ok := given.last("-std", "--std")
	if !ok || !o.known() || o.value == "" {
		return
	}
	toolkits := toolchain.Toolkits()
	newest, facts := toolkits[len(toolkits)-1].MaxStandard, toolchain.CUDA(toolkit.version)
	if facts.MaxStandard != 0 {
		newest = facts.MaxStandard
	}
	standard := standardOf(o.value)
	switch {
	case standard > newest:
		// A toolkit that is newer than the facts may have learnt it.
		c.record(errorIf(facts.MaxStandard != 0 || toolkit.version == ""), o.word, "flag-standard", "nvcc stops at C++%d%s", newest, inForce(toolkit)).set(o, cppStandard(newest))
	case standard > 3 && strings.HasPrefix(o.value, "gnu"):
		c.fail(o.word, "flag-standard", "nvcc has no GNU dialects of C++").set(o, cppStandard(standard))
	case standard == 0 && o.value != "=":
		c.fail(o.word, "flag-standard", "nvcc does not know the standard %q", o.value).set(o, cppStandard(min(newest, 17)))
	}
}

// inForce names a tool at the end of a message, if it is known.
func inForce(t tool) string {
	if t.version == "" {
		return ""
	}
	return " in " + t.name
}

// judgeHostCompiler holds the compiler that nvcc calls against the toolkit's limit.
func (c *check) judgeHostCompiler(given options, toolkit tool) {
	host, at := c.tool(toolchain.RoleGCC), c.Words[0]
	if _, set := c.variable("NVCC_CCBIN"); set || given.open {
		host = tool{}
	}
	if o, ok := given.last("-ccbin", "--compiler-bindir"); ok {
		if o.value == "nvc" || strings.HasSuffix(o.value, "/nvc") {
			c.fail(o.word, "cuda-host-compiler", "nvcc takes nvc++ as its host compiler, but not the C compiler nvc").set(o, o.value+"++")
			return
		}
		if suite, language := suiteOf(o.value); language == fortran {
			c.fail(o.word, "cuda-host-compiler", "nvcc needs a C++ compiler for the host, and %s is for Fortran", o.value).set(o, suite[cpp])
		}
		host, at = tool{}, o.word
		if familyOf(o.value[strings.LastIndexByte(o.value, '/')+1:]) == gcc {
			host = c.compilerTool(toolchain.RoleGCC, shell.Word{Text: o.value})
		}
	}
	if !strings.Contains(c.Source, "-allow-unsupported-compiler") && (given.hasFile(".cu") || given.has("-x")) {
		c.judgeHostGCC(at, toolkit, host)
	}
}

func (c *check) judgeHostGCC(at shell.Word, toolkit, host tool) {
	facts := toolchain.CUDA(toolkit.version)
	if !strings.Contains(string(toolkit.version), ".") || !facts.RefusesGCC(host.version) {
		return
	}
	f := c.fail(at, "cuda-host-compiler", "nvcc of %s takes GCC %d at most, and the host compiler is %s", toolkit.name, facts.MaxGCC, host.name).
		remedy("Use GCC %d or older, or a newer CUDA.", facts.MaxGCC)
	if at != c.Words[0] {
		return
	}
	lines := c.loadLines(toolchain.RoleCUDA, func(v toolchain.Version) bool {
		return toolchain.CUDA(v).MaxGCC >= host.version.Major() && v.Major() == toolkit.version.Major()
	})
	if lines != nil {
		f.supersede(toolkit, lines)
		return
	}
	f.precede(c.loadLines(toolchain.RoleGCC, func(v toolchain.Version) bool { return !facts.RefusesGCC(v) })...)
}
