package rules

// Cramped returns g with forks that treat short lists of sets as they otherwise would
// only those of large boards.
func Cramped(g *Game, room, long int) *Game {
	cramped := *g
	cramped.tuning.Cramped, cramped.tuning.Room, cramped.tuning.Long = true, room, long
	return &cramped
}

// Cutoffs returns the names of the reductions and cut-offs that apply to g.
func Cutoffs(g *Game) []string {
	fork, _ := g.Fork()
	return fork.(interface{ Cutoffs() []string }).Cutoffs()
}

// Without returns g with one of them switched off.
func Without(g *Game, name string) *Game {
	without := *g
	without.tuning.Without = name
	return &without
}
