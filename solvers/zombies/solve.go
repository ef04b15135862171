package zombies

import (
	"context"

	"hintline/solvers"
)

// stepsPerCheck is how many zombie steps pass between looks at the context.
const stepsPerCheck = 1 << 14

func (p *puzzle) Solve(ctx context.Context, job solvers.Job) (solvers.Answer, error) {
	if err := ctx.Err(); err != nil {
		return solvers.Answer{}, err
	}
	added, err := p.replay(job.Moves)
	if err != nil {
		return solvers.Answer{}, err
	}
	b := newBattle(p.lawn, added)
	if b.alive, err = solvers.Grow(job.Budget, b.alive, min(len(p.zombies), len(p.lawn)*b.width)); err != nil {
		return solvers.Answer{}, err
	}
	defer solvers.Free(job.Budget, b.alive)

	waiting, steps := p.zombies, 0
	for move := int64(0); len(waiting)+len(b.alive) > 0; move++ {
		if len(b.alive) == 0 {
			move = waiting[0].move
		}
		entering := 0
		for entering < len(waiting) && waiting[entering].move == move {
			entering++
		}
		if b.play(move, waiting[:entering]) {
			return solvers.Answer{Figures: map[string]int64{breachName: move}}, nil
		}
		waiting = waiting[entering:]
		if steps += len(b.alive) + entering; steps >= stepsPerCheck {
			steps = 0
			if err := ctx.Err(); err != nil {
				return solvers.Answer{}, err
			}
		}
	}
	return solvers.Answer{Solved: true}, nil
}
