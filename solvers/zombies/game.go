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

import "hintline/solvers"

const breachName = "breach"

// Game is Plants and Zombies.
var Game = &solvers.Game{
	Name:    "zombies",
	Title:   "Plants and Zombies",
	Summary: "Find out whether a lawn holds, or on which move the zombies break through",
	Format: "Write the lawn's rows (a dot is empty, a digit shoots that many pellets, S shoots three ways), " +
		"then each zombie as: move row health. The two lists in JSON or source code work too.",
	Example: "3.S.... 2...... .S2.... 0 1 12 1 0 20 1 2 9 4 1 8",
	Version: 1,
	Input:   solvers.Document,
	Figures: []string{breachName},
	Fits:    fits,
	Parse:   parse,
}
