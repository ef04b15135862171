package games

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"hintline/games/text"
	"hintline/solvers"
)

// Play is what a game declares so that people can solve its puzzles themselves.
// Its puzzles are then [Playable], and it has a [Notation].
type Play struct {
	Goal string // what to do, in a sentence or two for someone who has never played
	Unit string // what a score counts, in the singular; less is better

	// Generate returns the text of a new puzzle that can be won. All its
	// chance comes from random. It is nil for a game in which only a puzzle
	// that someone brings can be played.
	Generate func(random *rand.Rand, difficulty Difficulty) string
}

// Difficulty is how hard a generated puzzle is.
type Difficulty int

// The difficulties.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

var difficultyNames = []string{Easy: "easy", Medium: "medium", Hard: "hard"}

func (d Difficulty) String() string { return difficultyNames[d] }

// ParseDifficulty is the inverse of [Difficulty.String]. Its error is an *InputError.
func ParseDifficulty(name string) (Difficulty, error) {
	i := slices.Index(difficultyNames, strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return Easy, solvers.Invalid("the difficulty must be %s, not %s", text.Join(difficultyNames, "or"), solvers.Quote(name))
	}
	return Difficulty(i), nil
}

// Generates reports whether the game makes new puzzles to play.
func (g *Game) Generates() bool { return g.Play != nil && g.Play.Generate != nil }

// Generate makes a new puzzle of a game that has [Play].
func (g *Game) Generate(random *rand.Rand, difficulty Difficulty) (Request, error) {
	if !g.Generates() {
		return Request{}, solvers.Invalid("%s has no generator", g.Name)
	}
	return g.parse(g.Play.Generate(random, difficulty), nil)
}

// A Playable is a puzzle that a person can solve move by move.
type Playable interface {
	// Suits reports whether a puzzle with this answer leaves something to do, and fits a phone.
	Suits(answer Answer) bool

	// Assess replays the job's moves until the game ends, and solves from there.
	// A move that loses is played; one that the rules forbid is an *InputError.
	Assess(ctx context.Context, job Job) (Position, error)

	// DrawPosition returns a PNG that shows nothing of the solution.
	DrawPosition(title string, position Position) (Picture, error)
}

// A Position is how a game stands.
type Position struct {
	Moves   []Move // those that were played
	Status  solvers.Status
	Score   int
	Remark  string   // what the player should know, such as how they lost
	Choices []Choice // for the next move

	Best      Solution // the best way to win from here; empty if there is none
	BestScore int      // what that would score in all; at the start, par

	// Review asks DrawPosition for the whole route, where it would show only the latest moves.
	Review bool
}

// CanWin reports whether the game is won, or still can be.
func (p Position) CanWin() bool { return p.Status == solvers.Won || len(p.Best) > 0 }

// OnPar reports whether the game is won with that score, or still can be.
func (p Position) OnPar(par int) bool { return p.CanWin() && p.BestScore == par }

// A Choice is a move on offer. One that is Blocked only keeps the others in their places.
type Choice struct {
	Move    Move
	Label   string
	Blocked bool
}

// Assess returns the position after a request's moves. The puzzle must be Playable.
func (r *Runner) Assess(ctx context.Context, req Request) (Position, error) {
	return run(ctx, r, req, func(ctx context.Context, playable Playable, job Job) (Position, error) {
		job.Keep = 1
		return playable.Assess(ctx, job)
	})
}

// Play returns the position after a request's moves and some that were just
// typed, from the first of which its errors count.
//
// A forbidden move is refused wherever the game would have ended, and moves
// after a loss are only dropped. So the one refusal that tells whether a guess
// was right is [ErrAfterWin].
func (r *Runner) Play(ctx context.Context, req Request, typed []Move) (Position, error) {
	made := len(req.Job.Moves)
	req.Job.Moves, req.Job.Strict = slices.Concat(req.Job.Moves, typed), true
	position, err := r.Assess(ctx, req)
	if err == nil && position.Status == solvers.Won {
		err = position.refuseRest(req.Job.Moves)
	}
	if refused, ok := errors.AsType[moveError](err); ok && refused.number > made {
		refused.number -= made
		return Position{}, refused
	}
	return position, err
}

// DrawPosition returns the PNG of a position. The puzzle must be Playable.
func (r *Runner) DrawPosition(ctx context.Context, req Request, position Position) (Picture, error) {
	return run(ctx, r, req, func(_ context.Context, playable Playable, _ Job) (Picture, error) {
		return playable.DrawPosition(req.Title(), position)
	})
}

// SolveOn fills in a position's best way on, for a game whose solutions are
// moves and whose score is the named figure.
func (p *Position) SolveOn(ctx context.Context, puzzle Puzzle, job Job, figure string) (Answer, error) {
	job.Moves = p.Moves
	answer, err := puzzle.Solve(ctx, job)
	if answer.Unproven { // it would be taken for par
		return Answer{}, solvers.ErrOutOfTime
	}
	if answer.Solved {
		p.Best, p.BestScore = answer.Solutions[0], int(answer.Figures[figure])
	}
	return answer, err
}
