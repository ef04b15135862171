// Package megaman crosses a row of Mega Man's disappearing blocks.
//
// A square is a fixed block (x), a gap (.), or a block n that is there only
// when t mod (n+1) = n. Each second the player waits or jumps one or two
// squares, and must land on a block. The best run has the fewest seconds, then
// the fewest jumps, then the greatest sum of t × position, and is then further
// right at the first difference.
//
// A level repeats every 60 seconds, so a state is (square, t mod 60). A
// breadth-first search, 64 squares to a word, records the second in which each
// state is first reached. A fastest run meets every state in just that second,
// or it could be made faster. So a walk back from the goal through those layers
// sees all fastest runs, and settles the ties among them. Time and memory are
// linear in the level's length.
package megaman

import (
	"hintline/games"
	"hintline/games/text"
)

// The names of an answer's figures. The first also names the flag.
const (
	secondsName  = "seconds"
	effortName   = "effort"
	farthestName = "farthest"
)

// Game is Mega Man's disappearing blocks.
var Game = &games.Game{
	Name:    "megaman",
	Title:   "Mega Man",
	Summary: "Find the fastest way across Mega Man's disappearing blocks",
	Format: "Write one row that begins and ends with x: x is a fixed block, a dot is a gap, " +
		"and a digit n from 1 to 5 is a block that appears for one second in every n+1.",
	Example: "x.2.x1x.3.x",
	Shrink:  "a shorter level",
	Version: 1,
	Input:   games.OneWord,
	Options: []games.Option{
		{Name: secondsName, Description: "Give only the best time, in seconds", Kind: games.Flag},
		{Name: "moves", Description: "The moves that you have made already, such as W R2", Kind: games.Moves, Here: true},
	},
	Presets: []games.Preset{
		{Name: "warm-up", Title: "Warm-up", Text: "x.1.x.2.x"},
		{Name: "backstep", Title: "Backstep", Text: "x.4x21142.x"},
		{Name: "long-chasm", Title: "Long chasm", Text: "xx.3.4.5.x1.2.x.3.x1.2.xx4.x"},
		{Name: "mistimed", Title: "Mistimed", Text: "xx.2.x.1.3.x"},
	},
	Notation: games.WordNotation("W, R1, R2, L1 or L2", map[games.Move][]string{
		"W": {"w", "wait"}, "R1": {"r1"}, "R2": {"r2"}, "L1": {"l1"}, "L2": {"l2"},
	}),
	Play: &games.Play{
		Goal: "Reach the star. Each row of the picture is one second, and each move takes one: " +
			"wait (W), or jump 1 or 2 squares left or right, onto a block in the next row.",
		Unit:     "second",
		Generate: generate,
	},
	Figures:  []string{secondsName, effortName, farthestName},
	Fits:     fits,
	Parse:    parse,
	SetAside: format.SetAside,
}

// A level is its own canonical text: one byte for each square.
type level string

func (l level) Text() string { return string(l) }

func (l level) Size() games.Size {
	return games.Size{Value: int64(len(l)), Label: text.Count(len(l), "square")}
}
