// Package explain turns the winner's strategy into a tree that a person can read.
//
// It writes a certificate, verifies it, and reads the tree from that. Replies that are alike
// share a branch, and a position that has come before is referred back to.
package explain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// Options steer an explanation. The zero value is a good choice.
type Options struct {
	// Depth is the number of levels after which the tree is cut. Zero means as many as fit
	// in 200 lines.
	Depth int

	// Memory is as in the options of package proof.
	Memory int64
}

const readableLines = 200

// A Tree is an explanation.
type Tree struct {
	// Title states the game and its result.
	Title string

	// Strategies has one branch for the winner, or one for each side of a draw or a score.
	Strategies []*Branch

	// Cut is the depth at which branches were cut off, or 0 if the tree is whole.
	Cut int
}

// A Branch is a line of a tree: some replies of the opponent, the prover's answer, and
// either the reason why that is enough or a branch for each further reply.
type Branch struct {
	Text     string
	Label    int // by which later branches refer to the position at the end of this one, or 0
	Branches []*Branch

	back *Branch // that the text ends by referring to
	note string  // on that reference
}

// A step is a position in a certificate.
type step interface {
	// class is the same for steps with the same proof, and relabelling says how the labels
	// of this one come from those of another such.
	class() game.Key
	relabelling(from step) string

	// reason says why the position needs no more moves, if it does not.
	reason() string

	// move returns the prover's move and the step after it, if it is the prover's turn.
	// Otherwise replies has those of the opponent.
	move() (m game.Move, next step, ok bool)
	replies() []choice
}

// A choice is some moves that one proof covers.
type choice struct {
	moves    []game.Move // after each of which the game goes on as at next
	likewise []game.Move // after which it goes on so under other labels
	next     step        // nil if the move ends the game
	loose    bool        // whether the step stands for positions with other free moves too
}

// Of explains the game of a solver, which nothing else may use meanwhile. The certificate
// is held in memory.
func Of[P any](ctx context.Context, s solve.Solver[P], opt Options) (_ *Tree, err error) {
	defer search.Recover(&err)
	read := readStrategy[P]
	if hasZones(s.Game()) {
		read = readZones[P]
	}
	claim, roots, err := read(ctx, s, opt)
	if err != nil {
		return nil, err
	}
	info := s.Game().Info()
	grow := func(depth, lines int) *Tree {
		w := &writer{ctx: ctx, depth: depth, lines: lines, name: func(m game.Move) string { return game.FormatMove(s.Game(), m) }}
		w.tree.Title = strings.TrimPrefix(claim.String(), ": ")
		for prover, root := range roots {
			if worst := 2*prover - 1; info.Scored || claim.Score != worst {
				w.strategy(info, game.Player(prover), claim.Score, root)
			}
		}
		if w.lines < 0 {
			return nil
		}
		return w.finish()
	}
	const unlimited = 1 << 30
	if opt.Depth > 0 {
		return grow(opt.Depth, unlimited), ctx.Err()
	}
	tree := grow(1, unlimited)
	for tree.Cut > 0 {
		deeper := grow(tree.Cut+1, readableLines)
		if deeper == nil {
			break
		}
		tree = deeper
	}
	return tree, ctx.Err()
}

// A writer grows a tree from the steps.
type writer struct {
	ctx          context.Context
	name         func(game.Move) string
	depth, lines int // that are allowed

	tree             Tree
	prover, opponent string
	ending           string // what the prover's last move achieves
	shown            map[game.Key]shown
	all              []*Branch
}

type shown struct {
	step
	*Branch
}

func (w *writer) strategy(info game.Info, prover game.Player, score int, root step) {
	w.prover, w.opponent, w.shown = info.Role(prover), info.Role(prover.Other()), map[game.Key]shown{}
	aim := "wins"
	w.ending = "wins"
	if proper, _ := info.Split(score); info.Scored {
		aim, w.ending = fmt.Sprintf("keeps the score at %s %d", [2]string{"least", "most"}[prover], proper), "ends the game"
	} else if score == 0 {
		aim, w.ending = "does not lose", "ends the game"
	}
	w.tree.Strategies = append(w.tree.Strategies, w.branch("How "+w.prover+" "+aim, root, 0))
}

// answer follows the prover's moves, and returns them with the step after them.
func answer(s step) (moves []game.Move, next step) {
	for s != nil && s.reason() == "" {
		m, after, ok := s.move()
		if !ok {
			break
		}
		moves, s = append(moves, m), after
	}
	return moves, s
}

func (w *writer) branch(head string, s step, depth int) *Branch {
	moves, s := answer(s)
	b := &Branch{Text: head + ":"}
	w.all, w.lines = append(w.all, b), w.lines-1
	add := func(text string) *Branch {
		if len(moves) > 0 {
			b.Text += ";"
		}
		b.Text += " " + text
		return b
	}
	if len(moves) > 0 {
		b.Text += " " + w.prover + " " + list(w.name, moves, "and")
	}
	switch {
	case s == nil && len(moves) > 0:
		b.Text += " " + w.ending
		return b
	case s == nil:
		return add("that ends the game in " + w.prover + "'s favour")
	case s.reason() != "":
		return add(s.reason())
	}
	replies, threats := gather(s.replies())
	before, repeated := w.shown[s.class()]
	switch {
	case len(replies) == 1 && replies[0].next == nil:
		return add("every reply ends the game in " + w.prover + "'s favour")
	case len(threats) == 2 && w.ending == "wins":
		return add("double threat, " + list(w.name, threats, "and"))
	case repeated:
		b.back, b.note = before.Branch, s.relabelling(before.step)
		return add("as at")
	case depth == w.depth || w.lines < 0 || w.ctx.Err() != nil:
		w.tree.Cut = w.depth
		return add("(cut)")
	}
	w.shown[s.class()] = shown{s, b}
	for i, c := range replies {
		head := w.opponent + " " + list(w.name, c.moves, "or")
		if len(c.likewise) > 0 {
			head += " (likewise " + list(w.name, c.likewise, "or") + ")"
		} else if i == len(replies)-1 && (len(c.moves) > 2 || c.loose) {
			head = "any other"
			if i == 0 {
				head = "any reply"
			}
		}
		b.Branches = append(b.Branches, w.branch(head, c.next, depth+1))
	}
	return b
}

// gather joins the replies that the same last move answers, or that end the game themselves,
// and puts the largest group last. If a last move answers every reply, it returns those moves.
func gather(replies []choice) (joined []choice, threats []game.Move) {
	group, goesOn := map[string]int{}, false
	for _, c := range replies {
		moves, rest := answer(c.next)
		ends := rest == nil && len(moves) <= 1
		goesOn = goesOn || !ends || len(moves) == 0
		i, known := group[fmt.Sprint(moves)]
		if ends && known {
			joined[i].moves = slices.Concat(joined[i].moves, c.moves)
			joined[i].likewise = slices.Concat(joined[i].likewise, c.likewise)
			continue
		}
		if ends {
			group[fmt.Sprint(moves)], threats = len(joined), append(threats, moves...)
		}
		joined = append(joined, c)
	}
	largest := 0
	for i, c := range joined {
		if len(c.moves) >= len(joined[largest].moves) {
			largest = i
		}
	}
	last := joined[largest]
	joined = append(slices.Delete(joined, largest, largest+1), last)
	if goesOn {
		return joined, nil
	}
	slices.Sort(threats)
	return joined, threats
}

// finish numbers the branches that are referred to.
func (w *writer) finish() *Tree {
	wanted, count := map[*Branch]bool{}, 0
	for _, b := range w.all {
		wanted[b.back] = true
	}
	for _, b := range w.all {
		if wanted[b] {
			count++
			b.Label = count
		}
		if b.back != nil {
			b.Text += fmt.Sprintf(" (%d)%s", b.back.Label, b.note)
		}
	}
	return &w.tree
}
