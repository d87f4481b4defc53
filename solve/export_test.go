package solve

// Eager has all the threads of a depth-first solver join in at once, however small the search.
func Eager[P any](s Solver[P]) Solver[P] {
	s.(*dfs[P]).solo = 1
	return s
}
