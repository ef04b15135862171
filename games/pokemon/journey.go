package pokemon

import (
	"cmp"
	"context"
	"slices"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// A journey is the puzzle of a guide that has a start and a goal.
type journey struct {
	rules
	guide guide
	place *pokemon.Place
}

func newJourney(g guide, place *pokemon.Place) (*journey, error) {
	g = g.asSeen(place.Floor(g.From.Floor))
	j := &journey{guide: g, place: place}
	if j.floor().Under(g.Facts).Letter(g.From.At) == pokemon.Water && g.Room == roomSupposed && !slices.Contains(g.Lacks, pokemon.Surf) {
		j.guide.Facts = g.Facts.With(pokemon.Facts{pokemon.Surf: 1})
	}
	var err error
	if j.opening, err = j.startUnder(j.guide.Facts); err != nil && g.Seen != nil { // what was read cannot be
		g.Room, g.Layout, g.Seen = roomUnknown, nil, nil
		return newJourney(g, place)
	} else if err != nil {
		return nil, err
	}
	if g.Seen != nil && j.guide.Room == roomKnown {
		j.guide = j.withRoomKnown(j.guide)
	}
	if j.guide.Room == roomSupposed && j.roomQuestion() == "" && !j.lacksBoulder() {
		j.guide.Room = roomKnown
	}
	return j, nil
}

func (j *journey) floor() *pokemon.Floor { return j.place.Floor(j.guide.From.Floor) }

// startUnder returns the opening position, were the facts these.
func (j *journey) startUnder(facts pokemon.Facts) (pokemon.Position, error) {
	g := j.guide
	state := pokemon.State{Spot: pokemon.Spot(g.From), Facts: facts, Layout: g.Layout}
	if g.Room == roomUnknown {
		state.Layout = standingIn(pokemon.Layout{}, j.floor().Under(facts), g.From.At)
	} else if g.Seen != nil {
		state.Layout = g.Seen.layout(j.floor().Under(facts))
	}
	if levelAt(j.floor(), g.From.At) == pokemon.Bridge {
		layout := *cmp.Or(state.Layout, firstLayout(j.floor(), facts, g.From.At))
		layout.Level, state.Layout = g.Level, &layout
	}
	goal := pokemon.Goal{Floor: g.To.Floor, To: &g.To.At, Want: g.Want}
	p, err := j.place.Puzzle(state, goal)
	if err != nil && state.Layout == nil { // the player may have cleared the cell, or it may have closed under them
		state.Layout = firstLayout(j.floor(), facts, g.From.At)
		p, err = j.place.Puzzle(state, goal)
	}
	if err != nil {
		return pokemon.Position{}, err
	}
	return p.Start(), nil
}

// firstLayout is a floor on which nothing has changed but the cell where the player stands.
func firstLayout(floor *pokemon.Floor, facts pokemon.Facts, at pokemon.Cell) *pokemon.Layout {
	floor = floor.Under(facts)
	return standingIn(pokemon.Layout{Boulders: floor.CellsWith(pokemon.Boulder), Blocks: floor.CellsWith(pokemon.Block)}, floor, at)
}

// standingIn adds to a layout what the player must have done to the cell where they stand.
func standingIn(layout pokemon.Layout, floor *pokemon.Floor, at pokemon.Cell) *pokemon.Layout {
	switch floor.Letter(at) {
	case pokemon.ThinIce:
		layout.Cracked = append(slices.Clip(layout.Cracked), at)
	case pokemon.Tree, pokemon.Rock, pokemon.Whirlpool, pokemon.IceSnowball, pokemon.LandSnowball:
		layout.Removed = append(slices.Clip(layout.Removed), at)
	}
	return &layout
}

func (j *journey) String() string { return j.guide.String() }

func (j *journey) cacheKey() string {
	g := j.guide
	searched := guide{Place: g.Place, From: g.From, To: g.To, Want: g.Want, Facts: g.Facts, Layout: g.Layout, Level: g.Level, Route: g.Route}
	if g.Room == roomUnknown || j.waitsForRoom() {
		searched.Room = g.Room
	}
	if g.Seen != nil && g.Seen.Followed { // these decide what findOnRoute finds
		searched.Seen, searched.Journey, searched.Unsure = g.Seen, g.Journey, g.Unsure
	}
	return searched.String()
}

func (j *journey) about() games.About {
	about := games.About{Title: titleOf(j.place.PlaceEntry), Size: sizeOf(j.place.Floors[0]), Understood: j.guide.understood(j.place)}
	if floors := len(j.place.Floors); floors > 1 {
		about.Summary = text.Count(floors, "floor")
	}
	return about
}

// base is that of the place's first floor, so that a whole conversation counts once on a board.
func (j *journey) base() string { return request{place: j.place.FloorIDs[0]}.String() }

func (j *journey) identity() string { return j.base() }

func (j *journey) reveals() (bases []string) {
	for _, id := range j.place.FloorIDs {
		bases = append(bases, request{place: id}.String())
	}
	return bases
}

func (j *journey) pinned(route []pokemon.Move) puzzle {
	pinned := *j
	pinned.guide.Route = pokemon.FormatMoves(route)
	return &pinned
}

// waitsForRoom reports whether a search can wait until the player has been asked about the room. From the wrong
// layout it may be long, and is of no use. One that may come from the command line, which cannot ask, does not wait.
func (j *journey) waitsForRoom() bool { return j.guide.Room == roomSupposed && j.guide.Because != "" }

// solve finds a reset too where the room is unknown, or is known and cannot be won. The second
// is still unsolved, since it must leave the place.
func (j *journey) solve(ctx context.Context, job games.Job) (result result, err error) {
	from, err := games.Resume(ctx, j, job.Moves)
	if err != nil {
		return result, err
	}
	if j.waitsForRoom() {
		return result, nil
	}
	if j.guide.Room == roomUnknown && len(job.Moves) == 0 {
		if result.Details.OnRoute, err = j.findOnRoute(ctx); err != nil || result.Details.OnRoute != nil {
			return result, err
		}
		if result.Details.Reset, err = j.findReset(ctx); result.Details.Reset != nil {
			result.Outcome = outcomeOf(pokemon.Route{Found: true, Moves: result.Details.Reset.Onward, Unproven: result.Details.Reset.Unproven})
		}
		return result, err
	}
	route, err := solveFrom(ctx, from, j.guide.Route)
	if result.Outcome = outcomeOf(route); err == nil && !route.Found && len(job.Moves) == 0 && j.hasChanged() {
		result.Details.Reset, err = j.findReset(ctx)
	}
	return result, err
}

func (j *journey) plan(a answer) plan {
	p := plan{place: j.place, from: games.After(j, a.Job.Moves), moves: arrows(a.Best())}
	if r := a.Details.Reset; r != nil {
		out, then, _ := j.replayReset(*r) // findReset has done the same
		p.from, p.moves = then, r.Onward
		// Arrows would mislead from a cell that is only a guess, or over switches that may stand any way.
		if j.guide.Because == pushedWrong || j.guide.Room == roomUnknown && out.count(setsFacts) > 0 {
			p.padsOut, out.steps = plan{stages: []stage{out}}.pads(), nil
		}
		for _, s := range splitAfter(out, func(s pokemon.Step) bool { return s.Arrived }) {
			s.resets = true
			p.stages = append(p.stages, s)
		}
	} else if !a.Solved {
		return p
	}
	for _, leg := range legsOf(stage{from: p.from, steps: replay(p.from, p.moves)}) {
		p.stages = append(p.stages, leg.split()...)
	}
	return p.openAt(a.Job.Page)
}

func noSuchPlace(name string) error {
	return solvers.Invalid("there is no place called %s; name one such as \"Ice Path\" or crystal-ice-path", solvers.Quote(name))
}
