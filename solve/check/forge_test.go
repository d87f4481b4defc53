package check_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/prover"
)

// hub is a goal of the caller's own: vertex 0 has two neighbours.
func hub() goal.Goal {
	return goal.Goal{Name: "hub", Holds: func(g *graph.Graph) bool { return g.Degree(0) >= 2 }, Monotone: true, Invariant: true, Fixed: []int{0}}
}

func withHub() check.Options {
	return check.Options{Goals: []check.Goal{{Name: "hub", Holds: hub().Holds, Monotone: true, Invariant: true, Fixed: []int{0}}}}
}

func parse(words string) (game.Game[rules.Position], error) {
	c := catalogue.New()
	c.AddGoal(hub())
	return catalogue.Parse[rules.Position](c, words)
}

// sound returns a true certificate as data.
func sound(t testing.TB, words string) *cert.File {
	t.Helper()
	g, err := parse(words)
	if err != nil {
		t.Fatal(err)
	}
	s, err := solve.New(g, solve.Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	p, err := prover.New(s, prover.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := p.Certify(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	f, err := cert.Decode(file.Bytes(), &p.Game)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := verify(t, f.Encode()); err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return f
}

func verify(t testing.TB, file []byte) (check.Claim, error) {
	return check.Verify(t.Context(), bytes.NewReader(file), withHub())
}

func clone(f *cert.File) *cert.File {
	c := *f
	c.Game.Cells, c.Game.Goals, c.Nodes = slices.Clone(f.Game.Cells), slices.Clone(f.Game.Goals), slices.Clone(f.Nodes)
	for i := range c.Nodes {
		n := &c.Nodes[i]
		n.Cells, n.Links = slices.Clone(n.Cells), slices.Clone(n.Links)
		n.Witness, n.Symmetries = slices.Clone(n.Witness), slices.Clone(n.Symmetries)
		for j := range n.Links {
			n.Links[j].Label = slices.Clone(n.Links[j].Label)
		}
	}
	return &c
}

// last returns the node for the start.
func last(f *cert.File) *cert.Node { return &f.Nodes[len(f.Nodes)-1] }

func identity(n int) (label []uint16) {
	for v := range n {
		label = append(label, uint16(v))
	}
	return label
}

const (
	makerWins    = "makerbreaker goal=hampath n=5"
	breakerWins  = "makerbreaker goal=hamcycle n=7"
	simDraw      = "misere goal=triangle n=5"
	minDegree    = "achieve goal=mindegree:2 n=6"
	waiterWins   = "waiterclient goal=connected n=4"
	inAdvance    = "makerbreaker goal=connected n=7 first=maker bias=1:2"
	enforcerWins = "avoiderenforcer goal=triangle n=6"
	ticTacToe    = "misere sets=lines:3x3,3"
	clientWins   = "waiterclient goal=hampath n=4"

	waiterWinsBiased = "waiterclient goal=path:3 n=5 bias=2"
	clientWinsBiased = "waiterclient goal=mindegree:1 n=5 bias=2"
	enforcerPasses   = "avoiderenforcer goal=triangle n=6 rule=monotone"
	avoiderPasses    = "avoiderenforcer goal=clique:4 n=5 rule=monotone"
)

// withStalls replaces the nodes by a star of two free edges, and an alias of that with some more. A star
// has no triangle. The bound is one that always holds.
func withStalls(more int) func(*cert.File) {
	return func(f *cert.File) {
		few := cert.Node{Bound: -1, Owed: 1, Cells: make([]byte, len(f.Game.Cells)), Alias: new(cert.Ref)}
		few.Cells[0], few.Cells[1] = cert.Free, cert.Free
		many := few
		many.Cells, many.Alias = slices.Clone(few.Cells), &cert.Ref{Node: 1, Label: identity(f.Game.Order)}
		for _, e := range []int{3, 6}[:more] {
			many.Cells[e] = cert.Free
		}
		f.Nodes = []cert.Node{few, many}
	}
}

// Each forgery is well formed and has the right checksum.
func TestForgeries(t *testing.T) {
	dropReply := func(f *cert.File) {
		for i := range f.Nodes {
			if n := &f.Nodes[i]; len(n.Links) > 1 {
				n.Links = n.Links[1:]
				return
			}
		}
	}
	relabel := func(f *cert.File) {
		for _, n := range f.Nodes {
			for _, l := range n.Links {
				if l.Label != nil {
					copy(l.Label, append(slices.Clone(l.Label[2:]), l.Label[:2]...))
				}
			}
		}
	}
	takenEdge := func(f *cert.File) {
		n := &f.Nodes[slices.IndexFunc(f.Nodes, func(n cert.Node) bool { return n.Links != nil })]
		n.Links[0].Edge = slices.IndexFunc(n.Cells, func(c byte) bool { return c != cert.Free })
	}
	each := func(change func(*cert.Node)) func(*cert.File) {
		return func(f *cert.File) {
			for i := range f.Nodes {
				change(&f.Nodes[i])
			}
		}
	}
	advancing := func(change func(*cert.Node)) func(*cert.File) {
		return each(func(n *cert.Node) {
			if n.Advance != nil {
				change(n)
			}
		})
	}
	dropPasses := each(func(n *cert.Node) {
		if n.Turn != n.Prover {
			n.Links = slices.DeleteFunc(n.Links, func(l cert.Link) bool { return l.Edge == len(n.Cells) })
		}
	})
	falseLeaf := func(f *cert.File) { last(f).Links[0].Ref = cert.Ref{} }
	bareClaim := func(f *cert.File) { f.Nodes, f.Roots = nil, [2]cert.Ref{} }
	rotate := each(func(n *cert.Node) {
		if order := int(math.Sqrt(float64(2*len(n.Cells)))) + 1; n.Links != nil && (n.Turn != n.Prover || len(n.Links) == 2) {
			n.Symmetries = [][]uint16{append(identity(order)[1:], 0)}
		}
	})
	otherWinner := func(f *cert.File) {
		f.Score, f.Roots[0], f.Roots[1] = -f.Score, f.Roots[1], f.Roots[0]
		for i := range f.Nodes {
			f.Nodes[i].Prover, f.Nodes[i].Bound = 1-f.Nodes[i].Prover, -f.Nodes[i].Bound
		}
	}
	for _, c := range []struct {
		name, game string
		forge      func(*cert.File)
		want       string
	}{
		{"dropped reply", makerWins, dropReply, "has no reply"},
		{"dropped reply", breakerWins, dropReply, "has no reply"},
		{"dropped reply", simDraw, dropReply, "has no reply"},
		{"dropped reply", minDegree, dropReply, "has no reply"},
		{"dropped reply", waiterWins, dropReply, "replies instead of 2"},
		{"dropped reply", waiterWinsBiased, dropReply, "replies instead of 3"},
		{"missing offer", clientWinsBiased, func(f *cert.File) { last(f).Links = last(f).Links[:1] }, "has no reply"},
		{"lost symmetry", clientWinsBiased, each(func(n *cert.Node) { n.Symmetries = nil }), "has no reply"},
		{"repeated reply", waiterWinsBiased, func(f *cert.File) { last(f).Links[2] = last(f).Links[1] }, "has no reply"},
		{"edge given twice", clientWinsBiased, func(f *cert.File) { l := last(f).Links[0]; l.Given[1] = l.Given[0] }, "is illegal"},
		{"kept edge given", clientWinsBiased, func(f *cert.File) { l := last(f).Links[0]; l.Given[1] = l.Edge }, "is illegal"},
		{"choices from two offers", clientWinsBiased, func(f *cert.File) {
			// Waiter claims only the score that he is sure of, so each link may be a leaf.
			links := []cert.Link{{Edge: 0, Given: []int{1, 2}}, {Edge: 1, Given: []int{0, 2}}, {Edge: 2, Given: []int{0, 3}}}
			f.Nodes = []cert.Node{{Bound: -1, Owed: 1, Cells: f.Game.Cells, Links: links}}
		}, "the choice of 1-2 has no reply"},
		{"two threats for an offer of three", "waiterclient goal=path:3 board=Bw claimed=,0-1", func(f *cert.File) {
			f.Game.Order, f.Game.Bias[1] = 4, 2
			f.Game.Cells = append(f.Game.Cells, cert.Absent, cert.Absent, cert.Free)
			bareClaim(f)
		}, "false leaf"},
		{"missing pass", enforcerPasses, dropPasses, "the pass has no reply"},
		{"missing pass", avoiderPasses, dropPasses, "the pass has no reply"},
		{"nothing but the pass", avoiderPasses, each(func(n *cert.Node) {
			if n.Turn != n.Prover && n.Owed == 0 {
				n.Links = slices.DeleteFunc(n.Links, func(l cert.Link) bool { return l.Edge != len(n.Cells) })
			}
		}), "has no reply"},
		{"early pass", avoiderPasses, func(f *cert.File) { last(f).Links[0].Edge = len(f.Game.Cells) }, "pass is illegal"},
		{"pass under the strict rule", enforcerWins, func(f *cert.File) { last(f).Links[0].Edge = len(f.Game.Cells) }, "an edge is 15"},
		{"strict rule for a proof with passes", avoiderPasses, func(f *cert.File) { f.Game.Family = "avoiderenforcer" }, "outside"},
		{"pairing against passes", "avoiderenforcer goal=sets:[[0,1],[2,3]] board=C{ rule=monotone", func(f *cert.File) {
			f.Nodes = []cert.Node{{Bound: 1, Owed: 1, Cells: f.Game.Cells, Witness: []int{0, 1, 2, 3}}}
			f.Score, f.Roots = 1, [2]cert.Ref{{Node: 1}}
		}, "witness proves nothing"},
		{"threat that Enforcer must take", "avoiderenforcer goal=triangle n=3 first=enforcer rule=monotone claimed=0-1+0-2,",
			func(f *cert.File) { bareClaim(f); f.Score = -1 }, "false leaf"},
		{"threat in place of a pass", "avoiderenforcer goal=hub n=3 rule=monotone", func(f *cert.File) {
			f.Game.Goals[0].Monotone = false
			f.Nodes = []cert.Node{{Prover: 1, Bound: -1, Cells: []byte{cert.OfMax, cert.Free, cert.Absent}, Alias: new(cert.Ref)}}
		}, "node 1: false leaf"},
		{"bias of Waiter's turn", clientWins, func(f *cert.File) { f.Game.Bias[0] = 2 }, "the bias is 1:B"},
		{"dropped reply", clientWins, dropReply, "has no reply"},
		{"repeated reply", waiterWins, func(f *cert.File) { last(f).Links[1] = last(f).Links[0] }, "has no reply"},
		{"repeated reply", clientWins, func(f *cert.File) { last(f).Links = slices.Repeat(last(f).Links[:1], len(last(f).Links)) }, "has no reply"},
		{"no move", makerWins, func(f *cert.File) { f.Nodes[0].Links = nil }, "instead of one"},
		{"wrong relabelling", makerWins, relabel, "does not match"},
		{"wrong relabelling", breakerWins, relabel, "does not match"},
		{"wrong relabelling", simDraw, relabel, "does not match"},
		{"wrong relabelling", minDegree, relabel, "does not match"},
		{"no permutation", simDraw, func(f *cert.File) { clear(last(f).Links[0].Label) }, "no permutation"},
		{"wrong relabelling", ticTacToe, relabel, "takes a winning set to none"},
		{"no permutation", ticTacToe, func(f *cert.File) { f.Roots[0].Label = append(identity(8), 0) }, "no permutation"},
		{"lost relabelling", ticTacToe, each(func(n *cert.Node) {
			for i := range n.Links {
				n.Links[i].Label = nil
			}
		}), "does not match"},
		{"symmetry of one goal alone", ticTacToe, func(f *cert.File) {
			f.Game.Goals[1].Sets = append(slices.Clone(f.Game.Goals[1].Sets), []int{0, 1, 2, 3})
		}, "to none"},
		{"moved end", "makerbreaker goal=hampath:0-1 n=7 first=maker", relabel, "which the goal fixes"},
		{"moved hub", "makerbreaker goal=hub n=5", relabel, "which the goal fixes"},
		{"moved board", "avoid goal=triangle board=D^{", func(f *cert.File) {
			f.Roots[0].Label, f.Roots[1].Label = []uint16{4, 3, 2, 1, 0}, []uint16{4, 3, 2, 1, 0}
		}, "does not match"},
		{"illegal move", makerWins, takenEdge, "is illegal"},
		{"illegal move", simDraw, takenEdge, "is illegal"},
		{"illegal move", waiterWins, func(f *cert.File) { takenEdge(f); f.Nodes[0].Links[1].Given[0] = f.Nodes[0].Links[0].Edge }, "is illegal"},
		{"illegal move", "saturation goal=triangle n=4", func(f *cert.File) {
			f.Nodes = []cert.Node{{Owed: 1, Cells: []byte{2, 2, 1, 1, 1, 1}, Links: []cert.Link{{Edge: 2}}}}
		}, "is illegal"},
		{"false leaf", makerWins, falseLeaf, "false leaf"},
		{"false leaf", breakerWins, falseLeaf, "false leaf"},
		{"false leaf", simDraw, falseLeaf, "false leaf"},
		{"false leaf", "score measure=maxdegree n=4", falseLeaf, "false leaf"},
		{"node at the end of the game", makerWins, func(f *cert.File) {
			f.Nodes[0] = cert.Node{Bound: 1, Turn: 1, Owed: 1, Cells: make([]byte, 10)}
		}, "game is over"},
		{"cycle of one", makerWins, func(f *cert.File) { last(f).Links[0].Node = len(f.Nodes) }, "circular"},
		{"cycle of stalls", minDegree, func(f *cert.File) {
			// Alpha claims to win by stalling for ever between two nodes.
			even := []byte{2, 1, 2, 2, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1}
			odd := append([]byte{2, 2}, even[2:]...)
			f.Nodes = []cert.Node{
				{Bound: 1, Owed: 1, Cells: even, Links: []cert.Link{{Edge: 1, Ref: cert.Ref{Node: 2, Label: identity(6)}}}},
				{Bound: 1, Turn: 1, Owed: 1, Cells: odd, Links: []cert.Link{{Edge: 4, Ref: cert.Ref{Node: 1, Label: identity(6)}}}},
			}
		}, "circular"},
		{"shrunken zone", makerWins, func(f *cert.File) {
			for _, n := range slices.Backward(f.Nodes) {
				for i, c := range n.Cells {
					if c == cert.Free && !slices.ContainsFunc(n.Links, func(l cert.Link) bool { return l.Edge == i }) {
						n.Cells[i] = cert.Absent
						return
					}
				}
			}
		}, "does not match"},
		{"live edge called dead", breakerWins, func(f *cert.File) {
			n := last(f)
			f.Nodes = append(f.Nodes, *n)
			n = last(f)
			n.Cells, n.Alias = slices.Clone(n.Cells), &cert.Ref{Node: len(f.Nodes) - 1, Label: identity(7)}
			n.Cells[0], f.Roots[1].Node = cert.Absent, len(f.Nodes)
		}, "the start, for Breaker: the position does not match"},
		{"shorter limit", makerWins, func(f *cert.File) { f.Game.Limit = 3 }, "does not match"},
		{"longer limit", "makerbreaker goal=triangle n=5 first=maker moves=3", func(f *cert.File) { f.Game.Limit = 0 }, "does not match"},
		{"greater bias", makerWins, func(f *cert.File) { f.Game.Bias[1] = 2 }, "does not match"},
		{"other starter", "makerbreaker goal=triangle board=D^{ first=maker", func(f *cert.File) { f.Game.First = 1 }, "does not match"},
		{"reduction off the complete graph", minDegree, func(f *cert.File) { f.Game.Cells[0] = cert.Absent }, "does not match"},
		{"false symmetry", minDegree, func(f *cert.File) {
			for _, n := range f.Nodes {
				for _, label := range n.Symmetries {
					copy(label, []uint16{1, 2, 3, 4, 5, 0})
				}
			}
		}, "a symmetry does not match"},
		{"lost symmetry", minDegree, each(func(n *cert.Node) { n.Symmetries = nil }), "has no reply"},
		{"short pairing", breakerWins, each(func(n *cert.Node) { n.Witness = n.Witness[:min(len(n.Witness), 2)] }), "witness proves nothing"},
		{"one tree twice", "makerbreaker goal=connected n=4", each(func(n *cert.Node) { copy(n.Witness[3:], n.Witness) }), "witness proves nothing"},
		{"edges of another vertex", "makerbreaker goal=mindegree:2 n=9", each(func(n *cert.Node) { slices.Reverse(n.Witness) }), "witness proves nothing"},
		{"false leaf in advance", inAdvance, advancing(func(n *cert.Node) { n.Advance = new(cert.Ref) }), "in advance: false leaf"},
		{"no reply to the edge taken in advance", inAdvance, advancing(func(n *cert.Node) { n.Links[0].Ref = cert.Ref{} }), "false leaf"},
		{"more owed before a move in advance", inAdvance, advancing(func(n *cert.Node) { n.Owed++ }), "false leaf"},
		{"move in advance for Breaker", inAdvance, advancing(func(n *cert.Node) { n.Prover, n.Owed = 1, 1 }), "no place"},
		{"move in advance without residues", makerWins, func(f *cert.File) { last(f).Links, last(f).Advance = last(f).Links[:1], new(cert.Ref) }, "no place"},
		{"more owed than the bias", "makerbreaker goal=mindegree:2 n=9", each(func(n *cert.Node) { n.Owed = 2 }), "edges owed"},
		{"weaker game without a bias", breakerWins, each(func(n *cert.Node) { n.Weaker = true }), "no weaker game"},
		{"weaker game on a real node", "makerbreaker goal=hamcycle n=9 first=maker bias=1:2", func(f *cert.File) {
			f.Nodes = append(f.Nodes, *last(f), *last(f))
			f.Nodes[len(f.Nodes)-2].Weaker, last(f).Alias = false, &cert.Ref{Node: len(f.Nodes) - 1, Label: identity(9)}
		}, "another result"},
		{"lost symmetry", clientWins, each(func(n *cert.Node) { n.Symmetries = nil }), "has no reply"},
		{"false symmetry", "waiterclient goal=mindegree:2 n=5", rotate, "a symmetry does not match"},
		{"false symmetry", enforcerWins, rotate, "a symmetry does not match"},
		{"symmetry of Waiter's", waiterWins, rotate, "no place"},
		{"dropped replies", enforcerWins, func(f *cert.File) { last(f).Links = nil }, "has no reply"},
		{"no threats yet", "strong goal=triangle n=5", bareClaim, "false leaf"},
		{"no threats yet", enforcerWins, bareClaim, "false leaf"},
		{"no threats yet", waiterWins, bareClaim, "false leaf"},
		{"sets too heavy for Avoider", enforcerWins, func(f *cert.File) { bareClaim(f); f.Score = 1 }, "false leaf"},
		{"sets too heavy for Client", clientWins, bareClaim, "false leaf"},
		{"one more stall", enforcerWins, withStalls(1), "does not match"},
		{"two more stalls", enforcerWins, withStalls(2), "does not match"},
		{"one more stall", "waiterclient goal=triangle n=6", withStalls(1), "does not match"},
		{"one more stall", "misere goal=triangle n=6", withStalls(1), "does not match"},
		{"one more stall", "achieve goal=triangle n=6", withStalls(1), "does not match"},
		{"two more stalls", "saturation goal=triangle n=6", withStalls(2), "does not match"},
		{"other winner", makerWins, otherWinner, "false leaf"},
		{"other winner", breakerWins, otherWinner, "node 1"},
		{"other winner", minDegree, otherWinner, "node 1"},
		{"other winner in the claim alone", makerWins, func(f *cert.File) { f.Score = -1 }, "false leaf"},
		{"win for a draw", simDraw, func(f *cert.File) { f.Score = 1 }, "another result"},
		{"draw from one side", simDraw, func(f *cert.File) { f.Roots[1] = f.Roots[0] }, "another result"},
		{"higher score", "saturation goal=triangle n=5", func(f *cert.File) { f.Score++ }, "another result"},
		{"start with the goal", makerWins, func(f *cert.File) { f.Game.Cells = bytes.Repeat([]byte{cert.OfMax}, 10) }, "already has the goal"},
	} {
		f := sound(t, c.game)
		c.forge(f)
		if claim, err := verify(t, f.Encode()); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in %s: got %v, %v; want an error with %q", c.name, c.game, claim, err, c.want)
		}
	}
}

func TestAssumptions(t *testing.T) {
	file := sound(t, "makerbreaker goal=hub n=5").Encode()
	for want, withhold := range map[string]func(*check.Goal){
		`needs the function for "hub"`:  func(g *check.Goal) { g.Name = "other" },
		`"hub", which was not given`:    func(g *check.Goal) { g.Holds = nil },
		"assumes that hub is monotone":  func(g *check.Goal) { g.Monotone = false },
		"assumes that hub is invariant": func(g *check.Goal) { g.Invariant = false },
		"[0], which was not granted":    func(g *check.Goal) { g.Fixed = []int{0, 1} },
		"false leaf":                    func(g *check.Goal) { g.Holds = func(*graph.Graph) bool { return false } },
	} {
		opt := withHub()
		withhold(&opt.Goals[0])
		if _, err := check.Verify(t.Context(), bytes.NewReader(file), opt); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	// A file cannot use a lemma without listing the assumption behind it.
	f := sound(t, "makerbreaker goal=hub n=5")
	f.Game.Goals[0].Monotone = false
	if claim, err := verify(t, f.Encode()); err == nil {
		t.Errorf("zones proved %v without monotonicity", claim)
	}
}

var smallGames = []string{
	"achieve goal=mindegree:1 n=5", "avoid goal=mindegree:2 n=4", "avoid goal=triangle n=4",
	"makerbreaker goal=connected n=4", "makerbreaker goal=hampath n=4 first=maker", "makerbreaker goal=hub n=4 first=maker",
	"makerbreaker goal=triangle board=D^{ first=maker", "makerbreaker goal=triangle n=5 first=maker moves=3",
	"makerbreaker goal=cycle:4 n=4 first=maker bias=2:1", "makerbreaker goal=matching n=4 bias=2:2",
	"makerbreaker goal=sets:[[0,1],[0,2],[1,3,4],[2,5]] n=4", "avoiderenforcer goal=connected n=4", waiterWins, "waiterclient goal=triangle n=4",
	"strong goal=hampath:0-1 n=4", "misere goal=maxdegree:2 goal2=matching n=4", "score measure=maxdegree n=3", "saturation goal=triangle n=4",
	"avoid goal=triangle n=5", "makerbreaker goal=connected n=5 bias=1:2", "makerbreaker goal=connected board=D^o", "makerbreaker goal=mindegree:2 n=5",
	"makerbreaker goal=mindegree:1 n=4", "makerbreaker goal=connected n=5 bias=1:2 claimed=0-1+2-3,", "makerbreaker goal=hampath n=5 first=maker bias=1:2", "makerbreaker goal=cycle:4 n=5",
	"avoid sets=lines:2x3,2", "avoiderenforcer sets=lines:3x3,3",
	clientWins, "avoiderenforcer goal=triangle n=4 bias=2:1", "avoiderenforcer goal=cycle:4 board=D^o", "achieve goal=cycle:4 n=5",
	"avoid goal=connected n=5", "saturation goal=connected n=5", "strong goal=triangle board=D^{", "score measure=clique n=4",
	"waiterclient goal=path:3 n=4 bias=2", "waiterclient goal=mindegree:1 n=4 bias=2",
	"avoiderenforcer goal=connected n=4 rule=monotone", "avoiderenforcer goal=path:3 n=4 rule=monotone",
}

// mutate changes one field of f.
func mutate(f *cert.File, rng *rand.Rand) {
	g, step := &f.Game, rng.IntN(2)*2-1
	n, l := new(cert.Node), new(cert.Link)
	if len(f.Nodes) > 0 {
		n = &f.Nodes[rng.IntN(len(f.Nodes))]
	}
	if len(n.Links) > 0 {
		l = &n.Links[rng.IntN(len(n.Links))]
	}
	cell, state := rng.IntN(len(g.Cells)), byte(rng.IntN(4))
	permutation := func() []uint16 {
		label := identity(g.LabelSize())
		for range rng.IntN(3) {
			u, v := rng.IntN(len(label)), rng.IntN(len(label))
			label[u], label[v] = label[v], label[u]
		}
		return label
	}
	changes := []func(){
		func() { f.Score += step },
		func() { f.Score, f.Roots[0], f.Roots[1] = -f.Score, f.Roots[1], f.Roots[0] },
		func() { g.First ^= 1 },
		func() { g.Bias[rng.IntN(2)] += step },
		func() { g.Limit = rng.IntN(6) },
		func() { g.Cells[cell] = state },
		func() { g.Cells[cell] = state },
		func() {
			g.Family = []string{"achieve", "avoid", "makerbreaker", "avoiderenforcer", "strong", "misere", "saturation", "waiterclient",
				"avoiderenforcer rule=monotone"}[rng.IntN(9)]
		},
		func() {
			g.Goals[0].Name = []string{"triangle", "connected", "mindegree:1", "mindegree:2", "matching", "hampath", "hampath:0-1", "cycle:4", "clique"}[rng.IntN(9)]
		},
		func() {
			// The same change at the start and in every node.
			g.Cells[cell] = state
			for i := range f.Nodes {
				f.Nodes[i].Cells[cell] = state
			}
		},
		func() { n.Prover ^= 1 },
		func() { n.Turn ^= 1 },
		func() { n.Bound += step },
		func() { n.Owed += step },
		func() { n.Limit = rng.IntN(6) },
		func() {
			if n.Cells != nil {
				n.Cells[cell] = state
			}
		},
		func() { n.Links = slices.DeleteFunc(n.Links, func(cert.Link) bool { return rng.IntN(3) == 0 }) },
		func() { l.Edge = rng.IntN(len(g.Cells) + 1) },
		func() {
			if len(l.Given) > 0 {
				l.Given = append(slices.Clone(l.Given[1:]), []int{l.Edge, cell}[rng.IntN(2)])
				l.Edge = []int{l.Edge, cell, l.Given[0]}[rng.IntN(3)]
			}
		},
		func() { n.Weaker = !n.Weaker },
		func() { n.Witness = append(n.Witness[:rng.IntN(len(n.Witness)+1)], cell, rng.IntN(len(g.Cells))) },
		func() { n.Alias = &cert.Ref{Node: rng.IntN(len(f.Nodes) + 1), Label: permutation()} },
		func() { n.Advance = &cert.Ref{Node: rng.IntN(len(f.Nodes) + 1), Label: permutation()} },
		func() { n.Symmetries = append(n.Symmetries, permutation()) },
		func() { l.Ref = cert.Ref{} },
		func() { l.Node = rng.IntN(len(f.Nodes) + 2) },
		func() { rng.Shuffle(len(l.Label), func(i, j int) { l.Label[i], l.Label[j] = l.Label[j], l.Label[i] }) },
	}
	changes[rng.IntN(len(changes))]()
}

// A judge compares claims with minimax.
type judge map[string]int

func (j judge) hear(t testing.TB, claim check.Claim) {
	t.Helper()
	if _, ok := j[claim.Game]; !ok {
		g, err := parse(claim.Game)
		if err != nil {
			return // a game that the format can state and package rules cannot, such as a hypergraph with a gap
		}
		r, err := solve.Solve(t.Context(), g, solve.Options{Algorithm: solve.Minimax})
		if err != nil {
			t.Fatal(err)
		}
		j[claim.Game] = r.Score
	}
	if j[claim.Game] != claim.Score {
		t.Fatalf("a false claim was verified: %v", claim)
	}
}

func testMutations(t *testing.T, rounds int) {
	rng, j := rand.New(rand.NewPCG(5, uint64(rounds))), judge{}
	for _, words := range smallGames {
		original := sound(t, words)
		// Mutants that verify breed on, which leads far from the original.
		parent := original
		for round := range rounds {
			if round%200 == 0 {
				parent = original
			}
			f := clone(parent)
			for range 1 + rng.IntN(2) {
				mutate(f, rng)
			}
			if claim, err := verify(t, f.Encode()); err == nil {
				j.hear(t, claim)
				parent = f
			}
		}
		version, body := cert.Unframe(original.Encode())
		for range rounds / 2 {
			changed := slices.Clone(body)
			changed[rng.IntN(min(len(body), 40+rng.IntN(2)*len(body)))] ^= 1 << rng.IntN(8)
			if claim, err := verify(t, cert.Frame(version, changed)); err == nil {
				j.hear(t, claim)
			}
		}
	}
	if len(j) < 4*len(smallGames) {
		t.Errorf("mutants proved claims about only %d games, so the test is weak", len(j))
	}
}

func TestMutationsProveNothingFalse(t *testing.T) { testMutations(t, 300) }
