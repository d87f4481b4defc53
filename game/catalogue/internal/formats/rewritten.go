package formats

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/internal/lazy"
)

// This file knows what a spreadsheet, or NumPy's savetxt, makes of a label in a table.

const month = `(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)`

var (
	scientific = lazy.Regexp(`^(\d)(?:[.,](\d+))?[eE]\+(\d\d)$`)
	date       = lazy.Regexp(`^(?:\d\d?[-. ]+` + month + `(?:-\d+)?|` + month + `-\d\d)$`)
)

// restored spells a whole number in scientific notation as usual. It refuses a cell that has lost
// some of what was typed into it: a number that may be rounded, or a date, which a label such as 1-2 turns into.
func restored(cell string) (string, error) {
	if len(cell) < len("2E+00") {
		return cell, nil
	}
	if strings.ContainsAny(cell, "JFMASOND") && date().MatchString(cell) {
		return "", fmt.Errorf("%q looks like a label that a spreadsheet took for a date; type it again in a column of text", cell)
	}
	if cell[len(cell)-3] != '+' || !scientific().MatchString(cell) {
		return cell, nil
	}
	m := scientific().FindStringSubmatch(cell)
	exponent, _ := strconv.Atoi(m[3])
	if len(m[2]) < exponent {
		return "", fmt.Errorf("%q may be a number that a spreadsheet has rounded; save it with all its digits", cell)
	}
	if strings.Trim(m[2][exponent:], "0") != "" {
		return cell, nil
	}
	return m[1] + m[2][:exponent], nil
}
