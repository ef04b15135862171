package wingboots

import (
	"cmp"
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
)

func (a *act) Suits(games.OldAnswer) bool { return len(a.elites) > 1 && a.fitsLabels() }

func (a *act) Assess(ctx context.Context, job games.Job) (p games.Position, err error) {
	whole, err := a.plan(ctx, state{}, job.Budget)
	if err != nil {
		return p, err
	}
	rules := climb{a, whole.length}
	s, p, err := games.OldAssess(ctx, rules, job)
	if err != nil {
		return p, err
	}
	p.Score = s.used
	for _, e := range a.elites {
		if next, err := rules.Apply(s, e.move()); err == nil && next.flew {
			p.Choices = append(p.Choices, games.Choice{Move: e.move(), Label: "fly " + string(e.move())})
		} else if err == nil {
			p.Choices = append(p.Choices, games.Choice{Move: e.move(), Label: string(e.move())})
		}
	}
	answer, err := p.SolveOn(ctx, a, job, usedName)
	if int(answer.Figures[elitesName]) < whole.length {
		p.Best = nil
	}
	return p, err
}

func (a *act) DrawPosition(title string, p games.Position) (games.Picture, error) {
	g := a.drawRoute(p.Moves)
	g.Title(title, fmt.Sprintf("%d of %s used", p.Score, text.Count(a.charges, "charge")))
	alt := fmt.Sprintf("%s by floor; you have met %d.", a.Size().Label, len(p.Moves))
	if s := games.After(a.anyRoute(), p.Moves); s.visited > 0 {
		g.Ring(g.places[s.at], 17, 2, canvas.White)
	}
	details := make([]string, len(a.elites))
	for i, e := range a.elites {
		var links []string
		for _, to := range a.links[i] {
			links = append(links, string(a.elites[to].move()))
		}
		details[i] = string(e.move()) + " to " + cmp.Or(text.Join(links, "and"), "none")
	}
	alt = canvas.WithDetails(alt, "The free paths", details)
	return g.Picture(alt)
}
