// Package rulebook has the rules of the families as certificates state them. They are
// the checker's own, and owe nothing to package rules. The prover follows them.
package rulebook

// A Family is a row of the table of rules in docs/certificates.md. Player 0 wants a
// high score, and player 1 a low one.
type Family struct {
	Roles  [2]string
	First  int    // who starts, unless the game says otherwise
	Shared bool   // whether both players add to the graph of player 0
	Reward [2]int // the score when a player's move completes the goal, or 0 if it is not tested
	Full   int    // the score when the moves run out, unless the family is scored
	Scored bool

	Biased   bool // whether a turn may have several moves, or an offer over two edges
	Offers   bool // whether a move is a round: an offer of some edges, and the choice of one
	Passes   bool // whether a turn has at least the bias in edges, and ends with a pass
	TwoGoals bool // whether each graph has a goal of its own
	Measured bool // whether there is a measure in place of a goal

	Weights  [2]int // of the two measures, of which the score is the weighted difference
	TieBreak int    // what one of their difference counts for, if the first measure breaks ties
}

func score(first, second, tieBreak int) Family {
	return Family{Roles: [2]string{"First", "Second"}, Scored: true, Biased: true, Measured: true,
		Weights: [2]int{first, second}, TieBreak: tieBreak}
}

// Named returns the family with a name. That of a variant ends in its word.
func Named(name string) (Family, bool) {
	f, ok := map[string]Family{
		"achieve":         {Roles: [2]string{"Alpha", "Beta"}, Shared: true, Reward: [2]int{1, -1}},
		"avoid":           {Roles: [2]string{"Alpha", "Beta"}, Shared: true, Reward: [2]int{-1, 1}},
		"makerbreaker":    {Roles: [2]string{"Maker", "Breaker"}, First: 1, Reward: [2]int{1, 0}, Full: -1, Biased: true},
		"avoiderenforcer": {Roles: [2]string{"Avoider", "Enforcer"}, Reward: [2]int{-1, 0}, Full: 1, Biased: true},
		"waiterclient":    {Roles: [2]string{"Waiter", "Client"}, Reward: [2]int{0, 1}, Full: -1, Biased: true, Offers: true},
		"strong":          {Roles: [2]string{"First", "Second"}, Reward: [2]int{1, -1}, TwoGoals: true},
		"misere":          {Roles: [2]string{"First", "Second"}, Reward: [2]int{-1, 1}, TwoGoals: true},
		"saturation":      {Roles: [2]string{"Max", "Min"}, Shared: true, Scored: true},

		"avoiderenforcer rule=monotone": {Roles: [2]string{"Avoider", "Enforcer"}, Reward: [2]int{-1, 0}, Full: 1,
			Biased: true, Passes: true},

		"score":                  score(1, 1, 0),
		"score of=first":         score(1, 0, 0),
		"score tiebreak=measure": score(174, 173, 173),
	}[name]
	return f, ok
}

// Owner returns whose graph a player's edges join.
func (f *Family) Owner(player int) int {
	if f.Shared {
		return 0
	}
	return player
}

// Counts reports whether the graph of a player can affect the score.
func (f *Family) Counts(player int) bool {
	return f.Owner(player) == player && (f.Scored || f.Reward[player] != 0)
}
