package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/graphgames/graphgames/examples/internal/memory"
	"github.com/graphgames/graphgames/graph/census"
)

// confidence is the level of the intervals for a sample.
const confidence = 0.95

// A tally sums up a census.
type tally struct {
	start       time.Time
	boards, bad int
	nodes       int64
	winners     column[string]
	scores      column[int]
	grundies    map[int]int
	certified   *receipt

	order    int
	cover    *census.Cover // nil once there is an obstacle
	obstacle string        // why there is no exact probability
}

// A column counts the boards with each result.
type column[K comparable] struct {
	boards   map[K]int
	labelled map[K]census.Counts
}

func newColumn[K comparable]() column[K] { return column[K]{map[K]int{}, map[K]census.Counts{}} }

func (c column[K]) add(result K, class census.Class, covered bool) {
	c.boards[result]++
	if covered {
		c.labelled[result] = c.labelled[result].Add(class)
	}
}

func (c column[K]) probabilities(p *big.Rat) map[K]*big.Rat {
	all := map[K]*big.Rat{}
	for result, counts := range c.labelled {
		all[result] = counts.Probability(p)
	}
	return all
}

func (c column[K]) intervals(open, trials int) map[K][2]float64 {
	all := map[K][2]float64{}
	for result, hits := range c.boards {
		if fmt.Sprint(result) != unknown {
			low, high := census.Interval(hits, open, trials, confidence)
			all[result] = [2]float64{math.Floor(low*1e9) / 1e9, math.Ceil(high*1e9) / 1e9} // rounded outwards
		}
	}
	return all
}

func newTally(memory int64) *tally {
	return &tally{
		start: time.Now(), winners: newColumn[string](), scores: newColumn[int](),
		grundies: map[int]int{}, cover: census.NewCover(max(memory, 4<<20)),
	}
}

// giveUp records the first reason why there is no exact probability. It ignores nil.
func (t *tally) giveUp(reason error) {
	if errors.Is(reason, census.ErrMemory) {
		reason = fmt.Errorf("%w; -mem raises it", reason)
	}
	if t.cover != nil && reason != nil {
		t.obstacle, t.cover = reason.Error(), nil
	}
}

func (t *tally) add(job *censusJob) {
	if job.err != nil {
		t.bad++
		t.giveUp(errors.New("a line is bad"))
		return
	}
	r := job.report
	t.boards, t.nodes, t.order = t.boards+1, t.nodes+r.Nodes, job.class.Order()
	if c := r.Certificate; c != nil {
		sum := cmp.Or(t.certified, new(receipt))
		t.certified = &receipt{sum.Bytes + c.Bytes, sum.Seconds + c.Seconds, sum.CheckSeconds + c.CheckSeconds, c.Assumes}
	}
	switch {
	case t.cover == nil:
	case r.Winner == unknown:
		t.giveUp(errors.New("a board is not solved"))
	case !job.invariant:
		t.giveUp(errors.New("the game fixes vertices"))
	default:
		t.giveUp(t.cover.Add(job.class))
	}
	t.winners.add(r.outcome(), job.class, t.cover != nil)
	if r.Grundy != nil {
		t.grundies[*r.Grundy]++
	}
	if r.Score != nil {
		t.scores.add(*r.Score, job.class, t.cover != nil)
	}
}

// A summary ends a census. Scripts rely on its JSON fields.
type summary struct {
	Boards  int            `json:"boards"`
	Bad     int            `json:"bad"`
	Winners map[string]int `json:"winners"`
	Scores  map[int]int    `json:"scores,omitempty"`
	Grundy  map[int]int    `json:"grundy,omitempty"`

	Probability      map[string]*big.Rat      `json:"probability,omitempty"`
	ScoreProbability map[int]*big.Rat         `json:"score_probability,omitempty"`
	ByEdges          map[string]census.Counts `json:"by_edges,omitempty"`
	ScoreByEdges     map[int]census.Counts    `json:"score_by_edges,omitempty"`

	NoProbability string                `json:"no_probability,omitempty"`
	Interval      map[string][2]float64 `json:"interval,omitempty"`
	ScoreInterval map[int][2]float64    `json:"score_interval,omitempty"`

	Nodes       int64    `json:"nodes"`
	Seconds     float64  `json:"seconds"`
	Certificate *receipt `json:"certificate,omitempty"`

	order int
}

// open returns the number of lines that have no result.
func (s summary) open() int { return s.Winners[unknown] + s.Bad }

// summary takes whether the whole input was read, and the probability of an edge.
func (t *tally) summary(whole bool, p *big.Rat) summary {
	if !whole {
		t.giveUp(errors.New("the input was not read to its end"))
	}
	if t.cover != nil {
		t.giveUp(t.cover.Check())
	}
	s := summary{
		Boards: t.boards, Bad: t.bad, Winners: t.winners.boards, Scores: t.scores.boards, NoProbability: t.obstacle,
		Grundy: t.grundies, Nodes: t.nodes, Seconds: seconds(time.Since(t.start)), Certificate: t.certified, order: t.order,
	}
	if t.cover != nil {
		s.Probability, s.ScoreProbability = t.winners.probabilities(p), t.scores.probabilities(p)
		s.ByEdges, s.ScoreByEdges = t.winners.labelled, t.scores.labelled
	} else {
		trials := s.Boards + s.Bad
		s.Interval, s.ScoreInterval = t.winners.intervals(s.open(), trials), t.scores.intervals(s.open(), trials)
	}
	return s
}

// setChance reads -p.
func (o *options) setChance(text string) error {
	p, ok := new(big.Rat).SetString(text)
	if !ok || p.Sign() < 0 || p.Cmp(big.NewRat(1, 1)) > 0 || p.Denom().BitLen() > 128 {
		return errors.New("a probability is a number from 0 to 1 with at most 38 digits, such as 0.3 or 1/3")
	}
	o.p = p
	return nil
}

// chance returns the probability of an edge.
func (o *options) chance() *big.Rat { return cmp.Or(o.p, big.NewRat(1, 2)) }

// printSummary writes to standard error, so that the output has one line a board.
func (a *app) printSummary(s summary) {
	if a.json {
		writeJSON(a.stderr, s)
		return
	}
	parts, edge := []string{plural(s.Boards, "board")}, a.chance().RatString()
	var notes strings.Builder
	if s.NoProbability != "" {
		fmt.Fprintf(&notes, "no probability on G(n,%s): %s\n", edge, s.NoProbability)
	}
	if len(s.Interval) > 0 {
		fmt.Fprintf(&notes, "if the boards are a random sample, with %d of %d unknown, the %g%% confidence intervals are:\n",
			s.open(), s.Boards+s.Bad, 100*confidence)
	}
	add := func(name string, count int, p *big.Rat, byEdges census.Counts, interval [2]float64) {
		parts = append(parts, fmt.Sprintf("%s %d", name, count))
		if p == nil {
			if name != unknown {
				fmt.Fprintf(&notes, "  P(%s) from %.4g to %.4g\n", name, interval[0], interval[1])
			}
			return
		}
		approximate, _ := p.Float64()
		fmt.Fprintf(&notes, "P(%s) on G(%d,%s) = %s = %.6g\n", name, s.order, edge, p.RatString(), approximate)
		if a.p != nil {
			fmt.Fprintf(&notes, "  labelled boards with 0, 1, 2... edges: %s\n", strings.Trim(fmt.Sprint(byEdges), "[]"))
		}
	}
	for _, winner := range slices.Sorted(maps.Keys(s.Winners)) {
		if len(s.Scores) == 0 || winner == unknown {
			add(winner, s.Winners[winner], s.Probability[winner], s.ByEdges[winner], s.Interval[winner])
		}
	}
	for _, score := range slices.Sorted(maps.Keys(s.Scores)) {
		add(fmt.Sprint("score=", score), s.Scores[score], s.ScoreProbability[score], s.ScoreByEdges[score], s.ScoreInterval[score])
	}
	for _, value := range slices.Sorted(maps.Keys(s.Grundy)) {
		parts = append(parts, fmt.Sprintf("grundy=%d %d", value, s.Grundy[value]))
	}
	if s.Bad > 0 {
		parts = append(parts, plural(s.Bad, "bad line"))
	}
	if c := s.Certificate; c != nil {
		fmt.Fprintf(&notes, "certified in %s; the certificates took %s, and %s to verify\n",
			roughly(c.Seconds), memory.Format(c.Bytes), roughly(c.CheckSeconds))
	}
	fmt.Fprintf(a.stderr, "%s; %s in %.3f s\n%s", strings.Join(parts, ", "), plural(s.Nodes, "node"), s.Seconds, &notes)
}
