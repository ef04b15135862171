package spire

import (
	"regexp"
	"strconv"
	"strings"

	"hintline/solvers"
	"hintline/solvers/spire"
)

// longestSeed is the most characters that the game shows for a seed.
const longestSeed = 13

var (
	// copiedLabel comes along when a seed is copied from the game's screen.
	copiedLabel = regexp.MustCompile(`(?i)^seed(?: *[:=]| )`)

	// A seed's number, as files have it, is what the game cannot have shown as a code.
	seedNumber = regexp.MustCompile(`^(?:-\d+|\d{14,})$`)
)

func readSeed(typed string) (spire.Seed, error) {
	const around = " \t,;\n\"'"
	switch typed = strings.Trim(copiedLabel.ReplaceAllString(strings.Trim(typed, around), ""), around); {
	case typed == "":
		return 0, solvers.Invalid("the seed is missing; give it as the game shows it, such as seed:AGCK93XT, or send a .run file")
	case seedNumber.MatchString(typed):
		return readSeedNumber(typed)
	}
	return spire.ParseSeed(typed)
}

// readSeedNumber reads a seed's 64 bits in decimal, signed or not.
func readSeedNumber(typed string) (spire.Seed, error) {
	if signed, err := strconv.ParseInt(typed, 10, 64); err == nil {
		return spire.Seed(signed), nil
	}
	unsigned, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		return 0, solvers.Invalid("%s is not a seed's number, which is a whole number of 64 bits, such as 5120937746018823419", solvers.Quote(typed))
	}
	return spire.Seed(unsigned), nil
}

const digits = "0123456789"

func isDigits(word string) bool { return word != "" && strings.Trim(word, digits) == "" }
