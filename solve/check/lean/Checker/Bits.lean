import Games

/-!
# Graphs as numbers

The kernel computes quickly on numbers, and slowly on all else. So one number holds two graphs on up to
16 vertices: bit 256·layer + 16·u + v is the entry uv of the adjacency matrix of that layer. The code that the
kernel runs calls `Nat.land` and the like by name, which saves it the unfolding of notation.
-/

attribute [ext] Graph

namespace Checker

def entry (bits layer u v : Nat) : Bool := bits.testBit (256 * layer + 16 * u + v)

/-- One of the two graphs. An edge needs both of its entries. -/
def graph (n bits layer : Nat) : Graph n where
  adj u v := u ≠ v && entry bits layer u v && entry bits layer v u

/-- The edge uv in layer 0. -/
def edge (u v : Nat) : Nat :=
  Nat.lor (Nat.pow 2 (Nat.add (Nat.mul 16 u) v)) (Nat.pow 2 (Nat.add (Nat.mul 16 v) u))

def subset (a b : Nat) : Bool := Nat.beq (Nat.land a b) a

/-- Exchanges the bits under the mask shifted by a with those under the mask shifted by b. -/
def exchange (mask a b bits : Nat) : Nat :=
  let differ := Nat.land (Nat.xor (Nat.shiftRight bits a) (Nat.shiftRight bits b)) mask
  Nat.xor (Nat.xor bits (Nat.shiftLeft differ a)) (Nat.shiftLeft differ b)

def firstRows : Nat := 0xffff + 0xffff * 2 ^ 256
def firstColumns : Nat := (2 ^ 256 * 2 ^ 256 - 1) / 0xffff

/-- Exchanges the vertices a and b in both layers. -/
def swap (a b bits : Nat) : Nat :=
  exchange firstColumns a b (exchange firstRows (Nat.mul 16 a) (Nat.mul 16 b) bits)

def transposition {α} [DecidableEq α] (a b v : α) : α := if v = a then b else if v = b then a else v

theorem subset_iff {a b} : subset a b ↔ ∀ i, a.testBit i → b.testBit i := by
  simp only [subset, Nat.beq_eq, Nat.land_eq, Nat.eq_iff_testBit_eq, Nat.testBit_and]
  grind

theorem entry_edge {bits layer u v a b} (hl : layer < 2) (hu : u < 16) (hv : v < 16) (_ : a < 16) (hb : b < 16) :
    entry (Nat.lor bits (edge u v)) layer a b =
      (entry bits layer a b || layer = 0 ∧ (a = u ∧ b = v ∨ a = v ∧ b = u)) := by
  simp only [entry, edge, Nat.lor_eq, Nat.pow_eq, Nat.add_eq, Nat.mul_eq, Nat.testBit_or, Nat.testBit_two_pow]
  grind

theorem testBit_exchange {mask a b bits i} {inA inB : Prop} [Decidable inA] [Decidable inB]
    (ha : a ≤ i ∧ mask.testBit (i - a) ↔ inA) (hb : b ≤ i ∧ mask.testBit (i - b) ↔ inB) (apart : inA → inB → a = b) :
    (exchange mask a b bits).testBit i =
      bits.testBit (if inA then b + (i - a) else if inB then a + (i - b) else i) := by
  have cancel (c) (h : c ≤ i) : c + (i - c) = i := by omega
  simp only [exchange, Nat.xor_eq, Nat.land_eq, Nat.shiftLeft_eq', Nat.shiftRight_eq', Nat.testBit_xor,
    Nat.testBit_and, Nat.testBit_shiftLeft, Nat.testBit_shiftRight]
  grind

theorem entry_swap {a b bits layer u v} (hl : layer < 2) (ha : a < 16) (hb : b < 16) (hu : u < 16) (hv : v < 16) :
    entry (swap a b bits) layer u v = entry bits layer (transposition a b u) (transposition a b v) := by
  have rows : ∀ i < 512, firstRows.testBit i ↔ i % 256 < 16 := by decide +kernel
  have columns : ∀ i < 512, firstColumns.testBit i ↔ i % 16 = 0 := by decide +kernel
  have hv' : transposition a b v < 16 := by grind [transposition]
  have byColumns (bits) : entry (exchange firstColumns a b bits) layer u v = entry bits layer u (transposition a b v) := by
    rw [entry, testBit_exchange (inA := v = a) (inB := v = b) (by rw [columns] <;> omega) (by rw [columns] <;> omega)
      (by omega), entry, transposition]
    congr 1
    repeat' split
    all_goals omega
  rw [swap, byColumns, Nat.mul_eq, Nat.mul_eq]
  generalize transposition a b v = w at hv'
  rw [entry, testBit_exchange (inA := u = a) (inB := u = b) (by rw [rows] <;> omega) (by rw [rows] <;> omega)
    (by omega), entry, transposition]
  congr 1
  repeat' split
  all_goals omega

theorem adj_swap {n bits layer} (hn : n ≤ 16) (hl : layer < 2) (a b u v : Fin n) :
    (graph n (swap a b bits) layer).adj u v = (graph n bits layer).adj (transposition a b u) (transposition a b v) := by
  have same (w : Fin n) : transposition a.1 b.1 w.1 = (transposition a b w).1 := by grind [transposition]
  have : transposition a b u = transposition a b v ↔ u = v := by grind [transposition]
  simp only [graph]
  rw [entry_swap, entry_swap, same, same] <;> first | omega | simp [this]

theorem graph_edge {n bits} (hn : n ≤ 16) (u v : Fin n) :
    graph n (Nat.lor bits (edge u v)) 0 = (graph n bits 0).add u v := by
  ext a b
  simp only [graph, Graph.add, Graph.ofEdges]
  rw [entry_edge, entry_edge] <;> grind

theorem graph_edge_one {n bits} (hn : n ≤ 16) (u v : Fin n) :
    graph n (Nat.lor bits (edge u v)) 1 = graph n bits 1 := by
  ext a b
  simp only [graph]
  rw [entry_edge, entry_edge] <;> grind

theorem adj_of_subset {n a b layer u v} (h : subset a b) : (graph n a layer).adj u v → (graph n b layer).adj u v := by
  grind [graph, entry, subset_iff]

end Checker
