// Package graphgames solves two-player games on the edges of graphs exactly, and
// writes certificates that anyone can check. It holds no code itself.
//
// To solve a game, make it with package hamilton, mindegree or rules, and pass it
// to solve.Solve. The packages, each of which imports only those above it:
//
//	graph                 graphs as rows of bits, and a bridge to gonum
//	graph/graph6          graph6 and sparse6
//	graph/canon           canonical labelling and automorphisms
//	graph/goal            graph properties to play for
//	graph/draw            SVG, TikZ and DOT
//	game                  the game interface, strategies and a referee
//	game/rules            a board, a goal and a family of rules make a game
//	game/builderpainter   online Ramsey games
//	game/pg               the .pg format of positional games
//	game/catalogue        games by their words
//	solve                 the solvers
//	solve/check           verifies certificates
//	solve/check/strategy  verifies those of any other game
//	solve/proof           writes certificates
//	solve/explain         a strategy as a tree to read
//	solve/nats            one search shared by many processes
//	solve/shard           one solve as separate jobs
//	game/gametest         checks a game of your own
//	mindegree             the minimum degree games, with their theorems and strategies
//	hamilton              the Hamiltonian cycle game, with its theorems and strategies
//	examples/workbench    the command line, for your own games too
//
// The library never prints, exits or keeps global state.
package graphgames
