package megaman

import (
	"context"

	"hintline/solvers"
)

func (l level) Solve(ctx context.Context, job solvers.Job) (solvers.Answer, error) {
	from, err := l.replay(job.Moves)
	if err != nil {
		return solvers.Answer{}, err
	}
	reached, err := l.reach(ctx, from, job.Budget)
	if err != nil {
		return solvers.Answer{}, err
	}
	if reached.farthest < l.goal() {
		return solvers.Answer{Figures: map[string]int64{farthestName: int64(reached.farthest + 1)}}, nil
	}
	run, effort, err := l.bestRun(ctx, reached, from.second, job.Budget)
	if err != nil {
		return solvers.Answer{}, err
	}
	return solvers.Answer{
		Solved:    true,
		Figures:   map[string]int64{secondsName: int64(from.second + len(run)), effortName: int64(from.effort + effort)},
		Solutions: []solvers.Solution{run},
	}, nil
}

// A tail is the best way to the goal from one square in one second.
type tail struct {
	square int
	effort int
	lead   int64 // the sum of t × position
	trail  int32 // where its first step is kept
}

// A step is one action of a tail, and where the next one is kept.
type step struct {
	next   int32
	action uint8
}

// bestRun walks back from the goal, keeping the best tail of every state that
// lies on a fastest run.
func (l level) bestRun(ctx context.Context, reached *layers, firstSecond int, budget *solvers.Budget) (solvers.Solution, int, error) {
	seconds := reached.count() - 1
	steps, err := solvers.Grow[step](budget, nil, 4*seconds)
	if err != nil {
		return nil, 0, err
	}
	later, earlier := []tail{{square: l.goal()}}, []tail(nil)
	for i, nextCheck := seconds-1, 0; i >= 0; i-- {
		if len(steps) >= nextCheck {
			if err := ctx.Err(); err != nil {
				return nil, 0, err
			}
			nextCheck += checkEvery
		}
		if steps, err = solvers.Grow(budget, steps, len(actions)*len(later)); err != nil {
			return nil, 0, err
		}
		earlier, steps = extend(earlier[:0], steps, later, reached.layer(i), firstSecond+i)
		later, earlier = earlier, later
	}
	run, err := solvers.Make[solvers.Move](budget, seconds)
	if err != nil {
		return nil, 0, err
	}
	at := later[0].trail
	for i := range run {
		run[i], at = actions[steps[at].action], steps[at].next
	}
	return run, later[0].effort, nil
}

// extend appends the best tail of each square in the layer that can step onto
// a later tail. Both lists of tails run from left to right.
func extend(tails []tail, steps []step, later []tail, layer []chunk, second int) ([]tail, []step) {
	square := 0
	for i, leftmost := range later {
		for square = max(square, leftmost.square-longestJump); square <= leftmost.square+longestJump; square++ {
			for len(layer) > 0 && layer[0].word < square/wordSize {
				layer = layer[1:]
			}
			if len(layer) == 0 || layer[0].word != square/wordSize || layer[0].squares>>(square%wordSize)&1 == 0 {
				continue
			}
			best := bestStep(square, later[i:])
			tails = append(tails, tail{square, best.effort, best.lead + int64(second)*int64(square), int32(len(steps))})
			steps = append(steps, step{best.trail, uint8(best.square - square + longestJump)})
		}
	}
	return tails, steps
}

// bestStep picks the tail to step onto, with that step's effort added. The
// first tail must be the leftmost within a jump.
func bestStep(square int, later []tail) (best tail) {
	for i, t := range later {
		if t.square > square+longestJump {
			break
		}
		if t.square != square {
			t.effort++
		}
		// A full tie goes to the later tail, which is further right.
		if i == 0 || t.effort < best.effort || t.effort == best.effort && t.lead >= best.lead {
			best = t
		}
	}
	return best
}
