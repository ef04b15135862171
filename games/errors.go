package games

import (
	"errors"

	"hintline/solvers"
)

// A limitError is ErrOutOfTime or ErrOutOfMemory, with the game's advice.
type limitError struct {
	limit  error
	advice string
}

func (e *limitError) Error() string { return e.limit.Error() }

// Unwrap lets errors.Is find the limit.
func (e *limitError) Unwrap() error { return e.limit }

// ShrinkAdvice completes "try ..." for an error that is about a limit.
func ShrinkAdvice(err error) string {
	if limit, ok := errors.AsType[*limitError](err); ok {
		return limit.advice
	}
	return "a smaller puzzle"
}

// ErrNothingToSolve marks an *InputError about input that was read well, but holds nothing that can be solved.
var ErrNothingToSolve = errors.New("nothing to solve")

// ErrPicture is the *InputError for a picture where only text will do. [Runner.ReadPicture] reads pictures.
var ErrPicture = solvers.Invalid("this is a picture, and this command reads only text; type the puzzle, or give the picture to the solve command")
