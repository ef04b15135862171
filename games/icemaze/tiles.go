package icemaze

import "hintline/solvers/icemaze"

type tile = icemaze.Tile

const (
	ice     = icemaze.Ice
	wall    = icemaze.Wall
	land    = icemaze.Land
	hole    = icemaze.Hole
	boulder = icemaze.Boulder
)

// tileNames name the tiles after "is".
var tileNames = [...]string{"ice", "a wall", "land", "a hole", "a boulder"}
