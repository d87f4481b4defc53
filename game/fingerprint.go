package game

import (
	"crypto/sha256"
	"encoding/binary"
)

// The work of a fingerprint is counted in moves listed, so that it is the same on every
// machine. Stored files hold fingerprints, so these numbers must never change.
const (
	fingerprintPlayouts = 128
	fingerprintWork     = 1 << 17
	workOfPlay          = 48 // what making a move counts as
)

// Fingerprint returns a hash of how g behaves in seeded playouts: whose turn it is, which
// moves are legal, and when and how the game ends. It tells apart games that share a name.
// Different fingerprints prove that two games differ. Equal ones do not prove them the same,
// as they may differ only in positions that no playout reached.
//
// It makes fewer than 3,000 moves, which takes about a millisecond in most games. The result
// is the same in every release and on every machine, and does not depend on Info, on Encode,
// on the order of Moves or on any ability.
func Fingerprint[P any](g Game[P]) [16]byte {
	var record []byte
	var moves []Move
	work := 0
	for playout := uint64(0); playout < fingerprintPlayouts && work < fingerprintWork; playout++ {
		p, seed := g.Start(), playout
		for work < fingerprintWork {
			if score, over := g.Outcome(p); over {
				record = binary.AppendVarint(append(record, 2), int64(score))
				break
			}
			turn := g.Turn(p)
			moves, seed = g.Moves(moves[:0], p), scramble(seed)
			var sum uint64
			for _, m := range moves {
				sum += scramble(uint64(m))
			}
			record = binary.LittleEndian.AppendUint64(append(record, byte(turn)), sum)
			if len(moves) == 0 {
				break
			}
			// Moves with close numbers tend to lie together, so a player who keeps to one end
			// of them builds what random play seldom does. From none to three in four moves do.
			orderly := seed%4 < playout%4
			g.Play(p, p, pickMove(moves, turn, orderly, seed))
			work += workOfPlay + len(moves)
		}
	}
	sum := sha256.Sum256(record)
	return [16]byte(sum[:16])
}

// pickMove returns a move that does not depend on the order of the list. An orderly Max takes
// the least number, and an orderly Min the greatest. Otherwise the seed decides.
func pickMove(moves []Move, turn Player, orderly bool, seed uint64) Move {
	rank := func(m Move) uint64 {
		switch {
		case !orderly:
			return scramble(seed ^ uint64(m))
		case turn == Max:
			return uint64(m)
		}
		return ^uint64(m)
	}
	best, least := moves[0], rank(moves[0])
	for _, m := range moves[1:] {
		if r := rank(m); r < least {
			best, least = m, r
		}
	}
	return best
}

// scramble is a step of the generator SplitMix64, which is a bijection.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
