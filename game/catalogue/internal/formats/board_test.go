package formats

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
)

func read(t *testing.T, text string, order int) string {
	b, err := ReadBoard(t.Context(), text, Options{MaxOrder: 64, Order: order})
	if err != nil {
		return "error " + err.Error()
	}
	return strings.TrimSpace(fmt.Sprint(b.Graph, " ", strings.Join(b.Names, "/")))
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const path, paw = "3:[0-1 1-2]", "4:[0-1 0-2 1-2 2-3]"
	for text, want := range map[string]string{
		"Bg\n":                                               path,
		"# a path\r\n>>graph6<<Bg\r\n\r\n":                   path,
		"0 1\n1 2":                                           path,
		"0-1\r1-2\r":                                         path,
		"0 -- 1\n+1 <-> 2.0\n":                               path,
		"\ufeffsource;target\n0;1\n;\n1;2":                   path,
		"from|to\n0|1\n1|2":                                  path,
		"\"0\",\"1\",\n2\t1 # last\n":                        path,
		"(0, 1),\n(1, 2)\n":                                  path,
		"0,1,{}\n1,2,{}\n":                                   path,
		"3\n0 1\n1 2\n":                                      path,
		"0 1\n1 2\n1 0\n2 1\n":                               path,
		"Node 1,Node 2\n0,1\n1,2\n":                          path,
		"d\xe9but,fin\n0,1\n1,2\n":                           path,
		"0 1 0\n1 0 1\n0 1 0\n":                              path,
		"010\n101\n010\n":                                    path,
		"0.0,1.0,0.0\n1,0,1\n0,1,0\n":                        path,
		"0 1\n1 16000\n":                                     path + " 0/1/16000",
		"10 9\n2 9\n":                                        path + " 2/9/10",
		"1 2\n1 3\n2 3\n3 4\n":                               paw + " 1/2/3/4",
		"a b\na c\nb c\nc d\n":                               "4:[0-1 0-2 1-2 2-3] a/b/c/d",
		"source,target\nNew York,Rome\n":                     "2:[0-1] Rome/New York",
		"source target\n4 2\n0 1\n1 2\n":                     "4:[0-1 1-2 2-3] 0/1/2/4",
		"1: 2 3\n2: 1 3\n3: 1 2 4\n4: 3\n5:\n":               "5:[0-1 0-2 1-2 2-3] 1/2/3/4/5",
		"c a paw\np edge 5 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n":  "5:[0-1 0-2 1-2 2-3] 1/2/3/4/5",
		"graph G {\n a -- b -- c -- a;\n c -- \"d e\";\n}\n": paw + " a/b/c/d e",
		"[[0, 1], [1, 2]]":                                   path,
		"[[0 1]\n [1 2]]":                                    path,
		"[(0, 1, None),\n # more\n (1, 2, {})]":              path,
		"[\n [0, 1, 0],\n [1, 0, 1],\n [0, 1, 0]\n]":         path,
		"{0: [1], 1: [0, 2], 2: [1]}":                        path,
		"{\n \"0\": [1],\n \"1\": [2]\n}":                    path,
		"sep=;\n,source,target\n0,0,1\n1,1,2\n":              path,
		",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0\n":                path,
		"% sym unweighted\n0 1\n1 2\n":                       path,
		"[((0, 0), (0, 1)), ((0, 1), (1, 1))]":               path + " 0_0/0_1/1_1",
		"a a'\na' a''\n":                                     path + " a/a'/a''",
		"a|b\nb|c\n":                                         path + " a/b/c",
		"A a\na b\n":                                         path + " A/a/b",
		"n-1 n-2\nn-2 n-3\n":                                 path + " n-1/n-2/n-3",
		"'a', 'b'\n\"b\", \"c, d\"\n":                        path + " a/b/c, d",
		"graph { a:n -- <b> [color=red]; b -- \"c\\\"\" }":   path + ` a/b/c"`,
		"graph { subgraph s { a } subgraph s { c } b -- subgraph s {} }": path + " a/b/c",
		"Source,Target,Weight,Note\n0,1,0.5,a (b)\n1,2,,\n":              path,
		"{(0, 0): [(0, 1)], (0, 1): [(1, 1)]}":                           path + " 0_0/0_1/1_1",
		"0 -- 1;\n1 2;\n":                                                path,
		"graph { 0--1--2 [label=\"1a\"] /* 1a */ }":                      path,
		"// two ways\nstrict graph { 0 -- {1}; 1 -- 0; 2 -- 1 }":         path,
	} {
		if got := read(t, text, 0); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
	for text, want := range map[string]string{"0 1\n1 3\n": "5:[0-1 1-3]", "5 2\n0 1\n1 3\n": "5:[0-1 1-3]", "1 5\n": "0 to 4", "Bg": "n= says 5"} {
		if got := read(t, text, 5); !strings.Contains(got, want) {
			t.Errorf("%q with n=5: got %s, want %s", text, got, want)
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	var many strings.Builder
	for v := range 100 {
		fmt.Fprintln(&many, v, v+1)
	}
	for text, want := range map[string]string{
		"":                                    "no graph",
		"Bg\nBw\n":                            "more than one graph",
		"Bg\n0 1\n":                           "forms that are read",
		"hello\n":                             "forms that are read",
		"This is my thesis.\nChapter one.\n":  "forms that are read",
		"0\x00 \x001\x00":                     "byte-order mark",
		":~Bx?\n":                             "limit of 64",
		"p edge 70 0\n":                       "limit of 64",
		many.String():                         "line 65: \"65\" is over the limit",
		"0 1\n1 2 0.5\n":                      "line 2",
		"0 1\n\n2 2\n":                        "line 3: edge 2-2 is a loop",
		"0 1\n1 -2\n":                         "line 2",
		"0 1\n1 2\nfrom to\n":                 "line 3",
		"0 1\n1 2\nTotal 2\n":                 "line 3",
		"0-1 1-2\n":                           "line 1",
		"0 1, 1 2\n":                          "line 1",
		"0,1\n#REF!,2\n":                      "line 2",
		"0 1 {}\n0 1 {}\n1 2 {}\n":            "line 2",
		"0 1\n1 2\n1 2\n":                     "line 3: the edge 1-2 stands on line 2",
		"0 1\n1 2\n1 0\n":                     "line 3",
		"4 6\n0 1\n0 2\n0 3\n1 2\n1 3\n2 3\n": "line 1: \"4 6\" could be an edge or a count",
		"4 7\n0 1\n0 2\n0 3\n1 2\n1 3\n2 3\n": "line 1: \"4 7\" could be an edge or a count",
		"3 2\n1 2\n1 3\n":                     "could be an edge or a count",
		"3 4\n1 2\n1 3\n2 1\n3 1\n":           "could be an edge or a count",
		"left right\na b\nb c\n":              "line 1: \"left right\" could be an edge or a header",
		"0 1 1\n1 0 1\n":                      "line 2: the file ends after 2 rows",
		"0 1 1\n1 0 1\n0 1 0\n":               "line 3: the matrix is not symmetric",
		"1: 2\n2: 1\n\n1: 2\n2: 1\n":          "more than one graph",
		"1: 2 3\n2: 1\n3:\n":                  "each direction",
		"p edge 3 3\ne 1 2\n":                 "promises 3 edges",
		"p edge 3 1\ne 0 2\n":                 "1 to 3",
		"digraph { a -> b }":                  "directed",
		"graph { a -- b; b -- a }":            "parallel",
		"graph { a -- a }":                    "loop",
		"graph { a -- b } graph { c -- d }":   "more than one graph",
		"a->b\nb->c\n":                        "line 1: \"a->b\" is a directed edge",
		"a b\nb ->\n":                         "line 2",
		"a b\nb c;d e\n":                      "line 2",
		"a-b b-c\nb-c c-d\n":                  "line 1: \"a-b b-c\" could be one edge or two",
		"a b, b c\nb c, c d\n":                "one edge or two",
		"a b\nb NA\n":                         "NA looks like a missing value",
		"a b\nb c\u200b\n":                    "line 2",
		"0 1\n01 2\n":                         "could be one number or two",
		"0 1\n1 2 #N/A\n":                     "line 2",
		"a,b\n\"b,c\n":                        "line 2",
		"[(0, 1), (1, 2)":                     "closing ]",
		"[(0, 1), (1, 2]]":                    "line 1",
		"[[0, 1]]\n[[1, 2]]\n":                "line 2",
		"(0, 0) (0, 1)\n":                     "double quotes",
		"[0 1; 1 2]":                          "line 1",
		"[(0, 1, 5)]":                         "not an edge",
		"{a <-> b, b <-> c}":                  "line 1",
		",from,to\n0,a,b\n5,b,c\n":            "line 1: the first column has no name",
		"*Vertices 2\n*Edges\n1 2\n":          "Pajek",
		"%%MatrixMarket matrix\n2 2 1\n2 1\n": "Matrix Market",
		"p hs 2 1\n1 2\n":                     "sets=@FILE",
		`{"directed": true, "nodes": [], "links": []}`:                      "directed",
		`{"nodes": [{"id": "a"}], "links": [{"source": 0, "target": "a"}]}`: "the id of no node",
		"{\"nodes\": [0, 1],\n\"edges\": [[0, 1]]}":                         "line 1: the field",
		"<graphml>\n<graph edgedefault='directed'/></graphml>":              "line 2: the graph is directed",
		"<graphml><graph/>\n<graph/></graphml>":                             "line 2: the file has more than one graph",
		"<graphml><graph><node id='a'/>":                                    "line 1",
		"source,target,note\na,b,x\nb,,y\n":                                 "line 3",
		"source,target,note\na,b,x\n,b,y\n":                                 "line 3",
		"graph {\n1a -- 2b }":                                               "line 2: DOT reads \"1a\" as two nodes",
		"graph { a-1 -- b }":                                                "as two nodes",
		"graph { a -- }":                                                    "not valid DOT",
	} {
		if got := read(t, text, 0); !strings.HasPrefix(got, "error") || !strings.Contains(got, want) {
			t.Errorf("%.50q: got %s, want an error with %s", text, got, want)
		}
	}
}

func FuzzReadBoard(f *testing.F) {
	for _, text := range []string{
		"0 1\n1 2", "a,\"b\"", "1: 2", "p edge 2 1\ne 1 2", "graph { a -- b }", "010\n101\n010", "Bg",
		"[((0, 0), 'a', {})]", "{1: [2]}", ",a,b\n0,1,2", "#\n# GMT \n1 2", `{"nodes": [{"id": [1]}], "links": []}`, "<graphml><graph/></graphml>",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := ReadBoard(t.Context(), text, Options{MaxOrder: 8}); err == nil && (b.Graph.Order() > 8 || b.Names != nil && len(b.Names) != b.Graph.Order()) {
			t.Errorf("%q gives %v", text, b)
		}
	})
}

// samples returns the rows of a file in testdata: what each is, its text and its readings.
func samples(t *testing.T, name string) (rows [][]string) {
	table, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		row := strings.Split(line, "\t")
		row[1], err = strconv.Unquote(`"` + strings.ReplaceAll(row[1], `"`, `\"`) + `"`)
		if err != nil {
			t.Fatal(row, err)
		}
		rows = append(rows, row)
	}
	return rows
}

// refusedAsWanted reports whether one of the readings is "error" and a part of the message.
func refusedAsWanted(err error, readings string) bool {
	_, part, ok := strings.Cut(readings, "error")
	return ok && strings.Contains(err.Error(), strings.TrimSpace(part))
}

func TestSampleBoards(t *testing.T) {
	for _, row := range samples(t, "boards.tsv") {
		b, err := ReadBoard(t.Context(), row[1], Options{MaxOrder: 64})
		want, _ := graph6.Parse(strings.Fields(row[2])[0])
		if err != nil && !refusedAsWanted(err, row[2]) || err == nil && (want == nil || !isomorphic(b.Graph, want)) {
			t.Errorf("%s: got %v, %v; want %s", row[0], b.Graph, err, row[2])
		}
	}
}

func isomorphic(g, h *graph.Graph) bool {
	a, errA := canon.Form(g)
	b, errB := canon.Form(h)
	return errA == nil && errB == nil && a.Equal(b)
}
