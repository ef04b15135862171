package pokemon

import (
	"slices"

	"hintline/solvers"
)

// A Puzzle is a start and a goal, in a place or on a floor alone. It is safe for concurrent use.
type Puzzle struct {
	world *world
	alone bool // it is a trip
	goal  Goal
	start Position

	last *board // the goal's floor
	to   cell   // noCell for anywhere
	home cell   // on a trip, the one way that does not end it
	task layout
	want condition
}

// Puzzle returns a trip on this floor alone: a fall ends it, and so does any way but the one that it
// starts on. If the start's facts are nil, they are Strength and the floor's Given. Any that
// the floor's rules never mention are left out. Its errors are of type *solvers.InputError.
func (f *Floor) Puzzle(start State, goal Goal) (*Puzzle, error) {
	if start.Facts == nil {
		start.Facts = f.Given.With(Facts{Strength: 1})
	}
	goal.Floor = f.ID
	return newPuzzle(&Puzzle{world: newWorld([]*Floor{f}, factsOf(f)), alone: true, goal: goal}, start)
}

// Puzzle returns a journey, which begins with exactly the start's facts and
// is lost by leaving the place. Its errors are of type *solvers.InputError.
func (p *Place) Puzzle(start State, goal Goal) (*Puzzle, error) {
	if goal.To == nil || goal.Fall || goal.Boulders != nil || goal.Crack != nil {
		return nil, solvers.Invalid("a journey's goal is a spot, and perhaps some facts")
	}
	return newPuzzle(&Puzzle{world: p.world, goal: goal}, start)
}

func newPuzzle(p *Puzzle, start State) (_ *Puzzle, err error) {
	if p.last = p.world.board(p.goal.Floor); p.last == nil {
		return nil, noSuchFloor(p.goal.Floor)
	}
	if to := p.goal.To; to != nil {
		if p.to = p.last.cellAt(*to); p.to == noCell {
			return nil, offTheGrid("to", *to, p.last.floor)
		}
	}
	if err := p.world.check(p.goal.Want); err != nil {
		return nil, err
	}
	if p.alone {
		p.home = p.last.cellAt(start.At)
	}
	p.task, p.want = p.last.bitsOf(p.goal.Task), p.world.condition(p.goal.Want)
	if p.start, err = p.At(start); err != nil {
		return nil, err
	}
	return p, nil
}

func noSuchFloor(id string) error {
	return solvers.Invalid("%s is not a floor of this place", solvers.Quote(id))
}

func offTheGrid(name string, c Cell, f *Floor) error {
	return solvers.Invalid("%s is %s, but must be a cell from A1 to %s", name, c, Cell{Row: f.Height() - 1, Column: f.Width() - 1})
}

// Start returns the position before any move.
func (p *Puzzle) Start() Position { return p.start }

// Goal returns what wins the puzzle.
func (p *Puzzle) Goal() Goal { return p.goal }

// At returns the position that some other state is in this puzzle. Its errors are of type *solvers.InputError.
func (p *Puzzle) At(s State) (Position, error) {
	if p.alone {
		s.Floor, s.Facts = p.goal.Floor, s.Facts.With(nil)
		for name := range s.Facts {
			if _, _, values := p.world.field(name); values == 0 {
				delete(s.Facts, name)
			}
		}
	}
	b := p.world.board(s.Floor)
	if b == nil {
		return Position{}, noSuchFloor(s.Floor)
	}
	if !b.floor.Contains(s.At) {
		return Position{}, offTheGrid("from", s.At, b.floor)
	}
	if err := p.world.check(s.Facts); err != nil {
		return Position{}, err
	}
	at := p.arrive(arrival{b, b.cellAt(s.At), p.world.condition(s.Facts).values})
	if s.Layout != nil {
		if err := b.pack(at.layout, at.at, s.Layout); err != nil {
			return Position{}, err
		}
	}
	if len(b.cellsWhere(func(t *tile) bool { return at.layout.has(t.boulder) || at.layout.has(t.filled) })) > MaxBoulders {
		return Position{}, solvers.Invalid("there are more boulders than the limit of %d", MaxBoulders)
	}
	if err := at.checkFooting(s.Layout); err != nil {
		return Position{}, err
	}
	if p.alone && at.AtGoal() && !p.goal.Fall {
		at.status = solvers.Won
	}
	return at, nil
}

// checkFooting refuses a start where nobody can be. A way or a fall may end on a shut cell, and the
// ground may close under the player, so a state with a layout is believed unless that can never happen.
func (p Position) checkFooting(given *Layout) error {
	t, letter := &p.board.tiles[p.at], p.Letter(p.At())
	landing := slices.ContainsFunc(p.Floor().Landmarks, func(l Landmark) bool { return l.At == p.At() && (l.IsExit() || l.Kind == Landing) })
	switch {
	case t.level == bridge && (given == nil || given.Level == 0):
		return solvers.Invalid("from is %s, which may be on a bridge or under it; choose a cell beside the bridge", p.At())
	case Obstacle(letter) == "", letter == Wall && landing, given != nil && t.changes != nil && GroundOf(letter) == letter:
		return nil
	}
	return cannotStand("from", p.At(), letter)
}

// An arrival is the state of a player who has just come to a floor.
type arrival struct {
	board *board
	at    cell
	facts uint64
}

func (p *Puzzle) arrive(a arrival) Position {
	return Position{puzzle: p, board: a.board, layout: a.board.layOut(a.facts), at: a.at}
}

// isTarget reports whether a player who rests on a cell is where the goal wants them.
func (p *Puzzle) isTarget(b *board, at cell, facts uint64) bool {
	if b != p.last || p.to == noCell || at == p.to {
		return b == p.last
	}
	for d := range directions {
		if b.next(at, d) == p.to {
			return !b.fenced(at, d) && b.tiles[p.to].groundUnder(facts) == Wall
		}
	}
	return false
}

// An ending is what a move comes to.
type ending struct {
	status solvers.Status
	next   arrival // where it takes the player, if to a floor of the place
}

// leaves reports whether a move takes the player off the floor.
func (p *Puzzle) leaves(r result) bool { return r.fell || r.way != nil && r.at != p.home }

// outcome says what a move comes to, if a trip's task is done.
func (p *Puzzle) outcome(b *board, r result, facts uint64) (e ending) {
	won := p.isTarget(b, r.at, facts) && p.want.holds(facts)
	if p.alone {
		won = won && r.fell == p.goal.Fall
	} else if p.leaves(r) {
		e.next = b.leave(r, facts)
		won = won && r.at == p.to || p.isTarget(e.next.board, e.next.at, e.next.facts) && p.want.holds(e.next.facts)
	}
	if won {
		e.status = solvers.Won
	} else if p.leaves(r) && e.next.board == nil {
		e.status = solvers.Lost
	}
	return e
}

// judge says what a move comes to.
func (p *Puzzle) judge(b *board, r result, l layout) ending {
	switch {
	case !p.alone || l.hasAll(p.task):
		return p.outcome(b, r, l.facts())
	case p.leaves(r):
		return ending{status: solvers.Lost}
	}
	return ending{}
}

// leave returns where a way or a fall leads. Its board is nil if that is out of the place.
func (b *board) leave(r result, facts uint64) arrival {
	var to Spot
	switch {
	case r.way != nil && r.way.LeadsTo != nil:
		to = *r.way.LeadsTo
	case r.way == nil:
		to = Spot{b.floor.FallsTo, b.placeOf(r.at)}
	}
	next := b.world.board(to.Floor)
	if next == nil {
		return arrival{}
	}
	if next != b {
		facts &^= b.world.resets
	}
	return arrival{next, next.cellAt(to.At), facts}
}
