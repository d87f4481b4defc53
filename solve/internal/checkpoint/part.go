package checkpoint

import "github.com/graphgames/graphgames/game"

// partLimit stands in place of a limit in a fact about the Grundy value of a part. The moves before
// LimitAt lead to a position as usual. Each one after that picks the part that has it, and is then
// played there, unless it is the last.
const partLimit = 1 << 30

// OfPart reports whether the fact is about a part of a position.
func (f *Fact) OfPart() bool { return f.Limit == partLimit }

// Wants reports whether a fact that took this much work would be kept.
func (l *Log) Wants(work uint8) bool { return l != nil && int32(work) >= l.least.Load() }

// RecordPart notes bounds on the Grundy value of the part that a path picks, and further words about it.
func (l *Log) RecordPart(path []game.Move, b game.Bounds, words []uint64, work uint8) {
	l.mu.Lock()
	defer l.mu.Unlock()
	root := l.root().Moves
	moves := append(append(l.fact.Moves[:0], root...), path...)
	l.fact = Fact{Place: Place{moves, partLimit, len(root)}, Bounds: b, Zone: words, Work: work}
	l.keep(&l.fact)
}
