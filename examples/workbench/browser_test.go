//go:build tools && unix

package workbench

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "save pictures of the page in this `directory`")

type browser struct {
	*testing.T
	ctx   context.Context
	bench *Workbench
}

func newBrowser(t *testing.T) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WindowSize(1240, 900), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	chromedp.ListenTarget(ctx, func(event any) {
		if thrown, ok := event.(*runtime.EventExceptionThrown); ok {
			t.Error(thrown.ExceptionDetails)
		}
	})
	return browser{T: t, ctx: ctx}
}

// then acts, and waits for the number of moves played and for a condition in JavaScript.
func (b browser) then(action chromedp.Action, played int, condition string) {
	b.Helper()
	if err := chromedp.Run(b.ctx, action); err != nil {
		b.Fatal(err)
	}
	condition = fmt.Sprintf("!!(document.body?.dataset.played == %d && (%s))", played, condition)
	for holds, deadline := false, time.Now().Add(30*time.Second); !holds; time.Sleep(20 * time.Millisecond) {
		if err := chromedp.Run(b.ctx, chromedp.Evaluate(condition, &holds)); !holds && time.Now().After(deadline) {
			b.Fatalf("never true: %s: %v\n%s", condition, err, evaluate[string](b, "document.body.innerText"))
		}
	}
}

func (b browser) save(name string) {
	var png []byte
	if *screenshots != "" && (chromedp.Run(b.ctx, chromedp.CaptureScreenshot(&png)) != nil || os.WriteFile(filepath.Join(*screenshots, name), png, 0o666) != nil) {
		b.Errorf("%s is not saved", name)
	}
}

// open serves a game, and waits for a condition on the position after some moves.
func (b browser) open(words, moves, condition string) {
	b.Helper()
	hash := url.Values{"m": strings.Fields(moves)}.Encode()
	address := serveOn(b.T, b.bench, "explore -threads 1 -mem 32MB "+words)
	b.then(chromedp.Navigate(address+"#"+hash), len(strings.Fields(moves)),
		"document.getElementById('rules').textContent && "+condition)
}

// file writes a file that lasts as long as the test.
func (b browser) file(text string) string {
	name := filepath.Join(b.TempDir(), "input")
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
	return name
}

func evaluate[T any](b browser, code string) (result T) {
	b.Helper()
	if err := chromedp.Run(b.ctx, chromedp.Evaluate(code, &result)); err != nil {
		b.Fatal(code, err)
	}
	return result
}

// middle returns the middle of a node on the screen.
func (b browser) middle(selector string) [2]float64 {
	b.Helper()
	return evaluate[[2]float64](b, fmt.Sprintf(
		"(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(%q).getBoundingClientRect())", selector))
}

func mouse(kind input.MouseType, at [2]float64, options ...chromedp.MouseOption) chromedp.Action {
	return chromedp.MouseEvent(kind, at[0], at[1],
		append([]chromedp.MouseOption{chromedp.ButtonLeft, chromedp.ClickCount(1)}, options...)...)
}

// click presses and releases the mouse where a node is now.
func (b browser) click(selector string, options ...chromedp.MouseOption) chromedp.Action {
	at := b.middle(selector)
	return chromedp.Tasks{mouse(input.MousePressed, at, options...), mouse(input.MouseReleased, at, options...)}
}

func (b browser) hover(selector string) chromedp.Action {
	return mouse(input.MouseMoved, b.middle(selector), chromedp.ButtonNone)
}

// export returns the picture that a link of the page leads to.
func (b browser) export(name string) outcome {
	return get(b.T, evaluate[string](b, fmt.Sprintf("document.querySelector('[download=%q]').href", name)))
}

func js(code string) chromedp.Action { return chromedp.Evaluate(code, nil) }

// These make conditions, and all joins them.

const done = "document.body.dataset.state == 'done'"

func all(conditions ...string) string { return strings.Join(conditions, " && ") }

func says(id, text string) string {
	return fmt.Sprintf("document.getElementById(%q).textContent.includes(%q)", id, text)
}

func shows(selector string, n int) string {
	return fmt.Sprintf("document.querySelectorAll(%q).length == %d", selector, n)
}

func texts(selector, want string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].map(node => node.textContent).join(' ') == %q", selector, want)
}

// cases runs some tests in one browser.
func cases(t *testing.T, tests map[string]func(b browser)) {
	shared := newBrowser(t)
	for _, name := range slices.Sorted(maps.Keys(tests)) {
		t.Run(name, func(t *testing.T) {
			b := browser{t, shared.ctx, New()}
			tests[name](b)
			b.save(name + ".png")
		})
	}
}
