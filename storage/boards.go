package storage

import (
	"context"
	"time"
)

// A Board selects what is ranked.
type Board struct {
	ServerID string
	Game     string    // empty for all games
	Since    time.Time // zero for all time
}

// A Standing is one line of a board. Equal scores share a rank.
type Standing struct {
	Rank   int
	UserID string
	Name   string
	Score  int64
}

// rank names and orders the rows (user_id, score, reached_at) of a query
// whose $1 is the server. Among equals, whoever got there first is listed first.
func (s *Store) rank(ctx context.Context, scores statement) ([]Standing, error) {
	scores.sql = `
		SELECT RANK() OVER (ORDER BY score DESC), members.user_id, name, score
		FROM (` + scores.sql + `) AS scores
		JOIN listed_members AS members ON members.server_id = $1 AND members.user_id = scores.user_id
		ORDER BY score DESC, reached_at, members.user_id`
	return readAll(ctx, s, scores, func(row *Standing) []any {
		return []any{&row.Rank, &row.UserID, &row.Name, &row.Score}
	})
}

// RankBySolves ranks a server's members by the distinct puzzles solved there.
func (s *Store) RankBySolves(ctx context.Context, board Board) ([]Standing, error) {
	return s.rank(ctx, bind(`
		SELECT user_id, COUNT(*) AS score, MAX(solved_at) AS reached_at FROM solves
		WHERE server_id = $1 AND $2 IN ('', game) AND solved_at >= $3 GROUP BY user_id`,
		board.ServerID, board.Game, board.Since.Unix()))
}

// RankByPoints ranks a server's members by the points of the plays begun there.
func (s *Store) RankByPoints(ctx context.Context, board Board) ([]Standing, error) {
	return s.rank(ctx, bind(`
		SELECT user_id, SUM(points) AS score, MAX(updated_at) AS reached_at FROM plays
		WHERE server_id = $1 AND $2 IN ('', game) AND updated_at >= $3 AND points > 0 GROUP BY user_id`,
		board.ServerID, board.Game, board.Since.Unix()))
}

// RankByDailies is RankByPoints for the dailies up to the last day given.
// A daily belongs to its own day, whenever it was finished.
func (s *Store) RankByDailies(ctx context.Context, board Board, last Day) ([]Standing, error) {
	return s.rank(ctx, bind(`
		SELECT user_id, SUM(points) AS score, MAX(updated_at) AS reached_at FROM plays
		WHERE server_id = $1 AND $2 IN ('', game) AND day BETWEEN $3 AND $4 AND points > 0 GROUP BY user_id`,
		board.ServerID, board.Game, DayOf(board.Since), last))
}

// A Hardest is the largest puzzle of a game that was solved in public.
type Hardest struct {
	Size        string
	Name        string // of the first member to bring one so large
	RequestHash string
}

const hardestFirst = `size DESC, solved_at, user_id, puzzle_hash`

// HardestPuzzle returns the hardest puzzle of the board's game, or ErrNotFound.
func (s *Store) HardestPuzzle(ctx context.Context, board Board) (Hardest, error) {
	var hardest Hardest
	err := s.readOne(ctx, bind(`
		SELECT size_label, name, request_hash FROM solves JOIN listed_members USING (server_id, user_id)
		WHERE server_id = $1 AND game = $2 AND solved_at >= $3 AND request_hash IS NOT NULL
		ORDER BY `+hardestFirst+` LIMIT 1`,
		board.ServerID, board.Game, board.Since.Unix()),
		&hardest.Size, &hardest.Name, &hardest.RequestHash)
	return hardest, err
}

// A Tally is what a person has done in one game.
type Tally struct {
	Game   string
	Solved int64 // distinct puzzles brought
	Played int64 // to the end
	Won    int64
	AtPar  int64
	Points int64
}

// Record returns a person's own tallies, over all servers and DMs.
func (s *Store) Record(ctx context.Context, userID string, since time.Time) ([]Tally, error) {
	return readAll(ctx, s, bind(`
		SELECT game, SUM(solved), SUM(played), SUM(won), SUM(at_par), SUM(points) FROM (
			SELECT game, COUNT(DISTINCT puzzle_hash) AS solved, 0 AS played, 0 AS won, 0 AS at_par, 0 AS points
			FROM solves WHERE user_id = $1 AND solved_at >= $2 GROUP BY game
			UNION ALL
			SELECT game, 0, COUNT(*), COUNT(*) FILTER (WHERE outcome = 'won'), COUNT(*) FILTER (WHERE outcome = 'won' AND score = par), SUM(points)
			FROM plays WHERE user_id = $1 AND updated_at >= $2 AND outcome <> '' GROUP BY game
		) AS parts GROUP BY game ORDER BY game`,
		userID, since.Unix()),
		func(row *Tally) []any {
			return []any{&row.Game, &row.Solved, &row.Played, &row.Won, &row.AtPar, &row.Points}
		})
}
