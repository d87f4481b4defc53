package hamilton

import "github.com/graphgames/graphgames/game"

// A Verdict is what theorems say about a game. It takes no search, and no solver reads it.
type Verdict struct {
	// Winner is "Maker", "Breaker" or "unknown", and Source says why.
	Winner, Source string

	// Least and Most bound the number of moves in Maker's fastest win, with any
	// move limit lifted. They are 0 unless he is known to win that game.
	Least, Most Bound
}

// String gives the verdict in one line, with its source.
func (v Verdict) String() string {
	if v.Source == "" || v.Winner == "unknown" {
		return "unknown"
	}
	return v.Winner + " wins by " + v.Source
}

// A Bound is a number of Maker's moves, with where it comes from.
type Bound struct {
	Moves  int
	Source string
}

// smallGraphs is cited from its abstract. Section 5 of Hefetz and Stich gives K8 to
// Breaker instead; search agrees with this paper.
const smallGraphs = "Stojaković and Trkulja, Hamiltonian Maker-Breaker games on small graphs, arXiv:1708.07579"

// Theorem returns what theorems say about the game that c states. They cover K_n
// for n ≥ 4 with no bias and no claimed edges; elsewhere the winner is "unknown".
// So it is under a move limit that lies between the bounds.
func Theorem(c Config) (Verdict, error) {
	d, err := describe(c)
	if err != nil {
		return Verdict{}, err
	}
	n := d.Board.Order()
	if n < 4 || checkPlain(d) != nil {
		return Verdict{Winner: "unknown"}, nil
	}
	if n < firstWin(c.Goal, d.First) {
		return Verdict{Winner: "Breaker", Source: smallGraphs}, nil
	}
	f := Verdict{Winner: "Maker", Source: smallGraphs, Least: leastMoves(c.Goal, n), Most: mostMoves(c.Goal, n, d.First)}
	switch {
	case d.Moves == 0:
	case d.Moves < f.Least.Moves:
		f.Winner, f.Source = "Breaker", f.Least.Source
	case d.Moves >= f.Most.Moves:
		f.Source = f.Most.Source
	default:
		f.Winner, f.Source = "unknown", ""
	}
	return f, nil
}

// firstWin returns the order from which Maker wins.
func firstWin(goal Goal, first game.Player) int {
	switch {
	case goal == Path:
		return 5
	case goal == FixedPath && first == game.Max:
		return 7
	}
	return 8
}

func leastMoves(goal Goal, n int) Bound {
	switch goal {
	case Path:
		return Bound{n - 1, "a Hamiltonian path has n-1 edges"}
	case FixedPath:
		return Bound{n, "only one edge completes n-2 edges to the path, and Breaker takes it"}
	}
	return Bound{n + 1, "Hefetz, Krivelevich, Stojaković and Szabó, as quoted in Section 1 of Hefetz and Stich"}
}

func mostMoves(goal Goal, n int, first game.Player) Bound {
	edges, opening := n*(n-1)/2, 0 // Breaker has made opening moves before Maker's first
	if first == game.Min {
		opening = 1
	}
	switch {
	case goal == Cycle && n >= fastOrder:
		return Bound{n + 1, fastTheorem.source}
	case goal == Path || n >= 9:
		return Bound{leastMoves(goal, n).Moves, "the induction of docs/fastest.md, from a certified base"}
	}
	return Bound{(edges + 1 - opening) / 2, "the board is full by then, and Maker wins by " + smallGraphs}
}
