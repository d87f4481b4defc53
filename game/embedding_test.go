package game

import (
	"reflect"
	"testing"
)

type (
	ruled interface{ Rule() }
	able  interface{ Ability() }

	base     struct{}
	inherits struct{ base }
	changes  struct{ base }
	adds     struct{ declaresOnValue }
)

func (base) Rule()    {}
func (base) Ability() {}
func (changes) Rule() {}
func (adds) Rule()    {}
func (adds) Ability() {}

func TestAnotherCompilerCanOnlyCostAbilities(t *testing.T) {
	for name, c := range map[string]struct {
		finder func(reflect.Method) string
		works  bool
	}{
		"this compiler":         {sourceFile, true},
		"no file names":         {func(reflect.Method) string { return "" }, false},
		"a file for every type": {func(m reflect.Method) string { return m.Type.In(0).String() }, false},
	} {
		stale := func(g ruled) bool {
			return newInspector(c.finder).isStale(reflect.ValueOf(g), reflect.TypeFor[ruled](), reflect.TypeFor[able](), []string{"Rule"})
		}
		if !stale(changes{}) || !stale(&changes{}) || stale(base{}) || stale(adds{}) || stale(inherits{}) == c.works {
			t.Errorf("%s: a changed game keeps an ability, or another loses one", name)
		}
	}
}
