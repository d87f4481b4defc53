package sweep

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf8"

	"github.com/graphgames/graphgames/internal/lazy"
	"github.com/graphgames/graphgames/internal/tex"
)

// Write writes the result of each case as "text", "csv", "markdown" or "latex". Two axes
// make a grid, and any other number a list.
func Write(w io.Writer, format string, grid *Grid, results []string) error {
	axes := grid.Axes
	label := func(_ Axis, value string) string { return value }
	if format == "csv" {
		label = spreadsheetLabel
	}
	rows := [][]string{nil}
	if len(axes) == 2 {
		rows[0] = []string{axes[0].Key}
		for _, value := range axes[1].Values {
			rows[0] = append(rows[0], axes[1].Key+"="+value)
		}
		width := len(axes[1].Values)
		for i, value := range axes[0].Values {
			rows = append(rows, append([]string{label(axes[0], value)}, results[i*width:][:width]...))
		}
	} else {
		for _, a := range axes {
			rows[0] = append(rows[0], a.Key)
		}
		rows[0] = append(rows[0], "result")
		for i := range grid.Len() {
			var row []string
			for j, value := range grid.Case(i).Values {
				row = append(row, label(axes[j], value))
			}
			rows = append(rows, append(row, results[i]))
		}
	}
	return map[string]func(io.Writer, [][]string) error{"text": text, "csv": spreadsheet, "markdown": markdown, "latex": latex}[format](w, rows)
}

// spreadsheetLabel puts the key before a value that would be taken for a formula, a date or a time.
func spreadsheetLabel(a Axis, value string) string {
	first, _ := utf8.DecodeRuneInString(value)
	if _, err := strconv.Atoi(value); err == nil || unicode.IsLetter(first) {
		return value
	}
	return a.Key + "=" + value
}

// escaped returns a row with each cell escaped and on one line.
func escaped(row []string, escape func(string) string) (cells []string) {
	for _, cell := range row {
		cells = append(cells, escape(strings.Join(strings.FieldsFunc(cell, unicode.IsControl), " ")))
	}
	return cells
}

func text(w io.Writer, rows [][]string) error {
	var padded strings.Builder
	columns := tabwriter.NewWriter(&padded, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, strings.Join(escaped(row, strings.Clone), "\t"))
	}
	columns.Flush()
	_, err := io.WriteString(w, regexp.MustCompile(" +\n").ReplaceAllString(padded.String(), "\n"))
	return err
}

func spreadsheet(w io.Writer, rows [][]string) error {
	for i, row := range rows {
		rows[i] = escaped(row, func(cell string) string {
			if _, err := strconv.Atoi(cell); err != nil && strings.IndexAny(cell, "=+-@") == 0 {
				return "'" + cell
			}
			return cell
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

var markup = lazy.Regexp("[\\\\`*_\\[\\]<>|~&$]")

func markdown(w io.Writer, rows [][]string) (err error) {
	for i, row := range rows {
		cells := escaped(row, func(cell string) string { return markup().ReplaceAllString(cell, `\$0`) })
		_, err = fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | "))
		if i == 0 {
			fmt.Fprintf(w, "%s|\n", strings.Repeat("|---", len(row)))
		}
	}
	return err
}

func latex(w io.Writer, rows [][]string) error {
	fmt.Fprintf(w, "\\begin{tabular}{%s}\n\\hline\n", strings.Repeat("l", len(rows[0])))
	for i, row := range rows {
		fmt.Fprintf(w, "%s \\\\\n", strings.Join(escaped(row, tex.Escape), " & "))
		if i == 0 || i == len(rows)-1 {
			fmt.Fprintln(w, `\hline`)
		}
	}
	_, err := fmt.Fprintln(w, `\end{tabular}`)
	return err
}
