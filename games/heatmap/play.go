package heatmap

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers"
)

const mostPlayed = 49 // regions

func (p *paper) Suits(answer games.OldAnswer) bool {
	return answer.Solved && len(p.warms) <= mostPlayed
}

func (p *paper) Assess(ctx context.Context, job games.Job) (games.Position, error) {
	s, at, err := games.OldAssess(ctx, p, job)
	if err != nil {
		return at, err
	}
	for region, clicks := range s.clicks {
		at.Choices = append(at.Choices, games.Choice{Move: moveOf(region), Label: string(moveOf(region)), Blocked: clicks == maxClicks})
	}
	if at.Status != solvers.Lost {
		_, err = at.SolveOn(ctx, p, job, clicksFigure)
	}
	return at, err
}

func heatLabel(halves int) string { return strconv.FormatFloat(float64(halves)/2, 'f', -1, 64) }

// DrawPosition shows each region's heat.
func (p *paper) DrawPosition(title string, at games.Position) (games.Picture, error) {
	const cold, warm, burnt = 0, 1, 2 // shades
	s := p.newDrawing(canvas.Key{
		{Label: "heat", Mark: func(c *canvas.Canvas, at canvas.Point) { drawTag(c, at, "1") }},
		shadeKey("too cold", cold), shadeKey("just right", warm), shadeKey("burnt", burnt),
	})
	s.Title(title, text.Count(at.Score, "click"))
	var heats []string
	for region, heat := range games.After(p, at.Moves).heat {
		shade := cold
		if heat >= burningHeat {
			shade = burnt
		} else if heat >= perfectHeat {
			shade = warm
		}
		drawRegion(s.Canvas, s.places[region], s.radius, shade, strconv.Itoa(region+1))
		drawTag(s.Canvas, s.corner(region), heatLabel(heat))
		heats = append(heats, heatLabel(heat))
	}
	alt := "The regions' heat, in order: " + strings.Join(heats, ", ") + "."
	details := make([]string, len(p.warms))
	for region, list := range p.warms {
		var warmed []string
		for _, other := range list {
			warmed = append(warmed, string(moveOf(other)))
		}
		details[region] = string(moveOf(region)) + " warms " + cmp.Or(text.Join(warmed, "and"), "none")
	}
	alt = canvas.WithDetails(alt, "The borders", details)
	return s.Picture(alt)
}
