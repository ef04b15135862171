package all

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hintline/games"
	"hintline/solvers/spire"
)

// A seed can spell anything, such as an ice maze's start and finish.
func TestNoOtherGameTakesASeedOrASave(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		seed := spire.Seed(random.Uint64())
		for _, words := range []string{
			"seed:" + seed.String(), "Seed: " + strings.ToLower(seed.String()) + " A20", seed.String(), seed.String() + " A20 no boots",
			spire.Run{Seed: seed, Act: 1}.String(),
			fmt.Sprintf(`{"seed":%d,"act_num":1,"path_x":[],"path_y":[],"relics":[]}`, int64(seed)),
		} {
			if !strings.ContainsAny(seed.String(), "0123456789") && !strings.Contains(words, "eed") {
				continue // letters alone need their label
			}
			if req, err := Games.ReadMessage(games.Message{Text: words}); err != nil || req.Game.Name != "spire" {
				t.Errorf("%s: %v", words, err)
			}
		}
	}
}
