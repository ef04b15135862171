package megaman

import (
	"slices"
	"strings"
	"testing"
)

// The wide chooser serves only levels too long for a plain search, so it is held to the other one.
func TestTheChoosersAgree(t *testing.T) {
	for _, l := range []level{level(randomLevel(3000)), level(strings.Repeat("x434.5", 100) + "x"), level(strings.Repeat("x", 300) + "5x")} {
		reached, _ := l.reach(t.Context(), state{}, nil)
		seconds := reached.count() - 1
		states, spread := reached.keepFastest(l.goal(), 0)
		var choices [2][]uint8
		for kind, spread := range []uint64{spread, 1 << 60} {
			chooser, _ := newChooser(l.goal(), seconds, spread, nil)
			if _, wide := chooser.(*wideChooser); wide != (kind == 1) {
				t.Fatalf("a spread of %d gave a %T", spread, chooser)
			}
			choices[kind] = make([]uint8, states+wordSize)
			for i, room := seconds-1, choices[kind]; i >= 0; i-- {
				room = chooser.choose(reached.layer(i), i, room)
			}
		}
		if !slices.Equal(choices[0], choices[1]) {
			t.Errorf("they differ on %.40s", l)
		}
	}
}
