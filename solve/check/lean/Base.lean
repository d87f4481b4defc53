import Generated.Base

open Graph

/-- The base of the n + 1 theorem. On K9, where Breaker has the edge 02 and is to move, Maker builds a
Hamiltonian path from 0 to 1 within 9 moves. -/
theorem base : MakerWins (HasHamiltonianPathBetween 0 1) .breaker 9 ((complete 9).remove 0 2) (empty 9) :=
  «makerbreaker goal=hampath:0-1 n=9 moves=9 claimed=H??????,HO?????»

/-- info: 'base' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms base
