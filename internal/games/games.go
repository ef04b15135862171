// Package games is the list of games. Another game needs one line here.
package games

import (
	"hintline/solvers"
	"hintline/solvers/heatmap"
	"hintline/solvers/icemaze"
	"hintline/solvers/megaman"
	"hintline/solvers/pokemon"
	"hintline/solvers/spire"
	"hintline/solvers/wingboots"
	"hintline/solvers/zombies"
)

// All is every game, in the order in which they are offered.
var All = solvers.Catalog{
	megaman.Game,
	icemaze.Game,
	zombies.Game,
	wingboots.Game,
	heatmap.Game,
	spire.Game,
	pokemon.Game,
}
