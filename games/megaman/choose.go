package megaman

import (
	"math/bits"

	"hintline/solvers"
)

// A chooser finds the best action in each state of a layer, going back from
// the goal's. It keeps the scores of the ways on from the layer after.
type chooser interface {
	// choose writes the actions from left to right, and returns the room after them.
	choose(layer []chunk, second int, choices []uint8) []uint8
}

const actionBits = 3

// newChooser takes the faster kind if its scores fit. Spread bounds how far the
// sum of t × position differs between two fastest runs.
func newChooser(goal, seconds int, spread uint64, budget *solvers.Budget) (chooser, error) {
	// A square's score is at square+longestJump, so that every jump has one.
	size, jumpBits := goal+wordSize+2*longestJump, bits.Len64(spread)+actionBits
	if bits.Len(uint(seconds+3))+jumpBits > 64 {
		scores, err := solvers.Make[wideScore](budget, 2*size)
		if err != nil {
			return nil, err
		}
		scores[goal+longestJump].speed = oneSecond
		return &wideChooser{scores[:size], scores[size:]}, nil
	}
	scores, err := solvers.Make[uint64](budget, 2*size)
	if err != nil {
		return nil, err
	}
	scores[goal+longestJump] = uint64(seconds+2) << jumpBits
	return &wordChooser{later: scores[:size], now: scores[size:], jump: 1 << jumpBits}, nil
}

// A wordChooser's score is one word, and more is better. From the top it holds
// the jumps saved, the sum of t × position counted from each layer's left end,
// and room for an action. A square that is on no fastest run scores 0.
type wordChooser struct {
	later, now []uint64
	jump       uint64 // what one costs
}

func (w *wordChooser) choose(layer []chunk, second int, choices []uint8) []uint8 {
	left, right := ends(layer)
	gain := uint64(second) << actionBits
	for _, c := range layer {
		first := c.word * wordSize
		choices = choices[chooseInWord(c.squares, (*[wordSize + 2*longestJump]uint64)(w.later[first:]), (*[wordSize]uint64)(w.now[first+longestJump:]),
			(*[wordSize]uint8)(choices), w.jump, gain, gain*uint64(first-left)-w.jump):]
	}
	clear(w.later[left : right+2*longestJump+1])
	w.later, w.now = w.now, w.later
	return choices
}

// chooseInWord is a function of its own so that its loop fits in registers.
func chooseInWord(squares uint64, later *[wordSize + 2*longestJump]uint64, now *[wordSize]uint64, choices *[wordSize]uint8, jump, gain, base uint64) (count uint) {
	for ; squares != 0; squares, count = squares&(squares-1), count+1 {
		i := bits.TrailingZeros64(squares) % wordSize
		// A full tie goes to the later action, which is further right. Waiting
		// is credited with the jump that every action is then charged.
		best := max(max(later[i], later[i+1]+1), later[i+2]+jump+2, max(later[i+3]+3, later[i+4]+4))
		choices[count%wordSize] = uint8(best % (1 << actionBits))
		now[i] = best&^(1<<actionBits-1) + base + gain*uint64(i)
	}
	return count
}

// A wideScore holds any run's score. Read as one 128-bit number, more is better.
type wideScore struct {
	// The seconds to go, times oneSecond, less the jumps. So a score that is
	// left over from a later second loses to any fresh one, and is never cleared.
	speed    uint64
	progress uint64 // the sum of t × position
}

const oneSecond = 1 << 32

type wideChooser struct{ later, now []wideScore }

func (w *wideChooser) choose(layer []chunk, second int, choices []uint8) []uint8 {
	for _, c := range layer {
		for squares := c.squares; squares != 0; squares &= squares - 1 {
			square := c.word*wordSize + bits.TrailingZeros64(squares)
			var best wideScore
			chosen := 0
			for action, s := range w.later[square:][:len(actions)] {
				if action == longestJump {
					s.speed++
				}
				if s.speed > best.speed || s.speed == best.speed && s.progress >= best.progress {
					best, chosen = s, action
				}
			}
			w.now[square+longestJump] = wideScore{best.speed + oneSecond - 1, best.progress + uint64(second)*uint64(square)}
			choices[0], choices = uint8(chosen), choices[1:]
		}
	}
	w.later, w.now = w.now, w.later
	return choices
}
