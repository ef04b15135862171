package pokemon

import (
	"cmp"
	"slices"
	"strings"

	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// newTypedTrip takes a request whose rows are of equal length, and may mark the start and finish with S and F.
func newTypedTrip(r request) (*trip, error) {
	for _, s := range r.settings() {
		if s.value != "" && !slices.Contains([]string{fromKey, toKey, crackKey, fillKey, "route"}, s.key) {
			return nil, solvers.Invalid("%s is for a place of the atlas, not a typed floor", s.key)
		}
	}
	marked := &pokemon.Floor{Grid: strings.Split(r.grid, "\n")}
	from, badStart := markedCell(marked, 'S', fromKey, r.from)
	to, badFinish := markedCell(marked, 'F', toKey, r.to)
	switch err := cmp.Or(badStart, badFinish); {
	case err != nil:
		return nil, err
	case from == "":
		return nil, solvers.Invalid("there is no start; mark it with S")
	case to == "" && !r.crack && !r.fill:
		return nil, solvers.Invalid("there is no finish; mark it with F, or add \"crack: all\" or \"fill: all\"")
	}
	r.from, r.to, r.grid = from, to, strings.NewReplacer("S", "~", "F", "~").Replace(r.grid)
	bare := r
	bare.route = nil
	puzzle, err := pokemon.Parse(bare.String())
	if err != nil {
		return nil, err
	}
	return newTrip(r, puzzle.Start().Floor(), pokemon.Trip{Goal: puzzle.Goal()})
}

// markedCell returns the label of the cell that a setting names, or else of the one with a mark, if there is any.
func markedCell(floor *pokemon.Floor, mark byte, key, typed string) (label string, err error) {
	switch cells := floor.CellsWith(mark); {
	case len(cells) > 1:
		return "", solvers.Invalid("there is an %c at %s and another at %s; leave one", mark, cells[0], cells[1])
	case typed != "":
		cell, err := findCell(floor, key, typed)
		return cell.String(), err
	case len(cells) == 1:
		return cells[0].String(), nil
	}
	return "", nil
}
