package heatmap

import (
	"fmt"
	"math"
	"math/big"

	"github.com/dustin/go-humanize"

	"hintline/games/text"
)

// notes words the analysis, if one was asked for.
func notes(answer answer) []string {
	a, number := answer.Details.Analysis, humanize.BigComma
	if a == nil {
		return nil
	}
	odds := ""
	if a.Acceptable.Sign() > 0 {
		rounded, _ := new(big.Int).SetString(new(big.Rat).SetFrac(a.Vectors, a.Acceptable).FloatString(0), 10)
		odds = ": 1 in " + number(rounded)
	}
	perfect, acceptable := a.PerfectBounds, a.AcceptableBounds
	lines := []string{
		fmt.Sprintf("Solutions: %s acceptable, %s perfect, of 3^%d = %s%s", number(a.Acceptable), number(a.Perfect), answer.Puzzle.Regions(), number(a.Vectors), odds),
		fmt.Sprintf("Outdegree: least %d, most %d, mean %g", a.LeastOutdegree, a.MostOutdegree, math.Round(a.MeanOutdegree*1e4)/1e4),
		fmt.Sprintf("Bounds on clicks: perfect %d to %d, acceptable %d to %d", perfect.Fewest, perfect.Most, acceptable.Fewest, acceptable.Most),
		fmt.Sprintf("Expected clicks for a perfect paper: %.2f", a.ExpectedClicks),
		fmt.Sprintf("Click vectors inside those bounds: perfect %s, acceptable %s", number(perfect.Vectors), number(acceptable.Vectors)),
	}
	for _, b := range a.Borders {
		lines = append(lines, fmt.Sprintf("One-way border %d → %d: %s if mutual, %s if absent", b.From+1, b.To+1, number(b.IfMutual), number(b.IfAbsent)))
	}
	if a.OneWayBorders == 0 {
		lines = append(lines, "One-way borders: none")
	} else if a.OneWayBorders > len(a.Borders) {
		lines = append(lines, fmt.Sprintf("One-way borders: %d of %s studied, since each takes two more solves", len(a.Borders), text.Number(a.OneWayBorders)))
	}
	return lines
}
