package games

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hintline/games/text"
	"hintline/solvers"
)

// Difficulty is how hard a generated puzzle is.
type Difficulty int

// The difficulties.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

var difficultyNames = []string{Easy: "easy", Medium: "medium", Hard: "hard"}

func (d Difficulty) String() string { return difficultyNames[d] }

// ParseDifficulty is the inverse of [Difficulty.String]. Its error is an *InputError.
func ParseDifficulty(name string) (Difficulty, error) {
	i := slices.Index(difficultyNames, strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return Easy, solvers.Invalid("the difficulty must be %s, not %s", text.Join(difficultyNames, "or"), solvers.Quote(name))
	}
	return Difficulty(i), nil
}

// Generates reports whether the game makes new puzzles to play.
func (g *Game) Generates() bool { return g.Play != nil && g.Play.Generate != nil }

// Generate makes a new puzzle of a game that has [Play].
func (g *Game) Generate(random *rand.Rand, difficulty Difficulty) (Request, error) {
	if !g.Generates() {
		return Request{}, solvers.Invalid("%s has no generator", g.Name)
	}
	return g.newRequest(g.Play.Generate(random, difficulty), nil, Job{}), nil
}
