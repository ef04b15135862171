package wingboots

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/wingboots"
)

// randomAct links each elite to so many others, at most reach floors higher.
func randomAct(charges, floors, nodes, links, reach int) string {
	random, out := rand.New(rand.NewPCG(1, 2)), []byte(strconv.Itoa(charges))
	for floor := range floors {
		for node := range nodes {
			out = fmt.Appendf(out, " %d.%d", floor, node)
			for range links {
				if to := floor + 1 + random.IntN(reach); to < floors {
					out = fmt.Appendf(out, "-%d.%d", to, random.IntN(nodes))
				}
			}
		}
	}
	return string(out)
}

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }

func BenchmarkGrowth(b *testing.B) {
	b.Run("wingboots-1x", func(b *testing.B) { conformance.Measure(b, Game, randomAct(defaultCharges, 120, 4, 3, 2)) })
	b.Run("wingboots-10x", func(b *testing.B) { conformance.Measure(b, Game, randomAct(defaultCharges, 1200, 4, 3, 2)) })
}

func BenchmarkWorst(b *testing.B) {
	b.Run("wingboots-longest-counts", func(b *testing.B) {
		conformance.MeasureWorst(b, Game, randomAct(wingboots.MaxCharges, 1250, 4, 40, 12))
	})
	b.Run("wingboots-most-links", func(b *testing.B) {
		conformance.MeasureWorst(b, Game, randomAct(wingboots.MaxCharges, 2500, 2, 40, 100))
	})
	b.Run("wingboots-8-mib", func(b *testing.B) {
		input := randomAct(wingboots.MaxCharges, 1250, 4, 40, 12) + " 1"
		conformance.MeasureWorst(b, Game, input+strings.Repeat("-2", (games.MaxInput-len(input))/2))
	})
}

// BenchmarkLargestPress has the most elites that can be played, with all the links that are drawn, and with nearly all there can be.
func BenchmarkLargestPress(b *testing.B) {
	for name, input := range map[string]string{"drawn-links": randomAct(20, 20, 8, 1, 6), "most-links": randomAct(20, 20, 8, 600, 19)} {
		b.Run(name, func(b *testing.B) { conformance.MeasureLastPress(b, Game, input) })
	}
}
