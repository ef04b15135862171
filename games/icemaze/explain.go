package icemaze

import (
	"bytes"
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/text"
)

// Explain marks the cells where the player can come to rest, and finds the
// fewest breaks that would open a route.
func (m *maze) Explain(ctx context.Context, job games.Job, _ games.OldAnswer) (why games.Explanation, err error) {
	if why.Marks, err = m.restingPlaces(ctx, job); err == nil {
		why.Lines = []string{fmt.Sprintf("You can come to rest on %s, but not on %s.", text.Count(len(why.Marks), "cell"), m.label(m.target))}
		var advice string
		if advice, err = m.breaksAdvice(ctx, job); advice != "" {
			why.Lines = append(why.Lines, advice)
		}
	}
	why.Unfinished = err != nil
	return why, nil
}

// restingPlaces searches with no target, until the first route to every cell
// holds by the real rules. The nearest cells come first.
func (m *maze) restingPlaces(ctx context.Context, job games.Job) ([]int32, error) {
	defer job.Budget.Scope()()
	from, err := games.Resume(ctx, m, job.Moves)
	if err != nil {
		return nil, err
	}
	s, err := newSearch(from, none, job.Budget)
	if err != nil {
		return nil, err
	}
	for {
		if _, err := s.run(ctx, unreachable); err != nil {
			return nil, err
		}
		var cells []int32
		anyClash := false
		for index := int32(root); index < s.nodes.count; index++ {
			l := s.nodes.at(index)
			if l.older != none {
				continue
			}
			cells = append(cells, l.cell)
			if l.breaks > 0 {
				clashed, err := s.learnClashes(ctx, index)
				if err != nil {
					return nil, err
				}
				anyClash = anyClash || clashed
			}
		}
		if !anyClash {
			return cells, nil
		}
	}
}

// breaksAdvice says what more breaks would do, if there is anything to break.
func (m *maze) breaksAdvice(ctx context.Context, job games.Job) (string, error) {
	boulders := bytes.Count(m.tiles, []tile{boulder})
	if boulders == 0 {
		return "", nil
	}
	looser := *m
	looser.breaks = min(boulders, maxBreaks)
	answer, err := looser.Solve(ctx, job)
	switch {
	case err != nil:
		return "", err
	case !answer.Solved && boulders > maxBreaks:
		return "Not even " + text.Count(maxBreaks, "break") + " would open a route.", nil
	case !answer.Solved:
		return "No number of breaks would open a route.", nil
	}
	tooFew, enough := m.breaks, int(answer.Figures[breaksName])
	for enough-tooFew > 1 {
		looser.breaks = (tooFew + enough) / 2
		if answer, err = looser.Solve(ctx, job); err != nil {
			return "", err
		}
		if answer.Solved {
			enough = int(answer.Figures[breaksName])
		} else {
			tooFew = looser.breaks
		}
	}
	return "With " + text.Count(enough, "break") + " there would be a route, and no fewer would do.", nil
}
