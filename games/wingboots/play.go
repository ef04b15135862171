package wingboots

import (
	"cmp"
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/wingboots"
)

var play = &games.Play[*wingboots.Act]{
	Unit: "charge",
	Goal: func(*wingboots.Act) string {
		return "Climb through as many elites as you can, starting at any. A line is free; any other step up is a flight, and costs a charge."
	},
	FitsPhone: func(a *wingboots.Act, _ games.Outcome) bool { return len(a.Elites()) > 1 && fitsLabels(floorsOf(a)) },
	Rules:     newReferee,
	Draw:      drawPosition,
	Generate:  generate,
	Score:     func(a *wingboots.Act, moves []games.Move) int { return games.After(anyRoute(a), moves).Used },
}

// newReferee solves the act to learn how many elites win. That is trivial for an act that
// fits a phone: it takes one pass over the links for each of at most 20 floors, and counts nothing.
func newReferee(ctx context.Context, a *wingboots.Act) (games.Referee, error) {
	plan, err := wingboots.Solve(ctx, a)
	if err != nil {
		return nil, err
	}
	return games.NewReferee(rules{a, plan.Elites}), nil
}

func drawPosition(a *wingboots.Act, title string, p games.Position) (games.Picture, error) {
	g := drawRoute(a, p.Moves)
	g.Title(title, fmt.Sprintf("%d of %s used", p.Score, text.Count(a.Charges(), "charge")))
	if s := games.After(anyRoute(a), p.Moves); s.Visited > 0 {
		g.Ring(g.places[s.At], 17, 2, canvas.White)
	}
	var details []string
	for _, e := range a.Elites() {
		var links []string
		for _, to := range a.Links(e) {
			links = append(links, to.String())
		}
		details = append(details, e.String()+" to "+cmp.Or(text.Join(links, "and"), "none"))
	}
	alt := fmt.Sprintf("%s by floor; you have met %d.", about(a).Size.Label, len(p.Moves))
	return g.Picture(canvas.WithDetails(alt, "The free paths", details))
}
