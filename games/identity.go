package games

import "hintline/games/text"

// An Identifier is a puzzle that more leaves the same than its [Variant] allows
// for. A released Base cannot follow, since hashes of it are stored.
type Identifier interface {
	// Identity is the text that is left without all that makes no new puzzle,
	// such as a border of walls. Puzzles with one Base have one Identity.
	Identity() string
}

// Identity is a hash under which a puzzle counts once, whatever position and options it was asked with.
func (r Request) Identity() string { return r.hashes.get(identitySlot, r.Game.Name, r.identityText()) }

func (r Request) identityText() string {
	switch puzzle := r.Puzzle.(type) {
	case Identifier:
		return puzzle.Identity()
	case Variant:
		return puzzle.Base()
	}
	return r.Puzzle.Text()
}

// Hardness is the length of the best solution, which is 0 if none is proven.
func (Request) Hardness(answer Answer) Size {
	moves := len(answer.Best())
	if answer.Unproven {
		moves = 0
	}
	return Size{Value: int64(moves), Label: text.Count(moves, "move")}
}
