package sums

import (
	"encoding/binary"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// The cache of a keyer grows from the one size to the other, which takes 2 MB. More gained nothing.
const firstCache, lastCache = 1 << 6, 1 << 16

// A keyer gives the keys of parts in a store. Labelling is dear, so it remembers the recent ones.
type keyer[P any] struct {
	game     game.Game[P]
	labeller *game.Labeller[P]
	rules    game.Key
	search   uint64 // a number that no other keyer of the store has

	cache    []cached
	misses   int // since the cache last grew
	encoding []byte
}

type cached struct{ exact, key game.Key }

func newKeyer[P any](fork game.Game[P], splitter game.Splitter[P], store Store) keyer[P] {
	return keyer[P]{
		game: fork, labeller: game.NewPartLabeller(fork, splitter), rules: store.rules, search: store.searches.Add(1),
		cache: make([]cached, firstCache),
	}
}

func (k *keyer[P]) of(part *P) game.Key {
	exact := k.exact(part)
	slot := &k.cache[table.Hash(exact)&uint64(len(k.cache)-1)]
	if slot.exact == exact {
		return slot.key
	}
	var key game.Key
	if _, _, err := k.labeller.Label(part); err == nil {
		key = k.labeller.SymmetryKey(part)
	} else { // an encoding means nothing on another board
		key = game.HashKey(binary.LittleEndian.AppendUint64(k.encoding, k.search))
	}
	key = game.Key{key[0] ^ k.rules[0], key[1] ^ k.rules[1]}
	*slot, k.misses = cached{exact, key}, k.misses+1
	if k.misses > len(k.cache) && len(k.cache) < lastCache {
		k.cache, k.misses = make([]cached, 4*len(k.cache)), 0
	}
	return key
}

// exact returns a key of the encoding that is not zero: itself with its length, if that fits.
func (k *keyer[P]) exact(part *P) game.Key {
	k.encoding = k.game.Encode(k.encoding[:0], part)
	var short [16]byte
	if len(k.encoding) >= len(short) {
		return game.HashKey(k.encoding)
	}
	short[15] = byte(1 + copy(short[:], k.encoding))
	return keyOf(short[:])
}
