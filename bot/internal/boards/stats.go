package boards

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

// StatsCommand declares /stats.
func (h *Handlers) StatsCommand() chat.Command {
	return chat.Slash("stats", "See your own record", view.GameOption(h.Games, "Only this game"), periodOption)
}

// A record is all that a person's own record shows.
type record struct {
	filter
	name, note         string
	tallies            []storage.Tally
	streak, bestStreak int
	duels              []storage.DuelRecord // in this server, or outside servers in all
	inServer           bool
}

// Stats answers /stats.
func (h *Handlers) Stats(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.record(ctx, call, h.filter(call.Values[chat.GameKey], call.Values[periodName]), "")
}

func (h *Handlers) record(ctx context.Context, call chat.Call, f filter, note string) (_ chat.Reply, err error) {
	r := record{filter: f, name: call.User.Name, note: note, inServer: call.Place.ServerID != ""}
	if r.tallies, err = h.Store.Record(ctx, call.User.ID, f.period.Start()); err != nil {
		return chat.Reply{}, err
	}
	r.tallies = slices.DeleteFunc(r.tallies, func(t storage.Tally) bool { return f.game != nil && f.game.Name != t.Game })
	if r.duels, err = h.Store.DuelRecords(ctx, call.User.ID); err != nil {
		return chat.Reply{}, err
	}
	r.duels = slices.DeleteFunc(r.duels, func(d storage.DuelRecord) bool { return r.inServer && d.ServerID != call.Place.ServerID })
	r.streak, r.bestStreak, err = h.Store.Streaks(ctx, call.User.ID)
	return recordView(r, h.Games), err
}

func recordView(r record, catalog games.Catalog) chat.Reply {
	card := &chat.Embed{Title: "Record · " + r.label(), Footer: r.note, Color: view.BoardColor}
	var solved, points int64
	for _, tally := range r.tallies {
		var parts []string
		if tally.Solved > 0 {
			parts = append(parts, text.Count(tally.Solved, "puzzle")+" solved")
		}
		if tally.Played > 0 {
			parts = append(parts, fmt.Sprintf("won %d of %d, %d at par", tally.Won, tally.Played, tally.AtPar))
		}
		card.Fields = append(card.Fields, chat.EmbedField{Name: view.GameTitle(catalog, tally.Game), Value: strings.Join(parts, "; ")})
		solved, points = solved+tally.Solved, points+tally.Points
	}
	var lines []string
	if len(r.tallies) == 0 && r.game == nil {
		lines = append(lines, "No puzzles yet. Try `/daily`, or "+view.Example(catalog[0]))
	} else if len(r.tallies) == 0 {
		lines = append(lines, "No puzzles yet. Try "+view.Example(r.game))
	}
	if r.bestStreak > 0 {
		lines = append(lines, fmt.Sprintf("🔥 Daily streak %d, best %d", r.streak, r.bestStreak))
	}
	if len(r.duels) > 0 {
		lines = append(lines, duelsLine(r))
	}
	card.Description = strings.Join(lines, "\n")
	return chat.Reply{Text: view.Bold(r.name) + " · " + text.Count(solved, "puzzle") + " · " + text.Count(points, "point"), Embed: card}
}

func duelsLine(r record) string {
	var duels, won int
	for _, server := range r.duels {
		duels, won = duels+server.Duels, won+server.Won
	}
	rating := fmt.Sprintf("Rating %d here", r.duels[0].Rating)
	if !r.inServer {
		rating = fmt.Sprintf("Best rating %d, in %s", r.duels[0].Rating, text.Count(len(r.duels), "server"))
	}
	return fmt.Sprintf("⚔️ %s · won %s of %s", rating, text.Number(won), text.Count(duels, "rated duel"))
}
