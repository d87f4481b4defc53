package workbench

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
)

// The tests of the Python package go much further. These need no Python.

// A message is a line that the command pipe writes.
type message struct {
	Stdout, Stderr, Goal string
	Exit                 *int
	Ask                  int
	Edges                [][2]int
}

// converse sends requests through one pipe. Its goal is to own three edges, and its boards are K3 and K1.
func converse(t *testing.T, requests ...string) (outcomes []outcome) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	done := make(chan int)
	go func() { done <- testApp(stdin, stdout, io.Discard).run(t.Context(), []string{"pipe"}) }()
	lines := bufio.NewScanner(answers)
	for _, request := range requests {
		fmt.Fprintln(questions, request)
		var o outcome
		boards := `{"words":["board=K3","names=a,b,c"],"relabelled":true},{"words":["board=K1"]}`
		for m := (message{}); m.Exit == nil && lines.Scan(); {
			m = decode[message](t, lines.Text())[0]
			switch o.stdout, o.stderr = o.stdout+m.Stdout, o.stderr+m.Stderr; {
			case m.Goal != "":
				fmt.Fprintf(questions, `{"reply":%d,"holds":%v}`+"\n", m.Ask, len(m.Edges) >= 3)
			case m.Ask != 0:
				fmt.Fprintf(questions, `{"reply":%d,"boards":[%s]}`+"\n", m.Ask, boards)
				boards = ""
			case m.Exit != nil:
				o.code = *m.Exit
			}
		}
		outcomes = append(outcomes, o)
	}
	questions.Close()
	if code := <-done; code != exitSolved {
		t.Errorf("the pipe ends with exit code %d", code)
	}
	return outcomes
}

func TestPipe(t *testing.T) {
	const goals = `"goals":[{"name":"three","invariant":true,"monotone":true}]`
	o := converse(t,
		`{"command":"solve","args":["makerbreaker","goal=three"],`+goals+
			`,"options":[{"key":"n","value":"4"},{"key":"fastest","value":"yes","flag":"true"}]}`,
		`{"command":"solve","args":["makerbreaker","goal=three","n=4"]}`,
		`{"command":"census","flags":["-json"],"args":["makerbreaker","goal=three"],`+goals+`}`,
		`{"command":"census","flags":["-json"],"args":["makerbreaker","goal=connected"]}`,
	)
	o[0].expect(t, exitSolved, "Maker wins in 3 moves")
	o[1].expect(t, exitUsage, "goal=three")
	o[2].expect(t, exitSolved, `"number":2`, `"names":["a","b","c"]`, `"boards":2`)
	o[3].expect(t, exitUsage, `"winner":"Breaker"`, `{"board":"@","error":`)
}

func TestPipeEndsWithItsInput(t *testing.T) {
	request := fmt.Sprintf(`{"command":"solve","args":["%s"]}`, strings.ReplaceAll(hardGame, " ", `","`))
	if o := runLine(request, "pipe").expect(t, exitSolved); strings.Contains(o.stdout, "exit") {
		t.Errorf("an interrupted command has an exit code: %s", o.stdout)
	}
	runLine("C~\n", "pipe").expect(t, exitFailed, "cannot read a request")
}

func TestDrawAGivenLine(t *testing.T) {
	const line = "draw -format dot " + hardGame + " -title mine -line "
	runLine("", line+`["0-1","5-7"]`).expect(t, exitSolved, "mine")
	for moves, fault := range map[string]string{`["0-1","0-1"]`: "0-1", `["0-18"]`: "0-18", "0-1": "JSON"} {
		runLine("", line+moves).expect(t, exitUsage, fault)
	}
}
