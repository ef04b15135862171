// Package zombies tells whether a Plants and Zombies lawn holds.
//
// Each move the zombies step left, new ones enter, and they destroy the
// shooters they stand on. Then the numbered shooters fire straight, and the S
// shooters fire three ways, from right to left and top to bottom. A pellet
// takes 1 health from the first zombie on its line. The lawn falls when a
// zombie leaves column 0. A player's move adds a straight pellet to a row.
//
// Pellets fly right, so what hits a zombie depends only on the zombies to its
// left. Taking them from left to right, with a bitset of unspent S pellets for
// each row and diagonal, is therefore exact. A zombie costs a few word
// operations for each move that it lives, and an empty lawn costs nothing.
package zombies

import "hintline/games"

const breachName = "breach"

// Game is Plants and Zombies.
var Game = games.Legacy(&puzzle{}, &games.OldGame{
	Name:    "zombies",
	Title:   "Plants and Zombies",
	Summary: "Find out whether a lawn holds, or on which move the zombies break through",
	Format: "Write the lawn's rows (a dot is empty, a digit shoots that many pellets, S shoots three ways), " +
		"then each zombie as: move row health. The two lists in JSON or source code work too.",
	Example: "3.S.... 2...... .S2.... 0 1 12 1 0 20 1 2 9 4 1 8",
	Shrink:  "fewer zombies or a narrower lawn",
	Version: 1,
	Input:   games.Document,
	Presets: []games.Preset{
		{Name: "front-yard", Title: "Front yard", Text: "2.S...... 1.1...... 3..S..... 11....... 2S....... " +
			"0 1 14  0 3 15  1 0 18  2 2 30  3 4 22  5 1 11  6 3 12"},
		{Name: "crossfire", Title: "Crossfire", Text: "S.S..... .S...... S..S.... .S...... S.S..... " +
			"0 2 18  1 0 12  1 4 12  4 1 11  5 3 11"},
		{Name: "overrun", Title: "Overrun", Text: "2..1..... S.1...... 1S....... 2...S.... 3........ " +
			"0 0 20  0 2 27  1 3 25  2 1 24  4 4 30  6 2 16"},
	},
	Notation: notation,
	Play: &games.OldPlay{
		Goal: "Hold the lawn. Each move, a shooter takes its number from the first zombie in its row, " +
			"and an S takes 1 straight ahead and on each diagonal. Give rows extra pellets until no zombie gets through; you have par + 3.",
		Unit:     "pellet",
		Generate: generate,
	},
	Figures:  []string{breachName},
	Traces:   true,
	Fits:     fits,
	Parse:    parse,
	SetAside: format.SetAside,
})
