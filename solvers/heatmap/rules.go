package heatmap

import (
	"slices"
	"strconv"
	"sync"

	"hintline/solvers"
)

// Heat is counted in halves.
const (
	ownHeat     = 2 // what a click gives its own region
	borderHeat  = 1 // and each region that it warms
	perfectHeat = 4 // one more is still acceptable
	burningHeat = 6
	mostClicks  = 2 // on one region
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

func (s state) burnt() bool { return slices.Max(s.heat) >= burningHeat }

func (s state) revealed() bool { return slices.Min(s.heat) >= perfectHeat && !s.burnt() }

func (p *paper) blank() state {
	return state{clicks: make([]int, len(p.warms)), heat: make([]int, len(p.warms))}
}

// click applies the move of that number. A click that burns the paper is legal, and loses.
func (p *paper) click(s state, number int, move solvers.Move) error {
	region, ok := p.regionOf(move)
	forbidden := func(why string) error {
		return solvers.Invalid("move %d, %s, is not allowed: %s", number, solvers.Quote(string(move)), why)
	}
	switch {
	case !ok:
		return forbidden("a click is a region's number, from 1 to " + strconv.Itoa(len(p.warms)))
	case s.burnt():
		return forbidden("the paper has already burnt")
	case s.clicks[region] == mostClicks:
		return forbidden("a region can be clicked only " + strconv.Itoa(mostClicks) + " times")
	}
	s.clicks[region]++
	s.heat[region] += ownHeat
	for _, warmed := range p.warms[region] {
		s.heat[warmed] += borderHeat
	}
	return nil
}

// replay returns the state after the moves.
func (p *paper) replay(moves []solvers.Move) (state, error) {
	s := p.blank()
	for i, move := range moves {
		if err := p.click(s, i+1, move); err != nil {
			return state{}, err
		}
	}
	return s, nil
}

func (p *paper) regionOf(move solvers.Move) (int, bool) {
	number, err := strconv.Atoi(string(move))
	return number - 1, err == nil && number >= 1 && number <= len(p.warms) && move[0] > '0'
}

func moveOf(region int) solvers.Move { return solvers.Move(strconv.Itoa(region + 1)) }
