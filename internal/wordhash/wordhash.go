// Package wordhash makes keys of what is too long to be its own key.
package wordhash

import "math/bits"

// Of adds each word to a 128-bit state and stirs it with a Feistel network.
// Stirring is a bijection, so no part of the state is ever lost. Canonical keys are made by it, so it must never change.
func Of(words []uint64, seed uint64) [2]uint64 {
	fold := func(x, y uint64) uint64 {
		high, low := bits.Mul64(x^0x243F6A8885A308D3, y)
		return high ^ low
	}
	a, b := uint64(len(words)), seed
	for _, word := range words {
		a ^= word
		b += fold(a, 0x9E3779B97F4A7C15)
		a += fold(b, 0xBF58476D1CE4E5B9)
		b += fold(a, 0x94D049BB133111EB)
		a += fold(b, 0xD6E8FEB86659FD93)
	}
	return [2]uint64{a, b}
}
