package challenges

import (
	"cmp"
	"context"
	"math"
	"time"

	"hintline/bot/chat"
	"hintline/storage"
)

const (
	// duelTime is how long a player has to open the puzzle once the duel is on, and then to finish it.
	duelTime = 15 * time.Minute

	firstRating  = 1500
	maxAtStake   = 32 // Elo's K
	ratedEachDay = 3  // of a pair's duels
)

// OpenDuel shows a player their puzzle in private, which starts their clock. Once the duel is over, it shows the result.
func (h *Handlers) OpenDuel(ctx context.Context, call chat.Call) (chat.Reply, error) {
	c, err := h.load(ctx, call, storage.Duel)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.State != storage.Running {
		return h.post(ctx, c)
	}
	if !c.hasPlayer(call.User.ID) {
		return chat.Reply{}, errNotYourDuel
	}
	now := h.Puzzles.Now()
	if _, opened := c.entry(call.User.ID); !opened && !now.Before(c.Deadline) {
		return chat.Reply{}, chat.Refusal("You had 15 minutes to open this duel, and they have passed.")
	}
	h.Puzzles.NoteContest(c.Contest)
	reply, err := h.Enter(ctx, call, c.newPlay(now.Add(duelTime)))
	reply.Private = true
	return reply, err
}

const errNotYourDuel = chat.Refusal("This duel is between two other people. /duel begins your own.")

// ShowDuel shows how a duel stands, in place of the message that was pressed.
func (h *Handlers) ShowDuel(ctx context.Context, call chat.Call) (chat.Reply, error) {
	c, err := h.load(ctx, call, storage.Duel)
	if err != nil {
		return chat.Reply{}, err
	}
	post, err := h.post(ctx, c)
	// This update may overwrite a newer edit, so it records its revision too, and the post is edited again if that is stale.
	post.Sent = func(ctx context.Context, channelID, messageID string) {
		if messageID == c.MessageID && h.Store.SetContestPost(ctx, c.ID, channelID, messageID, c.Revision) == nil {
			h.tryEditPost(ctx, c.ID)
		}
	}
	return post, err
}

func (c contest) hasPlayer(userID string) bool {
	return userID == c.Host.UserID || userID == c.Opponent.UserID
}

// lostAPlayer reports whether one of a duel's players has been forgotten.
func (c contest) lostAPlayer() bool { return c.hasPlayer("") }

// bothAreDone reports whether each player has finished, or has not opened the puzzle in time.
func (c contest) bothAreDone(tooLateToOpen bool) bool {
	done := func(player storage.Member) bool {
		entry, opened := c.entry(player.UserID)
		return entry.Outcome != storage.Unfinished || !opened && tooLateToOpen
	}
	return done(c.Host) && done(c.Opponent)
}

// A verdict is the result of a duel. With neither a winner nor a draw, both failed.
type verdict struct {
	winner storage.Member
	draw   bool
}

// verdict gives the duel to the better score, and then to the shorter time.
func (c contest) verdict() verdict {
	host, _ := c.entry(c.Host.UserID)
	opponent, _ := c.entry(c.Opponent.UserID)
	order := cmp.Or(cmp.Compare(host.Score, opponent.Score), cmp.Compare(host.Elapsed, opponent.Elapsed))
	switch hostWon, opponentWon := host.Outcome == storage.Won, opponent.Outcome == storage.Won; {
	case hostWon && (!opponentWon || order < 0):
		return verdict{winner: c.Host}
	case opponentWon && (!hostWon || order > 0):
		return verdict{winner: c.Opponent}
	default:
		return verdict{draw: hostWon}
	}
}

func (h *Handlers) endDuel(ctx context.Context, c contest) error {
	v := c.verdict()
	return h.Store.EndDuel(ctx, c.Contest, v.winner.UserID, func(before storage.Ratings, ratedToday int) storage.Ratings {
		switch {
		case v == verdict{} || ratedToday >= ratedEachDay:
			return storage.Ratings{}
		case v.draw:
			return elo(before, 0.5)
		case v.winner == c.Host:
			return elo(before, 1)
		}
		return elo(before, 0)
	})
}

// elo returns the ratings after a duel in which the host took a share of the win.
func elo(before storage.Ratings, share float64) storage.Ratings {
	host, opponent := cmp.Or(before.Host, firstRating), cmp.Or(before.Opponent, firstRating)
	expected := 1 / (1 + math.Pow(10, float64(opponent-host)/400))
	change := int(math.Round(maxAtStake * (share - expected)))
	return storage.Ratings{Host: host + change, Opponent: opponent - change, Change: change}
}
