package main

import (
	"encoding/binary"
	"fmt"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A value is 32 bytes, in a register or in memory. The functions here make a new register for each result.
type value = operand.Op

// op applies an instruction to a and b, in the order in which one says "a minus b".
func op(instruction func(...operand.Op), a, b value) reg.VecVirtual {
	if operand.IsMem(a) {
		a = load(a)
	}
	result := avo.YMM()
	instruction(b, a, result)
	return result
}

// three adapts the instructions that have only one form.
func three(instruction func(a, b, c operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

var and, or, xor = three(avo.VPAND), three(avo.VPOR), three(avo.VPXOR)

func load(from value) reg.VecVirtual {
	result := avo.YMM()
	avo.VMOVDQU(from, result)
	return result
}

func argument(name string) reg.GPVirtual {
	result := avo.GP64()
	avo.Load(avo.Param(name), result)
	return result
}

// loadWords reads so many words, and fills them up to 16 with zeros.
func loadWords(from, count reg.Register) (words [4]value) {
	n := spreadWord(count)
	for i := range words {
		words[i] = avo.YMM()
		wanted := op(avo.VPCMPGTQ, n, wide(8, func(j int) int { return 4*i + j }))
		avo.VPMASKMOVQ(operand.Mem{Base: from, Disp: 32 * i}, wanted, words[i])
	}
	return words
}

// narrow turns 16 small words into numbers of 16 bits. The first half gets numbers 0, 1, 4, 5 and so on.
func narrow(w [4]value) reg.VecVirtual {
	return op(avo.VPACKUSDW, op(avo.VPACKUSDW, w[0], w[1]), op(avo.VPACKUSDW, w[2], w[3]))
}

// add sums bytes, in a tree so that the additions need not wait for each other.
func add(terms ...value) value {
	if len(terms) == 1 {
		return terms[0]
	}
	return op(avo.VPADDB, add(terms[:len(terms)/2]...), add(terms[len(terms)/2:]...))
}

// lookUp replaces each index by that byte of the table in its own half.
func lookUp(table, indices value) reg.VecVirtual { return op(avo.VPSHUFB, table, indices) }

func masked(bytes value, mask int) reg.VecVirtual { return op(and, bytes, each(mask)) }

// times multiplies bytes, none of which may overflow.
func times(bytes value, factor int) reg.VecVirtual {
	return op(avo.VPMULLW, bytes, wide(2, func(int) int { return factor }))
}

func lowNibbles(bytes value) value { return masked(bytes, 15) }

func highNibbles(bytes value) value {
	shifted := avo.YMM()
	avo.VPSRLW(operand.U8(4), bytes, shifted)
	return masked(shifted, 15)
}

func swapHalves(v value) reg.VecVirtual {
	result := avo.YMM()
	avo.VPERM2I128(operand.U8(1), v, v, result)
	return result
}

// firstHalf repeats that half.
func firstHalf(v value) reg.VecVirtual {
	result := avo.YMM()
	avo.VPERM2I128(operand.U8(0), v, v, result)
	return result
}

// spread puts the low byte of a word in every byte.
func spread(word reg.Register) reg.VecVirtual {
	result := avo.YMM()
	avo.VMOVQ(word, result.AsX())
	avo.VPBROADCASTB(result.AsX(), result)
	return result
}

// spreadWord puts a word in all four.
func spreadWord(word reg.Register) reg.VecVirtual {
	result := avo.YMM()
	avo.VMOVQ(word, result.AsX())
	avo.VPBROADCASTQ(result.AsX(), result)
	return result
}

// fold combines four words, and puts the result in each.
func fold(instruction func(...operand.Op), v value) reg.VecVirtual {
	both, turned := op(instruction, v, swapHalves(v)), avo.YMM()
	avo.VPSHUFD(operand.U8(0x4E), both, turned)
	return op(instruction, both, turned)
}

// without clears some bits.
func without(v, bits value) reg.VecVirtual { return op(three(avo.VPANDN), bits, v) }

// swapMiddle exchanges the second and the third quarter.
func swapMiddle(v value) reg.VecVirtual {
	result := avo.YMM()
	avo.VPERMQ(operand.U8(0xD8), v, result)
	return result
}

func identity(i int) int { return i }

func each(b int) value { return constant(func(int) int { return b }) }

// table returns 16 bytes, the same in both halves.
func table(entry func(i int) int) value { return constant(func(at int) int { return entry(at % 16) }) }

// wide returns numbers that have the given size in bytes.
func wide(size int, entry func(i int) int) value {
	return constant(func(at int) int { return entry(at/size) >> (at % size * 8) })
}

var constants = map[[32]byte]value{}

func constant(entry func(at int) int) value {
	var data [32]byte
	for at := range data {
		data[at] = byte(entry(at))
	}
	if constants[data] == nil {
		constants[data] = avo.GLOBL(fmt.Sprint("c", len(constants)), avo.RODATA|avo.NOPTR)
		for at := 0; at < len(data); at += 8 {
			avo.DATA(at, operand.U64(binary.LittleEndian.Uint64(data[at:])))
		}
	}
	return constants[data]
}
