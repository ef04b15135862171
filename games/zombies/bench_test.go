package zombies

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/zombies"
)

// attack writes a puzzle whose rows are all alike, with so many zombies.
func attack(rows int, row string, count int, nth func(i int64) (move, row, health int64)) string {
	var horde []zombie
	for i := range int64(count) {
		move, row, health := nth(i)
		horde = append(horde, zombie{Move: move, Row: row, Health: health})
	}
	lawn, err := zombies.New(slices.Repeat([]string{row}, rows), horde)
	if err != nil {
		panic(err)
	}
	return lawn.String()
}

// randomHorde is weak enough for the lawn to hold, so that all of it is fought.
func randomHorde(count int) string {
	const rows = 25
	random := rand.New(rand.NewPCG(1, 2))
	return attack(rows, "3S2S1S"+strings.Repeat(".", 44), count, func(i int64) (move, row, health int64) {
		return 1_000_000 + i/rows*10 + random.Int64N(10), i % rows, 10 + random.Int64N(90)
	})
}

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }

func BenchmarkGrowth(b *testing.B) {
	b.Run("zombies-1x", func(b *testing.B) { conformance.Measure(b, Game, randomHorde(zombies.MaxZombies/10)) })
	b.Run("zombies-10x", func(b *testing.B) { conformance.Measure(b, Game, randomHorde(zombies.MaxZombies)) })
}

func BenchmarkWorst(b *testing.B) {
	// Each zombie comes alone, and dies of the pellet from column 0 just before it gets there.
	b.Run("zombies-longest-walks", func(b *testing.B) {
		conformance.MeasureWorst(b, Game, attack(1, "S"+strings.Repeat(".", zombies.MaxSide-1), zombies.MaxZombies, func(i int64) (move, row, health int64) {
			return i * zombies.MaxSide, 0, zombies.MaxSide - 1
		}))
	})
	b.Run("zombies-full-lawn", func(b *testing.B) {
		conformance.MeasureWorst(b, Game, attack(zombies.MaxSide, strings.Repeat("S", zombies.MaxSide), zombies.MaxZombies, func(i int64) (move, row, health int64) {
			return i / zombies.MaxSide, i % zombies.MaxSide, zombies.MaxNumber
		}))
	})
	b.Run("zombies-8-mib", func(b *testing.B) {
		var horde strings.Builder
		for i := range zombies.MaxZombies {
			fmt.Fprintf(&horde, "%d 0 1\n", zombies.MaxNumber-i)
		}
		input := "solve(\n3.S....\n" + horde.String()
		conformance.MeasureWorst(b, Game, input+strings.Repeat("\n", games.MaxInput-len(input)-1)+")")
	})
}

// BenchmarkLargestPress has the largest lawn that can be played, with par 6, and zombies that walk most of it.
func BenchmarkLargestPress(b *testing.B) {
	for name, gap := range map[string]int64{"close": 1, "apart": 30} {
		input := attack(8, "1"+strings.Repeat(".", 29), 200, func(i int64) (move, row, health int64) {
			if i >= 194 {
				return 24*gap + 30, i % 8, 50
			}
			return i / 8 * gap, i % 8, min(gap, 29)
		})
		b.Run(name, func(b *testing.B) { conformance.MeasureLastPress(b, Game, input) })
	}
}
