package workbench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/draw"
	"github.com/graphgames/graphgames/solve"
)

// onPictures is onGame for a command that shows pictures.
func onPictures(run func(runner, context.Context) error) action {
	return func(a *app, ctx context.Context, args []string) error {
		a.pictorial = true
		return onGame(run)(a, ctx, args)
	}
}

func (b *bound[P]) draw(ctx context.Context) error {
	if _, ok := game.ViewOf(b.game, b.game.Start()); !ok {
		return usagef("%s has neither a View method nor both Shape and Touch, so it cannot be drawn", b.words.Kind().Name)
	}
	moves, title, err := b.lineToDraw(ctx)
	if err != nil {
		return err
	}
	picture, err := game.Picture(b.game, moves)
	if err != nil {
		return badUsage(err)
	}
	if names := b.vertexNames(); picture.Labels == nil && len(names) == picture.Board.Order() {
		picture.Labels = names
	}
	picture.Title = cmp.Or(b.title, title)
	picture.Layout = map[string]draw.Layout{"auto": draw.Auto, "circle": draw.Circle, "spring": draw.Spring}[b.layout]
	b.status.Clear()
	return render(b.stdout, picture, b.format)
}

// vertexNames returns the names that the user gave, unless the game spells its moves without them.
func (b *bound[P]) vertexNames() []string {
	if _, spelt := b.game.(game.Notation); spelt && !b.usesNames() {
		return nil
	}
	return b.words.Names()
}

// lineToDraw returns the moves of -line, or else a game of best play, and a title for them.
func (b *bound[P]) lineToDraw(ctx context.Context) (moves []game.Move, title string, err error) {
	title = strings.Join(b.typed, " ")
	if b.line == nil {
		res, err := await(ctx, grace, func() (solve.Result, error) { return solve.Solve(ctx, b.game, b.solveOptions()) })
		return res.Line, fmt.Sprintf("%s: %s", title, b.newReport(res).verdict()), err
	}
	for _, text := range b.line {
		m, err := game.ParseMove(b.game, text)
		if err != nil {
			return nil, "", badUsage(err)
		}
		moves = append(moves, m)
	}
	return moves, title, nil
}

func (o *options) setLine(text string) error {
	if json.Unmarshal([]byte(text), &o.line) != nil || o.line == nil {
		return errors.New(`a line is a list of moves in JSON, such as ["0-1","0-2"]`)
	}
	return nil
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
