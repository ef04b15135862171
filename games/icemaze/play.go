package icemaze

import (
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers"
)

const longestPlay = 200 // moves

var play = &games.Play[maze]{
	Unit: "move",
	Goal: func(maze) string { return "Stop on the star. You slide until something blocks you, or you reach land." },
	FitsPhone: func(m maze, o games.Outcome) bool {
		return len(o.Best()) > 0 && len(o.Best()) <= longestPlay && m.box().FitsPhone()
	},
	Rules:    func(_ context.Context, m maze) (games.Referee, error) { return games.NewReferee(m.rules()), nil },
	Draw:     drawPosition,
	Generate: generate,
	Stuck: func(m maze, made []games.Move) string {
		return fmt.Sprintf("You are stuck: from %s no route stops on the star.", m.after(made).Start)
	},
	SearchIsTrivial: searchIsTrivial,
}

// searchIsTrivial holds where a maze has few states: at most its cells, times
// the ways to choose the boulders that are broken.
func searchIsTrivial(m maze) bool {
	const mostStates = 50_000
	states, boulders := m.Width()*m.Height(), m.Count(boulder)
	for broken := 0; broken < min(m.Breaks, boulders) && states <= mostStates; broken++ {
		states *= boulders - broken + 1
	}
	return states <= mostStates
}

// drawPosition shows the player, and the last slide.
func drawPosition(m maze, title string, p games.Position) (games.Picture, error) {
	now, stops := m.after(p.Moves), m.stops(p.Moves)
	floor := now.newMap("you")
	floor.Title(title, text.Count(p.Score, "move"))
	if p.Review && len(p.Moves) > 0 {
		now.drawNumberedRoute(floor, stops)
	} else {
		drawSlides(floor, stops[max(len(stops)-2, 0):], canvas.Blue)
	}
	floor.Put(grid.Finish, m.Finish)
	if p.Status == solvers.Lost {
		floor.Put(grid.Player("×"), now.Start)
	} else if p.Status != solvers.Won {
		floor.Put(grid.Player(""), now.Start)
	}
	alt := fmt.Sprintf("You are at %s, and the finish is at %s.", now.Start, m.Finish)
	var labels [len(tileNames)][]string
	for c := range m.box().Cells() {
		labels[now.At(c)] = append(labels[now.At(c)], c.String())
	}
	var details []string
	for t := wall; t <= boulder; t++ {
		if len(labels[t]) > 0 {
			details = append(details, tileNames[t]+" at "+text.Join(labels[t], "and"))
		}
	}
	alt = canvas.WithDetails(alt, "The floor is "+m.size()+" of ice, but for these", details)
	return floor.Picture(alt)
}
