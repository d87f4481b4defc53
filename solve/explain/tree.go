package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game"
)

const (
	readableLines = 200
	anyOther      = "any other"

	// These are about the bytes that a branch takes beside its text, and a step that is still to be expanded.
	branchBytes, stepBytes = 256, 4096
)

// A writer grows a tree from the steps, a level at a time.
type writer[P any] struct {
	*reading[P]
	shown map[sight]*shown
	open  []open[P] // in the order in which they are to be expanded
	lines int
	bytes int64
}

// An open branch is one whose replies are still to be written.
type open[P any] struct {
	*Branch
	*step[P]
	depth int
}

// A sight is a class of steps in the strategy of one player.
type sight struct {
	prover game.Player
	class
}

// shown is the branch that explains a class, with what tells its position from others of that class.
type shown struct {
	*Branch
	encoding string
	symmetry game.Key
	label    []uint16
}

func grow[P any](r *reading[P], roots []*step[P], opt Options) *Tree {
	w, tree := &writer[P]{reading: r, shown: map[sight]*shown{}}, new(Tree)
	for _, s := range roots {
		head := "How " + r.info.Role(s.prover) + " " + s.aim()
		if state := s.state(); state != "" {
			head += " from " + state
		}
		b, _ := w.branch(choice[P]{next: s}, 0)
		tree.Strategies = append(tree.Strategies, w.add(head, b))
	}
	for ; len(w.open) > 0 && !w.stopped(); w.open[0], w.open = (open[P]{}), w.open[1:] {
		b := w.open[0]
		if b.depth == opt.Depth && b.depth > 0 {
			break
		}
		b.Branches = w.expand(b)
		if opt.Depth == 0 && w.lines > readableLines && b.depth > 0 {
			b.Branches = nil
			break
		}
		if opt.Depth > 0 && w.bytes+int64(len(w.open))*stepBytes > opt.memory() {
			w.fail(ErrMemory)
		}
	}
	for _, b := range slices.Backward(w.open) {
		b.Text, tree.Cut = b.Text+" (cut)", b.depth
	}
	tree.finish(r.notation.legend)
	return tree
}

// aim says what the prover achieves.
func (s *side[P]) aim() string {
	switch {
	case s.info.Scored:
		return "keeps the score " + s.bound()
	case s.score == 0:
		return "does not lose"
	}
	return "wins"
}

// outcome says the same of a game that has ended.
func (s *side[P]) outcome() string {
	switch {
	case s.info.Scored:
		return "with a score of " + s.bound()
	case s.score == 0:
		return "without a loss for " + s.info.Role(s.prover)
	}
	return "in a win for " + s.info.Role(s.prover)
}

func (s *side[P]) bound() string {
	limit := [2]string{"at least", "at most"}[s.prover]
	proper, tieBreak := s.info.Split(s.score)
	if s.info.TieBreak != 0 {
		return fmt.Sprintf("%s %d (and at %[2]d, a tie-break of %[1]s %[3]d)", limit, proper, tieBreak)
	}
	return fmt.Sprintf("%s %d", limit, proper)
}

// state returns the reduced state of a step, or "" if it has none.
func (s *step[P]) state() string {
	if s == nil || s.notation.state == nil || s.Over(s.position) {
		return ""
	}
	return s.notation.state(s.position)
}

// toState says that a move leads to the state of a step.
func (s *step[P]) toState() string {
	if state := s.state(); state != "" {
		return " to " + state
	}
	return ""
}

// expand returns the branches for the replies, with the largest group last.
func (w *writer[P]) expand(parent open[P]) (branches []*Branch) {
	var choices []choice[P]
	closed := map[string]int{} // the choices that end with their text
	for _, c := range parent.guide.replies(parent.step) {
		b, ending := w.branch(c, parent.depth+1)
		if c.head != "" || w.notation.state != nil && c.next != nil {
			ending = goesOn
		}
		if ending == namesNoMove {
			c.moves, c.likewise = slices.Concat(c.moves, c.likewise), nil
		}
		if i, ok := closed[b.Text]; ok && ending != goesOn {
			choices[i].moves, choices[i].likewise = slices.Concat(choices[i].moves, c.moves), slices.Concat(choices[i].likewise, c.likewise)
			continue
		} else if ending != goesOn {
			closed[b.Text] = len(choices)
		}
		choices, branches = append(choices, c), append(branches, b)
	}
	rest := slices.IndexFunc(choices, func(c choice[P]) bool { return c.head != "" })
	for i, c := range choices {
		if len(c.moves) > 2 && c.likewise == nil && (rest < 0 || choices[rest].head == "" && len(c.moves) >= len(choices[rest].moves)) {
			rest = i
		}
	}
	for i, c := range choices {
		head := cmp.Or(c.head, anyOther)
		if i != rest {
			head = w.info.Role(parent.prover.Other()) + " " + list(w.name, c.moves, "or") + w.likewise(c)
		} else if len(choices) == 1 {
			head = "any reply"
		}
		w.add(head, branches[i])
	}
	if rest >= 0 {
		last := branches[rest]
		branches = append(slices.Delete(branches, rest, rest+1), last)
	}
	return branches
}

// likewise names the moves that are like those of a choice, and the state that they lead to. With a
// state to know them by, a long list is left out.
func (w *writer[P]) likewise(c choice[P]) (text string) {
	state := ""
	if len(c.moves) == 1 {
		state = c.next.toState()
	}
	if len(c.likewise) > 6 && state != "" && w.notation.complete {
		text = fmt.Sprintf(" (likewise %d more)", len(c.likewise))
	} else if c.likewise != nil {
		text = " (likewise " + list(w.name, c.likewise, "or") + ")"
	}
	return text + state
}

// add puts the head before the text of a branch, and counts it.
func (w *writer[P]) add(head string, b *Branch) *Branch {
	b.Text = strings.TrimSpace(head + ": " + b.Text)
	w.lines, w.bytes = w.lines+1, w.bytes+branchBytes+int64(len(b.Text))
	return b
}

// An ending says how much the text of a branch depends on its position.
type ending int

const (
	goesOn      ending = iota // in further branches, or in another that it refers to
	namesMoves                // and is whole
	namesNoMove               // so it holds under any labels
)

// A line is the text of a branch, as it is put together.
type line[P any] struct {
	*Branch
	*step[P]             // that has been reached
	moves    []game.Move // of the prover, since the last clause
	ending   ending
}

func (l *line[P]) play(m game.Move, next *step[P]) {
	l.moves, l.step, l.ending = append(l.moves, m), next, namesMoves
}

// sayMoves adds a clause for the prover's moves, with what they lead to.
func (l *line[P]) sayMoves(result string) {
	if moves := l.moves; moves != nil {
		l.moves = nil
		l.say(l.info.Role(l.prover)+" "+list(l.name, moves, "and")+result, "")
	}
}

// say adds a clause, with the sentence of the legend that it needs. Either may be empty.
func (l *line[P]) say(clause, legend string) {
	if l.moves != nil {
		l.sayMoves(l.toState())
	}
	if l.Text != "" && clause != "" {
		l.Text += "; "
	}
	l.Text += clause
	if legend != "" {
		l.Branch.legend = append(l.Branch.legend, legend)
	}
}

func (l *line[P]) sayReason(r game.Reason) {
	if r.Name == "threats" {
		r.Lemma = 0 // so that the legend has one sentence, however they were found
	}
	if len(r.Zone)+len(r.Witness)+len(r.Gifts) > 0 {
		l.ending = namesMoves
	}
	phrase, legend := Reason(l.Original, l.position, l.prover, r)
	if l.info.Scored {
		phrase += ", for a score of " + l.bound()
	}
	l.say(phrase, legend)
}

// branch writes the prover's answer to a choice, and what follows from that.
func (w *writer[P]) branch(c choice[P], depth int) (*Branch, ending) {
	if c.next == nil {
		return &Branch{Text: "no better", legend: []string{"A reply that is no better is a stall, " +
			"or one of those beside it does as much for the same player (Lemmas 6 and 9)."}}, namesNoMove
	}
	l := &line[P]{Branch: new(Branch), step: c.next, ending: namesNoMove}
	for !w.stopped() {
		if l.remark != "" {
			l.say(l.remark, l.step.legend)
		}
		if w.Over(l.position) {
			l.say("the game ends "+l.outcome(), "")
			break
		}
		if m, ends := l.lastMove(l.position, c.last...); ends {
			l.play(m, l.step)
			l.sayMoves(l.finishes())
			break
		}
		r, decided := l.guide.reason(l.step)
		if m, next := l.firstMove(r); decided && next != nil {
			l.play(m, next)
		} else if decided {
			l.sayReason(r)
			break
		} else if w.Turn(l.position) == l.prover {
			l.play(l.guide.move(l.step))
		} else {
			w.conclude(l, depth)
			break
		}
	}
	return l.Branch, l.ending
}

// finishes says what a last move of the prover's achieves.
func (s *side[P]) finishes() string {
	if s.aim() == "wins" {
		return " wins"
	}
	return " ends the game " + s.outcome()
}

// conclude says what follows at the opponent's turn. If that takes further branches, it leaves the line open.
func (w *writer[P]) conclude(l *line[P], depth int) {
	if threats, ok := l.endsSoon(); ok && threats == nil {
		l.say("every reply ends the game "+l.outcome(), "")
		return
	} else if ok && len(threats) == 2 && l.aim() == "wins" {
		l.sayReason(game.Reason{Name: "threats", Zone: threats})
		return
	}
	c, label := l.guide.class(l.step)
	now := &shown{l.Branch, string(w.Encode(nil, l.position)), w.SymmetryKey(l.position), label}
	l.ending = goesOn
	if before := w.shown[sight{l.prover, c}]; before != nil {
		var legend string
		l.back = before.Branch
		l.note, legend = w.relabelling(before, now)
		l.say("as at", legend)
		return
	}
	l.say("", "")
	w.shown[sight{l.prover, c}], w.open = now, append(w.open, open[P]{l.Branch, l.step, depth})
	w.bytes += branchBytes + int64(len(now.encoding)+2*len(label))
}

// relabelling says how one position comes from another of its class.
func (w *writer[P]) relabelling(from, to *shown) (note, legend string) {
	d, _ := game.Outline(w.Original)
	vertex := func(v uint16) string {
		if int(v) < len(d.Names) {
			return d.Names[v]
		}
		return strconv.Itoa(int(v))
	}
	switch {
	case from.encoding == to.encoding:
		return "", ""
	case to.label != nil && d.Sets == nil:
		var changes []string
		for v, old := range from.label {
			if now := to.label[v]; now != old {
				changes = append(changes, vertex(now)+" for "+vertex(old))
			}
		}
		return ", with " + strings.Join(changes, ", "), ""
	case from.symmetry == to.symmetry:
		return ", by symmetry", ""
	}
	return ", by reduction", "By reduction, two positions are the same in all that can still matter, up to the labels. " +
		"Where only the parity of the stalls counts, a stall that is not named is answered with another."
}

// finish numbers the branches that are referred to, and gathers the legend.
func (t *Tree) finish(states string) {
	wanted, count := map[*Branch]bool{}, 0
	if states != "" {
		t.Legend = []string{states}
	}
	walk(t.Strategies, 0, func(b *Branch, _ int) { wanted[b.back] = true })
	walk(t.Strategies, 0, func(b *Branch, _ int) {
		if wanted[b] {
			count++
			b.Label = count
		}
		for _, sentence := range b.legend {
			if !slices.Contains(t.Legend, sentence) {
				t.Legend = append(t.Legend, sentence)
			}
		}
	})
	walk(t.Strategies, 0, func(b *Branch, _ int) {
		if b.back != nil {
			b.Text += fmt.Sprintf(" (%d)%s", b.back.Label, b.note)
		}
	})
}
