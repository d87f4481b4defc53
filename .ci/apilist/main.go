// Apilist prints the exported API of the module in the current directory, one sorted line for each
// name. Given Markdown files, it prints only the names that their code shows.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// An entry is an exported name. Its member is empty unless it is a field or a method.
type entry struct{ pkg, name, member, text string }

func (e entry) String() string {
	return strings.TrimSuffix(e.pkg+"."+e.name+"."+e.member, ".") + " " + e.text
}

func main() {
	var entries []entry
	for _, pkg := range load() {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				entries = append(entries, describe(object)...)
			}
		}
	}
	if len(os.Args) > 1 {
		entries = shown(entries, codeOf(os.Args[1:]))
	}
	var lines []string
	for _, e := range entries {
		lines = append(lines, e.String())
	}
	slices.Sort(lines)
	fmt.Println(strings.Join(lines, "\n"))
}

// load returns the packages that can be imported from outside.
func load() (packages []*types.Package) {
	list := exec.Command("go", "list", "-export", "-f", "{{.Name}} {{.ImportPath}} {{.Export}}", "./...")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		fields := strings.SplitN(strings.TrimSuffix(line, "\n"), " ", 3)
		if fields[0] == "main" || strings.Contains(fields[1], "/internal/") || fields[2] == "" {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(fields[2]) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(fields[1])
		if err != nil {
			log.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

var parameterName = regexp.MustCompile(`(\(|, )[a-z_]\w* `)

// format writes a type without the names of parameters, which are free to change.
func format(t types.Type) string {
	return parameterName.ReplaceAllString(types.TypeString(t, (*types.Package).Name), "$1")
}

func describe(object types.Object) (entries []entry) {
	add := func(member, text string) {
		entries = append(entries, entry{object.Pkg().Name(), object.Name(), member, text})
	}
	t := object.Type()
	switch object.(type) {
	case *types.Const:
		add("", "const "+format(t))
	case *types.Var:
		add("", "var "+format(t))
	case *types.Func:
		add("", format(t))
	case *types.TypeName:
		var methods []string
		for _, m := range members(t) {
			add(m[0], m[1])
			methods = append(methods, m[0])
		}
		parameters := strings.TrimPrefix(format(t), object.Pkg().Name()+"."+object.Name())
		switch t.Underlying().(type) {
		case *types.Struct:
			add("", "type"+parameters+" struct")
		case *types.Interface: // one more method breaks those who implement it
			add("", "type"+parameters+" interface { "+strings.Join(methods, ", ")+" }")
		default:
			add("", "type"+parameters+" "+format(t.Underlying()))
		}
	}
	return entries
}

// members returns the name and the description of each exported method and field of t.
func members(t types.Type) (found [][2]string) {
	all, onValue := types.NewMethodSet(types.NewPointer(t)), types.NewMethodSet(t)
	if types.IsInterface(t) {
		all = onValue
	}
	for m := range all.Methods() {
		kind := "method"
		if onValue.Lookup(m.Obj().Pkg(), m.Obj().Name()) == nil {
			kind = "pointer method"
		}
		found = append(found, [2]string{m.Obj().Name(), kind + strings.TrimPrefix(format(m.Type()), "func")})
	}
	return slices.DeleteFunc(append(found, fields(t)...), func(m [2]string) bool { return !token.IsExported(m[0]) })
}

// fields includes those that are promoted from embedded structs.
func fields(t types.Type) (found [][2]string) {
	if s, ok := t.Underlying().(*types.Struct); ok {
		for f := range s.Fields() {
			found = append(found, [2]string{f.Name(), "field " + format(f.Type())})
			if f.Embedded() {
				found = append(found, fields(f.Type())...)
			}
		}
	}
	return found
}

// codeOf returns the fenced blocks, the indented lines and the code spans of some pages.
func codeOf(pages []string) string {
	var code []string
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			log.Fatal(err)
		}
		code = append(code, regexp.MustCompile("(?s:```.*?```)|`[^`]+`|(?m:^    .*)").FindAllString(string(text), -1)...)
	}
	return strings.Join(code, "\n")
}

// shown returns the entries that some code names, and the types that those take or return. A page
// seldom says whose member it means, so a member counts if its name is there and its type counts.
func shown(entries []entry, code string) (kept []entry) {
	named, words := map[string]bool{}, map[string]bool{}
	for _, path := range regexp.MustCompile(`[\w.]+`).FindAllString(code, -1) {
		parts := append(strings.Split(path, "."), "")
		named[parts[0]], named[parts[0]+"."+parts[1]] = true, true
		for _, word := range parts {
			words[word] = true
		}
	}
	qualified := regexp.MustCompile(`\w+\.\w+`)
	for before := -1; len(kept) > before; {
		before = len(kept)
		entries = slices.DeleteFunc(entries, func(e entry) bool {
			if !named[e.name] && !named[e.pkg+"."+e.name] || !words[e.member] {
				return false
			}
			kept = append(kept, e)
			for _, name := range qualified.FindAllString(e.text, -1) {
				named[name] = true
			}
			return true
		})
	}
	return kept
}
