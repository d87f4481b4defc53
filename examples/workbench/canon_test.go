package workbench

import (
	"bytes"
	"io"
	"testing"

	"github.com/graphgames/graphgames/graph"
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
