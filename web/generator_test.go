package web

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hpcguide/hpcguide/internal/generate"
)

func generated(t *testing.T, f Frame, query string) (answer, elements) {
	t.Helper()
	choices, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	a := presetAnswer(f, choices)
	return a, parse(t, GeneratorFragment(f, a.wish, a.recipe, a.err))
}

func TestRecipeIsShownAsItWasGenerated(t *testing.T) {
	f := builtinFrame(t, "nas")
	a, page := generated(t, f, "node=mil_a100,gh200&model=openacc&source=a.cpp&output=solver")
	builds := page.find(".build")
	if a.err != nil || len(builds) != 2 {
		t.Fatalf("%d builds, and the error %v", len(builds), a.err)
	}
	for i, b := range a.recipe.Builds {
		shown := builds[i : i+1].find("pre").exactTexts()
		for _, want := range []string{strings.Join(slices.Concat(b.Setup, b.Commands), "\n"), b.Makefile.Text, b.CMakeLists.Text, b.Job.Text} {
			if !slices.Contains(shown, strings.TrimSuffix(want, "\n")) {
				t.Errorf("build %d does not show\n%s", i, want)
			}
		}
	}
	wantText(t, strings.Join(builds[1:].find("a").attributes("href"), " "), "output=solver", "download=job&build=2")
	wantText(t, builds[1:].text(), "make -f "+a.recipe.Builds[1].Makefile.Name)
	wantText(t, page.find(".freshness").text(), "sample")
	wantList(t, "ids, of which a guide may have several sets", page.find("*").attributes("id"))
}

func TestRefusalBlamesTheChoiceAndOffersAnother(t *testing.T) {
	_, page := generated(t, builtinFrame(t, "lrz"), "model=cuda")
	wantText(t, page.find(".refusal").text(), "Intel", "Switch to SYCL")
	wantText(t, strings.Join(page.find(".refusal a").attributes("href"), ""), "/hpc/lrz/-/generator?", "model=sycl")
	wantList(t, "impossible options", page.find(".impossible b").texts(), "CUDA", "OpenACC")
}

func TestSmallOptionsShareTheirReason(t *testing.T) {
	got := obstacles(generate.Group{Options: []generate.Option{
		{Label: "GPU", Selected: true}, {Label: "Multicore", Impossible: "No."}, {Label: "Serial", Impossible: "No."},
	}})
	wantList(t, "obstacles", got, "Multicore, Serial: No.")
}

func TestFragmentOfAGuideNeedsNoScriptOrForm(t *testing.T) {
	f := builtinFrame(t, "nas")
	guide := f.Site.Page("programming-models/")
	page := parse(t, GuideFragment(f, guide))
	if n := len(page.find("script")) + len(page.find("form")); n > 0 || !hasWidgets(guide) {
		t.Errorf("%d scripts and forms, in a guide with a generator: %v", n, hasWidgets(guide))
	}
	wantText(t, page.text(), "Change the choices", f.Portal.Notice)
}

func TestFlagsInProseAreCode(t *testing.T) {
	page := parse(t, ticked("Use `nvcc -V`, or g++ --version. A well-known (-gpu=cc80,cc90) flag - not `this"))
	wantList(t, "code", page.find("code").texts(), "nvcc -V", "--version", "-gpu=cc80,cc90")
	wantList(t, "text", page.exactTexts(), "Use nvcc -V, or g++ --version. A well-known (-gpu=cc80,cc90) flag - not `this")

	page = parse(t, ticked(`Add -Wl,-rpath,'$ORIGIN/lib' or -DFLAGS="-O2 -g". Then run "make -j" or "make -k".`))
	wantList(t, "code", page.find("code").texts(), "-Wl,-rpath,'$ORIGIN/lib'", `-DFLAGS="-O2 -g"`, "-j", "-k")
}

func FuzzCommandsKeepTheirText(f *testing.F) {
	f.Add("#!/bin/bash\n# <b>\n\tnvcc  -o 'a&b' -\n\nX=<y> -z\n")
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\r") {
			t.Skip("HTML cannot carry this")
		}
		wantList(t, "text", parse(t, shell(text)).find("code").exactTexts(), strings.TrimRight(text, "\n"))
	})
}
