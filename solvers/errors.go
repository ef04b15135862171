package solvers

import (
	"errors"
	"fmt"
	"strconv"
)

// A solve that ends in one of these errors proves nothing about its puzzle.
var (
	ErrOutOfTime   = errors.New("out of time")
	ErrOutOfMemory = errors.New("out of memory")
	ErrBusy        = errors.New("too many puzzles are being solved at once")
)

// An InputError is a mistake in what a person gave, worded for that person.
// Every other error is a fault.
type InputError struct {
	Line, Column int    // from 1; 0 where the mistake has no one place
	Message      string // the cause and what would be right, with no final full stop
}

func (e *InputError) Error() string {
	switch {
	case e.Line == 0:
		return e.Message
	case e.Column == 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Message)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// Invalid returns an *InputError that has no one place.
func Invalid(format string, args ...any) error {
	return InvalidAt(0, 0, format, args...)
}

// InvalidAt returns an *InputError at a line and column.
func InvalidAt(line, column int, format string, args ...any) error {
	return &InputError{Line: line, Column: column, Message: fmt.Sprintf(format, args...)}
}

// Quote makes a piece of someone's input short and printable for a message.
func Quote(input string) string {
	if start := fmt.Sprintf("%.24s", input); len(start) < len(input) {
		input = start + "…"
	}
	return strconv.Quote(input)
}
