package game

// Bounds is a range of scores, both ends included.
type Bounds struct{ Low, High int }

// Exactly returns the range of one score.
func Exactly(score int) Bounds { return Bounds{Low: score, High: score} }

// Scores returns the range of the outcomes that the game may have.
func (i Info) Scores() Bounds {
	if i.Scored {
		return Bounds{Low: -MaxScore, High: MaxScore}
	}
	return Bounds{Low: -1, High: 1}
}

// Meet returns the scores that lie in both ranges. If there are none, Low is above High.
func (b Bounds) Meet(c Bounds) Bounds {
	return Bounds{Low: max(b.Low, c.Low), High: min(b.High, c.High)}
}

// Decides reports whether b settles if the value is at least score.
func (b Bounds) Decides(score int) bool { return b.Low >= score || b.High < score }

// Assures reports whether a player likes every score in b at least as well as the given one.
func (b Bounds) Assures(p Player, score int) bool {
	return p == Max && b.Low >= score || p == Min && b.High <= score
}

// Prefers reports whether p likes the score a better than the score b.
func (p Player) Prefers(a, b int) bool { return p == Max && a > b || p == Min && a < b }
