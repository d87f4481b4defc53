/-!
# The games

The statements of the theorems use this file and Lean's own library, and nothing else.
`Fin n` is the numbers 0 to n − 1. An `inductive` statement holds exactly when its rules,
applied finitely often, show it.
-/

/-- A simple graph on the vertices 0 to n − 1. -/
structure Graph (n : Nat) where
  adj : Fin n → Fin n → Bool
  symm : ∀ u v, adj u v = adj v u := by grind
  loopless : ∀ v, adj v v = false := by grind

namespace Graph

def empty (n : Nat) : Graph n where
  adj _ _ := false

def complete (n : Nat) : Graph n where
  adj u v := u ≠ v

/-- The graph with the listed edges. -/
def ofEdges (n : Nat) (edges : List (Fin n × Fin n)) : Graph n where
  adj u v := u ≠ v ∧ ((u, v) ∈ edges ∨ (v, u) ∈ edges)

variable {n : Nat} (G : Graph n)

/-- G with the edge uv. -/
def add (u v : Fin n) : Graph n where
  adj a b := G.adj a b || (ofEdges n [(u, v)]).adj a b
  symm := by grind [Graph.symm]
  loopless := by simp [Graph.loopless]

/-- G without the edge uv. -/
def remove (u v : Fin n) : Graph n where
  adj a b := G.adj a b && !(ofEdges n [(u, v)]).adj a b
  symm := by grind [Graph.symm]
  loopless := by simp [Graph.loopless]

/-! ## Goals -/

/-- The list has n different vertices, and each is adjacent to the next. -/
abbrev IsHamiltonianPath (path : List (Fin n)) : Prop :=
  path.length = n ∧ path.Nodup ∧ ∀ step ∈ path.zip path.tail, G.adj step.1 step.2

def HasHamiltonianPath : Prop :=
  ∃ path, G.IsHamiltonianPath path

def HasHamiltonianPathBetween (u v : Fin n) (G : Graph n) : Prop :=
  ∃ path, G.IsHamiltonianPath path ∧ path.head? = some u ∧ path.getLast? = some v

def HasHamiltonianCycle : Prop :=
  3 ≤ n ∧ ∃ u v, G.adj u v ∧ G.HasHamiltonianPathBetween u v

def degree (v : Fin n) : Nat :=
  (List.finRange n).countP (G.adj v)

abbrev HasMinDegree (δ : Nat) : Prop :=
  ∀ v, δ ≤ G.degree v

end Graph

/-! ## Maker-Breaker

Maker and Breaker take turns to claim one free edge. Maker wins as soon as his edges have the goal. -/

inductive Player | maker | breaker deriving DecidableEq

/-- `MakerWins goal turn k free owned`: Maker, who has the edges of `owned`, can force the goal within
k more moves of his own, if `turn` is to move and the edges of `free` are left to claim. -/
inductive MakerWins {n : Nat} (goal : Graph n → Prop) : Player → Nat → Graph n → Graph n → Prop
  /-- He has the goal. -/
  | done {turn k free owned} : goal owned → MakerWins goal turn k free owned
  /-- He is to move, and some free edge wins. -/
  | move {k free owned} (u v) : free.adj u v →
      MakerWins goal .breaker k (free.remove u v) (owned.add u v) →
      MakerWins goal .maker (k + 1) free owned
  /-- Breaker has a move, and Maker wins after each. -/
  | wait {k free owned} : (∃ u v, free.adj u v) →
      (∀ u v, free.adj u v → MakerWins goal .maker k (free.remove u v) owned) →
      MakerWins goal .breaker k free owned

/-! ## The minimum degree achievement game

Alpha and Beta take turns to add an edge to one graph. Whoever makes every degree at least δ wins. -/

/-- The edge uv can be added to G, and the game is not over. -/
abbrev Legal {n : Nat} (δ : Nat) (G : Graph n) (u v : Fin n) : Prop :=
  ¬ G.HasMinDegree δ ∧ u ≠ v ∧ ¬ G.adj u v

mutual
/-- The player to move can force a win. -/
inductive MoverWins {n : Nat} (δ : Nat) : Graph n → Prop
  | move {G} (u v) : Legal δ G u v → MoverLoses δ (G.add u v) → MoverWins δ G

/-- The other player has just won, or can force a win. -/
inductive MoverLoses {n : Nat} (δ : Nat) : Graph n → Prop
  | done {G} : G.HasMinDegree δ → MoverLoses δ G
  | wait {G} : (∃ u v, Legal δ G u v) → (∀ u v, Legal δ G u v → MoverWins δ (G.add u v)) → MoverLoses δ G
end

/-- Alpha starts, with no edge drawn. -/
def AlphaWins (n δ : Nat) : Prop := MoverWins δ (Graph.empty n)

def BetaWins (n δ : Nat) : Prop := MoverLoses δ (Graph.empty n)

/-- What Conjecture 1 of Gordon, Robinson and Harary says of n and δ, where 4 ≤ δ < n. Alpha wins if δ is odd
and n ≡ 1, 2 (mod 4), or δ is even and n ≡ 0, 3 (mod 4). Otherwise Beta wins. -/
def Conjecture (n δ : Nat) : Prop :=
  if δ % 2 = 1 ↔ n % 4 = 1 ∨ n % 4 = 2 then AlphaWins n δ else BetaWins n δ
