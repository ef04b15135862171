package pokemon

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/solvers"
)

// A trip is the puzzle: a floor in some state, and a goal.
type trip struct {
	*course
	order order
	text  func() string
	shown *atlas.Floor // as it is drawn and named; the course's floor may be warier
	goal  atlas.Goal
	known *atlas.Trip // the atlas's trip that it is or varies, if any

	entered atlas.Cell // where the player came in, before any moves that came before
	earlier []drop     // the boulders that had dropped by then
	entry   state      // the state then
	opening state
}

// A state is a position in a trip. Its layout is never changed.
type state struct {
	layout layout
	result
}

// A drop is a boulder that has gone down a hole, by the cell where it first stood.
type drop struct{ boulder, hole atlas.Cell }

func dropsText(drops []drop) string {
	var words []string
	for _, d := range drops {
		words = append(words, d.boulder.String()+">"+d.hole.String())
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

// newTrip completes a goal from an order that has a start, and makes the order canonical.
func newTrip(o order, floor *atlas.Floor, goal atlas.Goal) (t *trip, err error) {
	t = &trip{order: o.with(), shown: floor, goal: goal}
	if t.entered, err = findStart(floor, o[fromKey]); err != nil {
		return nil, err
	}
	if o[toKey] != "" {
		to, err := findTarget(floor, o[toKey])
		if err != nil {
			return nil, err
		}
		t.goal.To, t.goal.Fall, t.order[toKey] = &to, floor.Letter(to) == atlas.Hole, to.String()
	}
	if t.earlier, err = readDrops(floor, o[droppedKey]); err != nil {
		return nil, err
	}
	t.order[fromKey], t.order[droppedKey] = t.entered.String(), dropsText(t.earlier)
	if err := t.buildCourse(); err != nil {
		return nil, err
	}
	if o[routeKey] != "" {
		route, err := readArrows(routeKey, o[routeKey])
		if err != nil {
			return nil, err
		}
		if end, err := games.Replay(context.Background(), t, route); err != nil || !t.wins(end.layout, end.result) {
			return nil, solvers.Invalid("the route that is given does not win; leave it out")
		}
	}
	t.text = sync.OnceValue(t.order.String)
	return t, nil
}

// buildCourse also brings the floor to the state that the order gives.
func (t *trip) buildCourse() error {
	floor := t.shown
	if trainer := floor.Trainer; trainer != nil && t.order[trainerKey] != "" {
		floor = withLetter(withLetter(floor, atlas.Land, trainer.At), atlas.Wall, trainer.WalksTo)
		t.shown = floor
	}
	if t.order[unsureKey] != "" {
		floor = withLetter(floor, atlas.Hole, fallenBoulders(floor)...) // no route may meet them
	}
	letter := floor.Letter(t.entered)
	if slices.ContainsFunc(t.earlier, func(d drop) bool { return d.boulder == t.entered }) {
		letter = atlas.Land
	}
	if !canStartOn(letter) {
		return cannotStart(t.shown, t.entered)
	}
	b := newBoard(floor, t.entered)
	t.opening = state{slices.Clone(b.first), result{at: b.cellAt(t.entered)}}
	for _, d := range t.earlier {
		if filled := b.tiles[b.cellAt(d.hole)].filled; filled != never {
			t.opening.layout.clear(b.tiles[b.cellAt(d.boulder)].boulder)
			t.opening.layout.set(filled)
		}
	}
	t.entry, t.course = t.opening, newCourse(b, t.opening.at, t.goal)
	before, err := readArrows(afterKey, t.order[afterKey])
	for i := 0; err == nil && i < len(before); i++ {
		if t.opening, err = t.Apply(t.opening, before[i]); err != nil || t.ends(t.opening.result) {
			err = solvers.Invalid("move %d of after cannot be made", i+1)
		}
	}
	t.home = t.opening.at
	return err
}

// withLetter returns a copy of a floor with some cells changed.
func withLetter(floor *atlas.Floor, letter byte, cells ...atlas.Cell) *atlas.Floor {
	changed := *floor
	changed.Grid = slices.Clone(floor.Grid)
	for _, c := range cells {
		row := []byte(changed.Grid[c.Row])
		row[c.Column] = letter
		changed.Grid[c.Row] = string(row)
	}
	return &changed
}

func readDrops(floor *atlas.Floor, typed string) (drops []drop, err error) {
	for word := range strings.FieldsSeq(typed) {
		from, to, _ := strings.Cut(word, ">")
		boulder, isCell := atlas.ParseCell(from)
		hole, isCellToo := atlas.ParseCell(to)
		again := slices.ContainsFunc(drops, func(d drop) bool { return d.boulder == boulder })
		if !isCell || !isCellToo || again || floor.Letter(boulder) != atlas.Boulder || floor.Letter(hole) != atlas.Hole {
			return nil, solvers.Invalid("dropped has %s, but must give each boulder's cell once, with its hole, as in H9>E8", solvers.Quote(word))
		}
		drops = append(drops, drop{boulder, hole})
	}
	return drops, nil
}

func readArrows(key, typed string) (moves []games.Move, err error) {
	const maxArrows = 10_000
	for _, arrow := range typed {
		if !slices.Contains(arrows[:], games.Move(arrow)) || len(moves) == maxArrows {
			return nil, solvers.Invalid("%s must be at most %d arrows, with nothing between them", key, maxArrows)
		}
		moves = append(moves, games.Move(arrow))
	}
	return moves, nil
}

func arrowsText(moves []games.Move) string {
	var text strings.Builder
	for _, move := range moves {
		text.WriteString(string(move))
	}
	return text.String()
}

func (t *trip) Text() string { return t.text() }

// Base is the floor alone.
func (t *trip) Base() string { return t.order.only(placeKey, gridKey).String() }

// Identity leaves a typed floor without its border of walls, as an ice maze's is, so that a copy of one is known.
func (t *trip) Identity() string {
	if !t.isTyped() {
		return t.Base()
	}
	view := boxAround(t.entered)
	for row, letters := range t.shown.Grid {
		if first := len(letters) - len(strings.TrimLeft(letters, "#")); first < len(letters) {
			view = view.with(atlas.Cell{Row: row, Column: first}).with(atlas.Cell{Row: row, Column: len(strings.TrimRight(letters, "#")) - 1})
		}
	}
	var rows strings.Builder
	for _, letters := range t.shown.Grid[view.first.Row : view.last.Row+1] {
		rows.WriteString(letters[view.first.Column:view.last.Column+1] + "\n")
	}
	return rows.String()
}

func (t *trip) Size() games.Size { return sizeOf(t.shown) }

func sizeOf(floor *atlas.Floor) games.Size {
	return games.Size{Value: int64(floor.Width() * floor.Height()), Label: fmt.Sprintf("%d × %d cells", floor.Width(), floor.Height())}
}

func (t *trip) isTyped() bool { return t.shown.ID == "" }

// Title names the floor, with all the versions that it holds for.
func (t *trip) Title() string {
	if t.isTyped() {
		return ""
	}
	return t.shown.Title()
}

func (t *trip) place(s state) atlas.Cell { return t.tiles[s.at].place }

func (t *trip) Start() state { return t.opening }

func (t *trip) Apply(s state, move games.Move) (state, error) { return t.step(s, move, nil) }

func (t *trip) step(s state, move games.Move, record *trace) (state, error) {
	d := slices.Index(arrows[:], move)
	if d < 0 {
		return s, errors.New("is not an arrow")
	}
	next := state{layout: slices.Clone(s.layout)}
	if next.result = t.press(next.layout, s.at, direction(d), record); !next.legal {
		return s, fmt.Errorf("does nothing from %s", t.place(s))
	}
	return next, nil
}

func (t *trip) Status(s state) (solvers.Status, string) {
	switch {
	case t.wins(s.layout, s.result):
		return solvers.Won, ""
	case s.fell:
		return solvers.Lost, "You fell at " + t.place(s).String() + "."
	case t.leaves(s.at):
		return solvers.Lost, "You left the floor at " + nameOf(t.shown, t.place(s)) + "."
	}
	return solvers.Playing, ""
}
