// Package icemaze finds the best route over Pokémon's ice floors.
//
// A move slides until the player is on land or faces a wall or a boulder, and a
// hole is fatal. From rest, a move into a boulder spends a break and leaves land.
// The best route to rest on the finish has the fewest moves, then the fewest
// breaks, and then comes first in the order → ← ↓ ↑.
//
// Where nothing can break, the state is the cell, and the method is one
// breadth-first search. Otherwise the state includes every broken boulder, which
// is far too much to search. But a best route never returns to a boulder that it
// broke: the loop before its last such return could be cut out. So every best
// route is still open in a relaxed game, in which boulders grow back and a route
// may not run into one that it remembers breaking. If the relaxed game's best
// route runs into none at all, it is the true best. Otherwise it has a conflict:
// the cells between the break and the conflict learn to remember that boulder,
// and the breadth-first search runs again.
//
// That search first allows unlimited breaks, and keeps the route if it has few
// enough. It deepens iteratively, dropping every route that cannot finish within
// a limit on moves. The lower bounds on what is left to go are Lagrangian: the
// least moves + λ × breaks from each cell, found backward from the finish, first
// for λ = 0 and for up to five more values as the searches grow costly. No bound
// overestimates, so no best route is dropped, and ties fall as they would without bounds.
//
// The plain search, and each bound, is about linear in the cells. A search with
// nothing remembered visits a cell at most breaks + 1 times, so a vast field of
// boulders with many equally good routes, or very many conflicts, can run out of
// time or memory.
package icemaze

import (
	"fmt"
	"strings"

	"hintline/solvers"
)

// The limits of a maze.
const (
	MaxSide   = 2000
	MaxBreaks = 1000
)

// A Maze is a grid, and what is to be done on it. Its copies share their grid.
type Maze struct {
	Grid
	Start, Finish solvers.Cell // on ice or land
	Breaks        int          // how many boulders may be broken
}

const header = "breaks: %d\nstart: %d %d\nfinish: %d %d\n"

// String returns the canonical text: lines for the breaks, the start and the finish, and then the grid.
func (m Maze) String() string {
	return fmt.Sprintf(header, m.Breaks, m.Start.Row, m.Start.Column, m.Finish.Row, m.Finish.Column) + m.Grid.String()
}

// Parse reads exactly what [Maze.String] writes. Its error is a *solvers.InputError.
func Parse(text string) (m Maze, err error) {
	_, err = fmt.Sscanf(text, header, &m.Breaks, &m.Start.Row, &m.Start.Column, &m.Finish.Row, &m.Finish.Column)
	body, exact := strings.CutPrefix(text, m.String()) // with no grid yet, that is the header
	if err != nil || !exact {
		return Maze{}, solvers.Invalid(`a maze must begin with three lines such as "breaks: 0", "start: 0 0" and "finish: 3 4"`)
	}
	width, height := strings.IndexByte(body, '\n'), strings.Count(body, "\n")
	if width < 1 || max(width, height) > MaxSide || !strings.HasSuffix(body, "\n") {
		return Maze{}, solvers.Invalid("the grid must have from 1 × 1 to 2,000 × 2,000 cells, and a line end after each row")
	}
	m.Grid = NewGrid(width, height)
	for row, letters := range strings.Split(body, "\n")[:height] {
		if rest := strings.TrimLeft(letters, Letters); rest != "" || len(letters) != width {
			return Maze{}, solvers.InvalidAt(row+4, min(len(letters)-len(rest), width)+1, "each row must have %d of the letters %s", width, Letters)
		}
		for column := range width {
			m.Row(row)[column] = Tile(strings.IndexByte(Letters, letters[column]))
		}
	}
	return m, m.check()
}

// check covers what a maze that was built in code can get wrong, without a pass over its grid.
func (m Maze) check() error {
	switch {
	case max(m.width, m.height) > MaxSide || m.Breaks < 0 || m.Breaks > MaxBreaks:
		return solvers.Invalid("a maze may have at most 2,000 × 2,000 cells, and from 0 to 1,000 breaks")
	case !m.At(m.Start).CanStand() || !m.At(m.Finish).CanStand():
		return solvers.Invalid("the start and the finish must be on ice or land")
	}
	return nil
}

// CanBreak reports whether the maze has a boulder, and a break to spend on it.
func (m Maze) CanBreak() bool { return m.Breaks > 0 && m.Count(Boulder) > 0 }
