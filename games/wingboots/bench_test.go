package wingboots

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

// randomAct links each elite to so many others, at most reach floors higher.
func randomAct(charges, floors, nodes, links, reach int) string {
	random, out := rand.New(rand.NewPCG(1, 2)), []byte(strconv.Itoa(charges))
	for floor := range floors {
		for node := range nodes {
			out = eliteAt(floor, node).appendTo(append(out, ' '))
			for range links {
				if to := floor + 1 + random.IntN(reach); to < floors {
					out = eliteAt(to, random.IntN(nodes)).appendTo(append(out, '-'))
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

func BenchmarkBaseline(b *testing.B) {
	b.Run("wingboots-12-floors", func(b *testing.B) {
		input := conformance.Reference(b, "wingboots-12-floors.txt")
		want, err := read(b, input).Solve(b.Context(), games.Job{Keep: 1})
		for b.Loop() {
			if got := len(plainOptions(read(b, input).(*act), plainRoute{})); err != nil || strconv.Itoa(got) != want.Total {
				b.Fatalf("got %d options, want %s, %v", got, want.Total, err)
			}
		}
	})
}

func BenchmarkWorst(b *testing.B) {
	b.Run("wingboots-longest-counts", func(b *testing.B) { conformance.MeasureWorst(b, Game, randomAct(maxCharges, 1250, 4, 40, 12)) })
	b.Run("wingboots-most-links", func(b *testing.B) { conformance.MeasureWorst(b, Game, randomAct(maxCharges, 2500, 2, 40, 100)) })
	b.Run("wingboots-8-mib", func(b *testing.B) {
		input := randomAct(maxCharges, 1250, 4, 40, 12) + " 1"
		conformance.MeasureWorst(b, Game, input+strings.Repeat("-2", (games.MaxInput-len(input))/2))
	})
}
