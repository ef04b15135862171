package megaman

import (
	"errors"
	"fmt"
	"slices"

	"hintline/games"
	"hintline/solvers"
	"hintline/solvers/megaman"
)

const longestJump = int(megaman.Right2)

// rules puts a level's rules into a player's words.
type rules struct{ level megaman.Level }

func (rules) Start() megaman.State { return megaman.State{} }

func (r rules) Choices(s megaman.State) (choices []games.Choice) {
	for move := megaman.Left2; move <= megaman.Right2; move++ {
		_, forbidden := r.level.Apply(s, move)
		choices = append(choices, games.Choice{Move: games.Move(move.String()), Label: move.String(), Blocked: forbidden != nil})
	}
	return choices
}

func (r rules) Apply(s megaman.State, name games.Move) (megaman.State, error) {
	for move := megaman.Left2; move <= megaman.Right2; move++ {
		if move.String() == string(name) {
			return r.level.Apply(s, move)
		}
	}
	return s, errors.New("is not W, R1, R2, L1 or L2")
}

func (r rules) Status(s megaman.State) (status solvers.Status, why string) {
	if status = r.level.Status(s); status == solvers.Lost {
		why = fmt.Sprintf("You fell: square %d has no block at second %d.", s.Square+1, s.Second)
	}
	return status, why
}

// squaresOf returns the square that a legal run is on in each second, from 0.
func squaresOf(l megaman.Level, moves ...[]games.Move) []int {
	squares := []int{0}
	for _, s := range games.Steps(rules{l}, megaman.State{}, slices.Concat(moves...)) {
		squares = append(squares, s.Square)
	}
	return squares
}
