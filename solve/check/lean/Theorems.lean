import Generated.CycleK8
import Generated.CycleK8MakerFirst
import Generated.Degree4K6
import Generated.Degree5K7

/-!
# The two corrections

`Games.lean` defines all that these statements use. Each `#guard_msgs` fails unless Lean prints the comment above it.
-/

open Graph

/-- Maker, moving second, wins the Hamiltonian cycle game on K8. -/
theorem maker_wins_K8 : ∃ k, MakerWins HasHamiltonianCycle .breaker k (complete 8) (empty 8) :=
  ⟨_, «makerbreaker goal=hamcycle n=8»⟩

/-- He also wins it moving first, which is the game that Hefetz and Stich give to Breaker. -/
theorem maker_wins_K8_moving_first : ∃ k, MakerWins HasHamiltonianCycle .maker k (complete 8) (empty 8) :=
  ⟨_, «makerbreaker goal=hamcycle n=8 first=maker»⟩

theorem alpha_wins_6_4 : AlphaWins 6 4 := «achieve goal=mindegree:4 n=6»

theorem alpha_wins_7_5 : AlphaWins 7 5 := «achieve goal=mindegree:5 n=7»

/-- The minimum degree conjecture gives both of those games to Beta. -/
theorem conjecture_fails : ¬ Conjecture 6 4 ∧ ¬ Conjecture 7 5 :=
  ⟨alpha_wins_6_4.not_loses, alpha_wins_7_5.not_loses⟩

/-- info: 'maker_wins_K8' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms maker_wins_K8

/-- info: 'maker_wins_K8_moving_first' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms maker_wins_K8_moving_first

/-- info: 'alpha_wins_6_4' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms alpha_wins_6_4

/-- info: 'alpha_wins_7_5' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms alpha_wins_7_5

/-- info: 'conjecture_fails' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms conjecture_fails
