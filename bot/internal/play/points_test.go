package play

import (
	"testing"

	"hintline/games"
	"hintline/storage"
)

func TestEachLevelHasAWorth(t *testing.T) {
	for d := range games.Hard + 1 {
		if won := award(storage.Play{Level: d.String(), Outcome: storage.Won}, storage.History{}); won.Points <= 0 || won.Withheld != "" {
			t.Errorf("%s is worth %d", d, won.Points)
		}
	}
}
