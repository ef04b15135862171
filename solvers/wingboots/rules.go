package wingboots

import (
	"errors"
	"slices"

	"hintline/solvers"
)

// A State is a route so far. The zero State is the start, and [Act.Apply] gives the others.
type State struct {
	At      Elite // the last elite, if any was visited
	Visited int
	Used    int  // charges
	Jumped  bool // to get here

	index int // of At
}

// The errors for a step that the rules forbid.
var (
	ErrNoElite   = errors.New("is not one of the elites")
	ErrNotHigher = errors.New("does not go to a higher floor")
	ErrNoCharge  = errors.New("needs a charge, and none is left")
)

// Apply returns the state after a step to an elite.
func (a *Act) Apply(s State, to Elite) (State, error) {
	index, found := a.index(to)
	next := State{At: to, Visited: s.Visited + 1, Used: s.Used, index: index}
	switch {
	case !found:
		return s, ErrNoElite
	case s.Visited == 0:
		return next, nil
	case to.Floor <= s.At.Floor:
		return s, ErrNotHigher
	case slices.Contains(a.links[s.index], index):
		return next, nil
	case s.Used == a.charges:
		return s, ErrNoCharge
	}
	next.Used, next.Jumped = s.Used+1, true
	return next, nil
}

// Status says whether a route has met as many elites as its goal, or has ended short of it.
func (a *Act) Status(s State, goal int) solvers.Status {
	switch {
	case s.Visited == goal:
		return solvers.Won
	case s.Visited > 0 && len(a.links[s.index]) == 0 && (s.Used == a.charges || s.At.Floor == a.elites[len(a.elites)-1].Floor):
		return solvers.Lost
	}
	return solvers.Playing
}
