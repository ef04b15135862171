package spire

import (
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/spire"
)

const seedMissing = "the seed is missing; give it with the rest, such as seed:AGCK93XT A20, or send your save"

var isNumber = input.Matcher(`^-?\d+$`)

// A markedError is an *InputError that is also one of the contract's errors, by which the bot chooses its reply.
type markedError struct {
	error
	mark error
}

func (e markedError) Unwrap() []error { return []error{e.error, e.mark} }

// readSeed takes for a seed's number only what the game cannot have shown as a code.
func readSeed(typed string) (spire.Seed, error) {
	if typed == "" {
		return 0, markedError{solvers.Invalid(seedMissing), games.ErrNoPuzzle}
	} else if isNumber(typed) && (len(typed) > 13 || strings.HasPrefix(typed, "-")) {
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
