package icemaze

import (
	"context"
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
)

const longestPlay = 200 // moves

func (m *maze) Suits(answer games.OldAnswer) bool {
	moves := answer.Figures[movesName]
	return moves > 0 && moves <= longestPlay && cellSide(&m.grid) >= smallestShape
}

func (m *maze) Assess(ctx context.Context, job games.Job) (games.Position, error) {
	at, p, err := games.OldAssess(ctx, m, job)
	if err != nil {
		return p, err
	}
	for _, d := range []direction{1, 3, 2, 0} { // as on a keyboard: ← ↑ ↓ →
		_, result := at.move(at.at, d, at.breaksLeft > 0)
		p.Choices = append(p.Choices, games.Choice{Move: arrows[d], Label: string(arrows[d]), Blocked: result == blocked})
	}
	if p.Status == solvers.Lost {
		return p, nil
	}
	switch _, err = p.SolveOn(ctx, m, job, movesName); {
	case !p.CanWin():
		p.Status, p.Remark = solvers.Lost, "You are stuck: from "+m.label(at.at)+" no route stops on the star."
	case p.Status == solvers.Playing && m.breaks > 0 && slices.Contains(at.tiles, boulder):
		p.Remark = "Stop beside a boulder, then move into it to break it: " + text.Count(at.breaksLeft, "break") + " left."
	}
	return p, err
}

// DrawPosition shows the player, and the last slide.
func (m *maze) DrawPosition(title string, p games.Position) (games.Picture, error) {
	at, before := games.After(m, p.Moves), games.After(m, p.Moves[:max(len(p.Moves)-1, 0)]).at
	f := newFloor(&at.grid, canvas.Key{playerKey("you"), finishKey})
	f.Title(title, text.Count(p.Score, "move"))
	if p.Review && len(p.Moves) > 0 {
		_, stops := m.stops(nil, p.Moves)
		f.drawNumberedRoute(stops)
	} else if before != at.at {
		f.drawRoute([]int32{before, at.at}, canvas.Blue)
	}
	drawFinish(f.Canvas, f.centre(m.target), f.markSize())
	if p.Status == solvers.Lost {
		drawPlayer(f.Canvas, f.centre(at.at), f.markSize(), "×")
	} else if p.Status != solvers.Won {
		drawPlayer(f.Canvas, f.centre(at.at), f.markSize(), "")
	}
	alt := fmt.Sprintf("You are at %s, and the finish is at %s.", m.label(at.at), m.label(m.target))
	var labels [len(tileNames)][]string
	for row := range m.height {
		for column, t := range at.row(row) {
			labels[t] = append(labels[t], m.label(m.cell(row, column)))
		}
	}
	var details []string
	for t := wall; t <= boulder; t++ {
		if len(labels[t]) > 0 {
			details = append(details, tileNames[t]+" at "+text.Join(labels[t], "and"))
		}
	}
	alt = canvas.WithDetails(alt, "The floor is "+m.Size().Label+" of ice, but for these", details)
	return f.Picture(alt)
}
