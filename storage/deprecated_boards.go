package storage

import (
	"cmp"
	"context"
	"time"
)

// A Board selects what is ranked, from any moment on. Its queries read the whole
// history and no totals, so the tests check the totals against them.
type Board struct {
	ServerID string
	Game     string    // empty for all games
	Since    time.Time // zero for all time
}

// rank names and orders the rows (user_id, score, reached_at) of a query
// whose $1 is the server. Among equals, whoever got there first is listed first.
func (s *Store) rank(ctx context.Context, board Board, scores statement) ([]Standing, error) {
	scores.sql = `
		SELECT RANK() OVER (ORDER BY score DESC), members.user_id, name, score
		FROM (` + scores.sql + `) AS scores
		JOIN listed_members AS members ON members.server_id = $1 AND members.user_id = scores.user_id
		ORDER BY score DESC, reached_at, members.user_id`
	return readAllSlowly(ctx, s, board.ServerID, scores, func(row *Standing) []any {
		return []any{&row.Rank, &row.UserID, &row.Name, &row.Score}
	})
}

// RankBySolves ranks a server's members by the distinct puzzles solved there.
//
// Deprecated: use [Store.ReadPage], whose cost does not grow with the history.
func (s *Store) RankBySolves(ctx context.Context, board Board) ([]Standing, error) {
	return s.rank(ctx, board, bind(`
		SELECT user_id, COUNT(*) AS score, MAX(counted_at) AS reached_at FROM solves
		WHERE server_id = $1 AND $2 IN ('', game) AND counted_at >= $3 GROUP BY user_id`,
		board.ServerID, board.Game, board.Since.Unix()))
}

// RankByPoints ranks a server's members by the points of the plays that count there.
//
// Deprecated: use [Store.ReadPage], whose cost does not grow with the history.
func (s *Store) RankByPoints(ctx context.Context, board Board) ([]Standing, error) {
	return s.rank(ctx, board, bind(`
		SELECT user_id, SUM(points) AS score, MAX(updated_at) AS reached_at FROM scored_plays
		WHERE server_id = $1 AND $2 IN ('', game) AND updated_at >= $3 GROUP BY user_id`,
		board.ServerID, board.Game, board.Since.Unix()))
}

// RankByDailies is RankByPoints for the dailies up to the last day given.
// A daily belongs to its own day, whenever it was finished.
//
// Deprecated: use [Store.ReadPage], whose cost does not grow with the history.
func (s *Store) RankByDailies(ctx context.Context, board Board, last Day) ([]Standing, error) {
	return s.rank(ctx, board, bind(`
		SELECT user_id, SUM(points) AS score, MAX(updated_at) AS reached_at FROM scored_plays
		WHERE server_id = $1 AND $2 IN ('', game) AND day BETWEEN $3 AND $4 GROUP BY user_id`,
		board.ServerID, board.Game, DayOf(board.Since), last))
}

// RankByStreak ranks a server's members by their longest run of dailies won
// there. For one game, a run is that game's dailies with none missed.
//
// Deprecated: use [Store.ReadPage], whose cost does not grow with the history.
func (s *Store) RankByStreak(ctx context.Context, board Board) ([]Standing, error) {
	// Along a run, a daily's place and the count of wins rise together.
	return s.rank(ctx, board, bind(`
		SELECT user_id, MAX(length) AS score, MAX(ended_at) AS reached_at FROM (
			SELECT user_id, COUNT(*) AS length, MAX(updated_at) AS ended_at FROM (
				SELECT user_id, updated_at, place - ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY place) AS run
				FROM scored_plays JOIN (
					SELECT day, CASE WHEN $2 = '' THEN day ELSE ROW_NUMBER() OVER (ORDER BY day) END AS place
					FROM dailies WHERE $2 IN ('', game) AND day >= $3
				) AS days ON days.day = scored_plays.day
				WHERE server_id = $1
			) AS wins GROUP BY user_id, run
		) AS runs GROUP BY user_id`,
		board.ServerID, board.Game, DayOf(board.Since)))
}

// HardestPuzzle returns the hardest puzzle of the board's game, or ErrNotFound.
//
// Deprecated: use [Store.ReadHardest], whose cost does not grow with the history.
func (s *Store) HardestPuzzle(ctx context.Context, board Board) (Hardest, error) {
	hardest, err := readAllSlowly(ctx, s, board.ServerID, bind(`
		SELECT size_label, name, request_hash FROM solves JOIN listed_members USING (server_id, user_id)
		WHERE server_id = $1 AND game = $2 AND solved_at >= $3 AND request_hash IS NOT NULL
		ORDER BY hardness DESC, CASE hardness WHEN 0 THEN -size ELSE 0 END, solved_at, user_id, puzzle_hash LIMIT 1`,
		board.ServerID, board.Game, board.Since.Unix()),
		func(row *Hardest) []any { return []any{&row.Size, &row.Name, &row.RequestHash} })
	if len(hardest) == 0 {
		return Hardest{}, cmp.Or(err, ErrNotFound)
	}
	return hardest[0], err
}
