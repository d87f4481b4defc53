package catalogue

import (
	"cmp"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/domination"
	"github.com/graphgames/graphgames/game/kayles"
	"github.com/graphgames/graphgames/graph"
)

func (c *Catalogue) addVertexGames() {
	addKayles(c, "nodekayles", kayles.NewNode)
	addKayles(c, "arckayles", kayles.NewArc)
	AddGame(c, Kind{Name: "dominationgame", Keys: []string{"first", "total"}, Invariant: true}, newDomination)
}

func newDomination(w *Words) (game.Game[domination.Position], error) {
	first, errFirst := w.Choice("first", "dominator", "staller")
	total, errTotal := w.Choice("total", "no", "yes")
	board, errBoard := w.Board()
	if err := cmp.Or(errFirst, errTotal, errBoard); err != nil {
		return nil, err
	}
	return domination.New(domination.Config{Board: board, Names: w.Names(), StallerFirst: first == "staller", Total: total == "yes"})
}

func addKayles[G game.Game[kayles.Position]](c *Catalogue, name string, build func(*graph.Graph, []string) (G, error)) {
	AddGame(c, Kind{Name: name, Invariant: true}, func(w *Words) (game.Game[kayles.Position], error) {
		board, err := w.Board()
		if err != nil {
			return nil, err
		}
		return build(board, w.Names())
	})
}
