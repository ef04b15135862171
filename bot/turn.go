package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/storage"
)

const (
	movesField  = "moves"
	longestGame = 1000 // moves
)

// ownPlay loads the play that a control refers to, for its player only.
func (b *Bot) ownPlay(ctx context.Context, c call) (storage.Play, error) {
	play, err := b.store.LoadPlay(ctx, c.control.subject)
	switch {
	case errors.Is(err, storage.ErrNotFound):
		err = refusal("I no longer have that game. /play begins another.")
	case err == nil && play.UserID != c.User.ID:
		err = refusal("This is someone else's game. /play begins your own.")
	}
	return play, err
}

// takeTurn answers a control under a game. One from an earlier revision, such
// as the second of a double tap, only brings its message up to date.
func (b *Bot) takeTurn(ctx context.Context, c call) (Reply, error) {
	play, err := b.ownPlay(ctx, c)
	if err != nil || play.Revision != c.control.number || play.Outcome != storage.Unfinished {
		return b.show(ctx, c, play, err)
	}
	if play.Day != 0 && play.Day < b.today()-1 {
		return Reply{}, refusal("That daily has closed. /daily has today's.")
	}
	t, err := b.setOut(play)
	if err != nil {
		return Reply{}, err
	}
	if c.control.verb == typeVerb && c.Kind == Press {
		return movesForm(c, t), nil
	}
	if err := b.act(ctx, c, &t); err != nil {
		return Reply{}, err
	}
	if t.position.Status == solvers.Won {
		t.Outcome, t.Score, t.Points = storage.Won, t.position.Score, pointsFor(t.Play, t.position.Score)
	}
	if t.Outcome == storage.Unfinished {
		t.Play, err = b.store.SavePlay(ctx, t.Play)
	} else {
		t.Play, err = b.store.FinishPlay(ctx, t.Play, t.req, practiceCap)
	}
	if errors.Is(err, storage.ErrStale) {
		play, err = b.ownPlay(ctx, c)
		return b.show(ctx, c, play, err)
	} else if err != nil {
		return Reply{}, err
	}
	return b.display(ctx, c, t)
}

// act does what the control says, and gives the table the position that follows.
func (b *Bot) act(ctx context.Context, c call, t *table) (err error) {
	switch c.control.verb {
	case hintVerb:
		t.position, err = b.assess(ctx, *t, t.Moves)
		if t.HintsHere < t.hintsOnOffer() {
			t.Hints, t.HintsHere = t.Hints+1, t.HintsHere+1
		}
		return err
	case giveUpVerb:
		t.Outcome = storage.GaveUp
		t.position, err = b.assess(ctx, *t, t.Moves)
		return err
	case undoVerb:
		return b.takeBack(ctx, t, min(len(t.Moves), 1))
	case restartVerb:
		return b.takeBack(ctx, t, len(t.Moves))
	}
	moves, err := t.req.Game.ReadMoves(cmp.Or(c.control.detail, c.Values[Chosen], c.Values[movesField]))
	switch {
	case err != nil:
		return err
	case len(moves) == 0:
		return refusal("Type at least one move. A move is " + t.req.Game.Notation.Hint + ".")
	case len(t.Moves)+len(moves) > longestGame:
		return refusal("A game can have at most " + text.Count(longestGame, "move") + ". Undo some, or restart.")
	}
	return b.moveTo(ctx, t, slices.Concat(t.Moves, moves))
}

func (b *Bot) takeBack(ctx context.Context, t *table, moves int) error {
	t.Undos += moves
	return b.moveTo(ctx, t, t.Moves[:len(t.Moves)-moves])
}

func (b *Bot) moveTo(ctx context.Context, t *table, moves []solvers.Move) (err error) {
	t.position, err = b.assess(ctx, *t, moves)
	t.Moves, t.HintsHere = t.position.Moves, 0
	return err
}

func movesForm(c call, t table) Reply {
	label := "Your whole solution, or its start"
	if len(t.Moves) > 0 {
		label = "Your moves from here"
	}
	return Reply{Form: &Form{ID: c.control.id(), Title: t.req.Game.Title, Fields: []Field{
		{Name: movesField, Label: label, Placeholder: "Each move is " + t.req.Game.Notation.Hint, Required: true},
	}}}
}
