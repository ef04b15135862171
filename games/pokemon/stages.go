package pokemon

import (
	"math"
	"slices"

	"hintline/games"
	"hintline/games/internal/atlas"
)

// A step is one move of a route, with all that it did.
type step struct {
	move          games.Move
	before, after state
	trace
}

// steps replays moves that are known to be legal.
func (t *trip) steps(from state, moves []games.Move) []step {
	var steps []step
	for move, after := range games.Steps(t, from, moves) {
		s := step{move: move, before: from, after: after}
		_, _ = t.step(from, move, &s.trace)
		steps, from = append(steps, s), after
	}
	return steps
}

// routeOf returns the steps of a solved answer.
func (t *trip) routeOf(job games.Job, answer games.OldAnswer) []step {
	return t.steps(games.After(t, job.Moves), answer.Solutions[0])
}

func (t *trip) pushes(s step) bool {
	return s.from != noCell && s.before.layout.has(t.tiles[s.from].boulder)
}
func (t *trip) strikes(s step) bool { return s.from != noCell && !t.pushes(s) }

func movesIn(steps []step) []games.Move {
	moves := make([]games.Move, len(steps))
	for i, s := range steps {
		moves[i] = s.move
	}
	return moves
}

// runs splits steps wherever the arrow changes.
func runs(steps []step) (all [][]step) {
	for first, end := 0, 1; end <= len(steps); end++ {
		if end == len(steps) || steps[end].move != steps[first].move {
			all, first = append(all, steps[first:end]), end
		}
	}
	return all
}

// groups splits a stage into lines that can be taken in at a glance.
func groups(stage []step) (all [][]step) {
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
func (t *trip) stages(route []step) [][]step {
	cost, from := slices.Repeat([]float64{math.Inf(1)}, len(route)+1), make([]int, len(route)+1)
	cost[0] = 0
	gains, restedIn := t.pauses(route), make([]int, len(t.tiles)) // by cell: the last stage tried that rests there, from 1
	for first := range route {
		view, runs, clutter, shoved := boxAround(t.place(route[first].before)), 0, 0.0, noCell
		for last := first; last < len(route) && runs < maxStageRuns && last-first < 4*longestSide; last++ {
			if last == first || route[last].move != route[last-1].move {
				runs++
			}
			switch s := route[last]; {
			case s.from != noCell:
				if shoved != noCell && s.from != shoved {
					clutter += shoveCost
				}
				shoved = s.to
			case restedIn[s.after.at] == first+1:
				clutter += retracedCost
			}
			view, restedIn[route[last].after.at] = view.with(t.place(route[last].after)), first+1
			tooLarge := max(view.width()-widestStage, 0) + max(view.height()-tallestStage, 0)
			total := cost[first] + stageCost + runsSquared*float64(runs*runs) + tooLargeCost*float64(tooLarge) + clutter - gains[last]
			if total < cost[last+1] {
				cost[last+1], from[last+1] = total, first
			}
		}
	}
	stages := [][]step{route[from[len(route)]:]}
	for end := from[len(route)]; end > 0; end = from[end] {
		stages = append(stages, route[from[end]:end])
	}
	slices.Reverse(stages)
	return stages
}

// pauses rates the end of each step as the end of a stage.
func (t *trip) pauses(route []step) []float64 {
	gains := make([]float64, len(route))
	onIce := func(s step) bool { return len(s.path) > 2 || isSlippery(t.tiles[s.after.at].ground) }
	lastPush := map[cell]int{} // from each cell
	for i, s := range route {
		if t.pushes(s) {
			lastPush[s.from] = i
		}
	}
	for i := 0; i+1 < len(route); i++ {
		s, next := route[i], route[i+1]
		to := &t.tiles[s.to]
		switch {
		case t.pushes(s) && (to.ground == atlas.Hole || t.wantsBoulder(s.to) && lastPush[s.to] < i):
			gains[i] = atGoalGain
		case s.move == next.move:
			gains[i] = inRunGain
		case onIce(s) != onIce(next):
			gains[i] = atShoreGain
		case s.from != noCell:
			gains[i] = afterPushGain
		}
	}
	return gains
}

// wantsBoulder reports whether a cell is a switch, or a hole that the goal wants filled.
func (t *trip) wantsBoulder(c cell) bool {
	f := t.tiles[c].boulder | t.tiles[c].filled
	return f != never && (t.task.has(f) || slices.ContainsFunc(t.gates, func(opens layout) bool { return opens.has(f) }))
}

// A page is the stage of an answer that is shown.
type page struct {
	route        []step
	stage        []step
	index, count int
	first        int // of the stage's steps in the route
}

func (p page) isLast() bool { return p.index == p.count-1 }

// pageOf shows a route that may come out otherwise the next time in one piece.
func (t *trip) pageOf(job games.Job, answer games.OldAnswer) page {
	route := t.routeOf(job, answer)
	stages := [][]step{route}
	if !t.mayDiffer(answer) {
		stages = t.stages(route)
	}
	index := min(max(job.Page, 0), len(stages)-1)
	return page{route, stages[index], index, len(stages), len(slices.Concat(stages[:index]...))}
}

func (t *trip) mayDiffer(answer games.OldAnswer) bool {
	return answer.Unproven && t.order[routeKey] == ""
}

// A shove is the whole way that one boulder or block goes, with no other moved between.
type shove struct {
	cells []cell
	block bool
	froze bool
}

func (s shove) from() cell { return s.cells[0] }
func (s shove) to() cell   { return s.cells[len(s.cells)-1] }

func (t *trip) shoves(steps []step) (all []shove) {
	for _, s := range steps {
		if s.from == noCell {
			continue
		}
		if len(all) == 0 || all[len(all)-1].to() != s.from {
			all = append(all, shove{cells: []cell{s.from}, block: t.strikes(s)})
		}
		last := &all[len(all)-1]
		last.cells, last.froze = append(last.cells, s.to), s.froze
	}
	return all
}

// droppedAfter gives the boulders that have gone down holes once some steps are made, as an order does.
func (t *trip) droppedAfter(job games.Job, steps []step) string {
	drops := slices.Clone(t.earlier)
	before, _ := readArrows(afterKey, t.order[afterKey]) // it was checked when it was read
	origins := map[cell]cell{}
	for _, s := range t.steps(t.entry, slices.Concat(before, job.Moves, movesIn(steps))) {
		if !t.pushes(s) {
			continue
		}
		origin, moved := origins[s.from]
		if !moved {
			origin = s.from
		}
		if origins[s.to] = origin; t.tiles[s.to].ground == atlas.Hole {
			drops = append(drops, drop{t.tiles[origin].place, t.tiles[s.to].place})
		}
	}
	return dropsText(drops)
}
