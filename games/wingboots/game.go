// Package wingboots plans routes through the most elites in Slay the Spire.
//
// A route visits elites on rising floors. Its first elite and every step along
// a link are free; any other step costs one Wing Boots charge. The options are
// the longest routes within the charges.
//
// A state is (elite, charges to spend). One table gives each state's longest
// route, and whether some route of that length spends every charge. The rest of
// an option is always such a route for the charges it spends, or a longer one
// could replace it. So the options are exactly the walks through those states:
// they are counted without being listed, and listed in order with no dead ends.
// Jumps are handled a floor at a time, less the links, so the cost is
// charges × (elites + links) steps.
package wingboots

import (
	"strconv"
	"strings"
	"sync"

	"hintline/games"
	"hintline/games/text"
)

// The names of the option, and of an answer's figures and count.
const (
	chargesName = "charges"
	elitesName  = "elites"
	usedName    = "charges_used"
	optionsName = "options"
)

// Game is Slay the Spire's elites.
var Game = games.Legacy(&act{}, &games.OldGame{
	Name:    "wingboots",
	Title:   "Wing Boots",
	Summary: "Find the Slay the Spire routes that meet the most elites",
	Format: "Write the number of charges, then a word for each elite: floor or floor.node, " +
		"followed by -floor.node for each later elite that it reaches without a charge.",
	Example: "1 6-8-12 6.1-10 8-12 10-13 12",
	Shrink:  "fewer charges or fewer links",
	Version: 1,
	Input:   games.Words,
	Options: []games.Option{{
		Name: chargesName, Description: "Wing Boots charges left, in place of the first word (default 3)",
		Kind: games.Number, Max: maxCharges,
	}},
	Presets: []games.Preset{
		{Name: "two-paths", Title: "Two paths", Text: "1 6-8-11 6.1-9.1-13.1 8-11 9.1-13.1 11 13.1"},
		{Name: "scattered", Title: "Scattered elites", Text: "3 6-10 7.1-12.1 8.2-14.1 10-14 11.2-14.1 12.1 14 14.1"},
		{Name: "crowded-act", Title: "Crowded act", Text: "2 6-8-10 6.2-7.1-9.2 7.1-10.1-12 8-10-13 9.2-11.2-14.1 10-13 10.1-12 11.2-14.1 12-14 13-14"},
	},
	Notation: notation,
	Play: &games.OldPlay{
		Goal:     "Climb through as many elites as you can, starting at any. A line is free; any other step up is a flight, and costs a charge.",
		Unit:     "charge",
		Generate: generate,
	},
	Figures:  []string{elitesName, usedName},
	Fits:     fits,
	Parse:    parse,
	SetAside: format.SetAside,
})

// An act is a puzzle. Elites are known by their index, in order of floor and node.
type act struct {
	charges int
	elites  []elite
	links   [][]int32 // for each elite, sorted
	floors  []int     // floor i holds the elites from floors[i] up to floors[i+1]
	text    func() string
}

func (a *act) Text() string { return a.text() }

// Base is the elites, whatever the charges.
func (a *act) Base() string {
	_, elites, _ := strings.Cut(a.Text(), " ")
	return elites
}

func (a *act) Size() games.Size {
	return games.Size{Value: int64(len(a.elites)), Label: text.Count(len(a.elites), "elite")}
}

// Reading adds the links and the charges to the size.
func (a *act) Reading() string {
	links := 0
	for _, to := range a.links {
		links += len(to)
	}
	return a.Size().Label + ", " + text.Count(links, "link") + ", " + text.Count(a.charges, "charge")
}

func (a *act) lazyText() func() string {
	return sync.OnceValue(func() string {
		out := strconv.AppendInt(nil, int64(a.charges), 10)
		for i, e := range a.elites {
			out = e.appendTo(append(out, ' '))
			for _, to := range a.links[i] {
				out = a.elites[to].appendTo(append(out, '-'))
			}
		}
		return string(out)
	})
}
