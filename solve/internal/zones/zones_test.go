package zones

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
)

func randomZone(rng *rand.Rand, size, members int) game.Zone {
	z := bitset.New(size)
	for _, m := range rng.Perm(size)[:members] {
		z.Add(m)
	}
	return z
}

// With room it finds the smallest zone or image that fits, and without it never makes one up.
func TestFindAgainstAPlainList(t *testing.T) {
	type win struct {
		zone  game.Zone
		moves int
	}
	rng, found := rand.New(rand.NewPCG(1, 1)), 0
	for round := range 40 {
		size, room := []int{21, 64, 66, 300}[round%4], []int64{1 << 20, 1 << 20, 1 << 20, 1 << 20, 4000}[round%5]
		h, key := New[int](room, size, 8).Hand(), game.Key{1}
		var symmetries game.Symmetries
		for range round % 3 {
			for _, image := range rng.Perm(size) {
				symmetries.Images = append(symmetries.Images, uint16(image))
			}
		}
		var all []win
		for range 200 {
			z, moves := randomZone(rng, size, min(size/5, 14)+rng.IntN(4)), 1+rng.IntN(4)
			h.Add(key, z, Win[int]{moves, moves}, 1, func() game.Symmetries { return symmetries })
			all = append(all, win{z, moves})
			for images := range slices.Chunk(symmetries.Images, size) {
				source := bitset.New(size)
				for m, image := range images {
					if z.Has(int(image)) {
						source.Add(m)
					}
				}
				all = append(all, win{source, moves})
			}

			free, limit, least := randomZone(rng, size, size-1-rng.IntN(16)), 1+rng.IntN(5), 0
			for _, w := range all {
				if w.zone.Within(free) && w.moves <= limit && (least == 0 || w.zone.Size() < least) {
					least = w.zone.Size()
				}
			}
			got := bitset.New(size)
			match := h.Find(got, key, free, limit)
			known := slices.ContainsFunc(all, func(w win) bool { return w.moves == match.Moves && slices.Equal(w.zone, got) })
			if match.Found && (!got.Within(free) || !known || match.Moves > limit || match.Value != match.Moves) || room > 4000 && got.Size() != least {
				t.Fatalf("round %d: found %x in %x, where the least that fits has %d moves", round, got, free, least)
			}
			found += min(least, 1)
		}
		if h.Bytes() > room {
			t.Errorf("round %d: %d bytes", round, h.Bytes())
		}
	}
	if found < 1000 {
		t.Errorf("only %d look-ups had a zone to find", found)
	}
}

func TestAFullStoreKeepsTheDearestProofs(t *testing.T) {
	h, z := New[int](1<<20, 10, 8).Hand(), game.Zone{3}
	for i := range uint64(40_000) {
		h.Add(game.Key{i}, z, Win[int]{}, uint8(1+20*(1-min(i%100, 1))), nil)
	}
	kept := 0
	for i := uint64(0); i < 40_000; i += 100 {
		if h.Find(game.Zone{0}, game.Key{i}, z, 2).Found {
			kept++
		}
	}
	if kept < 380 || h.Bytes() > 1<<20 {
		t.Errorf("%d of the 400 dearest are kept, in %d bytes", kept, h.Bytes())
	}
}

func TestAZoneWithForeignMovesIsDropped(t *testing.T) {
	h := New[int](1<<20, 10, 8).Hand()
	h.Add(game.Key{}, game.Zone{1 << 20}, Win[int]{}, 1, nil)
	if h.Find(game.Zone{0}, game.Key{}, game.Zone{^uint64(0)}, 99).Found {
		t.Error("it was found")
	}
}

func TestAnImageOutsideTheZonesIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it was taken")
		}
	}()
	bad := func() game.Symmetries { return game.Symmetries{Images: []uint16{0, 1, 3}} }
	New[int](1<<20, 3, 8).Hand().Add(game.Key{}, game.Zone{1}, Win[int]{}, 0, bad)
}
