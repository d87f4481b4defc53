package shard

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/scores"
)

const maxJobs = 100_000

// A plan is the top of the game tree, with equivalent positions merged. It has
// moves and no keys, so any later release can work on it.
type plan struct {
	Game  string `json:"game"`
	Label string `json:"label"`
	Jobs  int    `json:"jobs"`
	Nodes []node `json:"nodes"` // the start first, and each before its children

	id string
}

// A node is a position. It has children, or its score is known, or else it is a
// leaf that a job must solve.
type node struct {
	Path     []game.Move `json:"path,omitempty"` // from the start
	Turn     game.Player `json:"turn,omitempty"`
	Children []child     `json:"children,omitempty"` // among which is a best move
	Low      int         `json:"low"`                // what is known of the score without a search
	High     int         `json:"high"`
	Job      int         `json:"job,omitempty"`
}

type child struct {
	Move game.Move `json:"move"`
	Node int       `json:"node"`
}

func (n *node) bounds() game.Bounds { return game.Bounds{Low: n.Low, High: n.High} }

func (n *node) isLeaf() bool { return len(n.Children) == 0 && n.Low < n.High }

// leaves lists the leaves in the order in which one search would meet them.
func (p *plan) leaves() (leaves []int) {
	seen := make([]bool, len(p.Nodes))
	for stack := []int{0}; len(stack) > 0; {
		i := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if seen[i] {
			continue
		}
		seen[i] = true
		if p.Nodes[i].isLeaf() {
			leaves = append(leaves, i)
		}
		for _, c := range slices.Backward(p.Nodes[i].Children) {
			stack = append(stack, c.Node)
		}
	}
	return leaves
}

func readPlan(dir string) (*plan, error) {
	p, path := new(plan), planPath(dir)
	var err error
	p.id, err = readRecord(path, planHead, 1<<30, p)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %s holds no split: %w", ErrUsage, dir, err)
	} else if err != nil {
		return nil, err
	}
	if p.Jobs < 1 || p.Jobs > maxJobs || len(p.Nodes) == 0 {
		return nil, fmt.Errorf("%s is damaged: it has %d jobs and %d positions", path, p.Jobs, len(p.Nodes))
	}
	for i, n := range p.Nodes {
		astray := slices.ContainsFunc(n.Children, func(c child) bool { return c.Node <= i || c.Node >= len(p.Nodes) })
		if astray || n.Job < 0 || n.Job >= p.Jobs || n.Low > n.High || n.Turn != game.Max && n.Turn != game.Min {
			return nil, fmt.Errorf("%s is damaged: position %d is out of range", path, i)
		}
	}
	return p, nil
}

// readPlanOf reads the plan in dir, which must be of the game g.
func readPlanOf[P any](dir string, g game.Game[P]) (*plan, error) {
	if g == nil {
		return nil, fmt.Errorf("%w: the game is nil", ErrUsage)
	}
	p, err := readPlan(dir)
	if err != nil {
		return nil, err
	}
	if name := g.Info().Name; name != p.Game {
		return nil, fmt.Errorf("%w: %s holds a split of %q, not of %q", ErrUsage, dir, p.Game, name)
	}
	for i, n := range p.Nodes {
		if scores.Meet(n.bounds(), scores.Range(g.Info().Scored)) != n.bounds() {
			return nil, fmt.Errorf("%s is damaged: position %d has a score that the game has not", planPath(dir), i)
		}
	}
	return p, nil
}
