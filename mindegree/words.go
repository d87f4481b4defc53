package mindegree

import (
	"cmp"
	"errors"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/words"
)

// AddTo adds the game word "mindegree" to a *catalogue.Catalogue.
func AddTo[W words.Words](c words.Catalogue[W]) {
	keys := []string{"delta", "mode", "start"}
	c.AddRules("mindegree", keys, keys[:1], func(w W) (game.Game[rules.Position], error) {
		config, err := ConfigOf(w)
		if err != nil {
			return nil, err
		}
		g, err := New(config)
		if err == nil {
			g.Game, err = g.Named(w.Names())
		}
		return g, err
	})
}

// ConfigOf reads the *catalogue.Words of a game that [AddTo] added.
func ConfigOf(w words.Words) (Config, error) {
	delta, errDelta := w.Number("delta", 1)
	mode, errMode := w.Choice("mode", "achieve", "avoid")
	board, errBoard := w.Board()
	start, errStart := w.Claimed()
	if err := cmp.Or(errDelta, errMode, errBoard, errStart); err != nil {
		return Config{}, err
	}
	if n := board.Order(); board.Size() != n*(n-1)/2 {
		return Config{}, errors.New("mindegree is played on complete graphs only; on another board, use achieve or avoid with goal=mindegree:D")
	}
	return Config{N: board.Order(), Delta: delta, Avoid: mode == "avoid", Start: start[0]}, nil
}
