package wingboots

import (
	"regexp"
	"strings"

	"hintline/games"
)

var notation = games.Notation{Hint: "an elite, as floor.node", Read: readMove, ReadPrinted: readOption}

// readMove reads an elite, or what an answer or a button puts before one.
func readMove(typed string) (games.Move, int) {
	for _, padding := range []string{"→", "jump", "fly", "to"} {
		if strings.HasPrefix(typed, padding) {
			return "", len(padding)
		}
	}
	e, size, ok := scanElite(typed)
	if !ok {
		return "", 0
	}
	return e.move(), size
}

var (
	printedStop   = regexp.MustCompile(`(?:jump prior to )?floor (\d+), node (\d+) \(\d+ wingboots used\)\s*`)
	printedOption = regexp.MustCompile(`^(?:option \d+:\s*)?(?:` + printedStop.String() + `)+$`)
)

// readOption reads a route as the command line prints it.
func readOption(typed string) (moves []games.Move) {
	if !printedOption.MatchString(typed) {
		return nil
	}
	for _, match := range printedStop.FindAllStringSubmatch(typed, -1) {
		moves = append(moves, games.Move(match[1]+"."+match[2]))
	}
	return moves
}

// Spell marks the flights, as their buttons do.
func (a *act) Spell(made, moves []games.Move) string {
	var words []string
	for move, s := range a.follow(made, moves) {
		if s.flew {
			words = append(words, "fly")
		}
		words = append(words, string(move))
	}
	return strings.Join(words, " ")
}
