package megaman

import (
	"context"
	"math/bits"

	"hintline/games"
	"hintline/solvers"
)

func (l level) Solve(ctx context.Context, job games.Job) (games.Answer, error) {
	from, err := games.Resume(ctx, l, job.Moves)
	if err != nil {
		return games.Answer{}, err
	}
	reached, err := l.reach(ctx, from, job.Budget)
	if err != nil {
		return games.Answer{}, err
	}
	if reached.farthest < l.goal() {
		return games.Answer{Figures: map[string]int64{farthestName: int64(reached.farthest + 1)}}, nil
	}
	run, effort, err := l.bestRun(ctx, reached, from, job.Budget)
	if err != nil {
		return games.Answer{}, err
	}
	return games.Answer{
		Solved:    true,
		Figures:   map[string]int64{secondsName: int64(from.second + len(run)), effortName: int64(from.effort + effort)},
		Solutions: []games.Solution{run},
	}, nil
}

// bestRun walks back from the goal, choosing the best action in every state
// that lies on a fastest run, and then follows those actions from the start.
func (l level) bestRun(ctx context.Context, reached *layers, from state, budget *solvers.Budget) (run games.Solution, effort int, err error) {
	seconds := reached.count() - 1
	states, spread := reached.keepFastest(l.goal(), from.second)
	chooser, err := newChooser(l.goal(), seconds, spread, budget)
	if err != nil {
		return nil, 0, err
	}
	choices, err := solvers.Make[uint8](budget, states+wordSize)
	if err != nil {
		return nil, 0, err
	}
	for i, room := seconds-1, choices; i >= 0; i-- {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return nil, 0, ctx.Err()
		}
		room = chooser.choose(reached.layer(i), from.second+i, room)
	}

	if run, err = solvers.Make[games.Move](budget, seconds); err != nil {
		return nil, 0, err
	}
	square := from.square
	for i := range run {
		left := 0 // the layer's states left of the square
		for _, c := range reached.layer(i) {
			states -= bits.OnesCount64(c.squares)
			left += bits.OnesCount64(c.squares & (1<<uint(max(square-c.word*wordSize, 0)) - 1))
		}
		action := int(choices[states+left])
		if run[i], square = actions[action], square+action-longestJump; action != longestJump {
			effort++
		}
	}
	return run, effort, nil
}

// keepFastest cuts each layer before the goal's down to the squares that lead to
// the goal. It counts their states, and sums t × width over them.
func (r *layers) keepFastest(goal, firstSecond int) (states int, spread uint64) {
	seconds, kept := r.count()-1, len(r.chunks)
	end, ahead := int(r.ends[seconds]), []chunk{{goal / wordSize, 1 << (goal % wordSize)}}
	r.ends[seconds] = int32(kept)
	// What is kept moves to the table's end, so it overwrites only what has been read.
	for i := seconds - 1; i >= 0; i-- {
		start, after := int(r.ends[i]), kept
		for j := end - 1; j >= start; j-- {
			c := r.chunks[j]
			for len(ahead) > 0 && ahead[len(ahead)-1].word > c.word+1 {
				ahead = ahead[:len(ahead)-1]
			}
			if c.squares &= near(c.word, ahead[max(len(ahead)-3, 0):]); c.squares != 0 {
				kept--
				r.chunks[kept] = c
				states += bits.OnesCount64(c.squares)
			}
		}
		ahead, end, r.ends[i] = r.chunks[kept:after], start, int32(kept)
		left, right := ends(ahead)
		spread += uint64(firstSecond+i) * uint64(right-left)
	}
	return states, spread
}

// ends returns the leftmost and the rightmost square of a layer.
func ends(layer []chunk) (left, right int) {
	first, last := layer[0], layer[len(layer)-1]
	return first.word*wordSize + bits.TrailingZeros64(first.squares), last.word*wordSize + bits.Len64(last.squares) - 1
}

// near returns the squares of a word that are within one action of some chunks.
func near(word int, chunks []chunk) (squares uint64) {
	for _, c := range chunks {
		// A table stands in for branches, which would be mispredicted.
		squares |= [...]uint64{spillRight(c.squares), spread(c.squares), spillLeft(c.squares), 0}[min(uint(c.word-word+1), 3)]
	}
	return squares
}
