package goal

import (
	"reflect"
	"slices"
	"unsafe"
)

// An original is a built-in goal as its constructor made it, with copies of what it points to.
type original struct {
	goal      Goal
	reduction Reduction
}

// sealed is the last step of each constructor.
func sealed(g Goal) Goal {
	g.original = &original{goal: g}
	g.original.goal.Fixed = slices.Clone(g.Fixed)
	if g.Reduction != nil {
		g.original.reduction = *g.Reduction
	}
	return g
}

func sealedMeasure(m Measure) Measure {
	m.original = new(m)
	return m
}

// Pristine reports whether g comes from a constructor of this package, with no field changed
// but perhaps its name. Solvers spot-check what any other goal declares.
func (g Goal) Pristine() bool {
	return g.original != nil && sameFields(&g, &g.original.goal) &&
		(g.Reduction == nil || sameFields(g.Reduction, &g.original.reduction)) &&
		(g.Implies == nil || g.Implies.Pristine())
}

// Pristine is to a measure what [Goal.Pristine] is to a goal.
func (m Measure) Pristine() bool { return m.original != nil && sameFields(&m, m.original) }

// sameFields compares the exported fields of two structs, other than Name.
func sameFields[T any](a, b *T) bool {
	x, y := reflect.ValueOf(a).Elem(), reflect.ValueOf(b).Elem()
	for i := range x.NumField() {
		switch f, g := x.Field(i), y.Field(i); {
		case !f.CanSet() || f.Kind() == reflect.String:
		case f.Kind() == reflect.Func && closureOf(f) != closureOf(g):
			return false
		case f.Kind() != reflect.Func && !reflect.DeepEqual(f.Interface(), g.Interface()):
			return false
		}
	}
	return true
}

// closureOf identifies a function together with what it has captured. Package reflect gives
// only the address of its code, which the goals for different numbers share.
func closureOf(field reflect.Value) unsafe.Pointer {
	return *(*unsafe.Pointer)(field.Addr().UnsafePointer())
}
