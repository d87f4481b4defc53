// Package explorer serves a page on which a game is played through, with the value of every move.
package explorer

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
)

//go:embed page
var files embed.FS

// ErrAddress is wrapped by the error for an address that is not on loopback.
var ErrAddress = errors.New("the page is served on loopback only, such as 127.0.0.1:8080; use ssh -L to reach it from elsewhere")

func isLoopback(address string) bool {
	host, _, err := net.SplitHostPort(address)
	return err == nil && (host == "localhost" || net.ParseIP(host).IsLoopback())
}

// Listen listens on a loopback address.
func Listen(address string) (net.Listener, error) {
	if !isLoopback(address) {
		return nil, fmt.Errorf("cannot listen on %q: %w", address, ErrAddress)
	}
	return net.Listen("tcp", address)
}

// A Config says how a game is shown and searched.
type Config struct {
	Title   string
	Names   []string // of the vertices, for a game whose pictures have none
	Options solve.Options
}

// Serve serves the page for a game until ctx ends, which is no error.
func Serve[P any](ctx context.Context, listener net.Listener, g game.Game[P], c Config) error {
	s, err := newSite(ctx, g, c)
	if err != nil {
		return err
	}
	page, _ := fs.Sub(files, "page")
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(page))
	routes.HandleFunc("GET /watch", s.watch)
	routes.HandleFunc("GET /sets", s.answer("application/json", s.liveSets))
	routes.HandleFunc("GET /picture.svg", s.answer("image/svg+xml", s.export))
	routes.HandleFunc("GET /picture.tex", s.answer("text/plain; charset=utf-8", s.export))
	server := &http.Server{
		Handler: guarded(routes), ReadHeaderTimeout: 10 * time.Second,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// The open pages are now being told why, and get a moment to hear it.
	moment, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
	defer cancel()
	server.Shutdown(moment)
	return nil
}

// guarded keeps out the pages of other sites, which could reach loopback by a name of their own.
func guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		foreign := origin != "" && origin != "http://"+r.Host || r.Header.Get("Sec-Fetch-Site") == "cross-site" && r.URL.Path != "/"
		if foreign || !isLoopback(r.Host) && !isLoopback(r.Host+":80") {
			http.Error(w, "this page answers only itself, on loopback", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}
