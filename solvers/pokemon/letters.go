package pokemon

import (
	"slices"
	"strings"
)

// The letters of a grid.
const (
	Ice          = '.'
	Land         = '~'
	Wall         = '#' // also water, people and items
	Hole         = 'H'
	ThinIce      = 'T'
	Boulder      = 'P' // on land
	Steps        = '=' // land that no boulder can enter
	Block        = 'K' // on ice
	IceSnowball  = 'O'
	LandSnowball = 'o'
	Stop         = '+' // land that ends an arrow's ride
)

// The letters that only [Position.Letter] gives.
const (
	Cracked     = 'c'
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
	case Boulder, LandSnowball:
		return Land
	case Block, IceSnowball:
		return Ice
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

// IsSlope reports whether a letter is one of [Slopes].
func IsSlope(letter byte) bool { _, ok := directionIn(Slopes, letter); return ok }

// IsSlippery reports whether ground carries the player on.
func IsSlippery(letter byte) bool { return letter == Ice || IsSlope(letter) }

// Obstacle names what keeps a player from standing on a letter, such as "a wall". It is "" if nothing does.
func Obstacle(letter byte) string {
	if IsLedge(letter) {
		return "a ledge"
	}
	return obstacles[letter]
}

var obstacles = [256]string{
	Wall: "a wall", Hole: "a hole", FilledHole: "a hole", Boulder: "a boulder", Block: "an ice block", FrozenBlock: "an ice block",
	IceSnowball: "a snowball", LandSnowball: "a snowball",
}

// A Move is one press of an arrow from rest, however far it carries.
type Move uint8

// The moves.
const (
	Right Move = iota
	Left
	Down
	Up

	directions
)

var arrows = [directions]string{"→", "←", "↓", "↑"}

func (d Move) String() string { return arrows[d] }

func (d Move) opposite() Move { return d ^ 1 }

func (d Move) from(c Cell) Cell { return c.Add([...]int{0, 0, 1, -1}[d], [...]int{1, -1, 0, 0}[d]) }

// ParseMoves reads arrows with nothing between them, such as "→→↓".
func ParseMoves(text string) (moves []Move, ok bool) {
	for arrow := range strings.SplitSeq(text, "") {
		d := slices.Index(arrows[:], arrow)
		if d < 0 {
			return nil, false
		}
		moves = append(moves, Move(d))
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
