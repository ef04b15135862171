// Package heatmap solves the invisible-ink paper of Reksio i Skarb Piratów.
//
// A click gives its region 1 heat and each region that it warms 0.5. A region
// takes at most two clicks and burns at 3 heat. A paper is acceptable when
// every region is at 2 or 2.5, and perfect when all are at 2. The code counts
// heat in halves.
//
// The solver decides the regions' clicks one region at a time (sweep.go). All
// that the remaining decisions depend on is the heat of the regions that are
// partly warmed, so choices that agree on it are one state. Only states that
// have burnt a region or left one too cold are dropped, so the paths through
// the layers of states are exactly the solutions. Walking back keeps the states
// that lie on a path (graph.go). The paths are then counted (count.go), and
// listed as shortest paths (list.go).
//
// The cost is linear in the regions and exponential in how many are partly
// warmed at once, which depends on the order of the sweep (order.go). A paper
// that is wide in every order runs out of time or memory.
package heatmap

import "hintline/games"

const (
	analyseFlag     = "analyse"
	clicksFigure    = "clicks"
	acceptableCount = "acceptable"
	perfectCount    = "perfect"
)

// Game is Reksio's invisible ink.
var Game = games.Legacy(&paper{}, &games.OldGame{
	Name:    "heatmap",
	Title:   "Heat map",
	Summary: "Find the clicks that reveal Reksio's invisible ink without burning the paper",
	Format: "Write each region's number, a colon, and the regions that it warms, such as 2: 1 3. " +
		`JSON works too: {"1": [2], "2": [1, 3], "3": [2]}.`,
	Example: "1: 2 4; 2: 1 3 4 5; 3: 2 5 6; 4: 1 2 5; 5: 2 3 4 6; 6: 3 5",
	Shrink:  "a narrower paper, or fewer borders for each region",
	Version: 1,
	Input:   games.Document,
	Options: []games.Option{
		{Name: analyseFlag, Description: "Add the odds of a solution, bounds on clicks, and what one-way borders change", Kind: games.Flag},
		{Name: "moves", Description: "The regions that you have clicked already, such as 1 4×2", Kind: games.Moves, Here: true},
	},
	Presets: []games.Preset{
		{Name: "reksio", Title: "Reksio i Skarb Piratów: the treasure map", Text: reksio.Text()},
		{Name: "honeycomb", Title: "Honeycomb", Text: "1: 2 4; 2: 1 3 4 5; 3: 2 5 6; 4: 1 2 5 7 8; 5: 2 3 4 6 8 9; " +
			"6: 3 5 9; 7: 4 8 10; 8: 4 5 7 9 10 11; 9: 5 6 8 11 12; 10: 7 8 11; 11: 8 9 10 12; 12: 9 11"},
		{Name: "window-panes", Title: "Window panes", Text: "1: 2 4; 2: 1 3 5; 3: 2 6; 4: 1 5 7; 5: 2 4 6 8; 6: 3 5 9; 7: 4 8; 8: 5 7 9; 9: 6 8"},
		{Name: "whirlpool", Title: "Whirlpool", Text: "1: 2 6; 2: 3 7; 3: 4 8; 4: 5 9; 5: 1 10; 6: 1 7; 7: 2 8; 8: 3 9; 9: 4 10; 10: 5 6"},
	},
	Notation:      notation,
	DefaultPreset: "reksio",
	Play: &games.OldPlay{
		Goal:     "Warm every region to 2 or 2.5. A click adds 1 to its region, and 0.5 to each one joined to it. At 3 a region burns.",
		Unit:     "click",
		Generate: generate,
	},
	Figures:  []string{clicksFigure},
	Fits:     fits,
	Parse:    parse,
	SetAside: format.SetAside,
})
