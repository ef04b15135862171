package zombies

import (
	"context"
	"fmt"
	"strconv"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/zombies"
)

// rules let a player add any number of pellets. The state is the row of each one added.
type rules struct{ lawn *zombies.Lawn }

func (rules) Start() []int { return nil }

func (r rules) Choices([]int) (choices []games.Choice) {
	for row := range r.lawn.Rows() {
		choices = append(choices, games.Choice{Move: rowMove(row), Label: "Row " + strconv.Itoa(row)})
	}
	return choices
}

func (r rules) Apply(added []int, move games.Move) ([]int, error) {
	row, err := strconv.Atoi(string(move))
	if _, height := r.lawn.Size(); err != nil || row < 0 || row >= height {
		return added, fmt.Errorf("is not a row; give a number from 0 to %d", height-1)
	}
	return append(added, row), nil
}

func (rules) Status([]int) (solvers.Status, string) { return solvers.Playing, "" }

// A defence is the rules of a game, which ends when the lawn holds or the pellets run out.
type defence struct {
	rules
	ctx     context.Context
	pellets int // or 0 for no limit, where the lawn has no par
}

func (d defence) Status(added []int) (solvers.Status, string) {
	outcome, err := zombies.Solve(d.ctx, d.lawn, added...)
	switch left := d.pellets - len(added); {
	case err != nil: // the referee reports that ctx has ended
		return solvers.Playing, ""
	case outcome.Holds:
		return solvers.Won, ""
	case d.pellets == 0:
		return solvers.Playing, describeBreach(outcome)
	case left == 0:
		return solvers.Lost, "Out of pellets. " + describeBreach(outcome)
	default:
		return solvers.Playing, describeBreach(outcome) + " You have " + text.Count(left, "pellet") + " left."
	}
}
