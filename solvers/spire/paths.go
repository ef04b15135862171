package spire

import "slices"

const pathCount = 6

func (c *chart) layPaths(random *stream) {
	var firstStart int
	for path := range pathCount {
		x := random.below(columns)
		if path == 0 {
			firstStart = x
		}
		for path == 1 && x == firstStart {
			x = random.below(columns)
		}
		for y := range topRow {
			x = c.extend(random, place{x, y})
		}
	}
	c.thinFirstRow()
}

// extend takes a path up one row, and returns the column that it reaches.
func (c *chart) extend(random *stream, from place) int {
	to := random.between(max(from.x-1, 0), min(from.x+1, columns-1))
	// The first choice's arrivals are gone through to the end, even once the choice has changed.
	for _, other := range c.cells[from.y+1][to].arrivals {
		if c.closesSmallLoop(from, other) {
			to = chooseAgain(random, from.x, to)
		}
	}
	to = c.uncrossed(from, to)

	here, above := c.at(from), &c.cells[from.y+1][to]
	if i, found := slices.BinarySearch(here.exits, to); !found {
		here.exits = slices.Insert(here.exits, i, to)
	}
	above.arrivals = append(above.arrivals, from.x)
	return to
}

// closesSmallLoop reports whether the game thinks that a cell and another of
// its row parted only one row below.
func (c *chart) closesSmallLoop(from place, other int) bool {
	if other == from.x {
		return false
	}
	left, right := c.at(from).arrivals, c.cells[from.y][other].arrivals
	if other < from.y { // a column against a row: the game's slip, which its maps depend on
		left, right = right, left
	}
	return len(left) > 0 && len(right) > 0 && slices.Max(left) == slices.Min(right)
}

func chooseAgain(random *stream, x, to int) int {
	switch {
	case to > x:
		return max(x+random.between(-1, 0), 0)
	case to < x:
		return min(x+random.between(0, 1), columns-1)
	}
	step := random.between(-1, 1)
	if x+step < 0 || x+step >= columns {
		return x - step
	}
	return x + step
}

// uncrossed moves a step's target so that it crosses no neighbour's path.
func (c *chart) uncrossed(from place, to int) int {
	row := &c.cells[from.y]
	if from.x > 0 && len(row[from.x-1].exits) > 0 {
		to = max(to, slices.Max(row[from.x-1].exits))
	}
	if from.x < columns-1 && len(row[from.x+1].exits) > 0 {
		to = min(to, slices.Min(row[from.x+1].exits))
	}
	return to
}

// thinFirstRow leaves each room of the second row only its leftmost way in.
func (c *chart) thinFirstRow() {
	var reached [columns]bool
	for x := range columns {
		here := &c.cells[0][x]
		here.exits = slices.DeleteFunc(here.exits, func(to int) bool { return reached[to] })
		for _, to := range here.exits {
			reached[to] = true
		}
	}
}
