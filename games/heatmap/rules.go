package heatmap

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"hintline/games"
	"hintline/solvers"
)

// Heat is counted in halves.
const (
	ownHeat     = 2 // what a click gives its own region
	borderHeat  = 1 // and each region that it warms
	perfectHeat = 4 // one more is still acceptable
	burningHeat = 6
	maxClicks   = 2 // on one region
)

// A paper is a puzzle. Its regions are numbered from 0 here, and from 1 in text.
type paper struct {
	warms   [][]int       // each list ascending
	centres map[int]point // of the regions that were given one
	text    func() string
}

// A point is a place in a picture: x goes right, and y down.
type point struct{ x, y int }

func newPaper(warms [][]int, centres map[int]point) *paper {
	p := &paper{warms: warms, centres: centres}
	p.text = sync.OnceValue(p.format)
	return p
}

// A state is a paper after some clicks.
type state struct {
	clicks, heat []int // by region
}

func (p *paper) Start() state {
	return state{clicks: make([]int, len(p.warms)), heat: make([]int, len(p.warms))}
}

func (p *paper) Apply(s state, move games.Move) (state, error) {
	region, ok := p.regionOf(move)
	switch {
	case !ok:
		return s, fmt.Errorf("is not allowed: a click is a region's number, from 1 to %d", len(p.warms))
	case s.clicks[region] == maxClicks:
		return s, fmt.Errorf("is not allowed: a region can be clicked only %d times", maxClicks)
	}
	s.clicks[region]++
	s.heat[region] += ownHeat
	for _, warmed := range p.warms[region] {
		s.heat[warmed] += borderHeat
	}
	return s, nil
}

func (p *paper) Status(s state) (solvers.Status, string) {
	switch hottest := slices.Max(s.heat); {
	case hottest >= burningHeat:
		return solvers.Lost, fmt.Sprintf("Region %d burnt.", slices.Index(s.heat, hottest)+1)
	case slices.Min(s.heat) >= perfectHeat:
		return solvers.Won, ""
	}
	return solvers.Playing, ""
}

func (p *paper) regionOf(move games.Move) (int, bool) {
	number, err := strconv.Atoi(string(move))
	return number - 1, err == nil && number >= 1 && number <= len(p.warms) && move[0] > '0'
}

func moveOf(region int) games.Move { return games.Move(strconv.Itoa(region + 1)) }
