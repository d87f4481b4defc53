package cert

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"reflect"
	"slices"
	"testing"
)

func TestPartRoundTripAndDamage(t *testing.T) {
	g := &Game{Family: "waiterclient", Order: 3, Bias: [2]int{1, 1}, Cells: []byte{Free, Free, Free},
		Goals: []Goal{{Name: "triangle", Invariant: true}}}
	want := []Node{
		{Prover: 1, Bound: -300, Owed: 1, Cells: []byte{Free, Free, OfMin}, Links: []Link{{Edge: 0, Given: []int{1}}}},
		{Prover: 1, Owed: 1, Limit: 200, Cells: g.Cells, Symmetries: [][]uint16{{1, 0, 2}}, Links: []Link{{Edge: 2, Given: []int{0}, Ref: Ref{1, []uint16{2, 0, 1}}}}},
		{Prover: 1, Weaker: true, Cells: g.Cells, Alias: &Ref{2, []uint16{0, 2, 1}}},
		{Cells: g.Cells, Witness: []int{2, 0}},
	}
	wantEntries := []Entry{{Node{Cells: g.Cells}, Ref{2, []uint16{0, 1, 2}}}}
	var out bytes.Buffer
	w := NewPartWriter(&out, g)
	for i := range want {
		w.Add(&want[i], new([]byte))
	}
	w.EndPart(wantEntries)
	read := func(body []byte) (nodes []Node, entries []Entry, err error) {
		file := binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
		entries, err = ReadPart(bytes.NewReader(file), g, func(n *Node) error { nodes = append(nodes, *n); return nil })
		return nodes, entries, err
	}
	body := out.Bytes()[:out.Len()-4]
	if nodes, entries, err := read(body); err != nil || !reflect.DeepEqual(nodes, want) || !reflect.DeepEqual(entries, wantEntries) {
		t.Fatalf("got %+v, %+v, %v", nodes, entries, err)
	}
	for i := range body {
		if _, _, err := read(body[:i]); err == nil {
			t.Errorf("the first %d bytes passed for a part", i)
		}
		for bit := range 8 {
			changed := slices.Clone(out.Bytes())
			changed[i] ^= 1 << bit
			if _, err := ReadPart(bytes.NewReader(changed), g, func(*Node) error { return nil }); err == nil {
				t.Errorf("damage to bit %d of byte %d went unnoticed", bit, i)
			}
			nodes, _, _ := read(changed[:len(body)])
			for k, n := range nodes {
				for _, l := range n.Links {
					if l.Node > k || slices.Max(append(l.Given, l.Edge)) > 2 || l.Node > 0 && !slices.Equal(slices.Sorted(slices.Values(l.Label)), []uint16{0, 1, 2}) {
						t.Errorf("bit %d of byte %d gave the link %+v", bit, i, l)
					}
				}
			}
		}
	}
}
