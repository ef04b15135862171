package bot

import (
	"context"
	"slices"
	"sort"

	"hintline/internal/text"
	"hintline/solvers"
)

func (t table) onPar(position solvers.Position) bool {
	return position.CanWin() && position.BestScore == t.Par
}

// hintsOnOffer is how many hints the position has: whether par is in reach,
// and then the next move. At the start the first goes without saying.
func (t table) hintsOnOffer() int {
	if len(t.Moves) == 0 || !t.position.CanWin() {
		return 1
	}
	return 2
}

// hintedMove returns the next best move, once the player has asked for it.
func (t table) hintedMove() (choice solvers.Choice) {
	if t.HintsHere == t.hintsOnOffer() && len(t.position.Best) > 0 {
		choices := t.position.Choices
		return choices[slices.IndexFunc(choices, func(c solvers.Choice) bool { return c.Move == t.position.Best[0] })]
	}
	return choice
}

// hint words the hints that the player has asked for in this position.
func (b *Bot) hint(ctx context.Context, t table) (string, error) {
	hint := "Par is still within reach."
	if !t.onPar(t.position) {
		var err error
		undos := sort.Search(len(t.Moves), func(undos int) bool {
			var earlier solvers.Position
			if err == nil {
				earlier, err = b.assess(ctx, t, t.Moves[:len(t.Moves)-undos])
			}
			return t.onPar(earlier)
		})
		if err != nil {
			return "", err
		}
		hint = "Undo " + text.Count(undos, "move") + " to get back on par."
		if t.position.CanWin() {
			hint += " From here the best is " + t.count(t.position.BestScore) + "."
		}
	}
	if next := t.hintedMove(); next.Move != "" {
		return hint + " Next: " + bold(next.Label), nil
	} else if t.position.CanWin() {
		hint += " Ask again for the next move."
	}
	return hint, nil
}
