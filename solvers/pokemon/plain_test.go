package pokemon

import (
	"slices"
	"strings"
)

// plain is the rules written a second time, on a grid of letters, for a breadth-first search to use.
type plain struct {
	floor *Floor
	from  Cell
	goal  Goal
}

// A plainState has a letter for each cell: c is cracked, f a hole with a boulder down it, and Z a frozen block.
type plainState struct {
	cells string
	at    Cell
	fell  bool
}

func (p plain) start() plainState {
	return plainState{cells: strings.Join(p.floor.Grid, ""), at: p.from}
}

func (p plain) letter(s plainState, c Cell) byte {
	if !p.floor.Contains(c) {
		return '#'
	}
	return s.cells[c.Row*p.floor.Width()+c.Column]
}

func (p plain) put(s *plainState, c Cell, letter byte) {
	i := c.Row*p.floor.Width() + c.Column
	s.cells = s.cells[:i] + string(letter) + s.cells[i+1:]
}

func (p plain) is(s plainState, c Cell, letters string) bool {
	return strings.IndexByte(letters, p.letter(s, c)) >= 0
}

func (p plain) done(s plainState, task Task) bool {
	return !slices.ContainsFunc(task.Boulders, func(c Cell) bool { return !p.is(s, c, "Pf") }) &&
		!slices.ContainsFunc(task.Crack, func(c Cell) bool { return !p.is(s, c, "c") })
}

func (p plain) has(c Cell, kinds ...Kind) bool {
	return slices.ContainsFunc(p.floor.Landmarks, func(l Landmark) bool { return l.At == c && slices.Contains(kinds, l.Kind) })
}

// shut is asked of the state before the move, since gates change only between moves.
func (p plain) shut(before plainState, from Cell, d Move) bool {
	to := d.From(from)
	return p.is(before, to, "#") || p.floor.Fenced(from, to) || p.is(before, to, "RLDU") && p.letter(before, to) != "RLDU"[d] ||
		slices.ContainsFunc(p.floor.Gates, func(g Gate) bool { return slices.Contains(g.Cells, to) && !p.done(before, g.Task) })
}

// move returns the same state for a press that is no move.
func (p plain) move(before plainState, d Move) plainState {
	s := before
	if next := d.From(s.at); p.is(s, next, "P") && !p.shut(before, s.at, d) {
		if beyond := d.From(next); !p.shut(before, next, d) && p.is(s, beyond, "~Hf") {
			p.put(&s, beyond, map[byte]byte{'~': 'P', 'H': 'f', 'f': 'f'}[p.letter(s, beyond)])
			p.put(&s, next, '~')
		}
		return s
	}
	var last Cell
	speed, riding := 0, false
	for steps := 0; steps < 40*len(s.cells); steps++ {
		next, shut := d.From(s.at), p.shut(before, s.at, d)
		if !shut && p.is(s, next, "RLDU") {
			next, shut = d.From(next), p.shut(before, next, d)
		}
		stopped, moved := shut || p.is(s, next, "PKZOo"), steps > 0
		uphill := p.letter(s, s.at) == "wens"[d]
		if moved && uphill && (stopped || speed == 0) {
			s.at = last
			return s
		}
		if stopped {
			if moved && !shut && p.is(s, next, "K") {
				p.slide(&s, next, d)
			}
			return s
		}
		if moved && uphill {
			speed--
		} else if moved && p.letter(s, s.at) == "ewsn"[d] && speed < 3 {
			speed++
		}
		last, s.at = s.at, next
		if s.fell = p.is(s, next, "Hfc"); s.fell {
			return s
		}
		if p.is(s, next, "T") {
			p.put(&s, next, 'c')
		}
		if ahead := d.From(next); speed > 0 && p.is(s, ahead, "Oo") {
			p.put(&s, ahead, map[byte]byte{'O': '.', 'o': '~'}[p.letter(s, ahead)])
		}
		if turn := strings.IndexByte("><v^", p.letter(s, next)); turn >= 0 {
			d, riding = Move(turn), true
		} else if p.has(next, Door, Ladder) || p.is(s, next, "+") || !riding && !p.is(s, next, ".nswe") {
			return s
		}
	}
	return before
}

func (p plain) slide(s *plainState, block Cell, d Move) {
	p.put(s, block, '.')
	for p.is(*s, d.From(block), ".") && !p.floor.Fenced(block, d.From(block)) {
		block = d.From(block)
	}
	p.put(s, block, 'K')
	if against := d.From(block); p.is(*s, against, "KZ") {
		p.put(s, block, 'Z')
		p.put(s, against, 'Z')
	} else if p.has(against, Person) {
		p.put(s, block, 'Z')
	}
}

func (p plain) wins(s plainState) bool {
	arrived := p.goal.To == nil || s.at == *p.goal.To ||
		p.floor.Letter(*p.goal.To) == '#' && areBeside(s.at, *p.goal.To) && !p.floor.Fenced(s.at, *p.goal.To)
	return arrived && s.fell == p.goal.Fall && p.done(s, p.goal.Task)
}

func (p plain) ended(s plainState) bool {
	return s.fell || s.at != p.from && p.has(s.at, Door, Ladder)
}

// replays reports whether every move of a route is one, and only the last wins.
func (p plain) replays(route []Move) bool {
	s := p.start()
	for _, move := range route {
		next := p.move(s, move)
		if p.wins(s) || p.ended(s) || next == s {
			return false
		}
		s = next
	}
	return p.wins(s)
}

const (
	impossible = -1
	tooMany    = -2
)

// shortest returns the fewest moves that win.
func (p plain) shortest(maxStates int) int {
	seen := map[plainState]bool{p.start(): true}
	for moves, layer := 0, []plainState{p.start()}; len(layer) > 0; moves++ {
		var next []plainState
		if slices.ContainsFunc(layer, p.wins) {
			return moves
		} else if len(seen) > maxStates {
			return tooMany
		}
		for _, s := range layer {
			for d := Move(0); d < directions && !p.ended(s); d++ {
				if after := p.move(s, d); !seen[after] {
					seen[after], next = true, append(next, after)
				}
			}
		}
		layer = next
	}
	return impossible
}

func areBeside(a, b Cell) bool {
	around := a.Neighbours()
	return slices.Contains(around[:], b)
}
