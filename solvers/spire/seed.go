package spire

import (
	"strconv"
	"strings"
	"unicode"

	"hintline/solvers"
)

// A seed is the number that a run is made from. Players see it in base 35.
type seed uint64

// The game leaves out the letter O, which looks like a zero.
const (
	seedDigits = "0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ"
	seedBase   = seed(len(seedDigits))
)

// readSeed reads a seed as the game does: one that is too long wraps round.
func readSeed(typed string) (seed, error) {
	if signed, err := strconv.ParseInt(typed, 10, 64); err == nil && signed < 0 {
		return 0, solvers.Invalid("%s looks like the number in a run-history file; as the game shows it, that seed is %s",
			solvers.Quote(typed), seed(signed))
	}
	var s seed
	for _, r := range typed {
		digit := unicode.ToUpper(r)
		if digit == 'O' {
			digit = '0'
		}
		worth := strings.IndexRune(seedDigits, digit)
		if worth < 0 {
			return 0, solvers.Invalid("the seed %s holds %s, but a seed is only digits and the letters A to Z, such as AGCK93XT",
				solvers.Quote(typed), solvers.Quote(string(r)))
		}
		s = s*seedBase + seed(worth)
	}
	return s, nil
}

func (s seed) String() string {
	last := string(seedDigits[s%seedBase])
	if s < seedBase {
		return last
	}
	return (s / seedBase).String() + last
}
