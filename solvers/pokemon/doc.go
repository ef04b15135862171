// Package pokemon finds the shortest way across a whole floor of a Pokémon game:
// one of its atlas ([FindFloor]), or one that is typed ([Parse]).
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
