package contract

import (
	"reflect"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// declarations is what an importer has told a solver about a game. The library's own
// declarations are left out, since its tests cover them.
type declarations struct {
	ownType bool // whether the game's type is the importer's
	goals   []goal.Goal
	measure *goal.Measure
	board   *graph.Graph // that the goals and the measure are played on
}

// A goalHolder is a game that has goals and is no [game.Describer].
type goalHolder interface {
	Goals() (goals [2]goal.Goal, board *graph.Graph)
}

func declarationsOf[P any](g game.Game[P]) (d declarations) {
	d.ownType = !isLibrary(reflect.TypeOf(g))
	var goals [2]goal.Goal
	if about, ok := game.Outline(g); ok {
		if about.Sets != nil || about.Board == nil {
			return d // package rules makes the goals of a hypergraph
		}
		goals, d.board = about.Goals, about.Board
		if m := about.Measure; (m.Of != nil || m.Against != nil) && !m.Pristine() {
			d.measure = new(m)
		}
	} else if holder, ok := game.Ability[goalHolder](g); ok {
		goals, d.board = holder.Goals()
	}
	for _, target := range goals {
		if target.Holds != nil && !target.Pristine() {
			d.goals = append(d.goals, target.Forgetful())
		}
	}
	return d
}

func (d declarations) none() bool { return !d.ownType && d.goals == nil && d.measure == nil }

// BuiltIn reports whether g is a game of this library, and is played for nothing of an importer's.
func BuiltIn[P any](g game.Game[P]) bool { return declarationsOf(g).none() }

var module = strings.TrimSuffix(reflect.TypeFor[Breach]().PkgPath(), "internal/contract")

// isLibrary reports whether a type is declared in this module, outside its examples and tests.
func isLibrary(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	path, ok := strings.CutPrefix(t.PkgPath(), module)
	return ok && !strings.HasPrefix(path, "examples/") && !strings.HasSuffix(path, "_test")
}
