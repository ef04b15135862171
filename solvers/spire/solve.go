package spire

import (
	"context"

	"hintline/solvers"
)

// A plan holds the best score that lies ahead of each room, by charges left.
type plan struct {
	*chart
	ahead [rows][columns][maxCharges + 1]score
}

func (c *climb) plan() *plan {
	p := &plan{chart: c.chart}
	for y := topRow - 1; y > c.start.y; y-- {
		for _, from := range c.row(y) {
			for left := range c.charges + 1 {
				_, p.ahead[y][from.x][left] = p.bestStep(from, left)
			}
		}
	}
	return p
}

// bestStep returns the leftmost of the best rooms to enter next, and the
// score of the whole way on through it. From the top row, the score is zero.
func (p *plan) bestStep(from place, left int) (next place, best score) {
	if from.y == topRow {
		return from, score{}
	}
	best.elites = -1
	for _, to := range p.row(from.y + 1) {
		step := p.stepScore(from, to)
		if step.flights > left {
			continue
		}
		if s := step.plus(p.ahead[to.y][to.x][left-step.flights]); s.beats(best) {
			next, best = to, s
		}
	}
	return next, best
}

func (c *climb) Solve(ctx context.Context, job solvers.Job) (solvers.Answer, error) {
	if err := ctx.Err(); err != nil {
		return solvers.Answer{}, err
	}
	made, err := c.replay(job.Moves)
	if err != nil {
		return solvers.Answer{}, err
	}
	s, p := made[len(made)-1], c.plan()
	solution := solvers.Solution{}
	for s.at.y < topRow {
		next, _ := p.bestStep(s.at, c.charges-s.score.flights)
		move := c.move(next)
		if s, err = c.apply(s, move); err != nil {
			return solvers.Answer{}, err
		}
		solution = append(solution, move)
	}
	return solvers.Answer{
		Solved:    true,
		Figures:   map[string]int64{elitesName: int64(s.score.elites), usedName: int64(s.score.flights), restsName: int64(s.score.rests)},
		Solutions: []solvers.Solution{solution},
	}, nil
}

// elitesByCharges returns the most elites that a route can end with, for each
// number of further charges from 0 up to those that are left.
func (c *climb) elitesByCharges(from state) []int {
	p := c.plan()
	elites := make([]int, c.charges-from.score.flights+1)
	for left := range elites {
		_, best := p.bestStep(from.at, left)
		elites[left] = from.score.elites + best.elites
	}
	return elites
}
