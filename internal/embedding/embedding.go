// Package embedding tells which of the structs nested in a value declares a method.
package embedding

import (
	"io"
	"reflect"
	"runtime"
	"slices"
	"sync"
)

// Overrides reports whether v gets a method of the interface ability from a value
// that it embeds, which implements the interface whole, while it gets one of the
// named methods from somewhere else.
//
// The same ability must always come with the same whole and methods.
func Overrides(v reflect.Value, whole, ability reflect.Type, methods []string) bool {
	question := [3]reflect.Type{v.Type(), whole, ability}
	if answer, ok := answers.Load(question); ok {
		return answer.(bool)
	}
	answer := ability.Kind() == reflect.Interface && overrides(v, whole, ability, methods)
	if !dynamic(v) {
		answers.Store(question, answer)
	}
	return answer
}

// answers remembers what depends on types alone, since a solve of a tiny game takes less
// time than finding it out.
var answers sync.Map

// dynamic reports whether v embeds an interface or a nil pointer, at any depth.
func dynamic(v reflect.Value) bool {
	kind := v.Kind()
	return kind == reflect.Interface || kind == reflect.Pointer && v.IsNil() ||
		slices.ContainsFunc(fields(v), func(f field) bool { return dynamic(f.value) })
}

func overrides(v reflect.Value, whole, ability reflect.Type, methods []string) bool {
	for i := range ability.NumMethod() {
		// The method speaks for the innermost whole that holds it.
		path := pathTo(v, ability.Method(i).Name)
		for len(path) > 0 && !implements(path[len(path)-1].value, whole) {
			path = path[:len(path)-1]
		}
		elsewhere := func(method string) bool {
			other := pathTo(v, method)
			return len(other) < len(path) || !slices.EqualFunc(path, other[:len(path)], sameField)
		}
		if len(path) > 0 && slices.ContainsFunc(methods, elsewhere) {
			return true
		}
	}
	return false
}

// A field is an embedded field of a struct.
type field struct {
	index int
	value reflect.Value
}

func sameField(a, b field) bool { return a.index == b.index }

// fields returns what v embeds, behind any pointers and interfaces.
func fields(v reflect.Value) (embedded []field) {
	for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if v.Kind() != reflect.Struct {
		return nil
	}
	for i := range v.NumField() {
		if v.Type().Field(i).Anonymous {
			embedded = append(embedded, field{i, v.Field(i)})
		}
	}
	return embedded
}

func implements(v reflect.Value, whole reflect.Type) bool {
	return v.Type().Implements(whole) || reflect.PointerTo(v.Type()).Implements(whole)
}

// pathTo returns the fields that lead from v to the type that declares a method of v.
func pathTo(v reflect.Value, method string) []field {
	path, _ := selector(v, method)
	return path
}

// selector follows Go's rule: of the fields that have the method, the one that has it
// at the least depth supplies it. An interface has its methods at depth 0, and the path
// goes on through the value that it holds. The depth is -1 if v lacks the method.
func selector(v reflect.Value, method string) (path []field, depth int) {
	t := v.Type()
	if t.Kind() == reflect.Interface {
		if _, ok := t.MethodByName(method); !ok {
			return nil, -1
		}
		if !v.IsNil() {
			path = pathTo(v.Elem(), method)
		}
		return path, 0
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if _, ok := reflect.PointerTo(t).MethodByName(method); !ok {
		return nil, -1
	}
	for _, f := range fields(v) {
		if rest, below := selector(f.value, method); below >= 0 && (path == nil || below+1 < depth) {
			path, depth = append([]field{f}, rest...), below+1
		}
	}
	if path == nil || declares(t, method) || declares(reflect.PointerTo(t), method) {
		return nil, 0
	}
	return path, depth
}

// declares reports whether someone wrote the method for t. Reflection lists promoted
// methods like any other, but the compiler makes their code, so it has no source file.
func declares(t reflect.Type, method string) bool {
	m, ok := t.MethodByName(method)
	return ok && sourceFile(m) != sourceFile(reflect.TypeFor[promoting]().Method(0))
}

type promoting struct{ io.Closer }

func sourceFile(m reflect.Method) string {
	for pc := m.Func.Pointer(); ; pc++ {
		// The first instructions may be those of an inlined call, whose frames have no Func.
		if frame, _ := runtime.CallersFrames([]uintptr{pc + 1}).Next(); frame.Func != nil || frame.Function == "" {
			return frame.File
		}
	}
}
