package heatmap

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
)

// Each one-way border costs two more solves, so only the first few are
// studied, and fewer on a paper whose sweep meets many states.
const (
	maxBorders      = 8
	maxBorderStates = 20_000_000
)

// analyse gives the figures of the study of Reksio's paper for this paper.
// They describe the untouched paper, whatever moves the job has made.
func (p *paper) analyse(ctx context.Context, job games.Job, counts solutionCounts) ([]string, error) {
	if len(job.Moves) > 0 {
		var err error
		if counts, err = countUntouched(ctx, job.Budget, p.warms); err != nil {
			return nil, err
		}
	}
	borders, err := p.borderNotes(ctx, job.Budget, min(maxBorders, maxBorderStates/(2*counts.swept+1)))
	if err != nil {
		return nil, err
	}
	return slices.Concat([]string{p.oddsNote(counts)}, p.clickNotes(), borders), nil
}

func countUntouched(ctx context.Context, budget *solvers.Budget, warms [][]int) (solutionCounts, error) {
	defer budget.Scope()()
	_, counts, err := countSolutions(ctx, budget, warms, make([]int, len(warms)))
	return counts, err
}

func (p *paper) oddsNote(counts solutionCounts) string {
	all := new(big.Int).Exp(big.NewInt(choices), big.NewInt(int64(len(p.warms))), nil)
	note := fmt.Sprintf("Solutions: %s acceptable, %s perfect, of %d^%d = %s",
		humanize.BigComma(counts.acceptable), humanize.BigComma(counts.perfect), choices, len(p.warms), humanize.BigComma(all))
	if counts.acceptable.Sign() == 0 {
		return note
	}
	odds, _ := new(big.Int).SetString(new(big.Rat).SetFrac(all, counts.acceptable).FloatString(0), 10) // rounded
	return note + ": 1 in " + humanize.BigComma(odds)
}

// clickNotes bounds the clicks by the heat that the paper needs, divided by
// the most and the least that one click gives.
func (p *paper) clickNotes() []string {
	regions := len(p.warms)
	least, most, sum := regions, 0, 0
	for _, list := range p.warms {
		least, most, sum = min(least, len(list)), max(most, len(list)), sum+len(list)
	}
	mean := float64(sum) / float64(regions)
	strongest, weakest := ownHeat+most*borderHeat, ownHeat+least*borderHeat
	fewest := (perfectHeat*regions + strongest - 1) / strongest
	mostPerfect, mostAcceptable := perfectHeat*regions/weakest, (burningHeat-1)*regions/weakest
	vectors := vectorsByClicks(regions)
	within := func(upper int) string {
		total := new(big.Int)
		for clicks := fewest; clicks <= upper && clicks < len(vectors); clicks++ {
			total.Add(total, &vectors[clicks])
		}
		return humanize.BigComma(total)
	}
	return []string{
		fmt.Sprintf("Outdegree: least %d, most %d, mean %s", least, most, strconv.FormatFloat(math.Round(mean*1e4)/1e4, 'f', -1, 64)),
		fmt.Sprintf("Bounds on clicks: perfect %d to %d, acceptable %[1]d to %[3]d", fewest, mostPerfect, mostAcceptable),
		fmt.Sprintf("Expected clicks for a perfect paper: %.2f", float64(perfectHeat*regions)/(ownHeat+mean*borderHeat)),
		fmt.Sprintf("Click vectors inside those bounds: perfect %s, acceptable %s", within(mostPerfect), within(mostAcceptable)),
	}
}

// vectorsByClicks counts the ways to spread each number of clicks over the regions.
func vectorsByClicks(regions int) []big.Int {
	ways := make([]big.Int, maxClicks*regions+1)
	ways[0].SetInt64(1)
	for region := 1; region <= regions; region++ {
		for total := maxClicks * region; total > 0; total-- {
			for clicks := 1; clicks <= min(maxClicks, total); clicks++ {
				ways[total].Add(&ways[total], &ways[total-clicks])
			}
		}
	}
	return ways
}

func (p *paper) borderNotes(ctx context.Context, budget *solvers.Budget, limit int) ([]string, error) {
	var notes []string
	found := 0
	for from, list := range p.warms {
		for i, to := range list {
			place, isMutual := slices.BinarySearch(p.warms[to], from)
			if isMutual {
				continue
			}
			if found++; found > limit {
				continue
			}
			mutual, err := countUntouched(ctx, budget, p.with(to, slices.Insert(slices.Clone(p.warms[to]), place, from)))
			if err != nil {
				return nil, err
			}
			absent, err := countUntouched(ctx, budget, p.with(from, slices.Delete(slices.Clone(list), i, i+1)))
			if err != nil {
				return nil, err
			}
			notes = append(notes, fmt.Sprintf("One-way border %d → %d: %s if mutual, %s if absent",
				from+1, to+1, humanize.BigComma(mutual.acceptable), humanize.BigComma(absent.acceptable)))
		}
	}
	switch {
	case found == 0:
		notes = append(notes, "One-way borders: none")
	case found > limit:
		notes = append(notes, fmt.Sprintf("One-way borders: %d of %s studied, since each takes two more solves",
			limit, text.Number(found)))
	}
	return notes, nil
}

// with returns the paper's lists with one region's replaced.
func (p *paper) with(region int, list []int) [][]int {
	warms := slices.Clone(p.warms)
	warms[region] = list
	return warms
}
