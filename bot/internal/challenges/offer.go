package challenges

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/storage"
)

const (
	opponentOption = "opponent"
	offerTime      = 10 * time.Minute

	// An offer pings. So within offerMemory a person gets no second from someone whose
	// first they did not take up, and none from anyone after maxUnwanted such offers.
	offerMemory = 24 * time.Hour
	maxUnwanted = 3
)

const errTakesNoOffers = chat.Refusal("They aren't taking offers of a duel.")

// DuelCommand declares /duel. Its offer is always public, so it has no private option.
func (h *Handlers) DuelCommand() chat.Command {
	return chat.Command{Name: "duel", Description: "Race someone through the same new puzzle", Options: []chat.Option{
		{Name: opponentOption, Description: "Who to offer it to", Type: chat.UserOption, Required: true},
		view.GameOption(h.Games, "Any game unless you say"),
		view.DifficultyOption("Medium unless you say"),
	}}
}

// Duel answers /duel.
func (h *Handlers) Duel(ctx context.Context, call chat.Call) (chat.Reply, error) {
	if call.Users[opponentOption].Bot {
		return chat.Reply{}, chat.Refusal("Bots don't duel. /play has puzzles for you alone.")
	}
	return h.offer(ctx, call, call.Values[opponentOption], call.Values[chat.GameKey], call.Values[chat.DifficultyKey])
}

// Rematch offers the other player of a duel one more like it.
func (h *Handlers) Rematch(ctx context.Context, call chat.Call) (chat.Reply, error) {
	c, err := h.load(ctx, call, storage.Duel)
	if err != nil {
		return chat.Reply{}, err
	}
	if !c.hasPlayer(call.User.ID) {
		return chat.Reply{}, errNotYourDuel
	}
	other := c.Host
	if other.UserID == call.User.ID {
		other = c.Opponent
	}
	return h.offer(ctx, call, other.UserID, c.Game, c.Level)
}

func (h *Handlers) offer(ctx context.Context, call chat.Call, opponentID, gameName, level string) (chat.Reply, error) {
	if err := h.checkAllowed(ctx, call, storage.Duel, opponentID); err != nil {
		return chat.Reply{}, err
	}
	if opponentID == call.User.ID {
		return chat.Reply{}, chat.Refusal("Pick someone else. /play has puzzles for you alone.")
	}
	if takes, err := h.Store.TakesOffers(ctx, opponentID); err != nil {
		return chat.Reply{}, err
	} else if !takes || opponentID == "" {
		return chat.Reply{}, errTakesNoOffers
	}
	game := h.Games.Find(gameName)
	if game == nil {
		game = h.Games[rand.IntN(len(h.Games))]
	}
	req, level, err := h.generate(game, level)
	if err != nil {
		return chat.Reply{}, err
	}
	now := h.Puzzles.Now()
	c := storage.Contest{Kind: storage.Duel, Opponent: storage.Member{UserID: opponentID}, Level: level, State: storage.Offered, Deadline: now.Add(offerTime)}
	return h.create(ctx, call, c, req, func(others []storage.Contest) error { return allowOffer(call.Member(), opponentID, others, now) })
}

// allowOffer weighs an offer against the server's live contests and the opponent's latest offers.
func allowOffer(host storage.Member, opponentID string, others []storage.Contest, now time.Time) error {
	unwanted := 0
	for _, other := range others {
		c := contest{Contest: other}
		live := c.State == storage.Running || c.State == storage.Offered && now.Before(c.Deadline)
		notTakenUp := c.Opponent.UserID == opponentID && c.State != storage.Running && c.State != storage.Ended
		switch here := c.Kind == storage.Duel && c.ServerID == host.ServerID; {
		case here && live && c.hasPlayer(host.UserID):
			return chat.Refusal("You have a duel or an offer here already. Finish or answer that one first.")
		case here && live && c.hasPlayer(opponentID):
			return chat.Refusal("They have a duel or an offer here already. Try again when that is over.")
		case notTakenUp && c.Host.UserID == host.UserID:
			return chat.Refusal("They didn't take up your last offer, so I won't ping them for you again for a day. They can offer you a duel.")
		case notTakenUp:
			unwanted++
		}
	}
	if unwanted >= maxUnwanted {
		return chat.Refusal("They have had enough offers for a day. They can offer you a duel.")
	}
	return nil
}

// Accept begins the duel.
func (h *Handlers) Accept(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.answerOffer(ctx, call, func(c contest) error {
		if call.User.ID != c.Opponent.UserID {
			return chat.Refusal("You made this offer, so it is for them to accept.")
		}
		return h.Store.AdvanceContest(ctx, c.Contest, storage.Running, h.Puzzles.Now().Add(duelTime), call.Member())
	})
}

// Decline turns the offer down, or for the one who made it, takes it back.
func (h *Handlers) Decline(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.answerOffer(ctx, call, func(c contest) error {
		state := storage.Declined
		if call.User.ID == c.Host.UserID {
			state = storage.Withdrawn
		}
		return h.Store.AdvanceContest(ctx, c.Contest, state, h.Puzzles.Now())
	})
}

// answerOffer lets a player act on an offer that still stands, and then shows the duel.
func (h *Handlers) answerOffer(ctx context.Context, call chat.Call, act func(contest) error) (chat.Reply, error) {
	c, err := h.load(ctx, call, storage.Duel)
	if err == nil && c.State == storage.Offered {
		if err = errNotYourDuel; c.hasPlayer(call.User.ID) {
			err = act(c)
		}
	}
	if err != nil && !errors.Is(err, storage.ErrStale) {
		return chat.Reply{}, err
	}
	return h.ShowDuel(ctx, call)
}

// OffersCommand declares /duel-offers.
var OffersCommand = chat.Slash("duel-offers", "Stop or allow other people's offers of a duel")

// Offers shows whether the asker takes offers, after a button's Detail has switched them.
func (h *Handlers) Offers(ctx context.Context, call chat.Call) (chat.Reply, error) {
	if to := call.Control.Detail; to != "" {
		if err := h.Store.SetTakesOffers(ctx, call.User.ID, to == offersOn); err != nil {
			return chat.Reply{}, err
		}
	}
	takes, err := h.Store.TakesOffers(ctx, call.User.ID)
	return offersView(takes, call.User.ID), err
}
