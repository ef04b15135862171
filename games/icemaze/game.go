// Package icemaze finds the best route over Pokémon's ice floors.
//
// A move slides until the player is on land or faces a wall or a boulder, and a
// hole is fatal. From rest, a move into a boulder spends a break and leaves land.
// The best route to rest on the target has the fewest moves, then the fewest
// breaks, and then comes first in the order → ← ↓ ↑.
//
// The true state includes every broken boulder, which is far too much to search.
// But a best route never returns to a boulder that it broke: the loop before its
// last such return could be cut out. So every best route is still open in a
// looser game, in which boulders grow back and a route may not run into one that
// it remembers breaking. If that game's best route runs into none at all, it is
// the true best. Otherwise the cells between the break and the clash learn to
// remember that boulder, and the breadth-first search runs again.
//
// That search first allows unlimited breaks, and keeps the route if it fits. It
// drops every route that cannot finish within a limit on moves, and raises the
// limit until one does. What is left to go is bounded by the least moves +
// λ × breaks from each cell, found backward from the target: first for λ = 0, and
// for up to five more values as the searches grow costly. No bound overestimates,
// so no best route is dropped, and ties fall as they would without bounds.
//
// Where nothing can break, one plain breadth-first search does it all. That, and
// each bound, is about linear in the cells. A search with nothing remembered
// visits a cell at most breaks + 1 times, so a vast field of boulders with many
// equally good routes, or very many clashes, can run out of time or memory.
package icemaze

import (
	"bytes"
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

const gameName = "icemaze"

// The names of an answer's figures. The second also names the option.
const (
	movesName  = "moves"
	breaksName = "breaks"
)

const (
	maxSide   = 2000
	maxBreaks = 1000
)

const (
	fromDescription = "The cell where you stand, as the picture labels it, such as C7"
	toDescription   = "Another cell to get to, such as F2"
)

// Game is Pokémon's ice floors.
var Game = games.Legacy(&maze{}, &games.OldGame{
	Name:    gameName,
	Title:   "Ice maze",
	Summary: "Find the shortest route across a Pokémon ice floor",
	Format: "Write rows of equal length: S is the start, F the finish, a dot ice, # a wall, ~ land, " +
		"H a hole and B a boulder. Add \"breaks: 2\" to allow breaking two boulders.",
	Example: "breaks: 1 S..#. ..B.. .H..# #...F",
	Shrink:  "fewer breaks, fewer boulders or a smaller maze",
	Version: 1,
	Input:   games.Document,
	Options: []games.Option{
		{Name: fromOption, Description: fromDescription, Kind: games.Word, Here: true},
		{Name: toOption, Description: toDescription, Kind: games.Word, Here: true},
		{Name: breaksName, Description: "How many boulders may be broken, in place of the puzzle's own number", Kind: games.Number, Max: maxBreaks},
	},
	Presets: rooms(),
	Notation: games.WordNotation("an arrow, or R, L, D or U", map[games.Move][]string{
		"→": {"→", "➡", "r", "right"}, "←": {"←", "⬅", "l", "left"}, "↓": {"↓", "⬇", "d", "down"}, "↑": {"↑", "⬆", "u", "up"},
	}),
	Play: &games.OldPlay{
		Goal:     "Stop on the star. You slide until something blocks you, or you reach land.",
		Unit:     "move",
		Generate: generate,
	},
	Figures:  []string{movesName, breaksName},
	Fits:     fits,
	Parse:    parse,
	Sight:    sight,
	SetAside: format.SetAside,
})

type maze struct {
	grid
	start, target int32
	breaks        int
	text          func() string
}

func (m *maze) Text() string { return m.text() }

// Base is the grid alone.
func (m *maze) Base() string { return strings.SplitN(m.Text(), "\n", 4)[3] }

// Identity is the grid without its border of walls, and as if every boulder were broken.
func (m *maze) Identity() string {
	rows := strings.Fields(strings.ReplaceAll(m.Base(), "B", "~"))
	top, bottom, left, right := len(rows), 0, m.width, 0
	for i, row := range rows {
		if end := len(strings.TrimRight(row, "#")); end > 0 {
			top, bottom = min(top, i), i+1
			left, right = min(left, len(row)-len(strings.TrimLeft(row, "#"))), max(right, end)
		}
	}
	var out strings.Builder
	for _, row := range rows[top:bottom] {
		out.WriteString(row[left:right])
		out.WriteByte('\n')
	}
	return out.String()
}

func (m *maze) Size() games.Size {
	return games.Size{Value: int64(m.width * m.height), Label: fmt.Sprintf("%d × %d cells", m.width, m.height)}
}

// Reading adds the start, the finish and any breaks to the size.
func (m *maze) Reading() string {
	reading := m.Size().Label + ", from " + m.label(m.start) + " to " + m.label(m.target)
	if m.breaks > 0 || bytes.IndexByte(m.tiles, boulder) >= 0 {
		reading += ", " + text.Count(m.breaks, "break")
	}
	return reading
}

// canonical writes the letter form with settings in place of marks, which
// suits every maze and is never ambiguous.
func (m *maze) canonical() string {
	startRow, startColumn := m.place(m.start)
	targetRow, targetColumn := m.place(m.target)
	return fmt.Sprintf("breaks: %d\nstart: %d %d\nfinish: %d %d\n", m.breaks, startRow, startColumn, targetRow, targetColumn) + m.letters('\n')
}
