package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/toolchain"
)

var (
	x86Flag    = regexp.MustCompile(`^-m(?:64|avx.*|sse.*|fma)$`)
	avx512Flag = regexp.MustCompile(`^-(?:mavx512f|x(?i:co(?:re|mmon)-avx512))$`)
)

// judgeHostTarget judges -march and its kin.
func (c *check) judgeHostTarget(kind family, given options) {
	compiler := c.hostGCC(kind)
	for _, o := range given.named("-march", "-mtune", "-mcpu") {
		if !c.maySearch() {
			return
		}
		c.judgeCPUName(kind, o, compiler)
	}
	onArm := strings.HasPrefix(c.Name(), "aarch64") || c.isa() == "aarch64" && !strings.HasPrefix(c.Name(), "x86")
	onArm = onArm || slices.ContainsFunc(given.named("-march", "-mcpu", "-mtune"), namesArm)
	for _, o := range given.all {
		if kind == gcc && onArm && x86Flag.MatchString(o.name) {
			c.fail(o.flag, "cpu-mismatch", "%s is a flag for x86-64, which GCC refuses on Arm", o.name).remove(o.flag).remedy("Leave it out; -mcpu=native tunes for an Arm host.")
		} else if avx512Flag.MatchString(o.name) && !c.isFaulted(o.flag) {
			level, _ := toolchain.FindCPU("x86-64-v4")
			c.judgeCPU(o, level, gccTarget)
		}
	}
}

func (c *check) judgeCPUName(kind family, o option, compiler tool) {
	cpu, found := toolchain.FindCPU(o.value)
	switch {
	case !o.known() || c.isFaulted(o.word):
	case kind == gcc && namesGPU(o.value):
		c.fail(o.word, "cpu-name", "%s names the host's CPU, and %s is a GPU", o.name, o.value).set(o, "native")
	case o.name == "-march" && strings.HasPrefix(o.value, "armv"):
		arm, _ := toolchain.FindCPU("aarch64")
		c.judgeCPU(o, arm, gccTarget)
	case !found:
		c.judgeCPUSlip(o)
	case cpu.GCC.Name == "":
	case o.value != cpu.GCC.Name:
		// Some names are right for GCC, but for another CPU than the one that the facts give them.
		if !slices.Contains([]string{"skylake", "emeraldrapids", "grace"}, o.value) {
			c.record(errorIf(kind != wrapper), o.word, "cpu-name", "%s does not know a CPU called %q", c.Name(), o.value).set(o, cpu.GCC.Name)
		}
	case compiler.olderThan(cpu.GCC.Since):
		c.record(errorIf(kind == gcc), o.word, "cpu-name", "%s needs GCC %s, and %s is older", o, cpu.GCC.Since, compiler.name).
			remedy("Use a newer GCC, or name an older CPU.").supersede(compiler, c.loadLines(toolchain.RoleGCC, atLeast(cpu.GCC.Since)))
	case o.name != "-mtune":
		c.judgeCPU(o, cpu, gccTarget)
	}
	if kind == gcc && o.name == "-march" && strings.HasPrefix(o.value, "neoverse-") && !c.isFaulted(o.word) {
		c.warn(o.word, "cpu-name", "on Arm, -march takes an architecture such as armv9-a, and a CPU goes with -mcpu").write(o.flag, "-mcpu="+o.value)
	}
}

// hostGCC returns the GCC that the command is, or that it most likely calls.
func (c *check) hostGCC(kind family) tool {
	if kind == wrapper {
		kind, _ = c.wrappedCompiler()
	}
	if kind != gcc {
		return tool{}
	}
	return c.compilerTool(toolchain.RoleGCC, c.Words[0])
}

func namesGPU(value string) bool {
	_, found := toolchain.FindGPU(value)
	return found
}

func namesArm(o option) bool {
	cpu, _ := toolchain.FindCPU(o.value)
	return cpu.ISA == "aarch64" || strings.HasPrefix(o.value, "armv") || strings.HasPrefix(o.value, "neoverse-")
}

// judgeCPUSlip finds a mistyped name. One that differs in a number, or is Arm's, may be a CPU that the facts lack.
func (c *check) judgeCPUSlip(o option) {
	for _, cpu := range toolchain.CPUs() {
		if cpu.ISA == "x86_64" && isSlip(o.value, cpu.GCC.Name) && sameNumbers(o.value, cpu.GCC.Name) {
			c.fail(o.word, "cpu-name", "there is no CPU called %q", o.value).set(o, cpu.GCC.Name)
			return
		}
	}
	if isSlip(o.value, "native") && o.value != "native" {
		c.fail(o.word, "cpu-name", "there is no CPU called %q", o.value).set(o, "native")
	}
}

func gccTarget(cpu toolchain.CPU) string {
	switch {
	case cpu.GCC.Name == "":
		return ""
	case cpu.ISA == "aarch64":
		return "-mcpu=" + cpu.GCC.Name
	}
	return "-march=" + cpu.GCC.Name
}
