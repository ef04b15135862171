package storage

import "context"

// wonDaily selects the dailies that keep a streak alive.
const wonDaily = `plays.day IS NOT NULL AND points > 0`

// RankByStreak ranks a server's members by their longest run of dailies won
// there. For one game, a run is that game's dailies with none missed.
func (s *Store) RankByStreak(ctx context.Context, board Board) ([]Standing, error) {
	// Along a run, a daily's place and the count of wins rise together.
	return s.rank(ctx, bind(`
		SELECT user_id, MAX(length) AS score, MAX(ended_at) AS reached_at FROM (
			SELECT user_id, COUNT(*) AS length, MAX(updated_at) AS ended_at FROM (
				SELECT user_id, updated_at, place - ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY place) AS run
				FROM plays JOIN (
					SELECT day, CASE WHEN $2 = '' THEN day ELSE ROW_NUMBER() OVER (ORDER BY day) END AS place
					FROM dailies WHERE $2 IN ('', game) AND day >= $3
				) AS days ON days.day = plays.day
				WHERE server_id = $1 AND `+wonDaily+`
			) AS wins GROUP BY user_id, run
		) AS runs GROUP BY user_id`,
		board.ServerID, board.Game, DayOf(board.Since)))
}

// Streaks returns a person's current and longest runs of dailies won, wherever
// they played. A run is current until a whole day has been missed.
func (s *Store) Streaks(ctx context.Context, userID string) (current, longest int, err error) {
	days, err := readAll(ctx, s, bind(`SELECT day FROM plays WHERE user_id = $1 AND `+wonDaily+` ORDER BY day`, userID),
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
