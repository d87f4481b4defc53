import Checker.Bits

/-!
# Certificates

A certificate is a table of nodes, each a position that is won. A link of a node names another node, and the
relabelling that takes it to the position after a move. This file has what both games share.
-/

namespace Checker

-- The proofs below would be slow if they looked into this.
attribute [local irreducible] swap

/-- A position that is won within `depth` moves, counting those of both players. The winner is to move if
that is odd. A link is a number; from its lowest bit it has these fields:

| Bits | Field |
|---|---|
| 8 | The edge uv that is claimed, as 16·u + v |
| 24 | The number of the node that it leads to |
| 8 each | Two vertices a and b of that node to exchange, as 16·a + b + 1 |
-/
structure Node where
  depth : Nat
  bits : Nat
  links : List Nat

/-- The nodes in a search tree, with those whose numbers are below `pivot` on the left. -/
inductive Table
  | node (depth bits : Nat) (links : List Nat)
  | split (pivot : Nat) (left right : Table)

/-! The functions that the kernel runs call recursors, which it does several times faster than recursion. -/

noncomputable section

/-- `f x`, but the kernel computes x first, so it remembers the result for equal values of x. -/
def force {α} (x : Nat) (f : Nat → α) : α := x.rec (f 0) fun y _ => f y.succ

def every (list : List Nat) (p : Nat → Bool) : Bool := list.rec true fun x _ rest => (p x).rec false rest

def Table.get (table : Table) (i : Nat) : Node :=
  table.rec Node.mk fun pivot _ _ left right => (Nat.ble pivot i).rec left right

def Table.all (table : Table) (p : Node → Bool) : Bool :=
  table.rec (fun depth bits links => p ⟨depth, bits, links⟩) fun _ _ _ left right => left.rec false right

def movable (n : Nat) (fixed : List Nat) (a b : Nat) : Bool := a < n ∧ b < n ∧ a ∉ fixed ∧ b ∉ fixed

/-- Makes the exchanges of a link, up to the first that moves a fixed vertex. -/
def relabel (n : Nat) (fixed : List Nat) (fuel : Nat) : (exchanges bits : Nat) → Nat :=
  fuel.rec (fun _ bits => bits) fun _ rest exchanges bits =>
    (Nat.mod exchanges 256).rec bits fun pair _ =>
      (movable n fixed (Nat.div pair 16) (Nat.mod pair 16)).rec bits
        (rest (Nat.div exchanges 256) (swap (Nat.div pair 16) (Nat.mod pair 16) bits))

def Table.follow (table : Table) (link : Nat) : Node := force (Nat.mod (Nat.div link 256) 0x1000000) table.get

/-- The position that a link leads to, in the labels of the node that has the link. -/
def Table.target (table : Table) (n : Nat) (fixed : List Nat) (link : Nat) : Nat :=
  relabel n fixed 16 (Nat.div link 0x100000000) (table.follow link).bits

/-- The ends of the edge of a link, if they are two different vertices. -/
def ends (n link : Nat) : Option (Fin n × Fin n) :=
  force (Nat.mod link 256) fun pair =>
    if h : pair / 16 < n ∧ pair % 16 < n ∧ pair / 16 ≠ pair % 16 then some (⟨_, h.1⟩, ⟨_, h.2.1⟩) else none

/-- A link must lead to a node that is nearer the end, and has the other player to move. -/
def precedes (a b : Nat) : Bool := Nat.beq (Nat.mod (Nat.sub b a) 2) 1

end

@[simp] theorem force_eq {α x} {f : Nat → α} : force x f = f x := by cases x <;> rfl

@[simp] theorem Bool.rec_eq {α} {no yes : α} {b : Bool} : b.rec no yes = if b then yes else no := by cases b <;> rfl

@[simp] theorem every_iff {list p} : every list p ↔ ∀ x ∈ list, p x := by
  induction list <;> simp_all [every]

theorem ends_ne {n link u v} (h : ends n link = some (u, v)) : u ≠ v := by
  simp only [ends, force_eq] at h
  grind

theorem precedes_iff {a b} : precedes a b ↔ a < b ∧ a % 2 ≠ b % 2 := by
  rw [precedes, Nat.beq_eq]
  show (b - a) % 2 = 1 ↔ _
  omega

theorem Table.all_split {pivot left right p} (hl : left.all p) (hr : right.all p) : (split pivot left right).all p := by
  simp_all [all]

/-- Checks each part of a table by a call of its own to the kernel, which bounds the memory. -/
macro "check_parts" table:ident : tactic =>
  `(tactic| (conv in Table.all $table => arg 1; unfold $table
             repeat' with_reducible apply Table.all_split
             all_goals decide +kernel))

theorem Table.all_get {table : Table} {p} (h : table.all p) (i) : p (table.get i) := by
  induction table with
  | node => exact h
  | split pivot left right =>
    have : left.all p ∧ right.all p := by simpa [all] using h
    show p ((Nat.ble pivot i).rec (left.get i) (right.get i))
    grind [Bool.rec_eq]

/-- σ is a permutation that keeps the fixed vertices in place. -/
structure Relabelling {n : Nat} (fixed : List Nat) (σ : Fin n → Fin n) : Prop where
  injective : ∀ u v, σ u = σ v → u = v
  surjective : ∀ v, ∃ u, σ u = v
  fixes : ∀ v, v.1 ∈ fixed → σ v = v

theorem Relabelling.id {n fixed} : Relabelling (n := n) fixed fun v => v := by constructor <;> simp

/-- The graph in which each vertex v is as σ v is in G. -/
def Relabelling.pull {n fixed} {σ : Fin n → Fin n} (_ : Relabelling fixed σ) (G : Graph n) : Graph n where
  adj u v := G.adj (σ u) (σ v)
  symm _ _ := G.symm ..
  loopless _ := G.loopless _

theorem Relabelling.pull_add {n fixed σ} (h : Relabelling fixed σ) (G : Graph n) (u v) :
    h.pull (G.add (σ u) (σ v)) = (h.pull G).add u v := by
  have same (u v) : σ u = σ v ↔ u = v := ⟨h.injective u v, congrArg σ⟩
  simp [pull, Graph.add, Graph.ofEdges, same]

/-- What a node asserts: its two graphs are won under every relabelling. -/
def Asserts {n : Nat} (fixed : List Nat) (won : Graph n → Graph n → Prop) (bits : Nat) : Prop :=
  ∀ σ (h : Relabelling fixed σ), won (h.pull (graph n bits 0)) (h.pull (graph n bits 1))

theorem Asserts.relabel {n fixed bits} {won : Graph n → Graph n → Prop} (hn : n ≤ 16) (h : Asserts fixed won bits)
    (fuel exchanges) : Asserts fixed won (relabel n fixed fuel exchanges bits) := by
  induction fuel generalizing exchanges bits with
  | zero => exact h
  | succ fuel ih =>
    show Asserts _ _ ((Nat.mod exchanges 256).rec _ _)
    cases Nat.mod exchanges 256 with
    | zero => exact h
    | succ pair =>
      show Asserts _ _ (Bool.rec bits (Checker.relabel n fixed fuel _ _) _)
      rw [Bool.rec_eq]
      split
      case isFalse => exact h
      case isTrue allowed =>
        replace allowed := of_decide_eq_true allowed
        refine ih (fun σ hσ => ?_) _
        let a : Fin n := ⟨_, allowed.1⟩
        let b : Fin n := ⟨_, allowed.2.1⟩
        have both : Relabelling fixed fun v => transposition a b (σ v) := by
          refine ⟨by grind [transposition, hσ.injective], fun v => ?_, by grind [transposition, hσ.fixes]⟩
          obtain ⟨u, _⟩ := hσ.surjective (transposition a b v)
          exact ⟨u, by grind [transposition]⟩
        have same (layer) (hl : layer < 2) :
            hσ.pull (graph n (swap a b bits) layer) = both.pull (graph n bits layer) := by
          ext u v
          exact adj_swap hn hl ..
        have := h _ both
        rwa [← same 0 (by omega), ← same 1 (by omega)] at this

/-- If each node is won whenever the targets of its links are, then all the nodes are won. -/
theorem Table.sound {n fixed valid} {table : Table} {won : Nat → Graph n → Graph n → Prop} (hn : n ≤ 16)
    (checked : table.all valid)
    (step : ∀ node, valid node →
      (∀ link, precedes (table.follow link).depth node.depth →
        Asserts fixed (won (table.follow link).depth) (table.target n fixed link)) →
      Asserts fixed (won node.depth) node.bits)
    (link) : Asserts fixed (won (table.follow link).depth) (table.target n fixed link) := by
  induction h : (table.follow link).depth using Nat.strongRecOn generalizing link with
  | ind depth ih =>
    subst h
    refine (step _ ?_ fun next near => ih _ (precedes_iff.1 near).1 next rfl).relabel hn _ _
    simpa [follow] using all_get checked _

end Checker
