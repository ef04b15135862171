// Package spire rebuilds a Slay the Spire map from its seed, plans the route
// through it that a player wishes for, and reviews the runs of the game's history.
//
// An act is 15 floors of up to 7 rooms, and a route enters one room on each.
// The first room and every step along a path are free; flying to any other room
// of the next floor costs one Wing Boots charge. Of the routes that meet the
// wishes, the best has the most of the preferred room, then the fewest flights,
// the most rest sites and the most elites, and then keeps left.
//
// A state is (room, charges left, what is left of the wishes), and nothing else
// of the way there limits the way on. One table holds the best score that lies
// ahead of each. Scores add up step by step, and adding the same step to two
// scores keeps their order, so the rest of a best route is itself best: the
// table is exact. It costs about 15 × 7 × 4 steps for each number of charges and
// each remainder of the wishes. A whole run is three acts in one table.
//
// The map comes from one random stream, so the generator (actmap.go, paths.go,
// rooms.go) must make the game's own draws in the game's own order, slips included.
package spire

import (
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

// The names of the options, and of an answer's figures.
const (
	seedOption      = "seed"
	ascensionOption = "ascension"
	actOption       = "act"
	chargesOption   = "charges"
	floorOption     = "floor"
	roomOption      = "room"
	burningOption   = "burning"
	shopsOption     = "shops"
	restFirstOption = "rest-first"
	maxElitesOption = "max-elites"
	preferOption    = "prefer"
	wholeRunOption  = "whole-run"
	movesOption     = "moves"

	elitesFigure      = "elites"
	chargesUsedFigure = "charges_used"
	restSitesFigure   = "rest_sites"
)

const (
	gameName       = "spire"
	maxAscension   = 20
	defaultCharges = 3
	maxCharges     = rows - 1 // a flight at every step, as the Flight modifier allows
	maxFloor       = 57       // the end of the longest run, so that a late floor gets its own advice
)

var gameOptions = []games.Option{
	{Name: seedOption, Description: "The run's seed, as the game shows it, such as AGCK93XT", Kind: games.Word},
	{Name: ascensionOption, Description: "Ascension level (default 0); from 1 up, the map is different", Kind: games.Number, Max: maxAscension},
	{Name: actOption, Description: "The act to plan (default 1, or the act of the floor)", Kind: games.Number, Min: 1, Max: acts},
	{Name: chargesOption, Here: true, Description: "Wing Boots charges left (default 3); 0 without the relic", Kind: games.Number, Max: maxCharges},
	{Name: floorOption, Here: true, Description: "In mid-run: the floor you are on, as the game shows it", Kind: games.Number, Max: maxFloor},
	{Name: roomOption, Here: true, Description: "In mid-run: your room on that floor, counted from the left, from 1", Kind: games.Number, Min: 1, Max: columns},
	{Name: burningOption, Description: "Take the burning elite, for the emerald key, or avoid it", Kind: games.Word, Choices: "take avoid"},
	{Name: shopsOption, Description: "Visit at least this many shops", Kind: games.Number, Max: rows},
	{Name: restFirstOption, Description: "Meet no elite before the first rest site", Kind: games.Flag, InPuzzle: true},
	{Name: maxElitesOption, Description: "Meet at most this many elites", Kind: games.Number, Max: rows},
	{Name: preferOption, Description: "The room to have most of, elites by default; safety is the fewest fights", Kind: games.Word, Choices: strings.Join(preferenceNames, " ")},
	{Name: wholeRunOption, Description: "Share the charges among this act and the later ones", Kind: games.Flag, InPuzzle: true},
	{Name: movesOption, Description: "The rooms entered so far, as floor.room, such as 1.2 2.2", Kind: games.Moves},
}

// Game is Slay the Spire's real maps.
var Game = games.Legacy(&puzzle{}, &games.OldGame{
	Name:    gameName,
	Title:   "Slay the Spire",
	Summary: "Plan the route with the most elites on your Slay the Spire seed",
	Format: "Give the run's seed, and your ascension if it is not 0. " +
		"Add the act and the Wing Boots charges left, or in mid-run your floor and your room, counted from the left. " +
		"Or send a .run file from the game's history, to compare your path with the best.",
	Example:    "seed:AGCK93XT ascension:1 act:1 charges:3",
	Version:    1,
	Input:      games.OnlyOptions,
	Options:    gameOptions,
	Figures:    []string{elitesFigure, chargesUsedFigure, restSitesFigure},
	Notation:   notation,
	Recognises: recognises,
	SetAside:   setAside,
	Import:     importRun,
	Fits:       fits,
	Parse:      parse,
})

// A puzzle is one act's map or the rest of a run's, where the player stands, and what they wish.
type puzzle struct {
	*actMap
	seed      seed
	ascension int
	charges   int
	start     place
	wishes    wishes
	wholeRun  bool
}

// from returns the puzzle that begins at the entrance of an act.
func (p puzzle) from(act, charges int) *puzzle {
	p.actMap, p.charges, p.start = newActMap(p.seed, act, p.ascension), charges, entrance
	for m := p.actMap; p.wholeRun && m.act < acts; m = m.next {
		m.next = newActMap(p.seed, m.act+1, p.ascension)
	}
	return &p
}

func (p *puzzle) Text() string {
	line := fmt.Sprintf("seed:%s ascension:%d act:%d charges:%d", p.seed, p.ascension, p.act, p.charges)
	if p.start != entrance {
		line += fmt.Sprintf(" floor:%d room:%d", p.floor(p.start.y), p.roomNumber(p.start))
	}
	for _, one := range p.wishes.list() {
		line += " " + one.option + ":" + one.value
	}
	if p.wholeRun {
		line += " " + wholeRunOption + ":true"
	}
	return line
}

// Base makes one act count once, however it is asked about.
func (p *puzzle) Base() string {
	return (&puzzle{actMap: p.actMap, seed: p.seed, charges: defaultCharges, start: entrance}).Text()
}

func (m *actMap) Size() games.Size {
	rooms := len(m.places())
	return games.Size{Value: int64(rooms), Label: text.Count(rooms, "room")}
}
