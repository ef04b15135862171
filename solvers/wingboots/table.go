package wingboots

import (
	"context"

	"hintline/solvers"
)

// A cell holds the length of a state's longest route, its own elite included.
// Its lowest bit says that some route of that length spends every charge.
type cell uint16

func exactCell(length int) cell { return cell(length<<1 | 1) }

func (c cell) length() int { return int(c >> 1) }
func (c cell) exact() bool { return c&1 == 1 }

// A table has a row for each number of charges to spend, and a cell for each elite.
type table [][]cell

// tabulate stops at the first row with no exact cell: more charges change nothing.
func (a *Act) tabulate(ctx context.Context, charges int, budget *solvers.Budget) (table, error) {
	var t table
	var fewer []cell
	for range charges + 1 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		row, err := solvers.Make[cell](budget, len(a.elites))
		if err != nil {
			return nil, err
		}
		if !a.fill(row, fewer) {
			break
		}
		t, fewer = append(t, row), row
	}
	return t, nil
}

// fill works out a row from the one with a charge fewer (nil for the first),
// and reports whether any cell is exact.
func (a *Act) fill(row, fewer []cell) (anyExact bool) {
	// The longest route after a jump to a higher floor, and how many of the
	// elites that begin one are exact.
	longest, landings := 0, 0
	for floor := len(a.floors) - 2; floor >= 0; floor-- {
		first, end := a.floors[floor], a.floors[floor+1]
		for e := first; e < end; e++ {
			rest := cell(longest << 1)
			if fewer == nil || a.hasUnlinked(e, fewer, exactCell(longest), landings) {
				rest |= 1
			}
			for _, to := range a.links[e] {
				rest = max(rest, row[to])
			}
			row[e] = rest + 1<<1
			anyExact = anyExact || rest.exact()
		}
		if fewer == nil {
			continue
		}
		for _, c := range fewer[first:end] {
			if c.length() > longest {
				longest, landings = c.length(), 0
			}
			if c == exactCell(longest) {
				landings++
			}
		}
	}
	return anyExact
}

// hasUnlinked reports whether, of the landings above e with the wanted cell,
// one is not linked from e. A step to a linked elite cannot spend a charge.
func (a *Act) hasUnlinked(e int, row []cell, want cell, landings int) bool {
	if landings == 0 || landings > len(a.links[e]) {
		return landings > 0
	}
	for _, to := range a.links[e] {
		if row[to] == want {
			landings--
		}
	}
	return landings > 0
}
