package rulebook

import "strings"

// Knowledge says what a checker can work out about a goal or measure, beyond whether it holds.
type Knowledge struct {
	Sets      bool // its winning sets; of a measure, those of each value
	Reduction bool // its residues; of a measure, that only the degrees matter
	Implies   bool // a weaker goal
}

// Goal returns what a checker knows of a built-in goal. It reports false if a checker lacks that goal.
func Goal(name string) (Knowledge, bool) {
	switch word, _, _ := strings.Cut(name, ":"); word {
	case "triangle", "clique", "cycle", "oddcycle", "path", "subgraph", "maxdegree":
		return Knowledge{Sets: true}, true
	case "matching", "hampath", "hamcycle":
		return Knowledge{Sets: true, Implies: true}, true
	case "connected", "mindegree":
		return Knowledge{Reduction: true}, true
	case "diameter":
		return Knowledge{Implies: true}, true
	}
	return Knowledge{}, false
}

// Measure is [Goal] for a measure.
func Measure(name string) (Knowledge, bool) {
	switch name {
	case "clique":
		return Knowledge{Sets: true}, true
	case "maxdegree", "touched", "captured":
		return Knowledge{Reduction: true}, true
	}
	return Knowledge{}, false
}
