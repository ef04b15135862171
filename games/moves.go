package games

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
)

// Notation is how a game's moves are typed.
type Notation struct {
	// Hint completes "a move is ...", such as "W, R1, R2, L1 or L2".
	Hint string

	// Read reads the move at the start of lower-case text, and returns how many
	// bytes it took: 0 if there is none. A word that only pads, such as "click",
	// is an empty move.
	Read func(typed string) (move Move, size int)

	// ReadPrinted, if set, is tried first. It reads the whole of lower-case text
	// in another form that the game prints moves in, or returns none.
	ReadPrinted func(typed string) []Move
}

// maxTypedMoves bounds what a count such as "×999999" can expand to.
const maxTypedMoves = 10_000

// longestTypedMoves has room for that many in the wordiest form, in bytes.
const longestTypedMoves = 64 * maxTypedMoves

var (
	repeatCount = input.Pattern(`^ ?[×x*] ?(\d+)`)

	// aroundMoves is what comes along when moves are copied from a reply: bold,
	// a list's number, a closing count such as "(10 clicks)", and a full stop.
	aroundMoves = input.Pattern(`\*\*|^\s*(?:\d+\\?\) |your (?:last )?moves:)|(?:\([\d,]+ [a-z]+\))?\.?(?:\*\*)?\s*$`)

	// betweenMoves is what a route in groups has among its moves: "2)", "(push)" and "(3 pushes)".
	betweenMoves = input.Pattern(`^(?:\d+\\?\)|\((?:[\d,]+ )?[a-z]+\))`)

	errTooManyMoves = solvers.Invalid("that is more than the limit of %s", text.Count(maxTypedMoves, "move"))
)

// ReadMoves reads moves as an answer shows them ("W R2×2") or run together
// ("WR2R2"). Whether they are legal is for the puzzle to say.
func (g *Game) ReadMoves(typed string) ([]Move, error) {
	typed = strings.ToLower(text.Clean(typed))
	if len(typed) > longestTypedMoves {
		return nil, errTooManyMoves
	}
	// Blanks keep the place of a mistake.
	typed = aroundMoves().ReplaceAllStringFunc(typed, func(s string) string { return strings.Repeat(" ", len(s)) })
	var moves []Move
	if g.Notation.ReadPrinted != nil {
		if moves = g.Notation.ReadPrinted(strings.TrimSpace(typed)); len(moves) > maxTypedMoves {
			return nil, errTooManyMoves
		} else if len(moves) > 0 {
			return moves, nil
		}
	}
	for rest := typed; ; {
		if rest = strings.TrimLeft(rest, " \t,;\n\"'>-[]"); rest == "" {
			return moves, nil
		}
		if label := betweenMoves().FindString(rest); label != "" {
			rest = rest[len(label):]
			continue
		}
		move, size := g.Notation.Read(rest)
		if size == 0 {
			column := utf8.RuneCountInString(typed[:len(typed)-len(rest)]) + 1
			return nil, solvers.Invalid("the moves have %s at character %d, but a move is %s", solvers.Quote(strings.TrimSpace(rest)), column, g.Notation.Hint)
		}
		if rest = rest[size:]; move == "" {
			continue
		}
		count := 1
		if match := repeatCount().FindStringSubmatch(rest); match != nil {
			count, _ = strconv.Atoi(match[1]) // too many digits give the largest int
			rest = rest[len(match[0]):]
		}
		if count > maxTypedMoves-len(moves) {
			return nil, errTooManyMoves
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
