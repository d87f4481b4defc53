//go:build tools && unix

package workbench

import (
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

const triangles = "makerbreaker goal=triangle n=5 first=maker"

// idle is the condition that the page speaks of no search.
const idle = "!document.body.innerText.includes('searching')"

func drag(from, to [2]float64) chromedp.Action {
	return chromedp.Tasks{mouse(input.MousePressed, from), mouse(input.MouseMoved, to), mouse(input.MouseReleased, to)}
}

// settle leaves time for a move that must not be played.
var settle = chromedp.Sleep(300 * time.Millisecond)

// dragDown moves vertex 0, and returns the condition that it is still there.
func (b browser) dragDown(played int) string {
	from := b.middle("#vertex0")
	to := [2]float64{from[0], from[1] + 100}
	moved := fmt.Sprintf("location.hash.includes('places') && vertex0.getBoundingClientRect().y > %v", from[1]+50)
	b.then(chromedp.Tasks{drag(from, to), settle}, played, moved)
	return moved
}

// watchedGoal adds the goal "watched", which nobody can solve on a large board, and calls a function whenever it is tested.
func (b browser) watchedGoal(call func(*graph.Graph)) {
	holds := goal.Clique(4).Holds
	b.bench.Catalogue.AddGoal(goal.Goal{Name: "watched", Holds: func(g *graph.Graph) bool { call(g); return holds(g) }})
}

func TestNothingIsLostOrMisread(t *testing.T) {
	cases(t, map[string]func(browser){
		"history": func(b browser) {
			b.open(triangles, "", all(says("status", "Maker wins in 4 moves"), shows("#moves li", 1)))
			b.then(b.click(`#board [data-move="0-1"] .badge`), 1, all(done, says("status", "Breaker to move")))
			b.then(b.click(`#moves [data-move="2-3"]`), 2, "location.hash == '#m=0-1&m=2-3'")
			b.then(chromedp.Reload(), 2, says("history", "2. Breaker 2-3"))
			b.then(js("history.back()"), 1, says("status", "Breaker to move"))
			b.then(chromedp.KeyEvent(kb.ArrowRight), 2, says("legend", "zone"))
			b.then(chromedp.KeyEvent(kb.ArrowLeft), 1, done)
			b.then(chromedp.Tasks{js("document.getElementById('move 0-2').focus()"), chromedp.KeyEvent(kb.Enter)}, 2,
				says("history", "0-2"))
			b.then(b.click("#line"), 7, all(says("status", "Game over: Maker wins"), shows("#board .decisive", 3)))
		},
		"a value during a press": func(b browser) {
			pressed := make(chan struct{})
			b.watchedGoal(func(g *graph.Graph) {
				if g.Size() > 2 {
					<-pressed
				}
			})
			b.open("-unchecked misere goal=watched n=4", "", says("status", "searching"))
			b.then(settle, 0, shows("#moves li", 6))
			at := b.middle(`#moves [data-move="1-2"]`)
			b.then(mouse(input.MousePressed, at), 0, "true")
			close(pressed)
			watch(b.T, evaluate[string](b, "location.origin")+"/watch", `"Done":true`)
			b.then(chromedp.Tasks{settle, mouse(input.MouseReleased, at)}, 1, says("history", "First 1-2"))
		},
		"double and right clicks": func(b browser) {
			b.open(triangles, "", done)
			b.then(chromedp.Tasks{b.click(`#board [data-move="0-1"]`, chromedp.ButtonRight), settle}, 0, done)
			b.then(b.click("#moves button"), 1, done)
			b.then(chromedp.Tasks{b.click("#moves button", chromedp.ClickCount(2)), settle}, 1, done)
			b.then(chromedp.Tasks{b.click("#board [data-move]", chromedp.ClickCount(2)), settle}, 1, done)
		},
		"a drag": func(b browser) {
			b.open("nodekayles board=C9", "", done)
			b.then(b.click("#vertex3"), 1, done)
			b.then(b.click("#vertex6"), 2, done)
			plain, moved := b.export("game.svg"), b.dragDown(2)
			if b.export("game.svg") == plain {
				b.Error("the export ignores the layout")
			}
			b.then(js("history.back()"), 1, moved)
			b.then(chromedp.KeyEvent(kb.ArrowLeft), 0, moved)
			b.then(chromedp.Reload(), 0, moved)
			b.then(chromedp.Tasks{js("vertex3.focus()"), chromedp.KeyEvent(kb.ArrowLeft)}, 0,
				"location.hash.split('null').length == 3")
		},
		"focus": func(b browser) {
			b.open(triangles, "", done)
			b.then(js("best.focus()"), 0, "true")
			for played := 1; played <= 3; played++ {
				b.then(chromedp.KeyEvent(kb.Enter), played, "document.activeElement == best")
			}
		},
		"dashes in names": func(b browser) {
			b.open("makerbreaker goal=triangle n=5 names=Jean,Paul,Jean-Paul,Paul-Ann,Ann", "", done)
			for i, spot := range []string{"0-1", "0-3", "2-4"} {
				b.then(b.click(`#board [data-spot="`+spot+`"] .badge`), i+1, done)
			}
			b.then(chromedp.Reload(), 3,
				all(says("history", "1. Breaker Jean-Paul"), shows("#board .claimed", 3), shows("#board .free", 7)))
		},
		"an error": func(b browser) {
			b.watchedGoal(func(g *graph.Graph) {
				if g.Size() > 2 {
					panic("the goal is broken")
				}
			})
			b.open("-unchecked misere goal=watched n=5", "", all(says("error", "the goal is broken"), idle))
		},
		"the timeout": func(b browser) {
			b.open("-timeout 3s "+hardGame, "", all(says("error", "-timeout has run out"), idle))
			b.then(b.click("#moves button"), 0, all(says("error", "The program has stopped."), idle))
		},
		"nobody looks": func(b browser) {
			var calls atomic.Int64
			b.watchedGoal(func(*graph.Graph) { calls.Add(1) })
			await := func(action chromedp.Action, searching bool) {
				b.Helper()
				chromedp.Run(b.ctx, action)
				for range 100 {
					before := calls.Load()
					time.Sleep(200 * time.Millisecond)
					if calls.Load() > before == searching {
						return
					}
				}
				b.Fatalf("searching is never %v", searching)
			}
			const hide = "Object.defineProperty(document, 'hidden', { value: %v, configurable: true }); document.onvisibilitychange()"
			b.open("misere goal=watched n=12", "", says("status", "searching"))
			await(js(fmt.Sprintf(hide, true)), false)
			await(js(fmt.Sprintf(hide, false)), true)
			await(chromedp.Navigate("about:blank"), false)
		},
		"exports": func(b browser) {
			b.open(triangles, "0-1", done)
			if plain := b.export("position.svg").stdout; strings.Contains(plain, "zone") || strings.Contains(plain, "L3") {
				b.Errorf("the plain export has values or a zone: %s", plain)
			}
			b.then(chromedp.Tasks{b.click("[name=values]"), b.click("[name=zone]")}, 1, shows(":checked", 2))
			b.export("position.svg").expect(b.T, 200, `class="zone"`, ">L3</text>", "Breaker wins, draws, loses")
			b.export("game.tex").expect(b.T, 200, "zone edge", "{L3}")

			size := func() string { return regexp.MustCompile(`viewBox="[^"]*"`).FindString(b.export("game.svg").stdout) }
			b.open("hamilton n=8", "", "true")
			before, from, to := size(), b.middle("#vertex1"), b.middle("#vertex3")
			to[0] -= 20
			b.then(drag(from, to), 0, "location.hash")
			if after := size(); after != before {
				b.Errorf("two close vertices change %s to %s", before, after)
			}
		},
	})
}
