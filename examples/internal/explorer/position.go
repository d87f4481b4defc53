package explorer

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/draw"
)

// A position is all that the page shows without a search, but for the moves.
type position struct {
	Title, Rules string
	Comment      string
	Turn         string // the role to move, or empty once the game is over
	Result       string // once it is
	Key          string // to the values on the board
	History      []played
	Board        *board // nil if there is no picture
}

type board struct {
	draw.Plan
	Labels, Remarks, Legend []string
	Strokes                 []draw.Stroke
	Marks                   []draw.Mark
	Bands                   []band
	HasSets                 bool
}

// A band has the class that the page draws it in.
type band struct {
	draw.Band
	Class string
}

func (s *site[P]) describe(v *visit[P]) position {
	g, p := s.game, v.position
	shown := position{Title: s.Title, Rules: introduce(g), History: v.history}
	if commentator, ok := game.Ability[game.Commentator[P]](g); ok {
		shown.Comment = commentator.Comment(p)
	}
	score, over := g.Outcome(p)
	if over {
		shown.Result = s.wording.verdict(value{score: score})
	} else {
		shown.Turn, shown.Key = g.Info().Role(g.Turn(p)), s.wording.key(g.Turn(p))
	}
	if _, drawn := game.ViewOf(g, p); drawn {
		var err error
		shown.Board, err = s.board(v, over)
		if err != nil {
			shown.Comment += fmt.Sprintf(" There is no picture: %v.", err)
		}
	}
	return shown
}

// introduce returns the rules of a game, or what its Info says of them.
func introduce[P any](g game.Game[P]) string {
	if introducer, ok := game.Ability[game.Introducer](g); ok {
		return introducer.Introduce()
	}
	info := g.Info()
	high, low := info.Role(game.Max), info.Role(game.Min)
	text := fmt.Sprintf("%s plays against %s, by rules that the game does not state.", high, low)
	if info.Scored {
		text += fmt.Sprintf(" %s wants the score high and %s low.", high, low)
	}
	return text
}

func (s *site[P]) board(v *visit[P], over bool) (*board, error) {
	picture, err := s.picture(v)
	if err != nil {
		return nil, err
	}
	plan, err := picture.Plan()
	if err != nil {
		return nil, err
	}
	decisive := picture.Decisive()
	decisive.Spots = append(decisive.Spots, spotsOf(plan.Trace(picture.WinningVertices))...)
	bands := []band{{picture.Spent, "spent"}, {decisive, "decisive"}}
	if view, _ := game.ViewOf(s.game, v.position); !over {
		bands = append(bands, threats(view, picture.Legend)...)
	}
	return &board{
		Plan: plan, Labels: picture.Labels, Remarks: picture.Remarks, Legend: picture.Legend,
		Strokes: picture.Strokes, Marks: picture.Marks, HasSets: picture.Sets != nil,
		Bands: slices.DeleteFunc(bands, func(b band) bool { return len(b.Spots) == 0 }),
	}, nil
}

func spotsOf(edges []graph.Edge) (spots []draw.Spot) {
	for _, e := range edges {
		spots = append(spots, draw.Spot(e))
	}
	return spots
}
