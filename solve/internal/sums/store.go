package sums

import (
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// window is the number of values, from the lower bound on, of which knowledge has a bit each.
const window = 16

// knowledge is what is proved about the Grundy value of a part. Some option has each value below
// Low. No option has the value High, unless that is game.MaxScore.
type knowledge struct {
	game.Bounds
	reached uint16 // bit i is set if an option has the value Low+i
}

func (k knowledge) exact() bool { return k.Low == k.High }

func (k knowledge) excludes(value int) bool {
	return value < k.Low || value > k.High || k.reached>>(value-k.Low)&1 != 0
}

// note adds whether an option has a value, which is within the window.
func (k *knowledge) note(value int, reached bool) {
	if !reached {
		k.High = value
		return
	}
	k.reached |= 1 << (value - k.Low)
	run := bits.TrailingZeros16(^k.reached)
	k.Low, k.reached = k.Low+run, k.reached>>run
}

// A Store keeps knowledge by the shapes of parts, and may forget. Its copies share their memory.
type Store struct {
	*shared
	rules game.Key // sets its keys apart from those of other rules
}

type shared struct {
	table    *table.Table
	searches atomic.Uint64
}

// NewStore returns a store of at most the given bytes.
func NewStore(memory int64, concurrent bool) Store {
	return Store{shared: &shared{table: table.New(memory, 0, concurrent)}}
}

// For returns the section of the store for the rules with a name.
func (s Store) For(rules string) Store { return Store{s.shared, game.HashKey([]byte(rules))} }

// Size returns the number of entries, and their bytes.
func (s Store) Size() (entries, bytes int64) { return s.table.Size() }

func (s Store) get(key game.Key) knowledge {
	e, ok := s.table.Get(key, nil)
	if !ok {
		return knowledge{Bounds: game.Bounds{High: game.MaxScore}}
	}
	return knowledge{game.Bounds{Low: int(e.Low), High: int(e.High)}, uint16(e.Note)}
}

func (s Store) put(key game.Key, k knowledge, work uint8) {
	s.table.Put(key, table.Entry{Low: int16(k.Low), High: int16(k.High), Note: int16(k.reached), Work: work}, nil)
}

func keyOf(b []byte) game.Key {
	return game.Key{binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[8:])}
}
