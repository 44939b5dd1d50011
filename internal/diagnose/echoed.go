package diagnose

import (
	"regexp"
	"strings"

	"github.com/hpcguide/hpcguide/internal/source"
)

var (
	trialFile     = regexp.MustCompile(`/CMakeScratch/|/CMakeTmp/|\bcmTC_[0-9a-f]{5}\b|\bconftest\.`)
	generatedFile = regexp.MustCompile(`CMakeFiles/[^/\s]+\.dir/`)
	compilerCall  = regexp.MustCompile(`\s-[co]\s`)
)

// isMakeLog reports whether a text holds make's report of a failed command.
func isMakeLog(p *paste) bool { return strings.Contains(p.flat, ": *** [") }

// placeInBuild says where to mend a command that a build tool wrote and the user did not type.
// CMake's and configure's own are not offered again, since their files are gone or elsewhere.
func (f *Finding) placeInBuild(command string, inMakeLog bool) {
	switch {
	case trialFile.MatchString(command):
		f.Severity, f.standing, f.Commands = source.Warning, max(f.standing, warning), nil
		f.origin = "CMake or configure ran this command as a test. If it stopped there, change the compiler or flags that you gave it."
	case generatedFile.MatchString(command):
		f.Commands = nil
		f.origin = "CMake wrote this command, so make the change in its settings or in CMakeLists.txt, and configure in an empty folder."
	case inMakeLog && compilerCall.MatchString(command):
		f.origin = "If make ran this command, make the change in the makefile or its variables."
	}
	f.Fix = strings.TrimSpace(f.Fix + " " + f.origin)
}
