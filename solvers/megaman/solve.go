package megaman

import (
	"context"
	"math/bits"

	"hintline/solvers"
)

func (l level) Solve(ctx context.Context, job solvers.Job) (solvers.Answer, error) {
	from, err := solvers.Resume(ctx, l, job.Moves)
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
	run, effort, err := l.bestRun(ctx, reached, from, job.Budget)
	if err != nil {
		return solvers.Answer{}, err
	}
	return solvers.Answer{
		Solved:    true,
		Figures:   map[string]int64{secondsName: int64(from.second + len(run)), effortName: int64(from.effort + effort)},
		Solutions: []solvers.Solution{run},
	}, nil
}

// A tail scores the best way to the goal from one square in one second. Read
// as one 128-bit number, more is better.
type tail struct {
	// The seconds to go, times oneSecond, less the effort. So a tail that is
	// left over from a later second loses to any fresh one, and is never cleared.
	speed    uint64
	progress uint64 // the sum of t × position
}

const oneSecond = 1 << 32

// bestRun walks back from the goal, choosing the best action in every state
// that lies on a fastest run.
func (l level) bestRun(ctx context.Context, reached *layers, from state, budget *solvers.Budget) (solvers.Solution, int, error) {
	choices, err := solvers.Make[[period]uint8](budget, len(l))
	if err != nil {
		return nil, 0, err
	}
	// A square's tail is at square+longestJump, so that every jump has one.
	tails, err := solvers.Make[tail](budget, 2*(len(l)+2*longestJump))
	if err != nil {
		return nil, 0, err
	}
	later, earlier := tails[:len(tails)/2], tails[len(tails)/2:]
	later[l.goal()+longestJump].speed = oneSecond

	seconds := reached.count() - 1
	ahead := []chunk{{l.goal() / wordSize, 1 << (l.goal() % wordSize)}}
	for i, work := seconds-1, 0; i >= 0; i-- {
		if work += len(ahead); work >= checkEvery {
			if work = 0; ctx.Err() != nil {
				return nil, 0, ctx.Err()
			}
		}
		ahead = keepNear(reached.layer(i), ahead)
		for _, c := range ahead {
			choose(c, from.second+i, later, earlier, choices)
		}
		later, earlier = earlier, later
	}

	run, err := solvers.Make[solvers.Move](budget, seconds)
	if err != nil {
		return nil, 0, err
	}
	square := from.square
	for i := range run {
		action := int(choices[square][(from.second+i)%period])
		run[i], square = actions[action], square+action-longestJump
	}
	return run, int(uint64(seconds+1)*oneSecond - later[from.square+longestJump].speed), nil
}

// keepNear cuts a layer down, in place, to the squares within a jump of those ahead.
func keepNear(layer, ahead []chunk) []chunk {
	kept := layer[:0]
	for _, c := range layer {
		for len(ahead) > 0 && ahead[0].word < c.word-1 {
			ahead = ahead[1:]
		}
		var near uint64
		for _, a := range ahead[:min(len(ahead), 3)] {
			switch a.word {
			case c.word - 1:
				near |= spillRight(a.squares)
			case c.word:
				near |= spread(a.squares)
			case c.word + 1:
				near |= spillLeft(a.squares)
			}
		}
		if c.squares &= near; c.squares != 0 {
			kept = append(kept, c)
		}
	}
	return kept
}

// choose finds the best action and tail of each square in a chunk.
func choose(c chunk, second int, later, tails []tail, choices [][period]uint8) {
	phase := uint(second) % period
	for squares := c.squares; squares != 0; squares &= squares - 1 {
		square := c.word*wordSize + bits.TrailingZeros64(squares)
		to := (*[len(actions)]tail)(later[square:])
		// A full tie goes to the later action, which is further right. Waiting
		// is credited with the effort that every action is then charged.
		best, action := better(to[0], 0, to[1], 1)
		best, action = better(best, action, tail{to[2].speed + 1, to[2].progress}, 2)
		best, action = better(best, action, to[3], 3)
		best, action = better(best, action, to[4], 4)
		tails[square+longestJump] = tail{best.speed + oneSecond - 1, best.progress + uint64(second)*uint64(square)}
		choices[square][phase] = uint8(action)
	}
}

// better compiles to no branch, which matters since the winner is unpredictable.
func better(a tail, aAction int, b tail, bAction int) (tail, int) {
	_, worse := bits.Sub64(b.progress, a.progress, 0)
	if _, worse = bits.Sub64(b.speed, a.speed, worse); worse == 0 {
		a, aAction = b, bAction
	}
	return a, aAction
}
