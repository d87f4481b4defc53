import Checker.Table

/-!
# Maker's wins

Layer 0 of a node has the edges that Maker must own, and layer 1 those that he must own or find free: his
zone. Breaker may have all the others. With Breaker to move, each link is a way to win if Maker were to move.
If no free edge lies in the zones of all of them, then one of those ways is left after any move of Breaker's.
-/

namespace Checker.MakerBreaker

/-- The edges that lie in the zones of all the links, and in that of `bits`. -/
noncomputable def shared (target : Nat → Nat) (bits : Nat) (links : List Nat) : Nat :=
  links.rec bits fun link _ rest => Nat.land (target link) rest

/-- The checker. `pattern` is a graph that has the goal. -/
noncomputable def valid (n : Nat) (fixed : List Nat) (pattern : Nat) (table : Table) (node : Node) : Bool :=
  let leads (link bits : Nat) := precedes (table.follow link).depth node.depth && subset (table.target n fixed link) bits
  node.links.casesOn (subset pattern node.bits) fun first _ =>
    bif Nat.beq (Nat.mod node.depth 2) 0 then
      every node.links (leads · node.bits) &&
        subset (Nat.shiftRight (shared (table.target n fixed) node.bits node.links) 256) node.bits
    else
      (ends n first).any fun (u, v) => (graph n node.bits 1).adj u v && leads first (Nat.lor node.bits (edge u v))

def Subgraph {n} (G H : Graph n) : Prop := ∀ u v, G.adj u v → H.adj u v

/-- No relabelling and no further edge destroys the goal. -/
def Stable {n} (fixed : List Nat) (goal : Graph n → Prop) : Prop :=
  ∀ σ (h : Relabelling fixed σ) G H, Subgraph (h.pull G) H → goal G → goal H

def turn (depth : Nat) : Player := if depth % 2 = 0 then .breaker else .maker

/-- Maker wins wherever he owns G, and Breaker has no edge of the zone. -/
def Won {n} (goal : Graph n → Prop) (depth : Nat) (G zone : Graph n) : Prop :=
  ∀ k free owned, depth ≤ 2 * k → Subgraph G owned → (∀ u v, zone.adj u v → owned.adj u v ∨ free.adj u v) →
    MakerWins goal (turn depth) k free owned

variable {n : Nat} {goal : Graph n → Prop} {fixed : List Nat}

theorem goal_of_no_move {turn k free owned} (h : MakerWins goal turn k free owned) (none : ¬ ∃ u v, free.adj u v) :
    goal owned := by
  cases h <;> grind

theorem Won.mono {depth G G' zone zone'} (h : Won goal depth G zone) (hG : Subgraph G G') (hz : Subgraph zone zone') :
    Won goal depth G' zone' :=
  fun k free owned hk ho hf => h k free owned hk (fun u v e => ho u v (hG u v e)) fun u v e => hf u v (hz u v e)

/-- Maker claims uv. If he has it already he claims any edge, and if none is left he has won. -/
theorem Won.move {depth next G zone u v} (odd : depth % 2 ≠ 0) (near : precedes next depth) (huv : zone.adj u v)
    (h : Won goal next (G.add u v) zone) : Won goal depth G zone := by
  intro k free owned hk ho hf
  rw [precedes_iff] at near
  obtain ⟨k, rfl⟩ : ∃ j, k = j + 1 := ⟨k - 1, by omega⟩
  rw [Won, show turn next = .breaker from if_pos (by omega)] at h
  rw [show turn depth = .maker from if_neg odd]
  have claim (a b) (hab : free.adj a b) (has : (owned.add a b).adj u v) : MakerWins goal .maker (k + 1) free owned := by
    have := (Graph.symm _ u v).symm.trans has
    refine .move a b hab (h _ _ _ (by omega) (fun x y => ?_) fun x y => ?_)
    · grind [Graph.add, Graph.ofEdges, ho x y]
    · grind [Graph.add, Graph.remove, hf x y]
  rcases hf u v huv with has | isFree
  · by_cases some : ∃ a b, free.adj a b
    · obtain ⟨a, b, hab⟩ := some
      exact claim a b hab (by simp [Graph.add, has])
    · refine .done (goal_of_no_move (h k free owned (by omega) (fun x y => ?_) hf) some)
      grind [Graph.add, Graph.ofEdges, ho x y, owned.symm u v]
  · exact claim u v isFree (by grind [Graph.add, Graph.ofEdges, free.loopless u])

/-- Breaker moves, and Maker has a way to win that does not need that edge. -/
theorem Won.wait {depth G zone} (even : depth % 2 = 0) (some : ∃ next, precedes next depth ∧ Won goal next G zone)
    (each : ∀ u v, ¬ G.adj u v → u ≠ v → ∃ next, precedes next depth ∧ Won goal next G (zone.remove u v)) :
    Won goal depth G zone := by
  intro k free owned hk ho hf
  have use {next zone} (near : precedes next depth) (h : Won goal next G zone) (free : Graph n)
      (hf : ∀ u v, zone.adj u v → owned.adj u v ∨ free.adj u v) : MakerWins goal .maker k free owned := by
    rw [precedes_iff] at near
    rw [Won, show turn next = .maker from if_neg (by omega)] at h
    exact h k free owned (by omega) ho hf
  obtain ⟨_, near, won⟩ := some
  rw [show turn depth = .breaker from if_pos even]
  by_cases some : ∃ a b, free.adj a b
  · refine .wait some fun u v huv => ?_
    by_cases has : G.adj u v
    · refine use near won _ fun x y => ?_
      grind [Graph.remove, Graph.ofEdges, hf x y, ho u v has, owned.symm u v]
    · obtain ⟨_, near, won⟩ := each u v has (by grind [free.loopless u])
      exact use near won _ fun x y => by grind [Graph.remove, hf x y]
  · exact .done (goal_of_no_move (use near won free hf) some)

theorem entry_shared {target bits links u v} :
    entry (shared target bits links) 1 u v ↔ entry bits 1 u v ∧ ∀ link ∈ links, entry (target link) 1 u v := by
  induction links with
  | nil => simp [shared]
  | cons link links ih =>
    show entry (target link &&& shared target bits links) 1 u v ↔ _
    grind [entry]

theorem won_of_subset {depth a b} (h : Asserts fixed (Won goal depth) a) (sub : subset a b) :
    Asserts fixed (Won goal depth) b :=
  fun σ hσ => (h σ hσ).mono (fun _ _ => adj_of_subset sub) fun _ _ => adj_of_subset sub

theorem sound {pattern} {table : Table} (hn : n ≤ 16) (stable : Stable fixed goal) (reached : goal (graph n pattern 0))
    (checked : table.all (valid n fixed pattern table)) (link) :
    Asserts fixed (Won goal (table.follow link).depth) (table.target n fixed link) := by
  refine Table.sound hn checked (fun ⟨depth, bits, links⟩ ok won σ hσ => ?_) link
  cases links with
  | nil =>
    exact fun _ _ _ _ ho _ => .done (stable σ hσ (graph n pattern 0) _ (fun u v e => ho u v (adj_of_subset ok e)) reached)
  | cons first rest =>
    simp only [valid, cond_eq_ite, Nat.beq_eq] at ok
    split at ok
    case isTrue even =>
      simp only [Bool.and_eq_true, every_iff] at ok
      obtain ⟨leads, apart⟩ := ok
      have start := leads first (by simp)
      refine .wait even ⟨_, start.1, won_of_subset (won _ start.1) start.2 σ hσ⟩ fun u v lacks hne => ?_
      have : ∃ link ∈ first :: rest, ¬ (graph n (table.target n fixed link) 1).adj (σ u) (σ v) := by
        have key (a b) : entry (shared (table.target n fixed) bits (first :: rest)) 1 a b → entry bits 0 a b := by
          simpa [entry, Nat.add_assoc] using subset_iff.1 apart (16 * a + b)
        have := @adj_of_subset n _ _ 1 (σ u) (σ v) start.2
        simp only [entry_shared] at key
        simp only [Relabelling.pull, graph] at lacks this ⊢
        grind [hσ.injective u v, key (σ u) (σ v), key (σ v) (σ u)]
      obtain ⟨link, mem, avoids⟩ := this
      obtain ⟨near, sub⟩ := leads link mem
      refine ⟨_, near, (won _ near σ hσ).mono (fun _ _ => adj_of_subset sub) fun x y e => ?_⟩
      have inZone : (hσ.pull (graph n bits 1)).adj x y := adj_of_subset sub e
      have other : ¬ (Graph.ofEdges n [(u, v)]).adj x y := by
        simp only [Graph.ofEdges, List.mem_singleton, Prod.mk.injEq, decide_eq_true_eq]
        rintro ⟨-, ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩⟩
        · exact avoids e
        · exact avoids ((Graph.symm ..).trans e)
      simp [Graph.remove, inZone, other]
    case isFalse odd =>
      simp only [Option.any_eq_true, Bool.and_eq_true] at ok
      obtain ⟨⟨a, b⟩, -, isFree, near, sub⟩ := ok
      obtain ⟨u, rfl⟩ := hσ.surjective a
      obtain ⟨v, rfl⟩ := hσ.surjective b
      have := won_of_subset (won _ near) sub σ hσ
      rw [graph_edge hn, graph_edge_one hn, hσ.pull_add] at this
      exact .move (u := u) (v := v) odd near isFree this

/-- What the checker accepts is a win. The root is a link from the start. -/
theorem wins {pattern player k free owned} {table : Table} (root : Nat)
    (checked : table.all (valid n fixed pattern table)) (stable : Stable fixed goal)
    (reached : goal (graph n pattern 0))
    (start : n ≤ 16 ∧ turn (table.follow root).depth = player ∧ (table.follow root).depth ≤ 2 * k ∧ ∀ u v,
      ((graph n (table.target n fixed root) 0).adj u v → owned.adj u v) ∧
      ((graph n (table.target n fixed root) 1).adj u v → owned.adj u v ∨ free.adj u v)) :
    MakerWins goal player k free owned := by
  obtain ⟨hn, rfl, hk, edges⟩ := start
  exact sound hn stable reached checked root _ .id k free owned hk (fun u v => (edges u v).1) fun u v => (edges u v).2

/-! ## The goals are stable -/

theorem path_stable {σ G H path} (h : Relabelling fixed σ) (sub : Subgraph (h.pull G) H)
    (isPath : Graph.IsHamiltonianPath (n := n) G path) :
    ∃ τ : Fin n → Fin n, (∀ v, σ (τ v) = v) ∧ H.IsHamiltonianPath (path.map τ) := by
  obtain ⟨τ, inverse⟩ := Classical.axiomOfChoice h.surjective
  refine ⟨τ, inverse, by simp [isPath.1], isPath.2.1.map τ (by grind), ?_⟩
  rw [← List.map_tail, List.zip_map, List.forall_mem_map]
  exact fun step mem => sub _ _ (by simpa [Relabelling.pull, inverse] using isPath.2.2 step mem)

theorem stable_path : Stable (n := n) [] Graph.HasHamiltonianPath := fun _ h _ _ sub ⟨_, isPath⟩ =>
  let ⟨_, _, isPath⟩ := path_stable h sub isPath
  ⟨_, isPath⟩

theorem stable_between (u v : Fin n) : Stable [u, v] (Graph.HasHamiltonianPathBetween u v) := by
  intro σ h G H sub ⟨path, isPath, first, last⟩
  obtain ⟨τ, inverse, isPath⟩ := path_stable h sub isPath
  have (w : Fin n) (hw : w.1 ∈ [u.1, v.1]) : τ w = w := h.injective _ _ (by rw [inverse, h.fixes w hw])
  exact ⟨_, isPath, by simp [first, this], by simp [last, this]⟩

theorem stable_cycle : Stable (n := n) [] Graph.HasHamiltonianCycle := by
  intro σ h G H sub ⟨three, u, v, closes, path, isPath, first, last⟩
  obtain ⟨τ, inverse, isPath⟩ := path_stable h sub isPath
  exact ⟨three, τ u, τ v, sub _ _ (by simpa [Relabelling.pull, inverse]), _, isPath, by simp [first], by simp [last]⟩

end Checker.MakerBreaker
