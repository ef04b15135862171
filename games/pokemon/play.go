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

var play = &games.Play[puzzle]{
	Unit:      "move",
	Goal:      playGoal,
	FitsPhone: fitsPlay,
	Rules:     referee,
	Draw:      drawPosition,
	Stuck:     func(puzzle, []games.Move) string { return "You are stuck: from here no route does what is asked." },
	SearchIsTrivial: func(p puzzle) bool {
		_, isTrip := p.(*trip)
		return isTrip && !p.has(changeable+"CB@X") && len(p.Start().Floor().Turnstiles)+len(p.Start().Floor().Triggers) == 0
	},
}

// fitsPlay takes a route that stays on the floor by which the puzzle is known on the boards, if that fits a phone.
func fitsPlay(p puzzle, o games.Outcome) bool {
	start, moves := p.Start(), arrows(o.Best())
	if j, ok := p.(*journey); ok && (j.guide.Room != roomKnown || j.guide.Layout != nil || start.Floor().ID != j.place.FloorIDs[0]) {
		return false
	}
	leaves := func(s pokemon.Step) bool { return s.After.Floor() != start.Floor() }
	return len(moves) > 0 && len(moves) <= longestPlay && !o.Unproven && playView(p, start).FitsPhone() && !slices.ContainsFunc(replay(start, moves), leaves)
}

func playView(p puzzle, at pokemon.Position) grid.Box {
	if _, ok := p.(*journey); ok {
		return insideOf(at.Floor())
	}
	return viewOfPart(p.Start())
}

// floorRules gives the rule for each kind of cell, the most surprising first.
var floorRules = []struct{ letters, rule string }{
	{"T", "Thin ice cracks under you, and you fall if you step on it again."},
	{"P", "Walk into a boulder to push it one cell; you stay where you stand."},
	{"K", "Slide into an ice block to knock it away; it freezes against another block or a person."},
	{"CB@", "Walk into a tree, a cracked rock or a whirlpool to clear it."},
	{"X", "Cracked floor holds only a bike that has had a run of two cells."},
	{pokemon.Arrows, "An arrow tile carries you until something stops you."},
	{pokemon.Slopes, "Sliding down a slope gives you the speed to climb one, or to break a snowball."},
	{".K", "Ice slides you on."},
	{pokemon.Ledges, "A ledge is hopped only one way."},
	{"H", "Do not fall into a hole."},
}

// playGoal says what wins, and gives only the rules that this floor has.
func playGoal(p puzzle) string {
	goal, floor := p.Start().Puzzle().Goal(), p.Start().Floor()
	var tasks []string
	if len(goal.Crack) > 0 || slices.ContainsFunc(floor.Gates, func(g pokemon.Gate) bool { return len(g.Crack) > 0 }) {
		tasks = append(tasks, "step once on each cell of the thin ice ahead")
	}
	if len(goal.Boulders) > 0 {
		tasks = append(tasks, "push a boulder to every ringed cell")
	}
	if j, ok := p.(*journey); ok && len(goal.Want) > 0 {
		tasks = append(tasks, "do what the journey asks ("+j.guide.Journey+")")
	}
	if goal.Fall {
		tasks = append(tasks, "fall at the yellow arrow")
	} else if goal.To != nil {
		tasks = append(tasks, "reach the star")
	}
	sentences := []string{text.Capitalised(strings.Join(tasks, ", then ")) + "."}
	if len(floor.Turnstiles) > 0 {
		sentences = append(sentences, "Walk into a gate's arm to turn it, if it has room to swing.")
	}
	for _, r := range floorRules {
		if p.has(r.letters) && (r.letters != "H" || !goal.Fall) {
			sentences = append(sentences, r.rule)
		}
	}
	return strings.Join(sentences, " ")
}

// referee opens a play by saying what the puzzle is.
func referee(_ context.Context, p puzzle) (games.Referee, error) {
	return func(ctx context.Context, moves []games.Move, strict bool) (games.Position, error) {
		at, err := games.NewReferee(p)(ctx, moves, strict)
		if len(at.Moves) == 0 {
			at.Remark = p.question() + "."
		}
		return at, err
	}, nil
}

// drawPosition shows the floor as it stands, and the last move.
func drawPosition(p puzzle, title string, at games.Position) (games.Picture, error) {
	route := stage{from: p.Start(), steps: replay(p.Start(), arrows(at.Moves))}
	now, last := route.from, route.steps[max(len(route.steps)-1, 0):]
	if len(last) > 0 {
		if now = last[0].After; last[0].Arrived {
			last = nil
		}
	}
	view := playView(p, now)
	m := sceneAt(now).newMap(view, view, slices.Concat(canvas.Key{grid.Player("").Key("you")}, goalKey(now, view)))
	m.Title(title, text.Count(at.Score, "move"))
	drawPath(m, last, canvas.Blue)
	drawGoal(m, now)
	label := ""
	if at.Status == solvers.Lost {
		label = "×"
	}
	m.Put(grid.Player(label), now.At())
	return m.Picture(fmt.Sprintf("You are at %s. %s.", now.At(), p.question()))
}
