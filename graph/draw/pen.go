package draw

import (
	"encoding/hex"
	"fmt"
)

// A pattern is a line style, by its name in DOT and TikZ.
type pattern string

const (
	solid  pattern = "solid"
	dashed pattern = "dashed"
	dotted pattern = "dotted"
)

// A pen draws lines.
type pen struct {
	name    string
	rgb     string
	width   float64
	pattern pattern
}

// The hues are from the palette of Okabe and Ito, which suits colour-blind readers.
var (
	colourPens = []pen{
		{"colour0", "0072B2", 2.6, solid},
		{"colour1", "D55E00", 2.2, dashed},
		{"colour2", "009E73", 2.6, dotted},
		{"colour3", "CC79A7", 5, solid},
		{"colour4", "000000", 4.6, dashed},
		{"colour5", "E69F00", 5, dotted},
	}
	freePen    = pen{"free", "CCCCCC", 0.8, solid}
	notePen    = pen{"note", "555555", 0.8, solid}
	winningPen = pen{"winning", "F0E442", 11, solid}
	zonePen    = pen{"zone", "BFE8D2", 9, solid}
	spentPen   = pen{"spent", "D0D0D0", 9, solid}
)

// isBand reports whether the pen draws under other lines, and fills the vertices that it marks.
func (p pen) isBand() bool { return p == winningPen || p == zonePen || p == spentPen }

// tint returns a colour of the pen on which black text can be read.
func (p pen) tint() string {
	rgb, _ := hex.DecodeString(p.rgb)
	for i := 0; i < len(rgb) && !p.isBand(); i++ {
		rgb[i] = 160 + byte(int(rgb[i])*95/255)
	}
	return fmt.Sprintf("%X", rgb)
}

// dashes returns the lengths of a dash and a gap, for a pen that is not solid.
func (p pen) dashes() (on, off float64) {
	if p.pattern == dotted {
		return p.width, 1.4 * p.width
	}
	return 3.6 * p.width, 2.2 * p.width
}
