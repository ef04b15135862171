package wingboots

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/text"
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

func (e elite) move() games.Move {
	var name [16]byte
	return games.Move(e.appendTo(name[:0]))
}

// A state is a route so far. The zero state is the start.
type state struct {
	at      int // the last elite, if any was visited
	visited int
	used    int  // charges
	flew    bool // to get here
}

// find returns the index of the elite that a move names.
func (a *act) find(move games.Move) (int, bool) {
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
	cost := a.cost(s, to)
	return state{at: to, visited: s.visited + 1, used: s.used + cost, flew: cost > 0}
}

// A climb is an act, and how many elites win it.
type climb struct {
	*act
	goal int
}

// anyRoute is the rules for when the longest route is not known, or does not matter.
func (a *act) anyRoute() climb { return climb{a, len(a.elites)} }

func (climb) Start() state { return state{} }

func (c climb) Apply(s state, move games.Move) (state, error) {
	switch to, found := c.find(move); {
	case !found:
		return s, errors.New("is not one of the elites")
	case s.visited > 0 && c.elites[to].floor() <= c.elites[s.at].floor():
		return s, errors.New("does not go to a higher floor")
	default:
		if s = c.step(s, to); s.used > c.charges {
			return s, errors.New("needs a charge, and none is left")
		}
		return s, nil
	}
}

func (c climb) Status(s state) (solvers.Status, string) {
	switch {
	case s.visited == c.goal:
		return solvers.Won, ""
	case s.visited > 0 && len(c.links[s.at]) == 0 && (s.used == c.charges || s.at >= c.floors[len(c.floors)-2]):
		return solvers.Lost, fmt.Sprintf("Your route ends after %s, but %d can be met.", text.Count(s.visited, "elite"), c.goal)
	}
	return solvers.Playing, fmt.Sprintf("%d of %s met; %s left.", s.visited, text.Count(c.goal, "elite"), text.Count(c.charges-s.used, "charge"))
}

// follow yields the states along a legal route, which goes on from the moves made.
func (a *act) follow(made, route []games.Move) iter.Seq2[games.Move, state] {
	return games.Steps(a.anyRoute(), games.After(a.anyRoute(), made), route)
}
