package boards

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/view"
	"hintline/internal/text"
	"hintline/solvers"
	"hintline/storage"
)

// StatsCommand declares /stats.
var StatsCommand = chat.Slash("stats", "See your own record")

// A record is all that a person's own record shows.
type record struct {
	name, period, note string
	tallies            []storage.Tally
	streak, bestStreak int
}

// Stats answers /stats.
func (h *Handlers) Stats(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.record(ctx, call, nil, h.period(""), "")
}

func (h *Handlers) record(ctx context.Context, call chat.Call, game *solvers.Game, period period, note string) (_ chat.Reply, err error) {
	r := record{name: call.User.Name, period: period.label, note: note}
	if r.tallies, err = h.Store.Record(ctx, call.User.ID, period.since); err != nil {
		return chat.Reply{}, err
	}
	r.tallies = slices.DeleteFunc(r.tallies, func(t storage.Tally) bool { return game != nil && game.Name != t.Game })
	r.streak, r.bestStreak, err = h.Store.Streaks(ctx, call.User.ID)
	return recordView(r, h.Games), err
}

func recordView(r record, games solvers.Catalog) chat.Reply {
	var lines []string
	var points int64
	for _, tally := range r.tallies {
		var parts []string
		if tally.Solved > 0 {
			parts = append(parts, text.Count(tally.Solved, "puzzle")+" solved")
		}
		if tally.Played > 0 {
			parts = append(parts, fmt.Sprintf("won %d of %d, %d at par", tally.Won, tally.Played, tally.AtPar))
		}
		lines, points = append(lines, view.Bullet(view.GameTitle(games, tally.Game)+": "+strings.Join(parts, "; "))), points+tally.Points
	}
	summary := fmt.Sprintf("%s · daily streak %d, best %d", text.Count(points, "point"), r.streak, r.bestStreak)
	if len(lines) == 0 {
		summary = "No puzzles yet. Try `/daily`, or " + view.Example(games[0])
	}
	if r.note != "" {
		lines = append(lines, view.Small(r.note))
	}
	return chat.Reply{Text: strings.Join(append([]string{view.Bold(r.name + " · " + r.period), summary}, lines...), "\n")}
}
