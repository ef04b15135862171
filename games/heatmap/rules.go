package heatmap

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/solvers"
	"hintline/solvers/heatmap"
)

// rules puts a paper's rules into a player's words.
type rules struct{ paper *heatmap.Paper }

func (r rules) Start() heatmap.State { return r.paper.Start() }

func (rules) Choices(s heatmap.State) (choices []games.Choice) {
	for region, clicks := range s.Clicks {
		choices = append(choices, games.Choice{Move: moveOf(region), Label: string(moveOf(region)), Blocked: clicks == heatmap.MaxClicks})
	}
	return choices
}

func (r rules) Apply(s heatmap.State, move games.Move) (heatmap.State, error) {
	err := r.paper.Click(s, regionOf(move))
	if errors.Is(err, heatmap.ErrNoRegion) {
		err = fmt.Errorf("%w, which go from 1 to %d", err, r.paper.Regions())
	}
	return s, err
}

func (rules) Status(s heatmap.State) (status solvers.Status, why string) {
	if status = s.Status(); status == solvers.Lost {
		why = fmt.Sprintf("Region %d burnt.", slices.Index(s.Heat, slices.Max(s.Heat))+1)
	}
	return status, why
}

// regionOf returns -1 for a move that is no plain number.
func regionOf(move games.Move) int {
	number, err := strconv.Atoi(string(move))
	if err != nil || move[0] <= '0' {
		return -1
	}
	return number - 1
}

func moveOf(region int) games.Move { return games.Move(strconv.Itoa(region + 1)) }
