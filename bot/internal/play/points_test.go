package play

import (
	"testing"

	"hintline/solvers"
	"hintline/storage"
)

func TestEachLevelHasAWorth(t *testing.T) {
	for d := range solvers.Hard + 1 {
		if points := pointsFor(storage.Play{Level: d.String()}, 0); points <= 0 || points > practiceCap {
			t.Errorf("%s is worth %d", d, points)
		}
	}
}
