package voltorb

import (
	"context"

	"hintline/solvers"
)

// Odds holds each card's chance of being each [Card].
type Odds [Side * Side][Voltorb + 1]float64

// Advice is what is known of a board, and what to flip next.
type Advice struct {
	Boards int // how many fit; with none, the rest is empty
	Odds   Odds

	// Safe lists the face-down cards that are no Voltorb, and may be a multiplier.
	Safe []Cell

	// Risk is the card to flip where none is safe and the game goes on, and is otherwise nil.
	Risk *Risk
}

// A Risk is a card that may be a Voltorb.
type Risk struct {
	Cell Cell

	// Best means that no card gives a better chance of clearing the board, which is then Win.
	// Otherwise the search ran out of budget, and this is the safest card that may be a multiplier.
	Best bool
	Win  float64
}

// Solve returns the advice for a board with no card flipped.
func Solve(ctx context.Context, p Puzzle) (Advice, error) { return SolveFrom(ctx, p, State{}) }

// SolveFrom returns the advice for a board in play. Its work is bounded, at some tens of milliseconds.
func SolveFrom(ctx context.Context, p Puzzle, s State) (Advice, error) {
	if err := p.Validate(); err != nil {
		return Advice{}, err
	}
	boards := p.boards(s)
	advice := Advice{Boards: len(boards), Odds: oddsOf(boards)}
	if len(boards) == 0 || p.Status(s) != solvers.Playing {
		return advice, ctx.Err()
	}
	for cell, odds := range advice.Odds {
		if s[cell] == FaceDown && odds[Voltorb] == 0 && odds[Two]+odds[Three] > 0 {
			advice.Safe = append(advice.Safe, Cell(cell))
		}
	}
	if advice.Safe == nil {
		advice.Risk = bestRisk(boards, searchBudget)
	}
	return advice, ctx.Err()
}

// Count returns how many boards fit a valid puzzle in a state, without the search for advice.
func Count(p Puzzle, s State) int { return len(p.boards(s)) }

func oddsOf(boards []board) (odds Odds) {
	total := weightOf(boards)
	for _, b := range boards {
		for cell := range odds {
			odds[cell][b.card(Cell(cell))] += b.weight / total
		}
	}
	return odds
}

func weightOf(boards []board) (weight float64) {
	for _, b := range boards {
		weight += b.weight
	}
	return weight
}
