package explain_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/domination"
	"github.com/graphgames/graphgames/game/kayles"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/explain"
	"github.com/graphgames/graphgames/solve/proof"
)

// minimax knows only the rules of a game.
type minimax[P any] struct {
	game.Game[P]
	values map[string]int
}

func (g *minimax[P]) after(p *P, m game.Move) *P {
	next := new(P)
	g.Play(next, p, m)
	return next
}

func (g *minimax[P]) over(p *P) bool {
	_, over := g.Outcome(p)
	return over
}

func (g *minimax[P]) value(p *P, best game.Bounds) int {
	value, done := g.Outcome(p)
	code := string(g.Encode(nil, p))
	if !done {
		value, done = g.values[code]
	}
	if done {
		return value
	}
	for i, m := range g.Moves(nil, p) {
		if v := g.value(g.after(p, m), best); i == 0 || g.Turn(p).Prefers(v, value) {
			value = v
		}
		if value == [2]int{best.High, best.Low}[g.Turn(p)] {
			break
		}
	}
	g.values[code] = value
	return value
}

// A reader plays by the text of a tree, against every reply that it names or leaves to "any other".
type reader[P any] struct {
	minimax[P]
	t      *testing.T
	info   game.Info
	fork   game.Game[P]
	prover game.Player
	score  int

	states   map[string]int // the value of each, which must be the same wherever it comes
	followed map[string]bool
	seen     map[string]int // how often each kind of claim was tried
}

var (
	commas          = strings.NewReplacer(" and ", ", ", " or ", ", ", "} {", ", ")
	statePattern    = regexp.MustCompile(` (?:to|from) (\[[^\]]*\](?: & \[[^\]]*\])?(?: \+ (?:\d+ )?stalls?)?)`)
	likewisePattern = regexp.MustCompile(` \(likewise ([^)]*)\)`)
	boundPattern    = regexp.MustCompile(`(,? (?:for|with) a score of| keeps the score) at (least|most) (-?\d+)( \(and at [^)]*\))?`)
)

func (r *reader[P]) moves(text string) (moves []game.Move) {
	for _, name := range strings.Split(commas.Replace(strings.Trim(text, "{}")), ", ") {
		m, err := game.ParseMove(r.Game, name)
		if err != nil {
			r.t.Fatalf("%q in %q: %v", name, text, err)
		}
		moves = append(moves, m)
	}
	return moves
}

func (r *reader[P]) holds(p *P) bool { return !r.prover.Prefers(r.score, r.value(p, r.info.Scores())) }

// plainText checks the bounds and takes out the state in a text about p. A state says nothing of the turn,
// nor of the edges owed or drawn, and the two of a race do not say how they overlap.
func (r *reader[P]) plainText(text string, p *P) string {
	for _, found := range boundPattern.FindAllStringSubmatch(text, -1) {
		if proper, _ := r.info.Split(r.score); found[2] != [2]string{"least", "most"}[r.prover] || found[3] != strconv.Itoa(proper) {
			r.t.Errorf("%q is not the bound %d", text, r.score)
		}
	}
	if found := statePattern.FindStringSubmatch(text); found != nil && p != nil && !strings.Contains(found[1], "&") {
		key, value := fmt.Sprint(found[1], r.Turn(p)), r.value(p, r.info.Scores())
		if position, ok := any(p).(*rules.Position); ok {
			key += fmt.Sprint(position.Owed, position.Left, position.Offer)
			if r.info.Scored {
				value -= position.Claimed(game.Max).Size()
			}
		}
		if before, ok := r.states[key]; ok && before != value {
			r.t.Errorf("the state %s has the values %d and %d", key, before, value)
		}
		r.states[key] = value
	}
	return boundPattern.ReplaceAllString(statePattern.ReplaceAllString(text, ""), "")
}

// follow plays the text of a branch after its head, and then each reply.
func (r *reader[P]) follow(b *explain.Branch, p *P) {
	key := fmt.Sprintf("%p %s", b, r.Encode(nil, p))
	if r.followed[key] {
		return
	}
	r.followed[key] = true
	_, body, _ := strings.Cut(b.Text, ":")
	for clause := range strings.SplitSeq(strings.TrimSpace(body), "; ") {
		p = r.clause(clause, p)
		if p == nil || !r.holds(p) {
			r.t.Fatalf("%q is false in %q", clause, b.Text)
		}
	}
	if b.Branches == nil {
		return
	}
	if r.over(p) || r.Turn(p) == r.prover {
		r.t.Fatalf("%q has branches, but it is not the opponent's turn", b.Text)
	}
	open := r.Moves(nil, p)
	for _, next := range b.Branches {
		head, _, _ := strings.Cut(next.Text, ":")
		named := slices.Clone(open)
		if strings.HasPrefix(head, "a turn without") {
			r.follow(next, p)
			return
		} else if !strings.HasPrefix(head, "any ") {
			_, list, _ := strings.Cut(r.plainText(likewisePattern.ReplaceAllString(head, ""), nil), " ")
			named = r.moves(list)
		}
		for _, m := range named {
			if slices.Contains(open, m) { // one may be gone if the branch stands for many positions
				r.plainText(head, r.after(p, m))
				r.follow(next, r.after(p, m))
			}
		}
		if found := likewisePattern.FindStringSubmatch(head); found != nil {
			named = append(named, r.alike(p, named, found[1])...)
		}
		open = slices.DeleteFunc(open, func(m game.Move) bool { return slices.Contains(named, m) })
	}
	if len(open) > 0 {
		r.t.Errorf("after %q, %v have no answer", b.Text, open)
	}
}

// alike returns the moves that a text lists or counts. Each must have the value of a named one, which says
// most in a game for a score.
func (r *reader[P]) alike(p *P, named []game.Move, text string) (others []game.Move) {
	if count, ok := strings.CutSuffix(text, " more"); ok {
		key := func(m game.Move) game.Key { return r.fork.(game.ValueKeyer[P]).ValueKey(r.after(p, m)) }
		others = slices.DeleteFunc(r.Moves(nil, p), func(m game.Move) bool {
			return m == named[0] || r.over(r.after(p, m)) || key(m) != key(named[0])
		})
		if strconv.Itoa(len(others)) != count {
			r.t.Errorf("%v are like %v, and not %s", others, named, text)
		}
	} else {
		others = r.moves(text)
	}
	value := func(m game.Move) int { return r.value(r.after(p, m), r.info.Scores()) }
	for _, m := range others {
		if !game.Legal(r.Game, p, m) || !slices.ContainsFunc(named, func(n game.Move) bool { return value(n) == value(m) }) {
			r.t.Errorf("%v is not like %v", m, named)
		}
	}
	return others
}

// clause returns the position after a clause, or nil if what that says is false.
func (r *reader[P]) clause(text string, p *P) *P {
	plain := strings.TrimSpace(strings.TrimSuffix(r.plainText(text, nil), "(cut)"))
	holds := func(kind string, ok bool) *P {
		r.seen[kind]++
		return map[bool]*P{true: p}[ok]
	}
	everyReply := func(test func(*P) bool) bool {
		return !r.over(p) && r.Turn(p) != r.prover &&
			!slices.ContainsFunc(r.Moves(nil, p), func(m game.Move) bool { return !test(r.after(p, m)) })
	}
	if list, ok := strings.CutPrefix(plain, "double threat, "); ok {
		return holds("double threat", everyReply(func(p *P) bool {
			return slices.ContainsFunc(r.moves(list), func(m game.Move) bool {
				return game.Legal(r.Game, p, m) && r.Turn(p) == r.prover && r.over(r.after(p, m)) && r.holds(r.after(p, m))
			})
		}))
	}
	list, moved := strings.CutPrefix(plain, r.info.Role(r.prover)+" ")
	switch {
	case strings.HasPrefix(plain, "pairing "):
		return holds("pairing", r.pairs(p, r.moves(plain[len("pairing "):]), map[string]bool{}))
	case strings.HasPrefix(plain, "forced sequence "):
		line := strings.NewReplacer(" (", ", ", ")", "").Replace(plain[len("forced sequence "):])
		return holds("forced sequence", r.forces(p, r.moves(line)))
	case strings.HasPrefix(plain, "two trees "):
		trees := r.moves(plain[len("two trees "):])
		return holds("two trees", r.connects(p, trees[:len(trees)/2]) && r.connects(p, trees[len(trees)/2:]) &&
			len(slices.Compact(slices.Sorted(slices.Values(trees)))) == len(trees))
	case strings.HasPrefix(plain, "the game ends"):
		return holds("the game ends", r.over(p))
	case strings.HasPrefix(plain, "every reply ends"):
		return holds("every reply ends", everyReply(r.over))
	case strings.Contains(plain, " in advance"):
		name, _, _ := strings.Cut(list, " ")
		next := new(P)
		ok := r.fork.(game.Simplifier[P]).Simpler().Advance(next, p, r.moves(name)[0])
		p = next
		return holds("in advance", ok)
	case !moved:
		kind, _, _ := strings.Cut(plain, ",")
		return holds(regexp.MustCompile(` \(\d+\)| to .*`).ReplaceAllString(kind, ""), true)
	}
	list, _, ends := strings.Cut(strings.Replace(list, " wins", " ends the game", 1), " ends the game")
	for _, m := range r.moves(list) {
		if !game.Legal(r.Game, p, m) || r.Turn(p) != r.prover {
			return nil
		}
		p = r.after(p, m)
	}
	r.plainText(text, p)
	return holds("moves", r.over(p) == ends)
}

// forces reports whether the prover wins at once after any reply that leaves a line, or comes after its end.
func (r *reader[P]) forces(p *P, line []game.Move) bool {
	if !game.Legal(r.Game, p, line[0]) || r.Turn(p) != r.prover {
		return false
	}
	p = r.after(p, line[0])
	wins := func(p *P) bool {
		score, over := r.Outcome(p)
		return over && r.prover.Prefers(score, 0)
	}
	return wins(p) || !slices.ContainsFunc(r.Moves(nil, p), func(reply game.Move) bool {
		next := r.after(p, reply)
		if len(line) > 1 && reply == line[1] {
			return !r.forces(next, line[2:])
		}
		return r.over(next) || !slices.ContainsFunc(r.Moves(nil, next), func(m game.Move) bool { return wins(r.after(next, m)) })
	})
}

// connects reports whether some free edges would give Maker the goal.
func (r *reader[P]) connects(p *P, tree []game.Move) bool {
	own := any(p).(*rules.Position).Claimed(game.Max).Clone()
	for _, m := range tree {
		if e := graph.EdgeAt(int(m)); game.Legal(r.Game, p, m) {
			own.Add(e.U, e.V)
		}
	}
	return goal.Connected().Holds(own)
}

// pairs reports whether the prover keeps the score by a pairing, whatever else either player does.
// A blocker takes the partner of a move at once, and one who avoids the goal never takes both.
func (r *reader[P]) pairs(p *P, pairs []game.Move, safe map[string]bool) bool {
	code := string(r.Encode(nil, p))
	if score, over := r.Outcome(p); over || safe[code] {
		return !over || !r.prover.Prefers(r.score, score)
	}
	moves := r.Moves(nil, p)
	if r.Turn(p) == r.prover {
		own := any(p).(*rules.Position).Claimed(r.prover)
		d, _ := game.Outline(r.Game)
		moves = byPairing(moves, pairs, d.Family == "avoiderenforcer" || d.Family == "misere", own)
	}
	safe[code] = !slices.ContainsFunc(moves, func(m game.Move) bool { return !r.pairs(r.after(p, m), pairs, safe) })
	return safe[code]
}

// byPairing returns the moves that a pairing allows.
func byPairing(moves, pairs []game.Move, avoids bool, own *graph.Graph) []game.Move {
	var partners, allowed []game.Move // of moves that the opponent has made
	for _, m := range moves {
		i, second := slices.Index(pairs, m), false
		if i >= 0 {
			e := graph.EdgeAt(int(pairs[i^1]))
			second = own.Has(e.U, e.V)
		}
		if i >= 0 && !second && !slices.Contains(moves, pairs[i^1]) {
			partners = append(partners, m)
		}
		if !second {
			allowed = append(allowed, m)
		}
	}
	if avoids {
		return allowed
	}
	return append(partners, moves...)[:1]
}

func newReader[P any](t *testing.T, g game.Game[P], seen map[string]int) *reader[P] {
	fork, _ := game.Fork(g)
	return &reader[P]{minimax: minimax[P]{g, map[string]int{}}, t: t, info: g.Info(), fork: fork,
		states: map[string]int{}, followed: map[string]bool{}, seen: seen}
}

// isTrue checks the whole tree of a game.
func isTrue[P any](t *testing.T, words string, seen map[string]int) {
	t.Run(words, func(t *testing.T) {
		s, asked := solverOf[P](words), 0
		g := s.Game()
		opt := explain.Options{Depth: 99, Certificate: certified(t, s, proof.Options{})}
		tree, err := explain.Of(t.Context(), silent[P]{s, &asked}, opt)
		if err != nil || tree.Cut > 0 {
			t.Fatal("the tree is not whole: ", err)
		}
		if asked > 0 {
			t.Log("the solver was asked")
			seen["the solver"]++
		}
		r := newReader(t, g, seen)
		r.score = r.value(g.Start(), r.info.Scores())
		if tree.Score != r.score {
			t.Fatalf("the score is %d, not %d", r.score, tree.Score)
		}
		for _, b := range tree.Strategies {
			r.prover = game.Max
			if strings.HasPrefix(b.Text, "How "+r.info.Role(game.Min)) {
				r.prover = game.Min
			}
			r.follow(b, g.Start())
		}
		if t.Failed() {
			t.Log(textOf(tree))
		}
	})
}

func TestTheFastestWinKeepsItsLimit(t *testing.T) {
	s := solverOf[rules.Position]("strong goal=cycle:4 n=6")
	fastest, err := solve.With(t.Context(), s, s.Game().Start(), solve.Options{Fastest: true})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := explain.Of(t.Context(), s, explain.Options{Moves: fastest.Moves - 1}); err == nil {
		t.Errorf("a win in under %d moves is explained", fastest.Moves)
	}
	tree, err := explain.Of(t.Context(), s, explain.Options{Moves: fastest.Moves})
	if err != nil {
		t.Fatal(err)
	}
	r, start := newReader(t, s.Game(), map[string]int{}), s.Game().Start()
	r.fork.(game.Limiter[rules.Position]).Limit(start, start, fastest.Moves)
	r.score = 1
	r.follow(tree.Strategies[0], start)
}

func TestAReaderCanPlayByTheTree(t *testing.T) {
	seen := map[string]int{}
	for _, words := range []string{
		"makerbreaker goal=triangle n=5", "makerbreaker goal=cycle:4 n=5 first=maker", "makerbreaker goal=hampath n=5",
		"makerbreaker goal=hamcycle n=6 first=maker", "makerbreaker first=maker sets=progressions:11,4",
		"makerbreaker first=maker sets=progressions:8,3", "makerbreaker first=maker sets=lines:3x3,3",
		"makerbreaker goal=connected n=5 bias=1:2 first=maker", "makerbreaker goal=connected n=6 bias=1:2 first=maker",
		"makerbreaker goal=connected n=6 bias=1:2", "makerbreaker goal=mindegree:1 n=5 bias=1:2 first=maker",
		"makerbreaker goal=mindegree:1 n=6 bias=1:3 first=maker", "makerbreaker goal=hampath n=6 bias=1:2 first=maker",
		"makerbreaker goal=connected n=4", "makerbreaker goal=mindegree:2 n=5 first=maker",
		"makerbreaker goal=connected board=K3,4", "makerbreaker goal=connected board=cube:3 first=maker",
		"mindegree n=5 delta=3", "mindegree n=6 delta=2", "mindegree n=6 delta=4", "avoid goal=triangle n=6",
		"avoid goal=maxdegree:3 n=6", "achieve goal=connected board=K3,3", "saturation goal=triangle n=5",
		"score measure=clique n=5", "score measure=captured board=K3,3",
		"score measure=maxdegree n=4 tiebreak=measure", "strong goal=connected n=5", "strong goal=triangle n=5", "strong goal=cycle:4 board=K3,3",
		"misere goal=cycle:4 n=5", "avoiderenforcer goal=triangle n=5",
		"avoiderenforcer goal=connected board=K3,3 bias=2:1", "avoiderenforcer goal=path:4 n=5",
		"avoiderenforcer goal=triangle n=5 rule=monotone", "avoiderenforcer goal=connected n=5 rule=monotone",
		"avoiderenforcer goal=maxdegree:3 n=5 rule=monotone bias=2:1", "avoiderenforcer sets=lines:3x3,3 rule=monotone",
		"waiterclient goal=connected n=4", "waiterclient goal=triangle n=5",
		"waiterclient goal=triangle n=5 bias=2", "waiterclient goal=path:3 n=5 bias=2", "waiterclient goal=mindegree:1 n=5 bias=2",
		"waiterclient goal=mindegree:1 board=K2,4", "clientwaiter goal=triangle n=4",
		"makerbreaker goal=connected n=5", "makerbreaker goal=triangle n=5 bias=2:2",
		"makerbreaker goal=mindegree:1 n=4",
		"makerbreaker goal=joined n=5", "avoid goal=joined n=5", "score measure=met board=P6",
	} {
		isTrue[rules.Position](t, words, seen)
	}
	isTrue[kayles.Position](t, "nodekayles board=grid:3x4", seen)
	isTrue[kayles.Position](t, "arckayles board=grid:3x3", seen)
	isTrue[domination.Position](t, "dominationgame board=P7", seen)
	if seen["the solver"] > 2 {
		t.Errorf("in %d games the certificate was not enough", seen["the solver"])
	}
	for _, kind := range []string{
		"double threat", "pairing", "potential", "the game ends", "every reply ends", "in advance", "the goal is weakened",
		"no better", "as at", "forced sequence", "two trees", "every cut is safe", "Maker is starved of a cut", "kept threats", "settled",
	} {
		if seen[kind] == 0 {
			t.Errorf("no tree says %q: %v", kind, seen)
		}
	}
}
