//go:build unported

package heatmap

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

// shuffledStrip is a honeycomb of so many rows and columns.
func shuffledStrip(rows, columns int) *paper {
	return shuffledPaper(1, rows*columns, func(a, b int) bool {
		return b == a+columns || b == a+1 && b%columns != 0 || b == a+columns-1 && a%columns != 0
	})
}

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }

func BenchmarkGrowth(b *testing.B) {
	b.Run("heatmap-1x", func(b *testing.B) { conformance.Measure(b, Game, shuffledStrip(12, 4).Text()) })
	b.Run("heatmap-10x", func(b *testing.B) { conformance.Measure(b, Game, shuffledStrip(120, 4).Text()) })
}

func BenchmarkBaseline(b *testing.B) {
	b.Run("heatmap-reksio", func(b *testing.B) {
		measureCounter(b, "heatmap-reksio.json", func(p *paper) string {
			solutions, _ := plainSolve(p.warms, make([]int, len(p.warms)))
			return strconv.Itoa(len(solutions))
		})
	})
	b.Run("heatmap-hex-6x6", func(b *testing.B) {
		if _, err := exec.LookPath("clingo"); err != nil {
			b.Skip("clingo is not installed; Debian has it in the package gringo")
		}
		measureCounter(b, "heatmap-hex-6x6.json", func(p *paper) string { return countWithClingo(b, p) })
	})
}

// measureCounter times another way to count a reference paper's solutions, and checks it against ours.
func measureCounter(b *testing.B, file string, count func(*paper) string) {
	req, err := Game.Read(conformance.Reference(b, file), nil)
	if err != nil {
		b.Fatal(err)
	}
	want, err := req.Puzzle.Solve(b.Context(), games.Job{Keep: 1})
	for b.Loop() {
		if got := count(req.Puzzle.(*paper)); err != nil || got != want.Total {
			b.Fatalf("counted %s solutions, want %s, %v", got, want.Total, err)
		}
	}
}

// clingoRules has an atom for each click, and counts heat in halves.
const clingoRules = `
{ click(R,1..2) } :- region(R).
:- click(R,2), not click(R,1).
:- region(R), not 4 #sum { 2,R,N : click(R,N); 1,S,N : click(S,N), warms(S,R) } 5.
`

var clingoModels = regexp.MustCompile(`Models\s*: (\d+)\n`)

func countWithClingo(b *testing.B, p *paper) string {
	program := fmt.Appendf(nil, "%sregion(0..%d).\n", clingoRules, len(p.warms)-1)
	for region, list := range p.warms {
		for _, warmed := range list {
			program = fmt.Appendf(program, "warms(%d,%d).\n", region, warmed)
		}
	}
	clingo := exec.CommandContext(b.Context(), "clingo", "--models=0", "--quiet", "--parallel-mode=1")
	clingo.Stdin = strings.NewReader(string(program))
	out, err := clingo.CombinedOutput() // its exit status is not 0 even when all is well
	match := clingoModels.FindSubmatch(out)
	if match == nil {
		b.Fatalf("clingo: %v\n%s", err, out)
	}
	return string(match[1])
}

// An analysed paper is always solved with the analyse flag.
type analysed struct{ *paper }

func (a analysed) Solve(ctx context.Context, job games.Job) (games.Answer, error) {
	job.Flags = []string{analyseFlag}
	return a.paper.Solve(ctx, job)
}

func BenchmarkWorst(b *testing.B) {
	b.Run("heatmap-square-10x10", func(b *testing.B) { conformance.MeasureWorst(b, Game, shuffledGrid(1, 10).Text()) })
	b.Run("heatmap-square-11x11", func(b *testing.B) { conformance.MeasureWorst(b, Game, shuffledGrid(1, 11).Text()) })
	b.Run("heatmap-analyse-500", func(b *testing.B) {
		game := *Game
		game.Parse = func(cleaned string, options games.Options) (games.Puzzle, error) {
			p, err := parse(cleaned, options)
			if err != nil {
				return nil, err
			}
			return analysed{p.(*paper)}, nil
		}
		warms := shuffledStrip(maxRegions/5, 5).warms
		for region := range maxBorders {
			warms[region] = slices.Delete(warms[region], 0, 1)
		}
		conformance.MeasureWorst(b, &game, newPaper(warms, nil).Text())
	})
}
