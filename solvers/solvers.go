// Package solvers holds what the exact solvers in its subpackages share: the
// memory budget, the error for a puzzle that cannot be read, a game's status, and
// the cells and directions of a grid.
//
// Each subpackage has a typed puzzle, a strict Parse of its canonical text,
// its rules, and a Solve that returns the proven best answer. A solver stops
// with ctx's error soon after ctx ends, and with [ErrOutOfMemory] where its
// tables would outgrow the [Budget] that ctx carries.
package solvers

// Status says whether a game has ended.
type Status int

// The statuses.
const (
	Playing Status = iota
	Won
	Lost
)
