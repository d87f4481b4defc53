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
func serve(t *testing.T, line string) string {
	ctx, cancel := context.WithCancel(context.Background())
	r, w := io.Pipe()
	var stderr strings.Builder
	code := make(chan int, 1)
	go func() {
		code <- New().Run(ctx, strings.Fields(line), nil, w, &stderr)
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

func TestExploreGivesTheValueOfEveryMove(t *testing.T) {
	for words, want := range map[string][]string{
		"makerbreaker goal=triangle n=5 first=maker": {`"Verdict":"Maker wins","Left":4`, `"Value":"win","Left":4`, `"Zone":[0,`},
		"misere goal=triangle n=6":                   {`"Moves":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14],"Verdict":"Second wins","Value":"loss"`},
		"saturation goal=triangle n=4":               {`"Value":"4"`},
		"builderpainter goal=path:3 moves=5":         {`"Verdict":"Builder wins","Left":3`},
	} {
		url := serve(t, "explore "+words)
		get(t, url+"position").expect(t, http.StatusOK, words)
		for deadline := time.Now().Add(time.Minute); !strings.Contains(get(t, url+"values").stdout, `"Done":true`) && time.Now().Before(deadline); {
			time.Sleep(5 * time.Millisecond)
		}
		get(t, url+"values").expect(t, http.StatusOK, want...)
	}
}

func TestExploreAnswersWhileItSearches(t *testing.T) {
	url := serve(t, "explore -mem 16MB "+hardGame)
	get(t, url+"values").expect(t, http.StatusOK, `"Done":false`)
	get(t, url+"position?m=0-1").expect(t, http.StatusOK, `"Turn":"Second"`)
	get(t, url+"position?m=0-1&m=0-1").expect(t, http.StatusBadRequest, "move 2")
	get(t, url+"picture.tex?m=0-1").expect(t, http.StatusOK, "tikzpicture")
	get(t, url+"picture.svg?places=[[0,0]]").expect(t, http.StatusBadRequest)
}

func TestExploreAnswersOnlyItself(t *testing.T) {
	url := serve(t, "explore hamilton n=4")
	get(t, url).expect(t, http.StatusOK, "<title>")
	get(t, url, "Host", "other.example").expect(t, http.StatusForbidden)
	get(t, url+"values", "Origin", "http://other.example").expect(t, http.StatusForbidden)
	runLine("", "explore -listen :0 hamilton n=4").expect(t, exitUsage, "loopback")
}
