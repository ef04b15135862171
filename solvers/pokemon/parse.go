package pokemon

import (
	"strings"

	"hintline/solvers"
)

// The limits of a typed floor.
const (
	MaxSide     = 64
	MaxBoulders = 16
	MaxBlocks   = 16

	// TypedLetters are those that its rows may hold.
	TypedLetters = ".~#HTPKUDLR^v<>+"
)

// Parse reads a typed floor: these lines in this order, and then its rows.
//
//	from: A1      the start
//	to: D3        optional: the finish; at a hole, the player must fall
//	crack: all    optional: all thin ice must be cracked
//	fill: all     optional: a boulder must go down every hole
//
// At least one optional line is needed. Its errors are of type *solvers.InputError.
func Parse(text string) (*Puzzle, error) {
	rows := strings.SplitN(text, "\n", MaxSide+5)
	setting := func(name string) string {
		value, ok := strings.CutPrefix(rows[0], name+": ")
		if !ok || value == "" || len(rows) == 1 {
			return ""
		}
		rows = rows[1:]
		return value
	}
	from, to, crack, fill := setting("from"), setting("to"), setting("crack"), setting("fill")
	floor, goal := &Floor{Grid: rows}, Goal{}
	if err := checkRows(rows); err != nil {
		return nil, err
	}
	start, err := floor.parseCell("from", from)
	if err != nil {
		return nil, err
	}
	if to != "" {
		finish, err := floor.parseCell("to", to)
		if err != nil {
			return nil, err
		}
		letter := floor.Letter(finish)
		if letter == Wall || IsLedge(letter) {
			return nil, cannotStand("to", finish, letter)
		}
		goal.To, goal.Fall = &finish, letter == Hole
	}
	if crack == "all" {
		goal.Crack = floor.CellsWith(ThinIce)
	}
	if fill == "all" {
		goal.Boulders = floor.CellsWith(Hole)
	}
	switch {
	case crack != "" && crack != "all", fill != "" && fill != "all":
		return nil, solvers.Invalid(`crack and fill can only be "all"`)
	case crack != "" && goal.Crack == nil:
		return nil, solvers.Invalid(`"crack: all" is asked for, but there is no thin ice (T)`)
	case fill != "" && goal.Boulders == nil:
		return nil, solvers.Invalid(`"fill: all" is asked for, but there is no hole (H)`)
	case to+crack+fill == "":
		return nil, solvers.Invalid(`there is no goal; add "to", "crack: all" or "fill: all"`)
	}
	return floor.Puzzle(State{Spot: Spot{At: start}}, goal)
}

func checkRows(rows []string) error {
	if len(rows) > MaxSide || len(rows[0]) > MaxSide {
		return solvers.Invalid("the floor is larger than the limit of %d × %d cells", MaxSide, MaxSide)
	}
	for i, row := range rows {
		if rest := strings.TrimLeft(row, TypedLetters); rest != "" {
			return solvers.Invalid("row %d has %s, but its cells must be among %s", i+1, solvers.Quote(rest), TypedLetters)
		} else if row == "" || len(row) != len(rows[0]) {
			return solvers.Invalid("row %d is empty, or not as long as row 1", i+1)
		}
	}
	for _, limit := range []struct {
		letter string
		most   int
	}{{"P", MaxBoulders}, {"K", MaxBlocks}} {
		if count := strings.Count(strings.Join(rows, ""), limit.letter); count > limit.most {
			return solvers.Invalid("the floor has %d of %s, and the limit is %d boulders (P) and %d ice blocks (K)", count, limit.letter, MaxBoulders, MaxBlocks)
		}
	}
	return nil
}

func (f *Floor) parseCell(name, label string) (Cell, error) {
	c, ok := ParseCell(label)
	if !ok || !f.Contains(c) || c.String() != label {
		return c, solvers.Invalid("%s is %s, but must be a cell from A1 to %s", name, solvers.Quote(label), Cell{Row: f.Height() - 1, Column: f.Width() - 1})
	}
	return c, nil
}

func cannotStand(name string, c Cell, letter byte) error {
	return solvers.Invalid("%s is %s, which is %s; choose a cell where one can stand", name, c, Obstacle(letter))
}
