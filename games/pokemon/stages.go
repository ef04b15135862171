package pokemon

import (
	"math"
	"slices"

	"hintline/games/internal/grid"
	"hintline/solvers/pokemon"
)

// A plan is an answer in stages, open at one of them. It has none if there is no route.
type plan struct {
	place *pokemon.Place // nil on a floor alone

	// The route, which comes after any stages that reset the room.
	from  pokemon.Position
	moves []pokemon.Move

	padsOut []string // of a reset that has no arrows

	stages []stage
	index  int
}

func (p plan) openAt(page int) plan { p.index = min(max(page, 0), len(p.stages)-1); return p }

func (p plan) stage() stage { return p.stages[p.index] }

func (p plan) isLast() bool { return p.index == len(p.stages)-1 }

func (p plan) steps() []pokemon.Step {
	all := make([]pokemon.Step, 0, len(p.moves))
	for _, s := range p.stages {
		all = append(all, s.steps...)
	}
	return all
}

// visit joins the stages around one, from coming to its floor until leaving it.
func (p plan) visit(index int) stage {
	first, last := index, index
	goesOn := func(i int) bool { return !p.stages[i].last().Arrived && !p.stages[i].resets }
	for first > 0 && goesOn(first-1) {
		first--
	}
	for last+1 < len(p.stages) && goesOn(last) {
		last++
	}
	return stage{from: p.stages[first].from, steps: plan{stages: p.stages[first : last+1]}.steps()}
}

// A stage is some steps on one floor, which one picture shows.
type stage struct {
	from   pokemon.Position
	steps  []pokemon.Step
	resets bool
}

func stageOf(steps []pokemon.Step) stage { return stage{from: steps[0].Before, steps: steps} }

// end is on the stage's own floor.
func (s stage) end() pokemon.Position {
	if len(s.steps) == 0 {
		return s.from
	}
	return s.last().Ended
}

// last returns the last step, which is zero if there is none.
func (s stage) last() pokemon.Step {
	if len(s.steps) == 0 {
		return pokemon.Step{}
	}
	return s.steps[len(s.steps)-1]
}

func (s stage) count(is func(pokemon.Step) bool) (count int) {
	for _, step := range s.steps {
		if is(step) {
			count++
		}
	}
	return count
}

// splitAfter ends a part at each step of some kind. There is always at least one part.
func splitAfter(s stage, ends func(pokemon.Step) bool) (parts []stage) {
	for first, end := 0, 1; end <= len(s.steps); end++ {
		if end == len(s.steps) || ends(s.steps[end-1]) {
			parts, first = append(parts, stageOf(s.steps[first:end])), end
		}
	}
	if parts == nil {
		return []stage{s}
	}
	return parts
}

// legsOf splits a journey wherever the picture of a floor goes out of date.
// Stepping off a switch and on again stays with the step before.
func legsOf(route stage) (legs []stage) {
	for _, leg := range splitAfter(route, func(s pokemon.Step) bool { return s.Arrived || setsFacts(s) }) {
		if last := len(legs) - 1; last >= 0 && len(leg.steps) == 2 && !leg.last().Arrived && leg.end().Spot() == legs[last].end().Spot() {
			legs[last].steps = slices.Concat(legs[last].steps, leg.steps)
		} else {
			legs = append(legs, leg)
		}
	}
	return legs
}

func setsFacts(s pokemon.Step) bool {
	return s.Trigger != nil && (s.Trigger.By == pokemon.ByUse || len(s.Trigger.Turn) > 0 || !s.Before.Facts().Hold(s.Trigger.Set))
}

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
	turnCost     = 3.0 // for each gate, since the picture shows only how it first stands
	maxStageRuns = 24

	atGoalGain, atShoreGain, afterPushGain, inRunGain = 12.0, 5.0, 3.0, -12.0
)

// split divides steps on one floor by boulder, by rink and by length. There is always at least one stage.
func (s stage) split() (stages []stage) {
	route := s.steps
	// A rider who stopped to turn the page would lose the speed that cracked floor needs.
	if len(route) == 0 || s.count(func(s pokemon.Step) bool { return slices.Contains(s.Skills, pokemon.MachBike) }) > 0 {
		return []stage{s}
	}
	cost, from := slices.Repeat([]float64{math.Inf(1)}, len(route)+1), make([]int, len(route)+1)
	cost[0] = 0
	gains, restedIn := pauses(route), map[pokemon.Cell]int{} // by cell: the last stage tried that rests there, from 1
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
			case s.Turned != nil:
				clutter += turnCost
			case restedIn[s.Ended.At()] == first+1:
				clutter += retracedCost
			}
			view, restedIn[route[last].Ended.At()] = view.With(route[last].Ended.At()), first+1
			tooLarge := max(view.Width()-widestStage, 0) + max(view.Height()-tallestStage, 0)
			total := cost[first] + stageCost + runsSquared*float64(runs*runs) + tooLargeCost*float64(tooLarge) + clutter - gains[last]
			if total < cost[last+1] {
				cost[last+1], from[last+1] = total, first
			}
		}
	}
	for end := len(route); end > 0; end = from[end] {
		stages = append(stages, stageOf(route[from[end]:end]))
	}
	slices.Reverse(stages)
	return stages
}

// pauses rates the end of each step as the end of a stage.
func pauses(route []pokemon.Step) []float64 {
	gains := make([]float64, len(route))
	onIce := func(s pokemon.Step) bool { return len(s.Path) > 2 || pokemon.IsSlippery(s.Ended.Letter(s.Ended.At())) }
	lastPush := map[pokemon.Cell]int{} // from each cell
	for i, s := range route {
		if pushes(s) {
			lastPush[s.Push.From] = i
		}
	}
	for i := 0; i+1 < len(route); i++ {
		s, next := route[i], route[i+1]
		switch {
		case pushes(s) && (s.Push.Dropped || isSwitch(s.Before, s.Push.To) && lastPush[s.Push.To] < i):
			gains[i] = atGoalGain
		case !cracks(s) && s.Before.Letter(s.Before.At()) == pokemon.Cracked && len(s.Before.Floor().Gates) > 0:
			gains[i] = 2 * atGoalGain // a section of thin ice is done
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

// isSwitch reports whether something comes of a boulder on a cell.
func isSwitch(at pokemon.Position, c pokemon.Cell) bool {
	floor := at.Floor()
	return slices.Contains(at.Puzzle().Goal().Boulders, c) ||
		slices.ContainsFunc(floor.Gates, func(g pokemon.Gate) bool { return slices.Contains(g.Boulders, c) }) ||
		slices.ContainsFunc(floor.Triggers, func(t pokemon.Trigger) bool { return t.By == pokemon.ByBoulder && t.At == c })
}

// A shove is the whole way that one boulder or block goes, with no other moved between.
type shove struct {
	cells []pokemon.Cell
	last  pokemon.Push
}

func (s shove) from() pokemon.Cell { return s.cells[0] }
func (s shove) to() pokemon.Cell   { return s.cells[len(s.cells)-1] }

func shovesIn(steps []pokemon.Step) (all []shove) {
	for _, s := range steps {
		if s.Push == nil {
			continue
		}
		if len(all) == 0 || all[len(all)-1].to() != s.Push.From {
			all = append(all, shove{cells: []pokemon.Cell{s.Push.From}})
		}
		present := &all[len(all)-1]
		present.cells, present.last = append(present.cells, s.Push.To), *s.Push
	}
	return all
}
