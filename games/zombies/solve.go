package zombies

import (
	"context"

	"hintline/games"
)

// stepsPerCheck is how many zombie steps pass between looks at the context.
const stepsPerCheck = 1 << 14

// holds stands for the move of the breach when there is none.
const holds = -1

func (p *puzzle) Solve(ctx context.Context, job games.Job) (games.OldAnswer, error) {
	added, err := games.Replay(ctx, p, job.Moves)
	if err != nil {
		return games.OldAnswer{}, err
	}
	breach, err := p.simulate(ctx, newBattle(p.lawn, added), (*battle).play)
	switch {
	case err != nil:
		return games.OldAnswer{}, err
	case breach == holds:
		return games.OldAnswer{Solved: true}, nil
	}
	return games.OldAnswer{Figures: map[string]int64{breachName: breach}}, nil
}

// simulate plays every move that has a zombie in it, and returns the move of the
// breach. The lawn's size bounds its memory, at about a megabyte.
func (p *puzzle) simulate(ctx context.Context, b *battle, play func(b *battle, move int64, entering []zombie) (breached bool)) (int64, error) {
	waiting, steps := p.zombies, 0
	for move := int64(0); len(waiting)+len(b.alive) > 0; move++ {
		if len(b.alive) == 0 {
			move = waiting[0].move
		}
		entering := 0
		for entering < len(waiting) && waiting[entering].move == move {
			entering++
		}
		if play(b, move, waiting[:entering]) {
			return move, ctx.Err()
		}
		waiting = waiting[entering:]
		if steps += len(b.alive) + entering; steps >= stepsPerCheck {
			steps = 0
			if err := ctx.Err(); err != nil {
				return 0, err
			}
		}
	}
	return holds, ctx.Err()
}
