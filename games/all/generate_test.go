package all

import (
	"slices"
	"testing"
	"time"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func BenchmarkGenerate(b *testing.B) {
	for _, game := range Games.Playable() {
		for difficulty := range games.Hard + 1 {
			b.Run(game.Name+"/"+difficulty.String(), func(b *testing.B) {
				var times []time.Duration
				for b.Loop() {
					began := time.Now()
					conformance.Generated(b, game, difficulty, uint64(len(times)))
					times = append(times, time.Since(began))
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			})
		}
	}
}
