package zombies

import (
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/zombies"
)

// sparePellets is how many a player may add beyond par.
const sparePellets = 3

var play = &games.Play[*zombies.Lawn]{
	Unit: "pellet",
	Goal: func(*zombies.Lawn) string {
		return "Hold the lawn. Each move, a shooter takes its number from the first zombie in its row, " +
			"and an S takes 1 straight ahead and on each diagonal. Give rows extra pellets until no zombie gets through; you have par + 3."
	},
	FitsPhone:  func(l *zombies.Lawn, o games.Outcome) bool { return !o.Solved && isSmall(l) },
	Rules:      newReferee,
	RulesAtPar: refereeAtPar,
	Draw:       drawPosition,
	Generate:   generate,
	Best:       bestPellets,
}

func refereeAtPar(l *zombies.Lawn, par int) games.Referee {
	return func(ctx context.Context, moves []games.Move, strict bool) (games.Position, error) {
		return games.NewReferee(defence{rules{l}, ctx, par + sparePellets})(ctx, moves, strict)
	}
}

// newReferee searches for par. A lawn that has none cannot be played, but moves on it can be checked.
func newReferee(ctx context.Context, l *zombies.Lawn) (games.Referee, error) {
	best, hasPar, err := zombies.FewestPellets(ctx, l, maxPellets)
	if hasPar {
		return refereeAtPar(l, len(best)), nil
	}
	return func(ctx context.Context, moves []games.Move, strict bool) (games.Position, error) {
		if len(moves) == 0 {
			return games.Position{Status: solvers.Lost, Remark: tooManyPellets}, nil
		}
		return games.NewReferee(defence{rules{l}, ctx, 0})(ctx, moves, strict)
	}, err
}

// bestPellets gives no advice on a lawn that has no par.
func bestPellets(ctx context.Context, l *zombies.Lawn, made []games.Move) (best games.Solution, _ error) {
	rows, hasPar, err := zombies.FewestPellets(ctx, l, maxPellets)
	if hasPar && len(made) > 0 {
		rows, _, err = zombies.FewestPellets(ctx, l, len(rows), games.After(rules{l}, made)...)
	}
	for _, row := range rows {
		best = append(best, rowMove(row))
	}
	return best, err
}

// longestQueue is how many moves' zombies fit beside the lawn.
const longestQueue = 10

// drawPosition shows the lawn before the attack, with the zombies lined up to its right.
func drawPosition(l *zombies.Lawn, title string, at games.Position) (games.Picture, error) {
	added, horde := games.After(rules{l}, at.Moves), l.Zombies()
	outcome, err := zombies.Solve(context.Background(), l, added...) // the referee has shown that it ends in time
	if err != nil {
		return games.Picture{}, err
	}
	s := scene{Frame: l.Start(), caption: "The zombies walk in from the right, a cell a move", pellets: added, pelletsLabel: "your pellets"}
	if len(horde) > 0 {
		s.Move, s.Zombies, s.queue = horde[0].Move-1, horde, horde[len(horde)-1].Move-horde[0].Move+1
	}
	if s.queue > longestQueue {
		s.Frame, s.caption, s.queue = outcome.Closest, "After move "+text.Number(outcome.Closest.Move), 0
	}
	d := s.draw(l)
	d.Title(title, text.Count(at.Score, "pellet"))
	for _, z := range outcome.Closest.Breaching() {
		d.Ring(d.centre(int(z.Row), s.Column(z)), d.side*0.66, 2, canvas.White)
	}
	alt := fmt.Sprintf("A lawn of %s, with %s added. A ring marks a zombie that gets through.", size(l).Label, text.Count(at.Score, "pellet"))
	var details []string
	for row, cells := range l.Rows() {
		for column, cell := range cells {
			if cell != zombies.Empty {
				details = append(details, fmt.Sprintf("%c at row %d, column %d", cell, row, column))
			}
		}
	}
	for _, z := range horde {
		details = append(details, fmt.Sprintf("health %d enters row %d on move %d", z.Health, z.Row, z.Move))
	}
	return d.Picture(canvas.WithDetails(alt, "Shooters, then zombies", details))
}
