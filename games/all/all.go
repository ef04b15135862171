// Package all is the list of games. Another game needs one line here.
package all

import (
	"hintline/games"
	"hintline/games/heatmap"
	"hintline/games/icemaze"
	"hintline/games/megaman"
	"hintline/games/pokemon"
	"hintline/games/spire"
	"hintline/games/voltorb"
	"hintline/games/wingboots"
	"hintline/games/zombies"
)

// Games is every game, in the order in which they are offered.
var Games = games.Catalog{
	megaman.Game,
	icemaze.Game,
	zombies.Game,
	wingboots.Game,
	heatmap.Game,
	spire.Game,
	pokemon.Game,
	voltorb.Game,
}
