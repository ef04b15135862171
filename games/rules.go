package games

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"hintline/solvers"
)

// Rules are a game's rules, over its own type of state. Solving from a
// position, play, hints, checks and pictures all replay moves through them.
type Rules[S any] interface {
	// Start returns a new state, before any move.
	Start() S

	// Choices returns the moves on offer.
	Choices(s S) []Choice

	// Apply makes a move, and may change s to do so. A move that loses is made.
	// The error for one that is forbidden completes `move 3, "R2", ...`.
	// It does not ask whether the game has ended.
	Apply(s S, move Move) (S, error)

	// Status says whether the game has ended, and what a player should know of why.
	Status(s S) (status solvers.Status, why string)
}

// ErrAfterWin is wrapped by the *InputError for a move that follows a win.
var ErrAfterWin = errors.New("comes after the game is won")

// ErrForbiddenMove is wrapped by the *InputError for any move that was understood, but cannot be made.
var ErrForbiddenMove = errors.New("the move cannot be made")

// A moveError is the *InputError for a move that cannot be made.
type moveError struct {
	number int // from 1
	move   Move
	cause  error
}

func (e moveError) Error() string {
	return fmt.Sprintf("move %d, %s, %v", e.number, solvers.Quote(string(e.move)), e.cause)
}

// Unwrap lets errors.As find an *InputError, and errors.Is the cause.
func (e moveError) Unwrap() []error {
	return []error{&solvers.InputError{Message: e.Error()}, ErrForbiddenMove, e.cause}
}

// replay makes moves from a state for as long as visit, which sees each new
// state, returns true.
func replay[S any](rules Rules[S], s S, moves []Move, visit func(Move, S) bool) (_ S, err error) {
	for i, move := range moves {
		if s, err = rules.Apply(s, move); err != nil {
			return s, moveError{i + 1, move, err}
		}
		if !visit(move, s) {
			break
		}
	}
	return s, nil
}

// Steps yields each move from a state, with the state after it. The moves must
// be known to be legal, as an answer's are. A step may change the earlier states.
func Steps[S any](rules Rules[S], from S, moves []Move) iter.Seq2[Move, S] {
	return func(yield func(Move, S) bool) { _, _ = replay(rules, from, moves, yield) }
}

// After returns the state after moves that are known to be legal.
func After[S any](rules Rules[S], moves []Move) S {
	s, _ := replay(rules, rules.Start(), moves, func(Move, S) bool { return true })
	return s
}

// A Referee makes moves from the start until the game ends, and ignores the rest.
// If strict, it refuses a forbidden move even among those.
type Referee func(ctx context.Context, moves []Move, strict bool) (Position, error)

// NewReferee returns the referee that applies a game's rules.
func NewReferee[S any](rules Rules[S]) Referee {
	return func(ctx context.Context, moves []Move, strict bool) (Position, error) {
		if strict {
			if _, err := replay(rules, rules.Start(), moves, func(Move, S) bool { return true }); err != nil {
				return Position{}, err
			}
		}
		s, p, err := playUntilEnd(ctx, rules, moves)
		if err == nil {
			p.Choices = rules.Choices(s)
		}
		return p, err
	}
}

func playUntilEnd[S any](ctx context.Context, rules Rules[S], moves []Move) (s S, p Position, err error) {
	s = rules.Start()
	made := 0
	if p.Status, p.Remark = rules.Status(s); p.Status == solvers.Playing {
		s, err = replay(rules, s, moves, func(_ Move, s S) bool {
			made++
			p.Status, p.Remark = rules.Status(s)
			return p.Status == solvers.Playing && ctx.Err() == nil
		})
	}
	p.Moves = moves[:made]
	return s, p, cmp.Or(err, ctx.Err())
}

// Replay returns the state after moves that someone gave. One that is
// forbidden, or comes after the end, is an *InputError that names it.
func Replay[S any](ctx context.Context, rules Rules[S], moves []Move) (S, error) {
	s, p, err := playUntilEnd(ctx, rules, moves)
	return s, cmp.Or(err, p.refuseRest(moves))
}

// Resume is [Replay] for a solver to which a move that loses is an error too.
func Resume[S any](ctx context.Context, rules Rules[S], moves []Move) (S, error) {
	s, p, err := playUntilEnd(ctx, rules, moves)
	if made := len(p.Moves); p.Status == solvers.Lost && made > 0 {
		return s, moveError{made, moves[made-1], errors.New("loses. " + strings.TrimSuffix(p.Remark, "."))}
	}
	return s, cmp.Or(err, p.refuseRest(moves))
}

// refuseRest fails if the game ended before all the moves were made.
func (p Position) refuseRest(moves []Move) error {
	switch made := len(p.Moves); {
	case made == len(moves):
		return nil
	case p.Status == solvers.Won:
		return moveError{made + 1, moves[made], ErrAfterWin}
	default:
		return moveError{made + 1, moves[made], errors.New("comes after the game has ended")}
	}
}
