package all

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/pokemon"
)

// BenchmarkPress makes one move halfway through a game, and draws the position: for a hard
// puzzle of each game, each preset that can be played, and the Pokémon floors with the dearest searches.
func BenchmarkPress(b *testing.B) {
	measure := func(name string, req games.Request) {
		if !req.FitsPlay(conformance.Solve(b, req)) {
			return
		}
		start, err := conformance.Runner.Assess(b.Context(), req)
		if err != nil {
			b.Fatal(err)
		}
		half := len(start.Best) / 2
		req.Job.Moves = start.Best[:half]
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				at, err := conformance.Runner.Play(b.Context(), req, start.Best[half:half+1])
				if err == nil { // a new title keeps the picture out of the cache
					_, err = conformance.Runner.DrawPosition(b.Context(), req, string(rune('A'+i%26))+string(rune('a'+i/26%26)), at)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	for _, game := range Games.Playable() {
		measure(game.Name, conformance.Generated(b, game, games.Hard, 1))
		for _, preset := range game.Presets {
			measure(preset.Name, conformance.Read(b, game, preset.Text, nil))
		}
	}
	for _, id := range []string{"firered-tanoby-key", "emerald-sootopolis-gym", "ruby-seafloor-cavern-room-8"} {
		measure(id, conformance.Read(b, Games.Find("pokemon"), "", games.Options{"place": id, "trip": pokemon.FindFloor(id).Trips[0].Name}))
	}
}
