package storage

import (
	"context"
	"time"
)

// A Tally is what a person has done in one game.
type Tally struct {
	Game   string
	Solved int64 // distinct puzzles, brought or won
	Played int64 // to the end
	Won    int64
	AtPar  int64
	Points int64
}

// Record returns a person's own tallies, over all servers and DMs.
func (s *Store) Record(ctx context.Context, userID string, since time.Time) ([]Tally, error) {
	return readAllSlowly(ctx, s, userID, bind(`
		SELECT game, SUM(solved), SUM(played), SUM(won), SUM(at_par), SUM(points) FROM (
			SELECT game, COUNT(DISTINCT puzzle_hash) AS solved, 0 AS played, 0 AS won, 0 AS at_par, 0 AS points
			FROM solves WHERE user_id = $1 AND solved_at >= $2 GROUP BY game
			UNION ALL
			SELECT game, 0, COUNT(*), COUNT(*) FILTER (WHERE outcome = 'won'), COUNT(*) FILTER (WHERE outcome = 'won' AND score = par), SUM(points)
			FROM plays WHERE user_id = $1 AND updated_at >= $2 AND outcome <> '' GROUP BY game
		) AS parts WHERE `+notForgotten+` GROUP BY game ORDER BY game`,
		userID, since.Unix()),
		func(row *Tally) []any {
			return []any{&row.Game, &row.Solved, &row.Played, &row.Won, &row.AtPar, &row.Points}
		})
}

// Streaks returns a person's current and longest runs of dailies won, wherever
// they played. A run is current until a whole day has been missed.
func (s *Store) Streaks(ctx context.Context, userID string) (current, longest int, err error) {
	days, err := readAll(ctx, s, bind(`SELECT day FROM plays WHERE user_id = $1 AND day IS NOT NULL AND points > 0 AND `+notForgotten+` ORDER BY day`, userID),
		func(day *Day) []any { return []any{day} })
	var last Day
	for _, day := range days {
		if day != last+1 {
			current = 0
		}
		current, last = current+1, day
		longest = max(longest, current)
	}
	if last < DayOf(s.config.Now())-1 {
		current = 0
	}
	return current, longest, err
}

// A DuelRecord is how a person's rated duels in one server went.
type DuelRecord struct {
	ServerID           string
	Rating, Duels, Won int
}

// DuelRecords returns a person's record in each server where they have had a rated duel, the best rating first.
func (s *Store) DuelRecords(ctx context.Context, userID string) ([]DuelRecord, error) {
	return readAll(ctx, s, bind(`SELECT server_id, rating, duels, won FROM ratings WHERE user_id = $1 ORDER BY rating DESC, server_id`, userID),
		func(row *DuelRecord) []any { return []any{&row.ServerID, &row.Rating, &row.Duels, &row.Won} })
}
