package pokemon

import (
	"math"
	"slices"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/solvers/pokemon"
)

// runs splits steps wherever the arrow changes.
func runs(steps []pokemon.Step) (all [][]pokemon.Step) {
	for first, end := 0, 1; end <= len(steps); end++ {
		if end == len(steps) || steps[end].Move != steps[first].Move {
			all, first = append(all, steps[first:end]), end
		}
	}
	return all
}

// groups splits a stage into lines that can be taken in at a glance.
func groups(stage []pokemon.Step) (all [][]pokemon.Step) {
	const runsInGroup = 4
	left := runs(stage)
	for count := (len(left) + runsInGroup - 1) / runsInGroup; count > 0; count-- {
		size := (len(left) + count - 1) / count
		all, left = append(all, slices.Concat(left[:size]...)), left[size:]
	}
	return all
}

// What a split into stages costs. The cheapest has about a dozen runs in a
// stage, whose picture is readable, and which ends where a player would pause.
const (
	stageCost    = 10.0
	runsSquared  = 1.0 / 14
	widestStage  = 20 // columns, past which each costs tooLargeCost
	tallestStage = 24
	tooLargeCost = 2.0
	retracedCost = 0.7 // for each move that ends where an earlier one did, since lines then overlap
	shoveCost    = 4.0 // for each boulder or block after the first
	maxStageRuns = 24

	atGoalGain, atShoreGain, afterPushGain, inRunGain = 12.0, 5.0, 3.0, -12.0
)

// stages splits a route by boulder, by rink and by length. There is always at least one.
func (t *trip) stages(route []pokemon.Step) [][]pokemon.Step {
	cost, from := slices.Repeat([]float64{math.Inf(1)}, len(route)+1), make([]int, len(route)+1)
	cost[0] = 0
	gains, restedIn := t.pauses(route), map[pokemon.Cell]int{} // by cell: the last stage tried that rests there, from 1
	for first := range route {
		view, runs, clutter := grid.Around(route[first].Before.At()), 0, 0.0
		var shoved *pokemon.Push
		for last := first; last < len(route) && runs < maxStageRuns && last-first < 4*pokemon.MaxSide; last++ {
			if last == first || route[last].Move != route[last-1].Move {
				runs++
			}
			switch s := route[last]; {
			case s.Push != nil:
				if shoved != nil && s.Push.From != shoved.To {
					clutter += shoveCost
				}
				shoved = s.Push
			case restedIn[s.After.At()] == first+1:
				clutter += retracedCost
			}
			view, restedIn[route[last].After.At()] = view.With(route[last].After.At()), first+1
			tooLarge := max(view.Width()-widestStage, 0) + max(view.Height()-tallestStage, 0)
			total := cost[first] + stageCost + runsSquared*float64(runs*runs) + tooLargeCost*float64(tooLarge) + clutter - gains[last]
			if total < cost[last+1] {
				cost[last+1], from[last+1] = total, first
			}
		}
	}
	stages := [][]pokemon.Step{route[from[len(route)]:]}
	for end := from[len(route)]; end > 0; end = from[end] {
		stages = append(stages, route[from[end]:end])
	}
	slices.Reverse(stages)
	return stages
}

// pauses rates the end of each step as the end of a stage.
func (t *trip) pauses(route []pokemon.Step) []float64 {
	gains := make([]float64, len(route))
	onIce := func(s pokemon.Step) bool { return len(s.Path) > 2 || pokemon.IsSlippery(t.groundAt(s.After.At())) }
	lastPush := map[pokemon.Cell]int{} // from each cell
	for i, s := range route {
		if pushes(s) {
			lastPush[s.Push.From] = i
		}
	}
	for i := 0; i+1 < len(route); i++ {
		s, next := route[i], route[i+1]
		switch {
		case pushes(s) && (t.groundAt(s.Push.To) == pokemon.Hole || t.wantsBoulder(s.Push.To) && lastPush[s.Push.To] < i):
			gains[i] = atGoalGain
		case s.Move == next.Move:
			gains[i] = inRunGain
		case onIce(s) != onIce(next):
			gains[i] = atShoreGain
		case s.Push != nil:
			gains[i] = afterPushGain
		}
	}
	return gains
}

// wantsBoulder reports whether a cell is a switch, or a hole that the goal wants filled.
func (t *trip) wantsBoulder(c pokemon.Cell) bool {
	return slices.Contains(t.goal.Boulders, c) || slices.ContainsFunc(t.shown.Gates, func(g pokemon.Gate) bool { return slices.Contains(g.Boulders, c) })
}

// A page is the stage of an answer that is shown.
type page struct {
	route        []pokemon.Step
	stage        []pokemon.Step
	index, count int
	first        int // of the stage's steps in the route
}

func (p page) isLast() bool { return p.index == p.count-1 }

// pageOf shows a route that may come out otherwise the next time in one piece.
func pageOf(a answer) page {
	route := routeOf(a)
	stages := [][]pokemon.Step{route}
	if !mayDiffer(a) {
		stages = a.Puzzle.stages(route)
	}
	index := min(max(a.Job.Page, 0), len(stages)-1)
	return page{route, stages[index], index, len(stages), len(slices.Concat(stages[:index]...))}
}

func mayDiffer(a answer) bool { return a.Unproven && a.Puzzle.request.route == nil }

// A shove is the whole way that one boulder or block goes, with no other moved between.
type shove struct {
	cells []pokemon.Cell
	block bool
	froze bool
}

func (s shove) from() pokemon.Cell { return s.cells[0] }
func (s shove) to() pokemon.Cell   { return s.cells[len(s.cells)-1] }

func shovesIn(steps []pokemon.Step) (all []shove) {
	for _, s := range steps {
		if s.Push == nil {
			continue
		}
		if len(all) == 0 || all[len(all)-1].to() != s.Push.From {
			all = append(all, shove{cells: []pokemon.Cell{s.Push.From}, block: s.Push.Block})
		}
		last := &all[len(all)-1]
		last.cells, last.froze = append(last.cells, s.Push.To), s.Push.Froze
	}
	return all
}

// droppedAfter gives the boulders that have gone down holes once some steps are made.
func (t *trip) droppedAfter(job games.Job, steps []pokemon.Step) []drop {
	drops, origins := slices.Clone(t.request.dropped), map[pokemon.Cell]pokemon.Cell{}
	for _, s := range replay(t.entry, t.request.after, arrows(job.Moves), movesIn(steps)) {
		if !pushes(s) {
			continue
		}
		origin, moved := origins[s.Push.From]
		if !moved {
			origin = s.Push.From
		}
		if origins[s.Push.To] = origin; t.groundAt(s.Push.To) == pokemon.Hole {
			drops = append(drops, drop{origin, s.Push.To})
		}
	}
	return drops
}
