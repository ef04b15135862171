// Package voltorb gives the exact chances of Voltorb Flip, the card game of
// Pokémon HeartGold and SoulSilver, and the best card to flip.
//
// Each of 5 × 5 cards hides a 1, 2, 3 or a Voltorb, and each row and column shows its
// points and its Voltorbs. Flipping every 2 and 3, the multipliers, wins; a Voltorb loses.
//
// The solver lists every board that fits the clues and the flipped cards, a row at a
// time. The game does not deal them equally often, so each is weighted by the chance
// that its level deals it (deals.go). A card's chance is then a weighted share, and is
// exact. A few hundred boards fit most clues, and some tens of thousands the vaguest.
//
// The best card to risk comes from an expectimax search over sets of boards (risk.go).
// That is exponential, so it has a fixed budget, past which the safest card stands in.
package voltorb

import (
	"fmt"
	"strings"

	"hintline/solvers"
)

// The size of the game.
const (
	Side   = 5 // cards in a row or a column
	Levels = 8
)

// A Clue is what a row or a column shows.
type Clue struct{ Points, Voltorbs int }

func (c Clue) String() string { return fmt.Sprintf("%d/%d", c.Points, c.Voltorbs) }

// Possible reports whether five cards could show the clue.
func (c Clue) Possible() bool {
	return c.Points >= Side-c.Voltorbs && c.Points <= 3*(Side-c.Voltorbs)
}

// Total adds up the clues of all rows, or of all columns.
func Total(clues [Side]Clue) (total Clue) {
	for _, clue := range clues {
		total = Clue{total.Points + clue.Points, total.Voltorbs + clue.Voltorbs}
	}
	return total
}

// A Puzzle is a board's clues, from the top and from the left.
type Puzzle struct {
	Rows, Columns [Side]Clue
	Level         int // 0 if it is unknown, which makes all levels equally likely
}

// Parse reads the canonical text, such as "rows: 3/2 7/0 3/2 6/1 5/1 columns: 3/2 4/1 5/1 5/2 7/0 level: 1",
// in which the level is optional. Its error is a *solvers.InputError.
func Parse(text string) (p Puzzle, err error) {
	clues, level, _ := strings.Cut(strings.Replace(strings.TrimPrefix(text, "rows: "), " columns:", "", 1), " level: ")
	if words := strings.Fields(clues); len(words) == 2*Side {
		// Whatever does not scan fails the comparison below.
		for i := range Side {
			_, _ = fmt.Sscanf(words[i], "%d/%d", &p.Rows[i].Points, &p.Rows[i].Voltorbs)
			_, _ = fmt.Sscanf(words[Side+i], "%d/%d", &p.Columns[i].Points, &p.Columns[i].Voltorbs)
		}
		_, _ = fmt.Sscan(level, &p.Level)
	}
	if p.String() != text {
		return Puzzle{}, solvers.Invalid(`a puzzle is "rows:" and "columns:", each with five clues such as 5/1`)
	}
	return p, p.Validate()
}

// Validate checks that each number is one that the game could show. Its error is a *solvers.InputError.
func (p Puzzle) Validate() error {
	for _, clue := range append(p.Rows[:], p.Columns[:]...) {
		if clue.Points < 0 || clue.Points > 3*Side || clue.Voltorbs < 0 || clue.Voltorbs > Side {
			return solvers.Invalid("%s is no clue: it has up to 15 points, and then up to 5 Voltorbs", clue)
		}
	}
	if p.Level < 0 || p.Level > Levels {
		return solvers.Invalid("the level must be from 1 to %d, not %d", Levels, p.Level)
	}
	return nil
}

// String returns the canonical text.
func (p Puzzle) String() string {
	text := strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprint("rows: ", p.Rows, " columns: ", p.Columns))
	if p.Level != 0 {
		text += fmt.Sprint(" level: ", p.Level)
	}
	return text
}

// A Cell is a card's place, counted along the rows from 0.
type Cell int

// String gives the column's letter and the row's number: B1 is the top row's second card.
func (c Cell) String() string { return fmt.Sprintf("%c%d", 'A'+c%Side, c/Side+1) }

// A Card is what a cell shows.
type Card int

// The cards. One, Two and Three equal their points.
const (
	FaceDown Card = iota
	One
	Two
	Three
	Voltorb
)

// A State is the cards as the player sees them. The zero State is the start.
type State [Side * Side]Card

// Status says whether a Voltorb has been flipped, or every multiplier.
func (p Puzzle) Status(s State) solvers.Status {
	hidden := Total(p.Rows).bonus(Side * Side)
	for _, card := range s {
		if card == Voltorb {
			return solvers.Lost
		}
		hidden -= max(int(card)-1, 0)
	}
	if hidden == 0 {
		return solvers.Won
	}
	return solvers.Playing
}

// bonus is how many of the points of so many cards the multipliers give, beyond 1 each.
func (c Clue) bonus(cards int) int { return c.Points - (cards - c.Voltorbs) }
