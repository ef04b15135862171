package zombies

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

// attack writes a puzzle whose rows are all alike, with so many zombies.
func attack(rows int, row string, zombies int, nth func(i int64) zombie) string {
	p := puzzle{lawn: slices.Repeat([]string{row}, rows)}
	for i := range int64(zombies) {
		p.zombies = append(p.zombies, nth(i))
	}
	return p.canonical()
}

// randomHorde is weak enough for the lawn to hold, so that all of it is fought.
func randomHorde(zombies int) string {
	const rows = 25
	random := rand.New(rand.NewPCG(1, 2))
	return attack(rows, "3S2S1S"+strings.Repeat(".", 44), zombies, func(i int64) zombie {
		return zombie{1_000_000 + i/rows*10 + random.Int64N(10), i % rows, 10 + random.Int64N(90)}
	})
}

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }

func BenchmarkGrowth(b *testing.B) {
	b.Run("zombies-1x", func(b *testing.B) { conformance.Measure(b, Game, randomHorde(maxZombies/10)) })
	b.Run("zombies-10x", func(b *testing.B) { conformance.Measure(b, Game, randomHorde(maxZombies)) })
}

func BenchmarkBaseline(b *testing.B) {
	for _, name := range []string{"zombies-25-waves-16", "zombies-25-waves-160", "zombies-100-waves-100"} {
		b.Run(name, func(b *testing.B) {
			input := conformance.Reference(b, name+".json")
			for b.Loop() {
				req, err := Game.Read(input, nil)
				if err != nil {
					b.Fatal(err)
				}
				p := req.Puzzle.(games.Old).OldPuzzle.(*puzzle)
				if breach := plainBreach(p.lawn, p.zombies, make([]int64, len(p.lawn))); breach != holds {
					b.Fatalf("the lawn fell on move %d", breach)
				}
			}
		})
	}
}

func BenchmarkWorst(b *testing.B) {
	// Each zombie comes alone, and dies of the pellet from column 0 just before it gets there.
	b.Run("zombies-longest-walks", func(b *testing.B) {
		conformance.MeasureWorst(b, Game, attack(1, "S"+strings.Repeat(".", maxSide-1), maxZombies, func(i int64) zombie {
			return zombie{i * maxSide, 0, maxSide - 1}
		}))
	})
	b.Run("zombies-full-lawn", func(b *testing.B) {
		conformance.MeasureWorst(b, Game, attack(maxSide, strings.Repeat("S", maxSide), maxZombies, func(i int64) zombie {
			return zombie{i / maxSide, i % maxSide, maxNumber}
		}))
	})
	b.Run("zombies-8-mib", func(b *testing.B) {
		var horde strings.Builder
		for i := range maxZombies {
			fmt.Fprintf(&horde, "%d 0 1\n", maxNumber-i)
		}
		input := "solve(\n3.S....\n" + horde.String()
		conformance.MeasureWorst(b, Game, input+strings.Repeat("\n", games.MaxInput-len(input)-1)+")")
	})
}
