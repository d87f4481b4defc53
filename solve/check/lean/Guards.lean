import Generated.PathK5
import Generated.Degree2K4
import Generated.Degree3K5

/-!
# Guards on the definitions

A definition that made winning too easy would make the theorems empty. So these are known facts, most of them
losses, which are proved from `Games.lean` by trying every case.
-/

open Graph

/-- The lists of k different vertices. -/
def arrangements (n : Nat) : Nat → List (List (Fin n))
  | 0 => [[]]
  | k + 1 => (arrangements n k).flatMap fun rest => ((List.finRange n).filter (· ∉ rest)).map (· :: rest)

theorem mem_arrangements {n} {path : List (Fin n)} (h : path.Nodup) : path ∈ arrangements n path.length := by
  induction path with
  | nil => simp [arrangements]
  | cons v rest ih =>
    rw [List.nodup_cons] at h
    exact List.mem_flatMap.2 ⟨rest, ih h.2, by simp [h.1]⟩

def decidePaths {n} (P : List (Fin n) → Prop) [DecidablePred P] (h : ∀ path, P path → path.length = n ∧ path.Nodup) :
    Decidable (∃ path, P path) :=
  decidable_of_iff (∃ path ∈ arrangements n n, P path) (by grind [mem_arrangements])

instance {n} (G : Graph n) : Decidable G.HasHamiltonianPath := decidePaths _ fun _ h => ⟨h.1, h.2.1⟩

instance {n} (G : Graph n) (u v) : Decidable (G.HasHamiltonianPathBetween u v) :=
  decidePaths _ fun _ h => ⟨h.1.1, h.1.2.1⟩

instance {n} (G : Graph n) : Decidable G.HasHamiltonianCycle := inferInstanceAs (Decidable (_ ∧ _))

def Graph.edges {n} (G : Graph n) : List (Fin n × Fin n) :=
  (List.finRange n).flatMap fun u => ((List.finRange n).filter fun v => u < v && G.adj u v).map (u, ·)

/-- Plain minimax, which gives Maker the game if it is not over after `depth` moves. -/
def minimax {n} (goal : Graph n → Prop) [DecidablePred goal] : (depth : Nat) → Player → Graph n → Graph n → Bool
  | 0, _, _, _ => true
  | depth + 1, .maker, free, owned =>
    goal owned || free.edges.any fun (u, v) => minimax goal depth .breaker (free.remove u v) (owned.add u v)
  | depth + 1, .breaker, free, owned =>
    goal owned || !free.edges.isEmpty && free.edges.all fun (u, v) => minimax goal depth .maker (free.remove u v) owned

theorem minimax_of_wins {n} {goal : Graph n → Prop} [DecidablePred goal] {turn k free owned}
    (h : MakerWins goal turn k free owned) (depth) : minimax goal depth turn free owned := by
  have mem (G : Graph n) (u v) : (u, v) ∈ G.edges ↔ u < v ∧ G.adj u v := by simp [edges]
  have either (G : Graph n) (u v) (h : G.adj u v) : (u, v) ∈ G.edges ∨ (v, u) ∈ G.edges := by
    grind [G.symm u v, G.loopless u]
  induction h generalizing depth with
  | @done turn _ _ _ has => cases depth <;> cases turn <;> simp [minimax, has]
  | @move _ free owned u v isFree _ ih =>
    cases depth with
    | zero => rfl
    | succ depth =>
      have same : free.remove v u = free.remove u v ∧ owned.add v u = owned.add u v := by
        simp [remove, add, ofEdges, or_comm, and_comm]
      refine Bool.or_eq_true_iff.2 (.inr (List.any_eq_true.2 ?_))
      rcases either free u v isFree with h | h <;> exact ⟨_, h, by simp only [same, ih]⟩
  | @wait _ free _ some _ ih =>
    cases depth with
    | zero => rfl
    | succ depth =>
      obtain ⟨u, v, isFree⟩ := some
      have nonempty : free.edges ≠ [] := (either free u v isFree).elim List.ne_nil_of_mem List.ne_nil_of_mem
      simpa [minimax, nonempty] using .inr fun u v h => ih u v ((mem ..).1 h).2 depth

/-! ## Graphs -/

theorem square_has_cycle : (ofEdges 4 [(0, 2), (2, 1), (1, 3), (3, 0)]).HasHamiltonianCycle := by decide +kernel

theorem K2_has_no_cycle : ¬ (complete 2).HasHamiltonianCycle := by decide +kernel

/-- Two triangles that share a vertex have a Hamiltonian path, but no such cycle, and no such path from that vertex. -/
theorem bowtie : let G := ofEdges 5 [(0, 1), (1, 2), (2, 0), (0, 3), (3, 4), (4, 0)]
    G.HasHamiltonianPathBetween 1 3 ∧ ¬ G.HasHamiltonianPathBetween 0 1 ∧ ¬ G.HasHamiltonianCycle ∧
      G.HasMinDegree 2 ∧ ¬ G.HasMinDegree 3 := by
  decide +kernel

/-! ## Maker-Breaker -/

/-- Breaker wins the cycle game on K4, even moving second. -/
theorem breaker_wins_cycle_K4 (k) : ¬ MakerWins HasHamiltonianCycle .maker k (complete 4) (empty 4) :=
  fun h => absurd (minimax_of_wins h 7) (by decide +kernel)

/-- He wins the path game there too, although Maker gets as many edges as a path has. -/
theorem breaker_wins_path_K4 (k) : ¬ MakerWins HasHamiltonianPath .maker k (complete 4) (empty 4) :=
  fun h => absurd (minimax_of_wins h 7) (by decide +kernel)

theorem maker_wins_path_K5 : MakerWins HasHamiltonianPath .breaker 4 (complete 5) (empty 5) :=
  «makerbreaker goal=hampath n=5 moves=4»

/-- The limit counts Maker's moves: on K3 he gets a path in two, but not in one. -/
theorem limit_counts : MakerWins HasHamiltonianPath .maker 2 (complete 3) (empty 3) ∧
    ¬ MakerWins HasHamiltonianPath .maker 1 (complete 3) (empty 3) := by
  have last {free owned : Graph 3} : MakerWins HasHamiltonianPath .breaker 0 free owned → owned.HasHamiltonianPath := by
    rintro (has | _ | ⟨⟨u, v, isFree⟩, all⟩)
    · exact has
    · cases all u v isFree; assumption
  refine ⟨.move 0 1 rfl (.wait ⟨0, 2, rfl⟩ fun u v => ?_), ?_⟩
  · have : ∀ u v, (((complete 3).remove 0 1).adj u v) → ∃ a b,
        (((complete 3).remove 0 1).remove u v).adj a b ∧ (((empty 3).add 0 1).add a b).HasHamiltonianPath := by
      decide +kernel
    exact fun isFree => let ⟨a, b, isFree, has⟩ := this u v isFree; .move a b isFree (.done has)
  · rintro (has | ⟨u, v, -, rest⟩)
    · exact absurd has (by decide +kernel)
    · exact absurd (last rest) (by clear rest; revert u v; decide +kernel)

/-! ## The minimum degree game

Gordon, Robinson and Harary give these two games to Beta. -/

theorem beta_wins_4_2 : BetaWins 4 2 ∧ ¬ AlphaWins 4 2 :=
  ⟨«achieve goal=mindegree:2 n=4», fun h => h.not_loses «achieve goal=mindegree:2 n=4»⟩

theorem beta_wins_5_3 : BetaWins 5 3 ∧ ¬ AlphaWins 5 3 :=
  ⟨«achieve goal=mindegree:3 n=5», fun h => h.not_loses «achieve goal=mindegree:3 n=5»⟩
