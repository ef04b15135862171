package play

import (
	"strconv"
	"strings"
	"time"

	"hintline/games"
)

// A tap in the same place this soon after a turn is a slip of the finger: no one has read the redrawn
// message yet. Sooner still, that message cannot have reached a screen, so the press is a program's.
const (
	soonestDoubleTap = 40 * time.Millisecond
	latestDoubleTap  = 350 * time.Millisecond
)

// A tap is the Detail of a control under a play.
type tap struct {
	move  games.Move
	slot  int  // the button's place in the message, from 1; 0 for a menu or a form
	again bool // the last turn was taken with the button in this place
}

func (t tap) String() string {
	switch {
	case t.slot == 0:
		return string(t.move)
	case t.again:
		return string(t.move) + "@" + strconv.Itoa(t.slot) + "+"
	}
	return string(t.move) + "@" + strconv.Itoa(t.slot)
}

func parseTap(detail string) tap {
	move, place, _ := strings.Cut(detail, "@")
	place, again := strings.CutSuffix(place, "+")
	slot, _ := strconv.Atoi(place)
	return tap{games.Move(move), slot, again}
}

// isDouble reports whether a tap that came so long after the last turn was the second of a double tap.
func (t tap) isDouble(after time.Duration) bool {
	return t.again && soonestDoubleTap <= after && after < latestDoubleTap
}
