package formats

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// spell writes each set with the given names for its points, between slashes.
func spell(s *Sets, names []string, between string) string {
	var sets []string
	for _, set := range s.Lists() {
		var points []string
		for _, point := range slices.Sorted(slices.Values(set)) {
			points = append(points, names[point])
		}
		sets = append(sets, strings.Join(points, between))
	}
	return strings.Join(sets, " ")
}

func TestSampleSets(t *testing.T) {
	for _, row := range samples(t, "sets.tsv") {
		s, err := ReadSets(t.Context(), row[1], 0, 26)
		if err != nil {
			if !refusedAsWanted(err, row[2]) {
				t.Errorf("%s: %v", row[0], err)
			}
			continue
		}
		// The readings name the points a, b, c and so on as they come.
		letters := make([]string, len(s.Names))
		for next, points := 'a', s.points; len(points) > 0; points = points[1:] {
			if letters[points[0]] == "" {
				letters[points[0]], next = string(next), next+1
			}
		}
		want, _, _ := strings.Cut(row[2], " or ")
		got := strings.Fields(spell(s, letters, ""))
		for i, set := range got {
			got[i] = string(slices.Sorted(slices.Values([]byte(set))))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %s, want %s", row[0], got, want)
		}
	}
}

func TestSetsAsPeopleSaveThem(t *testing.T) {
	for text, want := range map[string]string{
		"# two\r\n1 2\r\n\r\n1 3 # more\r\n\x1a":         "1/2 1/3",
		"1 2# one\n1,3,# two\n":                          "1/2 1/3",
		"C E\nC# F\n":                                    "line 2: \"C#\" is not a label",
		"1\u20032,\n1\u00a03,\n":                         "1/2 1/3",
		"1.0 1.1\n1.0 2.1\n":                             "1/1.1 1/2.1",
		"1 2 0.5\n1 3 0.7\n":                             "line 1: 0.5 could be a weight",
		"2 3 4\n3 1 4 5\n":                               "line 1: each line begins with the size",
		"1 2 3 0\n1 2 4 0\n":                             "line 1: each line begins with the size of the rest, or ends in 0",
		"1..3 4\n":                                       "line 1: \"1..3\" is not a label",
		"1;2;;\n;;;\n1;3;4;\n":                           "1/2 1/3/4",
		"1.0,2.0,\n1.0,3.0,4.0\n":                        "1/2 1/3/4",
		"\t1\t2\n\t1\t3\n":                               "1/2 1/3",
		"{1 2},\n{1 3},\n":                               "1/2 1/3",
		"[ [ 1, 2 ], [ 1, 3 ] ];":                        "1/2 1/3",
		"{frozenset({1, 2}), frozenset({1, 3})}":         "1/2 1/3",
		"[(1,), (2, 3)]":                                 "1 2/3",
		"{1, 2, 3}":                                      "1/2/3",
		"{2, 3}\n{1, 2}\n{1, 3}\n":                       "2/3 1/2 1/3",
		`[["01", "1"], ["a\u0020b", "x#y"]]`:             "1/01 a b/x#y",
		"[[(0, 0), (0, 1)], [(0, 0), (1, 0)]]":           "0_0/0_1 0_0/1_0",
		"0-1 0-2 1-2\n0-1 0-3 1-3\n":                     "0-1/0-2/1-2 0-1/0-3/1-3",
		"-1 0 1\n0 1 2\n":                                "0/1/-1 0/1/2",
		"x y\na b\na c\n":                                "x/y a/b a/c",
		"1 2 inf\n1 3\n":                                 "1/2/inf 1/3",
		"a A\nb B\n":                                     "A/a B/b",
		"c d\np q\n":                                     "c/d p/q",
		"p hs 4 1\n1 2\n":                                "1/2",
		"α β\nα <b>x</b> β\n":                            "α/β α/β/<b>x</b>",
		"1,2,3\n4,2E+00,5\n":                             "1/2/3 2/4/5",
		"1.000e+00 2.000e+00\n1.000e+00 1.250e+02\n":     "1/2 1/125",
		"1;2\n1;3,00E+00\n":                              "1/2 1/3",
		"1,2,3\n1,1.23E+05\n":                            "line 2: \"1.23E+05\" may be a number that a spreadsheet has rounded",
		"1,2,3\n1,2.5E-01\n":                             "line 2: \"2.5E-01\" is unlike the other points",
		"1-2,1-3\n1-4,02-Jan,2-4\n":                      "line 2: \"02-Jan\" looks like a label that a spreadsheet took for a date",
		"10;20\n10;2.000\n":                              "2.000 could be 2 or 2000",
		"1,2,3\n4,$6,5\n":                                "line 2: \"$6\" is unlike",
		"1,2,3\n4,5,\"1,000\"\n":                         "line 2: \"1,000\" is unlike",
		"1,2,3,\n1,4,5,check\n":                          "line 2: \"check\" is unlike",
		"1,2,3,x\n3,4,5,x\n":                             "line 1: \"x\" is unlike",
		"1,2,3,2024-01-05\n1,4,5,\n":                     "line 1: \"2024-01-05\" is unlike",
		"row,1,2\nrow,3,4\ncol,1,3\ncol,2,4\n":           "line 1: \"row\" is unlike",
		",a,b,note\n0,1,2,ok\n1,1,3,bad\n":               "line 2: \"ok\" is unlike",
		"a1 a2 a3 top row\na1 b1 c1\n":                   "line 1: \"top\" is unlike",
		"ann,bob,5\nann,eve,7\n":                         "line 1: \"5\" is unlike",
		"ann,bob,\"to be checked\"\nann,eve\n":           "line 1: \"to be checked\" is unlike",
		"ann,bob,Remarks\nann,eve,checked\n":             "line 1: \"Remarks\" is unlike",
		"Boston,\"New York\"\nBoston,Austin\n":           "Boston/New York Austin/Boston",
		"\"New York\",b\n\"New York\",c\n":               "b/New York c/New York",
		"a hub b\nc d hub\n":                             "a/b/hub c/d/hub",
		"1 2 1'\n1 2' 1'\n":                              "1/2/1' 1/1'/2'",
		"{1, 2, ok}\n{1, 3, ok}\n":                       "1/2/ok 1/3/ok",
		"4 5\n1 2 3\n1 2 4\n1 3 4\n1 2 5\n":              "line 1: \"4 5\" could be a set, or a count",
		"3 2\n1 2\n1 3\n":                                "line 1: \"3 2\" could be a set, or a count",
		"% weights\n2 3 11\n7 1 2\n8 1 3\n5\n5\n5\n":     "line 2: \"2 3 11\" could be a set, or a count",
		"Winning sets\nof my game\n1 2\n1 3\n":           "line 1: \"Winning sets\" begins unlike",
		"p1,p2\na,b\na,c\n":                              "line 1: \"p1,p2\" begins unlike",
		"first,second\nann,bob\nann,eve\n":               "line 1: \"first,second\" begins unlike",
		"1 2\n1 3\nTotal 2\n":                            "line 3: \"Total 2\" begins unlike",
		"e1 1 2\ne2 1 3\n":                               "line 1: \"e1 1 2\" begins unlike",
		"1,a,b\n2,a,c\n":                                 "line 1: \"1,a,b\" begins unlike",
		"3 1 2 3\n3 1 2 4\n":                             "line 1: \"3 1 2 3\" has the point \"3\" twice",
		"123\n124\n":                                     "line 1: each line is one word",
		"1 2, 1 3\n":                                     "line 1: \"1 2\" could be one point or several",
		"1,2,NA\n1,3,4\n":                                "line 1: NA looks like a missing value",
		"ann bob\nAnn eve\n":                             "line 2: \"ann\" and \"Ann\" could be one name",
		"ann bob\nann. eve\n":                            "line 2: \"ann\" and \"ann.\" could be one name",
		"My sets\nann bob\nann eve\n":                    "line 1: \"My sets\" begins unlike",
		"ann bob\ncat dan\n":                             "ann/bob cat/dan",
		"1 2\n1 ... 5\n":                                 "line 2: \"...\" is not a label",
		"1 2 3\n{1, 3}\n":                                "line 2",
		"{1, 2}\n1 3\n":                                  "line 2",
		"{1, 2}, {1, 3}\n":                               "line 1",
		"[1 2\n 1 3]\n":                                  "line 2",
		"[[1, 2], []]":                                   "line 1: the set is empty",
		"[[[1, 2], [1, 3]], [[1, 2]]]":                   "line 1",
		"[[1, 2], [1, 3]]\n[[1, 2], [2, 3]]\n":           "line 2",
		`{"e1": [1, 2]}`:                                 "line 1",
		"e1(a,b),\ne2(a,c).\n":                           "line 1",
		"p hs 3 3\n1 2\n1 3\n":                           "line 1: the p line promises 3 sets",
		"p hs 3 1\n1 4\n":                                "line 2",
		"p cnf 3 1\n1 2 0\n":                             "line 1: the file is DIMACS CNF",
		"#times\nt1\n#positions\na b\n#blackwins\na b\n": "line 5: the file is a .pg game",
		"1 2 3 4 5 6 7 8 9 10 11\n":                      "line 1: \"11\" is over the limit of 10 points",
		"[]":                                             "line 1: the set is empty",
		"# nothing\n":                                    "the file has no set",
	} {
		s, err := ReadSets(t.Context(), text, 0, 10)
		if err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		} else if err == nil && spell(s, s.Names, "/") != want {
			t.Errorf("%q: got %s, want %s", text, spell(s, s.Names, "/"), want)
		}
	}
}

// In braces no hypergraph is in doubt. A set a line is read alike or refused, and seldom refused.
func TestRandomHypergraphs(t *testing.T) {
	rng, refused := rand.New(rand.NewPCG(1, 2)), 0
	for round := range 600 {
		var lines, braces strings.Builder
		for range 2 + rng.IntN(8) {
			var set []string
			for _, point := range rng.Perm(9)[:2+rng.IntN(3)] {
				set = append(set, []string{fmt.Sprint(point), string(rune('a' + point)), fmt.Sprint("p", point)}[round%3])
			}
			fmt.Fprintln(&lines, strings.Join(set, " "))
			fmt.Fprintf(&braces, "{%s}\n", strings.Join(set, ", "))
		}
		want, err := ReadSets(t.Context(), braces.String(), 0, 9)
		if err != nil {
			t.Fatal(&braces, err)
		}
		if got, err := ReadSets(t.Context(), lines.String(), 0, 9); err != nil {
			refused++
		} else if spell(got, got.Names, "/") != spell(want, want.Names, "/") {
			t.Errorf("%q is read as %s", &lines, spell(got, got.Names, "/"))
		}
	}
	if refused > 6 {
		t.Errorf("%d of 600 files are refused", refused)
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{"1 2\n", "{1, 2}\n", "# a comment\n"} {
		if _, err := ReadSets(ctx, strings.Repeat(line, 5000), 0, 9); !errors.Is(err, context.Canceled) {
			t.Errorf("%q: got %v", line, err)
		}
	}
}

func FuzzReadSets(f *testing.F) {
	for _, text := range []string{"1 2\n1 3", "[[1, 'a'], {(0, 1)}]", ",0\n0,a", "p htd 2 1\n1 2", "\"a\",b"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := ReadSets(t.Context(), text, 0, 8)
		if err == nil && (len(s.Names) > 8 || slices.ContainsFunc(s.Lists(), func(set []int) bool { return len(set) == 0 })) {
			t.Errorf("%q gives %v", text, s)
		}
	})
}
