package formats

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/internal/lazy"
)

const separators = ",;|\t"

var separatorLine = lazy.Regexp(`(?i)^"?sep=.?"?[,;]*$`) // which tells Excel how to split the others

// table yields the lines as cells. If the file is a data frame with its index, it leaves out
// the header and the index, and framed is true.
func (f file) table() (all rows, framed bool) {
	lines := func(yield func(row, error) bool) {
		for r, err := range f.lines {
			if (r.line > 1 || !separatorLine().MatchString(r.text)) && !yield(r, err) {
				return
			}
		}
	}
	header, second := first(lines), first(after(lines, 1))
	unnamed := func(r row) bool { return strings.IndexAny(strings.TrimPrefix(r.text, `""`), separators) == 0 }
	if unnamed(header) && second.line != 0 && !unnamed(second) {
		return withoutIndex(split(after(lines, 1), cells), header), true
	}
	return split(lines, cells), false
}

// after leaves out the first rows.
func after(all rows, count int) rows {
	return func(yield func(row, error) bool) {
		left := count
		for r, err := range all {
			left--
			if (left < 0 || err != nil) && !yield(r, err) {
				return
			}
		}
	}
}

func split(lines rows, cells func(string) ([]token, error)) rows {
	return func(yield func(row, error) bool) {
		for r, err := range lines {
			if err == nil {
				r.cells, err = cells(r.text)
				if err == nil && r.cells == nil {
					err = fmt.Errorf("%.60q has no label", r.text)
				}
				for i := 0; i < len(r.cells) && err == nil; i++ {
					r.cells[i].text, err = restored(r.cells[i].text)
				}
				err = onLine(r.line, err)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}

// withoutIndex drops a first column that counts from 0, as in pandas, or from 1, as in R.
func withoutIndex(all rows, header row) rows {
	return func(yield func(row, error) bool) {
		next := -1
		for r, err := range all {
			if next < 0 && len(r.cells) > 0 && r.cells[0].text == "1" {
				next = 1
			}
			next = max(next, 0)
			if err == nil && (len(r.cells) < 2 || r.cells[0].text != strconv.Itoa(next)) {
				err = header.errorf("the first column has no name, like the index of a data frame, but line %d is not row %d; "+
					"save the table without its index and header", r.line, next)
			}
			if err != nil {
				yield(r, err)
				return
			}
			r.cells, next = r.cells[1:], next+1
			if !yield(r, nil) {
				return
			}
		}
	}
}

// cells splits a line at its first kind of separator, or else at spaces. It drops the empty cells.
func cells(line string) (found []token, err error) {
	if len(line) > 1<<20 {
		return nil, errors.New("the line is over the limit of 1 MB")
	}
	line = strings.TrimRight(line, separators+" ")
	separator, inQuotes := ' ', false
	for _, r := range line {
		inQuotes = inQuotes != (r == '"')
		if !inQuotes && strings.ContainsRune(separators, r) {
			separator = r
			break
		}
	}
	keep := func(text string, kind tokenKind) {
		text = strings.TrimSpace(text)
		if inner, ok := strings.CutPrefix(text, "'"); ok && kind == bare && strings.Index(inner, "'") == len(inner)-1 && len(inner) > 1 {
			text, kind = inner[:len(inner)-1], quoted
		}
		if text != "" {
			found = append(found, token{text, kind})
		}
	}
	if !strings.Contains(line, `"`) { // which spares most lines the buffers of a csv.Reader
		for text := range strings.SplitSeq(line, string(separator)) {
			keep(text, bare)
		}
		return found, nil
	}
	r := csv.NewReader(strings.NewReader(line))
	r.Comma, r.TrimLeadingSpace = separator, true
	record, err := r.Read()
	if err != nil {
		return nil, fmt.Errorf("%.60q has a double quote that is unmatched or within a label", line)
	}
	for i, text := range record {
		if _, column := r.FieldPos(i); strings.HasPrefix(line[column-1:], `"`) {
			keep(text, quoted)
		} else {
			keep(text, bare)
		}
	}
	return found, nil
}

// words is cells for a line in which a tab is a space.
func words(line string) ([]token, error) { return cells(strings.ReplaceAll(line, "\t", " ")) }
