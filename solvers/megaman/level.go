// Package megaman finds the best run across a row of Mega Man's disappearing blocks.
//
// A square is a fixed block (x), a gap (.), or a block n that is there only
// when t mod (n+1) = n. Each second the player waits or jumps one or two
// squares, and must land on a block. The best run has the fewest seconds, then
// the fewest jumps, then the greatest sum of t × position, and is then further
// right at the first difference.
//
// A level repeats every 60 seconds, so a state is (square, t mod 60). A
// breadth-first search records the second in which each state is first reached.
// A fastest run meets every state in just that second, or it could be made
// faster. So a walk back from the goal through those layers sees all fastest
// runs, and settles the ties among them. Time and memory are linear in the
// level's length.
package megaman

import (
	"strings"

	"hintline/solvers"
)

// MaxSquares is the length of the longest level.
const MaxSquares = 100_000

// The kinds of square besides the digits 1 to 5.
const (
	Fixed = 'x'
	Gap   = '.'
)

// A Level is a row of squares, one byte for each, and so is its own canonical text.
type Level string

// Parse reads a level such as "x.2.x". Its error is a *solvers.InputError, whose column is the square at fault.
func Parse(text string) (Level, error) {
	if rest := strings.TrimLeft(text, "x.12345"); rest != "" {
		return "", solvers.InvalidAt(1, len(text)-len(rest)+1,
			"%s is not a square; use x for a fixed block, a dot for a gap, or a digit from 1 to 5", solvers.Quote(string([]rune(rest)[0])))
	}
	switch {
	case len(text) > MaxSquares:
		return "", solvers.InvalidAt(1, 0, "a level may have at most 100,000 squares")
	case !strings.HasPrefix(text, "x"):
		return "", solvers.InvalidAt(1, 1, "a level must begin with x, a fixed block")
	case !strings.HasSuffix(text, "x"):
		return "", solvers.InvalidAt(1, len(text), "a level must end with x, a fixed block")
	case len(text) < 2:
		return "", solvers.InvalidAt(1, 1, "a level needs at least 2 squares, such as x.x")
	}
	return Level(text), nil
}

func (l Level) String() string { return string(l) }

// Goal is the last square. Squares are counted from 0.
func (l Level) Goal() int { return len(l) - 1 }

// Holds reports whether a square can be stood on in a second.
func (l Level) Holds(square, second int) bool {
	if kind := l[square]; kind == Fixed || kind == Gap {
		return kind == Fixed
	}
	n := int(l[square] - '0')
	return second%(n+1) == n
}
