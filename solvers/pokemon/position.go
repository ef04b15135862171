package pokemon

import (
	"errors"
	"slices"

	"hintline/solvers"
)

// A Position is a state within a puzzle. It never changes, and is cheap to keep.
type Position struct {
	puzzle *Puzzle
	board  *board
	layout layout
	at     cell
	fell   bool
	status solvers.Status
}

// Puzzle returns the puzzle that the position is in.
func (p Position) Puzzle() *Puzzle { return p.puzzle }

// Floor returns the floor that the player is on.
func (p Position) Floor() *Floor { return p.board.floor }

// At returns the player's cell.
func (p Position) At() Cell { return p.board.placeOf(p.at) }

// Spot returns the player's floor and cell.
func (p Position) Spot() Spot { return Spot{p.Floor().ID, p.At()} }

// Facts returns the facts that are not 0.
func (p Position) Facts() Facts { return p.puzzle.world.named(p.layout) }

// Fell reports whether the last move was a fall.
func (p Position) Fell() bool { return p.fell }

// Status says whether the last move won, or lost by leaving the floor of a trip or the place of a journey.
func (p Position) Status() solvers.Status { return p.status }

// AtGoal reports whether the player is where the goal wants them, with all that it wants done.
// A journey is won only by a move, so a route from such a start is never empty.
func (p Position) AtGoal() bool {
	return p.puzzle.isTarget(p.board, p.at, p.layout[0]) && p.puzzle.want.holds(p.layout[0]) && (!p.puzzle.alone || p.layout.hasAll(p.puzzle.task))
}

// Letter returns what a cell of the floor is now. A gate's cells are land, open or not.
func (p Position) Letter(c Cell) byte {
	switch t, l := p.board.tileAt(c), p.layout; {
	case l.has(t.obstacle):
		return t.letter
	case l.has(t.boulder):
		return Boulder
	case l.has(t.frozen):
		return FrozenBlock
	case l.has(t.block):
		return Block
	case l.has(t.cracked) && t.ground == ThinIce:
		return Cracked
	case l.has(t.cracked):
		return Crumbled
	case l.has(t.filled):
		return FilledHole
	default:
		return t.groundUnder(l[0])
	}
}

// IsOpen reports whether one of this floor's gates is open.
func (p Position) IsOpen(g Gate) bool {
	return p.board.tileAt(g.Cells[0]).gates&p.board.closedGates(p.layout) == 0
}

// Arms returns the lengths of the north, east, south and west arms of this floor's nth turnstile.
func (p Position) Arms(n int) (arms [4]int) {
	for side, length := range p.Floor().Turnstiles[n].Arms {
		arms[(side+p.layout.number(p.board.turnstiles[n], 2))%4] = length
	}
	return arms
}

// A Step is one move, with all that it did. Its cells are on the floor where it began.
type Step struct {
	Move   Move
	Before Position
	Ended  Position // on the same floor, before any way or fall has led elsewhere
	After  Position

	Path    []Cell     // the player's, from where the move began
	Push    *Push      // nil if no boulder or block was moved
	Removed []Cell     // a tree, rock or whirlpool, or snowballs; Before.Letter says which
	Trigger *Trigger   // that was run
	Turned  *Turnstile // that was pushed round
	Way     *Landmark  // that was taken or fallen through; a fall may have none
	Fell    bool
	Arrived bool // After is on a floor that the player has just come to, perhaps the same one
	Stopped bool // the move was a stop on the bike

	// Skills are those that the move called for: Surf only where it begins,
	// and the bike only where it carried the player over cracked floor.
	Skills []string
}

// A Push is a boulder going one cell, or an ice block sliding.
type Push struct {
	From, To Cell
	Block    bool
	Froze    bool
	Dropped  bool // down a hole
}

// ErrNoMove is the error for a press that changes nothing.
var ErrNoMove = errors.New("does nothing")

// Press makes a move. It does not ask whether the puzzle has ended.
func (p Position) Press(move Move) (Step, error) {
	b, ended := p.board, p
	ended.layout = slices.Clone(p.layout)
	var t trace
	r := b.press(ended.layout, p.at, move, &t)
	if !r.legal {
		return Step{}, ErrNoMove
	}
	e := p.puzzle.judge(b, r, ended.layout)
	ended.at, ended.fell, ended.status = r.at, r.fell, e.status
	s := Step{
		Move: move, Before: p, Ended: ended, After: ended, Path: b.placesOf(t.path), Removed: b.placesOf(t.removed),
		Trigger: t.trigger, Fell: r.fell, Arrived: e.next.board != nil, Stopped: t.stopped,
	}
	if p.puzzle.leaves(r) {
		s.Way = r.way
	}
	if s.Arrived {
		s.After = p.puzzle.arrive(e.next)
		s.After.fell, s.After.status = r.fell, e.status
	}
	if t.from != noCell {
		s.Push = &Push{b.placeOf(t.from), b.placeOf(t.to), p.layout.has(b.tiles[t.from].block), t.froze, ended.layout.has(b.tiles[t.to].filled)}
	}
	for i, position := range b.turnstiles {
		if p.layout.number(position, 2) != ended.layout.number(position, 2) {
			s.Turned = &b.floor.Turnstiles[i]
		}
	}
	s.Skills = s.findSkills()
	return s, nil
}

func (s Step) findSkills() (skills []string) {
	note := func(skill string, used bool) {
		if used && !slices.Contains(skills, skill) {
			skills = append(skills, skill)
		}
	}
	note(Strength, s.Push != nil && !s.Push.Block)
	for _, c := range s.Removed {
		if remover := removers[s.Before.Letter(c)]; remover != never {
			note(Skills[remover-canPush], true)
		}
	}
	for i, c := range s.Path[1:] {
		note(Surf, s.Before.IsWater(c) && !s.Before.IsWater(s.Path[i]))
		note(ClimbFalls, s.Before.Letter(c) == Waterfall && c.Row < s.Path[i].Row)
		note(MachBike, s.Before.Letter(c) == CrackedFloor && s.Ended.Letter(c) == Crumbled)
	}
	return skills
}

// IsWater reports whether a player on a cell of this floor is surfing.
func (p Position) IsWater(c Cell) bool {
	ground := GroundOf(p.Letter(c))
	return ground == Water || ground == Waterfall || p.Floor().Currents && IsArrow(ground)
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

// WinsBy reports whether some moves can all be made from here, and the last of them wins.
func (p Position) WinsBy(moves []Move) bool {
	for _, move := range moves {
		step, err := p.Press(move)
		if err != nil || p.status != solvers.Playing {
			return false
		}
		p = step.After
	}
	return p.status == solvers.Won
}
