package lint

import (
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/lint/shell"
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// A machine is somewhere that a program may be meant to run.
type machine struct {
	id     string // of its node type, or the GPU's name
	label  string // for messages
	gpu    toolchain.GPU
	cpu    toolchain.CPU
	driver toolchain.Version
	sure   bool // its hardware is confirmed
}

// A fleet is the machines that a command may be for. What runs on one of them passes.
type fleet struct {
	machines []machine
	// complete says that there are no others, so what runs on none is an error.
	complete bool
}

func (p *pass) fleet() fleet {
	f, known := p.fleets[p.node]
	if !known {
		f = p.findFleet()
		p.fleets[p.node] = f
	}
	return fleet{slices.Clone(f.machines), f.complete}
}

func (p *pass) findFleet() fleet {
	driver := toolchain.ParseVersion(p.target.Driver)
	if gpu, ok := findGPU(p.target.GPU); ok {
		m := machine{id: gpu.ID, label: gpuLabel(gpu), gpu: gpu, driver: driver, sure: true}
		if p.node != nil {
			m.cpu = p.node.CPU
		}
		return fleet{[]machine{m}, true}
	}
	f := fleet{complete: p.node != nil || !p.site.Scheduler.Partial}
	for i := range p.site.Nodes {
		node := &p.site.Nodes[i]
		onPlatform := slices.ContainsFunc(p.platforms(), func(s *platformState) bool { return s.ID == node.Platform })
		if node != p.node && (p.node != nil || !onPlatform) {
			continue
		}
		m := machine{id: node.ID, label: node.ID, gpu: node.GPU, cpu: node.CPU, driver: driver, sure: !node.GPUUnconfirmed}
		if node.HasGPU() {
			m.label += " (" + node.GPULabel() + ")"
		}
		if driver == "" {
			m.driver = p.site.DriverOf(node)
		}
		f.machines = append(f.machines, m)
		f.complete = f.complete && m.sure && (p.node != nil || node.Confidence != site.Unconfirmed)
	}
	return f
}

func findGPU(text string) (toolchain.GPU, bool) {
	if text == "" {
		return toolchain.GPU{}, false
	}
	return toolchain.FindGPU(text)
}

func gpuLabel(gpu toolchain.GPU) string {
	if gpu.Capability == 0 {
		return "the " + gpu.Name()
	}
	return "a GPU of capability " + gpu.Capability.String()
}

// withGPUs leaves out the machines that have none.
func (f fleet) withGPUs() fleet {
	f.machines = slices.DeleteFunc(slices.Clone(f.machines), func(m machine) bool { return m.gpu.ID == "" })
	return f
}

// namedAbove narrows a fleet to the machines that a comment just above the command names.
// A comment may speak of anything, so nothing is certain for those.
func (c *check) namedAbove(f fleet) fleet {
	if c.Line <= c.script.Lines[0].Number || !strings.HasPrefix(strings.TrimSpace(c.lineAt(c.Line-1).Text), "# ") {
		return f
	}
	words := strings.FieldsFunc(strings.ToLower(c.lineAt(c.Line-1).Text), func(r rune) bool { return strings.ContainsRune(" ,.:;()/", r) })
	named := slices.DeleteFunc(slices.Clone(f.machines), func(m machine) bool {
		return !slices.Contains(words, strings.ToLower(m.id)) || !strings.ContainsAny(m.id, "0123456789") // "gpu" is also a plain word
	})
	if len(named) == 0 || len(named) == len(f.machines) {
		return f
	}
	return fleet{machines: named}
}

// String names the machines for a message.
func (f fleet) String() string {
	labels := make([]string, len(f.machines))
	for i, m := range f.machines {
		labels[i] = m.label
	}
	if len(labels) > 3 {
		return "any of this site's node types"
	}
	return list(labels, "or")
}

// capability returns that of the first NVIDIA machine, for a fix to name.
func (f fleet) capability() toolchain.Capability {
	for _, m := range f.machines {
		if m.gpu.Capability != 0 {
			return m.gpu.Capability
		}
	}
	return 0
}

// judgeVendor reports GPU code for a vendor whose GPUs the target lacks, and whether it did.
func (c *check) judgeVendor(at shell.Word, vendor toolchain.Vendor) bool {
	f := c.fleet().withGPUs()
	if len(f.machines) == 0 || slices.ContainsFunc(f.machines, func(m machine) bool { return m.gpu.Vendor == vendor }) {
		return false
	}
	has := f.machines[0].gpu.Vendor
	way := map[toolchain.Vendor]string{
		toolchain.NVIDIA: "nvcc or the NVIDIA HPC SDK, or Kokkos's CUDA backend",
		toolchain.Intel:  "icpx -fsycl or -fiopenmp, or Kokkos's SYCL backend",
		toolchain.AMD:    "hipcc or amdclang, or Kokkos's HIP backend",
	}[has]
	c.record(errorIf(f.complete), at, "gpu-vendor", "this builds for %s GPUs, which cannot run on %s", vendor.Name(), f).
		remedy("For %s GPUs, build with %s.", has.Name(), way)
	return true
}

// judgeBinary predicts whether GPU code runs on the target. If it runs nowhere,
// retarget mends the command for the capability that it is given.
func (c *check) judgeBinary(at shell.Word, binary toolchain.Binary, retarget func(*fault, toolchain.Capability)) {
	f := c.namedAbove(c.fleet().withGPUs())
	var refusal toolchain.Verdict
	runs := false
	for _, m := range f.machines {
		if m.gpu.Vendor != toolchain.NVIDIA {
			continue
		}
		verdict := toolchain.Runs(binary, m.gpu.Capability, m.driver)
		if len(c.report.Predictions) < maxFaults {
			c.report.Predictions = append(c.report.Predictions, Prediction{Line: c.Line, Target: m.id, Verdict: verdict})
		}
		if runs = runs || verdict.Result != toolchain.No; refusal.Reason == "" {
			refusal = verdict
		}
	}
	if driver := toolchain.ParseVersion(c.target.Driver); len(f.machines) == 0 && len(binary.Cubins) > 0 {
		if v := toolchain.Runs(binary, binary.Cubins[0].Capability, driver); v.Result == toolchain.No {
			c.reportDriver(c.fail(at, "gpu-driver", "the program will not start: %s", clause(v.Reason)), driver, v)
		}
	}
	if runs || refusal.Reason == "" {
		return
	}
	on, driver := f.capability(), f.machines[0].driver
	own := toolchain.Binary{Cubins: []toolchain.Arch{{Capability: on}}, Toolkit: binary.Toolkit}
	switch severity := errorIf(f.complete); {
	case toolchain.Runs(own, on, driver).Result == toolchain.No:
		c.reportDriver(c.record(severity, at, "gpu-driver", "the program will not run on %s: %s", f, clause(toolchain.Runs(own, on, driver).Reason)), driver, refusal)
	case refusal.Needs != "":
		retarget(c.record(severity, at, "gpu-driver", "the program will not run on %s: %s (error 222, unsupported toolchain)", f, clause(refusal.Reason)), on)
	default:
		retarget(c.record(severity, at, "gpu-mismatch", "the program will not run on %s: %s (error 209, no kernel image)", f, clause(refusal.Reason)), on)
	}
}

func (c *check) reportDriver(f *fault, driver toolchain.Version, verdict toolchain.Verdict) {
	newest := toolchain.DriverCUDA(driver)
	if newest == "" {
		f.remedy("It needs %s.", verdict.Needs)
		return
	}
	f.remedy("Build with CUDA %s or older, or run where the driver is newer.", newest).
		supersede(c.calledToolkit(), c.loadLines(toolchain.RoleCUDA, func(v toolchain.Version) bool { return !newest.Before(v.Release()) }))
}

// clause turns a sentence into part of another.
func clause(sentence string) string {
	return strings.ToLower(sentence[:1]) + strings.TrimSuffix(sentence[1:], ".")
}

// judgeCPU reports host code that no machine of the target can run. Spell gives
// the option for another CPU, or "" if there is none.
func (c *check) judgeCPU(o option, built toolchain.CPU, spell func(toolchain.CPU) string) {
	if strings.Contains(c.Name(), "-gnu-") || strings.Contains(c.Source, "-target ") || strings.Contains(c.Source, "-target=") { // a cross build
		return
	}
	f := c.fleet()
	reason := ""
	for _, m := range f.machines {
		verdict := toolchain.RunsOnCPU(built, m.cpu)
		if verdict.Result != toolchain.No {
			return
		}
		reason = verdict.Reason
	}
	if reason == "" {
		return
	}
	fault := c.record(errorIf(f.complete), o.word, "cpu-mismatch", "what %s builds will not run on %s: %s", o, f, clause(reason)).
		remedy("Name the CPU of the nodes that are to run it.")
	for _, cpu := range f.machines[0].cpu.Targets() {
		if text := spell(cpu); text != "" {
			fault.rewrite(o, text)
			return
		}
	}
}

// isa returns the instruction set that the script is for, if there is only one.
func (p *pass) isa() string {
	platforms := p.platforms()
	if slices.ContainsFunc(platforms, func(s *platformState) bool { return s.ISA != platforms[0].ISA }) {
		return ""
	}
	return platforms[0].ISA
}
