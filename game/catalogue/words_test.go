package catalogue_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/hamilton"
	"github.com/graphgames/graphgames/mindegree"
)

func full() *catalogue.Catalogue {
	c := catalogue.New()
	mindegree.AddTo(c)
	hamilton.AddTo(c)
	return c
}

func parse(words ...string) (game.Game[rules.Position], error) {
	return catalogue.Parse[rules.Position](full(), strings.Join(words, " "))
}

func readGraph(t *testing.T, text string) (*graph.Graph, error) {
	w, err := full().Read(t.Context(), []string{"hamilton", "board=" + text})
	if err != nil {
		return nil, err
	}
	return w.Board()
}

func describe(t *testing.T, words ...string) game.Description {
	t.Helper()
	g, err := parse(words...)
	if err != nil {
		t.Fatal(err)
	}
	return g.(game.Describer).Describe()
}

func TestKeysReachTheGame(t *testing.T) {
	d := describe(t, "Hamilton", "N=5", "goal=FixedPath", "first=Maker", "moves=6", "bias=2:3", "claimed=0-1+1-2,3-4")
	if d.Family != "makerbreaker" || d.Goals[0].Name != "hampath:0-1" || d.First != game.Max || d.Moves != 6 || d.Bias != [2]int{2, 3} ||
		d.Claimed[0].String() != "5:[0-1 1-2]" || d.Claimed[1].String() != "5:[3-4]" {
		t.Errorf("got %+v", d)
	}
	if d := describe(t, "avoiderenforcer", "goal=triangle", "claimed=,C_", "bias=2"); d.Bias != [2]int{1, 2} || d.Board.Size() != 6 || d.Claimed[1].Size() != 1 {
		t.Errorf("got %+v", d)
	}
	if d := describe(t, "mindegree", "delta=2", "mode=avoid", "start=Dh?"); d.Family != "avoid" || d.Board.Size() != 10 || d.Claimed[0].Size() != 3 {
		t.Errorf("got %+v", d)
	}
	if d := describe(t, "strong", "goal=triangle", "goal2=SUBGRAPH:Cs", "n=4"); d.Goals[1].Name != "subgraph:Cs" {
		t.Errorf("got %+v", d)
	}
}

func TestErrors(t *testing.T) {
	for line, want := range map[string]string{
		"chess n=8":                          "the games are achieve, avoid,",
		"hamilton 8":                         "key=value",
		"hamilton n=8 delta=2":               "the keys of hamilton are n, board, goal, first, moves, bias, claimed",
		"hamilton n=8 N=9":                   "repeated; the keys of",
		"hamilton n=":                        "no value",
		"hamilton n=8.0":                     "not a whole number",
		"hamilton n=-3":                      "negative",
		"hamilton n=99999999999999999999":    "too large",
		"hamilton n=20000":                   "limit of 16384",
		"hamilton n=4 board=C~":              "use one of them",
		"hamilton n=4 moves=0":               "at least 1",
		"hamilton n=4 bias=0":                "at least 1",
		"hamilton n=4 bias=1:2:3":            "not a whole number",
		"hamilton n=4 goal=hamcycle":         "cycle, path, fixedpath",
		"hamilton n=4 first=alpha":           "breaker, maker",
		"hamilton n=4 claimed=C_":            "two graphs",
		"hamilton n=4 claimed=0-1,1-2,2-3":   "two graphs",
		"hamilton n=4 claimed=B_,B?":         "3 vertices, and the board has 4",
		"hamilton n=4 claimed=0-4,":          "5 vertices, and the board has 4",
		"hamilton n=4 claimed=0-1,0-1":       "both players",
		"hamilton claimed=0-1,1-2":           "needs a board",
		"hamilton board=@":                   "ambiguous",
		"hamilton board=C2":                  "at least 3",
		"hamilton board=C4,4":                "two sizes",
		"hamilton board=K99999":              "limit",
		"hamilton board=cube":                "petersen",
		"hamilton board=grid:3":              "as in grid:3x5",
		"hamilton board=grid:0x3":            "at least 1",
		"hamilton board=cube:99":             "limit",
		"hamilton board=petersen:6,3":        "k < n/2",
		"hamilton board=random:5,1.5,1":      "between 0 and 1",
		"hamilton board=random:5,0.5":        "as in random:16,0.5,7",
		"hamilton board=wheel:5":             "torus:4x4",
		"hamilton board=0-1,1":               "not an edge",
		"hamilton board=0-1-2":               "not an edge",
		"hamilton board=1-1":                 "loop",
		"hamilton board=0-99999":             "limit",
		"strong sets=lines:3x3":              "lines:7x7,5",
		"strong sets=lines:3x3,0":            "at least 1",
		"strong sets=lines:999x999,5":        "over the limit",
		"strong sets=lines:3x3,3 n=4":        "takes the place of n=",
		"strong sets=lines:3x3,3 points=12":  "sets that are listed",
		"strong sets=neighbourhoods":         "needs a board",
		"strong sets=openneighbourhoods n=1": "vertex 0 has no neighbour",
		"achieve n=4":                        "needs goal=",
		"score n=4":                          "needs measure=",
		"mindegree n=4":                      "needs delta=",
		"mindegree delta=2 board=C5":         "complete graphs only",
		"mindegree delta=2 n=5 start=C_":     "4 vertices, and the board has 5",
		"mindegree delta=2 n=5 mode=achive":  "achieve, avoid",
		"waiterclient goal=clique:-1 n=4":    "clique",
		"saturation goal=triangle start=C~":  "already",
		"strong goal=triangle n=4 first=min": "unknown key",
	} {
		if g, err := parse(line); g != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", line, err, want)
		}
	}
}

func TestTypedGraphs(t *testing.T) {
	for text, want := range map[string]string{
		"K3": "3:[0-1 0-2 1-2]", "k_3": "3:[0-1 0-2 1-2]", "K1": "1:[]", "K1,2": "3:[0-1 0-2]", "K_{2,1}": "3:[0-2 1-2]",
		"c4": "4:[0-1 1-2 0-3 2-3]", "P3": "3:[0-1 1-2]", "Petersen": graph.Petersen().String(),
		"0-1,3-1, 1-0": "4:[0-1 1-3]", "Cn": "4:[0-1 1-2 0-3 1-3 2-3]", ":An": "2:[0-1]",
		"grid:2x3": "6:[0-1 1-2 0-3 1-4 3-4 2-5 4-5]", "Torus:1X4": "4:[0-1 1-2 0-3 2-3]", "cube:2": "4:[0-1 0-2 1-3 2-3]",
		"petersen:3,1": "6:[0-1 0-2 1-2 0-3 1-4 3-4 2-5 3-5 4-5]", "random:7,0.5,1": "7:[0-2 0-3 2-4 3-4 0-5 1-5 3-5 0-6 2-6 4-6]",
	} {
		if got, err := readGraph(t, text); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
}

// FuzzNamesAreNeverGraph6 checks that whatever is valid graph6 is read as such, or refused.
func FuzzNamesAreNeverGraph6(f *testing.F) {
	for _, text := range []string{"@", "@\n", "Cn", "C_", "C{", "K8", "C7", "petersen", "PETERSEN", "0-1", ":An"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		want, err := graph6.Parse(text)
		if err != nil {
			return
		}
		if got, err := readGraph(t, text); err == nil && !got.Equal(want) {
			t.Errorf("%q is read as %v, but is graph6 for %v", text, got, want)
		}
	})
}

func write(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

var files = map[string]string{
	"k4":     "1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n",
	"cities": "\xff\xfea\x00 \x00b\x00\r\x00\n\x00b\x00 \x00c\x00",
	"owned":  "3 4\n",
	"lines":  "# two sets\r\nb, a, c\r\n\r\nc d # short\r\n",
	"odd":    "# private\n\"New York\",Zoë\n\"New York\",xy%41\n",
	"header": "first,second\n1,2\n2,3\n",
	"a.pg":   "% private\n#times\nt1 t2 t3\n#blackturns\nt1 t3\n#positions\nx y z w\n#blackwins\nx y\nx z\n#firstmoves\nx y\n#whiteinitials\nw\n",
}

func TestFilesKeepTheirNames(t *testing.T) {
	write(t, files)
	for line, want := range map[string]string{
		"hamilton board=@k4 claimed=1-2+2-3,@owned": "makerbreaker goal=hamcycle n=4 claimed=Cg,C@: 1-3",
		"hamilton board=@k4 n=6":                    "makerbreaker goal=hamcycle board=EJ[?: 1-2",
		"mindegree delta=1 board=@k4 start=1-2":     "achieve goal=mindegree:1 n=4 start=C_: 1-3",
		"strong goal=hampath:c-a board=@cities":     "strong goal=hampath:0-2 board=Bg: a-b",
		"misere sets=@lines points=5 claimed=a,1":   "misere goal=sets:[[1,2,3],[3,4]] board=C} claimed=CO,C_: b",
		"waiterclient sets=@lines bias=2":           "waiterclient goal=sets:[[0,1,2],[2,3]] board=C{ bias=1:2: a,b,c",
		"positional file=a.pg":                      "positional goal=sets:[[0,1],[0,2]] goal2=sets:[] board=C{ turns=BWB firstmoves=0,1 claimed=C?,CC: x",
		"hamilton board=@k4 claimed=0-1,":           "where a vertex from 1 to 4 belongs",
		"hamilton board=@missing":                   "missing",
		"strong sets=@header":                       `line 1: "first,second" begins unlike`,
		"strong sets=@lines n=4":                    "takes the place of n=",
		"strong sets=@lines points=3":               "names 4 points",
		"strong sets=@lines claimed=e,":             "where a point from a to d belongs",
		"strong sets=lines":                         "sets=@lines.txt",
		"strong sets=[[1,2],[1,3]] points=4":        "strong goal=sets:[[0,1],[0,2]] board=C{: 1",
		"hamilton n=3 names=xy%41,50%,a%20b":        "xy%41-50%",
		"positional file=a.pg turns=B":              "no other key",
	} {
		g, err := parse(line)
		got := fmt.Sprint(err)
		if err == nil {
			got = g.Info().Name + ": " + game.FormatMove(g, g.Moves(nil, g.Start())[0])
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestNotesSayWhatWasRead(t *testing.T) {
	write(t, files)
	for line, want := range map[string]string{
		"strong sets=@lines":                 "lines has 2 sets on 4 points",
		"positional file=a.pg":               "a.pg has 2 sets of Black and 0 of White on 4 points",
		"hamilton board=@k4 claimed=@owned,": "k4 has 6 edges on 4 vertices, as an edge list; owned has 1 edge on 2 vertices, as an edge list",
	} {
		w, err := full().Read(t.Context(), strings.Fields(line))
		if err != nil || strings.Join(w.Notes(), "; ") != want {
			t.Errorf("%s: got %v, %v", line, w, err)
		}
	}
}

func TestNamedHypergraphs(t *testing.T) {
	for words, want := range map[string]string{
		"sets=lines:2x3,2":                 "[[0 1] [0 3] [0 4] [1 2] [1 3] [1 4] [1 5] [2 4] [2 5] [3 4] [4 5]]",
		"sets=lines:3x3,3":                 "[[0 1 2] [0 3 6] [0 4 8] [1 4 7] [2 4 6] [2 5 8] [3 4 5] [6 7 8]]",
		"sets=lines:1x2,1":                 "[[0] [1]]",
		"sets=lines:2x2,3":                 "[]",
		"sets=progressions:5,3":            "[[0 1 2] [0 2 4] [1 2 3] [2 3 4]]",
		"sets=neighbourhoods board=P3":     "[[0 1] [0 1 2] [1 2]]",
		"sets=OpenNeighbourhoods board=P3": "[[1] [0 2] [1]]",
	} {
		if got := fmt.Sprint(describe(t, "makerbreaker", words).Sets); got != want {
			t.Errorf("%s: got %s, want %s", words, got, want)
		}
	}
	// The cube of side n in d dimensions has ((n+2)^d - n^d) / 2 lines.
	for words, want := range map[string]int{"sets=lines:4x4x4,4": 76, "sets=lines:3x3x3x3,3": 272, "sets=lines:6x7,4": 69} {
		if got := len(describe(t, "strong", words).Sets); got != want {
			t.Errorf("%s has %d sets, want %d", words, got, want)
		}
	}
	g, _ := parse("makerbreaker sets=neighbourhoods board=petersen")
	if picture, err := game.Picture(g, []game.Move{3}); err != nil || !picture.Board.Equal(graph.Petersen()) || picture.Marks[0].Vertex != 3 {
		t.Errorf("the picture is %+v, %v", picture, err)
	}
}

// Both the words of a game and its name make it again, without any file.
func TestGamesTurnBackIntoWords(t *testing.T) {
	write(t, files)
	closed := full()
	closed.Open = func(string) (io.ReadCloser, error) { return nil, fs.ErrNotExist }
	for _, line := range []string{
		"hamilton board=petersen claimed=0-1, moves=12", "mindegree delta=2 n=5 start=0-1", "mindegree start=D_? delta=2",
		"score measure=clique board=K2 claimed=,", "strong goal=subgraph:Cs board=K4", "avoid goal=triangle board=?",
		"strong goal=hampath:c-a board=@cities claimed=b-c,", "achieve sets=@lines start=d", "positional file=a.pg",
		"score measure=captured tiebreak=measure bias=2:1 n=4", "avoiderenforcer goal=oddcycle rule=monotone first=enforcer n=4",
		"makerbreaker sets=@odd claimed=,Zoë", "strong goal=hampath:Zoë-xy%41 board=@odd", "hamilton n=3 names=data:data:,b,c",
		"makerbreaker sets=lines:3x3,3 claimed=4,", "avoid sets=progressions:7,3", "makerbreaker sets=neighbourhoods board=@odd",
		"clientwaiter goal=path:3 bias=2 n=4", "builderpainter goal=triangle", "builderpainter goal=triangle board=@k4",
	} {
		var games []catalogue.Game
		for c, words := full(), strings.Fields(line); len(games) < 3; c = closed {
			w, err := c.Read(t.Context(), words)
			if err != nil {
				t.Fatal(words, err)
			}
			g, err := w.Game()
			if err != nil {
				t.Fatal(words, err)
			}
			games, words = append(games, g), w.Strings()
			stored := strings.Join(words, " ")
			if strings.Contains(stored, "private") || len(strings.Fields(stored)) != len(words) || c.Upgrade(t.Context(), stored) != stored {
				t.Errorf("%s is stored as %q", line, words)
			}
			if len(games) == 2 {
				words = strings.Fields(g.Info().Name)
			}
		}
		if name := games[0].Info().Name; games[1].Info().Name != name || games[2].Info().Name != name ||
			games[0].(game.Notation).FormatMove(1) != games[1].(game.Notation).FormatMove(1) {
			t.Errorf("%s becomes %s and %s", line, games[1].Info().Name, games[2].Info().Name)
		}
	}
}

func TestOversizedBoardsAreNeverBuilt(t *testing.T) {
	c := full()
	c.MaxOrder = 64
	for _, board := range []string{
		"n=16000", "board=K16000", "board=K9000,7000", "board=0-1,1-16000", "board=:~Bx?", "start=:~Bx?",
		"board=grid:120x120", "board=torus:99999x99999x99999x99999", "board=cube:14", "board=petersen:8000,2", "board=random:16000,0.5,1",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := c.Read(t.Context(), []string{"avoid", "goal=triangle", board})
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), "limit of 64") || after.TotalAlloc-before.TotalAlloc > 1<<20 {
			t.Errorf("%s: %v, after %d bytes", board, err, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestGoalsAndMeasuresOfYourOwn(t *testing.T) {
	c, edges := catalogue.New(), func(k int) goal.Goal { return goal.Goal{Holds: func(g *graph.Graph) bool { return g.Size() >= k }} }
	if err := errors.Join(c.AddGoals("edges", 1, edges), c.AddMeasure(goal.Measure{Name: "size", Of: (*graph.Graph).Size})); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"avoid goal=edges:3 n=4", "score measure=size n=4"} {
		if g, err := catalogue.Parse[rules.Position](c, line); err != nil || g.Info().Name != line {
			t.Errorf("%s: %v", line, err)
		}
		if _, err := parse(line); err == nil {
			t.Errorf("another catalogue knows %s", line)
		}
	}
	if c.AddGoal(goal.Goal{Name: "two words", Holds: edges(1).Holds}) == nil || c.AddGoal(goal.Goal{Name: "triangle", Holds: edges(1).Holds}) == nil {
		t.Error("a bad name is accepted")
	}
}
