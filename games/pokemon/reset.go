package pokemon

import (
	"context"
	"slices"

	"hintline/solvers/pokemon"
)

// A reset leaves a floor, which puts it back as it was, and goes on from there.
type reset struct {
	To       pokemon.Cell // a way, or thin ice
	Fall     bool
	Out      []pokemon.Move
	Onward   []pokemon.Move
	Unproven bool // of Onward
}

// hasChanged reports whether leaving the floor would put anything back.
func (j *journey) hasChanged() bool {
	return j.guide.Layout != nil || len(j.lasting(j.guide.Facts)) < len(j.guide.Facts)
}

// lasting returns the facts that outlast leaving a floor.
func (j *journey) lasting(facts pokemon.Facts) pokemon.Facts {
	for _, fact := range j.place.Facts {
		if fact.Resets {
			facts = facts.With(pokemon.Facts{fact.Name: 0})
		}
	}
	return facts
}

// findReset returns the shortest way off the floor after which the goal can be reached, or nil.
func (j *journey) findReset(ctx context.Context) (*reset, error) {
	var found []reset
	for _, r := range j.waysOff() {
		from, err := j.leaving(r)
		if err != nil {
			continue
		}
		route, err := pokemon.SolveFrom(ctx, from)
		if err != nil {
			return nil, err
		} else if r.Out = route.Moves; route.Found {
			found = append(found, r)
		}
	}
	// A hole is a long way round, and going outside may undo more than this floor.
	isLastResort := func(r reset) bool {
		way, isWay := landmarkAt(j.floor(), r.To)
		facts := j.lasting(j.guide.Facts)
		hasProgress := slices.ContainsFunc(j.place.Facts, func(f pokemon.Fact) bool { return facts[f.Name] != 0 })
		return isWay && (r.Fall || hasProgress && !leadsWithin(j.place, way))
	}
	cost := func(r reset) int {
		if isLastResort(r) {
			return len(r.Out) + 1000
		}
		return len(r.Out)
	}
	slices.SortStableFunc(found, func(a, b reset) int { return cost(a) - cost(b) })
	for _, r := range found {
		_, from, err := j.replayReset(r)
		if err != nil {
			continue
		}
		route, err := solveFrom(ctx, from, j.guide.Route)
		if r.Onward, r.Unproven = route.Moves, route.Unproven; route.Found || err != nil {
			return &r, err
		}
	}
	return nil, nil
}

// waysOff lists the ways to another floor, the entrances, and the thin ice at hand.
func (j *journey) waysOff() (ways []reset) {
	floor, at := j.floor().Under(j.guide.Facts), j.guide.From.At
	for _, l := range floor.Landmarks {
		if leadsWithin(j.place, l) && l.LeadsTo.Floor != floor.ID || l.IsExit() && !leadsWithin(j.place, l) && j.isEntrance(l) {
			ways = append(ways, reset{To: l.At, Fall: l.Kind == pokemon.Drop})
		}
	}
	for _, c := range floor.CellsWith(pokemon.ThinIce) {
		if c.Distance(at) <= 2 {
			ways = append(ways, reset{To: c, Fall: true})
		}
	}
	return ways
}

// isEntrance reports whether a journey begins at a way out, so that it is known to let a player back in.
func (j *journey) isEntrance(way pokemon.Landmark) bool {
	return slices.ContainsFunc(j.place.Journeys, func(known pokemon.Journey) bool {
		return known.From.Floor == j.floor().ID && known.From.At.Distance(way.At) <= 1
	})
}

// leaving returns the start of a reset's way off the floor. An unknown room is taken to be empty.
func (j *journey) leaving(r reset) (pokemon.Position, error) {
	floor, state := *j.floor(), j.opening.State()
	if j.guide.Room == roomUnknown {
		floor.Turnstiles = nil
	}
	p, err := floor.Puzzle(state, pokemon.Goal{To: &r.To, Fall: r.Fall})
	// Only a journey takes the pads that lead across a floor.
	if slices.ContainsFunc(floor.Landmarks, func(l pokemon.Landmark) bool { return l.Kind == pokemon.Pad }) && len(j.place.Floors) == 1 && r.To != state.At {
		p, err = j.place.Puzzle(state, pokemon.Goal{Floor: floor.ID, To: &r.To})
	}
	if err != nil {
		return pokemon.Position{}, err
	}
	return p.Start(), nil
}

// replayReset returns the way off the floor, and the position after it. Whoever leaves the place comes back by the same door.
func (j *journey) replayReset(r reset) (out stage, then pokemon.Position, err error) {
	if out.from, err = j.leaving(r); err != nil {
		return out, then, err
	}
	out.steps = replay(out.from, r.Out)
	state := pokemon.State{Spot: pokemon.Spot{Floor: j.floor().ID, At: r.To}, Facts: j.lasting(j.guide.Facts.With(out.end().Facts()))}
	if way, _ := landmarkAt(j.floor().Under(j.guide.Facts), r.To); leadsWithin(j.place, way) {
		state.Spot = *way.LeadsTo
	} else if r.Fall {
		state.Floor = j.floor().FallsTo
	}
	then, err = j.opening.Puzzle().At(state)
	return out, then, err
}

func leadsWithin(place *pokemon.Place, way pokemon.Landmark) bool {
	return way.LeadsTo != nil && place.Floor(way.LeadsTo.Floor) != nil
}
