package icemaze

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers/icemaze"
)

const diagramWidth, diagramHeight = 32, 20

func view(a answer) games.View { return games.View{Description: describe(a), Links: links(a)} }

func describe(a answer) games.Description {
	fromHere := ""
	if len(a.Job.Moves) > 0 {
		fromHere = " from here"
	}
	if !a.Solved {
		allowance := ""
		if a.Puzzle.Count(boulder) > 0 {
			allowance = " with " + text.Count(a.Puzzle.Breaks, "break") + " allowed"
		}
		return games.Description{
			Headline: "No route",
			Figures:  fmt.Sprintf("Impossible%s: no route stops on the finish%s.", fromHere, allowance),
		}
	}
	m, figures := a.Puzzle.after(a.Job.Moves), text.Count(len(a.Best()), "move")
	if a.Details.Breaks > 0 {
		figures += ", " + text.Count(a.Details.Breaks, "boulder") + " broken"
	}
	return games.Description{
		Headline: cmp.Or(text.Runs(a.Best()), "Already at the finish"),
		Figures:  fmt.Sprintf("Proven best%s: %s.", fromHere, figures),
		Details:  []string{fmt.Sprintf("From %s to %s.", m.Start, m.Finish)},
		Diagram:  m.diagram(a.Best()),
	}
}

// diagram draws a small maze and its route in ASCII, since phones take arrows
// from fonts of other widths.
func (m maze) diagram(route []games.Move) string {
	if m.Width() > diagramWidth || m.Height() > diagramHeight || len(route) == 0 {
		return ""
	}
	rows, stops := bytes.Fields([]byte(m.Grid.String())), m.stops(route)
	mark := func(c grid.Cell) *byte { return &rows[c.Row][c.Column] }
	key := "S to F, moving at > < v ^"
	for i, arrow := range route {
		d, _ := grid.DirectionOf(arrow)
		begin, end := stops[i], stops[i+1]
		if *mark(begin) != '*' {
			*mark(begin) = "><v^"[d]
		}
		if m.At(end) == boulder {
			*mark(end), key = '*', "S to F by > < v ^, * = break"
		}
		for c := begin; c != end; c = d.From(c) {
			*mark(c) = withTrail(*mark(c), "--||"[d])
		}
	}
	*mark(m.Start), *mark(m.Finish) = 'S', 'F'

	gap := ""
	if 2*m.Width()-1 <= diagramWidth {
		gap = " " // makes the cells about square
	}
	var out strings.Builder
	for _, row := range rows {
		out.WriteString(strings.Join(strings.Split(string(row), ""), gap) + "\n")
	}
	return out.String() + key
}

func withTrail(mark, trail byte) byte {
	switch {
	case mark == icemaze.Letters[ice]:
		return trail
	case mark != trail && (mark == '-' || mark == '|'):
		return '+'
	}
	return mark
}

func printAnswer(a answer) string {
	if !a.Solved {
		return "no\n"
	}
	var out strings.Builder
	for _, move := range a.Best() {
		out.WriteString(string(move) + "\n")
	}
	return out.String()
}

// jsonMembers counts from the maze's start, with any moves that were made already.
func jsonMembers(a answer) any {
	var members struct {
		Moves  *int `json:"moves"`
		Breaks *int `json:"breaks"`
	}
	if a.Solved {
		members.Moves = new(len(a.Job.Moves) + len(a.Best()))
		members.Breaks = new(len(games.After(a.Puzzle.rules(), a.Job.Moves).Broken) + a.Details.Breaks)
	}
	return members
}
