//go:build tools && unix

package workbench

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var screenshots = flag.String("screenshots", "", "save pictures of the page in this `directory`")

type browser struct {
	*testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WindowSize(1240, 900), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return browser{t, ctx}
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
			b.Fatalf("never true: %s: %v", condition, err)
		}
	}
}

func (b browser) save(name string) {
	var png []byte
	if *screenshots != "" && (chromedp.Run(b.ctx, chromedp.CaptureScreenshot(&png)) != nil || os.WriteFile(filepath.Join(*screenshots, name), png, 0o666) != nil) {
		b.Errorf("%s is not saved", name)
	}
}

func says(id, text string) string {
	return fmt.Sprintf("document.body.dataset.state == 'done' && document.getElementById(%q).textContent.includes(%q)", id, text)
}

func TestExploreInABrowser(t *testing.T) {
	b, url := newBrowser(t), serve(t, "explore makerbreaker goal=triangle n=5 first=maker")
	click := func(selector string) chromedp.Action { return chromedp.Click(selector, chromedp.ByQuery) }
	script := func(code string) chromedp.Action { return chromedp.Evaluate(code, nil) }
	b.then(chromedp.Navigate(url), 0, says("status", "Maker wins in 4 moves")+" && document.querySelectorAll('#moves li').length == 1")
	b.then(click(`#board [data-move="0-1"] .badge`), 1, says("status", "Breaker to move"))
	b.then(click(`#moves [data-move="2-3"]`), 2, "location.hash == '#m=0-1&m=2-3'")
	b.then(chromedp.Reload(), 2, says("history", "2. Breaker 2-3"))
	b.then(script("history.back()"), 1, says("status", "Breaker to move"))
	b.then(chromedp.KeyEvent(kb.ArrowRight), 2, says("legend", "zone"))
	b.then(chromedp.KeyEvent(kb.ArrowLeft), 1, "true")
	b.then(chromedp.Tasks{script("document.getElementById('move 0-2').focus()"), chromedp.KeyEvent(kb.Enter)}, 2, says("history", "0-2"))

	var from [2]float64
	b.then(chromedp.Evaluate("(r => [r.x + 19, r.y + 19])(vertex0.getBoundingClientRect())", &from), 2, "true")
	drag := chromedp.Tasks{
		chromedp.MouseEvent("mousePressed", from[0], from[1], chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseMoved", from[0], from[1]+100, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", from[0], from[1]+100, chromedp.ButtonLeft),
	}
	b.then(drag, 2, fmt.Sprintf("location.hash.includes('places') && vertex0.getBoundingClientRect().y > %v", from[1]+50))
	var link string
	b.then(chromedp.Evaluate("document.querySelector('[download=\"game.svg\"]').href", &link), 2, "true")
	if moved := get(t, link).expect(t, 200, "<svg"); moved == get(t, url+"picture.svg?m=0-1&m=0-2&numbers=1") {
		t.Error("the export ignores the layout")
	}
	b.then(click("#line"), 7, says("status", "Game over: Maker wins")+" && document.querySelectorAll('#board .band').length == 3")
	b.save("over.png")

	sets := filepath.Join(t.TempDir(), "sets")
	os.WriteFile(sets, []byte("<b>x</b> y z\ny z w\n"), 0o666)
	b.then(chromedp.Navigate(serve(t, "explore makerbreaker first=maker sets=@"+sets)), 0, says("moves", "<b>x</b>")+" && !document.querySelector('b')")
	b.then(click("#vertex0"), 1, says("history", "Maker"))
	b.save("points.png")
	b.then(chromedp.Navigate(serve(t, "explore waiterclient goal=triangle n=5")), 0, says("moves", "0-1,2-3"))
	b.then(chromedp.Navigate(serve(t, "explore -mem 16MB "+hardGame)), 0, "document.body.dataset.state == 'searching'")
	b.then(script("document.getElementById('move 3-4').click()"), 1, "true")
	if *screenshots != "" {
		b.then(chromedp.Navigate(serve(t, "explore makerbreaker goal=cycle:4 n=6")+"#m=0-1&m=0-3&m=3-4&m=1-3&m=2-5"), 5, says("status", "to move"))
		b.save("explore.png")
	}
}
