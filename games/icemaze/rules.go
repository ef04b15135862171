package icemaze

import (
	"bytes"
	"errors"
	"slices"

	"hintline/games"
	"hintline/solvers"
)

// A tile's value is its digit in the digit form. It is a plain byte, so that
// eight can be read as one word.
type tile = byte

const (
	ice tile = iota
	wall
	land
	hole
	boulder
)

const tileLetters = ".#~HB"

var tileNames = [...]string{"ice", "a wall", "land", "a hole", "a boulder"}

// A direction indexes arrows, whose order settles ties.
type direction uint8

const directions direction = 4

var arrows = [directions]games.Move{"→", "←", "↓", "↑"}

// A grid holds its tiles row by row inside a frame of wall, so that a slide
// needs no test for the edge. A cell is an index of tiles.
type grid struct {
	width, height int
	tiles         []tile
}

func newGrid(width, height int) grid {
	return grid{width, height, bytes.Repeat([]tile{wall}, (width+2)*(height+2))}
}

func (g *grid) cell(row, column int) int32 { return int32((row+1)*(g.width+2) + column + 1) }

func (g *grid) place(cell int32) (row, column int) {
	return int(cell)/(g.width+2) - 1, int(cell)%(g.width+2) - 1
}

func (g *grid) row(row int) []tile { return g.tiles[g.cell(row, 0):][:g.width] }

// letters writes the rows in the letter form, each followed by end.
func (g *grid) letters(end byte) string {
	out := make([]byte, 0, (g.width+1)*g.height)
	for row := range g.height {
		for _, t := range g.row(row) {
			out = append(out, tileLetters[t])
		}
		out = append(out, end)
	}
	return string(out)
}

func (g *grid) steps() [directions]int32 {
	down := int32(g.width + 2)
	return [directions]int32{1, -1, down, -down}
}

func (g *grid) step(d direction) int32 { return g.steps()[d] }

type outcome uint8

const (
	blocked outcome = iota
	fell
	slid
	broke
)

// move says where a move from rest ends, and how. It changes nothing.
func (g *grid) move(from int32, d direction, mayBreak bool) (int32, outcome) {
	step := g.step(d)
	next := from + step
	for g.tiles[next] == ice {
		next += step
	}
	switch t := g.tiles[next]; {
	case t == land:
		return next, slid
	case t == hole:
		return next, fell
	case next-step != from:
		return next - step, slid
	case t == boulder && mayBreak:
		return next, broke
	}
	return from, blocked
}

// A position is a maze part of the way through a run.
type position struct {
	grid
	at         int32
	breaksLeft int
	ownsTiles  bool // the maze's tiles are shared until a boulder breaks
}

func (m *maze) Start() position { return position{grid: m.grid, at: m.start, breaksLeft: m.breaks} }

func (m *maze) Apply(p position, move games.Move) (position, error) {
	d := slices.Index(arrows[:], move)
	if d < 0 {
		return p, errors.New("is not →, ←, ↓ or ↑")
	}
	if p.tiles[p.at] == hole {
		return p, nil // no move leaves it
	}
	var result outcome
	switch p.at, result = p.move(p.at, direction(d), p.breaksLeft > 0); result {
	case blocked:
		return p, errors.New("is blocked")
	case broke:
		if !p.ownsTiles {
			p.tiles, p.ownsTiles = slices.Clone(p.tiles), true
		}
		p.tiles[p.at] = land
		p.breaksLeft--
	}
	return p, nil
}

func (m *maze) Status(p position) (solvers.Status, string) {
	switch {
	case p.at == m.target:
		return solvers.Won, ""
	case p.tiles[p.at] == hole:
		return solvers.Lost, "You fell into the hole at " + m.label(p.at) + "."
	}
	return solvers.Playing, ""
}

// stops returns the position that the moves made have led to, and each cell
// where a route rests from there, that one included.
func (m *maze) stops(made, route []games.Move) (position, []int32) {
	from := games.After(m, made)
	from.ownsTiles = false // the route must break its boulders in a copy
	cells := []int32{from.at}
	for _, p := range games.Steps(m, from, route) {
		cells = append(cells, p.at)
	}
	return from, cells
}
