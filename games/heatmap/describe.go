package heatmap

import (
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/heatmap"
)

func view(a answer) games.View { return games.View{Description: describe(a), Links: a.FromHere()} }

func describe(a answer) games.Description {
	if !a.Solved {
		headline := "No clicks reveal this paper"
		if len(a.Job.Moves) > 0 {
			headline += " from here"
		}
		return games.Description{Headline: headline, Figures: "Impossible: some region always burns or stays too cold."}
	}
	headline := "The paper is already revealed"
	if best := a.Best(); len(best) > 0 {
		headline = "Click " + text.Runs(best)
	}
	verdict := "Proven best: " + text.Count(len(a.Best()), "click")
	if len(a.Job.Moves) > 0 {
		verdict = fmt.Sprintf("Proven best from here: %s to go, after your %d", text.Count(len(a.Best()), "click"), len(a.Job.Moves))
	}
	return games.Description{
		Headline: headline,
		Figures: fmt.Sprintf("%s. In all, %s, %s perfect.", verdict,
			text.CountDigits(a.Total, "acceptable solution"), text.Roughly(a.Details.Perfect)),
	}
}

func describeSolution(_ *heatmap.Paper, _ games.Job, solution games.Solution) string {
	if len(solution) == 0 {
		return "No more clicks"
	}
	return fmt.Sprintf("%s (%s)", text.Runs(solution), text.Count(len(solution), "click"))
}

func printAnswer(a answer) string {
	return strings.Join(append([]string{"acceptable: " + a.Total, "perfect: " + a.Details.Perfect}, notes(a)...), "\n") + "\n"
}

func printSolution(out []byte, p *heatmap.Paper, _ games.Job, _ int, solution games.Solution) []byte {
	start := len(out)
	for range p.Regions() {
		out = append(out, "0 "...)
	}
	for _, move := range solution {
		out[start+2*regionOf(move)]++
	}
	out[len(out)-1] = '\n'
	return out
}

func jsonMembers(a answer) any {
	members := struct {
		Clicks     *int   `json:"clicks"`
		Acceptable string `json:"acceptable"`
		Perfect    string `json:"perfect"`
	}{Acceptable: a.Total, Perfect: a.Details.Perfect}
	if a.Solved {
		members.Clicks = &a.Details.Clicks
	}
	return members
}
