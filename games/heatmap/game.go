// Package heatmap reads, describes, draws and plays the invisible-ink paper of Reksio i Skarb Piratów.
package heatmap

import (
	"context"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/heatmap"
)

const analyseFlag = "analyse"

// findings are what is known of a paper besides its acceptable solutions.
type findings struct {
	Clicks   int    // in the best solution, with any already made
	Perfect  string // how many solutions are, as decimal text
	Analysis *heatmap.Analysis
}

type answer = games.Answered[*heatmap.Paper, findings]

// Game is Reksio's invisible ink.
var Game = games.New(games.Spec[*heatmap.Paper, findings]{
	Info: games.Info{
		Name:    "heatmap",
		Title:   "Heat map",
		Summary: "Find the clicks that reveal Reksio's invisible ink without burning the paper",
		Format: "Write each region's number, a colon, and the regions that it warms, such as 2: 1 3. " +
			`JSON works too: {"1": [2], "2": [1, 3], "3": [2]}.`,
		Example: "1: 2 4; 2: 1 3 4 5; 3: 2 5 6; 4: 1 2 5; 5: 2 3 4 6; 6: 3 5",
		Shrink:  "a narrower paper, or fewer borders for each region",
		Version: 2,
		Options: []games.Option{
			{Name: analyseFlag, Description: "Add the odds of a solution, bounds on clicks, and what one-way borders change", Kind: games.Flag},
			{Name: "moves", Description: "The regions that you have clicked already, such as 1 4×2", Kind: games.Moves, Here: true},
		},
		Presets: []games.Preset{
			{Name: "reksio", Title: "Reksio i Skarb Piratów: the treasure map", Text: reksioBorders + reksioCentres},
			{Name: "honeycomb", Title: "Honeycomb", Text: "1: 2 4; 2: 1 3 4 5; 3: 2 5 6; 4: 1 2 5 7 8; 5: 2 3 4 6 8 9; " +
				"6: 3 5 9; 7: 4 8 10; 8: 4 5 7 9 10 11; 9: 5 6 8 11 12; 10: 7 8 11; 11: 8 9 10 12; 12: 9 11"},
			{Name: "window-panes", Title: "Window panes", Text: "1: 2 4; 2: 1 3 5; 3: 2 6; 4: 1 5 7; 5: 2 4 6 8; 6: 3 5 9; 7: 4 8; 8: 5 7 9; 9: 6 8"},
			{Name: "whirlpool", Title: "Whirlpool", Text: "1: 2 6; 2: 3 7; 3: 4 8; 4: 5 9; 5: 1 10; 6: 1 7; 7: 2 8; 8: 3 9; 9: 4 10; 10: 5 6"},
		},
		Notation:      notation,
		DefaultPreset: "reksio",
	},
	Forms: games.Forms{Input: games.Document, HasShape: hasShape},
	Read:  read,
	About: func(p *heatmap.Paper) games.About { return games.About{Size: size(p)} },
	View:  view,
	Print: printAnswer,
	JSON:  jsonMembers,
	Draw:  draw,
	Base:  withoutCentres,
	Notes: notes,
	List:  &games.List[*heatmap.Paper, findings]{All: solve, Print: printSolution, Describe: describeSolution},
	Play:  play,
})

func withoutCentres(p *heatmap.Paper) string {
	regions, _, _ := strings.Cut(p.String(), centreKey)
	return regions
}

func size(p *heatmap.Paper) games.Size {
	return games.Size{Value: int64(p.Regions()), Label: text.Count(p.Regions(), "region")}
}

func solve(ctx context.Context, p *heatmap.Paper, job games.Job) (result games.Result[findings], _ games.Solutions, _ error) {
	from, err := games.Replay(ctx, rules{p}, job.Moves)
	if err != nil {
		return result, nil, err
	}
	found, err := heatmap.SolveFrom(ctx, p, from)
	if err != nil {
		return result, nil, err
	}
	result.Solved, result.Total = found.Acceptable.Sign() > 0, found.Acceptable.String()
	result.Details = findings{Clicks: found.Clicks, Perfect: found.Perfect.String()}
	if job.Has(analyseFlag) {
		result.Details.Analysis, err = found.Analyse(ctx)
	}
	return result, func(yield func(games.Solution, error) bool) {
		for clicks, err := range found.Solutions() {
			moves := make(games.Solution, 0, found.Clicks)
			for region, count := range clicks {
				for range count - from.Clicks[region] {
					moves = append(moves, moveOf(region))
				}
			}
			if !yield(moves, err) {
				return
			}
		}
	}, err
}
