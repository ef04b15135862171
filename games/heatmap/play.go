package heatmap

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/heatmap"
)

const mostPlayed = 49 // regions

var play = &games.Play[*heatmap.Paper]{
	Unit: "click",
	Goal: func(*heatmap.Paper) string {
		return "Warm every region to 2 or 2.5. A click adds 1 to its region, and 0.5 to each one joined to it. At 3 a region burns."
	},
	FitsPhone: func(p *heatmap.Paper, o games.Outcome) bool {
		return o.Solved && p.Regions() <= mostPlayed && countBorders(p) <= maxLines
	},
	Rules: func(_ context.Context, p *heatmap.Paper) (games.Referee, error) {
		return games.NewReferee(rules{p}), nil
	},
	Draw:     drawPosition,
	Generate: generate,
}

func heatLabel(halves int) string { return strconv.FormatFloat(float64(halves)/2, 'f', -1, 64) }

// drawPosition shows each region's heat.
func drawPosition(p *heatmap.Paper, title string, at games.Position) (games.Picture, error) {
	const cold, warm, burnt = 0, 1, 2 // shades
	s := newDrawing(p, canvas.Key{
		{Label: "heat", Mark: func(c *canvas.Canvas, at canvas.Point) { drawTag(c, at, "1") }},
		shadeKey("too cold", cold), shadeKey("just right", warm), shadeKey("burnt", burnt),
	})
	s.Title(title, text.Count(at.Score, "click"))
	var heats []string
	for region, heat := range games.After(rules{p}, at.Moves).Heat {
		shade := cold
		if heat >= heatmap.BurningHeat {
			shade = burnt
		} else if heat >= heatmap.PerfectHeat {
			shade = warm
		}
		drawRegion(s.Canvas, s.places[region], s.radius, shade, strconv.Itoa(region+1))
		drawTag(s.Canvas, s.corner(region), heatLabel(heat))
		heats = append(heats, heatLabel(heat))
	}
	alt := "The regions' heat, in order: " + strings.Join(heats, ", ") + "."
	details := make([]string, p.Regions())
	for region := range details {
		var warmed []string
		for _, other := range p.Warms(region) {
			warmed = append(warmed, string(moveOf(other)))
		}
		details[region] = string(moveOf(region)) + " warms " + cmp.Or(text.Join(warmed, "and"), "none")
	}
	alt = canvas.WithDetails(alt, "The borders", details)
	return s.Picture(alt)
}
