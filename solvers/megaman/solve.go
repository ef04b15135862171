package megaman

import (
	"context"
	"slices"

	"hintline/solvers"
)

// period is the number of seconds after which every level repeats.
const period = 60

// A Run is the best way across a level, if there is one.
type Run struct {
	Across   bool
	Moves    []Move
	Seconds  int // in all, with any before the moves
	Jumps    int // likewise
	Farthest int // the last square that can be reached
}

// Solve returns the best run from the start of a level.
func Solve(ctx context.Context, level Level) (Run, error) { return SolveFrom(ctx, level, State{}) }

// SolveFrom returns the best way to finish a run.
func SolveFrom(ctx context.Context, level Level, from State) (Run, error) {
	if _, err := Parse(string(level)); err != nil {
		return Run{}, err
	}
	budget := solvers.BudgetOf(ctx)
	defer budget.Scope()()
	reached, err := search(ctx, budget, level, from)
	if err != nil {
		return Run{}, err
	}
	run := Run{Farthest: int(slices.Max(reached.squares))}
	if run.Across = run.Farthest == level.Goal(); !run.Across {
		return run, nil
	}
	best, err := bestMoves(ctx, budget, level, from, reached)
	if err != nil {
		return Run{}, err
	}
	s := from
	for i := range reached.count() - 1 {
		move := best[reached.starts[i]+slices.Index(reached.layer(i), int32(s.Square))]
		run.Moves = append(run.Moves, move)
		s, _ = level.Apply(s, move) // the search stays inside the level
	}
	run.Seconds, run.Jumps = s.Second, s.Jumps
	return run, nil
}

// layers is the queue of a breadth-first search. Layer i holds the squares
// whose states are first reached after i moves.
type layers struct {
	squares []int32
	starts  []int // where each layer begins in squares, and then where the last one ends
}

func (l layers) count() int          { return len(l.starts) - 1 }
func (l layers) layer(i int) []int32 { return l.squares[l.starts[i]:l.starts[i+1]] }

// search goes on until it reaches the goal, or finds no new state.
func search(ctx context.Context, budget *solvers.Budget, level Level, from State) (reached layers, err error) {
	// For each square, a bit for each second of the period in which it is there, and has not been reached.
	unreached := make([]uint64, len(level))
	states := 0
	for square := range unreached {
		for second := range period {
			if level.Holds(square, second) {
				unreached[square] |= 1 << second
				states++
			}
		}
	}
	if reached.squares, err = solvers.Make[int32](budget, states+1); err != nil {
		return reached, err
	}
	reached.squares, reached.starts = append(reached.squares[:0], int32(from.Square)), []int{0, 1}
	unreached[from.Square] &^= 1 << (from.Second % period)

	for i := 0; len(reached.layer(i)) > 0 && !slices.Contains(reached.layer(i), int32(level.Goal())); i++ {
		if err := ctx.Err(); err != nil {
			return reached, err
		}
		next := uint64(1) << ((from.Second + i + 1) % period)
		for _, square := range reached.layer(i) {
			for to := max(int(square)-2, 0); to <= min(int(square)+2, level.Goal()); to++ {
				if unreached[to]&next != 0 {
					unreached[to] &^= next
					reached.squares = append(reached.squares, int32(to))
				}
			}
		}
		reached.starts = append(reached.starts, len(reached.squares))
	}
	return reached, ctx.Err()
}

// A finish is the best way to the goal from a square in one second.
type finish struct {
	second int // only a finish of the next second can be joined
	jumps  int
	lead   int64 // the sum of t × position
}

func (f finish) beats(other finish) bool {
	return f.jumps < other.jumps || f.jumps == other.jumps && f.lead > other.lead
}

// bestMoves walks back from the goal, and returns the best move of each state
// that lies on a fastest run, in the order of the layers' squares.
func bestMoves(ctx context.Context, budget *solvers.Budget, level Level, from State, reached layers) ([]Move, error) {
	moves, err := solvers.Make[Move](budget, len(reached.squares))
	if err != nil {
		return nil, err
	}
	last := reached.count() - 1
	now, ahead := make([]finish, len(level)), make([]finish, len(level))
	ahead[level.Goal()] = finish{second: from.Second + last}
	for i := last - 1; i >= 0 && ctx.Err() == nil; i-- {
		second := from.Second + i
		for j, square := range reached.layer(i) {
			var best finish
			// The rightmost move comes first, and keeps a tie.
			for to := min(int(square)+2, level.Goal()); to >= max(int(square)-2, 0); to-- {
				if ahead[to].second != second+1 {
					continue
				}
				f := ahead[to]
				if f.lead += int64(second+1) * int64(to); to != int(square) {
					f.jumps++
				}
				if best.second == 0 || f.beats(best) {
					best, moves[reached.starts[i]+j] = f, Move(to-int(square))
				}
			}
			if best.second != 0 {
				now[square] = finish{second, best.jumps, best.lead}
			}
		}
		now, ahead = ahead, now
	}
	return moves, ctx.Err()
}
