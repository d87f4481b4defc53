import Checker.Table

/-!
# Wins in the minimum degree game

Layer 0 of a node is the graph. The winner has one link, and the loser has one for every edge that is missing.
-/

/-- The two players cannot both win. -/
theorem MoverWins.not_loses {n δ} {G : Graph n} (h : MoverWins δ G) : ¬ MoverLoses δ G := by
  refine h.rec (motive_1 := fun G _ => ¬ MoverLoses δ G) (motive_2 := fun G _ => ¬ MoverWins δ G) ?_ ?_ ?_
  · rintro G u v legal - ih (over | ⟨-, all⟩)
    · exact legal.1 over
    · exact ih (all u v legal)
  · rintro G over ⟨u, v, legal, -⟩
    exact legal.1 over
  · rintro G - - ih ⟨u, v, legal, next⟩
    exact ih u v legal next

namespace Checker.Achievement

/-- The graph with the edges of all the links added. -/
noncomputable def covered (n bits : Nat) (links : List Nat) : Nat :=
  links.rec bits fun link _ rest => (ends n link).elim rest fun (u, v) => Nat.lor rest (edge u v)

/-- The checker. -/
noncomputable def valid (n δ : Nat) (table : Table) (node : Node) : Bool :=
  let G := graph n node.bits 0
  let leads (link : Nat) := (ends n link).any fun (u, v) =>
    !G.adj u v && precedes (table.follow link).depth node.depth &&
      Nat.beq (table.target n [] link) (Nat.lor node.bits (edge u v))
  let even := Nat.beq (Nat.mod node.depth 2) 0
  bif G.HasMinDegree δ then even else
    !node.links.isEmpty && every node.links leads &&
      (!even || force (covered n node.bits node.links) fun all => ∀ u v, u ≠ v → (graph n all 0).adj u v)

def Won {n} (δ depth : Nat) (G _ : Graph n) : Prop := if depth % 2 = 0 then MoverLoses δ G else MoverWins δ G

variable {n δ : Nat}

theorem minDegree_pull {σ} (h : Relabelling [] σ) (G : Graph n) : (h.pull G).HasMinDegree δ ↔ G.HasMinDegree δ := by
  have perm : ((List.finRange n).map σ).Perm (List.finRange n) :=
    (List.perm_ext_iff_of_nodup ((List.nodup_finRange n).map σ (by grind [h.injective])) (List.nodup_finRange n)).2
      (by simpa using h.surjective)
  have same (v) : (h.pull G).degree v = G.degree (σ v) := by
    rw [Graph.degree, Graph.degree, ← perm.countP_eq (G.adj _), List.countP_map]
    rfl
  simp only [Graph.HasMinDegree, same]
  exact ⟨fun all v => (h.surjective v).elim fun u e => e ▸ all u, fun all _ => all _⟩

theorem of_covered {bits links} {u v : Fin n} (hn : n ≤ 16) (h : (graph n (covered n bits links) 0).adj u v) :
    (graph n bits 0).adj u v ∨ ∃ link ∈ links, ends n link = some (u, v) ∨ ends n link = some (v, u) := by
  induction links with
  | nil => exact .inl h
  | cons link links ih =>
    change (graph n ((ends n link).elim (covered n bits links) fun (u, v) => (covered n bits links).lor (edge u v)) 0).adj
      u v at h
    rcases e : ends n link with _ | ⟨a, b⟩ <;> simp only [e, Option.elim, graph_edge hn] at h
    all_goals grind [Graph.add, Graph.ofEdges]

theorem add_comm (G : Graph n) (u v) : G.add u v = G.add v u := by
  simp [Graph.add, Graph.ofEdges, or_comm, and_comm]

theorem sound {table : Table} (hn : n ≤ 16) (checked : table.all (valid n δ table)) (link) :
    Asserts (n := n) [] (Won δ (table.follow link).depth) (table.target n [] link) := by
  refine Table.sound hn checked (fun ⟨depth, bits, links⟩ ok won σ hσ => ?_) link
  simp only [valid, cond_eq_ite, decide_eq_true_eq, ← minDegree_pull hσ (graph n bits 0)] at ok
  simp only [Won]
  generalize hG : hσ.pull (graph n bits 0) = G at ok ⊢
  split at ok
  case isTrue over => exact (if_pos (Nat.eq_of_beq_eq_true ok)).mpr (.done over)
  case isFalse inPlay =>
    simp only [Bool.and_eq_true, every_iff, Option.any_eq_true, Nat.beq_eq] at ok
    obtain ⟨⟨some, leads⟩, all⟩ := ok
    have step (link) (mem : link ∈ links) : ∃ u v, ends n link = .some (σ u, σ v) ∧ Legal δ G u v ∧
        if depth % 2 = 0 then MoverWins δ (G.add u v) else MoverLoses δ (G.add u v) := by
      obtain ⟨⟨a, b⟩, e, ⟨missing, near⟩, same⟩ := leads link mem
      obtain ⟨u, rfl⟩ := hσ.surjective a
      obtain ⟨v, rfl⟩ := hσ.surjective b
      have next := won link near σ hσ
      rw [same, graph_edge hn, hσ.pull_add, hG, Won] at next
      refine ⟨u, v, e, ⟨inPlay, by grind [ends_ne e], by simpa [← hG, Relabelling.pull] using missing⟩, ?_⟩
      have := (precedes_iff.1 near).2
      split <;> split at next <;> first | exact next | omega
    obtain ⟨first, mem⟩ := List.exists_mem_of_ne_nil links (by simpa using some)
    obtain ⟨a, b, -, legal, next⟩ := step first mem
    split
    case isFalse odd => exact .move a b legal ((if_neg odd).mp next)
    case isTrue even =>
      refine .wait ⟨a, b, legal⟩ fun u v ⟨_, hne, missing⟩ => ?_
      simp only [show Nat.mod depth 2 = 0 from even, Nat.beq_refl, Bool.not_true, Bool.false_or, force_eq,
        decide_eq_true_eq] at all
      obtain has | ⟨link, mem, e⟩ := of_covered hn (all (σ u) (σ v) (mt (hσ.injective u v) hne))
      · exact absurd (hG ▸ has) missing
      · obtain ⟨x, y, e', -, next⟩ := step link mem
        rw [if_pos even] at next
        simp only [e', Option.some.injEq, Prod.mk.injEq] at e
        rcases e with ⟨hx, hy⟩ | ⟨hx, hy⟩ <;> cases hσ.injective _ _ hx <;> cases hσ.injective _ _ hy
        · exact next
        · rwa [add_comm]

/-- What the checker accepts is a win. The root is a link from the start G. -/
theorem wins {table : Table} {G : Graph n} (root parity : Nat) (checked : table.all (valid n δ table))
    (start : n ≤ 16 ∧ (table.follow root).depth % 2 = parity ∧
      ∀ u v, (graph n (table.target n [] root) 0).adj u v = G.adj u v) :
    if parity = 0 then MoverLoses δ G else MoverWins δ G := by
  obtain ⟨hn, rfl, same⟩ := start
  obtain rfl : graph n (table.target n [] root) 0 = G := by ext u v; exact same u v
  exact sound hn checked root _ .id

end Checker.Achievement
