package spire

import "slices"

const pathCount = 6

func (g *grid) layPaths(random *rng) {
	var firstStart int
	for path := range pathCount {
		x := random.intN(Columns)
		if path == 0 {
			firstStart = x
		}
		for path == 1 && x == firstStart {
			x = random.intN(Columns)
		}
		for y := range topRow {
			x = g.extendPath(random, place{x, y})
		}
	}
	g.pruneFirstRow()
}

// extendPath takes a path up one row, and returns the column that it reaches.
func (g *grid) extendPath(random *rng, from place) int {
	to := random.intBetween(max(from.x-1, 0), min(from.x+1, Columns-1))
	// The first choice's arrivals are gone through to the end, even once the choice has changed.
	for _, other := range g.cells[from.y+1][to].arrivals {
		if g.closesSmallLoop(from, other) {
			to = rerollStep(random, from.x, to)
		}
	}
	to = g.avoidCrossing(from, to)

	here, above := g.at(from), &g.cells[from.y+1][to]
	if i, found := slices.BinarySearch(here.exits, to); !found {
		here.exits = slices.Insert(here.exits, i, to)
	}
	above.arrivals = append(above.arrivals, from.x)
	return to
}

// closesSmallLoop reports whether the game thinks that a cell and another of
// its row parted only one row below.
func (g *grid) closesSmallLoop(from place, other int) bool {
	if other == from.x {
		return false
	}
	left, right := g.at(from).arrivals, g.cells[from.y][other].arrivals
	if other < from.y { // a column against a row: the game's slip, which its maps depend on
		left, right = right, left
	}
	return len(left) > 0 && len(right) > 0 && slices.Max(left) == slices.Min(right)
}

func rerollStep(random *rng, x, to int) int {
	switch {
	case to > x:
		return max(x+random.intBetween(-1, 0), 0)
	case to < x:
		return min(x+random.intBetween(0, 1), Columns-1)
	}
	step := random.intBetween(-1, 1)
	if x+step < 0 || x+step >= Columns {
		return x - step
	}
	return x + step
}

// avoidCrossing moves a step's target so that it crosses no neighbour's path.
func (g *grid) avoidCrossing(from place, to int) int {
	row := &g.cells[from.y]
	if from.x > 0 && len(row[from.x-1].exits) > 0 {
		to = max(to, slices.Max(row[from.x-1].exits))
	}
	if from.x < Columns-1 && len(row[from.x+1].exits) > 0 {
		to = min(to, slices.Min(row[from.x+1].exits))
	}
	return to
}

// pruneFirstRow leaves each room of the second row only its leftmost way in.
func (g *grid) pruneFirstRow() {
	var reached [Columns]bool
	for x := range Columns {
		here := &g.cells[0][x]
		here.exits = slices.DeleteFunc(here.exits, func(to int) bool { return reached[to] })
		for _, to := range here.exits {
			reached[to] = true
		}
	}
}
