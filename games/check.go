package games

import (
	"context"
	"fmt"
	"slices"

	"hintline/games/text"
	"hintline/solvers"
)

// A Check is how someone's moves compare with the best.
type Check struct {
	End    Position // where the moves led
	Score  int      // of all the moves given, with any that follow a loss
	Par    int
	HasPar bool   // false if no way to win is known
	Unit   string // what the score and par count
	Slip   *Slip  // nil if par was never lost
}

// A Slip is the first move after which par was out of reach.
type Slip struct {
	Number         int // from 1
	Played, Better Choice
}

// Check judges typed moves from the start of a puzzle, within one
// solve's time. A forbidden move, or one after a win, is an *InputError.
func (r *Runner) Check(ctx context.Context, req Request, typed string) (Check, error) {
	if req.Game.Play == nil {
		return Check{}, solvers.Invalid("%s has no moves to check", req.Game.Name)
	}
	if len(req.Job.Moves) > 0 {
		return Check{}, solvers.Invalid("a check begins at the start: give it all your moves, and leave the moves option out")
	}
	moves, err := req.Game.ReadMoves(typed)
	if err != nil {
		return Check{}, err
	}
	if len(moves) == 0 {
		return Check{}, solvers.Invalid("there are no moves to check; a move is %s", req.Game.Notation.Hint)
	}
	ctx, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()
	end, err := r.Play(ctx, req, moves)
	if err != nil {
		return Check{}, err
	}
	start, err := r.Assess(ctx, req)
	if err != nil {
		return Check{}, err
	}
	req.Job.Moves = end.Moves
	if end, err = r.Assess(ctx, req); err != nil {
		return Check{}, err
	}
	c := Check{End: end, Score: end.Score + len(moves) - len(end.Moves), Par: start.BestScore, HasPar: start.CanWin(), Unit: req.Game.Play.Unit}
	if !c.HasPar || end.OnPar(c.Par) {
		return c, nil
	}
	req.Job.Moves = end.Moves[:len(end.Moves)-1]
	before, err := r.LastOnPar(ctx, req, c.Par)
	if err != nil {
		return Check{}, err
	}
	made := len(before.Moves)
	c.Slip = &Slip{Number: made + 1, Played: before.choiceOf(moves[made]), Better: before.choiceOf(before.Best[0])}
	return c, nil
}

// LastOnPar returns the last position along a request's moves from which par
// is within reach. No move brings par back, so it bisects.
func (r *Runner) LastOnPar(ctx context.Context, req Request, par int) (last Position, err error) {
	moves := req.Job.Moves
	for low, high := 0, len(moves); low <= high; {
		middle := (low + high + 1) / 2
		req.Job.Moves = moves[:middle]
		switch position, err := r.Assess(ctx, req); {
		case err != nil:
			return Position{}, err
		case position.OnPar(par):
			last, low = position, middle+1
		default:
			high = middle - 1
		}
	}
	return last, nil
}

func (p Position) choiceOf(move Move) Choice {
	if i := slices.IndexFunc(p.Choices, func(c Choice) bool { return c.Move == move }); i >= 0 {
		return p.Choices[i]
	}
	return Choice{Move: move, Label: string(move)}
}

// Outcome is "won", "lost" or "unfinished".
func (c Check) Outcome() string {
	return [...]string{solvers.Playing: "unfinished", solvers.Won: "won", solvers.Lost: "lost"}[c.End.Status]
}

// Describe puts the check into words.
func (c Check) Describe() Description {
	d := Description{Figures: fmt.Sprintf("Yours: %s. Par: %s.", text.Count(c.Score, c.Unit), text.Count(c.Par, c.Unit))}
	if !c.HasPar {
		d.Figures = fmt.Sprintf("Yours: %s. This puzzle has no par.", text.Count(c.Score, c.Unit))
	}
	switch made := len(c.End.Moves); {
	case c.End.Status == solvers.Won && !c.HasPar:
		d.Headline = "Your moves win"
	case c.End.Status == solvers.Won && c.Slip == nil:
		d.Headline = "Your moves win at par"
	case c.End.Status == solvers.Won:
		d.Headline = fmt.Sprintf("Your moves win, %s over par", text.Count(c.Score-c.Par, c.Unit))
	case c.End.Status == solvers.Lost:
		d.Headline = "Your moves lose on move " + text.Number(made)
	case !c.End.CanWin():
		d.Headline = "Your moves do not win"
	case c.Slip == nil:
		d.Headline = "Your moves do not win yet, and par is still within reach"
	default:
		d.Headline = fmt.Sprintf("Your moves do not win yet, and the best from there is %s", text.Count(c.End.BestScore, c.Unit))
	}
	if c.End.Remark != "" {
		d.Details = append(d.Details, c.End.Remark)
	}
	if c.Slip != nil {
		d.Details = append(d.Details, fmt.Sprintf("Par was lost at move %s: you played %s, and %s keeps it.",
			text.Number(c.Slip.Number), c.Slip.Played.Label, c.Slip.Better.Label))
	}
	return d
}

// DrawCheck returns a PNG of the better move in place of the slip, or else of where the moves led.
func (r *Runner) DrawCheck(ctx context.Context, req Request, c Check) (Picture, error) {
	if c.Slip == nil {
		c.End.Review = true
		return r.DrawPosition(ctx, req, "After your moves", c.End)
	}
	req.Job.Moves = append(slices.Clone(c.End.Moves[:c.Slip.Number-1]), c.Slip.Better.Move)
	better, err := r.Position(ctx, req)
	if err != nil {
		return Picture{}, err
	}
	return r.DrawPosition(ctx, req, fmt.Sprintf("Move %s: %s, not %s", text.Number(c.Slip.Number), c.Slip.Better.Label, c.Slip.Played.Label), better)
}
