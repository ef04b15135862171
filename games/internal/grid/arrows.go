package grid

import (
	"errors"

	"hintline/games"
	"hintline/solvers"
)

// Notation is how arrows are typed.
var Notation = games.WordNotation("an arrow, or R, L, D or U", map[games.Move][]string{
	"→": {"→", "➡", "r", "right"}, "←": {"←", "⬅", "l", "left"}, "↓": {"↓", "⬇", "d", "down"}, "↑": {"↑", "⬆", "u", "up"},
})

// DirectionOf returns an arrow's direction. Its error suits [games.Rules].
func DirectionOf(arrow games.Move) (solvers.Direction, error) {
	d, ok := solvers.ParseDirection(string(arrow))
	if !ok {
		return 0, errors.New("is not →, ←, ↓ or ↑")
	}
	return d, nil
}

// Choices offers the arrows in the order of a keyboard's.
func Choices(blocked func(solvers.Direction) bool) (choices []games.Choice) {
	for _, d := range []solvers.Direction{solvers.Left, solvers.Up, solvers.Down, solvers.Right} {
		choices = append(choices, games.Choice{Move: games.Move(d.String()), Label: d.String(), Blocked: blocked(d)})
	}
	return choices
}
