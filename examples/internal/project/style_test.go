package project

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// The initialiser of an if may declare, and do nothing else: a change made there is
// easily missed.
func TestNoIfHidesAChange(t *testing.T) {
	files := token.NewFileSet()
	err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		file, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if s, ok := node.(*ast.IfStmt); ok && s.Init != nil {
				if assign, ok := s.Init.(*ast.AssignStmt); !ok || assign.Tok != token.DEFINE {
					t.Errorf("%v: the initialiser changes state", files.Position(s.Pos()))
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
