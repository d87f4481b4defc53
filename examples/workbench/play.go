package workbench

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/naming"
	"github.com/graphgames/graphgames/solve"
)

const (
	playHelp = "Type a move: an edge as u v or u-v, an offer as its edges, a point by its name, any other as board lists it.\nOr type hint, undo, board, help or quit."

	// hintTimeout limits the search for a hint unless -timeout does.
	hintTimeout = 10 * time.Second
)

// A match is a game between the user and the program.
type match[P any] struct {
	*bound[P]
	user     game.Player
	opponent game.Strategy[P]
	searcher solve.Solver[P] // made when first needed
	typing   *bufio.Scanner

	position *P
	history  []game.Move
	ownMoves []int // where the user's moves are in history
}

func (a *app) play(ctx context.Context, args []string) error {
	order := 0
	if a.against == "perfect" {
		order = a.searchOrder(args)
	}
	w, err := a.read(ctx, args, order)
	if err != nil {
		return err
	}
	r, err := await(ctx, grace, func() (runner, error) { return a.build(w, args) })
	if err != nil {
		return err
	}
	a.shareMemory(r.listsSets())
	return r.play(ctx)
}

func (b *bound[P]) play(ctx context.Context) (err error) {
	a, g := b.app, b.game
	m := &match[P]{bound: b, position: g.Start()}
	switch {
	case strings.EqualFold(a.as, m.info().Role(game.Min)):
		m.user = game.Min
	case !strings.EqualFold(a.as, m.info().Role(game.Max)):
		return usagef("-as must name your role: %s or %s", m.info().Role(game.Max), m.info().Role(game.Min))
	}
	m.opponent, err = m.newOpponent()
	if err != nil {
		return usagef("-against %s: %w", a.against, err)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m.typing = bufio.NewScanner(a.input(ctx))
	a.interactive = a.interactive && !a.json
	if a.interactive {
		m.say("You are %s. %s", m.info().Role(m.user), playHelp)
	}
	result := value{Winner: unknown}
	err = m.playOut(ctx)
	if err == nil {
		score, _ := g.Outcome(m.position)
		result = valueOf(m.info(), score)
	}
	switch {
	case a.json:
		writeJSON(a.stdout, result)
	case a.interactive && err == nil:
		a.printf("%s%v\n", m.board(), result)
	case !a.interactive:
		a.printf("%v\n", result)
	}
	return err
}

func (m *match[P]) newOpponent() (game.Strategy[P], error) {
	switch m.against {
	case "paper", "proved":
		strategy, err := published(m.words, m.user.Other())
		if describer, ok := game.Ability[game.Describer](m.game); ok && m.against == "proved" {
			strategy, err = proved(describer, m.user.Other(), strategy, err)
		}
		opponent, _ := strategy.(game.Strategy[P])
		return opponent, err
	case "random":
		if !m.seeded {
			m.seed = rand.Uint64()
		}
		return game.Random(m.game, m.seed), nil
	}
	if err := m.makeSearcher(); err != nil {
		return nil, err
	}
	return solve.Perfect(m.searcher), nil
}

func (m *match[P]) makeSearcher() (err error) {
	if m.searcher == nil {
		m.searcher, err = solve.New(m.game, m.solveOptions())
	}
	return err
}

func (m *match[P]) playOut(ctx context.Context) error {
	for {
		if _, over := m.game.Outcome(m.position); over {
			return nil
		}
		turn := m.programTurn
		if m.game.Turn(m.position) == m.user {
			turn = m.userTurn
		}
		if err := turn(ctx); err != nil {
			return err
		}
	}
}

func (m *match[P]) apply(move game.Move) {
	m.game.Play(m.position, m.position, move)
	m.history = append(m.history, move)
}

func (m *match[P]) programTurn(ctx context.Context) error {
	ctx, cancel := m.timed(ctx)
	defer cancel()
	move, err := await(ctx, grace, func() (game.Move, error) { return m.opponent.Move(ctx, m.position, m.history) })
	if err != nil {
		return err
	}
	role, text := m.info().Role(m.user.Other()), game.FormatMove(m.game, move)
	if !game.Legal(m.game, m.position, move) {
		return fmt.Errorf("the strategy for %s chose %s, which is not legal", role, text)
	}
	m.apply(move)
	if !m.json {
		m.printf("%s plays %s\n", role, text)
		return m.flush()
	}
	played := struct {
		Player string `json:"player"`
		Edge   []int  `json:"edge,omitempty"`
		Move   string `json:"move,omitempty"`
	}{Player: role, Move: text}
	if e, ok := m.edge(move); ok {
		u, errU := strconv.Atoi(naming.Name(m.words.Names(), e.U))
		v, errV := strconv.Atoi(naming.Name(m.words.Names(), e.V))
		if errU == nil && errV == nil {
			played.Edge, played.Move = []int{u, v}, ""
		}
	}
	writeJSON(m.stdout, played)
	return m.flush()
}

// userTurn reads lines until one of them changes the position.
func (m *match[P]) userTurn(ctx context.Context) error {
	if m.interactive {
		m.printf("%s", m.board())
	}
	for {
		if m.interactive {
			m.printf("%s> ", m.info().Role(m.user))
		}
		if err := m.flush(); err != nil {
			return err
		}
		if !m.typing.Scan() || ctx.Err() != nil {
			return m.endOfInput(ctx)
		}
		switch line := strings.TrimSpace(m.typing.Text()); strings.ToLower(line) {
		case "":
		case "help", "?":
			m.say("%s", playHelp)
		case "board":
			m.say("%s", strings.TrimSuffix(m.board(), "\n"))
		case "hint":
			m.say("%s", m.hint(ctx))
		case "quit", "exit", "q":
			return unknownf("the game was left unfinished")
		case "undo":
			if len(m.ownMoves) > 0 {
				return m.undo()
			}
			m.say("You have no move to take back.")
		default:
			move, err := m.readMove(line)
			if err == nil {
				m.ownMoves = append(m.ownMoves, len(m.history))
				m.apply(move)
				return nil
			}
			m.warn("illegal move: %v; try again", err)
		}
	}
}

func (m *match[P]) endOfInput(ctx context.Context) error {
	if m.interactive {
		m.printf("\n")
	}
	if err := cmp.Or(ctx.Err(), m.typing.Err()); err != nil {
		return inputError(err)
	}
	return unknownf("the input ended before the game did")
}

// readMove returns the move that a line names, or why it cannot be played.
func (m *match[P]) readMove(line string) (game.Move, error) {
	move, err := game.ParseMove(m.game, line)
	if err != nil || game.Legal(m.game, m.position, move) {
		return move, err
	}
	text := game.FormatMove(m.game, move)
	e, isEdge := m.edge(move)
	view, shown := game.ViewOf(m.game, m.position)
	switch d, described := m.description(); {
	case described && isEdge && !view.Board.Has(e.U, e.V):
		return 0, fmt.Errorf("%s is not an edge of the board", text)
	case shown && isEdge && slices.ContainsFunc(view.Claimed, func(g *graph.Graph) bool { return g.Has(e.U, e.V) }):
		return 0, fmt.Errorf("%s is taken", text)
	case isEdge && d.Family == string(rules.Saturation):
		return 0, fmt.Errorf("%s would complete the goal", text)
	case shown && view.Board.Order() > rules.MaxSearchOrder:
		return 0, fmt.Errorf("%s is not legal here", text)
	}
	names := m.names(m.game.Moves(nil, m.position))
	if len(names) > 8 {
		names = append(names[:8], "...")
	}
	return 0, fmt.Errorf("%s is not among the legal moves, which are %s", text, strings.Join(names, " "))
}

func (b *bound[P]) edge(m game.Move) (e graph.Edge, ok bool) {
	if mover, ok := b.game.(game.EdgeMover); ok {
		return mover.Edge(m)
	}
	return e, false
}

// undo takes back the user's last move and the replies to it.
func (m *match[P]) undo() (err error) {
	last := len(m.ownMoves) - 1
	m.history, m.ownMoves = m.history[:m.ownMoves[last]], m.ownMoves[:last]
	m.position, err = game.Replay(m.game, m.history)
	return err
}

func (m *match[P]) hint(ctx context.Context) string {
	if err := m.makeSearcher(); err != nil {
		return fmt.Sprintf("No hint: %v.", err)
	}
	limit := cmp.Or(m.timeout, hintTimeout)
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	res, err := solve.With(ctx, m.searcher, m.position, m.solveOptions())
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("No hint within %v; ask again to search on.", limit)
	case err != nil:
		return fmt.Sprintf("No hint: %v.", m.explainEnd(err))
	}
	return fmt.Sprintf("Try %s. With best play: %v.", game.FormatMove(m.game, res.Line[0]), valueOf(m.info(), res.Score))
}

// say talks to the user. In a pipe, standard output is kept for moves.
func (m *match[P]) say(format string, args ...any) {
	w := m.stderr
	m.status.Clear()
	if m.interactive {
		w = m.stdout
	}
	io.WriteString(w, fmt.Sprintf(format, args...)+"\n")
}
