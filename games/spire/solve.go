package spire

import (
	"context"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/solvers/spire"
)

// An analysis is the best plan, and what other wishes and charges would give.
type analysis struct {
	spire.Plan
	Without  []*spire.Tally // the best route without each wish; nil where none fits even then
	Unwished spire.Tally    // the best route with no wish
	Remedies []remedy       // if no route fits, best first

	// For each number of charges from 0 to those that are left: the most of the
	// preferred room, and the most elites. Each is nil where no route fits.
	Preferred, Elites []*int
}

// A change gives some wishes one value. The empty value drops them.
type change struct {
	Options []string
	Value   string
}

func (c change) applyTo(w spire.Wishes) spire.Wishes {
	for _, option := range c.Options {
		w.Set(option, c.Value)
	}
	return w
}

// in returns the run with its wishes changed.
func (c change) in(run spire.Run) spire.Run {
	run.Wishes = c.applyTo(run.Wishes)
	return run
}

// A remedy is a change that lets a route fit.
type remedy struct {
	change
	Total spire.Tally
}

func solvePlan(ctx context.Context, run spire.Run, job games.Job) (result games.Result[details], err error) {
	if _, err := games.Resume(ctx, rules{run}, job.Moves); err != nil {
		return result, err
	}
	run = run.With(eventsOf(job.Moves...)...)
	a := &result.Details.Analysis
	if a.Plan, err = spire.Solve(ctx, run); err != nil {
		return result, err
	}
	if a.Found {
		result.Outcome = games.SolvedBy(games.SolutionOf(entering(a.Steps()...)))
	} else {
		a.Remedies = remedies(ctx, run)
	}
	var options []string
	for _, one := range listWishes(run.Wishes) {
		options = append(options, one.option)
		a.Without = append(a.Without, bestTotal(ctx, change{Options: []string{one.option}}.in(run)))
	}
	if total := bestTotal(ctx, change{Options: options}.in(run)); total != nil {
		a.Unwished = *total
	}
	a.Preferred = byCharges(ctx, run)
	if a.Elites = a.Preferred; run.Wishes.Prefer != spire.Elites {
		a.Elites = byCharges(ctx, change{Options: []string{preferOption}}.in(run))
	}
	return result, ctx.Err()
}

// bestTotal counts what lies ahead on the best route, or is nil. Its callers check ctx when they end.
func bestTotal(ctx context.Context, run spire.Run) *spire.Tally {
	if best, _ := spire.Solve(ctx, run); best.Found {
		return new(spire.Count(best.Steps()...))
	}
	return nil
}

func byCharges(ctx context.Context, run spire.Run) []*int {
	counts := make([]*int, now(run).Charges+1)
	for charges := range counts {
		if total := bestTotal(ctx, run.With(spire.Event{Action: spire.SetCharges, Charges: charges})); total != nil {
			counts[charges] = new(countPreferred(run.Wishes.Prefer, *total))
		}
	}
	return counts
}

// remedies lists the fewest wishes to drop, and then the nearest numbers that
// would do in place of dropping one. There is always one, since every map has a route.
func remedies(ctx context.Context, run spire.Run) (found []remedy) {
	try := func(c change) bool {
		total := bestTotal(ctx, c.in(run))
		if total != nil {
			found = append(found, remedy{c, *total})
		}
		return total != nil
	}
	wishes := constraints(run.Wishes)
	for size := 1; size <= len(wishes) && len(found) == 0; size++ {
		for subset := range 1 << len(wishes) {
			var dropped []string
			for i, one := range wishes {
				if subset>>i&1 == 1 {
					dropped = append(dropped, one.option)
				}
			}
			if len(dropped) == size {
				try(change{Options: dropped})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b remedy) int {
		first, second := run.Wishes.Prefer.Merits(a.Total), run.Wishes.Prefer.Merits(b.Total)
		return slices.Compare(second[:], first[:])
	})
	for _, drop := range found {
		easier := map[string]int{shopsOption: -1, maxElitesOption: +1}[drop.Options[0]]
		if easier == 0 || len(drop.Options) > 1 {
			continue
		}
		n, _ := strconv.Atoi(findWish(run.Wishes, drop.Options[0]).value)
		for n += easier; n >= 1 && n <= actRows; n += easier {
			if try(change{drop.Options, strconv.Itoa(n)}) {
				break
			}
		}
	}
	return found
}
