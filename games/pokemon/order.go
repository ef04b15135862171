package pokemon

import (
	"maps"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
)

// An order is what is asked for, as the settings of the canonical text.
// Everything that a link must remember is in it.
type order map[string]string

const (
	// Until the floor is known.
	areaKey  = "area"  // names, parted by areaSeparator
	levelKey = "level" // such as B1F
	wantKey  = "want"  // an item or a person
	seenKey  = "seen"  // the floors that a picture may show

	placeKey   = "place" // a floor's ID
	versionKey = "version"
	tripKey    = "trip"
	fromKey    = "from"
	toKey      = "to"
	crackKey   = "crack"
	fillKey    = "fill"

	// How the floor differs from its first state.
	droppedKey = "dropped" // each boulder's first cell and its hole, as H9>E8
	afterKey   = "after"   // the moves from the start that came before this trip
	trainerKey = "trainer" // has walked into the way
	unsureKey  = "unsure"  // the boulders from the floor above may not all be here

	routeKey   = "route"   // one that was found before, but not proven
	becauseKey = "because" // a key of remarks
	askKey     = "ask"     // the key to ask for

	gridKey = "" // a typed floor's rows, which come last

	areaSeparator = " | "
	yes, all      = "yes", "all"
)

var settingKeys = []string{
	areaKey, levelKey, wantKey, seenKey, placeKey, versionKey, tripKey, fromKey, toKey, crackKey, fillKey,
	droppedKey, afterKey, trainerKey, unsureKey, routeKey, becauseKey, askKey,
}

func (o order) String() string {
	var lines []string
	for _, key := range settingKeys {
		if o[key] != "" {
			lines = append(lines, key+": "+o[key])
		}
	}
	if o[gridKey] != "" {
		lines = append(lines, o[gridKey])
	}
	return strings.Join(lines, "\n")
}

// with returns a copy with other values, given after their keys. An empty value is none.
func (o order) with(pairs ...string) order {
	changed := order{}
	maps.Copy(changed, o)
	for i := 0; i < len(pairs); i += 2 {
		changed[pairs[i]] = pairs[i+1]
	}
	return changed
}

// only returns a copy with just some keys.
func (o order) only(keys ...string) order {
	kept := order{}
	for _, key := range keys {
		kept[key] = o[key]
	}
	return kept
}

func (o order) versions() atlas.Versions { return atlas.ParseVersions(o[versionKey]) }

func (o order) query() games.Query { return games.Query{Game: gameName, Text: o.String()} }

func (o order) link(key, label string) games.Link { return games.LinkTo(key, label, o.query()) }

// The reasons for which a player comes to an answer.
const (
	fellAndClimbed = "fell"
	fellBelow      = "fell below"
	pushedWrong    = "pushed wrong"
	seenHere       = "seen"
	seenFloor      = "seen floor"
	seenOnThinIce  = "seen on thin ice"
	seenNothing    = "seen nothing"
	unknownPlace   = "unknown place"
)

// remarks open an answer, by its reason.
var remarks = map[string]string{
	fellAndClimbed: "You fell to the floor below. Climb back up: the floor is as it first was, except for boulders that have dropped.",
	fellBelow:      "You fell to this floor.",
	pushedWrong:    "Leave the floor and come back. That puts everything back in its place, except for boulders that have dropped.",
	seenHere:       "Read from your picture.",
	seenFloor:      "Read from your picture: it shows this floor.",
	seenOnThinIce: "Read from your picture: you are in this section. I cannot tell which ice has cracked, so this is its way from the stairs below. " +
		"If you have left that way, fall through and press I fell.",
	seenNothing:  "I can read Game Boy and Advance screenshots and maps of the places that I know, and whole ice mazes; not DS screens or photographs.",
	unknownPlace: "I found no place that I know in your words.",
}
