package heatmap

import (
	"fmt"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

func (p *paper) Text() string { return p.text() }

func (p *paper) format() string {
	var out []byte
	for region, list := range p.warms {
		out = fmt.Appendf(out, "%d:", region+1)
		for _, warmed := range list {
			out = strconv.AppendInt(append(out, ' '), int64(warmed+1), 10)
		}
		out = append(out, '\n')
	}
	for region := range p.warms {
		if centre, given := p.centres[region]; given {
			out = fmt.Appendf(out, "%s: %d %d %d\n", centreKey, region+1, centre.x, centre.y)
		}
	}
	return string(out)
}

// Base is the regions, wherever they are drawn.
func (p *paper) Base() string {
	regions, _, _ := strings.Cut(p.Text(), centreKey)
	return regions
}

func (p *paper) Size() games.Size {
	return games.Size{Value: int64(len(p.warms)), Label: text.Count(len(p.warms), "region")}
}

func (p *paper) Describe(job games.Job, answer games.OldAnswer) games.Description {
	if !answer.Solved {
		headline := "No clicks reveal this paper"
		if len(job.Moves) > 0 {
			headline += " from here"
		}
		return games.Description{Headline: headline, Figures: "Impossible: some region always burns or stays too cold."}
	}
	headline := "The paper is already revealed"
	if best := answer.Solutions[0]; len(best) > 0 {
		headline = "Click " + text.Runs(best)
	}
	verdict := "Proven best: " + text.Count(len(answer.Best()), "click")
	if len(job.Moves) > 0 {
		verdict = fmt.Sprintf("Proven best from here: %s to go, after your %d", text.Count(len(answer.Best()), "click"), len(job.Moves))
	}
	return games.Description{
		Headline: headline,
		Figures: fmt.Sprintf("%s. In all, %s, %s perfect.", verdict,
			text.CountDigits(answer.Total, "acceptable solution"), text.Roughly(answer.Counts[perfectCount])),
	}
}

func (p *paper) DescribeSolution(_ games.Job, solution games.Solution) string {
	if len(solution) == 0 {
		return "No more clicks"
	}
	return fmt.Sprintf("%s (%s)", text.Runs(solution), text.Count(len(solution), "click"))
}

func (p *paper) Print(_ games.Job, answer games.OldAnswer) string {
	var out strings.Builder
	fmt.Fprintf(&out, "acceptable: %s\nperfect: %s\n", answer.Counts[acceptableCount], answer.Counts[perfectCount])
	for _, note := range answer.Notes {
		out.WriteString(note + "\n")
	}
	return out.String()
}

func (p *paper) PrintSolution(out []byte, _ games.Job, _ int, solution games.Solution) []byte {
	start := len(out)
	for range p.warms {
		out = append(out, "0 "...)
	}
	for _, move := range solution {
		if region, ok := p.regionOf(move); ok {
			out[start+2*region]++
		}
	}
	out[len(out)-1] = '\n'
	return out
}
