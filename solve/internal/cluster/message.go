// Package cluster lets the processes that search one game pass on what they prove, and what
// they are working on. docs/clusters.md describes the scheme and the messages.
package cluster

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/claims"
)

// An Identity is the same only for searches whose keys mean the same.
type Identity [16]byte

// A Fact is an entry of the table or, if Shared, of the store of shared zones.
type Fact struct {
	Key       game.Key
	Zone      game.Zone // as it is stored, or nil
	Low, High int16
	Work      uint8
	Shared    bool
	Moves     uint16 // that Maker needs for a shared win
}

// A message is what one process tells all others. It is
//
//	1 byte    the version, 2
//	16 bytes  the identity
//	8 bytes   the sender
//	4 bytes   its count of messages
//	1 byte    flags: 1 if it asks for the costly facts so far, 2 if it has some of those
//	2 bytes   the number of its claims, and 8 bytes for each; they replace its earlier ones
//	          facts: 16 bytes of key, 2 each of low and high, 1 of work, 1 of flags, and
//	          with flag 1 the moves in 2 bytes and a zone of the game's size; flag 2 is Shared
//	4 bytes   the CRC-32 of all before
//
// with numbers in little-endian order.
type message struct {
	sender      uint64
	sequence    uint32
	asks, again bool
	marks       []claims.Mark
	facts       []Fact
}

const (
	version    = 2
	headSize   = 32
	maxMarks   = 1024
	maxFacts   = 1024
	maxMessage = 60_000
)

// factsPerMessage returns how many fit, with zones of so many words.
func factsPerMessage(width int) int {
	return min(maxFacts, (maxMessage-headSize-8*maxMarks-4)/(24+8*width))
}

var order = binary.LittleEndian

func flag(on bool, value byte) byte {
	if on {
		return value
	}
	return 0
}

func (m *message) append(dst []byte, id Identity) []byte {
	start := len(dst)
	dst = order.AppendUint32(order.AppendUint64(append(append(dst, version), id[:]...), m.sender), m.sequence)
	dst = order.AppendUint16(append(dst, flag(m.asks, 1)|flag(m.again, 2)), uint16(len(m.marks)))
	for _, mark := range m.marks {
		dst = order.AppendUint64(dst, uint64(mark))
	}
	for _, f := range m.facts {
		zoned := len(f.Zone) > 0
		dst = order.AppendUint16(order.AppendUint16(order.AppendUint64(order.AppendUint64(dst, f.Key[0]), f.Key[1]), uint16(f.Low)), uint16(f.High))
		dst = append(dst, f.Work, flag(zoned, 1)|flag(f.Shared, 2))
		if zoned {
			dst, _ = binary.Append(order.AppendUint16(dst, f.Moves), order, []uint64(f.Zone))
		}
	}
	return order.AppendUint32(dst, crc32.ChecksumIEEE(dst[start:]))
}

// parse reports whether data is a whole message of this search, with scores in a range and zones of so many words.
func (m *message) parse(data []byte, id Identity, scores game.Bounds, width int) bool {
	end := len(data) - 4
	if end < headSize || len(data) > maxMessage || data[0] != version || Identity(data[1:]) != id || crc32.ChecksumIEEE(data[:end]) != order.Uint32(data[end:]) {
		return false
	}
	*m = message{order.Uint64(data[17:]), order.Uint32(data[25:]), data[29]&1 != 0, data[29]&2 != 0, m.marks[:0], m.facts[:0]}
	count, rest := int(order.Uint16(data[30:])), data[headSize:end]
	if count > maxMarks || len(rest) < 8*count {
		return false
	}
	for ; count > 0; count, rest = count-1, rest[8:] {
		m.marks = append(m.marks, claims.Mark(order.Uint64(rest)))
	}
	for len(rest) >= 22 {
		flags, size := rest[21], 22+(2+8*width)*int(rest[21]&1)
		f := Fact{Key: game.Key{order.Uint64(rest), order.Uint64(rest[8:])}, Work: rest[20], Shared: flags&2 != 0}
		f.Low, f.High = int16(order.Uint16(rest[16:])), int16(order.Uint16(rest[18:]))
		if len(rest) < size || flags > 3 || f.Work > 64 || int(f.Low) < scores.Low || f.Low > f.High || int(f.High) > scores.High {
			return false
		}
		if flags&1 != 0 {
			f.Moves, f.Zone = order.Uint16(rest[22:]), make(game.Zone, width)
			for i := range f.Zone {
				f.Zone[i] = order.Uint64(rest[24+8*i:])
			}
		}
		m.facts, rest = append(m.facts, f), rest[size:]
	}
	return len(rest) == 0
}
