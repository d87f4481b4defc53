package graph6_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// transcript lists what a Reader returns: "LINE=GRAPH6" or "LINE!" for a bad line.
func transcript(in io.Reader) (entries string, final error) {
	var list []string
	for r := graph6.NewReader(in); ; {
		g, err := r.Read()
		if bad, ok := errors.AsType[*graph6.LineError](err); ok {
			list = append(list, fmt.Sprintf("%d!", bad.Line))
		} else if err != nil {
			if _, again := r.Read(); again == nil || again.Error() != err.Error() {
				err = fmt.Errorf("a final error was followed by %v", again)
			}
			return strings.Join(list, " "), err
		} else {
			list = append(list, fmt.Sprintf("%d=%s", r.Line(), graph6.Format(g)))
		}
	}
}

// samples returns the rows of graphs.tsv: a name, the input, and the result.
func samples(t testing.TB) (rows [][3]string) {
	data, err := os.ReadFile("testdata/graphs.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if line[0] == '#' {
			continue
		}
		row := [3]string(strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		for i := range row {
			row[i], err = strconv.Unquote(`"` + row[i] + `"`)
			if err != nil {
				t.Fatalf("%q: %v", line, err)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func TestSamples(t *testing.T) {
	rows := samples(t)
	if len(rows) < 22 {
		t.Fatalf("only %d samples", len(rows))
	}
	for _, row := range rows {
		var got []string
		for r := graph6.NewReader(iotest.OneByteReader(strings.NewReader(row[1]))); ; {
			g, err := r.Read()
			if bad, ok := errors.AsType[*graph6.LineError](err); ok {
				got = []string{fmt.Sprint("error line ", bad.Line)}
				break
			}
			if err == io.EOF {
				break
			}
			if err != nil {
				t.Fatalf("%s: %v", row[0], err)
			}
			got = append(got, graph6.Format(g))
		}
		if got := strings.Join(got, " "); got != row[2] {
			t.Errorf("%s: got %q, want %q", row[0], got, row[2])
		}
	}
}

func TestLines(t *testing.T) {
	for input, want := range map[string]string{
		"Dhc\nD?\nC~\n":                        "1=Dhc 2! 3=C~",
		"Dhc\rC~\r\rA_\r":                      "1=Dhc 2=C~ 4=A_",
		"\r\n\r\nDhc\r\n\nC~":                  "3=Dhc 5=C~",
		"Dhc # a cycle\nC~\t#\n":               "1=Dhc 2=C~",
		"Dhc C~\nA_\n":                         "1! 2=A_",
		"Dhc\n\xef\xbb\xbf>>graph6<<C~\n":      "1=Dhc 2=C~",
		">>graph6<<\n>>graph6<<>>sparse6<<:An": "2=A_",
		"~??C~\n~~?????C~\n":                   "1=C~ 2=C~",
		"C?\n# base\n;w\n;w\n":                 "1=C? 3=CC 4=C?",
		";w\n;w\n:C\n;w\n":                     "1! 2! 3=C? 4=CC",
		":C\nD?\n;w\n\n;x\nC?\n;w\n":           "1=C? 2! 3! 5! 6=C? 7=CC",
		":C\n;w!\n;x\n":                        "1=C? 2! 3!",
		"!\nC~\n":                              "1! 2=C~",
		"C~\nD\x00h\x00c\x00\nA_":              "1=C~ 2! 3=A_",
	} {
		if got, err := transcript(strings.NewReader(input)); got != want || err != io.EOF {
			t.Errorf("%q: got %q and %v, want %q", input, got, err, want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for input, want := range map[string]string{
		"":                "no graph",
		"# C~":            "no graph",
		"C~\nC~":          "more than one graph",
		"C~\nD?":          "line 2: cut short",
		"D?":              "needs 2 characters of edges, not 1",
		"D?_?":            "too long: a graph of 5 vertices ends in column 3",
		"D!c":             "'!' in column 2",
		"Dhc#":            "'#' in column 4",
		"Dh c":            "white space, in column 4",
		"Dhc\x7f":         "0x7f in column 4",
		"\xefDhc":         "0xef in column 1",
		"Dhd":             "bits set beyond",
		"~?":              "number of vertices is incomplete",
		":":               "number of vertices is incomplete",
		"~C?@":            "16385 vertices are over the limit of 16384",
		":~~~~~~~~":       "68719476735 vertices are over the limit",
		"&DI?AO?":         "directed",
		">>digraph6<<&A?": "directed",
		">>graph7<<C~":    "unknown header",
		":AF":             "loop at vertex 0",
		":@^":             "loop at vertex 0",
		":Ab":             "edge 0-1 more than once",
		":Bw":             "vertex 3 is outside a graph of 3",
		":An~":            "vertex 2 is outside a graph of 2",
		":~?@c_":          "last edge is incomplete",
		";w":              "needs a graph before it",
	} {
		_, err := graph6.Parse(input)
		if err == nil || !strings.HasPrefix(err.Error(), "graph6: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func TestEncodedInputIsRefusedWhole(t *testing.T) {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	io.WriteString(w, "Dhc\nC~\n")
	w.Close()
	for input, want := range map[string]string{
		zipped.String():            "gzip",
		"\xff\xfeC\x00~\x00\n\x00": "UTF-16",
		"\xfe\xff\x00C\x00~\x00\n": "UTF-16",
		"?\x00\n\x00":              "UTF-16",
		"\x00?\x00\n":              "UTF-16",
		"#\x00\n\x00?\x00":         "UTF-16",
		"\n\x00?\x00":              "UTF-16",
	} {
		if got, err := transcript(strings.NewReader(input)); got != "" || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q and %v, want only an error about %s", input, got, err, want)
		}
	}
}

func TestFailedSourceYieldsNoPartialGraph(t *testing.T) {
	broken := errors.New("disk on fire")
	got, err := transcript(io.MultiReader(strings.NewReader("C~\n:C"), iotest.ErrReader(broken)))
	if got != "1=C~" || !errors.Is(err, broken) {
		t.Errorf("got %q and %v", got, err)
	}
}

type readFunc func([]byte) (int, error)

func (f readFunc) Read(p []byte) (int, error) { return f(p) }

func TestReadDoesNotWaitForTheNextLine(t *testing.T) {
	for _, line := range []string{"?\n", "C~\r", ":An\n", "D?\n", "!\n"} {
		waiting := readFunc(func([]byte) (int, error) {
			t.Errorf("%q: read past the line", line)
			return 0, io.EOF
		})
		graph6.NewReader(io.MultiReader(strings.NewReader(line), waiting)).Read()
	}
}

func TestCallerOwnsTheGraph(t *testing.T) {
	r := graph6.NewReader(strings.NewReader(":C\n;w\n"))
	first, _ := r.Read()
	first.Add(1, 2)
	if second, err := r.Read(); err != nil || second.String() != "4:[0-3]" || first.String() != "4:[1-2]" {
		t.Errorf("got %v, %v and %v", first, second, err)
	}
}

func TestLongLinesTakeNoMemory(t *testing.T) {
	for _, c := range []struct{ start, fill, want string }{
		{"C", "~", "1! 2=A_"}, {"#", "x", "2=A_"}, {"C~", " ", "1=C~ 2=A_"},
		{":C", "?", "1! 2=A_"}, {"~C??", "", "1! 2=A_"},
	} {
		input := strings.NewReader(c.start + strings.Repeat(c.fill, 2<<20) + "\nA_\n")
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got, _ := transcript(input)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; got != c.want || used > 200<<10 {
			t.Errorf("%q: got %q with %d bytes, want %q", c.start, got, used, c.want)
		}
	}
}

func FuzzReader(f *testing.F) {
	for _, row := range samples(f) {
		f.Add(row[1])
	}
	f.Fuzz(func(t *testing.T, input string) {
		r := graph6.NewReader(strings.NewReader(input))
		for last := 0; ; {
			g, err := r.Read()
			line := r.Line()
			if bad, ok := errors.AsType[*graph6.LineError](err); ok {
				line = bad.Line
			} else if err != nil {
				break
			} else if g.Order() <= 500 {
				checkRoundTrip(t, g)
			}
			if line <= last || line > len(input) {
				t.Fatalf("line %d follows line %d", line, last)
			}
			last = line
		}
		if g, err := graph6.Parse(input); (g == nil) == (err == nil) {
			t.Fatalf("Parse returned %v and %v", g, err)
		}
	})
}

func checkRoundTrip(t *testing.T, g *graph.Graph) {
	t.Helper()
	for _, text := range []string{graph6.Format(g), graph6.FormatSparse(g)} {
		if h, err := graph6.Parse(text); err != nil || !h.Equal(g) {
			t.Fatalf("%v as %q came back as %v, %v", g, text, h, err)
		}
	}
}
