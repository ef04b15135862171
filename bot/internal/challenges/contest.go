// Package challenges lets a server's members set each other puzzles, and duel.
//
// Both are contests: one puzzle, a public post, and a private play for each
// person. All their state is in the store. Whoever next looks at a contest
// settles it, be that a press or the clock, and the store lets only one of them win.
package challenges

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/games"
	"hintline/storage"
)

// editTimeout keeps Discord's slowness from holding up a player. SettleDue finishes any edit that times out.
const editTimeout = 2 * time.Second

// Handlers answers the feature's routes.
type Handlers struct {
	Games   games.Catalog // those that can be played
	Runner  *games.Runner
	Store   *storage.Store
	Puzzles *puzzles.Source
	Log     *slog.Logger
	Edit    chat.Editor // nil if a post can only be changed by a press on it

	// Enter shows the asker's play of a contest, which it begins from the given one if they have none.
	Enter func(context.Context, chat.Call, storage.Play) (chat.Reply, error)
}

// A contest is a stored one, with its plays.
type contest struct {
	storage.Contest
	entries []storage.Entry
}

// entry returns a person's play, and whether they have opened one.
func (c contest) entry(userID string) (storage.Entry, bool) {
	if i := slices.IndexFunc(c.entries, func(e storage.Entry) bool { return e.UserID == userID }); i >= 0 {
		return c.entries[i], true
	}
	return storage.Entry{}, false
}

// newPlay returns a play of the contest that must be won by a deadline.
func (c contest) newPlay(deadline time.Time) storage.Play {
	return storage.Play{Contest: c.ID, Level: string(c.Kind), Game: c.Game, Puzzle: c.Puzzle, Deadline: deadline}
}

// checkAllowed refuses a contest that the server, or a moderator, would not have.
func (h *Handlers) checkAllowed(ctx context.Context, call chat.Call, kind storage.ContestKind, userIDs ...string) error {
	if call.Place.ServerID == "" {
		return chat.Refusal("A " + string(kind) + " is for a server that has added Hintline. Here, /play has puzzles for you alone.")
	}
	server, err := h.Store.LoadServer(ctx, call.Place.ServerID)
	if err != nil {
		return err
	}
	if kind == storage.Challenge && server.NoChallenges || kind == storage.Duel && server.NoDuels {
		return chat.Refusal("A moderator has switched " + string(kind) + "s off in this server.")
	}
	for _, userID := range append([]string{call.User.ID}, userIDs...) {
		switch removed, err := h.Store.IsRemoved(ctx, server.ID, userID); {
		case err != nil:
			return err
		case removed && userID == call.User.ID:
			return chat.Refusal("A moderator has taken you off this server's boards, and so out of its " + string(kind) + "s.")
		case removed:
			return errTakesNoOffers // it is not for the asker to know why
		}
	}
	return nil
}

// create stores a new contest of a puzzle, if the others allow it, and returns its post.
func (h *Handlers) create(ctx context.Context, call chat.Call, c storage.Contest, req games.Request, allow func([]storage.Contest) error) (_ chat.Reply, err error) {
	c.ID, c.ServerID, c.Host = rand.Text()[:16], call.Place.ServerID, call.Member()
	c.Game, c.Puzzle, c.Identity, c.BaseHash = req.Game.Name, req.Text(), req.Identity(), req.BaseHash()
	if c.Kind == storage.Challenge { // finding its par caches its answer
		if err := h.Store.MarkBrought(ctx, call.User.ID, req); err != nil {
			return chat.Reply{}, err
		}
	}
	if c.Par, err = h.Puzzles.Par(ctx, req); err != nil {
		return chat.Reply{}, err
	}
	post, err := h.post(ctx, contest{Contest: c})
	if err != nil {
		return chat.Reply{}, err
	}
	post.Sent = func(ctx context.Context, channelID, messageID string) {
		if err := h.Store.SetContestPost(ctx, c.ID, channelID, messageID, 0); err != nil {
			h.Log.Warn("could not note where a post is", "error", err)
		}
	}
	post.Unsent = func(ctx context.Context) {
		if err := h.Store.DeleteUnpostedContest(ctx, c.ID); err != nil {
			h.Log.Warn("could not withdraw a contest whose post failed", "error", err)
		}
	}
	if c.Kind == storage.Duel {
		post.PingUsers = []string{c.Opponent.UserID}
	} else if call.CannotEdit != "" {
		post.PrivateNote = "Your challenge is set, but I may not be able to put the results on its post, because " + call.CannotEdit +
			". Once it has closed, press **Standings** on the post to show them."
	}
	if err = h.Store.CreateContest(ctx, c, h.Puzzles.Now().Add(-offerMemory), allow); err == nil && c.State == storage.Running {
		h.Puzzles.NoteContest(c)
	}
	return post, err
}

// load returns the contest that a control names, settled.
func (h *Handlers) load(ctx context.Context, call chat.Call, kind storage.ContestKind) (contest, error) {
	c, err := h.settle(ctx, call.Control.Subject)
	if errors.Is(err, storage.ErrNotFound) || err == nil && (c.Kind != kind || c.ServerID != call.Place.ServerID) {
		return contest{}, chat.Refusal("I no longer have that " + string(kind) + ". /" + string(kind) + " begins another.")
	}
	return c, err
}

// settle brings a contest up to the present: it ends it if its time has come, or all have finished.
func (h *Handlers) settle(ctx context.Context, id string) (c contest, err error) {
	for {
		if c.Contest, err = h.Store.LoadContest(ctx, id); err != nil {
			return c, err
		}
		now := h.Puzzles.Now()
		overdue := c.IsLive() && !now.Before(c.Deadline)
		if overdue { // before the entries are read, so that a last move is either among them or refused
			if err := h.Store.TimeOutPlays(ctx, id, now); err != nil {
				return c, err
			}
		}
		if c.entries, err = h.Store.Entries(ctx, id); err != nil {
			return c, err
		}
		switch {
		case c.State == storage.Offered && (c.Host.Name == "" || c.lostAPlayer()):
			err = h.Store.AdvanceContest(ctx, c.Contest, storage.Withdrawn, now)
		case c.Kind == storage.Duel && c.State == storage.Running && (c.Host.Name == "" || c.Opponent.Name == ""): // forgotten or removed
			err = h.Store.AdvanceContest(ctx, c.Contest, storage.Cancelled, now)
		case c.Kind == storage.Challenge && overdue:
			err = h.end(ctx, c)
		case c.State == storage.Offered && overdue:
			err = h.Store.AdvanceContest(ctx, c.Contest, storage.Lapsed, now)
		case c.Kind == storage.Duel && c.State == storage.Running && c.bothAreDone(overdue):
			err = h.endDuel(ctx, c)
		default:
			return c, nil
		}
		if err != nil && !errors.Is(err, storage.ErrStale) {
			return c, err
		}
	}
}

// end stops a challenge and all its plays now.
func (h *Handlers) end(ctx context.Context, c contest) error {
	closed := h.Puzzles.Now()
	if c.Deadline.Before(closed) { // the bot was not running then
		closed = c.Deadline
	}
	return h.Store.AdvanceContest(ctx, c.Contest, storage.Ended, closed)
}

// SettleDue ends the contests whose time has come, and brings their posts up to date.
func (h *Handlers) SettleDue(ctx context.Context) error {
	due, err := h.Store.DueContests(ctx)
	for _, c := range due {
		err = errors.Join(err, h.editPost(ctx, c.ID))
	}
	return err
}

// PlayEnded hears that someone's play of a contest has ended, which a duel's post shows.
func (h *Handlers) PlayEnded(ctx context.Context, play storage.Play) {
	if play.Level != string(storage.Duel) {
		return
	}
	c, err := h.settle(ctx, play.Contest)
	if err == nil && c.State == storage.Running {
		err = h.Store.AdvanceContest(ctx, c.Contest, c.State, c.Deadline)
	}
	if err != nil && !errors.Is(err, storage.ErrStale) {
		h.Log.Warn("could not settle a duel", "error", err)
	}
	h.tryEditPost(ctx, play.Contest)
}

func (h *Handlers) tryEditPost(ctx context.Context, id string) {
	ctx, cancel := context.WithTimeout(ctx, editTimeout)
	defer cancel()
	if err := h.editPost(ctx, id); err != nil {
		h.Log.Warn("could not edit a post", "error", err)
	}
}

// editPost settles a contest, and edits its post until that is up to date. Of two edits at
// once the older may arrive last, but then it records its own stale revision, and the loop edits again.
func (h *Handlers) editPost(ctx context.Context, id string) error {
	for {
		c, err := h.settle(ctx, id)
		if err != nil || c.MessageID == "" || c.Shown == c.Revision {
			return err
		}
		post, err := h.post(ctx, c)
		if err != nil {
			return err
		}
		err = chat.ErrMessageGone
		if h.Edit != nil {
			err = h.Edit(ctx, c.ChannelID, c.MessageID, post)
		}
		if _, forbidden := errors.AsType[*chat.UndeliverableError](err); forbidden || errors.Is(err, chat.ErrMessageGone) {
			c.MessageID = "" // from now on only a press on the post changes it
		} else if err != nil {
			return err
		}
		if err := h.Store.SetContestPost(ctx, id, c.ChannelID, c.MessageID, c.Revision); err != nil {
			return err
		}
	}
}

// post returns a contest's public message as it should now be.
func (h *Handlers) post(ctx context.Context, c contest) (chat.Reply, error) {
	if c.Puzzle == "" {
		return chat.Reply{Text: "This challenge was taken back by its author."}, nil
	}
	req, err := h.Puzzles.ReadStored(c.Game, c.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Kind == storage.Duel {
		picture, err := h.drawRoutes(ctx, c, req)
		return duelView(c, req, picture, h.Puzzles.Now()), err
	}
	if c.State == storage.Running {
		return openChallengeView(c, req), nil
	}
	position, err := h.Runner.Assess(ctx, req)
	if err == nil {
		req.Job.Moves = position.Best
		position, err = h.Runner.Assess(ctx, req)
		position.Review = true
	}
	if err != nil {
		return chat.Reply{}, err
	}
	picture, err := h.Runner.DrawPosition(ctx, req, req.Title(), position)
	return closedChallengeView(c, req, position, picture), err
}
