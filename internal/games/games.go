// Package games is the list of games. Another game needs one line here.
package games

import (
	"hintline/solvers"
	"hintline/solvers/heatmap"
	"hintline/solvers/megaman"
	"hintline/solvers/wingboots"
)

// All is every game, in the order in which they are offered.
var All = solvers.Catalog{
	megaman.Game,
	wingboots.Game,
	heatmap.Game,
}
