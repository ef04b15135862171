// Package pokemon finds the shortest way across a whole floor of a Pokémon
// game, and guides a player from floor to floor.
//
// A move is one press from rest. It pushes a boulder a cell, or else walks,
// slides or rides until the player rests or falls; on the way it may crack thin
// ice, strike an ice block or break snowballs. The rules are in rules.go. A
// state is the player's cell and a layout: a bit for each thing that can change.
//
// The search is A* over single moves, on each layout's own row of bounds. The
// bound is found on a sketch of the floor, where nothing is in the way and a
// slide may stop early. It adds two things that no move serves at once: the
// pushes of the cheapest assignment of boulders to goals, and the other moves
// that the neediest group of boulders would take alone. Those come from a table
// of every group and player's cell, filled backwards from the goals. Groups are
// of one boulder at first, and grow to four as the search grows dear. Thin ice
// adds a move for each cell left to crack, and prunes what it has cut off.
// No move lowers the bound by more than one, so the first route found is a
// shortest. A room whose left mirrors its right is searched in half, and
// boulders that are only in the way are left out until a route runs into them.
//
// Without anything to move, that is about linear in the cells. With boulders it
// is exponential in their number, so a search that runs short of time or memory
// weights its bound instead, and its route is marked as not proven.
package pokemon

import "hintline/games"

const (
	gameName  = "pokemon"
	movesName = "moves" // the answer's figure
)

var notation = games.WordNotation("an arrow, or R, L, D or U", map[games.Move][]string{
	"→": {"→", "➡", "r", "right"}, "←": {"←", "⬅", "l", "left"}, "↓": {"↓", "⬇", "d", "down"}, "↑": {"↑", "⬆", "u", "up"},
})

// Game is the floors of the Pokémon games, and floors typed in their letters.
var Game = games.Legacy(&trip{}, &games.OldGame{
	Name:    gameName,
	Title:   "Pokémon floor",
	Summary: "Find the way through a Pokémon cave or gym, in your own version",
	Format: "Name a place and your version, such as \"Ice Path in Crystal\". Or type a floor: S start, F finish, . ice, ~ land, # wall, " +
		"H hole, T thin ice, P boulder, K ice block, U D L R ledges, ^ v < > arrows, + stop. Add \"crack: all\" or \"fill: all\" to ask for that.",
	Example: "fill: all S~P~H #T#~# #..K. ##F##",
	Shrink:  "fewer boulders, less thin ice or a smaller floor",
	Version: 1,
	Input:   games.Document,
	Options: []games.Option{
		{Name: placeKey, Description: "The cave, gym or floor, such as Ice Path or crystal-ice-path-b1f", Kind: games.Word, Suggests: true, Whole: true},
		{Name: versionKey, Description: "The game that you are playing, such as SoulSilver", Kind: games.Word, Suggests: true},
		{Name: tripKey, Description: "One of the floor's trips, by name", Kind: games.Word, Suggests: true},
		{Name: fromKey, Description: "Where you stand: a landmark, or a cell such as C7", Kind: games.Word, Suggests: true},
		{Name: toKey, Description: "Where to go: a landmark, or a cell such as AB12", Kind: games.Word, Suggests: true},
	},
	Notation:   notation,
	Play:       &games.OldPlay{Goal: "Reach the star, with a boulder on every ringed cell. Ice slides you on, and a push leaves you where you stand.", Unit: "move"},
	Figures:    []string{movesName},
	Fits:       fits,
	Recognises: recognises,
	Extends:    "icemaze",
	Related:    related,
	Suggest:    suggest,
	Sight:      sight,
	SetAside:   setAside,
	Parse:      parse,
})
