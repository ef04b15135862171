package storage

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hintline/games"
)

const firstHistoricUser = 400_000_000_000_000_000 // as long as Discord's IDs

func historicUser(n int) string { return fmt.Sprint(firstHistoricUser + n) }

// addHistory gives a server so many solves and as many plays, half of them dailies, over the
// last 1,000 days. It writes rows as they were before there were totals, and then migrates them.
func (f *fixture) addHistory(server string, members, solves int) {
	rows := fmt.Sprintf(`
		WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < %[1]d),
		history AS (
			SELECT n, CAST($1 AS TEXT) AS server_id, CAST(%[2]d + n %% %[3]d AS TEXT) AS user_id, %[4]d - (n / %[3]d + n %% %[3]d * 37) %% 1000 AS day,
				CAST(1000000000000000 + n * 2654435761 %% 4294967296 AS TEXT) || CAST(1000000000000000 + n AS TEXT) || $1 AS hash
			FROM numbers),
		facts AS (SELECT *, day * 86400 + n %% 40000 AS at, CASE day %% 2 WHEN 0 THEN 'megaman' ELSE 'icemaze' END AS game FROM history) `,
		solves, firstHistoricUser, members, DayOf(f.clock))
	for _, insert := range []string{
		`members SELECT DISTINCT server_id, user_id, 'Player' FROM facts`,
		`dailies SELECT DISTINCT day, game, '', '' FROM facts WHERE day NOT IN (SELECT day FROM dailies)`,
		`known SELECT user_id, hash, hash FROM facts`,
		`requests SELECT hash, game, '', '', 200, at, '' FROM facts`,
		`results SELECT hash, 1, 200, at, '' FROM facts`,
		`solves (server_id, user_id, puzzle_hash, game, size, size_label, request_hash, solved_at, counted_at, hardness)
			SELECT server_id, user_id, hash, game, n, 'a size', hash, at, at, n % 97 FROM facts`,
		`plays (id, server_id, user_id, game, level, day, par, revision, moves, hints, hints_here, undos, outcome, score, points, withheld,
				updated_at, opened_ms, changed_ms, puzzle)
			SELECT hash, server_id, user_id, game, 'daily', CASE WHEN n / ` + fmt.Sprint(members) + ` < 1000 AND (n + day) % 4 < 2 THEN day END,
				9, 9, '', 0, 0, 0, 'won', 9, 1000 - n % 7 * 100, '', at, at * 1000 - n % 99991, at * 1000, 'x.x' FROM facts`,
		`daily_servers SELECT server_id, user_id, day FROM plays WHERE server_id = $1 AND day IS NOT NULL`,
	} {
		must(f.writer.ExecContext(f.t.Context(), rows+`INSERT INTO `+insert, server))
	}
	f.refillTotals()
	if f.postgres {
		must(f.writer.ExecContext(f.t.Context(), `VACUUM ANALYZE`))
	}
}

// BenchmarkBoard reads a page, and the rank of the board's last member, which costs most.
func BenchmarkBoard(b *testing.B) {
	for _, size := range []struct{ rows, members int }{{20_000, 200}, {20_000, 2000}, {200_000, 2000}} {
		b.Run(fmt.Sprintf("rows=%d/members=%d", size.rows, size.members), func(b *testing.B) {
			f, ctx := newFixture(b, Config{}), b.Context()
			f.clock = time.Date(2026, 5, 31, 12, 0, 0, 0, time.UTC) // the end of a week and a month
			f.addHistory("server", size.members, size.rows/2)
			for name, period := range map[string]Period{"all": {}, "month": DayOf(f.clock).Month(), "week": DayOf(f.clock).Week()} {
				for _, ranking := range []Ranking{BySolves, ByPoints, ByDailies, ByStreak} {
					board := Leaderboard{"server", ranking, "", period}
					last := must(f.ReadPage(ctx, board, size.members, 1, "")).Rows[0].UserID
					b.Run(string(ranking)+"/"+name, func(b *testing.B) {
						for b.Loop() {
							must(f.ReadPage(ctx, board, 0, 10, last))
						}
					})
				}
				b.Run("hardest/"+name, func(b *testing.B) {
					for b.Loop() {
						must(f.ReadHardest(ctx, "server", "megaman", period))
					}
				})
			}
		})
	}
}

// BenchmarkDeleting reports how long other writes wait while 40,000 solves and plays are deleted.
func BenchmarkDeleting(b *testing.B) {
	for name, remove := range map[string]func(*fixture) error{
		"forget": func(f *fixture) error { return f.Forget(b.Context(), historicUser(0)) },
		"expire": func(f *fixture) error { return f.sweep(b.Context()) },
	} {
		b.Run(name, func(b *testing.B) {
			var waits []time.Duration
			for b.Loop() {
				b.StopTimer()
				f := newFixture(b, Config{})
				f.addHistory("gone", 1, 20_000)
				f.check(f.MarkLeft(b.Context(), "gone"))
				f.advance(30 * 24 * time.Hour)
				b.StartTimer()
				var others sync.WaitGroup
				ctx, stop := context.WithCancel(b.Context())
				others.Go(func() {
					for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
						start := time.Now()
						f.check(f.SaveSolve(b.Context(), ann, Solve{Request: numberedLevel(len(waits)), DailyLimit: noLimit}))
						waits = append(waits, time.Since(start))
					}
				})
				f.check(remove(f))
				stop()
				others.Wait()
			}
			slices.Sort(waits)
			b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-wait-ms")
			b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "longest-wait-ms")
		})
	}
}

func numberedLevel(n int) games.Request {
	return level("x" + strings.NewReplacer("0", "x", "1", ".x").Replace(fmt.Sprintf("%020b", n)))
}

// BenchmarkRequest is the store's share of each kind of request.
func BenchmarkRequest(b *testing.B) {
	f, ctx := newFixture(b, Config{}), b.Context()
	var serial atomic.Int64
	next := func() int { return int(serial.Add(1)) }
	member := func(n int) Member { return Member{fmt.Sprint("server", n%100), historicUser(n), "Player"} }
	solve := func(member Member, req games.Request) {
		if !f.cached(req.Hash(), 1) {
			f.check(f.SaveAnswer(ctx, req.Hash(), 1, []byte(`{"Solved":true,"Solutions":[["W","R2","R2"]]}`)))
		}
		f.check(f.SaveSolve(ctx, member, Solve{Request: req, DailyLimit: noLimit}))
	}
	b.Run("new solve", func(b *testing.B) {
		for b.Loop() {
			n := next()
			solve(member(n/5), numberedLevel(n))
		}
	})
	b.Run("repeated solve", func(b *testing.B) {
		for b.Loop() {
			f.advance(100 * time.Millisecond)
			solve(member(0), numberedLevel(next()%50))
		}
	})
	b.Run("move", func(b *testing.B) {
		id := fmt.Sprint(next())
		f.check(f.StartPlay(ctx, ann, Play{ID: id, Puzzle: "x.x"}))
		for b.Loop() {
			f.advance(time.Second)
			must(f.SavePlay(ctx, must(f.LoadPlay(ctx, id))))
		}
	})
	b.Run("open and win a daily", func(b *testing.B) {
		for b.Loop() {
			f.win(f.startDaily(member(next())))
		}
	})
}
