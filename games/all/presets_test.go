package all

import (
	"testing"

	"hintline/internal/testkit/conformance"
)

// BenchmarkPreset times each preset and example from its text to its answer, and then to its picture.
func BenchmarkPreset(b *testing.B) {
	for _, game := range Games {
		for _, sample := range conformance.Samples(game) {
			b.Run(game.Name+"-"+sample.Name, func(b *testing.B) { conformance.Measure(b, game, sample.Text) })
		}
	}
}
