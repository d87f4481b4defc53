// Package formats reads a graph or a hypergraph from a file, in the forms that people save.
//
// The start of a file decides its form, and the whole file must then fit that form's grammar.
// A file that could mean two things is refused, with a message that says how to settle it.
package formats

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/internal/lazy"
	"golang.org/x/text/unicode/norm"
)

// A file is text with one kind of line end and of space. Reading it stops once its context has ended.
type file struct {
	ctx  context.Context
	text string
}

// A row is one line, or one list in brackets.
type row struct {
	line  int
	text  string
	head  *token // before a colon, if the row has one
	cells []token
}

// rows can be read any number of times. An error is their last item.
type rows = iter.Seq2[row, error]

func (r row) errorf(format string, args ...any) error {
	return onLine(r.line, fmt.Errorf(format, args...))
}

// onLine returns nil for a nil error.
func onLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// first returns the first row, or the zero row if there is none or it is bad.
func first(all rows) row {
	for r := range all {
		return r
	}
	return row{}
}

// unread has the formats that are known by their look, and are not read.
var unread = []struct {
	name string
	look func() *regexp.Regexp
}{
	{"GML", lazy.Regexp(`(?m)^\s*graph\s*\[\s*(?:comment|directed|multigraph|id|label|name|node)\b[^=]`)},
	{"GEXF", lazy.Regexp(`<gexf\b`)},
	{"Pajek", lazy.Regexp(`(?im)^\*vertices\s+\d`)},
	{"Matrix Market", lazy.Regexp(`(?i)^%%MatrixMarket`)},
	{"LEDA", lazy.Regexp(`(?m)^LEDA\.GRAPH`)},
	{"DIMACS CNF", lazy.Regexp(`(?m)^p\s+w?cnf\s+\d`)},
	{"a .pg game, for positional file=FILE", lazy.Regexp(`(?im)^#blackwins\s*$`)},
	{"a zip archive, such as a workbook", lazy.Regexp(`^PK\x03\x04`)},
}

func newFile(ctx context.Context, text string) (file, error) {
	for _, pair := range [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\ufeff", ""}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	text = strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Zs, r) {
			return ' '
		}
		return r
	}, text)
	f := file{ctx, norm.NFC.String(strings.TrimRight(text, "\x1a\n"))}
	for _, format := range unread {
		if at := format.look().FindStringIndex(f.head()); at != nil {
			return f, onLine(f.lineAt(at[0]), fmt.Errorf("the file is %s", format.name))
		}
	}
	if strings.ContainsRune(text, 0) {
		return f, errors.New("the file is not text, or is UTF-16 without a byte-order mark")
	}
	return f, nil
}

// head returns enough of the file to know its form.
func (f file) head() string { return f.text[:min(len(f.text), 1<<16)] }

func (f file) lineAt(offset int) int { return 1 + strings.Count(f.text[:offset], "\n") }

// lines yields the lines that have content, without their comments. It leaves their cells unset.
func (f file) lines(yield func(row, error) bool) {
	number := 0
	for text := range strings.SplitSeq(f.text, "\n") {
		number++
		if number%1024 == 0 && f.ctx.Err() != nil {
			yield(row{}, f.ctx.Err())
			return
		}
		text = strings.TrimSpace(withoutComment(text))
		blank := strings.Trim(text, ",; \t\"") == "" // as a spreadsheet's empty row is too
		if !blank && !yield(row{line: number, text: text}, nil) {
			return
		}
	}
}

// errorCell is what a spreadsheet writes for a formula that failed. It must not pass for a comment.
var errorCell = lazy.Regexp(`^#(?:N/A\b|(?:NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC)!|NAME\?)`)

// withoutComment cuts a line at a comment outside quotes, and drops one that begins with % or //.
func withoutComment(line string) string {
	if start := strings.TrimLeft(line, " \t\""); strings.HasPrefix(line, "%") || strings.HasPrefix(line, "//") ||
		strings.HasPrefix(start, "# ") {
		return ""
	}
	quoted := false
	for i := range len(line) {
		quoted = quoted != (line[i] == '"')
		if line[i] == '#' && !quoted && beginsComment(line[:i], line[i:]) {
			return line[:i]
		}
	}
	return line
}

// beginsComment reports whether a # begins a word, or ends one after a digit or a separator. In C# it does neither.
func beginsComment(before, rest string) bool {
	if before == "" || strings.TrimRight(before, " \t") != before {
		return !errorCell().MatchString(rest)
	}
	return strings.HasPrefix(rest, "# ") && strings.TrimRight(before, "0123456789"+separators) != before
}
