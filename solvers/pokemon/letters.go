package pokemon

import (
	"regexp"
	"strings"

	"hintline/solvers"
)

// The letters of a grid.
const (
	Ice          = '.'
	Land         = '~'
	Wall         = '#' // also people, items, and water that cannot be used
	Hole         = 'H'
	ThinIce      = 'T'
	Boulder      = 'P' // on land
	Steps        = '=' // land that no boulder can enter
	Block        = 'K' // on ice
	IceSnowball  = 'O'
	LandSnowball = 'o'
	Stop         = '+' // land that ends an arrow's ride
	Water        = 'W'
	Waterfall    = 'Y'
	Tree         = 'C' // on land
	Rock         = 'B' // cracked, on land
	Whirlpool    = '@' // on water
	CrackedFloor = 'X' // holds once, under a bike at full pace
)

// The letters that only [Position.Letter] gives.
const (
	Cracked     = 'c' // thin ice
	Crumbled    = 'x' // cracked floor that has been crossed
	FilledHole  = 'f' // still open, with a boulder down it
	FrozenBlock = 'Z'
)

// The letters that have a direction, each in the order of the moves.
const (
	Ledges = "RLDU" // hopped only that way
	Arrows = "><v^"
	Slopes = "ewsn" // downhill that way
)

// GroundOf returns what lies under a thing, and any other letter as it is.
func GroundOf(letter byte) byte {
	switch letter {
	case Boulder, LandSnowball, Tree, Rock:
		return Land
	case Block, IceSnowball:
		return Ice
	case Whirlpool:
		return Water
	}
	return letter
}

// directionIn finds a letter in Ledges, Arrows or Slopes.
func directionIn(letters string, letter byte) (Move, bool) {
	for d := range directions {
		if letters[d] == letter {
			return d, true
		}
	}
	return 0, false
}

// IsLedge reports whether a letter is one of [Ledges].
func IsLedge(letter byte) bool { _, ok := directionIn(Ledges, letter); return ok }

// IsArrow reports whether a letter is one of [Arrows].
func IsArrow(letter byte) bool { _, ok := directionIn(Arrows, letter); return ok }

// isSlope reports whether a letter is one of [Slopes].
func isSlope(letter byte) bool { _, ok := directionIn(Slopes, letter); return ok }

// IsSlippery reports whether ground carries the player on.
func IsSlippery(letter byte) bool { return letter == Ice || letter == Waterfall || isSlope(letter) }

// Obstacle names what keeps a player from standing on a letter, such as "a wall". It is "" if nothing does.
func Obstacle(letter byte) string {
	if IsLedge(letter) {
		return "a ledge"
	}
	return obstacles[letter]
}

var obstacles = [256]string{
	Wall: "a wall", Hole: "a hole", FilledHole: "a hole", Boulder: "a boulder", Block: "an ice block", FrozenBlock: "an ice block",
	IceSnowball: "a snowball", LandSnowball: "a snowball", Tree: "a tree", Rock: "a cracked rock", Whirlpool: "a whirlpool",
}

// A Cell is a place on a floor.
type Cell = solvers.Cell

// A label has at most two letters and no leading zero, so that words such as Gen3 and TM07 are no cells.
var cellLabel = regexp.MustCompile(`^[A-Za-z]{1,2} ?[1-9]\d{0,2}$`)

// ParseCell reads a label in either letter case, such as C7 or "c 7".
func ParseCell(label string) (cell Cell, ok bool) {
	if !cellLabel.MatchString(label) {
		return cell, false
	}
	return solvers.ParseCell(strings.ToUpper(strings.ReplaceAll(label, " ", "")))
}

// A Move is one press of an arrow from rest, however far it carries.
type Move = solvers.Direction

// The moves.
const (
	Right = solvers.Right
	Left  = solvers.Left
	Down  = solvers.Down
	Up    = solvers.Up

	directions = solvers.Directions
)

// ParseMoves reads arrows with nothing between them, such as "→→↓".
func ParseMoves(text string) (moves []Move, ok bool) {
	for arrow := range strings.SplitSeq(text, "") {
		d, ok := solvers.ParseDirection(arrow)
		if !ok {
			return nil, false
		}
		moves = append(moves, d)
	}
	return moves, true
}

// FormatMoves is the inverse of [ParseMoves].
func FormatMoves(moves []Move) string {
	var text strings.Builder
	for _, move := range moves {
		text.WriteString(move.String())
	}
	return text.String()
}
