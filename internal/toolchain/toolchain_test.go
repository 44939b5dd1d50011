package toolchain

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestVersions(t *testing.T) {
	for text, want := range map[string]Version{"12.6.2-gqq65nw": "12.6.2", "v24.3": "24.3", "13.": "13", "mpt.2.30": "", "": ""} {
		if got := ParseVersion(text); got != want {
			t.Errorf("ParseVersion(%q) = %q, want %q", text, got, want)
		}
	}
	ascending := []Version{"4.7", "4.7.01", "4.7.2", "12", "24.3", "24.11"}
	for i, v := range ascending[1:] {
		if before := ascending[i]; !before.Before(v) || v.Before(before) || v.Before(v) {
			t.Errorf("%s does not come before %s", before, v)
		}
	}
	if Version("").Before("1") || Version("1").Before("") || Version("13").Compare("13.0.0") != 0 || Version("13").Release() != "13.0" {
		t.Error("an unknown version or a missing part is mishandled")
	}
}

func TestFindHardware(t *testing.T) {
	for text, want := range map[string]string{
		"8.0": "sm80", "sm_86": "sm86", "CC90": "sm90", "120": "sm120", "10.0": "sm100", "NVIDIA A100-SXM4-80GB": "sm80", "NVIDIA A10": "sm86",
		"Tesla V100S-PCIE-32GB": "sm70", "GH200 480GB": "sm90", "rtx4090": "sm89", "Intel(R) Data Center GPU Max 1550": "pvc", "PVC": "pvc",
		"MI300A": "gfx942-apu", "8.5": "", "A1000": "", "": "",
	} {
		if got, _ := FindGPU(text); got.ID != want {
			t.Errorf("FindGPU(%q) = %q, want %q", text, got.ID, want)
		}
	}
	for text, want := range map[string]string{"Milan": "zen3", "znver2": "zen2", "Cascade Lake": "cascadelake", "skylake-avx512": "skylake", "neoverse_v2": "neoverse-v2", "": "", "-": ""} {
		if got, _ := FindCPU(text); got.ID != want {
			t.Errorf("FindCPU(%q) = %q, want %q", text, got.ID, want)
		}
	}
}

func TestFactsAreInOrder(t *testing.T) {
	var earlier []string
	for _, c := range CPUs() {
		if slices.Contains(earlier, c.ID) || slices.ContainsFunc(c.Runs, func(id string) bool { return !slices.Contains(earlier, id) }) {
			t.Errorf("%s is repeated, or listed before a target that it runs", c.ID)
		}
		earlier = append(earlier, c.ID)
	}
	for i, toolkit := range Toolkits()[1:] {
		if before := Toolkits()[i]; !before.Version.Before(toolkit.Version) || !before.Driver.Before(toolkit.Driver) || toolkit.Floor == "" {
			t.Errorf("CUDA %s is out of order, or has no series", toolkit.Version)
		}
	}
	if !slices.IsSortedFunc(HPCSDKs(), func(a, b SDK) int { return a.Version.Compare(b.Version) }) {
		t.Error("the HPC SDK's releases are out of order")
	}
	for _, role := range Roles() {
		if len(role.UsualNames()) == 0 {
			t.Errorf("role %s has no module names", role)
		}
	}
}

func TestWhichCPURunsWhat(t *testing.T) {
	cpu := func(name string) CPU {
		c, _ := FindCPU(name)
		return c
	}
	for pair, want := range map[[2]string]Result{
		{"zen2", "milan"}: Native, {"x86-64-v4", "genoa"}: Native, {"skylake", "milan"}: No, {"zen3", "rome"}: Unknown,
		{"zen3", "skylake"}: Unknown, {"x86-64", "grace"}: No, {"zen3", ""}: Unknown,
	} {
		if got := RunsOnCPU(cpu(pair[0]), cpu(pair[1])); got.Result != want {
			t.Errorf("%s code on %s: %+v, want %s", pair[0], pair[1], got, want)
		}
	}
	if got := CommonTargets(cpu("cascadelake"), cpu("milan"), cpu("rome"))[0].ID; got != "x86-64-v3" {
		t.Errorf("the common target is %s", got)
	}
	if got := CommonTargets(cpu("milan"), cpu("grace")); len(got) != 0 {
		t.Errorf("x86-64 and Arm share %v", got)
	}
}

func TestHPCSDK(t *testing.T) {
	for version, want := range map[Version]string{
		"25.11": "[12.9 13.0] mem:unified", "26.3": "[12.9 13.1] mem:unified", "26.1": "[12.9 13.0] mem:unified", "24.5": "[12.4] mem:unified",
		"24.3": "[12.3] unified", "23.9": "[11.0 11.8 12.2] ", "20.7": "[] ", "": "[12.9 13.4] mem:unified",
	} {
		sdk := HPCSDK(version)
		word, _ := sdk.MemoryWord("unified")
		if got := fmt.Sprint(sdk.LikelyCUDA(), " ", word); got != want {
			t.Errorf("HPC SDK %q: %s, want %s", version, got, want)
		}
	}
}

// runs.tsv holds what programs did on an H200 with driver 580.178.04.
func TestVerdictsAgreeWithRealRuns(t *testing.T) {
	data, err := os.ReadFile("testdata/runs.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		binary, ok := NVCCBinary(strings.Fields(cells[1]), Version(cells[0]))
		v := Runs(binary, 90, "580.178.04")
		var got string
		switch {
		case v.Result == Native || v.Result == JIT:
			got = "runs"
		case v.Result == No && v.Needs == "":
			got = "error 209"
		case v.Result == No:
			got = "error 222"
		}
		if !ok || got == "" || !strings.HasPrefix(cells[2], got) {
			t.Errorf("%s: %+v", row, v)
		}
	}
}

func TestRuns(t *testing.T) {
	tests := []struct {
		flags           string
		toolkit, driver Version
		on              Capability
		want            Result
		needs           string
	}{
		{"-arch=sm_80", "12.9", "", 86, Native, "driver 525 or newer"},
		{"-arch=sm_86", "12.9", "", 80, No, ""},
		{"-arch=sm_80", "13.0", "575.57", 80, No, "driver 580 or newer"},
		{"-arch=sm_70", "12.9", "", 80, JIT, "driver 575.51.03 or newer"},
		{"-arch=sm_70", "12.9", "575", 80, JIT, "driver 575.51.03 or newer"},
		{"-arch=sm_70", "", "575", 80, Unknown, "a driver as new as the toolkit"},
		{"-arch=sm_80", "14.0", "575", 80, Unknown, "a driver of the toolkit's major series, or newer"},
		{"-gencode arch=compute_90a,code=[sm_90a,compute_90a]", "12.9", "", 100, No, ""},
		{"-gencode=arch=compute_100f,code=compute_100f", "12.9", "", 103, JIT, "driver 575.51.03 or newer"},
		{"-gencode=arch=compute_100f,code=compute_100f", "12.9", "", 120, No, ""},
		{"-arch=sm_80", "12.9", "", 0, Unknown, ""},
	}
	for _, tt := range tests {
		binary, _ := NVCCBinary(strings.Fields(tt.flags), tt.toolkit)
		if got := Runs(binary, tt.on, tt.driver); got.Result != tt.want || got.Needs != tt.needs || got.Reason == "" {
			t.Errorf("%+v: got %+v", tt, got)
		}
	}
	if got := DriverCUDA("580.178.04"); got != "13.0" {
		t.Errorf("driver 580 is of CUDA %s", got)
	}
}

func FuzzReaders(f *testing.F) {
	f.Add("-gencode arch=compute_80,code=[sm_80,compute_80] -arch", "12.9.1-x")
	f.Fuzz(func(t *testing.T, args, text string) {
		v := ParseVersion(text)
		if v.Before(v.Release()) || ParseVersion(string(v)) != v {
			t.Errorf("%q gives the unstable version %q", text, v)
		}
		binary, _ := NVCCBinary(strings.Fields(args), v)
		gpu, _ := FindGPU(text)
		if Runs(binary, gpu.Capability, v).Reason == "" {
			t.Error("a verdict has no reason")
		}
	})
}

func TestBuildsAllIn(t *testing.T) {
	for text, want := range map[string]bool{
		"nvcc a.cu":             true,
		"-arch=sm_70 sm_90a":    true,
		"sm_70 and compute_110": false,
		"-arch=sm_85":           true, // there is no such GPU, so it says nothing of the toolkit
	} {
		if got := CUDA("12.9").BuildsAllIn(text); got != want {
			t.Errorf("CUDA 12.9 builds all in %q: got %t", text, got)
		}
	}
}
