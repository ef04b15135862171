package heatmap

import (
	"errors"
	"slices"

	"hintline/solvers"
)

// Heat is counted in halves.
const (
	PerfectHeat = 4 // one more is still acceptable
	BurningHeat = 6
	ownHeat     = 2 // what a click gives its own region
	borderHeat  = 1 // and each region that it warms
)

// MaxClicks is how often one region can be clicked.
const MaxClicks = 2

// A State is a paper after some clicks.
type State struct {
	Clicks, Heat []int // by region
}

// Start returns the untouched paper.
func (p *Paper) Start() State {
	return State{Clicks: make([]int, len(p.warms)), Heat: make([]int, len(p.warms))}
}

// The errors for a click that the rules forbid.
var (
	ErrNoRegion    = errors.New("is not one of the regions")
	ErrNoClickLeft = errors.New("clicks a region a third time")
)

// Click changes a state by one click. A click that burns a region is made.
func (p *Paper) Click(s State, region int) error {
	switch {
	case region < 0 || region >= len(p.warms):
		return ErrNoRegion
	case s.Clicks[region] == MaxClicks:
		return ErrNoClickLeft
	}
	s.Clicks[region]++
	s.Heat[region] += ownHeat
	for _, warmed := range p.warms[region] {
		s.Heat[warmed] += borderHeat
	}
	return nil
}

// Status says whether a region has burnt, or the paper is acceptable.
func (s State) Status() solvers.Status {
	switch {
	case slices.Max(s.Heat) >= BurningHeat:
		return solvers.Lost
	case slices.Min(s.Heat) >= PerfectHeat:
		return solvers.Won
	}
	return solvers.Playing
}
