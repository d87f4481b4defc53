package workbench

import (
	"bytes"
	"io"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
)

func BenchmarkCanon(b *testing.B) {
	var lines bytes.Buffer
	for seed := range uint64(100_000) {
		g, _ := graph.Random(9, 0.5, seed)
		lines.WriteString(graph6.Format(g) + "\n")
	}
	for b.Loop() {
		New().Run(b.Context(), []string{"canon"}, bytes.NewReader(lines.Bytes()), io.Discard, io.Discard)
	}
}

func TestCanonWritesTheLibrarysFormAtEveryOrder(t *testing.T) {
	var in, want bytes.Buffer
	for n := range canon.MaxOrder + 1 {
		g, _ := graph.Random(n, 0.5, uint64(n))
		form, err := canon.Form(g)
		if err != nil {
			t.Fatal(err)
		}
		in.WriteString(graph6.Format(g) + "\n")
		want.WriteString(graph6.Format(form) + "\n")
	}
	runLine(in.String(), "canon").expect(t, exitSolved, want.String())
}
