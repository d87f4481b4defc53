package game

import (
	"reflect"
	"runtime"
	"slices"
	"sync"
)

// isStale reports whether v gets a method of an ability from a game that it embeds, while it gets
// one of the rules from somewhere else. The same ability must always come with the same rules.
func isStale(v reflect.Value, game, ability reflect.Type, rules []string) bool {
	question := [3]reflect.Type{v.Type(), game, ability}
	if answer, ok := staleness.Load(question); ok {
		return answer.(bool)
	}
	answer := ability.Kind() == reflect.Interface && thisCompiler.isStale(v, game, ability, rules)
	if !dynamic(v) {
		staleness.Store(question, answer)
	}
	return answer
}

// staleness remembers what depends on types alone, since a solve of a tiny game takes less
// time than finding it out.
var staleness sync.Map

// dynamic reports whether v embeds an interface or a nil pointer, at any depth.
func dynamic(v reflect.Value) bool {
	kind := v.Kind()
	return kind == reflect.Interface || kind == reflect.Pointer && v.IsNil() ||
		slices.ContainsFunc(fields(v), func(f field) bool { return dynamic(f.value) })
}

// An inspector finds out which type declares a method. Reflection lists promoted methods like any
// other. Only this tells them apart: the compiler makes their code, and gives it all the same
// made-up source file. Go does not promise that, so it is tried out before it is relied on.
type inspector struct {
	sourceFile func(reflect.Method) string
	works      func() bool
	origins    sync.Map // by type and method, as reflection on methods is slow
}

var thisCompiler = newInspector(sourceFile)

func newInspector(sourceFile func(reflect.Method) string) *inspector {
	s := &inspector{sourceFile: sourceFile}
	s.works = sync.OnceValue(s.passesProbes)
	return s
}

func (s *inspector) isStale(v reflect.Value, game, ability reflect.Type, rules []string) bool {
	for m := range ability.Methods() {
		if !slices.ContainsFunc(fields(v), func(f field) bool { return s.origin(f.value.Type(), m.Name) != absent }) {
			continue // it can only be v's own
		}
		if !s.works() {
			return true // to lose an ability costs time, and to keep a stale one can cost the right answer
		}
		// The method speaks for the innermost game that holds it.
		path := s.pathTo(v, m.Name)
		for len(path) > 0 && !implements(path[len(path)-1].value, game) {
			path = path[:len(path)-1]
		}
		elsewhere := func(rule string) bool {
			other := s.pathTo(v, rule)
			return len(other) < len(path) || !slices.EqualFunc(path, other[:len(path)], sameField)
		}
		if len(path) > 0 && slices.ContainsFunc(rules, elsewhere) {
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
func (s *inspector) pathTo(v reflect.Value, method string) []field {
	path, _ := s.selector(v, method)
	return path
}

// selector follows Go's rule: of the fields that have the method, the one that has it
// at the least depth supplies it. An interface has its methods at depth 0, and the path
// goes on through the value that it holds. The depth is -1 if v lacks the method.
func (s *inspector) selector(v reflect.Value, method string) (path []field, depth int) {
	origin := s.origin(v.Type(), method)
	switch {
	case origin == absent:
		return nil, -1
	case v.Kind() == reflect.Interface && !v.IsNil():
		return s.pathTo(v.Elem(), method), 0
	case origin == declared:
		return nil, 0
	}
	for _, f := range fields(v) {
		if rest, below := s.selector(f.value, method); below >= 0 && (path == nil || below+1 < depth) {
			path, depth = append([]field{f}, rest...), below+1
		}
	}
	return path, depth
}

// An origin is how a type, or a pointer to it, comes by a method.
type origin int

const (
	absent origin = iota
	promoted
	declared
)

func (s *inspector) origin(t reflect.Type, method string) origin {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	type question struct {
		t      reflect.Type
		method string
	}
	if known, ok := s.origins.Load(question{t, method}); ok {
		return known.(origin)
	}
	// A method of the value is looked at there, as the pointer gets it by generated code.
	m, ok := t.MethodByName(method)
	if !ok {
		m, ok = reflect.PointerTo(t).MethodByName(method)
	}
	found := declared
	if !ok {
		found = absent
	} else if embeds(t) && s.sourceFile(m) == s.sourceFile(reflect.TypeFor[promotesValue]().Method(0)) {
		found = promoted
	}
	s.origins.Store(question{t, method}, found)
	return found
}

func embeds(t reflect.Type) bool { return len(fields(reflect.Zero(t))) > 0 }

// These types come by a method in each of the ways that the compiler treats differently.
type (
	probed interface{ Probe() }

	declaresOnValue        struct{ probed }
	declaresOnPointer      struct{ probed }
	declaresGeneric[T any] struct{ probed }
	promotesValue          struct{ declaresOnValue }
	promotesPointer        struct{ *declaresOnPointer }
	promotesGeneric[T any] struct{ declaresGeneric[T] }
	promotesInterface      struct{ probed }
)

func (d declaresOnValue) Probe()    { d.probed.Probe() }
func (d *declaresOnPointer) Probe() { d.probed.Probe() }
func (d declaresGeneric[T]) Probe() { d.probed.Probe() }

func (s *inspector) passesProbes() bool {
	all := func(want origin, samples ...probed) bool {
		return !slices.ContainsFunc(samples, func(p probed) bool { return s.origin(reflect.TypeOf(p), "Probe") != want })
	}
	return all(declared, new(declaresOnValue), new(declaresOnPointer), new(declaresGeneric[int])) &&
		all(promoted, new(promotesValue), new(promotesPointer), new(promotesGeneric[int]), new(promotesInterface))
}

func sourceFile(m reflect.Method) string {
	for pc := m.Func.Pointer(); ; pc++ {
		// The first instructions may be those of an inlined call, whose frames have no Func.
		if frame, _ := runtime.CallersFrames([]uintptr{pc + 1}).Next(); frame.Func != nil || frame.Function == "" {
			return frame.File
		}
	}
}
