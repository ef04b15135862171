// Package boards shows a server's leaderboards, and a person's own record.
package boards

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/storage"
)

const (
	periodName = "period"
	boardName  = "board"

	rowsPerPage   = 10
	pointsLeaders = 3
)

// Handlers answers the feature's routes.
type Handlers struct {
	Games   games.Catalog
	Store   *storage.Store
	Puzzles *puzzles.Source
}

// A kind is what a board ranks by. Buttons that were sent hold its ranking's name.
type kind struct {
	ranking     storage.Ranking
	title, unit string
}

var kinds = []kind{
	{storage.BySolves, "Puzzles solved", "puzzle"},
	{storage.ByPoints, "Points", "point"},
	{storage.ByDailies, "Daily", "point"},
	{storage.ByStreak, "Longest streaks", "day"},
	{storage.ByRating, "Duels", ""},
}

var periodOption = chat.Option{Name: periodName, Description: "All time unless you say", Choices: []chat.Choice{
	{Label: "This week", Value: "week"}, {Label: "This month", Value: "month"}, {Label: "All time", Value: "all"},
}}

func boardChoices() (choices []chat.Choice) {
	for _, k := range kinds {
		choices = append(choices, chat.Choice{Label: k.title, Value: string(k.ranking)})
	}
	return choices
}

// Command declares /leaderboard.
func (h *Handlers) Command() chat.Command {
	board := chat.Option{Name: boardName, Description: "Puzzles solved unless you say", Choices: boardChoices()}
	return chat.Slash("leaderboard", "See who leads in this server", view.GameOption(h.Games, "Only this game"), periodOption, board)
}

// A filter is the game and the period that a board or a record covers.
type filter struct {
	game                    *games.Game // nil for all
	period                  storage.Period
	periodName, periodLabel string
}

func (h *Handlers) filter(game, period string) filter {
	f := filter{game: h.Games.Find(game), periodLabel: "all time"}
	switch today := h.Puzzles.Today(); period {
	case "week":
		f.period, f.periodName, f.periodLabel = today.Week(), period, "this week"
	case "month":
		f.period, f.periodName, f.periodLabel = today.Month(), period, "this month"
	case "all":
		f.periodName = period
	}
	return f
}

func (f filter) gameName() string {
	if f.game == nil {
		return ""
	}
	return f.game.Name
}

// A leaderboard is all that its view shows.
type leaderboard struct {
	kind
	filter
	storage.Page

	// Only on the first page of puzzles solved:
	mostPoints []storage.Row
	hardest    []hardest
}

type hardest struct {
	game *games.Game
	storage.Hardest
}

// Leaderboard answers /leaderboard.
func (h *Handlers) Leaderboard(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.leaderboard(ctx, call, call.Values[boardName], h.filter(call.Values[chat.GameKey], call.Values[periodName]))
}

// Page answers a board's paging buttons, and its menu of other boards.
func (h *Handlers) Page(ctx context.Context, call chat.Call) (chat.Reply, error) {
	game, period, _ := strings.Cut(call.Control.Detail, "/")
	return h.leaderboard(ctx, call, cmp.Or(call.Values[chat.Chosen], call.Control.Subject), h.filter(game, period))
}

func (h *Handlers) leaderboard(ctx context.Context, call chat.Call, ranking string, f filter) (_ chat.Reply, err error) {
	if call.Place.ServerID == "" {
		return h.record(ctx, call, f, "Servers that add Hintline get a leaderboard. Here, this is your own record.")
	}
	l := leaderboard{filter: f, kind: kinds[max(slices.IndexFunc(kinds, func(k kind) bool { return string(k.ranking) == ranking }), 0)]}
	if l.ranking == storage.ByDailies && f.periodName == "" && f.game == nil {
		l.period, l.periodLabel = h.Puzzles.Today().Alone(), "today"
	}
	if l.ranking == storage.ByRating {
		l.filter = h.filter("", "") // a rating is one for all games and times
	}
	board := storage.Leaderboard{ServerID: call.Place.ServerID, Ranking: l.ranking, Game: l.gameName(), Period: l.period}
	if l.Page, err = h.Store.ReadPage(ctx, board, call.Control.Number, rowsPerPage, call.User.ID); err != nil {
		return chat.Reply{}, err
	}
	if l.ranking == storage.BySolves && l.Number == 0 {
		board.Ranking = storage.ByPoints
		if l.mostPoints, err = h.Store.ReadLeaders(ctx, board, pointsLeaders); err != nil {
			return chat.Reply{}, err
		}
		l.hardest, err = h.hardestPuzzles(ctx, board)
	}
	return leaderboardView(call.User, l, h.Games), err
}

func (h *Handlers) hardestPuzzles(ctx context.Context, board storage.Leaderboard) (all []hardest, err error) {
	for _, game := range h.Games {
		if board.Game != "" && board.Game != game.Name {
			continue
		}
		puzzle, err := h.Store.ReadHardest(ctx, board.ServerID, game.Name, board.Period)
		if err == nil {
			all = append(all, hardest{game, puzzle})
		} else if !errors.Is(err, storage.ErrNotFound) {
			return nil, err
		}
	}
	return all, nil
}
