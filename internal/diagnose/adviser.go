package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/inventory"
	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/source"
)

// An adviser adds to one finding what the message's own words and the site say.
type adviser struct {
	Finding
	pasted   *paste
	message  string            // what the pattern fitted, in lower case
	around   string            // the text near the message, in lower case
	words    map[string]string // what the pattern's holes held
	target   lint.Target
	site     *site.Site // never nil
	platform *site.Platform
	shown    *inventory.Session // what the text shows to be loaded; nil if it shows nothing
}

func newAdviser(pasted *paste, m *match, t lint.Target) *adviser {
	a := &adviser{pasted: pasted, message: pasted.flat[m.start:m.end], around: pasted.around(m), words: m.words, target: t, site: t.Site}
	if a.site == nil {
		a.site = site.Bare("")
	}
	a.platform = a.site.Platform(t.Platform)
	if node := a.site.Node(t.Node); node != nil {
		a.platform = a.site.Platform(node.Platform)
	}
	a.platform = cmp.Or(a.platform, a.mentionedPlatform())
	return a
}

// mentionedPlatform returns a later platform whose instruction set or front end the text names, or else the first.
func (a *adviser) mentionedPlatform() *site.Platform {
	for i := 1; i < len(a.site.Platforms); i++ {
		p := &a.site.Platforms[i]
		if slices.ContainsFunc(p.FrontEnds, a.mentions) || p.ISA != a.site.Platforms[0].ISA && a.mentions(p.ISA) {
			return p
		}
	}
	return &a.site.Platforms[0]
}

func (a *adviser) mentions(word string) bool {
	return word != "" && strings.Contains(a.pasted.flat, lowerASCII(word))
}

// adviceNamed returns what a rule's "advice" names, or nil.
func adviceNamed(name string) func(*adviser) {
	return map[string]func(*adviser){
		"missing-module":     (*adviser).missingModule,
		"compiler-and-mpi":   (*adviser).compilerAndMPI,
		"missing-dependency": (*adviser).missingDependency,
		"module-conflict":    (*adviser).moduleConflict,
		"prerequisites":      (*adviser).prerequisites,
		"python-package":     (*adviser).pythonPackage,
		"python-module":      (*adviser).pythonModule,
		"program-module":     (*adviser).programModule,
		"newer-cmake":        (*adviser).newerCMake,
		"newer-gcc":          (*adviser).newerGCC,
		"classic-intel":      (*adviser).classicIntel,
		"in-this-folder":     (*adviser).inThisFolder,
		"parallel-hdf5":      (*adviser).parallelHDF5,

		"host-gcc":           (*adviser).hostGCC,
		"toolkit-for-gpu":    (*adviser).toolkitForGPU,
		"toolkit-for-driver": (*adviser).toolkitForDriver,
		"toolkit-of-library": (*adviser).toolkitOfLibrary,
		"gpu-targets":        (*adviser).gpuTargets,
		"kokkos-targets":     (*adviser).kokkosTargets,
		"describe-gpu":       (*adviser).describeGPU,
		"gpu-vendor":         (*adviser).gpuVendor,

		"cpu-targets":   (*adviser).cpuTargets,
		"front-ends":    (*adviser).frontEnds,
		"queues":        (*adviser).queues,
		"node-sizes":    (*adviser).nodeSizes,
		"gpu-request":   (*adviser).gpuRequest,
		"account":       (*adviser).account,
		"scheduler":     (*adviser).scheduler,
		"storage":       (*adviser).storage,
		"offline":       (*adviser).offline,
		"gpu-aware-mpi": (*adviser).gpuAwareMPI,
		"launcher":      (*adviser).launcher,
		"hdf5-compiler": (*adviser).hdf5Compiler,
	}[name]
}

// follow does all that a rule asks for beyond its fixed prose.
func (a *adviser) follow(r *rule) {
	if detail, ok := a.fill(r.Detail, anyWord); ok && detail != "" {
		a.Cause = detail + " " + a.Cause
	}
	a.recheck(r.Recheck)
	a.loadAny(r.Load)
	for _, name := range r.Advice {
		adviceNamed(name)(a)
	}
	for _, template := range r.Commands {
		if command, ok := a.fill(template, shellWord); ok {
			a.Commands = append(a.Commands, command)
		}
	}
	a.qualifyLoad()
}

var (
	blank   = regexp.MustCompile(`\{[a-z]+\}`)
	anyWord = regexp.MustCompile(`^.{1,200}$`)
	// A shellWord means only itself to a shell, so pasted text cannot become a command to copy.
	shellWord = regexp.MustCompile(`^[\w./+][\w./+=:,@-]{0,200}$`)
	flagWord  = regexp.MustCompile(`^[\w./+=:,@-]{1,200}$`)
)

// fill puts the message's words into a template. It reports false if one is missing or unfit.
func (a *adviser) fill(template string, fit *regexp.Regexp) (string, bool) {
	ok := true
	return blank.ReplaceAllStringFunc(template, func(name string) string {
		word := a.words[name[1:len(name)-1]]
		ok = ok && fit.MatchString(word)
		return word
	}), ok
}

// recheck asks lint about a command made from the message's words, since lint
// knows each compiler's spellings and what to write in their place.
func (a *adviser) recheck(template string) {
	command, ok := a.fill(template, flagWord)
	if !ok || command == "" {
		return
	}
	for _, f := range lint.Check(command, lint.Target{CUDA: a.target.CUDA}).Findings {
		if f.Severity == source.Error {
			a.Fix = strings.TrimSpace(f.Remedy + " " + a.Fix)
			return
		}
	}
}

// explain adds a sentence to the cause.
func (a *adviser) explain(format string, args ...any) { a.Cause += " " + fmt.Sprintf(format, args...) }

// advise adds a sentence to the fix.
func (a *adviser) advise(format string, args ...any) { a.Fix += " " + fmt.Sprintf(format, args...) }

// siteName is for the middle of a sentence.
func (a *adviser) siteName() string { return cmp.Or(a.site.Name, "this site") }

// list joins names as a sentence does: "a, b or c".
func list(names []string, conjunction string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " " + conjunction + " " + names[len(names)-1]
}
