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
	answer := ability.Kind() == reflect.Interface && sourceFinder(sourceFile).isStale(v, game, ability, rules)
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

// A sourceFinder returns the file that the code of a method comes from. Reflection lists promoted
// methods like any other. Only this tells them apart: the compiler makes their code, and gives it
// all the same made-up file. Go does not promise that, so it is tried out before it is relied on.
type sourceFinder func(reflect.Method) string

func (s sourceFinder) isStale(v reflect.Value, game, ability reflect.Type, rules []string) bool {
	for m := range ability.Methods() {
		if !slices.ContainsFunc(fields(v), func(f field) bool { return has(f.value.Type(), m.Name) }) {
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

func has(t reflect.Type, method string) bool {
	_, onValue := t.MethodByName(method)
	_, onPointer := reflect.PointerTo(t).MethodByName(method)
	return onValue || onPointer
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
func (s sourceFinder) pathTo(v reflect.Value, method string) []field {
	path, _ := s.selector(v, method)
	return path
}

// selector follows Go's rule: of the fields that have the method, the one that has it
// at the least depth supplies it. An interface has its methods at depth 0, and the path
// goes on through the value that it holds. The depth is -1 if v lacks the method.
func (s sourceFinder) selector(v reflect.Value, method string) (path []field, depth int) {
	t := v.Type()
	if t.Kind() == reflect.Interface {
		if _, ok := t.MethodByName(method); !ok {
			return nil, -1
		}
		if !v.IsNil() {
			path = s.pathTo(v.Elem(), method)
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
		if rest, below := s.selector(f.value, method); below >= 0 && (path == nil || below+1 < depth) {
			path, depth = append([]field{f}, rest...), below+1
		}
	}
	if path == nil || s.declares(t, method) {
		return nil, 0
	}
	return path, depth
}

// declares reports whether someone wrote the method for t or for a pointer to t.
func (s sourceFinder) declares(t reflect.Type, method string) bool {
	generated := s(reflect.TypeFor[promotesValue]().Method(0))
	return slices.ContainsFunc([]reflect.Type{t, reflect.PointerTo(t)}, func(t reflect.Type) bool {
		m, ok := t.MethodByName(method)
		return ok && s(m) != generated
	})
}

// These types come by a method in each of the ways that the compiler treats differently.
type (
	declaresOnValue        struct{}
	declaresOnPointer      struct{}
	declaresGeneric[T any] struct{}
	promotesValue          struct{ declaresOnValue }
	promotesPointer        struct{ *declaresOnPointer }
	promotesGeneric[T any] struct{ declaresGeneric[T] }
	promotesInterface      struct{ probed }
	probed                 interface{ Probe() }
)

func (declaresOnValue) Probe()    {}
func (*declaresOnPointer) Probe() {}
func (declaresGeneric[T]) Probe() {}

// works reports whether declares is right about all of those.
func (s sourceFinder) works() bool {
	declares := func(sample probed) bool { return s.declares(reflect.TypeOf(sample).Elem(), "Probe") }
	return declares(new(declaresOnValue)) && declares(new(declaresOnPointer)) && declares(new(declaresGeneric[int])) &&
		!slices.ContainsFunc([]probed{new(promotesValue), new(promotesPointer), new(promotesGeneric[int]), new(promotesInterface)}, declares)
}

func sourceFile(m reflect.Method) string {
	for pc := m.Func.Pointer(); ; pc++ {
		// The first instructions may be those of an inlined call, whose frames have no Func.
		if frame, _ := runtime.CallersFrames([]uintptr{pc + 1}).Next(); frame.Func != nil || frame.Function == "" {
			return frame.File
		}
	}
}
