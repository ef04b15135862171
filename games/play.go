package games

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"hintline/solvers"
)

// Play is the part of a game that lets people solve its puzzles themselves. The
// game declares its rules, and the [Runner] drives them for play, hints and checks.
type Play[P Puzzle] struct {
	Unit string         // what a score counts, in the singular; less is better
	Goal func(P) string // what to do, in a sentence or two for someone who has never played

	// FitsPhone reports whether a puzzle with this outcome leaves something to do, and is small enough to play.
	FitsPhone func(P, Outcome) bool

	// Rules returns the [NewReferee] of the puzzle's rules. Every press calls it, so it must be quick.
	Rules func(context.Context, P) (Referee, error)

	// Draw returns a PNG of a position that shows nothing of the solution.
	Draw func(p P, title string, at Position) (Picture, error)

	// The rest is optional.

	// Generate returns a new puzzle that can be won, with all its chance drawn from random.
	// Without it, only a puzzle that someone brings can be played.
	Generate func(random *rand.Rand, difficulty Difficulty) P

	// RulesAtPar is for rules that depend on par, which Rules must search for.
	// It takes their place when the job gives par, as that of a game in progress does.
	RulesAtPar func(p P, par int) Referee

	// Score gives the score of legal moves, where that is not their number.
	Score func(P, []Move) int

	// Best returns the best way to win after legal moves, where that is not the best solution of Solve.
	Best func(ctx context.Context, p P, made []Move) (Solution, error)

	// Stuck, if set, makes a position that cannot be won count as lost, and returns the sentence that says so.
	// Finding that out takes a search, which an ordinary move runs only where SearchIsTrivial is true.
	Stuck           func(P, []Move) string
	SearchIsTrivial func(P) bool
}

// A Position is how a game stands.
type Position struct {
	Moves   []Move // those that were played
	Status  solvers.Status
	Score   int
	Remark  string   // what the player should know, such as how they lost
	Choices []Choice // for the next move

	// Only [Runner.Assess] is sure to fill these in.
	Best      Solution // the best way to win from here; empty if there is none
	BestScore int      // what that would score in all; at the start, par

	// Review asks for a picture of the whole route, in place of only the latest moves.
	Review bool
}

// CanWin reports whether an assessed position is won, or still can be.
func (p Position) CanWin() bool { return p.Status == solvers.Won || len(p.Best) > 0 }

// OnPar reports whether an assessed position is won with that score, or still can be.
func (p Position) OnPar(par int) bool { return p.CanWin() && p.BestScore == par }

// A Choice is a move on offer. One that is Blocked only keeps the others in their places.
type Choice struct {
	Move    Move
	Label   string
	Blocked bool
}

// FitsPlay reports whether a request with this answer can be played on a phone.
func (r Request) FitsPlay(answer Answer) bool {
	return r.Game.Play != nil && r.Question == nil && r.Game.Play.FitsPhone(r.Puzzle, answer.Outcome)
}

// Goal says what to do in a puzzle that can be played.
func (r Request) Goal() string { return r.Game.Play.Goal(r.Puzzle) }

// Position returns how a game stands after a request's moves, and runs no search but a trivial
// one. A move that loses is played, and any after the end are dropped.
func (r *Runner) Position(ctx context.Context, req Request) (Position, error) {
	return runPuzzle(ctx, r, req, func(ctx context.Context) (Position, error) {
		return r.replay(ctx, req, false, false)
	})
}

// Assess is [Runner.Position] with the best way on, which takes a search.
func (r *Runner) Assess(ctx context.Context, req Request) (Position, error) {
	return runPuzzle(ctx, r, req, func(ctx context.Context) (Position, error) {
		return r.replay(ctx, req, false, true)
	})
}

// Play is [Runner.Position] after a request's moves and some that were just
// typed, from the first of which its errors count.
//
// A forbidden move is refused wherever the game would have ended, and moves
// after a loss are only dropped. So the one refusal that tells whether a guess
// was right is [ErrAfterWin].
func (r *Runner) Play(ctx context.Context, req Request, typed []Move) (Position, error) {
	made := len(req.Job.Moves)
	req.Job.Moves = slices.Concat(req.Job.Moves, typed)
	position, err := runPuzzle(ctx, r, req, func(ctx context.Context) (Position, error) {
		return r.replay(ctx, req, true, false)
	})
	if err == nil && position.Status == solvers.Won {
		err = position.refuseRest(req.Job.Moves)
	}
	if refused, ok := errors.AsType[moveError](err); ok && refused.number > made {
		refused.number -= made
		return Position{}, refused
	}
	return position, err
}

// DrawPosition returns the PNG of a position, under a title.
func (r *Runner) DrawPosition(ctx context.Context, req Request, title string, at Position) (Picture, error) {
	return runPuzzle(ctx, r, req, func(context.Context) (Picture, error) { return req.Game.Play.Draw(req.Puzzle, title, at) })
}

// replay drives a game's rules. The way on is replayed too, so the rules decide whether it wins and what it scores.
func (r *Runner) replay(ctx context.Context, req Request, strict, search bool) (Position, error) {
	play, puzzle := req.Game.Play, req.Puzzle
	referee, err := req.referee(ctx)
	if err != nil {
		return Position{}, err
	}
	after := func(moves []Move, strict bool) (Position, error) {
		at, err := referee(ctx, moves, strict)
		if at.Score = len(at.Moves); err == nil && play.Score != nil {
			at.Score = play.Score(puzzle, at.Moves)
		}
		if at.Status == solvers.Won {
			at.BestScore = at.Score
		}
		return at, err
	}
	at, err := after(req.Job.Moves, strict)
	search = search || play.SearchIsTrivial != nil && play.SearchIsTrivial(puzzle)
	if err != nil || at.Status != solvers.Playing || !search {
		return at, err
	}
	best, err := r.bestWayOn(ctx, req, at.Moves)
	if err != nil {
		return at, err
	}
	end, err := after(slices.Concat(at.Moves, best), false)
	if end.Status == solvers.Won {
		at.Best, at.BestScore = best, end.Score
	} else if play.Stuck != nil {
		at.Status, at.Remark = solvers.Lost, play.Stuck(puzzle, at.Moves)
	}
	return at, err
}

func (r Request) referee(ctx context.Context) (Referee, error) {
	if atPar := r.Game.Play.RulesAtPar; atPar != nil && r.Job.Par > 0 {
		return atPar(r.Puzzle, r.Job.Par), nil
	}
	return r.Game.Play.Rules(ctx, r.Puzzle)
}

func (r *Runner) bestWayOn(ctx context.Context, req Request, made []Move) (Solution, error) {
	if best := req.Game.Play.Best; best != nil {
		return best(ctx, req.Puzzle, made)
	}
	if req.Job.Moves = made; len(made) == 0 { // a puzzle that someone brought has just been solved
		if answer := r.loadAnswer(ctx, req); answer.Cached {
			return answer.Best(), nil
		}
	}
	req.Job.Keep = 1
	answer, err := req.Solve(ctx)
	if answer.Unproven { // it would be taken for par
		return nil, solvers.ErrOutOfTime
	}
	return answer.Best(), err
}
