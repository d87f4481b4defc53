package project

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	root   = "../../.."
	module = "github.com/graphgames/graphgames/"
)

// forbidden says why one package of the module may not import another, or is empty.
func forbidden(from, to string) string {
	under := func(pkg string, parents ...string) bool {
		return slices.ContainsFunc(parents, func(parent string) bool { return strings.HasPrefix(pkg+"/", parent+"/") })
	}
	layer := func(pkg string) int {
		return slices.IndexFunc([][]string{{"graph"}, {"game"}, {"solve"}, {"mindegree", "hamilton"}, {"examples"}},
			func(parents []string) bool { return under(pkg, parents...) })
	}
	switch {
	case under(from, "internal") && layer(to) <= 1:
		return ""
	case layer(from) < 0:
		return "it is in no layer"
	case from == "game/gametest" && to == "solve":
		return ""
	case layer(to) > layer(from) || under(from, "mindegree") && under(to, "hamilton") || under(from, "hamilton") && under(to, "mindegree"):
		return "imports point one way"
	case from == "solve/check/strategy" && (to == "game" || to == "solve/check" || to == "internal/contract"):
		return ""
	case under(from, "solve/check", "solve/internal/rulebook", "solve/internal/spill") && to != "graph" && to != "graph/graph6" &&
		!under(to, "solve/internal/rulebook", "solve/internal/spill"):
		return "the checker shares nothing with the search"
	case under(from, "solve") && under(to, "game/rules", "game/catalogue", "game/pg", "game/builderpainter"):
		return "no solver names a game"
	}
	return ""
}

func TestImportsPointOneWay(t *testing.T) {
	seen := 0
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			if to, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ours {
				seen++
				if why := forbidden(path.Dir(name), to); why != "" {
					t.Errorf("%s imports %s, but %s", name, to, why)
				}
			}
		}
		return nil
	})
	if err != nil || seen < 100 || forbidden("graph/canon", "game") == "" {
		t.Errorf("the test saw %d imports, and ended with %v", seen, err)
	}
}

// A program that only solves compiles no file reader, and of gonum only what the bridge
// and the pictures need. Those three packages import no others of it.
func TestSolvingIsLightToImport(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}",
		"./solve", "./solve/proof", "./solve/check", "./game/rules", "./hamilton", "./mindegree")
	list.Dir = root
	out, err := list.Output()
	if err != nil || !strings.Contains(string(out), module+"graph\n") {
		t.Fatalf("go list gives %q, %v", out, err)
	}
	light := []string{
		"gonum.org/v1/gonum/graph", "gonum.org/v1/gonum/graph/iterator", "gonum.org/v1/gonum/spatial/r2",
		"golang.org/x/sys/cpu",
	}
	for pkg := range strings.FieldsSeq(string(out)) {
		own, ours := strings.CutPrefix(pkg, module)
		if !ours && !slices.Contains(light, pkg) || strings.HasPrefix(own, "game/catalogue") || own == "game/pg" {
			t.Errorf("solving a game compiles %s", pkg)
		}
	}
}
