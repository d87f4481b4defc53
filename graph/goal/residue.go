package goal

import "github.com/graphgames/graphgames/graph"

// A Residue is what is left of a monotone goal once some edges are owned. It sorts the
// vertices into parts, such that the rest of the task depends only on the colours of the
// parts and on how many free edges join each two. An edge within a part is of no use.
// Residues that differ only in the numbering of their parts are the same task.
type Residue struct {
	// Parts has the vertices of each part, as bits, and Colours a number from 0 to 64 for each.
	Parts   []uint64
	Colours []int

	// Least and Most bound the number of further edges that the goal takes, when none of
	// them lies within a part at the time that it is added.
	Least, Most int

	// Free[i][j] counts the free edges between two parts. Reduce leaves it to its caller.
	Free [64][64]uint16
}

// A Reduction is what a goal knows about its residues, on boards of up to 64
// vertices. Only Reduce is required.
type Reduction struct {
	// Reduce appends the parts for a graph that lacks the goal to dst, which has none, and
	// sets the bounds. Free is nil unless each player takes one edge a turn and Maker has all
	// the time he wants. It then has the free edges, and Reduce may also leave out what Maker
	// is sure to get by answering Breaker, as long as the winner stays the same.
	Reduce func(dst *Residue, own, free *graph.Graph)

	// Cuts says what Breaker needs. It passes to yield some sets of parts, as bits, the single
	// parts first. With each come the number of free edges that leave the set, and how many
	// of those the goal needs. It stops if yield returns false. It reports whether it came to
	// the end of a list that is complete: edges that meet every need give the goal.
	Cuts func(r *Residue, yield func(parts uint64, size, need int) bool) (complete bool)

	// Answer applies a theorem about the game in which Breaker starts and each takes one
	// edge a turn. It returns 1 if Maker wins, -1 if Breaker does, and 0 if it cannot tell.
	Answer func(r *Residue) int

	// Witness returns the free edges behind a verdict of Answer. For Maker they are those that he answers
	// within, and for Breaker those that Maker may be given, after which he is short of the others.
	Witness func(r *Residue, free *graph.Graph) []graph.Edge

	// Degree, unless it is 0, declares that the goal is just that every vertex has so many
	// neighbours. Where the players share a complete graph, the degrees then stand for the residue.
	Degree int
}

// degree returns the number of free edges that leave a part.
func (r *Residue) degree(part int) (sum int) {
	for _, count := range r.Free[part][:len(r.Parts)] {
		sum += int(count)
	}
	return sum
}
