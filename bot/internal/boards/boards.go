// Package boards shows a server's leaderboards, and a person's own record.
package boards

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/solvers"
	"hintline/storage"
)

const (
	periodOption = "period"
	boardOption  = "board"
)

// Handlers answers the feature's routes.
type Handlers struct {
	Games   solvers.Catalog
	Store   *storage.Store
	Puzzles *puzzles.Source
}

// A kind is what a board ranks by.
type kind struct{ name, title, unit string }

var (
	bySolves  = kind{"solved", "Puzzles solved", "puzzle"}
	byPoints  = kind{"points", "Points", "point"}
	byDailies = kind{"daily", "Daily", "point"}
	byStreak  = kind{"streaks", "Longest streaks", "day"}
	kinds     = []kind{bySolves, byPoints, byDailies, byStreak}
)

// Command declares /leaderboard.
func (h *Handlers) Command() chat.Command {
	board := chat.Option{Name: boardOption, Description: "Puzzles solved unless you say"}
	for _, k := range kinds {
		board.Choices = append(board.Choices, chat.Choice{Label: k.title, Value: k.name})
	}
	period := chat.Option{Name: periodOption, Description: "All time unless you say", Choices: []chat.Choice{
		{Label: "This week", Value: "week"}, {Label: "This month", Value: "month"}, {Label: "All time", Value: "all"},
	}}
	return chat.Slash("leaderboard", "See who leads in this server", view.GameOption(h.Games, "Only this game"), period, board)
}

// A period is the time that a board covers.
type period struct {
	name, label string
	since       time.Time
}

// period reads a period's name. Days are UTC's, and a week begins on Monday.
func (h *Handlers) period(name string) period {
	today := h.Puzzles.Today().Start()
	switch name {
	case "week":
		return period{name, "this week", today.AddDate(0, 0, -(int(today.Weekday())+6)%7)}
	case "month":
		return period{name, "this month", today.AddDate(0, 0, 1-today.Day())}
	}
	return period{name: name, label: "all time"}
}

// A leaderboard is all that its view shows.
type leaderboard struct {
	kind      kind
	period    period
	game      *solvers.Game // nil for all
	standings []storage.Standing

	// Only on the first page of puzzles solved:
	mostPoints []storage.Standing
	hardest    []hardest
}

type hardest struct {
	game *solvers.Game
	storage.Hardest
}

// Leaderboard answers /leaderboard.
func (h *Handlers) Leaderboard(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.leaderboard(ctx, call, call.Values[boardOption], call.Values[chat.GameName], call.Values[periodOption])
}

// Page answers a board's paging buttons.
func (h *Handlers) Page(ctx context.Context, call chat.Call) (chat.Reply, error) {
	game, period, _ := strings.Cut(call.Control.Detail, "/")
	return h.leaderboard(ctx, call, call.Control.Subject, game, period)
}

func (h *Handlers) leaderboard(ctx context.Context, call chat.Call, kindName, gameName, periodName string) (_ chat.Reply, err error) {
	l := leaderboard{game: h.Games.Find(gameName), period: h.period(periodName)}
	if call.Place.ServerID == "" {
		return h.record(ctx, call, l.game, l.period, "Servers that add Hintline get a leaderboard. Here, this is your own record.")
	}
	l.kind = kinds[max(slices.IndexFunc(kinds, func(k kind) bool { return k.name == kindName }), 0)]
	if l.kind == byDailies && periodName == "" && gameName == "" {
		l.period = period{label: "today", since: h.Puzzles.Today().Start()}
	}
	board := storage.Board{ServerID: call.Place.ServerID, Since: l.period.since}
	if l.game != nil {
		board.Game = l.game.Name
	}
	if l.standings, err = h.rank(ctx, l.kind, board); err != nil {
		return chat.Reply{}, err
	}
	if l.kind == bySolves && call.Control.Number == 0 {
		if l.mostPoints, err = h.rank(ctx, byPoints, board); err != nil {
			return chat.Reply{}, err
		}
		l.hardest, err = h.hardestPuzzles(ctx, board)
	}
	return leaderboardView(call, l, h.Games[0]), err
}

func (h *Handlers) rank(ctx context.Context, by kind, board storage.Board) ([]storage.Standing, error) {
	switch by {
	case byPoints:
		return h.Store.RankByPoints(ctx, board)
	case byDailies:
		return h.Store.RankByDailies(ctx, board, h.Puzzles.Today())
	case byStreak:
		return h.Store.RankByStreak(ctx, board)
	}
	return h.Store.RankBySolves(ctx, board)
}

func (h *Handlers) hardestPuzzles(ctx context.Context, board storage.Board) (all []hardest, err error) {
	for _, game := range h.Games {
		if board.Game != "" && board.Game != game.Name {
			continue
		}
		puzzle, err := h.Store.HardestPuzzle(ctx, storage.Board{ServerID: board.ServerID, Game: game.Name, Since: board.Since})
		if err == nil {
			all = append(all, hardest{game, puzzle})
		} else if !errors.Is(err, storage.ErrNotFound) {
			return nil, err
		}
	}
	return all, nil
}
