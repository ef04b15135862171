package storage

import (
	"context"
	"errors"
	"slices"
	"time"
)

// A Ranking is what a leaderboard scores.
type Ranking string

// The rankings.
const (
	BySolves  Ranking = "solved"  // distinct puzzles brought or won
	ByPoints  Ranking = "points"  // of practice and dailies, by when they ended
	ByDailies Ranking = "daily"   // points, then time; a daily belongs to its own day
	ByStreak  Ranking = "streaks" // the longest run of days, or of one game's dailies
	ByRating  Ranking = "duels"   // only for all games and all time
)

// A Leaderboard selects one of a server's boards.
type Leaderboard struct {
	ServerID string
	Ranking  Ranking
	Game     string // empty for all games
	Period   Period
}

// A Standing is one line of a board. Equal scores share a rank.
type Standing struct {
	Rank   int
	UserID string
	Name   string
	Score  int64
}

// A Row is a standing, with the time that breaks the ties of [ByDailies].
type Row struct {
	Standing
	Time time.Duration // from opening to winning, summed; 0 if it is not known

	tiebreak int64
}

// A Page is a part of a board, and one member's place on the whole of it.
type Page struct {
	Rows    []Row
	Number  int  // from 0
	Members int  // on the whole board
	Own     Row  // with a Rank of 0 if the member is not on it
	Removed bool // by a moderator, from every board
}

// onBoard selects a leaderboard's totals, given its args. A server that is being deleted has none.
const onBoard = `totals.server_id = $1 AND ranking = $2 AND totals.game = $3 AND span = $4 AND first_day = $5
	AND NOT EXISTS (SELECT 1 FROM deletions WHERE kind = 'server' AND id = $1)`

func (b Leaderboard) args(more ...any) []any {
	return slices.Concat([]any{b.ServerID, b.Ranking, b.Game, b.Period.span, b.Period.first}, more)
}

// table returns where a leaderboard's rows are. Ratings are totals already, and only lack some columns.
func (b Leaderboard) table() string {
	if b.Ranking != ByRating {
		return `totals`
	}
	return `(SELECT server_id, user_id, 'duels' AS ranking, '' AS game, '' AS span, 0 AS first_day,
		rating AS score, 0 AS tiebreak, 0 AS reached_at FROM ratings) AS totals`
}

const (
	// bestFirst lists, among equals, whoever got there first.
	bestFirst  = `score DESC, tiebreak, reached_at, totals.user_id`
	notRemoved = `NOT EXISTS (SELECT 1 FROM removed WHERE removed.server_id = totals.server_id AND removed.user_id = totals.user_id)`
	memberName = `COALESCE((SELECT name FROM members WHERE members.server_id = totals.server_id AND members.user_id = totals.user_id), '')`
)

// ReadPage returns a board's page of so many rows, or its last page if it has no such one.
func (s *Store) ReadPage(ctx context.Context, board Leaderboard, number, size int, userID string) (page Page, err error) {
	done, err := s.slowReads.enter(ctx, board.ServerID)
	if err != nil {
		return Page{}, err
	}
	defer done()
	if err := s.readOne(ctx, bind(`SELECT `+board.countListed(`TRUE`), board.args()...), &page.Members); err != nil {
		return Page{}, err
	}
	page.Number = max(min(number, (page.Members-1)/size), 0)
	if page.Rows, err = s.readRows(ctx, board, page.Number*size, size); err != nil || userID == "" {
		return page, err
	}
	if own := slices.IndexFunc(page.Rows, func(row Row) bool { return row.UserID == userID }); own >= 0 {
		page.Own = page.Rows[own]
		return page, nil
	}
	err = s.readOne(ctx, bind(`SELECT COUNT(*) FROM removed WHERE server_id = $1 AND user_id = $2`, board.ServerID, userID), &page.Removed)
	if err == nil && !page.Removed {
		page.Own, err = s.readOwnRow(ctx, board, userID)
	}
	return page, err
}

// ReadLeaders returns a board's first rows.
func (s *Store) ReadLeaders(ctx context.Context, board Leaderboard, count int) ([]Row, error) {
	return s.readRows(ctx, board, 0, count)
}

// countListed counts a board's totals that meet a condition. It takes away the few
// who were removed, since to look each member up would cost ten times as much.
func (b Leaderboard) countListed(condition string) string {
	return `(SELECT COUNT(*) FROM ` + b.table() + ` WHERE ` + onBoard + ` AND ` + condition + `) - (
		SELECT COUNT(*) FROM removed WHERE server_id = $1 AND (
			SELECT ` + condition + ` FROM ` + b.table() + ` WHERE ` + onBoard + ` AND totals.user_id = removed.user_id))`
}

func (r *Row) columns() []any { return []any{&r.UserID, &r.Name, &r.Score, &r.tiebreak} }

func (r *Row) setTime() {
	if r.tiebreak < untimed {
		r.Time = time.Duration(r.tiebreak) * time.Millisecond
	}
}

func (s *Store) readRows(ctx context.Context, board Leaderboard, offset, limit int) ([]Row, error) {
	rows, err := readAll(ctx, s, bind(`
		SELECT user_id, `+memberName+`, score, tiebreak FROM (
			SELECT server_id, user_id, score, tiebreak, reached_at FROM `+board.table()+`
			WHERE `+onBoard+` AND `+notRemoved+` ORDER BY `+bestFirst+` LIMIT $6 OFFSET $7
		) AS totals ORDER BY `+bestFirst, board.args(limit, offset)...), (*Row).columns)
	for i := range rows {
		row := &rows[i]
		row.Rank = offset + i + 1
		row.setTime()
		if i == 0 && offset > 0 {
			row.Rank, err = s.rankOf(ctx, board, *row) // it may tie with the page before
		} else if i > 0 && row.Score == rows[i-1].Score && row.tiebreak == rows[i-1].tiebreak {
			row.Rank = rows[i-1].Rank
		}
	}
	return rows, err
}

func (s *Store) readOwnRow(ctx context.Context, board Leaderboard, userID string) (row Row, err error) {
	err = s.readOne(ctx, bind(`SELECT user_id, `+memberName+`, score, tiebreak FROM `+board.table()+` WHERE `+onBoard+` AND user_id = $6`,
		board.args(userID)...), row.columns()...)
	if errors.Is(err, ErrNotFound) {
		return Row{}, nil
	} else if err != nil {
		return Row{}, err
	}
	row.setTime()
	row.Rank, err = s.rankOf(ctx, board, row)
	return row, err
}

func (s *Store) rankOf(ctx context.Context, board Leaderboard, row Row) (rank int, err error) {
	err = s.readOne(ctx, bind(`SELECT 1 + `+board.countListed(`score > $6`)+` + `+board.countListed(`score = $6 AND tiebreak < $7`),
		board.args(row.Score, row.tiebreak)...), &rank)
	return rank, err
}

// A Hardest is the hardest puzzle of a game that was solved in public.
type Hardest struct {
	Size        string // in words
	Name        string // of the first member to bring one so hard
	RequestHash string
}

// ReadHardest returns the public puzzle of a game with the longest best solution,
// or ErrNotFound. Puzzles without a known length come last, by their size.
func (s *Store) ReadHardest(ctx context.Context, serverID, game string, period Period) (hardest Hardest, err error) {
	err = s.readOne(ctx, bind(`
		SELECT size_label, `+memberName+`, request_hash FROM (
			SELECT server_id, user_id, puzzle_hash FROM totals WHERE `+onBoard+` AND `+notRemoved+` ORDER BY `+bestFirst+` LIMIT 1
		) AS totals JOIN solves USING (server_id, user_id, puzzle_hash)`,
		Leaderboard{serverID, byHardness, game, period}.args()...), &hardest.Size, &hardest.Name, &hardest.RequestHash)
	return hardest, err
}

// LongestRunningStreak returns the member with the most dailies in a row in a
// server, up to and including a day. If no one won that day, the error is ErrNotFound.
func (s *Store) LongestRunningStreak(ctx context.Context, serverID string, last Day) (Standing, error) {
	done, err := s.slowReads.enter(ctx, serverID)
	if err != nil {
		return Standing{}, err
	}
	defer done()
	longest := Standing{Rank: 1}
	err = s.readOne(ctx, bind(`
		WITH RECURSIVE runs (user_id, day, place) AS (
			SELECT user_id, first_day, ROW_NUMBER() OVER (ORDER BY `+bestFirst+`) FROM totals WHERE `+onBoard+` AND `+notRemoved+`
			UNION ALL
			SELECT user_id, day - 1, place FROM runs WHERE (
				SELECT points FROM daily_servers JOIN plays USING (user_id, day)
				WHERE daily_servers.server_id = $1 AND user_id = runs.user_id AND day = runs.day - 1) > 0
		)
		SELECT user_id, name, $5 - day + 1 FROM (SELECT * FROM runs ORDER BY day, place LIMIT 1) AS longest
		JOIN members USING (user_id) WHERE server_id = $1`,
		Leaderboard{serverID, ByDailies, "", last.Alone()}.args()...), &longest.UserID, &longest.Name, &longest.Score)
	return longest, err
}
