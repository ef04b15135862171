package pokemon

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// A trip is the puzzle of a floor alone, which a fall or a way to another floor ends.
type trip struct {
	rules
	request request
	shown   *pokemon.Floor // under the facts of the start
	known   *pokemon.Trip  // the atlas's trip that it is or varies, if any
	entered pokemon.Cell   // where the player came in, before the request's earlier moves
}

// newTrip takes a request that has a start, and makes it canonical. The request's goal and facts come before the model's.
func newTrip(r request, floor *pokemon.Floor, model pokemon.Trip) (t *trip, err error) {
	facts := model.Start().Facts
	if r.given != "" {
		if facts, err = readFacts(r.given); err != nil {
			return nil, err
		}
		r.given = formatFacts(facts)
	}
	t = &trip{request: r, shown: floor.Under(facts)}
	if t.entered, err = findStart(t.shown, r.from); err != nil {
		return nil, err
	}
	t.request.from = t.entered.String()
	if r.to != "" {
		to, err := findTarget(t.shown, r.to)
		if err != nil {
			return nil, err
		}
		model.To, model.Fall, t.request.to = &to, t.shown.Letter(to) == pokemon.Hole, to.String()
	}
	if err := t.setOpening(floor, facts, model.Goal); err != nil {
		return nil, err
	}
	if len(r.route) > 0 && !t.opening.WinsBy(r.route) {
		return nil, solvers.Invalid("the route that is given does not win; leave it out")
	}
	return t, nil
}

// setOpening brings the floor to the state that the request gives.
func (t *trip) setOpening(floor *pokemon.Floor, facts pokemon.Facts, goal pokemon.Goal) error {
	if trainer := floor.Trainer; trainer != nil && t.request.trainer {
		floor = withLetter(withLetter(floor, pokemon.Land, trainer.At), pokemon.Wall, trainer.WalksTo)
	}
	if t.request.unsure { // no route may meet a boulder that may not have fallen
		floor = withLetter(t.shown, pokemon.Hole, fallenBoulders(t.shown)...)
		floor.Changes = nil
	}
	layout := &pokemon.Layout{Boulders: t.shown.CellsWith(pokemon.Boulder), Blocks: t.shown.CellsWith(pokemon.Block)}
	for _, d := range t.request.dropped {
		if t.shown.Letter(d.boulder) != pokemon.Boulder || t.shown.Letter(d.hole) != pokemon.Hole {
			return badDrop(d.String())
		}
		layout.Boulders = slices.DeleteFunc(layout.Boulders, func(c pokemon.Cell) bool { return c == d.boulder })
		layout.Filled = append(layout.Filled, d.hole)
	}
	p, err := floor.Puzzle(pokemon.State{Spot: pokemon.Spot{At: t.entered}, Facts: facts, Layout: layout}, goal)
	if err != nil {
		return err
	}
	t.opening = p.Start()
	for i, move := range t.request.after {
		step, err := t.opening.Press(move)
		if err != nil || step.Fell || step.Way != nil {
			return solvers.Invalid("move %d of after cannot be made", i+1)
		}
		t.opening = step.After
	}
	if len(t.request.after) > 0 { // the door that the player came in by now ends the trip too
		if p, err = floor.Puzzle(t.opening.State(), goal); err == nil {
			t.opening = p.Start()
		}
	}
	return err
}

// fallenBoulders returns the walls that are boulders from the floor above: one is beside each landing.
func fallenBoulders(floor *pokemon.Floor) (cells []pokemon.Cell) {
	for _, l := range floor.Landmarks {
		for _, side := range l.At.Neighbours() {
			if l.Kind == pokemon.Landing && floor.Letter(side) == pokemon.Wall && floor.Contains(side) {
				cells = append(cells, side)
			}
		}
	}
	return cells
}

// withLetter returns a copy of a floor with some cells changed.
func withLetter(floor *pokemon.Floor, letter byte, cells ...pokemon.Cell) *pokemon.Floor {
	changed := *floor
	changed.Grid = slices.Clone(floor.Grid)
	for _, c := range cells {
		row := []byte(changed.Grid[c.Row])
		row[c.Column] = letter
		changed.Grid[c.Row] = string(row)
	}
	return &changed
}

func (t *trip) String() string { return t.request.String() }

// base is the floor alone.
func (t *trip) base() string { return request{place: t.request.place, grid: t.request.grid}.String() }

// identity leaves a typed floor without its border of walls, as an ice maze's is, so that a copy of one is known.
func (t *trip) identity() string {
	if !t.isTyped() {
		return t.base()
	}
	view := grid.Around(t.entered)
	for row, letters := range t.shown.Grid {
		if first := len(letters) - len(strings.TrimLeft(letters, "#")); first < len(letters) {
			view = view.With(pokemon.Cell{Row: row, Column: first}).With(pokemon.Cell{Row: row, Column: len(strings.TrimRight(letters, "#")) - 1})
		}
	}
	var rows strings.Builder
	for _, letters := range t.shown.Grid[view.First.Row : view.Last.Row+1] {
		rows.WriteString(letters[view.First.Column:view.Last.Column+1] + "\n")
	}
	return rows.String()
}

func (t *trip) about() games.About { return games.About{Size: sizeOf(t.shown), Title: t.title()} }

func sizeOf(floor *pokemon.Floor) games.Size {
	return games.Size{Value: int64(floor.Width() * floor.Height()), Label: fmt.Sprintf("%d × %d cells", floor.Width(), floor.Height())}
}

func (t *trip) isTyped() bool { return t.shown.ID == "" }

// title names the floor, with all the versions that it holds for.
func (t *trip) title() string {
	if t.isTyped() {
		return ""
	}
	return t.shown.Title()
}

func (t *trip) reveals() []string { return nil }

func (t *trip) cacheKey() string {
	r := t.request
	r.because = ""
	return r.String()
}

func (t *trip) pinned(route []pokemon.Move) puzzle {
	pinned := *t
	pinned.request.route = route
	return &pinned
}

func (t *trip) solve(ctx context.Context, job games.Job) (result result, err error) {
	from, err := games.Resume(ctx, t, job.Moves)
	if err != nil {
		return result, err
	}
	route, err := solveFrom(ctx, from, pokemon.FormatMoves(t.request.route))
	if result.Outcome = outcomeOf(route); route.Found {
		result.Details.Detour, err = t.wayRoundTrainer(ctx, job.Moves, replay(from, route.Moves))
	}
	return result, err
}

func (t *trip) plan(a answer) plan {
	p := plan{from: games.After(t, a.Job.Moves), moves: arrows(a.Best())}
	if a.Solved {
		p.stages = stage{from: p.from, steps: replay(p.from, p.moves)}.split()
	}
	return p.openAt(a.Job.Page)
}
