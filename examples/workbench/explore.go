package workbench

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/graphgames/graphgames/examples/internal/explorer"
)

func (b *bound[P]) explore(ctx context.Context) error {
	listener, err := explorer.Listen(cmp.Or(b.listen, "127.0.0.1:0"))
	if errors.Is(err, explorer.ErrAddress) {
		return badUsage(err)
	} else if err != nil {
		return err
	}
	defer listener.Close()
	b.printf("http://%s/\n", listener.Addr())
	if err := b.flush(); err != nil {
		return err
	}
	opt := b.solveOptions()
	opt.Progress = nil
	config := explorer.Config{Title: strings.Join(b.typed, " "), Names: b.vertexNames(), Options: opt}
	err = explorer.Serve(ctx, listener, b.game, config)
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		b.warn("note: timed out after %v, so the page is no longer served", b.timeout)
	}
	return err
}
