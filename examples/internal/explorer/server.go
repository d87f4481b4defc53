// Package explorer serves a page on which a game is played through, with the value of every move.
package explorer

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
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

// Serve serves the page for a game until ctx ends, which is no error.
func Serve[P any](ctx context.Context, listener net.Listener, title string, g game.Game[P], opt solve.Options) error {
	a, err := newAnalyst(g, opt)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go a.run(ctx)
	page, _ := fs.Sub(files, "page")
	s, routes := &site[P]{title: title, game: g, analyst: a}, http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(page))
	routes.HandleFunc("GET /position", answer("application/json", s.position))
	routes.HandleFunc("GET /values", answer("application/json", s.values))
	routes.HandleFunc("GET /picture.svg", answer("image/svg+xml", s.picture))
	routes.HandleFunc("GET /picture.tex", answer("text/plain; charset=utf-8", s.picture))
	server := &http.Server{Handler: guarded(routes), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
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

// answer makes a handler whose errors are the request's fault.
func answer(contentType string, write func(*bytes.Buffer, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var body bytes.Buffer
		if err := write(&body, r); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", contentType)
		w.Write(body.Bytes())
	}
}

// A site answers for one game.
type site[P any] struct {
	title   string
	game    game.Game[P]
	analyst *analyst[P]
}

// replay reads the moves of a request, each in a parameter m.
func (s *site[P]) replay(r *http.Request) (moves []game.Move, p *P, err error) {
	p = s.game.Start()
	for i, name := range r.URL.Query()["m"] {
		m, err := game.ParseMove(s.game, name)
		if err != nil || !game.Legal(s.game, p, m) {
			return nil, nil, fmt.Errorf("move %d of the address, %.40q, is not legal", i+1, name)
		}
		moves = append(moves, m)
		s.game.Play(p, p, m)
	}
	return moves, p, nil
}

func (s *site[P]) position(w *bytes.Buffer, r *http.Request) error {
	moves, _, err := s.replay(r)
	if err != nil {
		return err
	}
	shown, err := describe(s.game, moves)
	if err != nil {
		return err
	}
	shown.Title = s.title
	return json.NewEncoder(w).Encode(shown)
}

func (s *site[P]) values(w *bytes.Buffer, r *http.Request) error {
	moves, p, err := s.replay(r)
	if err != nil {
		return err
	}
	return s.analyst.report(w, fmt.Sprint(moves), p)
}

// picture exports the game with its moves numbered, or the position alone.
func (s *site[P]) picture(w *bytes.Buffer, r *http.Request) error {
	moves, _, err := s.replay(r)
	if err != nil {
		return err
	}
	picture, err := game.Picture(s.game, moves)
	if err != nil {
		return err
	}
	if places := r.URL.Query().Get("places"); places != "" {
		if err := json.Unmarshal([]byte(places), &picture.Places); err != nil {
			return fmt.Errorf("the places are no list of points: %w", err)
		}
	}
	if r.URL.Query().Get("numbers") == "" {
		for i := range picture.Strokes {
			picture.Strokes[i].Number = 0
		}
		for i := range picture.Marks {
			picture.Marks[i].Number = 0
		}
	}
	if r.URL.Path == "/picture.tex" {
		return picture.TikZ(w)
	}
	return picture.SVG(w)
}
