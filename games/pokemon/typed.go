package pokemon

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games/internal/atlas"
	"hintline/solvers"
)

const (
	longestSide = 64
	maxBlocks   = 16

	typedLetters = ".~#HTPKUDLR^v<>+SF"
)

// newTypedTrip takes an order whose rows are of equal length, and hold only typedLetters.
func newTypedTrip(o order) (*trip, error) {
	for _, key := range settingKeys {
		if o[key] != "" && !slices.Contains([]string{fromKey, toKey, crackKey, fillKey, routeKey}, key) {
			return nil, solvers.Invalid("%s is for a place of the atlas, not a typed floor", key)
		}
	}
	for letter, most := range map[string]int{"P": maxBoulders, "K": maxBlocks} {
		if count := strings.Count(o[gridKey], letter); count > most {
			return nil, solvers.Invalid("the floor has %d of %s, and the limit is %d boulders (P) and %d ice blocks (K)", count, letter, maxBoulders, maxBlocks)
		}
	}
	marked := &atlas.Floor{Grid: strings.Split(o[gridKey], "\n")}
	for _, mark := range [][2]string{{fromKey, "S"}, {toKey, "F"}} {
		key, letter := mark[0], mark[1]
		switch cells := cellsWith(marked, letter[0]); {
		case len(cells) > 1:
			return nil, solvers.Invalid("there is an %s at %s and another at %s; leave one", letter, cells[0], cells[1])
		case len(cells) == 1:
			o[key] = cmp.Or(o[key], cells[0].String())
		}
	}
	o[gridKey] = strings.NewReplacer("S", "~", "F", "~").Replace(o[gridKey])
	floor := &atlas.Floor{Grid: strings.Split(o[gridKey], "\n")}

	var goal atlas.Goal
	if o[crackKey] != "" {
		goal.Crack = cellsWith(floor, atlas.ThinIce)
	}
	if o[fillKey] != "" {
		goal.Boulders = cellsWith(floor, atlas.Hole)
	}
	switch {
	case o[fromKey] == "":
		return nil, solvers.Invalid("there is no start; mark it with S")
	case o[crackKey] != "" && goal.Crack == nil:
		return nil, solvers.Invalid("\"crack: all\" is asked for, but there is no thin ice (T)")
	case o[fillKey] != "" && goal.Boulders == nil:
		return nil, solvers.Invalid("\"fill: all\" is asked for, but there is no hole (H)")
	case o[toKey]+o[crackKey]+o[fillKey] == "":
		return nil, solvers.Invalid("there is no finish; mark it with F, or add \"crack: all\" or \"fill: all\"")
	}
	return newTrip(o, floor, goal)
}

func cellsWith(floor *atlas.Floor, letter byte) (cells []atlas.Cell) {
	for row, letters := range floor.Grid {
		for column := range len(letters) {
			if letters[column] == letter {
				cells = append(cells, atlas.Cell{Row: row, Column: column})
			}
		}
	}
	return cells
}
