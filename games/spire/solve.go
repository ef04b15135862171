package spire

import (
	"context"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// An analysis is the best plan, and what other wishes and charges would give.
type analysis struct {
	spire.Plan
	Without  []*spire.Tally // the best route without each wish; nil where none fits even then
	Unwished *spire.Tally   // the best route with none of several wishes
	Later    []spire.Route  // unless the acts are planned together: each later one, if the player keeps to the routes before it
	Remedies []remedy       // if no route fits, best first

	Elites []*int // as the plan's Preferred would be, if elites were preferred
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

// in returns the run with its wishes changed in every act.
func (c change) in(run spire.Run) spire.Run {
	run.Wishes, run.History = c.applyTo(run.Wishes), slices.Clone(run.History)
	for i, e := range run.History {
		if e.Action == spire.Relax {
			run.History[i] = relaxing(c.applyTo(e.Wishes))
		}
	}
	return run
}

// inAct returns the run with its wishes changed in the player's act alone.
func (c change) inAct(run spire.Run) spire.Run { return run.With(relaxing(c.applyTo(now(run).Wishes))) }

func relaxing(to spire.Wishes) spire.Event {
	to.Prefer = "" // it is always the run's
	return spire.Event{Action: spire.Relax, Wishes: to}
}

// A remedy is a change that lets a route fit.
type remedy struct {
	change
	Total          spire.Tally
	SufficesForAct bool // the later acts can keep the wishes
}

func solvePlan(ctx context.Context, run spire.Run, job games.Job) (result games.Result[details], err error) {
	s := now(run)
	for i, e := range eventsOf(job.Moves...) {
		if s, err = run.Apply(s, e); err != nil {
			return result, solvers.Invalid("move %d, %s, %v", i+1, e, err)
		}
	}
	run = run.With(eventsOf(job.Moves...)...)
	a := &result.Details.Analysis
	if a.Plan, err = spire.Solve(ctx, run); err != nil {
		return result, err
	}
	if a.Found {
		result.Outcome = games.SolvedBy(games.SolutionOf(entering(a.Steps()...)))
		a.Later = laterRoutes(ctx, run, a.Plan)
	} else {
		a.Remedies = remedies(ctx, run)
	}
	a.Elites = a.Preferred
	options := run.Wishes.Names()
	for _, option := range options {
		without, _ := spire.Solve(ctx, change{Options: []string{option}}.in(run))
		a.Without = append(a.Without, totalOf(without))
		if option == preferOption {
			a.Elites = without.Preferred
		}
	}
	if len(options) > 1 {
		a.Unwished = bestTotal(ctx, change{Options: options}.in(run))
	}
	return result, ctx.Err()
}

func laterRoutes(ctx context.Context, run spire.Run, best spire.Plan) (routes []spire.Route) {
	for best.Found && !run.WholeRun && best.Routes[0].From.Map.Act < run.LastAct() {
		run = run.With(append(entering(best.Steps()...), beatingBoss(best.Routes[0].From.Map))...)
		best, _ = spire.Solve(ctx, run)
		routes = append(routes, best.Routes...)
	}
	return routes
}

// bestTotal counts what lies ahead on the best route, or is nil. Its callers check ctx when they end.
func bestTotal(ctx context.Context, run spire.Run) *spire.Tally {
	best, _ := spire.Solve(ctx, run)
	return totalOf(best)
}

func totalOf(best spire.Plan) *spire.Tally {
	if !best.Found {
		return nil
	}
	return new(spire.Count(best.Steps()...))
}

// remedies lists the fewest wishes to drop, and then the nearest numbers that
// would do in place of dropping one. There is always one, since every map has a route.
func remedies(ctx context.Context, run spire.Run) (found []remedy) {
	try := func(c change) bool {
		total := bestTotal(ctx, c.in(run))
		if total != nil {
			found = append(found, remedy{c, *total, bestTotal(ctx, c.inAct(run)) != nil})
		}
		return total != nil
	}
	wishes := slices.DeleteFunc(run.Wishes.Names(), func(name string) bool { return name == preferOption })
	for size := 1; size <= len(wishes) && len(found) == 0; size++ {
		for subset := range 1 << len(wishes) {
			var dropped []string
			for i, option := range wishes {
				if subset>>i&1 == 1 {
					dropped = append(dropped, option)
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
		n, _ := strconv.Atoi(run.Wishes.Get(drop.Options[0]))
		for n += easier; n >= 1 && n <= actRows; n += easier {
			if try(change{drop.Options, strconv.Itoa(n)}) {
				break
			}
		}
	}
	return found
}
