package pokemon

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// A trip is the puzzle: a floor in some state, and a goal.
type trip struct {
	request request
	text    func() string
	shown   *pokemon.Floor // as it is drawn and named; the positions' floor may have more hazards
	part    []pokemon.Cell // the cells that are joined to the start
	goal    pokemon.Goal
	known   *pokemon.Trip // the atlas's trip that it is or varies, if any

	entered pokemon.Cell     // where the player came in, before the request's earlier moves
	entry   pokemon.Position // the position then
	opening pokemon.Position
}

// newTrip completes a goal from a request that has a start, and makes the request canonical.
func newTrip(r request, floor *pokemon.Floor, goal pokemon.Goal) (t *trip, err error) {
	t = &trip{request: r, shown: floor, goal: goal}
	if t.entered, err = findStart(floor, r.from); err != nil {
		return nil, err
	}
	t.request.from, t.part = t.entered.String(), floor.Part(t.entered)
	if r.to != "" {
		to, err := findTarget(floor, r.to)
		if err != nil {
			return nil, err
		}
		t.goal.To, t.goal.Fall, t.request.to = &to, floor.Letter(to) == pokemon.Hole, to.String()
	}
	if err := t.setOpening(); err != nil {
		return nil, err
	}
	if len(r.route) > 0 {
		if end, err := games.Replay(context.Background(), t, games.SolutionOf(r.route)); err != nil || end.Status() != solvers.Won {
			return nil, solvers.Invalid("the route that is given does not win; leave it out")
		}
	}
	t.text = sync.OnceValue(func() string { return t.request.String() })
	return t, nil
}

// setOpening brings the floor to the state that the request gives.
func (t *trip) setOpening() error {
	if trainer := t.shown.Trainer; trainer != nil && t.request.trainer {
		t.shown = withLetter(withLetter(t.shown, pokemon.Land, trainer.At), pokemon.Wall, trainer.WalksTo)
	}
	floor := t.shown
	if t.request.unsure {
		floor = withLetter(floor, pokemon.Hole, fallenBoulders(floor)...) // no route may meet them
	}
	layout := &pokemon.Layout{Boulders: floor.CellsWith(pokemon.Boulder), Blocks: floor.CellsWith(pokemon.Block)}
	for _, d := range t.request.dropped {
		if t.shown.Letter(d.boulder) != pokemon.Boulder || t.shown.Letter(d.hole) != pokemon.Hole {
			return badDrop(d.String())
		}
		layout.Boulders = slices.DeleteFunc(layout.Boulders, func(c pokemon.Cell) bool { return c == d.boulder })
		layout.Filled = append(layout.Filled, d.hole)
	}
	puzzle, err := floor.Puzzle(pokemon.State{Spot: pokemon.Spot{At: t.entered}, Layout: layout}, t.goal)
	if err != nil {
		return err
	}
	t.entry, t.opening = puzzle.Start(), puzzle.Start()
	for i, move := range t.request.after {
		step, err := t.opening.Press(move)
		if err != nil || step.After.Fell() || step.Way != nil {
			return solvers.Invalid("move %d of after cannot be made", i+1)
		}
		t.opening = step.After
	}
	if len(t.request.after) > 0 { // the door that the player came in by now ends the trip too
		if puzzle, err = floor.Puzzle(t.opening.State(), t.goal); err == nil {
			t.opening = puzzle.Start()
		}
	}
	return err
}

// changeable holds the letters of what a move can change.
const changeable = "PKOoT"

// has reports whether the trip's part of the floor has any of some letters at first.
func (t *trip) has(letters string) bool {
	return slices.ContainsFunc(t.part, func(c pokemon.Cell) bool { return strings.IndexByte(letters, t.shown.Letter(c)) >= 0 })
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

func (t *trip) String() string { return t.text() }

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

func (t *trip) groundAt(c pokemon.Cell) byte { return pokemon.GroundOf(t.shown.Letter(c)) }
