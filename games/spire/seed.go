package spire

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"hintline/games/internal/scan"
	"hintline/solvers"
)

// A seed is the number that a run is made from. Players see it in base 35.
type seed uint64

// The game leaves out the letter O, which looks like a zero.
const (
	seedDigits = "0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ"
	seedBase   = seed(len(seedDigits))
)

// longestSeed is the most characters that the game shows for a seed.
const longestSeed = 13

// copiedLabel comes along when a seed is copied from the game's screen.
var copiedLabel = regexp.MustCompile(`(?i)^seed(?: *[:=]| )`)

// readSeed reads a seed as the game does, where one that is too long wraps
// round. What the game cannot have shown is the number of a run file.
func readSeed(typed string) (seed, error) {
	const around = scan.Separators + "\n\"'"
	typed = strings.Trim(copiedLabel.ReplaceAllString(strings.Trim(typed, around), ""), around)
	if typed == "" {
		return 0, solvers.Invalid("the seed is missing; give it as the game shows it, such as seed:AGCK93XT, or send a .run file")
	}
	digits, negative := strings.CutPrefix(typed, "-")
	if scan.IsDigits(digits) && (negative || len(digits) > longestSeed) {
		return readSeedNumber(typed)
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

// readSeedNumber reads a seed's 64 bits in decimal, signed or not.
func readSeedNumber(typed string) (seed, error) {
	if signed, err := strconv.ParseInt(typed, 10, 64); err == nil {
		return seed(signed), nil
	}
	unsigned, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		return 0, solvers.Invalid("%s is not a seed's number, which is a whole number of 64 bits, such as 5120937746018823419", solvers.Quote(typed))
	}
	return seed(unsigned), nil
}

// number is the seed as run files have it.
func (s seed) number() string { return strconv.FormatInt(int64(s), 10) }

func (s seed) String() string {
	last := string(seedDigits[s%seedBase])
	if s < seedBase {
		return last
	}
	return (s / seedBase).String() + last
}
