// Vector writes AVX2 and AVX-512 code. The go:generate line of each package that has some runs it, with the package's name.
package main

import (
	"flag"
	"log"

	avo "github.com/mmcloughlin/avo/build"
)

func main() {
	flag.Parse()
	avo.ConstraintExpr("!purego")
	switch flag.Arg(0) {
	case "partition":
		sort()
		pack()
	case "deficit":
		forms()
	case "vector":
		sieve("havingAVX2", true)
		sieve("avoidingAVX2", false)
		tally()
		transpose()
		transfer()
		rename()
		sift()
		tally512()
		sift512()
		walk()
		lacking()
		induce()
		sum()
		ranks()
		prefetch()
	default:
		log.Fatalf("there is no vector code for the package %q", flag.Arg(0))
	}
	avo.Generate()
}
