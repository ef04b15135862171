package heatmap

import (
	"regexp"
	"slices"
	"strings"

	"hintline/games"
)

var notation = games.Notation{Hint: "a region's number", Read: games.NumberNotation("", "click").Read, ReadPrinted: readClicks}

// Read as regions, five such numbers would include region 0 or click a region three times, so they cannot be moves.
var printedClicks = regexp.MustCompile(`^[012](?: [012]){4,}$`)

// readClicks reads a solution as the command line prints it: each region's clicks.
func readClicks(typed string) (moves []games.Move) {
	if !printedClicks.MatchString(typed) {
		return nil
	}
	for region, clicks := range strings.Fields(typed) {
		moves = append(moves, slices.Repeat([]games.Move{moveOf(region)}, int(clicks[0]-'0'))...)
	}
	return moves
}
