package wingboots

import (
	"context"
	"fmt"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/canvas"
)

func (a *act) Suits(solvers.Answer) bool { return len(a.elites) > 1 && a.fitsLabels() }

func (a *act) Assess(ctx context.Context, job solvers.Job) (p solvers.Position, err error) {
	whole, err := a.plan(ctx, state{}, job.Budget)
	if err != nil {
		return p, err
	}
	var s state
	for p.Choices = a.choices(s); s.visited < len(job.Moves) && len(p.Choices) > 0; p.Choices = a.choices(s) {
		if s, err = a.apply(s, job.Moves[s.visited]); err != nil {
			return p, err
		}
	}
	p.Moves, p.Score = job.Moves[:s.visited], s.used
	answer, err := p.SolveOn(ctx, a, job, usedName)
	if int(answer.Figures[elitesName]) < whole.length {
		p.Best = nil
	}
	p.Remark = fmt.Sprintf("%d of %s met; %s left.", s.visited, text.Count(whole.length, "elite"), text.Count(a.charges-s.used, "charge"))
	if s.visited == whole.length {
		p.Status, p.Remark = solvers.Won, ""
	} else if len(p.Choices) == 0 {
		p.Status, p.Remark = solvers.Lost, fmt.Sprintf("Your route ends after %s, but %d can be met.", text.Count(s.visited, "elite"), whole.length)
	}
	return p, err
}

func (a *act) choices(s state) (choices []solvers.Choice) {
	for to, e := range a.elites {
		if s.visited > 0 && e.floor() <= a.elites[s.at].floor() || s.used+a.cost(s, to) > a.charges {
			continue
		}
		choice := solvers.Choice{Move: e.move(), Label: string(e.move())}
		if a.cost(s, to) > 0 {
			choice.Label = "fly " + choice.Label
		}
		choices = append(choices, choice)
	}
	return choices
}

func (a *act) DrawPosition(title string, p solvers.Position) (solvers.Picture, error) {
	g := a.drawRoute(p.Moves)
	g.Title(title, fmt.Sprintf("%d of %s used", p.Score, text.Count(a.charges, "charge")))
	alt := fmt.Sprintf("%s by floor; you have met %d.", a.Size().Label, len(p.Moves))
	if s, _ := a.replay(p.Moves); s.visited > 0 {
		g.Ring(g.places[s.at], 17, 2, canvas.White)
	}
	if len(a.Base()) < 700 {
		alt += " Each with the elites that it leads to: " + a.Base()
	}
	return g.Picture(alt)
}
