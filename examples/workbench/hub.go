package workbench

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"
	"sync"

	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/nats"
)

// tokenVariable names the environment variable with the token of a hub. No flag takes one,
// as a command line can be read by every user.
const tokenVariable = "GRAPHGAMES_TOKEN"

func (a *app) hub(ctx context.Context, args []string) error {
	if len(args) > 0 {
		return usagef("hub takes no argument such as %q", args[0])
	}
	hub, err := nats.Listen(cmp.Or(a.listen, "127.0.0.1:4222"), os.Getenv(tokenVariable))
	if errors.Is(err, nats.ErrOpen) {
		return usagef("a hub on %s needs a token: set %s, to the same for the workers", a.listen, tokenVariable)
	}
	if err != nil {
		return err
	}
	defer hub.Close()
	a.printf("%s\n", hub.URL())
	if err := a.flush(); err != nil {
		return err
	}
	<-ctx.Done()
	return nil
}

// joinCluster connects to the hub of -join, if that is given.
func (a *app) joinCluster(ctx context.Context, opt *solve.Options) (leave func(), err error) {
	switch {
	case a.join == "":
		return func() {}, nil
	case a.solver != "dfs":
		return nil, usagef("-join needs -solver dfs")
	case strings.Contains(a.join, "@"):
		return nil, usagef("the URL of -join must hold no secret, as other users can read it; set %s", tokenVariable)
	}
	exchange, err := nats.Connect(ctx, a.join, os.Getenv(tokenVariable))
	if err != nil {
		return nil, err
	}
	opt.Exchange = exchange
	var warning sync.WaitGroup
	warning.Go(func() {
		for err := range exchange.Refused() {
			a.warn("%v; it searches on alone", err)
		}
	})
	return func() { exchange.Close(); warning.Wait() }, nil
}
