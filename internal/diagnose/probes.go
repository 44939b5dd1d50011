package diagnose

import (
	"regexp"
	"slices"
	"strings"
)

// clearProbes blanks the failures that a tool expected or went past by design,
// so that they are not taken for the cause of a later one.
func clearProbes(lines []string) {
	clearAutoconfTests(lines)
	clearAbsentPrograms(lines)
	clearCMakeTests(lines)
	clearPassedTests(lines)
	clearOptionalExtensions(lines)
	clearHousekeeping(lines)
	clearCandidates(lines)
}

// clearAutoconfTests leaves of a config.log only the last test to fail before configure
// gave up, and none if it succeeded. A piece that shows neither is left whole.
func clearAutoconfTests(lines []string) {
	first, current, failed := -1, -1, -1
	for i, line := range lines {
		switch said := configureSaid(line); {
		case strings.HasPrefix(said, "checking "):
			if current = i; first < 0 {
				first = i
			}
		case strings.HasPrefix(said, "$? = ") && said != "$? = 0":
			failed = current
		case strings.HasPrefix(said, "error: ") && failed >= 0:
			clear(lines[first:failed])
			return
		case first >= 0 && strings.TrimSpace(line) == "configure: exit 0":
			clear(lines[first:i])
			return
		}
	}
}

var absentProgram = regexp.MustCompile(`configure: line \d+: [a-z][\w.-]*: command not found`)

// clearAbsentPrograms blanks the programs that a configure looked for in vain, if it went on to its end.
func clearAbsentPrograms(lines []string) {
	finished := false
	for i, line := range slices.Backward(lines) {
		switch {
		case strings.HasPrefix(line, "config.status: creating "):
			finished = true
		case strings.HasPrefix(line, "configure: error"):
			finished = false
		case finished && strings.Contains(line, "not found") && absentProgram.MatchString(line):
			lines[i] = ""
		}
	}
}

// configureSaid returns the text of a line such as "configure:3120: text", and nothing for any other.
func configureSaid(line string) string {
	rest, ok := strings.CutPrefix(line, "configure:")
	if !ok || strings.HasPrefix(rest, " ") {
		return ""
	}
	_, said, _ := strings.Cut(rest, ": ")
	return strings.TrimSpace(said)
}

// clearCMakeTests leaves of a CMakeConfigureLog.yaml only the last check that failed, and what follows it.
func clearCMakeTests(lines []string) {
	first, current, failed := -1, -1, -1
	for i, line := range lines {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, `kind: "try_`):
			if current = i; first < 0 {
				first = i
			}
		case strings.HasPrefix(line, "exitCode: ") && line != "exitCode: 0":
			failed = current
		}
	}
	if failed >= 0 {
		clear(lines[first:failed])
	}
}

var passedTest = regexp.MustCompile(`^\s*\d+/\d+ Test +#(\d+): .* Passed`)

// clearPassedTests blanks what ctest -V shows of a test that passed, which may provoke errors on purpose.
func clearPassedTests(lines []string) {
	output := map[string][]int{} // the lines of each test that has begun, by its number
	for i, line := range lines {
		if number, said, _ := strings.Cut(line, ": "); output[number] != nil || strings.HasPrefix(said, "Test command:") {
			output[number] = append(output[number], i)
		} else if len(output) > 0 && strings.Contains(line, " Passed") {
			if m := passedTest.FindStringSubmatch(line); m != nil {
				for _, at := range output[m[1]] {
					lines[at] = ""
				}
				delete(output, m[1])
			}
		}
	}
}

// clearOptionalExtensions blanks the build of an extension that setuptools does without.
func clearOptionalExtensions(lines []string) {
	start := -1
	for i, line := range lines {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "building '") && strings.HasSuffix(line, "' extension"):
			start = i
		case start >= 0 && strings.HasPrefix(line, "warning: build_ext: building extension "):
			clear(lines[start:i])
			start = -1
		}
	}
}

var (
	tidying      = regexp.MustCompile(`^(?:(?:/\S+/)?(?:rm|rmdir|mkdir|which): |fatal: not a git repository)`)
	versionQuery = regexp.MustCompile(`^\S+ (?:--version|-dumpversion|-V)\s*$`)
)

// clearHousekeeping blanks the failure to tidy up or to ask for a version, where the makefile ignores it.
// Other ignored errors stay: under make -i, as WRF builds, they are the real ones.
func clearHousekeeping(lines []string) {
	for i := 1; i < len(lines); i++ {
		ignored := strings.HasSuffix(strings.TrimSpace(lines[i]), "(ignored)") && strings.Contains(lines[i], "] Error ")
		if ignored && (tidying.MatchString(lines[i-1]) || i > 1 && versionQuery.MatchString(lines[i-2])) {
			lines[i-1] = ""
		}
	}
}

// clearCandidates blanks the reasons that GCC 16 gives, in a list below an error, why each overload does not fit.
func clearCandidates(lines []string) {
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimLeft(line, " "), "• error: ") && line[0] == ' ' {
			lines[i] = ""
		}
	}
}
