package icemaze

import (
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

const diagramWidth, diagramHeight = 32, 20

func (m *maze) Describe(job games.Job, answer games.OldAnswer) games.Description {
	fromHere := ""
	if len(job.Moves) > 0 {
		fromHere = " from here"
	}
	if !answer.Solved {
		allowance := ""
		if slices.Contains(m.tiles, boulder) {
			allowance = " with " + text.Count(m.breaks, "break") + " allowed"
		}
		return games.Description{
			Headline: "No route",
			Figures:  fmt.Sprintf("Impossible%s: no route stops on the finish%s.", fromHere, allowance),
		}
	}
	headline := text.Runs(answer.Solutions[0])
	if headline == "" {
		headline = "Already at the finish"
	}
	from := games.After(m, job.Moves)
	figures := text.Count(len(answer.Best()), "move")
	if breaks := int(answer.Figures[breaksName]) - (m.breaks - from.breaksLeft); breaks > 0 {
		figures += ", " + text.Count(breaks, "boulder") + " broken"
	}
	return games.Description{
		Headline: headline,
		Figures:  fmt.Sprintf("Proven best%s: %s.", fromHere, figures),
		Details:  []string{fmt.Sprintf("From %s to %s.", m.label(from.at), m.label(m.target))},
		Diagram:  m.diagram(job.Moves, answer.Solutions[0]),
	}
}

// diagram draws a small maze and its route in ASCII, since phones take arrows
// from fonts of other widths.
func (m *maze) diagram(made, route []games.Move) string {
	if m.width > diagramWidth || m.height > diagramHeight || len(route) == 0 {
		return ""
	}
	from, stops := m.stops(made, route)
	marks := make([]byte, len(from.tiles))
	for cell, t := range from.tiles {
		marks[cell] = tileLetters[t]
	}
	key := "S to F, moving at > < v ^"
	for i, move := range route {
		d, begin, end := slices.Index(arrows[:], move), stops[i], stops[i+1]
		if marks[begin] != '*' {
			marks[begin] = "><v^"[d]
		}
		if from.tiles[end] == boulder {
			marks[end], key = '*', "S to F by > < v ^, * = break"
		}
		for cell := begin; cell != end; cell += m.step(direction(d)) {
			marks[cell] = withTrail(marks[cell], "--||"[d])
		}
	}
	marks[from.at], marks[m.target] = 'S', 'F'

	gap := ""
	if 2*m.width-1 <= diagramWidth {
		gap = " " // makes the cells about square
	}
	var out strings.Builder
	for row := range m.height {
		cells := strings.Split(string(marks[m.cell(row, 0):][:m.width]), "")
		out.WriteString(strings.Join(cells, gap) + "\n")
	}
	return out.String() + key
}

func withTrail(mark, trail byte) byte {
	switch {
	case mark == tileLetters[ice]:
		return trail
	case mark != trail && (mark == '-' || mark == '|'):
		return '+'
	}
	return mark
}

func (m *maze) Print(_ games.Job, answer games.OldAnswer) string {
	if !answer.Solved {
		return "no\n"
	}
	var out strings.Builder
	for _, move := range answer.Solutions[0] {
		out.WriteString(string(move) + "\n")
	}
	return out.String()
}
