package heatmap

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"hintline/internal/testkit/conformance"
	"hintline/solvers/heatmap"
)

// shuffled writes a paper with mutual borders, whose regions are renumbered at random.
func shuffled(regions int, borders func(a, b int) bool) string {
	number := rand.New(rand.NewPCG(1, 0)).Perm(regions)
	return paperText(regions, func(a, b int) bool { return borders(min(number[a], number[b]), max(number[a], number[b])) })
}

func grid(side int) string {
	return shuffled(side*side, func(a, b int) bool { return b == a+side || b == a+1 && b%side != 0 })
}

func honeycomb(rows, columns int) string {
	return shuffled(rows*columns, func(a, b int) bool {
		return b == a+columns || b == a+1 && b%columns != 0 || b == a+columns-1 && a%columns != 0
	})
}

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }

func BenchmarkGrowth(b *testing.B) {
	b.Run("heatmap-1x", func(b *testing.B) { conformance.Measure(b, Game, honeycomb(12, 4)) })
	b.Run("heatmap-10x", func(b *testing.B) { conformance.Measure(b, Game, honeycomb(120, 4)) })
}

func BenchmarkWorst(b *testing.B) {
	b.Run("heatmap-square-10x10", func(b *testing.B) { conformance.MeasureWorst(b, Game, grid(10)) })
	b.Run("heatmap-square-11x11", func(b *testing.B) { conformance.MeasureWorst(b, Game, grid(11)) })
	b.Run("heatmap-analyse-500", func(b *testing.B) {
		// Regions 1 to 8 each lose a border, which leaves it one-way.
		input := regexp.MustCompile(`(?m)^([1-8]:) \d+`).ReplaceAllString(honeycomb(heatmap.MaxRegions/5, 5), "$1")
		conformance.MeasureWorst(b, Game, input, analyseFlag)
	})
}

// BenchmarkLargestPress has the most regions that can be played, with few borders and with all.
func BenchmarkLargestPress(b *testing.B) {
	for name, input := range map[string]string{"grid": grid(7), "complete": paperText(32, func(_, _ int) bool { return true })} {
		b.Run(name, func(b *testing.B) { conformance.MeasureLastPress(b, Game, input) })
	}
}
