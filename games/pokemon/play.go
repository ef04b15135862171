package pokemon

import (
	"context"
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
)

const longestPlay = 250 // moves

func (t *trip) Suits(answer games.OldAnswer) bool {
	moves := answer.Figures[movesName]
	return moves > 0 && moves <= longestPlay && !answer.Unproven && t.wholeView().cellSide() >= smallestShape
}

func (t *trip) Assess(ctx context.Context, job games.Job) (games.Position, error) {
	s, p, err := games.OldAssess(ctx, t, job)
	if err != nil {
		return p, err
	}
	for _, move := range []games.Move{"←", "↑", "↓", "→"} { // as on a keyboard
		_, forbidden := t.Apply(s, move)
		p.Choices = append(p.Choices, games.Choice{Move: move, Label: string(move), Blocked: forbidden != nil})
	}
	if p.Status == solvers.Lost {
		return p, nil
	}
	switch _, err := p.SolveOn(ctx, t, job, movesName); {
	case err != nil:
		return p, err
	case !p.CanWin():
		p.Status, p.Remark = solvers.Lost, "You are stuck: from here no route does what is asked."
	case len(p.Moves) == 0:
		p.Remark = t.aim()
	}
	return p, nil
}

// DrawPosition shows the floor as it stands, and the last move.
func (t *trip) DrawPosition(title string, p games.Position) (games.Picture, error) {
	steps, now := t.steps(t.opening, p.Moves), games.After(t, p.Moves)
	last := steps[max(len(steps)-1, 0):]
	m := t.newMap(t.wholeView(), now.layout, slices.Concat(canvas.Key{playerKey("you")}, t.goalKey()))
	m.Title(title, text.Count(p.Score, "move"))
	t.drawPath(m, last, canvas.Blue)
	t.drawGoal(m)
	label := ""
	if p.Status == solvers.Lost {
		label = "×"
	}
	m.drawPlayer(t.place(now), label)
	return m.Picture(fmt.Sprintf("You are at %s. The trip: %s", t.place(now), t.aim()))
}
