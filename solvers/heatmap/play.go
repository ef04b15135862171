package heatmap

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/canvas"
)

const mostPlayed = 49 // regions

func (p *paper) Suits(answer solvers.Answer) bool { return answer.Solved && len(p.warms) <= mostPlayed }

func (p *paper) Assess(ctx context.Context, job solvers.Job) (at solvers.Position, err error) {
	s := p.blank()
	for ; at.Score < len(job.Moves) && !s.burnt() && !s.revealed(); at.Score++ {
		if err := p.click(s, at.Score+1, job.Moves[at.Score]); err != nil {
			return at, err
		}
	}
	at.Moves = job.Moves[:at.Score]
	for region, clicks := range s.clicks {
		at.Choices = append(at.Choices, solvers.Choice{Move: moveOf(region), Label: string(moveOf(region)), Blocked: clicks == mostClicks})
	}
	if s.burnt() {
		at.Status, at.Remark = solvers.Lost, fmt.Sprintf("Region %d burnt.", slices.Index(s.heat, slices.Max(s.heat))+1)
		return at, nil
	}
	if s.revealed() {
		at.Status = solvers.Won
	}
	_, err = at.SolveOn(ctx, p, job, clicksFigure)
	return at, err
}

func heatLabel(halves int) string { return strconv.FormatFloat(float64(halves)/2, 'f', -1, 64) }

// DrawPosition shows each region's heat.
func (p *paper) DrawPosition(title string, at solvers.Position) (solvers.Picture, error) {
	now, err := p.replay(at.Moves)
	if err != nil {
		return solvers.Picture{}, err
	}
	const cold, warm, burnt = 0, 1, 2 // shades
	s := p.newSheet(canvas.Key{
		{Label: "heat", Mark: func(c *canvas.Canvas, at canvas.Point) { drawTag(c, at, "1") }},
		shadeKey("too cold", cold), shadeKey("just right", warm), shadeKey("burnt", burnt),
	})
	s.Title(title, text.Count(at.Score, "click"))
	var heats []string
	for region, heat := range now.heat {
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
	if len(p.Base()) < 700 {
		alt += " Each warms " + strings.ReplaceAll(strings.TrimSpace(p.Base()), "\n", "; ")
	}
	return s.Picture(alt)
}
