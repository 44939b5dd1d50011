package generate_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hpcguide/hpcguide/internal/generate"
	"github.com/hpcguide/hpcguide/internal/realtool"
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/toolchain"
)

// A bench is a folder of small programs, and a shell in which module does nothing.
type bench struct {
	t   *testing.T
	dir string
	env []string
}

// newBench puts the folders of the given programs first on the path.
func newBench(t *testing.T, programs ...string) *bench {
	t.Helper()
	b := &bench{t: t, dir: t.TempDir()}
	if err := os.CopyFS(b.dir, os.DirFS("testdata/programs")); err != nil {
		t.Fatal(err)
	}
	path := os.Getenv("PATH")
	for _, program := range programs {
		path = filepath.Dir(program) + ":" + path
	}
	b.env = []string{"PATH=" + path, "HOME=" + b.dir}
	return b
}

func (b *bench) run(lines ...string) string {
	b.t.Helper()
	cmd := exec.CommandContext(b.t.Context(), realtool.Program(b.t, "bash"), "-ec", "module() { :; }\n"+strings.Join(lines, "\n"))
	cmd.Dir, cmd.Env = b.dir, b.env
	out, err := cmd.CombinedOutput()
	if err != nil {
		b.t.Fatalf("%s\n%v: %s", strings.Join(lines, "\n"), err, out)
	}
	return string(out)
}

func (b *bench) save(file *generate.File) {
	b.t.Helper()
	if err := os.WriteFile(filepath.Join(b.dir, file.Name), []byte(file.Text), 0o600); err != nil {
		b.t.Fatal(err)
	}
}

// build makes the program by one part of the recipe, as a reader would copy it, and returns its path.
func (b *bench) build(build generate.Build, way string) string {
	b.t.Helper()
	part, err := build.Part(way)
	if err != nil {
		b.t.Fatal(err)
	}
	switch way {
	case "makefile":
		b.save(build.Makefile)
		b.run(append(slices.Clone(build.Setup), realtool.Program(b.t, "make")+" -j2")...)
	case "cmake":
		b.save(build.CMakeLists)
		b.run("PATH="+filepath.Dir(realtool.Installed(b.t, "cmake/bin/cmake"))+":$PATH", part.Text)
		return "build/app"
	default:
		expect(b.t, b.run(part.Text), "!nvcc warning")
	}
	return "./app"
}

var (
	cubinName = regexp.MustCompile(`sm_(\d+)\.cubin`)
	ptxName   = regexp.MustCompile(`sm_(\d+)\.ptx`)
)

// listed returns the architectures of a pattern in cuobjdump's output.
func listed(pattern *regexp.Regexp, output string) (archs []toolchain.Arch, text string) {
	var names []string
	for _, m := range pattern.FindAllStringSubmatch(output, -1) {
		if arch, _ := toolchain.ParseArch(m[1]); !slices.Contains(archs, arch) {
			archs, names = append(archs, arch), append(names, m[1])
		}
	}
	slices.Sort(names)
	return archs, strings.Join(names, " ")
}

func TestNVCCBuildsWhatIsPromised(t *testing.T) {
	tests := []struct{ cuda, query, ways, cubins, ptx string }{
		{"12.1", "gpu=70,86&mode=debug", "all", "70 86", "86"},
		{"12.9", "gpu=70,80", "all makefile cmake", "70 80", "80"},
		{"12.9", "gpu=90&lang=cpp&source=plain.cpp&std=20&feedback=on", "all makefile cmake", "90", "90"},
		{"13.2", "gpu=80,120&mode=profile&lang=c", "all makefile cmake", "120 80", "120"},
		{"13.2", "gpu=89,90&separate=1&source=main.cu,answer.cu", "all makefile cmake", "89 90", "90"},
	}
	for _, tt := range tests {
		for way := range strings.FieldsSeq(tt.ways) {
			t.Run(tt.cuda+" "+tt.query+" "+way, func(t *testing.T) {
				t.Parallel()
				b := newBench(t, realtool.Installed(t, "cuda-"+tt.cuda+"/bin/nvcc"))
				build := recipeFor(t, nil, "model=cuda&cuda="+tt.cuda+"&"+tt.query).Builds[0]
				program := b.build(build, way)
				dump := b.run("cuobjdump -lelf "+program, "cuobjdump -all -lptx "+program)
				cubins, cubinText := listed(cubinName, dump)
				ptx, ptxText := listed(ptxName, dump)
				if cubinText != tt.cubins || ptxText != tt.ptx {
					t.Errorf("got cubins %q and PTX %q, want %q and %q", cubinText, ptxText, tt.cubins, tt.ptx)
				}
				for _, on := range build.RunsOn {
					gpu, _ := toolchain.FindGPU(on.Target)
					binary := toolchain.Binary{Cubins: cubins, PTX: ptx, Toolkit: toolchain.Version(tt.cuda)}
					if got := toolchain.Runs(binary, gpu.Capability, "").Result; got != on.Verdict {
						t.Errorf("on %s the recipe says %s, and the real binary %s", on.Target, on.Verdict, got)
					}
				}
			})
		}
	}
}

// The real toolkit stands where the HPC SDK keeps its older one, and CUDA 13 is on the path.
func TestV100GetsTheSDKsOlderToolkit(t *testing.T) {
	for _, way := range []string{"all", "makefile", "cmake"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			b := newBench(t, realtool.Installed(t, "cuda-13.2/bin/nvcc"))
			b.env = append(b.env, "NVHPC_ROOT="+filepath.Join(b.dir, "sdk"))
			b.run("mkdir -p sdk/cuda", "ln -s "+realtool.Installed(t, "cuda-12.9")+" sdk/cuda/12.9")
			program := b.build(recipeFor(t, builtin(t, "nas"), "model=cuda&node=sky_gpu,mil_a100").Builds[0], way)
			if _, cubins := listed(cubinName, b.run("sdk/cuda/12.9/bin/cuobjdump -lelf "+program)); cubins != "70 80" {
				t.Errorf("got cubins %q", cubins)
			}
		})
	}
}

func TestCUDAWithOpenMPIAndC(t *testing.T) {
	for _, way := range []string{"all", "makefile", "cmake"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			b := newBench(t, realtool.Program(t, "mpicxx"), realtool.Installed(t, "cuda-12.9/bin/nvcc"))
			s := withModules(t, "scorec", "gcc/12.2.0 cuda/12.9.1 openmpi/4.1.4")
			program := b.build(recipeFor(t, s, "model=cuda&mpi=1&lang=cpp&source=ranks.cu,zero.c").Builds[0], way)
			expect(t, b.run("ldd "+program), "libmpi")
		})
	}
}

func TestGCCBuildsAndRunsCPUTargets(t *testing.T) {
	for _, query := range []string{
		"model=openmp&target=multicore&source=offload.c&std=11&feedback=on",
		"model=openmp&target=multicore&source=sums.f90,main.f90&separate=1&cpu=x86-64-v2",
		"model=stdpar&target=multicore&source=stdpar.cpp",
		"model=stdpar&target=serial&source=stdpar.cpp&mode=debug",
	} {
		for _, way := range []string{"all", "makefile", "cmake"} {
			t.Run(query+" "+way, func(t *testing.T) {
				t.Parallel()
				realtool.Installed(t, "cmake") // with the tools come gfortran and TBB
				b := newBench(t)
				build := recipeFor(t, nil, query).Builds[0]
				program := b.build(build, way)
				if way == "all" {
					b.save(build.Job)
					program = build.Submit
				}
				expect(t, b.run(program), "ok")
			})
		}
	}
}

func intelBench(t *testing.T) (*bench, *site.Site) {
	t.Helper()
	root := realtool.Installed(t, "oneapi")
	b := newBench(t, filepath.Join(root, "bin", "icpx"))
	b.env = append(b.env, "LD_LIBRARY_PATH="+root+"/lib", "OCL_ICD_VENDORS="+root+"/etc/OpenCL/vendors")
	return b, builtin(t, "lrz")
}

// Linking these takes a recent ocloc, or OpenMP's offload libraries, and neither is packaged.
func TestIntelCompilesAheadOfTime(t *testing.T) {
	for _, query := range []string{"model=sycl&source=sycl.cpp", "model=openmp&source=offload.c&feedback=on", "model=openmp&source=offload.c&jit=1"} {
		t.Run(query, func(t *testing.T) {
			t.Parallel()
			b, lrz := intelBench(t)
			expect(t, b.run(recipeFor(t, lrz, query+"&separate=1").Builds[0].Commands[0], "ls *.o"), "!warning")
		})
	}
}

// As for C, the offload libraries are not packaged, so nothing is linked.
func TestIFXCompilesOffloadedCode(t *testing.T) {
	for _, query := range []string{"model=openmp&feedback=on", "model=openmp&jit=1&mode=debug", "model=stdpar", "model=stdpar&jit=1&mode=profile"} {
		t.Run(query, func(t *testing.T) {
			t.Parallel()
			b := newBench(t, realtool.Installed(t, "ifx/bin/ifx"))
			build := recipeFor(t, builtin(t, "lrz"), query+"&source=offload.f90&separate=1").Builds[0]
			expect(t, b.run(build.Commands[0], "ls *.o"), "offload.o", "!warning")
		})
	}
}

func TestSYCLRunsOnTheCPUDevice(t *testing.T) {
	// For any machine, so that the host code suits the one that tests.
	for way, query := range map[string]string{"all": "gpu=pvc&jit=1", "makefile": "target=multicore", "cmake": "gpu=pvc&jit=1&mode=profile"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			b, _ := intelBench(t)
			program := b.build(recipeFor(t, nil, "model=sycl&source=sycl.cpp&"+query).Builds[0], way)
			expect(t, b.run("ONEAPI_DEVICE_SELECTOR=opencl:cpu "+program), "ok")
		})
	}
}
