package pokemon

import (
	"maps"
	"slices"
	"strings"
)

// plain is the rules written a second time, on grids of letters, for a breadth-first search to use.
type plain struct {
	place *Place // nil for a trip
	floor *Floor // where it starts
	from  Cell
	given Facts
	goal  Goal

	names []string // of the facts
	grids map[[2]string][]string
}

// A plainState's marks are three bytes each, in order: row, column and letter.
// They are the things, and c for cracked, f for a hole with a boulder down it, and Z for a frozen block.
type plainState struct {
	floor               *Floor
	at                  Cell
	facts, marks, turns string
	level               byte
	pace                int
	won, lost           bool
}

func (p *plain) start() plainState {
	p.names, p.grids = slices.Clone(Skills), map[[2]string][]string{}
	facts := factsOf(p.floor)
	if p.place != nil {
		facts = p.place.Facts
	}
	for _, fact := range facts {
		p.names = append(p.names, fact.Name)
	}
	s := plainState{facts: strings.Repeat("\x00", len(p.names))}
	for name, value := range p.given {
		p.setFact(&s, name, value)
	}
	s = p.come(s.facts, p.floor, p.from)
	s.won = p.place == nil && !p.goal.Fall && p.atGoal(s)
	return s
}

func replaced(text string, i int, b byte) string { return text[:i] + string([]byte{b}) + text[i+1:] }

func (p *plain) fact(s plainState, name string) int { return int(s.facts[slices.Index(p.names, name)]) }

func (p *plain) setFact(s *plainState, name string, value int) {
	if i := slices.Index(p.names, name); i >= 0 {
		s.facts = replaced(s.facts, i, byte(value))
	}
}

func (p *plain) holds(s plainState, when Facts) bool {
	for name, value := range when {
		if p.fact(s, name) != value {
			return false
		}
	}
	return true
}

func (p *plain) grid(s plainState) []string {
	if s.floor.Changes == nil {
		return s.floor.Grid
	}
	key := [2]string{s.floor.ID, s.facts}
	if p.grids[key] == nil {
		grid := slices.Clone(s.floor.Grid)
		for _, change := range s.floor.Changes {
			for c, letter := range change.Cells {
				if p.holds(s, change.When) {
					grid[c.Row] = replaced(grid[c.Row], c.Column, letter[0])
				}
			}
		}
		p.grids[key] = grid
	}
	return p.grids[key]
}

const things, groundsOfThings = "PKOoCB@", "~..~~~W"

func (p *plain) come(facts string, floor *Floor, at Cell) plainState {
	s := plainState{floor: floor, at: at, facts: facts, turns: strings.Repeat("\x00", len(floor.Turnstiles)), level: levelMark(floor, at)}
	for row, letters := range p.grid(s) {
		for column := range len(letters) {
			if strings.IndexByte(things, letters[column]) >= 0 {
				s.put(Cell{Row: row, Column: column}, letters[column])
			}
		}
	}
	return s
}

func levelMark(f *Floor, c Cell) byte {
	if f.Levels == nil {
		return '0'
	}
	return f.Levels[c.Row][c.Column]
}

func (p *plain) ground(s plainState, c Cell) byte {
	if !s.floor.Contains(c) {
		return '#'
	}
	letter := p.grid(s)[c.Row][c.Column]
	if i := strings.IndexByte(things, letter); i >= 0 {
		return groundsOfThings[i]
	}
	return letter
}

func (p *plain) on(s plainState, c Cell, grounds string) bool {
	return strings.IndexByte(grounds, p.ground(s, c)) >= 0
}

func (s plainState) has(c Cell, letters string) bool {
	for i := 0; i < len(s.marks); i += 3 {
		if int(s.marks[i]) == c.Row && int(s.marks[i+1]) == c.Column {
			return strings.IndexByte(letters, s.marks[i+2]) >= 0
		}
	}
	return false
}

// put marks a cell, or with 0 takes its mark away.
func (s *plainState) put(c Cell, letter byte) {
	key, i := string([]byte{byte(c.Row), byte(c.Column)}), 0
	for i < len(s.marks) && s.marks[i:i+2] < key {
		i += 3
	}
	rest := s.marks[i:]
	if strings.HasPrefix(rest, key) {
		rest = rest[3:]
	}
	if letter != 0 {
		rest = key + string(letter) + rest
	}
	s.marks = s.marks[:i] + rest
}

func (s plainState) done(task Task) bool {
	return !slices.ContainsFunc(task.Boulders, func(c Cell) bool { return !s.has(c, "Pf") }) &&
		!slices.ContainsFunc(task.Crack, func(c Cell) bool { return !s.has(c, "c") })
}

func (p *plain) landmark(s plainState, c Cell, kinds ...Kind) *Landmark {
	for i := range s.floor.Landmarks {
		if l := &s.floor.Landmarks[i]; l.At == c && slices.Contains(kinds, l.Kind) && p.holds(s, l.When) {
			return l
		}
	}
	return nil
}

// shut is asked of the state before the move, since gates change only between moves.
func (p *plain) shut(before plainState, from Cell, d Move, level byte) bool {
	to, f := d.From(from), before.floor
	if p.on(before, to, "#RLDU") || f.Fenced(from, to) {
		return true
	}
	if mark := levelMark(f, to); mark != level && mark != 'f' && mark != '0' && level != '0' {
		return true
	}
	if (p.on(before, to, "WY") || f.Currents && p.on(before, to, "<>^v")) && p.fact(before, "surf") == 0 {
		return true
	}
	if p.on(before, to, "Y") && (d == Left || d == Right || d == Up && p.fact(before, "waterfall") == 0) {
		return true
	}
	return slices.ContainsFunc(f.Gates, func(g Gate) bool {
		return slices.Contains(g.Cells, to) && !before.done(g.Task) && (g.OpenWhen == nil || !p.holds(before, g.OpenWhen))
	})
}

func (p *plain) trigger(s *plainState, c Cell, by Cue, d Move) bool {
	for i := range s.floor.Triggers {
		if t := &s.floor.Triggers[i]; t.At == c && t.By == by && p.holds(*s, t.When) && (t.Press == "" || t.Press == d.String()) {
			for name, value := range t.Set {
				p.setFact(s, name, value)
			}
			for name, values := range t.Turn {
				p.setFact(s, name, (p.fact(*s, name)+1)%values)
			}
			return true
		}
	}
	return false
}

// move returns the same state for a press that is no move.
func (p *plain) move(before plainState, d Move) plainState {
	s, next, stepped, fell := before, d.From(before.at), false, false
	open := !p.shut(s, s.at, d, s.level)
	switch beyond := d.From(next); {
	case p.trigger(&s, next, "use", d):
	case open && (s.has(next, "C") && p.fact(s, "cut") == 1 || s.has(next, "B") && p.fact(s, "rock-smash") == 1 || s.has(next, "@") && p.fact(s, "whirlpool") == 1):
		s.put(next, 0)
	case open && s.has(next, "P"):
		if p.fact(s, "strength") == 1 && !p.shut(s, next, d, s.level) && p.on(s, beyond, "~H") && !s.has(beyond, things) {
			s.put(beyond, "Pf"[strings.IndexByte("~H", p.ground(s, beyond))])
			s.put(next, 0)
			p.trigger(&s, beyond, "boulder", d)
		}
	default:
		var ends bool
		if stepped, fell, ends = p.steps(&s, d); !ends {
			return before
		}
	}
	if s == before && s.pace == 0 && !stepped {
		return before
	}
	fell = fell || s == before && !stepped && p.on(s, s.at, "X")
	if s.pace = 0; stepped && p.fact(s, "mach-bike") == 1 {
		s.pace = min(before.pace+1, 2)
	}
	if stepped && !fell {
		p.trigger(&s, s.at, "step", d)
	}
	if s == before && !fell {
		return before
	}
	return p.finish(s, before.at, fell)
}

func (p *plain) steps(s *plainState, d Move) (moved, fell, ends bool) {
	before, last, speed, riding := *s, Cell{}, 0, false
	for range 40 * s.floor.Width() * s.floor.Height() {
		next, shut := d.From(s.at), p.shut(before, s.at, d, s.level)
		if p.ground(before, next) == "RLDU"[d] && !s.floor.Fenced(s.at, next) {
			next, shut = d.From(next), p.shut(before, next, d, '0')
		}
		stopped := shut || s.has(next, things+"Z") || !s.turn(d)
		uphill := p.ground(before, s.at) == "wens"[d]
		if moved && uphill && (stopped || speed == 0) {
			s.at = last
			return true, false, true
		}
		if stopped {
			if moved && !shut && s.has(next, "K") {
				p.slide(s, next, d)
			}
			return moved, false, true
		}
		if moved && uphill {
			speed--
		} else if moved && p.ground(before, s.at) == "ewsn"[d] && speed < 3 {
			speed++
		}
		last, s.at, moved = s.at, next, true
		if mark := levelMark(s.floor, next); mark != 'f' {
			s.level = mark
		}
		if p.on(before, next, "H") || s.has(next, "c") || p.on(before, next, "X") && s.pace != 2 {
			return true, true, true
		}
		if p.on(before, next, "TX") {
			s.put(next, 'c')
		}
		if speed > 0 && s.has(d.From(next), "Oo") {
			s.put(d.From(next), 0)
		}
		if p.landmark(before, next, Door, Ladder, Pad) != nil || p.on(before, next, "+W") {
			return true, false, true
		}
		if turn := strings.IndexByte("><v^", p.ground(before, next)); turn >= 0 {
			d, riding = Move(turn), true
		} else if !riding && !p.on(before, next, ".nsweY") {
			return true, false, true
		}
	}
	return moved, false, false
}

// turn pushes the first turnstile whose arm a step crosses, and reports whether the step can be made.
func (s *plainState) turn(d Move) bool {
	to := d.From(s.at)
	for i, t := range s.floor.Turnstiles {
		// The middle of the line that is crossed, from the pivot, in half cells.
		y, x := s.at.Row+to.Row+1-2*t.At.Row, s.at.Column+to.Column+1-2*t.At.Column
		side, reach := -1, 0
		for n, toward := range [4][2]int{{-y, x}, {x, y}, {y, x}, {-x, y}} {
			if toward[0] > 0 && toward[1] == 0 {
				side, reach = n, (toward[0]+1)/2
			}
		}
		position := int(s.turns[i])
		if side < 0 || t.Arms[(side-position+4)%4] < reach {
			continue
		}
		allowed, next := t.Anticlockwise, position+3
		if d == [4]Move{Right, Down, Left, Up}[side] {
			allowed, next = t.Clockwise, position+1
		}
		if slices.Contains(allowed, position) {
			s.turns = replaced(s.turns, i, byte(next%4))
		}
		return slices.Contains(allowed, position)
	}
	return true
}

func (p *plain) slide(s *plainState, block Cell, d Move) {
	s.put(block, 0)
	for p.on(*s, d.From(block), ".") && !s.has(d.From(block), things+"Z") && !s.floor.Fenced(block, d.From(block)) {
		block = d.From(block)
	}
	s.put(block, 'K')
	if against := d.From(block); s.has(against, "KZ") {
		s.put(block, 'Z')
		s.put(against, 'Z')
	} else if p.landmark(*s, against, Person) != nil {
		s.put(block, 'Z')
	}
}

// finish takes any way or fall, and judges the move.
func (p *plain) finish(s plainState, from Cell, fell bool) plainState {
	var way *Landmark
	if fell {
		way = p.landmark(s, s.at, Drop)
	} else if s.at != from {
		way = p.landmark(s, s.at, Door, Ladder, Pad)
	}
	if p.place == nil {
		s.won = fell == p.goal.Fall && p.atGoal(s)
		s.lost = !s.won && (fell || way != nil && s.at != p.from)
		return s
	}
	if way == nil && !fell {
		s.won = p.atGoal(s)
		return s
	}
	won, to := s.at == *p.goal.To && p.atGoal(s), &Spot{s.floor.FallsTo, s.at}
	if way != nil {
		to = way.LeadsTo
	}
	if to == nil || p.place.Floor(to.Floor) == nil {
		s.won, s.lost = won, !won
		return s
	}
	for _, fact := range p.place.Facts {
		if fact.Resets && to.Floor != s.floor.ID {
			p.setFact(&s, fact.Name, 0)
		}
	}
	s = p.come(s.facts, p.place.Floor(to.Floor), to.At)
	s.won = won || p.atGoal(s)
	return s
}

func (p *plain) atGoal(s plainState) bool {
	to, around := p.goal.To, s.at.Neighbours()
	return (p.place == nil || s.floor.ID == p.goal.Floor) &&
		(to == nil || s.at == *to || slices.Contains(around[:], *to) && p.ground(s, *to) == '#' && !s.floor.Fenced(s.at, *to)) &&
		p.holds(s, p.goal.Want) && s.done(p.goal.Task)
}

// replays reports whether every move of a route is one, and only the last wins.
func (p *plain) replays(s plainState, route []Move) bool {
	for _, move := range route {
		next := p.move(s, move)
		if s.won || s.lost || next == s {
			return false
		}
		s = next
	}
	return s.won
}

const impossible = -1

// shortest returns the fewest moves that win. If it meets its limit, it returns how many they are at least, and false.
func (p *plain) shortest(start plainState, maxStates int) (moves int, exact bool) {
	seen := map[plainState]bool{start: true}
	for layer := maps.Clone(seen); len(layer) > 0; moves++ {
		next := map[plainState]bool{}
		for s := range layer {
			if s.won {
				return moves, true
			}
		}
		if len(seen) > maxStates {
			return moves + 1, false
		}
		for s := range layer {
			for d := Move(0); d < directions && !s.lost; d++ {
				if after := p.move(s, d); !seen[after] {
					seen[after], next[after] = true, true
				}
			}
		}
		layer = next
	}
	return impossible, true
}
