package workbench

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// serve runs a command until the test ends, and returns the URL that it prints.
func serve(t *testing.T, line string) string { return serveOn(t, New(), line) }

func serveOn(t *testing.T, bench *Workbench, line string) string {
	ctx, cancel := context.WithCancel(context.Background())
	r, w := io.Pipe()
	var stderr strings.Builder
	code := make(chan int, 1)
	go func() {
		code <- bench.Run(ctx, strings.Fields(line), nil, w, &stderr)
		w.Close()
	}()
	url, _ := bufio.NewReader(r).ReadString('\n')
	t.Cleanup(func() {
		cancel()
		if code := <-code; code != exitSolved {
			t.Errorf("%s: exit code %d: %s", line, code, &stderr)
		}
	})
	return strings.TrimSpace(url)
}

func get(t *testing.T, url string, header ...string) outcome {
	t.Helper()
	request, _ := http.NewRequest(http.MethodGet, url, nil)
	if header != nil && header[0] == "Host" {
		request.Host = header[1]
	} else if header != nil {
		request.Header.Set(header[0], header[1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return outcome{code: response.StatusCode, stdout: string(body)}
}

// watch returns the messages of the page's stream, up to the first that has the given text.
func watch(t *testing.T, url, until string) (o outcome) {
	t.Helper()
	response, err := (&http.Client{Timeout: time.Minute}).Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	for lines := bufio.NewReader(response.Body); !strings.Contains(o.stdout, until); {
		line, err := lines.ReadString('\n')
		if err != nil {
			t.Fatalf("no %s in %s: %v", until, o.stdout, err)
		}
		o.stdout += line
	}
	return o
}

func TestExploreGivesTheValueOfEveryMove(t *testing.T) {
	for words, want := range map[string][]string{
		"makerbreaker goal=triangle n=5 first=maker": {`"Verdict":"Maker wins in 4 moves"`, `"Words":"win in 4","Best":true`, `"InZone":true`},
		"misere goal=triangle n=6":                   {`"Verdict":"Second wins"`, `"Words":"loss","Best":false`},
		"saturation goal=triangle n=4":               {`"Words":"score 4"`},
		"builderpainter goal=path:3 moves=5":         {`"Verdict":"Builder wins in 3 moves"`},
	} {
		watch(t, serve(t, "explore "+words)+"watch", `"Done":true`).expect(t, 0, append(want, words)...)
	}
}

func TestExploreAnswersWhileItSearches(t *testing.T) {
	url := serve(t, "explore -mem 16MB "+hardGame)
	watch(t, url+"watch?m=0-1", `"Done":false`).expect(t, 0, `"Turn":"Second"`)
	watch(t, url+"watch?m=0-1&m=0-1", "Error").expect(t, 0, "move 2")
	get(t, url+"picture.tex?m=0-1").expect(t, http.StatusOK, "tikzpicture")
	get(t, url+"picture.svg?places=[[0,0]]").expect(t, http.StatusBadRequest)
}

func TestExploreSaysThatItHasTimedOut(t *testing.T) {
	runLine("", "explore -timeout 300ms hamilton n=4").expect(t, exitSolved, "timed out after 300ms")
}

func TestExploreAnswersOnlyItself(t *testing.T) {
	url := serve(t, "explore hamilton n=4")
	get(t, url).expect(t, http.StatusOK, "<title>")
	get(t, url, "Host", "other.example").expect(t, http.StatusForbidden)
	get(t, url+"watch", "Origin", "http://other.example").expect(t, http.StatusForbidden)
	runLine("", "explore -listen :0 hamilton n=4").expect(t, exitUsage, "loopback")
}
