package workbench

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/draw"
	"github.com/graphgames/graphgames/solve"
)

func (b *bound[P]) draw(ctx context.Context) error {
	if _, ok := game.ViewOf(b.game, b.game.Start()); !ok {
		return usagef("%s has neither a View method nor both Shape and Touch, so it cannot be drawn", b.words.Kind().Name)
	}
	res, err := await(ctx, grace, func() (solve.Result, error) { return solve.Solve(ctx, b.game, b.solveOptions()) })
	if err != nil {
		return err
	}
	picture, err := game.Picture(b.game, res.Line)
	if err != nil {
		return err
	}
	picture.Title = fmt.Sprintf("%s: %s", strings.Join(b.typed, " "), b.newReport(res).verdict())
	picture.Layout = map[string]draw.Layout{"auto": draw.Auto, "circle": draw.Circle, "spring": draw.Spring}[b.layout]
	b.status.Clear()
	return render(b.stdout, picture, b.format)
}

func render(w io.Writer, picture draw.Picture, format string) error {
	switch format {
	case "tikz":
		return picture.TikZ(w)
	case "dot":
		return picture.DOT(w)
	}
	return picture.SVG(w)
}
