package lint

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/realtool"
)

// runIn returns all that a shell prints for a script.
func runIn(t *testing.T, shell, script string) string {
	t.Helper()
	command := exec.Command(realtool.Program(t, shell), "-f", "-c", script)
	command.Env = []string{"PATH=/usr/bin:/bin", "HOME=/home/me", "OLD=/old"}
	output, _ := command.CombinedOutput() // a failure shows in the output
	return string(output)
}

// A line that one shell refuses is offered in its own words, and then does what it does in the other.
func TestLinesOfAnotherShellAreTranslated(t *testing.T) {
	const show = "\nenv | grep '^[AB]=' | sort; printenv OLD; printenv PATH; sh -c 'ulimit -s'"
	for _, c := range []struct{ meantFor, typedIn, lines string }{
		{"bash", "tcsh", `export A=4|export A=|export A=1 B=$OLD|export PATH=$PATH:/opt/bin|export A=$OLD:$HOME/lib|export A="-O2 -g"|export A="$OLD:x y"|` +
			`export A=$(echo a b)|export A="$(pwd)/x"|export A=~/x|export A='$OLD: *'|export A=${OLD}x|PATH=/opt/bin:$PATH|ulimit -s 4096|cd / && export A=$(pwd)/bin|` +
			`echo $OLD:/bin "$OLD:$HOME" '$OLD:/'|echo $(echo a b)|ls /none > /dev/null 2>&1`},
		{"tcsh", "bash", "setenv A 4|setenv A \"x y\"|setenv PATH ${PATH}:/opt/bin|setenv A `echo a`|unsetenv OLD|limit stacksize 4096|setenv A 1; setenv B 2"},
		{"tcsh", "dash", "setenv A 4"},
		{"tcsh", "zsh", "setenv A 4"},
	} {
		for line := range strings.SplitSeq(c.lines, "|") {
			refusal := strings.Replace(runIn(t, c.typedIn, line), "zsh:1:", "zsh:", 1) // as at a prompt
			findings := Check("$ "+line+"\n"+refusal, Target{}).Findings
			if len(findings) == 0 {
				t.Errorf("no finding for %s, which gives %s", line, refusal)
			} else if got, want := runIn(t, c.typedIn, findings[0].Fix+show), runIn(t, c.meantFor, line+show); got != want {
				t.Errorf("%s becomes %q, which gives\n%swant\n%s", line, findings[0].Fix, got, want)
			}
		}
	}
}

func TestNoLineIsOfferedForAValueThatCShellLacks(t *testing.T) {
	for _, value := range []string{"${N:-1}", "$((N+1))", "${F%.c}", "*.c", "~/a:~/b", `"a\"b"`, "hello!", "$(dirname $(which cc))"} {
		findings := Check("#!/bin/tcsh\nexport A="+value, Target{}).Findings
		if len(findings) != 1 || findings[0].Fix != "" {
			t.Errorf("%s gives %s", value, render(findings))
		}
	}
}
