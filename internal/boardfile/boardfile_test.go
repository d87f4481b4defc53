package boardfile

import (
	"fmt"
	"strings"
	"testing"
)

func read(t *testing.T, text string, order int) string {
	b, err := Read(t.Context(), text, Options{MaxOrder: 64, Order: order})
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
		"0 -- 1\n01 -- 2.0\n":                                path,
		"\ufeffsource;target\n0;1\n;\n1;2":                   path,
		"from|to\n0|1\n1|2":                                  path,
		"\"0\",\"1\",\n2\t1 # last\n":                        path,
		"0 1 {}\n(1, 2)\n":                                   path,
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
		"// two ways\nstrict graph { 0 -- {1}; 1 -- 0; 2 -- 1 }": path,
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
		many.String():                         "line 65: the vertex \"65\" is over the limit",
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
		"0 1 1\n1 0 1\n":                      "not row 3",
		"0 1 1\n1 0 1\n0 1 0\n":               "line 3: the matrix is not symmetric",
		"1: 2\n2: 1\n\n1: 2\n2: 1\n":          "more than one graph",
		"1: 2 3\n2: 1\n3:\n":                  "each direction",
		"p edge 3 3\ne 1 2\n":                 "promises 3 edges",
		"p edge 3 1\ne 0 2\n":                 "1 to 3",
		"digraph { a -> b }":                  "directed",
		"graph { a -- b; b -- a }":            "parallel",
		"graph { a -- a }":                    "loop",
		"graph { a -- }":                      "not valid DOT",
	} {
		if got := read(t, text, 0); !strings.HasPrefix(got, "error") || !strings.Contains(got, want) {
			t.Errorf("%.50q: got %s, want an error with %s", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{"0 1\n1 2", "a,\"b\"", "1: 2", "p edge 2 1\ne 1 2", "graph { a -- b }", "010\n101\n010", "Bg"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := Read(t.Context(), text, Options{MaxOrder: 8}); err == nil && (b.Graph.Order() > 8 || b.Names != nil && len(b.Names) != b.Graph.Order()) {
			t.Errorf("%q gives %v", text, b)
		}
	})
}
