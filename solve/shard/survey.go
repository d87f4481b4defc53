package shard

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/graphgames/graphgames/game"
)

// A result holds what a job has found so far.
type result struct {
	Plan        string        `json:"plan"` // its identity
	Fingerprint string        `json:"fingerprint"`
	Job         int           `json:"job"`
	Facts       []fact        `json:"facts"`
	Nodes       int64         `json:"nodes"`
	Elapsed     time.Duration `json:"nanoseconds"`
}

// A fact bounds the score of a leaf.
type fact struct {
	Node int `json:"node"`
	Low  int `json:"low"`
	High int `json:"high"`
}

func (f fact) bounds() game.Bounds { return game.Bounds{Low: f.Low, High: f.High} }

func (p *plan) readResult(dir string, job int) (*result, error) {
	r, path := new(result), jobPath(dir, job, "result")
	decode := func(lines *json.Decoder) error { return lines.Decode(r) }
	if _, err := readRecord(path, "result", 1024+128*int64(len(p.Nodes)), decode); err != nil {
		return nil, err
	}
	if r.Plan != p.id || r.Fingerprint != "" && r.Fingerprint != p.Fingerprint {
		return nil, fmt.Errorf("%s belongs to another game or another split", path)
	}
	if r.Job != job {
		return nil, fmt.Errorf("%s is the result of job %d", path, r.Job)
	}
	seen := map[int]bool{}
	for _, f := range r.Facts {
		if f.Node < 0 || f.Node >= len(p.Nodes) || seen[f.Node] || !p.Nodes[f.Node].isLeaf() || p.Nodes[f.Node].Job != job ||
			f.Low > f.High || f.bounds().Meet(p.Nodes[f.Node].bounds()) != f.bounds() {
			return nil, fmt.Errorf("%s is damaged: what it says of position %d does not fit the plan", path, f.Node)
		}
		seen[f.Node] = true
	}
	return r, nil
}

// A survey is what the results in a directory add up to.
type survey struct {
	plan    *plan
	dir     string
	read    []fs.FileInfo // by job, the file as it was when last read
	results []*result     // by job, or nil
	ignored []error       // why a result file was not used
	bounds  []game.Bounds // on the score of each node
	windows []game.Bounds // the scores of each node that the start can tell apart
}

func (p *plan) newSurvey(dir string) *survey {
	s := &survey{plan: p, dir: dir, read: make([]fs.FileInfo, p.Jobs), results: make([]*result, p.Jobs)}
	s.refresh()
	return s
}

// refresh reads the results that have changed. After the first time it looks only at the
// jobs that still matter, as a fact is never taken back.
func (s *survey) refresh() {
	jobs := make([]int, s.plan.Jobs)
	for job := range jobs {
		jobs[job] = job
	}
	if s.windows != nil {
		jobs = s.plan.needed(s)
	}
	for _, job := range jobs {
		info, err := os.Stat(jobPath(s.dir, job, "result"))
		if old := s.read[job]; err == nil && (old == nil || !os.SameFile(old, info) || !old.ModTime().Equal(info.ModTime()) || old.Size() != info.Size()) {
			s.read[job] = info
			s.results[job], err = s.plan.readResult(s.dir, job)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.ignored = append(s.ignored, err)
		}
	}
	s.evaluate()
}

// evaluate sets the bounds by minimax from the leaves up, and the windows from the
// start down.
//
// A child's score matters to its parent only within the parent's own window, so a
// node's window is its bounds cut to those of its parents. While the start has two
// scores in its window, so has some child: at a node of Max, the one with the
// highest upper bound. So the game is solved exactly when no leaf is open.
func (s *survey) evaluate() {
	p := s.plan
	s.bounds, s.windows = make([]game.Bounds, len(p.Nodes)), make([]game.Bounds, len(p.Nodes))
	for i := range p.Nodes {
		s.bounds[i] = p.Nodes[i].bounds()
	}
	for _, r := range s.results {
		if r != nil {
			for _, f := range r.Facts {
				s.bounds[f.Node] = f.bounds()
			}
		}
	}
	for i := len(p.Nodes) - 1; i >= 0; i-- {
		for k, c := range p.Nodes[i].Children {
			b, next := &s.bounds[i], s.bounds[c.Node]
			switch {
			case k == 0:
				*b = next
			case p.Nodes[i].Turn == game.Max:
				b.Low, b.High = max(b.Low, next.Low), max(b.High, next.High)
			default:
				b.Low, b.High = min(b.Low, next.Low), min(b.High, next.High)
			}
		}
	}
	s.windows[0] = s.bounds[0]
	for i, n := range p.Nodes {
		for _, c := range n.Children {
			w := s.windows[i].Meet(s.bounds[c.Node])
			if w.Low >= w.High {
				continue
			}
			if old := s.windows[c.Node]; s.open(c.Node) {
				w = game.Bounds{Low: min(w.Low, old.Low), High: max(w.High, old.High)}
			}
			s.windows[c.Node] = w
		}
	}
}

// open reports whether the result still depends on a node.
func (s *survey) open(node int) bool { return s.windows[node].Low < s.windows[node].High }
