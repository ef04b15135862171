package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hintline/internal/text"
	"hintline/storage"
)

const (
	week  = "week"
	month = "month"

	standingsPerPage = 10
)

var periodChoices = []Choice{{"This week", week}, {"This month", month}, {"All time", "all"}}

// period returns when a period began, in UTC, and its name. A week begins on Monday.
func (b *Bot) period(name string) (since time.Time, label string) {
	today := b.now().UTC().Truncate(24 * time.Hour)
	switch name {
	case week:
		return today.AddDate(0, 0, -(int(today.Weekday())+6)%7), "this week"
	case month:
		return today.AddDate(0, 0, 1-today.Day()), "this month"
	}
	return time.Time{}, "all time"
}

func (b *Bot) leaderboard(ctx context.Context, c call) (Reply, error) {
	if c.Place.ServerID == "" {
		reply, err := b.stats(ctx, c)
		reply.Text += "\n" + small("Servers that add Hintline get a leaderboard. Here, this is your own record.")
		return reply, err
	}
	since, period := b.period(c.Values[periodOption])
	board := storage.Board{ServerID: c.Place.ServerID, Since: since}
	title := "Puzzles solved"
	if game := b.games.Find(c.Values[gameOption]); game != nil {
		board.Game, title = game.Name, title+" · "+game.Title
	}
	standings, err := b.store.RankBySolves(ctx, board)
	if err != nil {
		return Reply{}, err
	}
	lines := []string{bold(title + " · " + period)}
	if len(standings) == 0 {
		lines = append(lines, "No one yet. Be the first: "+code(example(b.games[0])))
	}
	for _, standing := range standings[:min(len(standings), standingsPerPage)] {
		lines = append(lines, fmt.Sprintf("%d) %s · %s", standing.Rank, escape(standing.Name), text.Count(standing.Score, "puzzle")))
	}
	hardest, buttons, err := b.hardestPuzzles(ctx, board)
	return Reply{Text: strings.Join(append(lines, hardest...), "\n"), Buttons: inRows(buttons)}, err
}

// hardestPuzzles lists each game's hardest puzzle, with a button that shows it.
func (b *Bot) hardestPuzzles(ctx context.Context, board storage.Board) (lines []string, buttons []Button, err error) {
	for _, game := range b.games {
		if board.Game != "" && board.Game != game.Name {
			continue
		}
		hardest, err := b.store.HardestPuzzle(ctx, storage.Board{ServerID: board.ServerID, Game: game.Name, Since: board.Since})
		if errors.Is(err, storage.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, nil, err
		}
		if lines == nil {
			lines = []string{"", bold("Hardest puzzles")}
		}
		lines = append(lines, escape(game.Title+": "+hardest.Size+", from "+hardest.Name))
		buttons = append(buttons, Button{ID: control{verb: pageVerb, subject: hardest.RequestHash}.id(), Label: game.Title})
	}
	return lines, buttons, nil
}

func inRows(buttons []Button) [][]Button { return slices.Collect(slices.Chunk(buttons, 5)) }

func (b *Bot) stats(ctx context.Context, c call) (Reply, error) {
	since, period := b.period(c.Values[periodOption])
	tallies, err := b.store.Record(ctx, c.User.ID, since)
	if err != nil {
		return Reply{}, err
	}
	lines := []string{bold(c.User.Name + " · " + period)}
	for _, tally := range tallies {
		game, only := b.games.Find(tally.Game), b.games.Find(c.Values[gameOption])
		if game != nil && (only == nil || only == game) {
			lines = append(lines, escape(game.Title+": "+text.Count(tally.Solved, "puzzle")+" solved"))
		}
	}
	if len(lines) == 1 {
		lines = append(lines, "No puzzles yet. Try "+code(example(b.games[0])))
	}
	return Reply{Text: strings.Join(lines, "\n")}, nil
}
