package shard

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/graphgames/graphgames/game"
)

const maxJobs = 100_000

// A plan is the top of the game tree, with equivalent positions merged. It has
// moves and no keys, so any later release can work on it.
type plan struct {
	Game        string `json:"game"`
	Fingerprint string `json:"fingerprint"` // which in version 1 is taken from the game that reads the plan
	Label       string `json:"label"`
	Jobs        int    `json:"jobs"`
	Nodes       []node `json:"nodes,omitempty"` // the start first, and each before its children

	id string
}

// A node is a position. It has children, or its score is known, or else it is a
// leaf that a job must solve.
type node struct {
	Turn     game.Player `json:"turn,omitempty"`
	Children []child     `json:"children,omitempty"` // among which is a best move
	Low      int         `json:"low"`                // what is known of the score without a search
	High     int         `json:"high"`
	Job      int         `json:"job,omitempty"`

	parent int // the first node that has it as a child
}

type child struct {
	Move game.Move `json:"move"`
	Node int       `json:"node"`
}

func (n *node) bounds() game.Bounds { return game.Bounds{Low: n.Low, High: n.High} }

func (n *node) isLeaf() bool { return len(n.Children) == 0 && n.Low < n.High }

// path returns the moves from the start to a node.
func (p *plan) path(i int) (moves []game.Move) {
	for ; i > 0; i = p.Nodes[i].parent {
		siblings := p.Nodes[p.Nodes[i].parent].Children
		moves = append(moves, siblings[slices.IndexFunc(siblings, func(c child) bool { return c.Node == i })].Move)
	}
	slices.Reverse(moves)
	return moves
}

// positionOf returns that of a node.
func positionOf[P any](g game.Game[P], p *plan, node int) (*P, error) {
	position, err := game.Replay(g, p.path(node))
	if err != nil {
		return nil, fmt.Errorf("the plan does not fit the game: %w", err)
	}
	return position, nil
}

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

func (p *plan) write(dir string) error {
	about := *p
	about.Nodes = nil
	return writeRecord(planPath(dir), "plan", &about, p.Nodes...)
}

func (p *plan) decode(lines *json.Decoder) error {
	err := lines.Decode(p)
	for err == nil && lines.More() {
		p.Nodes = append(p.Nodes, node{})
		err = lines.Decode(&p.Nodes[len(p.Nodes)-1])
	}
	return err
}

func readPlan(dir string) (*plan, error) {
	p, path := new(plan), planPath(dir)
	var err error
	p.id, err = readRecord(path, "plan", 1<<30, p.decode)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %s holds no split: %w", ErrUsage, dir, err)
	} else if err != nil {
		return nil, err
	}
	if p.Jobs < 1 || p.Jobs > maxJobs || len(p.Nodes) == 0 {
		return nil, fmt.Errorf("%s is damaged: it has %d jobs and %d positions", path, p.Jobs, len(p.Nodes))
	}
	reached := make([]bool, len(p.Nodes))
	for i, n := range p.Nodes {
		astray := slices.ContainsFunc(n.Children, func(c child) bool { return c.Node <= i || c.Node >= len(p.Nodes) })
		astray = astray || i > 0 && !reached[i]
		if astray || n.Job < 0 || n.Job >= p.Jobs || n.Low > n.High || n.Turn != game.Max && n.Turn != game.Min {
			return nil, fmt.Errorf("%s is damaged: position %d is out of range", path, i)
		}
		for _, c := range n.Children {
			if !reached[c.Node] {
				p.Nodes[c.Node].parent, reached[c.Node] = i, true
			}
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
	if err := p.adopt(dir, fingerprint(g)); err != nil {
		return nil, err
	}
	for i, n := range p.Nodes {
		if n.bounds().Meet(g.Info().Scores()) != n.bounds() {
			return nil, fmt.Errorf("%s is damaged: position %d has a score that the game has not", planPath(dir), i)
		}
	}
	return p, nil
}

// adopt makes p the plan of a game with the given fingerprint, unless it was made for another.
func (p *plan) adopt(dir, fingerprint string) error {
	if p.Fingerprint != "" && p.Fingerprint != fingerprint {
		return fmt.Errorf("%w: %s holds a split of another game with the name %q: their moves or outcomes differ",
			ErrUsage, dir, p.Game)
	}
	p.Fingerprint = fingerprint
	return nil
}
