package wingboots

import (
	"slices"
	"strconv"

	"hintline/solvers"
)

// An elite packs a floor and a node so that it sorts by both.
type elite uint64

func eliteAt(floor, node int) elite { return elite(floor)<<32 | elite(node) }

func (e elite) floor() int64 { return int64(e >> 32) }
func (e elite) node() int64  { return int64(uint32(e)) }

func (e elite) appendTo(out []byte) []byte {
	return strconv.AppendInt(append(strconv.AppendInt(out, e.floor(), 10), '.'), e.node(), 10)
}

func (e elite) move() solvers.Move {
	var name [16]byte
	return solvers.Move(e.appendTo(name[:0]))
}

// A state is a route so far. The zero state is the start.
type state struct {
	at      int // the last elite, if any was visited
	visited int
	used    int // charges
}

// find returns the index of the elite that a move names.
func (a *act) find(move solvers.Move) (int, bool) {
	e, length, ok := scanElite(string(move))
	if !ok || length != len(move) {
		return 0, false
	}
	return slices.BinarySearch(a.elites, e)
}

// cost is the number of charges that a step to a higher elite takes.
func (a *act) cost(s state, to int) int {
	if s.visited == 0 {
		return 0
	}
	if _, linked := slices.BinarySearch(a.links[s.at], int32(to)); linked {
		return 0
	}
	return 1
}

// step goes to an elite that is known to be a legal choice.
func (a *act) step(s state, to int) state {
	return state{at: to, visited: s.visited + 1, used: s.used + a.cost(s, to)}
}

func (a *act) apply(s state, move solvers.Move) (state, error) {
	var fault string
	switch to, found := a.find(move); {
	case !found:
		fault = "is not one of the elites"
	case s.visited > 0 && a.elites[to].floor() <= a.elites[s.at].floor():
		fault = "does not go to a higher floor"
	case s.used+a.cost(s, to) > a.charges:
		fault = "needs a charge, and none is left"
	default:
		return a.step(s, to), nil
	}
	return s, solvers.Invalid("move %d, %s, %s", s.visited+1, solvers.Quote(string(move)), fault)
}

func (a *act) replay(moves []solvers.Move) (s state, err error) {
	for _, move := range moves {
		if s, err = a.apply(s, move); err != nil {
			return s, err
		}
	}
	return s, nil
}
