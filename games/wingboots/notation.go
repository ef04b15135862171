package wingboots

import (
	"regexp"
	"strings"

	"hintline/games"
	"hintline/solvers/wingboots"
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
	return games.Move(e.String()), size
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

// stepLabel names the step that led to a state, as its button does.
func stepLabel(s wingboots.State) string {
	if s.Jumped {
		return "fly " + s.At.String()
	}
	return s.At.String()
}

func spell(a *wingboots.Act, made, moves []games.Move) string {
	var steps []string
	for _, s := range follow(a, made, moves) {
		steps = append(steps, stepLabel(s))
	}
	return strings.Join(steps, " ")
}
