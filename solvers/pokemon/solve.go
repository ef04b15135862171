package pokemon

import (
	"context"
	"encoding/binary"
	"slices"

	"hintline/solvers"
)

// A Route is the result of a search.
type Route struct {
	Found bool // if not, it is proven that there is none
	Moves []Move

	// Unproven marks a route that wins but may not be the shortest,
	// because the proof ran out of time or memory.
	Unproven bool
}

// Solve finds a shortest route from the puzzle's start.
func Solve(ctx context.Context, p *Puzzle) (Route, error) { return SolveFrom(ctx, p.Start()) }

// SolveFrom finds a shortest route from a position.
func SolveFrom(ctx context.Context, from Position) (Route, error) {
	if status := from.Status(); status != solvers.Playing {
		return Route{Found: status == solvers.Won}, nil
	}
	type node struct {
		Position
		before int
		move   Move
	}
	budget := solvers.BudgetOf(ctx)
	defer budget.Scope()()
	nodes, seen := []node{{Position: from}}, map[string]bool{}
	for i := 0; i < len(nodes); i++ {
		if err := ctx.Err(); err != nil {
			return Route{}, err
		}
		for d := range directions {
			step, err := nodes[i].Press(d)
			if err != nil || step.After.status == solvers.Lost {
				continue
			}
			if step.After.status == solvers.Won {
				moves := []Move{d}
				for ; i > 0; i = nodes[i].before {
					moves = append(moves, nodes[i].move)
				}
				slices.Reverse(moves)
				return Route{Found: true, Moves: moves}, nil
			}
			key := binary.LittleEndian.AppendUint16([]byte(step.After.Floor().ID), uint16(step.After.at))
			for _, word := range step.After.layout {
				key = binary.LittleEndian.AppendUint64(key, word)
			}
			if !seen[string(key)] {
				if err := budget.Charge(int64(300 + 2*len(key))); err != nil {
					return Route{}, err
				}
				seen[string(key)], nodes = true, append(nodes, node{step.After, i, d})
			}
		}
	}
	return Route{}, nil
}
