// Package words describes package catalogue by interfaces. Through them the packages of the
// papers offer their games, and a program that only solves those compiles no file reader.
package words

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
)

// A Catalogue is a *catalogue.Catalogue.
type Catalogue[W Words] interface {
	AddRules(name string, keys, required []string, build func(W) (game.Game[rules.Position], error)) error
}

// Words is a *catalogue.Words.
type Words interface {
	Number(key string, least int) (int, error)
	Choice(key string, values ...string) (string, error)
	Bias() ([2]int, error)
	Board() (*graph.Graph, error)
	Claimed() ([2]*graph.Graph, error)
	Names() []string
}
