package bot

import (
	"context"
	"fmt"
	"strings"

	"hintline/internal/text"
)

func (b *Bot) stats(ctx context.Context, c call) (Reply, error) {
	since, period := b.period(c.Values[periodOption])
	tallies, err := b.store.Record(ctx, c.User.ID, since)
	if err != nil {
		return Reply{}, err
	}
	var lines []string
	var points int64
	for _, tally := range tallies {
		if only := b.games.Find(c.Values[gameOption]); only != nil && only.Name != tally.Game {
			continue
		}
		var parts []string
		if tally.Solved > 0 {
			parts = append(parts, text.Count(tally.Solved, "puzzle")+" solved")
		}
		if tally.Played > 0 {
			parts = append(parts, fmt.Sprintf("won %d of %d, %d at par", tally.Won, tally.Played, tally.AtPar))
		}
		lines, points = append(lines, bullet(b.gameTitle(tally.Game)+": "+strings.Join(parts, "; "))), points+tally.Points
	}
	heading := bold(c.User.Name + " · " + period)
	if len(lines) == 0 {
		return Reply{Text: heading + "\nNo puzzles yet. Try `/daily`, or " + code(example(b.games[0]))}, nil
	}
	current, longest, err := b.store.Streaks(ctx, c.User.ID)
	summary := fmt.Sprintf("%s · daily streak %d, best %d", text.Count(points, "point"), current, longest)
	return Reply{Text: strings.Join(append([]string{heading, summary}, lines...), "\n")}, err
}
