package games

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"hintline/games/text"
)

// A Move is one step of a solution in the game's notation, such as "R2" or "→".
type Move string

// A Solution is the moves that win, from the job's position on.
type Solution []Move

// SolutionOf names a solver's own moves.
func SolutionOf[M fmt.Stringer](moves []M) Solution {
	solution := make(Solution, len(moves))
	for i, move := range moves {
		solution[i] = Move(move.String())
	}
	return solution
}

// KeptSolutions is how many solutions an answer holds unless a job says otherwise.
const KeptSolutions = 100

// A Job is what is asked about a puzzle.
type Job struct {
	Flags []string // the Flag options that are on, sorted
	Moves []Move   // already made; the solver goes on from there
	Keep  int      // solutions to put in the answer; 0 means KeptSolutions

	// Page says which part of a long answer to describe and draw, from 0. It
	// changes no answer, so it is not hashed. One past the end is the last.
	Page int

	// Par is the puzzle's best score, where the caller knows it, and otherwise 0.
	// It saves a search in a game with [Play.RulesAtPar], and is not hashed.
	Par int
}

// Has reports whether a Flag option is on.
func (j Job) Has(flag string) bool { return slices.Contains(j.Flags, flag) }

// An Outcome is the part of a result that every game has. It is never "out of time": that is an error.
type Outcome struct {
	Solved    bool       // false means proven impossible
	Solutions []Solution // best first
	Total     string     // how many solutions a [List] has, as decimal text

	// Unproven marks solutions that work, but may not be the best, since the proof
	// did not finish. Such an outcome is never cached, and is no par.
	Unproven bool
}

// SolvedBy is the outcome of a puzzle with one best solution.
func SolvedBy(best Solution) Outcome { return Outcome{Solved: true, Solutions: []Solution{best}} }

// Best returns the best solution, or none.
func (o Outcome) Best() Solution {
	if len(o.Solutions) == 0 {
		return nil
	}
	return o.Solutions[0]
}

// Hardness is the length of the best solution, which is 0 if none is proven.
func (o Outcome) Hardness() Size {
	moves := len(o.Best())
	if o.Unproven {
		moves = 0
	}
	return Size{Value: int64(moves), Label: text.Count(moves, "move")}
}

// A Result is what a game's solver found. It is data, with no sentence in it.
type Result[R any] struct {
	Outcome
	Details R
}

// An Answer is a result as the [Runner] returns it. Callers that shared
// a solve share its solutions too, so none may change them.
type Answer struct {
	Outcome
	Cached bool
	Why    Explanation // filled in by [Runner.Explain]

	details any // of the game's own type
}

// Answered is all that a game's views are given: a puzzle, what was asked about it, and the result.
type Answered[P Puzzle, R any] struct {
	Puzzle P
	Job    Job
	Result[R]
	Why Explanation

	request Request
}

// Title names the puzzle, for the heading of a picture.
func (a Answered[P, R]) Title() string { return a.request.Title() }

func (r Request) answered(answer Answer) Answered[Puzzle, any] {
	return Answered[Puzzle, any]{r.Puzzle, r.Job, Result[any]{answer.Outcome, answer.details}, answer.Why, r}
}

// solve is the Solve of a game with a list: it keeps as many solutions as the job asks for.
func (l *List[P, R]) solve(ctx context.Context, p P, job Job) (Result[R], error) {
	result, solutions, err := l.All(ctx, p, job)
	if err != nil {
		return result, err
	}
	for solution, err := range solutions {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return result, err
		}
		result.Solutions = append(result.Solutions, solution)
		if len(result.Solutions) == cmp.Or(job.Keep, KeptSolutions) {
			break
		}
	}
	return result, nil
}
