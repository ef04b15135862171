package pokemon

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

const longestPlay = 250 // moves

var play = &games.Play[*trip]{
	Unit: "move",
	Goal: (*trip).playGoal,
	FitsPhone: func(t *trip, o games.Outcome) bool {
		return len(o.Best()) > 0 && len(o.Best()) <= longestPlay && !o.Unproven && t.wholeView().FitsPhone()
	},
	Rules:           referee,
	Draw:            (*trip).drawPosition,
	Stuck:           func(*trip, []games.Move) string { return "You are stuck: from here no route does what is asked." },
	SearchIsTrivial: func(t *trip) bool { return !t.has(changeable) },
}

// floorRules gives the rule for each kind of cell, the most surprising first.
var floorRules = []struct{ letters, rule string }{
	{"T", "Thin ice cracks under you, and you fall if you step on it again."},
	{"P", "Walk into a boulder to push it one cell; you stay where you stand."},
	{"K", "Slide into an ice block to knock it away; it freezes against another block or a person."},
	{pokemon.Arrows, "An arrow tile carries you until something stops you."},
	{pokemon.Slopes, "Sliding down a slope gives you the speed to climb one, or to break a snowball."},
	{".K", "Ice slides you on."},
	{pokemon.Ledges, "A ledge is hopped only one way."},
	{"H", "Do not fall into a hole."},
}

// playGoal says what wins, and gives only the rules that this floor has.
func (t *trip) playGoal() string {
	var tasks []string
	if len(t.goal.Crack) > 0 {
		tasks = append(tasks, "step once on each cell of the thin ice ahead")
	}
	if len(t.goal.Boulders) > 0 {
		tasks = append(tasks, "push a boulder to every ringed cell")
	}
	if t.goal.Fall {
		tasks = append(tasks, "fall at the yellow arrow")
	} else if t.goal.To != nil {
		tasks = append(tasks, "reach the star")
	}
	sentences := []string{text.Capitalised(strings.Join(tasks, ", then ")) + "."}
	for _, r := range floorRules {
		if t.has(r.letters) && (r.letters != "H" || !t.goal.Fall) {
			sentences = append(sentences, r.rule)
		}
	}
	return strings.Join(sentences, " ")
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
	m := t.newMap(t.wholeView(), now, slices.Concat(canvas.Key{grid.Player("").Key("you")}, t.goalKey()))
	m.Title(title, text.Count(p.Score, "move"))
	drawPath(m, last, canvas.Blue)
	t.drawGoal(m)
	label := ""
	if p.Status == solvers.Lost {
		label = "×"
	}
	m.Put(grid.Player(label), now.At())
	return m.Picture(fmt.Sprintf("You are at %s. The trip: %s", now.At(), t.aim()))
}
