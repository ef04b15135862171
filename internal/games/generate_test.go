package games

import (
	"slices"
	"testing"
	"time"

	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func BenchmarkGenerate(b *testing.B) {
	for _, game := range All.Playable() {
		for difficulty := range solvers.Hard + 1 {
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
