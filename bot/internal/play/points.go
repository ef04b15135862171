package play

import (
	"fmt"

	"hintline/storage"
)

// The levels of a play, besides a generator's difficulties.
const (
	dailyLevel  = "daily"
	chosenLevel = "chosen" // a preset, or a puzzle that the player brought

	// These have no worth: anyone can set an easy challenge, and a duel is for a rating.
	challengeLevel = string(storage.Challenge)
	duelLevel      = string(storage.Duel)
)

var worth = map[string]int{"easy": 50, "medium": 100, "hard": 150, chosenLevel: 50, dailyLevel: 1000}

// practiceCap is what a day of practice can earn: half of what the daily can.
const practiceCap = 500

// What each costs, in hundredths of a play's worth.
const (
	extraMoveCost = 10
	hintCost      = 10
	undoCost      = 4
	leastShare    = 10
)

// award gives a play that has ended its points.
func award(p storage.Play, history storage.History) storage.Play {
	if p.Outcome != storage.Won || p.Withheld != "" {
		return p
	}
	share := 100 - extraMoveCost*(p.Score-p.Par) - hintCost*p.Hints - undoCost*p.Undos
	p.Points = worth[p.Level] * max(share, leastShare) / 100
	if left := max(practiceCap-history.PracticePoints, 0); history.Known {
		p.Points, p.Withheld = 0, storage.Known
	} else if p.Day == 0 && p.Points > left {
		p.Points, p.Withheld = left, storage.Capped
	}
	return p
}

// Scoring says how play earns points, a line for each rule.
var Scoring = []string{
	fmt.Sprintf("Par with no help earns %d points in `/daily`, and %d to %d in `/play`, which pays up to %d a day.",
		worth[dailyLevel], worth["easy"], worth["hard"], practiceCap),
	fmt.Sprintf("A move over par costs %d%% of that, a hint %d%% and an undo %d%%; a win keeps at least %d%%.",
		extraMoveCost, hintCost, undoCost, leastShare),
	"Giving up earns nothing, and nor does a puzzle that you have played before or seen solved.",
}
