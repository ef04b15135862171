package pokemon

import (
	"cmp"
	"errors"
	"slices"

	"hintline/solvers"
)

// A State is where the player is and how the floor stands, as plain data.
type State struct {
	Spot
	Layout *Layout // nil for a floor that the player has only just come to
}

// A Layout is all that can change on a floor while the player stays on it.
type Layout struct {
	Boulders []Cell // all of them, moved or not
	Blocks   []Cell // likewise
	Frozen   []Cell // those of the blocks that can never move again
	Removed  []Cell // snowballs
	Cracked  []Cell
	Filled   []Cell // holes that have swallowed a boulder
}

// A Puzzle is a start and a goal. It is safe for concurrent use.
type Puzzle struct {
	goal   Goal
	course *course
	start  Position
}

// Puzzle returns a trip on this floor alone: a fall ends it, and so does any door
// or ladder but the one that it starts on. Its errors are of type *solvers.InputError.
func (f *Floor) Puzzle(start State, goal Goal) (*Puzzle, error) {
	if f.Letter(start.At) == Wall {
		return nil, cannotStand("from", start.At, Wall)
	}
	b := newBoard(f, start.At)
	p := &Puzzle{goal: goal, course: newCourse(b, b.cellAt(start.At), goal)}
	p.start = Position{p, b.first, result{at: b.cellAt(start.At)}}
	if start.Layout != nil {
		p.start.layout = b.pack(start.Layout)
	}
	if letter := p.start.Letter(start.At); Obstacle(letter) != "" {
		return nil, cannotStand("from", start.At, letter)
	}
	return p, nil
}

// Start returns the position before any move.
func (p *Puzzle) Start() Position { return p.start }

// Goal returns what wins the puzzle.
func (p *Puzzle) Goal() Goal { return p.goal }

// eachList pairs each list of a layout with a tile's bit for it. The bit of Removed is set while its thing is there.
func (l *Layout) eachList(t *tile, do func(list *[]Cell, bit fact, inverted bool)) {
	do(&l.Boulders, t.boulder, false)
	do(&l.Blocks, t.block, false)
	do(&l.Frozen, t.frozen, false)
	do(&l.Removed, t.snowball, true)
	do(&l.Cracked, t.cracked, false)
	do(&l.Filled, t.filled, false)
}

func (b *board) pack(from *Layout) layout {
	l := b.emptyLayout()
	for i := range b.tiles {
		from.eachList(&b.tiles[i], func(list *[]Cell, bit fact, inverted bool) {
			if bit != never && slices.Contains(*list, b.tiles[i].place) != inverted {
				l.set(bit)
			}
		})
	}
	return l
}

// A Position is a state within a puzzle. It never changes, and is cheap to keep.
type Position struct {
	puzzle *Puzzle
	layout layout
	result
}

// Floor returns the floor that the player is on.
func (p Position) Floor() *Floor { return p.puzzle.course.floor }

// At returns the player's cell.
func (p Position) At() Cell { return p.puzzle.course.tiles[p.at].place }

// Fell reports whether the last move was a fall.
func (p Position) Fell() bool { return p.fell }

// State returns the position as plain data, with each list in reading order.
func (p Position) State() State {
	tiles, l := slices.Clone(p.puzzle.course.tiles), new(Layout)
	slices.SortFunc(tiles, func(a, b tile) int { return cmp.Compare(p.Floor().index(a.place), p.Floor().index(b.place)) })
	for _, t := range tiles {
		l.eachList(&t, func(list *[]Cell, bit fact, inverted bool) {
			if bit != never && p.layout.has(bit) != inverted {
				*list = append(*list, t.place)
			}
		})
	}
	return State{Spot{p.Floor().ID, p.At()}, l}
}

// Letter returns what a cell of the floor is now.
func (p Position) Letter(c Cell) byte {
	b := p.puzzle.course
	switch t := &b.tiles[b.cellAt(c)]; {
	case b.cellAt(c) == noCell, p.layout.has(t.snowball):
		return b.floor.Letter(c)
	case p.layout.has(t.boulder):
		return Boulder
	case p.layout.has(t.frozen):
		return FrozenBlock
	case p.layout.has(t.block):
		return Block
	case p.layout.has(t.cracked):
		return Cracked
	case p.layout.has(t.filled):
		return FilledHole
	default:
		return t.ground
	}
}

// HasDone reports whether a task on this floor is done.
func (p Position) HasDone(task Task) bool { return p.layout.hasAll(p.puzzle.course.factsOf(task)) }

// Status says whether the last move won, or lost by leaving the floor.
func (p Position) Status() solvers.Status {
	switch c := p.puzzle.course; {
	case c.wins(p.layout, p.result):
		return solvers.Won
	case c.ends(p.result):
		return solvers.Lost
	}
	return solvers.Playing
}

// A Step is one move, with all that it did.
type Step struct {
	Move          Move
	Before, After Position
	Path          []Cell    // the player's, from where the move began
	Push          *Push     // nil if no boulder or block was moved
	Removed       []Cell    // snowballs
	Way           *Landmark // the door or ladder that was taken, if any
}

// A Push is a boulder going one cell, or an ice block sliding.
type Push struct {
	From, To Cell
	Block    bool
	Froze    bool
}

// ErrNoMove is the error for a press that changes nothing.
var ErrNoMove = errors.New("does nothing")

// Press makes a move. It does not ask whether the puzzle has ended.
func (p Position) Press(move Move) (Step, error) {
	c, after := p.puzzle.course, Position{puzzle: p.puzzle, layout: slices.Clone(p.layout)}
	var t trace
	if after.result = c.press(after.layout, p.at, move, &t); !after.legal {
		return Step{}, ErrNoMove
	}
	step := Step{Move: move, Before: p, After: after, Path: c.placesOf(t.path), Removed: c.placesOf(t.broke)}
	if t.from != noCell {
		step.Push = &Push{c.tiles[t.from].place, c.tiles[t.to].place, p.layout.has(c.tiles[t.from].block), t.froze}
	}
	if c.leaves(after.at) {
		step.Way = &c.floor.Landmarks[slices.IndexFunc(c.floor.Landmarks, func(l Landmark) bool { return l.At == after.At() && l.IsExit() })]
	}
	return step, nil
}

// Replay makes moves in turn. On an error it returns the steps before the one that failed.
func (p Position) Replay(moves []Move) ([]Step, error) {
	steps := make([]Step, 0, len(moves))
	for _, move := range moves {
		step, err := p.Press(move)
		if err != nil {
			return steps, err
		}
		steps, p = append(steps, step), step.After
	}
	return steps, nil
}

func (b *board) placesOf(cells []cell) (places []Cell) {
	for _, c := range cells {
		places = append(places, b.tiles[c].place)
	}
	return places
}
