package workbench

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
)

const unknown = "unknown"

// A value is who wins, and by how much in a scoring game.
type value struct {
	Winner string `json:"winner"`
	Score  *int   `json:"score,omitempty"`

	AtLeast *bool `json:"atleast,omitempty"` // in place of the winner and the score

	Measures []int `json:"measures,omitempty"` // of each player, where the first breaks ties
}

func valueOf(info game.Info, score int) value {
	v := value{Winner: info.Winner(score)}
	score, first := info.Split(score)
	if info.Scored {
		v.Score = &score
	}
	if info.TieBreak != 0 {
		v.Measures = []int{first, first - score}
	}
	return v
}

func (v value) tieBreak() string {
	if v.Measures == nil {
		return ""
	}
	return fmt.Sprintf(" (measures %d and %d)", v.Measures[0], v.Measures[1])
}

// String gives the value as a sentence.
func (v value) String() string {
	switch {
	case v.Score != nil:
		return fmt.Sprintf("score %d%s", *v.Score, v.tieBreak())
	case v.Winner == unknown || v.Winner == "draw" || v.AtLeast != nil:
		return v.outcome()
	}
	return v.Winner + " wins"
}

// word gives the value as a column of a table.
func (v value) word() string {
	if v.Measures != nil {
		return fmt.Sprintf("%d (%d,%d)", *v.Score, v.Measures[0], v.Measures[1])
	}
	if v.Score != nil {
		return strconv.Itoa(*v.Score)
	}
	return v.outcome()
}

// outcome gives the winner, or the answer to -atleast.
func (v value) outcome() string {
	if v.AtLeast != nil {
		return strconv.FormatBool(*v.AtLeast)
	}
	return v.Winner
}

// A report is the result of a search. Scripts rely on its JSON fields.
type report struct {
	Game  string `json:"game,omitempty"`
	Board string `json:"board,omitempty"`
	value
	Moves   *int        `json:"moves,omitempty"`
	Grundy  *int        `json:"grundy,omitempty"`
	First   string      `json:"first,omitempty"`
	Best    string      `json:"best,omitempty"`
	Line    []string    `json:"line,omitempty"`
	Each    []moveValue `json:"each,omitempty"`
	Needed  []int       `json:"needed,omitempty"`
	Nodes   int64       `json:"nodes"`
	Seconds float64     `json:"seconds"`

	Certificate *receipt `json:"certificate,omitempty"`

	Received int64 `json:"received,omitempty"`
	Dropped  int64 `json:"dropped,omitempty"`

	// These are only for the caller of a pipe.
	Number   int       `json:"number,omitempty"` // of the board in a census, from 1
	Notation *notation `json:"notation,omitempty"`
}

type moveValue struct {
	Move string `json:"move"`
	value
	Moves int `json:"moves,omitempty"`
}

func (e moveValue) String() string {
	if e.Moves > 0 {
		return fmt.Sprintf("after %s: %v in %s", e.Move, e.value, plural(e.Moves, "move"))
	}
	return fmt.Sprintf("after %s: %v", e.Move, e.value)
}

func (b *bound[P]) names(moves []game.Move) (names []string) {
	for _, m := range moves {
		names = append(names, game.FormatMove(b.game, m))
	}
	return names
}

func (b *bound[P]) newReport(res solve.Result) report {
	r := report{value: value{Winner: unknown}, Nodes: res.Stats.Nodes, Seconds: seconds(res.Stats.Elapsed)}
	r.Received, r.Dropped = res.Stats.Received, res.Stats.Dropped
	if !res.Solved {
		return r
	}
	g, info := b.game, b.info()
	r.value = valueOf(info, res.Score)
	if b.fastest && res.Score > 0 {
		r.Moves = &res.Moves
	}
	if b.grundy {
		r.Grundy = &res.Grundy
	}
	r.Line = b.names(res.Line)
	if len(r.Line) > 0 {
		r.First, r.Best = info.Role(g.Turn(g.Start())), r.Line[0]
	}
	for _, e := range res.Each {
		r.Each = append(r.Each, moveValue{Move: game.FormatMove(g, e.Move), value: valueOf(info, e.Score)})
	}
	for i, length := range res.Lengths {
		r.Each[i].Moves = length
	}
	return r
}

func (r report) verdict() string {
	if r.Moves != nil {
		return fmt.Sprintf("%v in %s", r.value, plural(*r.Moves, "move"))
	}
	return r.value.String()
}

func (a *app) printReport(r report) {
	a.status.Clear()
	if a.json {
		writeJSON(a.stdout, r)
		return
	}
	a.printf("%s\n", r.verdict())
	if r.Grundy != nil {
		a.printf("Grundy value %d\n", *r.Grundy)
	}
	if r.Best != "" {
		a.printf("best first move for %s: %s\n", r.First, r.Best)
	}
	if len(r.Line) > 1 {
		a.printf("best play: %s\n", strings.Join(r.Line, " "))
	}
	for _, e := range r.Each {
		a.printf("%v\n", e)
	}
	a.printf("%s in %.3f s\n", plural(r.Nodes, "node"), r.Seconds)
}

func seconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }
