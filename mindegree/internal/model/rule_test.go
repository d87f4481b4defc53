package model

import (
	"fmt"
	"slices"
	"testing"
)

// mayHaveStall reports whether the saturated vertices can reach degree δ without
// all the edges among them.
func mayHaveStall(s State) bool {
	crossing := s.Delta*s.Weight - s.Deficiency() - 2*s.sum(Part.edges)
	return s.Saturated >= 2 && s.Saturated*(s.Saturated-1)-2+crossing >= s.Delta*s.Saturated
}

// replies returns the results of all moves, with a stall if it is conceivable.
func replies(s State) []State {
	if s.Saturated >= 2 {
		return append(s.next(), s)
	}
	return s.next()
}

// refute plays every choice of a rule against every reply, and returns the states
// of a game that the rule does not win, or nil. The opponent may stall wherever
// some graph has a stall, and the rule only where all have. Real games are finite,
// so a line that returns to a state needs no second look.
func refute(t *testing.T, n, delta int, side Side, rule Rule) []State {
	seen := map[turn]bool{}
	var losingLine func(s State, mover Side) []State
	losingLine = func(s State, mover Side) []State {
		if s.Weight == 0 && mover == side {
			return []State{s}
		}
		if s.Weight == 0 || seen[turn{s, mover}] {
			return nil
		}
		seen[turn{s, mover}] = true
		var next []State
		if mover != side {
			next = s.next()
			if mayHaveStall(s) {
				next = append(next, s)
			}
		} else {
			var err error
			next, err = rule(t.Context(), s, mover)
			if err != nil {
				t.Fatal(err)
			}
			if len(next) == 0 || slices.Contains(next, s) && !s.canStall(mover) {
				return []State{s}
			}
		}
		for _, to := range next {
			if line := losingLine(to, !mover); line != nil {
				return append([]State{s}, line...)
			}
		}
		return nil
	}
	return losingLine(Start(n, delta), Mover(n, delta, n*(n-1)/2))
}

func TestRepaired2BeatsEveryReply(t *testing.T) {
	for n := 4; n <= 40; n += 2 {
		if line := refute(t, n, 2, n >= 8, Repaired2); line != nil {
			t.Errorf("n=%d: the strategy loses by %v", n, line)
		}
	}
}

func TestPrinted2Loses(t *testing.T) {
	for n := 8; n <= 40; n += 2 {
		line := refute(t, n, 2, W, Printed2)
		if !slices.Contains(line, triple{0, 1, 0}.state(n)) && !slices.Contains(line, triple{1, 1, 0}.state(n)) {
			t.Errorf("n=%d: want a loss through [0,1,0] or [1,1,0], got %v", n, line)
		}
	}
}

// The proof of Theorem 3 keeps W out of the set X and L out of the set Y.
func TestInductionOfTheorem3(t *testing.T) {
	x := []triple{{0, 0, 4}, {0, 2, 0}, {0, 0, 3}, {1, 1, 0}, {0, 1, 0}}
	y := append([]triple{
		{3, 1, 0}, {2, 1, 0}, {1, 1, 1}, {0, 1, 1}, {0, 1, 2}, {2, 0, 4}, {2, 0, 3},
		{2, 0, 0}, {1, 0, 4}, {1, 0, 3}, {1, 0, 2}, {1, 0, 0}, {0, 0, 2},
	}, x...)
	forW := func(s State) bool { return s.triple()[B] <= 2 && !slices.Contains(x, s.triple()) }
	forL := func(s State) bool { return s.triple()[B] <= 1 && !slices.Contains(y, s.triple()) }
	breaches := func(rule Rule) (states []string) {
		for i := range 12 * 3 * 12 {
			s := triple{i / 36, i / 12 % 3, i % 12}.state(40)
			if s.Deficiency() < 3 {
				continue
			}
			if to, _ := rule(t.Context(), s, W); forW(s) && (len(to) != 1 || !forL(to[0])) {
				states = append(states, s.String())
			}
			for _, to := range replies(s) {
				if forL(s) && !forW(to) {
					states = append(states, fmt.Sprintf("L: %v to %v", s, to))
				}
			}
		}
		return states
	}
	if got := breaches(Printed2); !slices.Equal(got, []string{"[0,0,2]", "[1,0,2]"}) {
		t.Errorf("the printed strategy breaks the induction in %v", got)
	}
	if got := breaches(Repaired2); got != nil {
		t.Errorf("the repaired strategy breaks the induction in %v", got)
	}
}

func checkRepaired3(t *testing.T, n int) {
	if line := refute(t, n, 3, n >= 7, new(Search).Repaired3); line != nil {
		t.Errorf("n=%d: the strategy loses by %v", n, line)
	}
}

func TestRepaired3BeatsEveryReply(t *testing.T) {
	for n := 5; n <= 21; n += 2 {
		checkRepaired3(t, n)
	}
}

// The induction step of Repaired3, for every n. Two moves touch at most four parts
// of size 1 and can tell apart at most three saturated vertices, and work 2 covers
// at most six vertices. So the states of weight up to 6 + 3·4 stand for all others.
func TestWorkInvariant(t *testing.T) {
	answered := map[State]bool{}
	fewOfEach := func(s State) bool {
		// A kind may need more than four parts to bring the weight up to 12.
		many := slices.ContainsFunc(s.Runs(nil), func(r Run) bool { return r.Count > 4 })
		return littleWork(s) && (!many || s.Weight <= endgameWeight+1)
	}
	for saturated := range 4 {
		for weight := endgameWeight + 1; weight <= 18; weight++ {
			eachState(weight+saturated, weight, fewOfEach, func(s State) {
				for _, to := range replies(s) {
					if to.Weight < s.Weight && !littleWork(to) {
						t.Fatalf("the move from %v to %v lowers the weight and adds work", s, to)
					}
					if answered[to] {
						continue
					}
					answered[to] = true
					if answers := to.leastWork(); !littleWork(answers[0]) {
						t.Fatalf("%d saturated: %v, then %v, then %v", saturated, s, to, answers[0])
					}
				}
			})
		}
	}
	if len(answered) == 0 {
		t.Error("no state was checked")
	}
}

// Where Alpha is W, the rule of Lemma 3 loses however its ties are broken, and
// although the endgame is played perfectly.
func TestPrinted3Loses(t *testing.T) {
	for _, n := range []int{13, 17} {
		var search Search
		known := map[turn]bool{}
		var wins func(s State, mover Side) bool
		wins = func(s State, mover Side) bool {
			if s.Weight <= endgameWeight {
				won, err := search.Wins(t.Context(), s, mover)
				if err != nil {
					t.Fatal(err)
				}
				return won
			}
			if _, ok := known[turn{s, mover}]; !ok {
				next := s.options(mover)
				if mover == W {
					next, _ = search.Printed3(t.Context(), s, mover)
				}
				known[turn{s, mover}] = slices.ContainsFunc(next, func(to State) bool { return !wins(to, !mover) })
			}
			return known[turn{s, mover}]
		}
		if wins(Start(n, 3), W) {
			t.Errorf("n=%d: the printed rule can win", n)
		}
		if won, err := search.Wins(t.Context(), Start(n, 3), W); !won || err != nil {
			t.Errorf("n=%d: W cannot win at all (error: %v)", n, err)
		}
	}
	// Where Beta is W, it loses if they are broken badly.
	if refute(t, 15, 3, W, new(Search).Printed3) == nil {
		t.Error("n=15: every choice of the printed rule wins")
	}
}
