package explorer

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/draw"
	"github.com/graphgames/graphgames/internal/naming"
)

// A site answers for one game.
type site[P any] struct {
	Config
	life    context.Context // of the program
	game    game.Game[P]
	analyst *analyst[P]
	wording wording
	places  func() [][2]float64 // of the vertices at the start, which they keep
}

func newSite[P any](life context.Context, g game.Game[P], c Config) (s *site[P], err error) {
	s = &site[P]{Config: c, life: life, game: g, wording: newWording(g)}
	if view, _ := game.ViewOf(g, g.Start()); view.Names != nil || view.Board == nil || view.Board.Order() != len(c.Names) {
		s.Names = view.Names
	}
	s.places = sync.OnceValue(s.layOut)
	s.analyst, err = newAnalyst(g, c.Options)
	return s, err
}

// A visit is a request about the position after some moves.
type visit[P any] struct {
	query    url.Values
	path     string
	moves    []game.Move
	history  []played
	position *P
}

// A played move has the text that stands for it in the address, and the name that the reader sees.
type played struct{ Role, ID, Name string }

// replay reads the moves of a request, each in a parameter m.
func (s *site[P]) replay(r *http.Request) (*visit[P], error) {
	g := s.game
	v := &visit[P]{query: r.URL.Query(), path: r.URL.Path, position: g.Start()}
	for i, id := range v.query["m"] {
		m, err := game.ParseMove(g, id)
		if err != nil || !game.Legal(g, v.position, m) {
			return nil, fmt.Errorf("move %d of the address, %.40q, is not legal", i+1, id)
		}
		v.moves = append(v.moves, m)
		v.history = append(v.history, played{g.Info().Role(g.Turn(v.position)), id, s.name(v.position, m)})
		g.Play(v.position, v.position, m)
	}
	return v, nil
}

// name names a legal move in the game's notation, or else by what it touches.
func (s *site[P]) name(p *P, m game.Move) string {
	shaper, shaped := s.game.(game.Shaper[P])
	if _, spelt := s.game.(game.Notation); spelt || !shaped {
		return game.FormatMove(s.game, m)
	}
	var site game.Site
	shaper.Touch(&site, p, m)
	var ends []int
	for _, e := range site.Edges {
		ends = append(ends, e.U, e.V)
	}
	parts := []string{naming.Format(s.Names, 1, site.Vertices...), naming.Format(s.Names, 2, ends...)}
	switch name := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " "); {
	case name == "":
		return fmt.Sprint("move ", m)
	case site.Kind != 0:
		return fmt.Sprintf("%s (%d)", name, site.Kind)
	default:
		return name
	}
}

// layOut places the vertices of the start in the middle of the unit square.
func (s *site[P]) layOut() [][2]float64 {
	picture, _ := game.Picture(s.game, nil)
	picture.Labels = s.Names
	places, _ := picture.Positions()
	for axis := range 2 {
		low, high := 1.0, 0.0
		for _, at := range places {
			low, high = min(low, at[axis]), max(high, at[axis])
		}
		for v := range places {
			places[v][axis] = min(max(places[v][axis]+(1-low-high)/2, 0), 1)
		}
	}
	return places
}

// picture draws a position. A board that has grown since the start stands on a circle.
func (s *site[P]) picture(v *visit[P]) (draw.Picture, error) {
	picture, err := game.Picture(s.game, v.moves)
	if err != nil {
		return picture, err
	}
	if picture.Labels == nil && len(s.Names) == picture.Board.Order() {
		picture.Labels = s.Names
	}
	if places := s.places(); len(places) == picture.Board.Order() {
		picture.Places = slices.Clone(places)
	} else {
		picture.Layout = draw.Circle
	}
	return picture, nil
}

// answer makes a handler whose errors are the request's fault.
func (s *site[P]) answer(contentType string, write func(*bytes.Buffer, *visit[P]) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var body bytes.Buffer
		v, err := s.replay(r)
		if err == nil {
			err = write(&body, v)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", contentType)
		w.Write(body.Bytes())
	}
}
