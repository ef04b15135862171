package spire

import (
	"context"

	"hintline/solvers"
)

// A scoreTable holds the best score that lies ahead of each room, by charges left.
type scoreTable struct {
	*actMap
	ahead [rows][columns][maxCharges + 1]score
}

func (p *puzzle) fillTable() *scoreTable {
	t := &scoreTable{actMap: p.actMap}
	for y := topRow - 1; y > p.start.y; y-- {
		for _, from := range p.row(y) {
			for left := range p.charges + 1 {
				_, t.ahead[y][from.x][left] = t.bestStep(from, left)
			}
		}
	}
	return t
}

// bestStep returns the leftmost of the best rooms to enter next, and the
// score of the whole way on through it. From the top row, the score is zero.
func (t *scoreTable) bestStep(from place, left int) (next place, best score) {
	if from.y == topRow {
		return from, score{}
	}
	best.elites = -1
	for _, to := range t.row(from.y + 1) {
		step := t.stepScore(from, to)
		if step.flights > left {
			continue
		}
		if s := step.plus(t.ahead[to.y][to.x][left-step.flights]); s.betterThan(best) {
			next, best = to, s
		}
	}
	return next, best
}

func (p *puzzle) Solve(ctx context.Context, job solvers.Job) (solvers.Answer, error) {
	s, err := solvers.Resume(ctx, p, job.Moves)
	if err != nil {
		return solvers.Answer{}, err
	}
	table, solution := p.fillTable(), solvers.Solution{}
	for s.at.y < topRow {
		next, _ := table.bestStep(s.at, p.charges-s.score.flights)
		s, solution = p.enter(s, next), append(solution, p.move(next))
	}
	return solvers.Answer{
		Solved:    true,
		Figures:   map[string]int64{elitesFigure: int64(s.score.elites), chargesUsedFigure: int64(s.score.flights), restSitesFigure: int64(s.score.rests)},
		Solutions: []solvers.Solution{solution},
	}, nil
}

// elitesByCharges returns the most elites that a route can end with, for each
// number of further charges from 0 up to those that are left.
func (p *puzzle) elitesByCharges(from state) []int {
	table := p.fillTable()
	elites := make([]int, p.charges-from.score.flights+1)
	for left := range elites {
		_, best := table.bestStep(from.at, left)
		elites[left] = from.score.elites + best.elites
	}
	return elites
}
