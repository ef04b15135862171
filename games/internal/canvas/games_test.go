package canvas_test

import (
	"math/rand/v2"
	"testing"

	"hintline/games"
	"hintline/games/all"
	"hintline/games/internal/canvas"
)

// BenchmarkGames draws the answers to each game's example and easy puzzles in turn.
// No picture comes from the cache.
func BenchmarkGames(b *testing.B) {
	runner := games.NewRunner(games.RunnerConfig{})
	for _, game := range all.Games {
		b.Run(game.Name, func(b *testing.B) {
			var draws []func() (games.Picture, error)
			add := func(req games.Request, err error) {
				if err != nil {
					b.Fatal(err)
				}
				answer, err := runner.Solve(b.Context(), req)
				if err != nil {
					b.Fatal(err)
				}
				draws = append(draws, func() (games.Picture, error) {
					return runner.Draw(b.Context(), req, answer)
				})
			}
			add(game.Read(game.Example, nil))
			for random := rand.New(rand.NewPCG(1, 0)); game.Generates() && len(draws) < 20; {
				add(game.Generate(random, games.Easy))
			}
			bytes := 0
			for i := 0; b.Loop(); i++ {
				canvas.ForgetPictures()
				picture, err := draws[i%len(draws)]()
				if err != nil {
					b.Fatal(err)
				}
				bytes += len(picture.Data)
			}
			b.ReportMetric(float64(bytes)/float64(b.N), "PNG-bytes")
		})
	}
}
