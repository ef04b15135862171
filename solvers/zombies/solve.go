package zombies

import (
	"context"
	"slices"
)

// An Outcome is how an attack ends.
type Outcome struct {
	Holds   bool
	Breach  int64 // the move on which a zombie gets through, unless the lawn holds
	Closest Frame // the last before a breach, or else one in which a zombie comes closest
}

// Solve plays an attack to its end. Added has a row's number for each added pellet.
func Solve(ctx context.Context, lawn *Lawn, added ...int) (Outcome, error) {
	closest, nearest := lawn.Start(), MaxSide
	for frame, err := range Trace(ctx, lawn, added...) {
		if err != nil {
			return Outcome{}, err
		}
		if column := frame.Column(frame.Zombies[0]); column < nearest || column == 0 {
			closest.Move, closest.Zombies, nearest = frame.Move, append(closest.Zombies[:0], frame.Zombies...), column
			copy(closest.Intact, frame.Intact)
		}
	}
	if len(closest.Breaching()) == 0 {
		return Outcome{Holds: true, Closest: closest}, nil
	}
	return Outcome{Breach: closest.Move + 1, Closest: closest}, nil
}

// FewestPellets returns the rows, in ascending order, of the fewest pellets that hold a lawn
// together with those already added. Found is false if that takes more than limit.
// It is an iterative deepening search, so its cost can be exponential in the limit.
func FewestPellets(ctx context.Context, lawn *Lawn, limit int, added ...int) (rows []int, found bool, err error) {
	for count := 0; count <= limit && !found && err == nil; count++ {
		rows, found, err = placePellets(ctx, lawn, added, 0, count)
	}
	return rows, found, err
}

// placePellets tries each way to add so many more pellets, in the rows from first on.
func placePellets(ctx context.Context, lawn *Lawn, added []int, first, count int) (rows []int, found bool, err error) {
	// A pellet never hurts, so if the lawn falls with count more in every one of those rows, no way holds it.
	generous := slices.Clone(added)
	for row := first; row < len(lawn.rows); row++ {
		generous = append(generous, slices.Repeat([]int{row}, count)...)
	}
	if outcome, err := Solve(ctx, lawn, generous...); !outcome.Holds || count == 0 {
		return nil, outcome.Holds, err
	}
	for row := first; row < len(lawn.rows) && err == nil; row++ {
		if rows, found, err = placePellets(ctx, lawn, append(slices.Clip(added), row), row, count-1); found {
			return slices.Insert(rows, 0, row), true, nil
		}
	}
	return nil, false, err
}
