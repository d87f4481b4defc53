package workbench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
)

type playLine struct {
	Player, Move, Winner string
	Edge                 []int
}

// playAgainst plays random moves against the program over pipes, as a script
// would, follows the game itself, and returns the winner.
func playAgainst(t *testing.T, side game.Player, opponent, gameWords string) string {
	g, err := catalogue.Parse[rules.Position](New().Catalogue, gameWords)
	if err != nil {
		t.Fatal(err)
	}
	stdin, typed := io.Pipe()
	printed, stdout := io.Pipe()
	defer typed.Close()
	var stderr bytes.Buffer
	go func() {
		line := fmt.Sprintf("play -json -as %s -against %s %s", g.Info().Role(side), opponent, gameWords)
		code := testApp(stdin, stdout, &stderr).run(t.Context(), strings.Fields(line))
		stdout.CloseWithError(fmt.Errorf("exit code %d: %s", code, &stderr))
	}()
	lines := bufio.NewReader(printed)
	next := func() playLine {
		text, err := lines.ReadString('\n')
		if err != nil {
			t.Fatal(err)
		}
		return decode[playLine](t, text)[0]
	}
	random := game.Random(g, 1)
	for p := g.Start(); ; {
		var m game.Move
		if score, over := g.Outcome(p); over {
			winner := next().Winner
			if _, err := lines.ReadByte(); winner != g.Info().Winner(score) || err == nil || err.Error() != "exit code 0: " {
				t.Errorf("the score is %d, but the program names %q and ends with %v", score, winner, err)
			}
			return winner
		} else if g.Turn(p) == side {
			m, err = random.Move(t.Context(), p, nil)
			fmt.Fprintln(typed, game.FormatMove(g, m))
		} else {
			l := next()
			if l.Edge != nil {
				l.Move = fmt.Sprint(l.Edge[0], l.Edge[1])
			}
			m, err = game.ParseMove(g, l.Move)
			if l.Player != g.Info().Role(side.Other()) {
				t.Fatalf("got %+v", l)
			}
		}
		if err != nil || !game.Legal(g, p, m) {
			t.Fatalf("move %s: %v", game.FormatMove(g, m), err)
		}
		g.Play(p, p, m)
	}
}

func TestProgramWins(t *testing.T) {
	for _, c := range []struct {
		side                   game.Player
		opponent, game, winner string
	}{
		{game.Min, "perfect", "hamilton goal=path n=5", "Maker"},
		{game.Max, "perfect", "misere goal=triangle n=6", "Second"},
		{game.Min, "perfect", "waiterclient goal=triangle n=5", "Waiter"},
		{game.Max, "perfect", "waiterclient goal=triangle n=4", "Client"},
		{game.Max, "perfect", "makerbreaker goal=triangle n=6 bias=2", "Breaker"},
		{game.Min, "paper", "hamilton n=70", "Maker"},
		{game.Max, "paper", "hamilton n=12 moves=12", "Breaker"},
		{game.Max, "paper", "mindegree n=14 delta=2", "Beta"},
	} {
		t.Run(c.game, func(t *testing.T) {
			if got := playAgainst(t, c.side, c.opponent, c.game); got != c.winner {
				t.Errorf("%s won", got)
			}
		})
	}
	playAgainst(t, game.Max, "random", "score measure=clique n=5")
}

func TestIllegalMovesAreAskedAgain(t *testing.T) {
	for _, c := range []struct{ line, input, reason string }{
		{"-as maker hamilton board=P3 first=maker", "0 2", "not an edge of the board"},
		{"-as maker hamilton n=4 first=maker claimed=,0-1", "1 0", "0-1 is taken"},
		{"-as maker hamilton n=4 first=maker", "1 1", `"1 1"`},
		{"-as maker hamilton n=4 first=maker", "0 4", `"0 4"`},
		{"-as maker hamilton n=4 first=maker", "e2e4", `"e2e4"`},
		{"-as max saturation goal=triangle n=4 start=0-1,1-2", "0-2", "complete the goal"},
		{"-as waiter waiterclient goal=triangle n=4", "0-1", "legal moves, which are 0-1,0-2 "},
		{"-as waiter waiterclient goal=triangle board=C4", "0-1,0-2", "0-1,0-2 is not among the legal moves"},
	} {
		o := runLine(c.input+"\n"+c.input+"\n", "play -json "+c.line).expect(t, exitUnknown, "input ended")
		if strings.Count(o.stderr, "illegal move") != 2 || !strings.Contains(o.stderr, c.reason) || o.stdout != `{"winner":"unknown"}`+"\n" {
			t.Errorf("%s: got %+v, want %q", c.input, o, c.reason)
		}
	}
}

func TestSeed(t *testing.T) {
	moves := func(seed string) string {
		return runLine("", "play -as maker -against random hamilton n=30 bias=5 -seed", seed).stdout
	}
	if first := moves("1"); first != moves("1") || first == moves("2") {
		t.Error("the seed does not decide the moves")
	}
}

func TestTerminal(t *testing.T) {
	// Only the middle edge of the path wins for Maker, and after 0-1 Breaker must take it.
	input := "undo\nhint\n0 1\nundo\nquit\n"
	var stdout, stderr bytes.Buffer
	a := testApp(strings.NewReader(input), &stdout, &stderr)
	a.interactive = true
	code := a.run(t.Context(), strings.Fields("play -as maker makerbreaker goal=maxdegree:2 board=P4 first=maker"))
	outcome{code, stdout.String(), stderr.String()}.expect(t, exitUnknown,
		"no move to take back", "Try 1-2. With best play: Maker wins.", "Breaker plays 1-2", "unfinished", `
     0  1  2  3   degree
  0     M         M:1 B:0
  1  M     B      M:1 B:1
  2     B     .   M:0 B:1
  3        .      M:0 B:0
M = Maker, 1 edge: 0-1
B = Breaker, 1 edge: 1-2
Maker> `)
	if got := strings.Count(stdout.String(), "M = Maker, 0 edges\nB = Breaker, 0 edges\n"); got != 2 {
		t.Errorf("the empty board is shown %d times, want at the start and after undo", got)
	}
}

func TestPlayAgainstTheProvedStrategy(t *testing.T) {
	runLine("0 1\n", "play -as breaker -against proved hamilton n=13").expect(t, exitUnknown, "Maker plays 0-2\n")
	runLine("0 1\n", "play -as breaker -against proved makerbreaker goal=matching n=100").expect(t, exitUnknown, "Maker plays 0-2\n")
	runLine("0 1\n", "play -as alpha -against proved mindegree n=5 delta=2").expect(t, exitUnknown, "Beta plays")
	runLine("", "play -as breaker -against proved hamilton n=8").expect(t, exitUsage, "9 are needed")
}
