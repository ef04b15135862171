package solvers

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"hintline/internal/text"
	"hintline/solvers/internal/scan"
)

// Notation is how a game's moves are typed.
type Notation struct {
	// Hint completes "a move is ...", such as "W, R1, R2, L1 or L2".
	Hint string

	// Read reads the move at the start of lower-case text, and returns how many
	// bytes it took: 0 if there is none. A word that only pads, such as "click",
	// is an empty move.
	Read func(typed string) (move Move, size int)
}

// mostTypedMoves bounds what a count such as "×999999" can expand to.
const mostTypedMoves = 10_000

var repeatCount = regexp.MustCompile(`^ ?[×x*] ?(\d+)`)

// ReadMoves reads moves as an answer shows them ("W R2×2") or run together
// ("WR2R2"). Whether they are legal is for the puzzle to say.
func (g *Game) ReadMoves(typed string) ([]Move, error) {
	typed = strings.ToLower(text.Clean(typed))
	var moves []Move
	for rest := typed; ; {
		if rest = strings.TrimLeft(rest, scan.Separators+"\n\"'>-"); rest == "" {
			return moves, nil
		}
		move, size := g.Notation.Read(rest)
		if size == 0 {
			column := utf8.RuneCountInString(typed[:len(typed)-len(rest)]) + 1
			return nil, Invalid("the moves have %s at character %d, but a move is %s", Quote(rest), column, g.Notation.Hint)
		}
		if rest = rest[size:]; move == "" {
			continue
		}
		count := 1
		if match := repeatCount.FindStringSubmatch(rest); match != nil {
			count, _ = strconv.Atoi(match[1]) // too many digits give the largest int
			rest = rest[len(match[0]):]
		}
		if count > mostTypedMoves-len(moves) {
			return nil, Invalid("that is more than the limit of %s", text.Count(mostTypedMoves, "move"))
		}
		for range count {
			moves = append(moves, move)
		}
	}
}

// NumberNotation is for moves that are numbers, perhaps after the given word.
func NumberNotation(hint, word string) Notation {
	return Notation{Hint: hint, Read: func(typed string) (Move, int) {
		if strings.HasPrefix(typed, word) {
			return "", len(word)
		}
		size := len(typed) - len(strings.TrimLeft(typed, "0123456789"))
		return Move(typed[:size]), size
	}}
}

// WordNotation is for a fixed set of moves, each with its lower-case spellings.
func WordNotation(hint string, spellings map[Move][]string) Notation {
	return Notation{Hint: hint, Read: func(typed string) (found Move, size int) {
		for move, words := range spellings {
			for _, word := range words {
				if len(word) > size && strings.HasPrefix(typed, word) {
					found, size = move, len(word)
				}
			}
		}
		return found, size
	}}
}
