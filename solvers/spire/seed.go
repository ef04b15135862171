package spire

import (
	"strings"
	"unicode"

	"hintline/solvers"
)

// A Seed is the number that a run of the first game is made from. Players see
// it in base 35, and the game's files have it as an int64.
type Seed uint64

// The game leaves out the letter O, which looks like a zero.
const (
	seedDigits = "0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ"
	seedBase   = Seed(len(seedDigits))
)

// ParseSeed reads a seed as the game does: in either case, with O as a zero,
// and wrapping round if it is too long. Its error is a *solvers.InputError.
func ParseSeed(code string) (Seed, error) {
	var s Seed
	for _, r := range code {
		digit := unicode.ToUpper(r)
		if digit == 'O' {
			digit = '0'
		}
		worth := strings.IndexRune(seedDigits, digit)
		if worth < 0 {
			return 0, solvers.Invalid("the seed %s holds %s, but a seed is only digits and the letters A to Z, such as AGCK93XT",
				solvers.Quote(code), solvers.Quote(string(r)))
		}
		s = s*seedBase + Seed(worth)
	}
	return s, nil
}

func (s Seed) String() string {
	last := string(seedDigits[s%seedBase])
	if s < seedBase {
		return last
	}
	return (s / seedBase).String() + last
}
