// Package spire rebuilds a Slay the Spire map from its seed, and plans the
// route through it that meets the most elites.
//
// An act is 15 floors of up to 7 rooms, and a route enters one room on each.
// The first room and every step along a path are free; flying to any other room
// of the next floor costs one Wing Boots charge. The best route has the most
// elites, then the fewest flights, then the most rest sites, and then keeps left.
//
// A state is (room, charges left). One table, filled from the top floor down,
// holds the best score that lies ahead of each. Scores add up step by step, and
// adding the same step to two scores keeps their order, so the rest of a best
// route is itself best: the table is exact. It costs 15 × 7 × 7 steps for each
// number of charges.
//
// The map comes from one random stream, so the generator (actmap.go, paths.go,
// rooms.go) must make the game's own draws in the game's own order, slips included.
package spire

import (
	"fmt"

	"hintline/internal/text"
	"hintline/solvers"
)

// The names of the options, and of an answer's figures.
const (
	seedOption      = "seed"
	ascensionOption = "ascension"
	actOption       = "act"
	chargesOption   = "charges"
	floorOption     = "floor"
	roomOption      = "room"

	elitesFigure      = "elites"
	chargesUsedFigure = "charges_used"
	restSitesFigure   = "rest_sites"
)

const (
	defaultCharges = 3
	maxCharges     = rows - 1 // a flight at every step, as the Flight modifier allows
	maxFloor       = 57       // the end of the longest run, so that a late floor gets its own advice
)

var gameOptions = []solvers.Option{
	{Name: seedOption, Description: "The run's seed, as the game shows it, such as AGCK93XT", Kind: solvers.Word, Required: true},
	{Name: ascensionOption, Description: "Ascension level (default 0); from 1 up, the map is different", Kind: solvers.Number, Max: 20},
	{Name: actOption, Description: "The act to plan (default 1, or the act of the floor)", Kind: solvers.Number, Min: 1, Max: acts},
	{Name: chargesOption, Here: true, Description: "Wing Boots charges left (default 3); 0 without the relic", Kind: solvers.Number, Max: maxCharges},
	{Name: floorOption, Here: true, Description: "In mid-run: the floor you are on, as the game shows it", Kind: solvers.Number, Max: maxFloor},
	{Name: roomOption, Here: true, Description: "In mid-run: your room on that floor, counted from the left, from 1", Kind: solvers.Number, Min: 1, Max: columns},
}

// Game is Slay the Spire's real maps.
var Game = &solvers.Game{
	Name:    "spire",
	Title:   "Slay the Spire",
	Summary: "Plan the route with the most elites on your Slay the Spire seed",
	Format: "Give the run's seed, and your ascension if it is not 0. " +
		"Add the act and the Wing Boots charges left, or in mid-run your floor and your room, counted from the left.",
	Example: "seed:AGCK93XT ascension:1 act:1 charges:3",
	Version: 1,
	Input:   solvers.OnlyOptions,
	Options: gameOptions,
	Figures: []string{elitesFigure, chargesUsedFigure, restSitesFigure},
	Parse:   parse,
}

// A puzzle is one act's map, and where the player stands on it.
type puzzle struct {
	*actMap
	seed      seed
	ascension int
	act       int
	charges   int
	start     place
}

func (p *puzzle) Text() string {
	line := fmt.Sprintf("seed:%s ascension:%d act:%d charges:%d", p.seed, p.ascension, p.act, p.charges)
	if p.start != entrance {
		line += fmt.Sprintf(" floor:%d room:%d", p.floor(p.start.y), p.roomNumber(p.start))
	}
	return line
}

func (p *puzzle) Size() solvers.Size {
	rooms := len(p.places())
	return solvers.Size{Value: int64(rooms), Label: text.Count(rooms, "room")}
}
