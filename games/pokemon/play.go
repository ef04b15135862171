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

var play = &games.Play[*trip]{
	Unit: "move",
	Goal: func(*trip) string {
		return "Reach the star, with a boulder on every ringed cell. Ice slides you on, and a push leaves you where you stand."
	},
	FitsPhone: func(t *trip, o games.Outcome) bool {
		return len(o.Best()) > 0 && len(o.Best()) <= longestPlay && !o.Unproven && t.wholeView().cellSide() >= smallestShape
	},
	Rules:           referee,
	Draw:            (*trip).drawPosition,
	Stuck:           func(*trip, []games.Move) string { return "You are stuck: from here no route does what is asked." },
	SearchIsTrivial: func(t *trip) bool { return !t.has(changeable) },
}

// referee opens a play by saying what the trip is.
func referee(_ context.Context, t *trip) (games.Referee, error) {
	return func(ctx context.Context, moves []games.Move, strict bool) (games.Position, error) {
		at, err := games.NewReferee(t)(ctx, moves, strict)
		if len(at.Moves) == 0 {
			at.Remark = t.aim()
		}
		return at, err
	}, nil
}

// drawPosition shows the floor as it stands, and the last move.
func (t *trip) drawPosition(title string, p games.Position) (games.Picture, error) {
	steps, now := replay(t.opening, arrows(p.Moves)), games.After(t, p.Moves)
	last := steps[max(len(steps)-1, 0):]
	m := t.newMap(t.wholeView(), now, slices.Concat(canvas.Key{playerKey("you")}, t.goalKey()))
	m.Title(title, text.Count(p.Score, "move"))
	drawPath(m, last, canvas.Blue)
	t.drawGoal(m)
	label := ""
	if p.Status == solvers.Lost {
		label = "×"
	}
	m.drawPlayer(now.At(), label)
	return m.Picture(fmt.Sprintf("You are at %s. The trip: %s", now.At(), t.aim()))
}
