package pokemon

import (
	"strings"
	"testing"
)

// These need more room than the random floors have. Each begins on A1.
func TestLongSlides(t *testing.T) {
	for _, c := range []struct{ rule, rows, presses, end string }{
		{"three slopes down carry over three up", "~eee.www~", "→", "I1"},
		{"a fourth slope adds no speed", "~eeee.wwww~", "→", "I1"},
		{"a block that another freezes against is frozen too", "~~~~~ ~###. ~.K.K ####. ####.", "↓↓→←↑↑→→→→↓↓", "E2"},
	} {
		b := newBoard(&Floor{Grid: strings.Fields(c.rows)}, Cell{})
		at := b.cellAt(Cell{})
		presses, _ := ParseMoves(c.presses)
		for _, arrow := range presses {
			at = b.press(b.first, at, arrow, nil).at
		}
		if got := b.tiles[at].place.String(); got != c.end {
			t.Errorf("%s: ended on %s, want %s", c.rule, got, c.end)
		}
	}
}
