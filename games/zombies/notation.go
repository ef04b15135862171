package zombies

import (
	"regexp"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/zombies"
)

var notation = games.Notation{Hint: "a row's number", Read: games.NumberNotation("", "row").Read, ReadPrinted: readAdvice}

func rowMove(row int) games.Move { return games.Move(strconv.Itoa(row)) }

// spell names rows as their buttons do.
func spell(_ *zombies.Lawn, _, moves []games.Move) string {
	rows := make([]string, len(moves))
	for i, move := range moves {
		rows[i] = "Row " + string(move)
	}
	return text.Runs(rows)
}

var (
	pelletsInRow = regexp.MustCompile(`(\d{1,3}) in row (\d+)`)
	advice       = regexp.MustCompile(`^(?:the fewest[a-z ]+: )?(?:\d+ \()?(?:` + pelletsInRow.String() + `(?:[,;\s]+(?:and )?|\)?$))+$`)
)

// readAdvice reads what an explanation advises: "1 in row 1 and 2 in row 2".
func readAdvice(typed string) (moves []games.Move) {
	if !advice.MatchString(typed) {
		return nil
	}
	for _, match := range pelletsInRow.FindAllStringSubmatch(typed, -1) {
		count, _ := strconv.Atoi(match[1])
		moves = append(moves, slices.Repeat([]games.Move{games.Move(match[2])}, count)...)
	}
	return moves
}
