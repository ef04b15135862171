package storage

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

// byHardness holds each member's hardest public puzzle of each game.
const byHardness Ranking = "hardest"

// untimed stands for the time of a daily from before times were kept. It is
// more than any sum of real times, so that it loses every tie.
const untimed = 1 << 40 // milliseconds

// How a new score is merged into a total that exists.
const (
	latest       = `reached_at = CASE WHEN excluded.reached_at > totals.reached_at THEN excluded.reached_at ELSE totals.reached_at END`
	addScore     = `score = totals.score + excluded.score, tiebreak = totals.tiebreak + excluded.tiebreak, ` + latest
	replaceScore = `score = excluded.score, ` + latest
	keepHardest  = `score = excluded.score, tiebreak = excluded.tiebreak, reached_at = excluded.reached_at, puzzle_hash = excluded.puzzle_hash
		WHERE (excluded.score, totals.tiebreak, totals.reached_at, totals.puzzle_hash) > (totals.score, excluded.tiebreak, excluded.reached_at, excluded.puzzle_hash)`
)

// A credit is one score, on its way into a member's totals of one ranking.
type credit struct {
	serverID, userID    string
	ranking             Ranking
	tiebreak, reachedAt int64
	puzzleHash          string
	lines               []totalLine
}

// A totalLine is the score for one game, or for all, in one period.
type totalLine struct {
	game   string
	period Period
	score  int
}

// linesFor gives a score to each of the games in each of the periods.
func linesFor(score int, periods []Period, games ...string) (lines []totalLine) {
	for _, game := range slices.Compact(games) {
		for _, period := range periods {
			lines = append(lines, totalLine{game, period, score})
		}
	}
	return lines
}

// save merges a credit into the totals. Outside servers there are none.
func (c credit) save(ctx context.Context, tx *sql.Tx, merge string) error {
	if c.serverID == "" {
		return nil
	}
	args, rows := []any{c.serverID, c.userID, c.ranking, c.tiebreak, c.reachedAt, c.puzzleHash}, make([]string, len(c.lines))
	for i, line := range c.lines {
		n := len(args)
		rows[i] = fmt.Sprintf("($1, $2, $3, $4, $5, $6, $%d, $%d, $%d, $%d)", n+1, n+2, n+3, n+4)
		args = append(args, line.game, line.period.span, line.period.first, line.score)
	}
	return execute(ctx, tx, bind(`
		INSERT INTO totals (server_id, user_id, ranking, tiebreak, reached_at, puzzle_hash, game, span, first_day, score)
		VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT (server_id, user_id, ranking, game, span, first_day) DO UPDATE SET `+merge, args...))
}

// creditPoints adds an ended play to its player's totals in one server.
func creditPoints(ctx context.Context, tx *sql.Tx, serverID string, p Play) error {
	if p.Points <= 0 || serverID == "" {
		return nil
	}
	c := credit{serverID: serverID, userID: p.UserID, reachedAt: p.Changed.Unix()}
	c.ranking, c.lines = ByPoints, linesFor(p.Points, DayOf(p.Changed).periods(), "", p.Game)
	if err := c.save(ctx, tx, addScore); err != nil || p.Day == 0 {
		return err
	}
	if err := creditStreaks(ctx, tx, c, p.Day); err != nil {
		return err
	}
	c.ranking, c.lines = ByDailies, linesFor(p.Points, append(p.Day.periods(), p.Day.Alone()), "", p.Game)
	c.tiebreak = untimed
	if elapsed, timed := p.Elapsed(); timed {
		c.tiebreak = elapsed.Milliseconds()
	}
	return c.save(ctx, tx, addScore)
}

// A dailyResult says whether a member won a day's daily in a server.
type dailyResult struct {
	day  Day
	game string
	won  bool
}

// creditStreaks works a member's longest runs out afresh, since a daily that is shared late may join two.
func creditStreaks(ctx context.Context, tx *sql.Tx, c credit, day Day) error {
	results, err := scanAll(ctx, tx, bind(`
		SELECT day, game, (
			SELECT COUNT(*) FROM daily_servers JOIN plays USING (user_id, day)
			WHERE daily_servers.server_id = $1 AND user_id = $2 AND day = dailies.day AND points > 0)
		FROM dailies WHERE day >= (SELECT MIN(day) FROM daily_servers WHERE server_id = $1 AND user_id = $2) ORDER BY day`,
		c.serverID, c.userID), func(r *dailyResult) []any { return []any{&r.day, &r.game, &r.won} })
	at := slices.IndexFunc(results, func(r dailyResult) bool { return r.day == day })
	if err != nil || at < 0 {
		return err
	}
	c.ranking, c.lines = ByStreak, linesFor(0, day.periods(), "", results[at].game)
	for i, line := range c.lines {
		c.lines[i].score = longestRun(results, line.game, line.period)
	}
	return c.save(ctx, tx, replaceScore)
}

// longestRun counts days in a row, or for one game its dailies in a row.
func longestRun(results []dailyResult, game string, period Period) (longest int) {
	run, last := 0, Day(0)
	for _, r := range results {
		if game != "" && r.game != game || !slices.Contains(r.day.periods(), period) {
			continue
		}
		if !r.won || game == "" && r.day != last+1 {
			run = 0
		}
		if r.won {
			run++
		}
		longest, last = max(longest, run), r.day
	}
	return longest
}
