package zombies

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
)

func TestTraceShowsIdleMovesAndLostShooters(t *testing.T) {
	// The first zombie eats the 1 and dies on move 2. The second enters on move 4, and gets through on move 7.
	req := conformance.Read(t, Game, "2.1 ... 1 0 3 4 1 12", nil)
	want := [][2]string{
		{"move 0 2 . 1 . . .", `{"move":0,"zombies":[]}`},
		{"move 1 2 . Z1 . . .", `{"move":1,"zombies":[[0,2,1]]}`},
		{"move 2 2 . . . . .", `{"move":2,"zombies":[]}`},
		{"move 3 2 . . . . .", `{"move":3,"zombies":[]}`},
		{"move 4 2 . . . . Z12", `{"move":4,"zombies":[[1,2,12]]}`},
		{"move 5 2 . . . Z12 .", `{"move":5,"zombies":[[1,1,12]]}`},
		{"move 6 2 . . Z12 . .", `{"move":6,"zombies":[[1,0,12]]}`},
	}
	for first := range want {
		for _, last := range []int{first, math.MaxInt} {
			frames, err := conformance.Runner.Trace(t.Context(), req, int64(first), int64(last))
			var got [][2]string
			for _, frame := range frames {
				got = append(got, [2]string{strings.Join(strings.Fields(frame.Text), " "), string(frame.JSON)})
			}
			if err != nil || !slices.Equal(got, want[first:min(last, len(want)-1)+1]) {
				t.Errorf("from %d to %d: got %q, %v", first, last, got, err)
			}
		}
	}
}
