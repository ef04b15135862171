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

	// An offer pings, so those that one person gets within offerMemory are limited.
	offerMemory  = 24 * time.Hour
	maxWithdrawn = 2 // by one sender, who also gets no second offer after one that was not taken up
	maxUnwanted  = 3 // from anyone, that were not taken up
	maxPings     = 6 // from anyone, that were not taken up or were withdrawn

	ownOffer = "own" // the Detail of the button that withdraws an offer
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

// An offerCount counts offers that led to no duel.
type offerCount struct{ unwanted, withdrawn int }

func (n *offerCount) add(offer storage.Contest) {
	switch offer.State {
	case storage.Offered, storage.Declined, storage.Lapsed:
		n.unwanted++
	case storage.Withdrawn:
		n.withdrawn++
	default:
	}
}

// allowOffer weighs an offer against the server's live contests, and the latest offers to both
// people, oldest first. An offer can always be returned, so no two people are both kept waiting for the other.
func allowOffer(host storage.Member, opponentID string, others []storage.Contest, now time.Time) error {
	var fromAnyone, fromHost offerCount
	returnsOne := false
	for _, other := range others {
		c := contest{Contest: other}
		live := c.State == storage.Running || c.State == storage.Offered && now.Before(c.Deadline)
		switch here := c.Kind == storage.Duel && c.ServerID == host.ServerID; {
		case here && live && c.hasPlayer(host.UserID):
			return chat.Refusal("You have a duel or an offer here already. Finish or answer that one first.")
		case here && live && c.hasPlayer(opponentID):
			return chat.Refusal("They have a duel or an offer here already. Try again when that is over.")
		case c.Host.UserID == opponentID && c.Opponent.UserID == host.UserID:
			fromHost, returnsOne = offerCount{}, true
		case c.Opponent.UserID == opponentID:
			if fromAnyone.add(other); c.Host.UserID == host.UserID {
				fromHost.add(other)
				returnsOne = false
			}
		}
	}
	const until = " I won't ping them for you again for a day, unless they offer you a duel."
	switch {
	case returnsOne:
	case fromHost.unwanted > 0:
		return chat.Refusal("They didn't take up your last offer." + until)
	case fromHost.withdrawn >= maxWithdrawn:
		return chat.Refusal("You have withdrawn two offers to them." + until)
	case fromAnyone.unwanted >= maxUnwanted || fromAnyone.unwanted+fromAnyone.withdrawn >= maxPings:
		return chat.Refusal("They have had enough offers for a day.")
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
		} else if call.Control.Detail == ownOffer {
			return chat.Refusal("Withdraw is for the one who made this offer. You can decline it.")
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
