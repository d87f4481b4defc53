package gametest

import (
	"reflect"

	"github.com/graphgames/graphgames/game"
)

// checkSignatures finds a method that is named for an ability but does not give it,
// which no compiler would notice.
func (c *checker[P]) checkSignatures(g game.Game[P]) {
	have := reflect.TypeOf(g)
	for _, ability := range []reflect.Type{
		reflect.TypeFor[game.Forker[P]](), reflect.TypeFor[game.SymmetryKeyer[P]](), reflect.TypeFor[game.ValueKeyer[P]](),
		reflect.TypeFor[game.Selector[P]](), reflect.TypeFor[game.Bounder[P]](), reflect.TypeFor[game.Limiter[P]](),
		reflect.TypeFor[game.Shuffler[P]](), reflect.TypeFor[game.Notation](), reflect.TypeFor[game.Viewer[P]](),
		reflect.TypeFor[game.Shaper[P]](), reflect.TypeFor[game.Splitter[P]](), reflect.TypeFor[game.ChildKeyer[P]](),
	} {
		for want := range ability.Methods() {
			if _, named := have.MethodByName(want.Name); named && !have.Implements(ability) {
				c.Testing(want.Name, nil)
				c.Fail("the game has a method of that name but is no %v, so it is ignored; the signature is %v", ability, want.Type)
			}
		}
	}
}
