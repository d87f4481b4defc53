package game

import "reflect"

// Ability returns g as an A, one of the optional interfaces, if g has that ability
// and it was written for the rules that g plays by. The whole library finds
// abilities this way, and a solver of your own should too.
//
// A type that embeds a game gets its methods, abilities included. Once it overrides
// Turn, Moves, Play or Outcome, at any depth, those speak of another game, so they
// do not count. A [Forker] or [Describer] ends with an override of Start
// or Encode, too, and a [ChildKeyer] with one of ValueKey. To keep an ability that is
// still true, declare it again.
//
// A compiler that hides which type declares a method makes every ability that an
// embedded value could have supplied count for nothing. That costs only speed.
func Ability[A, P any](g Game[P]) (a A, ok bool) {
	a, ok = g.(A)
	if !ok {
		return a, false
	}
	ability, rules := reflect.TypeFor[A](), []string{"Turn", "Moves", "Play", "Outcome"}
	if ability == reflect.TypeFor[Forker[P]]() || ability == reflect.TypeFor[Describer]() {
		rules = append(rules, "Start", "Encode")
	}
	if ability == reflect.TypeFor[ChildKeyer[P]]() {
		rules = append(rules, "ValueKey")
	}
	if isStale(reflect.ValueOf(g), reflect.TypeFor[Game[P]](), ability, rules) {
		var none A
		return none, false
	}
	return a, true
}

// A Forker is a game whose abilities need scratch space. A search calls Fork once
// for each goroutine, and looks for the abilities that give speed on the result.
type Forker[P any] interface {
	// Fork returns the same game, for use by one goroutine at a time. Positions
	// pass freely between a game and its forks, and Info is read from the game. The error says why the game
	// cannot be searched, such as a board over a limit.
	Fork() (Game[P], error)
}

// Fork returns a fork of g if it has the [Ability] to make one, and otherwise g.
func Fork[P any](g Game[P]) (Game[P], error) {
	if f, ok := Ability[Forker[P]](g); ok {
		return f.Fork()
	}
	return g, nil
}
