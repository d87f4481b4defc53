package explorer

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/graphgames/graphgames/graph/draw"
)

// export draws the position. The parameters numbers, values and zone each add that, as far as it is known.
func (s *site[P]) export(w *bytes.Buffer, v *visit[P]) error {
	picture, err := s.picture(v)
	if err != nil {
		return err
	}
	if v.query.Has("places") {
		if err := json.Unmarshal([]byte(v.query.Get("places")), &picture.Places); err != nil {
			return fmt.Errorf("the places are no list of points: %w", err)
		}
	}
	if v.query.Get("numbers") == "" {
		for i := range picture.Strokes {
			picture.Strokes[i].Number = 0
		}
		for i := range picture.Marks {
			picture.Marks[i].Number = 0
		}
	}
	c := s.choices(s.analyst.analysisOf(v.moves, v.position), filter{most: 1})
	if v.query.Get("zone") != "" {
		picture.Zone = c.Zone
	}
	for _, t := range c.Targets {
		if v.query.Get("values") != "" && t.Kind != "open" {
			picture.Title = s.wording.key(s.game.Turn(v.position))
			picture.Notes = append(picture.Notes, draw.Note{Spot: t.Spot, Text: t.Short})
		}
	}
	if v.path == "/picture.tex" {
		return picture.TikZ(w)
	}
	return picture.SVG(w)
}
