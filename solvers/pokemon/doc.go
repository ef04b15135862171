// Package pokemon finds the shortest way through a place of a Pokémon game ([FindPlace]),
// across one of its floors alone ([FindFloor]), or across a floor that is typed ([Parse]).
//
// # Rules
//
// A move is one press from rest. It uses a switch, removes a tree, rock or whirlpool, or pushes a
// boulder a cell; or else the player walks, slides or rides until they rest or fall. On the way
// they may crack ice, strike an ice block, break snowballs or turn a turnstile. A trigger may then
// change facts, and a way or a fall leads to another floor, where every thing is laid out afresh.
// The rules of a move are in rules.go, and those that end a puzzle in puzzle.go.
//
// # State
//
// A state is a floor, the player's cell and a layout: the facts, the level on a bridge, the pace
// of the bike, and a bit for each thing that can change. Coming to a floor leaves only the cell
// and the facts, so a route falls into legs, from one arrival to the next, that are independent.
//
// # Method
//
// Each floor has a relaxation (relaxation.go): an easier floor with nothing in the way, whose states
// are few enough to list. It gives the legs that may exist, and a lower bound for each. The planner
// (plan.go) finds the shortest chain of legs at those bounds, and searches one leg of that chain. This
// either settles the leg's length or raises its bound. The planner repeats these steps until every
// leg of the shortest chain is settled. The method is known as lazy shortest paths.
//
// A leg is searched by A* over single moves (search.go). Its lower bound (bound.go) is a sum, since
// pushes and other moves can be counted apart. The pushes are those of the cheapest assignment of
// boulders to goals. The other moves are the largest of three bounds: the distance in the relaxation,
// the ice left to crack, and a pattern database for groups of boulders (patterns.go). The groups
// start at one boulder, and grow to four if the search takes long. Things that can only be in the
// way are left out of the state until a route runs into them (leg.go).
//
// # Why it is exact
//
// Every true route is a chain of the relaxation's legs, and no leg's bound exceeds its true length. So
// a settled chain that is the shortest at those bounds is a shortest route, and if no chain is left
// there is none. Within a leg the bound is consistent, which means that no move lowers it by more than
// one, so the first route found is a shortest.
//
// Leaving things out makes no route longer, and a route is taken only if it touches
// none of them. The Advance games put back a boulder that is out of sight, which "shortest" leaves
// out. Each route is checked under that rule, and a leg that fails is searched again (sight.go).
//
// # Cost
//
// Without anything to move, the work is about linear in the cells times the values of the facts
// that can be reached. With boulders or thin ice a leg is exponential in their number, so a search
// that runs short of time or memory weights its bounds instead, and its route is marked as not proven.
package pokemon
