package games

import (
	"context"
	"encoding/json"
	"math/rand/v2"

	"hintline/games/internal/input"
)

// A Game is a [Spec] with its types hidden, so that one list can hold every game.
type Game struct {
	Info
	Forms

	// Play is nil for a game that can only be solved.
	Play *Play[Puzzle]

	spec   Spec[Puzzle, any]
	decode func(cached []byte) (Result[any], error)
}

// Lists reports whether the game's puzzles have a list of solutions.
func (g *Game) Lists() bool { return g.spec.List != nil }

// Traces reports whether the game's puzzles play themselves, and can be traced.
func (g *Game) Traces() bool { return g.spec.Trace != nil }

// New makes a game of its declaration. This file alone converts between a game's types and the hidden
// ones. No conversion can fail, since a request holds its game beside the puzzle that the game read.
func New[P Puzzle, R any](s Spec[P, R]) *Game {
	if s.List != nil {
		s.Solve = s.List.solve
	}
	return &Game{
		Info: s.Info, Forms: s.Forms, Play: s.Play.hidden(), spec: s.hidden(),
		decode: func(cached []byte) (Result[any], error) {
			var result Result[R]
			err := json.Unmarshal(cached, &result)
			return result.hidden(), err
		},
	}
}

func (r Result[R]) hidden() Result[any] { return Result[any]{r.Outcome, r.Details} }

func (Spec[P, R]) typed(a Answered[Puzzle, any]) Answered[P, R] {
	return Answered[P, R]{a.Puzzle.(P), a.Job, Result[R]{a.Outcome, a.Details.(R)}, a.Why, a.request}
}

func (s Spec[P, R]) hidden() Spec[Puzzle, any] {
	h := Spec[Puzzle, any]{
		Read: func(doc *input.Document, options Options) (Puzzle, *Question, error) { return s.Read(doc, options) },
		Solve: func(ctx context.Context, p Puzzle, job Job) (Result[any], error) {
			result, err := s.Solve(ctx, p.(P), job)
			return result.hidden(), err
		},
		View:  func(a Answered[Puzzle, any]) View { return s.View(s.typed(a)) },
		Print: func(a Answered[Puzzle, any]) string { return s.Print(s.typed(a)) },
		JSON:  func(a Answered[Puzzle, any]) any { return s.JSON(s.typed(a)) },
		Draw:  func(a Answered[Puzzle, any]) (Picture, error) { return s.Draw(s.typed(a)) },
		About: ofPuzzle(s.About), Base: ofPuzzle(s.Base), Identity: ofPuzzle(s.Identity),
		Reveals: ofPuzzle(s.Reveals), CacheKey: ofPuzzle(s.CacheKey),
		Explain: ofAnswer(s, s.Explain), Animate: ofAnswer(s, s.Animate),
		List: s.List.hidden(),
	}
	if s.Notes != nil {
		h.Notes = func(a Answered[Puzzle, any]) []string { return s.Notes(s.typed(a)) }
	}
	if s.Pin != nil {
		h.Pin = func(p Puzzle, r Result[any]) Puzzle { return s.Pin(p.(P), Result[R]{r.Outcome, r.Details.(R)}) }
	}
	if s.Spell != nil {
		h.Spell = func(p Puzzle, made, moves []Move) string { return s.Spell(p.(P), made, moves) }
	}
	if s.Trace != nil {
		h.Trace = func(ctx context.Context, p Puzzle, job Job, first, last int64) ([]Frame, error) {
			return s.Trace(ctx, p.(P), job, first, last)
		}
	}
	return h
}

func (l *List[P, R]) hidden() *List[Puzzle, any] {
	if l == nil {
		return nil
	}
	return &List[Puzzle, any]{
		All: func(ctx context.Context, p Puzzle, job Job) (Result[any], Solutions, error) {
			result, solutions, err := l.All(ctx, p.(P), job)
			return result.hidden(), solutions, err
		},
		Print: func(out []byte, p Puzzle, job Job, number int, solution Solution) []byte {
			return l.Print(out, p.(P), job, number, solution)
		},
		Describe: func(p Puzzle, job Job, solution Solution) string { return l.Describe(p.(P), job, solution) },
	}
}

func (play *Play[P]) hidden() *Play[Puzzle] {
	if play == nil {
		return nil
	}
	h := &Play[Puzzle]{
		Unit: play.Unit, Goal: ofPuzzle(play.Goal), SearchIsTrivial: ofPuzzle(play.SearchIsTrivial),
		Score: ofMoves(play.Score), Stuck: ofMoves(play.Stuck),
		FitsPhone: func(p Puzzle, outcome Outcome) bool { return play.FitsPhone(p.(P), outcome) },
		Rules:     func(ctx context.Context, p Puzzle) (Referee, error) { return play.Rules(ctx, p.(P)) },
		Draw:      func(p Puzzle, title string, at Position) (Picture, error) { return play.Draw(p.(P), title, at) },
	}
	if play.Generate != nil {
		h.Generate = func(random *rand.Rand, difficulty Difficulty) Puzzle { return play.Generate(random, difficulty) }
	}
	if play.RulesAtPar != nil {
		h.RulesAtPar = func(p Puzzle, par int) Referee { return play.RulesAtPar(p.(P), par) }
	}
	if play.Best != nil {
		h.Best = func(ctx context.Context, p Puzzle, made []Move) (Solution, error) { return play.Best(ctx, p.(P), made) }
	}
	return h
}

// ofPuzzle, ofMoves and ofAnswer hide the types of an optional function, and keep nil as nil.
func ofPuzzle[P Puzzle, T any](f func(P) T) func(Puzzle) T {
	if f == nil {
		return nil
	}
	return func(p Puzzle) T { return f(p.(P)) }
}

func ofMoves[P Puzzle, T any](f func(P, []Move) T) func(Puzzle, []Move) T {
	if f == nil {
		return nil
	}
	return func(p Puzzle, moves []Move) T { return f(p.(P), moves) }
}

func ofAnswer[P Puzzle, R, T any](s Spec[P, R], f func(context.Context, Answered[P, R]) (T, error)) func(context.Context, Answered[Puzzle, any]) (T, error) {
	if f == nil {
		return nil
	}
	return func(ctx context.Context, a Answered[Puzzle, any]) (T, error) { return f(ctx, s.typed(a)) }
}
