package pokemon

import (
	"fmt"
	"slices"

	"hintline/games"
	"hintline/solvers/pokemon"
)

func levelAt(floor *pokemon.Floor, c pokemon.Cell) byte {
	if floor.Levels == nil || !floor.Contains(c) {
		return pokemon.Stairs
	}
	return floor.Levels[c.Row][c.Column]
}

// bridgeLevels returns the levels from which a player can come to a cell of a bridge, lowest first. Any other cell has none.
func bridgeLevels(floor *pokemon.Floor, at pokemon.Cell) (levels []byte) {
	if levelAt(floor, at) != pokemon.Bridge {
		return nil
	}
	for span, i := []pokemon.Cell{at}, 0; i < len(span); i++ {
		for _, c := range span[i].Neighbours() {
			switch level := levelAt(floor, c); {
			case !floor.Contains(c), floor.Letter(c) == pokemon.Wall, slices.Contains(span, c):
			case level == pokemon.Bridge:
				span = append(span, c)
			default:
				levels = append(levels, level)
			}
		}
	}
	slices.Sort(levels)
	return slices.Compact(levels)
}

// askLevel is for a start where one path crosses over another.
func (g guide) askLevel(place *pokemon.Place, levels []byte) *games.Question {
	q := &games.Question{State: g.String(), Title: titleOf(place.PlaceEntry), Understood: g.understood(place)}
	q.Refusal = fmt.Sprintf("from is %s, which may be on a bridge or under it; choose a cell beside the bridge", g.From.At)
	q.View.Intro = nonEmpty(q.Title, remarks[g.Because])
	q.View.Headline, q.View.Figures = "Are you on the bridge, or under it?", fmt.Sprintf("At %s, one path crosses over another.", g.From.At)
	next := g.after(0)
	on, under := next, next
	on.Level, under.Level = levels[len(levels)-1], levels[0]
	buttons := []games.Link{on.link("level-on", "On the bridge"), under.link("level-under", "Under it"), next.asking(askFloor).link("elsewhere", "I'm somewhere else")}
	q.View.Links = next.listening(place, games.Links{Buttons: append(buttons, g.backLinks()...)})
	return q
}
