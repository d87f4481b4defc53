package game

// A Reason says why a player is sure of a score without any search.
type Reason struct {
	// Name is that of the argument, such as "threats", "pairing" or "potential".
	Name string

	// Lemma is its number in docs/certificates.md, or 0 if a checker would have to see the moves.
	Lemma int

	// Zone has the free points that a win rests on, such as two threats, if the argument names any.
	Zone []Move

	// Witness has the moves that the lemma asks for, such as the pairs of a pairing.
	Witness []Move

	// Gifts has free moves that Max may be given first, after which the lemma applies.
	Gifts []Move
}

// A Reasoner is a [Bounder] that can say why.
type Reasoner[P any] interface {
	// Reason says why a player can force a score no worse than the given one from p, which is not
	// over. It reports false if it knows no reason.
	Reason(p *P, by Player, score int) (Reason, bool)
}
