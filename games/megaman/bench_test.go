package megaman

import (
	"math/rand/v2"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/megaman"
)

// randomLevel has a way across: every fourth square is fixed, and halfway between is no gap.
func randomLevel(squares int) string {
	random, row := rand.New(rand.NewPCG(1, 2)), make([]byte, squares)
	for i := range row {
		kinds := [...]string{"x", "x.12345", "x12345", "x.12345"}[i%4]
		row[i] = kinds[random.IntN(len(kinds))]
	}
	row[squares-1] = megaman.Fixed
	return string(row)
}

// tiled repeats a pattern up to the longest level.
func tiled(pattern string) string {
	return strings.Repeat(pattern, (megaman.MaxSquares-1)/len(pattern)) + "x"
}

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }

func BenchmarkGrowth(b *testing.B) {
	b.Run("megaman-1x", func(b *testing.B) { conformance.Measure(b, Game, randomLevel(megaman.MaxSquares/10)) })
	b.Run("megaman-10x", func(b *testing.B) { conformance.Measure(b, Game, randomLevel(megaman.MaxSquares)) })
}

func BenchmarkWorst(b *testing.B) {
	b.Run("megaman-longest-run", func(b *testing.B) { conformance.MeasureWorst(b, Game, tiled("x434.5")) })
	b.Run("megaman-dead-end", func(b *testing.B) { conformance.MeasureWorst(b, Game, strings.Repeat("x", megaman.MaxSquares-3)+"..x") })
	b.Run("megaman-8-mib", func(b *testing.B) {
		conformance.MeasureWorst(b, Game, strings.Repeat(", \n", (games.MaxInput-megaman.MaxSquares)/3)+randomLevel(megaman.MaxSquares))
	})
}
