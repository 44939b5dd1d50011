package lint_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hpcguide/hpcguide/content"
	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/realtool"
	"github.com/hpcguide/hpcguide/internal/site/sitetest"
	"github.com/hpcguide/hpcguide/internal/source"
)

var (
	commandCode = regexp.MustCompile(`^(?:module-(?:mis|needs|syntax|dir|elsewhere|purged|lost|unlisted)|copy-|shell-|job-|flag-|gpu-|cuda-|cpu-|cmake-|kokkos-|hdf5-|tool-|mpi-|environment-|offload-)`)
	fence       = regexp.MustCompile("(?ms)^([ \t]*)```+ *(\\w*)[^\n]*\n(.*?)^[ \t]*```")
	loadLine    = regexp.MustCompile(`module (?:load|swap)((?: +(?:\\\n *)?[A-Za-z][\w./+-]*)+)`)
)

// publicCopy returns a copy, in memory, of another centre's documentation.
func publicCopy(tb testing.TB, name string) fstest.MapFS {
	files, original := fstest.MapFS{}, os.DirFS(realtool.PublicData(tb, "docs/"+name))
	err := fs.WalkDir(original, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(original, file)
		files[file] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	return files
}

func pagesOf(files fstest.MapFS) []string {
	var pages []string
	for name := range files {
		if strings.HasSuffix(name, ".md") && strings.Contains(name, "/") {
			pages = append(pages, name)
		}
	}
	slices.Sort(pages)
	return pages
}

// withProfile adds a site profile, and a complete list of the modules that the pages load.
func withProfile(t *testing.T, name string) fstest.MapFS {
	type module struct {
		FullName string `json:"full_name"`
	}
	files, modules := publicCopy(t, name), []module{{"cuda/13.0.2"}, {"llvm/18.1.8"}}
	for _, page := range pagesOf(files) {
		for _, m := range loadLine.FindAllSubmatch(files[page].Data, -1) {
			for spec := range strings.FieldsSeq(strings.ReplaceAll(string(m[1]), `\`, "")) {
				if spec = strings.TrimRight(spec, "./"); !strings.Contains(spec, "/") {
					spec += "/1.0"
				}
				modules = append(modules, module{spec})
			}
		}
	}
	listed, _ := json.Marshal(modules)
	profile, err := os.ReadFile("testdata/public/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	files["site.yaml"] = &fstest.MapFile{Data: profile}
	for _, platform := range sitetest.New(t, string(profile), "").Platforms {
		files["modules/"+platform.ID+".json"] = &fstest.MapFile{Data: fmt.Appendf(nil, `{"version": 1, "system": "lmod", "directories": [{"modules": %s},
			{"parents": [["llvm/18.1.8"]], "modules": [{"full_name": "petsc/3.21.0"}]}]}`, listed)}
	}
	return files
}

func commandProblems(t *testing.T, files fstest.MapFS) []source.Problem {
	folder, err := source.NewFolder(files)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(content.Load(folder, content.Options{}).Problems, func(p source.Problem) bool { return !commandCode.MatchString(p.Code) })
}

// Each error on the public sites has been read and labelled in errors.tsv. One that is not there needs reading.
func TestPublicErrorsAreReal(t *testing.T) {
	table, err := os.ReadFile("testdata/public/errors.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, profiled := range []bool{false, true} {
		errors, confirmed := 0, 0
		for _, name := range []string{"csc", "cscs", "ucr"} {
			files := publicCopy(t, name)
			if profiled {
				files = withProfile(t, name)
			}
			for _, p := range commandProblems(t, files) {
				if p.Severity != source.Error {
					continue
				}
				errors++
				row := fmt.Sprintf("\n%s/%s:%d\t%s\t", name, p.File, p.Line, p.Code)
				if strings.Contains(string(table), row+"real") {
					confirmed++
				} else if !strings.Contains(string(table), row) {
					t.Errorf("not labelled: %s%s", row[1:], p.Message)
				}
			}
		}
		t.Logf("with a profile: %t; %d of %d errors are real", profiled, confirmed, errors)
		if errors == 0 || confirmed*100 < errors*95 {
			t.Errorf("with a profile: %t; only %d of %d errors are real", profiled, confirmed, errors)
		}
	}
}

// A planting is where a fault went.
type planting struct {
	fault, page string
	first       int  // line of its block
	hidden      bool // the block is in an HTML comment, so that no reader meets the fault
}

func plant(t *testing.T, files fstest.MapFS, used []planting, pattern, replacement string) planting {
	wanted := regexp.MustCompile("(?m)" + pattern)
	replacement = strings.NewReplacer(`\n`, "\n", "{nbsp}", "\u00a0", "{zwsp}", "\u200b", "{shy}", "\u00ad", "{cr}", "\r", "{blank}", " ").Replace(replacement)
	for _, page := range pagesOf(files) {
		text := string(files[page].Data)
		if slices.ContainsFunc(used, func(p planting) bool { return p.page == page }) {
			continue
		}
		for _, m := range fence.FindAllStringSubmatchIndex(text, -1) {
			indent, language := text[m[2]:m[3]], text[m[4]:m[5]]
			block := strings.ReplaceAll("\n"+text[m[6]:m[7]], "\n"+indent, "\n")[1:]
			at := wanted.FindStringSubmatchIndex(block)
			if at == nil || !slices.Contains([]string{"", "bash", "sh", "console", "text"}, language) {
				continue
			}
			block = block[:at[0]] + string(wanted.ExpandString(nil, replacement, block, at)) + block[at[1]:]
			files[page].Data = []byte(text[:m[6]] + strings.TrimSuffix(indent+strings.ReplaceAll(block, "\n", "\n"+indent), indent) + text[m[7]:])
			first := strings.Count(text[:m[6]], "\n") + 1
			return planting{fault: replacement, page: page, first: first, hidden: strings.LastIndex(text[:m[6]], "<!--") > strings.LastIndex(text[:m[6]], "-->")}
		}
	}
	t.Fatalf("no page matches %s", pattern)
	return planting{}
}

func TestPlantedFaultsAreFound(t *testing.T) {
	for i, least := range []int{30, 29, 26, 29, 26, 29, 30, 29, 28, 28, 29, 25, 27, 30, 27, 29, 29} {
		set := fmt.Sprintf("planted-%d", i+1)
		t.Run(set, func(t *testing.T) { findPlanted(t, set, least) })
	}
}

func findPlanted(t *testing.T, set string, least int) {
	table, err := os.ReadFile("testdata/public/" + set + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	total, found := 0, 0
	for _, name := range []string{"csc", "cscs", "ucr"} {
		files := withProfile(t, name)
		before := commandProblems(t, files)
		var planted []planting
		for row := range strings.Lines(string(table)) {
			if cells := strings.Split(strings.TrimSuffix(row, "\n"), "\t"); cells[0] == name {
				planted = append(planted, plant(t, files, planted, cells[1], cells[2]))
			}
		}
		after := commandProblems(t, files)
		for _, p := range planted {
			if p.hidden {
				continue
			}
			total++
			i := slices.IndexFunc(after, func(a source.Problem) bool {
				isOld := slices.ContainsFunc(before, func(b source.Problem) bool { return b.File == a.File && b.Message == a.Message })
				return a.File == p.page && a.Line >= p.first && !isOld
			})
			if i < 0 {
				t.Logf("missed %q in %s:%d", p.fault, p.page, p.first)
				continue
			}
			found++
			t.Logf("found %q: %s: %s", p.fault, after[i].Severity, after[i].Message)
		}
	}
	if t.Logf("%d of %d planted faults are found", found, total); found < least {
		t.Errorf("only %d planted faults are found, not %d", found, least)
	}
}

// BenchmarkPublicBlocks judges every code block of the largest public site.
func BenchmarkPublicBlocks(b *testing.B) {
	files := publicCopy(b, "csc")
	var pages [][][]string
	for _, page := range pagesOf(files) {
		pages = append(pages, fence.FindAllStringSubmatch(string(files[page].Data), -1))
	}
	b.ReportAllocs()
	for b.Loop() {
		for _, blocks := range pages {
			reader := lint.NewReader(lint.Target{})
			for _, block := range blocks {
				reader.Block(block[2], block[3])
			}
		}
	}
}
